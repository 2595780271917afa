"""One batch of a file's entries: checked, embedded without the lock, then stored under it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import compress
from typing import TypeVar, cast

from app.core.crypto.codec import Codec
from app.core.db.transaction import Transaction
from app.core.errors import Forbidden, Invalid
from app.core.inputs import parse
from app.graph.links import WEIGHTS, Edge, LinkType, put_links
from app.imports import exported_memories, queries, state_and_names
from app.imports.amendments import follow_file
from app.imports.export_format import ExportedEntity, ExportedValue, ExportEntry, Record
from app.imports.queries import Incoming, Tally
from app.imports.readers.models import (
    REMOVED,
    SUPERSEDED_BY,
    Entry,
    FileEnd,
    Item,
    LinkItem,
    Skipped,
)
from app.imports.service import Run
from app.memories.inserting import insert
from app.memories.merge import prolong
from app.memories.origin import DATED_BY
from app.memories.provenance import mark_imported
from app.memories.removed_turns import were_removed
from app.memories.rows import Row, fetch_rows, fingerprint, new_row
from app.memories.schemas import MemoryFields
from app.memories.state import StatePlace, encode_value
from app.memories.supersede import supersede
from app.runtime import Runtime
from app.search.service import Prepared, check_fits, prepare
from app.settings import Settings

Placed = TypeVar("Placed", bound=MemoryFields | StatePlace)


class _Unwanted(Exception):
    """With the reason."""


@dataclass
class Batch:
    run: Run
    size: int
    tally: Tally = field(default_factory=Tally)
    memories: list[Incoming] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)  # one for each memory, in our own format
    links: list[LinkItem] = field(default_factory=list)
    values: list[tuple[ExportedValue, str]] = field(default_factory=list)
    entities: list[ExportedEntity] = field(default_factory=list)
    ends: list[FileEnd] = field(default_factory=list)
    through_last_end: int = 0  # how many of the entries reach up to the last of those
    prepared: dict[bytes, Prepared] = field(default_factory=dict)  # by origin


def build_batch(
    run: Run, entries: Sequence[Entry | ExportEntry], settings: Settings, now: datetime
) -> Batch:
    batch = Batch(run, len(entries))
    for count, entry in enumerate(entries, 1):
        if isinstance(entry, FileEnd):
            batch.through_last_end = count
        try:
            _take(batch, entry, settings, now)
        except _Unwanted as why:
            batch.tally.skipped.append(Skipped(str(why), entry.position))
        except Forbidden:
            batch.tally.skipped.append(Skipped("outside this key's wall", entry.position))
        except Invalid as error:
            batch.tally.skipped.append(Skipped(f"not valid: {error.field}", entry.position))
    return batch


async def embed_new(rt: Runtime, batch: Batch) -> None:
    """Spends nothing on what is already stored."""
    async with rt.transaction(batch.run.caller, "write") as tx:
        new = {a.origin: a.row for a in await _match(tx, batch) if a.origin not in batch.prepared}
        await check_fits(tx, list(new.values()))
    if new:
        batch.prepared |= zip(new, await prepare(rt, list(new.values())), strict=True)


async def store(tx: Transaction, batch: Batch) -> bool:
    """Needs the tenant's lock. False, with nothing stored, if more needs embedding first."""
    new = await _match(tx, batch)
    if any(memory.origin not in batch.prepared for memory in new):
        return False
    added = await (_store_records if batch.records else _store_items)(tx, batch, new)
    await _prolong_repeated(tx, batch)
    await follow_file(
        tx, [one for one in batch.memories if one.known_by_id and "id" not in one.row]
    )
    await queries.add_holds(tx, batch.run.id, (memory.id for memory in batch.memories))
    _count(batch, added)
    await _store_links(tx, batch)
    for value, text in batch.values:
        await state_and_names.add_value(tx, batch.run.id, value, text)
    for entity in batch.entities:
        await state_and_names.add_entity(tx, batch.run.id, entity)
    return True


