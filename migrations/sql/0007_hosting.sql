-- Hosting strangers: suspension, deletion, quotas and invitations.

ALTER TABLE tenants ADD status text COLLATE "C" NOT NULL DEFAULT 'active'
    CHECK (status IN ('active', 'suspended', 'deleting'));

CREATE FUNCTION tenant_status(tenant uuid) RETURNS TABLE (status text)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    RETURN QUERY SELECT t.status FROM tenants t WHERE t.tenant_id = tenant AND t.status <> 'deleting';
END $$;

DROP FUNCTION authenticate;
CREATE FUNCTION authenticate(hash bytea)
RETURNS TABLE (tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text,
               require_related_user boolean, status text)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT k.tenant_id, k.id, k.scopes, k.namespace, k.related_user, t.require_related_user, t.status
    FROM api_keys k JOIN tenants t ON t.tenant_id = k.tenant_id
    WHERE k.secret_hash = hash AND k.revoked_at IS NULL AND t.status <> 'deleting';
END $$;

-- A suspended tenant's jobs wait. One that is being deleted runs only the job that erases it.
CREATE FUNCTION may_run(status text, kind text) RETURNS boolean LANGUAGE sql IMMUTABLE
    RETURN status = 'active' OR kind = 'erase_tenant';

CREATE OR REPLACE FUNCTION claim_job(due_by timestamptz, kinds text[], lease_for interval)
RETURNS SETOF jobs LANGUAGE plpgsql SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
DECLARE job jobs;
BEGIN
    -- Only both ends of the queue are weighed, so a claim costs the same however long it is. The
    -- oldest jobs move it along, and the newest need not wait behind one tenant's backlog.
    WITH due AS NOT MATERIALIZED (
        SELECT j.tenant_id, j.kind, j.subject_id, j.run_at, t.job_started_at FROM jobs j,
            LATERAL (SELECT * FROM tenants WHERE tenant_id = j.tenant_id LIMIT 1) t
        WHERE j.run_at <= due_by AND j.kind = ANY (kinds) AND (j.lease IS NULL OR j.leased_until < now())
          AND may_run(t.status, j.kind)
    ), ends AS (
        (SELECT * FROM due ORDER BY run_at LIMIT 50) UNION (SELECT * FROM due ORDER BY run_at DESC LIMIT 50)
        ORDER BY job_started_at NULLS FIRST, run_at
    )
    SELECT j.* INTO job FROM ends e, LATERAL (
        SELECT * FROM jobs WHERE (tenant_id, kind, subject_id) = (e.tenant_id, e.kind, e.subject_id)
          AND run_at <= due_by AND (lease IS NULL OR leased_until < now()) FOR UPDATE SKIP LOCKED) j
    LIMIT 1;
    IF NOT FOUND THEN RETURN; END IF;
    UPDATE tenants SET job_started_at = clock_timestamp() WHERE tenant_id =
        (SELECT tenant_id FROM tenants WHERE tenant_id = job.tenant_id FOR NO KEY UPDATE SKIP LOCKED);
    RETURN QUERY
    UPDATE jobs SET lease = gen_random_uuid(), leased_until = now() + lease_for,
                    attempts = attempts + 1, requested_at = NULL
    WHERE (tenant_id, kind, subject_id) = (job.tenant_id, job.kind, job.subject_id) RETURNING *;
END $$;

-- Work that is held back on purpose is no backlog.
CREATE OR REPLACE FUNCTION job_backlog(due_by timestamptz)
RETURNS TABLE (kind text, due bigint, oldest_seconds float8, failing bigint)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
    SELECT kind, count(*) FILTER (WHERE waiting),
           coalesce(date_part('epoch', due_by - min(run_at) FILTER (WHERE waiting)), 0),
           count(*) FILTER (WHERE attempts >= 3)
    FROM (SELECT *, run_at <= due_by AND (lease IS NULL OR leased_until < now()) AS waiting
          FROM jobs j JOIN tenants t USING (tenant_id) WHERE may_run(t.status, j.kind)) j
    GROUP BY kind
$$;

-- What a tenant holds, and may hold. Triggers keep the totals, so no way of writing can miss them.
-- A control table, because the trigger of a cascading delete may run as the owner.
CREATE TABLE quotas (
    tenant_id uuid PRIMARY KEY REFERENCES tenants ON DELETE CASCADE,
    memories bigint NOT NULL DEFAULT 0,
    bytes bigint NOT NULL DEFAULT 0,
    max_memories bigint,  -- null: no limit
    max_bytes bigint,
    llm_daily_tokens bigint  -- null: the server's setting
) WITH (fillfactor = 20);
CALL isolate('quotas', control => true);

