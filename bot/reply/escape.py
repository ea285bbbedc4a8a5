"""Keep a report's text as text in Markdown. It only ever appears as code, where GitHub interprets nothing."""

import re

from bot.found import CLOSE, OPEN, OPEN_PATH, bare
from bot.masking import masked
from bot.terminal import inert

_LONGEST_NAME = 160
_PART = re.compile(f"([{OPEN}{OPEN_PATH}][^{CLOSE}]*{CLOSE})")


def one_line(text: str) -> str:
    return inert(" ".join(masked(bare(text)).split()))


def code(text: str) -> str:
    return f"`{_in_code(text)}`"


def prose(rendered: str) -> str:
    """Settle a rendered template: what came from the report goes into a code span, unless it is in one."""
    settled, in_code = [], False
    for place, part in enumerate(_PART.split(rendered)):
        if place % 2:
            settled.append(_in_code(part) if in_code else code(part))
        else:
            settled.append(bare(part))
            in_code ^= part.count("`") % 2 == 1
    return "".join(settled)


def fenced(lines: list[str], language: str) -> str:
    longest = max((len(run) for line in lines for run in re.findall("`+", line)), default=0)
    fence = "`" * max(3, longest + 1)
    return "\n".join([fence + language, *lines, fence])


def _in_code(text: str) -> str:
    line = one_line(text).replace("`", "'") or "?"
    return line if len(line) <= _LONGEST_NAME else line[: _LONGEST_NAME - 1] + "…"
