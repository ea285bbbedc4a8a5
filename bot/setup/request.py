"""What the reporter asked their installer for."""

import re
from collections.abc import Iterator

from bot.found import bare, found, plain_path
from bot.matches.context import Context
from bot.releases.compat.versions import dotted, numbers
from bot.releases.specs import project_of, read_requirement
from bot.setup.model import Request
from bot.setup.statements import Statements

_COMMAND = re.compile(r"\b(?:pip[\d.]*(?:\.exe)?|pipx|uv(?: tool)?|poetry|pdm|pixi) (?:install|add|sync)\b([^`\n]*)")
_WORD = re.compile(r"\"([^\"]*)\"|'([^']*)'|(\S+)")
_SHELL_GOES_ON = re.compile(r"&&|\|\||[;|#]|\d?>")
# Options that do not change what is installed.
_IDLE = frozenset(
    {"-U", "--upgrade", "-v", "-vv", "-vvv", "--verbose", "-q", "--quiet", "--no-cache-dir", "--no-cache"}
)
_FILE = ("-r", "--requirement", "--requirements")
_TAKES_A_VALUE = re.compile(r"-[cefipt]|--(?!no-(?!binary)|pre$|user|force|system|upgrade$|dev$|prefer|use-)[\w-]+")
# What stands before a command that a tool recommends.
_ADVICE = re.compile(
    r"\b(hint|help|notice|note|try|consider|please|use|replace|otherwise|to update|you can)\b|╰|×", re.I
)
_LONGEST = 500


def read_request(statements: Statements, line: int) -> Request:
    """The last install command of this attempt before `line`, or else the first after it."""
    context = statements.context
    lines = context.report.lines
    commands = [
        (index, command[1][:_LONGEST])
        for index in context.marked("install_command")
        if statements.belong_together(context.attempt(index), context.attempt(line))
        and (command := _COMMAND.search(lines[index].text))
        and not _ADVICE.search(lines[index].text[: command.start()])
    ]
    earlier = [command for command in commands if command[0] <= line]
    index, arguments = earlier[-1] if earlier else commands[0] if commands else (0, "")
    # In a sentence, the words after the command are not its arguments.
    in_prose = bool(commands) and lines[index].kind == "prose" and not _is_set_apart(lines[index].text)
    words = list(_words(arguments))
    request = _parsed(words[: _end_in_prose(words)] if in_prose else words)
    shown = [statement.value for statement in statements.about("listed", line)]
    file = request.file or next((plain_path(s.value) for s in statements.about("listed_in", line)), None)
    shown = [*shown, *_printed(bare(file), context)] if file else shown
    listed = {project_of(bare(entry)): entry for entry in shown} if shown else None
    conflicting, involved = (
        tuple(dict.fromkeys(s.value for s in statements.about(fact, line))) for fact in ("conflicting", "involved")
    )
    conflicting = tuple(map(_as_requirement, conflicting))
    whole = request.whole and not in_prose
    return Request(request.requirements, file, listed, whole, bool(commands), conflicting, involved, request.options)


def _printed(file: str, context: Context) -> Iterator[str]:
    """The plain requirements that `cat` showed of this file."""
    lines = context.report.lines
    shows_it = re.compile(rf"\b(cat|type) (\./)?{re.escape(file)}$")
    for start in [index for index in context.marked("prompt") if shows_it.search(lines[index].text)][-1:]:
        for line in lines[start + 1 : start + _LONGEST]:
            text = line.text[:_LONGEST].partition(" #")[0].strip()
            requirement = read_requirement(text)
            if not requirement and not text.startswith(("#", "-")):
                return
            if requirement and not requirement.url:
                yield found(text)


def _as_requirement(text: str) -> str:
    """Poetry writes `flask (3.0.3)` and `flask (^3.0)`."""
    name, bracket, bounds = bare(text).removesuffix(")").partition(" (")
    if not bracket:
        return text
    if bounds.startswith("^") and any(parts := numbers(bounds[1:])):
        place = next(place for place, part in enumerate(parts) if part)
        bounds = f">={bounds[1:]},<{dotted((*parts[:place], parts[place] + 1))}"
    requirement: str = found(name + "==" * bounds[0].isdigit() + bounds)
    return requirement


def _is_set_apart(text: str) -> bool:
    return "`" in text or re.match(r"[!%]?(sudo )?(python[\d.]* -m )?(pip|uv|poetry|pdm|pixi)", text) is not None


def _end_in_prose(words: list[str]) -> int:
    return next((place + 1 for place, word in enumerate(words) if not word.startswith("-")), len(words))


def _words(arguments: str) -> Iterator[str]:
    for match in _WORD.finditer(arguments):
        if match[3] and _SHELL_GOES_ON.match(match[3]):
            return
        yield (match[1] or match[2] or match[3] or "").rstrip(",;")


def _parsed(words: list[str]) -> Request:
    requirements: list[str] = []
    file, whole = None, bool(words)
    remaining = iter(words)
    for word in remaining:
        if word in _FILE:
            file, whole = plain_path(next(remaining, "").rstrip(".")), False
        elif word.startswith("-"):
            whole = whole and word in _IDLE
            if word not in _IDLE and _TAKES_A_VALUE.fullmatch(word):
                next(remaining, None)
        elif (requirement := read_requirement(word)) and not requirement.url and not word.endswith((".whl", ".gz")):
            requirements.append(found(word))
        else:
            whole = False
    options = tuple(word.partition("=")[0] for word in words if word.startswith("-") and word not in _IDLE)
    return Request(tuple(requirements), file, whole=whole, options=options)
