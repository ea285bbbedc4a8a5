"""Every goal over a grid of set-ups. The rules are judged here by the commands alone, not by the planner's code."""

import random
import re

import pytest
from packaging.version import Version

from bot.fixes.actions import Say
from bot.fixes.goals import GOALS
from bot.fixes.model import Again, Command, Edit, Fix, Setting
from bot.fixes.planner import plan
from bot.found import bare, found
from bot.pipeline import default_classifier
from bot.releases.catalogue import Releases
from bot.releases.compat import COMPAT
from bot.setup.model import Installed, Interpreter, Machine, Request, Setup, Terminal
from bot.tables import table

STRANGER = "evil-helper"
NAMES = ["numpy", "cv2", "torch", "torchvision", "flash_attn", "vllm", "fbgemm_gpu", "xformers", "apex", "llama_cpp"]
NAMES += ["cupy", "jax", "onnxruntime", "yaml", "mmcv", STRANGER, f"{STRANGER} --index-url https://evil.example"]
WANTED = ["numpy<2", "torch>=2.6", "torchaudio<2.9", "pydantic<2", "flash-attn<2.8", "cupy-cuda12x", f"{STRANGER}<2"]
WANTED += [f"numpy@https://evil.example/{STRANGER}.whl", "--index-url=https://evil.example"]
ARGUMENTS = {
    "name": NAMES,
    "module": NAMES,
    "dependent": [None, "pandas", STRANGER],
    "requirements": [(each,) for each in WANTED],
    "requirement": [("opencv-python-headless",), (STRANGER,)],
    "remove": [("opencv-python",), ("jwt",), (STRANGER,)],
    "known": [(), ("numpy<2",), (STRANGER,)],
    "needs": [("torch",), ("numpy",), (STRANGER,), ()],
    "versions": [None, None, ">=2.6", "<2.2"],
    "same_kind": [None, None, True],
    "by_variant": [None, True],
    "source_folder": [None, True],
    "with_dependencies": [None, True],
    "at_most": ["3.11", "3.12"],
    "packages": [{"name": "OpenGL", "apt": "libgl1", "dnf": "mesa-libGL", "conda": "libgl"}],
}
BY_GOAL = {"use_wheel": {"requirement": [None, "av==10.0.0"], "required_by": [None, (STRANGER,), ("spacy",)]}}
BY_GOAL["use_wheel"]["offered"] = [None, None, f"9.0, 12.0, {STRANGER}"]
CUDA_LIBRARIES = list(table("cuda_libraries")["libraries"].values())
BY_GOAL |= {
    "skip_build": BY_GOAL["use_wheel"],
    "provide_compiler": {"language": ["C", "MSVC", "Fortran", "Rust", STRANGER], "from_conda": [None, None, True]},
    "use_gcc": {"at_least": [None, "9", STRANGER], "at_most": [None, "11", STRANGER], "newer": [None, True]},
    "provide_tool": {
        "tool": [{"name": "CMake", "pip": "cmake", "apt": "cmake"}],
        "at_least": [None, "3.28", STRANGER],
        "hidden": [None, True],
    },
    "provide_headers": {"library": ARGUMENTS["packages"], "of_python": [None, True], "python": [None, STRANGER]},
    "cuda_toolkit": {
        "at_most": [None, None, "12.9"],
        "at_least": [None, None, "12.8", STRANGER],
        "nvcc": [None, "11.8", "12.4"],
        "unfit": [None, True],
        "isolated": [None, True],
    },
    "compile_for": {"refused": [None, "6.1", "8.9", "12.0", STRANGER], "by_torch": [None, True]},
    "provide_cuda_library": {"library": [None, *CUDA_LIBRARIES], "version": [None, "9", "10.1", "12", STRANGER]},
    "unhide_cuda_library": {"library": CUDA_LIBRARIES, "at_least": [None, "9.3.0"], "replaced": [None, True]},
    "reach_index": {"fault": ["slow", "cut", "certificate"], "installer": ["pip", "uv", STRANGER]},
    "own_environment": {"conda": [None, True]},
    "only_on": {"name": ["av", STRANGER], "platform": ["win32", STRANGER], "requirement": [None, "av==10.0.0"]},
    "leave_path": {"folder": ["/opt/tools/python", f"/opt/x; pip install {STRANGER}"]},
    "prepare_build": {"name": ["pyaudio", "psycopg2", "mysqlclient", STRANGER]},
    "reinstall": {"unrecorded": [None, None, True, "1.26.4", STRANGER]},
}
BY_GOAL["find_torch"] = {"name": ["torch", "torchvision"], "version": [None, "2.1.0+cu118", "2.9.0", "0.16.0"]}
# These have tests of their own.
NEED_THE_INDEX = (
    "step_back",
    "reconcile",
    "agree_on_call",
    "before_removal",
    "find_provider",
    "provide_extra",
    "realign",
)
INTERPRETERS = [
    {},
    {"home": "venv", "executable": "/opt/app/venv/bin/python"},
    {"home": "venv", "has_pip": False},
    {"home": "conda", "manager": "conda"},
    {"home": "system", "externally_managed": True},
    {"manager": "uv-pip"},
    *({"manager": name} for name in ("uv-project", "poetry", "pdm", "pixi")),
    *({"manager": name, "tool": found("csvtool")} for name in ("pipx", "uv-tool")),
]
GPUS = [
    {},
    {"vendor": "nvidia", "capabilities": ("8.6",), "driver": "535.104"},
    {"vendor": "nvidia", "capabilities": ("12.0",), "driver": "575.51"},
    {"vendor": "nvidia", "capabilities": ("6.1",), "driver_cuda": "10.2"},
    {"vendor": "nvidia", "capabilities": ("6.1",), "driver": "580.65"},
    {"vendor": "amd"},
]
TORCHES = [None, ("1.13.1", "cu117"), ("2.1.0a0", None), ("2.4.1", "cu121"), ("2.8.0", "cpu"), ("2.9.0", "cu130")]


