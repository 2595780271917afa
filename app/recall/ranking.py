"""Adds the signals up."""

from collections import Counter

import numpy as np

from app.recall.evidence import Evidence
from app.recall.passage_order import passage_order
from app.recall.pool import Array
from app.recall.relevance import Relevance
from app.recall.schemas import Match
from app.recall.signals import FITTED, nudges, situation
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
CLEAR_LEAD = 0.15  # in relevance


def mode(evidence: Evidence) -> str:
    """Each has weights of its own."""
    return "hybrid" if evidence.has_vectors else "keywords"


def inputs(evidence: Evidence) -> tuple[dict[str, str], Array]:
    """Each input of the network with its group, and their values: candidates by inputs."""
    groups = {group.__name__: group(evidence) for group in FITTED}
    shared = situation(evidence)
    names = {name: group for group, signals in groups.items() for name in signals}
    values = np.empty((len(names) + len(shared), evidence.size))
    values[: len(names)] = [row for signals in groups.values() for row in signals.values()]
    values[len(names) :] = np.array(list(shared.values()))[:, None]
    return names | dict.fromkeys(shared, "situation"), values.T


def nudged(judged: Relevance) -> dict[str, Array]:
    values = nudges(judged.e, max(judged.memories / max(judged.notes, 1), 1))
    return {name: NUDGES[name] * nudge for name, nudge in values.items()}


def rank(judged: Relevance, limit: int) -> list[Match]:
    evidence, related = judged.e, judged.related()
    if not related.any():
        return []
    network, (groups, values) = NETWORKS[mode(evidence)], inputs(evidence)
    components = nudged(judged)
    first = 0
    for group, count in Counter(groups.values()).items():
        own = slice(first, first := first + count)
        if group != "situation":
            components[group] = values[:, own] @ network.direct[own]
    combined = network.combined(values) * min(evidence.size / SMALL_POOL, 1)
    components["combined"] = combined - combined.mean()
    components |= passage_order(evidence, components, related)
    parts, ids = np.array(list(components.values())).T, evidence.pool.ids
    scores = parts.sum(1)
    order = np.lexsort((-ids, -scores.round(11)))  # of equals, the newest
    chosen = order[related[order]][:limit]
    columns = (
        ids[chosen],
        scores[chosen].round(4),
        judged.values()[chosen].round(4),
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
