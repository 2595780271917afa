"""Adds the signals up."""

import numpy as np

from app.recall.evidence import Evidence
from app.recall.passage_order import passage_order
from app.recall.pool import Array
from app.recall.relevance import Relevance
from app.recall.schemas import Match
from app.recall.signals import FITTED, Signals, meaning, nudges, situation
from app.recall.weights import NETWORKS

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
SMALL_POOL = 12  # the hidden layer has seen none smaller, and is trusted less there
CLEARLY_BELOW = 1
CLEAR_LEAD = 0.15  # in relevance


def mode(evidence: Evidence) -> str:
    """Each has weights of its own."""
    return "hybrid" if evidence.has_vectors else "keywords"


def signals(evidence: Evidence) -> dict[str, Signals]:
    """By the component that they add up to."""
    groups = (group for group in FITTED if evidence.has_vectors or group is not meaning)
    return {group.__name__: group(evidence) for group in groups}


def nudged(judged: Relevance) -> dict[str, Array]:
    values = nudges(judged.e, max(judged.memories / max(judged.notes, 1), 1))
    return {name: NUDGES[name] * nudge for name, nudge in values.items()}


def rank(judged: Relevance, limit: int) -> list[Match]:
    evidence, related = judged.e, judged.related()
    if not related.any():
        return []
    components = nudged(judged) | NETWORKS[mode(evidence)].components(
        signals(evidence), situation(evidence), min(evidence.size / SMALL_POOL, 1)
    )
    if evidence.pool.facts.enders.any():
        components["facts"] += _spared(evidence, components)
    components |= passage_order(evidence, components, related)
    parts, ids = np.array(list(components.values())), evidence.pool.ids
    scores = parts.sum(0)
    order = np.lexsort((ids, scores.round(11)))[::-1]  # of equals, the newest
    chosen = order[related[order]][:limit]
    columns = (
        ids[chosen],
        scores[chosen].round(4),
        judged.values()[chosen].round(4),
        parts.T[chosen].round(4),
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


def _spared(e: Evidence, components: dict[str, Array]) -> Array:
    """A memory that says more than its ended fact may answer with the rest. So it loses only as
    much as puts it below what ended that fact."""
    (ender, has_ender), scores = e.enders, np.sum(list(components.values()), 0)
    says_more = has_ender & ~np.isnan(e.pool.key_cosines)
    room = np.minimum(-components["facts"], scores[ender] - scores - CLEARLY_BELOW)
    return np.asarray(np.maximum(room, 0) * says_more)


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
