"""Loads what the studio's pages need when the server starts, so that no request waits for it."""

import threading

from apps.projects.starters import STARTERS
from apps.studio.library.showcase import showcase_picture

WARMING = threading.Lock()


def warm_up() -> None:
    with WARMING:
        # The typesetter comes first: the new-book page is the first that a new user opens.
        for name in STARTERS:
            showcase_picture(name)

        from apps.dominosa.compiled import warm

        warm.warm_up()


def is_warming() -> bool:
    """While it is, a page that needs the engine asks again later instead of compiling it."""
    return WARMING.locked()
