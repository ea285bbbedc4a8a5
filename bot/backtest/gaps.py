"""Install failures that no signature explains, grouped by fingerprint."""

from collections import defaultdict
from dataclasses import dataclass, field

from bot.backtest.issues import Reference
from bot.diagnoses.fingerprints import Failure

_MOST_ISSUES, _MOST_EXAMPLES = 10, 3


@dataclass
class Gap:
    """`asked` of the `count` got a request for the log. Those show no error, so they give no `examples`."""

    error: str
    package: str | None
    count: int = 0
    asked: int = 0
    examples: list[str] = field(default_factory=list)
    issues: list[Reference] = field(default_factory=list)

    @property
    def example(self) -> str:
        return self.examples[0] if self.examples else self.error

    def absorb(self, other: "Gap") -> None:
        self.count += other.count
        self.asked += other.asked
        self.examples = list(dict.fromkeys([*self.examples, *other.examples]))[:_MOST_EXAMPLES]
        self.issues = [*self.issues, *other.issues][:_MOST_ISSUES]


class Gaps:
    def __init__(self) -> None:
        self._by_error: dict[str, dict[str | None, Gap]] = defaultdict(dict)

    def add(self, failure: Failure, issue: Reference, asked: bool) -> None:
        error, package = failure.fingerprint.error, failure.fingerprint.package
        examples = [failure.evidence.text] if failure.evidence else []
        gap = self._by_error[error.casefold()].setdefault(package, Gap(error, package))
        gap.absorb(Gap(error, package, 1, asked, examples, [issue]))

    def ranked(self) -> list[Gap]:
        """Those for which a signature can be written come first."""
        gaps = (gap for by_package in self._by_error.values() for gap in _joined(by_package))
        return sorted(gaps, key=lambda gap: (not gap.examples, -gap.count))


def _joined(by_package: dict[str | None, Gap]) -> list[Gap]:
    """An error that was pasted without its traceback belongs to the one package that is known to raise it."""
    if len(by_package) != 2 or None not in by_package:
        return list(by_package.values())
    first, second = by_package.values()
    joined = Gap(first.error, first.package or second.package)
    joined.absorb(first)
    joined.absorb(second)
    return [joined]
