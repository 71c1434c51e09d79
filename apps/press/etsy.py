"""The same puzzles as worksheets in Letter and A4, as the files of one Etsy listing."""

from pathlib import PurePath

from apps.book.spec import BookSpec
from apps.games.registry import GAMES
from apps.games.spec import revise
from apps.press import names
from apps.press.archives import zipped
from apps.press.assets import Assets
from apps.press.edition import parts
from apps.press.manuscripts import Made
from apps.press.planning import plan_edition
from apps.printers.etsy import check_etsy_files, etsy_name
from apps.proofing.readback import check_interior
from apps.refusal import Refusal
from apps.typesetting.interior import render_interior, set_masters
from apps.typesetting.plan.model import Plan

PAPERS = {"letter": "Letter", "a4": "A4"}
_AS_A_DOWNLOAD = {
    "print.target": "digital",
    "print.layout": "worksheets",
    "print.bleed": False,
    "print.paper": "white",
    # An ISBN belongs to one printed format.
    "isbn": None,
}


def plan_pack(spec: BookSpec, assets: Assets, made: Made | None = None) -> dict[str, Plan]:
    plans = {}
    pages = spec.to_data()["pages"]
    if spec.print.layout == "book":
        # What a book has at its front, such as "This book belongs to", is front matter.
        pages = [page for page in pages if page["at"] != "front"]
    for trim, label in PAPERS.items():
        changes = {**_AS_A_DOWNLOAD, "print.trim": trim, "pages": pages}
        try:
            digital = revise(spec, changes)
            plans[label] = plan_edition(digital, assets, made)
        except Refusal as refusal:
            raise Refusal(f"On {label} paper: {refusal.message}", refusal.setting) from None
    return plans


def make_pack(spec: BookSpec, made: Made, assets: Assets) -> bytes:
    """A zip to unpack and upload: puzzles and answers in each size, and the two whole sets."""
    # The ending is never cut, so it holds what tells these files from another book's.
    marks = f"-volume-{spec.volume}" if spec.volume else ""
    stem = names.file_stem(spec.title).removesuffix(marks)
    if spec.print.large_print:
        marks += "-large-print"
    puzzles = [puzzle for section in made for puzzle in section]
    books, listing = {}, {}
    for label, plan in plan_pack(spec, assets, made).items():
        masters = set_masters(plan)
        book = render_interior(plan, puzzles, masters)
        if failures := check_interior(book, plan, puzzles, GAMES).failures:
            raise Refusal(f"The {label} book failed its checks: {failures[0].message}")
        books[etsy_name(stem, f"{marks}-{label}.pdf")] = book
        for name, part in parts(plan, puzzles, masters).items():
            listing[etsy_name(stem, f"{marks}-{label}-{PurePath(name).stem}.pdf")] = part
    # Etsy takes five files, so beside four parts the whole books share the fifth.
    listing |= (
        {etsy_name(stem, f"{marks}-whole-books.zip"): zipped(books.items())} if listing else books
    )
    check_etsy_files({name: len(data) for name, data in listing.items()})
    return zipped(listing.items())
