"""The words for earlier reports and for a fault of the project's, and their places in a comment."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.diagnoses.fingerprints import Failure
from bot.diagnoses.repeats import DAYS, Occurrence, Repeats
from bot.marker import Marker
from bot.reply import escape
from bot.result import Result
from bot.settings import Settings

SEEN_BEFORE = "seen-before"  # stands for the cause in the marker of a comment that only links
LINKS = "**Reported before.**"
_FAULT = "**This is probably not your set-up:**"
_MENTION = ": this one is for the maintainers."
_MENTION_LINE = re.compile(rf"^@\S+(?: @\S+)*{re.escape(_MENTION)}$\n*", re.MULTILINE)
_ADDED = re.compile(rf"^(?:{re.escape(LINKS)}|{re.escape(_FAULT)}) .*\n*", re.MULTILINE)
_AFTER_THE_FIX = re.compile(r"^(?:<details><summary>Evidence|<sub>Automatic )", re.MULTILINE)
_STATES = {"completed": " (closed as completed)", "closed": " (closed)", "open": " (open)", None: ""}


def with_repeats(result: Result, failure: Failure, repeats: Repeats, settings: Settings, notified: bool) -> Result:
    """`notified`: the people in the settings have heard of this failure in another issue."""
    if result.action == "ask" or not (result.comment or repeats.links):
        return result
    comment = _MENTION_LINE.sub("", result.comment or only_link(failure))
    closing = [_links(repeats.links)] if repeats.links else []
    if would_notify(failure, repeats, settings) and not notified:
        closing.append(" ".join(settings.notify) + _MENTION)
    place = found.start() if (found := _AFTER_THE_FIX.search(comment)) else len(comment)
    comment = comment[:place] + "".join(f"{paragraph}\n\n" for paragraph in closing) + comment[place:]
    labels = result.labels or (settings.labels.failure,)
    if repeats.projects_fault:
        verdict, _, rest = comment.partition("\n\n")
        comment = f"{verdict}\n\n{_fault(repeats, '**Fix.**' in rest)}\n\n{rest}"
        labels = (*labels, settings.labels.project_fault)
    return replace(result, comment=comment, labels=labels)


def would_notify(failure: Failure, repeats: Repeats, settings: Settings) -> bool:
    return bool(settings.notify) and (repeats.projects_fault or failure.faulty_release)


def has_mention(comment: str) -> bool:
    return _MENTION_LINE.search(comment) is not None


def blames_the_project(comment: str) -> bool:
    return f"\n{_FAULT} " in comment


def without_repeats(comment: str) -> str:
    return _MENTION_LINE.sub("", _ADDED.sub("", comment)).strip()


def only_link(failure: Failure) -> str:
    """The comment on a failure that no signature explains, before its links are put in."""
    quoted = failure.evidence
    lines = [f"{escape.one_line(quoted.source)[-120:]}, line {quoted.line}: {quoted.text}"] if quoted else []
    return (
        f"{Marker('diagnosis', (SEEN_BEFORE,)).render()}\n"
        "**The bot does not know the cause of this error, but others have met it.**\n\n"
        f"<details><summary>Evidence and environment</summary>\n\n{escape.fenced(lines, 'text')}\n\n</details>\n\n"
        f"<sub>Automatic diagnosis `{SEEN_BEFORE}`. If it is wrong, react with 👎; "
        "the issue stays open for a maintainer.</sub>\n"
    )


def _links(links: Sequence[Occurrence]) -> str:
    *others, last = (f"#{link.number}{_STATES[link.state]}" for link in links)
    return f"{LINKS} The same error is in {', '.join(others)}{' and ' * bool(others)}{last}."


def _fault(repeats: Repeats, has_fix: bool) -> str:
    if repeats.own_file:
        why = f"what fails is written in this repository's {escape.code(repeats.own_file)}."
    elif repeats.own_release:
        return f"{_FAULT} the fault is in this project's own package."
    else:
        why = f"{repeats.people} people have reported it within {DAYS} days."
    return f"{_FAULT} {why}" + " The fix below is a workaround." * has_fix
