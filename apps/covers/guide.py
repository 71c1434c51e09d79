"""A template of this edition's cover, for publishers who design their own."""

from apps.covers.lettering import paragraph
from apps.covers.props import filled
from apps.covers.sheet import box_of
from apps.figures.fonts import SANS, Font
from apps.figures.model import BLACK, WHITE, Figure, Item, Path
from apps.figures.outlines import line
from apps.figures.pdf import figure_pdf
from apps.printers import kdp
from apps.printers.covers import cover_geometry
from apps.typesetting.layout.box import INCH_PT, Box
from apps.typesetting.layout.text import TypeStyle
from apps.typesetting.plan.model import Plan

LOST, MARGIN, BARCODE, FOLD = "#f6b9b4", "#fde9c8", "#ffe95c", "#1466b8"
HEADING = TypeStyle("heading", Font(SANS, 700), 18)
TEXT = TypeStyle("text", Font(SANS), 11)


def render_guide(plan: Plan) -> bytes:
    cover = cover_geometry(plan.format, plan.page_count)
    whole = Box(0, 0, cover.width_in * INCH_PT, cover.height_in * INCH_PT)
    trim = whole.inset(cover.edge_in * INCH_PT, cover.edge_in * INCH_PT)
    spine, barcode = box_of(cover.spine), box_of(cover.barcode)
    safe = [box_of(area) for area in (cover.back_safe, cover.front_safe, cover.spine_safe) if area]
    folds = line((spine.left_pt, 0), (spine.left_pt, whole.height_pt))
    folds += line((spine.right_pt, 0), (spine.right_pt, whole.height_pt))
    edge = "wraps around the boards" if cover.hinge_in else "is trimmed off"
    key = [
        f"Red: this {_length(cover.edge_in)} edge {edge}. Run the background to its outside.",
        "Cream: the margin. It shows, but keep words out of it.",
        "White: safe for words.",
        "Blue dashes: the folds. They may shift, so put no hard edge of color on them.",
        "Yellow: KDP prints the barcode here. Leave it empty.",
        "Put this page under your design, and hide it before you export. Export a PDF of the "
        "same size, with its fonts embedded and its transparency flattened.",
    ]
    pixels = [round(side * kdp.LEAST_IMAGE_DPI) for side in (cover.width_in, cover.height_in)]
    facts = [
        plan.spec.title,
        f"{plan.format.label}, {plan.page_count} pages",
        f"Width: {_length(cover.width_in)}",
        f"Height: {_length(cover.height_in)}",
        f"At {kdp.LEAST_IMAGE_DPI} dpi: {pixels[0]:,} by {pixels[1]:,} pixels",
        f"Spine: {_length(cover.spine_in)}",
        *([f"Hinge beside the spine: {_length(cover.hinge_in)}"] if cover.hinge_in else []),
        "Spine words run from top to bottom, inside the white strip."
        if cover.spine_safe
        else "This spine is too thin for words.",
        "The spine is right for this page count and paper only. If either changes, take the "
        "new edition's guide.",
    ]
    items = (
        filled(whole, LOST),
        filled(trim, MARGIN),
        *(filled(box, WHITE) for box in safe),
        filled(barcode, BARCODE),
        Path(filled(trim, WHITE).segments, stroke=BLACK),
        Path(folds, stroke=FOLD, dash=(5, 4)),
        *_notes(safe[0], "Back", key),
        *_notes(safe[1], "Front", facts),
        *paragraph("Barcode", TEXT.aligned(0.5), barcode.width_pt).draw(
            barcode, barcode.top_pt + (barcode.height_pt - TEXT.line_pt) / 2, BLACK
        ),
    )
    return figure_pdf(Figure(whole.width_pt, whole.height_pt, items))


def _length(inches: float) -> str:
    return f"{inches:.3f} in ({inches * kdp.MM_PER_INCH:.1f} mm)"


def _notes(panel: Box, heading: str, notes: list[str]) -> list[Item]:
    box, items = panel.inset(18, 18), list[Item]()
    top_pt = box.top_pt
    for text, style in ((heading, HEADING), *((note, TEXT) for note in notes)):
        block = paragraph(text, style, box.width_pt)
        items += block.draw(box, top_pt, BLACK)
        top_pt += block.height_pt + 6
    return items
