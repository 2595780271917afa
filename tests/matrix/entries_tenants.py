from tests.matrix.entry import PLACE, SECRET, Route, public


def seed(service, api):
    key = api.ok("POST", "/keys", json={"name": SECRET, **PLACE})
    return {"key": key["id"], "tenant": api.tenant_id}


ENTRIES = [
    *public("POST /v1/register", "GET /v1/health", "GET /v1/live", "GET /openapi.json"),
    *public("GET /llms.txt", "GET /llms-full.txt", "GET /docs/{name}.md"),
    *public("GET /metrics"),  # under a token of its own
    Route("GET /v1/tenant", "admin", confined=403),
    Route("PATCH /v1/tenant", "admin", {"name": "mine"}, confined=403),
    Route("DELETE /v1/tenant?confirm={tenant}", "admin", confined=403, stranger=422),
    Route("POST /v1/keys", "admin", {"name": "wider", **PLACE}, confined=403),
    Route("GET /v1/keys", "admin"),
    Route("DELETE /v1/keys/{key}", "admin"),
    Route("GET /v1/usage", "read", confined=403),
    Route("GET /v1/audit", "admin", confined=403),
    Route("GET /v1/log", "read"),
    Route("GET /v1/events?after=0", "read", until="ready"),
]
