"""What a theme is given to set a title page or an opener."""

from dataclasses import dataclass

from apps.figures.faces.style import FaceStyle
from apps.figures.model import Figure


@dataclass(frozen=True)
class Motif:
    """The dominoes that decorate a page. `turn` varies their faces from one page to the next."""

    faces: FaceStyle
    size: int
    most_cell_pt: float
    turn: int = 0


@dataclass(frozen=True)
class Display:
    """The wording of a title page or an opener. Only the title is always there."""

    title: str
    above: str = ""
    below: str = ""
    notes: str = ""
    author: str = ""
    part: int | None = None
    logo: Figure | None = None
