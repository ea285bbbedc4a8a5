"""Tell a reporter's prose from pasted output and from an issue template's own text."""

from collections.abc import Sequence

from bot.compiled import compiled_regex
from bot.marker import PREFIX
from bot.report.model import Kind

_LONGEST_PROSE = 1200
_CHECKBOX = r"[-*] \[[ x]\] "
_HEADING = r"#{1,6} +\S|\*\*[^*]{3,60}\*\*:?$"
_OUTPUT = (
    r"(?-i:\s\s|\t|[/\[$#|+=]|-- |>>>|File \"|Traceback|[A-Z]:\\|\(\S+\) |\S+@\S+[:$ ]|[\w.+/-]+(?::\d+|\(\d+\))*: "
    r"|[A-Z]{4,} |Collecting |Requirement |Downloading |Building wheel|running |copying |creating )"
)
_OWN_FOOTER = r"Automatic (?:diagnosis|request)\b.{0,200}react with"


def kinds(raw: Sequence[str], texts: Sequence[str], markdown: bool) -> list[Kind]:
    """`raw` are the lines as written and `texts` the same without prefixes."""
    found: list[Kind] = []
    output, checkbox, heading = (compiled_regex(source).match for source in (_OUTPUT, _CHECKBOX, _HEADING))
    fenced = False
    for text in texts:
        if text.lstrip().startswith(("```", "~~~")):
            fenced = not fenced if text.count("```") < 2 else fenced
            found.append("log")
        elif text.startswith("### ") or (not fenced and heading(text)):
            fenced = False  # an issue form's next field ends a fence that was never closed
            found.append("heading")
        elif fenced or len(text) > _LONGEST_PROSE or output(text):
            found.append("log")
        else:
            found.append("boilerplate" if checkbox(text) else "prose")
    if markdown:
        for first, last in (*_html_comments(texts), *_own_comments(raw, texts)):
            found[first : last + 1] = ["boilerplate"] * (last + 1 - first)
    return found


def _html_comments(texts: Sequence[str]) -> list[tuple[int, int]]:
    """A template's hidden instructions, unless the reporter pasted a traceback into them."""
    spans = []
    first = None
    for index, text in enumerate(texts):
        if text.lstrip().startswith("<!--"):
            first = index
        elif "Traceback (most recent" in text or "site-packages" in text:
            first = None
        if first is not None and "-->" in text:
            spans.append((first, index if text.rstrip().endswith("-->") else index - 1))
            first = None
    return spans


def _own_comments(raw: Sequence[str], texts: Sequence[str]) -> list[tuple[int, int]]:
    """A pasted or quoted copy of the bot's comment, known by its marker or its footer."""
    spans = []
    marker = None
    for index, text in enumerate(texts):
        if PREFIX in text:
            marker = index
            spans.append(_quote_around(raw, index))
        elif "Automatic " in text and compiled_regex(_OWN_FOOTER).search(text):
            spans.append(_quote_around(raw, index) if marker is None else (marker, index))
            marker = None
    return spans


def _quote_around(raw: Sequence[str], index: int) -> tuple[int, int]:
    first = last = index
    if raw[index].startswith(">"):
        while first > max(index - 200, 0) and raw[first - 1].startswith(">"):
            first -= 1
        while last < min(index + 200, len(raw) - 1) and raw[last + 1].startswith(">"):
            last += 1
    return first, last
