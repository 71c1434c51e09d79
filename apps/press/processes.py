"""A pool of processes that ends with its parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, Protocol, TypeVar

Result = TypeVar("Result")


class Submit(Protocol):
    """Hands out a call. Calling what it returns waits for the result."""

    def __call__(self, work: Callable[..., Result], /, *arguments: Any) -> Callable[[], Result]: ...


def in_process(work: Callable[..., Result], /, *arguments: Any) -> Callable[[], Result]:
    """The `Submit` for one core, and for Celery's children, which cannot have their own."""
    return partial(work, *arguments)


@contextmanager
def process_pool(processes: int) -> Iterator[Submit]:
    """With no processes, the work is done in this one."""
    if not processes:
        yield in_process
        return
    # A forked child starts with the engine loaded. On macOS forking is unsafe.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(processes, context, initializer=_follow_parent)
    try:
        yield lambda work, /, *arguments: pool.submit(work, *arguments).result
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
