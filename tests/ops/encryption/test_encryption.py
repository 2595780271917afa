import asyncio
import base64
import hashlib
import re

import pytest

from app.core.environment import load_settings
from app.core.errors import SetupError
from app.ops.encryption import convert
from app.ops.encryption.convert import CODED, encrypt_tenant, plain_tenants
from app.ops.encryption.master_key import check_master_key, rewrap_keys, rotate_keys
from tests.dreams.stories import KILN, said
from tests.harness import ids, new_database, running
from tests.imports.helpers import counts, imported, lines

KEY, NEW_KEY = (base64.b64encode(bytes([n]) * 32).decode() for n in (1, 2))
WORDS = "quillfern zorbington vantik marrowgate plinthworth thessaly brindlewick oxbarrow 海象"
WORDS += " harlow dunmore"
QUERIES = ("Quillfern", "where does she work?", "kitten", "海象", "brindlewick")
NOTES = b"Thessaly Oxbarrow plays the oboe in the town band.\n\nThe band meets in Marrowgate."


def fill(service, api):
    """Puts words in every column that can hold them."""
    api.store("Nora Quillfern works at Zorbington", type="semantic", occurred_at="2025-01-01")
    api.store("Nora Quillfern now works at Vantik", type="semantic", occurred_at="2025-06-01")
    extras = {"summary": "Marrowgate", "concepts": ["plinthworth"], "metadata": {"a": "oxbarrow"}}
    api.store("My cat sleeps in Brindlewick, 海象", **extras)
    api.ok("PATCH", "/memories/3", json={"content": "My cat naps in Brindlewick, 海象"})
    api.store("\x01e looks encrypted")
    api.ok("PUT", "/state/draft", json={"value": {"town": "Thessaly"}})
    api.batch(said(KILN))  # something to dream about
    api.ok("POST", "/imports", files={"file": ("oxbarrow.txt", NOTES)})
    api.ok("POST", "/imports", files={"file": ("vantik.json", b'[{"content": ')})  # fails, by name
    service.run_jobs()
    api.ok("POST", "/dreams", json={"preview": True})
    service.run_jobs()
    api.ok("POST", "/imports", files={"file": ("oxbarrow.txt", NOTES)})  # left waiting


def observed(api):
    hits = [api.recall(query, track_access=False) for query in QUERIES]
    assert all(hits)
    return {
        "recall": [[(hit["id"], round(hit["score"], 2)) for hit in found] for found in hits],
        "memories": [
            [m[name] for name in ("content", "summary", "concepts", "metadata", "superseded_by")]
            for m in api.memories()
        ],
        "history": [v["content"] for v in api.ok("GET", "/memories/3/history")["versions"]],
        "entities": sorted(entity["name"] for entity in api.ok("GET", "/entities")["entities"]),
        "prefix": ids(api.ok("POST", "/search", json={"query": "brindle*"})["memories"]),
        "previews": [note["content"] for note in api.ok("GET", "/dreams/1")["notes"]],
        "failure": api.ok("GET", "/imports/2")["error"],
        "state": [value["value"] for value in api.ok("GET", "/state")["values"]],
    }


def readable_words(service):
    """In a dump of every table, as text, as hex, or as an unkeyed hash."""
    tables = service.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'reverie'")
    dump = "".join(
        row[0] for (name,) in tables for row in service.sql(f"SELECT t::text FROM {name} t")
    ).lower()
    forms = (str, lambda w: w.encode().hex(), lambda w: hashlib.sha256(w.encode()).hexdigest())
    return {word for word in WORDS.split() if any(form(word) in dump for form in forms)}


def test_an_encrypted_database_holds_none_of_the_words_and_answers_alike(start_service):
    plain, encrypted = start_service(), start_service(master_key=KEY)
    clients = [service.register() for service in (plain, encrypted)]
    fill(plain, clients[0])
    fill(encrypted, clients[1])
    assert readable_words(plain) == set(WORDS.split())
    assert plain.sql("SELECT FROM dream_notes WHERE draft IS NOT NULL")
    assert readable_words(encrypted) == set()
    assert observed(clients[1]) == observed(clients[0])
    assert clients[1].store("\x01e looks encrypted")["deduplicated"]


