"""Finds which sentences some pages print: each one said in setting them is looked for on them."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from apps.covers.render import render_cover
from apps.pdfread.raster import page_text
from apps.press.assets import Assets
from apps.typesetting.interior import render_pages
from apps.typesetting.plan.draft import draft_plan
from apps.typesetting.plan.model import Plan
from apps.wording.sentences import GAME_NAMES

# A paragraph that runs on to another page is known by this many characters at either end.
_END = 40


def sentences_on_pages(plan: Plan, numbers: Sequence[int]) -> list[str]:
    def text_of(plan: Plan) -> str:
        pdf = render_pages(plan, None, numbers)
        return "\n".join(page_text(pdf, place) for place in range(1, len(numbers) + 1))

    return _shown(plan, text_of)


def sentences_on_cover(plan: Plan, assets: Assets) -> list[str]:
    return _shown(plan, lambda plan: page_text(render_cover(plan, None, assets.cover_picture), 1))


def _shown(plan: Plan, text_of: Callable[[Plan], str]) -> list[str]:
    """The keys, in the order in which they are read."""
    said: Mapping[str, set[str]] = defaultdict(set)
    wording = replace(plan.manuscript.wording, listener=lambda key, text: said[key].add(text))
    text = text_of(draft_plan(replace(plan.manuscript, wording=wording), plan.packs)).casefold()
    for key in GAME_NAMES:
        said[key].add(wording.sentences[key][0].format())
    places = {}
    for key, texts in said.items():
        if found := [place for each in texts for place in _places(each, text)]:
            places[key] = min(found)
    return sorted(places, key=places.__getitem__)


def _places(sentence: str, text: str) -> list[int]:
    """Whole words only. A theme or a line break may have changed their spacing and capitals."""
    letters = [re.escape(each) for each in "".join(sentence.replace("*", "").casefold().split())]
    start, end = r"(?<!\w)" + r"\s*".join(letters[:_END]), r"\s*".join(letters[-_END:]) + r"(?!\w)"
    patterns = [start, end] if len(letters) > _END else [start + r"(?!\w)"]
    return [found.start() for each in patterns if (found := re.search(each, text))]
