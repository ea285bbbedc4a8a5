"""One run of `uv pip compile` for another platform. It builds nothing, and sees none of this process's secrets."""

import os
import re
import subprocess
import sys
import zipfile
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.version import Version

from bot.releases.index.budget import Budget, OutageError
from bot.releases.platforms import Platform, numbers_of
from bot.releases.requirements import parse_requirement, pinned

_PASSED_ON = re.compile(r"(https?|all|no)_proxy|ssl_cert_(file|dir)|systemroot", re.IGNORECASE)
_NO_WHEELS = re.compile(r"(?:Wheels are required|only found wheels|Wheels are available) for `([\w.-]+)`")
_GLIBC_MINORS = (17, 28, *range(31, 41))
_THE_REST = "otherrequirements"
_SECONDS_TO_CLEAN_UP = 0.2
_NEW_MACOS = "26.0"
_TRIPLES = {"windows": "{}-pc-windows-msvc", "macos": "{}-apple-darwin", "linux": "{}-unknown-linux-musl"}


@dataclass(frozen=True)
class StandIn:
    """An empty wheel in place of a release that has none, so that uv can go on without building it."""

    name: str
    version: Version
    requires_python: str | None = None
    requires: tuple[str, ...] = ()


@dataclass(frozen=True)
class UvJob:
    requirements: Sequence[str]
    constraints: Sequence[str]
    platform: Platform
    preferred: Mapping[str, Version] = field(default_factory=dict)
    excluded: Collection[str] = ()
    stand_ins: Collection[StandIn] = ()
    lowest_first: bool = False
    """Take the first requirement at its lowest release, and everything else at its highest."""


@dataclass(frozen=True)
class UvAnswer:
    versions: dict[str, Version] | None
    without_wheels: frozenset[str] = frozenset()
    """Of a failure: the distributions whose lack of wheels played a part."""


def target_of(machine: Platform) -> str | None:
    """uv's name for the machine, if it has one."""
    known = ("x86_64", "aarch64", "i686") if machine.os == "windows" else ("x86_64", "aarch64")
    if machine.arch not in known or machine.os not in _TRIPLES or machine.free_threaded:
        return None
    if machine.os != "linux" or machine.libc == "musl":
        return _TRIPLES[machine.os].format(machine.arch)
    glibc = numbers_of(machine.glibc)
    minors = [minor for minor in _GLIBC_MINORS if not glibc or glibc >= (2, minor)]
    return f"{machine.arch}-manylinux_2_{minors[-1]}" if minors else None


def run_uv(job: UvJob, index_url: str, cache: Path, budget: Budget) -> UvAnswer:
    import uv

    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as name:
            folder = Path(name)
            command = [uv.find_uv_bin(), "pip", "compile", *_prepare(job, folder), *_cache_option(cache)]
            done = subprocess.run(
                command,
                cwd=folder,
                env=_environment(job.platform, index_url, folder),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=budget.left() - _SECONDS_TO_CLEAN_UP,
            )
            lines = (folder / "resolved.txt").read_text("utf-8").splitlines()
    except (OSError, subprocess.TimeoutExpired) as error:
        raise OutageError("the resolver did not finish") from error
    if done.returncode == 0:
        pins = [(each.name, pinned(each)) for each in map(parse_requirement, lines) if each]
        return UvAnswer({name: version for name, version in pins if version})
    # uv takes a refusal by the index for a missing project, and says so in a hint.
    if "No solution found" not in done.stderr or re.search(r"40[13] (Unauthorized|Forbidden)", done.stderr):
        raise OutageError("the resolver failed")
    return UvAnswer(None, frozenset(_NO_WHEELS.findall(" ".join(done.stderr.split()))))


def _prepare(job: UvJob, folder: Path) -> list[str]:
    """Write the job's files, and return its arguments."""
    wanted, stand_ins = job.requirements, list(job.stand_ins)
    if job.lowest_first:
        # uv would lower every direct requirement, so the others become indirect.
        wanted = [wanted[0], f"{_THE_REST} @ ./wheels/{_THE_REST}-0-py3-none-any.whl"]
        stand_ins.append(StandIn(_THE_REST, Version("0"), requires=tuple(job.requirements[1:])))
    for name, lines in {
        "wanted.in": wanted,
        "constraints.txt": job.constraints,
        "excluded.txt": job.excluded,
        "resolved.txt": [f"{name}=={version}" for name, version in job.preferred.items()],
    }.items():
        (folder / name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
    (folder / "wheels").mkdir()
    for stand_in in stand_ins:
        _write_wheel(stand_in, folder / "wheels")
    return [
        *("wanted.in", "--constraints", "constraints.txt", "--excludes", "excluded.txt", "--find-links", "wheels"),
        *("--output-file", "resolved.txt", "--no-header", "--no-annotate", "--quiet", "--color", "never"),
        *("--no-config", "--only-binary", ":all:", "--no-python-downloads", "--python", sys.executable),
        *("--python-version", str(job.platform.full_python), "--python-platform", str(target_of(job.platform))),
        *("--resolution", "lowest-direct" if job.lowest_first else "highest"),
    ]


def _cache_option(cache: Path) -> list[str]:
    return ["--cache-dir", str(cache / "uv")] if os.access(cache, os.W_OK) else ["--no-cache"]


def _environment(platform: Platform, index_url: str, folder: Path) -> dict[str, str]:
    passed = {name: value for name, value in os.environ.items() if _PASSED_ON.fullmatch(name)}
    if bundle := os.environ.get("REQUESTS_CA_BUNDLE"):
        passed.setdefault("SSL_CERT_FILE", bundle)
    macos = numbers_of(platform.macos)
    return passed | {
        # An empty home has no .netrc and no stored logins.
        **dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "TMPDIR", "TEMP"), str(folder)),
        "UV_DEFAULT_INDEX": index_url,
        "UV_HTTP_RETRIES": "1",
        "MACOSX_DEPLOYMENT_TARGET": ".".join(map(str, (*macos, 0)[:2])) if macos else _NEW_MACOS,
    }


def _write_wheel(stand_in: StandIn, folder: Path) -> None:
    stem = f"{stand_in.name.replace('-', '_')}-{stand_in.version}"
    lines = ["Metadata-Version: 2.1", f"Name: {stand_in.name}", f"Version: {stand_in.version}"]
    lines += [f"Requires-Python: {stand_in.requires_python}"] if stand_in.requires_python else []
    lines += [f"Requires-Dist: {each}" for each in stand_in.requires]
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{stem}.dist-info/METADATA", "\n".join(lines) + "\n")
