"""The form in which the pre-filter sees text: lower-case letters and colons, with every digit as 0.

Wrapping, indentation, boxes and quotes leave no trace in it. Of Cyrillic and CJK text the first UTF-8 byte of each
character stays, which is enough to filter on.
"""

import string

_KEPT = (string.ascii_letters + string.digits + ":").encode() + bytes([0xD0, 0xD1, *range(0xE4, 0xEE)])
_FOLDED = bytes.maketrans(
    (string.ascii_uppercase + string.digits).encode(), string.ascii_lowercase.encode() + b"0" * 10
)
_DROPPED = bytes(byte for byte in range(256) if byte not in _KEPT)
_DROPPED_IN_LINES = _DROPPED.replace(b"\n", b"")


def squeeze(text: str) -> bytes:
    return text.encode("utf-8", "replace").translate(_FOLDED, _DROPPED)


def squeeze_lines(text: str) -> list[bytes]:
    return text.encode("utf-8", "replace").translate(_FOLDED, _DROPPED_IN_LINES).split(b"\n")
