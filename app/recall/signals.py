"""What speaks for each candidate, as numbers. Pure functions; docs/recall.md explains each."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from app.recall.pool import TURNS_AROUND, Array, Pool
from app.recall.question import Question
from app.recall.scope import Term
from app.recall.words import K1, B, Words
from app.text.traits import Trait

Signals = dict[str, Array]

# How much a turn at each distance lends to this one.
WORDS_LENT = {-2: 0.8, -1: 1.0, 1: 0.7, 2: 0.5}
MEANING_LENT = {-2: 0.4, -1: 0.6, 1: 0.4, 2: 0.2}
OPENING_TERMS = 120
SELF_CONTAINED_TERMS = 150  # a text this long needs little from the turns around it
PHRASE_REACH = 3
# These keep a handful of near-equal candidates from being spread as widely as a full pool.
LEAST_COSINE_SPREAD, LEAST_KEYWORD_SPREAD, CENTRING_PRIOR = 0.08, 0.15, 10
TINY = 1e-9


@dataclass
class Evidence:
    """A pool held against a question. What several signals need is worked out once."""

    question: Question
    words: Words
    pool: Pool
    query_vector: Array | None
    mean_length: float
    today: float  # an ordinal

    def __post_init__(self) -> None:
        documents, size = self.pool.documents, len(self.pool.ids)
        self.size = size
        self.owners = np.repeat(np.arange(size), documents.lengths)
        self.weights = np.array([word.weight for word in self.words.found])
        self.at, self.word_at = self._occurrences()
        self.counts = self.count(np.ones(len(self.at), bool))
        self.hits = (self.counts > 0).astype(float)
        norm = K1 * (1 - B + B * documents.lengths / self.mean_length)
        self.saturated = self.counts / (self.counts + norm)
        self.bm25 = relative(self.weights @ self.saturated)
        self.match = standard(self.bm25, LEAST_KEYWORD_SPREAD)
        if self.pool.vectors is not None and self.query_vector is not None:
            self._compare(self.pool.vectors, self.query_vector)
        self.match = np.maximum((self.match - self.match.max()) / 4 + 1, 0)  # 1 for the best

    def _occurrences(self) -> tuple[Array, Array]:
        """Where in the pool's terms the question's words stand, and which word each is."""
        pairs = sorted((t.id, i) for i, word in enumerate(self.words.found) for t in word.terms)
        wanted, word_of = np.array(pairs or [(0, 0)]).T
        term_ids = self.pool.documents.term_ids
        slots = np.searchsorted(wanted[:-1], term_ids)
        at = np.flatnonzero(wanted[slots] == term_ids)
        return at, word_of[slots[at]]

    def _compare(self, vectors: Array, query: Array) -> None:
        # What every candidate shares says nothing about which is best, so it is taken out.
        embedded = np.asarray(vectors.any(axis=1))
        mean = vectors.sum(0) / np.float32(embedded.sum() + CENTRING_PRIOR)
        self.cosine = vectors @ query
        self.centred = unit(vectors - mean) * embedded[:, None]
        self.centred_query = unit(query - mean)
        self.centred_cosine = self.centred @ self.centred_query
        meaning = standard(self.centred_cosine, LEAST_COSINE_SPREAD)
        # A memory that still waits for its vector stands on its words.
        self.match = np.where(embedded, 0.6 * meaning + 0.4 * self.match, self.match)
        self.embedded = embedded

    def count(self, chosen: Array) -> Array:
        """Words by candidates: how many of the chosen occurrences each has."""
        cells = self.word_at[chosen] * self.size + self.owners[self.at[chosen]]
        return np.bincount(cells, minlength=len(self.weights) * self.size).reshape(-1, self.size)

    def holds(self, terms: list[Term]) -> Array:
        held = np.zeros(self.size)
        for term in terms:
            held[self.owners[self.pool.documents.term_ids == term.id]] = 1
        return held

    def has(self, trait: Trait) -> Array:
        return (self.pool.documents.traits & int(trait) > 0).astype(float)

    @cached_property
    def neighbours(self) -> dict[int, tuple[Array, Array]]:
        """By distance: each candidate's neighbour, and whether it has one in the pool."""
        places = self.pool.sessions * (self.pool.turns.max() + 2 * TURNS_AROUND) + self.pool.turns
        order = np.argsort(places)
        wanted = places + np.array(list(WORDS_LENT))[:, None]
        found = order[np.searchsorted(places[order][:-1], wanted)]
        return dict(zip(WORDS_LENT, zip(found, places[found] == wanted, strict=True), strict=True))

    def of_neighbour(self, values: Array, distance: int) -> Array:
        index, exists = self.neighbours[distance]
        lent: Array = values[..., index] * exists
        return lent

    @cached_property
    def leaders(self) -> Array:
        """Weights that sum to 1, nearly all on the best few matches."""
        weights: Array = np.exp(6 * self.match)
        return np.asarray(weights / weights.sum())

    @cached_property
    def days_off(self) -> Array:
        """How far outside the question's periods each memory occurred. Before counts for more."""
        days, off = np.floor(self.pool.days), np.full(self.size, np.inf)
        for period in self.question.periods:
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


