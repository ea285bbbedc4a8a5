"""What users wrote from the first release's docs still works. The files in format1/ are frozen: never edit them."""

from pathlib import Path

import pytest

from bot.cli import main
from bot.pipeline import Classifier
from bot.settings import load_settings

STORED = Path(__file__).with_name("format1") / ".github"
TORCH = "\nPython version: 3.11.9\nPyTorch version: 2.6.0+cu124\nGPU 0: NVIDIA GeForce RTX 3090\n"
UBUNTU = f"\nOS: Ubuntu 22.04.3 LTS (x86_64){TORCH}"
STALE = "RuntimeError: acme kernels were built for ABI 3, runtime is ABI 4"
NAMES = """\
It is main. names True True True; env 2.6.0+cu124 cu124 3.11.9 1.26.4; culprit `acme_ops` 1.1.0 fbgemm-gpu;
packages acme-ops acme-ops; clues 7 4; symbol torch 2.1 and 2.2 too-new 12; tests 5; versions 2.6.1 2 2.6;
paths `/opt/acme/libacme.so` `libacme.so` `/opt/acme` `acme`; words ab AB ac libacme1; lists 1-3 1 2 1 2 1 d;
attributes _C*.so; pin acme-ops==1.2.0 True; with_torch torch==2.6.0 and acme-ops==1.2.0; rebuild_for acme-ops;
known_bad The wheel lacks its CUDA library. own pairs 1.1.0 2.6 True; pairs False 0.21.0 2.6;
torch_pin torch==2.1.0+cu121 and torchvision==0.16.0+cu121; best_torch cu124; published True 2.6.0 3.9 True;
builds True cu124 True; drivers 550 12.4; toolkits 11 True 11.8 11.8; hardware 8.6 RTX 3090 2.35;"""


@pytest.fixture(scope="module")
def classifier():
    return Classifier(load_settings(STORED / "install-triage.yml"))


@pytest.mark.parametrize("settings", ["install-triage.yml", "inline.yml"])
def test_they_pass_the_check(settings, capsys):
    assert main(["check", "--config", str(STORED / settings)]) == 0
    assert "3 signatures and 6 examples: no faults" in capsys.readouterr().out


def test_the_manuals_signature_gives_its_fix(classifier):
    result = classifier.classify_issue("", STALE)
    assert result.diagnoses[0].fix.commands == ('python -m pip install "acme-kernels>=4"',)
    assert result.labels == ("install-failure", "install: abi")
    assert "https://example.org/install" in result.comment


def test_the_settings_own_words_replace_the_signatures():
    comment = Classifier(load_settings(STORED / "inline.yml")).classify_issue("", STALE).comment
    assert "Our kernels are old.\n\n**Fix.** Run our updater." in comment


def test_every_name_gives_what_it_gave(classifier):
    error = "RuntimeError: acme_ops cannot use _ZN3c104cuda9SetDeviceEi of /opt/acme/libacme.so with 2.6.0+cu124"
    report = f"{error}\nOn shelf 7 in aisle 4{UBUNTU}[pip3] numpy==1.26.4\n[pip3] acme-ops==1.1.0"
    result = classifier.classify_issue("", report)
    for part in (*NAMES.replace("\n", " ").split("; "), "[The guide](https://acme.example/titled)", "@your-org/"):
        assert part in result.comment
    assert result.labels[1] == "install: acme-names"


@pytest.mark.parametrize(
    ("module", "step", "machine", "parts"),
    [
        ("acme_ops", "install", UBUNTU, ['pip install --upgrade "numpy<2"', "Then breathe.", "torch, acme_ops_cuda"]),
        ("acme_ops", "pin", UBUNTU, ["pip install acme-ops==1.2.0"]),
        ("acme_ops", "pin", "\ntorch 2.5.1+cu118", ["acme-ops==1.1.0", "https://wheels.acme.example/cu118"]),
        ("acme_full", "pin", UBUNTU, ["https://acme.example/acme-full-2.1.0+cu12torch2.6abiFALSE-cp311.whl"]),
        ("acme_full", "pin", "\ntorch 2.3.1+cu121", ["https://acme.example/cu121.html"]),
        ("acme_ops", "uninstall", UBUNTU, ["pip uninstall -y opencv-python"]),
        ("acme_ops", "system", UBUNTU, ["apt-get install -y libgl1"]),
        ("acme_ops", "system", "\nOS: Fedora Linux 40 (x86_64)", ["dnf install -y mesa-libGL"]),
        ("acme_ops", "row", UBUNTU, ["apt-get install -y libacme1"]),
        ("acme_ops", "variables", UBUNTU, ["export MAX_JOBS=2", "unset LD_LIBRARY_PATH", "$HOME/acme", "again"]),
        ("acme_ops", "venv", UBUNTU, ["python3 -m venv"]),
        ("acme_ops", "python", UBUNTU, ["python3.12 -m venv", "pip install acme-ops"]),
        ("acme_ops", "rebuild", UBUNTU, ["--force-reinstall", "--no-deps", "--no-build-isolation", "acme-ops\n"]),
        ("acme_ops", "architectures", UBUNTU, ["MAX_JOBS=4", "TORCH_CUDA_ARCH_LIST=8.6", "--verbose"]),
        (
            "acme_full",
            "architectures",
            UBUNTU,
            ["ninja", "--recursive -b v2.1.0", "/native", "ACME_CUDA=1", "--archs="],
        ),
        ("acme_ops", "retry", UBUNTU, ["again, adding `--no-build-isolation`"]),
        ("acme_ops", "run", UBUNTU, ["nvidia-smi\nsudo ldconfig\npython -m acme_ops.repair", "`acme --version` It"]),
        ("acme_ops", "places", UBUNTU, ["acme linux"]),
        ("acme_ops", "places", "\nOS: macOS 14.5 (arm64)", ["acme macos"]),
        ("acme_ops", "places", "\nPS C:\\work> python run.py", ["acme powershell"]),
        ("acme_ops", "other", UBUNTU, ["Nothing else is known.\n\n<details>"]),
    ],
)
def test_every_step_gives_its_fix(classifier, module, step, machine, parts):
    comment = classifier.classify_issue("", f"RuntimeError: {module} needs the step {step}{machine}").comment
    assert [part for part in parts if part not in comment] == [], comment
