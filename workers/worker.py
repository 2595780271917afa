"""The arq worker. Redis only says when to look: which job runs next is decided in Postgres."""

import asyncio
import json
import logging
from typing import Any

from arq import Worker, cron, func
from redis.exceptions import RedisError

from app.backups.schedule import back_up_if_due
from app.db.queue import RUN_JOBS, serialize
from app.discovery import modules_in
from app.errors import SetupError, Unavailable
from app.jobs.runner import Handler, run_next_job
from app.metrics import BACKUPS
from app.runtime import Runtime

log = logging.getLogger(__name__)

HANDLERS: dict[str, Handler] = {
    kind: handler
    for module in modules_in("workers.jobs")
    for kind, handler in module.HANDLERS.items()
}
JOBS_AT_ONCE = 4
LOOK_EVERY_SECONDS = 2
# arq needs some limit. A job cut off here is released at once and carries on in the next call.
LONGEST_RUN_SECONDS = 3600
LONGEST_BACKUP_SECONDS = 24 * 3600


async def run_jobs(ctx: dict[Any, Any], *_args: Any, **_options: Any) -> None:
    try:
        while await run_next_job(ctx["runtime"], HANDLERS):
            pass
    except Unavailable:
        log.warning("The worker cannot reach Postgres, and will keep trying.")


async def back_up(ctx: dict[Any, Any], *_args: Any, **_options: Any) -> None:
    rt: Runtime = ctx["runtime"]
    try:
        await back_up_if_due(rt.settings, rt.clock())
    except (SetupError, OSError) as error:
        BACKUPS.labels("failed").inc()
        log.error("The scheduled backup failed: %s", error)


async def work(rt: Runtime) -> None:
    """Runs until cancelled, through any outage of Redis."""
    while True:
        worker = _arq_worker(rt)
        try:
            await worker.main()
        except (RedisError, OSError):
            log.warning("The worker cannot reach Redis, and will keep trying.")
        finally:
            for task in worker.tasks.values():
                task.cancel()
            await asyncio.gather(*worker.tasks.values(), return_exceptions=True)
        await asyncio.sleep(LOOK_EVERY_SECONDS)


def _arq_worker(rt: Runtime) -> Worker:
    # Not unique: every worker looks, so that due jobs spread over all of them.
    timer = cron(run_jobs, second=set(range(0, 60, LOOK_EVERY_SECONDS)), unique=False)
    backups = cron(back_up, run_at_startup=True, unique=False, timeout=LONGEST_BACKUP_SECONDS)
    return Worker(
        functions=[func(run_jobs, name=RUN_JOBS)],
        cron_jobs=[timer, backups],
        redis_pool=rt.redis,
        ctx={"runtime": rt},
        handle_signals=False,
        max_jobs=JOBS_AT_ONCE,
        job_timeout=LONGEST_RUN_SECONDS,
        keep_result=0,
        retry_jobs=False,
        poll_delay=0.25,
        job_serializer=serialize,
        job_deserializer=json.loads,
    )
