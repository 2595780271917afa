import html
import json
import re
from datetime import datetime, timedelta

import numpy as np
import pytest

from app.edges.dashboard.views import brain
from app.edges.dashboard.views import heatmap as decay
from app.edges.dashboard.views.geometry import arrange, landmarks, project
from app.edges.dashboard.views.heatmap import heatmap
from app.memories import lookups
from app.memories.filters import Filters
from tests.edges.dashboard.visitor import signed_in
from tests.edges.oauth.flow import App
from tests.harness import contents

VIEWS = ("", "/recall", "/brain", "/entities", "/decay", "/dreams", "/packs", "/settings")
VIEWS += ("/profile", "/facts", "/sources", "/people", "/people?namespaces=1")


def scene(visitor):
    return json.loads(re.search(r"data-scene='([^']*)'", visitor.read("/ui/brain"))[1])


def test_a_read_only_key_is_offered_no_change_and_a_confined_one_sees_only_its_own(service, api):
    inside = api.store("Nora Quill feeds the walrus", namespace="zoo")
    api.store("Otto Brandt feeds the heron", namespace="pond")
    service.run_jobs()
    visitor = signed_in(api.with_key(["read"], namespace="zoo"))
    pages = "".join(visitor.read(f"/ui{view}") for view in (*VIEWS, f"/memories/{inside['id']}"))
    assert set(re.findall(r'method="post" action="([^"]*)"', pages)) == {"/ui/sign-out"}
    assert not re.search(r'/ui/new|/edit"|/ui/imports|/erase|correct=|/ui/audit', pages)
    assert "Nora Quill" in pages and "Otto" not in pages


def test_a_tenant_that_requires_an_end_user_is_asked_for_one_and_keeps_it(api):
    mine = api.store("A walrus", related_user="ida")
    api.store("A heron", related_user="bo")
    snapshot = api.ok("POST", "/snapshots")["id"]
    api.ok("PATCH", "/tenant", json={"require_related_user": True})
    visitor = signed_in(api)
    for view in ("", "/profile", "/brain", "/entities", "/decay", "/dreams"):
        assert "Whose memories?" in visitor.get(f"/ui{view}").text
        page = visitor.read(f"/ui{view}", related_user="ida")
        assert "heron" not in page and 'href="/ui/decay?related_user=ida"' in page
    assert "A walrus" in visitor.read(f"/ui/memories/{mine['id']}")
    download = visitor.read(f"/ui/snapshots/{snapshot}/download", related_user="ida")
    assert contents(json.loads(download)["memories"]) == ["A walrus"]


def test_an_edit_changes_only_what_was_touched(api):
    given = {"tags": ["a, b"], "importance": 0.4567, "occurred_at": "2026-03-01T09:00:30Z"}
    memory = api.store("\nOne\r\nTwo ", **given)
    visitor, path = signed_in(api), f"/ui/memories/{memory['id']}/edit"
    shown = dict(re.findall(r'name="(\w+)"[^>]* value="([^"]*)"', visitor.read(path)))
    visitor.submit(path, **shown, content="\r\nOne\r\nTwo ", type="semantic")
    edited = api.memory(memory["id"])
    assert edited["type"] == "semantic"
    assert all(edited[name] == memory[name] for name in ("content", *given))


def test_a_refused_form_comes_back_as_it_was_typed(api):
    memory = api.store("First")
    api.ok("PATCH", f"/memories/{memory['id']}", json={"content": "Second"})
    visitor = signed_in(api)
    stale = visitor.submit(f"/ui/memories/{memory['id']}/edit", content="Third", version="1")
    wrong = visitor.submit("/ui/new", content="Fourth", importance="7")
    assert stale.status_code == 409 and "Third</textarea>" in stale.text
    assert wrong.status_code == 422 and "Fourth</textarea>" in wrong.text
    assert visitor.submit("/ui/delete-everything", confirm="yes").status_code == 422
    assert contents(api.memories()) == ["Second"]


def test_the_timeline_pages_and_answers_as_of_a_date(api):
    api.store("I live in Dunmore", key="home", occurred_at="2025-01-01")
    api.store("I live in Port Ansel", key="home", occurred_at="2025-06-01")
    api.batch(f"Note {n}" for n in range(30))
    visitor = signed_in(api)
    then = visitor.read("/ui", as_of="2025-03-01")
    assert "Dunmore" in then and "Port Ansel" not in then
    first = visitor.read("/ui")
    second = visitor.read(html.unescape(re.search(r'rel="next" href="([^"]*)"', first)[1]))
    assert "Dunmore" not in first and "Dunmore" in second and "Note 0" not in second


def test_the_audit_log_names_the_memory_that_was_linked(api):
    first, second = api.batch(["A walrus", "A heron"])
    api.ok("POST", "/links", json={"source_id": second, "target_id": first, "type": "supports"})
    assert f"Memory {second}</a> linked" in signed_in(api).read("/ui/audit")


