"""One issue on GitHub: reading its thread, and the few changes that the bot makes to it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import Any
from urllib.parse import quote

from bot.errors import GitHubRefusalError
from bot.github.accounts import WORKFLOW_LOGIN, claimed
from bot.github.api import Api, ApiError, NoAnswerError
from bot.github.labels import Label
from bot.github.thread import Author, Comment, Event, Thread
from bot.marker import parse_marker

_REACTION = "eyes"
_MAY_TRIAGE = frozenset({"admin", "maintain", "write", "triage"})
_EVENT_KINDS = ("labeled", "unlabeled", "closed", "locked")


class OutOfReachError(Exception):
    """The issue can no longer be read or changed, and nothing in the set-up is at fault."""


class IssueClient:
    def __init__(self, api: Api, repository: str, number: int, created: set[str] | None = None) -> None:
        """`created` collects the labels that need no creating again, across the issues of one run."""
        self._api = api
        self._created = set() if created is None else created
        self._number = number
        self._repository = f"/repos/{repository}"
        self._issue = f"{self._repository}/issues/{number}"
        self._maintainers: dict[str, bool] = {}

    @cached_property
    def login(self) -> str:
        """Whom the token speaks as. `GET /user` refuses installation tokens; GraphQL does not."""
        try:
            reply = self._api.graphql("{viewer{login}}")
        except ApiError:
            return WORKFLOW_LOGIN
        viewer = (reply.get("data") or {}).get("viewer")
        errors = reply.get("errors") or ()
        refused = any(e.get("type") == "FORBIDDEN" or "not accessible by" in e.get("message", "") for e in errors)
        if not viewer and not refused:
            # Guessing after a passing fault would miss an App's own comment, and post it again.
            reason = "; ".join(error.get("message", "") for error in errors) or "the reply names nobody"
            raise NoAnswerError("the question of whose token this is", reason)
        return str(viewer["login"]) if viewer else WORKFLOW_LOGIN

    def read_thread(self) -> Thread:
        with _reachable():
            issue = self._api.get(self._issue)
            # PyGithub follows a transferred issue's redirect without a word.
            if not issue.get("url", self._issue).casefold().endswith(self._issue.casefold()):
                raise OutOfReachError("the issue was transferred to another repository")
            timeline = self._timeline()
            comments = [item for item in timeline if item.get("event") == "commented" and "body" in item]
            if len(comments) != issue.get("comments"):  # the timeline saves a request only while it is complete
                comments = list(self._api.pages(f"{self._issue}/comments"))
        events = [_event(item) for item in timeline if item.get("event") in _EVENT_KINDS]
        said = [claimed(_comment(item), events, lambda: self.login, self.is_maintainer) for item in comments]
        earlier = {comment.author.login for comment in said if comment.author and comment.voice == "earlier"}
        labels = [{"name": label} if isinstance(label, str) else label for label in issue.get("labels") or ()]
        return Thread(
            number=self._number,
            title=issue.get("title") or "",
            body=issue.get("body") or "",
            reporter=_author(issue),
            is_pull_request=bool(issue.get("pull_request")),
            closed=issue.get("state") == "closed",
            locked=bool(issue.get("locked")),
            labels=tuple(label["name"] for label in labels),
            comments=tuple(said),
            events=tuple(replace(event, own=self._is_own(event, earlier)) for event in events),
            label_descriptions={label["name"].casefold(): label.get("description") or "" for label in labels},
            reacted=False if any(comment.marker for comment in said) else self._has_reacted(issue),
            created_at=issue.get("created_at") or "",
        )

    def is_maintainer(self, author: Author) -> bool:
        """Whether `author` has triage permission or more."""
        if author.login not in self._maintainers:
            self._maintainers[author.login] = author.association == "OWNER" or self._may_triage(author)
        return self._maintainers[author.login]

    def post_comment(self, body: str) -> None:
        """Post unless it is there already: a request that failed, or a run beside this one, may have stored it."""
        with _reachable():
            failure = None
            for may_send in (True, True, False):
                if self._is_posted(body):
                    return
                if failure and not may_send:
                    raise failure
                try:
                    self._api.write("POST", f"{self._issue}/comments", {"body": body}, repeatable=False)
                    return
                except NoAnswerError as error:
                    failure = error
                    self._api.sleep(3)

    def edit_comment(self, comment_id: int, body: str) -> None:
        with _reachable(missing="the bot's comment was deleted during the run"):
            self._api.write("PATCH", f"{self._repository}/issues/comments/{comment_id}", {"body": body})

    def react(self) -> None:
        self._api.write("POST", f"{self._issue}/reactions", {"content": _REACTION})

    def add_labels(self, labels: Sequence[Label]) -> None:
        with _reachable():
            for label in labels:
                self._create(label)
            self._api.write("POST", f"{self._issue}/labels", {"labels": [label.name for label in labels]})

    def remove_label(self, name: str) -> None:
        with _reachable():
            try:
                self._api.write("DELETE", f"{self._issue}/labels/{quote(name, safe='')}")
            except ApiError as error:
                if error.status != 404:  # already off
                    raise

    def _timeline(self) -> list[Any]:
        """A server without timelines has the label history among the issue's events."""
        for name in ("timeline", "events"):
            try:
                return list(self._api.pages(f"{self._issue}/{name}"))
            except ApiError as error:
                if error.status != 404:
                    raise
        raise GitHubRefusalError(
            f"GitHub has neither a timeline nor events for {self._issue}, so a removed label cannot be told",
            "check GITHUB_API_URL",
        )

    def _create(self, label: Label) -> None:
        """Adding an unknown label would create it grey. One that exists keeps its look."""
        if label.name in self._created:
            return
        fields = {"name": label.name, "color": label.color, "description": label.description}
        with suppress(ApiError):  # it exists, or the token may add labels but not create them
            self._api.write("POST", f"{self._repository}/labels", fields)
        self._created.add(label.name)

    def _is_posted(self, body: str) -> bool:
        wanted = parse_marker(body)
        comments = map(_comment, self._api.pages(f"{self._issue}/comments"))
        said = (claimed(comment, (), lambda: self.login, lambda _: False) for comment in comments)
        markers = (comment.marker for comment in said)
        return any(marker and wanted and marker.kind == wanted.kind for marker in markers)

    def _may_triage(self, author: Author) -> bool:
        try:
            reply = self._api.get(f"{self._repository}/collaborators/{quote(author.login, safe='')}/permission")
        except ApiError:
            return author.association in ("MEMBER", "COLLABORATOR")
        # `permission` rounds triage down to "read", and a custom role shows only in the flags.
        flags = (reply.get("user") or {}).get("permissions") or {}
        return not _MAY_TRIAGE.isdisjoint((reply.get("permission"), reply.get("role_name"))) or bool(
            flags.get("triage")
        )

    def _has_reacted(self, issue: Any) -> bool | None:
        if "reactions" not in issue:
            return None
        if not issue["reactions"].get(_REACTION):
            return False
        people = map(_author, self._api.pages(f"{self._issue}/reactions", content=_REACTION))
        return any(person.login in (self.login, WORKFLOW_LOGIN) for person in people if person)

    def _is_own(self, event: Event, earlier_logins: Collection[str]) -> bool:
        if not event.label or event.actor not in (self.login, *earlier_logins):
            return False
        # Under a personal token the bot and a person look alike, and a person's removal must stand.
        return event.kind == "labeled" or event.by_bot


