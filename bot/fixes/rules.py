"""The rules that every fix keeps, whatever its cause. The managers keep the first two, by how they spell actions."""

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from fnmatch import fnmatchcase
from itertools import zip_longest

from bot.fixes import fit
from bot.fixes.actions import Action, Amend, CondaInstall, Install, NewEnvironment, Run, Say, Uninstall
from bot.fixes.effects import after, after_all, build_in
from bot.fixes.model import BreaksRuleError
from bot.fixes.wording import listed
from bot.found import OPEN, OPEN_PATH, Found, FoundPath, bare
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import canonical, minor_numbers, parse
from bot.releases.specs import admits, is_bounded, overlap, pinned_version, project_of
from bot.setup.model import Setup
from bot.tables import table

_DELETES = frozenset({"rm", "rmdir", "del", "rd", "remove-item", "shred", "truncate"})
_ALWAYS_DESTROYS = re.compile(
    r"\bgit (reset --hard|clean|checkout (--|\.))|\bfind .* -delete\b|shutil\.rmtree|\bdd .*of="
)
_INTO_A_FOLDER = ("--target", "-t", "--prefix", "--root")


def check(actions: Sequence[Action], setup: Setup, releases: Releases) -> None:
    """Raise BreaksRuleError for the first rule that these actions break."""
    _changes_something(actions, setup)
    for action in actions:
        _is_ours(action)
        _destroys_nothing(action)
        if isinstance(action, Install | Amend):
            fit.check(action, setup, releases)
            _keeps_requirements(action, setup, releases)
        setup = after(setup, action)


def check_command(run: Run) -> None:
    """For a command that is not part of a fix, such as its check."""
    _is_ours(run)
    _destroys_nothing(run)


def side_effects(actions: Sequence[Action], setup: Setup, releases: Releases, said: str) -> list[str]:
    """What else the actions change, where `said` does not tell it already."""
    then = after_all(setup, actions)
    removed = [name for action in actions if isinstance(action, Uninstall) for name in action.names]
    replaced = {releases.packages.by_name(name) for name in then.installed} - {None}
    lost = [
        name
        for name in removed
        if canonical(name) not in then.installed and releases.packages.by_name(name) not in replaced
    ]
    notes = [f"That removes {listed(lost)}."] if lost and not all(name in said for name in lost) else []
    before, now = minor_numbers(setup.torch.version), minor_numbers(then.torch.version)
    if before and now and before != now and not any(isinstance(action, NewEnvironment) for action in actions):
        stale = [
            profile.name
            for name, installed in then.installed.items()
            if (profile := releases.packages.by_name(name)) and profile.uses_torch and not installed.held
        ]
        which = listed(stale) if stale else "any other extension of torch"
        notes.append(f"That changes your torch release, so install {which} again afterwards.")
    return notes


def _changes_something(actions: Sequence[Action], setup: Setup) -> None:
    for action in actions:
        if isinstance(action, NewEnvironment):
            if action.python and minor_numbers(action.python) == minor_numbers(setup.interpreter.version):
                raise BreaksRuleError(3, f"Python {action.python} is the one that fails")
            return
    changes = [action for action in actions if not isinstance(action, Say)]
    installs = [action for action in changes if isinstance(action, Install) and action.purpose == "change"]
    if installs and len(installs) == len(changes) and all(_is_installed(install, setup) for install in installs):
        raise BreaksRuleError(3, f"{listed(installs[0].requirements)} is what is installed")


def _is_installed(install: Install, setup: Setup) -> bool:
    if "torch" in install.projects:
        wanted = install.requirements[install.projects.index("torch")]
        build, torch = build_in(wanted, install), parse(setup.torch.version)
        same_build = build is None or build == setup.torch.build
        same_release = torch and torch.official and admits(wanted.partition("+")[0], torch.public)
        others = [each for each in install.requirements if each != wanted and setup.version_of(project_of(each))]
        rest_too = all(admits(each, setup.version_of(project_of(each))) for each in others)
        return bool(is_bounded(wanted) and same_build and same_release and rest_too)
    if install.upgrade or install.reinstall:
        return False
    return all(is_bounded(each) and admits(each, setup.version_of(project_of(each))) for each in install.requirements)


