-- Tenants, keys, memories, the event log and pending work. docs/architecture.md explains the roles.

-- The transaction's context. Unset, the tenant is null and matches no row.
CREATE FUNCTION current_tenant() RETURNS uuid LANGUAGE sql STABLE PARALLEL SAFE
    RETURN nullif(current_setting('reverie.tenant', true), '')::uuid;
CREATE FUNCTION request_time() RETURNS timestamptz LANGUAGE sql STABLE PARALLEL SAFE
    RETURN current_setting('reverie.now')::timestamptz;
CREATE FUNCTION wall_namespace() RETURNS text LANGUAGE sql STABLE PARALLEL SAFE
    RETURN nullif(current_setting('reverie.namespace'), '');
CREATE FUNCTION wall_user() RETURNS text LANGUAGE sql STABLE PARALLEL SAFE
    RETURN nullif(current_setting('reverie.related_user'), '');

-- Roles belong to the cluster, so each owner gets its own and never needs another's grant.
CREATE FUNCTION request_role() RETURNS text LANGUAGE sql STABLE
    RETURN (SELECT ('reverie_requests_' || pg_get_userbyid(nspowner))::name::text
            FROM pg_namespace WHERE nspname = 'reverie');

DO $$ BEGIN
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = request_role()) THEN
        EXECUTE format('CREATE ROLE %I NOLOGIN', request_role());
    END IF;
    IF NOT EXISTS (SELECT FROM pg_auth_members
                   WHERE pg_get_userbyid(roleid) = request_role()
                     AND pg_get_userbyid(member) = current_user AND NOT admin_option) THEN
        EXECUTE format('GRANT %I TO %I', request_role(), current_user);
    END IF;
    EXECUTE format('GRANT USAGE ON SCHEMA reverie TO %I', request_role());
    EXECUTE (SELECT format('GRANT USAGE ON SCHEMA %s TO %I', extnamespace::regnamespace, request_role())
             FROM pg_extension WHERE extname = 'vector');
END $$;

-- Every table with a tenant_id is passed to this. A control table holds no memory text, and the
-- owner's narrow functions may read it across tenants; any other shows the owner nothing until
-- it asks for maintenance.
CREATE PROCEDURE isolate(target regclass, control boolean DEFAULT false) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY,
                    ALTER tenant_id SET DEFAULT current_tenant(),
                    -- Plan for the largest tenant: a plan made for the average one is ruinous there.
                    ALTER tenant_id SET (n_distinct = 1)', target);
    EXECUTE format('CREATE POLICY tenant ON %s TO %I USING (tenant_id = (SELECT current_tenant()))',
                   target, request_role());
    EXECUTE format('CREATE POLICY maintenance ON %s TO %I USING (%s)', target, current_user,
                   CASE WHEN control THEN 'true'
                        ELSE $p$current_setting('reverie.maintenance', true) = 'on'$p$ END);
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %s TO %I', target, request_role());
END $$;

CREATE TABLE tenants (
    tenant_id uuid PRIMARY KEY,
    name text NOT NULL,
    email text,
    require_related_user boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL,
    job_started_at timestamptz  -- the tenant that has waited longest gets the next free worker
);
CALL isolate('tenants', control => true);

CREATE TABLE api_keys (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    id bigint,
    secret_hash bytea NOT NULL UNIQUE,
    hint text NOT NULL,
    name text NOT NULL,
    scopes text[] NOT NULL,
    namespace text COLLATE "C",
    related_user text COLLATE "C",
    created_at timestamptz NOT NULL,
    revoked_at timestamptz,
    PRIMARY KEY (tenant_id, id)
);
CALL isolate('api_keys', control => true);

CREATE FUNCTION authenticate(hash bytea)
RETURNS TABLE (tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text,
               require_related_user boolean)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT k.tenant_id, k.id, k.scopes, k.namespace, k.related_user, t.require_related_user
    FROM api_keys k JOIN tenants t ON t.tenant_id = k.tenant_id
    WHERE k.secret_hash = hash AND k.revoked_at IS NULL;