def test_the_audit_log_names_keys_and_apps_that_have_gone(service, api):
    App(service.url, client_name="Notebook").connect(api.key)
    api.ok("DELETE", "/apps/1")
    api.ok("POST", "/keys", json={"name": "Laptop"})
    visitor = signed_in(api)
    log = visitor.read("/ui/audit")
    assert "App “<bdi>Notebook</bdi>” revoked" in log and "Key “<bdi>Laptop</bdi>” created" in log
    assert re.findall("Last used|No use recorded", visitor.read("/ui/settings")) == [
        "Last used",
        "No use recorded",
    ]
    service.clock.advance(hours=2)
    used = api.ok("GET", "/keys")["keys"][0]["last_used_at"]
    assert service.clock() - datetime.fromisoformat(used) < timedelta(hours=1)


def test_filters_are_shown_and_travel_with_links(api):
    for tag, day in (("sea", "2020-01-05"), ("sea", "2020-03-01"), ("pond", "2020-01-06")):
        api.store(f"At the {tag} on {day}", tags=[tag], occurred_at=day)
    visitor = signed_in(api)
    for view, link in (
        ("/decay", r'class="level-\d" href="([^"]*)"'),
        ("/brain", r'"([^"]*)">timel'),
    ):
        page = visitor.read(f"/ui{view}", tags="sea", until="2020-02-01")
        assert "Tag: <bdi>sea</bdi>" in page
        reached = visitor.read(html.unescape(re.search(link, page)[1]))
        assert re.findall(r"At the \w+ on [\d-]+", reached) == ["At the sea on 2020-01-05"]


def test_a_large_account_is_counted_in_part_and_says_so(service, api, monkeypatch):
    api.batch(f"Note {n}" for n in range(6))
    api.store("An old recipe", type="procedural", occurred_at="2020-01-01")
    for module in (lookups, decay, brain):
        monkeypatch.setattr(module, "LOOKED_AT", 3)
    monkeypatch.setattr(decay, "IN_A_CELL", 3)
    monkeypatch.setattr(brain, "SAMPLE", 4)
    found = service.run(heatmap(service.runtime, api.caller, Filters()))
    counts = {place: cell.memories for place, cell in found.cells.items()}
    assert counts == {("episodic", 0): 3, ("procedural", 7): 1} and found.cut == {("episodic", 0)}
    visitor = signed_in(api)
    assert "3+" in visitor.read("/ui/decay") and len(scene(visitor)["nodes"]) == 4
    assert "A sample of 4 memories" in visitor.read("/ui/brain")


def test_a_filtered_view_starts_from_its_narrowest_filter_or_says_what_it_missed(api, monkeypatch):
    api.store("An old recipe", tags=["Food"], speaker="Ida", source="book", importance=1)
    api.batch({"content": f"Lunch {n}", "tags": ["food"], "speaker": "Bo"} for n in range(8))
    api.ok("PATCH", "/memories/1", json={"occurred_at": "2020-01-01"})
    for module in (lookups, decay, brain):
        monkeypatch.setattr(module, "LOOKED_AT", 3)
    monkeypatch.setattr(decay, "IN_A_COLUMN", 3)
    visitor = signed_in(api)
    for narrow in ({"speaker": "Ida"}, {"until": "2021-01-01"}):
        assert "over 1 memory" in visitor.read("/ui/decay", tags="food", **narrow)
        assert "An old recipe" in visitor.read("/ui/brain", tags="food", **narrow)
        assert "An old recipe" in visitor.read("/ui", tags="food", **narrow)
    sampled = visitor.read("/ui/decay", tags="FOOD")
    assert "4+" in sampled and sampled.count(">?</a>") == 4 and "from a sample" in sampled
    for view in ("decay", "brain", "entities"):
        assert "in this sample" in visitor.read(f"/ui/{view}", tags="food", source="none")
        assert "Nothing matches" in visitor.read(f"/ui/{view}", tags="food", speaker="Nobody")


def test_a_search_reads_older_memories_unless_the_newest_fill_the_page(api, monkeypatch):
    api.batch(["Walrus walrus Odo", "A walrus naps", "A walrus swims", "A walrus dives"])
    monkeypatch.setattr("app.edges.dashboard.pages.timeline.SEARCHED_FIRST", 3)
    monkeypatch.setattr("app.edges.dashboard.pages.timeline.MATCHES", 2)
    visitor = signed_in(api)
    common = visitor.read("/ui", query="walrus")
    assert "among the most recently stored" in common and "Odo" not in common
    assert "1 match" in visitor.read("/ui", query="walrus odo")


