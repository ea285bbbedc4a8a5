"""For a signature's author: every match, and what became of it."""

from bot.diagnoses.judge import Candidate
from bot.fixes.model import Fix, NeedsFact
from bot.reply import escape
from bot.reply.analysis import Analysis
from bot.report.secrets import Secrets


def explained(analysis: Analysis) -> list[dict[str, object]]:
    spoken = {section.diagnosis.cause for section in analysis.sections}
    secrets = Secrets(analysis.report)
    rows: list[dict[str, object]] = []
    for candidate in sorted(analysis.candidates, key=lambda candidate: candidate.match.start):
        outcome, why = _fate(candidate, spoken, analysis)
        match, report = candidate.match, analysis.report
        rows.append(
            {
                "cause": candidate.cause,
                "pattern": candidate.pattern.name,
                "source": escape.one_line(report.lines[match.line].source),
                "line": report.number_at(match.start),
                "text": escape.one_line(secrets.masked(match.start, match.end))[:200],
                "outcome": outcome,
                "why": why,
            }
        )
    return sorted(rows, key=lambda row: ("won", "folded", "dropped").index(str(row["outcome"])))


def explanation_text(analysis: Analysis) -> str:
    lines = [
        f"  {row['outcome']:8}{row['cause']}, pattern {row['pattern']}, at {row['source']}:{row['line']}\n"
        f"          matched: {row['text']}\n          {row['why']}"
        for row in explained(analysis)
    ]
    lines += [f"  stopped {name}: it ran past the time limit" for name in analysis.timed_out]
    matches = ["Matches:", *lines] if lines else ["Matches: no pattern matched."]
    fixes = [
        f"  {row['outcome']:8}{row['cause']}, remedy {row['remedy']}: {row['why']}" for row in explained_fixes(analysis)
    ]
    return "\n".join([*matches, *(["", "Fixes:", *fixes] if fixes else [])])


def explained_fixes(analysis: Analysis) -> list[dict[str, object]]:
    """The remedy that each cause got, and why each one before it was passed over."""
    rows: list[dict[str, object]] = []
    for section in analysis.sections:
        choice = section.choice
        fates = [(place, "passed", why) for place, why in choice.passed_over]
        if isinstance(choice.planned, Fix) and choice.place is not None:
            fates.append((choice.place, "chosen", ", ".join(choice.planned.strategies)))
        elif isinstance(choice.planned, NeedsFact) and choice.place is not None:
            fates.append((choice.place, "asks", f"it hangs on a fact that the report lacks: {choice.planned.fact}"))
        rows += [
            {"cause": section.diagnosis.cause, "remedy": place + 1, "outcome": outcome, "why": escape.one_line(why)}
            for place, outcome, why in fates
        ]
    return rows


def _fate(candidate: Candidate, spoken: set[str], analysis: Analysis) -> tuple[str, str]:
    if candidate.folded_under:
        return "folded", f"under {candidate.folded_under.cause}: {candidate.folded_because}"
    if candidate.dropped:
        return "dropped", candidate.dropped
    if candidate.cause not in spoken:
        return "dropped", f"its confidence, {candidate.pattern.confidence}, is too low to speak"
    reasons = [f"{candidate.pattern.confidence} confidence", "nothing explains it"]
    reasons += ["the title is about it"] * candidate.in_title
    first = analysis.sections[0].diagnosis.cause == candidate.cause
    return "won", ", ".join(reasons) + ("" if first else "; named as a separate failure")
