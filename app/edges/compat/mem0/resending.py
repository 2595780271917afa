"""Knowing the turns of a conversation that is sent again, even those deleted since.

A turn's note `turn` lists digests, each of the conversation up to some turn: first its own, then
later ones that it vouches for. Its note `opening` is the digest of the conversation's first turn.
"""

from contextlib import suppress
from dataclasses import replace

from app.accounts.quotas import QuotaExceeded
from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.errors import NotFound
from app.edges.compat.mem0.items import OWN, own_notes, with_note
from app.memories.metadata.conditions import MAX_VALUES
from app.memories.rows import Row
from app.memories.schemas import Memory, NewMemory
from app.memories.update import rewrite
from app.runtime import Runtime

MOST_VOUCHED_FOR = 8


async def turns_received(rt: Runtime, caller: Caller, turns: list[NewMemory]) -> int:
    """How many of the first turns came before. Finding a digest accounts for all up to it."""
    if not turns:
        return 0
    counts = {turn.metadata[OWN]["turn"][0]: count for count, turn in enumerate(turns, 1)}
    # It tells a key that can only write no more than `deduplicated` would.
    reader = replace(caller, scopes=caller.scopes | {"read"})
    held = await with_note(rt, reader, "turn", list(counts)[-MAX_VALUES:], **_place(turns[0]))
    return max((counts.get(digest, 0) for turn in held for digest in _digests(turn)), default=0)


def vouch_for_last(batch: list[NewMemory]) -> None:
    """For turns that are stored together, or not at all."""
    for turn in batch[:-1]:
        turn.metadata[OWN]["turn"] += batch[-1].metadata[OWN]["turn"]


async def hand_on(rt: Runtime, caller: Caller, deleted: Memory) -> None:
    """Makes the newest turn that is left of its conversation vouch for a deleted one."""
    digests, opening = _digests(deleted), own_notes(deleted).get("opening")
    if not digests or not isinstance(opening, str):
        return
    left = await with_note(rt, caller, "opening", [opening], **_place(deleted))
    # Another conversation may open in the same way, so a later turn proves nothing.
    if not left or any(digests[-1] in _digests(turn) for turn in left):
        return

    async def vouch(tx: Transaction, old: Row) -> Row:
        held = _digests(now := left[0].model_copy(update={"metadata": old["metadata"]}))
        turn = held[:1] + [*held[1:], *digests][-MOST_VOUCHED_FOR:]
        return old | {"metadata": old["metadata"] | {OWN: own_notes(now) | {"turn": turn}}}

    with suppress(NotFound, QuotaExceeded):  # the deletion itself has succeeded
        await rewrite(rt, caller, left[0].id, vouch)


def _digests(turn: Memory) -> list[str]:
    noted = own_notes(turn).get("turn")  # which /v1 lets anyone overwrite
    return [each for each in noted if isinstance(each, str)] if isinstance(noted, list) else []


def _place(turn: Memory | NewMemory) -> dict[str, str]:
    return turn.model_dump(include={"namespace", "related_user"}, exclude_none=True)
