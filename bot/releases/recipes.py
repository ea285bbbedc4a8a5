"""A profile's `rebuild`: how to compile a package, and how that varies by machine, release and module."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.releases import switches
from bot.releases.compat.cuda import capability_numbers
from bot.releases.compat.versions import ReportedVersion, canonical, dotted, in_span, minor_numbers
from bot.releases.target import Target
from bot.releases.wheels import frozen
from bot.tables import text_table

_BARE_NAME = re.compile(r"[\w.-]+(\[[\w,-]+\])?")


@dataclass(frozen=True)
class Rebuild:
    """How to compile a package: from `requirement`, or in a clone of `repository`.

    In order: install `needs`; clone; run `prepare`; install `requirements_file`; set `env`; run `command`, or else
    install `requirement` (in a clone, `.`) with `options`.
    """

    requirement: str | None = None
    repository: str | None = None
    ref: str | None = None
    directory: str | None = None
    recursive: bool = False
    env: Mapping[str, str] = field(default_factory=dict, hash=False)
    options: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    prepare: tuple[str, ...] = ()
    requirements_file: str | None = None
    with_dependencies: bool = False
    """The source is another release than the installed one, so its dependencies are installed with it."""
    least: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The oldest `python` and `torch` that the newest source works with."""
    command: str | None = None
    guide: str | None = None
    architectures_variable: str | None = None
    architectures_flag: str | None = None
    architectures_style: str = "8.0;9.0"
    architectures_known: tuple[str, ...] = ()

    def architectures(self, capabilities: Iterable[object] | str | None) -> str | None:
        """A GPU list as this build wants it, for `architectures_variable` or `architectures_flag`."""
        listed = capabilities.replace(";", " ").split() if isinstance(capabilities, str) else capabilities or ()
        wanted = [found for found in map(capability_numbers, listed) if found]
        if known := list(map(capability_numbers, self.architectures_known)):
            # Such a build ignores other values. Kernels for an older GPU of the same generation run.
            wanted = [max((each for each in known if each[0] == gpu[0] and each <= gpu), default=()) for gpu in wanted]
        text = ";".join(dict.fromkeys(dotted(gpu) for gpu in wanted if gpu))
        return (text if "." in self.architectures_style else text.replace(".", "")) or None

    def with_env(self, variables: Mapping[str, str]) -> "Rebuild":
        """With more variables. One that holds a list of flags, such as CMAKE_ARGS, keeps those it has."""
        env = dict(self.env)
        for name, value in variables.items():
            adds = name in env and name in text_table("backends")["flag_lists"].split()
            env[name] = f"{env[name]} {value}" if adds else value
        return replace(self, env=env)

    def with_needs(self, requirements: Iterable[str]) -> "Rebuild":
        """With more `needs`. Each replaces an earlier one of the same project."""
        return replace(self, needs=tuple({_project(need): need for need in (*self.needs, *requirements)}.values()))

    def _overlaid(self, settings: Mapping[str, Any]) -> "Rebuild":
        changes = frozen(settings)
        if "requirement" in changes or "repository" in changes:
            changes = {"requirement": None, "repository": None, "ref": None} | changes
        needs, env = changes.pop("needs", ()), changes.pop("env", {})
        return replace(self, **changes).with_needs(needs).with_env(env)


def _project(requirement: str) -> str:
    from packaging.requirements import InvalidRequirement, Requirement

    try:
        return canonical(Requirement(requirement).name)
    except InvalidRequirement:
        return requirement  # an address or an option


@dataclass(frozen=True, eq=False)
class Recipes:
    """A whole `rebuild` section."""

    settings: Mapping[str, Any]
    cases: tuple[Mapping[str, Any], ...] = ()
    module_env: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    tag: str | None = None
    cpu_command: Mapping[str, str] = field(default_factory=dict)
    keep_version: bool = False
    backends: tuple[str, ...] = ()

    @classmethod
    def from_mapping(cls, section: Mapping[str, Any]) -> "Recipes":
        settings = frozen(section)
        own = ("cases", "module_env", "tag", "cpu_command", "keep_version", "backends")
        choices = {key: settings.pop(key) for key in own if key in settings}
        return cls(settings, **choices)

    @property
    def plain(self) -> Rebuild:
        return Rebuild(**self.settings)

    @property
    def varies_by_backend(self) -> bool:
        return any("backends" in case["when"] for case in self.cases)

    def at(self, recipe: Rebuild, release: ReportedVersion | None, cpu: bool) -> Rebuild:
        """At a release's tag, and with that release's command for a machine without a GPU."""
        # Without a release the newest source is built, which the last entry describes.
        fitting = [text for span, text in self.cpu_command.items() if not release or in_span(span, release.numbers)]
        tagged = self.tag.replace("{version}", release.public) if self.tag and release else None
        return replace(recipe, ref=tagged or recipe.ref, command=fitting[-1] if cpu and fitting else recipe.command)

    def recipe(
        self, target: Target, module: str | None, distribution: str | None, release: ReportedVersion | None
    ) -> Rebuild | None:
        """`release` is the one to build; None stands for the newest."""
        if self.backends and target.backend not in (None, *self.backends):
            return None
        cases = [case for case in self.cases if _holds(case["when"], target, distribution, release)]
        recipe = Rebuild(**frozen(switches.only_for(self.settings, target.backend)))
        for case in cases:
            own = {key: value for key, value in case.items() if key != "when"}
            # What is written for this very back end is meant for it, whatever it is called.
            recipe = recipe._overlaid(own if "backends" in case["when"] else switches.only_for(own, target.backend))
        parts = (module or "").split(".")
        recipe = recipe.with_env(next((self.module_env[part] for part in parts if part in self.module_env), {}))
        recipe = self.at(recipe, release, cpu=target.backend == "cpu")
        if self.keep_version and release and _BARE_NAME.fullmatch(recipe.requirement or ""):
            recipe = replace(recipe, requirement=f"{recipe.requirement}=={release.public}")
        stated = {key for case in cases if "backends" in case["when"] for key in case}
        steps = {
            "command": recipe.command,
            "prepare": " ".join(recipe.prepare),
            "requirements_file": recipe.requirements_file,
        }
        foreign = any(
            switches.is_foreign(text, target.backend) for key, text in steps.items() if text and key not in stated
        )
        return None if foreign else recipe


def _holds(when: Mapping[str, Any], target: Target, distribution: str | None, release: ReportedVersion | None) -> bool:
    newest = release is None and when.get("versions", "").endswith("+")
    return (
        target.backend in when.get("backends", [target.backend])
        and (target.os or "linux") in when.get("platforms", [target.os or "linux"])
        and ("distribution" not in when or canonical(when["distribution"]) == canonical(distribution))
        and ("torch" not in when or bool((torch := minor_numbers(target.torch)) and in_span(when["torch"], torch)))
        and ("versions" not in when or newest or bool(release and in_span(when["versions"], release.numbers)))
    )
