import re

import pytest

from app.accounts.auth import FAILED_SIGN_INS_A_MINUTE
from tests.edges.oauth.flow import App, Form, answer
from tests.harness import Api, contents


def test_allow_answers_303_with_the_code_the_state_and_the_issuer(app, api):
    state = 'a b&c="<é>\r\n+%41'
    told = answer(app.submit(app.ask(state=state), api_key=f" {api.key}\n"))
    assert told == {"code": told["code"], "state": state, "iss": app.url}
    assert app.redeem(told["code"]).json()["scope"] == "memory:read memory:write"


def test_deny_needs_no_key(app):
    told = answer(app.submit(app.ask(), decision="deny"))
    assert told == {"error": "access_denied", "state": "s", "iss": app.url}


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"code_challenge": None}, "invalid_request"),
        ({"code_challenge": "short\x00"}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"resource": "https://elsewhere.example/mcp"}, "invalid_target"),
    ],
)
def test_a_faulty_request_goes_back_to_the_app(app, changes, error):
    told = answer(app.ask(**changes))
    assert (told["error"], told["state"], told["iss"]) == (error, "s", app.url)


@pytest.mark.parametrize("client_id", [None, "unknown", "\x00"])
def test_an_unknown_client_is_never_redirected_to(app, client_id):
    page = app.ask(client_id=client_id)
    assert page.status_code == 400 and "not registered" in page.text


def test_the_form_works_only_from_its_own_page(app, api):
    page = app.ask()
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
    assert page.headers["cache-control"] == "no-store"
    fields = Form(page.text).fields | {"api_key": api.key}
    refused = [
        App(app.url).post("/authorize", data=fields),
        app.post("/authorize", data=fields | {"csrf": "é"}),
        app.post("/authorize", data=fields, headers={"Sec-Fetch-Site": "same-site"}),
    ]
    assert [response.status_code for response in refused] == [403] * 3
    app.ask()  # a second tab
    assert answer(app.post("/authorize", data=fields))["code"]


def test_a_wrong_key_keeps_the_choices_and_is_not_repeated(app, api):
    again = app.submit(app.ask(), api_key="clk_mistyped", access="read", namespace="work")
    assert again.status_code == 400 and "unknown" in again.text and "mistyped" not in again.text
    app.redeem(answer(app.submit(again, api_key=api.key))["code"])
    (connected,) = api.ok("GET", "/apps")["apps"]
    assert (connected["scopes"], connected["namespace"]) == (["read"], "work")


def test_wrong_keys_are_limited(start_service):
    service = start_service(embedder="none", rate_limit=100)
    app = App(service.url)
    page = app.ask()
    tries = (app.submit(page, api_key="clk_no") for _ in range(FAILED_SIGN_INS_A_MINUTE * 4))
    assert next(reply for reply in tries if reply.status_code == 429).headers["retry-after"]


def test_an_access_token_cannot_approve_another_app(app, api):
    token = app.connect(api.key)["access_token"]
    assert app.submit(app.ask(), api_key=token).status_code == 400


@pytest.mark.parametrize("narrowed_by", ["user", "app", "key"])
def test_a_read_only_grant_neither_sees_nor_calls_write_tools(app, api, narrowed_by):
    tokens = app.connect(
        api.with_key(["read"]).key if narrowed_by == "key" else api.key,
        {"scope": "memory:read offline_access"} if narrowed_by == "app" else {},
        access="read" if narrowed_by == "user" else "write",
    )
    tokens = app.refresh(tokens, scope="memory:read memory:write").json()
    assert tokens["scope"] == "memory:read"
    tools = app.rpc(tokens).json()["result"]["tools"]
    assert tools and all(tool["annotations"]["readOnlyHint"] for tool in tools)
    assert "scope" in app.call(tokens, "store_memory", content="walrus")["error"]
    assert api.memories() == []


def test_a_grant_stays_inside_its_keys_restriction(app, api):
    api.store("theirs", namespace="work/notes", related_user="u2")
    api.store("outside", namespace="work", related_user="u1")
    key = api.with_key(namespace="work", related_user="u1").key
    assert app.submit(app.ask(), api_key=key, namespace="home").status_code == 403
    assert app.submit(app.ask(), api_key=key, namespace="work//").status_code == 400
    tokens = app.connect(key, namespace="work/notes", empty_namespace="work/notes")
    app.call(tokens, "store_memory", content="inside")
    assert contents(app.call(tokens, "recall_memories")["memories"]) == ["inside"]
    assert contents(api.memories(namespace="work/notes", related_user="u1")) == ["inside"]


def test_creating_a_memory_shows_its_key_and_then_connects(app):
    shown = app.submit(app.ask(), decision="create")
    key = re.search(r"<code>(clk_\w+)</code>", shown.text)[1]
    mistaken = app.submit(shown, namespace="/")
    assert f"<code>{key}</code>" in mistaken.text
    tokens = app.redeem(answer(app.submit(mistaken, namespace=""))["code"]).json()
    app.call(tokens, "store_memory", content="walrus")
    assert contents(Api(app.url, key).memories()) == ["walrus"]


@pytest.mark.parametrize(("signup", "asks_for"), [("closed", set()), ("invite", {"invite"})])
def test_the_page_obeys_the_sign_up_mode(service, start_service, signup, asks_for):
    app = App(start_service(beside=service, embedder="none", signup=signup).url)
    page = app.ask()
    assert Form(page.text).fields.keys() & {"invite"} == asks_for
    refused = app.submit(page, decision="create", invite="made-up")
    assert refused.is_client_error and "<code>clk_" not in refused.text


def test_allowing_less_ends_the_wider_grant_and_no_other(service, api):
    app, other = App(service.url), App(service.url, client_name="Diary")
    wide, second_machine, others = (
        app.connect(api.key),
        app.connect(api.key),
        other.connect(api.key),
    )
    assert app.works(wide) and app.works(second_machine)
    work = app.connect(api.key, namespace="work")
    assert not app.works(wide) and not app.works(second_machine) and other.works(others)
    home = app.connect(api.key, namespace="home")
    assert app.works(work)
    reading = App(service.url).connect(api.key, namespace="work", access="read")
    assert [app.works(tokens) for tokens in (work, home, reading)] == [False, True, True]


def test_a_namespace_that_holds_nothing_is_pointed_out_once(service, api):
    api.store("A walrus", namespace="work/notes")
    app = App(service.url)
    assert app.code(api.key, namespace="work")
    hint = app.submit(app.ask(), api_key=api.key, namespace="wrok")
    assert "Nothing is stored in “<bdi>wrok</bdi>”" in hint.text
    assert answer(app.submit(hint))["code"]


def test_creating_a_memory_twice_makes_one_account(service):
    app = App(service.url)
    page = app.ask()
    first, second = (app.submit(page, decision="create", name="Twice") for _ in range(2))
    assert "clk_" in first.text and first.text == second.text
    assert len(service.sql("SELECT FROM tenants WHERE name = 'Twice'")) == 1


def test_allowing_less_ends_the_wider_grant_of_a_local_app_that_changed_its_port(service, api):
    def connect(uri, **choices):
        app = App(service.url, redirect_uris=[uri])
        code = app.code(api.key, {"redirect_uri": uri}, **choices)
        return app, app.redeem(code, redirect_uri=uri).json()

    local, wide = connect("http://localhost:50001/callback")
    hosted, other = connect("https://notes.example:8001/callback")
    assert local.works(wide)
    connect("http://localhost:50002/callback", access="read")
    connect("https://notes.example:8002/callback", access="read")
    assert not local.works(wide) and hosted.works(other)
