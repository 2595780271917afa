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
INSERT INTO reverie.api_keys VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, '\x60fde69bb177d2b08a8b7cecce099e2e7f3bcc1f65c113792df65c4c3d1561ca', '1a3d', 'first key', '{read,write,admin}', NULL, NULL, '2026-03-02 09:00:41.121649+00', NULL, NULL, false, NULL);
INSERT INTO reverie.api_keys VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, '\x00a07a1e7d213c452ac7c025570397046710d203e094e3be8b2495b2f7bdd2a5', '7ad1', 'revoked', '{read,write}', NULL, NULL, '2026-03-02 09:02:02.623479+00', '2026-03-02 09:02:02.943538+00', NULL, false, NULL);
INSERT INTO reverie.api_keys VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, '\xbe5315459cacc7a8cd49b0669df70d118b23c1c30cb4c395f6e8e03cc709d039', 'THnm', 'wallet 59mhgFVLiyF6snhsCUpp7XezoP4Nrut3bezRc5hYTHnm', '{read,write,admin}', NULL, NULL, '2026-03-02 09:02:03.479244+00', NULL, '59mhgFVLiyF6snhsCUpp7XezoP4Nrut3bezRc5hYTHnm', false, NULL);
INSERT INTO reverie.api_keys VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, '\x1fc32924d17e245ca987f1cbc6787b1f6696bebec43118c7c823f5e53276dce2', '6a7f', 'test', '{read}', 'home/studio', 'ida', '2026-03-02 09:02:04.039772+00', NULL, NULL, false, NULL);
INSERT INTO reverie.api_keys VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, '\xa96074397424e2a97401704974f1526081a8bc055a0666a640e7858a45dc08d1', 'add6', 'first key', '{read,write,admin}', NULL, NULL, '2026-03-02 09:02:14.078328+00', NULL, NULL, false, NULL);
INSERT INTO reverie.api_keys VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, '\xcc9873ac9af30c195e2a8969e52184633d7c8625ca309ef4eff788c22918495c', 'a0bd', 'revoked', '{read,write}', NULL, NULL, '2026-03-02 09:02:43.231576+00', '2026-03-02 09:02:43.343261+00', NULL, false, NULL);
INSERT INTO reverie.api_keys VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, '\x450d04d07700c10113aa312131a3f2748d02c931d93e85dd92a8e55f50ad5e6a', 'mTzU', 'wallet ALNi2fAbQgqYst2rvZRvfd7XMWR7A6a2zrKgG8oMmTzU', '{read,write,admin}', NULL, NULL, '2026-03-02 09:02:43.767227+00', NULL, 'ALNi2fAbQgqYst2rvZRvfd7XMWR7A6a2zrKgG8oMmTzU', false, NULL);
INSERT INTO reverie.api_keys VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, '\xbce04c451c22b5746046db24e6b2b2ba20e538431aa800bd9f4cb9d0151d06f8', '0e37', 'test', '{read}', 'home/studio', 'ida', '2026-03-02 09:02:44.221294+00', NULL, NULL, false, NULL);
INSERT INTO reverie.browser_sessions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', '\x53b42941664705047e7c7dfebb1e79358e39aa3122eab8ab78ad6741bd126e5a', 1, '2026-03-16 09:02:06.421567+00');
INSERT INTO reverie.browser_sessions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', '\x9a4d088005c185bb68dcb1f9cc1bd2dafc8456d162b68e551198e9ac473b6710', 1, '2026-03-16 09:02:45.301904+00');
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'partitions', 2);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'dreams', 1);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'dream_notes', 1);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'state_values', 2);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'entities', 9);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'memories', 14);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'terms', 65);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'searchable', 13);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'read:dream_intake', 29);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'read:facts', 29);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'read:graph', 29);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'keys', 4);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'events', 35);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'snapshots', 2);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'dreams', 1);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'dream_notes', 1);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'dreams_done', 1);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'snapshots', 2);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'keys', 4);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'apps', 1);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'imports', 1);
INSERT INTO reverie.counters VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'apps', 1);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'partitions', 2);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'imports', 2);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'memories', 15);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'events', 36);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'dreams_done', 1);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'terms', 69);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'searchable', 14);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'state_values', 2);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'entities', 9);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'read:dream_intake', 29);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'read:facts', 29);
INSERT INTO reverie.counters VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'read:graph', 29);
INSERT INTO reverie.data_keys VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', '\x3f640c4c7abac72c', '\xf45e14f2041bfc4d676e4a6355259f3834fbbaf7e9f359cbc47b5b580b7df0bd8f1a746b594ca8282aa80361412fd9ab910d1343d189f0554a01e59d');
INSERT INTO reverie.derivations VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 2);
INSERT INTO reverie.derivations VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 3);
INSERT INTO reverie.derivations VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 12, 2);
INSERT INTO reverie.derivations VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 12, 3);
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 1, 'CAAAAAAAAAAfAAAAAgAAAAsAAAAtAAAALgAAACwAAAAvAAAABAAAAAYAAAABAAAABAAAABEAAAAVAAAAGQAAACcAAAAVAAAACwAAAB0AAAANAAAACwAAAAMAAAAEAAAAIgAAACYAAAAkAAAAJQAAAA==');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 1, 2, 'EgAAAAAAAAAMAAAABQAAAAMAAAAqAAAAEgAAAAoAAAAaAAAAHgAAAA0AAAAiAAAA');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 1, 4, 'AgAAAAAAAAAMAAAACAAAACkAAAAYAAAADgAAACcAAAASAAAADQAAACIAAAA=');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, 1, NULL, 'EgAAAAAAAAAMAAAAFAAAAA4AAAATAAAA');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, 1, NULL, 'FAAAAAEAAAA/SQsAP0kLACcAAAAHAAAAEAAAABwAAAAgAAAAFgAAAA==');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 1, NULL, 'FAAAAAEAAABASQsAQEkLACcAAAAHAAAAEAAAABwAAAAjAAAAFwAAAA==');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 2, NULL, 'AAAAAAAAAAADAAAAGwAAACgAAAAJAAAA');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, 1, NULL, 'EgAAAAAAAAAMAAAAFAAAAA4AAAAwAAAA');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 1, 3, 'AgAAAAAAAAAMAAAAMwAAACcAAAASAAAAMgAAACcAAAAxAAAADQAAACIAAAA=');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 1, NULL, 'AAAAAAAAAAAnAAAAOAAAADcAAAA2AAAANAAAACcAAAA1AAAA');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 1, NULL, 'EAAAAAAAAAAnAAAAOAAAADcAAAAQAAAAOgAAADkAAAA=');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, -1, NULL, 'AAAAAAAAAAANAAAAOwAAAAMAAAASAAAA');
INSERT INTO reverie.documents VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 2, NULL, 'CAAAAAAAAAAnAAAAPwAAAD4AAAA8AAAAPQAAAA==');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, 1, 'eMc2SrdooseVU5R3XftRBoQrm0mAxPFcY/kZrlMllIIKx5baJf5roJcw14GZbZX/CrWf9hpK9BrHUg6yVSMpKrJLWiL2BLthqgT7EFFF96GvlB9S2vXqfBGst/F6xIUgPB7mda4zELTtC5zyQWFXHPcr1iJcleHWcMCas0grSnbrRJv8VItP+xgRl50GZeYfxQZ+aG9jYLETzCwbWF9vPfimuZhGnkSWzHKm168e3SZecxugm');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 1, 2, 'e2yZyt34J+a+ilBxfQf4IbFnNZYelqGOFgmP2Eu/qtpVt0lVVzHWtU68X1mOP02jQ1gi3TfmvKbHt/OQ1BFwR9Ff7+H/xCDf6ISnAyDxoSWm+efR6KP8ZYHF8utE=');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 1, 4, 'e+QSPRoJrCc71s/oCzTSbazWFE7Y99Al/FwhKcwlTDpc4pHYGYLNZgRQMSiK9YJ8NQPrIQPX7bFqJKNXD0E6CuztsWp6IXfoPNWx/tHCFoD2vvxMVVr3fXg==');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, 1, NULL, 'eBRp+sDAqT8ZeF1avqM38l2i6qrTVFj37h3qSBjG9BIGD9CccbiBeoeEAtCbOmgYunrRY2I5xuahrrj/I');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, 1, NULL, 'eG/SYW6gYT2wmUq7KB5yqstlMJvWbVfdlDpO5mvziaytj4+jIxnl+Jb0An4maXvQ/yi+GZ9mf9g/lGImfcxlvp6gwAkdF04T/l3ECngzqAjfcyosm');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, 1, NULL, 'epyGOAmr/Doto4Z8avaU2pQ9CYHq4imOuOMrV8InEtLZYz/1pSjueI9zxZhSSd1K7djiVjar8TJNYmJjiKi1hqkth3mxedg/oSlOA9Kz6erxaMklW');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 8, 2, NULL, 'egoypfDrAoGraj/BEL53cWEEyoby3aWmF0FY7MFMFq8Q26j3iNHe3iAnG0+y0J/GobLfr+OunCDNcUtC6');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, 1, NULL, 'ed70Surg2FAVJgEabNYDcuNDkr9+gY3WVezqFUc8YxVnsM7QADE8Vo6otZ8Fsmthp80v+AHyaFSjxMT6M');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 1, 3, 'e7lnjqXCGRCAHAzd6HfjLOzcRejRK5Smp7Os4Fqd6iI3A+pUQE/NMx5Duj+wDnpBqAzBnqXZ3bApp+uDCvnw74czSlidx1bof9yKxNmgjimYh3NEWBFHSng==');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 1, NULL, 'eHMAkZbywvVA8rNe4oiX59XKgCB7iZ2gquw9eOvZRVa1DEwbesLiqt5g4oKPwRZWva4Nl12rKnaxaauKIbmlRXc42ZaYksMnG1UL5NA==');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 1, NULL, 'eviOVgSlDBXdEbxbMW6qez2gCgBcZV4krM5fBm5mdVxXOOyXGrtXyj6cSpjhQmj+KfKJ8dyTW0h1gRHyLo71dI9s3JHeB9SHl');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 12, -1, NULL, 'eO5twDhE6t4zY3rqhlcgEx9G4O5VAuBsFUW5HGrq0PYHSmbMJftJugzjRQAef8/u1eJl00/WSExBZ3kSK');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 2, NULL, 'elMzffQBqkNfLZHPsSVcugcIlcXz2BWZWyvPd+RRi8S+lZh3uADOGdqrh36LIZhymMwJ5LpGAn4K3dInAZOCcyI5f4GY=');
INSERT INTO reverie.documents VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 15, 2, NULL, 'eCvm0tF/RzVDjDLnseesW80YJdmdkxL3xXwu0SNDx3LpX4DHv8s/I3dm3RPpa3Sd8OkAp34tb1h6GnCgF5i2FyfUm5DzLLOVy/JHlQ1osLDHKJPSCeg6YXGNkJXuP14ue9UsQ2DfJ/8c=');
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 'compaction', 2, '2026-03-18 23:12:39.852141+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 'compaction', 1, '2026-03-18 23:10:49.163495+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 'compaction', 1, '2026-03-18 23:10:49.163495+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 'compaction', 1, '2026-03-18 23:10:49.163495+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 'compaction', 2, '2026-03-18 23:10:49.163495+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 'compaction', 1, '2026-03-17 14:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 'compaction', 1, '2026-03-17 23:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 'compaction', 2, '2026-03-18 23:12:00.612464+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 'compaction', 1, '2026-03-18 23:12:21.605298+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 'compaction', 1, '2026-03-18 23:12:21.605298+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 'compaction', 1, '2026-03-18 23:12:21.605298+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 8, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 8, 'compaction', 2, '2026-03-18 23:12:21.605298+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 8, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 8, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 'compaction', 1, '2026-03-17 14:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 'compaction', 1, '2026-03-17 23:10:07+00', 0, 0);
INSERT INTO reverie.dream_links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 11, 10, 'resolves');
INSERT INTO reverie.dream_links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 11, 10, 'resolves');
INSERT INTO reverie.dream_notes VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 1, 'consolidation', 12, NULL, false);
INSERT INTO reverie.dream_notes VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, 1, 'consolidation', 12, NULL, false);
INSERT INTO reverie.dream_reports VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 'consolidation', 9, 1, 0, 0, 0, 716, NULL);
INSERT INTO reverie.dream_reports VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 'compaction', 2, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 'reflection', 10, 0, 0, 0, 0, 709, NULL);
INSERT INTO reverie.dream_reports VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 'resolution', 1, 0, 1, 0, 0, 502, NULL);
INSERT INTO reverie.dream_reports VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 'emergence', 10, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, 'consolidation', 9, 1, 0, 0, 0, 716, NULL);
INSERT INTO reverie.dream_reports VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, 'compaction', 2, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, 'reflection', 10, 0, 0, 0, 0, 709, NULL);
INSERT INTO reverie.dream_reports VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, 'resolution', 1, 0, 1, 0, 0, 502, NULL);
INSERT INTO reverie.dream_reports VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, 'emergence', 10, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_schedules VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', false, 3.800000000000001, NULL);
INSERT INTO reverie.dream_schedules VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', false, 3.800000000000001, NULL);
INSERT INTO reverie.dream_sources VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 2);
INSERT INTO reverie.dream_sources VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 3);
INSERT INTO reverie.dream_sources VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 2);
INSERT INTO reverie.dream_sources VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 3);
INSERT INTO reverie.dreams VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 'done', 'request', NULL, false, 'key:1', '{1}', 11, '2026-03-02 09:00:53.273763+00', '2026-03-02 09:00:54.380389+00', '2026-03-02 09:01:53.183171+00', NULL, NULL, NULL);
INSERT INTO reverie.dreams VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 'done', 'request', NULL, false, 'key:1', '{1}', 11, '2026-03-02 09:02:22.980787+00', '2026-03-02 09:02:24.159129+00', '2026-03-02 09:02:31.201405+00', NULL, NULL, NULL);
INSERT INTO reverie.earlier_supersessions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.earlier_supersessions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 1, false, 'ida', 'ida', NULL);
INSERT INTO reverie.entity_names VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 2, 1, false, 'leeds', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 4, 1, false, 'pottery', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, 5, 1, false, 'recipe', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, 6, 1, false, 'studio wallet', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 7, 1, false, 'york', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 3, 1, true, 'nora quist', 'nora', NULL);
INSERT INTO reverie.entity_names VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 3, 1, true, 'nono', NULL, 'Nono');
INSERT INTO reverie.entity_names VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, 9, 1, false, 'tom', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, 1, false, 'lBXZMU+fZUVpv0T5nKkcEEiZn/ps=', 'lBXZMU+fZUVpv0T5nKkcEEiZn/ps=', NULL);
INSERT INTO reverie.entity_names VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 2, 1, false, 'lkMpTiQZy5BMp8aTD8MxmaOMNjUnLLQ==', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 4, 1, false, 'lw2vyslisaxg2SdeA0YHRdD369KSfw3V/', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, 5, 1, false, 'lVmjeMsP+3J5iV7QUMRltJ8B3Aoe/1N0=', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, 6, 1, false, 'lIEPjBCsqYMC08QkF0soMbLc4MHbtxqzCpxx+ZvAd', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, 7, 1, false, 'lPl7XgeFtls2vCqlF3VcSVGSWNhI5', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 3, 1, true, 'lGI3hPR78NmBNthcr0K13Om6nZ38DID99VXHy', 'lqJeIi1Mscs+M4Jz5yjtjz8jNLNeW', NULL);
INSERT INTO reverie.entity_names VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 8, 3, 1, true, 'l4VlaJnLHdYf7GqQYCqQWT0/HIUOL', NULL, 'lHyW6ySWWuCxyiSUtlk4e9O0r+QpE');
INSERT INTO reverie.entity_names VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, 9, 1, false, 'lKWybj4HO79prPQ5CESpAlolRK/A=', NULL, NULL);
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, '2026-03-02 09:00:41.121649+00', NULL, 'key.created', 'signup');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 1, '2026-03-02 09:00:45.276757+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 2, '2026-03-02 09:00:45.276757+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 3, '2026-03-02 09:00:45.276757+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, 4, '2026-03-02 09:00:45.276757+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, 5, '2026-03-02 09:00:45.276757+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 6, '2026-03-02 09:00:45.276757+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 7, '2026-03-02 09:00:45.276757+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, 8, '2026-03-02 09:00:45.276757+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 9, '2026-03-02 09:00:46.552084+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 5, '2026-03-02 09:00:46.552084+00', 1, 'memory.superseded', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 3, '2026-03-02 09:00:47.284179+00', 1, 'memory.updated', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 8, '2026-03-02 09:00:48.183647+00', 2, 'memory.forgotten', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 14, 2, '2026-03-02 09:00:48.318109+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 15, 7, '2026-03-02 09:00:48.511639+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 16, 7, '2026-03-02 09:00:48.696005+00', 1, 'contradiction.settled', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 17, 1, '2026-03-02 09:00:48.871465+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 18, 3, '2026-03-02 09:00:50.787721+00', 1, 'entity.updated', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 19, 10, '2026-03-02 09:00:52.428504+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 20, 11, '2026-03-02 09:00:52.73791+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 21, 11, '2026-03-02 09:00:53.016049+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 22, 12, '2026-03-02 09:01:50.813731+00', 1, 'memory.stored', 'dream');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 23, 10, '2026-03-02 09:01:52.088097+00', 1, 'memory.superseded', 'dream');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 24, 11, '2026-03-02 09:01:52.088097+00', 1, 'link.stored', 'dream');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 25, 1, '2026-03-02 09:01:53.183171+00', NULL, 'dream.done', 'dream');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 26, 13, '2026-03-02 09:01:59.451121+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 27, 2, '2026-03-02 09:01:59.451121+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 28, 14, '2026-03-02 09:02:01.05946+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 29, 14, '2026-03-02 09:02:01.333683+00', 2, 'memory.deleted', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 30, 2, '2026-03-02 09:02:02.623479+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 31, 2, '2026-03-02 09:02:02.943538+00', NULL, 'key.revoked', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 32, 3, '2026-03-02 09:02:03.479244+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 33, 3, '2026-03-02 09:02:03.479244+00', NULL, 'wallet.attached', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 34, 4, '2026-03-02 09:02:04.039772+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 35, 1, '2026-03-02 09:02:04.77364+00', NULL, 'app.connected', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, '2026-03-02 09:02:14.078328+00', NULL, 'key.created', 'signup');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 1, '2026-03-02 09:02:15.451226+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 2, '2026-03-02 09:02:15.451226+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 3, '2026-03-02 09:02:15.451226+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, 4, '2026-03-02 09:02:15.451226+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, 5, '2026-03-02 09:02:15.451226+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, 6, '2026-03-02 09:02:15.451226+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 8, 7, '2026-03-02 09:02:15.451226+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, 8, '2026-03-02 09:02:15.451226+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 9, '2026-03-02 09:02:16.487175+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 5, '2026-03-02 09:02:16.487175+00', 1, 'memory.superseded', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 12, 3, '2026-03-02 09:02:17.183541+00', 1, 'memory.updated', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 8, '2026-03-02 09:02:17.601343+00', 2, 'memory.forgotten', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 14, 2, '2026-03-02 09:02:17.790853+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 15, 7, '2026-03-02 09:02:18.045084+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 16, 7, '2026-03-02 09:02:18.229369+00', 1, 'contradiction.settled', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 17, 1, '2026-03-02 09:02:18.379833+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 18, 3, '2026-03-02 09:02:19.8465+00', 1, 'entity.updated', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 19, 10, '2026-03-02 09:02:21.402605+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 20, 11, '2026-03-02 09:02:22.018814+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 21, 11, '2026-03-02 09:02:22.43959+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 22, 12, '2026-03-02 09:02:26.590322+00', 1, 'memory.stored', 'dream');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 23, 10, '2026-03-02 09:02:29.479215+00', 1, 'memory.superseded', 'dream');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 24, 11, '2026-03-02 09:02:29.479215+00', 1, 'link.stored', 'dream');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 25, 1, '2026-03-02 09:02:31.201405+00', NULL, 'dream.done', 'dream');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 26, 13, '2026-03-02 09:02:39.860946+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 27, 2, '2026-03-02 09:02:39.860946+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 28, 14, '2026-03-02 09:02:41.748682+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 29, 14, '2026-03-02 09:02:42.060062+00', 2, 'memory.deleted', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 30, 2, '2026-03-02 09:02:43.231576+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 31, 2, '2026-03-02 09:02:43.343261+00', NULL, 'key.revoked', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 32, 3, '2026-03-02 09:02:43.767227+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 33, 3, '2026-03-02 09:02:43.767227+00', NULL, 'wallet.attached', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 34, 4, '2026-03-02 09:02:44.221294+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 35, 1, '2026-03-02 09:02:44.659322+00', NULL, 'app.connected', 'key:1');
INSERT INTO reverie.events VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 36, 15, '2026-03-03 10:03:59.321496+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, '2026-03-02 09:00:42.163495+00', 1, false, 'ida-kiln');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, '2026-03-02 09:00:42.163495+00', 1, false, 'ida-use');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, '2026-03-02 09:00:42.163495+00', 1, false, 'ida-garag');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, '2026-03-02 09:00:42.163495+00', 1, false, 'ida-kiln');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, '2026-03-02 09:00:42.163495+00', 1, false, 'ida-mug');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, '2026-03-02 09:00:42.163495+00', 1, false, 'ida-twelv');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, '2020-01-02 00:00:00+00', 1, true, 'i:=home');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, '2020-01-02 00:00:00+00', 1, true, 'i:+leed');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, '2026-02-01 00:00:00+00', 1, false, 'fair=value');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, '2026-02-01 00:00:00+00', 1, false, 'fair+saturday');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, '2026-02-01 00:00:00+00', 1, false, 'i:+fair');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, '2026-02-01 00:00:00+00', 1, false, 'i:@fair');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, '2026-02-02 00:00:00+00', 1, false, 'fair=value');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, '2026-02-02 00:00:00+00', 1, false, 'fair+sunday');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, '2026-02-02 00:00:00+00', 1, false, 'i:+fair');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, '2026-02-02 00:00:00+00', 1, false, 'i:@fair');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, '2026-03-01 00:00:00+00', 1, true, 'i:=home');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, '2026-03-01 00:00:00+00', 1, true, 'i:+york');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, '2026-03-02 09:01:53.612464+00', 2, false, 'at_ open studio=value');
INSERT INTO reverie.fact_topics VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, '2026-03-02 09:01:53.612464+00', 2, false, 'at_ open studio+nine');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, '2026-03-02 09:02:14.605298+00', 1, false, 'lbKtuikFk4sw+tiMEVd+/Q2roqPPfONk46g==');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, '2026-03-02 09:02:14.605298+00', 1, false, 'lIriTxV2Q3mi9kT9PRlzdLfQ5uqLWoNYV');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, '2026-03-02 09:02:14.605298+00', 1, false, 'lNvf80FlqLQFeHnKFg/TR5FUU+cVmXCiZXNk=');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, '2026-03-02 09:02:14.605298+00', 1, false, 'lbKtuikFk4sw+tiMEVd+/Q2roqPPfONk46g==');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, '2026-03-02 09:02:14.605298+00', 1, false, 'lZx5Y6FoWocg19kyiTzDxhD2nTjgOMlvV');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, '2026-03-02 09:02:14.605298+00', 1, false, 'l6HvvS31Ul5w1S3JOGN7nImkO0ycGl5AodIQ=');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, '2020-01-02 00:00:00+00', 1, true, 'lc1ZTpWrZOw6c5U1UPEEnHUFia8kfyhhy');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, '2020-01-02 00:00:00+00', 1, true, 'lQpEPYUoaaaLSkGw7iyhePl+9JQHjPsej');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, '2026-02-01 00:00:00+00', 1, false, 'lnPaZKgJHmG3ObPt4hr6JWhVA1DPBD8xf61P3');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, '2026-02-01 00:00:00+00', 1, false, 'lGp8bzDdaf/gVdw+c45b1oI93FGp758A4I9Hyy1Lz');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, '2026-02-01 00:00:00+00', 1, false, 'ljE49Ro2H3dr5OHiinjJFBoQhgX2ZJ7PY');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, '2026-02-01 00:00:00+00', 1, false, 'lYd+xDQR9YeDmD0Cs/TRJEecIlYos2K5I');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, '2026-02-02 00:00:00+00', 1, false, 'lnPaZKgJHmG3ObPt4hr6JWhVA1DPBD8xf61P3');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, '2026-02-02 00:00:00+00', 1, false, 'lfPlQ7DWzF65VR/N/mv3C3ovzewKBaqIC5fnPIw==');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, '2026-02-02 00:00:00+00', 1, false, 'ljE49Ro2H3dr5OHiinjJFBoQhgX2ZJ7PY');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, '2026-02-02 00:00:00+00', 1, false, 'lYd+xDQR9YeDmD0Cs/TRJEecIlYos2K5I');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, '2026-03-01 00:00:00+00', 1, true, 'lc1ZTpWrZOw6c5U1UPEEnHUFia8kfyhhy');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, '2026-03-01 00:00:00+00', 1, true, 'lyAz+1V3GheYzwiTjEBfl1odVlnGqYcNu');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, '2026-03-02 09:02:32.852141+00', 2, false, 'lcJLh4HgXHLSmVHSqCB2HoVwfOF2tZLYwaXM+aq+y+MuVFmKIx2U=');
INSERT INTO reverie.fact_topics VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, '2026-03-02 09:02:32.852141+00', 2, false, 'lIVjp0n3GaO/jYDoUA6M1oTkGUkGA6HE3lUqLHtCZSfYFCYnfpQ==');
INSERT INTO reverie.import_refs VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, '\xe9a05e3345ab58b147ddf810b1e25899a6ede9f294fb42173750541bacf81000', 15);
INSERT INTO reverie.imported_extras VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 'state', 2, '2026-03-02 09:01:54.065716+00');
INSERT INTO reverie.imported_extras VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 'state', 2, '2026-03-02 09:02:33.312452+00');
INSERT INTO reverie.imported_memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 1, '\x73075811bc0dde14c174d5f9809fc3d2818f077d0d8db949d9ae5de3d606ac12');
INSERT INTO reverie.imported_memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 1, '\x1e83b7f1684d8dede9ebdf17e9e2da3a0ab27ad056b1fc1cce75273abfc5060e');
INSERT INTO reverie.imported_memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 15, 2, '\x8f59b578b8cf94481b4c969e51c9d2393caae800d73e62f734b4fc8226729af5');
INSERT INTO reverie.imports VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 'running', false, 'key:1', 'clude', 2, 1, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-03 10:03:58.049359+00', '2026-03-03 10:03:59.321496+00', NULL, NULL, 'e7ZhPoHuqtj/HDbYKtdk/HpxmPHdnqREqLgReA20t7WWsPxrS3LqFs9AG/e0kHtwmPoN6S3fPrneZ8NOnw2wyZR7xyoL/JPUG1hOXyI5sBFTLsoExTNfg3uSNIObDvC4fA45fqSwl17m2tPrymqTcqXhdKz3UU3Eguq5+cxcicf+nMw6p6Wa1OLCqvlDRmk/nfSi7chghjfDNCqEQ3V5uk3JBd2pDtNfFpAwYUgrEJLwtMFKgarfEAAIWQHHuuTIpMFaBq9FrD6Rxy3aMRDyYNoI=', 'eVjqgEuG5//lOx6jgZh+Q2WB6Q2FkX7u7T4uzIxjIkGhDyX7eJTOkYBusaoeE3XtadNREuE3fAQWZyDLHcAzjT31834ya+rDuSfGpbKSVcehZcw==');
INSERT INTO reverie.imports VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 'done', false, 'key:1', 'reverie', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:01:54.971372+00', '2026-03-02 09:01:59.91917+00', '2026-03-02 09:01:59.91917+00', NULL, NULL, NULL);
INSERT INTO reverie.imports VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 'done', false, 'key:1', 'reverie', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:02:34.192462+00', '2026-03-02 09:02:40.597853+00', '2026-03-02 09:02:40.597853+00', NULL, NULL, NULL);
INSERT INTO reverie.index_sizes VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 10, 87, 1);
INSERT INTO reverie.index_sizes VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 2, 9, 0);
INSERT INTO reverie.index_sizes VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 0, 12, 96, 1);
INSERT INTO reverie.index_sizes VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 10, 87, 1);
INSERT INTO reverie.index_sizes VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 3, 21, 0);
INSERT INTO reverie.index_sizes VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 0, 13, 108, 1);
INSERT INTO reverie.invites VALUES ('\x54e35ced07d1bfe53dba52b22204c960d39fd4d8da3a887a9293d467a59cb76d', 1, '2026-03-10 10:03:59.947438+00');
INSERT INTO reverie.jobs VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'snapshot', 0, '2026-03-03 00:00:00+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'decay', 0, '2026-03-03 03:00:00+00', '2026-03-03 03:00:00+00', 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'snapshot', 0, '2026-03-03 00:00:00+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'sweep_imports', 0, '2026-03-02 10:02:34.192462+00', '2026-03-02 10:02:40.597853+00', 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'graph', 0, '2026-03-03 10:03:59.321496+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'facts', 0, '2026-03-03 10:03:59.321496+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'dream_intake', 0, '2026-03-03 10:03:59.321496+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'anchor', 0, '2026-03-04 10:03:59.321496+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'import', 0, '2026-03-03 10:03:59.881708+00', NULL, 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'sweep_imports', 0, '2026-03-02 10:01:54.971372+00', '2026-03-02 10:01:59.91917+00', 0, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'decay', 0, '2026-03-03 03:00:00+00', '2026-03-03 03:00:00+00', 0, NULL, NULL);
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 3, 0.5, '2026-03-02 09:00:48.318109+00', 'causes', 'stated');
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 6, 0.5, '2026-03-02 09:00:48.511639+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 1, 0.5, '2026-03-02 09:00:50.290526+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 1, 0.4, '2026-03-02 09:00:50.290526+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 2, 0.5, '2026-03-02 09:00:50.290526+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 2, 0.4, '2026-03-02 09:00:50.290526+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 3, 0.5, '2026-03-02 09:00:50.290526+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 3, 0.4, '2026-03-02 09:00:50.290526+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 6, 0.9, '2026-03-02 09:00:50.290526+00', 'happens_after', 'auto');
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 10, 0.5, '2026-03-02 09:00:53.016049+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 10, 0.64, '2026-03-02 09:00:54.092224+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 10, 0.85, '2026-03-02 09:01:52.088097+00', 'resolves', 'dream');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 3, 0.5, '2026-03-02 09:02:17.790853+00', 'causes', 'stated');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, 6, 0.5, '2026-03-02 09:02:18.045084+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 1, 0.5, '2026-03-02 09:02:19.427237+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 1, 0.4, '2026-03-02 09:02:19.427237+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 2, 0.5, '2026-03-02 09:02:19.427237+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 2, 0.4, '2026-03-02 09:02:19.427237+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 3, 0.5, '2026-03-02 09:02:19.427237+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 3, 0.4, '2026-03-02 09:02:19.427237+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, 6, 0.9, '2026-03-02 09:02:19.427237+00', 'happens_after', 'auto');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 10, 0.5, '2026-03-02 09:02:22.43959+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 10, 0.64, '2026-03-02 09:02:23.687079+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 10, 0.85, '2026-03-02 09:02:29.479215+00', 'resolves', 'dream');
INSERT INTO reverie.llm_usage VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', '2026-03-02', 1, 1927);
INSERT INTO reverie.llm_usage VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', '2026-03-02', 1, 1927);
INSERT INTO reverie.log_anchors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 35, '5a4avMR9rD9Ge6n96vJFNXEQktL926ZyrVGcP9LVAZyyZ96oGREvGGs5ngKMo9QrgXaDLEUtDQJmiZqTcQFjCSvd', '\x01e494492683f23e4f632eb7779c0c4507d46db7339a5d5cbcad0398e1b8a514e0a4dd747bc5ffb92e3041359ca6778537a10ccd2fc32b75270395c5ce636e690201000102d4087e2037b83e8c3f355f5c8c8d76748c18313d5e6538ae8d966de67b79aaef054a535a992921064d24e87160da387c7c35b5ddbc92bb81e41fa8404105448daeebad4a796fcc2e15dc4c6061b45ed9b373f26adfc798ca7d2d8cc58182718e010101005f726576657269653a76313a303631383564343939646330666534363a33353a63363462363130326632663733333564626233353466303366636538666633633665623039626363663563383835333361643564346566643763313730343161', 150, '2026-03-03 10:03:54.622337+00');
INSERT INTO reverie.log_anchors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 35, '37qzygEJHbHJLjP6UUBQPo1Xz4KZit5Hj1VSTnqTwBu17B2gDq4fQZNxzVUs27jZJz9b3mU7dpLQmZX5iRXSUe4d', '\x0169efcc40ccd04da5e6cf3d6547723bc5d635e9f9046d16d8e474e20b0cf6dd7d9ac629f6c39e6deae6b731493cf6f63d3b01f8eaa316579da7b6d5ccc31f9d0e01000102d4087e2037b83e8c3f355f5c8c8d76748c18313d5e6538ae8d966de67b79aaef054a535a992921064d24e87160da387c7c35b5ddbc92bb81e41fa8404105448daeebad4a796fcc2e15dc4c6061b45ed9b373f26adfc798ca7d2d8cc58182718e010101005f726576657269653a76313a363233333733653835303237326662363a33353a37393534323063326332373730386366613065383435363035313863646538623533326538316564613961396439613131366632323162663263373138376662', 150, '2026-03-03 10:03:56.353089+00');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, NULL, false, NULL, '\xdf7812dce1cc96d02d0807615b2cd48e', '\xa1197c77cafbf6d3', '\x7e3c1237a570aaa32300550ed680b3a29aa1c6e1b0dda2abf7cc8f19fae2532a', '{"\\x4bbdc7591c7e65ab2cdb421704a3940a781b37311834ed0f45a66d8e58ca5938"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 2, 1, false, '\x6623d8d70bab05b9db93c21a299e0d4ae4e09688c2e1457341a2458a36e3160b', '\x89d2a445e73ea650916711f5940fff3f', '\xa1197c77cafbf6d3', '\xd6c542ee44f06d8be4fa5ac19729102a6d1c57a0f4d96f5ff25a3ae66a038393', '{"\\x76d10c8fe4a9e259d81a72b478a7074697f97236411279431496ce57f64d321e","\\x173528d82af81050c32c30cacf74860b30f5abef7f88df02f57a4142d9404657"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 3, 1, false, '\xaaa216413d926aa9e67fea899711a252bcd28d54e5274d796447f0da6ee9eab4', '\x97160535178a735e7a1dbf623fa716c9', '\xa1197c77cafbf6d3', '\x980cedcee3c8933b8e9ffe8fa57c2f8a8bdf82340f96b0d295cf3b8fa06bf942', '{"\\xee2f583dc5e7befabc7b5928fea7dbae6ccb8d2ced92c44350ebfe78f4277676"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 4, 1, false, '\x0f018e4c6bba131d0b71eac5b0def07376d824689cac79bde8432df94559c89d', '\xecc190fa32ed9a952cbe728d629712f5', '\xa1197c77cafbf6d3', '\xb4721380a2fbe41f751cea16062a321b18b9c487d4c890b5c073dd51ff91a14c', '{"\\x302493886eb406853a9677bebd1954aaff609fbd10c0faaf1358b1152b2898bf","\\x7c05a5cf0ab97e4b315eac7f0c338347ac8c5838f092830c38a16cb17a868a10","\\x1fdd36e9a933187232a72231aafcdfa3c7e321e2d311073d495f4b97d5b9c180"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, 5, 1, false, '\xd271fd2ecdf90331b8ef6cad1b899f1a46cfc701e40880d7d5c92f94d3a4fbd0', '\x13cd19c26180b98225f3ff4394e73475', '\xa1197c77cafbf6d3', '\x7773c5f0321666b38e465feb2231f06d9459e464cb2c60418c7e9069d38b28ef', '{"\\xe175c424444070c94a675f209b43c322522112054fe041d292bb3d8a90c1776f"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, 6, 1, false, '\x6b6b34f9a2d33ddd23950abaa914f2b3867b747d0b11bc9e0d9f9709ad17c224', '\x36575558aea057fe02a3fe6e62f99049', '\xa1197c77cafbf6d3', '\x62df4a07d38b00dc6b09293ade70872df2d5005789ca387c1968f4872308f748', '{"\\x936d39617c452fbb51ec075935955444d41bac526066a4b92b586bb332f49ff8","\\x79d2a6ecba96de9a9353a4742ac5fc992b68011775ab6484ccb0edee20ce7a48"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 7, 1, false, '\x227efc285f612c2729c4d463458f9766538d7db9fef2fbb00b900b47ef7fce9d', '\x90b3bf8abc2043b2acf377c4f80cb705', '\xa1197c77cafbf6d3', '\xffbe38498939aa2c520df48c0152e12027885cb7d98f7a88b43f8932c73979eb', '{"\\x9273df72bf75c04b61759f8b652c34740b07930d4ba80493e53ae6d11fb9c693"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 8, 1, false, '\xcdf0c528162b46d6f754de82ffd7a9094341d762d6e405f491f333aefb36e930', '\xa447c5d12b54b3e7bcde7fb59f465910', '\xa1197c77cafbf6d3', '\x47ea506d942edeeeaafe42f1a6e3eccdef4fd7172bb7d6712ff1ebc166045679', '{"\\x9d117215d8a058c64de6ccde66d0ad0048a079a6f8d7eba05cc7aa82d689d3d9","\\x7915a5f387dfe69c15d844554b1b59836aeb8349e6f003a5957c07e9842f1ba6","\\x77288f46cbdc5c07e0bd8762a132f435113327384d10c073ded3f9f4ef1e0e80","\\x4b15fa143b578280c4bc051a4b1c6aaa447b11dce28e32cf0f2e0dc2fda0e9c5"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, 9, 1, false, '\xf6b7b4ae43d803e6c139e23e417befef3ab2353e07e8b39695d78420b00ade00', '\x1a34989f8a2662640bab1dd884740a86', '\xa1197c77cafbf6d3', '\x3e804b1a3159b1fa9162aa2a2e05cea664ea1d129cb59861ed5926e2f7ce0a1c', '{"\\x133f3a465fcd633a2cbab292ed39d86ec6bbb3cadff2c24ca429952b57d5062b"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 10, 1, false, '\x641ac82b0c72782f4ec3f36522f9fa4b58eedbec7223fc196bf0510f38f0d516', '\xd3d5f03b5a82c1d49ef5bebed1bff9f8', '\xa1197c77cafbf6d3', '\x2cb7d52f7bedffc67eda230b56df8e1e28261f967490108d46ebeb1c7feb211a', '{"\\x2b6c46c3202140bc126544767d200af652b3a13388ba6f5b45bcbadd426f333e","\\xd571d7e111bc2b72143da61d5c65fe1c944d6e919cc8fedf0a4208477029047e"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 11, NULL, false, NULL, '\xf7bb634bd9df46c8021d7f04a0027af1', '\xa1197c77cafbf6d3', '\x3550f3ac7c7d4d631d95b1d9891be6c26c38b99f405da7978a0bc6ffed721f5a', '{"\\x70f6b281c07b10ea8df48e70c571c7b1a3c9262fa1694e5d1063f0bcfb2adc00"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 12, 2, false, '\xdd1472456699b2a42c78f1cb306835fb45d9f9f55f0bda53aefeec6b56f31ca9', '\x2d3da4de5cb3d410c38768bc361e3b57', '\xa1197c77cafbf6d3', '\xc43ffd59822f1bb0a61761fd46c79849fa498da735caf6fa73272f4c31df6ded', '{"\\xd7a50f19a49457fba9b7de658681bf5b9990f997ac7397f983b0aa57d959af48","\\xc861f8a4f05230904f499412fb23598a51a83b94d7438c2bfc1805b7e7e4aa13","\\x82c369873bfee586a27f20fb6c3e93dc408263ae09c5e50680881fd72bd91a75"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 13, NULL, false, NULL, '\xb0e226d7840f52a2badbee4ebb319803', '\xa1197c77cafbf6d3', '\x1734af677480297371ec60e970ffd9bf46f56befd0cd51ca98b9a83d38015e55', '{"\\x6ccf7fac43a48735598e6130e590238a63016c7b7b833bd64f1d96bce52a23d6"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 14, 14, NULL, false, NULL, '\x4300400eea52150c8c401ec0a2fc0035', '\xa1197c77cafbf6d3', '\x8c7d4e80336c399d6d88e90953daae0f6bd007a6281f4ad47ad9c4f4e4ebd54d', '{"\\x90d9d2ca9190ecd2df6cbf37994e68525b79417302a2e206d9e575d277b7bdec","\\x208e4ec5778e00266b8d3e5e9dce167bbd74cdbd97e264a1887d291deef7f514"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 15, 15, NULL, false, NULL, '\x6f4431e94fb99c154f09815c5c015f5d', '\xa1197c77cafbf6d3', '\x65bb79ae6e6bf91eb5255bc657233f9f3ee07ac7d00439d1c2e3644368ea5fb3', '{"\\xdbe98c139586d8037a157b62d112d8fb73c9ae94fac4eccb0e4545e5ff3ad496"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 16, 16, NULL, false, NULL, '\x22a70345d0d6f26fd5411984bcdc6d25', '\xa1197c77cafbf6d3', '\xbd3e999f04681690dbacb9a55301c842336b0e6200505ef767eef687e35c9c4a', '{"\\xbc79d262e0977954346b4a099a45807b9d60c4887a9be3764988b5f9dfe70529","\\xb7c48c864dd9163c4713b7e1a4e9bbbeaa63b18b0548477fa9539295d44bc233","\\x688884825bdb76ce6e9112ea8c22f487a49eae1e518befae3304539e80e33c5f","\\xdcf4f8c8a30b721fc66fc0c02df963f68f9aa540a753560c3fe8472179ba3265","\\x45c4716ba2c6397b411ff7e9c14d220cdace8278c5ffaec1a070fd6de6140e36"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 17, 17, NULL, false, NULL, '\xe2cf9411df3a1ef6ba403bd55d07a5e2', '\xa1197c77cafbf6d3', '\xdbda55205d211fe437b51a9d2c28b1721cd26b347d8c13a7a13efbc38e2ee8dd', '{"\\x43180c5af13f0dd5bfa9017695abfcc1a4a89771c68298dc4d09770c85c337fe"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 18, 18, NULL, false, NULL, '\x5d7d5a8501f43a56a49de91b7f8e5641', '\xa1197c77cafbf6d3', '\x75dcfe9adcab58c02e61dc598803974fce6794a1a6e09896cd38952f7019d863', '{"\\x16d55dc758cc32c52194fdff461eb213927882ea1f9b87e04ebe1a538af0a04d","\\xaaefc064f77c2ec017d2c78330a8f4a5de3bc11ba1599994d102aeafe164fe60"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 19, 19, 1, false, '\x76685d8b3962d426b68f49965ba95ea6b5be0f444c94a5949522ad9b93fca525', '\x45fe4008e5c815625b0c5552a9cd2276', '\xa1197c77cafbf6d3', '\x255e005133ab215709d65a8034663a62b84dbb8e25449586db536dd89aaa8a63', '{"\\x49496a21432370d20184d953786ea3ef7111b8d6bb678b68e649128bbe907513"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 20, 20, 1, false, '\x460e87b5d866c03e07d6f0f4d542a8cb347b48d5b353714469b1fcda3d2e8c71', '\x3bc8acfb2a98619abf86431ac0a83500', '\xa1197c77cafbf6d3', '\xa0ec8c4a38a53086f0161a81b4e996fddeb918464e32002dd2056864bf5cdfa7', '{"\\x58db6181e8c57527df717deeb0b3c80f041b0df7cc4753dc821c34e447bb4b4b","\\xf8172afd28bda2d962c7d9815275476aa0050905f4367cb95ed9345b5da6a2bb","\\x2a7ec58392ff8cfe00d6eb4b679b614d4f003fd49bda8769be60610a434b1a60"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 21, 21, NULL, false, NULL, '\x14fa23e04bb413a334a86720d47a3bd1', '\xa1197c77cafbf6d3', '\x9cd03bd4b3ce2d16c6729f8c87f71c1cd88ab4bce4441c0274fa77ab9abf8854', '{"\\x44870298606d042f48d231ce8d760ca071a09c6e1008fcb85b035d20d28ca936"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 22, 22, 1, false, '\x170cfea8d28b31b0019bf1417864326579f35413d6b85cdd003a1fefa17837f5', '\x0a32dd79c155ca1454901195cfffe6b4', '\xa1197c77cafbf6d3', '\x1d2ee774ab0fb6871220a2056f714bbcb7cc27cc18d4981d63591e5803459385', '{"\\x882672e910e9bea50a3f72f3214f0ef92c9e10110ebc9a1b1f68b1e8db740c1d","\\x0198e7c7531ecae2e4b36955fd231200bcc44f595f847f45eafd73b404012d9e"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 23, 23, NULL, false, NULL, '\xfda4e9ad745e6d10344e0a5a7d09d3d5', '\xa1197c77cafbf6d3', '\x258eb045d273b75ccf744c4dd5e261751111cf2b9c6e07c36c50ce3798b5d70b', '{"\\x5ae2ae2522fb28fc7beecabbb5340e618685ad4a69792fe0d577b06723355dca"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 24, 24, NULL, false, NULL, '\xaeb7211c34e304def68a19fce7b232f9', '\xa1197c77cafbf6d3', '\x57529ac634f9e5822c102b06250acef14e48c409a7eeff8c15c2f12551bcdbc1', '{"\\x974c063f0d4d4356e59ef4b91bffb94ec7d402b9f1bf53e2287b7ef0ca1fa89d","\\x0ac2493195f9ffaea342a5f24f6a56d60c13d9496e498aa57a8bc88661d9c838","\\x98161c8cfedbf8c06da53443ba8c6d7899fbfe5cf60decac3341def75dea13ed","\\x5b3021e94db62a4b933b72607587f4118d6dac49c3e1e5f08ebf6512fa334a30"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 25, 25, NULL, false, NULL, '\x1238901c107c2f9740d57e9332730813', '\xa1197c77cafbf6d3', '\x0b05b31b5614458eea195b673efae820e415e3c0dfda9883be21029d500bfde6', '{"\\x0711af951c5601bf0ed7bdfdcf67a8f2990854b9c29cd26369ef7d6cb5ef0611"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 26, 26, 1, false, '\xe823922b4efdbb0895a453ff9f292772f3e5c3ccd2ddd7ca4c4e9c0db7643846', '\x2ec95c9f2aeb9db9993905cdd7834000', '\xa1197c77cafbf6d3', '\xd19263acac0e92c841a59fbf2b03086fb553f76c1bbfcdc314afd6405f2a1d93', '{"\\xa31a478d6ad710d875689e1be444434cf2ccf527633b540b77c12ebf375169ee","\\x6ae43012365f20ac9a68701f1701429cfee7c236c087a4f0d3987a12ca46114f"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 27, 27, NULL, false, NULL, '\xc837cecd691edae8dd9062cdd19f4b02', '\xa1197c77cafbf6d3', '\x2d7ad81716e31e16100c7a46c7ae5c559ff3be484dd5e8b6005d0df36ede86db', '{"\\x615a84218d54e9c9baf237bf1871c3c4b2b0eb6c6da68e6bf485eddb917d4a4b"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 28, 28, 1, false, '\xc7cfb45cda21c595d7ca2f2821884f68f503856514392cda5daaf369fa3e637b', '\x61c7439da0857e4c056e8e44dc6b9b94', '\xa1197c77cafbf6d3', '\xcabb9250c12da698c101d92428e0a0429b462141911234147209be819e8591a7', '{"\\x4db5a2b08fb84c28e963938953f13a1f36a94ac3c0aa270496cd1993816dce87","\\x71d9eb38b6e4ce8ecc59f891742c96ceb41205fad21752ef2381792b3d7e1259","\\xddf55667d74c5be519ccfb6daec20de2c2aa0940c1f68f54f08e796df6359ade"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 29, 29, NULL, false, NULL, '\x3741922c3c0d952ce508f192c5514f54', '\xa1197c77cafbf6d3', '\x31a2717bd8ebe8df9b9d0bd780f65058b1293a00b4a0b48c7a67e33724d01284', '{"\\xa0464f2447e2a111745105f29ef46a247d50a8bde7f218d3b606be556af84961"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 30, 30, NULL, false, NULL, '\x7013c0c485eb79a45ccd494c538ab6f5', '\xa1197c77cafbf6d3', '\x365692fdc65705cfb7b39b581cbff67e01b842e231b611fb0b9922300a1c86fd', '{"\\x893b4e6f3b3084370d9c631292db72b9d3ee03e3d574598e61d0dfaf16df17b0","\\xbd9d57b3228d277d748acceecee0302c1620b83939415fc594441f0c337244a8"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 31, 31, NULL, false, NULL, '\xd350c24762079540502db4bcd7a30984', '\xa1197c77cafbf6d3', '\x61186d4f7ded7f41f952fb2374ed737f2aa3b56c79e899057a6d4f589ab568a0', '{"\\xb31ad77e0c42d3d307a857a2f44b9a88903d041e2ae6eaa7e384b522ca83ee87"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 32, 32, NULL, false, NULL, '\x4c0476e9bc90382b5d79ace6fca8fa49', '\xa1197c77cafbf6d3', '\x39dd8052d2c2da83c677150b1ed86aae562fcd740fe8adf0083919933f5303a0', '{"\\x5465fbf38a1dd54d5558a26160ba0018ab7ad1f525f9263a954a11223e037917","\\x145e91c376e2eaf393ed7ae167690b0d821345c8d0b3933e756359fe7e9304b9","\\x79d4e2305a755d6c16824d4929d6e38d4b80fb2f0eb647e9d30b042012c97952","\\x4274d78701e8e1b4d3d455490ffa02fa003f7068b1565a52cdf5cb42f9167603","\\x5ffb17054e94b7b08e8106286b4e387773e81a65d75d770b6cce18959aa82c95","\\x0a8dc5e5f8358f8cb97855047b1fda0d4239cc6a174f1d8e8c1b3c4a57e516b2"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 33, 33, NULL, false, NULL, '\xe85bdbebebdf2cc6d254913191c05fd3', '\xa1197c77cafbf6d3', '\x3025a8386390fb9511d3c72417e25ef9e9d5635a82c0a10b83c27f48106a7413', '{"\\xd7207062ef2a360e63c2c952e4be54e693f1646397fb205dfbcc143e343a741f"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 34, 34, NULL, false, NULL, '\xf5b8cf85485075f1c566473290085326', '\xa1197c77cafbf6d3', '\x183c0b7a0e979fb9d5c2058516dc6df768a0b5aadc624026882af1c42a9faff3', '{"\\x6fcf58a47a961bc11f5b5b9f03eba4539480009da8dc0b044ed09c445e9e7c8a","\\x3e0b6081bf4fd257537bd9b30fd8623d2612b3fccd109ba6ee3452fc6455860a"}');
INSERT INTO reverie.log_entries VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 35, 35, NULL, false, NULL, '\xba1501bb00909af5e6020ad35d0fd41a', '\xa1197c77cafbf6d3', '\x8382aa3ab563d77329638417ea78beab6072e431c086f5557f1389df3c75ad12', '{"\\x6c5df227e1bb3d1a85675318753a2d374ae75e678cc823562910d6c7aa73539f"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, NULL, false, NULL, '\xf0d4151deb28a29909403219e8e4e729', '\xa1197c77cafbf6d3', '\xb809841e19cfbe7dabdee72e16a55224533ac2c2bb51686adbbf5f9eaff86142', '{"\\xec6f8cc633952ea65a0a04606277b186e881983d65420ccd31f700aecae2b6f7"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 2, 1, false, '\x79705b50f725ee0403f180a334f05abe6fb40a146671de5684f439b31faae2be', '\x49d76bb79a1f7671462edf3a183d4844', '\xa1197c77cafbf6d3', '\x998ca0b5a3daa5dd48f7fb9eeff075da52696e8b3169efcdb6ab0421c7d5f8f4', '{"\\x27da9ad4f4386d8ac4d80cfa6db699d05d1ad43b50004cd6f854da2554d6e53c","\\x73b821b7fe8357589b935ebed86d246b4ea9a4e617077d26ea0735754ce61100"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 3, 1, false, '\xeefbb7b4c7f9cb288de6cf4e649cc266e550ce6804adaacca1995d8aaff7da08', '\x4ac4e9b2bc66ed03bf103eeda046f3c5', '\xa1197c77cafbf6d3', '\x1f3e36b2d65195845f2b2091888ce0d8118db1ce8f8b279a37f3c035cb8877b6', '{"\\x7775bfc1cf13149b20a209262e9a2f96cd0c1f00fd2d711a7c1b743d5ea3e7ac"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 4, 1, false, '\xcceafc36ffa8768c5405a6ab37cd45ad0a39147c83f5fc3e1f98828916e94591', '\xf94d82f1a5e5e3eec97fc44aa09826fd', '\xa1197c77cafbf6d3', '\x1828158936483b3a360c36422def6df8b8788951829beb45833fe8f4d5ecb3ec', '{"\\xc9345b033bf5967b47d9e6b496786ec305a956c7fbf6d134d399dc54c74bf331","\\xfe246560cfac84aea607503f642d9cb23e5a169418201283eb25b9fdac3b920d","\\x928a31ba1b0ec8628ec05ebe22c4101fff6f0d12e8ed7d8003cfeff06d4df7be"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, 5, 1, false, '\x5299afab0de11cb061d20ff9768958baa4f127361858781a6c6e16b567e731be', '\x6c83b8df297c08c1f79646a52a2fbf2b', '\xa1197c77cafbf6d3', '\xd565921e5eee376f8881f34e54eb951db7ce97ba7d3957f40d6f5920b5060fd7', '{"\\xbe60683caf335aa509eed516f52d973ae51772719c98f044ce078dd34608390b"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, 6, 1, false, '\xc2f48ed98a5163ec685931f269cfbf6a6f2596fc6593316340c43a21d622d454', '\xbddae6c6df832b4cf8a223314a787bfb', '\xa1197c77cafbf6d3', '\x0ee577f822eb6372de6758550d7f69285422e1452b14e428655a04be83cabc6b', '{"\\x64a03eefa38adc7b4ef00d9be7a160f2ac18ca14c0b529d10b17f162dd162005","\\x4e8fa59cd5f2f3bb9b9b47d954d57990db3ffa4135624446a4309654d466e694"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, 7, 1, false, '\x17131a240d6a81cce053c0ee4b9b0a3f4284c8eb65ffd4e1a39b84ade0644e3d', '\x2fc3582384a664aeb9890a14e683d978', '\xa1197c77cafbf6d3', '\xc19328efb011bf8c611be5b6e4b6212ea573658a4bc7665be56192a3d8e63339', '{"\\x1635228ceaf2a9f0662a63a8eb75150df1d4a0b86821b34c758dbb9e89ac8ea0"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 8, 8, 1, false, '\x152866ca4c82ff123bba1cf131f4520e0863ad87eb8ba92d70709545832b5e97', '\x92a67f24d876fc45946893b22deb08b0', '\xa1197c77cafbf6d3', '\xa9bc07c6d9305efc83086aab46b04995ae2ace9de32b07d1abd9fa18378ab38d', '{"\\xb89afbce6b1e57a300f28d10a919f80ccb6cd35c602732ae0d9f5e1a913e82e8","\\x5d17d71745639d5946302454baf3cc47cf9d5af2d0008ece0535e3921bc72ae6","\\xb68913c4f9d38a7283cc2f27a5012e3b8e38f0a82b61f735741f26bdb7bd4a7b","\\xf14bfe4622bce48b333559524a5d4a79143fb60b2711675a2d42fbb5f31e19d2"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, 9, 1, false, '\x7acc6760b883664474e9d7bb4bccd337417f769f025beccf4483d28c52e2f413', '\x12779f04237a09b010695ab70fa79984', '\xa1197c77cafbf6d3', '\x15510c237159fb35bf525caaf7aeaeb6b4db77f0c384ff382a14cdab91db9600', '{"\\xb3bd1f4b5b0f9c0630b57b527a0e8d20d63f94c933d95203c17a55b7d2909582"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 10, 1, false, '\x17dc9ffa7611d739c09eeb43911d382010764b48cc62b617e96825a179ef343c', '\xfea9ba42951ff1c23ce5eb1bf651b25b', '\xa1197c77cafbf6d3', '\x3f86ccf3c9d255cb51fc056c55eea0fee62560f4976e60b7239b501f0b0293df', '{"\\xf711257c2f09d8115a8c769af629abdfc2200295c6748c36a639a1bd1853a366","\\xc191b385e09c6d71b8bb1cea6ad6c77d8cbc91fd99c379ec8367586c5033d846"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 11, NULL, false, NULL, '\x3bb16856650d12d3657e9ebb2fddcab3', '\xa1197c77cafbf6d3', '\x364009fbe5363f4ac6e9e93d285bbdb8f088764f3078af93564f7c2754db8e0d', '{"\\x8753ea3b1dcdc55cb52e4c23ef45d3922b46d43abba355b81e0f99cccfb5bef7"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 12, 12, 2, false, '\x8afeb68a237afbbdfc501ab84ef76cf0836a3b999d8a3d219120aefaea7cb434', '\x940b0aa0c0b342a87e894d16e860b0db', '\xa1197c77cafbf6d3', '\x22d931e51a7533ec9fbf8f7261baf1b8fc77b96b097b0702967b33ec529d2bbe', '{"\\xfbf3999a9515ce316ad8bf0206319c25a8a42913c18987c205fb432ef5cc3953","\\x3395b57b16e46012dfc6f148625e48beb721510d262056c1b60c61c4dbcc5b86","\\xf1509bfb0be27041af40571bda303bfe4303da1310cfcaf2419270f6769b05db"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 13, NULL, false, NULL, '\xe01ac62fd64e664e532846b8c44b4aa8', '\xa1197c77cafbf6d3', '\xfc570690c86394cfb00a22af79e14e9bed63cb4244143711c18d7eb83ffd1f2b', '{"\\xd59d76404cb7ab2f024d4ae83f71acac109820e17581f68d27d5aee45090cebc"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 14, 14, NULL, false, NULL, '\x789a0fa5facabed3953e4b126949c383', '\xa1197c77cafbf6d3', '\x5a2ebf70e4bac8a8c78712d49dfc4afc2a374374f3f3c2feb733ce14838b4b7f', '{"\\xd2307a390e961701566b006f51b9da85d9baceb93a9a6406232afece644b4032","\\xc29871b1d4864af9973ffd2daa64b6dbaf0dc1561b5759eb7f9a1bee7203e437"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 15, 15, NULL, false, NULL, '\xa439e449504dbdccc772d7be1b91080e', '\xa1197c77cafbf6d3', '\x0e8b67a139be9cfdcdbcf0779b7f41e26b543c87438db88ad7928839505393cd', '{"\\x80315e595e417cf488eefc125fe056aaa699c1c18ffb7d858259d35e2e474e31"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 16, 16, NULL, false, NULL, '\x43aaa77ede42dd0d7c7086f1a22c7370', '\xa1197c77cafbf6d3', '\x5f210fc4e8f3de969ddca768a111e38abd4a26c6530b223ba18a092cf49cbf15', '{"\\x269b497919eb6c0ad9f52280c41309237d7aa2470c7e9e2275b99d119e1155a0","\\x8fb53d6c6691d00fd93d2e87b2f6f99038559bb133716ad14179dbebcfc8e5c5","\\xfc16cbb997149685df85f380c94c20ca2972258d8706c48aaee5f4a09c22e4a1","\\xca26d8e2d0ce4faeb3fec83108c9ca741d8d71c958775b388e3dc6340d160626","\\xde171ae11e486f38ef2055d815793a29716586af8c440cd593fc373cda762e9e"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 17, 17, NULL, false, NULL, '\x89a7a7d1320f0c6018d089f216f4fb8c', '\xa1197c77cafbf6d3', '\x753546b3ed1299dca0ccb6e22458253b7c3b2406edfd55d058c2b8b0f0c0214a', '{"\\xba160a1a84b41fdf8e4ba9714364e447f62b3946e39bcf01cf741d6364c73e39"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 18, 18, NULL, false, NULL, '\xa0ddfd121ca3de81f44aad46b4c56b3b', '\xa1197c77cafbf6d3', '\x3db5eb8f31a290c8e73ce994a61bedf161af3ac6f4aa4ecba982766fb227cd00', '{"\\xe650d1cc3e2888aa189a98c1ca5c163bcea71accede951977772306bcb8efc04","\\x88f4ec7d3fe8a39b536f923ceb4a10937e53e6a7777d35e7a43ee6e282e32035"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 19, 19, 1, false, '\x3477c820bbc5dfca053cc414b882604d6ecafe4e2af9092e93bea27f0afc9ee1', '\x6de3f85127c42df9ef337fee1039d54f', '\xa1197c77cafbf6d3', '\x9efe755c2155dd202b7db1153edefdbc4a2fac008cd6cb0c9146d46c013e8e0b', '{"\\x7550aed512ab19b87af07e838f3bd941a2b65bd3044db5fe0bb34e45e6685b4d"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 20, 20, 1, false, '\x02d084b4dec0602ddd730b739850fee6228905d5139d3e0431894dbbdb921df9', '\xc821550a00539516c88a54ec4e58f5b4', '\xa1197c77cafbf6d3', '\x0774697b2a904d005d40629d5fa50eecb9ad2efbea2d514fd048ebf56879bd06', '{"\\x74fec11fa19e07f65de7a45d358981e7839ef060e91339aa21fb2d0cdc80542c","\\x1852377ec99f6f0cd2016022e6b55cf3a6bc2fcd7473a371670e3c5d16560d14","\\x148f9f1ca1a48caa108aed681da83c79e7fd65192ef2c93a53e5cc77ac011977"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 21, 21, NULL, false, NULL, '\x136b4c8f726a1039be53c43481da6b86', '\xa1197c77cafbf6d3', '\x4e38cdc86fd3a6b3041769c4d9179d41bc53dc48f9ba1e78291fa44a5df75cf2', '{"\\x5e70b27a1c234e6583c159e29de2033ffe482da7187c048dfc81846d59376b4d"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 22, 22, 1, false, '\xcaf5eebb010e43e7da5ff6c3916b554ec3079fb5f705ce500369740d5c0e4729', '\x55cd9c903628a0469b083b9b3c955034', '\xa1197c77cafbf6d3', '\x7967a2427d4d86efc4d8ff32aa0f977d32bce87689cc56108c73a7cc3d635ca7', '{"\\xe154393c4efff21a87e24183cf7f1897e1ce7336e34e9064073c59d0bc5cac67","\\x263dd118b1a95f9b00abfce2805735c60cae199c8b3a1a5c3ae412b513a54423"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 23, 23, NULL, false, NULL, '\x83ce6bb55bec861155d3ffc81506080c', '\xa1197c77cafbf6d3', '\x994c88c5b3cf5e374e5c7f3dc639e48c10904ee98f5770b6b64eb87549b7e3b2', '{"\\xa73996b8a079b773ff48d6424d1a66c0e8f3ad85e5c55eb1dbcbe39ccdfaa3f7"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 24, 24, NULL, false, NULL, '\xaf8083e4ea6091c59c2e7eff85810ce9', '\xa1197c77cafbf6d3', '\xb8ebb1395e1d85f8ef1c0242addeaa54413b116a0d4c636aa80983c2e3ae5fbc', '{"\\x1255a1750c3722fa8859e1506ed3cc6ed9e91be83e8b641d5c510ac76cae41bc","\\x432b5441bd02b54ac801290ba4bfb5ea6823914f844880ac2a94cec1cdd54750","\\xb39b4c191c2bf3c2606fda51875ad7531c7214fc3deb1e2d16d0f980b652c828","\\x5a05d9bf12d5e5761dbda97bd84e874c59d55a74c1e3f95fa1e73d8e5aa00229"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 25, 25, NULL, false, NULL, '\x24b335d216d3a168bc9d7d41c0e14553', '\xa1197c77cafbf6d3', '\xa34551003ff682e10349c33914378441c735b71994e712f4fe453801a0ddd447', '{"\\xf19deaa32ec7a4ae7dbaf26270669d95427f7d3682ce14cc2422c643e13e165c"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 26, 26, 1, false, '\xdfc8a581c1e678b1fa5ba02fe8bb74391ae381ee4396205e0ca818cb46e00d95', '\x554113629340f657042b22e356a1ac74', '\xa1197c77cafbf6d3', '\xf8cb743d656fed1284f7f4ddfe5e78eb1371ee0783277193ca3368c8f0bdd0ac', '{"\\x4bcfb3a63f7860eb1fa36a2f5cb60e9b277052f7f8e10a0129838be12cfb204e","\\x3e94680505efdac5b37678659dbac184ceb72e08e848653a5154e7c34e4a074c"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 27, 27, NULL, false, NULL, '\xc693ae5a336aa8bc965609c0239b6e24', '\xa1197c77cafbf6d3', '\xe5b607e84e7ec5d39062c5230ad39417117f5ec589a18b836d99522fc552bd1b', '{"\\x1949d4dd40d2b0a7b49d0a46ce4ad4b3c6f65518bba252978497947899ddbe53"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 28, 28, 1, false, '\xb1e01428cdcc7828c1c582771562396098328dab1b47da8d0931912c0dc4886e', '\x151ff0989ddbf5dd88c49a36fc53beaa', '\xa1197c77cafbf6d3', '\xe5b7941a5388da4d397b7911bca26aff97af05efaed981bba86453ae650dcb81', '{"\\x3fc3245cfa50c07a898d022386f15142e4587260b395d9baaf39b13b90e9c9d8","\\x3738515922d0b5554b055baf37afca3aa02bb85a77f309294b5380c3c5e5f825","\\x60720dd4acfb6ac57b7a30e731e18f10444dd8a808bb8ec6df23033fea24eaa5"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 29, 29, NULL, false, NULL, '\x1cc2f6257900c61f9cb56c2dfd9ad9fa', '\xa1197c77cafbf6d3', '\x89e1e4bdef3501a0b8e91f6683515f3df5885ba566205739f41f53680e558de6', '{"\\x4b64ef3074909a79fd1a4e8cd085fb2a282dbb44eb0ac5ba904b8c62be4b6a11"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 30, 30, NULL, false, NULL, '\x0e695d9d85b76af429f57826bdf7b36b', '\xa1197c77cafbf6d3', '\x719932c8da6323b36a9d74be36c81cdfb5363ae28306e8c4e51e241a63651d20', '{"\\xffd37e828094c8057920c23a37d371053a862d171be8c44312e35872dcda5099","\\xa2369fc9b61982750f48e31ec2e162c58a48373389da8c3ffdc02f58aba2828b"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 31, 31, NULL, false, NULL, '\xffef2c3645b7d18dedaebde934fe6e8d', '\xa1197c77cafbf6d3', '\x2072d06d39cf79dcbc60353e48afd96b7b29a081be3e0c7659e1a288467fd3e5', '{"\\x51382524c9ebf961022f27fe2dea82a5ee22a3efbbebdc0a6b85d5826f8b6211"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 32, 32, NULL, false, NULL, '\x4f4e878a9b05e3ba3ce33c9a6945f23a', '\xa1197c77cafbf6d3', '\x98885ddea5c7c79578c648001345dd767d24488eae9969770795ff4b8f49ae66', '{"\\xd1b87fc83648f848645d4eea88958f2994d9ce8c2f7d0b9b01b74908018fe78f","\\x98c2a40656e629bb76bc1433a12b1272ac8702b7551296ab0efbf8eeb3539801","\\xdf4c9a26439534d59f1cc4585631a134c13108de1435709bd417f9ac3ac8561e","\\x0896fe83a74ab7b968159feb139e99e531ef2840de98adbcbfbb4b12b316fae9","\\xf81a29826e44fbb1f5d76f0ffae6bc51d6ce0c17bc9b80624afc92206995f97c","\\x58cf382d0e6ed02981cbe486afb3d6605b1e96e26180f4e972f8217cd2183065"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 33, 33, NULL, false, NULL, '\x67888b13c008213eaecd3107afa69221', '\xa1197c77cafbf6d3', '\xd9ea410efd5d0967647509ae322a5f2fb69f1a9018445f368e99b7d89e5b8cd2', '{"\\x59daef1b3334d496eca9eb139656b4450c9acc440042f5728952c82ae7d588d3"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 34, 34, NULL, false, NULL, '\xed17ee17d405107fc25d113bf90186ff', '\xa1197c77cafbf6d3', '\x35f1e59292a62f81e5719543c45127296b9e2174acfd1025b7777a38931372c9', '{"\\x71d774f750198651a330f3a4d3d44009e80c4f411a116ad06ac38c47b00e833c","\\xc39777f17d39fac9d239e564678f23a4aad419d19081d49f7318c319d85f6367"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 35, 35, NULL, false, NULL, '\xd351777e2f61d26eae51a1a539666ba6', '\xa1197c77cafbf6d3', '\xf6a5894dcb74b289c957d9f3af2944b327c25eebb9f3c07705930bfcb47ad5e3', '{"\\x77694191609cd5b0d373642c1189e5497192d2d4b3e3a9206c65d7d209b78940"}');
INSERT INTO reverie.log_entries VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 36, 36, 1, false, '\x630e983ead5c77be48166c1c5c5567a8e4f9cac545e8f57a4653d6ec23aaf266', '\x3b503cf2ae8361ee45daecbeb24c0cd4', '\xa1197c77cafbf6d3', '\x710b29c4d338400d21dd4803ae4d61cd894b7fbc507d33fd98d8b89bdd526b77', '{"\\x26063b61c7b503c60724ebc94266cb9a9b7f737350742fa25580650c1ffd21ee","\\xc1362ff55e1e8d3d128b97d4335403febee3c75a34b8a24a17ee0c4a96ee3be2","\\xb6dccac78d3612a0f33f324b42c3a426803d85592c56aff1b1beb6eacfd671e9"}');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 1, 1, '7b75680277b57201557612a2840c1c92');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 2, 1, 'b92de861a0005421b19086fa0b128461');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 3, 1, '87f0b03f994574f739054147037c9334');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, 4, 1, '0d3c6fbd2dcaac2279d31470e581d612');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, 5, 1, 'b4bea27358628d458f013b1d930d790c');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 6, 1, '6c85214fe81c8c2e271f1bdce18d9ec2');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 7, 1, 'e76bb7136a1da04ba4e61ab5904a6a55');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, 8, 1, '60f5b1026f2e9ba7864c6daca64f312f');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 9, 1, '80f64150d4392ecc6d9a675d7e6a12dd');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 3, 2, '7212c7f11237e294f2e107e22d3d1a11');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 19, 10, 1, '806fdbf36eb28a27b1114bafa57ab2d7');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 20, 11, 1, 'ab87358e88e4f9a877857b664c9007b1');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 22, 12, 1, '069bea4ae1603acff7c19e656541e775');
INSERT INTO reverie.log_salts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 26, 13, 1, 'ccd2e3840b7212861166a6c3cb4dd88f');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 1, 1, 'e6OdxVnOTLgRzkdw3wr9mv+RykCwyZ0RCmtLtjP1giotgx9JitiIoT90A0w1/QYwZXIN+fkdK6FPWE54u');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 2, 1, 'eQf+pebeUDz1lk+BNrtGLGC9QPxMeaeRgJ2rjxWbTI469qBvkUzQm69O0Cmezbq3FXjVYeC1X5k8aTfAj');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 3, 1, 'e3M2kwIcPUYBspnsvYNELtAsXddg+HvAuJR0PAjmyw48CV7plKPOzsYXpbjkYcwFHyzogi4uQ/6TrLbVf');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, 4, 1, 'eWjzibCLjHQafmLC4wEcUzaHb8KDOTCUFwZNi9JanLQQTabP7Sbu9bXTtu0xSxQ0UyIUXN2HpIqe0cZvM');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, 5, 1, 'e180QIExtpzvIA6/5bg4PWldTI7i2AwMf8WGKfRnimyYS2UENQfSf/KSgWE9dh2jLrOTd+8PtBpaZgBvt');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, 6, 1, 'eyV1yK4I8p1OH48t1x19fVlL0ESFPCcy4k3i4J04Mg2MYhbx4WiiNaCDVoezmYGO3GguGHXBk2jNQC2sC');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 8, 7, 1, 'esMEX9Tk/5kiBQqecwi16Z3cQKMBdKXsquwd4bnG/rCpz4wRgKhXFT5xAfPmX4KIIFeXnNy4VjhHMHT3W');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, 8, 1, 'eruilk0lb2XA6Y4xYX0VINkttiQkdf5831L34HJhRiA46jnAGgudVBkj4MjT28nPZYRKuBvpSL/lOfW7F');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 9, 1, 'eZjcMqHktKwqkOA61slqZ5lp+a7nbW0FPF5KWSvXEfUMPXfbDnN5S/m5QMLJ0m90JXKQg2XsWccoj0l7W');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 12, 3, 2, 'eNrYlMOI1DC5sXjVstIohzLW/SFHvHoEk/f6YHp17uRxMPQcomCXXYtZE3Bn6uL8UaBUXD7HNxolWkTAU');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 19, 10, 1, 'eFwNIHnmWAVBZTy12gkUnN3qHs4G7ZiDpajnl8Vqe5VbWE+tU8+UV9c/rkZKQFdIcTbEC6sMSsTuhBITe');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 20, 11, 1, 'eLwS4pBbDKoOpmx3KrrKkqiQuXlRBfajHNzIu79hHo8qBOlv779IVuiWnrM2S3W7KUayAppUElHT1jgDE');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 22, 12, 1, 'e79C1okA79/cZ3remCAEz6iggjP5Q4rIYt03O5pOHL6mosn1WwVjn2a11mTwahRE2mHJdSiHXYbBDOND5');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 26, 13, 1, 'eAS4bFPpcMQpqLSXhrOUPXq7zqxTmPPrGJSfp4tOIcrct81x2/PQYT1FrS9p0BeuJO6ubZcZukQRCYw9G');
INSERT INTO reverie.log_salts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 36, 15, 1, 'eb3Sv7cKD2TC0JBjXr4PEsll7x6Mofwv0DYCKOUbINJNrXOmq81KJUaj8KlivokXfTJcrKJQXs3l64vcs');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 1, '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', 0.875, -0.25, 0, false, false, NULL, '2026-05-31 09:00:42.163495+00', NULL, false, NULL, NULL, NULL, 'procedural', 'L2', 'home/studio', 'ida', 'Ida', 'monday', NULL, 'studio-wallet', 'notebook', 'page 7', '{glaze,"a,b"}', '\xc2d2f79a17831d82048b768982ede31c344d52077ad64eec4b12490b1957db5d', '{pottery}', 'The matte glaze', '{"batch":[1,2.5,null],"notes":{"é":true}}', 'Recipe «7»: glaze 釉薬 🙂
	<b>cone 6</b>, it''s "matte" \N');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 1, 1, '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\xa9077ef510bbf400a45e521e7ce33aac8772d31e451d7faa0f499ee0aa052984', '{quist,nora,bought,used,kiln}', NULL, '{}', 'I bought a used kiln from Nora Quist.');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 1, 1, '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x40bd02464b55d4c4827e5271341cd9f61cfa9ddb11c43eaa2bad184ecff4f3a2', '{twelve,fired,mugs,kiln}', NULL, '{}', 'I fired twelve mugs in the kiln.');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, 1, 1, '2026-02-01 00:00:00+00', '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x3d7f70ac2ce5021790484920e559394bb85935750e4bf1bc2cc49dc83d7417d8', '{saturday,fair}', NULL, '{}', 'The fair is on Saturday.');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 1, 1, '2026-02-02 00:00:00+00', '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x01c9a76a0c5d43f5b13a624d74958cafa5e00a18d13f9d4379d2768e91b5a23a', '{sunday,fair}', NULL, '{}', 'The fair is on Sunday.');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:00:46.472378+00', '2026-03-02 09:00:46.472378+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\x1758469e35986801c389756adb2dcf56a3b80f4263b718a48a3a9de5b49d6934', '{york,live}', NULL, '{}', 'I live in York.');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, 1, 1, '2020-01-02 00:00:00+00', '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 00:00:00+00', 9, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\xe4ef398d462ebe0db393fa1bf3176d2ae52444b21c565a4fcee54a8ef4dca336', '{leeds,live}', NULL, '{}', 'I live in Leeds.');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 2, 1, '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', 0.2, 0, 0, false, true, NULL, NULL, '2026-03-02 09:00:48.183647+00', false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x7a5f69a8abd57f7d6845c756e89b8df964e43af714a8e01932db800d2ca1e923', '{forget,note}', NULL, '{}', 'A note to forget');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 1, 2, '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:42.163495+00', '2026-03-02 09:00:47.284179+00', 0.4, 0, 1, false, true, '2026-03-02 09:00:52.305518+00', NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x3e5bffefd585fd4e16df6d9dcba9a8f4040f5028652ca6896c3abafe0887984b', '{garage,wired,kiln}', NULL, '{}', 'I wired the kiln into the garage.');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 1, 1, '2026-03-01 09:00:00+00', '2026-03-02 09:00:52.662586+00', '2026-03-02 09:00:52.662586+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x3723283ebc0e745449a606d44a7daa7816bb16d0991a6060436b2459511b2cc8', '{tom,shed}', NULL, '{}', 'The shed key is with Tom');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 1, 1, '2026-03-02 09:00:42.163495+00', '2026-03-02 09:01:50.750278+00', '2026-03-02 09:01:50.750278+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, 'dream', NULL, '{}', '\xc1b6e98ebe65ec41fe53e18afe2765082dee58970431a62665846feddd21687d', '{owns,kiln,ida}', NULL, '{"dream_id":1,"phase":"consolidation","question":"What does Ida own?","quotes":[{"memory_id":2,"text":"bought a used kiln"},{"memory_id":3,"text":"wired the kiln"}]}', 'Ida owns a kiln.');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:00:52.359233+00', '2026-03-02 09:00:52.359233+00', 0.4, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 09:00:00+00', 11, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x50e7e6f9a1dfd4e7fb816cdba41d67665a64a80efb4427f50e04bdea7df49cdf', '{hangs,shed,door}', NULL, '{}', 'The shed key hangs by the door');
