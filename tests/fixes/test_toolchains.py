"""The goals for compilers, tools, the CUDA toolkit and NVIDIA's libraries, by the commands that they give."""

import os
import subprocess
import sys

import pytest

from bot.fixes.actions import Say
from bot.fixes.goals import GOALS
from bot.fixes.model import Again, Fix, Impossible, NeedsFact
from bot.fixes.planner import plan
from bot.found import found
from bot.pipeline import default_classifier
from bot.releases.catalogue import Releases
from bot.setup.model import Installed, Interpreter, Machine, Setup, Terminal
from bot.tables import table

LIBRARIES = table("cuda_libraries")["libraries"]
CUBLAS, CUDNN = LIBRARIES["cublas*"], LIBRARIES["cudnn*"]
CMAKE = {"name": "CMake", "pip": "cmake", "apt": "cmake"}


def set_up(os="linux", home=None, shell="sh", torch=None, installing=False, installed=(), executable=None, **machine):
    packages = {name: Installed(name, version) for name, version in dict(installed).items()}
    packages |= {"torch": Installed("torch", *torch.split("+"))} if torch else {}
    return Setup(
        Interpreter("3.11.9", home=home, executable=executable),
        Machine(os=os, **{"distro": "debian" if os == "linux" else None} | machine),
        Terminal("powershell" if os == "windows" and shell == "sh" else shell, root=shell == "dockerfile"),
        packages,
        installing=installing,
    )


def planned(key, setup, **arguments):
    return plan([GOALS[key](**arguments)], setup, Releases(default_classifier().database.packages, None, None))


def advice(key, setup, **arguments):
    fix = planned(key, setup, **arguments)
    assert isinstance(fix, Fix), fix
    said = [step.text for step in fix.steps if isinstance(step, Say)]
    again = [step.arguments for step in fix.steps if isinstance(step, Again)]
    return "\n".join([*fix.commands, *said, *again, *fix.notes])


