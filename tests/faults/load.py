"""Tenants that store, recall, delete, import and dream, and repeat a request until it is answered.

A tenant does one thing at a time, so its ledger says exactly what the service must hold.
"""

import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from queue import SimpleQueue

import httpx

from tests.faults.record import MARK, Ledger, owner
from tests.harness import Api

TENANTS = 50
CLIENTS = 12
PAUSE_SECONDS = 0.1
PATIENCE_SECONDS = 240
LONG_IMPORT = 230  # more than one of the importer's batches
STATEMENT_ONE_IN = 20
THINGS = ["kiln", "ferry", "orchard", "violin", "telescope", "bakery", "canoe", "greenhouse"]
DEEDS = ["repaired", "painted", "visited", "measured", "insured", "photographed"]
PLACES = ["Dunmore", "Harlow Quay", "Elm Street", "Port Arden", "Norcott"]


class Stuck(Exception):
    """The run cannot go on."""


class Tenant:
    def __init__(self, url, number, seed, record):
        self.name, self.record, self.ledger = f"t{number:02}", record, Ledger()
        self.api = Api(url, Api(url).ok("POST", "/register", json={"name": self.name})["api_key"])
        self.dice = random.Random(f"{seed} {number}")
        self.serials = count()
        # An upload that was sent twice may run twice, and would rightly undo a delete in between.
        self.sent_twice = set()

    def act(self):
        weights = {
            self.store: 30,
            self.store_twice_at_once: 5,
            self.store_batch: 10,
            self.recall: 30,
            self.delete: 15,
            self.upload: 4,
            self.dream: 6,
        }
        self.dice.choices(list(weights), list(weights.values()))[0]()

    def store(self):
        mark, memory = self._new_memory()
        self._stored({mark: self.call("POST", "/memories", json=memory)["id"]})

    def store_twice_at_once(self):
        mark, memory = self._new_memory()
        with ThreadPoolExecutor(2) as pool:
            calls = [pool.submit(self.call, "POST", "/memories", json=memory) for _ in range(2)]
        first, second = (call.result()["id"] for call in calls)
        if first != second:
            self.record.find("doubled", f"{mark} was given the ids {first} and {second}")
        self._stored({mark: first})

    def store_batch(self):
        batch = dict(self._new_memory() for _ in range(self.dice.randint(2, 8)))
        reply = self.call("POST", "/memories/batch", json={"memories": list(batch.values())})
        self._stored({m: result["id"] for m, result in zip(batch, reply["results"], strict=True)})

    def recall(self):
        """Asks for one memory by its mark, and returns all that came back."""
        stored = [mark for mark, memory_id in self.ledger.kept.items() if memory_id]
        mark = self.dice.choice(stored) if stored else None
        hits = self.call("POST", "/recall", json={"query": mark or "kiln"})["memories"]
        if mark and self.ledger.kept[mark] not in [hit["id"] for hit in hits]:
            self.record.find("lost", f"a recall of {mark} did not return it")
        self.record.count("recalls")
        return hits

    def delete(self):
        latest = self.call("GET", "/memories", params={"limit": 30})["memories"]
        own = [(MARK.search(m["content"])[0], m["id"]) for m in latest if m["source"] != "dream"]
        if choices := [(mark, n) for mark, n in own if mark not in self.sent_twice]:
            mark, memory_id = self.dice.choice(choices)
            self.call("DELETE", f"/memories/{memory_id}")
            self.ledger.kept.pop(mark, None)
            self.ledger.deleted.add(mark)
            self.record.count("deleted")

    def upload(self):
        size = LONG_IMPORT if self.dice.random() < 0.1 else 12
        batch = dict(self._new_memory() for _ in range(size))
        file = ("memories.jsonl", "\n".join(map(json.dumps, batch.values())))
        reply, tries = self._until_answered("POST", "/imports", files={"file": file})
        self.ledger.imports.add(reply["id"])
        self.ledger.kept |= dict.fromkeys(batch)
        if tries > 1:
            self.sent_twice |= set(batch)
        self.record.count("imported", size)

    def dream(self):
        self.ledger.dreams.add(self.call("POST", "/dreams", json={})["id"])

    def call(self, method, path, **options):
        return self._until_answered(method, path, **options)[0]

    def _until_answered(self, method, path, **options):
        deadline, tries = time.monotonic() + PATIENCE_SECONDS, 0
        while True:
            tries += 1
            self.record.count("requests")
            try:
                reply = self.api.request(method, path, **options)
            except httpx.TransportError:
                reply = httpx.Response(502)
            status = reply.status_code
            # The try that went unanswered may have done the deleting.
            if reply.is_success or (method == "DELETE" and status == 404 and tries > 1):
                self.record.count("answered")
                self._inspect(reply.text, f"{method} {path}")
                body = reply.json()
                self.record.count("degraded", body.get("degraded", False))
                return body, tries
            self.record.count("refused or cut off")
            problem = f"{self.name}: {method} {path} answered {status} {reply.text}"
            if status == 500:
                self.record.find("error", problem)
            if status < 500 or time.monotonic() > deadline:
                raise Stuck(problem)
            time.sleep(2 * PAUSE_SECONDS)

    def _inspect(self, reply, request):
        for mark in set(MARK.findall(reply)):
            if owner(mark) != self.name:
                self.record.find("leaked", f"{self.name} was shown {mark} by {request}")
            elif mark in self.ledger.deleted:
                self.record.find("back", f"{request} showed {mark}, which was deleted")

    def _new_memory(self):
        serial = next(self.serials)
        mark = f"{self.name}x{serial:05}"
        deed, thing, place = map(self.dice.choice, (DEEDS, THINGS, PLACES))
        # Most are questions, since the fact models would take minutes over so many statements.
        who, stop = ("I", ".") if serial % STATEMENT_ONE_IN == 1 else ("Who", "?")
        content = f"{who} {deed} the {thing} in {place}, receipt {mark}{stop}"
        return mark, {"content": content, "related_user": self.dice.choice(["ida", "bo"])}

    def _stored(self, ids):
        self.ledger.kept |= ids
        self.record.count("stored", len(ids))


def insights(memories):
    """The fake LLM's reply. It repeats its sources, so a note that outlives one is noticed."""
    cited = memories[-2:]
    evidence = [{"memory_id": memory["id"], "quote": memory["text"]} for memory in cited]
    text = "These go together: " + " ".join(memory["text"] for memory in cited)
    return [{"text": text, "evidence": evidence, "question": "What recurs?", "type": "semantic"}]


@contextmanager
def under_load(tenants):
    """Yields the clients' futures. On leaving, each finishes what it has begun."""
    idle, stopping = SimpleQueue(), threading.Event()
    for tenant in tenants:
        idle.put(tenant)

    def client():
        while not stopping.wait(PAUSE_SECONDS):
            tenant = idle.get()
            tenant.act()
            idle.put(tenant)

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client) for _ in range(CLIENTS)]
        try:
            yield clients
        finally:
            stopping.set()
    for finished in clients:
        finished.result()
