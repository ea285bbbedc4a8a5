"""Issues in JSON: one, a list, an event payload, or one a line."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

from bot.errors import UserError

Issue = Mapping[str, Any]
_FILLED = re.compile(r"\S")
_LIST_OR_SPREAD = re.compile(r"[\[{]$|\[\s*\{")
_SHAPE = 'an issue is a JSON object such as {"title": "…", "body": "…"}'


def read_issues(name: str, chunks: Iterable[str], one_a_line: bool) -> Iterator[tuple[str, Issue | UserError]]:
    """Yield each issue with the name of its place. A faulty one is yielded as an error, and the rest are read.

    `one_a_line` is what the file's name says. Its first lines can say otherwise.
    """
    lines = enumerate(_lines(chunks), 1)
    filled = ((number, line) for number, line in lines if line.strip())
    opening = list(islice(filled, 2))
    if not opening:
        return
    first = opening[0][1].strip()
    is_object = first.startswith("{") and first.endswith("}")
    if not _LIST_OR_SPREAD.match(first) and (one_a_line or (is_object and len(opening) > 1)):
        for number, line in chain(opening, filled):
            place = f"{name}:{number}"
            yield place, _issue(place, _only(name, line, number))
        return
    values = list(_values(name, _rejoined(chain(opening, lines)), 1))
    if len(values) == 1 and not isinstance(values[0], list):
        yield name, _issue(name, values[0])
        return
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    yield from ((f"{name}[{i}]", _issue(f"{name}[{i}]", item)) for i, item in enumerate(items))


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    unfinished: list[str] = []
    for chunk in chunks:
        *finished, rest = chunk.split("\n")
        for line in finished:
            yield "".join([*unfinished, line])
            unfinished.clear()
        unfinished.append(rest)
    yield "".join(unfinished)


def _rejoined(lines: Iterable[tuple[int, str]]) -> str:
    text, previous = io.StringIO(), 1
    for number, line in lines:
        text.write("\n" * (number - previous) + line)
        previous = number
    return text.getvalue().rstrip()


def _only(name: str, line: str, number: int) -> object:
    first, *more = _values(name, line, number)
    return UserError(f"{name}:{number}: not valid JSON: something follows the issue", _SHAPE) if more else first


def _values(name: str, text: str, first_line: int) -> Iterator[object]:
    """jq and `gh api --paginate` write one value after another."""
    decoder, at = json.JSONDecoder(strict=False), 0
    try:
        while start := _FILLED.search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            yield value
    except json.JSONDecodeError as error:
        message = f"{name}:{first_line + error.lineno - 1}: not valid JSON: {error.msg} at column {error.colno}"
        yield UserError(message, _SHAPE)
    except (RecursionError, ValueError):
        yield UserError(f"{name}:{first_line}: the JSON is nested too deeply or holds too long a number", _SHAPE)


def _issue(place: str, value: object) -> Issue | UserError:
    if isinstance(value, UserError):
        return value
    if isinstance(value, dict) and isinstance(value.get("issue"), dict):
        value = value["issue"] | {"comment": value.get("comment")}
    if not isinstance(value, dict) or not ({"title", "body"} & value.keys()):
        return UserError(f"{place}: not an issue: it has neither `title` nor `body`", _SHAPE)
    for key in ("title", "body"):
        if not isinstance(value.get(key), str | None):
            return UserError(f"{place}: `{key}` must be text or null", _SHAPE)
    return value
