"""What the dialect promises. .ci/checks/mem0.sh tries it with mem0's own clients."""

import json

import pytest

from app.edges.compat.mem0.items import encode_id
from tests.harness import contents
from tests.ops.encryption.test_encryption import KEY
from tests.recall.test_rerank import voyage  # noqa: F401

IDA = {"user_id": "ida"}
TWO_FACTS = "I live in Lisbon. I am allergic to peanuts. Anyway, is the door code still 4821?"


class Mem0:
    def __init__(self, api):
        self.api = api

    def send(self, method, path, body=None, **query):
        headers = {"Authorization": f"Token {self.api.key}"}
        address = f"{self.api.url}/mem0{path}"
        return self.api.request(method, address, json=body, params=query, headers=headers)

    def ok(self, *request, **query):
        reply = self.send(*request, **query)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def add(self, *turns, **fields):
        roles = ("user", "assistant")
        messages = [{"role": roles[n % 2], "content": text} for n, text in enumerate(turns)]
        return self.ok("POST", "/v3/memories/add/", {"messages": messages, **(fields or IDA)})

    def search(self, query, **fields):
        body = {"query": query, "filters": IDA, **fields}
        return self.ok("POST", "/v3/memories/search/", body)["results"]

    def all(self, filters=IDA, **fields):
        return self.ok("POST", "/v3/memories/", {"filters": filters, **fields})["results"]


def texts(results):
    return [each["memory"] for each in results]


def quotes(results):
    """Whether a quote takes in its full stop is the model's choice."""
    return [text.rstrip(".") for text in texts(results)]


@pytest.fixture
def mem0(api):
    return Mem0(api)


def test_a_turn_is_found_at_once_and_then_as_its_facts(service, mem0):
    added = mem0.add(
        TWO_FACTS, "Noted. I will remember your allergy.", "Any tips?", "Try a market."
    )
    assert texts(mem0.search("allergies"))[0] == TWO_FACTS == texts(mem0.all())[1]
    assert mem0.ok("GET", f"/v1/event/{added['event_id']}/")["results"] == added["results"]
    service.run_jobs()
    assert quotes(mem0.all()) == ["Any tips?", "I live in Lisbon", "I am allergic to peanuts"]
    found = mem0.search("what is she allergic to?")
    assert quotes(found)[0] == "I am allergic to peanuts"
    assert "Try a market" in quotes(mem0.search("market")) and "Noted" not in str(found)
    scores = [each["score"] for each in found]
    assert scores == sorted(scores, reverse=True) and 0 <= scores[-1] < scores[0] <= 1
    assert texts(mem0.search("door code", top_k=1)) == [TWO_FACTS]  # all that its id stands for
    second = mem0.ok("POST", "/v3/memories/", {"filters": IDA}, page=2, page_size=2)
    assert (second["count"], second["next"]) == (3, None) and second["previous"]
    assert quotes(second["results"]) == ["I am allergic to peanuts"]


def test_a_conversation_sent_again_adds_its_new_turns_and_revives_nothing(service, api, mem0):
    said = ["I live in Lisbon.", "Nice.", "My cat is Tom.", "Nice.", "I have moved to Porto."]
    for end in (1, 3, 5):
        added = mem0.add(*said[:end])["results"]
        assert texts(added) == said[max(end - 2, 0) : end]
        service.run_jobs()
    cat = next(each for each in mem0.all() if "cat" in each["memory"])
    mem0.ok("DELETE", f"/v1/memories/{cat['id']}/")
    assert mem0.add(*said, **IDA, timestamp=1_800_000_000)["results"] == []
    assert mem0.add(said[0])["results"] == mem0.add(said[4], "Nice.")["results"] == []
    service.run_jobs()
    assert len(api.memories()) == 4 and texts(mem0.all()) == [said[4]]
    assert said[0] not in texts(mem0.search("Lisbon"))
    assert said[0] in texts(mem0.all(latest_only=False))
    # The same last turns after another opening are another conversation.
    assert texts(mem0.add("My dog is Rex.", *said[1:2])["results"]) == ["My dog is Rex."]


@pytest.mark.parametrize("ends", [[1, 3], [1, 2, 3], [3]])
def test_deleted_last_turns_stay_deleted(api, mem0, ends):
    said = ["Hello.", "Hi.", "My PIN is 4821.", "Noted."]
    added = [each["id"] for end in ends for each in mem0.add(*said[:end])["results"]]
    for memory_id in added[2], added[1]:
        mem0.ok("DELETE", f"/v1/memories/{memory_id}/")
        assert mem0.add(*said[:3])["results"] == []
    assert texts(mem0.add(*said)["results"]) == ["Noted."]
    # With all of it gone, it can be stored afresh.
    mem0.ok("DELETE", "/v1/batch/", {"memories": [{"memory_id": m["id"]} for m in api.memories()]})
    assert texts(mem0.add(*said)["results"]) == said


