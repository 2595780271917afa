"""A failing, slow or spent LLM holds up nothing else."""

import pytest

from tests.facts.extraction.reading import facts, work
from tests.fakes.messages import Raw, fake_messages
from tests.harness import eventually
from workers.worker import JOBS_AT_ONCE, LLM_JOBS_AT_ONCE


@pytest.mark.parametrize(
    ("script", "budget", "cause"),
    [([402], 200_000, "billing"), ([Raw("no")], 200_000, "no JSON"), ([], 7000, "budget")],
)
def test_the_local_result_stands_and_the_work_waits(
    service, api, reader, llm, monkeypatch, script, budget, cause
):
    monkeypatch.setattr(service.settings, "llm_daily_tokens", budget)
    llm.script["facts"] = list(script)
    reader.facts["in Lisbon"] = "The user lives in Lisbon.", "identity"
    api.store("I live in Lisbon")
    work(service)
    state = api.ok("GET", "/extraction")
    assert state["waiting"] == 1 and cause in state["problem"]
    assert list(facts(api)) == ["I live in Lisbon"]
    monkeypatch.setattr(service.settings, "llm_daily_tokens", 200_000)
    work(service, days=1)
    assert list(facts(api)) == ["The user lives in Lisbon."]


def test_a_turn_that_is_always_refused_holds_up_no_other(service, api, reader, llm):
    llm.reject = lambda body: "Harlow" in str(body) and (400, "flagged")
    api.batch({"content": f"Note {n}?", "session": str(n)} for n in range(9))
    api.store("Harlow?", session="x")
    for _ in range(4):
        work(service, hours=1)
    assert api.ok("GET", "/extraction")["waiting"] == 1


def test_an_end_user_over_their_share_holds_up_no_other(service, api, reader, llm, monkeypatch):
    monkeypatch.setattr(service.settings, "llm_daily_tokens", 24_000)
    api.store("Hello?", related_user="small")
    work(service)
    api.store("Hello again?", related_user="small")
    api.batch({"content": f"{n} " + "x" * 9000, "related_user": "big"} for n in range(4))
    work(service)
    assert "Hello again?" in reader.turns()[-1] and api.ok("GET", "/extraction")["waiting"]


def test_a_stalled_llm_holds_up_no_other_work(start_service):
    with fake_messages() as fake:
        settings = {"extract_facts": True, "extract_delay": 0, "llm_timeout": 600}
        service = start_service(with_worker=True, embedder="none", **settings, **fake.settings())
        fake.stall = True
        for _ in range(JOBS_AT_ONCE + 1):
            api = service.register()
            api.store("I live in Lisbon")
            eventually(lambda api=api: facts(api), 40)
        eventually(lambda: len(fake.requests) >= LLM_JOBS_AT_ONCE)
        assert (len(fake.requests), fake.abandoned) == (LLM_JOBS_AT_ONCE, 0)
        fake.stall = False
        eventually(lambda: not api.ok("GET", "/extraction")["waiting"])
