"""A partition is one exact (namespace, end user) pair. It exists while it holds a memory."""

from collections.abc import Iterable, Sequence

from app.core.db.locks import Place
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import within_restriction
from app.memories.rows import Row

# SQL: the id of each place in $1 and $2. A partition is added where there is none.
PARTITION_IDS = (
    "ARRAY(SELECT partition_for(path, who) FROM unnest($1::text[], $2::text[]) p (path, who))"
)


def place_of(row: Row) -> Place:
    return row["namespace"], row["related_user"]


async def assign_partitions(tx: Transaction, rows: Sequence[Row]) -> None:
    if places := list(dict.fromkeys(map(place_of, rows))):
        ids = await tx.sql.fetchval(f"SELECT {PARTITION_IDS}", *zip(*places, strict=True))
        found = dict(zip(places, ids, strict=True))
        for row in rows:
            row["partition_id"] = found[place_of(row)]


async def drop_empty_partitions(tx: Transaction, ids: Iterable[int]) -> None:
    """An end user's name goes with their last memory. Keys and apps keep the events they saw."""
    dropped = await tx.sql.fetch(
        """DELETE FROM partitions p WHERE id = ANY ($1)
           AND (SELECT 1 FROM memories WHERE partition_id = p.id LIMIT 1) IS NULL
           RETURNING id, namespace, related_user""",
        list(set(ids)),
    )
    if not dropped:
        return
    await tx.sql.execute(
        """WITH restrictions AS MATERIALIZED (
               SELECT min(key_id) AS key_id, namespace, related_user FROM (
                   SELECT id AS key_id, namespace, related_user FROM api_keys UNION ALL
                   SELECT key_id, namespace, related_user FROM oauth_grants) w
               WHERE related_user = ANY ($3) OR related_user IS NULL AND namespace IS NOT NULL
               GROUP BY 2, 3)
           INSERT INTO past_partitions (key_id, partition_id, namespace)
           SELECT w.key_id, p.id, coalesce(w.namespace, '')
           FROM unnest($1::integer[], $2::text[], $3::text[]) p (id, namespace, related_user)
           JOIN restrictions w ON (w.related_user IS NULL OR w.related_user = p.related_user)
               AND (w.namespace IS NULL OR starts_with(p.namespace || '/', w.namespace || '/'))""",
        *zip(*dropped, strict=True),
    )


async def find_partition(tx: Transaction, namespace: str | None, user: str | None) -> int | None:
    params = Params()
    # Spelled out, because no index serves IS NOT DISTINCT FROM.
    where = " AND ".join(
        f"{column} IS NULL" if value is None else f"{column} = {params(value)}"
        for column, value in (("namespace", namespace), ("related_user", user))
    )
    found: int | None = await tx.sql.fetchval(f"SELECT id FROM partitions WHERE {where}", *params)
    return found


async def holds_memories(
    tx: Transaction, *, namespace: str | None = None, related_user: str | None = None
) -> bool:
    """Whether the caller can reach any partition there. A namespace includes those below it."""
    params, where = Params(), within_restriction("p")
    if related_user:
        where += f" AND related_user = {params(related_user)}"
    if namespace:
        where += f" AND {at_or_below(params(namespace))}"
    return bool(
        await tx.sql.fetchval(f"SELECT true FROM partitions p WHERE {where} LIMIT 1", *params)
    )


def at_or_below(path: str) -> str:
    """SQL on a partition's `namespace`, as a range that its index serves. "0" follows "/"."""
    return f"""namespace >= {path} AND namespace < {path} || '0'
               AND starts_with(namespace || '/', {path} || '/')"""
