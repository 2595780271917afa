from datetime import datetime, timedelta

from tests.harness import contents, ids


def patch(api, memory_id, **changes):
    return api.ok("PATCH", f"/memories/{memory_id}", json=changes)


def test_an_edit_is_searched_and_keeps_history(api):
    api.store("The server runs Debian", tags=["ops"], importance=0.7)
    edited = patch(api, 1, content="The parrot speaks Welsh")
    assert (edited["summary"], edited["tags"]) == ("The parrot speaks Welsh", ["ops"])
    assert "welsh" in edited["concepts"] and edited["importance"] == 0.7
    assert ids(api.recall("talking bird")) == [1]
    assert api.recall("Debian") == []
    versions = api.ok("GET", "/memories/1/history")["versions"]
    assert contents(versions) == ["The server runs Debian", "The parrot speaks Welsh"]
    assert [version["replaced_at"] is None for version in versions] == [False, True]


def test_an_edit_that_changes_nothing_makes_no_version(api):
    api.store("same", metadata={"on": 1})
    assert patch(api, 1, content="same")["version"] == 1
    assert patch(api, 1, metadata={"on": True})["metadata"]["on"] is True


def test_an_edit_that_would_collide_is_a_conflict(api):
    api.batch(["one", "two"])
    assert api.patch("/memories/2", json={"content": "one"}).status_code == 409
    assert api.memory(2)["content"] == "two"
    patch(api, 2, content="three")
    assert api.store("three")["deduplicated"] and not api.store("two")["deduplicated"]


def test_a_change_of_tier_restarts_the_lifetime(service, api):
    api.store("note", tier="L1")
    service.clock.advance(hours=70)
    expires = datetime.fromisoformat(patch(api, 1, tier="L2")["expires_at"])
    assert abs(expires - service.clock() - timedelta(days=90)) < timedelta(minutes=5)
    assert patch(api, 1, tier="L3")["expires_at"] is None


def test_a_memory_can_move(api):
    api.store("the walrus memo", namespace="old")
    patch(api, 1, namespace="new")
    assert ids(api.recall("walrus", namespace="new")) == [1]
    assert api.recall("walrus", namespace="old") == []


def test_an_edit_needs_a_change(api):
    api.store("note")
    for changes in ({}, {"content": None}, {"id": 5}, {"tags": None}):
        assert api.patch("/memories/1", json=changes).status_code == 422


def test_clearing_the_expiry_brings_back_the_tiers_lifetime(api):
    api.store("A passing thought", tier="L1", expires_at="2900-01-01")
    edited = patch(api, 1, expires_at=None)
    expires, updated = (datetime.fromisoformat(edited[n]) for n in ("expires_at", "updated_at"))
    assert (expires - updated).total_seconds() == 72 * 3600