async def dry_run(tx: Transaction, batch: Batch) -> None:
    """Counts as `store` would."""
    new = {memory.origin.hex(): memory for memory in await _match(tx, batch)}
    unseen = await queries.add_refs(tx, batch.run.id, [(origin, None) for origin in new])
    added = [memory for origin, memory in new.items() if origin in unseen]
    _count(batch, added)
    batch.tally.previewed = [memory.row for memory in added]
    batch.tally.counts["links"] += len(batch.links) + sum(len(r.links) for r in batch.records)


def _take(batch: Batch, entry: Entry | ExportEntry, settings: Settings, now: datetime) -> None:
    run = batch.run
    match entry:
        case Skipped():
            batch.tally.skipped.append(entry)
        case LinkItem():
            batch.links.append(entry)
        case FileEnd():
            batch.ends.append(entry)
        case Item():
            row = _unexpired(new_row(_placed(run, entry.memory), now), now)
            about = entry.position, entry.ref, entry.masked, entry.known_by_id, entry.from_chat
            batch.memories.append(Incoming(row, *about))
        case ExportEntry(ExportedValue() as value):
            batch.values.append((_placed(run, value), encode_value(settings, value.value)))
        case ExportEntry(ExportedEntity() as entity):
            batch.entities.append(_placed(run, entity))
        case ExportEntry(Record() as record):
            record = _placed(run, record)
            record.history = [_placed(run, past) for past in record.history]
            batch.memories.append(
                Incoming(_unexpired(exported_memories.row_of(record), now), entry.position)
            )
            batch.records.append(record)


def _placed(run: Run, value: Placed) -> Placed:
    options, namespace = run.request.options, value.namespace
    if options.namespace:
        nested = "/".join(filter(None, (options.namespace, namespace)))
        namespace = parse(StatePlace, {"namespace": nested}).namespace
    namespace, user = run.caller.place(namespace, options.related_user or value.related_user)
    return cast(Placed, value.model_copy(update={"namespace": namespace, "related_user": user}))


def _unexpired(row: Row, now: datetime) -> Row:
    if row["expires_at"] and row["expires_at"] <= now:
        raise _Unwanted("already expired")
    return row


async def _match(tx: Transaction, batch: Batch) -> list[Incoming]:
    """Returns those that are not stored yet."""
    for memory in batch.memories:
        memory.origin = memory.row["fingerprint"] = fingerprint(tx.codec, memory.row)
    pairs = list(zip(batch.records, batch.memories, strict=False))
    for record, memory in pairs:
        # An export can hold the same words several times over, each with a past of its own.
        # The inner digest is unkeyed, so that turning on encryption can convert the outer one.
        words = fingerprint(Codec(), memory.row).hex()
        memory.origin = tx.codec.digest(f"{words} {record.id} {record.created_at}")
        if record.restated:
            memory.row["fingerprint"] = None
    await queries.match(tx, batch.memories)
    await queries.match_by_source_id(tx, batch.memories)
    await exported_memories.match_by_id(tx, pairs)
    await _leave_out_removed(tx, batch)
    return [memory for memory in batch.memories if memory.id is None]


async def _leave_out_removed(tx: Transaction, batch: Batch) -> None:
    turns = [memory for memory in batch.memories if memory.from_chat and memory.id is None]
    if turns and not batch.run.request.options.include_erased:
        removed = list(compress(turns, await were_removed(tx, [turn.row for turn in turns])))
        origins = {turn.origin for turn in removed}
        batch.tally.skipped += [Skipped(REMOVED, turn.position) for turn in removed]
        batch.memories = [memory for memory in batch.memories if memory.origin not in origins]


def _prepared(batch: Batch, memory: Incoming) -> Prepared:
    item = batch.prepared[memory.origin]
    return Prepared(memory.row, item.document, item.embedding, item.degraded)


async def _store_items(tx: Transaction, batch: Batch, new: list[Incoming]) -> list[Incoming]:
    outcomes = await insert(tx, [_prepared(batch, memory) for memory in new])
    for memory, outcome in zip(new, outcomes, strict=True):
        memory.id = outcome.id
    added = [one for one, outcome in zip(new, outcomes, strict=True) if not outcome.deduplicated]
    await mark_imported(tx, batch.run.id, {one.row["id"]: one.origin for one in added})
    await queries.add_refs(tx, batch.run.id, [(a.ref, a.id) for a in batch.memories if a.ref])
    return added


