import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from app.core.clock import Clock, system_clock
from app.core.crypto.keyring import Keyring
from app.core.db.database import LONG_STATEMENT_SECONDS, Database
from app.core.db.processes import registered
from app.core.db.redis import open_redis
from app.core.errors import SetupError
from app.ops.registry import HOOKS
from app.providers.embedder import Embedder
from app.providers.llm import load_llm
from app.providers.remote_embedder import RemoteEmbedder
from app.runtime import Runtime
from app.settings import Settings

_SPACES = """SELECT model_id, (SELECT vector_dims(embedding) FROM vectors
                               WHERE tenant_id = s.tenant_id AND model_id = s.model_id LIMIT 1)
             FROM (SELECT DISTINCT ON (model_id) model_id, tenant_id FROM vector_sets
                   GROUP BY 1, 2 HAVING sum(memories) > 0) s"""


@asynccontextmanager
async def open_runtime(
    settings: Settings,
    embedder: Embedder | None,
    clock: Clock = system_clock,
    statement_seconds: float = LONG_STATEMENT_SECONDS,
) -> AsyncIterator[Runtime]:
    if not settings.database_url or not settings.redis_url:
        raise SetupError("Set REVERIE_DATABASE_URL and REVERIE_REDIS_URL.")
    async with AsyncExitStack() as stack:
        if embedder:
            stack.push_async_callback(embedder.close)
        redis = open_redis(settings.redis_url)
        stack.push_async_callback(redis.connection_pool.disconnect)
        db = await Database.open(
            settings.database_url, settings.database_pool_size, statement_seconds
        )
        stack.push_async_callback(db.pool.close)
        if isinstance(embedder, RemoteEmbedder) and embedder.assumes_prefix:
            async with db.maintenance() as sql:
                embedder.keep_unprefixed(await sql.fetch(_SPACES))
        if llm := load_llm(settings):
            stack.push_async_callback(llm.close)
        runtime = Runtime(settings, db, redis, embedder, clock, llm, Keyring(settings), HOOKS)
        await stack.enter_async_context(registered(db, runtime.keyring.current_id))
        stack.callback(asyncio.create_task(runtime.wake_workers()).cancel)
        yield runtime
