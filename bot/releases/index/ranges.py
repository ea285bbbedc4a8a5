"""A zip archive that is read in ranges, without a full download."""

import io
import zipfile
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

FIRST_RANGE = 1 << 17
_LARGEST_RANGE = 1 << 25


class _RangedFile(io.RawIOBase):
    """Each request asks for more than the last while reads are in order."""

    def __init__(self, size: int, fetch: Callable[[int, int], bytes]) -> None:
        self._size = size
        self._fetch = fetch
        self._position = 0
        self._start = 0
        self._held = b""

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise OSError("a position before the start of the file")
        self._position = position
        return position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        if self._position >= self._size:
            return 0
        target = memoryview(buffer)
        end = self._start + len(self._held)
        if not self._start <= self._position < end:
            length = max(FIRST_RANGE, len(target), 4 * len(self._held) if self._position == end else 0)
            # The list of members and the metadata are at the end, so one request there often brings both.
            start = max(0, min(self._position, self._size - FIRST_RANGE))
            self._start, self._held = start, self._fetch(start, min(length, _LARGEST_RANGE, self._size - start))
        offset = self._position - self._start
        chunk = memoryview(self._held)[offset : offset + len(target)]
        target[: len(chunk)] = chunk
        self._position += len(chunk)
        return len(chunk)


def open_in_ranges(size: int, fetch: Callable[[int, int], bytes]) -> zipfile.ZipFile:
    """`fetch(start, length)` is called only for the list of members, and for the members that are read."""
    return zipfile.ZipFile(io.BufferedReader(_RangedFile(size, fetch)))
