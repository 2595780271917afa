"""Memories that one kind of job cannot deal with. It goes past them, and the operator is shown."""

import logging

from app.core.db.transaction import Transaction

log = logging.getLogger(__name__)


async def set_aside(
    tx: Transaction, kind: str, memory_id: int, cause: str, model_id: int | None = None
) -> None:
    """Needs a write lock. It lasts until the memory is edited or the operator retries it."""
    await tx.sql.execute(
        """INSERT INTO set_aside (memory_id, kind, cause, model_id)
           SELECT id, $2, $3, $4 FROM memories WHERE id = $1
           ON CONFLICT (tenant_id, memory_id, kind) DO UPDATE SET cause = $3, model_id = $4""",
        *(memory_id, kind, cause, model_id),
    )
    log.warning("Job %s set memory %d of tenant %s aside.", kind, memory_id, tx.caller.tenant_id)


async def take_back(tx: Transaction, kind: str, memory_ids: list[int]) -> None:
    await tx.sql.execute(
        "DELETE FROM set_aside WHERE memory_id = ANY ($1) AND kind = $2", memory_ids, kind
    )


def retried_event(kind: str) -> str:
    """The event that puts a memory in front of one follower again."""
    return f"{kind}.retried"
