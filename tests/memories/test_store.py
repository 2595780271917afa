from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness import contents

EVERY_FIELD = {
    "content": "  Use <b>tabs</b> & 'quotes' \\ in\r\nMakefiles 🙂  ",
    "summary": "Tabs",
    "type": "procedural",
    "tags": ["Make", "style", "Make"],
    "concepts": [],
    "importance": 0.123456789,
    "emotional_valence": -0.3,
    "metadata": {"z": [1, 2.5, None, {"deep": True}], "a": 12345678901234567890},
    "source": "editor",
    "source_id": "line-7",
    "related_user": "ida",
    "related_wallet": "wallet-1",
    "namespace": "acme/notes",
    "speaker": "user",
    "session": "monday",
    "occurred_at": "2025-03-01T09:00:00.123456Z",
    "tier": "L2",
    "expires_at": "2999-01-01T00:00:00Z",
    "key": "indent",
}


def test_every_field_comes_back_unchanged(api):
    created = api.post("/memories", json=EVERY_FIELD)
    assert created.status_code == 201
    for memory in (created.json(), api.memory(1), api.memories()[0], api.recall("tabs")[0]):
        assert {name: memory[name] for name in EVERY_FIELD} == EVERY_FIELD
        assert list(memory["metadata"]) == ["z", "a"]


def test_text_that_looks_like_the_codecs_mark_is_kept(api):
    for content in ("\x01pabc", "\x01eabc", "\x01"):
        assert api.memory(api.store(content)["id"])["content"] == content


def test_what_is_left_out_is_inferred(api):
    memory = api.store("My sister Nora is allergic to peanuts. " + "She is careful. " * 30)
    assert memory["summary"].startswith("My sister Nora") and len(memory["summary"]) <= 200
    assert "nora" in memory["concepts"]
    assert memory["importance"] > api.store("ok, thanks")["importance"]
    assert (memory["type"], memory["tier"], memory["expires_at"]) == ("episodic", "L3", None)


def test_times_are_utc(api):
    assert (
        api.store("a", occurred_at="2026-03-01T09:00:00")["occurred_at"] == "2026-03-01T09:00:00Z"
    )
    stored = api.store("b", occurred_at="2026-03-01T09:00:00+09:00")
    assert stored["occurred_at"] == "2026-03-01T00:00:00Z"


def test_a_duplicate_returns_the_first_unchanged(api):
    first = api.store("Ida likes tea", tags=["a"])
    again = api.post("/memories", json={"content": "Ida likes tea", "tags": ["b"]})
    assert again.status_code == 200
    assert (again.json()["id"], again.json()["tags"]) == (first["id"], ["a"])
    assert again.json()["deduplicated"] and not first["deduplicated"]


@pytest.mark.parametrize(
    "difference",
    [
        *({name: "x"} for name in ("namespace", "related_user", "speaker", "session", "source_id")),
        {"key": "x"},
        {"tier": "L1"},
        {"occurred_at": "2025-01-01"},
    ],
)
def test_what_makes_another_memory(api, difference):
    assert api.store("same")["id"] != api.store("same", **difference)["id"]


def test_expired_and_forgotten_memories_are_not_duplicates(service, api):
    api.store("short-lived", tier="L1")
    api.ok("POST", f"/memories/{api.store('hidden')['id']}/forget")
    service.clock.advance(hours=73)
    assert api.store("short-lived", tier="L1")["id"] == 3
    assert api.store("hidden")["id"] == 4


def test_racing_writes_over_two_services(service, api, start_service):
    clients = [api, start_service(beside=service).api(api)]
    texts = ["the same"] * 20 + [f"note {n}" for n in range(20)]
    with ThreadPoolExecutor(20) as pool:
        stored = list(pool.map(lambda n: clients[n % 2].store(texts[n])["id"], range(40)))
    assert len(set(stored[:20])) == 1
    assert sorted(set(stored)) == list(range(1, 22))
    log = api.ok("GET", "/log")["events"]
    assert [event["seq"] for event in log] == list(range(1, 23))


def test_a_batch_keeps_order_and_finds_its_own_duplicates(api):
    api.store("b")
    reply = api.ok("POST", "/memories/batch", json={"memories": [{"content": c} for c in "abca"]})
    assert [(r["id"], r["deduplicated"]) for r in reply["results"]] == [
        (2, False),
        (1, True),
        (3, False),
        (2, True),
    ]
    assert api.batch([]) == []


@pytest.mark.parametrize("bad", [{"content": " "}, {"content": "x", "supersedes": 99}])
def test_a_batch_is_all_or_nothing(api, bad):
    reply = api.post("/memories/batch", json={"memories": [{"content": "fine"}, bad]})
    assert reply.status_code in (404, 422)
    assert api.memories() == []


def test_ids_are_never_reused(api):
    api.ok("DELETE", f"/memories/{api.store('first')['id']}")
    assert api.store("second")["id"] == 2


def test_the_end_of_long_content_is_found(api):
    api.store("Lunch was fine.")
    filler = "The quarterly meeting covered budgets and staffing. " * 60
    api.store(filler + "My cat sleeps on the piano all afternoon.")
    assert "piano" in contents(api.recall("where does the kitten nap?"))[0]
