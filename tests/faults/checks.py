"""Holds the ledgers against the API, the event log and every table, once all is quiet."""

from app.core.db.index_tables import IS_INDEX_TABLE
from app.ops.registry import HOOKS
from tests.concurrency.model import in_state, replay
from tests.faults.audit import audit, audit_facts
from tests.faults.record import MARK, end_user_of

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
            AND NOT (status = 'failed' AND related_user IS NULL)  -- its end user was erased
        UNION ALL
        SELECT tenant_id, format('dream %s is %s: %s', id, status, error) FROM dreams
        WHERE status <> 'done'
            AND NOT starts_with(coalesce(error, ''), 'The model''s provider gave no answer')
        UNION ALL
        SELECT tenant_id, format('memory %s has no vector', id) FROM memories m WHERE NOT EXISTS (
            SELECT FROM vectors WHERE tenant_id = m.tenant_id AND memory_id = m.id)
        UNION ALL
        SELECT tenant_id, format('memory %s was not read for facts', id) FROM memories m
        WHERE NOT derived AND forgotten_at IS NULL AND NOT EXISTS (
            SELECT FROM fact_readings WHERE tenant_id = m.tenant_id AND memory_id = m.id)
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
_TABLES_WITH = """SELECT table_name FROM information_schema.columns
                  WHERE table_schema = 'reverie' AND column_name = '{}'"""
_INDEX_TABLES = f"SELECT FROM pg_class c WHERE {IS_INDEX_TABLE}"
_OF = "JOIN tenants t USING (tenant_id) WHERE t.name = '{}'"


def check(stack, tenants, record):
    for tenant in tenants:
        for user in tenant.users:
            user.imported()
            audit_facts(tenant, user, audit(tenant, user))
        _check_log(stack.postgres, tenant, record)
    _check_tables(stack.postgres, tenants, record)
    _check_work(stack.postgres, tenants, record)
    record.count("vector indexes at the end", len(stack.postgres.sql(_INDEX_TABLES)))
    for request in stack.llm.requests:
        if len(users := set(map(end_user_of, MARK.findall(str(request))))) > 1:
            record.find("leaked", f"one request to the LLM held text of {sorted(users)}")
    for request in stack.embedder.requests:
        if len(owners := {mark[:2] for mark in MARK.findall(str(request))}) > 1:
            record.find("leaked", f"one request to the embedder held text of {sorted(owners)}")


def _check_log(postgres, tenant, record):
    """Each reader saw the whole log in order, and the log tells the truth about the memories."""
    of_tenant = _OF.format(tenant.name)
    rows = postgres.sql(f"SELECT seq, kind, subject_id AS id FROM events {of_tenant} ORDER BY seq")
    log = list(map(tuple, rows))
    record.count("events", len(log))
    if rows[-1]["seq"] != len(log):
        record.find("missed", f"the log of {tenant.name} has a gap")
    for reader in tenant.readers:
        if reader.events != log:
            odd = sorted(set(reader.events) ^ set(log), key=str)[:5] or "their order or number"
            record.find("missed", f"{tenant.name}'s {reader.path} differed from the log in {odd}")
    try:
        model = replay(rows)
    except AssertionError as error:
        record.find("missed", f"the log of {tenant.name} is impossible: {error}")
        return
    logged = {(n, model[n].state, model[n].version) for n in in_state(model, "shown", "hidden")}
    state = "CASE WHEN forgotten_at IS NULL THEN 'shown' ELSE 'hidden' END"
    held = postgres.sql(f"SELECT id, {state}, version, derived FROM memories {of_tenant}")
    differing = {memory[0] for memory in logged ^ {row[:3] for row in held}}
    for memory_id in differing | (tenant.ids - model.keys()):
        record.find("missed", f"the log of {tenant.name} does not account for memory {memory_id}")
    record.count("memories at the end", len(held))
    record.count("dream notes at the end", sum(row["derived"] for row in held))


def _check_tables(postgres, tenants, record):
    deleted = set().union(*(tenant.deleted for tenant in tenants))
    marks = " UNION ".join(
        f"""SELECT '{table}', t.name, mark[1] FROM {table} r JOIN tenants t USING (tenant_id),
            regexp_matches(r::text, '{_MARK}', 'g') mark"""
        for (table,) in postgres.sql(_TABLES_WITH.format("tenant_id"))
    )
    for table, name, mark in postgres.sql(marks):
        if not mark.startswith(name):
            record.find("leaked", f"a row of {name} in {table} holds {mark}")
        elif mark in deleted:
            record.find("back", f"{table} holds {mark}, which was deleted")
    # Facts and vectors hold no text, so no mark would give them away.
    orphans = " UNION ".join(
        f"""SELECT '{table}', t.name, memory_id FROM {table} r JOIN tenants t USING (tenant_id)
            WHERE memory_id IS NOT NULL AND NOT EXISTS (
                SELECT FROM memories WHERE tenant_id = r.tenant_id AND id = r.memory_id)"""
        for (table,) in postgres.sql(_TABLES_WITH.format("memory_id"))
    )
    for table, name, memory_id in postgres.sql(orphans):
        record.find("back", f"a row of {name} in {table} has outlived memory {memory_id}")
    for name, counted, held in postgres.sql(_MISCOUNTED):
        record.find("miscounted", f"{name} holds {held} memories, and is charged for {counted}")


def _check_work(postgres, tenants, record):
    for name, kind, attempts in postgres.sql(UNFINISHED_JOBS):
        record.find("unfinished", f"{name}: a {kind} job is left, after {attempts} attempts")
    for name, what in postgres.sql(_UNDONE):
        record.find("unfinished", f"{name}: {what}")
    for table in ("imports", "dreams"):
        rows = postgres.sql(f"SELECT t.name, id FROM {table} JOIN tenants t USING (tenant_id)")
        accepted = {(t.name, number) for t in tenants for number in getattr(t, table)}
        for name, number in accepted - set(map(tuple, rows)):
            record.find("lost", f"{name}: {table}/{number} was accepted, and is gone")