INSERT INTO reverie.memories VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 2, 1, '2026-03-02 09:01:53.612464+00', '2026-03-02 09:01:53.612464+00', '2026-03-02 09:01:53.612464+00', 0.2, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x675894b2fe976c7182e0ce2de499314d98d603e35fb174209a2fe3911b0e6034', '{studio,opens,nine}', NULL, '{}', 'The studio opens at nine');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, 1, '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', 0.875, -0.25, 0, false, false, NULL, '2026-05-31 09:02:14.605298+00', NULL, false, NULL, NULL, NULL, 'procedural', 'L2', 'home/studio', 'ida', 'Ida', 'monday', NULL, 'studio-wallet', 'notebook', 'page 7', '{glaze,"a,b"}', '\x84990d4cd07ddc2be914ba2798410b8cb141e9897b004481a87dc7961e4c262b', '{lw2vyslisaxg2SdeA0YHRdD369KSfw3V/}', 'ece34uwQ8Y+HL9wHE/jPUGnNFLKR4Jx2czybKCc6fwYTQuOkrFhSP6tzP5Q==', 'e8xSDBNV8+qwHjFF5EQ/XR4SViTVGnspFXRjg0zXX5Z3J0dNRz+8FdMc+b/zGza9eIDWUNAZw/BpFgzV7dQcbPU/UIGT7Kg==', 'elrogAvsvWcQU3M63Xoyk7EW8nUAxlggZpm6JC+3WjRRkyTwIr1k1sUGb9OQIGwdRpncj8hRvmt/tWIjUVUWdDrZuFAcbcEfEKwhrVN0VYtQgDupEQQBtjBQsPw==');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 1, 1, '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x21238a7ccee0f00d780ea2de0305312c9881f7ed8ce0c6ca4254de5761509c42', '{lBCytNwvl3vfN2E8yZJ4kUktmR71iAA==,lqJeIi1Mscs+M4Jz5yjtjz8jNLNeW,lPLs+3zACEgl12omy2qNUvlJ9Tc+3u5c=,lNf4z/bMqEoyyC/rZSQqbjK3zRiWq,lAgBICOB13YonsCNzJ6Tk2XFaBy+2}', NULL, 'etSiTigYJ8/npSaZ3Xrqr5nD0nASxSDEe4hrdVbhV', 'eTaJUVLeQYEVxOyKC1nF9C4Enwp1qmuh2hxC6vdQUuvCpRmcHmnjVQa5b6RdYNh+ziVcaz6gRjwzsFRoWw8WPXsk=');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 1, 1, '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\xac607f78913f4168029a378decd6053a300f38c84cc63575fef8495e6d2abf74', '{l1QBp20SiJZo+wUKCwrR7ZUcK27/pn3o=,ltH7qVC9ARONdfSyhAVhGXD5NDnD7zw==,l6Emm5nLkcZJlkGtbowqPkDGO+AX6,lAgBICOB13YonsCNzJ6Tk2XFaBy+2}', NULL, 'e8YDJWOGYOPre/gvq3umpbpdWzTsbC1Cmk9jqfg6W', 'eijkfrwvpHBFxiBxJa+jiq2TnKFSex+TkY42xu9OJYr6OLUVbXQjXoTcvaQAdWHaTiWRGFdLhQnT6JYAA');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, 1, 1, '2026-02-01 00:00:00+00', '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\xce2ac645c5c46ced0b55622d715fd5ba664ebab649c20fa1ac41ec4f84ac7a7c', '{l2CPE/9f2nLJz/7s9NYvsQaKI+T7J21Pu+w==,l5k95cBkO6PasvwOB2F6jTOMHgxO3}', NULL, 'eGQnRrKkILfQMPCSyn2Iz/8DvAXrdBPxVDUbJibyz', 'eOa2UvvSAQRzw7HYaXFxNDkwjERFS+pYwK41jTE9zD7G1v6bmilov/wiKdf6HQC7cZ4Nlyw==');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, 1, 1, '2026-02-02 00:00:00+00', '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x280663314447024c89c93ae0962e1d0c156644a55968fd7937ffbc9cfd8b0608', '{ltO2FvMrcusUAPNkI84blbRh/wnB6w+U=,l5k95cBkO6PasvwOB2F6jTOMHgxO3}', NULL, 'e9HWZsx+0ljJD0jchgXY5Je9/OVA5mHCj0qfmhwHT', 'eKr0y49jIM+dY96iepqB6xzXPjfP81xe+rzHQTQMqy6xbheiS6LBLp6Wx5HXIsd5tnUs=');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:02:16.336422+00', '2026-03-02 09:02:16.336422+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\x56f9dee62e50017510599a3b6e96faee1a38c68422ea5b61e08bede7f49ac43b', '{lPl7XgeFtls2vCqlF3VcSVGSWNhI5,lR0TiYEwBk2/8u24EIOA7u7k7sQGr}', NULL, 'ezATQysgO+B7P59Yw2zBpjkUYg+ttFXn+/el/x6S1', 'ebFuPvneMr7F9mLycNBB1wuTCL2nbYiUBnZrigee5F5gSGzOo1qnoqnDg9w==');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, 1, 1, '2020-01-02 00:00:00+00', '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 00:00:00+00', 9, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\xb554b31166a7fa5ebfcdcd1cc42dec3b6834d786720d4e0ec0f6ab9be31237b8', '{lkMpTiQZy5BMp8aTD8MxmaOMNjUnLLQ==,lR0TiYEwBk2/8u24EIOA7u7k7sQGr}', NULL, 'ejKb/ssORpM/qSHp/V2BxiQR6liHmKGBTo4pXay+n', 'eLVtul/Ft1qNj/nvOk8XHn6/s3EUnIAa515oKM80G4UZSJe4FgULJV9K36RQ=');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 8, 2, 1, '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', 0.2, 0, 0, false, true, NULL, NULL, '2026-03-02 09:02:17.601343+00', false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x61e09f0372e577e34b16a63f55c343c94beb4b491638263012f5531782aa2d39', '{l88TBkGqfDJhGFGCU826FbaHvcqR8IyY=,l/+4SIaLDukPEp5a50B0D8jm+IXhP}', NULL, 'e0I7bSzA00q8OLVDiUus/2i+Gb+/LlGWYQycn1Tus', 'eGV7q/rqK0xeJ+dZgsi+HwP7OdGV/8TJMevr5spjeoiD9rWraz75++dVil68=');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 1, 2, '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:17.183541+00', 0.4, 0, 1, false, true, '2026-03-02 09:02:21.231497+00', NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x362f59860bc584bf12336fd6bd40f90794de6038c25f98e2fbb2e1fb268ec90e', '{lKb9hZiSnJP9dD4HlmwkrfclF+ceEs3U=,lvLqDvc7jPOy2Tj3Q1ZB5230CTz3yMA==,lAgBICOB13YonsCNzJ6Tk2XFaBy+2}', NULL, 'e0gBxV9db3ikDyoP3K/9pqniQa1wLcOKmYgnWucUj', 'etY8ZLsbgvw4q6bzui96mv/JUy+TcyPmLJ+2K7Mb9SWSC28S2Fl48wae1CtnHfnBcynKvMxSqq6u8cOp31g==');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 1, 1, '2026-03-01 09:00:00+00', '2026-03-02 09:02:21.832575+00', '2026-03-02 09:02:21.832575+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\xcda86893aada0b18e068863b990bea6d20cf5345174193d81aca1188e165e0b1', '{lKWybj4HO79prPQ5CESpAlolRK/A=,lgEQ38qrpYXI3tjPH0zalUhbuO9Ka}', NULL, 'ejKXWzrgtqniNEVVjXnab9thQE7+l6Jslhkc/1VsB', 'eBxgzWz8vYoTBh0rrNKA9TEPQ87NgDVhBOyU70vKVbJTvLIkrNIAd+8bbCoKFA5o23HjbyQ==');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 12, 1, 1, '2026-03-02 09:02:14.605298+00', '2026-03-02 09:02:26.453476+00', '2026-03-02 09:02:26.453476+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, 'dream', NULL, '{}', '\xf7d94b1ccf67a0967aff0137e2b21400f9c00404949dad2efef18383059dfbda', '{lVuQBky64puAdIVJ1AjCDVqjJTwJz,lAgBICOB13YonsCNzJ6Tk2XFaBy+2,lBXZMU+fZUVpv0T5nKkcEEiZn/ps=}', NULL, 'e2dWJ1YQYWxRbmJgrDzkKMqda5eIzRwLd1d3o0PotFpvTyI6O/QI//3KTpm1VaddCh3l7YlCZRydvwM7hbw9piD3P+ARzqKrM879PWBX3horiHiORraBQvoXRHmNKtFtAcoZovXvc7VY234EIW8Re4uAXXh+AhykBuE4Eta/zGlhXUeEdChWrVIcxhSx5wh69AJWs8uSCNsqgYkqjVTlrdVSoR/nPvq8JeE17gLyBEgGh3zQnoTDQSXr5xg89wuBMEw==', 'ebWX/ScO/eF+DSOiMko7VHbWs7PQEh78x4aqg5DLD0aaqttUApgqGoUKcre8=');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:02:21.308072+00', '2026-03-02 09:02:21.308072+00', 0.4, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 09:00:00+00', 11, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\xdf872027568249ca955ab0f5b4dfedde9731191b1a52b71133aeccd0f1c474cd', '{lWNCV9rhDdokoAWj7UwxhkQ9N5bCAyw==,lgEQ38qrpYXI3tjPH0zalUhbuO9Ka,l0S66nzyiJcbSB3g3OGQfD+8THhdO}', NULL, 'el9zCsC7lp7lecxw48lOQQwrMkKsBWeM1sMaQFztW', 'efhUPrlzB9aYN+w2TEv6R3kxN+rC8cXBfRgAZ6EEdIXtRVS3Tz+LmHBmhQTE1p4pWEnfErXxz6oy11A==');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 2, 1, '2026-03-02 09:02:32.852141+00', '2026-03-02 09:02:32.852141+00', '2026-03-02 09:02:32.852141+00', 0.2, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x83ec495ef71a2f650b3382f647de9025f169d97080e99325e4f7a5ba70411849', '{lexlmmR0pYIiDJmo+IRLJ+LDGQb8Alx4=,lulV00qGDmNyrdSYn/kWRH9VI/SSZMQ==,lJffIrrQAj5suoi004DyPYN4nmt/0}', NULL, 'etBpS+1cfyCgvZBpIdbscpGJr++UqCScHZN9dbeYn', 'e6tvJ8c+9wMhKigP+n/F1F1CBE/vIyAug3XMLxFMjoW1crJtqgU5r81/Wd4DGvUXNa0e9+Q==');
INSERT INTO reverie.memories VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 15, 2, 1, '2026-03-03 10:03:59.048761+00', '2026-03-03 10:03:59.048761+00', '2026-03-03 10:03:59.048761+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, 'clude', '6e86b07a6b1f1faadacd9db6', '{}', '\x8f59b578b8cf94481b4c969e51c9d2393caae800d73e62f734b4fc8226729af5', '{luRZTI1k2RNOO3R6m8c86myKzPJa2Hw==,l0X1vEt/+WENNP+3tFaAZrtjimAaYFQ==,luowh/YHgmxoG9/FftiHd+9S+LfGw}', 'eOXte3U+v/5pJtsZBOYzQE+1Pn9iErcJMVDToK0UdSlr3ErQqaKiC2xB7y4Gvy6VznGqjlQ27', 'ezuXoCvUiEzph/FVoyTmNSydUdAAbh1jcqRvnlaPP', 'eLMtKruoqHtu5JNIPQz37xzmoNzRXt9kyj5s5HdWoj4hOjFWmLRxfcTqhuHuh5OvDfXb0Ej5J');
INSERT INTO reverie.memory_versions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 1, '2026-03-02 09:00:47.284179+00', 12, 'home/studio', 'ida', '{"id":3,"type":"episodic","summary":"I wired the kiln into the shed.","tags":[],"concepts":["wired","kiln","shed"],"importance":0.4,"decay_factor":0.9999956989492302,"source":null,"occurred_at":"2026-03-02T09:00:42.163495+00:00","created_at":"2026-03-02T09:00:42.163495+00:00","superseded_by":null,"content":"I wired the kiln into the shed.","emotional_valence":0.0,"metadata":{},"source_id":null,"related_user":"ida","related_wallet":null,"namespace":"home/studio","speaker":"Ida","session":"monday","tier":"L3","key":null,"supersedes":null,"valid_until":null,"derived_from":[],"version":1,"access_count":0,"last_accessed":null,"updated_at":"2026-03-02T09:00:42.163495+00:00","expires_at":null,"forgotten_at":null,"concepts_inferred":true,"occurred_at_stated":false,"summary_inferred":true}');
INSERT INTO reverie.memory_versions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 1, '2026-03-02 09:02:17.183541+00', 12, 'home/studio', 'ida', 'ehLVwjxMVbp2rZ6Fq3/w6owrVBWAj88r9MG6R8/RFR1mzm63S4M/+v55wYLpvA3VJ57kZxGXPwkTz4hNc/uWfJG12OfJUV0rfo3Txes4NiSdbVgxtpdFmdgKq9nEGHOQrNTRcX/YQPh1q9cxmlmfx/4xriqvfsxuyzf0Zse5xBbQvHeHYgHnzelr6+Ctbo2J/ORtxSlOp1/0x+WBxmtuuWZ/0qcvbsR5fDg6m11lWXVlDVZ7zANPD9d9ZYx6Ljgq1+sEajzU9g0Op5h00lsjaDKOUWYatBW3CcSw14xI5IrtuTsVhGhb9igRgjs6ByrtywUmN62uV3n6HvTZvVRiIvxrFIBxGLgtSEpPFjLiexDOkVhyp7LRPID7Z5+gpyiGvg4+FG2oO5DBOL8Xf7eV6jKg9ujyle6xfmGQZGyeHy45bYG9nt0dWnBhwjnUlYwWRVMMWoL+hsiQk5rhag4FQAihqbxblAoDYjH6TJYh0rDJKoaM03tJN6R41z230Rn/+jaqxE0D5akOMkb+9cVTW/exbS/QItpDPU9jtcQRxd8mTfC+pTJ4/yU4hC7T7cSxd/RX5CTGVStND8b8ZscmtSXxoiKOEQUr6aEfP1QR+ydGHwwGVl+DM88LEhbn5S+aGyA6brencc7oocrR7p227KS05ir75atvYFwqQSDVwHL8gMEnkT33vRAcSEvmUR415SQJCCI3td1kQu5VcTyhZ+tojgx1BoCIUdIISjEYxFlIi4icSEbOUHbTzxIFG93zHXhkeZR9hwFofKWdA985NFIlJeo2MPyzVU29jqMsdo+6j06HjPJ/NwnupXLKzaI/CKO7roVsw6VMUC0FS8sY0GpBEPS96bK7YW51pz4CDv/LFPh8SvrP21Elk8rcB3q0myR38GZkE/qPDDnoDGPLb5O5DtFy9Xo0ZsTkUCTxZZ5HmB68ftnl4ebyaEicwkMqOSN2Fk2hfiTWMOBFpqbh6cDXIh9pKoTjCwuhJL9vbpnYm/AHv14qwVub7+G0fNQTuPeQXjoVwslg0Earrv6EgSd0bfOcu0jAw/1pI20WrUT5VuvtL8aAXOPBP2o10lEyCGhvm');
INSERT INTO reverie.mentions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 6, 'wallet', 'studio-wallet');
INSERT INTO reverie.mentions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 4, 'concept', 'pottery');
INSERT INTO reverie.mentions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 5, NULL, 'Recipe');
INSERT INTO reverie.mentions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 3, 'person', 'Nora Quist');
INSERT INTO reverie.mentions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, 2, 'place', 'Leeds');
INSERT INTO reverie.mentions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, 7, 'place', 'York');
INSERT INTO reverie.mentions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 9, 'person', 'Tom');
INSERT INTO reverie.mentions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 6, 'wallet', 'lalkgokZhB3Goou+aBDHN63DAfhbG4A4W9HAxLo0Q');
INSERT INTO reverie.mentions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, 'person', 'lErI9qX9xRqKPrX7AQvh8zHqNemA=');
INSERT INTO reverie.mentions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 4, 'concept', 'lw2vyslisaxg2SdeA0YHRdD369KSfw3V/');
INSERT INTO reverie.mentions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 5, NULL, 'lNxUNVG/rh/8wbMLE/3B4YkreLya62aA=');
INSERT INTO reverie.mentions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 1, 'person', 'lErI9qX9xRqKPrX7AQvh8zHqNemA=');
INSERT INTO reverie.mentions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 3, 'person', 'llinmUXhxHqGQoET8XZcKUHzkeh9/w06dC1y4');
INSERT INTO reverie.mentions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 1, 'person', 'lErI9qX9xRqKPrX7AQvh8zHqNemA=');
INSERT INTO reverie.mentions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 1, 'person', 'lErI9qX9xRqKPrX7AQvh8zHqNemA=');
INSERT INTO reverie.mentions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, 2, 'place', 'lbiFVrZner/+bQjp/PnfaizG91fuNLQ==');
INSERT INTO reverie.mentions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, 7, 'place', 'l2kVO2n31zldziP2q088bLwiReTx5');
INSERT INTO reverie.mentions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 9, 'person', 'lBvZa1z9gCvWto8Uj2IvZV1IOqQw=');
INSERT INTO reverie.oauth_clients VALUES ('e86afeaa-a97c-45b1-9a83-f9a7f40b18a7', 'Notes', '{https://app.example/callback}', NULL, true, '2027-03-02 09:02:04.748166+00');
INSERT INTO reverie.oauth_clients VALUES ('801485a4-539c-494b-8459-f1bfe0b208d8', 'Notes', '{https://app.example/callback}', NULL, true, '2027-03-02 09:02:44.628554+00');
INSERT INTO reverie.oauth_grants VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 'e86afeaa-a97c-45b1-9a83-f9a7f40b18a7', 'Notes', '{read,write}', NULL, NULL, '{http://127.0.0.1:55043/mcp}', 'https://app.example/callback', true, '\x60d6081117773d4b543b43a0467d81fe78dfb68d36ae23a8f7cd63d80b23dba2', 'G5E5oKFff0RFiQhrT5BXNlkTSGp95ZVIKajy1aodw8o', '\x315abe5becd5bb9ee00ee83c17e0d1f9bd1717cba7f5457ae2276ed265c19d00', '\x56f961b790be4ff5f65f3ba3dd782b40d46ac6203366480ed5784125e58cd5e0', '2026-03-02 09:02:04.77364+00', '2026-03-02 09:02:05.052194+00', '2026-05-31 09:02:05.052194+00');
INSERT INTO reverie.oauth_grants VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, '801485a4-539c-494b-8459-f1bfe0b208d8', 'Notes', '{read,write}', NULL, NULL, '{http://127.0.0.1:52909/mcp}', 'https://app.example/callback', true, '\xd48ac2896546a1bf9317eb05adf8277f357b69db2c17bf20e53531dc541b7840', '4ZL038lWs1UHof0702TdQq0JLyVIGbKxE740AoLh8YQ', '\xbb052b242b443a02bb7ab0b451029a6a8a9d576ee3aec3072279b5eebbec0226', '\x7063e2596f38a08fe0c55fb89c46764b9e8a979252ac17d9eaed670a56bcaf37', '2026-03-02 09:02:44.659322+00', '2026-03-02 09:02:44.951879+00', '2026-05-31 09:02:44.951879+00');
INSERT INTO reverie.oauth_signing_keys OVERRIDING SYSTEM VALUE VALUES (1, '\xf4534a4b50f8eaba488403283891878067e85a60b7ccdc08f0a5e8ae42b3485a', 'infinity');
INSERT INTO reverie.partitions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 'home/studio', 'ida');
INSERT INTO reverie.partitions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, NULL, NULL);
INSERT INTO reverie.partitions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 'home/studio', 'ida');
INSERT INTO reverie.partitions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, NULL, NULL);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 31, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 1, 1, 3, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 45, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 46, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 44, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 47, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 1, 1, 3, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 17, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 21, 1, 1, 2, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 25, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 39, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 29, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 34, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 38, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 36, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 37, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 42, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 18, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 26, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 30, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 34, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 41, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 24, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 14, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 39, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 18, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 34, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 20, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 14, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 19, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 39, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 16, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 28, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 32, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 22, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 39, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 16, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 28, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 35, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 23, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 27, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 40, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 20, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 14, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 48, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 51, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 39, 1, 3, 2, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 18, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 50, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 49, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 34, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 39, 1, 10, 2, 7);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 56, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 55, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 54, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 52, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 53, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 39, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 56, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 55, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 16, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 58, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 57, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 59, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 18, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 39, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 63, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 62, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 60, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 61, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 24, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 22, 1, 1, 3, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 31, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 44, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 21, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 39, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 40, 1, 1, 3, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 42, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 14, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, 1, 1, 2, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 38, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 37, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 17, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 19, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 28, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 32, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 27, 1, 1, 1, 26);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 41, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 26, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 19, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 35, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 15, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 33, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 43, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 16, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 17, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 28, 1, 2, 1, 10);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 41, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 18, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 34, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 47, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 20, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 38, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 15, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 17, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 28, 1, 4, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 41, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 29, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 20, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, 1, 5, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 38, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 25, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 45, 1, 6, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 38, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 25, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 46, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 23, 1, 7, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 19, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 12, 2, 8, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 41, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 29, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 20, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 48, 1, 9, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 41, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 50, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 38, 1, 3, 2, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 15, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 49, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 51, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 17, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 28, 1, 3, 1, 9);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 38, 1, 10, 2, 7);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 55, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 54, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 53, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 56, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 52, 1, 10, 1, 7);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 38, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 55, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 54, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 58, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 57, 1, 11, 1, 6);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 17, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 59, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 19, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 15, -1, 12, 1, 4);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 38, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 63, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 62, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 60, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 61, 2, 13, 1, 5);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 38, 2, 15, 2, 12);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 68, 2, 15, 2, 12);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 67, 2, 15, 2, 12);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 19, 2, 15, 2, 12);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 66, 2, 15, 2, 12);
INSERT INTO reverie.postings VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 69, 2, 15, 2, 12);
INSERT INTO reverie.quotas VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 1842, NULL, NULL, NULL);
INSERT INTO reverie.quotas VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 14, 4770, NULL, NULL, NULL);
INSERT INTO reverie.snapshots VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 9, 8, 8, 'request', '2026-03-02 09:00:46.26977+00');
INSERT INTO reverie.snapshots VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 21, 11, 10, 'request', '2026-03-02 09:00:53.151668+00');
INSERT INTO reverie.snapshots VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 9, 8, 8, 'request', '2026-03-02 09:02:16.192952+00');
INSERT INTO reverie.snapshots VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 21, 11, 10, 'request', '2026-03-02 09:02:22.836184+00');
INSERT INTO reverie.state_values VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, '2026-03-02 09:00:48.871465+00', NULL, '\xed0a2f3ab960f804c0aee30fdd925337d429a2241826a123566657933d2a1104', 'home/studio', 'ida', 'plan', '{"step":2,"next":["glaze","fire"]}');
INSERT INTO reverie.state_values VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, '2026-03-02 09:01:54.065716+00', NULL, '\xd7f16a5735bb9a1a619ec92f2e31cb47b48289ad44f00bc0e824cd48c14c6f4e', NULL, NULL, 'hours', '9');
INSERT INTO reverie.state_values VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, '2026-03-02 09:02:18.379833+00', NULL, '\xed0a2f3ab960f804c0aee30fdd925337d429a2241826a123566657933d2a1104', 'home/studio', 'ida', 'plan', 'eSzo/7ORWuEwlROeZ0u/8f4qGEvQz270cjlk1XtRpaNHpkwukj8L3JCpfl69Xnkhvb81UPhhsx1c1qNXbIzA=');
INSERT INTO reverie.state_values VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, '2026-03-02 09:02:33.312452+00', NULL, '\xd7f16a5735bb9a1a619ec92f2e31cb47b48289ad44f00bc0e824cd48c14c6f4e', NULL, NULL, 'hours', 'elVY7YBjyGetBNOnj8qMZ5wJbEMoKdJpRROiyNxQ=');
INSERT INTO reverie.supersessions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, 9, 'key', false, false);
INSERT INTO reverie.supersessions VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 11, 'dream', false, false);
INSERT INTO reverie.supersessions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, 9, 'key', false, false);
INSERT INTO reverie.supersessions VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 11, 'dream', false, false);
INSERT INTO reverie.tenants VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 'plain', NULL, false, '2026-03-02 09:00:41.121649+00', '2026-12-25 12:02:04.60514+00', 'active');
INSERT INTO reverie.tenants VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 'encrypted', NULL, false, '2026-03-02 09:02:14.078328+00', '2026-12-25 12:02:09.701128+00', 'active');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1, 0, '6');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 1, 0, '7');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 1, 0, 'b');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, 1, 0, 'bought');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, 1, 0, 'cone');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 2, 0, 'fair');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 1, 0, 'fire');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, 1, 0, 'forget');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 1, 0, 'from');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 1, 0, 'glaze');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 17, 1, 0, 'it');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 19, 1, 0, 'leed');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 21, 1, 0, 'matt');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 22, 1, 0, 'month 2026-1');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 23, 1, 0, 'month 2026-2');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 24, 1, 0, 'mug');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 25, 1, 0, 'n');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 26, 1, 0, 'nora');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 27, 1, 0, 'note');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 28, 2, 0, 'on');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 29, 1, 0, 'potteri');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 30, 1, 0, 'quist');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 31, 1, 0, 'recip');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 32, 1, 0, 'saturday');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 35, 1, 0, 'sunday');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 36, 1, 0, 'tag a');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 37, 1, 0, 'tag b');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 38, 1, 0, 'tag glaze');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 41, 1, 0, 'twelv');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 42, 1, 0, 'use');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 44, 1, 0, '薬');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 45, 1, 0, '釉');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 46, 1, 0, '釉薬');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 47, 1, 0, '🙂');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 14, 3, 0, 'in');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 20, 2, 0, 'live');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 48, 1, 0, 'york');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 3, 1, 'a');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 40, 1, 0, 'to');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 5, 0, 'i');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 34, 4, 0, 'speaker ida');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 49, 1, 0, 'garag');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 50, 1, 0, 'into');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 51, 1, 0, 'wire');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 52, 1, 0, 'by');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 53, 1, 0, 'door');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 54, 1, 0, 'hang');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 16, 3, 0, 'is');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 55, 2, 0, 'key');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 56, 2, 0, 'shed');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 57, 1, 0, 'tom');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 58, 1, 0, 'with');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 4, 1, 'ida');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 18, 3, 1, 'kiln');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 59, 0, 1, 'own');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 39, 8, 0, 'the');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 60, 1, 0, 'at');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 61, 1, 0, 'nine');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 62, 1, 0, 'open');
INSERT INTO reverie.terms VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 63, 1, 0, 'studio');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1, 0, 'l/+4SIaLDukPEp5a50B0D8jm+IXhP');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 1, 0, 'l09fJJaB0LUPMJHMUFNfSNcmlSCBaxA==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, 1, 0, 'l2BOn4qvnhYZTvbx/Yfkn3PVN9Gse');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, 1, 0, 'l2CPE/9f2nLJz/7s9NYvsQaKI+T7J21Pu+w==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, 1, 0, 'l2sd/E/YbzJSLikLeOve1gIvGGdCX');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, 1, 0, 'l3qb/Tzfnfwpdr1me+wB9mojch1gt');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 2, 0, 'l5k95cBkO6PasvwOB2F6jTOMHgxO3');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 1, 0, 'l6Mrea9L2OygmKISEW84hZ2Gzjk5ExA==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 12, 1, 0, 'l88TBkGqfDJhGFGCU826FbaHvcqR8IyY=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 1, 0, 'l8a3dlNFNZ3uKW09JQHUUJUq+');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 14, 1, 0, 'lATwaUEeFCb0ZTpcuo89cphSMGw==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 16, 1, 0, 'lBCytNwvl3vfN2E8yZJ4kUktmR71iAA==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 18, 1, 0, 'lD9IarUGsNeTr+HB+CzwGvNz/IKwr');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 21, 1, 0, 'lFX+m6vYHFRpgpsLDWAoUYldqPhU=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 22, 1, 0, 'lGYS2q41E8ltPne/8OzxeezFcU9XS5w==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 23, 1, 0, 'lHggqCHxCIWD+Dhl6MF+/HNS7B6YKIcNy4eUdsYE=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 24, 1, 0, 'lKESPwKDOaYk3puP8P7SpojGI');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 25, 2, 0, 'lP1trhKHiDnB7Qox5sZ/loEeC1A==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 26, 1, 0, 'lPLs+3zACEgl12omy2qNUvlJ9Tc+3u5c=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 27, 1, 0, 'lQnGCxSSPQ2qzQm5N/cuCmYx+m0QUig==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 31, 1, 0, 'lZ67UcXEO+2ozNOgEG7hucmIW1A0=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 32, 1, 0, 'lZjF14jxyd53U1CbuIgdJ9ucT/1jfwVEqKs0=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 33, 1, 0, 'lb8dXGCDfQtsvAMINwkUVKqCh2Hze');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 34, 1, 0, 'lc2ClYhfkyj1dz2AnrjQYsjSh81+3kg==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 35, 1, 0, 'lfzafxODu3MVg/Z9CF7bk8f5+KyM=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 37, 1, 0, 'lip94dMPndsv82iN7ECquMawtA4Jnu5Kj');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 39, 1, 0, 'ljAeZd76su/7zFwE1vLBSw8UTItSz');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 40, 1, 0, 'lkaANMVs11Kl4L5Zg7unVgue2');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 42, 1, 0, 'lmKvHcAo7YzPvOZvZC00B8q7j');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 43, 1, 0, 'lqJeIi1Mscs+M4Jz5yjtjz8jNLNeW');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 44, 1, 0, 'lsHaE3e3A55PhRZguRTlrLLUK+uap3HM=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 45, 1, 0, 'lsjIW6Mcfgc3tiMSpMFJ+/ASoVI+GSbJHb+jopg4=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 46, 1, 0, 'ltO2FvMrcusUAPNkI84blbRh/wnB6w+U=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 47, 1, 0, 'lvgk+73daLPomqhW+purfh1hg33E=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 20, 3, 0, 'lFFXn+FPCYAxKC1/fqMhwrkZEkg==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 29, 2, 0, 'lR0TiYEwBk2/8u24EIOA7u7k7sQGr');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 48, 1, 0, 'lPl7XgeFtls2vCqlF3VcSVGSWNhI5');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 3, 0, 'l1OlexKbv3TrmIfjblVNKV7W9LA==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 15, 3, 1, 'lAgBICOB13YonsCNzJ6Tk2XFaBy+2');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 17, 4, 1, 'lBXZMU+fZUVpv0T5nKkcEEiZn/ps=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 28, 4, 0, 'lR+38eZp0a62ERjE/5fh84OBzoJad/8QN5A4nIw==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 41, 5, 0, 'llJZ+vBHV2RWYTFd5CDAfaEzL');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 1, 0, 'l199AE2n30KrajSOwLPnRS0d5BQ==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 19, 4, 1, 'lDuxbHU8CjHS/rLiyMztDR5fh');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 38, 9, 0, 'lj5L5WlYykMTUya+6gLp7HxSJHmo=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 49, 1, 0, 'l2sovZpMw+YfaqrX6KDcgr7Asl0Zq');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 50, 1, 0, 'lXqP3DR4DuERNWAEEMYe2rylUQHca');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 51, 1, 0, 'lr0+IwSFOjyhGRjShByj0ihnX/ncT1A==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 52, 1, 0, 'l0S66nzyiJcbSB3g3OGQfD+8THhdO');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 53, 1, 0, 'lMFdDzXquqUaUoZ/xPW4m2UGp+3sR');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 56, 1, 0, 'lkVRDnH9MVn0MPCB5jXq7EREMBw==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 54, 2, 0, 'lc4Q4y2CTQRKWwD5JkKn/3DrZMQI=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 55, 2, 0, 'lgEQ38qrpYXI3tjPH0zalUhbuO9Ka');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 57, 1, 0, 'lKWybj4HO79prPQ5CESpAlolRK/A=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 58, 1, 0, 'lPYOKEQRAuMao29w/WC7rzjAGQf/W');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 59, 0, 1, 'lcxmmY107oCRxo/+/u+18nIp3J8I=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 60, 1, 0, 'l2+roBO4hBIEmfNneMQtvrb7joQ==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 61, 1, 0, 'lJffIrrQAj5suoi004DyPYN4nmt/0');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 62, 1, 0, 'lbwGRzdu2YsfV8JaMw+OMUeIFyxBb');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 63, 1, 0, 'lexlmmR0pYIiDJmo+IRLJ+LDGQb8Alx4=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 66, 1, 0, 'l6A62A5UvFd4mRd39uyA/v3id6jc=');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 67, 1, 0, 'lsQe+yiPFh+sduiEKw1FP+X8BSUjh');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 68, 1, 0, 'luRZTI1k2RNOO3R6m8c86myKzPJa2Hw==');
INSERT INTO reverie.terms VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 69, 1, 0, 'luowh/YHgmxoG9/FftiHd+9S+LfGw');
INSERT INTO reverie.upload_chunks VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 0, 'elN8qSvd1QgWpo+C49mMb/fdkiIxE+bP5ojQtbqpAMZoIpHdNmGmrd/3JTHIoWNyE8BfxjWr+Mj8myAg9nZ+kPHU8dZ9AdURMzba17ZrCnmtVS0XS8UppWs10O1JUpNvBTUnfXyLmQWORc1Z0BIcheZatTvnPIx9UpZk4Gc0q4AH7if52xxaK7DOmm69pk0LJYIssbCrUVN/RAGa7CkQg1QaAre7tMgzjoW7f4/gbpl9clihzcg/bv+uGR5ySMU0V58FgblHZmgSfuuFJWGDiw90gMXbSPu/a');
INSERT INTO reverie.vector_sets VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1264493140898352038, 13);
INSERT INTO reverie.vector_sets VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1264493140898352038, 14);
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1264493140898352038, 0, 1, '[-0.07543945,0.005252838,0.04827881,-0.02558899,-0.049041748,-0.028015137,0.09423828,-0.0023021698,-0.034606934,-0.03463745,0.008415222,-0.057769775,-0.024871826,-0.040771484,-0.06414795,-0.077697754,-0.019882202,-0.022064209,-0.025253296,-0.0546875,0.08404541,-0.008430481,-0.002872467,0.030838013,0.024459839,0.06707764,-0.0053138733,0.08734131,0.07702637,-0.062347412,-0.045318604,0.08380127,0.00095415115,0.056762695,0.03488159,-0.062316895,0.0077056885,-0.0074501038,-0.020828247,0.11010742,0.022705078,-0.0064430237,0.029052734,-0.06561279,0.017288208,0.037963867,-0.023529053,-0.02015686,-0.0075531006,-0.040649414,-0.09436035,-0.03414917,-0.09020996,-0.041931152,0.072143555,0.0093688965,-0.05441284,-0.09655762,0.04095459,0.07171631,-0.04296875,0.05319214,-0.05340576,0.026382446,-0.0061836243,-0.047210693,-0.05239868,0.017303467,-0.018737793,0.056152344,0.002292633,0.010269165,0.040893555,-0.034698486,-0.056030273,-0.01802063,0.019500732,-0.07897949,-0.07293701,-0.042541504,0.04559326,0.06262207,0.01838684,0.10522461,-0.06311035,0.018005371,0.010040283,0.039215088,0.0814209,-0.032836914,0.015022278,0.07537842,-0.10681152,0.01424408,-0.103271484,0.0056915283,0.08203125,-0.10223389,-0.017501831,0.068359375,-0.05505371,-0.06829834,0.060546875,-0.026855469,-0.06976318,-0.0018968582,0.0013723373,0.13293457,0.1015625,-0.04244995,-0.030639648,0.016464233,-0.057739258,-0.0881958,-0.064941406,-0.03970337,0.040130615,-0.05682373,-0.018798828,-0.010055542,0.009757996,0.012290955,0.00315094,0.039886475,-0.082336426,-0.054382324,0.082092285,-0,-0.0063934326,0.05130005,0.036346436,-0.016723633,0.06695557,0.006187439,-0.021331787,-0.037384033,-0.04055786,0.011390686,0.04446411,-0.046875,-0.13623047,0.092285156,0.020751953,0.025558472,0.02406311,-0.012359619,-0.032165527,-0.05154419,-0.005050659,0.029632568,-0.012062073,0.020385742,-0.07470703,0.03640747,-0.008018494,0.00762558,-0.015899658,-0.0025424957,0.055267334,0.09790039,0.05038452,0.012893677,-0.056854248,0.034362793,-0.048797607,-0.008911133,0.06359863,0.07623291,-0.0061798096,0.0044555664,0.09411621,0.031921387,0.011169434,0.014175415,-0.08288574,0.018173218,0.07269287,0.0138168335,0.05630493,0.07867432,0.034210205,0.074035645,-0.004058838,0.0021133423,0.034057617,0.015258789,0.013847351,-0.04748535,0.051330566,-0.05557251,-0.045684814,-0.02357483,-0.03503418,0.04977417,-0.054626465,0.013710022,0.014945984,0.004096985,-0.0871582,-0.031707764,0.07891846,0.024475098,0.009498596,-0.0096588135,-0.029937744,0.026504517,-0.017425537,0.045410156,-0.0657959,-0.0004208088,-0.083862305,-0.06933594,-0.12731934,0.045318604,0.06097412,0.068237305,0.009017944,0.007881165,-0.101867676,-0.06298828,0.06976318,0.053619385,-0.089660645,0,-0.038513184,-0.011070251,-0.032440186,0.10986328,0.025131226,-0.030380249,0.027679443,0.050109863,-0.037231445,-0.038848877,0.022201538,0.023254395,0.004638672,-0.018615723,-0.06555176,0.0892334,0.03942871,0.123413086,-0.005355835,-0.02458191,0.008766174,0.019546509,-0.06970215,0.07281494,0.022460938,0.011940002,0.13793945,0.03152466,-0.02607727,0.005405426,-0.014801025,-0.11791992,0.0073623657,-0.008491516,-0.044891357,0.052947998,0.04156494,-0.06707764,-0.099853516,0.0007162094,-0.04727173,-0.024887085,0.050811768,0.09173584,-0.0055770874,0.041137695,0.05899048,-0.008674622,0.010887146,0.058929443,0.08581543,-0.028167725,-0.039398193,-0.045928955,-0.036621094,0.012275696,-0.044708252,0.010406494,-0.04385376,0.014625549,0.024597168,0.034240723,-0.009689331,-0.047454834,0.070373535,-0.010498047,-0.015083313,0.00422287,0.050476074,0.008331299,-0.0069770813,0.028182983,-0.009536743,0.024993896,0.049468994,-0.06689453,0.044708252,0.006389618,-0.070739746,-0.017059326,0.012710571,-0.022781372,-0.0033683777,0.09313965,0.01776123,0.0036468506,0.05038452,0.07269287,0.04421997,0.011230469,-0.009498596,0.08654785,0.043640137,-0.015426636,0.01399231,-0,0.042663574,-0.09503174,-0.032562256,-0.045135498,-0.009590149,-0.07714844,0.021575928,-0.050628662,-0.013977051,-0.07952881,0.0003914833,0.070739746,-0.0690918,0.057006836,-0.07733154,-0.012550354,-0.02041626,0.034820557,-0.017730713,-0.09246826,-0.017196655,-0.006290436,0.036834717,-0.029953003,-0.0692749,0.017410278,0.0039901733,0.07751465,-0.06524658,-0.06384277,-0.026168823,-0.0109939575,-0.00283432,0.0592041,0.024810791,0.06896973,-0.05557251,-0.011428833,-0.0748291,-0.091796875,0.025527954,-0.0871582,0.030548096,0.008964539,-0.035736084,0.025238037,-0.024917603,-0.004886627,0.030303955,0.07434082,0.07904053,-0.00046157837,0.041809082,-0.049926758,-0.05545044,-0.10723877,0.060150146,0.049560547,0.114868164,-0.049987793,0.02279663,0.014221191,0.024261475,-0.011352539]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 1, 1264493140898352038, 1, 1, '[-0.0848999,0.042755127,0.062164307,-0.0847168,-0.04144287,-0.059936523,0.12719727,-0.045898438,-0.025375366,-0.03213501,-0.01763916,0.01625061,-0.0062217712,-0.030563354,-0.035705566,-0.06793213,0.03213501,-0.028808594,0.013938904,-0.012016296,0.022872925,-0.02192688,-0.07904053,-0.024612427,-0.00982666,0.049102783,0.000600338,0.06628418,0.07647705,-0.027145386,0.0335083,0.047729492,-0.035095215,-0.002243042,0.011024475,-0.068115234,-0.014663696,-0.0027236938,-0.03378296,0.07141113,0.032104492,-0.015464783,-0.030670166,-0.010826111,-0.004070282,-0.041870117,0.078063965,-0.022583008,-0.0051841736,-0.023803711,0.013000488,-0.046783447,-0.08288574,-0.0041236877,0.01890564,0.025115967,0.027420044,-0.06427002,0.041931152,0.044525146,-0.0368042,0.044525146,-0.060760498,0.056427002,0.05126953,-0.040374756,-0.039245605,-0.011299133,-0.024597168,0.07574463,0.003604889,0.00033712387,0.062347412,-0.046875,-0.037841797,-0.020736694,-0.01537323,-0.056854248,-0.04284668,-0.03668213,0.10253906,-0.0463562,0.006893158,0.09265137,-0.048950195,-0.044708252,0.042510986,0.023910522,0.06756592,0.014854431,-0.029556274,0.089782715,-0.15148926,0.013893127,-0.06915283,-0.011047363,0.028198242,-0.093322754,0.019805908,0.11608887,-0.07714844,-0.051849365,0.101867676,-0.033477783,-0.018371582,-0.02810669,-0.012397766,0.113586426,0.05432129,-0.03918457,-0.0848999,0.07067871,-0.058502197,-0.0050239563,-0.036865234,-0.0625,0.06561279,-0.037628174,0.00749588,-0.012336731,0.04562378,-0.0052719116,-0.022872925,0.042510986,-0.07910156,-0.040740967,0.0082473755,-0,-0.010368347,0.08984375,0.047821045,-0.036834717,0.11199951,0.011138916,-0.03173828,-0.040100098,-0.060028076,0.0053215027,0.09832764,-0.031036377,-0.11431885,0.08618164,0.02218628,0.055603027,-0.04046631,0.007381439,0.013511658,-0.050872803,-0.05496216,0.072509766,0.021530151,0.0637207,-0.086120605,0.018005371,0.011993408,0.02394104,0.0013904572,0.014984131,0.048614502,0.072143555,0.036499023,0.008056641,-0.046722412,0.081726074,-0.038360596,-0.07092285,0.06530762,0.05279541,-0.053253174,0.027557373,0.14086914,0.04864502,-0.030029297,0.0102005005,-0.06317139,0.015914917,0.030715942,0.087768555,0.02381897,0.04788208,0.0011968613,0.023223877,-0.07989502,-0.009140015,0.026901245,-0.008415222,0.022964478,-0.029632568,0.029968262,-0.054504395,-0.07763672,-0.010261536,-0.0027427673,0.061645508,-0.02041626,-0.0317688,-0.031921387,-0.05883789,-0.08135986,-0.047973633,0.10913086,0.0009918213,-0.015403748,-0.011711121,0.013885498,0.020751953,-0.0093688965,0.00016736984,-0.04107666,0.043823242,-0.07647705,-0.05218506,-0.103149414,0.019515991,0.024383545,0.09643555,-0.0137786865,-0.0074386597,-0.036468506,-0.082458496,0.082092285,0.0357666,-0.10247803,0,-0.009063721,-0.03363037,-0.019073486,0.12695312,0.1060791,-0.009895325,0.01109314,0.085876465,0.00048446655,-0.01222229,0.061401367,0.0670166,0.0020618439,0.011627197,-0.052215576,0.0105896,0.08514404,0.032836914,-0.003124237,-0.06048584,0.08117676,0.027130127,-0.016204834,-0.0047416687,-0.06048584,0.021881104,0.03869629,0.03479004,-0.09869385,0.0077934265,0.021865845,-0.05307007,-0.02217102,-0.02279663,0.012924194,0.06866455,0.067993164,-0.00040245056,-0.12207031,-0.027908325,-0.0015697479,-0.032562256,0.066101074,0.1138916,0.017211914,0.07110596,-0.016433716,0.041534424,0.048553467,0.09387207,-0.019805908,0.032348633,-0.06945801,-0.027435303,-0.03640747,-0.01260376,8.660555e-05,0.014419556,-0.038024902,0.0552063,0.0036315918,0.08123779,-0.061676025,-0.04421997,0.049102783,-0.011917114,-0.016174316,-0.0033168793,0.03338623,0.08117676,-0.007232666,-0.002904892,-0.0715332,-0.014785767,0.03894043,-0.024536133,0.06713867,0.0016508102,-0.10040283,-0.030975342,0.012794495,0.010681152,-0.026565552,0.08074951,0.0289917,0.013687134,0.0058784485,0.017715454,0.033081055,-0.062683105,0.0051994324,0.040252686,0.036865234,-0.049438477,0.009773254,-0,-0.014633179,0.028335571,0.012390137,-0.05770874,-0.025650024,-0.046325684,0.080200195,-0.03302002,0.02456665,-0.07385254,0.049621582,0.026107788,-0.009132385,0.07501221,-0.07519531,0.019165039,-0.044677734,-0.016433716,-0.051574707,-0.10858154,-0.034484863,0.024734497,0.046783447,0.027542114,-0.043762207,-0.00019860268,0.030075073,0.05380249,-0.08081055,0.08123779,-0.04937744,0.010139465,-0.006866455,0.0793457,-0.0073432922,0.025054932,-0.03942871,0.020629883,-0.04220581,-0.10839844,0.017623901,-0.07897949,0.030899048,-0.0016307831,0.00881958,0.019454956,-0.0005745888,0.021347046,0.03857422,0.07458496,0.06677246,-0.03543091,-0.032562256,-0.019577026,-0.052764893,-0.13647461,0.02267456,0.072509766,0.080322266,-0.056793213,-0.008049011,-0.02027893,0.04321289,0.030776978]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 2, 1264493140898352038, 0, 1, '[-0.031234741,0.09283447,0.043670654,-0.037078857,-0.058380127,-0.056152344,0.06463623,0.028961182,0.007881165,-0.014640808,0.013542175,-0.007396698,0.00932312,-0.008377075,-0.052856445,-0.049438477,-0.03375244,-0.068481445,0.007587433,-0.059539795,-0.061157227,-0.02255249,-0.0026779175,-0.022598267,0.08062744,0.06536865,-0.021331787,0.07171631,0.054718018,-0.049316406,-0.06329346,0.01979065,-0.10131836,0.028305054,-0.036956787,0.0680542,0.024047852,-0.038757324,0.014518738,0.08843994,-0.012084961,-0.0067367554,-0.01158905,-0.008140564,0.008529663,0.00831604,0.05441284,0.0017347336,0.04260254,-0.029907227,0.007286072,0.005168915,0.0597229,0.0017499924,0.06604004,9.23872e-05,0.021697998,0.0026893616,0.036499023,0.049316406,0.06225586,0.0769043,-0.04257202,-0.027938843,-0.0256958,-0.02796936,-0.030914307,0.01424408,0.008972168,-0.061676025,0.030517578,0.030960083,0.02684021,0.030548096,-0.03756714,0.023330688,0.1381836,-0.09075928,-0.085510254,0.02734375,-0.050354004,0.03842163,-0.05078125,-0.045654297,0.01966858,0.021514893,0.031234741,-0.015930176,0.07421875,-0.06100464,0.058166504,0.006088257,-0.019851685,-0.08068848,0.041748047,0.046905518,-0.074279785,0.035003662,-0.017578125,0.06945801,0.01889038,0.050842285,0.011802673,-0.08282471,0.02520752,0.0006995201,-0.025436401,0.12780762,-0.003643036,0.018600464,-0.0881958,0.04046631,-0.010124207,0.008628845,0.007926941,0.025222778,-0.013999939,-0.059692383,-0.04550171,-0.065979004,0.0680542,-0.023361206,-0.04647827,0.044647217,-0.09942627,0.03677368,0.030838013,-0,-0.0637207,0.03387451,0.018600464,0.0037326813,0.03564453,-0.022476196,-0.0020332336,0.035736084,-0.072265625,0.024414062,0.039123535,0.0076065063,-0.1003418,-0.06896973,-0.014785767,0.059539795,-0.026947021,-0.030410767,0.034118652,-0.0149002075,0.014923096,-0.0053367615,-0.0004963875,0.030639648,-0.009017944,-0.051696777,0.122680664,0.0259552,0.0138549805,-0.007965088,0.12420654,-0.0206604,0.079589844,0.0012331009,-0.078308105,-0.008956909,0.021148682,-0.0046463013,-0.044647217,-0.016708374,0.03173828,0.05230713,0.09222412,0.08312988,-0.007980347,-0.017303467,-0.009971619,0.10784912,0.055480957,-0.027633667,-0.08496094,0.093933105,-0.076416016,0.10583496,-0.05670166,0.00084257126,0.070007324,-0.10070801,0.0035705566,-0.01838684,-0.062072754,0.06451416,-0.006778717,0.053863525,-0.046051025,-0.048461914,0.0022697449,-0.04623413,0.026733398,-0.010421753,-0.07977295,0.036132812,0.033355713,-0.04647827,-0.050354004,-0.05355835,-0.044158936,0.046173096,-0.010391235,-0.043701172,0.10638428,-0.06304932,0.015625,0.12463379,-0.06488037,-0.001698494,0.03579712,-0.036712646,0.02835083,0.0034809113,0.0034713745,0.054504395,0.0013589859,-0.10180664,-0.060424805,0,-0.0059394836,-0.034179688,-0.040374756,0.08123779,0.06524658,0.036071777,-0.07366943,-0.0048675537,-0.07476807,-0.0335083,-0.0057792664,-0.02696228,0.074523926,-0.017822266,0.09716797,-0.0062675476,0.014312744,-0.026504517,0.01940918,-0.09686279,-0.032714844,0.0725708,-0.018661499,-0.0019264221,-0.039215088,0.039520264,0.044006348,0.027938843,-0.11639404,-0.047698975,-0.028945923,-0.061950684,-0.055877686,-0.0015678406,-0.056884766,-0.0259552,0.043395996,-0.06298828,-0.031082153,-0.04449463,0.064086914,0.079711914,0.040893555,0.10321045,-0.109680176,-0.054992676,0.04827881,-0.07116699,0.16296387,0.0024166107,0.046661377,-0.009506226,-0.013587952,-0.0793457,-0.034088135,0.05117798,0.00630188,-0.051605225,0.020523071,0.0149383545,0.024917603,0.018005371,-0.031082153,-0.011642456,-0.0011110306,-0.07086182,0.074645996,0.0030994415,-0.016723633,0.04486084,0.0115356445,0.10668945,0.049041748,-0.036376953,0.018005371,0.020309448,-0.017944336,0.022598267,0.030288696,0.049316406,0.047943115,-0.008613586,0.0033798218,0.01676941,0.10449219,-0.016143799,-0.019851685,0.06274414,0.015975952,0.03857422,-0.04623413,-0.008285522,-0.06262207,-0.030700684,0.058410645,-0,-0.0012636185,0.031066895,-0.02418518,0.06341553,-0.00041270256,-0.05154419,0.03692627,0.054382324,-0.08685303,-0.022842407,-0.037078857,0.048980713,-0.053222656,-0.0012025833,0.023452759,-0.0949707,0.078063965,0.036010742,-0.043762207,0.025146484,0.011177063,0.029144287,0.05999756,-0.07330322,-0.056152344,0.046325684,0.07318115,0.079833984,-0.005584717,0.015075684,-0.046875,0.030090332,-0.021270752,-0.022201538,-0.0116119385,0.035980225,-0.08770752,0.070373535,-0.078308105,-0.0006542206,-0.048675537,-0.053222656,-0.10266113,0.06549072,-0.08050537,0.006099701,-0.08251953,-0.019317627,0.055877686,0.038848877,0.065979004,-0.042907715,0.09338379,0.0073013306,-0.028625488,0.008659363,-0.02557373,-0.066345215,0.011566162,0.03463745,0.00869751,-0.10455322,-0.075683594,0.064208984]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 4, 1264493140898352038, 0, 1, '[0.055664062,0.13208008,0.0042877197,0.009651184,-0.032806396,-0.051940918,0.03817749,-0.06829834,-0.00032925606,-0.008079529,-0.015640259,-0.0055122375,0.016296387,0.055847168,-0.010757446,-0.114868164,-0.084472656,-0.019348145,-0.0473938,-0.030792236,0.036712646,-0.010345459,0.034423828,0.005054474,0.07702637,0.04220581,-0.045288086,0.044525146,-0.009399414,-0.012023926,-0.042816162,-0.06365967,-0.10510254,0.0015602112,-0.006099701,-0.054718018,0.014755249,0.037719727,0.045684814,0.05795288,0.018753052,-0.001991272,0.049194336,-0.009414673,0.025482178,0.013381958,-0.026184082,-0.03765869,0.008964539,-0.0006337166,0.049835205,0.05947876,0.04449463,0.088256836,0.06286621,-0.09875488,-0.0035362244,-0.02961731,0.044311523,0.041900635,0.017211914,-0.011932373,-0.07299805,0.08892822,-0.077819824,-0.043151855,0.007144928,0.030181885,0.00014424324,0.024810791,0.05947876,0.04232788,0.047180176,0.02961731,-0.012886047,-0.015777588,0.03729248,-0.05834961,-0.052459717,0.026153564,-0.04675293,0.035980225,-0.03439331,0.086242676,0.00046920776,-0.06213379,0.03564453,-0.029678345,0.003932953,-0.015113831,0.03778076,0.049316406,0.022735596,0.018966675,0.023803711,-0.047546387,0.016952515,0.0758667,0.01235199,0.05960083,0.0060768127,-0.0016717911,-0.032592773,-0.078430176,0.08355713,0.012550354,-0.09692383,0.07055664,-0.045410156,-0.07373047,-0.021774292,0.0069122314,0.0011196136,0.01586914,0.046142578,-0.04067993,0.019058228,-0.009796143,-0.11065674,0.08679199,0.013664246,0.04031372,-0.061462402,0.023223877,-0.13342285,0.042938232,0.021575928,-0,-0.002483368,-0.02381897,-0.01751709,0.014709473,0.12585449,-0.09033203,-0.032928467,0.05432129,0.010215759,0.067871094,0.05606079,0.042907715,-0.07519531,-0.03741455,0.013908386,-0.0014753342,0.0715332,0.013412476,0.02897644,-0.051208496,-0.045135498,-0.08947754,0.009063721,0.022506714,-0.058502197,0.15698242,0.037231445,0.048339844,-0.043151855,0.047058105,0.088134766,0.025054932,0.049591064,0.000934124,-0.042114258,-0.022705078,0.08050537,-0.003709793,0.026153564,-0.12145996,-0.024978638,0.03643799,0.06756592,-0.0026073456,-0.0051841736,0.055023193,-0.056732178,0.09069824,-0.023254395,0.032043457,-0.058013916,0.05908203,0.057678223,0.120788574,0.04425049,0.007080078,0.008476257,-0.043395996,0.018066406,0.058288574,-0.09173584,0.06970215,-0.04748535,0.07989502,-0.0038433075,-0.04260254,0.039642334,-0.009986877,0.044555664,-0.037322998,-0.0012464523,0.090270996,-0.041015625,-0.041656494,-0.012893677,-0.008087158,0.030517578,-0.025024414,-0.058258057,0.021469116,0.041107178,-0.029281616,-0.051239014,0.029296875,-0.018188477,0.03842163,0.006969452,-0.04827881,0.021270752,0.049316406,-0.04537964,-0.04232788,0.06384277,-0.06695557,-0.14782715,0,0.06689453,0.06903076,-0.057891846,0.010650635,0.049743652,-0.0017137527,-0.0046806335,0.0041999817,-0.04333496,0.043792725,-0.0073661804,0.030288696,-0.008399963,0.05831909,-0.00085401535,-0.019226074,0.09436035,0.0635376,-0.020080566,-0.08282471,-0.0016918182,0.05316162,-0.025756836,0.03805542,-0.0236969,0.060150146,0.008956909,-0.036743164,-0.16760254,0.023345947,0.051879883,-0.06500244,-0.05038452,0.016723633,-0.0076141357,-0.064941406,0.02708435,-0.03439331,0.019943237,-0.062683105,0.10107422,0.018981934,0.010597229,0.06549072,-0.026290894,-0.082458496,0.0015964508,-0.036102295,0.078186035,0.0446167,-0.07244873,-0.03250122,-0.064331055,-0.0003516674,-0.03652954,-0.06427002,0.04360962,-0.101257324,-0.0049324036,0.012489319,-0.008003235,0.023284912,-0.050445557,0.078552246,-0.0053482056,-0.027236938,-0.015350342,0.016189575,0.021972656,0.0118637085,0.0045166016,0.029067993,0.039001465,-0.015342712,-0.0770874,-0.02545166,-0.012245178,0.06542969,-0.043304443,-0.004310608,0.033843994,-0.066711426,-0.028274536,-8.803606e-05,0.045654297,0.0056381226,0.140625,-0.0037517548,0.033966064,0.043762207,-0.04083252,-0.02180481,0.045410156,-0.004840851,0.035186768,-0,-0.016983032,0.030075073,0.019317627,0.05267334,-0.0154953,0.015434265,-0.08258057,0.03768921,-0.044952393,-0.062469482,0.031402588,0.034118652,0.049926758,0.04269409,-0.01171875,-0.07501221,0.11834717,-0.009788513,-0.054473877,-0.023742676,0.027862549,0.04647827,0.041778564,0.002374649,-0.032928467,0.0054397583,0.0040740967,0.04296875,0.012565613,0.05670166,-0.029159546,-0.0034694672,-0.119384766,0.052520752,-0.036376953,0.06210327,-0.056732178,-0.009277344,-0.010017395,-0.019180298,-0.14245605,-0.07946777,-0.05682373,0.0501709,-0.093444824,0.003856659,-0.12780762,0.040771484,-0.033966064,0.026855469,0.0084991455,-0.003419876,0.07385254,0.04534912,-0.00033640862,-0.04815674,0.042175293,-0.00843811,-0.026535034,-0.009162903,0.06506348,-0.0423584,-0.13049316,-0.03982544]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 5, 1264493140898352038, 0, 1, '[0.08605957,-0.12371826,0.074157715,0.026794434,0.076171875,-0.0048675537,-0.04437256,-0.036102295,-0.03805542,-0.08605957,0.014656067,-0.06939697,0.0024700165,-0.0015048981,0.04949951,0.022827148,-0.02998352,-0.03692627,0.011749268,-0.07122803,-0.050048828,0.03262329,-0.066711426,0.022644043,-0.032073975,-0.008995056,0.0063209534,0.07531738,0.036499023,0.009742737,0.03186035,0.01260376,0.028839111,-0.019577026,0.083984375,-0.008033752,0.07598877,-0.064331055,-0.04260254,0.08026123,-0.031311035,-0.027511597,-0.0002529621,0.0048561096,0.014831543,0.03665161,0.022384644,-0.0030536652,0.04800415,0.03967285,0.0041122437,0.04824829,0.050994873,-0.022201538,-0.057281494,-0.029800415,-0.0017747879,0.107788086,-0.0062294006,-0.0013771057,0.021408081,0.058746338,-0.13012695,0.06213379,-0.089538574,0.06652832,-0.06262207,0.068603516,0.09234619,-0.109375,-0.07507324,-0.05606079,0.0061683655,0.0004286766,0.07720947,0.0826416,0.048553467,-0.047790527,0.0015153885,0.05001831,-0.040161133,-0.06933594,-0.020111084,-0.062316895,0.078063965,-0.08093262,0.056121826,0.05999756,-0.025283813,-0.00869751,-0.028289795,-0.016983032,-0.13745117,0.10089111,-0.00084400177,0.012893677,0.0413208,0.005630493,-0.038726807,0.15393066,-0.049346924,0.044647217,0.048187256,0.11047363,0.010925293,-0.002916336,-0.10217285,0.09484863,0.0058517456,-0.08441162,0.10211182,0.018722534,-0.035583496,-0.0057792664,0.025436401,-0.035003662,0.051208496,0.05340576,0.0066566467,-0.06738281,0.04598999,0.08190918,-0.062316895,-0.004058838,0.026519775,-0.05090332,0.026870728,-0,0.009208679,0.0362854,-0.0049362183,0.06817627,0.007675171,-0.02319336,-0.015357971,0.05456543,-0.040252686,0.04135132,0.08331299,-0.021530151,0.009498596,-0.10131836,0.016464233,0.0519104,0.072631836,-0.019195557,-0.00058841705,0.045562744,-0.05496216,-0.05343628,-0.026382446,-0.022216797,-0.07861328,-0.008117676,0.03265381,-0.047668457,0.14733887,0.0057258606,0.043518066,0.0317688,-0.013130188,0.03744507,0.0046424866,0.05734253,-0.08270264,-0.083740234,-0.029968262,-0.047729492,0.0068588257,0.021270752,-0.027145386,-0.052093506,-0.00033545494,-0.051116943,0.010757446,-0.040008545,0.058258057,-0.0579834,-0.020339966,-0.0592041,-0.12286377,0.075683594,0.014320374,-0.036621094,0.027954102,0.04626465,0.05996704,-0.049926758,-0.01473999,0.004245758,-0.020370483,0.04055786,-0.025436401,-0.09838867,0.024597168,-0.080322266,0.059692383,-0.027770996,-0.028320312,0.043060303,0.0541687,0.0037384033,-0.039489746,0.021377563,-0.06732178,0.012496948,0.039031982,0.07525635,0.012748718,0.09503174,-0.039611816,-0.0061035156,0.10284424,-0.02192688,-0.055023193,-0.00894928,-0.047454834,-0.04949951,-0.08251953,0.014892578,0.025558472,-0.021026611,0.027877808,0,0.018661499,-0.08300781,0.058807373,0.018188477,-0.050750732,0.052520752,0.080322266,0.03942871,0.053955078,0.06921387,-0.07928467,-0.027648926,0.033233643,-0.061340332,0.053344727,-0.012580872,0.042510986,-0.0029449463,0.026290894,0.0041923523,-0.051696777,0.033172607,0.010604858,0.052520752,-0.016830444,-0.01927185,-0.012138367,-0.038330078,-0.109375,-0.059387207,-0.02571106,-0.09313965,-0.049072266,-0.07147217,-0.004600525,0.06365967,0.0014209747,0.041748047,0.040496826,0.018630981,-0.0647583,0.0012817383,0.0047569275,0.04208374,0.05053711,-0.027877808,0.0013437271,-0.052337646,0.03475952,0.061950684,0.03375244,0.04748535,-0.08868408,-0.052124023,0.009963989,-0.0063591003,0.009086609,-0.046722412,-0.07489014,-0.026779175,-0.020370483,0.013839722,-0.094177246,0.07220459,-0.0074043274,0.066467285,-0.051239014,-0.05819702,-0.01133728,0.0022640228,-0.052947998,0.056365967,0.0637207,-0.07055664,-0.03640747,-0.03857422,0.051483154,0.03845215,-0.020599365,0.040039062,0.017715454,-0.008811951,-0.0079574585,-0.008621216,0.024978638,-0.06567383,-0.004142761,0.10900879,0.06286621,-0.013877869,0.04525757,0.023925781,-0.004383087,-0.099365234,0.07696533,-0,-0.0067749023,0.060821533,0.0024261475,0.066345215,0.043426514,0.05606079,0.0011863708,0.040893555,0.017913818,-0.025421143,0.031036377,-0.0009822845,-0.09375,-0.09375,0.028457642,0.016433716,-0.017837524,-0.056396484,0.0070381165,0.10418701,0.023468018,0.02255249,0.0029563904,0.042663574,-0.008911133,-0.06994629,0.042816162,0.0024356842,-0.08532715,-0.027435303,-0.0002529621,0.054107666,-0.0058174133,-0.01939392,0.038909912,-0.088134766,0.022964478,0.051727295,-0.044799805,0.05343628,-0.03778076,-0.08013916,-0.02999878,-0.015258789,-0.026657104,0.09655762,-0.094177246,-0.013648987,-0.025848389,0.009849548,-0.024841309,-0.017669678,0.058441162,0.028686523,-0.017837524,0.012290955,0.05441284,-0.051116943,-0.023117065,0.022338867,0.00283432,-0.012832642,-0.0022563934,-0.014831543]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, 1264493140898352038, 0, 1, '[-0.01828003,-0.0066947937,0.010414124,-0.06317139,0.05090332,0.071899414,-0.016830444,-0.03805542,-0.062561035,0.029693604,-0.018707275,-0.016479492,-0.08239746,-0.006565094,-0.0042419434,-0.06390381,0.014724731,-0.0022277832,-0.0692749,-0.02178955,0.021835327,-0.035858154,-0.0064315796,0.0048065186,-0.058746338,0.0040626526,-0.0011119843,-0.03857422,0.03353882,-0.03338623,-0.006877899,-0.017684937,-0.04949951,-0.06903076,0.013084412,-0.051879883,-0.007911682,-0.064819336,0.018951416,0.048950195,0.04534912,-0.042785645,0.00019180775,0.049224854,0.033050537,0.031066895,0.1194458,0.023773193,0.017547607,0.0715332,0.08892822,-0.03857422,0.045288086,0.01626587,0.054901123,0.049835205,-0.020004272,-0.079833984,0.018814087,-0.037994385,-0.048095703,-0.044525146,0.026489258,0.07598877,-0.025131226,0.0014286041,-0.09552002,0.055755615,-0.034332275,-0.06976318,-0.03552246,0.068725586,0.06262207,0.009994507,0.01940918,0.05001831,-0.027755737,-0.09552002,0.02935791,0.083496094,-0.059020996,-0.062805176,-0.0032749176,0.089538574,-0.017547607,-0.041290283,-0.05218506,0.08721924,0.097839355,-0.03274536,0.0099487305,0.09326172,-0.021621704,-0.0074501038,-0.076538086,0.0044441223,-0.0010433197,-0.009788513,0.12249756,0.13623047,0.0435791,0.052520752,-0.04321289,-0.03515625,0.026611328,-0.020050049,-0.08459473,0.014915466,0.002811432,-0.10449219,0.032806396,-0.008659363,0.08905029,0.031707764,-0.0030231476,0.1385498,0.041809082,0.01637268,-0.070495605,-0.076293945,0.032348633,0.07446289,-0.008285522,-0.029312134,0.011245728,0.04824829,0.040222168,-0,0.0042495728,-0.06008911,0.047454834,-0.10229492,0.123413086,-0.00057029724,0.0024604797,-0.020629883,-0.038208008,0.03527832,0.04748535,-0.06866455,-0.034332275,-0.057006836,-0.015686035,-0.060699463,-0.039764404,-0.012702942,-0.049346924,-0.03970337,0.0090408325,-0.04837036,-0.064086914,-0.06011963,-0.12670898,0.019012451,0.042114258,0.02104187,0.15771484,-0.01612854,-0.0028190613,0.015975952,0.025009155,0.055603027,-0.026519775,0.01725769,-0.030960083,0.010688782,-0.03277588,-0.03475952,0.04434204,-0.08935547,0.0093307495,-0.10772705,-0.027038574,-0.012138367,0.036071777,-0.031463623,0.082092285,-0.0138549805,0.024124146,-0.02671814,0.058410645,-0.0284729,0.0028877258,0.01977539,-0.050048828,0.019119263,0.03656006,0.06359863,-0.0007505417,-0.022201538,-0.044006348,0.030227661,-0.0736084,0.085632324,0.028945923,-0.0925293,0.039489746,-0.013801575,0.1227417,0.07727051,-0.012916565,-0.028839111,-0.004333496,0.08746338,0.0335083,0.12939453,0.05065918,0.03805542,-0.0056648254,0.013748169,-0.016708374,-0.01826477,-0.018798828,-0.0053863525,-0.04574585,0.028793335,0.04144287,-0.065979004,0.0020866394,-0.0052452087,-0.00017511845,0.00060606,0.013557434,0,-0.041625977,0.0036411285,-0.031707764,0.05230713,0.079956055,-0.089782715,-0.050872803,-0.009468079,0.016601562,0.021728516,-0.043640137,0.021972656,-0.015129089,0.00447464,0.08630371,-0.03717041,0.07720947,0.022979736,0.005744934,0.049102783,0.004146576,-0.002243042,-0.045806885,-0.030563354,-0.013641357,0.042785645,0.049316406,-0.042297363,-0.049713135,0.05758667,-0.101745605,-0.08459473,-0.0927124,-0.014091492,0.038330078,-0.036590576,0.0031356812,-0.0008678436,0.012435913,0.03543091,0.031311035,-0.024307251,0.012954712,0.06359863,0.002193451,0.103393555,-0.11505127,-0.038085938,0.050048828,-0.021255493,-0.07128906,0.04812622,-0.039245605,0.044647217,0.0826416,0.02848816,0.017120361,-0.019515991,-0.060516357,0.066101074,0.0019702911,-0.012176514,-0.1574707,0.04248047,-0.0010309219,-0.026229858,-0.04937744,-0.060668945,0.0036258698,0.05883789,-0.024673462,-0.022521973,-0.029953003,-0.13061523,-0.055877686,0.049591064,0.04345703,0.11920166,0.01676941,0.05026245,0.025512695,-0.050567627,0.041992188,-0.009254456,-0.0034732819,-0.007221222,-0.027053833,0.03250122,0.010574341,0.1328125,-0.04547119,0.029754639,0.085510254,0.06317139,-0.013320923,-0,0.07733154,-0.024337769,-0.03894043,0.039611816,0.01524353,-0.014793396,-0.01084137,-0.08190918,-0.021697998,0.0496521,0.053253174,-0.054595947,0.0284729,-0.022613525,0.013687134,-0.031555176,-0.019729614,0.014854431,0.026290894,0.038085938,0.009506226,-0.032043457,0.042816162,-0.00052785873,-0.053985596,0.062561035,0.034576416,0.02734375,0.038146973,0.014984131,-0.055267334,0.07287598,-0.018920898,-0.07946777,0.052001953,-0.027999878,-0.025558472,-0.04296875,0.07556152,0.054626465,-0.04425049,-0.03237915,-0.00095939636,-0.087402344,0.082092285,0.013381958,-0.04748535,0.055755615,-0.043945312,-0.021591187,-0.055755615,-0.09387207,0.03881836,-0.04421997,0.025909424,0.015960693,0.03152466,0.010406494,-0.08728027,-0.008468628,0.07635498,-0.029632568,-0.0056610107,-0.0018281937]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 7, 1264493140898352038, 0, 1, '[-0.026351929,-0.009681702,0.03717041,-0.026184082,0.06185913,0.08557129,-0.002456665,-0.014717102,-0.077941895,0.07763672,-0.05178833,-0.028640747,-0.0519104,0.028137207,0.018218994,-0.04940796,0.0056495667,0.0012550354,-0.05810547,-0.016418457,0.052886963,-0.039245605,-0.010757446,0.033081055,-0.07910156,0.02708435,-0.006122589,-0.025756836,0.014076233,-0.06414795,-0.025146484,-0.033935547,-0.034057617,-0.05239868,-0.013259888,-0.0881958,-0.007484436,-0.04171753,0.039886475,0.040527344,0.06286621,-0.06347656,-0.026626587,0.014297485,-0.0012741089,0.044952393,0.09967041,0.042297363,0.025436401,0.04840088,0.05368042,-0.057434082,0.025405884,0.008575439,0.046691895,0.056427002,0.021057129,-0.06915283,0.029937744,-0.044525146,-0.03878784,-0.010719299,0.0046691895,0.09051514,-0.013160706,-0.001408577,-0.09411621,0.06451416,-0.041381836,-0.08892822,-0.008361816,0.061187744,0.05984497,0.028076172,0.035247803,0.03579712,-0.024597168,-0.10064697,-0.0019226074,0.059783936,-0.06048584,-0.048095703,0.011047363,0.04626465,-0.017150879,0.016403198,-0.051239014,0.11407471,0.13208008,-0.04827881,0.0031375885,0.074279785,-0.06689453,0.008338928,-0.046844482,0.0051956177,0.023880005,0.013328552,0.06866455,0.13903809,0.04171753,0.037902832,-0.053741455,-0.021316528,0.040893555,-0.025527954,-0.05822754,-0.00091362,-0.059448242,-0.13964844,0.04458618,-0.034851074,0.060699463,0.03225708,-0.025726318,0.1270752,0.06365967,0.012191772,-0.07409668,-0.07513428,0.029678345,0.07543945,-0.0037593842,-0.022750854,-0.0077323914,0.08087158,0.03387451,-0,-0.00029945374,-0.06744385,0.05142212,-0.10357666,0.123046875,-0.014274597,0.022598267,-0.017608643,-0.002155304,-0.0041046143,0.033447266,-0.03161621,-0.024627686,-0.10900879,-0.029510498,-0.076416016,-0.048065186,0.02293396,-0.053527832,-0.02607727,0.0036773682,-0.07159424,-0.08428955,-0.055419922,-0.123413086,-0.013000488,0.042297363,0.054534912,0.18920898,-0.02293396,-0.0008149147,0.036376953,0.0574646,0.041229248,-0.007709503,0.010925293,-0.029418945,0.0262146,-0.07763672,-0.013931274,0.013824463,-0.115356445,0.02418518,-0.113464355,-0.06878662,-0.028366089,0.020309448,-0.026062012,0.089416504,-0.02116394,0.062805176,-0.0010509491,0.06652832,-0.01737976,0.014144897,0.040618896,-0.004371643,-0.009277344,0.018554688,0.05105591,-0.019241333,-0.029754639,-0.045532227,-0.006652832,-0.051116943,0.08508301,0.028518677,-0.053344727,0.039245605,-0.022338867,0.113586426,0.036010742,0.008468628,0.0016956329,0.018188477,0.066101074,0.02053833,0.12005615,0.036071777,0.033599854,-0.0019741058,0.003458023,-0.029830933,0.0047912598,-0.013534546,-0.008026123,-0.02545166,0.018417358,0.010322571,-0.09307861,-0.0029621124,0.0013999939,0.037719727,-0.015594482,0.012748718,0,-0.052703857,-0.0022735596,-0.0335083,0.09484863,0.06427002,-0.08459473,-0.05419922,0.011741638,0.03475952,0.053131104,-0.014450073,0.032104492,0.0014925003,-0.0011138916,0.049194336,-0.032287598,0.06707764,0.024459839,-0.0107803345,0.02130127,0.03451538,0.018493652,-0.028060913,-0.017410278,0.010864258,0.03955078,0.03375244,0.018310547,-0.019073486,0.051330566,-0.101989746,-0.07141113,-0.089904785,-0.00063467026,0.038970947,-0.04144287,0.008140564,-0.008674622,0.020065308,0.039764404,-0.005355835,-0.019683838,0.010520935,0.06994629,-0.0020103455,0.0970459,-0.08203125,-0.0047416687,0.06573486,-0.019973755,-0.073913574,0.040039062,-0.047180176,0.0345459,0.062347412,0.035217285,-0.0059509277,0.01096344,-0.06311035,0.061950684,-0.014198303,-0.006454468,-0.121520996,0.018112183,0.0034770966,-0.059295654,-0.051116943,-0.045013428,0.017684937,0.037078857,-0.05303955,-0.056152344,-0.023880005,-0.12976074,-0.04385376,0.03717041,0.029632568,0.10028076,-0.0132369995,0.060577393,0.036224365,-0.064575195,0.045806885,-0.032409668,-0.0003631115,-0.01889038,-0.02067566,-0.025863647,-0.0036907196,0.12451172,-0.048553467,0.021530151,0.0692749,0.080078125,-0.025146484,-0,0.07531738,-0.010169983,-0.06524658,0.040618896,0.014953613,-0.053863525,-0.007801056,-0.119384766,0.0027103424,0.034210205,0.06097412,-0.0826416,0.011993408,0.03741455,0.006954193,-0.0055503845,-0.038879395,0.013534546,0.034301758,0.025878906,0.023330688,-0.06427002,0.05419922,-0.009979248,-0.03390503,0.062683105,0.026870728,0.032409668,0.020874023,0.012535095,-0.036865234,0.06549072,-0.026443481,-0.054840088,0.05886841,-0.015289307,-0.03717041,-0.01020813,0.043670654,0.0904541,0.011123657,-0.04055786,0.0039596558,-0.060516357,0.061584473,-0.0012331009,-0.027679443,0.09008789,-0.042785645,-0.06939697,-0.06964111,-0.08428955,0.02748108,-0.06530762,0.020812988,0.007987976,0.03744507,0.01739502,-0.06500244,-0.03439331,0.052337646,-0.028549194,0.043029785,0.024810791]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 8, 1264493140898352038, 0, 2, '[-0.051971436,0.04837036,-0.012908936,0.06121826,-0.00091552734,0.091430664,0.11566162,0.011268616,0.04269409,-0.046325684,0.041381836,0.03173828,-0.019760132,-0.021514893,0.026016235,-0.0020523071,-0.0635376,-0.027786255,-0.06774902,-0.011810303,-0.017501831,0.030441284,0.025177002,0.049621582,-0.050567627,0.017852783,-0.016464233,0.039001465,-0.017990112,-0.001042366,0.0058135986,0.10095215,0.00034856796,0.051208496,-0.0035858154,0.08148193,-0.03274536,0.031463623,0.062194824,-0.05517578,0.0059280396,-0.026824951,0.004650116,-0.010665894,-0.037597656,0.0043640137,-0.07312012,0.030014038,0.012481689,-0.025619507,-0.013626099,-0.03250122,-0.15893555,-0.055267334,0.03564453,0.06427002,0.054351807,0.04434204,-0.07525635,-0.0015144348,0.027786255,-0.06500244,-0.063964844,-0.048431396,-0.089660645,-0.04901123,0.012382507,0.006164551,-0.04272461,0.06665039,0.03845215,-0.0060272217,0.055664062,-0.031082153,-0.04034424,-0.022445679,-0.042266846,-0.05130005,-0.016983032,0.017181396,-0.024169922,-0.036224365,-0.06817627,0.0035991669,0.005142212,-0.011695862,0.08099365,-0.06524658,0.0049095154,0.01146698,0.0058021545,-0.05331421,-0.006931305,-0.05899048,0.05392456,0.037109375,0.028808594,-0.02357483,-0.08880615,0.15563965,0.07434082,0.068481445,-0.025878906,0.03567505,0.014404297,-0.005756378,-0.055267334,0.021469116,0.070007324,-0.04953003,0.00021576881,-0.012893677,0.036712646,0.087890625,0.01159668,-0.091552734,0.049194336,-0.005962372,0.026321411,0.06976318,0.029327393,0.0029678345,-0.05834961,0.082336426,-0.13415527,-0.069885254,-0.012306213,-0,-0.03564453,0.051086426,-0.037628174,-0.015556335,0.05166626,0.0368042,-0.093811035,-0.03161621,-0.053985596,-0.035858154,0.010971069,-0.0692749,0.05255127,0.030929565,-0.009536743,0.0071411133,-0.0736084,0.13964844,0.058135986,0.022033691,-0.012969971,0.017822266,0.0647583,0.017028809,-0.001253128,-0.05633545,-0.026153564,-0.010513306,0.05999756,-0.0014419556,-0.05758667,0.06506348,0.07531738,-0.031951904,-0.027038574,-0.01890564,0.04498291,-0.049194336,-0.02192688,-0.025360107,0.028152466,0.096069336,-0.0670166,-0.06512451,0.01524353,-0.023590088,0.07836914,0.018157959,0.053131104,-0.02267456,-0.01802063,-0.04638672,-0.0071105957,0.032562256,-0.08679199,-0.052856445,0.030303955,0.010688782,-0.05166626,0.013320923,0.09051514,0.017669678,-0.02998352,0.055389404,-0.04598999,-0.05557251,-0.028549194,0.014076233,-0.0036239624,-0.05581665,-0.05392456,0.014442444,-0.017700195,0.046661377,-0.05456543,-0.0058403015,0.08728027,-0.027786255,0.044708252,-0.057281494,0.06124878,-0.08880615,0.024337769,0.008308411,-0.015930176,-0.057006836,0.09265137,-0.11004639,-0.06237793,0.026550293,-0.13757324,-0.0098724365,0.020767212,-0.04928589,-0.0440979,0,-0.016799927,0.0040245056,0.0031738281,0.026367188,0.03048706,0.02911377,-0.01725769,-0.013893127,-0.06225586,-0.028213501,-0.033233643,-0.00013172626,0.042419434,0.05819702,0.016799927,-0.04953003,0.073913574,-0.030059814,-0.061676025,0.021774292,-0.03591919,-0.053131104,0.07574463,0.0013046265,-0.013267517,0.04244995,0.024551392,-0.059570312,-0.07849121,-0.09667969,-0.011291504,0.00074243546,-0.0039634705,-0.05026245,0.02772522,0.044769287,0.13110352,0.009742737,-0.103027344,0.0892334,0.103881836,0.08886719,-0.047943115,0.103271484,-0.004962921,-0.0074920654,-0.0018806458,0.14904785,0.026992798,0.03982544,-0.002483368,-0.030761719,-0.008110046,-0.04638672,-0.050842285,0.0014257431,0.028701782,-0.05505371,-0.023208618,-0.05303955,-0.037902832,0.013977051,-0.042663574,-0.04385376,0.051757812,0.02508545,0.021743774,0.027542114,-0.011779785,0.08911133,0.07714844,0.050842285,-0.11639404,-0.09576416,0.05618286,-0.014282227,-0.10491943,-0.013191223,-0.04849243,-0.09423828,-0.028015137,-0.023956299,-0.017318726,0.049560547,0.04537964,-0.03302002,0.02394104,0.0513916,-0.0023097992,0.055236816,-0.0022640228,0.04586792,0.043701172,0.020690918,-0.072021484,-0,-0.06451416,0.0060195923,-0.03894043,-0.08947754,0.066101074,-0.09222412,0.021102905,-0.04751587,-0.025131226,0.046325684,0.05529785,-0.021347046,-0.09136963,0.03427124,0.024536133,0.0287323,0.015548706,0.026397705,-0.04586792,0.03729248,-0.049835205,-0.0011587143,-0.017028809,-0.03805542,-0.016433716,-0.06060791,0.048919678,0.15576172,0.016906738,0.019241333,-0.0036525726,-0.0059165955,0.04751587,-0.05026245,0.029037476,-0.035217285,0.06768799,0.00027632713,0.03930664,0.0026454926,0.027893066,0.035980225,-0.013969421,0.09765625,0.036590576,-0.023132324,-0.0017461777,-0.02609253,-0.02607727,-0.023925781,-0.06109619,0.09899902,0.037139893,0.08428955,0.0031719208,0.01902771,0.031158447,0.054718018,-0.041107178,-0.033233643,0.061584473,0.057403564,-0.011054993,0.050811768]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 9, 1264493140898352038, 0, 1, '[0.0635376,-0.07409668,0.13684082,0.029159546,0.024963379,-0.007411957,0.004032135,-0.040161133,-0.023468018,-0.05142212,0.017700195,-0.0031318665,-0.06738281,0.023010254,-0.0050354004,-0.001917839,0.064941406,-0.024734497,0.0107040405,0.00083971024,0.053527832,-0.016448975,-0.024032593,0.027816772,0.03845215,0.025009155,0.0037555695,0.035491943,-0.0017976761,0.09466553,0.049072266,0.017242432,0.017150879,-0.0043792725,0.02659607,0.02468872,0.07116699,0.04660034,0.078186035,0.12805176,-0.014312744,0.028945923,0.014213562,0.04119873,-0.030639648,-0.007484436,-0.06555176,0.068237305,0.11102295,0.035888672,-0.0040359497,-0.031951904,0.0037593842,0.068237305,-0.009635925,-0.050445557,0.049804688,0.06439209,0.020263672,0.01802063,0.014801025,-0.01133728,-0.0993042,0.10900879,-0.027801514,0.036224365,-0.032043457,0.083740234,0.011512756,-0.11376953,-0.037139893,0.062469482,0.043884277,0.03643799,0.041107178,0.023269653,0.017181396,-0.04711914,0.05114746,0.06677246,-0.05114746,0.0053367615,-0.01979065,0.006942749,0.10449219,0.0029277802,-0.05102539,0.14245605,0.0052108765,-0.008407593,-0.04800415,0.038635254,-0.066711426,0.035095215,-0.038848877,-0.01133728,-0.008384705,0.0046463013,-0.008811951,0.1237793,-0.05203247,-0.07550049,0.049987793,0.105895996,0.03842163,-0.021133423,-0.061187744,0.007926941,-0.020111084,-0.025375366,-0.029571533,0.0077667236,-0.02999878,0.040802002,-0.0012865067,0.020980835,0.038513184,0.028335571,0.07788086,-0.15490723,-0.046813965,0.076171875,-0.019485474,0.00522995,-0.030899048,-0.08013916,0.031463623,-0,-0.043945312,-0.022949219,0.06585693,0.06317139,0.04437256,-0.013664246,0.009002686,-0.02507019,4.9889088e-05,0.05645752,0.024780273,-0.07324219,-0.028793335,-0.06970215,0.03616333,0.05810547,0.044799805,0.008956909,-0.0050354004,0.06506348,-0.03866577,-0.062805176,-0.0115737915,-0.023452759,-0.10058594,-0.028884888,-0.0025119781,0.016403198,0.04135132,-0.014923096,0.055236816,0.092163086,0.035339355,0.039276123,0.05117798,-0.00894165,-0.017807007,-0.028808594,-0.010375977,-0.03744507,-0.028015137,0.03189087,-0.011680603,-0.06112671,0.058135986,0.016479492,0.0690918,-0.0023078918,0.070495605,0.018356323,-0.057647705,0.013885498,-0.14367676,0.012863159,-0.062194824,-0.017929077,0.0736084,-0.05130005,0.03933716,0.03451538,-0.10131836,0.054626465,0.011177063,0.011482239,-0.03616333,-0.059387207,0.023803711,-0.01802063,0.05883789,0.039489746,-0.0067596436,0.031555176,-0.025131226,0.0050315857,0.006664276,-0.02885437,-0.035247803,0.06237793,-0.026855469,-0.007904053,0.0014629364,0.0054740906,0.030197144,0.05596924,0.16638184,-0.0055274963,-0.019958496,0.024108887,-0.07470703,0.03781128,-0.101257324,-0.027618408,-0.07751465,0.0072402954,-0.0036373138,0,-0.015930176,-0.11047363,0.047576904,-0.017562866,-0.075683594,0.004814148,0.0004968643,0.070373535,0.04168701,0.042877197,-0.097595215,0.031311035,0.07635498,0.10675049,0.048309326,-0.023880005,-0.038757324,-0.031433105,-0.035736084,-0.01134491,0.0109939575,0.009666443,-0.02973938,0.07989502,-0.07409668,-0.057250977,0.032440186,0.086120605,-0.08343506,0.005393982,0.019180298,-0.10095215,-0.11230469,-0.06750488,-0.043945312,0.023483276,-0.0031642914,-0.041503906,0.022888184,-0.049072266,-0.017303467,-0.0552063,0.044158936,0.035247803,0.0013837814,0.03817749,-0.043792725,-0.027511597,-0.06112671,0.008079529,-0.07696533,0.05847168,-0.06774902,-0.0043144226,-0.015556335,-0.036132812,0.037902832,-0.03253174,-0.08679199,-0.058532715,-0.038269043,0.0184021,-0.10144043,0.052368164,0.044799805,-0.007499695,-0.030960083,-0.117004395,0.071777344,0.0463562,0.013076782,0.04257202,0.012619019,-0.081848145,-0.029281616,-0.06829834,0.0026226044,0.07733154,-0.035858154,0.046447754,0.016235352,0.022384644,-0.0395813,0.0140686035,0.022735596,0.009742737,0.028121948,-0.024597168,-0.039978027,0.06964111,0.043548584,0.10772705,-0.06347656,-0.074645996,-0.040802002,-0,-0.067993164,0.08709717,0.03250122,0.015159607,-0.010765076,0.0031337738,0.008735657,-0.0059928894,0.0061798096,-0.016723633,0.062683105,0.030776978,0.013206482,-0.07318115,-0.006877899,-0.10308838,0.08123779,-0.05026245,-0.029846191,0.10418701,-0.06982422,0.04348755,0.025939941,0.03488159,0.015655518,-0.032073975,0.09234619,0.030593872,-0.0012769699,0.06903076,-0.043151855,0.071777344,0.013977051,-0.05026245,0.009506226,-0.08532715,-0.09124756,-0.049804688,0.03765869,0.008300781,-0.058807373,-0.057617188,0.012496948,-0.010093689,-0.0040626526,0.054992676,-0.060760498,-0.07977295,-0.013961792,-0.019241333,-0.057159424,-0.041992188,0.033721924,-0.013397217,-0.018081665,-0.037017822,-0.0064735413,-0.023864746,-0.031829834,0.011833191,0.035339355,-0.090026855,-0.04714966,-0.0009689331]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 3, 1264493140898352038, 0, 1, '[0.015380859,0.07678223,-0.016448975,0.019256592,-0.042144775,-0.006450653,-0.04638672,-0.014099121,-0.0046920776,0.012741089,0.084350586,-0.046295166,0.06359863,-0.030822754,-0.00819397,0.016479492,-0.053466797,-0.016906738,-0.050720215,-0.039215088,0.03616333,-0.0024852753,0.03012085,-0.074279785,0.115112305,0.12200928,-0.048553467,0.09246826,0.018157959,-0.060577393,-0.0814209,-0.061279297,-0.06921387,-0.059692383,0.021652222,0.05496216,-0.0023593903,0.028762817,0.0027484894,-0.025390625,0.04031372,-0.019378662,0.035736084,-0.017318726,-0.026000977,-0.0046539307,0.099731445,-0.0859375,0.11029053,-0.08856201,0.029693604,-0.01423645,0.099609375,0.068359375,0.024017334,-0.0032291412,0.023529053,0.030471802,0.047210693,0.0262146,0.073791504,0.06561279,-0.06573486,0.043945312,0.026245117,-0.032714844,0.052978516,-0.0071640015,0.08892822,-0.0519104,0.041503906,0.017959595,-0.053527832,0.015350342,-0.01108551,-0.0014772415,0.11730957,-0.03768921,0.00687027,-0.012794495,-0.026870728,0.066101074,-0.040100098,0.029006958,0.013809204,0.013198853,0.04196167,0.027877808,0.0519104,0.027313232,-0.00843811,-0.07043457,-0.047607422,0.0021705627,-0.012619019,-0.04006958,-0.017333984,0.007160187,-0.055389404,0.06781006,0.05987549,0.03491211,-0.052825928,-0.044799805,0.08807373,0.015960693,-0.076416016,0.11529541,-0.044891357,-0.046417236,0.044525146,0.0049552917,0.05001831,0.038208008,0.03186035,-0.000936985,0.013832092,0.018981934,-0.047943115,0.062561035,0.048461914,-0.025985718,-0.04888916,0.070495605,-0.06732178,0.08129883,0.030776978,-0,-0.0099487305,-0.016845703,-0.012664795,-0.020523071,0.096069336,-0.06347656,-0.05331421,0.09564209,-0.021636963,0.0016899109,0.095336914,0.03164673,-0.048583984,-0.05508423,-0.01424408,-0.035125732,-0.03152466,-0.056793213,0.050628662,-0.028381348,-0.0039520264,-0.10473633,0.0005121231,0.03286743,-0.033569336,0.016998291,0.107543945,-0.023773193,-0.018554688,0.02319336,0.060943604,0.010314941,0.07702637,0.021759033,-0.038360596,0.017120361,0.056915283,0.0076408386,-0.04421997,-0.053619385,0.003545761,-0.020111084,-0.005367279,0.03869629,0.026870728,0.008758545,-0.03717041,0.06915283,0.011871338,-0.0038204193,-0.032562256,0.03173828,0.031066895,0.10992432,0.011772156,0.046905518,0.072265625,-0.062561035,-0.064575195,0.011199951,-0.06689453,0.13977051,-0.010696411,0.09667969,-0.04763794,-0.07611084,0.016326904,0.0034999847,0.023773193,-0.04824829,-0.10498047,0.00086307526,0.03225708,0.002418518,-0.056610107,0.009254456,-0.10595703,-0.028915405,-0.07519531,0.020477295,0.054840088,-0.050994873,-0.075683594,0.04534912,3.671646e-05,0.01979065,0.021530151,0.0025367737,0.026992798,-0.016281128,0.025817871,0.044067383,0.07147217,-0.06951904,-0.078186035,0,0.016784668,0.025863647,-0.019256592,-0.010345459,0.03765869,-0.007972717,-0.059936523,-0.04888916,-0.09222412,0.07458496,0.0037136078,-0.03161621,-0.019973755,-0.012901306,0.09484863,-0.027389526,-0.019699097,0.056427002,0.0005450249,-0.018463135,-0.029190063,0.084228516,-0.0234375,0.06286621,0.011245728,-0.0010271072,0.013748169,0.107543945,-0.08074951,0.014984131,0.028152466,-0.040405273,-0.077941895,-0.043426514,-0.06323242,0.0018062592,0.044769287,-0.062347412,0.021270752,-0.07092285,0.074279785,0.06463623,-0.09710693,0.10675049,-0.11395264,0.016601562,-0.0057792664,-0.10687256,0.046539307,-0.01159668,0.033843994,0.004962921,-0.018722534,-0.04095459,-0.03765869,0.038391113,0.09692383,-0.0065460205,-0.022399902,0.022079468,-0.0047683716,-0.053527832,0.009132385,0.015617371,-0.03866577,-0.039611816,0.06945801,0.05935669,-0.016616821,-0.010055542,-0.0413208,0.12335205,0.12756348,-0.028778076,0.031463623,-0.018630981,-0.055664062,0.0262146,-0.036254883,-0.07824707,0.061462402,-0.04748535,-0.02281189,-0.053344727,0.06781006,-0.065979004,0.03527832,0.03942871,0.034057617,-0.0105896,-0.020767212,-0.0040512085,0.007701874,0.023071289,-0.008079529,-0,0.027114868,0.02330017,-0.042236328,-0.018051147,0.04083252,0.08508301,0.037109375,0.013793945,-0.06121826,-0.08856201,-0.029281616,0.036499023,-0.017501831,0.109313965,0.006549835,-0.033447266,0.020065308,-0.012878418,-0.014381409,-0.0031871796,0.025619507,-0.0015869141,-0.0234375,0.03805542,0.0103302,0.035705566,0.012062073,0.097473145,-0.016906738,0.04598999,-0.035614014,-0.022064209,-0.08862305,0.049316406,-0.064453125,0.056152344,-0.05529785,0.019348145,-0.03475952,-0.01991272,-0.09112549,-0.024017334,-0.07116699,0.04901123,-0.079956055,0.031555176,-0.113586426,0.05706787,0.0039634705,0.016403198,0.049041748,-0.04446411,0.07824707,-0.0045166016,0.033935547,-0.016937256,-0.01486969,-0.054260254,-0.07312012,0.023498535,0.0060272217,0.022872925,-0.115234375,-0.093933105]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 1264493140898352038, 0, 1, '[0.034118652,0.012489319,0.018081665,0.04650879,0.038208008,0.06793213,0.031433105,-0.017089844,0.049743652,0.075927734,0.083740234,0.10601807,0.010810852,-0.10723877,-0.031555176,0.032104492,-0.12963867,0.0008511543,-0.04458618,-0.021224976,-0.001666069,0.017547607,0.05984497,-0.037750244,-0.03491211,0.00033712387,-0.04067993,0.051483154,0.04373169,0.019226074,-0.002210617,-0.04058838,-0.060577393,-0.021057129,0.004673004,0.06323242,0.070495605,0.029205322,0.035247803,-0.013420105,-0.022018433,0.01902771,-0.049987793,0.033416748,-0.027130127,0.05886841,-0.01701355,-0.020248413,0.033721924,-0.045410156,-0.041748047,0.110839844,0.007167816,0.04537964,-0.052825928,0.024337769,0.09698486,-0.021606445,0.056365967,0.06329346,0.09851074,0.010543823,-0.076416016,0.012077332,0.07702637,0.039520264,-0.025985718,-0.055999756,-0.012458801,-0.07501221,0.086120605,-0.078308105,-0.012191772,-0.035827637,-0.04321289,-0.02357483,-0.07385254,-0.036956787,0.054504395,0.07476807,-0.035369873,-0.019546509,-0.015129089,0.0635376,0.043945312,0.09173584,0.064453125,-0.047729492,-0.0713501,0.09490967,-0.04550171,-0.10668945,-0.027145386,0.031021118,-0.018814087,0.014091492,0.057861328,0.054992676,-0.101135254,0.046051025,-0.057128906,0.0010490417,-0.04626465,-0.05316162,0.010093689,0.018035889,0.0016937256,-0.0014791489,-0.031555176,-0.084350586,-0.019714355,7.927418e-06,0.03866577,0.13574219,0.01146698,-0.036987305,0.045684814,0.03213501,0.04244995,0.04522705,0.095947266,-0.042175293,-0.044769287,0.029541016,-0.10882568,-0.006881714,0.0012998581,-0,0.018478394,0.04901123,-0.041900635,-0.059020996,0.07330322,-0.00092983246,-0.052001953,0.036712646,-0.068725586,0.06188965,-0.062805176,-0.1307373,-0.04095459,-0.05847168,0.0017662048,-0.03225708,0.008491516,0.050994873,0.03744507,-0.0019388199,-0.0018033981,0.008514404,-0.009864807,0.01802063,0.023834229,-0.010292053,-0.028945923,0.003993988,0.003162384,0.04119873,-0.008529663,0.04510498,0.0736084,0.009117126,0.0032844543,-0.13830566,0.08721924,-0.021560669,-0.11553955,-0.097351074,-0.030349731,-0.03564453,-0.015655518,0.028839111,0.026611328,-0.054351807,0.011016846,0.053771973,-0.0059280396,0.07312012,0.055023193,0.028518677,0.01966858,0.018310547,-0.063964844,-0.046142578,0.01940918,-0.048919678,-0.00020360947,0.11102295,0.0025367737,0.06878662,0.050598145,-0.010047913,0.04486084,-0.12084961,0.010284424,-0.0025901794,0.014129639,0.01889038,-0.0881958,-0.0037345886,-0.012496948,0.047332764,-0.044708252,0.022369385,-0.0814209,-0.0055999756,0.038482666,-0.0501709,0.12322998,0.038909912,-0.05090332,0.014961243,0.007511139,-0.009422302,-0.08068848,-0.07977295,-0.012641907,-0.017074585,-0.011764526,-0.005970001,0.0014877319,-0.047454834,-0.023590088,0,0.06298828,-0.11462402,-0.041168213,-0.0063171387,0.026306152,0.03753662,-0.11236572,-0.02381897,-0.0134887695,0.027709961,0.019729614,0.037841797,0.050109863,0.081726074,0.10028076,0.011459351,0.048736572,-0.009559631,-0.013145447,-0.0019607544,-0.030075073,-0.080078125,-0.036132812,0.005558014,-0.03414917,-0.0155181885,-0.049987793,0.08984375,-0.06359863,0.028839111,-0.008972168,-0.03640747,-0.05319214,0.020721436,-0.0637207,-0.027053833,0.04309082,-0.053466797,-0.058380127,0.011276245,0.06842041,-0.015487671,0.01889038,0.008056641,0.03717041,0.025360107,0.047058105,0.033599854,-0.015899658,0.04373169,0.12512207,0.030471802,-0.014541626,-0.011886597,0.0051612854,0.03668213,-0.06793213,-0.009132385,0.003736496,-0.0015935898,0.038208008,-0.015670776,0.04763794,0.11578369,0.04345703,-0.11651611,0.00642395,-0.021972656,-0.09106445,-0.03793335,0.029922485,0.024551392,0.014793396,-0.04827881,-0.02947998,0.045013428,-0.0070266724,-0.037231445,-0.0082092285,0.018051147,0.013938904,-0.062164307,-0.057922363,-0.089538574,-0.00844574,-0.018295288,0.0070114136,0.09631348,-0.0105896,-0.045135498,-0.04248047,0.012748718,-0.030578613,-0.026473999,0.012741089,-0,0.046875,0.095214844,-0.042144775,-0.082336426,0.03378296,0.056549072,0.06506348,0.019317627,-0.01663208,-0.02619934,0.01927185,0.016036987,-0.074279785,0.07373047,-0.08917236,-0.028671265,-0.07922363,-0.030456543,0.0010290146,0.021453857,0.054534912,-0.0034770966,0.04812622,0.022613525,-0.091796875,-0.05947876,0.009025574,0.016204834,0.055725098,0.044891357,0.061157227,0.02381897,0.03930664,-0.048431396,-0.109436035,0.026626587,0.021362305,0.06829834,0.027511597,0.024368286,0.04763794,-0.028320312,-0.06951904,0.011680603,0.024429321,0.14465332,0.121154785,0.045928955,-0.06652832,0.04019165,-0.005432129,-0.04901123,-0.010139465,-0.017318726,0.026611328,0.007709503,-0.0058517456,-0.016540527,0.019485474,-0.016830444,-0.0181427,-0.012557983,-0.089904785,0.05731201]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 11, 1264493140898352038, 0, 1, '[-0.11199951,0.010391235,0.07159424,-0.06829834,-0.042419434,0.043548584,0.0287323,-0.007019043,0.016525269,0.023117065,0.101623535,0.042633057,0.044067383,-0.053009033,-0.031402588,0.03778076,-0.07336426,0.062072754,-0.053100586,-0.013313293,-0.053985596,0.018478394,0.013648987,-0.043060303,-0.0035800934,0.03488159,0.070617676,0.01600647,0.035980225,-0.004776001,0.0010414124,0.0053138733,-0.06921387,-0.049438477,-0.059783936,0.076660156,0.031707764,0.017532349,0.045013428,0.025253296,-0.06072998,-0.015365601,-0.010528564,0.03112793,-0.08258057,-0.006702423,0.00045847893,-0.11340332,0.062347412,-0.05117798,-0.02192688,0.039520264,0.024963379,-0.022094727,-0.053100586,0.027633667,0.045043945,-0.030929565,0.0029525757,0.03390503,0.064208984,0.044525146,-0.09295654,0.0051841736,0.09539795,0.014556885,-0.10461426,-0.05328369,-0.039123535,-0.06311035,0.033813477,-0.047943115,0.07800293,-0.07434082,-0.08135986,-0.011886597,-0.008529663,-0.027053833,0.05429077,0.038604736,0.00042271614,-0.052124023,-0.057891846,0.027404785,0.045288086,0.109436035,0.023803711,-0.008956909,-0.058776855,0.12384033,-0.103149414,-0.056640625,-0.033569336,0.055999756,0.006111145,0.03869629,0.023880005,0.04849243,-0.10058594,0.09484863,0.003107071,0.048980713,0.012794495,-0.08795166,0.06665039,0.0016021729,-0.01247406,-0.0053253174,0.019897461,-0.05496216,-0.03262329,0.013557434,-0.024719238,0.045410156,-0.039093018,-0.00026869774,0.015670776,0.041412354,0.02192688,-0.02229309,0.07940674,0.029815674,-0.01084137,0.060546875,-0.06524658,-0.011680603,-0.053009033,-0,0.050842285,0.101623535,-0.008323669,0.0013513565,0.054748535,0.012283325,-0.0758667,-0.014205933,-0.079711914,0.0124435425,-0.08557129,-0.10772705,-0.09094238,-0.13562012,-0.016357422,-0.058380127,-0.007572174,0.026016235,0.0016746521,-0.08862305,0.006465912,0.03604126,-0.044006348,0.020263672,-0.01058197,-0.013679504,0.035583496,-0.0073776245,-0.0060653687,0.048217773,-0.03488159,0.079833984,0.014251709,0.03970337,0.022354126,-0.09338379,0.005256653,-0.07305908,-0.02935791,-0.06112671,-0.037902832,0.00028204918,-0.015823364,-0.02607727,-0.03540039,-0.076171875,0.039855957,0.08935547,0.059448242,0.033172607,0.056152344,-0.009597778,-0.0058784485,-0.00059986115,-0.04598999,-0.044189453,0.06842041,-0.011947632,0.048187256,0.09057617,-0.011497498,0.07513428,0.026123047,0.019180298,-0.0074653625,-0.047912598,0.002998352,-0.040252686,-0.05029297,0.04373169,-0.02229309,-0.028182983,0.036254883,-0.031280518,-0.046875,-0.025238037,-0.0068740845,0.012908936,-0.070373535,-0.007499695,0.0914917,0.03488159,-0.02885437,0.031433105,-0.00957489,-0.0078086853,0.02708435,-0.024749756,-0.008155823,0.054260254,0.032318115,-0.051879883,-0.017196655,-0.10321045,-0.02003479,0,-0.010597229,-0.024612427,-0.0234375,-0.04586792,0.025527954,-0.032806396,-0.018096924,-0.004814148,-0.026870728,-0.03086853,-0.07104492,0.054595947,0.05810547,0.02571106,0.08258057,0.043762207,0.026153564,-0.06903076,0.03062439,-0.023971558,0.037200928,-0.05316162,-0.14208984,-0.0093688965,-0.0009083748,-0.026535034,-0.06817627,0.13598633,-0.07672119,-0.011962891,-0.0178833,-0.06463623,-0.0463562,0.030380249,-0.073791504,0.010559082,0.026275635,-0.014671326,-0.06964111,-0.009605408,0.036193848,-0.07965088,0.01927185,0.12976074,-0.008850098,-0.024368286,0.055755615,0.026809692,-0.034301758,0.060424805,0.08215332,0.0597229,-0.033843994,-0.028671265,-0.06542969,0.051605225,0.013946533,0.008979797,0.00730896,0.018508911,0.042144775,0.0036067963,-0.018707275,0.13000488,0.05935669,-0.09893799,-0.04171753,0.008178711,-0.12939453,0.00843811,-0.023422241,0.0017271042,0.03250122,-0.070251465,0.084106445,0.008331299,-0.016494751,-0.014778137,0.00086545944,0.021118164,-0.0152282715,-0.0446167,0.005554199,0.013969421,0.052001953,0.046783447,-0.0011959076,0.08026123,0.0021820068,-0.03942871,0.001502037,0.042877197,-0.009925842,-0.0003209114,-0.0028457642,-0,-0.025619507,0.10345459,-0.06085205,-0.0949707,0.06185913,0.014701843,0.05596924,0.054260254,0.05218506,0.08251953,-0.0039749146,0.0138168335,-0.05984497,0.027679443,-0.0057640076,-0.03302002,-0.03213501,0.02230835,-0.010002136,0.024780273,-0.0024909973,0.021957397,0.05178833,0.07409668,-0.02822876,-0.010795593,0.07373047,0.07904053,0.05432129,0.1003418,0.01260376,-0.003271103,0.035827637,-0.08691406,-0.078125,0.061950684,-0.037261963,0.11352539,0.01474762,0.021118164,0.062805176,-0.034851074,-0.06347656,0.07104492,-0.012718201,0.16503906,0.09765625,-0.021377563,0.046295166,-0.019454956,0.007511139,-0.035491943,0.04083252,-0.033996582,0.031143188,0.058044434,-0.0049934387,0.04812622,0.055358887,-0.020446777,-0.043182373,-0.012077332,-0.059417725,0.038909912]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 12, 1264493140898352038, 0, -1, '[-0.021972656,0.031311035,-0.040222168,-0.031204224,-0.099243164,-0.03994751,0.032958984,-0.067993164,0.006275177,-0.03024292,0.021560669,-0.016571045,0.057769775,0.02571106,-0.090148926,-0.02645874,-0.09283447,-0.029037476,-0.024429321,0.00067806244,-0.019897461,0.0082473755,0.05822754,-0.023101807,0.121154785,0.036193848,0.013877869,0.018569946,-0.015182495,-0.08544922,0.0029850006,-0.091308594,-0.022644043,-0.019317627,0.048461914,0.07922363,0.003917694,0.055603027,0.004360199,0.011566162,-0.041412354,-0.00749588,0.0006828308,0.04321289,-0.041412354,0.07183838,0.055664062,-0.045776367,0.0446167,0.007003784,0.0552063,-0.024520874,0.056610107,-0.031402588,0.07989502,0.019958496,-0.030044556,0.00023794174,0.03112793,0.045654297,0.040649414,0.09893799,0.0025672913,0.06585693,-0.015701294,0.013031006,0.07104492,-0.008491516,-0.07354736,-0.13720703,0.047729492,-0.03668213,0.009162903,0.052947998,0.01991272,-0.016220093,0.06829834,0.014724731,-0.040008545,-0.050231934,-0.0030231476,0.06793213,-0.050720215,0.039001465,0.07324219,0.044403076,0.014190674,-0.077941895,0.12133789,0.06335449,0.035980225,-0.081970215,0.025680542,-0.07989502,0.101135254,-0.012939453,-0.059417725,0.06713867,-0.1274414,0.03781128,-0.06286621,0.07342529,-0.07122803,-0.025405884,0.0625,-0.010932922,0.0031108856,0.0947876,-0.12432861,-0.04437256,0.015090942,0.00969696,0.007133484,-0.00806427,0.103271484,0.011802673,0.002155304,-0.062683105,-0.12609863,-0.07525635,0.04095459,-0.0047950745,-0.043945312,0.09979248,-0.06097412,0.07287598,-0.004180908,-0,-0.048431396,0.0026111603,-0.07470703,0.0072784424,0.023132324,-0.07281494,-0.02130127,0.06817627,-0.04046631,0.035369873,-0.008659363,0.0018568039,-0.042266846,-0.023376465,0.054779053,0.054595947,0.057678223,0.016433716,-0.0066871643,-0.019821167,-0.0075263977,0.008476257,-0.0023612976,0.03289795,0.031463623,-0.026535034,0.06866455,0.047332764,0.0008764267,0.020477295,-0.015167236,-0.05343628,0.030578613,-0.010948181,0.0071868896,0.024337769,-0.02557373,-0.00036525726,-0.014167786,0.013755798,-0.03186035,0.055755615,-0.030960083,0.025604248,-0.013198853,0.0019931793,-0.008605957,0.11199951,0.06451416,-0.0008511543,0.025466919,0.07928467,-0.04107666,0.08081055,0.006919861,0.013519287,0.030258179,-0.014556885,0.030059814,0.049346924,-0.0491333,0.13061523,-0.06088257,0.10583496,-0.10021973,0.013977051,0.03375244,-0.02722168,0.0075645447,-0.022003174,-0.038024902,0.022949219,-0.031204224,-0.019485474,-0.0960083,0.00072288513,-0.074035645,-0.011672974,-0.0005402565,0.007335663,-0.03237915,-0.04385376,0.059692383,0.0062828064,-0.03515625,0.0073013306,0.025802612,-0.019454956,-0.021057129,-0.020828247,0.010063171,0.031158447,-0.00687027,-0.06317139,-0.03945923,0,0.05706787,-0.06518555,-0.008872986,-0.039215088,-0.019363403,0.030731201,-0.062927246,-0.05307007,-0.107055664,0.0053863525,-0.011100769,0.020904541,-0.007434845,-0.029678345,0.14050293,-0.034820557,0.01247406,-0.00945282,-0.016174316,0.0048294067,-0.012428284,0.10253906,0.037719727,-0.0116119385,-0.001414299,0.07366943,-0.052612305,0.14770508,-0.008666992,-0.06512451,-0.04623413,-0.07318115,-0.04675293,-0.03387451,-0.031066895,0.021514893,0.060760498,-0.087890625,-0.020996094,0.0047073364,0.13745117,0.037963867,-0.02027893,0.14733887,-0.06921387,0.06121826,-0.014427185,0.009506226,0.11785889,-0.07098389,0.053222656,-0.000852108,0.11627197,-0.05899048,-0.021484375,0.056610107,0.03378296,-0.026565552,0.026519775,-0.0071411133,0.08105469,-0.028945923,0.05340576,0.087768555,-0.08660889,-0.043029785,0.03955078,0.046020508,-0.10296631,-0.015487671,0.024261475,-0.06768799,0.025909424,-0.08306885,-0.055023193,-0.011398315,-0.09320068,-0.0072746277,-0.0116119385,0.01687622,0.016937256,-0.049926758,0.008972168,0.036712646,0.058288574,-0.035461426,0.048828125,-0.024032593,0.04159546,-0.0046653748,-0.055755615,-0.059265137,-0.030380249,-0.036254883,0.009712219,-0,0.033721924,0.010002136,0.009613037,-0.03866577,0.008270264,-0.062164307,-0.030731201,0.043884277,-0.013496399,0.027679443,0.016052246,0.08862305,-0.061553955,0.026763916,-0.0034942627,-0.038208008,-0.0058135986,-0.02432251,-0.04498291,-0.045715332,0.035339355,-0.015670776,0.021316528,-0.02130127,-0.042114258,0.012718201,0.018066406,0.047027588,-0.0048332214,0.113464355,0.031402588,-0.02355957,0.0072250366,0.053527832,0.012580872,0.033111572,0.017547607,0.047668457,-0.036193848,0.024230957,-0.13806152,0.006210327,-0.023620605,0.07574463,-0.06939697,0.02709961,-0.053955078,-0.033111572,0.013061523,-0.021484375,0.07098389,-0.013557434,0.037261963,0.0703125,-0.047302246,-0.038635254,-0.04257202,-0.07788086,-0.010108948,0.07836914,-0.030685425,-0.020599365,0.022460938,-0.020935059]');
INSERT INTO reverie.vectors VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 13, 1264493140898352038, 0, 2, '[0.016998291,-0.09527588,0.0103302,-0.03579712,0.01751709,0.12231445,-0.095458984,0.02709961,0.058654785,-0.04547119,-0.07421875,0.03744507,-0.0892334,0.02255249,0.035095215,-0.0657959,-0.007221222,-0.06555176,0.04824829,-0.015159607,0.008842468,0.010360718,0.04019165,-0.05532837,0.06677246,-0.022827148,-0.011077881,0.03439331,0.035003662,-0.054718018,0.0042381287,0.009643555,0.04284668,0.053527832,0.106933594,0.060913086,0.016937256,-0.016983032,-0.06878662,0.045440674,0.032592773,0.0051231384,0.011550903,0.023803711,0.010284424,-0.019348145,0.037719727,-0.080078125,0.09875488,0.030731201,-0.013412476,-0.04824829,0.013725281,-0.015419006,0.040802002,0.0036315918,0.036712646,-0.054351807,0.022949219,-0.011505127,0.043151855,-0.005104065,-0.04751587,0.02015686,-0.026184082,0.049835205,-0.049682617,0.047332764,-0.030166626,-0.09802246,0.08508301,-0.04360962,-0.004295349,-0.040985107,0.00983429,0.00856781,-0.03024292,-0.058929443,0.011787415,-0.06085205,0.08215332,-0.09942627,-0.023117065,0.03186035,-0.049835205,0.036376953,0.04852295,0.016586304,0.023590088,0.028381348,-0.055114746,0.032226562,-0.08013916,0.023117065,0.004840851,-0.038879395,-0.044891357,-0.014038086,0.021759033,0.07373047,0.019683838,0.00097322464,0.07836914,0.013000488,0.024368286,-0.027893066,0.09320068,0.08081055,-0.08239746,-0.09442139,0.041168213,-0.008476257,0.0625,-0.027023315,0.041168213,-0.019638062,-0.022521973,0.021240234,0.01146698,0.030792236,0.0039711,0.044067383,0.02796936,-0.031402588,-0.08337402,0.012245178,-0.066589355,-0,-0.0027370453,-0.013885498,-0.04019165,-0.0032806396,0.13000488,-0.08300781,-0.06768799,0.11010742,-0.09875488,-0.0021400452,0.013809204,-0.09881592,-0.04776001,-0.044311523,0.030929565,0.02619934,0.019683838,0.03942871,-0.08251953,-0.07800293,-0.06414795,-0.08557129,-0.040924072,0.045135498,-0.02607727,0.051727295,0.017044067,0.045532227,0.083618164,-0.021469116,-0.10021973,-0.010887146,0.036621094,0.0259552,0.0869751,0.05230713,-0.043823242,-0.016708374,0.030792236,0.0018901825,-0.040222168,-0.0056762695,-0.050201416,-0.054107666,0.06323242,0.087524414,0.027252197,0.0033016205,0.097595215,-0.00060129166,0.013061523,0.05267334,-0.04333496,0.08441162,-0.011779785,-0.09875488,0.07043457,0.004966736,0.035003662,0.015914917,0.04989624,0.07330322,-0.056274414,-0.015609741,-0.029037476,0.020355225,0.06414795,-0.0079193115,0.11022949,-0.022781372,-0.09210205,-0.085876465,0.023040771,-0.025802612,0.032287598,0.085510254,-0.09100342,0.0024051666,0.08062744,0.07086182,0.078063965,-0.018676758,-0.035064697,0.045196533,-0.030670166,-0.011299133,-0.00017881393,0.029556274,-0.05480957,0.0143966675,-0.037506104,-0.032165527,0.025817871,0.04336548,-0.06121826,0,0.016662598,-0.05206299,-0.08123779,-0.02078247,0.019744873,0.03277588,-0.024154663,0.0046463013,0.036865234,0.010696411,0.07757568,-0.013694763,0.085632324,-0.059143066,0.023345947,-0.023635864,0.04296875,0.058502197,-0.009429932,0.040863037,0.0725708,-0.02079773,-0.015060425,0.0031089783,0.020568848,0.02279663,0.07006836,0.06384277,0.033996582,0.0178833,-0.041137695,-0.05328369,-0.07006836,0.0836792,-0.004421234,0.048583984,0.04864502,-0.024169922,0.00079250336,-0.018325806,0.06842041,-0.047180176,-0.009521484,0.0914917,0.007434845,0.03756714,-0.028823853,0.0011043549,-0.12176514,-0.031402588,-0.01083374,-0.004135132,0.029251099,-0.10412598,-0.01158905,0.05886841,0.05859375,-0.02180481,0.037200928,0.0463562,-0.0051994324,0.0087509155,-0.08569336,-0.044708252,-0.10723877,0.036987305,0.051239014,0.10241699,-0.10638428,-0.062194824,-0.0132751465,0.04660034,-0.032958984,-0.0769043,-0.13598633,-0.0057640076,0.06427002,-0.020965576,0.041656494,-0.03152466,-0.042663574,-0.039886475,-0.012817383,-0.00061130524,0.04876709,0.0619812,0.10070801,0.0473938,0.049468994,0.052459717,-0.0030174255,0.078552246,0.02279663,-0.072387695,-0.056762695,-0,-0.07110596,-0.04824829,0.08068848,-0.068481445,0.025878906,-0.09863281,0.03427124,0.06896973,0.031433105,0.083618164,0.060699463,-0.034301758,-0.029907227,0.031585693,0.018493652,-0.0035915375,-0.0079193115,0.03427124,-0.026138306,-0.024154663,0.0025405884,-0.00037288666,0.13110352,-0.017578125,-0.0009074211,-0.016357422,-0.02758789,0.024169922,0.022033691,0.027954102,0.048583984,0.051361084,-0.095458984,-0.03378296,-0.016204834,-0.043395996,0.05831909,0.041656494,0.036987305,-0.02130127,-0.014320374,-0.09899902,-0.06781006,0.026641846,-0.11791992,0.05053711,0.044891357,0.01424408,-0.01071167,-0.0262146,-0.0017614365,-0.0017595291,-0.051452637,-0.044677734,0.0022907257,-0.032409668,-0.014221191,-0.032806396,-0.072143555,0.055877686,0.0040016174,0.026031494,-0.029632568,-0.006286621]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1264493140898352038, 0, 1, '[-0.07543945,0.005252838,0.04827881,-0.02558899,-0.049041748,-0.028015137,0.09423828,-0.0023021698,-0.034606934,-0.03463745,0.008415222,-0.057769775,-0.024871826,-0.040771484,-0.06414795,-0.077697754,-0.019882202,-0.022064209,-0.025253296,-0.0546875,0.08404541,-0.008430481,-0.002872467,0.030838013,0.024459839,0.06707764,-0.0053138733,0.08734131,0.07702637,-0.062347412,-0.045318604,0.08380127,0.00095415115,0.056762695,0.03488159,-0.062316895,0.0077056885,-0.0074501038,-0.020828247,0.11010742,0.022705078,-0.0064430237,0.029052734,-0.06561279,0.017288208,0.037963867,-0.023529053,-0.02015686,-0.0075531006,-0.040649414,-0.09436035,-0.03414917,-0.09020996,-0.041931152,0.072143555,0.0093688965,-0.05441284,-0.09655762,0.04095459,0.07171631,-0.04296875,0.05319214,-0.05340576,0.026382446,-0.0061836243,-0.047210693,-0.05239868,0.017303467,-0.018737793,0.056152344,0.002292633,0.010269165,0.040893555,-0.034698486,-0.056030273,-0.01802063,0.019500732,-0.07897949,-0.07293701,-0.042541504,0.04559326,0.06262207,0.01838684,0.10522461,-0.06311035,0.018005371,0.010040283,0.039215088,0.0814209,-0.032836914,0.015022278,0.07537842,-0.10681152,0.01424408,-0.103271484,0.0056915283,0.08203125,-0.10223389,-0.017501831,0.068359375,-0.05505371,-0.06829834,0.060546875,-0.026855469,-0.06976318,-0.0018968582,0.0013723373,0.13293457,0.1015625,-0.04244995,-0.030639648,0.016464233,-0.057739258,-0.0881958,-0.064941406,-0.03970337,0.040130615,-0.05682373,-0.018798828,-0.010055542,0.009757996,0.012290955,0.00315094,0.039886475,-0.082336426,-0.054382324,0.082092285,-0,-0.0063934326,0.05130005,0.036346436,-0.016723633,0.06695557,0.006187439,-0.021331787,-0.037384033,-0.04055786,0.011390686,0.04446411,-0.046875,-0.13623047,0.092285156,0.020751953,0.025558472,0.02406311,-0.012359619,-0.032165527,-0.05154419,-0.005050659,0.029632568,-0.012062073,0.020385742,-0.07470703,0.03640747,-0.008018494,0.00762558,-0.015899658,-0.0025424957,0.055267334,0.09790039,0.05038452,0.012893677,-0.056854248,0.034362793,-0.048797607,-0.008911133,0.06359863,0.07623291,-0.0061798096,0.0044555664,0.09411621,0.031921387,0.011169434,0.014175415,-0.08288574,0.018173218,0.07269287,0.0138168335,0.05630493,0.07867432,0.034210205,0.074035645,-0.004058838,0.0021133423,0.034057617,0.015258789,0.013847351,-0.04748535,0.051330566,-0.05557251,-0.045684814,-0.02357483,-0.03503418,0.04977417,-0.054626465,0.013710022,0.014945984,0.004096985,-0.0871582,-0.031707764,0.07891846,0.024475098,0.009498596,-0.0096588135,-0.029937744,0.026504517,-0.017425537,0.045410156,-0.0657959,-0.0004208088,-0.083862305,-0.06933594,-0.12731934,0.045318604,0.06097412,0.068237305,0.009017944,0.007881165,-0.101867676,-0.06298828,0.06976318,0.053619385,-0.089660645,0,-0.038513184,-0.011070251,-0.032440186,0.10986328,0.025131226,-0.030380249,0.027679443,0.050109863,-0.037231445,-0.038848877,0.022201538,0.023254395,0.004638672,-0.018615723,-0.06555176,0.0892334,0.03942871,0.123413086,-0.005355835,-0.02458191,0.008766174,0.019546509,-0.06970215,0.07281494,0.022460938,0.011940002,0.13793945,0.03152466,-0.02607727,0.005405426,-0.014801025,-0.11791992,0.0073623657,-0.008491516,-0.044891357,0.052947998,0.04156494,-0.06707764,-0.099853516,0.0007162094,-0.04727173,-0.024887085,0.050811768,0.09173584,-0.0055770874,0.041137695,0.05899048,-0.008674622,0.010887146,0.058929443,0.08581543,-0.028167725,-0.039398193,-0.045928955,-0.036621094,0.012275696,-0.044708252,0.010406494,-0.04385376,0.014625549,0.024597168,0.034240723,-0.009689331,-0.047454834,0.070373535,-0.010498047,-0.015083313,0.00422287,0.050476074,0.008331299,-0.0069770813,0.028182983,-0.009536743,0.024993896,0.049468994,-0.06689453,0.044708252,0.006389618,-0.070739746,-0.017059326,0.012710571,-0.022781372,-0.0033683777,0.09313965,0.01776123,0.0036468506,0.05038452,0.07269287,0.04421997,0.011230469,-0.009498596,0.08654785,0.043640137,-0.015426636,0.01399231,-0,0.042663574,-0.09503174,-0.032562256,-0.045135498,-0.009590149,-0.07714844,0.021575928,-0.050628662,-0.013977051,-0.07952881,0.0003914833,0.070739746,-0.0690918,0.057006836,-0.07733154,-0.012550354,-0.02041626,0.034820557,-0.017730713,-0.09246826,-0.017196655,-0.006290436,0.036834717,-0.029953003,-0.0692749,0.017410278,0.0039901733,0.07751465,-0.06524658,-0.06384277,-0.026168823,-0.0109939575,-0.00283432,0.0592041,0.024810791,0.06896973,-0.05557251,-0.011428833,-0.0748291,-0.091796875,0.025527954,-0.0871582,0.030548096,0.008964539,-0.035736084,0.025238037,-0.024917603,-0.004886627,0.030303955,0.07434082,0.07904053,-0.00046157837,0.041809082,-0.049926758,-0.05545044,-0.10723877,0.060150146,0.049560547,0.114868164,-0.049987793,0.02279663,0.014221191,0.024261475,-0.011352539]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 1, 1264493140898352038, 1, 1, '[-0.0848999,0.042755127,0.062164307,-0.0847168,-0.04144287,-0.059936523,0.12719727,-0.045898438,-0.025375366,-0.03213501,-0.01763916,0.01625061,-0.0062217712,-0.030563354,-0.035705566,-0.06793213,0.03213501,-0.028808594,0.013938904,-0.012016296,0.022872925,-0.02192688,-0.07904053,-0.024612427,-0.00982666,0.049102783,0.000600338,0.06628418,0.07647705,-0.027145386,0.0335083,0.047729492,-0.035095215,-0.002243042,0.011024475,-0.068115234,-0.014663696,-0.0027236938,-0.03378296,0.07141113,0.032104492,-0.015464783,-0.030670166,-0.010826111,-0.004070282,-0.041870117,0.078063965,-0.022583008,-0.0051841736,-0.023803711,0.013000488,-0.046783447,-0.08288574,-0.0041236877,0.01890564,0.025115967,0.027420044,-0.06427002,0.041931152,0.044525146,-0.0368042,0.044525146,-0.060760498,0.056427002,0.05126953,-0.040374756,-0.039245605,-0.011299133,-0.024597168,0.07574463,0.003604889,0.00033712387,0.062347412,-0.046875,-0.037841797,-0.020736694,-0.01537323,-0.056854248,-0.04284668,-0.03668213,0.10253906,-0.0463562,0.006893158,0.09265137,-0.048950195,-0.044708252,0.042510986,0.023910522,0.06756592,0.014854431,-0.029556274,0.089782715,-0.15148926,0.013893127,-0.06915283,-0.011047363,0.028198242,-0.093322754,0.019805908,0.11608887,-0.07714844,-0.051849365,0.101867676,-0.033477783,-0.018371582,-0.02810669,-0.012397766,0.113586426,0.05432129,-0.03918457,-0.0848999,0.07067871,-0.058502197,-0.0050239563,-0.036865234,-0.0625,0.06561279,-0.037628174,0.00749588,-0.012336731,0.04562378,-0.0052719116,-0.022872925,0.042510986,-0.07910156,-0.040740967,0.0082473755,-0,-0.010368347,0.08984375,0.047821045,-0.036834717,0.11199951,0.011138916,-0.03173828,-0.040100098,-0.060028076,0.0053215027,0.09832764,-0.031036377,-0.11431885,0.08618164,0.02218628,0.055603027,-0.04046631,0.007381439,0.013511658,-0.050872803,-0.05496216,0.072509766,0.021530151,0.0637207,-0.086120605,0.018005371,0.011993408,0.02394104,0.0013904572,0.014984131,0.048614502,0.072143555,0.036499023,0.008056641,-0.046722412,0.081726074,-0.038360596,-0.07092285,0.06530762,0.05279541,-0.053253174,0.027557373,0.14086914,0.04864502,-0.030029297,0.0102005005,-0.06317139,0.015914917,0.030715942,0.087768555,0.02381897,0.04788208,0.0011968613,0.023223877,-0.07989502,-0.009140015,0.026901245,-0.008415222,0.022964478,-0.029632568,0.029968262,-0.054504395,-0.07763672,-0.010261536,-0.0027427673,0.061645508,-0.02041626,-0.0317688,-0.031921387,-0.05883789,-0.08135986,-0.047973633,0.10913086,0.0009918213,-0.015403748,-0.011711121,0.013885498,0.020751953,-0.0093688965,0.00016736984,-0.04107666,0.043823242,-0.07647705,-0.05218506,-0.103149414,0.019515991,0.024383545,0.09643555,-0.0137786865,-0.0074386597,-0.036468506,-0.082458496,0.082092285,0.0357666,-0.10247803,0,-0.009063721,-0.03363037,-0.019073486,0.12695312,0.1060791,-0.009895325,0.01109314,0.085876465,0.00048446655,-0.01222229,0.061401367,0.0670166,0.0020618439,0.011627197,-0.052215576,0.0105896,0.08514404,0.032836914,-0.003124237,-0.06048584,0.08117676,0.027130127,-0.016204834,-0.0047416687,-0.06048584,0.021881104,0.03869629,0.03479004,-0.09869385,0.0077934265,0.021865845,-0.05307007,-0.02217102,-0.02279663,0.012924194,0.06866455,0.067993164,-0.00040245056,-0.12207031,-0.027908325,-0.0015697479,-0.032562256,0.066101074,0.1138916,0.017211914,0.07110596,-0.016433716,0.041534424,0.048553467,0.09387207,-0.019805908,0.032348633,-0.06945801,-0.027435303,-0.03640747,-0.01260376,8.660555e-05,0.014419556,-0.038024902,0.0552063,0.0036315918,0.08123779,-0.061676025,-0.04421997,0.049102783,-0.011917114,-0.016174316,-0.0033168793,0.03338623,0.08117676,-0.007232666,-0.002904892,-0.0715332,-0.014785767,0.03894043,-0.024536133,0.06713867,0.0016508102,-0.10040283,-0.030975342,0.012794495,0.010681152,-0.026565552,0.08074951,0.0289917,0.013687134,0.0058784485,0.017715454,0.033081055,-0.062683105,0.0051994324,0.040252686,0.036865234,-0.049438477,0.009773254,-0,-0.014633179,0.028335571,0.012390137,-0.05770874,-0.025650024,-0.046325684,0.080200195,-0.03302002,0.02456665,-0.07385254,0.049621582,0.026107788,-0.009132385,0.07501221,-0.07519531,0.019165039,-0.044677734,-0.016433716,-0.051574707,-0.10858154,-0.034484863,0.024734497,0.046783447,0.027542114,-0.043762207,-0.00019860268,0.030075073,0.05380249,-0.08081055,0.08123779,-0.04937744,0.010139465,-0.006866455,0.0793457,-0.0073432922,0.025054932,-0.03942871,0.020629883,-0.04220581,-0.10839844,0.017623901,-0.07897949,0.030899048,-0.0016307831,0.00881958,0.019454956,-0.0005745888,0.021347046,0.03857422,0.07458496,0.06677246,-0.03543091,-0.032562256,-0.019577026,-0.052764893,-0.13647461,0.02267456,0.072509766,0.080322266,-0.056793213,-0.008049011,-0.02027893,0.04321289,0.030776978]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 2, 1264493140898352038, 0, 1, '[-0.031234741,0.09283447,0.043670654,-0.037078857,-0.058380127,-0.056152344,0.06463623,0.028961182,0.007881165,-0.014640808,0.013542175,-0.007396698,0.00932312,-0.008377075,-0.052856445,-0.049438477,-0.03375244,-0.068481445,0.007587433,-0.059539795,-0.061157227,-0.02255249,-0.0026779175,-0.022598267,0.08062744,0.06536865,-0.021331787,0.07171631,0.054718018,-0.049316406,-0.06329346,0.01979065,-0.10131836,0.028305054,-0.036956787,0.0680542,0.024047852,-0.038757324,0.014518738,0.08843994,-0.012084961,-0.0067367554,-0.01158905,-0.008140564,0.008529663,0.00831604,0.05441284,0.0017347336,0.04260254,-0.029907227,0.007286072,0.005168915,0.0597229,0.0017499924,0.06604004,9.23872e-05,0.021697998,0.0026893616,0.036499023,0.049316406,0.06225586,0.0769043,-0.04257202,-0.027938843,-0.0256958,-0.02796936,-0.030914307,0.01424408,0.008972168,-0.061676025,0.030517578,0.030960083,0.02684021,0.030548096,-0.03756714,0.023330688,0.1381836,-0.09075928,-0.085510254,0.02734375,-0.050354004,0.03842163,-0.05078125,-0.045654297,0.01966858,0.021514893,0.031234741,-0.015930176,0.07421875,-0.06100464,0.058166504,0.006088257,-0.019851685,-0.08068848,0.041748047,0.046905518,-0.074279785,0.035003662,-0.017578125,0.06945801,0.01889038,0.050842285,0.011802673,-0.08282471,0.02520752,0.0006995201,-0.025436401,0.12780762,-0.003643036,0.018600464,-0.0881958,0.04046631,-0.010124207,0.008628845,0.007926941,0.025222778,-0.013999939,-0.059692383,-0.04550171,-0.065979004,0.0680542,-0.023361206,-0.04647827,0.044647217,-0.09942627,0.03677368,0.030838013,-0,-0.0637207,0.03387451,0.018600464,0.0037326813,0.03564453,-0.022476196,-0.0020332336,0.035736084,-0.072265625,0.024414062,0.039123535,0.0076065063,-0.1003418,-0.06896973,-0.014785767,0.059539795,-0.026947021,-0.030410767,0.034118652,-0.0149002075,0.014923096,-0.0053367615,-0.0004963875,0.030639648,-0.009017944,-0.051696777,0.122680664,0.0259552,0.0138549805,-0.007965088,0.12420654,-0.0206604,0.079589844,0.0012331009,-0.078308105,-0.008956909,0.021148682,-0.0046463013,-0.044647217,-0.016708374,0.03173828,0.05230713,0.09222412,0.08312988,-0.007980347,-0.017303467,-0.009971619,0.10784912,0.055480957,-0.027633667,-0.08496094,0.093933105,-0.076416016,0.10583496,-0.05670166,0.00084257126,0.070007324,-0.10070801,0.0035705566,-0.01838684,-0.062072754,0.06451416,-0.006778717,0.053863525,-0.046051025,-0.048461914,0.0022697449,-0.04623413,0.026733398,-0.010421753,-0.07977295,0.036132812,0.033355713,-0.04647827,-0.050354004,-0.05355835,-0.044158936,0.046173096,-0.010391235,-0.043701172,0.10638428,-0.06304932,0.015625,0.12463379,-0.06488037,-0.001698494,0.03579712,-0.036712646,0.02835083,0.0034809113,0.0034713745,0.054504395,0.0013589859,-0.10180664,-0.060424805,0,-0.0059394836,-0.034179688,-0.040374756,0.08123779,0.06524658,0.036071777,-0.07366943,-0.0048675537,-0.07476807,-0.0335083,-0.0057792664,-0.02696228,0.074523926,-0.017822266,0.09716797,-0.0062675476,0.014312744,-0.026504517,0.01940918,-0.09686279,-0.032714844,0.0725708,-0.018661499,-0.0019264221,-0.039215088,0.039520264,0.044006348,0.027938843,-0.11639404,-0.047698975,-0.028945923,-0.061950684,-0.055877686,-0.0015678406,-0.056884766,-0.0259552,0.043395996,-0.06298828,-0.031082153,-0.04449463,0.064086914,0.079711914,0.040893555,0.10321045,-0.109680176,-0.054992676,0.04827881,-0.07116699,0.16296387,0.0024166107,0.046661377,-0.009506226,-0.013587952,-0.0793457,-0.034088135,0.05117798,0.00630188,-0.051605225,0.020523071,0.0149383545,0.024917603,0.018005371,-0.031082153,-0.011642456,-0.0011110306,-0.07086182,0.074645996,0.0030994415,-0.016723633,0.04486084,0.0115356445,0.10668945,0.049041748,-0.036376953,0.018005371,0.020309448,-0.017944336,0.022598267,0.030288696,0.049316406,0.047943115,-0.008613586,0.0033798218,0.01676941,0.10449219,-0.016143799,-0.019851685,0.06274414,0.015975952,0.03857422,-0.04623413,-0.008285522,-0.06262207,-0.030700684,0.058410645,-0,-0.0012636185,0.031066895,-0.02418518,0.06341553,-0.00041270256,-0.05154419,0.03692627,0.054382324,-0.08685303,-0.022842407,-0.037078857,0.048980713,-0.053222656,-0.0012025833,0.023452759,-0.0949707,0.078063965,0.036010742,-0.043762207,0.025146484,0.011177063,0.029144287,0.05999756,-0.07330322,-0.056152344,0.046325684,0.07318115,0.079833984,-0.005584717,0.015075684,-0.046875,0.030090332,-0.021270752,-0.022201538,-0.0116119385,0.035980225,-0.08770752,0.070373535,-0.078308105,-0.0006542206,-0.048675537,-0.053222656,-0.10266113,0.06549072,-0.08050537,0.006099701,-0.08251953,-0.019317627,0.055877686,0.038848877,0.065979004,-0.042907715,0.09338379,0.0073013306,-0.028625488,0.008659363,-0.02557373,-0.066345215,0.011566162,0.03463745,0.00869751,-0.10455322,-0.075683594,0.064208984]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 4, 1264493140898352038, 0, 1, '[0.055664062,0.13208008,0.0042877197,0.009651184,-0.032806396,-0.051940918,0.03817749,-0.06829834,-0.00032925606,-0.008079529,-0.015640259,-0.0055122375,0.016296387,0.055847168,-0.010757446,-0.114868164,-0.084472656,-0.019348145,-0.0473938,-0.030792236,0.036712646,-0.010345459,0.034423828,0.005054474,0.07702637,0.04220581,-0.045288086,0.044525146,-0.009399414,-0.012023926,-0.042816162,-0.06365967,-0.10510254,0.0015602112,-0.006099701,-0.054718018,0.014755249,0.037719727,0.045684814,0.05795288,0.018753052,-0.001991272,0.049194336,-0.009414673,0.025482178,0.013381958,-0.026184082,-0.03765869,0.008964539,-0.0006337166,0.049835205,0.05947876,0.04449463,0.088256836,0.06286621,-0.09875488,-0.0035362244,-0.02961731,0.044311523,0.041900635,0.017211914,-0.011932373,-0.07299805,0.08892822,-0.077819824,-0.043151855,0.007144928,0.030181885,0.00014424324,0.024810791,0.05947876,0.04232788,0.047180176,0.02961731,-0.012886047,-0.015777588,0.03729248,-0.05834961,-0.052459717,0.026153564,-0.04675293,0.035980225,-0.03439331,0.086242676,0.00046920776,-0.06213379,0.03564453,-0.029678345,0.003932953,-0.015113831,0.03778076,0.049316406,0.022735596,0.018966675,0.023803711,-0.047546387,0.016952515,0.0758667,0.01235199,0.05960083,0.0060768127,-0.0016717911,-0.032592773,-0.078430176,0.08355713,0.012550354,-0.09692383,0.07055664,-0.045410156,-0.07373047,-0.021774292,0.0069122314,0.0011196136,0.01586914,0.046142578,-0.04067993,0.019058228,-0.009796143,-0.11065674,0.08679199,0.013664246,0.04031372,-0.061462402,0.023223877,-0.13342285,0.042938232,0.021575928,-0,-0.002483368,-0.02381897,-0.01751709,0.014709473,0.12585449,-0.09033203,-0.032928467,0.05432129,0.010215759,0.067871094,0.05606079,0.042907715,-0.07519531,-0.03741455,0.013908386,-0.0014753342,0.0715332,0.013412476,0.02897644,-0.051208496,-0.045135498,-0.08947754,0.009063721,0.022506714,-0.058502197,0.15698242,0.037231445,0.048339844,-0.043151855,0.047058105,0.088134766,0.025054932,0.049591064,0.000934124,-0.042114258,-0.022705078,0.08050537,-0.003709793,0.026153564,-0.12145996,-0.024978638,0.03643799,0.06756592,-0.0026073456,-0.0051841736,0.055023193,-0.056732178,0.09069824,-0.023254395,0.032043457,-0.058013916,0.05908203,0.057678223,0.120788574,0.04425049,0.007080078,0.008476257,-0.043395996,0.018066406,0.058288574,-0.09173584,0.06970215,-0.04748535,0.07989502,-0.0038433075,-0.04260254,0.039642334,-0.009986877,0.044555664,-0.037322998,-0.0012464523,0.090270996,-0.041015625,-0.041656494,-0.012893677,-0.008087158,0.030517578,-0.025024414,-0.058258057,0.021469116,0.041107178,-0.029281616,-0.051239014,0.029296875,-0.018188477,0.03842163,0.006969452,-0.04827881,0.021270752,0.049316406,-0.04537964,-0.04232788,0.06384277,-0.06695557,-0.14782715,0,0.06689453,0.06903076,-0.057891846,0.010650635,0.049743652,-0.0017137527,-0.0046806335,0.0041999817,-0.04333496,0.043792725,-0.0073661804,0.030288696,-0.008399963,0.05831909,-0.00085401535,-0.019226074,0.09436035,0.0635376,-0.020080566,-0.08282471,-0.0016918182,0.05316162,-0.025756836,0.03805542,-0.0236969,0.060150146,0.008956909,-0.036743164,-0.16760254,0.023345947,0.051879883,-0.06500244,-0.05038452,0.016723633,-0.0076141357,-0.064941406,0.02708435,-0.03439331,0.019943237,-0.062683105,0.10107422,0.018981934,0.010597229,0.06549072,-0.026290894,-0.082458496,0.0015964508,-0.036102295,0.078186035,0.0446167,-0.07244873,-0.03250122,-0.064331055,-0.0003516674,-0.03652954,-0.06427002,0.04360962,-0.101257324,-0.0049324036,0.012489319,-0.008003235,0.023284912,-0.050445557,0.078552246,-0.0053482056,-0.027236938,-0.015350342,0.016189575,0.021972656,0.0118637085,0.0045166016,0.029067993,0.039001465,-0.015342712,-0.0770874,-0.02545166,-0.012245178,0.06542969,-0.043304443,-0.004310608,0.033843994,-0.066711426,-0.028274536,-8.803606e-05,0.045654297,0.0056381226,0.140625,-0.0037517548,0.033966064,0.043762207,-0.04083252,-0.02180481,0.045410156,-0.004840851,0.035186768,-0,-0.016983032,0.030075073,0.019317627,0.05267334,-0.0154953,0.015434265,-0.08258057,0.03768921,-0.044952393,-0.062469482,0.031402588,0.034118652,0.049926758,0.04269409,-0.01171875,-0.07501221,0.11834717,-0.009788513,-0.054473877,-0.023742676,0.027862549,0.04647827,0.041778564,0.002374649,-0.032928467,0.0054397583,0.0040740967,0.04296875,0.012565613,0.05670166,-0.029159546,-0.0034694672,-0.119384766,0.052520752,-0.036376953,0.06210327,-0.056732178,-0.009277344,-0.010017395,-0.019180298,-0.14245605,-0.07946777,-0.05682373,0.0501709,-0.093444824,0.003856659,-0.12780762,0.040771484,-0.033966064,0.026855469,0.0084991455,-0.003419876,0.07385254,0.04534912,-0.00033640862,-0.04815674,0.042175293,-0.00843811,-0.026535034,-0.009162903,0.06506348,-0.0423584,-0.13049316,-0.03982544]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 5, 1264493140898352038, 0, 1, '[0.08605957,-0.12371826,0.074157715,0.026794434,0.076171875,-0.0048675537,-0.04437256,-0.036102295,-0.03805542,-0.08605957,0.014656067,-0.06939697,0.0024700165,-0.0015048981,0.04949951,0.022827148,-0.02998352,-0.03692627,0.011749268,-0.07122803,-0.050048828,0.03262329,-0.066711426,0.022644043,-0.032073975,-0.008995056,0.0063209534,0.07531738,0.036499023,0.009742737,0.03186035,0.01260376,0.028839111,-0.019577026,0.083984375,-0.008033752,0.07598877,-0.064331055,-0.04260254,0.08026123,-0.031311035,-0.027511597,-0.0002529621,0.0048561096,0.014831543,0.03665161,0.022384644,-0.0030536652,0.04800415,0.03967285,0.0041122437,0.04824829,0.050994873,-0.022201538,-0.057281494,-0.029800415,-0.0017747879,0.107788086,-0.0062294006,-0.0013771057,0.021408081,0.058746338,-0.13012695,0.06213379,-0.089538574,0.06652832,-0.06262207,0.068603516,0.09234619,-0.109375,-0.07507324,-0.05606079,0.0061683655,0.0004286766,0.07720947,0.0826416,0.048553467,-0.047790527,0.0015153885,0.05001831,-0.040161133,-0.06933594,-0.020111084,-0.062316895,0.078063965,-0.08093262,0.056121826,0.05999756,-0.025283813,-0.00869751,-0.028289795,-0.016983032,-0.13745117,0.10089111,-0.00084400177,0.012893677,0.0413208,0.005630493,-0.038726807,0.15393066,-0.049346924,0.044647217,0.048187256,0.11047363,0.010925293,-0.002916336,-0.10217285,0.09484863,0.0058517456,-0.08441162,0.10211182,0.018722534,-0.035583496,-0.0057792664,0.025436401,-0.035003662,0.051208496,0.05340576,0.0066566467,-0.06738281,0.04598999,0.08190918,-0.062316895,-0.004058838,0.026519775,-0.05090332,0.026870728,-0,0.009208679,0.0362854,-0.0049362183,0.06817627,0.007675171,-0.02319336,-0.015357971,0.05456543,-0.040252686,0.04135132,0.08331299,-0.021530151,0.009498596,-0.10131836,0.016464233,0.0519104,0.072631836,-0.019195557,-0.00058841705,0.045562744,-0.05496216,-0.05343628,-0.026382446,-0.022216797,-0.07861328,-0.008117676,0.03265381,-0.047668457,0.14733887,0.0057258606,0.043518066,0.0317688,-0.013130188,0.03744507,0.0046424866,0.05734253,-0.08270264,-0.083740234,-0.029968262,-0.047729492,0.0068588257,0.021270752,-0.027145386,-0.052093506,-0.00033545494,-0.051116943,0.010757446,-0.040008545,0.058258057,-0.0579834,-0.020339966,-0.0592041,-0.12286377,0.075683594,0.014320374,-0.036621094,0.027954102,0.04626465,0.05996704,-0.049926758,-0.01473999,0.004245758,-0.020370483,0.04055786,-0.025436401,-0.09838867,0.024597168,-0.080322266,0.059692383,-0.027770996,-0.028320312,0.043060303,0.0541687,0.0037384033,-0.039489746,0.021377563,-0.06732178,0.012496948,0.039031982,0.07525635,0.012748718,0.09503174,-0.039611816,-0.0061035156,0.10284424,-0.02192688,-0.055023193,-0.00894928,-0.047454834,-0.04949951,-0.08251953,0.014892578,0.025558472,-0.021026611,0.027877808,0,0.018661499,-0.08300781,0.058807373,0.018188477,-0.050750732,0.052520752,0.080322266,0.03942871,0.053955078,0.06921387,-0.07928467,-0.027648926,0.033233643,-0.061340332,0.053344727,-0.012580872,0.042510986,-0.0029449463,0.026290894,0.0041923523,-0.051696777,0.033172607,0.010604858,0.052520752,-0.016830444,-0.01927185,-0.012138367,-0.038330078,-0.109375,-0.059387207,-0.02571106,-0.09313965,-0.049072266,-0.07147217,-0.004600525,0.06365967,0.0014209747,0.041748047,0.040496826,0.018630981,-0.0647583,0.0012817383,0.0047569275,0.04208374,0.05053711,-0.027877808,0.0013437271,-0.052337646,0.03475952,0.061950684,0.03375244,0.04748535,-0.08868408,-0.052124023,0.009963989,-0.0063591003,0.009086609,-0.046722412,-0.07489014,-0.026779175,-0.020370483,0.013839722,-0.094177246,0.07220459,-0.0074043274,0.066467285,-0.051239014,-0.05819702,-0.01133728,0.0022640228,-0.052947998,0.056365967,0.0637207,-0.07055664,-0.03640747,-0.03857422,0.051483154,0.03845215,-0.020599365,0.040039062,0.017715454,-0.008811951,-0.0079574585,-0.008621216,0.024978638,-0.06567383,-0.004142761,0.10900879,0.06286621,-0.013877869,0.04525757,0.023925781,-0.004383087,-0.099365234,0.07696533,-0,-0.0067749023,0.060821533,0.0024261475,0.066345215,0.043426514,0.05606079,0.0011863708,0.040893555,0.017913818,-0.025421143,0.031036377,-0.0009822845,-0.09375,-0.09375,0.028457642,0.016433716,-0.017837524,-0.056396484,0.0070381165,0.10418701,0.023468018,0.02255249,0.0029563904,0.042663574,-0.008911133,-0.06994629,0.042816162,0.0024356842,-0.08532715,-0.027435303,-0.0002529621,0.054107666,-0.0058174133,-0.01939392,0.038909912,-0.088134766,0.022964478,0.051727295,-0.044799805,0.05343628,-0.03778076,-0.08013916,-0.02999878,-0.015258789,-0.026657104,0.09655762,-0.094177246,-0.013648987,-0.025848389,0.009849548,-0.024841309,-0.017669678,0.058441162,0.028686523,-0.017837524,0.012290955,0.05441284,-0.051116943,-0.023117065,0.022338867,0.00283432,-0.012832642,-0.0022563934,-0.014831543]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, 1264493140898352038, 0, 1, '[-0.01828003,-0.0066947937,0.010414124,-0.06317139,0.05090332,0.071899414,-0.016830444,-0.03805542,-0.062561035,0.029693604,-0.018707275,-0.016479492,-0.08239746,-0.006565094,-0.0042419434,-0.06390381,0.014724731,-0.0022277832,-0.0692749,-0.02178955,0.021835327,-0.035858154,-0.0064315796,0.0048065186,-0.058746338,0.0040626526,-0.0011119843,-0.03857422,0.03353882,-0.03338623,-0.006877899,-0.017684937,-0.04949951,-0.06903076,0.013084412,-0.051879883,-0.007911682,-0.064819336,0.018951416,0.048950195,0.04534912,-0.042785645,0.00019180775,0.049224854,0.033050537,0.031066895,0.1194458,0.023773193,0.017547607,0.0715332,0.08892822,-0.03857422,0.045288086,0.01626587,0.054901123,0.049835205,-0.020004272,-0.079833984,0.018814087,-0.037994385,-0.048095703,-0.044525146,0.026489258,0.07598877,-0.025131226,0.0014286041,-0.09552002,0.055755615,-0.034332275,-0.06976318,-0.03552246,0.068725586,0.06262207,0.009994507,0.01940918,0.05001831,-0.027755737,-0.09552002,0.02935791,0.083496094,-0.059020996,-0.062805176,-0.0032749176,0.089538574,-0.017547607,-0.041290283,-0.05218506,0.08721924,0.097839355,-0.03274536,0.0099487305,0.09326172,-0.021621704,-0.0074501038,-0.076538086,0.0044441223,-0.0010433197,-0.009788513,0.12249756,0.13623047,0.0435791,0.052520752,-0.04321289,-0.03515625,0.026611328,-0.020050049,-0.08459473,0.014915466,0.002811432,-0.10449219,0.032806396,-0.008659363,0.08905029,0.031707764,-0.0030231476,0.1385498,0.041809082,0.01637268,-0.070495605,-0.076293945,0.032348633,0.07446289,-0.008285522,-0.029312134,0.011245728,0.04824829,0.040222168,-0,0.0042495728,-0.06008911,0.047454834,-0.10229492,0.123413086,-0.00057029724,0.0024604797,-0.020629883,-0.038208008,0.03527832,0.04748535,-0.06866455,-0.034332275,-0.057006836,-0.015686035,-0.060699463,-0.039764404,-0.012702942,-0.049346924,-0.03970337,0.0090408325,-0.04837036,-0.064086914,-0.06011963,-0.12670898,0.019012451,0.042114258,0.02104187,0.15771484,-0.01612854,-0.0028190613,0.015975952,0.025009155,0.055603027,-0.026519775,0.01725769,-0.030960083,0.010688782,-0.03277588,-0.03475952,0.04434204,-0.08935547,0.0093307495,-0.10772705,-0.027038574,-0.012138367,0.036071777,-0.031463623,0.082092285,-0.0138549805,0.024124146,-0.02671814,0.058410645,-0.0284729,0.0028877258,0.01977539,-0.050048828,0.019119263,0.03656006,0.06359863,-0.0007505417,-0.022201538,-0.044006348,0.030227661,-0.0736084,0.085632324,0.028945923,-0.0925293,0.039489746,-0.013801575,0.1227417,0.07727051,-0.012916565,-0.028839111,-0.004333496,0.08746338,0.0335083,0.12939453,0.05065918,0.03805542,-0.0056648254,0.013748169,-0.016708374,-0.01826477,-0.018798828,-0.0053863525,-0.04574585,0.028793335,0.04144287,-0.065979004,0.0020866394,-0.0052452087,-0.00017511845,0.00060606,0.013557434,0,-0.041625977,0.0036411285,-0.031707764,0.05230713,0.079956055,-0.089782715,-0.050872803,-0.009468079,0.016601562,0.021728516,-0.043640137,0.021972656,-0.015129089,0.00447464,0.08630371,-0.03717041,0.07720947,0.022979736,0.005744934,0.049102783,0.004146576,-0.002243042,-0.045806885,-0.030563354,-0.013641357,0.042785645,0.049316406,-0.042297363,-0.049713135,0.05758667,-0.101745605,-0.08459473,-0.0927124,-0.014091492,0.038330078,-0.036590576,0.0031356812,-0.0008678436,0.012435913,0.03543091,0.031311035,-0.024307251,0.012954712,0.06359863,0.002193451,0.103393555,-0.11505127,-0.038085938,0.050048828,-0.021255493,-0.07128906,0.04812622,-0.039245605,0.044647217,0.0826416,0.02848816,0.017120361,-0.019515991,-0.060516357,0.066101074,0.0019702911,-0.012176514,-0.1574707,0.04248047,-0.0010309219,-0.026229858,-0.04937744,-0.060668945,0.0036258698,0.05883789,-0.024673462,-0.022521973,-0.029953003,-0.13061523,-0.055877686,0.049591064,0.04345703,0.11920166,0.01676941,0.05026245,0.025512695,-0.050567627,0.041992188,-0.009254456,-0.0034732819,-0.007221222,-0.027053833,0.03250122,0.010574341,0.1328125,-0.04547119,0.029754639,0.085510254,0.06317139,-0.013320923,-0,0.07733154,-0.024337769,-0.03894043,0.039611816,0.01524353,-0.014793396,-0.01084137,-0.08190918,-0.021697998,0.0496521,0.053253174,-0.054595947,0.0284729,-0.022613525,0.013687134,-0.031555176,-0.019729614,0.014854431,0.026290894,0.038085938,0.009506226,-0.032043457,0.042816162,-0.00052785873,-0.053985596,0.062561035,0.034576416,0.02734375,0.038146973,0.014984131,-0.055267334,0.07287598,-0.018920898,-0.07946777,0.052001953,-0.027999878,-0.025558472,-0.04296875,0.07556152,0.054626465,-0.04425049,-0.03237915,-0.00095939636,-0.087402344,0.082092285,0.013381958,-0.04748535,0.055755615,-0.043945312,-0.021591187,-0.055755615,-0.09387207,0.03881836,-0.04421997,0.025909424,0.015960693,0.03152466,0.010406494,-0.08728027,-0.008468628,0.07635498,-0.029632568,-0.0056610107,-0.0018281937]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 7, 1264493140898352038, 0, 1, '[-0.026351929,-0.009681702,0.03717041,-0.026184082,0.06185913,0.08557129,-0.002456665,-0.014717102,-0.077941895,0.07763672,-0.05178833,-0.028640747,-0.0519104,0.028137207,0.018218994,-0.04940796,0.0056495667,0.0012550354,-0.05810547,-0.016418457,0.052886963,-0.039245605,-0.010757446,0.033081055,-0.07910156,0.02708435,-0.006122589,-0.025756836,0.014076233,-0.06414795,-0.025146484,-0.033935547,-0.034057617,-0.05239868,-0.013259888,-0.0881958,-0.007484436,-0.04171753,0.039886475,0.040527344,0.06286621,-0.06347656,-0.026626587,0.014297485,-0.0012741089,0.044952393,0.09967041,0.042297363,0.025436401,0.04840088,0.05368042,-0.057434082,0.025405884,0.008575439,0.046691895,0.056427002,0.021057129,-0.06915283,0.029937744,-0.044525146,-0.03878784,-0.010719299,0.0046691895,0.09051514,-0.013160706,-0.001408577,-0.09411621,0.06451416,-0.041381836,-0.08892822,-0.008361816,0.061187744,0.05984497,0.028076172,0.035247803,0.03579712,-0.024597168,-0.10064697,-0.0019226074,0.059783936,-0.06048584,-0.048095703,0.011047363,0.04626465,-0.017150879,0.016403198,-0.051239014,0.11407471,0.13208008,-0.04827881,0.0031375885,0.074279785,-0.06689453,0.008338928,-0.046844482,0.0051956177,0.023880005,0.013328552,0.06866455,0.13903809,0.04171753,0.037902832,-0.053741455,-0.021316528,0.040893555,-0.025527954,-0.05822754,-0.00091362,-0.059448242,-0.13964844,0.04458618,-0.034851074,0.060699463,0.03225708,-0.025726318,0.1270752,0.06365967,0.012191772,-0.07409668,-0.07513428,0.029678345,0.07543945,-0.0037593842,-0.022750854,-0.0077323914,0.08087158,0.03387451,-0,-0.00029945374,-0.06744385,0.05142212,-0.10357666,0.123046875,-0.014274597,0.022598267,-0.017608643,-0.002155304,-0.0041046143,0.033447266,-0.03161621,-0.024627686,-0.10900879,-0.029510498,-0.076416016,-0.048065186,0.02293396,-0.053527832,-0.02607727,0.0036773682,-0.07159424,-0.08428955,-0.055419922,-0.123413086,-0.013000488,0.042297363,0.054534912,0.18920898,-0.02293396,-0.0008149147,0.036376953,0.0574646,0.041229248,-0.007709503,0.010925293,-0.029418945,0.0262146,-0.07763672,-0.013931274,0.013824463,-0.115356445,0.02418518,-0.113464355,-0.06878662,-0.028366089,0.020309448,-0.026062012,0.089416504,-0.02116394,0.062805176,-0.0010509491,0.06652832,-0.01737976,0.014144897,0.040618896,-0.004371643,-0.009277344,0.018554688,0.05105591,-0.019241333,-0.029754639,-0.045532227,-0.006652832,-0.051116943,0.08508301,0.028518677,-0.053344727,0.039245605,-0.022338867,0.113586426,0.036010742,0.008468628,0.0016956329,0.018188477,0.066101074,0.02053833,0.12005615,0.036071777,0.033599854,-0.0019741058,0.003458023,-0.029830933,0.0047912598,-0.013534546,-0.008026123,-0.02545166,0.018417358,0.010322571,-0.09307861,-0.0029621124,0.0013999939,0.037719727,-0.015594482,0.012748718,0,-0.052703857,-0.0022735596,-0.0335083,0.09484863,0.06427002,-0.08459473,-0.05419922,0.011741638,0.03475952,0.053131104,-0.014450073,0.032104492,0.0014925003,-0.0011138916,0.049194336,-0.032287598,0.06707764,0.024459839,-0.0107803345,0.02130127,0.03451538,0.018493652,-0.028060913,-0.017410278,0.010864258,0.03955078,0.03375244,0.018310547,-0.019073486,0.051330566,-0.101989746,-0.07141113,-0.089904785,-0.00063467026,0.038970947,-0.04144287,0.008140564,-0.008674622,0.020065308,0.039764404,-0.005355835,-0.019683838,0.010520935,0.06994629,-0.0020103455,0.0970459,-0.08203125,-0.0047416687,0.06573486,-0.019973755,-0.073913574,0.040039062,-0.047180176,0.0345459,0.062347412,0.035217285,-0.0059509277,0.01096344,-0.06311035,0.061950684,-0.014198303,-0.006454468,-0.121520996,0.018112183,0.0034770966,-0.059295654,-0.051116943,-0.045013428,0.017684937,0.037078857,-0.05303955,-0.056152344,-0.023880005,-0.12976074,-0.04385376,0.03717041,0.029632568,0.10028076,-0.0132369995,0.060577393,0.036224365,-0.064575195,0.045806885,-0.032409668,-0.0003631115,-0.01889038,-0.02067566,-0.025863647,-0.0036907196,0.12451172,-0.048553467,0.021530151,0.0692749,0.080078125,-0.025146484,-0,0.07531738,-0.010169983,-0.06524658,0.040618896,0.014953613,-0.053863525,-0.007801056,-0.119384766,0.0027103424,0.034210205,0.06097412,-0.0826416,0.011993408,0.03741455,0.006954193,-0.0055503845,-0.038879395,0.013534546,0.034301758,0.025878906,0.023330688,-0.06427002,0.05419922,-0.009979248,-0.03390503,0.062683105,0.026870728,0.032409668,0.020874023,0.012535095,-0.036865234,0.06549072,-0.026443481,-0.054840088,0.05886841,-0.015289307,-0.03717041,-0.01020813,0.043670654,0.0904541,0.011123657,-0.04055786,0.0039596558,-0.060516357,0.061584473,-0.0012331009,-0.027679443,0.09008789,-0.042785645,-0.06939697,-0.06964111,-0.08428955,0.02748108,-0.06530762,0.020812988,0.007987976,0.03744507,0.01739502,-0.06500244,-0.03439331,0.052337646,-0.028549194,0.043029785,0.024810791]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 8, 1264493140898352038, 0, 2, '[-0.051971436,0.04837036,-0.012908936,0.06121826,-0.00091552734,0.091430664,0.11566162,0.011268616,0.04269409,-0.046325684,0.041381836,0.03173828,-0.019760132,-0.021514893,0.026016235,-0.0020523071,-0.0635376,-0.027786255,-0.06774902,-0.011810303,-0.017501831,0.030441284,0.025177002,0.049621582,-0.050567627,0.017852783,-0.016464233,0.039001465,-0.017990112,-0.001042366,0.0058135986,0.10095215,0.00034856796,0.051208496,-0.0035858154,0.08148193,-0.03274536,0.031463623,0.062194824,-0.05517578,0.0059280396,-0.026824951,0.004650116,-0.010665894,-0.037597656,0.0043640137,-0.07312012,0.030014038,0.012481689,-0.025619507,-0.013626099,-0.03250122,-0.15893555,-0.055267334,0.03564453,0.06427002,0.054351807,0.04434204,-0.07525635,-0.0015144348,0.027786255,-0.06500244,-0.063964844,-0.048431396,-0.089660645,-0.04901123,0.012382507,0.006164551,-0.04272461,0.06665039,0.03845215,-0.0060272217,0.055664062,-0.031082153,-0.04034424,-0.022445679,-0.042266846,-0.05130005,-0.016983032,0.017181396,-0.024169922,-0.036224365,-0.06817627,0.0035991669,0.005142212,-0.011695862,0.08099365,-0.06524658,0.0049095154,0.01146698,0.0058021545,-0.05331421,-0.006931305,-0.05899048,0.05392456,0.037109375,0.028808594,-0.02357483,-0.08880615,0.15563965,0.07434082,0.068481445,-0.025878906,0.03567505,0.014404297,-0.005756378,-0.055267334,0.021469116,0.070007324,-0.04953003,0.00021576881,-0.012893677,0.036712646,0.087890625,0.01159668,-0.091552734,0.049194336,-0.005962372,0.026321411,0.06976318,0.029327393,0.0029678345,-0.05834961,0.082336426,-0.13415527,-0.069885254,-0.012306213,-0,-0.03564453,0.051086426,-0.037628174,-0.015556335,0.05166626,0.0368042,-0.093811035,-0.03161621,-0.053985596,-0.035858154,0.010971069,-0.0692749,0.05255127,0.030929565,-0.009536743,0.0071411133,-0.0736084,0.13964844,0.058135986,0.022033691,-0.012969971,0.017822266,0.0647583,0.017028809,-0.001253128,-0.05633545,-0.026153564,-0.010513306,0.05999756,-0.0014419556,-0.05758667,0.06506348,0.07531738,-0.031951904,-0.027038574,-0.01890564,0.04498291,-0.049194336,-0.02192688,-0.025360107,0.028152466,0.096069336,-0.0670166,-0.06512451,0.01524353,-0.023590088,0.07836914,0.018157959,0.053131104,-0.02267456,-0.01802063,-0.04638672,-0.0071105957,0.032562256,-0.08679199,-0.052856445,0.030303955,0.010688782,-0.05166626,0.013320923,0.09051514,0.017669678,-0.02998352,0.055389404,-0.04598999,-0.05557251,-0.028549194,0.014076233,-0.0036239624,-0.05581665,-0.05392456,0.014442444,-0.017700195,0.046661377,-0.05456543,-0.0058403015,0.08728027,-0.027786255,0.044708252,-0.057281494,0.06124878,-0.08880615,0.024337769,0.008308411,-0.015930176,-0.057006836,0.09265137,-0.11004639,-0.06237793,0.026550293,-0.13757324,-0.0098724365,0.020767212,-0.04928589,-0.0440979,0,-0.016799927,0.0040245056,0.0031738281,0.026367188,0.03048706,0.02911377,-0.01725769,-0.013893127,-0.06225586,-0.028213501,-0.033233643,-0.00013172626,0.042419434,0.05819702,0.016799927,-0.04953003,0.073913574,-0.030059814,-0.061676025,0.021774292,-0.03591919,-0.053131104,0.07574463,0.0013046265,-0.013267517,0.04244995,0.024551392,-0.059570312,-0.07849121,-0.09667969,-0.011291504,0.00074243546,-0.0039634705,-0.05026245,0.02772522,0.044769287,0.13110352,0.009742737,-0.103027344,0.0892334,0.103881836,0.08886719,-0.047943115,0.103271484,-0.004962921,-0.0074920654,-0.0018806458,0.14904785,0.026992798,0.03982544,-0.002483368,-0.030761719,-0.008110046,-0.04638672,-0.050842285,0.0014257431,0.028701782,-0.05505371,-0.023208618,-0.05303955,-0.037902832,0.013977051,-0.042663574,-0.04385376,0.051757812,0.02508545,0.021743774,0.027542114,-0.011779785,0.08911133,0.07714844,0.050842285,-0.11639404,-0.09576416,0.05618286,-0.014282227,-0.10491943,-0.013191223,-0.04849243,-0.09423828,-0.028015137,-0.023956299,-0.017318726,0.049560547,0.04537964,-0.03302002,0.02394104,0.0513916,-0.0023097992,0.055236816,-0.0022640228,0.04586792,0.043701172,0.020690918,-0.072021484,-0,-0.06451416,0.0060195923,-0.03894043,-0.08947754,0.066101074,-0.09222412,0.021102905,-0.04751587,-0.025131226,0.046325684,0.05529785,-0.021347046,-0.09136963,0.03427124,0.024536133,0.0287323,0.015548706,0.026397705,-0.04586792,0.03729248,-0.049835205,-0.0011587143,-0.017028809,-0.03805542,-0.016433716,-0.06060791,0.048919678,0.15576172,0.016906738,0.019241333,-0.0036525726,-0.0059165955,0.04751587,-0.05026245,0.029037476,-0.035217285,0.06768799,0.00027632713,0.03930664,0.0026454926,0.027893066,0.035980225,-0.013969421,0.09765625,0.036590576,-0.023132324,-0.0017461777,-0.02609253,-0.02607727,-0.023925781,-0.06109619,0.09899902,0.037139893,0.08428955,0.0031719208,0.01902771,0.031158447,0.054718018,-0.041107178,-0.033233643,0.061584473,0.057403564,-0.011054993,0.050811768]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 9, 1264493140898352038, 0, 1, '[0.0635376,-0.07409668,0.13684082,0.029159546,0.024963379,-0.007411957,0.004032135,-0.040161133,-0.023468018,-0.05142212,0.017700195,-0.0031318665,-0.06738281,0.023010254,-0.0050354004,-0.001917839,0.064941406,-0.024734497,0.0107040405,0.00083971024,0.053527832,-0.016448975,-0.024032593,0.027816772,0.03845215,0.025009155,0.0037555695,0.035491943,-0.0017976761,0.09466553,0.049072266,0.017242432,0.017150879,-0.0043792725,0.02659607,0.02468872,0.07116699,0.04660034,0.078186035,0.12805176,-0.014312744,0.028945923,0.014213562,0.04119873,-0.030639648,-0.007484436,-0.06555176,0.068237305,0.11102295,0.035888672,-0.0040359497,-0.031951904,0.0037593842,0.068237305,-0.009635925,-0.050445557,0.049804688,0.06439209,0.020263672,0.01802063,0.014801025,-0.01133728,-0.0993042,0.10900879,-0.027801514,0.036224365,-0.032043457,0.083740234,0.011512756,-0.11376953,-0.037139893,0.062469482,0.043884277,0.03643799,0.041107178,0.023269653,0.017181396,-0.04711914,0.05114746,0.06677246,-0.05114746,0.0053367615,-0.01979065,0.006942749,0.10449219,0.0029277802,-0.05102539,0.14245605,0.0052108765,-0.008407593,-0.04800415,0.038635254,-0.066711426,0.035095215,-0.038848877,-0.01133728,-0.008384705,0.0046463013,-0.008811951,0.1237793,-0.05203247,-0.07550049,0.049987793,0.105895996,0.03842163,-0.021133423,-0.061187744,0.007926941,-0.020111084,-0.025375366,-0.029571533,0.0077667236,-0.02999878,0.040802002,-0.0012865067,0.020980835,0.038513184,0.028335571,0.07788086,-0.15490723,-0.046813965,0.076171875,-0.019485474,0.00522995,-0.030899048,-0.08013916,0.031463623,-0,-0.043945312,-0.022949219,0.06585693,0.06317139,0.04437256,-0.013664246,0.009002686,-0.02507019,4.9889088e-05,0.05645752,0.024780273,-0.07324219,-0.028793335,-0.06970215,0.03616333,0.05810547,0.044799805,0.008956909,-0.0050354004,0.06506348,-0.03866577,-0.062805176,-0.0115737915,-0.023452759,-0.10058594,-0.028884888,-0.0025119781,0.016403198,0.04135132,-0.014923096,0.055236816,0.092163086,0.035339355,0.039276123,0.05117798,-0.00894165,-0.017807007,-0.028808594,-0.010375977,-0.03744507,-0.028015137,0.03189087,-0.011680603,-0.06112671,0.058135986,0.016479492,0.0690918,-0.0023078918,0.070495605,0.018356323,-0.057647705,0.013885498,-0.14367676,0.012863159,-0.062194824,-0.017929077,0.0736084,-0.05130005,0.03933716,0.03451538,-0.10131836,0.054626465,0.011177063,0.011482239,-0.03616333,-0.059387207,0.023803711,-0.01802063,0.05883789,0.039489746,-0.0067596436,0.031555176,-0.025131226,0.0050315857,0.006664276,-0.02885437,-0.035247803,0.06237793,-0.026855469,-0.007904053,0.0014629364,0.0054740906,0.030197144,0.05596924,0.16638184,-0.0055274963,-0.019958496,0.024108887,-0.07470703,0.03781128,-0.101257324,-0.027618408,-0.07751465,0.0072402954,-0.0036373138,0,-0.015930176,-0.11047363,0.047576904,-0.017562866,-0.075683594,0.004814148,0.0004968643,0.070373535,0.04168701,0.042877197,-0.097595215,0.031311035,0.07635498,0.10675049,0.048309326,-0.023880005,-0.038757324,-0.031433105,-0.035736084,-0.01134491,0.0109939575,0.009666443,-0.02973938,0.07989502,-0.07409668,-0.057250977,0.032440186,0.086120605,-0.08343506,0.005393982,0.019180298,-0.10095215,-0.11230469,-0.06750488,-0.043945312,0.023483276,-0.0031642914,-0.041503906,0.022888184,-0.049072266,-0.017303467,-0.0552063,0.044158936,0.035247803,0.0013837814,0.03817749,-0.043792725,-0.027511597,-0.06112671,0.008079529,-0.07696533,0.05847168,-0.06774902,-0.0043144226,-0.015556335,-0.036132812,0.037902832,-0.03253174,-0.08679199,-0.058532715,-0.038269043,0.0184021,-0.10144043,0.052368164,0.044799805,-0.007499695,-0.030960083,-0.117004395,0.071777344,0.0463562,0.013076782,0.04257202,0.012619019,-0.081848145,-0.029281616,-0.06829834,0.0026226044,0.07733154,-0.035858154,0.046447754,0.016235352,0.022384644,-0.0395813,0.0140686035,0.022735596,0.009742737,0.028121948,-0.024597168,-0.039978027,0.06964111,0.043548584,0.10772705,-0.06347656,-0.074645996,-0.040802002,-0,-0.067993164,0.08709717,0.03250122,0.015159607,-0.010765076,0.0031337738,0.008735657,-0.0059928894,0.0061798096,-0.016723633,0.062683105,0.030776978,0.013206482,-0.07318115,-0.006877899,-0.10308838,0.08123779,-0.05026245,-0.029846191,0.10418701,-0.06982422,0.04348755,0.025939941,0.03488159,0.015655518,-0.032073975,0.09234619,0.030593872,-0.0012769699,0.06903076,-0.043151855,0.071777344,0.013977051,-0.05026245,0.009506226,-0.08532715,-0.09124756,-0.049804688,0.03765869,0.008300781,-0.058807373,-0.057617188,0.012496948,-0.010093689,-0.0040626526,0.054992676,-0.060760498,-0.07977295,-0.013961792,-0.019241333,-0.057159424,-0.041992188,0.033721924,-0.013397217,-0.018081665,-0.037017822,-0.0064735413,-0.023864746,-0.031829834,0.011833191,0.035339355,-0.090026855,-0.04714966,-0.0009689331]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 3, 1264493140898352038, 0, 1, '[0.015380859,0.07678223,-0.016448975,0.019256592,-0.042144775,-0.006450653,-0.04638672,-0.014099121,-0.0046920776,0.012741089,0.084350586,-0.046295166,0.06359863,-0.030822754,-0.00819397,0.016479492,-0.053466797,-0.016906738,-0.050720215,-0.039215088,0.03616333,-0.0024852753,0.03012085,-0.074279785,0.115112305,0.12200928,-0.048553467,0.09246826,0.018157959,-0.060577393,-0.0814209,-0.061279297,-0.06921387,-0.059692383,0.021652222,0.05496216,-0.0023593903,0.028762817,0.0027484894,-0.025390625,0.04031372,-0.019378662,0.035736084,-0.017318726,-0.026000977,-0.0046539307,0.099731445,-0.0859375,0.11029053,-0.08856201,0.029693604,-0.01423645,0.099609375,0.068359375,0.024017334,-0.0032291412,0.023529053,0.030471802,0.047210693,0.0262146,0.073791504,0.06561279,-0.06573486,0.043945312,0.026245117,-0.032714844,0.052978516,-0.0071640015,0.08892822,-0.0519104,0.041503906,0.017959595,-0.053527832,0.015350342,-0.01108551,-0.0014772415,0.11730957,-0.03768921,0.00687027,-0.012794495,-0.026870728,0.066101074,-0.040100098,0.029006958,0.013809204,0.013198853,0.04196167,0.027877808,0.0519104,0.027313232,-0.00843811,-0.07043457,-0.047607422,0.0021705627,-0.012619019,-0.04006958,-0.017333984,0.007160187,-0.055389404,0.06781006,0.05987549,0.03491211,-0.052825928,-0.044799805,0.08807373,0.015960693,-0.076416016,0.11529541,-0.044891357,-0.046417236,0.044525146,0.0049552917,0.05001831,0.038208008,0.03186035,-0.000936985,0.013832092,0.018981934,-0.047943115,0.062561035,0.048461914,-0.025985718,-0.04888916,0.070495605,-0.06732178,0.08129883,0.030776978,-0,-0.0099487305,-0.016845703,-0.012664795,-0.020523071,0.096069336,-0.06347656,-0.05331421,0.09564209,-0.021636963,0.0016899109,0.095336914,0.03164673,-0.048583984,-0.05508423,-0.01424408,-0.035125732,-0.03152466,-0.056793213,0.050628662,-0.028381348,-0.0039520264,-0.10473633,0.0005121231,0.03286743,-0.033569336,0.016998291,0.107543945,-0.023773193,-0.018554688,0.02319336,0.060943604,0.010314941,0.07702637,0.021759033,-0.038360596,0.017120361,0.056915283,0.0076408386,-0.04421997,-0.053619385,0.003545761,-0.020111084,-0.005367279,0.03869629,0.026870728,0.008758545,-0.03717041,0.06915283,0.011871338,-0.0038204193,-0.032562256,0.03173828,0.031066895,0.10992432,0.011772156,0.046905518,0.072265625,-0.062561035,-0.064575195,0.011199951,-0.06689453,0.13977051,-0.010696411,0.09667969,-0.04763794,-0.07611084,0.016326904,0.0034999847,0.023773193,-0.04824829,-0.10498047,0.00086307526,0.03225708,0.002418518,-0.056610107,0.009254456,-0.10595703,-0.028915405,-0.07519531,0.020477295,0.054840088,-0.050994873,-0.075683594,0.04534912,3.671646e-05,0.01979065,0.021530151,0.0025367737,0.026992798,-0.016281128,0.025817871,0.044067383,0.07147217,-0.06951904,-0.078186035,0,0.016784668,0.025863647,-0.019256592,-0.010345459,0.03765869,-0.007972717,-0.059936523,-0.04888916,-0.09222412,0.07458496,0.0037136078,-0.03161621,-0.019973755,-0.012901306,0.09484863,-0.027389526,-0.019699097,0.056427002,0.0005450249,-0.018463135,-0.029190063,0.084228516,-0.0234375,0.06286621,0.011245728,-0.0010271072,0.013748169,0.107543945,-0.08074951,0.014984131,0.028152466,-0.040405273,-0.077941895,-0.043426514,-0.06323242,0.0018062592,0.044769287,-0.062347412,0.021270752,-0.07092285,0.074279785,0.06463623,-0.09710693,0.10675049,-0.11395264,0.016601562,-0.0057792664,-0.10687256,0.046539307,-0.01159668,0.033843994,0.004962921,-0.018722534,-0.04095459,-0.03765869,0.038391113,0.09692383,-0.0065460205,-0.022399902,0.022079468,-0.0047683716,-0.053527832,0.009132385,0.015617371,-0.03866577,-0.039611816,0.06945801,0.05935669,-0.016616821,-0.010055542,-0.0413208,0.12335205,0.12756348,-0.028778076,0.031463623,-0.018630981,-0.055664062,0.0262146,-0.036254883,-0.07824707,0.061462402,-0.04748535,-0.02281189,-0.053344727,0.06781006,-0.065979004,0.03527832,0.03942871,0.034057617,-0.0105896,-0.020767212,-0.0040512085,0.007701874,0.023071289,-0.008079529,-0,0.027114868,0.02330017,-0.042236328,-0.018051147,0.04083252,0.08508301,0.037109375,0.013793945,-0.06121826,-0.08856201,-0.029281616,0.036499023,-0.017501831,0.109313965,0.006549835,-0.033447266,0.020065308,-0.012878418,-0.014381409,-0.0031871796,0.025619507,-0.0015869141,-0.0234375,0.03805542,0.0103302,0.035705566,0.012062073,0.097473145,-0.016906738,0.04598999,-0.035614014,-0.022064209,-0.08862305,0.049316406,-0.064453125,0.056152344,-0.05529785,0.019348145,-0.03475952,-0.01991272,-0.09112549,-0.024017334,-0.07116699,0.04901123,-0.079956055,0.031555176,-0.113586426,0.05706787,0.0039634705,0.016403198,0.049041748,-0.04446411,0.07824707,-0.0045166016,0.033935547,-0.016937256,-0.01486969,-0.054260254,-0.07312012,0.023498535,0.0060272217,0.022872925,-0.115234375,-0.093933105]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 1264493140898352038, 0, 1, '[0.034118652,0.012489319,0.018081665,0.04650879,0.038208008,0.06793213,0.031433105,-0.017089844,0.049743652,0.075927734,0.083740234,0.10601807,0.010810852,-0.10723877,-0.031555176,0.032104492,-0.12963867,0.0008511543,-0.04458618,-0.021224976,-0.001666069,0.017547607,0.05984497,-0.037750244,-0.03491211,0.00033712387,-0.04067993,0.051483154,0.04373169,0.019226074,-0.002210617,-0.04058838,-0.060577393,-0.021057129,0.004673004,0.06323242,0.070495605,0.029205322,0.035247803,-0.013420105,-0.022018433,0.01902771,-0.049987793,0.033416748,-0.027130127,0.05886841,-0.01701355,-0.020248413,0.033721924,-0.045410156,-0.041748047,0.110839844,0.007167816,0.04537964,-0.052825928,0.024337769,0.09698486,-0.021606445,0.056365967,0.06329346,0.09851074,0.010543823,-0.076416016,0.012077332,0.07702637,0.039520264,-0.025985718,-0.055999756,-0.012458801,-0.07501221,0.086120605,-0.078308105,-0.012191772,-0.035827637,-0.04321289,-0.02357483,-0.07385254,-0.036956787,0.054504395,0.07476807,-0.035369873,-0.019546509,-0.015129089,0.0635376,0.043945312,0.09173584,0.064453125,-0.047729492,-0.0713501,0.09490967,-0.04550171,-0.10668945,-0.027145386,0.031021118,-0.018814087,0.014091492,0.057861328,0.054992676,-0.101135254,0.046051025,-0.057128906,0.0010490417,-0.04626465,-0.05316162,0.010093689,0.018035889,0.0016937256,-0.0014791489,-0.031555176,-0.084350586,-0.019714355,7.927418e-06,0.03866577,0.13574219,0.01146698,-0.036987305,0.045684814,0.03213501,0.04244995,0.04522705,0.095947266,-0.042175293,-0.044769287,0.029541016,-0.10882568,-0.006881714,0.0012998581,-0,0.018478394,0.04901123,-0.041900635,-0.059020996,0.07330322,-0.00092983246,-0.052001953,0.036712646,-0.068725586,0.06188965,-0.062805176,-0.1307373,-0.04095459,-0.05847168,0.0017662048,-0.03225708,0.008491516,0.050994873,0.03744507,-0.0019388199,-0.0018033981,0.008514404,-0.009864807,0.01802063,0.023834229,-0.010292053,-0.028945923,0.003993988,0.003162384,0.04119873,-0.008529663,0.04510498,0.0736084,0.009117126,0.0032844543,-0.13830566,0.08721924,-0.021560669,-0.11553955,-0.097351074,-0.030349731,-0.03564453,-0.015655518,0.028839111,0.026611328,-0.054351807,0.011016846,0.053771973,-0.0059280396,0.07312012,0.055023193,0.028518677,0.01966858,0.018310547,-0.063964844,-0.046142578,0.01940918,-0.048919678,-0.00020360947,0.11102295,0.0025367737,0.06878662,0.050598145,-0.010047913,0.04486084,-0.12084961,0.010284424,-0.0025901794,0.014129639,0.01889038,-0.0881958,-0.0037345886,-0.012496948,0.047332764,-0.044708252,0.022369385,-0.0814209,-0.0055999756,0.038482666,-0.0501709,0.12322998,0.038909912,-0.05090332,0.014961243,0.007511139,-0.009422302,-0.08068848,-0.07977295,-0.012641907,-0.017074585,-0.011764526,-0.005970001,0.0014877319,-0.047454834,-0.023590088,0,0.06298828,-0.11462402,-0.041168213,-0.0063171387,0.026306152,0.03753662,-0.11236572,-0.02381897,-0.0134887695,0.027709961,0.019729614,0.037841797,0.050109863,0.081726074,0.10028076,0.011459351,0.048736572,-0.009559631,-0.013145447,-0.0019607544,-0.030075073,-0.080078125,-0.036132812,0.005558014,-0.03414917,-0.0155181885,-0.049987793,0.08984375,-0.06359863,0.028839111,-0.008972168,-0.03640747,-0.05319214,0.020721436,-0.0637207,-0.027053833,0.04309082,-0.053466797,-0.058380127,0.011276245,0.06842041,-0.015487671,0.01889038,0.008056641,0.03717041,0.025360107,0.047058105,0.033599854,-0.015899658,0.04373169,0.12512207,0.030471802,-0.014541626,-0.011886597,0.0051612854,0.03668213,-0.06793213,-0.009132385,0.003736496,-0.0015935898,0.038208008,-0.015670776,0.04763794,0.11578369,0.04345703,-0.11651611,0.00642395,-0.021972656,-0.09106445,-0.03793335,0.029922485,0.024551392,0.014793396,-0.04827881,-0.02947998,0.045013428,-0.0070266724,-0.037231445,-0.0082092285,0.018051147,0.013938904,-0.062164307,-0.057922363,-0.089538574,-0.00844574,-0.018295288,0.0070114136,0.09631348,-0.0105896,-0.045135498,-0.04248047,0.012748718,-0.030578613,-0.026473999,0.012741089,-0,0.046875,0.095214844,-0.042144775,-0.082336426,0.03378296,0.056549072,0.06506348,0.019317627,-0.01663208,-0.02619934,0.01927185,0.016036987,-0.074279785,0.07373047,-0.08917236,-0.028671265,-0.07922363,-0.030456543,0.0010290146,0.021453857,0.054534912,-0.0034770966,0.04812622,0.022613525,-0.091796875,-0.05947876,0.009025574,0.016204834,0.055725098,0.044891357,0.061157227,0.02381897,0.03930664,-0.048431396,-0.109436035,0.026626587,0.021362305,0.06829834,0.027511597,0.024368286,0.04763794,-0.028320312,-0.06951904,0.011680603,0.024429321,0.14465332,0.121154785,0.045928955,-0.06652832,0.04019165,-0.005432129,-0.04901123,-0.010139465,-0.017318726,0.026611328,0.007709503,-0.0058517456,-0.016540527,0.019485474,-0.016830444,-0.0181427,-0.012557983,-0.089904785,0.05731201]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 11, 1264493140898352038, 0, 1, '[-0.11199951,0.010391235,0.07159424,-0.06829834,-0.042419434,0.043548584,0.0287323,-0.007019043,0.016525269,0.023117065,0.101623535,0.042633057,0.044067383,-0.053009033,-0.031402588,0.03778076,-0.07336426,0.062072754,-0.053100586,-0.013313293,-0.053985596,0.018478394,0.013648987,-0.043060303,-0.0035800934,0.03488159,0.070617676,0.01600647,0.035980225,-0.004776001,0.0010414124,0.0053138733,-0.06921387,-0.049438477,-0.059783936,0.076660156,0.031707764,0.017532349,0.045013428,0.025253296,-0.06072998,-0.015365601,-0.010528564,0.03112793,-0.08258057,-0.006702423,0.00045847893,-0.11340332,0.062347412,-0.05117798,-0.02192688,0.039520264,0.024963379,-0.022094727,-0.053100586,0.027633667,0.045043945,-0.030929565,0.0029525757,0.03390503,0.064208984,0.044525146,-0.09295654,0.0051841736,0.09539795,0.014556885,-0.10461426,-0.05328369,-0.039123535,-0.06311035,0.033813477,-0.047943115,0.07800293,-0.07434082,-0.08135986,-0.011886597,-0.008529663,-0.027053833,0.05429077,0.038604736,0.00042271614,-0.052124023,-0.057891846,0.027404785,0.045288086,0.109436035,0.023803711,-0.008956909,-0.058776855,0.12384033,-0.103149414,-0.056640625,-0.033569336,0.055999756,0.006111145,0.03869629,0.023880005,0.04849243,-0.10058594,0.09484863,0.003107071,0.048980713,0.012794495,-0.08795166,0.06665039,0.0016021729,-0.01247406,-0.0053253174,0.019897461,-0.05496216,-0.03262329,0.013557434,-0.024719238,0.045410156,-0.039093018,-0.00026869774,0.015670776,0.041412354,0.02192688,-0.02229309,0.07940674,0.029815674,-0.01084137,0.060546875,-0.06524658,-0.011680603,-0.053009033,-0,0.050842285,0.101623535,-0.008323669,0.0013513565,0.054748535,0.012283325,-0.0758667,-0.014205933,-0.079711914,0.0124435425,-0.08557129,-0.10772705,-0.09094238,-0.13562012,-0.016357422,-0.058380127,-0.007572174,0.026016235,0.0016746521,-0.08862305,0.006465912,0.03604126,-0.044006348,0.020263672,-0.01058197,-0.013679504,0.035583496,-0.0073776245,-0.0060653687,0.048217773,-0.03488159,0.079833984,0.014251709,0.03970337,0.022354126,-0.09338379,0.005256653,-0.07305908,-0.02935791,-0.06112671,-0.037902832,0.00028204918,-0.015823364,-0.02607727,-0.03540039,-0.076171875,0.039855957,0.08935547,0.059448242,0.033172607,0.056152344,-0.009597778,-0.0058784485,-0.00059986115,-0.04598999,-0.044189453,0.06842041,-0.011947632,0.048187256,0.09057617,-0.011497498,0.07513428,0.026123047,0.019180298,-0.0074653625,-0.047912598,0.002998352,-0.040252686,-0.05029297,0.04373169,-0.02229309,-0.028182983,0.036254883,-0.031280518,-0.046875,-0.025238037,-0.0068740845,0.012908936,-0.070373535,-0.007499695,0.0914917,0.03488159,-0.02885437,0.031433105,-0.00957489,-0.0078086853,0.02708435,-0.024749756,-0.008155823,0.054260254,0.032318115,-0.051879883,-0.017196655,-0.10321045,-0.02003479,0,-0.010597229,-0.024612427,-0.0234375,-0.04586792,0.025527954,-0.032806396,-0.018096924,-0.004814148,-0.026870728,-0.03086853,-0.07104492,0.054595947,0.05810547,0.02571106,0.08258057,0.043762207,0.026153564,-0.06903076,0.03062439,-0.023971558,0.037200928,-0.05316162,-0.14208984,-0.0093688965,-0.0009083748,-0.026535034,-0.06817627,0.13598633,-0.07672119,-0.011962891,-0.0178833,-0.06463623,-0.0463562,0.030380249,-0.073791504,0.010559082,0.026275635,-0.014671326,-0.06964111,-0.009605408,0.036193848,-0.07965088,0.01927185,0.12976074,-0.008850098,-0.024368286,0.055755615,0.026809692,-0.034301758,0.060424805,0.08215332,0.0597229,-0.033843994,-0.028671265,-0.06542969,0.051605225,0.013946533,0.008979797,0.00730896,0.018508911,0.042144775,0.0036067963,-0.018707275,0.13000488,0.05935669,-0.09893799,-0.04171753,0.008178711,-0.12939453,0.00843811,-0.023422241,0.0017271042,0.03250122,-0.070251465,0.084106445,0.008331299,-0.016494751,-0.014778137,0.00086545944,0.021118164,-0.0152282715,-0.0446167,0.005554199,0.013969421,0.052001953,0.046783447,-0.0011959076,0.08026123,0.0021820068,-0.03942871,0.001502037,0.042877197,-0.009925842,-0.0003209114,-0.0028457642,-0,-0.025619507,0.10345459,-0.06085205,-0.0949707,0.06185913,0.014701843,0.05596924,0.054260254,0.05218506,0.08251953,-0.0039749146,0.0138168335,-0.05984497,0.027679443,-0.0057640076,-0.03302002,-0.03213501,0.02230835,-0.010002136,0.024780273,-0.0024909973,0.021957397,0.05178833,0.07409668,-0.02822876,-0.010795593,0.07373047,0.07904053,0.05432129,0.1003418,0.01260376,-0.003271103,0.035827637,-0.08691406,-0.078125,0.061950684,-0.037261963,0.11352539,0.01474762,0.021118164,0.062805176,-0.034851074,-0.06347656,0.07104492,-0.012718201,0.16503906,0.09765625,-0.021377563,0.046295166,-0.019454956,0.007511139,-0.035491943,0.04083252,-0.033996582,0.031143188,0.058044434,-0.0049934387,0.04812622,0.055358887,-0.020446777,-0.043182373,-0.012077332,-0.059417725,0.038909912]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 12, 1264493140898352038, 0, -1, '[-0.021972656,0.031311035,-0.040222168,-0.031204224,-0.099243164,-0.03994751,0.032958984,-0.067993164,0.006275177,-0.03024292,0.021560669,-0.016571045,0.057769775,0.02571106,-0.090148926,-0.02645874,-0.09283447,-0.029037476,-0.024429321,0.00067806244,-0.019897461,0.0082473755,0.05822754,-0.023101807,0.121154785,0.036193848,0.013877869,0.018569946,-0.015182495,-0.08544922,0.0029850006,-0.091308594,-0.022644043,-0.019317627,0.048461914,0.07922363,0.003917694,0.055603027,0.004360199,0.011566162,-0.041412354,-0.00749588,0.0006828308,0.04321289,-0.041412354,0.07183838,0.055664062,-0.045776367,0.0446167,0.007003784,0.0552063,-0.024520874,0.056610107,-0.031402588,0.07989502,0.019958496,-0.030044556,0.00023794174,0.03112793,0.045654297,0.040649414,0.09893799,0.0025672913,0.06585693,-0.015701294,0.013031006,0.07104492,-0.008491516,-0.07354736,-0.13720703,0.047729492,-0.03668213,0.009162903,0.052947998,0.01991272,-0.016220093,0.06829834,0.014724731,-0.040008545,-0.050231934,-0.0030231476,0.06793213,-0.050720215,0.039001465,0.07324219,0.044403076,0.014190674,-0.077941895,0.12133789,0.06335449,0.035980225,-0.081970215,0.025680542,-0.07989502,0.101135254,-0.012939453,-0.059417725,0.06713867,-0.1274414,0.03781128,-0.06286621,0.07342529,-0.07122803,-0.025405884,0.0625,-0.010932922,0.0031108856,0.0947876,-0.12432861,-0.04437256,0.015090942,0.00969696,0.007133484,-0.00806427,0.103271484,0.011802673,0.002155304,-0.062683105,-0.12609863,-0.07525635,0.04095459,-0.0047950745,-0.043945312,0.09979248,-0.06097412,0.07287598,-0.004180908,-0,-0.048431396,0.0026111603,-0.07470703,0.0072784424,0.023132324,-0.07281494,-0.02130127,0.06817627,-0.04046631,0.035369873,-0.008659363,0.0018568039,-0.042266846,-0.023376465,0.054779053,0.054595947,0.057678223,0.016433716,-0.0066871643,-0.019821167,-0.0075263977,0.008476257,-0.0023612976,0.03289795,0.031463623,-0.026535034,0.06866455,0.047332764,0.0008764267,0.020477295,-0.015167236,-0.05343628,0.030578613,-0.010948181,0.0071868896,0.024337769,-0.02557373,-0.00036525726,-0.014167786,0.013755798,-0.03186035,0.055755615,-0.030960083,0.025604248,-0.013198853,0.0019931793,-0.008605957,0.11199951,0.06451416,-0.0008511543,0.025466919,0.07928467,-0.04107666,0.08081055,0.006919861,0.013519287,0.030258179,-0.014556885,0.030059814,0.049346924,-0.0491333,0.13061523,-0.06088257,0.10583496,-0.10021973,0.013977051,0.03375244,-0.02722168,0.0075645447,-0.022003174,-0.038024902,0.022949219,-0.031204224,-0.019485474,-0.0960083,0.00072288513,-0.074035645,-0.011672974,-0.0005402565,0.007335663,-0.03237915,-0.04385376,0.059692383,0.0062828064,-0.03515625,0.0073013306,0.025802612,-0.019454956,-0.021057129,-0.020828247,0.010063171,0.031158447,-0.00687027,-0.06317139,-0.03945923,0,0.05706787,-0.06518555,-0.008872986,-0.039215088,-0.019363403,0.030731201,-0.062927246,-0.05307007,-0.107055664,0.0053863525,-0.011100769,0.020904541,-0.007434845,-0.029678345,0.14050293,-0.034820557,0.01247406,-0.00945282,-0.016174316,0.0048294067,-0.012428284,0.10253906,0.037719727,-0.0116119385,-0.001414299,0.07366943,-0.052612305,0.14770508,-0.008666992,-0.06512451,-0.04623413,-0.07318115,-0.04675293,-0.03387451,-0.031066895,0.021514893,0.060760498,-0.087890625,-0.020996094,0.0047073364,0.13745117,0.037963867,-0.02027893,0.14733887,-0.06921387,0.06121826,-0.014427185,0.009506226,0.11785889,-0.07098389,0.053222656,-0.000852108,0.11627197,-0.05899048,-0.021484375,0.056610107,0.03378296,-0.026565552,0.026519775,-0.0071411133,0.08105469,-0.028945923,0.05340576,0.087768555,-0.08660889,-0.043029785,0.03955078,0.046020508,-0.10296631,-0.015487671,0.024261475,-0.06768799,0.025909424,-0.08306885,-0.055023193,-0.011398315,-0.09320068,-0.0072746277,-0.0116119385,0.01687622,0.016937256,-0.049926758,0.008972168,0.036712646,0.058288574,-0.035461426,0.048828125,-0.024032593,0.04159546,-0.0046653748,-0.055755615,-0.059265137,-0.030380249,-0.036254883,0.009712219,-0,0.033721924,0.010002136,0.009613037,-0.03866577,0.008270264,-0.062164307,-0.030731201,0.043884277,-0.013496399,0.027679443,0.016052246,0.08862305,-0.061553955,0.026763916,-0.0034942627,-0.038208008,-0.0058135986,-0.02432251,-0.04498291,-0.045715332,0.035339355,-0.015670776,0.021316528,-0.02130127,-0.042114258,0.012718201,0.018066406,0.047027588,-0.0048332214,0.113464355,0.031402588,-0.02355957,0.0072250366,0.053527832,0.012580872,0.033111572,0.017547607,0.047668457,-0.036193848,0.024230957,-0.13806152,0.006210327,-0.023620605,0.07574463,-0.06939697,0.02709961,-0.053955078,-0.033111572,0.013061523,-0.021484375,0.07098389,-0.013557434,0.037261963,0.0703125,-0.047302246,-0.038635254,-0.04257202,-0.07788086,-0.010108948,0.07836914,-0.030685425,-0.020599365,0.022460938,-0.020935059]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 13, 1264493140898352038, 0, 2, '[0.016998291,-0.09527588,0.0103302,-0.03579712,0.01751709,0.12231445,-0.095458984,0.02709961,0.058654785,-0.04547119,-0.07421875,0.03744507,-0.0892334,0.02255249,0.035095215,-0.0657959,-0.007221222,-0.06555176,0.04824829,-0.015159607,0.008842468,0.010360718,0.04019165,-0.05532837,0.06677246,-0.022827148,-0.011077881,0.03439331,0.035003662,-0.054718018,0.0042381287,0.009643555,0.04284668,0.053527832,0.106933594,0.060913086,0.016937256,-0.016983032,-0.06878662,0.045440674,0.032592773,0.0051231384,0.011550903,0.023803711,0.010284424,-0.019348145,0.037719727,-0.080078125,0.09875488,0.030731201,-0.013412476,-0.04824829,0.013725281,-0.015419006,0.040802002,0.0036315918,0.036712646,-0.054351807,0.022949219,-0.011505127,0.043151855,-0.005104065,-0.04751587,0.02015686,-0.026184082,0.049835205,-0.049682617,0.047332764,-0.030166626,-0.09802246,0.08508301,-0.04360962,-0.004295349,-0.040985107,0.00983429,0.00856781,-0.03024292,-0.058929443,0.011787415,-0.06085205,0.08215332,-0.09942627,-0.023117065,0.03186035,-0.049835205,0.036376953,0.04852295,0.016586304,0.023590088,0.028381348,-0.055114746,0.032226562,-0.08013916,0.023117065,0.004840851,-0.038879395,-0.044891357,-0.014038086,0.021759033,0.07373047,0.019683838,0.00097322464,0.07836914,0.013000488,0.024368286,-0.027893066,0.09320068,0.08081055,-0.08239746,-0.09442139,0.041168213,-0.008476257,0.0625,-0.027023315,0.041168213,-0.019638062,-0.022521973,0.021240234,0.01146698,0.030792236,0.0039711,0.044067383,0.02796936,-0.031402588,-0.08337402,0.012245178,-0.066589355,-0,-0.0027370453,-0.013885498,-0.04019165,-0.0032806396,0.13000488,-0.08300781,-0.06768799,0.11010742,-0.09875488,-0.0021400452,0.013809204,-0.09881592,-0.04776001,-0.044311523,0.030929565,0.02619934,0.019683838,0.03942871,-0.08251953,-0.07800293,-0.06414795,-0.08557129,-0.040924072,0.045135498,-0.02607727,0.051727295,0.017044067,0.045532227,0.083618164,-0.021469116,-0.10021973,-0.010887146,0.036621094,0.0259552,0.0869751,0.05230713,-0.043823242,-0.016708374,0.030792236,0.0018901825,-0.040222168,-0.0056762695,-0.050201416,-0.054107666,0.06323242,0.087524414,0.027252197,0.0033016205,0.097595215,-0.00060129166,0.013061523,0.05267334,-0.04333496,0.08441162,-0.011779785,-0.09875488,0.07043457,0.004966736,0.035003662,0.015914917,0.04989624,0.07330322,-0.056274414,-0.015609741,-0.029037476,0.020355225,0.06414795,-0.0079193115,0.11022949,-0.022781372,-0.09210205,-0.085876465,0.023040771,-0.025802612,0.032287598,0.085510254,-0.09100342,0.0024051666,0.08062744,0.07086182,0.078063965,-0.018676758,-0.035064697,0.045196533,-0.030670166,-0.011299133,-0.00017881393,0.029556274,-0.05480957,0.0143966675,-0.037506104,-0.032165527,0.025817871,0.04336548,-0.06121826,0,0.016662598,-0.05206299,-0.08123779,-0.02078247,0.019744873,0.03277588,-0.024154663,0.0046463013,0.036865234,0.010696411,0.07757568,-0.013694763,0.085632324,-0.059143066,0.023345947,-0.023635864,0.04296875,0.058502197,-0.009429932,0.040863037,0.0725708,-0.02079773,-0.015060425,0.0031089783,0.020568848,0.02279663,0.07006836,0.06384277,0.033996582,0.0178833,-0.041137695,-0.05328369,-0.07006836,0.0836792,-0.004421234,0.048583984,0.04864502,-0.024169922,0.00079250336,-0.018325806,0.06842041,-0.047180176,-0.009521484,0.0914917,0.007434845,0.03756714,-0.028823853,0.0011043549,-0.12176514,-0.031402588,-0.01083374,-0.004135132,0.029251099,-0.10412598,-0.01158905,0.05886841,0.05859375,-0.02180481,0.037200928,0.0463562,-0.0051994324,0.0087509155,-0.08569336,-0.044708252,-0.10723877,0.036987305,0.051239014,0.10241699,-0.10638428,-0.062194824,-0.0132751465,0.04660034,-0.032958984,-0.0769043,-0.13598633,-0.0057640076,0.06427002,-0.020965576,0.041656494,-0.03152466,-0.042663574,-0.039886475,-0.012817383,-0.00061130524,0.04876709,0.0619812,0.10070801,0.0473938,0.049468994,0.052459717,-0.0030174255,0.078552246,0.02279663,-0.072387695,-0.056762695,-0,-0.07110596,-0.04824829,0.08068848,-0.068481445,0.025878906,-0.09863281,0.03427124,0.06896973,0.031433105,0.083618164,0.060699463,-0.034301758,-0.029907227,0.031585693,0.018493652,-0.0035915375,-0.0079193115,0.03427124,-0.026138306,-0.024154663,0.0025405884,-0.00037288666,0.13110352,-0.017578125,-0.0009074211,-0.016357422,-0.02758789,0.024169922,0.022033691,0.027954102,0.048583984,0.051361084,-0.095458984,-0.03378296,-0.016204834,-0.043395996,0.05831909,0.041656494,0.036987305,-0.02130127,-0.014320374,-0.09899902,-0.06781006,0.026641846,-0.11791992,0.05053711,0.044891357,0.01424408,-0.01071167,-0.0262146,-0.0017614365,-0.0017595291,-0.051452637,-0.044677734,0.0022907257,-0.032409668,-0.014221191,-0.032806396,-0.072143555,0.055877686,0.0040016174,0.026031494,-0.029632568,-0.006286621]');
INSERT INTO reverie.vectors VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 15, 1264493140898352038, 0, 2, '[-0.039367676,-0.0007996559,-0.02607727,-0.031799316,-0.030136108,-0.066223145,0.0016202927,-0.013442993,0.039398193,-0.008796692,0.118774414,0.032714844,0.015609741,-0.023422241,-0.0063209534,0.073913574,0.023483276,0.030014038,-0.12390137,-0.09124756,-0.042633057,0.043701172,0.014038086,0.03894043,-0.1583252,0.010765076,-0.03161621,0.042175293,-0.055877686,-0.0181427,0.0016813278,0.047729492,0.06173706,0.020965576,0.015365601,-0.04119873,0.030792236,0.0340271,0.018997192,-0.0635376,0.005088806,-0.034423828,0.037963867,0.021835327,-0.01108551,0.029220581,0.061035156,-0.016143799,0.08227539,-0.0029945374,-0.0030326843,-0.022888184,0.06628418,-0.025970459,-0.013328552,0.079589844,0.0546875,0.091674805,0.014785767,-0.047424316,0.0602417,-0.046783447,0.0055885315,0.054779053,-0.051086426,-0.054992676,0.056427002,-0.066711426,-0.016555786,0.115478516,0.018737793,0.0030879974,-0.05368042,0.027664185,0.033416748,-0.10858154,-0.015487671,0.012496948,0.080566406,0.023590088,-0.073791504,0.009529114,0.052215576,0.048065186,0.05368042,0.0017108917,0.011924744,-0.009513855,-0.05255127,-0.00051021576,-0.04260254,-0.056762695,-0.08831787,0.016189575,-0.066223145,0.05783081,0.02557373,-0.036712646,-0.07141113,0.08508301,-0.0579834,0.0029945374,0.023208618,0.025009155,-0.03842163,0.10076904,0.018005371,0.0362854,-0.07519531,0.109069824,0.083618164,0.034362793,0.0043640137,0.025161743,0.0050315857,0.062347412,-0.047973633,0.032806396,-0.073913574,0.085632324,-0.005908966,-0.021987915,-0.068847656,0.054016113,-0.044647217,-0.035949707,-0.015083313,-0,-0.056793213,-0.0082473755,0.051940918,-0.025177002,0.0006928444,-0.010971069,0.0090789795,-0.085998535,0.033996582,-0.03515625,0.05899048,-0.06439209,-0.02609253,-0.1451416,0.02293396,-0.103637695,-0.034973145,-0.022750854,-0.054107666,-0.04135132,-0.040802002,0.06542969,-0.008422852,-0.01777649,0.0016422272,0.062194824,0.1463623,0.020721436,0.10925293,0.007030487,-0.0038261414,0.05255127,0.005382538,0.10430908,-0.041931152,0.06939697,-0.011932373,-0.0053215027,0.001707077,-0.017333984,-0.027313232,-0.025741577,-0.06890869,-0.0158844,-0.028030396,-0.038848877,0.08062744,0.016021729,0.060668945,0.03439331,-0.0019950867,-5.6028366e-05,0.09777832,0.018554688,-0.052734375,-0.044281006,0.047058105,0.022216797,-0.051574707,-0.014709473,0.027313232,-0.06604004,0.049682617,0.11987305,0.07147217,0.0028648376,0.013114929,0.012245178,-0.009315491,-0.030807495,-0.07513428,-0.002046585,-0.07489014,0.10876465,-0.047210693,0.011795044,-0.03878784,-0.012626648,-0.041503906,-0.032043457,-0.021896362,-0.06750488,0.01234436,0.036987305,0.060150146,-0.012023926,-0.08502197,0.040039062,0.03286743,0.0357666,-0.019577026,-0.058776855,-0.08062744,0.06774902,0.064208984,0,-0.008796692,0.04034424,0.07098389,0.15100098,0.025039673,0.009254456,-0.025024414,-0.012557983,-0.103271484,0.02444458,0.026153564,-0.007801056,-0.097961426,0.026428223,0.13757324,0.012451172,-0.03250122,0.043701172,-0.015716553,-0.0020008087,0.0048675537,0.025527954,-0.053833008,0.026153564,-0.0362854,0.028579712,-0.05429077,0.074401855,-0.040863037,0.016479492,-0.021514893,-0.034820557,-0.009895325,0.12072754,-0.008453369,-0.083618164,-0.004398346,-0.06665039,-0.06085205,0.04824829,0.025924683,-0.0059776306,0.07635498,0.068481445,-0.041412354,-0.066589355,0.095825195,0.026931763,0.04776001,0.023925781,0.0390625,-0.017929077,-0.0025177002,-0.040740967,0.033813477,0.068481445,-0.0018348694,-0.029830933,-0.023956299,-0.06994629,-0.0340271,0.08782959,-0.04321289,0.004638672,0.002948761,-0.066101074,0.04559326,-0.015342712,-0.043029785,0.03253174,-0.0134887695,0.06317139,0.026412964,-0.05407715,0.09161377,-0.007888794,-0.008522034,-0.04284668,0.05142212,-0.025726318,0.0015707016,-0.04815674,0.051727295,0.010475159,0.05935669,-0.0048446655,-0.013160706,0.032104492,0.024108887,0.009300232,0.070617676,0.02255249,-0.03152466,0.07208252,-0.027069092,-0,-0.015701294,0.051452637,-0.06512451,-0.029785156,0.05618286,0.014320374,0.04284668,-0.01979065,-0.07922363,0.00894165,0.028305054,0.028198242,0.011680603,0.070373535,-0.056243896,-0.043121338,-0.049224854,-0.01889038,-0.048065186,-0.041778564,-0.08453369,-0.042175293,0.04611206,0.033233643,0.011177063,-0.014541626,-0.013908386,0.049926758,0.041625977,-0.035339355,0.009056091,-0.0025787354,0.011642456,-0.07098389,-0.119018555,-0.07080078,-0.08428955,0.017425537,0.08947754,-0.01600647,-0.029220581,0.105163574,0.011405945,0.035736084,-0.07055664,-0.060943604,-0.051086426,-0.012863159,-0.029006958,-0.047454834,-0.005821228,-0.06323242,0.052856445,-0.018585205,-0.023605347,0.025436401,-0.0035552979,0.06976318,-0.068725586,0.058380127,-0.07446289,-0.048553467,0.041534424,-0.047454834]');
INSERT INTO reverie.verdicts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 6, 7, 'compatible', NULL);
INSERT INTO reverie.verdicts VALUES ('b0af1541-b6d5-4ac0-aea0-7c1d08dff6be', 10, 11, 'replaced', 1);
INSERT INTO reverie.verdicts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 6, 7, 'compatible', NULL);
INSERT INTO reverie.verdicts VALUES ('9ab22e60-d376-4ae6-be7b-f6b8cf341eb8', 10, 11, 'replaced', 1);
INSERT INTO reverie.wallet_messages VALUES ('\x862ae1e452734f12e763b46c4c67324f4535ec2cadb9b07b33b7a2f6581ed65e', '2026-03-02 09:07:03.757154+00');
INSERT INTO reverie.wallet_messages VALUES ('\xc465129799369de496e01d0b4a6abd54671a99b8c538812dc0c7db6c0801921e', '2026-03-02 09:07:43.927763+00');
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
