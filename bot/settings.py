"""A repository's choices, from `.github/install-triage.yml` or `.yaml`."""

import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any, Literal

from bot.errors import UserError
from bot.result import Confidence

if TYPE_CHECKING:
    from bot.yamlfile import YamlFile

SETTINGS_PATH = ".github/install-triage.yml"
SETTINGS_PATHS = (SETTINGS_PATH, ".github/install-triage.yaml")


@dataclass(frozen=True)
class Labels:
    failure: str = "install-failure"
    needs_info: str = "install: needs-info"
    project_fault: str = "install: project-fault"
    opt_out: str = "no-triage"
    families: Mapping[str, str] = field(default_factory=dict)

    def family(self, name: str) -> str:
        return self.families.get(name, f"install: {name}")


@dataclass(frozen=True)
class Wording:
    """A repository's own words for one cause. They are Markdown, not templates."""

    diagnosis: str | None = None
    fix: str | None = None
    extra: str | None = None


@dataclass(frozen=True)
class Settings:
    mode: Literal["comment", "label-only", "dry-run"] = "comment"
    min_confidence: Confidence = "medium"
    ask: bool = True
    repeats: bool = True
    images: bool = True
    labels: Labels = Labels()
    # Threads that the bot stays out of unless listed: "closed", "maintainers", "bots", "answered".
    also_answer: frozenset[str] = frozenset()
    disable: frozenset[str] = frozenset()
    package: str | Mapping[str, Any] | None = None
    install_guide: str | None = None
    notify: tuple[str, ...] = ()
    wording: Mapping[str, Wording] = field(default_factory=dict)
    # The repository's own signatures: a relative POSIX path under `root`.
    signatures: str | None = None
    root: Path = Path()
    file: str = SETTINGS_PATH
    source: "YamlFile | None" = field(default=None, compare=False, repr=False)

    def check_names(self, causes: Collection[str], families: Collection[str], packages: Collection[str]) -> None:
        """Fail on a cause, family or profile that the signatures do not have."""
        if self.source is None:
            return
        from bot.yamlfile import FaultyFileError, nearest

        disabled = self.source.data.get("disable") or ()
        uses: list[tuple[list[Any], str, Collection[str]]] = [
            *((["disable", place], cause, causes) for place, cause in enumerate(disabled)),
            *((["wording", cause], cause, causes) for cause in self.wording),
            *((["labels", "families", family], family, families) for family in self.labels.families),
        ]
        faults = [
            self.source.fault(path, f"`{name}` is not known; {nearest(name, known)}")
            for path, name, known in uses
            if name not in known
        ]
        if isinstance(self.package, str) and self.package not in packages:
            faults.append(self.source.fault(["package"], _no_profile(self.package, packages)))
        if faults:
            raise FaultyFileError(faults)


def _no_profile(name: str, profiles: Collection[str]) -> str:
    from difflib import get_close_matches

    misspelt = get_close_matches(name.lower().replace("_", "-"), profiles, n=1, cutoff=0.85)
    own = f"`package: {{name: {name}, modules: [{name.lower().replace('-', '_').replace('.', '_')}]}}`"
    advice = f"describe your package here, as in {own}; docs/packages.md has the other fields"
    if misspelt:
        return f"there is no profile `{name}`; write `{misspelt[0]}` if you mean that one, or else {advice}"
    return f"there is no profile `{name}`; {advice}"


def parse_settings(data: bytes, file: str = SETTINGS_PATH, root: Path = Path()) -> Settings:
    """Read settings, raising UserError with the file, the key and the nearest valid choice."""
    from bot.yamlfile import YamlFile

    source = YamlFile(file, data)
    source.validate("settings")
    source.data = source.data or {}
    if isinstance(source.data.get("package"), dict):
        source.data["package"].setdefault("format", 1)
        source.validate("package", at=["package"])
    given = _fields(source.data)
    given.pop("format", None)
    conversions: dict[str, Callable[[Any], Any]] = {
        "labels": lambda labels: Labels(**_fields(labels)),
        "also_answer": frozenset,
        "disable": frozenset,
        "notify": lambda names: tuple("@" + name.removeprefix("@") for name in names),
        "wording": lambda causes: {cause: Wording(**words) for cause, words in causes.items()},
        "signatures": lambda folder: PureWindowsPath(folder).as_posix(),
    }
    values = {key: conversions[key](value) if key in conversions else value for key, value in given.items()}
    return Settings(**values, root=root, file=file, source=source)


def only_settings_file(present: Collection[str]) -> str | None:
    """Of the spellings that exist, the one to read."""
    if len(present) > 1:
        raise UserError(f"both {' and '.join(present)} exist", "keep the settings in one of them, and delete the other")
    return next(iter(present), None)


def load_settings(path: Path | None) -> Settings:
    """Read the file at `path`; with None, the current folder's settings file if it has one."""
    if path is None:
        found = only_settings_file([name for name in SETTINGS_PATHS if Path(name).is_file()])
        if found is None:
            return Settings()
        path = Path(found)
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}", f"give the settings file, usually {SETTINGS_PATH}") from error
    root = path.parent / ".." if path.resolve().parent.name == ".github" else path.parent
    return parse_settings(data, str(path), Path(os.path.normpath(root)))


def _fields(mapping: Mapping[str, Any]) -> dict[str, Any]:
    return {key.replace("-", "_"): value for key, value in mapping.items() if value is not None}
