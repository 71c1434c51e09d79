"""The measurements of a wrap-around cover: back on the left, spine, front on the right."""

from dataclasses import dataclass

from apps.printers import kdp
from apps.printers.formats import PrintFormat
from apps.printers.kdp import MM_PER_INCH, POINTS_PER_INCH, Target
from apps.refusal import Refusal


@dataclass(frozen=True)
class Area:
    """A rectangle, measured from the top left corner of the sheet."""

    left_in: float
    top_in: float
    width_in: float
    height_in: float

    @property
    def right_in(self) -> float:
        return self.left_in + self.width_in

    @property
    def bottom_in(self) -> float:
        return self.top_in + self.height_in

    def inset(self, left_in: float, right_in: float, ends_in: float) -> "Area":
        return Area(
            self.left_in + left_in,
            self.top_in + ends_in,
            self.width_in - left_in - right_in,
            self.height_in - 2 * ends_in,
        )


@dataclass(frozen=True)
class CoverGeometry:
    """`edge_in` is the bleed or wrap around the panels; the `_safe` areas may hold text."""

    width_in: float
    height_in: float
    edge_in: float
    hinge_in: float
    back: Area
    spine: Area
    front: Area
    back_safe: Area
    front_safe: Area
    spine_safe: Area | None
    barcode: Area

    @property
    def spine_in(self) -> float:
        return self.spine.width_in


def cover_geometry(format: PrintFormat, pages: int) -> CoverGeometry:
    if not format.is_printed:
        raise Refusal(
            "A digital book has no wrap-around cover. Choose a paperback or a hardcover.", "target"
        )
    spine_in = pages * kdp.SPINE_PER_PAGE_IN[format.stock]
    width_in, height_in = format.trim.size_in
    edge_in, hinge_in, barcode_bottom_in = kdp.BLEED_IN, 0.0, kdp.BARCODE_MARGIN_IN
    if format.target == Target.HARDCOVER:
        spine_in += kdp.HARDCOVER_SPINE_EXTRA_MM / MM_PER_INCH
        width_in += kdp.HARDCOVER_BOARD_EXTRA_MM[0] / MM_PER_INCH
        height_in += kdp.HARDCOVER_BOARD_EXTRA_MM[1] / MM_PER_INCH
        edge_in = kdp.HARDCOVER_WRAP_MM / MM_PER_INCH
        hinge_in = kdp.HARDCOVER_HINGE_MM / MM_PER_INCH
        barcode_bottom_in = kdp.HARDCOVER_BARCODE_BOTTOM_IN

    back = Area(edge_in, edge_in, width_in, height_in)
    spine = Area(back.right_in, edge_in, spine_in, height_in)
    front = Area(spine.right_in, edge_in, width_in, height_in)
    margin_in = kdp.COVER_TEXT_MARGIN_IN
    inner_in = max(margin_in, hinge_in)
    spine_safe = spine.inset(kdp.SPINE_TEXT_MARGIN_IN, kdp.SPINE_TEXT_MARGIN_IN, margin_in)
    takes_text = (
        pages >= kdp.SPINE_TEXT_LEAST_PAGES
        and spine_safe.width_in * POINTS_PER_INCH >= kdp.LEAST_TYPE_PT
    )
    return CoverGeometry(
        width_in=front.right_in + edge_in,
        height_in=front.bottom_in + edge_in,
        edge_in=edge_in,
        hinge_in=hinge_in,
        back=back,
        spine=spine,
        front=front,
        back_safe=back.inset(margin_in, inner_in, margin_in),
        front_safe=front.inset(inner_in, margin_in, margin_in),
        spine_safe=spine_safe if takes_text else None,
        barcode=Area(
            back.right_in - hinge_in - kdp.BARCODE_MARGIN_IN - kdp.BARCODE_IN[0],
            back.bottom_in - barcode_bottom_in - kdp.BARCODE_IN[1],
            *kdp.BARCODE_IN,
        ),
    )
