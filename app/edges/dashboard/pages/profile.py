from functools import partial

from fastapi import Response

from app.core.caller import Caller
from app.core.inputs import Id, Input, parse
from app.edges.dashboard.routing import Action, PageRouter, back
from app.edges.dashboard.views.lineage import dreamed_from
from app.edges.dashboard.views.profile import FactListQuery, fact_list, profile_view
from app.edges.dashboard.visitors import SignedIn
from app.edges.http.requests import PathId
from app.facts import service as facts
from app.facts.correcting import Correction, correct
from app.facts.profile import ProfileQuery
from app.runtime import Runtime

router = PageRouter()


class _Correcting(Input):
    correct: Id | None = None


async def _keep(rt: Runtime, caller: Caller, fact_id: int) -> None:
    caller.require("write")
    fact = await facts.get_fact(rt, caller, fact_id)
    if fact.valid_until or fact.maybe_superseded_by:
        await facts.undo(rt, caller, fact_id)


def _button(name: str, act: Action, done: str) -> None:
    @router.post(f"/facts/{{id}}/{name}")
    async def pressed(ctx: SignedIn, id: PathId) -> Response:
        await act(ctx.rt, ctx.caller, id)
        return back(ctx, "/profile", done=done, correct=None)


_button("pin", partial(facts.mark, what="pinned"), "pinned")
_button("unpin", partial(facts.mark, what="pinned", on=False), "unpinned")
_button("dismiss", partial(facts.mark, what="dismissed"), "dismissed")
_button("undismiss", partial(facts.mark, what="dismissed", on=False), "restored")
_button("confirm", facts.confirm, "ended")
_button("keep", _keep, "kept")


@router.get("/profile")
async def profile_page(ctx: SignedIn) -> Response:
    view = await profile_view(ctx.rt, ctx.caller, ctx.reads(ProfileQuery))
    return ctx.page("profile", view=view, **await _correcting(ctx))


@router.get("/facts")
async def facts_page(ctx: SignedIn) -> Response:
    listed = await fact_list(ctx.rt, ctx.caller, ctx.reads(FactListQuery))
    return ctx.page("facts", listed=listed, **await _correcting(ctx))


@router.post("/facts/{id}/correct")
async def correct_fact(ctx: SignedIn, id: PathId) -> Response:
    ctx.caller.require("write")
    correction = parse(Correction, {"text": ctx.form.get("text", "").strip()})
    await correct(ctx.rt, ctx.caller, id, correction)
    return back(ctx, "/profile", done="corrected", correct=None)


async def _correcting(ctx: SignedIn) -> dict[str, object]:
    """The fact that is open for correcting, and the notes that this would erase."""
    if not (fact_id := ctx.reads(_Correcting).correct):
        return {"correcting": None}
    fact = await facts.get_fact(ctx.rt, ctx.caller, fact_id)
    return {
        "correcting": fact_id,
        "dreamed": await dreamed_from(ctx.rt, ctx.caller, fact.memory_id),
    }
