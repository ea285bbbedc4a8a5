"""What a maintainer needs beside a comment in order to judge it: the reporter's text, and how the thread went on."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from bot.masking import masked

_LONGEST_POST, _LONGEST_REPLY = 4000, 1500
_CUT = "\n[…]\n"


@dataclass(frozen=True)
class Remark:
    """A comment of the thread, as far as a backtest needs it."""

    login: str
    text: str
    day: date | None = None
    by_maintainer: bool = False
    by_the_bot: bool = False  # it starts with the marker


@dataclass(frozen=True)
class Ending:
    """`answered`: by a maintainer other than the reporter. `roles_known`: the source says who is one."""

    last_reply: Remark | None = None
    answered: bool = False
    bot_spoke: bool = False
    roles_known: bool = True


def ending(remarks: Iterable[Remark], reporter: str, roles_known: bool = True) -> Ending:
    said = list(remarks)
    replies = [remark for remark in said if remark.by_maintainer and not remark.by_the_bot]
    last = replies[-1] if replies else None
    return Ending(
        last and Remark(last.login, _shortened(masked(last.text).strip(), _LONGEST_REPLY), last.day, True),
        any(remark.login != reporter for remark in replies),
        any(remark.by_the_bot for remark in said),
        roles_known,
    )


def excerpt(body: str, line: int | None) -> str:
    """The post or, of a long one, its start, its end and what surrounds the error's `line`."""
    text = masked(body).replace("\r\n", "\n")
    at, part = len("\n".join(text.split("\n")[: (line or 1) - 1])), _LONGEST_POST // 4
    if len(text) <= _LONGEST_POST or not 2 * part < at < len(text) - 2 * part:
        return _shortened(text, _LONGEST_POST, head=0.25 if at > 2 * part else 0.75).strip()
    return _CUT.join([text[:part], text[at - part : at + part], text[-part:]]).strip()


def _shortened(text: str, longest: int, head: float = 0.75) -> str:
    kept = int(longest * head)
    return text if len(text) <= longest else text[:kept] + _CUT + text[kept - longest :]
