"""Share out bounded work among the probes, so that a flood for one leaves the others theirs."""

from collections import defaultdict


class Allowance:
    """A probe may spend `each`. Once all have spent `total` between them, each has only `last` more."""

    def __init__(self, each: int, total: int, last: int) -> None:
        self._each, self._total, self._last = each, total, last
        self._spent: defaultdict[str, int] = defaultdict(int)
        self._spent_late: defaultdict[str, int] = defaultdict(int)
        self.used_up: set[str] = set()

    def left(self, key: str) -> int:
        return min(self._each - self._spent[key], max(self._total, 0) + self._last - self._spent_late[key])

    def spend(self, key: str, amount: int) -> None:
        self._spent[key] += amount
        if amount > self._total:
            self._spent_late[key] += amount - max(self._total, 0)
        self._total -= amount
        if self.left(key) <= 0:
            self.used_up.add(key)
