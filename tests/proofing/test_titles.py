import json

import pytest
from pypdfium2 import PdfDocument

from apps.cli.main import main
from apps.press.assets import Assets
from apps.press.planning import plan_edition
from apps.press.rules import check_book
from apps.proofing.report import Report
from apps.proofing.titles import untruths

SECTIONS = [{"size": 3, "count": 16}, {"size": 3, "count": 8, "difficulty": "hard"}]


def untrue(**settings):
    book = {"title": "Dominoes", "print": {"target": "digital"}, "sections": SECTIONS} | settings
    return list(untruths(plan_edition(check_book(book), Assets())))


@pytest.mark.parametrize(
    ("subtitle", "put_right"),
    [
        ("100 Puzzles for trains", "24 Puzzles for trains"),
        ("1,024 puzzles", "24 puzzles"),
        ("Puzzle Book 100 Easy Puzzles", "Puzzle Book 24 Easy Puzzles"),
        ("Volume 2: 16 puzzles", "Volume 2: 24 puzzles"),
        ("Over 50 Fun, Relaxing Domino Puzzles", "24 Fun, Relaxing Domino Puzzles"),
        ("More than 50 puzzles", "24 puzzles"),
        ("200+ challenges", "24 challenges"),
    ],
)
def test_an_untrue_count_is_found_and_the_true_one_is_offered(subtitle, put_right):
    (found,) = untrue(subtitle=subtitle)
    assert "but the book has 24" in found.message
    assert found.fix == {"subtitle": put_right}


@pytest.mark.parametrize(
    "subtitle",
    [
        "Volume 2: 24 puzzles",
        "Double-6 puzzles",
        "Book 2 Easy Puzzles",
        "Christmas 2027 Puzzles",
        "5 Minute Puzzles",
        "3 levels of puzzles",
        "Ages 6 to 8 fun puzzles",
        "Over 20 puzzles",
        "With 8 hard puzzles",
        "12 puzzles for you, 12 puzzles for me",
        "Book 1: 16 easy and 8 hard puzzles",
        "10 easy and 14 hard puzzles",
    ],
)
def test_a_true_count_or_another_number_is_left_alone(subtitle):
    assert not untrue(subtitle=subtitle)


def test_large_print_may_be_promised_only_by_a_large_print_book():
    (found,) = untrue(title="Large-Print Dominoes")
    assert (found.setting, found.fix) == ("title", {"print.large_print": True})
    assert not untrue(title="Large Print", print={"target": "digital", "large_print": True})


def test_build_warns_of_an_untrue_title_and_still_succeeds(tmp_path, capsys):
    book = {"title": "100 Puzzles", "print": {"target": "digital"}}
    (tmp_path / "b.json").write_text(json.dumps(book | {"sections": [{"size": 3, "count": 2}]}))
    assert main(["build", str(tmp_path / "b.json"), "--out", str(tmp_path), "--jobs", "1"]) == 0
    assert "Warning: The title says “100 Puzzles”, but the book has 2." in capsys.readouterr().err
    record = json.loads((tmp_path / "preflight.json").read_text())
    warned = [(each["name"], each["ok"]) for each in record["checks"] if each["warning"]]
    assert record["ok"] and warned == [("title", True)]
    with PdfDocument(tmp_path / "report.pdf") as report:
        assert "before you publish" in report[0].get_textpage().get_text_range()


def test_a_stored_report_without_warnings_still_reads():
    check = {"name": "fonts", "ok": True, "pages": [], "message": "All are embedded."}
    report = Report.from_record({"ok": True, "checks": [check]})
    assert report.to_record()["checks"] == [check | {"warning": False}]
