"""The index's answers, kept between runs and shared by a run's processes. A faulty cache only costs time."""

import json
import os
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from bot.releases.index.budget import Budget

_KEPT_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class CachedAnswer:
    about: dict[str, str]
    body: bytes


class AnswerCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for file in folder.iterdir():
                if time.time() - file.stat().st_mtime > _KEPT_SECONDS:
                    file.unlink()

    def get(self, key: str) -> CachedAnswer | None:
        try:
            about, _, body = zlib.decompress(self._file(key).read_bytes()).partition(b"\n")
            return CachedAnswer(json.loads(about), body)
        except (OSError, ValueError, zlib.error):
            return None

    def put(self, key: str, answer: CachedAnswer) -> None:
        draft = self._file(key).with_suffix(f".{os.getpid()}-{threading.get_ident()}")
        with suppress(OSError):
            draft.write_bytes(zlib.compress(json.dumps(answer.about).encode() + b"\n" + answer.body, 1))
            draft.replace(self._file(key))

    @contextmanager
    def alone(self, key: str, budget: Budget) -> Iterator[None]:
        """Makes another process wait for this one's answer rather than ask too."""
        with ExitStack() as stack:
            with suppress(OSError, NotImplementedError):
                stack.enter_context(FileLock(self._file(key).with_suffix(".lock"), timeout=budget.left()))
            yield

    def _file(self, key: str) -> Path:
        return self._folder / sha256(key.encode()).hexdigest()[:32]
