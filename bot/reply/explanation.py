"""For a signature's author: every match, and what became of it."""

from bot.diagnoses.judge import Candidate
from bot.pipeline import Analysis
from bot.reply import escape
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
    return "\n".join(["Matches:", *lines]) if lines else "Matches: no pattern matched."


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
