"""An issue as it stands now. Times are GitHub's ISO strings, which sort as text."""

from dataclasses import dataclass

from bot.marker import Marker


@dataclass(frozen=True)
class Author:
    login: str
    is_bot: bool = False
    association: str = "NONE"


@dataclass(frozen=True)
class Comment:
    """`author` is None for a deleted account. `marker` is set on the bot's own comments only."""

    id: int
    author: Author | None
    body: str
    created_at: str = ""
    updated_at: str = ""
    marker: Marker | None = None


@dataclass(frozen=True)
class Event:
    """A "labeled", "unlabeled", "closed" or "locked" entry of the timeline. `label` is case-folded."""

    kind: str
    label: str = ""
    own: bool = False
    created_at: str = ""


@dataclass(frozen=True)
class Thread:
    number: int
    title: str = ""
    body: str = ""
    reporter: Author | None = None
    is_pull_request: bool = False
    closed: bool = False
    locked: bool = False
    labels: tuple[str, ...] = ()
    comments: tuple[Comment, ...] = ()
    events: tuple[Event, ...] = ()

    def own_comment(self, *kinds: str) -> Comment | None:
        return next((comment for comment in self.comments if comment.marker and comment.marker.kind in kinds), None)

    def is_from_reporter(self, comment: Comment) -> bool:
        if comment.marker or not comment.author or not self.reporter:
            return False
        return comment.author.login == self.reporter.login

    def has_label(self, name: str) -> bool:
        return any(label.casefold() == name.casefold() for label in self.labels)

    def history(self, label: str, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind and event.label == label.casefold()]
