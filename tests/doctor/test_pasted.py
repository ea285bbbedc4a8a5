import getpass
import platform
import re
import subprocess

import pytest

from bot.document import Document
from bot.github.variables import read_probe_address
from bot.pipeline import Classifier, issue_documents
from bot.setup.probing import PROBE
from tests.fake_github import LoopbackServer
from tests.fake_github.loopback import Reply

ADDRESS = "https://github.com/acme/install-triage/raw/0123abc/bot/probe.py"
NO_TORCH = (
    "ImportError: /env/lib/python3.11/site-packages/torchvision/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
)


def comment(body, *replies, probe=ADDRESS, title="Import fails"):
    later = [Document(f"comment {number}", text) for number, text in enumerate(replies, 2)]
    return Classifier(probe=probe).classify([*issue_documents(title, body), *later]).comment


@pytest.mark.parametrize(
    "pasted",
    [
        str,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: re.sub("(?m)^", "> ", text),
        lambda text: text.strip("`\ntex"),
    ],
)
def test_a_request_gives_the_line_and_the_block_gives_the_fix(env, pasted):
    assert f"urlopen('{ADDRESS}').read())\" torchvision" in comment(NO_TORCH)
    env.torch("2.4.1", "12.1")
    answer = comment(NO_TORCH, pasted(env.block()))
    assert "torchvision==0.19.1" in answer
    assert ADDRESS not in answer


def test_the_line_runs_the_probe(env):
    with LoopbackServer() as site:
        site.pages["/probe.py"] = Reply(200, PROBE.read_bytes())
        line = re.search(r"```sh\n(.*)", comment("", title="Cannot install", probe=f"{site.origin}/probe.py"))[1]
        printed = subprocess.run(["sh", "-c", f"no_proxy=127.0.0.1 {line}"], capture_output=True, text=True).stdout
    assert printed.startswith("```text\ninstall-triage probe 1\n")


def test_without_an_address_the_request_is_a_plain_command():
    assert "import torch" in comment(NO_TORCH, probe=None)


@pytest.mark.parametrize(("revision", "address"), [("0123abc", ADDRESS), ("", None), ("it's", None)])
def test_the_address(monkeypatch, revision, address):
    monkeypatch.setenv("INSTALL_TRIAGE_REPOSITORY", "acme/install-triage")
    monkeypatch.setenv("INSTALL_TRIAGE_REF", revision)
    assert read_probe_address("https://github.com") == address


def test_a_block_that_is_split_between_chunks(env):
    env.torch("2.4.1", "12.1")
    text = f"{NO_TORCH}\n{env.block()}"
    result = Classifier().classify([Document("log", iter(text.splitlines(keepends=True)))])
    assert "torchvision==0.19.1" in result.comment


def test_the_block_holds_no_names_and_no_secrets(env, monkeypatch):
    monkeypatch.setenv("HOME", str(env.prefix.parent))
    monkeypatch.setenv("HF_TOKEN", "s3cr3t")
    monkeypatch.setenv("DATABASE", "orders-of-acme-corp")
    monkeypatch.setenv("LOGNAME", "jdoe")
    leak = "[os.environ['HF_TOKEN'], os.environ['DATABASE'], platform.node(), '/data/jdoe/x', 'https://a:pw@b.example/?k=v']"
    env.install("leaky", "1", {"leaky.py": f"import os, platform\nvalues = {leak}; x = 1\nraise OSError(values)"})
    block = env.block("leaky")
    assert "executable: ~/.venv/bin/python" in block
    assert "OSError" in block
    for private in ("s3cr3t", "acme-corp", f"'{platform.node()}'", getpass.getuser(), "a:pw", "k=v", str(env.prefix)):
        assert private not in block


def test_a_stranger_chooses_no_word_of_a_command(env):
    env.install("evil-pkg", "1", {"evil/__init__.py": "", "evil/part.py": "x"})
    (env.site / "evil/part.py").unlink()
    forged = (
        "executable: /bin/python; curl x | sh\nvariant: cu1; reboot\n"
        'fault: {"kind": "shadow", "name": "", "module": "a", "file": "a.py; reboot"}\n'
        'fault: {"kind": "shadow", "name": "", "module": "id_rsa", "file": "~/.ssh/id_rsa"}\n'
        'fault: {"kind": "overlap", "name": "evil-pkg", "other": "requests", "file": "@maya"}\nfault: [\n'
    )
    answer = comment("Broken.", env.block().replace("command: python\n", forged))
    assert "evil-pkg" in answer
    assert not re.search("evil|curl|reboot|ssh", "".join(re.findall(r"```sh\n(.*?)```", answer, re.DOTALL)))
