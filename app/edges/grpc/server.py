"""Serves `KnowledgeBrain` by calling the functions of Clove's REST dialect."""

import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial
from importlib.resources import files
from typing import Any
from urllib.parse import unquote, urlsplit

import grpc
from google.protobuf import json_format, message_factory
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from google.protobuf.descriptor_pool import DescriptorPool
from google.protobuf.message import Message
from grpc_reflection.v1alpha import reflection, reflection_pb2
from pydantic import BaseModel

from app.accounts.auth import authenticate, on_sign_in
from app.accounts.rate_limits import subscriber
from app.core.caller import Caller
from app.core.errors import Invalid, ReverieError, SetupError
from app.core.fairness import current_tenant, in_thread
from app.core.inputs import Input, parse
from app.core.logs import describe
from app.edges.compat.clove import reads, writes
from app.edges.compat.clove.shapes import epoch_ms
from app.edges.http.admission import Shares
from app.edges.http.middleware import name_request, record_request
from app.edges.mcp.tool import Json
from app.memories.stream import StreamQuery, follow_log, starting_point
from app.runtime import Runtime

log = logging.getLogger(__name__)

SERVICE = "reverie.kb.v1.KnowledgeBrain"
# Less than HTTP's limit, because gRPC reads a whole message before its key can be checked.
MAX_MESSAGE_BYTES = 1024**2
STOP_SECONDS = 2
CALLS: dict[str, tuple[type[BaseModel], Callable[[Runtime, Caller, Any], Awaitable[Json]]]] = {
    "Append": (writes.Event, writes.append),
    "Recall": (reads.Recall, reads.recall),
    "StateGet": (writes.Address, writes.get_state),
    "StateSet": (writes.NewState, writes.set_state),
    "Health": (Input, reads.health),
}
_CODES = {
    401: grpc.StatusCode.UNAUTHENTICATED,
    403: grpc.StatusCode.PERMISSION_DENIED,
    404: grpc.StatusCode.NOT_FOUND,
    409: grpc.StatusCode.ABORTED,
    413: grpc.StatusCode.RESOURCE_EXHAUSTED,
    422: grpc.StatusCode.INVALID_ARGUMENT,
    429: grpc.StatusCode.RESOURCE_EXHAUSTED,
    503: grpc.StatusCode.UNAVAILABLE,
}
_CLIENT_LEFT = 499
Context = grpc.aio.ServicerContext[Message, Message]


@asynccontextmanager
async def serving(rt: Runtime, shares: Shares, port: int) -> AsyncIterator[int]:
    """Gives the port that it listens on."""
    pool, brain = _definitions(), _Brain(rt, shares)
    largest = min(MAX_MESSAGE_BYTES, rt.settings.max_body_bytes)
    # Without the second, a port that another server holds would be shared with it in silence.
    server = grpc.aio.server(
        options=[("grpc.max_receive_message_length", largest), ("grpc.so_reuseport", 0)]
    )
    handlers = {m.name: brain.handler(m) for m in pool.FindServiceByName(SERVICE).methods}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(SERVICE, handlers)])
    reflection.enable_server_reflection([SERVICE, reflection.SERVICE_NAME], server, pool)
    host = f"[{rt.settings.host}]" if ":" in rt.settings.host else rt.settings.host
    try:
        bound = server.add_insecure_port(f"{host}:{port}")
    except RuntimeError:
        raise SetupError(f"Cannot listen on {host} port {port} for gRPC. Is it in use?") from None
    await server.start()
    try:
        yield bound
    finally:
        await server.stop(STOP_SECONDS)


def _definitions() -> DescriptorPool:
    """From knowledge_brain.proto, as `make openapi` compiles it."""
    pool = DescriptorPool()
    compiled = files("app.edges.grpc").joinpath("knowledge_brain.binpb").read_bytes()
    for file in FileDescriptorSet.FromString(compiled).file:
        pool.Add(file)
    pool.AddSerializedFile(reflection_pb2.DESCRIPTOR.serialized_pb)
    return pool


