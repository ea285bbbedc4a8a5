"""Tell JSON from a log by what it holds, since a pipe has no name; and read a log that is kept in JSON's strings."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from bot.document import Document

Content = Literal["text", "issues", "notebook", "json"]
_SNIFFED = 1 << 18
_OPENING = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:')
_PASTED = re.compile(r"(?P<lead>\s*+(?:(?:```|//|#)[^\n]*\n)++)(?P<json>[\[{].*[\]}])(?:\s*+```)?\s*+", re.DOTALL)
_ISSUE_KEYS = frozenset({"title", "body", "comments", "issue"})
_ISSUE_KEY = re.compile(r'(?<!\\)"(?:title|body)"\s*:')
_NOTEBOOK_KEY = re.compile(r'(?<!\\)"(?:cell_type|nbformat)"\s*:')
_CODE_POINT = re.compile(r"\\u[0-9a-cefA-CEF][0-9a-fA-F]{3}")
_MOST_CODE_POINTS = 40  # different ones in a chunk; each costs a pass over it


def sniffed(document: Document) -> tuple[Content, Iterator[str]]:
    """What the document is, and all its text."""
    chunks = iter([document.text] if isinstance(document.text, str) else document.text)
    start = ""
    while len(start) < _SNIFFED and (chunk := next(chunks, None)) is not None:
        start += chunk
    is_notebook = ".ipynb" in document.name.lower().rpartition("/")[2] and start.lstrip().startswith("{")
    if (pasted := _PASTED.fullmatch(start)) and _is_whole_issues(pasted["json"]):
        return "issues", iter(["\n" * pasted["lead"].count("\n"), pasted["json"]])
    return "notebook" if is_notebook else _content(start), chain([start], chunks)


def _is_whole_issues(text: str) -> bool:
    try:
        json.loads(text.partition("\n")[0] if re.match(r".*}\s*\n{", text) else text, strict=False)
    except (ValueError, RecursionError):
        return False
    return _content(text) == "issues"


def _content(start: str) -> Content:
    if not _OPENING.match(start):
        return "text"
    try:
        value, end = json.JSONDecoder(strict=False).raw_decode(start, len(start) - len(start.lstrip()))
    except (ValueError, RecursionError):  # longer than what was sniffed, or faulty
        if _NOTEBOOK_KEY.search(start):
            return "notebook"
        return "issues" if _ISSUE_KEY.search(start) else "json" if len(start) >= _SNIFFED else "text"
    if (rest := start[end:].lstrip()) and not re.match(r'\{\s*"|\[\s*[{\]]', rest):
        return "text"  # a log whose first line happens to be JSON
    first = value[0] if isinstance(value, list) else value
    if "cells" in first or "nbformat" in first:
        return "notebook"
    return "issues" if _ISSUE_KEYS & first.keys() else "json"


def unescaped(chunks: Iterable[str]) -> Iterator[str]:
    """A line break in a string becomes a bare CR, which starts a line and leaves the file's line numbers true."""
    carried = ""
    for chunk in chunks:
        text = (carried + chunk).replace("\0", "").replace("\\\\", "\0")
        cut = text.find("\\", -5)
        text, carried = (text, "") if cut < 0 else (text[:cut], text[cut:].replace("\0", "\\\\"))
        yield _resolved(text)
    yield _resolved(carried.replace("\\\\", "\0"))


def _resolved(text: str) -> str:
    for escape, character in (("\\r\\n", "\r"), ("\\n", "\r"), ("\\r", "\r"), ("\\t", "\t"), ("\\/", "/")):
        text = text.replace(escape, character)
    at = 0
    for _ in range(_MOST_CODE_POINTS):
        if not (found := _CODE_POINT.search(text, at)):
            break
        character = chr(int(found[0][2:], 16))
        text, at = text.replace(found[0], {"\n": "\r", "\\": "\0", "\0": ""}.get(character, character)), found.start()
    return text.replace('\\"', '"').replace("\0", "\\")
