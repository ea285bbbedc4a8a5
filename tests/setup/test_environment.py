import pytest

import bot
from bot.document import Document
from bot.pipeline import Classifier
from bot.settings import Settings
from tests import own

FACTS = "os distro python torch variant toolkit driver driver_cuda capability installer conda container notebook shell"
FACTS += " distro_name distro_version bits cuda"
SMI = """
| NVIDIA-SMI 535.104.05    Driver Version: 535.104.05    CUDA Version: 12.2     |
|   0  NVIDIA A100-SXM4-80GB          On  | 00000000:07:00.0 Off |            0 |
"""
ERROR = "OSError: widget is stale\n"


@pytest.fixture(scope="module")
def facts(tmp_path_factory):
    names = [f"env.{fact}" for fact in FACTS.split()] + ["culprit", "package.name", "package_version"]
    notes = [f"[{name.removeprefix('env.')}={{{{ {name} }}}}]" for name in names]
    classifier = own.classifier(
        tmp_path_factory.mktemp("repository"), stale=own.signature("widget is stale", notes=notes)
    )

    def read(*texts):
        documents = [Document(f"comment {number}", text) for number, text in enumerate(texts)]
        line = classifier.classify(documents).comment.split("\n")[3].replace("`", "")
        return dict(part.rstrip("] ").split("=") for part in line.split("[")[1:])

    return read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            SMI + "Cuda compilation tools, release 11.8, V11.8.89\nPyTorch version: 2.1.0+cu121",
            {"driver_cuda": "12.2", "toolkit": "11.8", "variant": "cu121", "driver": "535.104.05", "capability": "8.0"},
        ),
        (
            "PyTorch version: 2.5.1\nCUDA used to build PyTorch: None\nOS: Fedora 40 (x86_64)",
            {"variant": "cpu", "distro": "fedora"},
        ),
        ("OS: Ubuntu 24.04.1 LTS (x86_64)", {"distro_name": "ubuntu", "distro_version": "24.04"}),
        ("Fedora 43", {"distro": "fedora", "distro_name": "fedora", "distro_version": "43"}),
        ("My host has Ubuntu 22.04.\nFROM python:3.12-slim-trixie", {"distro_name": "debian", "distro_version": "13"}),
        ("copying a.py -> build\\lib.win32-cpython-311\\a.py", {"bits": "32", "python": "3.11"}),
        ("Using cached six-1.0-cp313-cp313-win_amd64.whl", {"bits": "64", "python": "3.13"}),
        ("- torch   2.1.2\n- flash-attn   2.5.8", {"torch": "2.1.2"}),
        ("I am on Windows with CUDA 12.4, and it fails.", {"cuda": "12.4"}),
        ("Package  Version\nnumpy    1.26.4\ntorch    2.3.1", {"torch": "2.3.1"}),
        ("pytorch   2.2.0   py3.11_cuda12.1_cudnn8.9.2_0    pytorch", {"torch": "2.2.0", "variant": "cu121"}),
        ("Successfully installed filelock-3.1 torch-2.6.0+cpu", {"torch": "2.6.0+cpu", "installer": "pip"}),
        ("### PyTorch version\n\n2.4.0\n\n### Python version\n\n3.12", {"torch": "2.4.0", "python": "3.12"}),
        ("- PyTorch Version (e.g., 1.0): 1.13.1", {"torch": "1.13.1"}),
        ("Using cached torch-2.2.2-cp310-cp310-win_amd64.whl", {"torch": "2.2.2", "os": "windows"}),
        ("PS C:\\work> uv pip install ops", {"os": "windows", "shell": "powershell", "installer": "uv"}),
        ('File "C:\\Python312\\Lib\\site-packages\\ops\\a.py", line 1', {"python": "3.12", "culprit": "ops"}),
        ("docker run nvidia/cuda:12.4.1-devel-ubuntu22.04", {"container": "True", "toolkit": "12.4"}),
        ("Cell In[3], line 1", {"notebook": "True"}),
        (
            'flash-attn==2.5.8\nFile "/opt/conda/lib/python3.10/site-packages/flash_attn/a.py", line 1',
            {"package.name": "flash-attn", "package_version": "2.5.8", "conda": "True", "python": "3.10"},
        ),
    ],
)
def test_facts_are_read_from_what_tools_print(facts, text, expected):
    found = facts(f"{text}\n{ERROR}")
    assert {fact: found.get(fact) for fact in expected} == expected


