"""A diagnosis as it is reported, with the lines that prove it."""

from bot.diagnoses.judge import Candidate
from bot.document import TITLE
from bot.masking import MASK, is_ordinary
from bot.matches.scan import Match
from bot.reply import escape
from bot.report.model import Report
from bot.report.secrets import Secrets
from bot.result import Diagnosis, Evidence
from bot.setup.environment import summary

_MOST_EVIDENCE = 4
_BEFORE, _AFTER, _LONGEST_EVIDENCE = 200, 160, 480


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
    match = candidate.retold_in or candidate.match
    source = escape.one_line(report.lines[match.line].source)[-120:]
    return Evidence(source, report.number_at(match.start), escape.one_line(_quotation(match, report)))


def _quotation(match: Match, report: Report) -> str:
    """What matched, and as much of its line as is ordinary text. Masking comes before every cut."""
    first, last = report.offsets(match.line, match.last_line)
    text, secrets = report.text, Secrets(report)
    matched = text[match.start : match.end].rstrip()
    start = max(text.rfind(" ", first, match.start) + 1, first, match.start - _BEFORE)
    end = match.start + len(matched)
    end += len(text[end:last].partition(" ")[0])
    if report.lines[match.line].source in report.pictures:
        return _errors_own_words(secrets.masked(start, end).split(), start > first, end < last)
    before, after = secrets.masked(first, start).split(), secrets.masked(end, last).split()
    lead, trail = _ordinary(before[::-1], _BEFORE)[::-1], _ordinary(after, _AFTER)
    shown = " ".join([*lead, *secrets.masked(start, end).split(), *trail])
    ending = "…" if len(shown) > _LONGEST_EVIDENCE else " …" * (trail != after)
    return "… " * (lead != before) + shown[:_LONGEST_EVIDENCE] + ending


def _errors_own_words(words: list[str], has_lead: bool, has_trail: bool) -> str:
    """A picture may show a secret that its owner did not notice, in a spelling that no longer gives it away."""
    shown = " ".join(word if _has_ordinary_parts(word) else MASK for word in words)
    return "… " * has_lead + shown[:_LONGEST_EVIDENCE] + " …" * (has_trail or len(shown) > _LONGEST_EVIDENCE)


def _has_ordinary_parts(word: str) -> bool:
    return is_ordinary(word) or all(map(is_ordinary, word.replace(":", "-").split("-")))


def _ordinary(words: list[str], room: int) -> list[str]:
    for count, word in enumerate(words):
        room -= len(word) + 1
        if room < 0 or not (is_ordinary(word) or "://" in word) or word.endswith(MASK):
            return words[:count]
    return words