def _keeps_requirements(action: Install | Amend, setup: Setup, releases: Releases) -> None:
    changing = set(map(project_of, action.requirements))
    for wanted in action.requirements:
        name = project_of(wanted)
        present = setup.installed.get(name)
        if present and present.held and admits(wanted, present.version) is False:
            raise BreaksRuleError(5, f"another part of the fix needs {name} {present.version}")
        for other, installed in setup.installed.items():
            needs = [need for need in installed.requires if project_of(need) == name and other not in changing]
            if refused := next((need for need in needs if not overlap(need, wanted)), None):
                raise BreaksRuleError(5, f"{installed.name} requires {refused}")
        if name == "torch" and (version := pinned_version(wanted)):
            _keeps_what_torch_is_for(version, changing, setup, releases)


def _keeps_what_torch_is_for(version: str, changing: set[str], setup: Setup, releases: Releases) -> None:
    if setup.terminal.vendor_image:
        raise BreaksRuleError(5, "everything in this image was built for its own torch")
    for name, installed in setup.installed.items():
        profile = releases.packages.by_name(name)
        pins = profile and (profile.application or installed.held) and name not in changing
        if profile and pins and profile.pairs(installed.version, version) is False:
            raise BreaksRuleError(5, f"{profile.name} {installed.version} needs another torch")


def _destroys_nothing(action: Action) -> None:
    if isinstance(action, Install):
        for option, value in zip_longest(action.options, action.options[1:], fillvalue=""):
            name, equals, attached = option.partition("=")
            if name in _INTO_A_FOLDER and not _is_disposable(attached if equals else value):
                raise BreaksRuleError(6, "pip would replace what that folder holds")
    elif isinstance(action, Run):
        for command in (command for commands in action.commands.values() for command in commands):
            if _ALWAYS_DESTROYS.search(command) or not all(map(_is_disposable, _overwritten(command))):
                raise BreaksRuleError(6, "a command would delete or overwrite what may be the reporter's own")


def _overwritten(command: str) -> Iterator[str]:
    lexer = shlex.shlex(command, punctuation_chars=";&|>")
    lexer.whitespace_split, lexer.commenters = True, ""
    try:
        words = list(lexer)
    except ValueError:
        words = command.split()
    parts: list[list[str]] = [[]]
    for word, following in zip(words, (*words[1:], ""), strict=False):
        if word == ">" and not following.startswith("&"):
            yield following
        if word in ("&&", "||", ";", "|"):
            parts.append([])
        elif word != "sudo":
            parts[-1].append(word)
    for program, *arguments in filter(None, parts):
        paths = [word for word in arguments if not re.fullmatch(r"-.*|/[a-z]", word)]
        forced = any(re.fullmatch(r"-[a-z]*f[a-z]*|--force", word) for word in arguments)
        if program.lower() in _DELETES:
            yield from paths
        elif (program in ("mv", "cp") and "-n" not in arguments) or (program == "ln" and forced):
            yield from paths[-1:]


def _is_disposable(path: str) -> bool:
    if OPEN_PATH in path or isinstance(path, Found) or ".." in path:
        return False
    plain = re.sub(r"^(\$HOME|\$\{HOME\})/", "~/", path.strip("\"'")).removeprefix("./").rstrip("/")
    return any(fnmatchcase(plain, glob) for glob in table("installers")["disposable"])


def _is_ours(action: Action) -> None:
    if isinstance(action, Say):
        return
    # What an Amend replaces is only ever shown, never run.
    values = [getattr(action, field.name) for field in fields(action) if field.name != "replaced"]
    paths_too = isinstance(action, Install | Amend | Uninstall | CondaInstall)
    if any(_is_a_strangers(text, paths_too) for text in texts_in(values)):
        raise BreaksRuleError(7, "it would put the report's own text in a command")


def _is_a_strangers(text: str, paths_too: bool) -> bool:
    marked = OPEN in text or (isinstance(text, Found) and not isinstance(text, FoundPath))
    return marked or (paths_too and "://" in bare(text) and OPEN_PATH in text)


def texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from texts_in([*value.keys(), *value.values()])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from texts_in(item)
