import asyncio
import random
import threading
from collections import Counter
from types import SimpleNamespace
from uuid import uuid4

import pytest

from app.core.errors import Unavailable
from app.core.fairness import CROWDED_SECONDS, FairShare, Turns, current_tenant, in_thread


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_busy_tenant_leaves_room_and_waiting_tenants_take_turns():
    share, order, done = FairShare(3, 2, 60), [], asyncio.Semaphore(0)

    async def use(tenant):
        async with share.hold(tenant):
            order.append(tenant)
            await done.acquire()

    tasks = [asyncio.create_task(use(tenant)) for tenant in "aaaaabcd"]
    await settle()
    assert order == list("aab")
    for _ in tasks:
        done.release()
        await settle()
    assert order[3:5] == list("ca") and order.index("d") < 7


async def test_a_wait_has_a_deadline():
    share = FairShare(1, 1, 0.01)
    async with share.hold("a"):
        with pytest.raises(Unavailable):
            async with share.hold("b"):
                pass
    assert share.demand("a") == share.demand("b") == 0


async def test_no_mix_of_work_and_cancelling_overfills_it_or_loses_room():
    chance, share, held = random.Random(1), FairShare(6, 4, 60), Counter()

    async def use(tenant, amount):
        async with share.hold(tenant, amount):
            held[tenant] += amount
            try:
                assert held.total() <= 6 and held[tenant] <= 4
                for _ in range(chance.randrange(8)):
                    await asyncio.sleep(0)
            finally:
                held[tenant] -= amount

    tasks = []
    for _ in range(2000):
        tasks.append(asyncio.create_task(use(chance.choice("abcd"), chance.randint(1, 3))))
        chance.choice(tasks[-10:]).cancel() if chance.random() < 0.4 else await asyncio.sleep(0)
    results = await asyncio.gather(*tasks, return_exceptions=True)
    assert {type(result) for result in results} == {type(None), asyncio.CancelledError}
    assert not any(map(share.demand, "abcd"))


async def test_a_busy_process_starts_each_tenants_requests_in_turn(monkeypatch):
    monkeypatch.setattr("app.core.fairness.BUSY_PROCESSORS", 0)
    monkeypatch.setattr("app.core.fairness.TURN_SECONDS", 0)
    turns = Turns(60)
    await turns.take("a")
    monkeypatch.setattr("app.core.fairness.TURN_SECONDS", 60)
    for _ in range(3):  # alone, it need not wait
        await turns.take("a")
    (await turns.take("b"))()
    end = await turns.take("a")
    second = asyncio.create_task(turns.take("a"))
    await turns.take("b")
    await settle()
    assert not second.done()
    end()
    await second


async def test_one_tenants_long_work_leaves_threads_for_another():
    release = threading.Event()
    current_tenant.set(uuid4())
    long = [asyncio.create_task(in_thread(release.wait)) for _ in range(100)]
    await settle()
    current_tenant.set(uuid4())
    try:
        assert await in_thread(sum, [1, 2]) == 3
    finally:
        release.set()
    await asyncio.gather(*long)


async def test_a_tenant_that_has_long_been_silent_holds_up_no_other(monkeypatch):
    monkeypatch.setattr("app.core.fairness.BUSY_PROCESSORS", 0)
    monkeypatch.setattr("app.core.fairness.TURN_SECONDS", 0)
    clock = SimpleNamespace(monotonic=lambda: now, process_time=lambda: 0)
    monkeypatch.setattr("app.core.fairness.time", clock)
    now = 0
    turns = Turns(0)
    now += 1
    await turns.take("a")
    monkeypatch.setattr("app.core.fairness.TURN_SECONDS", 600)
    now += CROWDED_SECONDS
    await asyncio.gather(*(turns.take("b") for _ in range(3)))
    await turns.take("a")
    await turns.take("b")
    with pytest.raises(Unavailable):
        await turns.take("b")
