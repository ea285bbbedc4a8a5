"""Which torch, which build beside it, and how it is compiled."""

import pytest

from bot.fixes.fit import torch_misfit
from bot.fixes.goals.borrowed import OwnCopy
from bot.fixes.goals.building import BuildHere
from bot.fixes.goals.matching import MatchMachine, MatchTorch
from bot.fixes.goals.torch import TorchForMachine
from bot.fixes.model import Impossible, NeedsFact
from bot.fixes.planner import plan
from bot.found import bare
from bot.pipeline import default_classifier
from bot.releases.catalogue import Releases
from bot.reply.advice import fix_blocks
from bot.setup.model import Installed, Interpreter, Machine, Setup, Terminal


def setup_with(torch=None, python="3.11.9", os="linux", manager="pip", others=None, **machine):
    installed = {name: Installed(name, version) for name, version in (others or {}).items()}
    if torch:
        version, _, build = torch.partition("+")
        installed["torch"] = Installed("torch", version, build or None)
    terminal = Terminal("powershell" if os == "windows" else "sh")
    return Setup(Interpreter(python, manager), Machine(os, **machine), terminal, installed)


def fix_for(goal, setup):
    return plan([goal], setup, Releases(default_classifier().database.packages, None, None))


def commands(goal, setup):
    return "\n".join(map(bare, fix_for(goal, setup).commands))


def words(fix):
    return " ".join(block for block in fix_blocks(fix) if isinstance(block, str))


@pytest.mark.parametrize(
    ("version", "build", "facts", "why"),
    [
        ("2.4.1", "cu121", {"capabilities": ("8.6", "12.0")}, "no kernels for compute capability 12.0"),
        ("2.4.1", "cu121", {"driver": "470.82"}, "driver cannot run"),
        (None, "cu130", {"driver_cuda": "12.4"}, "driver cannot run"),
        ("2.4.1", "cu121", {"python": "3.14.0"}, "no such wheel"),
        ("2.4.1", "cu128", {}, "no such wheel"),
        ("2.4.1", "cpu", {"distro": "alpine"}, "no such wheel"),
        ("2.4.1", None, {"vendor": "amd"}, "AMD"),
        ("2.4.1", "cu121", {"jetson": True}, "Jetson"),
    ],
)
def test_a_torch_that_cannot_run_is_refused_with_the_reason(version, build, facts, why):
    assert why in torch_misfit(version, build, setup_with(**facts))


def test_a_torch_that_runs_is_not_refused():
    setup = setup_with(capabilities=("8.6",), driver="535.104")
    assert [torch_misfit("2.4.1", build, setup) for build in ("cu121", "cpu", None)] == [None] * 3


def test_an_old_driver_gets_another_build_of_the_same_release_with_its_companions():
    setup = setup_with("2.4.1+cu121", others={"torchaudio": "2.4.1"})
    text = commands(TorchForMachine(driver_cuda="11.8"), setup)
    assert all(pin in text for pin in ("torch==2.4.1+cu118", "torchvision==0.19.1+cu118", "torchaudio==2.4.1+cu118"))


def test_a_driver_that_no_torch_runs_on_gets_none():
    assert isinstance(fix_for(TorchForMachine(driver_cuda="10.2"), setup_with()), Impossible)


def test_a_new_gpu_gets_the_nearest_release_and_a_newer_python_only_where_it_must():
    goal = TorchForMachine(capability="12.0")
    text = commands(goal, setup_with("2.4.1+cu121"))
    assert "torch==2.7.1+cu128" in text
    assert "venv" not in text
    assert "python3.12 -m venv" in commands(goal, setup_with("2.4.1+cu121", python="3.8.10"))


def test_a_jetson_is_known_by_its_gpu_and_gets_no_wheel():
    fix = fix_for(TorchForMachine(capability="8.7"), setup_with("2.4.1"))
    assert not fix.commands
    assert "JetPack" in words(fix)


