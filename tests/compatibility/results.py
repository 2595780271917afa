"""Calls every tool, dialect route and `--json` command as a program would, and keeps the results.

It reaches the product only over HTTP and as `python -m app.cli`, so it can record any version.
"""

import base64
import io
import json
import runpy
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, redirect_stdout, suppress
from itertools import count
from threading import Event

from solders.keypair import Keypair

from tests.accounts.wallets.holder import signed
from tests.compatibility.shapes import shape_of
from tests.dreams.stories import KILN, said
from tests.harness import Api, new_database
from tests.matrix.entries_dialects import StreamedTool
from tests.matrix.entry import PLACE, Route, Tool, shape
from tests.matrix.world import AREAS, populate

CORTEX, KB = "/api/cortex", "/kb/v1"
# Their replies are held by the OpenAPI spec, by OAuth's standards, or are for people.
NOT_DIALECTS = (
    *("/v1/", "/.well-known/", "/authorize", "/token", "/register", "/revoke"),
    *("/ui", "/docs/", "/llms", "/metrics", "/openapi.json"),
)
# A memory with every optional field filled in.
FULL = {
    **PLACE,
    **{"tags": ["t"], "concepts": ["sea"], "metadata": {"m": "n"}, "importance": 0.75},
    **{"speaker": "Ida", "session": "s", "source": "chat", "source_id": "1"},
    **{"related_wallet": "w", "occurred_at": "2021-01-01", "expires_at": "2999-01-01"},
}
THE_FULL_ONE = {"query": "The walrus sleeps at noon", "limit": 1}  # however the others rank
MEMEX_EXPORT = json.dumps({"version": 1, "memories": [{"content": "A walrus from memex"}]})
# Forms of a result that the access matrix does not ask for.
MORE = [
    Tool("/mcp recall_memories", "read", {"profile": True, "related_user": "ida"}),
    Tool("/mcp recall_memories", "read", {"query": "narwhal", "token_budget": 600}),
    Tool("/mcp dream", "write", {"preview": True}),
    Tool("/mcp batch_store_memories", "write", {"memories": [{"content": "ok"}, {}]}),
    Tool("/memex/mcp memory_append", "write", {"content": "A walrus", "ttl_hours": 1}),
    Tool("/memex/mcp memory_import", "write", {"data": MEMEX_EXPORT}),
    Route(f"POST {CORTEX}/recall", "read", THE_FULL_ONE),
    StreamedTool("/api/mcp recall_memories", "read", THE_FULL_ONE),
    Route(f"POST {CORTEX}/packs/export", "read", {"name": "all"}),
    Route(f"POST {CORTEX}/register", None, {"name": "agent"}),
    Route(f"POST {KB}/append", "write", {"kind": "note", "text": "A walrus", "namespace": "a"}),
    Route(f"GET {KB}/graph?q=walrus", "read"),
    Route("POST /mem0/v3/memories/add/", "write", {"messages": "A walrus", "user_id": "bo"}),
    Route(f"GET {KB}/health", None),
    Route("GET /kb/ui", None),
]


def needing_results(surface):
    """The names under which `observe` must find something."""
    for name, entry in surface.items():
        if name.startswith("tool ") or "--json" in entry.get("takes", {}).get("properties", {}):
            yield name
        elif _is_dialect(name):
            yield shape(name)


def observe(service, folder, environment):
    """`environment(name, value)` sets a variable. The service needs its verifiable log on."""
    seen = defaultdict(lambda: defaultdict(list))
    for name, outcome, result in [*_calls(service), *_commands(service, folder, environment)]:
        seen[name][outcome].append(result)
    return {
        name: {"gives": {"properties": {o: shape_of(found) for o, found in outcomes.items()}}}
        for name, outcomes in seen.items()
    }


def _is_dialect(name):
    method, _, path = name.partition(" ")
    return method.isupper() and path.startswith("/") and not path.startswith(NOT_DIALECTS)


def _calls(service):
    api, nobody, numbers = service.register(), Api(service.url), count()
    ids = populate(service, api)
    api.store("A narwhal swam by. " * 300, **FULL)
    api.store("The walrus sleeps at noon", **FULL)
    service.run_jobs()
    api.recall("Lisbon or Porto")  # so that every memory has a `last_accessed`, as when recorded
    proof = signed(Keypair(), f"Sign in to Clude: {int(service.clock().timestamp())}")
    known = [entry for area in AREAS for entry in area.ENTRIES if entry.scope]
    entries = [*known, *MORE, Route("POST /api/wallet-auth/verify", None, proof)]
    # Reads come first, so that they all see the same memories. What erases a user's comes last.
    for entry in sorted(entries, key=lambda entry: (entry.scope != "read", "{user}" in entry.name)):
        if not (isinstance(entry, Tool) or _is_dialect(entry.name)):
            continue
        if entry.scope == "write" and "{memory}" in f"{entry.name} {entry.arguments}":
            ids["memory"] = api.store(f"Walrus number {next(numbers)}", **FULL)["id"]
        if entry.name == "/mcp dream":
            api.batch(said(KILN))
            old, new = api.batch([{"content": key, "key": key} for key in ("on", "off")])
            api.ok(
                "POST", "/links", json={"source_id": new, "target_id": old, "type": "contradicts"}
            )
            ids["dream"] = api.ok("POST", "/dreams")["id"]
            service.run_jobs()
        if isinstance(entry, Tool):
            result = json.loads(entry.call(api, ids).text)["result"]
            for block in result["content"]:
                block["text"] = _parsed(block["text"])
            yield f"tool {entry.name}", "error" if result.get("isError") else "ok", result
        else:
            for caller in (api, nobody) if entry.scope else (nobody,):
                yield entry.covers, *_reply(entry, caller, ids)


