"""A pool of candidates held against a question: what several signals need, worked out once."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cached_property

import numpy as np

from app.core.text.traits import Trait
from app.recall.pool import Array, Pool
from app.recall.question import Question
from app.recall.words import Words
from app.search.bm25 import saturation
from app.search.scope import Term

DISTANCES = np.array([-2, -1, 1, 2])[:, None]  # of the turns that count as a turn's neighbours
PREVIOUS = 1  # its place among them
# These keep a handful of near-equal candidates from being spread as widely as a full pool.
LEAST_COSINE_SPREAD, LEAST_KEYWORD_SPREAD = 0.08, 0.15
TINY = 1e-9


@dataclass
class Evidence:
    question: Question
    words: Words
    pool: Pool
    mean_length: float
    today: float  # an ordinal

    def __post_init__(self) -> None:
        documents, size = self.pool.documents, len(self.pool.ids)
        self.size = size
        self.owners = np.repeat(np.arange(size), documents.lengths)
        self.weights = np.array([word.weight for word in self.words.found])
        self.at, self.word_at = self._occurrences()
        self.owner_at = self.owners[self.at]
        self.counts = self.count(slice(None))
        self.hits = (self.counts > 0).astype(float)
        self.saturated = saturation(self.counts, documents.lengths, self.mean_length)
        self.cover = self.weights @ self.hits
        # Words count for less when even the best candidate has few of them.
        self.word_trust = (self.cover.max() / self.words.total) ** 0.5
        bm25 = relative(self.weights @ self.saturated)
        match = standard(bm25, LEAST_KEYWORD_SPREAD)
        self.personal = float(self.words.personal)
        # A few keywords ask for whatever is about them, be it a fact or not.
        self.wants_a_fact = self.words.personal and not self.question.is_topic
        self.embedded = ~np.isnan(self.pool.cosines)
        self.has_vectors = bool(self.embedded.any())
        self.cosine = self.standard_cosine = np.zeros(size)
        self.nearest = 0.0
        if self.has_vectors:
            cosines = np.fmax(self.pool.cosines, self.pool.key_cosines)
            self.nearest = float(np.fmax.reduce(cosines))
            # A memory that still waits for its vector stands on its words.
            self.cosine = np.where(self.embedded, cosines, bm25 * self.nearest)
            self.standard_cosine = standard(self.cosine, LEAST_COSINE_SPREAD)
            match = 0.6 * self.standard_cosine + 0.4 * match
        self.match = np.maximum((match - match.max()) / 4 + 1, 0)  # 1 for the best
        self.leaders = (-self.match).argsort()
        self.unspoken = self.pool.speakers == ""
        # Stored on purpose, as opposed to being a turn of a conversation.
        self.is_note = (self.pool.turns == 0) | self.unspoken

    def _occurrences(self) -> tuple[Array, Array]:
        """Where in the pool's terms the question's words stand, and which word each is."""
        found = enumerate(self.words.found)
        pairs = sorted((n, i) for i, word in found for term in word.terms for n in term.ids)
        wanted, word_of = np.array(pairs or [(0, 0)]).T
        term_ids = self.pool.documents.term_ids
        slots = np.searchsorted(wanted[:-1], term_ids)
        at = np.flatnonzero(wanted[slots] == term_ids)
        return at, word_of[slots[at]]

    def count(self, chosen: Array | slice) -> Array:
        """Words by candidates: how many of the chosen occurrences each has."""
        cells = self.word_at[chosen] * self.size + self.owner_at[chosen]
        return np.bincount(cells, minlength=len(self.weights) * self.size).reshape(-1, self.size)

    def holds(self, terms: list[Term]) -> Array:
        held = np.zeros(self.size)
        for term_id in (each for term in terms for each in term.ids):
            held[self.owners[self.pool.documents.term_ids == term_id]] = 1
        return held

    def has(self, trait: Trait) -> Array:
        return self.pool.documents.traits & int(trait) > 0

    @cached_property
    def sequence(self) -> Array:
        """Places in time. The id settles ties, since `days` cannot tell microseconds apart."""
        return np.lexsort((self.pool.ids, self.pool.days)).argsort()

    @cached_property
    def enders(self) -> tuple[Array, Array]:
        """For each candidate, the one that ended its fact, and whether there is one in the pool."""
        ids, enders = self.pool.ids, self.pool.facts.enders
        found = ids[:-1].searchsorted(enders)
        return found, ids[found] == enders

    @cached_property
    def neighbours(self) -> tuple[Array, Array]:
        """Distances by candidates: each one's neighbour, and whether it has one in the pool."""
        places = self.pool.sessions * (self.pool.turns.max() + len(DISTANCES)) + self.pool.turns
        order, wanted = places.argsort(), places + DISTANCES
        found = order[places[order][:-1].searchsorted(wanted)]
        return found, places[found] == wanted

    def of_neighbours(self, values: Array) -> Array:
        """With a new axis for the distances, before that of the candidates."""
        index, exists = self.neighbours
        shifted: Array = values.take(index, -1) * exists
        return shifted

    def of_previous(self, values: Array) -> Array:
        index, exists = self.neighbours
        shifted: Array = values[index[PREVIOUS]] * exists[PREVIOUS]
        return shifted

    @cached_property
    def days_off(self) -> Array:
        """How far outside the question's periods each memory occurred. Before counts for more."""
        off = np.full(self.size, np.inf)
        for period in self.question.periods:
            ahead = datetime.combine(period.first, time.min, self.question.zone).utcoffset()
            days = np.floor(self.pool.days + (ahead or timedelta()) / timedelta(1))
            before, after = period.first.toordinal() - days, days - period.last.toordinal()
            off = np.minimum(off, np.maximum(np.maximum(2.5 * before, after), 0))
        return off

    @cached_property
    def mentions_period(self) -> Array:
        """1 if a memory names the question's days, less if it names them among many others."""
        owners, firsts, lasts = self.pool.documents.periods.T
        best = np.zeros(self.size)
        for period in self.question.periods:
            first, last = period.first.toordinal(), period.last.toordinal()
            fit = np.minimum((last - first + 3) / (lasts - firsts + 1), 1) ** 0.5
            np.maximum.at(best, owners, fit * ((firsts <= last + 1) & (lasts >= first - 1)))
        return best


def relative(values: Array) -> Array:
    return np.asarray(values / max(values.max(), TINY))


def standard(values: Array, least_spread: float) -> Array:
    centred = values - values.sum() / len(values)
    return np.asarray(centred / max((centred @ centred / len(values)) ** 0.5, least_spread))