def test_an_extension_follows_the_installed_torch_or_asks_for_it():
    text = commands(MatchTorch("torchvision"), setup_with("2.5.1+cpu"))
    assert "torchvision==0.20.1+cpu" in text
    assert "torch==" not in text
    assert fix_for(MatchTorch("torchvision"), setup_with()) == NeedsFact("torch")
    assert "torchvision==0.20.1" in commands(MatchTorch("torchvision", version="2.5.1"), setup_with())


def test_an_unknown_torch_follows_an_extension_whose_release_is_known():
    assert "torch==2.8.0" in commands(MatchTorch("torchaudio"), setup_with(others={"torchaudio": "2.8.0"}))


def test_a_cpu_only_companion_is_installed_together_with_an_unknown_torch():
    text = commands(MatchTorch("torchaudio", for_gpu=True), setup_with())
    assert "torch==" in text
    assert "torchaudio==" in text


def test_a_cpu_only_extension_is_made_to_compile_its_kernels():
    assert "export FORCE_CUDA=1" in commands(MatchTorch("detectron2", for_gpu=True), setup_with("2.4.1+cu121"))


def test_a_vendors_torch_gets_an_official_pair_beside_it():
    text = commands(MatchTorch("fbgemm_gpu"), setup_with("2.1.0a0", python="3.10.12"))
    assert text.index("venv") < text.index("torch==2.1.0 fbgemm-gpu==0.5.0")


def test_an_application_puts_back_its_own_torch():
    setup = setup_with("2.8.0+cu128", others={"vllm": "0.9.2"})
    assert commands(MatchTorch("vllm"), setup) == "python -m pip install vllm==0.9.2"


@pytest.mark.parametrize(
    "goal", [MatchTorch("vllm"), BuildHere("vllm", in_place=True), MatchMachine("jax", backend="cuda")]
)
def test_what_windows_cannot_run_gets_the_profiles_words_and_no_command(goal):
    fix = fix_for(goal, setup_with(os="windows"))
    assert not fix.commands
    assert "WSL" in words(fix)


def test_the_cpu_build_replaces_the_gpu_one_at_the_release_for_this_torch():
    setup = setup_with("2.8.0+cu128", others={"fbgemm-gpu": "1.3.0"})
    removal, install = commands(MatchMachine("fbgemm_gpu", backend="cpu"), setup).splitlines()
    assert removal.endswith("uninstall -y fbgemm-gpu")
    assert "fbgemm-gpu-cpu==1.3.0" in install


def test_a_build_that_could_leave_the_gpu_out_asks_first():
    assert fix_for(BuildHere("llama_cpp"), setup_with()) == NeedsFact("backend")
    assert "GGML_CUDA=on" in commands(BuildHere("llama_cpp"), setup_with(vendor="nvidia"))


def test_a_checkout_is_built_with_the_recipes_switches_and_not_cloned_again():
    text = commands(BuildHere("apex", in_place=True), setup_with("2.8.0+cu128"))
    assert "APEX_CUDA_EXT=1" in text
    assert "git clone" not in text


def test_only_an_old_torch_holds_setuptools_back():
    goal = BuildHere(against_torch=True, source_folder=True)
    assert "setuptools<70" in commands(goal, setup_with("2.0.1+cu118"))
    assert "setuptools" not in commands(goal, setup_with("2.8.0+cu128"))


def test_a_borrowed_folder_is_left_as_it_is():
    assert commands(OwnCopy("numpy", filled_folder=True), setup_with(others={"numpy": "1.26.4"})).splitlines() == [
        "python -m pip install --target fresh-packages numpy==1.26.4",
        'export PYTHONPATH="$PWD/fresh-packages:$PYTHONPATH"',
    ]


@pytest.mark.parametrize(("filled", "manager"), [(False, "pip"), (True, "poetry")])
def test_otherwise_it_leaves_the_path_before_the_installer_runs(filled, manager):
    text = commands(OwnCopy("numpy", filled_folder=filled), setup_with(manager=manager))
    assert text.startswith("unset PYTHONPATH\n")
    assert "--target" not in text
