"""What each page of the dashboard costs in a large account, against a small one.

The sample memories are stored and read as usual, and then copied by SQL. So every name, word and
fact is as common in the large account as in the small one, which is the hard case for an index.
One tag is not copied, and a quarter of the copies become the passages of two imported folders.
"""

import argparse
import asyncio
import json
import re
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext
from datetime import UTC, datetime, timedelta
from pathlib import Path
from uuid import UUID

import asyncpg
import httpx

from app.cli.api.client import Client
from app.cli.commands.demo import load_sample
from app.core.caller import Caller
from app.core.db.connect import connect
from app.events.jobs.queue import enqueue
from app.ops.startup import open_runtime
from app.search.vector_index import INDEX_JOB
from app.settings import Settings
from benchmarks.copies import MIXED, build_index, columns_of, repeat_postings
from benchmarks.direct import servers
from benchmarks.report import print_table
from benchmarks.service import (
    REQUEST_TIMEOUT_SECONDS,
    Service,
    new_tenant,
    post,
    running,
    scratch_folder,
)
from benchmarks.timing import Times

MOST = 3
BEGAN = time.monotonic()
# Common, middling and rare values, none at all, and two that never go together.
FILTERS = (
    *("tags=food", "tags=travel", "tags=rare", "types=procedural", "speaker=user"),
    *("speaker=nobody", "until={a_year_ago}", "as_of=2000-01-01", "namespace=demo"),
    "tags=travel&types=procedural",
)
VIEWS = ("", "/brain", "/entities", "/decay")
PAGES = (
    *("/profile", "/profile?as_of={a_year_ago}", "/profile?as_of=2000-01-01"),
    *("/facts?topic=other", "/facts?dismissed=1", "?forgotten=1"),
    *("?query=walnuts", "?query=pottery", "?query=p*"),
    *(f"?query=pottery&{wanted}" for wanted in ("speaker=nobody", "tags=rare", "as_of=2000-01-01")),
    *("/memories/1", "/memories/1/edit", "/entities/{entity}"),
    *("/dreams", "/dreams/1", "/people", "/people?namespaces=1"),
    *("/entities?q={name}", "/entities?q=a", "/entities?q=nobody"),
    *("/sources", "/sources/1", "/passages?session=file:4-1"),
    *("/people/erase?namespace=demo", "/packs", "/settings", "/audit", "/audit?kind=key"),
    *("/recall?query=what+am+I+allergic+to", "/recall?query=where+do+I+live"),
    "/recall?query=how+do+I+fire+the+kiln&types=procedural",
    *VIEWS,
    *(f"{view}?{wanted}" for view in VIEWS for wanted in FILTERS),
)
# Timed and shown, but known to be over the limit. docs/dashboard.md says why.
OVER = ("/recall?query=what+am+I+allergic+to&types=procedural",)
PEOPLE_PAGES = (
    "/people/erase?namespace=support",
    *("/people", "/people?namespaces=1", "/people?namespaces=1&q=nobody"),
    *(f"/people?q={text}" for text in ("user-4", "user-9", "nobody", "é")),
    *("/people/erase?related_user=user-4", "/profile?related_user=user-4", "?related_user=user-4"),
    *(f"{view}?namespace=support" for view in (*VIEWS, "/profile")),
)
# For each table: the rows to copy, and the columns that hold a memory's or a fact's id.
_OWN = "(SELECT NOT derived FROM memories m WHERE (m.tenant_id, m.id) = (t.tenant_id, t.{}))"
COPIED = {
    "documents": ("partition_id > 0", "memory_id"),
    "vectors": (_OWN.format("memory_id"), "memory_id"),
    "mentions": (_OWN.format("memory_id"), "memory_id"),
    "memory_tags": (f"key <> 'rare' AND {_OWN.format('memory_id')}", "memory_id"),
    "links": (f"{_OWN.format('source_id')} AND {_OWN.format('target_id')}", "source_id target_id"),
    "supersessions": (_OWN.format("old_id"), "old_id new_id"),
    "facts": ("true", "id memory_id"),
    "fact_replacements": ("true", "old_id new_id new_memory_id"),
    "memories": ("NOT derived", "id superseded_by supersedes"),
}


