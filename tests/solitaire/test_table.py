"""Chains on the table, judged from the places of their tiles alone."""

from itertools import combinations, pairwise
from random import Random

import pytest

from apps.solitaire.playouts import play_out
from apps.solitaire.recipe import LAYOUT_ATTEMPTS, winnable_deals
from apps.solitaire.table.branches import PRINTED_TABLE, WIDE_TABLE, spread, spread_outward
from apps.solitaire.table.pieces import Area, tag_pieces, transposed
from apps.solitaire.table.winding import wind, wind_outward, winding_table
from apps.solitaire.variants import Variant
from tests.solitaire.deals import seeded_deals


def won_lines(variant, count):
    deals = winnable_deals(variant, Random(5))
    return [(deal.foundation, line) for _, (deal, line) in zip(range(count), deals, strict=False)]


def meeting_faces(piece, other):
    """The pairs of faces whose cells share some edge."""
    return {
        (face, other_face)
        for point, face in zip((piece.near, piece.far), piece.faces, strict=True)
        for spot, other_face in zip((other.near, other.far), other.faces, strict=True)
        if sorted((abs(point.x - spot.x), abs(point.y - spot.y))) in ([0, 2], [1, 2])
    }


def assert_is_a_chain(pieces, foundation, line, branching):
    assert [sorted(piece.faces) for piece in pieces] == list(map(sorted, (foundation, *line)))
    touching = {piece.number: [] for piece in pieces}
    for piece, other in combinations(pieces, 2):
        assert not piece.area.overlaps(other.area)
        if meeting := meeting_faces(piece, other):
            matched = line[other.number - 2][0]
            assert meeting == {(matched, matched)}
            touching[piece.number].append(other)
            touching[other.number].append(piece)
    for piece in pieces:
        beside = touching[piece.number]
        assert sum(other.number < piece.number for other in beside) == (piece.number > 1)
        assert len(beside) <= (4 if branching and piece.is_double else 2)
        if piece.is_double and len(beside) > 1 and not branching:
            assert any(other.upright != piece.upright for other in beside)
        if piece.is_double and branching and piece.number > 1:
            assert min(beside, key=lambda it: it.number).area.overlaps(
                Area.of_cells(piece.middle, piece.middle).grown(1)
            )


def assert_fits_with_its_numbers(pieces, table):
    tags = tag_pieces(pieces, table)
    areas = [piece.area for piece in pieces] + [tags[piece.number].area for piece in pieces]
    assert all(map(table.holds, areas))
    assert not any(one.overlaps(other) for one, other in combinations(areas, 2))


@pytest.mark.parametrize("variant", [Variant.STANDARD, Variant.DOUBLE_NINE])
def test_a_winning_chain_winds_inside_the_table_planned_for_it(variant):
    for index, (foundation, line) in enumerate(won_lines(variant, 60)):
        columns = 11 + index % 20
        pieces = wind(foundation, line, columns)
        assert_is_a_chain(pieces, foundation, line, branching=False)
        assert_fits_with_its_numbers(pieces, winding_table(variant.rules, columns))


def test_branches_never_collide_and_leave_room_for_their_numbers():
    found = 0
    for foundation, line in won_lines(Variant.BRANCHING, 40):
        if pieces := spread(foundation, line, LAYOUT_ATTEMPTS):
            found += 1
            assert spread(foundation, line) == pieces
            assert_is_a_chain(pieces, foundation, line, branching=True)
            assert_fits_with_its_numbers(pieces, PRINTED_TABLE)
            assert_fits_with_its_numbers(transposed(pieces), WIDE_TABLE)
    assert found >= 25


@pytest.mark.parametrize("variant", [Variant.STANDARD, Variant.DOUBLE_NINE])
def test_a_single_chain_in_play_never_shifts(variant):
    for deal in seeded_deals(variant.rules, 20):
        line = play_out(deal, Random(6))
        stages = [wind_outward(deal.foundation, line[:end], 15) for end in range(len(line) + 1)]
        assert all(later[:-1] == earlier for earlier, later in pairwise(stages))
        assert_is_a_chain(stages[-1], deal.foundation, line, branching=False)


def test_any_branching_game_in_play_finds_a_place():
    for deal in seeded_deals(Variant.BRANCHING.rules, 60):
        line = tuple(play_out(deal, Random(6)))
        _, pieces = spread_outward(deal.foundation, line)
        assert_is_a_chain(pieces, deal.foundation, line, branching=True)
