"""Compiling ahead of need."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
from numba import typeof

from apps.dominosa.compiled.chance import shuffle
from apps.dominosa.compiled.jit import cache_folder, numba_setting
from apps.dominosa.compiled.memory import workspace
from apps.dominosa.compiled.repair import repair
from apps.dominosa.compiled.reshaping import reshape
from apps.dominosa.compiled.solving import solve


@cache
def warm_up() -> None:
    """Load the compiled rules, compiling them first if this is their first use on this machine."""
    position = workspace.position
    _compile(solve, position, 0, 0, False, np.zeros(0, np.int64))
    _compile(shuffle, position)
    _compile(repair, position, 0, 0, 0)


@cache
def warm_up_pacing() -> None:
    """The same, with the search for paced boards, which other work need not wait for."""
    warm_up()
    _compile(reshape, workspace.position, 0, False)


def _compile(function: Any, *arguments: object) -> None:
    # The loops are a few turns long. Vectorizing them only doubles the time to compile.
    with _turn(), numba_setting("LOOP_VECTORIZE", False):
        function.compile(tuple(map(typeof, arguments)))


@contextmanager
def _turn() -> Iterator[None]:
    """Processes that start together take turns, so that one compiles and the rest load its work."""
    folder = cache_folder()
    if folder is None:
        yield
        return
    with (folder / "lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            yield
        finally:
            # Closing would not free it while a child that another thread forked has a copy.
            fcntl.flock(lock, fcntl.LOCK_UN)
