"""Where a report holds secrets, including those that a line break runs through."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from bot.masking import Secret, is_ordinary, secrets_in, unusable, without
from bot.report.model import Report

_NEAR = 300  # characters of a neighbouring row


class Secrets:
    """Found line by line, and only where something is quoted."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._of_line: dict[int, list[Secret]] = {}

    def within(self, start: int, end: int) -> list[Secret]:
        """Those that touch this part of the report's text."""
        lines = range(self._report.line_at(start), self._report.line_at(end) + 1)
        for line in lines:
            if line not in self._of_line:
                self._of_line[line] = list(self._around(line))
        return [secret for line in lines for secret in self._of_line[line] if secret.start < end and secret.end > start]

    def masked(self, start: int, end: int) -> str:
        return without(self._report.text, self.within(start, end), start, end)

    def usable(self, first: int, last: int) -> str:
        """These lines as a signature may see them."""
        text, span = self._report.text, self._report.offsets(first, last)
        return without(text, unusable(text, self.within(*span)), *span)

    def _around(self, line: int) -> Iterator[Secret]:
        offset = self._report.offsets(line, line)[0]
        for secret in secrets_in(self._report.lines[line].text):
            yield secret._replace(start=secret.start + offset, end=secret.end + offset)
        before = [(at + max(len(row) - _NEAR, 0), row[-_NEAR:]) for at, row in self._rows(line - 1)]
        after = [(at, row[:_NEAR]) for at, row in self._rows(line + 1)]
        rows = [*before[-3:], *self._rows(line), *after[:3]]
        # A break may have stood between words or within one, whether or not it was recognised as wrapping.
        for joint in (" ", ""):
            yield from _broken(rows, joint)

    def _rows(self, index: int) -> Iterator[tuple[int, str]]:
        if 0 <= index < len(self._report.lines):
            line, offset = self._report.lines[index], self._report.offsets(index, index)[0]
            for start, end in pairwise((0, *(max(cut, 0) for cut in line.breaks), None)):
                row = line.text[start:end]
                yield offset + (start or 0) + len(row) - len(row.lstrip()), row.strip().removesuffix(" \\")


def _broken(rows: list[tuple[int, str]], joint: str) -> Iterator[Secret]:
    """The parts of each secret that appears once the rows are joined, unless they read as ordinary text."""
    starts = [0, *accumulate(len(row) + len(joint) for _, row in rows)]
    for secret in secrets_in(joint.join(row for _, row in rows)):
        for (offset, row), start in zip(rows, starts, strict=False):
            first, last = max(secret.start - start, 0), min(secret.end - start, len(row))
            if first < last and (first == 0 or last == len(row)):
                word = row[first:last].partition(" ")[0]
                if not is_ordinary(word) or row[last : last + 1] == "@":
                    at = offset + first
                    yield secret._replace(start=at, end=at + len(word))
