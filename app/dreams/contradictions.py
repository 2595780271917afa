"""Pairs joined by a `contradicts` link: listing the open ones, and settling one by hand."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import visible
from app.core.errors import NotFound
from app.core.inputs import Count, Id, Input, check_limit
from app.graph.links import put_link
from app.memories.filters import Filters, matching
from app.memories.rows import fetch_memories
from app.memories.schemas import Memory
from app.memories.supersede import supersede
from app.runtime import Runtime

RESOLVES_STRENGTH = 0.85
# Conditions on `pairs`.
OPEN = "coalesce(verdict, 'unsure') = 'unsure' AND both_current"
FOR_A_DREAM = "verdict IS NULL AND (both_current OR one_replaced_the_other)"


def pairs(condition: str = visible(), links: str = "true") -> str:
    """SQL for the contradicting pairs within a partition whose memories both meet the condition."""
    end = "SELECT * FROM memories m WHERE m.id = {} AND {} LIMIT 1"
    return f"""(
        SELECT a.id AS low_id, b.id AS high_id, a.partition_id,
            (SELECT verdict FROM verdicts WHERE low_id = a.id AND high_id = b.id),
            a.superseded_by IS NULL AND b.superseded_by IS NULL AS both_current,
            a.superseded_by = b.id OR b.superseded_by = a.id AS one_replaced_the_other
        FROM (SELECT DISTINCT least(source_id, target_id) AS low, greatest(source_id, target_id)
              AS high FROM links WHERE type = 'contradicts' AND {links}) l,
            LATERAL ({end.format("l.low", condition)}) a,
            LATERAL ({end.format("l.high", condition)}) b
        WHERE a.partition_id = b.partition_id) pairs"""


class ContradictionQuery(Filters):
    """The filters hold for both memories."""

    limit: Count = 20
    cursor: Annotated[str, Field(pattern=r"^[0-9]{1,16}\.[0-9]{1,16}$")] | None = Field(
        default=None, description="The last `next_cursor`."
    )


class Contradiction(BaseModel):
    earlier: Memory
    later: Memory


class ContradictionPage(BaseModel):
    contradictions: list[Contradiction]
    next_cursor: str | None


class Settlement(Input):
    ids: list[Id] = Field(min_length=2, max_length=2, description="The two memories.")
    keep: Id | Literal["both"] = Field(description="The id of the one that holds, or `both`.")

    @model_validator(mode="after")
    def _keeps_one_of_them(self) -> Self:
        if self.keep != "both" and self.keep not in self.ids:
            raise ValueError('keep must be one of ids, or "both"')
        return self


async def list_contradictions(
    rt: Runtime, caller: Caller, query: ContradictionQuery
) -> ContradictionPage:
    """Pairs that may conflict, and that nobody has settled. The latest first."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    params = Params()
    async with rt.transaction(caller) as tx:
        chosen = f"{pairs(await matching(tx, query, params))} WHERE {OPEN}"
        if query.cursor:
            high, low = (params(int(part)) for part in query.cursor.split("."))
            chosen += f" AND (high_id, low_id) < ({high}, {low})"
        found = await tx.sql.fetch(
            f"""SELECT high_id, low_id FROM {chosen}
                ORDER BY 1 DESC, 2 DESC LIMIT {params(query.limit + 1)}""",
            *params,
        )
        page = found[: query.limit]
        memories = {m.id: m for m in await fetch_memories(tx, [i for row in page for i in row])}
    return ContradictionPage(
        contradictions=[
            _in_order([memories[i] for i in row]) for row in page if set(row) <= memories.keys()
        ],
        next_cursor="{}.{}".format(*page[-1]) if len(found) > query.limit else None,
    )


async def settle(rt: Runtime, caller: Caller, request: Settlement) -> Contradiction:
    """Keeps both, or keeps one and marks the other as superseded by it."""
    caller.require("read")
    low, high = sorted(request.ids)
    between = pairs(links="source_id = ANY ($1) AND target_id = ANY ($1)")
    async with rt.writing(caller) as tx:
        partition = await tx.sql.fetchval(
            f"SELECT partition_id FROM {between} WHERE {OPEN}", [low, high]
        )
        if partition is None:
            raise NotFound("These two are not an open contradiction. List those that are.")
        verdict = "compatible" if request.keep == "both" else "replaced"
        await replace_verdict(tx, (low, high), verdict)
        if request.keep != "both":
            loser = low if request.keep == high else high
            await supersede(tx, loser, request.keep, "stated")
            await put_link(tx, request.keep, loser, "resolves", RESOLVES_STRENGTH, "stated")
        await tx.log("contradiction.settled", [(high, partition)])
        return _in_order(await fetch_memories(tx, [low, high]))


async def add_verdict(
    tx: Transaction, pair: tuple[int, int], verdict: str, dream_id: int | None = None
) -> bool:
    """False if the pair has a verdict already, which then stays."""
    added = await tx.sql.fetchval(
        """INSERT INTO verdicts (low_id, high_id, verdict, dream_id) VALUES ($1, $2, $3, $4)
           ON CONFLICT DO NOTHING RETURNING true""",
        *(*sorted(pair), verdict, dream_id),
    )
    return bool(added)


async def replace_verdict(
    tx: Transaction, pair: tuple[int, int], verdict: str | None, dream_id: int | None = None
) -> None:
    await tx.sql.execute("DELETE FROM verdicts WHERE low_id = $1 AND high_id = $2", *sorted(pair))
    if verdict:
        await add_verdict(tx, pair, verdict, dream_id)


def _in_order(two: list[Memory]) -> Contradiction:
    earlier, later = sorted(two, key=lambda memory: (memory.occurred_at, memory.id))
    return Contradiction(earlier=earlier, later=later)
