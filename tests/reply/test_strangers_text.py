"""Nothing from an issue becomes anything but text, judged by GitHub's own Markdown renderer."""

import random
import re
from html.parser import HTMLParser

import cmarkgfm
import pytest
from cmarkgfm.cmark import Options
from hypothesis import given
from hypothesis import strategies as st

import bot
from bot.document import Document
from bot.pipeline import default_classifier, issue_documents
from bot.reply.console import console_text
from bot.reply.explanation import explanation_text
from tests import own
from tests.reports import REPORTS, read

# Each holds CANARY, or tries to break out of the code around it.
HOSTILE = [
    *("@CANARY", "CANARY#12", "https://CANARY.example", "www.CANARY.example", "CANARY@mail.example"),
    *("[CANARY](//a.example)", "![CANARY](//a.example)", "<img/src=CANARY>", "<CANARY>", "&#64;CANARY"),
    *(
        "`CANARY",
        "``CANARY",
        "```CANARY",
        "\n```\nCANARY",
        "\n````\n@CANARY",
        "~~~CANARY",
        "</details>CANARY",
        "-->CANARY",
    ),
    *("{{CANARY}}", "{%CANARY%}", ";CANARY", "$(CANARY)", "&&CANARY", "'CANARY", '"CANARY', "\\`@CANARY"),
    *("\x1b]0;CANARY", "\x9bCANARY", "\r::error::CANARY", "\n  ::stop-commands::CANARY", "##[error]CANARY"),
    *("\ue002@CANARY", "\ue001CANARY\ue002", "\u202eCANARY", "\ud800CANARY", "\0CANARY", "\u2028@CANARY"),
]
TEXTS = st.lists(st.sampled_from([*HOSTILE, " ", "\n", "a"]), min_size=1, max_size=6).map("".join)


class RenderedComment(HTMLParser):
    def __init__(self, markdown):
        super().__init__()
        self.tags, self.prose, self.commands, self._code = [], "", "", None
        self.feed(cmarkgfm.github_flavored_markdown_to_html(markdown, options=Options.CMARK_OPT_UNSAFE))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.prose += str(attributes)
        if tag == "pre" or (tag == "code" and not self._code):
            self._code = dict(attributes).get("lang") or "text"

    def handle_endtag(self, tag):
        self._code = None if tag == "code" else self._code

    def handle_data(self, data):
        self.prose += data * (self._code is None)
        self.commands += data * (self._code not in (None, "text"))


def assert_harmless(analysis):
    comment = analysis.result.comment
    if comment:
        page = RenderedComment(comment)
        commands = re.sub(r"(?<![\w/])(/|[A-Z]:\\)[\w./\\+-]+", "PATH", page.commands)  # a plain path may be used
        assert "canary" not in (page.prose + commands).lower()
        assert "img" not in page.tags
        assert page.tags.count("details") == len(analysis.sections)
        assert page.prose.rstrip().endswith("the issue stays open for a maintainer.")
        assert len(comment) < 65_536
        assert comment.encode("utf-8")
    for text in (comment or "", console_text("log", analysis), explanation_text(analysis)):
        assert not re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]|^\s*::|##\[", text, re.MULTILINE)


@pytest.fixture(scope="module")
def echoing(tmp_path_factory):
    signature = own.signature(
        r"widget (?P<name>[\s\S]{1,200}) is stale",
        verdict="{{ name }} is stale",
        diagnosis="Both `{{ name }}` and {{ name | lower }}, in `a {{ line }} b`, on {{ env.gpu or name }}.",
        remedies=[
            {"say": "Do:", "run": "fix {{ name }}"},
            {"say": "Do:", "run": "fix {{ name | path }}"},
            {"say": "{{ name }}"},
        ],
    )
    return own.classifier(tmp_path_factory.mktemp("repository"), stale=signature)


@given(TEXTS, TEXTS, TEXTS)
def test_a_signature_that_echoes_everything_is_harmless(echoing, name, source, reason):
    analysis = echoing.analyse([Document(source, f"widget x{name}x is stale")], unread=[(source, reason)])
    assert analysis.result.action == "diagnose"
    assert_harmless(analysis)


@pytest.mark.parametrize("path", REPORTS, ids=lambda path: path.stem)
def test_a_report_with_hostile_text_in_its_names_is_harmless(path):
    title, body = read(path)
    chance = random.Random(path.stem)

    def spliced(word):
        return word[0] + chance.choice(HOSTILE) if chance.random() < 0.08 else word[0]

    for _ in range(3):
        assert_harmless(default_classifier().analyse(issue_documents(title, re.sub(r"\w+", spliced, body))))


@pytest.mark.parametrize("quote", ["", "> "])
@pytest.mark.parametrize(
    "path", [path for path in REPORTS if not path.stem.startswith("none")][::5], ids=lambda path: path.stem
)
def test_the_bots_own_comment_is_not_evidence(path, quote):
    title, body = read(path)
    lines = bot.classify(body, title).comment.split("\n")
    copied = "\n".join(quote + line for line in (lines[1:] if quote else lines))
    assert bot.classify(f"{copied}\n\nThanks, I will try that.").action == "silent"


def test_a_demangler_bomb_stays_a_name():
    digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    bomb = "_ZN3c101fE1AIiiE" + "".join(f"S_IS{digit}_S{digit}_E" for digit in digits[:34])
    result = bot.classify(f"ImportError: /env/site-packages/ops/_C.so: undefined symbol: {bomb}")
    assert result.action == "diagnose"
    assert len(result.comment) < 3000
