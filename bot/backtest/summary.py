"""The findings for a terminal, a job's page or a program, as pieces of text to print."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from termcolor import colored

from bot.backtest import wording
from bot.backtest.findings import Findings
from bot.backtest.gaps import Gap
from bot.backtest.issues import Reference
from bot.backtest.outcomes import Replay
from bot.backtest.starter import starting_signature
from bot.reply.escape import code, one_line
from bot.terminal import inert, json_line

_IN_A_TERMINAL, _ON_A_PAGE = 5, 15
_BAR = 20
_WIDEST_ERROR = 110


def as_text(findings: Findings) -> Iterator[str]:
    lines = [_bold(f"{one_line(findings.source)}: {wording.headline(findings)}"), one_line(wording.scope(findings)), ""]
    for verdict, words in wording.VERDICTS.items():
        count = findings.verdicts[verdict]
        lines.append(f"{count:>7,}  {wording.share(count, findings.total):>6}  {words}")
    causes, gaps = findings.ranked_causes(), findings.gaps()
    sections = {
        "Causes": [f"{n:>7,}  {'█' * max(n * _BAR // causes[0][1], 1):<{_BAR}}  {cause}" for cause, n in causes],
        "Spikes": [
            "; ".join([f"  {spike.cause}: {wording.rise(spike)}", *wording.shared_versions(spike)])
            for spike in findings.spikes()
        ],
        "Reactions": [
            f"  {cause}: {each.up:,} 👍 and {each.down:,} 👎 on {wording.counted(each.comments, 'comment')}"
            for cause, each in findings.reactions().items()
        ],
        "Gaps: install failures that no signature explains": [
            f"{gap.count:>7,}  {_cut(gap.error)}" + (f" ({remarks})" if (remarks := wording.gap_remarks(gap)) else "")
            for gap in gaps
        ],
    }
    for heading, rows in sections.items():
        if rows:
            more = [f"{'':>9}and {len(rows) - _IN_A_TERMINAL:,} more"] * (len(rows) > _IN_A_TERMINAL)
            lines += ["", _bold(heading), *map(inert, rows[:_IN_A_TERMINAL]), *more]
    if notes := wording.notes(findings):
        lines += ["", *map(one_line, notes)]
    yield "\n".join(lines)


def as_markdown(findings: Findings) -> Iterator[str]:
    """Whatever an issue, a file's name or a setting supplied stands in code, where GitHub interprets nothing."""
    lines = [f"## Backtest of {code(findings.source)}", "", f"**{wording.headline(findings)}**", ""]
    verdicts = [(words.capitalize(), findings.verdicts[verdict]) for verdict, words in wording.VERDICTS.items()]
    tables: dict[str, list[tuple[str, ...]]] = {
        "Outcome | Issues | Share": [(words, f"{n:,}", wording.share(n, findings.total)) for words, n in verdicts],
        "Cause | Issues": [(code(cause), f"{count:,}") for cause, count in findings.ranked_causes()],
        "Spike | Rise | Shared versions": [
            (code(spike.cause), wording.rise(spike), ", ".join(map(code, wording.shared_versions(spike))))
            for spike in findings.spikes()
        ],
        "Reactions to | Comments | 👍 | 👎": [
            (code(cause), f"{each.comments:,}", f"{each.up:,}", f"{each.down:,}")
            for cause, each in findings.reactions().items()
        ],
        "Error that no signature explains | Package | Issues | Asked | Such as": [
            (
                code(gap.error),
                code(gap.package) if gap.package else "",
                f"{gap.count:,}",
                f"{gap.asked:,}",
                ", ".join(map(_markdown_link, gap.issues[:3])),
            )
            for gap in findings.gaps()
        ],
    }
    for heading, rows in tables.items():
        lines += _table(heading, rows) if rows else ()
    lines += ["```text", *map(one_line, [wording.scope(findings), *wording.notes(findings)]), "```"]
    yield inert("\n".join(lines))


def as_json(findings: Findings) -> Iterator[str]:
    totals = json_line(
        {
            "format": 1,
            "input": findings.source,
            "downloaded": findings.downloaded,
            "issues": findings.total,
            "malformed": findings.malformed,
            "actions": {verdict: findings.verdicts[verdict] for verdict in wording.VERDICTS},
            "skipped": dict(findings.skipped.most_common()),
            "causes": dict(findings.ranked_causes()),
            "spikes": [
                {
                    "cause": spike.cause,
                    "first": str(spike.first),
                    "last": str(spike.last),
                    "count": len(spike.issues),
                    "before": spike.before,
                    "days_before": spike.days_before,
                    "versions": [shared._asdict() for shared in spike.versions],
                    "issues": list(map(_reference, spike.issues)),
                }
                for spike in findings.spikes()
            ],
            "reactions": {
                cause: {"comments": each.comments, "up": each.up, "down": each.down}
                for cause, each in findings.reactions().items()
            },
            "gaps": list(map(_gap, findings.gaps())),
            "notes": wording.notes(findings),
        }
    )
    # One reply at a time, since they may not fit in memory together.
    yield totals.removesuffix("}") + ', "replies": ['
    replies = (
        _reference(each.issue) | asdict(each.result) | _repeats(each) for each in findings.replies if each.result
    )
    yield from (", " * bool(place) + json_line(reply) for place, reply in enumerate(replies))
    yield "]}"


def _gap(gap: Gap) -> dict[str, Any]:
    return {
        "error": gap.error,
        "package": gap.package,
        "example": gap.example,
        "count": gap.count,
        "asked": gap.asked,
        "issues": list(map(_reference, gap.issues)),
        "signature": starting_signature(gap),
    }


def _repeats(reply: Replay) -> dict[str, Any]:
    return {
        "state": reply.state,
        "fingerprint": asdict(reply.failure.fingerprint) if reply.failure else None,
        "links": [issue.number for issue in reply.linked],
    }


def _reference(issue: Reference) -> dict[str, Any]:
    opened = issue.opened.isoformat() if issue.opened else None
    return {"input": issue.place, "number": issue.number, "title": issue.title, "url": issue.url, "opened": opened}


def _table(heading: str, rows: list[tuple[str, ...]]) -> Iterator[str]:
    yield f"| {heading} |"
    yield "|---" * len(rows[0]) + "|"
    for row in rows[:_ON_A_PAGE]:
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"
    yield ""
    if len(rows) > _ON_A_PAGE:
        yield f"And {len(rows) - _ON_A_PAGE:,} more.\n"


def _markdown_link(issue: Reference) -> str:
    return f"[{code(issue.name)}]({issue.url})" if issue.url else code(issue.name)


def _cut(error: str) -> str:
    return error if len(error) <= _WIDEST_ERROR else error[: _WIDEST_ERROR - 1] + "…"


def _bold(text: str) -> str:
    return colored(text, attrs=["bold"])
