"""Where a memory came from: the memories it was derived from, or the import that brought it."""

from collections.abc import Mapping, Sequence

from app.core.db.transaction import Transaction
from app.memories.metadata.index import REWRITES, reindex_metadata
from app.memories.rows import Row, seal_row


async def add_sources(tx: Transaction, memory_id: int, source_ids: Sequence[int]) -> None:
    await tx.sql.execute(
        "INSERT INTO derivations (memory_id, source_id) SELECT $1, unnest($2::bigint[])",
        memory_id,
        source_ids,
    )


async def set_references(tx: Transaction, row: Row) -> None:
    """Saves the `supersedes` and `metadata` of a memory that is being imported. They name other
    memories, whose new ids are known only once all of them are stored."""
    await tx.sql.execute(
        "UPDATE memories SET supersedes = $2, metadata = $3 WHERE id = $1",
        *(row["id"], row["supersedes"], seal_row(tx.codec, row)["metadata"]),
    )
    await reindex_metadata(tx, row)
    await tx.count(REWRITES, 1)


async def mark_imported(tx: Transaction, import_id: int, origins: Mapping[int, bytes]) -> None:
    """`origins` has, for each memory's id, the digest by which a later import knows it again."""
    await tx.sql.execute(
        """INSERT INTO imported_memories (import_id, memory_id, origin)
           SELECT $1, * FROM unnest($2::bigint[], $3::bytea[])""",
        *(import_id, list(origins), list(origins.values())),
    )


async def hand_over(tx: Transaction, owners: Mapping[int, int]) -> None:
    """`owners` has, for each memory's id, the import that it now counts as added by."""
    await tx.sql.executemany(
        "UPDATE imported_memories SET import_id = $2 WHERE memory_id = $1", list(owners.items())
    )


async def mark_stored_again(tx: Transaction, ids: Sequence[int]) -> None:
    """The caller now relies on these, so undoing the import that brought them must leave them."""
    if ids:
        await tx.sql.execute(
            """UPDATE imported_memories SET stored_again = true
               WHERE memory_id = ANY ($1) AND NOT stored_again""",
            ids,
        )
