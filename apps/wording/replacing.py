"""Whether a publisher's words can stand in for one of our sentences."""

from difflib import get_close_matches
from string import Formatter

from apps.refusal import Refusal
from apps.wording.sentences import GAME_NAMES, Wording

_COUNTS = frozenset({"count", "count_in_words", "Count_in_words"})
# Any other value tells the reader something that the page would be wrong without.
_OPTIONAL = frozenset({*GAME_NAMES, "author"})
_LISTS_OF_MARKS = ("hint_letters", "cell_letters", "cell_letters_beside_letters")


def check_key(ours: Wording, key: str) -> None:
    if key not in ours.sentences:
        nearest = get_close_matches(key[:80].lower(), ours.sentences, n=1, cutoff=0)[0]
        raise Refusal(f'There is no such sentence. The nearest is "{nearest}".')


def check_replacement(ours: Wording, key: str, text: str, is_for_one: bool = False) -> None:
    """A plural form that `is_for_one` thing, or a few, may leave its count unsaid."""
    check_key(ours, key)
    if not text:
        raise Refusal("This is empty. Write your own words, or remove it to print ours.")
    forms = ours.sentences[key]
    offered = {name for form in forms for name in _placeholders(form)}
    if len(forms) > 1 or offered & _COUNTS:
        offered |= _COUNTS
    if key not in GAME_NAMES:
        offered.update(GAME_NAMES)
    used = _placeholders(text)
    for name in used:
        if name not in offered:
            choices = ", ".join(f"{{{each}}}" for each in sorted(offered))
            way = f"It may use: {choices}." if offered else "It takes none, so remove it."
            raise Refusal(f"{{{name[:40]}}} is not a placeholder of this sentence. {way}")
    # A cover may claim less than it could.
    if not key.startswith("cover_"):
        for name in _placeholders(forms[-1]):
            spellings = _COUNTS if name in _COUNTS else {name}
            is_optional = name in _OPTIONAL or (is_for_one and name in _COUNTS)
            if not is_optional and spellings.isdisjoint(used):
                raise Refusal(f"Keep {{{name}}} in this sentence: the book fills it in.")
    if key in _LISTS_OF_MARKS and len(text.split()) != len(forms[0].split()):
        raise Refusal(f"Give as many marks as in “{forms[0]}”, with spaces between them.")


def _placeholders(text: str) -> list[str]:
    """All that stands between each pair of braces, so that only a plain name can match."""
    try:
        fields = list(Formatter().parse(text))
    except ValueError:
        raise Refusal(
            "A brace here has no partner. Write a placeholder as {name}, and double a brace "
            "that is to be printed."
        ) from None
    return [
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, name, spec, conversion in fields
        if name is not None
    ]
