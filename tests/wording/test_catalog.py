"""The catalog and the code that says its sentences agree."""

import ast
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

import apps
from apps.dominosa.board import LEVELS, Difficulty
from apps.dominosa.lessons import TOPICS_OF, Topic, lesson
from apps.dominosa.rules import Rule
from apps.figures.drawings.sets import DRAWINGS
from apps.figures.faces.registry import FACE_STYLES
from apps.figures.faces.shapes import SHAPES
from apps.solitaire.rates import CHALLENGE_WAYS
from apps.solitaire.variants import Grade, Variant
from apps.wording.catalog import english
from apps.wording.sentences import CHILDREN


def names(members):
    return [member.name.lower() for member in members]


# Keys that code makes from a prefix and a name, with all the names that it may use.
FAMILIES = {
    "level_": names((*LEVELS, Difficulty.BEYOND)),
    "format_1_level_": ["trivial", "basic", "extreme", "ambiguous"],
    "blurb_": names((*LEVELS, Difficulty.BEYOND)),
    "tactic_": names(Rule),
    "tactic_summary_": names(Rule),
    "tactic_also_": names(topic for topics in TOPICS_OF.values() for topic in topics[1:]),
    "lesson_": {panel.sentence for topic in Topic for panel in lesson(topic).panels},
    "hint_": names(Rule),
    "step_partner_": ["above", "below", "left", "right"],
    "grade_": names(Grade),
    "variant_": names(Variant),
    "variant_summary_": names(Variant),
    "way_": names(CHALLENGE_WAYS),
    "faces_": list(FACE_STYLES),
    "shape_": names(SHAPES),
    "picture_": list(DRAWINGS),
    "write_in_": ["name", "date", "time"],
    "number_": range(1, 10),
    "part_": range(1, 11),
}


def keys_of(node):
    if isinstance(node, ast.IfExp):
        return keys_of(node.body) + keys_of(node.orelse)
    if isinstance(node, ast.JoinedStr):
        prefix = node.values[0].value
        return [f"{prefix}{name}" for name in FAMILIES[prefix]]
    assert isinstance(node, ast.Constant), f"Spell this key out: {ast.unparse(node)}"
    return [node.value]


@cache
def sayings():
    """Each key, with a call of `say` that may ask for it."""
    sources = (path.read_text("utf-8") for path in Path(apps.__file__).parent.rglob("*.py"))
    return [
        (key, node)
        for source in sources
        if "say(" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "say"
        for key in keys_of(node.args[0])
    ]


def test_the_code_says_every_key_of_the_catalog_and_no_other():
    assert {key for key, _ in sayings()} == {
        key.removeprefix(CHILDREN) for key in english().sentences
    }


@pytest.mark.parametrize("wording", [english(), english().for_children], ids=["adult", "children"])
def test_every_placeholder_is_given_its_value(wording):
    for key, call in sayings():
        given = {"game_name", "solitaire_name", *(keyword.arg for keyword in call.keywords)}
        if len(call.args) > 1 or "count" in given:
            given |= {"count", "count_in_words", "Count_in_words"}
        forms = wording.sentences[key]
        wanted = {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}
        if len(forms) > 1:
            wanted.add("count")
        # Steps pass their values as a dictionary, and are told one by one in test_telling.
        assert None in given or wanted <= given, key
