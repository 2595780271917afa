"""Listing facts, and a person's decisions on them."""

from typing import Literal

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.errors import Conflict, NotFound
from app.core.inputs import check_limit
from app.events.followers import unread
from app.facts.decisions import decide
from app.facts.queries import (
    SHOWN,
    UNSURE,
    by,
    fetch_facts,
    holding,
    select_facts,
    to_fact,
    with_quotes,
)
from app.facts.schemas import Fact, FactPage, FactQuery
from app.memories.filters import partitions_in_reach
from app.memories.rows import require_row
from app.memories.supersede import reinstate
from app.runtime import Runtime

Mark = Literal["pinned", "dismissed"]


async def list_facts(rt: Runtime, caller: Caller, query: FactQuery) -> FactPage:
    check_limit("limit", query.limit, rt.settings.max_limit)
    params = Params()
    async with rt.transaction(caller) as tx:
        where = [
            await holding(tx, query, params),
            "f.decision = 'dismissed'" if query.dismissed else SHOWN,
        ]
        if (partitions := await partitions_in_reach(tx, query)) is not None:
            where.append(f"f.partition_id = ANY ({params(partitions)})")
        if query.kind:
            where.append(f"(f.topic = 'rule') = {query.kind == 'instruction'}")
        if query.topic:
            where.append(f"f.topic = {params(query.topic)}")
        if query.memory_id:
            where.append(f"f.memory_id = {params(query.memory_id)}")
        if query.cursor:
            where.append(f"f.id < {params(query.cursor)}")
        if query.unsure:
            where.append(UNSURE)
        rest = f"ORDER BY f.id DESC LIMIT {params(query.limit + 1)}"
        rows = await select_facts(tx, "facts f", " AND ".join(where), params, rest)
        page = rows[: query.limit]
        return FactPage(
            facts=[to_fact(*quoted) for quoted in await with_quotes(tx, page)],
            next_cursor=page[-1]["id"] if len(rows) > query.limit else None,
            status=await reading_status(rt, tx),
        )


async def reading_status(
    rt: Runtime, tx: Transaction
) -> Literal["current", "reading", "unavailable", "off"]:
    if not rt.settings.find_facts:
        return "off"
    progress = await tx.sql.fetchrow("SELECT * FROM fact_progress")
    if progress and progress["model_unavailable"]:
        return "unavailable"
    events = await unread(tx, "facts", 1000)
    waiting = events.more or events.memory_ids or (progress and progress["unread_below"] > 1)
    return "reading" if waiting else "current"


async def get_fact(rt: Runtime, caller: Caller, fact_id: int) -> Fact:
    async with rt.transaction(caller) as tx:
        return await _require(tx, fact_id)


async def mark(rt: Runtime, caller: Caller, fact_id: int, what: Mark, on: bool = True) -> Fact:
    """Pins or dismisses a fact, or takes that back."""
    caller.require("read")
    async with rt.writing(caller) as tx:
        if getattr(await _require(tx, fact_id), what) != on:
            await decide(tx, f"fact.{'' if on else 'un'}{what}", fact_id, {0: what if on else None})
        return await _require(tx, fact_id)


async def confirm(rt: Runtime, caller: Caller, fact_id: int) -> Fact:
    caller.require("read")
    async with rt.writing(caller) as tx:
        fact = await _require(tx, fact_id)
        (row,) = await select_facts(tx, by("id", "$1"), "true", [[fact_id]])
        if ender := row["ender_id"]:
            await decide(tx, "fact.confirmed", fact_id, {ender: "confirmed"})
        elif not fact.valid_until:
            raise Conflict(
                f"Nothing may have ended fact {fact_id}, so there is nothing to confirm."
            )
        return await _require(tx, fact_id)


async def undo(rt: Runtime, caller: Caller, fact_id: int) -> Fact:
    """Makes a fact current, whatever was taken to end it."""
    caller.require("read")
    async with rt.writing(caller) as tx:
        fact = await _require(tx, fact_id)
        if not (fact.valid_until or fact.maybe_superseded_by):
            raise Conflict(f"Fact {fact_id} is current, so there is nothing to undo.")
        enders = await tx.sql.fetch(
            "SELECT new_id FROM fact_replacements WHERE old_id = $1", fact_id
        )
        await decide(tx, "fact.reinstated", fact_id, {ender: "rejected" for (ender,) in enders})
        if (await require_row(tx, fact.memory_id))["superseded_by"]:
            await reinstate(tx, fact.memory_id)
        return await _require(tx, fact_id)


async def _require(tx: Transaction, fact_id: int) -> Fact:
    """One answer for missing, hidden and someone else's."""
    if not (found := await fetch_facts(tx, [fact_id])):
        raise NotFound(f"There is no fact {fact_id}. List facts to find an id.")
    return found[0]
