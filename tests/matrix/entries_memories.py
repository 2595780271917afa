from tests.matrix.entry import OK, PLACE, SECRET, Route, Tool

NEW = {"content": "new", **PLACE}
WALRUS = {"query": "walrus"}


def seed(service, api):
    marked = {"tags": ["t", SECRET], "metadata": {"m": SECRET}, "importance": 0.9}
    old = {"occurred_at": "2020-01-01", **marked}
    memory, replaced, _, forgotten, *_ = api.batch(
        [
            {"content": f"walrus {SECRET} first", **old, **PLACE},
            {"content": f"walrus {SECRET} old", "key": "slot", **old, **PLACE},
            {"content": f"walrus {SECRET} new", "key": "slot", "type": "semantic", **PLACE},
            {"content": f"walrus {SECRET} hidden", **PLACE},
            {"content": f"I am a walrus, {SECRET}", "type": "self_model", **old},
        ]
    )
    api.ok("PATCH", f"/memories/{memory}", json={"content": f"walrus {SECRET} edited"})
    api.ok("POST", f"/memories/{forgotten}/forget")
    return {"memory": memory, "replaced": replaced, "forgotten": forgotten, "user": "ida"}


ENTRIES = [
    Route("POST /v1/memories", "write", NEW, confined=403),
    Route("POST /v1/memories", "write", {**NEW, "supersedes": "{memory}"}, confined=403),
    Route("POST /v1/memories/batch", "write", {"memories": [NEW]}, confined=403),
    Route("GET /v1/memories", "read"),
    Route("GET /v1/memories?namespace=private&related_user=ida&forgotten=true", "read"),
    Route("POST /v1/memories/hydrate", "read", {"ids": ["{memory}"]}, confined=OK, stranger=OK),
    Route("POST /v1/memories/purge", "write", {"tags": ["t"]}),
    Route("GET /v1/memories/{memory}", "read"),
    Route("PATCH /v1/memories/{memory}", "write", {"importance": 0.1}),
    Route("DELETE /v1/memories/{memory}", "write"),
    Route("GET /v1/memories/{memory}/history", "read"),
    Route("POST /v1/memories/{memory}/forget", "write"),
    Route("POST /v1/memories/{forgotten}/restore", "write"),
    Route("POST /v1/memories/{replaced}/reinstate", "write"),
    Route("DELETE /v1/users/{user}", "write", confined=OK, stranger=OK),
    Route("GET /v1/users", "read"),
    Route("GET /v1/namespaces", "read"),
    Route("POST /v1/recall", "read", {**WALRUS, "metadata": {"m": {"$contains": "zq9"}}}),
    Route("GET /v1/stats", "read"),
    Route("POST /v1/recall", "read", WALRUS),
    Route("POST /v1/recall/summaries", "read", WALRUS),
    Route("POST /v1/search", "read", WALRUS),
    Route("POST /v1/context", "read", WALRUS),
    Route("POST /v1/clinamen", "read", {"context": "tax law"}),
    Route("GET /v1/profile", "read"),
    Route("POST /v1/skills", "read", {"topic": "walrus"}),
    Tool("/mcp store_memory", "write", NEW, confined=403),
    Tool("/mcp batch_store_memories", "write", {"memories": [NEW]}),
    Tool("/mcp update_memory", "write", {"memory_id": "{memory}", "importance": 0.1}),
    Tool("/mcp delete_memory", "write", {"memory_id": "{memory}"}),
    Tool("/mcp recall_memories", "read", WALRUS),
    Tool("/mcp recall_memories", "read", {"ids": ["{memory}"]}, confined=OK, stranger=OK),
    Tool("/mcp find_clinamen", "read", {"context": "tax law"}),
    Tool("/mcp list_memories", "read"),
    Tool("/mcp get_memory_stats", "read"),
    Tool("/mcp list_groups", "read", {"by": "user"}),
    Tool("/chatgpt/mcp search", "read", WALRUS),
    Tool("/chatgpt/mcp fetch", "read", {"id": "{memory}"}),
]
