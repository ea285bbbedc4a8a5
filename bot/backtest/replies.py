"""Outcomes to read again. Past a few megabytes they wait in a temporary file, not in memory."""

import io
import pickle
import weakref
from collections.abc import Iterable, Iterator
from datetime import date
from tempfile import SpooledTemporaryFile

from bot.backtest.outcomes import Replay

_IN_MEMORY_BYTES = 8 << 20


class Replies:
    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115 (closed with this object)
        weakref.finalize(self, self._file.close)
        self._places: list[tuple[date, int]] = []

    def append(self, outcome: Replay) -> None:
        self._places.append((outcome.issue.opened or date.min, self._file.seek(0, io.SEEK_END)))
        pickle.dump(outcome, self._file)

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[Replay]:
        return self._read(self._places)

    def newest_first(self) -> Iterator[Replay]:
        return self._read(sorted(self._places, key=lambda place: place[0], reverse=True))

    def _read(self, places: Iterable[tuple[date, int]]) -> Iterator[Replay]:
        for _, offset in places:
            self._file.seek(offset)
            yield pickle.load(self._file)
