"""Faces as pictures: the publisher's face pack, or else built-in ones."""

from apps.figures.drawings.pieces import Piece
from apps.figures.drawings.sets import DRAWINGS
from apps.figures.faces.style import DrawnFaces
from apps.figures.model import BLACK, THINNEST_PT, WHITE, Color, Image, Item, Path
from apps.figures.outlines import moved
from apps.figures.pictures.checks import check_pack
from apps.figures.pictures.inking import raster_of
from apps.house import PICTURE_DPI
from apps.refusal import Refusal
from apps.units import INCH_PT

# A picture's longer side, as a share of its cell.
PICTURE_SHARE = 0.7
# Under this cell size, whiskers and seams would only clog.
DETAIL_CELL_PT = 27


class Images(DrawnFaces):
    key = "images"

    def name(self, face: int) -> str:
        if not self.pack:
            return self.wording.say(f"picture_{self.built_in.names[face]}")
        if self.pack.is_labeled:
            return self.pack.pictures[face].label
        return self.wording.say("picture_unnamed", number=face + 1)

    def note(self, size: int) -> str:
        return self.wording.say("faces_note_images", count=size + 1)

    def least_cell_pt(self, size: int) -> float:
        return max(17, 1.6 * self.least_type_pt)

    def check(self, size: int, cell_pt: float) -> None:
        if self.pack:
            check_pack(self.pack, size, PICTURE_SHARE * cell_pt / INCH_PT, self.color)
        elif size >= len(self.built_in.names):
            raise Refusal(
                f"A double-{size} set needs {size + 1} pictures, and these are "
                f"{len(self.built_in.names)}. Use a smaller size or the storybook set, or add "
                "pictures from another set.",
                "picture_set",
                {"picture_set": "storybook"},
            )

    def sharp_cell_pt(self, size: int) -> float:
        if not self.pack:
            return super().sharp_cell_pt(size)
        pixels = min(max(each.width, each.height) for each in self.pack.pictures[: size + 1])
        return (pixels - 1) / PICTURE_DPI * INCH_PT / PICTURE_SHARE

    def draw(self, face: int, cell_pt: float) -> tuple[Item, ...]:
        side = PICTURE_SHARE * cell_pt
        if self.pack:
            raster = raster_of(self.pack.pictures[face], self.color)
            scale = side / max(raster.width, raster.height)
            width, height = raster.width * scale, raster.height * scale
            return (Image(-width / 2, -height / 2, width, height, raster),)
        return tuple(
            Path(
                moved(piece.outline, -side / 2, -side / 2, side / 100),
                *self._paints(piece),
                max(THINNEST_PT, 0.022 * cell_pt),
            )
            for piece in DRAWINGS[self.built_in.names[face]].pieces
            if cell_pt >= DETAIL_CELL_PT or not piece.detail
        )

    def _paints(self, piece: Piece) -> tuple[Color | None, Color | None]:
        """Its fill and its line. For coloring, every color is left white inside a line."""
        if self.built_in.in_outline and piece.fill not in (None, BLACK):
            return WHITE, BLACK
        return piece.fill and self.ink(piece.fill), BLACK if piece.outlined else None
