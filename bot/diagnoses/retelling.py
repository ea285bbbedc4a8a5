"""An error that the reporter retells, put back into the words that the tool printed."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.compiled import compiled_regex
from bot.document import TITLE
from bot.matches.context import Context
from bot.matches.scan import Match
from bot.report.model import Report
from bot.signatures import dialect
from bot.tables import table

_MOST_SENTENCES = 12
_LONGEST = 1000


class Retelling(NamedTuple):
    sentence: Match
    report: Report
    """With the tool's message on a line of its own, after the sentence."""
    line: int


def retellings(context: Context) -> Iterator[Retelling]:
    report = context.report
    written = (
        i for i in context.marked("absence") if report.lines[i].kind == "prose" or report.lines[i].source == TITLE
    )
    for index in [i for i in written if report.lines[i].source not in report.pictures][:_MOST_SENTENCES]:
        text, offset = report.lines[index].text[:_LONGEST], report.starts[index]
        for source, message in _rows():
            found = compiled_regex(dialect.translate(source)).search(text)
            if found and found["name"] in context.scanner.secrets.usable(index, index):
                sentence = Match(index, index, offset + found.start(), offset + found.end(), {})
                yield _restated(report, sentence, message.format(name=found["name"]))


def _rows() -> Iterator[tuple[str, str]]:
    known = table("retellings")
    for row in known["rows"]:
        name = rf"(?<![a-z0-9_./-])({row.get('name')})"
        yield row.get("regex") or f"{known['before']}{name}|{name}{known['after']}", row["message"]


def _restated(report: Report, sentence: Match, message: str) -> Retelling:
    lines = report.lines
    place = len(lines) if lines[sentence.line].source == TITLE else sentence.line + 1
    line = lines[place - 1]._replace(text=message, kind="log", level="", breaks=())
    return Retelling(sentence, Report([*lines[:place], line, *lines[place:]], report.pictures), place)
