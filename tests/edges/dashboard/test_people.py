"""Listing end users and namespaces, erasing one, and saying whose memories a page shows."""

import html
import json
import re

import pytest

from tests.edges.dashboard.visitor import problem_at, signed_in
from tests.harness import contents


def names(page):
    return [html.unescape(name) for name in re.findall(r'class="name"[^>]*><bdi>([^<]*)', page)]


def banner(page):
    found = re.search(r'class="notice quiet whose">\s*<span>(.*?)</span>', page, re.DOTALL)
    return found and " ".join(re.sub("<[^>]*>", "", found[1]).split())


def test_end_users_and_namespaces_are_paged_and_found_in_any_case(api):
    users = ["Émile (a+b)", *(f"user-{n:02}" for n in range(32))]
    api.batch({"content": "Hi", "related_user": user, "namespace": "help/eu"} for user in users)
    api.store("Hi", namespace="help")
    api.store("Hi", namespace="help-desk")
    visitor = signed_in(api)
    first = visitor.read("/ui/people")
    rest = visitor.read(html.unescape(re.search(r'rel="next" href="([^"]*)"', first)[1]))
    assert names(first) + names(rest) == sorted(users) and 'rel="next"' not in rest
    assert names(visitor.read("/ui/people", q="éMILE (A+ ")) == ["Émile (a+b)"]
    assert names(visitor.read("/ui/people", q="MILE (a")) == ["Émile (a+b)"]
    spaces = visitor.read("/ui/people", namespaces=1)
    assert names(spaces) == ["help", "help-desk", "help/eu"]
    assert re.findall(r"(\d+) memor", spaces) == ["34", "1", "33"]
    assert names(signed_in(api.with_key(related_user="user-07")).read("/ui/people")) == ["user-07"]


@pytest.mark.parametrize("few", [0, 100])
def test_any_part_of_a_name_finds_it_until_it_is_erased(service, api, monkeypatch, few):
    monkeypatch.setattr("app.edges.dashboard.views.people.FEW_NAMES", few)
    long, greek = "customer-of-the-northern-shop-17", "ΑΛΕΞΑΝΔΡΑ Π"
    for user in (long, long[:-1], greek, "王小明"):
        api.batch({"content": "Hello", "related_user": user, "namespace": n} for n in ("a", "shop"))
    visitor = signed_in(api)
    for text, found in [
        (long.upper(), [long]),
        ("shop", [long[:-1], long]),
        ("λεξανδρα π", [greek]),
        ("小", ["王小明"]),
        ("%", []),
    ]:
        assert names(visitor.read("/ui/people", q=text)) == found, text
    assert names(visitor.read("/ui/people", q="HO", namespaces=1)) == ["shop"]
    assert "name_suffixes" in service.tables_holding("小明", api)
    visitor.submit("/ui/people/erase?related_user=王小明", confirm="erase")
    assert service.tables_holding("小明", api) == set()


def test_one_end_user_is_exported_and_erased_alone(service, api):
    api.batch(
        {"content": text, "related_user": user}
        for user, text in (("ann", "A walrus"), ("ann", "A seal"), ("ann ", "A heron"))
    )
    api.ok("POST", "/memories/2/forget")
    api.with_key(related_user="ann")
    visitor, path = signed_in(api), "/ui/people/erase?related_user=ann"
    exported = json.loads(visitor.read("/ui/export", related_user="ann"))
    assert contents(exported["memories"]) == ["A walrus", "A seal"]
    assert "2 memories" in visitor.read(path) and "1 key" in visitor.read(path)
    assert "Nothing was erased" in problem_at(visitor.submit(path, confirm="yes"), "confirm")
    assert visitor.submit(f"{path}&namespace=a", confirm="erase").status_code == 404
    visitor.submit(path, confirm="erase")
    assert names(visitor.read("/ui/people")) == ["ann "] and contents(api.memories()) == ["A heron"]
    assert service.tables_holding("walrus", api) == set()


def test_a_namespace_is_erased_with_those_below_it(api):
    api.batch({"content": name, "namespace": name} for name in ("work", "work/notes", "workshop"))
    visitor, path = signed_in(api), "/ui/people/erase?namespace=work"
    assert "2 memories" in visitor.read(path)
    visitor.submit(path, confirm="erase")
    assert contents(api.memories()) == ["workshop"]


def test_a_namespace_that_is_too_large_to_count_is_never_understated(api, monkeypatch):
    monkeypatch.setattr("app.edges.dashboard.views.people.COUNTED_BEFORE_ERASING", 2)
    api.batch({"content": "Hi", "namespace": "shop", "related_user": user} for user in "ab")
    visitor, path = signed_in(api), "/ui/people/erase?namespace=shop"
    page = visitor.read(path)
    assert "<li>2 memories" in page and "2 end users" in page and "at least" not in page
    api.batch({"content": "Hi", "namespace": "shop/eu", "related_user": user} for user in "cde")
    page = visitor.read(path)
    assert "at least 3 memories and perhaps far more" in page and "every end user" in page
    visitor.submit(path, confirm="erase")
    assert api.memories() == []


