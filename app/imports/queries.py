"""Which memories an import has met before, and which it added."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from app.core.db.transaction import Transaction
from app.core.db.visibility import unexpired, within_restriction
from app.imports.readers.models import Skipped
from app.memories.rows import Row
from app.memories.source_ids import seal_source_id


@dataclass
class Incoming:
    """A memory from a file, placed and ready to be stored."""

    row: Row
    position: str
    ref: str | None = None
    masked: int = 0
    known_by_id: bool = False
    from_chat: bool = False
    origin: bytes = b""
    id: int | None = None  # once it is found or stored


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    dated_by: Counter[str] = field(default_factory=Counter)
    skipped: list[Skipped] = field(default_factory=list)
    previewed: list[Row] = field(default_factory=list)


class Target(NamedTuple):
    id: int
    partition_id: int
    ours: bool  # added by this import, or by one that failed before it came to its links


async def match(tx: Transaction, memories: Sequence[Incoming]) -> None:
    """Sets the id of each that is already stored. Unlike a write, an import is always a replay, so
    a superseded memory matches too."""
    found = await tx.sql.fetch(
        f"""SELECT coalesce(
                (SELECT id FROM memories m WHERE fingerprint = a.fingerprint AND NOT a.forgotten
                 AND forgotten_at IS NULL AND {unexpired("m")}),
                (SELECT m.id FROM imported_memories i, LATERAL (
                     SELECT id FROM memories m WHERE id = i.memory_id AND {unexpired("m")}
                     AND {within_restriction("m")}
                     AND (forgotten_at IS NULL OR a.forgotten) LIMIT 1) m
                 WHERE i.origin = a.origin LIMIT 1))
            FROM unnest($1::bytea[], $2::bytea[], $3::boolean[])
                WITH ORDINALITY AS a (fingerprint, origin, forgotten, position)
            ORDER BY position""",
        [memory.row["fingerprint"] for memory in memories],
        [memory.origin for memory in memories],
        [bool(memory.row.get("forgotten_at")) for memory in memories],
    )
    for memory, (memory_id,) in zip(memories, found, strict=True):
        memory.id = memory_id


async def match_by_source_id(tx: Transaction, memories: Sequence[Incoming]) -> None:
    """Finds a passage whose file has a new time, or a turn whose speaker or session has changed."""
    if not (wanted := [memory for memory in memories if memory.known_by_id and not memory.id]):
        return
    found = await tx.sql.fetch(
        f"""SELECT (SELECT id FROM memories m
                    WHERE source_id = w.source_id AND octet_length(source_id) <= 128
                      AND (source = w.source AND namespace IS NOT DISTINCT FROM w.namespace
                           AND related_user IS NOT DISTINCT FROM w.related_user
                           AND forgotten_at IS NULL AND {unexpired("m")}) IS TRUE LIMIT 1)
            FROM unnest($1::text[], $2::text[], $3::text[], $4::text[])
                WITH ORDINALITY AS w (source_id, source, namespace, related_user, position)
            ORDER BY position""",
        [seal_source_id(tx.codec, memory.row["source_id"]) for memory in wanted],
        *(
            [memory.row[name] for memory in wanted]
            for name in ("source", "namespace", "related_user")
        ),
    )
    for memory, (memory_id,) in zip(wanted, found, strict=True):
        memory.id = memory_id


async def add_holds(tx: Transaction, import_id: int, memory_ids: Iterable[int | None]) -> None:
    """Notes that the import's file has these, whether it added them or found them there."""
    if ids := sorted(set(filter(None, memory_ids))):
        await tx.sql.execute(
            """INSERT INTO import_holds (import_id, number, memory_ids)
               SELECT $1, coalesce(max(number), 0) + 1, $2
               FROM import_holds WHERE import_id = $1""",
            *(import_id, ids),
        )


async def add_refs(
    tx: Transaction, import_id: int, refs: Iterable[tuple[str, int | None]]
) -> set[str]:
    """Returns those that are new. The first use of a ref counts."""
    first = {tx.codec.digest(ref): (ref, memory_id) for ref, memory_id in reversed(list(refs))}
    new = await tx.sql.fetch(
        """INSERT INTO import_refs (import_id, ref, memory_id)
           SELECT $1, * FROM unnest($2::bytea[], $3::bigint[])
           ON CONFLICT DO NOTHING RETURNING ref""",
        import_id,
        list(first),
        [memory_id for _, memory_id in first.values()],
    )
    return {first[digest][0] for (digest,) in new}


async def resolve(tx: Transaction, import_id: int, refs: Iterable[str]) -> dict[str, Target | None]:
    """Without those that the file has not given. None for a memory that has gone since."""
    wanted = {tx.codec.digest(ref): ref for ref in refs}
    rows = await tx.sql.fetch(
        f"""SELECT w.ref, m.id, m.partition_id,
                (SELECT import_id = $1
                        OR (SELECT status = 'failed' FROM imports WHERE id = import_id)
                 FROM imported_memories WHERE memory_id = m.id) IS TRUE
            FROM unnest($2::bytea[]) w (ref) CROSS JOIN LATERAL (
                SELECT memory_id FROM import_refs WHERE import_id = $1 AND ref = w.ref LIMIT 1) r
            LEFT JOIN LATERAL (SELECT id, partition_id FROM memories m
                               WHERE id = r.memory_id AND {within_restriction("m")}
                               LIMIT 1) m ON true""",
        import_id,
        list(wanted),
    )
    return {wanted[ref]: Target(*rest) if rest[0] else None for ref, *rest in rows}


def joinable(one: Target | None, other: Target | None) -> bool:
    """What was there before is left as it is, so that an undo has nothing of it to put back."""
    return bool(one and other and one.id != other.id and (one.ours or other.ours))
