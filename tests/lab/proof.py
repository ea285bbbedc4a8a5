"""Break an install, show the bot the transcript, do what its comment says, and try again."""

import re
from dataclasses import dataclass

from tests.lab.advice import Advice, read_advice
from tests.lab.places import PLACES
from tests.lab.scenario import ANY
from tests.lab.shell import LabError, NotCuredError

_ADDRESS = re.compile(r"https?://([^/\s\"']+)")


@dataclass(frozen=True)
class Proof:
    log: str
    followed: Advice | None  # None: the failure was only reproduced
    remedies: tuple[tuple[str, int], ...] = ()  # each cause, and the place of the remedy that it selected


def prove(scenario, start, index=None):
    """`start` gives a shell on a fresh machine. Raises NotCuredError where the bot is at fault, not the scenario."""
    with PLACES[scenario.place](scenario, start) as place:
        log = _break(scenario, place)
        analysis = scenario.analyse(log, index if scenario.index and not scenario.offline else None)
        result = analysis.result
        print(log[-6000:], result.comment, sep="\n")  # pytest shows them beside a failure
        if analysis.index_failed:
            raise LabError("the package index did not answer the bot")
        named = [diagnosis.cause for diagnosis in result.diagnoses] if result.action == "diagnose" else []
        if not named or (scenario.cause != ANY and sorted(named) != sorted([scenario.cause, *scenario.also])):
            raise NotCuredError(f"the bot names {', '.join(named) or 'no cause'}")
        if scenario.unproven:
            return Proof(log, None)
        if not place.run(scenario.fails).status:
            raise LabError("a second try succeeds without the fix")
        advice = read_advice(result.comment, scenario.install_command)
        _follow(advice, scenario, place)
        chosen = ((section.diagnosis.cause, section.choice.place) for section in analysis.sections)
        return Proof(log, advice, tuple(each for each in chosen if each[1] is not None))


def prove_known_fix(scenario, start):
    """That there is a cure, which the bot has missed."""
    with PLACES[scenario.place](scenario, start) as place:
        _break(scenario, place)
        for line in (*scenario.known_fix, scenario.goal or scenario.fails):
            place.must(line, "the known fix", LabError)


def _break(scenario, place):
    place.set_up()
    # Where no cause is named, an earlier try may have failed too.
    shown = [
        place.run(line) if scenario.cause == ANY else place.must(line, "the set-up", LabError)
        for line in scenario.before
    ]
    failure = place.run(scenario.fails)
    if not failure.status:
        raise LabError("nothing is broken", str(failure))
    return "".join(map(place.shown, [*shown, failure, *map(place.run, scenario.after)]))


def _follow(advice, scenario, place):
    if not advice.fix:
        raise NotCuredError("the comment's fix holds no command")
    own = set(_ADDRESS.findall(" ".join([*scenario.setup, *scenario.before, scenario.fails])))
    if others := set(_ADDRESS.findall(" ".join([*map(str, advice.fix), *advice.checks]))) - own:
        raise NotCuredError(f"the fix needs {', '.join(sorted(others))}; the lab uses only the host's package indexes")
    place.follow(advice.fix)
    repeated = advice.retry and scenario.install_command == scenario.fails
    goal = scenario.goal or (advice.retry if repeated else scenario.fails)
    place.must(goal, "after the fix, the command that failed still")
    for check in advice.checks:
        place.must(check, "the comment's check")
    for line in scenario.sync:
        place.must(line, "the next sync")
    if scenario.sync:
        place.must(goal, "after the next sync, the command that failed again")
