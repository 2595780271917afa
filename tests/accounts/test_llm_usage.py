from tests.dreams.stories import KILN, dream, said


def test_usage_by_day_key_model_and_purpose(service, api, llm):
    llm.replies = {"importance": lambda data: 0.5, "terms": lambda data: ["kiln"]}
    other = api.with_key()
    api.batch(said(KILN))
    dream(service, api)
    for _ in range(2):
        other.ok("POST", "/importance", json={"content": "tea"})
    service.clock.advance(days=1)
    api.ok("POST", "/recall/expanded", json={"query": "oven"})

    rows = api.ok("GET", "/llm/usage")["usage"]
    first, second = (key["id"] for key in api.ok("GET", "/keys")["keys"])
    assert [(row["key_id"], row["purpose"], row["model"]) for row in rows] == [
        (first, "query_expansion", "m"),
        (second, "importance", "m"),
        (None, "dream", "m"),
    ]
    assert sum(row["input_tokens"] + row["output_tokens"] for row in rows) == llm.tokens
    assert rows[1]["calls"] == 2 and rows[0]["day"] > rows[1]["day"]
    assert api.ok("GET", "/llm/usage", params={"key_id": second})["usage"] == [rows[1]]
    assert api.ok("GET", "/llm/usage", params={"since": rows[0]["day"]})["usage"] == rows[:1]
    assert api.ok("GET", "/llm/usage", params={"until": rows[1]["day"]})["usage"] == rows[1:]
