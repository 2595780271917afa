"""What mem0 calls a memory: a fact inside a turn of a conversation, or else one of ours, whole."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from urllib.parse import unquote
from uuid import UUID

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.errors import NotFound
from app.core.inputs import MAX_ID
from app.edges.mcp.tool import Json
from app.facts.queries import by, facts_query, select_facts, to_fact, with_quotes
from app.facts.schemas import Fact
from app.memories.filters import Filters
from app.memories.rows import fetch_ids, fetch_memories
from app.memories.schemas import Memory
from app.memories.selection import selection
from app.runtime import Runtime

SOURCE = "mem0"
OWN = "_mem0"  # the key of the dialect's own notes in a memory's metadata
_IS_TURN = f"coalesce(m.source = '{SOURCE}' AND m.type = 'episodic', false)"
# Some integrations tell an id from a query by its form. This makes it a UUID of version 4.
_VERSION_BITS = 4 << 76 | 2 << 62


def encode_id(first: int, second: int = 0) -> str:
    return str(UUID(int=first << 80 | _VERSION_BITS | second))


def decode_id(text: str) -> tuple[int, int]:
    """Reverie's own id of a memory is taken too."""
    try:
        packed = int(text) << 80 if text.isdecimal() else UUID(text).int ^ _VERSION_BITS
    except ValueError:
        raise missing() from None
    if max(pair := divmod(packed, 2**80)) > MAX_ID:
        raise missing()
    return pair


def missing() -> NotFound:
    return NotFound("There is no memory or event with this id. Search or list to find one.")


def is_turn(memory: Memory) -> bool:
    """Whether it was added with `infer` on, and has not been given a text of its own since."""
    return memory.source == SOURCE and memory.type == "episodic"


def own_notes(memory: Memory) -> Json:
    notes = memory.metadata.get(OWN)
    return notes if isinstance(notes, dict) else {}


def entity_in(namespace: str | None, kind: str) -> str | None:
    parts = (part.partition(":") for part in (namespace or "").split("/"))
    return next((unquote(name) for prefix, _, name in parts if prefix == kind and name), None)


@dataclass
class Item:
    memory: Memory
    facts: list[Fact]  # all of a turn's, dismissed and outdated ones too
    text: str
    fact: Fact | None = None

    @property
    def part(self) -> Fact | None:
        """A turn's only fact stands for the turn, and so keeps the id that `add` returned."""
        return self.fact if len(self.facts) > 1 else None

    @property
    def id(self) -> str:
        own = encode_id(self.memory.id, self.part.id if self.part else 0)
        return str(own_notes(self.memory).get("id", own))

    @property
    def is_outdated(self) -> bool:
        return bool((self.fact or self.memory).valid_until)

    def shown(self, fields: Sequence[str] = ()) -> Json:
        memory = self.memory
        whole = {
            "id": self.id,
            "memory": self.text,
            "user_id": memory.related_user,
            "agent_id": entity_in(memory.namespace, "agent"),
            "app_id": entity_in(memory.namespace, "app"),
            "run_id": memory.session,
            "session_id": memory.session,
            "metadata": {key: value for key, value in memory.metadata.items() if key != OWN},
            "categories": memory.tags,
            "created_at": memory.occurred_at,
            "updated_at": memory.updated_at,
            "expiration_date": memory.expires_at and memory.expires_at.date(),
            "replaced_by": memory.superseded_by and encode_id(memory.superseded_by),
        }
        return {k: v for k, v in whole.items() if not fields or k == "id" or k in fields}


def without(memory: Memory, facts: Sequence[Fact]) -> str:
    """The memory's text with these facts cut out."""
    if not facts:
        return memory.content
    pieces, start = [], 0
    for fact in facts:
        pieces.append(memory.content[start : fact.start])
        start = max(start, fact.end)
    pieces.append(memory.content[start:])
    kept = (piece.lstrip(".,;!。").strip() for piece in pieces if any(map(str.isalnum, piece)))
    return " … ".join(kept)


