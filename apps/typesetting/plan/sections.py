"""A section's slots: the largest legible layout of its puzzles and of its answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import ceil
from typing import get_args

from apps.book.layout import AnswersPerPage
from apps.book.spec import BookSpec
from apps.figures.pictures.pack import FacePack
from apps.refusal import Refusal
from apps.typesetting.faces import faces_of
from apps.typesetting.game import LEAST_PUZZLE_CELL_PT, SectionPages
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Mark
from apps.typesetting.layout.misfit import Misfit
from apps.typesetting.manuscript import Manuscript
from apps.typesetting.pages.answers import (
    AnswerFrame,
    answer_frame,
    answers_head,
    largest_answer_frame,
)
from apps.typesetting.pages.puzzles import Captions, PuzzleFrame, instruction_head, puzzle_frame
from apps.typesetting.pages.slots import Grid, Widest, best_grid, fullest_grid

_PLAIN_COUNTS = (12, 9, 6, 4, 2, 1)
# Of the few highest counts that are legible, the first that fills its page nearly as well as any.
_COUNTS_COMPARED = 3
_NEARLY_AS_FULL = 0.85


@dataclass(frozen=True)
class SectionLayout:
    """`facing` divides a puzzle's slot, by its number of answers; `answers` divides a page."""

    index: int
    title: str
    game: SectionPages
    answer_counts: tuple[int, ...]
    has_hints: bool
    puzzles_head: tuple[Mark, ...]
    puzzles: Grid[PuzzleFrame]
    answers_head: tuple[Mark, ...]
    answers: Grid[AnswerFrame] | None
    facing: Mapping[int, Grid[AnswerFrame]]

    @property
    def answer_cells_pt(self) -> list[float]:
        return [grid.frame.fit.cell_pt for grid in (self.answers, *self.facing.values()) if grid]


def lay_out_section(
    manuscript: Manuscript,
    index: int,
    packs: Mapping[str, FacePack],
    design: Design,
    widest: Widest,
) -> SectionLayout:
    spec = manuscript.spec
    section, placement = spec.sections[index], spec.answers.placement
    game = _game(manuscript, index, packs, design)
    indexes = range(len(manuscript.sections[index].recipes))
    counts = tuple(game.answer_count(each) for each in indexes)
    has_hints = spec.answers.hints and bool(game.hint_lists)
    head, room = answers_head(game.heading, design)
    # A puzzle's caption depends on how its answers are laid out, but is the first to be refused.
    answers = _answer_grid(spec, index, game, max(counts), room, design, widest)
    # A worksheet has its lines to fill in once, at its top, and gives no other page's number.
    page_lines = ("name", *section.write_in) if design.worksheets else ()
    gives_pages = not design.worksheets
    captions = Captions(
        labels=frozenset(game.labels(each) for each in indexes),
        write_in=() if page_lines else section.write_in,
        most_answer_pages=ceil(max(counts) / len(answers.boxes)) if answers else 1,
        most_answers=max(counts) if gives_pages and placement != "none" else 0,
        hints=gives_pages and has_hints,
        per_page=section.per_page,
        widest=widest,
    )
    frame_for = partial(puzzle_frame, game=game, captions=captions, design=design)
    instruction, puzzles_room = (
        instruction_head(game.instruction, page_lines, design)
        if spec.has_instructions
        else ((), design.body)
    )
    puzzles = best_grid(puzzles_room, section.per_page, _gaps_pt(design), frame_for)
    if puzzles is None:
        crowd = f"At {section.per_page} a page, these" if section.per_page > 1 else "These"
        setting = f"sections.{index}.per_page" if section.per_page > 1 else f"sections.{index}"
        raise Misfit(
            f"{crowd} {game.plural} would be too small {_on(design)}.", setting, section=index
        )
    if answers is None and placement in ("back", "after-section"):
        per_page = section.answers_per_page or spec.answers.per_page or 1
        setting = f"sections.{index}.answers_per_page"
        raise Misfit(
            f"At {per_page} a page, the answers to “{game.heading}” would be too small "
            f"{_on(design)}.",
            setting
            if section.answers_per_page or not spec.answers.per_page
            else "answers.per_page",
            section=index,
            step=1,
        )
    facing = {}
    for count in sorted(set(counts)) if placement == "facing" else ():
        slot = Box(0, 0, puzzles.boxes[0].width_pt, puzzles.boxes[0].height_pt)
        frame = partial(answer_frame, game=game, most_answers=count, widest=widest, design=design)
        if (grid := best_grid(slot, count, _gaps_pt(design), frame)) is None:
            raise Misfit(
                f"Facing their {game.plural}, the answers to “{game.heading}” would be too small "
                f"{_on(design)}.",
                "answers.placement",
                section=index,
                step=1,
            )
        facing[count] = grid
    return SectionLayout(
        index, game.heading, game, counts, has_hints, instruction, puzzles, head, answers, facing
    )


