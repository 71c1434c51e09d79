"""A page of answers, each under its puzzle's number and page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from apps.typesetting.game import Fit, SectionPages
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import Mark, Panel, PuzzleDrawing, caption, moved, reference
from apps.typesetting.layout.text import TypeStyle, shortened
from apps.typesetting.pages.page import Page
from apps.typesetting.pages.place import Place
from apps.typesetting.pages.slots import Widest
from apps.wording.sentences import Wording

# A caption is easier to find above its answer, unless moving it gains this much in size.
_WORTH_MOVING = 1.08


@dataclass(frozen=True)
class AnswerFrame:
    fit: Fit
    figure: Box
    number: tuple[TypeStyle, Box]
    page: tuple[TypeStyle, Box] | None

    def marks(self, game: SectionPages, place: Place, which: int) -> Iterator[Mark]:
        yield reference(_title(game, place.number, which, len(place.answers)), *self.number)
        if self.page:
            yield reference(page_text(place.page, game.wording), *self.page, place.page)
        yield PuzzleDrawing(self.figure, place.number, lambda puzzle: self.fit.draw(puzzle, which))


@dataclass(frozen=True)
class Answer:
    number: int
    which: int
    frame: AnswerFrame


@dataclass(frozen=True, kw_only=True)
class AnswerPage(Page):
    game: SectionPages
    head: tuple[Mark, ...]
    answers: tuple[Answer, ...]

    def compose(self, places: Sequence[Place]) -> Iterator[Mark]:
        yield from self.head
        for answer in self.answers:
            place = places[answer.number - 1]
            box = place.answers[answer.which].box
            marks = answer.frame.marks(self.game, place, answer.which)
            yield from moved(marks, box.left_pt, box.top_pt)


def answers_head(section_title: str, design: Design) -> tuple[tuple[Mark, ...], Box]:
    """The line that heads a page of answers, and the room that is left under it."""
    scale = 0.85
    em_pt, body = design.em_pt * scale, design.body
    style, label = design.style("number", scale), design.style("label").aligned(1)
    across_pt, down_pt = (share * em_pt for share in design.theme.head_padding_em)
    head = body.band(0, style.line_pt + 2 * down_pt)
    inside = head.inset(across_pt, down_pt)
    title = caption(design.wording.say("answers_title"), style, inside)
    name = shortened(section_title, label, inside.width_pt - title.box.width_pt - em_pt)
    row = inside.band(inside.top_pt + style.baseline_pt - label.baseline_pt, label.line_pt)
    top_pt = head.bottom_pt + 0.9 * em_pt
    marks = (Panel(head, "head"), title, caption(name, label, row))
    return marks, body.band(top_pt, body.height_pt - top_pt)


def answer_frame(
    slot: Box,
    game: SectionPages,
    most_answers: int,
    widest: Widest,
    design: Design,
    down: float = 0.3,
) -> AnswerFrame | None:
    """`down` is the share of the slot's spare height that goes above the answer."""
    number, page = design.style("answer-number"), design.style("note")
    title_pt = number.width_pt(_title(game, widest.number, most_answers - 1, most_answers))
    line_pt = title_pt
    if not design.worksheets:
        line_pt += page.width_pt(page_text(widest.page, game.wording)) + 0.6 * page.size_pt
    one_line = line_pt <= slot.width_pt
    head_pt = number.line_pt + (0 if one_line else page.line_pt) + 0.3 * number.size_pt
    if title_pt > slot.width_pt or head_pt >= slot.height_pt:
        return None
    if (fit := game.fit_answer(slot.width_pt, slot.height_pt - head_pt)) is None:
        return None
    width_pt = max(fit.width_pt, line_pt if one_line else title_pt)
    used = slot.holding(width_pt, head_pt + fit.height_pt, down=down)
    shift_pt = number.baseline_pt - page.baseline_pt if one_line else number.line_pt
    page_row = used.band(used.top_pt + max(0, shift_pt), page.line_pt)
    return AnswerFrame(
        fit,
        figure=used.holding(fit.width_pt, fit.height_pt, down=1),
        number=(number, used.band(used.top_pt, number.line_pt)),
        page=None if design.worksheets else (page.aligned(int(one_line)), page_row),
    )


def largest_answer_frame(
    slot: Box, game: SectionPages, most_answers: int, widest: Widest, design: Design
) -> AnswerFrame | None:
    """With its caption above it; or beside it, in a slot so wide that this makes it larger."""
    above = answer_frame(slot, game, most_answers, widest, design)
    number, page = design.style("answer-number"), design.style("note")
    title_pt = number.width_pt(_title(game, widest.number, most_answers - 1, most_answers))
    words_pt = max(title_pt, page.width_pt(page_text(widest.page, game.wording)))
    left_pt = words_pt + 0.3 * number.size_pt
    if left_pt >= slot.width_pt or number.line_pt + page.line_pt > slot.height_pt:
        return above
    fit = game.fit_answer(slot.width_pt - left_pt, slot.height_pt)
    if fit is None or (above and fit.cell_pt < _WORTH_MOVING * above.fit.cell_pt):
        return above
    used = slot.holding(left_pt + fit.width_pt, max(fit.height_pt, number.line_pt + page.line_pt))
    page_row = used.band(used.top_pt + number.line_pt, page.line_pt)
    return AnswerFrame(
        fit,
        figure=used.holding(fit.width_pt, fit.height_pt, across=1, down=0),
        number=(number, used.band(used.top_pt, number.line_pt)),
        page=None if design.worksheets else (page.aligned(0), page_row),
    )


def page_text(page: int, wording: Wording) -> str:
    return wording.say("puzzle_page", page=page)


def _title(game: SectionPages, number: int, which: int, count: int) -> str:
    if count == 1:
        return game.title(number)
    return game.wording.say("answer_one_of", count, title=game.title(number), number=which + 1)
