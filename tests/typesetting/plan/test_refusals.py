import pytest

from apps.figures.pictures.pack import FacePack
from apps.figures.pictures.reading import read_pictures
from apps.games.spec import revise
from apps.press.assets import Assets
from apps.press.fitting import fit_to_pages
from apps.press.manuscripts import manuscript_of
from apps.press.planner import plan_book
from apps.press.rules import check_book
from apps.refusal import Refusal
from tests.projects.drawing import NAMES, picture_bytes
from tests.typesetting.books import spec_of


def refusal_of(spec, packs=None):
    with pytest.raises(Refusal) as raised:
        plan_book(spec, packs or {})
    return raised.value


def pack_of(names, side=600):
    return FacePack(read_pictures((f"{name}.png", picture_bytes(name, side)) for name in names))


def counts(spec):
    return [section.count for section in spec.sections]


def test_too_thin_a_book_is_told_the_fewest_puzzles_that_would_do():
    spec = spec_of(sections__0__count=2)

    refusal = refusal_of(spec)

    count = refusal.fix["sections.0.count"]
    assert "at least 24" in refusal.message and f"{count} puzzles would do" in refusal.message
    assert plan_book(revise(spec, refusal.fix)).page_count == 24
    assert "at least 24" in refusal_of(spec_of(sections__0__count=count - 1)).message


def test_too_thick_a_book_is_told_the_most_puzzles_that_would_fit():
    spec = spec_of(sections__0__count=900, print__trim="8.5x11")

    refusal = refusal_of(spec)

    count = refusal.fix["sections.0.count"]
    assert "at most 590" in refusal.message and f"{count} puzzles would fit" in refusal.message
    assert plan_book(revise(spec, refusal.fix)).page_count == 590
    assert refusal_of(revise(spec, {"sections.0.count": count + 1})).fix == refusal.fix


@pytest.mark.parametrize("theme", ["classic", "modern", "playful"])
def test_a_tight_layout_fits_or_not_whatever_the_count(theme):
    def fits(count):
        section = {"size": 4, "count": count, "per_page": 4, "write_in": ["date", "name"]}
        try:
            return bool(plan_book(spec_of(theme=theme, sections=[section], answers__hints=True)))
        except Refusal as refusal:
            return "too small" not in refusal.message

    assert fits(8) == fits(120)


def test_a_set_that_runs_out_is_not_asked_for_more_puzzles():
    spec = spec_of(sections=[{"size": 2, "count": 20}], print__target="kdp-hardcover")

    refusal = refusal_of(spec)

    assert "add a section of 36 puzzles" in refusal.message
    assert refusal.fix == {"print.target": "digital"}


@pytest.mark.parametrize(
    ("changes", "fix"),
    [
        ({"sections": [{"count": 60, "per_page": 6}]}, {"sections.0.per_page": 2}),
        (
            {"sections": [{"size": 9, "count": 30}], "answers__per_page": 12},
            {"answers.per_page": 6},
        ),
        (
            {"sections": [{"size": 9, "count": 30, "answers_per_page": 9}]},
            {"sections.0.answers_per_page": 6},
        ),
        (
            {"sections": [{"size": 9, "count": 30, "tile_stack": "beside"}]},
            {"sections.0.tile_stack": "below"},
        ),
        ({"sections": [{"size": 12, "count": 30}]}, {"print.trim": "6.69x9.61"}),
        (
            {"sections": [{"size": 13, "count": 30, "tile_stack": "none"}]},
            {"print.trim": "6.69x9.61"},
        ),
        (
            {"print__single_sided": True, "answers__placement": "facing"},
            {"answers.placement": "back"},
        ),
    ],
)
def test_what_would_not_fit_is_refused_with_the_nearest_setting_that_would(changes, fix):
    spec = spec_of(**changes)

    refusal = refusal_of(spec)

    assert refusal.fix == fix
    assert plan_book(revise(spec, fix)).places


def test_large_print_is_refused_and_never_shrunk():
    section = {"size": 8, "count": 30, "faces": "roman"}

    refusal = refusal_of(spec_of(sections=[section], print__large_print=True))

    assert "in large print. Leave out the tile stack, or use the" in refusal.message


@pytest.mark.parametrize(
    ("packs", "words"),
    [({}, "no face pack"), ({"mine": (NAMES[:3],)}, "3"), ({"mine": (NAMES, 120)}, ".png")],
)
def test_a_missing_small_or_coarse_face_pack_is_refused_beside_its_setting(packs, words):
    spec = spec_of(sections__0__faces="images", sections__0__images="mine", answers__hints=True)

    refusal = refusal_of(spec, {name: pack_of(*made) for name, made in packs.items()})

    assert refusal.setting == "sections.0.images" and words in refusal.message


@pytest.mark.parametrize("pages", [40, 110, 111])
def test_fitting_fills_the_pages_and_keeps_the_sections_in_proportion(pages):
    sections = [{"size": 4, "count": count, "per_page": 2} for count in (100, 200)]

    fitted = fit_to_pages(spec_of(sections=sections), Assets(), pages)

    assert pages - 3 <= plan_book(fitted).page_count <= pages
    first, second = counts(fitted)
    assert abs(second - 2 * first) <= 10
    for index, count in enumerate(counts(fitted)):
        assert plan_book(revise(fitted, {f"sections.{index}.count": count + 1})).page_count > pages


def test_when_one_section_runs_out_the_others_fill_the_pages():
    sections = [{"size": 2, "count": 20}, {"size": 4, "count": 5}]

    fitted = fit_to_pages(spec_of(sections=sections, mixed_sizes=True), Assets(), 120)

    assert counts(fitted)[0] == 23 and plan_book(fitted).page_count == 120


def test_fitting_leaves_imported_boards_alone():
    own = {"boards": "1 0 2 1\n0 0 2 2\n0 1 1 2"}

    fitted = fit_to_pages(
        spec_of(sections=[own, {"size": 4, "count": 99}], mixed_sizes=True), Assets(), 40
    )

    assert (
        len(manuscript_of(fitted).sections[0].recipes) == 1 and plan_book(fitted).page_count == 40
    )


@pytest.mark.parametrize(("pages", "words"), [(10, "from 24 to 828"), (24, "already has")])
def test_a_page_budget_that_cannot_be_met_is_refused(pages, words):
    with pytest.raises(Refusal, match=words):
        fit_to_pages(spec_of(sections=[{"size": 4, "count": 5}] * 10), Assets(), pages)


@pytest.mark.parametrize("per_page", [1, 4])
def test_what_no_single_change_can_save_is_offered_several_together(per_page):
    deals = {"kind": "domino-solitaire", "variant": "double-nine", "faces": "images"}
    spec = spec_of(
        print={"trim": "5x8", "large_print": True},
        sections=[deals | {"count": 30, "per_page": per_page}],
    )

    refusal = refusal_of(spec)

    assert "print.trim" in refusal.fix and len(refusal.fix) > 1
    assert plan_book(revise(spec, refusal.fix)).page_count > 30


def test_the_thinnest_book_that_the_first_release_built_still_builds():
    sections = [{"size": 3, "difficulty": "trivial", "count": 12}]

    assert plan_book(check_book({"title": "T", "sections": sections})).page_count == 24
