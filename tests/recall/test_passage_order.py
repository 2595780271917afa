from app.core.text.fragments import fragments
from app.recall import passage_order, ranking
from tests.imports.helpers import imported

HANDBOOK = """
# Boats
I am asked all the time what a member can take on a boat. Take a vest, a pump and a spare oar.

Every boat goes back on its rack. You can take the trolley.

# Animals
Puppies and other pets must stay ashore.

# Fees
The year costs 40 euros, and is paid in March.
"""


def test_passages_trade_places_by_meaning_and_other_memories_keep_theirs(service, api, monkeypatch):
    imported(service, api, HANDBOOK, "club.md")
    api.store("Bo's dog once fell off a boat")

    def recall():
        hits = api.recall("Can I take my dog?", track_access=False, skip_expansion=True)
        headings = [hit["metadata"].get("heading") for hit in hits]
        return headings, [hit["score"] for hit in hits]

    headings, scores = recall()
    monkeypatch.setattr(passage_order, "MEANING", -passage_order.MEANING)
    reversed_headings, _ = recall()
    monkeypatch.setattr(ranking, "passage_order", lambda *_: {})
    as_turns, same_scores = recall()
    assert next(filter(None, headings)) == "Animals" != next(filter(None, reversed_headings))
    assert (headings.index(None), scores) == (as_turns.index(None), same_scores)


def test_one_sentence_of_a_document_finds_its_passage_and_is_shown(service, api):
    chores = "".join(
        f"<p>Rack {n} is swept on Fridays, and its straps are checked." for n in range(15)
    )
    page = f"<h1>Rules</h1>{chores}<p>Puppies and other pets must stay ashore."
    imported(service, api, page, "club.html")
    (hit,) = api.recall("May I bring a dog?")
    assert hit["content"].count("Rack") == 15
    assert hit["passage_start"] and hit["passage"].endswith("must stay ashore.")
    vectors = service.sql("SELECT FROM vectors WHERE tenant_id = $1", api.tenant_id)
    assert len(vectors) == len(fragments(hit["content"])) + 16
