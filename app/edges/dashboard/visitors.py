"""What every page does first: finds the session, and reads and checks a form."""

from dataclasses import replace
from functools import partial
from typing import Annotated
from urllib.parse import parse_qsl

from fastapi import Depends, Request, Response

from app.accounts.auth import resume_session
from app.core.inputs import MAX_ITEMS, check_limit
from app.core.text.clean import clean
from app.edges.dashboard import cookie
from app.edges.dashboard.context import PageContext
from app.edges.dashboard.views.people import has_end_users
from app.edges.http.admission import SMALL_BODY_BYTES, UPLOAD_PATHS
from app.edges.http.repeats import Submission
from app.edges.http.requests import with_body
from app.memories.partitions import holds_memories
from app.settings import Settings


class Repeated(Exception):
    """This form has been sent before."""

    def __init__(self, reply: Response) -> None:
        self.reply = reply


async def _anyone(request: Request) -> PageContext:
    ctx = request.state.ctx = PageContext(request, cookie.read(request))
    if request.method == "POST":
        await _read_form(ctx)
    return ctx


async def _signed_in(request: Request) -> PageContext:
    ctx = request.state.ctx = PageContext(request, cookie.read(request))
    session = await resume_session(ctx.rt, ctx.token)
    caller = session.caller.in_zone(request.cookies.get("reverie_timezone"))  # set by page.js
    ctx.session = replace(session, caller=caller)
    if request.method == "POST":
        await _read_form(ctx)
    elif not ctx.is_account_page:
        await _find_whose(ctx)
    return ctx


async def _find_whose(ctx: PageContext) -> None:
    async with ctx.rt.transaction(ctx.caller) as tx:
        ctx.has_end_users = await has_end_users(tx)
        for name, value in ctx.whose.items():
            # A space that came with a pasted name goes, unless a name really has it.
            if value != value.strip() and not await holds_memories(tx, **{name: value}):
                ctx.query[name] = ctx.typed[name] = value.strip()


async def _read_form(ctx: PageContext) -> None:
    """Every change comes through here, so none can miss the CSRF check."""
    request = ctx.request
    # An upload sends the token as a header, so that its body can be streamed.
    if (submitted := request.headers.get("x-csrf-token")) is None:
        is_form = request.headers.get("content-type", "").startswith("application/x-www-form")
        if is_form and request.scope["path"] not in UPLOAD_PATHS:
            ctx.form = await with_body(request, partial(_fields, ctx.rt.settings))
        submitted = ctx.form.get("csrf", "")
    if ctx.form.get("once"):
        # Before the check, which a repeat fails if the first one changed the cookie.
        ctx.submission = Submission(ctx.rt, ctx.here(), ctx.form, ctx.token)
        if reply := await ctx.submission.earlier_reply():
            raise Repeated(reply)
    cookie.check_csrf(request, submitted)


def _fields(settings: Settings, body: bytes) -> dict[str, str]:
    # A browser sends up to 12 bytes for a character.
    limit = 12 * (settings.max_content_chars + settings.max_summary_chars) + SMALL_BODY_BYTES
    check_limit("form", len(body), limit, "bytes")
    check_limit("form", body.count(b"&"), MAX_ITEMS, "fields")
    fields = parse_qsl(body.decode(errors="replace"), keep_blank_values=True)
    return {name: clean(value).replace("\r\n", "\n") for name, value in fields}


Anyone = Annotated[PageContext, Depends(_anyone)]
SignedIn = Annotated[PageContext, Depends(_signed_in)]
