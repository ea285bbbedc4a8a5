"""A diagnosis as it is reported, with the lines that prove it."""

from bot.diagnoses.judge import Candidate
from bot.document import TITLE
from bot.masking import masked
from bot.reply import escape
from bot.report.model import Report
from bot.result import Diagnosis, Evidence
from bot.setup.environment import summary

_MOST_EVIDENCE = 4
_BEFORE, _LONGEST_EVIDENCE = 160, 420


def diagnosis(candidate: Candidate, report: Report) -> Diagnosis:
    consequences = [c for c in candidate.folded if c.cause != candidate.cause and not c.overlaps(candidate)]
    shown: dict[str, Evidence] = {}
    for each in (candidate, *consequences):
        evidence = _evidence(each, report)
        if not (shown and (evidence.source == TITLE or evidence in shown.values())):
            shown.setdefault(each.cause, evidence)
    return Diagnosis(
        cause=candidate.cause,
        family=candidate.signature.family,
        confidence=candidate.pattern.confidence,
        environment=summary(candidate.scope.env),
        evidence=tuple(shown.values())[:_MOST_EVIDENCE],
        consequences=tuple(dict.fromkeys(other.cause for other in consequences)),
    )


def _evidence(candidate: Candidate, report: Report) -> Evidence:
    match = candidate.match
    start, end = report.offsets(match.line, match.last_line)
    # Masking comes first: a cut could leave half a secret that no longer looks like one.
    text = masked(report.text[start:end])
    cut = max(len(masked(report.text[start : match.start])) - _BEFORE, 0)
    cut = min(cut, max(len(text) - _LONGEST_EVIDENCE, 0))
    shown = "…" * bool(cut) + text[cut : cut + _LONGEST_EVIDENCE] + "…" * (len(text) > cut + _LONGEST_EVIDENCE)
    source = escape.one_line(report.lines[match.line].source)[-120:]
    return Evidence(source, report.number_at(match.start), escape.one_line(shown))