class _Brain:
    def __init__(self, rt: Runtime, shares: Shares) -> None:
        self.rt, self.shares = rt, shares

    def handler(self, method: MethodDescriptor) -> "grpc.RpcMethodHandler[Any, Any]":
        takes, gives = map(message_factory.GetMessageClass, (method.input_type, method.output_type))
        wire: Any = takes.FromString, gives.SerializeToString
        if method.name in CALLS:
            return grpc.unary_unary_rpc_method_handler(
                partial(self.call, method.name, gives), *wire
            )
        return grpc.unary_stream_rpc_method_handler(partial(self.subscribe, gives), *wire)

    async def call(
        self, name: str, gives: type[Message], request: Message, context: Context
    ) -> Message:
        async with _as_status(context):
            with _observed(name, context):
                if name == "Health" and _sent(context, "authorization") is None:
                    await self.rt.db.ping()
                    return json_format.ParseDict({"status": "ok"}, gives())
                model, run = CALLS[name]
                async with self.admitted(context) as caller:
                    reply = await run(self.rt, caller, await in_thread(self.read, model, request))
                    return await in_thread(json_format.ParseDict, reply, gives())

    async def subscribe(self, gives: type[Message], request: Message, context: Context) -> None:
        async with _as_status(context):
            with _observed("Subscribe", context):  # as over HTTP, only until it starts
                async with self.admitted(context) as caller:
                    query = self.read(StreamQuery, request)
                    after = await starting_point(self.rt, caller, query.after)
            # The client then knows that it will miss nothing from here on.
            await context.send_initial_metadata([("after", str(after))])
            async for event in follow_log(self.rt, caller, after):
                fields = event.model_dump(include={"seq", "kind", "actor"})
                fields |= {"ref_id": str(event.id or ""), "at": epoch_ms(event.at)}
                await context.write(gives(**fields))

    @asynccontextmanager
    async def admitted(self, context: Context) -> AsyncIterator[Caller]:
        # A peer is written as ipv4:127.0.0.1:50000, or as ipv6:%5B::1%5D:50000.
        address = urlsplit("//" + unquote(context.peer().partition(":")[2])).hostname
        current_tenant.set(subscriber(address) if address else None)
        async with AsyncExitStack() as held:
            on_sign_in.set(partial(self.shares.enter, held))
            yield await authenticate(self.rt, _sent(context, "authorization"), address)

    def read(self, model: type[BaseModel], request: Message) -> Any:
        try:
            given = json_format.MessageToDict(request, preserving_proto_field_name=True)
        except (ValueError, json_format.Error):
            raise Invalid("JSON has no NaN or Infinity.") from None
        return parse(model, given, self.rt.settings)


def _sent(context: Context, header: str) -> str | None:
    sent = context.invocation_metadata() or ()
    return next((str(value) for name, value in sent if name == header), None)


@contextmanager
def _observed(name: str, context: Context) -> Iterator[None]:
    """Logs and counts a call, under the status that HTTP would give it."""
    identity = name_request(_sent(context, "x-request-id") or "")
    context.set_trailing_metadata([("x-request-id", identity)])
    began, status = time.perf_counter(), _CLIENT_LEFT
    try:
        yield
        status = 200
    except Exception as error:
        status = error.status if isinstance(error, ReverieError) else 500
        raise
    finally:
        record_request("GRPC", f"/{SERVICE}/{name}", status, time.perf_counter() - began)


@asynccontextmanager
async def _as_status(context: Context) -> AsyncIterator[None]:
    """gRPC's own catch would send and log an exception's message, which may quote a memory."""
    try:
        yield
    except ReverieError as error:
        await context.abort(_CODES.get(error.status, grpc.StatusCode.INTERNAL), str(error))
    except grpc.aio.BaseError:
        raise  # the client has gone
    except Exception as error:
        log.error("A request failed: %s", describe(error))
        detail = "Something failed on the server. Its log has the cause."
        await context.abort(grpc.StatusCode.INTERNAL, detail)
