import json

from tests.matrix.entry import PLACE, SECRET, Route


def seed(service, api):
    file = (f"{SECRET}.jsonl", json.dumps({"content": f"The walrus {SECRET} was imported"}))
    started = api.ok("POST", "/imports", files={"file": file}, data=PLACE)
    api.ok("POST", "/imports", files={"file": (f"{SECRET}.md", "A walrus note")}, data=PLACE)
    service.run_jobs()
    source = api.ok("GET", "/sources", params=PLACE)["sources"][0]["id"]
    return {
        "import": started["id"],
        "imported_source": source,
        "snapshot": api.ok("POST", "/snapshots")["id"],
    }


ENTRIES = [
    Route("POST /v1/imports", "write", upload=b"A walrus came in with a file."),
    Route("GET /v1/imports", "read", any_scope=True),
    Route("GET /v1/imports/{import}", "read", any_scope=True),
    Route("POST /v1/imports/{import}/undo", "write"),
    Route("GET /v1/sources", "read"),
    Route("GET /v1/sources/{imported_source}/files", "read"),
    Route("GET /v1/export", "read"),
    Route("GET /v1/snapshots", "read", confined=403),
    Route("POST /v1/snapshots", "write", confined=403),
    Route("GET /v1/snapshots/{snapshot}/download", "read", confined=403),
    Route("POST /v1/snapshots/{snapshot}/restore", "write", confined=403),
]
