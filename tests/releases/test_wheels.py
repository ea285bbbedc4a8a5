"""Which release has a wheel where, and who requires it."""

from datetime import datetime

import pytest
from packaging.version import Version

from bot.releases.platforms import Platform

LINUX = Platform("3.12", "linux")


def built(*pythons, on=("manylinux_2_17_x86_64", "win_amd64")):
    return [f"cp{python}-cp{python}-{platform}" for python in pythons for platform in on]


@pytest.mark.parametrize(
    ("tag", "platform", "expected"),
    [
        ("cp312-cp312-manylinux_2_28_x86_64", Platform("3.12.4", "linux", glibc="2.28"), True),
        ("cp312-cp312-manylinux_2_28_x86_64", Platform("3.12", "linux", glibc="2.17"), False),
        ("cp312-cp312-manylinux2014_x86_64", Platform("3.12", "linux", libc="musl"), False),
        ("cp312-cp312-musllinux_1_2_aarch64", Platform("3.12", "linux", "arm64", "musl"), True),
        ("cp312-cp312-musllinux_1_2_x86_64", LINUX, False),
        ("cp39-abi3-win_amd64", Platform("3.13", "windows"), True),
        ("cp39-abi3-win_amd64", Platform("3.13t", "windows"), False),
        ("cp39-abi3-win_amd64", Platform("3.13", "windows", "x86_64", bits=32), False),
        ("cp37-cp37m-win32", Platform("3.7", "windows", bits=32), True),
        ("cp312-cp312-macosx_14_0_arm64", Platform("3.12", "macos", macos="13.6"), False),
        ("cp312-cp312-macosx_14_0_arm64", Platform("3.12", "macos", macos="14"), True),
        ("cp312-cp312-macosx_10_9_universal2", Platform("3.12", "macos", "x86_64"), True),
        ("cp312-cp312-win_amd64", Platform(None, "windows"), None),
        ("cp312-cp312-win_amd64", Platform(None, "linux"), False),
        ("py2.py3-none-any", Platform(), True),
        ("py2-none-any", LINUX, False),
    ],
)
def test_a_wheel_fits_its_platform_only(index, published, tag, platform, expected):
    index.add("av", "1.0", tags=[tag])
    assert published.has_wheel("av", "1.0+cpu", platform) is expected


def test_an_unknown_system_may_be_any_that_the_project_builds_for(index, published):
    index.add("av", "1.0", tags=built(312) + built(313, on=["win_amd64"]))
    assert [published.has_wheel("av", "1.0", Platform(each)) for each in ("3.12", "3.13", "3.14")] == [
        True,
        None,
        False,
    ]


def test_bad_input_is_not_known(index, published):
    index.add("av", "1.0")
    assert [published.has_wheel("av", version, LINUX) for version in ("9.9", "latest")] == [None, None]
    assert published.nearest_with_wheel("av", "1.0", LINUX, "newer") is None
    assert not published.failed


def test_the_nearest_release_with_a_wheel(index, published):
    index.add("av", "0.0.1")  # a placeholder
    index.add("av", "1.0", tags=built(38, 312))
    index.add("av", "1.1", tags=built(312))
    index.add("av", "1.2", tags=built(312, 313), yanked=True)
    index.add("av", "1.3rc1", tags=built(313))
    index.add("av", "1.3", tags=built(312, 313))
    index.add("av", "2.0", tags=built(313))

    def nearest(version, python, within=""):
        return str(published.nearest_with_wheel("av", version, Platform(python, "linux"), within))

    assert [nearest("1.0", "3.13"), nearest("1.0", "3.13", ">=2"), nearest(None, "3.13")] == ["1.3", "2.0", "2.0"]
    assert [nearest("2.0", "3.8"), nearest(None, "3.12"), nearest("2.0", "3.14")] == ["1.0", "1.3", "None"]
    assert published.pythons_with_wheel("av", "1.0", LINUX) == ["3.8", "3.12"]
    assert published.pythons_with_wheel("av", None, LINUX) == ["3.8", "3.12", "3.13"]
    assert published.platforms_with_wheel("av") == [
        Platform(os="linux", arch="x86_64", libc="glibc", glibc="2.17"),
        Platform(os="windows", arch="x86_64"),
    ]


def test_requires_python_counts(index, published):
    index.add("flask", "1.0", python=">=3.8.1,<3.12")
    index.add("flask", "2.0", python=">=3.9")
    assert published.nearest_with_wheel("flask", "2.0", Platform("3.8")) == Version("1.0")
    assert published.pythons_with_wheel("flask", "1.0", Platform()) == ["3.8", "3.9", "3.10", "3.11"]


def test_releases_by_date(index, published):
    for version, date in {"1.0": "2020-01-01", "2.0": "2021-01-01", "1.1": "2021-03-01", "3.0": "2023-01-01"}.items():
        index.add("werkzeug", version, date=date)
    index.add("flask", "1.0", date="2022-01-01", requires=["werkzeug<2"])
    assert published.newest_before("werkzeug", datetime(2022, 1, 1)) == Version("2.0")
    assert published.current_at("werkzeug", "flask", "1.0", LINUX) == Version("1.1")


def test_the_chain_to_a_culprit(index, published):
    index.add("spacy", "1.0", requires=["thinc<2", "cycle"])
    index.add("cycle", "1.0", requires=["spacy"])
    index.add("thinc", "1.0", requires=["blis==0.7; python_version < '3.13'"])
    index.add("thinc", "2.0")
    chain = published.pulled_in_by("blis", ["flask", "./local", "spacy"], LINUX)
    assert list(map(str, chain)) == ["spacy", "thinc<2", "blis==0.7"]
    assert published.pulled_in_by("blis", ["spacy"], Platform("3.13")) is None


def test_the_owners_of_a_folder(index, published):
    index.add("pymongo", "1.0", files={"bson/__init__.py": ""})
    index.add("numpy", "1.0", files={"bson_tools.py": ""})
    assert published.owners("bson", {"PyMongo": "1.0", "numpy": None, "private": None}) == ["pymongo"]
    assert published.owners("bson", {"private": None}) is None
