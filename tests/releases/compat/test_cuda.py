import pytest

from bot.releases.compat import COMPAT


def test_minor_version_compatibility_is_kept_apart():
    assert COMPAT.min_driver("12.4.1") == "525.60.13"
    assert COMPAT.min_driver("12.4.1", exact=True) == "550.54.14"
    assert COMPAT.min_driver("cu118", "windows") == "452.39"
    assert COMPAT.min_driver("10.2") == "440.33"
    assert COMPAT.min_driver("12.4", "macos") is None


@pytest.mark.parametrize(
    ("driver", "cuda"),
    [("535.104.05", "12.2"), ("572.61", "12.8"), ("470", "11.4"), ("11040", "11.4"), ("900.1", None), ("340.1", None)],
)
def test_driver_cuda(driver, cuda):
    assert COMPAT.driver_cuda(driver) == cuda


def test_max_gcc():
    assert [COMPAT.max_gcc(cuda) for cuda in ("11.8", "12.1.105", "12.4", "99.0")] == [11, 12, 13, None]


def test_architectures():
    assert "8.9" in COMPAT.architectures("11.8")
    assert "8.9" not in COMPAT.architectures("11.7")
    assert COMPAT.architectures("13.0")[0] == "7.5"
    assert COMPAT.architectures("99.0") == ()
    assert (COMPAT.first_cuda("compute_120"), COMPAT.last_cuda("12.0")) == ("12.8", None)
    assert (COMPAT.first_cuda("9.0a"), COMPAT.last_cuda("sm_70")) == ("11.8", "12.9")


@pytest.mark.parametrize(
    ("distro", "version", "glibc"),
    [
        ("Ubuntu", "22.04.3 LTS", "2.35"),
        ("CentOS Linux", "7.9.2009", "2.17"),
        ("Amazon Linux", "2023", "2.34"),
        ("Ubuntu", "22", None),
        ("Alpine", "3.19", None),
    ],
)
def test_glibc_for(distro, version, glibc):
    assert COMPAT.glibc_for(distro, version) == glibc
