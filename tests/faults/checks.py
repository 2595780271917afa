"""Holds the ledgers against what the API lists and against every table, once all is quiet."""

from collections import Counter, defaultdict

from app.ops.registry import HOOKS
from tests.faults.record import MARK, owner

# Timers for later are no unfinished work. A retry that waits is: it is seconds away.
UNFINISHED_JOBS = """
    SELECT name, kind, attempts FROM jobs JOIN tenants USING (tenant_id)
    WHERE lease IS NOT NULL OR attempts > 0 OR run_at <= now() OR kind = 'embed'
"""
# Work can also be lost with its job, so its results are checked too.
_UNDONE = f"""
    SELECT name, what FROM tenants JOIN (
        SELECT tenant_id, format('import %s is %s', id, status) FROM imports
        WHERE status NOT IN ('done', 'uploading')
        UNION ALL
        SELECT tenant_id, format('dream %s is %s: %s', id, status, error) FROM dreams
        WHERE status <> 'done'
            AND NOT starts_with(coalesce(error, ''), 'The model''s provider gave no answer')
        UNION ALL
        SELECT tenant_id, format('memory %s has no vector', id) FROM memories m WHERE NOT EXISTS (
            SELECT FROM vectors WHERE tenant_id = m.tenant_id AND memory_id = m.id)
        UNION ALL
        SELECT tenant_id, format('%s has not read the log', follower)
        FROM events e, unnest(ARRAY{HOOKS.followers}) follower WHERE kind = 'memory.stored'
        GROUP BY tenant_id, follower HAVING max(seq) > coalesce((SELECT value FROM counters
            WHERE tenant_id = e.tenant_id AND name = 'read:' || follower), 0)
    ) undone (tenant_id, what) USING (tenant_id)
"""
_MISCOUNTED = """
    SELECT * FROM (SELECT name, memories,
                          (SELECT count(*) FROM memories WHERE tenant_id = t.tenant_id) AS held
                   FROM quotas JOIN tenants t USING (tenant_id)) totals WHERE memories <> held
"""
_MARK = MARK.pattern.replace(r"\b", r"\y")  # in the dialect of Postgres
_TABLES = """SELECT table_name FROM information_schema.columns
             WHERE table_schema = 'reverie' AND column_name = 'tenant_id'"""


def check(stack, tenants, record):
    for tenant in tenants:
        _check_memories(tenant, record)
    _check_tables(stack.postgres, tenants, record)
    _check_work(stack.postgres, tenants, record)
    for request in stack.llm.requests + stack.embedder.requests:
        if len(owners := {owner(mark) for mark in MARK.findall(str(request))}) > 1:
            record.find("leaked", f"one request to a provider held text of {sorted(owners)}")


def _check_memories(tenant, record):
    ids, notes = defaultdict(list), Counter()
    for memory in _listed(tenant):
        if memory["source"] == "dream":
            notes[memory["content"]] += 1
        else:
            ids[MARK.search(memory["content"])[0]].append(memory["id"])
    for mark, memory_id in tenant.ledger.kept.items():
        if not ids[mark] or memory_id not in (None, *ids[mark]):
            record.find("lost", f"{mark} was stored as {memory_id}, and is held as {ids[mark]}")
        if len(ids[mark]) > 1:
            record.find("doubled", f"{mark} is held as {ids[mark]}")
    for note in notes - Counter(set(notes)):
        record.find("doubled", f"{tenant.name} has the same note twice: {note}")
    record.count("notes", notes.total())


def _listed(tenant):
    query = {"limit": 100}
    while True:
        page = tenant.call("GET", "/memories", params=query)
        yield from page["memories"]
        if not page["next_cursor"]:
            return
        query["cursor"] = page["next_cursor"]


def _check_tables(postgres, tenants, record):
    deleted = set().union(*(tenant.ledger.deleted for tenant in tenants))
    marks = " UNION ".join(
        f"""SELECT '{table}', t.name, mark[1] FROM {table} r JOIN tenants t USING (tenant_id),
            regexp_matches(r::text, '{_MARK}', 'g') mark"""
        for (table,) in postgres.sql(_TABLES)
    )
    for table, name, mark in postgres.sql(marks):
        if owner(mark) != name:
            record.find("leaked", f"a row of {name} in {table} holds {mark}")
        elif mark in deleted:
            record.find("back", f"{table} holds {mark}, which was deleted")
    for name, counted, held in postgres.sql(_MISCOUNTED):
        record.find("miscounted", f"{name} holds {held} memories, and is charged for {counted}")


def _check_work(postgres, tenants, record):
    for name, kind, attempts in postgres.sql(UNFINISHED_JOBS):
        record.find("unfinished", f"{name}: a {kind} job is left, after {attempts} attempts")
    for name, what in postgres.sql(_UNDONE):
        record.find("unfinished", f"{name}: {what}")
    for table in ("imports", "dreams"):
        rows = postgres.sql(f"SELECT t.name, id FROM {table} JOIN tenants t USING (tenant_id)")
        accepted = {(t.name, number) for t in tenants for number in getattr(t.ledger, table)}
        for name, number in accepted - set(map(tuple, rows)):
            record.find("lost", f"{name}: {table}/{number} was accepted, and is gone")
        record.count(table, len(accepted))
