import pytest

from app.core.text.quotes import find_quote


def ask(api, question, **fields):
    return api.ok("POST", "/ask", json={"question": question, **fields})


def test_with_no_llm_the_answer_is_the_current_passage(api):
    api.store("I live in Lisbon", key="home", occurred_at="2025-01-01")
    api.store("My home is in Porto now", key="home", occurred_at="2026-01-01")
    api.store("The boiler was serviced in May")
    asked = ask(api, "Where do I live?")
    assert (asked["answer"], asked["outcome"]) == ("My home is in Porto now", "quoted")
    assert [(c["memory_id"], c["quote"]) for c in asked["citations"]] == [(2, asked["answer"])]
    assert asked["notice"] is None and asked["usage"]["tokens"] == 0
    assert [api.memory(n)["access_count"] for n in (1, 2)] == [0, 1]
    assert ask(api, "Where do I live?", as_of="2025-06-01")["answer"] == "I live in Lisbon"

    unknown = ask(api, "Which chess opening does Viktor prefer?")
    assert (unknown["answer"], unknown["citations"], unknown["outcome"]) == (None, [], "unknown")


def test_a_part_that_has_ended_is_not_quoted(service, api):
    api.store("I live in Lisbon. I am allergic to peanuts.", occurred_at="2025-01-01")
    api.store("I have moved to Porto", occurred_at="2026-01-01")
    service.run_jobs()
    assert ask(api, "Where do I live?")["answer"] == "I have moved to Porto"
    assert ask(api, "What am I allergic to?")["answer"] == "I am allergic to peanuts"


def test_a_long_memory_is_quoted_where_it_matches(api):
    text = "We talked about the weather for a while. " * 80 + "The spare key is under the urn."
    api.store(text)
    (citation,) = ask(api, "Where is the spare key?")["citations"]
    assert "under the urn" in citation["quote"] and len(citation["quote"]) < 1000


@pytest.mark.parametrize("path", ["/ask", "/ask/stream"])
@pytest.mark.parametrize(
    "wrong", [{"question": " "}, {"question": "x" * 8001}, {"max_steps": 0}, {"max_tokens": 0}]
)
def test_bad_input_is_refused_before_any_run(api, path, wrong):
    refused = api.post(path, json={"question": "Why?"} | wrong)
    assert refused.status_code == 422 and refused.json()["field"] in wrong
    assert api.ok("GET", "/ask/runs")["runs"] == []


@pytest.mark.parametrize(
    ("quote", "found"),
    [
        ("i'm in  porto", "I’m in\nPorto"),
        (" (east) ", "(east)"),
        ("in Lisbon", None),
        ("in", None),
        (".*.*", None),
        ("", None),
    ],
)
def test_a_quote_is_found_as_the_text_has_it(quote, found):
    text = "Well, I’m in\nPorto (east)."
    span = find_quote(quote, text)
    assert (span and text[slice(*span)]) == found
