"""Each tenant's data key, wrapped by the master key."""

import os
from uuid import UUID

import asyncpg
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from app.core.crypto.cipher import Cipher, decrypt, derive, encrypt
from app.core.crypto.codec import Codec
from app.core.errors import Damaged, Unavailable
from app.settings import Settings

REMEMBERED_TENANTS = 2000
PLAIN = Codec()


class Keyring:
    def __init__(self, settings: Settings) -> None:
        given = (settings.master_key, settings.old_master_key)
        keys = [key.get_secret_value() for key in given if key]
        self._masters = {derive(key, "id", 8): AESGCM(derive(key, "wrap")) for key in keys}
        self.current_id = next(iter(self._masters)) if settings.master_key else None
        # A data key never changes, whatever wraps it, so this cannot go stale.
        self._ciphers: dict[UUID, Cipher] = {}

    def holds(self, master_id: bytes) -> bool:
        return master_id in self._masters

    @property
    def has_master_key(self) -> bool:
        return bool(self._masters)

    def known_codec(self, tenant_id: UUID) -> Codec | None:
        """None if only the database can tell."""
        return self._ciphers.get(tenant_id) if self._masters else PLAIN

    async def codec(self, sql: asyncpg.Connection, tenant_id: UUID) -> Codec:
        if known := self.known_codec(tenant_id):
            return known
        row = await sql.fetchrow("SELECT * FROM data_keys")
        if row is None:
            return PLAIN
        if len(self._ciphers) >= REMEMBERED_TENANTS:
            del self._ciphers[next(iter(self._ciphers))]
        cipher = self._ciphers[tenant_id] = Cipher(tenant_id, self.unwrap(row))
        return cipher

    async def create(self, sql: asyncpg.Connection, tenant_id: UUID) -> Cipher:
        """Not remembered: the transaction may yet roll back."""
        data_key = os.urandom(32)
        await sql.execute(
            "INSERT INTO data_keys (master_id, wrapped) VALUES ($1, $2)",
            self.current_id,
            self.wrap(tenant_id, data_key),
        )
        return Cipher(tenant_id, data_key)

    async def rewrap(self, sql: asyncpg.Connection, limit: int) -> int:
        """Wraps some tenants' data keys with the current master key. Returns how many."""
        rows = await sql.fetch(
            "SELECT * FROM data_keys WHERE master_id <> $1 LIMIT $2 FOR UPDATE",
            self.current_id,
            limit,
        )
        await sql.executemany(
            "UPDATE data_keys SET master_id = $1, wrapped = $2 WHERE tenant_id = $3",
            [
                (self.current_id, self.wrap(row["tenant_id"], self.unwrap(row)), row["tenant_id"])
                for row in rows
            ],
        )
        return len(rows)

    async def destroy(self, sql: asyncpg.Connection) -> None:
        """Call `forget` once the transaction has committed."""
        await sql.execute("DELETE FROM data_keys")

    def forget(self, tenant_id: UUID) -> None:
        self._ciphers.pop(tenant_id, None)

    def wrap(self, tenant_id: UUID, data_key: bytes) -> bytes:
        assert self.current_id
        return encrypt(self._masters[self.current_id], data_key, tenant_id.bytes)

    def unwrap(self, row: asyncpg.Record) -> bytes:
        if not self.holds(row["master_id"]):
            raise Unavailable("This server lacks the account's master key.", retry_after=5)
        try:
            return decrypt(self._masters[row["master_id"]], row["wrapped"], row["tenant_id"].bytes)
        except (InvalidTag, ValueError):
            raise Damaged("The account's key was changed in the database.") from None
