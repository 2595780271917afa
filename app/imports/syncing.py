"""Keeps the passages of a note or document in step with its file.

A file's passages share a session, and each has a `source_id` made from its text. So the memories
themselves say what the file held last time. `source_files` spares reading an unchanged file,
tells a passage that was erased from a new one, and lists what a source has.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from app.core.db.transaction import Transaction
from app.core.db.visibility import unexpired
from app.core.fairness import in_thread
from app.imports.batches import Batch
from app.imports.queries import add_holds
from app.imports.readers.files import InputFile
from app.imports.readers.models import FileEnd, LastImport
from app.imports.readers.pipeline import ParsedFile
from app.imports.service import Run
from app.memories.erase import CHUNK
from app.memories.forget import forget
from app.memories.partitions import find_partition
from app.memories.rows import Row, fetch_rows, open_row
from app.memories.source_ids import open_source_id, seal_source_id
from app.memories.supersede import supersede, undo_supersessions
from app.runtime import Runtime

CHANGES_AT_ONCE = 100  # for one hold of the tenant's lock
_COMMON = 50  # a word in more passages than this does not tell them apart
# The passages, aliased `m`, that the file `f` has ever had in the partition $1.
_OF_FILE = f"""memories m WHERE m.partition_id = $1 AND m.session = f.session AND (
    starts_with(m.source_id, 'passage:') AND m.forgotten_at IS NULL AND {unexpired("m")}) IS TRUE"""


@dataclass
class Changes:
    """Each pair is the id of an old passage, and of the one that replaces it."""

    partition_id: int | None = None
    reverted: list[tuple[int, int]] = field(default_factory=list)  # the old one is back in the file
    replaced: list[tuple[int, int]] = field(default_factory=list)
    stored: dict[str, list[Row]] = field(default_factory=dict)  # by session


async def _partition(tx: Transaction, run: Run) -> int | None:
    return await find_partition(tx, *run.request.place)


async def last_imports(
    rt: Runtime, run: Run, reading: ParsedFile
) -> Callable[[InputFile], LastImport]:
    """A file is unchanged if it has the same bytes, and none of its passages has gone. What was
    removed from a file stays out, unless all of it was: then it is imported afresh."""
    sessions = await in_thread(reading.sessions)
    async with rt.transaction(run.caller, "write") as tx:
        rows = await tx.sql.fetch(
            f"""SELECT session, digest, passages_ever = cardinality(ids) AS is_whole,
                    ARRAY(SELECT unnest(source_ids) WHERE oldest <= synced_at
                          EXCEPT SELECT unnest(ids)) AS removed
                FROM source_files f, LATERAL (SELECT array_agg(source_id) AS ids,
                                              min(created_at) AS oldest FROM {_OF_FILE}) stored
                WHERE partition_id = $1 AND session = ANY ($2)""",
            await _partition(tx, run),
            sessions,
        )
    known, codec = {row["session"]: row for row in rows}, tx.codec

    def recorded(file: InputFile) -> LastImport:
        if not (row := known.get(file.session)):
            return LastImport()
        is_unchanged = row["is_whole"] and row["digest"] == codec.digest(file.digest)
        removed = [] if run.request.options.include_erased else row["removed"]
        return LastImport(bool(is_unchanged), frozenset(open_source_id(codec, s) for s in removed))

    return recorded


async def find_changes(tx: Transaction, batch: Batch) -> Changes:
    """For the files that end in a batch, once it is stored. Counts them in its tally."""
    if not batch.ends:
        return Changes()
    changes = Changes(await _partition(tx, batch.run))
    for row in await tx.sql.fetch(
        f"""SELECT f.session, m.id, m.source_id, m.superseded_by, ARRAY(
                SELECT new_id FROM supersessions s WHERE old_id = m.id AND reason = 'stated'
                AND NOT undone
                AND (SELECT session = f.session AND starts_with(source_id, 'passage:')
                     FROM memories WHERE id = s.new_id)) AS replaced_by
            FROM unnest($2::text[]) f (session), LATERAL (SELECT * FROM {_OF_FILE} OFFSET 0) m""",
        changes.partition_id,
        [end.session for end in batch.ends],
    ):
        opened = dict(row, source_id=open_source_id(tx.codec, row["source_id"]))
        changes.stored.setdefault(row["session"], []).append(opened)
    unread: list[int] = []
    for end in batch.ends:
        rows = changes.stored.get(end.session, [])
        current = [row for row in rows if not (row["replaced_by"] and row["superseded_by"])]
        if end.source_ids is None:
            unread += [row["id"] for row in current]
        elif end.source_ids:  # A file that gave nothing, perhaps a locked one, changes nothing.
            kept = [row for row in rows if row["source_id"] in end.source_ids]
            gone = [row["id"] for row in current if row["source_id"] not in end.source_ids]
            batch.tally.counts["superseded"] += len(gone)
            changes.reverted += [(row["id"], new) for row in kept for new in row["replaced_by"]]
            if gone and kept and not batch.run.request.options.dry_run:
                changes.replaced += await _successors(tx, gone, [row["id"] for row in kept])
    batch.tally.counts["duplicates"] += len(unread)
    if not batch.run.request.options.dry_run:
        await add_holds(tx, batch.run.id, unread)
    return changes


async def _successors(tx: Transaction, gone: list[int], kept: list[int]) -> list[tuple[int, int]]:
    rows = await fetch_rows(tx, [*gone, *kept])

    def pair_up() -> list[tuple[int, int]]:
        """Each with the passage that shares most of its rarer words, or else the newest."""
        texts = {row["id"]: open_row(tx.codec, row)["content"].casefold() for row in rows}
        holders = defaultdict(list)
        for passage in kept:
            for word in set(re.findall(r"\w+", texts.get(passage, ""))):
                holders[word].append(passage)
        pairs, newest = [], max(kept)
        for old in gone:
            shared = Counter[int]()
            for word in set(re.findall(r"\w+", texts.get(old, ""))):
                if len(found := holders.get(word, [])) <= _COMMON:
                    shared.update(dict.fromkeys(found, _COMMON // max(1, len(found))))
            pairs.append((old, max(shared, key=lambda n: (shared[n], n), default=newest)))
        return pairs

    return await in_thread(pair_up)


async def apply_some(tx: Transaction, batch: Batch, changes: Changes, source: str) -> bool:
    """Needs the tenant's lock. False if some are left, so that other writers get a turn."""
    if changes.reverted:  # first, or the reverse would close a circle
        await undo_supersessions(tx, changes.reverted[:CHANGES_AT_ONCE], "stated")
        del changes.reverted[:CHANGES_AT_ONCE]
    if changes.replaced and not changes.reverted:
        pairs = changes.replaced[:CHANGES_AT_ONCE]
        del changes.replaced[:CHANGES_AT_ONCE]
        rows = await fetch_rows(tx, [n for pair in pairs for n in pair])
        still_here = {row["id"] for row in rows if row["partition_id"] == changes.partition_id}
        for old, new in pairs:
            if {old, new} <= still_here:
                await supersede(tx, old, new, "stated")
    if changes.reverted or changes.replaced:
        return False
    if ends := [
        e for e in batch.ends if e.session in changes.stored and e.source_ids != frozenset()
    ]:
        await _record_files(tx, batch.run, changes, ends, source)
    return True


