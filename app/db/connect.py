"""A single connection as the configured user, for migrations and maintenance."""

import asyncpg

from app.errors import SetupError


async def connect(database_url: str) -> asyncpg.Connection:
    try:
        # No named statements, which a transaction pooler would leave on a shared server.
        return await asyncpg.connect(database_url, statement_cache_size=0, timeout=10)
    except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise SetupError(
            f"Cannot connect to Postgres: {str(error) or 'no answer'}. Check REVERIE_DATABASE_URL, "
            "or unset it to let Reverie start its own."
        ) from error
