"""What a duplicate adds to the memory that it repeats. It never takes anything away."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from app.accounts.quotas import QuotaExceeded, check_room_for
from app.core.db.transaction import Transaction
from app.events.followers import notify_followers
from app.memories.rows import Row, fetch_rows, is_restatement, open_row
from app.memories.schemas import NewMemory, encode_metadata
from app.memories.update import save
from app.search.service import Prepared
from app.settings import Settings

# A retry asks for the same lifetime a moment later, and must change nothing.
RETRY_WINDOW = timedelta(minutes=1)


async def additions(tx: Transaction, settings: Settings, old: Row, given: NewMemory) -> Row:
    """The fields of an open row that the duplicate changes, other than its lifetime."""
    if old["derived"]:  # it says only what its sources say
        return {}
    if given.occurred_at or given.source_id is not None:
        return {}  # a replay of old data would bring back what the user has edited away since
    new = {
        "tags": _union(old["tags"], given.tags, settings.max_tags),
        "importance": max(old["importance"], given.importance or 0),
        "type": given.type if old["type"] == "episodic" else old["type"],
    }
    for name in ("summary", "emotional_valence", "source", "related_wallet"):
        new[name] = old[name] or getattr(given, name) or old[name]
    if given.concepts:
        stated = [] if old["concepts_inferred"] else old["concepts"]
        new["concepts"] = _union(stated, given.concepts, settings.max_tags)
        new["concepts_inferred"] = False
    if extra := {k: value for k, value in given.metadata.items() if k not in old["metadata"]}:
        metadata = old["metadata"] | extra
        if len(encode_metadata(metadata).encode()) <= settings.max_metadata_bytes:
            new["metadata"] = metadata
    changes = {name: value for name, value in new.items() if value != old[name]}
    return changes if changes and await _has_room(tx) else {}


async def merge(
    tx: Transaction, old: Row, row: Row, changes: Row, item: Prepared | None = None
) -> list[str]:
    """Needs the place's lock, and an `item` if the summary changes. Names what it changed."""
    if outlasts(row["expires_at"], old["expires_at"], tx.now):
        changes = changes | {"expires_at": row["expires_at"]}
    if changes:
        await save(tx, old, old | changes, item)
    names = [name for name in changes if name != "concepts_inferred"]
    if is_restatement(row):
        await tx.sql.execute(
            """INSERT INTO restatements (memory_id, at) VALUES ($1, $2)
               ON CONFLICT (tenant_id, memory_id) DO UPDATE SET at = $2""",
            *(old["id"], row["occurred_at"]),
        )
        await notify_followers(tx)
    fading_since = max(old["occurred_at"], old["last_accessed"] or old["occurred_at"])
    if is_restatement(row) and tx.now - fading_since > RETRY_WINDOW:
        await tx.sql.execute(
            "UPDATE memories SET last_accessed = $2 WHERE id = $1", old["id"], tx.now
        )
        names.append("last_accessed")
    return sorted(names)


async def prolong(tx: Transaction, wanted: Iterable[tuple[int, datetime | None]]) -> None:
    """Needs the tenant's lock. Makes each memory last until its time at least; None is for good."""
    longest = dict(sorted(wanted, key=lambda pair: (pair[1] is None, pair[1] or tx.now)))
    expiring = "m.expires_at IS NOT NULL AND m.forgotten_at IS NULL"
    for stored in await fetch_rows(tx, list(longest), expiring):
        if outlasts(until := longest[stored["id"]], stored["expires_at"], tx.now):
            old = open_row(tx.codec, stored)
            await save(tx, old, old | {"expires_at": until})


def outlasts(asked: datetime | None, held: datetime | None, now: datetime) -> bool:
    if asked is None or held is None:
        return held is not None
    # The window shrinks with the lifetime, so that a short one can still be renewed.
    return asked - held > min(RETRY_WINDOW, abs(asked - now) / 100)


def _union(held: Sequence[str], given: Sequence[str], limit: int) -> list[str]:
    added = [name for name in dict.fromkeys(given) if name not in held]
    return [*held, *added[: max(limit - len(held), 0)]]


async def _has_room(tx: Transaction) -> bool:
    """Asked before the merge, because refusing a duplicate would tell that it adds something."""
    try:
        await check_room_for(tx)
    except QuotaExceeded:
        return False
    return True
