"""The links between the issues of one backtest, as the live bot would find them by searching."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace

from bot.backtest.issues import Reference
from bot.backtest.outcomes import Replay
from bot.diagnoses.fingerprints import Failure
from bot.diagnoses.repeats import Occurrence, Repeats, weigh
from bot.reply.repeats import with_repeats, would_notify
from bot.result import Result
from bot.settings import Settings

_LARGEST_FILE = 1 << 20  # as much as GitHub serves the live bot
_NOTHING = Result("silent", (), (), None)


class History:
    """Give `add` every outcome before asking for any. The repository's files are those under the settings' root."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._issues: dict[Hashable, dict[Occurrence, Reference]] = defaultdict(dict)
        self._answered: dict[Hashable, list[tuple[Occurrence, Failure, Reference]]] = defaultdict(list)
        self._first_mention: dict[Hashable, int | None] = {}

    def add(self, outcome: Replay) -> None:
        if (failure := outcome.failure) and failure.identity and (this := outcome.occurrence):
            self._issues[_key(failure, outcome.issue)][this] = outcome.issue
            if not outcome.skipped and not outcome.background:
                self._answered[_key(failure, outcome.issue)].append((this, failure, outcome.issue))

    def with_repeats(self, outcome: Replay) -> Replay:
        failure, issue = outcome.failure, outcome.issue
        if failure is None or outcome.skipped or not self._settings.repeats:
            return outcome
        this = outcome.occurrence or Occurrence(0)
        repeats = self._weigh(this, failure, issue)
        notified = would_notify(failure, repeats, self._settings) and self._was_notified(this, _key(failure, issue))
        result = with_repeats(outcome.result or _NOTHING, failure, repeats, self._settings, notified)
        linked = tuple(self._issues[_key(failure, issue)][link] for link in repeats.links)
        return replace(outcome, result=result, repeats=repeats, linked=linked) if result.comment else outcome

    def _weigh(self, this: Occurrence, failure: Failure, issue: Reference) -> Repeats:
        same = self._issues.get(_key(failure, issue), {})
        return weigh(failure, this, same, (issue.repository or "").partition("/")[2], self._read_file)

    def _was_notified(self, this: Occurrence, key: Hashable) -> bool:
        if key not in self._first_mention:
            oldest_first = sorted(self._answered.get(key, ()), key=lambda each: each[0].number)
            mentions = (each for each in oldest_first if would_notify(each[1], self._weigh(*each), self._settings))
            self._first_mention[key] = next((each[0].number for each in mentions), None)
        return self._first_mention[key] not in (None, this.number)

    def _read_file(self, path: str) -> str | None:
        try:
            with (self._settings.root / path).open("rb") as file:
                return file.read(_LARGEST_FILE).decode(errors="replace")
        except OSError:
            return None


def _key(failure: Failure, issue: Reference) -> Hashable:
    """An export may hold several repositories."""
    return (issue.repository or "").casefold(), failure.identity
