"""A past issue, from the REST API's JSON or from `gh issue list --json`, and the choice among them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import Any

from bot.backtest.endings import Ending, Remark, ending
from bot.diagnoses.repeats import State, issue_state
from bot.document import COMMENT, Document
from bot.github.exported import exported_documents
from bot.github.thread import Author
from bot.marker import Marker, parse_marker

REPOSITORY = r"[A-Za-z0-9][\w-]*/(?!\.+(?:/|$))[\w.-]+"
MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")
_LINK = re.compile(rf"(?P<site>https?://[\w.:-]+)/(?P<repository>{REPOSITORY})/issues/(?P<number>\d{{1,10}})", re.ASCII)


@dataclass(frozen=True)
class Reference:
    """What names an issue in a report. `place` is where its file holds it; `url` is safe to link."""

    place: str
    title: str
    number: int | None = None
    url: str | None = None
    opened: date | None = None
    repository: str | None = None

    @property
    def name(self) -> str:
        return self.place if self.number is None else f"#{self.number}"


@dataclass(frozen=True)
class MarkedComment:
    """A comment that starts with the bot's marker, whoever wrote it."""

    login: str
    marker: Marker
    up: int
    down: int


@dataclass(frozen=True)
class PastIssue:
    """The reporter's `association` is empty where the source does not give it."""

    reference: Reference
    body: str
    reporter: Author
    labels: tuple[str, ...] = ()
    comments: tuple[MarkedComment, ...] = ()
    follow_ups: tuple[Document, ...] = ()  # the reporter's comments, where the source holds them
    state: State | None = None
    locked: bool = False
    ending: Ending | None = None  # None while the comments are not known
    background: bool = False  # outside the selection, and read only so that others can link to it

    def has_label(self, name: str) -> bool:
        return any(label.casefold() == name.casefold() for label in self.labels)


@dataclass(frozen=True)
class Selection:
    limit: int | None = None
    since: date | None = None
    until: date | None = None
    labels: tuple[str, ...] = ()
    state: str = "all"

    @property
    def needs_dates(self) -> bool:
        return bool(self.since or self.until)

    def admits(self, issue: PastIssue) -> bool:
        opened = issue.reference.opened
        if self.needs_dates and not (opened and (self.since or date.min) <= opened <= (self.until or date.max)):
            return False
        return all(map(issue.has_label, self.labels))

    def has_state(self, issue: PastIssue) -> bool:
        return self.state in ("all", "closed" if issue.state == "completed" else issue.state)

    def choose(self, issues: Iterable[PastIssue]) -> Iterator[PastIssue]:
        """Up to the limit. Those of another state come along as background."""
        chosen = 0
        for issue in filter(self.admits, issues):
            chosen += self.has_state(issue)
            yield issue if self.has_state(issue) else replace(issue, background=True)
            if chosen == self.limit:
                return


def is_pull_request(item: Mapping[str, Any]) -> bool:
    return item.get("pull_request") is not None or any(re.search(r"/pull/\d+$", url) for url in _urls(item))


def past_issue(place: str, item: Mapping[str, Any], site: str | None) -> PastIssue:
    """Only an issue's address on `site` is kept as its link. With None, the item came from the server itself."""
    links = (_LINK.fullmatch(url) for url in _urls(item))
    link = next((link for link in links if link and site in (None, link["site"])), None)
    number = _count(item.get("number")) or (int(link["number"]) if link else None)
    opened = _day(_text(item, "created_at", "createdAt"))
    labels = (label if isinstance(label, str) else _text(label, "name") for label in _list(item, "labels"))
    repository = link["repository"] if link else None
    listed = isinstance(item.get("comments"), list) or item.get("comments") == 0
    return PastIssue(
        Reference(place, _text(item, "title"), number, link[0] if link else None, opened, repository),
        _text(item, "body"),
        _author(item),
        tuple(labels),
        tuple(filter(None, map(marked_comment, _list(item, "comments")))),
        tuple(document for document in exported_documents(item)[0] if document.name.startswith(COMMENT)),
        issue_state(_text(item, "state"), _text(item, "state_reason", "stateReason")),
        item.get("locked") is True,
        thread_ending(_list(item, "comments"), _author(item).login) if listed else None,
    )


def thread_ending(comments: list[Any], reporter: str) -> Ending:
    said = [(_author(item), item) for item in comments if isinstance(item, Mapping)]
    remarks = (
        Remark(
            author.login,
            _text(item, "body"),
            _day(_text(item, "created_at", "createdAt")),
            by_maintainer=author.association in MAINTAINERS and not author.is_bot,
            by_the_bot=author.login != reporter and marked_comment(item) is not None,
        )
        for author, item in said
    )
    return ending(remarks, reporter, all(author.association for author, _ in said))


def marked_comment(item: Any) -> MarkedComment | None:
    marker = parse_marker(_text(item, "body"))
    if marker is None:
        return None
    groups = {_text(group, "content"): _get(group, "users") for group in _list(item, "reactionGroups")}
    up, down = (
        _count(_get(item.get("reactions"), rest) or _get(groups.get(graphql), "totalCount"))
        for rest, graphql in (("+1", "THUMBS_UP"), ("-1", "THUMBS_DOWN"))
    )
    return MarkedComment(_author(item).login, marker, up, down)


def _author(item: Mapping[str, Any]) -> Author:
    user = item.get("user") or item.get("author")
    login = _text(user, "login")
    # gh writes a deleted account as a bot without a name.
    is_bot = _get(user, "type") == "Bot" or (_get(user, "is_bot") is True and login not in ("", "app/"))
    return Author(login, is_bot, _text(item, "author_association", "authorAssociation"))


def _urls(item: Mapping[str, Any]) -> Iterator[str]:
    return (_text(item, key) for key in ("html_url", "url", "source"))


def _day(stamp: str) -> date | None:
    try:
        moment = datetime.fromisoformat(stamp)
        return (moment.astimezone(UTC) if moment.tzinfo else moment).date()
    except (ValueError, OverflowError):
        return None


def _get(item: Any, key: str) -> Any:
    return item.get(key) if isinstance(item, Mapping) else None


def _text(item: Any, *keys: str) -> str:
    return next((value for key in keys if isinstance(value := _get(item, key), str)), "")


def _list(item: Any, key: str) -> list[Any]:
    return value if isinstance(value := _get(item, key), list) else []


def _count(value: object) -> int:
    return value if type(value) is int and value > 0 else 0
