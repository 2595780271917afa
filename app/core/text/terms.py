"""Turns text into the terms that keyword search stores and looks up.

Stored postings depend on these rules, so changing one means indexing every memory again.
"""

import re
import threading
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import Stemmer

from app.core.text.stopwords import CHINESE, ENGLISH, GERMAN, STOP_WORDS

MAX_TERM_CHARS = 100
GERMAN_MARK = "de "  # No token holds a space, so German stems never meet English ones.

# Thai, Lao, Myanmar, Khmer, Hangul, kana and Han: searched by character pairs.
UNSPACED = (
    "\u0e01-\u0eff\u1000-\u109f\u1780-\u17d3\u3005\u3041-\u30fa\u30fc-\u30ff"
    "\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U000323af"
)
# `\w` leaves out the vowel signs of Indic scripts.
_LETTER = rf"(?:[^\W_{UNSPACED}]|[\u0900-\u0963\u0966-\u0dff])"
_WORD = re.compile(rf"{_LETTER}++(?:'{_LETTER}++)*+")
_TOKEN = re.compile(
    rf"(?P<unspaced>[{UNSPACED}]++)"
    rf"|{_WORD.pattern}(?:(?:_{{1,2}}|::|[-./\\@:]){_WORD.pattern})*+(?:(?:\+\+|#)(?!\w))?"
    r"|[\u2600-\u27bf\U0001f300-\U0001faff]"
)
_STARRED = re.compile(rf"(?P<word>{_TOKEN.pattern})(?P<star>[-_./]?\*)?")
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_VERSION = re.compile(r"v?(\d++(?:\.\d++)++)")
_LINE_NUMBER = re.compile(r"(?::\d{1,6}){1,2}$")
_CYRILLIC = re.compile("[а-я]")
# Accents, Hebrew and Arabic vowel points, soft hyphens and joiners.
_MARKS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]")
_INVISIBLE = re.compile("[\u00ad\u200c\u200d\u2060\ufeff]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_GERMAN_SIGN = re.compile(r"[äöüß]|\b(?:[Dd]ie|den|des|mit|hat) [A-ZÄÖÜ]")
_ALSO_NAMES = frozenset({"Will", "May"})

_stemmers = threading.local()


class Token(NamedTuple):
    start: int
    end: int
    terms: tuple[str, ...]


def index_terms(text: str) -> list[str]:
    """A document's terms, with repeats."""
    return [term for token in tokens(normalise(text)) for term in token.terms]


def query_terms(text: str) -> list[str]:
    """A query's distinct terms."""
    return list(dict.fromkeys(term for forms in query_words(text) for term in forms))


def query_words(text: str, or_function_words: bool = True) -> list[tuple[str, ...]]:
    """What a query asks for: each entry lists the terms that count as a match for one word.

    Function words are left out, unless there is nothing else. A repeated word is repeated.
    """
    words: list[tuple[str, ...]] = []
    function_words: list[tuple[str, ...]] = []
    for match in _TOKEN.finditer(normalise(text)):
        if match["unspaced"]:
            words += [(gram,) for gram in _grams(match[0])]
            continue
        exact, parts = _split(match[0])
        words += [(term,) for term in exact]
        for part in parts:
            is_function_word = fold(part).removesuffix("'s") in STOP_WORDS or _accented(part)
            (function_words if is_function_word else words).append(_forms(part, german=True))
    return words or (function_words if or_function_words else [])


def split_prefixes(text: str) -> tuple[str, list[str]]:
    """Takes the words that end in `*` out of a query. Unspaced scripts match anywhere as it is."""
    prefixes = []

    def take(match: re.Match[str]) -> str:
        if not match["star"] or match["unspaced"]:
            return match[0]
        prefixes.append(fold(match["word"]).replace("\\", "/")[:MAX_TERM_CHARS])
        return " "

    return _STARRED.sub(take, normalise(text)), list(dict.fromkeys(prefixes))


def tokens(text: str) -> Iterator[Token]:
    """Where each term of a normalised document stands."""
    german = _looks_german(text)
    for match in _TOKEN.finditer(text):
        if match["unspaced"]:
            run, start = match[0], match.start()
            for i, character in enumerate(run):
                yield Token(start + i, start + i + 1, (character,))
                if i + 1 < len(run):
                    yield Token(start + i, start + i + 2, (run[i : i + 2],))
            continue
        exact, parts = _split(match[0])
        stems = (term for part in parts for term in _forms(part, german))
        yield Token(match.start(), match.end(), (*exact, *stems))


def accented_words(text: str) -> list[str]:
    words = [] if text.isascii() else _WORD.findall(normalise(text))
    return [term for word in words for term in _accented(word)]


def stem(word: str) -> str:
    return _forms(word, german=False)[0]


def normalise(text: str) -> str:
    if text.isascii():
        return text
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).replace("’", "'")


