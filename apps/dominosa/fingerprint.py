"""One name for a board and all its mirror images, turns and renamings."""

from functools import lru_cache
from hashlib import blake2b

from apps.dominosa.board import Board, Shape


def fingerprint(board: Board) -> str:
    mask, readings = _readings(board.shape)
    faces = board.faces
    spellings = []
    for order in readings:
        read = [faces[cell] for cell in order]
        renamed = {face: name for name, face in enumerate(dict.fromkeys(read))}
        spellings.append([renamed[face] for face in read])
    return blake2b(f"{mask}\n{min(spellings)}".encode(), digest_size=16).hexdigest()


@lru_cache(maxsize=64)
def _readings(shape: Shape) -> tuple[str, list[list[int]]]:
    """The least of the shape's eight images, and the orders of reading cells that give it."""
    orders: dict[str, list[list[int]]] = {}
    for cells in (shape.cells, [(column, row) for row, column in shape.cells]):
        for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            image = [(row * down, column * across) for row, column in cells]
            order = sorted(range(len(image)), key=image.__getitem__)
            orders.setdefault(Shape.of(image).mask, []).append(order)
    least = min(orders)
    return least, orders[least]
