import pytest

from tests.dreams.stories import KILN, SMALL_TALK, dream, dreamed, phase, said

pytestmark = pytest.mark.usefixtures("without_facts")

PHASES = ["consolidation", "compaction", "reflection", "resolution", "emergence"]
MOVE = [
    "Hi! How are you doing today?",
    "I signed the lease for a flat in Leith yesterday.",
    "My sister Maud booked a van for 14 January.",
    "Thanks, that really means a lot!",
    "We sold the old piano to Tom Reyes for 300 pounds.",
]


def test_a_recurring_topic_becomes_a_note_that_quotes_its_sources(service, api):
    ids = api.batch(said(KILN) + said(SMALL_TALK))
    found = dream(service, api)
    assert found["status"] == "done" and [p["phase"] for p in found["phases"]] == PHASES
    (note,) = found["notes"]
    assert note["question"] == "What has Ida said about kiln?" and note["type"] == "semantic"
    assert note["derived_from"] == ids[:4] == api.memory(note["memory_id"])["derived_from"]
    for quote in note["quotes"]:
        assert quote["text"] in api.memory(quote["memory_id"])["content"]
        assert quote["text"] in note["content"]
    assert api.ok("GET", "/stats")["dreams"] == 1


@pytest.mark.parametrize(
    "memories", [said(SMALL_TALK), said(KILN, "assistant"), said(KILN[:1]), []]
)
def test_no_filler(service, api, memories):
    for memory in memories:
        api.store(**memory)
    found = dream(service, api)
    assert [p["status"] for p in found["phases"]] == ["nothing_found"] * 5
    assert dreamed(api) == []


def test_unchanged_input_and_its_own_output_give_nothing(service, api):
    first, *_ = api.batch(said(KILN))
    dream(service, api)
    assert [p["read"] for p in dream(service, api)["phases"]] == [0] * 5
    api.ok("PATCH", f"/memories/{first}", json={"tags": ["pottery"]})
    assert dream(service, api)["notes"] == [] and len(dreamed(api)) == 1


def test_a_dream_reads_all_that_is_new_and_nothing_else(service, api):
    api.batch([f"ok {n}" for n in range(230)])
    assert phase(dream(service, api), "consolidation")["read"] == 230
    api.store("one more")
    assert phase(dream(service, api), "consolidation")["read"] == 1


def test_a_topic_builds_up_over_several_dreams(service, api):
    for memory in said(KILN[:3]):
        assert dreamed(api) == []
        api.store(**memory)
        dream(service, api)
    assert len(dreamed(api)) == 1


def test_repeated_steps_become_a_procedure(service, api):
    api.batch(
        [
            "Always run the linter before a deploy.",
            "After a deploy, purge the edge cache in Frankfurt.",
            "Never start a deploy without a database snapshot.",
        ]
    )
    assert [note["type"] for note in dream(service, api)["notes"]] == ["procedural"]


def test_faded_episodes_get_a_gist_and_stay_recallable(service, api):
    ids = api.batch(said(MOVE, session="call"))
    assert dream(service, api)["notes"] == []
    service.clock.advance(days=20)
    (gist,) = dream(service, api)["notes"]
    assert gist["phase"] == "compaction" and gist["derived_from"] == [ids[1], ids[2], ids[4]]
    assert ids[4] in [hit["id"] for hit in api.recall("who bought the piano", limit=2)]


def test_important_episodes_are_not_compacted(service, api):
    api.batch(said(MOVE, session="call", importance=0.8, occurred_at="2020-01-01"))
    assert dream(service, api)["notes"] == []


def test_standing_instructions_update_the_self_model(service, api):
    api.batch(said(["Always give prices in euros.", "Never use emoji in replies."], "user"))
    (first,) = dream(service, api)["notes"]
    api.batch(said(["From now on, cite page numbers."], "user"))
    api.batch(said(["Always happy to help with anything."], "assistant"))
    (second,) = dream(service, api)["notes"]
    assert second["type"] == "self_model" and len(second["quotes"]) == 3
    assert api.memory(first["memory_id"])["superseded_by"] == second["memory_id"]


def test_corrections_become_an_introspective_note(service, api):
    corrections = [
        "That's wrong, the invoice total excludes shipping costs.",
        "You forgot the Danish holidays in the delivery estimate.",
    ]
    api.batch(said(corrections, "user"))
    (note,) = dream(service, api)["notes"]
    assert note["type"] == "introspective" and [q["text"] for q in note["quotes"]] == corrections


def test_memories_far_apart_are_linked_and_yield_a_thought(service, api):
    then = api.store("I entered the Lisbon marathon with my cousin.", occurred_at="2025-01-10")
    now = api.store("I finished the Lisbon marathon in 4 hours.", occurred_at="2025-10-12")
    found = dream(service, api)
    assert "Lisbon marathon, then and 9 months later" in found["thought"]
    assert found["notes"][0]["derived_from"] == [then["id"], now["id"]]
    links = api.ok("GET", "/links", params={"memory_id": now["id"], "link_type": "relates"})
    assert then["id"] in [link["target_id"] for link in links["links"]]
    events = api.ok("GET", "/log")["events"]
    thoughts = [event["id"] for event in events if event["kind"] == "dream.thought"]
    assert thoughts == [found["notes"][0]["memory_id"]]


def test_the_person_that_all_notes_are_about_is_no_topic(service, api):
    unrelated = ["plays chess on Mondays", "drives a green Fiat", "learned Welsh in 2019"]
    unrelated += ["keeps bees near Perth", "dislikes raw celery intensely"]
    kiln = ["bought a kiln in March", "wired the kiln herself", "fires mugs in her kiln"]
    ids = api.batch([f"Ida {fact}." for fact in unrelated + kiln])
    (note,) = dream(service, api)["notes"]
    assert note["derived_from"] == ids[5:] and note["content"].startswith("Ida, kiln:")


def test_a_months_second_gist_of_loose_episodes_must_cover_many(service, api):
    def gists_after(day, count):
        crates = [
            f"Crate{day}x{n} went to Dock{day}y{n} by Van{day}z{n} with Bay{day}w{n}."
            for n in range(count)
        ]
        api.batch(said(crates, None, occurred_at=f"2020-01-{day}", importance=0.2))
        return phase(dream(service, api), "compaction")["written"]

    assert [gists_after(10, 5), gists_after(18, 10), gists_after(26, 15)] == [1, 0, 1]


def test_once_much_is_quoted_a_topic_waits_until_it_fills_a_note(service, api):
    def about(thing, first, last):
        lines = [
            f"I took the {thing} from {thing}{n}a to {thing}{n}b by {thing}{n}c on day {n}."
            for n in range(first, last)
        ]
        api.batch(said(lines))
        return phase(dream(service, api), "consolidation")["written"]

    assert [about(thing, 0, 4) for thing in ("kiln", "canoe", "piano", "loom")] == [1, 1, 1, 0]
    assert about("loom", 4, 5) == 1


def test_a_name_is_a_topic_as_a_whole(service, api):
    trips = [
        "I sailed to Port Ansel on 3 May with the ferry.",
        "We opened a bakery in Port Ansel last week.",
        "Yesterday I rented two bicycles at Port Ansel.",
    ]
    api.batch(said(trips))
    assert dream(service, api)["notes"][0]["content"].startswith("Ida on Port Ansel:")
