"""Someone's boards in, a verdict on each and the settings of a book of them out."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from apps import limits
from apps.dominosa.board import SIZES, Board, Difficulty
from apps.dominosa.fingerprint import fingerprint
from apps.dominosa.puzzle import Puzzle
from apps.dominosa.reading.boards import read_boards
from apps.dominosa.reading.misprints import misprint
from apps.dominosa.recipe import MAX_SOLUTIONS
from apps.refusal import Refusal
from apps.typesetting.faces.registry import face_style
from apps.typesetting.figures.board import answer_figure, board_figure
from apps.typesetting.figures.svg import to_svg

TILINGS_COUNTED = 100
# A request stops taking boards after this long, and the page asks again for the rest.
SECONDS_PER_REQUEST = 1.5
_CELL_PT = 24


@dataclass(frozen=True)
class Verdict:
    number: int
    puzzle: Puzzle
    repeats: int | None

    @cached_property
    def misprint(self) -> str:
        found = misprint(self.puzzle.board) or ""
        return found[:1].upper() + found[1:].rstrip(".") + "." if found else ""

    @property
    def finding(self) -> str:
        puzzle = self.puzzle
        if puzzle.difficulty is Difficulty.UNSOLVABLE:
            return f"No tiling. {self.misprint or 'Every face is there, but the set does not fit.'}"
        if puzzle.difficulty is Difficulty.UNDECIDED:
            return "Not settled within the limit on work."
        if puzzle.solutions > 1:
            return f"{'Exactly' if puzzle.complete else 'At least'} {puzzle.solutions} tilings."
        if puzzle.difficulty is Difficulty.BEYOND:
            return "Exactly one tiling, but the seven rules cannot finish it."
        return "Exactly one tiling, found without guessing."

    @property
    def obstacle(self) -> str:
        """Why a board that has tilings still cannot go in a book."""
        if self.repeats:
            return f"The same puzzle as board {self.repeats}, perhaps mirrored or renamed."
        if self.puzzle.board.size not in SIZES:
            return f"A book prints sizes {min(SIZES)} to {max(SIZES)}."
        if self.puzzle.solutions > max(MAX_SOLUTIONS):
            return f"A book prints at most {max(MAX_SOLUTIONS)} tilings of a board."
        return ""

    @property
    def is_printable(self) -> bool:
        return bool(self.puzzle.solutions) and self.puzzle.complete and not self.obstacle

    @property
    def tone(self) -> str:
        return "good" if self.is_printable else "warn" if self.puzzle.solutions else "bad"

    @property
    def picture(self) -> str:
        """The board with its first tiling, or nothing if it has a face that cannot be drawn."""
        board, faces = self.puzzle.board, face_style("numbers")
        if any(board[cell] > max(SIZES) for cell in board.cells):
            return ""
        if self.puzzle.tilings:
            figure = answer_figure(board, self.puzzle.tilings[0], faces, _CELL_PT)
        else:
            figure = board_figure(board, faces, _CELL_PT)
        return to_svg(figure, f"Board {self.number}")

    @property
    def ticket(self) -> str:
        """What the page sends back to put this board in a book."""
        return f"{self.puzzle.difficulty}\n{self.puzzle.board}"


def boards_in(text: str) -> list[Board]:
    boards = read_boards(text)
    if len(boards) > limits.BOARDS_PER_PAGE:
        raise Refusal(
            f"There are {len(boards):,} boards here, and this page takes {limits.BOARDS_PER_PAGE} "
            "at a time. Split the file, or give it to a section of a book as its own boards."
        )
    return boards


def solve_some(boards: Sequence[Board], start: int) -> list[Verdict]:
    """Verdicts from `start` on: at least one, and as many as a request has time for."""
    from apps.dominosa.grading import examine

    deadline = time.monotonic() + SECONDS_PER_REQUEST
    first_of: dict[str, int] = {}
    verdicts = []
    for number, board in enumerate(boards, 1):
        first = first_of.setdefault(fingerprint(board), number)
        if number > start:
            puzzle = examine(board, TILINGS_COUNTED)
            verdicts.append(Verdict(number, puzzle, first if first != number else None))
            if time.monotonic() > deadline:
                break
    return verdicts


def book_settings(tickets: Sequence[str], target: str) -> dict[str, Any]:
    """A section for each level, from easy to hard. The editor proves every board again."""
    by_level: dict[str, list[str]] = {level: [] for level in Difficulty}
    for ticket in tickets[: limits.BOARDS_PER_PAGE]:
        level, _, board = ticket.replace("\r\n", "\n").partition("\n")
        by_level.get(level, []).append(board)
    sections: list[dict[str, Any]] = []
    sizes = set()
    # Ambiguous boards stand apart, at the end.
    for level in sorted(by_level, key=lambda level: level == Difficulty.AMBIGUOUS):
        if text := "\n\n".join(by_level[level]):
            sizes |= {board.size for board in read_boards(text)}
            sections.append({"boards": text})
            if level == Difficulty.AMBIGUOUS:
                sections[-1] |= {"difficulty": str(level), "max_solutions": max(MAX_SOLUTIONS)}
    if not sections:
        raise Refusal("Tick at least one board for the book.")
    return {
        "title": "Domino Logic",
        "mixed_sizes": len(sizes) > 1,
        "print": {"target": target},
        "sections": sections,
    }
