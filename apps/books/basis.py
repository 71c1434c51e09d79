"""What a book stands as, apart from its draft.

Only Make prints a draft. Every other button, and the shelf's label, starts from the book's basis.
"""

from collections.abc import Mapping
from typing import Any

from apps import limits
from apps.accounts.models import Workspace
from apps.book.parsing import with_changes
from apps.book.spec import BookSpec
from apps.books.models import Book, Edition, Run
from apps.books.storage import edition_assets
from apps.digits import typed_number
from apps.games.spec import read_spec
from apps.press.assets import Assets
from apps.press.comparing import by_path, differing
from apps.projects.packs import assets_for, draft_assets

Basis = Edition | Run


def basis_of(book: Book) -> Basis | None:
    """Its edition; or what it was started as, while it is being made or if it has no edition."""
    if book.edition and not book.is_working:
        return book.edition
    return book.run


def pictures_of(basis: Basis) -> Edition | None:
    """The edition that holds its pictures. With none, they are the workspace's present ones."""
    return basis if isinstance(basis, Edition) else basis.pictures_from


def assets_to_print(workspace: Workspace, spec: BookSpec, pictures_from: Edition | None) -> Assets:
    """The edition's pictures as it printed them, and the workspace's for any that it lacks."""
    if pictures_from is None:
        return assets_for(workspace, spec)
    kept = edition_assets(pictures_from)
    references = [section.images for section in spec.sections]
    known = [f"sections.{n}.images" for n, each in enumerate(references) if each in kept.packs]
    keeps_cover = spec.cover.picture == pictures_from.book_spec.cover.picture
    if keeps_cover:
        known.append("cover.picture")
    others = draft_assets(workspace, with_changes(spec.to_data(), dict.fromkeys(known)), kept.files)
    packs = {**others.packs, **kept.packs}
    return Assets(
        packs={reference: packs[reference] for reference in references if reference},
        cover_picture=kept.cover_picture if keeps_cover else others.cover_picture,
        files=others.files,
    )


def drafted_changes(book: Book, basis: Basis | None) -> list[str]:
    """The paths of the settings that were changed in the editor since `basis`, and not made."""
    if basis is None or book.revision == basis.revision:
        return []
    draft, made = book.portable_settings, basis.book_spec.to_data()
    spec = read_spec(draft)
    if isinstance(spec, BookSpec):
        return differing(spec.to_data(), made)
    # A draft that cannot be read has no defaults filled in, so only what it holds is compared.
    typed = {*by_path(draft), *(refusal.setting for refusal in spec)}
    return [path for path in differing(draft, made) if path in typed]


def has_newer_draft(book: Book) -> bool:
    """Whether the draft holds changes that were not in the last attempt to make the book."""
    return bool(drafted_changes(book, book.run or book.edition))


def relabel(book_id: int) -> None:
    """Name the book on the shelf after its basis. Call it after a write that locked its row."""
    book = Book.objects.select_related("run", "edition").get(pk=book_id)
    basis = basis_of(book)
    Book.objects.filter(pk=book_id).update(**shelf_label(basis.spec if basis else book.settings))


def shelf_label(settings: Mapping[str, Any]) -> dict[str, Any]:
    """The columns by which the shelf shows and finds a book. `settings` may be half typed."""

    def line(key: str) -> str:
        words = " ".join(str(settings.get(key) or "").split())
        return "".join(filter(str.isprintable, words))[: limits.TITLE_LENGTH]

    title, volume = line("title"), typed_number(str(settings.get("volume")), 3)
    words = [f"{title}, volume {volume}" if volume else title, line("subtitle"), line("author")]
    if isinstance(printing := settings.get("print"), Mapping) and printing.get("large_print"):
        words.append("large print")
    return {"title": title, "volume": volume, "search_text": " ".join(words).casefold()}
