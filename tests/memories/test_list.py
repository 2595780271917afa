import pytest

from tests.harness import contents, ids


@pytest.fixture
def stocked(api):
    api.batch(
        [
            {"content": "root", "occurred_at": "2025-01-10T12:00:00Z", "importance": 0.9},
            {"content": "acme", "namespace": "acme", "tags": ["a", "b"], "type": "semantic"},
            {"content": "notes", "namespace": "acme/notes", "tags": ["b"], "related_user": "ida"},
            {"content": "lookalike", "namespace": "acme2", "source": "cli", "tier": "L2"},
            {"content": "wild", "namespace": "ac_e%", "speaker": "bo", "session": "s"},
        ]
    )
    return api


def test_filters(stocked):
    for filters, expected in [
        ({"namespace": "acme"}, {"acme", "notes"}),
        ({"namespace": "acme", "scope": "self"}, {"acme"}),
        ({"namespace": "acme/notes", "scope": "inherited"}, {"root", "acme", "notes"}),
        ({"namespace": "ac_e%"}, {"wild"}),
        ({"tags": ["a", "b"]}, {"acme", "notes"}),
        ({"all_tags": ["a", "b"]}, {"acme"}),
        ({"types": ["semantic"]}, {"acme"}),
        ({"related_user": "ida"}, {"notes"}),
        ({"related_user": "nobody"}, set()),
        ({"source": "cli"}, {"lookalike"}),
        ({"tier": "L2"}, {"lookalike"}),
        ({"speaker": "bo", "session": "s"}, {"wild"}),
        ({"until": "2025-01-10"}, {"root"}),
        ({"since": "2025-01-11", "min_importance": 0.8}, set()),
        ({"min_decay": 0.5}, {"acme", "notes", "lookalike", "wild"}),
    ]:
        assert set(contents(stocked.memories(**filters))) == expected, filters
        assert stocked.ok("GET", "/stats", params=filters)["total"] == len(expected)
        for query in (None, "root acme notes lookalike wild"):
            found = stocked.recall(query, track_access=False, **filters)
            assert set(contents(found)) == expected, (query, filters)


@pytest.mark.parametrize("order", ["created_at", "importance", "last_accessed", "occurred_at"])
def test_paging_visits_each_memory_once(api, order):
    api.batch([{"content": f"n{n}", "importance": n % 3 / 10} for n in range(9)])
    seen, params = [], {"order": order, "limit": 3}
    while True:
        page = api.ok("GET", "/memories", params=params)
        assert page["total"] == 9 and page["memories"]
        seen += ids(page["memories"])
        if page["next_cursor"] is None:
            break
        params["cursor"] = page["next_cursor"]
    assert seen == ([9, 6, 3, 8, 5, 2, 7, 4, 1] if order == "importance" else [*range(9, 0, -1)])


def test_recalled_memories_lead_by_last_access(api):
    api.batch(["walrus tusks", "spreadsheet formulas"])
    api.recall("walrus", limit=1)
    assert ids(api.memories(order="last_accessed")) == [1, 2]


def test_hydrate_keeps_order_and_leaves_out_the_unknown(stocked):
    assert ids(stocked.ok("POST", "/memories/hydrate", json={"ids": [3, 77, 1]})["memories"]) == [
        3,
        1,
    ]


def test_stats(stocked):
    stats = stocked.ok("GET", "/stats")
    assert (stats["total"], stats["embedded"], stats["end_users"]) == (5, 5, 1)
    assert stats["by_type"]["semantic"] == 1 and stats["by_type"]["procedural"] == 0
    assert stats["by_tier"] == {"L1": 0, "L2": 1, "L3": 4}
    assert stats["by_namespace"]["acme/notes"] == 1
    assert stats["top_tags"] == [{"tag": "b", "count": 2}, {"tag": "a", "count": 1}]
    assert stats["oldest"] == "2025-01-10T12:00:00Z"


def test_decay_follows_time_alone_and_has_a_floor(service, api):
    api.batch([{"content": "event"}, {"content": "fact", "type": "semantic"}])
    api.store("ancient", occurred_at="1066-10-14")
    service.clock.advance(days=10)
    strengths = [memory["decay_factor"] for memory in api.memories()]
    assert strengths == pytest.approx([0.05, 0.98**10, 0.93**10], abs=1e-3)
