"""Who may write to a tenant beside whom. The SQL function `begin_write` takes the locks.

A place is a partition's namespace and end user. It can be locked before the partition exists.
"""

import hashlib
import json
from collections.abc import Iterable
from enum import StrEnum
from uuid import UUID

Place = tuple[str | None, str | None]

# Each place and each new id takes an entry in Postgres's table of locks, which is small.
MOST_PLACES = 20


class Lock(StrEnum):
    # Anything. No other writer runs.
    TENANT = "tenant"
    # Storing memories that repeat and replace nothing. It holds their places.
    ADDING = "adding"
    # Storing, editing and forgetting in the places that it holds. Nothing moves between places.
    CHANGING = "changing"
    # Saving what a follower found, in any place. Only those who are adding run beside it, so it
    # must not add, edit or erase a memory.
    FOLLOWING = "following"


def place_keys(tenant_id: UUID, places: Iterable[Place]) -> list[int]:
    """In the one order in which all writers take them, so that no two can deadlock."""
    digests = (hashlib.sha256(tenant_id.bytes + json.dumps(p).encode()).digest() for p in places)
    return sorted({int.from_bytes(digest[:8], signed=True) for digest in digests})
