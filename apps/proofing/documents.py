"""The two papers that go with an edition: its report, and the sheet for KDP's form."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from apps.covers.spine import has_spine_text
from apps.figures.fonts import SANS, font_stack, missing_characters
from apps.printers import kdp
from apps.printers.covers import cover_geometry
from apps.printers.pricing import price_book
from apps.proofing.report import Check, Report
from apps.typesetting.plan.model import Plan
from apps.typesetting.weasy import html_to_pdf

_PAPERS = Path(__file__).with_name("papers")
_GROUPS = {"read-back-": "The puzzles", "cover-": "The cover", "": "The interior file"}


@dataclass(frozen=True)
class Choice:
    """One field of KDP's form."""

    field: str
    answer: str
    note: str = ""


def report_pdf(plan: Plan, report: Report) -> bytes:
    groups: dict[str, list[tuple[str, Check]]] = {
        _GROUPS[prefix]: [] for prefix in ("read-back-", "", "cover-")
    }
    for check in report.checks:
        prefix = next(prefix for prefix in _GROUPS if check.name.startswith(prefix))
        title = check.name.removeprefix(prefix).replace("-", " ").capitalize()
        groups[_GROUPS[prefix]].append((title, check))
    return _paper("report.html", plan, report=report, groups=groups)


def kdp_sheet(plan: Plan) -> bytes:
    tabs = {"Details": list(_details(plan)), "Content": list(_content(plan))}
    pricing = price_book(plan.format, plan.page_count, plan.spec.listing.prices)
    return _paper("sheet.html", plan, tabs=tabs, pricing=pricing)


def _details(plan: Plan) -> Iterator[Choice]:
    spec = plan.spec
    exactly = "It must match the book, letter for letter."
    yield Choice("Language", "English")
    yield Choice("Book title", spec.title, exactly)
    yield Choice("Subtitle", spec.subtitle or "Leave it empty")
    if spec.volume:
        yield Choice("Series", f"Add it to your series as number {spec.volume}")
    if spec.author:
        yield Choice("Author", spec.author, exactly)
    else:
        yield Choice(
            "Author", "None is set", "KDP needs one. Add it to the book before you upload."
        )
    if description := spec.listing.description:
        yield Choice("Description", description, _unprintable(description))
    else:
        yield Choice("Description", f"Your own, of up to {kdp.DESCRIPTION_LENGTH:,} characters")
    yield Choice("Low-content book", "Leave it unchecked", "Puzzle books are not low content.")
    yield Choice("Large-print book", "Check it" if spec.print.large_print else "Leave it unchecked")
    keywords = "\n".join(spec.listing.keywords)
    own = f"Your own: up to {kdp.KEYWORDS}, of {kdp.KEYWORD_LENGTH} characters each"
    yield Choice("Keywords", keywords or own, _unprintable(keywords))


def _content(plan: Plan) -> Iterator[Choice]:
    format, isbn = plan.format, plan.spec.isbn
    cover = cover_geometry(format, plan.page_count)
    yield Choice("ISBN", f"Use my own ISBN: {isbn}" if isbn else "Get a free KDP ISBN")
    yield Choice("Ink and paper type", format.stock.value, "The spine is measured for this paper.")
    custom = "Choose a different size, and type these two numbers." * format.is_custom_trim
    yield Choice("Trim size", f"{format.trim.width_in:g} × {format.trim.height_in:g} in", custom)
    yield Choice("Bleed settings", "Bleed" if format.bleed else "No bleed")
    yield Choice("Cover finish", "Matte or glossy, as you like")
    yield Choice("Manuscript", "Upload interior.pdf", f"{plan.page_count} pages.")
    size = f"{cover.width_in:.3f} × {cover.height_in:.3f} in, spine {cover.spine_in:.3f} in."
    yield Choice("Book cover", "Upload cover.pdf as a cover you already have", size)
    if not has_spine_text(plan):
        yield Choice("Spine", "Left blank on purpose", _why_blank(plan))
    yield Choice("Cover has a barcode", "Leave it unchecked", "KDP prints one in the white space.")
    yield Choice(
        "AI-generated content",
        "Answer by KDP's definitions",
        "The puzzles come from a search program, not from generative AI. The built-in teaching "
        "text and drawings were made with an AI model.",
    )
    yield Choice("Book preview", "Launch the previewer and page through it")


def _why_blank(plan: Plan) -> str:
    if cover_geometry(plan.format, plan.page_count).spine_safe is None:
        return "The book is too thin for KDP to allow text there."
    rule = "a large-print book has" if plan.spec.print.large_print else "KDP prints"
    least = f"{plan.design.least_type_pt:g} pt"
    return f"The title does not fit there in {least} type, and {rule} nothing smaller."


def _unprintable(text: str) -> str:
    stand_in = "A character shown as ? cannot be printed here; copy it from the book's settings."
    return stand_in if missing_characters(text) else ""


def _paper(name: str, plan: Plan, **context: Any) -> bytes:
    template = _templates().get_template(name)
    html = template.render(plan=plan, spec=plan.spec, rules_date=kdp.RULES_DATE, **context)
    # Listing text is never printed in a book, so it may hold characters that no font of ours has.
    html = html.translate({ord(character): "?" for character in missing_characters(html)})
    css = (_PAPERS / "paper.css").read_text(encoding="utf-8")
    return html_to_pdf(html, f"html {{ font-family: {font_stack(SANS)} }}\n{css}")


@cache
def _templates() -> Environment:
    return Environment(loader=FileSystemLoader(_PAPERS), autoescape=True, undefined=StrictUndefined)
