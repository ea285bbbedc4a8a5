"""However a report is saved, packed or piped, it gets the answer of the plain log, or is named as unread."""

import bz2
import gzip
import io
import json
import lzma
import subprocess
import sys
import tarfile
import zipfile
from functools import partial
from pathlib import Path

import pytest

from bot.cli import main
from bot.errors import UserError
from bot.inputs.files import read_log
from bot.inputs.json_text import unescaped
from tests.reports import ROOT

CAUSE = "compiler-missing"
LOG = (
    "$ pip install psutil\nCollecting psutil\n  creating build/temp.linux-x86_64-cpython-311\n"
    "  error: command 'gcc' failed: No such file or directory\n  ERROR: Failed building wheel for psutil\n"
)
OTHER = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
ISSUE = {"title": "Cannot install", "body": LOG}
PNG = b"\x89PNG\r\n\x1a\n" + bytes(50)


def zipped(data, **others):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {**others, "log": data}.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(data):
    packed, member = io.BytesIO(), tarfile.TarInfo("./logs/log")
    member.size = len(data)
    with tarfile.open(fileobj=packed, mode="w") as archive:
        archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


PACKS = {
    "gz": gzip.compress,
    "bz2": partial(bz2.compress, compresslevel=1),
    "xz": partial(lzma.compress, preset=0),
    "lzma": partial(lzma.compress, format=lzma.FORMAT_ALONE, preset=0),
    "zip": zipped,
    "tar": tarred,
}


@pytest.fixture
def classify(tmp_path, monkeypatch, capsys):
    """The JSON answers for a file of this name, or for standard input."""
    monkeypatch.chdir(tmp_path)

    def run(content, name="-"):
        content = content if isinstance(content, bytes | str) else json.dumps(content)
        data = content.encode() if isinstance(content, str) else content
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        Path(name).write_bytes(data)
        main(["classify", name, "--offline", "--format", "json"])
        output, run.errors = capsys.readouterr()
        return list(map(json.loads, output.splitlines()))

    return run


def causes(answers):
    return [[diagnosis["cause"] for diagnosis in answer["diagnoses"]] for answer in answers]


@pytest.mark.parametrize("outer", PACKS)
@pytest.mark.parametrize("inner", ["", *PACKS])
def test_a_log_is_read_through_any_packing(classify, inner, outer):
    assert causes(classify(PACKS[outer](PACKS.get(inner, bytes)(LOG.encode())))) == [[CAUSE]]


def test_what_an_archive_holds_unread_is_named(classify):
    others = {"shot": PNG, "old": b"\x28\xb5\x2f\xfd...", "cut": gzip.compress(b"text" * 999)[:20], "nb.ipynb": "{"}
    [answer] = classify(zipped(LOG, **others), "a.zip")
    assert causes([answer]) == [[CAUSE]]
    assert [file["name"] for file in answer["unread"]] == [f"a.zip/{name}" for name in others]
    assert "`a.zip/shot` could not be read: `it is an image`" in answer["comment"]
    assert "a.zip/old could not be read: it is a zstd archive" in classify.errors
    assert "a.zip/log: it is an image" in classify(zipped(PNG), "a.zip")[0]["error"]


@pytest.mark.parametrize("inner", PACKS)
def test_packing_twice_does_not_get_past_the_limit(inner):
    data = zipped(PACKS[inner](b"x" * 700_000), first=PACKS[inner](b"y" * 700_000))
    with pytest.raises(UserError, match="larger than 1 MB"):
        ["".join(document.text) for document in read_log("a", io.BytesIO(data), max_bytes=1 << 20)]


def test_packing_without_end_is_refused(classify):
    data = LOG.encode()
    for _ in range(8):
        data = gzip.compress(data)
    assert "packed too many times" in classify(data)[0]["error"]


@pytest.mark.parametrize("name", ["-", "issues.txt", "issues.json", "issues.jsonl"])
@pytest.mark.parametrize(
    "write",
    [
        json.dumps,
        partial(json.dumps, indent=2),
        lambda issues: "\n".join(map(json.dumps, issues)),
        lambda issues: "\n".join(json.dumps(issue, indent=2) for issue in issues),
        lambda issues: "".join(json.dumps([issue]) for issue in issues),
        lambda issues: f"```json\n{json.dumps(issues, indent=2)}\n```\n",
        lambda issues: "// exported\n" + "\n".join(map(json.dumps, issues)),
        lambda issues: zipped(json.dumps(issues)),
    ],
)
def test_a_list_of_issues_gets_an_answer_each(classify, write, name):
    assert causes(classify(write([ISSUE, {"body": OTHER}]), name)) == [[CAUSE], ["system-library-missing"]]


