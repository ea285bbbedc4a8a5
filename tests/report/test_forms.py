"""The same failure gets the same diagnosis, on the right line, however it arrives."""

import gzip
import random
import zipfile
from io import BytesIO

import pytest

import bot
from bot.document import Document
from bot.inputs.files import read_log
from bot.pipeline import default_classifier
from bot.signatures.squeeze import squeeze
from tests import forms
from tests.reports import REPORTS, answer, read

every_report = pytest.mark.parametrize("path", REPORTS, ids=lambda path: path.stem)


def place(result):
    evidence = result.diagnoses[0].evidence[0] if result.action == "diagnose" else None
    return evidence.line if evidence and evidence.source != "title" else None


@every_report
def test_decoration_changes_neither_the_diagnosis_nor_its_line(path):
    title, body = read(path)
    clean = bot.classify(body, title)
    chance = random.Random(path.stem)
    for _ in range(3):
        chosen = chance.sample(sorted(forms.KEEPING_LINES), 3)
        changed = body
        for name, change in forms.KEEPING_LINES.items():
            changed = change(changed) if name in chosen else changed
        enclosure = chance.choice(sorted(forms.ENCLOSING))
        enclose, shift = forms.ENCLOSING[enclosure]
        result = bot.classify(enclose(changed), title)
        assert (answer(result), place(result)) == (answer(clean), place(clean) and place(clean) + shift), (
            chosen,
            enclosure,
        )


@every_report
def test_wrapping_and_joining_leave_the_diagnosis(path):
    title, body = read(path)
    clean = bot.classify(body, title)
    width = random.Random(path.stem).choice([80, 100, 120])
    cut, numbers = forms.wrapped(body, width)
    result = bot.classify(cut, title)
    assert answer(result) == answer(clean), width
    if place(clean):
        old_number = next(old for old, new in numbers.items() if place(result) in new)
        assert squeeze(body.split("\n")[old_number - 1]) == squeeze(body.split("\n")[place(clean) - 1])
    assert answer(bot.classify(forms.word_wrapped(body, width), title)) == answer(clean), width
    assert answer(bot.classify(forms.joined(body), title)) == answer(clean)


def zipped(data):
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as opened:
        opened.writestr("screenshot.png", b"\x89PNG\r\n\x1a\n")
        opened.writestr("logs/build.txt", data)
    return archive.getvalue()


SAVED = {
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-8 mark": lambda text: text.encode("utf-8-sig"),
    "stray bytes": lambda text: text.encode() + b"\xff\xfe\x80\x00\n",
    "gzip": lambda text: gzip.compress(text.encode()),
    "zip": lambda text: zipped(text.encode("utf-16")),
}


@every_report
def test_a_saved_file_reads_like_the_text(path):
    title, body = read(path)
    name = random.Random(path.stem).choice(sorted(SAVED))
    documents = read_log("log", BytesIO(SAVED[name](body)))
    result = default_classifier().classify(
        document for part in ([Document("title", title)], documents) for document in part
    )
    clean = bot.classify(body, title)
    assert (answer(result), place(result)) == (answer(clean), place(clean)), name
