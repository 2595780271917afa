"""With a client that is generated from the published .proto file, as a user's would be."""

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path

import grpc
import pytest
from google.protobuf.descriptor_pool import DescriptorPool
from google.protobuf.json_format import MessageToDict, ParseDict, ParseError
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)
from prometheus_client import REGISTRY

from app.accounts.operator import set_suspended
from app.edges.grpc import server
from app.edges.http.admission import Shares
from tests.edges.compat.test_fuzzing import made_up
from tests.edges.http.test_admission import write_lock_held
from tests.edges.rest.test_fuzzing import EXAMPLES, SEED

FOLDER = Path(server.__file__).parent
PLACE = {"namespace": "acme", "related_user": "ida"}


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    outputs = [f"--python_out={folder}", f"--grpc_python_out={folder}", "--include_imports"]
    outputs.append(f"--descriptor_set_out={folder}/knowledge_brain.binpb")
    compiler = [sys.executable, "-m", "grpc_tools.protoc", "-I.", *outputs]
    subprocess.run([*compiler, "knowledge_brain.proto"], cwd=FOLDER, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield folder, *map(import_module, ["knowledge_brain_pb2", "knowledge_brain_pb2_grpc"])


@contextmanager
def connected(generated, port):
    _, messages, stubs = generated
    with grpc.insecure_channel(f"127.0.0.1:{port}", [("grpc.enable_http_proxy", 0)]) as channel:

        def call(name, key, /, **fields):
            request = getattr(messages, f"{name}Request")(**fields)
            metadata = [("authorization", f"Bearer {key}")] if key else []
            method = getattr(stubs.KnowledgeBrainStub(channel), name)
            return method(request, metadata=metadata, timeout=120)

        call.channel = channel
        yield call


@pytest.fixture
def brain(shared_service, generated):
    listening = server.serving(shared_service.runtime, Shares(shared_service.settings), 0)
    with connected(generated, shared_service.run(listening.__aenter__())) as call:
        yield call
    shared_service.run(listening.__aexit__(None, None, None))


def refusal(brain, *request, **fields):
    with pytest.raises(grpc.RpcError) as caught:
        list(brain(*request, **fields))
    return caught.value.code().name


def test_the_compiled_definitions_are_current(generated):
    compiled = (folder / "knowledge_brain.binpb" for folder in (generated[0], FOLDER))
    assert len({file.read_bytes() for file in compiled}) == 1, "Run `make openapi`."


def test_calls_are_logged_and_counted(brain, api, caplog):
    route = f"/{server.SERVICE}/Recall"
    labels = {"method": "GRPC", "route": route, "status": "401"}
    before = REGISTRY.get_sample_value("reverie_requests_total", labels) or 0
    with caplog.at_level("INFO", "app.requests"):
        brain("Recall", api.key, q="bees")
        assert refusal(brain, "Recall", None, q="bees") == "UNAUTHENTICATED"
    logged = [line.fields for line in caplog.records if line.name == "app.requests"]
    assert [line["status"] for line in logged if line["route"] == route] == [200, 401]
    assert REGISTRY.get_sample_value("reverie_requests_total", labels) == before + 1


def test_every_call(brain, api):
    events = brain("Subscribe", api.key)
    events.initial_metadata()
    added = brain("Append", api.key, kind="note", text="Ida keeps bees", tags=["a"], **PLACE)
    first = next(events)
    assert (first.seq, first.kind, first.ref_id) == (added.seq, "memory.stored", added.ref_id)
    events.cancel()
    assert api.memory(added.ref_id)["related_user"] == "ida"

    api.store("Bo keeps wasps", metadata={"year": 2020})
    best = brain("Recall", api.key, q="honey bees", limit=1).segments[0]
    assert (best.text, best.tags) == ("Ida keeps bees", ["a"]) and best.components["keyword"] > 0
    filtered = brain("Recall", api.key, q="bees", metadata={"year": 2020}).segments
    assert [segment.text for segment in filtered] == ["Bo keeps wasps"]

    value = {"struct_value": {"step": 2, "done": None}}
    written = brain("StateSet", api.key, key="plan", value=value, **PLACE)
    read = brain("StateGet", api.key, key="plan", **PLACE)
    assert MessageToDict(read.value) == {"step": 2, "done": None}
    assert next(brain("Subscribe", api.key, after=written.seq - 1)).seq == written.seq
    evicted = brain("Append", api.key, kind="evict", ref_id=added.ref_id)
    assert api.get(f"/memories/{added.ref_id}").status_code == 404
    assert [brain("Health", key).log_head for key in (api.key, None)] == [evicted.seq, 0]

    served = ProtoReflectionDescriptorDatabase(brain.channel)
    assert server.SERVICE in served.get_services()
    methods = DescriptorPool(served).FindServiceByName(server.SERVICE).methods
    assert {method.name for method in methods} == {*server.CALLS, "Subscribe"}


def test_the_wrong_caller_is_refused_and_bad_input_is_named(service, brain, api):
    note, state = {"kind": "note", "text": "secret", **PLACE}, {"key": "k", **PLACE}
    calls = {"Append": note, "StateSet": state, "StateGet": state, "Recall": {"q": "secret"}}
    for name, fields in calls.items():
        brain(name, api.key, **fields)
    reader, writer = api.with_key(["read"]), api.with_key(["write"])
    for name, fields in (calls | {"Subscribe": {}}).items():
        assert {refusal(brain, name, key, **fields) for key in (None, "x")} == {"UNAUTHENTICATED"}
        narrow = reader if name in ("Append", "StateSet") else writer
        assert refusal(brain, name, narrow.key, **fields) == "PERMISSION_DENIED"
    for other in (service.register(), api.with_key(related_user="bo")):
        assert not brain("Recall", other.key, q="secret").segments
        assert refusal(brain, "StateGet", other.key, **state) == "NOT_FOUND"
        assert refusal(brain, "Append", other.key, kind="evict", ref_id="1") == "NOT_FOUND"
    for name, fields in [
        ("Recall", {"q": "x", "related_user": ""}),
        ("Append", {"kind": "poem"}),
        ("Append", {**note, "importance": float("nan")}),
        ("StateSet", {**state, "value": {"number_value": float("inf")}}),
        ("Subscribe", {"after": -1}),
    ]:
        assert refusal(brain, name, api.key, **fields) == "INVALID_ARGUMENT", fields
    events = brain("Subscribe", api.key)
    events.initial_metadata()
    service.run(set_suspended(service.runtime, api.tenant_id, True))
    assert list(events) == [] and refusal(brain, "Health", api.key) == "PERMISSION_DENIED"


def test_calls_count_in_the_same_share_as_requests_over_http(start_service, generated):
    limits = {"max_concurrency": 4, "max_wait": 120, "max_body_bytes": 100_000}
    service = start_service(embedder="none", grpc_port=0, **limits)
    busy, quiet = service.register(), service.register()
    with connected(generated, service.settings.grpc_port) as brain, ThreadPoolExecutor(5) as pool:
        with write_lock_held(service, busy):
            calls = [pool.submit(brain, "Append", busy.key, kind="note", text=c) for c in "abcde"]
            answered = as_completed(calls, timeout=60)
            assert next(answered).exception().code().name == "UNAVAILABLE"
            assert refusal(brain, "Subscribe", busy.key) == "UNAVAILABLE"
            assert busy.get("/memories").status_code == 503
            assert brain("Append", quiet.key, kind="note", text="walrus").ref_id == "1"
        assert sorted(call.result().ref_id for call in answered) == list("1234")
        assert refusal(brain, "Recall", quiet.key, q="x" * 100_001) == "RESOURCE_EXHAUSTED"


def test_no_made_up_request_gets_a_server_error(brain, generated, api):
    chance, codes, state = random.Random(SEED), [], {"key": "k", **PLACE}
    note = {"kind": "note", "text": "bees", **PLACE}
    calls = {"Append": note, "StateSet": state, "StateGet": state, "Recall": {"q": "bees"}}
    for name, valid in calls.items():
        message = getattr(generated[1], f"{name}Request")
        for field in [*message.DESCRIPTOR.fields_by_name] * EXAMPLES:
            # A client cannot send a value of the wrong type at all.
            with suppress(ParseError, ValueError, OverflowError):
                request = ParseDict(valid | {field: made_up(chance)}, message())
                try:
                    brain(name, api.key, **{key.name: value for key, value in request.ListFields()})
                    codes.append("OK")
                except grpc.RpcError as error:
                    codes.append(error.code().name)
                    assert codes[-1] in ("INVALID_ARGUMENT", "NOT_FOUND"), request
    assert {"OK", "INVALID_ARGUMENT"} <= set(codes)
