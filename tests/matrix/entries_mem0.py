from tests.matrix.entry import OK, Route

IDA = {"filters": {"user_id": "ida"}}
SEARCH = {"query": "walrus", **IDA}
# mem0 cannot name a namespace, so a confined key's write would land inside its restriction, which
# other entries need empty. This stores nothing; tests/edges/compat/test_mem0.py tries the rest.
NOTHING = {"messages": [{"role": "system", "content": "new"}], "agent_id": "chef"}
BATCH = {"memories": [{"memory_id": "{memory}", "metadata": {"seen": True}}]}
ANYONE = {"confined": OK, "stranger": OK}

ENTRIES = [
    Route("GET /mem0/v1/ping/", "read", any_scope=True),
    Route("POST /mem0/v3/memories/add/", "write", NOTHING),
    Route("POST /mem0/v1/memories/", "write", NOTHING),
    Route("POST /mem0/v3/memories/search/", "read", SEARCH),
    Route("POST /mem0/v2/memories/search/", "read", SEARCH),
    Route("POST /mem0/v1/memories/search/", "read", {"query": "walrus", "user_id": "ida"}),
    Route(
        "POST /mem0/v3/memories/", "read", {"filters": {"OR": [{"run_id": "*"}, IDA["filters"]]}}
    ),
    Route("POST /mem0/v2/memories/", "read", IDA),
    Route("GET /mem0/v1/memories/?user_id=ida", "read"),
    Route("GET /mem0/v1/memories/{memory}/", "read"),
    Route("GET /mem0/v1/memories/{memory}/history/", "read"),
    Route("PUT /mem0/v1/memories/{memory}/", "write", {"text": "new"}),
    Route("DELETE /mem0/v1/memories/{memory}/", "write"),
    Route("DELETE /mem0/v1/memories/?user_id={user}", "write", **ANYONE),
    Route("PUT /mem0/v1/batch/", "write", BATCH),
    Route("DELETE /mem0/v1/batch/", "write", BATCH),
    Route("GET /mem0/v1/entities/", "read"),
    Route("DELETE /mem0/v2/entities/{entity_type}/{user}/", "write", **ANYONE),
    Route("GET /mem0/v1/event/{memory}/", "read"),
    Route("GET /mem0/v1/events/", "read"),
]


def seed(service, api):
    return {"entity_type": "user"}
