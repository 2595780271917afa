"""A tenant's open transaction, with the few things that every feature needs from it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, cast

import asyncpg

from app.core.caller import Caller
from app.core.crypto.codec import Codec
from app.core.db.locks import Lock
from app.core.db.params import inline
from app.core.errors import ReverieError
from app.settings import Settings


@dataclass(frozen=True)
class Eraser:
    """Removes what one feature holds on an end user, under the tenant's lock."""

    erase: Callable[["Transaction", str], Awaitable[int | None]]
    counted_as: str | None = None  # the field of the reply that says how many went
    before_memories: bool = False


@dataclass(frozen=True)
class Hooks:
    """What features add to a write. app/ops/registry.py fills it."""

    followers: Sequence[str]
    switched_off: Callable[[Settings], Sequence[str]]  # the followers that read nothing for now
    erasers: Sequence[Eraser]
    after_log: Callable[["Transaction", str], Awaitable[None]]  # gets the kind, and may refuse
    before_commit: Callable[["Transaction", Settings], Awaitable[None]]  # if `logged` holds any


@dataclass
class Transaction:
    sql: asyncpg.Connection
    caller: Caller
    codec: Codec
    now: datetime
    hooks: Hooks
    last: list[str] = field(default_factory=list)  # the statements that go with COMMIT
    lock: Lock | None = None
    # By the reason that the SQL function `refuse` gives. Each takes its figure.
    refusals: dict[str, Callable[[int], ReverieError]] = field(default_factory=dict)
    has_quota: bool = True  # unless the write has seen that there is none
    queued_work: bool = False
    logged: list[dict[str, Any]] | None = None  # events to chain; None while that is off

    @property
    def beside_others(self) -> bool:
        return self.lock not in (None, Lock.TENANT)

    async def ids(self, select: str, *args: object) -> list[int]:
        """The one column that a query selects, fetched as a single array."""
        return cast(list[int], await self.sql.fetchval(f"SELECT ARRAY({select})", *args))

    def with_commit(self, statement: str, *args: object) -> None:
        """Runs it last, in the same round trip as COMMIT. See `inline` for the arguments."""
        self.last.append(inline(statement, *args))

    async def write_shared(self, statement: str, *rows: Sequence[object]) -> None:
        """Runs it for each row of arguments. It is for what all of the tenant's writers share, so
        beside others it waits for the commit, when they take turns."""
        if self.beside_others:
            self.last += [inline(statement, *row) for row in rows]
        else:
            await self.sql.executemany(statement, rows)

    async def refuse_if(self, select: str, error: Callable[[int], ReverieError]) -> None:
        """Undoes the write if the query gives a number. It runs when `write_shared` would."""
        if self.beside_others:
            self.refusals[reason := f"refusal {len(self.refusals)}"] = error
            self.last.append(f"SELECT refuse('{reason}', ({select}))")
        elif (figure := await self.sql.fetchval(select)) is not None:
            raise error(figure)

    async def count(self, counter: str, change: int) -> int:
        """Moves one of the tenant's counters, and returns its new value. The row stays locked."""
        value: int = await self.sql.fetchval(
            """INSERT INTO counters (name, value) VALUES ($1, $2) ON CONFLICT (tenant_id, name)
               DO UPDATE SET value = counters.value + $2 RETURNING value""",
            counter,
            change,
        )
        return value

    async def next_ids(self, counter: str, count: int = 1) -> list[int]:
        """Ids counted per tenant and never reused, in rising order. There may be gaps."""
        return cast(list[int], await self.sql.fetchval("SELECT next_ids($1, $2)", counter, count))

    async def log(self, kind: str, subjects: Sequence[tuple[int | None, int | None]]) -> None:
        """Appends one event per (id, partition id). Events commit in the order of their numbers."""
        if not subjects:
            return
        await self.write_shared(
            "SELECT log_events($1, $2, $3, $4)",
            (kind, self.caller.actor, *zip(*subjects, strict=True)),
        )
        await self.hooks.after_log(self, kind)
        if self.logged is not None:
            shared = {"kind": kind, "actor": self.caller.actor, "at": self.now.astimezone(UTC)}
            self.logged += [
                shared | {"subject_id": subject, "partition_id": partition}
                for subject, partition in subjects
            ]
