import pytest

from bot.releases.compat import COMPAT, Pin

VENDOR = "https://download.pytorch.org/whl"


@pytest.mark.parametrize(
    ("package", "torch", "release"),
    [
        ("fbgemm-gpu-cpu", "2.13.0+cpu", "1.8.0"),
        ("FBGEMM_GPU", "2.1", "0.5.0"),
        ("torchvision", "2.0.0", "0.15.1"),  # 0.15.0 is yanked.
        ("torchvision", "2.1", "0.16.2"),
        ("torchvision", "2.14.0", "0.29.0"),
        ("torchaudio", "2.13.0", "2.11.0"),  # 2.11.1 also admits it, but is built for another CUDA.
        ("triton", "2.5.1", "3.1.0"),
        ("vllm", "2.12.0", None),  # 0.2.5 declares torch>=2.1.1.
        ("torchtext", "2.4.0", None),
        ("torchvision", "2.1.0a0+32f93b1", None),
        ("torchvision", "9.0.0", None),
        ("../torch-builds", "2.1.0", None),
    ],
)
def test_release_for(package, torch, release):
    assert COMPAT.release_for(package, torch) == release


@pytest.mark.parametrize(
    ("package", "version", "torch"),
    [
        ("fbgemm-gpu", "1.5.0+cu128", "2.10"),
        ("torchvision", "0.16", "2.1"),
        ("xformers", "0.0.22.post7", "2.1"),
        ("xformers", "0.0.22", "2.0"),
        ("torchaudio", "2.11.1", "2.15"),
        ("xformers", "0.0.99", None),
        ("fbgemm-gpu", "2025.3.1", None),
    ],
)
def test_torch_for(package, version, torch):
    assert COMPAT.torch_for(package, version) == torch


@pytest.mark.parametrize(
    ("package", "version", "torch", "verdict"),
    [
        ("fbgemm-gpu-cpu", "1.9.0", "2.13.0+cpu", False),
        ("fbgemm-gpu-cpu", "1.8.0", "2.13.0+cpu", True),
        ("fbgemm-gpu", "0.5.0", "2.10.0", False),
        ("torchvision", "0.16.0", "2.1", True),
        ("torchvision", "0.16.0", "2.1.2", None),
        ("torchvision", "0.16.0", "9.0.0", False),
        ("torchaudio", "2.11.0", "2.14.1", True),
        ("torchaudio", "2.11.0", "2.10.0", False),
        ("xformers", "0.0.34", "2.12.0", None),
        ("torchtext", "0.18.0", "2.4.0", False),
        ("triton", "3.3.0", "2.5.1", False),
        ("triton", "3.9.0", "9.0.0", None),
        ("torchvision", "0.16.0a0", "2.4.0", None),
        ("torchvision", "0.16.0", "2.4.0.dev20240407+cu121", None),
        ("torchvision", "0.16.0", "2.4.0+git1234abc", None),
        ("numpy", "1.26.4", "2.4.0", None),
    ],
)
def test_pairs(package, version, torch, verdict):
    assert COMPAT.pairs(package, version, torch) is verdict


def test_the_default_build_names_no_index():
    pin = COMPAT.torch_pin("2.1", companions=["torchvision", "torchaudio"])
    assert pin == Pin(("torch==2.1.2", "torchvision==0.16.2", "torchaudio==2.1.2"))


def test_changing_the_build_of_a_release_pins_the_local_version():
    pin = COMPAT.torch_pin("2.1.0+cpu", "cu121", companions=["torchvision"])
    assert pin == Pin(("torch==2.1.0+cu121", "torchvision==0.16.0+cu121"), f"{VENDOR}/cu121")


def test_the_default_index_serves_a_named_build_only_when_no_swap_is_needed():
    assert COMPAT.torch_pin("2.2.2", "cu121", installed="2.1.0+cpu") == Pin(("torch==2.2.2",))
    assert COMPAT.torch_pin("2.2.2", "cu121", fresh=True) == Pin(("torch==2.2.2",))
    assert COMPAT.torch_pin("2.2.2", "cu121", installed="2.2.2").index == f"{VENDOR}/cu121"
    assert COMPAT.torch_pin("2.2.2", "cu121").index == f"{VENDOR}/cu121"


def test_a_swap_to_a_build_that_only_the_default_index_has_is_forced():
    assert COMPAT.torch_pin("1.8.0+cpu", "cu102") == Pin(("torch==1.8.0",), options=("--force-reinstall",))


def test_a_container_build_stands_for_its_release():
    assert COMPAT.torch_pin("2.1.0a0+32f93b1") == Pin(("torch==2.1.0",))


def test_no_release_means_the_newest_for_this_python():
    assert COMPAT.torch_pin(python="3.8.10") == Pin(("torch==2.4.1",))


def test_old_releases_use_the_page_that_their_instructions_give():
    assert COMPAT.torch_pin("1.9.0", "cu111").find_links == f"{VENDOR}/torch_stable.html"
    assert COMPAT.torch_pin("1.12.1", "cu113").options == ("--extra-index-url", f"{VENDOR}/cu113")


@pytest.mark.parametrize(
    "wanted",
    [
        {"torch": "2.1.0", "variant": "cu124"},
        {"torch": "2.1.0", "python": "3.12.1"},
        {"torch": "2.1.7"},
        {"torch": "2.4.0", "variant": "cu121", "os": "macos"},
        {"torch": "2.4.0", "os": "macos", "arch": "x86_64"},
        {"torch": "2.4.0", "variant": "rocm6.1", "os": "windows"},
        {"torch": "1.13.1", "python": "3.11", "companions": ["torchvision"]},
        {"torch": "2.14.1", "variant": "rocm7.14", "companions": ["torchaudio"]},
    ],
)
def test_what_is_not_published_gets_no_pin(wanted):
    assert COMPAT.torch_pin(**wanted) is None
