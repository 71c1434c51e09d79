"""Turns a PDF page's type and shapes gray. Its pictures, patterns and spot colors stay."""

import pikepdf
from pikepdf import ContentStreamInstruction, Dictionary, Name, Object, Operator, Pdf

from apps.pdfread.colors import Space, palette_of

_SETS_A_COLOR = {"rg", "k", "sc", "scn"}
# Design programs write black as a very dark color, and type must be solid black.
_BLACK_UNDER = 0.16


def make_gray(pdf: Pdf, page: pikepdf.Page) -> None:
    resources = page.obj.get(Name.Resources, Dictionary())
    if (content := _in_gray(page.obj, resources)) is not None:
        page.obj.Contents = pdf.make_stream(content)
    waiting, seen = [resources], set()
    while waiting:
        outer = waiting.pop()
        for _, form in outer.get(Name.XObject, Dictionary()).items():
            if form.get(Name.Subtype) == Name.Form and form.objgen not in seen:
                seen.add(form.objgen)
                waiting.append(form.get(Name.Resources, outer))
                if (content := _in_gray(form, waiting[-1])) is not None:
                    form.write(content)


def _in_gray(drawing: Object, resources: Object) -> bytes | None:
    """None for a drawing that has colors of another kind than gray, RGB and CMYK."""
    spaces = resources.get(Name.ColorSpace, Dictionary())
    steps = pikepdf.parse_content_stream(drawing)
    for index, step in enumerate(steps):
        operator = str(step.operator)
        if operator.lower() == "cs":
            name = Name(str(step.operands[0]))
            palette = palette_of(spaces.get(name, name))
            if palette.indexed or palette.space not in (Space.GRAY, Space.RGB, Space.CMYK):
                return None
            gray = 0.0
        elif operator.lower() in _SETS_A_COLOR:
            gray = _lightness([float(str(each)) for each in step.operands])
        else:
            continue
        steps[index] = ContentStreamInstruction(
            [gray], Operator("g" if operator.islower() else "G")
        )
    return pikepdf.unparse_content_stream(steps)


def _lightness(color: list[float]) -> float:
    if len(color) == 4:
        color = [(1 - ink) * (1 - color[3]) for ink in color[:3]]
    if len(color) == 3:
        color = [0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]]
    return 0 if color[0] < _BLACK_UNDER else round(color[0], 3)
