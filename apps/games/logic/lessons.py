"""Domino Logic's tactics and worked example, from the engine's fixed lessons."""

from collections.abc import Iterator, Sequence

from apps.dominosa.board import Difficulty, Placement
from apps.dominosa.lessons import Lesson, WorkedExample, lesson, worked_example
from apps.dominosa.rules import Rule, rules_for
from apps.dominosa.steps import Step
from apps.dominosa.telling import tactic_name, tactic_summary
from apps.games.logic.pages import LogicPages, level_names
from apps.games.logic.sketches import board_sketcher, row_sketcher
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.layout.text import Run
from apps.typesetting.prose.blocks import (
    Aside,
    Block,
    Chapter,
    Heading,
    Illustration,
    Paragraph,
    Sketcher,
)

_TACTIC_CELL_EM, _STEP_CELL_EM, _BOARD_CELL_EM = 2.6, 2.9, 3.4
_MOST_FIGURES = 7
_ROOMY_PAGE_EM = 40


def tactics_chapter(games: Sequence[LogicPages]) -> Chapter:
    """Each tactic is shown in the faces of the first section that needs it."""
    first_with = {
        rule: game for game in reversed(games) for level in game.levels for rule in rules_for(level)
    }
    rules = [rule for rule in Rule if rule in first_with]
    wording = games[0].design.wording
    opening = wording.say("tactics_opening" if len(rules) > 1 else "tactics_opening_one")
    blocks: list[Block] = [Paragraph(opening)]
    for rule in rules:
        game = first_with[rule]
        shown = lesson(rule)
        figure = _step_sketcher(game, [shown.step], shown.laid, (), _TACTIC_CELL_EM)
        blocks += [
            Heading(tactic_name(rule, wording), level_names(games)[rule.level]),
            Paragraph(tactic_summary(rule, wording), leads_on=True),
            Aside("", (Run(_shown(shown, game)),), figure),
        ]
    return Chapter(wording.say("tactics_title"), PageKind.TACTICS, blocks)


def _shown(shown: Lesson, game: LogicPages) -> str:
    """The argument holds only because the tiles already drawn are out of play, so it says so."""
    step, teller, wording = shown.step, game.teller, game.design.wording
    if not shown.laid:
        return teller.step(step)
    tiles = [teller.tile(step.board.tile_at(each)) for each in shown.laid]
    drawn = wording.say("tactics_already_drawn", count=len(tiles), tiles=wording.listed(tiles))
    return f"{drawn} {teller.step(step)}"


def worked_example_chapter(games: Sequence[LogicPages]) -> Chapter:
    """At the book's easiest level, which is where its reader starts."""
    order = list(Difficulty)
    game = min(games, key=lambda game: order.index(game.levels[0]))
    level = Difficulty.EXTREME if game.levels[0] is Difficulty.BEYOND else game.levels[0]
    example = worked_example(level)
    board, faces, design = example.board, game.faces, game.design
    say, name = design.wording.say, level_names(games)[level]
    opening = Paragraph(
        say("example_opening", level=name, count=len(example.tilings[0]), size=board.size)
    )
    puzzle = Illustration(
        board_sketcher(board, faces, design, _BOARD_CELL_EM), say("example_puzzle"), share=0.28
    )
    # A small page shows the puzzle at once, and saves figures.
    small = design.body.height_pt < _ROOMY_PAGE_EM * design.style("body").size_pt
    blocks: list[Block] = [puzzle, opening] if small else [opening, puzzle]
    blocks += _steps(game, example, paired=small or len(example.steps) > _MOST_FIGURES)
    count = len(example.tilings)
    if count > 1:
        blocks.append(Paragraph(say("example_several_ways", count=count)))
    caption = say("example_solution", count=count)
    solution = Illustration(
        row_sketcher(board, example.tilings, faces, design, _BOARD_CELL_EM), caption, share=0.28
    )
    return Chapter(
        say("example_title"),
        PageKind.WORKED_EXAMPLE,
        blocks,
        solution,
        say("example_turn_over"),
    )


def _steps(game: LogicPages, example: WorkedExample, paired: bool) -> Iterator[Block]:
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


def _told(step: Step, game: LogicPages) -> tuple[Run, ...]:
    sentence, wording = Run(game.teller.step(step)), game.design.wording
    if not step.strikes:
        return (sentence,)
    tactic = wording.say("run_in_heading", heading=tactic_name(step.rule, wording))
    return (Run(f"{tactic} ", bold=True), sentence)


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
    game: LogicPages,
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