# fmt: off
CASES = {
    "a wheel goes by the CUDA in the file's name, not by torch's": (
        "provide_cuda_library", set_up(torch="2.4.1+cu121"), {"library": CUBLAS, "version": "11"},
        "nvidia-cublas-cu11", "cu12"),
    "CUDA 13's wheels have no suffix, so the series is named": (
        "provide_cuda_library", set_up(), {"library": CUBLAS, "version": "13"}, '"nvidia-cublas==13.*"', "-cu13"),
    "the reporter's CUDA is passed over if its wheel holds another file": (
        "provide_cuda_library", set_up(cuda="13.0"), {"library": LIBRARIES["cusparse"], "version": "11"},
        "nvidia-cusparse-cu11", "cu13"),
    "cuDNN 8 does not replace torch's": (
        "provide_cuda_library", set_up(torch="2.4.1+cu121"), {"library": CUDNN, "version": "8"},
        "--target cudnn8", "cudnn-cu12\n"),
    "no cuDNN is guessed that could overwrite torch's": (
        "provide_cuda_library", set_up(), {"library": CUDNN, "version": "9"}, "LD_LIBRARY_PATH", "pip install"),
    "an image registers the folder": (
        "provide_cuda_library", set_up(shell="dockerfile"), {"library": CUBLAS, "version": "12"},
        "&& ldconfig", "LD_LIBRARY_PATH"),
    "cmd extends PATH from the interpreter that failed": (
        "provide_cuda_library", set_up("windows", shell="cmd", executable="C:\\v\\python.exe"),
        {"library": CUBLAS, "version": "12"}, "(`C:\\v\\python.exe -c", "LD_LIBRARY_PATH"),
    "a Jetson gets no wheel": (
        "provide_cuda_library", set_up(jetson=True), {"library": CUBLAS, "version": "12"}, "JetPack", "pip"),
    "torch brings back its own": (
        "provide_cuda_library", set_up(), {"library": CUBLAS, "version": "12", "name": "torch"},
        "pip install torch", "LD_LIBRARY_PATH"),
    "a recent TensorFlow brings its own": (
        "provide_cuda_library", set_up(installed={"tensorflow": "2.17.0"}), {"name": "tensorflow"},
        "tensorflow[and-cuda]", "--upgrade"),
    "an old TensorFlow is kept": (
        "provide_cuda_library", set_up("windows", "conda", installed={"tensorflow": "2.10.1"}),
        {"library": CUDNN, "version": "8", "name": "tensorflow"}, "cudatoolkit=11.2 cudnn=8.1", "and-cuda"),
    "what is loaded next comes too": (
        "provide_cuda_library", set_up(), {"library": LIBRARIES["cudart"], "version": "12", "name": "llama_cpp"},
        "nvidia-cuda-runtime-cu12 nvidia-cublas-cu12", "torch"),
    "a cell cannot clear the loader's path": (
        "unhide_cuda_library", set_up(shell="notebook"), {"library": CUBLAS}, "before the kernel starts", "environ"),
    "conda gets torch's toolkit": (
        "cuda_toolkit", set_up(home="conda", torch="2.4.1+cu124", toolkit="11.8"), {"unfit": True},
        "cuda-toolkit=12.4", "torch=="),
    "without conda, the same torch release for the toolkit is less work": (
        "cuda_toolkit", set_up(torch="2.4.1+cu121"), {"unfit": True, "nvcc": "11.8"}, "whl/cu118", "CUDA_HOME"),
    "a check of the minor version is not met by a near build": (
        "cuda_toolkit", set_up(torch="2.4.1+cu118"), {"unfit": True, "nvcc": "12.2", "exact": True},
        "cuda-11.8", "torch=="),
    "the reporter's own torch fits where the build's does not": (
        "cuda_toolkit", set_up(torch="2.4.1+cu121"),
        {"unfit": True, "nvcc": "12.1", "torch_cuda": "13.0", "isolated": True}, "--no-build-isolation", "CUDA_HOME"),
    "a toolkit that is there is not installed again": (
        "cuda_toolkit", set_up(toolkit="12.4"), {}, "command -v nvcc", "Install"),
    "an image needs another base": (
        "cuda_toolkit", set_up(shell="dockerfile", torch="2.4.1+cu121"), {}, "`devel` tag", "ENV"),
    "a Mac gets no toolkit": ("cuda_toolkit", set_up("macos"), {}, "needs an NVIDIA GPU", "CUDA_HOME"),
    "an old GPU needs the last toolkit that knows it": (
        "compile_for", set_up(capabilities=("6.1",), toolkit="13.0"), {"refused": "6.1"}, "cuda-12.9", "ARCH"),
    "another GPU's architecture is left out": (
        "compile_for", set_up(capabilities=("8.6",)), {"refused": "6.1", "builder": "cmake"}, "CUDAARCHS=86", "TORCH"),
    "an image's build cannot ask the driver": (
        "compile_for", set_up(shell="dockerfile", toolkit="11.0"), {"builder": "torch"}, '"7.5;8.0+PTX"', "$("),
    "conda's GCC stays within the bounds": (
        "use_gcc", set_up(home="conda"), {"at_most": "11"}, "gxx_linux-64=11", "apt-get"),
    "Fedora gets no Debian package": ("use_gcc", set_up(distro="fedora"), {"at_most": "13"}, "13 or older", "apt"),
    "C on Windows is Microsoft's": ("provide_compiler", set_up("windows"), {"language": "C"}, "winget", "gcc"),
    "an image's PATH knows no HOME": (
        "provide_compiler", set_up(shell="dockerfile"), {"language": "Rust"}, "/root/.cargo/bin", "$HOME"),
    "an install gets the system's tool": (
        "provide_tool", set_up(installing=True), {"tool": CMAKE}, "apt-get install -y cmake", "pip"),
    "a newer tool comes as a wheel": (
        "provide_tool", set_up(installing=True), {"tool": CMAKE, "at_least": "3.28"}, '"cmake>=3.28"', "apt"),
    "Python's headers are those of its version": (
        "provide_headers", set_up(), {"of_python": True}, "python3.11-dev", "python3-dev"),
    "an image is not given a second environment": (
        "own_environment", set_up(shell="dockerfile"), {}, "USER root", "venv"),
    "an extension's wheel comes before any compiler": (
        "skip_build", set_up(torch="2.4.1+cu121"), {"name": found("flash-attn")}, "cu12torch2.4", "isolation"),
}
# fmt: on


@pytest.mark.parametrize("case", CASES)
def test_the_fix_fits_the_set_up(case):
    key, setup, arguments, says, never = CASES[case]
    text = advice(key, setup, **arguments)
    assert says in text
    assert never not in text


def test_a_toolkit_for_an_unknown_torch_is_not_guessed():
    question = planned("cuda_toolkit", set_up(), unfit=True, at_least="11.7", for_torch=True)
    assert question == NeedsFact("torch")


def test_the_reporters_own_source_is_not_swapped_for_a_wheel():
    assert isinstance(
        planned("skip_build", set_up(torch="2.4.1+cu121"), name="flash-attn", from_index=False), Impossible
    )


@pytest.mark.skipif(os.name == "nt", reason="runs sh")
def test_the_loaders_path_gains_every_wheels_folder(tmp_path):
    folders = [tmp_path / "my env" / "nvidia" / name / "lib" for name in ("cublas", "cudnn")]
    for folder in folders:
        folder.mkdir(parents=True)
    fix = planned("provide_cuda_library", set_up(executable=sys.executable), library=CUBLAS, version="12")
    script = fix.commands[-1] + '; echo "$LD_LIBRARY_PATH"'
    variables = {"PYTHONPATH": str(tmp_path / "my env"), "LD_LIBRARY_PATH": "/kept"}
    printed = subprocess.run(["/bin/sh", "-c", script], env=variables, capture_output=True, text=True, check=True)
    assert sorted(map(os.path.normpath, printed.stdout.strip().split(":"))) == sorted(["/kept", *map(str, folders)])
