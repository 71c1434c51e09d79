"""Small books, random books, and what must hold of any book's pages."""

from itertools import combinations
from random import Random

from PIL import ImageDraw

from apps.book.parsing import with_changes
from apps.figures.faces.registry import FACE_STYLES
from apps.pdfread.raster import page_image, page_text
from apps.press.planner import plan_book
from apps.press.rules import check_book
from apps.printers.registry import BINDINGS
from apps.typesetting.interior import render_pages
from apps.typesetting.layout.marks import Panel, Reference, Words
from apps.typesetting.layout.text import plain
from apps.typesetting.themes.registry import THEMES

SMALL = {
    "title": "Test Book",
    "author": "Example Press",
    "year": 2026,
    "seed": 1,
    "print": {"trim": "6x9"},
    "sections": [{"size": 4, "count": 20}],
}
TITLES = (
    "Domino Logic",
    "Łamigłówki, İkili Taşlar và Những Câu Đố Kỳ Diệu",
    "Γρίφοι με ντόμινο: Головоломки с домино",
    "Donaudampfschifffahrtsgesellschaftskapitänsrätsel",
    "The Great Big Book of Puzzles for Long Winter Evenings by the Fire, with Notes & <b>Tips</b>",
)
PROSE = """\
A first paragraph with *emphasis*, **strength** and a [link](https://example.com/a/rather/long/path).

## Ещё одна глава, *και ελληνικά*

- One item, long enough that it must run on to a second line on every page that there is
  1. and one within it

> A quotation.

---
"""


def spec_of(**changes):
    """`SMALL` with changes, whose paths are spelled with __ for a dot."""
    return check_book(with_changes(SMALL, {k.replace("__", "."): v for k, v in changes.items()}))


def plan_of(**changes):
    return plan_book(spec_of(**changes))


def samples(plan):
    return [plan.sample(place.number) for place in plan.places]


def planned_text(plan, *pages):
    lines = []
    for mark in (mark for page in pages for mark in plan.marks(page)):
        if isinstance(mark, Words):
            lines += map(plain, mark.lines)
        elif isinstance(mark, Reference):
            lines.append(mark.text)
    return " ".join(" ".join(lines).split())


def printed_text(plan, *pages, puzzles=None):
    pdf = render_pages(plan, puzzles, pages)
    return " ".join(" ".join(page_text(pdf, n + 1) for n in range(len(pages))).split())


def random_book(seed):
    random = Random(seed)

    def sometimes(share):
        return random.random() < share

    target = random.choices(["kdp-paperback", "kdp-hardcover", "digital"], (6, 2, 2))[0]
    trim = random.choice(BINDINGS[target].trims).name
    if target != "kdp-hardcover" and sometimes(0.2):
        trim = f"{random.uniform(4, 8.5):.2f}x{random.uniform(6, 11.69):.2f}"
    matter = ("contents", "rules", "tactics", "worked_example", "section_openers")
    own = ("dedication", "introduction", "about", "also_by")
    return {
        "format": 1 + seed % 2,
        "title": random.choice(TITLES),
        "subtitle": random.choice(("", *TITLES)),
        "author": random.choice(("", *TITLES)),
        "volume": random.choice((None, 12)),
        "year": 2026,
        "theme": random.choice(list(THEMES)),
        "mixed_sizes": True,
        "print": {
            "target": target,
            "trim": trim,
            "ink": random.choice(("black", "premium-color")),
            "bleed": sometimes(0.4),
            "large_print": sometimes(0.25),
            "single_sided": sometimes(0.15),
        },
        "sections": [_random_section(random) for _ in range(random.randint(1, 3))],
        "answers": {
            "placement": random.choice(("back", "back", "after-section", "facing", "none")),
            "per_page": random.choice((None, None, None, 1, 2, 4, 6, 9, 12)),
            "hints": sometimes(0.4),
        },
        "matter": {name: sometimes(0.7) for name in matter}
        | {name: PROSE * random.randint(1, 5) for name in own if sometimes(0.15)},
    }


