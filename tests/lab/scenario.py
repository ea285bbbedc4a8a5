"""What a file of scenarios/ says. docs/lab.md describes the keys."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

from bot.pipeline import Classifier, issue_documents
from bot.settings import parse_settings

FOLDER = Path(__file__).parent / "scenarios"
ANY = "any"  # in place of a cause: only the cure counts
_INSTALL = re.compile(r" install\b|\b(uv|poetry) (add|sync)\b|^uvx ")


@dataclass(frozen=True)
class Scenario:
    name: str
    fails: str
    also: Sequence[str] = ()
    machine: str | None = None
    python: str | None = None
    place: str = "terminal"
    offline: bool = False
    index: bool = True
    project: str | None = None
    setup: Sequence[str] = ()
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    goal: str | None = None
    sync: Sequence[str] = ()
    settings: Mapping[str, object] = field(default_factory=dict)
    stand_in: str | None = None
    unproven: str | None = None
    known_fix: Sequence[str] = ()

    @property
    def cause(self):
        return self.name.partition("--")[0]

    @property
    def machine_name(self):
        return self.machine or ("managers" if self.python or self.place == "notebook" else "debian")

    @property
    def hidden_commands(self):
        venv = f"deactivate && uv venv --clear --seed --python python{self.python} && . .venv/bin/activate"
        copy = f"sudo tar -cC /mnt/projects/{self.project} . | tar -x"
        return [*[venv] * bool(self.python), *[copy] * bool(self.project), *self.setup]

    @property
    def install_command(self):
        """What "your install command" means to this reporter."""
        return next(filter(_INSTALL.search, (self.fails, *reversed(self.before))), self.fails)

    def analyse(self, log, index=None):
        settings = parse_settings(yaml.safe_dump(dict(self.settings)).encode())
        classifier = Classifier(settings, index) if self.settings else _by_default(index)
        return classifier.analyse(issue_documents("", log))


@cache
def _by_default(index):
    return Classifier(index=index)


def load_all():
    paths = sorted(FOLDER.glob("*.yaml"))
    return {path.stem: Scenario(path.stem, **yaml.safe_load(path.read_text("utf-8"))) for path in paths}
