"""What a statement is about: its names, and the nouns that follow "my", "a" or "the"."""

from collections.abc import Iterator
from itertools import pairwise

from app.dreams.statements import subject_terms, words
from app.dreams.words import FUNCTION_WORDS
from app.text.terms import fold

Topic = tuple[frozenset[str], ...]  # the terms of each word, so that "studios" is "studio"
_BEFORE_NOUNS = frozenset({"a", "an", "the", "my", "our", "his", "her", "their", "some", "of"})
_NOT_NOUN_ENDINGS = ("ed", "ly", "ful", "ous", "ive", "able", "est", "al", "ic")


def topics_in(text: str) -> dict[Topic, str]:
    """Each with its spelling here."""
    found: dict[Topic, str] = {}
    for phrase in _noun_phrases(text):
        # The last word of a phrase is its head: "dance" alone is not what "dance studio" is about.
        spans = [phrase[-1:], *pairwise(phrase), phrase[:1] if phrase[0][0].isupper() else ()]
        for span in spans:
            if span and _could_be_noun(span[-1]):
                found.setdefault(tuple(map(subject_terms, span)), " ".join(span))
    return found


def _noun_phrases(text: str) -> Iterator[list[str]]:
    phrase: list[str] = []
    expected, end = False, 0
    for match in words(text):
        word = match[0].replace("’", "'")
        owner = word.endswith("'s")
        word = word.removesuffix("'s")
        adjoins = text[end : match.start()].isspace()
        named = word[0].isupper()
        meaningful = bool(subject_terms(word)) and word[0].isalpha() and len(word) > 2
        continues = meaningful and adjoins and (named or not word.endswith(("ed", "ly")))
        if phrase and not (continues and (named or not phrase[-1][0].isupper() or expected)):
            yield phrase
            phrase, expected = [], False
        if meaningful and (expected or named or phrase) and (end or _could_be_noun(word.lower())):
            phrase.append(word)
        if owner and phrase:
            yield phrase
            phrase = []
        if owner or fold(word) in FUNCTION_WORDS:
            expected = owner or fold(word) in _BEFORE_NOUNS
        end = match.end()
    if phrase:
        yield phrase


def _could_be_noun(word: str) -> bool:
    return word[0].isupper() or not word.endswith(_NOT_NOUN_ENDINGS)