def _random_section(random):
    section = {
        "title": random.choice(("", "", *TITLES)),
        "count": random.randint(1, 14),
        "faces": random.choice(list(FACE_STYLES)),
        "per_page": random.choice((1, 1, 2, 4, 6)),
        "write_in": random.sample(("name", "date", "time"), random.choice((0, 0, 1, 2, 3))),
    }
    if random.random() < 0.12:
        variant = random.choice(("standard", "draw-five", "branching", "double-nine"))
        sheets = random.choice((0, 1))
        return section | {"kind": "domino-solitaire", "variant": variant, "score_sheets": sheets}
    size = random.choice((2, 3, 4, 5, 6, 6, 7, 9, 12, 15))
    levels = ("trivial", "basic", "ambiguous", *(("hard", "extreme") if size > 2 else ()))
    return section | {
        "size": size,
        "difficulty": random.choice(levels),
        "max_solutions": random.choice((2, 4, 7)),
        "tile_stack": random.choice(("auto", "auto", "none", "below", "beside")),
        "labels": random.random() < 0.25,
        "shape": random.choice(("rectangle",) * 5 + (("frame",) if size in (6, 7) else ())),
    }


def telling_pages(plan):
    """Every page of prose, and the first and last of each run of puzzles or answers."""
    kinds = [None, *((page.kind, page.section) for page in plan.pages), None]
    return [
        n
        for n in range(1, plan.page_count + 1)
        if hasattr(plan.pages[n - 1], "marks") or not kinds[n - 1] == kinds[n] == kinds[n + 1]
    ]


def planning_faults(plan):
    """Marks that leave the margins or lie on one another. Panels go behind other marks."""
    live, faults = plan.design.live.inset(-0.05, -0.05), []
    for page in telling_pages(plan):
        marks = plan.marks(page)
        for mark in marks:
            box = mark.box
            if min(box.left_pt - live.left_pt, live.right_pt - box.right_pt) < 0:
                faults.append(f"page {page}: too wide: {mark}")
            if min(box.top_pt - live.top_pt, live.bottom_pt - box.bottom_pt) < 0:
                faults.append(f"page {page}: too high: {mark}")
            if isinstance(mark, Words) and any(
                mark.style.width_pt(line) > box.width_pt + 1 for line in mark.lines
            ):
                faults.append(f"page {page}: a line is wider than its box: {mark}")
        solid = [mark for mark in marks if not isinstance(mark, Panel)]
        for one, other in combinations(solid, 2):
            if _overlap_pt(one.box, other.box) > 0.05:
                faults.append(f"page {page}: {one} overlaps {other}")
    return faults


def _overlap_pt(one, other):
    return min(
        min(one.right_pt, other.right_pt) - max(one.left_pt, other.left_pt),
        min(one.bottom_pt, other.bottom_pt) - max(one.top_pt, other.top_pt),
    )


def stray_ink(plan, pdf, page):
    """The bounds of any ink outside the boxes that the plan gave out, in points."""
    image = page_image(pdf, page, 72).convert("L")
    eraser = ImageDraw.Draw(image)
    for mark in plan.marks(page):
        # Accents and tails reach beyond a closely spaced line, and edges blur by a pixel.
        size_pt = mark.style.size_pt if isinstance(mark, Words | Reference) else 0
        box = mark.box.moved(*plan.design.origin_pt(page))
        box = box.inset(-1.5 - 0.08 * size_pt, -1.5 - 0.22 * size_pt)
        eraser.rectangle((box.left_pt, box.top_pt, box.right_pt, box.bottom_pt), fill=255)
    if plan.format.bleed_in:
        # Tabs may take the bleed and the outer half of the margin.
        depth = 72 * (plan.format.bleed_in + 0.25) + 1.5
        edge = 0 if plan.design.is_left_page(page) else image.width
        eraser.rectangle((edge - depth, 0, edge + depth, image.height), fill=255)
    return image.point(lambda gray: 255 * (gray < 235)).getbbox()