def test_the_playground_strengthens_nothing(api):
    memory = api.store("The walrus is called Odo")
    assert "Odo" in signed_in(api).read("/ui/recall", query="walrus")
    assert api.memory(memory["id"])["access_count"] == 0


def test_the_playground_gives_no_relevance_to_a_replaced_answer_or_its_replacement(api):
    api.store("I live in Dunmore", key="home", occurred_at="2020-01-01")
    api.store("Moved to Port Ansel", key="home", occurred_at="2021-01-01")

    def verdicts(**filters):
        page = signed_in(api).read("/ui/recall", query="live in Dunmore", **filters)
        return re.findall(r"</strong> <span>([^<]*)", page)

    assert verdicts() == ["Updates result 2", "No longer current"]
    (then,) = verdicts(as_of="2020-06-01")
    assert then.endswith("% relevant")


def test_each_cell_of_the_heatmap_leads_to_the_memories_that_it_counts(service, api):
    noon = service.clock().replace(hour=12)
    service.clock.offset += noon - service.clock()
    ages = [-3, 0, 1, 6, 7, 29, 30, 364, 365]
    times = [noon.timestamp() - days * 86400 for days in ages]
    api.batch({"content": f"At {at}", "occurred_at": at} for at in times)
    found = service.run(heatmap(service.runtime, api.caller, Filters()))
    counts = {found.periods[n].label: cell.memories for (_, n), cell in found.cells.items()}
    assert counts["Today"] == counts["1–6 days"] == 2 and found.total == len(ages)
    assert found.cells["episodic", 2].strength == pytest.approx(0.93**7, abs=1e-3)
    for (_, n), cell in found.cells.items():
        span = {k: str(v) for k, v in vars(found.periods[n]).items() if v and k != "label"}
        assert len(api.memories(**span)) == cell.memories


def test_the_brain_places_by_meaning_and_says_when_it_samples(api, monkeypatch):
    pets = [f"My {pet} is asleep on the sofa" for pet in ("cat", "dog", "kitten", "puppy")]
    money = [f"The {bill} is due in March" for bill in ("tax", "invoice", "rent", "mortgage")]
    api.batch([*pets, *money, {"content": "I answer briefly", "type": "self_model"}])
    visitor = signed_in(api)
    at = {node["text"]: np.array(node["at"]) for node in scene(visitor)["nodes"]}
    near, far = ([np.linalg.norm(at[pets[0]] - at[t]) for t in texts] for texts in (pets, money))
    assert max(near) < min(far) and "sample" not in visitor.read("/ui/brain")

    monkeypatch.setattr(brain, "SAMPLE", 3)
    assert "A sample of 3 of 9 memories" in visitor.read("/ui/brain")
    assert "I answer briefly" in [node["text"] for node in scene(visitor)["nodes"]]


def test_a_sample_of_the_brain_keeps_links_and_respects_filters(api, monkeypatch):
    hub = api.store("The hub", tags=["hub"])["id"]
    for spoke in api.batch({"content": f"Spoke {n}", "tags": ["spoke"]} for n in range(12)):
        api.ok("POST", "/links", json={"source_id": spoke, "target_id": hub, "type": "supports"})
    monkeypatch.setattr(brain, "SAMPLE", 4)
    monkeypatch.setattr(brain, "FILTERED_SAMPLE", 4)
    visitor = signed_in(api)
    assert len(scene(visitor)["links"]) == 3
    assert "The hub" not in visitor.read("/ui/brain", tags="spoke")


def test_without_vectors_the_brain_places_by_words_and_says_so(service, api):
    api.batch(["A walrus", "A heron"])
    service.sql("DELETE FROM vectors WHERE tenant_id = $1", api.tenant_id)
    visitor = signed_in(api)
    assert len(scene(visitor)["nodes"]) == 2 and "share words" in visitor.read("/ui/brain")


def test_a_region_is_named_once_and_not_by_a_word_that_is_everywhere():
    points = np.array([[side, n / 100, 0] for side in (-1, 1) for n in range(4)])
    words = [["ida", "kiln", "glaze"]] * 3 + [["ida", "kiln"]] + [["ida", "run"]] * 4
    assert landmarks(points, words) == {"kiln": [0, 1, 2, 3], "run": [4, 5, 6, 7]}
    assert landmarks(np.zeros((8, 3)), words) == {}


@pytest.mark.parametrize("count", [1, 2, 3, 40])
def test_geometry_copes_with_few_and_identical_points(count):
    assert np.isfinite(project(np.ones((count, 8)))).all()
    boxes = np.tile([90.0, 40.0], (count, 1))
    centres = arrange(boxes, 1 - np.eye(count), (960, 560))
    assert (centres >= boxes / 2).all() and (centres <= (960, 560) - boxes / 2).all()
    clear = (np.abs(centres[:, None] - centres) > boxes - 2).any(2)
    assert (clear | np.eye(count, dtype=bool)).all()
