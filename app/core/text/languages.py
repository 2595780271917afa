"""Tells English from other languages, by script and by function words."""

import re

from app.core.text.stopwords import ENGLISH, FOREIGN, GERMAN
from app.core.text.terms import fold

_LATIN = re.compile("[a-zà-ɏḁ-ỿ]+", re.IGNORECASE)
_ALSO_NAMES = {"chi", "ela", "le", "tu", "wen", "yang"}  # among the foreign function words


def could_be_name(word: str, is_first: bool) -> bool:
    """The first word's capital says little."""
    return word[0].isupper() and (not is_first or fold(word) in _ALSO_NAMES)


def could_be_english(text: str) -> bool:
    """Only German counts against Latin script. An English model still makes something of the
    other languages, whose words the keyword index cannot stem."""
    words = [fold(word) for word in _LATIN.findall(text)]
    latin = sum(map(len, words))
    other = sum(map(str.isalpha, text)) - latin
    german, english = (sum(word in common for word in words) for common in (GERMAN, ENGLISH))
    return other <= latin / 2 and german <= english


def is_foreign(text: str) -> bool:
    """One foreign word is not enough. An accent counts as another, but names count for nothing."""
    written = _LATIN.findall(text)
    plain = [word for n, word in enumerate(written) if not could_be_name(word, n == 0)]
    foreign = sum(fold(word) in FOREIGN for word in plain) + (not all(map(str.isascii, plain)))
    english = sum(fold(word) in ENGLISH for word in written)
    return foreign > max(english, 1) or not could_be_english(text)
