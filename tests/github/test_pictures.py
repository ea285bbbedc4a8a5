"""Every address is a loopback server of the test's own. A picture here is a PNG's mark and then its text."""

from dataclasses import replace

import pytest

from bot.document import Document
from bot.github.answer import Triage
from bot.github.api import Api
from bot.github.download import Hosts, UnreadableError
from bot.github.event import Trigger
from bot.github.pictures import picture_links, picture_reader
from bot.images import engine
from tests.fake_github import LoopbackServer, Reply
from tests.github.rig import kinds, loopback_hosts

PNG = b"\x89PNG"
LIBGL = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
SHOT = PNG + LIBGL.encode()
UUID = "{:08x}-0000-4000-8000-000000000000"


class Rig:
    def __init__(self, github, site):
        self.github, self.site, self.hosts = github, site, loopback_hosts(site)
        self.read, self.works = [], True

    def picture(self, reply=SHOT):
        path = f"/user-attachments/assets/{UUID.format(len(self.site.pages) + 1)}"
        self.site.pages[path] = reply if isinstance(reply, Reply) else Reply(200, reply)
        return f'<img width="600" src="{self.site.origin}{path}" />\n'

    def run(self, issue, read=None):
        api = Api(self.github.token, self.github.url)
        triage = Triage(api, self.github.repository, self.hosts, read_picture=read or self._read)
        return triage.answer(Trigger(issue.number))

    def _read(self, name, data):
        if not self.works:
            raise UnreadableError("the reader failed", passing=True)
        self.read.append(name)
        return Document(name, data.removeprefix(PNG).decode(), frozenset())


@pytest.fixture
def rig(github, site):
    return Rig(github, site)


def said(issue):
    return issue.comments_by("github-actions[bot]")[-1].body


def test_a_screenshot_gets_a_diagnosis_that_stays_until_it_is_taken_away(github, rig):
    issue = github.open_issue(rig.picture(), "Cannot install")
    rig.run(issue)
    first = said(issue)
    assert "`system-library-missing`" in first
    assert "picture 00000001, line 1: " in first
    assert all("authorization" not in map(str.lower, request.headers) for request in rig.site.requests)
    for rig.works in (True, False):
        assert rig.run(issue).plan.changes == ()
    issue.body = "Never mind."
    rig.run(issue)
    assert "libGL" not in issue.comments_by("github-actions[bot]")[0].body


@pytest.mark.parametrize(
    ("title", "text", "settings"),
    [
        ("Cannot install", f"```\n{LIBGL}\n```\n", ""),
        ("The loss curve looks odd", "", ""),
        ("[Feature] A nicer install page", "", ""),
        ("Cannot install", "", "images: false"),
    ],
)
def test_nothing_is_fetched_unless_it_may_help(github, rig, title, text, settings):
    github.files[".github/install-triage.yml"] = settings.encode()
    rig.run(github.open_issue(text + rig.picture(), title))
    assert rig.site.requests == []


def test_only_the_reporters_three_newest_are_read(github, rig):
    issue = github.open_issue("".join(rig.picture(PNG) for _ in range(4)), "Cannot install")
    issue.comment("sam", rig.picture())
    rig.run(issue)
    assert rig.read == [f"picture 0000000{number}" for number in (2, 3, 4)]
    assert kinds(issue) == ["request"]


@pytest.mark.parametrize(
    ("reply", "reason"),
    [(PNG + bytes(10_000_000), "larger than 10 MB"), (b"<svg/>", "not a PNG"), (Reply(404, b""), "private")],
    ids=["large", "drawing", "private"],
)
def test_what_cannot_be_read_gets_the_request_for_text(github, rig, reply, reason):
    issue = github.open_issue(rig.picture(reply), "Cannot install")
    assert reason in rig.run(issue).unread[0][1]
    assert "Please post the error as text" in said(issue)
    assert rig.read == []


def test_a_redirect_is_followed_only_to_the_image_storage(github, rig):
    with LoopbackServer() as storage:
        storage.pages["/signed"] = Reply(200, SHOT)
        picture = rig.picture(Reply(302, b"", {"Location": f"{storage.origin}/signed"}))
        issue = github.open_issue(picture, "Cannot install")
        rig.run(issue)
        assert storage.requests == []
        rig.hosts = replace(rig.hosts, image_storage=(storage.origin,))
        assert rig.run(issue).result.action == "diagnose"


def test_a_failed_install_is_tried_once_and_the_bot_asks_for_text(github, rig, monkeypatch, tmp_path):
    installs = []
    monkeypatch.setattr(engine, "is_installed", lambda: False)
    monkeypatch.setattr(engine, "install", installs.append)
    issue = github.open_issue(rig.picture() + rig.picture(), "Cannot install")
    record = rig.run(issue, picture_reader(tmp_path))
    assert installs == [tmp_path]
    assert "Please post the error as text" in said(issue)
    assert "not installed" in record.plan.notes[0]


def test_githubs_forms_of_address_are_found_and_no_others():
    """Nothing is fetched here."""
    ours = [
        f"https://github.com/user-attachments/assets/{UUID.format(1)}",
        f"https://github.com/maya/widget/assets/123/{UUID.format(2)}",
        f"https://user-images.githubusercontent.com/123/456-{UUID.format(3)}.png",
    ]
    text = " ".join(f"![]({url})" for url in [*ours, f"https://github.com.example/user-attachments/assets/{UUID}"])
    assert [link.url for link in picture_links([Document("body", text)], Hosts())] == ours
    assert not Hosts().allows("https://another-bucket.s3.amazonaws.com/a.png")
