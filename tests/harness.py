"""A real service in a thread of the test process, and a client for it."""

import asyncio
import time
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit
from uuid import UUID, uuid4

import httpx
import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from app.core.caller import Caller
from app.core.db.connect import connect
from app.core.db.migrate import migrate, schema_transaction, upgrade
from app.events.jobs.runner import run_next_job
from app.main import create_app
from app.ops.registry import HANDLERS
from app.providers.embedders import load_embedder
from tests.fakes.serving import serving
from workers.settings import work

TLS = httpx.create_ssl_context()  # slow to make, so every client shares one


class MovableClock:
    """Real time, plus however far the test has moved it."""

    def __init__(self):
        self.offset = timedelta()

    def __call__(self):
        return datetime.now(UTC) + self.offset

    def advance(self, **span):
        self.offset += timedelta(**span)


class Api(httpx.Client):
    """`/v1` under one key. The helpers fail the test unless the call succeeds."""

    def __init__(self, url, key=None, tenant_id=None):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        super().__init__(base_url=f"{url}/v1", headers=headers, timeout=120, verify=TLS)
        self.url, self.key, self.tenant_id = url, key, tenant_id

    def ok(self, method, path, **options):
        response = self.request(method, path, **options)
        assert response.is_success, response.text
        return response.json()

    def store(self, content, **fields):
        return self.ok("POST", "/memories", json={"content": content, **fields})

    def batch(self, memories):
        items = [{"content": m} if isinstance(m, str) else m for m in memories]
        stored = self.ok("POST", "/memories/batch", json={"memories": items})
        return [result["id"] for result in stored["results"]]

    def memory(self, memory_id):
        return self.ok("GET", f"/memories/{memory_id}")

    def memories(self, **filters):
        return self.ok("GET", "/memories", params={"limit": 100, **filters})["memories"]

    def recall(self, query=None, **fields):
        return self.ok("POST", "/recall", json={"query": query, **fields})["memories"]

    def with_key(self, scopes=("read", "write"), **restriction):
        issued = self.ok(
            "POST", "/keys", json={"name": "test", "scopes": list(scopes), **restriction}
        )
        return Api(self.url, issued["api_key"], self.tenant_id)

    @asynccontextmanager
    async def mcp(self, path="/mcp", **options):
        """The official client, over real HTTP."""
        headers = {"Authorization": f"Bearer {self.key}"}
        async with httpx2.AsyncClient(headers=headers, timeout=120, verify=TLS) as http:
            transport = streamable_http_client(self.url + path, http_client=http)
            async with Client(transport, **options) as client:
                yield client

    @property
    def caller(self):
        return Caller.system(UUID(self.tenant_id))


class Service:
    def __init__(self, url, runtime, loop):
        self.url, self.runtime, self.loop = url, runtime, loop
        self.settings, self.clock = runtime.settings, runtime.clock

    def register(self, name="test"):
        made = Api(self.url).ok("POST", "/register", json={"name": name})
        return Api(self.url, made["api_key"], made["tenant_id"])

    def api(self, other):
        """The tenant of another service's client, through this one."""
        return Api(self.url, other.key, other.tenant_id)

    def run(self, coroutine):
        """Runs feature code on the service's own event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(240)

    def run_jobs(self):
        """Does a worker's work until nothing is due. Returns how many jobs ran."""
        count = 0
        while self.run(run_next_job(self.runtime, HANDLERS)):
            count += 1
        return count

    def sql(self, statement, *args):
        """Sees every tenant."""

        async def fetch():
            async with self.runtime.db.maintenance() as connection:
                return await connection.fetch(statement, *args)

        return self.run(fetch())

    def derive(self, api, memory_id, source_id):
        """Marks a memory as derived from another, without a dream. The index is left as it is."""
        self.sql(
            """WITH edge AS (INSERT INTO derivations VALUES ($1, $2, $3))
               UPDATE memories SET derived = true WHERE tenant_id = $1 AND id = $2""",
            *(api.tenant_id, memory_id, source_id),
        )

    def tables_holding(self, text, api):
        """The tables in which any of the tenant's rows contains the text."""
        tables = self.sql(
            "SELECT table_name FROM information_schema.columns "
            "WHERE table_schema = 'reverie' AND column_name = 'tenant_id'"
        )
        # Ciphertext now and then spells a short word by chance.
        row = r"regexp_replace(t::text, '[\w+/-]{24,}', '', 'g')" if len(text) < 8 else "t::text"
        holds = f"t WHERE tenant_id = $1 AND strpos(lower({row}), lower($2)) > 0"
        return {n for (n,) in tables if self.sql(f"SELECT FROM {n} {holds}", api.tenant_id, text)}


