"""The book file's [wording] table."""

from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest

from apps.covers.render import render_cover
from apps.dominosa.board import Difficulty
from apps.games.registry import GAMES
from apps.pdfread.raster import page_text
from apps.press.assets import Assets
from apps.press.bookfile import book_file_text, read_book_data
from apps.press.manuscripts import wording_of
from apps.press.planning import plan_edition
from apps.press.puzzles import make_puzzles
from apps.press.rules import check_book
from apps.proofing.readback import check_interior
from apps.refusal import Refusal
from apps.typesetting.images.export import write_images
from apps.typesetting.interior import render_interior
from apps.wording.catalog import english

BOOK = {
    "format": 2,
    "title": "Small",
    "seed": 1,
    "print": {"trim": "6x9"},
    "answers": {"hints": True},
    "export": {"formats": ["svg"]},
    "sections": [
        {"size": 3, "count": 6, "difficulty": "trivial", "write_in": ["name"]},
        {"kind": "domino-solitaire", "count": 1},
    ],
}
OWN = {
    "game_name": "Dominosa",
    "level_trivial": "Gentle",
    "level_basic": "Gentle",
    "puzzle_title": "<b>Riddle</b> {number}",
    "answer_on_page": "Key · p. {page}",
    "nudge_only_place": "Where's the {tile}?",
    "cover_slogan": "Try {game_name} & {{see}}",
}


def planned(wording):
    return plan_edition(check_book(BOOK | {"wording": wording}), Assets())


@pytest.fixture(scope="module")
def book():
    plan = planned(OWN)
    puzzles = make_puzzles(plan.manuscript)
    return plan, puzzles, render_interior(plan, puzzles)


def test_own_words_are_printed_as_text_inside_on_the_cover_and_in_exports(book):
    plan, puzzles, pdf = book
    page = page_text(pdf, plan.places[0].page)
    assert "<b>Riddle</b> 1" in page
    assert "gentle" in page.lower()
    assert f"Key · p. {plan.places[0].answer_page}" in page
    cover = " ".join(page_text(render_cover(plan, puzzles, None), 1).split())
    assert "Try Dominosa & {see}" in cover
    out = BytesIO()
    write_images(plan, puzzles, plan.spec.export, out)
    with ZipFile(out) as files:
        assert "Dominosa,Gentle" in files.read("index.csv").decode()
        assert "&lt;b&gt;Riddle" in files.read("svg/puzzle-001.svg").decode()


def test_read_back_proves_the_level_behind_a_name_that_two_levels_share(book):
    plan, puzzles, pdf = book
    assert not check_interior(pdf, plan, puzzles, GAMES).failures
    misgraded = [replace(puzzles[0], difficulty=Difficulty.BASIC), *puzzles[1:]]
    failures = check_interior(pdf, plan, misgraded, GAMES).failures
    assert "read-back-levels" in {check.name for check in failures}


@pytest.mark.parametrize(
    ("key", "text", "told"),
    [
        ("hint_on_pgae", "See {page}", 'The nearest is "hint_on_page"'),
        ("hint_on_page", "See {pgae}", "{pgae} is not a placeholder"),
        ("hint_on_page", "See {page.real}", "{page.real} is not"),
        ("hint_on_page", "See {page[0]}", "{page[0]} is not"),
        ("hint_on_page", "See {page:>99}", "{page:>99} is not"),
        ("hint_on_page", "See {page!r}", "{page!r} is not"),
        ("hint_on_page", "See {}", "{} is not"),
        ("hint_on_page", "See {count} {page}", "{count} is not"),
        ("hint_on_page", "See {page", "no partner"),
        ("hint_on_page", "See the back", "Keep {page}"),
        ("game_name", "{solitaire_name}", "It takes none"),
        ("game_name", " ", "empty"),
        ("game_name", 3, "not text"),
        ("game_name", "多米诺", "cannot print"),
        ("hint_letters", "A B", "as many marks"),
        ("rules_opening", "word " * 200, "at most 800"),
    ],
)
def test_a_bad_replacement_is_refused_by_its_key(key, text, told):
    with pytest.raises(Refusal) as refused:
        check_book(BOOK | {"wording": {key: text}})
    assert refused.value.setting == f"wording.{key}"
    assert told in refused.value.message


@pytest.mark.parametrize("key", ["level_trivial", "write_in_name", "deal_hand", "cover_badge"])
def test_words_that_do_not_fit_are_refused_when_the_book_is_planned(key):
    wording = {"game_name": "Dominosa", key: "Far too many words " * 6, "hints_title": "Help"}
    with pytest.raises(Refusal, match="does not fit") as refused:
        planned(wording)
    assert refused.value.setting == f"wording.{key}"


def test_each_of_our_sentences_is_accepted_as_a_replacement():
    ours = {key: forms[-1] for key, forms in english().sentences.items()}
    assert planned(ours).page_count == planned({}).page_count


def test_own_words_outrank_an_old_formats_and_survive_a_book_file():
    wording = {"level_trivial": "Gentle", "format_1_level_basic": "{{Fair}}"}
    spec = check_book(BOOK | {"format": 1, "wording": wording})
    spec = check_book(read_book_data(book_file_text(spec.to_data()).encode()))
    say = wording_of(spec).say
    assert (say("level_trivial"), say("level_basic")) == ("Gentle", "{Fair}")
