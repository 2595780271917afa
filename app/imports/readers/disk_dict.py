"""Holds what must be read whole before it can be put in order, without holding it in memory."""

import marshal
import os
import sqlite3
import weakref
from collections.abc import Iterator
from typing import Any, Literal

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from app.core.crypto.cipher import decrypt, encrypt


class DiskDict:
    """JSON values by key. SQLite moves them to a nameless temporary file past a few megabytes,
    so they are encrypted. Keys are not, and must hold no text."""

    def __init__(self) -> None:
        self._cipher = AESGCM(os.urandom(32))
        self._db = sqlite3.connect("", check_same_thread=False)
        self._db.execute("CREATE TABLE items (key TEXT UNIQUE, value BLOB)")
        weakref.finalize(self, self._db.close)

    def add(self, key: str | None, value: Any) -> bool:
        """False if the key is taken; the first value stays."""
        row = (key, encrypt(self._cipher, marshal.dumps(value), b""))
        return self._db.execute("INSERT OR IGNORE INTO items VALUES (?, ?)", row).rowcount == 1

    def get(self, key: str | None) -> Any:
        row = self._db.execute("SELECT value FROM items WHERE key = ?", (key,)).fetchone()
        return self._open(row[0]) if row else None

    def items(
        self, order: Literal["rowid", "rowid DESC", "key"] = "rowid"
    ) -> Iterator[tuple[str, Any]]:
        for key, value in self._db.execute(f"SELECT key, value FROM items ORDER BY {order}"):
            yield key, self._open(value)

    def _open(self, stored: bytes) -> Any:
        return marshal.loads(decrypt(self._cipher, stored, b""))
