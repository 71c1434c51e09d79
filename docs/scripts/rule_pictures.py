"""Draws the pictures in difficulty.md: `python -m docs.scripts.rule_pictures`."""

from dataclasses import replace
from pathlib import Path

from apps.dominosa.lessons import lesson
from apps.dominosa.rules import Rule
from apps.figures import model
from apps.figures.faces.registry import face_style
from apps.figures.outlines import rectangle
from apps.figures.svg import to_svg
from apps.figures.teaching import teaching_figure

IMAGES = Path(__file__).parents[1] / "images"
CELL_PT = 32
MARGIN_PT = 6


def picture(rule: Rule) -> str:
    shown = lesson(rule)
    step = shown.step
    figure = teaching_figure(
        shown.board,
        face_style("numbers", ink="premium-color"),
        CELL_PT,
        label_pt=9,
        laid=shown.laid,
        fresh=[step.places] if step.places else [],
        options=[option for option in step.options if option not in (step.places, *step.strikes)],
        struck=step.strikes,
        shaded=step.cells,
    )
    # On paper of its own, so that it shows on a dark page.
    width_pt, height_pt = figure.width_pt + 2 * MARGIN_PT, figure.height_pt + 2 * MARGIN_PT
    paper = model.Path(rectangle(0, 0, width_pt, height_pt), fill=model.WHITE)
    items = (paper, figure.at(MARGIN_PT, MARGIN_PT))
    return to_svg(replace(figure, width_pt=width_pt, height_pt=height_pt, items=items), rule.label)


if __name__ == "__main__":
    for each in Rule:
        (IMAGES / f"rule-{each}.svg").write_text(picture(each), encoding="utf-8")
