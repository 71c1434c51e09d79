import re

import pytest

from apps.dominosa.board import Board
from apps.dominosa.reasons import Reason
from apps.dominosa.steps import Step
from apps.dominosa.telling import Teller
from apps.wording.catalog import english
from tests.wording.pseudo import pseudo_wording

BOARD = Board(((1, 0, 2, 1), (0, 0, 2, 2), (0, 1, 1, 2)))
ACROSS, DOWN = ((0, 0), (0, 1)), ((1, 0), (2, 0))
PAIR = "the 0–1 in row 1, columns 1–2"
CELL, CELLS = "2 at row 1, column 3", "row 1, column 3 and row 2, column 4"
GROUP, TILES = f"Two cells showing 2 ({CELLS})", "the 0–2 and the 1–2"
SENTENCES = {
    Reason.LONE_DOUBLE: "The double 0 has only one place: column 1, rows 2–3.",
    Reason.LONE_PAIR: "The 0–1 has only one place: row 1, columns 1–2.",
    Reason.LONE_PARTNER: f"The {CELL} can pair only with the 1 on its right.",
    Reason.STARVED_TILE: f"Rule out {PAIR}: it would leave no place for {TILES}.",
    Reason.STARVED_CELL: f"Rule out {PAIR}: it would leave the {CELL} with no partner.",
    Reason.TWIN_CELLS: f"Rule out {PAIR}: it would force both the {CELL} and the 2 at row 2, "
    f"column 4 to be {TILES}.",
    Reason.EVEN_SIDES: f"Rule out {PAIR}: it would cut off three cells, an odd number.",
    Reason.TIGHT_GROUP: f"{GROUP} need {TILES} between them, so rule out {PAIR}.",
    Reason.DOUBLE_INSIDE: f"{GROUP} need {TILES} between them, the double covering two, so rule "
    f"out {PAIR}.",
    Reason.DOUBLE_TOUCHES: f"{GROUP} have only {TILES}, and cannot do without the double, so rule "
    f"out {PAIR}.",
    Reason.CHAIN_REPEATS: f"Rule out {PAIR}: they stand or fall as one chain, which would use "
    f"{TILES} twice.",
    Reason.CHAIN_STARVES: f"Rule out {PAIR}: they stand or fall as one chain, which would use up "
    f"every domino open to the {CELL}.",
    Reason.CHAINS_SHARE: f"Whichever way the chain through {CELLS} goes, it uses {TILES}, so rule "
    f"out {PAIR}.",
}


def step_by(reason, tiles=((0, 2), (1, 2)), strikes=(ACROSS,)):
    places = {
        Reason.LONE_DOUBLE: DOWN,
        Reason.LONE_PAIR: ACROSS,
        Reason.LONE_PARTNER: ((0, 2), (0, 3)),
    }.get(reason)
    cells = BOARD.cells[:4] if reason is Reason.EVEN_SIDES else ((0, 2), (1, 3))
    return Step(BOARD, reason, cells, tiles, places=places, strikes=() if places else strikes)


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_its_sentence_and_all_of_it_is_from_the_wording(reason):
    assert Teller.in_english().step(step_by(reason)) == SENTENCES[reason]
    assert not re.search("[A-Za-z]", Teller(pseudo_wording(), str).step(step_by(reason)))


def test_a_step_that_rules_out_several_pairs_says_each():
    assert Teller.in_english().step(step_by(Reason.STARVED_TILE, strikes=(ACROSS, DOWN))) == (
        f"Rule out {PAIR} and the double 0 in column 1, rows 2–3: each would leave no place for "
        f"{TILES}."
    )


def test_a_cell_with_one_tile_left_is_said_to_be_that_tile():
    sentence = Teller.in_english().step(step_by(Reason.STARVED_CELL, tiles=((0, 2),)))
    assert sentence == f"The {CELL} can only be the 0–2, so rule out {PAIR}."


def test_in_print_a_word_stays_on_the_line_of_its_number():
    sentence = Teller(english(), str).step(step_by(Reason.LONE_DOUBLE))
    assert sentence.replace("\u00a0", "~") == "The double~0 has only one place: column~1, rows~2–3."
