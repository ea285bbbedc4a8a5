"""Follow the shapes of values through a signature's expressions, to find facts that do not exist."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from jinja2 import nodes

from bot.authoring.shapes import UNKNOWN, Function, Instance, Many, Record, Shapes, annotated, result_of, written
from bot.diagnoses.scope import PROVIDERS, MatchScope
from bot.paths import FACTS
from bot.releases.compat import Compat
from bot.releases.profiles import Package, Packages
from bot.setup.environment import Environment
from bot.signatures import parse
from bot.signatures.database import shared_clues
from bot.signatures.expressions import SANDBOX, as_template
from bot.signatures.filters import FILTERS
from bot.symbols import Dating, Symbol
from bot.tables import table
from bot.yamlfile import nearest

_Access = nodes.Getattr | nodes.Getitem | nodes.Filter
_TEXT = annotated(str)
_ONE_OF_A_LIST = ("first", "last", "min", "max")
_PART_OF_A_LIST = ("list", "reject", "rejectattr", "select", "selectattr", "sort", "unique")
_GIVE_TEXT = ("basename", "dirname", "extract", "join", "lower", "major", "minor", "replace", "upper")


class Inference:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self._lets: Mapping[str, str] = data.get("let", {})
        self._inferred: dict[str, Shapes] = {}
        clues = {**shared_clues(), **parse.clues(data)}
        self._names = {
            **_providers(),
            **{group: _TEXT for pattern in data["patterns"] for group in _groups(pattern["regex"]) - {"symbol"}},
            "clue": (Record({name: _clue(clue.probe.source) for name, clue in clues.items()}),),
            "data": written(data.get("data", {})),
        }

    def faults(self, tree: nodes.Template) -> Iterator[str]:
        bound = self._bound_in(tree)
        for node in tree.find_all((nodes.Getattr, nodes.Getitem, nodes.Filter, nodes.Call)):
            if isinstance(node, nodes.Call):
                yield from self._call_faults(node, bound)
            elif isinstance(node, _Access) and (asked := self._asked(node, bound)):
                shapes, name = asked
                known = [shape.names() for shape in shapes]
                if known and all(names is not None and name not in names for names in known):
                    choices = {each for names in known for each in names or ()}
                    yield f"{_spelled(node.node)} has no `{name}`; {nearest(name, sorted(choices))}"

    def _call_faults(self, call: nodes.Call, bound: Mapping[str, Shapes]) -> Iterator[str]:
        for shape in () if call.dyn_args or call.dyn_kwargs else self._shapes(call.node, bound):
            if isinstance(shape, Function) and (why := shape.refusal(len(call.args), (k.key for k in call.kwargs))):
                yield f"{_spelled(call.node)} cannot be called so: {why}"

    def _bound_in(self, tree: nodes.Template) -> dict[str, Shapes]:
        """The template's own variables, from `set` and `for`."""
        stored = [name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"]
        bound = dict.fromkeys(stored, UNKNOWN)
        for loop in tree.find_all(nodes.For):
            if isinstance(loop.target, nodes.Name) and stored.count(loop.target.name) == 1:
                bound[loop.target.name] = _items(self._shapes(loop.iter, bound))
        return bound

    def _asked(self, node: nodes.Node, bound: Mapping[str, Shapes]) -> tuple[Shapes, str] | None:
        """What the node takes a member of, and that member's name."""
        match node:
            case nodes.Getattr(node=owner, attr=name) | nodes.Getitem(node=owner, arg=nodes.Const(value=str(name))):
                return self._shapes(owner, bound), name
            case nodes.Filter(name=used, node=owner, args=args, kwargs=kwargs):
                given = (
                    args[:1] if used.endswith("attr") else [each.value for each in kwargs if each.key == "attribute"]
                )
                if given and isinstance(given[0], nodes.Const) and str(given[0].value).isidentifier():
                    return _items(self._shapes(owner, bound)), given[0].value
        return None

    def _shapes(self, node: nodes.Node | None, bound: Mapping[str, Shapes]) -> Shapes:
        def either(*options: nodes.Node | None) -> Shapes:
            return tuple(shape for option in options if option for shape in self._shapes(option, bound))

        match node:
            case nodes.Name(name=name):
                return bound[name] if name in bound else self._named(name)
            case nodes.Const(value=value):
                return written(value)
            case nodes.Getattr() | nodes.Getitem() if asked := self._asked(node, bound):
                return _members(*asked)
            case nodes.Getitem(node=owner, arg=key):
                return either(owner) if isinstance(key, nodes.Slice) else _values(either(owner))
            case nodes.Call(node=callee):
                called = either(callee)
                return _joined(result_of(each.function) if isinstance(each, Function) else UNKNOWN for each in called)
            case nodes.Or(left=one, right=other) | nodes.CondExpr(expr1=one, expr2=other):
                return either(one, other)
            case nodes.And(right=last):
                return either(last)  # it gives the first only when that is empty
            case nodes.List(items=items) | nodes.Tuple(items=items):
                return (Many(either(*items)),)
            case nodes.Concat():
                return _TEXT
            case nodes.Filter(name="default", node=value, args=others):
                return either(value, *others[:1])
            case nodes.Filter(name="lookup", args=[rows]):
                return _values(either(rows))
            case nodes.Filter(name="map") if asked := self._asked(node, bound):
                return (Many(_members(*asked)),)
            case nodes.Filter(name=name, node=value):
                return _filtered(name, either(value))
        return UNKNOWN

    def _named(self, name: str) -> Shapes:
        outer = self._names.get(name, UNKNOWN)
        if name in self._lets and name not in self._inferred:
            self._inferred[name] = UNKNOWN  # for definitions that refer to each other
            definition = SANDBOX.parse(as_template(self._lets[name])).find(nodes.Assign)
            # Under its own name, a definition sees the capture.
            self._inferred[name] = self._shapes(definition.node if definition else None, {name: _TEXT})
        return self._inferred.get(name, outer)


@cache
def _providers() -> dict[str, Shapes]:
    env = Instance(Environment)
    facts = {name: env.member(name) for name in (*table("environment")["facts"], "version")}
    return {name: Instance(MatchScope).member(name) for name in PROVIDERS} | {
        "env": (Record(facts),),
        "facts": (Record({path.stem: written(table(path.stem)) for path in FACTS.glob("*.yaml")}),),
        "marker": UNKNOWN,
        "title": UNKNOWN,
        "pattern": _TEXT,
        "compat": annotated(Compat),
        "packages": annotated(Packages),
        "project": annotated(Package),
        "symbol": annotated(Symbol),
        "dating": annotated(Dating),
    }


def _groups(regex: str) -> set[str]:
    return set(re.findall(r"\(\?P?<(\w+)>", regex))


def _clue(regex: str) -> Shapes:
    return (Record({"found": annotated(bool), **dict.fromkeys(_groups(regex), _TEXT)}),)


def _filtered(name: str, given: Shapes) -> Shapes:
    if name in _ONE_OF_A_LIST:
        return _items(given)
    if name in _PART_OF_A_LIST:
        return (Many(_items(given)),)
    if name in _GIVE_TEXT:
        return _TEXT
    return result_of(FILTERS[name]) if name in FILTERS else UNKNOWN


def _members(shapes: Shapes, name: str) -> Shapes:
    return _joined(shape.member(name) for shape in shapes if (names := shape.names()) is None or name in names)


def _items(shapes: Shapes) -> Shapes:
    return _joined(shape.items() for shape in shapes)


def _values(shapes: Shapes) -> Shapes:
    return _joined(shape.values() for shape in shapes)


def _joined(parts: Iterable[Shapes]) -> Shapes:
    return tuple(shape for part in parts for shape in part)


def _spelled(node: nodes.Node | None) -> str:
    names: list[str] = []
    while isinstance(node, nodes.Getattr):
        names, node = [node.attr, *names], node.node
    return f"`{'.'.join([node.name, *names])}`" if isinstance(node, nodes.Name) else "that value"
