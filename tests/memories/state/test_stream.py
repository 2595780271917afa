import json
from contextlib import contextmanager

from app.edges.rest.routes import events as route
from tests.harness import eventually


@contextmanager
def listening(api, **options):
    with api.stream("GET", "/events", timeout=20, **options) as reply:
        assert reply.headers["content-type"].startswith("text/event-stream")
        yield (json.loads(line[5:]) for line in reply.iter_lines() if line.startswith("data:"))


def test_events_arrive_live_and_resume(api):
    api.store("Before anyone listened")
    with listening(api) as events:
        second = api.store("A secret")
        live = next(events)
    assert (live["kind"], live["id"]) == ("memory.stored", second["id"])
    assert "secret" not in json.dumps(live)
    third = api.store("While away")
    with listening(api, params={"after": live["seq"] - 1}) as events:
        assert next(events) == live
    resume = {"Last-Event-ID": str(live["seq"])}
    with listening(api, params={"after": 0}, headers=resume) as events:
        assert next(events)["id"] == third["id"]


def test_a_confined_stream_shows_its_own_and_ends_with_its_key(api):
    issued = api.ok("POST", "/keys", json={"name": "k", "scopes": ["read"], "related_user": "ann"})
    with listening(api, headers={"Authorization": f"Bearer {issued['api_key']}"}) as events:
        api.store("Not hers", related_user="bob")
        hers = api.store("Hers", related_user="ann")
        assert next(events)["id"] == hers["id"]
        assert api.delete(f"/keys/{issued['id']}").is_success
        api.store("Too late", related_user="ann")
        assert list(events) == []


def test_a_thought_carries_its_text_only_while_visible(service, api):
    kept, hidden = api.batch(["Both trips were to the coast", "A second thought"])

    async def think():
        async with service.runtime.writing(api.caller) as tx:
            await tx.log("dream.thought", [(kept, None), (hidden, None)])

    head = api.ok("GET", "/log")["events"][-1]["seq"]
    service.run(think())
    api.ok("POST", f"/memories/{hidden}/forget")
    with listening(api, params={"after": head}) as events:
        assert next(events)["content"] == "Both trips were to the coast"
        assert "content" not in next(events)


def test_an_idle_stream_is_kept_alive_and_holds_no_connection(service, api, monkeypatch):
    monkeypatch.setattr(route, "KEEP_ALIVE_SECONDS", 0.05)
    pool = service.runtime.db.pool
    with api.stream("GET", "/events") as reply:
        lines = reply.iter_lines()
        assert any(line.startswith(": ping") for line in lines)
        eventually(lambda: pool.get_idle_size() == pool.get_size())


def test_refusals_come_before_the_stream(api):
    assert api.with_key(["write"]).get("/events").status_code == 403
    assert api.get("/events", headers={"Last-Event-ID": "soon"}).status_code == 422


def test_a_stream_ends_when_its_tenant_is_suspended(service, api):
    with listening(api) as events:
        service.sql("UPDATE tenants SET status = 'suspended' WHERE tenant_id = $1", api.tenant_id)
        assert list(events) == []
