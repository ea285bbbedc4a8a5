import pytest

from bot.github.quotes import reporter_documents
from bot.github.thread import Author, Comment, Thread
from bot.marker import Marker

RITA = Author("rita")
SAID = Comment(
    1,
    Author("github-actions[bot]"),
    "**`libGL.so.1` is missing from this machine.** See [the guide](https://docs.example/a).\n"
    "```\nImportError: libGL.so.1: cannot open <shared> object\n```",
    marker=Marker("diagnosis", ("a",)),
)


def texts(body="", reply=""):
    thread = Thread(1, "Title", body, RITA, comments=(SAID, Comment(2, RITA, reply)))
    return {document.name: document.text for document in reporter_documents(thread)}


def test_quotes_of_the_bot_become_blank_lines():
    reply = "> libGL.so.1 is missing\n> > ImportError: libGL.so.1: cannot open &lt;shared&gt;\n> my own quote\nThanks"
    assert texts(reply=reply) == {"title": "Title", "body": "", "comment 2": "\n\n> my own quote\nThanks"}


def test_the_same_error_pasted_again_is_the_reporters():
    reply = "Still:\n```\nImportError: libGL.so.1: cannot open <shared> object\n```"
    assert texts(reply=reply)["comment 2"] == reply


def test_in_the_body_only_a_quote_with_the_bots_own_sentence_is_the_bots():
    log = "> ImportError: libGL.so.1: cannot open <shared> object"
    body = f"{log}\nEdit:\n> libGL.so.1 is missing from this machine. See the guide.\n{log}"
    assert texts(body)["body"] == f"{log}\nEdit:\n\n"


OLD = [
    "**`widget` was built for another PyTorch.**",
    "It needs `c10::f(int)`, which exists in torch 2.1 only.",
    "body, line 4: ImportError: undefined symbol: _ZN3c101fEi",
    "Automatic diagnosis `a`. If it is wrong, react with 👎; the issue stays open for a maintainer.",
]


def test_a_copy_without_quote_marks_is_the_bots_too():
    reply = "libGL.so.1 is missing from this machine. See the guide.\nWhat does that mean? I have torch 2.4."
    assert texts(reply=reply)["comment 2"] == "\nWhat does that mean? I have torch 2.4."


@pytest.mark.parametrize("prefix", ["", "> "])
def test_a_copy_of_a_comment_that_has_since_been_edited_is_still_the_bots(prefix):
    reply = "".join(f"{prefix}{line}\r\n" for line in OLD) + "\nI have `torch` 2.4."
    assert texts(reply=reply)["comment 2"].strip() == "I have `torch` 2.4."


@pytest.mark.parametrize("line", OLD)
def test_so_is_a_quote_of_one_line_of_it(line):
    assert texts(reply=f"> {line}\n\nWhy?")["comment 2"] == "\n\nWhy?"


def test_a_quoted_error_with_code_marks_is_the_reporters():
    reply = "> ImportError: Using `bitsandbytes` requires `accelerate`."
    assert texts(reply=reply)["comment 2"] == reply
