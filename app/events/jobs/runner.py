"""Running jobs. A worker leases one from Postgres, so a killed worker's job comes back."""

import asyncio
import errno
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

import asyncpg

from app.core.caller import Caller
from app.core.db.database import OUTAGES
from app.core.errors import SetupError, Unauthenticated, Unavailable
from app.core.fairness import current_tenant
from app.core.logs import describe
from app.core.metrics import JOBS
from app.runtime import Runtime

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=20)
LONGEST_BACKOFF_SECONDS = 3600
# Enough to be reported as failing. A long outage, such as a full disk, must not make a job give up.
MOST_ATTEMPTS_IN_AN_OUTAGE = 3
# With the pauses between them, these take about 17 minutes.
ATTEMPTS_BEFORE_PARKING = 10
# How long one run may take. Most jobs work in turns of seconds; the registry names the others.
DEADLINE = timedelta(minutes=30)
_HELD = "kind = $1 AND subject_id = $2 AND lease = $3"


@dataclass(frozen=True)
class Job:
    caller: Caller
    kind: str
    subject_id: int
    attempt: int
    lease: UUID

    @property
    def held(self) -> tuple[str, int, UUID]:
        return self.kind, self.subject_id, self.lease


# Must be safe to run twice. Returns when to run again, or None when the work is done.
Handler = Callable[[Runtime, Job], Awaitable[datetime | None]]


@dataclass(frozen=True)
class JobKind:
    kind: str
    job: Handler
    deadline: timedelta = DEADLINE


async def run_next_job(
    rt: Runtime,
    handlers: Mapping[str, Handler],
    deadlines: Mapping[str, timedelta] | None = None,
    rest: timedelta = timedelta(),
) -> bool:
    """Returns whether any job was due. A follower that caught up, but was asked for again
    meanwhile, goes on after the `rest`."""
    claimed = await rt.db.control("claim_job", rt.clock(), list(handlers), LEASE)
    if not claimed:
        return False
    row = claimed[0]
    job = Job(
        Caller.system(row["tenant_id"]),
        row["kind"],
        row["subject_id"],
        row["attempts"],
        row["lease"],
    )
    current_tenant.set(job.caller.tenant_id)
    deadline = (deadlines or {}).get(job.kind, DEADLINE)
    heartbeat = asyncio.create_task(_keep_lease(rt, job, deadline))
    try:
        if job.attempt >= ATTEMPTS_BEFORE_PARKING:
            await _park_in_advance(rt, job)
        async with asyncio.timeout(deadline.total_seconds()):
            again_at = await handlers[job.kind](rt, job)
        caught_up = again_at is None and job.kind in rt.hooks.followers
        await _release(rt, job, again_at, attempts=0, rest=rest if caught_up else timedelta())
        JOBS.labels(job.kind, "done").inc()
    except asyncio.CancelledError:
        await _release(rt, job, rt.clock(), attempts=job.attempt - 1)
        raise
    except Unauthenticated:
        pass  # the tenant was deleted, and the job goes with it
    except Exception as error:
        JOBS.labels(job.kind, "failed").inc()
        log.error("Job %s failed on attempt %d: %s", job.kind, job.attempt, describe(error))
        outage = is_outage(error)
        attempts = min(job.attempt, MOST_ATTEMPTS_IN_AN_OUTAGE) if outage else job.attempt
        parked_by = type(error).__name__ if attempts >= ATTEMPTS_BEFORE_PARKING else None
        await _release(rt, job, rt.clock() + _backoff(attempts), attempts, parked_by)
    finally:
        heartbeat.cancel()
    return True


def is_outage(error: Exception) -> bool:
    """Whether a server or the disk is at fault, and not the work."""
    # Jobs that change indexes have a connection of their own, whose errors are the driver's.
    is_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
    return is_full or isinstance(error, (Unavailable, SetupError, *OUTAGES))


async def _keep_lease(rt: Runtime, job: Job, deadline: timedelta) -> None:
    """Stops at the deadline, so that even a job that cannot be cancelled loses its lease."""
    for _ in range(deadline // (LEASE / 4)):
        await asyncio.sleep(LEASE.total_seconds() / 4)
        with suppress(Unavailable):
            async with rt.transaction(job.caller) as tx:
                tx.with_commit(
                    f"UPDATE jobs SET leased_until = now() + $4 WHERE {_HELD}",
                    *job.held,
                    LEASE,
                )


async def _park_in_advance(rt: Runtime, job: Job) -> None:
    """A job that kills its worker cannot be parked afterwards. Any other ending undoes this."""
    async with rt.transaction(job.caller) as tx:
        await tx.sql.execute(
            f"""UPDATE jobs SET parked_by = CASE WHEN NOT erases(kind) THEN 'WorkerDied' END,
                    run_at = least(requested_at, CASE WHEN erases(kind)
                                                      THEN $4::timestamptz ELSE 'infinity' END)
                WHERE {_HELD}""",
            *job.held,
            tx.now + _backoff(job.attempt),
        )


def _backoff(attempts: int) -> timedelta:
    return timedelta(seconds=min(2**attempts, LONGEST_BACKOFF_SECONDS))


async def _release(
    rt: Runtime,
    job: Job,
    again_at: datetime | None,
    attempts: int,
    parked_by: str | None = None,
    rest: timedelta = timedelta(),
) -> None:
    """A parked job has no time to run at. Each new request for it gives it one more attempt.
    A job rests by keeping its lease, which no request can shorten."""
    # With the commit, because every write of the tenant waits while the job's row is locked.
    async with rt.transaction(job.caller) as tx:
        if again_at is None:
            tx.with_commit(f"DELETE FROM jobs WHERE {_HELD} AND requested_at IS NULL", *job.held)
        tx.with_commit(
            f"""UPDATE jobs SET attempts = $5,
                    lease = CASE WHEN $7::interval > '0' THEN gen_random_uuid() END,
                    leased_until = now() + nullif($7::interval, '0'),
                    parked_by = CASE WHEN NOT erases(kind) THEN $6::text END,
                    run_at = least(requested_at, CASE WHEN $6 IS NULL OR erases(kind)
                                                      THEN $4::timestamptz ELSE 'infinity' END)
                WHERE {_HELD}""",
            *job.held,
            again_at,
            attempts,
            parked_by,
            rest,
        )


async def due_jobs(rt: Runtime, kinds: list[str]) -> list[asyncpg.Record]:
    """Each kind that has jobs waiting, with how many wait and how many run. Oldest first."""
    async with rt.db.maintenance() as sql:
        return await sql.fetch(
            """SELECT kind, count(*) FILTER (WHERE free), count(*) FILTER (WHERE NOT free)
               FROM (SELECT *, lease IS NULL OR leased_until < now() AS free FROM jobs) j
               JOIN tenants USING (tenant_id)
               WHERE run_at <= $1 AND kind = ANY ($2) AND may_run(status, kind)
               GROUP BY kind HAVING bool_or(free) ORDER BY min(run_at)""",
            rt.clock(),
            kinds,
        )
