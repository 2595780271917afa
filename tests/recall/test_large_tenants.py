import asyncio
from uuid import uuid4

import pytest

from app.core.db.migrate import migrate
from app.core.db.params import Params
from app.events.jobs.runner import run_next_job
from app.memories.filters import Filters
from app.ops.backups.create import create_backup
from app.ops.backups.restore import restore_backup
from app.recall import candidates
from app.recall.scope import open_scope
from app.search import nearest, scope, vector_index
from app.search.nearest import nearest_in_partition
from app.search.vectors import embed
from tests.fakes.embeddings import fake_embeddings
from tests.harness import behind_a_backup, execute, ids, new_database, released_database

INDEXES = """SELECT relname::text, indisvalid FROM pg_index JOIN pg_class c ON c.oid = indexrelid
             WHERE relname LIKE 'indexed%hnsw'"""


@pytest.fixture
def service(start_service, monkeypatch):
    for module in (vector_index, nearest):
        monkeypatch.setattr(module, "LARGE", 200)
    with fake_embeddings(256) as fake:
        yield start_service(**fake.settings())


def crowd(api):
    api.batch([f"walrus number{n} herd{n % 17} rock{n % 5}" for n in range(300)])


def build(service):
    job = vector_index.INDEX_JOB
    service.sql("DELETE FROM jobs WHERE kind <> $1", job)
    assert service.run_jobs() == 1


def near(service, api, query, **filters):
    """The candidates by vector alone."""

    async def search():
        embedding, params = await embed(service.runtime.embedder, [query], "query"), Params()
        async with service.runtime.transaction(api.caller) as tx:
            found = nearest.nearest(await open_scope(tx, Filters(**filters)), embedding, 50, params)
            return await tx.sql.fetchval(f"SELECT {found}", *params)

    return service.run(search())


def copied_and_stored(service, api):
    ((index, _),) = service.sql(INDEXES)
    rows = "SELECT memory_id, fragment, embedding::text FROM {} WHERE tenant_id = $1 ORDER BY 1, 2"
    tables = index.removesuffix("_hnsw"), "vectors"
    return [service.sql(rows.format(table), api.tenant_id) for table in tables]


def test_a_large_tenant_gets_an_index_that_recall_uses(service, api, monkeypatch):
    service.register().store("a small tenant")
    crowd(api)
    api.batch([{"content": f"seal {n}", "tags": ["rare"]} for n in range(12)])
    exact = ids(api.recall("number7 herd7", track_access=False))
    assert api.ok("GET", "/stats")["backlog"] == {"vectors": 312}
    build(service)
    assert [valid for _, valid in service.sql(INDEXES)] == [True]
    assert api.ok("GET", "/stats")["backlog"] == {}

    with monkeypatch.context() as patch:
        patch.setattr(nearest, "_exactly", lambda *_: "NULL")
        assert ids(api.recall("number7 herd7", track_access=False))[0] == exact[0] == 8
        assert near(service, api, "number7 herd7")[0] == 8
    # However far they are from the query, a filter's memories fill the page.
    assert len(api.recall("walrus walrus seal", tags=["rare"])) == 10

    async def alike():
        async with service.runtime.transaction(api.caller) as tx:
            found = await nearest_in_partition(tx, [301], 3)
            assert await tx.sql.fetchval("SHOW enable_sort") == "on"
            return found[301]

    assert [301 < other <= 312 for other, _ in service.run(alike())] == [True] * 3


def test_a_filter_on_metadata_widens_the_search_at_once(service, api, monkeypatch):
    api.batch(
        {"content": f"walrus number{n} herd{n % 17} rock{n % 7}", "metadata": {"fifth": n % 5}}
        for n in range(500)
    )
    build(service)
    monkeypatch.setattr(scope, "LISTED", 0)
    monkeypatch.setattr(vector_index, "NARROWEST", 10)
    monkeypatch.setattr(nearest, "_exactly", lambda *_: "NULL")
    monkeypatch.setattr(nearest, "widths", lambda *of: vector_index.widths(*of)[:1])
    found = api.recall("herd7 rock3", metadata={"fifth": 0})
    assert [memory_id % 5 for memory_id in ids(found)] == [1] * 10
    assert len(near(service, api, "herd7 rock3", metadata={"fifth": 0})) >= 12


def test_a_broken_index_is_rebuilt_and_an_orphan_dropped(service, api):
    crowd(api)
    build(service)
    ((name, _),) = service.sql(INDEXES)
    execute(
        service.settings.database_url,
        f"UPDATE pg_index SET indisvalid = false WHERE indexrelid = 'reverie.{name}'::regclass",
        "CREATE TABLE reverie.indexed_orphan (id integer)",
        "CREATE INDEX indexed_orphan_hnsw ON reverie.indexed_orphan (id)",
    )
    assert near(service, api, "number7 herd7")[0] == 8
    api.batch([f"more {n}" for n in range(100)])
    build(service)
    assert list(map(tuple, service.sql(INDEXES))) == [(name, True)]


