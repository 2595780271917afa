"""What speaks for each candidate, as numbers. Pure functions; docs/recall.md explains each."""

from datetime import date

import numpy as np

from app.core.text.traits import Trait
from app.recall.evidence import LEAST_COSINE_SPREAD, TINY, Evidence, relative, standard
from app.recall.fact_signals import facts
from app.recall.pool import Array
from app.search.bm25 import idf

Signals = dict[str, Array]

# How much the words, and the meaning, of a turn at each distance count for this one.
NEIGHBOUR_WORDS = {-2: 0.8, -1: 1.0, 1: 0.7, 2: 0.5}
NEIGHBOUR_MEANING = {-2: 0.4, -1: 0.6, 1: 0.4, 2: 0.2}
OPENING_TERMS = 120
SELF_CONTAINED_TERMS = 150  # a text this long needs little from the turns around it
PHRASE_REACH = 3
TOPIC_TURNS = 8
SAME_TOPIC_SHARE = 0.4
LEADERS = 20
NOTE_MATCH, NOTE_PER_TENFOLD = 0.75, 1.6
SPANS = {"hour": 1 / 24, "day": 0.7, "week": 5}  # in days


def meaning(e: Evidence) -> Signals:
    if not e.has_vectors:
        return {}
    cosine = standard(e.cosine, LEAST_COSINE_SPREAD)
    around = sum(share * e.of_neighbour(cosine, at) for at, share in NEIGHBOUR_MEANING.items())
    norm = sum(share**2 * e.neighbours[at][1] for at, share in NEIGHBOUR_MEANING.items())
    return {
        "cosine": cosine,
        "paraphrase": 5 * e.cosine * (1 - e.word_trust),
        "with_neighbours": (cosine + around) / np.sqrt(1 + norm),
        "buried": 5 * np.nan_to_num(e.pool.cosines - e.pool.opening_cosines),
        "behind_nearest": 5 * (e.cosine - e.cosine.max()),
        "place_by_meaning": _place(e.cosine),
    }


def keywords(e: Evidence) -> Signals:
    pool_idf = np.array([idf(uses, e.size) for uses in e.hits.sum(1).tolist()])
    lengths = e.pool.documents.lengths
    position = e.at - (np.cumsum(lengths) - lengths)[e.owners[e.at]]
    return {
        "bm25": relative(pool_idf @ e.saturated) * e.word_trust,
        "opening": relative(e.weights @ (e.count(position < OPENING_TERMS) > 0)) * e.word_trust,
        "phrase": _phrases(e),
        "words_of_leaders": _words_of_leaders(e),
        "cover": e.cover / e.words.total,
        "rare_words": e.bm25 * e.word_trust,
        "place_by_words": _place(e.bm25) * e.word_trust,
    }


def _place(values: Array) -> Array:
    """1 for the highest, and less for each one above it."""
    above = len(values) - np.searchsorted(np.sort(values), values, "right")
    return np.asarray(3 / (3 + above))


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
    cells = np.sort(e.pool.documents.term_ids.astype(np.int64) * e.size + e.owners)
    term_ids, owners = np.divmod(cells[np.diff(cells, prepend=-1) > 0], e.size)
    terms = np.cumsum(np.diff(term_ids, prepend=-1) > 0) - 1
    rarity = np.log(e.size / np.bincount(terms))[terms]
    rarity /= np.sqrt(np.bincount(owners, rarity**2, e.size))[owners] + TINY
    own = rarity * np.exp(6 * e.match)[owners]  # nearly all from the best few
    return relative(np.bincount(owners, rarity * (np.bincount(terms, own)[terms] - own), e.size))


def context(e: Evidence) -> Signals:
    needs_context = np.exp(-e.pool.documents.lengths / SELF_CONTAINED_TERMS)
    around = [share * e.of_neighbour(e.hits, at) for at, share in NEIGHBOUR_WORDS.items()]
    borrowed = relative(e.weights @ np.max([e.hits, *around], 0)) - relative(e.cover)
    asked = e.of_neighbour(e.match * e.has(Trait.QUESTION), -1)
    turns, sessions = e.pool.turns, e.pool.sessions
    # An occasion is one day of a session, or one day's notes in a partition.
    thread = np.where(turns > 0, sessions, -e.pool.partitions)
    occasion = np.floor(e.pool.days) + thread * float(date.max.toordinal())
    occasions = np.searchsorted(np.sort(occasion), occasion)
    best = np.zeros(e.size)
    np.maximum.at(best, occasions, e.match)
    together = sessions[:, None] == sessions
    own, other = np.divmod(np.flatnonzero(together), e.size)
    said_before = e.hits @ (together & (turns[:, None] < turns)) > 0
    nearby = e.match[other] * np.exp(-np.abs(turns[own] - turns[other]) / TOPIC_TURNS)
    return {
        "borrowed_cover": borrowed * needs_context,
        "reply": asked * needs_context,
        "reply_gain": np.maximum(asked - e.match, 0) * needs_context,
        "nearby": np.maximum.reduceat(nearby, np.searchsorted(own, np.arange(e.size))),
        "brings_it_up": relative(e.weights @ (e.hits * ~said_before)) * e.word_trust,
        "same_occasion": best[occasions],
    }


