import asyncpg
import pytest

from app.search import nearest, vector_index
from tests.harness import execute, managed_database

TABLES = """
    SELECT c.relname, c.relrowsecurity AND c.relforcerowsecurity AS forced,
           (SELECT attname FROM pg_index i JOIN pg_attribute a
                ON (a.attrelid, a.attnum) = (i.indrelid, i.indkey[0])
            WHERE i.indrelid = c.oid AND i.indisprimary) AS first_key,
           has_table_privilege(reverie.request_role(), c.oid, 'SELECT, INSERT, UPDATE, DELETE')
               AS reachable,
           EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attname = 'tenant_id')
               AS owned
    FROM pg_class c WHERE relnamespace = 'reverie'::regnamespace AND relkind IN ('r', 'p', 'v', 'm')
"""


@pytest.fixture
def indexed(start_service, monkeypatch):
    """A service whose tenant has a vector index, which is a table too."""
    monkeypatch.setattr(vector_index, "LARGE", 1)
    service = start_service(find_facts=False)
    service.register().store("walrus")
    service.run_jobs()
    assert [table for table in service.sql(TABLES) if table["relname"].startswith("indexed_")]
    return service


def test_every_table_is_isolated_or_out_of_reach(indexed):
    tables = indexed.sql(TABLES)
    assert len(tables) > 10
    for table in tables:
        if table["owned"]:
            assert table["forced"] and table["first_key"] == "tenant_id", table["relname"]
        else:
            assert not table["reachable"], table["relname"]


def test_no_tenant_set_means_no_rows_even_for_a_superuser(indexed):
    url, role = indexed.settings.database_url, indexed.runtime.db.request_role
    for table in indexed.sql(TABLES):
        if table["reachable"]:
            rows = execute(
                url,
                f"SET ROLE {role}",
                "SET reverie.maintenance = 'on'",
                f"SELECT FROM reverie.{table['relname']}",
            )
            assert rows == [], table["relname"]


def test_a_request_cannot_write_into_another_tenant(service, api):
    other = service.register()

    async def smuggle():
        async with service.runtime.writing(api.caller) as tx:
            await tx.sql.execute("INSERT INTO counters VALUES ($1, 'x', 1)", other.tenant_id)

    with pytest.raises(asyncpg.InsufficientPrivilegeError):
        service.run(smuggle())


def test_a_managed_databases_owner_with_pgvector_in_another_schema(
    servers, start_service, monkeypatch
):
    url = managed_database(servers.database_url)
    service = start_service(database_url=url)
    a, b = service.register(), service.register()
    for module in (vector_index, nearest):
        monkeypatch.setattr(module, "LARGE", 1)
    a.store("My cat sleeps on the piano")
    service.run_jobs()
    (index,) = execute(url, "SELECT tablename FROM pg_indexes WHERE indexname LIKE '%hnsw'")
    assert a.recall("kitten") and not b.recall("kitten")
    assert execute(url, "SELECT FROM reverie.memories") == []
    assert execute(url, f"SELECT FROM reverie.{index['tablename']}") == []
