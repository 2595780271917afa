"""Reads the examples that were written as pairs of statements, outside any life."""

from collections.abc import Sequence
from typing import NamedTuple

from app.providers.facts.tokens import Excerpt
from training.lives import DATA, Fact, Life, is_held_out, read_table


class Pair(NamedTuple):
    """Without an earlier fact, the question is whether the later statement is a lasting fact."""

    earlier: str
    later: Excerpt
    answer: bool
    english: bool = True


class Contrast(NamedTuple):
    """A fact, two statements that would end it, and two that would not."""

    english: bool
    topic: str
    earlier: str
    endings: Sequence[str]
    near_misses: Sequence[str]


def contrasts(held_out: bool) -> list[Contrast]:
    return [
        Contrast(language == "en", topic, earlier, later[:2], later[2:])
        for path in sorted(DATA.glob("contrasts/*.tsv"))
        for language, topic, earlier, *later in read_table(path)
        if is_held_out(earlier) == held_out
    ]


def written_pairs(held_out: bool) -> list[Pair]:
    return [
        Pair(earlier, Excerpt(later), label == "R")
        for label, earlier, later in read_table(DATA / "pairs.tsv")
        if is_held_out(earlier) == held_out
    ] + [
        Pair(each.earlier, Excerpt(later), later in each.endings, each.english)
        for each in contrasts(held_out)
        for later in (*each.endings, *each.near_misses)
    ]


def as_life(pairs: Sequence[Pair], topics: Sequence[str]) -> Life:
    """First all the earlier statements and then the later ones, each a fact as a whole."""
    turns = [*(pair.earlier for pair in pairs), *(pair.later.quote for pair in pairs)]
    facts = [Fact(n, 0, len(text), text, topics[n % len(pairs)]) for n, text in enumerate(turns)]
    for pair, old, new in zip(pairs, facts, facts[len(pairs) :], strict=False):
        if pair.answer:
            old.ended_by, new.ends = new, [old]
    return Life("pairs", "en" if pairs[0].english else "other", turns, facts)
