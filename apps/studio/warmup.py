"""Loads what the studio's pages need when the server starts, so that no request waits for it."""

from apps.play.warming import WARMING
from apps.projects.starters import STARTERS
from apps.studio.library.showcase import showcase_picture


def warm_up() -> None:
    with WARMING:
        # The typesetter comes first: the new-book page is the first that a new user opens.
        for name in STARTERS:
            showcase_picture(name)

        from apps.dominosa.compiled import warm

        warm.warm_up()
