"""Measure `classify` side by side with its yardsticks: `python -m tools.benchmark [--peer-rules ruleset.toml]`.

Every figure is the best of several runs, and the two sides of a ratio take turns, so that both meet the same load.
"""

import argparse
import compileall
import json
import os
import platform
import random
import string
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import regex
import yaml

from bot.document import Document
from bot.inputs.files import read_log
from bot.pipeline import Classifier
from bot.settings import Settings
from tools import sample_logs

ROOT = Path(__file__).resolve().parent.parent
SMALL_LOG = ROOT / "fixtures" / "issues" / "cxx11-abi-mismatch--fbgemm-in-container.log"
MEGABYTE = 1_000_000
CLASSIFY = [sys.executable, "-m", "bot", "classify", "--offline", "--format", "json"]


class Timing(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_megabytes: float
    output: str


def run(command: Sequence[str | Path]) -> Timing:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, text=True)
    assert process.stdout
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / MEGABYTE
    return Timing(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak, output)


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_of(rounds: int, *works: Callable[[], object]) -> list[float]:
    return [min(times) for times in zip(*([timed(work) for work in works] for _ in range(rounds)), strict=True)]


def causes(output: str) -> list[str]:
    return [diagnosis["cause"] for diagnosis in json.loads(output)["diagnoses"]]


def row(work: str, figure: str, target: str, met: bool) -> bool:
    print(f"| {work} | {figure} | {target} | {'met' if met else 'MISSED'} |", flush=True)
    return met


def large_log(log: Path, peer_rules: Path | None) -> Iterator[bool]:
    _, _, memory, output = run([*CLASSIFY, log])
    if causes(output) != [sample_logs.CAUSE]:
        raise SystemExit(f"the error in the middle of the log was not found: {causes(output)}")
    loop = [sys.executable, "-c", "import sys\nfor line in open(sys.argv[1]): line.lower()", str(log)]
    ours, theirs = best_of(5, lambda: run([*CLASSIFY, log]), lambda: run(loop))
    figure = f"{ours:.2f} s against {theirs:.2f} s: {ours / theirs:.1f}×"
    yield row("100 MB log against a `line.lower()` loop, whole processes", figure, "5× at most", ours <= 5 * theirs)
    yield row("Its peak memory", f"{memory:.0f} MB", "200 MB", memory < 200)
    if peer_rules:
        rules = [regex.compile(rule["pattern"]) for rule in tomllib.loads(peer_rules.read_text("utf-8"))["rule"]]
        with log.open(encoding="utf-8") as lines:
            peer = timed(lambda: sum(1 for line in lines for rule in rules if rule.search(line)))
        figure = f"{ours:.2f} s against {peer:.1f} s: {peer / ours:.0f}× faster"
        yield row(f"The same against the peer's {len(rules)} rules", figure, "30× or more", peer >= 30 * ours)


def start_up(log: Path) -> Iterator[bool]:
    imports = [sys.executable, "-c", "import regex, yaml, jinja2"]
    ours, theirs = best_of(20, lambda: run([*CLASSIFY, log]), lambda: run(imports))
    figure = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f} ms: {ours / theirs:.1f}×"
    yield row("One report against importing regex, yaml and jinja2", figure, "3× at most", ours <= 3 * theirs)


def scaling(folder: Path, large: Path) -> Iterator[bool]:
    small = folder / "small.log"
    sample_logs.write_build_log(small, 10 * MEGABYTE)
    plain = Classifier()
    tenfold = Classifier(Settings(root=folder, signatures=write_more_signatures(folder, plain)))

    def scan(classifier: Classifier, log: Path) -> Callable[[], object]:
        def documents() -> Iterator[Document]:
            with log.open("rb") as stream:
                yield from read_log(log.name, stream)

        return lambda: classifier.classify(documents())

    tenth, whole, more = best_of(5, scan(plain, small), scan(plain, large), scan(tenfold, large))
    yield row("Ten times the input", f"{whole / tenth:.1f}× the scan time", "12× at most", whole <= 12 * tenth)
    yield row("Ten times the signatures", f"{more / whole:.1f}× the scan time", "2× at most", more <= 2 * whole)


