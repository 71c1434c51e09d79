import pytest

from apps.solitaire.game import Game, replay
from apps.solitaire.recipe import Recipe
from apps.solitaire.traps import first_trap
from apps.solitaire.variants import Grade, Grading, Variant


def can_win(game, lost):
    """A plain search through the rules, which shares nothing with the solver."""
    game = game.draw_to_fit()
    position = (frozenset(game.hand), game.drawn, tuple(sorted(game.ends)))
    if game.over or position in lost:
        return game.won
    if any(can_win(game.lay(move), lost) for move in game.moves):
        return True
    lost.add(position)
    return False


@pytest.mark.parametrize("grading", Grading)
@pytest.mark.parametrize("grade", Grade)
def test_a_trap_is_the_first_choice_on_its_way_that_can_lose(grade, grading):
    challenge = Recipe(Variant.STANDARD, grade, grading).make(2, 0)
    trap, lost = first_trap(challenge.deal, challenge.line), set()
    assert replay(challenge.deal, (*trap.opening, trap.right, *trap.ending)).won
    assert not can_win(replay(challenge.deal, (*trap.opening, trap.wrong)), lost)
    game = Game.start(challenge.deal)
    for move in trap.opening:
        game = game.draw_to_fit()
        doubles = [each for each in game.moves if each[0] == each[1]]
        assert all(can_win(game.lay(each), lost) for each in doubles or game.moves)
        game = game.lay(move)
    assert trap.turn == game.laid + 1
