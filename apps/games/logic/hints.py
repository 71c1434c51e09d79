"""What a section prints in its book's chapters of hints."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from apps.dominosa.board import Shape
from apps.dominosa.nudges import longest_nudge, longest_reveal, nudge, reveal
from apps.dominosa.pace import MOST_HINTS
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.step_hint import StepHint
from apps.dominosa.telling import Teller
from apps.typesetting.game import HintKind, HintList


# Each is asked for by both chapters, by read-back and for the record.
@lru_cache(maxsize=1_024)
def hinted(puzzle: Puzzle) -> Puzzle:
    """Cold and imported boards are stored without hints, which are worked out to print them."""
    if puzzle.hints:
        return puzzle
    # Numba takes most of a second to load, and a book with no hints is planned without it.
    from apps.dominosa.hinting import with_hints

    return with_hints(puzzle)


def one_tile(teller: Teller, widest: Teller, size: int, shapes: Sequence[Shape]) -> list[HintList]:
    """`widest` calls every face by the name that takes most room."""

    def tell(puzzle: Puzzle) -> list[str]:
        if puzzle.hint is None:
            raise ValueError(f"The puzzle {puzzle.fingerprint} has no hint to print.")
        return [teller.hint(puzzle.hint)]

    longest = _longest([widest.longest_hint(size, shape) for shape in shapes])
    return [HintList(HintKind.TILE, (longest,), tell)]


def steps(teller: Teller, widest: Teller, size: int, shapes: Sequence[Shape]) -> list[HintList]:
    def listed(
        kind: HintKind,
        say: Callable[[Teller, StepHint], str],
        longest_of: Callable[[Teller, int, Shape], str],
    ) -> HintList:
        longest = _longest([longest_of(widest, size, shape) for shape in shapes])
        return HintList(
            kind,
            (longest,) * MOST_HINTS,
            lambda puzzle: [say(teller, hint) for hint in hinted(puzzle).hints],
        )

    return [
        listed(HintKind.NUDGES, nudge, longest_nudge),
        listed(HintKind.DOMINOES, reveal, longest_reveal),
    ]


def _longest(texts: Sequence[str]) -> str:
    return max(texts, key=lambda text: (len(text), text))
