"""The links that a memory gets by itself. All of them stay inside its partition."""

import re
from collections.abc import Sequence
from datetime import timedelta

from app.core.db.transaction import Transaction
from app.core.db.visibility import visible
from app.graph.links import Edge, LinkType, put_links
from app.memories.rows import Row
from app.search.nearest import nearest_in_partition

NEIGHBOURS = 3
MIN_COSINE = 0.6
RARE_MENTIONS = 10
# What a dream wrote quotes its sources, so it would only count them twice.
ORIGINAL = f"{visible()} AND NOT m.derived"
# An edit remakes these. The other types do not depend on how alike two texts are.
_BY_LIKENESS = ("relates", "elaborates", "concurrent_with", "happens_before", "happens_after")
_CONSEQUENCE = re.compile(
    r"\s{0,8}(?:as a result(?! of)|because of (?:that|this),|that['’]s why|therefore|consequently)",
    re.IGNORECASE,
)

Likeness = dict[tuple[int, int], float]  # the cosine, by (later id, earlier id)


async def find_alike(tx: Transaction, rows: Sequence[Row]) -> Likeness:
    """The slow part, which needs no lock."""
    nearest = await nearest_in_partition(tx, [row["id"] for row in rows], NEIGHBOURS)
    return {
        (max(memory_id, other), min(memory_id, other)): cosine
        for memory_id, others in nearest.items()
        for other, cosine in others
        if cosine >= MIN_COSINE
    }


async def save_auto_links(tx: Transaction, rows: Sequence[Row], alike: Likeness) -> None:
    """Needs edits locked out, open rows, and their mentions saved."""
    ids = {row["id"] for row in rows}
    if edited := [row["id"] for row in rows if row["version"] > 1]:
        await tx.sql.execute(
            """DELETE FROM links WHERE origin = 'auto' AND (
                   source_id = ANY ($1) AND type = ANY ($2 || '{follows}'::text[])
                   OR target_id = ANY ($1) AND type = ANY ($2 || '{causes}'::text[]))""",
            edited,
            _BY_LIKENESS,
        )
    edges = await _by_likeness(tx, {pair: c for pair, c in alike.items() if ids & set(pair)})
    edges += await _by_rare_name(tx, ids - {edge.source_id for edge in edges})
    edges += await _by_turn(tx, rows)
    await put_links(tx, edges, "auto")


async def _by_likeness(tx: Transaction, alike: Likeness) -> list[Edge]:
    # Read again under the lock: either end may have gone or moved since it was found.
    found = await tx.sql.fetch(
        f"""SELECT id, partition_id, type, session, occurred_at, occurred_at_stated FROM memories m
            WHERE id = ANY ($1) AND {ORIGINAL}""",
        list({memory_id for pair in alike for memory_id in pair}),
    )
    rows = {row["id"]: dict(row) for row in found}
    return [
        _edge(rows[later], rows[earlier], round(min(cosine, 0.9), 2))
        for (later, earlier), cosine in alike.items()
        if later in rows
        and earlier in rows
        and rows[later]["partition_id"] == rows[earlier]["partition_id"]
    ]


def _edge(new: Row, old: Row, strength: float) -> Edge:
    link_type: LinkType = "relates"
    gap = new["occurred_at"] - old["occurred_at"]
    same_session = new["session"] is not None and new["session"] == old["session"]
    if old["type"] == "episodic" and new["type"] in ("semantic", "procedural"):
        link_type = "elaborates"
    elif new["occurred_at_stated"] and old["occurred_at_stated"]:
        if abs(gap) >= timedelta(days=1):
            link_type = "happens_after" if gap > timedelta() else "happens_before"
        elif abs(gap) <= timedelta(hours=1) and not same_session:
            link_type = "concurrent_with"
    return Edge(new["id"], old["id"], link_type, strength)


async def _by_rare_name(tx: Transaction, ids: set[int]) -> list[Edge]:
    """To the last memory that mentioned the same rare name. This needs no embedder."""
    rows = await tx.sql.fetch(
        f"""SELECT x.memory_id, max(before.id) FROM mentions x, LATERAL (
                SELECT max(memory_id) AS id, count(*) AS mentions FROM (
                    SELECT memory_id FROM mentions WHERE name_id = x.name_id
                    AND memory_id < x.memory_id ORDER BY 1 DESC LIMIT {RARE_MENTIONS}) e) before
            WHERE x.memory_id = ANY ($1) AND x.type IS NOT NULL
              AND before.mentions BETWEEN 1 AND {RARE_MENTIONS - 1} GROUP BY 1""",
        list(ids),
    )
    return [Edge(source, target, "relates", 0.4) for source, target in rows]


async def _by_turn(tx: Transaction, rows: Sequence[Row]) -> list[Edge]:
    """A turn follows the one before it in its conversation, and may say that it results from it."""
    turns = {row["id"]: row for row in rows if row["session"]}
    pairs = await tx.sql.fetch(
        f"""SELECT turn.id, before.id FROM memories turn, LATERAL (
                SELECT id FROM memories m WHERE partition_id = turn.partition_id
                AND session = turn.session AND id < turn.id AND {ORIGINAL}
                ORDER BY partition_id DESC, session DESC, id DESC LIMIT 1) before
            WHERE turn.id = ANY ($1)""",
        list(turns),
    )
    return [Edge(turn, before, "follows", 0.5) for turn, before in pairs] + [
        Edge(before, turn, "causes", 0.5)
        for turn, before in pairs
        if _CONSEQUENCE.match(turns[turn]["content"])
    ]
