"""The shipped facts: which torch releases and which libstdc++ versions export a name. Each opens on first use."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from bot.paths import FACTS
from bot.symbols.table import Table
from bot.tables import table

FOLDER = FACTS / "symbols"
TORCH_TABLE = FOLDER / "torch.index"
LIBSTDCXX_TABLE = FOLDER / "libstdcxx.index"


@dataclass(frozen=True)
class Exporters:
    """Sets of torch releases, as bits in the order of `torch_minors()`."""

    anywhere: int = 0
    without_cuda: int = 0

    @classmethod
    def from_label(cls, label: str) -> "Exporters":
        anywhere, without_cuda = label.split()
        return cls(int(anywhere, 16), int(without_cuda, 16))

    @property
    def label(self) -> str:
        return f"{self.anywhere:x} {self.without_cuda:x}"

    def __or__(self, other: "Exporters") -> "Exporters":
        return Exporters(self.anywhere | other.anywhere, self.without_cuda | other.without_cuda)

    def __bool__(self) -> bool:
        return bool(self.anywhere)

    def among(self, releases: int) -> "Exporters":
        return Exporters(self.anywhere & releases, self.without_cuda & releases)

    @property
    def minors(self) -> tuple[str, ...]:
        return tuple(minor for bit, minor in enumerate(torch_minors()) if self.anywhere >> bit & 1)


def read_facts(name: str) -> Any:
    return table(f"{FOLDER.name}/{name}")


@cache
def torch_table() -> Table:
    return Table(TORCH_TABLE)


@cache
def libstdcxx_table() -> Table:
    return Table(LIBSTDCXX_TABLE)


@cache
def torch_minors() -> tuple[str, ...]:
    """The indexed releases, oldest first."""
    return tuple(torch_table().about)


def wheel_abi(minor: str) -> str:
    """The C++ ABI of that release's default wheel: "old" or "cxx11"."""
    return torch_table().about[minor]["abi"]


@cache
def releases_with_abi(abi: str) -> int:
    return sum(1 << bit for bit, minor in enumerate(torch_minors()) if wheel_abi(minor) == abi)


def torch_exporters(name: str) -> Exporters:
    label = torch_table().get(name)
    return Exporters.from_label(label) if label else Exporters()


def torch_names(prefix: str) -> Iterator[tuple[str, Exporters]]:
    return ((name, Exporters.from_label(label)) for name, label in torch_table().starting_with(prefix))


def libstdcxx_tag(name: str) -> str | None:
    """The oldest version tag under which libstdc++ exports the name."""
    return libstdcxx_table().get(name)


def gcc_for(tag: str) -> int | None:
    """The GCC major release whose runtime first had a version tag such as GLIBCXX_3.4.30 or GCC_7.0.0."""
    gcc: int | None = read_facts("gcc")["tags"].get(tag) if isinstance(tag, str) else None
    return gcc


def version_key(text: str) -> tuple[int, ...]:
    """Sorts "2.9" before "2.10" and GLIBC_2.4 before GLIBC_2.28."""
    return tuple(int(part) for part in text.rpartition("_")[2].split(".") if part.isdecimal())
