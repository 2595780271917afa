from tests.matrix.entry import Route

ENTRIES = [
    Route("POST /v1/llm/check", "read"),
    Route("GET /v1/llm/usage", "admin", confined=403),
]
