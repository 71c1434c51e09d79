"""A made-up language: the English catalog in Cyrillic letters, with Russian lists and plurals."""

import re
from string import ascii_lowercase

from babel.messages.plurals import get_plural

from apps.wording.catalog import english
from apps.wording.sentences import Wording

_CYRILLIC = "абцдефгхийклнпопзрстувчхуз"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _CYRILLIC + _CYRILLIC.upper())


def disguised(text):
    return re.sub(r"(\{\w+\})|[^{]+", lambda found: found[1] or found[0].translate(_LETTERS), text)


def pseudo_wording():
    sentences = {
        # Russian has two plurals.
        key: tuple(map(disguised, forms if len(forms) == 1 else (*forms, forms[-1])))
        for key, forms in english().sentences.items()
    }
    return Wording("de", "ru", get_plural("ru").plural_expr, sentences)
