"""Makes a throwaway book when a worker starts, so that the first real one waits for no library."""

from functools import cache

from apps.book.parsing import parse_spec
from apps.book.spec import BookPuzzle, BookSpec
from apps.press.assets import Assets
from apps.press.planning import plan_edition
from apps.press.pool import make_puzzles


def _spec() -> BookSpec:
    matter = dict.fromkeys(["rules", "tactics", "worked_example"], False)
    book = {"title": "Rehearsal", "seed": 0, "print": {"target": "digital"}, "matter": matter}
    return parse_spec(book | {"sections": [{"size": 3, "count": 1}]})


@cache
def rehearse_puzzles() -> list[BookPuzzle]:
    from apps.dominosa.compiled.warm import warm_up

    warm_up()
    return make_puzzles(_spec())


@cache
def rehearse_edition() -> None:
    from apps.press.edition import make_edition

    make_edition(plan_edition(_spec(), Assets()), rehearse_puzzles, Assets())
