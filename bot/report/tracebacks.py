"""Tracebacks as data: what was raised, who asked, who failed, and whether a package was being imported."""

import re
import sys
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from bot.compiled import compiled_regex
from bot.report.frames import MODULE_LEVEL, Frame, origin_of, read_frames
from bot.report.model import GAP, Report

_NAME = r"(?:[A-Za-z_]\w*\.){0,8}"
_RAISED = (
    rf"(?-i:(?:^[`*]*|(?<=[ `]))(?<!(?:raise|except) )(?P<exception>{_NAME}(?:[A-Z]\w*)?(?:Error|Exception))(?::|$)"
    rf"|^(?P<exception>(?:[a-z_]\w*\.){{1,8}}(?:[A-Z]+[a-z]\w*|error)|KeyboardInterrupt|SystemExit)(?::|$))"
)
_CHAINED = re.compile(r"During handling of the above|The above exception was the direct")
_HEADER = "Traceback (most recent"
_APART = 25  # lines between two frames, or between the last frame and its exception
_BELOW = 6  # lines between an exception and frames that follow it
_MESSAGE_LINES = 30
_WANTED = [
    re.compile(source)
    for source in (
        r"cannot import name '?(?P<name>\w+)'?(?: from (?:partially initialized module )?'?(?P<module>[\w.]*\w))?",
        r"module '?(?P<module>[\w.]*\w)'?(?: from '[^']+')? has no attribute '?(?P<name>\w+)",
        r"No module named:? '?(?P<module>[\w.]*\w)",
    )
]
_LOCATION = re.compile(r"(?:\(|from '|renaming ')((?:/|[A-Za-z]:\\)[^'\n]{1,300}?\.py)[)']")
_REFUSED_CALL = re.compile(r"unexpected keyword argument|positional arguments?|object has no attribute")
_IMPORT = re.compile(r"from ([\w.]+) import|import ([\w.]+)")
_RUNS_A_SCRIPT = re.compile(r"runpy|\bexec(file)?\(|pydev|[/\\]pdb\.py")
_PASSES_ON = re.compile(r"importlib|import_utils|_lazy|lazy_loader|import_?hook|_migration|shibokensupport")


@dataclass(frozen=True)
class Traceback:
    """An exception line that comes alone is a traceback without frames."""

    frames: tuple[Frame, ...]  # outermost first, with those that a chained exception leaves to the next one
    exception: str
    message: str
    importing: bool  # raised while an installed package was being imported
    asker: str | None  # the installed package that asked for what failed; None for the user's own code
    entry: str | None  # the first installed package on the chain
    failed: str | None  # the installed package that owns the last frame
    chain: tuple[str, ...]
    site: str | None
    shadow: str | None  # the user's own file that is imported in place of a package
    wanted_module: str | None
    wanted_name: str | None
    location: str | None  # the file of `wanted_module`, if the message gives it
    standard: bool  # `wanted_module` is a part of Python
    deliberate: bool  # the last frame is a `raise` or an `assert`
    handled: bool  # another exception was raised from this one, or while handling it
    follows: bool  # this is such an exception
    first: int  # indexes into Report.lines
    raised_at: int
    last: int


class _Raised(NamedTuple):
    frames: list[Frame]
    exception: str
    message: str
    line: int

    @property
    def first(self) -> int:
        return min(self.frames[0].line, self.line) if self.frames else self.line


def read_tracebacks(report: Report) -> list[Traceback]:
    raised = _exceptions(report)
    linked = [_is_chained(report, one, following) for one, following in pairwise(raised)] + [False]
    tracebacks: list[Traceback] = []
    for place in reversed(range(len(raised))):
        one, frames = raised[place], raised[place].frames
        if linked[place] and frames:
            frames = [*_callers(frames[0], tracebacks[-1].frames), *frames]
        limit = tracebacks[-1].first if tracebacks else len(report.lines)
        last = _end_of_message(report, one.line, limit)
        tracebacks.append(_traceback(one, frames, last, handled=linked[place], follows=linked[place - 1]))
    return tracebacks[::-1]


