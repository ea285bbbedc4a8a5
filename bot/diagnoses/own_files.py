"""Files that a report blames, and what the repository's file of that name must hold to be the one."""

import re
from dataclasses import dataclass

from bot.report.model import Report
from bot.report.requirements import spellings
from bot.tables import table

_FOLDERS = r"(?:\./)?((?:\w[\w.-]{0,60}/){0,5}"
_DOCKERFILE = r"(?:[\w.-]{1,40}\.)?(?:Docker|Container)file(?:[.-][\w.-]{0,40}\w)?"
_GIVEN_DOCKERFILE = re.compile(rf"\s(?:-f|--file)[ =]{_FOLDERS}{_DOCKERFILE})(?![\w/])")
_FAILED_DOCKERFILE = re.compile(rf"^({_DOCKERFILE}):\d+$", re.MULTILINE)
# BuildKit shows the failed step with the lines around it.
_EXCERPT = re.compile(r"^\d+ \| +(?:>>> +)?(\S.*)$")
_REQUIREMENTS = re.compile(rf"[\s(](?:-r|--requirement)[ =]{_FOLDERS}\w[\w.-]{{0,60}}\.txt)\b")
_EXCERPT_LINES, _TELLING_LINES = 60, 3
_MOST_SUSPECTS = 2


@dataclass(frozen=True)
class Suspect:
    """`path` is relative and plain. The file must hold the `pin` or, without one, every line of the `step`."""

    path: str
    pin: str | None = None
    step: tuple[str, ...] = ()

    def is_confirmed_by(self, text: str) -> bool:
        if self.pin:
            name, _, version = self.pin.partition("==")
            pinned = rf"^[^#\n]*{spellings(name)}(?:\[[\w,-]*\])? ?== ?{re.escape(version)}(?![\w.+])"
            return re.search(pinned, text, re.IGNORECASE | re.MULTILINE) is not None
        squeezed = "".join(text.split())
        return all("".join(line.split()) in squeezed for line in self.step)


def suspects(cause: str, report: Report, pin: str | None) -> tuple[Suspect, ...]:
    if cause not in table("repeats")["set_by_dockerfile"]:
        return ()
    failed = _FAILED_DOCKERFILE.search(report.text)
    given = [path for path in _GIVEN_DOCKERFILE.findall(report.text) if not failed or path.endswith(failed[1])]
    step = _excerpt(report, report.line_at(failed.start())) if failed else ()
    found = []
    for path in given[:1] or ([failed[1]] if failed else []):
        if len(step) >= _TELLING_LINES and not (pin and pin.partition("==")[2] in " ".join(step)):
            found.append(Suspect(path, step=step))
        elif pin:
            found.append(Suspect(path, pin))
    # A release's pin may only not suit this reporter's Python. A nightly build is taken down for everyone.
    if pin and ".dev" in pin:
        found += [Suspect(path, pin) for path in dict.fromkeys(_REQUIREMENTS.findall(report.text))]
    return tuple(found[:_MOST_SUSPECTS])


def _excerpt(report: Report, heading: int) -> tuple[str, ...]:
    shown = (_EXCERPT.match(line.text) for line in report.lines[heading + 1 : heading + _EXCERPT_LINES])
    return tuple(found[1] for found in shown if found)
