"""A traceback's frames, as Python, IPython, rich and pytest print them, and whose file each one is."""

import re
from dataclasses import dataclass
from typing import Literal

from bot.compiled import compiled_regex
from bot.report.model import Report

Origin = Literal["installed", "python", "launcher", "typed", "own"]
MODULE_LEVEL = "<module>"

_FUNCTION = r"(?P<function><[\w :]{1,30}>|init [\w.]+|[\w.]+)"
_FORMS = (
    rf"\bFile\s+[\"']?(?P<file>[^\"'\n]{{1,400}}?)[\"']?,\s+line\s+\d+(?:,\s+in\s+{_FUNCTION})?",
    # IPython 8 names no function at a module's top level.
    rf"^File (?P<file>[^\"\n]{{1,400}}?\.pyx?):\d+(?:, in {_FUNCTION}|(?= *$| +\d))",
    rf"^\[?(?P<file>[^\s\"\[(][^\"\n]{{0,400}}?\.pyx?|<ipython-input[\w-]+>)(?:\]\(\S+\)|:\d+:?)? in\s{_FUNCTION}",
    # rich cuts a long path at the border of its box, wherever that falls.
    rf"^(?P<file>(?:/|[A-Z]:\\)[^\s:]{{40,200}}(?:\n[^\s:]{{1,200}}){{0,2}})(?<=p\n?y)\n?:[\d\n]{{1,7}}\si\n?n\s{_FUNCTION}",
    r"^(?P<file>(?:Cell|Input) In) ?\[\d*\](?:, in (?P<function>\w+)\()?",
)
_FRAME = f"(?-i:{'|'.join(_FORMS)})"
_POINTED_AT = re.compile(r"^(?:-+> ?|❱ ?)\d+[ │]+(.*)", re.MULTILINE)
_SITE = re.compile(
    r"(.*(?:site|dist)-packages)[/\\]+(?:[^/\\]+\.egg[/\\]+)?((?:google|azure|opentelemetry)[/\\]+\w+|\w+)"
)
_STANDARD = re.compile(
    r"<frozen |[/\\]lib(64)?[/\\]+python\d[\d.]*t?[/\\]|(?i:python|conda|envs).*\\[Ll]ib\\+\w|python\d+\.zip"
)
_LAUNCHER = re.compile(r"[/\\]bin[/\\][\w.-]+(?<!\.py)$|[/\\]Scripts[/\\].*(\.exe|-script\.py)")
_TYPED = re.compile(
    r"<(stdin|string|ipython|python-input|console|pyshell)|(Cell|Input) In$|.*ipykernel_\d|/tmp/ipython-input"
)
_CODE_LINES = 12  # of source that IPython and rich show around the failing line


@dataclass(frozen=True)
class Frame:
    file: str
    function: str
    code: str  # the line that was running, if it is shown
    origin: Origin
    package: str | None  # the top-level module, if it is installed
    site: str | None
    line: int  # an index into Report.lines
    end: int  # an offset into Report.text


def read_frames(report: Report) -> list[Frame]:
    headings = list(compiled_regex(_FRAME).finditer(report.text))
    frames: list[Frame] = []
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        line = report.line_at(heading.start())
        if report.lines[line].kind == "boilerplate":
            continue
        stop = min(report.offsets(line, line + _CODE_LINES)[1], following.start() if following else len(report.text))
        file, function = heading["file"].replace("\n", ""), heading["function"] or MODULE_LEVEL
        if function.startswith(("init ", "<cell line")):
            function = MODULE_LEVEL
        site, package = installed_at(file) or (None, None)
        origin = "installed" if package else origin_of(file)
        if origin == "own" and frames and _is_compiled_into(frames[-1].package, file):
            origin, site, package = "installed", frames[-1].site, frames[-1].package
        code = _code(report.text[heading.end() : stop])
        frames.append(Frame(file, function, code, origin, package, site, line, heading.end()))
    return frames


def installed_at(path: str) -> tuple[str, str] | None:
    """The site-packages folder that holds this file, and the top-level module that the file belongs to."""
    place = _SITE.match(path)
    return (place[1], re.sub(r"[/\\]+", ".", place[2])) if place else None


def origin_of(path: str) -> Origin:
    if installed_at(path):
        return "installed"
    if _TYPED.match(path):
        return "typed"
    if _LAUNCHER.search(path):
        return "launcher"
    return "python" if _STANDARD.search(path) else "own"


def _is_compiled_into(package: str | None, file: str) -> bool:
    """Cython and mypyc name a source by its path at build time, so only the frame before it says where it is."""
    return bool(package) and (
        file.endswith((".pyx", ".pxd", ".pxi")) or file.startswith((f"{package}/", f"{package}\\"))
    )


def _code(shown: str) -> str:
    if pointed := _POINTED_AT.search(shown):
        return pointed[1].strip()
    return shown.strip().partition("\n")[0][:300]
