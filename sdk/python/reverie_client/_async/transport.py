"""Sending requests: the connection pool, the key, retries and paging."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable, Mapping
from copy import copy
from itertools import count
from typing import Any, Self

import httpx

from .. import _config, _retries
from .._calls import Call, broken, decode, encode, refusal
from .._end_user import EndUser
from .._waiting import async_sleep
from ..errors import Forbidden, ReverieError, Unauthenticated

# Under the server's five seconds, so that no write is sent on a connection that is closing.
_LIMITS = httpx.Limits(max_connections=100, keepalive_expiry=3)
# A proxy that the environment names cannot reach this machine's server, and must not see its key.
_DIRECT = dict.fromkeys(["all://127.0.0.1", "all://localhost", "all://[::1]"], None)


class AsyncTransport:
    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        timeout: float = 60,
        max_retries: int = 3,
        http_client: httpx.AsyncClient | None = None,
    ) -> None:
        """`url` and `api_key` default to REVERIE_URL and REVERIE_API_KEY, then to the CLI's
        config file. Pass an `http_client`, which you close, for a proxy or a private CA."""
        self.url, self._key = _config.resolve(url, api_key)
        self.timeout, self.max_retries = timeout, max_retries
        self._http = http_client or httpx.AsyncClient(limits=_LIMITS, mounts=_DIRECT)
        self._owns_http = http_client is None
        self._user: EndUser | None = None

    def user(self, id: str) -> Self:
        """A view on which every call is confined to this end user. It shares our connections."""
        view = copy(self)
        view._user, view._owns_http = EndUser(id), False
        if self._user and self._user.name != id:
            raise Forbidden("This view is confined to another end user.", field="related_user")
        return view

    async def aclose(self) -> None:
        if self._owns_http:
            await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def _call(self, call: Call) -> Any:
        reply = decode(await self._send(call))
        if self._user:
            self._user.note(call, reply)
        return reply

    async def _stream(
        self, call: Call, timeout: float | None = None
    ) -> AsyncGenerator[bytes, None]:
        response = await self._send(call, stream=True, timeout=timeout)
        try:
            async for chunk in response.aiter_bytes():
                yield chunk
        except httpx.RequestError as error:
            raise broken(error, self.url) from error
        finally:
            await response.aclose()

    async def _pages(
        self,
        items: str,
        cursor: str,
        options: Mapping[str, Any],
        fetch: Callable[..., Any],
        *args: Any,
    ) -> AsyncIterator[Any]:
        while True:
            page = await fetch(*args, **options)
            for item in page[items]:
                yield item
            if page[f"next_{cursor}"] is None:
                return
            options = {**options, cursor: page[f"next_{cursor}"]}

    async def _send(
        self, call: Call, stream: bool = False, timeout: float | None = None
    ) -> httpx.Response:
        attempts = count()
        while True:
            try:
                return await self._attempt(call, stream, timeout or self.timeout)
            except ReverieError as error:
                attempt = next(attempts)
                wait = _retries.delay(call, error, attempt)
                if wait is None or attempt >= self.max_retries:
                    raise
            await async_sleep(wait)

    async def _attempt(self, call: Call, stream: bool, timeout: float) -> httpx.Response:
        request = self._http.build_request(
            call.method, self.url + call.path, timeout=timeout, **encode(call)
        )
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"
        if self._user:
            self._user.check(call)
            request.headers.update(self._user.headers)
        try:
            response = await self._http.send(request, stream=stream, follow_redirects=False)
            if response.is_success:
                return response
            await response.aread()
        except httpx.RequestError as error:
            raise broken(error, self.url) from error
        # A wallet's sign-in needs no key, so its refusal is about the signature.
        if response.status_code == 401 and not self._key and call.path != "/v1/wallets/sign-in":
            raise Unauthenticated(
                "No API key for this server. Pass api_key, set REVERIE_API_KEY, "
                "or run `reverie register`.",
                code="unauthenticated",
            )
        raise refusal(response)