def test_encrypting_what_is_stored_survives_an_interruption(start_service, monkeypatch):
    keyless = start_service()
    old = keyless.register()
    fill(keyless, old)
    service = start_service(beside=keyless, master_key=KEY)
    api, before = service.api(old), observed(old)
    assert observed(api) == before

    with monkeypatch.context() as patch:
        patch.setattr(convert, "CODED", [*CODED[:4], None])
        with pytest.raises(AttributeError):
            service.run(encrypt_tenant(service.runtime, api.caller.tenant_id))
    assert observed(api) == before

    (salt,) = service.sql("SELECT term_salt FROM tenants")
    for tenant_id in service.run(plain_tenants(service.runtime)) * 2:
        service.run(encrypt_tenant(service.runtime, tenant_id))
    assert service.sql("SELECT term_salt FROM tenants") != [salt]
    assert service.run(plain_tenants(service.runtime)) == []
    assert readable_words(service) == set()
    assert observed(api) == before
    assert api.store("\x01e looks encrypted")["deduplicated"]
    service.run_jobs()
    waiting = api.ok("GET", "/imports/3")
    assert (waiting["status"], waiting["imported"]) == ("done", 0) and waiting["duplicates"]
    # A replica that has not been given the key must not mix plain text in.
    assert old.post("/memories", json={"content": "late"}).status_code == 503
    assert old.get("/memories/1").status_code == 503


CHAT = "19/05/2025, 09:00 - Ida: Ahoy\n19/05/2025, 09:01 - Bo: Hello\n"
HASHED = {"chat.txt": CHAT, "band.md": NOTES, "list.jsonl": lines("One", "Two")}


@pytest.mark.parametrize("converted", [False, True])
def test_a_guess_at_an_imported_text_cannot_be_confirmed(start_service, converted):
    service = start_service(embedder="none", **{} if converted else {"master_key": KEY})
    api = service.register()
    for name, data in HASHED.items():
        imported(service, api, data, name)
    hashes = {m["id"]: m["source_id"].removeprefix("passage:") for m in api.memories()}
    for erased in (1, 3):  # a message and a passage
        api.ok("DELETE", f"/memories/{erased}")
    before = api.memories()
    if converted:
        assert all(service.tables_holding(hashes[n], api) for n in (2, 3, 4, 5, 6))
        service = start_service(beside=service, embedder="none", master_key=KEY)
        api = service.api(api)
        service.run(encrypt_tenant(service.runtime, api.caller.tenant_id))

    assert [one for one in hashes.values() if service.tables_holding(one, api)] == []
    assert [m["source_id"] for m in api.memories()] == [m["source_id"] for m in before]
    again = [counts(imported(service, api, data, name, me="Bo")) for name, data in HASHED.items()]
    assert again == [(0, 1, 1), (0, 1, 1), (0, 2, 0)]
    assert imported(service, api, NOTES.replace(b"meets", b"met"), "band.md")["superseded"] == 1
    for own in ("\x01lAAAA", "passage:\x01l", "0123456789abcdef01234567"):
        assert api.memory(api.store("Mine", source_id=own)["id"])["source_id"] == own


def test_every_private_column_is_converted(service):
    """Columns that hold users' words are the ones kept out of the planner's statistics."""
    private = service.sql(
        """SELECT relname, attname FROM pg_attribute JOIN pg_class c ON c.oid = attrelid
           WHERE relnamespace = 'reverie'::regnamespace AND relkind = 'r' AND attstattarget = 0"""
    )
    converted = {(coded.table, column) for coded in CODED for column in coded.columns}
    assert set(map(tuple, private)) - converted == {
        ("memories", "tags"),
        ("memory_tags", "key"),
        ("name_suffixes", "suffix"),  # of end users and namespaces
        ("vectors", "embedding"),
        ("facts", "vector"),
        ("postings", "entries"),
        ("tenants", "term_salt"),  # replaced
        *(("metadata_values", column) for column in ("path", "value", "number")),  # made anew
    }


