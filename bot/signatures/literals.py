"""Derive, from a pattern, the literals without which it cannot match."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from re import _parser  # type: ignore[attr-defined]  # `regex` has no parser that can be called on its own
from typing import Any

from bot.signatures.model import Way
from bot.signatures.squeeze import squeeze

Choice = frozenset[bytes]  # one of these is present
Items = list[tuple[Any, Any]]
SHORTEST = 4
_LONGEST = 20  # more would only enlarge the automaton
_MOST_SPELLINGS = 64
_MOST_WAYS = 40
_NOTHING: Choice = frozenset([b""])
_GROUP_NAME = re.compile(r"\(\?P?<[A-Za-z_]\w*>")


def required(pattern: str) -> list[Way]:
    """Return the ways in which the pattern can match, or none if some match needs no literal."""
    try:
        tree = list(_parser.parse(_GROUP_NAME.sub("(", pattern)))
    except re.error:
        return []
    ways: dict[Way, None] = {}
    for items in _alternatives(tree):
        choices = sorted(
            {choice for choice in _choices(items) if _strength(choice)[0] > 1}, key=_strength, reverse=True
        )
        if not choices or _strength(choices[0])[0] < SHORTEST:
            return []
        ways[tuple(map(_shortest_forms, choices[:4]))] = None
    return list(ways)


def _alternatives(items: Items) -> list[Items]:
    """Multiply out the branches that are more than a choice of words, so that each keeps its own literals."""
    expanded: list[Items] = [[]]
    for item in items:
        operator, argument = item
        options = [[item]]
        if operator.name in ("BRANCH", "SUBPATTERN") and _spellings(operator.name, argument) is None:
            branches = argument[1] if operator.name == "BRANCH" else [argument[3]]
            options = [option for branch in branches for option in _alternatives(list(branch))]
        if len(expanded) > 1 and len(expanded) * len(options) > _MOST_WAYS:
            options = [[item]]
        expanded = [start + option for start in expanded for option in options]
    return expanded


def _strength(choice: Choice) -> tuple[int, int, list[bytes]]:
    return min(*map(len, choice), _LONGEST - 6), -len(choice), sorted(choice)


def _shortest_forms(choice: Choice) -> tuple[bytes, ...]:
    words = {word[:_LONGEST] for word in choice} if len(choice) > 4 else choice
    return tuple(sorted(word for word in words if not any(other != word and other in word for other in words)))


def _choices(sequence: Iterable[tuple[Any, Any]]) -> Iterator[Choice]:
    run = _NOTHING
    for operator, argument in sequence:
        spellings = _spellings(operator.name, argument)
        if spellings and (longer := _product(run, spellings)):
            run = longer
        elif spellings:
            yield run
            run = spellings
        elif operator.name.endswith("_REPEAT") and argument[0] > 0 and (once := _sequence(argument[2])):
            # The first repeat ends this run, and the last starts the next.
            yield _product(run, once) or run
            run = once
        else:
            yield run
            yield from _inner_choices(operator.name, argument)
            run = _NOTHING
    yield run


def _inner_choices(operator: str, argument: Any) -> Iterable[Choice]:
    if operator == "SUBPATTERN":
        return _choices(argument[3])
    if operator == "ATOMIC_GROUP":
        return _choices(argument)
    if operator.endswith("_REPEAT") and argument[0] > 0:
        return _choices(argument[2])
    if operator == "BRANCH":
        return [frozenset().union(*(max(_choices(branch), key=_strength) for branch in argument[1]))]
    return []


def _spellings(operator: str, argument: Any) -> Choice | None:
    """Every squeezed text that this item can match, or None if there are too many."""
    if operator == "LITERAL":
        return _character(argument)
    if operator == "RANGE" and argument[1] - argument[0] < 10:
        return frozenset(squeeze(chr(code)) for code in range(argument[0], argument[1] + 1))
    if operator in ("AT", "ASSERT", "ASSERT_NOT"):
        return _NOTHING
    if operator == "CATEGORY":
        return {"CATEGORY_SPACE": _NOTHING, "CATEGORY_DIGIT": frozenset([b"0"])}.get(argument.name)
    if operator == "IN":
        return _union([_spellings(item.name, value) for item, value in argument], most=4)
    if operator == "SUBPATTERN":
        return _sequence(argument[3])
    if operator == "BRANCH":
        return _union([_sequence(branch) for branch in argument[1]], most=_MOST_SPELLINGS)
    if operator.endswith("_REPEAT"):
        least, most, item = argument
        once = _sequence(item)
        if once == _NOTHING:
            return once
        if once and most == 1:
            return once if least else once | _NOTHING
    return None


@cache
def _character(code: int) -> Choice:
    return frozenset([squeeze(chr(code))])


def _sequence(items: Iterable[tuple[Any, Any]]) -> Choice | None:
    run = _NOTHING
    for operator, argument in items:
        spellings = _spellings(operator.name, argument)
        if not (spellings and (longer := _product(run, spellings))):
            return None
        run = longer
    return run


def _union(parts: list[Choice | None], most: int) -> Choice | None:
    union = frozenset().union(*(part for part in parts if part))
    return union if all(parts) and len(union) <= most else None


def _product(starts: Choice, ends: Choice) -> Choice | None:
    if len(starts) * len(ends) > _MOST_SPELLINGS:
        return None
    return frozenset([start + end for start in starts for end in ends])
