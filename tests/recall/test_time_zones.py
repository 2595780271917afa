"""Days are the caller's."""

import pytest

from tests.edges.dashboard.visitor import signed_in
from tests.harness import ids

LA = "America/Los_Angeles"
GYM, RAMEN = 1, 2
YESTERDAY = {"query": "what did I do yesterday?", "now": "2026-02-10T17:00Z"}


@pytest.fixture(autouse=True)
def evenings(api):
    api.store("Went to the gym", occurred_at="2026-02-08T19:00-08:00", importance=0.8)
    api.store("Had ramen with Theo", occurred_at="2026-02-09T19:00-08:00", importance=0.8)


@pytest.mark.parametrize(
    ("tenant", "header", "options"),
    [
        ("Asia/Tokyo", "UTC", {"now": "2026-02-10T09:00-08:00"}),
        ("UTC", "UTC", {"timezone": LA, "now": "2026-02-10T19:00+02:00"}),
        ("UTC", "", {"timezone": "-08:00", "now": "2026-02-10T01:00"}),
        ("Asia/Tokyo", LA.lower(), {}),
        (LA, "Mars/Olympus", {}),
    ],
)
def test_yesterday_is_the_callers(api, tenant, header, options):
    assert api.ok("PATCH", "/tenant", json={"timezone": tenant})["timezone"] == tenant
    api.headers["Reverie-Timezone"] = header
    assert ids(api.recall(**YESTERDAY | options, limit=1)) == [RAMEN]
    block = api.ok("POST", "/context", json=YESTERDAY | options)["context"]
    assert "2026-02-09] Had ramen" in block


def test_with_no_zone_days_are_utc(api):
    assert ids(api.recall(**YESTERDAY)) == [GYM]


def test_filters_and_the_profile_use_the_zone_but_a_purge_assumes_none(api):
    day = {"since": "2026-02-09", "until": "2026-02-09"}
    assert ids(api.memories(**day)) == [GYM] and ids(api.memories(**day, timezone=LA)) == [RAMEN]
    api.ok("PATCH", "/tenant", json={"timezone": LA})
    assert ids(api.memories(**day)) == [RAMEN] and ids(api.memories(as_of="2026-02-08")) == [GYM]
    assert ids(api.memories(until="2026-02-09T23:59Z")) == [GYM]
    assert "[2026-02-09] Had ramen" in api.ok("GET", "/profile")["text"]
    for zone, count in (({}, 1), ({"timezone": LA}, 2)):
        purge = {"until": "2026-02-09", "dry_run": True, **zone}
        assert api.ok("POST", "/memories/purge", json=purge)["deleted"] == count
    assert api.post("/memories/purge", json={"timezone": LA}).status_code == 422


@pytest.mark.parametrize("name", ["Mars/Olympus", "../../etc/passwd", "+25:00", "America", ""])
def test_an_unknown_zone_is_refused(api, name):
    for method, path in (("POST", "/recall"), ("PATCH", "/tenant")):
        refused = api.request(method, path, json={"timezone": name})
        assert (refused.status_code, refused.json()["field"]) == (422, "timezone")


async def test_mcp_uses_the_tenants_zone_or_the_calls(api):
    api.ok("PATCH", "/tenant", json={"timezone": LA})
    async with api.mcp() as client:
        for zone, first in (({}, "#2 2026-02-09"), ({"timezone": "UTC"}, "#1 2026-02-09")):
            result = await client.call_tool("recall_memories", YESTERDAY | zone | {"brief": True})
            assert result.content[0].text.startswith(first)


def test_the_dashboard_shows_and_reads_the_browsers_time(api):
    visitor = signed_in(api)
    visitor.cookies.set("reverie_timezone", LA)
    assert "9 Feb 2026, 19:00 PST" in visitor.read(f"/ui/memories/{RAMEN}")
    assert 'value="19:00"' in visitor.read(f"/ui/memories/{RAMEN}/edit")
    page = visitor.read("/ui", since="2026-02-09", until="2026-02-09")
    assert "ramen" in page and "gym" not in page
    visitor.submit(f"/ui/memories/{RAMEN}/edit", version=1, occurred_at="2026-07-01T20:00")
    assert api.memory(RAMEN)["occurred_at"] == "2026-07-02T03:00:00Z"
