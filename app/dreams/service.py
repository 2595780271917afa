from contextlib import suppress

from app.accounts.quotas import check_allowances
from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.errors import Conflict, Forbidden, RateLimited, Unavailable
from app.core.inputs import parse
from app.dreams.journal import summarise
from app.dreams.schedule import plan, queue_dream
from app.dreams.schemas import Decayed, DreamRequest, DreamSummary, Undone
from app.dreams.tasks import INTAKE, mark_all_faded
from app.graph.links import delete_links
from app.memories.erase import CHUNK, erase
from app.memories.filters import Filters, partitions_in_reach
from app.memories.retention import erase_due
from app.memories.rows import fetch_rows, subjects
from app.memories.supersede import undo_supersessions
from app.runtime import Runtime

MOST_QUEUED = 100


async def request_dream(rt: Runtime, caller: Caller, request: DreamRequest) -> DreamSummary:
    """Asking again before the dream has started gives the same dream."""
    where = parse(Filters, request.model_dump(exclude={"preview"}, exclude_unset=True))
    async with rt.writing(caller) as tx:
        partitions = await partitions_in_reach(tx, where)
        partitions = partitions and sorted(partitions)
        ((queued, same),) = await tx.sql.fetch(
            """SELECT count(*), min(id) FILTER (WHERE started_at IS NULL AND actor = $1
                   AND preview = $2 AND partitions IS NOT DISTINCT FROM $3)
               FROM dreams WHERE finished_at IS NULL""",
            *(caller.actor, request.preview, partitions),
        )
        if not same and queued >= MOST_QUEUED:
            raise RateLimited(f"{MOST_QUEUED} dreams are waiting, the limit.", retry_after=10)
        await check_allowances(tx, "log entries")
        dream_id = same or await queue_dream(tx, "request", None, request.preview, partitions)
        return await summarise(tx, dream_id)


async def undo_dream(rt: Runtime, caller: Caller, dream_id: int) -> Undone:
    """Erases what the dream wrote, and reopens what it settled. What it wrote is not dreamed again,
    and what it settled is left to the user."""
    async with rt.writing(caller, erasing=True) as tx:
        dream = await summarise(tx, dream_id)
        actor = await tx.sql.fetchval("SELECT actor FROM dreams WHERE id = $1", dream_id)
        if caller.confined and actor != caller.actor:
            raise Forbidden("A confined key can undo only the dreams that it asked for.")
        if dream.preview or not dream.finished_at:
            why = "is a preview, which wrote nothing" if dream.preview else "has not ended yet"
            raise Conflict(f"Dream {dream_id} {why}.")
        unlinked, reinstated = await _undo_links(tx, dream_id)
        if not dream.undone_at:
            await tx.sql.execute("UPDATE dreams SET undone_at = $2 WHERE id = $1", dream_id, tx.now)
            await tx.log("dream.undone", [(dream_id, None)])
    deleted = 0
    while True:
        async with rt.writing(caller, erasing=True) as tx:
            written = await tx.ids(
                """SELECT memory_id FROM dream_notes n WHERE dream_id = $1
                   AND (SELECT partition_id FROM memories WHERE id = n.memory_id) = partition_id
                   LIMIT $2""",
                dream_id,
                CHUNK,
            )
            if not written:
                return Undone(deleted=deleted, unlinked=unlinked, reinstated=reinstated)
            deleted += await erase(tx, written)


async def run_decay(rt: Runtime, caller: Caller) -> Decayed:
    """Erases what has expired and marks what has faded, without waiting for the night."""
    caller.require_whole_tenant()
    caller.require("write")
    erased = faded = 0
    while True:
        async with rt.writing(caller, erasing=True) as tx:
            if not (gone := await erase_due(tx)):
                break
        erased += gone
    with suppress(Unavailable):  # On a full disk, the marking is left to the nightly run.
        await INTAKE.catch_up(rt, caller)
        faded = await mark_all_faded(rt, caller)
        async with rt.writing(caller) as tx:
            await plan(tx, rt.settings)
    return Decayed(erased=erased, faded=faded)


async def _undo_links(tx: Transaction, dream_id: int) -> tuple[int, int]:
    made = await tx.sql.fetch(
        "DELETE FROM dream_links WHERE dream_id = $1 RETURNING source_id, target_id, type", dream_id
    )
    settled = [(loser, winner) for winner, loser, link_type in made if link_type == "resolves"]
    reinstated = await undo_supersessions(tx, settled, "dream")
    unlinked = await delete_links(tx, map(tuple, made), "dream")
    partitions = dict(subjects(await fetch_rows(tx, unlinked, "true")))
    await tx.log("link.deleted", [(source_id, partitions[source_id]) for source_id in unlinked])
    await tx.sql.execute("UPDATE verdicts SET verdict = 'unsure' WHERE dream_id = $1", dream_id)
    return len(unlinked), reinstated
