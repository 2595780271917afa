import json

import pytest

from app.memories.metadata import cache, matches, values
from app.ops.encryption.convert import encrypt_tenant
from app.search import scope
from tests.harness import ids
from tests.ops.encryption.test_encryption import KEY

RECORDS = [
    {"genre": "jazz", "year": 1959, "label": {"name": "Columbia"}, "moods": ["calm", "cool"]},
    {"genre": "jazz", "year": 1965.0, "live": True, "heard": "2026-03-01T10:00:00+02:00"},
    {"genre": "acid jazz", "year": "1993", "live": 1, "moods": [], "heard": "2025-12-31"},
    {"genre": None, "year": 10**400, "label.name": "Blue Note", "note": "x" * 9000 + "needle"},
    {},
    {"genre": "folk", "year": 1971, "moods": ["calm"], "tracks": list(range(100))},
]
EXPECTED = [
    ({"genre": "jazz"}, {1, 2}),
    ({"genre": {"$ne": "jazz"}}, {3, 4, 5, 6}),
    ({"genre": {"$in": ["folk", "acid jazz"]}}, {3, 6}),
    ({"genre": {"$nin": ["folk", "jazz"]}}, {3, 4, 5}),
    ({"genre": {"$in": []}}, set()),
    ({"genre": {"$contains": "jazz"}}, {1, 2, 3}),
    ({"note": {"$contains": "needle"}}, {4}),
    ({"genre": None}, {4, 5}),
    ({"moods": {"$exists": True}}, {1, 3, 6}),
    ({"label": {"$exists": True}}, {1}),
    ({"year": 1965}, {2}),
    ({"year": "1993"}, {3}),
    ({"live": True}, {2}),
    ({"year": {"$gt": 1959, "$lte": 1971}}, {2, 6}),
    ({"heard": {"$gte": "2026-01-01", "$lt": "2026-03-01T08:00:01Z"}}, {2}),
    ({"moods": "calm"}, {1, 6}),
    ({"tracks": {"$gte": 99}}, {6}),
    ({"label": {"name": "Columbia"}}, {1}),
    ({"label.name": {"$in": ["Columbia", "Blue Note"]}}, {1, 4}),
    ({"$or": [{"genre": "folk"}, {"genre": "jazz", "$not": {"live": True}}]}, {1, 6}),
    ({"$and": [{"moods": "calm"}, {"moods": "cool"}]}, {1}),
    ({}, {1, 2, 3, 4, 5, 6}),
]


def fill(api):
    api.batch(
        {"content": f"record {n}", "metadata": metadata, "related_user": "ida"}
        for n, metadata in enumerate(RECORDS)
    )


def listed(api, wanted, **filters):
    return set(ids(api.memories(metadata=json.dumps(wanted), **filters)))


def check(api):
    for wanted, expected in EXPECTED:
        assert listed(api, wanted) == expected, wanted
        assert listed(api, wanted, related_user="ida") == expected, wanted
        assert set(ids(api.recall("record", metadata=wanted))) == expected, wanted


def test_each_operator_before_during_and_after_encryption(start_service, monkeypatch):
    keyless = start_service(embedder="none")
    fill(plain := keyless.register())
    check(plain)
    service = start_service(beside=keyless, master_key=KEY, embedder="none")
    api, index = service.api(plain), "SELECT * FROM metadata_values"
    before = service.sql(index)
    service.run(encrypt_tenant(service.runtime, api.caller.tenant_id))
    assert not service.sql(index)
    check(api)
    service.run_jobs()
    after = service.sql(index)
    assert len(after) == len(before) and not any(row["number"] for row in after)
    assert {row["value"] for row in before} & {row["value"] for row in after} == {0}
    monkeypatch.setattr(matches, "FEW", 0)
    monkeypatch.setattr(matches, "MANY", 0)
    monkeypatch.setattr(scope, "LISTED", 0)
    check(api)


def test_the_filter_follows_edits_duplicates_and_erasure(service, api):
    api.store("a record", metadata={"genre": "jazz"})
    api.ok("PATCH", "/memories/1", json={"metadata": {"genre": "folk"}})
    api.store("a record", metadata={"year": 1971})
    api.store("another", metadata={"genre": "jazz"})
    assert listed(api, {"genre": "jazz"}) == {2}
    assert listed(api, {"genre": "folk", "year": 1971}) == {1}
    assert api.post("/memories/purge", json={"metadata": {}}).status_code == 422
    assert api.ok("POST", "/memories/purge", json={"metadata": {"year": 1971}})["deleted"] == 1
    left = service.sql("SELECT memory_id FROM metadata_values WHERE tenant_id = $1", api.tenant_id)
    assert [row[0] for row in left] == [2]


