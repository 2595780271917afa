"""Every form is safe to send twice, and a refused one comes back as it was typed."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.edges.dashboard.visitor import Visitor, problem_at, signed_in
from tests.harness import contents

KEY = re.compile(r"clk_[0-9a-f]{48}")


def test_a_double_click_makes_one_key_and_both_replies_show_it(service, api):
    visitor = signed_in(api)
    form = visitor.hidden("/ui/settings") | {"name": "Laptop", "scopes": "read"}
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda _: visitor.post("/ui/keys", data=form), range(3)))
    (key,) = {KEY.search(reply.text)[0] for reply in replies}
    assert [key["name"] for key in api.ok("GET", "/keys")["keys"]] == ["first key", "Laptop"]
    assert "/v1/recall" in replies[0].text and "/v1/memories" not in replies[0].text
    redis = service.runtime.redis
    kept = [service.run(redis.get(name)) for name in service.run(redis.keys("reverie:form:*"))]
    assert kept and not any(key.encode() in value for value in kept)

    again = visitor.hidden("/ui/settings") | {"name": "Laptop", "scopes": "read"}
    assert KEY.search(visitor.post("/ui/keys", data=again).text)[0] != key


def test_a_reload_after_signing_up_shows_the_same_key_until_signing_out(service):
    visitor = Visitor(service.url)
    form = visitor.hidden("/ui/sign-in") | {"name": "Reloaded"}
    first, second = (visitor.post("/ui/sign-up", data=form) for _ in range(2))
    assert KEY.search(first.text)[0] == KEY.search(second.text)[0] and visitor.is_signed_in
    leaving = visitor.hidden("/ui/connect")
    assert [visitor.post("/ui/sign-out", data=leaving).status_code for _ in range(2)] == [303, 303]
    visitor.csrf()
    assert visitor.post("/ui/sign-up", data=form).status_code == 403
    assert len(service.sql("SELECT FROM tenants WHERE name = 'Reloaded'")) == 1


def test_a_second_delete_or_snapshot_gets_the_first_ones_reply(api):
    api.store("A walrus")
    visitor = signed_in(api)
    form = visitor.hidden("/ui/memories/1")
    for path in ("/ui/snapshots", "/ui/memories/1/delete"):
        assert [visitor.post(path, data=form).status_code for _ in range(2)] == [303, 303]
    assert len(api.ok("GET", "/snapshots")["snapshots"]) == 1


def test_an_answer_does_not_outlive_its_memories(api):
    api.store("The spare key is under the blue pot")
    visitor = signed_in(api)
    form = visitor.hidden("/ui/ask") | {"question": "Where is the spare key?"}
    assert "blue pot" in visitor.post("/ui/ask", data=form).text
    api.ok("DELETE", "/memories/1")
    assert "blue pot" not in visitor.post("/ui/ask", data=form).text


def test_work_that_another_tab_has_done_is_no_error(api):
    api.store("Tea", key="drink")
    api.store("Cocoa", key="drink")
    visitor = signed_in(api)
    for action in ("reinstate", "forget", "restore", "edit"):
        for _ in range(2):
            reply = visitor.submit(f"/ui/memories/1/{action}", content="Green tea", version="1")
            assert reply.status_code == 303, action
    assert api.memory(1)["version"] == 2


@pytest.mark.parametrize(
    ("page", "action", "field", "typed", "said"),
    [
        ("/new", "/new", "importance", "high", "Enter a number from 0 to 1, such as 0.7."),
        ("/new", "/new", "occurred_at", "last May", "Enter a date, such as 2026-03-01."),
        ("/new", "/new", "tags", "x" * 300, "Use at most 255 characters."),
        ("/settings", "/keys", "namespace", "work//", "Write it like work or work/notes"),
        ("/settings", "/keys", "name", " ", "This cannot be empty."),
        ("/settings", "/delete-everything", "confirm", "yes", "Nothing was deleted."),
    ],
)
def test_a_refusal_stands_beside_its_field(api, page, action, field, typed, said):
    visitor = signed_in(api)
    usual = {"content": "A walrus", "name": "Laptop", "scopes": "read"}
    reply = visitor.post(f"/ui{action}", data=visitor.hidden(f"/ui{page}") | usual | {field: typed})
    assert reply.status_code == 422 and problem_at(reply, field).startswith(said)
    assert f'value="{typed}"' in reply.text and reply.text.count('role="alert"') == 1
    assert api.memories() == [] and len(api.ok("GET", "/keys")["keys"]) == 1


def test_a_wrong_filter_is_named_and_the_others_still_apply(api):
    api.batch([{"content": "A walrus", "tags": ["sea"]}, "A heron"])
    visitor = signed_in(api)
    reply = visitor.get("/ui", params={"since": "May", "tags": "sea"})
    assert problem_at(reply, "since").startswith("Enter a date") and 'value="May"' in reply.text
    assert "A walrus" in reply.text and "A heron" not in reply.text
    assert "The limit is" in problem_at(visitor.get("/ui", params={"query": "a* " * 3000}), "query")
    assert visitor.get("/ui/export", params={"namespace": "a//"}).status_code == 422


def test_a_refused_button_comes_back_on_its_page(api):
    api.store("A walrus")
    api.ok("POST", "/memories/1/forget")
    api.store("A walrus")
    visitor = signed_in(api)
    reply = visitor.post("/ui/memories/1/restore", data=visitor.hidden("/ui?forgotten=1"))
    assert reply.status_code == 409 and "stored again" in reply.text
    assert "<h1>Forgotten</h1>" in reply.text


def test_a_form_from_another_site_is_never_shown_as_ours(api):
    reply = signed_in(api).post("/ui/new", data={"content": "Planted words", "from": "/new"})
    assert reply.status_code == 403 and "Planted" not in reply.text


def test_a_day_needs_no_time_and_the_summary_and_expiry_can_be_edited(api):
    api.store("A walrus", summary="Sea life", expires_at="2999-01-01")
    visitor, path = signed_in(api), "/ui/memories/1/edit"
    assert re.search(r'value="until" selected>Until 1 Jan 2999', visitor.read(path))
    assert "Sea life" in visitor.read("/ui/memories/1")
    visitor.submit(path, version=1, content="A seal", occurred_at="2026-03-01", occurred_time="")
    edited = api.memory(1)
    assert (edited["summary"], edited["occurred_at"]) == ("Sea life", "2026-03-01T00:00:00Z")
    assert edited["expires_at"].startswith("2999")
    visitor.submit(path, version=2, summary="Seals", tier="L3")
    assert (api.memory(1)["summary"], api.memory(1)["expires_at"]) == ("Seals", None)
    assert "A seal" in visitor.read("/ui/new", supersedes=1)


def test_what_an_edit_or_a_snapshot_would_erase_is_said_first(service, api):
    source, note = api.batch(["A walrus", "A note on the walrus"])
    service.derive(api, note, source)
    api.ok("PATCH", f"/memories/{note}", json={"content": "My own words"})
    visitor = signed_in(api)
    page = visitor.read(f"/ui/memories/{source}/edit")
    assert "erases 1 note" in page and "My own words" in page and "You edited this note" in page
    for _ in range(7):
        assert "Drop the oldest" not in visitor.read("/ui/packs")
        api.ok("POST", "/snapshots")
    assert "Drop the oldest" in visitor.read("/ui/packs")


def test_the_forgotten_are_listed_as_they_went_without_their_notes(service, api):
    old = api.store("An old walrus", occurred_at="2020-01-01")["id"]
    recent, note = api.batch(["A heron", "A note on the walrus"])
    service.derive(api, note, old)
    for memory_id in (recent, old):
        until = api.ok("POST", f"/memories/{memory_id}/forget")["restorable_until"]
    visitor = signed_in(api)
    page = visitor.read("/ui", forgotten=1)
    assert re.findall(r"/memories/(\d+)/restore", page) == [str(old), str(recent)]
    assert f"erased on {int(until[8:10])} " in page
    visitor.submit(f"/ui/memories/{old}/restore")
    assert contents(api.memories()) == ["A note on the walrus", "An old walrus"]


def test_a_warning_counts_every_note_that_would_be_erased(service, api):
    api.batch(f"Note {n}" for n in range(1, 24))
    for note in range(2, 23):
        service.derive(api, note, 1)
    service.derive(api, 23, 2)
    visitor = signed_in(api)
    assert "with the 22 notes dreamed from it" in visitor.read("/ui/memories/1")
    page = visitor.read("/ui/memories/1/edit")
    assert "erases 22 notes" in page and "Note 23" in page and "2 older or forgotten notes" in page
