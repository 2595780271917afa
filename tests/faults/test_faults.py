"""A short fault run, and proof that its checks can fail."""

import pytest

from tests.faults.checks import check
from tests.faults.record import Record
from tests.faults.run import fault_run

pytestmark = [pytest.mark.tools, pytest.mark.timeout(1200)]


@pytest.fixture(scope="module")
def run():
    # This seed kills Postgres and the worker first, so their leases run out during the rest.
    with fault_run(seed=13, rounds=1, step=40) as run:
        yield run


def test_nothing_is_lost_under_faults(run):
    assert run.record.findings == []
    happened = ("stored", "recalls", "deleted", "imported", "dreams", "notes", "refused or cut off")
    assert all(run.record.counts[what] for what in happened), run.record.counts


def test_the_checks_find_each_kind_of_damage(run):
    for worker in run.stack.workers:
        worker.kill()
    tenant = max(run.tenants, key=lambda tenant: len(tenant.ledger.deleted))
    ledger, other = tenant.ledger, next(t for t in run.tenants if t is not tenant)
    for _ in range(5):
        tenant.store()
    lost, doubled, *spare = list(ledger.kept)[-5:]
    deleted, foreign = min(ledger.deleted), f"{other.name}x99999"
    ours = f"tenant_id = (SELECT tenant_id FROM tenants WHERE name = '{tenant.name}')"
    sql = run.stack.postgres.sql
    sql(f"DELETE FROM memories WHERE {ours} AND id = {ledger.kept[lost]}")
    for mark, text in zip(spare, (doubled, deleted, foreign), strict=True):
        sql(f"UPDATE memories SET content = '{text}' WHERE {ours} AND id = {ledger.kept.pop(mark)}")
    sql(f"UPDATE quotas SET memories = memories + 1 WHERE {ours}")

    tenant.record = record = Record()
    check(run.stack, run.tenants, record)
    found = "\n".join(f"{kind}: {detail}" for kind, detail in record.findings)
    for expected in (
        f"lost: {lost}",
        f"doubled: {doubled}",
        f"back: GET /memories showed {deleted}",
        f"back: memories holds {deleted}",
        f"leaked: {tenant.name} was shown {foreign}",
        f"leaked: a row of {tenant.name} in memories holds {foreign}",
        f"miscounted: {tenant.name}",
        f"unfinished: {tenant.name}: a graph job is left",
        f"unfinished: {tenant.name}: graph has not read the log",
    ):
        assert expected in found
