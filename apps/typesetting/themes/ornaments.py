"""Dominoes laid out for decoration."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from apps.figures.model import Figure, Group, turned
from apps.figures.tiles import domino_figure
from apps.typesetting.layout.display import Motif


@dataclass(frozen=True)
class Pose:
    """A tile's middle, in cells from the ornament's top left corner."""

    across: float
    down: float
    upright: bool = False
    tilt_degrees: float = 0


@dataclass(frozen=True)
class Ornament:
    width_pt: float
    height_pt: float
    draw: Callable[[], Figure]


def ornament(
    motif: Motif | None, poses: Sequence[Pose], cells: tuple[float, float], cell_pt: float
) -> Ornament | None:
    """Tiles in a space that many cells wide and high. None if their faces would be too small."""
    if motif is None:
        return None
    cell_pt = min(cell_pt, motif.most_cell_pt)
    if cell_pt < motif.faces.least_cell_pt(motif.size):
        return None
    width_pt, height_pt = cells[0] * cell_pt, cells[1] * cell_pt

    def draw() -> Figure:
        pairs = zip(poses, _chain(motif, poses), strict=True)
        tiles = tuple(_posed(motif, pose, faces, cell_pt) for pose, faces in pairs)
        return Figure(width_pt, height_pt, tiles)

    return Ornament(width_pt, height_pt, draw)


def _chain(motif: Motif, poses: Sequence[Pose]) -> list[tuple[int, int]]:
    """Different tiles that match end to end, with a double where one alone is upright."""
    # A blank face makes a poor ornament, where the set has enough others.
    faces = range(1, min(motif.size, 6) + 1) if motif.size > 3 else range(motif.size + 1)
    at = (2 + motif.turn) % len(faces)
    lone_upright = sum(pose.upright for pose in poses) == 1
    chain: list[tuple[int, int]] = []
    for place, pose in enumerate(poses):
        steps = (1 + (1 + 2 * place + more) % (len(faces) - 1) for more in range(len(faces)))
        ahead = [(at + step) % len(faces) for step in steps]
        laid = [set(tile) for tile in chain]
        after = next((each for each in ahead if {faces[at], faces[each]} not in laid), at)
        after = at if pose.upright and lone_upright else after
        chain.append((faces[at], faces[after]))
        at = after if after != at or lone_upright else ahead[0]
    return chain


def _posed(motif: Motif, pose: Pose, faces: tuple[int, int], cell_pt: float) -> Group:
    tile = domino_figure(*faces, motif.faces, cell_pt, size=motif.size, upright=pose.upright)
    matrix = turned(pose.tilt_degrees, pose.across * cell_pt, pose.down * cell_pt)
    return Group((tile.at(-tile.width_pt / 2, -tile.height_pt / 2),), matrix=matrix)
