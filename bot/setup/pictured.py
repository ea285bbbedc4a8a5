"""Which facts of a picture to believe. A digit can be misread with full confidence."""

from collections.abc import Iterable

from bot.document import NUMBER
from bot.found import bare
from bot.releases.compat import cuda, tables, torch_builds
from bot.releases.compat.versions import cuda_of, dotted, numbers, parse

_CUDA_FACTS = ("cuda", "toolkit", "torch_cuda", "driver_cuda")
_UNLISTED_PYTHONS = 2  # minor releases that may be out before torch has wheels for them


def is_credible(fact: str, value: object, doubtful: frozenset[str]) -> bool:
    """Its numbers were read alike twice, and it is a release that exists, where the shipped tables list those."""
    if not isinstance(value, str):
        return True
    text = bare(value)
    if "/" in text or "\\" in text:
        return True  # it tells the kind of environment, and is kept out of commands
    if not doubtful.isdisjoint(NUMBER.findall(text)):
        return False
    if fact in ("python", "python_digits"):
        return _is_a_python(numbers(text if fact == "python" else f"{text[0]}.{text[1:]}"))
    if fact in _CUDA_FACTS and "." in text:
        return cuda.min_driver(text, exact=True) is not None
    if (build := cuda_of(text.rpartition("+")[2])) and cuda.min_driver(dotted(build), exact=True) is None:
        return False
    released = tables.releases(fact.removeprefix("version of "))
    return not released or is_among(text, released)


def is_among(version: str, released: Iterable[object]) -> bool:
    """2.1 stands for any 2.1.x, and a nightly or a source build for the release that it led to."""
    if not (stated := parse(version)):
        return False
    wanted = stated.numbers if stated.official else stated.numbers[:2]
    return any((*numbers(str(each)), 0, 0)[: len(wanted)] == wanted for each in released)


def _is_a_python(version: tuple[int, ...]) -> bool:
    newest = max(map(numbers, torch_builds.torch_pythons(torch_builds.newest_torch())))
    return version[:2] in ((2,), (3,), (2, 7)) or (3, 4) <= version[:2] <= (3, newest[1] + _UNLISTED_PYTHONS)
