"""Tests share one Postgres, one Valkey and one service. Each test has its own tenants."""

import os
import subprocess
from contextlib import ExitStack
from datetime import timedelta
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from app.ops.embedded.servers import local_servers
from app.providers.facts.model import FactModel
from app.settings import Settings
from tests.core.db.pgbouncer import PgBouncer
from tests.fakes.chat import fake_chat
from tests.harness import eventually, new_database, running

# A developer's own settings and provider keys must never reach a test.
_OURS = ("REVERIE_", "ANTHROPIC_", "VOYAGE_", "OPENAI_", "CORTEX_")
for _name in set(os.environ) - {"REVERIE_POSTGRES_BIN"}:
    if _name.startswith(_OURS):
        del os.environ[_name]

_redis_databases = count()


@pytest.fixture(scope="session", autouse=True)
def _remembered_judgements():
    """The real models answer, but only once for the texts that many tests share."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("finder_ends", "judge_ends", "judge_lasting"):
            patch.setattr(FactModel, name, cache(getattr(FactModel, name)))
        yield


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    """Settings that hold the addresses of a running Postgres and Valkey."""
    with local_servers(Settings(data_dir=tmp_path_factory.mktemp("servers"))) as settings:
        yield settings


@pytest.fixture(scope="session")
def shared_service(servers):
    with running(_settings(servers, redis_url=servers.redis_url)) as service:
        yield service


@pytest.fixture
def service(shared_service):
    """The real embedder and no worker: `service.run_jobs()` does the background work."""
    shared_service.clock.offset = timedelta()
    shared_service.sql("DELETE FROM jobs")
    return shared_service


@pytest.fixture
def api(service):
    """A new tenant's admin key."""
    return service.register()


@pytest.fixture(scope="session")
def chat_server():
    with fake_chat() as fake:
        yield fake


@pytest.fixture
def llm(service, chat_server):
    """Gives the service a fake LLM, which speaks OpenAI's chat completions."""
    chat_server.reset()
    with chat_server.behind(service):
        yield chat_server


@pytest.fixture
def start_service(servers):
    """Starts a service with its own settings and database, or as a replica `beside` another."""
    with ExitStack() as stack:

        def start(beside=None, with_worker=False, **values):
            if beside:
                shared = beside.settings.model_dump(include={"database_url", "redis_url"})
                values = shared | values
            clock = beside and beside.clock
            return stack.enter_context(running(_settings(servers, **values), clock, with_worker))

        yield start


@pytest.fixture
def pooled_url(servers):
    """An empty database, reached through PgBouncer."""
    direct = new_database(servers.database_url, migrated=False)
    with TemporaryDirectory() as folder:
        pooler = PgBouncer(Path(folder), direct, servers.data_dir, size=2)
        with subprocess.Popen(pooler.command) as process:
            try:
                eventually(pooler.ready)
                yield pooler.url
            finally:
                process.kill()  # SIGTERM would wait for every client


def _settings(servers, **values):
    values.setdefault("redis_url", f"{servers.redis_url}?db={next(_redis_databases) % 15 + 1}")
    if "database_url" not in values:
        values["database_url"] = new_database(servers.database_url)
    return Settings(**{"data_dir": servers.data_dir, "rate_limit": 0} | values)
