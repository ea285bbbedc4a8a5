"""The names that a signature's conditions and texts can use for one match. Each is computed on first use."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from bot.diagnoses.marking import marked
from bot.found import bare, found
from bot.matches.scan import Match
from bot.releases.compat import COMPAT
from bot.releases.profiles import Package, Packages
from bot.report.model import Report
from bot.setup.environment import Environment
from bot.setup.statements import Statements
from bot.signatures.database import shared_clues
from bot.signatures.expressions import value_of
from bot.signatures.filters import numbers
from bot.signatures.model import Pattern, Signature
from bot.tables import table

if TYPE_CHECKING:
    from bot.report.builds import Build
    from bot.report.tracebacks import Traceback
    from bot.setup.model import Setup
    from bot.symbols import Dating, Symbol

_ABOUT_PACKAGES = ("package", "packages", "package_version", "project", "culprit", "compat")
_ABOUT_THE_MATCH = ("env", "pattern", "line", "installing", "clue", "marker", "title", "symbol", "dating", "gcc_for")
# A signature may give these names to its own captures and definitions, which then win.
YIELDING = frozenset(("traceback", "build"))
PROVIDERS = frozenset((*_ABOUT_PACKAGES, *_ABOUT_THE_MATCH, *YIELDING, "data", "facts"))
_GIVEN = "env_"
_MOST_SYMBOLS = 20
_MOST_PROSE, _MOST_PROSE_LETTERS = 60, 1500  # of a post's opening
_LACKS_TORCH = re.compile(r"\blib(torch|c10)\w*\.so: cannot open")


class Lookup:
    """`lookup.name` calls a function with that name."""

    def __init__(self, get: Callable[[str], Any]) -> None:
        self._get = get

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "jinja_pass_arg":
            raise AttributeError(name)
        return self._get(name)


class ReportScope(Mapping[str, Any]):
    """What is known around one line, without a signature."""

    compat = COMPAT
    facts = Lookup(table)
    _cause = "requests"

    def __init__(self, statements: Statements, packages: Packages, project: Package | None, match: Match) -> None:
        self.packages = packages
        self.project = project
        self.match = match
        self.captures: dict[str, Any] = {name: found(value) for name, value in match.groups.items()}
        self._statements = statements
        self._context = statements.context

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name, None) if name in PROVIDERS else self.captures.get(name)

    def __contains__(self, name: object) -> bool:
        return name in PROVIDERS or name in self.captures

    def __iter__(self) -> Iterator[str]:
        return iter(self.captures)

    def __len__(self) -> int:
        return len(self.captures)

    @cached_property
    def env(self) -> Environment:
        given = {name.removeprefix(_GIVEN): value for name, value in self.captures.items() if name.startswith(_GIVEN)}
        given = {fact: v for fact, v in given.items() if self._statements.believes(fact, v, self.match.line)}
        return Environment(self._statements, self.match.line, given, self.project.distributions if self.project else ())

    @cached_property
    def setup(self) -> "Setup":
        from bot.setup.reading import read_setup

        line = self.match.line
        imported = map(str, self._statements.every("importing", line))
        in_use = list(dict.fromkeys((*self.traceback.chain, *imported))) if self.traceback else []
        # A program's exception often follows the install command that the reporter quotes, or suggests one.
        installing = self.installing and (
            not self.traceback or bool(self.build) or self._context.shows_an_install(line)
        )
        return read_setup(self.env, self._statements, line, installing, in_use)

    def report_fault(self, error: Exception) -> None:
        self._context.faults.setdefault(f"{self._cause}: {error}")

    @property
    def report(self) -> Report:
        return self._context.report

    @cached_property
    def marker(self) -> Lookup:
        return Lookup(lambda name: bool(self._context.marked(name)))

    @cached_property
    def title(self) -> Lookup:
        return Lookup(self._context.titled)

    @cached_property
    def line(self) -> Any:
        return found(self._context.scanner.secrets.usable(self.match.line, self.match.last_line).replace("\n", " "))

    @cached_property
    def installing(self) -> bool:
        return self._context.inside_install(self.match.line)

    @cached_property
    def traceback(self) -> "Traceback | None":
        return marked(self._context.traceback(self.match))

    @cached_property
    def build(self) -> "Build | None":
        return marked(self._context.build(self.match.line))

    @cached_property
    def culprit(self) -> Any:
        """The name of what failed to load or to build, as the report has it."""
        named = self.captures.get("culprit") or self._owner_on_the_line()
        if self.installing and not (named and self._context.has("load_error", bare(self.line)[:2000])):
            return self.captures.get("culprit") or self.env.building or named
        return named or self.env.importing

    @cached_property
    def package(self) -> Package | None:
        if "operator" in self.captures and (owner := self.packages.by_operator(bare(self.captures["operator"]))):
            return owner
        if not self.culprit:
            return None if "operator" in self.captures else self.project or self._package_in_the_prose()
        name = bare(self.culprit)
        return self.packages.by_module(name.partition(".")[0]) or self.packages.by_name(name)

    @cached_property
    def package_version(self) -> str | None:
        names = self.package.distributions if self.package else [self.culprit]
        return next(filter(None, map(self.env.version, names)), None)

    def _owner_on_the_line(self) -> Any:
        first = self.match.line
        if first and self._context.report.lines[first - 1].text.endswith((":", "undefined")):
            first -= 1  # wrapped between the binary's path and the message
        if stated := self._statements.on_lines("owner", first, self.match.last_line):
            return max(stated, key=lambda statement: statement.rank).value
        libraries = (statement.value for statement in self._statements.on_lines("library", first, self.match.last_line))
        return next((name for name in libraries if self.packages.by_module(bare(name))), None)

    def _package_in_the_prose(self) -> Package | None:
        """The one known package that the reporter names, for an error that comes without its binary's name."""
        is_nameless = "symbol" in self.captures and ".so" not in self.line
        if not is_nameless and not _LACKS_TORCH.search(bare(self.line)):
            return None
        prose = " ".join(line.text for line in self.report.lines[:_MOST_PROSE] if line.kind == "prose")
        for text in (self.report.title, prose[:_MOST_PROSE_LETTERS]):
            if named := set(filter(None, map(self.packages.by_name, re.findall(r"[\w-]+", text)))):
                return named.pop() if len(named) == 1 else None
        return None


