"""Files named on the command line, as the reports that they hold."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO

from bot.document import TITLE, Document
from bot.errors import UserError
from bot.inputs.files import read_log
from bot.inputs.issues import Issue, read_issues

STDIN = "-"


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
    return _suffix(path) in (".json", ".jsonl", ".ndjson")


def issues_in(path: str) -> Iterator[tuple[str, Issue | UserError]]:
    with opened(path) as stream:
        for document in read_log(path, stream):
            yield from read_issues(path, document.text, one_a_line=_suffix(path) != ".json")


def reports_in(path: str) -> Iterator[tuple[str, Iterable[Document] | UserError]]:
    """Yield each report with its name. Its documents are streams: read them before taking the next."""
    if not holds_issues(path):
        name = "<stdin>" if path == STDIN else path
        with opened(path) as stream:
            yield name, read_log(name, stream)
        return
    name = ""
    for name, issue in issues_in(path):
        if isinstance(issue, UserError):
            yield name, issue
        else:
            parts = ((TITLE, issue.get("title")), ("body", issue.get("body")), ("comment", issue.get("comment")))
            yield name, [Document(part, text) for part, text in parts if isinstance(text, str)]
    if not name:
        yield path, []


def _suffix(path: str) -> str:
    return Path(path.lower().removesuffix(".gz")).suffix