def test_no_account_wide_action_stands_under_one_name(service, api):
    api.store("A walrus", related_user="ann")
    api.ok("POST", "/dreams")
    service.run_jobs()
    visitor = signed_in(api)
    for path in ("/settings", "/packs", "/audit", "/connect"):
        assert banner(visitor.read(f"/ui{path}", related_user="ann")) is None
    for path in ("", "/profile", "/dreams", "/dreams/1"):
        page = visitor.read(f"/ui{path}", related_user="ann")
        assert banner(page) == "End user: ann" and 'href="/ui/settings"' in page
        assert not re.search(r'action="/ui/(schedule|dreams/1/undo)', page)
    assert banner(visitor.read("/ui")) == "Memories of all end users."


def test_the_name_above_a_page_is_the_owners_and_a_mistyped_one_can_be_changed(api):
    api.store("A walrus", related_user="ann")
    api.store("A heron", related_user="bo", namespace="pond")
    visitor = signed_in(api)
    for path in ("/ui/memories/2", "/ui/memories/2/edit"):
        assert banner(visitor.read(path, related_user="ann", namespace="zoo")) == "End user: bo"
    assert "A walrus" in visitor.read("/ui", related_user="ann ")
    page = visitor.read("/ui", related_user="anne")
    assert "Nothing is remembered yet" not in page
    assert re.search(r'<input name="related_user" type="text" value="anne"', page)


def test_only_an_admin_may_list_the_names_where_an_end_user_is_required(api):
    api.store("A walrus", related_user="ann")
    api.ok("PATCH", "/tenant", json={"require_related_user": True})
    assert names(signed_in(api).read("/ui/people")) == ["ann"]
    page = signed_in(api.with_key()).read("/ui/people")
    assert names(page) == [] and "Whose memories?" in page


def test_equal_names_of_different_end_users_are_told_apart(service, api):
    api.batch({"content": "I met Maria Lopez", "related_user": user} for user in ("ann", "bo"))
    service.run_jobs()
    page = signed_in(api).read("/ui/entities")
    assert sorted(re.findall(r'<text class="owner"[^>]*>(\w+)', page)) == ["ann", "bo"]


def test_no_namespace_is_counted_or_offered_for_erasing_where_an_end_user_is_required(api):
    api.store("A walrus", related_user="ann", namespace="zoo")
    api.ok("PATCH", "/tenant", json={"require_related_user": True})
    assert "/erase" not in signed_in(api).read("/ui/people", namespaces=1)
    page = signed_in(api.with_key()).get("/ui/people/erase?namespace=zoo")
    assert page.status_code == 403 and "1 memory" not in page.text
    assert "1 memory" in signed_in(api.with_key(related_user="ann")).read(page.url)


def test_a_name_is_found_however_many_mentions_came_after_it(service, api, monkeypatch):
    monkeypatch.setattr("app.edges.dashboard.pages.maps.MEMORIES_FILTERED", 4)
    api.store("I met Maria Lopez", related_user="ann")
    api.batch({"content": f"I met Maria Quill {n} times", "related_user": "bo"} for n in range(5))
    service.run_jobs()
    page = signed_in(api).read("/ui/entities", q="MARIA")
    assert "Maria Lopez: 1 memory" in page and "Maria Quill: 2 memories" in page
    assert "the latest mentions of each name" in page
    page = signed_in(api.with_key(related_user="ann")).read("/ui/entities", q="maria")
    assert "Maria Lopez" in page and "Quill" not in page and "from a sample" not in page


def test_sources_are_paged_and_kept_to_those_in_reach(service, api, monkeypatch):
    monkeypatch.setattr("app.edges.dashboard.pages.sources.PAGE", 1)
    for name, user in (("a.md", "ann"), ("b.md", "bo"), ("c.md", "ann"), ("d.md", "ann")):
        api.ok("POST", "/imports", files={"file": (name, "Cone 6.")}, data={"related_user": user})
        service.run_jobs()
    api.ok("POST", "/memories/4/forget")
    visitor = signed_in(api.with_key(related_user="ann"))
    first = visitor.read("/ui/sources")
    rest = visitor.read(html.unescape(re.search(r'rel="next" href="([^"]*)"', first)[1]))
    assert names(first) + names(rest) == ["c.md", "a.md"] and 'rel="next"' not in rest
    assert "1 file" in first and visitor.get("/ui/sources/2").status_code == 404
    assert names(signed_in(api).read("/ui/sources", related_user="bo")) == ["b.md"]
