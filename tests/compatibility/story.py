"""An invented tenant's history, which uses every feature that stores something.

Only add to its end: the tests look for these values and ids in the samples of every release.
"""

import json
from datetime import UTC, datetime
from unittest.mock import patch

from solders.keypair import Keypair

from app.events.jobs.runner import run_next_job
from app.events.jobs.set_aside import set_aside
from app.imports import tasks as importing
from tests.accounts.wallets.holder import attach, prove
from tests.dreams.stories import contradict
from tests.edges.dashboard.visitor import signed_in
from tests.edges.oauth.flow import App

IDA = {"namespace": "home/studio", "related_user": "ida"}
SAID = {"speaker": "Ida", "session": "monday", **IDA}
# Its id is 1.
FULLEST = {
    "content": 'Recipe «7»: glaze 釉薬 🙂\n\t<b>cone 6</b>, it\'s "matte" \\N',
    "summary": "The matte glaze",
    "type": "procedural",
    "tags": ["glaze", "a,b"],
    "concepts": ["pottery"],
    "importance": 0.875,
    "emotional_valence": -0.25,
    "metadata": {"batch": [1, 2.5, None], "notes": {"é": True}},
    "source": "notebook",
    "source_id": "page 7",
    "related_wallet": "studio-wallet",
    "tier": "L2",
    **SAID,
}
STATE = {"step": 2, "next": ["glaze", "fire"]}
QUEUED = ["The wheel needs a new belt", "The clay order arrives on Friday"]
ONE_ENTRY_A_TURN = {"BATCH_ENTRIES": 1, "TURN_SECONDS": 0, "TURN_FACTOR": 0}


def live(service, api, llm):
    """Returns the credentials that the tenant's programs hold afterwards."""
    llm.replies["facts"] = _extracted
    _remember(service, api)
    _dream(service, api, llm)
    other = service.register("other")
    other.store("The studio opens at nine")
    other.ok("PUT", "/state/hours", json={"value": 9})
    api.ok("POST", "/imports", files={"file": ("other.json", other.get("/export").content)})
    api.ok("POST", "/imports", files={"file": ("Shelves.md", "The top shelf is for greenware.")})
    other.ok("DELETE", "/tenant", params={"confirm": other.tenant_id})
    service.run_jobs()
    # Last, so that the ids have no gap, and an import of the export gives the same ones.
    secret = api.store("A secret to erase", source="claude-code", source_id="turn 1")
    api.ok("DELETE", f"/memories/{secret['id']}")
    service.run_jobs()
    api.ok("POST", "/ask", json={"question": "Who plays the oboe?", "max_tokens": 1})
    return _connect(service, api)


def leave_an_import_half_done(service, api):
    memories = [{"id": n, "content": text, "summary": text} for n, text in enumerate(QUEUED, 1)]
    file = json.dumps({"version": 1, "meta": {}, "memories": memories, "connections": []})
    api.ok("POST", "/imports", files={"file": ("clude-memories.json", file)})
    with patch.multiple(importing, **ONE_ENTRY_A_TURN):
        assert service.run(run_next_job(service.runtime, {"import": importing.import_job}))


def leave_loose_ends(service, api):
    """What is stored only for a while, or only after something has gone wrong."""
    api.ok("POST", f"/facts/{api.ok('GET', '/facts')['facts'][0]['id']}/pin")
    for _ in range(2):
        repeated = api.store("I sweep the floor on Fridays.", **SAID)
    api.with_key(["read"], related_user="tom")
    only = api.store("Tom has a key to the shed.", related_user="tom")
    api.ok("DELETE", f"/memories/{only['id']}")
    api.ok("DELETE", "/users/una")

    async def give_up():
        async with service.runtime.writing(api.caller) as tx:
            await set_aside(tx, "graph", repeated["id"], "TimeoutError")

    service.run(give_up())


def _remember(service, api):
    march = datetime(2026, 3, 1, tzinfo=UTC).isoformat()
    api.batch(
        [
            FULLEST,
            {"content": "I bought a used kiln from Nora Quist.", **SAID},
            {"content": "I wired the kiln into the shed.", **SAID},
            {"content": "I fired twelve mugs in the kiln.", **SAID},
            {"content": "I live in Leeds.", "key": "city", "occurred_at": "2020-01-02", **IDA},
            {"content": "The fair is on Saturday.", "occurred_at": "2026-02-01", **IDA},
            {"content": "The fair is on Sunday.", "occurred_at": "2026-02-02", **IDA},
            {"content": "A note to forget"},
        ]
    )
    api.ok("POST", "/snapshots")
    api.store("I live in York.", key="city", occurred_at=march, **IDA)
    api.ok("PATCH", "/memories/3", json={"content": "I wired the kiln into the garage."})
    api.ok("POST", "/memories/8/forget")
    api.ok("POST", "/links", json={"source_id": 2, "target_id": 3, "type": "causes"})
    api.ok("POST", "/links", json={"source_id": 7, "target_id": 6, "type": "contradicts"})
    api.ok("POST", "/contradictions/settle", json={"ids": [6, 7], "keep": "both"})
    api.ok("PUT", "/state/plan", json={"value": STATE, **IDA})
    service.run_jobs()
    (nora,) = api.ok("GET", "/entities", params={"q": "Nora"})["entities"]
    api.ok("POST", f"/entities/{nora['id']}/aliases", json={"name": "Nono"})
    api.recall("kiln", limit=1)


def _dream(service, api, llm):
    quotes = [(2, "bought a used kiln"), (3, "wired the kiln")]
    evidence = [{"memory_id": number, "quote": quote} for number, quote in quotes]
    insight = {"question": "What does Ida own?", "type": "semantic", "evidence": evidence}
    llm.replies["insights"] = lambda data: [insight | {"text": "Ida owns a kiln."}]
    llm.replies["judgements"] = lambda pairs: list(map(_replaced, pairs))
    contradict(api, "The shed key hangs by the door", "The shed key is with Tom", **IDA)
    api.ok("POST", "/snapshots")
    api.ok("POST", "/dreams", json=IDA)
    service.run_jobs()


def _extracted(data):
    fact = {"memory_id": 2, "quote": "bought a used kiln", "text": "Ida bought a used kiln."}
    return {"facts": [fact | {"number": data["first_number"], "topic": "other"}], "changes": []}


def _replaced(pair):
    evidence = [{"memory_id": m["id"], "quote": m["text"]} for m in pair["memories"]]
    return {"pair": pair["pair"], "verdict": "replaced", "text": "", "evidence": evidence}


def _connect(service, api):
    revoked = api.ok("POST", "/keys", json={"name": "revoked"})
    api.ok("DELETE", f"/keys/{revoked['id']}")
    wallet = Keypair()
    assert attach(api, wallet).is_success
    prove(service.url, wallet)  # a challenge that is still open
    app = App(service.url)
    return {
        "key": api.key,
        "tenant_id": api.tenant_id,
        "confined_key": api.with_key(["read"], **IDA).key,
        "revoked_key": revoked["api_key"],
        "wallet": str(wallet),
        "oauth": {"client_id": app.id, "refresh_token": app.connect(api.key)["refresh_token"]},
        "cookies": dict(signed_in(api).cookies),
    }
