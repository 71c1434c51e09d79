"""Reads a Domino Solitaire challenge back, solves and grades it afresh, and replays its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from apps.games.solitaire.writing import LARGEST_WRITING_PT
from apps.pdfread.geometry import Box
from apps.pdfread.marks import Mark, Part, Text
from apps.proofing.legend import Legend
from apps.proofing.outlines import Outline, dominoes_in, middle_of
from apps.proofing.printed import Excerpt, Fault, Illegible, Printed, Topic, squeezed, text_of
from apps.refusal import Refusal
from apps.solitaire.challenge import Challenge
from apps.solitaire.deal import Deal, Move, tile_of
from apps.solitaire.game import replay
from apps.solitaire.grading import grade_of
from apps.solitaire.solver import Verdict, solve
from apps.solitaire.telling import grade_name, move_name, variant_name
from apps.solitaire.traps import first_trap, holds
from apps.solitaire.variants import Rules

# How far, as a share of a cell, a tile may lie from where it should and still touch.
_SLACK = 0.05


@dataclass(frozen=True)
class _Tile:
    """A printed domino, and the number printed beside it, if any."""

    faces: Move
    outline: Outline
    is_foundation: bool
    number: int | None


def read_solitaire(printed: Printed, challenge: Challenge) -> Iterator[Fault]:
    page, variant = printed.puzzle.page, challenge.variant
    try:
        deal = _deal(_tiles(printed.puzzle.marks, printed.legend), variant.rules)
    except Illegible as illegible:
        yield Fault(Topic.PUZZLES, page, f"its deal {illegible}")
        return
    if deal != challenge.deal:
        yield Fault(Topic.PUZZLES, page, "its deal is not the one that was made")
    if solve(deal).verdict is not Verdict.WINNABLE:
        yield Fault(Topic.SOLUTIONS, page, "as printed, no way to win it was found")
    labels = [variant_name(variant, printed.wording)]
    grade = grade_of(deal, variant, challenge.grading)
    if grade is None:
        yield Fault(Topic.LEVELS, page, "as printed, it is in the range of no grade")
    elif printed.section.level_name and grade is printed.section.grade:
        labels.append(printed.section.level_name)
    else:
        labels.append(grade_name(grade, printed.wording))
    for label in labels:
        if not printed.puzzle.says(label):
            yield Fault(Topic.LEVELS, page, f"its true label, “{label}”, is not printed")
    for excerpt in printed.answers:
        if problem := _answer_problem(excerpt, printed, deal):
            yield Fault(Topic.ANSWERS, excerpt.page, f"its answer {problem}")
    # That the hint's pages say just what this trap holds is checked for every game.
    if printed.hint_page:
        trap = first_trap(challenge.deal, challenge.line)
        if trap is None or not holds(trap, deal):
            yield Fault(Topic.HINTS, printed.hint_page, "its hint does not lead to a win")


def _tiles(marks: Sequence[Mark], legend: Legend) -> list[_Tile]:
    # The room to write in is one large part, which would pass for a mark on a face.
    marks = [mark for mark in marks if mark.box.width < 2.5 * LARGEST_WRITING_PT]
    found = dominoes_in(marks, legend)
    # A domino's body is a shared part. The heavy outline over a foundation is a plain path.
    dominoes = [it for it in found if isinstance(it.outline.mark, Part)]
    heavy = [it.outline.box.middle for it in found if not isinstance(it.outline.mark, Part)]
    numbers = _numbers(marks, [domino.outline for domino in dominoes])
    tiles = []
    for index, (first, second, outline) in enumerate(dominoes):
        if first is None or second is None:
            raise Illegible("has a face that cannot be read")
        is_foundation = any(map(outline.box.holds_point, heavy))
        tiles.append(_Tile((first, second), outline, is_foundation, numbers.get(index)))
    return tiles


def _numbers(marks: Sequence[Mark], outlines: Sequence[Outline]) -> dict[int, int]:
    """A tile's number is painted after it, on no tile, and within a cell of it."""
    indexes = {id(outline.mark): index for index, outline in enumerate(outlines)}
    numbers, index = {}, None
    for mark in marks:
        index = indexes.get(id(mark), index)
        if index is not None and isinstance(mark, Text) and mark.text.isdecimal():
            middle, outline = middle_of(mark), outlines[index]
            beside = outline.box.grown(outline.cell_pt).holds_point(middle)
            if beside and not any(other.box.holds_point(middle) for other in outlines):
                numbers[index] = int(mark.text)
    return numbers


