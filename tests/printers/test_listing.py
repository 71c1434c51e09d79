import pytest

from apps.printers.etsy import check_etsy_files, etsy_name
from apps.printers.formats import PrintFormat
from apps.printers.isbn import check_isbn
from apps.refusal import Refusal


@pytest.mark.parametrize(
    "text", ["9780306406157", "ISBN-13: 978-0-306-40615-7", "isbn 0306406152", "978–0 306 40615–7"]
)
def test_an_isbn_is_read_however_it_is_typed(text):
    assert check_isbn(text) == "978-0-306-40615-7"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("9780306406158", "mistyped"), ("97803064", "13 digits"), ("4006381333931", "978 or 979")],
)
def test_a_wrong_isbn_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        check_isbn(text)


@pytest.mark.parametrize(
    ("listing", "setting"),
    [
        (("t" * 150, "s" * 51), "subtitle"),
        (("t", "", "d" * 4001), "listing.description"),
        (("t", "", "", ["k"] * 8), "listing.keywords"),
        (("t", "", "", ["k" * 51]), "listing.keywords"),
    ],
)
def test_a_listing_is_refused_just_past_each_limit(listing, setting):
    PrintFormat().check_listing("t" * 150, "s" * 50, "d" * 4000, ["k" * 50] * 7)
    with pytest.raises(Refusal) as refusal:
        PrintFormat().check_listing(*listing)
    assert refusal.value.setting == setting


def test_any_title_gives_a_name_that_etsy_accepts():
    assert etsy_name("Café: Logic / Vol. 2", "-a4.pdf") == "Cafe-Logic-Vol.-2-a4.pdf"
    assert etsy_name("Домино", ".pdf") == "puzzles.pdf"
    assert len(etsy_name("long " * 40, "-letter.pdf")) <= 70


@pytest.mark.parametrize(
    "files", [{"a b.pdf": 1}, {"a.pdf": 20_000_000}, {f"{n}.pdf": 1 for n in range(6)}]
)
def test_files_past_etsys_limits_are_refused(files):
    with pytest.raises(Refusal, match="Etsy"):
        check_etsy_files(files)
