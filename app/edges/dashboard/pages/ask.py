from fastapi import Response

from app.edges.dashboard.routing import PageRouter
from app.edges.dashboard.visitors import SignedIn
from app.edges.http.requests import while_connected
from app.recall.ask.schemas import AskRequest
from app.recall.ask.service import ask

router = PageRouter()


@router.get("/ask")
async def ask_page(ctx: SignedIn) -> Response:
    ctx.caller.require("read")
    return ctx.page("ask", asked=None)


@router.post("/ask")
async def answer_page(ctx: SignedIn) -> Response:
    """A POST, so that no link can spend the account's tokens."""
    if ctx.submission:  # the reply would quote memories for a day after they were erased
        await ctx.submission.finish(None)
    fields = {"question": ctx.form.get("question", ""), **ctx.filled("related_user")}
    request = ctx.asks(AskRequest, **fields)
    asked = await while_connected(ctx.request, ask(ctx.rt, ctx.caller, request))
    return ctx.page("ask", asked=asked)
