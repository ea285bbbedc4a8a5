"""Add to a reply what the repository's other issues and its own files say of the failure."""

from dataclasses import replace
from typing import NamedTuple

from bot.diagnoses.fingerprints import Failure
from bot.diagnoses.repeats import PEOPLE, Occurrence, Repeats, weigh
from bot.github.earlier import LookUps, SameIssue, opening_day
from bot.github.posted import as_stored
from bot.github.thread import Thread
from bot.reply import repeats as words
from bot.result import Diagnosis, Result
from bot.settings import Settings

_SEEN_BEFORE = Diagnosis(words.SEEN_BEFORE, "other", "high", {}, (), ())


class Repeated(NamedTuple):
    result: Result
    notes: tuple[str, ...] = ()


def add_repeats(
    result: Result, failure: Failure, thread: Thread, settings: Settings, look_ups: LookUps, repository: str
) -> Repeated:
    if result.action == "ask":
        return Repeated(result)
    same = look_ups.same_issues(failure, thread.number)
    reporter = thread.reporter.login if thread.reporter and not thread.reporter.is_bot else None
    this = Occurrence(thread.number, "open", reporter, opening_day(thread.created_at))
    repeats = weigh(failure, this, (one.occurrence for one in same), repository.partition("/")[2], look_ups.read_file)
    standing = thread.own_comment("diagnosis")
    # A mention that stands here stays, and notifies nobody again.
    mentions = words.would_notify(failure, repeats, settings) and not (standing and words.has_mention(standing.body))
    notified = mentions and _were_notified(same, failure, repeats, settings, look_ups)
    notes = tuple(f"A look-up for earlier reports failed: {fault}." for fault in look_ups.faults[:1])
    plain = result.comment or words.only_link(failure)
    if notes and standing and words.without_repeats(as_stored(standing.body)) == words.without_repeats(plain):
        blame = (settings.labels.project_fault,) * words.blames_the_project(as_stored(standing.body))
        labels = (*(result.labels or (settings.labels.failure,)), *blame)
        return Repeated(replace(result, comment=standing.body, labels=labels), notes)
    return Repeated(words.with_repeats(result, failure, repeats, settings, notified), notes)


def as_posted(result: Result) -> Result:
    """In a thread, a comment that only links takes the place of a diagnosis."""
    only_links = result.action == "silent" and result.comment is not None
    return replace(result, action="diagnose", diagnoses=(_SEEN_BEFORE,)) if only_links else result


def _were_notified(
    same: list[SameIssue], failure: Failure, repeats: Repeats, settings: Settings, look_ups: LookUps
) -> bool:
    if repeats.projects_fault and any(settings.labels.project_fault.casefold() in one.labels for one in same):
        return True
    # The label may have been taken off. The mention is likeliest in the first report that called for one.
    answered = sorted(one.occurrence.number for one in same if settings.labels.failure.casefold() in one.labels)
    first = 0 if repeats.own_file or failure.faulty_release else PEOPLE - 1
    likeliest = dict.fromkeys([*answered[first : first + 1], *reversed(answered)])
    return any(words.has_mention(as_stored(body)) for number in likeliest for body in look_ups.bots_comments(number))
