"""What an installer's output says about one distribution: its version, where it came from, and who asked for it."""

import re
from typing import NamedTuple

from bot.compiled import compiled_regex

_SPECIFIER = r"(?:\[[\w,.-]*\])?(?: ?[<>=!~]=?=? ?\d[\w.*+!]*,?)*"
_COMMAND = r"\b(?:pip[\d.]*(?:\.exe)?|pipx|uv|poetry|pdm)(?: tool)? (?:install|add)\b(?P<arguments>[^\n]{0,500})"
_FILE = re.compile(r"(?:^|[ >])(?:-r|--requirements?)[ =]['\"]?([^\s'\"`()]+)")
_NAME = re.compile(r"[A-Za-z0-9][\w.-]*")


class Provenance(NamedTuple):
    version: str | None
    requirement: str | None
    required_by: tuple[str, ...]
    asked: str | None
    requirements_file: str | None
    from_index: bool | None


def provenance(name: str, text: str) -> Provenance:
    """`text` is the report, or the part of it that may speak of this build."""
    spelled = spellings(name)
    archive = _last(rf"\b{spelled}-(\d[\w.+!]*?)\.(?:tar\.gz|tar\.bz2|zip)\b", text)
    collected = _last(rf"Collecting ({spelled}{_SPECIFIER})(?![\w.-])( ?@ ?\S+)?(?: \(from ([^\n]{{1,600}}))?", text)
    pinned = _last(rf"Failed to (?:download and )?build:?\s+`?{spelled}(?:==(\d[\w.+!]*\w|\d)|\s+(@))", text)
    locked = _last(rf"(?:Installing|Updating|with) {spelled} \((?:\S+ -> )?(\d[\w.+!]*)( [^)\n]+)?\)", text)
    parents = [part for part in (collected[2] if collected else "").removesuffix(")").split("->") if part]
    because = _included_because(spelled, text)
    if because:
        parents = because[1:]
    listed = _FILE.search(" ".join(parents))
    parents = [parent for parent in parents if _NAME.match(parent)]
    names = tuple(found[0] for parent in parents if (found := _NAME.match(parent)))
    commands = [found["arguments"] for found in compiled_regex(_COMMAND).finditer(text)]
    typed = _typed(names[-1] if names else name, commands)
    requirement = collected[0] if collected else because[0] if because else typed
    exact = re.search(r"==(\d[\w.+!]*\w)$", requirement or "")
    if not (listed or typed or collected):
        listed = next(filter(None, map(_FILE.search, reversed(commands))), None)
    versions = (*(found[0] for found in (pinned, archive, locked) if found), exact and exact[1])
    elsewhere = (collected and collected[1]) or (pinned and pinned[1]) or (locked and locked[1])
    by_name = collected or pinned or locked or typed or _last(rf"pip-install-\w+[/\\]+({spelled})[_/\\]", text)
    return Provenance(
        version=next(filter(None, versions), None),
        requirement=requirement,
        required_by=names,
        asked=typed or (parents[-1] if parents else requirement),
        requirements_file=listed[1] if listed else None,
        from_index=False if elsewhere else True if by_name else None,
    )


def spellings(name: str) -> str:
    """A pattern for the ways in which tools write one name."""
    return r"(?<![\w.-])" + "[-_.]".join(map(re.escape, re.split(r"[-_.]+", name)))


def _last(pattern: str, text: str) -> tuple[str, ...] | None:
    found = [match.groups("") for match in re.finditer(pattern, text, re.IGNORECASE)]
    return found[-1] if found else None


def _included_because(spelled: str, text: str) -> list[str]:
    """uv's chain, from the requirement itself up to what the reporter asked for."""
    link = rf"`?[\w.:-]+{_SPECIFIER}`?(?:\s+\(v[^)\s]+\))?"
    hint = _last(
        rf"{spelled}`?\s+\(v\S+\s+was\s+included\s+because\s+({link}(?:\s+(?:which\s+)?depends\s+on\s+{link})+)", text
    )
    links = re.split(r"\s+(?:which\s+)?depends\s+on\s+", hint[0]) if hint else []
    # In a project, the chain starts at the project itself.
    in_project = re.search(r"\buv (sync|add|run|lock)\b", text) and "uv pip install" not in text
    return [part.split()[0].strip("`") for part in reversed(links[1:] if in_project else links)]


def _typed(name: str, commands: list[str]) -> str | None:
    """The requirement for this name in the reporter's own command."""
    pattern = re.compile(rf"(?<=[ '\"]){spellings(name)}{_SPECIFIER}(?=['\"`]|\s|$)(?! ?@)", re.IGNORECASE)
    return next((found[0] for command in reversed(commands) if (found := pattern.search(command))), None)
