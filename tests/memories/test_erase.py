from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from app.memories.filters import Filters
from app.memories.forget import forget_matching
from tests.harness import Api, contents, ids
from tests.imports.helpers import imported, lines


def derive(service, api, memory_id, *sources):
    for source in sources:
        service.derive(api, memory_id, source)


def test_delete_leaves_the_text_in_no_table(service, api):
    api.store(
        "Nora is treated at Quillfern Clinic", tags=["quillfern"], metadata={"at": "Quillfern"}
    )
    api.ok("PATCH", "/memories/1", json={"content": "Nora was treated at Quillfern Clinic"})
    api.batch(["Nora visits Quillfern often", "Nora likes tea"])
    derive(service, api, 2, 1, 3)
    assert service.tables_holding("quillfern", api) >= {"memories", "memory_versions", "postings"}
    assert api.ok("DELETE", "/memories/1") == {"deleted": 2}
    assert service.tables_holding("quillfern", api) == set()
    assert ids(api.recall("Nora")) == [3]
    assert api.delete("/memories/1").status_code == 404


def test_forget_hides_and_restore_brings_back(service, api):
    api.batch(["the walrus memo", "a gist of the walrus memo"])
    derive(service, api, 2, 1)
    assert api.ok("POST", "/memories/1/forget")["forgotten"] == 2
    assert api.recall("walrus") == api.memories() == []
    assert api.get("/memories/1").status_code == 404
    assert ids(api.memories(forgotten=True)) == [2, 1]
    assert api.post("/memories/2/restore").status_code == 409
    service.clock.advance(days=29)
    assert api.ok("POST", "/memories/1/restore")["content"] == "the walrus memo"
    assert set(ids(api.recall("walrus"))) == {1, 2}


def test_restoring_what_was_stored_again_is_a_conflict(api):
    api.store("twice")
    api.ok("POST", "/memories/1/forget")
    api.store("twice")
    assert api.post("/memories/1/restore").status_code == 409


def test_the_forgotten_and_the_expired_are_erased_in_time(service, api):
    api.batch([{"content": "walrus"}, {"content": "narwhal", "tier": "L1"}, {"content": "kept"}])
    api.ok("POST", "/memories/1/forget")
    service.clock.advance(hours=73)
    assert 2 not in ids(api.recall("narwhal")) and api.get("/memories/2").status_code == 404
    assert api.ok("GET", "/stats")["total"] == 1
    service.clock.advance(days=1)
    service.run_jobs()
    assert not service.tables_holding("narwhal", api) and service.tables_holding("walrus", api)
    service.clock.advance(days=27)
    assert api.post("/memories/1/restore").status_code == 404
    service.run_jobs()
    assert not service.tables_holding("walrus", api)
    assert contents(api.memories()) == ["kept"]


def test_purge_takes_only_what_matches(api):
    api.batch([{"content": f"n{n}", "related_user": f"u{n % 2}"} for n in range(6)])
    dry = api.ok("POST", "/memories/purge", json={"related_user": "u1", "dry_run": True})
    assert dry["deleted"] == 3 and len(api.memories()) == 6
    assert api.ok("POST", "/memories/purge", json={"related_user": "u1"})["deleted"] == 3
    for empty in ({}, {"tags": []}, {"related_user": None}, {"scope": "self"}, {"min_decay": 0}):
        assert api.post("/memories/purge", json=empty).status_code == 422
    assert len(api.memories(related_user="u0")) == 3


def test_erasing_an_end_user_leaves_no_trace_of_them(service, api):
    user = "org/quillfern@example.com"
    api.batch([{"content": c, "related_user": user, "namespace": c} for c in "abc"] + ["other"])
    api.ok("POST", "/memories/1/forget")
    theirs = api.with_key(related_user=user)
    erased = api.ok("DELETE", f"/users/{user}")
    assert (erased["deleted"], erased["keys"]) == (3, 1)
    assert service.tables_holding("quillfern", api) == set()
    assert theirs.get("/memories").status_code == 401
    assert contents(api.memories()) == ["other"]


def test_recalls_and_deletes_do_not_deadlock(api):
    api.batch([f"walrus fact {n}" for n in range(10)])
    calls = [lambda: api.post("/recall", json={"query": "walrus"})] * 30
    calls[::3] = [lambda n=n: api.delete(f"/memories/{n}") for n in range(10, 0, -1)]
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda call: call().status_code, calls)) == {200}


def test_every_way_of_erasing_works_on_a_low_disk(service, api, monkeypatch, tmp_path):
    api.batch([{"content": f"walrus {n}", "tags": [f"t{n}"]} for n in range(1, 5)])
    api.store("walrus of ann", related_user="ann")
    api.store("walrus for a while", tier="L1")
    api.ok("PUT", "/state/a", json={"value": "walrus"})
    soon = (service.clock() + timedelta(days=1)).isoformat()
    api.ok("PUT", "/state/b", json={"value": "walrus", "expires_at": soon})
    dream = api.ok("POST", "/dreams", json={})["id"]
    imported(service, api, lines("walrus from a file"))
    monkeypatch.setattr(service.settings, "database_disk", tmp_path)
    monkeypatch.setattr(service.settings, "min_free_bytes", 2**62)
    assert api.post("/memories", json={"content": "narwhal"}).status_code == 503
    assert "disk is full" in Api(service.url).post("/register", json={"name": "x"}).text

    api.ok("POST", f"/dreams/{dream}/undo")
    api.ok("DELETE", "/memories/1")
    api.ok("POST", "/memories/purge", json={"tags": ["t2"]})
    api.ok("POST", "/memories/3/forget")
    service.run(forget_matching(service.runtime, api.caller, Filters(tags=["t4"])))
    api.ok("DELETE", "/users/ann")
    api.ok("POST", "/imports/1/undo")
    assert api.delete("/state/a").is_success
    service.clock.advance(days=4)
    assert api.ok("POST", "/decay")["erased"] == 1
    service.clock.advance(days=27)
    service.run_jobs()
    assert not service.tables_holding("walrus", api)


@pytest.mark.parametrize("restriction", [{"related_user": "ann"}, {"namespace": "acme"}])
def test_a_confined_keys_log_outlasts_its_last_memory(api, restriction):
    restricted, other = (
        api.with_key(**restriction),
        api.with_key(related_user="bob", namespace="acme2"),
    )
    for key in (restricted, other, restricted):
        key.ok("DELETE", f"/memories/{key.store('walrus')['id']}")

    def log(key):
        return [(event["kind"], event["id"]) for event in key.ok("GET", "/log")["events"]]

    assert log(restricted) == [
        (f"memory.{kind}", n) for n in (1, 3) for kind in ("stored", "deleted")
    ]
    assert log(api.with_key(**restriction)) == log(restricted)
    assert log(other) == [("memory.stored", 2), ("memory.deleted", 2)]
    api.ok("DELETE", "/users/bob")
    assert log(api.with_key(related_user="bob")) == []