CREATE FUNCTION bytes_of(m memories) RETURNS bigint LANGUAGE sql STABLE
    RETURN octet_length(m.content) + coalesce(octet_length(m.summary), 0) + octet_length(m.metadata)
        + octet_length(concat(
            array_to_string(m.tags || m.concepts, ''), m.namespace, m.related_user, m.speaker,
            m.session, m.key, m.related_wallet, m.source, m.source_id));

INSERT INTO quotas (tenant_id, memories, bytes)
SELECT t.tenant_id, held.memories, held.bytes + history.bytes + state.bytes FROM tenants t,
    LATERAL (SELECT count(*) AS memories, coalesce(sum(bytes_of(m)), 0) AS bytes
             FROM memories m WHERE m.tenant_id = t.tenant_id) held,
    LATERAL (SELECT coalesce(sum(octet_length(fields)), 0) AS bytes
             FROM memory_versions v WHERE v.tenant_id = t.tenant_id) history,
    LATERAL (SELECT coalesce(sum(octet_length(concat(namespace, related_user, key, value))), 0) AS bytes
             FROM state_values s WHERE s.tenant_id = t.tenant_id) state;

CREATE FUNCTION count_memories() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE sign integer = CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
    UPDATE reverie.quotas q SET memories = memories + sign * c.count, bytes = bytes + sign * c.sum
    FROM (SELECT tenant_id, count(*), sum(reverie.bytes_of(m)) FROM changed m GROUP BY 1) c
    WHERE q.tenant_id = c.tenant_id;
    RETURN NULL;
END $$;
CREATE TRIGGER count_stored AFTER INSERT ON memories REFERENCING NEW TABLE changed
    EXECUTE FUNCTION count_memories();
CREATE TRIGGER count_erased AFTER DELETE ON memories REFERENCING OLD TABLE changed
    EXECUTE FUNCTION count_memories();

CREATE FUNCTION count_edit() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE reverie.quotas SET bytes = bytes + reverie.bytes_of(NEW) - reverie.bytes_of(OLD)
    WHERE tenant_id = NEW.tenant_id;
    RETURN NULL;
END $$;
-- Names its columns, so that a recall's access tracking never fires it.
CREATE TRIGGER count_edited AFTER UPDATE OF content, summary, metadata, tags, concepts, namespace,
    related_user, speaker, session, key, related_wallet, source, source_id ON memories
    FOR EACH ROW EXECUTE FUNCTION count_edit();

CREATE FUNCTION count_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE reverie.quotas
    SET bytes = bytes + coalesce(octet_length(NEW.fields), 0) - coalesce(octet_length(OLD.fields), 0)
    WHERE tenant_id = coalesce(NEW.tenant_id, OLD.tenant_id);
    RETURN NULL;
END $$;
CREATE TRIGGER count_history AFTER INSERT OR DELETE OR UPDATE OF fields ON memory_versions
    FOR EACH ROW EXECUTE FUNCTION count_version();

CREATE FUNCTION count_state() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE reverie.quotas
    SET bytes = bytes + octet_length(concat(NEW.namespace, NEW.related_user, NEW.key, NEW.value))
                      - octet_length(concat(OLD.namespace, OLD.related_user, OLD.key, OLD.value))
    WHERE tenant_id = coalesce(NEW.tenant_id, OLD.tenant_id);
    RETURN NULL;
END $$;
CREATE TRIGGER count_state AFTER INSERT OR DELETE OR UPDATE ON state_values
    FOR EACH ROW EXECUTE FUNCTION count_state();

CREATE TABLE invites (
    code_hash bytea PRIMARY KEY,
    uses_left integer NOT NULL,
    expires_at timestamptz NOT NULL
);

-- Called in the transaction that makes the tenant, so a failed sign-up costs no use.
CREATE FUNCTION redeem_invite(hash bytea) RETURNS boolean
LANGUAGE plpgsql SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    UPDATE invites SET uses_left = uses_left - 1
    WHERE code_hash = hash AND uses_left > 0 AND expires_at > request_time();
    RETURN FOUND;
END $$;

REVOKE ALL ON FUNCTION authenticate, tenant_status, redeem_invite FROM PUBLIC;
DO $$ BEGIN
    EXECUTE format('GRANT EXECUTE ON FUNCTION redeem_invite TO %I', request_role());
END $$;
