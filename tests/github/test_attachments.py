"""Every address here is a loopback server of the test's own."""

import gzip
import io
import itertools
import tarfile
import time
import tracemalloc
import zipfile

import pytest

from bot.document import Document
from bot.github.attachments import Caps, find_links, gather
from bot.github.download import Hosts
from tests.fake_github import HANG, RESET, LoopbackServer, Reply
from tests.github.rig import LOADER, kinds, loopback_hosts

GIST = "0123456789abcdef0123456789abcdef"


def attach(site, name, reply):
    path = f"/user-attachments/files/{len(site.pages) + 1}/{name}"
    site.pages[path] = reply if isinstance(reply, Reply) else Reply(200, reply)
    return f"[{name}]({site.origin}{path})\n"


def zipped(**files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(f"{name}.log", text)
    return data.getvalue()


def redirect(url):
    return Reply(302, b"", {"Location": url})


def read(text, site, storage=None, **caps):
    gathered = gather([Document("body", text)], loopback_hosts(site, storage), Caps(**caps))
    return ["".join(document.text) for document in gathered.documents[1:]], dict(gathered.unread)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("[build log](https://github.com/user-attachments/files/12/build%20log.txt)", ["build log.txt"]),
        ("See https://github.com/acme/widget/files/12/OUT.LOG.", ["OUT.LOG"]),
        ('<a href="https://github.com/user-attachments/files/1/a.log.gz">', ["a.log.gz"]),
        ("https://github.com/user-attachments/files/1/a%0A%1Bb.zip", ["a??b.zip"]),
        (f"https://gist.github.com/rita/{GIST}#file-out-log", ["gist 0123456"]),
        (f"https://gist.githubusercontent.com/rita/{GIST}/raw/{GIST}/out.log", ["gist out.log"]),
        ("https://github.com/user-attachments/files/12/paper.pdf", []),
        ("https://github.com/user-attachments/assets/12-34", []),
        ("https://github.com/acme/widget/blob/main/requirements.txt", []),
        ("https://github.com.example/user-attachments/files/12/a.log", []),
        ("http://github.com/user-attachments/files/12/a.log", []),
    ],
)
def test_which_links_are_logs(text, names):
    assert [link.name for link in find_links(text, Hosts())] == names


def test_only_githubs_own_origins_are_allowed():
    assert Hosts().allows("https://objects.githubusercontent.com/file?signature=1")
    for start in [
        "http://github.com",
        "https://github.com:8443",
        "https://github.com.example",
        "https://notgithub.com",
    ]:
        assert not Hosts().allows(f"{start}/a.log")
    assert not Hosts().allows("https://github.com@files.example/a.log")
    assert not Hosts().allows("https://github.com\\@files.example/a.log")


def test_plain_and_packed_logs_are_read_once_each(site):
    text = attach(site, "a.txt", "één".encode("utf-16")) + attach(site, "b.log.gz", gzip.compress(b"two"))
    text += attach(site, "c.zip", zipped(x="three", y="four"))
    assert read(text + text, site) == (["één", "two", "three", "four"], {})


def test_every_kind_of_text_that_github_takes_is_read(site):
    packed, member = io.BytesIO(), tarfile.TarInfo("a.log")
    member.size = 3
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(b"one"))
    notebook = b'{"cells": [{"cell_type": "code", "source": "x", "outputs": [{"text": ["four"]}]}]}'
    text = attach(site, "a.tgz", packed.getvalue()) + attach(site, "b.md", b"two")
    text += attach(site, "c.json", b'{"log": "thr\\u0065e"}') + attach(site, "d.ipynb", notebook)
    text += attach(site, "e.zip", zipped(x=gzip.compress(b"five"), y=b"%PDF"))
    logs = ["one", "two", '{"log": "three"}', "```\nfour\n```\n", "five"]
    assert read(text, site) == (logs, {"e.zip/y.log": "it is a PDF"})


def test_a_large_log_is_not_held_in_memory_and_can_be_read_twice(site):
    log = ("🚀" + "x" * 999) * 5000
    documents = [Document("body", attach(site, "a.gz", gzip.compress(log.encode())))]
    tracemalloc.start()
    text = gather(documents, loopback_hosts(site), Caps()).documents[1].text
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < len(log) / 2
    assert "".join(text) == "".join(text) == log


def test_a_files_name_is_masked_before_it_is_cut():
    [link] = find_links(f"https://github.com/user-attachments/files/1/token={'abc' * 50}.log", Hosts())
    assert link.name == "token=***"


