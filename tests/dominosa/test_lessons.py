"""Each sentence of a lesson is true of its picture, by a plain reading of the marks alone."""

from collections import Counter

import pytest

from apps.dominosa.explaining import steps_by
from apps.dominosa.fingerprint import fingerprint
from apps.dominosa.grading import examine
from apps.dominosa.lessons import TOPICS_OF, Topic, lesson
from apps.dominosa.rules import Rule
from apps.dominosa.telling import Teller
from tests.dominosa.drawing import GUIDE_BOARD


class Picture:
    """What a reader sees: pairs of cells that no drawn domino covers and no earlier cross parts."""

    def __init__(self, board, panel, before):
        self.board, self.name = board, board.tile_at
        # A new domino hides the crosses beside it, which the picture before still shows.
        self.crossed = {
            *panel.old_crosses,
            *(before.crosses + before.old_crosses if before else ()),
        }
        self.drawn = list(panel.drawn)

    def pairs(self, *cells, besides=()):
        laid = [*self.drawn, *besides]
        covered, used = {c for each in laid for c in each}, set(map(self.name, self.drawn))
        return {
            each
            for each in self.board.shape.placements
            if covered.isdisjoint(each)
            and each not in self.crossed
            and self.name(each) not in used
            and (not cells or set(cells) & set(each))
        }

    def places(self, *tiles):
        return {each for each in self.pairs() if self.name(each) in tiles}

    def makes(self, *cells, besides=()):
        return set(map(self.name, self.pairs(*cells, besides=besides)))

    def is_forced(self, pair):
        return {pair} in (self.places(self.name(pair)), self.pairs(pair[0]), self.pairs(pair[1]))


def claims(see, panel, before):
    """The things that the panel's sentence says. `before` is the panel that it follows."""
    cells, tiles, tried, fresh = panel.lettered, panel.tiles, panel.tried, panel.fresh
    links, crosses, shaded = set(panel.links), set(panel.crosses), set(panel.shaded)
    near = see.pairs(*cells)
    match panel.sentence:
        case "one_place" | "last_domino":
            yield see.places(*tiles) == links | set(fresh) and len(see.places(*tiles)) == 1
            yield panel.sentence == "one_place" or see.pairs() == set(fresh)
        case "one_partner":
            yield near == set(fresh) and len(fresh) == 1
        case "then_one_partner":
            yield fresh == before.links and len(near) > 1
            yield see.pairs(*cells, besides=fresh) == links and len(links) == 1
        case "used_up":
            yield fresh == before.links and tiles == (see.name(*fresh),)
            yield crosses == see.places(*tiles) & see.pairs(besides=fresh)
        case "two_places":
            yield see.places(*tiles) == links and len(links) == 2 and links < near
        case "blocks_both":
            yield set(tried) <= near - set(before.links) and len(tried) == 1
        case "keep_cell":
            yield crosses == near - see.places(*tiles)
        case "two_partners":
            yield near == links and len(links) == 2
        case "same_either_way":
            yield see.makes(*cells) == set(tiles) and len(tiles) == 1
        case "nowhere_else" | "spoken_for":
            yield see.makes(*cells) == set(tiles) and crosses == see.places(*tiles) - near
        case "two_dominoes" | "two_cells" | "three_cells":
            yield len(cells) == {"two_dominoes": 1, "two_cells": 2}.get(panel.sentence, 3)
            yield see.makes(*cells) == set(tiles) and len(tiles) == 2 and near == links
        case "takes_both":
            yield see.name(*tried) == tiles[0] and tiles == before.tiles
            yield see.makes(*cells, besides=tried) == {tiles[0]}
        case "no_partner" | "only_one":
            yield panel.crosses == before.tried and cells == before.lettered
        case "two_partners_each":
            yield [len(see.pairs(cell)) for cell in cells] == [2, 2] and near == links
        case "forces_twins":
            yield all(see.makes(cell, besides=tried) == set(tiles) for cell in cells)
            yield len(tiles) == 1 and cells not in near
        case "one_way_out":
            yield {each for each in see.pairs(*shaded) if set(each) - shaded} == links
            yield (len(shaded), len(links)) == (4, 1)
        case "shuts_in":
            yield tried == before.links and shaded == set(before.shaded) - set(*tried)
            yield all(set(each) <= shaded for each in see.pairs(*shaded, besides=tried))
        case "one_left_over":
            yield len(shaded) == 3 and panel.crosses == before.tried
        case "same_two":
            yield cells[:1] == before.lettered and cells not in near
            yield see.makes(cells[1]) == set(before.tiles) and see.pairs(cells[1]) == links
        case "double_inside":
            yield links == {each for each in near if set(each) <= set(cells)}
            yield set(map(see.name, links)) == {tiles[0]} and tiles[0][0] == tiles[0][1]
        case "without_double":
            yield tiles[0][0] == tiles[0][1] and set(tried) <= near
            yield [see.name(each) for each in tried] == [tiles[1]] * 2
            yield len({cell for each in tried for cell in each}) == 4
        case "double_needed":
            yield crosses == see.places(tiles[0]) - near
        case "follow":
            yield tried[0] in before.links and all(len(see.pairs(cell)) == 2 for cell in cells)
            yield all(see.pairs(cells[n], besides=tried[:n]) == {tried[n]} for n in (1, 2))
        case "other_way":
            yield Counter(map(see.name, before.tried))[tiles[0]] == 2
            yield crosses == {before.tried[0]} and set(fresh) == near - crosses
        case "stall":
            yield see.pairs() and not any(map(see.is_forced, see.pairs()))
        case "opening" | "moving_again" | "next" | "finish":
            yield tiles == tuple(map(see.name, fresh)) and len(tiles) > 1
            for pair in fresh:
                yield see.is_forced(pair)
                see.drawn.append(pair)
            yield (panel.sentence == "finish") == (not see.pairs())
        case unknown:
            pytest.fail(f"Nothing checks the sentence {unknown}.")


