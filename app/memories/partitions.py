"""A partition is one exact (namespace, end user) pair. It exists while it holds a memory."""

from collections.abc import Iterable, Sequence

from app.db.params import Params
from app.db.transaction import Transaction
from app.memories.rows import Row


async def assign_partitions(tx: Transaction, rows: Sequence[Row]) -> None:
    found: dict[tuple[str | None, str | None], int] = {}
    for row in rows:
        pair = row["namespace"], row["related_user"]
        if pair not in found:
            found[pair] = await _partition_id(tx, *pair)
        row["partition_id"] = found[pair]


async def drop_empty_partitions(tx: Transaction, ids: Iterable[int]) -> None:
    """An end user's name goes with their last memory."""
    await tx.sql.execute(
        """DELETE FROM partitions p WHERE id = ANY ($1)
           AND (SELECT 1 FROM memories WHERE partition_id = p.id LIMIT 1) IS NULL""",
        list(set(ids)),
    )


async def _partition_id(tx: Transaction, namespace: str | None, user: str | None) -> int:
    params = Params()
    # Spelled out, because no index serves IS NOT DISTINCT FROM.
    where = " AND ".join(
        f"{column} IS NULL" if value is None else f"{column} = {params(value)}"
        for column, value in (("namespace", namespace), ("related_user", user))
    )
    found: int | None = await tx.sql.fetchval(f"SELECT id FROM partitions WHERE {where}", *params)
    if found is not None:
        return found
    (created,) = await tx.next_ids("partitions")
    await tx.sql.execute(
        "INSERT INTO partitions (id, namespace, related_user) VALUES ($1, $2, $3)",
        created,
        namespace,
        user,
    )
    return created
