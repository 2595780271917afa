"""Behind PgBouncer in transaction mode, where all clients take turns on two server connections."""

import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qs, urlsplit

import pytest

from app.embedded.account import postgres_account
from app.embedded.daemon import answers
from tests.harness import contents, eventually, execute, new_database

pytestmark = pytest.mark.tools

CONFIG = """
[databases]
pooled = host={host} port={port} dbname={database} user={user}
[pgbouncer]
unix_socket_dir = {folder}
listen_port = 6432
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
"""


@pytest.fixture
def pooled_url(servers):
    """An empty database, reached through PgBouncer."""
    direct = urlsplit(new_database(servers.database_url, migrated=False))
    address = {name: values[0] for name, values in parse_qs(direct.query).items()}
    program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
    with TemporaryDirectory() as folder:
        config = Path(folder, "pgbouncer.ini")
        config.write_text(
            CONFIG.format(**address, database=direct.path[1:], user=direct.username, folder=folder)
        )
        # Like Postgres, it refuses to run as root.
        account = postgres_account(Path(program), servers.data_dir / "postgres")
        account.own(Path(folder))
        with subprocess.Popen([*account.launcher, program, config]) as bouncer:
            try:
                eventually(lambda: answers(Path(folder, ".s.PGSQL.6432")), seconds=10)
                yield f"postgresql://{direct.username}@/pooled?host={folder}&port=6432"
            finally:
                bouncer.send_signal(signal.SIGQUIT)  # SIGTERM would wait for every client


def start_migrator(url):
    script = (
        "import asyncio, sys; from app.db.migrate import migrate;"
        "print(asyncio.run(migrate(sys.argv[1])))"
    )
    return subprocess.Popen([sys.executable, "-c", script, url], stdout=subprocess.PIPE, text=True)


def test_two_migrators_then_two_busy_tenants(pooled_url, start_service):
    migrators = [start_migrator(pooled_url) for _ in range(2)]
    revisions = [migrator.communicate(timeout=60)[0].strip() for migrator in migrators]
    ((revision,),) = execute(pooled_url, "SELECT version_num FROM reverie.alembic_version")
    assert revisions == [revision, revision]

    service = start_service(database_url=pooled_url)
    tenants = {name: service.register() for name in ("otter", "heron")}
    notes = [(name, f"The {name} was seen on day {day}") for day in range(15) for name in tenants]

    def store_and_recall(note):
        name, text = note
        tenants[name].store(text)
        assert text in contents(tenants[name].recall(text, limit=20))

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(store_and_recall, notes))
    service.run_jobs()
    for name, api in tenants.items():
        assert sorted(contents(api.memories())) == sorted(t for n, t in notes if n == name)

    # Nothing of a request stays on either server connection.
    for _ in range(2):
        ((tenant, own_role),) = execute(
            pooled_url, "SELECT reverie.current_tenant(), current_user = session_user"
        )
        assert (tenant, own_role) == (None, True)
