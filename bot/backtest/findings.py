"""The outcomes, added up. Of an issue that gets no comment, only counts are kept."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from bot.backtest.gaps import Gap, Gaps
from bot.backtest.issues import MarkedComment, Reference
from bot.backtest.outcomes import Replay, Verdict
from bot.backtest.replies import Replies
from bot.backtest.spikes import Sighting, Spike, find_spikes

REQUEST = "(request)"  # stands for a cause where the bot only asked; no cause's id has brackets
_MOST_EXAMPLES = 10


@dataclass
class Reactions:
    comments: int = 0
    up: int = 0
    down: int = 0
    disliked: list[Reference] = field(default_factory=list)


@dataclass
class Findings:
    """`account` is the login under which the bot runs; `titles` gives each cause in words."""

    source: str
    account: str
    titles: Mapping[str, str]
    settings: str | None = None
    also_answer: frozenset[str] = frozenset()
    downloaded: str | None = None
    source_notes: tuple[str, ...] = ()
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    skipped: Counter[str] = field(default_factory=Counter)
    held_back: int = 0
    replies: Replies = field(default_factory=Replies)
    days: Counter[date] = field(default_factory=Counter)
    first_crash: Replay | None = None
    malformed: int = 0
    undated_left_out: int = 0
    stateless_left_out: int = 0
    repeated: int = 0
    projects_fault: int = 0
    open_in: set[str] = field(default_factory=set)  # the repositories in which a reply could be posted
    role_unknown: int = 0
    linking_logs: int = 0
    foreign_markers: int = 0
    _gaps: Gaps = field(default_factory=Gaps)
    _reactions: dict[str, Reactions] = field(default_factory=lambda: defaultdict(Reactions))
    sightings: dict[str, list[Sighting]] = field(default_factory=lambda: defaultdict(list))

    def add(self, outcome: Replay) -> None:
        issue = outcome.issue
        self.verdicts[outcome.verdict] += 1
        self.role_unknown += not outcome.role_known
        for comment in outcome.comments:
            self._add_reactions(comment, issue)
        if issue.opened:
            self.days[issue.opened] += 1
        if outcome.skipped:
            self.skipped[outcome.skipped] += 1
            self.held_back += outcome.result is not None
            if outcome.crash and not self.first_crash:
                self.first_crash = outcome
            return
        self.linking_logs += outcome.links_logs
        if outcome.result:
            self.replies.append(outcome)
            self.causes.update(outcome.causes)
            self.repeated += bool(outcome.linked)
            self.projects_fault += bool(outcome.repeats and outcome.repeats.projects_fault)
            if outcome.state == "open" and issue.repository:
                self.open_in.add(issue.repository)
        if issue.opened:
            for cause, versions in zip(outcome.causes, outcome.versions, strict=True):
                self.sightings[cause].append(Sighting(issue.opened, issue, versions))
        if outcome.failure and outcome.failure.fingerprint.cause is None:
            self._gaps.add(outcome.failure, issue, asked=outcome.verdict == "ask")

    @property
    def total(self) -> int:
        return self.verdicts.total()

    @property
    def backlog_repository(self) -> str | None:
        """One command posts to one repository."""
        return next(iter(self.open_in)) if len(self.open_in) == 1 else None

    def ranked_causes(self) -> list[tuple[str, int]]:
        return sorted(self.causes.items(), key=lambda item: (-item[1], item[0]))

    def gaps(self) -> list[Gap]:
        return self._gaps.ranked()

    def reactions(self) -> dict[str, Reactions]:
        """The most disliked first."""
        return dict(sorted(self._reactions.items(), key=lambda item: (-item[1].down, -item[1].comments, item[0])))

    def spikes(self) -> list[Spike]:
        """The latest first."""
        all_days = sorted(day.toordinal() for day in self.days.elements())
        spikes = (spike for cause, seen in self.sightings.items() for spike in find_spikes(cause, seen, all_days))
        return sorted(spikes, key=lambda spike: (spike.last, spike.cause), reverse=True)

    def _add_reactions(self, comment: MarkedComment, issue: Reference) -> None:
        # Anyone can paste a marker. gh gives an App's login without its suffix.
        if comment.login.casefold().removesuffix("[bot]") != self.account.casefold().removesuffix("[bot]"):
            self.foreign_markers += 1
            return
        for cause in dict.fromkeys(comment.marker.causes or (REQUEST,)):
            reactions = self._reactions[cause]
            reactions.comments += 1
            reactions.up += comment.up
            reactions.down += comment.down
            if comment.down and len(reactions.disliked) < _MOST_EXAMPLES:
                reactions.disliked.append(issue)
