"""Typed links between memories. A link is shown only to a caller who can see both of its ends."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from app.accounts.quotas import check_allowances
from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import memory_is
from app.core.errors import NotFound
from app.core.inputs import Count, Fraction, Id, Input, check_limit
from app.memories.filters import Filters, matching, partitions_in_reach
from app.memories.rows import fetch_rows, subjects
from app.runtime import Runtime

LinkType = Literal[
    "causes",
    "supports",
    "resolves",
    "concurrent_with",
    "elaborates",
    "happens_before",
    "happens_after",
    "contradicts",
    "relates",
    "follows",
]
LinkOrigin = Literal["stated", "auto", "dream"]
Cursor = Annotated[str, Field(pattern=r"^[0-9]{1,16}\.[0-9]{1,16}\.[a-z_]{1,20}$")]

# How much a link of each type counts, at full strength.
WEIGHTS: dict[LinkType, float] = {
    "causes": 1.0,
    "supports": 0.9,
    "resolves": 0.8,
    "concurrent_with": 0.8,
    "elaborates": 0.7,
    "happens_before": 0.7,
    "happens_after": 0.7,
    "contradicts": 0.6,
    "relates": 0.4,
    "follows": 0.3,
}


class Edge(NamedTuple):
    source_id: int
    target_id: int
    type: LinkType
    strength: float


class LinkKey(Input):
    source_id: Id
    target_id: Id
    type: LinkType = Field(description="Reads as: the source `causes` the target.")


class NewLink(LinkKey):
    strength: Fraction = 0.5

    @model_validator(mode="after")
    def _two_memories(self) -> Self:
        if self.source_id == self.target_id:
            raise ValueError("source_id and target_id must be two different memories")
        return self


class Link(BaseModel):
    source_id: int
    target_id: int
    type: LinkType
    strength: float
    origin: LinkOrigin
    created_at: datetime


class LinkQuery(Filters):
    """The filters hold for both ends."""

    memory_id: Id | None = Field(default=None, description="Links from or to this memory.")
    link_type: LinkType | None = None
    origin: LinkOrigin | None = None
    limit: Count = 50
    cursor: Cursor | None = Field(default=None, description="The last `next_cursor`.")


class LinkPage(BaseModel):
    links: list[Link]
    next_cursor: str | None


class Unlinked(BaseModel):
    deleted: int


async def put_link(
    tx: Transaction,
    source_id: int,
    target_id: int,
    link_type: LinkType,
    strength: float,
    origin: LinkOrigin,
) -> None:
    await put_links(tx, [Edge(source_id, target_id, link_type, strength)], origin)


async def put_links(tx: Transaction, edges: Sequence[Edge], origin: LinkOrigin) -> None:
    """Needs a write lock, and memories that exist. A stated link replaces any other of the
    same type between the same two, and a dream's replaces an automatic one; never the reverse."""
    distinct = {edge[:3]: edge for edge in edges if edge.source_id != edge.target_id}
    if not distinct:
        return
    await tx.sql.execute(
        """INSERT INTO links (source_id, target_id, type, strength, origin, created_at)
           SELECT *, $5::text, $6::timestamptz
           FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::float8[])
           ON CONFLICT (tenant_id, source_id, target_id, type) DO UPDATE
           SET strength = excluded.strength, origin = excluded.origin
           WHERE links.origin IN ('auto', excluded.origin) OR excluded.origin = 'stated'""",
        *zip(*sorted(distinct.values()), strict=True),
        origin,
        tx.now,
    )
    if origin == "stated":  # the others come a few to a memory
        await check_allowances(tx, "links")


async def add_exported_links(tx: Transaction, links: Sequence[Link]) -> None:
    """Each keeps its origin and time. One that is already there stays as it is."""
    if links:
        await tx.sql.executemany(
            """INSERT INTO links (source_id, target_id, type, strength, origin, created_at)
               VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING""",
            [tuple(dict(link).values()) for link in links],
        )
        await check_allowances(tx, "links")


