"""Time `backtest --html` on an export and on ten copies of it: `python -m tools.backtest_benchmark FILE.jsonl`.

Linux only. Memory is the peak of the resident sizes of the command and all its workers, added up.
"""

import argparse
import os
import resource
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

_SAMPLE_SECONDS = 0.05


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def measure(export: Path, page: Path) -> Cost:
    options = ["--offline", "--html", str(page), "--format", "json"]  # look-ups would time the network
    command = [sys.executable, "-m", "bot", "backtest", str(export), *options]
    started, cpu_before, peak = time.monotonic(), _children_cpu(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, _resident_bytes(process.pid))
            time.sleep(_SAMPLE_SECONDS)
    if process.returncode:
        sys.exit(f"backtest exited with {process.returncode}")
    return Cost(time.monotonic() - started, _children_cpu() - cpu_before, peak / 1e6)


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _resident_bytes(pid: int) -> int:
    with suppress(OSError):  # it may have ended
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize()
        lists = (path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/children"))
        return own + sum(_resident_bytes(int(child)) for children in lists for child in children)
    return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path, help="a UTF-8 file with one issue a line")
    parser.add_argument("--copies", type=int, default=10)
    args = parser.parse_args()
    lines = args.export.read_bytes().rstrip() + b"\n"
    issues = lines.count(b"\n")
    with TemporaryDirectory() as folder:
        page, larger = Path(folder, "page.html"), Path(folder, "larger.jsonl")
        with larger.open("wb") as file:
            file.writelines([lines] * args.copies)
        os.environ["XDG_CACHE_HOME"] = folder  # empty, so the first run compiles the signatures
        first, again, large = (measure(export, page) for export in (args.export, args.export, larger))
    for count, run, cost in (
        (issues, "first", first),
        (issues, "second", again),
        (issues * args.copies, "third", large),
    ):
        print(f"{count:>8,} issues, {run:>6}: {cost.wall:6.1f} s, {cost.cpu:6.1f} s of CPU, {cost.megabytes:4.0f} MB")
    print(f"Third against second: {large.wall / again.wall:.1f} times as long, {large.cpu / again.cpu:.1f} in CPU")


if __name__ == "__main__":
    main()
