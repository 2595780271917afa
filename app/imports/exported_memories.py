"""Storing the records of our own export as they were: times, history and all that joins them."""

from collections.abc import Mapping, Sequence
from operator import itemgetter

from app.accounts.quotas import check_quota
from app.core.db.transaction import Transaction
from app.core.db.visibility import unexpired, within_restriction
from app.dreams.contradictions import add_verdict
from app.dreams.save import add_import_dream, add_imported_note
from app.facts.decisions import import_decision
from app.graph.links import Link, add_exported_links
from app.imports.export_format import Record, Wording
from app.imports.queries import Incoming, Target, add_refs, joinable, resolve
from app.memories.infer import summarise
from app.memories.inserting import insert_exported
from app.memories.provenance import add_sources, mark_imported, set_references
from app.memories.rows import (
    Row,
    fetch_rows,
    fingerprint,
    open_row,
    with_inferred,
)
from app.memories.schemas import NewMemory
from app.memories.supersede import place_in_slot, refresh_before, supersede
from app.memories.versions import VERSION_COLUMNS, read_version, write_version
from app.search.service import Prepared

_KEPT = (
    *NewMemory.model_fields,
    *Wording.model_fields.keys() - {"summary_inferred"},
    *("created_at", "forgotten_at", "forgotten_with_source"),
)
_WORDS = itemgetter("content", "namespace", "related_user")
Targets = Mapping[str, Target | None]


def row_of(record: Record) -> Row:
    row = {name: getattr(record, name) for name in _KEPT} | {"supersedes": None}
    row["derived"] = bool(record.derived_from)
    if record.summary_inferred:
        row["summary"] = None
    if record.concepts is None:
        return with_inferred(row | {"concepts_inferred": True})
    # The concepts stay as they were inferred then, even if the rules have changed.
    return with_inferred(row) | {"concepts": record.concepts}


async def match_by_id(tx: Transaction, pairs: Sequence[tuple[Record, Incoming]]) -> None:
    """Finds, in the tenant that the file came from, those that no fingerprint leads to: the
    forgotten, the restated, and those that have been edited since the export."""
    unmatched = {record.id: (record, one) for record, one in pairs if one.id is None}
    reachable = f"{within_restriction('m')} AND {unexpired('m')}"
    for stored in await fetch_rows(tx, list(unmatched), reachable):
        record, memory = unmatched[stored["id"]]
        forgotten_since = stored["forgotten_at"] and not (record.forgotten_at or record.restated)
        if stored["created_at"] != record.created_at or forgotten_since:
            continue
        # The words count too: memories stored together share their time, and ids shift in a copy.
        earlier = await tx.sql.fetchrow(
            f"""SELECT {VERSION_COLUMNS} FROM memory_versions v
                WHERE memory_id = $1 AND version = $2""",
            record.id,
            record.version,
        )
        then = read_version(tx.codec, earlier) if earlier else open_row(tx.codec, stored)
        if _WORDS(then) == _WORDS(memory.row):
            memory.id = record.id


async def corrected_sources(
    tx: Transaction, import_id: int, pairs: Sequence[tuple[Record, Incoming]], sources: set[str]
) -> set[str]:
    """Those of `sources` whose stored text is no longer the file's. They may have come in an
    earlier batch, so each batch notes its own."""
    known = {memory.id: record for record, memory in pairs if memory.id}
    changed = [
        (f"corrected {known[row['id']].id}", row["id"])
        for row in await fetch_rows(tx, list(known), "version > 1")
        if open_row(tx.codec, row)["content"] != known[row["id"]].content
    ]
    await add_refs(tx, import_id, changed)
    noted = await resolve(tx, import_id, {f"corrected {source}" for source in sources})
    return {ref.removeprefix("corrected ") for ref in noted}


async def store_records(
    tx: Transaction,
    import_id: int,
    pairs: Sequence[tuple[Record, Incoming]],
    fresh: Sequence[tuple[Record, Incoming, Prepared]],
) -> int:
    """Needs the tenant's lock. `fresh` are the pairs to store. Returns how many links it added."""
    if fresh:
        events = await insert_exported(tx, [item for _, _, item in fresh])
        for (record, memory, _), seq in zip(fresh, events, strict=True):
            memory.id = memory.row["id"]
            await _history(tx, record, memory.row, seq)
        await check_quota(tx, "bytes")  # again, with the earlier versions
        await mark_imported(tx, import_id, {one.row["id"]: one.origin for _, one, _ in fresh})
    ids = {one.row["fingerprint"]: one.id for _, one, _ in fresh if not one.row["forgotten_at"]}
    refs = [(str(record.id), one.id or ids.get(one.row["fingerprint"])) for record, one in pairs]
    await add_refs(tx, import_id, refs)
    wanted = {str(ref) for record, _ in pairs for ref in record.refers_to()}
    targets = await resolve(tx, import_id, wanted)
    for record, memory, _ in fresh:
        if record.dream_phase != "emergence":
            await _provenance(tx, import_id, record, memory.row, targets)
    records = [record for record, _ in pairs]
    await _supersessions(tx, records, targets)
    # Superseding a source withdraws its notes, but a note on a change quotes the old on purpose.
    for record, memory, _ in fresh:
        if record.dream_phase == "emergence":
            await _provenance(tx, import_id, record, memory.row, targets)
    await _verdicts(tx, records, targets)
    await _fact_decisions(tx, records, targets)
    await _join_slots(tx, import_id, [memory.row for _, memory, _ in fresh])
    for record, memory, _ in fresh:
        await _replace_earlier_copy(tx, record, memory.row)
    return await _links(tx, records, targets)