class MatchScope(ReportScope):
    """Adds what one pattern of one signature captured and declares."""

    def bind(self, signature: Signature, pattern: Pattern, siblings: Sequence[Match]) -> "MatchScope":
        self.pattern = pattern.name
        self.data = signature.data
        self._signature = signature
        self._cause = signature.cause
        self._siblings = siblings
        self._lets: dict[str, Any] = {}
        return self

    def __getitem__(self, name: str) -> Any:
        if name not in self._signature.let:
            if name in YIELDING and any(f"<{name}>" in pattern.probe.source for pattern in self._signature.patterns):
                return self.captures.get(name)
            return super().__getitem__(name)
        if name not in self._lets:
            self._lets[name] = self.captures.get(name)  # what the definition sees under its own name
            self._lets[name] = value_of(self._signature.let[name], self)
        return self._lets[name]

    def __contains__(self, name: object) -> bool:
        return name in self._signature.let or super().__contains__(name)

    @cached_property
    def clue(self) -> Lookup:
        return Lookup(self._clue)

    @cached_property
    def symbol(self) -> Lookup | None:
        if "symbol" not in self.captures:
            return None
        symbol = self._look_up(self.match)
        from_the_report = ("name", "demangled", "short", "namespace")
        return Lookup(lambda name: found(getattr(symbol, name)) if name in from_the_report else getattr(symbol, name))

    @cached_property
    def dating(self) -> "Dating | None":
        """What the index says of this torch symbol together with the others that the same binary lacks."""
        from bot.symbols import date

        if "symbol" not in self.captures:
            return None
        attempt = self._context.attempt
        others = [
            match
            for match in self._siblings[:_MOST_SYMBOLS]
            if attempt(match.line) == attempt(self.match.line) and self._owners(match) == self._owners(self.match)
        ]
        symbols = [self._look_up(match) for match in (self.match, *others) if "symbol" in match.groups]
        torch = list({s.name: s for s in symbols if s.provider == "torch"}.values())
        env = self.env
        cpu_only = env.variant == "cpu" if env.variant else None
        # The index holds x86_64 wheels, and those for aarch64 changed their ABI one release earlier.
        cxx11 = True if env.arch == "aarch64" and numbers(env.torch) >= (2, 6) else env.cxx11
        return date(torch, env.torch, cxx11, cpu_only)

    @staticmethod
    def gcc_for(tag: str) -> int | None:
        from bot.symbols import gcc_for

        return gcc_for(bare(tag))

    def _owners(self, match: Match) -> set[str]:
        return {statement.value for statement in self._statements.on_lines("owner", match.line, match.last_line)}

    def _look_up(self, match: Match) -> "Symbol":
        from bot.symbols import lookup

        report = self._context.report
        name = match.groups["symbol"]
        # The rest of a wrapped name is on the next rows, whether or not they were joined to this one.
        rows = report.rows_from(match.last_line, 7)
        last = next((place for place, row in enumerate(rows) if row.endswith(name)), len(rows))
        pieces = []
        for row in rows[last + 1 :]:
            pieces.append(row)
            if not row.replace("_", "").isalnum():
                break
        return lookup(name, "".join(pieces))

    def _clue(self, name: str) -> dict[str, Any] | None:
        """The captures of the clue's nearest match, in this attempt or one of the same environment."""
        clue = self._signature.clues.get(name) or shared_clues()[name]
        here, attempt = self.match.line, self._context.attempt
        nearby = [
            match
            for match in self._context.scanner.find(clue.probe)
            if (clue.within is None or here - clue.within <= match.line <= self.match.last_line + clue.within)
            and self._statements.belong_together(attempt(here), attempt(match.line))
        ]
        if not nearby:
            return None
        nearest = min(nearby, key=lambda match: abs(match.line - here))
        return {"found": True} | {group: found(value) for group, value in nearest.groups.items()}
