"""What a CUDA release needs of the driver and the compiler, and which GPUs it compiles for."""

import re
from collections.abc import Mapping
from functools import cache

from bot.releases.compat.tables import rows
from bot.releases.compat.versions import Numbers, cuda_of, dotted, in_span, minor_numbers, numbers
from bot.tables import text_table

_CAPABILITY = re.compile(r"(?:sm_?|compute_)?(\d{1,2})\.?(\d)[af]?(?:\+PTX)?", re.ASCII)


def capability_numbers(text: object) -> Numbers:
    """(8, 6) for `8.6`, `86`, `sm_86` or `compute_86`."""
    match = _CAPABILITY.fullmatch(str(text).strip())
    return (int(match[1]), int(match[2])) if match else ()


def cuda_numbers(cuda: object) -> Numbers:
    """(12, 1) for `12.1.105` or `cu121`."""
    return (numbers(cuda) or cuda_of(str(cuda)))[:2]


@cache
def _toolkits() -> Mapping[Numbers, Mapping[str, str]]:
    return {numbers(row["cuda"]): row for row in rows(text_table("cuda")["toolkits"]["table"])}


def _known(cell: str | None) -> str | None:
    return None if cell == "-" else cell


def min_driver(cuda: object, os: object = None, exact: bool = False) -> str | None:
    """The oldest driver that runs binaries built with `cuda`. With `exact`, the oldest that also compiles its PTX."""
    version, system = cuda_numbers(cuda), str(os or "linux")
    if system not in ("linux", "windows") or not version:
        return None
    own = _known(_toolkits().get(version, {}).get(system))
    shared: str | None = (
        text_table("cuda")["minor_version_compatibility"]["drivers"].get(str(version[0]), {}).get(system)
    )
    if exact or not shared:
        return own
    return min(own or shared, shared, key=numbers)


def _driver_numbers(driver: object) -> Numbers:
    """A driver's version; or a CUDA version, for one given as that (12.2) or as torch's warning prints it (12020)."""
    found = numbers(driver)
    return (found[0] // 1000, found[0] % 1000 // 10) if len(found) == 1 and 8000 <= found[0] < 100_000 else found


def driver_cuda(driver: object) -> str | None:
    """The newest CUDA that a driver supports in full, which is what nvidia-smi prints."""
    have = _driver_numbers(driver)
    if have[:2] in _toolkits():
        return dotted(have[:2])
    branch = have[:1]
    known = {version: numbers(row["linux"])[0] for version, row in _toolkits().items() if _known(row["linux"])}
    # Branches are numbered in fives, and their Windows drivers run a few past that.
    if not branch or branch[0] >= max(known.values()) + 5:
        return None
    return dotted(max((version for version, first in known.items() if first <= branch[0]), default=())) or None


def driver_runs(driver: object, cuda: Numbers, os: object, exact: bool = False) -> bool:
    """An unreadable driver version rules nothing out."""
    have = _driver_numbers(driver)
    if not have:
        return True
    if have[0] < 100:
        return have[:2] >= cuda or (not exact and have[0] == cuda[0] and min_driver(cuda[0], os) is not None)
    needed = numbers(min_driver(dotted(cuda), os, exact))
    return bool(needed) and have >= needed[: len(have)]


def max_gcc(cuda: object) -> int | None:
    """The newest major version of GCC that nvcc accepts."""
    gcc = _known(_toolkits().get(cuda_numbers(cuda), {}).get("gcc"))
    return int(gcc) if gcc else None


def _spans() -> Mapping[str, str]:
    spans: Mapping[str, str] = text_table("cuda")["architectures"]["toolkits"]
    return spans


def architectures(cuda: object) -> tuple[str, ...]:
    """The compute capabilities that this toolkit compiles for, oldest first."""
    version = cuda_numbers(cuda)
    if version not in _toolkits():
        return ()
    return tuple(capability for capability, span in _spans().items() if in_span(span, version))


def first_cuda(capability: object) -> str | None:
    span = _spans().get(dotted(capability_numbers(capability)), "")
    return span.rstrip("+").partition("-")[0] or None


def last_cuda(capability: object) -> str | None:
    """The last toolkit that compiles for this capability; None while the newest still does."""
    return _spans().get(dotted(capability_numbers(capability)), "").partition("-")[2] or None


def knows(cuda: Numbers, capability: Numbers) -> bool:
    return minor_numbers(first_cuda(dotted(capability))) <= cuda
