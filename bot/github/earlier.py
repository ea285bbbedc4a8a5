"""Other issues of the repository that report the same failure. A search only proposes; the classifier decides."""

import base64
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any
from urllib.parse import quote

from bot.diagnoses.fingerprints import Failure
from bot.diagnoses.repeats import Occurrence, issue_state
from bot.document import TITLE, Document
from bot.errors import GitHubRefusalError
from bot.github.api import Api, ApiError
from bot.github.present import letters
from bot.marker import parse_marker

Recognise = Callable[[Iterable[Document]], Failure | None]
MOST_LOOK_UPS = 4
_HITS, _NEWEST = 30, 50
_MOST_CLASSIFIED = 40
_LONGEST_PHRASE = 250  # GitHub refuses more than 256 characters


@dataclass(frozen=True)
class SameIssue:
    occurrence: Occurrence
    labels: frozenset[str]  # case-folded


class LookUps:
    """Each request is sent once and never waited for, because the comment can do without it."""

    def __init__(self, api: Api, repository: str, recognise: Recognise) -> None:
        self._api = api
        self._repository = repository
        self._recognise = recognise
        self._left = MOST_LOOK_UPS
        self.faults: list[str] = []

    def same_issues(self, failure: Failure, number: int) -> list[SameIssue]:
        words = _searchable(failure.phrase)
        if failure.identity is None or not words:
            return []
        query = f'repo:{self._repository} is:issue in:title,body "{words}"'
        reply = self._get("/search/issues", q=query, per_page=_HITS)
        hits = reply.get("items") if isinstance(reply, dict) else None
        if not isinstance(hits, list):
            self.faults = self.faults or ["the search gave no list of issues"]
            return []
        # The search's index lags, and a bad release brings its reports within minutes.
        newest = self._get(f"/repos/{self._repository}/issues", state="all", per_page=_NEWEST)
        wanted = letters(words).casefold()
        fresh = [item for item in newest if wanted in _letters(item)] if isinstance(newest, list) else []
        items = {item["number"]: item for item in (*hits, *fresh) if self._is_an_issue_here(item)}
        items.pop(number, None)
        weighed = sorted(items.values(), key=lambda item: (item["number"] > number, -item["number"]))
        return [_same_issue(item) for item in weighed[:_MOST_CLASSIFIED] if self._reports(item, failure)]

    def read_file(self, path: str) -> str | None:
        entry = self._get(f"/repos/{self._repository}/contents/{quote(path)}")
        if not isinstance(entry, dict) or entry.get("encoding") != "base64":
            return None
        return base64.b64decode(entry["content"]).decode(errors="replace")

    def bots_comments(self, number: int) -> list[str]:
        """Anyone can paste a marker, but not as an App."""
        items = self._get(f"/repos/{self._repository}/issues/{number}/comments", per_page=100)
        said = [item for item in items if parse_marker(item.get("body"))] if isinstance(items, list) else []
        insiders = ("OWNER", "MEMBER", "COLLABORATOR")
        return [item["body"] for item in said if _is_bot(item) or item.get("author_association") in insiders]

    def _get(self, path: str, **query: object) -> Any:
        if not self._left:
            return None
        self._left -= 1
        try:
            return self._api.look_up(path, **query)
        except GitHubRefusalError as error:
            if not (isinstance(error, ApiError) and error.status == 404 and "/contents/" in path):
                self.faults.append(str(error))
            return None

    def _is_an_issue_here(self, item: Any) -> bool:
        here = str(item.get("repository_url")).casefold().endswith(f"/repos/{self._repository}".casefold())
        return here and not item.get("pull_request")

    def _reports(self, item: Any, failure: Failure) -> bool:
        try:
            theirs = self._recognise(
                [Document(TITLE, item.get("title") or ""), Document("body", item.get("body") or "")]
            )
        except Exception:  # another stranger's text must not cost this reporter the answer
            return False
        return theirs is not None and theirs.identity == failure.identity


def opening_day(stamp: str) -> date | None:
    return date.fromisoformat(stamp[:10]) if stamp else None


def _searchable(phrase: str) -> str:
    """Nothing in it can end the quotes that keep it from being read as a qualifier."""
    words = phrase.replace('"', " ").replace("\\", " ").split()
    while len(" ".join(words)) > _LONGEST_PHRASE and len(words) > 1:
        words.remove(max(words, key=len))
    return " ".join(words)[:_LONGEST_PHRASE] if letters("".join(words)) else ""


def _letters(item: Any) -> str:
    return letters(f"{item.get('title')}\n{item.get('body')}").casefold()


def _is_bot(item: Any) -> bool:
    return bool((item.get("user") or {}).get("type") == "Bot")


def _same_issue(item: Any) -> SameIssue:
    login = (item.get("user") or {}).get("login")
    occurrence = Occurrence(
        item["number"],
        issue_state(item.get("state") or "", item.get("state_reason") or ""),
        None if _is_bot(item) or login == "ghost" else login,
        opening_day(item.get("created_at") or ""),
    )
    names = (label if isinstance(label, str) else label.get("name") or "" for label in item.get("labels") or ())
    return SameIssue(occurrence, frozenset(name.casefold() for name in names))
