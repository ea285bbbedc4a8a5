"""Text that can be read again and again without being held in memory."""

import tempfile
import weakref
from collections.abc import Iterable, Iterator

_IN_MEMORY = 1 << 18


class StoredText:
    def __init__(self, chunks: Iterable[str]) -> None:
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 (closed with this object)
        weakref.finalize(self, self._file.close)
        self._sizes = [self._file.write(chunk.encode("utf-8", "replace")) for chunk in chunks]
        self.size = sum(self._sizes)

    def __iter__(self) -> Iterator[str]:
        at = 0
        for size in self._sizes:
            self._file.seek(at)
            at += size
            yield self._file.read(size).decode()
