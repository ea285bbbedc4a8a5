"""From diagnoses to fixes: each cause's first remedy that can be planned, and one fix for each attempt."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.diagnoses.judge import Candidate
from bot.diagnoses.scope import ReportScope
from bot.fixes.actions import Amend, Install
from bot.fixes.goals.base import Goal
from bot.fixes.goals.steps import Steps
from bot.fixes.lowering import goals_of
from bot.fixes.model import Fix, Impossible, NeedsFact
from bot.fixes.names import identify
from bot.fixes.planner import plan
from bot.releases.catalogue import Releases
from bot.releases.specs import narrowest, project_of
from bot.signatures.expressions import ExpressionError, LacksFactError, holds, pick

Remedy = Mapping[str, Any]
_MOST_PARTS = 6


@dataclass(frozen=True)
class Choice:
    """What became of one list of remedies. `planned` is None where none of them fits."""

    planned: Fix | NeedsFact | None = None
    place: int | None = None
    goals: tuple[Goal, ...] = ()
    say: str = ""
    """What the remedy says before the planner's own words."""
    passed_over: tuple[tuple[int, str], ...] = ()
    """Each earlier remedy or strategy, by the remedy's place, and why it was not taken."""


@dataclass(frozen=True)
class Treatment:
    """Causes of one attempt, each with its own choice, and the one fix for them all."""

    causes: tuple[tuple[Candidate, Choice], ...]
    planned: Fix | NeedsFact | None
    withheld: bool = False
    """There is a fix, but it rests on what may have been misread from a picture."""


def choose(remedies: Sequence[Remedy], scope: ReportScope, releases: Releases) -> Choice:
    passed_over: list[tuple[int, str]] = []
    for place, remedy in enumerate(remedies):
        try:
            if not holds(remedy.get("when"), scope):
                passed_over.append((place, "its condition is false"))
                continue
            say = pick(remedy.get("say", ()), scope)
            if not say and "goal" not in remedy:
                raise LacksFactError
            goals = tuple(goals_of(remedy, scope, say, pick(remedy.get("then", ()), scope)))
        except LacksFactError:
            passed_over.append((place, "it lacks a fact"))
            continue
        except ExpressionError as error:
            scope.report_fault(error)
            passed_over.append((place, str(error)))
            continue
        planned = plan(goals, scope.setup, releases)
        passed_over += [(place, why) for why in planned.passed_over]
        if not isinstance(planned, Impossible):
            return Choice(planned, place, goals, "" if isinstance(goals[0], Steps) else say, tuple(passed_over))
        passed_over.append((place, planned.why))
    return Choice(passed_over=tuple(passed_over))


def is_proven(candidate: Candidate, releases: Releases) -> bool:
    planned = choose(candidate.signature.remedies, candidate.scope, releases).planned
    return isinstance(planned, Fix) and planned.proven


def treatments(
    spoken: Sequence[Candidate], releases: Releases, may_share: Callable[[Candidate, Candidate], bool]
) -> list[Treatment]:
    """`may_share` says whether two causes are of one attempt, and may have one fix."""
    treated: list[Treatment] = []
    for candidate in spoken:
        choice = _with_every_part(candidate, releases, may_share)
        if candidate.is_behind and _is_moot(candidate, choice, treated, releases):
            continue
        for place, earlier in enumerate(treated):
            first = earlier.causes[0][0]
            if isinstance(earlier.planned, Fix) and isinstance(choice.planned, Fix) and may_share(first, candidate):
                causes = (*earlier.causes, (candidate, choice))
                together = plan([goal for _, each in causes for goal in each.goals], first.scope.setup, releases)
                if isinstance(together, Fix):
                    treated[place] = Treatment(causes, together)
                    break
                choice = _after(earlier.planned, choice, releases)
        else:
            treated.append(Treatment(((candidate, choice),), choice.planned))
    return treated


def _is_moot(candidate: Candidate, choice: Choice, treated: Sequence[Treatment], releases: Releases) -> bool:
    """A failure that nobody has met yet is worth a word only with a command, and in a package that stays as it is."""
    if not isinstance(choice.planned, Fix) or not choice.planned.commands:
        return True
    traceback, setup = candidate.scope.traceback, candidate.scope.setup
    # A package can make names and submodules as it runs, so its source alone does not prove that one is absent.
    is_whole = traceback and not traceback.wanted_name and "." not in (traceback.wanted_module or "")
    if not (is_whole or choice.planned.proven or candidate.pattern.confidence == "high"):
        return True
    running = filter(None, (identify(module, setup, releases) for module in (traceback.chain if traceback else ())))
    earlier = [need for each in treated if isinstance(each.planned, Fix) for need in _requirements(each.planned)]
    changed = {project_of(need): need for need in earlier}
    own = _requirements(choice.planned)
    is_met = own and all((had := changed.get(project_of(need))) and narrowest([had, need]) == had for need in own)
    return bool(is_met) or any(project.name in changed for project in running)


def _after(first: Fix, choice: Choice, releases: Releases) -> Choice:
    """A second fix for the same environment must not undo the first."""
    planned = plan(choice.goals, first.after, releases)
    return replace(choice, planned=None if isinstance(planned, Impossible) else planned)


def _with_every_part(
    candidate: Candidate, releases: Releases, may_share: Callable[[Candidate, Candidate], bool]
) -> Choice:
    """Several missing parts are one cause, and get one fix."""
    remedies, setup = candidate.signature.remedies, candidate.scope.setup
    choice = choose(remedies, candidate.scope, releases)
    if not any(goal.adds_up for goal in choice.goals):
        return choice
    for other in _further_parts(candidate, may_share):
        extra = choose(remedies, other.scope, releases)
        goals = [goal for goal in extra.goals if goal.adds_up and goal not in choice.goals]
        if goals and isinstance(choice.planned, Fix) and isinstance(extra.planned, Fix):
            is_new = _projects(choice.planned).isdisjoint(_projects(extra.planned) - {"torch"})
            together = plan([*choice.goals, *goals], setup, releases) if is_new else None
            if isinstance(together, Fix):
                choice = replace(choice, planned=together, goals=(*choice.goals, *goals))
    return choice


def _further_parts(candidate: Candidate, may_share: Callable[[Candidate, Candidate], bool]) -> Iterator[Candidate]:
    seen = [candidate]
    for other in candidate.folded:
        is_repeat = any(each.match.groups == other.match.groups or each.overlaps(other) for each in seen)
        is_aside = other.is_warning != candidate.is_warning or other.pattern.consequence
        if other.cause != candidate.cause or is_repeat or is_aside or other.pattern.confidence == "low":
            continue
        # What fails inside an `except` is often only the fallback for the first.
        traceback = other.scope.traceback
        if not (traceback and (traceback.handled or traceback.follows)) and may_share(candidate, other):
            seen.append(other)
            yield other
            if len(seen) == _MOST_PARTS:
                return


def _requirements(fix: Fix) -> list[str]:
    return [each for action in fix.actions if isinstance(action, Install | Amend) for each in action.requirements]


def _projects(fix: Fix) -> set[str]:
    return set(map(project_of, _requirements(fix))) - {""}
