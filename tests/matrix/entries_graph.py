from tests.matrix.entry import PLACE, SECRET, Route

LINK = {"source_id": "{source}", "target_id": "{target}", "type": "causes"}
LINK_IN_URL = "?source_id={source}&target_id={target}&type=causes"


def seed(service, api):
    said = {"session": SECRET, "speaker": "Ida", **PLACE}
    source, target = api.batch(
        {"content": f"I met Nora {SECRET.title()} about the walrus {when}.", **said}
        for when in ("tank", "food")
    )
    service.run_jobs()
    api.ok("POST", "/links", json={"source_id": source, "target_id": target, "type": "causes"})
    entity = api.ok("GET", "/entities", params={"q": "Nora"})["entities"][0]["id"]
    api.ok("POST", f"/entities/{entity}/aliases", json={"name": "Nono"})
    conversation = api.ok("GET", "/conversations")["conversations"][0]["id"]
    return {"source": source, "target": target, "entity": entity, "conversation": conversation}


ENTRIES = [
    Route("POST /v1/links", "write", LINK),
    Route("GET /v1/links", "read"),
    Route("GET /v1/links?memory_id={source}", "read"),
    Route("DELETE /v1/links" + LINK_IN_URL, "write"),
    Route("GET /v1/entities", "read"),
    Route("GET /v1/entities/{entity}", "read"),
    Route("POST /v1/entities/{entity}/aliases", "write", {"name": "Norie"}),
    Route("DELETE /v1/entities/{entity}/aliases?name=Nono", "write"),
    Route("GET /v1/graph?query=walrus", "read"),
    Route("GET /v1/graph/entities", "read"),
    Route("GET /v1/communities", "read"),
    Route("GET /v1/conversations", "read"),
    Route("GET /v1/conversations/{conversation}", "read"),
]
