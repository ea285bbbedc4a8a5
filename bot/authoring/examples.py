"""Run a signature's examples: each must lead to its cause, and together they must reach every remedy."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from bot.diagnoses.judge import UNPROVEN, Candidate
from bot.document import Document
from bot.fixes.model import NO_INDEX, NeedsFact
from bot.fixes.remedies import Choice
from bot.pipeline import Classifier, issue_documents
from bot.reply.analysis import Analysis
from bot.signatures.model import Pattern, occurs
from bot.yamlfile import Fault, YamlFile


class Trial(NamedTuple):
    """One example, and what became of it."""

    path: tuple[str, int, str, int]
    analysis: Analysis


def example_documents(example: str | Mapping[str, str]) -> list[Document]:
    if isinstance(example, str):
        return issue_documents("", example)
    return issue_documents(example.get("title"), example.get("body"))


def trials(data: Mapping[str, Any], classifier: Classifier) -> Iterator[Trial]:
    for owner, key in (("patterns", "examples"), ("patterns", "counterexamples"), ("remedies", "examples")):
        for place, item in enumerate(data[owner]):
            for number, example in enumerate(item.get(key, ())):
                yield Trial((owner, place, key, number), classifier.analyse(example_documents(example)))


def pattern_fault(pattern: Pattern, trial: Trial) -> str | None:
    if pattern.probe.source in trial.analysis.context.scanner.timed_out:
        return "the pattern ran past its time limit; look for nested repeats"
    return (_example_fault if trial.path[2] == "examples" else _counterexample_fault)(pattern, trial.analysis)


def choice_of(cause: str, analysis: Analysis) -> Choice | None:
    first = analysis.sections[0] if analysis.sections else None
    return first.choice if first and first.diagnosis.cause == cause else None


def selection_faults(cause: str, file: YamlFile, tried: list[Trial]) -> Iterator[Fault]:
    selected: set[int] = set()
    questions: dict[int | None, str] = {}
    for (owner, place, key, number), analysis in tried:
        choice = choice_of(cause, analysis) if key == "examples" else None
        reached = _reached(choice) if choice else set()
        if key == "examples" and owner == "remedies" and _awaits_proof(cause, analysis):
            reached.add(place)
        selected |= reached
        if choice and isinstance(choice.planned, NeedsFact):
            questions[choice.place] = f", except to ask for the fact `{choice.planned.fact}`"
        if owner == "remedies" and place not in reached and not (choice and choice.place == place):
            why = _why_not(place, choice, analysis)
            yield file.fault([owner, place, key, number], f"this example does not select its remedy: {why}")
    for place in sorted(set(range(len(file.data["remedies"]))) - selected):
        advice = "add one to its `examples`, or delete it"
        yield file.fault(["remedies", place], f"no example selects this remedy{questions.get(place, '')}; {advice}")


def _awaits_proof(cause: str, analysis: Analysis) -> bool:
    return any(candidate.cause == cause and candidate.dropped == UNPROVEN for candidate in analysis.candidates)


def _reached(choice: Choice) -> set[int]:
    waiting = {place for place, why in choice.passed_over if NO_INDEX in why}  # examples run offline
    return waiting if choice.place is None or isinstance(choice.planned, NeedsFact) else {*waiting, choice.place}


def _why_not(place: int, choice: Choice | None, analysis: Analysis) -> str:
    if choice is None:
        return f"`{analysis.sections[0].diagnosis.cause}` wins it" if analysis.sections else "no cause is named"
    reasons = [why for other, why in choice.passed_over if other == place]
    return "; ".join(reasons) or f"remedies[{choice.place}] fits first"


def _example_fault(pattern: Pattern, analysis: Analysis) -> str | None:
    mine = _matches_of(pattern, analysis)
    if not mine:
        if occurs(pattern.probe, analysis.report.text) and not analysis.context.scanner.may_match(pattern.probe):
            return "the pre-filter would miss this example; correct `literals`"
        return "the pattern does not match this example"
    if any(candidate.dropped == UNPROVEN for candidate in mine):
        return None  # examples run offline
    if all(candidate.dropped and not candidate.folded_under for candidate in mine):
        return f"the pattern matches, but is dropped: {mine[0].dropped}"
    first = analysis.sections[0]
    if first.diagnosis.cause != pattern.cause:
        return f"`{first.diagnosis.cause}` wins this example; see `classify --explain`"
    if not first.explanation:
        return "no `diagnosis` can be worded for this example: each lacks a fact"
    if not first.fix:
        return "no remedy fits this example: each lacks a fact, or would put the report's own text in a command"
    return None


def _counterexample_fault(pattern: Pattern, analysis: Analysis) -> str | None:
    for candidate in _matches_of(pattern, analysis):
        if candidate.dropped == UNPROVEN:
            return "the pattern matches this counterexample, and the index would be asked about it"
        winner = candidate
        while winner.folded_under:
            winner = winner.folded_under
        if not candidate.dropped and not winner.dropped and winner.cause == pattern.cause:
            return "the pattern matches this counterexample, and its cause would be named"
    return None


def _matches_of(pattern: Pattern, analysis: Analysis) -> list[Candidate]:
    return [candidate for candidate in analysis.candidates if candidate.pattern is pattern]
