"""Issue text stays text, in the page and in the summaries."""

from html.parser import HTMLParser

import pytest

from bot.backtest.page import rendered
from tests.backtest.rig import KERNELS, exported

MARKUP = '</code></script><img src=x onerror="go()"> | ` [a](https://example.com) @maya \x1b[2J\u202e ##[error]\ud800'
SECRET = "ghp_" + "A1" * 18


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.attributes, self.text = [], set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}
        self.links |= {value for name, value in attributes if name in ("href", "src") and value[0] != "#"}

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def issues():
    return [
        exported(1, f"```\nRuntimeError: acme kernels were built for ABI 3 {MARKUP} {SECRET}\n```", MARKUP),
        exported(2, f"```\nAcmeError: {MARKUP} {SECRET}\n```", f"Cannot install {MARKUP} {SECRET}"),
    ]


@pytest.fixture
def page_of(backtest, tmp_path):
    def page(issues):
        assert backtest(issues, "--html", tmp_path / "page.html").status == 0
        return (tmp_path / "page.html").read_text("utf-8")

    return page


def test_markup_in_an_issue_is_shown_and_not_obeyed(page_of, issues):
    html = page_of(issues)
    page = Page(html)
    assert page.text.count("</script><img src=") >= 4  # title, post, gap and its signature
    assert page.tags.count("script") == 1 and "img" not in page.tags
    assert not {"onerror", "style", "src"} & page.attributes
    assert page.links == {*(issue["url"] for issue in issues), "https://example.org/abi"}
    assert not any(part in html for part in (SECRET, "\x1b", "\u202e"))


@pytest.mark.parametrize("format", ["text", "markdown", "json"])
def test_a_summary_is_inert(backtest, issues, format):
    out = backtest(issues, format=format).out
    assert "onerror" in out
    assert not any(part in out for part in (SECRET, "\x1b", "\u202e", "##["))


def test_the_job_summary_keeps_an_error_inside_its_cell(backtest, issues):
    html = rendered(backtest(issues, format="markdown").out)
    assert Page(html).links == {issues[1]["url"]}
    assert (
        "@maya" in next(cell for cell in html.split("<td><code>") if cell.startswith("AcmeError")).split("</code>")[0]
    )


def test_only_an_issues_address_becomes_a_link(page_of, monkeypatch):
    urls = [
        "javascript:go()",
        "https://example.com/acme/widget/issues/1",
        "https://github.com.example.com/acme/widget/issues/1",
        "https://github.com@example.com/acme/widget/issues/1",
        "https://github.com/acme/../issues/1",
        'https://github.com/acme/widget/issues/1"x',
        "https://git.example.org/acme/widget/issues/1",
    ]
    issues = [exported(1, KERNELS, url=url) for url in urls]
    assert Page(page_of(issues)).links == {"https://example.org/abi"}
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://git.example.org")
    assert Page(page_of(issues)).links == {"https://example.org/abi", urls[-1]}


def test_comments_that_waited_on_disk_come_newest_first(page_of, monkeypatch):
    monkeypatch.setattr("bot.backtest.replies._IN_MEMORY_BYTES", 1000)
    html = page_of([exported(day, KERNELS, f"Day {day}", day) for day in (2, 3, 1)])
    assert html.index("Day 3") < html.index("Day 2") < html.index("Day 1")


def test_a_comment_renders_as_on_github():
    html = rendered("<!-- marker -->\n**a**\nb\n\n<details><summary>c</summary>\n\n```sh\nd <e>\n```\n\n</details>")
    assert Page(html).tags == ["p", "strong", "br", "details", "summary", "pre", "code"]
    assert "marker" not in html
    page = Page(rendered('<b onclick="go()">a</b> [b](javascript:go()) ![c](https://example.org/c.png)'))
    assert (page.links, page.attributes - {"rel"}) == (set(), set())
