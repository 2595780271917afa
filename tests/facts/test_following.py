"""Facts that change, through the service."""

from random import Random

import pytest

from app.facts.tasks import FACTS
from tests.harness import contents, eventually, ids

NORCO = {"content": "Ida works at Norco", "occurred_at": "2026-01-10T00:00:00Z"}
BREL = {"content": "Ida now works at Brel", "occurred_at": "2026-06-10T00:00:00Z"}
KITE = {"content": "Ida now works at Kite", "occurred_at": "2026-09-10T00:00:00Z"}


@pytest.fixture
def replacements(service, api):
    """Lets the follower finish, then gives what replaced each memory."""

    def settled(*memory_ids):
        service.run(FACTS.catch_up(service.runtime, api.caller))
        return [api.memory(memory_id)["superseded_by"] for memory_id in memory_ids]

    return settled


def test_a_worker_does_it_by_itself_with_no_embedder(start_service):
    api = start_service(with_worker=True, embedder="none").register()
    new, old = api.store(**BREL), api.store(**NORCO)
    eventually(lambda: api.memory(old["id"])["superseded_by"] == new["id"])
    assert ids(api.recall("Where does Ida work?")) == [new["id"], old["id"]]
    assert ids(api.recall("Where does Ida work?", as_of="2026-03-01")) == [old["id"]]


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (0, 2, 1), (1, 2, 0)])
def test_the_order_of_storing_does_not_matter(api, replacements, order):
    stored = {}
    for position in order:
        stored[position] = api.store(**(NORCO, BREL, KITE)[position])["id"]
        replacements()
    assert replacements(stored[0], stored[1], stored[2]) == [stored[1], stored[2], None]


LISBON, PORTO = "I just moved to Lisbon", "I just moved to Porto"


@pytest.mark.parametrize("batches", [[[LISBON], [PORTO], [LISBON]], [[LISBON, PORTO, LISBON]]])
def test_a_fact_that_returns_before_the_worker_runs_is_current(api, replacements, batches):
    for batch in batches:
        api.batch(batch)
    assert replacements(1, 2, 3) == [2, 3, None]
    assert api.memory(3)["content"] == LISBON


@pytest.mark.parametrize("seed", range(4))
def test_what_is_current_never_depends_on_when_the_worker_runs(service, seed):
    random = Random(seed)
    texts = [LISBON, PORTO, "I just moved to Faro", "I work at Norco", "I now work at Brel", "Hi"]
    said = [{"content": text} for text in random.choices(texts, [4, 4, 1, 2, 2, 1], k=12)]
    said[random.randrange(12)]["source_id"] = "replayed"
    said[random.randrange(12)]["occurred_at"] = "2020-01-01"

    def outcome(chance_of_worker, largest_batch):
        api, left = service.register(), said
        while left:
            size = random.randint(1, largest_batch)
            api.batch(left[:size])
            left = left[size:]
            if not left or random.random() < chance_of_worker:
                service.run(FACTS.catch_up(service.runtime, api.caller))
        return set(contents(api.memories(current_only=True)))

    assert outcome(1, 1) == outcome(0, 1) == outcome(0.5, 4) == outcome(0, 12)


def test_ties_go_to_the_later_id_and_every_restatement_ends(api, replacements):
    said = ["I live in Oslo", "I still live in Oslo", "I moved to Rome", "I moved back to Oslo"]
    stored = api.batch([{"content": text, "occurred_at": "2026-02-02"} for text in said])
    assert replacements(*stored) == [stored[2], stored[2], stored[3], None]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ({"related_user": "a"}, {"related_user": "b"}),
        ({"namespace": "a"}, {"namespace": "a/b"}),
        ({"speaker": "user"}, {"speaker": "assistant"}),
        ({"key": "day job"}, {"key": "night job"}),
        ({"related_wallet": "a"}, {"related_wallet": "b"}),
        (
            {"content": "I work at Norco", "speaker": "Ida"},
            {"content": "I now work at Brel", "speaker": "Tom"},
        ),
    ],
)
def test_what_belongs_apart_stays_apart(api, replacements, earlier, later):
    assert replacements(*api.batch([NORCO | earlier, BREL | later])) == [None, None]


def test_a_speaker_is_also_known_by_name(api, replacements):
    old, new = api.batch([NORCO, BREL | {"content": "I work at Brel now", "speaker": "Ida"}])
    assert replacements(old) == [new]


def test_derived_memories_take_no_part(service, api, replacements):
    old, new, source = api.batch([NORCO, BREL, "A source"])
    service.derive(api, new, source)
    assert replacements(old) == [None]


def test_edits_lift_and_redirect_it(api, replacements):
    old, new, newest = api.batch([NORCO, BREL, KITE])
    assert replacements(old) == [new]
    api.ok("PATCH", f"/memories/{new}", json={"content": "Tom now works at Brel"})
    assert replacements(old, new) == [newest, None]
    api.ok("PATCH", f"/memories/{old}", json={"occurred_at": "2026-12-01"})
    assert replacements(old, newest) == [None, old]


def test_a_remark_ends_with_the_fact_beside_it_and_another_fact_does_not(api, replacements):
    said = [
        "My taste in books has shifted; I used to like thrillers, "
        "but lately I am all about poetry.",
        "I play tennis on Sundays and I play chess on Mondays.",
        "I used to like poetry, but I have gone off it completely.",
        "I have given up tennis.",
    ]
    books, games, ender, _ = api.batch([{"content": text} for text in said])
    assert replacements(books, games) == [ender, None]
    profile = api.ok("GET", "/profile")["text"]
    assert "chess" in profile and "Sundays" not in profile and "shifted" not in profile


def test_an_undo_stands(api, replacements):
    old, new = api.batch([NORCO, BREL])
    assert replacements(old) == [new]
    api.ok("POST", f"/memories/{old}/reinstate")
    api.ok("PATCH", f"/memories/{new}", json={"tags": ["work"]})
    assert replacements(old) == [None]


def test_a_lasting_fact_in_a_turn_reaches_the_profile(api, replacements):
    api.batch([{"content": c, "speaker": "user"} for c in ("I moved to Rome", "I washed the car")])
    replacements()
    assert [fact["text"] for fact in api.ok("GET", "/profile")["facts"]] == ["I moved to Rome"]


def test_erasing_a_user_reaches_the_past_of_a_reassigned_memory(service, api):
    memory = api.store("Takes warfarin", related_user="alice")
    api.ok("PATCH", f"/memories/{memory['id']}", json={"related_user": "bob", "content": "Fine"})
    api.ok("DELETE", "/users/alice")
    assert service.tables_holding("warfarin", api) == service.tables_holding("alice", api) == set()
    assert contents(api.memories()) == ["Fine"]
