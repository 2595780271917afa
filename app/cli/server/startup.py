"""`reverie serve`: from nothing running to a listening service."""

import gc
import shlex
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from app.accounts.operator import has_tenants
from app.cli import output
from app.cli.host import migrated, servers
from app.cli.sidecar import WORKER, Sidecar, attach_to_parent, kept_running
from app.core.errors import SetupError
from app.main import create_app
from app.providers.embedder import Embedder, EmbedderError
from app.providers.embedders import load_embedder
from app.runtime import Runtime
from app.search.vectors import backlog, current_model_id
from app.settings import Settings

DRAIN_SECONDS = 20
# Longer than proxies keep an idle connection, or one would send a request just as it is closed.
KEEP_ALIVE_SECONDS = 130
MAX_HEAD_BYTES = 128 * 1024
DISCARD_PAUSE_SECONDS = 0.005
# How long the event loop waits for a busy thread. A request wakes it some fifty times.
SWITCH_SECONDS = 0.0001
# Before a collection. A single request passes the usual 700, with objects that it soon frees.
YOUNG_OBJECTS = 10_000
# What the built-in Postgres accepts, less a few for commands, backups and building indexes.
BUILT_IN_CONNECTIONS = 90


class _Protocol(HttpToolsProtocol):
    """uvicorn's own would keep reading a request's headers for ever."""

    head_bytes = 0  # since the last complete head, or piece of a body

    def data_received(self, data: bytes) -> None:
        self.head_bytes += len(data)
        super().data_received(data)
        if self.head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's address and headers are too long.")

    def on_headers_complete(self) -> None:
        self.head_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self.head_bytes = 0
        if self.cycle.response_complete:
            # The rest of a refused body is read, or the client might never see the refusal.
            self.flow.pause_reading()
            self.loop.call_later(DISCARD_PAUSE_SECONDS, self.flow.resume_reading)
        super().on_body(body)


class _Server(uvicorn.Server):
    stop_others: Callable[[], None] | None = None  # only the first process has it

    def __init__(self, settings: Settings, embedder: Embedder | None) -> None:
        config = uvicorn.Config(
            create_app(settings, embedder),
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,  # the app reads them, from configured proxies only
            http=_Protocol,
            ws="none",
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=DRAIN_SECONDS,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            # Or each full collection would stop the event loop to look through every module.
            gc.freeze()
            gc.set_threshold(YOUNG_OBJECTS)
            sys.setswitchinterval(SWITCH_SECONDS)
            if self.stop_others:
                await _announce(self.lifespan.state["runtime"])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self.stop_others:
            self.stop_others()  # so that all drain at once
        await super().shutdown(sockets)


def run_server(settings: Settings, with_worker: bool, processes: int) -> None:
    connections = (processes + with_worker) * settings.database_pool_size
    if processes > 1 and not settings.database_url and connections > BUILT_IN_CONNECTIONS:
        raise SetupError(
            f"--workers {processes} could open {connections} connections, and the built-in "
            f"Postgres has {BUILT_IN_CONNECTIONS}. Lower it, or REVERIE_DATABASE_POOL_SIZE."
        )
    if settings.grpc_port is not None:
        if not find_spec("grpc_reflection"):
            raise SetupError("REVERIE_GRPC_PORT needs an extra: pip install '.[grpc]'")
        _bind(settings, settings.grpc_port, "REVERIE_GRPC_PORT").close()
    with _bind(settings, settings.port, "--host and --port") as listener:
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        embedder = load_embedder(settings)
        with migrated(settings) as (running, _), suppress(KeyboardInterrupt):
            server, file = _Server(running, embedder), listener.fileno()
            address = ["--host", settings.host, "--port", str(settings.port)]
            replica = Sidecar(
                ["serve", *address, "--shared-socket", str(file)], DRAIN_SECONDS + 5, [file]
            )
            with (
                kept_running(running, [WORKER] if with_worker else []),
                kept_running(running, [replica] * (processes - 1)) as server.stop_others,
            ):
                server.run([listener])
            if not server.started:
                raise SetupError("The service did not start. The cause is logged above.")


def run_replica(settings: Settings, shared_socket: int) -> None:
    """One more process on the first one's socket. That one migrates, and serves gRPC."""
    attach_to_parent()
    with servers(settings.model_copy(update={"grpc_port": None})) as running:
        _Server(running, load_embedder(running)).run([socket.socket(fileno=shared_socket)])


def _bind(settings: Settings, port: int, option: str) -> socket.socket:
    """First of all, so that a port in use is reported before anything slow has started."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    listener = socket.socket(family, proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((settings.host, port))
    except OSError as error:
        listener.close()
        raise SetupError(
            f"Cannot listen on {settings.host} port {port}: {error.strerror}. "
            f"Stop what is using it, or choose another with {option}."
        ) from error
    return listener


async def _announce(rt: Runtime) -> None:
    url = rt.settings.base_url
    output.say(f"Reverie is ready at {url}  (REST: {url}/v1, MCP: {url}/mcp)")
    if rt.settings.grpc_port:
        output.say(f"gRPC is on port {rt.settings.grpc_port}.")
    if not await has_tenants(rt):
        output.say(
            f"Next, in another terminal:  {output.program()} setup --url {url}"
            if rt.settings.signup_mode == "open"
            else f"There is no account yet. To make the first key:  {_first_key_command(rt)}"
        )
    if rt.embedder:
        with suppress(EmbedderError):
            if missing := sum((await backlog(rt, await current_model_id(rt.embedder))).values()):
                output.warn(
                    f"{missing:,} memories have no vectors from the configured embedding model, so "
                    "only keywords find them. If the model has changed, run `reverie reembed`."
                )


def _first_key_command(rt: Runtime) -> str:
    command = f"{output.program()} admin create me"
    if "data_dir" in rt.settings.model_fields_set:
        return f"{command} --data-dir {shlex.quote(str(rt.settings.data_dir.resolve()))}"
    return command
