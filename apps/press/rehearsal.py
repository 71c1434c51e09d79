"""Makes a throwaway book when a worker starts, so that the first real one waits for no library."""

from functools import cache

from apps.book.puzzles import BookPuzzle
from apps.book.spec import BookSpec
from apps.games.spec import parse_spec
from apps.press.assets import Assets
from apps.press.edition import make_edition
from apps.press.manuscripts import manuscript_of
from apps.press.planning import plan_edition
from apps.press.puzzles import make_puzzles


def _spec() -> BookSpec:
    matter = dict.fromkeys(["rules", "tactics", "worked_example"], False)
    book = {"title": "Rehearsal", "seed": 0, "print": {"target": "digital"}, "matter": matter}
    return parse_spec(book | {"sections": [{"size": 3, "count": 1, "pace": "paced"}]})


@cache
def rehearse_puzzles() -> list[BookPuzzle]:
    manuscript = manuscript_of(_spec())
    manuscript.recipes[0].prepare()
    return make_puzzles(manuscript)


@cache
def rehearse_edition() -> None:
    make_edition(plan_edition(_spec(), Assets()), rehearse_puzzles, Assets())
