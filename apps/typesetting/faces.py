"""A section's settings in, the style of its faces out."""

from apps.book.section import SectionSettings
from apps.figures.drawings.sets import built_in
from apps.figures.faces.registry import face_style
from apps.figures.faces.style import FaceStyle
from apps.figures.pictures.pack import FacePack
from apps.house import LEAST_TYPE_PT
from apps.wording.sentences import Wording


def faces_of(
    section: SectionSettings,
    pack: FacePack | None,
    ink: str,
    least_type_pt: float = LEAST_TYPE_PT,
    wording: Wording | None = None,
) -> FaceStyle:
    pictures = built_in(section.picture_set, section.pictures, section.coloring)
    return face_style(section.faces, pack, ink, least_type_pt, wording, pictures)
