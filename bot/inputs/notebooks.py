"""A Jupyter notebook as the session that it records."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from bot.inputs.archives import UnreadFileError

MAX_CHARACTERS = 8_000_000  # without images; the whole is parsed at once
_IMAGE_DATA = re.compile(r"(?<![\w+/\\])[A-Za-z0-9+/]{1000,}+")
# Other code and the text cells say what might happen, not what did.
_TELLING_SOURCE = re.compile(r"\s*[!%]|import \w|from [\w.]+ import ")
_SAVE_AS_TEXT = "save the failing cell's output as text"


def transcript(name: str, chunks: Iterable[str]) -> Iterator[str]:
    """Each code cell's commands and imports, and then its output."""
    kept, size = [], 0
    for chunk in chunks:
        kept.append(_IMAGE_DATA.sub("", chunk))
        size += len(kept[-1])
        if size > MAX_CHARACTERS:
            reason = f"it holds more than {MAX_CHARACTERS // 1_000_000} MB of text"
            raise UnreadFileError(f"{name} cannot be read: {reason}", _SAVE_AS_TEXT, reason)
    try:
        cells = json.loads("".join(kept), strict=False)["cells"]
        text = "".join(part for cell in cells if cell.get("cell_type") == "code" for part in _cell(cell))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        reason = "it is not a whole notebook of format 4"
        raise UnreadFileError(f"{name} cannot be read: {reason}", _SAVE_AS_TEXT, reason) from error
    yield text


def _cell(cell: Any) -> Iterator[str]:
    source = "".join(cell.get("source") or "").splitlines()
    lines = [line.strip() for line in source if _TELLING_SOURCE.match(line)]
    lines += filter(None, map(_output, cell.get("outputs") or ()))
    if lines:
        yield from (f"{line}\n" for line in ("```", *lines, "```"))


def _output(output: Any) -> str:
    if output.get("output_type") == "error":
        return "\n".join(output.get("traceback") or [f"{output.get('ename')}: {output.get('evalue')}"])
    return "".join(output.get("text") or (output.get("data") or {}).get("text/plain") or "").rstrip("\n")
