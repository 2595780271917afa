"""Schemathesis sends each operation valid and invalid requests, made up from the served spec.

Made-up requests seldom name anything real, and a 404 tests little. So each operation also gets its
valid request from the access matrix, alone and mixed with made-up values. It fails if an
operation never gives a 2xx.

For a longer search:
FUZZ_EXAMPLES=200 FUZZ_SEED=2 pytest tests/edges/rest/test_fuzzing.py --timeout=0
"""

import os
from urllib.parse import parse_qsl

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks
from solders.keypair import Keypair

from tests.accounts.wallets.holder import attach, prove
from tests.fakes.messages import fake_messages
from tests.matrix.entry import Route, filled, shape
from tests.matrix.world import AREAS, populate

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 6))
SEED = int(os.environ.get("FUZZ_SEED", 1))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
ENDLESS = "GET /v1/events"
# Each would take away what the others work on, and a new tenant takes a while to fill.
LAST = [
    "POST /v1/snapshots/{id}/restore",
    "POST /v1/snapshots",
    "DELETE /v1/memories/{id}",
    "POST /v1/memories/purge",
    "DELETE /v1/keys/{id}",
    "DELETE /v1/users/{related_user}",
    "PATCH /v1/tenant",
    "DELETE /v1/tenant",
]
# The first entry of each route.
ROUTES = {e.covers: e for area in AREAS for e in reversed(area.ENTRIES) if isinstance(e, Route)}


def signed_in(api):
    attach(api, wallet := Keypair())
    return prove(api.url, wallet)


# The matrix has no valid request for these: they need no key, or a challenge that works once.
BODIES = {
    "POST /v1/register": lambda api: {"name": "new"},
    "POST /v1/wallets/challenge": lambda api: {"wallet": str(Keypair().pubkey())},
    "POST /v1/wallets": lambda api: prove(api.url, Keypair(), "attach"),
    "POST /v1/wallets/sign-in": signed_in,
}


class Fuzzer:
    def __init__(self, service, session):
        self.service, self.session, self.faults = service, session, []
        self.move_to_a_new_tenant()

    def move_to_a_new_tenant(self):
        self.api = self.service.register()
        self.ids = populate(self.service, self.api)

    def fuzz(self, operation):
        """Returns the statuses."""
        statuses = [self.send(self.valid(operation))]
        if statuses[0] >= 300:  # an earlier request may have taken what this one needs
            self.move_to_a_new_tenant()
            statuses.append(self.send(self.valid(operation)))
        if any([*operation.iter_parameters(), *operation.body]):
            positive = made_up(operation, GenerationMode.POSITIVE)
            mixed = [self.valid(operation, case) for case in positive[1::2]]
            negative = made_up(operation, GenerationMode.NEGATIVE)
            statuses += map(self.send, [*mixed, *positive[::2], *negative])
        return statuses

    def valid(self, operation, made=None):
        """The matrix's request. A `made` one supplies the values that it leaves out."""
        entry = ROUTES[shape(operation.label)]
        path, _, query = entry.name.format(**self.ids).split()[1].partition("?")
        parts = zip(operation.path.split("/"), path.split("/"), strict=True)
        given = {
            "path_parameters": {name[1:-1]: value for name, value in parts if "{" in name},
            "query": dict((made and made.query) or {}) | dict(parse_qsl(query)),
        }
        if operation.body:
            body = filled(entry.arguments, self.ids) or {}
            body |= BODIES[operation.label](self.api) if operation.label in BODIES else {}
            body |= {"file": entry.upload} if entry.upload else {}
            others = made.body if made and isinstance(made.body, dict) else {}
            given |= {"body": others | body, "media_type": operation.body[0].media_type}
        return operation.Case(**given)

    def send(self, case):
        headers = {"Authorization": f"Bearer {self.api.key}"}
        if case.operation.label == ENDLESS:
            request = case.as_transport_kwargs(headers=headers)
            response = self.session.request(**request, stream=True, timeout=120)
            if response.ok:
                response.close()
                return response.status_code
        else:
            response = case.call(session=self.session, headers=headers, timeout=120)
        try:
            case.validate_response(response, checks=CHECKS)
        except FailureGroup as failures:
            self.faults.append(failures.message)
        return response.status_code


def made_up(operation, mode):
    cases = []

    @seed(SEED)
    @settings(
        max_examples=EXAMPLES,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(mode))
    def collect(case):
        cases.append(case)

    collect()
    return cases


def turn(operation):
    place = LAST.index(operation.label) if operation.label in LAST else -1
    return place, operation.method.upper() != "GET", operation.method.upper() == "DELETE"


def test_each_operation_succeeds_and_none_gives_a_server_error_or_leaves_the_spec(start_service):
    with fake_messages() as llm, requests.Session() as session:
        llm.replies["importance"] = lambda data: 7
        service = start_service(verifiable_log=True, **llm.settings())
        fuzzer = Fuzzer(service, session)
        spec = schemathesis.openapi.from_url(f"{service.url}/openapi.json", timeout=120)
        operations = sorted((each.ok() for each in spec.get_all_operations()), key=turn)
        statuses = {}
        for operation in operations:
            if operation.label in LAST:  # before what the jobs were given is gone
                service.run_jobs()
                assert not service.sql("SELECT FROM jobs WHERE attempts > 0"), "a job failed"
            statuses[operation.label] = fuzzer.fuzz(operation)
    assert not fuzzer.faults, "\n".join(fuzzer.faults)
    never_served = {label: found for label, found in statuses.items() if min(found) >= 300}
    assert not never_served
