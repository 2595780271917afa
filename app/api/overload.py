"""Middleware that refuses at once what could only wait in a growing queue."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api.problems import render
from app.errors import Unavailable

# A large body counts as several requests, for the memory and the work that it brings.
BYTES_PER_REQUEST = 256 * 1024
HEAVIEST = 32
_ALWAYS_SERVED = ("/v1/live", "/metrics")


class ShedLoad:
    """A request counts from the end of its body to the start of its reply, so neither a slow
    sender nor a long stream uses up the room."""

    def __init__(self, app: ASGIApp, limit: int) -> None:
        self.app, self.limit, self.load = app, limit, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] in _ALWAYS_SERVED:
            return await self.app(scope, receive, send)
        if self.load >= self.limit:
            busy = Unavailable("The service is overloaded. Try again shortly.", retry_after=1)
            return await render(busy)(scope, receive, send)
        weight, size, reading, replying = 0, 0, True, False

        def weigh(new: int) -> None:
            nonlocal weight
            self.load += new - weight
            weight = new

        async def weighed_receive() -> Message:
            nonlocal size, reading
            if not reading or replying:
                return await receive()
            weigh(0)
            message = await receive()
            size += len(message.get("body", b""))
            reading = message.get("more_body", False)
            weigh(0 if replying else min(1 + size // BYTES_PER_REQUEST, HEAVIEST))
            return message

        async def weighed_send(message: Message) -> None:
            nonlocal replying
            replying = True
            weigh(0)
            await send(message)

        weigh(1)
        try:
            return await self.app(scope, weighed_receive, weighed_send)
        finally:
            weigh(0)
