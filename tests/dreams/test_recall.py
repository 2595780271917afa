"""What dreams write must be found, and must not change what else is."""

import pytest

from app.recall.ranking import with_derived
from app.recall.schemas import Match
from tests.dreams.stories import KILN, SMALL_TALK, dream, said

INDEX = """SELECT term, entries FROM postings WHERE tenant_id = $1 UNION ALL
    SELECT partition_id::text, ARRAY[memories, terms, derived] FROM index_sizes WHERE tenant_id = $1
    ORDER BY 1"""


@pytest.mark.parametrize("filters", [{}, {"related_user": "ida"}])
@pytest.mark.usefixtures("without_facts")
def test_a_note_changes_no_other_score_and_leaves_no_trace(service, api, filters):
    def ask():
        hits = api.recall("Ida, kiln in the garage, Mar 2020", track_access=False, **filters)
        return [(hit["id"], hit["score"], hit["relevance"]) for hit in hits]

    api.batch(said(KILN + SMALL_TALK, related_user="ida", occurred_at="2020-03-09", importance=0.6))
    before, index = ask(), service.sql(INDEX, api.tenant_id)
    found = dream(service, api)
    (note,) = found["notes"]
    *stored, last = ask()
    assert stored == before and last[0] == note["memory_id"]
    api.ok("POST", f"/dreams/{found['id']}/undo")
    assert ask() == before and service.sql(INDEX, api.tenant_id) == index


@pytest.mark.parametrize("filters", [{}, {"related_user": "ida"}])
def test_a_note_is_found_by_a_word_that_only_it_holds(service, api, filters):
    api.batch(said(KILN, related_user="ida"))
    (note,) = dream(service, api)["notes"]
    api.ok("PATCH", f"/memories/{note['memory_id']}", json={"tags": ["zorblat"]})
    assert [hit["id"] for hit in api.recall("zorblat", **filters)] == [note["memory_id"]]
    assert [hit["id"] for hit in api.recall("kiln", source="dream")] == [note["memory_id"]]
    found = api.ok("POST", "/search", json={"query": "zorblat", **filters})["memories"]
    assert [hit["id"] for hit in found] == [note["memory_id"]]


@pytest.mark.parametrize(
    ("stored", "note", "takes_the_last_place"),
    [
        ((0.6, 0.5), 0.8, True),
        ((0.6, 0.2), 0.65, True),
        ((0.6, 0.5), 0.65, False),
        ((0.6, 0.1), 0.55, False),
    ],
)
def test_a_note_pushes_out_only_what_is_plainly_worth_less(stored, note, takes_the_last_place):
    *found, derived = (
        Match(id=n, score=value, relevance=value, components={})
        for n, value in enumerate([*stored, note])
    )
    assert [m.id for m in with_derived(found, [derived], 2)] == [0, 1 + takes_the_last_place]


def test_the_profile_shows_each_instruction_once_after_a_dream_has_quoted_it(service, api):
    rules = ["Always cite your sources", "Never use emoji", "Always use metric units"]
    api.batch(said(KILN) + said(rules, "user"))
    assert "reflection" in [note["phase"] for note in dream(service, api)["notes"]]
    text = api.ok("GET", "/profile")["text"]
    assert [text.count(rule) for rule in rules] == [1, 1, 1]
