"""The templates that a new book can start from: the book files in examples/."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings

from apps.press.bookfile import read_book_data
from apps.projects.services import for_another_book


@dataclass(frozen=True)
class Starter:
    name: str
    label: str
    blurb: str

    def settings(self) -> dict[str, Any]:
        """Without the example's seed and author, so that no two publishers get the same book."""
        path = settings.BASE_DIR / "examples" / f"{self.name}.toml"
        data = for_another_book(read_book_data(path.read_bytes()))
        data.pop("author", None)
        return data


STARTERS = {
    starter.name: starter
    for starter in (
        Starter("large-print", "Large print", "One big board a page, and no type under 16 pt."),
        Starter("travel", "Travel", "A pocket book that prints at KDP’s lowest flat rate."),
        Starter(
            "children", "Children’s", "Shapes, pictures and letters on small boards, in color."
        ),
        Starter("expert", "Expert", "A hardcover of hard double-nine boards, with hints."),
        Starter("classroom", "Classroom", "Worksheets to sell as a download, in Letter and A4."),
        Starter("game-night", "Game night", "Domino Logic and Domino Solitaire in one book."),
    )
}


def blank_settings() -> dict[str, Any]:
    return {"title": "Domino Logic", "sections": [{"count": 50}]}