END $$;

-- Totals, and the last id given out, by name. Locking the 'events' row is the tenant's write lock.
CREATE TABLE counters (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    name text COLLATE "C",
    value bigint NOT NULL,
    PRIMARY KEY (tenant_id, name)
) WITH (fillfactor = 50);
CALL isolate('counters');

CREATE TABLE partitions (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    id integer,
    namespace text COLLATE "C",
    related_user text COLLATE "C",
    PRIMARY KEY (tenant_id, id),
    UNIQUE NULLS NOT DISTINCT (tenant_id, related_user, namespace)
);
CALL isolate('partitions');

CREATE TABLE memories (
    tenant_id uuid,
    id bigint,
    partition_id integer NOT NULL,
    version integer NOT NULL DEFAULT 1,
    occurred_at timestamptz NOT NULL,
    created_at timestamptz NOT NULL,
    updated_at timestamptz NOT NULL,
    importance double precision NOT NULL,
    emotional_valence double precision NOT NULL,
    access_count integer NOT NULL DEFAULT 0,
    occurred_at_stated boolean NOT NULL,
    concepts_inferred boolean NOT NULL,
    last_accessed timestamptz,
    expires_at timestamptz,
    forgotten_at timestamptz,
    forgotten_with_source boolean NOT NULL DEFAULT false,  -- so it comes back with its source
    valid_until timestamptz,
    superseded_by bigint,  -- follows from supersessions
    supersedes bigint,  -- as the writer gave it
    type text COLLATE "C" NOT NULL,
    tier text COLLATE "C" NOT NULL,
    namespace text COLLATE "C",
    related_user text COLLATE "C",
    speaker text COLLATE "C",
    session text COLLATE "C",
    key text COLLATE "C",
    related_wallet text COLLATE "C",
    source text COLLATE "C",
    source_id text COLLATE "C",
    tags text[] COLLATE "C" NOT NULL,
    fingerprint bytea,  -- null once it may no longer match a duplicate
    -- The rest passes through the text codec. A null summary is derived on read.
    concepts text[] NOT NULL,
    summary text,
    metadata text NOT NULL,
    content text NOT NULL,
    PRIMARY KEY (tenant_id, id),
    FOREIGN KEY (tenant_id, partition_id) REFERENCES partitions ON DELETE CASCADE
) WITH (fillfactor = 85);  -- room for a recall to count its access without touching an index
CREATE UNIQUE INDEX memories_duplicate ON memories (tenant_id, fingerprint)
    WHERE fingerprint IS NOT NULL AND forgotten_at IS NULL;
