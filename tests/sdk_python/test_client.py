import asyncio
import io
import json
from datetime import UTC, date, datetime

import pytest
from reverie_client import (
    AsyncReverie,
    Invalid,
    JobFailed,
    NotFound,
    Reverie,
    TimedOut,
    Unauthenticated,
    types,
)
from solders.keypair import Keypair

from tests.accounts.wallets.holder import signed
from tests.harness import contents, ids

FAR_APART = [
    {"content": "I entered the Lisbon marathon with my cousin.", "occurred_at": date(2025, 1, 10)},
    {"content": "I finished the Lisbon marathon in 4 hours.", "occurred_at": date(2025, 10, 12)},
]


def test_a_memory_from_storing_to_erasing(client):
    then = datetime(2026, 3, 1, 9, tzinfo=UTC)
    cat = client.store("Our cat is Biscuit \ud83d", tags=["a&b", "c"], occurred_at=then)
    me = client.store("I answer briefly", type="self_model")
    assert cat.keys() == types.StoredMemory.__annotations__.keys()
    assert contents(client.recall("pet kitten", limit=1)["memories"]) == ["Our cat is Biscuit �"]
    assert ids(client.recent(all_tags=["a&b", "c"], until=then)["memories"]) == [cat["id"]]
    assert ids(client.self_model()["memories"]) == [me["id"]]
    assert client.link(cat["id"], me["id"], "relates")["origin"] == "stated"
    assert client.update(cat["id"], content="Our cat is Crumpet")["version"] == 2
    assert client.delete(cat["id"]) == {"deleted": 1}
    with pytest.raises(NotFound):
        client.get(cat["id"])


def test_an_error_carries_the_servers_words(client, api):
    said = api.post("/memories", json={"content": "x", "importance": 7}).json()["detail"]
    with pytest.raises(Invalid) as refused:
        client.store("x", importance=7)
    error = refused.value
    assert (str(error), error.status, error.code, error.field) == (
        said,
        422,
        "invalid",
        "importance",
    )
    with pytest.raises(Invalid, match="holds a set"):
        client.store("x", metadata={"seen": {1}})


@pytest.mark.parametrize("name", ["..", "a/../b", "50%2F?x=1#é ", "/"])
def test_a_name_in_a_path_stays_a_name(client, name):
    client.set_state(name, None)
    assert client.get_state(name, related_user=None)["key"] == name
    client.store("Mine", related_user=name)
    assert client.erase_user(name)["deleted"] == 1


def test_an_unset_user_never_means_everyone(client):
    for call in (client.list_memories, client.recall, client.list_state, client.purge):
        with pytest.raises(Invalid, match="related_user"):
            call(related_user=None)
    with pytest.raises(Invalid):
        client.erase_user(None)


def test_iterators_fetch_pages_as_they_are_read(client, network):
    client.store_batch([{"content": f"Note {n}", "session": "s"} for n in range(5)])
    memories = client.iter_memories(limit=2)
    assert next(memories)["id"] == 5 and len(network.requests) == 2
    assert ids(memories) == [4, 3, 2, 1]
    assert list(client.iter_log(limit=2)) == client.read_log()["events"]
    dreams = [client.dream()["id"] for _ in range(2)]
    assert ids(client.iter_dreams(limit=1)) == dreams[::-1]
    (conversation,) = client.iter_conversations()
    assert ids(client.iter_conversation_memories(conversation["id"], limit=2)) == [1, 2, 3, 4, 5]


def test_a_dream_is_awaited_and_tells_its_thought(client):
    client.update_tenant(require_related_user=True)
    client.user("ann").store_batch(FAR_APART)
    thoughts = []
    dream = client.dream(thoughts.append, related_user="ann")
    assert thoughts == [dream["thought"]] and "Lisbon marathon" in thoughts[0]
    with pytest.raises(TimedOut, match=r"Dream \d+ is still queued"):
        client.dream(timeout=0)


def test_an_export_imports_into_another_tenant(client, service, tmp_path):
    client.store_batch(FAR_APART)
    client.export_file(tmp_path / "all.json")
    with pytest.raises(Invalid):
        client.export_file(tmp_path / "all.json", format="nonsense")
    assert [path.name for path in tmp_path.iterdir()] == ["all.json"]
    other = Reverie(service.url, service.register().key)
    assert other.import_file(tmp_path / "all.json")["imported"] == 2
    taken = other.take_snapshot()["id"]
    snapshot = b"".join(other.download_snapshot(taken))
    assert contents(json.loads(snapshot)["memories"]) == contents(FAR_APART)
    assert b"Lisbon" not in b"".join(other.download_snapshot(taken, related_user="ann"))


def test_an_import_takes_options_and_reports_failure(client):
    table = io.BytesIO(b"Remark,n\nBuy oat milk,1\n")
    dry = client.import_file(table, "notes.csv", columns={"content": "Remark"}, dry_run=True)
    assert contents(dry["preview"]) == ["Buy oat milk"] and client.stats()["total"] == 0
    with pytest.raises(JobFailed) as failed:
        client.import_file(b"PK\x03\x04 cut short", "broken.zip")
    assert failed.value.job["error"] in str(failed.value)


async def test_the_async_half(api, service, monkeypatch, tmp_path):
    def run_jobs(_):
        return asyncio.to_thread(service.run_jobs)

    monkeypatch.setattr("reverie_client._async.client.async_sleep", run_jobs)
    thoughts = asyncio.Queue()
    async with AsyncReverie(api.url, api.key) as client:
        async with client.user("ann") as ann:
            await asyncio.gather(*(ann.store(**memory) for memory in FAR_APART))
        assert len([memory async for memory in ann.iter_memories(limit=1)]) == 2
        assert (await ann.dream(thoughts.put))["thought"] == thoughts.get_nowait()
        await ann.export_file(tmp_path / "ann.json", types=["episodic"])
        bob, file = client.user("bob"), tmp_path / "ann.json"
        assert (await bob.import_file(file))["skipped"] == 2
        assert (await bob.import_file(file, related_user="bob"))["imported"] == 2
        events = ann.events(after=0)
        assert (await anext(events))["kind"] == "memory.stored"
        await events.aclose()
        with pytest.raises(NotFound):
            await ann.get(999)


def test_a_wallet_signs_in_with_no_key_and_is_told_why_not(service):
    stranger, keypair = Reverie(service.url), Keypair()
    message = stranger.create_wallet_challenge(str(keypair.pubkey()))["message"]
    with pytest.raises(Unauthenticated, match="signature"):
        stranger.sign_in_with_wallet(**signed(keypair, "other") | {"message": message})
    key = stranger.sign_in_with_wallet(**signed(keypair, message))["api_key"]
    assert len(Reverie(service.url, key).list_wallets()["wallets"]) == 1


def test_asking_with_and_without_a_stream(client):
    client.store("The spare key is under the urn")
    asked = client.ask("Where is the spare key?")
    assert asked["answer"] == "The spare key is under the urn"
    assert list(client.ask_stream("Where is the spare key?")) == [*asked["lookups"], asked]
    with pytest.raises(Invalid):
        list(client.ask_stream("Where?", max_steps=0))
