"""Mend the words of a picture that the bot looks for, where only look-alike characters or spaces differ."""

import re
from collections.abc import Callable, Iterable

_HYPHENATED = re.compile(r"\b[A-Za-z\d]++(?: ?[-_] ?[A-Za-z\d]++)+")
_FOLDED = str.maketrans("1I0", "llo")
_SUSPECT = re.compile(r"(?<![A-Za-z\d])(?=[A-Za-z\d]*[A-Za-z]{2})(?=[A-Za-z]*[10I])[A-Za-z10]{3,}(?![A-Za-z\d]|\.\d)")


def mended_words(text: str, sources: Iterable[str]) -> str:
    """`sources` are the patterns. A word that one of them holds as it is, such as x11, stays."""
    known = set(re.findall(r"[a-z\d]{3,}", re.sub(r"\\.", " ", " ".join(sources)).lower()))

    def mend(word: re.Match[str]) -> str:
        mended = word[0].translate(_FOLDED)
        if word[0].lower() in known or mended.lower() not in known:
            return word[0]
        return mended.upper() if word[0].isupper() else mended

    return _SUSPECT.sub(mend, text)


def mended_names(text: str, is_known: Callable[[str], bool]) -> str:
    """A hyphen is narrow, so spaces are read beside it."""

    def mend(name: re.Match[str]) -> str:
        joined = name[0].replace(" ", "")
        return joined if joined != name[0] and is_known(joined) else name[0]

    return _HYPHENATED.sub(mend, text)
