"""A short fault run, and proof that its checks can fail."""

import pytest

from tests.faults.checks import check
from tests.faults.record import REFUSED, mark_of
from tests.faults.run import fault_run
from tests.faults.texts import sentence
from tests.faults.writer import Writer

pytestmark = [pytest.mark.tools, pytest.mark.timeout(1200)]
_TENANT_ID = "SELECT tenant_id FROM tenants WHERE name = '{}'"


@pytest.fixture(scope="module")
def run():
    # This seed kills Postgres and the worker first, so their leases run out during the rest.
    with fault_run(seed=292, operations=0, rounds=1, step=40) as run:
        yield run


def test_nothing_is_lost_under_faults(run):
    assert not run.record.findings, "\n".join(map(": ".join, run.record.findings))
    done = run.record.operations + run.record.counts
    happened = [
        *("store", "batch", "read", "recall", "edit", "delete", "import", "sync", "erase user"),
        *("profile", "facts at the end", "dream notes at the end", REFUSED),
    ]
    assert all(done[what] for what in happened), done


def test_the_checks_find_each_kind_of_damage(run):
    damage = Damage(run)
    expected = [*damage.memories(), *damage.erasures(), *damage.passages(), *damage.facts()]
    expected += [*damage.log(), *damage.work(), *damage.prompts()]
    check(run.stack, run.tenants, run.record)
    found = "\n".join(map(": ".join, run.record.findings))
    assert [finding for finding in expected if finding not in found] == [], found


