"""Keeps one back end's build settings away from a machine that has another."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from bot.tables import text_table

# A flag or a variable, with its quoted value if it has one.
_WORD = re.compile(r"""(?:[^\s"']|"[^"]*"|'[^']*')+""")


def is_foreign(text: str, backend: str | None) -> bool:
    """Whether a setting, or any word of a command, asks for another back end than this one."""
    return backend is not None and any(_asks_for_another(word, backend) for word in re.split(r"[\s;]+", text))


def _asks_for_another(word: str, backend: str) -> bool:
    table = text_table("backends")
    name, _, value = word.strip("\"'").lower().rpartition("=")
    parts = set(re.split(r"[^a-z]+", re.sub(r"(?<![a-z0-9])-d", " ", word.lower())))
    named = {owner for owner, words in table["words"].items() if parts.intersection(words.split())}
    turns_off = bool(name and value in table["off"].split()) != bool(parts.intersection(table["negations"].split()))
    return bool(named) and backend not in named and not turns_off


def only_for(settings: Mapping[str, Any], backend: str | None) -> dict[str, Any]:
    """A recipe's settings, less the switches, needs and GPU lists of other back ends."""
    kept = dict(settings)
    if backend is None:
        return kept
    if "env" in kept:
        values = {name: _value(name, value, backend) for name, value in kept["env"].items()}
        kept["env"] = {name: value for name, value in values.items() if value is not None}
    if "needs" in kept:
        kept["needs"] = [need for need in kept["needs"] if not is_foreign(need, backend)]
    if "options" in kept:
        kept["options"] = _options(kept["options"], backend)
    if "command" in kept:
        words = _WORD.findall(kept["command"])
        if any(is_foreign(word, backend) for word in words):
            # A path or a script cannot be left out, as a flag can.
            needed = (word for word in words if not (is_foreign(word, backend) and (word[0] == "-" or "=" in word)))
            kept["command"] = " ".join(needed)
    if backend != "cuda":
        kept = {key: value for key, value in kept.items() if not key.startswith("architectures_")}
    return kept


def _value(name: str, value: str, backend: str) -> str | None:
    if not value.startswith("-"):
        return None if is_foreign(f"{name}={value}", backend) else value
    flags = [flag for flag in _WORD.findall(value) if not is_foreign(flag, backend)]
    return " ".join(flags) if flags and not is_foreign(name, backend) else None


def _options(options: Iterable[str], backend: str) -> list[str]:
    kept: list[str] = []
    for option in options:
        if not is_foreign(option, backend):
            kept.append(option)
        elif kept and kept[-1] in text_table("backends")["options_with_a_value"].split():
            kept.pop()
    return kept
