"""What a file is, by its first bytes."""

import re
from typing import IO, Literal

HEAD_BYTES = 512
Packing = Literal["zip", "tar", "gzip", "bzip2", "xz"]
_PACKINGS: dict[Packing, bytes] = {
    "zip": rb"PK(\x03\x04|\x05\x06)",
    "gzip": rb"\x1f\x8b",
    "bzip2": rb"BZh[1-9](1AY&SY|\x17rE8P\x90)",
    # The older .lzma has no mark. It starts with its settings, a dictionary's size, and a length that may be unknown.
    "xz": rb"\xfd7zXZ|[\x00-\xe0]\x00...(\xff{8}|....\x00{4})",
    "tar": rb".{257}ustar(\x0000|  \x00)",
}
_NOT_TEXT = {
    "an image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*",
    "an image or a video": rb"RIFF|\x00\x00\x00.ftyp",
    "a PDF": rb"%PDF",
    "a compiled binary": rb"\x7fELF|MZ\x90|\xcf\xfa\xed\xfe|!<arch>\n",
    "a zstd archive": rb"\x28\xb5\x2f\xfd",
    "a 7z archive": rb"7z\xbc\xaf",
    "a RAR archive": rb"Rar!",
    "an archive of a rare kind": rb"\x04\x22\x4d\x18|LZIP\x01|\x1f\x9d|\x89LZO|MSCF\x00",
}


def packing(head: bytes) -> Packing | None:
    if not head[:13].strip(b"\0"):  # a log that was truncated while a program wrote to it
        return None
    return next((kind for kind, mark in _PACKINGS.items() if re.match(mark, head, re.DOTALL)), None)


def is_picture(head: bytes) -> bool:
    """Of a kind whose text can be read."""
    return re.match(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", head, re.DOTALL) is not None


def not_text(head: bytes) -> str | None:
    return next((kind for kind, mark in _NOT_TEXT.items() if re.match(mark, head, re.DOTALL)), None)


def decompressed(kind: Packing, stream: IO[bytes]) -> IO[bytes]:
    from importlib import import_module

    opened: IO[bytes] = import_module({"gzip": "gzip", "bzip2": "bz2", "xz": "lzma"}[kind]).open(stream)
    return opened
