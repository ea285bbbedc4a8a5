"""The time that one report's look-ups may take, and work that is abandoned when it is up."""

import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
_AT_ONCE = 6


class OutageError(Exception):
    """The index or the resolver did not answer properly, or not in time."""


class Budget:
    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    def left(self) -> float:
        seconds = self._end - time.monotonic()
        if seconds <= 0:
            raise OutageError("the look-ups ran out of time")
        return seconds

    def each(self, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """`work` on several items at once. It ends in time even where a name server or a socket never answers."""
        self.left()
        jobs = [(item, Future[R]()) for item in items]
        waiting = iter(jobs)

        def drain() -> None:
            for item, future in waiting:
                try:
                    self.left()
                    future.set_result(work(item))
                except Exception as error:
                    future.set_exception(error)

        # Daemon threads: a pool's would keep the process from ending.
        for _ in jobs[:_AT_ONCE]:
            threading.Thread(target=drain, daemon=True).start()
        if wait([future for _, future in jobs], self.left()).not_done:
            raise OutageError("the look-ups ran out of time")
        return [future.result() for _, future in jobs]
