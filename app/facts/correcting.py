"""Putting a person's own words in place of a fact that was wrong."""

from typing import Annotated

from pydantic import Field

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.errors import Conflict
from app.core.inputs import Input, Text
from app.facts.decisions import ExportedFact, decide, fact_for
from app.facts.profile import LONGEST_ENTRY_CHARS
from app.facts.schemas import Fact
from app.facts.service import get_fact
from app.memories.rows import Row
from app.memories.schemas import MemoryChanges, check_size
from app.memories.update import edited, rewrite
from app.runtime import Runtime


class Correction(Input):
    text: Annotated[Text, Field(max_length=LONGEST_ENTRY_CHARS)]


async def correct(rt: Runtime, caller: Caller, fact_id: int, correction: Correction) -> None:
    """Edits the memory, since a fact is its memory's own words. The new words are pinned, so they
    count at once, whatever a model makes of them."""
    caller.require("write")
    fact, text = await get_fact(rt, caller, fact_id), correction.text
    if text == fact.quote:
        return

    async def edit(tx: Transaction, old: Row) -> Row:
        content = old["content"]
        if content[fact.start : fact.end] != fact.quote:
            raise Conflict("Its memory has just been edited. Look at the fact again.")
        changes = MemoryChanges(content=content[: fact.start] + text + content[fact.end :])
        check_size(rt.settings, changes)
        return edited(tx, old, changes)

    await rewrite(rt, caller, fact.memory_id, edit)
    async with rt.writing(caller) as tx:
        await _follow_the_edit(tx, fact, text)
        words = ExportedFact(memory_id=fact.memory_id, quote=text, topic=fact.topic)
        if corrected := await fact_for(tx, words, {fact.memory_id: fact.memory_id}):
            await decide(tx, "fact.corrected", corrected, {0: "pinned"})


async def _follow_the_edit(tx: Transaction, fact: Fact, text: str) -> None:
    """The fact keeps its id and what it replaced, unless the worker has got there first."""
    growth = len(text) - len(fact.quote)
    if await tx.sql.fetchval(
        """UPDATE facts SET end_at = end_at + $2, digest = $3
           WHERE id = $1 AND digest = $4 RETURNING true""",
        *(fact.id, growth, tx.codec.digest(text), tx.codec.digest(fact.quote)),
    ):
        await tx.sql.execute(
            """UPDATE facts SET start_at = start_at + $3, end_at = end_at + $3
               WHERE memory_id = $1 AND start_at >= $2""",
            *(fact.memory_id, fact.end, growth),
        )
