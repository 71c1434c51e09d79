"""A template of this edition's cover, for publishers who design their own."""

from collections.abc import Iterable, Iterator

from apps.covers.lettering import paragraph
from apps.covers.props import filled
from apps.covers.sheet import box_of
from apps.figures.fonts import SANS, Font
from apps.figures.model import BLACK, WHITE, Figure, Item, Path
from apps.figures.outlines import line
from apps.figures.pdf import figure_pdf
from apps.printers.covers import CoverGeometry
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.text import TypeStyle
from apps.typesetting.plan.model import Plan
from apps.units import INCH_PT, MM_PER_INCH

LOST, MARGIN, BARCODE, FOLD = "#f6b9b4", "#fde9c8", "#ffe95c", "#1466b8"
HEADING = TypeStyle("heading", Font(SANS, 700), 18)
TEXT = TypeStyle("text", Font(SANS), 11)


def render_guide(plan: Plan) -> bytes:
    cover = plan.format.cover(plan.page_count)
    whole = Box(0, 0, cover.width_in * INCH_PT, cover.height_in * INCH_PT)
    trim = whole.inset(cover.edge_in * INCH_PT, cover.edge_in * INCH_PT)
    spine = box_of(cover.spine)
    safe = [box_of(area) for area in (cover.back_safe, cover.front_safe, cover.spine_safe) if area]
    folds = line((spine.left_pt, 0), (spine.left_pt, whole.height_pt))
    folds += line((spine.right_pt, 0), (spine.right_pt, whole.height_pt))
    items = (
        filled(whole, LOST),
        filled(trim, MARGIN),
        *(filled(box, WHITE) for box in safe),
        *_barcode(cover),
        Path(filled(trim, WHITE).segments, stroke=BLACK),
        Path(folds, stroke=FOLD, dash=(5, 4)),
        *_notes(safe[0], "Back", _key(plan, cover)),
        *_notes(safe[1], "Front", _facts(plan, cover)),
    )
    return figure_pdf(Figure(whole.width_pt, whole.height_pt, items))


def _key(plan: Plan, cover: CoverGeometry) -> Iterator[str]:
    edge = "wraps around the boards" if cover.hinge_in else "is trimmed off"
    yield f"Red: this {_length(cover.edge_in)} edge {edge}. Run the background to its outside."
    yield "Cream: the margin. It shows, but keep words out of it."
    yield "White: safe for words."
    if cover.spine_in:
        yield "Blue dashes: the folds. They may shift, so put no hard edge of color on them."
    else:
        yield "Blue dashes: where the back is cut from the front."
    if cover.barcode:
        yield f"Yellow: {plan.format.printer.name} prints the barcode here. Leave it empty."
    yield (
        "Put this page under your design, and hide it before you export. Export a PDF of the "
        "same size, with its fonts embedded and its transparency flattened."
    )


def _facts(plan: Plan, cover: CoverGeometry) -> Iterator[str]:
    dpi = plan.format.rules.least_image_dpi
    yield plan.spec.title
    yield f"{plan.format.label}, {plan.page_count} pages"
    yield f"Width: {_length(cover.width_in)}"
    yield f"Height: {_length(cover.height_in)}"
    wide, high = round(cover.width_in * dpi), round(cover.height_in * dpi)
    yield f"At {dpi} dpi: {wide:,} by {high:,} pixels"
    if not cover.spine_in:
        yield "This binding has no spine."
        return
    yield f"Spine: {_length(cover.spine_in)}"
    if cover.hinge_in:
        yield f"Hinge beside the spine: {_length(cover.hinge_in)}"
    if cover.spine_safe:
        yield "Spine words run from top to bottom, inside the white strip."
    else:
        yield "This spine is too thin for words."
    yield (
        "The spine is right for this page count and paper only. If either changes, take the "
        "new edition's guide."
    )


def _barcode(cover: CoverGeometry) -> list[Item]:
    if cover.barcode is None:
        return []
    box = box_of(cover.barcode)
    label = paragraph("Barcode", TEXT.aligned(0.5), box.width_pt)
    top_pt = box.top_pt + (box.height_pt - TEXT.line_pt) / 2
    return [filled(box, BARCODE), *label.draw(box, top_pt, BLACK)]


def _length(inches: float) -> str:
    return f"{inches:.3f} in ({inches * MM_PER_INCH:.1f} mm)"


def _notes(panel: Box, heading: str, notes: Iterable[str]) -> list[Item]:
    box, items = panel.inset(18, 18), list[Item]()
    top_pt = box.top_pt
    for text, style in ((heading, HEADING), *((note, TEXT) for note in notes)):
        block = paragraph(text, style, box.width_pt)
        items += block.draw(box, top_pt, BLACK)
        top_pt += block.height_pt + 6
    return items
