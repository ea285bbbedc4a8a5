"""The text files in a stream, however they are packed, within limits on size, number and depth."""

import io
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import webencodings

from bot.document import Document
from bot.errors import UserError
from bot.inputs import formats
from bot.masking import masked

MAX_BYTES = 1 << 30
MAX_MEMBERS = 1000
Unread = list[tuple[str, str]]  # a file's name, and why it was not read
_MAX_DEPTH = 5
_CHUNK_BYTES = 1 << 18
_BEST_DEFLATE_RATIO = 1032
_GIVE_TEXT = "give the log as text: plain, compressed, or in a zip or tar file"
_GIVE_LESS = "give only the failing step's log"


class UnreadFileError(UserError):
    """A file that is left out when it is one of several. `reason` completes "could not be read: ..."."""

    def __init__(self, message: str, help: str, reason: str) -> None:
        super().__init__(message, help)
        self.reason = reason


def texts(name: str, stream: IO[bytes], max_bytes: int, unread: Unread) -> Iterator[Document]:
    """Read each document before taking the next. An archive's other files are added to `unread`."""
    unpacker, known, count = _Unpacker(name, max_bytes, unread), len(unread), 0
    if stream.seekable():
        unpacker.expect(_stated_size(stream))
    for document in unpacker.documents(name, stream, depth=0):
        count += 1
        yield document
    if not count:
        why = "".join(f"; {file}: {reason}" for file, reason in unread[known : known + 3])
        del unread[known:]
        raise UserError(f"{name} holds no text file{why}", _GIVE_TEXT)


def leaving_out(name: str, text: Iterator[str], unread: Unread) -> Iterator[str]:
    """The text as far as it can be read."""
    try:
        yield from text
    except UnreadFileError as error:
        unread.append((name, error.reason))


class _Unpacker:
    def __init__(self, name: str, max_bytes: int, unread: Unread) -> None:
        self._name, self._max_bytes, self._unread = name, max_bytes, unread
        self._bytes_at_depth: Counter[int] = Counter()
        self._members = 0

    def expect(self, size: int, members: int = 0) -> None:
        self._members += members
        if self._members > MAX_MEMBERS:
            raise UserError(f"{self._name} holds more than {MAX_MEMBERS} files", _GIVE_LESS)
        if size > (most := self._max_bytes):
            limit = f"{most >> 30} GB" if most >= 1 << 30 else f"{most / (1 << 20):g} MB"
            raise UserError(f"{self._name} is larger than {limit} unpacked", _GIVE_LESS)

    def count(self, size: int, depth: int) -> None:
        self._bytes_at_depth[depth] += size
        self.expect(self._bytes_at_depth[depth])

    def documents(self, name: str, source: IO[bytes], depth: int) -> Iterator[Document]:
        with _unpacking(name):
            stream = io.BufferedReader(_Counted(source, self, depth))
            head = stream.peek(formats.HEAD_BYTES)
            packing = formats.packing(head)
            if kind := formats.not_text(head):
                raise UnreadFileError(f"{name} is {kind}, not a log", _GIVE_TEXT, f"it is {kind}")
            if packing is None:
                text = _decoded(name, stream)
                yield Document(name, text if name == self._name else leaving_out(name, text, self._unread))
            elif depth >= _MAX_DEPTH:
                raise UnreadFileError(f"{name} is packed too many times over", _GIVE_TEXT, "it is packed too deeply")
            elif packing == "zip":
                yield from self._zip(name, source if depth == 0 and source.seekable() else None, stream, depth + 1)
            elif packing == "tar":
                yield from self._tar(name, stream, depth + 1)
            else:
                yield from self.documents(name, formats.decompressed(packing, stream), depth + 1)

    def _zip(self, name: str, file: IO[bytes] | None, stream: IO[bytes], depth: int) -> Iterator[Document]:
        import shutil
        import tempfile
        import zipfile

        with tempfile.SpooledTemporaryFile(1 << 22) as copy:
            if file is None:  # a zip file's directory is at its end
                shutil.copyfileobj(stream, copy)
            archive = zipfile.ZipFile(file or copy)
            members = [member for member in archive.infolist() if _is_content(member.filename)]
            self.expect(sum(member.file_size for member in members), len(members))
            for member in members:
                with self._member(name, member.filename) as place:
                    if member.flag_bits & 1:
                        raise UnreadFileError(f"{place} is encrypted", _GIVE_TEXT, "it is encrypted")
                    yield from self.documents(place, archive.open(member), depth)

    def _tar(self, name: str, stream: IO[bytes], depth: int) -> Iterator[Document]:
        import tarfile

        with tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                self.expect(member.size, members=1)
                if member.isfile() and _is_content(member.name) and (file := archive.extractfile(member)):
                    with self._member(name, member.name.removeprefix("./")) as place:
                        yield from self.documents(place, file, depth)

    @contextmanager
    def _member(self, archive: str, path: str) -> Iterator[str]:
        place = f"{archive}/{masked(path[:1000])}"
        try:
            with _unpacking(place):
                yield place
        except UnreadFileError as error:
            self._unread.append((place, error.reason))


class _Counted(io.RawIOBase):
    """Every layer of packing is held to the limit, so that none can expand without end."""

    def __init__(self, source: IO[bytes], unpacker: _Unpacker, depth: int) -> None:
        self._source, self._unpacker, self._depth = source, unpacker, depth

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size: int = self._source.readinto(buffer)  # type: ignore[attr-defined]
        self._unpacker.count(size, self._depth)
        return size


def _stated_size(file: IO[bytes]) -> int:
    """The least that the file holds, so that one that is too large is refused at once."""
    start = file.tell()
    is_gzip = formats.packing(file.read(2)) == "gzip"
    size = file.seek(0, io.SEEK_END) - start
    if is_gzip and size > 4:
        # The trailer holds the size modulo 4 GB. One that deflate cannot reach means that the file is cut short.
        file.seek(-4, io.SEEK_END)
        stated = int.from_bytes(file.read(4), "little")
        size = stated if stated <= size * _BEST_DEFLATE_RATIO else 0
    file.seek(start)
    return size


def _is_content(path: str) -> bool:
    """Not a folder, nor what macOS adds to an archive."""
    return not (path.endswith(("/", ".DS_Store")) or "__MACOSX/" in path or path.rpartition("/")[2].startswith("._"))


def _decoded(name: str, stream: IO[bytes]) -> Iterator[str]:
    with _unpacking(name):
        yield from webencodings.iter_decode(iter(lambda: stream.read(_CHUNK_BYTES), b""), "utf-8")[0]


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except UserError:
        raise
    except Exception as error:  # the archive modules and their codecs share no base class
        advice = "unpack it yourself, or get the file again"
        raise UnreadFileError(f"{name} cannot be read: {error}", advice, "it is damaged") from error
