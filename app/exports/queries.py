"""Reading memories out for an export, a page to a transaction."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import asyncpg

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import memory_is, restorable, visible, within_restriction
from app.core.inputs import MAX_ID
from app.exports.snapshots import Past, supersessions_then, verdicts_then
from app.facts.decisions import export_decisions
from app.imports.export_format import ExportedEntity, ExportedName, PastVersion, Record, Wording
from app.memories.filters import Filters, matching
from app.memories.rows import Row, fetch_ids, fetch_rows
from app.memories.selection import selection
from app.memories.update import version_fields
from app.memories.versions import VERSION_COLUMNS, read_version
from app.runtime import Runtime

PAGE = 100
_JOINED = ("history", "links", "supersessions", "verdicts", "fact_decisions")


@dataclass(frozen=True)
class Wanted:
    filters: Filters
    forgotten: bool = False
    past: Past | None = None
    user_then: str | None = None

    @property
    def base(self) -> str:
        return f"(({visible()}) OR ({restorable()}))" if self.forgotten else visible()

    async def condition(self, tx: Transaction, params: Params) -> str:
        return await matching(tx, self.filters, params, self.base) + self.whose(params)

    def whose(self, params: Params) -> str:
        """A further condition: the memory was one end user's at the snapshot."""
        if not (self.past and self.user_then):
            return ""
        return f""" AND {params(self.user_then)} = (SELECT related_user FROM (
            SELECT version, related_user FROM memory_versions
            WHERE memory_id = m.id AND replaced_in > {params(self.past.snapshot.seq)}
            UNION ALL SELECT m.version, m.related_user) v ORDER BY version LIMIT 1)"""


async def select_ids(rt: Runtime, caller: Caller, wanted: Wanted, order: str = "id") -> list[int]:
    """Fixed at the start, so that an export ends however fast others write."""
    params = Params([wanted.past.snapshot.last_memory_id if wanted.past else MAX_ID])
    async with rt.transaction(caller) as tx:
        where = await selection(tx, wanted.filters, params, wanted.base) + wanted.whose(params)
        return await fetch_ids(tx, f"id <= $1 AND {where}", *params, order=order)


async def pages(
    rt: Runtime, caller: Caller, wanted: Wanted, ids: Sequence[int], joined: bool = False
) -> AsyncIterator[list[Row]]:
    """`joined` adds history and all that joins memories, and gives records of our own format."""
    for start in range(0, len(ids), PAGE):
        async with rt.transaction(caller) as tx:
            stored = await fetch_rows(tx, ids[start : start + PAGE], wanted.base)
            if joined:
                page = await _records(tx, wanted, stored)
            else:
                page = [version_fields(tx.codec, row) for row in stored]
        if page:
            yield page


async def _records(tx: Transaction, wanted: Wanted, stored: Sequence[asyncpg.Record]) -> list[Row]:
    records: dict[int, Row] = {
        row["id"]: version_fields(tx.codec, row)
        | {"restated": row["fingerprint"] is None, "dream_phase": None}
        | {"forgotten_with_source": row["forgotten_with_source"]}
        | {name: [] for name in _JOINED}
        for row in stored
    }
    await _add_history(tx, wanted.past, records)
    await _add_joins(tx, wanted, records)
    await _add_provenance(tx, wanted, records)
    if wanted.past:
        await _turn_back(tx, wanted.past, records)
    return [_only(record, Record.model_fields) for record in records.values()]


def _only(fields: Row, names: Iterable[str]) -> Row:
    return {name: fields[name] for name in sorted(names, key=lambda n: n != "id") if name in fields}


async def _add_history(tx: Transaction, past: Past | None, records: dict[int, Row]) -> None:
    versions = await tx.sql.fetch(
        f"""SELECT {VERSION_COLUMNS} FROM memory_versions v
            WHERE memory_id = ANY ($1) ORDER BY version""",
        list(records),
    )
    for row in versions:
        record = records[row["memory_id"]]
        if row["version"] >= record["version"]:
            continue
        if not tx.caller.reaches(row["namespace"], row["related_user"]):
            continue
        version = dict(PastVersion.model_validate(read_version(tx.codec, row)))
        if past and row["replaced_in"] > past.snapshot.seq:
            record |= _only(version, Wording.model_fields)
        else:
            record["history"].append(version)


