"""Faults that the schema cannot see: patterns and templates that do not compile, and names that do not exist."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields
from typing import Any

import regex
from jinja2 import TemplateSyntaxError, meta, nodes

from bot.compiled import FLAGS
from bot.diagnoses.scope import PROVIDERS, YIELDING
from bot.fixes.goals import GOALS
from bot.fixes.lowering import arguments_of
from bot.paths import FACTS
from bot.releases.compat import Compat
from bot.releases.profiles import Package
from bot.signatures import dialect, parse
from bot.signatures.database import markers, shared_clues
from bot.signatures.expressions import SANDBOX, as_template
from bot.signatures.literals import SHORTEST
from bot.tables import table
from bot.yamlfile import Fault, FaultyFileError, KeyPath, YamlFile, nearest

_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
_EXPRESSIONS = ("when", "pin", "architectures", "system_package")
_NOT_TEMPLATES = ("examples", "counterexamples", "data", "regex", "unless", "clues", "literals", "title", "source")


def validate_signature(file: YamlFile, cause: str, family: str) -> None:
    file.validate("signature")
    faults = [
        file.fault([], f"`{name}` cannot name a {what}; use up to 40 lower-case letters, digits and hyphens")
        for what, name in (("cause", cause), ("family", file.data.get("family", family)))
        if not _ID.fullmatch(name)
    ]
    if faults := faults + list(lint(file)):
        raise FaultyFileError(faults)


def lint(file: YamlFile) -> Iterator[Fault]:
    data = file.data
    captures: set[str] = set()
    for path, source in _regexes(data):
        try:
            groups = regex.compile(dialect.translate(source), FLAGS).groupindex
        except (regex.error, RecursionError) as error:
            yield file.fault(path, f"not a valid pattern: {getattr(error, 'msg', error)}")
            captures.update(re.findall(r"\(\?P<(\w+)>", source))
            continue
        if path[0] == "patterns" and path[-1] == "regex":
            captures.update(groups)
            if not parse.probe(source, data["patterns"][path[1]].get("literals")).ways:
                advice = f"give each alternative {SHORTEST} fixed letters or digits in a row, or declare `literals`"
                yield file.fault(path, f"the pre-filter finds no literal that every match must hold; {advice}")
    for name in sorted((captures - {"symbol", "culprit"} | set(data.get("let", ()))) & PROVIDERS - YIELDING):
        yield file.fault([], f"`{name}` is a provider's name; call the capture or definition something else")
    names = {*PROVIDERS, *captures, *data.get("let", ())}
    attributes = _attributes(data)
    yield from (file.fault(path, message) for path, message in _goal_faults(data))
    for path, source in templates(data, []):
        for message in _template_faults(source, names, attributes):
            yield file.fault(path, message)


def _regexes(data: Mapping[str, Any]) -> Iterator[tuple[KeyPath, str]]:
    for place, pattern in enumerate(data["patterns"]):
        yield from ((["patterns", place, key], pattern[key]) for key in ("regex", "unless") if key in pattern)
    for name, clue in data.get("clues", {}).items():
        yield ["clues", name], clue if isinstance(clue, str) else clue["regex"]


def templates(value: object, path: list[str | int]) -> Iterator[tuple[KeyPath, str]]:
    """Every text and expression under `value`, as a template."""
    if len(path) == 3 and path[0] == "remedies" and path[2] == "goal":
        yield from _goal_templates(value, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key not in _NOT_TEMPLATES or path == ["let"]:
                yield from templates(item, [*path, key])
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from templates(item, [*path, place])
    elif isinstance(value, str):
        yield path, as_template(value) if path[-1] in _EXPRESSIONS or path[0] == "let" else value


def _stated_goals(stated: Any, path: list[str | int]) -> Iterator[tuple[list[str | int], str, Any]]:
    for place, entry in enumerate(stated) if isinstance(stated, list) else [(None, stated)]:
        for key, given in entry.items():
            yield [*path, *([] if place is None else [place]), key], key, given


def _goal_faults(data: Mapping[str, Any]) -> Iterator[tuple[KeyPath, str]]:
    for place, remedy in enumerate(data["remedies"]):
        if "say" not in remedy and "goal" not in remedy:
            yield ["remedies", place], "a remedy needs `say` or `goal`"
        for path, key, given in _stated_goals(remedy.get("goal", []), ["remedies", place, "goal"]):
            if key not in GOALS:
                yield path, f"there is no goal `{key}`; {nearest(key, GOALS)}"
                continue
            known = [field.name for field in fields(GOALS[key])]
            unknown = (name for name in arguments_of(GOALS[key], given) if name not in known)
            yield from (([*path, name], f"`{key}` takes no `{name}`; {nearest(name, known)}") for name in unknown)


def _goal_templates(stated: Any, at: list[str | int]) -> Iterator[tuple[KeyPath, str]]:
    for path, key, given in _stated_goals(stated, at):
        arguments = arguments_of(GOALS[key], given) if key in GOALS else {}
        for field in fields(GOALS[key]) if arguments else ():
            value = arguments.get(field.name)
            if field.metadata["kind"] != "expression":
                yield from ((path, source) for _, source in templates(value, ["", "text"]))
            elif isinstance(value, str):
                yield [*path, field.name], as_template(value)


def _attributes(data: Mapping[str, Any]) -> dict[str, Collection[str]]:
    from bot.symbols import Dating, Symbol

    def public(kind: type) -> list[str]:
        return [name for name in (*dir(kind), *getattr(kind, "__dataclass_fields__", ())) if name[0] != "_"]

    return {
        "env": [*table("environment")["facts"], "version"],
        "clue": [*data.get("clues", ()), *shared_clues()],
        "facts": [path.stem for path in FACTS.glob("*.yaml")],
        "marker": markers(),
        "title": markers(),
        "compat": public(Compat),
        "package": public(Package),
        "project": public(Package),
        "symbol": public(Symbol),
        "dating": public(Dating),
    }


def _template_faults(source: str, names: Collection[str], attributes: Mapping[str, Collection[str]]) -> Iterator[str]:
    try:
        for _, kind_of_token, text in SANDBOX.lex(source):
            if kind_of_token == "string" and (escape := re.search(r"\\[^\\'\"n]", text.replace("\\\\", ""))):
                yield f"write `\\{escape[0]}` for `{escape[0]}`: a Jinja string needs its backslashes doubled"
                return
        tree = SANDBOX.parse(source)
        for kind, known, what in ((nodes.Filter, SANDBOX.filters, "filter"), (nodes.Test, SANDBOX.tests, "test")):
            for use in tree.find_all(kind):
                if (name := use.name) not in known:
                    yield f"there is no {what} `{name}`; {nearest(name, known)}"
                    return
                if name in ("like", "extract") and use.args and isinstance(use.args[0], nodes.Const):
                    regex.compile(use.args[0].value)
        unknown = meta.find_undeclared_variables(tree) - set(names)
    except TemplateSyntaxError as error:
        yield f"not valid Jinja: {error.message}"
        return
    except (regex.error, TypeError) as error:
        yield f"not a valid pattern: {error}"
        return
    for name in sorted(unknown):
        yield f"`{name}` is not a capture, a definition or a provider; {nearest(name, names)}"
    for access in tree.find_all(nodes.Getattr):
        provider = access.node.name if isinstance(access.node, nodes.Name) else ""
        if provider in attributes and access.attr not in attributes[provider]:
            yield f"`{provider}` has no `{access.attr}`; {nearest(access.attr, attributes[provider])}"
