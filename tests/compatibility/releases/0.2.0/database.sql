SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA reverie;
CREATE FUNCTION reverie.add_usage(tenant uuid, more_memories bigint, more_bytes bigint, more_links bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF reverie.pending('lock') IS NULL THEN
        UPDATE reverie.quotas SET memories = memories + more_memories, bytes = bytes + more_bytes,
            links = links + more_links
        WHERE tenant_id = tenant AND (more_memories, more_bytes, more_links) <> (0, 0, 0);
    ELSE
        PERFORM set_config('reverie.memories', (uncounted('memories') + more_memories)::text, true),
                set_config('reverie.bytes', (uncounted('bytes') + more_bytes)::text, true),
                set_config('reverie.links', (uncounted('links') + more_links)::text, true);
    END IF;
END $$;
CREATE FUNCTION reverie.any_stored(fingerprints bytea[]) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM unnest(fingerprints) mark, LATERAL (
        SELECT FROM memories WHERE fingerprint = mark AND forgotten_at IS NULL LIMIT 1) m);
END $$;
CREATE FUNCTION reverie.are_new_and_fit(tenant uuid, fingerprints bytea[], size bigint) RETURNS boolean
    LANGUAGE plpgsql
    SET search_path TO 'reverie', 'public'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    PERFORM set_config('role', request_role(), true), set_config('reverie.tenant', tenant::text, true);
    RETURN NOT any_stored(fingerprints) AND NOT EXISTS (
        SELECT FROM quotas WHERE memories + cardinality(fingerprints) > max_memories OR bytes + size > max_bytes);
END $$;
CREATE FUNCTION reverie.authenticate(hash bytea) RETURNS TABLE(tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text, require_related_user boolean, status text, timezone text, last_used_at timestamp with time zone)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
BEGIN
    RETURN QUERY
    SELECT k.tenant_id, k.id, k.scopes, k.namespace, k.related_user, t.require_related_user, t.status,
           t.timezone, k.last_used_at
    FROM api_keys k JOIN tenants t ON t.tenant_id = k.tenant_id
    WHERE k.secret_hash = hash AND k.revoked_at IS NULL AND t.status <> 'deleting';
END $$;
CREATE FUNCTION reverie.begin_write(lock text, places bigint[], has_master_key boolean, silence text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM set_config('idle_in_transaction_session_timeout', silence, true);
    IF lock = 'tenant' THEN
        PERFORM pg_advisory_xact_lock(lock_key('changing'));
        PERFORM pg_advisory_xact_lock(lock_key('adding'));
    ELSE
        IF lock = 'following' THEN
            PERFORM pg_advisory_xact_lock(lock_key('changing'));
        ELSE
            PERFORM pg_advisory_xact_lock_shared(lock_key(lock));
            PERFORM lock_places(places);
        END IF;
        PERFORM set_config('reverie.lock', lock, true);
    END IF;
    -- Deleting a tenant starts by removing this row.
    IF NOT EXISTS (SELECT FROM counters WHERE name = 'events') THEN
        PERFORM refuse('deleted', 0);
    ELSIF NOT has_master_key AND EXISTS (SELECT FROM data_keys) THEN
        PERFORM refuse('encrypted', 0);
    END IF;
END $$;
CREATE FUNCTION reverie.browser_session(hash bytea, moment timestamp with time zone) RETURNS TABLE(tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text, require_related_user boolean, status text, timezone text, last_used_at timestamp with time zone, key_name text)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
BEGIN
    RETURN QUERY
    SELECT a.*, k.name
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
    content text NOT NULL,
    derived boolean DEFAULT false NOT NULL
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
    leased_until timestamp with time zone,
    parked_by text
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
    PERFORM reverie.add_usage(NEW.tenant_id, 0, reverie.bytes_of(NEW) - reverie.bytes_of(OLD), 0);
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.count_index() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM reverie.add_usage(coalesce(NEW.tenant_id, OLD.tenant_id), 0,
        coalesce(NEW.quota_bytes, 0) - coalesce(OLD.quota_bytes, 0), 0);
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.count_memories() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE sign integer = CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
    PERFORM reverie.add_usage(tenant_id, sign * count(*), sign * sum(reverie.bytes_of(m))::bigint, 0)
    FROM changed m GROUP BY tenant_id;
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.count_rows() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE sign integer = CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
    IF TG_TABLE_NAME = 'links' THEN
        PERFORM reverie.add_usage(tenant_id, 0, 0, sign * count(*)) FROM changed GROUP BY tenant_id;
    ELSE
        UPDATE reverie.quotas q SET state_values = state_values + sign * c.count
        FROM (SELECT tenant_id, count(*) FROM changed GROUP BY 1) c WHERE q.tenant_id = c.tenant_id;
    END IF;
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
    PERFORM reverie.add_usage(coalesce(NEW.tenant_id, OLD.tenant_id), 0,
        coalesce(octet_length(NEW.fields), 0) - coalesce(octet_length(OLD.fields), 0), 0);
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
DECLARE low bigint := (SELECT min(id) FROM erased); high bigint := (SELECT max(id) FROM erased);
BEGIN
    UPDATE reverie.imports i SET details = NULL, namespace = NULL, related_user = NULL
    WHERE tenant_id = ANY (ARRAY(SELECT DISTINCT tenant_id FROM erased)) AND details IS NOT NULL
      AND CASE WHEN dry_run THEN EXISTS (
          SELECT FROM erased e WHERE e.tenant_id = i.tenant_id AND (
              e.related_user IS NULL
              OR coalesce(i.related_user = e.related_user, true)
                 AND coalesce(starts_with(concat(e.namespace, '/'), i.namespace || '/'), true)))
      ELSE EXISTS (
          SELECT FROM reverie.import_holds h, unnest(h.memory_ids) held (id)
          WHERE h.tenant_id = i.tenant_id AND h.import_id = i.id
            AND h.memory_ids[1] <= high AND h.memory_ids[cardinality(h.memory_ids)] >= low
            AND (h.tenant_id, held.id) IN (SELECT tenant_id, id FROM erased WHERE NOT derived)) END;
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
CREATE FUNCTION reverie.drop_source_files() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM reverie.source_files f
    WHERE tenant_id = OLD.tenant_id AND partition_id = OLD.partition_id AND session = OLD.session
      AND NOT EXISTS (SELECT FROM reverie.memories m WHERE m.tenant_id = OLD.tenant_id
                      AND m.partition_id = OLD.partition_id AND m.session = OLD.session);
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
CREATE FUNCTION reverie.erases(kind text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (kind = ANY (ARRAY['erase_tenant'::text, 'decay'::text, 'expire_state'::text, 'sweep_imports'::text]));
CREATE FUNCTION reverie.fact_source_changed() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'reverie', 'public'
    AS $$
DECLARE fact record;
BEGIN
    -- A tenant that is being deleted takes its facts along.
    IF current_user <> request_role() THEN RETURN OLD; END IF;
    FOR fact IN SELECT fact_id AS id, (SELECT memory_id FROM facts WHERE id = s.fact_id)
                FROM fact_sources s WHERE memory_id = OLD.id LOOP
        UPDATE facts SET text = NULL WHERE id = fact.id;
        DELETE FROM fact_sources WHERE fact_id = fact.id;
        DELETE FROM vectors WHERE memory_id = fact.memory_id AND fragment = -fact.id;
        UPDATE fact_readings SET extract_from = 0 WHERE memory_id = fact.memory_id;
    END LOOP;
    RETURN OLD;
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
CREATE FUNCTION reverie.finish_write() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM lock_log(), set_config('reverie.lock', '', true);
    INSERT INTO counters AS c (name, value)
    SELECT counter, pending('last_' || counter)::bigint FROM unnest('{memories,partitions}'::text[]) counter
    WHERE pending('last_' || counter) IS NOT NULL
    ON CONFLICT (tenant_id, name) DO UPDATE SET value = greatest(c.value, excluded.value);
    PERFORM add_usage(current_tenant(), uncounted('memories'), uncounted('bytes'), uncounted('links'));
    IF pending('jobs') IS NOT NULL THEN
        PERFORM request_jobs(pending('jobs')::text[], 0, request_time());
    END IF;
END $$;
CREATE FUNCTION reverie.index_names() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    part text;
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO reverie.name_suffixes SELECT DISTINCT NEW.tenant_id, suffix, NEW.id
        FROM unnest(ARRAY[NEW.related_user, NEW.namespace]) name, reverie.suffixes_of(name) suffix;
    ELSE
        -- One by one, so that each is a look-up whatever the planner guesses.
        FOR part IN SELECT reverie.suffixes_of(unnest(ARRAY[OLD.related_user, OLD.namespace])) LOOP
            DELETE FROM reverie.name_suffixes
            WHERE tenant_id = OLD.tenant_id AND suffix = part COLLATE "C" AND partition_id = OLD.id;
        END LOOP;
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.index_table(tenant uuid, model bigint) RETURNS text
    LANGUAGE sql STABLE
    RETURN ((('indexed_'::text || replace((tenant)::text, '-'::text, ''::text)) || '_'::text) || to_hex(model));
CREATE FUNCTION reverie.index_tags() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        DELETE FROM reverie.memory_tags WHERE tenant_id = OLD.tenant_id AND memory_id = OLD.id;
    END IF;
    INSERT INTO reverie.memory_tags (tenant_id, memory_id, key, occurred_at)
    SELECT DISTINCT NEW.tenant_id, NEW.id, reverie.tag_key(tag), NEW.occurred_at
    FROM unnest(NEW.tags) tag;
    RETURN NULL;
END $$;
CREATE FUNCTION reverie.index_vector() RETURNS trigger
    LANGUAGE plpgsql
    AS $_$
DECLARE target regclass = to_regclass('reverie.' || reverie.index_table(
    coalesce(NEW.tenant_id, OLD.tenant_id), coalesce(NEW.model_id, OLD.model_id)));
BEGIN
    IF target IS NULL THEN
        RETURN NULL;
    ELSIF TG_OP = 'INSERT' THEN
        EXECUTE format('INSERT INTO %s VALUES ($1, $2, $3, $4)', target)
        USING NEW.tenant_id, NEW.memory_id, NEW.fragment, NEW.embedding;
    ELSE
        EXECUTE format('DELETE FROM %s WHERE (tenant_id, memory_id, fragment) = ($1, $2, $3)', target)
        USING OLD.tenant_id, OLD.memory_id, OLD.fragment;
    END IF;
    RETURN NULL;
END $_$;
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
CREATE FUNCTION reverie.job_backlog(due_by timestamp with time zone) RETURNS TABLE(kind text, due bigint, oldest_seconds double precision, failing bigint, parked bigint, set_aside bigint)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    SELECT kind, count(*) FILTER (WHERE waiting),
           coalesce(date_part('epoch', due_by - min(run_at) FILTER (WHERE waiting)), 0),
           count(*) FILTER (WHERE attempts >= 3 AND parked_by IS NULL), count(parked_by),
           count(memory_id)
    FROM (SELECT tenant_id, kind, run_at, attempts, parked_by, NULL::bigint AS memory_id,
                 run_at <= due_by AND (lease IS NULL OR leased_until < now()) AS waiting FROM jobs
          UNION ALL SELECT tenant_id, kind, NULL, NULL, NULL, memory_id, false FROM set_aside) j
    JOIN tenants t USING (tenant_id) WHERE may_run(t.status, j.kind)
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
CREATE FUNCTION reverie.keep_earlier_verdict() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE pair reverie.verdicts := CASE TG_OP WHEN 'INSERT' THEN NEW ELSE OLD END;
BEGIN
    INSERT INTO reverie.earlier_verdicts (tenant_id, low_id, high_id, snapshot_id, verdict, dream_id)
    SELECT pair.tenant_id, pair.low_id, pair.high_id, s.id, OLD.verdict, OLD.dream_id
    FROM (SELECT * FROM reverie.snapshots WHERE tenant_id = pair.tenant_id ORDER BY id DESC LIMIT 1) s
    WHERE s.last_memory_id >= pair.high_id
      AND (SELECT count(*) FROM reverie.memories
           WHERE tenant_id = pair.tenant_id AND id IN (pair.low_id, pair.high_id)) = 2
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
CREATE FUNCTION reverie.lock_chain(OUT head bigint, OUT size bigint, OUT peaks bytea[]) RETURNS record
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    head := lock_log();
    size := coalesce((SELECT position FROM log_entries ORDER BY position DESC LIMIT 1), 0);
    peaks := ARRAY(
        SELECT coalesce((SELECT nodes[height + 1] FROM log_entries
                         WHERE position = size >> height << height AND length(nodes[height + 1]) = 32),
                        decode(repeat('00', 32), 'hex'))
        FROM generate_series(62, 0, -1) height WHERE size >> height & 1 = 1);
END $$;
CREATE FUNCTION reverie.lock_key(name text, number bigint DEFAULT 0) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN hashtextextended((((reverie.current_tenant())::text || ':'::text) || name), number);
CREATE FUNCTION reverie.lock_log() RETURNS bigint
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN (SELECT value FROM counters WHERE name = 'events' FOR NO KEY UPDATE);
END $$;
CREATE FUNCTION reverie.lock_places(places bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(place) FROM unnest(places) place;
END $$;
CREATE FUNCTION reverie.log_events(what text, who text, subjects bigint[], partitions integer[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE head bigint;
BEGIN
    INSERT INTO counters AS c (name, value) VALUES ('events', cardinality(subjects))
    ON CONFLICT (tenant_id, name) DO UPDATE SET value = c.value + excluded.value
    RETURNING value - cardinality(subjects) INTO head;
    INSERT INTO events (seq, subject_id, partition_id, kind, actor, at)
    SELECT head + place, subject, part, what, who, request_time()
    FROM unnest(subjects, partitions) WITH ORDINALITY e (subject, part, place);
END $$;
CREATE FUNCTION reverie.mark_accessed(ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE memories SET access_count = access_count + 1, last_accessed = request_time()
    WHERE id = ANY (ARRAY(SELECT id FROM memories WHERE id = ANY (ids)
                          ORDER BY id FOR NO KEY UPDATE));
END $$;
CREATE FUNCTION reverie.may_run(status text, kind text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((status = 'active'::text) OR (kind = 'erase_tenant'::text) OR ((status = 'suspended'::text) AND reverie.erases(kind)));
CREATE FUNCTION reverie.next_ids(counter text, wanted integer) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE ids bigint[] := '{}'; last bigint; given bigint;
BEGIN
    IF coalesce(pending('lock'), '') NOT IN ('adding', 'changing') THEN
        INSERT INTO counters AS c (name, value) VALUES (counter, wanted) ON CONFLICT (tenant_id, name)
        DO UPDATE SET value = c.value + wanted RETURNING value INTO last;
        RETURN ARRAY(SELECT generate_series(last - wanted + 1, last));
    END IF;
    ASSERT counter IN ('memories', 'partitions'), 'finish_write does not move this counter';
    last := greatest(pending('last_' || counter)::bigint, 0,
                     (SELECT value FROM counters WHERE name = counter));
    WHILE cardinality(ids) < wanted LOOP
        last := last + 1;
        CONTINUE WHEN NOT pg_try_advisory_xact_lock(lock_key('id of ' || counter, last));
        -- The lock may be free because its holder has just committed.
        SELECT value INTO given FROM counters WHERE name = counter;
        IF given >= last THEN last := given; ELSE ids := ids || last; END IF;
    END LOOP;
    PERFORM set_config('reverie.last_' || counter, last::text, true);
    RETURN ids;
END $$;
CREATE FUNCTION reverie.note_process(process uuid, title text, master bytea, lease interval) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    INSERT INTO processes VALUES (process, title, master, now() + lease)
    ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until;
    DELETE FROM processes WHERE id IN
        (SELECT id FROM processes WHERE alive_until <= now() FOR UPDATE SKIP LOCKED);
$$;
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
CREATE TABLE reverie.oauth_clients (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    redirect_uris text[] NOT NULL,
    secret_hash bytea,
    approved boolean DEFAULT false NOT NULL,
    keep_until timestamp with time zone NOT NULL,
    fresh_until timestamp with time zone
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
    expires_at timestamp with time zone NOT NULL,
    refresh_salt bytea,
    rotated_at timestamp with time zone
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
CREATE FUNCTION reverie.oauth_save_client(client text, title text, uris text[], hash bytea, until timestamp with time zone, fresh timestamp with time zone) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    INSERT INTO oauth_clients AS c (id, name, redirect_uris, secret_hash, keep_until, fresh_until)
    VALUES (client, title, uris, hash, until, fresh)
    ON CONFLICT (id) DO UPDATE
    SET name = title, redirect_uris = uris, keep_until = greatest(c.keep_until, until), fresh_until = fresh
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
CREATE FUNCTION reverie.own_stripe() RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE stripe integer = 0;
BEGIN
    WHILE NOT pg_try_advisory_xact_lock(
        hashtextextended(current_setting('reverie.tenant'), stripe)) LOOP
        stripe = stripe + 1;
    END LOOP;
    RETURN stripe;
END $$;
CREATE FUNCTION reverie.partition_for(path text, end_user text) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE found_id integer;
BEGIN
    IF path IS NULL AND end_user IS NULL THEN
        SELECT id INTO found_id FROM partitions WHERE namespace IS NULL AND related_user IS NULL;
    ELSIF path IS NULL THEN
        SELECT id INTO found_id FROM partitions WHERE namespace IS NULL AND related_user = end_user COLLATE "C";
    ELSIF end_user IS NULL THEN
        SELECT id INTO found_id FROM partitions WHERE namespace = path COLLATE "C" AND related_user IS NULL;
    ELSE
        SELECT id INTO found_id FROM partitions
        WHERE namespace = path COLLATE "C" AND related_user = end_user COLLATE "C";
    END IF;
    IF NOT FOUND THEN
        found_id := (next_ids('partitions', 1))[1];
        INSERT INTO partitions (id, namespace, related_user) VALUES (found_id, path, end_user);
    END IF;
    RETURN found_id;
END $$;
CREATE FUNCTION reverie.pending(name text) RETURNS text
    LANGUAGE sql STABLE
    RETURN NULLIF(current_setting(('reverie.'::text || name), true), ''::text);
CREATE FUNCTION reverie.redeem_invite(hash bytea) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
BEGIN
    UPDATE invites SET uses_left = uses_left - 1
    WHERE code_hash = hash AND uses_left > 0 AND expires_at > request_time();
    RETURN FOUND;
END $$;
CREATE FUNCTION reverie.refuse(reason text, figure bigint) RETURNS void
    LANGUAGE plpgsql STRICT
    AS $$
BEGIN
    RAISE '%', reason USING DETAIL = figure;
END $$;
CREATE FUNCTION reverie.request_jobs(kinds text[], subject bigint, due timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO jobs AS j (kind, subject_id, run_at) SELECT DISTINCT unnest(kinds), subject, due
    ON CONFLICT (tenant_id, kind, subject_id) DO UPDATE
    SET run_at = least(j.run_at, due), requested_at = least(j.requested_at, due)
    WHERE j.run_at > due OR j.requested_at IS NULL OR j.requested_at > due;
END $$;
CREATE FUNCTION reverie.request_role() RETURNS text
    LANGUAGE sql STABLE
    RETURN (SELECT ((('reverie_requests_'::text || (pg_get_userbyid(pg_namespace.nspowner))::text))::name)::text AS text FROM pg_namespace WHERE (pg_namespace.nspname = 'reverie'::name));
CREATE FUNCTION reverie.request_time() RETURNS timestamp with time zone
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (current_setting('reverie.now'::text))::timestamp with time zone;
CREATE FUNCTION reverie.retry_edited() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE job text;
BEGIN
    FOR job IN DELETE FROM reverie.set_aside
               WHERE tenant_id = NEW.tenant_id AND memory_id = NEW.id RETURNING kind LOOP
        PERFORM reverie.wake(job);
    END LOOP;
    RETURN NULL;
END $$;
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
CREATE FUNCTION reverie.search_index(model bigint, query public.halfvec, width integer) RETURNS TABLE(memory_id bigint, distance double precision)
    LANGUAGE plpgsql STABLE ROWS 100
    SET enable_sort TO 'off'
    AS $_$
DECLARE target text = 'reverie.' || index_table(current_tenant(), model);
BEGIN
    IF (SELECT indisvalid FROM pg_index WHERE indexrelid = to_regclass(target || '_hnsw')) THEN
        PERFORM set_config('hnsw.ef_search', width::text, true);
        RETURN QUERY EXECUTE format(
            'SELECT memory_id, embedding <#> $1 FROM %s ORDER BY 2 LIMIT $2', target)
        USING query, width;
    END IF;
END $_$;
CREATE FUNCTION reverie.strengthen_links(ids bigint[], step double precision) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE links SET strength = least(1, round((strength + step)::numeric, 6))
    WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM links
        WHERE source_id = ANY (ids) AND target_id + 0 = ANY (ids) AND strength < 1
        ORDER BY source_id, target_id, type FOR NO KEY UPDATE SKIP LOCKED));
END $$;
CREATE FUNCTION reverie.suffixes_of(name text) RETURNS SETOF text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT lower((substr(suffixes_of.name, n.n, 20) COLLATE "C")) AS lower
    FROM generate_series(1, length(suffixes_of.name)) n(n);
END;
CREATE FUNCTION reverie.tag_key(tag text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN regexp_replace(lower((translate("left"(tag, 100), 'Kſİ'::text, 'ksi'::text) COLLATE "C")), '[^ -~]'::text, '?'::text, 'g'::text);
CREATE FUNCTION reverie.take_wallet_message(message bytea, moment timestamp with time zone) RETURNS SETOF boolean
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
    DELETE FROM wallet_messages WHERE hash = message AND expires_at > moment RETURNING true
$$;
CREATE FUNCTION reverie.tenant_status(tenant uuid) RETURNS TABLE(status text, timezone text)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'reverie', 'pg_temp'
    AS $$
BEGIN
    RETURN QUERY
    SELECT t.status, t.timezone FROM tenants t WHERE t.tenant_id = tenant AND t.status <> 'deleting';
END $$;
CREATE FUNCTION reverie.uncounted(measure text) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN COALESCE((reverie.pending(measure))::bigint, (0)::bigint);
CREATE FUNCTION reverie.wake(job text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF pending('lock') IS NULL THEN
        PERFORM request_jobs(ARRAY[job], 0, request_time());
    ELSE
        PERFORM set_config('reverie.jobs', (pending('jobs')::text[] || job)::text, true);
    END IF;
END $$;
CREATE FUNCTION reverie.wake_dream_intake() RETURNS void
    LANGUAGE sql
    AS $$
    SELECT wake('dream_intake')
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
    issued_to_wallet bigint,
    last_used_at timestamp with time zone
);
ALTER TABLE ONLY reverie.api_keys ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.api_keys FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.app_names (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    name text NOT NULL
);
ALTER TABLE ONLY reverie.app_names ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.app_names FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.ask_runs (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    key_id bigint,
    outcome text NOT NULL,
    lookups text[] NOT NULL,
    memory_ids bigint[] NOT NULL,
    cited_ids bigint[] NOT NULL,
    model text,
    steps integer NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL
);
ALTER TABLE ONLY reverie.ask_runs ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.ask_runs FORCE ROW LEVEL SECURITY;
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
    body text NOT NULL,
    quota_bytes integer DEFAULT 0 NOT NULL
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
CREATE TABLE reverie.earlier_fact_decisions (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    fact_id bigint NOT NULL,
    new_id bigint NOT NULL,
    seq bigint NOT NULL,
    decision text
);
ALTER TABLE ONLY reverie.earlier_fact_decisions ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.earlier_fact_decisions FORCE ROW LEVEL SECURITY;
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
CREATE TABLE reverie.earlier_verdicts (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    low_id bigint NOT NULL,
    high_id bigint NOT NULL,
    snapshot_id bigint NOT NULL,
    verdict text,
    dream_id bigint
);
ALTER TABLE ONLY reverie.earlier_verdicts ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.earlier_verdicts FORCE ROW LEVEL SECURITY;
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
CREATE TABLE reverie.fact_progress (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    model_id bigint NOT NULL,
    unread_below bigint NOT NULL,
    model_unavailable boolean DEFAULT false NOT NULL,
    extraction_off boolean DEFAULT false NOT NULL,
    extraction_problem text,
    unread_from bigint DEFAULT 0 NOT NULL
);
ALTER TABLE ONLY reverie.fact_progress ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.fact_progress FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.fact_readings (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    model_id bigint NOT NULL,
    digest bytea NOT NULL,
    extract_from integer DEFAULT 0,
    extract_failures integer DEFAULT 0 NOT NULL,
    extract_after timestamp with time zone
);
ALTER TABLE ONLY reverie.fact_readings ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.fact_readings FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.fact_replacements (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    old_id bigint NOT NULL,
    new_id bigint NOT NULL,
    new_memory_id bigint NOT NULL,
    sure boolean NOT NULL,
    decision text,
    llm_ended boolean
);
ALTER TABLE ONLY reverie.fact_replacements ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.fact_replacements FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.fact_sources (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    fact_id bigint NOT NULL,
    memory_id bigint NOT NULL
);
ALTER TABLE ONLY reverie.fact_sources ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.fact_sources FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.facts (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    memory_id bigint NOT NULL,
    model_id bigint NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    partition_id integer NOT NULL,
    start_at integer NOT NULL,
    end_at integer NOT NULL,
    change real NOT NULL,
    english boolean NOT NULL,
    accepted boolean NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    decision text,
    digest bytea NOT NULL,
    vector bytea NOT NULL,
    extracted boolean DEFAULT false NOT NULL,
    text text
);
ALTER TABLE ONLY reverie.facts ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.facts ALTER COLUMN digest SET STATISTICS 0;
ALTER TABLE ONLY reverie.facts ALTER COLUMN vector SET STATISTICS 0;
ALTER TABLE ONLY reverie.facts ALTER COLUMN text SET STATISTICS 0;

ALTER TABLE ONLY reverie.facts FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.import_exclusions (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    import_id bigint NOT NULL,
    user_digest bytea NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY reverie.import_exclusions ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.import_exclusions FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.import_holds (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    import_id bigint NOT NULL,
    number integer NOT NULL,
    memory_ids bigint[] NOT NULL
);
ALTER TABLE ONLY reverie.import_holds ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.import_holds FORCE ROW LEVEL SECURITY;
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
    origin bytea NOT NULL,
    stored_again boolean DEFAULT false NOT NULL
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
    details text,
    namespace text COLLATE pg_catalog."C",
    related_user text COLLATE pg_catalog."C",
    superseded bigint DEFAULT 0 NOT NULL,
    removed bigint DEFAULT 0 NOT NULL,
    files_done integer DEFAULT 0 NOT NULL,
    files_done_at bigint DEFAULT 0 NOT NULL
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
    derived bigint NOT NULL,
    stripe integer DEFAULT 0 NOT NULL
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
CREATE TABLE reverie.llm_calls (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    day date NOT NULL,
    key_id bigint NOT NULL,
    model text NOT NULL,
    purpose text NOT NULL,
    calls bigint NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL
);
ALTER TABLE ONLY reverie.llm_calls ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.llm_calls FORCE ROW LEVEL SECURITY;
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
CREATE TABLE reverie.memory_tags (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    occurred_at timestamp with time zone
);
ALTER TABLE ONLY reverie.memory_tags ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.memory_tags ALTER COLUMN key SET STATISTICS 0;

ALTER TABLE ONLY reverie.memory_tags FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.memory_versions (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    version integer NOT NULL,
    replaced_at timestamp with time zone NOT NULL,
    replaced_in bigint NOT NULL,
    namespace text COLLATE pg_catalog."C",
    related_user text COLLATE pg_catalog."C",
    fields text NOT NULL,
    has_content boolean DEFAULT true NOT NULL,
    has_metadata boolean DEFAULT true NOT NULL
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
CREATE TABLE reverie.metadata_values (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    path bigint NOT NULL,
    value bigint NOT NULL,
    number double precision
);
ALTER TABLE ONLY reverie.metadata_values ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.metadata_values ALTER COLUMN path SET STATISTICS 0;
ALTER TABLE ONLY reverie.metadata_values ALTER COLUMN value SET STATISTICS 0;
ALTER TABLE ONLY reverie.metadata_values ALTER COLUMN number SET STATISTICS 0;

ALTER TABLE ONLY reverie.metadata_values FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.name_suffixes (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    suffix text NOT NULL COLLATE pg_catalog."C",
    partition_id integer NOT NULL
);
ALTER TABLE ONLY reverie.name_suffixes ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.name_suffixes ALTER COLUMN suffix SET STATISTICS 0;

ALTER TABLE ONLY reverie.name_suffixes FORCE ROW LEVEL SECURITY;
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
CREATE TABLE reverie.past_partitions (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    key_id bigint NOT NULL,
    partition_id integer NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY reverie.past_partitions ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.past_partitions FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.postings (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    first_id bigint NOT NULL,
    partition_id integer NOT NULL,
    term_id integer CONSTRAINT blocks_term_id_not_null NOT NULL,
    entries bigint[] CONSTRAINT blocks_entries_not_null NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='90');
ALTER TABLE ONLY reverie.postings ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.postings ALTER COLUMN entries SET STATISTICS 0;
ALTER TABLE ONLY reverie.postings ALTER COLUMN term SET STATISTICS 0;

ALTER TABLE ONLY reverie.postings FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.processes (
    id uuid NOT NULL,
    name text NOT NULL,
    master_id bytea,
    alive_until timestamp with time zone NOT NULL
);
CREATE TABLE reverie.quotas (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memories bigint DEFAULT 0 NOT NULL,
    bytes bigint DEFAULT 0 NOT NULL,
    max_memories bigint,
    max_bytes bigint,
    llm_daily_tokens bigint,
    links bigint DEFAULT 0 NOT NULL,
    state_values bigint DEFAULT 0 NOT NULL,
    earlier_events bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='20');
ALTER TABLE ONLY reverie.quotas ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.quotas FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.removed_turns (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    digest bytea NOT NULL,
    partition_id integer
);
ALTER TABLE ONLY reverie.removed_turns ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.removed_turns FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.restatements (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY reverie.restatements ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.restatements FORCE ROW LEVEL SECURITY;
CREATE TABLE reverie.set_aside (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    memory_id bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    model_id bigint,
    cause text NOT NULL
);
ALTER TABLE ONLY reverie.set_aside ALTER COLUMN tenant_id SET (n_distinct=1);

ALTER TABLE ONLY reverie.set_aside FORCE ROW LEVEL SECURITY;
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
CREATE TABLE reverie.source_files (
    tenant_id uuid DEFAULT reverie.current_tenant() NOT NULL,
    id bigint NOT NULL,
    partition_id integer NOT NULL,
    source_number bigint NOT NULL,
    import_id bigint NOT NULL,
    synced_at timestamp with time zone NOT NULL,
    passages_ever integer NOT NULL,
    session text NOT NULL COLLATE pg_catalog."C",
    digest bytea,
    source text NOT NULL COLLATE pg_catalog."C",
    path text NOT NULL,
    source_ids text[] DEFAULT '{}'::text[] NOT NULL
);
ALTER TABLE ONLY reverie.source_files ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.source_files ALTER COLUMN source SET STATISTICS 0;
ALTER TABLE ONLY reverie.source_files ALTER COLUMN path SET STATISTICS 0;
ALTER TABLE ONLY reverie.source_files ALTER COLUMN source_ids SET STATISTICS 0;

ALTER TABLE ONLY reverie.source_files FORCE ROW LEVEL SECURITY;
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
    timezone text DEFAULT 'UTC'::text NOT NULL,
    term_salt uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT tenants_status_check CHECK ((status = ANY (ARRAY['active'::text, 'suspended'::text, 'deleting'::text])))
);
ALTER TABLE ONLY reverie.tenants ALTER COLUMN tenant_id SET (n_distinct=1);
ALTER TABLE ONLY reverie.tenants ALTER COLUMN term_salt SET STATISTICS 0;

ALTER TABLE ONLY reverie.tenants FORCE ROW LEVEL SECURITY;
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
    memories bigint NOT NULL,
    stripe integer DEFAULT 0 NOT NULL
)
WITH (fillfactor='70');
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
INSERT INTO reverie.alembic_version VALUES ('0040');
INSERT INTO reverie.api_keys VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, '\x4846d16d8b865a0e6ba5acfa06e7e1bcf1654fb9d3c6bfde076a1836e7512c1b', 'cc4f', 'revoked', '{read,write}', NULL, NULL, '2026-03-02 09:00:11.031984+00', '2026-03-02 09:00:11.051449+00', NULL, false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, '\xe7c8077ed97902fcad52efc393b9382faebe534c87eb9c16ca2a15141453c857', '53TH', 'wallet FjSuYdG24hnQELHTqiZHa78i1RrR7dqrNAEXUgpA53TH', '{read,write,admin}', NULL, NULL, '2026-03-02 09:00:11.093693+00', NULL, 'FjSuYdG24hnQELHTqiZHa78i1RrR7dqrNAEXUgpA53TH', false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, '\x8f4b592b11c1490f1a75226ee51e7ef93d34f99d6de27b1b2fe42dcd53ab33b5', '6c3e', 'test', '{read}', 'home/studio', 'ida', '2026-03-02 09:00:11.138291+00', NULL, NULL, false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, '\xf1a2627b1aebdfe98da11a2d082053eed74980045bab1c7c3d65d31f9a5ce95f', 'eebd', 'revoked', '{read,write}', NULL, NULL, '2026-03-02 09:00:15.939821+00', '2026-03-02 09:00:15.961504+00', NULL, false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, '\xf0e62bd4904ec99a99fbdf3d4f9c2d7606286c7a6d24fd152a2358e1517ca1ea', 'yajo', 'wallet BDpZFfAKbzgaGPs8vV94NvcXC3PkTfgNpBeioqrWyajo', '{read,write,admin}', NULL, NULL, '2026-03-02 09:00:16.003889+00', NULL, 'BDpZFfAKbzgaGPs8vV94NvcXC3PkTfgNpBeioqrWyajo', false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, '\xc7605d3823228984688d6f489920780e9103fb06afc861fe0f68529cd59f2bb0', '22d9', 'test', '{read}', 'home/studio', 'ida', '2026-03-02 09:00:16.051565+00', NULL, NULL, false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, '\xadb58abdb97b6ff31346d9dede7e7f87daf01b9b58fee912fef58a6c6c39fe2d', 'd122', 'first key', '{read,write,admin}', NULL, NULL, '2026-03-02 09:00:02.071659+00', NULL, NULL, false, NULL, '2026-03-03 10:01:17.05135+00');
INSERT INTO reverie.api_keys VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, '\x73e3ebe6eb5496dca1a3962d5030a3a193c2ce08a95829e2c4322402f306a45a', '3675', 'first key', '{read,write,admin}', NULL, NULL, '2026-03-02 09:00:12.018872+00', NULL, NULL, false, NULL, '2026-03-03 10:01:17.089754+00');
INSERT INTO reverie.api_keys VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, '\xc5deb56dc7263b3b99f5f242f941ed6665ea405956b420d4f91c81ddb85674f7', '1260', 'test', '{read}', NULL, 'tom', '2026-03-03 10:01:17.679697+00', NULL, NULL, false, NULL, NULL);
INSERT INTO reverie.app_names VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 'Notes');
INSERT INTO reverie.app_names VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 'Notes');
INSERT INTO reverie.ask_runs VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, '2026-03-02 09:00:11.021893+00', 1, 'over_max_tokens', '{recall}', '{}', '{}', NULL, 0, 0, 0);
INSERT INTO reverie.ask_runs VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, '2026-03-02 09:00:15.926635+00', 1, 'over_max_tokens', '{recall}', '{}', '{}', NULL, 0, 0, 0);
INSERT INTO reverie.browser_sessions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', '\xa87a609e731b51bdeed61d678d0ce2b62f6bb3b1e399754794875d997deb6d4c', 1, '2026-03-16 09:00:11.331834+00');
INSERT INTO reverie.browser_sessions VALUES ('b16f9992-ed13-4124-94ec-526344382496', '\xa2d86a533a46f0e80a70a3a2f9409ba40b2859b794c4ba572fab5e93bc7e00a2', 1, '2026-03-16 09:00:16.136971+00');
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'partitions', 2);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'state_values', 2);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'facts', 10);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'state_values', 2);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'source files', 1);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'sources', 1);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'entities', 10);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'memories', 15);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'snapshots', 2);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'read:dream_intake', 34);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'read:facts', 34);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'read:graph', 34);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'dreams', 1);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'ask_runs', 1);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'facts', 10);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'snapshots', 2);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'keys', 5);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'memories', 18);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'dream_notes', 1);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'keys', 4);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'dreams_done', 1);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'dreams', 1);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'partitions', 3);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'events', 46);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'apps', 1);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'imports', 2);
INSERT INTO reverie.counters VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'events', 40);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'entities', 10);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'read:dream_intake', 34);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'read:facts', 34);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'read:graph', 34);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'dream_notes', 1);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'dreams_done', 1);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'source files', 1);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'sources', 1);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'ask_runs', 1);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'apps', 1);
INSERT INTO reverie.counters VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'imports', 3);
INSERT INTO reverie.data_keys VALUES ('b16f9992-ed13-4124-94ec-526344382496', '\x3f640c4c7abac72c', '\x605725b2a9b17b4bbf71ca97677d5a12e31e860d0f3f3d6e9567362862d89926449deecbac326932feb3ab820044b25da63d84e26bf6d5405d63825a');
INSERT INTO reverie.derivations VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, 2);
INSERT INTO reverie.derivations VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, 3);
INSERT INTO reverie.derivations VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, 2);
INSERT INTO reverie.derivations VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, 3);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 1, 'CAAAAAAAAACZgsIHaa0qChBslybTSwA+cKigCsqu8CLBDzE+5jszED0WpzM74zAl5jszELqqVxH1ViIco6SvM/FlAzz1ViIcEGyXJh3dTDnKyF8/EGyXJuMPITfmOzMQcGOrCU15qx/tV1opdQhECA==', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 2, 'EgAAAAAAAABDBoU4oez1NOMPITdRyA06tj5mGYq1KTmnn6IBcMRsEcrIXz9wY6sJ', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 1, 4, 'AgAAAAAAAABDBoU457fvMsZb+h0wrE4Eo7wCPPFlAzy2PmYZyshfP3Bjqwk=', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 1, NULL, 'EgAAAAAAAABDBoU4gvF+N6O8Ajwo9e0v', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 1, NULL, 'FAAAAAEAAAA/SQsAP0kLAPFlAzzYJiEqadx2PQEWWQtALQ0Ri6uiHA==', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 1, NULL, 'FAAAAAEAAABASQsAQEkLAPFlAzzYJiEqadx2PQEWWQva9lY6FsxiMA==', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 2, NULL, 'AAAAAAAAAADjDyE33FIrAAw1JSwCOq8y', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 9, 1, NULL, 'EgAAAAAAAABDBoU4gvF+N6O8AjzT8Rsn', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 1, 3, 'AgAAAAAAAABDBoU4wzzQCfFlAzy2PmYZhBK+A/FlAzzgeSwiyshfP3Bjqwk=', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 1, NULL, 'AAAAAAAAAADxZQM8pWu9MpwpVx5FP4Q6f310OfFlAzyVXX4T', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 1, NULL, 'EAAAAAAAAADxZQM8pWu9MpwpVx5p3HY9Fai0BAJ5bgY=', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, -1, NULL, 'AAAAAAAAAADKyF8/b+F+OeMPITe2PmYZ', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 2, NULL, 'CAAAAAAAAADxZQM8AaB2D3k6iBGavAUNfA7dGA==', 0);
INSERT INTO reverie.documents VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 2, 1, 'AAAAAAAAAAASIEYF8WUDPI69BATsqmg7adx2PcyVmDseNdAa', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 1, 'evluexUC3CrZqILedO8mhbW1A+loDidvhZzDrDuYqZ73fNQDVKZdWJ1dQC85pDVSETZ2yrUYKIETF5qS6ToFA6CufZ/8LZ2HMG+UNOEUKdwbLsmhtpgk/OQtVfNg+Xr/dzDsFgMBQz/O+ly0w+YI9LmfDzAYm3Sm9srLzhQwYZ/GxDK6OG32anxszV0TZAaEzBzBe6gbdMDWc6MKj9Y5ZXjpRJtnK200Hiv+X8Gs71Z1CcH9H', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 2, 'eyeSApjWpPY+5Ua0nqruvN99W4CwcwdQTFMON9nee99sgBM7dhn4pRUDsNGjM8XPDi2xbd+Z/wlPXp3myOKogTtNAlkwLi5N6re09c2NBQSBgkh97XBr09JwanZs=', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 1, 4, 'ecduskL/rDZukJNHAzQhzhH6zK4wA03tlY5wErwYvek9MRZYmqnu6ON/EHiazFJPgS77OHpjL5dq7c9+79hXVZpbzjNQk6z2BfwlEKZahU+veg5ox6ABTBw==', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 1, NULL, 'ei0TGfp/fjO9vkHLjrbSpChxWCB0o4rpIikuYH41BsldPsJ1aiu0Yt75uZuwofjhCPqcR83kQb99g/yXW', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 1, NULL, 'eCORLt3FYctxzO05DF9gNgKyBtrPBsoucuTHYveFqTEDvn/AswDtGA0MoPIC+CNvBrQi9YUYRHSMTTUrdHoSiY1k56xA2UJ10U1yEXl3iuObBsdrl', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 1, NULL, 'eH7ugr5ACmFnn6AishnfOzUKfLRD93gpcqJmnH73sPgs/Xv45a3rql+us0mwb5/I0FNweTTzW2pLupFc8p4cE08vq7pFSIr7IYjcutzqg022Cf8ep', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 2, NULL, 'eblM94Rw0axM6Xkxj5Kzc4eZ1EbQIJhSNIQbVeIkqC5d9RUfdjbImioV1ulA9pY2vBsh8jU3A0ZuQez3C', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 9, 1, NULL, 'esGYDuTVWZIxlhQEDxzjVsJKX8fW8IdbbzVxlgBuQkaghda31rPMdbuwe7YOY9abF8j41/CSKisC6s2Hh', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 1, 3, 'eC4X7DlFgRBQoRXUYvRU5I8O4kvUt/l8Kpo0GqSMSuIkaHdb796Ih76pRgWfO5dmQsJH4EhU0NabfaWcpCPhFKQSNn5+T7j3seYnzkF8LRt8g3p2kEyHjZA==', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 1, NULL, 'eKk7fPHxslzD9wmz+13JCC/8ELsAYZaVZ5Xf23XjzuGkOmJnyee41/dJifEej9jXEo5i76/B3nNgijaFVpDyhy53+8uVlZrgEDHqJCA==', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 1, NULL, 'e/oCQHC/646d3LlzR24yXSPkn1jTZwuHQLOBfH2M9DsGaeiCY2tLlmWUQ3RltQsgH6eX0I6Z+x5Mp4Txx0eQW43mMm3rLOkHc', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, -1, NULL, 'ecNRmvJQXUxseelTYR4qfQjHLNHiX4Jj+2bCMwQsOYcgHhplmdhuuxU3gQNVKIhzJH0+H9jnO1bbKrFl2', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 2, NULL, 'ewXhshIpdYIHpfPQmDIQjyba5cCyoRO7PgDiRgDxs+OgbDBBkNpIawnoI4QMns4ljLLX4KTQJEhUjoWFwZWgzMr8UiXs=', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 2, 1, 'evqfqZPSti6ELVb+OMzw7xgEGXSTp8nqj6SafP35urI3bOMTvq3dy9kxMVlBTfjM+x0omY/xHlKX5MY9TYConzcZFoUgFTVoKwvA1SA==', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, 2, NULL, 'eRulsgUl1Fba+Z1HLFmRLPj8jij2WcKjWjdUIRKfHRZHS/ggixt2Ckz6QnXi2zDRzvP1rlaIUqzd9qGNoRBgIvebl9cUZCwBXLVeWAMLHQNK6o9VfP2QKLhCUL7/xuENvunC78kA2yJo=', 0);
INSERT INTO reverie.documents VALUES ('b16f9992-ed13-4124-94ec-526344382496', 17, 1, 5, 'e8GdsH17j/NM4EcCGqS5xKh4rlho4NDEHHGvgjSpinwITz8vJ6hVgUXIxMZN1LGpTXbrG1FaEtS2Dq9BBFV2upbij9/dTYvNf4HqzixJQ6QUCErh8', 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 'compaction', 1, '2026-03-18 23:10:09.139206+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 'compaction', 1, '2026-03-18 23:10:09.139207+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 'compaction', 1, '2026-03-18 23:10:09.139208+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 'compaction', 2, '2026-03-18 23:10:09.139212+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 'compaction', 1, '2026-03-17 14:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 'compaction', 1, '2026-03-17 23:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 'compaction', 2, '2026-03-18 23:10:16.552416+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 'compaction', 1, '2026-03-18 23:10:19.074241+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 'compaction', 1, '2026-03-18 23:10:19.074242+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 'compaction', 1, '2026-03-18 23:10:19.074243+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 'compaction', 2, '2026-03-18 23:10:19.074247+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 'compaction', 1, '2026-03-17 14:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 'compaction', 1, '2026-03-17 23:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 'compaction', 2, '2026-03-18 23:10:21.821027+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 11, 10, 'resolves');
INSERT INTO reverie.dream_links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 11, 10, 'resolves');
INSERT INTO reverie.dream_notes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 1, 'consolidation', 12, NULL, false);
INSERT INTO reverie.dream_notes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 1, 'consolidation', 12, NULL, false);
INSERT INTO reverie.dream_reports VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 'consolidation', 9, 1, 0, 0, 0, 681, NULL);
INSERT INTO reverie.dream_reports VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 'compaction', 2, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 'reflection', 10, 0, 0, 0, 0, 672, NULL);
INSERT INTO reverie.dream_reports VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 'resolution', 1, 0, 1, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 'emergence', 10, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 'consolidation', 9, 1, 0, 0, 0, 681, NULL);
INSERT INTO reverie.dream_reports VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 'compaction', 2, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 'reflection', 10, 0, 0, 0, 0, 672, NULL);
INSERT INTO reverie.dream_reports VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 'resolution', 1, 0, 1, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 'emergence', 10, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_schedules VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', false, 3.800000000000001, NULL);
INSERT INTO reverie.dream_schedules VALUES ('b16f9992-ed13-4124-94ec-526344382496', false, 3.800000000000001, NULL);
INSERT INTO reverie.dream_sources VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 2);
INSERT INTO reverie.dream_sources VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 3);
INSERT INTO reverie.dream_sources VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 2);
INSERT INTO reverie.dream_sources VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 3);
INSERT INTO reverie.dreams VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 'done', 'request', NULL, false, 'key:1', '{1}', 11, '2026-03-02 09:00:08.357059+00', '2026-03-02 09:00:08.742797+00', '2026-03-02 09:00:09.247833+00', NULL, NULL, NULL);
INSERT INTO reverie.dreams VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 'done', 'request', NULL, false, 'key:1', '{1}', 11, '2026-03-02 09:00:14.072854+00', '2026-03-02 09:00:14.349558+00', '2026-03-02 09:00:14.671998+00', NULL, NULL, NULL);
INSERT INTO reverie.earlier_fact_decisions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 0, 42, NULL);
INSERT INTO reverie.earlier_supersessions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.earlier_supersessions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.earlier_verdicts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 7, 1, NULL, NULL);
INSERT INTO reverie.earlier_verdicts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.earlier_verdicts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 7, 1, NULL, NULL);
INSERT INTO reverie.earlier_verdicts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 1, false, 'ida', 'ida', NULL);
INSERT INTO reverie.entity_names VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 2, 1, false, 'leeds', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 4, 1, false, 'pottery', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 5, 1, false, 'recipe', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 6, 1, false, 'studio wallet', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 7, 1, false, 'york', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 3, 1, true, 'nora quist', 'nora', NULL);
INSERT INTO reverie.entity_names VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 3, 1, true, 'nono', NULL, 'Nono');
INSERT INTO reverie.entity_names VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 9, 9, 1, false, 'tom', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 10, 2, false, 'shelves', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 1, false, 'lStsv7UOVw7T15Nq5xtEytX0pGXI=', 'lStsv7UOVw7T15Nq5xtEytX0pGXI=', NULL);
INSERT INTO reverie.entity_names VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 2, 1, false, 'l1y/5kl4VunLzrHYkusPTqElGM2CDZA==', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 4, 1, false, 'l0PVk42IdXglyIxFCvwlPDLz1ezDZPRwK', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 5, 1, false, 'lQP1tyzzWun8sQJWO8t6D3eZu1c8D3WA=', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 6, 1, false, 'lJfvwB/99mDrzdLxXodoO+gHWtOO+5ozk4I0d6Ash', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 7, 1, false, 'lvRdPEAvSsIDjq0go03uhKU6UJsRz', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 3, 1, true, 'li5xhJ0J4yBg0EccES9+vxsvdttfZ/Ogwkl96', 'lLiZjJVSR2fXJ8c+Mme7I4lefyPTf', NULL);
INSERT INTO reverie.entity_names VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 3, 1, true, 'lC2nZF0oY68ElA/meudT12bF+tjAL', NULL, 'lSFGyMuSFm8E8LC7Q4mQTg0VnPJjI');
INSERT INTO reverie.entity_names VALUES ('b16f9992-ed13-4124-94ec-526344382496', 9, 9, 1, false, 'lbUT/tP2OWiFemUX5755w4rgxCQ8=', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 10, 2, false, 'lKxBLNyMgDoBySHXUBtFM1+C6wNEiI+Eg', NULL, NULL);
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, '2026-03-02 09:00:02.071659+00', NULL, 'key.created', 'signup');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, '2026-03-02 09:00:02.187872+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 2, '2026-03-02 09:00:02.187872+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 3, '2026-03-02 09:00:02.187872+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 4, '2026-03-02 09:00:02.187872+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 5, '2026-03-02 09:00:02.187872+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 6, '2026-03-02 09:00:02.187872+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 7, '2026-03-02 09:00:02.187872+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 9, 8, '2026-03-02 09:00:02.187872+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 1, '2026-03-02 09:00:02.303961+00', NULL, 'snapshot.taken', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 9, '2026-03-02 09:00:02.337193+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, 5, '2026-03-02 09:00:02.337193+00', 1, 'memory.superseded', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 3, '2026-03-02 09:00:02.466982+00', 1, 'memory.updated', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 8, '2026-03-02 09:00:02.53347+00', 2, 'memory.forgotten', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 15, 2, '2026-03-02 09:00:02.556428+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 16, 7, '2026-03-02 09:00:02.578521+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 17, 7, '2026-03-02 09:00:02.599608+00', 1, 'contradiction.settled', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 18, 1, '2026-03-02 09:00:02.613374+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 19, 3, '2026-03-02 09:00:08.00066+00', 1, 'entity.updated', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 20, 10, '2026-03-02 09:00:08.297325+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 21, 11, '2026-03-02 09:00:08.321409+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 22, 11, '2026-03-02 09:00:08.337149+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 23, 2, '2026-03-02 09:00:08.346739+00', NULL, 'snapshot.taken', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 24, 10, '2026-03-02 09:00:08.583088+00', 1, 'memory.superseded', 'system');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 25, 12, '2026-03-02 09:00:08.903479+00', 1, 'memory.stored', 'dream');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 26, 11, '2026-03-02 09:00:09.160371+00', 1, 'link.stored', 'dream');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 27, 1, '2026-03-02 09:00:09.247833+00', NULL, 'dream.done', 'dream');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 28, 13, '2026-03-02 09:00:10.250091+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 29, 2, '2026-03-02 09:00:10.250091+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 30, 1, '2026-03-02 09:00:10.314422+00', NULL, 'import.done', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 31, 14, '2026-03-02 09:00:10.496356+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 32, 2, '2026-03-02 09:00:10.535637+00', NULL, 'import.done', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 33, 15, '2026-03-02 09:00:10.807103+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 34, 15, '2026-03-02 09:00:10.829173+00', 2, 'memory.deleted', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 35, 2, '2026-03-02 09:00:11.031984+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 36, 2, '2026-03-02 09:00:11.051449+00', NULL, 'key.revoked', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 37, 3, '2026-03-02 09:00:11.093693+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 38, 3, '2026-03-02 09:00:11.093693+00', NULL, 'wallet.attached', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 39, 4, '2026-03-02 09:00:11.138291+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 40, 1, '2026-03-02 09:00:11.209004+00', NULL, 'app.connected', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, '2026-03-02 09:00:12.018872+00', NULL, 'key.created', 'signup');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, '2026-03-02 09:00:12.11139+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 2, '2026-03-02 09:00:12.11139+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 3, '2026-03-02 09:00:12.11139+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 4, '2026-03-02 09:00:12.11139+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 5, '2026-03-02 09:00:12.11139+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 6, '2026-03-02 09:00:12.11139+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 7, '2026-03-02 09:00:12.11139+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 9, 8, '2026-03-02 09:00:12.11139+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 1, '2026-03-02 09:00:12.33084+00', NULL, 'snapshot.taken', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 9, '2026-03-02 09:00:12.365556+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, 5, '2026-03-02 09:00:12.365556+00', 1, 'memory.superseded', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 3, '2026-03-02 09:00:12.443519+00', 1, 'memory.updated', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 8, '2026-03-02 09:00:12.494749+00', 2, 'memory.forgotten', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 15, 2, '2026-03-02 09:00:12.521564+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, 7, '2026-03-02 09:00:12.546643+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 17, 7, '2026-03-02 09:00:12.570753+00', 1, 'contradiction.settled', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 18, 1, '2026-03-02 09:00:12.604111+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 19, 3, '2026-03-02 09:00:13.613733+00', 1, 'entity.updated', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 20, 10, '2026-03-02 09:00:13.950818+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 21, 11, '2026-03-02 09:00:14.005714+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 22, 11, '2026-03-02 09:00:14.032829+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 23, 2, '2026-03-02 09:00:14.055259+00', NULL, 'snapshot.taken', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 24, 10, '2026-03-02 09:00:14.300897+00', 1, 'memory.superseded', 'system');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 25, 12, '2026-03-02 09:00:14.442223+00', 1, 'memory.stored', 'dream');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 26, 11, '2026-03-02 09:00:14.619554+00', 1, 'link.stored', 'dream');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 27, 1, '2026-03-02 09:00:14.671998+00', NULL, 'dream.done', 'dream');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 28, 13, '2026-03-02 09:00:15.297035+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 29, 2, '2026-03-02 09:00:15.297035+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 30, 1, '2026-03-02 09:00:15.342609+00', NULL, 'import.done', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 31, 14, '2026-03-02 09:00:15.494065+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 32, 2, '2026-03-02 09:00:15.538611+00', NULL, 'import.done', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 33, 15, '2026-03-02 09:00:15.711922+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 34, 15, '2026-03-02 09:00:15.733443+00', 2, 'memory.deleted', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 35, 2, '2026-03-02 09:00:15.939821+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 36, 2, '2026-03-02 09:00:15.961504+00', NULL, 'key.revoked', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 37, 3, '2026-03-02 09:00:16.003889+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 38, 3, '2026-03-02 09:00:16.003889+00', NULL, 'wallet.attached', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 39, 4, '2026-03-02 09:00:16.051565+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 40, 1, '2026-03-02 09:00:16.089649+00', NULL, 'app.connected', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 41, 16, '2026-03-03 10:01:17.275256+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 42, 10, '2026-03-03 10:01:17.511858+00', 2, 'fact.pinned', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 43, 17, '2026-03-03 10:01:17.58425+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 44, 5, '2026-03-03 10:01:17.679697+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 45, 18, '2026-03-03 10:01:17.716969+00', 3, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('b16f9992-ed13-4124-94ec-526344382496', 46, 18, '2026-03-03 10:01:17.759591+00', 3, 'memory.deleted', 'key:1');
INSERT INTO reverie.fact_progress VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 61613505974531902, 0, false, false, NULL, 0);
INSERT INTO reverie.fact_progress VALUES ('b16f9992-ed13-4124-94ec-526344382496', 61613505974531902, 0, false, false, NULL, 0);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 9, 61613505974531902, '\xf6378752aadbc9a86f8fa11bf94c0d406a053ea25d84acb45aab83b30dd9a962', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 61613505974531902, '\x7e4821e258d54eec08992cd1e8ee245690e0fde7446b822a93d084feb0962c62', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 61613505974531902, '\xd51a72bec0093b0fd6857d8f26b2646555d9182c1d40e9fccbbb5550d44fe466', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 61613505974531902, '\x008867a4bd58fcad6b6d6ed82d94625335358063ce1d4fdb0a67b4c5880dd0cb', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 61613505974531902, '\x020f2328274d613e0e121f8659b0e55af90c368711d5fd065e759c20259b5644', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 61613505974531902, '\xe32761a347c967f26e41a0e5cf3e45b6035cacdce18bf51a6f5924f8592783ab', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 61613505974531902, '\xe92abb649b8beb88158e265ad47b9e6c5589b1ae75d7f4a8e11f9df97ad774bf', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 61613505974531902, '\x4a7c7dc089871c0d66c6c1d8d576266f102362e8dd17658316677291db426656', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 61613505974531902, '\x28f589561b461231d9a143175a539d127c121d26c87f5ea75774c57c46bb5748', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 61613505974531902, '\xfebce8abc760363f50c2fee8e4e5c9a63ec61306e726b84ed4b7429625a0155c', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 61613505974531902, '\x27c73278e5b63e23b82b2b27f6eba5d2c521ee1d93b548fe3b41b36239ea83b8', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 61613505974531902, '\xe43ff894c09c797471733a35ef65b8321dc169228a184dea3e5ba3c5adb1011c', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 9, 61613505974531902, '\x83f1dfcd993065d4d575e774598dd1a67889c86a62a3e5b80f6ebeedf3bdbcea', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 61613505974531902, '\x3640f2cd4671b7ba2020aee5a653de16d7ddecdbb4c2e58469155f0783e1d43c', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 61613505974531902, '\x8c2f8920869e5e0a90d10fca326ba3715ae8dcdc1b833ea53181efa713102bb8', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 61613505974531902, '\x1419bdfbbb38edef8b8f60add2e714bb1c9a78bc6df63b310cc4859249f0a47d', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 61613505974531902, '\x01ec39b9487688af0ad1c6eed4d663f55fda769773bf6f005821e2d1b00b5dcf', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 61613505974531902, '\x945793e6fecc58030f5ab90c66c50a84de094d29b3fd46d3970955e24b8d71ab', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 61613505974531902, '\xf9ac798476ee3f4a2eb43d2c157f40925fe156041310d537f675a535a45d1beb', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 61613505974531902, '\x6f62760e906aa3cbaca6832c7fc32acdd358bfe0086cdf2784922ba1b6cb9ec5', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 61613505974531902, '\xa8b420aa2feb6554a9b632f228cb7d69d069688e1d1e06aece22949555387069', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 61613505974531902, '\xea21d3342d7a12f27e5afb3cf97ed827527f2adf671b6795197939a112541751', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 61613505974531902, '\xb13a9a670dd285716868e37d3520a1cbe59b75f82f267a9f0355b5ec660b2996', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 61613505974531902, '\xdf99cdb004c37c9019a41f3d1403aef364638294300f379620b0dae53ef70255', NULL, 0, NULL);
INSERT INTO reverie.fact_replacements VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 6, 7, true, NULL, NULL);
INSERT INTO reverie.fact_replacements VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 9, 11, true, NULL, NULL);
INSERT INTO reverie.fact_replacements VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 6, 7, true, NULL, NULL);
INSERT INTO reverie.fact_replacements VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 9, 11, true, NULL, NULL);
INSERT INTO reverie.fact_sources VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 2);
INSERT INTO reverie.fact_sources VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 2);
INSERT INTO reverie.facts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 3, 61613505974531902, '2026-03-02 09:00:02.139207+00', 1, 0, 33, 3.393857, true, true, 'plan', NULL, '\x9920004bbbade04ccd2e50ab7cc3a8ab7183095819414c2f3c259ccff7e7511a', '\xe2f7332b991d18fce3fce14306e11a4e157fe5251f1db2ec484139561fb36d06e71211ec06d55de7ea2226cec0f33449199a04b72c10f8d6e4ca0800c4230504c2243808e5cdce221f0f5eb3d6d821e5d0f34809a81cc8e231dde0033f0b57d31bdb2fea02d442e60fdf6cf550b418d8e362e7f3b90b23ee13c74901300fde04', false, NULL);
INSERT INTO reverie.facts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 4, 61613505974531902, '2026-03-02 09:00:02.139208+00', 1, 0, 32, 0.53613865, true, false, 'other', NULL, '\x79ddef468e4bce242ece3410d693593259c5f10ea585034252feebf434df1af3', '\xc2d72730e60e0a12f419e20e32d6f81c3a51fc353421ec032619354c10a91fecef25f411d6d319dcfa0932c1ddd11d2a08c505e5fbf9fc16d3f617d8df081a06d24930e0d8c9cb0d14187fb5f0d716cfdbd56705eb4cd7e82e00ea0d2df151cf37d82e051edf4ffffbe6342355bd1fd61327c707e6fe0f04ece42d172be8dafd', false, NULL);
INSERT INTO reverie.facts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 5, 61613505974531902, '2020-01-02 00:00:00+00', 1, 0, 16, -3.7202256, true, true, 'identity', NULL, '\x7f8a4ae250f54fe90190a4450ce83d0876ad30013beda3ac6d23403d8166ca4a', '\x0217310619e77f0905d2fffc3e1ed2f8f10207faf21226b01af705e1e8253952fce7f8ad1c25e7bbdcbecaf71a41f14c4d04002e35381ca8e42d3b1a2301eb33effaec0cd1edeb3aa3d423cc09f51e2a1f5c0af1e652b4f21242291dfb02161f0addcaf51844dcc047e2c811121744e8c837ca3dd1d1dd1af401ff27dee10723', false, NULL);
INSERT INTO reverie.facts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 6, 61613505974531902, '2026-02-01 00:00:00+00', 1, 0, 23, -2.012774, true, true, 'plan', NULL, '\x93b6e9a8b41bc52e374482e8d81fd512ac4ac66622ec9fc4e5a9e93e710f4024', '\xcc44f91a14fd0a482414e4cd55908ef7f9cf2125310c09f0f4ba2022e3cfeb001144513f232ccd05dbeed87fde4b6a361a4ff5ba2a0ad73244f9fbc43606daf92f554425d5e4e818ff14e1f6520329014b300bade31f2bf50c0fea2d0e73dee015bef026ecbf1c18383ad00229e90923fdde0411020bc7f76fc3dd45e731df51', false, NULL);
INSERT INTO reverie.facts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 9, 61613505974531902, '2026-03-01 00:00:00+00', 1, 0, 15, -4.150017, true, true, 'identity', NULL, '\xf53fc71d5c752ed366d587915ea2605550e08528805bdd0a17d883136fffcd3a', '\x04221eee21db78f609c2f7023415c7e008fd04e103180c9d1d010fc6f93a2a69f5f012a1ff2ceac0e5bedbfd293cfa674203f53d435818b7e5333a063204e745ede1f41cecf1e43a9ad81bce09d935231f7ff4e4e150cbe30b492640ef09ff25fadbb004fe3cd5a74eddde0dee1457c8b431ec38d2dbc620fa0f1e48c6d90031', false, NULL);
INSERT INTO reverie.facts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 7, 61613505974531902, '2026-02-02 00:00:00+00', 1, 0, 21, -1.932365, true, true, 'plan', NULL, '\x1454a08da00b7674ecdf29b17f4e58b330919d1c022435297aa1c43b06ccd443', '\xcc38f61c1102fa3e1d1aeaba478d81fa03bf2e1a2b0ffd02ecb91823f3d4e8071c32573a3830c303e8eed86cde3f70491654ffb72c0ce23d36fcecba3c13e7ea3d544112cde6ec07eb11e7f852062deb484206b5e2213409f514e0352263dcd217b4e325f4bb10223e3dcaf718f41722f5e70a14f618cbfb68cfdd4fd526e150', false, NULL);
INSERT INTO reverie.facts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 9, 11, 61613505974531902, '2026-03-01 09:00:00+00', 1, 0, 24, -0.5955024, true, true, 'work', NULL, '\x2570f131dfab8a2818d98b4a79e40cf7f3f8b91232043477cd38095b4a3d6ae8', '\xacffd213c101dde3acd63b323111ee0e4f5bf742fc02bef3422173433a40416f25d915e70d0be115e907e5d3b55040ecdca924e7ead8bcb5d2d3d400ff0e380239021a2ad9eaf4f0f61b3a88fdb608f1194d2dde8110a924f002c2f207eb52a72c3024b670c6d0e11bce17ff2f1d7ff0a528db1f99ef33e0fef24e29edfb0aea', false, NULL);
INSERT INTO reverie.facts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 2, 61613505974531902, '2026-03-02 09:00:02.139206+00', 1, 2, 20, 0.57392144, true, true, 'other', NULL, '\x7ed6b6768266e3763a0703dee2f105690f3478d8593b76ed50c6a4cce5b1177e', '\xbd04273aab076418f40cf052fdfdf15ede39e231212a98d53f37283e41b56ae3f7b61a23dece08fef80c45079ac73368f481fbd24227e7e715eb0e1d96fb2112f93c07ec09b7c2f719fe429adfe31dc107e82618c724b5f41cd42c011ec575ab2ce1390921212aecf1e079f02bd11bfb4554e9cce62a2bee1bc2030f18d701f3', true, 'Ida bought a used kiln.');
INSERT INTO reverie.facts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 10, 61613505974531902, '2026-03-01 00:00:00+00', 1, 0, 30, -0.019816311, true, true, 'other', NULL, '\x009e3c5bc34da9a406ba2413cb7f951640ed0bc3b51978fe102acdd328602137', '\xbb04020be1fd3bf6d2ef0e134c12f1402b7fd234e820b1bb434853541a2d6e280bdb36bb190509f0de05e8d6ed341aea09c6eb0f07dbddbfcaeceb1f192ff4fdf31c485ae2f7eb14fd0b35cb09d616f00b1d32e4b111adf81711d6dc17e64fcbe52feec156d3fcdd04e918e64c001f03ae51e350b8103a0901c83f2af804f81a', false, NULL);
INSERT INTO reverie.facts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 9, 11, 61613505974531902, '2026-03-01 09:00:00+00', 1, 0, 24, -0.5955024, true, true, 'work', NULL, '\x62fc46e773ea3006f9bed1dde1a6bd5269a9a4d462538c705dafd404b2b7c125', '\xacffd213c101dde3acd63b323111ee0e4f5bf742fc02bef3422173433a40416f25d915e70d0be115e907e5d3b55040ecdca924e7ead8bcb5d2d3d400ff0e380239021a2ad9eaf4f0f61b3a88fdb608f1194d2dde8110a924f002c2f207eb52a72c3024b670c6d0e11bce17ff2f1d7ff0a528db1f99ef33e0fef24e29edfb0aea', false, NULL);
INSERT INTO reverie.facts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 13, 61613505974531902, '2026-03-02 09:00:09.552416+00', 2, 0, 24, -0.11566949, true, true, 'work', NULL, '\x11cf98be111b2d107694dc2fa90128a30e703b1e7d68455b5d07b9009b66898a', '\xb50d08fbf1e8eb12e0ecc2d94cd6dff3273c260e0c26e52d552d4c072bd3067f352e3c05f4f3e50dfad5ee18e5476339dbfc0212221af91abc02c5bf0c22efb5084b0a01d218beded72135f846cb6cdbf048d6e3d415e0eb1ce2d12a1f06209f16f8dbdc5c8c060c2f5957151af1f5ce1fdd0700cfd3ec1405ff3226ec9ecc16', false, NULL);
INSERT INTO reverie.facts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 3, 61613505974531902, '2026-03-02 09:00:12.074242+00', 1, 0, 33, 3.393857, true, true, 'plan', NULL, '\xc2243694a607d3d0dc4356499d9ea66c42d5d3e4d19e6ad9de9954fd15a21824', '\xe2f7332b991d18fce3fce14306e11a4e157fe5251f1db2ec484139561fb36d06e71211ec06d55de7ea2226cec0f33449199a04b72c10f8d6e4ca0800c4230504c2243808e5cdce221f0f5eb3d6d821e5d0f34809a81cc8e231dde0033f0b57d31bdb2fea02d442e60fdf6cf550b418d8e362e7f3b90b23ee13c74901300fde04', false, NULL);
INSERT INTO reverie.facts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 4, 61613505974531902, '2026-03-02 09:00:12.074243+00', 1, 0, 32, 0.53613865, true, false, 'other', NULL, '\xab5b7418109d75c7c78c684f62d64b3c18f9c9d713f1d8ef9bd4e2cbd56969a0', '\xc2d72730e60e0a12f419e20e32d6f81c3a51fc353421ec032619354c10a91fecef25f411d6d319dcfa0932c1ddd11d2a08c505e5fbf9fc16d3f617d8df081a06d24930e0d8c9cb0d14187fb5f0d716cfdbd56705eb4cd7e82e00ea0d2df151cf37d82e051edf4ffffbe6342355bd1fd61327c707e6fe0f04ece42d172be8dafd', false, NULL);
INSERT INTO reverie.facts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 5, 61613505974531902, '2020-01-02 00:00:00+00', 1, 0, 16, -3.7202256, true, true, 'identity', NULL, '\xc2ca4d584aaa25d0927d47c9805beb1e631056a97939e28f4ecd7f1b69b87e0f', '\x0217310619e77f0905d2fffc3e1ed2f8f10207faf21226b01af705e1e8253952fce7f8ad1c25e7bbdcbecaf71a41f14c4d04002e35381ca8e42d3b1a2301eb33effaec0cd1edeb3aa3d423cc09f51e2a1f5c0af1e652b4f21242291dfb02161f0addcaf51844dcc047e2c811121744e8c837ca3dd1d1dd1af401ff27dee10723', false, NULL);
INSERT INTO reverie.facts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 6, 61613505974531902, '2026-02-01 00:00:00+00', 1, 0, 23, -2.012774, true, true, 'plan', NULL, '\x867bf375eed3d7251984a660c7b76dd9253cba3b00e3a30dd95ef6c9bba551df', '\xcc44f91a14fd0a482414e4cd55908ef7f9cf2125310c09f0f4ba2022e3cfeb001144513f232ccd05dbeed87fde4b6a361a4ff5ba2a0ad73244f9fbc43606daf92f554425d5e4e818ff14e1f6520329014b300bade31f2bf50c0fea2d0e73dee015bef026ecbf1c18383ad00229e90923fdde0411020bc7f76fc3dd45e731df51', false, NULL);
INSERT INTO reverie.facts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 9, 61613505974531902, '2026-03-01 00:00:00+00', 1, 0, 15, -4.150017, true, true, 'identity', NULL, '\x24ea5cead2352239e3f9e4d5883f59fecb42d368001ad68ccd45304d7f058cc1', '\x04221eee21db78f609c2f7023415c7e008fd04e103180c9d1d010fc6f93a2a69f5f012a1ff2ceac0e5bedbfd293cfa674203f53d435818b7e5333a063204e745ede1f41cecf1e43a9ad81bce09d935231f7ff4e4e150cbe30b492640ef09ff25fadbb004fe3cd5a74eddde0dee1457c8b431ec38d2dbc620fa0f1e48c6d90031', false, NULL);
INSERT INTO reverie.facts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 7, 61613505974531902, '2026-02-02 00:00:00+00', 1, 0, 21, -1.932365, true, true, 'plan', NULL, '\xef1e953fb59f4df4dd9b8589357a4d8116b1772522060e0ea0f06778d3928a6c', '\xcc38f61c1102fa3e1d1aeaba478d81fa03bf2e1a2b0ffd02ecb91823f3d4e8071c32573a3830c303e8eed86cde3f70491654ffb72c0ce23d36fcecba3c13e7ea3d544112cde6ec07eb11e7f852062deb484206b5e2213409f514e0352263dcd217b4e325f4bb10223e3dcaf718f41722f5e70a14f618cbfb68cfdd4fd526e150', false, NULL);
INSERT INTO reverie.facts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 2, 61613505974531902, '2026-03-02 09:00:12.074241+00', 1, 2, 20, 0.57392144, true, true, 'other', NULL, '\x3bd3115b6660b34d899b308c62f4526561bb20963e9e4a8d1e2cd611da2723ed', '\xbd04273aab076418f40cf052fdfdf15ede39e231212a98d53f37283e41b56ae3f7b61a23dece08fef80c45079ac73368f481fbd24227e7e715eb0e1d96fb2112f93c07ec09b7c2f719fe429adfe31dc107e82618c724b5f41cd42c011ec575ab2ce1390921212aecf1e079f02bd11bfb4554e9cce62a2bee1bc2030f18d701f3', true, 'eB4LO5SmRFimP9oTxcU5AcIARGljWDHAehwBM13TbuUN++VPVbhyzpmI7KEbY+ZMBVcl6');
INSERT INTO reverie.facts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 10, 61613505974531902, '2026-03-01 00:00:00+00', 1, 0, 30, -0.019816311, true, true, 'other', NULL, '\xdf97a8994383671191f045166910aad350091977748536273d24e1ef9ff9843f', '\xbb04020be1fd3bf6d2ef0e134c12f1402b7fd234e820b1bb434853541a2d6e280bdb36bb190509f0de05e8d6ed341aea09c6eb0f07dbddbfcaeceb1f192ff4fdf31c485ae2f7eb14fd0b35cb09d616f00b1d32e4b111adf81711d6dc17e64fcbe52feec156d3fcdd04e918e64c001f03ae51e350b8103a0901c83f2af804f81a', false, NULL);
INSERT INTO reverie.facts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 13, 61613505974531902, '2026-03-02 09:00:14.821027+00', 2, 0, 24, -0.11566949, true, true, 'work', 'pinned', '\x962416f863240ab84b565c4415c99710e3c9d553085947d65adbf565f26642df', '\xb50d08fbf1e8eb12e0ecc2d94cd6dff3273c260e0c26e52d552d4c072bd3067f352e3c05f4f3e50dfad5ee18e5476339dbfc0212221af91abc02c5bf0c22efb5084b0a01d218beded72135f846cb6cdbf048d6e3d415e0eb1ce2d12a1f06209f16f8dbdc5c8c060c2f5957151af1f5ce1fdd0700cfd3ec1405ff3226ec9ecc16', false, NULL);
INSERT INTO reverie.import_exclusions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, '\xb775feccdfe5d1243d37b8463db692f096f7aa24c005f36a08de5093ab9517e1', '');
INSERT INTO reverie.import_holds VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, '{13}');
INSERT INTO reverie.import_holds VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, '{14}');
INSERT INTO reverie.import_holds VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, '{13}');
INSERT INTO reverie.import_holds VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, '{14}');
INSERT INTO reverie.import_holds VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 1, '{16}');
INSERT INTO reverie.import_refs VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, '\xd958148e6ddb1428db1b642ee09c0df7370715ffc4c08f6666e9a48a946f26f1', 16);
INSERT INTO reverie.imported_extras VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 'state', 2, '2026-03-02 09:00:09.597688+00');
INSERT INTO reverie.imported_extras VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 'state', 2, '2026-03-02 09:00:14.849195+00');
INSERT INTO reverie.imported_memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 1, '\x0d22bb4d97516d0cc9f96341d037818792f7eda2cde1820e67ef21fb1a87664f', false);
INSERT INTO reverie.imported_memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 2, '\x8f298412708e953ba72b516bfaeab528a7628543a80ba0e6751e035806df073f', false);
INSERT INTO reverie.imported_memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 1, '\xe8d122140c2eb49a1016bcc3385707205600c0465d56f02f9798dd54b98660da', false);
INSERT INTO reverie.imported_memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 2, '\xbb5890fe149d91c12231a90ba99cdfd22ce3355c1a3c67fca490adbbd54113d2', false);
INSERT INTO reverie.imported_memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, 3, '\xb2289d4f0e85e01d126858dd9110739f0bc33a11a948fe4b27e6d9c956e60cda', false);
INSERT INTO reverie.imports VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 'done', false, 'key:1', 'reverie', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:00:09.678416+00', '2026-03-02 09:00:10.314422+00', '2026-03-02 09:00:10.314422+00', NULL, NULL, '{"name":"other.json","encoding":null,"skips":[],"dated_by":{},"preview":[]}', NULL, NULL, 0, 0, 0, 0);
INSERT INTO reverie.imports VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 'done', false, 'key:1', 'notes', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:00:09.722336+00', '2026-03-02 09:00:10.535637+00', '2026-03-02 09:00:10.535637+00', NULL, NULL, '{"name":"Shelves.md","encoding":null,"skips":[],"dated_by":{"import":1},"preview":[]}', NULL, NULL, 0, 0, 1, 2);
INSERT INTO reverie.imports VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 'done', false, 'key:1', 'reverie', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:00:14.898009+00', '2026-03-02 09:00:15.342609+00', '2026-03-02 09:00:15.342609+00', NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0);
INSERT INTO reverie.imports VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 'done', false, 'key:1', 'notes', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:00:14.929172+00', '2026-03-02 09:00:15.538611+00', '2026-03-02 09:00:15.538611+00', NULL, NULL, NULL, NULL, NULL, 0, 0, 1, 2);
INSERT INTO reverie.imports VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 'running', false, 'key:1', 'clude', 2, 1, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-03 10:01:17.097128+00', '2026-03-03 10:01:17.275256+00', NULL, NULL, 'ecqr7S2Yjdvb4aV6wyH4eGaf+kwDlbsuvl41Cj8l46VVZXrUBbNEeZuQzUSnNoR9G5+DfkKAKbAtag1E8Boj62s+V6GQSp32UPXaIoAsAlU18H17Xi2dGnK/d5ssWSqAMvAeNzo8pl5w5rwLCPhELiuMpUCHm0F7E5oRnfFc8oCOeiz1rB/+MopAQqOH3dJ1ykG3l48qecxDsfjW4NxpMI15QBokSWHbdRvE5mACeYozRxCCwsLsxpCKaK1L2miD9Ms+xq4Ljgbw3d6S0mc3bCTG3J8nmRup9ThGpLTENr6qDelhQS9Iuxq3OOSR/9uZZExnEmUseTjxpw9DUATO6sYVuy+UPdGFar8h0xOV0pA2k66piqOhMo8AdR9zSG6PqzNLGG+L1oHVe0sxWzC5mnTJG', NULL, NULL, NULL, 0, 0, 0, 0);
INSERT INTO reverie.index_sizes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 10, 87, 1, 0);
INSERT INTO reverie.index_sizes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 0, 13, 103, 1, 0);
INSERT INTO reverie.index_sizes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 3, 16, 0, 0);
INSERT INTO reverie.index_sizes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 4, 28, 0, 0);
INSERT INTO reverie.index_sizes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 11, 95, 1, 0);
INSERT INTO reverie.index_sizes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 0, 15, 123, 1, 0);
INSERT INTO reverie.invites VALUES ('\x796fb2647bb2a9ff8a0e5351e204a9dea257e456c915ec443d0531128a7314d9', 1, '2026-03-10 10:01:17.864208+00');
INSERT INTO reverie.jobs VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'snapshot', 0, '2026-03-03 00:00:00+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'decay', 0, '2026-03-03 03:00:00+00', '2026-03-03 03:00:00+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'sweep_imports', 0, '2026-03-02 10:00:14.898009+00', '2026-03-02 10:00:14.929172+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'snapshot', 0, '2026-03-03 00:00:00+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'import', 0, '2026-03-03 10:01:17.456193+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'dream_intake', 0, '2026-03-03 10:01:17.275256+00', '2026-03-03 10:01:17.511858+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'facts', 0, '2026-03-03 10:01:17.275256+00', '2026-03-03 10:01:17.511858+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'graph', 0, '2026-03-03 10:01:17.275256+00', '2026-03-03 10:01:17.511858+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'sweep_imports', 0, '2026-03-02 10:00:09.678416+00', '2026-03-02 10:00:09.722336+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'anchor', 0, '2026-03-04 10:01:17.275256+00', '2026-03-04 10:01:17.511858+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'decay', 0, '2026-03-03 03:00:00+00', '2026-03-03 03:00:00+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 3, 0.5, '2026-03-02 09:00:02.556428+00', 'causes', 'stated');
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 6, 0.5, '2026-03-02 09:00:02.578521+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 0.5, '2026-03-02 09:00:05.551149+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 0.4, '2026-03-02 09:00:05.551149+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 2, 0.5, '2026-03-02 09:00:05.551149+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 2, 0.4, '2026-03-02 09:00:05.551149+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 3, 0.5, '2026-03-02 09:00:05.551149+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 3, 0.4, '2026-03-02 09:00:05.551149+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 6, 0.9, '2026-03-02 09:00:05.551149+00', 'happens_after', 'auto');
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 10, 0.5, '2026-03-02 09:00:08.337149+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 10, 0.64, '2026-03-02 09:00:08.680146+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 10, 0.85, '2026-03-02 09:00:09.160371+00', 'resolves', 'dream');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 3, 0.5, '2026-03-02 09:00:12.521564+00', 'causes', 'stated');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 6, 0.5, '2026-03-02 09:00:12.546643+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 0.5, '2026-03-02 09:00:13.382515+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 0.4, '2026-03-02 09:00:13.382515+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 2, 0.5, '2026-03-02 09:00:13.382515+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 2, 0.4, '2026-03-02 09:00:13.382515+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 3, 0.5, '2026-03-02 09:00:13.382515+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 3, 0.4, '2026-03-02 09:00:13.382515+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 6, 0.9, '2026-03-02 09:00:13.382515+00', 'happens_after', 'auto');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 10, 0.5, '2026-03-02 09:00:14.032829+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 10, 0.64, '2026-03-02 09:00:14.329425+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 10, 0.85, '2026-03-02 09:00:14.619554+00', 'resolves', 'dream');
INSERT INTO reverie.llm_calls VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', '2026-03-02', 0, 'claude-haiku-5-5', 'dream', 2, 1298, 55);
INSERT INTO reverie.llm_calls VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', '2026-03-02', 0, 'claude-haiku-5-5', 'extraction', 3, 2483, 105);
INSERT INTO reverie.llm_calls VALUES ('b16f9992-ed13-4124-94ec-526344382496', '2026-03-02', 0, 'claude-haiku-5-5', 'dream', 2, 1298, 55);
INSERT INTO reverie.llm_calls VALUES ('b16f9992-ed13-4124-94ec-526344382496', '2026-03-02', 0, 'claude-haiku-5-5', 'extraction', 3, 2483, 105);
INSERT INTO reverie.llm_usage VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', '2026-03-02', 1, 3240);
INSERT INTO reverie.llm_usage VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', '2026-03-02', 0, 701);
INSERT INTO reverie.llm_usage VALUES ('b16f9992-ed13-4124-94ec-526344382496', '2026-03-02', 1, 3240);
INSERT INTO reverie.llm_usage VALUES ('b16f9992-ed13-4124-94ec-526344382496', '2026-03-02', 0, 701);
INSERT INTO reverie.log_anchors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 40, '5t124kSkhYgAv32A6J5FLyXnT32RZzX3XcHu4q5yj42H2WFmyXY7CNiG8RBxBb2m15mvfmj1Cc7xsa2TtkBU6rrH', '\x01f40c799afb1c16ec6a2acd2dba41f6b0bf478289ad9f64886cfd7b3ca3058cffcc0ca149017c3c1167728970ff3544c281720269d126e79551c06a9e8175670601000102bdff38f8d61aa01127f2c86f3fd55116663fc0cba9cb6b0b55053c67bd553396054a535a992921064d24e87160da387c7c35b5ddbc92bb81e41fa8404105448daeebad4a796fcc2e15dc4c6061b45ed9b373f26adfc798ca7d2d8cc58182718e010101005f726576657269653a76313a613462613162653936616564333236353a34303a36646439616638303161316266623430366139626537633964613633653164656264363861623437383938656336373961316362393063363437303965346465', 150, '2026-03-03 10:01:16.894503+00');
INSERT INTO reverie.log_anchors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 40, 'zrqC86HE7ooMZV4dMFpdTNna53257z9shaDndudHB4AeBSmqbCxp7sx4Jfoi4tagqa3hHs3nSoCirUDMCuSXH6i', '\x0131e541f2f19659d2fc54ab955631ab0e67e982f792b3d700222c1381a235c23caa1f2c23985f91962d692a7907b54e3ab9a6fa040ab74fc0481f3f5e85464c0b01000102bdff38f8d61aa01127f2c86f3fd55116663fc0cba9cb6b0b55053c67bd553396054a535a992921064d24e87160da387c7c35b5ddbc92bb81e41fa8404105448daeebad4a796fcc2e15dc4c6061b45ed9b373f26adfc798ca7d2d8cc58182718e010101005f726576657269653a76313a396237663561393336333862626364393a34303a38643636373963363461656538363431643832376138626134313639363036363562633234613134343862616162306435633463333938386561376166306363', 150, '2026-03-03 10:01:16.955081+00');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, NULL, false, NULL, '\x016dbfc9ba0227555b824681dd1e8de9', '\xa1197c77cafbf6d3', '\x803c13d32ff759a34c64aadebc0f7546c939b9d100a01d323a25b931bd213e4f', '{"\\xba799f776cb321248f2b9ee615d99b6586efd9e3d98db4f18791315a76f03d56"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 2, 1, false, '\xb58dad9f48d50a2606644196d8728c2bba881afc5453b0ebb45f9f9be496e798', '\xc7d9bc970995a97c79b1a0c90f010ba2', '\xa1197c77cafbf6d3', '\x45b4224e9959e928bca19d35400fec3310e91d5d05cdd7a7be60e84cbfa5c4d3', '{"\\x3d7d262d02cb4aad97ab8e26ffcdb1b313334cea5a03f052e984f4b3d78ee6ed","\\x48348c4c5ce4996b7abc116446768fde4b6167b91a021588ebc0f8fe3cb44066"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 3, 1, false, '\xa66317fed3316ffb093889c2889988f5965ddb1662c6a1482008dc865ecdddb0', '\x53d41f4c26eac996572c7f0346d869de', '\xa1197c77cafbf6d3', '\xff62666621d464f9d0508ae37e6675fcbbe0ee249bfbdef160d559c6840bc46a', '{"\\x03c235274e9a62eae98b77d4030890f678de7fb2914944b3220a1e7cdfbc8620"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 4, 1, false, '\x008fd3aeaf0ab8f237281f71d69396ef095d5ad6668e45767019841114bfd226', '\xfe825d6b9112b653c8f95baa2f412ac6', '\xa1197c77cafbf6d3', '\xd7f279055c6545657ea2172d0bed7acbbdae845bcf0a0de5f20b5ab8d8db3e1b', '{"\\xda4681b6c75bca21cf8601d3fa4e5e55b5e554e9b40fe1e628c726a24e5c1a8b","\\x91bf160389156f42f09c305a7f06c9085135d7422d1b5d08ae805248aecda6be","\\xa1201c4efaffaeb06d976bfec0eeb522f7af59ffbb183155c6147e3ee80b079e"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 5, 1, false, '\x4aefa7d51d7caa11ce56909a4973268dc82d482e2740e2777d8e4df89de195e1', '\x4463c57e634f4da77aeb0a808584b789', '\xa1197c77cafbf6d3', '\x4d994e2a33ff315cb0374078a516af4e8fe65738831944eca21b4538e3920475', '{"\\x448f339340317fc9ae7b92e224da77cd844fdf56bd674f3e208cf32f01183632"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 6, 1, false, '\x15a7456aec29df142159d3820417870937755d5e47286bedb6a366372a759257', '\xa50461eaf06bdd64a0144f8c73ff3ff1', '\xa1197c77cafbf6d3', '\x499c87f5ba18110f4f64975556450790be8daddbd81ce50eccd64619e5c64ab7', '{"\\xb92ade389fb4e9f1bb28eebd8bf7d7955c32235826373e45ffe4ecb073f68f50","\\xc66e2f004362f971538b7be919458fac94c3475f3e4a64b972d95d066aa03f7b"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 7, 1, false, '\xe5b860312c1c7d230580d67ec36aedd3ab6c89ae1d9ba9c393653fb396341808', '\x12600cc062a97a7b12d08e6e61a9a611', '\xa1197c77cafbf6d3', '\xd8c85f04433672fb76556da32c964dd7be9f1d0a0524125ca607ec2ad301c12e', '{"\\x93fea93206a9a9a56be32ed991482470023063b1fc348b5d6953d42e37077f4c"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 8, 1, false, '\x42e37fef1bd85bca9390042d56ce1408a31ddd4655433261dd653a8bafe0a2da', '\x1e3b51f29cbd264f6fb890a2077d5c68', '\xa1197c77cafbf6d3', '\x861d275163699231073ed12b295d2bdb5f95f040d3a4bb47a0e97cff660d2dbb', '{"\\xd5350489e9af7c2f0f9b4aa2457bb381d7a81decf8c2be539484fbc5f75bfd7f","\\x632204a37f7f56ca0e8013ec899bcc7b780647d22459f4d989fed228003e6846","\\xa9412b6975e364f0ad878203465c0818ae0d6e2971d29c6697abdbd369b03122","\\xbb88e4249f68c139b601c06632d28d80f9d4e7cc6143a6d80a7daf20e545cd32"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 9, 9, 1, false, '\x1c6b8622884cd703f1b7f4b10a57ed65d67c86c2cce28324f8e59023f3b8a9ec', '\xb143e3fbfcbba68a33ae3262019ee571', '\xa1197c77cafbf6d3', '\x5161d76bbc726eb7205d54dca0dc53388e5c168f48d50685e55feb62f76727a7', '{"\\xd6b14b0790a0eb436d51ed712e9324cad46a488ab2d469afa260b52e83c34ff6"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 10, NULL, false, NULL, '\x6f8ee4f18804b01dea7479209cadcb14', '\xa1197c77cafbf6d3', '\xca6ffdfe9df08f2502ac40ae137dff5a99aac1bfcbfff31000774dc0b99c447b', '{"\\x3842a451331f405e6504dd19c164efecf3213d179d8010decf2ced9e7b2096bc","\\x51bf6395eed23ef0949374114311b53c8bad35c9800a453edb2d3e4fb40d17d3"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 11, 1, false, '\xf1b617e95871b5d3d1c55e6dbdb07387f1d2eae191b4ffc0cf581f04e4ef7786', '\xfbf703e43b1c29832f3d9d967f247f0d', '\xa1197c77cafbf6d3', '\x03ec39b82cc1ac95439891a41011f043892928e5dd5f752d139367ccfd030de7', '{"\\x98302160e4b38dba7a1376abdb38cbe6992b65bddcacbc406d5c7b7614125be6"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, 12, NULL, false, NULL, '\xc1a866cc728b5526e49e94dbcfe0368a', '\xa1197c77cafbf6d3', '\x3089b1f9ca3b37b0a700ba8646e5aff03ae7bed362ac331ab92cca8aa29b8d50', '{"\\x0a4ae2d8f9e35ae392986ce73ba8c65ec3e6aae7ab4349651010cd6044caed0b","\\x52795c8d401d937be45c74c63a1c141b9b181cd1e070aa3157881a520db0a412","\\x0f747e3d0dfe3a81c241706f9d01054342e2efc6545e82cd78a95fd04f41a6ff"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 13, 2, false, '\x6f7f0dfbe9a1f1665833b8a56e5665151477a8cf4498dccc4817a7d1ebeff61e', '\x197ccd5eb92ba1b9df9ac492f92fc759', '\xa1197c77cafbf6d3', '\x70ca32726b5e5e9ab771a9024e9fd90126f335d1cc635791ae554cb34662df2e', '{"\\xd259869c3928a43861c8df2a27ece66a90304a80779593e531e8350051d6e0e6"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 14, NULL, false, NULL, '\xcaa4a45f2cbe39d5fd554312c3a5831d', '\xa1197c77cafbf6d3', '\x1f87cbc2de051ef3335917d0a30087357710c1471fcdb71035bbf0899c63d06d', '{"\\x04d2e15b221ffc2c5adfd81c44b61fdbbe14473039d29cc0453fcbb2fbe4e499","\\x65b890004d3ae3468c839b5a4680909d703bd32f0804d8b390ab88aab7c772bc"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 15, 15, NULL, false, NULL, '\x1a9e119ce42b70bfdeb8f836d4445820', '\xa1197c77cafbf6d3', '\x2e6dfa65334440cd15eebddfa224301d9775e0f9446a43cea80a133c79c72319', '{"\\x27bb812f72f3a118f75cdfc55d0dc47e1bab9b02602cf9bc841a2c6d133e7de5"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 16, 16, NULL, false, NULL, '\x509c000f173d9ef279984a3614a9b47a', '\xa1197c77cafbf6d3', '\x26ab4c17a88a80b858665145f20c69597fb58dd43de48420a4dad5c7c5bc495c', '{"\\xab06bcd04f2499947daa02e6eb5a980704a9058a47c0629d1e420fc60e2ffd06","\\x317f5f78d5c68653fd53ab14689e21da0342c8a6a8556b8887c92b2740f5e9fe","\\x0d7c16f8cc0554a972863a3bb1ba61455cd2358407393728ac56685178e3c58f","\\xb20bc9a15159989a8347090ba524d8d4a540a3caad7517d67a90b61b9ae9a4ee","\\x95984b0d3b0193b119b538382266a7bd415a57b6069729d31c9a71b681aa433b"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 17, 17, NULL, false, NULL, '\x922e750b0b16fc195908584769e08a31', '\xa1197c77cafbf6d3', '\xd5372b41cc6005d77dc4acb2e2136726bc2631fa445cdd1ded9aa1df929d0348', '{"\\x9482a08987f0cc58524dbc5c3eded22bc890c2701db5ade3cf7bb041a802b519"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 18, 18, NULL, false, NULL, '\xe921232c6129c19961cf94ce0abfb274', '\xa1197c77cafbf6d3', '\x305fa4d5e4e5c0039203cb4c5bde70c69f9e1454931bdccc1358b295f3729026', '{"\\xcd4a2c04abd1e6cd34c339ea68dae2385acc686f034d512b19d88189e0f00729","\\xf68116f3d8c3b642926b5854cbe59e258a9162309cd9edec81933345eba44591"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 19, 19, NULL, false, NULL, '\xc427357095c416276f4617c07757e6c8', '\xa1197c77cafbf6d3', '\x8668cd147e20a461e9fef12b27d736e3b36d52da69d871a3705e48c2d8538ef8', '{"\\x2f1dba3203294c55f44995b18abf07d78f0404b4c3c9019594e5ca089deb85a6"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 20, 20, 1, false, '\xd386854d214468e89c2d134ab7a0d2fb75e23f40b10f94c379f952fcf2ccb3b7', '\xe0d3dca1de56d0acf0f510b5d5b3e13d', '\xa1197c77cafbf6d3', '\x559da6d2776bff3d364a7336ec253f604280aa5ab67d91d6a86cffb86dbc2db5', '{"\\x979593a4e346958a66deef615a10c27da082664f7887c67a84324de25916a7cd","\\x3e98986067a983a058b81bc7d9f9bc972a1616b4529f3a175ace0063c53f5d11","\\x6ae5a2e9d07fd0fa3737be2c2358b27ef18f253d801b8cffa223200dce3f6d16"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 21, 21, 1, false, '\xde479278af39f7a65ad5dfa13faa4605c8c9362d1c13b6740d2be7eb848b3daa', '\x13562807a09eb1e82b0bc1cc464230db', '\xa1197c77cafbf6d3', '\x5e11c98b1e2b14ef1d5557a84429d5dbc3ad2f288c67b722ea4b7c5b7c72bec0', '{"\\x167dff499270a0f51b8776af98f5da1c99d40c4859e3a66ec18a7ebfe7eb33d8"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 22, 22, NULL, false, NULL, '\xf4b088ca408efd97fb8b239c8e08984b', '\xa1197c77cafbf6d3', '\xe8a98dc977c6b689cf712671d50c820d4cb03f1b0af849886bd113ab4898790a', '{"\\xd4f41ec018fd5ce2339e6267ab90f9bb6c3747cf5ca7a097742775cb4a2f8b3f","\\xd25bf09e17301aa28015a896040b27f36d54f4413afd6068085859091fbe5973"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 23, 23, NULL, false, NULL, '\xe4ab4cba6e638a02e6e7b1a488868301', '\xa1197c77cafbf6d3', '\x241b29cc9ca942cae2552b32356c0c924d3495c4278030ee0b5b0746764c1a87', '{"\\x876ba5939cc2410b7cbfa64405f6733b902420192541860eb6c0a3011df01370"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 24, 24, NULL, false, NULL, '\xa69ae4c0f4ea98394331b66b9c01123f', '\xa1197c77cafbf6d3', '\xecd8150de3eed21417f43c4f79133a9aedb26847739857fc29d35582955afaac', '{"\\x71df4993b079483fdd50ef6cbbc6f0dfeddbe1a67c8c447bfea8641d0c16cd62","\\x1c8dfd247be1b77a2ffb80e13e44c5f16074f0983c7cc7ea6d02395a56b0e1ce","\\xb7b060ffde38173e0d5c0e8bd737390030466e7bcc187e4550951b23f8751c66","\\xdb44c5fb57c4c7eae3c9d8a2bec64bca015237f46e619e3a82246073efe74884"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 25, 25, 1, false, '\x93c0c9b0c6051ab8c94157c9da2434ed3d215312a388bfd6c63eac6b958e59f8', '\x4e6c5b054cbdb10656e4c5f96070b76b', '\xa1197c77cafbf6d3', '\xa514e898eb9ee683939df659c2b47923a534e2dd0944f2fec69e5e540dcd9e1f', '{"\\x9aaead19086cd2110a66e2430a63363f600e07d5b376013fc35f80af905d2c93"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 26, 26, NULL, false, NULL, '\x367ca43aa0fd4e75d66f2c96447a4753', '\xa1197c77cafbf6d3', '\x447e20304227fdca3e85eecb3255b58036bb085fb2b737d5496aea09da05f789', '{"\\x7eeadc9ffbaca6e4b25696047eceafe66c4077518c5ff48c0e9b1fef9bdcd15e","\\x0e7b0ae6dbd8a1aefd4f85490d7ad79860fd66e00a6475a45aa29cc49fa54d82"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 27, 27, NULL, false, NULL, '\x12be45c14f9b82c6c5bc8ea0190ca593', '\xa1197c77cafbf6d3', '\xae63d0557c50c91c56a2d1e9638b83af7177a8d6403d22a1e35b87ab35f08f1f', '{"\\x70d87de3ff764737d1329c002c393cc8bace409035d53103d89c0cbf1063faac"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 28, 28, 1, false, '\x2dc1a63acb51dbbe7905872cc0f17c6c8616b00938c7a6b8c39e044db977648e', '\x69fe6390f7b83ff78650612d538f39da', '\xa1197c77cafbf6d3', '\x5bce91db338076cb977818e27c732bfffc334331c47bb1f1288cfa9d3cfec599', '{"\\x726c8925ee701f224e146f713705396295a3390394a2fb89a323bf8d974da3c2","\\x6a675088dd591be51ee458d93e7717ec2115e5fa9722ba12f2438931e95fa641","\\xd6ac5fb358f2400d7e45acf18f81a8be620cb749fdaec9326a50ba8f24152584"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 29, 29, NULL, false, NULL, '\xc482f79ef09051edc1a6f839a79c7c81', '\xa1197c77cafbf6d3', '\x83312c8d5ca17b50be43d76a690185d4d29062ba991305df29241c43b6c8ac49', '{"\\x15ce9b1249e316a2971e584bec918ca6f85c181135c8d35b94fc553f0806b376"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 30, 30, NULL, false, NULL, '\x2702ab454d677fa965fd089f54f92005', '\xa1197c77cafbf6d3', '\xceef7758bd709b06724981df6b72eab994941c5c873fd240011a928fc0e7a7d2', '{"\\x5204c2f2be431531ef825a8845bf76fbe042b4851a9615b81d7b81037259c050","\\x4700f78d1eeaf2db0d3f50534ef419cbf521db7c8f190aef045f7eab7177e689"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 31, 31, 1, false, '\xbecc1d1711994a99f3b5df8fc71cc3f9ce6c476ebc9a373aa27b3d2300a5301d', '\xdc198e34c250067e682d973de6b3c3b7', '\xa1197c77cafbf6d3', '\x277df5f2bb0c8c4204482048ca937f081167e55ab59722944b2b4c1bbb96df92', '{"\\x261b083daa7367ad8bb91c162a3456e53c918cf8cc1a19fb94f5089b50cf1706"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 32, 32, NULL, false, NULL, '\x60f894f85281648f2fa555c05be816bd', '\xa1197c77cafbf6d3', '\xc9c67a9cb3edc8162588b7162f6894d56cf0f0da84e368bf364c6eba21999d31', '{"\\x3bc33a4e84c6882699a86c3f4169069ceda583debf93517faca8ae86fa6103d4","\\x1c5e95aa454434947650ef5f7ab2e33a28497378620d03967fc6688451f7db1b","\\x033b40e4709931bc0d6dae199c4513842e14cc91a769c28f971f7748ba17cee6","\\xa9c49e0ce982ce8130b39537c0ba9b5ff64b9b4a591f05f9df83b82340a87deb","\\xeb8a91959f75073ba0ad4237622c9b2a87f0547872ff5275a72c90a4e2593d5e","\\x99294032daa675b8781ca8b7eac90c53f5a5d9c50137a262385bd930be84537e"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 33, 33, 1, false, '\xf0092c3d493056fb7c261fc5ddd043aa021ae4d78b7f2000c25da3a38cd1fc9d', '\xb5b6108fcd07dea8abbfe37d99bdb42a', '\xa1197c77cafbf6d3', '\x755bc465b807be7fe300526aab5deff98c7ac975cee6198c9d8139e8ffdeb89e', '{"\\x8f9eed446d19dd289007a4dfa78cef68475ee318accb91c3463f9057eef261e9"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 34, 34, NULL, false, NULL, '\x6996d9732aded2385a66e7def9f3d189', '\xa1197c77cafbf6d3', '\x677247df037d713a01c709589cdfcc921a169b518b3f0b2324f6a3c68d98933a', '{"\\x2ee3236c2eeea671b8b1a79a47a723b0fd7bcceca08a214b77ef9276ed910d7a","\\xe7f91409aea36d71d1ed8478eadbce7ddcf4028b1c9f87e04b608ac15fa9c149"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 35, 35, NULL, false, NULL, '\xbb90de1e811bea5edad13f711059bdc2', '\xa1197c77cafbf6d3', '\x02a56dc916170913b5af6cf0ffa5bf7ae1c96e1e228444c29567da98a80793b2', '{"\\xf70a21c036470a1fa59f6d36bce07dc7461d493c8f47e8906a9df9604c1b717f"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 36, 36, NULL, false, NULL, '\x1a948eff38dca77e9c0f8192a2637716', '\xa1197c77cafbf6d3', '\xe509760cfce8c069d0d6c15a6e585a1cd5044f0537e08e86d6a971eb4f982595', '{"\\xb64d3604ddefae79b2fa2e2cad7f0709b0ed01b4b2bd8a408d76aa70cb4d17cb","\\x2cdffa1b78aa1c25ac59f17b5c97aaca60d28aceef9776a23f85ebf55d7b7e94","\\xc8674d31e9d34675fe9d5f455df061b71e8cb14466a2fe9f116de010ba4db6cf"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 37, 37, NULL, false, NULL, '\xc50e127992fb682be9c1e25fb52d7130', '\xa1197c77cafbf6d3', '\xa84c9d70abaadb623a750ab175572f5503ae9b6f9a975e1d72dfe7e46df5e2bd', '{"\\xc6dea594d9f78bd69138ad0c7f87528aebd6d913cfa0d1e7eb6b841ff268dfc2"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 38, 38, NULL, false, NULL, '\xe7195cdfab4aeed7ba7e52ceedf079f7', '\xa1197c77cafbf6d3', '\x8d531d64c2a77c6ec4b32e12bdf9b5f6ef40d8d1382686849a9f78ce932c7608', '{"\\x562169c31014357ce37bda7f45f310f91d8af669bfb94e87b2b10217ba32cf73","\\x6fb3d334835f3a34c7e6747dd2cbac4a04b91c76ec28dbab7e4b9bf8a9c12773"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 39, 39, NULL, false, NULL, '\x29780aea6e1b39f35dd4c50e489c2ee7', '\xa1197c77cafbf6d3', '\x40797595886d7bab4231363969c16c460cebd2fa935abf962125ac0db086deb9', '{"\\xd059b5f63291f859860aaf5db663119a09e6ca4b92b69c4db2476e2043e29b1e"}');
INSERT INTO reverie.log_entries VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 40, 40, NULL, false, NULL, '\x23a2f111b41ac9be5f5dc1a5e418d76f', '\xa1197c77cafbf6d3', '\x8f5386758ad665a2b362d664e4f26d8daf7965fec82c8cffa68d315d11df646c', '{"\\x16350f71e97691b14ccb34529407b2e4873aec3cab12c537d5c7dda8be4a96dd","\\xc72c5a739e5c0c357fab4197bb96fd5009d368c74dc15cabcac03a8ebc00733f","\\xbbca2dbb81c42d7bc2cd18be6f25456ea838b367d5a2e9dcd9c42a8b153faf70","\\x41a3dd7d7a3a74a141758718b1bbeefeeb4368c5fdc99da9103023b756b73d46"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, NULL, false, NULL, '\xa0a0a352c8a8b00cc0fb547e1033f8d6', '\xa1197c77cafbf6d3', '\xf72e8f4281b006ba0cf3f58b98c5ebc665db6bcacd3f19e30dd04927cf920dfa', '{"\\xdd1b1f0a0869232da5af85a17097e38568b6fa3abae67acba53cf8f5c940f65d"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 2, 1, false, '\x984e590b0c1aa37b0ee42e34e20f4ab1078cd315197cd11d5766cfb78a24fd6e', '\x99c8805a7ce39af19a236bdfec5f106e', '\xa1197c77cafbf6d3', '\x05428441c135ca47bbff0379e44a163ee27a10711c04a38362a9b00c4393899f', '{"\\x06b4a623d296c3b5def67646bfd4468dc9dccdb9d79ccb5dfd942a5bd352c3d8","\\xeb62f5cd3a38a6599143bedaa08bf4cfe24d9bd3061466f9d7e0b4c19f453fba"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 3, 1, false, '\x21968b69c1477b83bee5eea675c8806a26a5adce42b2b507d752147af96ab72f', '\x1bbaab74a60d5789ffb61ee195673447', '\xa1197c77cafbf6d3', '\xb9e73fae1b6b3c3864c03f018fe5eb0dd38adc8e02c3decdd0968fe21448ff4d', '{"\\x8e29968b8695af854bb7c94fc3d341ebe3941f5cad44bce989ed5fcffee43e81"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 4, 1, false, '\x5ed474b16aaffc4370df6c5647875e08de28f3811d4793ec33824910e58b331a', '\xcc1e88a46b477f894931dd09475ad883', '\xa1197c77cafbf6d3', '\x6e3d46806d00bb8e07c569f27e50ca2f9b6306d863b3e98214d60fa6ad62837e', '{"\\x14436fb661085ca2c0d32ce66fd9715d11fdc63aad07edf8d58a3c8b293988aa","\\x6aaf1f9af104798eb4caf1b6562b04d5851e853c37e2cb67c39f08c24ce4c72e","\\x1fa01d79988bbea128c74763a4010de0717948107413324311da706ab82eba5b"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 5, 1, false, '\xe28ddf7a785c5f4dcbecd21c243a2371b1979bcc0dce8fadee35aadc846947d2', '\xb1aee64c9658dda9c9e87a6d64710601', '\xa1197c77cafbf6d3', '\x592ef333728727758733cdc5a4389cce8d7a65a1090ed39de3b9eed29a2478f1', '{"\\x2eb300f047476ac8841d7bef1a4b8f835057b3e0eca82d3ccd99b805644added"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 6, 1, false, '\x38dae79136e5ebaf5d2e2f90abb44172debc751c29fc407a843942b9fa2f41f0', '\xedae600fb3ec42bd95e12a906dfc338a', '\xa1197c77cafbf6d3', '\x3d7a050900d0c25e0ae16fce3beedd2f3e5f0ddfe7f5b2678db0654c33bca9c1', '{"\\x03de2eca6757560c5b7526b0c20f8baf52888559f39413ff53df7b59b6a389a3","\\x11c0037cb0f4a0dabbd8232a84896942c10363235595d23604bccd20b39101bf"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 7, 1, false, '\xc096d6286dfa2ec115d5adab4fea115e91560ea586a784a3eda9d9a0a613fe49', '\x82cd8a9ad494d856f974150635097d25', '\xa1197c77cafbf6d3', '\xe5315b3ab0d5a561f74e876a886419ee129e17ff45b506dff0740a918795d67e', '{"\\x9fade3cb6bb717a94a6539218fbe6d670aceab669fd89d83d5bd6b551fde2c6f"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 8, 1, false, '\xaeda1cf1675aee7ebb4dfb0a9bb179a2f9bd79bfe2cb4f24b76fb431b0083aa9', '\x58c3ea407875279f3f9e75d37b25d7b2', '\xa1197c77cafbf6d3', '\x7699d89c91ad1dec5ba22302086728982b59df165d2bee034a06c9bfbf249928', '{"\\x2c838bf4d720fbfc8331ceab928d385c3cdff80ff5b88b3f2a05792e4939dd6b","\\x94aa040a528304c7e0389bbb6e6091cb4e1cd6db311f56a7a7b2e2410f9b7adc","\\xd32e9922dc2469f6940c65144e1d91a20965265b31418fe47e5b980b05539eae","\\xe63a1624caadb9f9bc6f03d43d5338c7702200d51ebcac1eaf2e7a99b9feca51"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 9, 9, 1, false, '\xe9370e2937533b184dc16b982538c1a456c07b93bb0ba94d15fe46e890c0b789', '\xf20beb36878a42b8a465567b6b51bb46', '\xa1197c77cafbf6d3', '\x6c77d311164c7b708a45480688ee7c50d2445ed45e23b2c533f2b7e22a1d7728', '{"\\xcb04a825c9ea5be998ad05961dbef0956cf507125368feff1fce727cc2a65a2e"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 10, NULL, false, NULL, '\x4ecc799e9936ca202fe250a0d9f596a1', '\xa1197c77cafbf6d3', '\xbc68917030534adec4b1b78a9b867e2e773437741c83c82fdb4e0bba695c874f', '{"\\x038aad4c14e59cded17e80796cea18d57ce19c28e040038491515a1aa0d4cdc0","\\xb97d0a755ce3eec01e80749e8038ba8c556a569e18fbb38643b3cdfd1eeac559"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 11, 1, false, '\xe74ae0257faee3eb17c35882bf14731dad86d286945698416b60cb8c69af0928', '\x0b51964a83351b8d710eccdc3ee2c371', '\xa1197c77cafbf6d3', '\x4e40dd6b7157463c5579c03c808ebd066bef98fdc3dfb240deaaba2f2e8ac7ee', '{"\\x23d58af1521785ccb0d25e3cae982b4c03cd5ab071040fde189b4772f0c5ee88"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, 12, NULL, false, NULL, '\xac886f40234d86306efd9c9ab5c61728', '\xa1197c77cafbf6d3', '\xa02f5a1bb75e5f4a73731ff7eb88e9d830eb5b64949c8cddcef441ae4f2e1ef8', '{"\\xfef9693ca2f55ced8a0652db08f5b775bc0309804e87981215cb9cb6f54293b2","\\x790a8a6c9591560cc17c82636422d58d3eaacb54c8d31abcf34cca5b7d2ae5e5","\\x07e509d7ef64ff64b41fd44f320492907c03924fa0b23821e26c39a1bc04413a"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 13, 2, false, '\x437e3f3c67a40ac02c77e4d690d533b1e7bca13095eb6badef1d52ed252dc5e3', '\x1bde9a50dcc21df8223ec55effe2f0ef', '\xa1197c77cafbf6d3', '\xce38d4936c65e1b338861936343c991d0d7a2988884bfd98097b4f776632baf0', '{"\\x6b9903c7c015deb899e9b68bae6c8b003e23c4a3fd490b50f97d4739de1ab87e"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 14, NULL, false, NULL, '\xa7323ae4c2e599b2a0b982652cc80b6f', '\xa1197c77cafbf6d3', '\xa98cfcf5d650cf7833ad205332c4a06610a09e96a00ca4e09b00c40cc778ebef', '{"\\xa48fdf02f9ba229f0788e2931d10a340406512d07af6bbd74131018269f09af9","\\x2d623c7e8fcf1d2e94416af02c1f5033903794fe0b1ef901fd7fa5680b82112d"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 15, 15, NULL, false, NULL, '\xbddeae586ad634cb7a9e830e228541c5', '\xa1197c77cafbf6d3', '\x2da4e769f080491aeecabd7b5bb2b7889bb5462f0a4ad2b98e9ad431afc0af90', '{"\\x42271ef41894fd55b3ae143d4b434f35897489e7836b37f11e757e3ab2899cd7"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, 16, NULL, false, NULL, '\x5a2f73d0905517d15d149d239ff68ae9', '\xa1197c77cafbf6d3', '\x899c3ef3d13fe0ccebe651f8fc4b4ad0cf2313c441ec208e3399086666179985', '{"\\x9139acf4db35f425472a2c6b7497f4a595df99371d8deb227079631995d84d7a","\\x805737655f5566ec82fdbbc2be39b3e9a3b9f3195d2d4a80d0af41571f63748b","\\x93ff9e8369fe101ee117b8915d5fe63e48052c19c62741534ee662486cc6a9db","\\x4451ad3f11ad479f835e18d8b1e61b4df0eb9e353b6fa0661b3b719ea6980889","\\x53e1162c355b201810b3847e5e275985bcdb80b68619a5d50ca406d287418719"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 17, 17, NULL, false, NULL, '\xb57e54de75c3ab545fa0cff97e937ca1', '\xa1197c77cafbf6d3', '\xe13c6a7d7a3781f08c693dfdee5f1ce3f8fdba14a321b1d89222ca3d5d102a90', '{"\\x2013e0436a7309b20e53c3814a342c7ffaa8ca02469b0dcfa58eaf45be284c3e"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 18, 18, NULL, false, NULL, '\xbf3c4f6fadcd3943702cd40f6ad9d191', '\xa1197c77cafbf6d3', '\xddaf59eec3a9e6ebe5854325bc58b695c0b0bbf06368fbf28d612866d6ae04e3', '{"\\xdecd9c0e704cf986e7b01ec7b348f62093e5453b4920ffbe5e7b709d01ec96de","\\xd2d17b8338151252bec0db17b05527ac75da77e06ade203ba13ea02fd5fc6867"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 19, 19, NULL, false, NULL, '\x2b8489e9e765de612dfc24a339a354a0', '\xa1197c77cafbf6d3', '\x1894cb034ff59f55ce2ef6322e522313225a9768d6187223a3ca1076c8b79160', '{"\\xa0464a4fb68594bc76a05dc7a5ecb028fea6c17e4a3d3fae2f6f289c9b9f1568"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 20, 20, 1, false, '\x0d2fd34aafc6a4fd5ab961a8f1dbe70fdbca299f75f263654a271f5b780be41b', '\x9cd026601de74ed161e1cbdede6ce824', '\xa1197c77cafbf6d3', '\xad257e733f4c1e5153fcdecea26465f438ef9340ffac7b776e96735416305a31', '{"\\xc95d87c0080e87d42f9fc217c4001f00444cd335bcbfb3dee6d38313b81b6184","\\x83a33db1967e5068635785a83fe3cf92cbf9c3d04d6982c04063202b4064d2cd","\\xeec783696231164013f7b67d38da650a5010ab771958b6d03a18b27f9d7a1cde"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 21, 21, 1, false, '\x2f86a88c0af932ecc4959024bcd584c713f841c7469b4e5f91f9565e8f6652a8', '\x22554c6c37d8fd220ac67ce163a649f2', '\xa1197c77cafbf6d3', '\x88f4a9984e2ef0caa01e49b3365d87113cd47b4937c5384ab4afa8159a4330b9', '{"\\xd6762b5e8c8492e740bb030087c1595686f100f9b1d961e17854e51f0301658e"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 22, 22, NULL, false, NULL, '\xa69536faa816d0d5649248b704cce149', '\xa1197c77cafbf6d3', '\x5770c484ef81d9e9307322d4ddce0bacad75452d9b8578416c002c878e50c91e', '{"\\x18dec8f320e921f6a439f44159c9a5b805b2c090c8c9ca31c7b55d0c9222eafa","\\x3f9ea105ea3e42f22f698c96c8d6dd47d0d2dfac917b8eaca4fc1ae17022bb49"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 23, 23, NULL, false, NULL, '\xeddb9bccc433ffffe23242285a5c10b8', '\xa1197c77cafbf6d3', '\x4ed98d6da8efb02b68da9cbe153c955fc1e1a9af3701233d9d993c229304adb0', '{"\\x64742e478ef42236cd0a04069498e9ba67c5563d55d3ad3ce621b039067c0af1"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 24, 24, NULL, false, NULL, '\x2b626707b536a0d83b60c3b93cadc63d', '\xa1197c77cafbf6d3', '\x188be24f35c7b083439141766fc40f0636b8ebaf49d6ccd2c4ea56fdf7f1a052', '{"\\x5ba7b04b3839c5ffa500a12e3f5fb3c9946fa421a16d92cb0df512b18baa8b7d","\\x718da56732a81f92d018f438ef57f19fa0ae516bc45fc799bb8b1c4c6853e74b","\\x9e47b382ef3c3f3b3f0e82129e98fb7d1e19a6f9a4e704bd7c2f9e3ef677f6aa","\\xcc665dcef39218a696257d9b4ec7f98140df31af50a7bc9c3b4feedd3f399b17"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 25, 25, 1, false, '\xeee74fe73ad0cd45a326f87954d215a437d0fc63ecef5cb4a8e8ffb9fe2eb6d0', '\xf669436a64bfb8a79abfe9cd6f829ab4', '\xa1197c77cafbf6d3', '\x1381c2a589211fb165d2efc773687e72e64fa328a7521d9b14cd46fe034a3f32', '{"\\xbe61c3da07c1aaa77170d8a22a6046346a604d062157e60038731b678e94dfa5"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 26, 26, NULL, false, NULL, '\xd499c1dc30cecb52524b3092b7d827e4', '\xa1197c77cafbf6d3', '\x492a4a0c63e80652f250063b55447313e53e01322a6e36e7ea101c2f85777a8e', '{"\\xaf0e3483648a191ead2cfd59caa388a4deaee4f2f5af2ecede45289f787a3e89","\\x1d58038ce98771117b51bdd5fdbf4ae28e1e3ca21e362a291f04eec9ce36150a"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 27, 27, NULL, false, NULL, '\x11c2dae901d17f37858ea329e972c68d', '\xa1197c77cafbf6d3', '\x3fedfc1aea6507dca62a376c16113d0ce18722aba3a889ba0224d31f88fed31c', '{"\\x9f5515bc043b9fe2ae5978db3219379b63fca962e43959b69052bb6dc5bf2f38"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 28, 28, 1, false, '\x496c9812a1e3459d3efbeb8cdbab117ba577c4e1fe054561e605fe6d8d27fda5', '\x88fd108677df15bea2f23abb54332d17', '\xa1197c77cafbf6d3', '\x840ecf5a56a5f04346ee3d2847dcf14d53730514fdb7323d0d4e2ce4bfed741d', '{"\\xf2586bf5263638848d0ef7964def25b3e82502267aa94c9d01565ecd6623b8bd","\\xabac40b68808f057f78a0b607b101f2888f148a746933a754e76a32970a57c47","\\x4311466658fb0e67e3ac91fc152d74d1843ee3c494b9292e1f17f32bdbfd7bb7"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 29, 29, NULL, false, NULL, '\x8268782a8a7fff6b4b666fddbf9103ad', '\xa1197c77cafbf6d3', '\x3f9262c9da333b0c36a40928f002128979acac83468b4743b84536ec520db417', '{"\\x94726146f921c301c7e80185c1b6008b96c4b385ef3c35ddd0a9d3729d314772"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 30, 30, NULL, false, NULL, '\xffbb8b9b585e1d88e1263fdbd37c893d', '\xa1197c77cafbf6d3', '\x9b80041b3557ae399e32a4701e202dd2c517b6adffe9d0e0fa2c399878ea7dc7', '{"\\x807387e4fd6ee08efc92bf3792be3be0f32414594c03b1030a20e37a8d121ea4","\\x62ac8350db0b6e02abbad4020c778768a0621c7b00270194db43ecd3e4f87d46"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 31, 31, 1, false, '\x32142e412b2e1b81b19c7e36dd763306ea9a7562e6e43076df9b71ec7bff8073', '\xe9798cc0f4c3ed67455ed6c915bcb8b0', '\xa1197c77cafbf6d3', '\x4a14f0bc0b6c8790a07d4e3745aa004126bf4cdc7ca61d21fc704e68e8be0af6', '{"\\xd85635078284e6b6757c11ec100e0f675e3face6ab6442c02b28c991b0feaa3e"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 32, 32, NULL, false, NULL, '\x9ceba368967c04efadee1dbbd2706c43', '\xa1197c77cafbf6d3', '\x1ffa3c037a123cee1f9bd83b338aaee55f034e23a022f02afc98456ce18d870d', '{"\\x8df9a3f1672eebf03fe2b344fcfbac44d4d175194a74daaa7d214c1b2d538997","\\x868d174c86be17b3874c0bc6ed5607958eeec4a6be02b82550d3340051bacd8f","\\x570f7b3531c7f9f00ab589ad2d5c09402136bc513ceaaa9cdb87ccd187ec4780","\\xf6e16f63dd3fa95f0debb771f671dcf297538a0d7a63b3e59e0c3aaad678de25","\\x2e1b1079c66b1826775cc72b57e6d85106b45a063c44d7105c4ad5a810cc586a","\\x6e501fe820ceb3bf08e12198a8d49e5964ce65f2ca4897f405aa8f531796defe"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 33, 33, 1, false, '\x182b492b55f5ea155ddc883a76f1614c72f59c68e8dfa801ce71f67d4e5e0bf3', '\xdd35a7a1aea7f5062721611691194057', '\xa1197c77cafbf6d3', '\x917596cc8c7ef1af0bd5826c62b81c86b8c49d7596be580ee3b9ab3466c259f4', '{"\\x5b0799c959243ba9200a8a00ccb760a6d1aa96bd2683cbc31d60406c65e3578e"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 34, 34, NULL, false, NULL, '\x13365af13da5f2c6d63e92d40c3c628b', '\xa1197c77cafbf6d3', '\x0f1132d0df24d5d86717cde0c0d88e1b87863d52fc47fdf6e3441cff945235a2', '{"\\xa86885f581bc28917b072b6c6a1d6c75134775989c4c3f4f82d7b478cac75482","\\xc1d97257bb50b277c7dfcafb7fbb9c194c88ae81c0923cd9f46d278edbca17a2"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 35, 35, NULL, false, NULL, '\x32cad58cdce81eef919181121d7629eb', '\xa1197c77cafbf6d3', '\x0306a1e93345857187e9179a7c8d847dcae70c965b71778fee7c9154e14ac79e', '{"\\xebe98936bd7ddcf51383342bba0aa3ffe1ab00681291a8e419ac68b5cdd0f3ab"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 36, 36, NULL, false, NULL, '\x5db801997bbf9f584f22215067cd8cd4', '\xa1197c77cafbf6d3', '\xd600ac96bcfb3d252d312ced4aa089953d97eea6ab5ea9c7866d2818ef435843', '{"\\x430c4b0c3a0a354d287491fe42c398fd6deef7f4bea1ba4a0a5fb8689384fc2c","\\x595fd6b517047fd6aa7d8bde24386e7541d53dfed4de37efb6220e4cf51288f6","\\x54eba3586cb1e90bf974b7b91dce8125fe3b3488417bd015fc1e4ac94d677586"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 37, 37, NULL, false, NULL, '\xe1e094ebd5acd9f0ff57868909dfc80c', '\xa1197c77cafbf6d3', '\x1c71ef9b406c889153aab6f3334abfc7a5dc26552ebd652f55a1b426c6310526', '{"\\xebeeba5cd62e55d7c490f918212ab12a8ab58361a488f71d8562ea2d2e073f98"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 38, 38, NULL, false, NULL, '\x29caeb9b1206b98eba0ca08ea416ad88', '\xa1197c77cafbf6d3', '\xd3e7ae83a744b54ac7263e2f16924366ced27046a355d27d5da9a47deb62a934', '{"\\x260e121adb02870a235233a0c503e669c02d148ed4fe3894b73e2d42cdde0cbf","\\xc5bb83ff53c6072da965ac8da6d24afd34a0ea839dd3fa75e698f5a606feaf25"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 39, 39, NULL, false, NULL, '\x3f2e9ee362134cee3601ba8c68e279d5', '\xa1197c77cafbf6d3', '\x2d0394d650d1f28cdceb222b1f574746d1fe6d4b96519f50c1b76fd59d693a8f', '{"\\xdf0bf26fcdbd4e877f85e7717e1d4095970e7bc61ccfe0d80cc110f4b1d2df73"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 40, 40, NULL, false, NULL, '\x1fcf076ced282cf7a6f845c20e2a58d4', '\xa1197c77cafbf6d3', '\xa4cce8862f0ecf1bfa00dc52c37db6db9b78c4d3c1980d68b8e661aac2e29e54', '{"\\x4df2961bbd34bb22eec6f9b0921e2244098cf854510f4962ddefe4a93e95e363","\\x0507e21ca1a1df03fd923a4f02e40b3697a26a969af55b530866722450307329","\\xfed69ab4b0390663ccb634904b9a32d2a5f67679c27538bade4e1e733428fa50","\\xb71e5874eb35eb4b606e837eb842e701c6fa0017239f97d08b8b0b0e16627581"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 41, 41, 1, false, '\xfe0d74b0402434cc294c85c05c8e113581a63946ec8cf9559d3a041ff6c4ba6b', '\x6b5ec0bc7024f337e03f690520a98d60', '\xa1197c77cafbf6d3', '\x0d096a624a736f00e934bd136d5132312dc7f1f796ca409d0c21a8c76b8c01b8', '{"\\xbd123c4736347b908a00be765876ee71f197aef36ef4337c9b3a8b3bc5a9b2f8"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 42, 42, NULL, false, NULL, '\x1f3e2cf220d8798052d1593d41ac3c9d', '\xa1197c77cafbf6d3', '\xf282a33eaf21684e67b24aaaafef1e4e0e94177f55238a449d727ef74ea8175b', '{"\\x0c9c72242ed393e007272b3c5c798d685f7c805ffe3ef52f93dc304e51de6808","\\x65d7a73440004d0de7fea0c3b92ccd42c388b565b83ece8258338dc43da7a176"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 43, 43, 1, false, '\x83615a7c9a485e05b5e7e09745f2596a794eba9be121f3d58432d6727b423036', '\xd22cb12ff4fb562caedbac6f325fe559', '\xa1197c77cafbf6d3', '\x894d84bf77909e9966c269c932677ef44e66b82603a948b93621cf020527a1bd', '{"\\x77aff91922017ebc76749d84659a9799ed81c3421c5695274c849bd07ece379d"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 44, 44, NULL, false, NULL, '\x35602f1649c934dc45612a64d6112b11', '\xa1197c77cafbf6d3', '\xe82d5f1edaed9f83ab20be39bbb9e156ab426685f3cc1f6471892e40ce6198be', '{"\\xf8f7ab28ef40062c5c63389444f958f0918816e36952ea0bfc7d900722e6947a","\\x50d47ea45e15c40ff2bc55da0ccadb3dfbf66ef802f6bfb0b331ae70094cbbf8","\\xfa7df6bbd670a2bcc255d7240d8e8731d89f5300213e5f27029ba64e6333671d"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 45, 45, 1, false, '\xe186749c44ddddd2b03b5d8a8931b9bfa0ac5dae4594ec4e3a4de79f7a4a3126', '\x1a1ce43bc78fe6d770bae35591260838', '\xa1197c77cafbf6d3', '\x90b7ee109752bd673564e0e3480481092ae585bef04d7880afa8eea2b5987bd1', '{"\\x01795833d0b50cc6820a423195f984326757f5d4b965f43e08463cff87f9e871"}');
INSERT INTO reverie.log_entries VALUES ('b16f9992-ed13-4124-94ec-526344382496', 46, 46, NULL, false, NULL, '\x38dff381e0d78543aa713d2597f5af87', '\xa1197c77cafbf6d3', '\x5fdde08f8be90c9f6b60d9b01197b0d82d030438f8d3dabc19e4bd55490cef74', '{"\\x7296a39a2f4c8e9a4af7923f2715742878f3ce245b7cdba9b9959334c8e025b8","\\xfa15150ccc669f5a370477ceb7e65317bd28fa6d0ed0f8ec64c2a748ee829d08"}');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 1, '8093944d425878de4cde96d3d181f876');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 2, 1, '391dd616eaaed2fbc376cc049506362b');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 3, 1, '949ce59e8f1a367602e2fac054fe891b');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 4, 1, '6fbe37eb77e0bf0d3f9a1152fd7a9049');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 5, 1, '9ffa909d792db316ed517f729405ac3d');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 6, 1, 'd53ab20824ba186339d0f8139cfab694');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 7, 1, 'cd9a58b62e8e9e7f0d2195aaa137e3d0');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 9, 8, 1, 'fd0efa1c407aaf29ae3454e6d9daffad');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 9, 1, 'a94293ea848360568e055327ffc2a10a');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 3, 2, '036455942c6c033ed12710e28d34ea9b');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 20, 10, 1, 'c47fc4243b37db2e75fe2cd2031be056');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 21, 11, 1, '6346129535e7e69dddf57958da3e1776');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 25, 12, 1, '9096959381bc008cb27107211832e9f8');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 28, 13, 1, '0ce0f2e6eaf42e3e8d6df9f4cda82402');
INSERT INTO reverie.log_salts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 31, 14, 1, 'dd715a8180906e3467c0ca37937ba6b2');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 1, 'e0cmzr3pzulGatQstf6YoiEDqKhn+QEI0ieyPMBhmL4aQQdld5bv9LA+ZgxqYLbLWSCAevQBjgspaocH+');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 2, 1, 'ecwtIsjLe5ui6mcaRFjN5v1QzVl3ThZ1kxjwbPA5aDjbOUJG3L+Q9CQhNNmv7+LMo/acY9U6+N76EXSlA');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 3, 1, 'eHG2EBS71TgiPbpyUXoBpCxHxAe2bVJ8CaJ//fOHpKr5O2GioNrk0w9sfZzUH/hgsyBGDgGuPRzgh8zQ4');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 4, 1, 'e51+vQGjBrr54fG/UGUHfp4x9H3wPJPAkF6amIPdAFYlQVLqcnJvV5YSzdi0YVfKaTuzZqaJST+KJv6yq');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 5, 1, 'eCiffTLgATN7ghNX8e8H+V4cIpiHU+7OU8tWi/8VhkZAsKyb+nfvY1kVIFpfu94xouM+2SthV7BwQagYQ');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 6, 1, 'eoMsul7uRFVVSsuBng54+Znpnl7oPBgYTiWx5Mpw8nseOvpT+e6ZCSH6bsqKhyo3LiYkl/cxAO92NDNz7');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 7, 1, 'eqfPmcvXWctIrtV7tEHzcsXO7qP60odZQt6vQ9WOzUpvXT6YdtDzFLpxOZoNwS0jFJjnB7PJEYYTLwA2A');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 9, 8, 1, 'ev9XJNowb0up5c2iTreOpLGRkHJdM5D9bSXEP9bYnoaDJl11T46med98JUuoD/jBikNGqYuuLlOmJzd4t');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 9, 1, 'eHc/M5pG7BBDs7GCbVDAmILG0/YESK4Na6kY+ADv6JQ/ucqlK6b/eN8yOzWA/WRCuB/UoVaV6YIs72LM9');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 3, 2, 'eE8FcGHgujF8i/T/7I46GQCXzG3KJYKc5YnmrDlrPhX/jv7Sbf2rInU0DYDewZbwBdHmqZ6l18QwQkKBv');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 20, 10, 1, 'eUwKQI1T75b7cbnpBHwrKdj37L9E4p8axdVzmy7yrYoXTDBnEj2TGjW/LhZmWwXqZwOH5q4/ob0OJHFLE');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 21, 11, 1, 'eS0kIDgrPx935U5l31WpWQaBvDNIoV3OnAAIi4UdRhukGbzNduDrIN+lWqECf4LK/D7CuBZ86OwTJB+rh');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 25, 12, 1, 'el9ZsDyig8rAz5myqw5ERGcNgcLgpfnXhH+mkIuapDCaKqA2wNkOIlm3Vh0sSlOkF33EkjsJwmDbFGFAP');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 28, 13, 1, 'eN23aNFa9/y7M9ndDvLVf65DjtTHoryyRJkTnNKOs4rsfJe3U9xgR3DXPqpSKe/PRzZ8YARgd7H/LHRaD');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 31, 14, 1, 'evS5geuZOFYFU3VO08IW2a0rNkKwktB39pWtN1r9wluHxwVyodAlp4NZm0E6iumnE3IJICqoui7qoihdx');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 41, 16, 1, 'eZKjlHXnuy0WwIAkJY88OCuDG/76r9FgVQSgxtJIuu81iO1tGu5c8CXvBNZG23Q0BPNDhpB88NGeQqUxp');
INSERT INTO reverie.log_salts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 43, 17, 1, 'et8EUgoFh9KLORvlIyDVo/ZPCOEzMuzZZgrg3TGH6uGzTTGUGXTFeyEBUVDlmo8UEbsr7sgvOhQricQkO');
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 1, '2026-03-02 09:00:02.139205+00', '2026-03-02 09:00:02.139205+00', '2026-03-02 09:00:02.139205+00', 0.875, -0.25, 0, false, false, NULL, '2026-05-31 09:00:02.139205+00', NULL, false, NULL, NULL, NULL, 'procedural', 'L2', 'home/studio', 'ida', 'Ida', 'monday', NULL, 'studio-wallet', 'notebook', 'page 7', '{glaze,"a,b"}', '\xc2d2f79a17831d82048b768982ede31c344d52077ad64eec4b12490b1957db5d', '{pottery}', 'The matte glaze', '{"batch":[1,2.5,null],"notes":{"é":true}}', 'Recipe «7»: glaze 釉薬 🙂
	<b>cone 6</b>, it''s "matte" \N', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 1, '2026-03-02 09:00:02.139206+00', '2026-03-02 09:00:02.139206+00', '2026-03-02 09:00:02.139206+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\xa9077ef510bbf400a45e521e7ce33aac8772d31e451d7faa0f499ee0aa052984', '{quist,nora,bought,used,kiln}', NULL, '{}', 'I bought a used kiln from Nora Quist.', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 1, 1, '2026-03-02 09:00:02.139208+00', '2026-03-02 09:00:02.139208+00', '2026-03-02 09:00:02.139208+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x40bd02464b55d4c4827e5271341cd9f61cfa9ddb11c43eaa2bad184ecff4f3a2', '{twelve,fired,mugs,kiln}', NULL, '{}', 'I fired twelve mugs in the kiln.', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 1, 1, '2026-02-01 00:00:00+00', '2026-03-02 09:00:02.13921+00', '2026-03-02 09:00:02.13921+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x3d7f70ac2ce5021790484920e559394bb85935750e4bf1bc2cc49dc83d7417d8', '{saturday,fair}', NULL, '{}', 'The fair is on Saturday.', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 1, 1, '2026-02-02 00:00:00+00', '2026-03-02 09:00:02.139211+00', '2026-03-02 09:00:02.139211+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x01c9a76a0c5d43f5b13a624d74958cafa5e00a18d13f9d4379d2768e91b5a23a', '{sunday,fair}', NULL, '{}', 'The fair is on Sunday.', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 9, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:00:02.327575+00', '2026-03-02 09:00:02.327575+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\x1758469e35986801c389756adb2dcf56a3b80f4263b718a48a3a9de5b49d6934', '{york,live}', NULL, '{}', 'I live in York.', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 1, 1, '2020-01-02 00:00:00+00', '2026-03-02 09:00:02.139209+00', '2026-03-02 09:00:02.139209+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 00:00:00+00', 9, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\xe4ef398d462ebe0db393fa1bf3176d2ae52444b21c565a4fcee54a8ef4dca336', '{leeds,live}', NULL, '{}', 'I live in Leeds.', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 2, 1, '2026-03-02 09:00:02.139212+00', '2026-03-02 09:00:02.139212+00', '2026-03-02 09:00:02.139212+00', 0.2, 0, 0, false, true, NULL, NULL, '2026-03-02 09:00:02.53347+00', false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x7a5f69a8abd57f7d6845c756e89b8df964e43af714a8e01932db800d2ca1e923', '{forget,note}', NULL, '{}', 'A note to forget', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 1, 2, '2026-03-02 09:00:02.139207+00', '2026-03-02 09:00:02.139207+00', '2026-03-02 09:00:02.466982+00', 0.4, 0, 1, false, true, '2026-03-02 09:00:08.034795+00', NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x3e5bffefd585fd4e16df6d9dcba9a8f4040f5028652ca6896c3abafe0887984b', '{garage,wired,kiln}', NULL, '{}', 'I wired the kiln into the garage.', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 1, 1, '2026-03-01 09:00:00+00', '2026-03-02 09:00:08.317616+00', '2026-03-02 09:00:08.317616+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x3723283ebc0e745449a606d44a7daa7816bb16d0991a6060436b2459511b2cc8', '{tom,shed}', NULL, '{}', 'The shed key is with Tom', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:00:08.293107+00', '2026-03-02 09:00:08.293107+00', 0.4, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 09:00:00+00', 11, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x50e7e6f9a1dfd4e7fb816cdba41d67665a64a80efb4427f50e04bdea7df49cdf', '{hangs,shed,door}', NULL, '{}', 'The shed key hangs by the door', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, 1, 1, '2026-03-02 09:00:02.139207+00', '2026-03-02 09:00:08.898138+00', '2026-03-02 09:00:08.898138+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, 'dream', NULL, '{}', '\x9fcbf417ac323276e136af9f6c6907a319171bb16d86f08ce2f13a81705ca324', '{owns,kiln,ida}', NULL, '{"dream_id":1,"phase":"consolidation","question":"What does Ida own?","quotes":[{"memory_id":2,"text":"bought a used kiln"},{"memory_id":3,"text":"wired the kiln"}]}', 'Ida owns a kiln.', true);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 2, 1, '2026-03-02 09:00:09.552416+00', '2026-03-02 09:00:09.552416+00', '2026-03-02 09:00:09.552416+00', 0.2, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x675894b2fe976c7182e0ce2de499314d98d603e35fb174209a2fe3911b0e6034', '{studio,opens,nine}', NULL, '{}', 'The studio opens at nine', false);
INSERT INTO reverie.memories VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 2, 1, '2026-03-02 09:00:10.480868+00', '2026-03-02 09:00:10.480868+00', '2026-03-02 09:00:10.480868+00', 0.6, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', NULL, NULL, NULL, 'file:49ef035aa1a2fdc2ab8d6a67', NULL, NULL, 'notes', 'passage:f2d86c6227769614166c5fcb', '{}', '\x8f298412708e953ba72b516bfaeab528a7628543a80ba0e6751e035806df073f', '{greenware,shelves,shelf}', NULL, '{"file":"Shelves.md","title":"Shelves","dated_by":"import"}', 'Shelves
The top shelf is for greenware.', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 1, '2026-03-02 09:00:12.07424+00', '2026-03-02 09:00:12.07424+00', '2026-03-02 09:00:12.07424+00', 0.875, -0.25, 0, false, false, NULL, '2026-05-31 09:00:12.07424+00', NULL, false, NULL, NULL, NULL, 'procedural', 'L2', 'home/studio', 'ida', 'Ida', 'monday', NULL, 'studio-wallet', 'notebook', 'page 7', '{glaze,"a,b"}', '\x7872499927d250c2004fe86ce0925bb6732822a789c2911fb37170e483b0c3a4', '{l0PVk42IdXglyIxFCvwlPDLz1ezDZPRwK}', 'eV1uRdTQSr2L2BSmc5eEMP6OCP9vxH5OOqF++jkljIhhw3tFN1vE/JNes9g==', 'eFtSoFoGm1FHxSCj3NZ7aivKPoLPRCBW+Q2ePfFU3SDzPQkehBqDTSXuk8mHgqFqM7Rhxz//SxxkzeLPpx1FGKbMml7TFpw==', 'eHUnWZ5o4d6DZZWa75W13ZKXB0bpDm++d56BGILEbvSZul2C3BvzUKCEAZvwqZyWYH5xnNEwjdDcS7bxiEYO0wQJnEslE9k7aDHKyxo49WUsPZmWPL9mVzT6SYQ==', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 1, '2026-03-02 09:00:12.074241+00', '2026-03-02 09:00:12.074241+00', '2026-03-02 09:00:12.074241+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\xc2c0343214e1e5c96669474f112dbfbe85c4c51ca7244730d0667e940ec74147', '{lzSrZ9mCpAjTULTP+prLZ+2eNiwpzIg==,lLiZjJVSR2fXJ8c+Mme7I4lefyPTf,l6Kz/zdx0CTHVaCFWrpQAhiV57uHoAus=,l9JLB3E1auMseaUddEvOGL/IuIO1y,l4rryNyAekgUhQzsRZLWUOAYlxjBj}', NULL, 'e8DCofUl2wX3Z9yMHxZDa0viQOF02QKyFmYzMxats', 'e9QNZoGZ35Uj5qHSrCpAr3V6LnKSDxW0r8BY/r+HcotCQ69YqQ3KsK8wDGKSuSjzYH1blxAyltd7tq2z772rl0tQ=', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 1, 1, '2026-03-02 09:00:12.074243+00', '2026-03-02 09:00:12.074243+00', '2026-03-02 09:00:12.074243+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x4e3d05190038d555afe0ea44f8911c116d8ac217e24ce16ca8df24ca7ed458b1', '{lKfbmtPtCEzRUy8noDA+0wf6IANMx9X0=,leDt00yo8IaWkZPLS/epLtBwLzvxASQ==,llTAelTxJ1rU3PJtvPxRqWrz0xZ6R,l4rryNyAekgUhQzsRZLWUOAYlxjBj}', NULL, 'eae5FDzC97q/XikbUgjTRgtueogAuRp8/+ILG0AGP', 'e7FIoF5ZuK0pCsvOPLms76C6euZvJFcomtaN8aItWvYUryFvI4ywqJKVysPwVH61BkhRKDj4Tk63Kbjl3', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 1, 1, '2026-02-01 00:00:00+00', '2026-03-02 09:00:12.074245+00', '2026-03-02 09:00:12.074245+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x6a06ec1aa5a200f9a68737ea2d20ae05769b56c3e5ccf663ebcb7ecf0862ff13', '{l9llUCUk9a2s5ztlVvL3cJi2F/ErhSEAy1A==,lwPTIgK3LwY7ZgtT1Xkzm39IZx8qK}', NULL, 'ecXk3jR/xl0cwATD3n1CDKMsaZVJXz3kEUo5rWjDQ', 'e3PrGw/LjCCu3rYvrKpWhZ6fGWv33V4bGAQJrjsv7WBgD5S+2zRZc+/wx4NYwh/YfkM1XZQ==', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 1, 1, '2026-02-02 00:00:00+00', '2026-03-02 09:00:12.074246+00', '2026-03-02 09:00:12.074246+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x8e89010280d2546d32efc3717ae63aa38912367c3763b54265abc9aa89bdb2ca', '{ltBUhedo8r7pSRAEXJ/FJVcYeVduve7g=,lwPTIgK3LwY7ZgtT1Xkzm39IZx8qK}', NULL, 'eRbtpvBDtTKn9gGe8O9w4sW0FvfHg22IndxqNdUfa', 'e5Vj0WpnX3lVq1WCIF3lxEmBu2IVbkJBYbXF4H2OfQ4bOVj3wvHASHi1xexzJJ6fDY+k=', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 9, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:00:12.358355+00', '2026-03-02 09:00:12.358355+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\xf2085db98a9e5ab3dd87f7dfd594b7147529ba5fb4375b6a5b455b157c873593', '{lvRdPEAvSsIDjq0go03uhKU6UJsRz,ln5nJ7MF/MElIiazfZ48qgtsVlSB4}', NULL, 'eA1crXz8TNvYhc6Bonk74mkpej8c+50t1FtRZZqMO', 'e/3X8rf/79JNtTrdomSBOvdj59RRNOB8Dy5tLf4ppt86mZ3OaE7U+ThQzGQ==', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 1, 1, '2020-01-02 00:00:00+00', '2026-03-02 09:00:12.074244+00', '2026-03-02 09:00:12.074244+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 00:00:00+00', 9, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\x346a6fc53e357f3e0ea07fb2b1785f0dc6132991099506168c5961dcaf7c8be1', '{l1y/5kl4VunLzrHYkusPTqElGM2CDZA==,ln5nJ7MF/MElIiazfZ48qgtsVlSB4}', NULL, 'ejw5hBZi1lQCl32CgJxrYHnQbhEpO4WSTob8ueeqL', 'eLpb6gVQJ7u2FOj/dhREw+7cgAZAG1p7odOGdW/kvq1v9pMeWmCJGW9VrR70=', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 2, 1, '2026-03-02 09:00:12.074247+00', '2026-03-02 09:00:12.074247+00', '2026-03-02 09:00:12.074247+00', 0.2, 0, 0, false, true, NULL, NULL, '2026-03-02 09:00:12.494749+00', false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x5243312a5640093fac5dec70193b567df2d11f66b876bde0973fff31b3da23ae', '{lFVH7mw1ev0NhWJYHWbviebEtYI9UR5M=,lo1TtMMcmv6KMPGIxTHgS8RQr83im}', NULL, 'em5+hQfkV1lN6a2zaYyKwQM80PU81xzTpgyIMEis8', 'es8XSV71DOwCzkPI6kw80M+RAnImXpTWlutZBaojyjmIrq0bCcJbTKYgz7i4=', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 1, 2, '2026-03-02 09:00:12.074242+00', '2026-03-02 09:00:12.074242+00', '2026-03-02 09:00:12.443519+00', 0.4, 0, 1, false, true, '2026-03-02 09:00:13.643663+00', NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x0e1b4b3464bf731dd5d332c873cb309be4d9f8af860865b35896364ca15f0677', '{l4lRgR3XgnjuPihPAaQcOu2bZfWZcuaA=,lM4/pcMSR3YC1gui0U90PO0C/hDAM0w==,l4rryNyAekgUhQzsRZLWUOAYlxjBj}', NULL, 'ezrBd5ysc1Y/VLzdDn2PkSxUPa9bCoEZMLrh1MRwo', 'e9UTQSNMOcT5U/9pOoQW0wTQMNCviCaa9sMpdmJfXFunC2JC+j1VQSRGopfODI7DBENJ6XKyTY2O8xPf9fA==', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 1, 1, '2026-03-01 09:00:00+00', '2026-03-02 09:00:13.999783+00', '2026-03-02 09:00:13.999783+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x7c1b345e5b95288c9f7999f36042fbd92fc419909e70daf399380cb9a6b3aea8', '{lbUT/tP2OWiFemUX5755w4rgxCQ8=,la0KRH8X58gaN0qlnCCgGd7ZPSsxx}', NULL, 'emHLVCH2ZhQ43pfTYDW0l1xvbNoLFdaivBtddJPJg', 'eHIGkutEx4AWG3YOkyOpx2l+9CViolrLR+isPXzRbenjoJGEKzPKnJFu4Icdm6j49x6f17g==', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:00:13.945466+00', '2026-03-02 09:00:13.945466+00', 0.4, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 09:00:00+00', 11, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\xd3ab87e64b03258fa01d464aaa843fedcdf5a23d4011810cbd563141946d30b1', '{lG/M6Gi+PYFDoaiv/MI8WX9r70X4mzg==,la0KRH8X58gaN0qlnCCgGd7ZPSsxx,lXMxWylBSy1h3GccgwAOUxBG5T96r}', NULL, 'e2ZxU0MofXdaQvZZkS5d/a6Q/fUiKzbI/bTm++R9z', 'e/unxvqvSOqoPqarzf/QwdrvbF+yEjD7sFUAUju4Yqjey3naO8aGKfFCpMIQrpgaz4VhlZM4mK21v+Q==', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, 1, 1, '2026-03-02 09:00:12.074242+00', '2026-03-02 09:00:14.437744+00', '2026-03-02 09:00:14.437744+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, 'dream', NULL, '{}', '\x39e9713c9474fdb812f8d32ae62e5c622f8f930c1bd68e91a58d72787cfc08ad', '{l3L09s9g3zkYrjW8Pmuenpf7bRVxi,l4rryNyAekgUhQzsRZLWUOAYlxjBj,lStsv7UOVw7T15Nq5xtEytX0pGXI=}', NULL, 'eLh119vhcA3uhfa1rr7xU17d6XGAZe8CDXcKnhQ0UWOajDubSUi7OYE8TMJz94ZwiOrz0iK7wRD/vMDcS/ojwWgiLpwBnaofdVI/xqtb4dZzhTSiNB6SvCgKCFi76mG8Fprkj7RajRACgCjHYLvPTa8Kyz7x8xPr0XoLJFm0D4WI5EICe3L28bg45WMJ1/5XoaqSII2NWEWlHLcWdSz7xPts2bzmre5Z8T1AAiqYi5TWyA/ibRtO/a0pdiaDr1FpibQ==', 'efnAjxk9NBWQLpdInGVFexZbJj1xaFYgtcDA7J1MKmQQaijDroSVCgPtvKCw=', true);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 2, 1, '2026-03-02 09:00:14.821027+00', '2026-03-02 09:00:14.821027+00', '2026-03-02 09:00:14.821027+00', 0.2, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x2a5945dcba8a79de85eabab88b5f0d1865f1e7250770b852d5747e8845c94f54', '{lLDpCeqEoGUJ7PwW1Bhv0iAAoWC5jsIg=,lbpsIhjvuNNXOtJKRr7smbhKShu2XXA==,lYRD8d6zVg2V7ZbY3wYdHmLEyZw++}', NULL, 'esW6zf/3Kwv+X8GC4F/u9Bktmnf2PEEvKNabLhCBI', 'egrvaq7riWu5wBSmpKLiFblmGrbzYWcUl5NxYZMTXv1FmiR+RHVi7PjoewVLdNCJxFrhBTg==', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 2, 1, '2026-03-02 09:00:15.480265+00', '2026-03-02 09:00:15.480265+00', '2026-03-02 09:00:15.480265+00', 0.6, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', NULL, NULL, NULL, 'file:49ef035aa1a2fdc2ab8d6a67', NULL, NULL, 'notes', 'passage:lmg+mZX7DLKClMlqEwcE44UAD/jW6DnBLNrhEdcB/bYxQmEWe6ZRykas=', '{}', '\xbb5890fe149d91c12231a90ba99cdfd22ce3355c1a3c67fca490adbbd54113d2', '{lfSOFOZoqo6BUaM2j6opFgXxHty5N4cAsABM=,lKxBLNyMgDoBySHXUBtFM1+C6wNEiI+Eg,ljXumk/mAtvlrYHwdKje5n8svNmN7xg==}', NULL, 'ejtDhqFfJa1P6Y2XHLjp8H3D0tkq59y9lYS+dVnvqftKGJysjAOwSJBzIgbv/g8Rmw8LuRfgrTuNO4HeNKmwN4RUFM+0YoVY2xFx6KCMg5y0jTD/SXdLa', 'eMN6PfzlQBRDXmXrCQNClPr2HJgDWgEo68PoPtZr163XYCIP68rbtjgGqb9X0X+u4LxL99/HiN0nuDv91CTiwJFMzBA==', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, 2, 1, '2026-03-03 10:01:17.202245+00', '2026-03-03 10:01:17.202245+00', '2026-03-03 10:01:17.202245+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, 'clude', 'lKBDechHCyd5yODOPJpqJc5N1NKBquqjti3wvbirXAm6DO45o4AY177w=', '{}', '\xb2289d4f0e85e01d126858dd9110739f0bc33a11a948fe4b27e6d9c956e60cda', '{laua9E4tbKUQrB46ppf+g4LN9+rJJEw==,lYirVOSBR3k3yzQSkkp5Co0SiHyQX+w==,lC2+ObojIJgvgKyoMM6fKYHdQV/gx}', 'eQ6tV5x/GLTLbGixG1en3uarTZ3o6FVaTQt8uX+TsYA75vUWd4vKTZA1KO4MHKXfk2WOk85QI', 'eRYlQPsOVUPmklHZ1aanifVzqP6wv1udurYmJmkqeL+Jwefc7vQD7EDI6DhDwNVDeSw==', 'efjc2stpkLTkorvVcE4pL/tpH0w/7ScYj3WKNk4GaMAuW49EuCzGO3kgmAtT5W+D3O4BpAS9v', false);
INSERT INTO reverie.memories VALUES ('b16f9992-ed13-4124-94ec-526344382496', 17, 1, 1, '2026-03-03 10:01:17.577772+00', '2026-03-03 10:01:17.577772+00', '2026-03-03 10:01:17.577772+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\xd35933ae5f81a0dbcfd81e445b07266b69ba1b6169337003eb0e9978414ef649', '{l9JtkSHQefmZQRMp7CFAFZsAOTKbaW0hE,lP9n+qoJ4+t/DQxGRrHcKjLkDI+y7qw==,lRzV6hpnP4scch46+hc3D/vmztr7p9w==}', NULL, 'eSjM2V+wfPx0fbcFoA2/GAeDfHlhk9CuxIllJjOxF', 'eE71jeipA/hlLe/281biaONR5qjSFUIjtIm7Lh1C69GxKQyj2yS0sMajHb7shqBarSyLphtKJJ9Tp', false);
INSERT INTO reverie.memory_tags VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 'a,b', '2026-03-02 09:00:02.139205+00');
INSERT INTO reverie.memory_tags VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 'glaze', '2026-03-02 09:00:02.139205+00');
INSERT INTO reverie.memory_tags VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 'a,b', '2026-03-02 09:00:12.07424+00');
INSERT INTO reverie.memory_tags VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 'glaze', '2026-03-02 09:00:12.07424+00');
INSERT INTO reverie.memory_versions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 1, '2026-03-02 09:00:02.466982+00', 13, 'home/studio', 'ida', '{"id":3,"type":"episodic","summary":"I wired the kiln into the shed.","tags":[],"concepts":["wired","kiln","shed"],"importance":0.4,"decay_factor":0.9999997246891716,"source":null,"occurred_at":"2026-03-02T09:00:02.139207+00:00","created_at":"2026-03-02T09:00:02.139207+00:00","superseded_by":null,"content":"I wired the kiln into the shed.","emotional_valence":0.0,"source_id":null,"related_user":"ida","related_wallet":null,"namespace":"home/studio","speaker":"Ida","session":"monday","tier":"L3","key":null,"supersedes":null,"valid_until":null,"derived_from":[],"version":1,"access_count":0,"last_accessed":null,"updated_at":"2026-03-02T09:00:02.139207+00:00","expires_at":null,"forgotten_at":null,"concepts_inferred":true,"occurred_at_stated":false,"summary_inferred":true}', true, false);
INSERT INTO reverie.memory_versions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 1, '2026-03-02 09:00:12.443519+00', 13, 'home/studio', 'ida', 'eSi6iN79IzkjxN1XPteBVQcjrQ7qeG5BiMei2/d6v1tix6W0BzNkEpuU2B9Vip3L3hX6FuH0n24+zDRqI5pZ147NhzRtI1jVnp44hRZLh9UlcRF2stiNhiCu5vpTe4539s46OqhZjpN0dotHeBIZJoJbQMdOIMkydMfRq+sO+gjIcjI71tuqOMmXSOGY5C0B6BYoB1wbimrCJZ/ImWgOfgbsdK9RWAPYO+r9ZryCG/bwwmx5MJhiwmcv9w8vtGFt4pA3YfO4D4rmWSmNWiCHp9Syu2a0U4al+e/cg8nLJx3IrClfndpGPGwTxY+SZC5x8/+aq0x1zvPJuZOWyN8KL5m8BBcT1IpdVGbEnQ7I6T/NP5ZqSPWf/xcy/+5Ci7faYvQ0VQIEhJ3J1ZpJEdzzWs0rtV+UY7b78tAS8V0n+zPrkh1K/Fa+r8ADIHU/LPbIl7br2+o4T+t3ADMHFvvW9cqwJki6Ajs/HpGXErve3w52BqNMCDejfTjK9TUcIbgSRMdPnz1MCRoqT6esuYW+ZUKSUzM728/gPf6FVIZ0BYZPo2cLiPL2Qnko5JhjkGt9OMVmT95cU+XJwNLZ22MwjWdhvA9iylMY0VNZjM10Mv8qJ/KDtx7zs1zpad+aiWVZ/Y8v9mOplx5NMSrgwRAEXqWT/fvHj8stFZICogB9mpM15ep0Ph1vTtzRr6TJzDLDIc1Sff5AbxESTwnKFaT8RD7FmwYbr7xS4CXstUAJK9azsdxlFpz9SkdnDbXfSo+O4DnAJ7aJMrifQdXX4HbbggfAByWynuaNXmMyWjtbUQkXYAsoVUPG5c8pxzgisa0brXp2MPJeOS3VuS2uJAKn5j3FH/euCYrOg3dzfDHc/B2YGEjlQLzkg/B6Ar1ZFNy25yfKcIh5dQvb/h1vMUmmU628IPnh5sI4D2ZHu3pIUQ1InEbcJEdA0GK9DVId9jyV/SBSNUjXHLvTiXcTX98N8hCTCaR8oTanQJVzWBser1RlfIh8hyTVyUUnIhiM63PtmBv93CSPlijT4yRhif1ZwgGJiACJ9HuKtYSrkZqUtHn1Jjnd88w==', true, false);
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 6, 'wallet', 'studio-wallet');
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 4, 'concept', 'pottery');
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 5, NULL, 'Recipe');
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 3, 'person', 'Nora Quist');
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 2, 'place', 'Leeds');
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 9, 7, 'place', 'York');
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 9, 'person', 'Tom');
INSERT INTO reverie.mentions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 10, NULL, 'Shelves');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 6, 'wallet', 'lRRycsBwC9YaLkfYpc6SR7S1HXsr8FBVOAkE+VPco');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 'person', 'lfuvbewK2VezQxBu2lQHDGfsT/bc=');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 4, 'concept', 'l0PVk42IdXglyIxFCvwlPDLz1ezDZPRwK');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 5, NULL, 'l4sXk5giFejcxo19wJsQWEZ5u2SucYac=');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 'person', 'lfuvbewK2VezQxBu2lQHDGfsT/bc=');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 3, 'person', 'lItZFrirR6wu0QCZoiv9Hb7GjmU03+ktrVn+H');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 1, 'person', 'lfuvbewK2VezQxBu2lQHDGfsT/bc=');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 1, 'person', 'lfuvbewK2VezQxBu2lQHDGfsT/bc=');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 2, 'place', 'lK5AH8dkKH6rJmd/5wKOJVR7WxEpSKA==');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 9, 7, 'place', 'l/CeqoHw1NjG9qxOciV5qZfnNrNfs');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 9, 'person', 'lmPQHBno81nXa4dZUNoyYjNHndTI=');
INSERT INTO reverie.mentions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 10, NULL, 'lNwYyq5pU/ZKXzXMgnB7Q4N3A9EO0ulV5');
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, -7621492838589506683, 7201920045225687094, 1);
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, -7621492838589506683, -1149868252734537230, 2.5);
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, -7621492838589506683, -2583385252524082509, NULL);
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, -7222383258647759112, -7531234393757949160, NULL);
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, -5570175113103224551, 2993932282231281949, NULL);
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, -3917992438287739156, -4350475267929095415, 1);
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, -995451723973378388, -7938181255670467623, NULL);
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, 7683622490515809909, 7846210978920845395, NULL);
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, 7517490046292487035, -7152809258388756967, NULL);
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, -8527440693534933651, 2682068213287897383, NULL);
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 8483027933771273633, 7650308925951015123, NULL);
INSERT INTO reverie.metadata_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, -8326765355301890339, 3347582001637446281, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 8292370146730915164, -8331453246651255627, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 8292370146730915164, -6895389461197734235, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 8292370146730915164, 4923212424021697123, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, -3942394036043824064, -7152940327819686089, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 5042673786230522202, -2680375509126610745, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, -7400948315111356806, 1437771002600139022, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, -8437544114579958706, -7544606097886886003, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, -2894911626882372441, -6188636576460832788, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, 7910793785961081119, -5855515703916249879, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, -5993613564889632777, -7318890139791302405, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, -8262740079977436275, -4865275035725222655, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, -6400433420565333572, -5629909630994368271, NULL);
INSERT INTO reverie.metadata_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, -6400433420565333572, -5629909630994368271, NULL);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'dio', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'me/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'a', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'tudio', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'ida', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'ome/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'home/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'o', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'udio', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'da', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', '/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'e/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'io', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'dio', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'me/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'a', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'tudio', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'ida', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'ome/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'home/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'o', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'udio', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'da', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', '/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'e/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'io', 1);
INSERT INTO reverie.oauth_clients VALUES ('a3270e12-92e9-4a1e-9018-e15e04e9a686', 'Notes', '{https://app.example/callback}', NULL, true, '2027-03-02 09:00:11.202981+00', NULL);
INSERT INTO reverie.oauth_clients VALUES ('61bded40-41df-4d66-8c3e-b9160564c9e7', 'Notes', '{https://app.example/callback}', NULL, true, '2027-03-02 09:00:16.080327+00', NULL);
INSERT INTO reverie.oauth_grants VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 'a3270e12-92e9-4a1e-9018-e15e04e9a686', 'Notes', '{read,write}', NULL, NULL, '{http://127.0.0.1:37397/mcp}', 'https://app.example/callback', true, '\xc7f6556e038a4a505b26c23b3bd0eb2ae69c699aa38108bf33f72009e876806f', 'KT-R4CxLsg8MFKY2V38D2KD07ZIqTlJujw0qDOESstc', '\xa1efcb70141f4e81b0321fdc8246c825bceabd362c4d3cb6c578e593ed78b338', '\xbb690737688c07938215acd96b3a599294ed819cac14a34f6c641e54c8149666', '2026-03-02 09:00:11.209004+00', '2026-03-02 09:00:11.237915+00', '2026-05-31 09:00:11.237915+00', NULL, NULL);
INSERT INTO reverie.oauth_grants VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, '61bded40-41df-4d66-8c3e-b9160564c9e7', 'Notes', '{read,write}', NULL, NULL, '{http://127.0.0.1:60115/mcp}', 'https://app.example/callback', true, '\xb6f91b6379ec879795aad1e73409f46fdcfbf502b29d6999dd32fadf24328f1d', 'BjwtnVUQQope4GsqbfFpKzsUBU4ToDUSbGDFDxG7Sic', '\x95fda676e24b800c600496f8048e5bb777989f8511a72a43221a8e04beda3ff6', '\x8120564bfa1330aae20452f5704530fbd8e1b0b6fd6f68521b337535426a5116', '2026-03-02 09:00:16.089649+00', '2026-03-02 09:00:16.113087+00', '2026-05-31 09:00:16.113087+00', NULL, NULL);
INSERT INTO reverie.oauth_signing_keys OVERRIDING SYSTEM VALUE VALUES (1, '\x6ce1ae747b4502e19a3584121f9d1fc93017e29a872a618a50fb6cb05fd74c24', 'infinity');
INSERT INTO reverie.partitions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 'home/studio', 'ida');
INSERT INTO reverie.partitions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, NULL, NULL);
INSERT INTO reverie.partitions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 'home/studio', 'ida');
INSERT INTO reverie.partitions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, NULL, NULL);
INSERT INTO reverie.past_partitions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 3, '');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 623960891, '{134283290}', '6');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 170569065, '{134283290}', '7');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 924913635, '{268501002,134283290}', 'a');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 271793126, '{134414362}', 'b');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 888532129, '{268501002}', 'bought');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 866588221, '{134283290}', 'cone');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 1, 706815704, '{939589638,805371910}', 'fair');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 1, 854570983, '{536936457}', 'fire');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 2, 850344450, '{1073807364}', 'forget');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 959034762, '{268501002}', 'from');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 647457808, '{134414362}', 'glaze');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 290958010, '{134283290}', 'it');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 1, 804123944, '{671154180}', 'leed');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 472012533, '{134348826}', 'matt');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 1, 480422795, '{805371910}', 'month 2026-1');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 1, 811781142, '{939589638}', 'month 2026-2');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 1, 72264752, '{536936457}', 'mug');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 867148963, '{134283290}', 'n');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 27434919, '{268501002}', 'nora');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 2, 2839260, '{1073807364}', 'note');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 1, 190387713, '{939589638,805371910}', 'on');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 961338653, '{134283290}', 'potteri');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 292340848, '{268501002}', 'quist');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 130187929, '{134283290}', 'recip');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 1, 286076224, '{805371910}', 'saturday');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 1, 978777818, '{939589638}', 'sunday');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 693786605, '{134283290}', 'tag a');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 138676341, '{134283290}', 'tag b');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 531331405, '{134283290}', 'tag glaze');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 1, 502946758, '{536936457}', 'twelv');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 973981777, '{268501002}', 'use');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 586198730, '{134283290}', '薬');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 1040206803, '{134283290}', '釉');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 178301040, '{134283290}', '釉薬');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 1043402689, '{134283290}', '🙂');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 1, 1031199849, '{1476460550,939589638,805371910}', 'is');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 1, 1006812323, '{1208025092,671154180,536936457}', 'in');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 1, 931066242, '{1208025092,671154180}', 'live');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 9, 1, 656142803, '{1208025092}', 'york');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 1, 573340128, '{402718729}', 'garag');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 948241987, '{402718729,1208025092,671154180,536936457,268501002}', 'i');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 1063241930, '{402718729,536936457,268501002,134283290}', 'ida');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 1, 62788228, '{402718729}', 'into');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1, 426131126, '{402718729,536936457,268501002}', 'kiln');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 162227056, '{402718729,536936457,268501002,134283290}', 'speaker ida');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 1, 509028764, '{1476460550,1342242823}', 'key');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 1, 164641987, '{402718729}', 'wire');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 1, 963935615, '{1342242823}', 'by');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 1, 327048597, '{1342242823}', 'door');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 1, 981745477, '{1342242823}', 'hang');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 1, 851274661, '{1476460550,1342242823}', 'shed');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1, 1006855665, '{1476460550,1342308359,402784265,939589638,805371910,536936457,134283290}', 'the');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 1, 107903234, '{1476460550}', 'tom');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 1, 78948373, '{1476460550}', 'with');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, -1, 924913635, '{1610678276}', 'a');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, -1, 1063241930, '{1610678276}', 'ida');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, -1, 426131126, '{1610678276}', 'kiln');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, -1, 964616559, '{1610678276}', 'own');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 2, 218479770, '{1744896005}', 'at');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 2, 417140348, '{1744896005}', 'nine');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 2, 294140537, '{1744896005}', 'open');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 2, 259432449, '{1744896005}', 'studio');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 2, 999855564, '{1879113735}', 'for');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 2, 449852702, '{1879113735}', 'greenwar');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 2, 1031199849, '{1879113735}', 'is');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 2, 996715244, '{1879113735}', 'shelf');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 2, 88481810, '{1879113735}', 'shelv');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 2, 1006855665, '{1879113735,1744896005}', 'the');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 2, 67419534, '{1879113735}', 'top');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 2, 924913635, '{1073807364}', 'a');
INSERT INTO reverie.postings VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 2, 740635916, '{1073807364}', 'to');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 960851058, '{134283290}', 'l+vEAUIkoPI/vcdoDRjhWfWsP');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 1, 143917160, '{536936457}', 'l/cZZn1ueGHm+KYDzV82lIL4ttmc=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 1, 104257335, '{939589638}', 'l3TCt97SHTDNwmHYMN4gqMP/zd19NUxX6UEA3HuE=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 162129201, '{134283290}', 'l3Wcqv56+RVqGjgpCXxuS5nHMhPM+2w==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 33980450, '{268501002}', 'l6Kz/zdx0CTHVaCFWrpQAhiV57uHoAus=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 1, 1057636007, '{805371910}', 'l9llUCUk9a2s5ztlVvL3cJi2F/ErhSEAy1A==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 981718999, '{134283290}', 'lAWaQ5wJ+dls+6QD+2bUSg8Y4nIPs');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 89482993, '{134283290}', 'lCEVYkn2ioF+Y9sqAotQSL6fjfzZy');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 231532378, '{134283290}', 'lCgcdQd399KQkdnqBRJh227et2TXXCNqz');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 2, 823402641, '{1073807364}', 'lFVH7mw1ev0NhWJYHWbviebEtYI9UR5M=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 943377506, '{268501002}', 'lJfkFLdLbRVrh4YpVZFoVY5wlEvo=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 226366746, '{134283290}', 'lKhov8mnKSxyFJSbDR1MIO2cn');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 926163842, '{268501002}', 'lLiZjJVSR2fXJ8c+Mme7I4lefyPTf');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 487002792, '{134283290}', 'lNxEMXLAoZbQ0e1M0GX4+t0ihtkCIOg==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 932464383, '{268501002,134283290}', 'lP/k1l6HCw8313taV8ezJUSQL');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 525199103, '{134348826}', 'lUxqoqazd1uOd8CdfZzCeyTIW2tax');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 466316130, '{134414362}', 'lVajVis44g2Kim3eEOeOyO2oxmD1sNg==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 788136409, '{134283290}', 'la0RWyWqr08UPG7mHXPIwnZ4b');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 1, 481173842, '{536936457}', 'lbXxnoMt0V8i4fGwlSe7SsGG8HREkkA==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 568743188, '{134283290}', 'll6luolRkJYDgFAVIV7QbOUMDrA==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 160112735, '{134283290}', 'lldYitsAotE9W+SmCDDaSvB1VLjWRVA==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 2, 662889359, '{1073807364}', 'lo1TtMMcmv6KMPGIxTHgS8RQr83im');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 103828868, '{134283290}', 'lplnbo0ZJGGVdrTDIzG5tQrBpwaZs5gk=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 82773323, '{134283290}', 'lq/nEU0EjoJfWD2BGICYZT0UDc5W20o7Ll24=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 1, 42974687, '{536936457}', 'lrYtQcdWVyQ8PT6ZaSisVSOEhHztA');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 517353000, '{134283290}', 'lszrx/YWnlqGrxmjf1QIkgPd+EPo=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 1, 602185135, '{939589638}', 'ltBUhedo8r7pSRAEXJ/FJVcYeVduve7g=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 1, 301486116, '{671154180}', 'lvAkM/GmIk+oqJstjiRQ7sUqdRlvz');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 1, 1019733116, '{939589638,805371910}', 'lwPTIgK3LwY7ZgtT1Xkzm39IZx8qK');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 792505235, '{134283290}', 'lwT9P13lRITw+PVIJ2K/vt+E87zc=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 1, 313415897, '{805371910}', 'lx6PU+Q8KDAt4dSSdrxRA2gtPMnF/fSkMdIYsmEY=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 1016541621, '{134414362}', 'lxQP28p9F1NYNY+EOgtoCCCY5');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 23260731, '{268501002}', 'lydC9fFQBeogZflTQdFznUECVzwpP');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 1, 637661006, '{1208025092,671154180,536936457}', 'lCr4HtEyDN85I1riFTPlEdDtz+w==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 1, 427549822, '{1208025092,671154180}', 'ln5nJ7MF/MElIiazfZ48qgtsVlSB4');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 1, 673175683, '{2281766920,939589638,805371910}', 'l7WObwim6Qj5/HmcEusTyMmcymw==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 96249021, '{268501002}', 'lzSrZ9mCpAjTULTP+prLZ+2eNiwpzIg==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 9, 1, 1021031348, '{1208025092}', 'lvRdPEAvSsIDjq0go03uhKU6UJsRz');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 1, 556986844, '{402718729}', 'l+Yh0MCl+iQSDE5wKwJui638PfhlD3Q==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 326988617, '{402718729,536936457,268501002}', 'l4rryNyAekgUhQzsRZLWUOAYlxjBj');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 1, 505401465, '{402718729}', 'lA8co91y2LeKZAEsePdAqt2s3y8Yu');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 1, 968079232, '{402718729}', 'lMiRDIUlKc/HyaaTjTKHvc/Bkizb6');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 197861244, '{2281766920,402718729,536936457,268501002,134283290}', 'l4qo/02+AYRgEp2CS7pQN+HYpnZBPgjwHBUiUDQ==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 1, 557144933, '{1342242823}', 'lFb/QmDQDSi1bxUB2Ldy0xToyVuqB');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 1, 904757581, '{1342242823}', 'lIGnpp8p2Sc2khEvnBtt+XYyXCA==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 1, 196561021, '{1342242823}', 'lXMxWylBSy1h3GccgwAOUxBG5T96r');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1, 497897219, '{2281766920,402718729,1208025092,671154180,536936457,268501002}', 'l88LEuj1MXR5PggERjgRjHeh/');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 1, 101082538, '{1476460550}', 'l8dIaMdJLIW9BtwIiXlhbohXQVd3u');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 1, 854112129, '{1476460550,1342242823}', 'lBEruBwjpykP5ZJiDaFXoqDgjFv0=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 1, 51055431, '{1476460550,1342242823}', 'la0KRH8X58gaN0qlnCCgGd7ZPSsxx');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 1, 445800568, '{1476460550}', 'lbUT/tP2OWiFemUX5755w4rgxCQ8=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 1, 964227290, '{1476460550,939589638,805371910}', 'lyrD7J86nTyqQrIOqzNJS1yjJfg==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, -1, 326988617, '{1610678276}', 'l4rryNyAekgUhQzsRZLWUOAYlxjBj');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, -1, 208906515, '{1610678276}', 'lJQpCyqPe20ePFUqVuW4r0m5Ei6E=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, -1, 932464383, '{1610678276}', 'lP/k1l6HCw8313taV8ezJUSQL');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, -1, 792198045, '{1610678276}', 'lStsv7UOVw7T15Nq5xtEytX0pGXI=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 2, 913115645, '{1744896005}', 'lBUzy0toVcVJ/ox28HUAR7szvuV+1');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 2, 470365525, '{1744896005}', 'lLDpCeqEoGUJ7PwW1Bhv0iAAoWC5jsIg=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 2, 302571731, '{1744896005}', 'lYRD8d6zVg2V7ZbY3wYdHmLEyZw++');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 2, 920629570, '{1744896005}', 'lx+8LslcK4GQo2e02Yn3b1/hJ3Q==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 2, 178973900, '{1879113735}', 'l0FTQc7+1Lyl7L0YCw8FxqLxh9w6bGQ==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 2, 646088712, '{1879113735}', 'lKqgV5lYDnXjCdcIjfvUlAWwHwEA=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 2, 758891103, '{1879113735}', 'lMg4gtnGzHfxxnJXYK9oFeQBSDVY=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 2, 501424729, '{1879113735}', 'lNupv8T6uXt+L6tBYEc29qJ5AReuv0o2sjQ==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 2, 344716054, '{1879113735}', 'ljXumk/mAtvlrYHwdKje5n8svNmN7xg==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 792198045, '{2281766920,402718729,536936457,268501002,134283290}', 'lStsv7UOVw7T15Nq5xtEytX0pGXI=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 2, 964227290, '{1879113735}', 'lyrD7J86nTyqQrIOqzNJS1yjJfg==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 2, 124437941, '{1073807364}', 'lblCSLYVSIT31Y8oQ9Oa0ljW6xA==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, 2, 673241119, '{2147614732}', 'lB6qSsDC/rRiv0E1+qXeRyieIIS2F');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, 2, 154119373, '{2147614732}', 'lC2+ObojIJgvgKyoMM6fKYHdQV/gx');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 2, 932464383, '{2147614732,1073807364}', 'lP/k1l6HCw8313taV8ezJUSQL');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 2, 1012088655, '{2147614732,1879113735,1744896005}', 'luPuAMs4PdRGSgprCd7FtNRK4FTY=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1, 1012088655, '{2281766920,1476460550,1342308359,402784265,939589638,805371910,536936457,134283290}', 'luPuAMs4PdRGSgprCd7FtNRK4FTY=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, 2, 478268641, '{2147614732}', 'lYwV5SboOyl8imyjZuCxgAjKdmVA=');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, 2, 264877340, '{2147614732}', 'laua9E4tbKUQrB46ppf+g4LN9+rJJEw==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 17, 1, 638869187, '{2281766920}', 'lP9n+qoJ4+t/DQxGRrHcKjLkDI+y7qw==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 17, 1, 994688311, '{2281766920}', 'lRzV6hpnP4scch46+hc3D/vmztr7p9w==');
INSERT INTO reverie.postings VALUES ('b16f9992-ed13-4124-94ec-526344382496', 17, 1, 215020517, '{2281766920}', 'lkzLglslym1vZAMVhwewCT3OQmiigZ8M=');
INSERT INTO reverie.processes VALUES ('2859cfe1-5088-4e04-b45c-e64b2cee1ab6', 'process 21411 on vm', '\x3f640c4c7abac72c', '2026-12-31 14:15:08.434925+00');
INSERT INTO reverie.quotas VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 2013, NULL, NULL, NULL, 12, 2, 0);
INSERT INTO reverie.quotas VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, 5479, NULL, NULL, NULL, 12, 2, 0);
INSERT INTO reverie.removed_turns VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', '\xf636794fb09f2d760b708cd8377b9db2d4d8ad67b1c4c01d5461b32098c64446', NULL);
INSERT INTO reverie.removed_turns VALUES ('b16f9992-ed13-4124-94ec-526344382496', '\x4c76ad94fc7f18b474a7c9040dca4b0e01a93d379092d664a1e21ee5ebf97725', NULL);
INSERT INTO reverie.restatements VALUES ('b16f9992-ed13-4124-94ec-526344382496', 17, '2026-03-03 10:01:17.639281+00');
INSERT INTO reverie.set_aside VALUES ('b16f9992-ed13-4124-94ec-526344382496', 17, 'graph', NULL, 'TimeoutError');
INSERT INTO reverie.snapshots VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 9, 8, 8, 'request', '2026-03-02 09:00:02.303961+00');
INSERT INTO reverie.snapshots VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 22, 11, 10, 'request', '2026-03-02 09:00:08.346739+00');
INSERT INTO reverie.snapshots VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 9, 8, 8, 'request', '2026-03-02 09:00:12.33084+00');
INSERT INTO reverie.snapshots VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 22, 11, 10, 'request', '2026-03-02 09:00:14.055259+00');
INSERT INTO reverie.source_files VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 2, 1, 2, '2026-03-02 09:00:10.496356+00', 1, 'file:49ef035aa1a2fdc2ab8d6a67', '\x6b71bd523206aeac713ccdfa60f6d8b4d0175ed37c909a0fc89b68fd0ff1722d', 'Shelves.md', 'Shelves.md', '{passage:f2d86c6227769614166c5fcb}');
INSERT INTO reverie.source_files VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 2, 1, 2, '2026-03-02 09:00:15.494065+00', 1, 'file:49ef035aa1a2fdc2ab8d6a67', '\xe90ed0b4f2d58d23606d3aa231d1828d4e26943202fd7c007af904aa80fd6dce', 'lFkRJZnxo5uwz7frPHP0hTZvYYyMLXUELE3XA', 'lFkRJZnxo5uwz7frPHP0hTZvYYyMLXUELE3XA', '{passage:lmg+mZX7DLKClMlqEwcE44UAD/jW6DnBLNrhEdcB/bYxQmEWe6ZRykas=}');
INSERT INTO reverie.state_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, '2026-03-02 09:00:02.613374+00', NULL, '\xed0a2f3ab960f804c0aee30fdd925337d429a2241826a123566657933d2a1104', 'home/studio', 'ida', 'plan', '{"step":2,"next":["glaze","fire"]}');
INSERT INTO reverie.state_values VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, '2026-03-02 09:00:09.597688+00', NULL, '\xd7f16a5735bb9a1a619ec92f2e31cb47b48289ad44f00bc0e824cd48c14c6f4e', NULL, NULL, 'hours', '9');
INSERT INTO reverie.state_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, '2026-03-02 09:00:12.604111+00', NULL, '\xed0a2f3ab960f804c0aee30fdd925337d429a2241826a123566657933d2a1104', 'home/studio', 'ida', 'plan', 'eOSN8KMtrrtIqi/hWrt1fa+QeDTR6oMZUk1ChBImqgbFmr10Q5kga9B86vqA1BuJtRBsQQJVZb+kx/iH4N5s=');
INSERT INTO reverie.state_values VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, '2026-03-02 09:00:14.849195+00', NULL, '\xd7f16a5735bb9a1a619ec92f2e31cb47b48289ad44f00bc0e824cd48c14c6f4e', NULL, NULL, 'hours', 'eXVfgQN7MTKY0M59FBAq+BBhjNnz2GaOlu8wMYDo=');
INSERT INTO reverie.supersessions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 9, 'key', false, false);
INSERT INTO reverie.supersessions VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 11, 'detected', false, false);
INSERT INTO reverie.supersessions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 9, 'key', false, false);
INSERT INTO reverie.supersessions VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 11, 'detected', false, false);
INSERT INTO reverie.tenants VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 'plain', NULL, false, '2026-03-02 09:00:02.071659+00', '2026-12-31 14:14:38.626635+00', 'active', 'UTC', '24b7059d-d81b-4bb8-b24c-3683452e3107');
INSERT INTO reverie.tenants VALUES ('b16f9992-ed13-4124-94ec-526344382496', 'encrypted', NULL, false, '2026-03-02 09:00:12.018872+00', '2026-12-31 14:14:38.908098+00', 'active', 'UTC', '86b77c55-79a7-4152-9b2e-40ddec346862');
INSERT INTO reverie.upload_chunks VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 0, 'eb+CGzScC6GwlY6J3WOCb61WdgEigNISp7xbSEA8BnuLP+2Uz631kH/jRj3t4kDrXAh5xFcDPxKmtunCGcbqAHlj7blCu3SaTv1A0FJYhEXlfrzEwnTqJ1AMmAm22Rb29N6c5VqkMFctOgZz3gWKY4c4nIR1vySTtd9LpCi/oDJ6JI81/lb//V08cbGUTc9lqiFiCaGRsjqrGF6OkCNTZsHHXnO9tN3jcYNzvIzrwA126iniuejSLRntztS4IW2bIaLXD5mIfZulfGWf9+CJZyYakswLgm/li');
INSERT INTO reverie.vector_sets VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1264493140898352038, 14, 0);
INSERT INTO reverie.vector_sets VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1264493140898352038, 16, 0);
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1264493140898352038, 0, 1, '[-0.07543945,0.005252838,0.04827881,-0.02558899,-0.049041748,-0.028015137,0.09423828,-0.0023021698,-0.034606934,-0.03463745,0.008415222,-0.057769775,-0.024871826,-0.040771484,-0.06414795,-0.077697754,-0.019882202,-0.022064209,-0.025253296,-0.0546875,0.08404541,-0.008430481,-0.002872467,0.030838013,0.024459839,0.06707764,-0.0053138733,0.08734131,0.07702637,-0.062347412,-0.045318604,0.08380127,0.00095415115,0.056762695,0.03488159,-0.062316895,0.0077056885,-0.0074501038,-0.020828247,0.11010742,0.022705078,-0.0064430237,0.029052734,-0.06561279,0.017288208,0.037963867,-0.023529053,-0.02015686,-0.0075531006,-0.040649414,-0.09436035,-0.03414917,-0.09020996,-0.041931152,0.072143555,0.0093688965,-0.05441284,-0.09655762,0.04095459,0.07171631,-0.04296875,0.05319214,-0.05340576,0.026382446,-0.0061836243,-0.047210693,-0.05239868,0.017303467,-0.018737793,0.056152344,0.002292633,0.010269165,0.040893555,-0.034698486,-0.056030273,-0.01802063,0.019500732,-0.07897949,-0.07293701,-0.042541504,0.04559326,0.06262207,0.01838684,0.10522461,-0.06311035,0.018005371,0.010040283,0.039215088,0.0814209,-0.032836914,0.015022278,0.07537842,-0.10681152,0.01424408,-0.103271484,0.0056915283,0.08203125,-0.10223389,-0.017501831,0.068359375,-0.05505371,-0.06829834,0.060546875,-0.026855469,-0.06976318,-0.0018968582,0.0013723373,0.13293457,0.1015625,-0.04244995,-0.030639648,0.016464233,-0.057739258,-0.0881958,-0.064941406,-0.03970337,0.040130615,-0.05682373,-0.018798828,-0.010055542,0.009757996,0.012290955,0.00315094,0.039886475,-0.082336426,-0.054382324,0.082092285,-0,-0.0063934326,0.05130005,0.036346436,-0.016723633,0.06695557,0.006187439,-0.021331787,-0.037384033,-0.04055786,0.011390686,0.04446411,-0.046875,-0.13623047,0.092285156,0.020751953,0.025558472,0.02406311,-0.012359619,-0.032165527,-0.05154419,-0.005050659,0.029632568,-0.012062073,0.020385742,-0.07470703,0.03640747,-0.008018494,0.00762558,-0.015899658,-0.0025424957,0.055267334,0.09790039,0.05038452,0.012893677,-0.056854248,0.034362793,-0.048797607,-0.008911133,0.06359863,0.07623291,-0.0061798096,0.0044555664,0.09411621,0.031921387,0.011169434,0.014175415,-0.08288574,0.018173218,0.07269287,0.0138168335,0.05630493,0.07867432,0.034210205,0.074035645,-0.004058838,0.0021133423,0.034057617,0.015258789,0.013847351,-0.04748535,0.051330566,-0.05557251,-0.045684814,-0.02357483,-0.03503418,0.04977417,-0.054626465,0.013710022,0.014945984,0.004096985,-0.0871582,-0.031707764,0.07891846,0.024475098,0.009498596,-0.0096588135,-0.029937744,0.026504517,-0.017425537,0.045410156,-0.0657959,-0.0004208088,-0.083862305,-0.06933594,-0.12731934,0.045318604,0.06097412,0.068237305,0.009017944,0.007881165,-0.101867676,-0.06298828,0.06976318,0.053619385,-0.089660645,0,-0.038513184,-0.011070251,-0.032440186,0.10986328,0.025131226,-0.030380249,0.027679443,0.050109863,-0.037231445,-0.038848877,0.022201538,0.023254395,0.004638672,-0.018615723,-0.06555176,0.0892334,0.03942871,0.123413086,-0.005355835,-0.02458191,0.008766174,0.019546509,-0.06970215,0.07281494,0.022460938,0.011940002,0.13793945,0.03152466,-0.02607727,0.005405426,-0.014801025,-0.11791992,0.0073623657,-0.008491516,-0.044891357,0.052947998,0.04156494,-0.06707764,-0.099853516,0.0007162094,-0.04727173,-0.024887085,0.050811768,0.09173584,-0.0055770874,0.041137695,0.05899048,-0.008674622,0.010887146,0.058929443,0.08581543,-0.028167725,-0.039398193,-0.045928955,-0.036621094,0.012275696,-0.044708252,0.010406494,-0.04385376,0.014625549,0.024597168,0.034240723,-0.009689331,-0.047454834,0.070373535,-0.010498047,-0.015083313,0.00422287,0.050476074,0.008331299,-0.0069770813,0.028182983,-0.009536743,0.024993896,0.049468994,-0.06689453,0.044708252,0.006389618,-0.070739746,-0.017059326,0.012710571,-0.022781372,-0.0033683777,0.09313965,0.01776123,0.0036468506,0.05038452,0.07269287,0.04421997,0.011230469,-0.009498596,0.08654785,0.043640137,-0.015426636,0.01399231,-0,0.042663574,-0.09503174,-0.032562256,-0.045135498,-0.009590149,-0.07714844,0.021575928,-0.050628662,-0.013977051,-0.07952881,0.0003914833,0.070739746,-0.0690918,0.057006836,-0.07733154,-0.012550354,-0.02041626,0.034820557,-0.017730713,-0.09246826,-0.017196655,-0.006290436,0.036834717,-0.029953003,-0.0692749,0.017410278,0.0039901733,0.07751465,-0.06524658,-0.06384277,-0.026168823,-0.0109939575,-0.00283432,0.0592041,0.024810791,0.06896973,-0.05557251,-0.011428833,-0.0748291,-0.091796875,0.025527954,-0.0871582,0.030548096,0.008964539,-0.035736084,0.025238037,-0.024917603,-0.004886627,0.030303955,0.07434082,0.07904053,-0.00046157837,0.041809082,-0.049926758,-0.05545044,-0.10723877,0.060150146,0.049560547,0.114868164,-0.049987793,0.02279663,0.014221191,0.024261475,-0.011352539]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 1, 1264493140898352038, 1, 1, '[-0.0848999,0.042755127,0.062164307,-0.0847168,-0.04144287,-0.059936523,0.12719727,-0.045898438,-0.025375366,-0.03213501,-0.01763916,0.01625061,-0.0062217712,-0.030563354,-0.035705566,-0.06793213,0.03213501,-0.028808594,0.013938904,-0.012016296,0.022872925,-0.02192688,-0.07904053,-0.024612427,-0.00982666,0.049102783,0.000600338,0.06628418,0.07647705,-0.027145386,0.0335083,0.047729492,-0.035095215,-0.002243042,0.011024475,-0.068115234,-0.014663696,-0.0027236938,-0.03378296,0.07141113,0.032104492,-0.015464783,-0.030670166,-0.010826111,-0.004070282,-0.041870117,0.078063965,-0.022583008,-0.0051841736,-0.023803711,0.013000488,-0.046783447,-0.08288574,-0.0041236877,0.01890564,0.025115967,0.027420044,-0.06427002,0.041931152,0.044525146,-0.0368042,0.044525146,-0.060760498,0.056427002,0.05126953,-0.040374756,-0.039245605,-0.011299133,-0.024597168,0.07574463,0.003604889,0.00033712387,0.062347412,-0.046875,-0.037841797,-0.020736694,-0.01537323,-0.056854248,-0.04284668,-0.03668213,0.10253906,-0.0463562,0.006893158,0.09265137,-0.048950195,-0.044708252,0.042510986,0.023910522,0.06756592,0.014854431,-0.029556274,0.089782715,-0.15148926,0.013893127,-0.06915283,-0.011047363,0.028198242,-0.093322754,0.019805908,0.11608887,-0.07714844,-0.051849365,0.101867676,-0.033477783,-0.018371582,-0.02810669,-0.012397766,0.113586426,0.05432129,-0.03918457,-0.0848999,0.07067871,-0.058502197,-0.0050239563,-0.036865234,-0.0625,0.06561279,-0.037628174,0.00749588,-0.012336731,0.04562378,-0.0052719116,-0.022872925,0.042510986,-0.07910156,-0.040740967,0.0082473755,-0,-0.010368347,0.08984375,0.047821045,-0.036834717,0.11199951,0.011138916,-0.03173828,-0.040100098,-0.060028076,0.0053215027,0.09832764,-0.031036377,-0.11431885,0.08618164,0.02218628,0.055603027,-0.04046631,0.007381439,0.013511658,-0.050872803,-0.05496216,0.072509766,0.021530151,0.0637207,-0.086120605,0.018005371,0.011993408,0.02394104,0.0013904572,0.014984131,0.048614502,0.072143555,0.036499023,0.008056641,-0.046722412,0.081726074,-0.038360596,-0.07092285,0.06530762,0.05279541,-0.053253174,0.027557373,0.14086914,0.04864502,-0.030029297,0.0102005005,-0.06317139,0.015914917,0.030715942,0.087768555,0.02381897,0.04788208,0.0011968613,0.023223877,-0.07989502,-0.009140015,0.026901245,-0.008415222,0.022964478,-0.029632568,0.029968262,-0.054504395,-0.07763672,-0.010261536,-0.0027427673,0.061645508,-0.02041626,-0.0317688,-0.031921387,-0.05883789,-0.08135986,-0.047973633,0.10913086,0.0009918213,-0.015403748,-0.011711121,0.013885498,0.020751953,-0.0093688965,0.00016736984,-0.04107666,0.043823242,-0.07647705,-0.05218506,-0.103149414,0.019515991,0.024383545,0.09643555,-0.0137786865,-0.0074386597,-0.036468506,-0.082458496,0.082092285,0.0357666,-0.10247803,0,-0.009063721,-0.03363037,-0.019073486,0.12695312,0.1060791,-0.009895325,0.01109314,0.085876465,0.00048446655,-0.01222229,0.061401367,0.0670166,0.0020618439,0.011627197,-0.052215576,0.0105896,0.08514404,0.032836914,-0.003124237,-0.06048584,0.08117676,0.027130127,-0.016204834,-0.0047416687,-0.06048584,0.021881104,0.03869629,0.03479004,-0.09869385,0.0077934265,0.021865845,-0.05307007,-0.02217102,-0.02279663,0.012924194,0.06866455,0.067993164,-0.00040245056,-0.12207031,-0.027908325,-0.0015697479,-0.032562256,0.066101074,0.1138916,0.017211914,0.07110596,-0.016433716,0.041534424,0.048553467,0.09387207,-0.019805908,0.032348633,-0.06945801,-0.027435303,-0.03640747,-0.01260376,8.660555e-05,0.014419556,-0.038024902,0.0552063,0.0036315918,0.08123779,-0.061676025,-0.04421997,0.049102783,-0.011917114,-0.016174316,-0.0033168793,0.03338623,0.08117676,-0.007232666,-0.002904892,-0.0715332,-0.014785767,0.03894043,-0.024536133,0.06713867,0.0016508102,-0.10040283,-0.030975342,0.012794495,0.010681152,-0.026565552,0.08074951,0.0289917,0.013687134,0.0058784485,0.017715454,0.033081055,-0.062683105,0.0051994324,0.040252686,0.036865234,-0.049438477,0.009773254,-0,-0.014633179,0.028335571,0.012390137,-0.05770874,-0.025650024,-0.046325684,0.080200195,-0.03302002,0.02456665,-0.07385254,0.049621582,0.026107788,-0.009132385,0.07501221,-0.07519531,0.019165039,-0.044677734,-0.016433716,-0.051574707,-0.10858154,-0.034484863,0.024734497,0.046783447,0.027542114,-0.043762207,-0.00019860268,0.030075073,0.05380249,-0.08081055,0.08123779,-0.04937744,0.010139465,-0.006866455,0.0793457,-0.0073432922,0.025054932,-0.03942871,0.020629883,-0.04220581,-0.10839844,0.017623901,-0.07897949,0.030899048,-0.0016307831,0.00881958,0.019454956,-0.0005745888,0.021347046,0.03857422,0.07458496,0.06677246,-0.03543091,-0.032562256,-0.019577026,-0.052764893,-0.13647461,0.02267456,0.072509766,0.080322266,-0.056793213,-0.008049011,-0.02027893,0.04321289,0.030776978]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1264493140898352038, 0, 1, '[-0.031234741,0.09283447,0.043670654,-0.037078857,-0.058380127,-0.056152344,0.06463623,0.028961182,0.007881165,-0.014640808,0.013542175,-0.007396698,0.00932312,-0.008377075,-0.052856445,-0.049438477,-0.03375244,-0.068481445,0.007587433,-0.059539795,-0.061157227,-0.02255249,-0.0026779175,-0.022598267,0.08062744,0.06536865,-0.021331787,0.07171631,0.054718018,-0.049316406,-0.06329346,0.01979065,-0.10131836,0.028305054,-0.036956787,0.0680542,0.024047852,-0.038757324,0.014518738,0.08843994,-0.012084961,-0.0067367554,-0.01158905,-0.008140564,0.008529663,0.00831604,0.05441284,0.0017347336,0.04260254,-0.029907227,0.007286072,0.005168915,0.0597229,0.0017499924,0.06604004,9.23872e-05,0.021697998,0.0026893616,0.036499023,0.049316406,0.06225586,0.0769043,-0.04257202,-0.027938843,-0.0256958,-0.02796936,-0.030914307,0.01424408,0.008972168,-0.061676025,0.030517578,0.030960083,0.02684021,0.030548096,-0.03756714,0.023330688,0.1381836,-0.09075928,-0.085510254,0.02734375,-0.050354004,0.03842163,-0.05078125,-0.045654297,0.01966858,0.021514893,0.031234741,-0.015930176,0.07421875,-0.06100464,0.058166504,0.006088257,-0.019851685,-0.08068848,0.041748047,0.046905518,-0.074279785,0.035003662,-0.017578125,0.06945801,0.01889038,0.050842285,0.011802673,-0.08282471,0.02520752,0.0006995201,-0.025436401,0.12780762,-0.003643036,0.018600464,-0.0881958,0.04046631,-0.010124207,0.008628845,0.007926941,0.025222778,-0.013999939,-0.059692383,-0.04550171,-0.065979004,0.0680542,-0.023361206,-0.04647827,0.044647217,-0.09942627,0.03677368,0.030838013,-0,-0.0637207,0.03387451,0.018600464,0.0037326813,0.03564453,-0.022476196,-0.0020332336,0.035736084,-0.072265625,0.024414062,0.039123535,0.0076065063,-0.1003418,-0.06896973,-0.014785767,0.059539795,-0.026947021,-0.030410767,0.034118652,-0.0149002075,0.014923096,-0.0053367615,-0.0004963875,0.030639648,-0.009017944,-0.051696777,0.122680664,0.0259552,0.0138549805,-0.007965088,0.12420654,-0.0206604,0.079589844,0.0012331009,-0.078308105,-0.008956909,0.021148682,-0.0046463013,-0.044647217,-0.016708374,0.03173828,0.05230713,0.09222412,0.08312988,-0.007980347,-0.017303467,-0.009971619,0.10784912,0.055480957,-0.027633667,-0.08496094,0.093933105,-0.076416016,0.10583496,-0.05670166,0.00084257126,0.070007324,-0.10070801,0.0035705566,-0.01838684,-0.062072754,0.06451416,-0.006778717,0.053863525,-0.046051025,-0.048461914,0.0022697449,-0.04623413,0.026733398,-0.010421753,-0.07977295,0.036132812,0.033355713,-0.04647827,-0.050354004,-0.05355835,-0.044158936,0.046173096,-0.010391235,-0.043701172,0.10638428,-0.06304932,0.015625,0.12463379,-0.06488037,-0.001698494,0.03579712,-0.036712646,0.02835083,0.0034809113,0.0034713745,0.054504395,0.0013589859,-0.10180664,-0.060424805,0,-0.0059394836,-0.034179688,-0.040374756,0.08123779,0.06524658,0.036071777,-0.07366943,-0.0048675537,-0.07476807,-0.0335083,-0.0057792664,-0.02696228,0.074523926,-0.017822266,0.09716797,-0.0062675476,0.014312744,-0.026504517,0.01940918,-0.09686279,-0.032714844,0.0725708,-0.018661499,-0.0019264221,-0.039215088,0.039520264,0.044006348,0.027938843,-0.11639404,-0.047698975,-0.028945923,-0.061950684,-0.055877686,-0.0015678406,-0.056884766,-0.0259552,0.043395996,-0.06298828,-0.031082153,-0.04449463,0.064086914,0.079711914,0.040893555,0.10321045,-0.109680176,-0.054992676,0.04827881,-0.07116699,0.16296387,0.0024166107,0.046661377,-0.009506226,-0.013587952,-0.0793457,-0.034088135,0.05117798,0.00630188,-0.051605225,0.020523071,0.0149383545,0.024917603,0.018005371,-0.031082153,-0.011642456,-0.0011110306,-0.07086182,0.074645996,0.0030994415,-0.016723633,0.04486084,0.0115356445,0.10668945,0.049041748,-0.036376953,0.018005371,0.020309448,-0.017944336,0.022598267,0.030288696,0.049316406,0.047943115,-0.008613586,0.0033798218,0.01676941,0.10449219,-0.016143799,-0.019851685,0.06274414,0.015975952,0.03857422,-0.04623413,-0.008285522,-0.06262207,-0.030700684,0.058410645,-0,-0.0012636185,0.031066895,-0.02418518,0.06341553,-0.00041270256,-0.05154419,0.03692627,0.054382324,-0.08685303,-0.022842407,-0.037078857,0.048980713,-0.053222656,-0.0012025833,0.023452759,-0.0949707,0.078063965,0.036010742,-0.043762207,0.025146484,0.011177063,0.029144287,0.05999756,-0.07330322,-0.056152344,0.046325684,0.07318115,0.079833984,-0.005584717,0.015075684,-0.046875,0.030090332,-0.021270752,-0.022201538,-0.0116119385,0.035980225,-0.08770752,0.070373535,-0.078308105,-0.0006542206,-0.048675537,-0.053222656,-0.10266113,0.06549072,-0.08050537,0.006099701,-0.08251953,-0.019317627,0.055877686,0.038848877,0.065979004,-0.042907715,0.09338379,0.0073013306,-0.028625488,0.008659363,-0.02557373,-0.066345215,0.011566162,0.03463745,0.00869751,-0.10455322,-0.075683594,0.064208984]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 4, 1264493140898352038, 0, 1, '[0.055664062,0.13208008,0.0042877197,0.009651184,-0.032806396,-0.051940918,0.03817749,-0.06829834,-0.00032925606,-0.008079529,-0.015640259,-0.0055122375,0.016296387,0.055847168,-0.010757446,-0.114868164,-0.084472656,-0.019348145,-0.0473938,-0.030792236,0.036712646,-0.010345459,0.034423828,0.005054474,0.07702637,0.04220581,-0.045288086,0.044525146,-0.009399414,-0.012023926,-0.042816162,-0.06365967,-0.10510254,0.0015602112,-0.006099701,-0.054718018,0.014755249,0.037719727,0.045684814,0.05795288,0.018753052,-0.001991272,0.049194336,-0.009414673,0.025482178,0.013381958,-0.026184082,-0.03765869,0.008964539,-0.0006337166,0.049835205,0.05947876,0.04449463,0.088256836,0.06286621,-0.09875488,-0.0035362244,-0.02961731,0.044311523,0.041900635,0.017211914,-0.011932373,-0.07299805,0.08892822,-0.077819824,-0.043151855,0.007144928,0.030181885,0.00014424324,0.024810791,0.05947876,0.04232788,0.047180176,0.02961731,-0.012886047,-0.015777588,0.03729248,-0.05834961,-0.052459717,0.026153564,-0.04675293,0.035980225,-0.03439331,0.086242676,0.00046920776,-0.06213379,0.03564453,-0.029678345,0.003932953,-0.015113831,0.03778076,0.049316406,0.022735596,0.018966675,0.023803711,-0.047546387,0.016952515,0.0758667,0.01235199,0.05960083,0.0060768127,-0.0016717911,-0.032592773,-0.078430176,0.08355713,0.012550354,-0.09692383,0.07055664,-0.045410156,-0.07373047,-0.021774292,0.0069122314,0.0011196136,0.01586914,0.046142578,-0.04067993,0.019058228,-0.009796143,-0.11065674,0.08679199,0.013664246,0.04031372,-0.061462402,0.023223877,-0.13342285,0.042938232,0.021575928,-0,-0.002483368,-0.02381897,-0.01751709,0.014709473,0.12585449,-0.09033203,-0.032928467,0.05432129,0.010215759,0.067871094,0.05606079,0.042907715,-0.07519531,-0.03741455,0.013908386,-0.0014753342,0.0715332,0.013412476,0.02897644,-0.051208496,-0.045135498,-0.08947754,0.009063721,0.022506714,-0.058502197,0.15698242,0.037231445,0.048339844,-0.043151855,0.047058105,0.088134766,0.025054932,0.049591064,0.000934124,-0.042114258,-0.022705078,0.08050537,-0.003709793,0.026153564,-0.12145996,-0.024978638,0.03643799,0.06756592,-0.0026073456,-0.0051841736,0.055023193,-0.056732178,0.09069824,-0.023254395,0.032043457,-0.058013916,0.05908203,0.057678223,0.120788574,0.04425049,0.007080078,0.008476257,-0.043395996,0.018066406,0.058288574,-0.09173584,0.06970215,-0.04748535,0.07989502,-0.0038433075,-0.04260254,0.039642334,-0.009986877,0.044555664,-0.037322998,-0.0012464523,0.090270996,-0.041015625,-0.041656494,-0.012893677,-0.008087158,0.030517578,-0.025024414,-0.058258057,0.021469116,0.041107178,-0.029281616,-0.051239014,0.029296875,-0.018188477,0.03842163,0.006969452,-0.04827881,0.021270752,0.049316406,-0.04537964,-0.04232788,0.06384277,-0.06695557,-0.14782715,0,0.06689453,0.06903076,-0.057891846,0.010650635,0.049743652,-0.0017137527,-0.0046806335,0.0041999817,-0.04333496,0.043792725,-0.0073661804,0.030288696,-0.008399963,0.05831909,-0.00085401535,-0.019226074,0.09436035,0.0635376,-0.020080566,-0.08282471,-0.0016918182,0.05316162,-0.025756836,0.03805542,-0.0236969,0.060150146,0.008956909,-0.036743164,-0.16760254,0.023345947,0.051879883,-0.06500244,-0.05038452,0.016723633,-0.0076141357,-0.064941406,0.02708435,-0.03439331,0.019943237,-0.062683105,0.10107422,0.018981934,0.010597229,0.06549072,-0.026290894,-0.082458496,0.0015964508,-0.036102295,0.078186035,0.0446167,-0.07244873,-0.03250122,-0.064331055,-0.0003516674,-0.03652954,-0.06427002,0.04360962,-0.101257324,-0.0049324036,0.012489319,-0.008003235,0.023284912,-0.050445557,0.078552246,-0.0053482056,-0.027236938,-0.015350342,0.016189575,0.021972656,0.0118637085,0.0045166016,0.029067993,0.039001465,-0.015342712,-0.0770874,-0.02545166,-0.012245178,0.06542969,-0.043304443,-0.004310608,0.033843994,-0.066711426,-0.028274536,-8.803606e-05,0.045654297,0.0056381226,0.140625,-0.0037517548,0.033966064,0.043762207,-0.04083252,-0.02180481,0.045410156,-0.004840851,0.035186768,-0,-0.016983032,0.030075073,0.019317627,0.05267334,-0.0154953,0.015434265,-0.08258057,0.03768921,-0.044952393,-0.062469482,0.031402588,0.034118652,0.049926758,0.04269409,-0.01171875,-0.07501221,0.11834717,-0.009788513,-0.054473877,-0.023742676,0.027862549,0.04647827,0.041778564,0.002374649,-0.032928467,0.0054397583,0.0040740967,0.04296875,0.012565613,0.05670166,-0.029159546,-0.0034694672,-0.119384766,0.052520752,-0.036376953,0.06210327,-0.056732178,-0.009277344,-0.010017395,-0.019180298,-0.14245605,-0.07946777,-0.05682373,0.0501709,-0.093444824,0.003856659,-0.12780762,0.040771484,-0.033966064,0.026855469,0.0084991455,-0.003419876,0.07385254,0.04534912,-0.00033640862,-0.04815674,0.042175293,-0.00843811,-0.026535034,-0.009162903,0.06506348,-0.0423584,-0.13049316,-0.03982544]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 5, 1264493140898352038, 0, 1, '[0.08605957,-0.12371826,0.074157715,0.026794434,0.076171875,-0.0048675537,-0.04437256,-0.036102295,-0.03805542,-0.08605957,0.014656067,-0.06939697,0.0024700165,-0.0015048981,0.04949951,0.022827148,-0.02998352,-0.03692627,0.011749268,-0.07122803,-0.050048828,0.03262329,-0.066711426,0.022644043,-0.032073975,-0.008995056,0.0063209534,0.07531738,0.036499023,0.009742737,0.03186035,0.01260376,0.028839111,-0.019577026,0.083984375,-0.008033752,0.07598877,-0.064331055,-0.04260254,0.08026123,-0.031311035,-0.027511597,-0.0002529621,0.0048561096,0.014831543,0.03665161,0.022384644,-0.0030536652,0.04800415,0.03967285,0.0041122437,0.04824829,0.050994873,-0.022201538,-0.057281494,-0.029800415,-0.0017747879,0.107788086,-0.0062294006,-0.0013771057,0.021408081,0.058746338,-0.13012695,0.06213379,-0.089538574,0.06652832,-0.06262207,0.068603516,0.09234619,-0.109375,-0.07507324,-0.05606079,0.0061683655,0.0004286766,0.07720947,0.0826416,0.048553467,-0.047790527,0.0015153885,0.05001831,-0.040161133,-0.06933594,-0.020111084,-0.062316895,0.078063965,-0.08093262,0.056121826,0.05999756,-0.025283813,-0.00869751,-0.028289795,-0.016983032,-0.13745117,0.10089111,-0.00084400177,0.012893677,0.0413208,0.005630493,-0.038726807,0.15393066,-0.049346924,0.044647217,0.048187256,0.11047363,0.010925293,-0.002916336,-0.10217285,0.09484863,0.0058517456,-0.08441162,0.10211182,0.018722534,-0.035583496,-0.0057792664,0.025436401,-0.035003662,0.051208496,0.05340576,0.0066566467,-0.06738281,0.04598999,0.08190918,-0.062316895,-0.004058838,0.026519775,-0.05090332,0.026870728,-0,0.009208679,0.0362854,-0.0049362183,0.06817627,0.007675171,-0.02319336,-0.015357971,0.05456543,-0.040252686,0.04135132,0.08331299,-0.021530151,0.009498596,-0.10131836,0.016464233,0.0519104,0.072631836,-0.019195557,-0.00058841705,0.045562744,-0.05496216,-0.05343628,-0.026382446,-0.022216797,-0.07861328,-0.008117676,0.03265381,-0.047668457,0.14733887,0.0057258606,0.043518066,0.0317688,-0.013130188,0.03744507,0.0046424866,0.05734253,-0.08270264,-0.083740234,-0.029968262,-0.047729492,0.0068588257,0.021270752,-0.027145386,-0.052093506,-0.00033545494,-0.051116943,0.010757446,-0.040008545,0.058258057,-0.0579834,-0.020339966,-0.0592041,-0.12286377,0.075683594,0.014320374,-0.036621094,0.027954102,0.04626465,0.05996704,-0.049926758,-0.01473999,0.004245758,-0.020370483,0.04055786,-0.025436401,-0.09838867,0.024597168,-0.080322266,0.059692383,-0.027770996,-0.028320312,0.043060303,0.0541687,0.0037384033,-0.039489746,0.021377563,-0.06732178,0.012496948,0.039031982,0.07525635,0.012748718,0.09503174,-0.039611816,-0.0061035156,0.10284424,-0.02192688,-0.055023193,-0.00894928,-0.047454834,-0.04949951,-0.08251953,0.014892578,0.025558472,-0.021026611,0.027877808,0,0.018661499,-0.08300781,0.058807373,0.018188477,-0.050750732,0.052520752,0.080322266,0.03942871,0.053955078,0.06921387,-0.07928467,-0.027648926,0.033233643,-0.061340332,0.053344727,-0.012580872,0.042510986,-0.0029449463,0.026290894,0.0041923523,-0.051696777,0.033172607,0.010604858,0.052520752,-0.016830444,-0.01927185,-0.012138367,-0.038330078,-0.109375,-0.059387207,-0.02571106,-0.09313965,-0.049072266,-0.07147217,-0.004600525,0.06365967,0.0014209747,0.041748047,0.040496826,0.018630981,-0.0647583,0.0012817383,0.0047569275,0.04208374,0.05053711,-0.027877808,0.0013437271,-0.052337646,0.03475952,0.061950684,0.03375244,0.04748535,-0.08868408,-0.052124023,0.009963989,-0.0063591003,0.009086609,-0.046722412,-0.07489014,-0.026779175,-0.020370483,0.013839722,-0.094177246,0.07220459,-0.0074043274,0.066467285,-0.051239014,-0.05819702,-0.01133728,0.0022640228,-0.052947998,0.056365967,0.0637207,-0.07055664,-0.03640747,-0.03857422,0.051483154,0.03845215,-0.020599365,0.040039062,0.017715454,-0.008811951,-0.0079574585,-0.008621216,0.024978638,-0.06567383,-0.004142761,0.10900879,0.06286621,-0.013877869,0.04525757,0.023925781,-0.004383087,-0.099365234,0.07696533,-0,-0.0067749023,0.060821533,0.0024261475,0.066345215,0.043426514,0.05606079,0.0011863708,0.040893555,0.017913818,-0.025421143,0.031036377,-0.0009822845,-0.09375,-0.09375,0.028457642,0.016433716,-0.017837524,-0.056396484,0.0070381165,0.10418701,0.023468018,0.02255249,0.0029563904,0.042663574,-0.008911133,-0.06994629,0.042816162,0.0024356842,-0.08532715,-0.027435303,-0.0002529621,0.054107666,-0.0058174133,-0.01939392,0.038909912,-0.088134766,0.022964478,0.051727295,-0.044799805,0.05343628,-0.03778076,-0.08013916,-0.02999878,-0.015258789,-0.026657104,0.09655762,-0.094177246,-0.013648987,-0.025848389,0.009849548,-0.024841309,-0.017669678,0.058441162,0.028686523,-0.017837524,0.012290955,0.05441284,-0.051116943,-0.023117065,0.022338867,0.00283432,-0.012832642,-0.0022563934,-0.014831543]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 1264493140898352038, 0, 1, '[-0.01828003,-0.0066947937,0.010414124,-0.06317139,0.05090332,0.071899414,-0.016830444,-0.03805542,-0.062561035,0.029693604,-0.018707275,-0.016479492,-0.08239746,-0.006565094,-0.0042419434,-0.06390381,0.014724731,-0.0022277832,-0.0692749,-0.02178955,0.021835327,-0.035858154,-0.0064315796,0.0048065186,-0.058746338,0.0040626526,-0.0011119843,-0.03857422,0.03353882,-0.03338623,-0.006877899,-0.017684937,-0.04949951,-0.06903076,0.013084412,-0.051879883,-0.007911682,-0.064819336,0.018951416,0.048950195,0.04534912,-0.042785645,0.00019180775,0.049224854,0.033050537,0.031066895,0.1194458,0.023773193,0.017547607,0.0715332,0.08892822,-0.03857422,0.045288086,0.01626587,0.054901123,0.049835205,-0.020004272,-0.079833984,0.018814087,-0.037994385,-0.048095703,-0.044525146,0.026489258,0.07598877,-0.025131226,0.0014286041,-0.09552002,0.055755615,-0.034332275,-0.06976318,-0.03552246,0.068725586,0.06262207,0.009994507,0.01940918,0.05001831,-0.027755737,-0.09552002,0.02935791,0.083496094,-0.059020996,-0.062805176,-0.0032749176,0.089538574,-0.017547607,-0.041290283,-0.05218506,0.08721924,0.097839355,-0.03274536,0.0099487305,0.09326172,-0.021621704,-0.0074501038,-0.076538086,0.0044441223,-0.0010433197,-0.009788513,0.12249756,0.13623047,0.0435791,0.052520752,-0.04321289,-0.03515625,0.026611328,-0.020050049,-0.08459473,0.014915466,0.002811432,-0.10449219,0.032806396,-0.008659363,0.08905029,0.031707764,-0.0030231476,0.1385498,0.041809082,0.01637268,-0.070495605,-0.076293945,0.032348633,0.07446289,-0.008285522,-0.029312134,0.011245728,0.04824829,0.040222168,-0,0.0042495728,-0.06008911,0.047454834,-0.10229492,0.123413086,-0.00057029724,0.0024604797,-0.020629883,-0.038208008,0.03527832,0.04748535,-0.06866455,-0.034332275,-0.057006836,-0.015686035,-0.060699463,-0.039764404,-0.012702942,-0.049346924,-0.03970337,0.0090408325,-0.04837036,-0.064086914,-0.06011963,-0.12670898,0.019012451,0.042114258,0.02104187,0.15771484,-0.01612854,-0.0028190613,0.015975952,0.025009155,0.055603027,-0.026519775,0.01725769,-0.030960083,0.010688782,-0.03277588,-0.03475952,0.04434204,-0.08935547,0.0093307495,-0.10772705,-0.027038574,-0.012138367,0.036071777,-0.031463623,0.082092285,-0.0138549805,0.024124146,-0.02671814,0.058410645,-0.0284729,0.0028877258,0.01977539,-0.050048828,0.019119263,0.03656006,0.06359863,-0.0007505417,-0.022201538,-0.044006348,0.030227661,-0.0736084,0.085632324,0.028945923,-0.0925293,0.039489746,-0.013801575,0.1227417,0.07727051,-0.012916565,-0.028839111,-0.004333496,0.08746338,0.0335083,0.12939453,0.05065918,0.03805542,-0.0056648254,0.013748169,-0.016708374,-0.01826477,-0.018798828,-0.0053863525,-0.04574585,0.028793335,0.04144287,-0.065979004,0.0020866394,-0.0052452087,-0.00017511845,0.00060606,0.013557434,0,-0.041625977,0.0036411285,-0.031707764,0.05230713,0.079956055,-0.089782715,-0.050872803,-0.009468079,0.016601562,0.021728516,-0.043640137,0.021972656,-0.015129089,0.00447464,0.08630371,-0.03717041,0.07720947,0.022979736,0.005744934,0.049102783,0.004146576,-0.002243042,-0.045806885,-0.030563354,-0.013641357,0.042785645,0.049316406,-0.042297363,-0.049713135,0.05758667,-0.101745605,-0.08459473,-0.0927124,-0.014091492,0.038330078,-0.036590576,0.0031356812,-0.0008678436,0.012435913,0.03543091,0.031311035,-0.024307251,0.012954712,0.06359863,0.002193451,0.103393555,-0.11505127,-0.038085938,0.050048828,-0.021255493,-0.07128906,0.04812622,-0.039245605,0.044647217,0.0826416,0.02848816,0.017120361,-0.019515991,-0.060516357,0.066101074,0.0019702911,-0.012176514,-0.1574707,0.04248047,-0.0010309219,-0.026229858,-0.04937744,-0.060668945,0.0036258698,0.05883789,-0.024673462,-0.022521973,-0.029953003,-0.13061523,-0.055877686,0.049591064,0.04345703,0.11920166,0.01676941,0.05026245,0.025512695,-0.050567627,0.041992188,-0.009254456,-0.0034732819,-0.007221222,-0.027053833,0.03250122,0.010574341,0.1328125,-0.04547119,0.029754639,0.085510254,0.06317139,-0.013320923,-0,0.07733154,-0.024337769,-0.03894043,0.039611816,0.01524353,-0.014793396,-0.01084137,-0.08190918,-0.021697998,0.0496521,0.053253174,-0.054595947,0.0284729,-0.022613525,0.013687134,-0.031555176,-0.019729614,0.014854431,0.026290894,0.038085938,0.009506226,-0.032043457,0.042816162,-0.00052785873,-0.053985596,0.062561035,0.034576416,0.02734375,0.038146973,0.014984131,-0.055267334,0.07287598,-0.018920898,-0.07946777,0.052001953,-0.027999878,-0.025558472,-0.04296875,0.07556152,0.054626465,-0.04425049,-0.03237915,-0.00095939636,-0.087402344,0.082092285,0.013381958,-0.04748535,0.055755615,-0.043945312,-0.021591187,-0.055755615,-0.09387207,0.03881836,-0.04421997,0.025909424,0.015960693,0.03152466,0.010406494,-0.08728027,-0.008468628,0.07635498,-0.029632568,-0.0056610107,-0.0018281937]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 7, 1264493140898352038, 0, 1, '[-0.026351929,-0.009681702,0.03717041,-0.026184082,0.06185913,0.08557129,-0.002456665,-0.014717102,-0.077941895,0.07763672,-0.05178833,-0.028640747,-0.0519104,0.028137207,0.018218994,-0.04940796,0.0056495667,0.0012550354,-0.05810547,-0.016418457,0.052886963,-0.039245605,-0.010757446,0.033081055,-0.07910156,0.02708435,-0.006122589,-0.025756836,0.014076233,-0.06414795,-0.025146484,-0.033935547,-0.034057617,-0.05239868,-0.013259888,-0.0881958,-0.007484436,-0.04171753,0.039886475,0.040527344,0.06286621,-0.06347656,-0.026626587,0.014297485,-0.0012741089,0.044952393,0.09967041,0.042297363,0.025436401,0.04840088,0.05368042,-0.057434082,0.025405884,0.008575439,0.046691895,0.056427002,0.021057129,-0.06915283,0.029937744,-0.044525146,-0.03878784,-0.010719299,0.0046691895,0.09051514,-0.013160706,-0.001408577,-0.09411621,0.06451416,-0.041381836,-0.08892822,-0.008361816,0.061187744,0.05984497,0.028076172,0.035247803,0.03579712,-0.024597168,-0.10064697,-0.0019226074,0.059783936,-0.06048584,-0.048095703,0.011047363,0.04626465,-0.017150879,0.016403198,-0.051239014,0.11407471,0.13208008,-0.04827881,0.0031375885,0.074279785,-0.06689453,0.008338928,-0.046844482,0.0051956177,0.023880005,0.013328552,0.06866455,0.13903809,0.04171753,0.037902832,-0.053741455,-0.021316528,0.040893555,-0.025527954,-0.05822754,-0.00091362,-0.059448242,-0.13964844,0.04458618,-0.034851074,0.060699463,0.03225708,-0.025726318,0.1270752,0.06365967,0.012191772,-0.07409668,-0.07513428,0.029678345,0.07543945,-0.0037593842,-0.022750854,-0.0077323914,0.08087158,0.03387451,-0,-0.00029945374,-0.06744385,0.05142212,-0.10357666,0.123046875,-0.014274597,0.022598267,-0.017608643,-0.002155304,-0.0041046143,0.033447266,-0.03161621,-0.024627686,-0.10900879,-0.029510498,-0.076416016,-0.048065186,0.02293396,-0.053527832,-0.02607727,0.0036773682,-0.07159424,-0.08428955,-0.055419922,-0.123413086,-0.013000488,0.042297363,0.054534912,0.18920898,-0.02293396,-0.0008149147,0.036376953,0.0574646,0.041229248,-0.007709503,0.010925293,-0.029418945,0.0262146,-0.07763672,-0.013931274,0.013824463,-0.115356445,0.02418518,-0.113464355,-0.06878662,-0.028366089,0.020309448,-0.026062012,0.089416504,-0.02116394,0.062805176,-0.0010509491,0.06652832,-0.01737976,0.014144897,0.040618896,-0.004371643,-0.009277344,0.018554688,0.05105591,-0.019241333,-0.029754639,-0.045532227,-0.006652832,-0.051116943,0.08508301,0.028518677,-0.053344727,0.039245605,-0.022338867,0.113586426,0.036010742,0.008468628,0.0016956329,0.018188477,0.066101074,0.02053833,0.12005615,0.036071777,0.033599854,-0.0019741058,0.003458023,-0.029830933,0.0047912598,-0.013534546,-0.008026123,-0.02545166,0.018417358,0.010322571,-0.09307861,-0.0029621124,0.0013999939,0.037719727,-0.015594482,0.012748718,0,-0.052703857,-0.0022735596,-0.0335083,0.09484863,0.06427002,-0.08459473,-0.05419922,0.011741638,0.03475952,0.053131104,-0.014450073,0.032104492,0.0014925003,-0.0011138916,0.049194336,-0.032287598,0.06707764,0.024459839,-0.0107803345,0.02130127,0.03451538,0.018493652,-0.028060913,-0.017410278,0.010864258,0.03955078,0.03375244,0.018310547,-0.019073486,0.051330566,-0.101989746,-0.07141113,-0.089904785,-0.00063467026,0.038970947,-0.04144287,0.008140564,-0.008674622,0.020065308,0.039764404,-0.005355835,-0.019683838,0.010520935,0.06994629,-0.0020103455,0.0970459,-0.08203125,-0.0047416687,0.06573486,-0.019973755,-0.073913574,0.040039062,-0.047180176,0.0345459,0.062347412,0.035217285,-0.0059509277,0.01096344,-0.06311035,0.061950684,-0.014198303,-0.006454468,-0.121520996,0.018112183,0.0034770966,-0.059295654,-0.051116943,-0.045013428,0.017684937,0.037078857,-0.05303955,-0.056152344,-0.023880005,-0.12976074,-0.04385376,0.03717041,0.029632568,0.10028076,-0.0132369995,0.060577393,0.036224365,-0.064575195,0.045806885,-0.032409668,-0.0003631115,-0.01889038,-0.02067566,-0.025863647,-0.0036907196,0.12451172,-0.048553467,0.021530151,0.0692749,0.080078125,-0.025146484,-0,0.07531738,-0.010169983,-0.06524658,0.040618896,0.014953613,-0.053863525,-0.007801056,-0.119384766,0.0027103424,0.034210205,0.06097412,-0.0826416,0.011993408,0.03741455,0.006954193,-0.0055503845,-0.038879395,0.013534546,0.034301758,0.025878906,0.023330688,-0.06427002,0.05419922,-0.009979248,-0.03390503,0.062683105,0.026870728,0.032409668,0.020874023,0.012535095,-0.036865234,0.06549072,-0.026443481,-0.054840088,0.05886841,-0.015289307,-0.03717041,-0.01020813,0.043670654,0.0904541,0.011123657,-0.04055786,0.0039596558,-0.060516357,0.061584473,-0.0012331009,-0.027679443,0.09008789,-0.042785645,-0.06939697,-0.06964111,-0.08428955,0.02748108,-0.06530762,0.020812988,0.007987976,0.03744507,0.01739502,-0.06500244,-0.03439331,0.052337646,-0.028549194,0.043029785,0.024810791]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 8, 1264493140898352038, 0, 2, '[-0.051971436,0.04837036,-0.012908936,0.06121826,-0.00091552734,0.091430664,0.11566162,0.011268616,0.04269409,-0.046325684,0.041381836,0.03173828,-0.019760132,-0.021514893,0.026016235,-0.0020523071,-0.0635376,-0.027786255,-0.06774902,-0.011810303,-0.017501831,0.030441284,0.025177002,0.049621582,-0.050567627,0.017852783,-0.016464233,0.039001465,-0.017990112,-0.001042366,0.0058135986,0.10095215,0.00034856796,0.051208496,-0.0035858154,0.08148193,-0.03274536,0.031463623,0.062194824,-0.05517578,0.0059280396,-0.026824951,0.004650116,-0.010665894,-0.037597656,0.0043640137,-0.07312012,0.030014038,0.012481689,-0.025619507,-0.013626099,-0.03250122,-0.15893555,-0.055267334,0.03564453,0.06427002,0.054351807,0.04434204,-0.07525635,-0.0015144348,0.027786255,-0.06500244,-0.063964844,-0.048431396,-0.089660645,-0.04901123,0.012382507,0.006164551,-0.04272461,0.06665039,0.03845215,-0.0060272217,0.055664062,-0.031082153,-0.04034424,-0.022445679,-0.042266846,-0.05130005,-0.016983032,0.017181396,-0.024169922,-0.036224365,-0.06817627,0.0035991669,0.005142212,-0.011695862,0.08099365,-0.06524658,0.0049095154,0.01146698,0.0058021545,-0.05331421,-0.006931305,-0.05899048,0.05392456,0.037109375,0.028808594,-0.02357483,-0.08880615,0.15563965,0.07434082,0.068481445,-0.025878906,0.03567505,0.014404297,-0.005756378,-0.055267334,0.021469116,0.070007324,-0.04953003,0.00021576881,-0.012893677,0.036712646,0.087890625,0.01159668,-0.091552734,0.049194336,-0.005962372,0.026321411,0.06976318,0.029327393,0.0029678345,-0.05834961,0.082336426,-0.13415527,-0.069885254,-0.012306213,-0,-0.03564453,0.051086426,-0.037628174,-0.015556335,0.05166626,0.0368042,-0.093811035,-0.03161621,-0.053985596,-0.035858154,0.010971069,-0.0692749,0.05255127,0.030929565,-0.009536743,0.0071411133,-0.0736084,0.13964844,0.058135986,0.022033691,-0.012969971,0.017822266,0.0647583,0.017028809,-0.001253128,-0.05633545,-0.026153564,-0.010513306,0.05999756,-0.0014419556,-0.05758667,0.06506348,0.07531738,-0.031951904,-0.027038574,-0.01890564,0.04498291,-0.049194336,-0.02192688,-0.025360107,0.028152466,0.096069336,-0.0670166,-0.06512451,0.01524353,-0.023590088,0.07836914,0.018157959,0.053131104,-0.02267456,-0.01802063,-0.04638672,-0.0071105957,0.032562256,-0.08679199,-0.052856445,0.030303955,0.010688782,-0.05166626,0.013320923,0.09051514,0.017669678,-0.02998352,0.055389404,-0.04598999,-0.05557251,-0.028549194,0.014076233,-0.0036239624,-0.05581665,-0.05392456,0.014442444,-0.017700195,0.046661377,-0.05456543,-0.0058403015,0.08728027,-0.027786255,0.044708252,-0.057281494,0.06124878,-0.08880615,0.024337769,0.008308411,-0.015930176,-0.057006836,0.09265137,-0.11004639,-0.06237793,0.026550293,-0.13757324,-0.0098724365,0.020767212,-0.04928589,-0.0440979,0,-0.016799927,0.0040245056,0.0031738281,0.026367188,0.03048706,0.02911377,-0.01725769,-0.013893127,-0.06225586,-0.028213501,-0.033233643,-0.00013172626,0.042419434,0.05819702,0.016799927,-0.04953003,0.073913574,-0.030059814,-0.061676025,0.021774292,-0.03591919,-0.053131104,0.07574463,0.0013046265,-0.013267517,0.04244995,0.024551392,-0.059570312,-0.07849121,-0.09667969,-0.011291504,0.00074243546,-0.0039634705,-0.05026245,0.02772522,0.044769287,0.13110352,0.009742737,-0.103027344,0.0892334,0.103881836,0.08886719,-0.047943115,0.103271484,-0.004962921,-0.0074920654,-0.0018806458,0.14904785,0.026992798,0.03982544,-0.002483368,-0.030761719,-0.008110046,-0.04638672,-0.050842285,0.0014257431,0.028701782,-0.05505371,-0.023208618,-0.05303955,-0.037902832,0.013977051,-0.042663574,-0.04385376,0.051757812,0.02508545,0.021743774,0.027542114,-0.011779785,0.08911133,0.07714844,0.050842285,-0.11639404,-0.09576416,0.05618286,-0.014282227,-0.10491943,-0.013191223,-0.04849243,-0.09423828,-0.028015137,-0.023956299,-0.017318726,0.049560547,0.04537964,-0.03302002,0.02394104,0.0513916,-0.0023097992,0.055236816,-0.0022640228,0.04586792,0.043701172,0.020690918,-0.072021484,-0,-0.06451416,0.0060195923,-0.03894043,-0.08947754,0.066101074,-0.09222412,0.021102905,-0.04751587,-0.025131226,0.046325684,0.05529785,-0.021347046,-0.09136963,0.03427124,0.024536133,0.0287323,0.015548706,0.026397705,-0.04586792,0.03729248,-0.049835205,-0.0011587143,-0.017028809,-0.03805542,-0.016433716,-0.06060791,0.048919678,0.15576172,0.016906738,0.019241333,-0.0036525726,-0.0059165955,0.04751587,-0.05026245,0.029037476,-0.035217285,0.06768799,0.00027632713,0.03930664,0.0026454926,0.027893066,0.035980225,-0.013969421,0.09765625,0.036590576,-0.023132324,-0.0017461777,-0.02609253,-0.02607727,-0.023925781,-0.06109619,0.09899902,0.037139893,0.08428955,0.0031719208,0.01902771,0.031158447,0.054718018,-0.041107178,-0.033233643,0.061584473,0.057403564,-0.011054993,0.050811768]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 9, 1264493140898352038, 0, 1, '[0.0635376,-0.07409668,0.13684082,0.029159546,0.024963379,-0.007411957,0.004032135,-0.040161133,-0.023468018,-0.05142212,0.017700195,-0.0031318665,-0.06738281,0.023010254,-0.0050354004,-0.001917839,0.064941406,-0.024734497,0.0107040405,0.00083971024,0.053527832,-0.016448975,-0.024032593,0.027816772,0.03845215,0.025009155,0.0037555695,0.035491943,-0.0017976761,0.09466553,0.049072266,0.017242432,0.017150879,-0.0043792725,0.02659607,0.02468872,0.07116699,0.04660034,0.078186035,0.12805176,-0.014312744,0.028945923,0.014213562,0.04119873,-0.030639648,-0.007484436,-0.06555176,0.068237305,0.11102295,0.035888672,-0.0040359497,-0.031951904,0.0037593842,0.068237305,-0.009635925,-0.050445557,0.049804688,0.06439209,0.020263672,0.01802063,0.014801025,-0.01133728,-0.0993042,0.10900879,-0.027801514,0.036224365,-0.032043457,0.083740234,0.011512756,-0.11376953,-0.037139893,0.062469482,0.043884277,0.03643799,0.041107178,0.023269653,0.017181396,-0.04711914,0.05114746,0.06677246,-0.05114746,0.0053367615,-0.01979065,0.006942749,0.10449219,0.0029277802,-0.05102539,0.14245605,0.0052108765,-0.008407593,-0.04800415,0.038635254,-0.066711426,0.035095215,-0.038848877,-0.01133728,-0.008384705,0.0046463013,-0.008811951,0.1237793,-0.05203247,-0.07550049,0.049987793,0.105895996,0.03842163,-0.021133423,-0.061187744,0.007926941,-0.020111084,-0.025375366,-0.029571533,0.0077667236,-0.02999878,0.040802002,-0.0012865067,0.020980835,0.038513184,0.028335571,0.07788086,-0.15490723,-0.046813965,0.076171875,-0.019485474,0.00522995,-0.030899048,-0.08013916,0.031463623,-0,-0.043945312,-0.022949219,0.06585693,0.06317139,0.04437256,-0.013664246,0.009002686,-0.02507019,4.9889088e-05,0.05645752,0.024780273,-0.07324219,-0.028793335,-0.06970215,0.03616333,0.05810547,0.044799805,0.008956909,-0.0050354004,0.06506348,-0.03866577,-0.062805176,-0.0115737915,-0.023452759,-0.10058594,-0.028884888,-0.0025119781,0.016403198,0.04135132,-0.014923096,0.055236816,0.092163086,0.035339355,0.039276123,0.05117798,-0.00894165,-0.017807007,-0.028808594,-0.010375977,-0.03744507,-0.028015137,0.03189087,-0.011680603,-0.06112671,0.058135986,0.016479492,0.0690918,-0.0023078918,0.070495605,0.018356323,-0.057647705,0.013885498,-0.14367676,0.012863159,-0.062194824,-0.017929077,0.0736084,-0.05130005,0.03933716,0.03451538,-0.10131836,0.054626465,0.011177063,0.011482239,-0.03616333,-0.059387207,0.023803711,-0.01802063,0.05883789,0.039489746,-0.0067596436,0.031555176,-0.025131226,0.0050315857,0.006664276,-0.02885437,-0.035247803,0.06237793,-0.026855469,-0.007904053,0.0014629364,0.0054740906,0.030197144,0.05596924,0.16638184,-0.0055274963,-0.019958496,0.024108887,-0.07470703,0.03781128,-0.101257324,-0.027618408,-0.07751465,0.0072402954,-0.0036373138,0,-0.015930176,-0.11047363,0.047576904,-0.017562866,-0.075683594,0.004814148,0.0004968643,0.070373535,0.04168701,0.042877197,-0.097595215,0.031311035,0.07635498,0.10675049,0.048309326,-0.023880005,-0.038757324,-0.031433105,-0.035736084,-0.01134491,0.0109939575,0.009666443,-0.02973938,0.07989502,-0.07409668,-0.057250977,0.032440186,0.086120605,-0.08343506,0.005393982,0.019180298,-0.10095215,-0.11230469,-0.06750488,-0.043945312,0.023483276,-0.0031642914,-0.041503906,0.022888184,-0.049072266,-0.017303467,-0.0552063,0.044158936,0.035247803,0.0013837814,0.03817749,-0.043792725,-0.027511597,-0.06112671,0.008079529,-0.07696533,0.05847168,-0.06774902,-0.0043144226,-0.015556335,-0.036132812,0.037902832,-0.03253174,-0.08679199,-0.058532715,-0.038269043,0.0184021,-0.10144043,0.052368164,0.044799805,-0.007499695,-0.030960083,-0.117004395,0.071777344,0.0463562,0.013076782,0.04257202,0.012619019,-0.081848145,-0.029281616,-0.06829834,0.0026226044,0.07733154,-0.035858154,0.046447754,0.016235352,0.022384644,-0.0395813,0.0140686035,0.022735596,0.009742737,0.028121948,-0.024597168,-0.039978027,0.06964111,0.043548584,0.10772705,-0.06347656,-0.074645996,-0.040802002,-0,-0.067993164,0.08709717,0.03250122,0.015159607,-0.010765076,0.0031337738,0.008735657,-0.0059928894,0.0061798096,-0.016723633,0.062683105,0.030776978,0.013206482,-0.07318115,-0.006877899,-0.10308838,0.08123779,-0.05026245,-0.029846191,0.10418701,-0.06982422,0.04348755,0.025939941,0.03488159,0.015655518,-0.032073975,0.09234619,0.030593872,-0.0012769699,0.06903076,-0.043151855,0.071777344,0.013977051,-0.05026245,0.009506226,-0.08532715,-0.09124756,-0.049804688,0.03765869,0.008300781,-0.058807373,-0.057617188,0.012496948,-0.010093689,-0.0040626526,0.054992676,-0.060760498,-0.07977295,-0.013961792,-0.019241333,-0.057159424,-0.041992188,0.033721924,-0.013397217,-0.018081665,-0.037017822,-0.0064735413,-0.023864746,-0.031829834,0.011833191,0.035339355,-0.090026855,-0.04714966,-0.0009689331]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 3, 1264493140898352038, 0, 1, '[0.015380859,0.07678223,-0.016448975,0.019256592,-0.042144775,-0.006450653,-0.04638672,-0.014099121,-0.0046920776,0.012741089,0.084350586,-0.046295166,0.06359863,-0.030822754,-0.00819397,0.016479492,-0.053466797,-0.016906738,-0.050720215,-0.039215088,0.03616333,-0.0024852753,0.03012085,-0.074279785,0.115112305,0.12200928,-0.048553467,0.09246826,0.018157959,-0.060577393,-0.0814209,-0.061279297,-0.06921387,-0.059692383,0.021652222,0.05496216,-0.0023593903,0.028762817,0.0027484894,-0.025390625,0.04031372,-0.019378662,0.035736084,-0.017318726,-0.026000977,-0.0046539307,0.099731445,-0.0859375,0.11029053,-0.08856201,0.029693604,-0.01423645,0.099609375,0.068359375,0.024017334,-0.0032291412,0.023529053,0.030471802,0.047210693,0.0262146,0.073791504,0.06561279,-0.06573486,0.043945312,0.026245117,-0.032714844,0.052978516,-0.0071640015,0.08892822,-0.0519104,0.041503906,0.017959595,-0.053527832,0.015350342,-0.01108551,-0.0014772415,0.11730957,-0.03768921,0.00687027,-0.012794495,-0.026870728,0.066101074,-0.040100098,0.029006958,0.013809204,0.013198853,0.04196167,0.027877808,0.0519104,0.027313232,-0.00843811,-0.07043457,-0.047607422,0.0021705627,-0.012619019,-0.04006958,-0.017333984,0.007160187,-0.055389404,0.06781006,0.05987549,0.03491211,-0.052825928,-0.044799805,0.08807373,0.015960693,-0.076416016,0.11529541,-0.044891357,-0.046417236,0.044525146,0.0049552917,0.05001831,0.038208008,0.03186035,-0.000936985,0.013832092,0.018981934,-0.047943115,0.062561035,0.048461914,-0.025985718,-0.04888916,0.070495605,-0.06732178,0.08129883,0.030776978,-0,-0.0099487305,-0.016845703,-0.012664795,-0.020523071,0.096069336,-0.06347656,-0.05331421,0.09564209,-0.021636963,0.0016899109,0.095336914,0.03164673,-0.048583984,-0.05508423,-0.01424408,-0.035125732,-0.03152466,-0.056793213,0.050628662,-0.028381348,-0.0039520264,-0.10473633,0.0005121231,0.03286743,-0.033569336,0.016998291,0.107543945,-0.023773193,-0.018554688,0.02319336,0.060943604,0.010314941,0.07702637,0.021759033,-0.038360596,0.017120361,0.056915283,0.0076408386,-0.04421997,-0.053619385,0.003545761,-0.020111084,-0.005367279,0.03869629,0.026870728,0.008758545,-0.03717041,0.06915283,0.011871338,-0.0038204193,-0.032562256,0.03173828,0.031066895,0.10992432,0.011772156,0.046905518,0.072265625,-0.062561035,-0.064575195,0.011199951,-0.06689453,0.13977051,-0.010696411,0.09667969,-0.04763794,-0.07611084,0.016326904,0.0034999847,0.023773193,-0.04824829,-0.10498047,0.00086307526,0.03225708,0.002418518,-0.056610107,0.009254456,-0.10595703,-0.028915405,-0.07519531,0.020477295,0.054840088,-0.050994873,-0.075683594,0.04534912,3.671646e-05,0.01979065,0.021530151,0.0025367737,0.026992798,-0.016281128,0.025817871,0.044067383,0.07147217,-0.06951904,-0.078186035,0,0.016784668,0.025863647,-0.019256592,-0.010345459,0.03765869,-0.007972717,-0.059936523,-0.04888916,-0.09222412,0.07458496,0.0037136078,-0.03161621,-0.019973755,-0.012901306,0.09484863,-0.027389526,-0.019699097,0.056427002,0.0005450249,-0.018463135,-0.029190063,0.084228516,-0.0234375,0.06286621,0.011245728,-0.0010271072,0.013748169,0.107543945,-0.08074951,0.014984131,0.028152466,-0.040405273,-0.077941895,-0.043426514,-0.06323242,0.0018062592,0.044769287,-0.062347412,0.021270752,-0.07092285,0.074279785,0.06463623,-0.09710693,0.10675049,-0.11395264,0.016601562,-0.0057792664,-0.10687256,0.046539307,-0.01159668,0.033843994,0.004962921,-0.018722534,-0.04095459,-0.03765869,0.038391113,0.09692383,-0.0065460205,-0.022399902,0.022079468,-0.0047683716,-0.053527832,0.009132385,0.015617371,-0.03866577,-0.039611816,0.06945801,0.05935669,-0.016616821,-0.010055542,-0.0413208,0.12335205,0.12756348,-0.028778076,0.031463623,-0.018630981,-0.055664062,0.0262146,-0.036254883,-0.07824707,0.061462402,-0.04748535,-0.02281189,-0.053344727,0.06781006,-0.065979004,0.03527832,0.03942871,0.034057617,-0.0105896,-0.020767212,-0.0040512085,0.007701874,0.023071289,-0.008079529,-0,0.027114868,0.02330017,-0.042236328,-0.018051147,0.04083252,0.08508301,0.037109375,0.013793945,-0.06121826,-0.08856201,-0.029281616,0.036499023,-0.017501831,0.109313965,0.006549835,-0.033447266,0.020065308,-0.012878418,-0.014381409,-0.0031871796,0.025619507,-0.0015869141,-0.0234375,0.03805542,0.0103302,0.035705566,0.012062073,0.097473145,-0.016906738,0.04598999,-0.035614014,-0.022064209,-0.08862305,0.049316406,-0.064453125,0.056152344,-0.05529785,0.019348145,-0.03475952,-0.01991272,-0.09112549,-0.024017334,-0.07116699,0.04901123,-0.079956055,0.031555176,-0.113586426,0.05706787,0.0039634705,0.016403198,0.049041748,-0.04446411,0.07824707,-0.0045166016,0.033935547,-0.016937256,-0.01486969,-0.054260254,-0.07312012,0.023498535,0.0060272217,0.022872925,-0.115234375,-0.093933105]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 2, 1264493140898352038, -1, 1, '[-0.04031372,0.06100464,0.007583618,-0.008354187,-0.09411621,-0.040985107,0.056274414,-0.008544922,-0.014678955,-0.002521515,0.03387451,0.0072784424,0.053771973,0.024047852,-0.09326172,-0.02861023,-0.075683594,-0.03262329,-0.027893066,0.009292603,-0.032958984,0.02218628,0.04324341,-0.027786255,0.13256836,0.06060791,-0.013023376,0.012176514,0.010726929,-0.060516357,-0.022872925,-0.034179688,-0.043060303,-0.006099701,0.027313232,0.055633545,0.019134521,0.019638062,0.019851685,-0.017730713,-0.036834717,-0.0025253296,-0.00881958,0.048980713,-0.035827637,0.036102295,0.057495117,-0.054534912,0.06817627,0.018722534,0.055664062,-0.019561768,0.04135132,-0.080078125,0.060302734,0.01525116,-0.032440186,-0.019348145,0.043121338,0.031311035,0.04135132,0.08465576,0.02281189,0.04196167,-0.038848877,-0.001077652,0.06628418,-0.05456543,-0.049346924,-0.10266113,0.049560547,-0.03704834,0.040222168,-0.019729614,0.0041389465,-0.005519867,0.10461426,-0.0418396,-0.06939697,-0.057250977,-0.013145447,0.07373047,-0.034088135,-0.017730713,0.06866455,0.04660034,0.02696228,-0.04537964,0.12988281,0.026046753,0.06021118,-0.054718018,-0.030410767,-0.05709839,0.09832764,-0.0031394958,-0.06384277,0.06878662,-0.056243896,0.049957275,-0.054473877,0.09472656,-0.016052246,-0.04525757,0.027618408,-0.027740479,0.004108429,0.113586426,-0.08850098,-0.012840271,-0.017868042,0.008148193,0.028427124,0.0028953552,0.09313965,0.053710938,-0.025787354,-0.074157715,-0.11987305,-0.060760498,0.043121338,-0.022750854,-0.043792725,0.08312988,-0.13146973,0.046936035,0.021392822,-0,-0.056762695,-0.040771484,-0.08099365,0.0137786865,0.016036987,-0.07312012,0.01777649,0.060272217,-0.053741455,-0.0020179749,0.0029239655,-0.025497437,-0.08312988,-0.027542114,0.04135132,0.055145264,0.021530151,-0.0010175705,0.028121948,-0.01197052,-0.007709503,0.016189575,0.060150146,0.03555298,0.026443481,-0.031951904,0.082336426,0.029907227,0.030090332,0.016555786,0.02822876,-0.054779053,0.01739502,-0.00022888184,-0.002588272,0.053527832,0.015670776,0.003648758,-0.020553589,0.02960205,-0.0060653687,0.068481445,0.02116394,0.04421997,-0.024307251,-0.015144348,-0.04623413,0.12841797,0.03677368,-0.018249512,0.0032291412,0.081604004,-0.04763794,0.07446289,-0.03918457,0.04168701,0.01713562,-0.013885498,0.023208618,0.041290283,-0.019821167,0.09509277,-0.0032043457,0.088256836,-0.109069824,0.0090408325,0.03793335,-0.018188477,-0.019210815,-0.028839111,-0.04244995,0.0007162094,-0.017654419,-0.0063323975,-0.07232666,0.0019483566,-0.062316895,0.0056915283,0.014877319,-0.027664185,0.013641357,-0.06561279,0.01171875,0.051452637,-0.036193848,0.032287598,0.066223145,-0.05923462,-0.017089844,-0.030654907,0.013893127,0.031921387,-0.02116394,-0.10601807,-0.012809753,0,0.041992188,-0.01966858,-0.043548584,-0.011116028,-0.015930176,0.029174805,-0.115112305,-0.058746338,-0.08856201,-0.0065612793,0.009391785,0.013641357,0.044189453,-0.04171753,0.1270752,-0.027420044,0.011512756,-0.022857666,0.006801605,0.01675415,0.043640137,0.06451416,0.012138367,-0.042877197,-0.013977051,0.07019043,-0.08312988,0.08728027,-0.047821045,-0.06323242,-0.03729248,-0.042541504,-0.034973145,-0.015670776,-0.0016078949,0.030166626,0.078308105,-0.09991455,-0.028137207,-0.03540039,0.14135742,0.04244995,-0.021530151,0.16809082,-0.07293701,0.027740479,0.014038086,0.014129639,0.20178223,-0.035125732,0.078430176,0.012771606,0.07733154,-0.12219238,-0.04360962,0.047576904,0.04486084,-0.04071045,-0.0025558472,0.006790161,0.04107666,-0.011909485,0.035003662,0.025894165,-0.056549072,-0.030212402,0.05432129,-0.012191772,-0.12194824,-0.010810852,0.0029468536,-0.009895325,0.018569946,-0.05480957,-0.01979065,-0.014503479,-0.09466553,0.021621704,-0.002904892,0.035064697,0.027435303,-0.04486084,0.023391724,0.030441284,0.09161377,-0.06976318,0.022354126,-0.017242432,0.0052223206,-0.003025055,-0.07342529,-0.07171631,-0.005054474,-0.014770508,0.028961182,-0,0.03564453,0.0715332,0.022125244,-0.00793457,0.03778076,-0.07727051,-0.030654907,0.12030029,-0.020050049,-0.012916565,-0.057739258,0.08807373,-0.060699463,0.040039062,-0.034698486,-0.024337769,-0.0040016174,-0.055908203,-0.05090332,-0.049926758,0.06402588,-0.008224487,0.049316406,-0.010139465,-0.057250977,0.023117065,0.04748535,0.063964844,-0.02470398,0.061584473,0.03149414,-0.027420044,0.0015106201,0.0033988953,-0.0021896362,0.032958984,-0.013496399,0.05001831,-0.033996582,0.02217102,-0.13330078,-0.0061950684,-0.017150879,0.05154419,-0.045837402,0.060943604,-0.085632324,-0.007171631,0.01689148,-0.025772095,0.08807373,0.0105896,0.05343628,0.06793213,-0.035491943,-0.026626587,-0.013069153,-0.048675537,0.011795044,0.05279541,-0.037963867,-0.050079346,-0.009933472,-0.01020813]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 1264493140898352038, 0, 1, '[0.034118652,0.012489319,0.018081665,0.04650879,0.038208008,0.06793213,0.031433105,-0.017089844,0.049743652,0.075927734,0.083740234,0.10601807,0.010810852,-0.10723877,-0.031555176,0.032104492,-0.12963867,0.0008511543,-0.04458618,-0.021224976,-0.001666069,0.017547607,0.05984497,-0.037750244,-0.03491211,0.00033712387,-0.04067993,0.051483154,0.04373169,0.019226074,-0.002210617,-0.04058838,-0.060577393,-0.021057129,0.004673004,0.06323242,0.070495605,0.029205322,0.035247803,-0.013420105,-0.022018433,0.01902771,-0.049987793,0.033416748,-0.027130127,0.05886841,-0.01701355,-0.020248413,0.033721924,-0.045410156,-0.041748047,0.110839844,0.007167816,0.04537964,-0.052825928,0.024337769,0.09698486,-0.021606445,0.056365967,0.06329346,0.09851074,0.010543823,-0.076416016,0.012077332,0.07702637,0.039520264,-0.025985718,-0.055999756,-0.012458801,-0.07501221,0.086120605,-0.078308105,-0.012191772,-0.035827637,-0.04321289,-0.02357483,-0.07385254,-0.036956787,0.054504395,0.07476807,-0.035369873,-0.019546509,-0.015129089,0.0635376,0.043945312,0.09173584,0.064453125,-0.047729492,-0.0713501,0.09490967,-0.04550171,-0.10668945,-0.027145386,0.031021118,-0.018814087,0.014091492,0.057861328,0.054992676,-0.101135254,0.046051025,-0.057128906,0.0010490417,-0.04626465,-0.05316162,0.010093689,0.018035889,0.0016937256,-0.0014791489,-0.031555176,-0.084350586,-0.019714355,7.927418e-06,0.03866577,0.13574219,0.01146698,-0.036987305,0.045684814,0.03213501,0.04244995,0.04522705,0.095947266,-0.042175293,-0.044769287,0.029541016,-0.10882568,-0.006881714,0.0012998581,-0,0.018478394,0.04901123,-0.041900635,-0.059020996,0.07330322,-0.00092983246,-0.052001953,0.036712646,-0.068725586,0.06188965,-0.062805176,-0.1307373,-0.04095459,-0.05847168,0.0017662048,-0.03225708,0.008491516,0.050994873,0.03744507,-0.0019388199,-0.0018033981,0.008514404,-0.009864807,0.01802063,0.023834229,-0.010292053,-0.028945923,0.003993988,0.003162384,0.04119873,-0.008529663,0.04510498,0.0736084,0.009117126,0.0032844543,-0.13830566,0.08721924,-0.021560669,-0.11553955,-0.097351074,-0.030349731,-0.03564453,-0.015655518,0.028839111,0.026611328,-0.054351807,0.011016846,0.053771973,-0.0059280396,0.07312012,0.055023193,0.028518677,0.01966858,0.018310547,-0.063964844,-0.046142578,0.01940918,-0.048919678,-0.00020360947,0.11102295,0.0025367737,0.06878662,0.050598145,-0.010047913,0.04486084,-0.12084961,0.010284424,-0.0025901794,0.014129639,0.01889038,-0.0881958,-0.0037345886,-0.012496948,0.047332764,-0.044708252,0.022369385,-0.0814209,-0.0055999756,0.038482666,-0.0501709,0.12322998,0.038909912,-0.05090332,0.014961243,0.007511139,-0.009422302,-0.08068848,-0.07977295,-0.012641907,-0.017074585,-0.011764526,-0.005970001,0.0014877319,-0.047454834,-0.023590088,0,0.06298828,-0.11462402,-0.041168213,-0.0063171387,0.026306152,0.03753662,-0.11236572,-0.02381897,-0.0134887695,0.027709961,0.019729614,0.037841797,0.050109863,0.081726074,0.10028076,0.011459351,0.048736572,-0.009559631,-0.013145447,-0.0019607544,-0.030075073,-0.080078125,-0.036132812,0.005558014,-0.03414917,-0.0155181885,-0.049987793,0.08984375,-0.06359863,0.028839111,-0.008972168,-0.03640747,-0.05319214,0.020721436,-0.0637207,-0.027053833,0.04309082,-0.053466797,-0.058380127,0.011276245,0.06842041,-0.015487671,0.01889038,0.008056641,0.03717041,0.025360107,0.047058105,0.033599854,-0.015899658,0.04373169,0.12512207,0.030471802,-0.014541626,-0.011886597,0.0051612854,0.03668213,-0.06793213,-0.009132385,0.003736496,-0.0015935898,0.038208008,-0.015670776,0.04763794,0.11578369,0.04345703,-0.11651611,0.00642395,-0.021972656,-0.09106445,-0.03793335,0.029922485,0.024551392,0.014793396,-0.04827881,-0.02947998,0.045013428,-0.0070266724,-0.037231445,-0.0082092285,0.018051147,0.013938904,-0.062164307,-0.057922363,-0.089538574,-0.00844574,-0.018295288,0.0070114136,0.09631348,-0.0105896,-0.045135498,-0.04248047,0.012748718,-0.030578613,-0.026473999,0.012741089,-0,0.046875,0.095214844,-0.042144775,-0.082336426,0.03378296,0.056549072,0.06506348,0.019317627,-0.01663208,-0.02619934,0.01927185,0.016036987,-0.074279785,0.07373047,-0.08917236,-0.028671265,-0.07922363,-0.030456543,0.0010290146,0.021453857,0.054534912,-0.0034770966,0.04812622,0.022613525,-0.091796875,-0.05947876,0.009025574,0.016204834,0.055725098,0.044891357,0.061157227,0.02381897,0.03930664,-0.048431396,-0.109436035,0.026626587,0.021362305,0.06829834,0.027511597,0.024368286,0.04763794,-0.028320312,-0.06951904,0.011680603,0.024429321,0.14465332,0.121154785,0.045928955,-0.06652832,0.04019165,-0.005432129,-0.04901123,-0.010139465,-0.017318726,0.026611328,0.007709503,-0.0058517456,-0.016540527,0.019485474,-0.016830444,-0.0181427,-0.012557983,-0.089904785,0.05731201]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 11, 1264493140898352038, 0, 1, '[-0.11199951,0.010391235,0.07159424,-0.06829834,-0.042419434,0.043548584,0.0287323,-0.007019043,0.016525269,0.023117065,0.101623535,0.042633057,0.044067383,-0.053009033,-0.031402588,0.03778076,-0.07336426,0.062072754,-0.053100586,-0.013313293,-0.053985596,0.018478394,0.013648987,-0.043060303,-0.0035800934,0.03488159,0.070617676,0.01600647,0.035980225,-0.004776001,0.0010414124,0.0053138733,-0.06921387,-0.049438477,-0.059783936,0.076660156,0.031707764,0.017532349,0.045013428,0.025253296,-0.06072998,-0.015365601,-0.010528564,0.03112793,-0.08258057,-0.006702423,0.00045847893,-0.11340332,0.062347412,-0.05117798,-0.02192688,0.039520264,0.024963379,-0.022094727,-0.053100586,0.027633667,0.045043945,-0.030929565,0.0029525757,0.03390503,0.064208984,0.044525146,-0.09295654,0.0051841736,0.09539795,0.014556885,-0.10461426,-0.05328369,-0.039123535,-0.06311035,0.033813477,-0.047943115,0.07800293,-0.07434082,-0.08135986,-0.011886597,-0.008529663,-0.027053833,0.05429077,0.038604736,0.00042271614,-0.052124023,-0.057891846,0.027404785,0.045288086,0.109436035,0.023803711,-0.008956909,-0.058776855,0.12384033,-0.103149414,-0.056640625,-0.033569336,0.055999756,0.006111145,0.03869629,0.023880005,0.04849243,-0.10058594,0.09484863,0.003107071,0.048980713,0.012794495,-0.08795166,0.06665039,0.0016021729,-0.01247406,-0.0053253174,0.019897461,-0.05496216,-0.03262329,0.013557434,-0.024719238,0.045410156,-0.039093018,-0.00026869774,0.015670776,0.041412354,0.02192688,-0.02229309,0.07940674,0.029815674,-0.01084137,0.060546875,-0.06524658,-0.011680603,-0.053009033,-0,0.050842285,0.101623535,-0.008323669,0.0013513565,0.054748535,0.012283325,-0.0758667,-0.014205933,-0.079711914,0.0124435425,-0.08557129,-0.10772705,-0.09094238,-0.13562012,-0.016357422,-0.058380127,-0.007572174,0.026016235,0.0016746521,-0.08862305,0.006465912,0.03604126,-0.044006348,0.020263672,-0.01058197,-0.013679504,0.035583496,-0.0073776245,-0.0060653687,0.048217773,-0.03488159,0.079833984,0.014251709,0.03970337,0.022354126,-0.09338379,0.005256653,-0.07305908,-0.02935791,-0.06112671,-0.037902832,0.00028204918,-0.015823364,-0.02607727,-0.03540039,-0.076171875,0.039855957,0.08935547,0.059448242,0.033172607,0.056152344,-0.009597778,-0.0058784485,-0.00059986115,-0.04598999,-0.044189453,0.06842041,-0.011947632,0.048187256,0.09057617,-0.011497498,0.07513428,0.026123047,0.019180298,-0.0074653625,-0.047912598,0.002998352,-0.040252686,-0.05029297,0.04373169,-0.02229309,-0.028182983,0.036254883,-0.031280518,-0.046875,-0.025238037,-0.0068740845,0.012908936,-0.070373535,-0.007499695,0.0914917,0.03488159,-0.02885437,0.031433105,-0.00957489,-0.0078086853,0.02708435,-0.024749756,-0.008155823,0.054260254,0.032318115,-0.051879883,-0.017196655,-0.10321045,-0.02003479,0,-0.010597229,-0.024612427,-0.0234375,-0.04586792,0.025527954,-0.032806396,-0.018096924,-0.004814148,-0.026870728,-0.03086853,-0.07104492,0.054595947,0.05810547,0.02571106,0.08258057,0.043762207,0.026153564,-0.06903076,0.03062439,-0.023971558,0.037200928,-0.05316162,-0.14208984,-0.0093688965,-0.0009083748,-0.026535034,-0.06817627,0.13598633,-0.07672119,-0.011962891,-0.0178833,-0.06463623,-0.0463562,0.030380249,-0.073791504,0.010559082,0.026275635,-0.014671326,-0.06964111,-0.009605408,0.036193848,-0.07965088,0.01927185,0.12976074,-0.008850098,-0.024368286,0.055755615,0.026809692,-0.034301758,0.060424805,0.08215332,0.0597229,-0.033843994,-0.028671265,-0.06542969,0.051605225,0.013946533,0.008979797,0.00730896,0.018508911,0.042144775,0.0036067963,-0.018707275,0.13000488,0.05935669,-0.09893799,-0.04171753,0.008178711,-0.12939453,0.00843811,-0.023422241,0.0017271042,0.03250122,-0.070251465,0.084106445,0.008331299,-0.016494751,-0.014778137,0.00086545944,0.021118164,-0.0152282715,-0.0446167,0.005554199,0.013969421,0.052001953,0.046783447,-0.0011959076,0.08026123,0.0021820068,-0.03942871,0.001502037,0.042877197,-0.009925842,-0.0003209114,-0.0028457642,-0,-0.025619507,0.10345459,-0.06085205,-0.0949707,0.06185913,0.014701843,0.05596924,0.054260254,0.05218506,0.08251953,-0.0039749146,0.0138168335,-0.05984497,0.027679443,-0.0057640076,-0.03302002,-0.03213501,0.02230835,-0.010002136,0.024780273,-0.0024909973,0.021957397,0.05178833,0.07409668,-0.02822876,-0.010795593,0.07373047,0.07904053,0.05432129,0.1003418,0.01260376,-0.003271103,0.035827637,-0.08691406,-0.078125,0.061950684,-0.037261963,0.11352539,0.01474762,0.021118164,0.062805176,-0.034851074,-0.06347656,0.07104492,-0.012718201,0.16503906,0.09765625,-0.021377563,0.046295166,-0.019454956,0.007511139,-0.035491943,0.04083252,-0.033996582,0.031143188,0.058044434,-0.0049934387,0.04812622,0.055358887,-0.020446777,-0.043182373,-0.012077332,-0.059417725,0.038909912]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 12, 1264493140898352038, 0, -1, '[-0.021972656,0.031311035,-0.040222168,-0.031204224,-0.099243164,-0.03994751,0.032958984,-0.067993164,0.006275177,-0.03024292,0.021560669,-0.016571045,0.057769775,0.02571106,-0.090148926,-0.02645874,-0.09283447,-0.029037476,-0.024429321,0.00067806244,-0.019897461,0.0082473755,0.05822754,-0.023101807,0.121154785,0.036193848,0.013877869,0.018569946,-0.015182495,-0.08544922,0.0029850006,-0.091308594,-0.022644043,-0.019317627,0.048461914,0.07922363,0.003917694,0.055603027,0.004360199,0.011566162,-0.041412354,-0.00749588,0.0006828308,0.04321289,-0.041412354,0.07183838,0.055664062,-0.045776367,0.0446167,0.007003784,0.0552063,-0.024520874,0.056610107,-0.031402588,0.07989502,0.019958496,-0.030044556,0.00023794174,0.03112793,0.045654297,0.040649414,0.09893799,0.0025672913,0.06585693,-0.015701294,0.013031006,0.07104492,-0.008491516,-0.07354736,-0.13720703,0.047729492,-0.03668213,0.009162903,0.052947998,0.01991272,-0.016220093,0.06829834,0.014724731,-0.040008545,-0.050231934,-0.0030231476,0.06793213,-0.050720215,0.039001465,0.07324219,0.044403076,0.014190674,-0.077941895,0.12133789,0.06335449,0.035980225,-0.081970215,0.025680542,-0.07989502,0.101135254,-0.012939453,-0.059417725,0.06713867,-0.1274414,0.03781128,-0.06286621,0.07342529,-0.07122803,-0.025405884,0.0625,-0.010932922,0.0031108856,0.0947876,-0.12432861,-0.04437256,0.015090942,0.00969696,0.007133484,-0.00806427,0.103271484,0.011802673,0.002155304,-0.062683105,-0.12609863,-0.07525635,0.04095459,-0.0047950745,-0.043945312,0.09979248,-0.06097412,0.07287598,-0.004180908,-0,-0.048431396,0.0026111603,-0.07470703,0.0072784424,0.023132324,-0.07281494,-0.02130127,0.06817627,-0.04046631,0.035369873,-0.008659363,0.0018568039,-0.042266846,-0.023376465,0.054779053,0.054595947,0.057678223,0.016433716,-0.0066871643,-0.019821167,-0.0075263977,0.008476257,-0.0023612976,0.03289795,0.031463623,-0.026535034,0.06866455,0.047332764,0.0008764267,0.020477295,-0.015167236,-0.05343628,0.030578613,-0.010948181,0.0071868896,0.024337769,-0.02557373,-0.00036525726,-0.014167786,0.013755798,-0.03186035,0.055755615,-0.030960083,0.025604248,-0.013198853,0.0019931793,-0.008605957,0.11199951,0.06451416,-0.0008511543,0.025466919,0.07928467,-0.04107666,0.08081055,0.006919861,0.013519287,0.030258179,-0.014556885,0.030059814,0.049346924,-0.0491333,0.13061523,-0.06088257,0.10583496,-0.10021973,0.013977051,0.03375244,-0.02722168,0.0075645447,-0.022003174,-0.038024902,0.022949219,-0.031204224,-0.019485474,-0.0960083,0.00072288513,-0.074035645,-0.011672974,-0.0005402565,0.007335663,-0.03237915,-0.04385376,0.059692383,0.0062828064,-0.03515625,0.0073013306,0.025802612,-0.019454956,-0.021057129,-0.020828247,0.010063171,0.031158447,-0.00687027,-0.06317139,-0.03945923,0,0.05706787,-0.06518555,-0.008872986,-0.039215088,-0.019363403,0.030731201,-0.062927246,-0.05307007,-0.107055664,0.0053863525,-0.011100769,0.020904541,-0.007434845,-0.029678345,0.14050293,-0.034820557,0.01247406,-0.00945282,-0.016174316,0.0048294067,-0.012428284,0.10253906,0.037719727,-0.0116119385,-0.001414299,0.07366943,-0.052612305,0.14770508,-0.008666992,-0.06512451,-0.04623413,-0.07318115,-0.04675293,-0.03387451,-0.031066895,0.021514893,0.060760498,-0.087890625,-0.020996094,0.0047073364,0.13745117,0.037963867,-0.02027893,0.14733887,-0.06921387,0.06121826,-0.014427185,0.009506226,0.11785889,-0.07098389,0.053222656,-0.000852108,0.11627197,-0.05899048,-0.021484375,0.056610107,0.03378296,-0.026565552,0.026519775,-0.0071411133,0.08105469,-0.028945923,0.05340576,0.087768555,-0.08660889,-0.043029785,0.03955078,0.046020508,-0.10296631,-0.015487671,0.024261475,-0.06768799,0.025909424,-0.08306885,-0.055023193,-0.011398315,-0.09320068,-0.0072746277,-0.0116119385,0.01687622,0.016937256,-0.049926758,0.008972168,0.036712646,0.058288574,-0.035461426,0.048828125,-0.024032593,0.04159546,-0.0046653748,-0.055755615,-0.059265137,-0.030380249,-0.036254883,0.009712219,-0,0.033721924,0.010002136,0.009613037,-0.03866577,0.008270264,-0.062164307,-0.030731201,0.043884277,-0.013496399,0.027679443,0.016052246,0.08862305,-0.061553955,0.026763916,-0.0034942627,-0.038208008,-0.0058135986,-0.02432251,-0.04498291,-0.045715332,0.035339355,-0.015670776,0.021316528,-0.02130127,-0.042114258,0.012718201,0.018066406,0.047027588,-0.0048332214,0.113464355,0.031402588,-0.02355957,0.0072250366,0.053527832,0.012580872,0.033111572,0.017547607,0.047668457,-0.036193848,0.024230957,-0.13806152,0.006210327,-0.023620605,0.07574463,-0.06939697,0.02709961,-0.053955078,-0.033111572,0.013061523,-0.021484375,0.07098389,-0.013557434,0.037261963,0.0703125,-0.047302246,-0.038635254,-0.04257202,-0.07788086,-0.010108948,0.07836914,-0.030685425,-0.020599365,0.022460938,-0.020935059]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 13, 1264493140898352038, 0, 2, '[0.016998291,-0.09527588,0.0103302,-0.03579712,0.01751709,0.12231445,-0.095458984,0.02709961,0.058654785,-0.04547119,-0.07421875,0.03744507,-0.0892334,0.02255249,0.035095215,-0.0657959,-0.007221222,-0.06555176,0.04824829,-0.015159607,0.008842468,0.010360718,0.04019165,-0.05532837,0.06677246,-0.022827148,-0.011077881,0.03439331,0.035003662,-0.054718018,0.0042381287,0.009643555,0.04284668,0.053527832,0.106933594,0.060913086,0.016937256,-0.016983032,-0.06878662,0.045440674,0.032592773,0.0051231384,0.011550903,0.023803711,0.010284424,-0.019348145,0.037719727,-0.080078125,0.09875488,0.030731201,-0.013412476,-0.04824829,0.013725281,-0.015419006,0.040802002,0.0036315918,0.036712646,-0.054351807,0.022949219,-0.011505127,0.043151855,-0.005104065,-0.04751587,0.02015686,-0.026184082,0.049835205,-0.049682617,0.047332764,-0.030166626,-0.09802246,0.08508301,-0.04360962,-0.004295349,-0.040985107,0.00983429,0.00856781,-0.03024292,-0.058929443,0.011787415,-0.06085205,0.08215332,-0.09942627,-0.023117065,0.03186035,-0.049835205,0.036376953,0.04852295,0.016586304,0.023590088,0.028381348,-0.055114746,0.032226562,-0.08013916,0.023117065,0.004840851,-0.038879395,-0.044891357,-0.014038086,0.021759033,0.07373047,0.019683838,0.00097322464,0.07836914,0.013000488,0.024368286,-0.027893066,0.09320068,0.08081055,-0.08239746,-0.09442139,0.041168213,-0.008476257,0.0625,-0.027023315,0.041168213,-0.019638062,-0.022521973,0.021240234,0.01146698,0.030792236,0.0039711,0.044067383,0.02796936,-0.031402588,-0.08337402,0.012245178,-0.066589355,-0,-0.0027370453,-0.013885498,-0.04019165,-0.0032806396,0.13000488,-0.08300781,-0.06768799,0.11010742,-0.09875488,-0.0021400452,0.013809204,-0.09881592,-0.04776001,-0.044311523,0.030929565,0.02619934,0.019683838,0.03942871,-0.08251953,-0.07800293,-0.06414795,-0.08557129,-0.040924072,0.045135498,-0.02607727,0.051727295,0.017044067,0.045532227,0.083618164,-0.021469116,-0.10021973,-0.010887146,0.036621094,0.0259552,0.0869751,0.05230713,-0.043823242,-0.016708374,0.030792236,0.0018901825,-0.040222168,-0.0056762695,-0.050201416,-0.054107666,0.06323242,0.087524414,0.027252197,0.0033016205,0.097595215,-0.00060129166,0.013061523,0.05267334,-0.04333496,0.08441162,-0.011779785,-0.09875488,0.07043457,0.004966736,0.035003662,0.015914917,0.04989624,0.07330322,-0.056274414,-0.015609741,-0.029037476,0.020355225,0.06414795,-0.0079193115,0.11022949,-0.022781372,-0.09210205,-0.085876465,0.023040771,-0.025802612,0.032287598,0.085510254,-0.09100342,0.0024051666,0.08062744,0.07086182,0.078063965,-0.018676758,-0.035064697,0.045196533,-0.030670166,-0.011299133,-0.00017881393,0.029556274,-0.05480957,0.0143966675,-0.037506104,-0.032165527,0.025817871,0.04336548,-0.06121826,0,0.016662598,-0.05206299,-0.08123779,-0.02078247,0.019744873,0.03277588,-0.024154663,0.0046463013,0.036865234,0.010696411,0.07757568,-0.013694763,0.085632324,-0.059143066,0.023345947,-0.023635864,0.04296875,0.058502197,-0.009429932,0.040863037,0.0725708,-0.02079773,-0.015060425,0.0031089783,0.020568848,0.02279663,0.07006836,0.06384277,0.033996582,0.0178833,-0.041137695,-0.05328369,-0.07006836,0.0836792,-0.004421234,0.048583984,0.04864502,-0.024169922,0.00079250336,-0.018325806,0.06842041,-0.047180176,-0.009521484,0.0914917,0.007434845,0.03756714,-0.028823853,0.0011043549,-0.12176514,-0.031402588,-0.01083374,-0.004135132,0.029251099,-0.10412598,-0.01158905,0.05886841,0.05859375,-0.02180481,0.037200928,0.0463562,-0.0051994324,0.0087509155,-0.08569336,-0.044708252,-0.10723877,0.036987305,0.051239014,0.10241699,-0.10638428,-0.062194824,-0.0132751465,0.04660034,-0.032958984,-0.0769043,-0.13598633,-0.0057640076,0.06427002,-0.020965576,0.041656494,-0.03152466,-0.042663574,-0.039886475,-0.012817383,-0.00061130524,0.04876709,0.0619812,0.10070801,0.0473938,0.049468994,0.052459717,-0.0030174255,0.078552246,0.02279663,-0.072387695,-0.056762695,-0,-0.07110596,-0.04824829,0.08068848,-0.068481445,0.025878906,-0.09863281,0.03427124,0.06896973,0.031433105,0.083618164,0.060699463,-0.034301758,-0.029907227,0.031585693,0.018493652,-0.0035915375,-0.0079193115,0.03427124,-0.026138306,-0.024154663,0.0025405884,-0.00037288666,0.13110352,-0.017578125,-0.0009074211,-0.016357422,-0.02758789,0.024169922,0.022033691,0.027954102,0.048583984,0.051361084,-0.095458984,-0.03378296,-0.016204834,-0.043395996,0.05831909,0.041656494,0.036987305,-0.02130127,-0.014320374,-0.09899902,-0.06781006,0.026641846,-0.11791992,0.05053711,0.044891357,0.01424408,-0.01071167,-0.0262146,-0.0017614365,-0.0017595291,-0.051452637,-0.044677734,0.0022907257,-0.032409668,-0.014221191,-0.032806396,-0.072143555,0.055877686,0.0040016174,0.026031494,-0.029632568,-0.006286621]');
INSERT INTO reverie.vectors VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 14, 1264493140898352038, 0, 2, '[-0.003704071,0.0181427,-0.013175964,-0.09124756,0.035369873,-0.043304443,-0.03161621,0.026168823,0.08428955,0.031051636,0.03567505,-0.03527832,0.011016846,0.04827881,-0.01687622,-0.060760498,-0.05532837,0.013961792,0.0035324097,-0.009590149,-0.021118164,0.07922363,-0.06262207,-0.02128601,-0.072021484,0.020477295,-0.103759766,0.07281494,0.005935669,0.004722595,0.010925293,-0.040740967,0.032104492,0.06781006,-0.038116455,0.022064209,0.03250122,-0.04647827,-0.01184845,-0.02154541,-0.07281494,0.026245117,-0.07232666,0.06726074,-0.03564453,-0.0154953,-0.003780365,0.018371582,-0.011253357,-0.022216797,0.012298584,0.014457703,-0.038604736,0.042114258,0.08618164,0.07501221,0.018630981,-0.086120605,0.07183838,-0.01184845,0.054656982,-0.02760315,-0.013206482,0.022781372,-0.06866455,0.011428833,0.044433594,0.14746094,-0.095581055,-0.03869629,0.019210815,0.008735657,0.07989502,0.036743164,0.08416748,0.016784668,0.016357422,-0.09136963,-0.03567505,0.007331848,-0.060821533,0.041992188,-0.05014038,-0.046539307,-0.032592773,-0.06500244,-0.041168213,-0.045013428,-0.011352539,-0.0038928986,0.013793945,-0.0014123917,0.042114258,-0.024459839,-0.11779785,0.042663574,-0.013999939,-0.027389526,0.08538818,-0.018417358,0.023925781,-0.05886841,0.13415527,-0.017623901,-0.12695312,-0.05429077,0.030303955,0.07861328,-0.0068473816,-0.10308838,-0.066101074,0.026351929,-0.06677246,-0.024414062,-0.090148926,0.02279663,0.020263672,0.022140503,-0.018875122,-0.04626465,0.03866577,0.016204834,-0.018371582,-0.021621704,-0.061828613,-0.008224487,0.001042366,-0,0.010108948,0.039215088,-0.008598328,-0.035858154,0.16662598,-0.05593872,0.04852295,0.0791626,-0.04360962,-0.018463135,0.008796692,-0.01499939,-0.0871582,0.011566162,0.04345703,-0.009185791,-0.009796143,0.028213501,-0.0044784546,-0.05618286,-0.0009431839,-0.0113220215,0.0847168,-0.007232666,0.054870605,-0.034362793,0.089782715,0.02130127,0.030090332,-0.008354187,0.048217773,0.02784729,0.05340576,0.0029735565,0.052520752,0.05706787,-0.050964355,0.002292633,0.054748535,-0.049194336,0.00047445297,0.08514404,0.09625244,0.076049805,-0.021453857,0.059631348,0.015426636,0.053741455,-0.042053223,0.08135986,0.0033168793,0.033111572,-0.009521484,0.05718994,-0.037017822,-0.019088745,0.014854431,-0.009552002,-0.03665161,-0.08227539,0.014816284,0.08508301,0.022201538,0.04260254,-0.017807007,0.033447266,-0.04159546,0.04336548,0.09362793,-0.027328491,-0.020309448,-0.015388489,0.024002075,0.076538086,0.02861023,-0.015960693,-0.089538574,-0.025268555,-0.028305054,-0.07733154,0.011604309,-0.0062561035,-0.08416748,0.044769287,-0.16430664,-0.010681152,0.023040771,-0.005783081,0.053466797,-0.019241333,-0.02267456,-0.038024902,0.02645874,-0.038146973,-0.08416748,0,0.039001465,-0.039276123,-0.021713257,0.07232666,0.1027832,-0.061035156,-0.022720337,-0.0803833,-0.036132812,-0.020065308,-0.014602661,0.054748535,-0.041259766,0.05343628,0.0463562,0.036621094,0.06222534,-0.031143188,-0.05307007,-0.043548584,-0.023666382,-0.10296631,-0.072387695,-0.0035381317,0.012031555,0.060638428,0.03387451,-0.0519104,-0.012550354,-0.010429382,-0.057891846,-0.037872314,-0.019561768,0.0018396378,-0.011329651,0.020767212,-0.01751709,-0.114990234,-0.019241333,-0.007621765,0.08721924,0.0184021,0.043121338,0.06335449,-0.11352539,0.038879395,0.021942139,0.060699463,0.07293701,-0.0027656555,-0.027450562,0.09124756,0.029159546,-0.08685303,0.09448242,0.0047798157,-0.05795288,-0.015487671,-0.004032135,0.019714355,-0.021453857,0.020202637,-0.025558472,0.062042236,0.051818848,-0.035888672,0.032928467,0.01083374,-0.015853882,-0.06719971,-0.008743286,0.038635254,0.023864746,-0.036895752,-0.10687256,0.008079529,0.022323608,-0.08282471,-0.01259613,0.015487671,0.02772522,-0.07165527,0.023345947,0.05596924,-0.0132751465,-0.05319214,0.05734253,0.056274414,0.013786316,-0.023101807,0.008018494,-0.0101623535,0.013259888,0.04812622,0.040405273,-0,-0.0025539398,-0.05758667,0.019958496,-7.992983e-05,-0.09411621,-0.050628662,0.13891602,0.02293396,0.06149292,0.01878357,0.011222839,0.022918701,-0.024795532,-0.034576416,0.029525757,0.021438599,-0.04425049,-0.039001465,-0.019546509,0.048095703,-0.046051025,0.026885986,-0.002313614,0.0039520264,-0.0018072128,0.0028915405,-0.005458832,-0.021820068,0.060760498,0.03756714,0.045928955,0.0446167,-0.00374794,0.01890564,0.082092285,0.03314209,-0.08935547,0.034179688,-0.055664062,-0.095214844,-0.042510986,-0.10266113,-0.07574463,0.04586792,0.022659302,-0.021850586,-0.077941895,0.20129395,0.021835327,-3.6001205e-05,-0.062408447,-0.002248764,0.07458496,-0.049804688,-0.025558472,-0.08831787,-0.020309448,-0.017562866,0.018218994,-0.01878357,0.021240234,-0.05731201,0.052978516,0.05203247]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1264493140898352038, 0, 1, '[-0.07543945,0.005252838,0.04827881,-0.02558899,-0.049041748,-0.028015137,0.09423828,-0.0023021698,-0.034606934,-0.03463745,0.008415222,-0.057769775,-0.024871826,-0.040771484,-0.06414795,-0.077697754,-0.019882202,-0.022064209,-0.025253296,-0.0546875,0.08404541,-0.008430481,-0.002872467,0.030838013,0.024459839,0.06707764,-0.0053138733,0.08734131,0.07702637,-0.062347412,-0.045318604,0.08380127,0.00095415115,0.056762695,0.03488159,-0.062316895,0.0077056885,-0.0074501038,-0.020828247,0.11010742,0.022705078,-0.0064430237,0.029052734,-0.06561279,0.017288208,0.037963867,-0.023529053,-0.02015686,-0.0075531006,-0.040649414,-0.09436035,-0.03414917,-0.09020996,-0.041931152,0.072143555,0.0093688965,-0.05441284,-0.09655762,0.04095459,0.07171631,-0.04296875,0.05319214,-0.05340576,0.026382446,-0.0061836243,-0.047210693,-0.05239868,0.017303467,-0.018737793,0.056152344,0.002292633,0.010269165,0.040893555,-0.034698486,-0.056030273,-0.01802063,0.019500732,-0.07897949,-0.07293701,-0.042541504,0.04559326,0.06262207,0.01838684,0.10522461,-0.06311035,0.018005371,0.010040283,0.039215088,0.0814209,-0.032836914,0.015022278,0.07537842,-0.10681152,0.01424408,-0.103271484,0.0056915283,0.08203125,-0.10223389,-0.017501831,0.068359375,-0.05505371,-0.06829834,0.060546875,-0.026855469,-0.06976318,-0.0018968582,0.0013723373,0.13293457,0.1015625,-0.04244995,-0.030639648,0.016464233,-0.057739258,-0.0881958,-0.064941406,-0.03970337,0.040130615,-0.05682373,-0.018798828,-0.010055542,0.009757996,0.012290955,0.00315094,0.039886475,-0.082336426,-0.054382324,0.082092285,-0,-0.0063934326,0.05130005,0.036346436,-0.016723633,0.06695557,0.006187439,-0.021331787,-0.037384033,-0.04055786,0.011390686,0.04446411,-0.046875,-0.13623047,0.092285156,0.020751953,0.025558472,0.02406311,-0.012359619,-0.032165527,-0.05154419,-0.005050659,0.029632568,-0.012062073,0.020385742,-0.07470703,0.03640747,-0.008018494,0.00762558,-0.015899658,-0.0025424957,0.055267334,0.09790039,0.05038452,0.012893677,-0.056854248,0.034362793,-0.048797607,-0.008911133,0.06359863,0.07623291,-0.0061798096,0.0044555664,0.09411621,0.031921387,0.011169434,0.014175415,-0.08288574,0.018173218,0.07269287,0.0138168335,0.05630493,0.07867432,0.034210205,0.074035645,-0.004058838,0.0021133423,0.034057617,0.015258789,0.013847351,-0.04748535,0.051330566,-0.05557251,-0.045684814,-0.02357483,-0.03503418,0.04977417,-0.054626465,0.013710022,0.014945984,0.004096985,-0.0871582,-0.031707764,0.07891846,0.024475098,0.009498596,-0.0096588135,-0.029937744,0.026504517,-0.017425537,0.045410156,-0.0657959,-0.0004208088,-0.083862305,-0.06933594,-0.12731934,0.045318604,0.06097412,0.068237305,0.009017944,0.007881165,-0.101867676,-0.06298828,0.06976318,0.053619385,-0.089660645,0,-0.038513184,-0.011070251,-0.032440186,0.10986328,0.025131226,-0.030380249,0.027679443,0.050109863,-0.037231445,-0.038848877,0.022201538,0.023254395,0.004638672,-0.018615723,-0.06555176,0.0892334,0.03942871,0.123413086,-0.005355835,-0.02458191,0.008766174,0.019546509,-0.06970215,0.07281494,0.022460938,0.011940002,0.13793945,0.03152466,-0.02607727,0.005405426,-0.014801025,-0.11791992,0.0073623657,-0.008491516,-0.044891357,0.052947998,0.04156494,-0.06707764,-0.099853516,0.0007162094,-0.04727173,-0.024887085,0.050811768,0.09173584,-0.0055770874,0.041137695,0.05899048,-0.008674622,0.010887146,0.058929443,0.08581543,-0.028167725,-0.039398193,-0.045928955,-0.036621094,0.012275696,-0.044708252,0.010406494,-0.04385376,0.014625549,0.024597168,0.034240723,-0.009689331,-0.047454834,0.070373535,-0.010498047,-0.015083313,0.00422287,0.050476074,0.008331299,-0.0069770813,0.028182983,-0.009536743,0.024993896,0.049468994,-0.06689453,0.044708252,0.006389618,-0.070739746,-0.017059326,0.012710571,-0.022781372,-0.0033683777,0.09313965,0.01776123,0.0036468506,0.05038452,0.07269287,0.04421997,0.011230469,-0.009498596,0.08654785,0.043640137,-0.015426636,0.01399231,-0,0.042663574,-0.09503174,-0.032562256,-0.045135498,-0.009590149,-0.07714844,0.021575928,-0.050628662,-0.013977051,-0.07952881,0.0003914833,0.070739746,-0.0690918,0.057006836,-0.07733154,-0.012550354,-0.02041626,0.034820557,-0.017730713,-0.09246826,-0.017196655,-0.006290436,0.036834717,-0.029953003,-0.0692749,0.017410278,0.0039901733,0.07751465,-0.06524658,-0.06384277,-0.026168823,-0.0109939575,-0.00283432,0.0592041,0.024810791,0.06896973,-0.05557251,-0.011428833,-0.0748291,-0.091796875,0.025527954,-0.0871582,0.030548096,0.008964539,-0.035736084,0.025238037,-0.024917603,-0.004886627,0.030303955,0.07434082,0.07904053,-0.00046157837,0.041809082,-0.049926758,-0.05545044,-0.10723877,0.060150146,0.049560547,0.114868164,-0.049987793,0.02279663,0.014221191,0.024261475,-0.011352539]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 1, 1264493140898352038, 1, 1, '[-0.0848999,0.042755127,0.062164307,-0.0847168,-0.04144287,-0.059936523,0.12719727,-0.045898438,-0.025375366,-0.03213501,-0.01763916,0.01625061,-0.0062217712,-0.030563354,-0.035705566,-0.06793213,0.03213501,-0.028808594,0.013938904,-0.012016296,0.022872925,-0.02192688,-0.07904053,-0.024612427,-0.00982666,0.049102783,0.000600338,0.06628418,0.07647705,-0.027145386,0.0335083,0.047729492,-0.035095215,-0.002243042,0.011024475,-0.068115234,-0.014663696,-0.0027236938,-0.03378296,0.07141113,0.032104492,-0.015464783,-0.030670166,-0.010826111,-0.004070282,-0.041870117,0.078063965,-0.022583008,-0.0051841736,-0.023803711,0.013000488,-0.046783447,-0.08288574,-0.0041236877,0.01890564,0.025115967,0.027420044,-0.06427002,0.041931152,0.044525146,-0.0368042,0.044525146,-0.060760498,0.056427002,0.05126953,-0.040374756,-0.039245605,-0.011299133,-0.024597168,0.07574463,0.003604889,0.00033712387,0.062347412,-0.046875,-0.037841797,-0.020736694,-0.01537323,-0.056854248,-0.04284668,-0.03668213,0.10253906,-0.0463562,0.006893158,0.09265137,-0.048950195,-0.044708252,0.042510986,0.023910522,0.06756592,0.014854431,-0.029556274,0.089782715,-0.15148926,0.013893127,-0.06915283,-0.011047363,0.028198242,-0.093322754,0.019805908,0.11608887,-0.07714844,-0.051849365,0.101867676,-0.033477783,-0.018371582,-0.02810669,-0.012397766,0.113586426,0.05432129,-0.03918457,-0.0848999,0.07067871,-0.058502197,-0.0050239563,-0.036865234,-0.0625,0.06561279,-0.037628174,0.00749588,-0.012336731,0.04562378,-0.0052719116,-0.022872925,0.042510986,-0.07910156,-0.040740967,0.0082473755,-0,-0.010368347,0.08984375,0.047821045,-0.036834717,0.11199951,0.011138916,-0.03173828,-0.040100098,-0.060028076,0.0053215027,0.09832764,-0.031036377,-0.11431885,0.08618164,0.02218628,0.055603027,-0.04046631,0.007381439,0.013511658,-0.050872803,-0.05496216,0.072509766,0.021530151,0.0637207,-0.086120605,0.018005371,0.011993408,0.02394104,0.0013904572,0.014984131,0.048614502,0.072143555,0.036499023,0.008056641,-0.046722412,0.081726074,-0.038360596,-0.07092285,0.06530762,0.05279541,-0.053253174,0.027557373,0.14086914,0.04864502,-0.030029297,0.0102005005,-0.06317139,0.015914917,0.030715942,0.087768555,0.02381897,0.04788208,0.0011968613,0.023223877,-0.07989502,-0.009140015,0.026901245,-0.008415222,0.022964478,-0.029632568,0.029968262,-0.054504395,-0.07763672,-0.010261536,-0.0027427673,0.061645508,-0.02041626,-0.0317688,-0.031921387,-0.05883789,-0.08135986,-0.047973633,0.10913086,0.0009918213,-0.015403748,-0.011711121,0.013885498,0.020751953,-0.0093688965,0.00016736984,-0.04107666,0.043823242,-0.07647705,-0.05218506,-0.103149414,0.019515991,0.024383545,0.09643555,-0.0137786865,-0.0074386597,-0.036468506,-0.082458496,0.082092285,0.0357666,-0.10247803,0,-0.009063721,-0.03363037,-0.019073486,0.12695312,0.1060791,-0.009895325,0.01109314,0.085876465,0.00048446655,-0.01222229,0.061401367,0.0670166,0.0020618439,0.011627197,-0.052215576,0.0105896,0.08514404,0.032836914,-0.003124237,-0.06048584,0.08117676,0.027130127,-0.016204834,-0.0047416687,-0.06048584,0.021881104,0.03869629,0.03479004,-0.09869385,0.0077934265,0.021865845,-0.05307007,-0.02217102,-0.02279663,0.012924194,0.06866455,0.067993164,-0.00040245056,-0.12207031,-0.027908325,-0.0015697479,-0.032562256,0.066101074,0.1138916,0.017211914,0.07110596,-0.016433716,0.041534424,0.048553467,0.09387207,-0.019805908,0.032348633,-0.06945801,-0.027435303,-0.03640747,-0.01260376,8.660555e-05,0.014419556,-0.038024902,0.0552063,0.0036315918,0.08123779,-0.061676025,-0.04421997,0.049102783,-0.011917114,-0.016174316,-0.0033168793,0.03338623,0.08117676,-0.007232666,-0.002904892,-0.0715332,-0.014785767,0.03894043,-0.024536133,0.06713867,0.0016508102,-0.10040283,-0.030975342,0.012794495,0.010681152,-0.026565552,0.08074951,0.0289917,0.013687134,0.0058784485,0.017715454,0.033081055,-0.062683105,0.0051994324,0.040252686,0.036865234,-0.049438477,0.009773254,-0,-0.014633179,0.028335571,0.012390137,-0.05770874,-0.025650024,-0.046325684,0.080200195,-0.03302002,0.02456665,-0.07385254,0.049621582,0.026107788,-0.009132385,0.07501221,-0.07519531,0.019165039,-0.044677734,-0.016433716,-0.051574707,-0.10858154,-0.034484863,0.024734497,0.046783447,0.027542114,-0.043762207,-0.00019860268,0.030075073,0.05380249,-0.08081055,0.08123779,-0.04937744,0.010139465,-0.006866455,0.0793457,-0.0073432922,0.025054932,-0.03942871,0.020629883,-0.04220581,-0.10839844,0.017623901,-0.07897949,0.030899048,-0.0016307831,0.00881958,0.019454956,-0.0005745888,0.021347046,0.03857422,0.07458496,0.06677246,-0.03543091,-0.032562256,-0.019577026,-0.052764893,-0.13647461,0.02267456,0.072509766,0.080322266,-0.056793213,-0.008049011,-0.02027893,0.04321289,0.030776978]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1264493140898352038, 0, 1, '[-0.031234741,0.09283447,0.043670654,-0.037078857,-0.058380127,-0.056152344,0.06463623,0.028961182,0.007881165,-0.014640808,0.013542175,-0.007396698,0.00932312,-0.008377075,-0.052856445,-0.049438477,-0.03375244,-0.068481445,0.007587433,-0.059539795,-0.061157227,-0.02255249,-0.0026779175,-0.022598267,0.08062744,0.06536865,-0.021331787,0.07171631,0.054718018,-0.049316406,-0.06329346,0.01979065,-0.10131836,0.028305054,-0.036956787,0.0680542,0.024047852,-0.038757324,0.014518738,0.08843994,-0.012084961,-0.0067367554,-0.01158905,-0.008140564,0.008529663,0.00831604,0.05441284,0.0017347336,0.04260254,-0.029907227,0.007286072,0.005168915,0.0597229,0.0017499924,0.06604004,9.23872e-05,0.021697998,0.0026893616,0.036499023,0.049316406,0.06225586,0.0769043,-0.04257202,-0.027938843,-0.0256958,-0.02796936,-0.030914307,0.01424408,0.008972168,-0.061676025,0.030517578,0.030960083,0.02684021,0.030548096,-0.03756714,0.023330688,0.1381836,-0.09075928,-0.085510254,0.02734375,-0.050354004,0.03842163,-0.05078125,-0.045654297,0.01966858,0.021514893,0.031234741,-0.015930176,0.07421875,-0.06100464,0.058166504,0.006088257,-0.019851685,-0.08068848,0.041748047,0.046905518,-0.074279785,0.035003662,-0.017578125,0.06945801,0.01889038,0.050842285,0.011802673,-0.08282471,0.02520752,0.0006995201,-0.025436401,0.12780762,-0.003643036,0.018600464,-0.0881958,0.04046631,-0.010124207,0.008628845,0.007926941,0.025222778,-0.013999939,-0.059692383,-0.04550171,-0.065979004,0.0680542,-0.023361206,-0.04647827,0.044647217,-0.09942627,0.03677368,0.030838013,-0,-0.0637207,0.03387451,0.018600464,0.0037326813,0.03564453,-0.022476196,-0.0020332336,0.035736084,-0.072265625,0.024414062,0.039123535,0.0076065063,-0.1003418,-0.06896973,-0.014785767,0.059539795,-0.026947021,-0.030410767,0.034118652,-0.0149002075,0.014923096,-0.0053367615,-0.0004963875,0.030639648,-0.009017944,-0.051696777,0.122680664,0.0259552,0.0138549805,-0.007965088,0.12420654,-0.0206604,0.079589844,0.0012331009,-0.078308105,-0.008956909,0.021148682,-0.0046463013,-0.044647217,-0.016708374,0.03173828,0.05230713,0.09222412,0.08312988,-0.007980347,-0.017303467,-0.009971619,0.10784912,0.055480957,-0.027633667,-0.08496094,0.093933105,-0.076416016,0.10583496,-0.05670166,0.00084257126,0.070007324,-0.10070801,0.0035705566,-0.01838684,-0.062072754,0.06451416,-0.006778717,0.053863525,-0.046051025,-0.048461914,0.0022697449,-0.04623413,0.026733398,-0.010421753,-0.07977295,0.036132812,0.033355713,-0.04647827,-0.050354004,-0.05355835,-0.044158936,0.046173096,-0.010391235,-0.043701172,0.10638428,-0.06304932,0.015625,0.12463379,-0.06488037,-0.001698494,0.03579712,-0.036712646,0.02835083,0.0034809113,0.0034713745,0.054504395,0.0013589859,-0.10180664,-0.060424805,0,-0.0059394836,-0.034179688,-0.040374756,0.08123779,0.06524658,0.036071777,-0.07366943,-0.0048675537,-0.07476807,-0.0335083,-0.0057792664,-0.02696228,0.074523926,-0.017822266,0.09716797,-0.0062675476,0.014312744,-0.026504517,0.01940918,-0.09686279,-0.032714844,0.0725708,-0.018661499,-0.0019264221,-0.039215088,0.039520264,0.044006348,0.027938843,-0.11639404,-0.047698975,-0.028945923,-0.061950684,-0.055877686,-0.0015678406,-0.056884766,-0.0259552,0.043395996,-0.06298828,-0.031082153,-0.04449463,0.064086914,0.079711914,0.040893555,0.10321045,-0.109680176,-0.054992676,0.04827881,-0.07116699,0.16296387,0.0024166107,0.046661377,-0.009506226,-0.013587952,-0.0793457,-0.034088135,0.05117798,0.00630188,-0.051605225,0.020523071,0.0149383545,0.024917603,0.018005371,-0.031082153,-0.011642456,-0.0011110306,-0.07086182,0.074645996,0.0030994415,-0.016723633,0.04486084,0.0115356445,0.10668945,0.049041748,-0.036376953,0.018005371,0.020309448,-0.017944336,0.022598267,0.030288696,0.049316406,0.047943115,-0.008613586,0.0033798218,0.01676941,0.10449219,-0.016143799,-0.019851685,0.06274414,0.015975952,0.03857422,-0.04623413,-0.008285522,-0.06262207,-0.030700684,0.058410645,-0,-0.0012636185,0.031066895,-0.02418518,0.06341553,-0.00041270256,-0.05154419,0.03692627,0.054382324,-0.08685303,-0.022842407,-0.037078857,0.048980713,-0.053222656,-0.0012025833,0.023452759,-0.0949707,0.078063965,0.036010742,-0.043762207,0.025146484,0.011177063,0.029144287,0.05999756,-0.07330322,-0.056152344,0.046325684,0.07318115,0.079833984,-0.005584717,0.015075684,-0.046875,0.030090332,-0.021270752,-0.022201538,-0.0116119385,0.035980225,-0.08770752,0.070373535,-0.078308105,-0.0006542206,-0.048675537,-0.053222656,-0.10266113,0.06549072,-0.08050537,0.006099701,-0.08251953,-0.019317627,0.055877686,0.038848877,0.065979004,-0.042907715,0.09338379,0.0073013306,-0.028625488,0.008659363,-0.02557373,-0.066345215,0.011566162,0.03463745,0.00869751,-0.10455322,-0.075683594,0.064208984]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 4, 1264493140898352038, 0, 1, '[0.055664062,0.13208008,0.0042877197,0.009651184,-0.032806396,-0.051940918,0.03817749,-0.06829834,-0.00032925606,-0.008079529,-0.015640259,-0.0055122375,0.016296387,0.055847168,-0.010757446,-0.114868164,-0.084472656,-0.019348145,-0.0473938,-0.030792236,0.036712646,-0.010345459,0.034423828,0.005054474,0.07702637,0.04220581,-0.045288086,0.044525146,-0.009399414,-0.012023926,-0.042816162,-0.06365967,-0.10510254,0.0015602112,-0.006099701,-0.054718018,0.014755249,0.037719727,0.045684814,0.05795288,0.018753052,-0.001991272,0.049194336,-0.009414673,0.025482178,0.013381958,-0.026184082,-0.03765869,0.008964539,-0.0006337166,0.049835205,0.05947876,0.04449463,0.088256836,0.06286621,-0.09875488,-0.0035362244,-0.02961731,0.044311523,0.041900635,0.017211914,-0.011932373,-0.07299805,0.08892822,-0.077819824,-0.043151855,0.007144928,0.030181885,0.00014424324,0.024810791,0.05947876,0.04232788,0.047180176,0.02961731,-0.012886047,-0.015777588,0.03729248,-0.05834961,-0.052459717,0.026153564,-0.04675293,0.035980225,-0.03439331,0.086242676,0.00046920776,-0.06213379,0.03564453,-0.029678345,0.003932953,-0.015113831,0.03778076,0.049316406,0.022735596,0.018966675,0.023803711,-0.047546387,0.016952515,0.0758667,0.01235199,0.05960083,0.0060768127,-0.0016717911,-0.032592773,-0.078430176,0.08355713,0.012550354,-0.09692383,0.07055664,-0.045410156,-0.07373047,-0.021774292,0.0069122314,0.0011196136,0.01586914,0.046142578,-0.04067993,0.019058228,-0.009796143,-0.11065674,0.08679199,0.013664246,0.04031372,-0.061462402,0.023223877,-0.13342285,0.042938232,0.021575928,-0,-0.002483368,-0.02381897,-0.01751709,0.014709473,0.12585449,-0.09033203,-0.032928467,0.05432129,0.010215759,0.067871094,0.05606079,0.042907715,-0.07519531,-0.03741455,0.013908386,-0.0014753342,0.0715332,0.013412476,0.02897644,-0.051208496,-0.045135498,-0.08947754,0.009063721,0.022506714,-0.058502197,0.15698242,0.037231445,0.048339844,-0.043151855,0.047058105,0.088134766,0.025054932,0.049591064,0.000934124,-0.042114258,-0.022705078,0.08050537,-0.003709793,0.026153564,-0.12145996,-0.024978638,0.03643799,0.06756592,-0.0026073456,-0.0051841736,0.055023193,-0.056732178,0.09069824,-0.023254395,0.032043457,-0.058013916,0.05908203,0.057678223,0.120788574,0.04425049,0.007080078,0.008476257,-0.043395996,0.018066406,0.058288574,-0.09173584,0.06970215,-0.04748535,0.07989502,-0.0038433075,-0.04260254,0.039642334,-0.009986877,0.044555664,-0.037322998,-0.0012464523,0.090270996,-0.041015625,-0.041656494,-0.012893677,-0.008087158,0.030517578,-0.025024414,-0.058258057,0.021469116,0.041107178,-0.029281616,-0.051239014,0.029296875,-0.018188477,0.03842163,0.006969452,-0.04827881,0.021270752,0.049316406,-0.04537964,-0.04232788,0.06384277,-0.06695557,-0.14782715,0,0.06689453,0.06903076,-0.057891846,0.010650635,0.049743652,-0.0017137527,-0.0046806335,0.0041999817,-0.04333496,0.043792725,-0.0073661804,0.030288696,-0.008399963,0.05831909,-0.00085401535,-0.019226074,0.09436035,0.0635376,-0.020080566,-0.08282471,-0.0016918182,0.05316162,-0.025756836,0.03805542,-0.0236969,0.060150146,0.008956909,-0.036743164,-0.16760254,0.023345947,0.051879883,-0.06500244,-0.05038452,0.016723633,-0.0076141357,-0.064941406,0.02708435,-0.03439331,0.019943237,-0.062683105,0.10107422,0.018981934,0.010597229,0.06549072,-0.026290894,-0.082458496,0.0015964508,-0.036102295,0.078186035,0.0446167,-0.07244873,-0.03250122,-0.064331055,-0.0003516674,-0.03652954,-0.06427002,0.04360962,-0.101257324,-0.0049324036,0.012489319,-0.008003235,0.023284912,-0.050445557,0.078552246,-0.0053482056,-0.027236938,-0.015350342,0.016189575,0.021972656,0.0118637085,0.0045166016,0.029067993,0.039001465,-0.015342712,-0.0770874,-0.02545166,-0.012245178,0.06542969,-0.043304443,-0.004310608,0.033843994,-0.066711426,-0.028274536,-8.803606e-05,0.045654297,0.0056381226,0.140625,-0.0037517548,0.033966064,0.043762207,-0.04083252,-0.02180481,0.045410156,-0.004840851,0.035186768,-0,-0.016983032,0.030075073,0.019317627,0.05267334,-0.0154953,0.015434265,-0.08258057,0.03768921,-0.044952393,-0.062469482,0.031402588,0.034118652,0.049926758,0.04269409,-0.01171875,-0.07501221,0.11834717,-0.009788513,-0.054473877,-0.023742676,0.027862549,0.04647827,0.041778564,0.002374649,-0.032928467,0.0054397583,0.0040740967,0.04296875,0.012565613,0.05670166,-0.029159546,-0.0034694672,-0.119384766,0.052520752,-0.036376953,0.06210327,-0.056732178,-0.009277344,-0.010017395,-0.019180298,-0.14245605,-0.07946777,-0.05682373,0.0501709,-0.093444824,0.003856659,-0.12780762,0.040771484,-0.033966064,0.026855469,0.0084991455,-0.003419876,0.07385254,0.04534912,-0.00033640862,-0.04815674,0.042175293,-0.00843811,-0.026535034,-0.009162903,0.06506348,-0.0423584,-0.13049316,-0.03982544]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 5, 1264493140898352038, 0, 1, '[0.08605957,-0.12371826,0.074157715,0.026794434,0.076171875,-0.0048675537,-0.04437256,-0.036102295,-0.03805542,-0.08605957,0.014656067,-0.06939697,0.0024700165,-0.0015048981,0.04949951,0.022827148,-0.02998352,-0.03692627,0.011749268,-0.07122803,-0.050048828,0.03262329,-0.066711426,0.022644043,-0.032073975,-0.008995056,0.0063209534,0.07531738,0.036499023,0.009742737,0.03186035,0.01260376,0.028839111,-0.019577026,0.083984375,-0.008033752,0.07598877,-0.064331055,-0.04260254,0.08026123,-0.031311035,-0.027511597,-0.0002529621,0.0048561096,0.014831543,0.03665161,0.022384644,-0.0030536652,0.04800415,0.03967285,0.0041122437,0.04824829,0.050994873,-0.022201538,-0.057281494,-0.029800415,-0.0017747879,0.107788086,-0.0062294006,-0.0013771057,0.021408081,0.058746338,-0.13012695,0.06213379,-0.089538574,0.06652832,-0.06262207,0.068603516,0.09234619,-0.109375,-0.07507324,-0.05606079,0.0061683655,0.0004286766,0.07720947,0.0826416,0.048553467,-0.047790527,0.0015153885,0.05001831,-0.040161133,-0.06933594,-0.020111084,-0.062316895,0.078063965,-0.08093262,0.056121826,0.05999756,-0.025283813,-0.00869751,-0.028289795,-0.016983032,-0.13745117,0.10089111,-0.00084400177,0.012893677,0.0413208,0.005630493,-0.038726807,0.15393066,-0.049346924,0.044647217,0.048187256,0.11047363,0.010925293,-0.002916336,-0.10217285,0.09484863,0.0058517456,-0.08441162,0.10211182,0.018722534,-0.035583496,-0.0057792664,0.025436401,-0.035003662,0.051208496,0.05340576,0.0066566467,-0.06738281,0.04598999,0.08190918,-0.062316895,-0.004058838,0.026519775,-0.05090332,0.026870728,-0,0.009208679,0.0362854,-0.0049362183,0.06817627,0.007675171,-0.02319336,-0.015357971,0.05456543,-0.040252686,0.04135132,0.08331299,-0.021530151,0.009498596,-0.10131836,0.016464233,0.0519104,0.072631836,-0.019195557,-0.00058841705,0.045562744,-0.05496216,-0.05343628,-0.026382446,-0.022216797,-0.07861328,-0.008117676,0.03265381,-0.047668457,0.14733887,0.0057258606,0.043518066,0.0317688,-0.013130188,0.03744507,0.0046424866,0.05734253,-0.08270264,-0.083740234,-0.029968262,-0.047729492,0.0068588257,0.021270752,-0.027145386,-0.052093506,-0.00033545494,-0.051116943,0.010757446,-0.040008545,0.058258057,-0.0579834,-0.020339966,-0.0592041,-0.12286377,0.075683594,0.014320374,-0.036621094,0.027954102,0.04626465,0.05996704,-0.049926758,-0.01473999,0.004245758,-0.020370483,0.04055786,-0.025436401,-0.09838867,0.024597168,-0.080322266,0.059692383,-0.027770996,-0.028320312,0.043060303,0.0541687,0.0037384033,-0.039489746,0.021377563,-0.06732178,0.012496948,0.039031982,0.07525635,0.012748718,0.09503174,-0.039611816,-0.0061035156,0.10284424,-0.02192688,-0.055023193,-0.00894928,-0.047454834,-0.04949951,-0.08251953,0.014892578,0.025558472,-0.021026611,0.027877808,0,0.018661499,-0.08300781,0.058807373,0.018188477,-0.050750732,0.052520752,0.080322266,0.03942871,0.053955078,0.06921387,-0.07928467,-0.027648926,0.033233643,-0.061340332,0.053344727,-0.012580872,0.042510986,-0.0029449463,0.026290894,0.0041923523,-0.051696777,0.033172607,0.010604858,0.052520752,-0.016830444,-0.01927185,-0.012138367,-0.038330078,-0.109375,-0.059387207,-0.02571106,-0.09313965,-0.049072266,-0.07147217,-0.004600525,0.06365967,0.0014209747,0.041748047,0.040496826,0.018630981,-0.0647583,0.0012817383,0.0047569275,0.04208374,0.05053711,-0.027877808,0.0013437271,-0.052337646,0.03475952,0.061950684,0.03375244,0.04748535,-0.08868408,-0.052124023,0.009963989,-0.0063591003,0.009086609,-0.046722412,-0.07489014,-0.026779175,-0.020370483,0.013839722,-0.094177246,0.07220459,-0.0074043274,0.066467285,-0.051239014,-0.05819702,-0.01133728,0.0022640228,-0.052947998,0.056365967,0.0637207,-0.07055664,-0.03640747,-0.03857422,0.051483154,0.03845215,-0.020599365,0.040039062,0.017715454,-0.008811951,-0.0079574585,-0.008621216,0.024978638,-0.06567383,-0.004142761,0.10900879,0.06286621,-0.013877869,0.04525757,0.023925781,-0.004383087,-0.099365234,0.07696533,-0,-0.0067749023,0.060821533,0.0024261475,0.066345215,0.043426514,0.05606079,0.0011863708,0.040893555,0.017913818,-0.025421143,0.031036377,-0.0009822845,-0.09375,-0.09375,0.028457642,0.016433716,-0.017837524,-0.056396484,0.0070381165,0.10418701,0.023468018,0.02255249,0.0029563904,0.042663574,-0.008911133,-0.06994629,0.042816162,0.0024356842,-0.08532715,-0.027435303,-0.0002529621,0.054107666,-0.0058174133,-0.01939392,0.038909912,-0.088134766,0.022964478,0.051727295,-0.044799805,0.05343628,-0.03778076,-0.08013916,-0.02999878,-0.015258789,-0.026657104,0.09655762,-0.094177246,-0.013648987,-0.025848389,0.009849548,-0.024841309,-0.017669678,0.058441162,0.028686523,-0.017837524,0.012290955,0.05441284,-0.051116943,-0.023117065,0.022338867,0.00283432,-0.012832642,-0.0022563934,-0.014831543]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 1264493140898352038, 0, 1, '[-0.01828003,-0.0066947937,0.010414124,-0.06317139,0.05090332,0.071899414,-0.016830444,-0.03805542,-0.062561035,0.029693604,-0.018707275,-0.016479492,-0.08239746,-0.006565094,-0.0042419434,-0.06390381,0.014724731,-0.0022277832,-0.0692749,-0.02178955,0.021835327,-0.035858154,-0.0064315796,0.0048065186,-0.058746338,0.0040626526,-0.0011119843,-0.03857422,0.03353882,-0.03338623,-0.006877899,-0.017684937,-0.04949951,-0.06903076,0.013084412,-0.051879883,-0.007911682,-0.064819336,0.018951416,0.048950195,0.04534912,-0.042785645,0.00019180775,0.049224854,0.033050537,0.031066895,0.1194458,0.023773193,0.017547607,0.0715332,0.08892822,-0.03857422,0.045288086,0.01626587,0.054901123,0.049835205,-0.020004272,-0.079833984,0.018814087,-0.037994385,-0.048095703,-0.044525146,0.026489258,0.07598877,-0.025131226,0.0014286041,-0.09552002,0.055755615,-0.034332275,-0.06976318,-0.03552246,0.068725586,0.06262207,0.009994507,0.01940918,0.05001831,-0.027755737,-0.09552002,0.02935791,0.083496094,-0.059020996,-0.062805176,-0.0032749176,0.089538574,-0.017547607,-0.041290283,-0.05218506,0.08721924,0.097839355,-0.03274536,0.0099487305,0.09326172,-0.021621704,-0.0074501038,-0.076538086,0.0044441223,-0.0010433197,-0.009788513,0.12249756,0.13623047,0.0435791,0.052520752,-0.04321289,-0.03515625,0.026611328,-0.020050049,-0.08459473,0.014915466,0.002811432,-0.10449219,0.032806396,-0.008659363,0.08905029,0.031707764,-0.0030231476,0.1385498,0.041809082,0.01637268,-0.070495605,-0.076293945,0.032348633,0.07446289,-0.008285522,-0.029312134,0.011245728,0.04824829,0.040222168,-0,0.0042495728,-0.06008911,0.047454834,-0.10229492,0.123413086,-0.00057029724,0.0024604797,-0.020629883,-0.038208008,0.03527832,0.04748535,-0.06866455,-0.034332275,-0.057006836,-0.015686035,-0.060699463,-0.039764404,-0.012702942,-0.049346924,-0.03970337,0.0090408325,-0.04837036,-0.064086914,-0.06011963,-0.12670898,0.019012451,0.042114258,0.02104187,0.15771484,-0.01612854,-0.0028190613,0.015975952,0.025009155,0.055603027,-0.026519775,0.01725769,-0.030960083,0.010688782,-0.03277588,-0.03475952,0.04434204,-0.08935547,0.0093307495,-0.10772705,-0.027038574,-0.012138367,0.036071777,-0.031463623,0.082092285,-0.0138549805,0.024124146,-0.02671814,0.058410645,-0.0284729,0.0028877258,0.01977539,-0.050048828,0.019119263,0.03656006,0.06359863,-0.0007505417,-0.022201538,-0.044006348,0.030227661,-0.0736084,0.085632324,0.028945923,-0.0925293,0.039489746,-0.013801575,0.1227417,0.07727051,-0.012916565,-0.028839111,-0.004333496,0.08746338,0.0335083,0.12939453,0.05065918,0.03805542,-0.0056648254,0.013748169,-0.016708374,-0.01826477,-0.018798828,-0.0053863525,-0.04574585,0.028793335,0.04144287,-0.065979004,0.0020866394,-0.0052452087,-0.00017511845,0.00060606,0.013557434,0,-0.041625977,0.0036411285,-0.031707764,0.05230713,0.079956055,-0.089782715,-0.050872803,-0.009468079,0.016601562,0.021728516,-0.043640137,0.021972656,-0.015129089,0.00447464,0.08630371,-0.03717041,0.07720947,0.022979736,0.005744934,0.049102783,0.004146576,-0.002243042,-0.045806885,-0.030563354,-0.013641357,0.042785645,0.049316406,-0.042297363,-0.049713135,0.05758667,-0.101745605,-0.08459473,-0.0927124,-0.014091492,0.038330078,-0.036590576,0.0031356812,-0.0008678436,0.012435913,0.03543091,0.031311035,-0.024307251,0.012954712,0.06359863,0.002193451,0.103393555,-0.11505127,-0.038085938,0.050048828,-0.021255493,-0.07128906,0.04812622,-0.039245605,0.044647217,0.0826416,0.02848816,0.017120361,-0.019515991,-0.060516357,0.066101074,0.0019702911,-0.012176514,-0.1574707,0.04248047,-0.0010309219,-0.026229858,-0.04937744,-0.060668945,0.0036258698,0.05883789,-0.024673462,-0.022521973,-0.029953003,-0.13061523,-0.055877686,0.049591064,0.04345703,0.11920166,0.01676941,0.05026245,0.025512695,-0.050567627,0.041992188,-0.009254456,-0.0034732819,-0.007221222,-0.027053833,0.03250122,0.010574341,0.1328125,-0.04547119,0.029754639,0.085510254,0.06317139,-0.013320923,-0,0.07733154,-0.024337769,-0.03894043,0.039611816,0.01524353,-0.014793396,-0.01084137,-0.08190918,-0.021697998,0.0496521,0.053253174,-0.054595947,0.0284729,-0.022613525,0.013687134,-0.031555176,-0.019729614,0.014854431,0.026290894,0.038085938,0.009506226,-0.032043457,0.042816162,-0.00052785873,-0.053985596,0.062561035,0.034576416,0.02734375,0.038146973,0.014984131,-0.055267334,0.07287598,-0.018920898,-0.07946777,0.052001953,-0.027999878,-0.025558472,-0.04296875,0.07556152,0.054626465,-0.04425049,-0.03237915,-0.00095939636,-0.087402344,0.082092285,0.013381958,-0.04748535,0.055755615,-0.043945312,-0.021591187,-0.055755615,-0.09387207,0.03881836,-0.04421997,0.025909424,0.015960693,0.03152466,0.010406494,-0.08728027,-0.008468628,0.07635498,-0.029632568,-0.0056610107,-0.0018281937]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 7, 1264493140898352038, 0, 1, '[-0.026351929,-0.009681702,0.03717041,-0.026184082,0.06185913,0.08557129,-0.002456665,-0.014717102,-0.077941895,0.07763672,-0.05178833,-0.028640747,-0.0519104,0.028137207,0.018218994,-0.04940796,0.0056495667,0.0012550354,-0.05810547,-0.016418457,0.052886963,-0.039245605,-0.010757446,0.033081055,-0.07910156,0.02708435,-0.006122589,-0.025756836,0.014076233,-0.06414795,-0.025146484,-0.033935547,-0.034057617,-0.05239868,-0.013259888,-0.0881958,-0.007484436,-0.04171753,0.039886475,0.040527344,0.06286621,-0.06347656,-0.026626587,0.014297485,-0.0012741089,0.044952393,0.09967041,0.042297363,0.025436401,0.04840088,0.05368042,-0.057434082,0.025405884,0.008575439,0.046691895,0.056427002,0.021057129,-0.06915283,0.029937744,-0.044525146,-0.03878784,-0.010719299,0.0046691895,0.09051514,-0.013160706,-0.001408577,-0.09411621,0.06451416,-0.041381836,-0.08892822,-0.008361816,0.061187744,0.05984497,0.028076172,0.035247803,0.03579712,-0.024597168,-0.10064697,-0.0019226074,0.059783936,-0.06048584,-0.048095703,0.011047363,0.04626465,-0.017150879,0.016403198,-0.051239014,0.11407471,0.13208008,-0.04827881,0.0031375885,0.074279785,-0.06689453,0.008338928,-0.046844482,0.0051956177,0.023880005,0.013328552,0.06866455,0.13903809,0.04171753,0.037902832,-0.053741455,-0.021316528,0.040893555,-0.025527954,-0.05822754,-0.00091362,-0.059448242,-0.13964844,0.04458618,-0.034851074,0.060699463,0.03225708,-0.025726318,0.1270752,0.06365967,0.012191772,-0.07409668,-0.07513428,0.029678345,0.07543945,-0.0037593842,-0.022750854,-0.0077323914,0.08087158,0.03387451,-0,-0.00029945374,-0.06744385,0.05142212,-0.10357666,0.123046875,-0.014274597,0.022598267,-0.017608643,-0.002155304,-0.0041046143,0.033447266,-0.03161621,-0.024627686,-0.10900879,-0.029510498,-0.076416016,-0.048065186,0.02293396,-0.053527832,-0.02607727,0.0036773682,-0.07159424,-0.08428955,-0.055419922,-0.123413086,-0.013000488,0.042297363,0.054534912,0.18920898,-0.02293396,-0.0008149147,0.036376953,0.0574646,0.041229248,-0.007709503,0.010925293,-0.029418945,0.0262146,-0.07763672,-0.013931274,0.013824463,-0.115356445,0.02418518,-0.113464355,-0.06878662,-0.028366089,0.020309448,-0.026062012,0.089416504,-0.02116394,0.062805176,-0.0010509491,0.06652832,-0.01737976,0.014144897,0.040618896,-0.004371643,-0.009277344,0.018554688,0.05105591,-0.019241333,-0.029754639,-0.045532227,-0.006652832,-0.051116943,0.08508301,0.028518677,-0.053344727,0.039245605,-0.022338867,0.113586426,0.036010742,0.008468628,0.0016956329,0.018188477,0.066101074,0.02053833,0.12005615,0.036071777,0.033599854,-0.0019741058,0.003458023,-0.029830933,0.0047912598,-0.013534546,-0.008026123,-0.02545166,0.018417358,0.010322571,-0.09307861,-0.0029621124,0.0013999939,0.037719727,-0.015594482,0.012748718,0,-0.052703857,-0.0022735596,-0.0335083,0.09484863,0.06427002,-0.08459473,-0.05419922,0.011741638,0.03475952,0.053131104,-0.014450073,0.032104492,0.0014925003,-0.0011138916,0.049194336,-0.032287598,0.06707764,0.024459839,-0.0107803345,0.02130127,0.03451538,0.018493652,-0.028060913,-0.017410278,0.010864258,0.03955078,0.03375244,0.018310547,-0.019073486,0.051330566,-0.101989746,-0.07141113,-0.089904785,-0.00063467026,0.038970947,-0.04144287,0.008140564,-0.008674622,0.020065308,0.039764404,-0.005355835,-0.019683838,0.010520935,0.06994629,-0.0020103455,0.0970459,-0.08203125,-0.0047416687,0.06573486,-0.019973755,-0.073913574,0.040039062,-0.047180176,0.0345459,0.062347412,0.035217285,-0.0059509277,0.01096344,-0.06311035,0.061950684,-0.014198303,-0.006454468,-0.121520996,0.018112183,0.0034770966,-0.059295654,-0.051116943,-0.045013428,0.017684937,0.037078857,-0.05303955,-0.056152344,-0.023880005,-0.12976074,-0.04385376,0.03717041,0.029632568,0.10028076,-0.0132369995,0.060577393,0.036224365,-0.064575195,0.045806885,-0.032409668,-0.0003631115,-0.01889038,-0.02067566,-0.025863647,-0.0036907196,0.12451172,-0.048553467,0.021530151,0.0692749,0.080078125,-0.025146484,-0,0.07531738,-0.010169983,-0.06524658,0.040618896,0.014953613,-0.053863525,-0.007801056,-0.119384766,0.0027103424,0.034210205,0.06097412,-0.0826416,0.011993408,0.03741455,0.006954193,-0.0055503845,-0.038879395,0.013534546,0.034301758,0.025878906,0.023330688,-0.06427002,0.05419922,-0.009979248,-0.03390503,0.062683105,0.026870728,0.032409668,0.020874023,0.012535095,-0.036865234,0.06549072,-0.026443481,-0.054840088,0.05886841,-0.015289307,-0.03717041,-0.01020813,0.043670654,0.0904541,0.011123657,-0.04055786,0.0039596558,-0.060516357,0.061584473,-0.0012331009,-0.027679443,0.09008789,-0.042785645,-0.06939697,-0.06964111,-0.08428955,0.02748108,-0.06530762,0.020812988,0.007987976,0.03744507,0.01739502,-0.06500244,-0.03439331,0.052337646,-0.028549194,0.043029785,0.024810791]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 8, 1264493140898352038, 0, 2, '[-0.051971436,0.04837036,-0.012908936,0.06121826,-0.00091552734,0.091430664,0.11566162,0.011268616,0.04269409,-0.046325684,0.041381836,0.03173828,-0.019760132,-0.021514893,0.026016235,-0.0020523071,-0.0635376,-0.027786255,-0.06774902,-0.011810303,-0.017501831,0.030441284,0.025177002,0.049621582,-0.050567627,0.017852783,-0.016464233,0.039001465,-0.017990112,-0.001042366,0.0058135986,0.10095215,0.00034856796,0.051208496,-0.0035858154,0.08148193,-0.03274536,0.031463623,0.062194824,-0.05517578,0.0059280396,-0.026824951,0.004650116,-0.010665894,-0.037597656,0.0043640137,-0.07312012,0.030014038,0.012481689,-0.025619507,-0.013626099,-0.03250122,-0.15893555,-0.055267334,0.03564453,0.06427002,0.054351807,0.04434204,-0.07525635,-0.0015144348,0.027786255,-0.06500244,-0.063964844,-0.048431396,-0.089660645,-0.04901123,0.012382507,0.006164551,-0.04272461,0.06665039,0.03845215,-0.0060272217,0.055664062,-0.031082153,-0.04034424,-0.022445679,-0.042266846,-0.05130005,-0.016983032,0.017181396,-0.024169922,-0.036224365,-0.06817627,0.0035991669,0.005142212,-0.011695862,0.08099365,-0.06524658,0.0049095154,0.01146698,0.0058021545,-0.05331421,-0.006931305,-0.05899048,0.05392456,0.037109375,0.028808594,-0.02357483,-0.08880615,0.15563965,0.07434082,0.068481445,-0.025878906,0.03567505,0.014404297,-0.005756378,-0.055267334,0.021469116,0.070007324,-0.04953003,0.00021576881,-0.012893677,0.036712646,0.087890625,0.01159668,-0.091552734,0.049194336,-0.005962372,0.026321411,0.06976318,0.029327393,0.0029678345,-0.05834961,0.082336426,-0.13415527,-0.069885254,-0.012306213,-0,-0.03564453,0.051086426,-0.037628174,-0.015556335,0.05166626,0.0368042,-0.093811035,-0.03161621,-0.053985596,-0.035858154,0.010971069,-0.0692749,0.05255127,0.030929565,-0.009536743,0.0071411133,-0.0736084,0.13964844,0.058135986,0.022033691,-0.012969971,0.017822266,0.0647583,0.017028809,-0.001253128,-0.05633545,-0.026153564,-0.010513306,0.05999756,-0.0014419556,-0.05758667,0.06506348,0.07531738,-0.031951904,-0.027038574,-0.01890564,0.04498291,-0.049194336,-0.02192688,-0.025360107,0.028152466,0.096069336,-0.0670166,-0.06512451,0.01524353,-0.023590088,0.07836914,0.018157959,0.053131104,-0.02267456,-0.01802063,-0.04638672,-0.0071105957,0.032562256,-0.08679199,-0.052856445,0.030303955,0.010688782,-0.05166626,0.013320923,0.09051514,0.017669678,-0.02998352,0.055389404,-0.04598999,-0.05557251,-0.028549194,0.014076233,-0.0036239624,-0.05581665,-0.05392456,0.014442444,-0.017700195,0.046661377,-0.05456543,-0.0058403015,0.08728027,-0.027786255,0.044708252,-0.057281494,0.06124878,-0.08880615,0.024337769,0.008308411,-0.015930176,-0.057006836,0.09265137,-0.11004639,-0.06237793,0.026550293,-0.13757324,-0.0098724365,0.020767212,-0.04928589,-0.0440979,0,-0.016799927,0.0040245056,0.0031738281,0.026367188,0.03048706,0.02911377,-0.01725769,-0.013893127,-0.06225586,-0.028213501,-0.033233643,-0.00013172626,0.042419434,0.05819702,0.016799927,-0.04953003,0.073913574,-0.030059814,-0.061676025,0.021774292,-0.03591919,-0.053131104,0.07574463,0.0013046265,-0.013267517,0.04244995,0.024551392,-0.059570312,-0.07849121,-0.09667969,-0.011291504,0.00074243546,-0.0039634705,-0.05026245,0.02772522,0.044769287,0.13110352,0.009742737,-0.103027344,0.0892334,0.103881836,0.08886719,-0.047943115,0.103271484,-0.004962921,-0.0074920654,-0.0018806458,0.14904785,0.026992798,0.03982544,-0.002483368,-0.030761719,-0.008110046,-0.04638672,-0.050842285,0.0014257431,0.028701782,-0.05505371,-0.023208618,-0.05303955,-0.037902832,0.013977051,-0.042663574,-0.04385376,0.051757812,0.02508545,0.021743774,0.027542114,-0.011779785,0.08911133,0.07714844,0.050842285,-0.11639404,-0.09576416,0.05618286,-0.014282227,-0.10491943,-0.013191223,-0.04849243,-0.09423828,-0.028015137,-0.023956299,-0.017318726,0.049560547,0.04537964,-0.03302002,0.02394104,0.0513916,-0.0023097992,0.055236816,-0.0022640228,0.04586792,0.043701172,0.020690918,-0.072021484,-0,-0.06451416,0.0060195923,-0.03894043,-0.08947754,0.066101074,-0.09222412,0.021102905,-0.04751587,-0.025131226,0.046325684,0.05529785,-0.021347046,-0.09136963,0.03427124,0.024536133,0.0287323,0.015548706,0.026397705,-0.04586792,0.03729248,-0.049835205,-0.0011587143,-0.017028809,-0.03805542,-0.016433716,-0.06060791,0.048919678,0.15576172,0.016906738,0.019241333,-0.0036525726,-0.0059165955,0.04751587,-0.05026245,0.029037476,-0.035217285,0.06768799,0.00027632713,0.03930664,0.0026454926,0.027893066,0.035980225,-0.013969421,0.09765625,0.036590576,-0.023132324,-0.0017461777,-0.02609253,-0.02607727,-0.023925781,-0.06109619,0.09899902,0.037139893,0.08428955,0.0031719208,0.01902771,0.031158447,0.054718018,-0.041107178,-0.033233643,0.061584473,0.057403564,-0.011054993,0.050811768]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 9, 1264493140898352038, 0, 1, '[0.0635376,-0.07409668,0.13684082,0.029159546,0.024963379,-0.007411957,0.004032135,-0.040161133,-0.023468018,-0.05142212,0.017700195,-0.0031318665,-0.06738281,0.023010254,-0.0050354004,-0.001917839,0.064941406,-0.024734497,0.0107040405,0.00083971024,0.053527832,-0.016448975,-0.024032593,0.027816772,0.03845215,0.025009155,0.0037555695,0.035491943,-0.0017976761,0.09466553,0.049072266,0.017242432,0.017150879,-0.0043792725,0.02659607,0.02468872,0.07116699,0.04660034,0.078186035,0.12805176,-0.014312744,0.028945923,0.014213562,0.04119873,-0.030639648,-0.007484436,-0.06555176,0.068237305,0.11102295,0.035888672,-0.0040359497,-0.031951904,0.0037593842,0.068237305,-0.009635925,-0.050445557,0.049804688,0.06439209,0.020263672,0.01802063,0.014801025,-0.01133728,-0.0993042,0.10900879,-0.027801514,0.036224365,-0.032043457,0.083740234,0.011512756,-0.11376953,-0.037139893,0.062469482,0.043884277,0.03643799,0.041107178,0.023269653,0.017181396,-0.04711914,0.05114746,0.06677246,-0.05114746,0.0053367615,-0.01979065,0.006942749,0.10449219,0.0029277802,-0.05102539,0.14245605,0.0052108765,-0.008407593,-0.04800415,0.038635254,-0.066711426,0.035095215,-0.038848877,-0.01133728,-0.008384705,0.0046463013,-0.008811951,0.1237793,-0.05203247,-0.07550049,0.049987793,0.105895996,0.03842163,-0.021133423,-0.061187744,0.007926941,-0.020111084,-0.025375366,-0.029571533,0.0077667236,-0.02999878,0.040802002,-0.0012865067,0.020980835,0.038513184,0.028335571,0.07788086,-0.15490723,-0.046813965,0.076171875,-0.019485474,0.00522995,-0.030899048,-0.08013916,0.031463623,-0,-0.043945312,-0.022949219,0.06585693,0.06317139,0.04437256,-0.013664246,0.009002686,-0.02507019,4.9889088e-05,0.05645752,0.024780273,-0.07324219,-0.028793335,-0.06970215,0.03616333,0.05810547,0.044799805,0.008956909,-0.0050354004,0.06506348,-0.03866577,-0.062805176,-0.0115737915,-0.023452759,-0.10058594,-0.028884888,-0.0025119781,0.016403198,0.04135132,-0.014923096,0.055236816,0.092163086,0.035339355,0.039276123,0.05117798,-0.00894165,-0.017807007,-0.028808594,-0.010375977,-0.03744507,-0.028015137,0.03189087,-0.011680603,-0.06112671,0.058135986,0.016479492,0.0690918,-0.0023078918,0.070495605,0.018356323,-0.057647705,0.013885498,-0.14367676,0.012863159,-0.062194824,-0.017929077,0.0736084,-0.05130005,0.03933716,0.03451538,-0.10131836,0.054626465,0.011177063,0.011482239,-0.03616333,-0.059387207,0.023803711,-0.01802063,0.05883789,0.039489746,-0.0067596436,0.031555176,-0.025131226,0.0050315857,0.006664276,-0.02885437,-0.035247803,0.06237793,-0.026855469,-0.007904053,0.0014629364,0.0054740906,0.030197144,0.05596924,0.16638184,-0.0055274963,-0.019958496,0.024108887,-0.07470703,0.03781128,-0.101257324,-0.027618408,-0.07751465,0.0072402954,-0.0036373138,0,-0.015930176,-0.11047363,0.047576904,-0.017562866,-0.075683594,0.004814148,0.0004968643,0.070373535,0.04168701,0.042877197,-0.097595215,0.031311035,0.07635498,0.10675049,0.048309326,-0.023880005,-0.038757324,-0.031433105,-0.035736084,-0.01134491,0.0109939575,0.009666443,-0.02973938,0.07989502,-0.07409668,-0.057250977,0.032440186,0.086120605,-0.08343506,0.005393982,0.019180298,-0.10095215,-0.11230469,-0.06750488,-0.043945312,0.023483276,-0.0031642914,-0.041503906,0.022888184,-0.049072266,-0.017303467,-0.0552063,0.044158936,0.035247803,0.0013837814,0.03817749,-0.043792725,-0.027511597,-0.06112671,0.008079529,-0.07696533,0.05847168,-0.06774902,-0.0043144226,-0.015556335,-0.036132812,0.037902832,-0.03253174,-0.08679199,-0.058532715,-0.038269043,0.0184021,-0.10144043,0.052368164,0.044799805,-0.007499695,-0.030960083,-0.117004395,0.071777344,0.0463562,0.013076782,0.04257202,0.012619019,-0.081848145,-0.029281616,-0.06829834,0.0026226044,0.07733154,-0.035858154,0.046447754,0.016235352,0.022384644,-0.0395813,0.0140686035,0.022735596,0.009742737,0.028121948,-0.024597168,-0.039978027,0.06964111,0.043548584,0.10772705,-0.06347656,-0.074645996,-0.040802002,-0,-0.067993164,0.08709717,0.03250122,0.015159607,-0.010765076,0.0031337738,0.008735657,-0.0059928894,0.0061798096,-0.016723633,0.062683105,0.030776978,0.013206482,-0.07318115,-0.006877899,-0.10308838,0.08123779,-0.05026245,-0.029846191,0.10418701,-0.06982422,0.04348755,0.025939941,0.03488159,0.015655518,-0.032073975,0.09234619,0.030593872,-0.0012769699,0.06903076,-0.043151855,0.071777344,0.013977051,-0.05026245,0.009506226,-0.08532715,-0.09124756,-0.049804688,0.03765869,0.008300781,-0.058807373,-0.057617188,0.012496948,-0.010093689,-0.0040626526,0.054992676,-0.060760498,-0.07977295,-0.013961792,-0.019241333,-0.057159424,-0.041992188,0.033721924,-0.013397217,-0.018081665,-0.037017822,-0.0064735413,-0.023864746,-0.031829834,0.011833191,0.035339355,-0.090026855,-0.04714966,-0.0009689331]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 3, 1264493140898352038, 0, 1, '[0.015380859,0.07678223,-0.016448975,0.019256592,-0.042144775,-0.006450653,-0.04638672,-0.014099121,-0.0046920776,0.012741089,0.084350586,-0.046295166,0.06359863,-0.030822754,-0.00819397,0.016479492,-0.053466797,-0.016906738,-0.050720215,-0.039215088,0.03616333,-0.0024852753,0.03012085,-0.074279785,0.115112305,0.12200928,-0.048553467,0.09246826,0.018157959,-0.060577393,-0.0814209,-0.061279297,-0.06921387,-0.059692383,0.021652222,0.05496216,-0.0023593903,0.028762817,0.0027484894,-0.025390625,0.04031372,-0.019378662,0.035736084,-0.017318726,-0.026000977,-0.0046539307,0.099731445,-0.0859375,0.11029053,-0.08856201,0.029693604,-0.01423645,0.099609375,0.068359375,0.024017334,-0.0032291412,0.023529053,0.030471802,0.047210693,0.0262146,0.073791504,0.06561279,-0.06573486,0.043945312,0.026245117,-0.032714844,0.052978516,-0.0071640015,0.08892822,-0.0519104,0.041503906,0.017959595,-0.053527832,0.015350342,-0.01108551,-0.0014772415,0.11730957,-0.03768921,0.00687027,-0.012794495,-0.026870728,0.066101074,-0.040100098,0.029006958,0.013809204,0.013198853,0.04196167,0.027877808,0.0519104,0.027313232,-0.00843811,-0.07043457,-0.047607422,0.0021705627,-0.012619019,-0.04006958,-0.017333984,0.007160187,-0.055389404,0.06781006,0.05987549,0.03491211,-0.052825928,-0.044799805,0.08807373,0.015960693,-0.076416016,0.11529541,-0.044891357,-0.046417236,0.044525146,0.0049552917,0.05001831,0.038208008,0.03186035,-0.000936985,0.013832092,0.018981934,-0.047943115,0.062561035,0.048461914,-0.025985718,-0.04888916,0.070495605,-0.06732178,0.08129883,0.030776978,-0,-0.0099487305,-0.016845703,-0.012664795,-0.020523071,0.096069336,-0.06347656,-0.05331421,0.09564209,-0.021636963,0.0016899109,0.095336914,0.03164673,-0.048583984,-0.05508423,-0.01424408,-0.035125732,-0.03152466,-0.056793213,0.050628662,-0.028381348,-0.0039520264,-0.10473633,0.0005121231,0.03286743,-0.033569336,0.016998291,0.107543945,-0.023773193,-0.018554688,0.02319336,0.060943604,0.010314941,0.07702637,0.021759033,-0.038360596,0.017120361,0.056915283,0.0076408386,-0.04421997,-0.053619385,0.003545761,-0.020111084,-0.005367279,0.03869629,0.026870728,0.008758545,-0.03717041,0.06915283,0.011871338,-0.0038204193,-0.032562256,0.03173828,0.031066895,0.10992432,0.011772156,0.046905518,0.072265625,-0.062561035,-0.064575195,0.011199951,-0.06689453,0.13977051,-0.010696411,0.09667969,-0.04763794,-0.07611084,0.016326904,0.0034999847,0.023773193,-0.04824829,-0.10498047,0.00086307526,0.03225708,0.002418518,-0.056610107,0.009254456,-0.10595703,-0.028915405,-0.07519531,0.020477295,0.054840088,-0.050994873,-0.075683594,0.04534912,3.671646e-05,0.01979065,0.021530151,0.0025367737,0.026992798,-0.016281128,0.025817871,0.044067383,0.07147217,-0.06951904,-0.078186035,0,0.016784668,0.025863647,-0.019256592,-0.010345459,0.03765869,-0.007972717,-0.059936523,-0.04888916,-0.09222412,0.07458496,0.0037136078,-0.03161621,-0.019973755,-0.012901306,0.09484863,-0.027389526,-0.019699097,0.056427002,0.0005450249,-0.018463135,-0.029190063,0.084228516,-0.0234375,0.06286621,0.011245728,-0.0010271072,0.013748169,0.107543945,-0.08074951,0.014984131,0.028152466,-0.040405273,-0.077941895,-0.043426514,-0.06323242,0.0018062592,0.044769287,-0.062347412,0.021270752,-0.07092285,0.074279785,0.06463623,-0.09710693,0.10675049,-0.11395264,0.016601562,-0.0057792664,-0.10687256,0.046539307,-0.01159668,0.033843994,0.004962921,-0.018722534,-0.04095459,-0.03765869,0.038391113,0.09692383,-0.0065460205,-0.022399902,0.022079468,-0.0047683716,-0.053527832,0.009132385,0.015617371,-0.03866577,-0.039611816,0.06945801,0.05935669,-0.016616821,-0.010055542,-0.0413208,0.12335205,0.12756348,-0.028778076,0.031463623,-0.018630981,-0.055664062,0.0262146,-0.036254883,-0.07824707,0.061462402,-0.04748535,-0.02281189,-0.053344727,0.06781006,-0.065979004,0.03527832,0.03942871,0.034057617,-0.0105896,-0.020767212,-0.0040512085,0.007701874,0.023071289,-0.008079529,-0,0.027114868,0.02330017,-0.042236328,-0.018051147,0.04083252,0.08508301,0.037109375,0.013793945,-0.06121826,-0.08856201,-0.029281616,0.036499023,-0.017501831,0.109313965,0.006549835,-0.033447266,0.020065308,-0.012878418,-0.014381409,-0.0031871796,0.025619507,-0.0015869141,-0.0234375,0.03805542,0.0103302,0.035705566,0.012062073,0.097473145,-0.016906738,0.04598999,-0.035614014,-0.022064209,-0.08862305,0.049316406,-0.064453125,0.056152344,-0.05529785,0.019348145,-0.03475952,-0.01991272,-0.09112549,-0.024017334,-0.07116699,0.04901123,-0.079956055,0.031555176,-0.113586426,0.05706787,0.0039634705,0.016403198,0.049041748,-0.04446411,0.07824707,-0.0045166016,0.033935547,-0.016937256,-0.01486969,-0.054260254,-0.07312012,0.023498535,0.0060272217,0.022872925,-0.115234375,-0.093933105]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 2, 1264493140898352038, -1, 1, '[-0.04031372,0.06100464,0.007583618,-0.008354187,-0.09411621,-0.040985107,0.056274414,-0.008544922,-0.014678955,-0.002521515,0.03387451,0.0072784424,0.053771973,0.024047852,-0.09326172,-0.02861023,-0.075683594,-0.03262329,-0.027893066,0.009292603,-0.032958984,0.02218628,0.04324341,-0.027786255,0.13256836,0.06060791,-0.013023376,0.012176514,0.010726929,-0.060516357,-0.022872925,-0.034179688,-0.043060303,-0.006099701,0.027313232,0.055633545,0.019134521,0.019638062,0.019851685,-0.017730713,-0.036834717,-0.0025253296,-0.00881958,0.048980713,-0.035827637,0.036102295,0.057495117,-0.054534912,0.06817627,0.018722534,0.055664062,-0.019561768,0.04135132,-0.080078125,0.060302734,0.01525116,-0.032440186,-0.019348145,0.043121338,0.031311035,0.04135132,0.08465576,0.02281189,0.04196167,-0.038848877,-0.001077652,0.06628418,-0.05456543,-0.049346924,-0.10266113,0.049560547,-0.03704834,0.040222168,-0.019729614,0.0041389465,-0.005519867,0.10461426,-0.0418396,-0.06939697,-0.057250977,-0.013145447,0.07373047,-0.034088135,-0.017730713,0.06866455,0.04660034,0.02696228,-0.04537964,0.12988281,0.026046753,0.06021118,-0.054718018,-0.030410767,-0.05709839,0.09832764,-0.0031394958,-0.06384277,0.06878662,-0.056243896,0.049957275,-0.054473877,0.09472656,-0.016052246,-0.04525757,0.027618408,-0.027740479,0.004108429,0.113586426,-0.08850098,-0.012840271,-0.017868042,0.008148193,0.028427124,0.0028953552,0.09313965,0.053710938,-0.025787354,-0.074157715,-0.11987305,-0.060760498,0.043121338,-0.022750854,-0.043792725,0.08312988,-0.13146973,0.046936035,0.021392822,-0,-0.056762695,-0.040771484,-0.08099365,0.0137786865,0.016036987,-0.07312012,0.01777649,0.060272217,-0.053741455,-0.0020179749,0.0029239655,-0.025497437,-0.08312988,-0.027542114,0.04135132,0.055145264,0.021530151,-0.0010175705,0.028121948,-0.01197052,-0.007709503,0.016189575,0.060150146,0.03555298,0.026443481,-0.031951904,0.082336426,0.029907227,0.030090332,0.016555786,0.02822876,-0.054779053,0.01739502,-0.00022888184,-0.002588272,0.053527832,0.015670776,0.003648758,-0.020553589,0.02960205,-0.0060653687,0.068481445,0.02116394,0.04421997,-0.024307251,-0.015144348,-0.04623413,0.12841797,0.03677368,-0.018249512,0.0032291412,0.081604004,-0.04763794,0.07446289,-0.03918457,0.04168701,0.01713562,-0.013885498,0.023208618,0.041290283,-0.019821167,0.09509277,-0.0032043457,0.088256836,-0.109069824,0.0090408325,0.03793335,-0.018188477,-0.019210815,-0.028839111,-0.04244995,0.0007162094,-0.017654419,-0.0063323975,-0.07232666,0.0019483566,-0.062316895,0.0056915283,0.014877319,-0.027664185,0.013641357,-0.06561279,0.01171875,0.051452637,-0.036193848,0.032287598,0.066223145,-0.05923462,-0.017089844,-0.030654907,0.013893127,0.031921387,-0.02116394,-0.10601807,-0.012809753,0,0.041992188,-0.01966858,-0.043548584,-0.011116028,-0.015930176,0.029174805,-0.115112305,-0.058746338,-0.08856201,-0.0065612793,0.009391785,0.013641357,0.044189453,-0.04171753,0.1270752,-0.027420044,0.011512756,-0.022857666,0.006801605,0.01675415,0.043640137,0.06451416,0.012138367,-0.042877197,-0.013977051,0.07019043,-0.08312988,0.08728027,-0.047821045,-0.06323242,-0.03729248,-0.042541504,-0.034973145,-0.015670776,-0.0016078949,0.030166626,0.078308105,-0.09991455,-0.028137207,-0.03540039,0.14135742,0.04244995,-0.021530151,0.16809082,-0.07293701,0.027740479,0.014038086,0.014129639,0.20178223,-0.035125732,0.078430176,0.012771606,0.07733154,-0.12219238,-0.04360962,0.047576904,0.04486084,-0.04071045,-0.0025558472,0.006790161,0.04107666,-0.011909485,0.035003662,0.025894165,-0.056549072,-0.030212402,0.05432129,-0.012191772,-0.12194824,-0.010810852,0.0029468536,-0.009895325,0.018569946,-0.05480957,-0.01979065,-0.014503479,-0.09466553,0.021621704,-0.002904892,0.035064697,0.027435303,-0.04486084,0.023391724,0.030441284,0.09161377,-0.06976318,0.022354126,-0.017242432,0.0052223206,-0.003025055,-0.07342529,-0.07171631,-0.005054474,-0.014770508,0.028961182,-0,0.03564453,0.0715332,0.022125244,-0.00793457,0.03778076,-0.07727051,-0.030654907,0.12030029,-0.020050049,-0.012916565,-0.057739258,0.08807373,-0.060699463,0.040039062,-0.034698486,-0.024337769,-0.0040016174,-0.055908203,-0.05090332,-0.049926758,0.06402588,-0.008224487,0.049316406,-0.010139465,-0.057250977,0.023117065,0.04748535,0.063964844,-0.02470398,0.061584473,0.03149414,-0.027420044,0.0015106201,0.0033988953,-0.0021896362,0.032958984,-0.013496399,0.05001831,-0.033996582,0.02217102,-0.13330078,-0.0061950684,-0.017150879,0.05154419,-0.045837402,0.060943604,-0.085632324,-0.007171631,0.01689148,-0.025772095,0.08807373,0.0105896,0.05343628,0.06793213,-0.035491943,-0.026626587,-0.013069153,-0.048675537,0.011795044,0.05279541,-0.037963867,-0.050079346,-0.009933472,-0.01020813]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 1264493140898352038, 0, 1, '[0.034118652,0.012489319,0.018081665,0.04650879,0.038208008,0.06793213,0.031433105,-0.017089844,0.049743652,0.075927734,0.083740234,0.10601807,0.010810852,-0.10723877,-0.031555176,0.032104492,-0.12963867,0.0008511543,-0.04458618,-0.021224976,-0.001666069,0.017547607,0.05984497,-0.037750244,-0.03491211,0.00033712387,-0.04067993,0.051483154,0.04373169,0.019226074,-0.002210617,-0.04058838,-0.060577393,-0.021057129,0.004673004,0.06323242,0.070495605,0.029205322,0.035247803,-0.013420105,-0.022018433,0.01902771,-0.049987793,0.033416748,-0.027130127,0.05886841,-0.01701355,-0.020248413,0.033721924,-0.045410156,-0.041748047,0.110839844,0.007167816,0.04537964,-0.052825928,0.024337769,0.09698486,-0.021606445,0.056365967,0.06329346,0.09851074,0.010543823,-0.076416016,0.012077332,0.07702637,0.039520264,-0.025985718,-0.055999756,-0.012458801,-0.07501221,0.086120605,-0.078308105,-0.012191772,-0.035827637,-0.04321289,-0.02357483,-0.07385254,-0.036956787,0.054504395,0.07476807,-0.035369873,-0.019546509,-0.015129089,0.0635376,0.043945312,0.09173584,0.064453125,-0.047729492,-0.0713501,0.09490967,-0.04550171,-0.10668945,-0.027145386,0.031021118,-0.018814087,0.014091492,0.057861328,0.054992676,-0.101135254,0.046051025,-0.057128906,0.0010490417,-0.04626465,-0.05316162,0.010093689,0.018035889,0.0016937256,-0.0014791489,-0.031555176,-0.084350586,-0.019714355,7.927418e-06,0.03866577,0.13574219,0.01146698,-0.036987305,0.045684814,0.03213501,0.04244995,0.04522705,0.095947266,-0.042175293,-0.044769287,0.029541016,-0.10882568,-0.006881714,0.0012998581,-0,0.018478394,0.04901123,-0.041900635,-0.059020996,0.07330322,-0.00092983246,-0.052001953,0.036712646,-0.068725586,0.06188965,-0.062805176,-0.1307373,-0.04095459,-0.05847168,0.0017662048,-0.03225708,0.008491516,0.050994873,0.03744507,-0.0019388199,-0.0018033981,0.008514404,-0.009864807,0.01802063,0.023834229,-0.010292053,-0.028945923,0.003993988,0.003162384,0.04119873,-0.008529663,0.04510498,0.0736084,0.009117126,0.0032844543,-0.13830566,0.08721924,-0.021560669,-0.11553955,-0.097351074,-0.030349731,-0.03564453,-0.015655518,0.028839111,0.026611328,-0.054351807,0.011016846,0.053771973,-0.0059280396,0.07312012,0.055023193,0.028518677,0.01966858,0.018310547,-0.063964844,-0.046142578,0.01940918,-0.048919678,-0.00020360947,0.11102295,0.0025367737,0.06878662,0.050598145,-0.010047913,0.04486084,-0.12084961,0.010284424,-0.0025901794,0.014129639,0.01889038,-0.0881958,-0.0037345886,-0.012496948,0.047332764,-0.044708252,0.022369385,-0.0814209,-0.0055999756,0.038482666,-0.0501709,0.12322998,0.038909912,-0.05090332,0.014961243,0.007511139,-0.009422302,-0.08068848,-0.07977295,-0.012641907,-0.017074585,-0.011764526,-0.005970001,0.0014877319,-0.047454834,-0.023590088,0,0.06298828,-0.11462402,-0.041168213,-0.0063171387,0.026306152,0.03753662,-0.11236572,-0.02381897,-0.0134887695,0.027709961,0.019729614,0.037841797,0.050109863,0.081726074,0.10028076,0.011459351,0.048736572,-0.009559631,-0.013145447,-0.0019607544,-0.030075073,-0.080078125,-0.036132812,0.005558014,-0.03414917,-0.0155181885,-0.049987793,0.08984375,-0.06359863,0.028839111,-0.008972168,-0.03640747,-0.05319214,0.020721436,-0.0637207,-0.027053833,0.04309082,-0.053466797,-0.058380127,0.011276245,0.06842041,-0.015487671,0.01889038,0.008056641,0.03717041,0.025360107,0.047058105,0.033599854,-0.015899658,0.04373169,0.12512207,0.030471802,-0.014541626,-0.011886597,0.0051612854,0.03668213,-0.06793213,-0.009132385,0.003736496,-0.0015935898,0.038208008,-0.015670776,0.04763794,0.11578369,0.04345703,-0.11651611,0.00642395,-0.021972656,-0.09106445,-0.03793335,0.029922485,0.024551392,0.014793396,-0.04827881,-0.02947998,0.045013428,-0.0070266724,-0.037231445,-0.0082092285,0.018051147,0.013938904,-0.062164307,-0.057922363,-0.089538574,-0.00844574,-0.018295288,0.0070114136,0.09631348,-0.0105896,-0.045135498,-0.04248047,0.012748718,-0.030578613,-0.026473999,0.012741089,-0,0.046875,0.095214844,-0.042144775,-0.082336426,0.03378296,0.056549072,0.06506348,0.019317627,-0.01663208,-0.02619934,0.01927185,0.016036987,-0.074279785,0.07373047,-0.08917236,-0.028671265,-0.07922363,-0.030456543,0.0010290146,0.021453857,0.054534912,-0.0034770966,0.04812622,0.022613525,-0.091796875,-0.05947876,0.009025574,0.016204834,0.055725098,0.044891357,0.061157227,0.02381897,0.03930664,-0.048431396,-0.109436035,0.026626587,0.021362305,0.06829834,0.027511597,0.024368286,0.04763794,-0.028320312,-0.06951904,0.011680603,0.024429321,0.14465332,0.121154785,0.045928955,-0.06652832,0.04019165,-0.005432129,-0.04901123,-0.010139465,-0.017318726,0.026611328,0.007709503,-0.0058517456,-0.016540527,0.019485474,-0.016830444,-0.0181427,-0.012557983,-0.089904785,0.05731201]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 11, 1264493140898352038, 0, 1, '[-0.11199951,0.010391235,0.07159424,-0.06829834,-0.042419434,0.043548584,0.0287323,-0.007019043,0.016525269,0.023117065,0.101623535,0.042633057,0.044067383,-0.053009033,-0.031402588,0.03778076,-0.07336426,0.062072754,-0.053100586,-0.013313293,-0.053985596,0.018478394,0.013648987,-0.043060303,-0.0035800934,0.03488159,0.070617676,0.01600647,0.035980225,-0.004776001,0.0010414124,0.0053138733,-0.06921387,-0.049438477,-0.059783936,0.076660156,0.031707764,0.017532349,0.045013428,0.025253296,-0.06072998,-0.015365601,-0.010528564,0.03112793,-0.08258057,-0.006702423,0.00045847893,-0.11340332,0.062347412,-0.05117798,-0.02192688,0.039520264,0.024963379,-0.022094727,-0.053100586,0.027633667,0.045043945,-0.030929565,0.0029525757,0.03390503,0.064208984,0.044525146,-0.09295654,0.0051841736,0.09539795,0.014556885,-0.10461426,-0.05328369,-0.039123535,-0.06311035,0.033813477,-0.047943115,0.07800293,-0.07434082,-0.08135986,-0.011886597,-0.008529663,-0.027053833,0.05429077,0.038604736,0.00042271614,-0.052124023,-0.057891846,0.027404785,0.045288086,0.109436035,0.023803711,-0.008956909,-0.058776855,0.12384033,-0.103149414,-0.056640625,-0.033569336,0.055999756,0.006111145,0.03869629,0.023880005,0.04849243,-0.10058594,0.09484863,0.003107071,0.048980713,0.012794495,-0.08795166,0.06665039,0.0016021729,-0.01247406,-0.0053253174,0.019897461,-0.05496216,-0.03262329,0.013557434,-0.024719238,0.045410156,-0.039093018,-0.00026869774,0.015670776,0.041412354,0.02192688,-0.02229309,0.07940674,0.029815674,-0.01084137,0.060546875,-0.06524658,-0.011680603,-0.053009033,-0,0.050842285,0.101623535,-0.008323669,0.0013513565,0.054748535,0.012283325,-0.0758667,-0.014205933,-0.079711914,0.0124435425,-0.08557129,-0.10772705,-0.09094238,-0.13562012,-0.016357422,-0.058380127,-0.007572174,0.026016235,0.0016746521,-0.08862305,0.006465912,0.03604126,-0.044006348,0.020263672,-0.01058197,-0.013679504,0.035583496,-0.0073776245,-0.0060653687,0.048217773,-0.03488159,0.079833984,0.014251709,0.03970337,0.022354126,-0.09338379,0.005256653,-0.07305908,-0.02935791,-0.06112671,-0.037902832,0.00028204918,-0.015823364,-0.02607727,-0.03540039,-0.076171875,0.039855957,0.08935547,0.059448242,0.033172607,0.056152344,-0.009597778,-0.0058784485,-0.00059986115,-0.04598999,-0.044189453,0.06842041,-0.011947632,0.048187256,0.09057617,-0.011497498,0.07513428,0.026123047,0.019180298,-0.0074653625,-0.047912598,0.002998352,-0.040252686,-0.05029297,0.04373169,-0.02229309,-0.028182983,0.036254883,-0.031280518,-0.046875,-0.025238037,-0.0068740845,0.012908936,-0.070373535,-0.007499695,0.0914917,0.03488159,-0.02885437,0.031433105,-0.00957489,-0.0078086853,0.02708435,-0.024749756,-0.008155823,0.054260254,0.032318115,-0.051879883,-0.017196655,-0.10321045,-0.02003479,0,-0.010597229,-0.024612427,-0.0234375,-0.04586792,0.025527954,-0.032806396,-0.018096924,-0.004814148,-0.026870728,-0.03086853,-0.07104492,0.054595947,0.05810547,0.02571106,0.08258057,0.043762207,0.026153564,-0.06903076,0.03062439,-0.023971558,0.037200928,-0.05316162,-0.14208984,-0.0093688965,-0.0009083748,-0.026535034,-0.06817627,0.13598633,-0.07672119,-0.011962891,-0.0178833,-0.06463623,-0.0463562,0.030380249,-0.073791504,0.010559082,0.026275635,-0.014671326,-0.06964111,-0.009605408,0.036193848,-0.07965088,0.01927185,0.12976074,-0.008850098,-0.024368286,0.055755615,0.026809692,-0.034301758,0.060424805,0.08215332,0.0597229,-0.033843994,-0.028671265,-0.06542969,0.051605225,0.013946533,0.008979797,0.00730896,0.018508911,0.042144775,0.0036067963,-0.018707275,0.13000488,0.05935669,-0.09893799,-0.04171753,0.008178711,-0.12939453,0.00843811,-0.023422241,0.0017271042,0.03250122,-0.070251465,0.084106445,0.008331299,-0.016494751,-0.014778137,0.00086545944,0.021118164,-0.0152282715,-0.0446167,0.005554199,0.013969421,0.052001953,0.046783447,-0.0011959076,0.08026123,0.0021820068,-0.03942871,0.001502037,0.042877197,-0.009925842,-0.0003209114,-0.0028457642,-0,-0.025619507,0.10345459,-0.06085205,-0.0949707,0.06185913,0.014701843,0.05596924,0.054260254,0.05218506,0.08251953,-0.0039749146,0.0138168335,-0.05984497,0.027679443,-0.0057640076,-0.03302002,-0.03213501,0.02230835,-0.010002136,0.024780273,-0.0024909973,0.021957397,0.05178833,0.07409668,-0.02822876,-0.010795593,0.07373047,0.07904053,0.05432129,0.1003418,0.01260376,-0.003271103,0.035827637,-0.08691406,-0.078125,0.061950684,-0.037261963,0.11352539,0.01474762,0.021118164,0.062805176,-0.034851074,-0.06347656,0.07104492,-0.012718201,0.16503906,0.09765625,-0.021377563,0.046295166,-0.019454956,0.007511139,-0.035491943,0.04083252,-0.033996582,0.031143188,0.058044434,-0.0049934387,0.04812622,0.055358887,-0.020446777,-0.043182373,-0.012077332,-0.059417725,0.038909912]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 12, 1264493140898352038, 0, -1, '[-0.021972656,0.031311035,-0.040222168,-0.031204224,-0.099243164,-0.03994751,0.032958984,-0.067993164,0.006275177,-0.03024292,0.021560669,-0.016571045,0.057769775,0.02571106,-0.090148926,-0.02645874,-0.09283447,-0.029037476,-0.024429321,0.00067806244,-0.019897461,0.0082473755,0.05822754,-0.023101807,0.121154785,0.036193848,0.013877869,0.018569946,-0.015182495,-0.08544922,0.0029850006,-0.091308594,-0.022644043,-0.019317627,0.048461914,0.07922363,0.003917694,0.055603027,0.004360199,0.011566162,-0.041412354,-0.00749588,0.0006828308,0.04321289,-0.041412354,0.07183838,0.055664062,-0.045776367,0.0446167,0.007003784,0.0552063,-0.024520874,0.056610107,-0.031402588,0.07989502,0.019958496,-0.030044556,0.00023794174,0.03112793,0.045654297,0.040649414,0.09893799,0.0025672913,0.06585693,-0.015701294,0.013031006,0.07104492,-0.008491516,-0.07354736,-0.13720703,0.047729492,-0.03668213,0.009162903,0.052947998,0.01991272,-0.016220093,0.06829834,0.014724731,-0.040008545,-0.050231934,-0.0030231476,0.06793213,-0.050720215,0.039001465,0.07324219,0.044403076,0.014190674,-0.077941895,0.12133789,0.06335449,0.035980225,-0.081970215,0.025680542,-0.07989502,0.101135254,-0.012939453,-0.059417725,0.06713867,-0.1274414,0.03781128,-0.06286621,0.07342529,-0.07122803,-0.025405884,0.0625,-0.010932922,0.0031108856,0.0947876,-0.12432861,-0.04437256,0.015090942,0.00969696,0.007133484,-0.00806427,0.103271484,0.011802673,0.002155304,-0.062683105,-0.12609863,-0.07525635,0.04095459,-0.0047950745,-0.043945312,0.09979248,-0.06097412,0.07287598,-0.004180908,-0,-0.048431396,0.0026111603,-0.07470703,0.0072784424,0.023132324,-0.07281494,-0.02130127,0.06817627,-0.04046631,0.035369873,-0.008659363,0.0018568039,-0.042266846,-0.023376465,0.054779053,0.054595947,0.057678223,0.016433716,-0.0066871643,-0.019821167,-0.0075263977,0.008476257,-0.0023612976,0.03289795,0.031463623,-0.026535034,0.06866455,0.047332764,0.0008764267,0.020477295,-0.015167236,-0.05343628,0.030578613,-0.010948181,0.0071868896,0.024337769,-0.02557373,-0.00036525726,-0.014167786,0.013755798,-0.03186035,0.055755615,-0.030960083,0.025604248,-0.013198853,0.0019931793,-0.008605957,0.11199951,0.06451416,-0.0008511543,0.025466919,0.07928467,-0.04107666,0.08081055,0.006919861,0.013519287,0.030258179,-0.014556885,0.030059814,0.049346924,-0.0491333,0.13061523,-0.06088257,0.10583496,-0.10021973,0.013977051,0.03375244,-0.02722168,0.0075645447,-0.022003174,-0.038024902,0.022949219,-0.031204224,-0.019485474,-0.0960083,0.00072288513,-0.074035645,-0.011672974,-0.0005402565,0.007335663,-0.03237915,-0.04385376,0.059692383,0.0062828064,-0.03515625,0.0073013306,0.025802612,-0.019454956,-0.021057129,-0.020828247,0.010063171,0.031158447,-0.00687027,-0.06317139,-0.03945923,0,0.05706787,-0.06518555,-0.008872986,-0.039215088,-0.019363403,0.030731201,-0.062927246,-0.05307007,-0.107055664,0.0053863525,-0.011100769,0.020904541,-0.007434845,-0.029678345,0.14050293,-0.034820557,0.01247406,-0.00945282,-0.016174316,0.0048294067,-0.012428284,0.10253906,0.037719727,-0.0116119385,-0.001414299,0.07366943,-0.052612305,0.14770508,-0.008666992,-0.06512451,-0.04623413,-0.07318115,-0.04675293,-0.03387451,-0.031066895,0.021514893,0.060760498,-0.087890625,-0.020996094,0.0047073364,0.13745117,0.037963867,-0.02027893,0.14733887,-0.06921387,0.06121826,-0.014427185,0.009506226,0.11785889,-0.07098389,0.053222656,-0.000852108,0.11627197,-0.05899048,-0.021484375,0.056610107,0.03378296,-0.026565552,0.026519775,-0.0071411133,0.08105469,-0.028945923,0.05340576,0.087768555,-0.08660889,-0.043029785,0.03955078,0.046020508,-0.10296631,-0.015487671,0.024261475,-0.06768799,0.025909424,-0.08306885,-0.055023193,-0.011398315,-0.09320068,-0.0072746277,-0.0116119385,0.01687622,0.016937256,-0.049926758,0.008972168,0.036712646,0.058288574,-0.035461426,0.048828125,-0.024032593,0.04159546,-0.0046653748,-0.055755615,-0.059265137,-0.030380249,-0.036254883,0.009712219,-0,0.033721924,0.010002136,0.009613037,-0.03866577,0.008270264,-0.062164307,-0.030731201,0.043884277,-0.013496399,0.027679443,0.016052246,0.08862305,-0.061553955,0.026763916,-0.0034942627,-0.038208008,-0.0058135986,-0.02432251,-0.04498291,-0.045715332,0.035339355,-0.015670776,0.021316528,-0.02130127,-0.042114258,0.012718201,0.018066406,0.047027588,-0.0048332214,0.113464355,0.031402588,-0.02355957,0.0072250366,0.053527832,0.012580872,0.033111572,0.017547607,0.047668457,-0.036193848,0.024230957,-0.13806152,0.006210327,-0.023620605,0.07574463,-0.06939697,0.02709961,-0.053955078,-0.033111572,0.013061523,-0.021484375,0.07098389,-0.013557434,0.037261963,0.0703125,-0.047302246,-0.038635254,-0.04257202,-0.07788086,-0.010108948,0.07836914,-0.030685425,-0.020599365,0.022460938,-0.020935059]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 13, 1264493140898352038, 0, 2, '[0.016998291,-0.09527588,0.0103302,-0.03579712,0.01751709,0.12231445,-0.095458984,0.02709961,0.058654785,-0.04547119,-0.07421875,0.03744507,-0.0892334,0.02255249,0.035095215,-0.0657959,-0.007221222,-0.06555176,0.04824829,-0.015159607,0.008842468,0.010360718,0.04019165,-0.05532837,0.06677246,-0.022827148,-0.011077881,0.03439331,0.035003662,-0.054718018,0.0042381287,0.009643555,0.04284668,0.053527832,0.106933594,0.060913086,0.016937256,-0.016983032,-0.06878662,0.045440674,0.032592773,0.0051231384,0.011550903,0.023803711,0.010284424,-0.019348145,0.037719727,-0.080078125,0.09875488,0.030731201,-0.013412476,-0.04824829,0.013725281,-0.015419006,0.040802002,0.0036315918,0.036712646,-0.054351807,0.022949219,-0.011505127,0.043151855,-0.005104065,-0.04751587,0.02015686,-0.026184082,0.049835205,-0.049682617,0.047332764,-0.030166626,-0.09802246,0.08508301,-0.04360962,-0.004295349,-0.040985107,0.00983429,0.00856781,-0.03024292,-0.058929443,0.011787415,-0.06085205,0.08215332,-0.09942627,-0.023117065,0.03186035,-0.049835205,0.036376953,0.04852295,0.016586304,0.023590088,0.028381348,-0.055114746,0.032226562,-0.08013916,0.023117065,0.004840851,-0.038879395,-0.044891357,-0.014038086,0.021759033,0.07373047,0.019683838,0.00097322464,0.07836914,0.013000488,0.024368286,-0.027893066,0.09320068,0.08081055,-0.08239746,-0.09442139,0.041168213,-0.008476257,0.0625,-0.027023315,0.041168213,-0.019638062,-0.022521973,0.021240234,0.01146698,0.030792236,0.0039711,0.044067383,0.02796936,-0.031402588,-0.08337402,0.012245178,-0.066589355,-0,-0.0027370453,-0.013885498,-0.04019165,-0.0032806396,0.13000488,-0.08300781,-0.06768799,0.11010742,-0.09875488,-0.0021400452,0.013809204,-0.09881592,-0.04776001,-0.044311523,0.030929565,0.02619934,0.019683838,0.03942871,-0.08251953,-0.07800293,-0.06414795,-0.08557129,-0.040924072,0.045135498,-0.02607727,0.051727295,0.017044067,0.045532227,0.083618164,-0.021469116,-0.10021973,-0.010887146,0.036621094,0.0259552,0.0869751,0.05230713,-0.043823242,-0.016708374,0.030792236,0.0018901825,-0.040222168,-0.0056762695,-0.050201416,-0.054107666,0.06323242,0.087524414,0.027252197,0.0033016205,0.097595215,-0.00060129166,0.013061523,0.05267334,-0.04333496,0.08441162,-0.011779785,-0.09875488,0.07043457,0.004966736,0.035003662,0.015914917,0.04989624,0.07330322,-0.056274414,-0.015609741,-0.029037476,0.020355225,0.06414795,-0.0079193115,0.11022949,-0.022781372,-0.09210205,-0.085876465,0.023040771,-0.025802612,0.032287598,0.085510254,-0.09100342,0.0024051666,0.08062744,0.07086182,0.078063965,-0.018676758,-0.035064697,0.045196533,-0.030670166,-0.011299133,-0.00017881393,0.029556274,-0.05480957,0.0143966675,-0.037506104,-0.032165527,0.025817871,0.04336548,-0.06121826,0,0.016662598,-0.05206299,-0.08123779,-0.02078247,0.019744873,0.03277588,-0.024154663,0.0046463013,0.036865234,0.010696411,0.07757568,-0.013694763,0.085632324,-0.059143066,0.023345947,-0.023635864,0.04296875,0.058502197,-0.009429932,0.040863037,0.0725708,-0.02079773,-0.015060425,0.0031089783,0.020568848,0.02279663,0.07006836,0.06384277,0.033996582,0.0178833,-0.041137695,-0.05328369,-0.07006836,0.0836792,-0.004421234,0.048583984,0.04864502,-0.024169922,0.00079250336,-0.018325806,0.06842041,-0.047180176,-0.009521484,0.0914917,0.007434845,0.03756714,-0.028823853,0.0011043549,-0.12176514,-0.031402588,-0.01083374,-0.004135132,0.029251099,-0.10412598,-0.01158905,0.05886841,0.05859375,-0.02180481,0.037200928,0.0463562,-0.0051994324,0.0087509155,-0.08569336,-0.044708252,-0.10723877,0.036987305,0.051239014,0.10241699,-0.10638428,-0.062194824,-0.0132751465,0.04660034,-0.032958984,-0.0769043,-0.13598633,-0.0057640076,0.06427002,-0.020965576,0.041656494,-0.03152466,-0.042663574,-0.039886475,-0.012817383,-0.00061130524,0.04876709,0.0619812,0.10070801,0.0473938,0.049468994,0.052459717,-0.0030174255,0.078552246,0.02279663,-0.072387695,-0.056762695,-0,-0.07110596,-0.04824829,0.08068848,-0.068481445,0.025878906,-0.09863281,0.03427124,0.06896973,0.031433105,0.083618164,0.060699463,-0.034301758,-0.029907227,0.031585693,0.018493652,-0.0035915375,-0.0079193115,0.03427124,-0.026138306,-0.024154663,0.0025405884,-0.00037288666,0.13110352,-0.017578125,-0.0009074211,-0.016357422,-0.02758789,0.024169922,0.022033691,0.027954102,0.048583984,0.051361084,-0.095458984,-0.03378296,-0.016204834,-0.043395996,0.05831909,0.041656494,0.036987305,-0.02130127,-0.014320374,-0.09899902,-0.06781006,0.026641846,-0.11791992,0.05053711,0.044891357,0.01424408,-0.01071167,-0.0262146,-0.0017614365,-0.0017595291,-0.051452637,-0.044677734,0.0022907257,-0.032409668,-0.014221191,-0.032806396,-0.072143555,0.055877686,0.0040016174,0.026031494,-0.029632568,-0.006286621]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 14, 1264493140898352038, 0, 2, '[-0.003704071,0.0181427,-0.013175964,-0.09124756,0.035369873,-0.043304443,-0.03161621,0.026168823,0.08428955,0.031051636,0.03567505,-0.03527832,0.011016846,0.04827881,-0.01687622,-0.060760498,-0.05532837,0.013961792,0.0035324097,-0.009590149,-0.021118164,0.07922363,-0.06262207,-0.02128601,-0.072021484,0.020477295,-0.103759766,0.07281494,0.005935669,0.004722595,0.010925293,-0.040740967,0.032104492,0.06781006,-0.038116455,0.022064209,0.03250122,-0.04647827,-0.01184845,-0.02154541,-0.07281494,0.026245117,-0.07232666,0.06726074,-0.03564453,-0.0154953,-0.003780365,0.018371582,-0.011253357,-0.022216797,0.012298584,0.014457703,-0.038604736,0.042114258,0.08618164,0.07501221,0.018630981,-0.086120605,0.07183838,-0.01184845,0.054656982,-0.02760315,-0.013206482,0.022781372,-0.06866455,0.011428833,0.044433594,0.14746094,-0.095581055,-0.03869629,0.019210815,0.008735657,0.07989502,0.036743164,0.08416748,0.016784668,0.016357422,-0.09136963,-0.03567505,0.007331848,-0.060821533,0.041992188,-0.05014038,-0.046539307,-0.032592773,-0.06500244,-0.041168213,-0.045013428,-0.011352539,-0.0038928986,0.013793945,-0.0014123917,0.042114258,-0.024459839,-0.11779785,0.042663574,-0.013999939,-0.027389526,0.08538818,-0.018417358,0.023925781,-0.05886841,0.13415527,-0.017623901,-0.12695312,-0.05429077,0.030303955,0.07861328,-0.0068473816,-0.10308838,-0.066101074,0.026351929,-0.06677246,-0.024414062,-0.090148926,0.02279663,0.020263672,0.022140503,-0.018875122,-0.04626465,0.03866577,0.016204834,-0.018371582,-0.021621704,-0.061828613,-0.008224487,0.001042366,-0,0.010108948,0.039215088,-0.008598328,-0.035858154,0.16662598,-0.05593872,0.04852295,0.0791626,-0.04360962,-0.018463135,0.008796692,-0.01499939,-0.0871582,0.011566162,0.04345703,-0.009185791,-0.009796143,0.028213501,-0.0044784546,-0.05618286,-0.0009431839,-0.0113220215,0.0847168,-0.007232666,0.054870605,-0.034362793,0.089782715,0.02130127,0.030090332,-0.008354187,0.048217773,0.02784729,0.05340576,0.0029735565,0.052520752,0.05706787,-0.050964355,0.002292633,0.054748535,-0.049194336,0.00047445297,0.08514404,0.09625244,0.076049805,-0.021453857,0.059631348,0.015426636,0.053741455,-0.042053223,0.08135986,0.0033168793,0.033111572,-0.009521484,0.05718994,-0.037017822,-0.019088745,0.014854431,-0.009552002,-0.03665161,-0.08227539,0.014816284,0.08508301,0.022201538,0.04260254,-0.017807007,0.033447266,-0.04159546,0.04336548,0.09362793,-0.027328491,-0.020309448,-0.015388489,0.024002075,0.076538086,0.02861023,-0.015960693,-0.089538574,-0.025268555,-0.028305054,-0.07733154,0.011604309,-0.0062561035,-0.08416748,0.044769287,-0.16430664,-0.010681152,0.023040771,-0.005783081,0.053466797,-0.019241333,-0.02267456,-0.038024902,0.02645874,-0.038146973,-0.08416748,0,0.039001465,-0.039276123,-0.021713257,0.07232666,0.1027832,-0.061035156,-0.022720337,-0.0803833,-0.036132812,-0.020065308,-0.014602661,0.054748535,-0.041259766,0.05343628,0.0463562,0.036621094,0.06222534,-0.031143188,-0.05307007,-0.043548584,-0.023666382,-0.10296631,-0.072387695,-0.0035381317,0.012031555,0.060638428,0.03387451,-0.0519104,-0.012550354,-0.010429382,-0.057891846,-0.037872314,-0.019561768,0.0018396378,-0.011329651,0.020767212,-0.01751709,-0.114990234,-0.019241333,-0.007621765,0.08721924,0.0184021,0.043121338,0.06335449,-0.11352539,0.038879395,0.021942139,0.060699463,0.07293701,-0.0027656555,-0.027450562,0.09124756,0.029159546,-0.08685303,0.09448242,0.0047798157,-0.05795288,-0.015487671,-0.004032135,0.019714355,-0.021453857,0.020202637,-0.025558472,0.062042236,0.051818848,-0.035888672,0.032928467,0.01083374,-0.015853882,-0.06719971,-0.008743286,0.038635254,0.023864746,-0.036895752,-0.10687256,0.008079529,0.022323608,-0.08282471,-0.01259613,0.015487671,0.02772522,-0.07165527,0.023345947,0.05596924,-0.0132751465,-0.05319214,0.05734253,0.056274414,0.013786316,-0.023101807,0.008018494,-0.0101623535,0.013259888,0.04812622,0.040405273,-0,-0.0025539398,-0.05758667,0.019958496,-7.992983e-05,-0.09411621,-0.050628662,0.13891602,0.02293396,0.06149292,0.01878357,0.011222839,0.022918701,-0.024795532,-0.034576416,0.029525757,0.021438599,-0.04425049,-0.039001465,-0.019546509,0.048095703,-0.046051025,0.026885986,-0.002313614,0.0039520264,-0.0018072128,0.0028915405,-0.005458832,-0.021820068,0.060760498,0.03756714,0.045928955,0.0446167,-0.00374794,0.01890564,0.082092285,0.03314209,-0.08935547,0.034179688,-0.055664062,-0.095214844,-0.042510986,-0.10266113,-0.07574463,0.04586792,0.022659302,-0.021850586,-0.077941895,0.20129395,0.021835327,-3.6001205e-05,-0.062408447,-0.002248764,0.07458496,-0.049804688,-0.025558472,-0.08831787,-0.020309448,-0.017562866,0.018218994,-0.01878357,0.021240234,-0.05731201,0.052978516,0.05203247]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 16, 1264493140898352038, 0, 2, '[-0.039367676,-0.0007996559,-0.02607727,-0.031799316,-0.030136108,-0.066223145,0.0016202927,-0.013442993,0.039398193,-0.008796692,0.118774414,0.032714844,0.015609741,-0.023422241,-0.0063209534,0.073913574,0.023483276,0.030014038,-0.12390137,-0.09124756,-0.042633057,0.043701172,0.014038086,0.03894043,-0.1583252,0.010765076,-0.03161621,0.042175293,-0.055877686,-0.0181427,0.0016813278,0.047729492,0.06173706,0.020965576,0.015365601,-0.04119873,0.030792236,0.0340271,0.018997192,-0.0635376,0.005088806,-0.034423828,0.037963867,0.021835327,-0.01108551,0.029220581,0.061035156,-0.016143799,0.08227539,-0.0029945374,-0.0030326843,-0.022888184,0.06628418,-0.025970459,-0.013328552,0.079589844,0.0546875,0.091674805,0.014785767,-0.047424316,0.0602417,-0.046783447,0.0055885315,0.054779053,-0.051086426,-0.054992676,0.056427002,-0.066711426,-0.016555786,0.115478516,0.018737793,0.0030879974,-0.05368042,0.027664185,0.033416748,-0.10858154,-0.015487671,0.012496948,0.080566406,0.023590088,-0.073791504,0.009529114,0.052215576,0.048065186,0.05368042,0.0017108917,0.011924744,-0.009513855,-0.05255127,-0.00051021576,-0.04260254,-0.056762695,-0.08831787,0.016189575,-0.066223145,0.05783081,0.02557373,-0.036712646,-0.07141113,0.08508301,-0.0579834,0.0029945374,0.023208618,0.025009155,-0.03842163,0.10076904,0.018005371,0.0362854,-0.07519531,0.109069824,0.083618164,0.034362793,0.0043640137,0.025161743,0.0050315857,0.062347412,-0.047973633,0.032806396,-0.073913574,0.085632324,-0.005908966,-0.021987915,-0.068847656,0.054016113,-0.044647217,-0.035949707,-0.015083313,-0,-0.056793213,-0.0082473755,0.051940918,-0.025177002,0.0006928444,-0.010971069,0.0090789795,-0.085998535,0.033996582,-0.03515625,0.05899048,-0.06439209,-0.02609253,-0.1451416,0.02293396,-0.103637695,-0.034973145,-0.022750854,-0.054107666,-0.04135132,-0.040802002,0.06542969,-0.008422852,-0.01777649,0.0016422272,0.062194824,0.1463623,0.020721436,0.10925293,0.007030487,-0.0038261414,0.05255127,0.005382538,0.10430908,-0.041931152,0.06939697,-0.011932373,-0.0053215027,0.001707077,-0.017333984,-0.027313232,-0.025741577,-0.06890869,-0.0158844,-0.028030396,-0.038848877,0.08062744,0.016021729,0.060668945,0.03439331,-0.0019950867,-5.6028366e-05,0.09777832,0.018554688,-0.052734375,-0.044281006,0.047058105,0.022216797,-0.051574707,-0.014709473,0.027313232,-0.06604004,0.049682617,0.11987305,0.07147217,0.0028648376,0.013114929,0.012245178,-0.009315491,-0.030807495,-0.07513428,-0.002046585,-0.07489014,0.10876465,-0.047210693,0.011795044,-0.03878784,-0.012626648,-0.041503906,-0.032043457,-0.021896362,-0.06750488,0.01234436,0.036987305,0.060150146,-0.012023926,-0.08502197,0.040039062,0.03286743,0.0357666,-0.019577026,-0.058776855,-0.08062744,0.06774902,0.064208984,0,-0.008796692,0.04034424,0.07098389,0.15100098,0.025039673,0.009254456,-0.025024414,-0.012557983,-0.103271484,0.02444458,0.026153564,-0.007801056,-0.097961426,0.026428223,0.13757324,0.012451172,-0.03250122,0.043701172,-0.015716553,-0.0020008087,0.0048675537,0.025527954,-0.053833008,0.026153564,-0.0362854,0.028579712,-0.05429077,0.074401855,-0.040863037,0.016479492,-0.021514893,-0.034820557,-0.009895325,0.12072754,-0.008453369,-0.083618164,-0.004398346,-0.06665039,-0.06085205,0.04824829,0.025924683,-0.0059776306,0.07635498,0.068481445,-0.041412354,-0.066589355,0.095825195,0.026931763,0.04776001,0.023925781,0.0390625,-0.017929077,-0.0025177002,-0.040740967,0.033813477,0.068481445,-0.0018348694,-0.029830933,-0.023956299,-0.06994629,-0.0340271,0.08782959,-0.04321289,0.004638672,0.002948761,-0.066101074,0.04559326,-0.015342712,-0.043029785,0.03253174,-0.0134887695,0.06317139,0.026412964,-0.05407715,0.09161377,-0.007888794,-0.008522034,-0.04284668,0.05142212,-0.025726318,0.0015707016,-0.04815674,0.051727295,0.010475159,0.05935669,-0.0048446655,-0.013160706,0.032104492,0.024108887,0.009300232,0.070617676,0.02255249,-0.03152466,0.07208252,-0.027069092,-0,-0.015701294,0.051452637,-0.06512451,-0.029785156,0.05618286,0.014320374,0.04284668,-0.01979065,-0.07922363,0.00894165,0.028305054,0.028198242,0.011680603,0.070373535,-0.056243896,-0.043121338,-0.049224854,-0.01889038,-0.048065186,-0.041778564,-0.08453369,-0.042175293,0.04611206,0.033233643,0.011177063,-0.014541626,-0.013908386,0.049926758,0.041625977,-0.035339355,0.009056091,-0.0025787354,0.011642456,-0.07098389,-0.119018555,-0.07080078,-0.08428955,0.017425537,0.08947754,-0.01600647,-0.029220581,0.105163574,0.011405945,0.035736084,-0.07055664,-0.060943604,-0.051086426,-0.012863159,-0.029006958,-0.047454834,-0.005821228,-0.06323242,0.052856445,-0.018585205,-0.023605347,0.025436401,-0.0035552979,0.06976318,-0.068725586,0.058380127,-0.07446289,-0.048553467,0.041534424,-0.047454834]');
INSERT INTO reverie.vectors VALUES ('b16f9992-ed13-4124-94ec-526344382496', 17, 1264493140898352038, 0, 1, '[0.022201538,-0.0046463013,0.036468506,-0.055267334,-0.04559326,-0.06311035,0.017074585,-0.010848999,-0.0015325546,-0.027618408,-0.022949219,0.022735596,-0.0015211105,0.09661865,0.07183838,-0.054534912,-0.018127441,0.05215454,-0.034088135,-0.0015192032,-0.020965576,0.009162903,-0.015457153,-0.011665344,-0.014762878,0.07672119,-0.007987976,-0.05444336,-0.0317688,-0.074279785,-0.04547119,0.025848389,0.0044136047,-0.012641907,0.059326172,0.00053071976,-0.03643799,-0.021820068,0.049591064,0.06585693,0.03353882,0.008392334,0.0625,0.005695343,-0.0057678223,-0.030563354,0.021102905,0.00919342,0.052368164,0.030151367,0.018707275,0.035980225,0.08856201,0.11016846,0.0027160645,0.049072266,0.029174805,-0.054382324,0.050994873,-0.06768799,0.0006084442,0.04272461,-0.020935059,0.034973145,-0.10449219,0.009613037,-0.07373047,-0.002614975,-0.02558899,0.041809082,-0.0914917,0.046447754,-0.0026931763,0.074279785,0.012023926,0.039733887,0.017990112,-0.1315918,-0.0119018555,0.0914917,-0.02696228,-0.054382324,-0.009513855,0.030166626,-0.03778076,-0.009490967,0.04321289,0.123291016,0.07946777,-0.03189087,0.021392822,0.005256653,-0.047180176,-0.009666443,-0.09649658,-0.013542175,-0.08319092,-0.11785889,-0.0335083,0.12792969,-0.031341553,0.032104492,0.07128906,0.00051546097,-0.019958496,-0.034973145,-0.02368164,-0.030944824,-0.010520935,-0.0826416,-0.017440796,0.044647217,0.05090332,-0.0055885315,-0.004184723,0.018249512,0.08343506,0.03463745,-0.05227661,0.024505615,0.027435303,0.076538086,-0.022994995,0.040924072,-0.04977417,0.0030956268,0.05102539,-0,-0.0071372986,0.0071640015,0.007484436,-0.0025558472,0.057678223,-0.023239136,-0.022491455,-0.05819702,0.01524353,0.011520386,0.049804688,-0.035186768,-0.032592773,-0.049560547,0.034118652,0.012420654,0.02861023,0.032073975,-0.022949219,-0.012077332,-0.0071907043,-0.04650879,0.022079468,0.031707764,-0.044067383,-0.034454346,0.020141602,-0.11230469,0.061706543,0.017211914,0.030853271,0.088134766,-0.009391785,0.055236816,0.0039978027,0.09210205,0.051086426,0.01586914,0.019195557,0.030517578,-0.016738892,-0.08569336,0.041229248,-0.06414795,0.08526611,-0.002161026,0.07733154,0.005584717,-0.03579712,0.0032291412,0.036468506,0.040252686,0.058746338,-0.02267456,-0.017822266,-0.022827148,0.06317139,-0.070373535,-0.022964478,0.045898438,0.011077881,-0.03765869,-0.05834961,-0.010757446,-0.1227417,-0.023071289,0.045684814,0.02017212,0.066345215,0.020721436,-0.0023841858,0.049713135,-0.040252686,-0.016540527,0.061706543,-0.037475586,0.046661377,0.010040283,0.048217773,-0.012580872,0.12463379,-0.023071289,-0.04019165,-0.08917236,0.05947876,0.050933838,-0.05215454,-0.018218994,0.025726318,0.0063476562,-0.09075928,-0.012763977,0.009750366,0.043640137,0.023895264,0,0.05368042,-0.07885742,-0.00944519,0.066101074,0.004699707,-0.012550354,-0.08129883,0.029815674,-0.107788086,-0.008544922,-0.06427002,0.04727173,-0.022964478,0.008926392,0.19372559,-0.037475586,0.03677368,-0.018585205,-0.019256592,0.006542206,-0.024505615,-0.009552002,-0.020126343,0.07836914,-0.025253296,0.029724121,0.07525635,0.055511475,0.072265625,-0.007686615,-0.0574646,-0.041046143,-0.036468506,-0.038360596,-0.0013046265,0.014968872,-0.024520874,0.026901245,-0.022735596,-0.035125732,-0.006259918,-0.026641846,0.016723633,0.0068244934,-0.03125,0.0340271,-0.010856628,0.057617188,-0.09057617,-0.038330078,-0.11450195,0.049591064,-0.07867432,-0.008773804,0.06555176,0.06732178,0.028808594,-0.05078125,-0.12133789,0.039215088,-0.055755615,0.08862305,-0.11193848,0.08251953,0.010635376,-0.047088623,-0.037109375,-0.06707764,-0.103759766,-0.00063180923,-0.16540527,0.026138306,0.021530151,-0.12817383,-0.06744385,0.0051612854,0.047180176,0.021697998,0.02192688,-0.010032654,-0.099365234,0.025512695,-0.0045547485,-0.025680542,-0.05114746,-0.008430481,-0.052124023,0.009498596,0.05505371,0.020828247,0.040496826,0.0010194778,-0.029724121,-0.009605408,0.07104492,-0,0.010467529,0.060180664,0.033843994,0.022155762,0.04360962,-0.012779236,0.06744385,-0.00472641,0.027801514,-0.013702393,0.13366699,-0.032592773,0.0546875,0.032714844,0.104003906,0.03060913,0.05230713,-0.03363037,0.02558899,0.029907227,-0.014137268,-0.03869629,0.03982544,0.045135498,-0.039886475,0.018859863,-0.006877899,0.06213379,0.031082153,0.06750488,-0.008911133,0.0044517517,0.0005283356,-0.041503906,0.020874023,-0.012992859,0.07788086,-0.12878418,0.05319214,-0.031585693,-0.031677246,-0.006336212,-0.014335632,-0.037872314,-0.07867432,0.05166626,0.00072050095,0.031280518,0.039886475,-0.009613037,-0.072387695,-0.024291992,0.04437256,0.10003662,0.011276245,0.05718994,-0.014541626,-0.064086914,-0.0028572083,0.012138367,0.049865723,-0.110839844,-0.14794922,-0.047912598]');
INSERT INTO reverie.verdicts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 6, 7, 'compatible', NULL);
INSERT INTO reverie.verdicts VALUES ('8831395c-63fe-4a70-b30f-d94f46df4fda', 10, 11, 'replaced', 1);
INSERT INTO reverie.verdicts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 6, 7, 'compatible', NULL);
INSERT INTO reverie.verdicts VALUES ('b16f9992-ed13-4124-94ec-526344382496', 10, 11, 'replaced', 1);
INSERT INTO reverie.wallet_messages VALUES ('\xfd35680e6e4733029327955af752a471996eaedf4d3dd29298fd122ce9447e2e', '2026-03-02 09:05:11.110295+00');
INSERT INTO reverie.wallet_messages VALUES ('\x90ce06d76c43de9354df611163069ec378c828978ea8a2c18951e31b9e007e90', '2026-03-02 09:05:16.02399+00');
SELECT pg_catalog.setval('reverie.oauth_signing_keys_id_seq', 1, true);
ALTER TABLE ONLY reverie.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY reverie.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.api_keys
    ADD CONSTRAINT api_keys_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY reverie.app_names
    ADD CONSTRAINT app_names_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.ask_runs
    ADD CONSTRAINT ask_runs_pkey PRIMARY KEY (tenant_id, id);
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
    ADD CONSTRAINT documents_pkey PRIMARY KEY (tenant_id, memory_id) WITH (fillfactor='100');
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
ALTER TABLE ONLY reverie.earlier_fact_decisions
    ADD CONSTRAINT earlier_fact_decisions_pkey PRIMARY KEY (tenant_id, fact_id, new_id, seq);
ALTER TABLE ONLY reverie.earlier_supersessions
    ADD CONSTRAINT earlier_supersessions_pkey PRIMARY KEY (tenant_id, old_id, new_id, snapshot_id);
ALTER TABLE ONLY reverie.earlier_verdicts
    ADD CONSTRAINT earlier_verdicts_pkey PRIMARY KEY (tenant_id, low_id, high_id, snapshot_id);
ALTER TABLE ONLY reverie.entity_names
    ADD CONSTRAINT entity_names_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (tenant_id, seq) WITH (fillfactor='100');
ALTER TABLE ONLY reverie.fact_progress
    ADD CONSTRAINT fact_progress_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY reverie.fact_readings
    ADD CONSTRAINT fact_readings_pkey PRIMARY KEY (tenant_id, memory_id) WITH (fillfactor='100');
ALTER TABLE ONLY reverie.fact_replacements
    ADD CONSTRAINT fact_replacements_pkey PRIMARY KEY (tenant_id, old_id, new_id);
ALTER TABLE ONLY reverie.fact_sources
    ADD CONSTRAINT fact_sources_pkey PRIMARY KEY (tenant_id, fact_id, memory_id);
ALTER TABLE ONLY reverie.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (tenant_id, id) WITH (fillfactor='100');
ALTER TABLE ONLY reverie.import_exclusions
    ADD CONSTRAINT import_exclusions_pkey PRIMARY KEY (tenant_id, import_id, user_digest, namespace);
ALTER TABLE ONLY reverie.import_holds
    ADD CONSTRAINT import_holds_pkey PRIMARY KEY (tenant_id, import_id, number);
ALTER TABLE ONLY reverie.import_refs
    ADD CONSTRAINT import_refs_pkey PRIMARY KEY (tenant_id, import_id, ref);
ALTER TABLE ONLY reverie.imported_extras
    ADD CONSTRAINT imported_extras_pkey PRIMARY KEY (tenant_id, import_id, kind, id);
ALTER TABLE ONLY reverie.imported_memories
    ADD CONSTRAINT imported_memories_pkey PRIMARY KEY (tenant_id, memory_id);
ALTER TABLE ONLY reverie.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.index_sizes
    ADD CONSTRAINT index_sizes_pkey PRIMARY KEY (tenant_id, partition_id, stripe);
ALTER TABLE ONLY reverie.invites
    ADD CONSTRAINT invites_pkey PRIMARY KEY (code_hash);
ALTER TABLE ONLY reverie.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (tenant_id, kind, subject_id);
ALTER TABLE ONLY reverie.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (tenant_id, source_id, target_id, type) WITH (fillfactor='100');
ALTER TABLE ONLY reverie.llm_calls
    ADD CONSTRAINT llm_calls_pkey PRIMARY KEY (tenant_id, day, key_id, model, purpose);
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
ALTER TABLE ONLY reverie.memory_tags
    ADD CONSTRAINT memory_tags_pkey PRIMARY KEY (tenant_id, memory_id, key);
ALTER TABLE ONLY reverie.memory_versions
    ADD CONSTRAINT memory_versions_pkey PRIMARY KEY (tenant_id, memory_id, version);
ALTER TABLE ONLY reverie.mentions
    ADD CONSTRAINT mentions_pkey PRIMARY KEY (tenant_id, memory_id, name_id) WITH (fillfactor='100');
ALTER TABLE ONLY reverie.metadata_values
    ADD CONSTRAINT metadata_values_pkey PRIMARY KEY (tenant_id, memory_id, value);
ALTER TABLE ONLY reverie.name_suffixes
    ADD CONSTRAINT name_suffixes_pkey PRIMARY KEY (tenant_id, suffix, partition_id);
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
ALTER TABLE ONLY reverie.past_partitions
    ADD CONSTRAINT past_partitions_pkey PRIMARY KEY (tenant_id, key_id, partition_id, namespace);
ALTER TABLE ONLY reverie.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (tenant_id, term, partition_id, first_id);
ALTER TABLE ONLY reverie.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY reverie.quotas
    ADD CONSTRAINT quotas_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY reverie.removed_turns
    ADD CONSTRAINT removed_turns_pkey PRIMARY KEY (tenant_id, digest);
ALTER TABLE ONLY reverie.restatements
    ADD CONSTRAINT restatements_pkey PRIMARY KEY (tenant_id, memory_id);
ALTER TABLE ONLY reverie.set_aside
    ADD CONSTRAINT set_aside_pkey PRIMARY KEY (tenant_id, memory_id, kind);
ALTER TABLE ONLY reverie.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.source_files
    ADD CONSTRAINT source_files_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.source_files
    ADD CONSTRAINT source_files_tenant_id_partition_id_session_key UNIQUE (tenant_id, partition_id, session);
ALTER TABLE ONLY reverie.state_values
    ADD CONSTRAINT state_values_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY reverie.supersessions
    ADD CONSTRAINT supersessions_pkey PRIMARY KEY (tenant_id, old_id, new_id);
ALTER TABLE ONLY reverie.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY reverie.upload_chunks
    ADD CONSTRAINT upload_chunks_pkey PRIMARY KEY (tenant_id, import_id, number);
ALTER TABLE ONLY reverie.vector_sets
    ADD CONSTRAINT vector_sets_pkey PRIMARY KEY (tenant_id, model_id, stripe);
ALTER TABLE ONLY reverie.vectors
    ADD CONSTRAINT vectors_pkey PRIMARY KEY (tenant_id, memory_id, model_id, fragment) WITH (fillfactor='100');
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
CREATE INDEX earlier_verdicts_high ON reverie.earlier_verdicts USING btree (tenant_id, high_id) WHERE (high_id IS NOT NULL);
CREATE INDEX entity_names_entity ON reverie.entity_names USING btree (tenant_id, entity_id) WHERE (entity_id IS NOT NULL);
CREATE INDEX entity_names_first ON reverie.entity_names USING btree (tenant_id, first_name, partition_id) WHERE (first_name IS NOT NULL);
CREATE UNIQUE INDEX entity_names_key ON reverie.entity_names USING btree (tenant_id, partition_id, key) WHERE (partition_id IS NOT NULL);
CREATE INDEX entity_names_settled ON reverie.entity_names USING btree (tenant_id, key, partition_id) WHERE settled;
CREATE INDEX events_erasures ON reverie.events USING btree (tenant_id, subject_id) WHERE (kind = ANY (ARRAY['memory.deleted'::text, 'history.erased'::text]));
CREATE INDEX events_rare ON reverie.events USING btree (tenant_id, seq) WHERE (NOT starts_with(kind, 'memory.'::text));
CREATE INDEX fact_readings_waiting ON reverie.fact_readings USING btree (tenant_id, ((memory_id / 64))) WHERE (extract_from IS NOT NULL);
CREATE INDEX fact_replacements_new ON reverie.fact_replacements USING btree (tenant_id, new_memory_id) WHERE (new_memory_id IS NOT NULL);
CREATE INDEX fact_sources_memory ON reverie.fact_sources USING btree (tenant_id, memory_id) WHERE (memory_id IS NOT NULL);
CREATE INDEX facts_dismissed ON reverie.facts USING btree (tenant_id, partition_id) WHERE (decision = 'dismissed'::text);
CREATE INDEX facts_memory ON reverie.facts USING btree (tenant_id, memory_id) WITH (fillfactor='100') WHERE (memory_id IS NOT NULL);
CREATE INDEX facts_pinned ON reverie.facts USING btree (tenant_id, partition_id) WHERE (decision = 'pinned'::text);
CREATE INDEX facts_timeline ON reverie.facts USING btree (tenant_id, partition_id, topic, occurred_at) WHERE (partition_id IS NOT NULL);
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
CREATE INDEX memories_for_profile ON reverie.memories USING btree (tenant_id, partition_id, ((type = 'self_model'::text)), ((key IS NULL)), derived, starts_with(COALESCE(session, ''::text), 'file:'::text), importance DESC, occurred_at DESC, id DESC) WHERE ((type <> 'introspective'::text) AND ((type <> 'episodic'::text) OR (key IS NOT NULL) OR (importance >= (0.7)::double precision)) AND ((NOT starts_with(COALESCE(session, ''::text), 'file:'::text)) OR (source = 'notes'::text) OR (key IS NOT NULL)) AND (lower(COALESCE(speaker, ''::text)) <> ALL ('{assistant,ai,bot,model,chatgpt,claude,gemini}'::text[])));
CREATE INDEX memories_forgotten ON reverie.memories USING btree (tenant_id, forgotten_at) WHERE (forgotten_at IS NOT NULL);
CREATE INDEX memories_notes ON reverie.memories USING btree (tenant_id, partition_id, id) WHERE ((session IS NULL) AND (NOT derived));
CREATE INDEX memories_partition ON reverie.memories USING btree (tenant_id, partition_id, id) WHERE (partition_id IS NOT NULL);
CREATE INDEX memories_partition_time ON reverie.memories USING btree (tenant_id, partition_id, occurred_at) WHERE (partition_id > 0);
CREATE INDEX memories_session ON reverie.memories USING btree (tenant_id, partition_id, session, id) WHERE (session IS NOT NULL);
CREATE INDEX memories_slot_end ON reverie.memories USING btree (tenant_id, partition_id, key, valid_until, occurred_at) WHERE ((key IS NOT NULL) AND (forgotten_at IS NULL));
CREATE INDEX memories_slot_order ON reverie.memories USING btree (tenant_id, partition_id, key, occurred_at, id) WHERE ((key IS NOT NULL) AND (forgotten_at IS NULL) AND (id > 0));
CREATE INDEX memories_source_id ON reverie.memories USING btree (tenant_id, source_id) WHERE (octet_length(source_id) <= 128);
CREATE INDEX memories_speaker_time ON reverie.memories USING btree (tenant_id, speaker, occurred_at) WHERE (speaker > ''::text);
CREATE INDEX memories_time ON reverie.memories USING btree (tenant_id, occurred_at) WHERE (occurred_at > '-infinity'::timestamp with time zone);
CREATE INDEX memories_type_time ON reverie.memories USING btree (tenant_id, type, occurred_at) WHERE (type > ''::text);
CREATE INDEX memory_tags_key ON reverie.memory_tags USING btree (tenant_id, key, occurred_at, memory_id) WHERE (key IS NOT NULL);
CREATE INDEX memory_versions_content ON reverie.memory_versions USING btree (tenant_id, memory_id, version) WHERE has_content;
CREATE INDEX memory_versions_metadata ON reverie.memory_versions USING btree (tenant_id, memory_id, version) WHERE has_metadata;
CREATE INDEX memory_versions_user ON reverie.memory_versions USING btree (tenant_id, related_user) WHERE (related_user IS NOT NULL);
CREATE INDEX mentions_name ON reverie.mentions USING btree (tenant_id, name_id, memory_id) WITH (fillfactor='100') WHERE (name_id IS NOT NULL);
CREATE INDEX metadata_equal ON reverie.metadata_values USING btree (tenant_id, path, value, memory_id) WHERE (path IS NOT NULL);
CREATE INDEX metadata_range ON reverie.metadata_values USING btree (tenant_id, path, number, memory_id) WHERE (number IS NOT NULL);
CREATE INDEX oauth_clients_age ON reverie.oauth_clients USING btree (approved, keep_until);
CREATE INDEX oauth_grants_client ON reverie.oauth_grants USING btree (client_id);
CREATE INDEX oauth_grants_expiry ON reverie.oauth_grants USING btree (expires_at);
CREATE INDEX oauth_grants_key ON reverie.oauth_grants USING btree (tenant_id, key_id) WHERE (key_id IS NOT NULL);
CREATE INDEX partitions_namespace ON reverie.partitions USING btree (tenant_id, namespace) WHERE (namespace IS NOT NULL);
CREATE INDEX partitions_namespace_lowered ON reverie.partitions USING btree (tenant_id, namespace, lower(namespace)) INCLUDE (related_user) WHERE (lower(namespace) IS NOT NULL);
CREATE INDEX partitions_user_lowered ON reverie.partitions USING btree (tenant_id, related_user, lower(related_user)) INCLUDE (namespace) WHERE (lower(related_user) IS NOT NULL);
CREATE INDEX postings_term_id ON reverie.postings USING btree (tenant_id, partition_id, term_id) WHERE (term_id IS NOT NULL);
CREATE INDEX removed_turns_partition ON reverie.removed_turns USING btree (tenant_id, partition_id) WHERE (partition_id IS NOT NULL);
CREATE INDEX source_files_listed ON reverie.source_files USING btree (tenant_id, source_number, id) WHERE (source_number IS NOT NULL);
CREATE INDEX source_files_synced ON reverie.source_files USING btree (tenant_id, source_number, synced_at) WHERE (synced_at > '-infinity'::timestamp with time zone);
CREATE UNIQUE INDEX state_values_address ON reverie.state_values USING btree (tenant_id, address) WHERE (address IS NOT NULL);
CREATE INDEX state_values_expiry ON reverie.state_values USING btree (tenant_id, expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX state_values_user ON reverie.state_values USING btree (tenant_id, related_user, id) WHERE (related_user IS NOT NULL);
CREATE INDEX supersessions_new ON reverie.supersessions USING btree (tenant_id, new_id) WHERE (new_id IS NOT NULL);
CREATE INDEX vectors_partition ON reverie.vectors USING btree (tenant_id, model_id, partition_id) WHERE (model_id IS NOT NULL);
CREATE INDEX verdicts_high ON reverie.verdicts USING btree (tenant_id, high_id) WHERE (high_id IS NOT NULL);
CREATE INDEX wallet_messages_expiry ON reverie.wallet_messages USING btree (expires_at);
CREATE TRIGGER count_added AFTER INSERT ON reverie.links REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION reverie.count_rows();
CREATE TRIGGER count_added AFTER INSERT ON reverie.state_values REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION reverie.count_rows();
CREATE TRIGGER count_edited AFTER UPDATE OF content, summary, metadata, tags, concepts, namespace, related_user, speaker, session, key, related_wallet, source, source_id ON reverie.memories FOR EACH ROW EXECUTE FUNCTION reverie.count_edit();
CREATE TRIGGER count_erased AFTER DELETE ON reverie.memories REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION reverie.count_memories();
CREATE TRIGGER count_history AFTER INSERT OR DELETE OR UPDATE OF fields ON reverie.memory_versions FOR EACH ROW EXECUTE FUNCTION reverie.count_version();
CREATE TRIGGER count_indexed AFTER INSERT ON reverie.documents FOR EACH ROW WHEN ((new.quota_bytes > 0)) EXECUTE FUNCTION reverie.count_index();
CREATE TRIGGER count_removed AFTER DELETE ON reverie.links REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION reverie.count_rows();
CREATE TRIGGER count_removed AFTER DELETE ON reverie.state_values REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION reverie.count_rows();
CREATE TRIGGER count_state AFTER INSERT OR DELETE OR UPDATE ON reverie.state_values FOR EACH ROW EXECUTE FUNCTION reverie.count_state();
CREATE TRIGGER count_stored AFTER INSERT ON reverie.memories REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION reverie.count_memories();
CREATE TRIGGER count_unindexed AFTER DELETE ON reverie.documents FOR EACH ROW WHEN ((old.quota_bytes > 0)) EXECUTE FUNCTION reverie.count_index();
CREATE TRIGGER dream_source_edited AFTER UPDATE OF version, superseded_by ON reverie.memories FOR EACH ROW EXECUTE FUNCTION reverie.dream_source_changed();
CREATE TRIGGER dream_source_erased BEFORE DELETE ON reverie.memories FOR EACH ROW EXECUTE FUNCTION reverie.dream_source_changed();
CREATE TRIGGER drop_grants AFTER UPDATE OF revoked_at ON reverie.api_keys FOR EACH ROW WHEN ((new.revoked_at IS NOT NULL)) EXECUTE FUNCTION reverie.drop_grants_of_key();
CREATE TRIGGER drop_import_details AFTER DELETE ON reverie.memories REFERENCING OLD TABLE AS erased FOR EACH STATEMENT EXECUTE FUNCTION reverie.drop_import_details();
CREATE TRIGGER drop_salts AFTER DELETE ON reverie.memory_versions FOR EACH ROW EXECUTE FUNCTION reverie.drop_salts();
CREATE TRIGGER drop_source_files AFTER DELETE OR UPDATE OF partition_id, session ON reverie.memories FOR EACH ROW WHEN (starts_with(old.session, 'file:'::text)) EXECUTE FUNCTION reverie.drop_source_files();
CREATE TRIGGER drop_unmentioned_name AFTER DELETE ON reverie.mentions FOR EACH ROW EXECUTE FUNCTION reverie.drop_unmentioned_name();
CREATE TRIGGER fact_source_edited AFTER UPDATE OF version ON reverie.memories FOR EACH ROW WHEN (((old.fingerprint <> new.fingerprint) AND (old.version <> new.version))) EXECUTE FUNCTION reverie.fact_source_changed();
CREATE TRIGGER fact_source_erased BEFORE DELETE ON reverie.memories FOR EACH ROW EXECUTE FUNCTION reverie.fact_source_changed();
CREATE TRIGGER fact_source_forgotten AFTER UPDATE OF forgotten_at ON reverie.memories FOR EACH ROW WHEN (((old.forgotten_at IS NULL) AND (new.forgotten_at IS NOT NULL))) EXECUTE FUNCTION reverie.fact_source_changed();
CREATE TRIGGER index_changed_tags AFTER UPDATE OF tags, occurred_at ON reverie.memories FOR EACH ROW WHEN (((old.tags <> new.tags) OR (old.occurred_at <> new.occurred_at))) EXECUTE FUNCTION reverie.index_tags();
CREATE TRIGGER index_names AFTER INSERT OR DELETE ON reverie.partitions FOR EACH ROW EXECUTE FUNCTION reverie.index_names();
CREATE TRIGGER index_new_tags AFTER INSERT ON reverie.memories FOR EACH ROW WHEN ((cardinality(new.tags) > 0)) EXECUTE FUNCTION reverie.index_tags();
CREATE TRIGGER index_vector AFTER INSERT OR DELETE ON reverie.vectors FOR EACH ROW EXECUTE FUNCTION reverie.index_vector();
CREATE TRIGGER keep_earlier_supersession AFTER INSERT OR DELETE OR UPDATE ON reverie.supersessions FOR EACH ROW EXECUTE FUNCTION reverie.keep_earlier_supersession();
CREATE TRIGGER keep_earlier_verdict AFTER INSERT OR DELETE OR UPDATE ON reverie.verdicts FOR EACH ROW EXECUTE FUNCTION reverie.keep_earlier_verdict();
CREATE TRIGGER leave_graph AFTER UPDATE OF partition_id ON reverie.memories FOR EACH ROW WHEN ((old.partition_id <> new.partition_id)) EXECUTE FUNCTION reverie.leave_graph();
CREATE TRIGGER retry_edited AFTER UPDATE OF version ON reverie.memories FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION reverie.retry_edited();
CREATE TRIGGER schedule_snapshot AFTER INSERT ON reverie.events REFERENCING NEW TABLE AS logged FOR EACH STATEMENT EXECUTE FUNCTION reverie.schedule_snapshot();
ALTER TABLE ONLY reverie.api_keys
    ADD CONSTRAINT api_keys_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.app_names
    ADD CONSTRAINT app_names_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.ask_runs
    ADD CONSTRAINT ask_runs_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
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
ALTER TABLE ONLY reverie.earlier_fact_decisions
    ADD CONSTRAINT earlier_fact_decisions_tenant_id_fact_id_fkey FOREIGN KEY (tenant_id, fact_id) REFERENCES reverie.facts(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.earlier_supersessions
    ADD CONSTRAINT earlier_supersessions_tenant_id_new_id_fkey FOREIGN KEY (tenant_id, new_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.earlier_supersessions
    ADD CONSTRAINT earlier_supersessions_tenant_id_old_id_fkey FOREIGN KEY (tenant_id, old_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.earlier_verdicts
    ADD CONSTRAINT earlier_verdicts_tenant_id_high_id_fkey FOREIGN KEY (tenant_id, high_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.earlier_verdicts
    ADD CONSTRAINT earlier_verdicts_tenant_id_low_id_fkey FOREIGN KEY (tenant_id, low_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.entity_names
    ADD CONSTRAINT entity_names_tenant_id_partition_id_fkey FOREIGN KEY (tenant_id, partition_id) REFERENCES reverie.partitions(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.events
    ADD CONSTRAINT events_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.fact_progress
    ADD CONSTRAINT fact_progress_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.fact_readings
    ADD CONSTRAINT fact_readings_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.fact_replacements
    ADD CONSTRAINT fact_replacements_tenant_id_old_id_fkey FOREIGN KEY (tenant_id, old_id) REFERENCES reverie.facts(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.fact_sources
    ADD CONSTRAINT fact_sources_tenant_id_fact_id_fkey FOREIGN KEY (tenant_id, fact_id) REFERENCES reverie.facts(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.facts
    ADD CONSTRAINT facts_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.import_exclusions
    ADD CONSTRAINT import_exclusions_tenant_id_import_id_fkey FOREIGN KEY (tenant_id, import_id) REFERENCES reverie.imports(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.import_holds
    ADD CONSTRAINT import_holds_tenant_id_import_id_fkey FOREIGN KEY (tenant_id, import_id) REFERENCES reverie.imports(tenant_id, id) ON DELETE CASCADE;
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
ALTER TABLE ONLY reverie.llm_calls
    ADD CONSTRAINT llm_calls_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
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
ALTER TABLE ONLY reverie.memory_tags
    ADD CONSTRAINT memory_tags_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.memory_versions
    ADD CONSTRAINT memory_versions_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.mentions
    ADD CONSTRAINT mentions_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.mentions
    ADD CONSTRAINT mentions_tenant_id_name_id_fkey FOREIGN KEY (tenant_id, name_id) REFERENCES reverie.entity_names(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.metadata_values
    ADD CONSTRAINT metadata_values_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.name_suffixes
    ADD CONSTRAINT name_suffixes_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.oauth_grants
    ADD CONSTRAINT oauth_grants_client_id_fkey FOREIGN KEY (client_id) REFERENCES reverie.oauth_clients(id);
ALTER TABLE ONLY reverie.oauth_grants
    ADD CONSTRAINT oauth_grants_tenant_id_key_id_fkey FOREIGN KEY (tenant_id, key_id) REFERENCES reverie.api_keys(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.partitions
    ADD CONSTRAINT partitions_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.past_partitions
    ADD CONSTRAINT past_partitions_tenant_id_key_id_fkey FOREIGN KEY (tenant_id, key_id) REFERENCES reverie.api_keys(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.quotas
    ADD CONSTRAINT quotas_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.removed_turns
    ADD CONSTRAINT removed_turns_tenant_id_partition_id_fkey FOREIGN KEY (tenant_id, partition_id) REFERENCES reverie.partitions(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.restatements
    ADD CONSTRAINT restatements_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.set_aside
    ADD CONSTRAINT set_aside_tenant_id_memory_id_fkey FOREIGN KEY (tenant_id, memory_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.snapshots
    ADD CONSTRAINT snapshots_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.source_files
    ADD CONSTRAINT source_files_tenant_id_partition_id_fkey FOREIGN KEY (tenant_id, partition_id) REFERENCES reverie.partitions(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.state_values
    ADD CONSTRAINT state_values_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES reverie.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.supersessions
    ADD CONSTRAINT supersessions_tenant_id_new_id_fkey FOREIGN KEY (tenant_id, new_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY reverie.supersessions
    ADD CONSTRAINT supersessions_tenant_id_old_id_fkey FOREIGN KEY (tenant_id, old_id) REFERENCES reverie.memories(tenant_id, id) ON DELETE CASCADE;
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
ALTER TABLE reverie.app_names ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.ask_runs ENABLE ROW LEVEL SECURITY;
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
ALTER TABLE reverie.earlier_fact_decisions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.earlier_supersessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.earlier_verdicts ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.entity_names ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.events ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.fact_progress ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.fact_readings ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.fact_replacements ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.fact_sources ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.facts ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.import_exclusions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.import_holds ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.import_refs ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.imported_extras ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.imported_memories ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.imports ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.index_sizes ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.jobs ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.links ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.llm_calls ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.llm_usage ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.log_anchors ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.log_entries ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.log_salts ENABLE ROW LEVEL SECURITY;
CREATE POLICY maintenance ON reverie.api_keys TO reverie USING (true);
CREATE POLICY maintenance ON reverie.app_names TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.ask_runs TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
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
CREATE POLICY maintenance ON reverie.earlier_fact_decisions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.earlier_supersessions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.earlier_verdicts TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.entity_names TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.events TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.fact_progress TO reverie USING (true);
CREATE POLICY maintenance ON reverie.fact_readings TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.fact_replacements TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.fact_sources TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.facts TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.import_exclusions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.import_holds TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.import_refs TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.imported_extras TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.imported_memories TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.imports TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.index_sizes TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.jobs TO reverie USING (true);
CREATE POLICY maintenance ON reverie.links TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.llm_calls TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.llm_usage TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.log_anchors TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.log_entries TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.log_salts TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.memories TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.memory_tags TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.memory_versions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.mentions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.metadata_values TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.name_suffixes TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.oauth_grants TO reverie USING (true);
CREATE POLICY maintenance ON reverie.partitions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.past_partitions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.postings TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.quotas TO reverie USING (true);
CREATE POLICY maintenance ON reverie.removed_turns TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.restatements TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.set_aside TO reverie USING (true);
CREATE POLICY maintenance ON reverie.snapshots TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.source_files TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.state_values TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.supersessions TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.tenants TO reverie USING (true);
CREATE POLICY maintenance ON reverie.upload_chunks TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.vector_sets TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.vectors TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
CREATE POLICY maintenance ON reverie.verdicts TO reverie USING ((current_setting('reverie.maintenance'::text, true) = 'on'::text));
ALTER TABLE reverie.memories ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.memory_tags ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.memory_versions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.mentions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.metadata_values ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.name_suffixes ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.oauth_grants ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.partitions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.past_partitions ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.postings ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.quotas ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.removed_turns ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.restatements ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.set_aside ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.snapshots ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.source_files ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.state_values ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.supersessions ENABLE ROW LEVEL SECURITY;
CREATE POLICY tenant ON reverie.api_keys TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.app_names TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.ask_runs TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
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
CREATE POLICY tenant ON reverie.earlier_fact_decisions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.earlier_supersessions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.earlier_verdicts TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.entity_names TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.events TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.fact_progress TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.fact_readings TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.fact_replacements TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.fact_sources TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.facts TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.import_exclusions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.import_holds TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.import_refs TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.imported_extras TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.imported_memories TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.imports TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.index_sizes TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.jobs TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.links TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.llm_calls TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.llm_usage TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.log_anchors TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.log_entries TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.log_salts TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.memories TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.memory_tags TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.memory_versions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.mentions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.metadata_values TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.name_suffixes TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.oauth_grants TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.partitions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.past_partitions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.postings TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.quotas TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.removed_turns TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.restatements TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.set_aside TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.snapshots TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.source_files TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.state_values TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.supersessions TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.tenants TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.upload_chunks TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.vector_sets TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.vectors TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
CREATE POLICY tenant ON reverie.verdicts TO reverie_requests_reverie USING ((tenant_id = ( SELECT reverie.current_tenant() AS current_tenant)));
ALTER TABLE reverie.tenants ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.upload_chunks ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.vector_sets ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.vectors ENABLE ROW LEVEL SECURITY;
ALTER TABLE reverie.verdicts ENABLE ROW LEVEL SECURITY;
GRANT USAGE ON SCHEMA reverie TO reverie_requests_reverie;
REVOKE ALL ON FUNCTION reverie.are_new_and_fit(tenant uuid, fingerprints bytea[], size bigint) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.authenticate(hash bytea) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.browser_session(hash bytea, moment timestamp with time zone) FROM PUBLIC;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.memories TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.jobs TO reverie_requests_reverie;
REVOKE ALL ON FUNCTION reverie.claim_job(due_by timestamp with time zone, kinds text[], lease_for interval) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.find_wallet(address text) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.job_backlog(due_by timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.note_process(process uuid, title text, master bytea, lease interval) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.note_wallet_message(message bytea, moment timestamp with time zone, until timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_access(session bytea, signing_key integer, moment timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_client(client text) FROM PUBLIC;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.oauth_grants TO reverie_requests_reverie;
REVOKE ALL ON FUNCTION reverie.oauth_grant(code bytea, session bytea, moment timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_keep_client(client text, until timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_prune(moment timestamp with time zone, most_unapproved integer) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_save_client(client text, title text, uris text[], hash bytea, until timestamp with time zone, fresh timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.oauth_signing_key() FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.redeem_invite(hash bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION reverie.redeem_invite(hash bytea) TO reverie_requests_reverie;
REVOKE ALL ON FUNCTION reverie.take_wallet_message(message bytea, moment timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION reverie.tenant_status(tenant uuid) FROM PUBLIC;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.api_keys TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.app_names TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.ask_runs TO reverie_requests_reverie;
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
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.earlier_fact_decisions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.earlier_supersessions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.earlier_verdicts TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.entity_names TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.events TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.fact_progress TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.fact_readings TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.fact_replacements TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.fact_sources TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.facts TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.import_exclusions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.import_holds TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.import_refs TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.imported_extras TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.imported_memories TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.imports TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.index_sizes TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.links TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.llm_calls TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.llm_usage TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.log_anchors TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.log_entries TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.log_salts TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.memory_tags TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.memory_versions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.mentions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.metadata_values TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.name_suffixes TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.partitions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.past_partitions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.postings TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.quotas TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.removed_turns TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.restatements TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.set_aside TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.snapshots TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.source_files TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.state_values TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.supersessions TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.tenants TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.upload_chunks TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.vector_sets TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.vectors TO reverie_requests_reverie;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE reverie.verdicts TO reverie_requests_reverie;
