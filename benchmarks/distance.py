"""Postgres as if it were some way off: a proxy on loopback that delays and counts round trips."""

import asyncio
import multiprocessing
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import c_longlong
from dataclasses import dataclass
from multiprocessing.synchronize import Event
from urllib.parse import parse_qs, urlsplit

import uvloop

START_SECONDS = 120


@dataclass
class Link:
    url: str
    _trips: c_longlong

    @property
    def trips(self) -> int:
        """How often so far a client has sent something and then been answered."""
        return self._trips.value


@contextmanager
def distant(database_url: str, delay: float) -> Iterator[Link]:
    """Takes the address of a built-in Postgres. Each round trip takes `delay` seconds longer."""
    parts = urlsplit(database_url)
    query = parse_qs(parts.query)
    path = f"{query['host'][0]}/.s.PGSQL.{query['port'][0]}"
    context = multiprocessing.get_context("spawn")
    trips, ready = context.RawValue(c_longlong, 0), context.Event()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        # A process of its own, so that the clients' work does not add to the delay.
        given = listener, path, delay, trips, ready
        proxy = context.Process(target=_run, args=given, daemon=True)
        proxy.start()
        address = f"{parts.username}@127.0.0.1:{listener.getsockname()[1]}"
        try:
            ready.wait(START_SECONDS)  # or the first client might give up before it has started
            yield Link(parts._replace(netloc=address, query="sslmode=disable").geturl(), trips)
        finally:
            proxy.terminate()
            proxy.join()


def _run(listener: socket.socket, path: str, delay: float, trips: c_longlong, ready: Event) -> None:
    async def relay(from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_unix_connection(path)
        asked = False

        async def requests() -> None:
            nonlocal asked
            while data := await from_client.read(2**20):
                if not asked:
                    await asyncio.sleep(delay)
                asked = True
                to_server.write(data)
            to_server.close()

        async def replies() -> None:
            nonlocal asked
            while data := await from_server.read(2**20):
                trips.value += asked
                asked = False
                to_client.write(data)
            to_client.close()

        with suppress(ConnectionError, RuntimeError):  # either end may close first
            await asyncio.gather(requests(), replies())

    async def serve() -> None:
        await (await asyncio.start_server(relay, sock=listener)).serve_forever()

    ready.set()
    uvloop.run(serve())
