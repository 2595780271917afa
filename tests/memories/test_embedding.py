import pytest

from app.cli.reembedding import reembed_all
from app.providers import remote_embedder
from tests.fakes.embeddings import fake_embeddings
from tests.harness import eventually, ids


@pytest.fixture
def fake(monkeypatch):
    monkeypatch.setattr(remote_embedder, "REST_SECONDS", 0)
    with fake_embeddings(64) as fake:
        yield fake


def recall(api, query):
    return api.ok("POST", "/recall", json={"query": query})


def test_a_store_survives_the_embedder_and_a_worker_catches_up(start_service, fake):
    service = start_service(with_worker=True, **fake.settings())
    api = service.register()
    fake.fail = 400
    assert api.store("the walrus memo")["degraded"]
    answer = recall(api, "walrus")
    assert answer["degraded"] and ids(answer["memories"]) == [1]
    assert api.ok("GET", "/stats")["embedded"] == 0
    fake.fail = None

    def embedded():
        service.clock.advance(seconds=11)
        return api.ok("GET", "/stats")["embedded"]

    eventually(embedded)
    assert not recall(api, "walrus")["degraded"]


@pytest.mark.parametrize("dimensions", [64, 128])
def test_a_changed_model_is_never_mixed_and_can_be_migrated(start_service, fake, dimensions):
    old = start_service(**fake.settings(model="first"))
    api = old.register()
    api.batch([f"walrus fact {n}" for n in range(70)])
    with fake_embeddings(dimensions) as other:
        new = start_service(beside=old, **other.settings(model="second"))
        before = recall(new.api(api), "walrus")
        assert before["degraded"] and before["memories"]
        assert not any("meaning" in hit["components"] for hit in before["memories"])

        assert new.run(reembed_all(new.runtime, drop_old=False)) == 70
        assert not recall(new.api(api), "walrus")["degraded"]
        assert not recall(api, "walrus")["degraded"]

        assert new.run(reembed_all(new.runtime, drop_old=True)) == 0
        assert [
            tuple(row)
            for row in new.sql(
                "SELECT vector_dims(embedding), count(*) FROM vectors GROUP BY model_id, 1"
            )
        ] == [(dimensions, 70)]


def test_keywords_alone_find_stems_accents_and_unspaced_text(start_service):
    api = start_service(embedder="none").register()
    api.batch(
        ["下周三在杭州开预算会议", "上周在北京开会", "Running to the Café Zürich", "other notes"]
    )
    assert ids(api.recall("预算会议"))[0] == 1
    assert ids(api.recall("cafe zurich")) == ids(api.recall("runs")) == [3]
    assert not recall(api, "cafe")["degraded"]
