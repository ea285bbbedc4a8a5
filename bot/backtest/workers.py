"""Classify a stream of issues on several cores, in order, holding only a few batches at a time."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from itertools import chain, islice

from bot import compiled
from bot.backtest.issues import PastIssue
from bot.backtest.outcomes import Replay, replay
from bot.errors import UserError
from bot.pipeline import Classifier
from bot.releases.catalogue import OpenIndex
from bot.settings import Settings

_BATCH = 25
_WORTH_A_POOL = 200  # fewer issues are done before the workers have started
_MOST_WORKERS = 4  # each holds its own copy of the signatures
_BATCHES_AHEAD = 4  # for each worker, so that one slow issue idles no core

_classifier: Classifier  # in a worker


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS)


def outcomes(issues: Iterable[PastIssue], classifier: Classifier, workers: int) -> Iterator[Replay]:
    rest = iter(issues)
    first = list(islice(rest, _WORTH_A_POOL))
    if workers == 1 or len(first) < _WORTH_A_POOL:
        return (replay(issue, classifier) for issue in chain(first, rest))
    return _pooled(chain(first, rest), replace(classifier.settings, source=None), classifier.index, workers)


def _pooled(issues: Iterator[PastIssue], settings: Settings, index: OpenIndex | None, workers: int) -> Iterator[Replay]:
    compiled.save()
    # Not fork: the progress bar has a thread, and the download an open database.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start, (settings, index))
    pending: deque[Future[list[Replay]]] = deque()
    try:
        while batch := list(islice(issues, _BATCH)):
            pending.append(pool.submit(_classify, batch))
            if len(pending) > _BATCHES_AHEAD * workers:
                yield from pending.popleft().result()
        for future in pending:
            yield from future.result()
    except BrokenProcessPool:
        raise UserError("a worker process was stopped", "check that the machine has memory to spare") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start(settings: Settings, index: OpenIndex | None) -> None:
    global _classifier
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.set_threshold(20_000)  # the default has the collector go through each report's lines many times
    _classifier = Classifier(settings, index)
    gc.freeze()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _classify(batch: list[PastIssue]) -> list[Replay]:
    return [replay(issue, _classifier) for issue in batch]
