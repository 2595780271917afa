"""Notes rest on the facts that hold, and no two quote the same words."""

from app.cli.api.client import Client
from app.cli.commands.demo import load_sample
from tests.dreams.stories import KILN, SMALL_TALK, dream, dreamed, said
from tests.harness import contents


def test_a_changed_fact_gets_a_note_until_the_change_is_undone(service, api):
    api.store("I live in Lisbon", occurred_at="2025-01-10")
    api.store("I have moved to Porto", occurred_at="2025-06-05")
    (note,) = dream(service, api)["notes"]
    assert note["content"] == (
        "What has changed:\n- 5 Jun 2025: “I have moved to Porto”, and no longer “I live in Lisbon”"
    )
    assert dream(service, api)["notes"] == [] and len(dreamed(api)) == 1
    (old,) = api.ok("GET", "/facts", params={"memory_id": 1})["facts"]
    api.ok("POST", f"/facts/{old['id']}/undo")
    dream(service, api)
    assert "no longer" not in "".join(contents(dreamed(api)))


def test_a_note_goes_when_a_fact_that_it_quotes_is_dismissed(service, api):
    rules = ["Always give prices in euros.", "Never use emoji in replies."]
    api.batch(said(rules, "user"))
    assert [note["type"] for note in dream(service, api)["notes"]] == ["self_model"]
    (fact,) = api.ok("GET", "/facts", params={"memory_id": 2})["facts"]
    api.ok("POST", f"/facts/{fact['id']}/dismiss")
    dream(service, api)
    assert dreamed(api) == []


def test_no_two_notes_on_the_sample_quote_the_same_memory(service, api):
    load_sample(Client(api.url, api.key), None)
    notes = dream(service, api)["notes"]
    quoted = [source for note in notes for source in note["derived_from"]]
    assert len(quoted) == len(set(quoted))
    assert {"consolidation", "reflection", "emergence"} <= {note["phase"] for note in notes}
    assert "Port Ansel" in api.ok("GET", "/profile")["text"]


def test_a_dream_that_writes_nothing_says_why(service, api, without_facts):
    api.batch(said(SMALL_TALK))
    assert dream(service, api)["why_nothing"].startswith("It read 4 new memories, and found no")
    assert dream(service, api)["why_nothing"].startswith("There was nothing new to read")
    api.batch(said(KILN))
    assert dream(service, api)["why_nothing"] is None
