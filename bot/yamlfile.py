"""Reading a YAML file against a JSON Schema, with faults that name the file, the line and the key."""

import json
import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import webencodings
import yaml

from bot.errors import UserError
from bot.paths import SCHEMAS

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

KeyPath = Sequence[Any]  # keys and list positions


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class FaultyFileError(UserError):
    def __init__(self, faults: Sequence[Fault], help: str = "correct the file and run `install-triage check`") -> None:
        super().__init__("\n".join(map(str, faults)), help)
        self.faults = faults


class _Loader(yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:  # PyYAML would silently keep only the last
                    raise yaml.MarkedYAMLError(problem=f"`{key.value}` is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        mapping: dict[Hashable, Any] = super().construct_mapping(node, deep)
        return mapping


class YamlFile:
    def __init__(self, name: str, content: bytes) -> None:
        self.name = name
        self._text: str = webencodings.decode(content, "utf-8")[0]
        try:
            self.data: Any = yaml.load(self._text, _Loader)
        except (yaml.YAMLError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            problem = getattr(error, "problem", None) or str(error).splitlines()[0]
            line = mark.line + 1 if mark else 1
            started = getattr(error, "context_mark", None)
            rows = self._text.split("\n")
            for number in (line, started.line + 1 if started else line):
                if advice := _quoting_advice(problem, rows[min(number, len(rows)) - 1]):
                    raise FaultyFileError([Fault(name, number, advice)]) from error
            if "cannot start any token" in problem:
                problem += " (indent with spaces, not tabs, and quote a value that starts with @, ` or %)"
            raise FaultyFileError([Fault(name, line, f"not valid YAML: {problem}")]) from error

    @cached_property
    def _root(self) -> yaml.Node | None:
        node: yaml.Node | None = yaml.compose(self._text, _Loader)
        return node

    def fault(self, path: KeyPath, message: str) -> Fault:
        node, line = self._root, 0
        for step in path:
            if isinstance(node, yaml.MappingNode):
                place, node = next(((k, v) for k, v in node.value if k.value == str(step)), (None, None))
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                place = node = node.value[step]
            else:
                break
            line = place.start_mark.line if place else line
        key = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).lstrip(".")
        return Fault(self.name, line + 1, f"{key}: {message}" if key else message)

    def validate(self, schema: str, at: KeyPath = ()) -> None:
        """Check the file, or the part of it under the keys `at`, against bot/schemas/<schema>.schema.json."""
        part = self.data
        for key in at:
            part = part[key]
        faults = {
            self.fault([*at, *path], message)
            for error in _validator(schema).iter_errors(part)
            for path, message in _explained(error)
        }
        if faults:
            raise FaultyFileError(sorted(faults, key=lambda fault: (fault.line, fault.message)))


def nearest(wrong: object, choices: Iterable[object]) -> str:
    """Word the valid choice that is closest to `wrong`."""
    names = [str(choice) for choice in choices]
    closest = get_close_matches(str(wrong).lower(), names, n=1, cutoff=0)
    return f"the nearest valid choice is `{closest[0]}`" if closest else "there is nothing to choose from"


def _quoting_advice(problem: str, row: str) -> str | None:
    """For a value that YAML takes for its own syntax, as most regexes and error messages are."""
    pair = re.fullmatch(r"[ -]*(?P<key>[\w-]+): +(?P<value>\S.*?)\s*", row)
    if not pair:
        return None
    key, value = pair["key"], pair["value"]
    if "unknown escape" in problem and value[0] == value[-1] == '"':
        why, value = "in double quotes, YAML reads a backslash as its own escape", value[1:-1]
    elif "mapping values are not allowed" in problem and value[0] not in "'\"" and re.search(r":( |$)", value):
        why = "YAML reads the `: ` in this value as the start of another key"
    elif key in ("regex", "unless") and value[0] in "[{*&!%@`" and "twice" not in problem:
        why = f"YAML gives a leading {value[0]} a meaning of its own"
    else:
        return None
    return f"{key}: {why}; put the value in single quotes: {key}: {_quoted(value)}"


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _split_text(error: "ValidationError") -> str | None:
    """The text that YAML read as a mapping at its `: `, where text is allowed and that mapping is not."""
    value = error.instance
    if not isinstance(value, dict) or len(value) != 1:
        return None
    shapes: list[Any] = [
        each.schema for each in error.context or [error] if not each.relative_path or not error.context
    ]
    [(key, rest)] = value.items()
    keys = [name for shape in shapes for name in shape.get("properties", ())]
    if any(shape.get("type") == "string" for shape in shapes) and not get_close_matches(str(key), keys, cutoff=0.7):
        return f"{key}: {rest}" if isinstance(rest, str) else None
    return None


@cache
def _validator(schema: str) -> "Validator":
    from jsonschema import Draft202012Validator

    return Draft202012Validator(json.loads((SCHEMAS / f"{schema}.schema.json").read_bytes()))


def _explained(error: "ValidationError") -> Iterator[tuple[KeyPath, str]]:
    path = list(error.absolute_path)
    schema: Any = error.schema
    value: Any = error.instance
    allowed: Any = error.validator_value
    if text := _split_text(error):
        yield path, f"YAML reads the `: ` in this text as the start of a key; put it in quotes: {_quoted(text)}"
    elif error.context:
        # Of several allowed shapes, explain the one whose type the value has.
        other_types = {e.relative_schema_path[0] for e in error.context if e.validator == "type" and not e.path}
        fitting = [e for e in error.context if e.relative_schema_path[0] not in other_types]
        for inner in fitting or error.context[:1]:
            yield from _explained(inner)
    elif error.validator == "additionalProperties" and "patternProperties" not in schema:
        known = schema.get("properties", {})
        for key in value:
            if key not in known:
                yield [*path, key], f"unknown key; {nearest(key, known)}"
    elif error.validator == "required":
        for key in (key for key in allowed if key not in value):
            meaning = schema.get("properties", {}).get(key, {}).get("description")
            yield path, f"`{key}` is required" + (f". {meaning}" if meaning else "")
    elif error.validator == "enum":
        yield path, f"`{value}` is not allowed; {nearest(value, allowed)}"
    elif error.validator == "const":
        yield path, f"must be `{allowed}`; a file of a later format needs a later install-triage"
    elif error.validator == "pattern" and "examples" in schema:
        yield path, f"`{value}` is not allowed; write it like `{schema['examples'][0]}`"
    elif error.validator == "type":
        words = {"array": "a list", "object": "a mapping", "string": "text", "boolean": "true or false"}
        kinds = [allowed] if isinstance(allowed, str) else allowed
        yield path, "must be " + " or ".join(words.get(kind, kind) for kind in kinds)
    else:
        yield path, error.message[:200]
