"""Raw text to cleaned lines that keep their numbers."""

from collections.abc import Sequence

from bot.report import decoration, wrapping
from bot.report.kinds import kinds
from bot.report.model import Line

_SHORTEST_JOINED = 60
_BOX_EDGES = " \t│┃║"


def clean_lines(source: str, text: str, first_number: int = 1) -> list[Line]:
    numbers, raw = _rows(decoration.plain(text), first_number)
    texts, levels = zip(*decoration.split_prefixes(raw), strict=True)
    if _is_relayed(texts, levels):
        levels = ("",) * len(raw)
    joints = wrapping.joints(raw, texts)
    row_kinds = kinds(raw, texts, markdown="<!--" in text or "Automatic " in text)
    lines: list[Line] = []
    index = 0
    while index < len(raw):
        first = index
        joined = texts[index]
        breaks: list[int] = []
        while index in joints and len(joined) < wrapping.LONGEST_LINE:
            joined += joints[index]
            if numbers[index + 1] > numbers[index]:
                breaks.append(len(joined))
            index += 1
            joined += texts[index]
        index += 1
        if cleaned := joined.strip(_BOX_EDGES):
            indent = len(joined) - len(joined.lstrip(_BOX_EDGES))
            cuts = tuple(cut - indent for cut in breaks) if breaks else ()
            line = Line(source, numbers[first], cleaned, row_kinds[first], levels[first], cuts)
            lines += [line] if cuts or len(cleaned) < _SHORTEST_JOINED else _unjoined(line)
    return lines


def _unjoined(line: Line) -> list[Line]:
    parts = wrapping.unjoined(line.text)
    kind = "log" if len(parts) > 1 and line.kind == "prose" else line.kind
    return [line._replace(text=part, kind=kind) for part in parts] if len(parts) > 1 else [line]


def _is_relayed(texts: Sequence[str], levels: Sequence[str]) -> bool:
    """One level on nearly every line is a wrapper's, which passes on a program's output whatever it says."""
    stated = [level for level, text in zip(levels, texts, strict=True) if level and text]
    return len(stated) >= 3 and len(set(stated)) == 1 and len(stated) >= 0.8 * sum(map(bool, texts))


def _rows(text: str, first_number: int) -> tuple[Sequence[int], list[str]]:
    """What a bare CR overwrote is kept, as rows that share their line's number."""
    rows = text.replace("\r\n", "\n").split("\n")
    if not any("\r" in row or len(row) > wrapping.LONGEST_LINE for row in rows):
        return range(first_number, first_number + len(rows)), rows
    numbered = [(number, piece) for number, row in enumerate(rows, first_number) for piece in wrapping.rows(row)]
    return [number for number, _ in numbered], [piece for _, piece in numbered]
