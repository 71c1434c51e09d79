"""A book's settings become its plan, or a refusal that names the way out."""

from collections.abc import Mapping
from types import MappingProxyType

from apps.book.spec import BookSpec
from apps.figures.ownfiles.model import NO_FILES, OwnFiles
from apps.figures.pictures.pack import FacePack
from apps.press.assets import Assets
from apps.press.fitting import length_refusal
from apps.press.manuscripts import Made, manuscript_of
from apps.press.ownfiles.references import check_files
from apps.press.ownwords import blame_words
from apps.press.remedies import misfit_refusal
from apps.refusal import Refusal
from apps.typesetting.layout.misfit import Misfit
from apps.typesetting.plan.crowding import crowded_page
from apps.typesetting.plan.draft import draft_plan
from apps.typesetting.plan.inserted import check_inserted
from apps.typesetting.plan.model import Plan

NO_PACKS: Mapping[str, FacePack] = MappingProxyType({})


def plan_book(
    spec: BookSpec,
    packs: Mapping[str, FacePack] = NO_PACKS,
    made: Made | None = None,
    files: OwnFiles = NO_FILES,
) -> Plan:
    """`packs` holds the face pack for each section's `images` setting."""
    format = spec.print_format
    if spec.print.single_sided and spec.answers.placement == "facing" and format.is_printed:
        raise Refusal(
            "Facing answers would be printed on the backs of the puzzles, which single-sided "
            "printing keeps blank. Put the answers at the back, or print on both sides.",
            "answers.placement",
            {"answers.placement": "back"},
        )
    if made is None:
        check_files(spec.to_data(), files)

    def draft(spec: BookSpec) -> Plan:
        plan = draft_plan(manuscript_of(spec, made, files), packs)
        if (spec.wording or spec.translation) and (page := crowded_page(plan)):
            raise Refusal(f"On page {page}, words would run into the margin or into each other.")
        return plan

    try:
        plan = draft(spec)
    except Misfit as misfit:
        refusal = misfit_refusal(spec, Assets(packs, files=files), misfit)
        raise blame_words(spec, draft, refusal) from None
    except Refusal as refusal:
        raise blame_words(spec, draft, refusal) from None
    if not format.min_pages <= plan.page_count <= format.max_pages:
        raise length_refusal(plan)
    check_inserted(plan)
    return plan
