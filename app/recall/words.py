"""A question's words, weighed against the memories in scope."""

import re
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from app.core.text.word_forms import related_stems
from app.recall.question import Question
from app.search.bm25 import idf
from app.search.documents import month_terms, speaker_term, tag_term
from app.search.scope import SearchScope, Term

MAX_WORDS = 200
MAX_MONTHS = 24
# A capitalised word in this share of at least this many memories is whom they are about.
SUBJECT_SHARE, SUBJECT_MEMORIES = 0.3, 60
SPOKEN_SHARE = 0.25  # of a word's uses, for it to count as a speaker's name
WORDS_IN_A_FULL_MATCH = 4

_IDENTIFIER = re.compile(r"[_/.+#@]|[a-z]-?\d")


class Word(NamedTuple):
    terms: list[Term]
    weight: float
    is_identifier: bool
    is_name: bool

    @property
    def memories(self) -> int:
        return sum(term.memories for term in self.terms)


class Name(NamedTuple):
    written: str
    term: Term
    is_speaker: bool


@dataclass(frozen=True)
class Words:
    found: list[Word]  # in the question's order
    found_anywhere: list[Word]  # with those that only derived memories hold
    full_match: float  # the weight of words that a memory needs, to count as matching in full
    total: float  # of all the words, found or not
    names: list[Name]
    tags: list[Term]
    months: list[Term]
    personal: bool  # it names nobody and no date, so it is about whoever asks, as things are now

    @property
    def for_derived(self) -> "Words":
        return replace(self, found=self.found_anywhere)


class Wanted(NamedTuple):
    """The terms to look up for a question, beside its own words."""

    possible_names: dict[str, str]
    related: dict[tuple[str, ...], list[str]]
    tags: list[str]
    months: list[str]

    @property
    def terms(self) -> list[str]:
        speakers = map(speaker_term, self.possible_names.values())
        return [*chain(*self.related, *self.related.values()), *self.tags, *self.months, *speakers]


def wanted_terms(question: Question) -> Wanted:
    plain = dict.fromkeys(term for forms in question.words for term in forms)
    related = {
        forms: [s for s in related_stems(forms[0]) if s not in plain] for forms in question.words
    }
    tags = [tag_term(forms[0]) for forms in question.words]
    months = [term for period in question.periods for term in month_terms(period)][:MAX_MONTHS]
    return Wanted(question.possible_names(), related, tags, months)


def weigh_words(scope: SearchScope, question: Question, wanted: Wanted) -> Words:
    (possible, related, tags, months), anywhere = wanted, scope.terms
    known = {text: term for text, term in anywhere.items() if term.memories}
    names = [name for pair in possible.items() if (name := _name(*pair, known, scope.size))]
    named = {possible[name.written] for name in names}
    words = []
    for forms, uses in question.words.items():
        terms = [anywhere[form] for form in (*forms, *related[forms]) if form in anywhere]
        weight = idf(max([1, *(term.memories for term in terms)]), scope.size) * uses**0.5
        if len(forms[0]) == 1 and not forms[0].isascii():
            weight /= 2  # a character is usually half a word
        words.append(Word(terms, weight, bool(_IDENTIFIER.search(forms[0])), forms[0] in named))
    heaviest = sorted((word.weight for word in words), reverse=True)[:WORDS_IN_A_FULL_MATCH]
    return Words(
        found=_heaviest([word for word in words if word.memories]),
        found_anywhere=_heaviest([word for word in words if word.terms]),
        full_match=sum(heaviest) or 1,
        total=sum(word.weight for word in words) or 1,
        names=names,
        tags=[known[tag] for tag in tags if tag in known],
        months=[known[month] for month in months if month in known],
        personal=not (names or question.periods),
    )


def _heaviest(words: list[Word]) -> list[Word]:
    kept = set(sorted(range(len(words)), key=lambda i: -words[i].weight)[:MAX_WORDS])
    return [word for i, word in enumerate(words) if i in kept]


def _name(written: str, term: str, known: dict[str, Term], size: int) -> Name | None:
    used, spoken = known.get(term), known.get(speaker_term(term))
    if used and spoken and spoken.memories >= SPOKEN_SHARE * used.memories:
        return Name(written, spoken, is_speaker=True)
    is_common = used and size >= SUBJECT_MEMORIES and used.memories > SUBJECT_SHARE * size
    return (
        Name(written, used, is_speaker=False) if used and is_common and written.istitle() else None
    )
