import asyncio
import threading
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.accounts import deletion
from app.core.errors import Unauthenticated
from app.events.jobs.queue import enqueue
from app.events.jobs.runner import run_next_job
from app.memories import store
from app.search import vector_index
from tests.harness import behind_a_backup, eventually
from tests.matrix.world import populate, rows_of


def delete(api):
    return api.delete("/tenant", params={"confirm": api.tenant_id})


@pytest.mark.parametrize("query", [{}, {"confirm": "yes"}])
def test_it_must_be_confirmed(api, query):
    refused = api.delete("/tenant", params=query)
    assert refused.status_code == 422 and refused.json()["field"] == "confirm"
    assert api.get("/tenant").is_success


def test_nothing_is_left_and_the_neighbour_is_untouched(service, hosted, api):
    neighbour = service.register()
    for tenant in (api, neighbour):
        populate(service, tenant)
    assert {"postings", "memory_versions", "vectors"} <= {t for t, _ in rows_of(service, api)}
    before = rows_of(service, neighbour)
    limited = hosted(rate_limit=100).api(api)
    limited.get("/usage")
    redis_keys = f"*{api.tenant_id}*"
    assert service.run(service.runtime.redis.keys(redis_keys))

    assert delete(limited).json() == {"erased": True}
    assert rows_of(service, api) == set()
    assert service.run(service.runtime.redis.keys(redis_keys)) == []
    assert rows_of(service, neighbour) == before
    assert api.get("/stats").status_code == delete(api).status_code == 401


def test_a_large_tenant_is_finished_by_a_job(service, api, monkeypatch):
    monkeypatch.setattr(deletion, "ROWS_AT_ONCE", 2)
    monkeypatch.setattr(deletion, "BATCHES_IN_A_REQUEST", 3)
    populate(service, api)
    assert delete(api).status_code == 202
    assert api.get("/stats").status_code == 401 and rows_of(service, api)
    assert service.run_jobs() == 1
    assert rows_of(service, api) == set()


def test_an_encrypted_tenants_key_goes_first(start_service, monkeypatch):
    monkeypatch.setattr(deletion, "ROWS_AT_ONCE", 1)
    monkeypatch.setattr(deletion, "BATCHES_IN_A_REQUEST", 1)
    service = start_service(embedder="none", master_key=b64encode(bytes(range(32))).decode())
    api = service.register()
    api.store("walrus")
    assert service.sql("SELECT FROM data_keys") and not service.tables_holding("walrus", api)
    assert delete(api).status_code == 202
    assert service.sql("SELECT FROM memories") and not service.sql("SELECT FROM data_keys")
    service.run_jobs()
    assert rows_of(service, api) == set()


def test_its_own_vector_index_goes_too(start_service, monkeypatch):
    monkeypatch.setattr(vector_index, "LARGE", 2)
    service = start_service(find_facts=False)
    api, neighbour = service.register(), service.register()
    for tenant in (api, neighbour):
        tenant.batch(["one", "two"])
    service.run_jobs()

    def indexes():
        named = "SELECT FROM pg_indexes WHERE indexname LIKE '%' || replace($1, '-', '') || '%hnsw'"
        return [len(service.sql(named, tenant.tenant_id)) for tenant in (api, neighbour)]

    assert indexes() == [1, 1]
    assert delete(api).status_code == 202
    service.run_jobs()
    assert indexes() == [0, 1] and rows_of(service, api) == set()


def test_erasing_does_not_wait_for_the_build_of_its_index(start_service, monkeypatch):
    monkeypatch.setattr(vector_index, "LARGE", 1)
    service = start_service(find_facts=False)
    rt, api = service.runtime, service.register()
    api.store("walrus")

    async def delete_during_the_build():
        building = run_next_job(rt, {vector_index.INDEX_JOB: vector_index.index_job})
        async with behind_a_backup(service, building) as build:
            assert (await asyncio.to_thread(delete, api)).status_code == 202
            erasing = run_next_job(rt, {deletion.ERASE_TENANT_JOB: deletion.erase_tenant_job})
            await asyncio.wait_for(erasing, 20)
        await build

    service.run(delete_during_the_build())
    assert rows_of(service, api) == set()
    assert not service.sql("SELECT FROM pg_class WHERE starts_with(relname, 'indexed_')")


def test_a_crash_midway_is_finished_later(service, api, monkeypatch):
    populate(service, api)
    erase_batch = deletion._erase_batch

    async def crash_at_memories(rt, caller, table):
        assert table != "memories", "the process dies here"
        return await erase_batch(rt, caller, table)

    with monkeypatch.context() as patch:
        patch.setattr(deletion, "_erase_batch", crash_at_memories)
        delete(api)
    assert api.get("/stats").status_code == 401 and rows_of(service, api)
    service.clock.advance(minutes=1)
    service.run_jobs()
    assert rows_of(service, api) == set()


def test_a_write_that_was_already_let_in_is_refused(service, api, monkeypatch):
    prepare, arrived, release = store.prepare, [], threading.Event()

    async def held(rt, rows):
        arrived.append(rows)
        await asyncio.to_thread(release.wait, 60)
        return await prepare(rt, rows)

    monkeypatch.setattr(store, "prepare", held)
    with ThreadPoolExecutor(1) as pool:
        late = pool.submit(api.post, "/memories", json={"content": "late"})
        eventually(lambda: arrived)
        delete(api)
        release.set()
    assert late.result().status_code == 401
    assert rows_of(service, api) == set()


def test_so_is_a_write_that_takes_no_lock(service, api):
    async def late():
        async with service.runtime.transaction(api.caller) as tx:
            await enqueue(tx, "embed")

    delete(api)
    with pytest.raises(Unauthenticated):
        service.run(late())


def test_traffic_during_deletion_gets_no_server_error(service, hosted, api):
    api.batch([f"walrus {n}" for n in range(50)])
    client, seen = hosted().api(api), []
    calls = [
        lambda n: client.post("/memories", json={"content": f"walrus new {n}"}),
        lambda n: client.post("/recall", json={"query": "walrus"}),
        lambda n: client.get("/stats"),
        lambda n: client.get("/usage"),
    ]

    def until_refused(call):
        while (status := call(len(seen)).status_code) != 401:
            seen.append(status)

    with ThreadPoolExecutor(4) as pool:
        running = [pool.submit(until_refused, call) for call in calls]
        eventually(lambda: len(seen) > 8)
        assert delete(api).status_code == 200
    assert all(future.exception() is None for future in running)
    assert set(seen) <= {200, 201}
    assert rows_of(service, api) == set()
