"""Mend the words of a picture that the patterns look for, where only look-alike characters differ."""

import re
from collections.abc import Iterable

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
