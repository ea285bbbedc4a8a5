"""The reporter's own words in a thread, without their quotes of bystanders and their copies of the bot's."""

import html
import re
from collections.abc import Sequence
from itertools import groupby

from bot.document import Document
from bot.github.posted import FOOTER, NOT_NEEDED, WITHDRAWN, notice, quotations
from bot.github.thread import Comment, Thread

_FENCED = re.compile(r"^ *(`{3,}|~{3,}).*?^ *\1", re.MULTILINE | re.DOTALL)
_SENTENCE_LETTERS = 20
_MOSTLY = 0.8
# The bot edits its comments, so a copy may be of text that is gone. These know such a copy by its form.
_EVIDENCE = re.compile(
    r"[>\s]*(title|body|comment \d+|(gist|picture) \S+|\S+\.(log|txt|t?gz|zip|md|json|ipynb)\S*), line \d+: "
)
_MARKDOWN_SENTENCE = re.compile(r"[>\s]*(?!.*: )(?=\*\*|.*`.+`)[A-Z`*].*[.:](\*\*)?\s*")
_LONGEST_SENTENCE = 600


def reporter_documents(thread: Thread) -> list[Document]:
    """Comments are numbered by their place in the whole thread."""
    own = [comment for comment in thread.comments if comment.marker]
    others = [comment for comment in thread.comments if not comment.marker and not thread.is_from_reporter(comment)]
    said = {comment.id: _letters(comment.body) for comment in others}
    unquoted = "\n".join(
        _letters(line) for comment in others for line in comment.body.split("\n") if not _is_quoted(line)
    )
    # An edit can put a quote into the body, but what the bot has taken from there was there first.
    first = [_letters(quoted.text) for comment in own for quoted in quotations(comment.body) if quoted.source == "body"]
    body = _without_bystanders(_without_bot(thread.body, own, None), unquoted, first)
    documents = [Document("title", thread.title), Document("body", body)]
    for position, comment in enumerate(thread.comments, 1):
        if thread.is_from_reporter(comment):
            earlier = "\n".join(text for other, text in said.items() if other < comment.id)
            text = _without_bystanders(_without_bot(comment.body, own, comment), earlier)
            documents.append(Document(f"comment {position}", text))
    return documents


def _without_bystanders(text: str, said: str, said_first: Sequence[str] = ()) -> str:
    """Blank the quotes of what others `said`. A log of the reporter's own, set as a quote, may share some lines."""
    kept: list[str] = []
    for quoted, group in groupby(text.split("\n"), key=_is_quoted):
        lines = list(group)
        if quoted and said and not any(line in _letters("".join(lines)) for line in said_first):
            bare = {line: _letters(line) for line in lines}
            theirs = {line for line in bare if bare[line] in said}
            if sum(len(bare[line]) for line in theirs) >= _MOSTLY * sum(map(len, bare.values())):
                lines = ["" if line in theirs else line for line in lines]
        kept += lines
    return "\n".join(kept)


def _without_bot(text: str, own: Sequence[Comment], reply: Comment | None) -> str:
    """Blank the lines that repeat the bot, keeping line numbers.

    People also paste logs as quotes, and the bot repeats those as evidence. So such a line is the bot's only if the
    bot said it first, or if it shares a block with one of the bot's own sentences.
    """
    if not own:
        return text
    earlier = [said for said in own if reply and said.id < reply.id]
    said_first = "\n".join(_letters(said.body) for said in earlier if reply and not _may_repeat(said, reply))
    said_at_all = "\n".join(_letters(said.body) for said in own)
    whole_lines = {_letters(line) for said in own for line in said.body.splitlines()}
    prose = (_letters(line) for said in own for line in _FENCED.sub("", said.body).splitlines())
    sentences = {line for line in prose if len(line) >= _SENTENCE_LETTERS}
    # A withdrawn comment's text is gone, so any quote made while it stood may be of it.
    withdrawn = (said for said in earlier if notice(said.body) in (WITHDRAWN, NOT_NEEDED))
    untraceable = any(reply and reply.updated_at < said.updated_at for said in withdrawn)
    kept: list[str] = []
    for quoted, group in groupby(text.split("\n"), key=_is_quoted):
        block = [(line, _letters(line)) for line in group]
        footer = max((at for at, (line, _) in enumerate(block) if FOOTER.search(line[:_LONGEST_SENTENCE])), default=-1)
        copied = footer >= 0 or any(bare in sentences for _, bare in block)
        for at, (line, bare) in enumerate(block):
            if quoted:
                repeats = at <= footer or (bare != "" and bare in (said_at_all if copied else said_first))
                repeats = repeats or untraceable or (bool(earlier) and _is_markdown_sentence(line))
            else:
                repeats = at == footer or (copied and bare != "" and bare in whole_lines and not line.startswith("```"))
                repeats = repeats or (at < footer and _is_markdown_sentence(line))
            kept.append("" if repeats or _EVIDENCE.match(line[:_LONGEST_SENTENCE]) else line)
    return "\n".join(kept)


def _is_quoted(line: str) -> bool:
    return line.lstrip().startswith(">")


def _may_repeat(said: Comment, reply: Comment) -> bool:
    # Only a diagnosis is edited to quote later comments.
    return said.marker is not None and said.marker.kind == "diagnosis" and said.updated_at > reply.created_at


def _is_markdown_sentence(line: str) -> bool:
    return len(line) <= _LONGEST_SENTENCE and _MARKDOWN_SENTENCE.fullmatch(line) is not None


def _letters(text: str) -> str:
    """What is left of a line whether it was quoted from the Markdown or from the rendered page."""
    unmarked = re.sub(r"</?(?:code|b|sub|summary|details)>|(?<=\])\([^()\s]*\)", "", text)
    return re.sub(r"[\W_]+", "", html.unescape(unmarked))
