"""An outdated memory is returned with its current replacement, and below it."""

from datetime import UTC, tzinfo

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.text.terms import index_terms, query_terms
from app.core.zones import day_in
from app.facts.queries import MAY_BE_OUTDATED, outdated_parts
from app.memories.filters import matching
from app.memories.rows import COLUMNS, to_memory
from app.recall.schemas import Hit, RecallRequest

LIFT = 0.001  # keeps scores in the order of the results
MOST_PARTS, CONTEXT_CHARS = 3, 300


async def lift_replacements(
    tx: Transaction, request: RecallRequest, hits: list[Hit], current: set[int]
) -> list[Hit]:
    """`current` has memories that are known to have no outdated part."""
    await _mark_outdated(tx, request, [hit for hit in hits if hit.id not in current])
    first_steps = [(hit.id, new_id) for hit in hits for new_id in _replacements(request, hit)]
    if not first_steps:
        return hits
    old_ids, new_ids = zip(*first_steps, strict=True)
    params = Params([old_ids, [hit.id for hit in hits], new_ids])
    # Between the old fact and the current one there may be others; those only if they were found.
    rows = await tx.sql.fetch(
        f"""WITH RECURSIVE chain (old_id, id, steps) AS (
                SELECT *, 1 FROM unnest($1::bigint[], $3::bigint[]) UNION ALL
                SELECT old_id, (SELECT superseded_by FROM memories WHERE id = chain.id), steps + 1
                FROM chain WHERE id IS NOT NULL)
            SELECT old_id, steps, m.* FROM chain, LATERAL (
                SELECT {COLUMNS}, {MAY_BE_OUTDATED} AS may_be_outdated FROM memories m
                WHERE m.id = chain.id AND (m.superseded_by IS NULL OR m.id = ANY ($2))
                  AND {await matching(tx, request, params)} LIMIT 1) m""",
        *params,
    )
    found = {hit.id: hit for hit in hits}
    ranked = dict(found)
    for row in rows:
        old = found[row["old_id"]]
        new = ranked.get(row["id"]) or Hit.unranked(to_memory(tx.codec, row))
        score = old.score + LIFT * row["steps"]
        if new.id not in ranked or new.score < score:
            ranked[new.id] = new.raised("replacement", score, old.relevance)
    doubtful = {row["id"] for row in rows if row["may_be_outdated"]} - found.keys()
    await _mark_outdated(tx, request, [ranked[memory_id] for memory_id in doubtful])
    return sorted(ranked.values(), key=lambda hit: -hit.score)[: request.limit]


async def _mark_outdated(tx: Transaction, request: RecallRequest, hits: list[Hit]) -> None:
    if hits:
        parts = await outdated_parts(tx, [hit.id for hit in hits], request)
        for hit in hits:
            hit.outdated = parts.get(hit.id, [])


def _replacements(request: RecallRequest, hit: Hit) -> set[int]:
    """What ended one part of a memory is lifted unless the query is more about the rest."""
    if hit.superseded_by:
        return {hit.superseded_by}
    asked, lifted = set(query_terms(request.query or "")) if hit.outdated else set(), set()
    for part in hit.outdated[:MOST_PARTS]:
        before = hit.content[max(part.start - CONTEXT_CHARS, 0) : part.start]
        around = f"{before} {hit.content[part.end : part.end + CONTEXT_CHARS]}"
        inside, outside = (asked.intersection(index_terms(text)) for text in (part.quote, around))
        if len(inside) >= len(outside):
            lifted.add(part.replacement_memory_id)
    return lifted


def outdated_notes(hit: Hit, zone: tzinfo = UTC, whole: bool = True) -> str:
    """What to put after the content, or the passage, of a memory that is outdated in part."""
    parts = hit.outdated if whole else hit.outdated_in_passage()
    return "".join(
        f" [“{part.quote}” is outdated since {day_in(part.valid_until, zone)}"
        + (f", by “{part.replacement}”]" if part.replacement else "]")
        for part in ([] if hit.valid_until else parts)
    )