def test_a_redirect_to_storage_is_followed_with_no_credentials(site, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login rita password secret\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("GITHUB_TOKEN", "secret")
    with LoopbackServer() as storage:
        storage.pages["/signed"] = Reply(200, b"log")
        assert read(attach(site, "a.log", redirect(f"{storage.origin}/signed?key=1")), site, storage) == (["log"], {})
    assert not any("authorization" in request.headers for request in site.requests + storage.requests)


def test_no_link_or_redirect_reaches_another_host(site):
    with LoopbackServer() as outsider:
        address = outsider.origin.removeprefix("http://")
        site.pages["/hop"] = redirect(f"{outsider.origin}/log")
        site.pages[f"/api/gists/{GIST}"] = Reply(200, {"files": {"e": {"raw_url": f"{outsider.origin}/e"}}})
        text = attach(outsider, "direct.log", b"log") + f"{site.origin}/gist/rita/{GIST}\n"
        for name, target in zip("abc", ["/hop", f"//{address}/log", f"{site.origin}@{address}/log"], strict=True):
            text += attach(site, f"{name}.log", redirect(target))
        names = ["gist e", "a.log", "b.log", "c.log"]
        assert read(text, site) == ([], dict.fromkeys(names, "it leads away from GitHub"))
    assert outsider.requests == []


@pytest.mark.parametrize(
    ("name", "reply", "reason"),
    [
        ("a.log", Reply(404, b""), "private or no longer there"),
        ("a.log", Reply(200, b"<html>Sign in", {"Content-Type": "text/html"}), "private or no longer there"),
        ("a.log", Reply(503, b""), "status 503"),
        ("a.log", RESET, "download failed"),
        ("a.log", Reply(200, b"cut", {"Content-Length": 99}), "download failed"),
        ("a.log", redirect("a.log"), "redirects too often"),
        ("a.log", redirect("//["), "not valid"),
        ("a.log", Reply(200, lambda: itertools.repeat(b"x" * 4096)), "larger than 0.1 MB"),
        ("a.log", b"\x89PNG\r\n\x1a\n" + bytes(100), "not text"),
        ("a.gz", gzip.compress(b"log\n" * 999)[:-12], "damaged"),
        ("a.gz", gzip.compress(b"x" * 300_000), "more than 0.2 MB"),
        ("a.zip", zipped(x="x" * 300_000), "more than 0.2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_log_that_cannot_be_read_is_named_and_stops_no_other(site, name, reply, reason):
    text = attach(site, name, reply) + attach(site, "good.log", b"log")
    logs, unread = read(text, site, download_bytes=100_000, unpacked_bytes=200_000)
    assert logs == ["log"]
    assert reason in unread[name]


def trickle():
    while True:
        yield b"."
        time.sleep(0.01)


@pytest.mark.parametrize("reply", [HANG, Reply(200, trickle)], ids=["silence", "trickle"])
def test_a_download_that_never_ends_is_given_up(site, reply):
    assert read(attach(site, "a.log", reply), site, seconds=0.1) == ([], {"a.log": "it took too long to fetch"})


def test_the_newest_links_are_the_ones_read(site):
    text = "".join(attach(site, f"{number}.log", b"%d" % number) for number in range(5))
    assert read(text, site, links=2) == (["3", "4"], {"0.log and 2 more": "only the last 2 linked logs are read"})
    assert len(site.requests) == 2


def test_an_archives_files_are_capped(site):
    text = attach(site, "a.zip", zipped(x="1", y="2", z="3"))
    assert read(text, site, files_per_link=2) == (["1", "2"], {"a.zip": "only its first 2 files are read"})


def test_every_file_of_a_gist_is_read(site):
    files = {name: {"raw_url": f"{site.origin}/raw/rita/{GIST}/raw/1/{name}"} for name in ("env", "out")}
    site.pages[f"/api/gists/{GIST}"] = Reply(200, {"files": files})
    site.pages |= {f"/raw/rita/{GIST}/raw/1/{name}": Reply(200, name.encode()) for name in files}
    assert read(f"{site.origin}/gist/rita/{GIST}", site) == (["env", "out"], {})


def test_a_gists_first_file_is_read_when_the_anonymous_api_is_spent(site):
    site.pages[f"/api/gists/{GIST}"] = Reply(403, {"message": "API rate limit exceeded"})
    site.pages[f"/raw/rita/{GIST}/raw"] = Reply(200, b"first")
    assert read(f"{site.origin}/gist/rita/{GIST}", site) == (["first"], {})


def test_an_attached_log_is_diagnosed_and_an_outage_does_not_withdraw_that(github, bot, site):
    bot.hosts = loopback_hosts(site)
    issue = github.open_issue(attach(site, "gone.log", Reply(404, b"")) + attach(site, "a.log", LOADER.encode()))
    issue.comment("sam", attach(site, "bystander.log", b"log"))
    bot.run(issue)
    assert kinds(issue) == ["diagnosis"]
    assert "`gone.log` could not be read" in issue.comments[1].body
    assert [request.path.rpartition("/")[2] for request in site.requests] == ["gone.log", "a.log"]
    assert not any(github.token in str(request) for request in site.requests)
    site.pages = dict.fromkeys(site.pages, Reply(503, b""))
    bot.run(issue)
    assert github.writes == []
