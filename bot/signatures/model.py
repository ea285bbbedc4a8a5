"""Signatures as the engine uses them."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import regex

from bot.compiled import compiled_regex
from bot.result import Confidence
from bot.signatures.dialect import TIME_LIMIT

Counts = Literal["always", "install", "subject"]
# A template, `{when, say}`, or a list of those, of which the first that fits is used.
Text = str | Mapping[str, str] | Sequence[str | Mapping[str, str]]
CONFIDENCES: tuple[Confidence, ...] = ("low", "medium", "high")


# One way for a pattern to match: choices of squeezed literals, the most telling first. The match holds one of each.
Way = tuple[tuple[bytes, ...], ...]


class Probe(NamedTuple):
    """A regular expression, with every way in which it can match. With none, it is run on the whole text."""

    source: str
    ways: Sequence[Way] = ()

    @property
    def regex(self) -> regex.Pattern[str]:
        return compiled_regex(self.source)


def occurs(probe: Probe, text: str) -> bool:
    """Whether the probe matches a short text in time."""
    try:
        return probe.regex.search(text, timeout=TIME_LIMIT) is not None
    except TimeoutError:
        return False


class Pattern(NamedTuple):
    cause: str
    name: str
    probe: Probe
    confidence: Confidence
    counts: Counts
    warning: bool
    consequence: bool
    fallback: bool
    priority: int
    when: str | None
    unless: Probe | None
    explains: Sequence[str]
    needs_proof: bool = False


class Clue(NamedTuple):
    probe: Probe
    within: int | None


class Signature(NamedTuple):
    cause: str
    family: str
    file: str
    title: str
    patterns: Sequence[Pattern]
    clues: Mapping[str, Clue]
    let: Mapping[str, str]
    data: Mapping[str, Any]
    verdict: Text
    diagnosis: Text
    notes: Sequence[Text]
    remedies: Sequence[Mapping[str, Any]]
    check: Any
    links: Sequence[Mapping[str, str]]
    notify: bool


class Reader(NamedTuple):
    """One way in which a report states facts: named groups hold values, and `sets` holds fixed ones."""

    probe: Probe
    rank: int
    sets: Mapping[str, Any]
    near: bool
    event: bool
    facts: Sequence[str]
