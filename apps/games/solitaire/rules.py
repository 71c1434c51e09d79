"""The rules, once for the whole book, with a paragraph for each of its variants."""

from collections.abc import Iterator, Sequence

from apps.games.logic.sketches import key_sketcher
from apps.games.solitaire.chain import Dominoes, chain_sketcher
from apps.games.solitaire.pages import SolitairePages
from apps.solitaire import telling
from apps.solitaire.table.pieces import Piece, Point
from apps.solitaire.table.winding import wind
from apps.solitaire.variants import Variant
from apps.typesetting.layout.design import Design
from apps.typesetting.layout.page_kind import PageKind
from apps.typesetting.prose.blocks import Block, Chapter, Heading, Illustration, Paragraph, numbered
from apps.wording.sentences import Wording

_SINGLE_EXAMPLE = wind((2, 5), [(5, 3), (2, 6), (3, 3), (3, 1)], columns=14)
_BRANCHING_EXAMPLE = (
    Piece(1, (2, 5), Point(1, 0), Point(3, 0)),
    Piece(2, (5, 3), Point(5, 0), Point(7, 0)),
    Piece(3, (3, 3), Point(9, -1), Point(9, 1)),
    Piece(4, (3, 1), Point(11, 0), Point(13, 0)),
    Piece(5, (3, 6), Point(9, 3), Point(11, 3)),
)


def rules_chapter(sections: Sequence[SolitairePages]) -> Chapter:
    design = sections[0].design
    wording, say = design.wording, design.wording.say
    variants: dict[Variant, Dominoes] = {}
    for section in sections:
        variants.setdefault(section.variant, section.dominoes)
    # Each style of faces is explained once, for the largest set that has it.
    by_size = sorted(sections, key=lambda section: section.size)
    sets = {section.faces: section.dominoes for section in by_size}
    single = [dominoes for dominoes in variants.values() if not dominoes.rules.branching]

    blocks: list[Block] = [Paragraph(say("solitaire_opening"))]
    blocks += numbered(telling.common_rules(wording))
    if single:
        blocks.append(_single_example(single[0], wording))
    blocks.append(Heading(say("solitaire_variants_heading", len(variants))))
    for variant, dominoes in variants.items():
        blocks.append(Paragraph(telling.variant_paragraph(variant, wording)))
        if variant.rules.branching:
            blocks.append(_branching_example(dominoes, wording))
    blocks.append(Heading(say("solitaire_challenges_heading")))
    blocks += map(Paragraph, about_challenges(sections, wording))
    for dominoes in sets.values():
        blocks += about_faces(dominoes, design)
    blocks.append(Heading(say("solitaire_real_heading")))
    scoring = telling.scoring(by_size[-1].variant, wording)
    blocks.append(Paragraph(f"{say('solitaire_shuffle')} {scoring}"))
    return Chapter(say("solitaire_rules_title"), PageKind.RULES, blocks)


def about_challenges(sections: Sequence[SolitairePages], wording: Wording) -> Iterator[str]:
    say = wording.say
    yield say("solitaire_open_deal")
    branching = {section.variant.rules.branching for section in sections}
    writing = []
    if False in branching:
        writing.append(say("solitaire_writing"))
    if True in branching:
        writing.append(say("solitaire_writing_branching"))
    yield " ".join(writing)
    if any(section.section.tick_boxes for section in sections):
        yield say("solitaire_tick_boxes")
    else:
        yield say("solitaire_pencil")
    answers = [say("solitaire_answers")]
    if any(section.section.move_list for section in sections):
        answers.append(say("solitaire_answers_list"))
    if sections[0].prints_answers:
        yield " ".join(answers)


def _single_example(dominoes: Dominoes, wording: Wording) -> Illustration:
    name = dominoes.faces.name
    caption = wording.say("solitaire_example", first=name(6), second=name(1))
    return Illustration(chain_sketcher(dominoes, [_SINGLE_EXAMPLE]), caption)


def _branching_example(dominoes: Dominoes, wording: Wording) -> Illustration:
    name = dominoes.faces.name
    caption = wording.say(
        "solitaire_example_branching", first=name(2), second=name(1), third=name(6), fourth=name(3)
    )
    return Illustration(chain_sketcher(dominoes, [_BRANCHING_EXAMPLE]), caption)


def about_faces(dominoes: Dominoes, design: Design) -> list[Block]:
    faces, size = dominoes.faces, dominoes.rules.size
    note = faces.note(size)
    if faces.name(1) == "1":
        # Pips need a word about the blank. Numerals need none.
        return [] if faces.characters else [Paragraph(note)]
    numbers = {face: str(face) for face in range(size + 1)}
    return [
        Paragraph(f"{note} {design.wording.say('solitaire_face_numbers')}", leads_on=True),
        Illustration(key_sketcher(faces, size, numbers, design)),
    ]
