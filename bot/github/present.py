"""What the report still holds, to compare a posted comment with."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bot.document import COMMENT, TITLE, Document
from bot.github.attachments import Gathered, Link
from bot.github.posted import Quotation

Fate = Literal["stands", "removed", "unknown"]
_TYPED_SOURCE = re.compile(rf"{TITLE}|body|{COMMENT} \d+")
_WORD = re.compile(r"[^\W_]+(?:\.\d+)*")
_GAP = re.compile(r"\*\*\*|…")


@dataclass(frozen=True)
class PresentReport:
    """`logs` is None while the links have not been followed. `reply` is what the bot would say of the report now.

    `before` is the text that this run's event replaced or deleted.
    """

    typed: Sequence[Document]
    links: Sequence[Link] = ()
    logs: Gathered | None = None
    reply: str = ""
    before: str = ""

    @property
    def complete(self) -> bool:
        return not (self.logs.unread or self.logs.logs_missing) if self.logs else not self.links

    def fate(self, quoted: Quotation) -> Fate:
        if self.would_say(quoted.text):
            return "stands"
        pieces = _GAP.split(quoted.text)
        if _TYPED_SOURCE.fullmatch(quoted.source):  # any of them: a deletion renumbers the comments
            return "stands" if all(letters(piece) in self._letters for piece in pieces) else "removed"
        read = [log for log in self._logs if letters(log.name).endswith(letters(quoted.source))]
        wanted = words(" ".join(pieces))
        if any(all(any(word in text for text in _texts(log)) for word in wanted) for log in read):
            return "stands"
        linked = sum(comes_from(quoted, link) for link in self.links)
        return "unknown" if len(read) < linked and not self.complete else "removed"

    def would_say(self, text: str) -> bool:
        return letters(text) in letters(self.reply)

    def has_digits_of(self, word: str) -> bool:
        """The bot writes "3.11" for "cp311"."""
        return re.sub(r"\D", "", word) in self._letters

    def lacks(self, wanted: Iterable[str]) -> set[str]:
        """Those of these words that are neither in the report nor in the bot's reply to it."""
        lacking = set(wanted) - self._words
        for text in (text for log in self._logs if lacking for text in _texts(log)):
            lacking = {word for word in lacking if not _has_word(text, word)}
        return lacking

    @cached_property
    def _text(self) -> str:
        """As typed, and as the bot quotes it: without colour codes, prefixes and wrapping."""
        from bot.report.lines import clean_lines

        texts = ["".join(document.text) for document in self.typed]
        return "\n".join([*texts, *(line.text for text in texts for line in clean_lines("", text))])

    @cached_property
    def _letters(self) -> str:
        return letters(self._text)

    @cached_property
    def _words(self) -> set[str]:
        return words(f"{self._text}\n{self.reply}")

    @cached_property
    def _logs(self) -> list[Document]:
        typed = {document.name for document in self.typed}
        return [log for log in self.logs.documents if log.name not in typed] if self.logs else []


def comes_from(quoted: Quotation, link: Link) -> bool:
    """A comment names a gist's file, and a link may name only the gist."""
    if _TYPED_SOURCE.fullmatch(quoted.source):
        return False
    return quoted.source.startswith("gist ") if link.gist else letters(link.name) in letters(quoted.source)


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text)


def words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


def _texts(log: Document) -> Iterable[str]:
    return map(str.lower, [log.text] if isinstance(log.text, str) else log.text)


def _has_word(text: str, word: str) -> bool:
    # The word comes first, so that `re` searches a large log for it as a literal.
    literal = re.escape(word)
    return re.search(rf"{literal}(?![^\W_])(?<![^\W_]{literal})", text) is not None
