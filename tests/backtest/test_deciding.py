"""What helps a maintainer to decide: links, how threads ended, starting signatures and the open issues."""

import re

import pytest

from bot.backtest.endings import excerpt
from bot.cli import main
from tests.backtest.rig import CHAT, CODECS, KERNELS, VAGUE, exported
from tests.backtest.test_page import Page
from tests.fake_github import BOT, refusal

REPOSITORY = "acme/widget"
UNKNOWN = "```\nImportError: the moon_table has 3 phases\n```"
SAID = "<!-- install-triage v1 diagnosis stale-kernels -->\nText"


def by(login, number, body, day=0, state="OPEN", **more):
    return exported(number, body, day=day, state=state, author={"login": login}, **more)


def replies(run):
    return {reply["number"]: reply for reply in run.json["replies"]}


@pytest.fixture
def page(backtest, tmp_path):
    def page(source, *arguments):
        assert backtest(source, "--html", tmp_path / "page.html", *arguments).status == 0
        html = (tmp_path / "page.html").read_text("utf-8")
        cards = html.split('<article class="panel reply')[1:]
        return {int(re.search(r"#(\d+)", card)[1]): card.partition("</article>")[0] for card in cards}

    return page


def test_replies_link_earlier_issues_and_mention_once(backtest, settings_with):
    issues = [by(login, 5 - n, KERNELS, day=9 - n) for n, login in enumerate(["ed", "di", "cy", "bo"])]
    issues.append(by("ann", 1, KERNELS, day=-90, state="CLOSED", stateReason="COMPLETED"))
    found = replies(backtest(issues, "--config", settings_with("notify: [maya]")))
    assert {n: reply["links"] for n, reply in found.items()} == {1: [], 2: [1], 3: [1, 2], 4: [1, 3, 2], 5: [1, 4, 3]}
    assert [n for n, reply in found.items() if "install: project-fault" in reply["labels"]] == [5, 4]
    assert [n for n, reply in found.items() if "@maya" in reply["comment"]] == [4]
    assert "Reported before" not in backtest(issues, "--config", settings_with("repeats: false")).out


def test_issues_of_another_repository_are_not_linked(backtest):
    other = by("bo", 1, KERNELS) | {"url": "https://github.com/acme/other/issues/1"}
    assert replies(backtest([by("ann", 2, KERNELS), other]))[2]["links"] == []


def test_the_projects_own_files_are_read_from_the_checkout(backtest, project_folder):
    pin = "torch==2.6.0.dev20241113"
    (project_folder / "nightly.txt").write_text(pin)
    body = f"```\n$ pip install -r nightly.txt\nERROR: No matching distribution found for {pin}\n```"
    assert "this repository's `nightly.txt`" in replies(backtest([by("ann", 1, body)], "--offline"))[1]["comment"]


def test_open_issues_are_chosen_and_still_link_closed_ones(backtest, github):
    for body in (KERNELS, UNKNOWN):
        github.open_on(1, body).close("maya")
    for body in (KERNELS, UNKNOWN, CHAT):
        github.open_on(2, body)
    github.open_on(3, CODECS).close("maya")
    run = backtest(REPOSITORY, "--state", "open")
    assert run.json["actions"] == {"diagnose": 1, "ask": 0, "link": 1, "silent": 1, "skip": 0}
    assert {n: reply["links"] for n, reply in replies(run).items()} == {4: [2], 3: [1]}
    assert list(replies(backtest(REPOSITORY, "--state", "closed"))) == [6, 1] and github.requests == []
    assert backtest(REPOSITORY, "--state", "open", "--limit", 2, "--refresh").json["issues"] == 2


def test_an_export_without_states_says_so(backtest):
    run = backtest([exported(1, KERNELS)], "--state", "open")
    assert run.json["issues"] == 0 and "no `state` field: 1" in run.json["notes"][0]


def test_the_page_shows_the_post_and_how_the_thread_ended(page, github):
    github.associations["maya"] = "MEMBER"
    secret = "ghp_" + "A1" * 18
    ended, ignored, chat = (
        github.open_on(1, f"On my <b>laptop</b> {secret}\n{body}") for body in (KERNELS, CODECS, "")
    )
    for author, text in [("maya", "Which version?"), ("maya", f"Mended in <i>2.1</i> {secret}"), ("sam", "Me too")]:
        github.comment_on(ended, author, text)
        github.comment_on(chat, author, text)
    ended.close("maya")
    cards = page(REPOSITORY)
    text = Page(cards[1]).text
    assert all(part in text for part in ("On my <b>laptop</b>", "Closed as completed", "Mended in <i>2.1</i>"))
    assert not any(part in text for part in ("Which version", "Me too", secret))
    assert "No maintainer replied" in cards[ignored.number]
    assert [r.path for r in github.requests if "comments" in r.path] == ["/repos/acme/widget/issues/1/comments"]
    assert page(REPOSITORY) == cards and github.requests == []


