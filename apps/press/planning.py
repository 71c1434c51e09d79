"""Settings in, the page plan out, with every refusal that can be known before a puzzle is made."""

from datetime import date

from apps.book.spec import BookSpec
from apps.covers.render import check_cover
from apps.press.assets import Assets
from apps.press.manuscripts import Made
from apps.press.ownwords import blame_words
from apps.press.planner import plan_book
from apps.press.search import random_seed
from apps.refusal import Refusal
from apps.typesetting.plan.model import Plan


def plan_edition(spec: BookSpec, assets: Assets, made: Made | None = None) -> Plan:
    plan = plan_book(spec, assets.packs, made, assets.files)

    def try_cover(spec: BookSpec) -> None:
        check_cover(plan_book(spec, assets.packs, made, assets.files), assets.cover_picture)

    if plan.format.is_printed:
        try:
            check_cover(plan, assets.cover_picture)
        except Refusal as refusal:
            raise blame_words(spec, try_cover, refusal) from None
    return plan


def settled(spec: BookSpec) -> BookSpec:
    """The spec with its seed and year chosen, so that it always gives the same book."""
    seed = random_seed() if spec.seed is None else spec.seed
    return spec.model_copy(update={"seed": seed, "year": spec.year or date.today().year})
