"""The nearest settings that make something legible. Each is tried before it is offered."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import get_args

from apps.book.layout import AnswersPerPage
from apps.book.parsing import revise
from apps.book.spec import BookSpec
from apps.dominosa.phrases import listed
from apps.figures.pictures.pack import FacePack
from apps.games.logic.section import LogicSection
from apps.refusal import Refusal
from apps.typesetting.layout.misfit import Misfit
from apps.typesetting.plan.draft import draft_plan

_COUNTS = sorted(get_args(AnswersPerPage), reverse=True)


@dataclass(frozen=True)
class _Remedy:
    words: str
    changes: Mapping[str, object]
    more_words: tuple[str, ...] = ()

    def __add__(self, other: "_Remedy") -> "_Remedy":
        more_words = (*self.more_words, other.words, *other.more_words)
        return _Remedy(self.words, {**self.changes, **other.changes}, more_words)

    def __str__(self) -> str:
        return listed([self.words, *self.more_words])


def misfit_refusal(spec: BookSpec, packs: Mapping[str, FacePack], misfit: Misfit) -> Refusal:
    """Offers the first change that works, and names a second of another kind if there is one."""
    works = partial(_works, spec, packs, misfit)
    found: list[_Remedy] = []
    for kind in (
        _on_this_page(spec, misfit),
        _on_another_page(spec, misfit),
        _last_resorts(spec, misfit),
    ):
        if len(found) < 2:
            remedy = next(filter(works, kind), None)
            # A change that only adds to the first one is no alternative.
            if remedy and not (found and found[0].changes.keys() <= remedy.changes.keys()):
                found.append(remedy)
    if not found:
        found += islice(filter(works, _resorts_on_another_page(spec, misfit)), 1)
    if not found:
        # Outside a section's slots, it is always the publisher's own words that do not fit.
        way = "Shorten the wording" if misfit.section is None else "Simplify the section"
        return Refusal(f"{misfit.cause} {way}, or choose a larger trim.", misfit.setting)
    ways = ", or ".join(map(str, found))
    return Refusal(f"{misfit.cause} {ways[0].upper()}{ways[1:]}.", misfit.setting, found[0].changes)


def _works(spec: BookSpec, packs: Mapping[str, FacePack], misfit: Misfit, remedy: _Remedy) -> bool:
    """Whether that part then fits. Another may be refused next, with a remedy of its own."""
    try:
        draft_plan(revise(spec, remedy.changes), packs)
    except Misfit as other:
        return other.stage > misfit.stage or (other.section is None and other.cause != misfit.cause)
    except Refusal as refusal:
        return refusal.setting.endswith(".images")
    return True


def _on_this_page(spec: BookSpec, misfit: Misfit) -> Iterator[_Remedy]:
    if misfit.setting.endswith(("answers.per_page", "answers_per_page")):
        own = misfit.section is not None and spec.sections[misfit.section].answers_per_page
        asked = own or spec.answers.per_page or 1
        for count in (each for each in _COUNTS if each < asked):
            answers = "1 answer" if count == 1 else f"{count} answers"
            yield _Remedy(f"print {answers} a page", {misfit.setting: count})
    elif misfit.section is not None:
        if misfit.setting == "answers.placement":
            yield _Remedy("put the answers at the back", {misfit.setting: "back"})
        yield from _simpler_section(spec, misfit.section)
    elif misfit.without:
        yield _Remedy("leave those pages out", misfit.without)


def _simpler_section(spec: BookSpec, index: int) -> Iterator[_Remedy]:
    section, path = spec.sections[index], f"sections.{index}"
    logic = section if isinstance(section, LogicSection) else None
    trimmings = []
    if logic and logic.tile_stack in ("below", "beside"):
        side = "beside" if logic.tile_stack == "below" else "below"
        trimmings.append(
            _Remedy(f"put the tile stack {side} the board", {f"{path}.tile_stack": side})
        )
        yield trimmings[0]
    fewer = [
        _Remedy(f"print {count} a page", {f"{path}.per_page": count})
        for count in (4, 2, 1)
        if count < section.per_page
    ]
    yield from fewer
    if logic and logic.labels:
        trimmings.append(_Remedy("leave out the row and column labels", {f"{path}.labels": False}))
    if section.write_in:
        trimmings.append(_Remedy("leave out the lines to fill in", {f"{path}.write_in": []}))
    if logic and logic.tile_stack != "none":
        trimmings.append(_Remedy("leave out the tile stack", {f"{path}.tile_stack": "none"}))
    yield from (fewer[-1] + each if fewer else each for each in trimmings)


def _larger_trims(spec: BookSpec) -> list[_Remedy]:
    now = spec.print_format.trim
    larger = [
        trim
        for trim in spec.print_format.binding.trims
        if trim.width_in > now.width_in or trim.height_in > now.height_in
    ]
    larger.sort(key=lambda trim: trim.width_in * trim.height_in)
    return [_Remedy(f"use the {trim} trim", {"print.trim": trim.name}) for trim in larger]


def _on_another_page(spec: BookSpec, misfit: Misfit) -> Iterator[_Remedy]:
    """A larger trim: alone, then with the least that must change on the page as well."""
    trims = _larger_trims(spec)
    yield from trims
    for change in list(_on_this_page(spec, misfit))[-2:]:
        yield from (trim + change for trim in trims)


def _resorts_on_another_page(spec: BookSpec, misfit: Misfit) -> Iterator[_Remedy]:
    """For what is too large for this trim in any form, and for any trim as it stands."""
    trims = _larger_trims(spec)
    return (trim + resort for resort in _last_resorts(spec, misfit) for trim in trims)


def _last_resorts(spec: BookSpec, misfit: Misfit) -> Iterator[_Remedy]:
    """Changes that make it another book, alone and then with a page to each puzzle."""
    resorts = []
    plainest = _Remedy("", {})
    if (index := misfit.section) is not None:
        section, path = spec.sections[index], f"sections.{index}"
        if section.per_page > 1:
            plainest = _Remedy("print 1 a page", {f"{path}.per_page": 1})
        if section.faces != "numbers":
            resorts.append(_Remedy("use number faces", {f"{path}.faces": "numbers"}))
    if spec.print.large_print:
        resorts.append(_Remedy("switch off large print", {"print.large_print": False}))
    if index is not None and isinstance(section, LogicSection) and not section.boards:
        alike = [
            place
            for place, other in enumerate(spec.sections)
            if isinstance(other, LogicSection) and other.size == section.size
        ]
        if section.shape not in ("", "rectangle"):
            resorts.append(_Remedy("use plain rectangles", {f"{path}.shape": "rectangle"}))
        resorts += [
            _Remedy(f"use size {size}", {f"sections.{place}.size": size for place in alike})
            for size in range(section.size - 1, 1, -1)
        ]
    for resort in resorts:
        yield resort
        if plainest.changes:
            yield plainest + resort
