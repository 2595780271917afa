"""What an agent is handed, and what is left out of it."""

import pytest

from tests.harness import contents, ids

RULE = "Always start a commit message with the ticket number"


def turns(*said):
    return [
        {"speaker": speaker, "content": text, "session": f"s{n}"}
        for n, (speaker, text) in enumerate(said)
    ]


def context(api, query, **options):
    return api.ok("POST", "/context", json={"query": query, **options})


def test_echoes_make_room_for_the_rule(api):
    noise = [("user", "Commit this."), ("assistant", "Committed as 4f2a91c.")] * 12
    *_, rule = api.batch(turns(*noise, ("user", "ok, commit and push please"), ("user", RULE)))
    assert context(api, "commit this", limit=3)["memory_ids"] == [rule]
    assert ids(api.recall("commit this", limit=3, skip_chatter=True)) == [rule]
    assert len(context(api, "commit this", limit=3, skip_chatter=False)["memory_ids"]) == 3


def test_only_what_says_nothing_is_left_out(api):
    kept = [
        ("user", "Never run the tests against production"),
        ("user", "Run the tests with --no-cache"),
        ("user", "The tests run"),
        ("user", "No, the fixtures stay"),
        ("assistant", "I'll pin the clock, because the tests fail at midnight."),
        ("assistant", "Let me look. The fixture opens two connections."),
        ("assistant", "Running the suite takes nine minutes."),
        ("assistant", "Sure, the staging host is db2."),
        ("assistant", "I booked the table for seven."),
    ]
    left_out = [
        ("user", "Yes, go ahead!"),
        ("user", "👍"),
        ("user", "can you run the tests again?"),
        ("user", "never run the tests  against production."),
        ("assistant", "Let me run the tests."),
        ("assistant", "Now I’ll check the config.\nDone. All 42 tests pass."),
        ("assistant", "Got it: tabs from now on."),
    ]
    api.batch(turns(*left_out[:3], *left_out[4:], left_out[3], *kept))
    found = api.recall(skip_chatter=True, limit=50)
    assert sorted(contents(found), key=str.lower) == sorted((t for _, t in kept), key=str.lower)


def test_notes_and_separate_events_stay(api):
    days = [{"content": "Ran 5 km", "occurred_at": f"2026-03-0{n}"} for n in (1, 2)]
    stored = api.batch([*days, "ran 5 km?"])
    assert sorted(context(api, "ran 5 km?")["memory_ids"]) == stored


def test_min_relevance_leaves_out_weaker_matches(api):
    api.batch(["The boiler is serviced in May", "The boiler room key is under the mat"])
    best, weaker = (hit["relevance"] for hit in api.recall("when is the boiler serviced?"))
    between = {"min_relevance": (best + weaker) / 2}
    assert ids(api.recall("when is the boiler serviced?", **between)) == [1]
    assert context(api, "when is the boiler serviced?", **between)["memory_ids"] == [1]
    assert len(api.recall(min_relevance=1)) == 2  # with no query there is no relevance


@pytest.mark.parametrize("query", ["what did I save recently?", "show my latest notes"])
def test_asking_for_what_is_recent_gives_the_newest(api, query):
    api.batch([{"content": "Ida drinks tea", "importance": 1}, "Buy stamps", "The gate is green"])
    assert ids(api.recall(query, limit=2)) == [3, 2]
    assert ids(api.recall("what did Ida drink recently?"))[0] == 1


def test_with_facts_keeps_to_turns_that_state_one(service, api):
    api.batch(turns(("user", "I'm allergic to peanuts"), ("user", "are peanuts a legume?")))
    service.run_jobs()
    assert ids(api.recall("peanuts", with_facts=True)) == ids(api.memories(with_facts=True)) == [1]
    assert len(api.recall("peanuts", with_facts=False)) == 2