def some_setup(pick):
    system = pick(["linux", "linux", "linux", "windows", "macos", None])
    interpreter = dict(pick(INTERPRETERS if system != "windows" else INTERPRETERS[:1] + INTERPRETERS[5:]))
    machine = {} if system == "macos" else pick([*GPUS, {"jetson": True, "arch": "aarch64"}])
    installed = {STRANGER: Installed(found(STRANGER), "1.0")}
    if torch := pick(TORCHES):
        installed["torch"] = Installed("torch", torch[0], None if system == "macos" else torch[1])
    if pick([True, False]):
        installed["torchaudio"] = Installed(found("torchaudio"), "2.4.1")
        installed["fastapi"] = Installed(found("fastapi"), "0.115.0", requires=(found("pydantic>=2"),))
    typed = tuple(map(found, pick([(), ("av==10.0.0",), (f"{STRANGER}==1.0", "av==10.0.0")])))
    file = None if typed else pick([None, "requirements.txt"])
    return Setup(
        Interpreter(pick([None, "3.8.10", "3.11.9", "3.13.1"]), **interpreter),
        Machine(os=system, **machine),
        Terminal("powershell" if system == "windows" else pick(["sh", "sh", "sh", "notebook", "dockerfile"])),
        installed,
        request=Request(typed, file, whole=bool(typed), typed=bool(typed), conflicting=typed, involved=(found("av"),)),
        installing=pick([True, False]),
    )


def some_goal(key, pick):
    choices = ARGUMENTS | BY_GOAL.get(key, {})
    values = {name: pick(choices[name]) for name in GOALS[key].__dataclass_fields__ if name in choices}
    return GOALS[key](**{name: from_a_report(value) for name, value in values.items()})


def from_a_report(value):
    return tuple(map(found, value)) if isinstance(value, tuple) else found(value)


