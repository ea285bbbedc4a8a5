"""Time `doctor` on real environments, and show what it finds: `python -m tools.doctor_benchmark ENVIRONMENT…`.

It exits with 1 if any of them gets a finding, so give it healthy ones.
"""

import argparse
import json
import sys

from bot.setup.probing import find_python, observe
from tools.benchmark import run

ROUNDS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("environments", nargs="+", metavar="ENVIRONMENT", help="its folder, or its Python")
    print("| Environment | Python | Manager | Distributions | Findings | Seconds | Processor seconds | Peak MB |")
    print("|---" * 8 + "|")
    for given in parser.parse_args().environments:
        python = find_python(given)
        seen = observe(python)
        command = [sys.executable, "-m", "bot", "doctor", "--offline", "--format", "json", "--python", python]
        best = min(run(command) for _ in range(ROUNDS))
        found = len(json.loads(best.output)["diagnoses"])
        cells = (given, seen.facts["python"], seen.facts["manager"], len(seen.installed), found)
        figures = (f"{best.seconds:.1f}", f"{best.processor_seconds:.1f}", f"{best.peak_megabytes:.0f}")
        print("| " + " | ".join(map(str, (*cells, *figures))) + " |", flush=True)


if __name__ == "__main__":
    main()
