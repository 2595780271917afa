"""From facts to their memories: one is superseded when all its facts have ended."""

from collections.abc import Collection, Sequence

import asyncpg

from app.core.db.transaction import Transaction
from app.facts.queries import SHOWN, by, select_facts
from app.graph.links import delete_links, put_link
from app.memories.rows import open_content
from app.memories.supersede import delete_supersessions, refresh, supersede

# A longer memory stays current for the rest of what it says. Its ended parts are still marked.
LONGEST_SUPERSEDED_CHARS = 2000
DOUBT_STRENGTH = 0.5


async def ended_by(tx: Transaction, memory_ids: Sequence[int]) -> set[int]:
    """The memories in which these end a fact, or may."""
    ended = """SELECT (SELECT memory_id FROM facts WHERE id = old_id) FROM fact_replacements
               WHERE new_memory_id = ANY ($1)"""
    return set(await tx.ids(ended, memory_ids))


async def replaced_by(tx: Transaction, memory_ids: Sequence[int]) -> set[int]:
    """Those of `ended_by`, and those that 0.1.0's rules took these to supersede."""
    if not memory_ids:
        return set()
    by_rules = "SELECT old_id FROM supersessions WHERE new_id = ANY ($1) AND reason = 'detected'"
    return {*await ended_by(tx, memory_ids), *await tx.ids(by_rules, memory_ids)}


async def drop_erased(tx: Transaction, memory_ids: Sequence[int]) -> None:
    """Once what these erased memories had ended is known."""
    await tx.sql.execute("DELETE FROM fact_replacements WHERE new_memory_id = ANY ($1)", memory_ids)


async def settle_memories(tx: Transaction, ids: Collection[int], only_add: bool = False) -> None:
    """Needs edits locked out. Makes what is detected of these memories follow their facts."""
    if not ids:
        return
    rows = await select_facts(tx, by("memory_id", "$1"), SHOWN, [list(ids)])
    for memory_id in sorted(ids):
        facts = [row for row in rows if row["memory_id"] == memory_id]
        ender = await _ender(tx, memory_id, facts)
        # A dream's LLM, or a person, settles a contradiction for the whole memory.
        doubted = len(facts) == 1 and not facts[0]["sure"] and not facts[0]["decision"]
        doubter = facts[0]["ender_memory_id"] if doubted else None
        if not only_add:
            await _lift(tx, memory_id, ender, doubter)
        if ender:
            await supersede(tx, memory_id, ender, "detected")
        elif doubter:
            await put_link(tx, doubter, memory_id, "contradicts", DOUBT_STRENGTH, "auto")


async def _ender(tx: Transaction, memory_id: int, facts: Sequence[asyncpg.Record]) -> int | None:
    """The memory that ends the last of its facts."""
    if not facts or not all(fact["sure"] for fact in facts):
        return None
    content = await tx.sql.fetchval("SELECT content FROM memories WHERE id = $1", memory_id)
    if len(open_content(tx.codec, memory_id, content)) > LONGEST_SUPERSEDED_CHARS:
        return None
    last: int = max((fact["ender_at"], fact["ender_memory_id"]) for fact in facts)[1]
    return last


async def _lift(tx: Transaction, memory_id: int, ender: int | None, doubter: int | None) -> None:
    marks = await tx.sql.fetch(
        """SELECT new_id, true AS supersedes FROM supersessions
           WHERE old_id = $1 AND reason = 'detected' AND new_id IS DISTINCT FROM $2 UNION ALL
           SELECT source_id, false FROM links WHERE target_id = $1 AND type = 'contradicts'
               AND origin = 'auto' AND source_id IS DISTINCT FROM $3""",
        *(memory_id, ender, doubter),
    )
    for other, supersedes in marks:
        if supersedes:
            await delete_supersessions(tx, [(memory_id, other)], "detected")
            await refresh(tx, [memory_id])
        else:
            await delete_links(tx, [(other, memory_id, "contradicts")], "auto")