def fold(word: str) -> str:
    """Without case or accents."""
    if word.isascii():
        return word.lower()
    bare = _MARKS.sub("", unicodedata.normalize("NFD", word.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def _grams(run: str) -> list[str]:
    """Pairs find phrases; single Han characters are words often enough to count too."""
    pairs = [run[i : i + 2] for i in range(len(run) - 1)]
    singles = [c for c in run if "\u3400" <= c <= "\u9fff" and c not in CHINESE]
    return [*pairs, *singles] if pairs else [run]


def _split(token: str) -> tuple[list[str], list[str]]:
    """A token's unstemmed terms, and the words inside it."""
    if token.isalpha() and token.islower():
        return _accented(token), [token]
    words = _WORD.findall(token)
    if not words:
        return [token], []
    # Capitals tell "IT" from "it" and "Will" from "will".
    exact = [w for w in words if _is_name(w.removesuffix("'s"))]
    exact = [word.removesuffix("'s") for word in exact]
    exact += [term for word in words for term in _accented(word)]
    if words[0] != token:
        exact += _identifiers(fold(token).removesuffix("'s"))
    humps = [hump for w in words if len(split := _CAMEL_HUMP.split(w)) > 1 for hump in split]
    if token[0] == "v" and _VERSION.fullmatch(token):
        words[0] = words[0][1:]
    return [term[:MAX_TERM_CHARS] for term in exact], [*words, *humps]


def _accented(word: str) -> list[str]:
    """A term that keeps its accents, where only they tell it from a function word: "thé"."""
    if word.isascii():
        return []
    forms = (word.lower(), word.lower().removesuffix("s"))
    return [f for f in forms if len(f) > 1 and not f.isascii() and fold(f) in ENGLISH][:1]


def _is_name(word: str) -> bool:
    return word in _ALSO_NAMES or (len(word) > 1 and word.isupper() and fold(word) in STOP_WORDS)


def _identifiers(token: str) -> list[str]:
    """The token whole, and the ends of a path, so that `main.py` finds `src/app/main.py`."""
    token = token.replace("\\", "/")
    steps = _LINE_NUMBER.sub("", token).split("/")
    tails = ["/".join(steps[-count:]) for count in range(1, min(len(steps), 4))]
    members = [member for step in steps for member in step.split(".")]
    pieces = [token, "/".join(steps), *tails, *steps, *members]
    versions = _VERSION.findall(token)
    return list(dict.fromkeys(piece for piece in pieces + versions if _is_compound(piece)))


def _is_compound(piece: str) -> bool:
    return bool(piece) and not _WORD.fullmatch(piece)


def _looks_german(text: str) -> bool:
    return bool(_GERMAN_SIGN.search(text)) or not GERMAN.isdisjoint(text.lower().split())


def _forms(word: str, german: bool) -> tuple[str, ...]:
    return _stems(word[:MAX_TERM_CHARS], german)


@lru_cache(maxsize=20_000)
def _stems(word: str, german: bool) -> tuple[str, ...]:
    lower = word.lower()
    if _CYRILLIC.search(lower):
        return (fold(_stem("russian", lower.replace("ё", "е")))[:MAX_TERM_CHARS],)
    english = _stem("english", fold(word))[:MAX_TERM_CHARS]
    if german and word.isalpha():
        return english, (GERMAN_MARK + fold(_stem("german", lower)))[:MAX_TERM_CHARS]
    return (english,)


def _stem(language: str, word: str) -> str:
    # A stemmer keeps state while it works, so each thread has its own.
    if not hasattr(_stemmers, language):
        setattr(_stemmers, language, Stemmer.Stemmer(language, 0))
    stemmed: str = getattr(_stemmers, language).stemWord(word)
    return stemmed or word
