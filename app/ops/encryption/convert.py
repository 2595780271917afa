"""Encrypting tenants that were made before there was a master key.

One tenant is one transaction. Half-converted, its words would no longer match each other.
"""

from dataclasses import dataclass, field
from uuid import UUID

import asyncpg

from app.accounts.tenants import replace_term_salt
from app.core.caller import Caller
from app.core.crypto.cipher import Cipher
from app.core.crypto.keyring import PLAIN
from app.core.db.transaction import Transaction
from app.memories.metadata.index import start_over
from app.memories.source_ids import seal_source_id
from app.runtime import Runtime

ROWS_AT_ONCE = 200


@dataclass(frozen=True)
class Coded:
    table: str
    key: tuple[str, ...]
    sealed: dict[str, str] = field(default_factory=dict)  # column: its place, formatted by row
    labels: tuple[str, ...] = ()
    digests: tuple[str, ...] = ()
    source_ids: tuple[str, ...] = ()

    @property
    def columns(self) -> tuple[str, ...]:
        return (*self.sealed, *self.labels, *self.digests, *self.source_ids)


def _by_id(table: str, *columns: str) -> dict[str, str]:
    return {column: f"{table}/{{id}}/{column}" for column in columns}


# Every column that passes through the text codec.
CODED = (
    Coded(
        "memories",
        ("id",),
        _by_id("memories", "content", "summary", "metadata"),
        labels=("concepts",),
        digests=("fingerprint",),
        source_ids=("source_id",),
    ),
    Coded(
        "memory_versions",
        ("memory_id", "version"),
        {"fields": "memory_versions/{memory_id}/{version}"},
    ),
    Coded("documents", ("memory_id",), {"body": "documents/{memory_id}/body"}),
    Coded("postings", ("term", "partition_id", "first_id"), labels=("term",)),
    Coded("entity_names", ("id",), labels=("key", "first_name", "alias")),
    Coded("mentions", ("memory_id", "name_id"), labels=("spelling",)),
    Coded("facts", ("id",), _by_id("facts", "text"), digests=("digest",)),
    Coded("fact_readings", ("memory_id",), digests=("digest",)),
    Coded("state_values", ("id",), _by_id("state_values", "value")),
    Coded("dream_notes", ("id",), _by_id("dream_notes", "draft")),
    Coded("imports", ("id",), _by_id("imports", "request", "details", "error")),
    Coded("upload_chunks", ("import_id", "number"), {"body": "upload_chunks/{import_id}/{number}"}),
    Coded("imported_memories", ("memory_id",), digests=("origin",)),
    Coded(
        "source_files",
        ("id",),
        labels=("source", "path"),
        digests=("digest",),
        source_ids=("source_ids",),
    ),
    Coded("removed_turns", ("digest",), digests=("digest",)),
    Coded("import_refs", ("import_id", "ref"), digests=("ref",)),
    Coded("import_exclusions", ("import_id", "user_digest", "namespace"), digests=("user_digest",)),
    Coded("log_salts", ("position",), {"salt": "log_salts/{position}"}),
)


async def plain_tenants(rt: Runtime) -> list[UUID]:
    async with rt.db.maintenance() as sql:
        rows = await sql.fetch(
            """SELECT tenant_id FROM tenants LEFT JOIN data_keys USING (tenant_id)
               WHERE wrapped IS NULL AND status <> 'deleting' ORDER BY created_at"""
        )
    return [row["tenant_id"] for row in rows]


async def encrypt_tenant(rt: Runtime, tenant_id: UUID) -> None:
    """Its reads go on meanwhile; its writes wait."""
    async with rt.writing(Caller.system(tenant_id, "operator")) as tx:
        if tx.codec is not PLAIN:
            return
        cipher = await rt.keyring.create(tx.sql, tenant_id)
        for coded in CODED:
            await _convert_table(tx, cipher, coded)
        await replace_term_salt(tx)
        await start_over(tx)  # the index of metadata, whose numbers must go
        await tx.log("tenant.encrypted", [(None, None)])


async def _convert_table(tx: Transaction, cipher: Cipher, coded: Coded) -> None:
    slots = [f"{name} = ${n}" for n, name in enumerate((*coded.columns, *coded.key), 1)]
    assignments, where = slots[: len(coded.columns)], slots[len(coded.columns) :]
    update = f"UPDATE {coded.table} SET {', '.join(assignments)} WHERE {' AND '.join(where)}"
    # Declared in SQL: the driver's own cursors need named statements, which a pooler would lose.
    await tx.sql.execute(f"DECLARE plain NO SCROLL CURSOR FOR SELECT * FROM {coded.table}")
    # The comment keeps the driver from reusing another table's description of this statement.
    while rows := await tx.sql.fetch(f"FETCH {ROWS_AT_ONCE} FROM plain -- {coded.table}"):
        await tx.sql.executemany(
            update,
            [
                [
                    *(_convert(cipher, coded, row, c) for c in coded.columns),
                    *(row[k] for k in coded.key),
                ]
                for row in rows
            ],
        )
    await tx.sql.execute("CLOSE plain")


def _convert(cipher: Cipher, coded: Coded, row: asyncpg.Record, column: str) -> object:
    stored = row[column]
    if stored is None:
        return None
    if column in coded.sealed:
        place = coded.sealed[column].format(**row)
        return cipher.seal(PLAIN.open(stored, place), place)
    if column in coded.digests:
        return cipher.key_digest(stored)

    def seal(text: str) -> str:
        if column in coded.source_ids:
            return seal_source_id(cipher, text)
        return cipher.seal_label(PLAIN.open_label(text))

    return list(map(seal, stored)) if isinstance(stored, list) else seal(stored)
