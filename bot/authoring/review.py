"""What is probably a mistake in a signature that loads: it can never hold, is never used, or bypasses the planner."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from jinja2 import nodes

from bot.authoring.inference import Inference
from bot.lint import templates
from bot.signatures import parse
from bot.signatures.expressions import SANDBOX
from bot.signatures.model import Probe, occurs
from bot.yamlfile import Fault, KeyPath, YamlFile, nearest

_INSTALLS = re.compile(
    r"\b(?:pip[\d.x]*|uv|poetry|pdm|pixi|conda|mamba|micromamba)(?:\.exe)? (?:[^\n;&|]* )?"
    r"(?:install|uninstall|reinstall|add|remove|inject|sync|create|update|upgrade)(?![\w.-])"
)
_CHOOSES = {
    "install": "`require`",
    "uninstall": "`replace` or `reinstall`",
    "rebuild": "`build_here`",
    "retry.options": "`build_with` or `use_wheel`",
    "venv.python": "`use_python`",
    "run": "`require` or `reinstall`",
}
_Parsed = Sequence[tuple[KeyPath, nodes.Template]]
_Name = tuple[str, str]  # the key that defines it, and its name there


def review(file: YamlFile) -> Iterator[Fault]:
    data = file.data
    parsed = [(path, SANDBOX.parse(source)) for path, source in templates(data, []) if "{" in source]
    inference = Inference(data)
    ids = [pattern.get("id", str(place)) for place, pattern in enumerate(data["patterns"], 1)]
    for path, tree in parsed:
        for message in dict.fromkeys((*inference.faults(tree), *_unknown_patterns(tree, ids))):
            yield file.fault(path, message)
    yield from (file.fault(name, "nothing uses this") for name in _unused(data, parsed))
    for place, remedy in enumerate(data["remedies"]):
        for key in dict.fromkeys(_own_choices(remedy)):
            why = f"`{key}` chooses a version, an index or an installer's flags by itself"
            yield file.fault(["remedies", place], f"{why}; state a goal, such as {_CHOOSES[key]} (docs/goals.md)")


def _unknown_patterns(tree: nodes.Template, ids: Sequence[str]) -> Iterator[str]:
    for node in tree.find_all((nodes.Compare, nodes.Test)):
        match node:
            case (
                nodes.Compare(expr=nodes.Name(name="pattern"), ops=[nodes.Operand(expr=other)])
                | nodes.Compare(expr=other, ops=[nodes.Operand(op="eq" | "ne", expr=nodes.Name(name="pattern"))])
            ):
                for named in other.items if isinstance(other, nodes.Tuple | nodes.List) else [other]:
                    if isinstance(named, nodes.Const) and named.value not in ids:
                        yield f"no pattern has the id `{named.value}`; {nearest(named.value, ids)}"
            case nodes.Test(node=nodes.Name(name="pattern"), name="like", args=[nodes.Const(value=str(regex))]):
                for part in [regex] if re.search(r"[(\[\\]", regex) else regex.split("|"):
                    if not any(occurs(Probe(part), each) for each in ids):
                        yield f"no pattern's id is like `{part}`; {nearest(part, ids)}"


def _unused(data: Mapping[str, Any], parsed: _Parsed) -> list[_Name]:
    defined = [(key, name) for key in ("let", "clues", "data") for name in data.get(key, ())]
    by_let = {("let", path[1]): _uses(tree, defined) for path, tree in parsed if path[0] == "let"}
    used = {name for path, tree in parsed if path[0] != "let" for name in _uses(tree, defined)}
    while further := {name for user in used for name in by_let.get(user, ())} - used:
        used |= further
    return [name for name in defined if name not in used]


def _uses(node: nodes.Node, defined: Sequence[_Name]) -> set[_Name]:
    keys = {"clue": "clues", "data": "data"}
    match node:
        case (
            nodes.Getattr(node=nodes.Name(name=owner), attr=name)
            | nodes.Getitem(node=nodes.Name(name=owner), arg=nodes.Const(value=name))
        ) if owner in keys:
            return {(keys[owner], name)}
        case nodes.Name(name=name) if name in keys:
            return {each for each in defined if each[0] == keys[name]}  # any of them may be meant
        case nodes.Name(name=name):
            return {("let", name)}
    return {name for child in node.iter_child_nodes() for name in _uses(child, defined)}


def _own_choices(remedy: Mapping[str, Any]) -> Iterator[str]:
    for step in parse.remedy(remedy)["steps"]:
        for kind, argument in step.items():
            if kind == "run":
                yield from ("run" for command in _commands(argument) if _INSTALLS.search(command))
            else:
                details = argument if isinstance(argument, Mapping) else ()
                yield from (key for key in (kind, *(f"{kind}.{detail}" for detail in details)) if key in _CHOOSES)


def _commands(given: Any) -> list[str]:
    if isinstance(given, str):
        return [given]
    return [
        command for each in (given.values() if isinstance(given, Mapping) else given) for command in _commands(each)
    ]