def test_text_cannot_be_moved_or_planted(start_service):
    service = start_service(master_key=KEY, embedder="none")
    a, b = service.register(), service.register()
    a.batch(["one", "two", "three"])
    b.store("other")
    copy = """UPDATE memories SET content = (SELECT content FROM memories WHERE tenant_id = $1
              AND id = 1) WHERE tenant_id = $2 AND id = $3"""
    service.sql(copy, a.tenant_id, a.tenant_id, 2)
    service.sql(copy, a.tenant_id, b.tenant_id, 1)
    service.sql("UPDATE memories SET content = 'planted' WHERE id = 3")
    for api, memory_id in ((a, 2), (a, 3), (b, 1)):
        assert api.get(f"/memories/{memory_id}").json()["code"] == "damaged"
    assert a.memory(1)["content"] == "one"
    assert a.ok("DELETE", "/memories/2") == {"deleted": 1}


def test_a_wrong_or_missing_key_stops_the_start_and_the_key_can_be_rotated(start_service):
    first = start_service(master_key=KEY, embedder="none")
    api = first.register()
    api.store("walrus")

    def check(**keys):
        settings = load_settings(database_url=first.settings.database_url, **keys)
        asyncio.run(check_master_key(settings))

    with pytest.raises(SetupError, match="Set REVERIE_MASTER_KEY"):
        check()
    with pytest.raises(SetupError, match="is not the key"):
        check(master_key=NEW_KEY)
    check(master_key=NEW_KEY, old_master_key=KEY)
    both = start_service(beside=first, embedder="none", master_key=NEW_KEY, old_master_key=KEY)
    both.register()
    assert [both.run(rewrap_keys(both.runtime)) for _ in range(2)] == [1, 0]
    check(master_key=NEW_KEY)
    with pytest.raises(SetupError, match="is not the key"):
        check(master_key=KEY)
    rotated = start_service(beside=first, embedder="none", master_key=NEW_KEY)
    assert ids(rotated.api(api).recall("walrus")) == [1]


@pytest.mark.parametrize("key", ["secret words", base64.b64encode(b"short").decode(), "ab" * 32])
def test_a_malformed_key_is_named_and_not_repeated(key):
    with pytest.raises(SetupError, match=re.escape("REVERIE_MASTER_KEY")) as refusal:
        load_settings(master_key=key)
    assert "32 bytes" in str(refusal.value) and key not in str(refusal.value)


def test_deleting_a_tenant_destroys_its_key(start_service):
    service = start_service(master_key=KEY, embedder="none")
    api = service.register()
    assert len(service.sql("SELECT FROM data_keys")) == 1
    api.ok("DELETE", "/tenant", params={"confirm": api.tenant_id})
    assert service.sql("SELECT FROM data_keys") == []


def test_rotation_waits_until_every_server_has_the_new_key(servers, start_service):
    shared = {"database_url": new_database(servers.database_url), "embedder": "none"}
    both = start_service(**shared, master_key=NEW_KEY, old_master_key=KEY)
    behind = both.settings.model_copy(
        update={"master_key": both.settings.old_master_key, "old_master_key": None}
    )
    with running(behind) as old:
        api = old.register()
        keys = old.sql("SELECT * FROM data_keys")
        with pytest.raises(SetupError, match="running without this REVERIE_MASTER_KEY"):
            both.run(rotate_keys(both.runtime))
        assert old.sql("SELECT * FROM data_keys") == keys
        api.store("walrus")
    assert both.run(rotate_keys(both.runtime)) == 1
    asyncio.run(check_master_key(load_settings(**shared, master_key=NEW_KEY)))
