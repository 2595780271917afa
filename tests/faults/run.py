"""One fault run. Each fault lasts until enough has happened under it, never for a set time."""

import random
import time
from contextlib import contextmanager, suppress

from redis import Redis

from app.events.jobs.runner import LEASE
from benchmarks.service import scratch_folder
from tests.faults.checks import UNFINISHED_JOBS, check
from tests.faults.load import PATIENCE_SECONDS, TENANTS, Stuck, Tenant, insights, under_load
from tests.faults.record import Record
from tests.faults.stack import running_stack
from workers.worker import LLM_JOBS_AT_ONCE

REFUSED = "refused or cut off"


class Run:
    def __init__(self, stack, seed, step, say):
        """`step` is how many requests make a fault, or the calm after it, long enough."""
        self.stack, self.seed, self.step, self.say = stack, seed, step, say
        self.dice, self.record = random.Random(seed), Record()
        self.tenants, self.clients = [], []

    def go(self, rounds):
        self.stack.llm.replies["insights"] = insights
        self.wait("the stack to start", self.stack.ready)
        self.tenants = [Tenant(self.stack.url, n, self.seed, self.record) for n in range(TENANTS)]
        faults = [self.kill_api, self.kill_worker, self.kill_postgres]
        faults += [self.flush_redis, self.stop_redis, self.stall_providers]
        with under_load(self.tenants) as self.clients:
            self.recover()
            for _ in range(rounds):
                for fault in self.dice.sample(faults, len(faults)):
                    self.say(fault.__name__.replace("_", " "))
                    fault()
                    self.record.count("faults")
                    self.recover()
        self.say("let the jobs finish")
        with suppress(Stuck):  # the check names those that are left
            self.wait("the jobs", lambda: not self.stack.postgres.sql(UNFINISHED_JOBS))
        self.say("check")
        check(self.stack, self.tenants, self.record)

    def kill_api(self):
        api = self.dice.choice(self.stack.apis)
        api.kill()
        self.wait_for_more("answered")
        api.start()

    def kill_worker(self):
        # The LLM keeps dreams waiting until each of the two workers must be holding a job.
        # An older lease may be one that an earlier fault orphaned.
        ((now,),) = self.stack.postgres.sql("SELECT now()")
        held = f"SELECT FROM jobs WHERE kind = 'dream' AND leased_until > '{now + LEASE}'"
        self.stack.llm.stall = True
        self.wait("busy workers", lambda: len(self.stack.postgres.sql(held)) > LLM_JOBS_AT_ONCE)
        worker = self.dice.choice(self.stack.workers)
        worker.kill()
        self.stack.llm.stall = False
        self.wait_for_a_job()
        worker.start()

    def kill_postgres(self):
        refused = self.record.counts[REFUSED]
        self.stack.postgres.kill()
        self.wait("a refusal", lambda: self.record.counts[REFUSED] > refused + 10)
        self.stack.postgres.start()

    def flush_redis(self):
        with self.no_refusals(), Redis(unix_socket_path=str(self.stack.redis_socket)) as redis:
            for _ in range(5):
                redis.flushall()
                self.wait_for_more("answered", self.step // 5)

    def stop_redis(self):
        with self.no_refusals():
            self.stack.redis.kill()
            self.wait_for_more("answered")
            self.wait_for_more("stored", 1)
            self.wait_for_more("recalls", 1)
            self.wait_for_a_job()
        self.stack.redis.start()

    def stall_providers(self):
        with self.no_refusals():
            self.stack.embedder.stall = self.stack.llm.stall = True
            self.wait_for_more("degraded", 1)
            self.wait_for_more("answered")
            self.stack.embedder.stall = self.stack.llm.stall = False

    def recover(self):
        """Only what a fault killed was started again. The rest must come back by itself."""
        self.wait("every server to answer", self.stack.ready)
        self.wait_for_more("answered", self.dice.randint(self.step // 2, self.step))
        self.wait_for_a_job()

    @contextmanager
    def no_refusals(self):
        before = self.record.counts[REFUSED]
        yield
        if refused := self.record.counts[REFUSED] - before:
            self.record.find("refused", f"{refused} requests failed while Postgres was up")

    def wait_for_a_job(self):
        latest = "SELECT max(job_started_at) FROM tenants"
        before = self.stack.postgres.sql(latest)
        self.wait("a worker to start a job", lambda: self.stack.postgres.sql(latest) != before)

    def wait_for_more(self, what, amount=None):
        goal = self.record.counts[what] + (amount or self.step)
        self.wait(f"more to be {what}", lambda: self.record.counts[what] >= goal)

    def wait(self, what, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            for process in self.stack.processes:
                if process.crashed:
                    raise Stuck(f"{process.name} ended:\n{process.log.read_text()[-3000:]}")
            for client in self.clients:
                if client.done():
                    client.result()
            if time.monotonic() > deadline:
                raise Stuck(f"waited in vain for {what}")
            time.sleep(0.2)


@contextmanager
def fault_run(seed, rounds, step, say=print):
    """Yields the finished run, while its stack still runs."""
    with scratch_folder() as home, running_stack(home) as stack:
        run = Run(stack, seed, step, say)
        try:
            run.go(rounds)
        except Stuck as error:
            run.record.find("stuck", str(error))
        yield run
