"""What other reports of one failure add to a reply: which to link, and whether the fault is the project's."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from heapq import nsmallest
from typing import Literal

from packaging.utils import canonicalize_name

from bot.diagnoses.fingerprints import Failure
from bot.tables import table

State = Literal["completed", "open", "closed"]  # "closed": as not planned, as a duplicate, or with no reason given
MOST_LINKS = 3
PEOPLE, DAYS = 3, 14
_USEFUL_FIRST: tuple[State, ...] = ("completed", "open", "closed")


@dataclass(frozen=True)
class Occurrence:
    """An issue that reports a failure. `reporter` is None for a bot, or where it is not known."""

    number: int
    state: State | None = None
    reporter: str | None = None
    opened: date | None = None


@dataclass(frozen=True)
class Repeats:
    """`people` is set only where so many have reported the failure lately that it is hardly their set-ups."""

    links: tuple[Occurrence, ...] = ()
    own_file: str | None = None
    own_release: bool = False
    people: int = 0

    @property
    def projects_fault(self) -> bool:
        return bool(self.own_file or self.own_release or self.people)


def issue_state(state: str, reason: str) -> State | None:
    if state.lower() == "closed":
        return "completed" if reason.lower() == "completed" else "closed"
    return "open" if state.lower() == "open" else None


def weigh(
    failure: Failure, this: Occurrence, same: Iterable[Occurrence], project: str, read_file: Callable[[str], str | None]
) -> Repeats:
    """`same` are the issues with this failure's identity. `project` is the repository's name, without its owner."""
    cause = failure.fingerprint.cause
    earlier = [other for other in same if other.number < this.number]
    links = nsmallest(MOST_LINKS, earlier, key=lambda one: (_USEFUL_FIRST.index(one.state or "open"), -one.number))
    people = 0 if cause in table("repeats")["always_local"] else _people_lately(this, earlier)
    if cause is None and people < PEOPLE:
        links = nsmallest(
            MOST_LINKS,
            (other for other in earlier if other.state in ("completed", "closed")),
            key=lambda one: (one.state != "completed", -one.number),
        )
    confirmed = (each.path for each in failure.suspects if each.is_confirmed_by(read_file(each.path) or ""))
    is_own = failure.in_own_package or failure.fingerprint.package == canonicalize_name(project)
    return Repeats(tuple(links), next(confirmed, None), failure.faulty_release and is_own, people * (people >= PEOPLE))


def _people_lately(this: Occurrence, earlier: Iterable[Occurrence]) -> int:
    if this.opened is None:
        return 0
    since = this.opened - timedelta(min(DAYS, this.opened.toordinal() - 1))
    lately = (one for one in (this, *earlier) if one.opened and one.opened >= since)
    return len({one.reporter.casefold() for one in lately if one.reporter})
