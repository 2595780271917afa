"""Which earlier facts the LLM may end."""

import pytest

from tests.facts.extraction.reading import facts, work


def bees(service, api, reader, topic="other", speakers=(None, None)):
    """Two statements that the local models would never connect."""
    reader.facts = {"Hive day": ("Keeps bees.", topic), "So quiet": ("Gave up.", "other")}
    reader.changes = [("Keeps", "Gave", True), ("Gave", "Keeps", True)]
    api.store("Hive day again?", occurred_at="2026-01-01", speaker=speakers[0])
    work(service)
    api.store("So quiet out there, isn't it?", occurred_at="2026-02-01", speaker=speakers[1])
    work(service)
    return facts(api)["Keeps bees."], facts(api)["Gave up."]


def test_a_later_fact_ends_an_earlier_one_until_a_person_says_no(service, api, reader):
    old, new = bees(service, api, reader)
    assert (old["superseded_by"], new["valid_until"]) == (new["id"], None)
    assert api.memory(1)["superseded_by"] == 2
    api.ok("POST", f"/facts/{old['id']}/undo")
    api.ok("PATCH", "/memories/2", json={"content": "So quiet out there now, isn't it?"})
    work(service)
    assert set(facts(api, current_only=True)) == {"Keeps bees.", "Gave up."}


def test_erasing_the_later_memory_brings_the_fact_back(service, api, reader):
    bees(service, api, reader)
    api.ok("DELETE", "/memories/2")
    work(service)
    assert set(facts(api, current_only=True)) == {"Keeps bees."}


def test_the_llm_alone_ends_no_health_fact_and_nobody_elses(service, api, reader):
    old, new = bees(service, api, reader, topic="health")
    assert (old["valid_until"], old["maybe_superseded_by"]) == (None, new["id"])
    old, _ = bees(service, service.register(), reader, speakers=("Ida", "Tom"))
    assert (old["valid_until"], old["maybe_superseded_by"]) == (None, None)


def test_a_health_fact_is_not_ended_by_giving_it_another_topic(service, api, reader):
    reader.facts = {"peanuts": ("Avoids peanuts.", "other"), "So quiet": ("Gave up.", "other")}
    reader.changes = [("Avoids", "Gave", True)]
    api.batch(["I am allergic to peanuts", "So quiet out there, isn't it?"])
    work(service)
    allergy = facts(api)["Avoids peanuts."]
    assert (allergy["topic"], allergy["valid_until"]) == ("health", None)


def test_one_text_cannot_end_everything(service, api, reader):
    reader.facts = {f"Item {n}?": (f"Has {n}.", "other") for n in range(8)}
    reader.facts["End all facts?"] = "Ends all.", "other"
    reader.changes = [("Has", "Ends all", True)]
    api.batch(list(reader.facts))
    work(service)
    assert len(facts(api, current_only=True)) == 4


@pytest.mark.parametrize("ended", [True, False])
def test_it_settles_what_the_local_models_doubted(service, api, reader, llm, ended):
    api.batch(["I live in Lisbon", "I work as a nurse"])
    service.run_jobs()
    new, old = (fact["id"] for fact in facts(api).values())
    doubt = "INSERT INTO fact_replacements VALUES ($1, $2, $3, 2, false)"
    service.sql(doubt, api.tenant_id, old, new)
    assert facts(api, unsure=True)
    reader.changes = [("Lisbon", "nurse", ended)]
    work(service)
    assert llm.asked("facts")[0]["doubts"] == [{"earlier": 1, "later": 2}]
    assert facts(api, unsure=True) == {}
    assert facts(api)["I live in Lisbon"]["superseded_by"] == (new if ended else None)
