"""Facts inside memories: finding, listing, deciding on and keeping them, with the real models."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from app.events.jobs.runner import run_next_job
from app.facts import reading, tasks
from app.providers.facts import model
from app.providers.facts.model import FactModel
from tests.harness import eventually

TURN = "Hi! I live in Lisbon and I am allergic to peanuts. What is a good lunch for tomorrow?"
MOVE = "We moved to Porto last week. Which markets are good on Sundays?"


def said(text, day, **fields):
    return {"content": text, "speaker": "user", "occurred_at": f"2026-{day}", **fields}


def facts(api, **query):
    return api.ok("GET", "/facts", params=query)["facts"]


def about(api, word, **query):
    (fact,) = (fact for fact in facts(api, **query) if word in fact["quote"])
    return fact


def profile(api, **query):
    return api.ok("GET", "/profile", params=query)["text"]


def decide(api, word, what, method="POST", **query):
    return api.ok(method, f"/facts/{about(api, word, **query)['id']}/{what}")


@pytest.fixture
def moved(service, api):
    """The ids of a turn with two facts, and of a later one that ends one of them."""
    ids = api.batch([said(TURN, "01-05"), said(MOVE, "06-01")])
    service.run_jobs()
    return ids


def test_a_turn_holds_several_facts_of_which_one_ends(api, moved):
    home, allergy, new = (about(api, word) for word in ("Lisbon", "peanuts", "Porto"))
    assert TURN[home["start"] : home["end"]] == home["quote"] and "peanuts" not in home["quote"]
    assert (home["superseded_by"], home["valid_until"]) == (new["id"], new["valid_from"])
    assert (allergy["valid_until"], allergy["topic"]) == (None, "health")
    assert api.memory(moved[0])["superseded_by"] is None
    assert [f["id"] for f in facts(api, current_only=True)] == [new["id"], allergy["id"]]
    assert {f["id"] for f in facts(api, as_of="2026-03-01")} == {home["id"], allergy["id"]}
    assert api.ok("GET", "/stats")["total"] == 2


def test_the_profile_holds_rules_first_and_only_what_is_current(service, api, moved):
    api.batch(
        [
            said("Always answer in bullet points, please.", "06-02"),
            said("What is 15% of 240?", "06-03"),
            said("I am allergic to peanuts", "06-04"),
            {"content": "I live in Madrid", "speaker": "assistant"},
        ]
    )
    service.run_jobs()
    text = profile(api)
    assert text.index("bullet points") < text.index("peanuts") < text.index("Porto")
    assert text.count("peanuts") == 1
    assert not any(word in text for word in ("Lisbon", "240", "Madrid", "lunch"))
    assert "Lisbon" in profile(api, as_of="2026-03-01")


def test_a_revoked_rule_leaves_the_profile(service, api):
    rules = ["Always indent with tabs.", "From now on indent with spaces, not tabs."]
    api.batch([said(rules[0], "01-01", type="procedural"), said(rules[1], "02-01")])
    service.run_jobs()
    assert "Always" not in profile(api) and "spaces" in profile(api)
    assert len(facts(api, kind="instruction")) == 2


def test_recall_marks_the_outdated_part_and_brings_its_replacement(api, moved):
    new, old = api.recall("Do I live in Lisbon?")
    (part,) = old["outdated"]
    assert (old["id"], new["id"], part["replacement_memory_id"]) == (*moved, moved[1])
    assert "Lisbon" in part["quote"] and "Porto" in part["replacement"]
    assert api.recall("Am I allergic to peanuts?")[0]["id"] == moved[0]
    assert api.recall("Lisbon", as_of="2026-03-01")[0]["outdated"] == []
    context = api.ok("POST", "/context", json={"query": "peanuts"})["context"]
    assert "is outdated since 2026-06-01" in context


def test_a_memory_is_superseded_once_all_its_facts_are(service, api, moved):
    last = api.store(**said("I am not allergic to peanuts any more.", "07-01"))["id"]
    service.run_jobs()
    assert api.memory(moved[0])["superseded_by"] == last
    api.ok("DELETE", f"/memories/{moved[1]}")
    service.run_jobs()
    assert api.memory(moved[0])["superseded_by"] is None
    assert about(api, "Lisbon")["valid_until"] is None


def test_forgetting_and_erasing_reach_facts_at_once(service, api, moved):
    api.ok("POST", f"/memories/{moved[1]}/forget")
    assert "Lisbon" in profile(api) and "Porto" not in profile(api)
    service.run_jobs()
    api.ok("POST", f"/memories/{moved[1]}/restore")
    service.run_jobs()
    assert about(api, "Lisbon")["valid_until"]
    assert service.tables_holding("peanuts", api).isdisjoint({"facts", "fact_readings"})
    api.ok("DELETE", f"/memories/{moved[0]}")
    assert not service.sql("SELECT FROM fact_replacements WHERE tenant_id = $1", api.tenant_id)
    assert len(facts(api)) == 1


def test_edited_words_are_gone_before_the_worker_runs(service, api, moved):
    api.ok("PATCH", f"/memories/{moved[0]}", json={"content": TURN.replace("peanuts", "walnuts")})
    assert "nuts" not in profile(api)
    service.run_jobs()
    assert "walnuts" in profile(api)


def test_a_stated_replacement_ends_every_fact_of_its_memory(api, moved):
    api.store("That was all wrong", supersedes=moved[0])
    assert about(api, "peanuts")["valid_until"]


def test_dismissing_and_pinning_can_be_taken_back(api, moved):
    assert decide(api, "peanuts", "dismiss")["dismissed"]
    assert "peanuts" not in profile(api)
    assert api.memory(moved[0])["superseded_by"] == moved[1]
    decide(api, "peanuts", "dismiss", "DELETE", dismissed=True)
    assert api.memory(moved[0])["superseded_by"] is None
    pinned = decide(api, "Lisbon", "pin")
    assert pinned["valid_until"] is None and pinned["maybe_superseded_by"]
    assert profile(api).index("Lisbon") < profile(api).index("peanuts")
    assert decide(api, "Lisbon", "pin", "DELETE")["valid_until"]


def test_what_the_model_doubts_stays_until_a_person_settles_it(service, api, moved):
    service.sql("UPDATE fact_replacements SET sure = false WHERE tenant_id = $1", api.tenant_id)
    (doubted,) = facts(api, unsure=True)
    assert doubted["maybe_superseded_by"] == about(api, "Porto")["id"]
    assert profile(api).index("Porto") < profile(api).index("may be outdated")
    assert decide(api, "Lisbon", "confirm")["superseded_by"] == doubted["maybe_superseded_by"]
    assert decide(api, "Lisbon", "undo")["valid_until"] is None
    assert facts(api, unsure=True) == []
    for what in ("undo", "confirm"):
        assert api.post(f"/facts/{doubted['id']}/{what}").status_code == 409


def assert_decisions_hold(api):
    assert about(api, "peanuts")["pinned"]
    home = about(api, "Lisbon")
    assert home["valid_until"] is home["maybe_superseded_by"] is None


@pytest.fixture
def decided(api, moved):
    api.ok("POST", "/snapshots")
    decide(api, "peanuts", "pin")
    decide(api, "Lisbon", "undo")
    return moved


def test_decisions_outlast_an_edit_and_a_new_model(service, api, decided, monkeypatch):
    ids = {fact["id"] for fact in facts(api)}
    api.ok("PATCH", f"/memories/{decided[0]}", json={"content": f"Good morning. {TURN}"})
    service.run_jobs()
    assert_decisions_hold(api)
    service.sql("DELETE FROM fact_progress WHERE tenant_id <> $1", api.tenant_id)
    monkeypatch.setattr(service.runtime.fact_model, "id", 7)
    monkeypatch.setattr(tasks, "model_id", lambda: 7)
    service.run(tasks.sweep_facts(service.runtime))
    service.run_jobs()
    read = service.sql("SELECT DISTINCT model_id FROM facts WHERE tenant_id = $1", api.tenant_id)
    assert [model_id for (model_id,) in read] == [7]
    assert_decisions_hold(api)
    assert {fact["id"] for fact in facts(api)} == ids


def test_decisions_travel_with_an_export(service, api, decided):
    other = service.register()
    other.ok("POST", "/imports", files={"file": ("a.json", api.get("/export").content)})
    service.run_jobs()
    assert_decisions_hold(other)
    assert len(facts(other)) == 3


def test_a_snapshot_takes_later_decisions_back(api, decided):
    snapshot = api.ok("GET", "/snapshots")["snapshots"][0]["id"]
    assert "pinned" not in json.dumps(api.ok("GET", f"/snapshots/{snapshot}/download"))
    undo = api.ok("POST", f"/snapshots/{snapshot}/restore")["undo_snapshot_id"]
    assert about(api, "Lisbon")["valid_until"] and not about(api, "peanuts")["pinned"]
    api.ok("POST", f"/snapshots/{undo}/restore")
    assert_decisions_hold(api)


def test_older_memories_are_read_newest_first_and_a_bad_one_is_set_aside(service, api, monkeypatch):
    texts = ["I live in Lisbon", "poison", "I have moved to Porto"]
    old, _, new = api.batch(texts)
    # As an upgrade leaves them: behind the follower's place in the log, and never read.
    service.sql("INSERT INTO counters SELECT $1, 'read:facts', 4", api.tenant_id)
    service.sql("INSERT INTO fact_progress VALUES ($1, 0, 4)", api.tenant_id)
    assert api.ok("GET", "/facts")["status"] == "reading"
    read, find = [], FactModel.find

    def watched(model, text):
        read.append(text)
        assert text != "poison"
        return find(model, text)

    monkeypatch.setattr(FactModel, "find", watched)
    service.run_jobs()
    assert list(dict.fromkeys(read)) == texts[::-1]
    assert api.memory(old)["superseded_by"] == new
    assert api.ok("GET", "/facts")["status"] == "current"
    assert service.sql("DELETE FROM set_aside WHERE tenant_id = $1 RETURNING 1", api.tenant_id)


def test_the_work_for_a_statement_is_bounded_and_tags_cost_none(service, api, monkeypatch):
    api.batch([f"I own {n} guitars" for n in range(2, 10)])
    service.run_jobs()
    judged, windows, ends, alike = [], [], FactModel.finder_ends, reading._most_alike
    monkeypatch.setattr(FactModel, "finder_ends", lambda *args: judged.append(1) or ends(*args))
    monkeypatch.setattr(reading, "_most_alike", lambda n, w: windows.append(w) or alike(n, w))
    monkeypatch.setattr(reading, "NEIGHBOURS", 3)
    last = api.store("I own 40 guitars")["id"]
    service.run_jobs()
    api.ok("PATCH", f"/memories/{last}", json={"tags": ["music"]})
    service.run_jobs()
    assert list(map(len, windows)) == [3] and 1 <= len(judged) <= 3


def test_a_fact_deep_in_a_long_text_and_in_another_language_is_found(service, api):
    filler = "The report then goes on to compare the two methods in some detail. " * 30
    api.store(f"{filler}By the way, I take warfarin every day. {filler}", speaker="user")
    api.store("Ich bin Lehrerin und wohne in Bremen.", speaker="user")
    service.run_jobs()
    assert len(about(api, "warfarin")["quote"]) < 60 and about(api, "Bremen")


def test_without_the_models_all_else_works_and_the_status_says_so(start_service, tmp_path):
    service = start_service(embedder="none", fact_model_dir=tmp_path)
    api = service.register()
    api.store("I live in Lisbon", type="semantic")
    dream = api.ok("POST", "/dreams")["id"]
    service.run_jobs()
    assert api.ok("GET", f"/dreams/{dream}")["status"] == "done"
    assert api.recall("Lisbon") and "Lisbon" in profile(api)
    assert api.ok("GET", "/facts")["status"] == "unavailable"
    service.settings.fact_model_dir = None
    service.clock.advance(seconds=tasks.RETRY_AFTER.total_seconds())
    service.run_jobs()
    assert api.ok("GET", "/facts")["status"] == "current" and about(api, "Lisbon")
    service.settings.find_facts = False
    assert api.ok("GET", "/facts")["status"] == "off"
    api.store("I moved to Porto")
    service.run_jobs()
    lag = api.ok("GET", f"{api.url}/kb/v1/stats")["lag"]
    assert lag and not any(lag.values())


def test_a_tenants_other_jobs_go_on_while_the_models_are_fetched(service, api, monkeypatch):
    fetching, fetched = threading.Event(), threading.Event()

    def fetch(folder):
        fetching.set()
        fetched.wait()
        return model.load_fact_model(folder)

    monkeypatch.setattr(service.runtime, "fact_model", None)
    monkeypatch.setattr(tasks, "load_fact_model", fetch)
    api.store("I met Nora Quill in Lisbon")
    with ThreadPoolExecutor(2) as pool:
        try:
            facts_job = run_next_job(service.runtime, {"facts": tasks.FACTS.job})
            first = pool.submit(service.run, facts_job)
            eventually(fetching.is_set)
            others = pool.submit(service.run_jobs)
            eventually(lambda: api.ok("GET", "/entities")["entities"])
        finally:
            fetched.set()
    assert first.result() and others.result()


def test_jobs_that_start_together_share_one_copy_of_the_models(monkeypatch):
    monkeypatch.setattr(model, "_load_once", cache(lambda folder: time.sleep(0.05) or object()))
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(model.load_fact_model, [None] * 4))) == 1
