import itertools

import pytest

from bot.releases.compat import COMPAT, TorchBuild


@pytest.mark.parametrize(
    ("version", "release"),
    [
        ("2.1.0+cu121", "2.1.0"),
        ("2.1", "2.1.2"),
        ("v2.10.x", "2.10.0"),
        ("2.1.0a0+32f93b1", None),
        ("2.5.1.post303", None),
        ("2.1.9", None),
        ("2", None),
    ],
)
def test_torch_release(version, release):
    assert COMPAT.torch_release(version) == release


def test_pythons():
    assert COMPAT.torch_pythons("2.1.0+cu121") == ("3.8", "3.9", "3.10", "3.11")
    assert COMPAT.torch_for_python("3.12.3")[0] == "2.2"
    assert COMPAT.torch_for_python("3.7")[-1] == "1.13"
    assert COMPAT.torch_for_python("2.7") == ()


def test_variants_depend_on_the_platform():
    assert COMPAT.default_variant("2.8.0") == "cu128"
    assert COMPAT.default_variant("2.8.0", "windows") == "cpu"
    assert COMPAT.default_variant("2.8.0", "linux", "aarch64") == "cpu"
    assert COMPAT.variants("2.1", "windows") == ("cpu", "cu118", "cu121")
    assert COMPAT.variants("2.1", "macos") == ("cpu",)


def test_architectures_follow_the_build():
    assert "6.0" in COMPAT.torch_architectures("2.8.0+cu126")
    assert "6.0" not in COMPAT.torch_architectures("2.8.0")
    assert COMPAT.torch_architectures("2.8.0+cpu") == COMPAT.torch_architectures("2.8.0a0+5228986") == ()


@pytest.mark.parametrize(
    ("facts", "version", "variant"),
    [
        ({"gpu": "6.1", "prefer": "2.8.0+cu128"}, "2.8.0", "cu126"),
        ({"gpu": "12.0", "prefer": "2.7.1+cu126"}, "2.7.1", "cu128"),
        ({"gpu": "8.9", "prefer": "2.0.1"}, "2.0.1", "cu118"),
        ({"gpu": "7.0"}, "2.14.1", "cu126"),
        ({"gpu": "3.7"}, "2.5.1", "cu118"),
        ({"driver": "535.104.05", "prefer": "2.13.0"}, "2.13.0", "cu126"),
        ({"driver": "470.82.01"}, "2.7.1", "cu118"),
        ({"driver": "11040", "prefer": "2.1.0"}, "2.1.0", "cu118"),
        ({"driver": "12.2", "prefer": "2.5.1"}, "2.5.1", "cu121"),
        ({"cuda": "12.5.82", "prefer": "2.4.0"}, "2.4.0", "cu124"),
        ({"cuda": "12.1", "python": "3.8.10", "os": "windows"}, "2.4.1", "cu121"),
        ({"vendor": "amd", "prefer": "2.5.1+cu124"}, "2.5.1", "rocm6.2"),
    ],
)
def test_best_torch(facts, version, variant):
    build = COMPAT.best_torch(**facts)
    assert (build.version, build.variant) == (version, variant)


def test_best_torch_leaves_a_release_that_has_no_fitting_build():
    assert COMPAT.best_torch(gpu="12.0", prefer="2.5.1", python="3.9") == TorchBuild("2.8.0", "cu128", "12.8")


@pytest.mark.parametrize(
    "facts",
    [
        {"gpu": "3.5"},
        {"gpu": "8.7", "arch": "aarch64"},
        {"gpu": "12.0", "driver": "470.82"},
        {"gpu": "gfx1100"},
        {"arch": "aarch64", "driver": "540.4.0"},
        {"driver": "10020", "python": "3.11"},
        {"gpu": "12.0", "python": "3.8"},
        {"os": "macos"},
        {"vendor": "amd", "os": "windows"},
    ],
)
def test_best_torch_when_nothing_fits(facts):
    assert COMPAT.best_torch(**facts) is None


@pytest.mark.parametrize(
    "facts",
    [
        {"gpu": "8.7", "arch": "aarch64"},
        {"torch": "2.9.0", "variant": "cu126", "gpu": "8.7", "arch": "aarch64"},
        {"driver": "10020", "python": "3.11"},
        {"torch": "2.4.1", "gpu": "12.0"},
        {"torch": "2.4.1", "variant": "rocm6.1", "gpu": "8.6"},
        {"torch": "2.1.0", "python": "3.12"},
        {"variant": "cu121", "os": "macos"},
    ],
)
def test_torch_pin_names_no_build_that_does_not_fit(facts):
    assert COMPAT.torch_pin(**facts) is None


def test_the_best_build_can_be_pinned_and_has_kernels_for_the_gpu():
    found = 0
    machines = [("linux", "x86_64"), ("linux", "aarch64"), ("windows", "x86_64")]
    grid = itertools.product(
        ["3.7", "6.1", "8.7", "9.0", "12.0"], [None, "470.82", "580.82"], ["3.8", "3.13"], machines
    )
    for gpu, driver, python, (os, arch) in grid:
        if build := COMPAT.best_torch(gpu, driver, None, python, os, arch):
            found += 1
            assert python in COMPAT.torch_pythons(build.version, os, arch)
            assert gpu != "8.7"
            assert gpu[:-1] in [each[:-1] for each in COMPAT.torch_architectures(build.version, build.variant, arch)]
            assert COMPAT.torch_pin(build.version, build.variant, os, arch, python, gpu=gpu, driver=driver)
    assert found


def test_an_old_release_is_reached_through_its_builds_own_page():
    pin = COMPAT.torch_pin("1.10.0", "cu113")
    assert pin.requirements == ("torch==1.10.0+cu113",)
    assert pin.find_links.endswith("/cu113/torch_stable.html")