def _comment(item: Any) -> Comment:
    created = item.get("created_at", "")
    return Comment(item["id"], _author(item), item.get("body") or "", created, item.get("updated_at", created))


def _event(item: Any) -> Event:
    label, actor = (item.get("label") or {}).get("name", ""), (item.get("actor") or {}).get("login", "")
    return Event(item["event"], label.casefold(), created_at=item.get("created_at", ""), actor=actor)


def _author(item: Any) -> Author | None:
    user = item.get("user")
    if not user or user["login"] == "ghost":  # the one name of all deleted accounts
        return None
    return Author(user["login"], user.get("type") == "Bot", item.get("author_association") or "NONE")


@contextmanager
def _reachable(missing: str = "the issue does not exist, or the token cannot see it") -> Iterator[None]:
    try:
        yield
    except ApiError as error:
        reasons = {
            301: "the issue was transferred to another repository",
            307: "the issue was transferred to another repository",
            404: missing,
            410: "the issue was deleted, or the repository has issues switched off",
        }
        if error.status in reasons:
            raise OutOfReachError(reasons[error.status]) from None
        if error.status == 403 and "is locked" in error.reason:
            raise OutOfReachError("the issue is locked") from None
        if error.status == 403 and "archived" in error.reason:
            raise OutOfReachError("the repository is archived") from None
        raise
