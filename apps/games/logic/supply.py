"""Refuses a book whose sections, taken together, would mix sets or repeat a puzzle."""

from collections import Counter
from collections.abc import Sequence

from apps.book.section import SectionSettings
from apps.book.spec import BookSpec
from apps.games.logic.recipes import section_recipes
from apps.games.logic.section import LogicSection
from apps.refusal import Refusal


def check_sizes(spec: BookSpec) -> None:
    sections = [section for section in spec.sections if isinstance(section, LogicSection)]
    sizes = sorted({recipe.size for section in sections for recipe in section_recipes(section)})
    if len(sizes) > 1 and not spec.mixed_sizes:
        *others, last = map(str, sizes)
        raise Refusal(
            f"The sections use sizes {', '.join(others)} and {last}, and readers expect one "
            "set in a book. Use one size, or switch on mixed_sizes.",
            "mixed_sizes",
            {"mixed_sizes": True},
        )


def check_supply(sections: Sequence[SectionSettings]) -> None:
    wanted: Counter[str] = Counter()
    imported: dict[str, tuple[int, int]] = {}
    for index, section in enumerate(sections):
        if not isinstance(section, LogicSection):
            continue
        if section.boards:
            _check_imported(section, index, imported)
            continue
        for recipe, count in Counter(section_recipes(section)).items():
            wanted[recipe.key] += count
            if recipe.supply is not None and wanted[recipe.key] > recipe.supply:
                raise Refusal(
                    f"Together the sections ask for {wanted[recipe.key]} different "
                    f"{recipe.difficulty.label} boards of size {recipe.size}, and only "
                    f"{recipe.supply} exist. Lower the counts, or use a larger size.",
                    f"sections.{index}.count",
                )


def _check_imported(section: LogicSection, index: int, seen: dict[str, tuple[int, int]]) -> None:
    for number, recipe in enumerate(section_recipes(section), 1):
        assert recipe.imported is not None
        first_index, first = seen.setdefault(recipe.imported.fingerprint, (index, number))
        if (first_index, first) != (index, number):
            where = "" if first_index == index else f" of section {first_index + 1}"
            raise Refusal(
                f"Board {number} is board {first}{where} again, perhaps mirrored, turned or "
                "with its faces renamed. Remove one of them.",
                f"sections.{index}.boards",
            )
