"""Compiled regular expressions and templates, kept between runs because compiling them takes most of a short one."""

import atexit
import os
import pickle
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import jinja2
import regex

from bot.paths import PACKAGE, cache_folder

T = TypeVar("T")
FLAGS = regex.IGNORECASE | regex.MULTILINE
_MOST_ENTRIES = 8000
_KEPT_SECONDS = 30 * 24 * 3600
# The code whose output is stored. A change to it, or to a library, starts a new file.
_MAKERS = ("compiled.py", "lint.py", "tables.py", "yamlfile.py", "signatures/*.py", "schemas/*.json")


class _CacheFile:
    def __init__(self) -> None:
        files = [file for pattern in _MAKERS for file in sorted(PACKAGE.glob(pattern))]
        makers = b"".join(file.read_bytes() for file in files)
        stamp = zlib.crc32(f"{sys.version} {regex.__version__} {jinja2.__version__}".encode() + makers)
        self._file = cache_folder() / f"compiled-{stamp:08x}.pickle"
        self._entries: dict[tuple[str, str], bytes] = {}
        self._changed = False
        with suppress(Exception):  # a missing or damaged cache only costs time
            self._entries = dict(pickle.loads(self._file.read_bytes()))
        atexit.register(self.save)

    def get(self, kind: str, key: str, make: Callable[[], T]) -> T:
        with suppress(Exception):
            stored: T = pickle.loads(self._entries[kind, key])
            return stored
        value = make()
        if len(self._entries) >= _MOST_ENTRIES:
            self._entries.clear()
        self._entries[kind, key] = pickle.dumps(value)
        self._changed = True
        return value

    def save(self) -> None:
        if not self._changed:
            return
        self._changed = False
        draft = Path(f"{self._file}.{os.getpid()}")
        with suppress(OSError):
            draft.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft.write_bytes(pickle.dumps(self._entries))
            draft.replace(self._file)
            for other in self._file.parent.glob("compiled-*"):  # left by earlier versions
                if time.time() - other.stat().st_mtime > _KEPT_SECONDS:
                    other.unlink()


@cache
def _store() -> _CacheFile:
    return _CacheFile()


def remembered(kind: str, key: str, make: Callable[[], T]) -> T:
    """Return what `make` gave for this key in an earlier run, or call it. The key must determine the result."""
    return _store().get(kind, key, make)


def save() -> None:
    """Store what has been compiled so far, for processes that start before this one ends."""
    _store().save()


@cache
def compiled_regex(source: str) -> regex.Pattern[str]:
    return remembered("regex", source, lambda: regex.compile(source, FLAGS))