async def copy_rows(
    sql: asyncpg.Connection, tenant: str, table: str, where: str, copies: int, **changed: str
) -> None:
    """`changed` has SQL for a column of copy number `k`, and may name columns that are absent."""
    names = await columns_of(sql, table)
    await sql.execute(
        f"""WITH t AS MATERIALIZED (SELECT * FROM {table} t WHERE tenant_id = $1 AND {where})
            INSERT INTO {table} SELECT {", ".join(changed.get(name, name) for name in names)}
            FROM generate_series(1, $2) k, LATERAL (SELECT * FROM t WHERE k > 0 OFFSET 0) t""",
        *(tenant, copies),
    )


async def grow(url: str, tenant: str, size: int, as_end_users: bool) -> None:
    sql = await connect(url)
    # Without triggers and foreign keys, which the copies satisfy anyway.
    await sql.execute("SET search_path = reverie, public; SET session_replication_role = replica")
    ((stored, step),) = await sql.fetch(
        """SELECT count(*) FILTER (WHERE NOT derived),
                  greatest(max(id), (SELECT max(id) FROM facts WHERE tenant_id = $1))
           FROM memories WHERE tenant_id = $1""",
        tenant,
    )
    copies = -(-size // stored) - 1
    earlier = f"- k * interval '700 days' / {copies}"
    changed = {name: f"{name} {earlier}" for name in ("occurred_at", "valid_until")}
    changed |= {"fingerprint": "NULL", "tags": "array_remove(tags, 'rare')"}
    changed["embedding"] = MIXED.format(originals=stored)
    if as_end_users:
        changed |= {"related_user": "'user-' || k", "partition_id": "partition_id + k"}
        await copy_rows(sql, tenant, "partitions", "true", copies, **changed, id="id + k")
        await sql.execute(
            """INSERT INTO name_suffixes SELECT tenant_id, suffix, id FROM partitions,
                   unnest(ARRAY[related_user, namespace]) name, suffixes_of(name) suffix
               WHERE tenant_id = $1 ORDER BY 2, 3 ON CONFLICT DO NOTHING""",
            tenant,
        )
        await copy_rows(sql, tenant, "index_sizes", "partition_id > 0", copies, **changed)
    else:
        changed["session"] = (
            "CASE k % 4 WHEN 0 THEN 'file:' || k || '-' || id % 20 ELSE session END"
        )
    for table, (where, ids) in COPIED.items():
        moved = {name: f"{name} + k * {step}" for name in ids.split()}
        await copy_rows(sql, tenant, table, where, copies, **changed | moved)
    await repeat_postings(sql, tenant, step, copies + 1, apart=as_end_users)
    await sql.execute(
        """INSERT INTO source_files (tenant_id, id, partition_id, source_number, import_id,
                                     synced_at, passages_ever, session, source, path)
           SELECT $1, min(id), partition_id, 1 + min(id) % 2, 1, now(), count(*), session,
                  'folder-' || min(id) % 2, session || '.md'
           FROM memories WHERE tenant_id = $1 AND starts_with(session, 'file:')
           GROUP BY partition_id, session""",
        tenant,
    )
    # Before the start of the log, so that no follower takes them for news.
    await copy_rows(sql, tenant, "events", "kind = 'memory.stored'", copies, seq="-seq - k * 1000")
    for statement in (
        f"UPDATE counters SET value = {step} * $2::bigint WHERE name IN ('memories', 'facts')",
        "UPDATE vector_sets SET memories = memories * $2 WHERE true",
        "UPDATE index_sizes SET memories = memories * $2, terms = terms * $2 "
        f"WHERE partition_id = 0 OR {not as_end_users}",
    ):
        await sql.execute(f"{statement} AND tenant_id = $1", tenant, copies + 1)
    await sql.close()


async def index_vectors(settings: Settings, tenant: str) -> None:
    async with open_runtime(settings, None) as rt:
        async with rt.writing(Caller.system(UUID(tenant))) as tx:
            await enqueue(tx, INDEX_JOB)
        await build_index(rt)


def seed(client: httpx.Client, as_end_users: bool) -> None:
    client.patch("/v1/schedule", json={"paused": True})
    if as_end_users:
        one = {"content": "I live in Lisbon", "related_user": "user-0", "namespace": "support"}
        post(client, "/v1/memories", one)
    else:
        key = client.headers["authorization"].removeprefix("Bearer ")
        load_sample(Client(str(client.base_url).rstrip("/"), key), "demo")
        post(client, "/v1/memories", {"content": "A comet", "tags": ["rare"], "namespace": "demo"})
    dream = post(client, "/v1/dreams", {})["id"]  # which first reads all that is new
    while not client.get(f"/v1/dreams/{dream}").json()["finished_at"]:
        time.sleep(0.5)


@contextmanager
def signed_in(service: Service, key: str) -> Iterator[httpx.Client]:
    with httpx.Client(base_url=service.url, timeout=REQUEST_TIMEOUT_SECONDS) as client:
        client.headers["Authorization"] = f"Bearer {key}"
        found = re.search(r'name="csrf" value="(\w+)"', client.get("/ui/sign-in").text)
        assert found
        client.post("/ui/sign-in", data={"csrf": found[1], "api_key": key})
        yield client


def compare(clients: Mapping[int, httpx.Client], pages: tuple[str, ...], rounds: int) -> bool:
    """Whether every page is within the limit. The two accounts take turns."""
    rows, passed, days = [], True, {"a_year_ago": datetime.now(UTC).date() - timedelta(365)}
    entities = {size: client.get("/v1/entities?limit=1").json() for size, client in clients.items()}
    for page in pages:
        times = {size: Times() for size in clients}
        for _ in range(rounds + 1):
            for size, client in clients.items():
                (commonest,) = entities[size]["entities"]
                path = page.format(entity=commonest["id"], name=commonest["name"], **days)
                reply = client.get(f"/ui{path}").raise_for_status()
                times[size].append(1000 * reply.elapsed.total_seconds())
        small, large = (Times(each[1:]) for each in times.values())
        ratio = large.p50 / small.p50
        passed &= ratio <= MOST or page in OVER
        medians = (f"{small.p50:.0f} ms", f"{large.p50:.0f} ms", f"{ratio:.1f}")
        rows.append([f"`/ui{page}`", *medians, f"{min(large) / min(small):.1f}"])
    print_table(["Page", *(f"{n:,}" for n in clients), "Ratio", "Ratio of the fastest"], rows)
    return passed


def load(home: Path, memories: list[int], end_users: list[int]) -> list[dict[int, str]]:
    """For each of the two kinds of account, the keys by size."""
    groups: list[dict[int, str]] = [{}, {}]
    with servers(home) as settings:
        url, tenants = str(settings.database_url), []
        with running(Service(home)) as service:
            for keys, sizes in zip(groups, (memories, end_users), strict=True):
                for size in sizes:
                    with new_tenant(service.url, "pages") as client:
                        seed(client, as_end_users := sizes is end_users)
                        tenant = client.get("/v1/tenant").json()["tenant_id"]
                        keys[size] = client.headers["authorization"].removeprefix("Bearer ")
                        tenants.append((tenant, size, as_end_users))
        done("Stored the samples")
        for tenant, size, as_end_users in tenants:
            asyncio.run(grow(url, tenant, size, as_end_users))
        done("Copied them")
        asyncio.run(index_vectors(settings, tenants[1][0]))
        done("Built the vector index")
    return groups


def done(step: str) -> None:
    print(f"{step} after {time.monotonic() - BEGAN:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memories", type=int, nargs=2, default=[1000, 100_000])
    parser.add_argument("--end-users", type=int, nargs=2, default=[500, 50_000])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--home", type=Path, help="keeps the accounts for a later run")
    parser.add_argument("--load-only", action="store_true", help="needs no quiet machine")
    args = parser.parse_args()
    with nullcontext(args.home) if args.home else scratch_folder() as home, ExitStack() as stack:
        home.mkdir(parents=True, exist_ok=True)
        if not (saved := home / "keys.json").exists():
            saved.write_text(json.dumps(load(home, args.memories, args.end_users)))
        if args.load_only:
            return
        service, passed = stack.enter_context(running(Service(home, worker=False))), True
        groups = (PAGES + OVER, PEOPLE_PAGES)
        for keys, pages in zip(json.loads(saved.read_text()), groups, strict=True):
            clients = {int(n): stack.enter_context(signed_in(service, keys[n])) for n in keys}
            passed &= compare(clients, pages, args.rounds)
    done("Timed the pages")
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