async def _history(tx: Transaction, record: Record, row: Row, seq: int) -> None:
    unjoined = dict.fromkeys(("supersedes", "superseded_by", "valid_until", "forgotten_at"))
    fixed: Row = {name: row[name] for name in ("id", "key", "created_at")} | {"derived_from": []}
    earlier = {past.version: past for past in record.history if past.version < record.version}
    following = row
    for _, past in sorted(earlier.items(), reverse=True):
        fields: Row = dict(past) | unjoined | fixed
        fields["summary"] = summarise(past.content) if past.summary is None else past.summary
        fields["concepts"] = past.concepts or []
        fields["importance"] = row["importance"] if past.importance is None else past.importance
        await write_version(tx, fields, following, fields.pop("replaced_at"), seq)
        following = fields


async def _provenance(
    tx: Transaction, import_id: int, record: Record, row: Row, targets: Targets
) -> None:
    found = {target for ref in record.derived_from if (target := targets.get(str(ref)))}
    sources = [t.id for t in found if t.partition_id == row["partition_id"] and t.id < row["id"]]
    if sources:
        await add_sources(tx, row["id"], sources)
    if phase := record.dream_phase if sources else None:
        await add_imported_note(tx, await _dream_id(tx, import_id), row, phase, sources)
        _renumber_quotes(row, targets)
    # In any partition: either of the two may have been moved since.
    replaced = targets.get(str(record.supersedes))
    if replaced or phase:
        await set_references(tx, row | {"supersedes": replaced and replaced.id})


def _renumber_quotes(row: Row, targets: Targets) -> None:
    """A dream's note cites its sources by id in its metadata."""
    quotes = row["metadata"].get("quotes")
    for quote in quotes if isinstance(quotes, list) else ():
        if isinstance(quote, dict) and (source := targets.get(str(quote.get("memory_id")))):
            quote["memory_id"] = source.id


async def _dream_id(tx: Transaction, import_id: int) -> int:
    dream_id: int | None = await tx.sql.fetchval(
        "SELECT dream_id FROM imports WHERE id = $1", import_id
    )
    if dream_id is None:
        dream_id = await add_import_dream(tx)
        await tx.sql.execute("UPDATE imports SET dream_id = $2 WHERE id = $1", import_id, dream_id)
    return dream_id


def _pair(targets: Targets, first: int, second: int, apart: bool = False) -> tuple[int, int] | None:
    one, other = targets.get(str(first)), targets.get(str(second))
    if one and other and joinable(one, other) and (apart or one.partition_id == other.partition_id):
        return one.id, other.id
    return None


async def _supersessions(tx: Transaction, records: Sequence[Record], targets: Targets) -> None:
    touched = []
    for one in (one for record in records for one in record.supersessions):
        if pair := _pair(targets, one.old_id, one.new_id):
            await supersede(tx, *pair, one.reason, one.undone)
            touched.append(pair[0])
    # A chain passes through forgotten memories, so a new end can change those before it.
    await refresh_before(tx, touched)


async def _verdicts(tx: Transaction, records: Sequence[Record], targets: Targets) -> None:
    for one in (one for record in records for one in record.verdicts):
        if pair := _pair(targets, one.low_id, one.high_id, apart=True):
            await add_verdict(tx, pair, one.verdict)


async def _fact_decisions(tx: Transaction, records: Sequence[Record], targets: Targets) -> None:
    for one in (one for record in records for one in record.fact_decisions):
        ids = {n: target.id for n in one.memory_ids if (target := targets.get(str(n)))}
        await import_decision(tx, one, ids)


async def _join_slots(tx: Transaction, import_id: int, rows: Sequence[Row]) -> None:
    """The file has ordered its own values, but not among those that were here before."""
    first_added = "(SELECT min(memory_id) FROM imported_memories WHERE import_id = $3)"
    older = f"""SELECT FROM memories WHERE partition_id = $1 AND key = $2
                AND forgotten_at IS NULL AND id < {first_added} LIMIT 1"""
    values = [row for row in rows if row["key"] and not row["forgotten_at"]]
    slot_of = itemgetter("partition_id", "key")
    slots = set(map(slot_of, values))
    shared = {slot for slot in slots if await tx.sql.fetch(older, *slot, import_id)}
    for row in values:
        if slot_of(row) in shared:
            await place_in_slot(tx, row)


async def _replace_earlier_copy(tx: Transaction, record: Record, row: Row) -> None:
    """An older export may have brought this memory before it was corrected."""
    if not record.history or row["forgotten_at"]:
        return
    for (copy_id,) in await tx.sql.fetch(
        """SELECT m.id FROM unnest($1::bytea[], $2::integer[]) past (fingerprint, version),
               LATERAL (SELECT * FROM memories WHERE fingerprint = past.fingerprint
                        AND forgotten_at IS NULL LIMIT 1) m
           WHERE m.version = past.version AND created_at = $3 AND partition_id = $4
             AND (SELECT import_id FROM imported_memories WHERE memory_id = m.id) IS DISTINCT FROM
                 (SELECT import_id FROM imported_memories WHERE memory_id = $5)""",
        [fingerprint(tx.codec, row | dict(past)) for past in record.history],
        [past.version for past in record.history],
        *(record.created_at, row["partition_id"], row["id"]),
    ):
        await supersede(tx, copy_id, row["id"], "stated")


async def _links(tx: Transaction, records: Sequence[Record], targets: Targets) -> int:
    links = [
        Link(**dict(link) | {"source_id": pair[0], "target_id": pair[1]})
        for record in records
        for link in record.links
        if (pair := _pair(targets, link.source_id, link.target_id, apart=link.origin == "stated"))
    ]
    await add_exported_links(tx, links)
    return len(links)
