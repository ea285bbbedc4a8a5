"""Split a report into the tries that it shows, which may each have an environment of their own."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.document import TITLE
from bot.report.model import GAP, Report


class Attempts(NamedTuple):
    of_line: list[int]
    alternatives: set[int]  # introduced as another try, so what they say may not hold for the rest
    failed: set[int]
    hosts: dict[int, str]


def split_attempts(
    report: Report, cues: Collection[int], prompts: Mapping[int, Mapping[str, str]], failures: Collection[int]
) -> Attempts:
    """`cues`, `prompts` and `failures` are by line. A new source, a cue or another machine starts an attempt."""
    attempts = Attempts([], set(), set(), {})
    by_prompt: dict[tuple[str, str], int] = {}
    shell: dict[int, tuple[str, str]] = {}
    source, base, current, count = "", 0, 0, 1

    def begin(alternative: bool) -> int:
        nonlocal count
        count += 1
        if alternative:
            attempts.alternatives.add(count)
        return count

    for index, line in enumerate(report.lines):
        if line is not GAP and line.source != source:
            if source not in ("", TITLE):
                base = current = begin(alternative=False)
            source = line.source
        if index in cues and line.kind != "log" and attempts.failed:
            current = begin(alternative=True)
        elif line.kind == "heading":
            current = base  # a form's next field is about the report as a whole again
        if index in prompts:
            here = (prompts[index].get("host", ""), prompts[index].get("environment", ""))
            before = shell.get(current, here)
            # Activating an environment before anything failed is part of the same try.
            if before[0] != here[0] or (before != here and current in attempts.failed):
                current = by_prompt[here] if here in by_prompt else begin(alternative=True)
            shell[current], by_prompt[here] = here, current
            if here[0]:
                attempts.hosts[current] = here[0]
        if index in failures and line.source != TITLE:
            attempts.failed.add(current)
        attempts.of_line.append(current)
    return attempts
