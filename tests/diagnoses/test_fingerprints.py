from datetime import date

import pytest

from bot.diagnoses.own_files import Suspect
from bot.diagnoses.repeats import Occurrence, weigh
from bot.pipeline import default_classifier, issue_documents

NIGHTLY = "torch==2.6.0.dev20241113+rocm6.2"
NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
SYMBOL = "undefined symbol: _ZN3c104cuda9SetDeviceEi"
STEP = (
    "Dockerfile.arm:8\n--------------------\n   6 |     WORKDIR /workspace\n   7 |     COPY requirements.txt .\n"
    "   8 | >>> RUN pip install -r requirements.txt\n--------------------\nERROR: failed to solve: exit code: 1"
)


def failure(text, title=""):
    return default_classifier().analyse(issue_documents(title, f"```\n{text}\n```")).failure


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            f"ERROR: Could not find a version that satisfies the requirement {NIGHTLY} (from versions: 2.5.0, 2.5.1)",
            f"#9 2.135 ERROR: No matching distribution found for {NIGHTLY}",
        ),
        (
            f"ImportError: /a/lib/python3.10/site-packages/vllm/_C.cpython-310-x86_64-linux-gnu.so: {SYMBOL}",
            f"ImportError: /home/b/env/lib/python3.12/site-packages/vllm/_C.abi3.so: {SYMBOL}",
        ),
        (
            "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /a/x.so)",
            "ImportError: /usr/lib/libstdc++.so.6: version ‘GLIBCXX_3.4.29’ not found (required by /b/x.so)",
        ),
        (
            "ImportError: the table /home/a/acme/moon.bin has no phase_id at 0x7f3a",
            r"ImportError: the table C:\Users\b\acme\moon.bin has no phase_id at 0x11.",
        ),
        (f"{NO_KERNEL}\nGPU 0: Tesla T4", f"GPU 0: Tesla T4\n{NO_KERNEL}"),
    ],
)
def test_the_same_failure_on_another_machine(one, other):
    assert failure(one).identity == failure(other).identity is not None


@pytest.mark.parametrize(
    ("template", "one", "other"),
    [
        ("ERROR: No matching distribution found for torch=={}", "2.6.0.dev20241113", "2.6.0.dev20240918"),
        (f"ImportError: /env/site-packages/{{}}/_C.so: {SYMBOL}", "vllm", "xformers"),
        ("ImportError: libcudart.so.{}: cannot open shared object file: No such file or directory", "11.0", "12"),
        ("ImportError: the moon_phase is {}", "3", "4"),
        (f"{NO_KERNEL}\nGPU 0: {{}}", "Tesla T4", "NVIDIA GeForce RTX 5090"),
        (
            "$ pip install .\n/src/{}:3:1: error: 'frob' is upside down\nERROR: Failed building wheel for a",
            "a.c",
            "b.c",
        ),
    ],
)
def test_lookalikes_stay_apart(template, one, other):
    identities = {failure(template.format(part)).identity for part in (one, other)}
    assert len(identities) == 2 and None not in identities


@pytest.mark.parametrize(
    "text", ["Illegal instruction (core dumped)", NO_KERNEL, "ERROR: Failed building wheel for acme", "ImportError: no"]
)
def test_an_error_that_fits_many_failures_links_nothing(text):
    assert failure(text, "Cannot install").identity is None


def test_a_failure_that_only_the_probe_shows_is_the_same_as_in_a_log():
    error = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
    facts = "python: 3.12.1\nos: linux\nmanager: pip\nhome: venv"
    probed = failure(f"install-triage probe 1\n{facts}\nimport: cv2 fails\n| {error}\nend of probe")
    assert probed.identity == failure(f'$ python -c "import cv2"\n{error}').identity is not None


def test_a_secret_is_in_no_fingerprint_and_no_search():
    secret = "ghp_" + "A1" * 18
    assert secret.casefold() not in repr(failure(f"ImportError: the moon_phase needs {secret} today")).casefold()


def test_a_dockerfile_is_confirmed_only_by_the_whole_step():
    [suspect] = failure(f"$ docker build -f docker/Dockerfile.arm .\nerror: can't find Rust compiler\n{STEP}").suspects
    own = "FROM x\r\nWORKDIR /workspace\r\nCOPY requirements.txt .\r\nRUN pip  install -r requirements.txt\r\n"
    assert suspect.path == "docker/Dockerfile.arm" and suspect.is_confirmed_by(own)
    assert not suspect.is_confirmed_by(own.replace("/workspace", "/app"))


@pytest.mark.parametrize(
    ("text", "paths"),
    [
        (f"pip install -r requirements/rocm.txt\nERROR: No matching distribution found for {NIGHTLY}", 1),
        (f"pip install -r ../../rocm.txt\nERROR: No matching distribution found for {NIGHTLY}", 0),
        (f"pip install -r a/../../rocm.txt\nERROR: No matching distribution found for {NIGHTLY}", 0),
        ("pip install -r requirements.txt\nERROR: No matching distribution found for torch==2.1.0", 0),
        (f"OSError: [Errno 28] No space left on device\n{STEP}", 0),
    ],
)
def test_which_files_are_suspected(text, paths):
    assert len(failure(text, "Cannot install").suspects) == paths


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("RUN pip install Torch == 2.1.0 \\", True),
        ("# torch==2.1.0", False),
        ("torch==2.1.0+cpu\nmy-torch==2.1.0", False),
    ],
)
def test_a_pin_is_confirmed_only_as_it_is(text, holds):
    assert Suspect("Dockerfile", "torch==2.1.0").is_confirmed_by(text) == holds


def people(text, *reports):
    *earlier, this = (Occurrence(n, "open", login, date(2026, 3, day)) for n, (login, day) in enumerate(reports, 1))
    return weigh(failure(text, "Cannot install"), this, earlier, "widget", lambda _: None).people


def test_three_people_in_fourteen_days():
    pin = f"ERROR: No matching distribution found for {NIGHTLY}"
    assert people(pin, ("a", 1), ("b", 9), ("c", 15)) == 3
    assert people(pin, ("a", 1), ("b", 9), ("c", 16)) == 0
    assert people(pin, ("a", 1), ("A", 2), (None, 3), ("c", 4)) == 0
    full = "ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device"
    assert people(full, ("a", 1), ("b", 2), ("c", 3)) == 0
