"""The real engine, on pictures drawn from the fixtures. `.ci/run images` runs these in a network of their own."""

import io
import json
import shutil
import struct
import subprocess
import sys
import zlib

import pytest

from bot.document import Document
from bot.images import engine
from bot.pipeline import default_classifier
from tests.reports import FOLDER, ROOT
from tools.screenshots import Look, cause_of, commands_of, drawn, screenful

pytestmark = pytest.mark.images
LIBGL = "$ python app.py\nImportError: libGL.so.1: cannot open shared object file: No such file or directory"


def classify(data, *prefix):
    command = [*prefix, sys.executable, "-m", "bot", "classify", "--offline", "--format", "json"]
    return json.loads(subprocess.run(command, input=data, capture_output=True, cwd=ROOT).stdout)


def saved(image, *arguments, **options):
    file = io.BytesIO()
    image.save(file, *arguments, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "look"),
    [
        ("numpy-abi-mismatch--lab", Look("black", 14, 80)),
        ("torch-version-mismatch--near-cxx11-abi-mismatch", Look("white", 13, 120, side_bar=True)),
        ("system-library-missing--lab-libgomp", Look("blue", 16, 100, "JPEG", degrees=1.5)),
        ("permission-denied--lab", Look("purple", 26, 80, "WEBP")),
        ("platform-unsupported--triton-on-windows", Look("teal", 14, 100, "GIF")),
    ],
)
def test_a_screenshot_gets_the_cause_of_its_text_and_no_other_command(name, look):
    text = screenful((FOLDER / f"{name}.log").read_text("utf-8"), look)
    wanted = default_classifier().classify([Document("log", text)])
    got = default_classifier().classify([engine.read_picture("picture", drawn(text, look))])
    assert cause_of(got) == cause_of(wanted) is not None
    assert commands_of(got) in ([], commands_of(wanted))


def test_a_plot_and_a_successful_install_get_nothing():
    from PIL import Image, ImageDraw

    plot = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(plot).line([(30, 30), (90, 200), (370, 260)], "blue", 2)
    ImageDraw.Draw(plot).text((150, 8), "Training error", "black", font_size=16)
    success = "$ pip install numpy\nCollecting numpy\nSuccessfully installed numpy-2.1.0"
    for data in (saved(plot, "PNG"), saved(Image.new("RGB", (1, 1)), "PNG"), drawn(success, Look())):
        answer = classify(data)
        assert (answer["action"], answer.get("error")) == ("silent", None)


def test_a_recording_is_read_at_its_end():
    from PIL import Image

    last = Image.open(io.BytesIO(drawn(LIBGL, Look())))
    recording = saved(Image.new("RGB", last.size), "GIF", save_all=True, append_images=[last])
    assert classify(recording)["diagnoses"][0]["cause"] == "system-library-missing"


def test_a_damaged_or_huge_image_is_refused_with_the_reason():
    whole = drawn(LIBGL, Look())
    assert "it is damaged or cut short" in classify(whole[: len(whole) // 2])["error"]
    header = b"IHDR" + struct.pack(">II", 9000, 9000) + whole[24:29]
    huge = whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:]
    assert "more than 50 million pixels" in classify(huge)["error"]


def test_reading_opens_no_connection(tmp_path):
    links = json.loads(subprocess.run(["ip", "-json", "link", "show", "up"], capture_output=True, check=True).stdout)
    assert [link["ifname"] for link in links if link] == ["lo"], "run this with `.ci/run images`, which isolates it"
    trace = tmp_path / "trace"
    strace = [shutil.which("strace"), "-f", "-s", "500", "-e", "trace=connect,sendto,sendmsg,execve", "-o", trace]
    assert classify(drawn(LIBGL, Look()), *strace)["diagnoses"][0]["cause"] == "system-library-missing"
    assert "images/worker.py" in trace.read_text()
    assert "AF_INET" not in trace.read_text()
