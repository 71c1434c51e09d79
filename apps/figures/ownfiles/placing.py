"""Where a page of a publisher's PDF lies on ours, and what the printer would refuse in it."""

from dataclasses import dataclass, replace

from apps.figures.ownfiles.model import Edges, OwnPdf, PageFacts
from apps.printers.printer import FileRules

PRINT_DPI = 400
# Files round their numbers, so a size of exactly the limit can come back a hair under it.
ROUNDING = 0.998


@dataclass(frozen=True)
class Placed:
    """The file's page at `scale`, its top left corner at these distances from that of ours.

    Only the part within `shown` is drawn. With any `faults`, it is drawn as a picture.
    """

    file: OwnPdf
    index: int
    left_pt: float
    top_pt: float
    scale: float
    shown: Edges
    color: bool
    faults: tuple[str, ...]

    def on_page(self, edges: Edges) -> Edges:
        left, top, right, bottom = (edge * self.scale for edge in edges)
        return self.left_pt + left, self.top_pt + top, self.left_pt + right, self.top_pt + bottom


def faults_of(facts: PageFacts, scale: float, rules: FileRules, color: bool) -> tuple[str, ...]:
    """What a printer would refuse on the page at that scale, each as words to follow "has"."""
    faults = list(facts.unprintable)
    if facts.stays_colored and not color:
        faults.append("color or gray type in a black-ink book")
    line_pt, least_pt = facts.thinnest_line_pt, rules.least_line_pt
    if line_pt is not None and least_pt and line_pt * scale < least_pt * ROUNDING:
        faults.append(f"lines under {least_pt:g} pt, which may print faint")
    if facts.lightest_fill and rules.least_gray and facts.lightest_fill < rules.least_gray:
        faults.append(f"a tint under {rules.least_gray:.0%}, which may print faint")
    if facts.coarsest_dpi and facts.coarsest_dpi / scale < rules.least_image_dpi * ROUNDING:
        faults.append(f"a picture under {rules.least_image_dpi} dpi, which may look blurred")
    return tuple(faults)


def faults_on_cover(file: OwnPdf, rules: FileRules) -> tuple[str, ...]:
    """A cover is always in color, and may have tints of any lightness."""
    return faults_of(file.pages[0], 1, replace(rules, least_gray=None), color=True)
