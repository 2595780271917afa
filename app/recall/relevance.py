"""How well each candidate matches in absolute terms, and whether anything answers at all."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from app.recall.evidence import DISTANCES, Evidence
from app.recall.pool import Array
from app.recall.weights import LEAST_NEAREST
from app.search.calibration import UNRELATED

# The nearest of many unrelated texts is nearer than the nearest of a few.
CHANCE_SIMILARITY, CHANCE_PER_TENFOLD = 0.11, 0.045
FEW, MANY = 30, 10_000
CONVINCING_COVER, CERTAIN_COVER = 0.2, 0.7
# Once something convinces, others need only this part of what that takes.
LENIENCE, LENIENCE_FOR_FACTS = 0.6, 0.25
WORTH_OF_WORDS, WORTH_OF_A_DATE, WORTH_OF_A_NEIGHBOUR = 0.7, 0.5, 0.6


@dataclass
class Relevance:
    e: Evidence
    memories: int  # how many the scope holds
    notes: int
    adapted: bool  # whether an adapter moved the query's vector

    def __post_init__(self) -> None:
        e = self.e
        self.cover = np.minimum(e.cover / e.words.full_match, 1)
        self.similarity = np.clip((e.cosine - UNRELATED) / (1 - UNRELATED), 0, 1) * e.embedded
        self.dated = ((e.days_off == 0) | (e.mentions_period > 0)) & e.question.only_a_date
        self.tenfolds = np.log10(np.where(e.is_note, self.notes, self.memories).clip(1, MANY))

    def values(self) -> Array:
        """From 0 to 1 for each candidate."""
        rest = (1 - WORTH_OF_WORDS * self.cover) * (1 - WORTH_OF_A_DATE * self.dated)
        own = 1 - (1 - self.similarity) * rest
        return np.asarray(np.maximum(own, WORTH_OF_A_NEIGHBOUR * self.e.of_neighbour(own, -1)))

    def related(self) -> Array:
        """Which candidates may be returned. None may, if the question has no answer here."""
        if not self._is_answered():
            return np.zeros(self.e.size, bool)
        related = self.conviction >= LENIENCE * min(self.conviction.max(), 1)
        if self.e.personal:  # "what am I taking?" is far from the medicine that it asks for
            related |= self.e.pool.facts.accepted & (self.conviction >= LENIENCE_FOR_FACTS)
        for distance in DISTANCES:
            related |= self.e.of_neighbour(self.conviction >= 1, distance)
        return np.asarray(related)

    @cached_property
    def conviction(self) -> Array:
        """From 1 up, a candidate matches better than chance would explain."""
        chance = CHANCE_SIMILARITY + CHANCE_PER_TENFOLD * self.tenfolds
        needed_cover = np.where(self.e.embedded, CONVINCING_COVER, CONVINCING_COVER / 2)
        own = np.max([self.similarity / chance, self.cover / needed_cover, self.dated], 0)
        return np.asarray(own + LENIENCE * self.e.holds([n.term for n in self.e.words.names]))

    @property
    def is_judged(self) -> bool:
        """A fitted threshold judges direct questions about the asker. Other queries keep what is
        better than chance, because for a task a stray memory costs less than a missed rule."""
        e = self.e
        is_direct = e.personal and e.question.is_direct
        return bool(is_direct and e.embedded.all() and self.cover.max() < CERTAIN_COVER)

    @property
    def nearest(self) -> float:
        """The best similarity, less what a larger store adds to it by chance."""
        by_chance = CHANCE_PER_TENFOLD * (self.tenfolds - np.log10(FEW)).clip(0)
        return float((self.similarity - by_chance).max())

    def _is_answered(self) -> bool:
        if self.is_judged:
            return self.nearest >= LEAST_NEAREST["adapted" if self.adapted else "plain"]
        return bool(self.conviction.max() >= 1)
