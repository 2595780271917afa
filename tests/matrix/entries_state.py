from tests.matrix.entry import PLACE, SECRET, Route

THERE = "?namespace=private&related_user=ida"


def seed(service, api):
    api.ok("PUT", "/state/plan", json={"value": SECRET, **PLACE})
    return {"state": "plan"}


ENTRIES = [
    Route("GET /v1/state", "read"),
    Route("PUT /v1/state/{state}", "write", {"value": 1, **PLACE}, confined=403, stranger=200),
    Route("GET /v1/state/{state}" + THERE, "read"),
    Route("DELETE /v1/state/{state}" + THERE, "write"),
]
