"""Which comments are the bot's, although its token may have changed. Anyone can paste a marker."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.github.posted import has_bots_form
from bot.github.thread import Author, Comment, Event
from bot.marker import parse_marker

WORKFLOW_LOGIN = "github-actions[bot]"
_SAME_RUN = timedelta(seconds=15)


def claimed(
    comment: Comment, events: Sequence[Event], login: Callable[[], str], is_maintainer: Callable[[Author], bool]
) -> Comment:
    """The comment with its marker set, if the bot wrote it or may have."""
    author, marker = comment.author, parse_marker(comment.body)
    if marker is None or author is None:
        return comment
    if author.login == login():
        return replace(comment, marker=marker, voice="current")
    # A stranger can neither write as an installed App nor add a label.
    labelled = any(_follows(event, comment) for event in events if event.actor == author.login)
    if author.login == WORKFLOW_LOGIN or labelled or (author.is_bot and has_bots_form(comment.body)):
        return replace(comment, marker=marker, voice="earlier")
    if has_bots_form(comment.body) and is_maintainer(author):
        return replace(comment, marker=marker, voice="unsure")
    return comment


def _follows(event: Event, comment: Comment) -> bool:
    if event.kind != "labeled" or not comment.created_at or event.created_at < comment.created_at:
        return False
    return datetime.fromisoformat(event.created_at) - datetime.fromisoformat(comment.created_at) <= _SAME_RUN
