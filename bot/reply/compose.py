"""What is said about one diagnosis or one request, before it is laid out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from bot.diagnoses.judge import Candidate
from bot.diagnoses.scope import ReportScope
from bot.fixes.model import Fix, NeedsFact
from bot.fixes.remedies import Choice, Treatment
from bot.found import bare
from bot.reply import advice, escape
from bot.reply.advice import Block
from bot.reply.evidence import diagnosis
from bot.reply.probe_line import modules_to_try
from bot.result import Diagnosis, FixSummary
from bot.settings import Settings, Wording
from bot.signatures.expressions import ExpressionError, holds, pick
from bot.signatures.model import Text
from bot.tables import table

T = TypeVar("T")
_REVEAL = "This shows the error that the package hides. Please paste what it prints:"
_RETOLD = "This goes by your description, since the report does not show the error itself."
_FROM_A_PICTURE = "This was read from a picture, so compare the evidence with your screen."
_WITHHELD = (
    "It depends on a path, name or version that a picture does not show for certain, so it needs the error as text."
)


class Section(NamedTuple):
    diagnosis: Diagnosis
    verdict: str
    explanation: str
    fix: Sequence[Block]
    check: Sequence[Block]
    links: Sequence[tuple[str, str]]
    notify: Sequence[str]
    choice: Choice
    shares_the_fix: bool = False
    """Its fix is that of the section before it."""
    hidden_in: Sequence[str] | None = None
    """Where the report hides the real error: the modules whose import would show it, as far as they are known."""


def sections(treatment: Treatment, settings: Settings, probe: str | None) -> list[Section]:
    """`probe` is the address from which a reporter can fetch it."""
    (first, choice), *_ = treatment.causes
    own = [settings.wording.get(candidate.cause, Wording()) for candidate, _ in treatment.causes]
    fix, check = ([own[0].fix], []) if own[0].fix else _advice(treatment, first, choice, probe)
    fix += [wording.extra for wording in own if wording.extra]
    summary = None if own[0].fix else _summary(treatment)
    parts = [_section(candidate, its, summary, settings) for candidate, its in treatment.causes]
    return [parts[0]._replace(fix=fix, check=check), *(part._replace(shares_the_fix=True) for part in parts[1:])]


def request(rule: Mapping[str, Any], choice: Choice, scope: ReportScope, probe: str | None) -> list[Block]:
    opening = rule["remedies"][choice.place].get("with_probe") if choice.place is not None else None
    if opening and (asking := advice.probe_blocks(opening, scope, probe)):
        return [f"**{rule['verdict']}**", *asking]
    return [f"**{rule['verdict']}**", *(advice.fix_blocks(choice.planned) if isinstance(choice.planned, Fix) else ())]


def _section(candidate: Candidate, choice: Choice, fix: FixSummary | None, settings: Settings) -> Section:
    signature, scope = candidate.signature, candidate.scope
    sentences = [_say(text, scope) for text in (signature.diagnosis, *signature.notes)]
    links = [
        (link.get("title") or link["url"].split("/")[2], link["url"])
        for link in signature.links
        if _guarded(scope, False, holds, link.get("when"), scope)
    ]
    explanation = settings.wording.get(signature.cause, Wording()).diagnosis or " ".join(filter(None, sentences))
    caveat = _FROM_A_PICTURE if scope.report.pictures else _RETOLD if candidate.retold_in else ""
    return Section(
        diagnosis=replace(diagnosis(candidate, scope.report), fix=fix),
        verdict=(_say(signature.verdict, scope) or signature.title).rstrip(".") + ".",
        explanation=f"{explanation} {caveat}".lstrip() if caveat else explanation,
        fix=(),
        check=(),
        links=links,
        notify=settings.notify if signature.notify else (),
        choice=choice,
        hidden_in=_hidden_in(candidate),
    )


def _hidden_in(candidate: Candidate) -> list[str] | None:
    return modules_to_try(candidate.scope) if candidate.cause == table("findings")["placeholder"] else None


def _advice(
    treatment: Treatment, first: Candidate, choice: Choice, probe: str | None
) -> tuple[list[Block], list[Block]]:
    planned, signature, scope = treatment.planned, first.signature, first.scope
    if treatment.withheld:
        return [_WITHHELD], []
    if isinstance(planned, NeedsFact):
        return [*filter(None, [choice.say]), *advice.question_blocks(planned, scope, probe)], []
    if planned is None or choice.place is None:
        return [], []
    blocks = advice.fix_blocks(planned, choice.say)
    if _hidden_in(first) and (asking := advice.probe_blocks(_REVEAL, scope, probe)):
        return asking, []
    if len(treatment.causes) > 1:
        return blocks, advice.without_the_old_pin([advice.AGAIN], planned)
    stated = (signature.remedies[choice.place].get("check"), signature.check)
    check: list[Block] = _guarded(scope, [advice.AGAIN], advice.check_blocks, stated, planned, scope)
    return blocks, advice.without_the_old_pin(check, planned)


def _summary(treatment: Treatment) -> FixSummary | None:
    planned = treatment.planned
    if treatment.withheld:
        return FixSummary((), (), False, needs="text")
    if isinstance(planned, Fix):
        return FixSummary(tuple(map(bare, planned.commands)), planned.assumes, planned.resolved is not None)
    return FixSummary((), (), False, needs=planned.fact) if planned else None


def _say(text: Text, scope: ReportScope) -> str:
    return escape.prose(_guarded(scope, "", pick, text, scope))


def _guarded(scope: ReportScope, otherwise: T, evaluate: Callable[..., T], *arguments: Any) -> T:
    """A signature's mistake costs the words that it is in, and is reported."""
    try:
        return evaluate(*arguments)
    except ExpressionError as error:
        scope.report_fault(error)
        return otherwise
