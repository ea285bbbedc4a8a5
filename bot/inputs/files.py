"""A file as the logs that it holds."""

from collections.abc import Iterator
from typing import IO

from bot.document import Document
from bot.inputs.archives import MAX_BYTES, Unread, leaving_out, texts
from bot.inputs.json_text import Content, sniffed, unescaped
from bot.inputs.notebooks import transcript


def read_log(
    name: str, stream: IO[bytes], max_bytes: int = MAX_BYTES, unread: Unread | None = None
) -> Iterator[Document]:
    """Yield the log in `stream`, or each log of an archive. Read each document before taking the next.

    An archive's files that cannot be read are added to `unread`.
    """
    unread = [] if unread is None else unread
    for document in texts(name, stream, max_bytes, unread):
        yield as_log(document.name, *sniffed(document), None if document.name == name else unread)


def as_log(name: str, content: Content, chunks: Iterator[str], unread: Unread | None) -> Document:
    """Without `unread`, a fault is raised."""
    if content == "notebook":
        text = transcript(name, chunks)
        return Document(name, text if unread is None else leaving_out(name, text, unread))
    return Document(name, chunks if content == "text" else unescaped(chunks))