def test_a_last_turn_deleted_outside_the_dialect_stays_deleted(api, mem0):
    said = ["Hello.", "Hi.", "My PIN is 4821."]
    mem0.add(*said)
    api.ok("DELETE", "/memories/3")
    assert mem0.add(*said)["results"] == []


def test_an_event_holds_nothing_that_another_user_added_meanwhile(mem0):
    for text, user in ("a", "ida"), ("b", "bo"), ("c", "ida"):
        mem0.add(text, user_id=user)
    assert texts(mem0.ok("GET", f"/v1/event/{encode_id(1, 3)}/")["results"]) == ["a", "c"]


def test_rerank_decides_whether_the_reranker_is_asked(start_service, voyage):  # noqa: F811
    mem0 = Mem0(start_service(embedder="none", reranker_timeout=60, **voyage.settings).register())
    mem0.add("walrus one", "walrus two", **IDA, infer=False)
    fused = texts(mem0.search("walrus", rerank=False, keyword_search=True))
    assert len(fused) == 2 and not voyage.requests
    assert texts(mem0.search("walrus", rerank=True)) == texts(mem0.search("walrus")) == fused[::-1]


def test_what_was_just_asked_is_not_its_own_answer(mem0):
    mem0.add("I only drive electric cars.")
    for asked in ("Which car should I buy?", "Suggest a good car to buy"):
        mem0.add(asked)
        assert texts(mem0.search(asked))[0] != asked
    assert "Which car should I buy?" not in texts(mem0.search("Hello. Which car should I buy?"))
    assert "I only drive electric cars." in texts(mem0.search("I only drive electric cars."))


def test_one_fact_of_several_is_updated_or_deleted_alone(start_service):
    service = start_service(master_key=KEY)
    mem0 = Mem0(api := service.register())
    mem0.add(TWO_FACTS, **IDA, metadata={"from": "chat"}, expiration_date="2999-01-01")
    service.run_jobs()
    said = texts(mem0.all())
    home, allergy = (f"/v1/memories/{each['id']}/" for each in mem0.all())
    changed = mem0.ok("PUT", home, {"text": "Lives in Braga", "expiration_date": None})
    assert changed == mem0.ok("GET", home) and changed["id"] in home
    assert (changed["metadata"], changed["expiration_date"]) == ({"from": "chat"}, None)
    steps = [(h["event"], h["old_memory"]) for h in mem0.ok("GET", f"{home}history/")]
    assert steps == [("ADD", None), ("UPDATE", said[0])]
    assert texts(mem0.all()) == ["Lives in Braga", said[1]]
    mem0.ok("DELETE", allergy)
    assert mem0.send("GET", allergy).status_code == 404
    assert contents(api.memories()) == [mem0.ok("GET", home)["memory"]] == ["Lives in Braga"]


def test_filters_and_entities(mem0):
    for text, fields in {
        "a": {**IDA, "metadata": {"n": 1, "tag": "sea food"}, "timestamp": "2025-03-01T12:00Z"},
        "b": {**IDA, "agent_id": "chef/1", "metadata": {"n": 2}},
        "c": {"agent_id": "chef/1", "app_id": "shop"},
        "d": {"filters": {"user_id": "bo", "run_id": "r"}},
    }.items():
        mem0.add(text, **fields, infer=False)
    for filters, expected in [
        (IDA, "ab"),
        ({"user_id": "*"}, "abd"),
        ({"agent_id": "chef/1"}, "bc"),
        ({"agent_id": "chef"}, ""),
        ({"AND": [IDA, {"agent_id": "*"}]}, "b"),
        ({"OR": [{"app_id": "shop"}, {"run_id": "r"}, {**IDA, "metadata": {"n": 1}}]}, "acd"),
        ({"user_id": {"in": ["ida", "bo"]}, "NOT": [{"metadata": {"n": {"gte": 2}}}]}, "ad"),
        ({"user_id": {"ne": "ida"}}, "cd"),
        ({**IDA, "metadata": {"tag": {"contains": "food"}}}, "a"),
        ({**IDA, "metadata": {"tag": {"exists": False}}}, "b"),
        ({**IDA, "created_at": {"lte": "2025-03-01"}}, "a"),
    ]:
        assert "".join(sorted(texts(mem0.all(filters)))) == expected, filters
        assert "".join(sorted(texts(mem0.search("a b c d", filters=filters)))) == expected, filters
    for dates, expected in [({"end_date": "2025-03-01"}, "a"), ({"start_date": "2025-03-02"}, "b")]:
        assert texts(mem0.all(**dates)) == texts(mem0.search("a b", **dates)) == [expected]
    assert texts(mem0.all(top_k=1)) == ["b"]
    assert texts(mem0.ok("POST", "/v2/memories/", {"filters": IDA, "top_k": 1})) == ["b"]
    listed = mem0.ok("GET", "/v1/entities/")
    assert [(e["type"], e["name"], e["total_memories"]) for e in listed["results"]] == [
        *[("user", "bo", 1), ("user", "ida", 2)],
        *[("agent", "chef/1", 2), ("app", "shop", 1), ("run", "r", 1)],
    ]
    mem0.ok("DELETE", "/v2/entities/run/*/")
    mem0.ok("DELETE", "/v2/entities/agent/chef%2F1/")
    assert sorted(texts(mem0.all({"user_id": "*"}))) == ["a", "d"]


