"""Facts that replace facts. `supersessions` holds the decisions; a memory's `superseded_by` and
`valid_until` follow from them."""

from collections.abc import Sequence
from typing import Literal

from app.access import Caller
from app.db.transaction import Transaction
from app.db.visibility import unexpired
from app.errors import Conflict
from app.memories.models import Memory
from app.memories.rows import Row, require_row, subjects, to_memory
from app.runtime import Runtime

Reason = Literal["stated", "key", "detected", "dream"]

_IN_SLOT = f"m.partition_id = $1 AND m.key = $2 AND m.forgotten_at IS NULL AND {unexpired('m')}"


async def supersede(
    tx: Transaction, old_id: int, new_id: int, reason: Reason, undone: bool = False
) -> bool:
    """Both must be in one partition. Refuses to close a circle, or to redo by itself what someone
    has undone. `undone` records one that was made and undone elsewhere."""
    recorded = await tx.sql.fetchval(
        """WITH RECURSIVE later (id) AS (
               SELECT $2::bigint UNION
               SELECT unnest(ARRAY(SELECT new_id FROM supersessions
                                   WHERE old_id = later.id AND NOT undone)) FROM later)
           INSERT INTO supersessions (old_id, new_id, reason, undone)
           SELECT $1, $2, $3, $4 WHERE $4 OR $1::bigint NOT IN (SELECT id FROM later)
           ON CONFLICT (tenant_id, old_id, new_id) DO UPDATE SET undone = $4, reason = $3
               WHERE $3 = 'stated'
           RETURNING true""",
        old_id,
        new_id,
        reason,
        undone,
    )
    if recorded:
        await refresh(tx, [old_id])
    return bool(recorded)


async def place_in_slot(tx: Transaction, row: Row) -> None:
    """Orders a keyed memory among its slot's values by when each occurred, not when it came."""
    slot = (row["partition_id"], row["key"], row["occurred_at"], row["id"])
    before = f"SELECT id FROM memories m WHERE {_IN_SLOT} AND (occurred_at, id) < ($3, $4)"
    # The value just before is linked even if something else replaced it, as that may be erased.
    earlier = await tx.sql.fetch(
        f"""{before} AND (valid_until IS NULL OR valid_until > $3)
            UNION ({before} ORDER BY occurred_at DESC, id DESC LIMIT 1)""",
        *slot,
    )
    following = await tx.sql.fetchval(
        f"""SELECT id FROM memories m WHERE {_IN_SLOT} AND (occurred_at, id) > ($3, $4)
            ORDER BY occurred_at, id LIMIT 1""",
        *slot,
    )
    for old in earlier:
        await supersede(tx, old["id"], row["id"], "key")
    if following:
        await supersede(tx, row["id"], following, "key")


async def undo_supersede(rt: Runtime, caller: Caller, memory_id: int) -> Memory:
    caller.require("read")
    async with rt.writing(caller) as tx:
        if (await require_row(tx, memory_id))["superseded_by"] is None:
            raise Conflict(f"Memory {memory_id} is current, so there is nothing to undo.")
        await tx.sql.execute("UPDATE supersessions SET undone = true WHERE old_id = $1", memory_id)
        await refresh(tx, [memory_id])
        return to_memory(tx.codec, await require_row(tx, memory_id))


async def detach(tx: Transaction, ids: Sequence[int], only: Reason | None = None) -> None:
    """Takes memories out of their chains, before they are erased or moved. What they replaced
    passes to what replaced them, or becomes current again."""
    chosen = "reason = coalesce($2, reason)"
    await tx.sql.execute(
        f"""WITH RECURSIVE bridge (old_id, new_id, reason) AS (
               SELECT old_id, new_id, reason FROM supersessions
               WHERE new_id = ANY ($1) AND NOT undone AND old_id <> ALL ($1) AND {chosen}
               UNION
               SELECT b.old_id, s.new_id, b.reason FROM bridge b
               JOIN supersessions s ON s.old_id = b.new_id AND NOT s.undone
               WHERE b.new_id = ANY ($1) AND s.reason = coalesce($2, s.reason))
           INSERT INTO supersessions (old_id, new_id, reason, inherited)
           SELECT *, true FROM bridge WHERE new_id <> ALL ($1) ON CONFLICT DO NOTHING""",
        ids,
        only,
    )
    replaced = await tx.sql.fetch(
        f"DELETE FROM supersessions WHERE new_id = ANY ($1) AND {chosen} RETURNING old_id",
        ids,
        only,
    )
    await tx.sql.execute(
        f"DELETE FROM supersessions WHERE old_id = ANY ($1) AND {chosen}", ids, only
    )
    await refresh(tx, list({row["old_id"] for row in replaced} - set(ids)))


async def refresh_before(tx: Transaction, ids: Sequence[int]) -> None:
    """After memories were forgotten, restored or given another time: settles them and all that
    they replace."""
    chain = await tx.sql.fetch(
        """WITH RECURSIVE earlier (id) AS (
               SELECT unnest($1::bigint[]) UNION
               SELECT unnest(ARRAY(SELECT old_id FROM supersessions WHERE new_id = earlier.id))
               FROM earlier)
           SELECT id FROM earlier""",
        ids,
    )
    await refresh(tx, [row["id"] for row in chain])


async def refresh(tx: Transaction, ids: Sequence[int]) -> None:
    """The earliest replacement counts, looking past any that are forgotten."""
    changed = await tx.sql.fetch(
        """WITH RECURSIVE step (old_id, id, occurred_at, passed) AS (
               SELECT id, id, NULL::timestamptz, true FROM unnest($1::bigint[]) id
               UNION
               SELECT step.old_id, n.id, n.occurred_at, n.forgotten_at IS NOT NULL FROM step,
                   LATERAL (SELECT new_id FROM supersessions
                            WHERE old_id = step.id AND NOT undone OFFSET 0) s,
                   LATERAL (SELECT * FROM memories WHERE id = s.new_id LIMIT 1) n
               WHERE step.passed),
           settled AS (
               SELECT DISTINCT ON (old_id) old_id, CASE WHEN NOT passed THEN id END AS new_id,
                   CASE WHEN NOT passed THEN occurred_at END AS since
               FROM step ORDER BY old_id, passed, occurred_at, id)
           UPDATE memories m SET superseded_by = new_id,
               valid_until = CASE WHEN new_id IS NOT NULL THEN greatest(since, m.occurred_at) END
           FROM settled WHERE m.id = ANY ($1) AND m.id = old_id
               AND (superseded_by IS DISTINCT FROM new_id
                    OR valid_until <> greatest(since, m.occurred_at))
           RETURNING id, partition_id, superseded_by""",
        ids,
    )
    await tx.log("memory.superseded", subjects([r for r in changed if r["superseded_by"]]))
    await tx.log("memory.reinstated", subjects([r for r in changed if not r["superseded_by"]]))
