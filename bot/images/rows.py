"""From the pieces of text that the engine found to the lines that the program printed."""

import re
import unicodedata
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from bot.document import NUMBER

_LONG = 40  # characters: no side bar's entry, and no terminal is narrower
_LEGIBLE_COLUMN = 6.9  # pixels
_DEEPEST_INDENT = 9
_PLAIN = str.maketrans("‘’“”–—−", "''\"\"---")
_ACCENT = re.compile(r"(?<=[A-Za-z])[\u0300-\u036f]+")
_STRAY_TILDE = re.compile(r"(?<=[a-z])~(?=[a-z'\"])")
_SHOUTED = re.compile(r"\b[A-Z]{2,}o[A-Z]+\b")
_UNDERLINE = re.compile(r"[\^~AΛ∧ ]{4,}")
_FRAME = re.compile(r'^(\s*)File ?"?([^"]+?)"?[,.] ?line ?(\d+)[,.] ?[i1l]n ?')
_FRESH_START = re.compile(
    r"Traceback|[\w.]*[A-Z]\w*(Error|Exception|Warning):|ERROR|WARNING|error:|During handling|The above exc"
    r"|(\(\S+\) ?)?[\w.-]+@[\w.-]+[: ]|PS [A-Z]:|>>>|\$ |\$$|Collecting |Requirement |Successfully "
)


class Piece(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str
    again: str | None = None
    """A second reading of the same pixels."""

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


def printed_lines(pieces: Sequence[Piece]) -> list[str]:
    cleaned = (piece._replace(text=_plain(piece.text)) for piece in pieces)
    pieces = [piece for piece in cleaned if piece.text and not _UNDERLINE.fullmatch(piece.text)]
    if not pieces:
        return []
    longest = max(len(piece.text) for piece in pieces)
    wide = [piece for piece in pieces if len(piece.text) >= max(longest / 3, min(longest, _LONG))]
    column = _column(wide)
    if longest >= _LONG:
        pieces = _without_side_bar(pieces, min(piece.left for piece in wide), column)
    lines = _unwrapped([_row(group, column) for group in _by_height(pieces)], column)
    return [_FRAME.sub(r'\1File "\2", line \3, in ', line) for line in lines]


def doubtful_numbers(pieces: Sequence[Piece]) -> frozenset[str]:
    """Those that were nowhere read the same way twice. In small type both readings are often wrong alike."""
    readings = [(set(NUMBER.findall(p.text)), set(NUMBER.findall(p.again))) for p in pieces if p.again is not None]
    confirmed = {number for first, second in readings for number in first & second}
    if _column([piece for piece in pieces if piece.text]) < _LEGIBLE_COLUMN:
        confirmed = {number for number in confirmed if len(number) == 1}
    return frozenset(number for first, _ in readings for number in first - confirmed)


def _column(pieces: Sequence[Piece]) -> float:
    """A character's width. A box's margins add about a third of its height, and weigh least in the longest pieces."""
    longest = sorted(pieces, key=lambda piece: len(piece.text))[len(pieces) // 2 :]
    widths = [(each.right - each.left - (each.bottom - each.top) / 3) / len(each.text) for each in longest]
    return max(median(widths or [1]), 1)


def _plain(text: str) -> str:
    """The tails of the row above are read as accents and tildes."""
    text = _ACCENT.sub("", unicodedata.normalize("NFKD", text).translate(_PLAIN))
    text = _SHOUTED.sub(lambda word: word[0].upper(), text)
    return _STRAY_TILDE.sub(" ", "".join(filter(str.isprintable, unicodedata.normalize("NFC", text)))).strip()


def _without_side_bar(pieces: Sequence[Piece], edge: float, column: float) -> list[Piece]:
    """`edge` is where the long lines start. They may all be indented, so the pane reaches as far as text overlaps."""
    edge = min(piece.left for piece in pieces if piece.right > edge + column)
    return [piece for piece in pieces if piece.right > edge or piece.left > edge - _DEEPEST_INDENT * column]


def _by_height(pieces: Sequence[Piece]) -> list[list[Piece]]:
    reach = 0.4 * median(piece.bottom - piece.top for piece in pieces)
    groups: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.middle):
        if not groups or piece.middle - groups[-1][0].middle > reach:
            groups.append([])
        groups[-1].append(piece)
    return groups


def _row(group: list[Piece], column: float) -> Piece:
    row, *rest = sorted(group)
    for piece in rest:
        text = piece.text
        if row.right - piece.left > column and row.text[-1] == text[0]:
            text = text[1:].lstrip()  # both boxes hold that character
        gap = " " * max(round((piece.left - row.right) / column), 1)
        row = row._replace(right=max(row.right, piece.right), text=row.text + gap + text)
    return row


def _unwrapped(rows: Sequence[Piece], column: float) -> list[str]:
    """A row that reaches the terminal's last column goes on in the first column of the next."""
    starts = sorted(row.left for row in rows)
    left = median(start for start in starts if start < starts[0] + 0.8 * column)
    ends = sorted(row.right for row in rows)
    right = median(end for end in ends if end > ends[-1] - 0.8 * column)
    lines: list[str] = []
    for before, row in zip([None, *rows], rows, strict=False):
        indent = max(round((row.left - left) / column), 0)
        if before and _goes_on(before, row, indent, short := (right - before.right) / column):
            lines[-1] += " " * (indent > 0 or short > 0.7) + row.text
        else:
            lines.append(" " * min(indent, 16) + row.text)
    return lines


def _goes_on(before: Piece, row: Piece, indent: int, short: float) -> bool:
    is_next = row.middle - before.middle < 1.7 * (before.bottom - before.top)
    is_full = short < 1.7 and len(before.text) >= _LONG
    return is_full and is_next and indent <= 1 and not _FRESH_START.match(row.text)