@pytest.mark.parametrize("settings", [{}, {"master_key": KEY}])
def test_kept_values_follow_stores_edits_and_erasure(start_service, monkeypatch, settings):
    monkeypatch.setattr(matches, "MANY", 0)
    monkeypatch.setattr(cache, "_kept", {})
    api = start_service(embedder="none", **settings).register()
    filters = [{"price": {"$gt": 5}}, {"name": {"$contains": "oak"}}, {"name": "oak table"}]

    def found():
        return [listed(api, wanted) for wanted in filters]

    api.store("one", metadata={"price": [1, 9], "name": "oak table"})
    api.store("two", metadata={"price": 2, "name": "oak stool"})
    assert found() == [{1}, {1, 2}, {1}] and len(cache._kept) == 3
    api.store("three", metadata={"price": 9, "name": "oak table"})
    api.ok("PATCH", "/memories/1", json={"metadata": {"price": 3, "name": "elm table"}})
    assert found() == [{3}, {2, 3}, {3}]
    api.ok("DELETE", "/memories/2")
    assert found() == [{3}, {3}, {3}]
    texts = {text for kept, _ in cache._kept.values() for text in kept.texts.values()}
    assert texts == {"elm table", "oak table"}

    opened = []
    monkeypatch.setattr(values, "open_metadata", lambda *given: opened.append(given))
    assert listed(api, {"price": {"$lt": 4}}) == {1} and not opened


def test_kept_values_stay_within_their_limit(api, monkeypatch):
    monkeypatch.setattr(cache, "_kept", {})
    monkeypatch.setattr(cache, "MOST_BYTES", 10_000)
    api.store("wide", metadata={"large": "x" * 9000} | {f"key {n}": "x" for n in range(9)})
    for key in (*(f"key {n}" for n in range(9)), "large"):
        assert listed(api, {key: {"$contains": "x"}}) == {1}
    assert 5000 < sum(each.bytes for each, _ in cache._kept.values()) <= 10_000


def test_a_dream_note_does_not_bring_back_what_a_negation_left_out(service, api):
    api.store("Nora keeps bees", metadata={"side": "out"})
    api.store("Nora sells honey")
    api.store("A note on Nora's bees", metadata={"kind": "note"})
    service.sql("UPDATE memories SET derived = id = 3 WHERE tenant_id = $1", api.tenant_id)
    not_out = {"side": {"$ne": "out"}}
    for wanted in (not_out, {"$not": {"side": "out"}}, {"$or": [not_out, {"side": "in"}]}):
        assert listed(api, wanted) == {2} and ids(api.recall("Nora", metadata=wanted)) == [2]
    assert listed(api, not_out | {"kind": "note"}) == {3}


def test_no_expansion_brings_in_what_the_filter_left_out(service, api):
    inside, outside = {"metadata": {"side": "in"}}, {"metadata": {"side": "out"}}
    api.store("Nora Quist keeps bees", session="s", **inside)
    api.store("Nora Quist sells the honey", session="s", **outside)
    api.store("The hives are sold", supersedes=1, **outside)
    api.store("Tax is due in May", **outside)
    api.ok("POST", "/links", json={"source_id": 1, "target_id": 4, "type": "supports"})
    service.run_jobs()
    assert set(ids(api.recall("Nora Quist bees"))) == {1, 2, 3, 4}
    assert ids(api.recall("Nora Quist bees", **inside)) == ids(api.recall(**inside)) == [1]
    assert ids(api.ok("POST", "/search", json={"query": "nora", **inside})["memories"]) == [1]
    in_url = {"metadata": '{"side": "in"}'}
    assert ids(api.ok("GET", "/export", params=in_url)["memories"]) == [1]
    assert api.ok("GET", "/links", params=in_url)["links"] == []
    assert api.ok("GET", "/stats", params=in_url)["total"] == 1
    assert {f["memory_id"] for f in api.ok("GET", "/facts", params=in_url)["facts"]} <= {1}


def test_an_outdated_part_does_not_quote_what_the_filter_left_out(service, api):
    api.store("I live in Lisbon. I am allergic to peanuts.", metadata={"side": "in"})
    api.store("I have moved to Porto.", metadata={"side": "out"})
    service.run_jobs()
    (hit,) = api.recall("Lisbon", metadata={"side": "in"})
    assert [part["replacement"] for part in hit["outdated"]] == [""] and "Porto" not in str(hit)
    both = api.recall("Lisbon", metadata={"side": {"$exists": True}})
    assert "Porto" in next(hit for hit in both if hit["id"] == 1)["outdated"][0]["replacement"]


@pytest.mark.parametrize(
    ("wanted", "named"),
    [
        ({"year": {"$near": 1}}, "$near is not an operator"),
        ({"$gt": 1}, "under a key"),
        ({"year": {"$gt": "soon"}}, "a number"),
        ({"year": [1, 2]}, "use $in"),
        ({"$and": []}, "1 to 32"),
        ({"$not": {}}, "an object with a key"),
        ({"$or": [{"a": 1, "b": 2}] * 17}, "32 conditions"),
        ("{genre", "JSON object"),
    ],
)
def test_a_malformed_filter_is_refused_with_its_cause(api, wanted, named):
    refusal = api.post("/memories/purge", json={"metadata": wanted}).json()
    assert (refusal["status"], refusal["field"]) == (422, "metadata") and named in refusal["detail"]


async def test_agents_can_filter_too(api):
    fill(api)
    async with api.mcp() as client:
        found = await client.call_tool("recall_memories", {"metadata": '{"genre": "folk"}'})
        users = await client.call_tool("list_groups", {"by": "user", "metadata": {"genre": "jazz"}})
    assert ids(found.structured_content["memories"]) == [6]
    assert [user["memory_count"] for user in users.structured_content["users"]] == [2]
