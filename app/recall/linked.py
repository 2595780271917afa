"""Adds the memories that the graph ties to the hits. See docs/graph.md."""

from app.core.db.transaction import Transaction
from app.graph.expansion import expand, place
from app.memories.rows import fetch_memories
from app.recall.hits import Ahead
from app.recall.schemas import Hit, RecallRequest


async def with_linked(
    tx: Transaction,
    request: RecallRequest,
    hits: list[Hit],
    partitions: list[int] | None,
    ahead: Ahead,
) -> list[Hit]:
    ranked = {hit.id: hit for hit in hits}
    scores = {hit.id: hit.score for hit in hits}
    if (ties := ahead.ties.get(tuple(scores))) is not None:
        pulled = place(ties, scores, request.limit)
    else:
        pulled = await expand(tx, request, request.query or "", scores, request.limit, partitions)
    if not pulled:
        return hits
    if new := [tie.id for tie in pulled if tie.id not in ranked]:
        ranked |= {memory.id: Hit.unranked(memory) for memory in await fetch_memories(tx, new)}
    for tie in pulled:
        if hit := ranked.get(tie.id):
            relevance = tie.pull * (ranked[tie.via].relevance if tie.via else 1)
            ranked[tie.id] = hit.raised("graph", tie.score, round(relevance, 4))
    return sorted(ranked.values(), key=lambda hit: -hit.score)