def _in_order(tiles: Sequence[_Tile]) -> list[_Tile]:
    ordered = sorted(tiles, key=lambda tile: tile.number or 0)
    if [tile.number for tile in ordered] != list(range(1, len(tiles) + 1)):
        raise Illegible("has tiles that are not numbered in turn")
    return ordered


def _deal(tiles: Sequence[_Tile], rules: Rules) -> Deal:
    foundations = {tile_of(tile.faces) for tile in tiles if tile.is_foundation}
    if len(foundations) != 1:
        raise Illegible("does not show one foundation")
    others = [tile for tile in tiles if not tile.is_foundation]
    hand = [tile_of(tile.faces) for tile in others if tile.number is None]
    boneyard = [tile_of(it.faces) for it in _in_order([it for it in others if it.number])]
    try:
        return Deal(rules, foundations.pop(), tuple(hand), tuple(boneyard))
    except Refusal:
        raise Illegible(f"is not one whole set, with {rules.hand_size} in the hand") from None


def _answer_problem(excerpt: Excerpt, printed: Printed, deal: Deal) -> str:
    legend = printed.legend
    try:
        chain = _in_order(_tiles(excerpt.marks, legend))
        if not (chain and chain[0].is_foundation and tile_of(chain[0].faces) == deal.foundation):
            return "does not start from the foundation"
        line = [_move(tile, chain[:index]) for index, tile in enumerate(chain) if index]
        game = replay(deal, line, legend.style.name)
    except Illegible as illegible:
        return str(illegible)
    except Refusal as refusal:
        return f"breaks the rules. {refusal.message.rstrip('.')}"
    if not game.won:
        return f"stops after {game.laid} of {deal.rules.goal} tiles"
    if printed.section.move_list:
        return _list_problem(excerpt, printed, (deal.foundation, *line))
    return ""


def _list_problem(excerpt: Excerpt, printed: Printed, chain: Sequence[Move]) -> str:
    """The list must give the moves that were read from the chain, each after its number."""
    wording, name = printed.wording, printed.legend.style.name
    following = dict(pairwise(map(squeezed, text_of(excerpt.marks))))
    for turn, move in enumerate(chain, start=1):
        listed = following.get(squeezed(wording.say("move_number", number=turn)))
        if listed != squeezed(move_name(move, name, wording)):
            return f"does not list move {turn} as its chain shows it"
    return ""


def _move(tile: _Tile, earlier: Sequence[_Tile]) -> Move:
    """How a tile was laid, from the one earlier tile that it touches."""
    slack_pt = _SLACK * tile.outline.cell_pt
    box = tile.outline.box
    if any(box.grown(-slack_pt).overlap(other.outline.box.grown(-slack_pt)) for other in earlier):
        raise Illegible(f"has tile {tile.number} on top of another")
    near = [other for other in earlier if box.grown(slack_pt).overlap(other.outline.box)]
    contacts = {
        (other.number, face, other_face)
        for other in near
        for (face, cell), (other_face, other_cell) in product(_cells(tile), _cells(other))
        if (shared := cell.grown(slack_pt).overlap(other_cell))
        and max(shared.width, shared.height) > 4 * slack_pt
    }
    if len(contacts) != 1:
        raise Illegible(f"does not join tile {tile.number} to one end of the chain")
    _, matched, met = contacts.pop()
    if matched != met:
        raise Illegible(f"lays tile {tile.number} against a different face")
    return matched, sum(tile.faces) - matched


def _cells(tile: _Tile) -> list[tuple[int, Box]]:
    reach_pt = tile.outline.cell_pt / 2
    halves = zip(tile.faces, tile.outline.halves, strict=True)
    return [(face, Box(*middle, *middle).grown(reach_pt)) for face, middle in halves]
