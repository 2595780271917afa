"""Asking for background work. The request commits, or not, with the change that caused it."""

from datetime import datetime

import asyncpg

from app.core.db.transaction import Transaction


async def enqueue(
    tx: Transaction, *kinds: str, subject_id: int = 0, run_at: datetime | None = None
) -> None:
    """A tenant has one job per kind and subject. Asking again can only bring it forward, and
    asking while it runs makes it run once more."""
    await tx.write_shared("SELECT request_jobs($1, $2, $3)", (kinds, subject_id, run_at or tx.now))
    tx.queued_work |= run_at is None or run_at <= tx.now


async def enqueue_once(tx: Transaction, kind: str, run_at: datetime) -> None:
    """Leaves a job that already waits at its time. One that is running runs once more."""
    await tx.write_shared(
        """INSERT INTO jobs (kind, subject_id, run_at) VALUES ($1, 0, $2)
           ON CONFLICT (tenant_id, kind, subject_id)
           DO UPDATE SET requested_at = $2 WHERE jobs.requested_at IS NULL""",
        (kind, run_at),
    )


async def enqueue_missing(sql: asyncpg.Connection, kind: str, tenants: str, now: datetime) -> None:
    """Gives the job to each tenant that the query `tenants` finds, unless it has it already. The
    connection must see every tenant. In the query, `$1` is `now`."""
    await sql.execute(
        f"""INSERT INTO jobs (tenant_id, kind, subject_id, run_at)
            SELECT tenant_id, $2, 0, $1::timestamptz FROM tenants
            WHERE status <> 'deleting' AND tenant_id IN ({tenants}) ON CONFLICT DO NOTHING""",
        now,
        kind,
    )
