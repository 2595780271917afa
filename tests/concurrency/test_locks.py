"""Who waits for whom, seen from another replica while one write is held open."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from app.accounts.operator import set_quotas
from app.accounts.quotas import QuotaExceeded
from app.core.db.locks import Lock
from app.core.db.params import Params
from app.memories.filters import Filters
from app.memories.inserting import insert
from app.memories.rows import fetch_ids, open_row, require_row
from app.memories.schemas import NewMemory
from app.memories.selection import selection
from app.memories.store import to_rows
from app.memories.update import save
from app.search.service import prepare
from tests.harness import eventually, running

WAITING = """SELECT FROM pg_locks WHERE NOT granted AND pid IN (
                 SELECT pid FROM pg_stat_activity WHERE datname = current_database())"""
# Memory 1 is Ana's, and memory 2 is Ben's.
WRITES = {
    "store for ana": ("POST", "/memories", {"content": "new", "related_user": "ana"}),
    "store for ben": ("POST", "/memories", {"content": "new", "related_user": "ben"}),
    "store for a new user": ("POST", "/memories", {"content": "new", "related_user": "cy"}),
    "repeat for ben": ("POST", "/memories", {"content": "old", "related_user": "ben"}),
    "edit for ana": ("PATCH", "/memories/1", {"content": "other"}),
    "edit for ben": ("PATCH", "/memories/2", {"content": "other"}),
    "forget for ana": ("POST", "/memories/1/forget", None),
    "forget for ben": ("POST", "/memories/2/forget", None),
    "move": ("PATCH", "/memories/2", {"related_user": "cy"}),
    "erase": ("DELETE", "/users/ben", None),
    "snapshot": ("POST", "/snapshots", None),
}
FOR_OTHERS = {name for name in WRITES if name.endswith(("ben", "user"))}
GO_AHEAD = {
    Lock.TENANT: set(),
    Lock.ADDING: FOR_OTHERS,
    Lock.CHANGING: FOR_OTHERS,
    Lock.FOLLOWING: {name for name in WRITES if name.startswith("store")},
}


@pytest.fixture(scope="module")
def replica(shared_service):
    with running(shared_service.settings.model_copy(update={"embedder": "none"})) as replica:
        yield replica


@contextmanager
def held_open(service, api, lock, storing=None, editing=None, **fields):
    """A write for Ana, which commits when the block ends. `editing` is a memory's id."""
    rt, taken, release = service.runtime, threading.Event(), threading.Event()

    async def hold():
        memories = [NewMemory(content=storing, related_user="ana", **fields)] if storing else []
        items = await prepare(rt, await to_rows(rt, api.caller, memories))
        async with rt.writing(api.caller, lock=lock, places=[(None, "ana")]) as tx:
            await insert(tx, items)
            if editing:
                old = open_row(tx.codec, await require_row(tx, editing))
                await save(tx, old, old | fields)
            taken.set()
            await asyncio.to_thread(release.wait)

    holding = asyncio.run_coroutine_threadsafe(hold(), service.loop)
    try:
        eventually(lambda: taken.is_set() or holding.done())
        yield
    finally:
        release.set()
        holding.result()


@pytest.mark.parametrize("lock", Lock)
def test_who_goes_ahead(service, replica, lock):
    def goes_ahead(method, path, body):
        api = replica.register()
        api.batch([{"content": "old", "related_user": user} for user in ("ana", "ben")])
        with ThreadPoolExecutor(1) as pool, held_open(service, api, lock):
            call = pool.submit(api.ok, method, path, json=body)
            eventually(lambda: call.done() or service.sql(WAITING))
            done = call.done()
        call.result()
        return done

    assert {name for name, write in WRITES.items() if goes_ahead(*write)} == GO_AHEAD[lock]


def test_events_are_numbered_as_they_commit_and_ids_as_they_are_given(service, replica, api):
    with held_open(service, api, Lock.ADDING, "first to start"):
        assert replica.api(api).store("first to end", related_user="ben")["id"] == 2
        assert api.patch("/memories/1", json={"content": "too soon"}).status_code == 404
    assert api.store("last")["id"] == 3
    events = api.ok("GET", "/log", params={"after": 1})["events"]
    assert [(event["seq"], event["id"]) for event in events] == [(2, 2), (3, 1), (4, 3)]


def test_the_last_room_in_a_quota_goes_to_the_first_that_commits(service, replica, api):
    service.run(set_quotas(service.runtime, api.tenant_id, {"max_memories": 1}))
    with pytest.raises(QuotaExceeded), held_open(service, api, Lock.ADDING, "too late"):
        replica.api(api).store("in time", related_user="ben")
    assert [memory["content"] for memory in api.memories()] == ["in time"]
    assert api.ok("GET", "/usage")["memories"]["used"] == 1


def test_a_lower_id_that_commits_late_does_not_pass_a_negated_filter(service, replica, api):
    rt, params = service.runtime, Params()

    async def plan():
        async with rt.transaction(api.caller) as tx:
            return await selection(tx, Filters(metadata={"keep": {"$ne": True}}), params)

    async def fetch(where):
        async with rt.transaction(api.caller) as tx:
            return await fetch_ids(tx, where, *params)

    with held_open(service, api, Lock.ADDING, "precious", metadata={"keep": True}):
        replica.api(api).store("scrap", related_user="ben")
        where = service.run(plan())
    assert service.run(fetch(where)) == [2]


@pytest.mark.parametrize(
    ("edit", "left"), [({"metadata": {"state": "final"}}, ["first"]), ({"importance": 0.123}, [])]
)
def test_a_purge_goes_by_the_metadata_that_it_finds_under_the_lock(
    service, replica, api, edit, left
):
    draft = {"metadata": {"state": "draft"}}
    api.batch([{"content": text, "related_user": "ana"} | draft for text in ("first", "second")])
    with ThreadPoolExecutor(1) as pool, held_open(service, api, Lock.CHANGING, editing=1, **edit):
        purge = pool.submit(replica.api(api).ok, "POST", "/memories/purge", json=draft)
        eventually(lambda: purge.done() or service.sql(WAITING))
    assert purge.result()["deleted"] == 2 - len(left)
    assert [memory["content"] for memory in api.memories()] == left
