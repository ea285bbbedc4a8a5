"""The parent's side, with a script in the engine's place."""

import pytest

from bot.cli import main
from bot.images import engine


@pytest.fixture
def worker(tmp_path, monkeypatch):
    monkeypatch.setattr(engine, "_WORKER", tmp_path / "worker.py")
    return (tmp_path / "worker.py").write_text


def test_the_child_gets_no_token_and_no_telemetry(worker, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "made-up")
    worker("import json, os; print(json.dumps({'pieces': [[0, 0, 900, 9, repr(dict(os.environ)), None]]}))")
    seen = engine.read_picture("a", b"").text
    assert "'ORT_DISABLE_TELEMETRY': '1'" in seen
    assert "made-up" not in seen


@pytest.mark.parametrize("script", ["raise MemoryError", "print('not JSON')", "import time; time.sleep(60)"])
def test_a_child_that_fails_or_hangs_is_a_passing_fault(worker, monkeypatch, script):
    monkeypatch.setattr(engine, "_SECONDS", 0.5)
    worker(script)
    with pytest.raises(engine.UnreadPictureError) as raised:
        engine.read_picture("a", b"")
    assert raised.value.passing


def test_without_the_extra_classify_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(engine, "is_installed", lambda: False)
    (tmp_path / "shot").write_bytes(b"RIFF\0\0\0\0WEBPVP8 ")
    assert main(["classify", str(tmp_path / "shot")]) == 2
    assert "[images]" in capsys.readouterr().err
