"""Lay a reply out as GitHub Markdown."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from bot.marker import Marker
from bot.reply import escape
from bot.reply.advice import Block, CodeBlock
from bot.reply.compose import Section
from bot.settings import Settings
from bot.signatures.expressions import render
from bot.tables import table

Unread = Sequence[tuple[str, str]]  # a log's name, and why it could not be read
_TEMPLATES = Path(__file__).with_name("templates")
_BLOCK_START = re.compile(r"```|~~~|[-*>#|] |\d+\. ")
_MOST_UNREAD = 10


def diagnosis_comment(sections: Sequence[Section], settings: Settings, unread: Unread, in_thread: bool = True) -> str:
    """Outside a thread there is nobody to mention, and nothing to react to."""
    causes = tuple(dict.fromkeys(section.diagnosis.cause for section in sections))
    parts = [
        {
            **section._asdict(),
            "fix": _markdown(section.fix),
            "check": _markdown(section.check),
            "evidence": escape.fenced(_evidence_lines(section), "text"),
        }
        for section in sections
    ]
    groups: list[list[dict[str, object]]] = []
    for section, part in zip(sections, parts, strict=True):
        groups += [] if section.shares_the_fix else [[]]
        groups[-1].append(part)
    return _page(
        "diagnosis", Marker("diagnosis", causes), settings, unread, groups=groups, causes=causes, in_thread=in_thread
    )


def request_comment(blocks: Sequence[Block], settings: Settings, unread: Unread) -> str:
    return _page("request", Marker("request"), settings, unread, request=_markdown(blocks))


def environment_line(environment: Mapping[str, object]) -> str:
    names = table("environment")["shown_as"]
    if f"+{environment.get('variant')}" in str(environment.get("torch")):
        environment = {fact: value for fact, value in environment.items() if fact != "variant"}
    shown = {fact: ", ".join(value) if isinstance(value, list) else value for fact, value in environment.items()}
    return escape.one_line(
        "; ".join(names.get(fact, fact if value is True else "{}").format(value) for fact, value in shown.items())
    )


def _page(template: str, marker: Marker, settings: Settings, unread: Unread, **parts: object) -> str:
    notes = [f"{escape.code(name)} could not be read: {escape.code(why)}." for name, why in unread[:_MOST_UNREAD]]
    names = {"marker": marker.render(), "guide": settings.install_guide, "unread": " ".join(notes), **parts}
    return render((_TEMPLATES / f"{template}.md.j2").read_text("utf-8"), names) + "\n"


def _markdown(blocks: Sequence[Block]) -> str:
    text = "\n\n".join(escape.fenced(b.lines, b.language) if isinstance(b, CodeBlock) else b.strip() for b in blocks)
    return "\n\n" + text if _BLOCK_START.match(text) else text  # it follows a label on the same line


def _evidence_lines(section: Section) -> list[str]:
    lines = [f"{e.source}, line {e.line}: {e.text}" for e in section.diagnosis.evidence]
    environment = environment_line(section.diagnosis.environment)
    return [*lines, "", f"Environment: {environment}"] if environment else lines
