import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.core.db.connect import connect
from app.core.db.migrate import head, migrate
from app.core.errors import SetupError
from tests.harness import execute, install_schema, new_database


def test_two_migrators_at_once(servers):
    url = new_database(servers.database_url, migrated=False)
    with ThreadPoolExecutor(2) as pool:
        assert len(set(pool.map(lambda _: asyncio.run(migrate(url)), range(2)))) == 1


def test_an_older_program_refuses_a_newer_schema(servers):
    url = new_database(servers.database_url)
    execute(url, "UPDATE reverie.alembic_version SET version_num = '9999'")
    with pytest.raises(SetupError, match="newer"):
        asyncio.run(migrate(url))


def test_a_migration_gives_up_rather_than_block_traffic(servers, monkeypatch):
    monkeypatch.setattr("app.core.db.migrate.LOCK_TIMEOUT", "50ms")
    url = new_database(servers.database_url, migrated=False)
    install_schema(url, "0001")

    async def scenario():
        traffic = await connect(url)
        async with traffic.transaction():
            await traffic.execute("LOCK reverie.memories IN ROW EXCLUSIVE MODE")
            with pytest.raises(SetupError, match="lock timeout"):
                await migrate(url)
        await traffic.close()
        assert await migrate(url) == head()

    asyncio.run(scenario())
