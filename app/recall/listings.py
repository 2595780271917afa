"""Answers to a recall that names no subject."""

import re

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.text.terms import index_terms, query_words
from app.memories.decay import DECAY
from app.memories.filters import Filters
from app.memories.selection import selection
from app.recall.schemas import Match

IMPORTANCE_WEIGHT = 0.6
DECAY_WEIGHT = 0.4
NEWEST_RELEVANCE = 0.5

_LATELY = re.compile(r"\b(?:recent(?:ly)?|lately|latest|newest|last|just)\b", re.IGNORECASE)
_NO_SUBJECT = frozenset(
    index_terms(
        "recent recently lately latest newest last most few save store add remember note write "
        "wrote written down tell told say said ask talk discuss learn happen memory thing "
        "anything something show list give please what's"
    )
)


def asks_for_the_newest(query: str) -> bool:
    """Such as "what did I save recently?", which no memory's words or meaning would match."""
    return bool(_LATELY.search(query)) and all(w[0] in _NO_SUBJECT for w in query_words(query))


async def newest(tx: Transaction, filters: Filters, count: int) -> list[Match]:
    params = Params()
    ids = await tx.ids(
        f"""SELECT id FROM memories m WHERE {await selection(tx, filters, params)} AND NOT derived
            ORDER BY id DESC LIMIT {params(count)}""",
        *params,
    )
    scores = {memory_id: 1 / place for place, memory_id in enumerate(ids, 1)}
    return [
        Match(id=n, score=score, relevance=NEWEST_RELEVANCE, components={"recency": score})
        for n, score in scores.items()
    ]


async def most_salient(tx: Transaction, filters: Filters, count: int) -> list[Match]:
    """For a recall with no query: what is most important and recent."""
    params = Params()
    rows = await tx.sql.fetch(
        f"""SELECT * FROM (SELECT m.id, {IMPORTANCE_WEIGHT} * m.importance AS importance,
                                  {DECAY_WEIGHT} * {DECAY} AS decay
                           FROM memories m WHERE {await selection(tx, filters, params)}) m
            ORDER BY importance + decay DESC, id DESC LIMIT {params(count)}""",
        *params,
    )
    return [
        Match(
            id=memory_id,
            score=importance + decay,
            relevance=0,
            components={"importance": importance, "decay": decay},
        )
        for memory_id, importance, decay in rows
    ]
