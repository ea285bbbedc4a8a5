"""What the fake stores, and what people do to it between runs."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta


class Clock:
    """Hands out ids and times that only go up."""

    def __init__(self):
        self._ticks = 1000

    def tick(self):
        self._ticks += 1
        return self._ticks, f"{datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=self._ticks):%Y-%m-%dT%H:%M:%SZ}"


@dataclass
class StoredComment:
    id: int
    author: str | None
    body: str
    created_at: str
    updated_at: str


@dataclass
class StoredEvent:
    id: int
    created_at: str
    kind: str
    actor: str | None
    label: str | None = None


@dataclass
class Issue:
    clock: Clock
    number: int
    created_at: str
    title: str
    body: str | None
    author: str | None
    is_pull_request: bool = False
    state: str = "open"
    state_reason: str | None = None
    locked: bool = False
    deleted: bool = False
    transferred: bool = False
    labels: list[str] = field(default_factory=list)
    comments: list[StoredComment] = field(default_factory=list)
    events: list[StoredEvent] = field(default_factory=list)
    eyes: list[str] = field(default_factory=list)  # who has reacted with them

    def comment(self, author, body):
        id, now = self.clock.tick()
        self.comments.append(StoredComment(id, author, body, now, now))
        return self.comments[-1]

    def comments_by(self, author):
        return [comment for comment in self.comments if comment.author == author]

    def find_label(self, name):
        return next((label for label in self.labels if label.casefold() == name.casefold()), None)

    def label(self, actor, name):
        if not self.find_label(name):
            self.labels.append(name)
            self._record("labeled", actor, name)

    def unlabel(self, actor, name):
        self.labels.remove(name)
        self._record("unlabeled", actor, name)

    def close(self, actor, reason="completed"):
        self.state, self.state_reason = "closed", reason
        self._record("closed", actor)

    def lock(self, actor):
        self.locked = True
        self._record("locked", actor)

    def _record(self, kind, actor, label=None):
        self.events.append(StoredEvent(*self.clock.tick(), kind, actor, label))
