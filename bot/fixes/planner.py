"""The one place where a fix is chosen. It is pure: all that it knows comes through `setup` and `releases`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.fixes import resolving, rules
from bot.fixes.actions import Action, Amend, Install, LimitBuild, NewEnvironment, Retry, Say, SystemInstall
from bot.fixes.goals.base import Goal
from bot.fixes.model import BreaksRuleError, Command, Fix, Impossible, NeedsFact, Planned, Proposal
from bot.fixes.spelling import spell
from bot.releases.catalogue import Releases
from bot.releases.specs import narrowest, project_of
from bot.setup.model import Setup


class _Chosen(NamedTuple):
    proposal: Proposal
    after: Setup
    resolved: str | None


def plan(goals: Sequence[Goal], setup: Setup, releases: Releases) -> Planned:
    """Try each goal's strategies, least disruptive first, and take the first that breaks no rule.

    A goal is planned on the set-up that those before it leave, so that one fix serves them all.
    """
    for goal in goals:
        setup = goal.knowing(setup)
    passed_over: list[str] = []
    chosen: list[_Chosen] = []
    for goal in sorted(goals, key=lambda goal: goal.stage):
        choice = _choose(goal, chosen[-1].after if chosen else setup, releases, passed_over)
        if not isinstance(choice, _Chosen):
            return replace(choice, passed_over=tuple(passed_over))
        chosen.append(choice)
    try:
        return _assembled(chosen, setup, releases, passed_over)
    except BreaksRuleError as error:
        return Impossible(str(error), passed_over=tuple(passed_over))


def _choose(goal: Goal, setup: Setup, releases: Releases, passed_over: list[str]) -> _Chosen | NeedsFact | Impossible:
    advice = ""
    for offer in goal.offers(setup, releases):
        if isinstance(offer, NeedsFact):
            return offer
        if isinstance(offer, Impossible):
            passed_over.append(offer.why)
            advice = advice or offer.advice
            continue
        try:
            rules.check(offer.actions, setup, releases)
            spelled = spell(offer.actions, setup)
            return _Chosen(offer, spelled.after, resolving.resolve(spelled.actions, setup, releases))
        except BreaksRuleError as error:
            passed_over.append(f"{offer.strategy}: {error}")
    if advice:
        return _Chosen(Proposal("advice alone", advice), setup, None)
    return Impossible(passed_over.pop() if passed_over else "it has no strategy for this set-up")


def _assembled(chosen: Sequence[_Chosen], setup: Setup, releases: Releases, passed_over: list[str]) -> Fix:
    proposals = [each.proposal for each in chosen]
    actions = _merged(proposals)
    repeats = any(isinstance(action, Retry | Amend | LimitBuild) for action in actions)
    if setup.installing and not repeats and any(proposal.clears_the_way for proposal in proposals):
        actions.append(Retry())
    elif setup.in_use and not setup.installing and not any(isinstance(each, NewEnvironment) for each in actions):
        actions = [action for action in actions if action != Retry()]  # a program failed, and no install
    installs = sum(any(isinstance(action, Install | Amend) for action in each.actions) for each in proposals)
    rules.check(actions, setup, releases)
    spelled = spell(actions, setup)
    if installs > 1:
        resolved = resolving.resolve(spelled.actions, setup, releases)
    else:
        resolved = next(filter(None, (each.resolved for each in chosen)), None)
    # The resolver knows nothing of conda's packages.
    by_conda = any(isinstance(step, Command) and "conda install" in step.line for step in spelled.steps)
    said = " ".join(action.text for action in actions if isinstance(action, Say))
    notes = [note for proposal in proposals for note in proposal.notes]
    notes += rules.side_effects(spelled.actions, setup, releases, " ".join([said, *notes]))
    checks = list(dict.fromkeys(filter(None, (proposal.check for proposal in proposals))))
    return Fix(
        steps=spelled.steps,
        actions=spelled.actions,
        after=spelled.after,
        strategies=tuple(proposal.strategy for proposal in proposals),
        notes=tuple(dict.fromkeys((*spelled.notes, *notes))),
        assumes=tuple(dict.fromkeys(assumed for proposal in proposals for assumed in proposal.assumes)),
        check="; ".join(checks) or None,
        resolved=None if by_conda else resolved,
        passed_over=tuple(passed_over),
        proven=any(proposal.proven for proposal in proposals),
    )


def _merged(proposals: Sequence[Proposal]) -> list[Action]:
    """One after the other, except that installs of one kind become one command."""
    parts: list[tuple[list[str], list[Action]]] = []
    for proposal in proposals:
        last = parts[-1][1] if parts else []
        if len(last) == len(proposal.actions) == 1 and (both := _as_one(last[0], proposal.actions[0])):
            parts[-1] = ([*parts[-1][0], proposal.lead], [both])
        elif not any(list(proposal.actions) == actions and proposal.lead in leads for leads, actions in parts):
            parts.append(([proposal.lead], list(proposal.actions)))
    merged: list[Action] = []
    for leads, actions in parts:
        lead = _one_sentence(list(dict.fromkeys(filter(None, leads))))
        leads_into_a_block = bool(actions) and not isinstance(actions[0], Retry | Say)
        merged += [Say(lead + (":" if leads_into_a_block else ".")), *actions] if lead else actions
    return merged


def _as_one(one: Action, other: Action) -> Action | None:
    if isinstance(one, Install) and isinstance(other, Install) and one.is_by_name and other.is_by_name:
        recorded = {one.purpose, other.purpose} <= {"add", "change"}
        purpose = "add" if recorded and one.purpose != other.purpose else one.purpose
        if (recorded or one.purpose == other.purpose) and one == replace(
            other, requirements=one.requirements, purpose=one.purpose
        ):
            return replace(one, requirements=_each_once((*one.requirements, *other.requirements)), purpose=purpose)
    if isinstance(one, SystemInstall) and isinstance(other, SystemInstall):
        shared = [name for name in one.packages if name in other.packages]
        return (
            SystemInstall({name: tuple(dict.fromkeys((*one.packages[name], *other.packages[name]))) for name in shared})
            if shared
            else None
        )
    if isinstance(one, Amend) and isinstance(other, Amend) and one.others is None and other.others is None:
        return replace(
            one, requirements=(*one.requirements, *other.requirements), replaced=(*one.replaced, *other.replaced)
        )
    return None


def _each_once(requirements: Sequence[str]) -> tuple[str, ...]:
    by_project: dict[str, list[str]] = {}
    for each in dict.fromkeys(requirements):
        by_project.setdefault(project_of(each), []).append(each)
    joined = ([one] if len(same) > 1 and (one := narrowest(same)) else same for same in by_project.values())
    return tuple(each for same in joined for each in same)


def _one_sentence(leads: Sequence[str]) -> str:
    are_plain = all(lead.startswith("Install ") and ". " not in lead for lead in leads)
    if len(leads) > (1 if are_plain else 2):
        return "Install each of them again" if all(" again" in lead for lead in leads) else "Install them together"
    return ". ".join(leads)
