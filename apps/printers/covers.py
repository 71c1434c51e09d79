"""The measurements of a wrap-around cover: back on the left, spine, front on the right."""

from dataclasses import dataclass

from apps.units import INCH_PT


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
class BarcodeSpace:
    """At the bottom right of the back: `side_in` from the spine or hinge, `bottom_in` up."""

    width_in: float
    height_in: float
    side_in: float
    bottom_in: float


@dataclass(frozen=True)
class CoverRules:
    """One binding's rules for its cover."""

    edge_in: float
    """The bleed or wrap around the panels."""
    text_margin_in: float
    spine_text_margin_in: float
    spine_text_least_pages: int
    least_type_pt: float
    barcode: BarcodeSpace | None
    hinge_in: float = 0.0
    """The groove beside a hardcover's spine."""
    punched_in: float = 0.0
    """The strip that a coil's holes take from each panel."""

    def geometry(
        self, width_in: float, height_in: float, spine_in: float, pages: int
    ) -> "CoverGeometry":
        """For two panels of this width and height. A coil's `spine_in` is 0."""
        back = Area(self.edge_in, self.edge_in, width_in, height_in)
        spine = Area(back.right_in, self.edge_in, spine_in, height_in)
        front = Area(spine.right_in, self.edge_in, width_in, height_in)
        margin_in = self.text_margin_in
        inner_in = max(margin_in, self.hinge_in, self.punched_in)
        spine_safe = spine.inset(self.spine_text_margin_in, self.spine_text_margin_in, margin_in)
        takes_text = (
            pages >= self.spine_text_least_pages
            and spine_safe.width_in * INCH_PT >= self.least_type_pt
        )
        return CoverGeometry(
            rules=self,
            width_in=front.right_in + self.edge_in,
            height_in=front.bottom_in + self.edge_in,
            back=back,
            spine=spine,
            front=front,
            back_safe=back.inset(margin_in, inner_in, margin_in),
            front_safe=front.inset(inner_in, margin_in, margin_in),
            spine_safe=spine_safe if takes_text else None,
            barcode=self._barcode_on(back),
        )

    def _barcode_on(self, back: Area) -> Area | None:
        if (space := self.barcode) is None:
            return None
        return Area(
            back.right_in - self.hinge_in - self.punched_in - space.side_in - space.width_in,
            back.bottom_in - space.bottom_in - space.height_in,
            space.width_in,
            space.height_in,
        )


@dataclass(frozen=True)
class CoverGeometry:
    """The `_safe` areas may hold text."""

    rules: CoverRules
    width_in: float
    height_in: float
    back: Area
    spine: Area
    front: Area
    back_safe: Area
    front_safe: Area
    spine_safe: Area | None
    barcode: Area | None

    @property
    def spine_in(self) -> float:
        return self.spine.width_in

    @property
    def edge_in(self) -> float:
        return self.rules.edge_in

    @property
    def hinge_in(self) -> float:
        return self.rules.hinge_in