def occasion(e: Evidence) -> Signals:
    """What belongs to one event is close in time, so good matches vouch for what is near them."""
    odds = 5 * e.match + 2.5 * _in_period(e) * e.question.focus
    leaders = np.argsort(-odds)[:LEADERS]
    # To a minute or so, or the middle of a batch would beat its equals.
    apart = np.abs(e.pool.days[:, None] - e.pool.days[leaders]).round(3)
    apart[e.pool.partitions[:, None] != e.pool.partitions[leaders]] = np.inf
    shares = np.exp(odds[leaders])
    signals = {}
    for name, span in SPANS.items():
        near = np.exp(-apart / span)
        signals[f"matches_within_{name}"] = 2 * near @ shares / shares.sum()
        signals[f"best_within_{name}"] = (near * shares).max(1) / shares.max()
    together = np.maximum(e.hits, e.hits[:, leaders] @ (apart < 1).T > 0)
    return signals | {"words_of_the_day": relative(e.weights @ together) * e.word_trust}


def _in_period(e: Evidence) -> Array:
    return np.asarray(np.maximum(np.exp(-e.days_off / 5), e.mentions_period))


def speaker(e: Evidence) -> Signals:
    names, focus = e.words.names, e.question.focus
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
    focus = e.question.focus
    during = np.exp(-e.days_off / 5)
    return {
        "in_period": _in_period(e) * focus,
        "on_the_day": (e.days_off == 0) * focus,
        "occurred_in_period": during * focus,
        "near_period": np.exp(-e.days_off / 30) * focus,
    }


def form(e: Evidence) -> Signals:
    """Whether a memory reads like an answer. A note is taken to: someone chose to keep it."""
    question, focus = e.question, e.question.focus
    is_note = e.pool.turns == 0
    dated = np.bincount(e.pool.documents.periods[:, 0], minlength=e.size) > 0
    return {
        "first_person": np.maximum(e.has(Trait.FIRST_PERSON), is_note),
        "opens_session": (e.pool.turns <= 1).astype(float),
        "early_in_session": np.exp(-e.pool.turns / 6),
        "substance": np.maximum(1 - np.exp(-e.pool.documents.lengths / 12), is_note),
        "length": np.log1p(e.pool.documents.lengths) / 2,
        "asks": e.has(Trait.QUESTION),
        "tells_time": np.maximum(e.has(Trait.TIME), is_note),
        "gives_when": np.maximum(dated, e.has(Trait.TIME) / 2) * question.asks_when * focus,
        "gives_number": e.has(Trait.NUMBER) * question.asks_how_many * focus,
        "gives_name": e.has(Trait.NAME) * question.asks_which * focus,
    }


def situation(e: Evidence) -> dict[str, float]:
    """What holds for all candidates alike, and decides how much each signal counts."""
    return {
        "personal": e.personal,
        "passage": e.question.passage,
        "dated": bool(e.question.periods),
        "named": bool(e.words.names),
        "word_trust": e.word_trust,
        "nearest": 2 * e.cosine.max(),
        "turns": float((e.pool.turns > 0).mean()),
        "facts": e.personal * float(e.pool.facts.accepted.mean()),
    }


def nudges(e: Evidence, turns_per_note: float) -> Signals:
    """Public data has nothing to fit these on, so their weights are set in `ranking`."""
    # The best of many turns matches well by chance, and the best of a few notes does not.
    outnumbered = NOTE_PER_TENFOLD * np.log10(turns_per_note) * e.match**2 * e.personal
    # A note that matches poorly loses what `form` grants every note.
    near_the_best = ((e.match - NOTE_MATCH) / (1 - NOTE_MATCH)).clip(-0.6)
    identifiers = np.array([word.is_identifier for word in e.words.found], bool) * e.weights
    age = np.maximum(e.today - e.pool.days, 0)
    return {
        "exact": identifiers @ e.hits / (identifiers.sum() + TINY) * (1 - e.question.passage),
        "note": e.is_note * (near_the_best + outnumbered) * (not e.is_note.all()),
        "tags": e.holds(e.words.tags),
        "importance": e.pool.importance,
        "decay": e.pool.decay,
        "recency": 1 / (1 + np.log1p(age / 30)),
        "update": _updates(e),
    }


def _updates(e: Evidence) -> Array:
    """A memory that tells of a change, in nearly the words of an earlier, better match."""
    pool, best = e.pool, e.match.argmax()
    later = (e.sequence > e.sequence[best]) & (pool.partitions == pool.partitions[best])
    same_voice = pool.speakers == pool.speakers[best]
    same_matches = e.hits[e.hits[:, best] > 0].all(0)
    updates: Array = e.has(Trait.CHANGE) * (later & same_voice & same_matches)
    if not updates.any():
        return updates
    term_ids, lengths = pool.documents.term_ids, pool.documents.lengths
    shared = np.bincount(e.owners, np.isin(term_ids, term_ids[e.owners == best]), e.size)
    return np.asarray(updates * (2 * shared >= SAME_TOPIC_SHARE * (lengths + lengths[best])))


FITTED = (meaning, keywords, context, occasion, speaker, dates, form, facts)
