"""Middleware that bounds each request's body, and keeps each tenant within its share."""

import asyncio
from contextlib import AsyncExitStack
from uuid import UUID

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.accounts.auth import on_sign_in
from app.accounts.rate_limits import subscriber
from app.core.fairness import FairShare, Turns, current_tenant, overloaded
from app.edges.http.problems import problem
from app.settings import Settings

UPLOAD_PATHS = ("/v1/imports", "/ui/imports")
# All that is read from a caller who has not signed in. A larger body takes from its tenant's share.
SMALL_BODY_BYTES = 64 * 1024
# In bodies of the greatest size: how many a process holds, and how many busy tenants share.
LARGE_BODIES, SHARED_LARGE_BODIES = 6, 2
BODY_SILENCE_SECONDS, BODY_SECONDS = 60, 300


class Shares:
    """The requests that one process has in progress, over HTTP and gRPC together."""

    def __init__(self, settings: Settings) -> None:
        slots, largest = settings.max_concurrency, settings.max_body_bytes
        self.requests = FairShare(slots, slots * 3 // 4, settings.max_wait)
        self.turns = Turns(settings.max_wait)
        self.body_bytes = FairShare(
            LARGE_BODIES * largest, SHARED_LARGE_BODIES * largest, settings.max_wait
        )

    async def enter(self, held: AsyncExitStack, tenant: UUID) -> None:
        if self.requests.demand(tenant) >= self.requests.capacity:
            raise overloaded()
        await held.enter_async_context(self.requests.hold(tenant))
        held.callback(await self.turns.take(tenant))


class Admission:
    def __init__(self, app: ASGIApp, settings: Settings, shares: Shares) -> None:
        self.app, self.settings, self.shares = app, settings, shares

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request = _Request(self, scope, receive, send)
        if request.declared > request.limit:
            return await problem(413, "too_large", _over(request.limit))(scope, receive, send)
        signing_in = on_sign_in.set(request.enter)
        # Until then it shares with its address, so that wrong keys hold up nobody else's sign-in.
        current_tenant.set(subscriber(scope["client"][0]) if scope["client"] else None)
        try:
            async with request.held:
                return await self.app(scope, request.receive, request.send)
        finally:
            on_sign_in.reset(signing_in)


class _Request:
    """It counts from its sign-in. A GET stops counting when its reply, perhaps endless, starts."""

    def __init__(self, admission: Admission, scope: Scope, receive: Receive, send: Send) -> None:
        self.shares, self._receive, self._send = admission.shares, receive, send
        settings = admission.settings
        # An upload is streamed to the database, so it is never held whole.
        self.is_upload = scope["path"] in UPLOAD_PATHS
        self.is_post = scope["method"] == "POST"
        self.limit = settings.max_upload_bytes if self.is_upload else settings.max_body_bytes
        self.declared = int(Headers(scope=scope).get("content-length", 0))
        self.tenant: UUID | None = None
        self.held = AsyncExitStack()
        self.received, self.reading, self.is_large = 0, True, False
        self.deadline = asyncio.get_running_loop().time() + BODY_SECONDS

    async def enter(self, tenant: UUID) -> None:
        if self.tenant is None:
            await self.shares.enter(self.held, tenant)
            self.tenant = tenant
            if self.declared > SMALL_BODY_BYTES:
                await self._make_room()

    async def receive(self) -> Message:
        if not self.reading:
            return await self._receive()
        silence = asyncio.get_running_loop().time() + BODY_SILENCE_SECONDS
        # FastAPI would turn anything but an HTTPException here into a vague 400.
        try:
            async with asyncio.timeout_at(
                silence if self.is_upload else min(silence, self.deadline)
            ):
                message = await self._receive()
        except TimeoutError:
            raise HTTPException(408, "The body did not arrive in time. Send it again.") from None
        self.reading = message.get("more_body", False)
        self.received += len(message.get("body", b""))
        if self.received > self.limit:
            raise HTTPException(413, _over(self.limit))
        if self.received > SMALL_BODY_BYTES:
            if self.tenant is None:
                raise HTTPException(413, f"Without a key, the limit is {SMALL_BODY_BYTES:,} bytes.")
            await self._make_room()
        return message

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.reading = False
            # MCP's event stream starts before its tool has run.
            if not self.is_post:
                await self.held.aclose()
        await self._send(message)

    async def _make_room(self) -> None:
        if not self.is_large and not self.is_upload:
            self.is_large = True
            room = self.shares.body_bytes.hold(self.tenant, self.declared or self.limit)
            await self.held.enter_async_context(room)


def _over(limit: int) -> str:
    return f"The body is over the limit of {limit:,} bytes ({limit / 2**20:g} MB)."
