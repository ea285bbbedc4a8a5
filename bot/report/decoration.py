"""Take off what terminals, CI systems, loggers and web pages add to a log. Line breaks stay where they are."""

from bot.compiled import compiled_regex

# Colour codes also arrive with the escape character spelled out, replaced or lost.
_ESCAPE = r"(?-i:\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\(B))"
_DAMAGED_ESCAPE = (
    r"(?-i:(?:[\ufffd\u241b\u2190]|\^\[|\\x1b|\\033|\\u001b)?\[(?:\d{1,3}(?:;\d{1,3}){0,9}m|m\b|[012]?K(?![\w\]])))"
)
_ENTITY = r"(?-i:&(?:[lr][sd]quo|amp|lt|gt|quot|apos|nbsp|#\d{2,5}|#x[0-9a-fA-F]{2,4});)"
_ESCAPED_UNDERSCORE = r"\\_(?<!\\[^_\s]\S{0,200})"  # Markdown's, unless the word is a Windows path
_TAG = r"</?(?:details|summary|pre|code|b|p|br|blockquote)(?: open| ?/)?>"
# These scripts put no space beside a Latin word, so a pattern would not see where the word ends. Paths stay whole.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]"
_SCRIPT_CHANGE = rf"(?:{_UNSPACED}(?=[a-z0-9])|[a-z0-9](?={_UNSPACED}))(?<![/\\]\S{{0,200}})"
_LOOKALIKES = str.maketrans(
    dict.fromkeys("‘’‚´", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000\u2028\u2029\x85", " ")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\xad", "")
    | {"：": ": ", "\u2011": "-"}
)
_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
_DATE = r"\d{4}[-/]\d\d[-/]\d\d"
_LEVEL = r"(?P<level>DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL)"
_PLACE = r"\[?[\w./-]+:\d+(?::\w+)?\]"
_PREFIXES = "|".join(
    [
        r">(?!>> \S)(?: |$|(?=>))",  # a Markdown quote, but not Python's prompt
        r">(?=[A-Za-z/])",
        rf"(?:[^\t\n]{{1,80}}\t[^\t\n]{{1,80}}\t)?{_DATE}T{_CLOCK}(?:Z|[+-]\d\d:?\d\d)? ?",  # Actions, pip
        r"##\[(?:error|group|debug)\]",
        r"#\d{1,3} \d+\.\d+(?: |$)",  # BuildKit
        r"(?:\d\.\d{3}|\d\d\.\d\d|\d{3,4}\.\d)(?: |$)",  # BuildKit's summary
        r"\[(?:rank|default)\d+\]: ?",
        r"\((?:[\w.:-]+ ){1,3}pid=\d+(?:, ip=[\d.]+)?\) ?",  # Ray, vLLM
        r"[a-z][\w.-]{1,60}[_-]\d{1,2} +\|(?: |$)",  # Compose
        rf"[A-Z][a-z]{{2}} [ \d]\d {_CLOCK} \S+ [\w.-]+\[\d+\]: ?",  # syslog
        rf"{_LEVEL} (?:\d\d-\d\d|{_DATE}) {_CLOCK} (?:{_PLACE} ?)?",
        rf"\[?{_DATE} {_CLOCK}\]?(?: ?[-|:] ?| )(?:[\w.]+ [-|] )?\[?{_LEVEL}\]?(?: +[-|] |: | +|$)(?:{_PLACE} ?)?",
        rf"{_DATE} {_CLOCK}: (?P<level>[IWEF]) (?:{_PLACE} ?)?",  # TensorFlow
        rf"(?:\[)?(?P<level>[IWEF])\d{{3,4}} {_CLOCK} +(?:\d+ )?{_PLACE} ?",  # glog
        rf"\[(?:{_DATE}[ T])?{_CLOCK}Z?(?: [A-Z]+\d+)*\] ?",
        rf"{_LEVEL}:[a-z_][\w.]*:(?! )",
        r"E {3,}",  # pytest
        r" *(?:[╰├]─+[▶>]|[│┃║×])(?: |$)",
    ]
)
_PREFIX = rf"(?-i:(?:{_PREFIXES}){{1,40}})"


def strip_markup(text: str) -> str:
    """Remove colour codes and resolve entities: what could otherwise hide a literal from the pre-filter."""
    if "\x1b" in text:
        text = compiled_regex(_ESCAPE).sub("", text)
    if "&" in text and ";" in text:
        text = compiled_regex(_ENTITY).sub(lambda entity: _character(entity[0]), text)
    return text


def plain(text: str) -> str:
    text = strip_markup(text).replace("\0", "")
    if "[0m" in text or "[m" in text or "[39m" in text:
        text = compiled_regex(_DAMAGED_ESCAPE).sub("", text)
    if "\\_" in text:
        text = compiled_regex(_ESCAPED_UNDERSCORE).sub("_", text)
    if "<" in text:
        text = compiled_regex(_TAG).sub("", text)
    return text if text.isascii() else "\n".join(map(_plain_characters, text.split("\n")))


def _plain_characters(line: str) -> str:
    return line if line.isascii() else compiled_regex(_SCRIPT_CHANGE).sub(r"\g<0> ", line.translate(_LOOKALIKES))


def split_prefixes(lines: list[str]) -> list[tuple[str, str]]:
    """Return each line without its prefixes, and the first letter of the logging level that they held."""
    match = compiled_regex(_PREFIX).match
    return [
        (line[found.end() :], (found["level"] or "")[:1]) if (found := match(line)) else (line, "") for line in lines
    ]


def _character(entity: str) -> str:
    import html

    return html.unescape(entity).replace("\n", " ").replace("\r", " ")
