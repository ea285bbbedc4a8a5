"""An issue as it stands now. Times are GitHub's ISO strings, which sort as text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from bot.marker import Marker


@dataclass(frozen=True)
class Author:
    login: str
    is_bot: bool = False
    association: str = "NONE"


@dataclass(frozen=True)
class Comment:
    """`author` is None for a deleted account. `marker` is set on the bot's own comments only.

    `voice` says under which token it wrote one. It is "unsure" if a maintainer may have pasted the text.
    """

    id: int
    author: Author | None
    body: str
    created_at: str = ""
    updated_at: str = ""
    marker: Marker | None = None
    voice: Literal["current", "earlier", "unsure"] = "current"


@dataclass(frozen=True)
class Event:
    """A "labeled", "unlabeled", "closed" or "locked" entry of the timeline. `label` is case-folded."""

    kind: str
    label: str = ""
    own: bool = False
    created_at: str = ""
    actor: str = ""

    @property
    def by_bot(self) -> bool:
        return self.actor.endswith("[bot]")


@dataclass(frozen=True)
class Thread:
    """`reacted`: the issue has the bot's reaction but none of its comments. None where the server has no reactions."""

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
    label_descriptions: Mapping[str, str] = field(default_factory=dict)  # by case-folded name
    reacted: bool | None = False
    created_at: str = ""

    def own_comment(self, *kinds: str) -> Comment | None:
        own = (comment for comment in reversed(self.comments) if comment.voice != "unsure")
        return next((comment for comment in own if comment.marker and comment.marker.kind in kinds), None)

    def is_from_reporter(self, comment: Comment) -> bool:
        if comment.marker or not comment.author or not self.reporter:
            return False
        return comment.author.login == self.reporter.login

    def has_label(self, name: str) -> bool:
        return any(label.casefold() == name.casefold() for label in self.labels)

    def history(self, label: str, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind and event.label == label.casefold()]
