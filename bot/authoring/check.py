"""Validate a folder of signatures and run their examples."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bot.diagnoses.judge import Candidate
from bot.document import Document
from bot.lint import validate_signature
from bot.paths import SIGNATURES
from bot.pipeline import Classifier, issue_documents
from bot.reply.analysis import Analysis
from bot.settings import Settings
from bot.signatures.database import profile_files, signature_files
from bot.signatures.model import Pattern, occurs
from bot.yamlfile import Fault, FaultyFileError, KeyPath, YamlFile, nearest


class Outcome(NamedTuple):
    faults: list[Fault]
    signatures: int = 0
    examples: int = 0


def check(folder: Path, settings: Settings) -> Outcome:
    root = SIGNATURES if folder.resolve().is_relative_to(SIGNATURES) else folder
    mine = [path for path in signature_files(root) if path.resolve().is_relative_to(folder.resolve())]
    faults: list[Fault] = []
    files: dict[str, YamlFile] = {}
    for path in mine:
        family = "other" if path.parent == root else path.parent.name
        file = _valid(path, partial(validate_signature, cause=path.stem, family=family), faults)
        if file and files.setdefault(path.stem, file) is not file:
            faults.append(file.fault([], f"{files[path.stem].name} already defines `{path.stem}`"))
    for path in profile_files(folder):
        _valid(path, lambda file: file.validate("package"), faults)
    if faults:
        return Outcome(faults)
    # Examples test the signatures, whatever the repository chooses to say.
    if not settings.signatures or (settings.root / settings.signatures).resolve() != root.resolve():
        Classifier(settings)  # the settings' names are checked against their own folder
        settings = replace(settings, source=None)
    own = replace(settings, root=root, signatures=".", min_confidence="low", disable=frozenset(), wording={})
    classifier = Classifier(own)
    for cause, file in files.items():
        faults += _example_faults(cause, file, classifier)
    patterns = [pattern for file in files.values() for pattern in file.data["patterns"]]
    return Outcome(faults, len(files), sum(len(p["examples"]) + len(p["counterexamples"]) for p in patterns))


def example_documents(example: str | Mapping[str, str]) -> list[Document]:
    if isinstance(example, str):
        return issue_documents("", example)
    return issue_documents(example.get("title"), example.get("body"))


def _valid(path: Path, validate: Callable[[YamlFile], None], faults: list[Fault]) -> YamlFile | None:
    try:
        file = YamlFile(
            str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path), path.read_bytes()
        )
        validate(file)
    except FaultyFileError as error:
        faults += error.faults
        return None
    return file


def _example_faults(cause: str, file: YamlFile, classifier: Classifier) -> Iterator[Fault]:
    signatures = classifier.database.signatures
    for path, name in _explained_causes(file.data):
        if name not in signatures:
            yield file.fault(path, f"there is no cause `{name}`; {nearest(name, signatures)}")
    for place, (pattern, data) in enumerate(zip(signatures[cause].patterns, file.data["patterns"], strict=True)):
        for key, fault_in in (("examples", _example_fault), ("counterexamples", _counterexample_fault)):
            for number, example in enumerate(data[key]):
                analysis = classifier.analyse(example_documents(example))
                if message := _too_slow(pattern, analysis) or fault_in(pattern, analysis):
                    yield file.fault(["patterns", place, key, number], message)


def _explained_causes(data: Mapping[str, Any]) -> Iterator[tuple[KeyPath, str]]:
    yield from ((["explains", i], name) for i, name in enumerate(data.get("explains", ())))
    for place, pattern in enumerate(data["patterns"]):
        yield from ((["patterns", place, "explains", i], name) for i, name in enumerate(pattern.get("explains", ())))


def _too_slow(pattern: Pattern, analysis: Analysis) -> str | None:
    ran_out = pattern.probe.source in analysis.context.scanner.timed_out
    return "the pattern ran past its time limit; look for nested repeats" if ran_out else None


def _example_fault(pattern: Pattern, analysis: Analysis) -> str | None:
    mine = _matches_of(pattern, analysis)
    if not mine:
        if occurs(pattern.probe, analysis.report.text) and not analysis.context.scanner.may_match(pattern.probe):
            return "the pre-filter would miss this example; correct `literals`"
        return "the pattern does not match this example"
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
        winner = candidate
        while winner.folded_under:
            winner = winner.folded_under
        if not candidate.dropped and not winner.dropped and winner.cause == pattern.cause:
            return "the pattern matches this counterexample, and its cause would be named"
    return None


def _matches_of(pattern: Pattern, analysis: Analysis) -> list[Candidate]:
    return [candidate for candidate in analysis.candidates if candidate.pattern is pattern]
