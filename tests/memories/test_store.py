import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import pytest

from app.accounts.operator import set_quotas
from app.core.errors import ReverieError
from app.edges.compat.memex.transfer import Import, import_memories
from app.imports.schemas import ImportOptions
from app.imports.tasks import import_now
from tests.harness import contents, ids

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


def test_a_duplicate_is_merged_in_and_takes_nothing_away(api):
    text = "Never deploy on Fridays"
    first = api.store(text, tags=["a"], metadata={"by": "ida"}, source="wiki")
    added = {"importance": 0.95, "type": "procedural", "summary": "Zeppelin", "concepts": ["Ops"]}
    reply = api.post("/memories", json={"content": text, "tags": ["quillfern"], **added})
    again = reply.json()
    assert (reply.status_code, again["id"], again["tags"]) == (200, 1, ["a", "quillfern"])
    assert again["deduplicated"] and not first["deduplicated"] and first["merged"] == []
    assert again["merged"] == sorted([*added, "tags"]) and again | added == again
    for word in ("zeppelin", "quillfern"):
        assert ids(api.ok("POST", "/search", json={"query": word})["memories"]) == [1]

    weaker = {"importance": 0.1, "type": "semantic", "summary": "No", "source": "chat"}
    last = api.store(text, **weaker, expires_at="2999-01-01", metadata={"by": "bo", "n": 1})
    changed = {"merged": ["metadata"], "metadata": {"by": "ida", "n": 1}, "version": 3}
    assert last == again | changed | {name: last[name] for name in ("updated_at", "decay_factor")}


@pytest.mark.parametrize("fields", [{}, {"tier": "L1"}, EVERY_FIELD])
def test_a_retry_changes_nothing(service, api, fields):
    api.store(**{"content": "note"} | fields)
    log = api.ok("GET", "/log")["events"]
    service.clock.advance(seconds=20)
    again = api.store(**{"content": "note"} | fields)
    assert (again["merged"], again["version"], again["last_accessed"]) == ([], 1, None)
    assert api.ok("GET", "/log")["events"] == log


def write_each(service, api, memories):
    for memory in memories:
        api.store(**memory)


def write_batch(service, api, memories):
    api.batch(memories)


def write_file(service, api, memories):
    file = json.dumps({"memories": memories}).encode()
    service.run(import_now(service.runtime, api.caller, file, ImportOptions()))


def write_files(service, api, memories):
    for memory in memories:
        write_file(service, api, [memory])


def write_memex(service, api, memories):
    for part in (memories[:1], memories):
        data = Import(data={"version": 1, "memories": part})
        service.run(import_memories(service.runtime, api.caller, data))


@pytest.mark.parametrize("write", [write_each, write_batch, write_file, write_files, write_memex])
def test_a_write_lasts_as_long_as_it_asked_to(service, api, write):
    soon, later = ((service.clock() + timedelta(days=days)).isoformat() for days in (1, 3))
    for text, expiries in ("a", (soon, None)), ("b", (soon, later)), ("c", (later, soon)):
        write(service, api, [{"content": text, "expires_at": at} for at in expiries])
    for kept in (["c", "b", "a"], ["a"]):
        service.clock.advance(days=2)
        service.run_jobs()
        assert contents(api.memories()) == kept
    assert api.ok("GET", "/usage")["memories"]["used"] == 1


def test_saying_it_again_restarts_a_tiers_lifetime_and_decay(service, api):
    said = [{"content": "note", "tier": "L1"}, {"content": "replay", "source_id": "7"}]
    api.batch(said)
    service.clock.advance(hours=70)
    results = api.ok("POST", "/memories/batch", json={"memories": said})["results"]
    assert [result["merged"] for result in results] == [["expires_at", "last_accessed"], []]
    assert api.memory(1)["decay_factor"] > 0.99 > api.memory(2)["decay_factor"]
    service.clock.advance(hours=70)
    assert len(api.memories()) == 2


def test_a_key_that_cannot_read_learns_and_destroys_nothing_by_a_duplicate(service, api):
    held = {"tags": ["secret"], "summary": "Hers", "metadata": {"k": 1}, "importance": 0.9}
    api.store("note", source_id="7", **held)
    api.store("newer", supersedes=1)
    service.clock.advance(days=9)
    blind = api.with_key(scopes=["write"])
    other = {"tags": ["x"], "summary": "Mine", "metadata": {"k": 2}, "importance": 0}
    reply = blind.store("note", source_id="7", expires_at="2001-01-01", **other)
    unknown = {"merged": [], "version": 1, "superseded_by": None, "decay_factor": 1}
    assert reply == reply | other | unknown
    memory = api.memory(1)
    assert memory == memory | held | {"expires_at": None}


def test_a_duplicate_is_never_refused_and_keeps_to_the_limits(service, api):
    tags = [str(n) for n in range(service.settings.max_tags - 1)]
    api.store("note", tags=tags, expires_at="2999-01-01")
    assert api.store("note", tags=["a", "b"], expires_at="2999-01-01")["tags"] == [*tags, "a"]
    service.run(set_quotas(service.runtime, api.tenant_id, {"max_bytes": 1}))
    assert api.store("note", importance=1)["merged"] == ["expires_at"]


def test_nothing_is_embedded_needlessly(service, api, monkeypatch):
    embedder, embedded = service.runtime.embedder, []
    embed = embedder.embed

    async def counting(texts, purpose):
        embedded.extend(texts if purpose == "document" else ())
        return await embed(texts, purpose)

    monkeypatch.setattr(embedder, "embed", counting)
    api.batch(["My cat sleeps on the piano", "other", "other"])
    api.store("My cat sleeps on the piano", tags=["pets"])
    for changes in ({"tags": ["home"]}, {"namespace": "moved"}, {"speaker": "Ida"}):
        api.ok("PATCH", "/memories/1", json=changes)
    assert ids(api.recall("where does the kitten nap?", namespace="moved")) == [1]
    twin = {"content": "other", "namespace": None, "speaker": None}
    assert api.patch("/memories/1", json=twin).status_code == 409
    service.run(set_quotas(service.runtime, api.tenant_id, {"max_bytes": 10_000}))
    long = {"content": "word " * 20_000}
    assert api.post("/memories", json=long).status_code == 403
    assert api.patch("/memories/1", json=long).status_code == 403
    with suppress(ReverieError):
        write_file(service, api, [long])
    assert embedded == ["My cat sleeps on the piano", "other"]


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


@pytest.mark.parametrize("replay", [{"source_id": "n1"}, {"occurred_at": "2026-03-01"}])
def test_a_replay_brings_back_nothing_that_was_edited_away(api, replay):
    write = {"tags": ["draft"], "importance": 0.9, **replay}
    api.store("Never deploy on Fridays", **write)
    api.ok("PATCH", "/memories/1", json={"tags": [], "importance": 0.2})
    again = api.store("Never deploy on Fridays", **write)
    assert (again["id"], again["merged"], again["tags"], again["importance"]) == (1, [], [], 0.2)
