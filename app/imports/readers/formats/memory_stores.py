"""The records of other memory stores: Clude, memex, mem0 and the MCP reference server. The first
two may also come as a SQLite file, such as Clude's brain.db."""

import math
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from app.core.text.clean import clean
from app.imports.readers.coerce import as_items, as_name, as_text
from app.imports.readers.columns import as_number, match_columns, to_memory
from app.imports.readers.dates import DateParser
from app.imports.readers.files import MAX_VALUE, TOO_LARGE, InputFile
from app.imports.readers.models import NO_TEXT, LinkItem, RawEntries, RawMemory, Skipped
from app.memories.mem0_names import mem0_namespace

# Clude's state and bookkeeping. Its ids are renumbered by each export, so they identify nothing.
_CLUDE_ONLY = {"id", "rowid", "hash_id", "embedding", "owner", "owner_wallet", "evidence_ids"}
_CLUDE_ONLY |= {"compacted", "compacted_into", "compacted_from", "parent_ids", "last_accessed_at"}
_CLUDE_ONLY |= {"encrypted", "encryption_pubkey", "nonce", "_score"}
SQLITE_MAGIC = b"SQLite format 3\0"


def clude(record: dict[str, Any], position: str, dates: DateParser) -> RawMemory | Skipped:
    if record.get("encrypted") not in (None, False, "", "false", "0"):
        return Skipped("is encrypted", position)
    kept = {key: value for key, value in record.items() if key not in _CLUDE_ONLY}
    kept["content"] = record.get("content") or record.get("summary")
    kind = [kept.pop(key, None) for key in ("type", "memory_type", "kind")]
    kept["type"] = next(filter(None, kind), None)
    found = _flat(kept, "clude", position, dates)
    return replace(found, ref=as_name(record.get("id"))) if isinstance(found, RawMemory) else found


def clude_link(record: dict[str, Any], position: str) -> LinkItem | Skipped:
    source, target = as_name(record.get("source_id")), as_name(record.get("target_id"))
    if not source or not target:
        return Skipped("is a link without both of its ends", position)
    kinds = (as_name(record.get(key)) for key in ("type", "link_type", "bond_type"))
    strength = as_number(record.get("strength"))
    strength = 0.5 if strength is None else min(1, max(0, strength))
    return LinkItem(
        source, target, next(filter(None, kinds), "relates").lower(), strength, position
    )


def memex(record: dict[str, Any], position: str, dates: DateParser) -> RawMemory | Skipped:
    kept = {key: value for key, value in record.items() if key not in ("id", "content_hash")}
    project = kept.pop("project", None)
    kept["namespace"] = None if project == "_global" else project
    return _flat(kept, "memex", position, dates)


def mem0(record: dict[str, Any], position: str, dates: DateParser) -> RawMemory | Skipped:
    names = {"run_id": "session", "expiration_date": "expires_at"}
    kept = {names.get(k, k): value for k, value in record.items() if k not in ("hash", "score")}
    namespace = mem0_namespace({key: as_name(record.get(key)) for key in ("app_id", "agent_id")})
    place = {"namespace": namespace} if namespace else {}
    return _flat({"type": "semantic"} | place | kept, "mem0", position, dates)


def _flat(
    record: dict[str, Any], source: str, position: str, dates: DateParser
) -> RawMemory | Skipped:
    record["source"] = record.get("source") or source
    columns = match_columns((key for key, value in record.items() if value is not None), {})
    return to_memory(record, columns, position, dates)


def entity(record: dict[str, Any], position: str) -> RawEntries:
    """An observation means little without the name of what it is about."""
    if not (name := as_name(record.get("name"))):
        yield Skipped("is an entity without a name", position)
        return
    kind = as_text(record.get("entityType"))
    fields = {"type": "semantic", "source": "mcp-memory", "tags": [name, kind]}
    count = 0
    for count, value in enumerate(as_items(record.get("observations")), 1):
        place = f"{position}, observation {count}"
        text = as_name(value)
        yield RawMemory(f"{name}: {text}", place, fields) if text else Skipped(NO_TEXT, place)
    if not count:
        yield RawMemory(f"{name}: {kind}" if kind else name, position, fields)


def relation(record: dict[str, Any], position: str) -> RawEntries:
    start, verb, end = (as_name(record.get(key)) for key in ("from", "relationType", "to"))
    if start and end:
        fields = {"type": "semantic", "source": "mcp-memory", "tags": [start, end]}
        yield RawMemory(
            f"{start} {(verb or 'relates to').replace('_', ' ')} {end}", position, fields
        )
    else:
        yield Skipped("is a relation without both of its ends", position)


def read_sqlite(file: InputFile, wal: InputFile | None) -> RawEntries:
    """`wal` is the write-ahead log, which holds the newest rows."""
    try:
        with closing(sqlite3.connect("", check_same_thread=False)) as db:
            _load(db, file, wal)
            yield from _contents(db, file, DateParser(file.options.date_order, list))
    except sqlite3.DataError:
        raise file.error(f"has a row that {TOO_LARGE}") from None
    except (sqlite3.Error, UnicodeDecodeError):
        raise file.error("is a damaged SQLite database, or was cut off") from None


def _load(db: sqlite3.Connection, file: InputFile, wal: InputFile | None) -> None:
    """SQLite finds the log by its name, so the two have names until they are merged."""
    with tempfile.TemporaryDirectory(prefix="reverie-import-") as folder:
        for part, name in ((file, "brain.db"), (wal, "brain.db-wal")):
            if part:
                with part.open() as stream, Path(folder, name).open("wb") as copy:
                    shutil.copyfileobj(stream, copy)
        with closing(sqlite3.connect(Path(folder, "brain.db"))) as named:
            named.backup(db)


def _contents(db: sqlite3.Connection, file: InputFile, dates: DateParser) -> RawEntries:
    db.text_factory = lambda data: clean(data.decode(errors="replace"))
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE)
    db.executescript("PRAGMA query_only = ON; PRAGMA trusted_schema = OFF")
    # Real tables only: a view could run for ever.
    listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
    tables = {name for (name,) in db.execute(listing)}
    if "memories" not in tables:
        raise file.error(
            "is a SQLite database with no table of memories; "
            "if a file ending in -wal lies beside it, zip the two together"
        )
    for number, row in _rows(db, "memories"):
        is_memex = "content_hash" in row and "tier" in row
        reader = memex if is_memex else clude
        yield reader(row, f"{file.name}, memory {number}", dates)
    if "links" in tables:
        for number, row in _rows(db, "links"):
            yield clude_link(row, f"{file.name}, link {number}")


def _rows(db: sqlite3.Connection, table: str) -> Iterator[tuple[int, dict[str, Any]]]:
    cursor = db.execute(f"SELECT * FROM {table} ORDER BY _rowid_")
    names = [column[0] for column in cursor.description]
    for number, row in enumerate(cursor, 1):
        values = (None if value in (math.inf, -math.inf) else value for value in row)
        yield number, dict(zip(names, values, strict=True))
