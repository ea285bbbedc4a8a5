"""Read as much of a repository's issues as a selection needs and the store lacks. Every request is a GET."""

import json
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any

from tqdm import tqdm

from bot.backtest.endings import Ending
from bot.backtest.issues import (
    MarkedComment,
    PastIssue,
    Selection,
    is_pull_request,
    marked_comment,
    past_issue,
    thread_ending,
)
from bot.backtest.store import Progress, Store
from bot.errors import GitHubRefusalError
from bot.github.api import Api, ApiError, Query
from bot.settings import Labels

_NEWEST_FIRST = {"sort": "created", "direction": "desc", "per_page": 100}
_COMMENTS, _THREADS = "comments", "threads"
_LONG_WAIT_SECONDS = 5


class TooDeepError(GitHubRefusalError):
    """GitHub serves a long list only down to some page."""


class GoneError(GitHubRefusalError):
    """What was listed has since been deleted or moved."""


class PatientApi(Api):
    """The API for a download of thousands of pages, which can be resumed."""

    def page(self, path: str, query: Query) -> tuple[list[Any], Query | None]:
        self._waited = 0.0  # the cap on waiting suits one page, not thousands
        try:
            return super().page(path, query)
        except ApiError as error:
            if error.status == 422:
                raise TooDeepError(str(error), "check the filters") from None
            advice = "check the repository's name, and set GITHUB_TOKEN to a current token with `issues: read`"
            raise (GoneError if error.status in (301, 404, 410) else GitHubRefusalError)(str(error), advice) from None
        except GitHubRefusalError as error:
            token = ", or set GITHUB_TOKEN" if "rate limit" in str(error) and not self._requester.auth else ""
            raise GitHubRefusalError(
                str(error), f"{error.help}{token}; the download resumes where it stopped"
            ) from None


def wait_aloud(seconds: float) -> None:
    if seconds >= _LONG_WAIT_SECONDS:
        tqdm.write(f"Waiting {seconds:.0f} s for GitHub's rate limit.", file=sys.stderr)
    time.sleep(seconds)


