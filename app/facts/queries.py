"""Reading facts. Whether one is current is worked out on each read, from what still exists."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import get_args

import asyncpg

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import unexpired, visible
from app.facts.schemas import Fact, Outdated, Topic
from app.memories.filters import Filters, matching, subset
from app.memories.rows import Row, open_content
from app.providers.facts.tokens import Excerpt, excerpt

TOPICS: tuple[Topic, ...] = get_args(Topic)
LONGEST_CHAIN = 20

# Joins a fact `f` of the memory `m` to `e`: the fact that ends it, or else may. A person's pin,
# undo or settlement wins over the model.
ENDER = f"""
    LEFT JOIN LATERAL (
        SELECT r.new_id AS id, n.id AS memory_id, n.occurred_at,
               r.decision IS NOT NULL OR r.sure AND f.decision IS DISTINCT FROM 'pinned' AS sure
        FROM fact_replacements r,
             LATERAL (SELECT * FROM memories n WHERE n.id = r.new_memory_id LIMIT 1) n
        WHERE r.old_id = f.id AND n.partition_id = m.partition_id
          AND n.forgotten_at IS NULL AND {unexpired("n")}
          AND (SELECT decision IS DISTINCT FROM 'dismissed' FROM facts WHERE id = r.new_id)
          AND (r.decision = 'confirmed' OR r.decision IS NULL AND r.llm_ended IS NOT FALSE
               AND n.superseded_by IS DISTINCT FROM m.id
               AND (SELECT undone FROM supersessions WHERE old_id = m.id AND new_id = n.id)
                   IS NOT TRUE
               AND (SELECT verdict FROM verdicts WHERE low_id = least(m.id, n.id)
                    AND high_id = greatest(m.id, n.id)) IS DISTINCT FROM 'compatible')
        ORDER BY 4 DESC, 3, 2 LIMIT 1) e ON true"""
# False for most memories `m`, of which `outdated_parts` need then not be asked.
MAY_BE_OUTDATED = """(
    SELECT true FROM facts f, LATERAL (SELECT FROM fact_replacements WHERE old_id = f.id
                                       AND (sure OR decision IS NOT NULL) LIMIT 1) r
    WHERE f.memory_id = m.id AND f.accepted LIMIT 1)"""
_JOINED = f"CROSS JOIN LATERAL (SELECT * FROM memories m WHERE m.id = f.memory_id LIMIT 1) m{ENDER}"
_ENDED_AT = "CASE WHEN e.sure THEN greatest(e.occurred_at, m.occurred_at) END"
VALID_UNTIL = f"least(m.valid_until, {_ENDED_AT})"
UNSURE = "m.valid_until IS NULL AND NOT e.sure"
SHOWN = "f.accepted AND f.decision IS DISTINCT FROM 'dismissed'"
_COLUMNS = f"""f.id, f.memory_id, f.start_at, f.end_at, f.topic, f.decision, f.digest, f.accepted,
    f.text, f.english, f.change, f.vector, m.partition_id, m.occurred_at, m.speaker, m.namespace,
    m.related_user, m.key, m.related_wallet, m.type, {VALID_UNTIL} AS valid_until,
    e.id AS ender_id, e.memory_id AS ender_memory_id, e.occurred_at AS ender_at, e.sure,
    CASE WHEN e.sure AND {VALID_UNTIL} = {_ENDED_AT} THEN e.id ELSE (
        SELECT min(id) FROM facts WHERE memory_id = m.superseded_by AND accepted) END
        AS superseded_by"""

# Saves `with_excerpts` a round trip. A long text is better fetched once than with each fact.
_SHORT_CONTENT = ", CASE WHEN octet_length(m.content) <= 4000 THEN m.content END AS sealed_content"

# A row of `select_facts` with its text opened, and its quote.
Quoted = tuple[Row, str]


async def select_facts(
    tx: Transaction, source: str, where: str, params: Iterable[object], rest: str = ""
) -> list[asyncpg.Record]:
    return await tx.sql.fetch(facts_query(source, where, rest), *params)


def facts_query(source: str, where: str, rest: str = "", also: str = "") -> str:
    """`source` gives the facts as `f`. `rest` may order and limit them, and `also` add columns."""
    return f"SELECT {_COLUMNS}{also} FROM {source} {_JOINED} WHERE {where} {rest}"


def by(column: str, values: str) -> str:
    """A source for `select_facts` that costs one look-up for each value."""
    return f"""unnest({values}::bigint[]) wanted (value)
        CROSS JOIN LATERAL (SELECT * FROM facts WHERE {column} = wanted.value OFFSET 0) f"""


async def holding(tx: Transaction, filters: Filters, params: Params) -> str:
    """The condition for facts that the caller may see and has asked for."""
    where = await matching(tx, filters, params)
    if as_of := filters.as_of_for(tx.caller):
        return f"{where} AND coalesce({VALID_UNTIL} > {params(as_of)}, true)"
    return f"{where} AND {VALID_UNTIL} IS NULL" if filters.current_only else where


async def with_quotes(tx: Transaction, rows: Sequence[asyncpg.Record]) -> list[Quoted]:
    return [(row, found.quote) for row, found in await with_excerpts(tx, rows)]


async def with_excerpts(
    tx: Transaction, rows: Sequence[asyncpg.Record]
) -> list[tuple[Row, Excerpt]]:
    """Without those whose words an edit has changed, and the worker has yet to read again."""
    if not rows:
        return []
    stored = {row["memory_id"]: row.get("sealed_content") for row in rows}
    if missing := [memory_id for memory_id, text in stored.items() if not text]:
        fetched = await tx.sql.fetch(
            """SELECT id, (SELECT content FROM memories m WHERE m.id = w.id)
               FROM unnest($1::bigint[]) w (id)""",
            missing,
        )
        stored |= {row["id"]: row["content"] for row in fetched}
    contents = {n: open_content(tx.codec, n, text) for n, text in stored.items() if text}
    found = (
        (r, excerpt(contents.get(r["memory_id"], ""), r["start_at"], r["end_at"])) for r in rows
    )
    return [(_opened(tx, r), at) for r, at in found if tx.codec.digest(at.quote) == r["digest"]]


def _opened(tx: Transaction, row: asyncpg.Record) -> Row:
    text = row["text"] and tx.codec.open(row["text"], f"facts/{row['id']}/text")
    return dict(row) | {"text": text}


def to_fact(row: Row, quote: str) -> Fact:
    unsure = row["valid_until"] is None and row["sure"] is False
    return Fact.model_validate(
        dict(row)
        | {
            "quote": quote,
            "text": row["text"] or " ".join(quote.split()),
            "start": row["start_at"],
            "end": row["end_at"],
            "kind": "instruction" if row["topic"] == "rule" else "fact",
            "valid_from": row["occurred_at"],
            "maybe_superseded_by": row["ender_id"] if unsure else None,
            "pinned": row["decision"] == "pinned",
            "dismissed": row["decision"] == "dismissed",
        }
    )


async def fetch_facts(tx: Transaction, ids: Iterable[int]) -> list[Fact]:
    query = facts_query(by("id", "$1"), f"f.accepted AND {visible()}", also=_SHORT_CONTENT)
    rows = await tx.sql.fetch(query, list(ids))
    return [to_fact(*quoted) for quoted in await with_quotes(tx, rows)]


async def facts_replaced_by(tx: Transaction, facts: Sequence[Fact]) -> dict[int, list[Fact]]:
    """What each of these ended, the newest first."""
    memory_ids = await tx.ids(
        """SELECT earlier FROM unnest($1::bigint[]) later, LATERAL (
               SELECT (SELECT memory_id FROM facts WHERE id = old_id) FROM fact_replacements
               WHERE new_memory_id = later
               UNION SELECT old_id FROM supersessions WHERE new_id = later) e (earlier)
           GROUP BY 1""",
        [fact.memory_id for fact in facts],
    )
    rows = await select_facts(tx, by("memory_id", "$1"), SHOWN, [memory_ids])
    replaced, wanted = defaultdict(list), {fact.id for fact in facts}
    ended = [row["id"] for row in rows if row["valid_until"] and row["superseded_by"] in wanted]
    for old in sorted(await fetch_facts(tx, ended), key=lambda fact: fact.valid_from, reverse=True):
        replaced[old.superseded_by or 0].append(old)
    return dict(replaced)


async def outdated_parts(
    tx: Transaction, memory_ids: Sequence[int], filters: Filters
) -> dict[int, list[Outdated]]:
    """By memory, for memories that the caller can see. What ended them is in their partition."""
    as_of = filters.as_of_for(tx.caller)
    where = f"{SHOWN} AND e.sure AND coalesce(e.occurred_at <= $2, true)"
    query = facts_query(by("memory_id", "$1"), where, "ORDER BY f.start_at", _SHORT_CONTENT)
    rows = await tx.sql.fetch(query, memory_ids, as_of)
    if not rows:
        return {}
    enders = {fact.id: fact for fact in await fetch_facts(tx, {row["ender_id"] for row in rows})}
    await _follow_to_latest(tx, enders, as_of)
    wanted = await subset(tx, filters)
    parts: dict[int, list[Outdated]] = {}
    for row, quote in await with_quotes(tx, rows):
        if ender := enders.get(row["ender_id"]):
            parts.setdefault(row["memory_id"], []).append(
                Outdated(
                    **dict(to_fact(row, quote)),
                    fact_id=row["id"],
                    replacement=ender.text if not wanted or ender.memory_id in wanted else "",
                    replacement_memory_id=ender.memory_id,
                )
            )
    return parts


async def _follow_to_latest(tx: Transaction, facts: dict[int, Fact], at: datetime | None) -> None:
    """Swaps each fact that has ended for its successor, so that no stale value is offered."""
    for _ in range(LONGEST_CHAIN):
        successors = {
            key: fact.superseded_by
            for key, fact in facts.items()
            if fact.superseded_by and fact.valid_until and (not at or fact.valid_until <= at)
        }
        if not successors:
            return
        found = {fact.id: fact for fact in await fetch_facts(tx, set(successors.values()))}
        facts |= {key: found[n] for key, n in successors.items() if n in found}


async def has_pinned_fact(tx: Transaction, memory_id: int) -> bool:
    pinned = "SELECT true FROM facts WHERE memory_id = $1 AND decision = 'pinned'"
    return bool(await tx.sql.fetchval(pinned, memory_id))
