"""Adds the signals up. `python -m benchmarks.fit` makes weights.json."""

import json
from pathlib import Path

import numpy as np

from app.recall.evidence import DISTANCES, Evidence
from app.recall.passage_order import passage_order
from app.recall.pool import Array
from app.recall.schemas import Match
from app.recall.signals import FITTED, nudges

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_text())
# A clearly better match leads by 2 or more, so the last four only decide between near equals.
NUDGES = {
    "exact": 3.0,
    "note": 1.2,
    "update": 1.0,
    "importance": 0.7,
    "tags": 0.4,
    "recency": 0.2,
    "decay": 0.15,
}
CLEAR_LEAD = 0.15  # in relevance
# The nearest of many unrelated texts is nearer than the nearest of a few.
CHANCE_SIMILARITY, CHANCE_PER_TENFOLD = 0.1, 0.045
MANY = 10_000
CONVINCING_COVER = 0.2
# Once something convinces, others need only this part of what that takes.
LENIENCE = 0.6
WORTH_OF_WORDS, WORTH_OF_A_DATE, WORTH_OF_A_NEIGHBOUR = 0.7, 0.5, 0.6


def mode(evidence: Evidence) -> str:
    """Each has weights of its own."""
    return "hybrid" if evidence.has_vectors else "keywords"


def rank(evidence: Evidence, relevance: Array, related: Array, limit: int) -> list[Match]:
    weights = WEIGHTS[mode(evidence)]
    components = {name: NUDGES[name] * values for name, values in nudges(evidence).items()}
    for group in FITTED:
        if signals := group(evidence):
            row = np.array([weights[name] for name in signals])
            components[group.__name__] = row @ np.array(list(signals.values()))
    components |= passage_order(evidence, components, related)
    parts, ids = np.array(list(components.values())).T, evidence.pool.ids
    scores = parts.sum(1)
    order = np.lexsort((-ids, -scores))
    chosen = order[related[order]][:limit]
    columns = (
        ids[chosen],
        scores[chosen].round(4),
        relevance[chosen].round(4),
        parts[chosen].round(4),
    )
    return [
        Match(
            id=i,
            score=score,
            relevance=absolute,
            components=dict(zip(components, row, strict=True)),
        )
        for i, score, absolute, row in zip(*(column.tolist() for column in columns), strict=True)
    ]


def with_derived(stored: list[Match], derived: list[Match], limit: int) -> list[Match]:
    """What a dream wrote quotes its sources, and must not crowd them out. It takes the places that
    they leave empty, or the last place if it is plainly worth more."""
    if not stored or not derived:
        return stored or derived
    if len(stored) == limit > 1 and _outweighs(derived[0], stored):
        stored = stored[:-1]
    shift = min(stored[-1].score - derived[0].score, 0)
    for match in derived:
        match.score = round(match.score + shift, 4)
        match.components["derived"] = round(shift, 4)
    return (stored + derived)[:limit]


def _outweighs(note: Match, stored: list[Match]) -> bool:
    """Quotes gather a question's words from several memories, so a small lead proves nothing."""
    lead = note.relevance - max(match.relevance for match in stored)
    return lead > CLEAR_LEAD or (lead > 0 and note.relevance > 2 * stored[-1].relevance)


def relevance(
    e: Evidence, unrelated_cosine: float, memories: int, notes: int
) -> tuple[Array, Array]:
    """From 0 to 1 for each candidate, and whether it is related to the question. `memories`
    and `notes` are how many the scope holds."""
    cover = np.minimum(e.cover / e.words.full_match, 1)
    similarity = np.clip((e.cosine - unrelated_cosine) / (1 - unrelated_cosine), 0, 1) * e.embedded
    needed_cover = np.where(e.embedded, CONVINCING_COVER, CONVINCING_COVER / 2)
    dated = ((e.days_off == 0) | (e.mentions_period > 0)) & e.question.only_a_date
    own = 1 - (1 - similarity) * (1 - WORTH_OF_WORDS * cover) * (1 - WORTH_OF_A_DATE * dated)

    chance = CHANCE_SIMILARITY + CHANCE_PER_TENFOLD * np.log10(
        np.where(e.is_note, notes, memories).clip(1, MANY)
    )
    conviction = np.max([similarity / chance, cover / needed_cover, dated], 0)
    conviction += LENIENCE * e.holds([name.term for name in e.words.names])
    related = (conviction >= LENIENCE) & (conviction.max() >= 1)
    for distance in DISTANCES:
        related |= e.of_neighbour(conviction >= 1, distance)
    return np.maximum(own, WORTH_OF_A_NEIGHBOUR * e.of_neighbour(own, -1)), related
