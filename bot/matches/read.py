"""Documents to a Report."""

from collections.abc import Collection, Iterable
from itertools import chain

from bot.document import TITLE, Document
from bot.matches.prefilter import Prefilter
from bot.report.lines import clean_lines
from bot.report.model import GAP, Line, Report

WHOLE_CHARACTERS = 300_000  # above GitHub's limit for an issue's text
_WHOLE_REPORT_CHARACTERS = 1_000_000


def read_report(documents: Iterable[Document], prefilter: Prefilter, details: Collection[str]) -> Report:
    lines: list[Line] = []
    # Files have room of their own, so that no number of them keeps a later comment from being read whole.
    room = dict.fromkeys(("written", "files"), _WHOLE_REPORT_CHARACTERS)
    excerpts = None
    pictures = {}
    for document in documents:
        kind = "written" if isinstance(document.text, str) else "files"
        chunks = iter([document.text] if isinstance(document.text, str) else document.text)
        start = ""
        for chunk in chunks:
            start += chunk
            if len(start) > min(WHOLE_CHARACTERS, room[kind]):
                from bot.matches.excerpts import Excerpts

                excerpts = excerpts or Excerpts(prefilter, details)
                read = excerpts.of(document.name, chain([start], chunks))
                break
        else:
            room[kind] -= len(start)
            read = clean_lines(document.name, start)
        if document.name == TITLE:
            read = [line._replace(kind="prose") for line in read]
        if document.doubtful is not None:
            pictures[document.name] = document.doubtful
            read = [line._replace(kind="log") if line.kind != "boilerplate" else line for line in read]
        lines += [GAP, *read] if lines and read else read
    return Report(lines, pictures)
