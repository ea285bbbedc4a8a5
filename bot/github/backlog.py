"""Answer a list of issues, no faster than GitHub lets a token create content."""

import re
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.errors import GitHubRefusalError, UserError
from bot.github.answer import Triage, UnreachableIssueError
from bot.github.api import Api
from bot.github.event import Trigger, manual_trigger
from bot.github.outputs import RunRecord

# GitHub allows 80 a minute and 500 an hour, and 30 searches a minute, or 10 without a token.
_BETWEEN_WRITES, _WRITES_AN_HOUR = 1.0, 500
_BETWEEN_SEARCHES, _BETWEEN_ANONYMOUS_SEARCHES = 2.1, 6.1
_HOUR = 3600
_WRITES_AN_ISSUE = 12  # at most


class PacedApi(Api):
    def __init__(
        self,
        token: str | None,
        url: str,
        *,
        sleep: Callable[[float], object] = time.sleep,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(token, url, sleep=sleep)
        self._clock = clock
        self._between_searches = _BETWEEN_SEARCHES if token else _BETWEEN_ANONYMOUS_SEARCHES
        self._writes: deque[float] = deque(maxlen=_WRITES_AN_HOUR - _WRITES_AN_ISSUE)
        self._searched: float | None = None

    def begin_issue(self) -> None:
        """The long wait comes here, so that nothing is posted from a thread that was read an hour ago."""
        self._waited = 0.0
        if len(self._writes) == self._writes.maxlen:
            self._wait_until(self._writes[0] + _HOUR)

    def write(self, verb: str, path: str, body: object = None, *, repeatable: bool = True) -> Any:
        if self._writes:
            self._wait_until(self._writes[-1] + _BETWEEN_WRITES)
        try:
            return super().write(verb, path, body, repeatable=repeatable)
        finally:
            self._writes.append(self._clock())

    def look_up(self, path: str, **query: object) -> Any:
        if path.startswith("/search/"):
            if self._searched is not None:
                self._wait_until(self._searched + self._between_searches)
            self._searched = self._clock()
        return super().look_up(path, **query)

    def _wait_until(self, moment: float) -> None:
        if (seconds := moment - self._clock()) > 0:
            self.sleep(seconds)


def read_list(typed: Iterable[str]) -> list[Trigger]:
    """Entries such as `12` and `15:disk-full`, between commas or spaces. An issue counts once."""
    triggers: dict[int, Trigger] = {}
    for entry in re.findall(r"[^\s,]+", " ".join(typed)):
        number, colon, approved = entry.partition(":")
        if colon and not re.fullmatch(r"[a-z0-9-]+(\+[a-z0-9-]+)*", approved):
            raise UserError(f"{entry[:80]!r} names no cause after its colon", "write it as 12:disk-full, or as 12")
        trigger = replace(manual_trigger(number), approved=frozenset(approved.split("+")) if colon else None)
        if triggers.setdefault(trigger.number, trigger) != trigger:
            raise UserError(f"issue {trigger.number} is listed with two different replies", "list it once")
    if not triggers:
        raise UserError("the list names no issue", "give numbers, such as 12 15")
    return list(triggers.values())


def answer_each(triage: Triage, api: PacedApi, triggers: Sequence[Trigger]) -> Iterator[RunRecord]:
    """A fault of one issue is recorded. Any other would meet the rest too, and ends the run."""
    for done, trigger in enumerate(triggers):
        api.begin_issue()
        try:
            yield triage.answer(trigger)
        except UnreachableIssueError as error:
            yield RunRecord(trigger.number, skipped=error.reason, failed=True)
        except GitHubRefusalError as error:
            advice = f"{error.help}. {done} of {len(triggers)} issues are done; the same command posts nothing twice"
            raise GitHubRefusalError(str(error), advice) from None