async def _store_records(tx: Transaction, batch: Batch, new: list[Incoming]) -> list[Incoming]:
    sources = {str(source) for record in batch.records for source in record.derived_from}
    gone = {
        r for r, found in (await queries.resolve(tx, batch.run.id, sources)).items() if not found
    }
    pairs = list(zip(batch.records, batch.memories, strict=True))
    corrected = await exported_memories.corrected_sources(tx, batch.run.id, pairs, sources)
    fresh: dict[bytes, tuple[Record, Incoming, Prepared]] = {}
    for record, memory in pairs:
        if memory.id:
            continue
        own = set(map(str, record.derived_from))
        if own & gone or own & corrected:
            fate = "erased" if own & gone else "corrected"
            gone.add(str(record.id))
            batch.tally.skipped.append(Skipped(f"its source has been {fate}", memory.position))
            batch.tally.counts["duplicates"] -= 1
            continue
        # Two can become one when the import puts them in the same place.
        identity = None if record.forgotten_at else memory.row["fingerprint"]
        fresh.setdefault(identity or memory.origin, (record, memory, _prepared(batch, memory)))
    batch.tally.counts["links"] += await exported_memories.store_records(
        tx, batch.run.id, pairs, list(fresh.values())
    )
    return [memory for memory in new if memory.id]


async def _prolong_repeated(tx: Transaction, batch: Batch) -> None:
    """What was already there lasts as long as the file asks. Nothing else of it changes."""
    outdated = await _edited_since(tx, batch)
    live = [memory for memory in batch.memories if not memory.row.get("forgotten_at")]
    # A record that repeats another of its batch has no id of its own.
    ids = {a.row["fingerprint"]: a.id for a in live if a.id and a.row["fingerprint"]}
    live = [memory for memory in live if memory.origin not in outdated]
    wanted = [(a.id or ids.get(a.row["fingerprint"]), a.row["expires_at"]) for a in live]
    await prolong(tx, [(memory_id, until) for memory_id, until in wanted if memory_id])


async def _edited_since(tx: Transaction, batch: Batch) -> set[bytes]:
    """The origins of the records that are an earlier version of the memory that they matched."""
    pairs = [(r, a) for r, a in zip(batch.records, batch.memories, strict=False) if a.id]
    rows = await fetch_rows(tx, [a.id for _, a in pairs if a.id], "version > 1")
    versions = {(row["id"], row["created_at"]): row["version"] for row in rows}
    return {a.origin for r, a in pairs if r.version < versions.get((a.id, r.created_at), 0)}


async def _store_links(tx: Transaction, batch: Batch) -> None:
    if not batch.links:
        return
    refs = {ref for link in batch.links for ref in (link.source_ref, link.target_ref)}
    targets = await queries.resolve(tx, batch.run.id, refs)
    stated: list[Edge] = []
    guessed: list[Edge] = []
    for link in batch.links:
        source, target = targets.get(link.source_ref), targets.get(link.target_ref)
        if not source or not target:
            batch.tally.skipped.append(Skipped("a link to a missing memory", link.position))
        elif not queries.joinable(source, target):
            continue
        elif link.type == SUPERSEDED_BY:
            if source.partition_id == target.partition_id:
                await supersede(tx, source.id, target.id, "stated")
        else:
            kind: LinkType = link.type if link.type in WEIGHTS else "relates"
            # Other products make these two from similarity, and recall should not follow guesses.
            is_guess = kind in ("relates", "follows") and source.partition_id == target.partition_id
            edges = guessed if is_guess else stated
            edges.append(Edge(source.id, target.id, kind, min(1, max(0, link.strength))))
    await put_links(tx, stated, "stated")
    await put_links(tx, guessed, "auto")
    batch.tally.counts["links"] += len(stated) + len(guessed)


def _count(batch: Batch, added: Sequence[Incoming]) -> None:
    if not batch.records:
        dated_by = (memory.row["metadata"].get("dated_by") for memory in added)
        batch.tally.dated_by.update(by for by in dated_by if by in DATED_BY)
    batch.tally.counts.update(
        imported=len(added),
        duplicates=len(batch.memories) - len(added),
        masked=sum(memory.masked for memory in added),
    )
