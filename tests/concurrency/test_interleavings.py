"""Clients write at random through two replicas, beside a worker and a reader of the log.

The replicas share only Postgres. A seed fixes what each client asks, and the scheduler the rest.
For a longer run:  INTERLEAVINGS=50 pytest tests/concurrency/test_interleavings.py
"""

import os
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from random import Random

import pytest

from app.ops.verifiable.verify import verify_tenants
from tests.concurrency.model import in_state, replay
from tests.harness import ids

SEEDS = range(int(os.environ.get("INTERLEAVINGS", "2")))
CLIENTS, STEPS = 6, 30
USERS = ("ana", "ben", "cy")
WEIGHTS = {
    **{"store": 8, "repeat": 4, "batch": 2, "keyed": 6, "supersede": 2, "edit": 6, "move": 2},
    **{"forget": 3, "bring_back": 1, "snapshot": 1, "restore": 0.4, "dream": 0.5, "erase": 0.4},
}
MISCOUNTED = """
    SELECT FROM quotas q WHERE tenant_id = $1 AND (memories, links, bytes) <> (
        (SELECT count(*) FROM memories WHERE tenant_id = $1),
        (SELECT count(*) FROM links WHERE tenant_id = $1),
        (SELECT coalesce(sum(bytes_of(m)), 0) FROM memories m WHERE tenant_id = $1)
        + (SELECT coalesce(sum(octet_length(fields)), 0) FROM memory_versions WHERE tenant_id = $1))
"""


@dataclass
class Told:
    """What the clients were told had happened."""

    stored: list = field(default_factory=list)  # id, end user
    edits: list = field(default_factory=list)  # id, version, content
    moving: set = field(default_factory=set)
    doomed: set = field(default_factory=set)  # stored for an end user before erasing them began
    snapshots: list = field(default_factory=list)


class Client:
    def __init__(self, name, replicas, told):
        self.name, self.replicas, self.told, self.random = name, replicas, told, Random(name)

    def run(self):
        for step in range(STEPS):
            self.api, self.user = self.random.choice(self.replicas), self.random.choice(USERS)
            self.text = f"We walked along the harbour wall and saw boat {self.name}x{step}."
            # One of the latest, so that clients meet on it. It may not have been stored yet.
            latest, _ = max(self.told.stored, default=(1, None))
            self.target = max(latest + self.random.randint(-3, 1), 1)
            getattr(self, self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))[0])()

    def send(self, method, path, body=None, refusals=()):
        reply = self.api.request(method, path, json=body)
        assert reply.is_success or reply.status_code in refusals, (path, reply.text)
        return reply.json() if reply.is_success else None

    def store(self, refusals=(), **fields):
        body = {"content": self.text, "related_user": self.user, "session": "walk"} | fields
        if (made := self.send("POST", "/memories", body, refusals)) and not made["deduplicated"]:
            self.told.stored.append((made["id"], self.user))

    def repeat(self):
        self.store(content=f"The same old story, part {len(self.told.stored) // 4}.")

    def keyed(self):
        self.store(key="mood")

    def supersede(self):
        self.store(supersedes=self.target, refusals=(404, 422))

    def batch(self):
        users = self.random.sample(USERS, len(USERS))
        memories = [{"content": self.text, "related_user": user} for user in users]
        results = self.send("POST", "/memories/batch", {"memories": memories})["results"]
        self.told.stored += zip(ids(results), users, strict=True)

    def edit(self):
        if made := self.send("PATCH", f"/memories/{self.target}", {"content": self.text}, [404]):
            self.told.edits.append((made["id"], made["version"], self.text))

    def move(self):
        self.told.moving.add(self.target)
        self.send("PATCH", f"/memories/{self.target}", {"related_user": self.user}, (404, 409))

    def forget(self):
        self.send("POST", f"/memories/{self.target}/forget", refusals=[404])

    def bring_back(self):
        self.send("POST", f"/memories/{self.target}/restore", refusals=(404, 409))

    def snapshot(self):
        self.told.snapshots.append(self.send("POST", "/snapshots"))

    def restore(self):
        for snapshot in self.told.snapshots[-1:]:
            self.send("POST", f"/snapshots/{snapshot['id']}/restore", refusals=[404])

    def dream(self):
        self.send("POST", "/dreams", {})

    def erase(self):
        theirs = {memory_id for memory_id, user in list(self.told.stored) if user == self.user}
        self.send("DELETE", f"/users/{self.user}")
        self.told.doomed |= theirs - self.told.moving


