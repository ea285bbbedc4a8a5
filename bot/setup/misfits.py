"""Compiled files that cannot load here, found without loading them. Each is worded as the loader would word it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from bot.binaries.elf import DamagedElfError, Library, read_library
from bot.binaries.glance import Glance, glance
from bot.setup.observation import Finding, Observation, SeenDistribution
from bot.signatures.filters import numbers
from bot.symbols.owners import provider_of
from bot.tables import table

_OF_TORCH = re.compile(r"lib(torch(_cpu|_cuda\w*|_hip|_xpu|_python)?|c10(_cuda|_hip|_xpu)?)\.so")
_LEVELS = {2: "sse4_2", 3: "avx2", 4: "avx512f"}  # a flag that each x86-64 level brings
_WOULD = "It would not load: "


def misfits(observation: Observation) -> Iterator[Finding]:
    """At most one for each distribution."""
    if observation.facts["os"] == "linux":
        examiner = _Examiner(observation)
        for each in observation.installed.values():
            if each.libraries and (finding := next(examiner.faults(each), None)):
                yield finding


class _Examiner:
    def __init__(self, observation: Observation) -> None:
        self._seen = observation
        self._facts = observation.facts
        self._exports: dict[Path, frozenset[str]] = {}

    def faults(self, each: SeenDistribution) -> Iterator[Finding]:
        is_borrowed = each.site in (path.rstrip("/") for path in self._seen.variables.get("PYTHONPATH", "").split(":"))

        def finding(kind: str, text: str) -> Finding:
            kind = "borrowed" if is_borrowed and kind in ("other-python", "other-processor") else kind
            return Finding(kind, text, {"culprit": each.name}, (each.name,))

        files: dict[Path, Glance] = {}
        for path in (Path(each.site, name) for name in each.libraries):
            try:
                files |= {path: seen} if (seen := glance(path)) else {}
            except DamagedElfError:
                yield finding("damaged", f"{path} is cut short")
            except OSError:
                continue  # the probe reports what is missing
        modules = [path for path, seen in files.items() if seen.is_module]
        ours = [path for path in modules if f".{path.name.partition('.')[2]}" in self._seen.suffixes]
        # A wheel for any platform may carry optional modules for several.
        is_specific = not any(tag.endswith("-any") for tag in each.tags)
        arch = table("environment")["architectures"].get(self._facts["arch"]) if self._facts["bits"] == 64 else None
        if is_specific and arch and files and all(seen.machine not in (arch, None) for seen in files.values()):
            path, seen = next(iter(files.items()))
            yield finding("other-processor", f"{path} is for {seen.machine}, and this Python is for {arch}")
        if is_specific and modules and not ours and all(".cpython-" in path.name for path in modules):
            yield finding("other-python", f"{modules[0]} is not for Python {self._facts['python']}")
        of_torch = [path for path, seen in files.items() if any(map(_OF_TORCH.fullmatch, seen.needed))]
        loaded = _with_their_own([*ours, *of_torch], files)
        has_own_runtime = any(path.name.startswith("libstdc++.so") for path in files)
        for kind, path, message in self._of_the_system({path: files[path] for path in loaded}, has_own_runtime):
            yield finding(kind, _WOULD + message.format(path))
        if of_torch and each.name != "torch" and "torch" in self._seen.installed:
            yield from (finding("other-torch", _WOULD + text) for text in self._of_torch(of_torch, files))
        if each.name.startswith("nvidia-"):
            yield from (finding("other-cuda-library", _WOULD + text) for text in self._of_nvidia(files))
        numpy = self._seen.installed.get("numpy")
        if numpy and numbers(numpy.version) >= (2,) and each is not numpy:
            for path in (path for path in loaded if files[path].numpy_1):
                text = f"{path}: a module that was compiled using NumPy 1.x cannot be run in NumPy {numpy.version}"
                yield finding("other-numpy", _WOULD + text)

    def _of_the_system(self, files: Mapping[Path, Glance], has_own_runtime: bool) -> Iterator[tuple[str, Path, str]]:
        facts = self._facts
        limits = {"GLIBC": ("other-glibc", "libc.so.6", facts.get("glibc"))}
        if not has_own_runtime:
            limits["GLIBCXX"] = ("other-runtime", facts.get("libstdcxx", ""), facts.get("glibcxx"))
        for path, seen in files.items():
            for tag in sorted(seen.version_needs, key=numbers, reverse=True):
                kind, library, have = limits.get(tag.partition("_")[0], ("", "", None))
                if have and numbers(tag)[: len(numbers(have))] > numbers(have):
                    yield kind, path, f"{library}: version `{tag}' not found (required by {{}})"
            if facts.get("flags") and seen.level in _LEVELS and _LEVELS[seen.level] not in facts["flags"].split():
                yield "other-instructions", path, "{}: CPU ISA level is lower than required"

    def _of_torch(self, paths: list[Path], files: Mapping[Path, Glance]) -> Iterator[str]:
        """Packages ship a library for each torch release or back end, and load one. So all of a kind must fail."""
        absent = {
            path: name
            for path in paths
            for name in files[path].needed
            if _OF_TORCH.fullmatch(name) and name not in self._torch_libraries
        }
        if len(absent) == len(paths):
            yield f"{paths[0]}: {absent[paths[0]]}: cannot open shared object file: No such file or directory"
        kinds: dict[str, list[Path]] = {}
        for path in (path for path in paths if path not in absent):
            kinds.setdefault(re.sub(r"[\d_.]+", "", path.name), []).append(path)
        for alternatives in kinds.values():
            lacking = []
            for path in alternatives:
                if not (symbol := self._lacking_from_torch(path, files)):
                    break
                lacking.append(f"{path}: undefined symbol: {symbol}")
            else:
                yield lacking[-1]

    def _lacking_from_torch(self, path: Path, files: Mapping[Path, Glance]) -> str | None:
        library = _library(path)
        wanted = set(library.imports) if library else set()
        for provider in (*self._torch_libraries.values(), *(other for other in files if other != path)):
            wanted = {name for name in wanted - self._exported(provider) if provider_of(name) == "torch"}
            if not wanted:
                return None
        return min(wanted)

    def _of_nvidia(self, files: Mapping[Path, Glance]) -> Iterator[str]:
        """A copy on LD_LIBRARY_PATH is loaded ahead of the wheel's. That matters only if it lacks something."""
        folders = [Path(folder) for folder in self._seen.variables.get("LD_LIBRARY_PATH", "").split(":") if folder]
        for path, name in ((path, name) for path, seen in files.items() for name in seen.needed):
            ahead = next((folder / name for folder in folders if (folder / name).is_file()), None)
            own = self._nvidia_libraries.get(name)
            if ahead and own and self._exported(ahead) and (library := _library(path)):
                lost = self._exported(own) - self._exported(ahead)
                for symbol in sorted(lost.intersection(library.imports)):
                    tag = library.imports[symbol]
                    yield f"{path}: undefined symbol: {symbol}" + (f", version {tag}" if tag else "")

    @cached_property
    def _torch_libraries(self) -> dict[str, Path]:
        torch = self._seen.installed["torch"]
        paths = (path for path in Path(torch.site, "torch", "lib").glob("*.so") if _OF_TORCH.fullmatch(path.name))
        return {path.name: path for path in sorted(paths)}

    @cached_property
    def _nvidia_libraries(self) -> dict[str, Path]:
        wheels = (each for each in self._seen.installed.values() if each.name.startswith("nvidia-"))
        return {Path(name).name: Path(each.site, name) for each in wheels for name in each.libraries}

    def _exported(self, path: Path) -> frozenset[str]:
        if path not in self._exports:
            library = _library(path)
            self._exports[path] = frozenset(library.exports if library else ())
        return self._exports[path]


def _library(path: Path) -> Library | None:
    with suppress(OSError, DamagedElfError), path.open("rb") as stream:
        return read_library(stream)
    return None


def _with_their_own(roots: list[Path], files: Mapping[Path, Glance]) -> list[Path]:
    """These files, and the libraries of the same distribution that they link to."""
    by_name = {path.name: path for path in files}
    reached = list(dict.fromkeys(roots))
    for path in reached:
        reached += [by_name[name] for name in files[path].needed if name in by_name and by_name[name] not in reached]
    return reached
