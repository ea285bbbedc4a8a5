"""Join what a log shows with what the probe found: one list of causes, each named once."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.diagnoses.judge import Candidate
from bot.diagnoses.scope import MatchScope
from bot.document import Document
from bot.found import bare, plain_path
from bot.matches.context import Context
from bot.matches.scan import Match
from bot.releases import trusted
from bot.releases.specs import project_of
from bot.report.tracebacks import imported_in
from bot.setup.findings import TRUE_METADATA, findings
from bot.setup.observation import Finding, TriedImport
from bot.setup.observed import Observed
from bot.signatures.model import Pattern, Probe, Signature
from bot.tables import table

_MOST_FINDINGS = 30
_PROGRAM = re.compile(r"^(?:\S*\$|%) (?:\S*/)?([\w-]+)", re.MULTILINE)
_PATHS = ("file", "renamed")


class Reading(NamedTuple):
    """What the engine makes of one text."""

    spoken: Sequence[Candidate]
    scope_for: Callable[[Match], MatchScope]


class Examination:
    def __init__(self, observed: Observed, signatures: Mapping[str, Signature], read: Callable[[Document], Reading]):
        self._observed = observed
        self._seen = observed.observation
        self._signatures = signatures
        self._read = read

    def causes(self, from_the_log: Sequence[Candidate], log: Context) -> list[Candidate]:
        """Where a log shows a failure, faults in packages that its program does not use are left out."""
        whole = not (from_the_log or log.marked("failure") or log.marked("install_failed"))
        failures = list(from_the_log)
        # The log shows these at work, so if they are absent here, it is from another environment.
        shown = {bare(module) for traceback in log.tracebacks for module in traceback.chain}
        for tried in (tried for tried in self._seen.imports if tried.outcome != "works"):
            if tried.module in shown and tried.output.endswith(f"No module named '{tried.module}'"):
                continue
            if revealed := self._revealed(tried):
                failures = [old for old in failures if not _is_shown_in(old, tried.output)]
            failures += [
                new for new in revealed or self._of_an_import(tried) if not any(_alike(new, old) for old in failures)
            ]
            for new in self._behind(tried):
                failures += [] if any(_alike(new, old) for old in failures) else [new]
        in_use = self._in_use(failures, log)
        programs = set(_PROGRAM.findall(log.report.text))
        causes: list[Candidate] = []
        for finding in findings(self._observed)[:_MOST_FINDINGS]:
            explained = [failure for failure in failures if self._explains(finding, failure)]
            is_typed = "program" in finding.details and finding.details["program"] in programs
            if (
                explained
                or whole
                or is_typed
                or (
                    finding.kind != "launcher"
                    and in_use.intersection(finding.involves[: 2 if "overlap" in finding.kind else 1])
                )
            ):
                failures = [failure for failure in failures if failure not in explained]
                cause = self._of_a_finding(finding)
                # Many distributions may lack the same thing.
                is_told = "needs" in finding.details and any(
                    each.match.groups.get("needs") == finding.details["needs"] for each in causes
                )
                if not is_told and not any(self._repeats(cause, finding, failure) for failure in failures):
                    causes.insert(0 if explained else len(causes), cause)
        found = [*map(self._unless_complete, failures), *causes]
        return [each for each in found if each.cause != table("findings")["placeholder"]] or found

    def _unless_complete(self, failure: Candidate) -> Candidate:
        """An error that suggests damaged files has another cause where the probe found them all as recorded."""
        traceback = failure.scope.traceback
        if failure.cause != table("findings")["kinds"]["missing"]["cause"] or not failure.pattern.consequence:
            return failure
        owners = self._seen.owners(bare(traceback.failed)) if traceback and traceback.failed else ()
        if not traceback or len(owners) != 1 or self._seen.installed[owners[0]].installer not in TRUE_METADATA:
            return failure
        text = f"{bare(traceback.exception)}: {bare(traceback.message)}"
        return self._by_its_row(Finding("unexplained", text, {"culprit": owners[0]}), "environment")

    def _revealed(self, tried: TriedImport) -> Sequence[Candidate]:
        """The loader's error that the package caught. A library that is merely absent may have been optional."""
        hidden = self._named(tried, tried.hidden) if tried.hidden else []
        is_vague = hidden and all(each.pattern.fallback for each in self._named(tried, tried.output))
        return hidden if is_vague or "symbol" in tried.hidden.lower() or "version" in tried.hidden else []

    def _behind(self, tried: TriedImport) -> Iterator[Candidate]:
        from bot.setup.ahead import failures_behind

        for output, is_sure in failures_behind(tried, self._seen):
            for candidate in self._read(Document(f"what import {tried.module} would meet next", output)).spoken:
                candidate.is_behind = True
                if is_sure or candidate.pattern.confidence == "high":
                    yield candidate

    def _named(self, tried: TriedImport, output: str) -> list[Candidate]:
        document = Document(self._source(tried), f'$ python -c "import {tried.module}"\n{output}')
        return [each for each in self._read(document).spoken if each.cause != table("findings")["placeholder"]]

    def _source(self, tried: TriedImport) -> str:
        return self._seen.pasted_in or f"import {tried.module}"

    def _of_an_import(self, tried: TriedImport) -> Sequence[Candidate]:
        frames, _, last = tried.output.rpartition("\n")
        top = tried.module.partition(".")[0]
        is_own = top in self._seen.own_packages and f"No module named '{top}'" in last
        if not is_own and (known := self._named(tried, tried.output)):
            return known
        kind = "hangs" if tried.outcome == "hangs" else "unexplained"
        if f"No module named '{top}'" in last:
            kind = "own-project" if is_own else "not-found"
        elif "-packages" not in frames and "cannot import name" in last:
            return ()  # the program may ask for a name that never existed
        elif "-packages" not in frames and "No module named" in last:
            kind = "no-such-part"
        finding = Finding(kind, tried.hidden or last or tried.outcome, {"culprit": tried.module})
        return [self._by_its_row(finding, self._source(tried))]

    def _of_a_finding(self, finding: Finding) -> Candidate:
        source = self._seen.pasted_in or "environment"
        if table("findings")["kinds"][finding.kind].get("loader"):
            for candidate in self._read(Document(source, finding.text)).spoken:
                candidate.scope.captures.setdefault("culprit", finding.details["culprit"])
                return candidate
        return self._by_its_row(finding, source)

    def _by_its_row(self, finding: Finding, source: str) -> Candidate:
        from bot.signatures import parse

        row = table("findings")["kinds"][finding.kind]
        signature = self._signatures[row["cause"]]._replace(
            **{key: row.get(key) for key in ("verdict", "diagnosis", "check")},
            remedies=[parse.remedy(each) for each in row["remedies"]],
            let={},
            notes=(),
            links=(),
            notify=False,
        )
        pattern = Pattern(
            row["cause"], finding.kind, Probe(""), "high", "always", False, False, False, 0, None, None, ()
        )
        text = " ".join(finding.text.split())
        match = Match(0, 0, 0, len(text), finding.details)
        scope = self._read(Document(source, text)).scope_for(match).bind(signature, pattern, [match])
        scope.installing = False
        scope.captures |= {
            key: plain_path(scope.captures[key]) or scope.captures[key] for key in _PATHS if key in finding.details
        }
        return Candidate(signature, pattern, match, scope)

    def _touched(self, failure: Candidate) -> set[str]:
        """The modules where a failure happened, and their distributions."""
        traceback = failure.scope.traceback
        imported = imported_in(bare(traceback.frames[-1].code)) if traceback and traceback.frames else None
        named = [
            failure.scope.culprit,
            *((traceback.wanted_module, traceback.asker, traceback.failed) if traceback else ()),
            # A file that cannot be compiled gets no frame, so only the import statement names it.
            imported if imported and not imported.startswith(".") else None,
        ]
        return {name for module in filter(None, named) for name in self._names_of(bare(module))}

    def _names_of(self, module: str) -> Iterator[str]:
        yield from (module, module.partition(".")[0], project_of(module))
        yield from self._seen.owners(module) or (*trusted.distributions_of(module), *trusted.impostor_of(module))

    def _explains(self, finding: Finding, failure: Candidate) -> bool:
        row, touched = table("findings")["kinds"][finding.kind], self._touched(failure)
        is_a_guess = failure.cause in table("findings")["guesses"] or failure.pattern.fallback
        if (
            failure.scope.installing
            or finding.kind.endswith("pip")
            or finding.kind in ("driver", "kernels", "launcher")
        ):
            return False
        if finding.kind == "shadow":
            traceback = failure.scope.traceback
            # Compiled code imports Python's own modules without a frame to show it.
            is_unexplained = failure.pattern.fallback and not (traceback and traceback.wanted_module)
            hides_python = not finding.involves[0] and is_unexplained
            return finding.details["module"] in touched or bool(traceback and traceback.shadow) or hides_python
        if finding.kind.startswith("unmet") or finding.kind == "absent":
            dependent, *dependencies = finding.involves
            traceback = failure.scope.traceback
            wanted = traceback and traceback.wanted_module and set(self._names_of(bare(traceback.wanted_module)))
            by_the_dependent = dependent in touched and not (wanted and dependent not in wanted)
            return (is_a_guess or failure.cause == row["cause"]) and bool(
                touched.intersection(dependencies) or (by_the_dependent and finding.kind != "absent")
            )
        if finding.kind == "other-numpy":
            return failure.cause == row["cause"] and bool(touched.intersection(finding.involves))
        return (is_a_guess or not row.get("loader")) and bool(touched.intersection(finding.involves))

    def _repeats(self, cause: Candidate, finding: Finding, failure: Candidate) -> bool:
        about_the_machine = finding.kind in ("driver", "kernels", "other-runtime", "other-cuda-library")
        same_package = not self._touched(failure).isdisjoint(finding.involves[:1])
        return cause.cause == failure.cause and (about_the_machine or same_package)

    def _in_use(self, failures: Sequence[Candidate], log: Context) -> set[str]:
        """What the program imports, and all that this requires."""
        tracebacks = (*log.tracebacks, *filter(None, (failure.scope.traceback for failure in failures)))
        named = (module for each in tracebacks for module in (*each.chain, each.wanted_module) if module)
        modules = (*self._seen.in_use, *map(bare, named))
        reached = list(dict.fromkeys(filter(None, (name for module in modules for name in self._names_of(module)))))
        for name in reached:
            needs = dict.fromkeys(map(project_of, self._observed.requirements.get(name, ())))
            reached += [project for project in needs if project not in reached]
        return set(reached)


def _is_shown_in(failure: Candidate, output: str) -> bool:
    traceback = failure.scope.traceback
    return bool(traceback and traceback.message and bare(traceback.message)[:60] in output)


def _alike(one: Candidate, other: Candidate) -> bool:
    """Whether these are one failure, seen in the log and again by the probe."""
    first, second = one.scope.traceback, other.scope.traceback
    if first and second and (first.exception, first.message[:60]) == (second.exception, second.message[:60]):
        return True
    return one.cause == other.cause and one.scope.culprit == other.scope.culprit
