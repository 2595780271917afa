"""The dialects are in no OpenAPI spec. So this takes each valid request of the access matrix, and
puts made-up values in a few of the arguments that its route or tool takes.

For a longer search:
FUZZ_EXAMPLES=200 FUZZ_SEED=2 pytest tests/edges/compat/test_fuzzing.py --timeout=0
"""

import json
import random
from urllib.parse import quote, urlencode

from app.edges.mcp.endpoint import McpEndpoint
from app.main import create_app
from app.settings import Settings
from tests.edges.rest.test_fuzzing import EXAMPLES, SEED
from tests.matrix import entries_dialects, entries_mem0
from tests.matrix.entry import Tool, filled, shape
from tests.matrix.world import populate

SCALARS = [
    *(None, True, False, 0, 1, 2, -1, 0.5, 2**31, 2**63, 10**400, 1e308, 1_800_000_000),
    *("", " ", "*", "ida", "private", "a/b", "/", "1", "%", "{0}", "'", "\0", "\ud800", "²"),
    *("é海象" * 100, "2026-03-01", "0001-01-01T00:00+23:00", "9999-12-31", "{}", "[1", "user"),
    "00000000-0001-4000-8000-000000000001",
]
KEYS = [
    *("AND", "OR", "NOT", "user_id", "agent_id", "run_id", "created_at", "metadata", "m", ""),
    *("in", "ne", "gte", "contains", "$or", "$not", "$in", "$lt", "$contains", "$exists"),
    *("role", "content", "type", "text", "memory_id", "memories", "kind", "payload"),
]


def made_up(chance, depth=0):
    kind, size = chance.random() + depth / 8, chance.choice([0, 1, 1, 1, 2])
    if kind < 0.3:
        return {chance.choice(KEYS): made_up(chance, depth + 1) for _ in range(size)}
    if kind < 0.45:
        return [made_up(chance, depth + 1) for _ in range(size)]
    return chance.choice(SCALARS)


def arguments_taken():
    taken = {}
    for route in create_app(Settings(), None).routes:
        if isinstance(endpoint := getattr(route, "endpoint", None), McpEndpoint):
            path = route.path.rstrip("/")
            taken |= {f"{path} {name}": tool.arguments for name, tool in endpoint.tools.items()}
        elif model := getattr(route, "arguments", None):
            taken[shape(f"{next(iter(route.methods))} {route.path}")] = model
    return taken


def send(api, entry, ids, changes):
    given = (filled(entry.arguments, ids) or {}) | changes
    if isinstance(entry, Tool):
        method, (path, name) = "POST", entry.name.split()
        call = {"name": name, "arguments": given}
        given = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    else:
        if "id" in changes:
            ids = ids | {"memory": quote(str(changes["id"]) or "x", safe="", errors="replace")}
        method, path = entry.name.format(**ids).split()
    if method == "GET":
        query = {name: json.dumps(value).strip('"') for name, value in given.items()}
        return api.get(api.url + path + "?&"["?" in path] + urlencode(query))
    headers = {"Content-Type": "application/json"}
    return api.request(method, api.url + path, content=json.dumps(given), headers=headers)


def test_no_request_in_a_dialect_gets_a_server_error(service, api, caplog):
    ids, taken, chance = populate(service, api), arguments_taken(), random.Random(SEED)
    entries = {
        entry.covers: entry
        for entry in [*entries_dialects.ENTRIES, *entries_mem0.ENTRIES]
        if entry.covers in taken and not entry.name.startswith("/kb ")  # the same as /kb/mcp
    }
    left_out = {
        name for name in taken.keys() - entries.keys() if name.startswith(("GET", "P", "D"))
    }
    assert not left_out, "a dialect's route must be in one of those lists"
    statuses = []
    # Last comes what takes away the memories that the others work on.
    for entry in sorted(entries.values(), key=lambda e: (e.scope != "read", "{user}" in e.name)):
        names = list(taken[entry.covers].model_fields) or KEYS
        for _ in range(EXAMPLES):
            if entry.scope == "write" and "{memory}" in f"{entry.name} {entry.arguments}":
                ids["memory"] = api.store(f"walrus {len(statuses)}")["id"]
            changes = {
                name: made_up(chance) for name in chance.choices(names, k=chance.randint(1, 2))
            }
            reply = send(api, entry, ids, changes)
            failures = [each.getMessage() for each in caplog.records if each.levelname == "ERROR"]
            assert reply.status_code < 500 and not failures, (entry.name, changes, failures)
            statuses.append(reply.status_code)
    assert 0.2 < statuses.count(200) / len(statuses) < 0.9
    service.run_jobs()
    assert not service.sql("SELECT kind FROM jobs WHERE attempts > 0"), "a job failed on the input"
