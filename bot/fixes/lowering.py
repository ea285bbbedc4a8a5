"""A remedy as a signature writes it, filled in and turned into goals."""

import re
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import Field, fields, replace
from typing import Any

from bot.fixes.actions import CondaInstall, Install, NewEnvironment, Retry, Run, SetEnv, Uninstall
from bot.fixes.goals import GOALS
from bot.fixes.goals.base import CULPRIT, Goal
from bot.fixes.goals.building import BuildHere
from bot.fixes.goals.steps import EitherInstall, Steps, SystemRow, Written
from bot.found import OPEN, Found, bare
from bot.releases.compat import Pin
from bot.releases.specs import is_bounded
from bot.signatures.expressions import LacksFactError, Scope, render, value_of

_PLAIN_PIP = re.compile(r"(?:python3? -m )?pip3? (install|uninstall) ([^|&;$`<>]*(?:\"[^\"$`]*\"[^|&;$`<>]*)*)")


def goals_of(remedy: Mapping[str, Any], scope: Scope, say: str, then: str) -> list[Goal]:
    """Raises LacksFactError where a template or a required expression lacks a fact."""
    stated = remedy.get("goal", ())
    goals = [
        _goal(GOALS[key], arguments, scope)
        for entry in ([stated] if isinstance(stated, Mapping) else stated)
        for key, arguments in entry.items()
    ]
    steps = tuple(
        written
        for step in remedy["steps"]
        for kind, argument in step.items()
        for written in _step(kind, argument, scope)
    )
    if not goals or remedy["steps_first"]:
        return [Steps(say, steps, then), *goals]
    return [*goals, Steps("", steps, then)] if steps or then else goals


def arguments_of(goal: type[Goal], given: Any) -> Mapping[str, Any]:
    """`true` takes the defaults, and a lone value is short for the first field."""
    if isinstance(given, Mapping):
        return given
    return {} if given is True or not fields(goal) else {fields(goal)[0].name: given}


def _goal(goal: type[Goal], given: Any, scope: Scope) -> Goal:
    arguments = arguments_of(goal, given)
    return goal(**{field.name: _argument(field, arguments.get(field.name), scope) for field in fields(goal)})


def _argument(field: Field[Any], given: Any, scope: Scope) -> Any:
    if field.metadata["kind"] == "words":
        return _words(given or (), scope)
    if field.metadata["kind"] == "variables":
        return tuple(_variables(given or {}, scope))
    given = field.metadata["default"] if given is None else given
    value = value_of(given, scope) if isinstance(given, str) else given
    if isinstance(value, str) and OPEN in value:
        value = Found(bare(value))  # `~` joined the report's text to ours
    if value is None and field.metadata["required"]:
        raise LacksFactError
    return tuple(value) if isinstance(value, list) else value


def _step(kind: str, argument: Any, scope: Scope) -> list[Written]:
    details = argument if isinstance(argument, Mapping) else {}
    match kind:
        case "install":
            return [_install(argument, scope)]
        case "uninstall":
            return [Uninstall(_words(argument, scope))]
        case "system_package":
            return [_system_row(argument, scope)]
        case "set_env":
            return [SetEnv(name, value) for name, value in _variables(argument, scope)]
        case "venv":
            return [NewEnvironment(fill(details["python"], scope) if details else None)]
        case "rebuild":
            return [_rebuild(details, scope)]
        case "retry":
            return [Retry(_words(details.get("options", ()), scope))]
    return _run(argument, scope)


def _install(argument: Mapping[str, Any], scope: Scope) -> EitherInstall:
    install = Install((), "add")
    if "pin" in argument:
        pin = value_of(argument["pin"], scope)
        if not isinstance(pin, Pin):
            raise LacksFactError
        install = Install.of_pin(pin)
    install = install.with_words([*_words(argument.get("options", ()), scope), *_words(argument.get("pip", ()), scope)])
    conda = _words(argument.get("conda", ()), scope)
    if not install.requirements and not conda:
        raise LacksFactError
    return EitherInstall(
        _with_its_purpose(install) if install.requirements else None, CondaInstall(conda) if conda else None
    )


def _with_its_purpose(install: Install) -> Install:
    changes = install.upgrade or (install.is_by_name and any(map(is_bounded, install.requirements)))
    return replace(install, purpose="change" if changes else "add")


def _system_row(argument: str | Mapping[str, Any], scope: Scope) -> SystemRow:
    if not isinstance(argument, str):
        return SystemRow(tuple((manager, _words(names, scope)) for manager, names in argument.items()))
    row = value_of(argument, scope)
    if not isinstance(row, Mapping):
        raise LacksFactError
    return SystemRow(tuple(row.items()))


def _rebuild(details: Mapping[str, Any], scope: Scope) -> BuildHere:
    architectures = value_of(details["architectures"], scope) if "architectures" in details else None
    if "architectures" in details and not architectures:
        raise LacksFactError
    return BuildHere(
        name=value_of(CULPRIT, scope),
        env=tuple(_variables(details.get("env", {}), scope)),
        architectures=architectures,
        against_torch=True,
        source_folder=True,
        options=_words(details.get("options", ()), scope),
    )


def _run(argument: Any, scope: Scope) -> list[Written]:
    if isinstance(argument, Mapping):
        return [commands_of(argument, scope)]
    return [_as_typed(command) for command in commands_of(argument, scope).commands["default"]]


def commands_of(argument: Any, scope: Scope) -> Run:
    """A command, a list of them, or a mapping of those by where they run."""
    by_place = argument if isinstance(argument, Mapping) else {"default": argument}
    commands = {}
    for place, templates in by_place.items():
        try:
            commands[place] = tuple(
                fill(each, scope) for each in ([templates] if isinstance(templates, str) else templates)
            )
        except LacksFactError:
            if len(by_place) == 1:
                raise
            commands[place] = ()  # it may be another system's
    return Run(commands)


def _as_typed(command: str) -> Written:
    """A plain pip command is an install like any other, so that it reaches the right environment too."""
    found = _PLAIN_PIP.fullmatch(command)
    if not found or isinstance(command, Found) or OPEN in command or "\\" in command or command.count("'") % 2:
        return Run.anywhere(command)
    words = shlex.split(found[2])
    if found[1] == "uninstall":
        return Uninstall(tuple(word for word in words if not word.startswith("-")))
    return _with_its_purpose(Install(()).with_words(words))


def _variables(given: Mapping[str, Any], scope: Scope) -> Iterator[tuple[str, str | None]]:
    return ((name, None if value is None else fill(str(value), scope)) for name, value in given.items())


def _words(given: Any, scope: Scope) -> tuple[str, ...]:
    texts = [fill(template, scope, may_be_empty=True) for template in ([given] if isinstance(given, str) else given)]
    return tuple(
        Found(word) if OPEN in text else word
        for text in texts
        for word in (bare(text) if OPEN in text else text).split()
    )


def fill(template: str, scope: Scope, may_be_empty: bool = False) -> str:
    """The report's text stays between its marks, by which the rules know it."""
    text = render(template, scope)
    if (not text and not may_be_empty) or ("None" in text and "None" not in template):
        raise LacksFactError  # an unknown fact that `~` turned into a word
    return text
