"""End users and namespaces. They are counted from the index's own totals, which include what is
forgotten, so a page costs the same however much each of them has stored."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import within_restriction
from app.core.inputs import Count, Input, Name
from app.memories.partitions import at_or_below
from app.runtime import Runtime

Column = Literal["related_user", "namespace"]
PARTITIONS_COUNTED, COUNTED_BEFORE_ERASING = 50, 1000
FEW_NAMES, MOST_SPELLINGS = 3000, 64
SUFFIX_CHARS = 20  # as in `suffixes_of`, in SQL
_IN_REACH = within_restriction("p")
_STORED = "(SELECT memories + derived FROM index_sizes WHERE partition_id = p.id)"


class PeopleQuery(Input):
    q: Name | None = None
    cursor: Name | None = None
    limit: Count


@dataclass(frozen=True)
class Holder:
    name: str
    memories: int
    last_stored: datetime
    counted_in_part: bool


@dataclass(frozen=True)
class Holdings:
    memories: int
    end_users: int
    state_values: int
    keys: int
    counted_in_part: bool  # then the memories and end users are only the least that will go


async def has_end_users(tx: Transaction) -> bool:
    first = f"SELECT min(related_user) FROM partitions p WHERE {_IN_REACH}"
    return await tx.sql.fetchval(first) is not None


async def list_holders(
    rt: Runtime, caller: Caller, column: Column, query: PeopleQuery
) -> tuple[list[Holder], str | None]:
    """In order of name, and the next cursor. It steps from one name to the next in an index,
    and orders by the lowered name too, so that it gets the index that holds those."""
    params = Params([query.cursor or "", query.limit + 1])
    text = (query.q or "").strip()
    wanted = f"{_holding(column, text, params)} AND {_IN_REACH}"
    async with rt.transaction(caller) as tx:
        if text and (few := await _few_holding(tx, text)) is not None:
            names = f"""SELECT DISTINCT name FROM unnest({params(few)}::integer[]) n, LATERAL (
                            SELECT {column} AS name, * FROM partitions WHERE id = n LIMIT 1) p
                        WHERE name > $1 AND {wanted} ORDER BY 1"""
        else:
            names = f"""WITH RECURSIVE names (name) AS (
                            SELECT $1::text COLLATE "C" UNION ALL
                            SELECT (SELECT {column} FROM partitions p
                                    WHERE {column} > name AND {wanted}
                                    ORDER BY 1, lower({column}) LIMIT 1)
                            FROM names WHERE name IS NOT NULL)
                        SELECT name FROM names WHERE name > $1"""
        rows = await tx.sql.fetch(
            f"""SELECT * FROM ({names} LIMIT $2) names, LATERAL (
                    SELECT coalesce(sum({_STORED}), 0)::bigint AS memories,
                        max((SELECT created_at FROM memories WHERE partition_id = p.id
                             ORDER BY id DESC LIMIT 1)) AS last_stored,
                        count(*) > {PARTITIONS_COUNTED} AS counted_in_part
                    FROM (SELECT id FROM partitions p WHERE {_named(column, "name")} AND {_IN_REACH}
                          ORDER BY {column} LIMIT {PARTITIONS_COUNTED + 1}) p) counted
                ORDER BY name""",
            *params,
        )
    holders = [Holder(**row) for row in rows[: query.limit]]
    return holders, holders[-1].name if rows[query.limit :] else None


async def holdings(rt: Runtime, caller: Caller, column: Column, name: str) -> Holdings:
    """What erasing the end user or the namespace would take."""
    params = Params()
    where = f"{_named(column, params(name))} AND {_IN_REACH}"
    async with rt.transaction(caller) as tx:
        (row,) = await tx.sql.fetch(
            f"""SELECT coalesce(sum({_STORED}), 0)::bigint AS memories,
                    count(DISTINCT related_user) AS end_users,
                    count(*) > {COUNTED_BEFORE_ERASING} AS counted_in_part,
                    (SELECT count(*) FROM state_values p WHERE {where}) AS state_values,
                    (SELECT count(*) FROM api_keys p WHERE revoked_at IS NULL AND {where}) AS keys
                FROM (SELECT id, related_user FROM partitions p WHERE {where}
                      ORDER BY {column} LIMIT {COUNTED_BEFORE_ERASING + 1}) p""",
            *params,
        )
    return Holdings(**row)


async def _few_holding(tx: Transaction, text: str) -> list[int] | None:
    """The partitions whose names may hold the text. With many, a scan soon meets enough."""
    starts = [""]
    for letter in text[:SUFFIX_CHARS]:
        forms = [letter.lower()] if letter.isascii() else _cases(letter)
        if len(starts) * len(forms) > MOST_SPELLINGS:
            break
        starts = [start + form for start in starts for form in forms]
    ids = await tx.ids(
        f"""SELECT partition_id FROM unnest($1::text[]) given,
                lower(left(given, {SUFFIX_CHARS}) COLLATE "C") start, LATERAL (
                SELECT partition_id FROM name_suffixes
                WHERE suffix >= start AND suffix <= start || repeat(chr(1114111), {SUFFIX_CHARS})
                OFFSET 0) found
            LIMIT {FEW_NAMES + 1}""",
        starts,
    )
    return ids if len(ids) <= FEW_NAMES else None


def _cases(letter: str) -> list[str]:
    return list(dict.fromkeys((letter, letter.lower(), letter.upper())))


def _named(column: Column, name: str) -> str:
    return at_or_below(name) if column == "namespace" else f"related_user = {name}"


def _holding(column: Column, text: str, params: Params) -> str:
    """SQL: the name holds the text, in any case."""
    if text.isascii():
        return f"strpos(lower({column}), {params(text.lower())}) > 0"
    # A pattern is slower, but Postgres knows the case of ASCII letters only.
    pattern = "".join(f"(?:{'|'.join(map(re.escape, _cases(c)))})" for c in text)
    return f"lower({column}) IS NOT NULL AND {column} ~ {params(pattern)}"
