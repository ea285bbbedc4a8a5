"""Reading a comment that the bot has posted, in any release's wording, and retiring it."""

import re
from dataclasses import dataclass

from bot.github.thread import Comment
from bot.marker import Marker

WITHDRAWN = "**This diagnosis is withdrawn.** It no longer fits the report, so please do not follow its advice."
ANSWERED = "**Thanks, that was enough for a diagnosis.** It is in a comment of its own."
NOT_NEEDED = "**This request no longer applies.**"
EVIDENCE_FOLD = re.compile(
    r"^(?P<start><details><summary>Evidence and environment</summary>\n+(?P<fence>`{3,})\w*\n)"
    r"(?P<lines>.*?)(?P<end>\n(?P=fence)\n+</details>\n*)",
    re.MULTILINE | re.DOTALL,
)
FOOTER = re.compile(r"Automatic (diagnosis|request)\b.*\breact with ")
_QUOTATION = re.compile(r"(?!Environment: )(.{1,130}?), line \d+: (.*)")
_UNREAD = re.compile(r"`([^`\n]+)` could not be read")


@dataclass(frozen=True)
class Quotation:
    """An evidence line. Its text may be cut ("…") and masked ("***")."""

    source: str
    text: str


def as_stored(body: str) -> str:
    return body.replace("\r\n", "\n").strip()


def quotation(line: str) -> Quotation | None:
    found = _QUOTATION.fullmatch(line)
    return Quotation(found[1], found[2]) if found else None


def quotations(body: str) -> list[Quotation]:
    lines = (line for fold in EVIDENCE_FOLD.finditer(as_stored(body)) for line in fold["lines"].split("\n"))
    return list(filter(None, map(quotation, lines)))


def unread_names(body: str) -> list[str]:
    return _UNREAD.findall(body)


def notice(body: str) -> str | None:
    """The notice that a retired comment opens with."""
    said = as_stored(body).partition("\n")[2].lstrip()
    return next((words for words in (WITHDRAWN, ANSWERED, NOT_NEEDED) if said.startswith(words)), None)


def has_bots_form(body: str) -> bool:
    return notice(body) is not None or FOOTER.search(as_stored(body).rpartition("\n")[2][:600]) is not None


def retired(comment: Comment, words: str) -> str:
    """Nothing of the old text stays: any of it may repeat what the reporter has taken back."""
    causes = comment.marker.causes if comment.marker else ()
    return f"{Marker('withdrawn' if words == WITHDRAWN else 'request', causes).render()}\n{words}"
