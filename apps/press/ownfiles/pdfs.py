"""A publisher's PDF in; the same pages with nothing but their ink, and their measures, out."""

from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from apps import limits
from apps.figures.ownfiles.gray import make_gray
from apps.figures.ownfiles.model import Edges, OwnPdf, PageFacts
from apps.pdfread import raster
from apps.pdfread.document import Document, Sheet, read_document, refusing_damage
from apps.pdfread.geometry import Box, union
from apps.proofing.preflight import artwork
from apps.proofing.report import page_list
from apps.refusal import Refusal
from apps.units import INCH_PT

# All else is left behind: links, comments, forms, scripts, attachments, bookmarks and metadata.
_KEPT_OF_THE_FILE = {"/Type", "/Pages", "/OCProperties"}
_KEPT_OF_A_PAGE = {"/Type", "/Parent", "/MediaBox", "/Rotate", "/Resources", "/Contents"}
_DROPPED_FROM_A_STREAM = {"/Metadata", "/PieceInfo", "/AF", "/OPI", "/Ref", "/StructParents"}
_LOOK_DPI = 144
_LOOK_PIXELS = 2_400
# Lighter than this is a scanner's or a JPEG's noise.
_INK_LEVELS = [255] * 248 + [0] * 8


def read_pdf(name: str, data: bytes) -> OwnPdf:
    """Reading what this gives back gives the same again."""
    try:
        with refusing_damage("it is cut short or garbled"):
            cleaned = _cleaned(data)
            return OwnPdf(name, cleaned, _measured(cleaned))
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal.message}") from None


def _cleaned(data: bytes) -> bytes:
    try:
        pdf = Pdf.open(BytesIO(data), attempt_recovery=False)
    except pikepdf.PasswordError:
        raise Refusal("This PDF needs a password. Export it again without one.") from None
    with pdf:
        if not 1 <= len(pdf.pages) <= limits.OWN_FILE_PAGES:
            raise Refusal(
                f"This PDF has {len(pdf.pages):,} pages, and a book takes from 1 to "
                f"{limits.OWN_FILE_PAGES:,} from one file. Export only the pages that you need."
            )
        for page in pdf.pages:
            media = _box(page.mediabox)
            page.obj.MediaBox = list(media.overlap(_box(page.cropbox)) or media)
            _keep(page.obj, _KEPT_OF_A_PAGE)
        _keep(pdf.Root, _KEPT_OF_THE_FILE)
        _keep(pdf.trailer, {"/Root", "/Size"})
        for each in pdf.objects:
            if isinstance(each, Stream):
                _keep(each, set(each.keys()) - _DROPPED_FROM_A_STREAM)
        return _saved(pdf)


def _box(edges: Array) -> Box:
    corners = pikepdf.Rectangle(edges)
    return Box(corners.llx, corners.lly, corners.urx, corners.ury)


def _keep(entries: Object, keys: set[str]) -> None:
    for key in set(entries.keys()) - keys:
        del entries[key]


def _saved(pdf: Pdf) -> bytes:
    out = BytesIO()
    pdf.save(out, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.disable)
    return out.getvalue()


def _measured(data: bytes) -> tuple[PageFacts, ...]:
    with Pdf.open(BytesIO(data)) as pdf:
        for page in pdf.pages:
            make_gray(pdf, page)
        in_gray = _saved(pdf)
    with read_document(in_gray) as document:
        colored = {*artwork.color(document).pages, *artwork.black_text(document).pages}
        tints = [_lightest_fill(sheet) for sheet in document.sheets]
    with read_document(data) as document:
        _check_characters(document)
        return tuple(
            _facts(document, sheet, sheet.number in colored, tint)
            for sheet, tint in zip(document.sheets, tints, strict=True)
        )


def _check_characters(document: Document) -> None:
    """No rendering can mend this."""
    sheets = document.sheets
    if pages := [sheet.number for sheet in sheets if sheet.drawing.survey.fonts_missing_glyphs]:
        raise Refusal(
            f"On {page_list(pages)} a character is missing from its font, and would print as a "
            "box or a gap. Remove it, or set it in a font that has it."
        )


def _lightest_fill(sheet: Sheet) -> float | None:
    fills = sheet.drawing.survey.fill_paints
    return min(
        (each.darkness for each in fills if each.darkness and not each.is_white), default=None
    )


def _facts(document: Document, sheet: Sheet, stays_colored: bool, tint: float | None) -> PageFacts:
    survey = sheet.drawing.survey
    found = {
        "transparency": survey.transparency,
        "a font that is not embedded, for which another stands in": any(
            not font.is_embedded for font in survey.fonts
        ),
        "a watermark": survey.artifacts,
        "layers": Name.OCGs in document.pdf.Root.get(Name.OCProperties, Dictionary()),
    }
    glyphs = (
        Box(*glyph).overlap(sheet.box) for glyph in raster.glyph_boxes(document.data, sheet.number)
    )
    return PageFacts(
        width_pt=sheet.box.width,
        height_pt=sheet.box.height,
        ink=_ink(document, sheet),
        text=_edges(union([glyph for glyph in glyphs if glyph])),
        least_type_pt=min(survey.type_sizes_pt, default=None),
        thinnest_line_pt=min(survey.line_widths_pt, default=None),
        coarsest_dpi=min(survey.image_dpis, default=None),
        lightest_fill=tint,
        unprintable=tuple(fault for fault, is_there in found.items() if is_there),
        stays_colored=stays_colored,
    )


def _ink(document: Document, sheet: Sheet) -> Edges | None:
    """The box around all that shows on white paper."""
    dpi = min(_LOOK_DPI, INCH_PT * _LOOK_PIXELS / max(sheet.box))
    image = raster.page_image(document.data, sheet.number, dpi)
    if (pixels := image.convert("L").point(_INK_LEVELS).getbbox()) is None:
        return None
    return _edges(Box(*(edge * INCH_PT / dpi for edge in pixels)).overlap(sheet.box))


def _edges(box: Box | None) -> Edges | None:
    return (box.left, box.top, box.right, box.bottom) if box else None