def test_threads_that_github_refuses_leave_the_report(page, github, tmp_path):
    for _ in range(3):
        github.comment_on(github.open_on(1, KERNELS), "sam", "Me too")
    github.fail(lambda r: r.path.endswith("3/comments"), refusal(410, "This issue was deleted"))
    github.fail(lambda r: r.path.endswith("2/comments"), refusal(403, "rate limit", {"Retry-After": "900"}))
    assert all("Its comments were not read" in card for card in page(REPOSITORY).values())
    assert "run again in 16 min" in (tmp_path / "page.html").read_text("utf-8")
    assert all("No maintainer replied" in card for card in page(REPOSITORY).values())


def test_only_what_triage_would_post_can_be_ticked(page, github, settings_with):
    github.associations["maya"] = "MEMBER"
    issues = [github.open_on(1, body) for body in (KERNELS, VAGUE, KERNELS, KERNELS, KERNELS, KERNELS)]
    issues[2].close("maya")
    issues[3].lock("maya")
    github.comment_on(issues[4], BOT, SAID)
    github.comment_on(issues[5], "maya", "Upgrade, please.")

    def entries(*arguments):
        return re.findall(r'checkbox" value="([^"]+)', "".join(page(REPOSITORY, *arguments).values()))

    assert entries() == ["2:request", "1:stale-kernels"]
    assert "6:stale-kernels" in entries("--config", settings_with("also-answer: [answered]"))


@pytest.mark.parametrize("line", [1, 150, 500, 900, 1000])
def test_a_long_post_is_cut_around_its_error(line):
    shown = excerpt("\n".join(f"line {number} of the log" for number in range(1, 1001)), line)
    assert len(shown) < 4100 and all(f"line {number} of" in shown for number in (1, line, 1000))


def test_gaps_tell_packages_apart_and_hold_the_requests(backtest):
    def raised_in(package):
        return UNKNOWN.replace("Imp", f'File "/env/site-packages/{package}/tides.py", line 2, in rise\nImp')

    def gaps(*bodies):
        found = backtest([{"body": body} for body in bodies]).json["gaps"]
        return [(gap["package"], gap["count"], gap["asked"], bool(gap["signature"])) for gap in found]

    assert gaps(VAGUE, VAGUE, VAGUE, UNKNOWN, raised_in("sun")) == [("sun", 2, 0, True), ("acme", 3, 3, False)]
    assert gaps(raised_in("sun"), raised_in("sky")) == [("sun", 1, 0, True), ("sky", 1, 0, True)]


@pytest.mark.parametrize(
    "error",
    [
        "ImportError: the moon_table at /home/a{0}/x.bin has {0} phases, and acme 1.{0}.0 needs more",
        'AcmeError: can\'t call `frob<T>::operator[](a*, {{b}})` | # c: \\d "{0}" is 未知',
        "error: frobnicator {0} is upside down; did you mean 'up'? [-Werror=frob]",
    ],
)
def test_a_starting_signature_passes_check_once_it_is_filled_in(backtest, tmp_path, capsys, error):
    issues = [exported(n, f"```\n{error.format(n)}\n```", "Cannot install") for n in (1, 22)]
    [gap] = backtest(issues).json["gaps"]
    file, settings = tmp_path / "own/moon.yaml", tmp_path / "settings.yml"
    file.parent.mkdir()
    settings.write_text("signatures: own\n")
    file.write_text(gap["signature"], "utf-8")
    assert main(["check", "--config", str(settings)]) != 0
    file.write_text(re.sub(r"(title|diagnosis|say):  #.*", r"\1: Wait for the moon.", gap["signature"]), "utf-8")
    assert main(["check", "--config", str(settings)]) == 0
    assert "3 examples" in capsys.readouterr().out
    after = backtest(issues, "--config", settings).json
    assert (after["causes"], after["gaps"]) == ({"moon": 2}, [])
