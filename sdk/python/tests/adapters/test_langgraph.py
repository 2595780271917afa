import asyncio

import pytest
from langchain_core.language_models import FakeListChatModel
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.store.base import BaseStore
from langgraph.store.memory import InMemoryStore
from reverie_client import Invalid
from reverie_client.adapters.langgraph import ReverieStore

ITEMS = [
    (("users", "ann"), "food", {"text": "Ann loves ramen", "stars": 5, "by": {"app": "web"}}),
    (("users", "ann"), "pet", {"text": "Her cat is called Biscuit", "stars": 3}),
    (("users", "ann"), "twin", {"text": "Her cat is called Biscuit", "stars": 3}),
    (("users", "anna"), "food", {"text": "Anna hates olives", "stars": 1, "seen": [1, 2]}),
    (("users", "ann/x", "100%2F"), "k" * 300, {"stars": 2}),
    (("teams", " ", "ann"), "", {"stars": 0, "none": None}),
    (("users", "ann"), "food", {"text": "Ann loves udon", "stars": 4, "by": {"app": "web"}}),
    (("empty",), "value", {}),
]


def plain(items):
    return sorted((item.namespace, item.key, repr(item.value)) for item in items)


def test_it_answers_as_langgraphs_own_store_does(client):
    ours, theirs = ReverieStore(client), InMemoryStore()
    for store in (ours, theirs):
        for item in ITEMS:
            store.put(*item)
        store.delete(("users", "ann"), "twin")
        store.delete(("users",), "food")
    for namespace, key, _ in ITEMS:
        got, wanted = ours.get(namespace, key), theirs.get(namespace, key)
        assert (got and plain([got])) == (wanted and plain([wanted]))
    filters = [None, {"stars": 3}, {"stars": {"$gte": 2, "$ne": 3}}, {"by": {"app": "web"}}]
    for prefix in [("users",), ("users", "ann"), ("teams",), ("nobody",)]:
        for wanted in [*filters, {"seen": [1, 2]}]:
            assert plain(ours.search(prefix, filter=wanted)) == plain(
                theirs.search(prefix, filter=wanted)
            )
    for options in [
        {},
        {"prefix": ("users", "*", "100%2F")},
        {"suffix": ("ann",)},
        {"max_depth": 1},
        {"limit": 2, "offset": 1},
    ]:
        # InMemoryStore goes on listing a namespace that a deletion only named.
        theirs._data.pop(("users",), None)
        assert ours.list_namespaces(**options) == theirs.list_namespaces(**options)


def test_search_ranks_by_meaning_and_only_by_indexed_text(client):
    store = ReverieStore(client)
    store.put(("n",), "pet", {"text": "Our cat is called Biscuit"})
    store.put(("n",), "car", {"text": "The van needs tyres", "note": "kitten"}, index=["text"])
    store.put(("n",), "hidden", {"text": "pet kitten"}, index=False)
    found = store.search(("n",), query="pet kitten")
    scores = {item.key: item.score for item in found}
    assert found[0].key == "pet" and scores["pet"] > (scores["car"] or 0)
    assert scores["hidden"] is None
    assert store.search(("n",), query="pet kitten", offset=1) == found[1:]


def test_deleting_erases_earlier_values_and_a_refused_put_keeps_the_old_one(client):
    store = ReverieStore(client)
    store.put(("n",), "k", {"text": "first"})
    store.put(("n",), "k", {"text": "second"})
    with pytest.raises(Invalid, match="metadata"):
        store.put(("n",), "k", {"text": "x" * 40_000})
    assert store.get(("n",), "k").value == {"text": "second"}
    store.delete(("n",), "k")
    assert client.stats()["total"] == 0


def test_a_graph_remembers_between_runs_for_one_end_user(client):
    model, prompts = FakeListChatModel(responses=["Noted."]), []

    async def chat(state: MessagesState, store: BaseStore):
        said = state["messages"][-1]
        known = await store.asearch(("chat",), query=said.content, limit=1)
        await store.aput(("chat",), said.id, {"text": said.content})
        prompts.append(" ".join(item.value["text"] for item in known))
        return {"messages": [await model.ainvoke(prompts[-1] + said.content)]}

    builder = StateGraph(MessagesState).add_node(chat).add_edge(START, "chat")
    for user, text in [("ann", "I live in Porto"), ("ann", "Which city?"), ("bob", "Which city?")]:
        graph = builder.compile(store=ReverieStore(client.user(user)))
        asyncio.run(graph.ainvoke({"messages": [text]}))
    assert prompts == ["", "I live in Porto", ""]
