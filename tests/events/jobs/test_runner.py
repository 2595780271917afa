import asyncio
from datetime import timedelta

from app.core.db.database import disk_full
from app.events.jobs.queue import enqueue
from app.events.jobs.runner import run_next_job
from tests.harness import eventually


def ask(service, api, *subjects):
    async def queue():
        async with service.runtime.writing(api.caller) as tx:
            for subject in subjects:
                await enqueue(tx, "test", subject_id=subject)

    service.run(queue())


def run_one(service, handler):
    return service.run(run_next_job(service.runtime, {"test": handler}))


def test_one_tenants_backlog_does_not_starve_another(service):
    busy, quiet, served = service.register(), service.register(), []

    async def note(rt, job):
        served.append(str(job.caller.tenant_id))

    ask(service, busy, *range(1000))
    run_one(service, note)
    ask(service, quiet, 1)
    run_one(service, note)
    assert served == [busy.tenant_id, quiet.tenant_id]


def test_asking_twice_runs_once_but_asking_meanwhile_runs_again(service, api):
    runs = []

    async def handler(rt, job):
        runs.append(await run_next_job(rt, {"test": handler}))
        if len(runs) == 1:
            async with rt.writing(job.caller) as tx:
                await enqueue(tx, "test", subject_id=1)

    ask(service, api, 1, 1)
    assert [run_one(service, handler) for _ in range(3)] == [True, True, False]
    assert runs == [False, False]


def test_a_follower_rests_only_if_it_caught_up_and_was_asked_for_again(service, api):
    replies = [service.clock(), None, None]

    async def follow(rt, job):
        if len(replies) > 1:
            await asyncio.to_thread(api.store, f"note {len(replies)}")
        return replies.pop(0)

    def run():
        hour = timedelta(hours=1)
        return service.run(run_next_job(service.runtime, {"graph": follow}, rest=hour))

    api.store("walrus")
    assert [run(), run(), run()] == [True, True, False]
    api.store("narwhal")
    assert not run()
    service.sql("UPDATE jobs SET leased_until = leased_until - interval '1 hour'")
    assert run()
    assert not service.sql("SELECT FROM jobs WHERE kind = 'graph'")


def test_a_failed_job_waits_and_its_error_text_is_not_logged(service, api, caplog):
    secret = "".join(reversed("surlaw"))

    async def fail(rt, job):
        raise RuntimeError(secret)

    ask(service, api, 1)
    service.sql("UPDATE jobs SET attempts = 8")
    assert run_one(service, fail) and not run_one(service, fail)
    service.clock.advance(hours=1)
    assert run_one(service, fail)
    assert "RuntimeError" in caplog.text and secret not in caplog.text


def test_a_long_outage_neither_uses_up_a_jobs_attempts_nor_delays_it(service, api):
    attempts = []

    async def fail(rt, job):
        attempts.append(job.attempt)
        raise disk_full()

    ask(service, api, 1)
    for _ in range(8):
        assert run_one(service, fail)
        service.clock.advance(seconds=10)
    assert attempts == [1, 2, 3, 4, 4, 4, 4, 4]


def test_a_dead_workers_job_comes_back_when_its_lease_ends(service, api):
    async def done(rt, job):
        return None

    ask(service, api, 1)
    service.sql("UPDATE jobs SET lease = gen_random_uuid(), leased_until = now() + '1 hour'")
    assert not run_one(service, done)
    service.sql("UPDATE jobs SET leased_until = now()")
    assert run_one(service, done)
    assert service.sql("SELECT FROM jobs WHERE kind = 'test'") == []


def test_store_recall_jobs_and_backups_work_without_redis(start_service, tmp_path):
    absent = f"unix://{tmp_path}/none"
    service = start_service(
        with_worker=True, embedder="none", redis_url=absent, backup_dir=tmp_path
    )
    api = service.register()
    api.store("Nora Vale saw a walrus", expires_at="2999-01-01")
    assert api.recall("walrus")
    eventually(lambda: api.ok("GET", "/entities")["entities"])
    eventually(lambda: list(tmp_path.glob("*.zip")))
