import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import jwt
import pytest

from app.accounts.grants.tokens import rotate_signing_key
from tests.edges.oauth.flow import App, failure
from tests.harness import Api, managed_database

INVALID_GRANT = (400, "invalid_grant")


@pytest.mark.parametrize("method", ["client_secret_post", "client_secret_basic"])
def test_a_confidential_client_sends_its_secret_either_way(service, api, method):
    app = App(service.url, token_endpoint_auth_method=method)
    code = app.code(api.key)
    refused = [
        app.redeem(code),
        app.redeem(code, client_secret="wrong é"),
        app.redeem(code, auth=(app.id, "wrong")),
        app.post("/token", headers={"Authorization": "Basic %%%A"}),
    ]
    assert {failure(response) for response in refused} == {(401, "invalid_client")}
    assert app.works(app.redeem(code, client_secret=app.secret).json())
    assert app.works(app.redeem(app.code(api.key), (app.id, app.secret), client_id=None).json())


def test_a_code_needs_its_client_verifier_redirect_and_resource(app, api):
    code = app.code(api.key)
    assert failure(app.redeem(code, code_verifier="x" * 43)) == INVALID_GRANT
    assert failure(app.redeem(code, client_id=App(app.url).id)) == INVALID_GRANT
    assert failure(app.redeem(code, redirect_uri="https://app.example/")) == (
        400,
        "invalid_request",
    )
    assert failure(app.redeem(code, resource=f"{app.url}/chatgpt/mcp")) == (400, "invalid_target")
    assert failure(app.redeem("\x00")) == INVALID_GRANT
    assert failure(app.redeem(code, grant_type="password")) == (400, "unsupported_grant_type")
    broken = app.post("/token", content=b"x", headers={"Content-Type": "multipart/form-data"})
    assert failure(broken) == (400, "invalid_request")
    assert app.works(app.redeem(code, resource=f"{app.url}/mcp/").json())


def test_a_code_works_once_even_in_a_race_and_reuse_ends_the_grant(app, api):
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(app.redeem, [app.code(api.key)] * 6))
    (won,) = [reply.json() for reply in replies if reply.is_success]
    assert {failure(reply) for reply in replies if not reply.is_success} == {INVALID_GRANT}
    assert not app.works(won)


@pytest.mark.parametrize("reused", [0, 1])
def test_refresh_tokens_rotate_and_any_old_one_ends_the_grant(service, app, api, reused):
    issued = [app.connect(api.key)]
    assert failure(App(app.url).refresh(issued[0])) == INVALID_GRANT
    for _ in range(2):
        issued.append(app.refresh(issued[-1]).json())
        service.clock.advance(seconds=121)
    assert app.works(issued[2])
    assert failure(app.refresh(issued[reused])) == INVALID_GRANT
    assert not app.works(issued[2]) and failure(app.refresh(issued[2])) == INVALID_GRANT


def test_any_reply_in_a_burst_of_refreshes_may_be_kept(service, app, api):
    first = app.connect(api.key)
    with ThreadPoolExecutor(6) as pool:
        replies = [reply.json() for reply in pool.map(app.refresh, [first] * 6)]
    # One caller has already read the new token, and another is late with the old one.
    replies.append(app.refresh(replies[0]).json())
    service.clock.advance(seconds=76)
    replies.append(app.refresh(first).json())
    # A second burst runs past the end of the first one's grace.
    service.clock.advance(seconds=76)
    replies.append(app.refresh(replies[0]).json())
    assert all(map(app.works, replies))
    (kept,) = {reply["refresh_token"] for reply in replies}
    assert service.tables_holding(kept.split(".")[1], api) == set()
    service.clock.advance(hours=1)
    later = app.refresh(replies[0]).json()
    assert app.works(later) and later["refresh_token"] != kept
    # The grace is only for the token that was just replaced.
    assert failure(app.refresh(first)) == INVALID_GRANT and not app.works(later)


def test_constant_refreshing_does_not_hide_a_second_holder(service, app, api):
    owner = thief = app.refresh(app.connect(api.key)).json()
    for _ in range(10):
        service.clock.advance(seconds=90)
        thief = app.refresh(thief).json()
    assert failure(app.refresh(owner)) == INVALID_GRANT and not app.works(thief)


def test_a_refresh_may_narrow_one_token(app, api):
    narrow = app.refresh(app.connect(api.key), scope="memory:read").json()
    assert "error" in app.call(narrow, "store_memory", content="walrus")
    assert app.call(app.refresh(narrow).json(), "store_memory", content="walrus")["stored"]


