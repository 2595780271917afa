"""The heavy and invalid requests that `benchmarks.isolation` sends beside a quiet tenant."""

import json
import random
import string
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import httpx

from benchmarks.service import post

LONGEST = 100_000
_WORDS = "the walrus ate seven clams beside a grey harbour wall while gulls argued".split()  # noqa: SIM905


@dataclass
class Request:
    path: str
    body: Any = None
    method: str = "POST"
    status: int = 200  # what it must be answered with, unless the tenant's share is full
    with_key: bool = True

    def __post_init__(self) -> None:
        text = json.dumps(self.body, separators=(",", ":"))
        self.content, self.body = b"" if self.body is None else text.encode(), None


@dataclass
class Load:
    """Each client sends the requests in turn, and starts again at once unless `once` is set."""

    requests: list[Request]
    clients: int = 1
    once: bool = False


def prose(seed: int) -> str:
    return " ".join(random.Random(seed).choices(_WORDS, k=LONGEST // 5))[:LONGEST]


def distinct_words(seed: int) -> str:
    letters = random.Random(seed).choices(string.ascii_lowercase, k=LONGEST)
    letters[8::9] = " " * len(letters[8::9])
    return "".join(letters)


def unknown_fields(count: int) -> dict[str, int]:
    return {f"f{number}": 0 for number in range(count)}


def tool_call(name: str, arguments: Any) -> dict[str, Any]:
    params = {"name": name, "arguments": arguments}
    return {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}


def keyless_fields(client: httpx.Client) -> Load:
    return Load([Request("/v1/register", unknown_fields(600_000), status=413, with_key=False)])


def empty_items(client: httpx.Client) -> Load:
    flood: dict[str, Any] = {"memories": [{}] * 2_700_000}
    paths = {"/v1/memories/batch": flood, "/api/cortex/store": flood}
    paths["/mcp"] = tool_call("batch_store_memories", flood)
    return Load([Request(path, body, status=413) for path, body in paths.items()])


def just_under_the_limit(client: httpx.Client) -> Load:
    fields = unknown_fields(490_000)
    return Load(
        [
            Request("/v1/memories", fields, status=422),
            Request("/v1/memories/batch", {"memories": [{}] * 490_000}, status=422),
            Request("/api/cortex/store", fields, status=400),
            Request("/mcp", tool_call("store_memory", fields)),
        ]
    )


def waiting_writes(client: httpx.Client) -> Load:
    notes = ({"content": f"Note number {number}"} for number in range(20_000))
    return Load([Request("/v1/memories", note, status=201) for note in notes], clients=200)


def long_searches(client: httpx.Client) -> Load:
    post(client, "/v1/memories/batch", {"memories": [{"content": prose(n)} for n in range(20)]})
    return Load([Request("/v1/search", {"query": "walrus harbour"})], clients=8)


def long_key(client: httpx.Client) -> Load:
    post(client, "/v1/memories", {"content": "The first value", "key": "status"})
    snapshot = post(client, "/v1/snapshots", {})["id"]
    values = [{"content": f"Value number {n}", "key": "status"} for n in range(2000)]
    batches = [{"memories": values[start : start + 500]} for start in range(0, 2000, 500)]
    requests = [Request("/v1/memories/batch", batch) for batch in batches]
    requests += [Request(f"/v1/snapshots/{snapshot}/restore"), Request("/v1/memories/1/forget")]
    return Load(requests, once=True)


def long_edits(client: httpx.Client) -> Load:
    memory = {"content": prose(0)}
    path = f"/v1/memories/{post(client, '/v1/memories', memory)['id']}"
    edits = [Request(path, {"metadata": {"edit": n}}, "PATCH") for n in range(300)]
    again = [Request("/v1/memories", memory), Request(path, {"tags": ["sea"]}, "PATCH")]
    return Load([*edits, *again, Request(f"{path}/history", method="GET")], once=True)


def many_terms(client: httpx.Client) -> Load:
    batch = {"memories": [{"content": distinct_words(n)} for n in range(80)]}
    return Load([Request("/v1/memories/batch", batch)], once=True)


def long_batch(client: httpx.Client) -> Load:
    batch = {"memories": [{"content": prose(n)} for n in range(4)]}
    return Load([Request("/v1/memories/batch", batch)], once=True)


# Each prepares a new tenant.
LOADS: dict[str, Callable[[httpx.Client], Load]] = {
    "600,000 unknown fields, with no key": keyless_fields,
    "A batch of 2,700,000 `{}`, by REST, a dialect and MCP": empty_items,
    "490,000 unknown fields or `{}`, just under the limit": just_under_the_limit,
    "200 writers in one tenant": waiting_writes,
    "2,000 values of one key, a restore and a forget": long_key,
    "300 edits of 100,000 characters, a repeat and the history": long_edits,
    "A batch of 4 × 100,000 characters": long_batch,
}
# The models would take many minutes on these, which would hide the work on their words.
LOADS_WITHOUT_MODELS: dict[str, Callable[[httpx.Client], Load]] = {
    "Eight searches at once of 20 memories of 100,000 characters": long_searches,
    "A batch of 80 × 100,000 characters of distinct words": many_terms,
}
