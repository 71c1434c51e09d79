"""The type in a theme's stylesheet, read so that the plan measures what WeasyPrint will set."""

import tinycss2

from apps.figures.fonts import Font
from apps.typesetting.layout.text import TypeStyle

_ALIGN = {"left": 0, "center": 0.5, "right": 1}


def read_type_styles(stylesheet: str) -> dict[str, TypeStyle]:
    """Each class that has a `font-size` in ems. It inherits the rest from `body`."""
    declared: dict[str, dict[str, str]] = {}
    for rule in tinycss2.parse_stylesheet(stylesheet, skip_comments=True, skip_whitespace=True):
        if rule.type != "qualified-rule":
            continue
        contents = tinycss2.parse_blocks_contents(rule.content, True, True)
        values = {each.name: tinycss2.serialize(each.value).strip() for each in contents}
        for selector in tinycss2.serialize(rule.prelude).split(","):
            declared.setdefault(selector.strip(), {}).update(values)
    return {
        selector[1:]: _type_style(selector[1:], declared["body"] | values)
        for selector, values in declared.items()
        if selector.startswith(".") and "font-size" in values
    }


def _type_style(role: str, values: dict[str, str]) -> TypeStyle:
    italic = values.get("font-style") == "italic"
    return TypeStyle(
        role,
        Font(values["font-family"].strip('"'), int(values.get("font-weight", 400)), italic),
        size_pt=float(values["font-size"].removesuffix("em")),
        leading=float(values["line-height"]),
        tracking_em=float(values.get("letter-spacing", "0").removesuffix("em")),
        align=_ALIGN[values.get("text-align", "left")],
        accented=values.get("color") == "var(--accent)",
    )
