"""Find the probe's block in what a reporter pasted."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from bot.document import Document

if TYPE_CHECKING:
    from bot.setup.observation import Observation

_START, _END = "install-triage probe 1", "end of probe"
_BLOCK = re.compile(rf"{_START}[ \r]*\n(?:(?!.*{_START}).*\n){{1,1500}}?[> \t]*{_END}")
_LONGEST = 200_000


class PastedBlock:
    """Takes the blocks out of documents while they are read. The last one counts."""

    observation: "Observation | None" = None

    def removed_from(self, documents: Iterable[Document]) -> Iterator[Document]:
        for document in documents:
            name, text = document.name, document.text
            if document.doubtful is not None:  # a picture of the probe's block is no observation
                yield document
                continue
            yield Document(name, self._without(name, text) if isinstance(text, str) else self._streamed(name, text))

    def _streamed(self, name: str, chunks: Iterable[str]) -> Iterator[str]:
        held = ""
        for chunk in chunks:
            held, start = held + chunk, -1
            if _START in held:
                held = self._without(name, held)
                # A block that has begun and not ended waits for the next chunk.
                start = held.rfind(_START, -_LONGEST)
            done, held = (held, "") if start < 0 else (held[:start], held[start:])
            yield done
        yield held

    def _without(self, name: str, text: str) -> str:
        def take(block: re.Match[str]) -> str:
            from bot.setup.pasted_facts import read_block

            self.observation = read_block(block[0][:_LONGEST], name) or self.observation
            return "\n" * block[0].count("\n")

        return _BLOCK.sub(take, text) if _START in text else text
