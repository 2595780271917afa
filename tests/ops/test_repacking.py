import asyncpg
import pytest

from app.core.db import migrate as schema
from app.core.db.migrate import known_revisions, migrate, schema_transaction
from app.core.errors import Unavailable
from app.ops import repacking
from app.ops.repacking import repack_indexes
from tests.harness import behind_a_backup, execute

INDEX = "SELECT oid, pg_relation_size(oid) FROM pg_class WHERE relname = 'events_pkey'"


@pytest.fixture
def service(start_service):
    return start_service(embedder="none")


def grow(service, tenants, start):
    service.sql(
        """INSERT INTO events (tenant_id, seq, at, kind, actor)
           SELECT tenant, n, now(), 'memory.stored', ''
           FROM generate_series($2::integer, $2 + 1999) n, unnest($1::uuid[]) tenant ORDER BY n""",
        [tenant.tenant_id for tenant in tenants],
        start,
    )


def repacked(service):
    service.run(repack_indexes(service.runtime))
    return tuple(service.sql(INDEX)[0])


def test_an_index_is_rebuilt_each_time_it_has_grown(service, api):
    tenants = [api, service.register(), service.register()]
    grow(service, tenants, 1000)
    ((_, loose),) = service.sql(INDEX)
    first = repacked(service)
    assert first[1] < 0.75 * loose
    assert repacked(service) == first
    grow(service, tenants, 3000)
    assert repacked(service)[0] != first[0]
    assert api.store("walrus") and api.recall("walrus")


def test_what_a_broken_rebuild_left_is_dropped_and_a_huge_index_left(service, api, monkeypatch):
    monkeypatch.setattr(repacking, "LARGEST", repacking.SMALLEST)
    grow(service, [api, service.register()], 1000)
    execute(
        service.settings.database_url,
        "CREATE INDEX events_pkey_ccnew ON reverie.events (seq)",
        "CREATE INDEX by_an_operator ON reverie.events (seq) WHERE false",
        """UPDATE pg_index SET indisvalid = false
           WHERE indexrelid::regclass::text ~ 'ccnew|an_operator'""",
    )
    before = tuple(service.sql(INDEX)[0])
    assert repacked(service) == before
    left = service.sql("SELECT relname FROM pg_class WHERE relname ~ 'ccnew|an_operator'")
    assert [name for (name,) in left] == ["by_an_operator"]


def test_a_rebuild_leaves_the_disk_its_reserve(service, api, monkeypatch, tmp_path):
    grow(service, [api, service.register()], 1000)
    monkeypatch.setattr(service.runtime.settings, "database_disk", tmp_path)
    monkeypatch.setattr(service.runtime.settings, "min_free_bytes", 2**60)
    with pytest.raises(Unavailable):
        repacked(service)


def test_a_key_that_writers_share_is_never_rebuilt(service, api, monkeypatch):
    monkeypatch.setattr(repacking, "SMALLEST", 2 * 8192)
    api.store("walrus")
    repacked(service)
    done = "SELECT relname FROM pg_class WHERE starts_with(obj_description(oid), 'Packed')"
    names = {name for (name,) in service.sql(done)}
    assert {"jobs_due", "postings_pkey"} <= names and not {"jobs_pkey", "counters_pkey"} & names


def test_it_gives_way_to_a_migration(service, api, monkeypatch):
    grow(service, [api, service.register()], 1000)
    url, before = service.settings.database_url, tuple(service.sql(INDEX)[0])
    altered = "ALTER TABLE events ADD later integer"
    monkeypatch.setattr(schema, "current_revision", lambda _: known_revisions()[1])
    monkeypatch.setattr(schema.command, "upgrade", lambda config, _: run_in(config, altered))

    def run_in(config, statement):
        config.attributes["connection"].exec_driver_sql(statement)

    async def scenario():
        async with schema_transaction(url):
            await repack_indexes(service.runtime)
        async with behind_a_backup(service, repack_indexes(service.runtime)) as rebuild:
            await migrate(url)
        with pytest.raises(asyncpg.PostgresError):
            await rebuild

    service.run(scenario())
    assert tuple(service.sql(INDEX)[0]) == before and service.sql("SELECT later FROM events")
    assert service.sql("SELECT indexrelid::regclass::text FROM pg_index WHERE NOT indisvalid") == []