def traceback_at(tracebacks: Sequence[Traceback], first: int, last: int) -> Traceback | None:
    """The traceback whose exception these lines state, or else the one that they are a part of."""
    place = bisect_left(tracebacks, first, key=lambda traceback: traceback.raised_at)
    if place < len(tracebacks) and tracebacks[place].first <= last:
        return tracebacks[place]
    return tracebacks[place - 1] if place and first <= tracebacks[place - 1].last else None


def _exceptions(report: Report) -> list[_Raised]:
    frames, taken = read_frames(report), 0
    raised: list[_Raised] = []
    for found in compiled_regex(_RAISED).finditer(report.text):
        line = report.line_at(found.start())
        start, end = report.offsets(line, line)
        upto = bisect_left(frames, found.start() + 1, lo=taken, key=lambda frame: frame.end)
        mine = _unbroken(report, frames[taken:upto], line)
        in_mid_line = found.start() > start and not (mine and mine[-1].line == line)
        in_source = in_mid_line and mine and mine[-1].code in report.lines[line].text and line == mine[-1].line + 1
        is_shown_source = report.lines[line].text.lstrip("-> ❱")[:1].isdigit() and bool(mine)
        if report.lines[line].kind == "boilerplate" or (raised and raised[-1].line == line and not mine):
            continue
        if (
            (in_source and "raise" in mine[-1].code)
            or is_shown_source
            or (found["exception"] == "Error" and in_mid_line)
        ):
            continue
        message = report.text[found.end() : end].strip(" `*")
        if not message and line + 1 < len(report.lines) and report.lines[line + 1] is not GAP:
            message = report.lines[line + 1].text if found[0].endswith(":") else ""
        raised.append(_Raised(mine, found["exception"], message[:2000], line))
        taken = upto
    # Reporters also state the error first, and paste the frames below it.
    if len(raised) == 1 and not raised[0].frames and frames[taken:] and frames[taken].line - raised[0].line <= _BELOW:
        raised[0].frames.extend(_unbroken(report, frames[taken:], frames[-1].line))
    return raised


def _unbroken(report: Report, frames: list[Frame], line: int) -> list[Frame]:
    """The last of these frames, as far back as they are one traceback that ends on `line`."""
    start = len(frames)
    while start and line - (above := frames[start - 1].line) <= _APART:
        between = report.between(above + 1, line) if line > above else ""
        if _HEADER in between or GAP.text in between:
            break
        start, line = start - 1, above
    return frames[start:]


def _is_chained(report: Report, one: _Raised, following: _Raised) -> bool:
    between = report.between(max(one.line, following.first - 4), following.first)
    return _CHAINED.search(between) is not None


def _callers(catcher: Frame, outer: Sequence[Frame]) -> Sequence[Frame]:
    """A handled exception's frames start where it was caught. The next exception shows the way there."""
    same = [i for i, frame in enumerate(outer) if (frame.file, frame.function) == (catcher.file, catcher.function)]
    return outer[: same[-1]] if same else ()


def _end_of_message(report: Report, line: int, limit: int) -> int:
    last = line
    while last + 1 < min(limit, line + _MESSAGE_LINES):
        following = report.lines[last + 1]
        if following is GAP or following.kind == "heading" or following.text.startswith(("```", "$ ", ">>> ", _HEADER)):
            break
        last += 1
    return last


