"""A fact's wording lasts only as long as the memories that it draws on."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.events.jobs.runner import run_next_job
from app.facts.extraction.queue import EXTRACTION_JOB
from app.facts.extraction.tasks import extraction_job
from tests.facts.extraction.reading import SAID, WORDED, facts, nora, work
from tests.fakes.messages import Raw
from tests.harness import eventually


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("DELETE", "/memories/1", None),
        ("POST", "/memories/1/forget", None),
        ("PATCH", "/memories/1", {"content": "How is she?"}),
        ("PATCH", "/memories/1", {"related_user": "other"}),
    ],
)
def test_a_borrowed_name_goes_with_the_memory_it_came_from(
    service, api, reader, method, path, body
):
    nora(api, reader)
    work(service)
    api.ok(method, path, json=body)
    assert "facts" not in service.tables_holding("Nora", api)
    assert "She got the keys yesterday" in facts(api)
    reader.facts["She got the keys yesterday"] = "A woman moved to Dunmore.", "people"
    work(service)
    assert "A woman moved to Dunmore." in facts(api)


def test_a_name_borrowed_from_the_speaker_of_a_known_fact_goes_too(service, api, reader):
    api.store("I am allergic to peanuts", speaker="Nora", session="earlier")
    work(service)
    reader.facts["She got the keys yesterday"] = WORDED, "people"
    api.store(SAID)
    work(service)
    assert WORDED in facts(api)
    api.ok("DELETE", "/memories/1")
    assert "facts" not in service.tables_holding("Nora", api)


def test_no_vector_of_a_borrowed_name_outlasts_its_source(service, reader):
    def left_behind(name):
        api = service.register()
        reader.facts["Is she there yet"] = f"My sister {name} lives in Dunmore.", "people"
        api.batch([f"Any news of {name}?", "Is she there yet?"])
        work(service)
        api.ok("DELETE", "/memories/1")
        return service.sql("SELECT vector FROM facts WHERE tenant_id = $1", api.tenant_id)

    assert left_behind("Nora") == left_behind("Ingeborg") != []


def test_a_memory_that_has_just_moved_to_another_end_user_is_not_shown(service, api, reader, llm):
    api.store("I am allergic to peanuts", related_user="ida")
    work(service)
    api.store("What shall I cook?", related_user="ida")
    service.run_jobs()
    api.ok("PATCH", "/memories/1", json={"related_user": "bo"})
    service.clock.advance(seconds=31)
    while service.run(run_next_job(service.runtime, {EXTRACTION_JOB: extraction_job})):
        pass  # the local models have not seen the move yet
    (asked,) = (str(data) for data in llm.asked("facts") if "cook" in str(data))
    assert "peanuts" not in asked


@pytest.mark.parametrize("change", [{"tier": "L2"}, {"content": f"{SAID}!"}])
def test_a_pinned_fact_that_lost_its_text_is_worded_again(service, api, reader, change):
    nora(api, reader, tier="L3")
    work(service)
    api.ok("POST", f"/facts/{facts(api)[WORDED]['id']}/pin")
    api.ok("PATCH", "/memories/2", json=change)
    assert WORDED not in facts(api)
    work(service)
    assert facts(api)[WORDED]["pinned"]


def test_a_source_erased_during_the_call_leaves_nothing(service, api, reader, llm):
    nora(api, reader)
    llm.stall = True
    with ThreadPoolExecutor(1) as worker:
        running = worker.submit(work, service)
        eventually(lambda: llm.requests)
        api.ok("DELETE", "/memories/1")
        reply = {"number": 9, "memory_id": 2, "quote": SAID, "text": WORDED, "topic": "people"}
        llm.script["facts"] = [Raw(json.dumps({"facts": [reply], "changes": []}))]
        reader.facts, llm.stall = {}, False
    running.result()
    assert service.tables_holding("Nora", api) == set() and reader.turns()[-1] == [SAID]
