"""The pattern dialect: `regex` syntax in which spaces, quotes and case forgive what pasting does to a log."""

import re

TIME_LIMIT = 0.25  # seconds for one search

_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]| +[?*]?|['\"`]\??", re.DOTALL)


def translate(pattern: str) -> str:
    """Outside brackets, a space matches any white space (a line break too), and a quote any quote or none."""

    def widen(token: re.Match[str]) -> str:
        text = token[0]
        if text[0] == " ":
            return r"\s*+" if text[-1] in "?*" else r"\s++"
        return "['\"`]?" if text[0] in "'\"`" else text

    return _TOKEN.sub(widen, pattern.strip("\n").replace(" +", " "))


def with_optional_spaces(translated: str) -> str:
    return translated.replace(r"\s++", r"\s*+")
