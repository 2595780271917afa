import asyncio
import json
import re
import shlex
import subprocess
import sys

import asyncpg
import pytest

from app.cli.upgrading import upgrade_database
from app.core.db.migrate import head
from app.core.errors import SetupError
from app.ops.backups.create import UNFINISHED
from app.ops.embedded.servers import local_servers
from app.providers.embedders import load_embedder
from app.settings import Settings
from tests.harness import execute, install_schema, new_database

FIRST = "0001"
OLD_TENANT = """INSERT INTO reverie.tenants (tenant_id, name, created_at)
                VALUES (gen_random_uuid(), 'old', now())"""
# Holds the upgrade up in the middle, where the keyword index is converted.
STALL = (
    """CREATE FUNCTION public.stall() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
       PERFORM pg_sleep(300) FROM pg_event_trigger_dropped_objects() WHERE object_name = 'terms';
       END $$""",
    "CREATE EVENT TRIGGER stall ON sql_drop EXECUTE FUNCTION public.stall()",
)


def command(*arguments):
    return [sys.executable, "-m", "app.cli", *map(str, arguments)]


def reverie(*arguments):
    done = subprocess.run(command(*arguments), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def test_the_built_in_database_is_saved_before_an_upgrade_and_the_way_back_works(tmp_path):
    with local_servers(Settings(data_dir=tmp_path / "my data")) as running:
        install_schema(running.database_url, FIRST)
        execute(running.database_url, OLD_TENANT)
        upgraded = reverie("migrate", "--json", "--data-dir", running.data_dir)
        assert json.loads(upgraded.stdout) == {"revision": head()}
        execute(running.database_url, "UPDATE reverie.tenants SET name = 'changed since'")

        (line,) = (line for line in upgraded.stderr.splitlines() if "reverie restore" in line)
        _, *way_back = shlex.split(line)
        assert "before-restore" in reverie(*way_back).stderr
        assert execute(running.database_url, "SELECT name FROM reverie.tenants")[0][0] == "old"
        saved = reverie("backup", tmp_path, "--json", "--data-dir", running.data_dir)
        assert json.loads(saved.stdout)["tenants"] == 1


def test_an_upgrade_reports_and_survives_being_killed(tmp_path):
    with local_servers(Settings(data_dir=tmp_path)) as running:
        url = running.database_url
        install_schema(url, FIRST)
        execute(url, OLD_TENANT, *STALL)
        upgrading = command("migrate", "--data-dir", tmp_path)
        with subprocess.Popen(upgrading, stderr=subprocess.PIPE, text=True) as process:
            assert any(re.match(r"Upgrading: step \d+ of", line) for line in process.stderr)
            process.kill()
        (first,) = tmp_path.glob("backups/*")
        first.with_name(f"{UNFINISHED}killed").touch()
        execute(
            url,
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()",
            "DROP EVENT TRIGGER stall",
        )
        assert execute(url, "TABLE reverie.alembic_version")[0][0] == FIRST

        async def two_at_once():
            await asyncio.gather(*(upgrade_database(running, is_built_in=True) for _ in range(2)))

        asyncio.run(two_at_once())
        assert execute(url, "TABLE reverie.alembic_version")[0][0] == head()
        assert execute(url, "SELECT name FROM reverie.tenants")[0][0] == "old"
        (kept,) = tmp_path.glob("backups/*")
        assert kept != first


def test_the_built_in_database_is_not_upgraded_under_an_earlier_server(servers):
    url = new_database(servers.database_url, migrated=False)
    install_schema(url, FIRST)

    async def scenario():
        async with asyncpg.create_pool(url, min_size=1):
            with pytest.raises(SetupError, match="still running"):
                await upgrade_database(servers.model_copy(update={"database_url": url}), True)

    asyncio.run(scenario())


def test_data_directories_that_share_a_folder_keep_each_others_backups(servers, tmp_path):
    for name in ("work", "home"):
        install_schema(url := new_database(servers.database_url, migrated=False), FIRST)
        own = {"database_url": url, "data_dir": tmp_path / name, "backup_dir": tmp_path / "saved"}
        asyncio.run(upgrade_database(servers.model_copy(update=own), is_built_in=True))
    assert len(list(tmp_path.glob("saved/*.zip"))) == 2


@pytest.mark.parametrize(
    ("embedder", "space"),
    [
        ("local", "local:91d4e121b54aafba"),
        ("voyage", "voyage:voyage-4-lite"),
        ("openai", "openai:text-embedding-3-small"),
    ],
)
def test_an_upgrade_never_changes_a_default_embedder(embedder, space):
    """People who set no model have their memories embedded in these spaces."""
    settings = Settings(embedder=embedder, voyage_api_key="unused", openai_api_key="unused")
    assert load_embedder(settings).name == space
