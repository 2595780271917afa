from dataclasses import replace

from fastapi import Response

from app.core.caller import Caller
from app.core.inputs import parse
from app.dreams import contradictions, journal, schedule, schemas, service
from app.edges.dashboard.routing import PageRouter
from app.edges.dashboard.visitors import SignedIn
from app.edges.http.requests import PathId
from app.memories.filters import Filters
from app.memories.rows import fetch_memories

router = PageRouter()
router.button("/dreams/{id}/undo", service.undo_dream, "/dreams", done="undone")

DREAMS = 8
NOTES_IN_THE_JOURNAL = 3


@router.get("/dreams")
async def dream_journal(ctx: SignedIn) -> Response:
    rt, caller = ctx.rt, _narrowed(ctx)
    conflicts = ctx.reads(contradictions.ContradictionQuery, limit=ctx.limit(5))
    listing = ctx.reads(schemas.DreamListQuery, limit=ctx.limit(DREAMS))
    listed = await journal.list_dreams(rt, caller, listing)
    first_notes = ctx.asks(schemas.DreamQuery, limit=NOTES_IN_THE_JOURNAL)
    return ctx.page(
        "dreams",
        conflicts=await contradictions.list_contradictions(rt, caller, conflicts),
        dreams=[await journal.get_dream(rt, caller, d.id, first_notes) for d in listed.dreams],
        next_before=listed.next_before,
        schedule=None if caller.confined else await schedule.get_schedule(rt, caller),
    )


@router.post("/dreams")
async def dream_now(ctx: SignedIn) -> Response:
    dream = await service.request_dream(ctx.rt, ctx.caller, ctx.asks(schemas.DreamRequest))
    return ctx.go(f"/dreams/{dream.id}")


@router.get("/dreams/{id}")
async def dream_page(ctx: SignedIn, id: PathId) -> Response:
    query = ctx.asks(schemas.DreamQuery, limit=30)
    dream = await journal.get_dream(ctx.rt, _narrowed(ctx), id, query)
    async with ctx.rt.transaction(ctx.caller) as tx:
        ends = [n for link in dream.links for n in (link.source_id, link.target_id)]
        linked = {memory.id: memory for memory in await fetch_memories(tx, ends)}
    return ctx.page("dream", dream=dream, linked=linked)


@router.post("/contradictions")
async def settle(ctx: SignedIn) -> Response:
    given = {"ids": list(ctx.filled("earlier", "later").values()), **ctx.filled("keep")}
    await contradictions.settle(ctx.rt, ctx.caller, parse(contradictions.Settlement, given))
    return ctx.go("/dreams", done="settled")


@router.post("/schedule")
async def pause_or_resume(ctx: SignedIn) -> Response:
    changes = schedule.ScheduleChanges(paused=bool(ctx.filled("paused")))
    await schedule.update_schedule(ctx.rt, ctx.caller, changes)
    return ctx.go("/dreams", done="saved")


def _narrowed(ctx: SignedIn) -> Caller:
    """As if the key were confined to whoever is chosen, so that every count is theirs alone."""
    chosen = ctx.reads(Filters)
    namespace, user = ctx.caller.place(chosen.namespace, chosen.related_user)
    return replace(ctx.caller, namespace=namespace, related_user=user)
