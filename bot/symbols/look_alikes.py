"""Mend a symbol that was read from a picture, by characters that look alike.

Free edits would find a neighbour for many a name that the index rightly lacks.
"""

import re

from bot.symbols import index
from bot.symbols.table import Table

_ALIKE = ("l1Ii", "O0o")
# The first underscore is often lost, or gets a space after it.
_SYMBOL = re.compile(r"(?:\b_ ?|(?<=symbol:)|(?<=symbol: ))[Zz](?P<rest>[A-Za-z]\w{6,600})", re.ASCII)
_MOST_SYMBOLS = 20
_MOST_STEPS = 5000
_MOST_CHANGES = 6


def mended_symbols(text: str) -> str:
    def mend(symbol: re.Match[str]) -> str:
        name = f"_Z{symbol['rest']}"
        tables = (index.torch_table(), index.libstdcxx_table())
        if any(table.get(name) for table in tables):
            return name
        found = {each for table in tables for each in _look_alikes(name, table)}
        return found.pop() if len(found) == 1 else name

    return _SYMBOL.sub(mend, text, count=_MOST_SYMBOLS)


def _look_alikes(name: str, table: Table) -> set[str]:
    """Walks the name, and follows only the spellings with which some name in the table starts."""
    found = set()
    waiting = [("_Z", 2, 0)]  # the spelling so far, the characters that it accounts for, and its changes
    for _ in range(_MOST_STEPS):
        if not waiting:
            break
        start, used, changes = waiting.pop()
        if changes > _MOST_CHANGES or not next(table.starting_with(start), None):
            continue
        if used == len(name):
            found |= {start} if table.get(start) else set()
            continue
        read = name[used]
        others = {read.swapcase(), *next((group for group in _ALIKE if read in group), "")} - {read}
        waiting += [(start + other, used + 1, changes + 1) for other in (*sorted(others), *[""] * (read == "_"))]
        waiting += [(start + "_", used, changes + 1), (start + read, used + 1, changes)]
    return found