def _traceback(raised: _Raised, frames: Sequence[Frame], last: int, handled: bool, follows: bool) -> Traceback:
    wanted = next((found.groupdict() for source in _WANTED if (found := source.search(raised.message))), {})
    module = wanted.get("module")
    if wanted and not module and frames and (statement := _IMPORT.match(frames[-1].code)):
        module = statement[1]  # before Python 3.7, only the statement names it
    elif module and frames and (whole := imported_in(frames[-1].code)) and raised.message.endswith(f"named {module}"):
        module = whole if whole.endswith(f".{module}") else module  # Python 2 leaves out the parts that it found
    location = found[1] if module and (found := _LOCATION.search(raised.message)) else None
    running = [frame for frame in frames if frame.origin != "python"]
    installed = [frame for frame in running if frame.package]
    chain = tuple(dict.fromkeys(frame.package for frame in installed if frame.package))
    names_it = bool(wanted or _REFUSED_CALL.search(raised.message))
    return Traceback(
        frames=tuple(frames),
        exception=raised.exception,
        message=raised.message,
        importing=_is_importing(frames),
        asker=_asker(running) if names_it else _caller(running),
        entry=chain[0] if chain else None,
        failed=running[-1].package if running else None,
        chain=chain,
        site=installed[-1].site if installed else None,
        shadow=_shadow(frames, module, location, raised.message),
        wanted_module=module,
        wanted_name=wanted.get("name"),
        location=location,
        standard=(module or "").partition(".")[0] in sys.stdlib_module_names
        and origin_of(location or "<frozen ") == "python",
        deliberate=bool(frames) and frames[-1].code.startswith(("raise", "assert")),
        handled=handled,
        follows=follows,
        first=raised.first,
        raised_at=raised.line,
        last=last,
    )


def _is_importing(frames: Sequence[Frame]) -> bool:
    """Whether an installed module's top level was running, not as a script, and none of the user's code after it."""
    for place in reversed(range(len(frames))):
        frame = frames[place]
        if frame.origin in ("own", "typed") and not frame.file.startswith("<"):
            return False
        if frame.package and frame.function == MODULE_LEVEL:
            if _IMPORT.match(frame.code) or frame.file.endswith("__init__.py"):
                return True
            if place and not _RUNS_A_SCRIPT.search(f"{frames[place - 1].file} {frames[place - 1].code}"):
                return True
    return False


def _asker(frames: Sequence[Frame]) -> str | None:
    """The owner of the last frame that does more than pass a look-up on."""
    for frame in reversed(frames):
        forwards = frame.package and frame.function != MODULE_LEVEL and _PASSES_ON.search(frame.file)
        if not forwards and not frame.function.endswith("__getattr__"):
            return frame.package
    return None


def _caller(frames: Sequence[Frame]) -> str | None:
    """Who called into the package that raised: that package itself, if its own import was running."""
    for frame in reversed(frames):
        if frame.package != frames[-1].package or frame.function == MODULE_LEVEL:
            return frame.package
    return None


def _shadow(frames: Sequence[Frame], module: str | None, location: str | None, message: str) -> str | None:
    top = (module or "").partition(".")[0]
    frames = [frame for frame in frames if "importlib" not in frame.file]
    for before, frame in zip([None, *frames], frames, strict=False):
        if frame.origin != "own":
            continue
        name = _module_of(frame.file)
        if name == top and name not in re.split(r"[/\\]", frame.file) and _uses_itself(frame, frames[-1]):
            return frame.file
        if (
            before
            and not frame.file.endswith("__init__.py")
            and before.origin in ("installed", "python")
            and name == _imported_by(before)
        ):
            return frame.file  # a library's import statement led to it
    if location and origin_of(location) == "own" and _module_of(location) == top:
        by_a_library = frames and frames[-1].origin in ("installed", "python")
        return location if by_a_library or "standard library" in message else None
    return None


def _uses_itself(frame: Frame, last: Frame) -> bool:
    name = _module_of(frame.file)
    return _imported_by(frame) == name or (frame is last and f"{name}." in frame.code)


def _module_of(file: str) -> str:
    return re.split(r"[/\\]", re.sub(r"[/\\]__init__\.py$", "", file))[-1].removesuffix(".py")


def imported_in(code: str) -> str | None:
    """The module of an import statement."""
    statement = _IMPORT.match(code)
    return (statement[1] or statement[2]) if statement else None


def _imported_by(frame: Frame) -> str | None:
    module = imported_in(frame.code)
    return module and module.partition(".")[0]
