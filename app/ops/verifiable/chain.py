"""Chaining events into the tenant's hash tree, in the transaction that logs them."""

import os
import secrets
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple

from app.core.db.transaction import Transaction
from app.core.errors import UNREADABLE
from app.events.jobs.queue import enqueue_once
from app.memories.versions import VERSION_COLUMNS
from app.ops.verifiable import merkle
from app.ops.verifiable.entries import (
    Fields,
    LogKey,
    commit_to,
    current_text,
    earlier_text,
    entry_text,
    salt_place,
)
from app.settings import Settings

ANCHOR_JOB = "anchor"
# After these, the log commits to every version that the memory has. After an edit, to the new one.
_ALL_VERSIONS = ("memory.stored", "history.erased", "history.adopted")
_EDITED = "memory.updated"
_COLUMNS = (
    "position",
    "seq",
    "version",
    "adopted",
    "commitment",
    "nonce",
    "key_id",
    "tag",
    "nodes",
)

Entry = dict[str, Any]


class Tip(NamedTuple):
    head: int  # the last event's number
    size: int
    peaks: list[bytes]


async def lock_chain(tx: Transaction) -> Tip:
    """Every other writer's commit waits from here on."""
    (tip,) = await tx.sql.fetch("SELECT * FROM lock_chain()")
    return Tip(*tip)


async def chain_logged(tx: Transaction, settings: Settings) -> None:
    """Chains only what this transaction logged, and never an event found in the database."""
    events = tx.logged or []
    texts = await _memory_texts(tx, events)
    tip = await lock_chain(tx)
    # Beside other writers, the events are yet to be inserted.
    first = tip.head + 1 if tx.beside_others else tip.head + 1 - len(events)
    entries: list[Entry] = []
    for seq, event in enumerate(events, first):
        event["seq"] = seq
        versions = texts[event["kind"], event["subject_id"]]
        entries += [_committing(event, version, text) for version, text in versions]
        if not versions:
            entries.append(bare_entry(event, adopted=False))
    await append(tx, LogKey(settings), tip, entries)
    if settings.anchor_rpc_url:
        await enqueue_once(tx, ANCHOR_JOB, tx.now + timedelta(hours=settings.anchor_every_hours))


def bare_entry(event: Fields, adopted: bool) -> Entry:
    return dict(event) | {"version": None, "commitment": None, "adopted": adopted}


def _committing(event: Fields, version: int, text: str) -> Entry:
    salt = secrets.token_hex(16)
    commitment = {"version": version, "commitment": commit_to(text, salt), "salt": salt}
    return bare_entry(event, adopted=False) | commitment


async def _memory_texts(
    tx: Transaction, events: Sequence[Fields]
) -> defaultdict[tuple[str, int], list[tuple[int, str]]]:
    """The versions to commit to, by kind of event and memory."""
    kinds = defaultdict(set)
    for event in events:
        if event["kind"] in (*_ALL_VERSIONS, _EDITED):
            kinds[event["subject_id"]].add(event["kind"])
    texts: defaultdict[tuple[str, int], list[tuple[int, str]]] = defaultdict(list)
    if not kinds:
        return texts
    memories = await tx.sql.fetch("SELECT * FROM memories WHERE id = ANY ($1)", list(kinds))
    derived = {memory["id"]: memory["derived"] for memory in memories}
    # A damaged row must not stop an erasure. It gets no commitment, so `verify` still reports it.
    if with_past := [m["id"] for m in memories if m["version"] > 1 and kinds[m["id"]] - {_EDITED}]:
        past = f"""SELECT {VERSION_COLUMNS} FROM memory_versions v
                   WHERE memory_id = ANY ($1) ORDER BY version"""
        for stored in await tx.sql.fetch(past, with_past):
            memory_id, version = stored["memory_id"], stored["version"]
            with suppress(*UNREADABLE):
                text = earlier_text(tx.codec, stored, derived[memory_id])
                for kind in kinds[memory_id] - {_EDITED}:
                    texts[kind, memory_id].append((version, text))
    for memory in memories:
        with suppress(*UNREADABLE):
            text = current_text(tx.codec, memory)
            for kind in kinds[memory["id"]]:
                texts[kind, memory["id"]].append((memory["version"], text))
    return texts


async def append(tx: Transaction, key: LogKey, tip: Tip, entries: Sequence[Entry]) -> None:
    _, size, peaks = tip
    for position, entry in enumerate(entries, size + 1):
        entry |= {"position": position, "nonce": os.urandom(16), "key_id": key.id}
        leaf = merkle.leaf_hash(entry_text(tx.caller.tenant_id, entry))
        entry["nodes"] = merkle.push(peaks, position, leaf)
        entry["tag"] = key.tag(merkle.root(peaks))
    await tx.write_shared(
        f"""INSERT INTO log_entries ({", ".join(_COLUMNS)})
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)""",
        *[[entry[column] for column in _COLUMNS] for entry in entries],
    )
    if salted := [entry for entry in entries if "salt" in entry]:
        await tx.write_shared(
            "INSERT INTO log_salts (position, memory_id, version, salt) VALUES ($1, $2, $3, $4)"
            # Only a log that was cut short can have left a salt in this place.
            " ON CONFLICT DO NOTHING",
            *[
                (at, e["subject_id"], e["version"], tx.codec.seal(e["salt"], salt_place(at)))
                for e in salted
                for at in [e["position"]]
            ],
        )


async def log_size(tx: Transaction) -> int:
    last = "SELECT position FROM log_entries ORDER BY position DESC LIMIT 1"
    return await tx.sql.fetchval(last) or 0


async def stored_peaks(tx: Transaction, after: int, through: int) -> list[bytes]:
    """A removed or mangled entry gives zeros: it must fail `verify`, not every later read."""
    wanted = dict(merkle.subtrees(after, through))
    peaks: list[bytes] = await tx.sql.fetchval(
        """SELECT ARRAY(
               SELECT coalesce((SELECT nodes[height + 1] FROM log_entries
                                WHERE position = last AND length(nodes[height + 1]) = 32), $3)
               FROM unnest($1::bigint[], $2::integer[]) AS wanted (last, height) ORDER BY last)""",
        list(wanted),
        list(wanted.values()),
        bytes(32),
    )
    return peaks


async def stored_root(tx: Transaction, after: int, through: int) -> bytes:
    return merkle.root(await stored_peaks(tx, after, through))
