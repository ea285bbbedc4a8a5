"""Restore line breaks: find those that a terminal added, and those that a web page took away."""

from collections.abc import Iterator, Sequence

from bot.compiled import compiled_regex
from bot.masking import Secret, secrets_at, without

LONGEST_LINE = 4000
_WIDTHS = range(40, 301)
_WORD_WIDTHS = range(60, 133)
_USUAL_WIDTHS = (80, 100, 120, 132, 160)
# One long line proves no width, unless it stops in a path or symbol of which the next line holds the rest.
_NAME_CUT = r"(?-i:[/\\_][\w.+-]*\n(?:[a-z\d_.-][\w.+/\\-]*(?:[/\\]|\.(?:so|py|dll|whl))|\w*[\d_]\w*\Z))"
_EXCEPTION = r"(?:\w+\.)*[A-Z]\w*(?:Error|Exception|Warning): "
_PROMPT = r"(?:\(\S+\) )?[\w.-]+@[\w.-]+:\S*[$#] |>>> |\$ [a-z.]"
_FRESH_START = (
    rf"(?-i:Traceback |{_EXCEPTION}|ERROR[: ]|WARNING[: ]|During handling|The above exc|{_PROMPT}|```|  File \")"
)
_MID_SENTENCE = (
    r"(?-i:(?![\w+-]+(?:\[\d+\])?: |\S+ ?: (?:fatal|error|warning|note)|\w+ (?:fatal|error)|\S+:\(|\S+ -\w"
    r"|import |from \S+ import|-- |- |\d+[.)] )[a-z\d'\"`(/-])"
)
_SURE_START = (
    rf"(?-i:(?<!\S)(?:Traceback \(most recent|File \"[^\"\n]*\", line \d|{_PROMPT}|-- [A-Z][a-z]+ "
    r"|(?:ERROR|WARNING): |Collecting [a-z]|Requirement already|Successfully (?:built|installed)"
    r"|Installing collected|Building wheels? for))"
)
_ANY_START = (
    rf"{_SURE_START}"
    rf"|(?-i:(?<![:(]\s|with\s|\S)(?:{_EXCEPTION}|During handling|The above exc|Killed(?= `|$)|-- [A-Z]|```))"
)


def joints(raw: Sequence[str], texts: Sequence[str]) -> dict[int, str]:
    """Map each line that continues on the next to what was lost between them. `texts` lack the prefixes."""
    found: dict[int, str] = {}
    fences = [index for index, text in enumerate(texts) if text.startswith("```")]
    for first, last in zip([0, *(index + 1 for index in fences)], [*fences, len(raw)], strict=True):
        rows = range(first, last)
        found |= _cut_at_the_width(raw, texts, rows) or _cut_between_words(raw, texts, rows)
    return found


def _cut_at_the_width(raw: Sequence[str], texts: Sequence[str], rows: range) -> dict[int, str]:
    width = max(map(len, raw[rows.start : rows.stop]), default=0)
    if width not in _WIDTHS:
        return {}
    full = [i for i in rows[:-1] if len(raw[i]) == width and _continues(texts[i], texts[i + 1])]
    different = {"".join(filter(str.isalpha, texts[index])) for index in full}
    if len(different) < 2 and not any(width in _USUAL_WIDTHS or _cuts_a_name(texts[i], texts[i + 1]) for i in full):
        return {}
    # A line cut at a space loses that space when it is copied.
    short = (i for i in rows[:-1] if len(raw[i]) == width - 1 and _continues(texts[i], texts[i + 1]))
    return _cut_between_words(raw, texts, rows) | dict.fromkeys(short, " ") | dict.fromkeys(full, "")


def _cut_between_words(raw: Sequence[str], texts: Sequence[str], rows: range) -> dict[int, str]:
    """Lines that go on in mid-sentence with a word that would not have fitted."""
    width = max((len(raw[index]) for index in rows if " " in texts[index].strip()), default=0)
    if width not in _WORD_WIDTHS or max(map(len, texts[rows.start : rows.stop])) not in _WORD_WIDTHS:
        return {}
    mid_sentence = compiled_regex(_MID_SENTENCE).match
    return {
        index: " "
        for index in rows[:-1]
        if (following := texts[index + 1].lstrip())
        and len(raw[index]) + 1 + len(following.partition(" ")[0]) > width
        and mid_sentence(following)
        and not texts[index].startswith(("$ ", ">>> "))
        and not texts[index].endswith(("<module>", ".", "?"))
        and _continues(texts[index], texts[index + 1])
        and _indentation(texts[index]) >= _indentation(texts[index + 1])
    }


def _indentation(text: str) -> int:
    return len(text) - len(text.lstrip())


def _continues(text: str, following: str) -> bool:
    is_table = text[:1] in "|+=╭╰" or text.startswith("---") or text.endswith(("│", "┃"))
    is_repeat = text[:12] == following[:12] and bool(text[:12].strip())
    return bool(following.strip()) and not (is_table or is_repeat or compiled_regex(_FRESH_START).match(following))


def _cuts_a_name(text: str, following: str) -> bool:
    return compiled_regex(_NAME_CUT).search(f"{text[-40:]}\n{following[:80]}") is not None


def unjoined(text: str) -> list[str]:
    """Split a line that holds several of a log's lines, as Markdown makes of a log without a fence."""
    if not any(sign in text for sign in (' File "', " Traceback", " $ ", " -- ", " ERROR: ", " Collecting ", " Succ")):
        return [text]
    if len(compiled_regex(_SURE_START).findall(text)) < 2:
        return [text]
    starts = sorted({0, *(match.start() for match in compiled_regex(_ANY_START).finditer(text))})
    return [text[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]


def rows(line: str) -> Iterator[str]:
    for part in line.rstrip("\r").split("\r"):
        yield from _pieces(part) if len(part) > LONGEST_LINE else [part]


def _pieces(text: str) -> Iterator[str]:
    """Cut a very long line at spaces, which patterns cannot tell from line breaks. A secret at a cut is masked."""
    start = 0
    cut_through: list[Secret] = []
    while len(text) - start > LONGEST_LINE:
        cut = text.rfind(" ", start + LONGEST_LINE // 2, start + LONGEST_LINE)
        cut = cut if cut > 0 else start + LONGEST_LINE
        cut_through = [*(secret for secret in cut_through if secret.end > start), *secrets_at(text, cut)]
        yield without(text, cut_through, start, cut)
        start = cut
    yield without(text, cut_through, start)