def unit(vectors: Array) -> Array:
    norms = np.sqrt(np.einsum("...i,...i", vectors, vectors))
    return np.asarray(vectors / (norms[..., None] + np.float32(TINY)))


def meaning(e: Evidence) -> Signals:
    if e.query_vector is None:
        return {}
    cosine = standard(np.where(e.embedded, e.cosine, e.cosine.max() * e.match), LEAST_COSINE_SPREAD)
    mix = np.eye(e.size, dtype=np.float32)
    for distance, share in MEANING_LENT.items():
        index, exists = e.neighbours[distance]
        mix[np.flatnonzero(exists), index[exists]] = share
    like_leaders = e.centred @ (e.leaders.astype(np.float32) @ e.centred) - e.leaders
    return {
        "cosine": cosine,
        "with_neighbours": 4 * unit(mix @ e.centred) @ e.centred_query,
        "like_leaders": 6 * like_leaders,
        "depth": np.log1p(e.pool.fragments),
    }


def keywords(e: Evidence) -> Signals:
    in_pool = e.hits.sum(1)
    pool_idf = np.log(1 + (e.size - in_pool + 0.5) / (in_pool + 0.5))
    lengths = e.pool.documents.lengths
    position = e.at - (np.cumsum(lengths) - lengths)[e.owners[e.at]]
    return {
        "bm25": e.bm25,
        "distinctive": relative(pool_idf @ e.saturated),
        "opening": relative(e.weights @ (e.count(position < OPENING_TERMS) > 0)),
        "phrase": _phrases(e),
        "words_of_leaders": _words_of_leaders(e) * e.question.passage,
    }


def _phrases(e: Evidence) -> Array:
    """The share of the question's word pairs that stand together in the memory too."""
    owners = e.owners[e.at]
    close = (np.diff(e.at) <= PHRASE_REACH) & (np.diff(owners) == 0)
    paired = np.flatnonzero(close & (np.abs(np.diff(e.word_at)) == 1))
    pairs = np.zeros((max(len(e.weights) - 1, 0), e.size))
    pairs[np.minimum(e.word_at[paired], e.word_at[paired + 1]), owners[paired]] = 1
    weights = np.minimum(e.weights[:-1], e.weights[1:])
    return np.asarray(2 * weights @ pairs / (e.weights.sum() + TINY))


def _words_of_leaders(e: Evidence) -> Array:
    """How much of its rarer vocabulary a memory shares with the best matches."""
    if not e.question.passage:
        return np.zeros(e.size)
    cells = np.sort(e.pool.documents.term_ids.astype(np.int64) * e.size + e.owners)
    term_ids, owners = np.divmod(cells[np.diff(cells, prepend=-1) > 0], e.size)
    terms = np.cumsum(np.diff(term_ids, prepend=-1) > 0) - 1
    rarity = np.log(e.size / np.bincount(terms))[terms]
    rarity /= np.sqrt(np.bincount(owners, rarity**2, e.size))[owners] + TINY
    own = rarity * e.leaders[owners]
    return relative(np.bincount(owners, rarity * (np.bincount(terms, own)[terms] - own), e.size))