def test_everything_expires(service, app, api):
    code, tokens = app.code(api.key), app.connect(api.key)
    service.clock.advance(minutes=6)
    assert failure(app.redeem(code)) == INVALID_GRANT and app.works(tokens)
    service.clock.advance(minutes=55)
    assert 'error="invalid_token"' in app.rpc(tokens).headers["www-authenticate"]
    tokens = app.refresh(tokens).json()
    assert app.works(tokens)
    service.clock.advance(days=91)
    assert failure(app.refresh(tokens)) == INVALID_GRANT and api.ok("GET", "/apps")["apps"] == []


def test_a_token_works_only_where_it_was_issued_for(app, api):
    bound, unbound = app.connect(api.key), app.connect(api.key, {"resource": None})
    assert app.works(bound) and not app.works(bound, "/chatgpt/mcp")
    assert app.works(unbound) and app.works(unbound, "/chatgpt/mcp")
    for tokens in (bound, unbound):
        assert Api(app.url, tokens["access_token"]).get("/keys").status_code == 401


def test_an_altered_token_is_refused(app, api):
    token = app.connect(api.key, access="read")["access_token"]
    claims = jwt.decode(token, options={"verify_signature": False})
    kid = jwt.get_unverified_header(token)["kid"]
    for altered in (
        jwt.encode(claims, "x" * 32, headers={"kid": kid}),
        jwt.encode(claims, None, "none", headers={"kid": kid}),
        jwt.encode(claims | {"sid": ["\ud83d"]}, "x" * 32, headers={"kid": "9" * 30}),
        jwt.encode({}, "x" * 32),
        "a.b.c",
    ):
        assert not app.works({"access_token": altered})


def test_the_database_holds_nothing_that_opens_a_grant(service, app, api):
    code = app.code(api.key)
    tokens = app.redeem(code).json()
    session = jwt.decode(tokens["access_token"], options={"verify_signature": False})["sid"]
    for secret in (code, session, *tokens["refresh_token"].split(".")):
        assert service.tables_holding(secret, api) == set()


@pytest.mark.parametrize("kind", ["access_token", "refresh_token"])
def test_a_client_revokes_its_own_grant_and_no_other(app, api, kind):
    tokens = app.connect(api.key)
    assert app.post(
        "/revoke", data={"token": tokens[kind], "client_id": App(app.url).id}
    ).is_success
    assert app.works(tokens)
    assert app.post("/revoke", data={"token": tokens[kind], "client_id": app.id}).is_success
    assert not app.works(tokens) and failure(app.refresh(tokens)) == INVALID_GRANT


def test_users_list_and_revoke_their_apps(service, app, api):
    whole = app.connect(api.key)
    app.connect(api.with_key().key, namespace="work")
    app.code(api.key)  # never redeemed, so never connected
    listed = api.ok("GET", "/apps")["apps"]
    assert [(a["name"], a["namespace"]) for a in listed] == [("Notes", None), ("Notes", "work")]
    confined = api.with_key(["admin"], namespace="work")
    assert confined.ok("GET", "/apps")["apps"] == listed[1:]
    for outsider in (confined, service.register()):
        assert outsider.delete(f"/apps/{listed[0]['id']}").status_code == 404
    assert app.works(whole)
    api.ok("DELETE", f"/apps/{listed[0]['id']}")
    assert not app.works(whole) and api.ok("GET", "/apps")["apps"] == listed[1:]


def test_a_grant_dies_with_its_key_and_with_its_tenant(servers, start_service):
    service = start_service(embedder="none", database_url=managed_database(servers.database_url))
    app, api = App(service.url), service.register()
    tokens, other = app.connect(api.with_key().key), app.connect(api.key)
    api.ok("DELETE", f"/keys/{api.ok('GET', '/apps')['apps'][0]['key_id']}")
    assert not app.works(tokens) and failure(app.refresh(tokens)) == INVALID_GRANT
    assert app.works(other) and len(api.ok("GET", "/apps")["apps"]) == 1
    api.ok("DELETE", "/tenant", params={"confirm": api.tenant_id})
    assert not app.works(other) and service.tables_holding("Notes", api) == set()


def test_rotating_the_signing_key_keeps_apps_connected(service, app, api):
    old = app.connect(api.key)
    key_id = service.run(rotate_signing_key(service.runtime, at_once=False))
    new = app.refresh(old).json()
    assert jwt.get_unverified_header(new["access_token"])["kid"] == str(key_id)
    assert app.works(old) and app.works(new)
    servers = {
        "REVERIE_DATABASE_URL": service.settings.database_url,
        "REVERIE_REDIS_URL": service.settings.redis_url,
    }
    command = [sys.executable, "-m", "app.cli", "rotate-signing-key", "--now", "--json"]
    printed = subprocess.check_output(command, env=os.environ | servers)
    assert json.loads(printed) == {"key_id": key_id + 1}
    assert not app.works(old) and not app.works(new) and app.works(app.refresh(new).json())
