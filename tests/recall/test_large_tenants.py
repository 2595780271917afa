import pytest

from app.recall import candidates
from app.search import nearest, scope, vector_index
from app.search.nearest import nearest_in_partition
from tests.fakes.embeddings import fake_embeddings
from tests.harness import execute, ids

INDEXES = """SELECT relname::text, indisvalid FROM pg_index JOIN pg_class c ON c.oid = indexrelid
             WHERE relname LIKE 'vectors_hnsw%'"""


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


def test_a_large_tenant_gets_an_index_that_recall_uses(service, api, monkeypatch):
    service.register().store("a small tenant")
    crowd(api)
    api.batch([{"content": f"seal {n}", "tags": ["rare"]} for n in range(12)])
    exact = ids(api.recall("number7 herd7", track_access=False))
    build(service)
    assert [valid for _, valid in service.sql(INDEXES)] == [True]

    with monkeypatch.context() as patch:
        patch.delattr(nearest, "_by_scan")
        assert ids(api.recall("number7 herd7", track_access=False))[0] == exact[0] == 8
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
    monkeypatch.delattr(nearest, "_filtered_first")
    tries, rows_of = [], vector_index.indexed_rows
    monkeypatch.setattr(vector_index, "indexed_rows", lambda *of: tries.append(of) or rows_of(*of))
    found = ids(api.recall("herd7 rock3", metadata={"fifth": 0}))
    assert [memory_id % 5 for memory_id in found] == [1] * 10 and len(tries) == 1


def test_a_broken_index_is_rebuilt_and_an_orphan_dropped(service, api):
    crowd(api)
    build(service)
    ((name, _),) = service.sql(INDEXES)
    execute(
        service.settings.database_url,
        f"UPDATE pg_index SET indisvalid = false WHERE indexrelid = 'reverie.{name}'::regclass",
        "CREATE INDEX vectors_hnsw_orphan ON reverie.vectors (fragment) WHERE false",
    )
    assert ids(api.recall("number7"))[0] == 8
    api.batch([f"more {n}" for n in range(100)])
    build(service)
    assert list(map(tuple, service.sql(INDEXES))) == [(name, True)]


def test_an_old_match_on_a_rare_word_survives_the_postings_budget(start_service, monkeypatch):
    monkeypatch.setattr(candidates, "POSTINGS_BUDGET", 20)
    api = start_service(embedder="none").register()
    crowd(api)
    assert ids(api.recall("walrus rock2 number7"))[0] == 8
