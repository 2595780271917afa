"""Only a dream makes a memory derived, whatever a client puts in `source` and `metadata`."""

import asyncio
import json

from app.settings import Settings
from tests.compatibility.fixtures import RELEASES
from tests.compatibility.test_releases import client, upgrade_dump
from tests.dreams.stories import KILN, dream, said
from tests.harness import ids, new_database, running
from tests.imports.helpers import exported, imported
from tests.search.test_postings import assert_no_index

STORED = "SELECT id FROM memories WHERE tenant_id = $1"
DERIVED = f"{STORED} AND derived"
SIZE = "SELECT memories, derived FROM index_sizes WHERE tenant_id = $1 AND partition_id = 0"
LIKE_A_NOTE = {"source": "dream", "metadata": {"quotes": []}}


def derived(service, api):
    ids = [row["id"] for row in service.sql(DERIVED, api.tenant_id)]
    assert service.sql(SIZE, api.tenant_id)[0]["derived"] == len(ids)
    return ids


def test_a_client_that_imitates_a_note_gets_an_ordinary_memory(service, api):
    diary = api.store("I flew over a purple lighthouse", **LIKE_A_NOTE)
    api.store("The lighthouse opens at nine")
    assert derived(service, api) == []
    assert api.recall("purple lighthouse")[0]["id"] == diary["id"]
    assert api.store(diary["content"], tags=["night"], **LIKE_A_NOTE)["merged"] == ["tags"]


def test_a_note_stays_derived_through_an_edit_and_an_export(service, api):
    api.batch(said(KILN))
    (note,) = dream(service, api)["notes"]
    api.ok("PATCH", f"/memories/{note['memory_id']}", json={"metadata": {}, "tags": ["kept"]})
    away = service.register()
    imported(service, away, exported(api))
    assert derived(service, api) == derived(service, away) == [note["memory_id"]]


def test_a_filter_finds_notes_by_meaning_and_keeps_to_its_type(service, api, monkeypatch):
    api.batch(said(KILN))
    (note,) = dream(service, api)["notes"]
    note = api.memory(note["memory_id"])
    monkeypatch.setattr("app.recall.search.by_keywords", lambda *_: "'{}'::bigint[]")
    assert ids(api.recall("kiln", types=[note["type"]])) == [note["id"]]
    assert {hit["type"] for hit in api.recall("kiln", types=["episodic"])} == {"episodic"}


def test_the_migration_moves_what_the_index_had_on_the_wrong_side(servers):
    """In the released sample, a note loses its sources and a stored memory gains one."""
    release = RELEASES / "0.1.0"
    record = json.loads((release / "record.json").read_text(encoding="utf-8"))
    held, url = record["tenants"]["plain"], new_database(servers.database_url, migrated=False)
    new_database(servers.database_url)  # makes the cluster's role
    misfile = f"""DELETE FROM reverie.derivations WHERE tenant_id = '{held["tenant_id"]}';
                  INSERT INTO reverie.derivations VALUES ('{held["tenant_id"]}', 4, 2)"""
    asyncio.run(upgrade_dump(url, release / "database.sql", misfile))
    places = {"data_dir": servers.data_dir, "database_url": url, "redis_url": servers.redis_url}
    with running(Settings(**places, **record["settings"], rate_limit=0)) as service:
        api = client(service, held)
        assert derived(service, api) == [4]
        assert 4 in ids(api.recall("mugs"))
        for (memory_id,) in service.sql(STORED, api.tenant_id):
            api.delete(f"/memories/{memory_id}")
        assert_no_index(service, api)
