"""A digest of each turn that was erased or forgotten, so that a later export of its chat does not
bring it back. Those of an end user go with that user's last memory."""

import json
from collections.abc import Sequence

import asyncpg

from app.core.crypto.codec import Codec
from app.core.db.transaction import Transaction
from app.memories.rows import Row
from app.memories.source_ids import open_source_id

# Each is the name of an import format, and the `source` of its memories.
CHATS = {"whatsapp", "telegram", "slack", "claude-code", "codex", "chatgpt", "claude", "gemini"}
# What `note_removed` needs of each memory.
COLUMNS = "id, partition_id, namespace, related_user, session, source, source_id"
_UNIQUE_LENGTH = 16  # a shorter id may start again in each session


async def note_removed(tx: Transaction, stored: Sequence[asyncpg.Record]) -> None:
    if turns := [row for row in stored if row["source"] in CHATS and row["source_id"]]:
        await tx.sql.execute(
            """INSERT INTO removed_turns (digest, partition_id)
               SELECT * FROM unnest($1::bytea[], $2::integer[]) ON CONFLICT DO NOTHING""",
            [_digest(tx.codec, row) for row in turns],
            [row["partition_id"] if row["related_user"] else None for row in turns],
        )


async def were_removed(tx: Transaction, rows: Sequence[Row]) -> list[bool]:
    found = await tx.sql.fetch(
        """SELECT (SELECT true FROM removed_turns WHERE digest = w.digest)
           FROM unnest($1::bytea[]) WITH ORDINALITY AS w (digest, position) ORDER BY position""",
        [_digest(tx.codec, row) for row in rows],
    )
    return [bool(is_there) for (is_there,) in found]


def _digest(codec: Codec, row: asyncpg.Record | Row) -> bytes:
    source_id = open_source_id(codec, row["source_id"] or "")
    session = row["session"] if len(source_id) < _UNIQUE_LENGTH else None
    place = row["namespace"], row["related_user"]
    return codec.digest(json.dumps([*place, row["source"], session, source_id]))
