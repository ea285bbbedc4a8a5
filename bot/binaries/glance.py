"""A first look at an ELF file. pyelftools needs seconds for an environment's libraries; this reads a few sections."""

import os
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from bot.binaries.elf import MAGIC, DamagedElfError

_MACHINES = {3: "i686", 21: "ppc64le", 22: "s390x", 40: "armv7l", 62: "x86_64", 183: "aarch64", 243: "riscv64"}
_NEEDED = 1
_ISA_NEEDED = struct.pack("<II", 0xC0008002, 4)  # GNU_PROPERTY_X86_ISA_1_NEEDED, and the size of its value
_LARGEST_SEARCHED = 32 << 20
_NUMPY_1, _NUMPY_2 = b"module compiled against ABI version", b"numpy._core"


@dataclass(frozen=True)
class Glance:
    machine: str | None
    needed: tuple[str, ...] = ()
    version_needs: tuple[str, ...] = ()
    is_module: bool = False
    """Python can import it."""
    level: int = 1
    """The x86-64 level that it declares it needs."""
    numpy_1: bool = False
    """It was compiled with the headers of NumPy 1."""


def glance(path: Path) -> Glance | None:
    """None for a file that is not ELF, such as a linker script."""
    with path.open("rb") as stream:
        header = stream.read(64)
        if not header.startswith(MAGIC):
            return None
        try:
            machine = _MACHINES.get(int.from_bytes(header[18:20], "little" if header[5] == 1 else "big"))
            return _read(stream, header, machine) if header[4:6] == b"\2\1" else Glance(machine)
        except (struct.error, ValueError, IndexError, OverflowError) as error:
            raise DamagedElfError(str(error)) from error


def _read(stream: IO[bytes], header: bytes, machine: str | None) -> Glance:
    """Of a 64-bit, little-endian file."""
    length = os.fstat(stream.fileno()).st_size

    def at(offset: int, size: int) -> bytes:
        if offset + size > length:
            raise ValueError("the file is cut short")
        stream.seek(offset)
        return stream.read(size)

    start, count, of_names = struct.unpack_from("<Q12xHH", header, 40)
    if not count:
        return Glance(machine)
    rows = list(struct.iter_unpack("<I20xQQ24x", at(start, count * 64)))
    names = at(*rows[of_names][1:])
    places = {_string(names, name): (offset, size) for name, offset, size in rows}

    def section(name: str) -> bytes:
        return at(*places[name]) if name in places else b""

    strings, notes = section(".dynstr"), section(".note.gnu.property")
    needed = (
        _string(strings, value) for tag, value in struct.iter_unpack("<qQ", section(".dynamic")) if tag == _NEEDED
    )
    uses_capsules = b"PyCapsule_GetPointer\0" in strings and places.get(".rodata", (0, 0))[1] < _LARGEST_SEARCHED
    constants = section(".rodata") if uses_capsules else b""
    isa = notes.partition(_ISA_NEEDED)[2][:1]
    return Glance(
        machine=machine,
        needed=tuple(needed),
        version_needs=tuple(_version_needs(section(".gnu.version_r"), strings)),
        is_module=re.search(rb"\0PyInit_", strings) is not None,
        level=max(isa[0].bit_length(), 1) if isa else 1,
        numpy_1=_NUMPY_1 in constants and _NUMPY_2 not in constants,
    )


def _version_needs(table: bytes, strings: bytes) -> Iterator[str]:
    library, following = 0, len(table)
    while following:
        count, entry, following = struct.unpack_from("<2xH4xII", table, library)
        for _ in range(count):
            name, step = struct.unpack_from("<8xII", table, library + entry)
            yield _string(strings, name)
            entry += step
        library += following


def _string(table: bytes, offset: int) -> str:
    return table[offset : table.index(b"\0", offset)].decode(errors="replace")
