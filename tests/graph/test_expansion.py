"""The graph's part in recall, on rankings that the tests make up."""

from app.graph.expansion import expand, strengthen_links
from app.memories.filters import Filters


def expanded(graph, ranked, limit, query="", **filters):
    """The ids that a recall would return."""

    async def run():
        async with graph.service.runtime.transaction(graph.api.caller) as tx:
            return await expand(tx, Filters(**filters), query, scores, limit)

    graph.catch_up()
    scores = {memory_id: -float(rank) for rank, memory_id in enumerate(ranked)}
    scores |= {pulled.id: pulled.score for pulled in graph.service.run(run())}
    return sorted(scores, key=lambda memory_id: -scores[memory_id])[:limit]


def test_stated_links_take_at_most_a_third_of_the_places(api, graph):
    notes = api.batch([f"note {n}" for n in range(12)])
    hits, others = notes[:6], notes[6:]
    graph.link(hits[0], "relates", others[0])
    assert expanded(graph, hits, 6) == hits
    assert expanded(graph, hits, 7) == [*hits, others[0]]
    for other in others:
        graph.link(other, "causes", hits[0], strength=1)
    found = expanded(graph, hits, 6)
    assert [memory_id for memory_id in found if memory_id in hits] == hits[:4]
    assert found[0] == hits[0]
    assert expanded(graph, hits, 6, tags=["none"]) == hits


def test_automatic_links_are_not_followed_however_strong(service, api, graph):
    notes = api.batch([{"content": f"Therefore note {n}", "session": "s"} for n in range(6)])
    assert graph.links(link_type="causes")
    service.sql("UPDATE links SET strength = 1 WHERE tenant_id = $1", api.tenant_id)
    assert expanded(graph, notes[:2], 10) == notes[:2]


def test_a_rare_name_fills_free_places_only(api, graph):
    hit, other, rare, *_ = api.batch(
        ["Ida signed with Norco", "It rained", "We owe Norco", *(f"Ida said {n}" for n in range(6))]
    )
    assert expanded(graph, [hit, other], 2) == [hit, other]
    assert expanded(graph, [hit, other], 10) == [hit, other, rare]


def test_an_alias_in_the_query_finds_the_other_names(api, graph):
    nuts, _, weather = api.batch(["Robert Hale is allergic to nuts", "Ida sang", "It rained"])
    assert expanded(graph, [], 10, "what must bob avoid?") == []
    graph.alias("Robert Hale", "Bob")
    assert expanded(graph, [], 10, "what must bob avoid?") == [nuts]
    assert expanded(graph, [weather], 10, "Bob's diet") == [weather, nuts]
    assert expanded(graph, [], 10, "bob", related_user="u2") == []


def test_strengthening_passes_over_a_link_that_a_writer_holds(service, api, graph):
    a, b, c = api.batch(["The fuse blew", "Dinner was cold", "We ate out"])
    graph.link(a, "causes", b)
    graph.link(b, "causes", c)

    async def run():
        async with service.runtime.writing(api.caller) as writer:
            await writer.sql.execute("SELECT FROM links WHERE source_id = $1 FOR UPDATE", a)
            async with service.runtime.transaction(api.caller) as tx:
                strengthen_links(tx, [a, b, c])

    service.run(run())
    links = graph.links()
    assert (links[a, "causes", b]["strength"], links[b, "causes", c]["strength"]) == (0.5, 0.55)
