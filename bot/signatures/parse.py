"""Turn the contents of a signature or fact file into the engine's types."""

import re
from collections.abc import Mapping
from typing import Any

from bot.signatures import dialect, literals
from bot.signatures.model import Clue, Pattern, Probe, Reader, Signature
from bot.signatures.squeeze import squeeze

STEPS = ("venv", "uninstall", "system_package", "set_env", "install", "rebuild", "run", "retry")
_RANKS = {"prose": 0, "command": 1, "hint": 2, "output": 3, "certain": 4}


def probe(pattern: str, declared: list[str] | None = None) -> Probe:
    source = dialect.translate(pattern)
    if declared:
        return Probe(source, [(tuple(map(squeeze, declared)),)])
    return Probe(source, literals.required(source))


def signature(cause: str, family: str, file: str, data: Mapping[str, Any]) -> Signature:
    return Signature(
        cause=cause,
        family=data.get("family", family),
        file=file,
        title=data["title"],
        patterns=[_pattern(cause, place, item, data) for place, item in enumerate(data["patterns"])],
        clues=clues(data),
        let=data.get("let", {}),
        data=data.get("data", {}),
        verdict=data.get("verdict", ()),
        diagnosis=data["diagnosis"],
        notes=data.get("notes", ()),
        remedies=[remedy(item) for item in data["remedies"]],
        check=data.get("check"),
        links=[{"url": link} if isinstance(link, str) else link for link in data.get("links", ())],
        notify=data.get("notify", False),
    )


def remedy(data: Mapping[str, Any]) -> dict[str, Any]:
    """Steps written directly on a remedy are short for a `steps` list."""
    steps = [*({key: value} for key, value in data.items() if key in STEPS), *data.get("steps", ())]
    rest = {key: value for key, value in data.items() if key not in (*STEPS, "examples")}
    first = next((key for key in data if key in (*STEPS, "steps", "goal")), "goal")
    return {**rest, "steps": steps, "steps_first": first != "goal"}


def clues(data: Mapping[str, Any]) -> dict[str, Clue]:
    return {name: _clue(item) for name, item in data.get("clues", {}).items()}


def reader(data: Mapping[str, Any]) -> Reader:
    sets = data.get("sets", {})
    groups = re.findall(r"\(\?P<(\w+)>", data["regex"])
    near, event = data.get("near", False), data.get("event", False)
    return Reader(probe(data["regex"]), _RANKS[data["rank"]], sets, near, event, [*groups, *sets])


def _pattern(cause: str, place: int, data: Mapping[str, Any], parent: Mapping[str, Any]) -> Pattern:
    return Pattern(
        cause=cause,
        name=data.get("id", str(place + 1)),
        probe=probe(data["regex"], data.get("literals")),
        confidence=data.get("confidence", "medium"),
        counts=data.get("counts", "always"),
        warning=data.get("warning", False),
        consequence=data.get("consequence", False),
        fallback=data.get("fallback", False),
        priority=data.get("priority", 0),
        when=data.get("when"),
        unless=Probe(dialect.translate(data["unless"])) if "unless" in data else None,
        explains=[*parent.get("explains", ()), *data.get("explains", ())],
        needs_proof=data.get("needs_proof", False),
    )


def _clue(data: str | Mapping[str, Any]) -> Clue:
    if isinstance(data, str):
        return Clue(probe(data), None)
    return Clue(probe(data["regex"]), data.get("within"))
