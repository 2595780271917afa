"""What a process holds open, and the only doors from a feature to a tenant's data."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING
from uuid import UUID
from weakref import WeakValueDictionary

from arq import ArqRedis
from redis.exceptions import RedisError

from app.core.caller import Caller, Scope
from app.core.clock import Clock
from app.core.crypto.codec import newly_encrypted
from app.core.crypto.keyring import PLAIN, Keyring
from app.core.db.database import Database, check_room
from app.core.db.redis import RUN_JOBS
from app.core.db.transaction import Hooks, Transaction
from app.core.errors import ReverieError, Unauthenticated
from app.core.fairness import FairShare
from app.providers.embedder import Embedder
from app.providers.llm import Llm
from app.settings import Settings

if TYPE_CHECKING:
    from app.providers.facts.model import FactModel

# Postgres ends a writer that falls silent. A host that froze or lost its network would otherwise
# hold the tenant's lock for hours.
LONGEST_SILENCE = "60s"
_LOCK = """SELECT EXISTS (SELECT FROM data_keys),
                  set_config('idle_in_transaction_session_timeout', $1, true)
           FROM counters WHERE name = 'events' FOR NO KEY UPDATE"""
_DELETED = "This account has been deleted."


@dataclass(eq=False)
class Runtime:
    settings: Settings
    db: Database
    redis: ArqRedis
    embedder: Embedder | None
    clock: Clock
    llm: Llm | None
    keyring: Keyring
    hooks: Hooks
    # A worker loads it when it first needs it. After a failure, it waits before it tries again.
    fact_model: "FactModel | None" = None
    fact_model_retry_at: datetime | None = None
    _writers: WeakValueDictionary[UUID, FairShare] = field(default_factory=WeakValueDictionary)
    _work_waiting: asyncio.Event = field(default_factory=asyncio.Event)

    @asynccontextmanager
    async def transaction(
        self, caller: Caller, scope: Scope = "read", *, first: str = ""
    ) -> AsyncIterator[Transaction]:
        """A transaction without the tenant's lock. It may write whatever raises no event.

        The statements in `first` go in the same round trip as BEGIN.
        """
        caller.require(scope)
        now = self.clock()
        last: list[str] = []
        try:
            async with self.db.as_tenant(caller, now, first, last) as connection:
                codec = await self.keyring.codec(connection, caller.tenant_id)
                tx = Transaction(connection, caller, codec, now, self.hooks, last)
                if self.settings.verifiable_log:
                    tx.logged = []
                yield tx
                if tx.logged:
                    await self.hooks.before_commit(tx, self.settings)
        except ReverieError:
            raise
        except Exception:
            # The rows that this relied on may have gone with the whole tenant.
            if not await self.db.control("tenant_status", caller.tenant_id):
                raise Unauthenticated(_DELETED) from None
            raise
        if tx.queued_work:
            self._work_waiting.set()

    @asynccontextmanager
    async def writing(
        self, caller: Caller, scope: Scope = "write", *, erasing: bool = False
    ) -> AsyncIterator[Transaction]:
        """A transaction that holds the tenant's lock, so that events commit in order."""
        # Data must be erasable, and a key revocable, whatever the state of the disk.
        if scope != "admin" and not erasing:
            check_room(self.settings)
        # Writers queue here first, or one busy tenant would fill the pool with waiting connections.
        turn = self._writers.setdefault(caller.tenant_id, FairShare(1, 1, self.settings.max_wait))
        async with turn.hold(caller.actor), self.transaction(caller, scope) as tx:
            # Deleting a tenant starts by removing this row.
            encrypted = await tx.sql.fetchval(_LOCK, LONGEST_SILENCE)
            if encrypted is None:
                raise Unauthenticated(_DELETED)
            if tx.codec is PLAIN:
                # It may have been encrypted while this waited, or without this process's knowing.
                tx.codec = await self.keyring.codec(tx.sql, caller.tenant_id)
                if encrypted and tx.codec is PLAIN:
                    raise newly_encrypted()
            yield tx

    async def wake_workers(self) -> None:
        """Runs for the life of the process. A lost call is made good by the workers' own timer."""
        while await self._work_waiting.wait():
            self._work_waiting.clear()
            with suppress(RedisError, OSError):
                await self.redis.enqueue_job(RUN_JOBS, _expires=60)
            await asyncio.sleep(0.25)  # one call covers a burst of writes