async def _record_files(
    tx: Transaction, run: Run, changes: Changes, ends: Sequence[FileEnd], source: str
) -> None:
    def stored_ids(end: FileEnd) -> list[str]:
        return [row["source_id"] for row in changes.stored[end.session]]

    def sealed(source_ids: Iterable[str]) -> list[str]:
        return [seal_source_id(tx.codec, source_id) for source_id in source_ids]

    def digest(end: FileEnd) -> bytes | None:
        is_whole = (end.source_ids or frozenset()).issubset(stored_ids(end))
        return tx.codec.digest(end.digest) if is_whole else None

    name, numbers = tx.codec.seal_label(source), await tx.next_ids("source files", len(ends))
    known = "SELECT source_number FROM source_files WHERE partition_id = $1 AND source = $2 LIMIT 1"
    number = await tx.sql.fetchval(known, changes.partition_id, name)
    await tx.sql.execute(
        f"""INSERT INTO source_files (partition_id, source, source_number, import_id, synced_at,
                                      id, session, path, digest, passages_ever)
            SELECT $1, $2, $3, $4, $5, f.*
            FROM unnest($6::bigint[], $7::text[], $8::text[], $9::bytea[], $10::integer[])
                f (id, session, path, digest, passages_ever)
            WHERE (SELECT true FROM {_OF_FILE} LIMIT 1)
            ON CONFLICT (tenant_id, partition_id, session) DO UPDATE
            SET source = $2, source_number = $3, import_id = $4, synced_at = $5,
                path = excluded.path, digest = excluded.digest,
                passages_ever = excluded.passages_ever""",
        *(changes.partition_id, name, number or (await tx.next_ids("sources"))[0], run.id, tx.now),
        list(numbers),
        [end.session for end in ends],
        [tx.codec.seal_label(end.position) for end in ends],
        [digest(end) for end in ends],
        [len(changes.stored[end.session]) for end in ends],
    )
    # One that was never stored, say for its size, must not pass for one that was erased.
    await tx.sql.executemany(
        """UPDATE source_files SET source_ids = ARRAY(
               SELECT unnest($3::text[]) INTERSECT SELECT unnest(source_ids || $4::text[]))
           WHERE partition_id = $1 AND session = $2""",
        [
            (changes.partition_id, end.session, sealed(end.source_ids), sealed(stored_ids(end)))
            for end in ends
            if end.source_ids
        ],
    )


async def prune(rt: Runtime, run: Run, reading: ParsedFile) -> None:
    """Forgets the passages of the source's files that the upload no longer has."""
    present = await in_thread(lambda: [one.file.session for one in reading.files if one.file.size])
    dry_run, after = run.request.options.dry_run, 0
    while True:
        async with rt.writing(run.caller) as tx:
            if not await tx.sql.fetchval(
                "SELECT finished_at IS NULL FROM imports WHERE id = $1", run.id
            ):
                return
            args = await _partition(tx, run), tx.codec.seal_label(reading.address), present
            missing = "f.partition_id = $1 AND f.source = $2 AND f.session <> ALL ($3)"
            ids = await tx.ids(
                f"""SELECT m.id FROM source_files f, LATERAL (SELECT id FROM {_OF_FILE} OFFSET 0) m
                    WHERE {missing} AND m.id > $4 ORDER BY m.id LIMIT {CHUNK}""",
                *args,
                after,
            )
            if ids and not dry_run:
                await forget(tx, ids)
            await tx.sql.execute(
                "UPDATE imports SET removed = removed + $2 WHERE id = $1", run.id, len(ids)
            )
        if len(ids) < CHUNK:
            return
        after = ids[-1]
