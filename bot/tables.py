"""The one loader of the YAML in signatures/. What it builds is kept between runs."""

from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from bot.compiled import remembered
from bot.errors import UserError
from bot.paths import FACTS

if TYPE_CHECKING:
    from bot.yamlfile import YamlFile

T = TypeVar("T")


@cache
def table(name: str) -> Any:
    """The contents of signatures/facts/<name>.yaml."""
    return load_file(FACTS / f"{name}.yaml", "table", lambda file: file.data)


@cache
def text_table(name: str) -> Any:
    """As `table`, but every value is text, so that 3.10 stays 3.10."""

    def parse(content: bytes) -> Any:
        import yaml

        return yaml.load(content, getattr(yaml, "CBaseLoader", yaml.BaseLoader))

    return _load(FACTS / f"{name}.yaml", "text table", parse)


def load_file(path: Path, kind: str, build: Callable[["YamlFile"], T]) -> T:
    def parse(content: bytes) -> T:
        from bot.yamlfile import YamlFile

        return build(YamlFile(str(path), content))

    return _load(path, kind, parse)


def _load(path: Path, kind: str, parse: Callable[[bytes], T]) -> T:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}", "make the file readable, or remove it") from error
    return remembered(kind, f"{path} {blake2b(content, digest_size=16).hexdigest()}", lambda: parse(content))