def _reply(entry, api, ids):
    statuses = []
    api.event_hooks = {"response": [lambda response: statuses.append(response.status_code)]}
    text = entry.call(api, ids).text
    return str(statuses[-1]), _parsed(text)


def _parsed(text):
    with suppress(ValueError):
        return json.loads(text)
    return text


def _commands(service, folder, environment):
    found = []

    def run(command, *arguments, outcome="ok"):
        result = _printed(*command.split(), *map(str, arguments), "--json")
        found.append((f"reverie {command}", outcome, result))
        return result

    environment("REVERIE_URL", service.url)
    account = run("register", "Ida")
    api = Api(service.url, account["api_key"])
    _as_a_user(run, service, api, folder)
    _as_the_operator(run, service, api, folder, environment)
    return found


def _as_a_user(run, service, api, folder):
    api.batch({"content": f"I fired the kiln for {n} mugs", **FULL} for n in range(2, 8))
    memory = run("remember", "I live in Porto", "--key", "home", "--tag", "t")["id"]
    run("remember", "I live in Lisbon", "--key", "home")
    run("recall", "where do I live, and what about the kiln?")
    run("ask", "where do I live?")
    run("list", "--limit", 7)
    run("users")
    run("namespaces")
    run("status")
    run("doctor")
    (folder / "notes.jsonl").write_text('{"content": "I keep bees"}\n{"content": ""}\n')
    api.batch(said(KILN))
    with _worker(service):
        run("import", folder / "notes.jsonl", "--dry-run", outcome="preview")
        imported = run("import", folder / "notes.jsonl")
        dreamed = run("dream")
    run("import", "--undo", imported["id"], outcome="undo")
    run("dream", "--undo", dreamed["id"], outcome="undo")
    api.ok("POST", "/snapshots")
    run("snapshots list")
    run("forget", memory)
    run("forget", memory, "--undo", outcome="undo")
    run("forget", memory, "--erase", outcome="erase")
    run("forget", memory, outcome="error")
    run("demo")
    api.batch(["I live in Lisbon", "I have moved to Porto"])
    service.run_jobs()
    fact = next(f["id"] for f in run("facts list")["facts"] if f["quote"] == "I live in Lisbon")
    for command in ("facts confirm", "facts undo", "facts pin", "facts dismiss"):
        run(command, fact)
    run("profile")


def _as_the_operator(run, service, api, folder, environment):
    environment("REVERIE_DATA_DIR", str(folder / "data"))
    environment("REVERIE_VERIFIABLE_LOG", "1")
    environment("REVERIE_REDIS_URL", service.settings.redis_url)
    # A database of its own, with one small tenant, and no server on it.
    environment("REVERIE_DATABASE_URL", new_database(service.settings.database_url, migrated=False))
    run("migrate")
    tenant = run("admin create", "Bo", "--email", "bo@example.com")["tenant_id"]
    run("admin invite")
    run("admin quota", tenant, "--memories", 9, "--bytes", 999, "--llm-tokens", 9)
    for command in ("admin suspend", "admin resume", "admin new-key", "verify"):
        run(command, tenant)
    (folder / "receipt.json").write_bytes(api.get("/memories/1/receipt").content)
    run("verify", "--receipt", folder / "receipt.json", outcome="receipt")
    run("admin erase-user", tenant, "ida")
    for command in ("admin jobs", "admin retry", "admin list", "rotate-signing-key", "reembed"):
        run(command)
    run("backup", folder / "backup.zip")
    environment("REVERIE_DATABASE_URL", new_database(service.settings.database_url, migrated=False))
    run("restore", folder / "backup.zip")
    old, new = (base64.b64encode(bytes([n]) * 32).decode() for n in (1, 2))
    environment("REVERIE_MASTER_KEY", old)
    run("encrypt")
    environment("REVERIE_OLD_MASTER_KEY", old)
    environment("REVERIE_MASTER_KEY", new)
    run("rotate-master-key")
    run("admin delete", tenant, "--confirm", tenant)


def _printed(*arguments):
    """In this process: a new one for each command would take a minute in all."""
    before, sys.argv = sys.argv, ["reverie", *arguments]
    try:
        with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
            runpy.run_module("app.cli", run_name="__main__")
    finally:
        sys.argv = before
    assert printed.getvalue(), f"`reverie {' '.join(arguments)}` printed nothing"
    return json.loads(printed.getvalue())


@contextmanager
def _worker(service):
    done = Event()

    def work():
        while not done.wait(0.05):
            service.run_jobs()

    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        try:
            yield
        finally:
            done.set()
        working.result()