def context(e: Evidence) -> Signals:
    needs_context = np.exp(-e.pool.documents.lengths / SELF_CONTAINED_TERMS)
    lent = [share * e.of_neighbour(e.hits, distance) for distance, share in WORDS_LENT.items()]
    cover, own_cover = (
        relative(e.weights @ np.max([e.hits, *lent], 0)),
        relative(e.weights @ e.hits),
    )
    asked = e.of_neighbour(e.match * e.has(Trait.QUESTION), -1)
    day = np.floor(e.pool.days) * e.size + e.pool.partitions
    same_day = (day[:, None] == day).astype(np.float32)
    return {
        "cover": cover,
        "borrowed_cover": (cover - own_cover) * needs_context,
        "reply": asked * needs_context,
        "reply_gain": np.maximum(asked - e.match, 0) * needs_context,
        "same_day": (same_day * e.match).max(1),
    }


def speaker(e: Evidence) -> Signals:
    names, focus = e.words.names, 1 - e.question.passage
    first = e.holds([name.term for name in names[:1]])
    speakers = [name.term for name in names if name.is_speaker]
    # "Nora Vale" is two words and one speaker.
    alone = (e.holds(speakers) <= first).all() if speakers and names[0].is_speaker else False
    unspoken = e.pool.speakers == ""
    subject = e.holds([t for word in e.words.found if word.is_name for t in word.terms][:1])
    by_assistant = ((e.pool.speakers == "assistant") & (e.pool.turns > 0)).astype(float)
    return {
        "named_speaker": np.maximum(first * alone, subject * unspoken * alone) * focus,
        "first_named": first * (bool(speakers) and not alone) * focus,
        "subject": subject * unspoken * (not speakers),
        "assistant": by_assistant * (not e.question.asks_the_assistant),
    }


def dates(e: Evidence) -> Signals:
    focus = 1 - e.question.passage
    during = np.exp(-e.days_off / 5)
    return {
        "in_period": np.maximum(during, e.mentions_period) * focus,
        "occurred_in_period": during * focus,
        "near_period": np.exp(-e.days_off / 30) * focus,
    }


def form(e: Evidence) -> Signals:
    """Whether a memory reads like an answer. A note is taken to: someone chose to keep it."""
    question, focus = e.question, 1 - e.question.passage
    is_note = e.pool.turns == 0
    dated = np.bincount(e.pool.documents.periods[:, 0], minlength=e.size) > 0
    return {
        "first_person": np.maximum(e.has(Trait.FIRST_PERSON), is_note),
        "opens_session": (e.pool.turns <= 1).astype(float),
        "substance": np.maximum(1 - np.exp(-e.pool.documents.lengths / 12), is_note),
        "asks": e.has(Trait.QUESTION),
        "tells_time": np.maximum(e.has(Trait.TIME), is_note),
        "gives_when": np.maximum(dated, e.has(Trait.TIME) / 2) * question.asks_when * focus,
        "gives_number": e.has(Trait.NUMBER) * question.asks_how_many * focus,
        "gives_name": e.has(Trait.NAME) * question.asks_which * focus,
    }


def nudges(e: Evidence) -> Signals:
    """Public data has nothing to fit these on, so their weights are set in `ranking`."""
    identifiers = np.array([word.is_identifier for word in e.words.found], bool) * e.weights
    age = np.maximum(e.today - e.pool.days, 0)
    return {
        "exact": identifiers @ e.hits / (identifiers.sum() + TINY) * (1 - e.question.passage),
        "tags": e.holds(e.words.tags),
        "importance": e.pool.importance,
        "decay": e.pool.decay,
        "recency": 1 / (1 + np.log1p(age / 30)),
        "update": _updates(e),
    }


def _updates(e: Evidence) -> Array:
    """A note that tells of a change, and says nearly what an earlier, better match says."""
    best = e.match.argmax()
    later = (e.pool.days > e.pool.days[best]) & (e.pool.partitions == e.pool.partitions[best])
    same_words = e.weights @ (e.hits * e.hits[:, [best]]) >= e.weights @ e.hits[:, best] - TINY
    alike = (
        e.hits[:, best].any()
        if e.pool.vectors is None
        else e.pool.vectors @ e.pool.vectors[best] > 0.5
    )
    same_voice = e.pool.speakers == e.pool.speakers[best]
    return np.asarray(e.has(Trait.CHANGE) * (later & same_words & alike & same_voice))


FITTED = (meaning, keywords, context, speaker, dates, form)
