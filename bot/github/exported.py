"""A thread as the REST API, an event or `gh issue view --json` writes it."""

from collections.abc import Mapping
from typing import Any

from bot.document import COMMENT, TITLE, Document
from bot.inputs.archives import Unread
from bot.inputs.issues import Issue

_NO_REPORTER = "the issue does not say who opened it; add `author` to the fields of `--json`"


def exported_documents(issue: Issue) -> tuple[list[Document], Unread]:
    """What the reporter wrote, as the bot would read it on GitHub. Other people's comments are no evidence."""
    title, body, reporter = _text(issue, "title"), _text(issue, "body"), _login(issue)
    documents = [Document(TITLE, title), Document("body", body)]
    if (latest := issue.get("comment")) and (not reporter or _login(latest) in ("", reporter)):
        documents.append(Document(COMMENT, latest if isinstance(latest, str) else _text(latest, "body")))
    listed = issue.get("comments")
    listed = listed.get("nodes") if isinstance(listed, Mapping) else listed
    if not listed or not isinstance(listed, list):
        return documents, []
    if not reporter:
        is_deleted_account = "author" in issue or "user" in issue
        return documents, [] if is_deleted_account else [("comments", _NO_REPORTER)]
    return [*_thread_documents(title, body, reporter, listed), *documents[2:]], []


def _thread_documents(title: str, body: str, reporter: str, listed: list[Any]) -> list[Document]:
    from bot.github.quotes import reporter_documents
    from bot.github.thread import Author, Comment, Thread
    from bot.marker import parse_marker

    comments = tuple(
        Comment(
            place,
            Author(_login(item)),
            _text(item, "body"),
            created_at=_text(item, "created_at", "createdAt"),
            updated_at=_text(item, "updated_at", "updatedAt", "created_at", "createdAt"),
            marker=None if _login(item) == reporter else parse_marker(_text(item, "body")),
        )
        for place, item in enumerate(listed, 1)
    )
    return reporter_documents(Thread(0, title, body, Author(reporter), comments=comments))


def _login(item: Any) -> str:
    user = (item.get("user") or item.get("author")) if isinstance(item, Mapping) else None
    return user if isinstance(user, str) else _text(user, "login")


def _text(item: Any, *keys: str) -> str:
    values = map(item.get, keys) if isinstance(item, Mapping) else ()
    return next((value for value in values if isinstance(value, str)), "")
