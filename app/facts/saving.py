"""Writes what a batch of memories was found to hold. What a person or the LLM decided stays."""

from collections.abc import Iterator, Sequence
from typing import Any

import asyncpg

from app.core.db.transaction import Transaction
from app.core.fairness import in_thread
from app.facts.extraction.queue import extract_again
from app.facts.judging import Replacement
from app.facts.reading import Batch, Reading
from app.facts.replacing import replaced_by, settle_memories
from app.providers.facts.spans import Found, inside_word
from app.search.vectors import drop_keys

SLACK_CHARS = 8
_DECIDED = "(decision IS NOT NULL OR llm_ended IS NOT NULL)"
_COLUMNS = (
    *("id", "memory_id", "model_id", "occurred_at", "partition_id", "start_at", "end_at"),
    *("change", "english", "accepted", "topic", "digest", "vector"),
)


async def save(tx: Transaction, batch: Batch) -> None:
    """Needs edits locked out."""
    readings = await _still_due(tx, batch.readings)
    if not readings:
        return
    ids = [reading.memory["id"] for reading in readings]
    # A first reading takes back nothing, since 0.1.0's rules may have marked the memory.
    reread = [r.memory["id"] for r in readings if r.earlier_digest]
    affected = {*reread, *await replaced_by(tx, reread)}
    await extract_again(tx, [r.memory["id"] for r in readings if r.edited])
    held = await _forget_judgements(tx, ids)
    wanted = sum(len(reading.statements) for reading in readings)
    fresh, facts = iter(await tx.next_ids("facts", wanted) if wanted else ()), []
    for reading in readings:
        own = [row for row in held if row["memory_id"] == reading.memory["id"]]
        facts += await _renew_facts(tx, batch.model_id, reading, own, fresh)
    if facts:
        await put_facts(tx, facts)
    await tx.sql.executemany(
        """INSERT INTO fact_readings (memory_id, model_id, digest) VALUES ($1, $2, $3)
           ON CONFLICT (tenant_id, memory_id) DO UPDATE SET model_id = $2, digest = $3""",
        [(reading.memory["id"], batch.model_id, reading.digest) for reading in readings],
    )
    saved = [each for each in batch.replacements if each.old.id and each.new.id]
    await _save_replacements(tx, saved)
    await settle_memories(tx, affected)
    await settle_memories(tx, {each.old.moment[1] for each in saved} - affected, only_add=True)


async def _still_due(tx: Transaction, readings: Sequence[Reading]) -> list[Reading]:
    """One that was edited meanwhile has a later event, and is read again then."""
    if not readings:
        return []
    rows = await tx.sql.fetch(
        """SELECT id, version, (SELECT digest FROM fact_readings WHERE memory_id = m.id)
           FROM memories m WHERE id = ANY ($1)""",
        [reading.memory["id"] for reading in readings],
    )
    now = {tuple(row) for row in rows}
    return [r for r in readings if (r.memory["id"], r.memory["version"], r.earlier_digest) in now]


async def _forget_judgements(tx: Transaction, ids: Sequence[int]) -> list[asyncpg.Record]:
    """Returns the facts that these memories have, and whether each has been decided on."""
    held = await tx.sql.fetch(
        f"""SELECT *, decision IS NOT NULL OR extracted OR EXISTS (
               SELECT FROM fact_replacements WHERE old_id = f.id AND {_DECIDED} UNION ALL
               SELECT FROM fact_replacements WHERE new_memory_id = f.memory_id AND new_id = f.id
                   AND {_DECIDED}) AS decided
           FROM facts f WHERE memory_id = ANY ($1)""",
        ids,
    )
    for column, values in (("old_id", [row["id"] for row in held]), ("new_memory_id", ids)):
        if held:
            await tx.sql.execute(
                f"DELETE FROM fact_replacements WHERE {column} = ANY ($1) AND NOT {_DECIDED}",
                values,
            )
    return held


async def _renew_facts(
    tx: Transaction,
    model_id: int,
    reading: Reading,
    held: Sequence[asyncpg.Record],
    fresh: Iterator[int],
) -> list[dict[str, Any]]:
    """Deletes those that are gone, and returns the rows of the others. A fact keeps its id while
    its words stay, and a decided one its bounds too."""
    memory, rows = reading.memory, []
    place = {name: memory[name] for name in ("occurred_at", "partition_id")}
    for fact in held:
        if fact["decided"] and (start := await in_thread(_locate, tx, memory, fact)) is not None:
            end = start + fact["end_at"] - fact["start_at"]
            rows.append(dict(fact) | place | {"start_at": start, "end_at": end})
    decided = list(rows)
    undecided = {fact["digest"]: fact["id"] for fact in held if not fact["decided"]}
    for statement, found in reading.statements.items():
        row = next((r for r in decided if _is_same(r, found, reading.edited)), None)
        if row is None:
            digest = tx.codec.digest(statement.quote)
            row = place | {"id": undecided.pop(digest, None) or next(fresh), "digest": digest}
            row |= {"memory_id": memory["id"], "start_at": found.start, "end_at": found.end}
            row |= {"accepted": statement.accepted, "topic": found.topic}
            rows.append(row)
        row |= {"model_id": model_id, "vector": found.vector.tobytes()}
        row |= {"change": found.change, "english": found.english}
        statement.id = row["id"]
    if gone := {fact["id"] for fact in held} - {row["id"] for row in rows}:
        await tx.sql.execute("DELETE FROM facts WHERE id = ANY ($1)", list(gone))
        await drop_keys(tx, memory["id"], list(gone))
    return rows


def _is_same(decided: dict[str, Any], found: Found, edited: bool) -> bool:
    """Words that an edit has added to a decided fact were not decided on."""
    start, end = decided["start_at"], decided["end_at"]
    beyond = max(start - found.start, 0) + max(found.end - end, 0)
    return start < found.end and found.start < end and not (edited and beyond > SLACK_CHARS)


def _locate(tx: Transaction, memory: dict[str, Any], fact: asyncpg.Record) -> int | None:
    """Where its words stand now. Only their digest is kept, so every place has to be tried."""
    content, length = memory["content"], fact["end_at"] - fact["start_at"]
    for start in (fact["start_at"], *range(len(content) - length + 1)):
        end = start + length
        whole = not inside_word(content, start) and not inside_word(content, end)
        if whole and tx.codec.digest(content[start:end]) == fact["digest"]:
            return int(start)
    return None


async def put_facts(tx: Transaction, rows: Sequence[dict[str, Any]]) -> None:
    await tx.sql.executemany(
        f"""INSERT INTO facts ({", ".join(_COLUMNS)})
            VALUES ({", ".join(f"${n}" for n in range(1, len(_COLUMNS) + 1))})
            ON CONFLICT (tenant_id, id) DO UPDATE
            SET {", ".join(f"{column} = excluded.{column}" for column in _COLUMNS[2:])}""",
        [[row[column] for column in _COLUMNS] for row in rows],
    )


async def _save_replacements(tx: Transaction, replacements: Sequence[Replacement]) -> None:
    if not replacements:
        return
    await tx.sql.executemany(
        """WITH ender AS (UPDATE facts SET accepted = true WHERE id = $2 RETURNING memory_id)
           INSERT INTO fact_replacements AS r (old_id, new_id, new_memory_id, sure)
           SELECT $1, $2, memory_id, $3 FROM ender WHERE EXISTS (SELECT FROM facts WHERE id = $1)
           ON CONFLICT (tenant_id, old_id, new_id)
           DO UPDATE SET sure = coalesce(r.llm_ended, $3)""",
        [(old.id, new.id, sure) for old, new, sure in replacements],
    )