@pytest.mark.parametrize(
    ("route", "given", "named"),
    [
        ("POST /v3/memories/add/", {"messages": "x", **IDA, "excludes": "health"}, "excludes"),
        ("POST /v3/memories/add/", {"messages": "x"}, "user_id"),
        (
            "POST /v3/memories/add/",
            {"messages": {"content": {"type": "pdf_url"}}, **IDA},
            "pdf_url",
        ),
        ("POST /v3/memories/", {"filters": {**IDA, "categories": ["food"]}}, "categories"),
        ("POST /v3/memories/", {"filters": IDA, "show_expired": True}, "show_expired"),
        ("POST /v3/memories/", {"filters": IDA, "memory_ids": ["1"]}, "memory_ids"),
        ("POST /v3/memories/", {"filters": {"user_id": None}}, "must be text"),
        ("POST /v3/memories/search/", {"query": "x"}, "must name"),
        ("POST /v3/memories/search/", {"query": "x", **IDA, "rerank": True}, "rerank"),
        ("POST /v3/memories/search/", {"query": "x", **IDA, "keyword_search": False}, "keyword_s"),
        ("POST /v3/memories/add/", {"messages": "x", "user_id": "*"}, "user_id"),
        (
            "DELETE /v1/memories/",
            {"filters": {**IDA, "NOT": {"metadata": {"keep": {"$ne": True}}}}},
            "no dollar sign",
        ),
        ("POST /v1/feedback/", {}, "does not support POST /mem0/v1/feedback/"),
        ("DELETE /v1/memories/", None, "at least one"),
        ("DELETE /v1/memories/?user_id=&run_id=r", None, "user_id"),
        ("DELETE /v1/memories/?run_id=r&userId=bo", None, "userId"),
        ("DELETE /v1/memories/?filters={'user_id':'bo'}", None, "filters"),
    ],
)
def test_what_is_not_supported_is_refused_by_name(api, route, given, named):
    api.store("kept", related_user="ida", session="r")
    method, path = route.split()
    reply = api.request(method, f"{api.url}/mem0{path}", json=given)
    assert reply.status_code == 400 and named in reply.json()["detail"]
    assert contents(api.memories()) == ["kept"]


def test_a_confined_key_stays_in_its_place(api, mem0):
    mem0.add("outside")
    acme, bo = Mem0(api.with_key(namespace="acme")), Mem0(api.with_key(related_user="bo"))
    acme.add("outside", **IDA, agent_id="chef")
    assert [m["namespace"] for m in api.memories()] == ["acme/agent:chef", None]
    assert len(acme.all()) == 1 and bo.all() == bo.all({"user_id": "*"}) == []
    assert bo.send("POST", "/v3/memories/add/", {"messages": "x", **IDA}).status_code == 403
    assert Mem0(api.with_key(["write"])).add("outside")["results"] == []
    for client in (bo, acme):
        client.ok("DELETE", "/v1/memories/", user_id="*")
    assert [m["namespace"] for m in api.memories()] == [None]


def test_pages_saved_from_mem0_are_served_under_the_same_names(service, api, mem0):
    """As docs/mem0.md says to bring them. A listing calls the run `session_id`."""
    record = {"memory": "Likes rosé", **IDA, "agent_id": "chef", "app_id": "shop"}
    record |= {"session_id": "r", "metadata": {"n": 1}, "categories": ["food"]}
    record |= {"created_at": "2025-03-01T12:00:00Z", "expiration_date": "2999-01-01"}
    theirs = {"id": "m-1", "synthesized": False, "structured_attributes": {"year": 2025}}
    page = {"count": 1, "next": None, "previous": None, "results": [record | theirs]}
    api.ok("POST", "/imports", files={"file": ("1.json", json.dumps(page))})
    service.run_jobs()
    (found,) = mem0.all({"agent_id": "chef", "run_id": "r", "metadata": {"n": 1}})
    assert found["metadata"].items() >= record.pop("metadata").items()
    assert {name: found[name] for name in record} == record
