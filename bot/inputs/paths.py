"""Files named on the command line, as the reports that they hold."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedReader, BytesIO
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

from bot.document import Document
from bot.errors import UserError
from bot.inputs.archives import MAX_BYTES, Unread, texts
from bot.inputs.files import as_log
from bot.inputs.formats import HEAD_BYTES, is_picture
from bot.inputs.issues import Issue, read_issues
from bot.inputs.json_text import sniffed

STDIN = "-"
_ONE_A_LINE = (".jsonl", ".ndjson")


class Logs(NamedTuple):
    """One report. `unread` is complete once the documents have been read."""

    documents: Iterable[Document]
    unread: Unread


@contextmanager
def opened(path: str) -> Iterator[IO[bytes]]:
    if path == STDIN:
        yield sys.stdin.buffer if sys.stdin else BytesIO()
        return
    try:
        if Path(path).is_dir():
            raise UserError(f"{path} is a folder", f"name the files in it, such as {Path(path) / '*.log'}")
        stream = Path(path).open("rb")  # noqa: SIM115 (only the opening's error is reworded)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}", "check the file's name and permissions") from error
    with stream:
        yield stream


def holds_issues(path: str) -> bool:
    return _suffix(path) in (".json", *_ONE_A_LINE)


def issues_in(path: str) -> Iterator[tuple[str, Issue | UserError]]:
    with opened(path) as stream:
        for document in texts(path, stream, MAX_BYTES, []):
            yield from read_issues(path, sniffed(document)[1], _suffix(path) in _ONE_A_LINE)


def reports_in(path: str) -> Iterator[tuple[str, Issue | Logs | UserError]]:
    """Yield each report with its name. Logs are streams: read them before taking the next."""
    name = "<stdin>" if path == STDIN else path
    unread: Unread = []
    with opened(path) as stream:
        if is_picture(_head(stream)):
            from bot.inputs.screenshots import read_screenshot

            yield name, Logs([read_screenshot(name, stream)], unread)
            return
        files = ((document.name, *sniffed(document)) for document in texts(name, stream, MAX_BYTES, unread))
        any_issue = False
        for file in files:
            place, content, chunks = file
            if content == "notebook" or not (content == "issues" or holds_issues(path)):
                logs = (as_log(*each, None if each[0] == name else unread) for each in chain([file], files))
                yield name, Logs(logs, unread)
                return
            for issue in read_issues(place, chunks, _suffix(place) in _ONE_A_LINE):
                any_issue = True
                yield issue
        if unread or not any_issue:
            yield name, Logs((), unread)


def _head(stream: IO[bytes]) -> bytes:
    if isinstance(stream, BufferedReader):  # a pipe cannot go back
        return stream.peek(HEAD_BYTES)
    head = stream.read(HEAD_BYTES)
    stream.seek(-len(head), 1)
    return head


def _suffix(path: str) -> str:
    return Path(re.sub(r"\.(gz|bz2|xz|lzma)$", "", path.lower())).suffix