def test_a_path_outranks_prose(facts):
    found = facts(
        'Windows 11, Python 3.8.\nFile "/home/dev/venv/lib/python3.12/site-packages/a/b.py", line 1\n' + ERROR
    )
    assert (found["os"], found["python"]) == ("linux", "3.12")


@pytest.mark.parametrize(
    "text",
    ["With torch 2.1.0 and with torch 2.3.0:", "It works fine with torch 2.1.0.", "ops 1.0 requires torch==2.1.0"],
)
def test_a_version_that_may_not_be_the_errors_is_unknown(facts, text):
    assert "torch" not in facts(f"{text}\n{ERROR}")


def test_only_the_sentence_about_another_set_up_is_left_out(facts):
    assert facts(f"It worked fine with torch 2.1.0. Here I have torch 2.4.0:\n{ERROR}")["torch"] == "2.4.0"


def test_a_later_comment_supplies_what_the_post_lacks(facts):
    assert facts(ERROR, "PyTorch version: 2.7.0+cu128")["torch"] == "2.7.0+cu128"


def test_another_try_lends_nothing_to_the_first(facts):
    assert "torch" not in facts(ERROR + "I also tried torch 2.3.0:\nValueError: something else")


def test_two_failures_each_have_their_own_environment():
    result = bot.classify(
        "root@0a1b2c3d4e5f:/w# python -c 'import torch; print(torch.__version__); import fbgemm_gpu'\n"
        "2.1.0a0+32f93b1\n"
        "/opt/site-packages/fbgemm_gpu/fbgemm_gpu_py.so: undefined symbol: _ZNK5torch8autograd4Node4nameEv\n"
        "I also tried outside the container:\n"
        "dev@box:~$ python -c 'import torch; print(torch.__version__); import fbgemm_gpu'\n"
        "2.1.0+cu121\n"
        "Illegal instruction (core dumped)\n"
    )
    assert [(d.cause, d.environment["torch"], d.environment.get("container")) for d in result.diagnoses] == [
        ("cxx11-abi-mismatch", "2.1.0a0+32f93b1", True),
        ("cpu-instruction-unsupported", "2.1.0+cu121", None),
    ]


UPGRADE = "$ pip install -U torch\nSuccessfully installed torch-2.4.0\n$ python run.py\n"


@pytest.mark.parametrize(
    ("text", "torch"),
    [
        ("PyTorch version: 2.1.0+cu121\n" + UPGRADE + ERROR, "2.4.0"),
        ("torch   2.1.0\n" + UPGRADE + ERROR, "2.4.0"),
        (ERROR + UPGRADE, None),
        (ERROR + "I tried `pip install torch==2.1.0` too.", None),
        (ERROR + "$ pip install torch==2.1.0\nERROR: No matching distribution found for torch==2.1.0", None),
        (ERROR + "### To reproduce\npip install torch==2.1.0", "2.1.0"),
        ("Successfully installed torch-2.9.0\nInstalling build dependencies ... done\n" + ERROR, None),
    ],
)
def test_the_version_is_the_one_at_the_time_of_the_error(facts, text, torch):
    assert facts(text).get("torch") == torch


@pytest.mark.parametrize(
    ("text", "torch"),
    [
        ("torch 2.4.0 works fine, but torch 2.5.1 does not.", "2.5.1"),
        ("With torch 2.5 it imports fine. I install like this:\n```\npip install torch==2.5\n```", None),
        ("Downgrading to torch 2.3.1 helps.", None),
    ],
)
def test_a_version_that_works_is_not_the_failing_one(facts, text, torch):
    assert facts(f"{text}\n{ERROR}").get("torch") == torch


def test_the_projects_own_version_is_in_the_environment():
    result = Classifier(Settings(package="vllm")).classify_issue(
        "", "I use vllm 0.9.2.\nImportError: libGL.so.1: cannot open shared object file"
    )
    assert result.diagnoses[0].environment["project"] == "vllm 0.9.2"
    assert "vllm 0.9.2; " in result.comment


NO_HEADERS = "ops.c:1:10: fatal error: Python.h: No such file or directory"


def test_the_title_says_which_of_several_systems_is_meant():
    fix = bot.classify(f"The openSUSE issue looks alike.\n{NO_HEADERS}", "Build fails on Fedora").diagnoses[0].fix
    assert fix.commands == ("sudo dnf install -y python3-devel",)


def test_one_who_types_sudo_is_not_root():
    log = f"$ sudo pip install .\nThe log is in /root/ops.log\n{NO_HEADERS}"
    assert bot.classify(log, "Build fails on Fedora").diagnoses[0].fix.commands[0].startswith("sudo ")