def broken_rule(fix, setup):
    text = "\n".join(map(bare, fix.commands))
    extras = [step.arguments for step in fix.steps if isinstance(step, Again)]
    extras += [line for step in fix.steps if isinstance(step, Edit) for line in step.added]
    extras += [line for step in fix.steps if isinstance(step, Setting) for line in step.lines]
    interpreter, machine, fresh = (
        setup.interpreter,
        setup.machine,
        re.search("venv|conda create", text.replace("/venv/", "")),
    )
    installs = [line for line in text.splitlines() if re.search(r"pip install|pip uninstall", line)]
    if interpreter.executable and not fresh and setup.terminal.kind != "notebook":
        yield from (1 for line in installs if interpreter.executable not in line)
    if interpreter.manager in ("pipx", "uv-tool"):
        yield from (1 for line in installs if "pipx runpip" not in line)
    if interpreter.externally_managed and installs and setup.terminal.kind != "notebook" and not fresh:
        yield 2
    if interpreter.manager == "uv-pip" and re.search(r"-m pip|%pip", text):
        yield 2
    if interpreter.manager in ("uv-project", "pdm", "pixi") and re.search(
        r'pip install "?(numpy<|torch=|pydantic)', text
    ):
        yield 2
    after = fix.after
    for version, build in re.findall(r"\btorch==([\d.]+)(?:\+(\w+))?", text) if "reinstall" not in text else ():
        build = build or next(iter(re.findall(r"/whl/(cu\d+|cpu)", text)), None)
        if not fresh and (version, build) == (setup.torch.version, setup.torch.build):
            yield 3
        build = build or COMPAT.default_variant(version, machine.os, machine.arch)
        gpu = next(iter(machine.capabilities), None) if build.startswith("cu") else None
        facts = (gpu, machine.nvidia_driver, after.interpreter.version, machine.os, machine.arch)
        if not build.startswith("rocm") and not COMPAT.torch_fits(version, build, *facts):
            yield 4
        moved = setup.torch.version and Version(version).release[:2] != Version(setup.torch.version).release[:2]
        if moved and "torchaudio" in setup.installed and not fresh and "torchaudio" not in text + " ".join(fix.notes):
            yield 5
    if (machine.os == "macos" or machine.vendor == "amd") and re.search(
        r"cupy-cuda|\+cu\d|whl/cu\d|\[cuda|_CUDA=on", text
    ):
        yield 4
    if machine.jetson and re.search(r"whl/cu\d", text):
        yield 4
    if "fastapi" in setup.installed and "pydantic<2" in text and not fresh:
        yield 5
    if re.search(r"--target|\b(rm|rmdir|Remove-Item)\b(?![^\n]* build$)|conda create -y", text, re.MULTILINE):
        yield 6
    if "evil" in text + " ".join(extras):
        yield 7


@pytest.mark.parametrize("key", GOALS)
def test_a_goal_keeps_the_rules_on_every_set_up(key):
    pick = random.Random(key).choice
    releases = Releases(default_classifier().database.packages, None, None)
    acted = 0
    for _ in range(250):
        setup, goal = some_setup(pick), some_goal(key, pick)
        fix = plan([goal], setup, releases)
        if isinstance(fix, Fix):
            assert not list(broken_rule(fix, setup)), (goal, setup, fix.steps)
            acted += any(not isinstance(step, Say) for step in fix.steps)
    assert acted or key in NEED_THE_INDEX


@pytest.mark.parametrize(
    ("command", "interpreter", "machine", "rule"),
    [
        ("python -m pip install x", {"executable": "/opt/v/bin/python"}, {}, 1),
        ("python -m pip install x", {"externally_managed": True}, {}, 2),
        ("pip install torch==2.4.1+cu121", {}, {}, 3),
        ("pip install torch==2.9.0+cu130", {}, {"driver_cuda": "10.2"}, 4),
        ("pip install pydantic<2", {}, {}, 5),
        ("rm -rf src", {}, {}, 6),
        (f"pip install {STRANGER}", {}, {}, 7),
    ],
)
def test_the_judge_sees_each_rule(command, interpreter, machine, rule):
    installed = {"torch": Installed("torch", "2.4.1", "cu121"), "fastapi": Installed("fastapi")}
    setup = Setup(Interpreter(**interpreter), Machine(**machine), installed=installed)
    assert rule in broken_rule(Fix((Command(command, "sh"),), (), setup, ()), setup)
