"""Validate signatures, review them, and run their examples."""

import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from bot.authoring.examples import pattern_fault, selection_faults, trials
from bot.authoring.review import review
from bot.lint import validate_signature
from bot.paths import SIGNATURES
from bot.pipeline import Classifier
from bot.settings import Settings
from bot.signatures.database import PROFILES, profile_files, signature_files
from bot.yamlfile import Fault, FaultyFileError, KeyPath, YamlFile, nearest


class Verdict(NamedTuple):
    faults: Sequence[Fault]
    warnings: Sequence[Fault] = ()
    """They stop nothing. In a built-in signature they are faults."""
    signatures: int = 0
    profiles: int = 0
    examples: int = 0


def check(target: Path, settings: Settings) -> Verdict:
    """`target` is a folder of signatures, or any folder or file in one."""
    own = (settings.root / settings.signatures).resolve() if settings.signatures else None
    root = next((each for each in (SIGNATURES, own) if each and target.resolve().is_relative_to(each)), None)
    if root or target.is_dir():
        root = root or target.resolve()
        paths = [
            path for path in (*signature_files(root), *profile_files(root)) if path.is_relative_to(target.resolve())
        ]
        verdict = _check(root, dict(zip(paths, paths, strict=True)), settings)
        return (
            verdict._replace(faults=[*verdict.faults, *verdict.warnings], warnings=())
            if root == SIGNATURES
            else verdict
        )
    with TemporaryDirectory() as folder:  # the files around a lone one need not be signatures
        copy = Path(folder, *([PROFILES] if target.resolve().parent.name == PROFILES else []), f"{target.stem}.yaml")
        copy.parent.mkdir(exist_ok=True)
        shutil.copyfile(target, copy)
        return _check(Path(folder), {copy: target}, settings)


def _check(root: Path, paths: Mapping[Path, Path], settings: Settings) -> Verdict:
    """`paths` gives each file under `root` the name by which the user knows it."""
    faults: list[Fault] = []
    files: dict[str, YamlFile] = {}
    for path, shown in paths.items():
        if path.is_relative_to(root / PROFILES):
            _valid(shown, lambda file: file.validate("package"), faults)
            continue
        family = "other" if path.parent == root else path.parent.name
        file = _valid(shown, partial(validate_signature, cause=path.stem, family=family), faults)
        if file and files.setdefault(path.stem, file) is not file:
            faults.append(file.fault([], f"{files[path.stem].name} already defines `{path.stem}`"))
    if faults:
        return Verdict(faults)
    # Examples test the signatures, whatever the repository chooses to say.
    if not settings.signatures or (settings.root / settings.signatures).resolve() != root:
        Classifier(settings)  # the settings' names are checked against their own folder
        settings = replace(settings, source=None)
    own = replace(settings, root=root, signatures=".", min_confidence="low", disable=frozenset(), wording={})
    return _tried(files, Classifier(own))._replace(profiles=len(paths) - len(files))


def _tried(files: Mapping[str, YamlFile], classifier: Classifier) -> Verdict:
    signatures = classifier.database.signatures
    faults: list[Fault] = []
    warnings: list[Fault] = []
    errors: dict[str, Fault] = {}
    examples = 0
    for cause, file in files.items():
        for path, name in _explained_causes(file.data):
            if name not in signatures:
                faults.append(file.fault(path, f"there is no cause `{name}`; {nearest(name, signatures)}"))
        tried = list(trials(file.data, classifier))
        for trial in tried:
            owner, place, *_ = trial.path
            if owner == "patterns" and (message := pattern_fault(signatures[cause].patterns[place], trial)):
                faults.append(file.fault(trial.path, message))
            for error in trial.analysis.faults:
                if error.partition(":")[0] in files and error not in errors:
                    errors[error] = file.fault(trial.path, f"this example brings out an error in {error}")
        warnings += sorted((*review(file), *selection_faults(cause, file, tried)), key=lambda fault: fault.line)
        examples += len(tried)
    return Verdict(faults, [*warnings, *errors.values()], len(files), examples=examples)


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


def _explained_causes(data: Mapping[str, Any]) -> Iterator[tuple[KeyPath, str]]:
    yield from ((["explains", i], name) for i, name in enumerate(data.get("explains", ())))
    for place, pattern in enumerate(data["patterns"]):
        yield from ((["patterns", place, "explains", i], name) for i, name in enumerate(pattern.get("explains", ())))