async def items_of(tx: Transaction, memories: Sequence[Memory]) -> list[list[Item]]:
    """For each memory its facts, without those that were deleted. Or itself, if it has none."""
    turns = [memory.id for memory in memories if is_turn(memory)]
    rows = await select_facts(tx, by("memory_id", "$1"), "f.accepted", [turns], "ORDER BY start_at")
    found: dict[int, list[Fact]] = {memory.id: [] for memory in memories}
    for row, quote in await with_quotes(tx, rows):
        found[row["memory_id"]].append(to_fact(row, quote))
    return [
        [Item(memory, facts, fact.text, fact) for fact in facts if not fact.dismissed]
        if (facts := found[memory.id])
        else [Item(memory, [], memory.content)]
        for memory in memories
    ]


async def find_item(rt: Runtime, caller: Caller, given: str) -> Item:
    memory_id, fact_id = decode_id(given)
    async with rt.transaction(caller) as tx:
        for items in await items_of(tx, await fetch_memories(tx, [memory_id])):
            for item in items:
                if fact_id == (item.part.id if item.part else 0):
                    return item
            if items and not fact_id:
                turn, facts = items[0].memory, items[0].facts
                return Item(turn, facts, without(turn, [f for f in facts if f.dismissed]))
    if fact_id and (moved := await with_note(rt, caller, "id", [encode_id(memory_id, fact_id)])):
        return Item(moved[0], [], moved[0].content)
    raise missing()


async def with_note(
    rt: Runtime, caller: Caller, note: str, values: list[str], **place: str
) -> list[Memory]:
    """The newest few of the memories that have one of these notes."""
    filters = Filters.model_validate({"metadata": {f"{OWN}.{note}": {"$in": values}}, **place})
    params = Params()
    async with rt.transaction(replace(caller, require_related_user=False)) as tx:
        where = await selection(tx, filters, params)
        ids = await fetch_ids(tx, where, *params, order="id DESC", limit=8)
        return await fetch_memories(tx, ids)


async def page_of_items(
    tx: Transaction, filters: Filters, latest_only: bool | None, limit: int, offset: int
) -> tuple[list[Item], int]:
    """The newest first, and how many there are. An assistant's replies to a user are left out."""
    params = Params([limit, offset])
    facts = facts_query("facts f", "f.memory_id = t.id AND f.accepted")
    outdated = "CASE WHEN f.id IS NULL THEN t.valid_until ELSE f.valid_until END IS NOT NULL"
    hidden = {None: f"is_turn AND {outdated}", True: outdated, False: "false"}[latest_only]
    rows = await tx.sql.fetch(
        f"""WITH listed AS (
                SELECT t.id, f.id AS fact_id, f.start_at FROM (
                    SELECT id, valid_until, {_IS_TURN} AS is_turn FROM memories m
                    WHERE {await selection(tx, filters, params)} AND NOT derived
                      AND ({_IS_TURN} AND speaker = 'assistant' AND related_user <> '') IS NOT TRUE
                ) t LEFT JOIN LATERAL ({facts} AND t.is_turn OFFSET 0) f ON true
                WHERE f.decision IS DISTINCT FROM 'dismissed' AND NOT ({hidden}))
            SELECT total, id, fact_id FROM (SELECT count(*) AS total FROM listed) whole
            LEFT JOIN (SELECT * FROM listed ORDER BY id DESC, start_at LIMIT $1 OFFSET $2) p ON true
            ORDER BY id DESC, start_at""",
        *params,
    )
    wanted = {(row["id"], row["fact_id"]) for row in rows}
    memories = await fetch_memories(tx, [row["id"] for row in rows if row["id"]])
    items = [
        item
        for items in await items_of(tx, memories)
        for item in items
        # The worker may have read a turn in between.
        if not item.fact or {(item.memory.id, item.fact.id), (item.memory.id, None)} & wanted
    ]
    return items, rows[0]["total"]
