"""A tenant's open transaction, with the few things that every feature needs from it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, cast

import asyncpg

from app.core.caller import Caller
from app.core.crypto.codec import Codec
from app.core.db.params import inline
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
    queued_work: bool = False
    logged: list[dict[str, Any]] | None = None  # events to chain; None while that is off

    async def ids(self, select: str, *args: object) -> list[int]:
        """The one column that a query selects, fetched as a single array."""
        return cast(list[int], await self.sql.fetchval(f"SELECT ARRAY({select})", *args))

    def with_commit(self, statement: str, *args: object) -> None:
        """Runs it last, in the same round trip as COMMIT. See `inline` for the arguments."""
        self.last.append(inline(statement, *args))

    async def write_shared(self, statement: str, *args: object) -> None:
        """For rows that all of the tenant's partitions share."""
        await self.sql.execute(statement, *args)

    async def count(self, counter: str, change: int) -> int:
        """Moves one of the tenant's counters, and returns its new value."""
        value: int = await self.sql.fetchval(
            """INSERT INTO counters (name, value) VALUES ($1, $2) ON CONFLICT (tenant_id, name)
               DO UPDATE SET value = counters.value + $2 RETURNING value""",
            counter,
            change,
        )
        return value

    async def next_ids(self, counter: str, count: int = 1) -> range:
        """Ids counted per tenant and never reused."""
        last = await self.count(counter, count)
        return range(last - count + 1, last + 1)

    async def log(self, kind: str, subjects: Sequence[tuple[int | None, int | None]]) -> range:
        """Appends one event per (id, partition id). Returns their sequence numbers.

        Every write needs it, so it is the one writer of `events` outside app/events.
        """
        if not subjects:
            return range(0)
        numbers = await self.next_ids("events", len(subjects))
        await self.hooks.after_log(self, kind)
        await self.sql.execute(
            """INSERT INTO events (seq, subject_id, partition_id, kind, actor, at)
               SELECT *, $4::text, $5::text, $6::timestamptz
               FROM unnest($1::bigint[], $2::bigint[], $3::integer[])""",
            list(numbers),
            *zip(*subjects, strict=True),
            kind,
            self.caller.actor,
            self.now,
        )
        if self.logged is not None:
            shared = {"kind": kind, "actor": self.caller.actor, "at": self.now.astimezone(UTC)}
            self.logged += [
                shared | {"seq": seq, "subject_id": subject, "partition_id": partition}
                for seq, (subject, partition) in zip(numbers, subjects, strict=True)
            ]
        return numbers
