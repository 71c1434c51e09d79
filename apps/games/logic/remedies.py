"""Changes to try when a section's boards do not fit their page."""

from collections.abc import Iterator

from apps.book.spec import BookSpec
from apps.games.logic.section import LogicSection
from apps.typesetting.layout.misfit import Remedy


def rearrangements(section: LogicSection, path: str) -> Iterator[Remedy]:
    if section.tile_stack in ("below", "beside"):
        side = "beside" if section.tile_stack == "below" else "below"
        yield Remedy(f"put the tile stack {side} the board", {f"{path}.tile_stack": side})


def omissions(section: LogicSection, path: str) -> Iterator[Remedy]:
    if section.labels is not False:
        yield Remedy("leave out the row and column labels", {f"{path}.labels": False})
    if section.tile_stack != "none":
        yield Remedy("leave out the tile stack", {f"{path}.tile_stack": "none"})


def last_resorts(spec: BookSpec, index: int) -> Iterator[Remedy]:
    section = spec.sections[index]
    assert isinstance(section, LogicSection)
    if section.boards:
        return
    if section.shape not in ("", "rectangle"):
        yield Remedy("use plain rectangles", {f"sections.{index}.shape": "rectangle"})
    alike = [
        place
        for place, other in enumerate(spec.sections)
        if isinstance(other, LogicSection) and other.size == section.size
    ]
    for size in range(section.size - 1, 1, -1):
        yield Remedy(f"use size {size}", {f"sections.{place}.size": size for place in alike})
