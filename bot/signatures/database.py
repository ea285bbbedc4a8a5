"""Find and load the files of a folder of signatures."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.paths import FACTS, SIGNATURES
from bot.signatures.model import Clue, Probe, Reader, Signature
from bot.tables import load_file

if TYPE_CHECKING:
    from bot.yamlfile import YamlFile

PROFILES = "packages"
Validate = Callable[["YamlFile", str, str], None]  # given the file, its cause and its family


def signature_files(folder: Path) -> Iterator[Path]:
    depth = len(folder.parts)
    for path in _yaml_files(folder):
        if path.parts[depth] not in (PROFILES, FACTS.name):
            yield path


def profile_files(folder: Path) -> list[Path]:
    return _yaml_files(folder / PROFILES)


def load_signature(path: Path, folder: Path, validate: Validate | None) -> Signature:
    def build(file: "YamlFile") -> Signature:
        from bot.signatures import parse

        family = "other" if path.parent == folder else path.parent.name
        if validate and folder != SIGNATURES:  # `check` holds the built-in ones to the same rules, once, in CI
            validate(file, path.stem, family)
        return parse.signature(path.stem, family, str(path), file.data)

    return load_file(path, f"signature in {folder}", build)


def load_profile(path: Path, folder: Path) -> Mapping[str, Any]:
    def build(file: "YamlFile") -> Mapping[str, Any]:
        if folder != SIGNATURES:
            file.validate("package")
        return dict(file.data)

    return load_file(path, "profile", build)


@cache
def readers() -> Sequence[Reader]:
    def build(file: "YamlFile") -> list[Reader]:
        from bot.signatures import parse

        return [parse.reader(item) for item in file.data["readers"]]

    return [
        each for name in ("environment", "managers") for each in load_file(FACTS / f"{name}.yaml", "readers", build)
    ]


@cache
def markers() -> Mapping[str, Sequence[Probe]]:
    def build(file: "YamlFile") -> dict[str, list[Probe]]:
        from bot.signatures import parse

        return {name: list(map(parse.probe, item["regex"])) for name, item in file.data["markers"].items()}

    return load_file(FACTS / "context.yaml", "markers", build)


@cache
def shared_clues() -> Mapping[str, Clue]:
    def build(file: "YamlFile") -> dict[str, Clue]:
        from bot.signatures import parse

        return parse.clues(file.data)

    return load_file(FACTS / "clues.yaml", "clues", build)


def _yaml_files(folder: Path) -> list[Path]:
    return sorted((path for path in folder.rglob("*") if path.suffix in (".yaml", ".yml")), key=str)
