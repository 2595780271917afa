"""Keeps the graph up with the event log."""

from app.access import Caller
from app.runtime import Runtime


async def catch_up(rt: Runtime, caller: Caller) -> None:
    """Finishes the tenant's pending graph work."""
