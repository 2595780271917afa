"""What a process holds open, and the only doors from a feature to a tenant's data."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Hashable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from math import ceil
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import asyncpg
from arq import ArqRedis
from redis.exceptions import RedisError

from app.core.caller import Caller, Scope
from app.core.clock import Clock
from app.core.crypto.codec import newly_encrypted
from app.core.crypto.keyring import Keyring
from app.core.db.database import Database, check_room
from app.core.db.locks import Lock, Place, place_keys
from app.core.db.params import inline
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
# hold its locks for hours.
LONGEST_SILENCE = "60s"
_DELETED = "This account has been deleted."
_BEGIN_REFUSALS: dict[str, Callable[[int], ReverieError]] = {
    "deleted": lambda _: Unauthenticated(_DELETED),
    "encrypted": lambda _: newly_encrypted(),
}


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
    _writers: WeakValueDictionary[Hashable, FairShare] = field(default_factory=WeakValueDictionary)
    _work_waiting: asyncio.Event = field(default_factory=asyncio.Event)

    @asynccontextmanager
    async def transaction(
        self, caller: Caller, scope: Scope = "read", *, first: str = ""
    ) -> AsyncIterator[Transaction]:
        """A transaction without a write lock. It may write whatever raises no event.

        The statements in `first` go in the same round trip as BEGIN.
        """
        caller.require(scope)
        now = self.clock()
        last: list[str] = []
        refusals = dict(_BEGIN_REFUSALS)
        try:
            async with self.db.as_tenant(caller, now, first, last) as connection:
                codec = await self.keyring.codec(connection, caller.tenant_id)
                tx = Transaction(
                    connection, caller, codec, now, self.hooks, last, refusals=refusals
                )
                if self.settings.verifiable_log:
                    tx.logged = []
                yield tx
                if tx.logged:
                    await self.hooks.before_commit(tx, self.settings)
        except ReverieError:
            raise
        except Exception as error:
            if isinstance(error, asyncpg.RaiseError) and (refusal := refusals.get(error.args[0])):
                raise refusal(int(error.as_dict()["detail"])) from None
            # The rows that this relied on may have gone with the whole tenant.
            if not await self.db.control("tenant_status", caller.tenant_id):
                raise Unauthenticated(_DELETED) from None
            raise
        if tx.queued_work:
            self._work_waiting.set()

    @asynccontextmanager
    async def writing(
        self,
        caller: Caller,
        scope: Scope = "write",
        *,
        erasing: bool = False,
        lock: Lock = Lock.TENANT,
        places: Collection[Place] = (),
    ) -> AsyncIterator[Transaction]:
        """A transaction that holds a write lock. Unless it asks for less, no other writer runs."""
        # Data must be erasable, and a key revocable, whatever the state of the disk.
        if scope != "admin" and not erasing:
            check_room(self.settings)
        keys = place_keys(caller.tenant_id, places)
        begin = inline(
            "SELECT begin_write($1, $2, $3, $4)",
            *(lock, keys, self.keyring.has_master_key, LONGEST_SILENCE),
        )
        if lock in (Lock.ADDING, Lock.CHANGING):  # a request, which may wait in Postgres too
            begin = f"SET LOCAL lock_timeout = {ceil(1000 * self.settings.max_wait)}; {begin}"
        # Writers queue here first, or one busy tenant would fill the pool with waiting connections.
        async with AsyncExitStack() as stack:
            if keys or lock is not Lock.CHANGING:  # else it finds its places under the lock
                turn = self._queue((caller.tenant_id, *keys) if keys else (caller.tenant_id, lock))
                await stack.enter_async_context(turn.hold(caller.actor))
            # One of the tenant's connections stays free for reading.
            room = self._queue(caller.tenant_id, max(self.db.share.shared - 1, 1))
            async with room.hold(caller.actor), self.transaction(caller, scope, first=begin) as tx:
                tx.lock = lock
                if tx.beside_others:
                    tx.with_commit("SELECT finish_write()")
                yield tx

    def _queue(self, name: Hashable, width: int = 1) -> FairShare:
        return self._writers.setdefault(name, FairShare(width, width, self.settings.max_wait))

    async def wake_workers(self) -> None:
        """Runs for the life of the process. A lost call is made good by the workers' own timer."""
        while await self._work_waiting.wait():
            self._work_waiting.clear()
            with suppress(RedisError, OSError):
                await self.redis.enqueue_job(RUN_JOBS, _expires=60)
            await asyncio.sleep(0.25)  # one call covers a burst of writes
