"""What an added page knows of the book around it."""

from dataclasses import dataclass

from apps.typesetting.layout.design import Design
from apps.typesetting.layout.display import Motif
from apps.typesetting.manuscript import Manuscript


@dataclass(frozen=True)
class Surroundings:
    manuscript: Manuscript
    design: Design
    section_titles: tuple[str, ...]
    motif: Motif