def check_pictures(layout: SectionLayout) -> None:
    """Refuses a face pack that is too small, too coarse or too alike for the largest cell."""
    cells_pt = [LEAST_PUZZLE_CELL_PT, layout.puzzles.frame.fit.cell_pt, *layout.answer_cells_pt]
    try:
        layout.game.faces.check(layout.game.size, max(cells_pt))
    except Refusal as refusal:
        raise Refusal(refusal.message, f"sections.{layout.index}.images") from None


def _game(
    manuscript: Manuscript, index: int, packs: Mapping[str, FacePack], design: Design
) -> SectionPages:
    section, planned = manuscript.spec.sections[index], manuscript.sections[index]
    pack = None
    if section.faces == "images" and section.images and (pack := packs.get(section.images)) is None:
        setting = f"sections.{index}.images"
        raise Refusal(
            f"There is no face pack “{section.images}”. Choose another, or the built-in pictures.",
            setting,
            {setting: ""},
        )
    try:
        faces = faces_of(section, pack, design.format.ink, design.least_type_pt, design.wording)
        game = planned.game.pages(section, planned.recipes, faces, design, manuscript.spec)
        # Too few pictures is refused before anything asks for the missing ones.
        faces.check(game.size, faces.least_cell_pt(game.size))
    except Refusal as refusal:
        setting = refusal.setting or "images"
        raise Refusal(refusal.message, setting, refusal.fix).under(f"sections.{index}") from None
    return game


def _answer_grid(
    spec: BookSpec,
    index: int,
    game: SectionPages,
    most: int,
    room: Box,
    design: Design,
    widest: Widest,
) -> Grid[AnswerFrame] | None:
    if spec.answers.placement in ("facing", "none"):
        return None
    asked = spec.sections[index].answers_per_page or spec.answers.per_page
    frame = largest_answer_frame if spec.answers.fill_page else answer_frame
    frame_for = partial(frame, game=game, most_answers=most, widest=widest, design=design)
    if not spec.answers.fill_page:
        counts = (asked,) if asked else _PLAIN_COUNTS
        grids = (best_grid(room, count, _gaps_pt(design), frame_for) for count in counts)
        return next(filter(None, grids), None)
    counts = (asked,) if asked else tuple(sorted(get_args(AnswersPerPage), reverse=True))
    fitting = (fullest_grid(room, count, _gaps_pt(design), frame_for) for count in counts)
    densest = list(islice(filter(None, fitting), _COUNTS_COMPARED))
    fullest = max((grid.covered_pt2 for grid in densest), default=0)
    return next((grid for grid in densest if grid.covered_pt2 >= _NEARLY_AS_FULL * fullest), None)


def _gaps_pt(design: Design) -> tuple[float, ...]:
    return (1.9 * design.em_pt, 1.1 * design.em_pt)


def _on(design: Design) -> str:
    return f"on {design.format.trim} pages" + (" in large print" if design.large_print else "")
