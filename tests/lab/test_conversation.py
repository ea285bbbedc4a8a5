"""A whole thread on a real machine: a vague report, the request, the pasted block, the fix, the cure."""

from functools import partial

import pytest

from bot.github.answer import Triage, load_knowledge
from bot.github.api import Api
from bot.github.event import Trigger
from bot.setup.probing import PROBE
from tests.fake_github import FakeGitHub
from tests.fake_github.loopback import LoopbackServer, Reply
from tests.github.rig import kinds, loopback_hosts

pytestmark = pytest.mark.lab
FAILS = 'python -c "import arrow"'


def commands(comment):
    return [line for block in comment.split("```sh\n")[1:] for line in block.partition("```")[0].splitlines()]


def test_a_vague_report_ends_in_a_cure(machine, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with machine("debian") as shell, FakeGitHub() as github, LoopbackServer() as site:
        site.pages["/bot/probe.py"] = Reply(200, PROBE.read_bytes())
        load = partial(load_knowledge, probe=f"{site.origin}/bot/probe.py")
        bot = Triage(Api(github.token, github.url), github.repository, loopback_hosts(github), load=load)
        shell.must("pip install arrow && rm -r .venv/lib/python3*/site-packages/dateutil", "the set-up")
        assert shell.run(FAILS).status

        issue = github.open_issue("It does not work on my machine.", "Cannot install", "sam")
        bot.answer(Trigger(issue.number))
        assert kinds(issue) == ["request"]

        (line,) = commands(issue.comments[-1].body)
        issue.comment("sam", shell.must(f"no_proxy=127.0.0.1 {line}", "the probe's line").output)
        assert "/home/dev" not in issue.comments[-1].body
        bot.answer(Trigger(issue.number))
        assert kinds(issue) == ["request", "diagnosis"]

        for command in commands(issue.comments[-1].body):
            shell.must(command, "the fix")
        shell.must(FAILS, "after the fix, the command that failed still")
