"""Brings the schema up to date, in one transaction that only one process runs at a time."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, NullPool
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

import migrations
from app.core.db.connect import connect
from app.core.errors import SetupError

MIGRATION_LOCK = 0x52657665726965  # "Reverie"
LOCK_TIMEOUT = "3s"
# The nightly repacking of indexes starts each statement with this, so that it can be stopped.
REPACKING = "/* Reverie repacks */"
# SQL: the index `i`, with its row of `pg_index`, was left by a rebuild that was cut short.
IS_LEFT_OVER = "(NOT indisvalid AND i.relname ~ '_cc(new|old)[0-9]*$')"
STOP_REPACKING = f"""DO $$ DECLARE name text; BEGIN
    PERFORM pg_terminate_backend(pid, 10000) FROM pg_stat_activity
    WHERE datname = current_database() AND starts_with(query, '{REPACKING}');
    FOR name IN SELECT relname FROM pg_index JOIN pg_class i ON i.oid = indexrelid
                WHERE relnamespace = to_regnamespace('reverie') AND {IS_LEFT_OVER} LOOP
        EXECUTE 'DROP INDEX reverie.' || quote_ident(name);
    END LOOP;
END $$"""


async def migrate(database_url: str) -> str:
    """Returns the revision that the schema is now at."""
    async with schema_transaction(database_url) as connection:
        await connection.run_sync(upgrade, head())
    return head()


@asynccontextmanager
async def schema_transaction(database_url: str) -> AsyncIterator[AsyncConnection]:
    engine = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=lambda: connect(database_url),
        poolclass=NullPool,
    )
    try:
        async with engine.begin() as connection:
            await connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            # Waiting for a table's lock would queue all traffic behind this transaction.
            await connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{LOCK_TIMEOUT}'")
            await connection.exec_driver_sql("SET LOCAL reverie.maintenance = 'on'")
            yield connection
    except (DBAPIError, asyncpg.PostgresError) as error:
        raise SetupError(
            f"Postgres refused, and nothing was changed: {getattr(error, 'orig', error)}\n"
            "Reverie needs Postgres 15 or later with pgvector 0.8 or later, and a user that may "
            "create a schema and a role. After a lock timeout or a lost connection, run it again."
        ) from error


def upgrade(
    connection: Connection, target: str, on_step: Callable[[str], None] = lambda _: None
) -> None:
    """`on_step` is given each revision when it has run."""
    if target not in revisions_after(current_revision(connection)):
        return
    run = connection.exec_driver_sql
    run(STOP_REPACKING)
    run("CREATE SCHEMA IF NOT EXISTS reverie")
    run("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public")
    run(
        "SELECT set_config('search_path', 'reverie, ' || extnamespace::regnamespace, true) "
        "FROM pg_extension WHERE extname = 'vector'"
    )
    config = _config()
    config.attributes.update(connection=connection, on_step=on_step)
    command.upgrade(config, target)


def current_revision(connection: Connection) -> str | None:
    context = MigrationContext.configure(connection, opts={"version_table_schema": "reverie"})
    return context.get_current_revision()


def revisions_after(current: str | None) -> list[str]:
    """Oldest first."""
    known = known_revisions()[::-1]
    if current and current not in known:
        raise SetupError(
            f"The database's schema ({current}) is newer than this program's ({head()}). "
            "Upgrade Reverie, or restore the backup made before the upgrade."
        )
    return known[known.index(current) + 1 :] if current else known


def head() -> str:
    return known_revisions()[0]


@cache
def known_revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", migrations.__path__[0].replace("%", "%%"))
    return config
