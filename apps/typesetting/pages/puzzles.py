"""A page of puzzles: each with its number, labels, lines to fill in and cross-references."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from apps.typesetting.game import Fit, SectionPages
from apps.typesetting.layout.box import Box
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.marks import (
    Mark,
    Panel,
    PuzzleDrawing,
    caption,
    headline,
    moved,
    reference,
)
from apps.typesetting.layout.text import TypeStyle
from apps.typesetting.pages.page import Page
from apps.typesetting.pages.place import Place
from apps.typesetting.pages.slots import SEPARATOR, Widest
from apps.wording.sentences import Wording

# How large the heading is, by the number of puzzles on the page.
_HEAD_SCALES = {1: 1.15, 2: 0.95, 4: 0.8, 6: 0.75}
_WRITE_IN_SHARES = {"name": 2.2, "date": 1.2, "time": 1}
_LEAST_WRITE_IN_PT = 45


@dataclass(frozen=True)
class Captions:
    """All that a section's puzzles may have to print around them."""

    labels: frozenset[tuple[str, ...]]
    write_in: tuple[str, ...]
    most_answer_pages: int
    most_answers: int
    hints: bool
    per_page: int
    widest: Widest


@dataclass(frozen=True)
class PuzzleFrame:
    fit: Fit
    figure: Box
    fixed: tuple[Mark, ...]
    number: tuple[TypeStyle, Box]
    labels: tuple[TypeStyle, tuple[Box, ...]]
    hint: tuple[TypeStyle, Box] | None
    answer: tuple[TypeStyle, Box] | None

    def marks(self, game: SectionPages, place: Place) -> Iterator[Mark]:
        yield from self.fixed
        yield reference(game.title(place.number), *self.number)
        style, rows = self.labels
        lines = _packed(game.labels(place.index), style, rows[0].width_pt)
        yield from (caption(line, style, row) for line, row in zip(lines, rows, strict=False))
        yield PuzzleDrawing(self.figure, place.number, lambda puzzle: self.fit.draw(puzzle, 0))
        if self.hint and place.hint_page:
            hint = game.wording.say("hint_on_page", page=place.hint_page)
            yield reference(hint, *self.hint, place.hint_page)
        if self.answer and place.answers:
            first, last = place.answers[0].page, place.answers[-1].page
            answer = _answer_text(first, last, len(place.answers), game.wording)
            yield reference(answer, *self.answer, first)


@dataclass(frozen=True, kw_only=True)
class PuzzlePage(Page):
    game: SectionPages
    numbers: range
    frame: PuzzleFrame
    head: tuple[Mark, ...]

    def compose(self, places: Sequence[Place]) -> Iterator[Mark]:
        yield from self.head
        for number in self.numbers:
            place = places[number - 1]
            marks = self.frame.marks(self.game, place)
            yield from moved(marks, place.slot.box.left_pt, place.slot.box.top_pt)


def instruction_head(
    instruction: str, write_in: Sequence[str], design: Design
) -> tuple[tuple[Mark, ...], Box]:
    """The instruction, under the page's lines to fill in, and the room left for the puzzles."""
    body = room = design.body
    if lines := _write_in(write_in, design, body):
        room = body.band(max(mark.box.bottom_pt for mark in lines) + design.em_pt, 0)
    words = headline(instruction, design.style("instruction").aligned(design.theme.align), room)
    top_pt = words.box.bottom_pt + 0.7 * design.em_pt
    return (*lines, words), body.band(top_pt, body.bottom_pt - top_pt)


def puzzle_frame(
    slot: Box, game: SectionPages, captions: Captions, design: Design
) -> PuzzleFrame | None:
    """The spaces above and below the figure give way before the figure is refused."""
    return _frame(slot, game, captions, design, 1) or _frame(slot, game, captions, design, 0.25)


