"""Domino Logic's tactics and worked example, from the engine's fixed lessons."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from apps.dominosa.board import Difficulty, Placement
from apps.dominosa.lessons import Lesson, WorkedExample, lesson, worked_example
from apps.dominosa.phrases import listed, name_tile, spelled
from apps.dominosa.rules import Rule, rules_for
from apps.dominosa.steps import Step
from apps.games.logic.sketches import board_sketcher, row_sketcher
from apps.typesetting.layout.text import Run, tied
from apps.typesetting.pages.page import PageKind
from apps.typesetting.prose.blocks import (
    Aside,
    Block,
    Chapter,
    Heading,
    Illustration,
    Paragraph,
    Sketcher,
)

if TYPE_CHECKING:
    from apps.games.logic.pages import LogicGame

_TACTIC_CELL_EM, _STEP_CELL_EM, _BOARD_CELL_EM = 2.6, 2.9, 3.4
_MOST_FIGURES = 7
_ROOMY_PAGE_EM = 40


def tactics_chapter(games: Sequence["LogicGame"]) -> Chapter:
    """Each tactic is shown in the faces of the first section that needs it."""
    first_with = {
        rule: game for game in reversed(games) for level in game.levels for rule in rules_for(level)
    }
    rules = [rule for rule in Rule if rule in first_with]
    opening = "One tactic is all that these puzzles need."
    if len(rules) > 1:
        opening = (
            "Always try the simplest tactic first. To rule out a pair of cells, put a cross on the "
            "line between them. Each figure is a very small puzzle: shading shows where to look, "
            "and a ring marks a pair that is still possible."
        )
    blocks: list[Block] = [Paragraph(opening)]
    for rule in rules:
        game = first_with[rule]
        shown = lesson(rule)
        figure = _step_sketcher(game, [shown.step], shown.laid, (), _TACTIC_CELL_EM)
        blocks += [
            Heading(rule.label, rule.level.label),
            Paragraph(rule.summary, leads_on=True),
            Aside("", (Run(tied(_shown(shown, game))),), figure),
        ]
    return Chapter("Tactics", PageKind.TACTICS, blocks)


def _shown(shown: Lesson, game: "LogicGame") -> str:
    """The argument holds only because the tiles already drawn are out of play, so it says so."""
    step, name = shown.step, game.faces.name
    if not shown.laid:
        return step.sentence(name)
    drawn = listed([name_tile(step.board.tile_at(each), name) for each in shown.laid])
    verb = "is drawn, so it" if len(shown.laid) == 1 else "are drawn, so they"
    return f"The {drawn} {verb} can be nowhere else. {step.sentence(name)}"


def worked_example_chapter(games: Sequence["LogicGame"]) -> Chapter:
    """At the book's easiest level, which is where its reader starts."""
    order = list(Difficulty)
    game = min(games, key=lambda game: order.index(game.levels[0]))
    level = Difficulty.EXTREME if game.levels[0] is Difficulty.BEYOND else game.levels[0]
    example = worked_example(level)
    board, faces, design = example.board, game.faces, game.design
    opening = Paragraph(
        f"This small {level.label} puzzle hides the {len(example.tilings[0])} tiles of a "
        f"double-{board.size} set. Cover the steps and try it first. Once you draw a tile, "
        "it can be nowhere else."
    )
    puzzle = Illustration(
        board_sketcher(board, faces, design, _BOARD_CELL_EM), "The puzzle", share=0.28
    )
    # A small page shows the puzzle at once, and saves figures.
    small = design.body.height_pt < _ROOMY_PAGE_EM * design.style("body").size_pt
    blocks: list[Block] = [puzzle, opening] if small else [opening, puzzle]
    blocks += _steps(game, example, paired=small or len(example.steps) > _MOST_FIGURES)
    count = spelled(len(example.tilings))
    if len(example.tilings) > 1:
        blocks.append(Paragraph(f"No tactic settles the rest, for it can be done in {count} ways."))
    caption = "The solution" if len(example.tilings) == 1 else f"The {count} solutions"
    solution = Illustration(
        row_sketcher(board, example.tilings, faces, design, _BOARD_CELL_EM), caption, share=0.28
    )
    return Chapter(
        "A Worked Example",
        PageKind.WORKED_EXAMPLE,
        blocks,
        solution,
        "The steps continue on the next page.",
    )


def _steps(game: "LogicGame", example: WorkedExample, paired: bool) -> Iterator[Block]:
    laid: list[Placement] = []
    struck: list[Placement] = []
    done = 0
    for steps in _figures(example.steps, paired):
        text = [
            Paragraph(_told(step, game), marker=f"{number}.", depth=1)
            for number, step in enumerate(steps, done + 1)
        ]
        yield Aside(
            "", text, _step_sketcher(game, steps, tuple(laid), tuple(struck), _STEP_CELL_EM)
        )
        done += len(steps)
        laid += [step.places for step in steps if step.places]
        struck += [placement for step in steps for placement in step.strikes]


def _told(step: Step, game: "LogicGame") -> tuple[Run, ...]:
    tactic = (Run(f"{step.rule.label}. ", bold=True),) if step.strikes else ()
    return (*tactic, Run(tied(step.sentence(game.faces.name))))


def _figures(steps: Sequence[Step], paired: bool) -> list[list[Step]]:
    """A figure for each step; or, if `paired`, two steps that lay tiles share one."""
    figures: list[list[Step]] = []
    for step in steps:
        pairs_up = figures and len(figures[-1]) == 1 and figures[-1][0].places and step.places
        if paired and pairs_up:
            figures[-1].append(step)
        else:
            figures.append([step])
    return figures


def _step_sketcher(
    game: "LogicGame",
    steps: Sequence[Step],
    laid: Sequence[Placement],
    struck: Sequence[Placement],
    cell_em: float,
) -> Sketcher:
    fresh = [step.places for step in steps if step.places]
    covered = {cell for placement in (*laid, *fresh) for cell in placement}
    still_open = [placement for placement in struck if covered.isdisjoint(placement)]
    striking = [step for step in steps if step.strikes]
    return board_sketcher(
        steps[0].board,
        game.faces,
        game.design,
        cell_em,
        laid=laid,
        fresh=fresh,
        options=[placement for step in striking for placement in step.options],
        struck=[*still_open, *(placement for step in striking for placement in step.strikes)],
        shaded=[cell for step in striking for cell in step.cells],
    )
