"""What a candidate's facts say for it. They count only for a question about whoever asks it."""

import numpy as np

from app.facts.queries import TOPICS
from app.recall.evidence import Evidence
from app.recall.pool import Array

LEADERS = 8
# Facts whose vectors are this near are often about the same thing.
SAME_SUBJECT = 0.3
NAMES = """has_fact has_statement rule health plan key_gain tells_change ended ends_a_match
    ends_a_better after_its_like changes_its_like before_a_change before_its_like
    topic_of_leaders""".split()  # noqa: SIM905


def facts(e: Evidence) -> dict[str, Array]:
    pool, own = e.pool, e.pool.facts
    if own.topics.max() < 0:  # they are fetched only for such a question
        return dict.fromkeys(NAMES, np.zeros(e.size))
    leaders = np.argsort(-e.match)[:LEADERS]
    match = e.match[leaders] ** 2
    alike = ((own.vectors @ own.vectors[leaders].T - SAME_SUBJECT) / (1 - SAME_SUBJECT)).clip(0)
    alike *= pool.partitions[:, None] == pool.partitions[leaders]
    ago = e.sequence[:, None] - e.sequence[leaders]
    ends = pool.ids[:, None] == own.enders[leaders]
    later = (alike * (ago > 0) * match).max(1)
    follows = np.zeros(e.size)
    follows[leaders] = (alike * (ago > 0) * (own.change > 0)[:, None]).max(0)
    return {
        "has_fact": own.accepted,
        "has_statement": own.topics >= 0,
        "rule": own.topics == TOPICS.index("rule"),
        "health": own.topics == TOPICS.index("health"),
        "plan": own.topics == TOPICS.index("plan"),
        "key_gain": 5 * np.nan_to_num(pool.key_cosines - pool.cosines),
        "tells_change": own.change > 0,
        "ended": own.enders > 0,
        "ends_a_match": (ends * match).max(1),
        "ends_a_better": (ends * (match - e.match[:, None] ** 2)).max(1).clip(0),
        "after_its_like": later,
        "changes_its_like": later * (own.change > 0),
        "before_a_change": follows,
        "before_its_like": (alike * (ago < 0) * match).max(1),
        "topic_of_leaders": ((own.topics[:, None] == own.topics[leaders]) @ match / match.sum())
        * (own.topics >= 0),
    }
