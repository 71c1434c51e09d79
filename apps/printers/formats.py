"""A book's physical format, and what KDP asks of a book in it."""

from dataclasses import dataclass

from apps import limits
from apps.printers import kdp
from apps.printers.kdp import Ink, Paper, Stock, Target
from apps.printers.trims import LETTER, Trim, nearest_trim, trims_for
from apps.refusal import Refusal


@dataclass(frozen=True)
class PrintFormat:
    """Binding, trim, ink and paper. A combination that cannot be ordered is refused."""

    target: Target = Target.PAPERBACK
    trim: Trim = LETTER
    ink: Ink = Ink.BLACK
    paper: Paper = Paper.WHITE
    bleed: bool = False

    def __post_init__(self) -> None:
        self._check_trim()
        if self.is_printed:
            self._check_stock()

    @property
    def is_printed(self) -> bool:
        return self.target != Target.DIGITAL

    @property
    def is_color(self) -> bool:
        return self.ink != Ink.BLACK

    @property
    def is_custom_trim(self) -> bool:
        return self.trim not in trims_for(self.target)

    @property
    def stock(self) -> Stock:
        return Stock[self.ink.name if self.is_color else self.paper.name]

    @property
    def label(self) -> str:
        if not self.is_printed:
            return f"Digital, {self.trim.label}"
        stock = f"{self.ink.label.lower()} ink on {self.paper} paper"
        return f"{self.target.label}, {self.trim.label}, {stock}{', with bleed' * self.bleed}"

    @property
    def min_pages(self) -> int:
        if not self.is_printed:
            return 1
        if self.target == Target.HARDCOVER:
            return kdp.HARDCOVER_LEAST_PAGES
        if self.ink == Ink.STANDARD_COLOR:
            return kdp.STANDARD_COLOR_LEAST_PAGES
        return kdp.PAPERBACK_LEAST_PAGES

    @property
    def max_pages(self) -> int:
        return self._most_pages[self.stock] if self.is_printed else limits.PDF_PAGES

    @property
    def bleed_in(self) -> float:
        """What is cut from the top, bottom and outer edges. Nothing is cut from a digital page."""
        return kdp.BLEED_IN if self.bleed and self.is_printed else 0.0

    @property
    def page_size_in(self) -> tuple[float, float]:
        return self.trim.width_in + self.bleed_in, self.trim.height_in + 2 * self.bleed_in

    @property
    def margin_in(self) -> float:
        """The least top, bottom and outside margin, measured from the trim."""
        return kdp.BLEED_MARGIN_IN if self.bleed_in else kdp.MARGIN_IN

    def gutter_in(self, pages: int) -> float:
        """The least inside margin. A digital book has no binding, so it is a margin like any."""
        if not self.is_printed:
            return kdp.MARGIN_IN
        widest = kdp.GUTTERS_IN[-1][1]
        return next((gutter for most, gutter in kdp.GUTTERS_IN if pages <= most), widest)

    @property
    def _most_pages(self) -> dict[Stock, int]:
        if self.target == Target.HARDCOVER:
            return kdp.HARDCOVER_TRIMS[self.trim.size_in]
        return kdp.PAPERBACK_TRIMS.get(self.trim.size_in, kdp.CUSTOM_TRIM_PAGES)

    def _check_trim(self) -> None:
        if not self.is_custom_trim:
            return
        nearest = nearest_trim(self.trim, self.target)
        if self.target == Target.HARDCOVER:
            offered = ", ".join(trim.name for trim in trims_for(self.target))
            raise Refusal(
                f"KDP has no {self.trim} hardcover. It offers {offered}; the nearest is {nearest}.",
                "trim",
                {"trim": nearest.name},
            )
        (narrowest, widest), (lowest, highest) = kdp.CUSTOM_WIDTH_IN, kdp.CUSTOM_HEIGHT_IN
        if not (
            narrowest <= self.trim.width_in <= widest and lowest <= self.trim.height_in <= highest
        ):
            raise Refusal(
                f"A page of {self.trim} inches is out of range: it can be {narrowest} to {widest} "
                f"wide and {lowest} to {highest} high. The nearest standard size is {nearest}.",
                "trim",
                {"trim": nearest.name},
            )

    def _check_stock(self) -> None:
        if self.is_color and self.paper != Paper.WHITE:
            raise Refusal(
                f"KDP prints color only on white paper, not {self.paper}. "
                "Choose white paper, or black ink.",
                "paper",
                {"paper": Paper.WHITE.value},
            )
        if self.stock in self._most_pages:
            return
        book = "hardcovers" if self.target == Target.HARDCOVER else f"{self.trim.label} books"
        if self.is_color:
            raise Refusal(
                f"KDP does not print {book} in standard color. Choose premium color, or black ink.",
                "ink",
                {"ink": Ink.PREMIUM_COLOR.value},
            )
        raise Refusal(
            f"KDP does not print {book} on {self.paper} paper. Choose white or cream.",
            "paper",
            {"paper": Paper.WHITE.value},
        )
