SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA reverie;
CREATE FUNCTION reverie.authenticate(hash bytea) RETURNS TABLE(tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text, require_related_user boolean, status text)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
BEGIN
    RETURN QUERY
    SELECT k.tenant_id, k.id, k.scopes, k.namespace, k.related_user, t.require_related_user, t.status
    FROM api_keys k JOIN tenants t ON t.tenant_id = k.tenant_id
    WHERE k.secret_hash = hash AND k.revoked_at IS NULL AND t.status <> 'deleting';
END $$;
CREATE FUNCTION reverie.browser_session(hash bytea, moment timestamp with time zone) RETURNS TABLE(tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text, require_related_user boolean, status text, key_name text)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
BEGIN
    RETURN QUERY
    SELECT a.tenant_id, a.key_id, a.scopes, a.namespace, a.related_user, a.require_related_user,
           a.status, k.name
    FROM browser_sessions s JOIN api_keys k ON (k.tenant_id, k.id) = (s.tenant_id, s.key_id),
         authenticate(k.secret_hash) a
    WHERE s.token_hash = hash AND s.expires_at > moment;
END $$;
CREATE FUNCTION reverie.current_tenant() RETURNS uuid
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (NULLIF(current_setting('reverie.tenant'::text, true), ''::text))::uuid;


SET default_tablespace = '';

SET default_table_access_method = heap;
CREATE TABLE reverie.memories (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    partition_id integer NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    importance double precision NOT NULL,
    emotional_valence double precision NOT NULL,
    access_count integer DEFAULT 0 NOT NULL,
    occurred_at_stated boolean NOT NULL,
    concepts_inferred boolean NOT NULL,
    last_accessed timestamp with time zone,
    expires_at timestamp with time zone,
    forgotten_at timestamp with time zone,
    forgotten_with_source boolean DEFAULT false NOT NULL,
    valid_until timestamp with time zone,
    superseded_by bigint,
    supersedes bigint,
    type text NOT NULL COLLATE pg_catalog."C",
    tier text NOT NULL COLLATE pg_catalog."C",
    namespace text COLLATE pg_catalog."C",
    related_user text COLLATE pg_catalog."C",
    speaker text COLLATE pg_catalog."C",
    session text COLLATE pg_catalog."C",
    key text COLLATE pg_catalog."C",
    related_wallet text COLLATE pg_catalog."C",
    source text COLLATE pg_catalog."C",
    source_id text COLLATE pg_catalog."C",
    tags text[] NOT NULL COLLATE pg_catalog."C",
    fingerprint bytea,
    concepts text[] NOT NULL,
    summary text,
    metadata text NOT NULL,
    content text NOT NULL
)
WITH (fillfactor='85');
ALTER TABLE ONLY reverie.memories ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.memories ALTER COLUMN tags SET STATISTICS 0;
ALTER TABLE ONLY reverie.memories ALTER COLUMN concepts SET STATISTICS 0;
ALTER TABLE ONLY reverie.memories ALTER COLUMN summary SET STATISTICS 0;
ALTER TABLE ONLY reverie.memories ALTER COLUMN metadata SET STATISTICS 0;
ALTER TABLE ONLY reverie.memories ALTER COLUMN content SET STATISTICS 0;

ALTER TABLE ONLY reverie.memories FORCE ROW LEVEL SECURITY;
CREATE FUNCTION reverie.bytes_of(m reverie.memories) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN (((octet_length((m).content) + COALESCE(octet_length((m).summary), 0)) + octet_length((m).metadata)) + octet_length(concat(array_to_string(((m).tags || (m).concepts), ''::text), (m).namespace, (m).related_user, (m).speaker, (m).session, (m).key, (m).related_wallet, (m).source, (m).source_id)));
CREATE TABLE reverie.jobs (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    subject_id bigint NOT NULL,
    run_at timestamp with time zone NOT NULL,
    requested_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    lease uuid,
    leased_until timestamp with time zone
);
ALTER TABLE ONLY reverie.jobs ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.jobs FORCE ROW LEVEL SECURITY;
CREATE FUNCTION reverie.claim_job(due_by timestamp with time zone, kinds text[], lease_for interval) RETURNS SETOF reverie.jobs
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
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
CREATE FUNCTION reverie.count_edit() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE reverie.quotas SET bytes = bytes + reverie.bytes_of(NEW) - reverie.bytes_of(OLD)
    WHERE tenant_id = NEW.tenant_id;
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.count_memories() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE sign integer = CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
    UPDATE reverie.quotas q SET memories = memories + sign * c.count, bytes = bytes + sign * c.sum
    FROM (SELECT tenant_id, count(*), sum(reverie.bytes_of(m)) FROM changed m GROUP BY 1) c
    WHERE q.tenant_id = c.tenant_id;
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.count_state() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE reverie.quotas
    SET bytes = bytes + octet_length(concat(NEW.namespace, NEW.related_user, NEW.key, NEW.value))
                      - octet_length(concat(OLD.namespace, OLD.related_user, OLD.key, OLD.value))
    WHERE tenant_id = coalesce(NEW.tenant_id, OLD.tenant_id);
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.count_version() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE reverie.quotas
    SET bytes = bytes + coalesce(octet_length(NEW.fields), 0) - coalesce(octet_length(OLD.fields), 0)
    WHERE tenant_id = coalesce(NEW.tenant_id, OLD.tenant_id);
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.dream_again(notes bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF cardinality(notes) = 0 THEN RETURN; END IF;
    INSERT INTO dream_input (memory_id, phase, partition_id)
    SELECT DISTINCT m.id, n.phase, m.partition_id FROM dream_notes n,
        LATERAL (SELECT source_id FROM dream_sources WHERE note_id = n.id OFFSET 0) s,
        LATERAL (SELECT id, partition_id FROM memories WHERE id = s.source_id LIMIT 1) m
    WHERE n.id = ANY (notes) AND n.draft IS NULL ON CONFLICT DO NOTHING;
    IF FOUND THEN PERFORM wake_dream_intake(); END IF;
    DELETE FROM dream_notes WHERE id = ANY (notes);
END $$;
CREATE FUNCTION reverie.dream_source_changed() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'reverie', 'public'
    AS $$
DECLARE notes bigint[] := ARRAY(SELECT note_id FROM dream_sources
                                WHERE tenant_id = OLD.tenant_id AND source_id = OLD.id);
BEGIN
    -- A tenant that is being deleted takes its notes along.
    IF cardinality(notes) = 0 OR current_user <> request_role() THEN RETURN OLD; END IF;
    IF TG_OP = 'DELETE' THEN
        PERFORM dream_again(notes);
        RETURN OLD;
    END IF;
    IF NEW.version <> OLD.version THEN
        -- An edit of the text has already erased the memories that rested on it.
        PERFORM dream_again(ARRAY(SELECT id FROM dream_notes
                                  WHERE id = ANY (notes) AND memory_id IS NULL));
        UPDATE memories SET expires_at = least(expires_at, NEW.expires_at)
        WHERE id = ANY (ARRAY(SELECT memory_id FROM dream_notes WHERE id = ANY (notes)));
    END IF;
    IF NEW.superseded_by IS NOT NULL THEN
        UPDATE dream_notes SET outdated = true WHERE id = ANY (notes);
        PERFORM wake_dream_intake();
    END IF;
    RETURN OLD;
END $$;
CREATE FUNCTION reverie.drop_grants_of_key() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
BEGIN
    DELETE FROM oauth_grants WHERE (tenant_id, key_id) = (NEW.tenant_id, NEW.id);
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.drop_import_details() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE reverie.imports SET details = NULL
    WHERE tenant_id = ANY (ARRAY(SELECT DISTINCT tenant_id FROM erased)) AND details IS NOT NULL;
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.drop_salts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM reverie.log_salts
    WHERE tenant_id = OLD.tenant_id AND memory_id = OLD.memory_id AND version = OLD.version;
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.drop_unmentioned_name() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE entity bigint;
BEGIN
    DELETE FROM entity_names WHERE tenant_id = OLD.tenant_id AND id = OLD.name_id
        AND (SELECT 1 FROM mentions WHERE tenant_id = OLD.tenant_id AND name_id = OLD.name_id
             LIMIT 1) IS NULL
    RETURNING entity_id INTO entity;
    IF FOUND THEN
        DELETE FROM entity_names WHERE tenant_id = OLD.tenant_id AND entity_id = entity
            AND (SELECT 1 FROM entity_names n, LATERAL (
                     SELECT FROM mentions WHERE tenant_id = n.tenant_id AND name_id = n.id LIMIT 1) x
                 WHERE n.tenant_id = OLD.tenant_id AND n.entity_id = entity LIMIT 1) IS NULL;
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.find_wallet(address text) RETURNS TABLE(tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text, require_related_user boolean, status text, allow_clude boolean)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    SELECT tenant_id, k.id, k.scopes, k.namespace, k.related_user, t.require_related_user, t.status,
           k.allow_clude
    FROM api_keys k JOIN tenants t USING (tenant_id)
    WHERE k.wallet = address AND k.revoked_at IS NULL AND t.status <> 'deleting'
$$;
CREATE PROCEDURE reverie.isolate(IN target regclass, IN control boolean DEFAULT false)
    LANGUAGE plpgsql
    AS $_$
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
END $_$;
CREATE FUNCTION reverie.job_backlog(due_by timestamp with time zone) RETURNS TABLE(kind text, due bigint, oldest_seconds double precision, failing bigint)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    SELECT kind, count(*) FILTER (WHERE waiting),
           coalesce(date_part('epoch', due_by - min(run_at) FILTER (WHERE waiting)), 0),
           count(*) FILTER (WHERE attempts >= 3)
    FROM (SELECT *, run_at <= due_by AND (lease IS NULL OR leased_until < now()) AS waiting
          FROM jobs j JOIN tenants t USING (tenant_id) WHERE may_run(t.status, j.kind)) j
    GROUP BY kind
$$;
CREATE FUNCTION reverie.keep_earlier_supersession() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE pair reverie.supersessions := CASE TG_OP WHEN 'INSERT' THEN NEW ELSE OLD END;
BEGIN
    IF TG_OP = 'INSERT' AND pair.inherited THEN RETURN NULL; END IF;
    INSERT INTO reverie.earlier_supersessions (tenant_id, old_id, new_id, snapshot_id, reason, undone)
    SELECT pair.tenant_id, pair.old_id, pair.new_id, s.id, OLD.reason, OLD.undone
    FROM (SELECT * FROM reverie.snapshots WHERE tenant_id = pair.tenant_id ORDER BY id DESC LIMIT 1) s
    WHERE s.last_memory_id >= greatest(pair.old_id, pair.new_id)
      AND (SELECT count(*) FROM reverie.memories
           WHERE tenant_id = pair.tenant_id AND id IN (pair.old_id, pair.new_id)) = 2
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.leave_graph() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM mentions WHERE tenant_id = OLD.tenant_id AND memory_id = OLD.id;
    DELETE FROM links WHERE tenant_id = OLD.tenant_id AND source_id = OLD.id AND origin <> 'stated';
    DELETE FROM links WHERE tenant_id = OLD.tenant_id AND target_id = OLD.id AND origin <> 'stated';
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.may_run(status text, kind text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((status = 'active'::text) OR (kind = 'erase_tenant'::text));
CREATE FUNCTION reverie.note_wallet_message(message bytea, moment timestamp with time zone, until timestamp with time zone) RETURNS SETOF boolean
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    DELETE FROM wallet_messages WHERE hash IN
        (SELECT hash FROM wallet_messages WHERE expires_at < moment LIMIT 100 FOR UPDATE SKIP LOCKED);
    INSERT INTO wallet_messages VALUES (message, until) ON CONFLICT DO NOTHING RETURNING true;
$$;
CREATE FUNCTION reverie.oauth_access(session bytea, signing_key integer, moment timestamp with time zone) RETURNS TABLE(secret bytea, tenant_id uuid, id bigint, key_id bigint, client_id text, scopes text[], namespace text, related_user text, require_related_user boolean)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
BEGIN
    RETURN QUERY
    SELECT s.secret, g.tenant_id, g.id, g.key_id, g.client_id, g.scopes, g.namespace, g.related_user,
           t.require_related_user
    FROM oauth_grants g
    JOIN api_keys k ON (k.tenant_id, k.id) = (g.tenant_id, g.key_id) AND k.revoked_at IS NULL
    JOIN tenants t ON t.tenant_id = g.tenant_id
    JOIN oauth_signing_keys s ON s.id = signing_key AND s.accepted_until > moment
    WHERE g.session_hash = session;
END $$;
CREATE FUNCTION reverie.oauth_add_client(client text, title text, uris text[], hash bytea, until timestamp with time zone) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    INSERT INTO oauth_clients (id, name, redirect_uris, secret_hash, keep_until)
    VALUES (client, title, uris, hash, until)
$$;
CREATE TABLE reverie.oauth_clients (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    redirect_uris text[] NOT NULL,
    secret_hash bytea,
    approved boolean DEFAULT false NOT NULL,
    keep_until timestamp with time zone NOT NULL
);
CREATE FUNCTION reverie.oauth_client(client text) RETURNS SETOF reverie.oauth_clients
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    SELECT * FROM oauth_clients WHERE id = client
$$;
CREATE TABLE reverie.oauth_grants (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    key_id bigint NOT NULL,
    client_id text NOT NULL COLLATE pg_catalog."C",
    client_name text NOT NULL,
    scopes text[] NOT NULL,
    namespace text COLLATE pg_catalog."C",
    related_user text COLLATE pg_catalog."C",
    resources text[] NOT NULL,
    redirect_uri text NOT NULL,
    redirect_uri_stated boolean NOT NULL,
    code_hash bytea NOT NULL,
    code_challenge text NOT NULL,
    session_hash bytea,
    refresh_hash bytea,
    created_at timestamp with time zone NOT NULL,
    refreshed_at timestamp with time zone,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY reverie.oauth_grants ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.oauth_grants FORCE ROW LEVEL SECURITY;
CREATE FUNCTION reverie.oauth_grant(code bytea, session bytea, moment timestamp with time zone) RETURNS SETOF reverie.oauth_grants
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    SELECT * FROM oauth_grants WHERE (code_hash = code OR session_hash = session) AND expires_at > moment
$$;
CREATE FUNCTION reverie.oauth_keep_client(client text, until timestamp with time zone) RETURNS SETOF text
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    UPDATE oauth_clients SET approved = true, keep_until = until WHERE id = client RETURNING id
$$;
CREATE FUNCTION reverie.oauth_prune(moment timestamp with time zone, most_unapproved integer) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    DELETE FROM oauth_grants WHERE (tenant_id, id) IN (
        SELECT tenant_id, id FROM oauth_grants WHERE expires_at <= moment
        LIMIT 100 FOR UPDATE SKIP LOCKED);
    DELETE FROM oauth_clients WHERE id IN (
        SELECT id FROM oauth_clients c WHERE approved AND keep_until <= moment
            AND NOT EXISTS (SELECT FROM oauth_grants WHERE client_id = c.id)
        LIMIT 100 FOR UPDATE SKIP LOCKED);
    DELETE FROM oauth_clients WHERE id IN (
        SELECT id FROM oauth_clients WHERE NOT approved AND keep_until <= greatest(moment, (
            SELECT keep_until FROM oauth_clients WHERE NOT approved
            ORDER BY keep_until DESC OFFSET most_unapproved LIMIT 1))
        LIMIT 100 FOR UPDATE SKIP LOCKED);
$$;
CREATE TABLE reverie.oauth_signing_keys (
    id integer NOT NULL,
    secret bytea DEFAULT sha256((uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()))) NOT NULL,
    accepted_until timestamp with time zone DEFAULT 'infinity'::timestamp with time zone NOT NULL
);
CREATE FUNCTION reverie.oauth_signing_key() RETURNS SETOF reverie.oauth_signing_keys
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    SELECT * FROM oauth_signing_keys ORDER BY id DESC LIMIT 1
$$;
CREATE FUNCTION reverie.redeem_invite(hash bytea) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
BEGIN
    UPDATE invites SET uses_left = uses_left - 1
    WHERE code_hash = hash AND uses_left > 0 AND expires_at > request_time();
    RETURN FOUND;
END $$;
CREATE FUNCTION reverie.request_role() RETURNS text
    LANGUAGE sql STABLE
    RETURN (SELECT ((('reverie_requests_'::text || (pg_get_userbyid(pg_namespace.nspowner))::text))::name)::text AS text FROM pg_namespace WHERE (pg_namespace.nspname = 'reverie'::name));
CREATE FUNCTION reverie.request_time() RETURNS timestamp with time zone
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (current_setting('reverie.now'::text))::timestamp with time zone;
CREATE FUNCTION reverie.schedule_snapshot() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO reverie.jobs AS j (tenant_id, kind, subject_id, run_at)
    SELECT tenant_id, 'snapshot', 0, date_trunc('day', min(at), 'UTC') + interval '24 hours'
    FROM logged WHERE kind LIKE 'memory.%' GROUP BY tenant_id
    ON CONFLICT (tenant_id, kind, subject_id)
    DO UPDATE SET requested_at = excluded.run_at WHERE j.lease IS NOT NULL;
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.take_wallet_message(message bytea, moment timestamp with time zone) RETURNS SETOF boolean
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    DELETE FROM wallet_messages WHERE hash = message AND expires_at > moment RETURNING true
$$;
CREATE FUNCTION reverie.tenant_status(tenant uuid) RETURNS TABLE(status text)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
BEGIN
    RETURN QUERY SELECT t.status FROM tenants t WHERE t.tenant_id = tenant AND t.status <> 'deleting';
END $$;
CREATE FUNCTION reverie.wake_dream_intake() RETURNS void
    LANGUAGE sql
    AS $$
    INSERT INTO jobs (kind, subject_id, run_at) VALUES ('dream_intake', 0, request_time())
    ON CONFLICT (tenant_id, kind, subject_id) DO UPDATE
    SET run_at = least(jobs.run_at, excluded.run_at),
        requested_at = least(jobs.requested_at, excluded.run_at)
$$;
CREATE FUNCTION reverie.wall_namespace() RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN NULLIF(current_setting('reverie.namespace'::text), ''::text);
CREATE FUNCTION reverie.wall_user() RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN NULLIF(current_setting('reverie.related_user'::text), ''::text);
CREATE TABLE reverie.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE reverie.api_keys (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    secret_hash bytea NOT NULL,
    hint text NOT NULL,
    name text NOT NULL,
    scopes text[] NOT NULL,
    namespace text COLLATE pg_catalog."C",
    related_user text COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    wallet text COLLATE pg_catalog."C",
    allow_clude boolean DEFAULT false NOT NULL,
    issued_to_wallet bigint
);
ALTER TABLE ONLY reverie.api_keys ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.api_keys FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.browser_sessions (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    token_hash bytea NOT NULL,
    key_id bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY reverie.browser_sessions ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.browser_sessions FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.counters (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    value bigint NOT NULL
)
WITH (fillfactor='50');
ALTER TABLE ONLY reverie.counters ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.counters FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.data_keys (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    master_id bytea NOT NULL,
    wrapped bytea NOT NULL
);
ALTER TABLE ONLY reverie.data_keys ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.data_keys FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.derivations (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    source_id bigint NOT NULL
);
ALTER TABLE ONLY reverie.derivations ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.derivations FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.documents (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    partition_id integer NOT NULL,
    turn integer,
    body text NOT NULL
);
ALTER TABLE ONLY reverie.documents ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.documents ALTER COLUMN body SET STATISTICS 0;
ALTER TABLE ONLY reverie.documents ALTER COLUMN body SET STORAGE MAIN;

ALTER TABLE ONLY reverie.documents FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.dream_input (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    phase text NOT NULL COLLATE pg_catalog."C",
    partition_id integer NOT NULL,
    fades_at timestamp with time zone,
    tried_by bigint DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL
);
ALTER TABLE ONLY reverie.dream_input ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.dream_input FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.dream_links (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    dream_id bigint NOT NULL,
    source_id bigint NOT NULL,
    target_id bigint NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY reverie.dream_links ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.dream_links FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.dream_notes (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    dream_id bigint NOT NULL,
    partition_id integer NOT NULL,
    phase text NOT NULL COLLATE pg_catalog."C",
    memory_id bigint,
    draft text,
    outdated boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY reverie.dream_notes ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.dream_notes ALTER COLUMN draft SET STATISTICS 0;

ALTER TABLE ONLY reverie.dream_notes FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.dream_reports (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    dream_id bigint NOT NULL,
    partition_id integer NOT NULL,
    phase text NOT NULL COLLATE pg_catalog."C",
    read integer NOT NULL,
    written integer NOT NULL,
    linked integer NOT NULL,
    dropped integer NOT NULL,
    waiting integer NOT NULL,
    tokens integer NOT NULL,
    error text
);
ALTER TABLE ONLY reverie.dream_reports ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.dream_reports FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.dream_schedules (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    importance double precision DEFAULT 0 NOT NULL,
    dreamed_at timestamp with time zone
);
ALTER TABLE ONLY reverie.dream_schedules ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.dream_schedules FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.dream_sources (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    note_id bigint NOT NULL,
    source_id bigint NOT NULL
);
ALTER TABLE ONLY reverie.dream_sources ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.dream_sources FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.dreams (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    status text DEFAULT 'queued'::text NOT NULL,
    trigger text NOT NULL,
    period timestamp with time zone,
    preview boolean DEFAULT false NOT NULL,
    actor text NOT NULL,
    partitions integer[],
    last_memory_id bigint,
    created_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    undone_at timestamp with time zone,
    kept_until timestamp with time zone,
    error text
);
ALTER TABLE ONLY reverie.dreams ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.dreams FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.earlier_supersessions (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    old_id bigint NOT NULL,
    new_id bigint NOT NULL,
    snapshot_id bigint NOT NULL,
    reason text,
    undone boolean
);
ALTER TABLE ONLY reverie.earlier_supersessions ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.earlier_supersessions FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.entity_names (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    entity_id bigint NOT NULL,
    partition_id integer NOT NULL,
    settled boolean DEFAULT false NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    first_name text COLLATE pg_catalog."C",
    alias text
);
ALTER TABLE ONLY reverie.entity_names ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.entity_names ALTER COLUMN key SET STATISTICS 0;
ALTER TABLE ONLY reverie.entity_names ALTER COLUMN first_name SET STATISTICS 0;
ALTER TABLE ONLY reverie.entity_names ALTER COLUMN alias SET STATISTICS 0;

ALTER TABLE ONLY reverie.entity_names FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.events (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    seq bigint NOT NULL,
    subject_id bigint,
    at timestamp with time zone NOT NULL,
    partition_id integer,
    kind text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL
);
ALTER TABLE ONLY reverie.events ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.events FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.fact_topics (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    partition_id integer NOT NULL,
    lasting boolean NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY reverie.fact_topics ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.fact_topics ALTER COLUMN topic SET STATISTICS 0;

ALTER TABLE ONLY reverie.fact_topics FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.import_refs (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    import_id bigint NOT NULL,
    ref bytea NOT NULL,
    memory_id bigint
);
ALTER TABLE ONLY reverie.import_refs ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.import_refs FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.imported_extras (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    import_id bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    id bigint NOT NULL,
    updated_at timestamp with time zone,
    CONSTRAINT imported_extras_kind_check CHECK ((kind = ANY (ARRAY['state'::text, 'name'::text])))
);
ALTER TABLE ONLY reverie.imported_extras ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.imported_extras FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.imported_memories (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    import_id bigint NOT NULL,
    origin bytea NOT NULL
);
ALTER TABLE ONLY reverie.imported_memories ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.imported_memories FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.imports (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    status text DEFAULT 'uploading'::text NOT NULL,
    dry_run boolean DEFAULT false NOT NULL,
    actor text NOT NULL,
    format text,
    total bigint,
    "position" bigint DEFAULT 0 NOT NULL,
    imported bigint DEFAULT 0 NOT NULL,
    duplicates bigint DEFAULT 0 NOT NULL,
    masked bigint DEFAULT 0 NOT NULL,
    links bigint DEFAULT 0 NOT NULL,
    reasons text DEFAULT '{}'::text NOT NULL,
    error text,
    dream_id bigint,
    created_at timestamp with time zone NOT NULL,
    touched_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    undone_at timestamp with time zone,
    request text,
    details text
);
ALTER TABLE ONLY reverie.imports ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.imports ALTER COLUMN error SET STATISTICS 0;
ALTER TABLE ONLY reverie.imports ALTER COLUMN request SET STATISTICS 0;
ALTER TABLE ONLY reverie.imports ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY reverie.imports FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.index_sizes (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    partition_id integer NOT NULL,
    memories bigint NOT NULL,
    terms bigint NOT NULL,
    derived bigint NOT NULL
)
WITH (fillfactor='70');
ALTER TABLE ONLY reverie.index_sizes ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.index_sizes FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.invites (
    code_hash bytea NOT NULL,
    uses_left integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE reverie.links (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    source_id bigint NOT NULL,
    target_id bigint NOT NULL,
    strength double precision NOT NULL,
    created_at timestamp with time zone NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    origin text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT links_check CHECK ((target_id <> source_id)),
    CONSTRAINT links_origin_check CHECK ((origin = ANY (ARRAY['stated'::text, 'auto'::text, 'dream'::text]))),
    CONSTRAINT links_strength_check CHECK (((strength >= (0)::double precision) AND (strength <= (1)::double precision)))
)
WITH (fillfactor='90');
ALTER TABLE ONLY reverie.links ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.links FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.llm_usage (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    day date NOT NULL,
    account integer NOT NULL,
    tokens bigint NOT NULL
);
ALTER TABLE ONLY reverie.llm_usage ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.llm_usage FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.log_anchors (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    size bigint NOT NULL,
    signature text NOT NULL,
    transaction bytea NOT NULL,
    last_valid_height bigint NOT NULL,
    confirmed_at timestamp with time zone
);
ALTER TABLE ONLY reverie.log_anchors ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.log_anchors FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.log_entries (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    "position" bigint NOT NULL,
    seq bigint NOT NULL,
    version integer,
    adopted boolean NOT NULL,
    commitment bytea,
    nonce bytea NOT NULL,
    key_id bytea NOT NULL,
    tag bytea NOT NULL,
    nodes bytea[] NOT NULL
);
ALTER TABLE ONLY reverie.log_entries ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.log_entries FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.log_salts (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    "position" bigint NOT NULL,
    memory_id bigint NOT NULL,
    version integer NOT NULL,
    salt text NOT NULL
);
ALTER TABLE ONLY reverie.log_salts ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.log_salts ALTER COLUMN salt SET STATISTICS 0;

ALTER TABLE ONLY reverie.log_salts FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.memory_versions (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    version integer NOT NULL,
    replaced_at timestamp with time zone NOT NULL,
    replaced_in bigint NOT NULL,
    namespace text COLLATE pg_catalog."C",
    related_user text COLLATE pg_catalog."C",
    fields text NOT NULL
);
ALTER TABLE ONLY reverie.memory_versions ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.memory_versions ALTER COLUMN fields SET STATISTICS 0;

ALTER TABLE ONLY reverie.memory_versions FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.mentions (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    name_id bigint NOT NULL,
    type text COLLATE pg_catalog."C",
    spelling text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY reverie.mentions ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.mentions ALTER COLUMN spelling SET STATISTICS 0;

ALTER TABLE ONLY reverie.mentions FORCE ROW LEVEL SECURITY;
ALTER TABLE reverie.oauth_signing_keys ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME reverie.oauth_signing_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE reverie.partitions (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id integer NOT NULL,
    namespace text COLLATE pg_catalog."C",
    related_user text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY reverie.partitions ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.partitions FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.postings (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    term_id integer NOT NULL,
    partition_id integer NOT NULL,
    memory_id bigint NOT NULL,
    frequency integer NOT NULL,
    length integer NOT NULL
);
ALTER TABLE ONLY reverie.postings ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.postings FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.quotas (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memories bigint DEFAULT 0 NOT NULL,
    bytes bigint DEFAULT 0 NOT NULL,
    max_memories bigint,
    max_bytes bigint,
    llm_daily_tokens bigint
)
WITH (fillfactor='20');
ALTER TABLE ONLY reverie.quotas ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.quotas FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.snapshots (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    seq bigint NOT NULL,
    last_memory_id bigint NOT NULL,
    memories bigint NOT NULL,
    trigger text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY reverie.snapshots ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.snapshots FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.state_values (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    address bytea NOT NULL,
    namespace text COLLATE pg_catalog."C",
    related_user text COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL
);
ALTER TABLE ONLY reverie.state_values ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.state_values ALTER COLUMN value SET STATISTICS 0;

ALTER TABLE ONLY reverie.state_values FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.supersessions (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    old_id bigint NOT NULL,
    new_id bigint NOT NULL,
    reason text NOT NULL,
    undone boolean DEFAULT false NOT NULL,
    inherited boolean DEFAULT false NOT NULL,
    CONSTRAINT supersessions_check CHECK ((new_id <> old_id))
);
ALTER TABLE ONLY reverie.supersessions ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.supersessions FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.tenants (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    name text NOT NULL,
    email text,
    require_related_user boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    job_started_at timestamp with time zone,
    status text DEFAULT 'active'::text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT tenants_status_check CHECK ((status = ANY (ARRAY['active'::text, 'suspended'::text, 'deleting'::text])))
);
ALTER TABLE ONLY reverie.tenants ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.tenants FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.terms (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id integer NOT NULL,
    memories integer NOT NULL,
    derived integer NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='70');
ALTER TABLE ONLY reverie.terms ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.terms ALTER COLUMN term SET STATISTICS 0;

ALTER TABLE ONLY reverie.terms FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.upload_chunks (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    import_id bigint NOT NULL,
    number integer NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY reverie.upload_chunks ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.upload_chunks ALTER COLUMN body SET STATISTICS 0;
ALTER TABLE ONLY reverie.upload_chunks ALTER COLUMN body SET STORAGE EXTERNAL;

ALTER TABLE ONLY reverie.upload_chunks FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.vector_sets (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    model_id bigint NOT NULL,
    memories bigint NOT NULL
);
ALTER TABLE ONLY reverie.vector_sets ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.vector_sets FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.vectors (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    model_id bigint NOT NULL,
    fragment integer NOT NULL,
    partition_id integer NOT NULL,
    embedding public.halfvec NOT NULL
);
ALTER TABLE ONLY reverie.vectors ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.vectors ALTER COLUMN embedding SET STATISTICS 0;
ALTER TABLE ONLY reverie.vectors ALTER COLUMN embedding SET STORAGE MAIN;

ALTER TABLE ONLY reverie.vectors FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.verdicts (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    low_id bigint NOT NULL,
    high_id bigint NOT NULL,
    verdict text NOT NULL,
    dream_id bigint,
    CONSTRAINT verdicts_check CHECK ((high_id > low_id))
);
ALTER TABLE ONLY reverie.verdicts ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.verdicts FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.wallet_messages (
    hash bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
INSERT INTO reverie.alembic_version VALUES ('0011');
INSERT INTO reverie.api_keys VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, '\xa2bf7dc784fe573916ebd9bd4fa10226d856715ef55f822fdcae65f39ef72049', '22c9', 'first key', '{read,write,admin}', NULL, NULL, '2026-03-02 09:00:52.013455+00', NULL, NULL, false, NULL);
INSERT INTO reverie.api_keys VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, '\xf8d842aef150e96ff0890bf40e7a3e8fefa2ffb0d6bc8c76b1f8c370405e15a8', 'fe27', 'revoked', '{read,write}', NULL, NULL, '2026-03-02 09:03:18.138972+00', '2026-03-02 09:03:18.385372+00', NULL, false, NULL);
INSERT INTO reverie.api_keys VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, '\x3184aa26f8016018aa831297c3ec87a1b8dd77ee2a9ec8f0dc6327ab4ef22b0b', '5Nah', 'wallet 7CehjcFPuJyxbXgpzZeaN94vM5RqnG2mPqYsQjCo5Nah', '{read,write,admin}', NULL, NULL, '2026-03-02 09:03:18.876881+00', NULL, '7CehjcFPuJyxbXgpzZeaN94vM5RqnG2mPqYsQjCo5Nah', false, NULL);
INSERT INTO reverie.api_keys VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, '\xe8a2828c66e852336cbf7ee34bc279e48b46cc8b596983e0b18f41af08708c8c', 'd939', 'test', '{read}', 'home/studio', 'ida', '2026-03-02 09:03:19.332957+00', NULL, NULL, false, NULL);
INSERT INTO reverie.api_keys VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, '\xba17f303736b2af0f60d3a8b4829861fd8fdb863ae26fc2fdd67c360d3d24cc8', 'd351', 'first key', '{read,write,admin}', NULL, NULL, '2026-03-02 09:03:29.721217+00', NULL, NULL, false, NULL);
INSERT INTO reverie.api_keys VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, '\x86b8ac3ca5ad763a9c30f7386f1fe16d85d7607c951e550031046e08d74f9e3d', 'd91f', 'revoked', '{read,write}', NULL, NULL, '2026-03-02 09:04:11.773588+00', '2026-03-02 09:04:11.975253+00', NULL, false, NULL);
INSERT INTO reverie.api_keys VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, '\x0a55ffeec843f12e69f1909f120fa21bbff520452fe5808d72246daa16a23fd5', '7WaQ', 'wallet GFWXhqGStVu6YJBxnCQU9w4grNwNxTEDMFBG4fmK7WaQ', '{read,write,admin}', NULL, NULL, '2026-03-02 09:04:12.589103+00', NULL, 'GFWXhqGStVu6YJBxnCQU9w4grNwNxTEDMFBG4fmK7WaQ', false, NULL);
INSERT INTO reverie.api_keys VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, '\x6275428b4b964e7e4624cc6feb309d5b57b5f3b3ded408401a4b756b6b6f8f93', '387f', 'test', '{read}', 'home/studio', 'ida', '2026-03-02 09:04:12.945076+00', NULL, NULL, false, NULL);
INSERT INTO reverie.browser_sessions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', '\x416d2e1c397b25361fe19ed7bd596e30a02ac5b22718b2551b20a35482edb4a3', 1, '2026-03-16 09:03:21.631813+00');
INSERT INTO reverie.browser_sessions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', '\xdfeb38340cb3d07dd59bb07c0d263b0b2a7cf740b8e8a0546ffafa259ea2d74d', 1, '2026-03-16 09:04:13.887921+00');
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'partitions', 2);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'dreams', 1);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'dream_notes', 1);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'dreams_done', 1);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'state_values', 2);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'entities', 9);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'memories', 14);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'terms', 65);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'searchable', 13);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'read:dream_intake', 29);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'read:facts', 29);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'read:graph', 29);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'keys', 4);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'events', 35);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'snapshots', 2);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'dreams', 1);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'dream_notes', 1);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'dreams_done', 1);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'read:dream_intake', 29);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'read:facts', 29);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'read:graph', 29);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'imports', 1);
INSERT INTO reverie.counters VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'apps', 1);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'partitions', 2);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'snapshots', 2);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'keys', 4);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'apps', 1);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'imports', 2);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'memories', 15);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'events', 36);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'terms', 69);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'searchable', 14);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'state_values', 2);
INSERT INTO reverie.counters VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'entities', 9);
INSERT INTO reverie.data_keys VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', '\x3f640c4c7abac72c', '\x8b340da268917b12dc51e04416eadf33fba6d9cc8f9856ccf6d6ff4d28495016a46375dce3f5251fe2e52bb371942477593dcd29cb6489991c280f4a');
INSERT INTO reverie.derivations VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 2);
INSERT INTO reverie.derivations VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 3);
INSERT INTO reverie.derivations VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 12, 2);
INSERT INTO reverie.derivations VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 12, 3);
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 1, 'CAAAAAAAAAAfAAAAAgAAAAsAAAAtAAAALgAAACwAAAAvAAAABAAAAAYAAAABAAAABAAAABEAAAAVAAAAGQAAACcAAAAVAAAACwAAAB0AAAANAAAACwAAAAMAAAAEAAAAIgAAACYAAAAkAAAAJQAAAA==');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 1, 2, 'EgAAAAAAAAAMAAAABQAAAAMAAAAqAAAAEgAAAAoAAAAaAAAAHgAAAA0AAAAiAAAA');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 1, 4, 'AgAAAAAAAAAMAAAACAAAACkAAAAYAAAADgAAACcAAAASAAAADQAAACIAAAA=');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, 1, NULL, 'EgAAAAAAAAAMAAAAFAAAAA4AAAATAAAA');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, 1, NULL, 'FAAAAAEAAAA/SQsAP0kLACcAAAAHAAAAEAAAABwAAAAgAAAAFgAAAA==');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 1, NULL, 'FAAAAAEAAABASQsAQEkLACcAAAAHAAAAEAAAABwAAAAjAAAAFwAAAA==');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 2, NULL, 'AAAAAAAAAAADAAAAGwAAACgAAAAJAAAA');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, 1, NULL, 'EgAAAAAAAAAMAAAAFAAAAA4AAAAwAAAA');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 1, 3, 'AgAAAAAAAAAMAAAAMwAAACcAAAASAAAAMgAAACcAAAAxAAAADQAAACIAAAA=');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 1, NULL, 'AAAAAAAAAAAnAAAAOAAAADcAAAA2AAAANAAAACcAAAA1AAAA');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 1, NULL, 'EAAAAAAAAAAnAAAAOAAAADcAAAAQAAAAOgAAADkAAAA=');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, -1, NULL, 'AAAAAAAAAAANAAAAOwAAAAMAAAASAAAA');
INSERT INTO reverie.documents VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 2, NULL, 'CAAAAAAAAAAnAAAAPwAAAD4AAAA8AAAAPQAAAA==');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 1, 'elgoFdfWi/f00LM/fn6YRiEIroU+ugqC6zwwOBIYfJ05ryS/4XHhd3CKI67aCTwH8fC6rpRBEb96wLwzd24iikm2QVnF5BfLuLgKp/ilFeJor4Kms/Y92lKu8+zF5dV69uBL1gYMbOJjdIXNcLldP431S0E5qHvjpXcijTGTMcpH3yxp53T9K7jsd970Cf6JLtOjHyPO3xvw0qekGTuM8vExadFrtxpillul4Nyc/5BdiB3+W');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 1, 2, 'eFQqa1alNvD/BP2+juvq3sR3njldI22DbqmsUN39pqFAA10elu1HFd14auZKJ/ec1dj0najrccFsDS7/l0gKgXuktcBb6uh04hVNZnNUHCR33LE+sJuIh3jOJFZU=');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 1, 4, 'eCm+ZxGSunvVXVdMaqlJe6kRsRv8RFNxr4DVxJ9b/kJKzmS+4CLtsWAQZDwZ6voHSj8eiMdbl/6P8OmWbozEeUMax28GQsn7CoH+Rz4jAWneHDFrpHWb76w==');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, 1, NULL, 'ewYxdrCflWm7R3tx1Hv9te3bqRLmm7vIYK7e3hJDeSvZ1K61ZT07GVXXMDHKC02Uq5WlgRowyUx7pjyIj');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 1, NULL, 'eoJFabYk9WIjBwthxfcknc62m6na/55ooraEdQyQWNd9XmP9dR6eYFWbfJ0oPpQhYr1/3PZ1wN8kdzmbn22qpRQhVQ4PuNo0YoN7dNb56RU/+qw52');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, 1, NULL, 'eG+0MmxR3QIMD9u7y2JD7AAhL3sgdKvECBLK3qtNgy4WpW0UdajXX9M8JQSaMPdhKmh3r9ggPLxaunI0aZsnt/xWXpe/0BITvnfuXpwzezl9f/wvV');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 2, NULL, 'eQoe0ui/MVhbLepypNn7bkfBl5dD2o0G7j29XW7Or2MdZj3QugNcmjgyq8bF0f6XuS5pwIrtxZgFbCfcE');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, 1, NULL, 'eVFTIkxW+zb+gLZk1JhdKjsaJFMcgydas3Z1UJqEUAzpjbqMHhTINkhe6+rHBPckHaLs7gNYpZnwqgHwt');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 1, 3, 'eX7odTk8tJ5BuKmEma1MjLqS7RD8gXmvqfSkekEWiwguQPgn3tCRUKGcmX7qpk6x1Rr4Ypx12Ms1JP0QZU15vqDw/5ZOAcGYMq8lbPDN0gjUjeMBM39YshQ==');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 1, NULL, 'efnlkxCFByZmKoYn5vkGKIYb4ccgpq1JPfvRR0B0eOQfusnSxc4NgDkGUiNTuF9ldXEh3ExRsExx8waACaOPEoOnTUh+txwdTxAjTWA==');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 1, NULL, 'eYWskAhn7XL/tnaX6ujZTi683Fmhyavqx3Is7v4sPeN8Ay3HPVJHjqIv0D2relfQl8samAzLqvYlJiZX+YZfn1TuEvTsOMFLT');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 12, -1, NULL, 'ecw6rhYEMfJl2MVsJhhfZV3JrqsI9AJtGxalSTbq5UorGtnYHiOhFF6kDgC+JPkXgZ7K7gwhmJwX0ArZ0');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 2, NULL, 'efC43hxU7MbmZFouOqF9gO8ObzJ9lYnbdBttrO44YK0xHkDFr12opXFDEp9D0RIX6K7xmmozJemcTAYoTmEXVWlAhZEE=');
INSERT INTO reverie.documents VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 15, 2, NULL, 'ezzOAqZnXtmMfsc6ZKukF3b56Kn3R+kgHY/2o5efJLO/LtZtMjfY+o53y1dPkU77KebKOe5cRajA/ZXPnhj/pZsLk7jJJEZf4dhKftEtn1RvVqSpvREDBEjpBYhkq0KpaMYA3KGFG48s=');
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 'compaction', 2, '2026-03-18 23:14:06.001621+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 'compaction', 1, '2026-03-18 23:11:00.576256+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 'compaction', 1, '2026-03-18 23:11:00.576256+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 'compaction', 1, '2026-03-18 23:11:00.576256+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 'compaction', 2, '2026-03-18 23:11:00.576256+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 'compaction', 1, '2026-03-17 14:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 'compaction', 1, '2026-03-17 23:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 'compaction', 2, '2026-03-18 23:13:18.294612+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 'compaction', 1, '2026-03-18 23:13:37.272505+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 'compaction', 1, '2026-03-18 23:13:37.272505+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 'compaction', 1, '2026-03-18 23:13:37.272505+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 'compaction', 2, '2026-03-18 23:13:37.272505+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 'compaction', 1, '2026-03-17 14:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 'compaction', 1, '2026-03-17 23:10:07+00', 0, 0);
INSERT INTO reverie.dream_links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 11, 10, 'resolves');
INSERT INTO reverie.dream_links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 11, 10, 'resolves');
INSERT INTO reverie.dream_notes VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 1, 'consolidation', 12, NULL, false);
INSERT INTO reverie.dream_notes VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 1, 'consolidation', 12, NULL, false);
INSERT INTO reverie.dream_reports VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 'consolidation', 9, 1, 0, 0, 0, 716, NULL);
INSERT INTO reverie.dream_reports VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 'compaction', 2, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 'reflection', 10, 0, 0, 0, 0, 709, NULL);
INSERT INTO reverie.dream_reports VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 'resolution', 1, 0, 1, 0, 0, 502, NULL);
INSERT INTO reverie.dream_reports VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 'emergence', 10, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 'consolidation', 9, 1, 0, 0, 0, 716, NULL);
INSERT INTO reverie.dream_reports VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 'compaction', 2, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 'reflection', 10, 0, 0, 0, 0, 709, NULL);
INSERT INTO reverie.dream_reports VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 'resolution', 1, 0, 1, 0, 0, 502, NULL);
INSERT INTO reverie.dream_reports VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 'emergence', 10, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_schedules VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', false, 3.800000000000001, NULL);
INSERT INTO reverie.dream_schedules VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', false, 3.800000000000001, NULL);
INSERT INTO reverie.dream_sources VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 2);
INSERT INTO reverie.dream_sources VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 3);
INSERT INTO reverie.dream_sources VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 2);
INSERT INTO reverie.dream_sources VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 3);
INSERT INTO reverie.dreams VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 'done', 'request', NULL, false, 'key:1', '{1}', 11, '2026-03-02 09:01:21.075081+00', '2026-03-02 09:01:23.670957+00', '2026-03-02 09:03:10.924031+00', NULL, NULL, NULL);
INSERT INTO reverie.dreams VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 'done', 'request', NULL, false, 'key:1', '{1}', 11, '2026-03-02 09:03:46.09538+00', '2026-03-02 09:03:48.154973+00', '2026-03-02 09:03:56.722619+00', NULL, NULL, NULL);
INSERT INTO reverie.earlier_supersessions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.earlier_supersessions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 1, false, 'ida', 'ida', NULL);
INSERT INTO reverie.entity_names VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 2, 1, false, 'leeds', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 4, 1, false, 'pottery', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, 5, 1, false, 'recipe', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, 6, 1, false, 'studio wallet', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 7, 1, false, 'york', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 3, 1, true, 'nora quist', 'nora', NULL);
INSERT INTO reverie.entity_names VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 3, 1, true, 'nono', NULL, 'Nono');
INSERT INTO reverie.entity_names VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, 9, 1, false, 'tom', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 1, false, 'lKGmRCxdDSr203X/11VysP7hGeNI=', 'lKGmRCxdDSr203X/11VysP7hGeNI=', NULL);
INSERT INTO reverie.entity_names VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 2, 1, false, 'l09+3pl8bwWRo21KKczKbxDqqPNTD7g==', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 4, 1, false, 'lY/ZywO1Py/z6ORK9FIxiNux4UHxds4In', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, 5, 1, false, 'luKNK60MIO+FBZURUZKFgB9FFT3z91fU=', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 6, 1, false, 'lJwTfeoWij5uCgGSqoQfs3G+TiF1ok4+LB8flBekx', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, 7, 1, false, 'liBoktzvPlPKmsTLPED5bglMhKvT7', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 3, 1, true, 'lfssw+V6HkN2ndz41sUpuJBtniQXpIvdXYDRr', 'lXXwDDQ32q3Gj5BvczB2U4cwH0tCI', NULL);
INSERT INTO reverie.entity_names VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 3, 1, true, 'l6y/u0YXg2pgJjbFohz/8s1l63VwR', NULL, 'le7PXiSh3H4/6A972xPIFjf1i9CGL');
INSERT INTO reverie.entity_names VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, 9, 1, false, 'lVRSHS6E7flHAOh4C4AwdxaANnQM=', NULL, NULL);
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, '2026-03-02 09:00:52.013455+00', NULL, 'key.created', 'signup');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 1, '2026-03-02 09:01:00.60206+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 2, '2026-03-02 09:01:00.60206+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 3, '2026-03-02 09:01:00.60206+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, 4, '2026-03-02 09:01:00.60206+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, 5, '2026-03-02 09:01:00.60206+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 6, '2026-03-02 09:01:00.60206+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 7, '2026-03-02 09:01:00.60206+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, 8, '2026-03-02 09:01:00.60206+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 9, '2026-03-02 09:01:02.823237+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 5, '2026-03-02 09:01:02.823237+00', 1, 'memory.superseded', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 3, '2026-03-02 09:01:03.995374+00', 1, 'memory.updated', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 8, '2026-03-02 09:01:05.847602+00', 2, 'memory.forgotten', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 14, 2, '2026-03-02 09:01:06.42568+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 15, 7, '2026-03-02 09:01:06.9107+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 16, 7, '2026-03-02 09:01:07.603095+00', 1, 'contradiction.settled', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 17, 1, '2026-03-02 09:01:08.131365+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 18, 3, '2026-03-02 09:01:13.170007+00', 1, 'entity.updated', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 19, 10, '2026-03-02 09:01:17.756565+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 20, 11, '2026-03-02 09:01:19.239109+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 21, 11, '2026-03-02 09:01:20.408009+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 22, 12, '2026-03-02 09:03:08.142688+00', 1, 'memory.stored', 'dream');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 23, 10, '2026-03-02 09:03:09.800548+00', 1, 'memory.superseded', 'dream');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 24, 11, '2026-03-02 09:03:09.800548+00', 1, 'link.stored', 'dream');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 25, 1, '2026-03-02 09:03:10.924031+00', NULL, 'dream.done', 'dream');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 26, 13, '2026-03-02 09:03:15.535685+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 27, 2, '2026-03-02 09:03:15.535685+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 28, 14, '2026-03-02 09:03:16.830372+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 29, 14, '2026-03-02 09:03:17.293027+00', 2, 'memory.deleted', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 30, 2, '2026-03-02 09:03:18.138972+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 31, 2, '2026-03-02 09:03:18.385372+00', NULL, 'key.revoked', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 32, 3, '2026-03-02 09:03:18.876881+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 33, 3, '2026-03-02 09:03:18.876881+00', NULL, 'wallet.attached', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 34, 4, '2026-03-02 09:03:19.332957+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 35, 1, '2026-03-02 09:03:20.063642+00', NULL, 'app.connected', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, '2026-03-02 09:03:29.721217+00', NULL, 'key.created', 'signup');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 1, '2026-03-02 09:03:33.790588+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 2, '2026-03-02 09:03:33.790588+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 3, '2026-03-02 09:03:33.790588+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, 4, '2026-03-02 09:03:33.790588+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 5, '2026-03-02 09:03:33.790588+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, 6, '2026-03-02 09:03:33.790588+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 7, '2026-03-02 09:03:33.790588+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, 8, '2026-03-02 09:03:33.790588+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 9, '2026-03-02 09:03:34.999312+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 5, '2026-03-02 09:03:34.999312+00', 1, 'memory.superseded', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 12, 3, '2026-03-02 09:03:36.272476+00', 1, 'memory.updated', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 8, '2026-03-02 09:03:36.957815+00', 2, 'memory.forgotten', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 14, 2, '2026-03-02 09:03:37.462609+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 15, 7, '2026-03-02 09:03:37.894756+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 16, 7, '2026-03-02 09:03:38.226616+00', 1, 'contradiction.settled', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 17, 1, '2026-03-02 09:03:38.546439+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 18, 3, '2026-03-02 09:03:41.125384+00', 1, 'entity.updated', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 10, '2026-03-02 09:03:44.037494+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 20, 11, '2026-03-02 09:03:44.684913+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 21, 11, '2026-03-02 09:03:45.492185+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 22, 12, '2026-03-02 09:03:52.959658+00', 1, 'memory.stored', 'dream');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 23, 10, '2026-03-02 09:03:55.171681+00', 1, 'memory.superseded', 'dream');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 24, 11, '2026-03-02 09:03:55.171681+00', 1, 'link.stored', 'dream');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 25, 1, '2026-03-02 09:03:56.722619+00', NULL, 'dream.done', 'dream');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 26, 13, '2026-03-02 09:04:06.007059+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 27, 2, '2026-03-02 09:04:06.007059+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 28, 14, '2026-03-02 09:04:09.507395+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 29, 14, '2026-03-02 09:04:10.117705+00', 2, 'memory.deleted', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 30, 2, '2026-03-02 09:04:11.773588+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 31, 2, '2026-03-02 09:04:11.975253+00', NULL, 'key.revoked', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 32, 3, '2026-03-02 09:04:12.589103+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 33, 3, '2026-03-02 09:04:12.589103+00', NULL, 'wallet.attached', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 34, 4, '2026-03-02 09:04:12.945076+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 35, 1, '2026-03-02 09:04:13.351849+00', NULL, 'app.connected', 'key:1');
INSERT INTO reverie.events VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 36, 15, '2026-03-03 10:05:28.061898+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, '2026-03-02 09:00:53.576256+00', 1, false, 'ida-kiln');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, '2026-03-02 09:00:53.576256+00', 1, false, 'ida-use');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, '2026-03-02 09:00:53.576256+00', 1, false, 'ida-garag');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, '2026-03-02 09:00:53.576256+00', 1, false, 'ida-kiln');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, '2026-03-02 09:00:53.576256+00', 1, false, 'ida-mug');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, '2026-03-02 09:00:53.576256+00', 1, false, 'ida-twelv');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, '2020-01-02 00:00:00+00', 1, true, 'i:=home');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, '2020-01-02 00:00:00+00', 1, true, 'i:+leed');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, '2026-02-01 00:00:00+00', 1, false, 'fair=value');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, '2026-02-01 00:00:00+00', 1, false, 'fair+saturday');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, '2026-02-01 00:00:00+00', 1, false, 'i:+fair');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, '2026-02-01 00:00:00+00', 1, false, 'i:@fair');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, '2026-02-02 00:00:00+00', 1, false, 'fair=value');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, '2026-02-02 00:00:00+00', 1, false, 'fair+sunday');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, '2026-02-02 00:00:00+00', 1, false, 'i:+fair');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, '2026-02-02 00:00:00+00', 1, false, 'i:@fair');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, '2026-03-01 00:00:00+00', 1, true, 'i:=home');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, '2026-03-01 00:00:00+00', 1, true, 'i:+york');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, '2026-03-02 09:03:11.294612+00', 2, false, 'at_ open studio=value');
INSERT INTO reverie.fact_topics VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, '2026-03-02 09:03:11.294612+00', 2, false, 'at_ open studio+nine');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, '2026-03-02 09:03:30.272505+00', 1, false, 'lN4jzZuoBmkUT+sHjj6zLIvwCaAeA4VOcXw==');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, '2026-03-02 09:03:30.272505+00', 1, false, 'lecMivz4vG/IJJGSQ1rRmijpPhphAvJGX');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, '2026-03-02 09:03:30.272505+00', 1, false, 'l2FBrm1fEVF6skhk1xqi9N4EKluoLy53ZEZ8=');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, '2026-03-02 09:03:30.272505+00', 1, false, 'lN4jzZuoBmkUT+sHjj6zLIvwCaAeA4VOcXw==');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, '2026-03-02 09:03:30.272505+00', 1, false, 'lFLagENZSY3O1e1VHcHPmOmFaUHqAZphZ');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, '2026-03-02 09:03:30.272505+00', 1, false, 'lIRsKq5gicbC1Jygm5RJc/+GAUoaJ+3xk+2M=');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, '2020-01-02 00:00:00+00', 1, true, 'lCfVH5FiQpPoyMcCfis03VQzY9KYbP+c2');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, '2020-01-02 00:00:00+00', 1, true, 'lU39OX6rKMFfKHg1NHnv0bmJBrTEbGrWW');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, '2026-02-01 00:00:00+00', 1, false, 'lxHFg5mqZ596vVkMHEAIzVaGSsjvv1a2nKHLo');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, '2026-02-01 00:00:00+00', 1, false, 'llhpwY5co+bbtGeezwEAFIGk1XG5+in8taZSA3MOt');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, '2026-02-01 00:00:00+00', 1, false, 'lCOMk8Hc3r5DDs524O59GVulaMmWPKw6B');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, '2026-02-01 00:00:00+00', 1, false, 'lHLvO7fyqVHW4VcBINnIpyOolvSqYpRp/');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, '2026-02-02 00:00:00+00', 1, false, 'lxHFg5mqZ596vVkMHEAIzVaGSsjvv1a2nKHLo');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, '2026-02-02 00:00:00+00', 1, false, 'lB7in64ULtaTHyS7lkfY0s9tQpr2or1iv/ycmkg==');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, '2026-02-02 00:00:00+00', 1, false, 'lCOMk8Hc3r5DDs524O59GVulaMmWPKw6B');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, '2026-02-02 00:00:00+00', 1, false, 'lHLvO7fyqVHW4VcBINnIpyOolvSqYpRp/');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, '2026-03-01 00:00:00+00', 1, true, 'lCfVH5FiQpPoyMcCfis03VQzY9KYbP+c2');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, '2026-03-01 00:00:00+00', 1, true, 'l1Ibw7c7Na4luNYrCF/m960hPo01T65X9');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, '2026-03-02 09:03:59.001621+00', 2, false, 'l7RQaYrHS4zrdzESwNF9ZiFsdeIty4Ft164XKfu3kzMWAzxGSrPg=');
INSERT INTO reverie.fact_topics VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, '2026-03-02 09:03:59.001621+00', 2, false, 'lEhO9BsLdcuWrtnlwqyX71Va53eb4az2a8xV4ZJarTZuqD2KG3A==');
INSERT INTO reverie.import_refs VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, '\x6e56e42b990ec61c29c2561ab74b2f4242efb5b91dd8b6f9ce040dc09bffe5ef', 15);
INSERT INTO reverie.imported_extras VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 'state', 2, '2026-03-02 09:03:11.699564+00');
INSERT INTO reverie.imported_extras VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 'state', 2, '2026-03-02 09:03:59.673017+00');
INSERT INTO reverie.imported_memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 1, '\xd7e8cb04294d570f6cb358653cfed203530634d2e8482c866ed2ce10916dedc9');
INSERT INTO reverie.imported_memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 1, '\x59bc937a99f4262df0952efb8e3a866a6694b2c5f8d9457b5794767553ddd0ad');
INSERT INTO reverie.imported_memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 15, 2, '\x031947c4d1c5844b0f7c0b1528c6b4f11f79a7915c1e4a26d08e6ecaec4d9c5a');
INSERT INTO reverie.imports VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 'running', false, 'key:1', 'clude', 2, 1, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-03 10:05:27.182752+00', '2026-03-03 10:05:28.061898+00', NULL, NULL, 'evo+FAQGrsvkXIRpFBpahFGcruIzGpXYkt9izJmk/Gld23iVZyAVMDL6Seo6McJE9V89j5K42Zn0phn6ZO3FCwSDmoYefKl5V0F3mweFM4drRpjbLrgHi2jgNxyj+9bVNvc7j+DOR3WBtF5UdSnddv5v8nrZK4tVttgM2U4WY0zbB4zi0TfthCWENunvkZ3F3HBF3lQPHaQVJO8ZJ6E7KiszpAwiJBG8h6qPuEndmMpV9yaQ/sUJz2NR+CBIZJRWn0h1XpJ/CO9FNkhpLda958v8=', 'eCMTq1XjuYp1K7frgh7za4Z4U1PRqgYv8RWy7vPxey6n4DWN/JdZtOSI4lCVfwBhw/wAC+BgQ2qxfhHQBuLAPCk4zYC7lUPoHqh0hr609pkIcFw==');
INSERT INTO reverie.imports VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 'done', false, 'key:1', 'reverie', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:03:12.935177+00', '2026-03-02 09:03:15.780809+00', '2026-03-02 09:03:15.780809+00', NULL, NULL, NULL);
INSERT INTO reverie.imports VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 'done', false, 'key:1', 'reverie', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:04:00.506563+00', '2026-03-02 09:04:07.321079+00', '2026-03-02 09:04:07.321079+00', NULL, NULL, NULL);
INSERT INTO reverie.index_sizes VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 10, 87, 1);
INSERT INTO reverie.index_sizes VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 2, 9, 0);
INSERT INTO reverie.index_sizes VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 0, 12, 96, 1);
INSERT INTO reverie.index_sizes VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 10, 87, 1);
INSERT INTO reverie.index_sizes VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 3, 21, 0);
INSERT INTO reverie.index_sizes VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 0, 13, 108, 1);
INSERT INTO reverie.invites VALUES ('\xc5e089fdfe8a63d3b6a7b3ef6d3e80d15c27d551ccddc15de477e7784e300cde', 1, '2026-03-10 10:05:28.554465+00');
INSERT INTO reverie.jobs VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'snapshot', 0, '2026-03-03 00:00:00+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'sweep_imports', 0, '2026-03-02 10:03:12.935177+00', '2026-03-02 10:03:15.780809+00', 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'decay', 0, '2026-03-03 03:00:00+00', '2026-03-03 03:00:00+00', 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'snapshot', 0, '2026-03-03 00:00:00+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'decay', 0, '2026-03-03 03:00:00+00', '2026-03-03 03:00:00+00', 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'sweep_imports', 0, '2026-03-02 10:04:00.506563+00', '2026-03-02 10:04:07.321079+00', 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'graph', 0, '2026-03-03 10:05:28.061898+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'facts', 0, '2026-03-03 10:05:28.061898+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'dream_intake', 0, '2026-03-03 10:05:28.061898+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'anchor', 0, '2026-03-04 10:05:28.061898+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'import', 0, '2026-03-03 10:05:28.471066+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 3, 0.5, '2026-03-02 09:01:06.42568+00', 'causes', 'stated');
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 6, 0.5, '2026-03-02 09:01:06.9107+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 1, 0.5, '2026-03-02 09:01:11.402002+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 1, 0.4, '2026-03-02 09:01:11.402002+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 2, 0.5, '2026-03-02 09:01:11.402002+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 2, 0.4, '2026-03-02 09:01:11.402002+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 3, 0.5, '2026-03-02 09:01:11.402002+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 3, 0.4, '2026-03-02 09:01:11.402002+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 6, 0.9, '2026-03-02 09:01:11.402002+00', 'happens_after', 'auto');
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 10, 0.5, '2026-03-02 09:01:20.408009+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 10, 0.64, '2026-03-02 09:01:23.036243+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 10, 0.85, '2026-03-02 09:03:09.800548+00', 'resolves', 'dream');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 3, 0.5, '2026-03-02 09:03:37.462609+00', 'causes', 'stated');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, 6, 0.5, '2026-03-02 09:03:37.894756+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 1, 0.5, '2026-03-02 09:03:40.52125+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 1, 0.4, '2026-03-02 09:03:40.52125+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 2, 0.5, '2026-03-02 09:03:40.52125+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 2, 0.4, '2026-03-02 09:03:40.52125+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 3, 0.5, '2026-03-02 09:03:40.52125+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 3, 0.4, '2026-03-02 09:03:40.52125+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, 6, 0.9, '2026-03-02 09:03:40.52125+00', 'happens_after', 'auto');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 10, 0.5, '2026-03-02 09:03:45.492185+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 10, 0.64, '2026-03-02 09:03:47.784195+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 10, 0.85, '2026-03-02 09:03:55.171681+00', 'resolves', 'dream');
INSERT INTO reverie.llm_usage VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', '2026-03-02', 1, 1927);
INSERT INTO reverie.llm_usage VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', '2026-03-02', 1, 1927);
INSERT INTO reverie.log_anchors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 35, '4DHbpLudXeUBD8FsAJ82gBbid7x5B36LriE2eV4T4xD1miS269jiMYWL6Z9KLzCE8wWWXGAe2UkCQ6yApZ8smxBi', '\x01a0a56a9896ce54fd4ed12a0a37237a289348bcd0acb7ea201199f12f1c5937a48b024c01c586d4759f823f599d24c8ffcd3726eb141b93a3905640a5b715230901000102b67123d8ba3ec2fe4ebc4995a82667489e71b841f4f6ee2c295e3b0b1b17d27b054a535a992921064d24e87160da387c7c35b5ddbc92bb81e41fa8404105448daeebad4a796fcc2e15dc4c6061b45ed9b373f26adfc798ca7d2d8cc58182718e010101005f726576657269653a76313a316163386632633638333031393766353a33353a33363134383963313835626231306433373934363064623135633861386231303836303331623639663863653866376466623839646234346365666534396337', 150, '2026-03-03 10:05:24.491951+00');
INSERT INTO reverie.log_anchors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 35, '2Kozedu3xShjpB3Lyas97CuirL3zkzibVyAV68Di1x5kJAYGgD5xSjQiQ6taxPQuWkVPmSvWv23FPFTpAKr5e7RN', '\x01423cfd047085e17c0b1d5257ece3d531e74e865fcc53ed6b5eb5850dde81c0417742198b0588785944ce733cf917ac7025d337963bd28366d4e92680c39b5e0501000102b67123d8ba3ec2fe4ebc4995a82667489e71b841f4f6ee2c295e3b0b1b17d27b054a535a992921064d24e87160da387c7c35b5ddbc92bb81e41fa8404105448daeebad4a796fcc2e15dc4c6061b45ed9b373f26adfc798ca7d2d8cc58182718e010101005f726576657269653a76313a626265366362666136653864373461313a33353a35616561623331383234323165656261313531313263353038343935333333373865316165303338336462333962313062333537333235653837386134626264', 150, '2026-03-03 10:05:25.311058+00');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, NULL, false, NULL, '\x7ac10e3980515299ceca465d4fbd83b3', '\xa1197c77cafbf6d3', '\xf0e279b17e5ef5a2d7ea74512df8bcfb67fbf45c7952d30181fc3b28473553db', '{"\\x862a34ab94bdde8f6eba121d7676db3c6be6515f3424dae53a3fd932a00213e6"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 2, 1, false, '\x4b0ab5f5f14ac7347851415043d2704b2f0e9e353eef836cd470eaf76958778d', '\x73e9667fc56da09fa286d4fd98d5fc9c', '\xa1197c77cafbf6d3', '\x2772a58c2aa861c7a84a293e0ddf4a8e2360babde7ebebd103c8bf9d870ea601', '{"\\x36091175293b2dee04df7caaf5a92dd02a6683eebbea3c40fcd01bf44689f71f","\\x667b5280c0d36aaa77a0160e419b501619a97009cf7f830d35ef9190726311cc"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 3, 1, false, '\x6ff70b7d6ec35ada37640a2d03475f234ff7df20cf2a6242ca324fe5a756a89b', '\x72ac0ab688aa060d0bff02163197a63d', '\xa1197c77cafbf6d3', '\x409c8da8b47d3f2bff608e1f39da400638305348fb54620bd550f52f7004f7b6', '{"\\xcc2219b5faed4f2dff4088f0a6be98c35bf89d499b14ce12eaedc293a0b6f420"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 4, 1, false, '\x5deed41f4346c38decdfc7c7a791b78b9e77f1d7ec5b3bc1892a9e5ab826450d', '\xfec314dbd1081755064c7f5965ac340c', '\xa1197c77cafbf6d3', '\xcf12ff785b211cc8aafbdd756ede2e91b429148247a4b649e89eec007745cb42', '{"\\xba4d85d6b9d495fc7971bdf32c0539c0b0af2bb0cb2cc5a5a738264c1368ecb8","\\x758e1954c8d9e831ef4be1ca0a8cae90c8843ac68ed2cb0b0f3ada96b8431bec","\\x2be9194821e85015b5ae9403522106f6a44d330247a4e8973ff2796ebcd0942c"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, 5, 1, false, '\x37e3efffcae54c14145704230806fa73c7caaf43335c247bed0c48c3a1dc3550', '\xb8ee7b50c53316daa952195285ed3b59', '\xa1197c77cafbf6d3', '\xd59520147ed40a8d6c27b77e6884732760a85e8ae66b3e414c2d0b4c26ffd068', '{"\\x71fef3f15084adf408f557fd896f428ce841457457b6cd7241f81a4159afe296"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, 6, 1, false, '\xacb18b1dc8df76c74b59fc78b30b7b923ab6dd560458c13bc86381d809977a8c', '\x7be8e0b9a5d119e7f10d825b5a42cd1b', '\xa1197c77cafbf6d3', '\xb8c9ce200781420c7ac5f8f637fa65ceaab56d3f55df8c57f46488fafc04167c', '{"\\xf81bbafbbb5fc672366fae4fb1e6c729bf15aaf197a947624775b1815eb0f45c","\\x2e1fad15d92cc1deddab8cbd3a730aa5b1a82c2e10288b6be7c69ac405c58a67"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 7, 1, false, '\xfb446a850c72b4cedc0c842ae24ed98a2bf8233b07a3d9402ad36df4cbb9bbfa', '\x484db3c1c492929b266f36c0790da4fd', '\xa1197c77cafbf6d3', '\xb867c8e8f3a12d1a3c6b4fb210a991d740c043c5d4aa93d7e8ad1133bcce2ff4', '{"\\x59fb6af0fb4d5782f97b78d3003276b9753112744adee1150c65b8c2f56b51d0"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 8, 1, false, '\xef334d98f81c6ba7fe25b49bb406a883905a2bb7459414d01b02a6075dce6020', '\xa5fff32e8a18c4d0986bbd5fe26235a2', '\xa1197c77cafbf6d3', '\xdde59ecb47e4fae6b469c460662aaff31cd59ab25d5103d231933b9d604fbf6c', '{"\\x675ba2e1bcd1900c1ac805b070663ac3e2c063637b040ce292bfddd21e467a4c","\\xb70c3946fd78a0ba57df7a5fb8b8a62834601488b42c70db2f415d62096de94f","\\xcdd8d1a6ef8f3b83f67881a2a48096b4919001ebc8919dcb64e8c78df530cbb3","\\xe59dc29343213ab2058b52802a3b024120a3a26821e0a023c6a06762aae563ce"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, 9, 1, false, '\xf35f83698098c697fc2c8b2fb67f6d9305172cb5333095754d0d72823379c707', '\xb62977f0fa61c68ddb2877e0a06ed654', '\xa1197c77cafbf6d3', '\x6d3603f735b3cc647eb1f5663e79479d6e5313f6fae5ea7642e2325cf123c782', '{"\\x942fa3423a5390c71b933ca93f7e2cc151587e5d48646a05ab91523775a34175"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 10, 1, false, '\x8dff5cc3678bd687041d57a5579a46aafc885af943dfd1c7c77e4a765152044f', '\x52babedd9203b46164d5d0f1724ddf58', '\xa1197c77cafbf6d3', '\x353c9363b8071139edd655c5609e14a235fb23c473e0dee98be744ec9e5ebaf8', '{"\\x7b809089278d27e4e6e6d2859694d07c993aa120905a61ccd08bc7b1db367e01","\\xad50d26bea16879d334dafbd129a7c06c1a6c0840a7ea54bc5b06530eebac9b6"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 11, NULL, false, NULL, '\x50b839f731985395c6e4896952dde887', '\xa1197c77cafbf6d3', '\x028daec81bd69d59bb0503d18b800bca748548576b70fdbdc0a8bda2152379b7', '{"\\x76ddb16ab78695f54819bbde330b004147c8e80c6965d103b46ad8f51501a5b5"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 12, 2, false, '\xd3db1168c4375d899ec186fe3b9019e5427278338352fa982e819014f2089cdf', '\xe1e7a769509288f1bd68ca3673260c43', '\xa1197c77cafbf6d3', '\xbd216a24b5288b68df7ff22ffcc4130a7ab30e3c2a0bbd7fdf0a4ff2c5aae6cf', '{"\\x9be3b1a2636c08a230d73b4a98b584eafd89ea6673b7d6a906cf240747f74bcb","\\x79b232f5e564fdbf71e7823bbe6ce1465c5314aaae77be1dedd72c3b687b6fb9","\\x57cc6fa2667c4e76ce47ace78c0d35245800c42039e3888c0f3b1833e7599a31"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 13, NULL, false, NULL, '\x376dacbab21f323393e6c11182eebb4d', '\xa1197c77cafbf6d3', '\x94c5c300ac7fd4838c6d72f93d17d04f672e7f5f5dff1185673c8c0e7ca9613a', '{"\\x5809f3b33f8ef53bd567b38a1a87c14d78969f174e1149a9d1bd2fdc9501bf30"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 14, 14, NULL, false, NULL, '\xd7487843dac9dec5343ba761b9eac0b5', '\xa1197c77cafbf6d3', '\x75417ba0a4217a29e6644b8eb89cbc072822272411b53fca2e9a4f1b14d8d48d', '{"\\xf1d7355bd74768a6ee662210b060c01db8eb2fbe41f2b6174720647f959ca49b","\\x8ca885227b0a40f04f1407be05ad1238ab095c49e922915a81edac00049d1ed4"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 15, 15, NULL, false, NULL, '\x2f51ec6fd8b823e95e0a892ff7e594d6', '\xa1197c77cafbf6d3', '\xd7feaf1970f8c8957daf1eb1b8336aeb92089457d5ebf565648f141c1358d63b', '{"\\x24ec6a50c962947a6796519b7e7bb7f701c0145e5d9b0ff01897ea7dc9e58769"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 16, 16, NULL, false, NULL, '\x7292d9b76b50d8d56300f0526895ce32', '\xa1197c77cafbf6d3', '\x78671e0a6f1754a4a2081e13ef94d5b9bbea969ca7729b50d708eca20659782f', '{"\\x6d430077f9f921aa2fefbf17f2ace54e888f06868a8fcdcf2403756e765ea40f","\\x34cdcf00aab25798d0c71efa84364a2d6acb02b7c48eb840f73a54187ffa418e","\\x2f85823c30916de6d41da67988ce92b49ac6bfe8e8da0d1f5d97f94437ef62fc","\\x63bf2b29f6218721b1b6b6c0479fe46e22a2cb10a4488881de0e6707581d7a11","\\x0988c6a72409eb74437b019d81a4f413e2e2fa6c0684a8bf7ef5b016671775d0"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 17, 17, NULL, false, NULL, '\xc5dae98ab1ba57bad4f058f72583cd24', '\xa1197c77cafbf6d3', '\xf5fa3cdcd4d9f57f738b6281bf21d02c7a93bfa2e1e09fbec7c5c9d2335c61c3', '{"\\x965fd23591780b4da1e74dd947673c4b002731471e56eab47b134d6f2556251c"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 18, 18, NULL, false, NULL, '\x1b6b5733887411506a308f759766ef82', '\xa1197c77cafbf6d3', '\xe29bb4dd650a52df9fef96fbefc59f7a865fb4eba943eee2c77a1c9464acce0e', '{"\\x3ead90dfcb7387658e47f9d4ff925a2598ee94444404915655ecb2bb37ff40a9","\\x035764b61eb2e79cdbb7322694d7570995520ab78e08bdd26e1777879f647732"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 19, 19, 1, false, '\x4eaa7d84b950822ad08fc83bd9599f8e51328ac1b66ee52fcf3a9c73cc8f72f0', '\xe7f17842679aaaab0e721eb3a2186e1d', '\xa1197c77cafbf6d3', '\xbeb0b984fcacc30ada29360549d78b2729b0f8e626990ba4f653f26a259f6820', '{"\\x4c6cb2490916da8577bf960665e3a3dc75f41b9c38a90a16160187e379dc1223"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 20, 20, 1, false, '\xbafa71977d916cd053a6b574f282bf9625303ebaaf2ac74cb9343f2c79c47650', '\xd847d11600d865788a485584691bdf51', '\xa1197c77cafbf6d3', '\x50f2c35c394c33afd6e2ea567efe0c163f9b189dfe1c420020bd1730268bd168', '{"\\xb1d41083b8493e91d14e92ca0e05b05b5b906bd5f77550b92f9ccb07fcc318ca","\\xd408c09abc8e2e9ac60258f4e5a2ff0bbf9669e8e8a56fe3ab9cc95c6151fc00","\\x2894d2266da54bb1e453901bea28dd08a82d058b06bc17c1ea18065ab4b224e5"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 21, 21, NULL, false, NULL, '\x845c439eba710c7f62a0026730007598', '\xa1197c77cafbf6d3', '\xf8af1829d8ff27a5451d21cf57e05a36c76778753a2ea12cfa1151f04b6b545a', '{"\\xc97e4744c8720eab72ded7d08237ea75793691c72be2d154ced0866bda693a75"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 22, 22, 1, false, '\x19abd038fc60f00dc40a8292930010090669d0d46c908d7589a8174625fd17fc', '\x4df73d19d30ae476a63b53b6a91aef3e', '\xa1197c77cafbf6d3', '\x66a02a09039e5db190acaa5c7201f8cc88abf40470472a491a2ecaf886de7e3c', '{"\\x33a336a5d6c19f803fc32afffe3bd99fe051d277bacb108123e36796e5ba337e","\\xc4a1f7bd4bb6ebee161d7cc72f851ebc3c1b717675b6dd1d76bac4cc37b0defa"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 23, 23, NULL, false, NULL, '\x455947dbe5ccf3815cb59bc86939fdde', '\xa1197c77cafbf6d3', '\x8e0ce179017df2b97072327615efaca5ef61a8a51a0db542c958274ca75a6ec7', '{"\\xdeee60492aef031b7cca0af0d112283d907009147ee9899f32e404292da10903"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 24, 24, NULL, false, NULL, '\xd5980f771d3970ad15ee1e91d12514dd', '\xa1197c77cafbf6d3', '\xdb5d9fc8bb718325b2aa94c4b62532ef9d48966efe2fd76b1d2b28baa76bac55', '{"\\xed2e08f98014e6161b7e11267fb3a6783b681e5b2028b9592b6bb8fc6d39e580","\\xb20f79197498cdd6f5cc3461bacb5c81e693b0d66471fb55d9094ee97cd0d1a0","\\xd75875d45de0735ceee7cf606a31d366009191cfa4b498f0c7d60a59f3681248","\\x731c10b707a02e75e92be4bbb84f5cb8f10ecece38097bf16285a706187c433a"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 25, 25, NULL, false, NULL, '\x3e385bb741b861a3dd14d40be1dc788c', '\xa1197c77cafbf6d3', '\xe08db5c39ddb0c3d6c692ecaa3a0d2425668e473f0f3c93693a1e924aae474c3', '{"\\x5d29938a41155e6786bc2ff286089dddbbb51348a4b95371d6ed55af9ed8215b"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 26, 26, 1, false, '\xa39b2936398618d8a7d8896b3efca6334812cf47dfbfde4054c88c24c7ebc0d7', '\x1548441f1661773d5f23861092b18cad', '\xa1197c77cafbf6d3', '\xde748d68797cf16c1f697b7a762f2ba76d306d06a5e7bbb9d84c7c115bd5da78', '{"\\xb993dcd4bd0a19b7f4c0eaa7f6995c17b63913a3148d9528759df4e88c07f0c1","\\x13570e8f873f55be6968bfc7d7aa25fb570d2995e7a8fdc8812061f9fbc1b071"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 27, 27, NULL, false, NULL, '\x5a019c3e0996ce2ca037fdd39e419596', '\xa1197c77cafbf6d3', '\x86ab5054157553505031ec1ffd34375d1a3987477079de673cc4f72d22da9508', '{"\\x7a75d57d8639f48d33017a004833b5b0878619ffa2c4ce0f1a9de23750f86731"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 28, 28, 1, false, '\xd38638cb35b790685d24a38bbe188acc299799d9d89f7e8f9653269abec356fb', '\xe26ac0ec35ceb5a7d9ec8befe397b3ec', '\xa1197c77cafbf6d3', '\xd528980556c0dcd5724e84c5f446c99da4d5f619b59c94f06f374ef37342ead7', '{"\\x90bbe7ce0f205bca0601664d7b85ad4124d8685f6c0df6d0effc319031f953dc","\\x47bec181f69f10dfc66e6110b5225160aac29b901ad8125456a0eb86445d0a82","\\x1c0292c1887c297602e0a53158a39c03f6ee1a9be38a7f194cecf3130eb84859"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 29, 29, NULL, false, NULL, '\xee18ac5814602f4f70d2fcf91e5126c4', '\xa1197c77cafbf6d3', '\x5213b9ff9fa2991e5b3604d88b4db42f7644e0e93118cc8c5505e64de784f4ab', '{"\\x6099ce3d8b9c57287c0c879d8c7ff9b60f4887ef49785c52d7110eff90638916"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 30, 30, NULL, false, NULL, '\x553a2f0fa21d866c645d3ae8b2c1da64', '\xa1197c77cafbf6d3', '\x37ba5c4e418c279d9e17257799fa4d54e3545eaed7f526f62a960f0cef2b9330', '{"\\x5cec5e5a6cc8f5e3bdae59ef62818fe6701c7e86c502debe3870a1f9d342f287","\\x0bb703bce7fa821742f218aba81d203ced19a176a44d3471a448e9013ae5c6a6"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 31, 31, NULL, false, NULL, '\xb9e7c35859e19ffabba54a87d8f74da4', '\xa1197c77cafbf6d3', '\xda245f674e0ec3c106e151bc752aa85855d60d89cb41ac52bbb5228fd4ee7b23', '{"\\xbf9534f728053a4f51d9a660b84fab604b860f03c2757b05e53c85ec6eb59ca0"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 32, 32, NULL, false, NULL, '\x9f41fe41987a9d97a29121eb5ec129e8', '\xa1197c77cafbf6d3', '\x2421ddedfb285bb6cdec5924cba69d767aa506cd3e4e1b32ca941df154b23070', '{"\\x414f00e5a646dc75e01ea21ab3fca0239490846d058613203b8947e228ad69db","\\xd1ababaaa22ace8f08df8433a8979842427d36ff27ce5bcd6029a84c12947812","\\x0cf672394cc4df28f90ddf96b3f32cdba0c0e2ad5cfdf59fd28dece0e6f76801","\\xfbd2cbc9ce4c90fd177399f087b44e9327441535eec534051e483087db64240b","\\x7cd84cc334ff6cb2ab5f4fd6e45eb4c9118a217a326d9a2d21d352c3045cc93b","\\x6deea170609146aa807d45437a316c7e0b35edc07c3a2888cc9a19005fe8889c"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 33, 33, NULL, false, NULL, '\x39b6143d0d7379e3c493da8efea1afa1', '\xa1197c77cafbf6d3', '\xa18ffd286566a15f4c2bd0285a7416263e0bf63b743e5485edec597d48e42159', '{"\\x04869696354887f454cca5aee704ead6c80ccf9db15c8d51ecb57ac5fe725dcc"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 34, 34, NULL, false, NULL, '\x88e3b645f2df6006842f5c6e45360949', '\xa1197c77cafbf6d3', '\x851a5624a95b71a83634a07799f08c1ae2589d102b97764250813198b2c4cd83', '{"\\x6ec5ed31ee1b03469e586c8a2d018e48185c50083a8e2da9893848d5a989229d","\\xd150824de7e2debbb5bbe3709b575441c50ed9d7d936430e544ed52728e52984"}');
INSERT INTO reverie.log_entries VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 35, 35, NULL, false, NULL, '\x2eddca1788a4a013da5246f7c030b589', '\xa1197c77cafbf6d3', '\xfd2ea06d9808a372691222212131c1849f4ebd084240f4236458f3b89c459cba', '{"\\x9221a2b76e2b1053383a4716e996a657b5f732b409e64280b260a5cf9dd5d0cf"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, NULL, false, NULL, '\x11dbff7019654713b1848251bf5f1097', '\xa1197c77cafbf6d3', '\x3260298ea54a4fd01ecb89aded58607f7642f0a997b825649405e93a690c760b', '{"\\xfc5044598f5857eed616b93b272db4861c790091506fa0084ade3744bfef7351"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 2, 1, false, '\xd0cb56763565f49267e56562b201fca0018d54969ff14b4ca6265809e2809f60', '\x4c544c3cfd6a9472a0c33ea893d5f5c6', '\xa1197c77cafbf6d3', '\xe4fe64558862e619282044c5ec8097aada42fa8984c4da849298b864408fdd31', '{"\\x59798ff7c2ceaec37e8532faf5c93cf290e2a7e3a60766ae3bcfda0b6b5c6793","\\xcf26bfd7df94e8f5a35872e02226a28a05dc7b242202ae56c340b9dfeafecc75"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 3, 1, false, '\x9e099b948cd7db6b4be3be6008210b1fe923fc6e6dbe4730334b191e31a7b1d5', '\x01f7f9f660fc26456552750aa6a90fbd', '\xa1197c77cafbf6d3', '\x98077b9f5e817af7ce18f8e220e8a8e28d74ea14bae0129e579b1ffacf4eded1', '{"\\x0b204a7bf0436feebe9fc4e89c15a6791a09df62a72b52d08359df6d95573793"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 4, 1, false, '\x16f1c2bcac72e7759b384b50fb034467c6ab17634ac60cbfea6e48fd4d64c4b0', '\x26eae55ac21bc063bb8d8b41d922cf3f', '\xa1197c77cafbf6d3', '\xfb1b65dd300cc1655629cb99964dfecae60e8ee9cef6eebf89373c6affb60bb2', '{"\\x52d51c094b4f69cb89aa63850064d20a16796d008604cbf6173fcc713ca8fbfd","\\x73be69c614f23eda3625c514e8c7bbbe7e3e06a3a5fa915e1ffb194efae5779c","\\xc01fbe434b119c65afd7ba3656459054ca768ce1045f53ec47eb87a1d31d6f8f"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, 5, 1, false, '\x03bc9be93a1e8175bd7ef8a6cfc08f9730f37c3bb3bd5449a751bf53b4eb2b19', '\xc48efeb5b24e4fb1a06c393c8ff71df8', '\xa1197c77cafbf6d3', '\x860d428cb6aa01aa673129f34fe5563909bc55b130751967e92c40489223b734', '{"\\x1bc4486e71ae42aab05e57dc8efad50e54b8133cff1b67964e4d3800ab3e8476"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 6, 1, false, '\x6ec6c54a19e1a897d6ad5a6f131030c909a9fa5ea198af460f80886a40087cee', '\x73e84b8d960de69abf7e6e2bc4e19779', '\xa1197c77cafbf6d3', '\x71e8e60cb39fdb63a803de1ed07b6e917f5584067372cc631c8e3d594c5290da', '{"\\x17b7219b630074d39996ef48af22e8809c68082ae348eb75e0ac4f4087b7d081","\\xaabd4a4935d3019822d28cd9e2afc5825af92f16a3bb017dd1cf9703838893ea"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, 7, 1, false, '\xb68b8184d6331d5c94fc755199138bac3e2f1554957b4868e814c4ccb5030e90', '\x1f396a285e20865cfa8866d978294f7e', '\xa1197c77cafbf6d3', '\x226e1ed72e6b71a27e7f1ef228abc656201adcc025b64d4892baaf83cd935c15', '{"\\x7ee8556956bde6a5a371fae71605f6ed8eca10d087e2dad6501840a4245d5597"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 8, 1, false, '\x84848132458b05a4f638f2790e9ffd1bec24a910eac459502026631bd6a78b96', '\x5fac986bc8720290d864ca2996dce75c', '\xa1197c77cafbf6d3', '\x0df032919b9065a9879f049c88853a31f3737633f9437739d0211fa7165de5db', '{"\\x71178da4d793a4434d8f4669006f2141ad75209b17d91afd0c5626432564deab","\\xeb66dd90788d2a8c0ec7a975aaee6e19ff9ec5ef9c058753688289df17ed731a","\\xe245de621f3afdba74709c6cb2244a1afa8dd7e945348a69abd00dacaf714256","\\x4a8836797a097e194dcdcb479dae3de6499bdad6289fe9112cd6ab8d5be5a50f"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, 9, 1, false, '\x8118a4517e5f4a53e1b41405acc34753449a421f046a351eb808150f973a6da9', '\x9395d46e573ededa5c345d398277cd71', '\xa1197c77cafbf6d3', '\x012a70554393924d53d21cb415c5626348c51500ef6880e3701ef35b895505be', '{"\\x0fde304ddb226f7c3f99521ecd94236c8ad36e7da29b7032b1806544d7e474e5"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 10, 1, false, '\x369683ea8282f5c65937fce3b8eaec2bc8c21ff97b6aae1480e6485fae9c4032', '\xa17f3c6f166e886881963ea472ea4326', '\xa1197c77cafbf6d3', '\xcb2d722bf021c92c697a4a3b7881158d70db295b7081c85740bafc4421361927', '{"\\x97eb105f78dcaaf0191663c75a7d841aa23c8573e532242722ac32e7f08b644a","\\x9538ad698ce100ef4c873dd267612cb0b64b0ad95f38f5b9e59d557f7c297af7"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 11, NULL, false, NULL, '\xc591ef2ee8135bfdeb8eb1b9e3c4f04e', '\xa1197c77cafbf6d3', '\x0909ebef3ee754ccfe1a002a4945a622eb99ae9f62ffa85c5adcd269fe07b6b4', '{"\\x6b79cd9ff014d36a70fdeb1103a3a4f426ec4b8dc54f3b2b60d7157c50472b65"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 12, 12, 2, false, '\xe5c9a495e95da7fc3aee4696c81e923f6c174d3463c45613e006c37265fe3ad0', '\xaa8ad7e5c60cf7084e02f7d96b4ede6f', '\xa1197c77cafbf6d3', '\xaca772d98b75f9ca3461aed3ccc6982fd805ff7301d858b7e0454055f093f731', '{"\\x3beba87070a03e91555ac92aa7a3e0dcd103d4a7cb12fd07e7edaeb7fbf197fb","\\xef8e1bb95595a3365275e90034c695a94ef21b85d3a1562aa87c96f37987af6e","\\x9551c79a7e9f3936680df39a433022b36f749e63ebfba4802cdfcb4e54c8863c"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 13, NULL, false, NULL, '\xcdf0973c37285752b92991f2b4c6d7df', '\xa1197c77cafbf6d3', '\xc88785096368ff5ee1de5e1f7c86689f79549b2cdf51c7a1319cf25b01fc0dfa', '{"\\xf2675fd49df1f352ddb643fa9e7b1cb100dff4ae062f9606ad06839e6d636410"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 14, 14, NULL, false, NULL, '\xf52e7937baa6a0129fd73dd35530f679', '\xa1197c77cafbf6d3', '\x11a59ffd863cc928a5cedcc06d0af623a6de25133e997e5b184405998fbdd541', '{"\\x36ecdc18a855faaf548e308f9a07335ffe6b3ec7fca830a0e135a6137d69558e","\\xbb5f044bb86dc0ae767fc9f228c90193d90639668f77d6b69eab777d1eeb3c5d"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 15, 15, NULL, false, NULL, '\xd5fa3359ebae9f6a76aa5a1f8423bac3', '\xa1197c77cafbf6d3', '\xf5b927259b2d84df1707d8106fa85ea931d436e74355603da11eab886fdca5d1', '{"\\x23029d6201e3613893d80d8640ced3745e243ec89afa24024e60b5cf05ba54b2"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 16, 16, NULL, false, NULL, '\x596570fe2d7f003136ddd7d11511ea4e', '\xa1197c77cafbf6d3', '\x3725ed6728534d3cdd04931e5a0d1a36cd8854249f0c7e33174b10f3a739c181', '{"\\x19999573538de4a7764158fe9e175e812f77a64dc2fb7e5948b3f6398a4be745","\\xb9c4d2c3037018c78b608e66ccf8b2d162e8374768f2fc297c812cd591f2c116","\\xfcef81f7a3182c5e013297eac47a5062fe85590edf4d52fed7fc509919c648c0","\\x43e74dc332dec898879e6285b1e4b86632f38ea9982e6840fc2a7c21dd1d7373","\\x8ab26ec3aa543c749bfa4719348f7c5f2b6dd886c4a94cfe4ab7a2091afc5b62"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 17, 17, NULL, false, NULL, '\x4a764b26a5985cbc22f224a6ea806677', '\xa1197c77cafbf6d3', '\x6e20fd2f3526a9ff12b9b33831998e6070804c16d8779ced22ef9b36c4a386c9', '{"\\x2b6ad47c23913f37b20192b75096b11836a14c1e9e5e9507923361376aad5f28"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 18, 18, NULL, false, NULL, '\xe57866ad9e09dc3ff9c7012a195629e2', '\xa1197c77cafbf6d3', '\xb9a0ed3f5a648330d818bd01e66ddc49c2c129a51249c40ea4a6e3f21f3071f5', '{"\\x6e48257c48be61aa396109267a7d0bb8eda020c8e04aa99e82aa6e022adc7a58","\\xcd081dc7337bba02d88363198626f2d4e376523e1ec102ce643856b908657db7"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 19, 1, false, '\xc84c8cfbe89ae5b5dc139c683f9326a8d380b13d28790f685f83cdf5a110c2ec', '\x840080eb84877072b87ec39d72b517e2', '\xa1197c77cafbf6d3', '\xdc3d70d9ff0e0fc08764ceb37cbf97e541a91efe84169b4759c432e69ff79ee1', '{"\\x34627093caab76f8f879e522db388a689203734d33c7fa78d8a3daea167c55f6"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 20, 20, 1, false, '\xeff20cfb36a82cc3e33773182dd1ddb6a1afdc7ea89e4b1be9deaaab539543ad', '\x63840cf8df8f7d85171a38b19d62b003', '\xa1197c77cafbf6d3', '\xb90e6016c352cc7e6a8f857f71f392974be43e9641fe93d78dd1f70bbfba5f90', '{"\\x2905e8af4a6527965be6044d6a6f622e9d131736f378cf6929a8cdb9efca3572","\\xe2660cf4947b472e157c6e17705ac14f98c1539239ee5ba8a90c8bd1a865dcd5","\\xed11111568d2f354f54e3251f46c5e4fa706455af171fc720bbd85624bd25db2"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 21, 21, NULL, false, NULL, '\xd24a2e91c2b539f75952089e37bd06d5', '\xa1197c77cafbf6d3', '\x83f54a74f2f85826dc32313f08a79338b5e2afbbf6ed59e30eebdada6c447e05', '{"\\x92a9ac019af63da849ef4b73577866703453262c75525b3bb65c97d9689d2dc2"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 22, 22, 1, false, '\x9c89800b96ba987e611fea8abb842a7aba6f1c637a8be7779c0abf282a63dffc', '\x964d5c615f0f1af11136b16902251ccc', '\xa1197c77cafbf6d3', '\xb40f1914d0d3f2e8ac778d77d5b28bf689bce904847333bddc7d81462fc5031f', '{"\\xed6681c5114e34442ec4350281fefd4a20d843b7cb835df577c2ddae7c4127be","\\xf2bc67f542660bad372e3f0532f29473624ce73eccb208b1d411a678192d6eaf"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 23, 23, NULL, false, NULL, '\xf657976944266218e7c49016a51b7ca6', '\xa1197c77cafbf6d3', '\x4136513fdd603479969322dbb894781ca69b4244f2facf41f721087672dd3785', '{"\\xd73a6d59cd16f16344fb19bf75064f7f13581290f5442e0fd18460579d78c9eb"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 24, 24, NULL, false, NULL, '\x8e399ad0662466c4f1bea541c49b9375', '\xa1197c77cafbf6d3', '\x322635126b47511fc4aaee91d78cfe3055fe94a3ec551d103f8cb8481b443a9e', '{"\\x1acda317d15b67fa8699c8eb50dbadff705069e4ae63cbe09e9e0b889dea237b","\\xebbe0e12e82b4895ea49e6a1b556b25bf5193ca7756301dda969d42d272573c3","\\x78cf9f00ca23af826216d460364ade45979afad8ff27bf307f02648855405195","\\xcdecaae69466324f26382f15f3e5c7a0148c4bb74d0b23d5fee6889df9e4c7ed"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 25, 25, NULL, false, NULL, '\xe0aad4b41efb23cc034e47d79bced4b7', '\xa1197c77cafbf6d3', '\x5e9bcfc1566c8019e30718840af3d6032ed0bb56d7159e3e9eeb58cdb7fb8ebc', '{"\\x3fe618cd4a824d0252106c9d181682dc8a34fe231bbd458c2069f074347bf29e"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 26, 26, 1, false, '\xdb257a5e31ee8c780114bd2f4a131afbde1da94dd6907ea0b3e51c88e678beb6', '\xd97ac45a600af5bb000a3292e4a8a163', '\xa1197c77cafbf6d3', '\xfebfb78fd7a4cb3b808db958a933be0071c42e9c87b0398f22679494c3f0c79f', '{"\\x5616cc2b27c08bd1cc818b0fc31cd60be9f661e789bb63b44ffff97ad5239f77","\\xe6458cacd327ba508d8f64b76e6270fbd1d14b5b72a6f484f1e5c1fe8ba503c4"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 27, 27, NULL, false, NULL, '\xc31ca121493e70499d5d945a7469c251', '\xa1197c77cafbf6d3', '\x73e502eb4cf351fa40b48b8e7014aec3a2d37b0018eda94fb7ec245106706416', '{"\\x20cb4dc18b6f9fa4eda2f09399402d73a9a1017ddb9cccff7dfcefe6a4ed8d56"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 28, 28, 1, false, '\x93d7cca54788f695cb8440153fd8027506273f77e5580041d883cf38b0494a9f', '\xe8df30fa0efd94ce4a3ccfc43ccf7da1', '\xa1197c77cafbf6d3', '\xdf58c26e09474c4b726b29281f8ef1597f05acd6df044bb00d8350e16a7d4546', '{"\\xb3d2303fba22c02177a7d30d15b872818913e3c68140d9f815717a2997308fcd","\\xa38feb8cbdea443146e0a6b6852703d15485f3cded59471200db149302b8119f","\\xdbe2d7e1cd1bc9384f2aee629ac9b48885d3de7b2c029f6d69d71295982155aa"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 29, 29, NULL, false, NULL, '\xc4b4c469f9bde89e6a286f04c53f9a4a', '\xa1197c77cafbf6d3', '\xb82c5f3ddf4b976ba59ac314a8b629c1597d3283b5a1c1da3d0532505de9b052', '{"\\xa03f3959e6cc52af34d021fc7a539ea56a223a2f9abaa4928fad694af3c44410"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 30, 30, NULL, false, NULL, '\x0af4a048be064ee0a1f34a02f971d504', '\xa1197c77cafbf6d3', '\x5603f3e0e8c1a0fde0e43c3ef4951caacb703e2b5fca6785d89145c184214f56', '{"\\xfc2d8413590eebbdfa8da30649a7821389b952a6a89ba63dcf70d8c321be0f8d","\\x2305601d3b6bfd784a70cb3cc5229830a80f972ad206041dc6187c874f261e37"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 31, 31, NULL, false, NULL, '\x3e786108e57b4dd9daaf34a4242ac81c', '\xa1197c77cafbf6d3', '\x705bbcad156d5dacc88fcec2991ee6d2c54f5d2fcaab538a9fa52e3b7a6d747f', '{"\\xc2b295819b946c0e1d583d428ccc65b499e05a0b7970cf499ae5ef91bb3e97f6"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 32, 32, NULL, false, NULL, '\x5f9feba99a3590ebf546dd31f0fefe2e', '\xa1197c77cafbf6d3', '\x45ec45f09aeecd9e4116107baf9206fb075e91462a10c7459c4a8c2e1354fea6', '{"\\x4dedadf75d48dcafd8037d5519c1df51621361bb34e05f51def17eb69f6bb1e0","\\xba391e7831a1e7c56670c26fe0c8bfa4154db4cde9a6b0d0c4ea478a337e75bc","\\x946d3b002d8bdf6379b8efaadf86f84b87f9bc78aa28ed45f024be495c4b12bd","\\xc898043ddb6576acf72be532f1cb95ecbab7442ff08567e8a92217050274bdfc","\\x9f685b533f20c9c0ca3a556aa1ce033c4ae5e7a64ccc9c5769f5fc7ce4d2a40d","\\xe26d4bcd041011f8b88d62538ce09a3851c794063df147de4c704b04eaca9303"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 33, 33, NULL, false, NULL, '\xc2b8c72feb36dc2e5db982f9eb106564', '\xa1197c77cafbf6d3', '\x08dbc03194a3898a627fc4a27bbf6072d963d87c2cf849b476077a36cccfdfe4', '{"\\xda424d041717da66e392988254a1ef297fae84b7f476bc142a441c17fbb6b409"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 34, 34, NULL, false, NULL, '\x9cd37427d7ccffc680a3c46032293a86', '\xa1197c77cafbf6d3', '\x19164def47f6c4967a6e006bfdac534a38f334cafb2d92664a73f140ceee05f4', '{"\\x84d8e5fcd21dae49e5954e1702e398f33f556a7f27d76a50f4e57af0a5453f01","\\x1932144f6af21bd5a814a25ca4417fe5cd7d87475ad97cefb332e9417c0554a3"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 35, 35, NULL, false, NULL, '\x6b842aa509ae5a1173dfc8ef8f77251c', '\xa1197c77cafbf6d3', '\x8343f0c09364b13ab758d17fda02a18dc9deb6bc0404371c6412d2fb6fbe07e8', '{"\\x2e78fbbd02eb1ed28478c935fe08a8070ab7f8f69d2ee4dc14edc56637e6a68e"}');
INSERT INTO reverie.log_entries VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 36, 36, 1, false, '\xef0949c906b91e26576a3880d73e57cdacbca6d5e10437c987892e4253d4ec7f', '\x4d22061f2e93ed0c02c4648597872b2a', '\xa1197c77cafbf6d3', '\x0d09cadd3729d6902325db2668d00b247f74a549330b767568b790d13ff7b793', '{"\\x8388421bf6834806df9414ffe998e8575a7b5913fccc0d6bc023348fc0be4a60","\\xfc5b09148fc6d1c346bfba4d58babdc389d071f6f64eb74ba17001a0ad6b3210","\\x5dd2906167d6d37cd30e1a7a871b58adfe6aa1547faef29cd0367f697120b6e6"}');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 1, 1, '2519daf41b6769677dc3b2fc23a78604');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 2, 1, '2e9c22fda527de14cb6970f93cae36eb');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 3, 1, 'cb3b71f20952d703fbe93c3b02056208');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, 4, 1, '8faaf17d9648e681c95da1da16084b49');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, 5, 1, '93a8717c9bd604dce193afd41d9f38f8');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 6, 1, 'bdb70a4a9bc4a1c71f5103dce50ab0c7');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 7, 1, 'bdc66297d27ba4ebac7d14aee002728d');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, 8, 1, 'f2ad105dcbad89a6ca2cf3eeda498398');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 9, 1, 'd3af02e8bb37eddf827da6a546dd63a8');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 3, 2, '3a4b4fb8da61fea29f7c4864a1105931');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 19, 10, 1, 'd3ee85ff9f336ac29678a5b299020d7f');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 20, 11, 1, '07dc0352b973894bb59043f9bc3907f9');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 22, 12, 1, '28623d62c094d1224d184bbc9d921640');
INSERT INTO reverie.log_salts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 26, 13, 1, 'cc9b9e8fb0077efcf7bd13132cbf9df2');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 1, 1, 'e0Zp/vmhD9rbAuojxmIkE+W8EGd8JyG6c+oVYUaJIh7XfuX44OP3SvuVgkdk4K986CdwhzyKD+etZERdf');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 2, 1, 'e29oFCE9+ln7r9s2y8U0d6FKuPHq/DJDUaBpBPc82vH9okBzx9pXSpCwnFl11Cw/7gC3/nuCCB4yzBu3R');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 3, 1, 'eKgksPObSTJBQEENlgJu/cBVZi3z4tN4FgjmTO0gx59L9+eUwOi6Q0u6/rW7OqXh1ea2HuVdrVXARAEcF');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, 4, 1, 'egwzJXkyLu4dAS5equNWhGs3xECyzT/TliIbQ94n6FvHKNsH5VNfEg5UShjKSab+HqX+n5/v9QN+nXdMg');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 5, 1, 'e+LoiqN7lj6yRblp06EPUsEY9xvwr2g9MQlavz/4HM0Qc9HThuzkkaDv178PqQTqqwCuFXU2QykGbl8pV');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, 6, 1, 'e1YblHxZxSzWCntBmibkDrDLFS0+5dEX2ME5WABvhXZ+dl2q0hxIjz8ZfwBQL3deY6TAzvr+gRwBIgyxd');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 7, 1, 'eeGgJ/PHG3Vh2M4oQh5JfMRJmNGnUvw2RZOTGg4KtyeEAdCHCFxBYQdV5abSgxalMobKHKook35pDDu81');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, 8, 1, 'ey1HI9Mw6bujbcjPGq1WueMQ6EGcP+baYD8C595unEizfNVu7AtFd3BSuTutW5Vx9xffcm70EwR05pAdU');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 9, 1, 'e4AOXLVHDKWgs5vl7x+X0fOc0chfHrJi7VArIH6YBhrelWvP9oXus6KfztlsTN5JCDrhbwO7Nxlw5k6WY');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 12, 3, 2, 'epIR+EpznsQo9wuF7k710l07sHPeLcebaEPAm9ng46C+W59FmsMCPtrcdwYb0xi/CmPDXZDs9AgRv+njK');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 10, 1, 'e32z+pac60I9y1IixjOlNIQq0kMD2cYXJQslJCHGY3/5thBjTPi+n0nrXlG0GFVIsrBAFSLzCOoK0wHmV');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 20, 11, 1, 'eRKFqeG5T0QRoZLOKyzTWWkuXe/p8bQWYzOailfOfZhF1Yc8EYD1isUNSHRlMC5eiQXMtPqyZg42LOZ4c');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 22, 12, 1, 'eKP0sP3qpxM8f1B1vthSmB115CG4GE68JH2Wzb6hRL3eTG/pn1LQ3MTliC+thISjFqbcco2bP6C/Wp4e6');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 26, 13, 1, 'etFIgGK5nva1vZiADi/GhwWzH8eUNsyAjfjMtZ0sJnkd20cn7xGToRwevVp3yc8MmqNA06X1QG9JYlU15');
INSERT INTO reverie.log_salts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 36, 15, 1, 'eRSxFIYPsCPprMxHVABSJmRoxmaXqfVIpZTfA48kkt8fxltoBsNPZnw99wqa85TMlu3ViqxcPl/NobgC4');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 1, '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', 0.875, -0.25, 0, false, false, NULL, '2026-05-31 09:00:53.576256+00', NULL, false, NULL, NULL, NULL, 'procedural', 'L2', 'home/studio', 'ida', 'Ida', 'monday', NULL, 'studio-wallet', 'notebook', 'page 7', '{glaze,"a,b"}', '\xc2d2f79a17831d82048b768982ede31c344d52077ad64eec4b12490b1957db5d', '{pottery}', 'The matte glaze', '{"batch":[1,2.5,null],"notes":{"é":true}}', 'Recipe «7»: glaze 釉薬 🙂
	<b>cone 6</b>, it''s "matte" \N');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 1, 1, '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\xa9077ef510bbf400a45e521e7ce33aac8772d31e451d7faa0f499ee0aa052984', '{quist,nora,bought,used,kiln}', NULL, '{}', 'I bought a used kiln from Nora Quist.');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 1, 1, '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x40bd02464b55d4c4827e5271341cd9f61cfa9ddb11c43eaa2bad184ecff4f3a2', '{twelve,fired,mugs,kiln}', NULL, '{}', 'I fired twelve mugs in the kiln.');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, 1, 1, '2026-02-01 00:00:00+00', '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x3d7f70ac2ce5021790484920e559394bb85935750e4bf1bc2cc49dc83d7417d8', '{saturday,fair}', NULL, '{}', 'The fair is on Saturday.');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 1, 1, '2026-02-02 00:00:00+00', '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x01c9a76a0c5d43f5b13a624d74958cafa5e00a18d13f9d4379d2768e91b5a23a', '{sunday,fair}', NULL, '{}', 'The fair is on Sunday.');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:01:02.740948+00', '2026-03-02 09:01:02.740948+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\x1758469e35986801c389756adb2dcf56a3b80f4263b718a48a3a9de5b49d6934', '{york,live}', NULL, '{}', 'I live in York.');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, 1, 1, '2020-01-02 00:00:00+00', '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 00:00:00+00', 9, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\xe4ef398d462ebe0db393fa1bf3176d2ae52444b21c565a4fcee54a8ef4dca336', '{leeds,live}', NULL, '{}', 'I live in Leeds.');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 2, 1, '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', 0.2, 0, 0, false, true, NULL, NULL, '2026-03-02 09:01:05.847602+00', false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x7a5f69a8abd57f7d6845c756e89b8df964e43af714a8e01932db800d2ca1e923', '{forget,note}', NULL, '{}', 'A note to forget');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 1, 2, '2026-03-02 09:00:53.576256+00', '2026-03-02 09:00:53.576256+00', '2026-03-02 09:01:03.995374+00', 0.4, 0, 1, false, true, '2026-03-02 09:01:16.95769+00', NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x3e5bffefd585fd4e16df6d9dcba9a8f4040f5028652ca6896c3abafe0887984b', '{garage,wired,kiln}', NULL, '{}', 'I wired the kiln into the garage.');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 1, 1, '2026-03-01 09:00:00+00', '2026-03-02 09:01:18.993884+00', '2026-03-02 09:01:18.993884+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x3723283ebc0e745449a606d44a7daa7816bb16d0991a6060436b2459511b2cc8', '{tom,shed}', NULL, '{}', 'The shed key is with Tom');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 1, 1, '2026-03-02 09:00:53.576256+00', '2026-03-02 09:03:07.951499+00', '2026-03-02 09:03:07.951499+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, 'dream', NULL, '{}', '\x3133dda4e3e343b0d63c09efd32693dc4b95908271c320530da2b214045ff85a', '{owns,kiln,ida}', NULL, '{"dream_id":1,"phase":"consolidation","question":"What does Ida own?","quotes":[{"memory_id":2,"text":"bought a used kiln"},{"memory_id":3,"text":"wired the kiln"}]}', 'Ida owns a kiln.');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:01:17.356309+00', '2026-03-02 09:01:17.356309+00', 0.4, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 09:00:00+00', 11, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x50e7e6f9a1dfd4e7fb816cdba41d67665a64a80efb4427f50e04bdea7df49cdf', '{hangs,shed,door}', NULL, '{}', 'The shed key hangs by the door');
INSERT INTO reverie.memories VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 2, 1, '2026-03-02 09:03:11.294612+00', '2026-03-02 09:03:11.294612+00', '2026-03-02 09:03:11.294612+00', 0.2, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x675894b2fe976c7182e0ce2de499314d98d603e35fb174209a2fe3911b0e6034', '{studio,opens,nine}', NULL, '{}', 'The studio opens at nine');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 1, '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', 0.875, -0.25, 0, false, false, NULL, '2026-05-31 09:03:30.272505+00', NULL, false, NULL, NULL, NULL, 'procedural', 'L2', 'home/studio', 'ida', 'Ida', 'monday', NULL, 'studio-wallet', 'notebook', 'page 7', '{glaze,"a,b"}', '\x2136554a23c0807b39ffecb743b54a9130c797df8362be2522a5dd0b0be9548d', '{lY/ZywO1Py/z6ORK9FIxiNux4UHxds4In}', 'eKl7fxQ242XmCGooIifcNQHolZfW9RiHP7F+yta1IgL/VVgoSH0J7nBb+iw==', 'eY3A8QWBYIG4XNQ3rgVQUAsF3sVO4cpcf3IZOSDkZB+lHO7j8ODG0YX7IYsJg5mHbMOfdMCor07mucO2O8exmfQUme6u3RQ==', 'eKhu5puDl06b7tD7UJiDUmj1aL7KgBYNkATawaAtHZS5bAU/tWdgUZO9oJ5eKbN3iuT0pWrfUpnZioAafR5hrkppxFazizVL/SUvw3VkTWFfW2xq1gB/feQXK0Q==');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 1, 1, '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\xbdd486e1e77314bb8d57bfa9529d5a7c97e4c5eb4ec2dca07c390ec1a1c787e3', '{lgb4G04q8FwGjSj4l0vwhDtvGlrzP5Q==,lXXwDDQ32q3Gj5BvczB2U4cwH0tCI,l0hjv9dXhXSKe2HjodDWP20f19HMO+XA=,lD+tipHRUKe3BoiFQP4nY0/7f66Ae,l/3L4sUjpahKIQWA924q4xNUiWeel}', NULL, 'eS92Lpqrgxd84s//SAHuFqQneiAezyGB/aC9jTcQk', 'e3sP5GhqBnN0blbbaJqlP/KLgEq67oeoc16Eqz15xdZ5B6rbUctrCmZHibn6zdbV9Jx3ccRK7dIXC5R2pvxlVh0o=');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 1, 1, '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x20814bf37128895a92c30a5a06d93b556498482da7cd566ce490ca4e02c01f05', '{lOYZQU7aozjdU930v3H7vmkxoFUzhuCM=,lRvhodxbQKyrhFY9eU9POCLAxRUvwsw==,lqPttip4FRPix9TvR3Bh+8iLF11n8,l/3L4sUjpahKIQWA924q4xNUiWeel}', NULL, 'e9iFo0xzoP19kPR7wdtfHA9i5uEKNXmVb2wY+yPl0', 'e79FhpA/UEQXa+Meb3zdkXdPXjwuVa1jQVv0fxakCFTx5KJ4dIwgGF6t9SfWzIMwaWgwJYTvbXPuZqdeH');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 1, 1, '2026-02-01 00:00:00+00', '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x8dd9fd9bc5ad7e51fdacdf83c6e60f23e404be1c48bbc34852b5816a91dc83e6', '{lD2ag5epevvnQw7RYvRQ7QwHw7WnOd25U1Q==,lVB2355kPHLBoJ5ldWS2jFYomRdL4}', NULL, 'elgsWuw+D6daNA/Z58/jnuybLNXhlzdKpyqMZ7f7C', 'e+klrpAQzlGv+kM9zGapmA3Sh9GQIk4l1S1Ij7U9SXn5RQBaoKsmgMrWZnVYECeoJ1kgUpA==');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, 1, 1, '2026-02-02 00:00:00+00', '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\xaa71f09b104c7f8422d6270a0cd4c12d388c066a32499c7206e5ca0736a04596', '{lt92qKS8UvI/wR7QYc/KBBJ89CrIHdYk=,lVB2355kPHLBoJ5ldWS2jFYomRdL4}', NULL, 'ecQ5T+FaBpArGwcMaKBMVCdMo7iClcL5UMMo+GXnc', 'eHhoXNwv/PtM7LnAGva7n7EK0wJosaukJB6DjVkn9cww2JgstZ+/yGFiTgNQad3iC4g8=');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:03:34.929484+00', '2026-03-02 09:03:34.929484+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\x72b472b7d5517e14a34233d6b562ae9da825cb68f9f3eac68f3c1844318bce9f', '{liBoktzvPlPKmsTLPED5bglMhKvT7,lg5j4hKSWnUGuG9PeZqngBoW5TmNU}', NULL, 'ebrLdddEAaRXns/67JJdSVa/CUjvHWP+LiAyjycOx', 'eNgTYzBNS8foEYdBToL/T/U/7KA66g09+BAL9VMm9mIKCXyrm5aow4UxpPw==');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, 1, 1, '2020-01-02 00:00:00+00', '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 00:00:00+00', 9, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\x5abca7074bef612514887a97fc34336ac4aa15de14b35c9362c3134e0ad9f02f', '{l09+3pl8bwWRo21KKczKbxDqqPNTD7g==,lg5j4hKSWnUGuG9PeZqngBoW5TmNU}', NULL, 'e+VoriQ6NmKZWSuU567tKiaKKYEAY7migceg6wkkr', 'e//cMtHEp6CMQ94viH7JssWvM2m3obUAeCbDxhfm3EdZajNy+AAX3wm7Ckts=');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 2, 1, '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', 0.2, 0, 0, false, true, NULL, NULL, '2026-03-02 09:03:36.957815+00', false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\xefb71ca21508cdae095bd5fcd15114c3f73dcbcb94cacf48ad409f004673bf85', '{lXcCSj72T7DbpZe8mzt9Tiv3Swuc2OOQ=,lv8OnGWZCAYTeKjYDcWNXYczVBgK8}', NULL, 'e+hR5FmzIfnupxRNX1FiSmxUKisn/SJD/eGYLXgG+', 'erNI0HhzcydCpIePG2fH7X8Tz4c+1UCER19G8NSyv8/GqeRSlXWoh7YRDtjQ=');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 1, 2, '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:36.272476+00', 0.4, 0, 1, false, true, '2026-03-02 09:03:43.586222+00', NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x898763804c4f2b8c2021bac2afe3b76f49f3115b04fa03a415edeb99aaf24706', '{l4N060wQazmSLIKCt8gIy3QzuhLjkKOc=,lZg2dnWsNitXqiijJ15LijQ0qUWlcdA==,l/3L4sUjpahKIQWA924q4xNUiWeel}', NULL, 'edbxsK+XGLpTtsYSEyU1y1MVbsjowKKTALD9cXS9Q', 'eSaofdOJFkZmfPLFJGwPKd/rFu70BQ5pQLxCOQNIFxtjLrJHwGqvhcCze1WKdPmTrD9/JM+6JKJHf/uQxnQ==');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 1, 1, '2026-03-01 09:00:00+00', '2026-03-02 09:03:44.570663+00', '2026-03-02 09:03:44.570663+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x979de6f4fc9a5c4bc570e2538e5a798e605736edf9aa158fd3c4c2dc71f19ccb', '{lVRSHS6E7flHAOh4C4AwdxaANnQM=,lgVz8I02s2VoBkztkKpL5IUUzsIiu}', NULL, 'ewSXnb2L99QfAQVgBN3pCS9lGkyeoEDLB48FmZdem', 'ebPfdXIWCADEZ6lrX8+o4xlfZ7A9VCQHT6ZkbHeYKxjGepq9h0B5mhXOdizG8m+up3T7p/A==');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 12, 1, 1, '2026-03-02 09:03:30.272505+00', '2026-03-02 09:03:52.593674+00', '2026-03-02 09:03:52.593674+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, 'dream', NULL, '{}', '\x0cda6b03ab26399c1f4559c340ad2be319ee4b84c894da9ffac30c066f998fea', '{lgdXZkWnpBI4QVyH2OpsPc761KorJ,l/3L4sUjpahKIQWA924q4xNUiWeel,lKGmRCxdDSr203X/11VysP7hGeNI=}', NULL, 'ehsc7dgTXGZ9U63uB62VVgBW9C9lR24sHAuS/pFS4p6oH6+4TbMdlpYvxYY6FzGjhQGfPCuaJELiEXy5EvMaWLUrlxmS/QyOtCnMM1E9pwy6utipYuxhhR6rf9yvxFLa/zcMcoPkTRBRMZjjVv5yuWbTU2MAZUUEgfu8QRR1lceSPyKFMCCNqMu65h7V6xIgbsidgF84QzSseiiiOeVNKFJcorAjSYIL2nBBf3fm8cEeiqQJdifTqDxZtsbPZ4jZ15g==', 'eHQgIgydr/ZjdACgef+XlL2UATNsQJoeiUfz0xwTyWCt1GCkLAjYQN4FZB+M=');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:03:43.81697+00', '2026-03-02 09:03:43.81697+00', 0.4, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 09:00:00+00', 11, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x2790d13de7984428cd93d678e6bbb37e1ffbe7c2c72ced5b9b2ed6e84d05d848', '{lAbvzaPWDq1IPniMOW9TB03q7HhZcHA==,lgVz8I02s2VoBkztkKpL5IUUzsIiu,lyZ4x2f+WSOIKEK1G1gjE0w6e5Jj7}', NULL, 'eXNW8JGv6JetKnD2b8ZFcsCHPm4wjuDXOrzLh2U4G', 'eb8dBxTTmI5TD5oXsQqmPVKkPPkZY/MzuT9wGPKoT8CaQ4p+yIox7maNStUVPfjUxkyz0DHdxfZzA3Q==');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 2, 1, '2026-03-02 09:03:59.001621+00', '2026-03-02 09:03:59.001621+00', '2026-03-02 09:03:59.001621+00', 0.2, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\xf53e26ef10e84ce85c1157cb18f57241ff73ba4682f100c7c3187bf1f043f93d', '{lVGGfvP6mSJTlqhhAtqUwFF1PyXQGcgQ=,lsA33rWB4Ij/vFdtbmdFCizVzSPjFnA==,lidSUdm9VbEwvbwGKm+68M7rite2Y}', NULL, 'eelgRSV8RKvRGjIeWIP2oozIWAJ404ks3Vx9AteSs', 'e9CwQBITwHEqosgF5lVzN96k7lb1TEOSjdGQF3ZO/mYPO6zy0g6mvSbbhBdaQknUg0xxx6A==');
INSERT INTO reverie.memories VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 15, 2, 1, '2026-03-03 10:05:27.842865+00', '2026-03-03 10:05:27.842865+00', '2026-03-03 10:05:27.842865+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, 'clude', '6e86b07a6b1f1faadacd9db6', '{}', '\x031947c4d1c5844b0f7c0b1528c6b4f11f79a7915c1e4a26d08e6ecaec4d9c5a', '{lKeP1/wz+vwnQJot9FfapzpXG5D3Vbg==,lZ4RLl4ZJ8M6PTnRmwvA9v1hmZXEofA==,l2PPlec0bPT8qLtaycehHVuHViiSH}', 'eOdQFIHwItPDvsueltZH96Td+q8ySzpkqJ7V1La5GwM6I1CGzhhy32UpWuVOfu/QiTDmc1dDC', 'ezWG6OrVT3wYxg5gBOKh7+Agc4cvS0Wsd6dc+n2lz', 'eiLyNLVK/DEbuTCsz9yn2njzOsLjlfc6UVSbMTrcpXWXsvpWMZ+9tupqLfDBeuD+libNZ+uiD');
INSERT INTO reverie.memory_versions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 1, '2026-03-02 09:01:03.995374+00', 12, 'home/studio', 'ida', '{"id":3,"type":"episodic","summary":"I wired the kiln into the shed.","tags":[],"concepts":["wired","kiln","shed"],"importance":0.4,"decay_factor":0.9999912486191733,"source":null,"occurred_at":"2026-03-02T09:00:53.576256+00:00","created_at":"2026-03-02T09:00:53.576256+00:00","superseded_by":null,"content":"I wired the kiln into the shed.","emotional_valence":0.0,"metadata":{},"source_id":null,"related_user":"ida","related_wallet":null,"namespace":"home/studio","speaker":"Ida","session":"monday","tier":"L3","key":null,"supersedes":null,"valid_until":null,"derived_from":[],"version":1,"access_count":0,"last_accessed":null,"updated_at":"2026-03-02T09:00:53.576256+00:00","expires_at":null,"forgotten_at":null,"concepts_inferred":true,"occurred_at_stated":false,"summary_inferred":true}');
INSERT INTO reverie.memory_versions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 1, '2026-03-02 09:03:36.272476+00', 12, 'home/studio', 'ida', 'entrHlu/+mjJre+ZWf6R/8mJg9zQsQ7lNZRxym0QIxC7umrYeWdBnmAXG+R54qQP0aa30KNrG3VxG9MN6Os0m4w8By11LMbaGak0UEM2UeaB4loI6r+hTC3WJM9PYu4f9CMIYZBD4zyEEAFiQoxmZtd/BvHlVWNIw03n9jWiLWlzukfLWmWP1Wye9k6IY+EbOPuhMvKCSlRBvieEZJhqOzwOZWeqGx+q+vJU8lXbg5OhJe++m1gWrrLPkNBPHc6Wi+k44iOWLc+hF41ESGQZyoB4BwN4mtZIupb5MAbQeaJEzfuWBvHLAYl8QY5BVT3q5jl/z0epnDMnT1i+T1ilQt2U5pqRcdwhilOoOnztJKaCSZJTjAF5il4oddgyL67mp3yhyV3Wld0NPvS2tibTKYisE6Lqj0dfpHuk889pANSUL9fpgc7DPqfvcw1ScowkhBccbZz+0K1QpsUj8iU/kdRygS3+uwu8dwAsPxaCxdvuBqkUhVdiEXADpBXGi4u6nqe3ZnAkjn1o22B+cCWFih1A7t2u9AhKQb1liEL/Uor9EDIk2yoxOhZqPgZS2Nv3B9qQ3ThVky2IUA7vRSpPV2h/LnSmiVmmJi8lYUWrPPDnUUFarMNPCW6uKDQX8nOtsM5hRFGzpN6k838FEz2hHE4GWRg6AB9Ni3XkpqOHRdjeR7l73LGNuyBMbBiZoieGDp/Zioo5dPkrQWilBZYQRpPafXt4pnX2aA/URx9Dx0PaljmAYQF5TK+KOsXQRnaqyd8vKst+Rlcn1ERbKUKO/8OXTe5dT6POJcmn7+2DLl55wuZLIppiUeG017erPsX45hT65Jw6i2hip8bPSQNMxiydL5Bx9dqfkACaRBhCSAlWN1dkoqGdv6SiZMSubA/X0FuEdKUoJn+bN7XQuUZpg0hC+3FlnqKLQlNDwmK0tHoQAoFp3ps3iFuKp4IzMmXMW4GFb/2M6rL4iTBwlqRnkwJdDgQ0yKfuAzCkCOifO04BPpfkS/t5iIFdiHKimQaGLV+LQO5I8lQPaw7mfb6rESnAxwy8uB1k1Jtxe6hbbuXYE6eV86Mz79rNebkuxZoVqjWro');
INSERT INTO reverie.mentions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 6, 'wallet', 'studio-wallet');
INSERT INTO reverie.mentions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 4, 'concept', 'pottery');
INSERT INTO reverie.mentions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 5, NULL, 'Recipe');
INSERT INTO reverie.mentions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 3, 'person', 'Nora Quist');
INSERT INTO reverie.mentions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, 2, 'place', 'Leeds');
INSERT INTO reverie.mentions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, 7, 'place', 'York');
INSERT INTO reverie.mentions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 9, 'person', 'Tom');
INSERT INTO reverie.mentions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 6, 'wallet', 'l6XJhUHfYJXKUedHBgKLuC/y52ykOc7WrCQJ6a/Qb');
INSERT INTO reverie.mentions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 'person', 'luEBwyPpa57Riqr5abDuvzDghFD8=');
INSERT INTO reverie.mentions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 4, 'concept', 'lY/ZywO1Py/z6ORK9FIxiNux4UHxds4In');
INSERT INTO reverie.mentions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 5, NULL, 'lo4uDoZYPlK8PMWaUFqHd1YpRzgjJ5DU=');
INSERT INTO reverie.mentions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 1, 'person', 'luEBwyPpa57Riqr5abDuvzDghFD8=');
INSERT INTO reverie.mentions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 3, 'person', 'lMNjSDkuSGNiDeoR21QreULW8+6moBCYRhYvt');
INSERT INTO reverie.mentions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 1, 'person', 'luEBwyPpa57Riqr5abDuvzDghFD8=');
INSERT INTO reverie.mentions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 1, 'person', 'luEBwyPpa57Riqr5abDuvzDghFD8=');
INSERT INTO reverie.mentions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, 2, 'place', 'l1OBUUg9YPKpgybgBg90v+OoWlDRPkA==');
INSERT INTO reverie.mentions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, 7, 'place', 'lvmvOA/X9g2sTkt2wS/NXVxSMGeBP');
INSERT INTO reverie.mentions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 9, 'person', 'l0krkYOW+hR/8uQnb+XRmu8XKjVs=');
INSERT INTO reverie.oauth_clients VALUES ('e6797707-baa6-488c-aa18-332e6cd5bb10', 'Notes', '{https://app.example/callback}', NULL, true, '2027-03-02 09:03:20.039059+00');
INSERT INTO reverie.oauth_clients VALUES ('5650621f-c5c5-4e50-b1c6-8aa88fc5a930', 'Notes', '{https://app.example/callback}', NULL, true, '2027-03-02 09:04:13.313196+00');
INSERT INTO reverie.oauth_grants VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 'e6797707-baa6-488c-aa18-332e6cd5bb10', 'Notes', '{read,write}', NULL, NULL, '{http://127.0.0.1:44389/mcp}', 'https://app.example/callback', true, '\xf754107a4e5106bc8434bb41b79226a895943c7b9701efcd88c8eb60684f3c4b', 'yoEmZYhEwClK1PFlXBfL3hjnrlv-noy11rQklDufbGA', '\x343d35d00530154226faab580f0314febf5efc44b29bde562fc9f019a7568e13', '\x4805b9e1043834ea2e5c2b3a6d56da5095fcc1b8cf2664bfa9d87ebea9fb9838', '2026-03-02 09:03:20.063642+00', '2026-03-02 09:03:20.346325+00', '2026-05-31 09:03:20.346325+00');
INSERT INTO reverie.oauth_grants VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, '5650621f-c5c5-4e50-b1c6-8aa88fc5a930', 'Notes', '{read,write}', NULL, NULL, '{http://127.0.0.1:54041/mcp}', 'https://app.example/callback', true, '\x9bcead4c98391f49ba100e1b9430e405a6f5573e28e9ad968bd5f54bb5d07edd', 'G811bXEl6eNHgoRIrzVmYnvRRpJPUR3XItkGGLKVmy4', '\xd9b03b9dec2272520d49faa332681bc3b974033557216a3566e5c5bf2fcc2768', '\xfafe64e4b1608cb779a2abac1eec6b0ef6e337ac06069eb0f3257abc3ba668e5', '2026-03-02 09:04:13.351849+00', '2026-03-02 09:04:13.695504+00', '2026-05-31 09:04:13.695504+00');
INSERT INTO reverie.oauth_signing_keys OVERRIDING SYSTEM VALUE VALUES (1, '\x8b1b4843343de742e8cbb01465efdfc4a53806e2214ad0ccafd05ec411ce6b90', 'infinity');
INSERT INTO reverie.partitions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 'home/studio', 'ida');
INSERT INTO reverie.partitions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, NULL, NULL);
INSERT INTO reverie.partitions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 'home/studio', 'ida');
INSERT INTO reverie.partitions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, NULL, NULL);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 31, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 1, 1, 3, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 45, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 46, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 44, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 47, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 1, 1, 3, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 17, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 21, 1, 1, 2, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 25, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 39, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 29, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 34, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 38, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 36, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 37, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 42, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 18, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 26, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 30, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 34, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 41, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 24, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 14, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 39, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 18, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 34, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 20, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 14, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 19, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 39, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 16, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 28, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 32, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 22, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 39, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 16, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 28, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 35, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 23, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 27, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 40, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 20, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 14, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 48, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 51, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 39, 1, 3, 2, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 18, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 50, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 49, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 34, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 39, 1, 10, 2, 7);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 56, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 55, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 54, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 52, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 53, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 39, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 56, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 55, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 16, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 58, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 57, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 59, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 18, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 39, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 63, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 62, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 60, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 61, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 47, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 39, 1, 1, 3, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 30, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 15, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 1, 1, 3, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 12, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 35, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 46, 1, 1, 2, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 44, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 43, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 14, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 28, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 27, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 16, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 37, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 41, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 29, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 23, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 33, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 14, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 37, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 36, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 25, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 20, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 14, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 37, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 31, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 22, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 21, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 26, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 17, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 21, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 26, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 42, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 18, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 45, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 38, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 24, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 37, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 31, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 48, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 37, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 50, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 1, 3, 2, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 51, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 49, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 14, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 1, 10, 2, 7);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 55, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 54, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 52, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 53, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 56, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 55, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 54, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 58, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 57, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 14, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 59, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 61, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 60, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 62, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 63, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 2, 15, 2, 12);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 68, 2, 15, 2, 12);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 66, 2, 15, 2, 12);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 2, 15, 2, 12);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 69, 2, 15, 2, 12);
INSERT INTO reverie.postings VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 67, 2, 15, 2, 12);
INSERT INTO reverie.quotas VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 1842, NULL, NULL, NULL);
INSERT INTO reverie.quotas VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 14, 4770, NULL, NULL, NULL);
INSERT INTO reverie.snapshots VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 9, 8, 8, 'request', '2026-03-02 09:01:02.432614+00');
INSERT INTO reverie.snapshots VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 21, 11, 10, 'request', '2026-03-02 09:01:20.79737+00');
INSERT INTO reverie.snapshots VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 9, 8, 8, 'request', '2026-03-02 09:03:34.712631+00');
INSERT INTO reverie.snapshots VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 21, 11, 10, 'request', '2026-03-02 09:03:45.7531+00');
INSERT INTO reverie.state_values VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, '2026-03-02 09:01:08.131365+00', NULL, '\xed0a2f3ab960f804c0aee30fdd925337d429a2241826a123566657933d2a1104', 'home/studio', 'ida', 'plan', '{"step":2,"next":["glaze","fire"]}');
INSERT INTO reverie.state_values VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, '2026-03-02 09:03:11.699564+00', NULL, '\xd7f16a5735bb9a1a619ec92f2e31cb47b48289ad44f00bc0e824cd48c14c6f4e', NULL, NULL, 'hours', '9');
INSERT INTO reverie.state_values VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, '2026-03-02 09:03:38.546439+00', NULL, '\xed0a2f3ab960f804c0aee30fdd925337d429a2241826a123566657933d2a1104', 'home/studio', 'ida', 'plan', 'ebQ8P1ZAXx1RN8Vzavvgb+nUH2YtUC7KSAcS+wyQdWYF17hCa+hOPbzuVSa2ipXNUImYL3LGyZtm97nvhcuE=');
INSERT INTO reverie.state_values VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, '2026-03-02 09:03:59.673017+00', NULL, '\xd7f16a5735bb9a1a619ec92f2e31cb47b48289ad44f00bc0e824cd48c14c6f4e', NULL, NULL, 'hours', 'eNJSwBEKou7tDGuyYxmDYPZHDPD41YTzJTgUfR8I=');
INSERT INTO reverie.supersessions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, 9, 'key', false, false);
INSERT INTO reverie.supersessions VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 11, 'dream', false, false);
INSERT INTO reverie.supersessions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, 9, 'key', false, false);
INSERT INTO reverie.supersessions VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 11, 'dream', false, false);
INSERT INTO reverie.tenants VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 'plain', NULL, false, '2026-03-02 09:00:52.013455+00', '2026-12-25 12:20:33.694596+00', 'active');
INSERT INTO reverie.tenants VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 'encrypted', NULL, false, '2026-03-02 09:03:29.721217+00', '2026-12-25 12:20:37.688993+00', 'active');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1, 0, '6');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 1, 0, '7');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 1, 0, 'b');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, 1, 0, 'bought');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, 1, 0, 'cone');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 2, 0, 'fair');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 1, 0, 'fire');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, 1, 0, 'forget');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 1, 0, 'from');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 1, 0, 'glaze');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 17, 1, 0, 'it');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 19, 1, 0, 'leed');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 21, 1, 0, 'matt');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 22, 1, 0, 'month 2026-1');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 23, 1, 0, 'month 2026-2');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 24, 1, 0, 'mug');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 25, 1, 0, 'n');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 26, 1, 0, 'nora');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 27, 1, 0, 'note');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 28, 2, 0, 'on');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 29, 1, 0, 'potteri');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 30, 1, 0, 'quist');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 31, 1, 0, 'recip');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 32, 1, 0, 'saturday');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 35, 1, 0, 'sunday');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 36, 1, 0, 'tag a');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 37, 1, 0, 'tag b');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 38, 1, 0, 'tag glaze');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 41, 1, 0, 'twelv');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 42, 1, 0, 'use');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 44, 1, 0, '薬');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 45, 1, 0, '釉');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 46, 1, 0, '釉薬');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 47, 1, 0, '🙂');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 14, 3, 0, 'in');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 20, 2, 0, 'live');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 48, 1, 0, 'york');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 3, 1, 'a');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 40, 1, 0, 'to');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 5, 0, 'i');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 34, 4, 0, 'speaker ida');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 49, 1, 0, 'garag');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 50, 1, 0, 'into');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 51, 1, 0, 'wire');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 52, 1, 0, 'by');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 53, 1, 0, 'door');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 54, 1, 0, 'hang');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 16, 3, 0, 'is');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 55, 2, 0, 'key');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 56, 2, 0, 'shed');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 57, 1, 0, 'tom');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 58, 1, 0, 'with');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 4, 1, 'ida');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 18, 3, 1, 'kiln');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 59, 0, 1, 'own');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 39, 8, 0, 'the');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 60, 1, 0, 'at');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 61, 1, 0, 'nine');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 62, 1, 0, 'open');
INSERT INTO reverie.terms VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 63, 1, 0, 'studio');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 4, 0, 'lGsQCWWJjT5IMh1ULdq9uPGObxAJ/nM4lympN5w==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1, 0, 'l+QF6rH4hEUNHy5LOSPS5jXesKKnZ');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 1, 0, 'l0hjv9dXhXSKe2HjodDWP20f19HMO+XA=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, 1, 0, 'l0xMkENhY7is3A3WIGAOjDQN40Soa');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, 1, 0, 'l6RBXLUTIarm4xAOibbksFwuwO0unimY=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, 1, 0, 'lD2ag5epevvnQw7RYvRQ7QwHw7WnOd25U1Q==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 1, 0, 'lFKutfrH/L5iEqNmzcXb8wZDC');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 12, 1, 0, 'lIL9jCayU8wZ2hLyueTpWiFoI');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 1, 0, 'lIshbTfXfRXR8I4IrAc8Zw/9g');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 15, 1, 0, 'lLVcx3XcEQtHjNQVtJN5ipi8AXzI=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 16, 1, 0, 'lNvPXAKKKipIin33EwbZMzlTFz/C/Ig==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 17, 1, 0, 'lR0Bw5Z21IuKQU5p7GCCPyncEhKNF6u5boyiLCjU=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 18, 1, 0, 'lSaGz6ityfeqN5m64ohgLsUy1iwbAS2/V+YRKn7k=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 20, 1, 0, 'lUG31x+Kls//BpWRZ+Zj8dNcdX2U=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 21, 2, 0, 'lVB2355kPHLBoJ5ldWS2jFYomRdL4');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 22, 1, 0, 'lW1GOKtetGlA/tk5aC8cvvqZWGXgb');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 23, 1, 0, 'lXXwDDQ32q3Gj5BvczB2U4cwH0tCI');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 24, 1, 0, 'lXcCSj72T7DbpZe8mzt9Tiv3Swuc2OOQ=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 25, 1, 0, 'lXzk1ZDDHJGu6TiMA6WqSpbvJUToivQ==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 26, 2, 0, 'lbEnUTmz9THE9p1X8d8x/FZCzlA==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 27, 1, 0, 'lbhZ8GkjnVgfG7ahD/GPxJKM8RuAKSQ==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 28, 1, 0, 'lbnn1fIKymUYkLMd2kMuzkmtE9bd6eVgWAmI=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 29, 1, 0, 'lcJpVG39GDk8NOFveaX2jJ7iRGGWS');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 30, 1, 0, 'lfv3gTBGXOM7VnHoJ+E7cqu/NPd8=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 33, 1, 0, 'lgb4G04q8FwGjSj4l0vwhDtvGlrzP5Q==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 35, 1, 0, 'lkwEUQY3hhdCS1CgCeARqDyiXnw==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 36, 1, 0, 'lnoa6+2PuLS+SI/IKlXoJZCV3cr2e');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 39, 1, 0, 'lqCcRk2jeC6UNu9DavE8C0Br/zWDTVg==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 41, 1, 0, 'lsruKYTpWJ/T8rQ7Lo/z0FepLhPY=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 42, 1, 0, 'lt92qKS8UvI/wR7QYc/KBBJ89CrIHdYk=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 43, 1, 0, 'lu0c1WlvWA/fqOrR4+DaMsGfWpIU5857u');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 44, 1, 0, 'lurfOF3D35pHc6BExLHUI2DgM');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 45, 1, 0, 'lv8OnGWZCAYTeKjYDcWNXYczVBgK8');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 46, 1, 0, 'lx8mpDph1mlC1UxBw+ktkpMT5enhU');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 47, 1, 0, 'lycHiU72Rgx1Qi+LapN8uH8kS2hXZrg==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 3, 0, 'l/GVU0eUUAX7EQOY6zLxnEEGSuA==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 31, 2, 0, 'lg5j4hKSWnUGuG9PeZqngBoW5TmNU');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 48, 1, 0, 'liBoktzvPlPKmsTLPED5bglMhKvT7');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 3, 0, 'lAWxIO22SbgeHBLIvJt/8RF+JFQ==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 3, 1, 'l/3L4sUjpahKIQWA924q4xNUiWeel');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 14, 4, 1, 'lKGmRCxdDSr203X/11VysP7hGeNI=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 37, 5, 0, 'loOqp/XEe3r6x1exCOR0RzB33');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 38, 1, 0, 'lpESdTMsJ3x8f9RZtHVOcX+iaiQ==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 4, 1, 'l5H0c6cFjpgRuEWnhJaobKjTB');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 19, 9, 0, 'lScSagS+shEzoBIqqm38ilsl9m3Q=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 49, 1, 0, 'lXwNxwWYM0VC0UF19MrR3q4snZxGjOA==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 50, 1, 0, 'liwOkw4yaddrucpThMLdtgON1BHob');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 51, 1, 0, 'lshyXF+eQ/pnWiSBLNOIjmUucSD7n');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 52, 1, 0, 'lEvOsgzRwSGtew8smUub+rygTvqxf');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 53, 1, 0, 'lczThdyt9Ji5zVpO1eQCqLujsrQ==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 56, 1, 0, 'lyZ4x2f+WSOIKEK1G1gjE0w6e5Jj7');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 54, 2, 0, 'lgToHXwSUmy5MG29g1uRXAEV80WU=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 55, 2, 0, 'lgVz8I02s2VoBkztkKpL5IUUzsIiu');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 57, 1, 0, 'lVRSHS6E7flHAOh4C4AwdxaANnQM=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 58, 1, 0, 'lm4zrwDMWyv0Z4FUZGZfaDY3DrEzA');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 59, 0, 1, 'ldRhU12Q97hynFYtlgDplD9yTJXM=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 60, 1, 0, 'lIbSFXeFXO9fHmG2Tcz79YnDCSwqu');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 61, 1, 0, 'lVGGfvP6mSJTlqhhAtqUwFF1PyXQGcgQ=');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 62, 1, 0, 'lWPpWooA9RKb2bfZ/Oz0XdfAxVA==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 63, 1, 0, 'lidSUdm9VbEwvbwGKm+68M7rite2Y');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 66, 1, 0, 'l2CHhAELCl3mUU9GYYMzBZ9k9Uiaz');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 67, 1, 0, 'l2PPlec0bPT8qLtaycehHVuHViiSH');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 68, 1, 0, 'lKeP1/wz+vwnQJot9FfapzpXG5D3Vbg==');
INSERT INTO reverie.terms VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 69, 1, 0, 'lOvE/yHajADnOfW8AdAc5eWLlrnE=');
INSERT INTO reverie.upload_chunks VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 0, 'eo98eeEzvwM5oYkcJqzc+/SMnjB+EKBcuV44wWWcBORBPPdLp9bDqzbmmQBOxYc0BPBhialZuM8PUcCOymCoe/QzXyKSxz0Vpoe+WXpWnCFtF9NeIotIji2IeLO4POCF4pGpXB6SUObSbsSPlNReQtV7uGcGMGwbjsZDac7YZdc6R6sVJz4KvQ0dZBBudy35Z5GgvUGv0T9aGTj7jVKmYH297lV6ElUQUcUjqE5dr9DxgrVtt9RlwuJvBLbdjHutZW/AYMsPXA6JtgUdYwIj3cSKO9DQ13eKQ');
INSERT INTO reverie.vector_sets VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1264493140898352038, 13);
INSERT INTO reverie.vector_sets VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1264493140898352038, 14);
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1264493140898352038, 0, 1, '[-0.07543945,0.005252838,0.04827881,-0.02558899,-0.049041748,-0.028015137,0.09423828,-0.0023021698,-0.034606934,-0.03463745,0.008415222,-0.057769775,-0.024871826,-0.040771484,-0.06414795,-0.077697754,-0.019882202,-0.022064209,-0.025253296,-0.0546875,0.08404541,-0.008430481,-0.002872467,0.030838013,0.024459839,0.06707764,-0.0053138733,0.08734131,0.07702637,-0.062347412,-0.045318604,0.08380127,0.00095415115,0.056762695,0.03488159,-0.062316895,0.0077056885,-0.0074501038,-0.020828247,0.11010742,0.022705078,-0.0064430237,0.029052734,-0.06561279,0.017288208,0.037963867,-0.023529053,-0.02015686,-0.0075531006,-0.040649414,-0.09436035,-0.03414917,-0.09020996,-0.041931152,0.072143555,0.0093688965,-0.05441284,-0.09655762,0.04095459,0.07171631,-0.04296875,0.05319214,-0.05340576,0.026382446,-0.0061836243,-0.047210693,-0.05239868,0.017303467,-0.018737793,0.056152344,0.002292633,0.010269165,0.040893555,-0.034698486,-0.056030273,-0.01802063,0.019500732,-0.07897949,-0.07293701,-0.042541504,0.04559326,0.06262207,0.01838684,0.10522461,-0.06311035,0.018005371,0.010040283,0.039215088,0.0814209,-0.032836914,0.015022278,0.07537842,-0.10681152,0.01424408,-0.103271484,0.0056915283,0.08203125,-0.10223389,-0.017501831,0.068359375,-0.05505371,-0.06829834,0.060546875,-0.026855469,-0.06976318,-0.0018968582,0.0013723373,0.13293457,0.1015625,-0.04244995,-0.030639648,0.016464233,-0.057739258,-0.0881958,-0.064941406,-0.03970337,0.040130615,-0.05682373,-0.018798828,-0.010055542,0.009757996,0.012290955,0.00315094,0.039886475,-0.082336426,-0.054382324,0.082092285,-0,-0.0063934326,0.05130005,0.036346436,-0.016723633,0.06695557,0.006187439,-0.021331787,-0.037384033,-0.04055786,0.011390686,0.04446411,-0.046875,-0.13623047,0.092285156,0.020751953,0.025558472,0.02406311,-0.012359619,-0.032165527,-0.05154419,-0.005050659,0.029632568,-0.012062073,0.020385742,-0.07470703,0.03640747,-0.008018494,0.00762558,-0.015899658,-0.0025424957,0.055267334,0.09790039,0.05038452,0.012893677,-0.056854248,0.034362793,-0.048797607,-0.008911133,0.06359863,0.07623291,-0.0061798096,0.0044555664,0.09411621,0.031921387,0.011169434,0.014175415,-0.08288574,0.018173218,0.07269287,0.0138168335,0.05630493,0.07867432,0.034210205,0.074035645,-0.004058838,0.0021133423,0.034057617,0.015258789,0.013847351,-0.04748535,0.051330566,-0.05557251,-0.045684814,-0.02357483,-0.03503418,0.04977417,-0.054626465,0.013710022,0.014945984,0.004096985,-0.0871582,-0.031707764,0.07891846,0.024475098,0.009498596,-0.0096588135,-0.029937744,0.026504517,-0.017425537,0.045410156,-0.0657959,-0.0004208088,-0.083862305,-0.06933594,-0.12731934,0.045318604,0.06097412,0.068237305,0.009017944,0.007881165,-0.101867676,-0.06298828,0.06976318,0.053619385,-0.089660645,0,-0.038513184,-0.011070251,-0.032440186,0.10986328,0.025131226,-0.030380249,0.027679443,0.050109863,-0.037231445,-0.038848877,0.022201538,0.023254395,0.004638672,-0.018615723,-0.06555176,0.0892334,0.03942871,0.123413086,-0.005355835,-0.02458191,0.008766174,0.019546509,-0.06970215,0.07281494,0.022460938,0.011940002,0.13793945,0.03152466,-0.02607727,0.005405426,-0.014801025,-0.11791992,0.0073623657,-0.008491516,-0.044891357,0.052947998,0.04156494,-0.06707764,-0.099853516,0.0007162094,-0.04727173,-0.024887085,0.050811768,0.09173584,-0.0055770874,0.041137695,0.05899048,-0.008674622,0.010887146,0.058929443,0.08581543,-0.028167725,-0.039398193,-0.045928955,-0.036621094,0.012275696,-0.044708252,0.010406494,-0.04385376,0.014625549,0.024597168,0.034240723,-0.009689331,-0.047454834,0.070373535,-0.010498047,-0.015083313,0.00422287,0.050476074,0.008331299,-0.0069770813,0.028182983,-0.009536743,0.024993896,0.049468994,-0.06689453,0.044708252,0.006389618,-0.070739746,-0.017059326,0.012710571,-0.022781372,-0.0033683777,0.09313965,0.01776123,0.0036468506,0.05038452,0.07269287,0.04421997,0.011230469,-0.009498596,0.08654785,0.043640137,-0.015426636,0.01399231,-0,0.042663574,-0.09503174,-0.032562256,-0.045135498,-0.009590149,-0.07714844,0.021575928,-0.050628662,-0.013977051,-0.07952881,0.0003914833,0.070739746,-0.0690918,0.057006836,-0.07733154,-0.012550354,-0.02041626,0.034820557,-0.017730713,-0.09246826,-0.017196655,-0.006290436,0.036834717,-0.029953003,-0.0692749,0.017410278,0.0039901733,0.07751465,-0.06524658,-0.06384277,-0.026168823,-0.0109939575,-0.00283432,0.0592041,0.024810791,0.06896973,-0.05557251,-0.011428833,-0.0748291,-0.091796875,0.025527954,-0.0871582,0.030548096,0.008964539,-0.035736084,0.025238037,-0.024917603,-0.004886627,0.030303955,0.07434082,0.07904053,-0.00046157837,0.041809082,-0.049926758,-0.05545044,-0.10723877,0.060150146,0.049560547,0.114868164,-0.049987793,0.02279663,0.014221191,0.024261475,-0.011352539]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 1, 1264493140898352038, 1, 1, '[-0.0848999,0.042755127,0.062164307,-0.0847168,-0.04144287,-0.059936523,0.12719727,-0.045898438,-0.025375366,-0.03213501,-0.01763916,0.01625061,-0.0062217712,-0.030563354,-0.035705566,-0.06793213,0.03213501,-0.028808594,0.013938904,-0.012016296,0.022872925,-0.02192688,-0.07904053,-0.024612427,-0.00982666,0.049102783,0.000600338,0.06628418,0.07647705,-0.027145386,0.0335083,0.047729492,-0.035095215,-0.002243042,0.011024475,-0.068115234,-0.014663696,-0.0027236938,-0.03378296,0.07141113,0.032104492,-0.015464783,-0.030670166,-0.010826111,-0.004070282,-0.041870117,0.078063965,-0.022583008,-0.0051841736,-0.023803711,0.013000488,-0.046783447,-0.08288574,-0.0041236877,0.01890564,0.025115967,0.027420044,-0.06427002,0.041931152,0.044525146,-0.0368042,0.044525146,-0.060760498,0.056427002,0.05126953,-0.040374756,-0.039245605,-0.011299133,-0.024597168,0.07574463,0.003604889,0.00033712387,0.062347412,-0.046875,-0.037841797,-0.020736694,-0.01537323,-0.056854248,-0.04284668,-0.03668213,0.10253906,-0.0463562,0.006893158,0.09265137,-0.048950195,-0.044708252,0.042510986,0.023910522,0.06756592,0.014854431,-0.029556274,0.089782715,-0.15148926,0.013893127,-0.06915283,-0.011047363,0.028198242,-0.093322754,0.019805908,0.11608887,-0.07714844,-0.051849365,0.101867676,-0.033477783,-0.018371582,-0.02810669,-0.012397766,0.113586426,0.05432129,-0.03918457,-0.0848999,0.07067871,-0.058502197,-0.0050239563,-0.036865234,-0.0625,0.06561279,-0.037628174,0.00749588,-0.012336731,0.04562378,-0.0052719116,-0.022872925,0.042510986,-0.07910156,-0.040740967,0.0082473755,-0,-0.010368347,0.08984375,0.047821045,-0.036834717,0.11199951,0.011138916,-0.03173828,-0.040100098,-0.060028076,0.0053215027,0.09832764,-0.031036377,-0.11431885,0.08618164,0.02218628,0.055603027,-0.04046631,0.007381439,0.013511658,-0.050872803,-0.05496216,0.072509766,0.021530151,0.0637207,-0.086120605,0.018005371,0.011993408,0.02394104,0.0013904572,0.014984131,0.048614502,0.072143555,0.036499023,0.008056641,-0.046722412,0.081726074,-0.038360596,-0.07092285,0.06530762,0.05279541,-0.053253174,0.027557373,0.14086914,0.04864502,-0.030029297,0.0102005005,-0.06317139,0.015914917,0.030715942,0.087768555,0.02381897,0.04788208,0.0011968613,0.023223877,-0.07989502,-0.009140015,0.026901245,-0.008415222,0.022964478,-0.029632568,0.029968262,-0.054504395,-0.07763672,-0.010261536,-0.0027427673,0.061645508,-0.02041626,-0.0317688,-0.031921387,-0.05883789,-0.08135986,-0.047973633,0.10913086,0.0009918213,-0.015403748,-0.011711121,0.013885498,0.020751953,-0.0093688965,0.00016736984,-0.04107666,0.043823242,-0.07647705,-0.05218506,-0.103149414,0.019515991,0.024383545,0.09643555,-0.0137786865,-0.0074386597,-0.036468506,-0.082458496,0.082092285,0.0357666,-0.10247803,0,-0.009063721,-0.03363037,-0.019073486,0.12695312,0.1060791,-0.009895325,0.01109314,0.085876465,0.00048446655,-0.01222229,0.061401367,0.0670166,0.0020618439,0.011627197,-0.052215576,0.0105896,0.08514404,0.032836914,-0.003124237,-0.06048584,0.08117676,0.027130127,-0.016204834,-0.0047416687,-0.06048584,0.021881104,0.03869629,0.03479004,-0.09869385,0.0077934265,0.021865845,-0.05307007,-0.02217102,-0.02279663,0.012924194,0.06866455,0.067993164,-0.00040245056,-0.12207031,-0.027908325,-0.0015697479,-0.032562256,0.066101074,0.1138916,0.017211914,0.07110596,-0.016433716,0.041534424,0.048553467,0.09387207,-0.019805908,0.032348633,-0.06945801,-0.027435303,-0.03640747,-0.01260376,8.660555e-05,0.014419556,-0.038024902,0.0552063,0.0036315918,0.08123779,-0.061676025,-0.04421997,0.049102783,-0.011917114,-0.016174316,-0.0033168793,0.03338623,0.08117676,-0.007232666,-0.002904892,-0.0715332,-0.014785767,0.03894043,-0.024536133,0.06713867,0.0016508102,-0.10040283,-0.030975342,0.012794495,0.010681152,-0.026565552,0.08074951,0.0289917,0.013687134,0.0058784485,0.017715454,0.033081055,-0.062683105,0.0051994324,0.040252686,0.036865234,-0.049438477,0.009773254,-0,-0.014633179,0.028335571,0.012390137,-0.05770874,-0.025650024,-0.046325684,0.080200195,-0.03302002,0.02456665,-0.07385254,0.049621582,0.026107788,-0.009132385,0.07501221,-0.07519531,0.019165039,-0.044677734,-0.016433716,-0.051574707,-0.10858154,-0.034484863,0.024734497,0.046783447,0.027542114,-0.043762207,-0.00019860268,0.030075073,0.05380249,-0.08081055,0.08123779,-0.04937744,0.010139465,-0.006866455,0.0793457,-0.0073432922,0.025054932,-0.03942871,0.020629883,-0.04220581,-0.10839844,0.017623901,-0.07897949,0.030899048,-0.0016307831,0.00881958,0.019454956,-0.0005745888,0.021347046,0.03857422,0.07458496,0.06677246,-0.03543091,-0.032562256,-0.019577026,-0.052764893,-0.13647461,0.02267456,0.072509766,0.080322266,-0.056793213,-0.008049011,-0.02027893,0.04321289,0.030776978]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 2, 1264493140898352038, 0, 1, '[-0.031234741,0.09283447,0.043670654,-0.037078857,-0.058380127,-0.056152344,0.06463623,0.028961182,0.007881165,-0.014640808,0.013542175,-0.007396698,0.00932312,-0.008377075,-0.052856445,-0.049438477,-0.03375244,-0.068481445,0.007587433,-0.059539795,-0.061157227,-0.02255249,-0.0026779175,-0.022598267,0.08062744,0.06536865,-0.021331787,0.07171631,0.054718018,-0.049316406,-0.06329346,0.01979065,-0.10131836,0.028305054,-0.036956787,0.0680542,0.024047852,-0.038757324,0.014518738,0.08843994,-0.012084961,-0.0067367554,-0.01158905,-0.008140564,0.008529663,0.00831604,0.05441284,0.0017347336,0.04260254,-0.029907227,0.007286072,0.005168915,0.0597229,0.0017499924,0.06604004,9.23872e-05,0.021697998,0.0026893616,0.036499023,0.049316406,0.06225586,0.0769043,-0.04257202,-0.027938843,-0.0256958,-0.02796936,-0.030914307,0.01424408,0.008972168,-0.061676025,0.030517578,0.030960083,0.02684021,0.030548096,-0.03756714,0.023330688,0.1381836,-0.09075928,-0.085510254,0.02734375,-0.050354004,0.03842163,-0.05078125,-0.045654297,0.01966858,0.021514893,0.031234741,-0.015930176,0.07421875,-0.06100464,0.058166504,0.006088257,-0.019851685,-0.08068848,0.041748047,0.046905518,-0.074279785,0.035003662,-0.017578125,0.06945801,0.01889038,0.050842285,0.011802673,-0.08282471,0.02520752,0.0006995201,-0.025436401,0.12780762,-0.003643036,0.018600464,-0.0881958,0.04046631,-0.010124207,0.008628845,0.007926941,0.025222778,-0.013999939,-0.059692383,-0.04550171,-0.065979004,0.0680542,-0.023361206,-0.04647827,0.044647217,-0.09942627,0.03677368,0.030838013,-0,-0.0637207,0.03387451,0.018600464,0.0037326813,0.03564453,-0.022476196,-0.0020332336,0.035736084,-0.072265625,0.024414062,0.039123535,0.0076065063,-0.1003418,-0.06896973,-0.014785767,0.059539795,-0.026947021,-0.030410767,0.034118652,-0.0149002075,0.014923096,-0.0053367615,-0.0004963875,0.030639648,-0.009017944,-0.051696777,0.122680664,0.0259552,0.0138549805,-0.007965088,0.12420654,-0.0206604,0.079589844,0.0012331009,-0.078308105,-0.008956909,0.021148682,-0.0046463013,-0.044647217,-0.016708374,0.03173828,0.05230713,0.09222412,0.08312988,-0.007980347,-0.017303467,-0.009971619,0.10784912,0.055480957,-0.027633667,-0.08496094,0.093933105,-0.076416016,0.10583496,-0.05670166,0.00084257126,0.070007324,-0.10070801,0.0035705566,-0.01838684,-0.062072754,0.06451416,-0.006778717,0.053863525,-0.046051025,-0.048461914,0.0022697449,-0.04623413,0.026733398,-0.010421753,-0.07977295,0.036132812,0.033355713,-0.04647827,-0.050354004,-0.05355835,-0.044158936,0.046173096,-0.010391235,-0.043701172,0.10638428,-0.06304932,0.015625,0.12463379,-0.06488037,-0.001698494,0.03579712,-0.036712646,0.02835083,0.0034809113,0.0034713745,0.054504395,0.0013589859,-0.10180664,-0.060424805,0,-0.0059394836,-0.034179688,-0.040374756,0.08123779,0.06524658,0.036071777,-0.07366943,-0.0048675537,-0.07476807,-0.0335083,-0.0057792664,-0.02696228,0.074523926,-0.017822266,0.09716797,-0.0062675476,0.014312744,-0.026504517,0.01940918,-0.09686279,-0.032714844,0.0725708,-0.018661499,-0.0019264221,-0.039215088,0.039520264,0.044006348,0.027938843,-0.11639404,-0.047698975,-0.028945923,-0.061950684,-0.055877686,-0.0015678406,-0.056884766,-0.0259552,0.043395996,-0.06298828,-0.031082153,-0.04449463,0.064086914,0.079711914,0.040893555,0.10321045,-0.109680176,-0.054992676,0.04827881,-0.07116699,0.16296387,0.0024166107,0.046661377,-0.009506226,-0.013587952,-0.0793457,-0.034088135,0.05117798,0.00630188,-0.051605225,0.020523071,0.0149383545,0.024917603,0.018005371,-0.031082153,-0.011642456,-0.0011110306,-0.07086182,0.074645996,0.0030994415,-0.016723633,0.04486084,0.0115356445,0.10668945,0.049041748,-0.036376953,0.018005371,0.020309448,-0.017944336,0.022598267,0.030288696,0.049316406,0.047943115,-0.008613586,0.0033798218,0.01676941,0.10449219,-0.016143799,-0.019851685,0.06274414,0.015975952,0.03857422,-0.04623413,-0.008285522,-0.06262207,-0.030700684,0.058410645,-0,-0.0012636185,0.031066895,-0.02418518,0.06341553,-0.00041270256,-0.05154419,0.03692627,0.054382324,-0.08685303,-0.022842407,-0.037078857,0.048980713,-0.053222656,-0.0012025833,0.023452759,-0.0949707,0.078063965,0.036010742,-0.043762207,0.025146484,0.011177063,0.029144287,0.05999756,-0.07330322,-0.056152344,0.046325684,0.07318115,0.079833984,-0.005584717,0.015075684,-0.046875,0.030090332,-0.021270752,-0.022201538,-0.0116119385,0.035980225,-0.08770752,0.070373535,-0.078308105,-0.0006542206,-0.048675537,-0.053222656,-0.10266113,0.06549072,-0.08050537,0.006099701,-0.08251953,-0.019317627,0.055877686,0.038848877,0.065979004,-0.042907715,0.09338379,0.0073013306,-0.028625488,0.008659363,-0.02557373,-0.066345215,0.011566162,0.03463745,0.00869751,-0.10455322,-0.075683594,0.064208984]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 4, 1264493140898352038, 0, 1, '[0.055664062,0.13208008,0.0042877197,0.009651184,-0.032806396,-0.051940918,0.03817749,-0.06829834,-0.00032925606,-0.008079529,-0.015640259,-0.0055122375,0.016296387,0.055847168,-0.010757446,-0.114868164,-0.084472656,-0.019348145,-0.0473938,-0.030792236,0.036712646,-0.010345459,0.034423828,0.005054474,0.07702637,0.04220581,-0.045288086,0.044525146,-0.009399414,-0.012023926,-0.042816162,-0.06365967,-0.10510254,0.0015602112,-0.006099701,-0.054718018,0.014755249,0.037719727,0.045684814,0.05795288,0.018753052,-0.001991272,0.049194336,-0.009414673,0.025482178,0.013381958,-0.026184082,-0.03765869,0.008964539,-0.0006337166,0.049835205,0.05947876,0.04449463,0.088256836,0.06286621,-0.09875488,-0.0035362244,-0.02961731,0.044311523,0.041900635,0.017211914,-0.011932373,-0.07299805,0.08892822,-0.077819824,-0.043151855,0.007144928,0.030181885,0.00014424324,0.024810791,0.05947876,0.04232788,0.047180176,0.02961731,-0.012886047,-0.015777588,0.03729248,-0.05834961,-0.052459717,0.026153564,-0.04675293,0.035980225,-0.03439331,0.086242676,0.00046920776,-0.06213379,0.03564453,-0.029678345,0.003932953,-0.015113831,0.03778076,0.049316406,0.022735596,0.018966675,0.023803711,-0.047546387,0.016952515,0.0758667,0.01235199,0.05960083,0.0060768127,-0.0016717911,-0.032592773,-0.078430176,0.08355713,0.012550354,-0.09692383,0.07055664,-0.045410156,-0.07373047,-0.021774292,0.0069122314,0.0011196136,0.01586914,0.046142578,-0.04067993,0.019058228,-0.009796143,-0.11065674,0.08679199,0.013664246,0.04031372,-0.061462402,0.023223877,-0.13342285,0.042938232,0.021575928,-0,-0.002483368,-0.02381897,-0.01751709,0.014709473,0.12585449,-0.09033203,-0.032928467,0.05432129,0.010215759,0.067871094,0.05606079,0.042907715,-0.07519531,-0.03741455,0.013908386,-0.0014753342,0.0715332,0.013412476,0.02897644,-0.051208496,-0.045135498,-0.08947754,0.009063721,0.022506714,-0.058502197,0.15698242,0.037231445,0.048339844,-0.043151855,0.047058105,0.088134766,0.025054932,0.049591064,0.000934124,-0.042114258,-0.022705078,0.08050537,-0.003709793,0.026153564,-0.12145996,-0.024978638,0.03643799,0.06756592,-0.0026073456,-0.0051841736,0.055023193,-0.056732178,0.09069824,-0.023254395,0.032043457,-0.058013916,0.05908203,0.057678223,0.120788574,0.04425049,0.007080078,0.008476257,-0.043395996,0.018066406,0.058288574,-0.09173584,0.06970215,-0.04748535,0.07989502,-0.0038433075,-0.04260254,0.039642334,-0.009986877,0.044555664,-0.037322998,-0.0012464523,0.090270996,-0.041015625,-0.041656494,-0.012893677,-0.008087158,0.030517578,-0.025024414,-0.058258057,0.021469116,0.041107178,-0.029281616,-0.051239014,0.029296875,-0.018188477,0.03842163,0.006969452,-0.04827881,0.021270752,0.049316406,-0.04537964,-0.04232788,0.06384277,-0.06695557,-0.14782715,0,0.06689453,0.06903076,-0.057891846,0.010650635,0.049743652,-0.0017137527,-0.0046806335,0.0041999817,-0.04333496,0.043792725,-0.0073661804,0.030288696,-0.008399963,0.05831909,-0.00085401535,-0.019226074,0.09436035,0.0635376,-0.020080566,-0.08282471,-0.0016918182,0.05316162,-0.025756836,0.03805542,-0.0236969,0.060150146,0.008956909,-0.036743164,-0.16760254,0.023345947,0.051879883,-0.06500244,-0.05038452,0.016723633,-0.0076141357,-0.064941406,0.02708435,-0.03439331,0.019943237,-0.062683105,0.10107422,0.018981934,0.010597229,0.06549072,-0.026290894,-0.082458496,0.0015964508,-0.036102295,0.078186035,0.0446167,-0.07244873,-0.03250122,-0.064331055,-0.0003516674,-0.03652954,-0.06427002,0.04360962,-0.101257324,-0.0049324036,0.012489319,-0.008003235,0.023284912,-0.050445557,0.078552246,-0.0053482056,-0.027236938,-0.015350342,0.016189575,0.021972656,0.0118637085,0.0045166016,0.029067993,0.039001465,-0.015342712,-0.0770874,-0.02545166,-0.012245178,0.06542969,-0.043304443,-0.004310608,0.033843994,-0.066711426,-0.028274536,-8.803606e-05,0.045654297,0.0056381226,0.140625,-0.0037517548,0.033966064,0.043762207,-0.04083252,-0.02180481,0.045410156,-0.004840851,0.035186768,-0,-0.016983032,0.030075073,0.019317627,0.05267334,-0.0154953,0.015434265,-0.08258057,0.03768921,-0.044952393,-0.062469482,0.031402588,0.034118652,0.049926758,0.04269409,-0.01171875,-0.07501221,0.11834717,-0.009788513,-0.054473877,-0.023742676,0.027862549,0.04647827,0.041778564,0.002374649,-0.032928467,0.0054397583,0.0040740967,0.04296875,0.012565613,0.05670166,-0.029159546,-0.0034694672,-0.119384766,0.052520752,-0.036376953,0.06210327,-0.056732178,-0.009277344,-0.010017395,-0.019180298,-0.14245605,-0.07946777,-0.05682373,0.0501709,-0.093444824,0.003856659,-0.12780762,0.040771484,-0.033966064,0.026855469,0.0084991455,-0.003419876,0.07385254,0.04534912,-0.00033640862,-0.04815674,0.042175293,-0.00843811,-0.026535034,-0.009162903,0.06506348,-0.0423584,-0.13049316,-0.03982544]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 5, 1264493140898352038, 0, 1, '[0.08605957,-0.12371826,0.074157715,0.026794434,0.076171875,-0.0048675537,-0.04437256,-0.036102295,-0.03805542,-0.08605957,0.014656067,-0.06939697,0.0024700165,-0.0015048981,0.04949951,0.022827148,-0.02998352,-0.03692627,0.011749268,-0.07122803,-0.050048828,0.03262329,-0.066711426,0.022644043,-0.032073975,-0.008995056,0.0063209534,0.07531738,0.036499023,0.009742737,0.03186035,0.01260376,0.028839111,-0.019577026,0.083984375,-0.008033752,0.07598877,-0.064331055,-0.04260254,0.08026123,-0.031311035,-0.027511597,-0.0002529621,0.0048561096,0.014831543,0.03665161,0.022384644,-0.0030536652,0.04800415,0.03967285,0.0041122437,0.04824829,0.050994873,-0.022201538,-0.057281494,-0.029800415,-0.0017747879,0.107788086,-0.0062294006,-0.0013771057,0.021408081,0.058746338,-0.13012695,0.06213379,-0.089538574,0.06652832,-0.06262207,0.068603516,0.09234619,-0.109375,-0.07507324,-0.05606079,0.0061683655,0.0004286766,0.07720947,0.0826416,0.048553467,-0.047790527,0.0015153885,0.05001831,-0.040161133,-0.06933594,-0.020111084,-0.062316895,0.078063965,-0.08093262,0.056121826,0.05999756,-0.025283813,-0.00869751,-0.028289795,-0.016983032,-0.13745117,0.10089111,-0.00084400177,0.012893677,0.0413208,0.005630493,-0.038726807,0.15393066,-0.049346924,0.044647217,0.048187256,0.11047363,0.010925293,-0.002916336,-0.10217285,0.09484863,0.0058517456,-0.08441162,0.10211182,0.018722534,-0.035583496,-0.0057792664,0.025436401,-0.035003662,0.051208496,0.05340576,0.0066566467,-0.06738281,0.04598999,0.08190918,-0.062316895,-0.004058838,0.026519775,-0.05090332,0.026870728,-0,0.009208679,0.0362854,-0.0049362183,0.06817627,0.007675171,-0.02319336,-0.015357971,0.05456543,-0.040252686,0.04135132,0.08331299,-0.021530151,0.009498596,-0.10131836,0.016464233,0.0519104,0.072631836,-0.019195557,-0.00058841705,0.045562744,-0.05496216,-0.05343628,-0.026382446,-0.022216797,-0.07861328,-0.008117676,0.03265381,-0.047668457,0.14733887,0.0057258606,0.043518066,0.0317688,-0.013130188,0.03744507,0.0046424866,0.05734253,-0.08270264,-0.083740234,-0.029968262,-0.047729492,0.0068588257,0.021270752,-0.027145386,-0.052093506,-0.00033545494,-0.051116943,0.010757446,-0.040008545,0.058258057,-0.0579834,-0.020339966,-0.0592041,-0.12286377,0.075683594,0.014320374,-0.036621094,0.027954102,0.04626465,0.05996704,-0.049926758,-0.01473999,0.004245758,-0.020370483,0.04055786,-0.025436401,-0.09838867,0.024597168,-0.080322266,0.059692383,-0.027770996,-0.028320312,0.043060303,0.0541687,0.0037384033,-0.039489746,0.021377563,-0.06732178,0.012496948,0.039031982,0.07525635,0.012748718,0.09503174,-0.039611816,-0.0061035156,0.10284424,-0.02192688,-0.055023193,-0.00894928,-0.047454834,-0.04949951,-0.08251953,0.014892578,0.025558472,-0.021026611,0.027877808,0,0.018661499,-0.08300781,0.058807373,0.018188477,-0.050750732,0.052520752,0.080322266,0.03942871,0.053955078,0.06921387,-0.07928467,-0.027648926,0.033233643,-0.061340332,0.053344727,-0.012580872,0.042510986,-0.0029449463,0.026290894,0.0041923523,-0.051696777,0.033172607,0.010604858,0.052520752,-0.016830444,-0.01927185,-0.012138367,-0.038330078,-0.109375,-0.059387207,-0.02571106,-0.09313965,-0.049072266,-0.07147217,-0.004600525,0.06365967,0.0014209747,0.041748047,0.040496826,0.018630981,-0.0647583,0.0012817383,0.0047569275,0.04208374,0.05053711,-0.027877808,0.0013437271,-0.052337646,0.03475952,0.061950684,0.03375244,0.04748535,-0.08868408,-0.052124023,0.009963989,-0.0063591003,0.009086609,-0.046722412,-0.07489014,-0.026779175,-0.020370483,0.013839722,-0.094177246,0.07220459,-0.0074043274,0.066467285,-0.051239014,-0.05819702,-0.01133728,0.0022640228,-0.052947998,0.056365967,0.0637207,-0.07055664,-0.03640747,-0.03857422,0.051483154,0.03845215,-0.020599365,0.040039062,0.017715454,-0.008811951,-0.0079574585,-0.008621216,0.024978638,-0.06567383,-0.004142761,0.10900879,0.06286621,-0.013877869,0.04525757,0.023925781,-0.004383087,-0.099365234,0.07696533,-0,-0.0067749023,0.060821533,0.0024261475,0.066345215,0.043426514,0.05606079,0.0011863708,0.040893555,0.017913818,-0.025421143,0.031036377,-0.0009822845,-0.09375,-0.09375,0.028457642,0.016433716,-0.017837524,-0.056396484,0.0070381165,0.10418701,0.023468018,0.02255249,0.0029563904,0.042663574,-0.008911133,-0.06994629,0.042816162,0.0024356842,-0.08532715,-0.027435303,-0.0002529621,0.054107666,-0.0058174133,-0.01939392,0.038909912,-0.088134766,0.022964478,0.051727295,-0.044799805,0.05343628,-0.03778076,-0.08013916,-0.02999878,-0.015258789,-0.026657104,0.09655762,-0.094177246,-0.013648987,-0.025848389,0.009849548,-0.024841309,-0.017669678,0.058441162,0.028686523,-0.017837524,0.012290955,0.05441284,-0.051116943,-0.023117065,0.022338867,0.00283432,-0.012832642,-0.0022563934,-0.014831543]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, 1264493140898352038, 0, 1, '[-0.01828003,-0.0066947937,0.010414124,-0.06317139,0.05090332,0.071899414,-0.016830444,-0.03805542,-0.062561035,0.029693604,-0.018707275,-0.016479492,-0.08239746,-0.006565094,-0.0042419434,-0.06390381,0.014724731,-0.0022277832,-0.0692749,-0.02178955,0.021835327,-0.035858154,-0.0064315796,0.0048065186,-0.058746338,0.0040626526,-0.0011119843,-0.03857422,0.03353882,-0.03338623,-0.006877899,-0.017684937,-0.04949951,-0.06903076,0.013084412,-0.051879883,-0.007911682,-0.064819336,0.018951416,0.048950195,0.04534912,-0.042785645,0.00019180775,0.049224854,0.033050537,0.031066895,0.1194458,0.023773193,0.017547607,0.0715332,0.08892822,-0.03857422,0.045288086,0.01626587,0.054901123,0.049835205,-0.020004272,-0.079833984,0.018814087,-0.037994385,-0.048095703,-0.044525146,0.026489258,0.07598877,-0.025131226,0.0014286041,-0.09552002,0.055755615,-0.034332275,-0.06976318,-0.03552246,0.068725586,0.06262207,0.009994507,0.01940918,0.05001831,-0.027755737,-0.09552002,0.02935791,0.083496094,-0.059020996,-0.062805176,-0.0032749176,0.089538574,-0.017547607,-0.041290283,-0.05218506,0.08721924,0.097839355,-0.03274536,0.0099487305,0.09326172,-0.021621704,-0.0074501038,-0.076538086,0.0044441223,-0.0010433197,-0.009788513,0.12249756,0.13623047,0.0435791,0.052520752,-0.04321289,-0.03515625,0.026611328,-0.020050049,-0.08459473,0.014915466,0.002811432,-0.10449219,0.032806396,-0.008659363,0.08905029,0.031707764,-0.0030231476,0.1385498,0.041809082,0.01637268,-0.070495605,-0.076293945,0.032348633,0.07446289,-0.008285522,-0.029312134,0.011245728,0.04824829,0.040222168,-0,0.0042495728,-0.06008911,0.047454834,-0.10229492,0.123413086,-0.00057029724,0.0024604797,-0.020629883,-0.038208008,0.03527832,0.04748535,-0.06866455,-0.034332275,-0.057006836,-0.015686035,-0.060699463,-0.039764404,-0.012702942,-0.049346924,-0.03970337,0.0090408325,-0.04837036,-0.064086914,-0.06011963,-0.12670898,0.019012451,0.042114258,0.02104187,0.15771484,-0.01612854,-0.0028190613,0.015975952,0.025009155,0.055603027,-0.026519775,0.01725769,-0.030960083,0.010688782,-0.03277588,-0.03475952,0.04434204,-0.08935547,0.0093307495,-0.10772705,-0.027038574,-0.012138367,0.036071777,-0.031463623,0.082092285,-0.0138549805,0.024124146,-0.02671814,0.058410645,-0.0284729,0.0028877258,0.01977539,-0.050048828,0.019119263,0.03656006,0.06359863,-0.0007505417,-0.022201538,-0.044006348,0.030227661,-0.0736084,0.085632324,0.028945923,-0.0925293,0.039489746,-0.013801575,0.1227417,0.07727051,-0.012916565,-0.028839111,-0.004333496,0.08746338,0.0335083,0.12939453,0.05065918,0.03805542,-0.0056648254,0.013748169,-0.016708374,-0.01826477,-0.018798828,-0.0053863525,-0.04574585,0.028793335,0.04144287,-0.065979004,0.0020866394,-0.0052452087,-0.00017511845,0.00060606,0.013557434,0,-0.041625977,0.0036411285,-0.031707764,0.05230713,0.079956055,-0.089782715,-0.050872803,-0.009468079,0.016601562,0.021728516,-0.043640137,0.021972656,-0.015129089,0.00447464,0.08630371,-0.03717041,0.07720947,0.022979736,0.005744934,0.049102783,0.004146576,-0.002243042,-0.045806885,-0.030563354,-0.013641357,0.042785645,0.049316406,-0.042297363,-0.049713135,0.05758667,-0.101745605,-0.08459473,-0.0927124,-0.014091492,0.038330078,-0.036590576,0.0031356812,-0.0008678436,0.012435913,0.03543091,0.031311035,-0.024307251,0.012954712,0.06359863,0.002193451,0.103393555,-0.11505127,-0.038085938,0.050048828,-0.021255493,-0.07128906,0.04812622,-0.039245605,0.044647217,0.0826416,0.02848816,0.017120361,-0.019515991,-0.060516357,0.066101074,0.0019702911,-0.012176514,-0.1574707,0.04248047,-0.0010309219,-0.026229858,-0.04937744,-0.060668945,0.0036258698,0.05883789,-0.024673462,-0.022521973,-0.029953003,-0.13061523,-0.055877686,0.049591064,0.04345703,0.11920166,0.01676941,0.05026245,0.025512695,-0.050567627,0.041992188,-0.009254456,-0.0034732819,-0.007221222,-0.027053833,0.03250122,0.010574341,0.1328125,-0.04547119,0.029754639,0.085510254,0.06317139,-0.013320923,-0,0.07733154,-0.024337769,-0.03894043,0.039611816,0.01524353,-0.014793396,-0.01084137,-0.08190918,-0.021697998,0.0496521,0.053253174,-0.054595947,0.0284729,-0.022613525,0.013687134,-0.031555176,-0.019729614,0.014854431,0.026290894,0.038085938,0.009506226,-0.032043457,0.042816162,-0.00052785873,-0.053985596,0.062561035,0.034576416,0.02734375,0.038146973,0.014984131,-0.055267334,0.07287598,-0.018920898,-0.07946777,0.052001953,-0.027999878,-0.025558472,-0.04296875,0.07556152,0.054626465,-0.04425049,-0.03237915,-0.00095939636,-0.087402344,0.082092285,0.013381958,-0.04748535,0.055755615,-0.043945312,-0.021591187,-0.055755615,-0.09387207,0.03881836,-0.04421997,0.025909424,0.015960693,0.03152466,0.010406494,-0.08728027,-0.008468628,0.07635498,-0.029632568,-0.0056610107,-0.0018281937]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 7, 1264493140898352038, 0, 1, '[-0.026351929,-0.009681702,0.03717041,-0.026184082,0.06185913,0.08557129,-0.002456665,-0.014717102,-0.077941895,0.07763672,-0.05178833,-0.028640747,-0.0519104,0.028137207,0.018218994,-0.04940796,0.0056495667,0.0012550354,-0.05810547,-0.016418457,0.052886963,-0.039245605,-0.010757446,0.033081055,-0.07910156,0.02708435,-0.006122589,-0.025756836,0.014076233,-0.06414795,-0.025146484,-0.033935547,-0.034057617,-0.05239868,-0.013259888,-0.0881958,-0.007484436,-0.04171753,0.039886475,0.040527344,0.06286621,-0.06347656,-0.026626587,0.014297485,-0.0012741089,0.044952393,0.09967041,0.042297363,0.025436401,0.04840088,0.05368042,-0.057434082,0.025405884,0.008575439,0.046691895,0.056427002,0.021057129,-0.06915283,0.029937744,-0.044525146,-0.03878784,-0.010719299,0.0046691895,0.09051514,-0.013160706,-0.001408577,-0.09411621,0.06451416,-0.041381836,-0.08892822,-0.008361816,0.061187744,0.05984497,0.028076172,0.035247803,0.03579712,-0.024597168,-0.10064697,-0.0019226074,0.059783936,-0.06048584,-0.048095703,0.011047363,0.04626465,-0.017150879,0.016403198,-0.051239014,0.11407471,0.13208008,-0.04827881,0.0031375885,0.074279785,-0.06689453,0.008338928,-0.046844482,0.0051956177,0.023880005,0.013328552,0.06866455,0.13903809,0.04171753,0.037902832,-0.053741455,-0.021316528,0.040893555,-0.025527954,-0.05822754,-0.00091362,-0.059448242,-0.13964844,0.04458618,-0.034851074,0.060699463,0.03225708,-0.025726318,0.1270752,0.06365967,0.012191772,-0.07409668,-0.07513428,0.029678345,0.07543945,-0.0037593842,-0.022750854,-0.0077323914,0.08087158,0.03387451,-0,-0.00029945374,-0.06744385,0.05142212,-0.10357666,0.123046875,-0.014274597,0.022598267,-0.017608643,-0.002155304,-0.0041046143,0.033447266,-0.03161621,-0.024627686,-0.10900879,-0.029510498,-0.076416016,-0.048065186,0.02293396,-0.053527832,-0.02607727,0.0036773682,-0.07159424,-0.08428955,-0.055419922,-0.123413086,-0.013000488,0.042297363,0.054534912,0.18920898,-0.02293396,-0.0008149147,0.036376953,0.0574646,0.041229248,-0.007709503,0.010925293,-0.029418945,0.0262146,-0.07763672,-0.013931274,0.013824463,-0.115356445,0.02418518,-0.113464355,-0.06878662,-0.028366089,0.020309448,-0.026062012,0.089416504,-0.02116394,0.062805176,-0.0010509491,0.06652832,-0.01737976,0.014144897,0.040618896,-0.004371643,-0.009277344,0.018554688,0.05105591,-0.019241333,-0.029754639,-0.045532227,-0.006652832,-0.051116943,0.08508301,0.028518677,-0.053344727,0.039245605,-0.022338867,0.113586426,0.036010742,0.008468628,0.0016956329,0.018188477,0.066101074,0.02053833,0.12005615,0.036071777,0.033599854,-0.0019741058,0.003458023,-0.029830933,0.0047912598,-0.013534546,-0.008026123,-0.02545166,0.018417358,0.010322571,-0.09307861,-0.0029621124,0.0013999939,0.037719727,-0.015594482,0.012748718,0,-0.052703857,-0.0022735596,-0.0335083,0.09484863,0.06427002,-0.08459473,-0.05419922,0.011741638,0.03475952,0.053131104,-0.014450073,0.032104492,0.0014925003,-0.0011138916,0.049194336,-0.032287598,0.06707764,0.024459839,-0.0107803345,0.02130127,0.03451538,0.018493652,-0.028060913,-0.017410278,0.010864258,0.03955078,0.03375244,0.018310547,-0.019073486,0.051330566,-0.101989746,-0.07141113,-0.089904785,-0.00063467026,0.038970947,-0.04144287,0.008140564,-0.008674622,0.020065308,0.039764404,-0.005355835,-0.019683838,0.010520935,0.06994629,-0.0020103455,0.0970459,-0.08203125,-0.0047416687,0.06573486,-0.019973755,-0.073913574,0.040039062,-0.047180176,0.0345459,0.062347412,0.035217285,-0.0059509277,0.01096344,-0.06311035,0.061950684,-0.014198303,-0.006454468,-0.121520996,0.018112183,0.0034770966,-0.059295654,-0.051116943,-0.045013428,0.017684937,0.037078857,-0.05303955,-0.056152344,-0.023880005,-0.12976074,-0.04385376,0.03717041,0.029632568,0.10028076,-0.0132369995,0.060577393,0.036224365,-0.064575195,0.045806885,-0.032409668,-0.0003631115,-0.01889038,-0.02067566,-0.025863647,-0.0036907196,0.12451172,-0.048553467,0.021530151,0.0692749,0.080078125,-0.025146484,-0,0.07531738,-0.010169983,-0.06524658,0.040618896,0.014953613,-0.053863525,-0.007801056,-0.119384766,0.0027103424,0.034210205,0.06097412,-0.0826416,0.011993408,0.03741455,0.006954193,-0.0055503845,-0.038879395,0.013534546,0.034301758,0.025878906,0.023330688,-0.06427002,0.05419922,-0.009979248,-0.03390503,0.062683105,0.026870728,0.032409668,0.020874023,0.012535095,-0.036865234,0.06549072,-0.026443481,-0.054840088,0.05886841,-0.015289307,-0.03717041,-0.01020813,0.043670654,0.0904541,0.011123657,-0.04055786,0.0039596558,-0.060516357,0.061584473,-0.0012331009,-0.027679443,0.09008789,-0.042785645,-0.06939697,-0.06964111,-0.08428955,0.02748108,-0.06530762,0.020812988,0.007987976,0.03744507,0.01739502,-0.06500244,-0.03439331,0.052337646,-0.028549194,0.043029785,0.024810791]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 8, 1264493140898352038, 0, 2, '[-0.051971436,0.04837036,-0.012908936,0.06121826,-0.00091552734,0.091430664,0.11566162,0.011268616,0.04269409,-0.046325684,0.041381836,0.03173828,-0.019760132,-0.021514893,0.026016235,-0.0020523071,-0.0635376,-0.027786255,-0.06774902,-0.011810303,-0.017501831,0.030441284,0.025177002,0.049621582,-0.050567627,0.017852783,-0.016464233,0.039001465,-0.017990112,-0.001042366,0.0058135986,0.10095215,0.00034856796,0.051208496,-0.0035858154,0.08148193,-0.03274536,0.031463623,0.062194824,-0.05517578,0.0059280396,-0.026824951,0.004650116,-0.010665894,-0.037597656,0.0043640137,-0.07312012,0.030014038,0.012481689,-0.025619507,-0.013626099,-0.03250122,-0.15893555,-0.055267334,0.03564453,0.06427002,0.054351807,0.04434204,-0.07525635,-0.0015144348,0.027786255,-0.06500244,-0.063964844,-0.048431396,-0.089660645,-0.04901123,0.012382507,0.006164551,-0.04272461,0.06665039,0.03845215,-0.0060272217,0.055664062,-0.031082153,-0.04034424,-0.022445679,-0.042266846,-0.05130005,-0.016983032,0.017181396,-0.024169922,-0.036224365,-0.06817627,0.0035991669,0.005142212,-0.011695862,0.08099365,-0.06524658,0.0049095154,0.01146698,0.0058021545,-0.05331421,-0.006931305,-0.05899048,0.05392456,0.037109375,0.028808594,-0.02357483,-0.08880615,0.15563965,0.07434082,0.068481445,-0.025878906,0.03567505,0.014404297,-0.005756378,-0.055267334,0.021469116,0.070007324,-0.04953003,0.00021576881,-0.012893677,0.036712646,0.087890625,0.01159668,-0.091552734,0.049194336,-0.005962372,0.026321411,0.06976318,0.029327393,0.0029678345,-0.05834961,0.082336426,-0.13415527,-0.069885254,-0.012306213,-0,-0.03564453,0.051086426,-0.037628174,-0.015556335,0.05166626,0.0368042,-0.093811035,-0.03161621,-0.053985596,-0.035858154,0.010971069,-0.0692749,0.05255127,0.030929565,-0.009536743,0.0071411133,-0.0736084,0.13964844,0.058135986,0.022033691,-0.012969971,0.017822266,0.0647583,0.017028809,-0.001253128,-0.05633545,-0.026153564,-0.010513306,0.05999756,-0.0014419556,-0.05758667,0.06506348,0.07531738,-0.031951904,-0.027038574,-0.01890564,0.04498291,-0.049194336,-0.02192688,-0.025360107,0.028152466,0.096069336,-0.0670166,-0.06512451,0.01524353,-0.023590088,0.07836914,0.018157959,0.053131104,-0.02267456,-0.01802063,-0.04638672,-0.0071105957,0.032562256,-0.08679199,-0.052856445,0.030303955,0.010688782,-0.05166626,0.013320923,0.09051514,0.017669678,-0.02998352,0.055389404,-0.04598999,-0.05557251,-0.028549194,0.014076233,-0.0036239624,-0.05581665,-0.05392456,0.014442444,-0.017700195,0.046661377,-0.05456543,-0.0058403015,0.08728027,-0.027786255,0.044708252,-0.057281494,0.06124878,-0.08880615,0.024337769,0.008308411,-0.015930176,-0.057006836,0.09265137,-0.11004639,-0.06237793,0.026550293,-0.13757324,-0.0098724365,0.020767212,-0.04928589,-0.0440979,0,-0.016799927,0.0040245056,0.0031738281,0.026367188,0.03048706,0.02911377,-0.01725769,-0.013893127,-0.06225586,-0.028213501,-0.033233643,-0.00013172626,0.042419434,0.05819702,0.016799927,-0.04953003,0.073913574,-0.030059814,-0.061676025,0.021774292,-0.03591919,-0.053131104,0.07574463,0.0013046265,-0.013267517,0.04244995,0.024551392,-0.059570312,-0.07849121,-0.09667969,-0.011291504,0.00074243546,-0.0039634705,-0.05026245,0.02772522,0.044769287,0.13110352,0.009742737,-0.103027344,0.0892334,0.103881836,0.08886719,-0.047943115,0.103271484,-0.004962921,-0.0074920654,-0.0018806458,0.14904785,0.026992798,0.03982544,-0.002483368,-0.030761719,-0.008110046,-0.04638672,-0.050842285,0.0014257431,0.028701782,-0.05505371,-0.023208618,-0.05303955,-0.037902832,0.013977051,-0.042663574,-0.04385376,0.051757812,0.02508545,0.021743774,0.027542114,-0.011779785,0.08911133,0.07714844,0.050842285,-0.11639404,-0.09576416,0.05618286,-0.014282227,-0.10491943,-0.013191223,-0.04849243,-0.09423828,-0.028015137,-0.023956299,-0.017318726,0.049560547,0.04537964,-0.03302002,0.02394104,0.0513916,-0.0023097992,0.055236816,-0.0022640228,0.04586792,0.043701172,0.020690918,-0.072021484,-0,-0.06451416,0.0060195923,-0.03894043,-0.08947754,0.066101074,-0.09222412,0.021102905,-0.04751587,-0.025131226,0.046325684,0.05529785,-0.021347046,-0.09136963,0.03427124,0.024536133,0.0287323,0.015548706,0.026397705,-0.04586792,0.03729248,-0.049835205,-0.0011587143,-0.017028809,-0.03805542,-0.016433716,-0.06060791,0.048919678,0.15576172,0.016906738,0.019241333,-0.0036525726,-0.0059165955,0.04751587,-0.05026245,0.029037476,-0.035217285,0.06768799,0.00027632713,0.03930664,0.0026454926,0.027893066,0.035980225,-0.013969421,0.09765625,0.036590576,-0.023132324,-0.0017461777,-0.02609253,-0.02607727,-0.023925781,-0.06109619,0.09899902,0.037139893,0.08428955,0.0031719208,0.01902771,0.031158447,0.054718018,-0.041107178,-0.033233643,0.061584473,0.057403564,-0.011054993,0.050811768]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 9, 1264493140898352038, 0, 1, '[0.0635376,-0.07409668,0.13684082,0.029159546,0.024963379,-0.007411957,0.004032135,-0.040161133,-0.023468018,-0.05142212,0.017700195,-0.0031318665,-0.06738281,0.023010254,-0.0050354004,-0.001917839,0.064941406,-0.024734497,0.0107040405,0.00083971024,0.053527832,-0.016448975,-0.024032593,0.027816772,0.03845215,0.025009155,0.0037555695,0.035491943,-0.0017976761,0.09466553,0.049072266,0.017242432,0.017150879,-0.0043792725,0.02659607,0.02468872,0.07116699,0.04660034,0.078186035,0.12805176,-0.014312744,0.028945923,0.014213562,0.04119873,-0.030639648,-0.007484436,-0.06555176,0.068237305,0.11102295,0.035888672,-0.0040359497,-0.031951904,0.0037593842,0.068237305,-0.009635925,-0.050445557,0.049804688,0.06439209,0.020263672,0.01802063,0.014801025,-0.01133728,-0.0993042,0.10900879,-0.027801514,0.036224365,-0.032043457,0.083740234,0.011512756,-0.11376953,-0.037139893,0.062469482,0.043884277,0.03643799,0.041107178,0.023269653,0.017181396,-0.04711914,0.05114746,0.06677246,-0.05114746,0.0053367615,-0.01979065,0.006942749,0.10449219,0.0029277802,-0.05102539,0.14245605,0.0052108765,-0.008407593,-0.04800415,0.038635254,-0.066711426,0.035095215,-0.038848877,-0.01133728,-0.008384705,0.0046463013,-0.008811951,0.1237793,-0.05203247,-0.07550049,0.049987793,0.105895996,0.03842163,-0.021133423,-0.061187744,0.007926941,-0.020111084,-0.025375366,-0.029571533,0.0077667236,-0.02999878,0.040802002,-0.0012865067,0.020980835,0.038513184,0.028335571,0.07788086,-0.15490723,-0.046813965,0.076171875,-0.019485474,0.00522995,-0.030899048,-0.08013916,0.031463623,-0,-0.043945312,-0.022949219,0.06585693,0.06317139,0.04437256,-0.013664246,0.009002686,-0.02507019,4.9889088e-05,0.05645752,0.024780273,-0.07324219,-0.028793335,-0.06970215,0.03616333,0.05810547,0.044799805,0.008956909,-0.0050354004,0.06506348,-0.03866577,-0.062805176,-0.0115737915,-0.023452759,-0.10058594,-0.028884888,-0.0025119781,0.016403198,0.04135132,-0.014923096,0.055236816,0.092163086,0.035339355,0.039276123,0.05117798,-0.00894165,-0.017807007,-0.028808594,-0.010375977,-0.03744507,-0.028015137,0.03189087,-0.011680603,-0.06112671,0.058135986,0.016479492,0.0690918,-0.0023078918,0.070495605,0.018356323,-0.057647705,0.013885498,-0.14367676,0.012863159,-0.062194824,-0.017929077,0.0736084,-0.05130005,0.03933716,0.03451538,-0.10131836,0.054626465,0.011177063,0.011482239,-0.03616333,-0.059387207,0.023803711,-0.01802063,0.05883789,0.039489746,-0.0067596436,0.031555176,-0.025131226,0.0050315857,0.006664276,-0.02885437,-0.035247803,0.06237793,-0.026855469,-0.007904053,0.0014629364,0.0054740906,0.030197144,0.05596924,0.16638184,-0.0055274963,-0.019958496,0.024108887,-0.07470703,0.03781128,-0.101257324,-0.027618408,-0.07751465,0.0072402954,-0.0036373138,0,-0.015930176,-0.11047363,0.047576904,-0.017562866,-0.075683594,0.004814148,0.0004968643,0.070373535,0.04168701,0.042877197,-0.097595215,0.031311035,0.07635498,0.10675049,0.048309326,-0.023880005,-0.038757324,-0.031433105,-0.035736084,-0.01134491,0.0109939575,0.009666443,-0.02973938,0.07989502,-0.07409668,-0.057250977,0.032440186,0.086120605,-0.08343506,0.005393982,0.019180298,-0.10095215,-0.11230469,-0.06750488,-0.043945312,0.023483276,-0.0031642914,-0.041503906,0.022888184,-0.049072266,-0.017303467,-0.0552063,0.044158936,0.035247803,0.0013837814,0.03817749,-0.043792725,-0.027511597,-0.06112671,0.008079529,-0.07696533,0.05847168,-0.06774902,-0.0043144226,-0.015556335,-0.036132812,0.037902832,-0.03253174,-0.08679199,-0.058532715,-0.038269043,0.0184021,-0.10144043,0.052368164,0.044799805,-0.007499695,-0.030960083,-0.117004395,0.071777344,0.0463562,0.013076782,0.04257202,0.012619019,-0.081848145,-0.029281616,-0.06829834,0.0026226044,0.07733154,-0.035858154,0.046447754,0.016235352,0.022384644,-0.0395813,0.0140686035,0.022735596,0.009742737,0.028121948,-0.024597168,-0.039978027,0.06964111,0.043548584,0.10772705,-0.06347656,-0.074645996,-0.040802002,-0,-0.067993164,0.08709717,0.03250122,0.015159607,-0.010765076,0.0031337738,0.008735657,-0.0059928894,0.0061798096,-0.016723633,0.062683105,0.030776978,0.013206482,-0.07318115,-0.006877899,-0.10308838,0.08123779,-0.05026245,-0.029846191,0.10418701,-0.06982422,0.04348755,0.025939941,0.03488159,0.015655518,-0.032073975,0.09234619,0.030593872,-0.0012769699,0.06903076,-0.043151855,0.071777344,0.013977051,-0.05026245,0.009506226,-0.08532715,-0.09124756,-0.049804688,0.03765869,0.008300781,-0.058807373,-0.057617188,0.012496948,-0.010093689,-0.0040626526,0.054992676,-0.060760498,-0.07977295,-0.013961792,-0.019241333,-0.057159424,-0.041992188,0.033721924,-0.013397217,-0.018081665,-0.037017822,-0.0064735413,-0.023864746,-0.031829834,0.011833191,0.035339355,-0.090026855,-0.04714966,-0.0009689331]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 3, 1264493140898352038, 0, 1, '[0.015380859,0.07678223,-0.016448975,0.019256592,-0.042144775,-0.006450653,-0.04638672,-0.014099121,-0.0046920776,0.012741089,0.084350586,-0.046295166,0.06359863,-0.030822754,-0.00819397,0.016479492,-0.053466797,-0.016906738,-0.050720215,-0.039215088,0.03616333,-0.0024852753,0.03012085,-0.074279785,0.115112305,0.12200928,-0.048553467,0.09246826,0.018157959,-0.060577393,-0.0814209,-0.061279297,-0.06921387,-0.059692383,0.021652222,0.05496216,-0.0023593903,0.028762817,0.0027484894,-0.025390625,0.04031372,-0.019378662,0.035736084,-0.017318726,-0.026000977,-0.0046539307,0.099731445,-0.0859375,0.11029053,-0.08856201,0.029693604,-0.01423645,0.099609375,0.068359375,0.024017334,-0.0032291412,0.023529053,0.030471802,0.047210693,0.0262146,0.073791504,0.06561279,-0.06573486,0.043945312,0.026245117,-0.032714844,0.052978516,-0.0071640015,0.08892822,-0.0519104,0.041503906,0.017959595,-0.053527832,0.015350342,-0.01108551,-0.0014772415,0.11730957,-0.03768921,0.00687027,-0.012794495,-0.026870728,0.066101074,-0.040100098,0.029006958,0.013809204,0.013198853,0.04196167,0.027877808,0.0519104,0.027313232,-0.00843811,-0.07043457,-0.047607422,0.0021705627,-0.012619019,-0.04006958,-0.017333984,0.007160187,-0.055389404,0.06781006,0.05987549,0.03491211,-0.052825928,-0.044799805,0.08807373,0.015960693,-0.076416016,0.11529541,-0.044891357,-0.046417236,0.044525146,0.0049552917,0.05001831,0.038208008,0.03186035,-0.000936985,0.013832092,0.018981934,-0.047943115,0.062561035,0.048461914,-0.025985718,-0.04888916,0.070495605,-0.06732178,0.08129883,0.030776978,-0,-0.0099487305,-0.016845703,-0.012664795,-0.020523071,0.096069336,-0.06347656,-0.05331421,0.09564209,-0.021636963,0.0016899109,0.095336914,0.03164673,-0.048583984,-0.05508423,-0.01424408,-0.035125732,-0.03152466,-0.056793213,0.050628662,-0.028381348,-0.0039520264,-0.10473633,0.0005121231,0.03286743,-0.033569336,0.016998291,0.107543945,-0.023773193,-0.018554688,0.02319336,0.060943604,0.010314941,0.07702637,0.021759033,-0.038360596,0.017120361,0.056915283,0.0076408386,-0.04421997,-0.053619385,0.003545761,-0.020111084,-0.005367279,0.03869629,0.026870728,0.008758545,-0.03717041,0.06915283,0.011871338,-0.0038204193,-0.032562256,0.03173828,0.031066895,0.10992432,0.011772156,0.046905518,0.072265625,-0.062561035,-0.064575195,0.011199951,-0.06689453,0.13977051,-0.010696411,0.09667969,-0.04763794,-0.07611084,0.016326904,0.0034999847,0.023773193,-0.04824829,-0.10498047,0.00086307526,0.03225708,0.002418518,-0.056610107,0.009254456,-0.10595703,-0.028915405,-0.07519531,0.020477295,0.054840088,-0.050994873,-0.075683594,0.04534912,3.671646e-05,0.01979065,0.021530151,0.0025367737,0.026992798,-0.016281128,0.025817871,0.044067383,0.07147217,-0.06951904,-0.078186035,0,0.016784668,0.025863647,-0.019256592,-0.010345459,0.03765869,-0.007972717,-0.059936523,-0.04888916,-0.09222412,0.07458496,0.0037136078,-0.03161621,-0.019973755,-0.012901306,0.09484863,-0.027389526,-0.019699097,0.056427002,0.0005450249,-0.018463135,-0.029190063,0.084228516,-0.0234375,0.06286621,0.011245728,-0.0010271072,0.013748169,0.107543945,-0.08074951,0.014984131,0.028152466,-0.040405273,-0.077941895,-0.043426514,-0.06323242,0.0018062592,0.044769287,-0.062347412,0.021270752,-0.07092285,0.074279785,0.06463623,-0.09710693,0.10675049,-0.11395264,0.016601562,-0.0057792664,-0.10687256,0.046539307,-0.01159668,0.033843994,0.004962921,-0.018722534,-0.04095459,-0.03765869,0.038391113,0.09692383,-0.0065460205,-0.022399902,0.022079468,-0.0047683716,-0.053527832,0.009132385,0.015617371,-0.03866577,-0.039611816,0.06945801,0.05935669,-0.016616821,-0.010055542,-0.0413208,0.12335205,0.12756348,-0.028778076,0.031463623,-0.018630981,-0.055664062,0.0262146,-0.036254883,-0.07824707,0.061462402,-0.04748535,-0.02281189,-0.053344727,0.06781006,-0.065979004,0.03527832,0.03942871,0.034057617,-0.0105896,-0.020767212,-0.0040512085,0.007701874,0.023071289,-0.008079529,-0,0.027114868,0.02330017,-0.042236328,-0.018051147,0.04083252,0.08508301,0.037109375,0.013793945,-0.06121826,-0.08856201,-0.029281616,0.036499023,-0.017501831,0.109313965,0.006549835,-0.033447266,0.020065308,-0.012878418,-0.014381409,-0.0031871796,0.025619507,-0.0015869141,-0.0234375,0.03805542,0.0103302,0.035705566,0.012062073,0.097473145,-0.016906738,0.04598999,-0.035614014,-0.022064209,-0.08862305,0.049316406,-0.064453125,0.056152344,-0.05529785,0.019348145,-0.03475952,-0.01991272,-0.09112549,-0.024017334,-0.07116699,0.04901123,-0.079956055,0.031555176,-0.113586426,0.05706787,0.0039634705,0.016403198,0.049041748,-0.04446411,0.07824707,-0.0045166016,0.033935547,-0.016937256,-0.01486969,-0.054260254,-0.07312012,0.023498535,0.0060272217,0.022872925,-0.115234375,-0.093933105]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 1264493140898352038, 0, 1, '[0.034118652,0.012489319,0.018081665,0.04650879,0.038208008,0.06793213,0.031433105,-0.017089844,0.049743652,0.075927734,0.083740234,0.10601807,0.010810852,-0.10723877,-0.031555176,0.032104492,-0.12963867,0.0008511543,-0.04458618,-0.021224976,-0.001666069,0.017547607,0.05984497,-0.037750244,-0.03491211,0.00033712387,-0.04067993,0.051483154,0.04373169,0.019226074,-0.002210617,-0.04058838,-0.060577393,-0.021057129,0.004673004,0.06323242,0.070495605,0.029205322,0.035247803,-0.013420105,-0.022018433,0.01902771,-0.049987793,0.033416748,-0.027130127,0.05886841,-0.01701355,-0.020248413,0.033721924,-0.045410156,-0.041748047,0.110839844,0.007167816,0.04537964,-0.052825928,0.024337769,0.09698486,-0.021606445,0.056365967,0.06329346,0.09851074,0.010543823,-0.076416016,0.012077332,0.07702637,0.039520264,-0.025985718,-0.055999756,-0.012458801,-0.07501221,0.086120605,-0.078308105,-0.012191772,-0.035827637,-0.04321289,-0.02357483,-0.07385254,-0.036956787,0.054504395,0.07476807,-0.035369873,-0.019546509,-0.015129089,0.0635376,0.043945312,0.09173584,0.064453125,-0.047729492,-0.0713501,0.09490967,-0.04550171,-0.10668945,-0.027145386,0.031021118,-0.018814087,0.014091492,0.057861328,0.054992676,-0.101135254,0.046051025,-0.057128906,0.0010490417,-0.04626465,-0.05316162,0.010093689,0.018035889,0.0016937256,-0.0014791489,-0.031555176,-0.084350586,-0.019714355,7.927418e-06,0.03866577,0.13574219,0.01146698,-0.036987305,0.045684814,0.03213501,0.04244995,0.04522705,0.095947266,-0.042175293,-0.044769287,0.029541016,-0.10882568,-0.006881714,0.0012998581,-0,0.018478394,0.04901123,-0.041900635,-0.059020996,0.07330322,-0.00092983246,-0.052001953,0.036712646,-0.068725586,0.06188965,-0.062805176,-0.1307373,-0.04095459,-0.05847168,0.0017662048,-0.03225708,0.008491516,0.050994873,0.03744507,-0.0019388199,-0.0018033981,0.008514404,-0.009864807,0.01802063,0.023834229,-0.010292053,-0.028945923,0.003993988,0.003162384,0.04119873,-0.008529663,0.04510498,0.0736084,0.009117126,0.0032844543,-0.13830566,0.08721924,-0.021560669,-0.11553955,-0.097351074,-0.030349731,-0.03564453,-0.015655518,0.028839111,0.026611328,-0.054351807,0.011016846,0.053771973,-0.0059280396,0.07312012,0.055023193,0.028518677,0.01966858,0.018310547,-0.063964844,-0.046142578,0.01940918,-0.048919678,-0.00020360947,0.11102295,0.0025367737,0.06878662,0.050598145,-0.010047913,0.04486084,-0.12084961,0.010284424,-0.0025901794,0.014129639,0.01889038,-0.0881958,-0.0037345886,-0.012496948,0.047332764,-0.044708252,0.022369385,-0.0814209,-0.0055999756,0.038482666,-0.0501709,0.12322998,0.038909912,-0.05090332,0.014961243,0.007511139,-0.009422302,-0.08068848,-0.07977295,-0.012641907,-0.017074585,-0.011764526,-0.005970001,0.0014877319,-0.047454834,-0.023590088,0,0.06298828,-0.11462402,-0.041168213,-0.0063171387,0.026306152,0.03753662,-0.11236572,-0.02381897,-0.0134887695,0.027709961,0.019729614,0.037841797,0.050109863,0.081726074,0.10028076,0.011459351,0.048736572,-0.009559631,-0.013145447,-0.0019607544,-0.030075073,-0.080078125,-0.036132812,0.005558014,-0.03414917,-0.0155181885,-0.049987793,0.08984375,-0.06359863,0.028839111,-0.008972168,-0.03640747,-0.05319214,0.020721436,-0.0637207,-0.027053833,0.04309082,-0.053466797,-0.058380127,0.011276245,0.06842041,-0.015487671,0.01889038,0.008056641,0.03717041,0.025360107,0.047058105,0.033599854,-0.015899658,0.04373169,0.12512207,0.030471802,-0.014541626,-0.011886597,0.0051612854,0.03668213,-0.06793213,-0.009132385,0.003736496,-0.0015935898,0.038208008,-0.015670776,0.04763794,0.11578369,0.04345703,-0.11651611,0.00642395,-0.021972656,-0.09106445,-0.03793335,0.029922485,0.024551392,0.014793396,-0.04827881,-0.02947998,0.045013428,-0.0070266724,-0.037231445,-0.0082092285,0.018051147,0.013938904,-0.062164307,-0.057922363,-0.089538574,-0.00844574,-0.018295288,0.0070114136,0.09631348,-0.0105896,-0.045135498,-0.04248047,0.012748718,-0.030578613,-0.026473999,0.012741089,-0,0.046875,0.095214844,-0.042144775,-0.082336426,0.03378296,0.056549072,0.06506348,0.019317627,-0.01663208,-0.02619934,0.01927185,0.016036987,-0.074279785,0.07373047,-0.08917236,-0.028671265,-0.07922363,-0.030456543,0.0010290146,0.021453857,0.054534912,-0.0034770966,0.04812622,0.022613525,-0.091796875,-0.05947876,0.009025574,0.016204834,0.055725098,0.044891357,0.061157227,0.02381897,0.03930664,-0.048431396,-0.109436035,0.026626587,0.021362305,0.06829834,0.027511597,0.024368286,0.04763794,-0.028320312,-0.06951904,0.011680603,0.024429321,0.14465332,0.121154785,0.045928955,-0.06652832,0.04019165,-0.005432129,-0.04901123,-0.010139465,-0.017318726,0.026611328,0.007709503,-0.0058517456,-0.016540527,0.019485474,-0.016830444,-0.0181427,-0.012557983,-0.089904785,0.05731201]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 11, 1264493140898352038, 0, 1, '[-0.11199951,0.010391235,0.07159424,-0.06829834,-0.042419434,0.043548584,0.0287323,-0.007019043,0.016525269,0.023117065,0.101623535,0.042633057,0.044067383,-0.053009033,-0.031402588,0.03778076,-0.07336426,0.062072754,-0.053100586,-0.013313293,-0.053985596,0.018478394,0.013648987,-0.043060303,-0.0035800934,0.03488159,0.070617676,0.01600647,0.035980225,-0.004776001,0.0010414124,0.0053138733,-0.06921387,-0.049438477,-0.059783936,0.076660156,0.031707764,0.017532349,0.045013428,0.025253296,-0.06072998,-0.015365601,-0.010528564,0.03112793,-0.08258057,-0.006702423,0.00045847893,-0.11340332,0.062347412,-0.05117798,-0.02192688,0.039520264,0.024963379,-0.022094727,-0.053100586,0.027633667,0.045043945,-0.030929565,0.0029525757,0.03390503,0.064208984,0.044525146,-0.09295654,0.0051841736,0.09539795,0.014556885,-0.10461426,-0.05328369,-0.039123535,-0.06311035,0.033813477,-0.047943115,0.07800293,-0.07434082,-0.08135986,-0.011886597,-0.008529663,-0.027053833,0.05429077,0.038604736,0.00042271614,-0.052124023,-0.057891846,0.027404785,0.045288086,0.109436035,0.023803711,-0.008956909,-0.058776855,0.12384033,-0.103149414,-0.056640625,-0.033569336,0.055999756,0.006111145,0.03869629,0.023880005,0.04849243,-0.10058594,0.09484863,0.003107071,0.048980713,0.012794495,-0.08795166,0.06665039,0.0016021729,-0.01247406,-0.0053253174,0.019897461,-0.05496216,-0.03262329,0.013557434,-0.024719238,0.045410156,-0.039093018,-0.00026869774,0.015670776,0.041412354,0.02192688,-0.02229309,0.07940674,0.029815674,-0.01084137,0.060546875,-0.06524658,-0.011680603,-0.053009033,-0,0.050842285,0.101623535,-0.008323669,0.0013513565,0.054748535,0.012283325,-0.0758667,-0.014205933,-0.079711914,0.0124435425,-0.08557129,-0.10772705,-0.09094238,-0.13562012,-0.016357422,-0.058380127,-0.007572174,0.026016235,0.0016746521,-0.08862305,0.006465912,0.03604126,-0.044006348,0.020263672,-0.01058197,-0.013679504,0.035583496,-0.0073776245,-0.0060653687,0.048217773,-0.03488159,0.079833984,0.014251709,0.03970337,0.022354126,-0.09338379,0.005256653,-0.07305908,-0.02935791,-0.06112671,-0.037902832,0.00028204918,-0.015823364,-0.02607727,-0.03540039,-0.076171875,0.039855957,0.08935547,0.059448242,0.033172607,0.056152344,-0.009597778,-0.0058784485,-0.00059986115,-0.04598999,-0.044189453,0.06842041,-0.011947632,0.048187256,0.09057617,-0.011497498,0.07513428,0.026123047,0.019180298,-0.0074653625,-0.047912598,0.002998352,-0.040252686,-0.05029297,0.04373169,-0.02229309,-0.028182983,0.036254883,-0.031280518,-0.046875,-0.025238037,-0.0068740845,0.012908936,-0.070373535,-0.007499695,0.0914917,0.03488159,-0.02885437,0.031433105,-0.00957489,-0.0078086853,0.02708435,-0.024749756,-0.008155823,0.054260254,0.032318115,-0.051879883,-0.017196655,-0.10321045,-0.02003479,0,-0.010597229,-0.024612427,-0.0234375,-0.04586792,0.025527954,-0.032806396,-0.018096924,-0.004814148,-0.026870728,-0.03086853,-0.07104492,0.054595947,0.05810547,0.02571106,0.08258057,0.043762207,0.026153564,-0.06903076,0.03062439,-0.023971558,0.037200928,-0.05316162,-0.14208984,-0.0093688965,-0.0009083748,-0.026535034,-0.06817627,0.13598633,-0.07672119,-0.011962891,-0.0178833,-0.06463623,-0.0463562,0.030380249,-0.073791504,0.010559082,0.026275635,-0.014671326,-0.06964111,-0.009605408,0.036193848,-0.07965088,0.01927185,0.12976074,-0.008850098,-0.024368286,0.055755615,0.026809692,-0.034301758,0.060424805,0.08215332,0.0597229,-0.033843994,-0.028671265,-0.06542969,0.051605225,0.013946533,0.008979797,0.00730896,0.018508911,0.042144775,0.0036067963,-0.018707275,0.13000488,0.05935669,-0.09893799,-0.04171753,0.008178711,-0.12939453,0.00843811,-0.023422241,0.0017271042,0.03250122,-0.070251465,0.084106445,0.008331299,-0.016494751,-0.014778137,0.00086545944,0.021118164,-0.0152282715,-0.0446167,0.005554199,0.013969421,0.052001953,0.046783447,-0.0011959076,0.08026123,0.0021820068,-0.03942871,0.001502037,0.042877197,-0.009925842,-0.0003209114,-0.0028457642,-0,-0.025619507,0.10345459,-0.06085205,-0.0949707,0.06185913,0.014701843,0.05596924,0.054260254,0.05218506,0.08251953,-0.0039749146,0.0138168335,-0.05984497,0.027679443,-0.0057640076,-0.03302002,-0.03213501,0.02230835,-0.010002136,0.024780273,-0.0024909973,0.021957397,0.05178833,0.07409668,-0.02822876,-0.010795593,0.07373047,0.07904053,0.05432129,0.1003418,0.01260376,-0.003271103,0.035827637,-0.08691406,-0.078125,0.061950684,-0.037261963,0.11352539,0.01474762,0.021118164,0.062805176,-0.034851074,-0.06347656,0.07104492,-0.012718201,0.16503906,0.09765625,-0.021377563,0.046295166,-0.019454956,0.007511139,-0.035491943,0.04083252,-0.033996582,0.031143188,0.058044434,-0.0049934387,0.04812622,0.055358887,-0.020446777,-0.043182373,-0.012077332,-0.059417725,0.038909912]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 12, 1264493140898352038, 0, -1, '[-0.021972656,0.031311035,-0.040222168,-0.031204224,-0.099243164,-0.03994751,0.032958984,-0.067993164,0.006275177,-0.03024292,0.021560669,-0.016571045,0.057769775,0.02571106,-0.090148926,-0.02645874,-0.09283447,-0.029037476,-0.024429321,0.00067806244,-0.019897461,0.0082473755,0.05822754,-0.023101807,0.121154785,0.036193848,0.013877869,0.018569946,-0.015182495,-0.08544922,0.0029850006,-0.091308594,-0.022644043,-0.019317627,0.048461914,0.07922363,0.003917694,0.055603027,0.004360199,0.011566162,-0.041412354,-0.00749588,0.0006828308,0.04321289,-0.041412354,0.07183838,0.055664062,-0.045776367,0.0446167,0.007003784,0.0552063,-0.024520874,0.056610107,-0.031402588,0.07989502,0.019958496,-0.030044556,0.00023794174,0.03112793,0.045654297,0.040649414,0.09893799,0.0025672913,0.06585693,-0.015701294,0.013031006,0.07104492,-0.008491516,-0.07354736,-0.13720703,0.047729492,-0.03668213,0.009162903,0.052947998,0.01991272,-0.016220093,0.06829834,0.014724731,-0.040008545,-0.050231934,-0.0030231476,0.06793213,-0.050720215,0.039001465,0.07324219,0.044403076,0.014190674,-0.077941895,0.12133789,0.06335449,0.035980225,-0.081970215,0.025680542,-0.07989502,0.101135254,-0.012939453,-0.059417725,0.06713867,-0.1274414,0.03781128,-0.06286621,0.07342529,-0.07122803,-0.025405884,0.0625,-0.010932922,0.0031108856,0.0947876,-0.12432861,-0.04437256,0.015090942,0.00969696,0.007133484,-0.00806427,0.103271484,0.011802673,0.002155304,-0.062683105,-0.12609863,-0.07525635,0.04095459,-0.0047950745,-0.043945312,0.09979248,-0.06097412,0.07287598,-0.004180908,-0,-0.048431396,0.0026111603,-0.07470703,0.0072784424,0.023132324,-0.07281494,-0.02130127,0.06817627,-0.04046631,0.035369873,-0.008659363,0.0018568039,-0.042266846,-0.023376465,0.054779053,0.054595947,0.057678223,0.016433716,-0.0066871643,-0.019821167,-0.0075263977,0.008476257,-0.0023612976,0.03289795,0.031463623,-0.026535034,0.06866455,0.047332764,0.0008764267,0.020477295,-0.015167236,-0.05343628,0.030578613,-0.010948181,0.0071868896,0.024337769,-0.02557373,-0.00036525726,-0.014167786,0.013755798,-0.03186035,0.055755615,-0.030960083,0.025604248,-0.013198853,0.0019931793,-0.008605957,0.11199951,0.06451416,-0.0008511543,0.025466919,0.07928467,-0.04107666,0.08081055,0.006919861,0.013519287,0.030258179,-0.014556885,0.030059814,0.049346924,-0.0491333,0.13061523,-0.06088257,0.10583496,-0.10021973,0.013977051,0.03375244,-0.02722168,0.0075645447,-0.022003174,-0.038024902,0.022949219,-0.031204224,-0.019485474,-0.0960083,0.00072288513,-0.074035645,-0.011672974,-0.0005402565,0.007335663,-0.03237915,-0.04385376,0.059692383,0.0062828064,-0.03515625,0.0073013306,0.025802612,-0.019454956,-0.021057129,-0.020828247,0.010063171,0.031158447,-0.00687027,-0.06317139,-0.03945923,0,0.05706787,-0.06518555,-0.008872986,-0.039215088,-0.019363403,0.030731201,-0.062927246,-0.05307007,-0.107055664,0.0053863525,-0.011100769,0.020904541,-0.007434845,-0.029678345,0.14050293,-0.034820557,0.01247406,-0.00945282,-0.016174316,0.0048294067,-0.012428284,0.10253906,0.037719727,-0.0116119385,-0.001414299,0.07366943,-0.052612305,0.14770508,-0.008666992,-0.06512451,-0.04623413,-0.07318115,-0.04675293,-0.03387451,-0.031066895,0.021514893,0.060760498,-0.087890625,-0.020996094,0.0047073364,0.13745117,0.037963867,-0.02027893,0.14733887,-0.06921387,0.06121826,-0.014427185,0.009506226,0.11785889,-0.07098389,0.053222656,-0.000852108,0.11627197,-0.05899048,-0.021484375,0.056610107,0.03378296,-0.026565552,0.026519775,-0.0071411133,0.08105469,-0.028945923,0.05340576,0.087768555,-0.08660889,-0.043029785,0.03955078,0.046020508,-0.10296631,-0.015487671,0.024261475,-0.06768799,0.025909424,-0.08306885,-0.055023193,-0.011398315,-0.09320068,-0.0072746277,-0.0116119385,0.01687622,0.016937256,-0.049926758,0.008972168,0.036712646,0.058288574,-0.035461426,0.048828125,-0.024032593,0.04159546,-0.0046653748,-0.055755615,-0.059265137,-0.030380249,-0.036254883,0.009712219,-0,0.033721924,0.010002136,0.009613037,-0.03866577,0.008270264,-0.062164307,-0.030731201,0.043884277,-0.013496399,0.027679443,0.016052246,0.08862305,-0.061553955,0.026763916,-0.0034942627,-0.038208008,-0.0058135986,-0.02432251,-0.04498291,-0.045715332,0.035339355,-0.015670776,0.021316528,-0.02130127,-0.042114258,0.012718201,0.018066406,0.047027588,-0.0048332214,0.113464355,0.031402588,-0.02355957,0.0072250366,0.053527832,0.012580872,0.033111572,0.017547607,0.047668457,-0.036193848,0.024230957,-0.13806152,0.006210327,-0.023620605,0.07574463,-0.06939697,0.02709961,-0.053955078,-0.033111572,0.013061523,-0.021484375,0.07098389,-0.013557434,0.037261963,0.0703125,-0.047302246,-0.038635254,-0.04257202,-0.07788086,-0.010108948,0.07836914,-0.030685425,-0.020599365,0.022460938,-0.020935059]');
INSERT INTO reverie.vectors VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 13, 1264493140898352038, 0, 2, '[0.016998291,-0.09527588,0.0103302,-0.03579712,0.01751709,0.12231445,-0.095458984,0.02709961,0.058654785,-0.04547119,-0.07421875,0.03744507,-0.0892334,0.02255249,0.035095215,-0.0657959,-0.007221222,-0.06555176,0.04824829,-0.015159607,0.008842468,0.010360718,0.04019165,-0.05532837,0.06677246,-0.022827148,-0.011077881,0.03439331,0.035003662,-0.054718018,0.0042381287,0.009643555,0.04284668,0.053527832,0.106933594,0.060913086,0.016937256,-0.016983032,-0.06878662,0.045440674,0.032592773,0.0051231384,0.011550903,0.023803711,0.010284424,-0.019348145,0.037719727,-0.080078125,0.09875488,0.030731201,-0.013412476,-0.04824829,0.013725281,-0.015419006,0.040802002,0.0036315918,0.036712646,-0.054351807,0.022949219,-0.011505127,0.043151855,-0.005104065,-0.04751587,0.02015686,-0.026184082,0.049835205,-0.049682617,0.047332764,-0.030166626,-0.09802246,0.08508301,-0.04360962,-0.004295349,-0.040985107,0.00983429,0.00856781,-0.03024292,-0.058929443,0.011787415,-0.06085205,0.08215332,-0.09942627,-0.023117065,0.03186035,-0.049835205,0.036376953,0.04852295,0.016586304,0.023590088,0.028381348,-0.055114746,0.032226562,-0.08013916,0.023117065,0.004840851,-0.038879395,-0.044891357,-0.014038086,0.021759033,0.07373047,0.019683838,0.00097322464,0.07836914,0.013000488,0.024368286,-0.027893066,0.09320068,0.08081055,-0.08239746,-0.09442139,0.041168213,-0.008476257,0.0625,-0.027023315,0.041168213,-0.019638062,-0.022521973,0.021240234,0.01146698,0.030792236,0.0039711,0.044067383,0.02796936,-0.031402588,-0.08337402,0.012245178,-0.066589355,-0,-0.0027370453,-0.013885498,-0.04019165,-0.0032806396,0.13000488,-0.08300781,-0.06768799,0.11010742,-0.09875488,-0.0021400452,0.013809204,-0.09881592,-0.04776001,-0.044311523,0.030929565,0.02619934,0.019683838,0.03942871,-0.08251953,-0.07800293,-0.06414795,-0.08557129,-0.040924072,0.045135498,-0.02607727,0.051727295,0.017044067,0.045532227,0.083618164,-0.021469116,-0.10021973,-0.010887146,0.036621094,0.0259552,0.0869751,0.05230713,-0.043823242,-0.016708374,0.030792236,0.0018901825,-0.040222168,-0.0056762695,-0.050201416,-0.054107666,0.06323242,0.087524414,0.027252197,0.0033016205,0.097595215,-0.00060129166,0.013061523,0.05267334,-0.04333496,0.08441162,-0.011779785,-0.09875488,0.07043457,0.004966736,0.035003662,0.015914917,0.04989624,0.07330322,-0.056274414,-0.015609741,-0.029037476,0.020355225,0.06414795,-0.0079193115,0.11022949,-0.022781372,-0.09210205,-0.085876465,0.023040771,-0.025802612,0.032287598,0.085510254,-0.09100342,0.0024051666,0.08062744,0.07086182,0.078063965,-0.018676758,-0.035064697,0.045196533,-0.030670166,-0.011299133,-0.00017881393,0.029556274,-0.05480957,0.0143966675,-0.037506104,-0.032165527,0.025817871,0.04336548,-0.06121826,0,0.016662598,-0.05206299,-0.08123779,-0.02078247,0.019744873,0.03277588,-0.024154663,0.0046463013,0.036865234,0.010696411,0.07757568,-0.013694763,0.085632324,-0.059143066,0.023345947,-0.023635864,0.04296875,0.058502197,-0.009429932,0.040863037,0.0725708,-0.02079773,-0.015060425,0.0031089783,0.020568848,0.02279663,0.07006836,0.06384277,0.033996582,0.0178833,-0.041137695,-0.05328369,-0.07006836,0.0836792,-0.004421234,0.048583984,0.04864502,-0.024169922,0.00079250336,-0.018325806,0.06842041,-0.047180176,-0.009521484,0.0914917,0.007434845,0.03756714,-0.028823853,0.0011043549,-0.12176514,-0.031402588,-0.01083374,-0.004135132,0.029251099,-0.10412598,-0.01158905,0.05886841,0.05859375,-0.02180481,0.037200928,0.0463562,-0.0051994324,0.0087509155,-0.08569336,-0.044708252,-0.10723877,0.036987305,0.051239014,0.10241699,-0.10638428,-0.062194824,-0.0132751465,0.04660034,-0.032958984,-0.0769043,-0.13598633,-0.0057640076,0.06427002,-0.020965576,0.041656494,-0.03152466,-0.042663574,-0.039886475,-0.012817383,-0.00061130524,0.04876709,0.0619812,0.10070801,0.0473938,0.049468994,0.052459717,-0.0030174255,0.078552246,0.02279663,-0.072387695,-0.056762695,-0,-0.07110596,-0.04824829,0.08068848,-0.068481445,0.025878906,-0.09863281,0.03427124,0.06896973,0.031433105,0.083618164,0.060699463,-0.034301758,-0.029907227,0.031585693,0.018493652,-0.0035915375,-0.0079193115,0.03427124,-0.026138306,-0.024154663,0.0025405884,-0.00037288666,0.13110352,-0.017578125,-0.0009074211,-0.016357422,-0.02758789,0.024169922,0.022033691,0.027954102,0.048583984,0.051361084,-0.095458984,-0.03378296,-0.016204834,-0.043395996,0.05831909,0.041656494,0.036987305,-0.02130127,-0.014320374,-0.09899902,-0.06781006,0.026641846,-0.11791992,0.05053711,0.044891357,0.01424408,-0.01071167,-0.0262146,-0.0017614365,-0.0017595291,-0.051452637,-0.044677734,0.0022907257,-0.032409668,-0.014221191,-0.032806396,-0.072143555,0.055877686,0.0040016174,0.026031494,-0.029632568,-0.006286621]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1264493140898352038, 0, 1, '[-0.07543945,0.005252838,0.04827881,-0.02558899,-0.049041748,-0.028015137,0.09423828,-0.0023021698,-0.034606934,-0.03463745,0.008415222,-0.057769775,-0.024871826,-0.040771484,-0.06414795,-0.077697754,-0.019882202,-0.022064209,-0.025253296,-0.0546875,0.08404541,-0.008430481,-0.002872467,0.030838013,0.024459839,0.06707764,-0.0053138733,0.08734131,0.07702637,-0.062347412,-0.045318604,0.08380127,0.00095415115,0.056762695,0.03488159,-0.062316895,0.0077056885,-0.0074501038,-0.020828247,0.11010742,0.022705078,-0.0064430237,0.029052734,-0.06561279,0.017288208,0.037963867,-0.023529053,-0.02015686,-0.0075531006,-0.040649414,-0.09436035,-0.03414917,-0.09020996,-0.041931152,0.072143555,0.0093688965,-0.05441284,-0.09655762,0.04095459,0.07171631,-0.04296875,0.05319214,-0.05340576,0.026382446,-0.0061836243,-0.047210693,-0.05239868,0.017303467,-0.018737793,0.056152344,0.002292633,0.010269165,0.040893555,-0.034698486,-0.056030273,-0.01802063,0.019500732,-0.07897949,-0.07293701,-0.042541504,0.04559326,0.06262207,0.01838684,0.10522461,-0.06311035,0.018005371,0.010040283,0.039215088,0.0814209,-0.032836914,0.015022278,0.07537842,-0.10681152,0.01424408,-0.103271484,0.0056915283,0.08203125,-0.10223389,-0.017501831,0.068359375,-0.05505371,-0.06829834,0.060546875,-0.026855469,-0.06976318,-0.0018968582,0.0013723373,0.13293457,0.1015625,-0.04244995,-0.030639648,0.016464233,-0.057739258,-0.0881958,-0.064941406,-0.03970337,0.040130615,-0.05682373,-0.018798828,-0.010055542,0.009757996,0.012290955,0.00315094,0.039886475,-0.082336426,-0.054382324,0.082092285,-0,-0.0063934326,0.05130005,0.036346436,-0.016723633,0.06695557,0.006187439,-0.021331787,-0.037384033,-0.04055786,0.011390686,0.04446411,-0.046875,-0.13623047,0.092285156,0.020751953,0.025558472,0.02406311,-0.012359619,-0.032165527,-0.05154419,-0.005050659,0.029632568,-0.012062073,0.020385742,-0.07470703,0.03640747,-0.008018494,0.00762558,-0.015899658,-0.0025424957,0.055267334,0.09790039,0.05038452,0.012893677,-0.056854248,0.034362793,-0.048797607,-0.008911133,0.06359863,0.07623291,-0.0061798096,0.0044555664,0.09411621,0.031921387,0.011169434,0.014175415,-0.08288574,0.018173218,0.07269287,0.0138168335,0.05630493,0.07867432,0.034210205,0.074035645,-0.004058838,0.0021133423,0.034057617,0.015258789,0.013847351,-0.04748535,0.051330566,-0.05557251,-0.045684814,-0.02357483,-0.03503418,0.04977417,-0.054626465,0.013710022,0.014945984,0.004096985,-0.0871582,-0.031707764,0.07891846,0.024475098,0.009498596,-0.0096588135,-0.029937744,0.026504517,-0.017425537,0.045410156,-0.0657959,-0.0004208088,-0.083862305,-0.06933594,-0.12731934,0.045318604,0.06097412,0.068237305,0.009017944,0.007881165,-0.101867676,-0.06298828,0.06976318,0.053619385,-0.089660645,0,-0.038513184,-0.011070251,-0.032440186,0.10986328,0.025131226,-0.030380249,0.027679443,0.050109863,-0.037231445,-0.038848877,0.022201538,0.023254395,0.004638672,-0.018615723,-0.06555176,0.0892334,0.03942871,0.123413086,-0.005355835,-0.02458191,0.008766174,0.019546509,-0.06970215,0.07281494,0.022460938,0.011940002,0.13793945,0.03152466,-0.02607727,0.005405426,-0.014801025,-0.11791992,0.0073623657,-0.008491516,-0.044891357,0.052947998,0.04156494,-0.06707764,-0.099853516,0.0007162094,-0.04727173,-0.024887085,0.050811768,0.09173584,-0.0055770874,0.041137695,0.05899048,-0.008674622,0.010887146,0.058929443,0.08581543,-0.028167725,-0.039398193,-0.045928955,-0.036621094,0.012275696,-0.044708252,0.010406494,-0.04385376,0.014625549,0.024597168,0.034240723,-0.009689331,-0.047454834,0.070373535,-0.010498047,-0.015083313,0.00422287,0.050476074,0.008331299,-0.0069770813,0.028182983,-0.009536743,0.024993896,0.049468994,-0.06689453,0.044708252,0.006389618,-0.070739746,-0.017059326,0.012710571,-0.022781372,-0.0033683777,0.09313965,0.01776123,0.0036468506,0.05038452,0.07269287,0.04421997,0.011230469,-0.009498596,0.08654785,0.043640137,-0.015426636,0.01399231,-0,0.042663574,-0.09503174,-0.032562256,-0.045135498,-0.009590149,-0.07714844,0.021575928,-0.050628662,-0.013977051,-0.07952881,0.0003914833,0.070739746,-0.0690918,0.057006836,-0.07733154,-0.012550354,-0.02041626,0.034820557,-0.017730713,-0.09246826,-0.017196655,-0.006290436,0.036834717,-0.029953003,-0.0692749,0.017410278,0.0039901733,0.07751465,-0.06524658,-0.06384277,-0.026168823,-0.0109939575,-0.00283432,0.0592041,0.024810791,0.06896973,-0.05557251,-0.011428833,-0.0748291,-0.091796875,0.025527954,-0.0871582,0.030548096,0.008964539,-0.035736084,0.025238037,-0.024917603,-0.004886627,0.030303955,0.07434082,0.07904053,-0.00046157837,0.041809082,-0.049926758,-0.05545044,-0.10723877,0.060150146,0.049560547,0.114868164,-0.049987793,0.02279663,0.014221191,0.024261475,-0.011352539]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 1, 1264493140898352038, 1, 1, '[-0.0848999,0.042755127,0.062164307,-0.0847168,-0.04144287,-0.059936523,0.12719727,-0.045898438,-0.025375366,-0.03213501,-0.01763916,0.01625061,-0.0062217712,-0.030563354,-0.035705566,-0.06793213,0.03213501,-0.028808594,0.013938904,-0.012016296,0.022872925,-0.02192688,-0.07904053,-0.024612427,-0.00982666,0.049102783,0.000600338,0.06628418,0.07647705,-0.027145386,0.0335083,0.047729492,-0.035095215,-0.002243042,0.011024475,-0.068115234,-0.014663696,-0.0027236938,-0.03378296,0.07141113,0.032104492,-0.015464783,-0.030670166,-0.010826111,-0.004070282,-0.041870117,0.078063965,-0.022583008,-0.0051841736,-0.023803711,0.013000488,-0.046783447,-0.08288574,-0.0041236877,0.01890564,0.025115967,0.027420044,-0.06427002,0.041931152,0.044525146,-0.0368042,0.044525146,-0.060760498,0.056427002,0.05126953,-0.040374756,-0.039245605,-0.011299133,-0.024597168,0.07574463,0.003604889,0.00033712387,0.062347412,-0.046875,-0.037841797,-0.020736694,-0.01537323,-0.056854248,-0.04284668,-0.03668213,0.10253906,-0.0463562,0.006893158,0.09265137,-0.048950195,-0.044708252,0.042510986,0.023910522,0.06756592,0.014854431,-0.029556274,0.089782715,-0.15148926,0.013893127,-0.06915283,-0.011047363,0.028198242,-0.093322754,0.019805908,0.11608887,-0.07714844,-0.051849365,0.101867676,-0.033477783,-0.018371582,-0.02810669,-0.012397766,0.113586426,0.05432129,-0.03918457,-0.0848999,0.07067871,-0.058502197,-0.0050239563,-0.036865234,-0.0625,0.06561279,-0.037628174,0.00749588,-0.012336731,0.04562378,-0.0052719116,-0.022872925,0.042510986,-0.07910156,-0.040740967,0.0082473755,-0,-0.010368347,0.08984375,0.047821045,-0.036834717,0.11199951,0.011138916,-0.03173828,-0.040100098,-0.060028076,0.0053215027,0.09832764,-0.031036377,-0.11431885,0.08618164,0.02218628,0.055603027,-0.04046631,0.007381439,0.013511658,-0.050872803,-0.05496216,0.072509766,0.021530151,0.0637207,-0.086120605,0.018005371,0.011993408,0.02394104,0.0013904572,0.014984131,0.048614502,0.072143555,0.036499023,0.008056641,-0.046722412,0.081726074,-0.038360596,-0.07092285,0.06530762,0.05279541,-0.053253174,0.027557373,0.14086914,0.04864502,-0.030029297,0.0102005005,-0.06317139,0.015914917,0.030715942,0.087768555,0.02381897,0.04788208,0.0011968613,0.023223877,-0.07989502,-0.009140015,0.026901245,-0.008415222,0.022964478,-0.029632568,0.029968262,-0.054504395,-0.07763672,-0.010261536,-0.0027427673,0.061645508,-0.02041626,-0.0317688,-0.031921387,-0.05883789,-0.08135986,-0.047973633,0.10913086,0.0009918213,-0.015403748,-0.011711121,0.013885498,0.020751953,-0.0093688965,0.00016736984,-0.04107666,0.043823242,-0.07647705,-0.05218506,-0.103149414,0.019515991,0.024383545,0.09643555,-0.0137786865,-0.0074386597,-0.036468506,-0.082458496,0.082092285,0.0357666,-0.10247803,0,-0.009063721,-0.03363037,-0.019073486,0.12695312,0.1060791,-0.009895325,0.01109314,0.085876465,0.00048446655,-0.01222229,0.061401367,0.0670166,0.0020618439,0.011627197,-0.052215576,0.0105896,0.08514404,0.032836914,-0.003124237,-0.06048584,0.08117676,0.027130127,-0.016204834,-0.0047416687,-0.06048584,0.021881104,0.03869629,0.03479004,-0.09869385,0.0077934265,0.021865845,-0.05307007,-0.02217102,-0.02279663,0.012924194,0.06866455,0.067993164,-0.00040245056,-0.12207031,-0.027908325,-0.0015697479,-0.032562256,0.066101074,0.1138916,0.017211914,0.07110596,-0.016433716,0.041534424,0.048553467,0.09387207,-0.019805908,0.032348633,-0.06945801,-0.027435303,-0.03640747,-0.01260376,8.660555e-05,0.014419556,-0.038024902,0.0552063,0.0036315918,0.08123779,-0.061676025,-0.04421997,0.049102783,-0.011917114,-0.016174316,-0.0033168793,0.03338623,0.08117676,-0.007232666,-0.002904892,-0.0715332,-0.014785767,0.03894043,-0.024536133,0.06713867,0.0016508102,-0.10040283,-0.030975342,0.012794495,0.010681152,-0.026565552,0.08074951,0.0289917,0.013687134,0.0058784485,0.017715454,0.033081055,-0.062683105,0.0051994324,0.040252686,0.036865234,-0.049438477,0.009773254,-0,-0.014633179,0.028335571,0.012390137,-0.05770874,-0.025650024,-0.046325684,0.080200195,-0.03302002,0.02456665,-0.07385254,0.049621582,0.026107788,-0.009132385,0.07501221,-0.07519531,0.019165039,-0.044677734,-0.016433716,-0.051574707,-0.10858154,-0.034484863,0.024734497,0.046783447,0.027542114,-0.043762207,-0.00019860268,0.030075073,0.05380249,-0.08081055,0.08123779,-0.04937744,0.010139465,-0.006866455,0.0793457,-0.0073432922,0.025054932,-0.03942871,0.020629883,-0.04220581,-0.10839844,0.017623901,-0.07897949,0.030899048,-0.0016307831,0.00881958,0.019454956,-0.0005745888,0.021347046,0.03857422,0.07458496,0.06677246,-0.03543091,-0.032562256,-0.019577026,-0.052764893,-0.13647461,0.02267456,0.072509766,0.080322266,-0.056793213,-0.008049011,-0.02027893,0.04321289,0.030776978]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 2, 1264493140898352038, 0, 1, '[-0.031234741,0.09283447,0.043670654,-0.037078857,-0.058380127,-0.056152344,0.06463623,0.028961182,0.007881165,-0.014640808,0.013542175,-0.007396698,0.00932312,-0.008377075,-0.052856445,-0.049438477,-0.03375244,-0.068481445,0.007587433,-0.059539795,-0.061157227,-0.02255249,-0.0026779175,-0.022598267,0.08062744,0.06536865,-0.021331787,0.07171631,0.054718018,-0.049316406,-0.06329346,0.01979065,-0.10131836,0.028305054,-0.036956787,0.0680542,0.024047852,-0.038757324,0.014518738,0.08843994,-0.012084961,-0.0067367554,-0.01158905,-0.008140564,0.008529663,0.00831604,0.05441284,0.0017347336,0.04260254,-0.029907227,0.007286072,0.005168915,0.0597229,0.0017499924,0.06604004,9.23872e-05,0.021697998,0.0026893616,0.036499023,0.049316406,0.06225586,0.0769043,-0.04257202,-0.027938843,-0.0256958,-0.02796936,-0.030914307,0.01424408,0.008972168,-0.061676025,0.030517578,0.030960083,0.02684021,0.030548096,-0.03756714,0.023330688,0.1381836,-0.09075928,-0.085510254,0.02734375,-0.050354004,0.03842163,-0.05078125,-0.045654297,0.01966858,0.021514893,0.031234741,-0.015930176,0.07421875,-0.06100464,0.058166504,0.006088257,-0.019851685,-0.08068848,0.041748047,0.046905518,-0.074279785,0.035003662,-0.017578125,0.06945801,0.01889038,0.050842285,0.011802673,-0.08282471,0.02520752,0.0006995201,-0.025436401,0.12780762,-0.003643036,0.018600464,-0.0881958,0.04046631,-0.010124207,0.008628845,0.007926941,0.025222778,-0.013999939,-0.059692383,-0.04550171,-0.065979004,0.0680542,-0.023361206,-0.04647827,0.044647217,-0.09942627,0.03677368,0.030838013,-0,-0.0637207,0.03387451,0.018600464,0.0037326813,0.03564453,-0.022476196,-0.0020332336,0.035736084,-0.072265625,0.024414062,0.039123535,0.0076065063,-0.1003418,-0.06896973,-0.014785767,0.059539795,-0.026947021,-0.030410767,0.034118652,-0.0149002075,0.014923096,-0.0053367615,-0.0004963875,0.030639648,-0.009017944,-0.051696777,0.122680664,0.0259552,0.0138549805,-0.007965088,0.12420654,-0.0206604,0.079589844,0.0012331009,-0.078308105,-0.008956909,0.021148682,-0.0046463013,-0.044647217,-0.016708374,0.03173828,0.05230713,0.09222412,0.08312988,-0.007980347,-0.017303467,-0.009971619,0.10784912,0.055480957,-0.027633667,-0.08496094,0.093933105,-0.076416016,0.10583496,-0.05670166,0.00084257126,0.070007324,-0.10070801,0.0035705566,-0.01838684,-0.062072754,0.06451416,-0.006778717,0.053863525,-0.046051025,-0.048461914,0.0022697449,-0.04623413,0.026733398,-0.010421753,-0.07977295,0.036132812,0.033355713,-0.04647827,-0.050354004,-0.05355835,-0.044158936,0.046173096,-0.010391235,-0.043701172,0.10638428,-0.06304932,0.015625,0.12463379,-0.06488037,-0.001698494,0.03579712,-0.036712646,0.02835083,0.0034809113,0.0034713745,0.054504395,0.0013589859,-0.10180664,-0.060424805,0,-0.0059394836,-0.034179688,-0.040374756,0.08123779,0.06524658,0.036071777,-0.07366943,-0.0048675537,-0.07476807,-0.0335083,-0.0057792664,-0.02696228,0.074523926,-0.017822266,0.09716797,-0.0062675476,0.014312744,-0.026504517,0.01940918,-0.09686279,-0.032714844,0.0725708,-0.018661499,-0.0019264221,-0.039215088,0.039520264,0.044006348,0.027938843,-0.11639404,-0.047698975,-0.028945923,-0.061950684,-0.055877686,-0.0015678406,-0.056884766,-0.0259552,0.043395996,-0.06298828,-0.031082153,-0.04449463,0.064086914,0.079711914,0.040893555,0.10321045,-0.109680176,-0.054992676,0.04827881,-0.07116699,0.16296387,0.0024166107,0.046661377,-0.009506226,-0.013587952,-0.0793457,-0.034088135,0.05117798,0.00630188,-0.051605225,0.020523071,0.0149383545,0.024917603,0.018005371,-0.031082153,-0.011642456,-0.0011110306,-0.07086182,0.074645996,0.0030994415,-0.016723633,0.04486084,0.0115356445,0.10668945,0.049041748,-0.036376953,0.018005371,0.020309448,-0.017944336,0.022598267,0.030288696,0.049316406,0.047943115,-0.008613586,0.0033798218,0.01676941,0.10449219,-0.016143799,-0.019851685,0.06274414,0.015975952,0.03857422,-0.04623413,-0.008285522,-0.06262207,-0.030700684,0.058410645,-0,-0.0012636185,0.031066895,-0.02418518,0.06341553,-0.00041270256,-0.05154419,0.03692627,0.054382324,-0.08685303,-0.022842407,-0.037078857,0.048980713,-0.053222656,-0.0012025833,0.023452759,-0.0949707,0.078063965,0.036010742,-0.043762207,0.025146484,0.011177063,0.029144287,0.05999756,-0.07330322,-0.056152344,0.046325684,0.07318115,0.079833984,-0.005584717,0.015075684,-0.046875,0.030090332,-0.021270752,-0.022201538,-0.0116119385,0.035980225,-0.08770752,0.070373535,-0.078308105,-0.0006542206,-0.048675537,-0.053222656,-0.10266113,0.06549072,-0.08050537,0.006099701,-0.08251953,-0.019317627,0.055877686,0.038848877,0.065979004,-0.042907715,0.09338379,0.0073013306,-0.028625488,0.008659363,-0.02557373,-0.066345215,0.011566162,0.03463745,0.00869751,-0.10455322,-0.075683594,0.064208984]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 4, 1264493140898352038, 0, 1, '[0.055664062,0.13208008,0.0042877197,0.009651184,-0.032806396,-0.051940918,0.03817749,-0.06829834,-0.00032925606,-0.008079529,-0.015640259,-0.0055122375,0.016296387,0.055847168,-0.010757446,-0.114868164,-0.084472656,-0.019348145,-0.0473938,-0.030792236,0.036712646,-0.010345459,0.034423828,0.005054474,0.07702637,0.04220581,-0.045288086,0.044525146,-0.009399414,-0.012023926,-0.042816162,-0.06365967,-0.10510254,0.0015602112,-0.006099701,-0.054718018,0.014755249,0.037719727,0.045684814,0.05795288,0.018753052,-0.001991272,0.049194336,-0.009414673,0.025482178,0.013381958,-0.026184082,-0.03765869,0.008964539,-0.0006337166,0.049835205,0.05947876,0.04449463,0.088256836,0.06286621,-0.09875488,-0.0035362244,-0.02961731,0.044311523,0.041900635,0.017211914,-0.011932373,-0.07299805,0.08892822,-0.077819824,-0.043151855,0.007144928,0.030181885,0.00014424324,0.024810791,0.05947876,0.04232788,0.047180176,0.02961731,-0.012886047,-0.015777588,0.03729248,-0.05834961,-0.052459717,0.026153564,-0.04675293,0.035980225,-0.03439331,0.086242676,0.00046920776,-0.06213379,0.03564453,-0.029678345,0.003932953,-0.015113831,0.03778076,0.049316406,0.022735596,0.018966675,0.023803711,-0.047546387,0.016952515,0.0758667,0.01235199,0.05960083,0.0060768127,-0.0016717911,-0.032592773,-0.078430176,0.08355713,0.012550354,-0.09692383,0.07055664,-0.045410156,-0.07373047,-0.021774292,0.0069122314,0.0011196136,0.01586914,0.046142578,-0.04067993,0.019058228,-0.009796143,-0.11065674,0.08679199,0.013664246,0.04031372,-0.061462402,0.023223877,-0.13342285,0.042938232,0.021575928,-0,-0.002483368,-0.02381897,-0.01751709,0.014709473,0.12585449,-0.09033203,-0.032928467,0.05432129,0.010215759,0.067871094,0.05606079,0.042907715,-0.07519531,-0.03741455,0.013908386,-0.0014753342,0.0715332,0.013412476,0.02897644,-0.051208496,-0.045135498,-0.08947754,0.009063721,0.022506714,-0.058502197,0.15698242,0.037231445,0.048339844,-0.043151855,0.047058105,0.088134766,0.025054932,0.049591064,0.000934124,-0.042114258,-0.022705078,0.08050537,-0.003709793,0.026153564,-0.12145996,-0.024978638,0.03643799,0.06756592,-0.0026073456,-0.0051841736,0.055023193,-0.056732178,0.09069824,-0.023254395,0.032043457,-0.058013916,0.05908203,0.057678223,0.120788574,0.04425049,0.007080078,0.008476257,-0.043395996,0.018066406,0.058288574,-0.09173584,0.06970215,-0.04748535,0.07989502,-0.0038433075,-0.04260254,0.039642334,-0.009986877,0.044555664,-0.037322998,-0.0012464523,0.090270996,-0.041015625,-0.041656494,-0.012893677,-0.008087158,0.030517578,-0.025024414,-0.058258057,0.021469116,0.041107178,-0.029281616,-0.051239014,0.029296875,-0.018188477,0.03842163,0.006969452,-0.04827881,0.021270752,0.049316406,-0.04537964,-0.04232788,0.06384277,-0.06695557,-0.14782715,0,0.06689453,0.06903076,-0.057891846,0.010650635,0.049743652,-0.0017137527,-0.0046806335,0.0041999817,-0.04333496,0.043792725,-0.0073661804,0.030288696,-0.008399963,0.05831909,-0.00085401535,-0.019226074,0.09436035,0.0635376,-0.020080566,-0.08282471,-0.0016918182,0.05316162,-0.025756836,0.03805542,-0.0236969,0.060150146,0.008956909,-0.036743164,-0.16760254,0.023345947,0.051879883,-0.06500244,-0.05038452,0.016723633,-0.0076141357,-0.064941406,0.02708435,-0.03439331,0.019943237,-0.062683105,0.10107422,0.018981934,0.010597229,0.06549072,-0.026290894,-0.082458496,0.0015964508,-0.036102295,0.078186035,0.0446167,-0.07244873,-0.03250122,-0.064331055,-0.0003516674,-0.03652954,-0.06427002,0.04360962,-0.101257324,-0.0049324036,0.012489319,-0.008003235,0.023284912,-0.050445557,0.078552246,-0.0053482056,-0.027236938,-0.015350342,0.016189575,0.021972656,0.0118637085,0.0045166016,0.029067993,0.039001465,-0.015342712,-0.0770874,-0.02545166,-0.012245178,0.06542969,-0.043304443,-0.004310608,0.033843994,-0.066711426,-0.028274536,-8.803606e-05,0.045654297,0.0056381226,0.140625,-0.0037517548,0.033966064,0.043762207,-0.04083252,-0.02180481,0.045410156,-0.004840851,0.035186768,-0,-0.016983032,0.030075073,0.019317627,0.05267334,-0.0154953,0.015434265,-0.08258057,0.03768921,-0.044952393,-0.062469482,0.031402588,0.034118652,0.049926758,0.04269409,-0.01171875,-0.07501221,0.11834717,-0.009788513,-0.054473877,-0.023742676,0.027862549,0.04647827,0.041778564,0.002374649,-0.032928467,0.0054397583,0.0040740967,0.04296875,0.012565613,0.05670166,-0.029159546,-0.0034694672,-0.119384766,0.052520752,-0.036376953,0.06210327,-0.056732178,-0.009277344,-0.010017395,-0.019180298,-0.14245605,-0.07946777,-0.05682373,0.0501709,-0.093444824,0.003856659,-0.12780762,0.040771484,-0.033966064,0.026855469,0.0084991455,-0.003419876,0.07385254,0.04534912,-0.00033640862,-0.04815674,0.042175293,-0.00843811,-0.026535034,-0.009162903,0.06506348,-0.0423584,-0.13049316,-0.03982544]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 5, 1264493140898352038, 0, 1, '[0.08605957,-0.12371826,0.074157715,0.026794434,0.076171875,-0.0048675537,-0.04437256,-0.036102295,-0.03805542,-0.08605957,0.014656067,-0.06939697,0.0024700165,-0.0015048981,0.04949951,0.022827148,-0.02998352,-0.03692627,0.011749268,-0.07122803,-0.050048828,0.03262329,-0.066711426,0.022644043,-0.032073975,-0.008995056,0.0063209534,0.07531738,0.036499023,0.009742737,0.03186035,0.01260376,0.028839111,-0.019577026,0.083984375,-0.008033752,0.07598877,-0.064331055,-0.04260254,0.08026123,-0.031311035,-0.027511597,-0.0002529621,0.0048561096,0.014831543,0.03665161,0.022384644,-0.0030536652,0.04800415,0.03967285,0.0041122437,0.04824829,0.050994873,-0.022201538,-0.057281494,-0.029800415,-0.0017747879,0.107788086,-0.0062294006,-0.0013771057,0.021408081,0.058746338,-0.13012695,0.06213379,-0.089538574,0.06652832,-0.06262207,0.068603516,0.09234619,-0.109375,-0.07507324,-0.05606079,0.0061683655,0.0004286766,0.07720947,0.0826416,0.048553467,-0.047790527,0.0015153885,0.05001831,-0.040161133,-0.06933594,-0.020111084,-0.062316895,0.078063965,-0.08093262,0.056121826,0.05999756,-0.025283813,-0.00869751,-0.028289795,-0.016983032,-0.13745117,0.10089111,-0.00084400177,0.012893677,0.0413208,0.005630493,-0.038726807,0.15393066,-0.049346924,0.044647217,0.048187256,0.11047363,0.010925293,-0.002916336,-0.10217285,0.09484863,0.0058517456,-0.08441162,0.10211182,0.018722534,-0.035583496,-0.0057792664,0.025436401,-0.035003662,0.051208496,0.05340576,0.0066566467,-0.06738281,0.04598999,0.08190918,-0.062316895,-0.004058838,0.026519775,-0.05090332,0.026870728,-0,0.009208679,0.0362854,-0.0049362183,0.06817627,0.007675171,-0.02319336,-0.015357971,0.05456543,-0.040252686,0.04135132,0.08331299,-0.021530151,0.009498596,-0.10131836,0.016464233,0.0519104,0.072631836,-0.019195557,-0.00058841705,0.045562744,-0.05496216,-0.05343628,-0.026382446,-0.022216797,-0.07861328,-0.008117676,0.03265381,-0.047668457,0.14733887,0.0057258606,0.043518066,0.0317688,-0.013130188,0.03744507,0.0046424866,0.05734253,-0.08270264,-0.083740234,-0.029968262,-0.047729492,0.0068588257,0.021270752,-0.027145386,-0.052093506,-0.00033545494,-0.051116943,0.010757446,-0.040008545,0.058258057,-0.0579834,-0.020339966,-0.0592041,-0.12286377,0.075683594,0.014320374,-0.036621094,0.027954102,0.04626465,0.05996704,-0.049926758,-0.01473999,0.004245758,-0.020370483,0.04055786,-0.025436401,-0.09838867,0.024597168,-0.080322266,0.059692383,-0.027770996,-0.028320312,0.043060303,0.0541687,0.0037384033,-0.039489746,0.021377563,-0.06732178,0.012496948,0.039031982,0.07525635,0.012748718,0.09503174,-0.039611816,-0.0061035156,0.10284424,-0.02192688,-0.055023193,-0.00894928,-0.047454834,-0.04949951,-0.08251953,0.014892578,0.025558472,-0.021026611,0.027877808,0,0.018661499,-0.08300781,0.058807373,0.018188477,-0.050750732,0.052520752,0.080322266,0.03942871,0.053955078,0.06921387,-0.07928467,-0.027648926,0.033233643,-0.061340332,0.053344727,-0.012580872,0.042510986,-0.0029449463,0.026290894,0.0041923523,-0.051696777,0.033172607,0.010604858,0.052520752,-0.016830444,-0.01927185,-0.012138367,-0.038330078,-0.109375,-0.059387207,-0.02571106,-0.09313965,-0.049072266,-0.07147217,-0.004600525,0.06365967,0.0014209747,0.041748047,0.040496826,0.018630981,-0.0647583,0.0012817383,0.0047569275,0.04208374,0.05053711,-0.027877808,0.0013437271,-0.052337646,0.03475952,0.061950684,0.03375244,0.04748535,-0.08868408,-0.052124023,0.009963989,-0.0063591003,0.009086609,-0.046722412,-0.07489014,-0.026779175,-0.020370483,0.013839722,-0.094177246,0.07220459,-0.0074043274,0.066467285,-0.051239014,-0.05819702,-0.01133728,0.0022640228,-0.052947998,0.056365967,0.0637207,-0.07055664,-0.03640747,-0.03857422,0.051483154,0.03845215,-0.020599365,0.040039062,0.017715454,-0.008811951,-0.0079574585,-0.008621216,0.024978638,-0.06567383,-0.004142761,0.10900879,0.06286621,-0.013877869,0.04525757,0.023925781,-0.004383087,-0.099365234,0.07696533,-0,-0.0067749023,0.060821533,0.0024261475,0.066345215,0.043426514,0.05606079,0.0011863708,0.040893555,0.017913818,-0.025421143,0.031036377,-0.0009822845,-0.09375,-0.09375,0.028457642,0.016433716,-0.017837524,-0.056396484,0.0070381165,0.10418701,0.023468018,0.02255249,0.0029563904,0.042663574,-0.008911133,-0.06994629,0.042816162,0.0024356842,-0.08532715,-0.027435303,-0.0002529621,0.054107666,-0.0058174133,-0.01939392,0.038909912,-0.088134766,0.022964478,0.051727295,-0.044799805,0.05343628,-0.03778076,-0.08013916,-0.02999878,-0.015258789,-0.026657104,0.09655762,-0.094177246,-0.013648987,-0.025848389,0.009849548,-0.024841309,-0.017669678,0.058441162,0.028686523,-0.017837524,0.012290955,0.05441284,-0.051116943,-0.023117065,0.022338867,0.00283432,-0.012832642,-0.0022563934,-0.014831543]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 1264493140898352038, 0, 1, '[-0.01828003,-0.0066947937,0.010414124,-0.06317139,0.05090332,0.071899414,-0.016830444,-0.03805542,-0.062561035,0.029693604,-0.018707275,-0.016479492,-0.08239746,-0.006565094,-0.0042419434,-0.06390381,0.014724731,-0.0022277832,-0.0692749,-0.02178955,0.021835327,-0.035858154,-0.0064315796,0.0048065186,-0.058746338,0.0040626526,-0.0011119843,-0.03857422,0.03353882,-0.03338623,-0.006877899,-0.017684937,-0.04949951,-0.06903076,0.013084412,-0.051879883,-0.007911682,-0.064819336,0.018951416,0.048950195,0.04534912,-0.042785645,0.00019180775,0.049224854,0.033050537,0.031066895,0.1194458,0.023773193,0.017547607,0.0715332,0.08892822,-0.03857422,0.045288086,0.01626587,0.054901123,0.049835205,-0.020004272,-0.079833984,0.018814087,-0.037994385,-0.048095703,-0.044525146,0.026489258,0.07598877,-0.025131226,0.0014286041,-0.09552002,0.055755615,-0.034332275,-0.06976318,-0.03552246,0.068725586,0.06262207,0.009994507,0.01940918,0.05001831,-0.027755737,-0.09552002,0.02935791,0.083496094,-0.059020996,-0.062805176,-0.0032749176,0.089538574,-0.017547607,-0.041290283,-0.05218506,0.08721924,0.097839355,-0.03274536,0.0099487305,0.09326172,-0.021621704,-0.0074501038,-0.076538086,0.0044441223,-0.0010433197,-0.009788513,0.12249756,0.13623047,0.0435791,0.052520752,-0.04321289,-0.03515625,0.026611328,-0.020050049,-0.08459473,0.014915466,0.002811432,-0.10449219,0.032806396,-0.008659363,0.08905029,0.031707764,-0.0030231476,0.1385498,0.041809082,0.01637268,-0.070495605,-0.076293945,0.032348633,0.07446289,-0.008285522,-0.029312134,0.011245728,0.04824829,0.040222168,-0,0.0042495728,-0.06008911,0.047454834,-0.10229492,0.123413086,-0.00057029724,0.0024604797,-0.020629883,-0.038208008,0.03527832,0.04748535,-0.06866455,-0.034332275,-0.057006836,-0.015686035,-0.060699463,-0.039764404,-0.012702942,-0.049346924,-0.03970337,0.0090408325,-0.04837036,-0.064086914,-0.06011963,-0.12670898,0.019012451,0.042114258,0.02104187,0.15771484,-0.01612854,-0.0028190613,0.015975952,0.025009155,0.055603027,-0.026519775,0.01725769,-0.030960083,0.010688782,-0.03277588,-0.03475952,0.04434204,-0.08935547,0.0093307495,-0.10772705,-0.027038574,-0.012138367,0.036071777,-0.031463623,0.082092285,-0.0138549805,0.024124146,-0.02671814,0.058410645,-0.0284729,0.0028877258,0.01977539,-0.050048828,0.019119263,0.03656006,0.06359863,-0.0007505417,-0.022201538,-0.044006348,0.030227661,-0.0736084,0.085632324,0.028945923,-0.0925293,0.039489746,-0.013801575,0.1227417,0.07727051,-0.012916565,-0.028839111,-0.004333496,0.08746338,0.0335083,0.12939453,0.05065918,0.03805542,-0.0056648254,0.013748169,-0.016708374,-0.01826477,-0.018798828,-0.0053863525,-0.04574585,0.028793335,0.04144287,-0.065979004,0.0020866394,-0.0052452087,-0.00017511845,0.00060606,0.013557434,0,-0.041625977,0.0036411285,-0.031707764,0.05230713,0.079956055,-0.089782715,-0.050872803,-0.009468079,0.016601562,0.021728516,-0.043640137,0.021972656,-0.015129089,0.00447464,0.08630371,-0.03717041,0.07720947,0.022979736,0.005744934,0.049102783,0.004146576,-0.002243042,-0.045806885,-0.030563354,-0.013641357,0.042785645,0.049316406,-0.042297363,-0.049713135,0.05758667,-0.101745605,-0.08459473,-0.0927124,-0.014091492,0.038330078,-0.036590576,0.0031356812,-0.0008678436,0.012435913,0.03543091,0.031311035,-0.024307251,0.012954712,0.06359863,0.002193451,0.103393555,-0.11505127,-0.038085938,0.050048828,-0.021255493,-0.07128906,0.04812622,-0.039245605,0.044647217,0.0826416,0.02848816,0.017120361,-0.019515991,-0.060516357,0.066101074,0.0019702911,-0.012176514,-0.1574707,0.04248047,-0.0010309219,-0.026229858,-0.04937744,-0.060668945,0.0036258698,0.05883789,-0.024673462,-0.022521973,-0.029953003,-0.13061523,-0.055877686,0.049591064,0.04345703,0.11920166,0.01676941,0.05026245,0.025512695,-0.050567627,0.041992188,-0.009254456,-0.0034732819,-0.007221222,-0.027053833,0.03250122,0.010574341,0.1328125,-0.04547119,0.029754639,0.085510254,0.06317139,-0.013320923,-0,0.07733154,-0.024337769,-0.03894043,0.039611816,0.01524353,-0.014793396,-0.01084137,-0.08190918,-0.021697998,0.0496521,0.053253174,-0.054595947,0.0284729,-0.022613525,0.013687134,-0.031555176,-0.019729614,0.014854431,0.026290894,0.038085938,0.009506226,-0.032043457,0.042816162,-0.00052785873,-0.053985596,0.062561035,0.034576416,0.02734375,0.038146973,0.014984131,-0.055267334,0.07287598,-0.018920898,-0.07946777,0.052001953,-0.027999878,-0.025558472,-0.04296875,0.07556152,0.054626465,-0.04425049,-0.03237915,-0.00095939636,-0.087402344,0.082092285,0.013381958,-0.04748535,0.055755615,-0.043945312,-0.021591187,-0.055755615,-0.09387207,0.03881836,-0.04421997,0.025909424,0.015960693,0.03152466,0.010406494,-0.08728027,-0.008468628,0.07635498,-0.029632568,-0.0056610107,-0.0018281937]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 7, 1264493140898352038, 0, 1, '[-0.026351929,-0.009681702,0.03717041,-0.026184082,0.06185913,0.08557129,-0.002456665,-0.014717102,-0.077941895,0.07763672,-0.05178833,-0.028640747,-0.0519104,0.028137207,0.018218994,-0.04940796,0.0056495667,0.0012550354,-0.05810547,-0.016418457,0.052886963,-0.039245605,-0.010757446,0.033081055,-0.07910156,0.02708435,-0.006122589,-0.025756836,0.014076233,-0.06414795,-0.025146484,-0.033935547,-0.034057617,-0.05239868,-0.013259888,-0.0881958,-0.007484436,-0.04171753,0.039886475,0.040527344,0.06286621,-0.06347656,-0.026626587,0.014297485,-0.0012741089,0.044952393,0.09967041,0.042297363,0.025436401,0.04840088,0.05368042,-0.057434082,0.025405884,0.008575439,0.046691895,0.056427002,0.021057129,-0.06915283,0.029937744,-0.044525146,-0.03878784,-0.010719299,0.0046691895,0.09051514,-0.013160706,-0.001408577,-0.09411621,0.06451416,-0.041381836,-0.08892822,-0.008361816,0.061187744,0.05984497,0.028076172,0.035247803,0.03579712,-0.024597168,-0.10064697,-0.0019226074,0.059783936,-0.06048584,-0.048095703,0.011047363,0.04626465,-0.017150879,0.016403198,-0.051239014,0.11407471,0.13208008,-0.04827881,0.0031375885,0.074279785,-0.06689453,0.008338928,-0.046844482,0.0051956177,0.023880005,0.013328552,0.06866455,0.13903809,0.04171753,0.037902832,-0.053741455,-0.021316528,0.040893555,-0.025527954,-0.05822754,-0.00091362,-0.059448242,-0.13964844,0.04458618,-0.034851074,0.060699463,0.03225708,-0.025726318,0.1270752,0.06365967,0.012191772,-0.07409668,-0.07513428,0.029678345,0.07543945,-0.0037593842,-0.022750854,-0.0077323914,0.08087158,0.03387451,-0,-0.00029945374,-0.06744385,0.05142212,-0.10357666,0.123046875,-0.014274597,0.022598267,-0.017608643,-0.002155304,-0.0041046143,0.033447266,-0.03161621,-0.024627686,-0.10900879,-0.029510498,-0.076416016,-0.048065186,0.02293396,-0.053527832,-0.02607727,0.0036773682,-0.07159424,-0.08428955,-0.055419922,-0.123413086,-0.013000488,0.042297363,0.054534912,0.18920898,-0.02293396,-0.0008149147,0.036376953,0.0574646,0.041229248,-0.007709503,0.010925293,-0.029418945,0.0262146,-0.07763672,-0.013931274,0.013824463,-0.115356445,0.02418518,-0.113464355,-0.06878662,-0.028366089,0.020309448,-0.026062012,0.089416504,-0.02116394,0.062805176,-0.0010509491,0.06652832,-0.01737976,0.014144897,0.040618896,-0.004371643,-0.009277344,0.018554688,0.05105591,-0.019241333,-0.029754639,-0.045532227,-0.006652832,-0.051116943,0.08508301,0.028518677,-0.053344727,0.039245605,-0.022338867,0.113586426,0.036010742,0.008468628,0.0016956329,0.018188477,0.066101074,0.02053833,0.12005615,0.036071777,0.033599854,-0.0019741058,0.003458023,-0.029830933,0.0047912598,-0.013534546,-0.008026123,-0.02545166,0.018417358,0.010322571,-0.09307861,-0.0029621124,0.0013999939,0.037719727,-0.015594482,0.012748718,0,-0.052703857,-0.0022735596,-0.0335083,0.09484863,0.06427002,-0.08459473,-0.05419922,0.011741638,0.03475952,0.053131104,-0.014450073,0.032104492,0.0014925003,-0.0011138916,0.049194336,-0.032287598,0.06707764,0.024459839,-0.0107803345,0.02130127,0.03451538,0.018493652,-0.028060913,-0.017410278,0.010864258,0.03955078,0.03375244,0.018310547,-0.019073486,0.051330566,-0.101989746,-0.07141113,-0.089904785,-0.00063467026,0.038970947,-0.04144287,0.008140564,-0.008674622,0.020065308,0.039764404,-0.005355835,-0.019683838,0.010520935,0.06994629,-0.0020103455,0.0970459,-0.08203125,-0.0047416687,0.06573486,-0.019973755,-0.073913574,0.040039062,-0.047180176,0.0345459,0.062347412,0.035217285,-0.0059509277,0.01096344,-0.06311035,0.061950684,-0.014198303,-0.006454468,-0.121520996,0.018112183,0.0034770966,-0.059295654,-0.051116943,-0.045013428,0.017684937,0.037078857,-0.05303955,-0.056152344,-0.023880005,-0.12976074,-0.04385376,0.03717041,0.029632568,0.10028076,-0.0132369995,0.060577393,0.036224365,-0.064575195,0.045806885,-0.032409668,-0.0003631115,-0.01889038,-0.02067566,-0.025863647,-0.0036907196,0.12451172,-0.048553467,0.021530151,0.0692749,0.080078125,-0.025146484,-0,0.07531738,-0.010169983,-0.06524658,0.040618896,0.014953613,-0.053863525,-0.007801056,-0.119384766,0.0027103424,0.034210205,0.06097412,-0.0826416,0.011993408,0.03741455,0.006954193,-0.0055503845,-0.038879395,0.013534546,0.034301758,0.025878906,0.023330688,-0.06427002,0.05419922,-0.009979248,-0.03390503,0.062683105,0.026870728,0.032409668,0.020874023,0.012535095,-0.036865234,0.06549072,-0.026443481,-0.054840088,0.05886841,-0.015289307,-0.03717041,-0.01020813,0.043670654,0.0904541,0.011123657,-0.04055786,0.0039596558,-0.060516357,0.061584473,-0.0012331009,-0.027679443,0.09008789,-0.042785645,-0.06939697,-0.06964111,-0.08428955,0.02748108,-0.06530762,0.020812988,0.007987976,0.03744507,0.01739502,-0.06500244,-0.03439331,0.052337646,-0.028549194,0.043029785,0.024810791]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 8, 1264493140898352038, 0, 2, '[-0.051971436,0.04837036,-0.012908936,0.06121826,-0.00091552734,0.091430664,0.11566162,0.011268616,0.04269409,-0.046325684,0.041381836,0.03173828,-0.019760132,-0.021514893,0.026016235,-0.0020523071,-0.0635376,-0.027786255,-0.06774902,-0.011810303,-0.017501831,0.030441284,0.025177002,0.049621582,-0.050567627,0.017852783,-0.016464233,0.039001465,-0.017990112,-0.001042366,0.0058135986,0.10095215,0.00034856796,0.051208496,-0.0035858154,0.08148193,-0.03274536,0.031463623,0.062194824,-0.05517578,0.0059280396,-0.026824951,0.004650116,-0.010665894,-0.037597656,0.0043640137,-0.07312012,0.030014038,0.012481689,-0.025619507,-0.013626099,-0.03250122,-0.15893555,-0.055267334,0.03564453,0.06427002,0.054351807,0.04434204,-0.07525635,-0.0015144348,0.027786255,-0.06500244,-0.063964844,-0.048431396,-0.089660645,-0.04901123,0.012382507,0.006164551,-0.04272461,0.06665039,0.03845215,-0.0060272217,0.055664062,-0.031082153,-0.04034424,-0.022445679,-0.042266846,-0.05130005,-0.016983032,0.017181396,-0.024169922,-0.036224365,-0.06817627,0.0035991669,0.005142212,-0.011695862,0.08099365,-0.06524658,0.0049095154,0.01146698,0.0058021545,-0.05331421,-0.006931305,-0.05899048,0.05392456,0.037109375,0.028808594,-0.02357483,-0.08880615,0.15563965,0.07434082,0.068481445,-0.025878906,0.03567505,0.014404297,-0.005756378,-0.055267334,0.021469116,0.070007324,-0.04953003,0.00021576881,-0.012893677,0.036712646,0.087890625,0.01159668,-0.091552734,0.049194336,-0.005962372,0.026321411,0.06976318,0.029327393,0.0029678345,-0.05834961,0.082336426,-0.13415527,-0.069885254,-0.012306213,-0,-0.03564453,0.051086426,-0.037628174,-0.015556335,0.05166626,0.0368042,-0.093811035,-0.03161621,-0.053985596,-0.035858154,0.010971069,-0.0692749,0.05255127,0.030929565,-0.009536743,0.0071411133,-0.0736084,0.13964844,0.058135986,0.022033691,-0.012969971,0.017822266,0.0647583,0.017028809,-0.001253128,-0.05633545,-0.026153564,-0.010513306,0.05999756,-0.0014419556,-0.05758667,0.06506348,0.07531738,-0.031951904,-0.027038574,-0.01890564,0.04498291,-0.049194336,-0.02192688,-0.025360107,0.028152466,0.096069336,-0.0670166,-0.06512451,0.01524353,-0.023590088,0.07836914,0.018157959,0.053131104,-0.02267456,-0.01802063,-0.04638672,-0.0071105957,0.032562256,-0.08679199,-0.052856445,0.030303955,0.010688782,-0.05166626,0.013320923,0.09051514,0.017669678,-0.02998352,0.055389404,-0.04598999,-0.05557251,-0.028549194,0.014076233,-0.0036239624,-0.05581665,-0.05392456,0.014442444,-0.017700195,0.046661377,-0.05456543,-0.0058403015,0.08728027,-0.027786255,0.044708252,-0.057281494,0.06124878,-0.08880615,0.024337769,0.008308411,-0.015930176,-0.057006836,0.09265137,-0.11004639,-0.06237793,0.026550293,-0.13757324,-0.0098724365,0.020767212,-0.04928589,-0.0440979,0,-0.016799927,0.0040245056,0.0031738281,0.026367188,0.03048706,0.02911377,-0.01725769,-0.013893127,-0.06225586,-0.028213501,-0.033233643,-0.00013172626,0.042419434,0.05819702,0.016799927,-0.04953003,0.073913574,-0.030059814,-0.061676025,0.021774292,-0.03591919,-0.053131104,0.07574463,0.0013046265,-0.013267517,0.04244995,0.024551392,-0.059570312,-0.07849121,-0.09667969,-0.011291504,0.00074243546,-0.0039634705,-0.05026245,0.02772522,0.044769287,0.13110352,0.009742737,-0.103027344,0.0892334,0.103881836,0.08886719,-0.047943115,0.103271484,-0.004962921,-0.0074920654,-0.0018806458,0.14904785,0.026992798,0.03982544,-0.002483368,-0.030761719,-0.008110046,-0.04638672,-0.050842285,0.0014257431,0.028701782,-0.05505371,-0.023208618,-0.05303955,-0.037902832,0.013977051,-0.042663574,-0.04385376,0.051757812,0.02508545,0.021743774,0.027542114,-0.011779785,0.08911133,0.07714844,0.050842285,-0.11639404,-0.09576416,0.05618286,-0.014282227,-0.10491943,-0.013191223,-0.04849243,-0.09423828,-0.028015137,-0.023956299,-0.017318726,0.049560547,0.04537964,-0.03302002,0.02394104,0.0513916,-0.0023097992,0.055236816,-0.0022640228,0.04586792,0.043701172,0.020690918,-0.072021484,-0,-0.06451416,0.0060195923,-0.03894043,-0.08947754,0.066101074,-0.09222412,0.021102905,-0.04751587,-0.025131226,0.046325684,0.05529785,-0.021347046,-0.09136963,0.03427124,0.024536133,0.0287323,0.015548706,0.026397705,-0.04586792,0.03729248,-0.049835205,-0.0011587143,-0.017028809,-0.03805542,-0.016433716,-0.06060791,0.048919678,0.15576172,0.016906738,0.019241333,-0.0036525726,-0.0059165955,0.04751587,-0.05026245,0.029037476,-0.035217285,0.06768799,0.00027632713,0.03930664,0.0026454926,0.027893066,0.035980225,-0.013969421,0.09765625,0.036590576,-0.023132324,-0.0017461777,-0.02609253,-0.02607727,-0.023925781,-0.06109619,0.09899902,0.037139893,0.08428955,0.0031719208,0.01902771,0.031158447,0.054718018,-0.041107178,-0.033233643,0.061584473,0.057403564,-0.011054993,0.050811768]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 9, 1264493140898352038, 0, 1, '[0.0635376,-0.07409668,0.13684082,0.029159546,0.024963379,-0.007411957,0.004032135,-0.040161133,-0.023468018,-0.05142212,0.017700195,-0.0031318665,-0.06738281,0.023010254,-0.0050354004,-0.001917839,0.064941406,-0.024734497,0.0107040405,0.00083971024,0.053527832,-0.016448975,-0.024032593,0.027816772,0.03845215,0.025009155,0.0037555695,0.035491943,-0.0017976761,0.09466553,0.049072266,0.017242432,0.017150879,-0.0043792725,0.02659607,0.02468872,0.07116699,0.04660034,0.078186035,0.12805176,-0.014312744,0.028945923,0.014213562,0.04119873,-0.030639648,-0.007484436,-0.06555176,0.068237305,0.11102295,0.035888672,-0.0040359497,-0.031951904,0.0037593842,0.068237305,-0.009635925,-0.050445557,0.049804688,0.06439209,0.020263672,0.01802063,0.014801025,-0.01133728,-0.0993042,0.10900879,-0.027801514,0.036224365,-0.032043457,0.083740234,0.011512756,-0.11376953,-0.037139893,0.062469482,0.043884277,0.03643799,0.041107178,0.023269653,0.017181396,-0.04711914,0.05114746,0.06677246,-0.05114746,0.0053367615,-0.01979065,0.006942749,0.10449219,0.0029277802,-0.05102539,0.14245605,0.0052108765,-0.008407593,-0.04800415,0.038635254,-0.066711426,0.035095215,-0.038848877,-0.01133728,-0.008384705,0.0046463013,-0.008811951,0.1237793,-0.05203247,-0.07550049,0.049987793,0.105895996,0.03842163,-0.021133423,-0.061187744,0.007926941,-0.020111084,-0.025375366,-0.029571533,0.0077667236,-0.02999878,0.040802002,-0.0012865067,0.020980835,0.038513184,0.028335571,0.07788086,-0.15490723,-0.046813965,0.076171875,-0.019485474,0.00522995,-0.030899048,-0.08013916,0.031463623,-0,-0.043945312,-0.022949219,0.06585693,0.06317139,0.04437256,-0.013664246,0.009002686,-0.02507019,4.9889088e-05,0.05645752,0.024780273,-0.07324219,-0.028793335,-0.06970215,0.03616333,0.05810547,0.044799805,0.008956909,-0.0050354004,0.06506348,-0.03866577,-0.062805176,-0.0115737915,-0.023452759,-0.10058594,-0.028884888,-0.0025119781,0.016403198,0.04135132,-0.014923096,0.055236816,0.092163086,0.035339355,0.039276123,0.05117798,-0.00894165,-0.017807007,-0.028808594,-0.010375977,-0.03744507,-0.028015137,0.03189087,-0.011680603,-0.06112671,0.058135986,0.016479492,0.0690918,-0.0023078918,0.070495605,0.018356323,-0.057647705,0.013885498,-0.14367676,0.012863159,-0.062194824,-0.017929077,0.0736084,-0.05130005,0.03933716,0.03451538,-0.10131836,0.054626465,0.011177063,0.011482239,-0.03616333,-0.059387207,0.023803711,-0.01802063,0.05883789,0.039489746,-0.0067596436,0.031555176,-0.025131226,0.0050315857,0.006664276,-0.02885437,-0.035247803,0.06237793,-0.026855469,-0.007904053,0.0014629364,0.0054740906,0.030197144,0.05596924,0.16638184,-0.0055274963,-0.019958496,0.024108887,-0.07470703,0.03781128,-0.101257324,-0.027618408,-0.07751465,0.0072402954,-0.0036373138,0,-0.015930176,-0.11047363,0.047576904,-0.017562866,-0.075683594,0.004814148,0.0004968643,0.070373535,0.04168701,0.042877197,-0.097595215,0.031311035,0.07635498,0.10675049,0.048309326,-0.023880005,-0.038757324,-0.031433105,-0.035736084,-0.01134491,0.0109939575,0.009666443,-0.02973938,0.07989502,-0.07409668,-0.057250977,0.032440186,0.086120605,-0.08343506,0.005393982,0.019180298,-0.10095215,-0.11230469,-0.06750488,-0.043945312,0.023483276,-0.0031642914,-0.041503906,0.022888184,-0.049072266,-0.017303467,-0.0552063,0.044158936,0.035247803,0.0013837814,0.03817749,-0.043792725,-0.027511597,-0.06112671,0.008079529,-0.07696533,0.05847168,-0.06774902,-0.0043144226,-0.015556335,-0.036132812,0.037902832,-0.03253174,-0.08679199,-0.058532715,-0.038269043,0.0184021,-0.10144043,0.052368164,0.044799805,-0.007499695,-0.030960083,-0.117004395,0.071777344,0.0463562,0.013076782,0.04257202,0.012619019,-0.081848145,-0.029281616,-0.06829834,0.0026226044,0.07733154,-0.035858154,0.046447754,0.016235352,0.022384644,-0.0395813,0.0140686035,0.022735596,0.009742737,0.028121948,-0.024597168,-0.039978027,0.06964111,0.043548584,0.10772705,-0.06347656,-0.074645996,-0.040802002,-0,-0.067993164,0.08709717,0.03250122,0.015159607,-0.010765076,0.0031337738,0.008735657,-0.0059928894,0.0061798096,-0.016723633,0.062683105,0.030776978,0.013206482,-0.07318115,-0.006877899,-0.10308838,0.08123779,-0.05026245,-0.029846191,0.10418701,-0.06982422,0.04348755,0.025939941,0.03488159,0.015655518,-0.032073975,0.09234619,0.030593872,-0.0012769699,0.06903076,-0.043151855,0.071777344,0.013977051,-0.05026245,0.009506226,-0.08532715,-0.09124756,-0.049804688,0.03765869,0.008300781,-0.058807373,-0.057617188,0.012496948,-0.010093689,-0.0040626526,0.054992676,-0.060760498,-0.07977295,-0.013961792,-0.019241333,-0.057159424,-0.041992188,0.033721924,-0.013397217,-0.018081665,-0.037017822,-0.0064735413,-0.023864746,-0.031829834,0.011833191,0.035339355,-0.090026855,-0.04714966,-0.0009689331]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 3, 1264493140898352038, 0, 1, '[0.015380859,0.07678223,-0.016448975,0.019256592,-0.042144775,-0.006450653,-0.04638672,-0.014099121,-0.0046920776,0.012741089,0.084350586,-0.046295166,0.06359863,-0.030822754,-0.00819397,0.016479492,-0.053466797,-0.016906738,-0.050720215,-0.039215088,0.03616333,-0.0024852753,0.03012085,-0.074279785,0.115112305,0.12200928,-0.048553467,0.09246826,0.018157959,-0.060577393,-0.0814209,-0.061279297,-0.06921387,-0.059692383,0.021652222,0.05496216,-0.0023593903,0.028762817,0.0027484894,-0.025390625,0.04031372,-0.019378662,0.035736084,-0.017318726,-0.026000977,-0.0046539307,0.099731445,-0.0859375,0.11029053,-0.08856201,0.029693604,-0.01423645,0.099609375,0.068359375,0.024017334,-0.0032291412,0.023529053,0.030471802,0.047210693,0.0262146,0.073791504,0.06561279,-0.06573486,0.043945312,0.026245117,-0.032714844,0.052978516,-0.0071640015,0.08892822,-0.0519104,0.041503906,0.017959595,-0.053527832,0.015350342,-0.01108551,-0.0014772415,0.11730957,-0.03768921,0.00687027,-0.012794495,-0.026870728,0.066101074,-0.040100098,0.029006958,0.013809204,0.013198853,0.04196167,0.027877808,0.0519104,0.027313232,-0.00843811,-0.07043457,-0.047607422,0.0021705627,-0.012619019,-0.04006958,-0.017333984,0.007160187,-0.055389404,0.06781006,0.05987549,0.03491211,-0.052825928,-0.044799805,0.08807373,0.015960693,-0.076416016,0.11529541,-0.044891357,-0.046417236,0.044525146,0.0049552917,0.05001831,0.038208008,0.03186035,-0.000936985,0.013832092,0.018981934,-0.047943115,0.062561035,0.048461914,-0.025985718,-0.04888916,0.070495605,-0.06732178,0.08129883,0.030776978,-0,-0.0099487305,-0.016845703,-0.012664795,-0.020523071,0.096069336,-0.06347656,-0.05331421,0.09564209,-0.021636963,0.0016899109,0.095336914,0.03164673,-0.048583984,-0.05508423,-0.01424408,-0.035125732,-0.03152466,-0.056793213,0.050628662,-0.028381348,-0.0039520264,-0.10473633,0.0005121231,0.03286743,-0.033569336,0.016998291,0.107543945,-0.023773193,-0.018554688,0.02319336,0.060943604,0.010314941,0.07702637,0.021759033,-0.038360596,0.017120361,0.056915283,0.0076408386,-0.04421997,-0.053619385,0.003545761,-0.020111084,-0.005367279,0.03869629,0.026870728,0.008758545,-0.03717041,0.06915283,0.011871338,-0.0038204193,-0.032562256,0.03173828,0.031066895,0.10992432,0.011772156,0.046905518,0.072265625,-0.062561035,-0.064575195,0.011199951,-0.06689453,0.13977051,-0.010696411,0.09667969,-0.04763794,-0.07611084,0.016326904,0.0034999847,0.023773193,-0.04824829,-0.10498047,0.00086307526,0.03225708,0.002418518,-0.056610107,0.009254456,-0.10595703,-0.028915405,-0.07519531,0.020477295,0.054840088,-0.050994873,-0.075683594,0.04534912,3.671646e-05,0.01979065,0.021530151,0.0025367737,0.026992798,-0.016281128,0.025817871,0.044067383,0.07147217,-0.06951904,-0.078186035,0,0.016784668,0.025863647,-0.019256592,-0.010345459,0.03765869,-0.007972717,-0.059936523,-0.04888916,-0.09222412,0.07458496,0.0037136078,-0.03161621,-0.019973755,-0.012901306,0.09484863,-0.027389526,-0.019699097,0.056427002,0.0005450249,-0.018463135,-0.029190063,0.084228516,-0.0234375,0.06286621,0.011245728,-0.0010271072,0.013748169,0.107543945,-0.08074951,0.014984131,0.028152466,-0.040405273,-0.077941895,-0.043426514,-0.06323242,0.0018062592,0.044769287,-0.062347412,0.021270752,-0.07092285,0.074279785,0.06463623,-0.09710693,0.10675049,-0.11395264,0.016601562,-0.0057792664,-0.10687256,0.046539307,-0.01159668,0.033843994,0.004962921,-0.018722534,-0.04095459,-0.03765869,0.038391113,0.09692383,-0.0065460205,-0.022399902,0.022079468,-0.0047683716,-0.053527832,0.009132385,0.015617371,-0.03866577,-0.039611816,0.06945801,0.05935669,-0.016616821,-0.010055542,-0.0413208,0.12335205,0.12756348,-0.028778076,0.031463623,-0.018630981,-0.055664062,0.0262146,-0.036254883,-0.07824707,0.061462402,-0.04748535,-0.02281189,-0.053344727,0.06781006,-0.065979004,0.03527832,0.03942871,0.034057617,-0.0105896,-0.020767212,-0.0040512085,0.007701874,0.023071289,-0.008079529,-0,0.027114868,0.02330017,-0.042236328,-0.018051147,0.04083252,0.08508301,0.037109375,0.013793945,-0.06121826,-0.08856201,-0.029281616,0.036499023,-0.017501831,0.109313965,0.006549835,-0.033447266,0.020065308,-0.012878418,-0.014381409,-0.0031871796,0.025619507,-0.0015869141,-0.0234375,0.03805542,0.0103302,0.035705566,0.012062073,0.097473145,-0.016906738,0.04598999,-0.035614014,-0.022064209,-0.08862305,0.049316406,-0.064453125,0.056152344,-0.05529785,0.019348145,-0.03475952,-0.01991272,-0.09112549,-0.024017334,-0.07116699,0.04901123,-0.079956055,0.031555176,-0.113586426,0.05706787,0.0039634705,0.016403198,0.049041748,-0.04446411,0.07824707,-0.0045166016,0.033935547,-0.016937256,-0.01486969,-0.054260254,-0.07312012,0.023498535,0.0060272217,0.022872925,-0.115234375,-0.093933105]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 1264493140898352038, 0, 1, '[0.034118652,0.012489319,0.018081665,0.04650879,0.038208008,0.06793213,0.031433105,-0.017089844,0.049743652,0.075927734,0.083740234,0.10601807,0.010810852,-0.10723877,-0.031555176,0.032104492,-0.12963867,0.0008511543,-0.04458618,-0.021224976,-0.001666069,0.017547607,0.05984497,-0.037750244,-0.03491211,0.00033712387,-0.04067993,0.051483154,0.04373169,0.019226074,-0.002210617,-0.04058838,-0.060577393,-0.021057129,0.004673004,0.06323242,0.070495605,0.029205322,0.035247803,-0.013420105,-0.022018433,0.01902771,-0.049987793,0.033416748,-0.027130127,0.05886841,-0.01701355,-0.020248413,0.033721924,-0.045410156,-0.041748047,0.110839844,0.007167816,0.04537964,-0.052825928,0.024337769,0.09698486,-0.021606445,0.056365967,0.06329346,0.09851074,0.010543823,-0.076416016,0.012077332,0.07702637,0.039520264,-0.025985718,-0.055999756,-0.012458801,-0.07501221,0.086120605,-0.078308105,-0.012191772,-0.035827637,-0.04321289,-0.02357483,-0.07385254,-0.036956787,0.054504395,0.07476807,-0.035369873,-0.019546509,-0.015129089,0.0635376,0.043945312,0.09173584,0.064453125,-0.047729492,-0.0713501,0.09490967,-0.04550171,-0.10668945,-0.027145386,0.031021118,-0.018814087,0.014091492,0.057861328,0.054992676,-0.101135254,0.046051025,-0.057128906,0.0010490417,-0.04626465,-0.05316162,0.010093689,0.018035889,0.0016937256,-0.0014791489,-0.031555176,-0.084350586,-0.019714355,7.927418e-06,0.03866577,0.13574219,0.01146698,-0.036987305,0.045684814,0.03213501,0.04244995,0.04522705,0.095947266,-0.042175293,-0.044769287,0.029541016,-0.10882568,-0.006881714,0.0012998581,-0,0.018478394,0.04901123,-0.041900635,-0.059020996,0.07330322,-0.00092983246,-0.052001953,0.036712646,-0.068725586,0.06188965,-0.062805176,-0.1307373,-0.04095459,-0.05847168,0.0017662048,-0.03225708,0.008491516,0.050994873,0.03744507,-0.0019388199,-0.0018033981,0.008514404,-0.009864807,0.01802063,0.023834229,-0.010292053,-0.028945923,0.003993988,0.003162384,0.04119873,-0.008529663,0.04510498,0.0736084,0.009117126,0.0032844543,-0.13830566,0.08721924,-0.021560669,-0.11553955,-0.097351074,-0.030349731,-0.03564453,-0.015655518,0.028839111,0.026611328,-0.054351807,0.011016846,0.053771973,-0.0059280396,0.07312012,0.055023193,0.028518677,0.01966858,0.018310547,-0.063964844,-0.046142578,0.01940918,-0.048919678,-0.00020360947,0.11102295,0.0025367737,0.06878662,0.050598145,-0.010047913,0.04486084,-0.12084961,0.010284424,-0.0025901794,0.014129639,0.01889038,-0.0881958,-0.0037345886,-0.012496948,0.047332764,-0.044708252,0.022369385,-0.0814209,-0.0055999756,0.038482666,-0.0501709,0.12322998,0.038909912,-0.05090332,0.014961243,0.007511139,-0.009422302,-0.08068848,-0.07977295,-0.012641907,-0.017074585,-0.011764526,-0.005970001,0.0014877319,-0.047454834,-0.023590088,0,0.06298828,-0.11462402,-0.041168213,-0.0063171387,0.026306152,0.03753662,-0.11236572,-0.02381897,-0.0134887695,0.027709961,0.019729614,0.037841797,0.050109863,0.081726074,0.10028076,0.011459351,0.048736572,-0.009559631,-0.013145447,-0.0019607544,-0.030075073,-0.080078125,-0.036132812,0.005558014,-0.03414917,-0.0155181885,-0.049987793,0.08984375,-0.06359863,0.028839111,-0.008972168,-0.03640747,-0.05319214,0.020721436,-0.0637207,-0.027053833,0.04309082,-0.053466797,-0.058380127,0.011276245,0.06842041,-0.015487671,0.01889038,0.008056641,0.03717041,0.025360107,0.047058105,0.033599854,-0.015899658,0.04373169,0.12512207,0.030471802,-0.014541626,-0.011886597,0.0051612854,0.03668213,-0.06793213,-0.009132385,0.003736496,-0.0015935898,0.038208008,-0.015670776,0.04763794,0.11578369,0.04345703,-0.11651611,0.00642395,-0.021972656,-0.09106445,-0.03793335,0.029922485,0.024551392,0.014793396,-0.04827881,-0.02947998,0.045013428,-0.0070266724,-0.037231445,-0.0082092285,0.018051147,0.013938904,-0.062164307,-0.057922363,-0.089538574,-0.00844574,-0.018295288,0.0070114136,0.09631348,-0.0105896,-0.045135498,-0.04248047,0.012748718,-0.030578613,-0.026473999,0.012741089,-0,0.046875,0.095214844,-0.042144775,-0.082336426,0.03378296,0.056549072,0.06506348,0.019317627,-0.01663208,-0.02619934,0.01927185,0.016036987,-0.074279785,0.07373047,-0.08917236,-0.028671265,-0.07922363,-0.030456543,0.0010290146,0.021453857,0.054534912,-0.0034770966,0.04812622,0.022613525,-0.091796875,-0.05947876,0.009025574,0.016204834,0.055725098,0.044891357,0.061157227,0.02381897,0.03930664,-0.048431396,-0.109436035,0.026626587,0.021362305,0.06829834,0.027511597,0.024368286,0.04763794,-0.028320312,-0.06951904,0.011680603,0.024429321,0.14465332,0.121154785,0.045928955,-0.06652832,0.04019165,-0.005432129,-0.04901123,-0.010139465,-0.017318726,0.026611328,0.007709503,-0.0058517456,-0.016540527,0.019485474,-0.016830444,-0.0181427,-0.012557983,-0.089904785,0.05731201]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 11, 1264493140898352038, 0, 1, '[-0.11199951,0.010391235,0.07159424,-0.06829834,-0.042419434,0.043548584,0.0287323,-0.007019043,0.016525269,0.023117065,0.101623535,0.042633057,0.044067383,-0.053009033,-0.031402588,0.03778076,-0.07336426,0.062072754,-0.053100586,-0.013313293,-0.053985596,0.018478394,0.013648987,-0.043060303,-0.0035800934,0.03488159,0.070617676,0.01600647,0.035980225,-0.004776001,0.0010414124,0.0053138733,-0.06921387,-0.049438477,-0.059783936,0.076660156,0.031707764,0.017532349,0.045013428,0.025253296,-0.06072998,-0.015365601,-0.010528564,0.03112793,-0.08258057,-0.006702423,0.00045847893,-0.11340332,0.062347412,-0.05117798,-0.02192688,0.039520264,0.024963379,-0.022094727,-0.053100586,0.027633667,0.045043945,-0.030929565,0.0029525757,0.03390503,0.064208984,0.044525146,-0.09295654,0.0051841736,0.09539795,0.014556885,-0.10461426,-0.05328369,-0.039123535,-0.06311035,0.033813477,-0.047943115,0.07800293,-0.07434082,-0.08135986,-0.011886597,-0.008529663,-0.027053833,0.05429077,0.038604736,0.00042271614,-0.052124023,-0.057891846,0.027404785,0.045288086,0.109436035,0.023803711,-0.008956909,-0.058776855,0.12384033,-0.103149414,-0.056640625,-0.033569336,0.055999756,0.006111145,0.03869629,0.023880005,0.04849243,-0.10058594,0.09484863,0.003107071,0.048980713,0.012794495,-0.08795166,0.06665039,0.0016021729,-0.01247406,-0.0053253174,0.019897461,-0.05496216,-0.03262329,0.013557434,-0.024719238,0.045410156,-0.039093018,-0.00026869774,0.015670776,0.041412354,0.02192688,-0.02229309,0.07940674,0.029815674,-0.01084137,0.060546875,-0.06524658,-0.011680603,-0.053009033,-0,0.050842285,0.101623535,-0.008323669,0.0013513565,0.054748535,0.012283325,-0.0758667,-0.014205933,-0.079711914,0.0124435425,-0.08557129,-0.10772705,-0.09094238,-0.13562012,-0.016357422,-0.058380127,-0.007572174,0.026016235,0.0016746521,-0.08862305,0.006465912,0.03604126,-0.044006348,0.020263672,-0.01058197,-0.013679504,0.035583496,-0.0073776245,-0.0060653687,0.048217773,-0.03488159,0.079833984,0.014251709,0.03970337,0.022354126,-0.09338379,0.005256653,-0.07305908,-0.02935791,-0.06112671,-0.037902832,0.00028204918,-0.015823364,-0.02607727,-0.03540039,-0.076171875,0.039855957,0.08935547,0.059448242,0.033172607,0.056152344,-0.009597778,-0.0058784485,-0.00059986115,-0.04598999,-0.044189453,0.06842041,-0.011947632,0.048187256,0.09057617,-0.011497498,0.07513428,0.026123047,0.019180298,-0.0074653625,-0.047912598,0.002998352,-0.040252686,-0.05029297,0.04373169,-0.02229309,-0.028182983,0.036254883,-0.031280518,-0.046875,-0.025238037,-0.0068740845,0.012908936,-0.070373535,-0.007499695,0.0914917,0.03488159,-0.02885437,0.031433105,-0.00957489,-0.0078086853,0.02708435,-0.024749756,-0.008155823,0.054260254,0.032318115,-0.051879883,-0.017196655,-0.10321045,-0.02003479,0,-0.010597229,-0.024612427,-0.0234375,-0.04586792,0.025527954,-0.032806396,-0.018096924,-0.004814148,-0.026870728,-0.03086853,-0.07104492,0.054595947,0.05810547,0.02571106,0.08258057,0.043762207,0.026153564,-0.06903076,0.03062439,-0.023971558,0.037200928,-0.05316162,-0.14208984,-0.0093688965,-0.0009083748,-0.026535034,-0.06817627,0.13598633,-0.07672119,-0.011962891,-0.0178833,-0.06463623,-0.0463562,0.030380249,-0.073791504,0.010559082,0.026275635,-0.014671326,-0.06964111,-0.009605408,0.036193848,-0.07965088,0.01927185,0.12976074,-0.008850098,-0.024368286,0.055755615,0.026809692,-0.034301758,0.060424805,0.08215332,0.0597229,-0.033843994,-0.028671265,-0.06542969,0.051605225,0.013946533,0.008979797,0.00730896,0.018508911,0.042144775,0.0036067963,-0.018707275,0.13000488,0.05935669,-0.09893799,-0.04171753,0.008178711,-0.12939453,0.00843811,-0.023422241,0.0017271042,0.03250122,-0.070251465,0.084106445,0.008331299,-0.016494751,-0.014778137,0.00086545944,0.021118164,-0.0152282715,-0.0446167,0.005554199,0.013969421,0.052001953,0.046783447,-0.0011959076,0.08026123,0.0021820068,-0.03942871,0.001502037,0.042877197,-0.009925842,-0.0003209114,-0.0028457642,-0,-0.025619507,0.10345459,-0.06085205,-0.0949707,0.06185913,0.014701843,0.05596924,0.054260254,0.05218506,0.08251953,-0.0039749146,0.0138168335,-0.05984497,0.027679443,-0.0057640076,-0.03302002,-0.03213501,0.02230835,-0.010002136,0.024780273,-0.0024909973,0.021957397,0.05178833,0.07409668,-0.02822876,-0.010795593,0.07373047,0.07904053,0.05432129,0.1003418,0.01260376,-0.003271103,0.035827637,-0.08691406,-0.078125,0.061950684,-0.037261963,0.11352539,0.01474762,0.021118164,0.062805176,-0.034851074,-0.06347656,0.07104492,-0.012718201,0.16503906,0.09765625,-0.021377563,0.046295166,-0.019454956,0.007511139,-0.035491943,0.04083252,-0.033996582,0.031143188,0.058044434,-0.0049934387,0.04812622,0.055358887,-0.020446777,-0.043182373,-0.012077332,-0.059417725,0.038909912]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 12, 1264493140898352038, 0, -1, '[-0.021972656,0.031311035,-0.040222168,-0.031204224,-0.099243164,-0.03994751,0.032958984,-0.067993164,0.006275177,-0.03024292,0.021560669,-0.016571045,0.057769775,0.02571106,-0.090148926,-0.02645874,-0.09283447,-0.029037476,-0.024429321,0.00067806244,-0.019897461,0.0082473755,0.05822754,-0.023101807,0.121154785,0.036193848,0.013877869,0.018569946,-0.015182495,-0.08544922,0.0029850006,-0.091308594,-0.022644043,-0.019317627,0.048461914,0.07922363,0.003917694,0.055603027,0.004360199,0.011566162,-0.041412354,-0.00749588,0.0006828308,0.04321289,-0.041412354,0.07183838,0.055664062,-0.045776367,0.0446167,0.007003784,0.0552063,-0.024520874,0.056610107,-0.031402588,0.07989502,0.019958496,-0.030044556,0.00023794174,0.03112793,0.045654297,0.040649414,0.09893799,0.0025672913,0.06585693,-0.015701294,0.013031006,0.07104492,-0.008491516,-0.07354736,-0.13720703,0.047729492,-0.03668213,0.009162903,0.052947998,0.01991272,-0.016220093,0.06829834,0.014724731,-0.040008545,-0.050231934,-0.0030231476,0.06793213,-0.050720215,0.039001465,0.07324219,0.044403076,0.014190674,-0.077941895,0.12133789,0.06335449,0.035980225,-0.081970215,0.025680542,-0.07989502,0.101135254,-0.012939453,-0.059417725,0.06713867,-0.1274414,0.03781128,-0.06286621,0.07342529,-0.07122803,-0.025405884,0.0625,-0.010932922,0.0031108856,0.0947876,-0.12432861,-0.04437256,0.015090942,0.00969696,0.007133484,-0.00806427,0.103271484,0.011802673,0.002155304,-0.062683105,-0.12609863,-0.07525635,0.04095459,-0.0047950745,-0.043945312,0.09979248,-0.06097412,0.07287598,-0.004180908,-0,-0.048431396,0.0026111603,-0.07470703,0.0072784424,0.023132324,-0.07281494,-0.02130127,0.06817627,-0.04046631,0.035369873,-0.008659363,0.0018568039,-0.042266846,-0.023376465,0.054779053,0.054595947,0.057678223,0.016433716,-0.0066871643,-0.019821167,-0.0075263977,0.008476257,-0.0023612976,0.03289795,0.031463623,-0.026535034,0.06866455,0.047332764,0.0008764267,0.020477295,-0.015167236,-0.05343628,0.030578613,-0.010948181,0.0071868896,0.024337769,-0.02557373,-0.00036525726,-0.014167786,0.013755798,-0.03186035,0.055755615,-0.030960083,0.025604248,-0.013198853,0.0019931793,-0.008605957,0.11199951,0.06451416,-0.0008511543,0.025466919,0.07928467,-0.04107666,0.08081055,0.006919861,0.013519287,0.030258179,-0.014556885,0.030059814,0.049346924,-0.0491333,0.13061523,-0.06088257,0.10583496,-0.10021973,0.013977051,0.03375244,-0.02722168,0.0075645447,-0.022003174,-0.038024902,0.022949219,-0.031204224,-0.019485474,-0.0960083,0.00072288513,-0.074035645,-0.011672974,-0.0005402565,0.007335663,-0.03237915,-0.04385376,0.059692383,0.0062828064,-0.03515625,0.0073013306,0.025802612,-0.019454956,-0.021057129,-0.020828247,0.010063171,0.031158447,-0.00687027,-0.06317139,-0.03945923,0,0.05706787,-0.06518555,-0.008872986,-0.039215088,-0.019363403,0.030731201,-0.062927246,-0.05307007,-0.107055664,0.0053863525,-0.011100769,0.020904541,-0.007434845,-0.029678345,0.14050293,-0.034820557,0.01247406,-0.00945282,-0.016174316,0.0048294067,-0.012428284,0.10253906,0.037719727,-0.0116119385,-0.001414299,0.07366943,-0.052612305,0.14770508,-0.008666992,-0.06512451,-0.04623413,-0.07318115,-0.04675293,-0.03387451,-0.031066895,0.021514893,0.060760498,-0.087890625,-0.020996094,0.0047073364,0.13745117,0.037963867,-0.02027893,0.14733887,-0.06921387,0.06121826,-0.014427185,0.009506226,0.11785889,-0.07098389,0.053222656,-0.000852108,0.11627197,-0.05899048,-0.021484375,0.056610107,0.03378296,-0.026565552,0.026519775,-0.0071411133,0.08105469,-0.028945923,0.05340576,0.087768555,-0.08660889,-0.043029785,0.03955078,0.046020508,-0.10296631,-0.015487671,0.024261475,-0.06768799,0.025909424,-0.08306885,-0.055023193,-0.011398315,-0.09320068,-0.0072746277,-0.0116119385,0.01687622,0.016937256,-0.049926758,0.008972168,0.036712646,0.058288574,-0.035461426,0.048828125,-0.024032593,0.04159546,-0.0046653748,-0.055755615,-0.059265137,-0.030380249,-0.036254883,0.009712219,-0,0.033721924,0.010002136,0.009613037,-0.03866577,0.008270264,-0.062164307,-0.030731201,0.043884277,-0.013496399,0.027679443,0.016052246,0.08862305,-0.061553955,0.026763916,-0.0034942627,-0.038208008,-0.0058135986,-0.02432251,-0.04498291,-0.045715332,0.035339355,-0.015670776,0.021316528,-0.02130127,-0.042114258,0.012718201,0.018066406,0.047027588,-0.0048332214,0.113464355,0.031402588,-0.02355957,0.0072250366,0.053527832,0.012580872,0.033111572,0.017547607,0.047668457,-0.036193848,0.024230957,-0.13806152,0.006210327,-0.023620605,0.07574463,-0.06939697,0.02709961,-0.053955078,-0.033111572,0.013061523,-0.021484375,0.07098389,-0.013557434,0.037261963,0.0703125,-0.047302246,-0.038635254,-0.04257202,-0.07788086,-0.010108948,0.07836914,-0.030685425,-0.020599365,0.022460938,-0.020935059]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 13, 1264493140898352038, 0, 2, '[0.016998291,-0.09527588,0.0103302,-0.03579712,0.01751709,0.12231445,-0.095458984,0.02709961,0.058654785,-0.04547119,-0.07421875,0.03744507,-0.0892334,0.02255249,0.035095215,-0.0657959,-0.007221222,-0.06555176,0.04824829,-0.015159607,0.008842468,0.010360718,0.04019165,-0.05532837,0.06677246,-0.022827148,-0.011077881,0.03439331,0.035003662,-0.054718018,0.0042381287,0.009643555,0.04284668,0.053527832,0.106933594,0.060913086,0.016937256,-0.016983032,-0.06878662,0.045440674,0.032592773,0.0051231384,0.011550903,0.023803711,0.010284424,-0.019348145,0.037719727,-0.080078125,0.09875488,0.030731201,-0.013412476,-0.04824829,0.013725281,-0.015419006,0.040802002,0.0036315918,0.036712646,-0.054351807,0.022949219,-0.011505127,0.043151855,-0.005104065,-0.04751587,0.02015686,-0.026184082,0.049835205,-0.049682617,0.047332764,-0.030166626,-0.09802246,0.08508301,-0.04360962,-0.004295349,-0.040985107,0.00983429,0.00856781,-0.03024292,-0.058929443,0.011787415,-0.06085205,0.08215332,-0.09942627,-0.023117065,0.03186035,-0.049835205,0.036376953,0.04852295,0.016586304,0.023590088,0.028381348,-0.055114746,0.032226562,-0.08013916,0.023117065,0.004840851,-0.038879395,-0.044891357,-0.014038086,0.021759033,0.07373047,0.019683838,0.00097322464,0.07836914,0.013000488,0.024368286,-0.027893066,0.09320068,0.08081055,-0.08239746,-0.09442139,0.041168213,-0.008476257,0.0625,-0.027023315,0.041168213,-0.019638062,-0.022521973,0.021240234,0.01146698,0.030792236,0.0039711,0.044067383,0.02796936,-0.031402588,-0.08337402,0.012245178,-0.066589355,-0,-0.0027370453,-0.013885498,-0.04019165,-0.0032806396,0.13000488,-0.08300781,-0.06768799,0.11010742,-0.09875488,-0.0021400452,0.013809204,-0.09881592,-0.04776001,-0.044311523,0.030929565,0.02619934,0.019683838,0.03942871,-0.08251953,-0.07800293,-0.06414795,-0.08557129,-0.040924072,0.045135498,-0.02607727,0.051727295,0.017044067,0.045532227,0.083618164,-0.021469116,-0.10021973,-0.010887146,0.036621094,0.0259552,0.0869751,0.05230713,-0.043823242,-0.016708374,0.030792236,0.0018901825,-0.040222168,-0.0056762695,-0.050201416,-0.054107666,0.06323242,0.087524414,0.027252197,0.0033016205,0.097595215,-0.00060129166,0.013061523,0.05267334,-0.04333496,0.08441162,-0.011779785,-0.09875488,0.07043457,0.004966736,0.035003662,0.015914917,0.04989624,0.07330322,-0.056274414,-0.015609741,-0.029037476,0.020355225,0.06414795,-0.0079193115,0.11022949,-0.022781372,-0.09210205,-0.085876465,0.023040771,-0.025802612,0.032287598,0.085510254,-0.09100342,0.0024051666,0.08062744,0.07086182,0.078063965,-0.018676758,-0.035064697,0.045196533,-0.030670166,-0.011299133,-0.00017881393,0.029556274,-0.05480957,0.0143966675,-0.037506104,-0.032165527,0.025817871,0.04336548,-0.06121826,0,0.016662598,-0.05206299,-0.08123779,-0.02078247,0.019744873,0.03277588,-0.024154663,0.0046463013,0.036865234,0.010696411,0.07757568,-0.013694763,0.085632324,-0.059143066,0.023345947,-0.023635864,0.04296875,0.058502197,-0.009429932,0.040863037,0.0725708,-0.02079773,-0.015060425,0.0031089783,0.020568848,0.02279663,0.07006836,0.06384277,0.033996582,0.0178833,-0.041137695,-0.05328369,-0.07006836,0.0836792,-0.004421234,0.048583984,0.04864502,-0.024169922,0.00079250336,-0.018325806,0.06842041,-0.047180176,-0.009521484,0.0914917,0.007434845,0.03756714,-0.028823853,0.0011043549,-0.12176514,-0.031402588,-0.01083374,-0.004135132,0.029251099,-0.10412598,-0.01158905,0.05886841,0.05859375,-0.02180481,0.037200928,0.0463562,-0.0051994324,0.0087509155,-0.08569336,-0.044708252,-0.10723877,0.036987305,0.051239014,0.10241699,-0.10638428,-0.062194824,-0.0132751465,0.04660034,-0.032958984,-0.0769043,-0.13598633,-0.0057640076,0.06427002,-0.020965576,0.041656494,-0.03152466,-0.042663574,-0.039886475,-0.012817383,-0.00061130524,0.04876709,0.0619812,0.10070801,0.0473938,0.049468994,0.052459717,-0.0030174255,0.078552246,0.02279663,-0.072387695,-0.056762695,-0,-0.07110596,-0.04824829,0.08068848,-0.068481445,0.025878906,-0.09863281,0.03427124,0.06896973,0.031433105,0.083618164,0.060699463,-0.034301758,-0.029907227,0.031585693,0.018493652,-0.0035915375,-0.0079193115,0.03427124,-0.026138306,-0.024154663,0.0025405884,-0.00037288666,0.13110352,-0.017578125,-0.0009074211,-0.016357422,-0.02758789,0.024169922,0.022033691,0.027954102,0.048583984,0.051361084,-0.095458984,-0.03378296,-0.016204834,-0.043395996,0.05831909,0.041656494,0.036987305,-0.02130127,-0.014320374,-0.09899902,-0.06781006,0.026641846,-0.11791992,0.05053711,0.044891357,0.01424408,-0.01071167,-0.0262146,-0.0017614365,-0.0017595291,-0.051452637,-0.044677734,0.0022907257,-0.032409668,-0.014221191,-0.032806396,-0.072143555,0.055877686,0.0040016174,0.026031494,-0.029632568,-0.006286621]');
INSERT INTO reverie.vectors VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 15, 1264493140898352038, 0, 2, '[-0.039367676,-0.0007996559,-0.02607727,-0.031799316,-0.030136108,-0.066223145,0.0016202927,-0.013442993,0.039398193,-0.008796692,0.118774414,0.032714844,0.015609741,-0.023422241,-0.0063209534,0.073913574,0.023483276,0.030014038,-0.12390137,-0.09124756,-0.042633057,0.043701172,0.014038086,0.03894043,-0.1583252,0.010765076,-0.03161621,0.042175293,-0.055877686,-0.0181427,0.0016813278,0.047729492,0.06173706,0.020965576,0.015365601,-0.04119873,0.030792236,0.0340271,0.018997192,-0.0635376,0.005088806,-0.034423828,0.037963867,0.021835327,-0.01108551,0.029220581,0.061035156,-0.016143799,0.08227539,-0.0029945374,-0.0030326843,-0.022888184,0.06628418,-0.025970459,-0.013328552,0.079589844,0.0546875,0.091674805,0.014785767,-0.047424316,0.0602417,-0.046783447,0.0055885315,0.054779053,-0.051086426,-0.054992676,0.056427002,-0.066711426,-0.016555786,0.115478516,0.018737793,0.0030879974,-0.05368042,0.027664185,0.033416748,-0.10858154,-0.015487671,0.012496948,0.080566406,0.023590088,-0.073791504,0.009529114,0.052215576,0.048065186,0.05368042,0.0017108917,0.011924744,-0.009513855,-0.05255127,-0.00051021576,-0.04260254,-0.056762695,-0.08831787,0.016189575,-0.066223145,0.05783081,0.02557373,-0.036712646,-0.07141113,0.08508301,-0.0579834,0.0029945374,0.023208618,0.025009155,-0.03842163,0.10076904,0.018005371,0.0362854,-0.07519531,0.109069824,0.083618164,0.034362793,0.0043640137,0.025161743,0.0050315857,0.062347412,-0.047973633,0.032806396,-0.073913574,0.085632324,-0.005908966,-0.021987915,-0.068847656,0.054016113,-0.044647217,-0.035949707,-0.015083313,-0,-0.056793213,-0.0082473755,0.051940918,-0.025177002,0.0006928444,-0.010971069,0.0090789795,-0.085998535,0.033996582,-0.03515625,0.05899048,-0.06439209,-0.02609253,-0.1451416,0.02293396,-0.103637695,-0.034973145,-0.022750854,-0.054107666,-0.04135132,-0.040802002,0.06542969,-0.008422852,-0.01777649,0.0016422272,0.062194824,0.1463623,0.020721436,0.10925293,0.007030487,-0.0038261414,0.05255127,0.005382538,0.10430908,-0.041931152,0.06939697,-0.011932373,-0.0053215027,0.001707077,-0.017333984,-0.027313232,-0.025741577,-0.06890869,-0.0158844,-0.028030396,-0.038848877,0.08062744,0.016021729,0.060668945,0.03439331,-0.0019950867,-5.6028366e-05,0.09777832,0.018554688,-0.052734375,-0.044281006,0.047058105,0.022216797,-0.051574707,-0.014709473,0.027313232,-0.06604004,0.049682617,0.11987305,0.07147217,0.0028648376,0.013114929,0.012245178,-0.009315491,-0.030807495,-0.07513428,-0.002046585,-0.07489014,0.10876465,-0.047210693,0.011795044,-0.03878784,-0.012626648,-0.041503906,-0.032043457,-0.021896362,-0.06750488,0.01234436,0.036987305,0.060150146,-0.012023926,-0.08502197,0.040039062,0.03286743,0.0357666,-0.019577026,-0.058776855,-0.08062744,0.06774902,0.064208984,0,-0.008796692,0.04034424,0.07098389,0.15100098,0.025039673,0.009254456,-0.025024414,-0.012557983,-0.103271484,0.02444458,0.026153564,-0.007801056,-0.097961426,0.026428223,0.13757324,0.012451172,-0.03250122,0.043701172,-0.015716553,-0.0020008087,0.0048675537,0.025527954,-0.053833008,0.026153564,-0.0362854,0.028579712,-0.05429077,0.074401855,-0.040863037,0.016479492,-0.021514893,-0.034820557,-0.009895325,0.12072754,-0.008453369,-0.083618164,-0.004398346,-0.06665039,-0.06085205,0.04824829,0.025924683,-0.0059776306,0.07635498,0.068481445,-0.041412354,-0.066589355,0.095825195,0.026931763,0.04776001,0.023925781,0.0390625,-0.017929077,-0.0025177002,-0.040740967,0.033813477,0.068481445,-0.0018348694,-0.029830933,-0.023956299,-0.06994629,-0.0340271,0.08782959,-0.04321289,0.004638672,0.002948761,-0.066101074,0.04559326,-0.015342712,-0.043029785,0.03253174,-0.0134887695,0.06317139,0.026412964,-0.05407715,0.09161377,-0.007888794,-0.008522034,-0.04284668,0.05142212,-0.025726318,0.0015707016,-0.04815674,0.051727295,0.010475159,0.05935669,-0.0048446655,-0.013160706,0.032104492,0.024108887,0.009300232,0.070617676,0.02255249,-0.03152466,0.07208252,-0.027069092,-0,-0.015701294,0.051452637,-0.06512451,-0.029785156,0.05618286,0.014320374,0.04284668,-0.01979065,-0.07922363,0.00894165,0.028305054,0.028198242,0.011680603,0.070373535,-0.056243896,-0.043121338,-0.049224854,-0.01889038,-0.048065186,-0.041778564,-0.08453369,-0.042175293,0.04611206,0.033233643,0.011177063,-0.014541626,-0.013908386,0.049926758,0.041625977,-0.035339355,0.009056091,-0.0025787354,0.011642456,-0.07098389,-0.119018555,-0.07080078,-0.08428955,0.017425537,0.08947754,-0.01600647,-0.029220581,0.105163574,0.011405945,0.035736084,-0.07055664,-0.060943604,-0.051086426,-0.012863159,-0.029006958,-0.047454834,-0.005821228,-0.06323242,0.052856445,-0.018585205,-0.023605347,0.025436401,-0.0035552979,0.06976318,-0.068725586,0.058380127,-0.07446289,-0.048553467,0.041534424,-0.047454834]');
INSERT INTO reverie.verdicts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 6, 7, 'compatible', NULL);
INSERT INTO reverie.verdicts VALUES ('6e190bd7-d55d-4ec9-826d-e5aaa2d184df', 10, 11, 'replaced', 1);
INSERT INTO reverie.verdicts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 6, 7, 'compatible', NULL);
INSERT INTO reverie.verdicts VALUES ('32506d00-4115-4c24-b50b-14b60bec0c4e', 10, 11, 'replaced', 1);
INSERT INTO reverie.wallet_messages VALUES ('\x6ded2ad6054161b64b6f19b26ccf20ae4347ea219256067d0f244da876c69cbd', '2026-03-02 09:08:19.063479+00');
INSERT INTO reverie.wallet_messages VALUES ('\x3fb75a870ec5f6e0d922fc2359db0a6794f854384a31ec47bc22c514e47db146', '2026-03-02 09:09:12.783864+00');
SELECT pg_catalog.setval('reverie.oauth_signing_keys_id_seq', 1, true);
ALTER TABLE ONLY reverie.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY reverie.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.api_keys
    ADD CONSTRAINT api_keys_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY reverie.browser_sessions
    ADD CONSTRAINT browser_sessions_pkey PRIMARY KEY (tenant_id, token_hash);
ALTER TABLE ONLY reverie.browser_sessions
    ADD CONSTRAINT browser_sessions_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY reverie.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (tenant_id, name);
ALTER TABLE ONLY reverie.data_keys
    ADD CONSTRAINT data_keys_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY reverie.derivations
    ADD CONSTRAINT derivations_pkey PRIMARY KEY (tenant_id, memory_id, source_id);
ALTER TABLE ONLY reverie.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (tenant_id, memory_id);
ALTER TABLE ONLY reverie.dream_input
    ADD CONSTRAINT dream_input_pkey PRIMARY KEY (tenant_id, memory_id, phase);
ALTER TABLE ONLY reverie.dream_links
    ADD CONSTRAINT dream_links_pkey PRIMARY KEY (tenant_id, dream_id, source_id, target_id, type);
ALTER TABLE ONLY reverie.dream_notes
    ADD CONSTRAINT dream_notes_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.dream_reports
    ADD CONSTRAINT dream_reports_pkey PRIMARY KEY (tenant_id, dream_id, partition_id, phase);
ALTER TABLE ONLY reverie.dream_schedules
    ADD CONSTRAINT dream_schedules_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY reverie.dream_sources
    ADD CONSTRAINT dream_sources_pkey PRIMARY KEY (tenant_id, note_id, source_id);
ALTER TABLE ONLY reverie.dreams
    ADD CONSTRAINT dreams_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.earlier_supersessions
    ADD CONSTRAINT earlier_supersessions_pkey PRIMARY KEY (tenant_id, old_id, new_id, snapshot_id);
ALTER TABLE ONLY reverie.entity_names
    ADD CONSTRAINT entity_names_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (tenant_id, seq);
ALTER TABLE ONLY reverie.fact_topics
    ADD CONSTRAINT fact_topics_pkey PRIMARY KEY (tenant_id, memory_id, topic);
ALTER TABLE ONLY reverie.import_refs
    ADD CONSTRAINT import_refs_pkey PRIMARY KEY (tenant_id, import_id, ref);
ALTER TABLE ONLY reverie.imported_extras
    ADD CONSTRAINT imported_extras_pkey PRIMARY KEY (tenant_id, import_id, kind, id);
ALTER TABLE ONLY reverie.imported_memories
    ADD CONSTRAINT imported_memories_pkey PRIMARY KEY (tenant_id, memory_id);
ALTER TABLE ONLY reverie.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.index_sizes
    ADD CONSTRAINT index_sizes_pkey PRIMARY KEY (tenant_id, partition_id);
ALTER TABLE ONLY reverie.invites
    ADD CONSTRAINT invites_pkey PRIMARY KEY (code_hash);
ALTER TABLE ONLY reverie.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (tenant_id, kind, subject_id);
ALTER TABLE ONLY reverie.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (tenant_id, source_id, target_id, type);
ALTER TABLE ONLY reverie.llm_usage
    ADD CONSTRAINT llm_usage_pkey PRIMARY KEY (tenant_id, day, account);
ALTER TABLE ONLY reverie.log_anchors
    ADD CONSTRAINT log_anchors_pkey PRIMARY KEY (tenant_id, size);
ALTER TABLE ONLY reverie.log_entries
    ADD CONSTRAINT log_entries_pkey PRIMARY KEY (tenant_id, "position");
ALTER TABLE ONLY reverie.log_salts
    ADD CONSTRAINT log_salts_pkey PRIMARY KEY (tenant_id, "position");
ALTER TABLE ONLY reverie.memories
    ADD CONSTRAINT memories_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.memory_versions
    ADD CONSTRAINT memory_versions_pkey PRIMARY KEY (tenant_id, memory_id, version);
ALTER TABLE ONLY reverie.mentions
    ADD CONSTRAINT mentions_pkey PRIMARY KEY (tenant_id, memory_id, name_id);
ALTER TABLE ONLY reverie.oauth_clients
    ADD CONSTRAINT oauth_clients_pkey PRIMARY KEY (id);
ALTER TABLE ONLY reverie.oauth_grants
    ADD CONSTRAINT oauth_grants_code_hash_key UNIQUE (code_hash);
ALTER TABLE ONLY reverie.oauth_grants
    ADD CONSTRAINT oauth_grants_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.oauth_grants
    ADD CONSTRAINT oauth_grants_session_hash_key UNIQUE (session_hash);
ALTER TABLE ONLY reverie.oauth_signing_keys
    ADD CONSTRAINT oauth_signing_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY reverie.partitions
    ADD CONSTRAINT partitions_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.partitions
    ADD CONSTRAINT partitions_tenant_id_related_user_namespace_key UNIQUE NULLS NOT DISTINCT (tenant_id, related_user, namespace);
ALTER TABLE ONLY reverie.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (tenant_id, term_id, partition_id, memory_id) INCLUDE (frequency, length);
ALTER TABLE ONLY reverie.quotas
    ADD CONSTRAINT quotas_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY reverie.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.state_values
    ADD CONSTRAINT state_values_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.supersessions
    ADD CONSTRAINT supersessions_pkey PRIMARY KEY (tenant_id, old_id, new_id);
ALTER TABLE ONLY reverie.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY reverie.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.upload_chunks
    ADD CONSTRAINT upload_chunks_pkey PRIMARY KEY (tenant_id, import_id, number);
ALTER TABLE ONLY reverie.vector_sets
    ADD CONSTRAINT vector_sets_pkey PRIMARY KEY (tenant_id, model_id);
ALTER TABLE ONLY reverie.vectors
    ADD CONSTRAINT vectors_pkey PRIMARY KEY (tenant_id, memory_id, model_id, fragment);
ALTER TABLE ONLY reverie.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (tenant_id, low_id, high_id);
ALTER TABLE ONLY reverie.wallet_messages
    ADD CONSTRAINT wallet_messages_pkey PRIMARY KEY (hash);
CREATE UNIQUE INDEX api_keys_wallet ON reverie.api_keys USING btree (wallet) WHERE ((wallet IS NOT NULL) AND (revoked_at IS NULL));
CREATE INDEX browser_sessions_key ON reverie.browser_sessions USING btree (tenant_id, key_id) WHERE (key_id IS NOT NULL);
CREATE INDEX derivations_source ON reverie.derivations USING btree (tenant_id, source_id) WHERE (source_id IS NOT NULL);
CREATE INDEX dream_input_fading ON reverie.dream_input USING btree (tenant_id, fades_at) WHERE (fades_at IS NOT NULL);
CREATE INDEX dream_input_ready ON reverie.dream_input USING btree (tenant_id, partition_id, phase, memory_id) WHERE (fades_at IS NULL);
CREATE INDEX dream_links_source ON reverie.dream_links USING btree (tenant_id, source_id) WHERE (source_id IS NOT NULL);
CREATE INDEX dream_links_target ON reverie.dream_links USING btree (tenant_id, target_id) WHERE (target_id IS NOT NULL);
CREATE INDEX dream_notes_dream ON reverie.dream_notes USING btree (tenant_id, dream_id, id) WHERE (dream_id IS NOT NULL);
CREATE INDEX dream_notes_memory ON reverie.dream_notes USING btree (tenant_id, memory_id) WHERE (memory_id IS NOT NULL);
CREATE INDEX dream_notes_outdated ON reverie.dream_notes USING btree (tenant_id) WHERE outdated;
CREATE INDEX dream_notes_phase ON reverie.dream_notes USING btree (tenant_id, partition_id, phase, id) WHERE (partition_id IS NOT NULL);
CREATE INDEX dream_sources_source ON reverie.dream_sources USING btree (tenant_id, source_id) WHERE (source_id IS NOT NULL);
CREATE INDEX dreams_passing ON reverie.dreams USING btree (tenant_id, kept_until) WHERE (kept_until IS NOT NULL);
CREATE UNIQUE INDEX dreams_period ON reverie.dreams USING btree (tenant_id, trigger, period) WHERE (period IS NOT NULL);
CREATE INDEX dreams_unfinished ON reverie.dreams USING btree (tenant_id, id) WHERE (finished_at IS NULL);
CREATE INDEX earlier_supersessions_new ON reverie.earlier_supersessions USING btree (tenant_id, new_id) WHERE (new_id IS NOT NULL);
CREATE INDEX entity_names_entity ON reverie.entity_names USING btree (tenant_id, entity_id) WHERE (entity_id IS NOT NULL);
CREATE INDEX entity_names_first ON reverie.entity_names USING btree (tenant_id, first_name, partition_id) WHERE (first_name IS NOT NULL);
CREATE UNIQUE INDEX entity_names_key ON reverie.entity_names USING btree (tenant_id, partition_id, key) WHERE (partition_id IS NOT NULL);
CREATE INDEX entity_names_settled ON reverie.entity_names USING btree (tenant_id, key, partition_id) WHERE settled;
CREATE INDEX events_erasures ON reverie.events USING btree (tenant_id, subject_id) WHERE (kind = ANY (ARRAY['memory.deleted'::text, 'history.erased'::text]));
CREATE INDEX fact_topics_timeline ON reverie.fact_topics USING btree (tenant_id, partition_id, topic, occurred_at, memory_id) WHERE (partition_id IS NOT NULL);
CREATE INDEX imported_memories_import ON reverie.imported_memories USING btree (tenant_id, import_id, memory_id) WHERE (import_id IS NOT NULL);
CREATE INDEX imported_memories_origin ON reverie.imported_memories USING btree (tenant_id, origin) WHERE (origin IS NOT NULL);
CREATE INDEX imports_detailed ON reverie.imports USING btree (tenant_id, id) WHERE (details IS NOT NULL);
CREATE INDEX imports_unfinished ON reverie.imports USING btree (tenant_id, id) WHERE (finished_at IS NULL);
CREATE INDEX jobs_due ON reverie.jobs USING btree (run_at);
CREATE INDEX links_contradicts ON reverie.links USING btree (tenant_id, source_id, target_id) WHERE (type = 'contradicts'::text);
CREATE INDEX links_followed_in ON reverie.links USING btree (tenant_id, target_id) WHERE ((target_id IS NOT NULL) AND (origin <> 'auto'::text));
CREATE INDEX links_followed_out ON reverie.links USING btree (tenant_id, source_id) WHERE ((source_id IS NOT NULL) AND (origin <> 'auto'::text));
CREATE INDEX links_target ON reverie.links USING btree (tenant_id, target_id) WHERE (target_id IS NOT NULL);
CREATE UNIQUE INDEX log_anchors_pending ON reverie.log_anchors USING btree (tenant_id) WHERE (confirmed_at IS NULL);
CREATE INDEX log_entries_event ON reverie.log_entries USING btree (tenant_id, seq) WHERE (seq IS NOT NULL);
CREATE INDEX log_salts_memory ON reverie.log_salts USING btree (tenant_id, memory_id, version) WHERE (memory_id IS NOT NULL);
CREATE UNIQUE INDEX memories_duplicate ON reverie.memories USING btree (tenant_id, fingerprint) WHERE ((fingerprint IS NOT NULL) AND (forgotten_at IS NULL));
CREATE INDEX memories_expiry ON reverie.memories USING btree (tenant_id, expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX memories_forgotten ON reverie.memories USING btree (tenant_id, forgotten_at) WHERE (forgotten_at IS NOT NULL);
CREATE INDEX memories_notes ON reverie.memories USING btree (tenant_id, partition_id, id) WHERE ((session IS NULL) AND (source IS DISTINCT FROM 'dream'::text));
CREATE INDEX memories_partition ON reverie.memories USING btree (tenant_id, partition_id, id) WHERE (partition_id IS NOT NULL);
CREATE INDEX memories_session ON reverie.memories USING btree (tenant_id, partition_id, session, id) WHERE (session IS NOT NULL);
CREATE INDEX memories_slot ON reverie.memories USING btree (tenant_id, partition_id, key, occurred_at) WHERE (key IS NOT NULL);
CREATE INDEX memories_time ON reverie.memories USING btree (tenant_id, occurred_at) WHERE (occurred_at > '-infinity'::timestamp with time zone);
CREATE INDEX memory_versions_user ON reverie.memory_versions USING btree (tenant_id, related_user) WHERE (related_user IS NOT NULL);
CREATE INDEX mentions_name ON reverie.mentions USING btree (tenant_id, name_id, memory_id) WHERE (name_id IS NOT NULL);
CREATE INDEX oauth_clients_age ON reverie.oauth_clients USING btree (approved, keep_until);
CREATE INDEX oauth_grants_client ON reverie.oauth_grants USING btree (client_id);
CREATE INDEX oauth_grants_expiry ON reverie.oauth_grants USING btree (expires_at);
CREATE INDEX oauth_grants_key ON reverie.oauth_grants USING btree (tenant_id, key_id) WHERE (key_id IS NOT NULL);
CREATE UNIQUE INDEX state_values_address ON reverie.state_values USING btree (tenant_id, address) WHERE (address IS NOT NULL);
CREATE INDEX state_values_expiry ON reverie.state_values USING btree (tenant_id, expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX state_values_user ON reverie.state_values USING btree (tenant_id, related_user, id) WHERE (related_user IS NOT NULL);
CREATE INDEX supersessions_new ON reverie.supersessions USING btree (tenant_id, new_id) WHERE (new_id IS NOT NULL);
CREATE UNIQUE INDEX terms_text ON reverie.terms USING btree (tenant_id, term) WHERE (term IS NOT NULL);
CREATE INDEX vectors_partition ON reverie.vectors USING btree (tenant_id, model_id, partition_id) WHERE (model_id IS NOT NULL);
CREATE INDEX verdicts_high ON reverie.verdicts USING btree (tenant_id, high_id) WHERE (high_id IS NOT NULL);
CREATE INDEX wallet_messages_expiry ON reverie.wallet_messages USING btree (expires_at);
CREATE TRIGGER count_edited AFTER UPDATE OF content, summary, metadata, tags, concepts, namespace, related_user, speaker, session, key, related_wallet, source, source_id ON reverie.memories FOR EACH ROW EXECUTE FUNCTION reverie.count_edit();
CREATE TRIGGER count_erased AFTER DELETE ON reverie.memories REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION reverie.count_memories();
CREATE TRIGGER count_history AFTER INSERT OR DELETE OR UPDATE OF fields ON reverie.memory_versions FOR EACH ROW EXECUTE FUNCTION reverie.count_version();
CREATE TRIGGER count_state AFTER INSERT OR DELETE OR UPDATE ON reverie.state_values FOR EACH ROW EXECUTE FUNCTION reverie.count_state();
CREATE TRIGGER count_stored AFTER INSERT ON reverie.memories REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION reverie.count_memories();
CREATE TRIGGER dream_source_edited AFTER UPDATE OF version, superseded_by ON reverie.memories FOR EACH ROW EXECUTE FUNCTION reverie.dream_source_changed();
CREATE TRIGGER dream_source_erased BEFORE DELETE ON reverie.memories FOR EACH ROW EXECUTE FUNCTION reverie.dream_source_changed();
CREATE TRIGGER drop_grants AFTER UPDATE OF revoked_at ON reverie.api_keys FOR EACH ROW WHEN ((new.revoked_at IS NOT NULL)) EXECUTE FUNCTION reverie.drop_grants_of_key();
CREATE TRIGGER drop_import_details AFTER DELETE ON reverie.memories REFERENCING OLD TABLE AS erased FOR EACH STATEMENT EXECUTE FUNCTION reverie.drop_import_details();
CREATE TRIGGER drop_salts AFTER DELETE ON reverie.memory_versions FOR EACH ROW EXECUTE FUNCTION reverie.drop_salts();
CREATE TRIGGER drop_unmentioned_name AFTER DELETE ON reverie.mentions FOR EACH ROW EXECUTE FUNCTION reverie.drop_unmentioned_name();
CREATE TRIGGER keep_earlier_supersession AFTER INSERT OR DELETE OR UPDATE ON reverie.supersessions FOR EACH ROW EXECUTE FUNCTION reverie.keep_earlier_supersession();
CREATE TRIGGER leave_graph AFTER UPDATE OF partition_id ON reverie.memories FOR EACH ROW WHEN ((old.partition_id <> new.partition_id)) EXECUTE FUNCTION reverie.leave_graph();
CREATE TRIGGER schedule_snapshot AFTER INSERT ON reverie.events REFERENCING NEW TABLE AS logged FOR EACH STATEMENT EXECUTE FUNCTION reverie.schedule_snapshot();
ALTER TABLE ONLY reverie.api_keys
    ADD CONSTRAINT api_keys_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.browser_sessions
    ADD CONSTRAINT browser_sessions_tenant_id_key_id_fkey FOREIGN KEY (tenant_id, key_id) REFERENCES reverie.api_keys(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.counters
    ADD CONSTRAINT counters_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.data_keys
    ADD CONSTRAINT data_keys_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.derivations
    ADD CONSTRAINT derivations_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.derivations
    ADD CONSTRAINT derivations_tenant_id_source_id_fkey FOREIGN KEY (tenant_id, source_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.documents
    ADD CONSTRAINT documents_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.dream_input
    ADD CONSTRAINT dream_input_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.dream_links
    ADD CONSTRAINT dream_links_tenant_id_dream_id_fkey FOREIGN KEY (tenant_id, dream_id) REFERENCES reverie.dreams(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.dream_links
    ADD CONSTRAINT dream_links_tenant_id_source_id_fkey FOREIGN KEY (tenant_id, source_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.dream_links
    ADD CONSTRAINT dream_links_tenant_id_target_id_fkey FOREIGN KEY (tenant_id, target_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.dream_notes
    ADD CONSTRAINT dream_notes_tenant_id_dream_id_fkey FOREIGN KEY (tenant_id, dream_id) REFERENCES reverie.dreams(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.dream_notes
    ADD CONSTRAINT dream_notes_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE SET NULL (memory_id);
ALTER TABLE ONLY reverie.dream_reports
    ADD CONSTRAINT dream_reports_tenant_id_dream_id_fkey FOREIGN KEY (tenant_id, dream_id) REFERENCES reverie.dreams(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.dream_schedules
    ADD CONSTRAINT dream_schedules_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.dream_sources
    ADD CONSTRAINT dream_sources_tenant_id_note_id_fkey FOREIGN KEY (tenant_id, note_id) REFERENCES reverie.dream_notes(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.dream_sources
    ADD CONSTRAINT dream_sources_tenant_id_source_id_fkey FOREIGN KEY (tenant_id, source_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.dreams
    ADD CONSTRAINT dreams_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.earlier_supersessions
    ADD CONSTRAINT earlier_supersessions_tenant_id_new_id_fkey FOREIGN KEY (tenant_id, new_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.earlier_supersessions
    ADD CONSTRAINT earlier_supersessions_tenant_id_old_id_fkey FOREIGN KEY (tenant_id, old_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.entity_names
    ADD CONSTRAINT entity_names_tenant_id_partition_id_fkey FOREIGN KEY (tenant_id, partition_id) REFERENCES reverie.partitions(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.events
    ADD CONSTRAINT events_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.fact_topics
    ADD CONSTRAINT fact_topics_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.import_refs
    ADD CONSTRAINT import_refs_tenant_id_import_id_fkey FOREIGN KEY (tenant_id, import_id) REFERENCES reverie.imports(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.imported_extras
    ADD CONSTRAINT imported_extras_tenant_id_import_id_fkey FOREIGN KEY (tenant_id, import_id) REFERENCES reverie.imports(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.imported_memories
    ADD CONSTRAINT imported_memories_tenant_id_import_id_fkey FOREIGN KEY (tenant_id, import_id) REFERENCES reverie.imports(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.imported_memories
    ADD CONSTRAINT imported_memories_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.imports
    ADD CONSTRAINT imports_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.index_sizes
    ADD CONSTRAINT index_sizes_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.jobs
    ADD CONSTRAINT jobs_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.links
    ADD CONSTRAINT links_tenant_id_source_id_fkey FOREIGN KEY (tenant_id, source_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.links
    ADD CONSTRAINT links_tenant_id_target_id_fkey FOREIGN KEY (tenant_id, target_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.llm_usage
    ADD CONSTRAINT llm_usage_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.log_anchors
    ADD CONSTRAINT log_anchors_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.log_entries
    ADD CONSTRAINT log_entries_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.log_salts
    ADD CONSTRAINT log_salts_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.memories
    ADD CONSTRAINT memories_tenant_id_partition_id_fkey FOREIGN KEY (tenant_id, partition_id) REFERENCES reverie.partitions(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.memory_versions
    ADD CONSTRAINT memory_versions_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.mentions
    ADD CONSTRAINT mentions_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.mentions
    ADD CONSTRAINT mentions_tenant_id_name_id_fkey FOREIGN KEY (tenant_id, name_id) REFERENCES reverie.entity_names(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.oauth_grants
    ADD CONSTRAINT oauth_grants_client_id_fkey FOREIGN KEY (client_id) REFERENCES reverie.oauth_clients(id);
ALTER TABLE ONLY reverie.oauth_grants
    ADD CONSTRAINT oauth_grants_tenant_id_key_id_fkey FOREIGN KEY (tenant_id, key_id) REFERENCES reverie.api_keys(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.partitions
    ADD CONSTRAINT partitions_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.quotas
    ADD CONSTRAINT quotas_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.snapshots
    ADD CONSTRAINT snapshots_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.state_values
    ADD CONSTRAINT state_values_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.supersessions
    ADD CONSTRAINT supersessions_tenant_id_new_id_fkey FOREIGN KEY (tenant_id, new_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.supersessions
    ADD CONSTRAINT supersessions_tenant_id_old_id_fkey FOREIGN KEY (tenant_id, old_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.terms
    ADD CONSTRAINT terms_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.upload_chunks
    ADD CONSTRAINT upload_chunks_tenant_id_import_id_fkey FOREIGN KEY (tenant_id, import_id) REFERENCES reverie.imports(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.vector_sets
    ADD CONSTRAINT vector_sets_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.vectors
    ADD CONSTRAINT vectors_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.verdicts
    ADD CONSTRAINT verdicts_tenant_id_high_id_fkey FOREIGN KEY (tenant_id, high_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.verdicts
    ADD CONSTRAINT verdicts_tenant_id_low_id_fkey FOREIGN KEY (tenant_id, low_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE reverie.api_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.browser_sessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.counters ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.data_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.derivations ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.documents ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.dream_input ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.dream_links ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.dream_notes ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.dream_reports ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.dream_schedules ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.dream_sources ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.dreams ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.earlier_supersessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.entity_names ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.events ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.fact_topics ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.import_refs ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.imported_extras ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.imported_memories ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.imports ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.index_sizes ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.jobs ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.links ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.llm_usage ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.log_anchors ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.log_entries ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.log_salts ENABLE ROW LEVEL SECURITY;
CREATE POLICY maintenance ON reverie.api_keys TO reverie USING (true);
CREATE POLICY maintenance ON reverie.browser_sessions TO reverie USING (true);
CREATE POLICY maintenance ON reverie.counters TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.data_keys TO reverie USING (true);
CREATE POLICY maintenance ON reverie.derivations TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.documents TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.dream_input TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.dream_links TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.dream_notes TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.dream_reports TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.dream_schedules TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.dream_sources TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.dreams TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.earlier_supersessions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.entity_names TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.events TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.fact_topics TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.import_refs TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.imported_extras TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.imported_memories TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.imports TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.index_sizes TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.jobs TO reverie USING (true);
CREATE POLICY maintenance ON reverie.links TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.llm_usage TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.log_anchors TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.log_entries TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.log_salts TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.memories TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.memory_versions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.mentions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.oauth_grants TO reverie USING (true);
CREATE POLICY maintenance ON reverie.partitions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.postings TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.quotas TO reverie USING (true);
CREATE POLICY maintenance ON reverie.snapshots TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.state_values TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.supersessions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.tenants TO reverie USING (true);
CREATE POLICY maintenance ON reverie.terms TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.upload_chunks TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.vector_sets TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.vectors TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.verdicts TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
ALTER TABLE reverie.memories ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.memory_versions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.mentions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.oauth_grants ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.partitions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.postings ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.quotas ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.snapshots ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.state_values ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.supersessions ENABLE ROW LEVEL SECURITY;
CREATE POLICY tenant ON reverie.api_keys TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.browser_sessions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.counters TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.data_keys TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.derivations TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.documents TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.dream_input TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.dream_links TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.dream_notes TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.dream_reports TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.dream_schedules TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.dream_sources TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.dreams TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.earlier_supersessions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.entity_names TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.events TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.fact_topics TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.import_refs TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.imported_extras TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.imported_memories TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.imports TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.index_sizes TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.jobs TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.links TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.llm_usage TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.log_anchors TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.log_entries TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.log_salts TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.memories TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.memory_versions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.mentions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.oauth_grants TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.partitions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.postings TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.quotas TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.snapshots TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.state_values TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.supersessions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.tenants TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.terms TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.upload_chunks TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.vector_sets TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.vectors TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.verdicts TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
ALTER TABLE reverie.tenants ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.terms ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.upload_chunks ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.vector_sets ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.vectors ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.verdicts ENABLE ROW LEVEL SECURITY;
GRANT USAGE ON SCHEMA reverie TO reverie_requests_reverie;
REVOKE ALL ON FUNCTION reverie.authenticate(hash bytea) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.browser_session(hash bytea, moment timestamp with time zone) FROM PUBLIC;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.memories TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.jobs TO reverie_requests_reverie;
REVOKE ALL ON FUNCTION reverie.claim_job(due_by timestamp with time zone, kinds text[], lease_for interval) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.find_wallet(address text) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.job_backlog(due_by timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.note_wallet_message(message bytea, moment timestamp with time zone, until timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_access(session bytea, signing_key integer, moment timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_add_client(client text, title text, uris text[], hash bytea, until timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_client(client text) FROM PUBLIC;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.oauth_grants TO reverie_requests_reverie;
REVOKE ALL ON FUNCTION reverie.oauth_grant(code bytea, session bytea, moment timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_keep_client(client text, until timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_prune(moment timestamp with time zone, most_unapproved integer) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_signing_key() FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.redeem_invite(hash bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION reverie.redeem_invite(hash bytea) TO reverie_requests_reverie;
REVOKE ALL ON FUNCTION reverie.take_wallet_message(message bytea, moment timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.tenant_status(tenant uuid) FROM PUBLIC;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.api_keys TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.browser_sessions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.counters TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.data_keys TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.derivations TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.documents TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.dream_input TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.dream_links TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.dream_notes TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.dream_reports TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.dream_schedules TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.dream_sources TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.dreams TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.earlier_supersessions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.entity_names TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.events TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.fact_topics TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.import_refs TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.imported_extras TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.imported_memories TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.imports TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.index_sizes TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.links TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.llm_usage TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.log_anchors TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.log_entries TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.log_salts TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.memory_versions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.mentions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.partitions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.postings TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.quotas TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.snapshots TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.state_values TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.supersessions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.tenants TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.terms TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.upload_chunks TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.vector_sets TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.vectors TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.verdicts TO reverie_requests_reverie;
