import html
import re

from app.edges.dashboard.views import profile
from tests.edges.dashboard.visitor import Visitor, problem_at, signed_in

LISBON, PORTO = "I live in Lisbon", "I have moved to Porto"


def move(service, api, **place):
    api.store(LISBON, occurred_at="2025-01-10", **place)
    api.store(PORTO, occurred_at="2025-06-05", **place)
    service.run_jobs()
    new, old = api.ok("GET", "/facts", params=place)["facts"]
    return sorted([old, new], key=lambda fact: fact["valid_from"])


def doubt(service, api):
    """As if the model had not been sure of any replacement."""
    for statement in (
        "UPDATE fact_replacements SET sure = false",
        "DELETE FROM supersessions",
        "UPDATE memories SET superseded_by = NULL, valid_until = NULL",
    ):
        service.sql(f"{statement} WHERE tenant_id = $1", api.tenant_id)


def listed(page):
    return [html.unescape(t) for t in re.findall(r'class="text whole"[^>]*>([^<]*)</a>', page)]


def test_signing_in_opens_the_profile_once_there_are_facts(service, api):
    assert Visitor(api.url).sign_in(api.key).headers["location"] == "/ui"
    move(service, api)
    assert Visitor(api.url).sign_in(api.key).headers["location"] == "/ui/profile"


def test_it_shows_what_holds_what_that_replaced_and_the_agents_exact_text(service, api):
    old, new = move(service, api)
    move(service, api, related_user="bo")
    visitor = signed_in(api)
    page = visitor.read("/ui/profile")
    assert listed(page) == [PORTO] and re.search(rf"Replaced <a [^>]*>{LISBON}</a> of 10 Jan", page)
    assert "belong to no end user" in page
    agent = html.unescape(re.search(r"<pre[^>]*>(.*)</pre>", page, re.DOTALL)[1])
    assert agent == api.ok("GET", "/profile")["text"]
    source = visitor.read(f"/ui/memories/{new['memory_id']}", fact=new["id"])
    assert f'<mark id="quote">{PORTO}</mark>' in source

    then = visitor.read("/ui/profile", as_of="2025-03-01")
    assert listed(then) == [LISBON] and "to 5 Jun 2025" in then and "/dismiss" not in then
    visitor.submit(f"/ui/facts/{old['id']}/keep")
    assert listed(visitor.read("/ui/profile")) == [PORTO, LISBON]


def test_a_doubt_is_settled_either_way(service):
    for answer, left in (("confirm", [PORTO]), ("keep", [PORTO, LISBON])):
        api = service.register()
        old, _ = move(service, api)
        doubt(service, api)
        visitor = signed_in(api)
        assert "Is this still true?" in visitor.read("/ui/profile")
        for _ in range(2):
            assert visitor.submit(f"/ui/facts/{old['id']}/{answer}").status_code == 303
        page = visitor.read("/ui/profile")
        assert "Is this still true?" not in page and listed(page) == left


def test_a_correction_shows_at_once_and_outlasts_the_next_reading(service, api):
    api.store("I live in Lisbom. I am allergic to peanuts.")
    service.run_jobs()
    facts = api.ok("GET", "/facts")["facts"]
    (wrong,) = (fact for fact in facts if "Lisbom" in fact["text"])
    visitor, path = signed_in(api), f"/ui/facts/{wrong['id']}/correct"
    form = visitor.hidden(f"/ui/profile?correct={wrong['id']}")
    assert problem_at(visitor.post(path, data=form | {"text": " "}), "text")
    visitor.post(path, data=form | {"text": "I live in Lisbon, by the river"})
    for _ in ("before the worker", "after it"):
        assert sorted(t[:10] for t in listed(visitor.read("/ui/profile"))) == [
            "I am aller",
            "I live in ",
        ]
        assert api.ok("GET", f"/facts/{wrong['id']}")["text"] == "I live in Lisbon, by the river"
        service.run_jobs()
    assert "by the river" in api.memory(1)["content"] and "peanuts" in api.memory(1)["content"]


def test_a_dismissed_fact_can_be_brought_back_and_the_end_user_stays_chosen(service, api):
    _, new = move(service, api, related_user="bo")
    visitor = signed_in(api)
    form = visitor.hidden("/ui/profile?related_user=bo")
    reply = visitor.post(f"/ui/facts/{new['id']}/dismiss", data=form)
    assert reply.headers["location"] == "/ui/profile?related_user=bo&done=dismissed"
    assert listed(visitor.read("/ui/facts", dismissed=1, related_user="bo")) == [PORTO]
    assert listed(visitor.read("/ui/facts", dismissed=1)) == []
    visitor.submit(f"/ui/facts/{new['id']}/undismiss")
    assert listed(visitor.read("/ui/profile", related_user="bo")) == [PORTO]


def test_a_long_topic_is_cut_and_its_own_page_has_the_rest(service, api, monkeypatch):
    allergies = [f"I am allergic to {what}" for what in ("peanuts", "penicillin", "shellfish")]
    api.batch(allergies)
    service.run_jobs()
    monkeypatch.setattr(profile, "OF_A_TOPIC", 2)
    visitor = signed_in(api)
    assert "/ui/facts?topic=health" in visitor.read("/ui/profile")
    query, seen = profile.FactListQuery(topic="health"), []
    for _ in range(2):
        page = service.run(profile.fact_list(service.runtime, api.caller, query, 2))
        seen, query.cursor = seen + [fact.text for fact in page.facts], page.next_cursor
    assert sorted(seen) == allergies and query.cursor is None