def write_more_signatures(folder: Path, classifier: Classifier) -> str:
    """Nine copies of each signature. Their literals start as the real ones do, which is the automaton's hard case."""
    chance = random.Random(0)
    (folder / "more").mkdir()
    for copy in range(9):
        for signature in classifier.database.signatures.values():
            patterns = []
            for pattern in signature.patterns:
                words = [word.decode() for way in pattern.probe.ways for word in way[0] if word.isascii()] or [
                    "nothing"
                ]
                changed = [
                    word[: len(word) // 2] + "".join(chance.choices(string.ascii_lowercase, k=6)) for word in words
                ]
                patterns.append({"regex": "|".join(changed), "examples": changed[:1], "counterexamples": ["-"]})
            data = {"format": 1, "title": "-", "patterns": patterns, "diagnosis": "-", "remedies": [{"say": "-"}]}
            (folder / "more" / f"{signature.cause}-{copy}.yaml").write_text(yaml.safe_dump(data), "utf-8")
    return "more"


def limits(folder: Path) -> Iterator[bool]:
    for name, (chunks, cause) in sample_logs.extremes().items():
        log = folder / "extreme.log"
        with log.open("w", encoding="utf-8") as file:
            file.writelines(chunks)
        seconds, _, memory, output = run([*CLASSIFY, log])
        found = cause in causes(output)
        figure = f"{seconds:.1f} s, {memory:.0f} MB" + ("" if found else ", but the error was not found")
        yield row(name, figure, "10 s, 200 MB", found and seconds < 10 and memory < 200)


def floods(folder: Path) -> Iterator[bool]:
    def within_limits(name: str, command: Sequence[str | Path], cause: str | None) -> bool:
        _, seconds, memory, output = run(command)
        found = cause in causes(output) if cause else bool(causes(output))
        figure = f"{seconds:.1f} s of CPU, {memory:.0f} MB" + ("" if found else ", but the error was not found")
        return row(name, figure, "10 s, 300 MB", found and seconds < 10 and memory < 300)

    log, cause = folder / "flood.log", "system-library-missing"
    for name, (chunks, wanted) in sample_logs.floods(49 * MEGABYTE, sample_logs.examples(ROOT / "signatures")).items():
        with log.open("w", encoding="utf-8", newline="") as file:
            file.writelines(chunks)
        yield within_limits(f"{name}, 49 MB", [*CLASSIFY, log], wanted)
    for name, failing in (("one", range(700, 701)), ("each", range(1000))):
        sample_logs.write_zip(log, 1000, 35_000, failing)
        yield within_limits(f"A zip of 1,000 logs of 35 KB, with an error in {name}", [*CLASSIFY, log], cause)
    sample_logs.write_build_log(log, 49 * MEGABYTE, progress="🚀")
    attached = [sys.executable, "-m", "tools.attached_logs", *[str(log)] * 5]
    yield within_limits("Five attached logs of 49 MB, with emoji", attached, sample_logs.CAUSE)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-rules", type=Path, help="ruleset.toml of pytorch/test-infra's log classifier")
    parser.add_argument("--small-log", type=Path, default=SMALL_LOG, help="the report whose whole run is timed")
    args = parser.parse_args()
    compileall.compile_dir(ROOT / "bot", quiet=1)  # as an install does
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Measured | Target | |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        log = folder / "build.log"
        sample_logs.write_build_log(log, 100 * MEGABYTE)
        first = run([*CLASSIFY, args.small_log])[0]
        # A child's peak memory starts from its parent's, so the rows that grow this process come last.
        met = [*large_log(log, args.peer_rules), *start_up(args.small_log), *limits(folder), *floods(folder)]
        met += scaling(folder, log)
        print(f"\nThe first run, which compiles the signatures into an empty cache, took {first:.2f} s.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