async def _add_joins(tx: Transaction, wanted: Wanted, records: dict[int, Row]) -> None:
    """Automatic links are left out: like vectors, they are worked out again."""
    made_by = wanted.past.snapshot.created_at if wanted.past else None
    then = wanted.past.snapshot.id if wanted.past else MAX_ID
    for name, first, second in (
        ("links", "source_id", "target_id"),
        ("supersessions", "old_id", "new_id"),
        ("verdicts", "low_id", "high_id"),
    ):
        params = Params([list(records)])
        touching = f"({first} = ANY ($1) OR {second} = ANY ($1))"
        if name == "links":
            source = f"""SELECT source_id, target_id, type, strength, origin, created_at FROM links
                WHERE {touching} AND origin <> 'auto'
                AND created_at <= coalesce({params(made_by)}::timestamptz, 'infinity')"""
        elif name == "verdicts":
            source = verdicts_then(params(then), touching)
        else:
            source = supersessions_then(params(then), touching)
        chosen = memory_is(f"least(j.{first}, j.{second})", await wanted.condition(tx, params))
        for row in await tx.sql.fetch(
            f"""SELECT * FROM ({source}) j WHERE greatest({first}, {second}) = ANY ($1)
                AND {chosen} ORDER BY 1, 2, 3""",
            *params,
        ):
            records[max(row[first], row[second])][name].append(dict(row))


async def _add_provenance(tx: Transaction, wanted: Wanted, records: dict[int, Row]) -> None:
    """A record names only memories that the export holds."""
    named = {n for r in records.values() for n in (*r["derived_from"], r["supersedes"]) if n}
    seq = wanted.past.snapshot.seq if wanted.past else MAX_ID
    decisions = await export_decisions(tx, list(records), seq)
    named |= {n for decision in decisions for n in decision.memory_ids}
    params = Params([list(named)])
    where = await wanted.condition(tx, params)
    held = set(await fetch_ids(tx, f"id = ANY ($1) AND {where}", *params))
    for decision in decisions:
        if held.issuperset(decision.memory_ids) and (last := max(decision.memory_ids)) in records:
            records[last]["fact_decisions"].append(decision.model_dump())
    for record in records.values():
        record["derived_from"] = [n for n in record["derived_from"] if n in held]
        record["supersedes"] = record["supersedes"] if record["supersedes"] in held else None
    for memory_id, phase in await tx.sql.fetch(
        "SELECT memory_id, phase FROM dream_notes WHERE memory_id = ANY ($1)", list(records)
    ):
        records[memory_id]["dream_phase"] = phase


async def _turn_back(tx: Transaction, past: Past, records: dict[int, Row]) -> None:
    replacements: dict[int, list[tuple[Any, int]]] = defaultdict(list)
    for old_id, new_id, occurred_at, hidden in await tx.sql.fetch(
        f"""SELECT old_id, new_id, m.occurred_at, m.forgotten_at IS NOT NULL
            FROM ({supersessions_then("$2", "old_id = ANY ($1)")}) s,
            LATERAL (SELECT * FROM memories WHERE id = s.new_id LIMIT 1) m
            WHERE NOT undone AND new_id <= $3""",
        *(list(records), past.snapshot.id, past.snapshot.last_memory_id),
    ):
        if not past.hidden.get(new_id, hidden):
            replacements[old_id].append((occurred_at, new_id))
    for memory_id, record in records.items():
        since, record["superseded_by"] = min(replacements[memory_id], default=(None, None))
        record["valid_until"] = since and max(since, record["occurred_at"])
        if (hidden := past.hidden.get(memory_id)) is not None:
            record["forgotten_at"] = past.snapshot.created_at if hidden else None
            record["forgotten_with_source"] &= hidden


async def settled_entities(
    tx: Transaction, mentioned_by: str | None, params: Params
) -> list[ExportedEntity]:
    """With a condition on memories, only the entities that those mention."""
    mentioned = f"""EXISTS (SELECT FROM entity_names o JOIN mentions x ON x.name_id = o.id
        WHERE o.entity_id = n.entity_id AND {memory_is("x.memory_id", mentioned_by or "")})"""
    rows = await tx.sql.fetch(
        f"""SELECT n.entity_id, n.key, n.alias, p.namespace, p.related_user
            FROM entity_names n JOIN partitions p ON p.id = n.partition_id
            WHERE n.settled AND {within_restriction("p")}
                  AND {mentioned if mentioned_by else "true"}
            ORDER BY n.id <> n.entity_id""",
        *(params if mentioned_by else ()),
    )
    entities: dict[int, ExportedEntity] = {}
    for entity_id, key, alias, namespace, user in rows:
        name = ExportedName(
            key=tx.codec.open_label(key), alias=alias and tx.codec.open_label(alias)
        )
        if entity := entities.get(entity_id):
            entity.names[1:] = sorted([*entity.names[1:], name], key=lambda one: one.key)
        else:
            entities[entity_id] = ExportedEntity(
                namespace=namespace, related_user=user, names=[name]
            )
    return sorted(entities.values(), key=ExportedEntity.model_dump_json)
