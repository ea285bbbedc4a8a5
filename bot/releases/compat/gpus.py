"""NVIDIA's product names and their compute capabilities."""

import re
from collections.abc import Mapping
from functools import cache

from bot.tables import text_table

_LONGEST_NAME = 4
_VENDOR_WORDS = ("nvidia", "geforce", "tesla")
# A count before the name (8xA100) and a form or memory size after it (A100SXM4, 3090ti, 4090D) are left out.
_WORD = re.compile(
    r"(?<![a-z0-9])(?:\d{1,2}x)?(?:([rg]tx)(?=a?\d)|([a-z0-9]+?)(?:ti|super|sxm\d?|pcie|nvl\d*|(?<=\d{4})[ds])?(?![a-z0-9]))",
    re.IGNORECASE | re.ASCII,
)
_GLUED_BRAND = re.compile(r"(?<=[rg]tx)(?=a?\d)", re.IGNORECASE)
_WORTH_READING = re.compile(
    r"nvidia|geforce|tesla|quadro|[rg]tx|titan|jetson|gpu|spark|[abhlv]\d\d|gb10", re.IGNORECASE
)
_TALKS_OF_A_GPU = re.compile(r"\b(?:gpus?|nvidia|graphics)\b", re.IGNORECASE)
# A name that is part of a path, a host name, an address or a hash says nothing of the reporter's GPU.
_CHUNK = re.compile(r"[^\s,;()\[\]|\"'`*]+")
_NOT_PROSE = re.compile(r"[/\\@=+]|\w[._][a-zA-Z]|_")
_HOST_SUFFIX = re.compile(r"-(?!sxm|pcie|nvl|\d+g)", re.IGNORECASE)


@cache
def _names() -> Mapping[tuple[str, ...], tuple[str, str]]:
    """Each name, as lower-case words, with its spelling and its capability."""
    table = text_table("gpus")["capabilities"]
    return {tuple(name.lower().split()): (name, value) for value, names in table.items() for name in names.split(", ")}


@cache
def _unmistakable() -> frozenset[str]:
    return frozenset(text_table("gpus")["unmistakable"].lower().split())


def _words(text: str) -> list[tuple[str, int, int]]:
    return [((match[1] or match[2]).lower(), *match.span()) for match in _WORD.finditer(text)]


def _longest_name(words: list[str], start: int) -> tuple[str, ...]:
    for length in range(_LONGEST_NAME, 0, -1):
        if (name := tuple(words[start : start + length])) in _names():
            return name
    return ()


def capability(gpu_name: object) -> str | None:
    """The compute capability of a text that is known to be a GPU's name."""
    if not isinstance(gpu_name, str | int):
        return None
    words = [word for word, _, _ in _words(_GLUED_BRAND.sub(" ", str(gpu_name)[:200])) if word not in _VENDOR_WORDS]
    if {"radeon", "amd", "intel", "arc", "rx", "apple"}.intersection(words):
        return None
    # The RTX 4000 to 6000 numbers were used again for Ada, so the generation outranks the number.
    if "ada" in words:
        words = ["ada"]
    elif words and words[0].isdecimal():
        words = ["rtx", words[0], "gtx", words[0]]
    return next((_names()[name][1] for start in range(len(words)) if (name := _longest_name(words, start))), None)


def find_gpu(text: object) -> str | None:
    """The first GPU that a line of prose names, as `capability` understands it."""
    if not isinstance(text, str) or not _WORTH_READING.search(text := text[:1000]):
        return None
    prose = _CHUNK.sub(lambda chunk: "." if _NOT_PROSE.search(chunk[0]) else chunk[0], _GLUED_BRAND.sub(" ", text))
    found = _words(prose)
    words = [word for word, _, _ in found]
    for start in range(len(words)):
        name = _longest_name(words, start)
        if not name or name == ("ada",):
            continue
        begin, end = found[start][1], found[start + len(name) - 1][2]
        branded = len(name) > 1 or (start > 0 and words[start - 1] in _VENDOR_WORDS)
        in_host_name = prose[begin - 1 : begin] == "-" or _HOST_SUFFIX.match(prose, end)
        if branded or (not in_host_name and (name[0] in _unmistakable() or _TALKS_OF_A_GPU.search(prose))):
            return _names()[name][0]
    return None
