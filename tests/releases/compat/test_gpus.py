import pytest

from bot.releases.compat import COMPAT, gpus


@pytest.mark.parametrize(
    ("name", "capability"),
    [
        ("NVIDIA A100-SXM4-80GB", "8.0"),
        ("NVIDIA A10G", "8.6"),
        ("Tesla T4", "7.5"),
        ("Tesla V100S-PCIE-32GB", "7.0"),
        ("RTX 5090", "12.0"),
        ("4090", "8.9"),
        ("1080 Ti", "6.1"),
        ("rtx3090ti", "8.6"),
        ("H100 PCIe", "9.0"),
        ("Jetson Orin Nano", "8.7"),
        ("Jetson Nano", "5.3"),
        ("Quadro RTX 6000", "7.5"),
        ("NVIDIA RTX A6000", "8.6"),
        ("NVIDIA RTX 4000 SFF Ada Generation", "8.9"),
        ("NVIDIA RTX PRO 6000 Blackwell Server Edition", "12.0"),
        ("GeForce GTX 960M", "5.0"),
        ("GeForce GTX 960", "5.2"),
        ("RTX 6000", None),
        ("AMD Radeon RX 5700", None),
        ("Intel Arc Pro A40", None),
    ],
)
def test_capability(name, capability):
    assert COMPAT.capability(name) == capability


def test_every_listed_name_finds_itself():
    for name, capability in gpus._names().values():
        assert COMPAT.capability(name) == capability, name


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("I train on 8xA100 nodes.", "A100"),
        ("It fails on my RTX3090 but not on a V100", "RTX 3090"),
        ("GPU: T4", "T4"),
        ("We have a Tesla T4.", "T4"),
        ("One RTX 6000 Ada here", "RTX 6000 Ada"),
        ("an H100-SXM5 machine", "H100"),
        ("the L2 norm of layer L4 is NaN", None),
        ("user@a100-node:~$ nvidia-smi", None),
        ("the job ran on gpu-h100-03", None),
        ("/data/h100/train.py", None),
        ("my GPU job stops at step 4090", None),
    ],
)
def test_find_gpu(line, name):
    assert COMPAT.find_gpu(line) == name
