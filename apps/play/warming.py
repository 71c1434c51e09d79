"""Whether this web process is still loading the solver."""

import threading

WARMING = threading.Lock()


def is_warming() -> bool:
    """While it is, a page that needs the engine asks again later instead of compiling it."""
    return WARMING.locked()
