"""What arq runs. An entry in its queue is a turn for one kind of job, and Postgres decides whose
job gets that turn. So losing the queue loses nothing, and tenants are served fairly."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import AsyncExitStack, contextmanager
from datetime import timedelta
from math import inf
from time import monotonic
from typing import Any
from uuid import uuid4

from arq.constants import default_queue_name, in_progress_key_prefix

from app.core.errors import SetupError, Unavailable
from app.core.logs import describe
from app.core.metrics import BACKUPS
from app.events.jobs.runner import LEASE, Handler, due_jobs, run_next_job
from app.ops.backups.create import back_up_if_due
from app.ops.registry import DEADLINES, HANDLERS, LLM_JOBS
from app.runtime import Runtime
from workers.queue import Queue

log = logging.getLogger(__name__)

JOBS_AT_ONCE = 4
LLM_JOBS_AT_ONCE = 2  # a slow or stalled LLM must leave room for erasing, embedding and the rest
TURN_SECONDS = 1  # short jobs share a turn, so that each need not wait for arq's next poll
# Under a steady stream of writes, followers read them in batches, which costs far less.
REST = timedelta(seconds=1.5)
LOOK_EVERY_SECONDS = 2
CANCEL_EVERY_SECONDS = 3
BACKUP_LOOK_EVERY_SECONDS = 60

Context = dict[Any, Any]


async def start(ctx: Context, stack: AsyncExitStack) -> None:
    """Needs `ctx["runtime"]`. Closing the stack stops what this starts."""
    ctx.update(running=set(), backing_up=asyncio.Lock(), backups=set())
    ctx["llm_turns"] = asyncio.Semaphore(LLM_JOBS_AT_ONCE)
    await dispatch(ctx)
    _bypass_if_failed(ctx)  # at once, or `--burst` would find nothing to wait for
    timer = asyncio.create_task(_keep_looking(ctx))

    @stack.push_async_callback
    async def stop() -> None:
        await cancel([timer, *ctx["redis"].bypassing, *ctx["backups"]])


async def cancel(tasks: Collection[asyncio.Task[Any]]) -> None:
    """Repeats until they have ended. Before Python 3.12 `wait_for`, which the drivers use, loses a
    cancellation that arrives together with its result."""
    while tasks:
        for task in tasks:
            task.cancel()
        _, tasks = await asyncio.wait(tasks, timeout=CANCEL_EVERY_SECONDS)


async def note_start(ctx: Context) -> None:
    ctx["running"].add(ctx["job_id"])


async def note_end(ctx: Context) -> None:
    ctx["running"].discard(ctx["job_id"])


async def dispatch(ctx: Context) -> None:
    """Queues turns for the kinds that are due. A few are enough, because each ends by calling this,
    and a long queue would keep other kinds waiting."""
    queue: Queue = ctx["redis"]
    with _logging_errors():
        if not (due := await due_jobs(ctx["runtime"], list(HANDLERS))):
            return
        entries = {entry.decode() for entry in await queue.zrange(default_queue_name, 0, -1)}
        queued = Counter(entry.partition(":")[0] for entry in entries - {ctx.get("job_id")})
        for kind, waiting, running in due:
            for _ in range(min(waiting, running + JOBS_AT_ONCE - queued[kind])):
                if not await queue.enqueue_job(kind, _job_id=f"{kind}:{uuid4().hex}"):
                    return  # Redis has failed


async def take_turn(ctx: Context, kind: str) -> int:
    if ran := await _run_sharing_llm(ctx, {kind: HANDLERS[kind]}, TURN_SECONDS):
        await dispatch(ctx)
    return ran


async def _run_sharing_llm(ctx: Context, handlers: Mapping[str, Handler], seconds: float) -> int:
    """Leaves the LLM's jobs for a later turn if enough of them are running."""
    rt: Runtime = ctx["runtime"]
    if rt.llm is None or LLM_JOBS.isdisjoint(handlers):
        return await run_jobs(rt, handlers, seconds, REST)
    if not ctx["llm_turns"].locked():
        async with ctx["llm_turns"]:
            return await run_jobs(rt, handlers, seconds, REST)
    others = {kind: handler for kind, handler in handlers.items() if kind not in LLM_JOBS}
    return await run_jobs(rt, others, seconds, REST) if others else 0


async def run_jobs(
    rt: Runtime,
    handlers: Mapping[str, Handler] = HANDLERS,
    seconds: float = inf,
    rest: timedelta = timedelta(),
) -> int:
    """Until none is due, or the time is up. Returns how many ran."""
    ran, until = 0, monotonic() + seconds
    with _logging_errors():
        while monotonic() < until and await run_next_job(rt, handlers, DEADLINES, rest):
            ran += 1
    return ran


async def sweep(ctx: Context, find: Callable[[Runtime], Awaitable[None]]) -> None:
    with _logging_errors():
        await find(ctx["runtime"])
    await dispatch(ctx)


async def back_up(ctx: Context) -> None:
    if ctx["backing_up"].locked():
        return
    async with ctx["backing_up"]:
        try:
            await back_up_if_due(ctx["runtime"].settings, ctx["runtime"].clock())
        except Exception as error:
            BACKUPS.labels("failed").inc()
            cause = error if isinstance(error, SetupError | OSError) else describe(error)
            log.error("The scheduled backup failed: %s", cause)


async def _keep_looking(ctx: Context) -> None:
    """Finds the jobs whose time has come, and those whose entry was lost."""
    queue: Queue = ctx["redis"]
    failed_looks = 0
    while True:
        await asyncio.sleep(LOOK_EVERY_SECONDS)
        for entry in list(ctx["running"]):
            await queue.pexpire(in_progress_key_prefix + entry, LEASE)
        await dispatch(ctx)
        if not _bypass_if_failed(ctx):
            failed_looks = 0
            continue
        if not failed_looks:
            log.warning("The worker cannot use Redis. Jobs may start a little later.")
        if failed_looks % (BACKUP_LOOK_EVERY_SECONDS // LOOK_EVERY_SECONDS) == 0:
            _spawn(ctx["backups"], back_up(ctx))  # arq's cron needs Redis
        failed_looks += 1


def _bypass_if_failed(ctx: Context) -> bool:
    """Without Redis, jobs are taken straight from Postgres, until none is due."""
    queue: Queue = ctx["redis"]
    failed, queue.failed = queue.failed, False
    if failed and len(queue.bypassing) + len(ctx["running"]) < JOBS_AT_ONCE:
        _spawn(queue.bypassing, _run_sharing_llm(ctx, HANDLERS, inf))
    return failed


def _spawn(tasks: set[asyncio.Task[Any]], work: Awaitable[Any]) -> None:
    tasks.add(task := asyncio.ensure_future(work))
    task.add_done_callback(tasks.discard)


@contextmanager
def _logging_errors() -> Iterator[None]:
    """No error may reach arq, which would log its message, and that may quote a memory."""
    try:
        yield
    except Unavailable:
        log.warning("The worker cannot reach Postgres, and will keep trying.")
    except Exception as error:
        log.error("Jobs could not be listed, taken or handed back: %s", describe(error))