class Download:
    def __init__(self, reader: PatientApi, store: Store, repository: str, selection: Selection) -> None:
        self._reader = reader
        self._store = store
        self._repository = repository
        self._selection = selection
        self._list = "issues"
        self._reading_threads = True
        self.notes: list[str] = []

    def complete(self, labels: Labels) -> int:
        """Fetch what is missing, and return the number of issues to classify."""
        with self._as_deep_as_served(lambda: self._list, "Issues"):
            self._fetch_issues()
        count, bot_began = 0, date.max
        for issue in self._selected():
            count += 1
            if issue.has_label(labels.failure) or issue.has_label(labels.needs_info):
                bot_began = min(bot_began, issue.reference.opened or date.max)
        if bot_began < date.max:
            with self._as_deep_as_served(lambda: _COMMENTS, "Reactions"):
                self._fetch_comments(bot_began)
        return count

    @contextmanager
    def _as_deep_as_served(self, list_name: Callable[[], str], what: str) -> Iterator[None]:
        try:
            yield
        except TooDeepError:
            progress = self._store.progress(list_name())
            if progress is None:  # refused from the first page on, so depth is not the reason
                raise
            self.notes.append(f"{what} were read back to {progress.reached} only: GitHub serves no older page.")

    @property
    def started(self) -> str | None:
        progress = self._store.progress(self._list)
        return progress.started if progress else None

    def issues(self) -> Iterator[PastIssue]:
        comments: dict[int | None, list[MarkedComment]] = defaultdict(list)
        for item in self._store.items(_COMMENTS):
            comments[item["issue"]] += filter(None, [marked_comment(item)])
        return (replace(issue, comments=tuple(comments.get(issue.reference.number, ()))) for issue in self._selected())

    def ending(self, number: int, reporter: str) -> Ending | None:
        """One thread's comments. After a refusal, only those that are stored."""
        comments = self._store.get(_THREADS, number)
        if comments is None and self._reading_threads:
            try:
                items = self._reader.pages(f"/repos/{self._repository}/issues/{number}/comments")
                comments = [_fields(item, "body", "created_at", "author_association") for item in items]
                self._store.put(_THREADS, number, comments)
            except GoneError:
                pass
            except GitHubRefusalError as error:
                self._reading_threads = False
                self.notes.append(f"Some threads' comments were not read: {error}; {error.help}.")
        return None if comments is None else thread_ending(comments, reporter)

    def _selected(self) -> Iterator[PastIssue]:
        return self._selection.choose(self._as_issues(self._store.items(self._list)))

    def _numbers(self, items: Iterable[Any]) -> set[int | None]:
        chosen = self._selection.choose(self._as_issues(items))
        return {issue.reference.number for issue in chosen if not issue.background}

    def _as_issues(self, items: Iterable[Any]) -> Iterator[PastIssue]:
        return (past_issue(f"{self._repository}#{item['number']}", item, None) for item in items)

    def _fetch_issues(self) -> None:
        limit, since = self._selection.limit, self._selection.since
        found = self._numbers(self._store.items(self._list))

        def lacking() -> bool:
            return not (_reaches(self._store.progress(self._list), since) or (limit and len(found) >= limit))

        query: dict[str, object] = {"state": "all"}
        # The API splits at commas, so a label that holds one is only checked here.
        labels = sorted({label.casefold() for label in self._selection.labels if "," not in label})
        if labels and lacking():
            self._list, query["labels"] = f"issues {json.dumps(labels)}", ",".join(labels)
            found = self._numbers(self._store.items(self._list))
        if not lacking():
            return
        with tqdm(desc="Downloading", unit=" issues", initial=len(found), total=limit, disable=None) as bar:
            while lacking():
                kept = self._fetch_page(self._list, "issues", query, _issues_to_keep)
                found.update(self._numbers(kept))
                bar.update(min(len(found), limit or len(found)) - bar.n)

    def _fetch_comments(self, back_to: date) -> None:
        """All comments, not only those of labelled issues: a wrong diagnosis is the one that loses its label."""
        if _reaches(self._store.progress(_COMMENTS), back_to):
            return
        with tqdm(desc="Downloading reactions", unit=" pages", disable=None) as bar:
            while not _reaches(self._store.progress(_COMMENTS), back_to):
                self._fetch_page(_COMMENTS, "issues/comments", {}, _comments_to_keep)
                bar.update()

    def _fetch_page(
        self, name: str, path: str, query: Query, keep: Callable[[list[Any]], Mapping[int, Any]]
    ) -> Iterable[Any]:
        now = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
        before = self._store.progress(name) or Progress(now, date.max.isoformat(), {**_NEWEST_FIRST, **query})
        items, cursor = self._reader.page(f"/repos/{self._repository}/{path}", before.cursor or {})
        reached = (items[-1].get("created_at", "")[:10] if items else "") or before.reached
        kept = keep(items)
        self._store.add_page(name, kept, Progress(before.started, reached, cursor))
        return kept.values()


def _reaches(progress: Progress | None, day: date | None) -> bool:
    if progress is None:
        return False
    return progress.cursor is None or (day is not None and progress.reached < day.isoformat())


def _issues_to_keep(items: list[Any]) -> dict[int, Any]:
    fields: tuple[str, ...] = ("number", "title", "body", "html_url", "created_at", "author_association")
    fields += ("state", "state_reason", "locked", "comments")
    return {
        item["number"]: {
            **_fields(item, *fields),
            "labels": [label if isinstance(label, str) else label.get("name") for label in item.get("labels") or ()],
        }
        for item in items
        if not is_pull_request(item)
    }


def _comments_to_keep(items: list[Any]) -> dict[int, Any]:
    return {
        item["id"]: {
            "issue": int(item["issue_url"].rpartition("/")[2]),
            "body": comment.marker.render(),
            "user": _user(item),
            "reactions": {"+1": comment.up, "-1": comment.down},
        }
        for item in items
        if (comment := marked_comment(item))
    }


def _fields(item: Any, *names: str) -> dict[str, Any]:
    return {**{name: item.get(name) for name in names}, "user": _user(item)}


def _user(item: Any) -> dict[str, Any]:
    return {field: (item.get("user") or {}).get(field) for field in ("login", "type")}
