"""Compiling ahead of need."""

import fcntl
from contextlib import ExitStack
from functools import cache

import numpy as np
from numba import config, typeof

from apps.dominosa.compiled.chance import shuffle
from apps.dominosa.compiled.jit import cache_folder
from apps.dominosa.compiled.memory import workspace
from apps.dominosa.compiled.repair import repair
from apps.dominosa.compiled.solving import solve


@cache
def warm_up() -> None:
    """Load the compiled rules, compiling them first if this is their first use on this machine.

    Processes that start together take turns, so that one compiles and the others load its work.
    """
    position = workspace.position
    calls = (
        (solve, (position, 0, 0, False, np.zeros(0, np.int64))),
        (shuffle, (position,)),
        (repair, (position, 0, 0, 0)),
    )
    with ExitStack() as stack:
        if folder := cache_folder():
            fcntl.flock(stack.enter_context((folder / "lock").open("a")), fcntl.LOCK_EX)
        # The loops are a few turns long. Vectorizing them only makes the compile much slower.
        stack.callback(setattr, config, "LOOP_VECTORIZE", config.LOOP_VECTORIZE)
        config.LOOP_VECTORIZE = False
        for function, arguments in calls:
            function.compile(tuple(map(typeof, arguments)))  # type: ignore[attr-defined]
