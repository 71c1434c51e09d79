from random import Random

import pytest

from apps.dominosa.board import Board
from apps.dominosa.fingerprint import fingerprint
from tests.dominosa.drawing import board, dealt


@pytest.mark.parametrize("shape", ["rectangle", "heart", "frame"])
def test_turns_mirror_images_and_renamings_are_one_puzzle(shape):
    random, names = Random(4), set()
    for index in range(10):
        original = dealt(6, index, shape)
        grid = original.grid
        for turn in range(8):
            grid = grid[::-1] if turn % 2 else list(zip(*grid, strict=True))
            renamed = dict(enumerate(random.sample(range(7), 7)))
            image = Board([[renamed.get(face) for face in row] for row in grid])
            assert fingerprint(image) == fingerprint(original)
        names.add(fingerprint(original))
    assert len(names) == 10


def test_the_same_faces_on_another_shape_are_another_puzzle():
    assert fingerprint(board("0 0 0 \n 1 1 1")) != fingerprint(board("0 0 0 1 1 1"))


def test_only_a_plain_wide_board_has_a_game_id():
    assert dealt(10, 0).game_id.count("[10]") == 12
    assert dealt(6, 0, "heart").game_id is None
    assert Board(list(zip(*dealt(3, 0).grid, strict=True))).game_id is None