def read_on(api, events):
    while page := api.ok("GET", "/log", params={"after": events[-1]["seq"]})["events"]:
        events += page


def until(done, work):
    while not done.wait(0.02):
        work()


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_doubled_or_revived(start_service, seed, caplog):
    settings = {"embedder": "none", "verifiable_log": bool(seed % 2)}
    service = start_service(**settings)
    api, told, done = service.register(), Told(), threading.Event()
    replicas = [api, start_service(beside=service, **settings).api(api)]
    events = api.ok("GET", "/log")["events"]
    with ThreadPoolExecutor(CLIENTS + 2) as pool:
        beside = [pool.submit(until, done, lambda: read_on(replicas[1], events))]
        beside.append(pool.submit(until, done, service.run_jobs))
        clients = [Client(f"s{seed}c{n}", replicas, told) for n in range(CLIENTS)]
        try:
            list(pool.map(Client.run, clients))
        finally:
            done.set()
    for each in beside:
        each.result()
    service.run_jobs()
    read_on(api, events)

    assert not [record.message for record in caplog.records if record.levelname == "ERROR"]
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    model = replay(events)
    rows = service.sql("SELECT * FROM memories WHERE tenant_id = $1", api.tenant_id)
    check_rows(rows, model, told)
    check_history_and_search(api, rows, model, told)
    assert not service.sql(MISCOUNTED, api.tenant_id)
    if told.snapshots:
        check_restore(api, told.snapshots[-1], events, {r["id"] for r in rows if r["derived"]})
    if settings["verifiable_log"]:
        (report,) = service.run(verify_tenants(service.runtime, api.tenant_id, None, False))
        assert report.fault is None


def check_rows(rows, model, told):
    assert {
        row["id"]: ("hidden" if row["forgotten_at"] else "shown", row["version"]) for row in rows
    } == {n: (model[n].state, model[n].version) for n in in_state(model, "shown", "hidden")}
    assert all(model[row["id"]].superseded for row in rows if row["superseded_by"])
    acknowledged = Counter(memory_id for memory_id, _ in told.stored)
    assert set(acknowledged.values()) == {1} and acknowledged.keys() <= model.keys()
    assert told.doomed <= in_state(model, "erased")
    places = {row["id"]: (row["partition_id"], row["related_user"]) for row in rows}
    assert len(set(places.values())) == len({user for _, user in places.values()})
    current = [r for r in rows if not (r["forgotten_at"] or r["superseded_by"] or r["derived"])]
    said = [(r["related_user"], r["content"], r["key"], r["session"]) for r in current]
    assert len(set(said)) == len(said)
    for row in rows:
        assert not row["superseded_by"] or places[row["superseded_by"]] == places[row["id"]]


def check_history_and_search(api, rows, model, told):
    assert len({edit[:2] for edit in told.edits}) == len(told.edits)
    for memory_id, version, content in told.edits:
        if model[memory_id].state == "shown" and memory_id not in told.moving:
            history = api.ok("GET", f"/memories/{memory_id}/history")["versions"]
            assert {v["version"]: v["content"] for v in history}[version] == content
    for row in rows:
        if "boat" in row["content"] and not (row["derived"] or row["superseded_by"]):
            found = api.recall(row["content"].split()[-1], related_user=row["related_user"])
            assert (row["id"] in ids(found)) == (row["forgotten_at"] is None)


def check_restore(api, snapshot, events, derived):
    """A snapshot that was taken among the writers holds just what the log says that it did."""
    then = replay(events[: snapshot["seq"]])
    conflicts = api.ok("POST", f"/snapshots/{snapshot['id']}/restore")["conflicts"]
    read_on(api, events)
    now = replay(events)
    aside = {*in_state(now, "erased"), *conflicts, *derived}
    assert in_state(now, "shown") - aside == in_state(then, "shown") - aside
