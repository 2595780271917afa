"""Every route and tool, tried by everyone who should be refused. entry.py says how to add one."""

import re

import pytest
from fastapi.routing import iter_route_contexts

from app.accounts.operator import set_suspended
from app.edges.mcp.endpoint import McpEndpoint
from app.main import create_app
from app.settings import Settings
from tests.harness import Api
from tests.matrix.entry import OK, SECRET, shape
from tests.matrix.world import AREAS, populate, rows_of

ENTRIES = [entry for area in AREAS for entry in area.ENTRIES]
GUARDED = [entry for entry in ENTRIES if entry.scope]
RESTRICTIONS = [{"namespace": "open"}, {"related_user": "bo"}]
TOO_NARROW = {"read": ["write"], "write": ["read"], "admin": ["read", "write"]}
# A confined key's own, allowed writes move these.
BOOKKEEPING = {"counters", "quotas", "jobs", "vector_sets"}
TIME = r"\d{4}-\d\d-\d\d[T ][\d:.]+"


def served():
    for route in iter_route_contexts(create_app(Settings(), None).routes):
        if isinstance(route.endpoint, McpEndpoint):
            yield from (f"{route.path.rstrip('/')} {tool}" for tool in route.endpoint.tools)
        else:
            methods = (route.methods or {"ANY"}) - {"HEAD"}
            yield from (shape(f"{method} {route.path}") for method in methods)


def test_every_route_and_tool_has_an_entry():
    exist, covered = set(served()), {entry.covers for entry in ENTRIES}
    assert not exist - covered, f"add these, as entry.py explains: {sorted(exist - covered)}"
    assert not covered - exist


class World:
    def __init__(self, service):
        self.service, self.owner = service, service.register(SECRET)
        self.ids = populate(service, self.owner)
        self.confined = [
            self.owner.with_key(["admin"], **restriction) for restriction in RESTRICTIONS
        ]
        self.keys = {scope: self.owner.with_key([scope]) for scope in ("read", "write")}
        self.keys["read write"] = self.owner.with_key()
        self.revoked = self.owner.with_key(["admin"])
        self.owner.ok("DELETE", f"/keys/{self.owner.ok('GET', '/keys')['keys'][-1]['id']}")

    def rows(self):
        """Without the record that asking leaves, and its counter."""
        return {row for row in rows_of(self.service, self.owner) if "ask_runs" not in str(row)}

    def suspend(self, suspended):
        self.service.run(set_suspended(self.service.runtime, self.owner.tenant_id, suspended))


@pytest.fixture(scope="module")
def shared_world(shared_service):
    return World(shared_service)


@pytest.fixture
def world(service, shared_world):
    return shared_world


def attempt(entry, world, client, status):
    reply = entry.call(client, world.ids)
    assert reply.status == status, reply.text
    assert SECRET not in reply.text.lower() and world.owner.tenant_id not in reply.text


@pytest.mark.parametrize("entry", GUARDED, ids=lambda entry: entry.name)
def test_the_wrong_caller_learns_nothing_and_changes_nothing(entry, world):
    before = world.rows()
    attempt(entry, world, Api(world.service.url), 401)
    attempt(entry, world, world.revoked, 401)
    if not entry.any_scope:
        attempt(entry, world, world.keys[" ".join(TOO_NARROW[entry.scope])], 403)
    if entry.scope != "read":
        attempt(entry, world, world.keys["read"], 403)
    # A new one each time, or it would come to own ids that equal the owner's.
    attempt(entry, world, world.service.register(), entry.expected("stranger"))
    assert world.rows() == before

    for client in world.confined:
        attempt(entry, world, client, entry.expected("confined"))
    if entry.scope == "read" or entry.expected("confined") != OK:
        assert world.rows() == before
    else:
        # Erasing an end user also blanks the previews and errors of imports that may quote them.
        blanked = {"imports"} if entry.name.endswith(("/{user}", "/{user}/")) else set()
        assert {table for table, _ in before - world.rows()} <= BOOKKEEPING | blanked


@pytest.mark.parametrize("restriction", RESTRICTIONS, ids=str)
def test_a_confined_key_reads_what_it_would_in_an_empty_tenant(restriction, service, world):
    """So not even a count crosses the restriction."""
    keys = [
        tenant.with_key(["read"], **restriction) for tenant in (world.owner, service.register())
    ]
    for entry in GUARDED:
        if entry.scope == "read":
            full, empty = (re.sub(TIME, "", entry.call(key, world.ids).text) for key in keys)
            assert full == empty, entry.name


def test_a_suspended_tenant_is_refused_everywhere(world):
    world.suspend(True)
    try:
        for entry in GUARDED:
            attempt(entry, world, world.owner, 403)
    finally:
        world.suspend(False)


@pytest.mark.parametrize("entry", GUARDED, ids=lambda entry: entry.name)
def test_the_right_caller_succeeds(entry, service, world):
    """Or the refusals above might only be refusing a badly written entry."""
    if entry.scope == "read":
        before = world.owner.ok("GET", "/audit")
        reply = entry.call(world.keys["read"], world.ids)
        assert world.owner.ok("GET", "/audit") == before
    else:
        owner = service.register()
        ids = populate(service, owner)
        scopes = ["admin"] if entry.scope == "admin" else ["read", "write"]
        reply = entry.call(owner.with_key(scopes), ids)
    assert reply.status == entry.owner, reply.text
