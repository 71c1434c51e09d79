"""Every face style, by the name that book files use."""

from apps.figures.drawings.sets import BuiltIn
from apps.figures.faces.images import Images
from apps.figures.faces.letters import Letters
from apps.figures.faces.numbers import Numbers
from apps.figures.faces.pips import Pips
from apps.figures.faces.roman import Roman
from apps.figures.faces.shapes import Shapes
from apps.figures.faces.style import FaceStyle
from apps.figures.pictures.pack import FacePack
from apps.wording.catalog import english
from apps.wording.sentences import Wording

FACE_STYLES: dict[str, type[FaceStyle]] = {
    style.key: style for style in (Numbers, Roman, Letters, Shapes, Pips, Images)
}


def face_style(
    name: str,
    pack: FacePack | None = None,
    ink: str = "black",
    least_type_pt: float = 7,
    wording: Wording | None = None,
    built_in: BuiltIn | None = None,
) -> FaceStyle:
    """With no wording the faces are named in English, as the studio names them."""
    return FACE_STYLES[name](
        color=ink != "black",
        least_type_pt=least_type_pt,
        pack=pack,
        wording=wording or english(),
        built_in=built_in or BuiltIn(),
    )
