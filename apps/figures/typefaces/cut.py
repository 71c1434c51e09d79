"""Cuts the display fonts from their published files: `python cut.py FOLDER`.

No package has them as WeasyPrint needs them: static, with lining and tabular digits by default.
They are renamed because they are modified.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

CUTS = (
    ("Vollkorn[wght].ttf", "Classic", 600),
    ("Vollkorn[wght].ttf", "Classic", 800),
    ("Vollkorn-Italic[wght].ttf", "Classic", 500),
    ("FiraSansCondensed-Medium.ttf", "Modern", 500),
    ("FiraSansCondensed-ExtraBold.ttf", "Modern", 800),
    ("MPLUSRounded1c_500Medium.ttf", "Playful", 500),
    ("MPLUSRounded1c_800ExtraBold.ttf", "Playful", 800),
)
# Latin with its accents, Greek, Cyrillic, Vietnamese, punctuation, currency signs and arrows.
UNICODES = "20-7e,a0-24f,2bb-2dd,300-328,370-3ce,400-4ff,1e00-1eff,2010-2044,20a0-20bf,2116-2122"
UNICODES += ",2190-2193,2212,2605"
WEIGHT_NAMES = {500: "Medium", 600: "SemiBold", 800: "ExtraBold"}


def cut(source: Path, theme: str, weight: int) -> None:
    font = TTFont(source, recalcTimestamp=False)
    if "fvar" in font:
        font = instantiateVariableFont(font, {"wght": weight})
    for feature in ("lnum", "tnum"):
        _make_default_for_digits(font, feature)
    options = subset.Options(hinting=False, name_IDs=[0, 13, 14], notdef_outline=True)
    options.layout_features = ["kern", "mark", "mkmk", "ccmp", "locl", "smcp", "c2sc", "case"]
    options.drop_tables += ["STAT", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(UNICODES))
    subsetter.subset(font)

    style = WEIGHT_NAMES[weight] + ("Italic" if "Italic" in source.name else "")
    family, postscript = f"Dominopress {theme}", f"Dominopress{theme}-{style}"
    for name_id, name in {1: family, 2: style, 4: f"{family} {style}", 6: postscript}.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    font["OS/2"].usWeightClass = weight
    font.save(Path(__file__).with_name(f"{postscript}.ttf"))


def _make_default_for_digits(font: TTFont, feature: str) -> None:
    table = font["GSUB"].table
    records = [each for each in table.FeatureList.FeatureRecord if each.FeatureTag == feature]
    for index in records[0].Feature.LookupListIndex if records else ():
        for lookup in table.LookupList.Lookup[index].SubTable:
            mapping = getattr(lookup, "ExtSubTable", lookup).mapping
            digits = {code: font.getBestCmap()[code] for code in b"0123456789"}
            for cmap in font["cmap"].tables:
                if cmap.isUnicode() and cmap.format != 14:
                    cmap.cmap |= {code: mapping.get(name, name) for code, name in digits.items()}


if __name__ == "__main__":
    published = {path.name: path for path in Path(sys.argv[1]).rglob("*.ttf")}
    for file_name, theme, weight in CUTS:
        cut(published[file_name], theme, weight)