def _frame(
    slot: Box, game: SectionPages, captions: Captions, design: Design, air: float
) -> PuzzleFrame | None:
    scale = _HEAD_SCALES[captions.per_page]
    em_pt = design.em_pt * scale
    number, label = design.style("number", scale), design.style("label", max(scale, 0.88))
    across_pt, down_pt = (share * em_pt for share in design.theme.head_padding_em)
    head = slot.band(0, number.line_pt + 2 * down_pt)
    inside = head.inset(across_pt, down_pt)
    beside_pt = inside.width_pt - number.width_pt(game.title(captions.widest.number))
    widest_label_pt = max(label.width_pt(part) for parts in captions.labels for part in parts)
    if beside_pt < 0 or widest_label_pt > inside.width_pt:
        return None

    rows: tuple[Box, ...]
    if all(label.width_pt(SEPARATOR.join(parts)) + em_pt <= beside_pt for parts in captions.labels):
        label = label.aligned(1)
        rows = (inside.moved(0, number.baseline_pt - label.baseline_pt),)
        rows, top_pt = (rows[0].band(rows[0].top_pt, label.line_pt),), head.bottom_pt
    else:
        count = max(len(_packed(parts, label, inside.width_pt)) for parts in captions.labels)
        under = inside.band(head.bottom_pt + 0.2 * em_pt, count * label.line_pt)
        rows, top_pt = under.grid(count, 1, 0, 0), under.bottom_pt

    lines = _write_in(captions.write_in, design, slot.band(top_pt, 0))
    top_pt = max([top_pt, *(mark.box.bottom_pt for mark in lines)]) + air * 0.8 * em_pt
    note = design.style("note", max(scale, 0.92))
    if (foot_rows := _foot_rows(captions, note, slot.width_pt, design.wording)) is None:
        return None
    # A puzzle with neighbors keeps its references close, so that they are plainly its own.
    above_foot_pt = air * (0.55 + (0.6 * air if captions.per_page == 1 else 0)) * em_pt
    foot_pt = foot_rows * note.line_pt + (above_foot_pt if foot_rows else 0)
    room = slot.band(top_pt, slot.height_pt - top_pt - foot_pt)
    if room.height_pt <= 0 or (fit := game.fit_puzzle(room.width_pt, room.height_pt)) is None:
        return None

    if captions.per_page > 1:
        # Where a neighbor is near, each caption stays close to its own figure.
        room = room.band(top_pt, min(room.height_pt, fit.height_pt + 2 * em_pt))
    last_row = slot.band(room.bottom_pt + foot_pt - note.line_pt, note.line_pt)
    first_row = last_row.moved(0, -note.line_pt * (foot_rows - 1))
    return PuzzleFrame(
        fit,
        figure=room.holding(fit.width_pt, fit.height_pt, down=0.42),
        fixed=(Panel(head, "head"), *lines),
        number=(number, inside),
        labels=(label, rows),
        hint=(note.aligned(1 if foot_rows > 1 else 0), first_row) if captions.hints else None,
        answer=(note.aligned(1), last_row) if captions.most_answers else None,
    )


def _answer_text(first: int, last: int, count: int, wording: Wording) -> str:
    if first == last:
        return wording.say("answer_on_page", count, page=first)
    return wording.say("answers_on_pages", first=first, last=last)


def _foot_rows(
    captions: Captions, style: TypeStyle, width_pt: float, wording: Wording
) -> int | None:
    page = captions.widest.page
    texts = [wording.say("hint_on_page", page=page)] if captions.hints else []
    if captions.most_answers:
        last = page + captions.most_answer_pages - 1
        texts.append(_answer_text(page, last, captions.most_answers, wording))
    widths = [style.width_pt(text) for text in texts]
    if any(each > width_pt for each in widths):
        return None
    return len(texts) if sum(widths) + style.size_pt > width_pt else min(1, len(texts))


def _packed(parts: Sequence[str], style: TypeStyle, width_pt: float) -> list[str]:
    lines = [parts[0]]
    for part in parts[1:]:
        if style.width_pt(longer := lines[-1] + SEPARATOR + part) <= width_pt:
            lines[-1] = longer
        else:
            lines.append(part)
    return lines


def _write_in(names: Sequence[str], design: Design, room: Box) -> list[Mark]:
    """The lines side by side, or else on as many rows as leave room for handwriting."""
    style = design.style("note")
    gap_pt, row_pt = 0.4 * style.size_pt, style.line_pt + 9
    words = {name: design.wording.say(f"write_in_{name}") for name in names}
    rows: list[list[str]] = []

    def line_pt(row: list[str]) -> float:
        words_pt = sum(style.width_pt(words[name]) + 3 * gap_pt for name in row) - 2 * gap_pt
        return (room.width_pt - words_pt) / sum(_WRITE_IN_SHARES[name] for name in row)

    for name in filter(names.__contains__, _WRITE_IN_SHARES):
        if rows and line_pt([*rows[-1], name]) >= _LEAST_WRITE_IN_PT:
            rows[-1].append(name)
        else:
            rows.append([name])
    marks: list[Mark] = []
    for index, row in enumerate(rows, 1):
        left_pt, top_pt = 0.0, room.top_pt + index * row_pt - style.line_pt
        for name in row:
            word = caption(words[name], style, Box(left_pt, top_pt, 0, style.line_pt))
            width_pt = min(line_pt(row), 80) * _WRITE_IN_SHARES[name]
            width_pt = width_pt if len(names) == 1 else line_pt(row) * _WRITE_IN_SHARES[name]
            line = Box(word.box.right_pt + gap_pt, top_pt + style.baseline_pt, width_pt, 1)
            marks += [word, Panel(line, "write-in")]
            left_pt = line.right_pt + 2 * gap_pt
    return marks
