"""uv against the index on loopback."""

import subprocess

import pytest
from packaging.version import Version

from bot.releases.platforms import Platform
from tests.fake_github.loopback import Reply

LINUX = Platform("3.12", "linux")


def chosen(resolution):
    return resolution.outcome, {name: str(version) for name, version in resolution.versions.items()}


def test_constraints_and_installed_versions_steer_the_choice(index, published):
    index.add("vllm", "1.0", requires=["pydantic>=2"])
    for version in ("1.0", "2.0", "2.1", "2.2"):
        index.add("pydantic", version)
    assert chosen(published.resolve(["vllm"], LINUX, ["pydantic<2.2"])) == (
        "resolved",
        {"vllm": "1.0", "pydantic": "2.1"},
    )
    installed = {"Pydantic": "2.0", "private": "1.0", "odd\n-e .": "1", "six": "?"}
    assert published.resolve(["vllm"], LINUX, ["private<2"], installed).versions["pydantic"] == Version("2.0")
    assert published.resolve(["vllm==1.0", "pydantic<2"], LINUX).outcome == "conflict"
    assert set(index.asked()) == {"vllm", "pydantic"}


@pytest.mark.parametrize(
    ("platform", "outcome"),
    [
        (Platform("3.12", "linux", glibc="2.35"), "resolved"),
        (Platform("3.12", "linux", glibc="2.27"), "needs-build"),
        (Platform("3.12", "linux", libc="musl"), "needs-build"),
        (Platform("3.13", "linux"), "needs-build"),
        (Platform("3.12", "windows"), "needs-build"),
        (Platform("3.12", "macos"), "resolved"),
        (Platform("3.12", "macos", macos="13.1"), "needs-build"),
        (Platform("3.12", "linux", "s390x"), "unavailable"),
    ],
)
@pytest.mark.parametrize("source", [None, {"setup.py": ""}])
def test_it_resolves_for_the_reporter_s_platform(index, published, platform, outcome, source):
    index.add("pydantic", "2.0", requires=["core==1.0"])
    index.add("core", "1.0", tags=["cp312-cp312-manylinux_2_28_x86_64", "cp312-cp312-macosx_14_0_arm64"], source=source)
    resolution = published.resolve(["pydantic"], platform)
    assert (resolution.outcome, resolution.lacking) == (outcome, ("core",) * (outcome == "needs-build"))


def test_pure_python_without_a_wheel_is_no_obstacle_and_is_never_built(index, published, tmp_path):
    setup = f"open({str(tmp_path / 'ran')!r}, 'w')"
    index.add("flask", "1.0", requires=["plain"])
    index.add("plain", "1.0", tags=(), source={"setup.py": setup, "plain.py": ""})
    index.add("flash-attn", "1.0", tags=(), source={"setup.py": setup, "kernel.cu": ""})
    resolution = published.resolve(["flask"], LINUX)
    assert (resolution.outcome, resolution.from_source) == ("resolved", ("plain",))
    assert published.resolve(["flask", "plain>1"], LINUX).outcome == "conflict"
    assert published.resolve(["flask", "flash-attn"], LINUX).lacking == ("flash-attn",)
    assert published.resolve(["flash-attn==1.0"], LINUX, installed={"flash_attn": "1.0"}).outcome == "resolved"
    assert not (tmp_path / "ran").exists()


def test_a_vendor_s_torch_and_its_cuda_wheels_are_not_looked_up(index, published):
    index.add("torch", "2.5.1", requires=["nvidia-cublas-cu12==12.4"])
    assert chosen(published.resolve(["torch==2.5.1+cu121"], LINUX)) == ("resolved", {"torch": "2.5.1"})
    nightly = "2.7.0.dev20250101+cu126"
    assert published.resolve([f"torch=={nightly}"], LINUX, installed={"torch": nightly}).outcome == "resolved"
    assert set(index.asked()) == {"torch"}


def test_an_unknown_python_is_one_that_the_pins_suit(index, published):
    index.add("tensorflow", "2.10", tags=["cp310-cp310-manylinux_2_17_x86_64"])
    resolution = published.resolve(["tensorflow==2.10"], Platform())
    assert (resolution.outcome, resolution.platform) == ("resolved", Platform("3.10", "linux", "x86_64"))


def test_an_upper_limit_on_python_counts(index, published):
    index.add("flask", "1.0", python="<3.12")
    assert published.resolve(["flask==1.0"], LINUX).outcome == "conflict"


@pytest.mark.parametrize("text", ["-e .", "flask @ https://example.org/flask.whl", "flask\n--index-url x", "./flask"])
def test_only_plain_requirements_reach_the_resolver(index, published, text):
    assert published.resolve([text], LINUX).outcome == "unavailable"
    assert published.resolve(["flask"], LINUX, [text]).outcome == "unavailable"
    assert index.requests == []


def test_the_resolver_sees_no_secret_and_no_setting(index, published, monkeypatch, tmp_path):
    (tmp_path / ".netrc").write_text("default login me password secret\n")
    for name, value in {"GITHUB_TOKEN": "secret", "UV_OFFLINE": "1", "HOME": str(tmp_path)}.items():
        monkeypatch.setenv(name, value)
    seen, run = {}, subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda command, **how: seen.update(how["env"]) or run(command, **how))
    index.add("flask", "1.0")
    assert published.resolve(["flask"], LINUX).outcome == "resolved"
    assert seen and "secret" not in seen.values()
    assert not any("authorization" in each.headers for each in index.requests)


@pytest.mark.parametrize("status", [401, 403, 503])
def test_an_outage_halfway_is_no_conflict(index, published, status):
    index.add("flask", "1.0", requires=["werkzeug"])
    index.pages["/simple/werkzeug/"] = Reply(status, b"")
    assert (published.resolve(["flask"], LINUX).outcome, published.failed) == ("unavailable", True)


def test_a_pin_moves_as_little_as_possible_towards_the_kept_one(index, published):
    index.add("aiobotocore", "0.9", date="2019-01-01")  # fits only because it states no limit
    for minor in range(1, 6):
        index.add("aiobotocore", f"1.{minor}", date=f"202{minor}-02-01", requires=[f"botocore<=1.{minor}"])
        index.add("boto3", f"1.{minor}", date=f"202{minor}-01-01", requires=[f"botocore==1.{minor}"])
        index.add("botocore", f"1.{minor}")
        index.add("six", f"1.{minor}")
    up = published.move_pin("aiobotocore==1.2", ["boto3==1.4", "six"], LINUX)
    assert chosen(up.resolution) == (
        "resolved",
        {"aiobotocore": "1.4", "boto3": "1.4", "botocore": "1.4", "six": "1.5"},
    )
    assert published.move_pin("boto3==1.4", ["aiobotocore==1.2"], LINUX).version == Version("1.2")
    assert published.move_pin("boto3==1.4", ["botocore>2"], LINUX) is None