class Damage:
    """Each method does some harm, and yields the findings that must follow."""

    def __init__(self, run):
        self.run, self.tenant, self.sql = run, run.tenants[0], run.stack.postgres.sql
        self.ours = f"tenant_id = '{self.sql(_TENANT_ID.format(self.tenant.name))[0][0]}'"
        self.writer = Writer(self.tenant, "damage")
        self.user, self.states = self.writer.own, self.writer.own.folder.states
        for _ in range(6):
            self.act("state")
        run.wait("an edited note", lambda: self.act("sync") or "superseded" in self.states.values())
        run.wait_for_the_jobs()
        for worker in run.stack.workers:
            worker.kill()

    def act(self, action, user=None):
        self.writer.act(action, user or self.user)

    def stored(self, user=None):
        self.act("store", user)
        mark, entry = list((user or self.user).kept.items())[-1]
        return mark, entry.id

    def change(self, memory_id, assignment):
        self.sql(f"UPDATE memories SET {assignment} WHERE {self.ours} AND id = {memory_id}")

    def plant(self, text, *assignments):
        """Overwrites a memory that the ledger then knows nothing of."""
        mark, memory_id = self.stored()
        del self.user.kept[mark]
        self.change(memory_id, ", ".join([f"content = '{text}'", *assignments]))

    def memories(self):
        lost, lost_id = self.stored(alone := self.tenant.new_user())
        self.sql(f"DELETE FROM memories WHERE {self.ours} AND id = {lost_id}")
        self.act("read", alone)
        yield f"lost: {lost} was read as None"
        for _ in range(5):  # some of them ask for another end user's memory
            self.act("recall", alone)
        yield f"lost: a recall of {lost} did not return it"
        self.act("delete", alone)
        yield f"lost: {lost} was not there to delete"
        yield f"missed: the log of {self.tenant.name} does not account for memory {lost_id}"

        edited, edited_id = self.stored(alone)
        self.act("edit", alone)
        self.change(edited_id, f"content = '{sentence(edited)}'")
        yield f"lost: {edited} was stored as"
        self.plant(doubled := self.stored()[0])
        yield f"doubled: {doubled} is held as"
        for _ in range(2):
            self.plant(f"About {doubled}", "source = 'dream'")
        yield f"doubled: {self.user.name} has the same note twice"
        self.plant(neighbours := self.tenant.shared.new_mark())
        yield f"leaked: {self.user.name} was shown {neighbours}"
        self.plant(foreign := self.run.tenants[1].shared.new_mark())
        yield f"leaked: a row of {self.tenant.name} in memories holds {foreign}"

    def erasures(self):
        deleted, _ = self.stored(leaving := self.tenant.new_user())
        self.act("delete", leaving)
        erased, _ = self.stored(leaving)
        self.writer.erase_user(leaving)
        leaving.gone(leaving.name)
        _, memory_id = self.stored()
        self.change(memory_id, f"related_user = '{leaving.name}', summary = '{deleted} {erased}'")
        self.tenant.call(None, "GET", f"/memories/{memory_id}")
        for mark in (deleted, erased, leaving.name):
            yield f"back: GET /memories/{memory_id} showed {mark}, "
            yield f"back: memories holds {mark}, "

    def passages(self):
        held = {mark_of(m["content"]): m["id"] for m in self.tenant.listed("memories", self.user)}
        by_state = {state: mark for mark, state in self.states.items()}
        old, new = by_state["superseded"], by_state["current"]
        self.change(held[old], "superseded_by = NULL, valid_until = NULL")
        yield f"back: the passage {old} should be superseded, and is current"
        self.change(held[new], "forgotten_at = now()")
        yield f"lost: the passage {new} should be current, and is not listed"

    def facts(self):
        facts = sorted(self.tenant.listed("facts", self.user), key=lambda f: bool(f["valid_until"]))
        hidden, lost, doubled, orphan, *_ = facts
        self.change(hidden["memory_id"], f"superseded_by = {lost['memory_id']}")
        yield f"lost: the profile lacks the fact {hidden['text']}"
        self.sql(f"DELETE FROM facts WHERE {self.ours} AND id = {lost['id']}")
        yield f"lost: the fact in {mark_of(lost['quote'])} is not listed"
        self.sql(f"""INSERT INTO facts SELECT (jsonb_populate_record(f, '{{"id": 999999}}')).*
                     FROM facts f WHERE {self.ours} AND id = {doubled["id"]}""")
        yield f"doubled: memory {doubled['memory_id']} of {self.tenant.name} has the same fact"
        gone = orphan["memory_id"]
        self.sql(f"""DO $$ BEGIN SET LOCAL session_replication_role = replica;  -- no cascade
                     DELETE FROM memories WHERE {self.ours} AND id = {gone}; END $$""")
        yield f"back: a row of {self.tenant.name} in facts has outlived memory {gone}"

    def log(self):
        _, read_badly, torn, _ = self.run.tenants
        for reader in read_badly.readers:
            skipped = reader.events.pop(len(reader.events) // 2)
            yield f"missed: {read_badly.name}'s {reader.path} differed from the log in {[skipped]}"
        self.sql(f"""DELETE FROM events WHERE tenant_id = ({_TENANT_ID.format(torn.name)})
                     AND kind = 'memory.stored'""")
        yield f"missed: the log of {torn.name} has a gap"
        yield f"missed: the log of {torn.name} is impossible"

    def work(self):
        _, unread = self.stored()
        yield f"unfinished: {self.tenant.name}: memory {unread} was not read for facts"
        yield f"unfinished: {self.tenant.name}: a graph job is left"
        yield f"unfinished: {self.tenant.name}: graph has not read the log"
        self.sql(f"""UPDATE imports SET status = 'failed'
                     WHERE {self.ours} AND id = {self.user.last_import}""")
        yield f"unfinished: {self.tenant.name}: import {self.user.last_import} is failed"
        self.sql(f"DELETE FROM vectors WHERE {self.ours} AND memory_id = {unread}")
        yield f"unfinished: {self.tenant.name}: memory {unread} has no vector"
        self.tenant.dream(self.user)
        dream = max(self.tenant.dreams)
        self.sql(f"UPDATE dreams SET status = 'failed' WHERE {self.ours} AND id = {dream}")
        yield f"unfinished: {self.tenant.name}: dream {dream} is failed"
        self.tenant.dreams.add(dream + 1)
        yield f"lost: {self.tenant.name}: dreams/{dream + 1} was accepted, and is gone"
        self.sql(f"UPDATE quotas SET memories = memories + 1000 WHERE {self.ours}")
        yield f"miscounted: {self.tenant.name}"

    def prompts(self):
        self.run.stack.llm.requests.append(f"{self.user.name} {self.tenant.shared.name}")
        yield "leaked: one request to the LLM"
        self.run.stack.embedder.requests.append(" ".join(t.shared.name for t in self.run.tenants))
        yield "leaked: one request to the embedder"
