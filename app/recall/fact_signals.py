"""What a candidate's facts say for it. They count only for a question about whoever asks it."""

import numpy as np

from app.facts.queries import TOPICS
from app.recall.evidence import Evidence
from app.recall.pool import Array

LEADERS = 8
# Facts whose vectors are this near are often about the same thing.
SAME_SUBJECT = 0.3


def facts(e: Evidence) -> dict[str, Array]:
    own = e.pool.facts
    if own.topics.max() < 0:  # they are fetched only for such a question
        return {}
    leaders = e.leaders[:LEADERS]
    match = e.match[leaders] ** 2
    signals = _changes(e, leaders, match[:, None])
    if not e.wants_a_fact:
        return signals
    has_statement = own.topics >= 0
    same_topic = match / match.sum() @ (own.topics[leaders, None] == own.topics)
    return signals | {
        "has_fact": own.accepted,
        "matching_fact": own.accepted * e.match,
        "has_statement": has_statement,
        "rule": own.topics == TOPICS.index("rule"),
        "health": own.topics == TOPICS.index("health"),
        "plan": own.topics == TOPICS.index("plan"),
        "topic_of_leaders": same_topic * has_statement,
    }


def _changes(e: Evidence, leaders: Array, match: Array) -> dict[str, Array]:
    """How each fact stands in time to those of the best matches. Matrices have a row for each."""
    pool, own = e.pool, e.pool.facts
    alike = np.maximum(own.vectors[leaders] @ own.vectors.T - SAME_SUBJECT, 0) / (1 - SAME_SUBJECT)
    alike *= (pool.partitions[leaders, None] == pool.partitions) & (
        e.sequence[leaders, None] < e.sequence
    )
    later, tells_change = (alike * match).max(0), own.change > 0
    follows = np.zeros(e.size)
    follows[leaders] = (alike * tells_change).max(1)
    ends = ((own.enders[leaders, None] == pool.ids) * match).max(0)
    ender, has_ender = e.enders
    return {
        "tells_change": tells_change,
        # What ended a fact counts against its memory only as far as it matches too. Otherwise
        # the question is about something else that the memory says.
        "ended_by_a_match": e.match[ender] * has_ender,
        "ends_a_match": ends,
        "ends_a_better": np.maximum(ends - e.match**2, 0),
        "after_its_like": later,
        "changes_its_like": later * tells_change,
        "before_a_change": follows,
    }