@contextmanager
def running(settings, clock=None, with_worker=False):
    app = create_app(settings, load_embedder(settings), clock or MovableClock())
    lifespan, seen = app.router.lifespan_context, []

    @asynccontextmanager
    async def watched(app):
        async with lifespan(app) as state:
            seen.extend([state["runtime"], asyncio.get_running_loop()])
            worker = asyncio.create_task(work(seen[0]) if with_worker else asyncio.sleep(0))
            yield state
            worker.cancel()
            await asyncio.wait([worker])

    app.router.lifespan_context = watched
    with serving(app) as url:
        settings.port = urlsplit(url).port
        yield Service(url, *seen)


def execute(url, *statements):
    """Runs statements on a connection of their own, and returns the last one's rows."""

    async def run():
        connection = await connect(url)
        try:
            return [await connection.fetch(statement) for statement in statements][-1]
        finally:
            await connection.close()

    return asyncio.run(run())


def new_database(url, owner=None, migrated=True):
    """The address of a new database on the same server."""
    name = f"test_{uuid4().hex}"
    execute(url, f"CREATE DATABASE {name}" + (f" OWNER {owner}" if owner else ""))
    parts = urlsplit(url)._replace(path=f"/{name}")
    address = (parts._replace(netloc=f"{owner}@") if owner else parts).geturl()
    if migrated:
        asyncio.run(migrate(address))
    return address


def install_schema(url, revision):
    """Takes an empty database only as far as an earlier revision."""

    async def install():
        async with schema_transaction(url) as connection:
            await connection.run_sync(upgrade, revision)

    asyncio.run(install())


def released_database(url):
    """A new database with the schema of version 0.1.0."""
    install_schema(address := new_database(url, migrated=False), "0011")
    return address


def managed_database(url, migrated=True):
    """A new database as a hosting provider gives it: no superuser, pgvector in its own schema."""
    owner = f"owner_{uuid4().hex[:8]}"
    execute(url, f"CREATE ROLE {owner} LOGIN CREATEROLE")
    address = new_database(url, owner, migrated=False)
    execute(
        address.replace(f"{owner}@", "reverie@"),
        "CREATE SCHEMA extensions",
        "CREATE EXTENSION vector SCHEMA extensions",
        f"GRANT USAGE ON SCHEMA extensions TO {owner} WITH GRANT OPTION",
    )
    if migrated:
        asyncio.run(migrate(address))
    return address


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return result


@asynccontextmanager
async def behind_a_backup(service, building):
    """Starts an index build, and yields its task once it waits for an open snapshot."""
    waiting = """SELECT FROM pg_stat_progress_create_index
                 WHERE datname = current_database() AND phase = 'waiting for old snapshots'"""
    backup = await connect(service.settings.database_url)
    try:
        await backup.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1")
        build = asyncio.create_task(building)
        while not await service.runtime.db.pool.fetch(waiting):
            assert not build.done(), f"the build never waited: {build}"
            await asyncio.sleep(0.02)
        yield build
    finally:
        await backup.close()


def everything(api, name):
    """All the pages of a list."""
    page = api.ok("GET", f"/{name}", params={"limit": 100})
    found = page[name]
    while cursor := page["next_cursor"]:
        page = api.ok("GET", f"/{name}", params={"limit": 100, "cursor": cursor})
        found += page[name]
    return found


def contents(memories):
    return [memory["content"] for memory in memories]


def ids(memories):
    return [memory["id"] for memory in memories]
