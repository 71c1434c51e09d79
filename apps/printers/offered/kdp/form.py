"""What to choose on KDP's form, field by field."""

from collections.abc import Iterator

from apps.printers.covers import CoverGeometry
from apps.printers.offered.kdp.figures import LISTING, binding_of, stock_of
from apps.printers.order import Order
from apps.printers.upload import BookFacts, Choice, UploadSheet


def upload_sheet(order: Order, book: BookFacts, cover: CoverGeometry) -> UploadSheet:
    binding = binding_of(order).label
    steps = {
        f"{binding} details": list(_details(book)),
        f"{binding} content": list(_content(order, book, cover)),
    }
    return UploadSheet(steps, f"{binding} rights and pricing")


def _details(book: BookFacts) -> Iterator[Choice]:
    exactly = "It must match the book, letter for letter."
    yield Choice("Language", book.language)
    yield Choice("Book title", book.title, exactly)
    yield Choice("Subtitle", book.subtitle or "Leave it empty")
    if book.volume:
        yield Choice("Series", f"Add it to your series as number {book.volume}")
    if book.author:
        yield Choice("Author", book.author, exactly)
    else:
        yield Choice(
            "Author", "None is set", "KDP needs one. Add it to the book before you upload."
        )
    own = f"Your own, of up to {LISTING.description_length:,} characters"
    yield Choice("Description", book.description or own)
    yield Choice("Low-content book", "Leave it unchecked", "Puzzle books are not low content.")
    yield Choice("Large-print book", "Check it" if book.large_print else "Leave it unchecked")
    own = f"Your own: up to {LISTING.keywords}, of {LISTING.keyword_length} characters each"
    yield Choice("Keywords", "\n".join(book.keywords) or own)


def _content(order: Order, book: BookFacts, cover: CoverGeometry) -> Iterator[Choice]:
    yield Choice("ISBN", f"Use my own ISBN: {book.isbn}" if book.isbn else "Get a free KDP ISBN")
    stock = stock_of(order).value
    yield Choice("Ink and paper type", stock, "The spine is measured for this paper.")
    trim = f"{order.trim.width_in:g} × {order.trim.height_in:g} in"
    if order.trim in binding_of(order).trims:
        yield Choice("Trim size", trim)
    else:
        yield Choice("Trim size", trim, "Choose a different size, and type these two numbers.")
    yield Choice("Bleed settings", "Bleed" if order.bleed else "No bleed")
    yield Choice("Cover finish", "Matte or glossy, as you like")
    yield Choice("Manuscript", "Upload interior.pdf", f"{book.pages} pages.")
    size = f"{cover.width_in:.3f} × {cover.height_in:.3f} in, spine {cover.spine_in:.3f} in."
    yield Choice("Book cover", "Upload cover.pdf as a cover you already have", size)
    if book.why_spine_is_blank:
        yield Choice("Spine", "Left blank on purpose", book.why_spine_is_blank)
    yield Choice("Cover has a barcode", "Leave it unchecked", "KDP prints one in the white space.")
    yield Choice(
        "AI-generated content",
        "Answer by KDP's definitions",
        "The puzzles come from a search program, not from generative AI. The built-in teaching "
        "text and drawings were made with an AI model.",
    )
    yield Choice("Book preview", "Launch the previewer and page through it")
