"""Real books, and ways to spoil one page of them."""

import re
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO

from pikepdf import Pdf

from apps.games.registry import GAMES
from apps.press.manuscripts import manuscript_of
from apps.press.planner import plan_book
from apps.press.puzzles import make_puzzles
from apps.press.rules import check_book
from apps.proofing.readback import check_interior
from apps.proofing.report import Report
from apps.typesetting.interior import render_interior, set_masters

NO_TEACHING = dict.fromkeys(("rules", "tactics", "worked_example", "section_openers"), False)


@dataclass
class Book:
    plan: object
    puzzles: list
    masters: object

    @cached_property
    def pdf(self):
        return render_interior(self.plan, self.puzzles, self.masters)

    def faults(self, pdf=None):
        checks = check_interior(pdf or self.pdf, self.plan, self.puzzles, GAMES).checks
        report = Report(tuple(check for check in checks if check.name.startswith("read-back")))
        return {check.name.removeprefix("read-back-"): check for check in report.failures}

    def edited(self, page, edit):
        """The PDF with `edit` applied to the operators that stamp one page."""
        with Pdf.open(BytesIO(self.pdf)) as pdf:
            stream = pdf.pages[page - 1].obj.Contents[-1]
            before = stream.read_bytes().decode()
            after = edit(before)
            assert after != before
            stream.write(after.encode())
            out = BytesIO()
            pdf.save(out)
        return out.getvalue()


def make_book(*sections, packs=None, **settings):
    data = {"title": "Proved", "seed": 5, "print": {"target": "digital"}, "matter": NO_TEACHING}
    spec = check_book(data | {"sections": list(sections)} | settings)
    plan, puzzles = plan_book(spec, packs or {}), make_puzzles(manuscript_of(spec))
    return Book(plan, puzzles, set_masters(plan))


def change_first(tag, pattern):
    """An edit that makes the first match after the tag the same as the next one that differs."""

    def edit(content):
        first, *rest = re.compile(pattern).finditer(content, content.index(f"/{tag} BMC"))
        other = next(match[0] for match in rest if match[0] != first[0])
        return content[: first.start()] + other + content[first.end() :]

    return edit