@pytest.mark.parametrize("topic", Topic)
def test_every_sentence_is_true_of_its_picture(topic):
    shown = lesson(topic)
    for before, panel in zip((None, *shown.panels), shown.panels, strict=False):
        found = list(claims(Picture(shown.board, panel, before), panel, before))
        assert found and all(found), (panel.sentence, found)


@pytest.mark.parametrize("topic", Topic)
def test_every_mark_agrees_with_the_solution_and_follows_from_the_pictures_before(topic):
    shown = lesson(topic)
    board, crossed, drawn = shown.board, set(), set(shown.panels[0].drawn)
    assert examine(board).tilings == shown.tilings
    assert fingerprint(board) != fingerprint(GUIDE_BOARD)
    for panel in shown.panels:
        assert set(panel.drawn) == drawn
        used = set(map(board.tile_at, drawn))
        assert all(each in crossed or board.tile_at(each) in used for each in panel.old_crosses)
        assert all(row in (0, board.rows - 1) for row, _ in panel.lettered)
        crossed |= set(panel.crosses)
        drawn |= set(panel.fresh)
    assert all(drawn <= set(tiling) and crossed.isdisjoint(tiling) for tiling in shown.tilings)


@pytest.mark.parametrize("rule", list(Rule)[1:])
def test_a_tactic_rules_out_what_the_solvers_rule_does(rule):
    for shown in map(lesson, TOPICS_OF[rule]):
        steps = steps_by(rule, shown.board, shown.panels[0].drawn)
        assert set(shown.panels[-1].crosses) & {each for step in steps for each in step.strikes}


@pytest.mark.parametrize(
    ("topic", "level"),
    [
        (Topic.FIRST_EXAMPLE, "trivial"),
        (Topic.AMBIGUOUS_EXAMPLE, "ambiguous"),
        (Topic.BASIC_EXAMPLE, "basic"),
        (Topic.HARD_EXAMPLE, "hard"),
        (Topic.SMALL_BASIC_EXAMPLE, "basic"),
        (Topic.SMALL_HARD_EXAMPLE, "hard"),
    ],
)
def test_a_worked_example_is_of_the_level_that_it_claims(topic, level):
    assert examine(lesson(topic).board).difficulty == level


def test_a_sentence_names_only_the_lettered_cells_of_its_picture_and_no_row_or_column():
    teller = Teller.in_english()
    for panel in (panel for topic in Topic for panel in lesson(topic).panels):
        sentence = teller.panel(panel, ["@0", "@1", "@2"])
        assert not [n for n in range(len(panel.lettered), 3) if f"@{n}" in sentence]
        assert "row" not in sentence and "column" not in sentence
        assert len(sentence.split()) <= 20
