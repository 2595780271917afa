"""Brings the schema up to date, in one transaction that only one process runs at a time."""

from pathlib import Path

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, NullPool
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine

import migrations
from app.db.connect import connect
from app.errors import SetupError

MIGRATION_LOCK = 0x52657665726965  # "Reverie"
LOCK_TIMEOUT = "3s"


async def migrate(database_url: str) -> str:
    """Returns the revision that the schema is now at."""
    engine = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=lambda: connect(database_url),
        poolclass=NullPool,
    )
    try:
        async with engine.begin() as connection:
            return await connection.run_sync(_upgrade)
    except (DBAPIError, asyncpg.PostgresError) as error:
        raise SetupError(
            f"The migration failed and changed nothing: {getattr(error, 'orig', error)}\n"
            "Reverie needs Postgres 15 or later with pgvector 0.8 or later, and a user that may "
            "create a schema and a role. If the cause is a lock timeout, run it again."
        ) from error


def _upgrade(connection: Connection) -> str:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(migrations.__path__[0])).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    head = str(scripts.get_current_head())

    run = connection.exec_driver_sql
    run(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    context = MigrationContext.configure(connection, opts={"version_table_schema": "reverie"})
    current = context.get_current_revision()
    if current == head:
        return head
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError(
            f"The database's schema ({current}) is newer than this program's ({head}). "
            "Upgrade Reverie, or restore the backup made before the upgrade."
        )

    # Waiting for a table's lock would queue all traffic behind the migration.
    run(f"SET LOCAL lock_timeout = '{LOCK_TIMEOUT}'")
    run("SET LOCAL reverie.maintenance = 'on'")
    run("CREATE SCHEMA IF NOT EXISTS reverie")
    run("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public")
    run(
        "SELECT set_config('search_path', 'reverie, ' || extnamespace::regnamespace, true) "
        "FROM pg_extension WHERE extname = 'vector'"
    )
    command.upgrade(config, "head")
    return head