-- Always true, but only a query that names a partition implies it. Without the predicate a planner
-- with no statistics yet may walk this index to find one id.
CREATE INDEX memories_partition ON memories (tenant_id, partition_id, id) WHERE partition_id IS NOT NULL;
CREATE INDEX memories_session ON memories (tenant_id, partition_id, session, id) WHERE session IS NOT NULL;
CREATE INDEX memories_slot ON memories (tenant_id, partition_id, key, occurred_at) WHERE key IS NOT NULL;
CREATE INDEX memories_expiry ON memories (tenant_id, expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX memories_forgotten ON memories (tenant_id, forgotten_at) WHERE forgotten_at IS NOT NULL;
-- Statistics would keep samples of the text, even after it is erased.
ALTER TABLE memories ALTER content SET STATISTICS 0, ALTER summary SET STATISTICS 0,
    ALTER metadata SET STATISTICS 0, ALTER concepts SET STATISTICS 0, ALTER tags SET STATISTICS 0;
CALL isolate('memories');

CREATE TABLE memory_versions (
    tenant_id uuid,
    memory_id bigint,
    version integer,
    replaced_at timestamptz NOT NULL,
    replaced_in bigint NOT NULL,  -- the event's sequence number
    namespace text COLLATE "C",  -- where it stood then: a memory can be moved
    related_user text COLLATE "C",
    fields text NOT NULL,  -- the memory as JSON, through the text codec
    PRIMARY KEY (tenant_id, memory_id, version),
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX memory_versions_user ON memory_versions (tenant_id, related_user) WHERE related_user IS NOT NULL;
ALTER TABLE memory_versions ALTER fields SET STATISTICS 0;
CALL isolate('memory_versions');

-- An undone row stays, so that the same pair is not superseded again by itself.
CREATE TABLE supersessions (
    tenant_id uuid,
    old_id bigint,
    new_id bigint CHECK (new_id <> old_id),
    reason text NOT NULL,
    undone boolean NOT NULL DEFAULT false,
    PRIMARY KEY (tenant_id, old_id, new_id),
    FOREIGN KEY (tenant_id, old_id) REFERENCES memories ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, new_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX supersessions_new ON supersessions (tenant_id, new_id) WHERE new_id IS NOT NULL;
CALL isolate('supersessions');

CREATE TABLE derivations (
    tenant_id uuid,
    memory_id bigint,
    source_id bigint,
    PRIMARY KEY (tenant_id, memory_id, source_id),
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, source_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX derivations_source ON derivations (tenant_id, source_id) WHERE source_id IS NOT NULL;
CALL isolate('derivations');

CREATE TABLE events (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    seq bigint,
    subject_id bigint,
    at timestamptz NOT NULL,
    partition_id integer,  -- lets a confined key see its own events only
    kind text COLLATE "C" NOT NULL,
    actor text NOT NULL,
    PRIMARY KEY (tenant_id, seq)
);
CALL isolate('events');

CREATE TABLE jobs (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    kind text COLLATE "C",
    subject_id bigint,  -- 0 when the job concerns the whole tenant
    run_at timestamptz NOT NULL,
    requested_at timestamptz,  -- when to run again, if it was asked for while running
    attempts integer NOT NULL DEFAULT 0,
    lease uuid,
    leased_until timestamptz,
    PRIMARY KEY (tenant_id, kind, subject_id)
);
CREATE INDEX jobs_due ON jobs (run_at);
CALL isolate('jobs', control => true);

CREATE FUNCTION claim_job(due_by timestamptz, kinds text[], lease_for interval) RETURNS SETOF jobs
LANGUAGE plpgsql SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
DECLARE job jobs;
BEGIN
    SELECT j.* INTO job FROM jobs j JOIN tenants t USING (tenant_id)
    WHERE j.run_at <= due_by AND j.kind = ANY (kinds) AND (j.lease IS NULL OR j.leased_until < now())
    ORDER BY t.job_started_at NULLS FIRST, j.run_at LIMIT 1 FOR UPDATE OF j SKIP LOCKED;
    IF NOT FOUND THEN RETURN; END IF;
    UPDATE tenants SET job_started_at = clock_timestamp() WHERE tenant_id =
        (SELECT tenant_id FROM tenants WHERE tenant_id = job.tenant_id FOR NO KEY UPDATE SKIP LOCKED);
    RETURN QUERY
    UPDATE jobs SET lease = gen_random_uuid(), leased_until = now() + lease_for,
                    attempts = attempts + 1, requested_at = NULL
    WHERE (tenant_id, kind, subject_id) = (job.tenant_id, job.kind, job.subject_id) RETURNING *;
END $$;

CREATE FUNCTION job_backlog(due_by timestamptz)
RETURNS TABLE (kind text, due bigint, oldest_seconds float8, failing bigint)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
    SELECT kind, count(*) FILTER (WHERE waiting),
           coalesce(date_part('epoch', due_by - min(run_at) FILTER (WHERE waiting)), 0),
           count(*) FILTER (WHERE attempts >= 3)
    FROM (SELECT *, run_at <= due_by AND (lease IS NULL OR leased_until < now()) AS waiting FROM jobs) j
    GROUP BY kind
$$;
REVOKE ALL ON FUNCTION authenticate, claim_job, job_backlog FROM PUBLIC;