def test_the_index_follows_writes_during_its_build_and_after(service, api, monkeypatch):
    crowd(api)
    copy = vector_index._copy_vectors

    def write(number):
        api.store(f"seal {number}")
        api.ok("PATCH", f"/memories/{number}", json={"content": f"narwhal {number}"})
        api.ok("DELETE", f"/memories/{number + 10}")

    async def among_writes(*arguments):
        await asyncio.to_thread(write, 1)
        await copy(*arguments)
        await asyncio.to_thread(write, 2)

    monkeypatch.setattr(vector_index, "COPIED_AT_ONCE", 7)
    monkeypatch.setattr(vector_index, "_copy_vectors", among_writes)
    service.sql("DELETE FROM jobs WHERE kind <> $1", vector_index.INDEX_JOB)
    service.run(run_next_job(service.runtime, {vector_index.INDEX_JOB: vector_index.index_job}))
    write(3)
    copied, stored = copied_and_stored(service, api)
    assert copied == stored and len(copied) == 300
    monkeypatch.setattr(nearest, "_exactly", lambda *_: "NULL")
    assert near(service, api, "narwhal 3")[0] == 3


def test_a_build_gives_way_to_one_that_began_during_its_copy(service, api, monkeypatch):
    for tenant in (api, service.register()):
        crowd(tenant)
    copy, handlers = vector_index._copy_vectors, {vector_index.INDEX_JOB: vector_index.index_job}
    copied, overtaken = asyncio.Event(), asyncio.Event()

    async def slow_at_first(*arguments):
        await copy(*arguments)
        if not copied.is_set():
            copied.set()
            await overtaken.wait()

    async def overtake():
        slow = asyncio.create_task(run_next_job(service.runtime, handlers))
        await copied.wait()
        async with behind_a_backup(service, run_next_job(service.runtime, handlers)) as quick:
            overtaken.set()
            await asyncio.wait_for(slow, 20)
        await quick

    monkeypatch.setattr(vector_index, "_copy_vectors", slow_at_first)
    service.run(overtake())
    assert [valid for _, valid in service.sql(INDEXES)] == [True]
    service.clock.advance(seconds=11)
    build(service)
    assert [valid for _, valid in service.sql(INDEXES)] == [True, True]


def test_an_index_is_its_tenants_alone_and_leaves_the_shared_table_as_it_was(service, api):
    shared = "SELECT indexname FROM pg_indexes WHERE tablename = 'vectors' ORDER BY 1"
    before, other = service.sql(shared), service.register()
    other.store("walrus")
    crowd(api)
    build(service)
    assert service.sql(shared) == before
    table = service.sql(INDEXES)[0][0].removesuffix("_hnsw")

    async def seen(caller):
        async with service.runtime.transaction(caller) as tx:
            return await tx.sql.fetchval(f"SELECT count(*) FROM {table}")

    assert [service.run(seen(tenant.caller)) for tenant in (api, other)] == [300, 0]
    assert len(service.sql(f"SELECT FROM {table}")) == 300


def test_a_restored_backup_gets_its_index_again(service, api, start_service, servers, tmp_path):
    crowd(api)
    build(service)
    url, file = new_database(servers.database_url, migrated=False), tmp_path / "backup.zip"
    asyncio.run(create_backup(service.settings.database_url, file, service.clock()))
    manifest, _ = asyncio.run(restore_backup(url, file))
    assert not [table for table in manifest.tables if table.name.startswith("indexed")]
    restored = start_service(database_url=url, embedder="none")
    restored.sql("UPDATE jobs SET run_at = $1", restored.clock())
    build(restored)
    assert copied_and_stored(restored, api) == copied_and_stored(service, api)


def test_an_upgrade_drops_the_released_index_and_asks_for_a_new_one(servers):
    url, large, small = released_database(servers.database_url), uuid4(), uuid4()
    execute(
        url,
        "SET search_path = reverie, public",
        f"""INSERT INTO tenants (tenant_id, name, created_at)
            VALUES ('{large}', 'large', now()), ('{small}', 'small', now())""",
        f"INSERT INTO vector_sets VALUES ('{large}', 1, 9000), ('{small}', 1, 90)",
        f"""CREATE INDEX vectors_hnsw_{large.hex}_1 ON vectors
            USING hnsw ((embedding::halfvec(3)) halfvec_ip_ops) WHERE tenant_id = '{large}'""",
    )
    asyncio.run(migrate(url))
    assert execute(url, "SELECT FROM pg_indexes WHERE indexdef LIKE '%hnsw%'") == []
    asked = f"SELECT tenant_id FROM reverie.jobs WHERE kind = '{vector_index.INDEX_JOB}'"
    assert [tenant for (tenant,) in execute(url, asked)] == [large]


def test_an_old_match_on_a_rare_word_survives_the_postings_budget(start_service, monkeypatch):
    monkeypatch.setattr(candidates, "POSTINGS_BUDGET", 20)
    api = start_service(embedder="none").register()
    crowd(api)
    assert ids(api.recall("walrus rock2 number7"))[0] == 8
