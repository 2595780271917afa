"""When a request may be sent again, and after how long."""

import random

import httpx

from ._calls import Call
from .errors import APIError, ReverieError

LONGEST_WAIT = 60
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_READS = (
    "recall",
    "recall/summaries",
    "search",
    "context",
    "clinamen",
    "skills",
    "memories/hydrate",
)


def backoff(attempt: int) -> float:
    return min(8, 0.5 * 2.0 ** min(attempt, 4)) * random.uniform(0.75, 1)


def delay(call: Call, error: ReverieError, attempt: int) -> float | None:
    """Seconds to wait before the next attempt, or None if there must be none."""
    if call.file and not call.file[1].seekable():
        return None
    if not isinstance(error, APIError):
        safe = isinstance(error.__cause__, _NEVER_SENT) or _repeatable(call)
        return backoff(attempt) if safe else None
    # A 429 comes before any work is done. A 5xx may come after the commit.
    if error.status == 429 or (error.status in (500, 502, 503, 504) and _repeatable(call)):
        wait = max(error.retry_after or 0, backoff(attempt))
        return wait if wait <= LONGEST_WAIT else None
    return None


def _repeatable(call: Call) -> bool:
    """Whether sending it twice does what sending it once does."""
    route = call.path.removeprefix("/v1/")
    if call.method in ("GET", "PUT") or route in _READS:
        return True
    if route not in ("memories", "memories/batch") or call.body is None:
        return False
    memories = call.body.get("memories", [call.body])
    # The server knows a duplicate, unless it has neither mark and has been superseded meanwhile,
    # as it can be by a slot's later value or by a later memory of the same batch.
    if len(memories) == 1 and not memories[0].get("key"):
        return True
    return all(memory.get("source_id") or memory.get("occurred_at") for memory in memories)