async def delete_links(
    tx: Transaction, keys: Iterable[tuple[int, int, str]], only: LinkOrigin | None = None
) -> list[int]:
    """Each key is a source, a target and a type. Returns the source of each link that went."""
    deleted = await tx.sql.fetchmany(
        """DELETE FROM links WHERE source_id = $1 AND target_id = $2 AND type = $3
           AND origin = coalesce($4, origin) RETURNING source_id""",
        [(*key, only) for key in keys],
    )
    return [row["source_id"] for row in deleted]


async def link(rt: Runtime, caller: Caller, request: NewLink) -> Link:
    """Links two memories. Stating a link again sets its strength."""
    key = request.source_id, request.target_id, request.type
    async with rt.writing(caller) as tx:
        await _log_change(tx, "link.stored", request)
        await put_link(tx, *key, request.strength, "stated")
        (row,) = await tx.sql.fetch(
            "SELECT * FROM links WHERE source_id = $1 AND target_id = $2 AND type = $3", *key
        )
    return Link(**row)


async def unlink(rt: Runtime, caller: Caller, key: LinkKey) -> Unlinked:
    async with rt.writing(caller, erasing=True) as tx:
        await _log_change(tx, "link.deleted", key)
        if not await delete_links(tx, [(key.source_id, key.target_id, key.type)]):
            raise NotFound("There is no such link. List the memory's links to find it.")
    return Unlinked(deleted=1)


async def list_links(rt: Runtime, caller: Caller, query: LinkQuery) -> LinkPage:
    """By source, the latest stored first."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    params = Params()
    async with rt.transaction(caller) as tx:
        if query.memory_id:
            await _require_end(tx, query.memory_id, "memory_id")
        rows = await tx.sql.fetch(
            f"""SELECT l.* FROM links l WHERE {await _wanted(tx, query, params)}
                ORDER BY source_id DESC, target_id DESC, type DESC
                LIMIT {params(query.limit + 1)}""",
            *params,
        )
    links = [Link(**row) for row in rows[: query.limit]]
    if len(rows) <= query.limit:
        return LinkPage(links=links, next_cursor=None)
    last = links[-1]
    return LinkPage(links=links, next_cursor=f"{last.source_id}.{last.target_id}.{last.type}")


async def links_among(tx: Transaction, ids: Sequence[int]) -> list[Link]:
    """Needs ids that the caller may see."""
    rows = await tx.sql.fetch(
        # `+ 0` keeps the planner from probing the index for every pair of ids.
        """SELECT * FROM links WHERE source_id = ANY ($1) AND target_id + 0 = ANY ($1)
           ORDER BY source_id, target_id, type""",
        ids,
    )
    return [Link(**row) for row in rows]


async def _wanted(tx: Transaction, query: LinkQuery, params: Params) -> str:
    seen = await matching(tx, query, params)
    conditions = [memory_is("l.source_id", seen), memory_is("l.target_id", seen)]
    if query.memory_id:
        conditions.append("(source_id = {0} OR target_id = {0})".format(params(query.memory_id)))
    elif (partitions := await partitions_in_reach(tx, query)) is not None:
        conditions.append(
            f"""source_id = ANY (ARRAY(SELECT id FROM memories
                                       WHERE partition_id = ANY ({params(partitions)})))"""
        )
    if query.link_type:
        conditions.append(f"type = {params(query.link_type)}")
    if query.origin:
        conditions.append(f"origin = {params(query.origin)}")
    if query.cursor:
        source, target, link_type = query.cursor.split(".")
        place = f"{params(int(source))}, {params(int(target))}, {params(link_type)}"
        conditions.append(f"(source_id, target_id, type) < ({place})")
    return " AND ".join(conditions)


async def _log_change(tx: Transaction, kind: str, key: LinkKey) -> None:
    """Refuses unless the caller can see both ends."""
    source = await _require_end(tx, key.source_id, "source_id")
    await _require_end(tx, key.target_id, "target_id")
    await tx.log(kind, source)


async def _require_end(tx: Transaction, memory_id: int, field: str) -> list[tuple[int, int]]:
    rows = await fetch_rows(tx, [memory_id])
    if not rows:
        raise NotFound(f"there is no memory {memory_id}", field=field)
    return subjects(rows)