@pytest.mark.parametrize("padding", ["", "so much text\n" * 30_000], ids=["short", "long"])
def test_an_issue_on_standard_input_is_read_as_its_file_is(classify, padding):
    issue = {"title": "Cannot install", "body": padding + LOG}
    [piped], [named] = classify(issue), classify(issue, "a.json")
    assert piped == named | {"input": "<stdin>"}
    assert "xcode" not in piped["comment"]


def test_an_issue_that_is_cut_short_is_not_read_as_a_log(classify):
    assert "not valid JSON" in classify(json.dumps(ISSUE)[:-5])[0]["error"]


def test_a_log_that_starts_with_json_is_a_log(classify):
    assert causes(classify(f'{{"title": "job 7"}}\n{LOG}')) == [[CAUSE]]


def test_a_log_in_the_strings_of_json_is_read_with_its_line_breaks(classify):
    [plain], [wrapped] = classify(LOG), classify(json.dumps({"step": 3, "output": LOG}, indent=2))
    assert wrapped["diagnoses"][0]["environment"] == plain["diagnoses"][0]["environment"]
    assert wrapped["diagnoses"][0]["evidence"] == [plain["diagnoses"][0]["evidence"][0] | {"line": 3}]


@pytest.mark.parametrize("size", range(1, 9))
def test_escapes_are_resolved_wherever_a_chunk_ends(size):
    text = json.dumps('C:\\new\\\\"a"\n‘b’\x1b\\')
    chunks = [text[at : at + size] for at in range(0, len(text), size)]
    assert "".join(unescaped(chunks)) == '"C:\\new\\\\"a"\r‘b’\x1b\\"'


@pytest.mark.parametrize("name", ["-", "a.ipynb", "a.json"])
def test_a_notebook_is_read_by_its_outputs(classify, name):
    outputs = [
        {"output_type": "display_data", "data": {"image/png": "iVBORw0K" * 50_000}},
        {"output_type": "stream", "text": LOG.splitlines(keepends=True)[1:]},
    ]
    cells = [
        {"cell_type": "markdown", "source": ["If you see this, ask for help:\n", OTHER]},
        {"cell_type": "code", "source": [f"# {OTHER}\n", "!pip install psutil"], "outputs": outputs},
    ]
    [answer] = classify(json.dumps({"cells": cells, "nbformat": 4}, indent=1), name)
    assert causes([answer]) == [[CAUSE]]
    assert answer["diagnoses"][0]["environment"]["notebook"]


def test_a_notebooks_traceback_is_read(classify):
    error = {"output_type": "error", "traceback": ["\x1b[0;31mImportError\x1b[0m" + OTHER.removeprefix("ImportError")]}
    notebook = {"cells": [{"cell_type": "code", "source": "import cv2", "outputs": [error]}]}
    assert causes(classify(notebook, "a.ipynb")) == [["system-library-missing"]]


def thread(key="author"):
    comments = [{key: {"login": "sam"}, "body": OTHER}, {key: {"login": "rita"}, "body": LOG}]
    return {"title": "Cannot install", "body": "It fails.", key: {"login": "rita"}, "comments": comments}


@pytest.mark.parametrize("key", ["author", "user"])
def test_only_the_reporters_comments_are_evidence(classify, key):
    [answer] = classify(thread(key))
    assert causes([answer]) == [[CAUSE]]
    assert answer["diagnoses"][0]["evidence"][0]["source"] == "comment 2"


@pytest.mark.parametrize(("login", "found"), [("rita", [CAUSE]), ("sam", [])])
def test_an_events_comment_counts_if_it_is_the_reporters(classify, login, found):
    event = {"issue": {"title": "Hm", "user": {"login": "rita"}}, "comment": {"body": LOG, "user": {"login": login}}}
    assert causes(classify(event)) == [found]


def test_comments_with_no_reporter_are_named_as_unread(classify):
    issue = thread()
    del issue["author"]
    assert causes(classify(issue)) == [[]]
    assert "add `author`" in classify.errors


def test_a_backtest_reads_the_reporters_comments(tmp_path, capsys):
    (tmp_path / "a.json").write_text(json.dumps([thread()]))
    assert main(["backtest", str(tmp_path / "a.json"), "--format", "json"]) == 0
    output = capsys.readouterr().out
    assert CAUSE in output
    assert "system-library-missing" not in output


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("redirection", [">/dev/full", ">&-", "1</dev/null"])
def test_an_output_that_cannot_be_written_is_an_error(redirection):
    command = ["sh", "-c", f'"$0" -m bot classify --offline {redirection}', sys.executable]
    done = subprocess.run(command, input=LOG, text=True, capture_output=True, cwd=ROOT, check=False)
    assert done.returncode == 2
    assert [line.partition(":")[0] for line in done.stderr.splitlines()] == ["error", "help"]
