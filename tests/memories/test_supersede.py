from itertools import permutations

import pytest

from tests.harness import contents, ids

JOBS = {"Norco": "2025-01-10", "Brel": "2025-06-10", "Vantik": "2025-09-10"}


def job(company, **fields):
    return {"content": company, "occurred_at": JOBS[company], "key": "employer", **fields}


def chain(api):
    memories = api.memories()
    names = {memory["id"]: memory["content"] for memory in memories}
    return {memory["content"]: names.get(memory["superseded_by"]) for memory in memories}


def test_the_replacement_comes_first_and_the_old_fact_is_marked(api):
    api.store("Ida works at Norco", occurred_at="2025-01-10")
    api.store("She has joined Brel", occurred_at="2025-06-10", supersedes=1)
    new, old = api.recall("Where does Ida work? Norco?")
    assert (new["id"], new["supersedes"], old["superseded_by"]) == (2, 1, 2)
    assert old["valid_until"] == "2025-06-10T00:00:00Z" and new["score"] > old["score"]
    assert ids(api.recall("Where does Ida work?", as_of="2025-03-01")) == [1]
    assert ids(api.memories(current_only=True)) == [2]


@pytest.mark.parametrize("order", list(permutations(JOBS)))
def test_a_slot_is_ordered_by_time_whatever_came_first(api, order):
    api.batch([job(company) for company in order])
    assert chain(api) == {"Norco": "Brel", "Brel": "Vantik", "Vantik": None}
    assert contents(api.memories(as_of="2025-07-01")) == ["Brel"]


def test_slots_stay_inside_a_partition(api):
    api.batch([job("Norco", related_user="ida"), job("Brel", related_user="bo")])
    assert chain(api) == {"Norco": None, "Brel": None}
    assert api.post("/memories", json={"content": "x", "supersedes": 1}).status_code == 422


@pytest.mark.parametrize(("method", "path"), [("DELETE", ""), ("POST", "/forget")])
def test_removing_a_link_of_the_chain(api, method, path):
    api.batch([job(company) for company in JOBS])
    api.ok(method, f"/memories/2{path}")
    assert chain(api) == {"Norco": "Vantik", "Vantik": None}
    api.ok(method, f"/memories/3{path}")
    assert chain(api) == {"Norco": None}
    assert api.memory(1)["valid_until"] is None


def test_restoring_a_replacement_supersedes_again(api):
    api.batch([job("Norco"), job("Brel")])
    api.ok("POST", "/memories/2/forget")
    api.ok("POST", "/memories/2/restore")
    assert chain(api) == {"Norco": "Brel", "Brel": None}


def test_superseding_can_be_undone(api):
    api.batch([job("Norco"), job("Brel")])
    assert api.ok("POST", "/memories/1/reinstate")["superseded_by"] is None
    assert api.post("/memories/1/reinstate").status_code == 409
    api.batch([job("Vantik")])
    assert chain(api) == {"Norco": "Vantik", "Brel": "Vantik", "Vantik": None}


def test_restating_makes_a_new_memory_but_a_replay_revives_nothing(api):
    assert api.batch([{"content": c, "key": "colour"} for c in ("red", "blue", "red")]) == [1, 2, 3]
    assert ids(api.memories(current_only=True)) == [3]
    assert api.batch([job("Norco"), job("Brel"), job("Norco")]) == [4, 5, 4]
    assert api.memory(4)["superseded_by"] == 5


def test_no_circle_can_form(api):
    api.batch([job("Brel"), job("Norco", supersedes=1)])
    assert len(api.memories(current_only=True)) == 1
    assert len(api.recall("Brel Norco")) == 2


def test_moving_a_value_in_time_reorders_its_slot(api):
    api.batch([job(company) for company in JOBS])
    api.ok("PATCH", "/memories/1", json={"occurred_at": "2025-12-01"})
    assert chain(api) == {"Brel": "Vantik", "Vantik": "Norco", "Norco": None}


def test_a_slot_keeps_one_current_value_when_an_outside_replacement_is_erased(api):
    api.batch([job("Norco"), {"content": "Left", "occurred_at": "2025-03-01", "supersedes": 1}])
    api.batch([job("Brel")])
    assert chain(api)["Norco"] == "Left"
    api.ok("DELETE", "/memories/2")
    assert chain(api) == {"Norco": "Brel", "Brel": None}


def test_a_slot_keeps_one_current_value_when_an_expired_one_is_erased(service, api):
    api.store("Oslo", key="city")
    api.store("Rome", key="city", tier="L1")
    service.clock.advance(hours=73)
    api.store("Lima", key="city")
    service.clock.advance(days=1)
    service.run_jobs()
    assert chain(api) == {"Oslo": "Lima", "Lima": None}


def test_a_new_time_for_a_slots_value_keeps_what_was_stated(api):
    api.store("Unemployed", occurred_at="2024-01-01")
    api.batch([job("Norco", supersedes=1)])
    api.store("Retired", occurred_at="2026-01-01", supersedes=2)
    api.ok("PATCH", "/memories/2", json={"occurred_at": "2025-02-01"})
    assert chain(api) == {"Unemployed": "Norco", "Norco": "Retired", "Retired": None}
    assert api.memory(1)["valid_until"] == "2025-02-01T00:00:00Z"
