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
INSERT INTO reverie.api_keys VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, '\x86ec9c8b0a5749152080593151b3571ed7aaa4b479ba52d820165887957bc577', '5431', 'revoked', '{read,write}', NULL, NULL, '2026-03-02 09:00:07.003537+00', '2026-03-02 09:00:07.009622+00', NULL, false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, '\xa394128650007a9d6806b8bb0da2d1ed61efa2adf4034c17d2f2f5f6c0c892fc', 'yTxj', 'wallet 5yqDt9kCQxShCyzuVwf1H9c3tMbRRwUUjdPwiHcjyTxj', '{read,write,admin}', NULL, NULL, '2026-03-02 09:00:07.024159+00', NULL, '5yqDt9kCQxShCyzuVwf1H9c3tMbRRwUUjdPwiHcjyTxj', false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, '\x0384105d0b3bc666021a582f56d26b2a1d764f190de54da6b3c2a9fbc19c0ee1', '19a3', 'test', '{read}', 'home/studio', 'ida', '2026-03-02 09:00:07.03735+00', NULL, NULL, false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, '\x898a84db069ced443da9fa6aa0c2b6d8018e0510cbd5f8cc9f3acd759b5c51e0', '9726', 'revoked', '{read,write}', NULL, NULL, '2026-03-02 09:00:09.352107+00', '2026-03-02 09:00:09.357793+00', NULL, false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, '\x6ab1c144a99254c31e6076be552c168b543baf0cb6b864cac95cd7412d7bc02f', 'o99r', 'wallet B63uV16pXx7Q81CDURzxQ3qyeWg5mUNeXnYJqutxo99r', '{read,write,admin}', NULL, NULL, '2026-03-02 09:00:09.371057+00', NULL, 'B63uV16pXx7Q81CDURzxQ3qyeWg5mUNeXnYJqutxo99r', false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, '\xc0d5214a84403d3e6818465c94f99ef5f0d348e8bc59453c6cf651fe4b2a1536', 'b3a3', 'test', '{read}', 'home/studio', 'ida', '2026-03-02 09:00:09.384187+00', NULL, NULL, false, NULL, NULL);
INSERT INTO reverie.api_keys VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, '\x7d872741c296ec34fed6cd2ce04b8d062c21c019d0c265ab3a66328cfe0024fa', '8110', 'first key', '{read,write,admin}', NULL, NULL, '2026-03-02 09:00:01.177426+00', NULL, NULL, false, NULL, '2026-03-03 10:01:09.979168+00');
INSERT INTO reverie.api_keys VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, '\x2dee59c9b06c90d2295dd6658ab7ce8f3d508303fc7e29da82daf4face4630dd', '3105', 'first key', '{read,write,admin}', NULL, NULL, '2026-03-02 09:00:07.507669+00', NULL, NULL, false, NULL, '2026-03-03 10:01:10.003213+00');
INSERT INTO reverie.app_names VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 'Notes');
INSERT INTO reverie.app_names VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 'Notes');
INSERT INTO reverie.ask_runs VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, '2026-03-02 09:00:06.998473+00', 1, 'over_max_tokens', '{recall}', '{}', '{}', NULL, 0, 0, 0);
INSERT INTO reverie.ask_runs VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, '2026-03-02 09:00:09.348057+00', 1, 'over_max_tokens', '{recall}', '{}', '{}', NULL, 0, 0, 0);
INSERT INTO reverie.browser_sessions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', '\x1767b25e303cf46e0fa5f29eb47ebab41cc4d741e695caa7430913ae6304d607', 1, '2026-03-16 09:00:07.141666+00');
INSERT INTO reverie.browser_sessions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', '\x5370be563696375bcf8c86d73a6c202814b867607ee90b42babf63aaaa2d3e99', 1, '2026-03-16 09:00:09.418519+00');
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'partitions', 2);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'state_values', 2);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'keys', 4);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'facts', 10);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'state_values', 2);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'source files', 1);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'sources', 1);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'entities', 10);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'memories', 15);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'memories', 16);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'snapshots', 2);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'read:dream_intake', 34);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'read:facts', 34);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'read:graph', 34);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'dreams', 1);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'ask_runs', 1);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'events', 41);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'facts', 10);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'snapshots', 2);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'dream_notes', 1);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'keys', 4);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'dreams_done', 1);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'dreams', 1);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'apps', 1);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'imports', 2);
INSERT INTO reverie.counters VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'events', 40);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'partitions', 2);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'entities', 10);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'read:dream_intake', 34);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'read:facts', 34);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'read:graph', 34);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'dream_notes', 1);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'dreams_done', 1);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'source files', 1);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'sources', 1);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'ask_runs', 1);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'apps', 1);
INSERT INTO reverie.counters VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'imports', 3);
INSERT INTO reverie.data_keys VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', '\x3f640c4c7abac72c', '\xeda8d471127b2bc4a9fa58d5ee6156dcebd57e11b38f5b73239728fa5f3d2fd5e84936036b9c44333d9c280f4ca76f5f0a81e2dbb931ef5a59f39901');
INSERT INTO reverie.derivations VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, 2);
INSERT INTO reverie.derivations VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, 3);
INSERT INTO reverie.derivations VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, 2);
INSERT INTO reverie.derivations VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, 3);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 1, 'CAAAAAAAAACe0no/u2OHNcENlhSYNQcLjjJJDR43mwRGkPsQuq2JJ4BX2ikcZco3uq2JJ0mnlTSRnn8dpl2oB8tQhyCRnn8dwQ2WFODb8hSq5Ec7wQ2WFBtwmQu6rYknrAKiPRcfbQUjnsUHbarWCA==', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 2, 'EgAAAAAAAAB56q0qMuvyNxtwmQtqn3Ieaw2xLNEz5AHnaQwht5N8BKrkRzusAqI9', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 1, 4, 'AgAAAAAAAAB56q0qkDmSLRO+OimsmHsUIEf/MMtQhyBrDbEsquRHO6wCoj0=', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 1, NULL, 'EgAAAAAAAAB56q0qYeYTMCBH/zARhQMY', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 1, NULL, 'FAAAAAEAAAA/SQsAP0kLAMtQhyDBLz4gM6aHEfmOOi+ZX04r3ZdMIA==', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 1, NULL, 'FAAAAAEAAABASQsAQEkLAMtQhyDBLz4gM6aHEfmOOi9HEh4J6ByHIw==', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 2, NULL, 'AAAAAAAAAAAbcJkLUtuSNOQ7Vz4ib7s5', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 9, 1, NULL, 'EgAAAAAAAAB56q0qYeYTMCBH/zDSBcs9', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 1, 3, 'AgAAAAAAAAB56q0q1y69J8tQhyBrDbEspY0UEctQhyDfnFsyquRHO6wCoj0=', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 1, NULL, 'AAAAAAAAAADLUIcglEJIMTnXlQsGpyIbZXYJI8tQhyBf844H', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 1, NULL, 'EAAAAAAAAADLUIcglEJIMTnXlQszpocR7kmUOle2kjE=', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, -1, NULL, 'AAAAAAAAAACq5Ec71YmiOhtwmQtrDbEs', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 2, NULL, 'CAAAAAAAAADLUIcgSDtfFSY4gDlwO+cdvPnUNQ==', 0);
INSERT INTO reverie.documents VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 2, 1, 'AAAAAAAAAAC+sDQ0y1CHIPCDoAexTvI2M6aHEczqPiDVu0sj', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 1, 'ekgAlq7mnaenIwsEctZLlqdLTIqaBDjwS/jyQQWT5a+8iRhzKNJ5IN0DVfOMGrWnda58RC+nWQtMR6Xa5RzrfE5N3En0oedOcW0HJjvdHMozy04rYwKm8AKOKGFmLRDXnbFaX9r19D5mX1ZhxnIXMJOd5N9N32M3MKP/ggi8MZannvsv0+ZUI8/gUZRpLzA5vkIvdMTIRBpVB2MP+TnipL4NKaBkNtpkYS5nCoHjiSNAhOkBH', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 2, 'eBwI9nx3QI9sSU/khk4xU234h34riVIFCgCnyUCw121aiMdMMtB/ioALmzUApP4yzontPloRoNX66xFYC6WkZlfDzENlSc3bXLPExP8zD74uiguuuoRDaJnt2tdg=', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 1, 4, 'eT+c2IwyBYO7/Ksw71LNyLSp670CeFIF41yXl6oRPG2LHy2CAMo4pX6X1azcoj3CJfEORX90sBaw+8HyoVUvjxZeLZubCRol7uC54lUrtJVteX7aLyg6kOg==', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 1, NULL, 'eKVdeQzl0f01l1p73ghbCVpssgx02reeFBW09ytl5AExrE5eMAeXMuKAoO9QflmQBq77R+9p8+TJCRLfL', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 1, NULL, 'efrb2Y1tzd3+mc5ni5f8km9sc205Lidt6EYVLrq6pEX3u2N2cT0Nx9OJIf2t/8le3oHisVW5UoSf0lnwKuga2vBHfutfARCZ/G/7ZFU/y5wTJ1mGU', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 1, NULL, 'eVIRtdTgkIvvJERWKJt63nzu1/Bl/zMgWnHN6dR1+kXLEaZBB+0pcg8j5iZzWIkJ4GtCEBnN7huepxBlyudRJlVptwXNvEzxmcjwByHhh6vw8Dnl6', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 2, NULL, 'eEJRkmBpOb/40ebdoYKYkiLF4KcbUy987LOVxcAkS4Z+bZlN8B1CVJu/xhZ9f40SBVSoo+WLhSpW9IX/P', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 9, 1, NULL, 'eHlmNryQ39oIi1oCV9FaERnbBgOz+46IOMi5ayalThvcY1Bi/uBNB7TEMPIepdHtRay01OoouEAjFeJnt', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 1, 3, 'eIjcH4HAvrD4XCVHY1QuE64KxG0h6GJ5fFie50GxwF5wDeopvtLjTRO5V+w9tho7RWGTtOGiEdA4f1ZbYasrdvvLfn5Mvfj1LSr72ZXmuoRMpe2FXketxeQ==', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 1, NULL, 'eDiTPSgHZ4M1m9vuiW6ovhNipxlQis6lTcnRypj89hjLh/R1yvEtwv3D+bdL5ZcDe5F9qo2qQoI9ILddkFYm9mj1d0TQL4HC9htDQjQ==', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 1, NULL, 'eiA6bxqpd5XfBrwgwjCsxslUq5OQSrkUPmPUnkPe3wmj19BdE+xaW2Y2QmDDGmDXXX+svbAUM5RI1h3WeJ7wqXyg5kKKHk8TG', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, -1, NULL, 'ekt6XsjzPGoNNrYyZ5OYmQ4gUhxR5Q2IXvnJfHQ56AnoTAjm9J4MJJWEP/D+cprUM61DrgIhYXns2ay0c', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 2, NULL, 'e4ZIFLaOqBoZWt8myNfESm/3qPIEbj4fdBPphs0sfaARA4Bl6CqTrQxq/3AEhmkoLR/mcrR7c/4DgpW5fuOWCys3vvqs=', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 2, 1, 'e2NeIqd38Oui8oaAjJiPr6NXEqJBV7qzbPIwydQdDsVaJduZ5qcQ0nEo24FAJEafm98jkmdaIG87UHksq5j7onHd8dm+m5EDzoBsKdg==', 0);
INSERT INTO reverie.documents VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 16, 2, NULL, 'eYyvaxfyRzzXU0vbR9zIlo2iTa90j/EfvOZMHoTL9i6jAFA0LqMViblR/S5OFg/Sp4+XtTgQpstwQNUfSu5Ke4/sM9ExYiUy3jSFhjAZh872PBUHOaOYfoHxDyGYEXwjqGCdGQ9b9sTI=', 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 'compaction', 1, '2026-03-18 23:10:08.215124+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 'compaction', 1, '2026-03-18 23:10:08.215125+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 'compaction', 1, '2026-03-18 23:10:08.215126+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 'compaction', 2, '2026-03-18 23:10:08.21513+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 'compaction', 1, '2026-03-17 14:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 'compaction', 1, '2026-03-17 23:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 'compaction', 2, '2026-03-18 23:10:13.513358+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 'compaction', 1, '2026-03-18 23:10:14.537362+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 'compaction', 1, '2026-03-18 23:10:14.537363+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 'compaction', 1, '2026-03-18 23:10:14.537364+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 'compaction', 2, '2026-03-18 23:10:14.537368+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 'compaction', 1, '2026-03-17 14:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 'compaction', 1, '2026-03-17 23:10:07+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 'consolidation', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 'compaction', 2, '2026-03-18 23:10:15.921384+00', 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 'reflection', 2, NULL, 0, 0);
INSERT INTO reverie.dream_input VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 'emergence', 2, NULL, 0, 0);
INSERT INTO reverie.dream_links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 11, 10, 'resolves');
INSERT INTO reverie.dream_links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 11, 10, 'resolves');
INSERT INTO reverie.dream_notes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 1, 'consolidation', 12, NULL, false);
INSERT INTO reverie.dream_notes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 1, 'consolidation', 12, NULL, false);
INSERT INTO reverie.dream_reports VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 'consolidation', 9, 1, 0, 0, 0, 681, NULL);
INSERT INTO reverie.dream_reports VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 'compaction', 2, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 'reflection', 10, 0, 0, 0, 0, 672, NULL);
INSERT INTO reverie.dream_reports VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 'resolution', 1, 0, 1, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 'emergence', 10, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 'consolidation', 9, 1, 0, 0, 0, 681, NULL);
INSERT INTO reverie.dream_reports VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 'compaction', 2, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 'reflection', 10, 0, 0, 0, 0, 672, NULL);
INSERT INTO reverie.dream_reports VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 'resolution', 1, 0, 1, 0, 0, 0, NULL);
INSERT INTO reverie.dream_reports VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 'emergence', 10, 0, 0, 0, 0, 0, NULL);
INSERT INTO reverie.dream_schedules VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', false, 3.800000000000001, NULL);
INSERT INTO reverie.dream_schedules VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', false, 3.800000000000001, NULL);
INSERT INTO reverie.dream_sources VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 2);
INSERT INTO reverie.dream_sources VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 3);
INSERT INTO reverie.dream_sources VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 2);
INSERT INTO reverie.dream_sources VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 3);
INSERT INTO reverie.dreams VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 'done', 'request', NULL, false, 'key:1', '{1}', 11, '2026-03-02 09:00:06.085683+00', '2026-03-02 09:00:06.315189+00', '2026-03-02 09:00:06.44828+00', NULL, NULL, NULL);
INSERT INTO reverie.dreams VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 'done', 'request', NULL, false, 'key:1', '{1}', 11, '2026-03-02 09:00:08.553434+00', '2026-03-02 09:00:08.741678+00', '2026-03-02 09:00:08.864359+00', NULL, NULL, NULL);

INSERT INTO reverie.earlier_supersessions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.earlier_supersessions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.earlier_verdicts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 7, 1, NULL, NULL);
INSERT INTO reverie.earlier_verdicts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.earlier_verdicts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 7, 1, NULL, NULL);
INSERT INTO reverie.earlier_verdicts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 11, 2, NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 1, false, 'ida', 'ida', NULL);
INSERT INTO reverie.entity_names VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 2, 1, false, 'leeds', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 4, 1, false, 'pottery', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 5, 1, false, 'recipe', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 6, 1, false, 'studio wallet', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 7, 1, false, 'york', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 3, 1, true, 'nora quist', 'nora', NULL);
INSERT INTO reverie.entity_names VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 3, 1, true, 'nono', NULL, 'Nono');
INSERT INTO reverie.entity_names VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 9, 9, 1, false, 'tom', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 10, 2, false, 'shelves', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 1, false, 'lckj+JpFrDyxSZ5PMZxNg4lRywn4=', 'lckj+JpFrDyxSZ5PMZxNg4lRywn4=', NULL);
INSERT INTO reverie.entity_names VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 2, 1, false, 'lNgnt+TyA2iRMH9tpOSTLhKmbT9VVng==', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 4, 1, false, 'llgTMdVkNnPDdz8aX/W+1d/Q/VLk59LlB', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 5, 1, false, 'lOrBkvuSWjkkPKwfkqRYTrYQFrl/ks3g=', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 6, 1, false, 'lUABUod7O2TIdtBa2ApD1Kpq0mXqufUK+ZbpqxbC9', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 7, 1, false, 'lj2e/To4q3g6yCGHJTt0Im24L+2bN', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 3, 1, true, 'lNRrgR6KtCrDnmONLkrXJ7iUXd3X/TylUZ4fb', 'lOlThBSFWQaN5wPWAEDrOvbljcW4Q', NULL);
INSERT INTO reverie.entity_names VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 3, 1, true, 'lpOnnYq3Y/fLawgXY+2656NtNdy2y', NULL, 'lrd+i9WYcXgKRByiHMRuaisL8b4Hq');
INSERT INTO reverie.entity_names VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 9, 9, 1, false, 'lwgTtNQGVejWbegbZelpvjoeOFYc=', NULL, NULL);
INSERT INTO reverie.entity_names VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 10, 2, false, 'lmuZZKhKSH1jkk9yB5F4nmnwTE6qjcs18', NULL, NULL);
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, '2026-03-02 09:00:01.177426+00', NULL, 'key.created', 'signup');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, '2026-03-02 09:00:01.241215+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 2, '2026-03-02 09:00:01.241215+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 3, '2026-03-02 09:00:01.241215+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 4, '2026-03-02 09:00:01.241215+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 5, '2026-03-02 09:00:01.241215+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 6, '2026-03-02 09:00:01.241215+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 7, '2026-03-02 09:00:01.241215+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 9, 8, '2026-03-02 09:00:01.241215+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 1, '2026-03-02 09:00:01.291256+00', NULL, 'snapshot.taken', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 9, '2026-03-02 09:00:01.304701+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, 5, '2026-03-02 09:00:01.304701+00', 1, 'memory.superseded', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 3, '2026-03-02 09:00:01.338456+00', 1, 'memory.updated', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 8, '2026-03-02 09:00:01.357106+00', 2, 'memory.forgotten', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 15, 2, '2026-03-02 09:00:01.365932+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 16, 7, '2026-03-02 09:00:01.373567+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 17, 7, '2026-03-02 09:00:01.380977+00', 1, 'contradiction.settled', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 18, 1, '2026-03-02 09:00:01.389552+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 19, 3, '2026-03-02 09:00:05.88254+00', 1, 'entity.updated', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 20, 10, '2026-03-02 09:00:06.050018+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 21, 11, '2026-03-02 09:00:06.064209+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 22, 11, '2026-03-02 09:00:06.07288+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 23, 2, '2026-03-02 09:00:06.079173+00', NULL, 'snapshot.taken', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 24, 10, '2026-03-02 09:00:06.267703+00', 1, 'memory.superseded', 'system');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 25, 12, '2026-03-02 09:00:06.359961+00', 1, 'memory.stored', 'dream');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 26, 11, '2026-03-02 09:00:06.429996+00', 1, 'link.stored', 'dream');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 27, 1, '2026-03-02 09:00:06.44828+00', NULL, 'dream.done', 'dream');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 28, 13, '2026-03-02 09:00:06.763978+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 29, 2, '2026-03-02 09:00:06.763978+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 30, 1, '2026-03-02 09:00:06.791813+00', NULL, 'import.done', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 31, 14, '2026-03-02 09:00:06.847232+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 32, 2, '2026-03-02 09:00:06.863361+00', NULL, 'import.done', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 33, 15, '2026-03-02 09:00:06.930549+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 34, 15, '2026-03-02 09:00:06.938969+00', 2, 'memory.deleted', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 35, 2, '2026-03-02 09:00:07.003537+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 36, 2, '2026-03-02 09:00:07.009622+00', NULL, 'key.revoked', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 37, 3, '2026-03-02 09:00:07.024159+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 38, 3, '2026-03-02 09:00:07.024159+00', NULL, 'wallet.attached', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 39, 4, '2026-03-02 09:00:07.03735+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 40, 1, '2026-03-02 09:00:07.066894+00', NULL, 'app.connected', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, '2026-03-02 09:00:07.507669+00', NULL, 'key.created', 'signup');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, '2026-03-02 09:00:07.56805+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 2, '2026-03-02 09:00:07.56805+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 3, '2026-03-02 09:00:07.56805+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 4, '2026-03-02 09:00:07.56805+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 5, '2026-03-02 09:00:07.56805+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 6, '2026-03-02 09:00:07.56805+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 7, '2026-03-02 09:00:07.56805+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 9, 8, '2026-03-02 09:00:07.56805+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 1, '2026-03-02 09:00:07.619119+00', NULL, 'snapshot.taken', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 9, '2026-03-02 09:00:07.632592+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, 5, '2026-03-02 09:00:07.632592+00', 1, 'memory.superseded', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 3, '2026-03-02 09:00:07.664959+00', 1, 'memory.updated', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 8, '2026-03-02 09:00:07.686805+00', 2, 'memory.forgotten', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 15, 2, '2026-03-02 09:00:07.69498+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 16, 7, '2026-03-02 09:00:07.702159+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 17, 7, '2026-03-02 09:00:07.708227+00', 1, 'contradiction.settled', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 18, 1, '2026-03-02 09:00:07.716094+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 19, 3, '2026-03-02 09:00:08.361548+00', 1, 'entity.updated', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 20, 10, '2026-03-02 09:00:08.520326+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 21, 11, '2026-03-02 09:00:08.533875+00', 1, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 22, 11, '2026-03-02 09:00:08.541989+00', 1, 'link.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 23, 2, '2026-03-02 09:00:08.547725+00', NULL, 'snapshot.taken', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 24, 10, '2026-03-02 09:00:08.697256+00', 1, 'memory.superseded', 'system');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 25, 12, '2026-03-02 09:00:08.783853+00', 1, 'memory.stored', 'dream');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 26, 11, '2026-03-02 09:00:08.846822+00', 1, 'link.stored', 'dream');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 27, 1, '2026-03-02 09:00:08.864359+00', NULL, 'dream.done', 'dream');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 28, 13, '2026-03-02 09:00:09.11067+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 29, 2, '2026-03-02 09:00:09.11067+00', NULL, 'state.set', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 30, 1, '2026-03-02 09:00:09.129366+00', NULL, 'import.done', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 31, 14, '2026-03-02 09:00:09.183201+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 32, 2, '2026-03-02 09:00:09.197593+00', NULL, 'import.done', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 33, 15, '2026-03-02 09:00:09.277459+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 34, 15, '2026-03-02 09:00:09.284598+00', 2, 'memory.deleted', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 35, 2, '2026-03-02 09:00:09.352107+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 36, 2, '2026-03-02 09:00:09.357793+00', NULL, 'key.revoked', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 37, 3, '2026-03-02 09:00:09.371057+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 38, 3, '2026-03-02 09:00:09.371057+00', NULL, 'wallet.attached', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 39, 4, '2026-03-02 09:00:09.384187+00', NULL, 'key.created', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 40, 1, '2026-03-02 09:00:09.397103+00', NULL, 'app.connected', 'key:1');
INSERT INTO reverie.events VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 41, 16, '2026-03-03 10:01:10.042726+00', 2, 'memory.stored', 'key:1');
INSERT INTO reverie.fact_progress VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 61613505974531902, 0, false, false, NULL, 0);
INSERT INTO reverie.fact_progress VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 61613505974531902, 0, false, false, NULL, 0);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 9, 61613505974531902, '\xf6378752aadbc9a86f8fa11bf94c0d406a053ea25d84acb45aab83b30dd9a962', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 61613505974531902, '\x7e4821e258d54eec08992cd1e8ee245690e0fde7446b822a93d084feb0962c62', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 61613505974531902, '\xd51a72bec0093b0fd6857d8f26b2646555d9182c1d40e9fccbbb5550d44fe466', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 61613505974531902, '\x008867a4bd58fcad6b6d6ed82d94625335358063ce1d4fdb0a67b4c5880dd0cb', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 61613505974531902, '\xe90c3c4921241ad54d235652b1c410a7066ff0f8ca7dcdee584f091d8be4d597', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 61613505974531902, '\x02ea6ab06814c062f4198f86312a87d4414dc10d3a9c09f05779f428b84f6b44', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 61613505974531902, '\x0bfe0a5f25697f477cc2c8bc2ad3abf84e12c0408362ac214d3162cdcfe5a94e', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 61613505974531902, '\x0dc58075ceda62a8c603cd121e1762ac96805d13719dadd8e50b53823c1da69b', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 61613505974531902, '\x28f589561b461231d9a143175a539d127c121d26c87f5ea75774c57c46bb5748', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 61613505974531902, '\xfebce8abc760363f50c2fee8e4e5c9a63ec61306e726b84ed4b7429625a0155c', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 61613505974531902, '\xded9a97d705753b9a5addef26082213eafc2c506051b633e4cc10987b53c2406', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 61613505974531902, '\xdf12252da29b4efdaa9c9d98ed2480df7c2f20a0d6f3d943777c0444ff64a606', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 9, 61613505974531902, '\x542f6aba5dc120d4ca33def5fe73bf246d0af0dc545ffc311c11b09df0b2ec70', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 61613505974531902, '\x5eebbf7414473fa42f3506e2a448a833573d54b79cb30e17438d6be58bf881ea', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 61613505974531902, '\x924d31beccf7506ebc9a7acb730131d3f258cb737859c2ac647cf225f0c585a5', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 61613505974531902, '\xb3db63c5a801642e4b01d58ab6af76914fa16c8053d4f8c8dba028b73a78f96b', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 61613505974531902, '\xd9c5177ce12753f67cda17e7dfaed71c669d5c35948766416e50f9b4d7c8ef3d', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 61613505974531902, '\x3acc149bbf9d7ba9bd8edbcfcaf701bc49991fc1874dadff483cff1abb228d18', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 61613505974531902, '\xb7cf5d0e83f8c10ad1e07c1c3986c5f656164d57a2a0ac4632146318272d8c04', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 61613505974531902, '\x15f48c1c0ecbb6904b0510f1b52abb9f6f06d41bc9ed4ed497ab92d07b28a0e2', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 61613505974531902, '\xece3efb1dcfaa9b3ba39e7c3c638b0aba05c47efa8a67dd4a76d074a15c8a437', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 61613505974531902, '\xc7778b3811c63a526e0256080d69f52d0cba626127b2a0b2885dec39671a0fc1', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 61613505974531902, '\xfd06f20229e0487c9940339c0133e43252124436814c5884878b32cd04dc2dbf', NULL, 0, NULL);
INSERT INTO reverie.fact_readings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 61613505974531902, '\x8fd58303a2ba611a3d06de0c5f75b6597a0222a1ebbf6308a138db9c1aded9a6', NULL, 0, NULL);
INSERT INTO reverie.fact_replacements VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 6, 7, true, NULL, NULL);
INSERT INTO reverie.fact_replacements VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 9, 11, true, NULL, NULL);
INSERT INTO reverie.fact_replacements VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 6, 7, true, NULL, NULL);
INSERT INTO reverie.fact_replacements VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 9, 11, true, NULL, NULL);
INSERT INTO reverie.fact_sources VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 2);
INSERT INTO reverie.fact_sources VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 2);
INSERT INTO reverie.facts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 3, 61613505974531902, '2026-03-02 09:00:01.215125+00', 1, 0, 33, 3.393857, true, true, 'plan', NULL, '\x9920004bbbade04ccd2e50ab7cc3a8ab7183095819414c2f3c259ccff7e7511a', '\xe2f7332b991d18fce3fce14306e11a4e157fe5251f1db2ec484139561fb36d06e71211ec06d55de7ea2226cec0f33449199a04b72c10f8d6e4ca0800c4230504c2243808e5cdce221f0f5eb3d6d821e5d0f34809a81cc8e231dde0033f0b57d31bdb2fea02d442e60fdf6cf550b418d8e362e7f3b90b23ee13c74901300fde04', false, NULL);
INSERT INTO reverie.facts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 4, 61613505974531902, '2026-03-02 09:00:01.215126+00', 1, 0, 32, 0.53613865, true, false, 'other', NULL, '\x79ddef468e4bce242ece3410d693593259c5f10ea585034252feebf434df1af3', '\xc2d72730e60e0a12f419e20e32d6f81c3a51fc353421ec032619354c10a91fecef25f411d6d319dcfa0932c1ddd11d2a08c505e5fbf9fc16d3f617d8df081a06d24930e0d8c9cb0d14187fb5f0d716cfdbd56705eb4cd7e82e00ea0d2df151cf37d82e051edf4ffffbe6342355bd1fd61327c707e6fe0f04ece42d172be8dafd', false, NULL);
INSERT INTO reverie.facts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 5, 61613505974531902, '2020-01-02 00:00:00+00', 1, 0, 16, -3.7202256, true, true, 'identity', NULL, '\x7f8a4ae250f54fe90190a4450ce83d0876ad30013beda3ac6d23403d8166ca4a', '\x0217310619e77f0905d2fffc3e1ed2f8f10207faf21226b01af705e1e8253952fce7f8ad1c25e7bbdcbecaf71a41f14c4d04002e35381ca8e42d3b1a2301eb33effaec0cd1edeb3aa3d423cc09f51e2a1f5c0af1e652b4f21242291dfb02161f0addcaf51844dcc047e2c811121744e8c837ca3dd1d1dd1af401ff27dee10723', false, NULL);
INSERT INTO reverie.facts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 6, 61613505974531902, '2026-02-01 00:00:00+00', 1, 0, 23, -2.012774, true, true, 'plan', NULL, '\x93b6e9a8b41bc52e374482e8d81fd512ac4ac66622ec9fc4e5a9e93e710f4024', '\xcc44f91a14fd0a482414e4cd55908ef7f9cf2125310c09f0f4ba2022e3cfeb001144513f232ccd05dbeed87fde4b6a361a4ff5ba2a0ad73244f9fbc43606daf92f554425d5e4e818ff14e1f6520329014b300bade31f2bf50c0fea2d0e73dee015bef026ecbf1c18383ad00229e90923fdde0411020bc7f76fc3dd45e731df51', false, NULL);
INSERT INTO reverie.facts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 9, 61613505974531902, '2026-03-01 00:00:00+00', 1, 0, 15, -4.150017, true, true, 'identity', NULL, '\xf53fc71d5c752ed366d587915ea2605550e08528805bdd0a17d883136fffcd3a', '\x04221eee21db78f609c2f7023415c7e008fd04e103180c9d1d010fc6f93a2a69f5f012a1ff2ceac0e5bedbfd293cfa674203f53d435818b7e5333a063204e745ede1f41cecf1e43a9ad81bce09d935231f7ff4e4e150cbe30b492640ef09ff25fadbb004fe3cd5a74eddde0dee1457c8b431ec38d2dbc620fa0f1e48c6d90031', false, NULL);
INSERT INTO reverie.facts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 7, 61613505974531902, '2026-02-02 00:00:00+00', 1, 0, 21, -1.932365, true, true, 'plan', NULL, '\x1454a08da00b7674ecdf29b17f4e58b330919d1c022435297aa1c43b06ccd443', '\xcc38f61c1102fa3e1d1aeaba478d81fa03bf2e1a2b0ffd02ecb91823f3d4e8071c32573a3830c303e8eed86cde3f70491654ffb72c0ce23d36fcecba3c13e7ea3d544112cde6ec07eb11e7f852062deb484206b5e2213409f514e0352263dcd217b4e325f4bb10223e3dcaf718f41722f5e70a14f618cbfb68cfdd4fd526e150', false, NULL);
INSERT INTO reverie.facts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 9, 11, 61613505974531902, '2026-03-01 09:00:00+00', 1, 0, 24, -0.5955024, true, true, 'work', NULL, '\xa0cea4207192caced1418f466785790edf152bc99aa6c2e12f33d1bc00cee198', '\xacffd213c101dde3acd63b323111ee0e4f5bf742fc02bef3422173433a40416f25d915e70d0be115e907e5d3b55040ecdca924e7ead8bcb5d2d3d400ff0e380239021a2ad9eaf4f0f61b3a88fdb608f1194d2dde8110a924f002c2f207eb52a72c3024b670c6d0e11bce17ff2f1d7ff0a528db1f99ef33e0fef24e29edfb0aea', false, NULL);
INSERT INTO reverie.facts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 2, 61613505974531902, '2026-03-02 09:00:01.215124+00', 1, 2, 20, 0.57392144, true, true, 'other', NULL, '\x7ed6b6768266e3763a0703dee2f105690f3478d8593b76ed50c6a4cce5b1177e', '\xbd04273aab076418f40cf052fdfdf15ede39e231212a98d53f37283e41b56ae3f7b61a23dece08fef80c45079ac73368f481fbd24227e7e715eb0e1d96fb2112f93c07ec09b7c2f719fe429adfe31dc107e82618c724b5f41cd42c011ec575ab2ce1390921212aecf1e079f02bd11bfb4554e9cce62a2bee1bc2030f18d701f3', true, 'Ida bought a used kiln.');
INSERT INTO reverie.facts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 10, 61613505974531902, '2026-03-01 00:00:00+00', 1, 0, 30, -0.019816311, true, true, 'other', NULL, '\x009e3c5bc34da9a406ba2413cb7f951640ed0bc3b51978fe102acdd328602137', '\xbb04020be1fd3bf6d2ef0e134c12f1402b7fd234e820b1bb434853541a2d6e280bdb36bb190509f0de05e8d6ed341aea09c6eb0f07dbddbfcaeceb1f192ff4fdf31c485ae2f7eb14fd0b35cb09d616f00b1d32e4b111adf81711d6dc17e64fcbe52feec156d3fcdd04e918e64c001f03ae51e350b8103a0901c83f2af804f81a', false, NULL);
INSERT INTO reverie.facts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 9, 11, 61613505974531902, '2026-03-01 09:00:00+00', 1, 0, 24, -0.5955024, true, true, 'work', NULL, '\x62fc46e773ea3006f9bed1dde1a6bd5269a9a4d462538c705dafd404b2b7c125', '\xacffd213c101dde3acd63b323111ee0e4f5bf742fc02bef3422173433a40416f25d915e70d0be115e907e5d3b55040ecdca924e7ead8bcb5d2d3d400ff0e380239021a2ad9eaf4f0f61b3a88fdb608f1194d2dde8110a924f002c2f207eb52a72c3024b670c6d0e11bce17ff2f1d7ff0a528db1f99ef33e0fef24e29edfb0aea', false, NULL);
INSERT INTO reverie.facts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 13, 61613505974531902, '2026-03-02 09:00:06.513358+00', 2, 0, 24, -0.11566949, true, true, 'work', NULL, '\x11cf98be111b2d107694dc2fa90128a30e703b1e7d68455b5d07b9009b66898a', '\xb50d08fbf1e8eb12e0ecc2d94cd6dff3273c260e0c26e52d552d4c072bd3067f352e3c05f4f3e50dfad5ee18e5476339dbfc0212221af91abc02c5bf0c22efb5084b0a01d218beded72135f846cb6cdbf048d6e3d415e0eb1ce2d12a1f06209f16f8dbdc5c8c060c2f5957151af1f5ce1fdd0700cfd3ec1405ff3226ec9ecc16', false, NULL);
INSERT INTO reverie.facts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 3, 61613505974531902, '2026-03-02 09:00:07.537363+00', 1, 0, 33, 3.393857, true, true, 'plan', NULL, '\x9cf12efcc9216ac6633e1e1251728d31a0f85ce8864763155d3512f5d50446c7', '\xe2f7332b991d18fce3fce14306e11a4e157fe5251f1db2ec484139561fb36d06e71211ec06d55de7ea2226cec0f33449199a04b72c10f8d6e4ca0800c4230504c2243808e5cdce221f0f5eb3d6d821e5d0f34809a81cc8e231dde0033f0b57d31bdb2fea02d442e60fdf6cf550b418d8e362e7f3b90b23ee13c74901300fde04', false, NULL);
INSERT INTO reverie.facts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 4, 61613505974531902, '2026-03-02 09:00:07.537364+00', 1, 0, 32, 0.53613865, true, false, 'other', NULL, '\xc3b3dd179330d7bf41538a019ec788b726ca542569bc5307d7c453aacfb1a51e', '\xc2d72730e60e0a12f419e20e32d6f81c3a51fc353421ec032619354c10a91fecef25f411d6d319dcfa0932c1ddd11d2a08c505e5fbf9fc16d3f617d8df081a06d24930e0d8c9cb0d14187fb5f0d716cfdbd56705eb4cd7e82e00ea0d2df151cf37d82e051edf4ffffbe6342355bd1fd61327c707e6fe0f04ece42d172be8dafd', false, NULL);
INSERT INTO reverie.facts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 5, 61613505974531902, '2020-01-02 00:00:00+00', 1, 0, 16, -3.7202256, true, true, 'identity', NULL, '\xc823a560b79e1ca7a515b8e41baad22e30e0afe4944285119c623977d7c7d7a1', '\x0217310619e77f0905d2fffc3e1ed2f8f10207faf21226b01af705e1e8253952fce7f8ad1c25e7bbdcbecaf71a41f14c4d04002e35381ca8e42d3b1a2301eb33effaec0cd1edeb3aa3d423cc09f51e2a1f5c0af1e652b4f21242291dfb02161f0addcaf51844dcc047e2c811121744e8c837ca3dd1d1dd1af401ff27dee10723', false, NULL);
INSERT INTO reverie.facts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 6, 61613505974531902, '2026-02-01 00:00:00+00', 1, 0, 23, -2.012774, true, true, 'plan', NULL, '\x4323f95b600186126cb67affc0b80c95fd150221b4a8bd571157f36a3e5dc78e', '\xcc44f91a14fd0a482414e4cd55908ef7f9cf2125310c09f0f4ba2022e3cfeb001144513f232ccd05dbeed87fde4b6a361a4ff5ba2a0ad73244f9fbc43606daf92f554425d5e4e818ff14e1f6520329014b300bade31f2bf50c0fea2d0e73dee015bef026ecbf1c18383ad00229e90923fdde0411020bc7f76fc3dd45e731df51', false, NULL);
INSERT INTO reverie.facts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 9, 61613505974531902, '2026-03-01 00:00:00+00', 1, 0, 15, -4.150017, true, true, 'identity', NULL, '\x31f65c8dc69c9cced6189c71fc9cdecc3aa717faa4f56d6c65c311b6075f4a78', '\x04221eee21db78f609c2f7023415c7e008fd04e103180c9d1d010fc6f93a2a69f5f012a1ff2ceac0e5bedbfd293cfa674203f53d435818b7e5333a063204e745ede1f41cecf1e43a9ad81bce09d935231f7ff4e4e150cbe30b492640ef09ff25fadbb004fe3cd5a74eddde0dee1457c8b431ec38d2dbc620fa0f1e48c6d90031', false, NULL);
INSERT INTO reverie.facts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 7, 61613505974531902, '2026-02-02 00:00:00+00', 1, 0, 21, -1.932365, true, true, 'plan', NULL, '\x6fdcdebb5aa5ae7cec4308f32b99ca2488e29b64ed419505cc26c6125f792e18', '\xcc38f61c1102fa3e1d1aeaba478d81fa03bf2e1a2b0ffd02ecb91823f3d4e8071c32573a3830c303e8eed86cde3f70491654ffb72c0ce23d36fcecba3c13e7ea3d544112cde6ec07eb11e7f852062deb484206b5e2213409f514e0352263dcd217b4e325f4bb10223e3dcaf718f41722f5e70a14f618cbfb68cfdd4fd526e150', false, NULL);
INSERT INTO reverie.facts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 13, 61613505974531902, '2026-03-02 09:00:08.921384+00', 2, 0, 24, -0.11566949, true, true, 'work', NULL, '\xb0e4994047b1e4b5e10da97884967189edfd96513a6c759e74c2607e6afe4fa5', '\xb50d08fbf1e8eb12e0ecc2d94cd6dff3273c260e0c26e52d552d4c072bd3067f352e3c05f4f3e50dfad5ee18e5476339dbfc0212221af91abc02c5bf0c22efb5084b0a01d218beded72135f846cb6cdbf048d6e3d415e0eb1ce2d12a1f06209f16f8dbdc5c8c060c2f5957151af1f5ce1fdd0700cfd3ec1405ff3226ec9ecc16', false, NULL);
INSERT INTO reverie.facts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 2, 61613505974531902, '2026-03-02 09:00:07.537362+00', 1, 2, 20, 0.57392144, true, true, 'other', NULL, '\x9d12f17f7120efdd6017a0aabf5c5d95686aa02b27f329e66f1c07b101ec5d2b', '\xbd04273aab076418f40cf052fdfdf15ede39e231212a98d53f37283e41b56ae3f7b61a23dece08fef80c45079ac73368f481fbd24227e7e715eb0e1d96fb2112f93c07ec09b7c2f719fe429adfe31dc107e82618c724b5f41cd42c011ec575ab2ce1390921212aecf1e079f02bd11bfb4554e9cce62a2bee1bc2030f18d701f3', true, 'epNmcok5LippM9W8a+vBWgblF3MhgcU/ssfyVlx9s17gL9RyTrSGJ5qDqkwD/U0+gqBFd');
INSERT INTO reverie.facts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 10, 61613505974531902, '2026-03-01 00:00:00+00', 1, 0, 30, -0.019816311, true, true, 'other', NULL, '\x9e24f2bb4a8497cffd55763f8384d2ff13527f426f267e7dd540aa2270447c75', '\xbb04020be1fd3bf6d2ef0e134c12f1402b7fd234e820b1bb434853541a2d6e280bdb36bb190509f0de05e8d6ed341aea09c6eb0f07dbddbfcaeceb1f192ff4fdf31c485ae2f7eb14fd0b35cb09d616f00b1d32e4b111adf81711d6dc17e64fcbe52feec156d3fcdd04e918e64c001f03ae51e350b8103a0901c83f2af804f81a', false, NULL);

INSERT INTO reverie.import_holds VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, '{13}');
INSERT INTO reverie.import_holds VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, '{14}');
INSERT INTO reverie.import_holds VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, '{13}');
INSERT INTO reverie.import_holds VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, '{14}');
INSERT INTO reverie.import_holds VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 1, '{16}');
INSERT INTO reverie.import_refs VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, '\xe3da575c73f38525b0674d33ef1b5136fc182358a0f600e1605717b38bd0f7a4', 16);
INSERT INTO reverie.imported_extras VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 'state', 2, '2026-03-02 09:00:06.528968+00');
INSERT INTO reverie.imported_extras VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 'state', 2, '2026-03-02 09:00:08.941456+00');
INSERT INTO reverie.imported_memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 1, '\x76a6ff29cef71dc3223aa9362f43926cb296c92cc2b2938b3a6854601f8acc51', false);
INSERT INTO reverie.imported_memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 2, '\x8f298412708e953ba72b516bfaeab528a7628543a80ba0e6751e035806df073f', false);
INSERT INTO reverie.imported_memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 1, '\x9888cf8538f4b2a4e906f07c9ef000da59890df9c908450c9aebf73c8302da3c', false);
INSERT INTO reverie.imported_memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 2, '\x87cd55e2d2d4af4371163622fd979b4e127566b22367e46d58d155b8a8c62f12', false);
INSERT INTO reverie.imported_memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 16, 3, '\xe033796cbdbd48b42d9932f61b1d476e6f3e3a1814ad9e1a68be9ec58b1c9f58', false);
INSERT INTO reverie.imports VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 'done', false, 'key:1', 'notes', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:00:08.988831+00', '2026-03-02 09:00:09.197593+00', '2026-03-02 09:00:09.197593+00', NULL, NULL, 'eSZeuCDmPLfgAnkCK9Y9XP8VqOljT4wd+ShQh3mA1OUujwYqPx4GSufaPzaYS3bweG9Z9js74qwLG8IMJKSuYa2yagvcA4wt+kYTuqY+J5U02BJ2V6GUC7wcbyROEBdvfzEzI7RfohPKfXbv4J8MnAu0=', NULL, NULL, 0, 0, 1, 2);
INSERT INTO reverie.imports VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 'done', false, 'key:1', 'reverie', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:00:06.561149+00', '2026-03-02 09:00:06.791813+00', '2026-03-02 09:00:06.791813+00', NULL, NULL, '{"name":"other.json","encoding":null,"skips":[],"dated_by":{},"preview":[]}', NULL, NULL, 0, 0, 0, 0);
INSERT INTO reverie.imports VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 'done', false, 'key:1', 'reverie', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:00:08.973226+00', '2026-03-02 09:00:09.129366+00', '2026-03-02 09:00:09.129366+00', NULL, NULL, 'e0ZPiN7zWVM2Cae/Jqak0dKw3HTRGLcmAgA0ihaVXYw3khI2+2m9KtMbX6eT6GKgzC3NYiWdeS8bVsSJxknUB0/zk+IwVlJQnYyh0G+RddsMpEGotLigbY0Hxlv6iVrEn4FORqaRx3w==', NULL, NULL, 0, 0, 0, 0);
INSERT INTO reverie.imports VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 'done', false, 'key:1', 'notes', 2, 2, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-02 09:00:06.57426+00', '2026-03-02 09:00:06.863361+00', '2026-03-02 09:00:06.863361+00', NULL, NULL, '{"name":"Shelves.md","encoding":null,"skips":[],"dated_by":{"import":1},"preview":[]}', NULL, NULL, 0, 0, 1, 2);
INSERT INTO reverie.imports VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 'running', false, 'key:1', 'clude', 2, 1, 1, 0, 0, 0, '{}', NULL, NULL, '2026-03-03 10:01:10.004534+00', '2026-03-03 10:01:10.042726+00', NULL, NULL, 'eNaDXbqo2W/2imKz8wOrskPQ63qFIv7Jt6VMdavasf98mLh0+O/tvMBoWU7PNKBQt/HwsNomPhBue1voA4A4pPnEAcFxZ44ySQrj0KdpZu8EdeSgpRzI+PC/5V7rbYYurGjmzU1mkw6GxZun5y8+7eXcuiJwGOn/Cl3+fYCprG7Cg2Q+uIJM2ru9q5hbYQd+So9am5E64SpNP0qsd22b4lTfI321EY/BO9T0t/kohvo2HF6VmU75QXecsHtIAVOoibzAI5Q/3Geie24hoddFE7fjen6+vfA/F6n8wzznV/z/YhxsQtrdGhfsYxubAUgey6dxQFneUj9ey0I81Rc0KVrWNizzt/UzU9eWeM0opxTRIpNmO6K98zD+rbsr0+En/yZgBdhB98nUJFw0KQ0JzdmBG', 'enDC6o1PKJvuFp+Gn9fA05xSuwyNXKmGhgu2owA7xDsysjgtf9OeayGWxI17rXdNO/HIwsWeTXjvqeEXpM5hQbo+/3QcE4TUwdylCZ7ke4u2hu14pkgO2KL8R1yERg2yYo4Ru7hvKeMRA0AovQ63qRNcCF6ZUiDFMu5Q=', NULL, NULL, 0, 0, 0, 0);
INSERT INTO reverie.index_sizes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 10, 87, 1, 0);
INSERT INTO reverie.index_sizes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 0, 13, 103, 1, 0);
INSERT INTO reverie.index_sizes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 3, 16, 0, 0);
INSERT INTO reverie.index_sizes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 10, 87, 1, 0);
INSERT INTO reverie.index_sizes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 0, 14, 115, 1, 0);
INSERT INTO reverie.index_sizes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 4, 28, 0, 0);
INSERT INTO reverie.invites VALUES ('\x72fd05303cbd9762de1a4a4fa6c514bc6cca45595ec0555a1ab8bd137246bd26', 1, '2026-03-10 10:01:10.071376+00');
INSERT INTO reverie.jobs VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'snapshot', 0, '2026-03-03 00:00:00+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'decay', 0, '2026-03-03 03:00:00+00', '2026-03-03 03:00:00+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'dream_intake', 0, '2026-03-03 10:01:10.042726+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'facts', 0, '2026-03-03 10:01:10.042726+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'graph', 0, '2026-03-03 10:01:10.042726+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'sweep_imports', 0, '2026-03-02 10:00:08.973226+00', '2026-03-02 10:00:08.988831+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'anchor', 0, '2026-03-04 10:01:10.042726+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'import', 0, '2026-03-03 10:01:10.070244+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'snapshot', 0, '2026-03-03 00:00:00+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'sweep_imports', 0, '2026-03-02 10:00:06.561149+00', '2026-03-02 10:00:06.57426+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.jobs VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'decay', 0, '2026-03-03 03:00:00+00', '2026-03-03 03:00:00+00', 0, NULL, NULL, NULL);
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 3, 0.5, '2026-03-02 09:00:01.365932+00', 'causes', 'stated');
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 6, 0.5, '2026-03-02 09:00:01.373567+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 0.5, '2026-03-02 09:00:03.623668+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 0.4, '2026-03-02 09:00:03.623668+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 2, 0.5, '2026-03-02 09:00:03.623668+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 2, 0.4, '2026-03-02 09:00:03.623668+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 3, 0.5, '2026-03-02 09:00:03.623668+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 3, 0.4, '2026-03-02 09:00:03.623668+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 6, 0.9, '2026-03-02 09:00:03.623668+00', 'happens_after', 'auto');
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 10, 0.5, '2026-03-02 09:00:06.07288+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 10, 0.64, '2026-03-02 09:00:06.298761+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 10, 0.85, '2026-03-02 09:00:06.429996+00', 'resolves', 'dream');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 3, 0.5, '2026-03-02 09:00:07.69498+00', 'causes', 'stated');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 6, 0.5, '2026-03-02 09:00:07.702159+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 0.5, '2026-03-02 09:00:08.265252+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 0.4, '2026-03-02 09:00:08.265252+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 2, 0.5, '2026-03-02 09:00:08.265252+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 2, 0.4, '2026-03-02 09:00:08.265252+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 3, 0.5, '2026-03-02 09:00:08.265252+00', 'follows', 'auto');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 3, 0.4, '2026-03-02 09:00:08.265252+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 6, 0.9, '2026-03-02 09:00:08.265252+00', 'happens_after', 'auto');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 10, 0.5, '2026-03-02 09:00:08.541989+00', 'contradicts', 'stated');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 10, 0.64, '2026-03-02 09:00:08.730019+00', 'relates', 'auto');
INSERT INTO reverie.links VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 10, 0.85, '2026-03-02 09:00:08.846822+00', 'resolves', 'dream');
INSERT INTO reverie.llm_calls VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', '2026-03-02', 0, 'claude-haiku-5-5', 'dream', 2, 1298, 55);
INSERT INTO reverie.llm_calls VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', '2026-03-02', 0, 'claude-haiku-5-5', 'extraction', 3, 2483, 105);
INSERT INTO reverie.llm_calls VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', '2026-03-02', 0, 'claude-haiku-5-5', 'dream', 2, 1298, 55);
INSERT INTO reverie.llm_calls VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', '2026-03-02', 0, 'claude-haiku-5-5', 'extraction', 3, 2483, 105);
INSERT INTO reverie.llm_usage VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', '2026-03-02', 1, 3240);
INSERT INTO reverie.llm_usage VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', '2026-03-02', 0, 701);
INSERT INTO reverie.llm_usage VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', '2026-03-02', 1, 3240);
INSERT INTO reverie.llm_usage VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', '2026-03-02', 0, 701);
INSERT INTO reverie.log_anchors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 40, 'bPeDse6isHYHKBZHF8RftcmDPPY65DnDMDWM55Lwxt2LZDVnLASaEjXm7b9bF9K7kRPCaro71sfRA6gt8JVywEY', '\x011da82e24bebdb0d6c56ec632ec01cf5113e98a1c9428a38d94d57753a1b078cb3d5ffed994e17e7e072300e2340ad93013321be780c0b1acfc5f2e1930c60f09010001022d311c06210e6d070e8a91afddb5ca53c717637d6e1db828329c2899c33f0fdc054a535a992921064d24e87160da387c7c35b5ddbc92bb81e41fa8404105448daeebad4a796fcc2e15dc4c6061b45ed9b373f26adfc798ca7d2d8cc58182718e010101005f726576657269653a76313a316132633838643730363236653262633a34303a65336332626566386463363230396533323638343830616530356564306531346566643564313361616362396361613666363531613030393162353636663935', 150, '2026-03-03 10:01:09.865978+00');
INSERT INTO reverie.log_anchors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 40, '3AJQ1ZUDxC43dvKNwvSBvNo5AGoDBftWgEppUTMhcigh3KbDcB5CAXFMFDq4SeAV8BR5QsHBMDmrFDgdDupV1Lra', '\x016c0dcd5ed38e25d07916dc0f2d0b315016a257e2846fcca6bf223a1194e4a46936f2914fc2a7e32f904dda587c9d472bd309193e1ac4b9e22ca132c702883807010001022d311c06210e6d070e8a91afddb5ca53c717637d6e1db828329c2899c33f0fdc054a535a992921064d24e87160da387c7c35b5ddbc92bb81e41fa8404105448daeebad4a796fcc2e15dc4c6061b45ed9b373f26adfc798ca7d2d8cc58182718e010101005f726576657269653a76313a343434656130323464396666346534613a34303a62336337316264393566396536626535346138306637633361393135363635386666323731623937333136666363626237393061326532346135623061313538', 150, '2026-03-03 10:01:09.902386+00');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, NULL, false, NULL, '\x8377143d189f68d5724411ea6bfe612c', '\xa1197c77cafbf6d3', '\x074b7721c51c7b52b4e420008056e5bee3de9f35c1edfa836f794d9c7608b0d2', '{"\\x6641cc394a37c786b5b548e78bd445ab7b17ccc66ec4ac006a66293069c28d04"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 2, 1, false, '\x4a9860b0cbd4bf86f32a473d762219c0b36d50b818033153fca424f1892b0092', '\xef3e8febbfa4d014c7036a70874abede', '\xa1197c77cafbf6d3', '\x225469e091190fc285d282a084fa6f33dcdba4e7871109543e7655da7286bdca', '{"\\x2db5ebae70f490899e887fa8cb68229e5ed51f39b83d371eccb3d46477fb8af1","\\xc30fb25a10b051988eb97dcaf52f50b61a66a711e957610531192a265254a6a4"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 3, 1, false, '\x5bd9a66f473c7f16675443992e808beb395b6776a97d4e7d547fdaf687e295d3', '\x33d4cad9cbb5fdcc19f182815519d367', '\xa1197c77cafbf6d3', '\xc3e48e9fc3df7c0b0f5e7056fa9ac6a070ebf2174b33615fc3ec6e228650f55d', '{"\\x93ff6039a26b5ae625b38715cea4954683595b8777534f82b45c3bf8d1ccfa33"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 4, 1, false, '\xe6510aac1c90815430957641b3591bb688983fe22b39d056af2d8e8fb3f2c700', '\xa0a0685b4a1cbfe4aea2e2389fad49e4', '\xa1197c77cafbf6d3', '\xf78d118dd4cadda77386410d60f25f8129344ad99c87fbdba51d5822dd2f32f3', '{"\\xa2607742507af44fc064416214952d2205e42b15d5dcacf6a79e4fe032876872","\\xbc677a608888c8e8c64f56447974cb891730b0a74127b940559c1dcc3aafcb7f","\\xe1abab8557546785715924a3f32b99ad69f210e0ee164b40152ade2462ce3ee7"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 5, 1, false, '\x0660729fd42589a9c2c6992e5e08af416e4fa8d56d44e8bb0e48073e2a07a91e', '\x67ae1969503baf7cede332fea5537439', '\xa1197c77cafbf6d3', '\x9268ab0cf07a79df3d7fb8e0dbdff713e89a3afc8eeec7bfc7c6792f976d75bf', '{"\\x45a2d3b653a7b6ee69de94ad71cbb3b4fc3f64c865d1e786e333dc1792bedf94"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 6, 1, false, '\x27dd0f71bf6433d02b019514e7a67b94d84a895de771066b4d94796ad87857e9', '\xb7390e5b82e176c929ebd42346638520', '\xa1197c77cafbf6d3', '\xf1f12f6369d7ecd3a23013678b4331782d2fb965aec8038d157a20877eb68483', '{"\\xbc9e8eaff14be405a77007172b86101dbfdd33fe41cf1855985916531363d7ed","\\xe1c071c3afd00610e2ff611be6a942615d00d8b481a23cecf292b55c8345aade"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 7, 1, false, '\x97e0feb02ee5bdbcd70f878aa683e41f5211bd42f7c5e43022b7ca1dd1a32939', '\x8a49fac2dd5feee24d2adfc971b944ea', '\xa1197c77cafbf6d3', '\x0371536806a42485a8b9b608afd4905efe8ecc64dead4a990895654642e91cc5', '{"\\xb08d58c30bec1acfd9b6e4c8aff9ee0bb3ed189e11634cdd92a1e9173f73d1ab"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 8, 1, false, '\x6a0de4f40ddf2acedfa378818474ece1f8740a2bd4e3197f66ce3f4c380452f3', '\x4c45eb4907272faaec22d8186dbe3c01', '\xa1197c77cafbf6d3', '\xb5c49035c6a19a9ce2543ca4446ff3adb306efe218c3ad1d3587b5a2f4a8c14b', '{"\\xe58c635f9ba93bfa0f7aea8997e264c430cb08f55f110d2962d3001d123c19ea","\\xbcffad6a3dde3e6855723f5d5bf26bc0f212b454167280f649f3c295902ca31b","\\x0f81abe96bb07dd3f11fa473f4fa8f9797fbc0fb245ae239c033b387fd0653af","\\x97add9101bb70733b78f167baf636a121ce8469f047ec3e990663be67d066b80"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 9, 9, 1, false, '\x81736b267eb7162258dccbf67c18e19d97b1d67bcfa7975ca6c4c40483681f4d', '\x3f1e0491b7e5f60e53af3139b2d4e5e3', '\xa1197c77cafbf6d3', '\xe5ea6b03b593e439315ef22daa6c2ae81a5bc81f4973e6c476f04fb488cb1956', '{"\\x7234780188535df8dd870ec7d4661a6099f907bcd8b0b6067e1f6dd2346d2b65"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 10, NULL, false, NULL, '\xf3cd4567aad08818eb8f245d7b8a641c', '\xa1197c77cafbf6d3', '\xd32a8f354ae8e2ad9723cac6f57d172214a3fa272c403997faedfa37fa42c7dc', '{"\\xbb42c251e3e4baed9fb1d583ea6c70a6bdd538906a85eb04af2c1985d96d90ce","\\xb29b8eb98155837799e25b4ca755552b240f0b2178e28df4a2ac99209c3e60d6"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 11, 1, false, '\xd03cb53217c0cf0d4bcf127208b671aeba16ab70a6ca853172dff6455a524db2', '\xa24c4fbd4339c141d7228ff12179a962', '\xa1197c77cafbf6d3', '\x0a5bd3cbb224afde9532585c03d461ba0e65d201654026370e46e4e7853903cd', '{"\\x7cd93fe800d99b30123599dfbaec634b3ff4b84085cb293af6dd32e919daa512"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, 12, NULL, false, NULL, '\xafe97bf4d5d1313008a3fb7e006b72c8', '\xa1197c77cafbf6d3', '\x8f09acc63d452ce80ec3f0817c6f05adaa92b6ee1d92c4dbdfe1bc053d4c29e8', '{"\\x89ddb2c97e03c36de23b134e512252fcb7862b5d189cec332adb5022c7bbac1d","\\xbc3f43c1aa1ed589b24a2021cf0110b015accc8962674ddd6ceb49457ec6010b","\\x96e9d07deff89848dfc0bc44e743610041948d66303308a43ebfbcafa1608bce"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 13, 2, false, '\x15e419bc22444fe880941534c04c37d968ee6a00287ddb2a54186e5bb46d92b5', '\x2568d632a56dd3e6c0fe84cd185d8073', '\xa1197c77cafbf6d3', '\xf7117af2d47c96c1484cebc20948d4705f3bc429dff9b1686bf5be14b47b5cce', '{"\\x4d32298024bf0c971c31efd8ce5d89b2137ed8f20b7ad14db59a101957642c96"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 14, NULL, false, NULL, '\xe322d36f3d0eab021993f3e0d0eeb7fa', '\xa1197c77cafbf6d3', '\x1dab3452b7892fc9733a62d7d206a3383650e9e048e83a078f8930ffa27f851d', '{"\\x7e98fd1abf02882a1b091ec8ab02d0808151c90b5753c2615c42e2b3befc23ed","\\xf9d16f42040fc6111419c3afc1010448becbc9027cba6e8a7fc9dc1a7a300519"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 15, 15, NULL, false, NULL, '\x260cfee238120628d4df695acb787115', '\xa1197c77cafbf6d3', '\xb6df97f626af404623b944939144e17ad42c68cf3aca2077028aa6714bebc546', '{"\\xc63cfd1970325e750a690ad716ca09842b2fe17daeb2cf9e141f5ca1384e31b1"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 16, 16, NULL, false, NULL, '\x162fc5b9aaa11089f925b65ef14cb263', '\xa1197c77cafbf6d3', '\x40aeef8e4fc1dc61b5276a5bd067d361a3fde389e23e77dcccb36e509d61c487', '{"\\x4bb1592643cddb7ce84c49d929275d45791e242803ce53892a57f65763721ca6","\\x103118fae53b75e7cda65bd33429faac62ed6a843def98b9dc138b9847349771","\\x0e40970b5260734d61ad70ec6aa90f03d50d3f86edd282b86e96bf0679cba232","\\x7c007f9fa2b700c0d2715b52f64596ff92d6e417751a5dc3f8cd676777c1cbf1","\\x6c69338dc3526c15054e25224efce4bf3d58ae47999c29659a39d00f76eb972e"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 17, 17, NULL, false, NULL, '\x39de71933d3dadd14ed01dc728926f3d', '\xa1197c77cafbf6d3', '\x5bc5d52adbdcd1bf7a324fc6240a43ff5965d48a19910ff6e0c98ba91d076329', '{"\\x772dbebb26669dcfd4614409607c11a87faadef62b3cb665c7a254471e39244b"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 18, 18, NULL, false, NULL, '\x4db2f55fa4dd5deced2640c9c849cbab', '\xa1197c77cafbf6d3', '\xcc0dd6d256b909132433656d3ed49843d5dd286c650d48692eaca0d677855040', '{"\\x1dcdaab2616b6b4f936ae55cb3020cb4f3d8701477b34f788da56eebf3654a72","\\xd6b3697489ada2cd111b5ce28875a557900aa9b3487826bc0d990c60f63a4144"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 19, 19, NULL, false, NULL, '\xb0dccca96d1a4691f1611bab48258d5f', '\xa1197c77cafbf6d3', '\x48cc0f8e81eb6a00612736bd40cb86d59967f19eed9d3535c22b564e06896c5c', '{"\\x38d844e7a7d385705aed7cfccd14a8dcc0d79518ffc2625a771157dfaad67ce6"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 20, 20, 1, false, '\xd565de5723f67df5d237951523e95403f5c5a384cab28e0d0ede8fb898fd9f18', '\xa9e4822c14a89b61588895fee69f162f', '\xa1197c77cafbf6d3', '\xc589933b3dd7de7c37c386daa4919dcfb8d1170178aa4f5e4fa93129a80389ac', '{"\\xa1edb4f7ac9556558fed85b45d55530b3ed457c424040176a7ebe74390c9dfec","\\x758305c750e898c02b3ab5ffd699efd312ad51236f46ff71ebb3b54f76a7b878","\\x914587c6da2f51ecaa125fa79f29a3471cd88d3340a5fea0b2e040324979efa4"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 21, 21, 1, false, '\x74424905d5d07b3f8502d9b759ad59bbe0d9a070a2fafbb8740242b99ae857bd', '\x3b0b044ba75a6ce44c873bd28c1ce9f4', '\xa1197c77cafbf6d3', '\x4cea3fbf3b8f545ab5e751e5896081dfd4dca46a18196168f77078053c3bd33c', '{"\\xd69ad2c57dc8fc276c7ab400d8b8c3191cfaedf7b26ed4a9240a91d1d52538a6"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 22, 22, NULL, false, NULL, '\x8b1a12c73d2a40aab8328d602a3dfef3', '\xa1197c77cafbf6d3', '\xfa31c9e0e6b5aeb3253c69ca8173bf4ae14e878bad6df272a65fbd587690e98f', '{"\\xcbbd2ad802bce76b732f577682ba483d0eb96b4d17a0729cda2e9bc57aad4ba4","\\x82c7efdf723f6c7413420fc6fdae9989bd1fa2502374e95145f122c3f342f7dd"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 23, 23, NULL, false, NULL, '\x7b1fc6daf237e91b4724d9e9dd55a31e', '\xa1197c77cafbf6d3', '\xfbd62a7ef38bac205c38f0a2de9f2a958606785a4ab097173fe92f6d6845bdb1', '{"\\x5059a2ca657bc34461dc06f5b4f2d3ba3e4fd6a96066fec6e550c8b2acfdb93f"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 24, 24, NULL, false, NULL, '\x90d3b11d3897c78437b1d840d6889a6a', '\xa1197c77cafbf6d3', '\x657adbee70b6bc82870fa1b4fc9b5e19de01738d753ed446d5254e6651a968fd', '{"\\x1daafff17706465a88848227826a8e2220d610d41baa29627db694ed06864f16","\\x0058a0664bb7c722bfd3fd1e8b163147cbafc34e13d2545f592aa73d53da5b7f","\\x57b06c0000f245694c22c017edbe02156c931c7f641d7051905403cad7e97a65","\\xb958a018537c7b1c6c55914b988786be50de61b5ebd66f5c678c878f69731241"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 25, 25, 1, false, '\x24f611efb8bdb58e178d89a87ff7ecbea87f3e67fb1654d80e4f18946ebd5daf', '\xc2a8641fd7ec0958a3c41b96fa9510a9', '\xa1197c77cafbf6d3', '\xed68b99e693badde77881c1d99025ae8bb95a78f221f369034ecf5b08c9e213e', '{"\\x27c55dd72a0244ef451df7a9fd59efb76bf0f437cddd024177e87dde746a04d9"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 26, 26, NULL, false, NULL, '\x80e47d10737fa6f479181f00f35f0d8d', '\xa1197c77cafbf6d3', '\xaa0ebed406341e82187e8d780bdd20ba39b5f9e89cfbd84a579b3cf18d179f70', '{"\\x7eedfe708cf9d19405c3a906bd0377e9c77ef09e988d0d134440f9a50fea02e3","\\x3cc4b21f5470d57472340bced1b0c92c550734bb58e92f05508fec18c3107c1f"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 27, 27, NULL, false, NULL, '\x3ec1d2261963730251a1a01e68d4ba7f', '\xa1197c77cafbf6d3', '\x6c0419f70a90eca1e83b7a634a980b2a23b50b201f52e4a17afdcb0d3b481a8a', '{"\\x136f95ae929f5149d22594562624939250af1281ca5e0323616a06320d07bd1c"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 28, 28, 1, false, '\x62785b0b48fdb7afabb473fdb23d4769bba43459326bb46b2e0eb32d78172cd6', '\x1487b3d4f965eae2de251b65a8c14eeb', '\xa1197c77cafbf6d3', '\xd8d5a6cab5be29c686d095531927f9427c53f67e42d586add8c895f2908a08bf', '{"\\xccb473f65b19f165d855f0198ae03fd483eb3910b468de092aaaf7d564070ffc","\\xf0350c1ac3d6e6af60e62c0e395c10e7373954021475a9d6f6c81eabc5964a32","\\xcc717f1de02fb55c47f4cac3e1674d2ae41772d7706a72ef9410e65076b306f0"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 29, 29, NULL, false, NULL, '\x96d4f1cdf7c06fea453d5e06bdeeb404', '\xa1197c77cafbf6d3', '\xdec8504d61f84e4c57283bcd5e15b6818782f9d2fedb5d6a1bb7845e496537a0', '{"\\x28cfa00264effebffa9f84f85c4eba9c06cca8793d2da1d94af212b07800d9cb"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 30, 30, NULL, false, NULL, '\xa7a1c63645b784195f199257c416c0e0', '\xa1197c77cafbf6d3', '\xc6dabe131b1f06d18be458e15cfea26de3c4a223db4e5f43733f87f00a9ddb6c', '{"\\xff84fd02b93a07240f2a368596064924179e0893ea5271f7d8c63bd4ef78dfbd","\\x77b77b7ec732a596bb18ef9086d84e75dbeea62e8140adbb00c9b611147725d4"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 31, 31, 1, false, '\x520fb1712ffda091879df4797cc3226d7d27feef89e888942db4bf5349b2b041', '\xefaf31d507ea3a6a6574a98d65463bec', '\xa1197c77cafbf6d3', '\x135f0569d4178f9b6acc701d0a0de3fe4ee4bc3594e14a9dd41913199b186008', '{"\\x743b80a64173329a5e09e9ffddb4f7d19e1f07005a7f801caf2eec26dca05c5f"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 32, 32, NULL, false, NULL, '\xdaeea68d135b003f57fde9254c47b165', '\xa1197c77cafbf6d3', '\xd561777ea0dd9ed1617e097a1668f3fb5900e64f35223bce0077c529b589b901', '{"\\xfae8be0edcde586a8824f3b675eafd542b517a11519991f5cad43575d88f8d50","\\xd8cb719b707aa07e623f50a0e839a08d0575d122cf522696462bb9adee756f76","\\x2fe163e9d8d94ca2b88831bf5c55a4607ce940c2c49d0e0b480acd8e0c9bf24a","\\x7654725b9248bdcfb30586f33c9d0638f2b04832a8a2b9723a0fdd82eae6fb42","\\x271d6c12f4b840377f8e7cdffd877d3f12d9b1a79c96aae2cac00496c5cc3543","\\xe7ee0967b29b46ead40ea12eaeab9a1c357355f899053145cf2c2b6db782af36"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 33, 33, 1, false, '\x9937706e8d73ee4dca45cf8a55a256b14b69abceefae1992e3053dd3f6f16c8a', '\x9959340ceb66b64ea206a0686bb3c009', '\xa1197c77cafbf6d3', '\xba551c9aff0438e7789430b1622830f8d56d5fa61d3ef14896a7c64ee6db220d', '{"\\x6d54337e81de02f609f2e4f9004f3dc6f4a0c3913d0a7645181951930d381eb7"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 34, 34, NULL, false, NULL, '\x63bfe28426327a7209a1e3e3e6eaf847', '\xa1197c77cafbf6d3', '\xb97a1588c6f8ecd1e2aedbf342bff4bd2fb09c7f10435b766e4c6a14fb16568e', '{"\\xc239a9aeafe3421515c7fa2ae5dc8f679cd516d1f15c34daa2f3076e802da00d","\\x0ed5e60f107e7387bcae058d7eaf1de77db9f1712565be4787817093a5ea34f4"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 35, 35, NULL, false, NULL, '\x25bf2e76b463b170da74ce0e06e6547a', '\xa1197c77cafbf6d3', '\xa03feaa8022a2c5875a154d0ffd600a07aab768c8977ddbfab0ee291bc3a86a8', '{"\\xf0c877d2d5714de904579aa94088dd02571738ae36b1a0854d3745047f3e9015"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 36, 36, NULL, false, NULL, '\x80729fdd2b6b9a1623fc92a8f9d08431', '\xa1197c77cafbf6d3', '\x3c2c1cc178d5e7f6f149b197187987f0de16a1e6bfb377e9648fd1d39413b6b7', '{"\\x0fde8b8e0338440ba2989d6b19c5cf619435d332614c1d251a92b69b9bd125c1","\\x54f24c1aa2506f8e76220ce04d6c989af63c634835fbc589cce3cdf2804b50e1","\\x5884e9f9dc46aebf9147271fcc488f9418db50a68b93427c296f3dec768e93ac"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 37, 37, NULL, false, NULL, '\xf25ba07fc5bb3f494ba2e889f83fa80e', '\xa1197c77cafbf6d3', '\x6b2d0684c5c3948332f92107399e2994589549a1ce27b36e6605878530193b5e', '{"\\xfd27818be09ec9e5fbacd3031153e168b3613b5beb2e874d49080948251acf66"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 38, 38, NULL, false, NULL, '\xcc2f112ca3e03b7fada0e4ed6c6daa1d', '\xa1197c77cafbf6d3', '\xf2d736c058639279ee2251ac2f0712f424700dc8f82450b539d36f0a0b8fb02b', '{"\\xb75f55477cc704f8fa0fbd44fbd01953674563d211d30ad6687f221c7c4a4007","\\x1119103a4b9b67494c898683f213abc860164c56291fe9ac6697dc2e877368f3"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 39, 39, NULL, false, NULL, '\x6e3a2609d4a36349dcee063d9c3f9046', '\xa1197c77cafbf6d3', '\x7df70194dbea16b91fa192b95de8964118e00de4669508146196119436d7e91a', '{"\\xba822e5672d9b6f1ad3985436732815b6e5a1ac522cfae6754f817656c965b7f"}');
INSERT INTO reverie.log_entries VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 40, 40, NULL, false, NULL, '\xbe90448072a6cd546b28c66017a7a6b1', '\xa1197c77cafbf6d3', '\xcace3a74e460afb076d5016b17192e1ffd289373def853d2401cacf55a8e7f3a', '{"\\xfbcb9721a6dd7e3819e95dd10900e00dc833fc02f2146cd8f6944e7cab0b3b84","\\xd01c1ef5854732a76b943da62f18db1d61c15aa93259a5273680f31039f42a16","\\x15dc418085575705f8afa0ad75a0604d68b8183f8274346603d005127e7cf488","\\x7f3e84745f876a47fad44905786254eabf926ab17e81050ce2b0030c0f99f483"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, NULL, false, NULL, '\x2115949b08279445273c42ee9e9f3bfd', '\xa1197c77cafbf6d3', '\x827cbcd412a32c05a1f33f84835c2cda8f356bfd551b42af4a257fd991c2b161', '{"\\xba006218869ca7ddf9aae0c4c11eb93f733c949308e3cd476b3e906ed1f5ccb3"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 2, 1, false, '\xf48ecb91058dad72d8b5b522e0d4b8603932eba6e311bbffe866e05752564853', '\xfefc8925cce628f94c379383fb1c1032', '\xa1197c77cafbf6d3', '\x2f206d6557df9e79275d69fc6314a8ac773d0792407bb347d4f74aa95bb98342', '{"\\xa90445cd4c58daa8689327befb93fceb5de497f562c138f56e31b40bb9e52da1","\\x14d717904a7102cb4b7bb913b06f9cc525100a7dc074722ccd9c34529f1a1051"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 3, 1, false, '\xd485f0d9b63373d6d531cf22cf32aadd41113ae2d175057711b080b11f96b145', '\x87f6092e8589ceee5c4f51cf86f51db8', '\xa1197c77cafbf6d3', '\x94bfe8aec15ff4797936b27af01c262313f8722b2efccff48bf1e451705046c7', '{"\\x509d8f609f73c79c4356b7c6c312295fec224ae032143713b7094a633f577b6b"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 4, 1, false, '\xcaf02ae94b172a08efa3ba9e38c5398e5bbfe44d4e5b59601d21617aa283dc86', '\x20efb8a18b049be182e587ae66c0467b', '\xa1197c77cafbf6d3', '\xfbf6a19cc0608ad5717b0dc597f6e28995402dea08106b1ef6d78bb92d780e23', '{"\\x7f7d7d8cf93aa1d3534ce45877e2c9d0a68aecd38e021ee62a56974b0f620908","\\x93603ca5191002b354c2db6568b94b54787ef45c2e95d57ff3b4eaebbf4e468f","\\x707fa4a758685b74df63fc76968542716f48156ca0a11b50a43ed90ebbd7d700"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 5, 1, false, '\xde91448fa2525144a185458a975a6b359fc38953aace68cdb0d67d86f6e45857', '\x45648d924828a9758285f77a3f3d257b', '\xa1197c77cafbf6d3', '\x893c3f198252f8b341d114a7753cfb2bed3f57e82b4d929c4270c3cfee1d9c01', '{"\\xf0717f5d7010d8abfe687e6b43f68637f090150be0f87275671a94969abc2923"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 6, 1, false, '\x0fbd3fc16bdcebd41ee0431a5b3c649cfe016faf6eace2a6a859c33ca7c73c7a', '\xa52ff260ecd28b1b38595cdb3c0fc7c5', '\xa1197c77cafbf6d3', '\x9e14c38581591cab16962a36e9f3291b1aa2c747f3e61a554b85a2defea5963c', '{"\\x3e3c3867fd71d6e24c2b9e503811d5ad235aee4ef6ee4f0428e2156927899d48","\\x51d7b730d17b2c4a503c3323d9068be1dfa019e89eefc76c4bd155b9d65e1013"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 7, 1, false, '\x10f827fb8f07c280b42651e3b1ebebb3ee285b04fa57cc24915828bbea1588ac', '\x5000b0147fb5f9767e27df454026ffb1', '\xa1197c77cafbf6d3', '\x51c3ee507f338215e683ac02e44bfc4e464b8ca32e3e834b5e1ec7a43290e30b', '{"\\x0ae7f04bb5235db01455935e2a012c5b5a634c96b2ce070989b19f0ae41dbc8c"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 8, 1, false, '\x7ca37bd3b85451426b3ae92b6ad68d14d00492a74548e4f7336e1736baa4b993', '\x4946f2cbfc1d1255f9da0c5d1286f428', '\xa1197c77cafbf6d3', '\x15dad55e63a76accda86cb4e34d61c53f0957312a3a22ee59b25c2ffa1deb2cd', '{"\\x05d3c03ddf963685376f89890d78956abb678e8f3b57b59ef5f9422f45189d0a","\\xa40f2ddaf65c4f833269c2e188eb277c56d6dab96cae49c8e15fd9b1dcdaec15","\\x134449f92075ef001201fb91653e10b88ca435e04970194f36ac5e2331e2841b","\\x74144fdf2211df9f0f42bd0f35a62ca0e3220b16d04fc59213726d690abb535c"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 9, 9, 1, false, '\xbfaa7d827a52da5e8cbc4815f6933fa7d2ee559f87d7788d784b13f9358c2392', '\x28c370bdd105dfbd511549a87695c849', '\xa1197c77cafbf6d3', '\xbe1597a98ac276c1f33f1e34ee2a13670ca9e84e48a0c65e738b33a002b22320', '{"\\xaeeaa72d2d7c4b6ca60968ee079927c9d3c2e2359afafc586e13fae229ea95cd"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 10, NULL, false, NULL, '\x594c10fbeb18eadd053c56a39b65a25e', '\xa1197c77cafbf6d3', '\xfeb626e9af06df5c672283a7ff933fbaa76489bd4158b844cf6960b5362dafda', '{"\\x995d5b34e2dffda228e6278e2f52efb677426ee8f956f6e27cd7f6da25644590","\\xcf974c6b469eb6d786d5fe3e60e02e2c24973210ab405a86895cda1ca8e3edb8"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 11, 1, false, '\x1117810fbde50c203104a21ea840ac39473d1ed66a55bac4b7871be5d6613b3b', '\x8e24924981aa2c1ea1d38311f59a2ba0', '\xa1197c77cafbf6d3', '\xacc2b635827617a030f186c61ca7da7a8cd2e08834473e7f47ef4f15b91b7db1', '{"\\x288542c57f3d340cabda0a8e8061e1eee011bb87ce97b38918f59620944ddb41"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, 12, NULL, false, NULL, '\x3769ddff99d9ac1ad889ef23e6eb32c5', '\xa1197c77cafbf6d3', '\x1ac5e06f04e41a535404b90e0af9a58bdb8397b54106327c99115730a6a2fd7a', '{"\\x90725aaaab1857dc6722dd2d2959fab5699cb10e3cc70ac3a305937f49461bfb","\\xd0ac25ba64596280120fc7b55cf0b7e76d588fde5318efb5db5c7123af198c19","\\xfe47363c97dbec350a601d184d6974b39335842574b09e262668b5158bc346cc"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 13, 2, false, '\xb78507479021047360f59d831f96dcfb6d81436f197e176c7bd7053a80382efd', '\xb67f9ef15aced41412bf748e752b4cfb', '\xa1197c77cafbf6d3', '\x3a4e5ca57142d2d0fa3f3bd533411ab2883367fe42a8c5aabf668ebf623ad5f4', '{"\\x8693ecd9ac965f69b1d1dce1787a09c6e5d2b87f217e6078fc259279f8ef6578"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 14, NULL, false, NULL, '\x3a83ddc999fb552007b397e6d2dd925b', '\xa1197c77cafbf6d3', '\x832fb2283cc61da7d1ca0e7442a9eceef7d85081500215fcac1c63192406fd13', '{"\\x7af2933d9edd40c5e8a5bd73e55c829a0ba3e5e1b1270097c0c1394319dec86e","\\xd86639956ef42eb4ee20ef614fdedf7736a09100c48cf35659922ce807bab5d2"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 15, 15, NULL, false, NULL, '\x6aa17aff91ca984da8ea0cf400ff20a2', '\xa1197c77cafbf6d3', '\xb1dbe8074e5cb8c7fad24b2d66204610759aacbfde23ce64c2dbaefb27ae0466', '{"\\xc11237e345a38f89b1f2fdc10056aea4d3b2ed0a8cf92f434df780aa49716b4f"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 16, 16, NULL, false, NULL, '\xb750095da1fbe678f9bdc012e31b85f6', '\xa1197c77cafbf6d3', '\xe9d01cbd624f7425272e2ab278a1b669ab340f897d6c946ca17c523242533e42', '{"\\x2993a78439c85ba6f2f1acb37b3dd1abc2773e74d37c464a4060f1fd7e706a0f","\\x6f9f1e86f3016fc1938f8a9f08064a3d26ef79bfe7aca4277e691a84873e623d","\\x6b9dae11aec57fe32f24b24fcfbb90780b6dd1eeff9c5f26bf1e3030d5d4767a","\\xde7cdbe29afc1f0d9e7089d56108b5cf2d8ec1b5f9dbfeda4950b34e09acd69d","\\x0fcc38d5467c44046904169310794b070966411e95cdd639a77332e36a94075d"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 17, 17, NULL, false, NULL, '\xa0755243ae87b7428166860cab7ee2d8', '\xa1197c77cafbf6d3', '\x94d244bef2eaedee718b30194d82607f16f9835ee1da164bfff2450a723d05a6', '{"\\x0742c464bfabd6e90f30f4c376cc4fac6be365d5510593c3ab39025c991801da"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 18, 18, NULL, false, NULL, '\x4ab5435df299a04d04b5220988586692', '\xa1197c77cafbf6d3', '\xa80c7288eedf11075a4a49dc2ec8f4fa57c0f6b424784c0f0cf37dc559c9947f', '{"\\x5d1e15708f18318d4d26fc46a16176f82d7d352b8efc10dbe1182a7c7c45d67d","\\x26ab7dd4b1edd0080ebba6728b17314beca7d74fa8649f7f2d8add7079c9a02c"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 19, 19, NULL, false, NULL, '\xec98f79cc23cca87b54c318605ec4d7d', '\xa1197c77cafbf6d3', '\x293f0c5810e92af6afc87599b028bd639f34143694d6bf615ad42c2bf39ff4ad', '{"\\x0cf582b9ad5bbd98b9d6603fc6923e398f6fa7efd7421ecc0129f73a9a231ce4"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 20, 20, 1, false, '\x8a952ff3601334f21a26488a176e6a9af76117cb790f91f2629f025bb8a343db', '\x9e2c3cb3a363c6fddaa4cb94e103f6fd', '\xa1197c77cafbf6d3', '\x1c41d808c10a1a6a8712293e9f33d4c6fa22cecdaf5023406d93f0f89fbc069f', '{"\\xeeb07d89b970e3e07d1ffa36ac249a31466155507277528c3db14eb7d0a9d12a","\\xea86ca21a4f1f4a7f4e1961404fa9b471412d31cf7fc9ce03ebd28d7e32b2271","\\xdc7de1b0b1ef3481aefbfa4b8cd11cafeaf780226d9808a47a108cb41fd19dc0"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 21, 21, 1, false, '\xf4dfc9d9748657451117cff0bf8c9197b05ef45302636151eea9b7a3ad00d856', '\x167dbfb25f94e65fa7b4ab744b19401e', '\xa1197c77cafbf6d3', '\x54a14c3ebf3ff321d2c09b8389ac73c9062b2a7e940248e9b67211c88f308ed0', '{"\\xfca2b565ec8498093b3913c6c262fc8e046300885deb66f3974d8267ccfd4cd9"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 22, 22, NULL, false, NULL, '\x7aace5340ab6e6c82e1209e4340c80b6', '\xa1197c77cafbf6d3', '\x9ebb6baa33ac60265951727e74afcaf46a2264194a30274c5224fdc6c5d32706', '{"\\xeb2d0b3ac9b45ccb3bdd0d33004a611c7d99cbf864679e4efbf2eaabcfa28156","\\xca972e89932b5668cec21c6f7bb44aa346cde1f5d48cbcb4072df034b9df10ea"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 23, 23, NULL, false, NULL, '\x89b972815fdc43cbd08cb78cc80d56ec', '\xa1197c77cafbf6d3', '\xa275c0f5d2ab02a18b2efc463656ce92e69e874fcbddd1188f3bf2c6b4efa92f', '{"\\xa2655454714398ff243932b7122a0114ee5607effbb82138eb82d6d43b575105"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 24, 24, NULL, false, NULL, '\x9076deee8f12f63fd2a914d58b2f7caf', '\xa1197c77cafbf6d3', '\x525daf8878163e7df9edc64842ba0469069b208c1418d1a56217effc3eb394aa', '{"\\xa64d55b9fe509a84d54409b317630f6e4df8f880d16cc06ffc55f7d3fe84ccf1","\\x3a0b80a103c19b03f37c242010ff71f4e8c3a998263f1c5a6532b65d25e20404","\\xd17909565b6d2c5f5fb999263c0492c5de8bcf422ba71bf2012256abb25404eb","\\x76268ec3183ca4e457afdd7a2ae087f0ac87f86bce859d10d7c33d365af5e02d"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 25, 25, 1, false, '\xac19105f21129df6f5d2358c53954ef9094edb8f2e4be3835e25c0db8b54ab8d', '\xfd3fb651d74fe9a7df62ffa35c5cdc20', '\xa1197c77cafbf6d3', '\xed1dba386b4c698eae1a7f334129e2fcd145a079b44a82ed3b8f73aa97241a0e', '{"\\x5f45550d0ffbd2d35be2609b75f4cf6cbb6d189c1ff2c76b0dc0a07b30fc3369"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 26, 26, NULL, false, NULL, '\x017640440c237ab7f64feb3e88b90ca4', '\xa1197c77cafbf6d3', '\x3302e3b9e2d2ad8fbbf2efcc96a8dc17a379e7506b2ad2e2dd1beec9b0c19780', '{"\\x3081e79b4d35c1bfec79c53e3e0f999b19cbe8ad3bbe060c1ce0c8c56e6b191f","\\x3d7daf8ae8ca95eabb8d1aef87c91cbe26add3f6ab73010a9f05049f455d4548"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 27, 27, NULL, false, NULL, '\x2cb22a66d3d0c54fc2b461208f65888e', '\xa1197c77cafbf6d3', '\x2a32e1c9d6cf1461e645edef6339dcd36f35edd5fd625fc19d8b09761ecbe5b5', '{"\\x9bb0bf2ed7cf2d5af9dc0e3dcf799f97197ac5987ec11499da5ae8967ef0b93c"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 28, 28, 1, false, '\x6abddf53cb50610adced9107a3aef1de2bda1d519aca800a2e143d5ff6f52c97', '\x53b65ce74937a95e03c38dd8ab5854b2', '\xa1197c77cafbf6d3', '\xe0b005fcc753d257326b33b5ab98faa88681a5f7705c0e83872f0560e0ee6626', '{"\\xb445c9cf9ec1a075a4a17df810612375399a4b24ee82c7d017a813bce575d9a6","\\xfa537381ef6e19237c52bdeedacb7d797e7770700e48bd8ab803d971734e530c","\\x8ddaf82a0622400b1bda73dba56229099910b7c17e23a9df5caf786c09c0a504"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 29, 29, NULL, false, NULL, '\x329f96e251ded0f5ffe1bab803cc9d64', '\xa1197c77cafbf6d3', '\xcd092ab05afc4208ea1138eec66de2a73c558276d2e89add80e2a4157cc306be', '{"\\x4b6da3176444780fb936f78e967c8fe9ef0eded138027d87edb0a9efbcee853d"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 30, 30, NULL, false, NULL, '\x49f54d916fb89b0e18db748d0d73d9e5', '\xa1197c77cafbf6d3', '\x3569f9cfa25c1c122369e16fc334d323f00abc5a731e632acddd758374ee51d2', '{"\\xf58272608b97995bd297732427401fcd62a0ac1c2464c05a18b454abcb9153cd","\\x976f4848b1665a0eaa53466c52ca3f9e38cd32643c2fed6030c6d0446503e875"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 31, 31, 1, false, '\x4d984d65ddb11100c045c1657f2d72fb878ffd90f1f66a5067ce06b44dfe13f1', '\x2a07308c78daabc82acab73ad17c543d', '\xa1197c77cafbf6d3', '\xe5ffafe14c44a1c44e035861d5ffbc0b92db008a28bebbdccbca3cb0fe5c473d', '{"\\x46c97ceadeb51656fa5af7899920e21930f95eb1a64f7bde5c6870810f85b95b"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 32, 32, NULL, false, NULL, '\xd9a3585d354a5f2082305e1f746ae221', '\xa1197c77cafbf6d3', '\x0cdf0892aa89c10bf0ea17425cc62f4c778c347bdc7a1ba3c616f36b8f5bd6c4', '{"\\xad464c2b6a5fb8c4ff4d3d9b8cf10e565d03d8c607cff20f640fe3cb8ac8285e","\\x05cfd720057ebf5c00ab532d84565a40ced531613018a89457756aedf46653ff","\\x026c6dcd5a4b5e7c2af3c5a357f9b659e9eed9975c1c26c002eb7d8a8e978db6","\\xf8a9798132e2ce81dc7147b1c1a36ffaec759432571c57d5c94d505879740aa8","\\xc3db14f212a5aebd870bb961bbe3b44c786f016513dc04098b7eb702f535f1c5","\\x145968bb6f869c6106a224f8752448a3e331153fa6e60ae4cb6e26e99629374d"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 33, 33, 1, false, '\xdea271441c0e4329555e7e44e1a9b1699927964f5d81d166868bba2aca1cf8d6', '\xc17251a76b45882c80fadc8149eac638', '\xa1197c77cafbf6d3', '\xfeb0133aac07aa3fc412a8050a4f924fe9aa3222195fa0db0452b434b09e05c3', '{"\\x8a451152c730312db0ff5e3e09297bd111f9467616e852f4ced7060accf80325"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 34, 34, NULL, false, NULL, '\xc28e86f2cadb757054daddae1ecccc66', '\xa1197c77cafbf6d3', '\x27e246b42f347ab25f0dbfca331aef1a457c342f4cd972d5a92cec396d7ed884', '{"\\xf116149df1c8e43586df0f410daa9d1ba5cc3675cc0aab6c476a77b3be49f7fe","\\xd8d1e347d23667c9845ef8d855ada462535466d0b5d01fbde2b310cff2123ac3"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 35, 35, NULL, false, NULL, '\xb5f4d22253f78b0576bff86cd3cd85d6', '\xa1197c77cafbf6d3', '\x7b252e0384df356d8fa28bbbd8fbfc1fd703af778bd43fb2232c46e9d5b90462', '{"\\xd086b848efbcf9cda79ef7f2a7edfd396f4bed3753d51d0e3c5c901311e7ad00"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 36, 36, NULL, false, NULL, '\xd817434de71f411db20428162d1dc320', '\xa1197c77cafbf6d3', '\xb5ca0f0e024c8350a4ea5ef94a86068100f1c4bef7d1eee3f99f104d71f984c9', '{"\\x9a0b1d50571dbf7501b6a6f426ab059a94a986dc334bd6861ee22731a257c2a8","\\x4afe51b23948fcfbf45fa66aca0ad4670a9dfcf4be63a3898c32e37260d080c8","\\x5feb75b6f09c4fd09cdf43d833cca5ea2c1456a6198e90a6859f1c233965af4f"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 37, 37, NULL, false, NULL, '\xabbddf253bed3e5dff8b12c02ac7a0c4', '\xa1197c77cafbf6d3', '\x736c5274e4b2e06a124df7281edc2942d147a90f7cb78f1f30813eaf4cc92d7e', '{"\\xb7a4a381d09cd9f3126818b026c0ad0fa384ff1f83acde9abb190608bb339051"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 38, 38, NULL, false, NULL, '\x54ec29dd8a4d8f862eaeb17392cee888', '\xa1197c77cafbf6d3', '\xa69a0847ac29a968085246818e5cbb1b473502532bcaf1facc3261b64c5a5f98', '{"\\x5dba6c9bd442d567adc272e1796c0f5889947e3c17ba3cc0ebd4b792db5ecd17","\\x9c48265845f07820a2da855a5529c1ecbcf16e250ac88d292c016f1bffda12b3"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 39, 39, NULL, false, NULL, '\xddbff114805ab41ed035f9085c6b28b9', '\xa1197c77cafbf6d3', '\x0d00f55cabaf78058601a93ee0b84a940c927c179539b727229d95f103ac9f01', '{"\\xe09fe5be502162f5c22617f5123d4ad58256ebd2eed18b69b6d536b8dd67396b"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 40, 40, NULL, false, NULL, '\xaf6652df1f945b96df90d470f2bc518e', '\xa1197c77cafbf6d3', '\x53352c7a34f09ebbcc77fbaa564b916cfac2ca9d4dc9dd6a37c17b6d64ceed4e', '{"\\x4a5a2e0ac59307495df95d40f1cfca18531448ea5ad214ac2f2e330a34903785","\\xcdcaf76557d76d1db3139d27346be5e085481f5a9ed0f1b953472d30bde78de5","\\x59b2702e1c11290a520833dd7f55990d5f88e2e1bf2fe0b445977ff0c125d4f1","\\x28485f32583fe26189ce18e8963b4f9714e67bcfd0f75a5c3e58a2c33942401b"}');
INSERT INTO reverie.log_entries VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 41, 41, 1, false, '\x843764f314b34d12fad6e26800e979fb3ce6839563dbcf2fb28f62ad457f124d', '\x12bee3dd3d5f72ba4bf776a020adb401', '\xa1197c77cafbf6d3', '\x1d9326cf0b00d9145cee5cd04926dde54dc00eb2505ac2084d79b15097df87d1', '{"\\xd71a1eb42ac1ef18e3b2ce253ee91e353a4267d1470202bcc0648534b6a79e35"}');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 1, '0af9d68240d3dbdc6f74d4c754781923');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 2, 1, '3fbff270729827d86ca15a788185494b');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 3, 1, '6874c05b05d7952590bf2dad307a3160');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 4, 1, 'b43906c2e889fbf72958e057d460b944');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 5, 1, '256bef8524ac982136326339b0d06a49');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 6, 1, '7eb2e43538b1ff66663aeab1138e7f80');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 7, 1, '91957858528942884f91c5744f516c27');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 9, 8, 1, 'da0d13714fdf8c00671aebdfdf7160fe');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 9, 1, '866bda1f5d9c7185424d14f81c6da334');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 3, 2, '375180422294501bce2d408c29337f02');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 20, 10, 1, '8c10fb668b88386e2d9d2e14712f0de0');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 21, 11, 1, 'cecff0c024f577b6fd1d1ecf35f9432a');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 25, 12, 1, '5b4d8ff08c81f866c17e0e190d47c4d8');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 28, 13, 1, '664ef148f8a99c582d2e5dd20fe0086c');
INSERT INTO reverie.log_salts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 31, 14, 1, 'dbacf20d7137ea18d14027d6c896740f');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 1, 'ehZY2KY96epG1ifU7nOpwRTeVGZKb450RFY4S/uYMGxr7N1XAEFZ7tKsNrsithbKOEuuvwLnvGJFNIPRQ');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 2, 1, 'e6QTCgJiyTecxp4VURbd9aBd1DuhWk9+f7vCWFkSnEO4Ya2RsI6i2hMgTEx46zMyFQXLcGO9MmZBvhpdx');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 3, 1, 'e7FE2gyN3HZSyZSnP+7KCyT6U27go65xzkk6p05TjOhPaWc3tbRvxLP8Y97MZ0ddANaI3C4F50jK2cTlO');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 4, 1, 'eTJ2atxDpF9OeKGF2KkLH1EWVVbvXsHha80yUV6abGiis/9baVYTT493SOgGclfGUESS0coKlLs0vL34R');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 5, 1, 'eMXRieCHbkrksYwIrw+uoUqJpyRuLpsTLz1U/q4fx/L5+Ny0zAGZczhONqYAhlXCILUdq8g/ZvMqhfeTV');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 6, 1, 'eyJDCTs4WRgNc1qV4R2lYemB2UCCx5j71YlsEio+XUbZDHIGWH+4R8Hzib6S8n34fywgAH0IeMlquCCN6');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 7, 1, 'easwqXv31a4dJdlP7Azhf7Nz38h9GGQ2EiWbqoKcOohns7+lwMJaHwgATYeL1qvNJzMz+uVdwppQFQpMo');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 9, 8, 1, 'emhCyK8L1O+/0FWlWeeGYgcbihg4R339rvdlTwCmBsTfXctD9wDzXf5j6mdHrMQFQw7G2RCRHBInTKieC');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 9, 1, 'ePUb0j89Oe+z8+SsyvgglVUeb4iLVrKPAVcA9GRsFs43mIlLHQdm7fz9ymEc4wr2gk4WJJQ8bX9aQV/Hf');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 3, 2, 'e9+6UFQlfOrj+hrqAslcbHfsl2CbDvhQlTkgmChyRdut2pAqd+sPctF0sfMFvkoqGm9gEm42hKZW6TgCS');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 20, 10, 1, 'eLPvMwDs1JaDTJjKBRBgmizRzTgM9UHxH/q9gD24o5s95GQVyAucnGNHw0gXKJ43jSNw40DSImH90qNCS');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 21, 11, 1, 'e+lTxTcJY+gxa1Qz+wyevh88m9+9tKwRJcuLu4gsQghfCiGNX1VoR8hG66fh7S5h1gs6AcWFgdf+9bo0y');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 25, 12, 1, 'eXcPCFlrqhpiU5UI5t9LbTdrb1bMGzw8JzmcXoM1PAgpi5TW0T5sNSr/epao+mvJWwEbZbaC27P1mFsTQ');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 28, 13, 1, 'eD6n36DIsfgIUzeFurP1VS+Vslq63dT6xQFZVOhs91cSwKRe3WM4/Vgqg84m63kdzh9wCkX0/40Y1Qdim');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 31, 14, 1, 'eAy+Wb2dEHX8N2RMcXQMT2vtNApPFK8YrY6w/ZhCKcG1LXQoTSmJG95Ff/3Iaubi30LURqu/MI/8boQSD');
INSERT INTO reverie.log_salts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 41, 16, 1, 'eyAvgERfNkxjlVhFVpS3n4kE9+hMWqwY9YnGEWoy4AfiY4omt0nR+Nd49h2rAcMNkLQfwIqnYf+iT6n+r');
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 1, '2026-03-02 09:00:01.215123+00', '2026-03-02 09:00:01.215123+00', '2026-03-02 09:00:01.215123+00', 0.875, -0.25, 0, false, false, NULL, '2026-05-31 09:00:01.215123+00', NULL, false, NULL, NULL, NULL, 'procedural', 'L2', 'home/studio', 'ida', 'Ida', 'monday', NULL, 'studio-wallet', 'notebook', 'page 7', '{glaze,"a,b"}', '\xc2d2f79a17831d82048b768982ede31c344d52077ad64eec4b12490b1957db5d', '{pottery}', 'The matte glaze', '{"batch":[1,2.5,null],"notes":{"é":true}}', 'Recipe «7»: glaze 釉薬 🙂
	<b>cone 6</b>, it''s "matte" \N', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 1, '2026-03-02 09:00:01.215124+00', '2026-03-02 09:00:01.215124+00', '2026-03-02 09:00:01.215124+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\xa9077ef510bbf400a45e521e7ce33aac8772d31e451d7faa0f499ee0aa052984', '{quist,nora,bought,used,kiln}', NULL, '{}', 'I bought a used kiln from Nora Quist.', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 1, 1, '2026-03-02 09:00:01.215126+00', '2026-03-02 09:00:01.215126+00', '2026-03-02 09:00:01.215126+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x40bd02464b55d4c4827e5271341cd9f61cfa9ddb11c43eaa2bad184ecff4f3a2', '{twelve,fired,mugs,kiln}', NULL, '{}', 'I fired twelve mugs in the kiln.', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 1, 1, '2026-02-01 00:00:00+00', '2026-03-02 09:00:01.215128+00', '2026-03-02 09:00:01.215128+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x3d7f70ac2ce5021790484920e559394bb85935750e4bf1bc2cc49dc83d7417d8', '{saturday,fair}', NULL, '{}', 'The fair is on Saturday.', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 1, 1, '2026-02-02 00:00:00+00', '2026-03-02 09:00:01.215129+00', '2026-03-02 09:00:01.215129+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x01c9a76a0c5d43f5b13a624d74958cafa5e00a18d13f9d4379d2768e91b5a23a', '{sunday,fair}', NULL, '{}', 'The fair is on Sunday.', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 9, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:00:01.300994+00', '2026-03-02 09:00:01.300994+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\x1758469e35986801c389756adb2dcf56a3b80f4263b718a48a3a9de5b49d6934', '{york,live}', NULL, '{}', 'I live in York.', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 1, 1, '2020-01-02 00:00:00+00', '2026-03-02 09:00:01.215127+00', '2026-03-02 09:00:01.215127+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 00:00:00+00', 9, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\xe4ef398d462ebe0db393fa1bf3176d2ae52444b21c565a4fcee54a8ef4dca336', '{leeds,live}', NULL, '{}', 'I live in Leeds.', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 2, 1, '2026-03-02 09:00:01.21513+00', '2026-03-02 09:00:01.21513+00', '2026-03-02 09:00:01.21513+00', 0.2, 0, 0, false, true, NULL, NULL, '2026-03-02 09:00:01.357106+00', false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x7a5f69a8abd57f7d6845c756e89b8df964e43af714a8e01932db800d2ca1e923', '{forget,note}', NULL, '{}', 'A note to forget', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 1, 2, '2026-03-02 09:00:01.215125+00', '2026-03-02 09:00:01.215125+00', '2026-03-02 09:00:01.338456+00', 0.4, 0, 1, false, true, '2026-03-02 09:00:05.891879+00', NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x3e5bffefd585fd4e16df6d9dcba9a8f4040f5028652ca6896c3abafe0887984b', '{garage,wired,kiln}', NULL, '{}', 'I wired the kiln into the garage.', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 1, 1, '2026-03-01 09:00:00+00', '2026-03-02 09:00:06.059913+00', '2026-03-02 09:00:06.059913+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x3723283ebc0e745449a606d44a7daa7816bb16d0991a6060436b2459511b2cc8', '{tom,shed}', NULL, '{}', 'The shed key is with Tom', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:00:06.046263+00', '2026-03-02 09:00:06.046263+00', 0.4, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 09:00:00+00', 11, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x50e7e6f9a1dfd4e7fb816cdba41d67665a64a80efb4427f50e04bdea7df49cdf', '{hangs,shed,door}', NULL, '{}', 'The shed key hangs by the door', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, 1, 1, '2026-03-02 09:00:01.215125+00', '2026-03-02 09:00:06.354396+00', '2026-03-02 09:00:06.354396+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, 'dream', NULL, '{}', '\x5862af13056a32d07775410c9c3d1e35883520f95e09b13d90f727e129b9e876', '{owns,kiln,ida}', NULL, '{"dream_id":1,"phase":"consolidation","question":"What does Ida own?","quotes":[{"memory_id":2,"text":"bought a used kiln"},{"memory_id":3,"text":"wired the kiln"}]}', 'Ida owns a kiln.', true);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 2, 1, '2026-03-02 09:00:06.513358+00', '2026-03-02 09:00:06.513358+00', '2026-03-02 09:00:06.513358+00', 0.2, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x675894b2fe976c7182e0ce2de499314d98d603e35fb174209a2fe3911b0e6034', '{studio,opens,nine}', NULL, '{}', 'The studio opens at nine', false);
INSERT INTO reverie.memories VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 2, 1, '2026-03-02 09:00:06.840822+00', '2026-03-02 09:00:06.840822+00', '2026-03-02 09:00:06.840822+00', 0.6, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', NULL, NULL, NULL, 'file:49ef035aa1a2fdc2ab8d6a67', NULL, NULL, 'notes', 'passage:f2d86c6227769614166c5fcb', '{}', '\x8f298412708e953ba72b516bfaeab528a7628543a80ba0e6751e035806df073f', '{greenware,shelves,shelf}', NULL, '{"file":"Shelves.md","title":"Shelves","dated_by":"import"}', 'Shelves
The top shelf is for greenware.', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 1, '2026-03-02 09:00:07.537361+00', '2026-03-02 09:00:07.537361+00', '2026-03-02 09:00:07.537361+00', 0.875, -0.25, 0, false, false, NULL, '2026-05-31 09:00:07.537361+00', NULL, false, NULL, NULL, NULL, 'procedural', 'L2', 'home/studio', 'ida', 'Ida', 'monday', NULL, 'studio-wallet', 'notebook', 'page 7', '{glaze,"a,b"}', '\xd3885833a625adc094aec148b22b5f0f4abe6452430dc415389a1e48abf472ee', '{llgTMdVkNnPDdz8aX/W+1d/Q/VLk59LlB}', 'eUbuDtRUsCd43wBQjjl0NcqCRsjLaXRbzps2KVLLfzlMxG6f7y9iOZOkhSg==', 'e1Aqm2Qzw/1zgI9WZUGzx6enKX5Bq9oEQ+Frm5G94wvvamuXP5q/owoYXjErKpS7zkwSRmDnK1RQCX+dAa/qXWzV4J7Y0sw==', 'eiDKPrOzQR/+EG1ovAJEE8xalbbnqe2lWHfmN72Gk64ghvIvjebmzl2cwpjIkxZmO5P7oGLlzr4sQYlfNAwBNG9gncqj5mTcSguSe87HZ8W459H+xQi1Z+CCqFw==', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 1, '2026-03-02 09:00:07.537362+00', '2026-03-02 09:00:07.537362+00', '2026-03-02 09:00:07.537362+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\xdb5d37c3b46cf4ed4413fcfdb6cb225a75f54c4073e408bae862ece8d2cd8e6e', '{lQkOqY0uebd+Zb7XL2sQtzG7Vzw2IqA==,lOlThBSFWQaN5wPWAEDrOvbljcW4Q,l8zww7iBSMkDGf16aOhEhHnz7qAbBxqY=,lJlEGeD/a8aMFD0cISL+lb2/348EC,lg2vUKDGw2QDxS4AegPHe0949mZAs}', NULL, 'ew3wMtfKzLygTQ+jhFvVhS6gN/8xgBwFBFZ31V41n', 'euTeUu3k6XovrENAM6j2I3IKYkcXKa8Hv/vYVB/RVWKoyDqngd/RyjD9sbLJTtzBUnCY26udjU+G5vi05hAIjFNA=', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 1, 1, '2026-03-02 09:00:07.537364+00', '2026-03-02 09:00:07.537364+00', '2026-03-02 09:00:07.537364+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\x1b8b8628301dd913601e790b516cb8a3e49dab7fdd85fff1afc4c4feb0505779', '{l893TK1kexCiivG1i4usOZQNvPIwRqPY=,lvvx8LbGjenG9Smu1EmzT3sHhr1gM8Q==,l6/AJ5tbS+AMK90GdSvjRvlAYedB6,lg2vUKDGw2QDxS4AegPHe0949mZAs}', NULL, 'eZk9Lcmu22bNblYdXzKqxbgHvyZnB8SlFS28KRrjs', 'eOCYJQumUS46StSGJuW54R20857y30nxAGXzre+Xcs7uHi8+Wxa1ALHlQw5b2m6sdJbKU+HH2nlcXFX55', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 1, 1, '2026-02-01 00:00:00+00', '2026-03-02 09:00:07.537366+00', '2026-03-02 09:00:07.537366+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x31699f83f9919b259a0b9aea188c16a39b659530a93387bc7470886d28959b33', '{lkpRPUtoFOgGRZZOEPd2B5JSO5/gNjZIMhA==,l0KgjU0Xd2RPNyoLw/fOqVPtypuHd}', NULL, 'eUC/1MHX8zqLa/Hp14UnZK+u/Y9Z/fybPDl9miAUG', 'eEy+crYYULWzvrkPznMGI/K8wg4zpRb8b1vADtQ9iVMp/iRGB0xJ024N52Vxh51vX8nTEWg==', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 1, 1, '2026-02-02 00:00:00+00', '2026-03-02 09:00:07.537367+00', '2026-03-02 09:00:07.537367+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\xd64b09d48838a5f69822c565b237a462a7cb12de81e70d7c507b9ad16a9ab73f', '{lU12VzM1AHxAlmg7JRt7Chi0fIRi8d6E=,l0KgjU0Xd2RPNyoLw/fOqVPtypuHd}', NULL, 'e4K1I+jpbc/DztFziZ0H35H301BjE6HmsDb0a3Ggm', 'e8nlegQ3qBUXO0APj78Alg5MKPGIfFYdpSw4piuXWvoPxNRl/8Xhg3moJWeRgYz8al+0=', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 9, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:00:07.628305+00', '2026-03-02 09:00:07.628305+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\x3dd8b8cfb469351cc46e25e1171c541c7015adad039a65f1946a9a086efdbb81', '{lj2e/To4q3g6yCGHJTt0Im24L+2bN,lUvAzV8NqsXNsJNTl9U/qk96Wd4Tk}', NULL, 'e6CEEa3Y8ND4c6H4/02TrI++A053YjImJJNxyzYYT', 'etD4MPoN4yow2hjvAxyAug47vP2MRb2NtnaMgjrrIzjWmPpGSDK2E9J71bg==', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 1, 1, '2020-01-02 00:00:00+00', '2026-03-02 09:00:07.537365+00', '2026-03-02 09:00:07.537365+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 00:00:00+00', 9, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, 'city', NULL, NULL, NULL, '{}', '\x3f7f7a351bb8212a28eb7e941b6395b6b834d8fb7b2a159bfcea145ca217aeec', '{lNgnt+TyA2iRMH9tpOSTLhKmbT9VVng==,lUvAzV8NqsXNsJNTl9U/qk96Wd4Tk}', NULL, 'eIQTTkPN3k/mMr7rVK7qBJdouU/3D3jg9aSAufErC', 'em6EWoFrsZPi4Jl7dg948wGRGfOKQ/kULR/TUwT7BRyW/+5+jA5/Gm0FPAaA=', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 2, 1, '2026-03-02 09:00:07.537368+00', '2026-03-02 09:00:07.537368+00', '2026-03-02 09:00:07.537368+00', 0.2, 0, 0, false, true, NULL, NULL, '2026-03-02 09:00:07.686805+00', false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x48ec4c336e392199bfd134e62e7b3e9d6494965a353006a2f3a60dea549f4be2', '{lqENYGwj1tWdhiJo4NNG/VyGeiG7jlhM=,l9S+u+EXvAKm9U2ZVVb53kf25Brn3}', NULL, 'edm+RhEM0Lf3NlOwqjkQ3uzYgmURPsaqWa8NXnr7Y', 'elD9qct1W5TjbWc4A8bs3Kyurixdznud/ANFtGiwbfONnwk0vPsaLgiL+C0Q=', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 1, 2, '2026-03-02 09:00:07.537363+00', '2026-03-02 09:00:07.537363+00', '2026-03-02 09:00:07.664959+00', 0.4, 0, 1, false, true, '2026-03-02 09:00:08.369399+00', NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', 'Ida', 'monday', NULL, NULL, NULL, NULL, '{}', '\xd992308c41848f705f43483932a94b57acda32017b49a608e6e91cb77b7d9922', '{lIIujs0Rb7r7t/YD5Ow2jYPqIpS4Kkes=,lX/q1agEUvkSC15Jxm6HFDx9TqUUIDg==,lg2vUKDGw2QDxS4AegPHe0949mZAs}', NULL, 'e3a1h2n6U6+9z8ilVjauB5n9qh9fxP6msNyBgiHod', 'etODEoRHYAe48S3puSUgH4pZ7BZLRXXztJ+1jsvVOEVQw1PECDL6YL7pz0Gxs046XQHstjauuN8/V1h5guw==', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 1, 1, '2026-03-01 09:00:00+00', '2026-03-02 09:00:08.530401+00', '2026-03-02 09:00:08.530401+00', 0.2, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\xf4099eb814efc2f67b8276f5991e99a98c6055ff99457b8469f1191a65f0b69b', '{lwgTtNQGVejWbegbZelpvjoeOFYc=,lnNXTpN2NT6sZrYDBxr8jVgmhtd3D}', NULL, 'eZdRxrtWhfeB8u8U2c93ah9nKt3WQ3Wskw2kMR6BP', 'eFQ3wBI4BNXU71ctmixXQ+YTMlzoG58x1T4B873K+yIz+yzTYSC4Ait+WSiO46WntW2NRqQ==', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 1, 1, '2026-03-01 00:00:00+00', '2026-03-02 09:00:08.5166+00', '2026-03-02 09:00:08.5166+00', 0.4, 0, 0, true, true, NULL, NULL, NULL, false, '2026-03-01 09:00:00+00', 11, NULL, 'episodic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x339d461232ac3b0b11d35f93f1e1331712b8da0b56a91b9ceac078fd0500c436', '{l8HsU564pmxy+ChIWDLsNd6GIxTdz1w==,lnNXTpN2NT6sZrYDBxr8jVgmhtd3D,lOTH/jYucT0QexHpupTdA2uUbEeMM}', NULL, 'eLFDBW1ykeyFsRKGC1yJ5h7srdSeYTqYv2UBcKzdn', 'ebR95qArxKvznizg/52J1SiYZLZK9clWg2aj5rWAZc3gK8a0yaSV6FbwWBdcj02np06OH8Fb2jKCOZg==', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, 1, 1, '2026-03-02 09:00:07.537363+00', '2026-03-02 09:00:08.780409+00', '2026-03-02 09:00:08.780409+00', 0.6, 0, 0, true, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', 'home/studio', 'ida', NULL, NULL, NULL, NULL, 'dream', NULL, '{}', '\xe5c73ca897502d903a77f581efe7a7be342cb12e74bfa37ba82c8f83d13a0938', '{lOVs8x/tXgS+yHR82fBDLWDmBIoTZ,lg2vUKDGw2QDxS4AegPHe0949mZAs,lckj+JpFrDyxSZ5PMZxNg4lRywn4=}', NULL, 'eGvgOfqdgGEHqlCf6RgdHGgSArGpdizvz98PPprYETlBvM7sHrmyI82zHD9muEArF+x3KLl7E11rOJz4muUsgm4XZqHSlFF7PZ6qTchIx6NWT/dvR4gXBlwq+369FznlAnYzff/YVpjX7ASNSQcJjefEN5LyIAx+bH+nQwGdHZrkKYPjVyotRe1AI1fNOt+SEZsSJu/k5UTd+MAR+PlEFgYW/JRoPptmKifwGG9yqZgi6pPVHQWjpoAvC/HLMwh3P/w==', 'eCZEDVKibPhjP85qtVPYajD6iGio1qvkIjBM0jkLqWrSi+lr47/LUeOrXIW4=', true);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 2, 1, '2026-03-02 09:00:08.921384+00', '2026-03-02 09:00:08.921384+00', '2026-03-02 09:00:08.921384+00', 0.2, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '\x66e73a1948be806ed58bd0668a11dd7026e9bdbe03723b64a370144f22b0d72a', '{lZ/ji5F6GWVtR6UPUnHDALhbAR+u+ZZU=,lMeCJ6YbxTWC6vqsPAXToVYL+3zJ1fg==,lsfjPSFQLSAQ8NEUIwo2A0OY3V07I}', NULL, 'ekXUB7Jv5FKE4iRXXIHeNrcpw6J7iuKWTiw4IH+kT', 'ebwa09mb83q6TLy9nIZK1aeMyB8iF8q0fYgYTndusEQONNzWjFKY4/MGPtpycViUsJ+RDSQ==', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 2, 1, '2026-03-02 09:00:09.176867+00', '2026-03-02 09:00:09.176867+00', '2026-03-02 09:00:09.176867+00', 0.6, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'semantic', 'L3', NULL, NULL, NULL, 'file:49ef035aa1a2fdc2ab8d6a67', NULL, NULL, 'notes', 'passage:l4wF+J75kx3bV7KYZesbqdbwM4Ch0cSqzC5ZF8ivRd1L4yQWb1RadTuc=', '{}', '\x87cd55e2d2d4af4371163622fd979b4e127566b22367e46d58d155b8a8c62f12', '{lncbbXipxE9p03Bw15YvAVvfH3qqHYRSDXxw=,lmuZZKhKSH1jkk9yB5F4nmnwTE6qjcs18,lUC5MJouI0iwaPa3XWj5Y5TeqlL/f5A==}', NULL, 'ehOfJq3dKadw3zHPLZFqqmPWp9DFmRHo3zZqw+a7hH5w6N/deCdfsMjVWBdzy9m2gr0DNCgPQ/yXET6A96yLA1J2FqOR4YBejSQwZMrrAC19n2pM8PKNj', 'eHQTFn/cEz5kYk6Bzx5CU0YdMO1TFhszMPq2yAqdyw1eVyrF8WbJAix69/lh8rAoAVRfJAL4NgS4tYre1rW8hG+evIA==', false);
INSERT INTO reverie.memories VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 16, 2, 1, '2026-03-03 10:01:10.029484+00', '2026-03-03 10:01:10.029484+00', '2026-03-03 10:01:10.029484+00', 0.4, 0, 0, false, true, NULL, NULL, NULL, false, NULL, NULL, NULL, 'episodic', 'L3', NULL, NULL, NULL, NULL, NULL, NULL, 'clude', 'lypuumZMk+yB+92LluCgCOjjjcObUkGQekRlplZrriMEUJBQze/ygbQg=', '{}', '\xe033796cbdbd48b42d9932f61b1d476e6f3e3a1814ad9e1a68be9ec58b1c9f58', '{lqIQvKYORIaDbRt/tK5+9s0WYUIJ9LQ==,lcFESibozO6MQO6B3uOlHxHqb5/hmQw==,lLeYv58buuOtOO/ROafTtBUflliC6}', 'eXwYcTBiI/goWUYm79rH8KsatEXBMGa+u60E/q0TEW7o+SNwkBaZrZEfunOSNCDLdWNzXh8Wf', 'eWwk/DUoY4raG/HAmuscmLeJdPUsnkZM/ITIdqyI+rfq5XFGk5sfnQTOS4EAEQJss+A==', 'eaf+aaapxsFGsHX+PpoLrlAIw55Vo1PsugnKgFqcfqtSNmV2jN3GSW70yZe0JHnJN0xW2X6fX', false);
INSERT INTO reverie.memory_tags VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 'a,b', '2026-03-02 09:00:01.215123+00');
INSERT INTO reverie.memory_tags VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 'glaze', '2026-03-02 09:00:01.215123+00');
INSERT INTO reverie.memory_tags VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 'a,b', '2026-03-02 09:00:07.537361+00');
INSERT INTO reverie.memory_tags VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 'glaze', '2026-03-02 09:00:07.537361+00');
INSERT INTO reverie.memory_versions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 1, '2026-03-02 09:00:01.338456+00', 13, 'home/studio', 'ida', '{"id":3,"type":"episodic","summary":"I wired the kiln into the shed.","tags":[],"concepts":["wired","kiln","shed"],"importance":0.4,"decay_factor":0.999999896409541,"source":null,"occurred_at":"2026-03-02T09:00:01.215125+00:00","created_at":"2026-03-02T09:00:01.215125+00:00","superseded_by":null,"content":"I wired the kiln into the shed.","emotional_valence":0.0,"source_id":null,"related_user":"ida","related_wallet":null,"namespace":"home/studio","speaker":"Ida","session":"monday","tier":"L3","key":null,"supersedes":null,"valid_until":null,"derived_from":[],"version":1,"access_count":0,"last_accessed":null,"updated_at":"2026-03-02T09:00:01.215125+00:00","expires_at":null,"forgotten_at":null,"concepts_inferred":true,"occurred_at_stated":false,"summary_inferred":true}', true, false);
INSERT INTO reverie.memory_versions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 1, '2026-03-02 09:00:07.664959+00', 13, 'home/studio', 'ida', 'exCkYhIUE5s5DgaThBHMkQfLx97Nt2ejy2+BqAD3zTiiDD9Rveu/c2C5iPtpV9MF+EwMF/aE/1uSWauJX9ZZkVc11MAv4RpElpph4r0qQ42UzAFdBnnQoiFH2TJZiCQfSijNscaz0PT7uOOO0VwtzuUWjwE6oCkEH0hrjBgcjpJgB65i4Wtrvp4jleU/XTbGLjVfGvXgv1rFTd8G5D1c7M/E1mM0OhstH9I2AO7xMajr3azSRzduIjOXn41BVD8g9IskZYx8pxfPM321zbzY6CIqYlacAbzMqRemeT8jJFmm9IuXQNyC1h1k8TvVLC/G3D/22V/6dFv0rGwmiG12cV87GiiCElSnNyVXStjhSuNhOTepAAGaWx5Y7skcn6QPnQ9mdWlu3bIF952kI8UpyAyml/gRf0rJZtxXFkH2q0upQBXiALv4243YJ3is9R6dByvgs3bjyNm8U4frOX+ajTgUarROxqXjEKWqHR0Me1MsuDKBqPBIR6pT0ZP6BPSapUc9ZkI59um8dAbZ7Z6Uk6SEyZmzE0JAEQG3GIY4i1qbT2MQSjBk3V7kmAZCgTadUaSODiPHQJp2q/2wSWnm9elUTF/xyD73OW5BhKpvyjZy9XOAtGuGYU0CJHEP/01WZB+E5liyxBsRj9wbCnoHsrcYEpd+P69zXXMjMIkcMsc/TvIESxfIANpx/qfR9JWHpY/tCeYp0WPP1eyXeoF9+wxIh8EV7RxbZi5lDFFbwKO7gLq4tGEt3d4hsyDKP5Kc8qx1GdfmQfDINjowpXPXc7ZZFevW8QEilm8mwnJzJ/Z55LTd4hiGE+MzLY/jJZYBeJwvjI5pqkDHLU9uBsTwwU12v4SH2Et1oy4XUZuWmV7b1H06r3DPDdEVudkbGs2cPBt1FiH1DDM2R+wN2G8q1WUcJXy4yg+UU+sGcM7LV9vw4M/E0y9cqxEXxGgu0sX1ZafXqP1GopHcHnhcU4z1dfM9E0PfxgUqpe0WJ15BpGK3/0q5G/zLyCJA09irODRHA+rrx+5T4BSh8NISDTvHoYlEeHzgGHhxK1inTpRqmh//0/XkUfg==', true, false);
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 6, 'wallet', 'studio-wallet');
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 4, 'concept', 'pottery');
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 5, NULL, 'Recipe');
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 3, 'person', 'Nora Quist');
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 1, 'person', 'Ida');
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 2, 'place', 'Leeds');
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 9, 7, 'place', 'York');
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 9, 'person', 'Tom');
INSERT INTO reverie.mentions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 10, NULL, 'Shelves');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 6, 'wallet', 'ld9Zf5WsdR3kjfxUtUgDh+RiSkjG5DXt/R+k8uVl7');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 'person', 'lbOW+sZRFsmbntc92D7t0FkCUkZw=');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 4, 'concept', 'llgTMdVkNnPDdz8aX/W+1d/Q/VLk59LlB');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 5, NULL, 'lNACvlPgM+O3++wQpeHY6s8WQgZLrR2c=');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 'person', 'lbOW+sZRFsmbntc92D7t0FkCUkZw=');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 3, 'person', 'l9kXBMX3c2Z49VqruOU6fdZ2sg+R+F76bJzdV');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 1, 'person', 'lbOW+sZRFsmbntc92D7t0FkCUkZw=');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 1, 'person', 'lbOW+sZRFsmbntc92D7t0FkCUkZw=');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 2, 'place', 'loArVA7OX/UdFFE/KHUKS02adujoGsA==');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 9, 7, 'place', 'lOCxdP3szGuN45339LBP+577ezIAz');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 9, 'person', 'lrVlP08nxkFrOviI8q6O/Fwjiyn8=');
INSERT INTO reverie.mentions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 10, NULL, 'lsTvJ7nDHQErQeWvD41C30KSeiVY9mlAl');
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, -7621492838589506683, 7201920045225687094, 1);
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, -7621492838589506683, -1149868252734537230, 2.5);
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, -7621492838589506683, -2583385252524082509, NULL);
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, -7222383258647759112, -7531234393757949160, NULL);
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, -5570175113103224551, 2993932282231281949, NULL);
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, -3917992438287739156, -4350475267929095415, 1);
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, -995451723973378388, -7938181255670467623, NULL);
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, 7683622490515809909, 7846210978920845395, NULL);
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, 7517490046292487035, -7152809258388756967, NULL);
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, -8527440693534933651, 2682068213287897383, NULL);
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 8483027933771273633, 7650308925951015123, NULL);
INSERT INTO reverie.metadata_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, -8326765355301890339, 3347582001637446281, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, -7071621808640708478, -7119224842633942292, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, -7071621808640708478, -575489889270896924, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, -7071621808640708478, -8127869316473632352, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, -6233302287430991493, -4248025195562544490, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 3152734594944291664, 7209068991877903656, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, -369908938021069300, -7771242691525021178, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, -1220842038687851232, 55352889281469967, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, -482942823115536678, -7758256372744540656, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, -3648535043569367884, -8133320245635236489, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, -6395672721526341887, 3862089265605385359, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, -4092318021648907578, -526636803369633160, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, -3655128289440378562, 5682149793801528147, NULL);
INSERT INTO reverie.metadata_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 16, -3655128289440378562, 5682149793801528147, NULL);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'dio', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'me/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'a', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'tudio', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'ida', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'ome/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'home/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'o', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'udio', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'da', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', '/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'e/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'io', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'dio', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'me/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'a', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'tudio', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'ida', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'ome/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'home/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'o', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'udio', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'da', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', '/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'e/studio', 1);
INSERT INTO reverie.name_suffixes VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'io', 1);
INSERT INTO reverie.oauth_clients VALUES ('0b2e9d58-b39b-4a8d-8756-ac4517b388be', 'Notes', '{https://app.example/callback}', NULL, true, '2027-03-02 09:00:07.065866+00', NULL);
INSERT INTO reverie.oauth_clients VALUES ('2a0941c5-7861-4e1d-91ca-35e0236a06fc', 'Notes', '{https://app.example/callback}', NULL, true, '2027-03-02 09:00:09.396006+00', NULL);
INSERT INTO reverie.oauth_grants VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, '0b2e9d58-b39b-4a8d-8756-ac4517b388be', 'Notes', '{read,write}', NULL, NULL, '{http://127.0.0.1:60989/mcp}', 'https://app.example/callback', true, '\xd93f335365eb7938505c2276d3cdfbab6ed3d17838aa0c184a7ef9d1d96b3bd8', '7Ec2SwPwsDJLNxo4jBS7IIWKQEeSomgq6uHUdqljaEs', '\x7ebf8de90393f69207773274818cbacbe4dac99423d26a478714f6e3bb26e3ab', '\xf7cb74f2b5409b513c3a404c455db1c589de07a3d41cb5f954f7e3aae8c9b1cd', '2026-03-02 09:00:07.066894+00', '2026-03-02 09:00:07.075962+00', '2026-05-31 09:00:07.075962+00', NULL, NULL);
INSERT INTO reverie.oauth_grants VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, '2a0941c5-7861-4e1d-91ca-35e0236a06fc', 'Notes', '{read,write}', NULL, NULL, '{http://127.0.0.1:39847/mcp}', 'https://app.example/callback', true, '\x534e008380f15d16434d3bfac6c792fd988662c5eaecffc5a5261f94a0d09a17', 'LB6arBaYUxG3p3W90ESMKovVEG0xpk7RKv7bu_SJvCc', '\x763634d4ec0e053dae7947c35efcd14fa15dcdc17eee401a089fbfe457ad1722', '\x391a11a71188720bd86bc7ab155c1c3521cd9912b191244e37319acad6d7caf3', '2026-03-02 09:00:09.397103+00', '2026-03-02 09:00:09.410043+00', '2026-05-31 09:00:09.410043+00', NULL, NULL);
INSERT INTO reverie.oauth_signing_keys OVERRIDING SYSTEM VALUE VALUES (1, '\x7f59ce8403fc23e01ea56e3f1f45d57b99f8b13529c6c300521b594d9a8c85d5', 'infinity');
INSERT INTO reverie.partitions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 'home/studio', 'ida');
INSERT INTO reverie.partitions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, NULL, NULL);
INSERT INTO reverie.partitions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 'home/studio', 'ida');
INSERT INTO reverie.partitions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, NULL, NULL);

INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 936011036, '{134283290}', '6');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 898065339, '{134283290}', '7');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 194605083, '{268501002,134283290}', 'a');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 663334330, '{134414362}', 'b');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 938666802, '{268501002}', 'bought');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 702175104, '{134283290}', 'cone');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 1, 540946369, '{939589638,805371910}', 'fair');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 1, 764557712, '{536936457}', 'fire');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 2, 968584994, '{1073807364}', 'forget');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 31732689, '{268501002}', 'from');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 345378241, '{134414362}', 'glaze');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 882222921, '{134283290}', 'it');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 1, 402883857, '{671154180}', 'leed');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 494902929, '{134348826}', 'matt');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 1, 541890525, '{805371910}', 'month 2026-1');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 1, 596057320, '{939589638}', 'month 2026-2');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 1, 343644332, '{536936457}', 'mug');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 128474534, '{134283290}', 'n');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 554461671, '{268501002}', 'nora');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 2, 882039634, '{1073807364}', 'note');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 1, 792366841, '{939589638,805371910}', 'on');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 351460320, '{134283290}', 'potteri');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 75273143, '{268501002}', 'quist');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 1065013918, '{134283290}', 'recip');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 1, 726556569, '{805371910}', 'saturday');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 1, 152965703, '{939589638}', 'sunday');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 130391587, '{134283290}', 'tag a');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 148286061, '{134283290}', 'tag b');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 91037463, '{134283290}', 'tag glaze');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 1, 691715603, '{536936457}', 'twelv');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 510828394, '{268501002}', 'use');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 77281054, '{134283290}', '薬');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 185021848, '{134283290}', '釉');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 222900878, '{134283290}', '釉薬');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 284921926, '{134283290}', '🙂');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 1, 294102579, '{1476460550,939589638,805371910}', 'is');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 1, 822036256, '{1208025092,671154180,536936457}', 'in');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 1, 806610529, '{1208025092,671154180}', 'live');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 9, 1, 1036715474, '{1208025092}', 'york');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 1, 844864735, '{402718729}', 'garag');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 716040825, '{402718729,1208025092,671154180,536936457,268501002}', 'i');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 994567338, '{402718729,536936457,268501002,134283290}', 'ida');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 1, 286559653, '{402718729}', 'into');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1, 749800811, '{402718729,536936457,268501002}', 'kiln');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 1034027692, '{402718729,536936457,268501002,134283290}', 'speaker ida');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 1, 194369337, '{1476460550,1342242823}', 'key');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 1, 666709719, '{402718729}', 'wire');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 1, 587822693, '{1342242823}', 'by');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 1, 126808927, '{1342242823}', 'door');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 1, 455255814, '{1342242823}', 'hang');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 1, 826819220, '{1476460550,1342242823}', 'shed');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1, 545738955, '{1476460550,1342308359,402784265,939589638,805371910,536936457,134283290}', 'the');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 1, 831698519, '{1476460550}', 'tom');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 1, 982796782, '{1476460550}', 'with');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, -1, 194605083, '{1610678276}', 'a');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, -1, 994567338, '{1610678276}', 'ida');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, -1, 749800811, '{1610678276}', 'kiln');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, -1, 983730645, '{1610678276}', 'own');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 2, 501693296, '{1744896005}', 'at');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 2, 903150012, '{1744896005}', 'nine');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 2, 964704294, '{1744896005}', 'open');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 2, 358562632, '{1744896005}', 'studio');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 2, 540994252, '{1879113735}', 'for');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 2, 592165845, '{1879113735}', 'greenwar');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 2, 294102579, '{1879113735}', 'is');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 2, 921849521, '{1879113735}', 'shelf');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 2, 875868350, '{1879113735}', 'shelv');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 2, 545738955, '{1879113735,1744896005}', 'the');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 2, 127960048, '{1879113735}', 'top');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 2, 194605083, '{1073807364}', 'a');
INSERT INTO reverie.postings VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 2, 1045904356, '{1073807364}', 'to');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 1, 486847939, '{939589638,805371910}', 'l0KgjU0Xd2RPNyoLw/fOqVPtypuHd');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 1, 403783460, '{805371910}', 'l1QYVqVLcXa6/aSOd4HI3uL7yyA+yxzk6hdfOET0=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 865669173, '{134283290}', 'l2/n2MkxdGFXgDYy9aK+2PEe8NdoW');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 296886857, '{134283290}', 'l33cs5N4OH/QjI6xtajX/NCjRAM12nixcRV4=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 882784386, '{134283290}', 'l8uAhS1kLqHWhL4LYquUEqZqvRg==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 363199026, '{268501002}', 'l8zww7iBSMkDGf16aOhEhHnz7qAbBxqY=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 2, 29159805, '{1073807364}', 'l9S+u+EXvAKm9U2ZVVb53kf25Brn3');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 1, 111558672, '{939589638,805371910}', 'l9s5Q3clsnVtLlszl9B0SHYFXmw==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 907526590, '{134283290}', 'lBCO7JjMKqrXbIaTLqsDSfV2P70CYPOc=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 1, 43898902, '{536936457}', 'lBeBTpn3yu4Wd+lnlK2ib+jIsQKo=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 1, 254905745, '{536936457}', 'lIOc8oz1Sua98zC94QT1xzZbAAZsC');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 61526048, '{134283290}', 'lKmCyOlgkIoNz1tRhcpCmNhSj');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 334540667, '{134283290}', 'lLE1oMFUBqZyRct3qiQyXtBv0FTHLYWWs');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 699968905, '{268501002}', 'lOlThBSFWQaN5wPWAEDrOvbljcW4Q');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 643941968, '{134283290}', 'lP2Xue51Y9qSVPGjap8pRnuN3BMfH');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 226086823, '{268501002}', 'lQ/PRFGsjy64Wp6r9cXWFQeLLi7mT');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 1, 74769604, '{939589638}', 'lQQh6wQms26Hyk/4/xr93tk00B6+FX0e6DSyLzPk=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 695342285, '{134283290}', 'lQcx8h+2c9+Z6RaOH3hybL+k4');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 576838027, '{268501002}', 'lQkOqY0uebd+Zb7XL2sQtzG7Vzw2IqA==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 1021396180, '{268501002}', 'lQuzn14Jjg5bucPyyMr09NKd01Vk=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 1, 809016378, '{939589638}', 'lU12VzM1AHxAlmg7JRt7Chi0fIRi8d6E=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 460399124, '{134283290}', 'lWH0oG2g+CljO3QV0Q9LgGyDWwYVVug==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 1, 305555569, '{536936457}', 'lYIExq0o6Oha+Q3xpuMx1FVKNu74f/g==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 439909369, '{134283290}', 'la9nj2yeqNM0eFi9qM8eghXvumzQ=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 767411564, '{134414362}', 'lcII+rDSQfIl5tm6HbSqt3tfYwtV9jA==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 747518429, '{134283290}', 'lcbmfJ/t7HUO2/jYHjfid9LHs0A8=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 1, 1004886828, '{671154180}', 'ldjfqNrxiyvIG08sQbpFHqkAfQpxm');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 340728785, '{134283290}', 'levi5MXcbzOIO/jcAAgoUfVB4E3iqlg==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 768685689, '{134414362}', 'lf6jX0XshOm4WIRSFu7tyS3Zk');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 699083276, '{268501002,134283290}', 'lhEdvXpfW00Sn7OpJf2Rna7LN');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 1, 359557846, '{805371910}', 'lkpRPUtoFOgGRZZOEPd2B5JSO5/gNjZIMhA==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 184089838, '{134283290}', 'lnWvUynq+77mJAshNKUzO/Ycu');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 98096843, '{134283290}', 'lo5f4RsOSO7FplRHIU5DDjvDAz2a1Cg==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 2, 832845955, '{1073807364}', 'lqENYGwj1tWdhiJo4NNG/VyGeiG7jlhM=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 1, 508248762, '{1208025092,671154180,536936457}', 'lBumSKKrD/hrIHl4PdfHWAPuzUg==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 1, 647257699, '{1208025092,671154180}', 'lUvAzV8NqsXNsJNTl9U/qk96Wd4Tk');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 1, 693036762, '{1476460550,939589638,805371910}', 'l+X0MDxg5KRkpNkI70BGwGtuDAw==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 312956346, '{134348826}', 'lzs3TCAlLUVskLBkhu9RJomeTsN3k');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 9, 1, 289211522, '{1208025092}', 'lj2e/To4q3g6yCGHJTt0Im24L+2bN');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 1, 329005844, '{402718729}', 'l0FJt+kXrutl57+v7537zKDUedfmo');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 1, 470692778, '{402718729}', 'l8ftfEfpByAM19rAE7wmcbL2IFk9hZg==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 295406108, '{402718729,1208025092,671154180,536936457,268501002}', 'lSxg9SmC144N59zc4wWFzenta');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 658336198, '{402718729,536936457,268501002,134283290}', 'lT3orhuELvNIw+Sp91f+bIDLCpwA5FQJ5FLSI2w==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 483203632, '{402718729,536936457,268501002,134283290}', 'lckj+JpFrDyxSZ5PMZxNg4lRywn4=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 1, 442297270, '{402718729}', 'lcuRQK8ECbGnBu0bXqReCUUPKbPDk');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1, 131737909, '{402718729,536936457,268501002}', 'lg2vUKDGw2QDxS4AegPHe0949mZAs');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 1, 724174523, '{1342242823}', 'l0+PiglpY2+1q4a36bDwHEwnidDy6');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 1, 555644577, '{1342242823}', 'lJIEs36qb5/WS0wEGwKm1GoaqXQ==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 1, 253277415, '{1342242823}', 'lOTH/jYucT0QexHpupTdA2uUbEeMM');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 1, 292449893, '{1476460550}', 'l1AQD5lyyEX/iDw7ATsWdCy2R/dkQ');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1, 432989662, '{1476460550,1342308359,402784265,939589638,805371910,536936457,134283290}', 'l1sS6cpdVPRWtjuouPf+Bvhe7IWA=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 1, 1026524689, '{1476460550,1342242823}', 'lnNXTpN2NT6sZrYDBxr8jVgmhtd3D');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 1, 497015716, '{1476460550,1342242823}', 'lpsQAiVXkt0i3Pc3/mOB4D22UGY8=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 1, 909129758, '{1476460550}', 'lwgTtNQGVejWbegbZelpvjoeOFYc=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, -1, 826465783, '{1610678276}', 'lbDIJLBd3JFCK2Okcey1ETkTZ8eg=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, -1, 483203632, '{1610678276}', 'lckj+JpFrDyxSZ5PMZxNg4lRywn4=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, -1, 131737909, '{1610678276}', 'lg2vUKDGw2QDxS4AegPHe0949mZAs');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, -1, 699083276, '{1610678276}', 'lhEdvXpfW00Sn7OpJf2Rna7LN');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 2, 289825694, '{1744896005}', 'lDVM/RE96/dDMIN3BpE8uMYutj3DK');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 2, 87839294, '{1744896005}', 'lZ/ji5F6GWVtR6UPUnHDALhbAR+u+ZZU=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 2, 216577967, '{1744896005}', 'ljZhv6qJ88bvt9UpU6qpAh4szsw==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 2, 1046077432, '{1744896005}', 'lsfjPSFQLSAQ8NEUIwo2A0OY3V07I');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 2, 693036762, '{1879113735}', 'l+X0MDxg5KRkpNkI70BGwGtuDAw==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 2, 407845556, '{1879113735}', 'lCTrIkNWSro0eDnmXwUnDMu/r3UE=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 2, 465028498, '{1879113735}', 'lF9YN3JMMxwrG+fQFevoC6KBImAOYMA==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 2, 473246022, '{1879113735}', 'lUC5MJouI0iwaPa3XWj5Y5TeqlL/f5A==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 2, 1066243146, '{1879113735}', 'lYzsvbENF6TUwpr2RKQ6P8yGqYC4=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 2, 482684141, '{1879113735}', 'lxXw82y66BX6gwmSrM3UoPu5DqZdlwqMTSg==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 2, 992027750, '{1073807364}', 'lzr96Vvoacn2aiZB6rvgtPIRafg==');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 2, 432989662, '{2147614732,1879113735,1744896005}', 'l1sS6cpdVPRWtjuouPf+Bvhe7IWA=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 16, 2, 358329919, '{2147614732}', 'lBsHbkZ/47zYfmcA1rxZa8PR8AVGF');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 16, 2, 692736715, '{2147614732}', 'lLeYv58buuOtOO/ROafTtBUflliC6');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 2, 699083276, '{2147614732,1073807364}', 'lhEdvXpfW00Sn7OpJf2Rna7LN');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 16, 2, 519943733, '{2147614732}', 'lWEfvMfoedr9PoZYbGjqxxlSA3s8=');
INSERT INTO reverie.postings VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 16, 2, 931243404, '{2147614732}', 'lqIQvKYORIaDbRt/tK5+9s0WYUIJ9LQ==');
INSERT INTO reverie.processes VALUES ('d0e43e9e-880d-48c1-9b53-893b8885596e', 'process 18669 on vm', '\x3f640c4c7abac72c', '2026-12-31 14:09:33.53022+00');
INSERT INTO reverie.quotas VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 15, 5234, NULL, NULL, NULL, 12, 2, 0);
INSERT INTO reverie.quotas VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 2012, NULL, NULL, NULL, 12, 2, 0);
INSERT INTO reverie.removed_turns VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', '\xf636794fb09f2d760b708cd8377b9db2d4d8ad67b1c4c01d5461b32098c64446', NULL);
INSERT INTO reverie.removed_turns VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', '\x16eecffc472714988dc4bac698eda12db1e6f65dc9749713f10c67d002607109', NULL);


INSERT INTO reverie.snapshots VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 9, 8, 8, 'request', '2026-03-02 09:00:01.291256+00');
INSERT INTO reverie.snapshots VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 22, 11, 10, 'request', '2026-03-02 09:00:06.079173+00');
INSERT INTO reverie.snapshots VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 9, 8, 8, 'request', '2026-03-02 09:00:07.619119+00');
INSERT INTO reverie.snapshots VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 22, 11, 10, 'request', '2026-03-02 09:00:08.547725+00');
INSERT INTO reverie.source_files VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 2, 1, 2, '2026-03-02 09:00:06.847232+00', 1, 'file:49ef035aa1a2fdc2ab8d6a67', '\x6b71bd523206aeac713ccdfa60f6d8b4d0175ed37c909a0fc89b68fd0ff1722d', 'Shelves.md', 'Shelves.md', '{passage:f2d86c6227769614166c5fcb}');
INSERT INTO reverie.source_files VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 2, 1, 2, '2026-03-02 09:00:09.183201+00', 1, 'file:49ef035aa1a2fdc2ab8d6a67', '\x7021a829b3c4fdc284442afc68238a4f44d5f381a9144c3a806c7fef2f9e6bdb', 'lfiWFGyxJwNvhshkUDrSbAFoUsOeE54tL5obA', 'lfiWFGyxJwNvhshkUDrSbAFoUsOeE54tL5obA', '{passage:l4wF+J75kx3bV7KYZesbqdbwM4Ch0cSqzC5ZF8ivRd1L4yQWb1RadTuc=}');
INSERT INTO reverie.state_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, '2026-03-02 09:00:01.389552+00', NULL, '\xed0a2f3ab960f804c0aee30fdd925337d429a2241826a123566657933d2a1104', 'home/studio', 'ida', 'plan', '{"step":2,"next":["glaze","fire"]}');
INSERT INTO reverie.state_values VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, '2026-03-02 09:00:06.528968+00', NULL, '\xd7f16a5735bb9a1a619ec92f2e31cb47b48289ad44f00bc0e824cd48c14c6f4e', NULL, NULL, 'hours', '9');
INSERT INTO reverie.state_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, '2026-03-02 09:00:07.716094+00', NULL, '\xed0a2f3ab960f804c0aee30fdd925337d429a2241826a123566657933d2a1104', 'home/studio', 'ida', 'plan', 'eZ0uoC2jbTDPyixuq2MU1s5sQPvnrJh4C5LT/aRYUyQrtI/PknJl1rNWloB18Ky7xahDSu3AhwVSCOVxLJ1s=');
INSERT INTO reverie.state_values VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, '2026-03-02 09:00:08.941456+00', NULL, '\xd7f16a5735bb9a1a619ec92f2e31cb47b48289ad44f00bc0e824cd48c14c6f4e', NULL, NULL, 'hours', 'e0UYlUPLRvpyhBtWJ6ycdi4NMoqWLJfcQrITokpM=');
INSERT INTO reverie.supersessions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 9, 'key', false, false);
INSERT INTO reverie.supersessions VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 11, 'detected', false, false);
INSERT INTO reverie.supersessions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 9, 'key', false, false);
INSERT INTO reverie.supersessions VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 11, 'detected', false, false);
INSERT INTO reverie.tenants VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 'plain', NULL, false, '2026-03-02 09:00:01.177426+00', '2026-12-31 14:09:03.63502+00', 'active', 'UTC', '247c0a83-79d5-4459-aeae-9fc04c6cc49b');
INSERT INTO reverie.tenants VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 'encrypted', NULL, false, '2026-03-02 09:00:07.507669+00', '2026-12-31 14:09:03.818539+00', 'active', 'UTC', '4808a00d-f91b-4e99-8dc0-6426bc588929');
INSERT INTO reverie.upload_chunks VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 0, 'edmK+qxE7L7CJ9cHfzMmPxKdsyHd4W1khuRTh3rgo5ZoaaTDsgiYOr4G5lu00Lf7u4P0Bf7spEL9M49fDDSYRNLvtGZbcKD3ixalXI+sm4+Nq7VeCnEWqY0SIja6DwJpnzNTm2ehQjr7wEdBH4qGrDjArM3CU5+dur75qLKZ9DfX1X6OheZLUTGvLDfze+v+y1uWlMtP1NooYcZ1iwB31xIR5c2DnvZOOYYkmuYw9B4Bzhs5EEFp+iW2gH/DbOfgK5Mm6eic3n6KIyoa8E5cbcqto4J2uAtmH');
INSERT INTO reverie.vector_sets VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1264493140898352038, 14, 0);
INSERT INTO reverie.vector_sets VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1264493140898352038, 15, 0);
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1264493140898352038, 0, 1, '[-0.07543945,0.005252838,0.04827881,-0.02558899,-0.049041748,-0.028015137,0.09423828,-0.0023021698,-0.034606934,-0.03463745,0.008415222,-0.057769775,-0.024871826,-0.040771484,-0.06414795,-0.077697754,-0.019882202,-0.022064209,-0.025253296,-0.0546875,0.08404541,-0.008430481,-0.002872467,0.030838013,0.024459839,0.06707764,-0.0053138733,0.08734131,0.07702637,-0.062347412,-0.045318604,0.08380127,0.00095415115,0.056762695,0.03488159,-0.062316895,0.0077056885,-0.0074501038,-0.020828247,0.11010742,0.022705078,-0.0064430237,0.029052734,-0.06561279,0.017288208,0.037963867,-0.023529053,-0.02015686,-0.0075531006,-0.040649414,-0.09436035,-0.03414917,-0.09020996,-0.041931152,0.072143555,0.0093688965,-0.05441284,-0.09655762,0.04095459,0.07171631,-0.04296875,0.05319214,-0.05340576,0.026382446,-0.0061836243,-0.047210693,-0.05239868,0.017303467,-0.018737793,0.056152344,0.002292633,0.010269165,0.040893555,-0.034698486,-0.056030273,-0.01802063,0.019500732,-0.07897949,-0.07293701,-0.042541504,0.04559326,0.06262207,0.01838684,0.10522461,-0.06311035,0.018005371,0.010040283,0.039215088,0.0814209,-0.032836914,0.015022278,0.07537842,-0.10681152,0.01424408,-0.103271484,0.0056915283,0.08203125,-0.10223389,-0.017501831,0.068359375,-0.05505371,-0.06829834,0.060546875,-0.026855469,-0.06976318,-0.0018968582,0.0013723373,0.13293457,0.1015625,-0.04244995,-0.030639648,0.016464233,-0.057739258,-0.0881958,-0.064941406,-0.03970337,0.040130615,-0.05682373,-0.018798828,-0.010055542,0.009757996,0.012290955,0.00315094,0.039886475,-0.082336426,-0.054382324,0.082092285,-0,-0.0063934326,0.05130005,0.036346436,-0.016723633,0.06695557,0.006187439,-0.021331787,-0.037384033,-0.04055786,0.011390686,0.04446411,-0.046875,-0.13623047,0.092285156,0.020751953,0.025558472,0.02406311,-0.012359619,-0.032165527,-0.05154419,-0.005050659,0.029632568,-0.012062073,0.020385742,-0.07470703,0.03640747,-0.008018494,0.00762558,-0.015899658,-0.0025424957,0.055267334,0.09790039,0.05038452,0.012893677,-0.056854248,0.034362793,-0.048797607,-0.008911133,0.06359863,0.07623291,-0.0061798096,0.0044555664,0.09411621,0.031921387,0.011169434,0.014175415,-0.08288574,0.018173218,0.07269287,0.0138168335,0.05630493,0.07867432,0.034210205,0.074035645,-0.004058838,0.0021133423,0.034057617,0.015258789,0.013847351,-0.04748535,0.051330566,-0.05557251,-0.045684814,-0.02357483,-0.03503418,0.04977417,-0.054626465,0.013710022,0.014945984,0.004096985,-0.0871582,-0.031707764,0.07891846,0.024475098,0.009498596,-0.0096588135,-0.029937744,0.026504517,-0.017425537,0.045410156,-0.0657959,-0.0004208088,-0.083862305,-0.06933594,-0.12731934,0.045318604,0.06097412,0.068237305,0.009017944,0.007881165,-0.101867676,-0.06298828,0.06976318,0.053619385,-0.089660645,0,-0.038513184,-0.011070251,-0.032440186,0.10986328,0.025131226,-0.030380249,0.027679443,0.050109863,-0.037231445,-0.038848877,0.022201538,0.023254395,0.004638672,-0.018615723,-0.06555176,0.0892334,0.03942871,0.123413086,-0.005355835,-0.02458191,0.008766174,0.019546509,-0.06970215,0.07281494,0.022460938,0.011940002,0.13793945,0.03152466,-0.02607727,0.005405426,-0.014801025,-0.11791992,0.0073623657,-0.008491516,-0.044891357,0.052947998,0.04156494,-0.06707764,-0.099853516,0.0007162094,-0.04727173,-0.024887085,0.050811768,0.09173584,-0.0055770874,0.041137695,0.05899048,-0.008674622,0.010887146,0.058929443,0.08581543,-0.028167725,-0.039398193,-0.045928955,-0.036621094,0.012275696,-0.044708252,0.010406494,-0.04385376,0.014625549,0.024597168,0.034240723,-0.009689331,-0.047454834,0.070373535,-0.010498047,-0.015083313,0.00422287,0.050476074,0.008331299,-0.0069770813,0.028182983,-0.009536743,0.024993896,0.049468994,-0.06689453,0.044708252,0.006389618,-0.070739746,-0.017059326,0.012710571,-0.022781372,-0.0033683777,0.09313965,0.01776123,0.0036468506,0.05038452,0.07269287,0.04421997,0.011230469,-0.009498596,0.08654785,0.043640137,-0.015426636,0.01399231,-0,0.042663574,-0.09503174,-0.032562256,-0.045135498,-0.009590149,-0.07714844,0.021575928,-0.050628662,-0.013977051,-0.07952881,0.0003914833,0.070739746,-0.0690918,0.057006836,-0.07733154,-0.012550354,-0.02041626,0.034820557,-0.017730713,-0.09246826,-0.017196655,-0.006290436,0.036834717,-0.029953003,-0.0692749,0.017410278,0.0039901733,0.07751465,-0.06524658,-0.06384277,-0.026168823,-0.0109939575,-0.00283432,0.0592041,0.024810791,0.06896973,-0.05557251,-0.011428833,-0.0748291,-0.091796875,0.025527954,-0.0871582,0.030548096,0.008964539,-0.035736084,0.025238037,-0.024917603,-0.004886627,0.030303955,0.07434082,0.07904053,-0.00046157837,0.041809082,-0.049926758,-0.05545044,-0.10723877,0.060150146,0.049560547,0.114868164,-0.049987793,0.02279663,0.014221191,0.024261475,-0.011352539]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 1, 1264493140898352038, 1, 1, '[-0.0848999,0.042755127,0.062164307,-0.0847168,-0.04144287,-0.059936523,0.12719727,-0.045898438,-0.025375366,-0.03213501,-0.01763916,0.01625061,-0.0062217712,-0.030563354,-0.035705566,-0.06793213,0.03213501,-0.028808594,0.013938904,-0.012016296,0.022872925,-0.02192688,-0.07904053,-0.024612427,-0.00982666,0.049102783,0.000600338,0.06628418,0.07647705,-0.027145386,0.0335083,0.047729492,-0.035095215,-0.002243042,0.011024475,-0.068115234,-0.014663696,-0.0027236938,-0.03378296,0.07141113,0.032104492,-0.015464783,-0.030670166,-0.010826111,-0.004070282,-0.041870117,0.078063965,-0.022583008,-0.0051841736,-0.023803711,0.013000488,-0.046783447,-0.08288574,-0.0041236877,0.01890564,0.025115967,0.027420044,-0.06427002,0.041931152,0.044525146,-0.0368042,0.044525146,-0.060760498,0.056427002,0.05126953,-0.040374756,-0.039245605,-0.011299133,-0.024597168,0.07574463,0.003604889,0.00033712387,0.062347412,-0.046875,-0.037841797,-0.020736694,-0.01537323,-0.056854248,-0.04284668,-0.03668213,0.10253906,-0.0463562,0.006893158,0.09265137,-0.048950195,-0.044708252,0.042510986,0.023910522,0.06756592,0.014854431,-0.029556274,0.089782715,-0.15148926,0.013893127,-0.06915283,-0.011047363,0.028198242,-0.093322754,0.019805908,0.11608887,-0.07714844,-0.051849365,0.101867676,-0.033477783,-0.018371582,-0.02810669,-0.012397766,0.113586426,0.05432129,-0.03918457,-0.0848999,0.07067871,-0.058502197,-0.0050239563,-0.036865234,-0.0625,0.06561279,-0.037628174,0.00749588,-0.012336731,0.04562378,-0.0052719116,-0.022872925,0.042510986,-0.07910156,-0.040740967,0.0082473755,-0,-0.010368347,0.08984375,0.047821045,-0.036834717,0.11199951,0.011138916,-0.03173828,-0.040100098,-0.060028076,0.0053215027,0.09832764,-0.031036377,-0.11431885,0.08618164,0.02218628,0.055603027,-0.04046631,0.007381439,0.013511658,-0.050872803,-0.05496216,0.072509766,0.021530151,0.0637207,-0.086120605,0.018005371,0.011993408,0.02394104,0.0013904572,0.014984131,0.048614502,0.072143555,0.036499023,0.008056641,-0.046722412,0.081726074,-0.038360596,-0.07092285,0.06530762,0.05279541,-0.053253174,0.027557373,0.14086914,0.04864502,-0.030029297,0.0102005005,-0.06317139,0.015914917,0.030715942,0.087768555,0.02381897,0.04788208,0.0011968613,0.023223877,-0.07989502,-0.009140015,0.026901245,-0.008415222,0.022964478,-0.029632568,0.029968262,-0.054504395,-0.07763672,-0.010261536,-0.0027427673,0.061645508,-0.02041626,-0.0317688,-0.031921387,-0.05883789,-0.08135986,-0.047973633,0.10913086,0.0009918213,-0.015403748,-0.011711121,0.013885498,0.020751953,-0.0093688965,0.00016736984,-0.04107666,0.043823242,-0.07647705,-0.05218506,-0.103149414,0.019515991,0.024383545,0.09643555,-0.0137786865,-0.0074386597,-0.036468506,-0.082458496,0.082092285,0.0357666,-0.10247803,0,-0.009063721,-0.03363037,-0.019073486,0.12695312,0.1060791,-0.009895325,0.01109314,0.085876465,0.00048446655,-0.01222229,0.061401367,0.0670166,0.0020618439,0.011627197,-0.052215576,0.0105896,0.08514404,0.032836914,-0.003124237,-0.06048584,0.08117676,0.027130127,-0.016204834,-0.0047416687,-0.06048584,0.021881104,0.03869629,0.03479004,-0.09869385,0.0077934265,0.021865845,-0.05307007,-0.02217102,-0.02279663,0.012924194,0.06866455,0.067993164,-0.00040245056,-0.12207031,-0.027908325,-0.0015697479,-0.032562256,0.066101074,0.1138916,0.017211914,0.07110596,-0.016433716,0.041534424,0.048553467,0.09387207,-0.019805908,0.032348633,-0.06945801,-0.027435303,-0.03640747,-0.01260376,8.660555e-05,0.014419556,-0.038024902,0.0552063,0.0036315918,0.08123779,-0.061676025,-0.04421997,0.049102783,-0.011917114,-0.016174316,-0.0033168793,0.03338623,0.08117676,-0.007232666,-0.002904892,-0.0715332,-0.014785767,0.03894043,-0.024536133,0.06713867,0.0016508102,-0.10040283,-0.030975342,0.012794495,0.010681152,-0.026565552,0.08074951,0.0289917,0.013687134,0.0058784485,0.017715454,0.033081055,-0.062683105,0.0051994324,0.040252686,0.036865234,-0.049438477,0.009773254,-0,-0.014633179,0.028335571,0.012390137,-0.05770874,-0.025650024,-0.046325684,0.080200195,-0.03302002,0.02456665,-0.07385254,0.049621582,0.026107788,-0.009132385,0.07501221,-0.07519531,0.019165039,-0.044677734,-0.016433716,-0.051574707,-0.10858154,-0.034484863,0.024734497,0.046783447,0.027542114,-0.043762207,-0.00019860268,0.030075073,0.05380249,-0.08081055,0.08123779,-0.04937744,0.010139465,-0.006866455,0.0793457,-0.0073432922,0.025054932,-0.03942871,0.020629883,-0.04220581,-0.10839844,0.017623901,-0.07897949,0.030899048,-0.0016307831,0.00881958,0.019454956,-0.0005745888,0.021347046,0.03857422,0.07458496,0.06677246,-0.03543091,-0.032562256,-0.019577026,-0.052764893,-0.13647461,0.02267456,0.072509766,0.080322266,-0.056793213,-0.008049011,-0.02027893,0.04321289,0.030776978]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1264493140898352038, 0, 1, '[-0.031234741,0.09283447,0.043670654,-0.037078857,-0.058380127,-0.056152344,0.06463623,0.028961182,0.007881165,-0.014640808,0.013542175,-0.007396698,0.00932312,-0.008377075,-0.052856445,-0.049438477,-0.03375244,-0.068481445,0.007587433,-0.059539795,-0.061157227,-0.02255249,-0.0026779175,-0.022598267,0.08062744,0.06536865,-0.021331787,0.07171631,0.054718018,-0.049316406,-0.06329346,0.01979065,-0.10131836,0.028305054,-0.036956787,0.0680542,0.024047852,-0.038757324,0.014518738,0.08843994,-0.012084961,-0.0067367554,-0.01158905,-0.008140564,0.008529663,0.00831604,0.05441284,0.0017347336,0.04260254,-0.029907227,0.007286072,0.005168915,0.0597229,0.0017499924,0.06604004,9.23872e-05,0.021697998,0.0026893616,0.036499023,0.049316406,0.06225586,0.0769043,-0.04257202,-0.027938843,-0.0256958,-0.02796936,-0.030914307,0.01424408,0.008972168,-0.061676025,0.030517578,0.030960083,0.02684021,0.030548096,-0.03756714,0.023330688,0.1381836,-0.09075928,-0.085510254,0.02734375,-0.050354004,0.03842163,-0.05078125,-0.045654297,0.01966858,0.021514893,0.031234741,-0.015930176,0.07421875,-0.06100464,0.058166504,0.006088257,-0.019851685,-0.08068848,0.041748047,0.046905518,-0.074279785,0.035003662,-0.017578125,0.06945801,0.01889038,0.050842285,0.011802673,-0.08282471,0.02520752,0.0006995201,-0.025436401,0.12780762,-0.003643036,0.018600464,-0.0881958,0.04046631,-0.010124207,0.008628845,0.007926941,0.025222778,-0.013999939,-0.059692383,-0.04550171,-0.065979004,0.0680542,-0.023361206,-0.04647827,0.044647217,-0.09942627,0.03677368,0.030838013,-0,-0.0637207,0.03387451,0.018600464,0.0037326813,0.03564453,-0.022476196,-0.0020332336,0.035736084,-0.072265625,0.024414062,0.039123535,0.0076065063,-0.1003418,-0.06896973,-0.014785767,0.059539795,-0.026947021,-0.030410767,0.034118652,-0.0149002075,0.014923096,-0.0053367615,-0.0004963875,0.030639648,-0.009017944,-0.051696777,0.122680664,0.0259552,0.0138549805,-0.007965088,0.12420654,-0.0206604,0.079589844,0.0012331009,-0.078308105,-0.008956909,0.021148682,-0.0046463013,-0.044647217,-0.016708374,0.03173828,0.05230713,0.09222412,0.08312988,-0.007980347,-0.017303467,-0.009971619,0.10784912,0.055480957,-0.027633667,-0.08496094,0.093933105,-0.076416016,0.10583496,-0.05670166,0.00084257126,0.070007324,-0.10070801,0.0035705566,-0.01838684,-0.062072754,0.06451416,-0.006778717,0.053863525,-0.046051025,-0.048461914,0.0022697449,-0.04623413,0.026733398,-0.010421753,-0.07977295,0.036132812,0.033355713,-0.04647827,-0.050354004,-0.05355835,-0.044158936,0.046173096,-0.010391235,-0.043701172,0.10638428,-0.06304932,0.015625,0.12463379,-0.06488037,-0.001698494,0.03579712,-0.036712646,0.02835083,0.0034809113,0.0034713745,0.054504395,0.0013589859,-0.10180664,-0.060424805,0,-0.0059394836,-0.034179688,-0.040374756,0.08123779,0.06524658,0.036071777,-0.07366943,-0.0048675537,-0.07476807,-0.0335083,-0.0057792664,-0.02696228,0.074523926,-0.017822266,0.09716797,-0.0062675476,0.014312744,-0.026504517,0.01940918,-0.09686279,-0.032714844,0.0725708,-0.018661499,-0.0019264221,-0.039215088,0.039520264,0.044006348,0.027938843,-0.11639404,-0.047698975,-0.028945923,-0.061950684,-0.055877686,-0.0015678406,-0.056884766,-0.0259552,0.043395996,-0.06298828,-0.031082153,-0.04449463,0.064086914,0.079711914,0.040893555,0.10321045,-0.109680176,-0.054992676,0.04827881,-0.07116699,0.16296387,0.0024166107,0.046661377,-0.009506226,-0.013587952,-0.0793457,-0.034088135,0.05117798,0.00630188,-0.051605225,0.020523071,0.0149383545,0.024917603,0.018005371,-0.031082153,-0.011642456,-0.0011110306,-0.07086182,0.074645996,0.0030994415,-0.016723633,0.04486084,0.0115356445,0.10668945,0.049041748,-0.036376953,0.018005371,0.020309448,-0.017944336,0.022598267,0.030288696,0.049316406,0.047943115,-0.008613586,0.0033798218,0.01676941,0.10449219,-0.016143799,-0.019851685,0.06274414,0.015975952,0.03857422,-0.04623413,-0.008285522,-0.06262207,-0.030700684,0.058410645,-0,-0.0012636185,0.031066895,-0.02418518,0.06341553,-0.00041270256,-0.05154419,0.03692627,0.054382324,-0.08685303,-0.022842407,-0.037078857,0.048980713,-0.053222656,-0.0012025833,0.023452759,-0.0949707,0.078063965,0.036010742,-0.043762207,0.025146484,0.011177063,0.029144287,0.05999756,-0.07330322,-0.056152344,0.046325684,0.07318115,0.079833984,-0.005584717,0.015075684,-0.046875,0.030090332,-0.021270752,-0.022201538,-0.0116119385,0.035980225,-0.08770752,0.070373535,-0.078308105,-0.0006542206,-0.048675537,-0.053222656,-0.10266113,0.06549072,-0.08050537,0.006099701,-0.08251953,-0.019317627,0.055877686,0.038848877,0.065979004,-0.042907715,0.09338379,0.0073013306,-0.028625488,0.008659363,-0.02557373,-0.066345215,0.011566162,0.03463745,0.00869751,-0.10455322,-0.075683594,0.064208984]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 4, 1264493140898352038, 0, 1, '[0.055664062,0.13208008,0.0042877197,0.009651184,-0.032806396,-0.051940918,0.03817749,-0.06829834,-0.00032925606,-0.008079529,-0.015640259,-0.0055122375,0.016296387,0.055847168,-0.010757446,-0.114868164,-0.084472656,-0.019348145,-0.0473938,-0.030792236,0.036712646,-0.010345459,0.034423828,0.005054474,0.07702637,0.04220581,-0.045288086,0.044525146,-0.009399414,-0.012023926,-0.042816162,-0.06365967,-0.10510254,0.0015602112,-0.006099701,-0.054718018,0.014755249,0.037719727,0.045684814,0.05795288,0.018753052,-0.001991272,0.049194336,-0.009414673,0.025482178,0.013381958,-0.026184082,-0.03765869,0.008964539,-0.0006337166,0.049835205,0.05947876,0.04449463,0.088256836,0.06286621,-0.09875488,-0.0035362244,-0.02961731,0.044311523,0.041900635,0.017211914,-0.011932373,-0.07299805,0.08892822,-0.077819824,-0.043151855,0.007144928,0.030181885,0.00014424324,0.024810791,0.05947876,0.04232788,0.047180176,0.02961731,-0.012886047,-0.015777588,0.03729248,-0.05834961,-0.052459717,0.026153564,-0.04675293,0.035980225,-0.03439331,0.086242676,0.00046920776,-0.06213379,0.03564453,-0.029678345,0.003932953,-0.015113831,0.03778076,0.049316406,0.022735596,0.018966675,0.023803711,-0.047546387,0.016952515,0.0758667,0.01235199,0.05960083,0.0060768127,-0.0016717911,-0.032592773,-0.078430176,0.08355713,0.012550354,-0.09692383,0.07055664,-0.045410156,-0.07373047,-0.021774292,0.0069122314,0.0011196136,0.01586914,0.046142578,-0.04067993,0.019058228,-0.009796143,-0.11065674,0.08679199,0.013664246,0.04031372,-0.061462402,0.023223877,-0.13342285,0.042938232,0.021575928,-0,-0.002483368,-0.02381897,-0.01751709,0.014709473,0.12585449,-0.09033203,-0.032928467,0.05432129,0.010215759,0.067871094,0.05606079,0.042907715,-0.07519531,-0.03741455,0.013908386,-0.0014753342,0.0715332,0.013412476,0.02897644,-0.051208496,-0.045135498,-0.08947754,0.009063721,0.022506714,-0.058502197,0.15698242,0.037231445,0.048339844,-0.043151855,0.047058105,0.088134766,0.025054932,0.049591064,0.000934124,-0.042114258,-0.022705078,0.08050537,-0.003709793,0.026153564,-0.12145996,-0.024978638,0.03643799,0.06756592,-0.0026073456,-0.0051841736,0.055023193,-0.056732178,0.09069824,-0.023254395,0.032043457,-0.058013916,0.05908203,0.057678223,0.120788574,0.04425049,0.007080078,0.008476257,-0.043395996,0.018066406,0.058288574,-0.09173584,0.06970215,-0.04748535,0.07989502,-0.0038433075,-0.04260254,0.039642334,-0.009986877,0.044555664,-0.037322998,-0.0012464523,0.090270996,-0.041015625,-0.041656494,-0.012893677,-0.008087158,0.030517578,-0.025024414,-0.058258057,0.021469116,0.041107178,-0.029281616,-0.051239014,0.029296875,-0.018188477,0.03842163,0.006969452,-0.04827881,0.021270752,0.049316406,-0.04537964,-0.04232788,0.06384277,-0.06695557,-0.14782715,0,0.06689453,0.06903076,-0.057891846,0.010650635,0.049743652,-0.0017137527,-0.0046806335,0.0041999817,-0.04333496,0.043792725,-0.0073661804,0.030288696,-0.008399963,0.05831909,-0.00085401535,-0.019226074,0.09436035,0.0635376,-0.020080566,-0.08282471,-0.0016918182,0.05316162,-0.025756836,0.03805542,-0.0236969,0.060150146,0.008956909,-0.036743164,-0.16760254,0.023345947,0.051879883,-0.06500244,-0.05038452,0.016723633,-0.0076141357,-0.064941406,0.02708435,-0.03439331,0.019943237,-0.062683105,0.10107422,0.018981934,0.010597229,0.06549072,-0.026290894,-0.082458496,0.0015964508,-0.036102295,0.078186035,0.0446167,-0.07244873,-0.03250122,-0.064331055,-0.0003516674,-0.03652954,-0.06427002,0.04360962,-0.101257324,-0.0049324036,0.012489319,-0.008003235,0.023284912,-0.050445557,0.078552246,-0.0053482056,-0.027236938,-0.015350342,0.016189575,0.021972656,0.0118637085,0.0045166016,0.029067993,0.039001465,-0.015342712,-0.0770874,-0.02545166,-0.012245178,0.06542969,-0.043304443,-0.004310608,0.033843994,-0.066711426,-0.028274536,-8.803606e-05,0.045654297,0.0056381226,0.140625,-0.0037517548,0.033966064,0.043762207,-0.04083252,-0.02180481,0.045410156,-0.004840851,0.035186768,-0,-0.016983032,0.030075073,0.019317627,0.05267334,-0.0154953,0.015434265,-0.08258057,0.03768921,-0.044952393,-0.062469482,0.031402588,0.034118652,0.049926758,0.04269409,-0.01171875,-0.07501221,0.11834717,-0.009788513,-0.054473877,-0.023742676,0.027862549,0.04647827,0.041778564,0.002374649,-0.032928467,0.0054397583,0.0040740967,0.04296875,0.012565613,0.05670166,-0.029159546,-0.0034694672,-0.119384766,0.052520752,-0.036376953,0.06210327,-0.056732178,-0.009277344,-0.010017395,-0.019180298,-0.14245605,-0.07946777,-0.05682373,0.0501709,-0.093444824,0.003856659,-0.12780762,0.040771484,-0.033966064,0.026855469,0.0084991455,-0.003419876,0.07385254,0.04534912,-0.00033640862,-0.04815674,0.042175293,-0.00843811,-0.026535034,-0.009162903,0.06506348,-0.0423584,-0.13049316,-0.03982544]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 5, 1264493140898352038, 0, 1, '[0.08605957,-0.12371826,0.074157715,0.026794434,0.076171875,-0.0048675537,-0.04437256,-0.036102295,-0.03805542,-0.08605957,0.014656067,-0.06939697,0.0024700165,-0.0015048981,0.04949951,0.022827148,-0.02998352,-0.03692627,0.011749268,-0.07122803,-0.050048828,0.03262329,-0.066711426,0.022644043,-0.032073975,-0.008995056,0.0063209534,0.07531738,0.036499023,0.009742737,0.03186035,0.01260376,0.028839111,-0.019577026,0.083984375,-0.008033752,0.07598877,-0.064331055,-0.04260254,0.08026123,-0.031311035,-0.027511597,-0.0002529621,0.0048561096,0.014831543,0.03665161,0.022384644,-0.0030536652,0.04800415,0.03967285,0.0041122437,0.04824829,0.050994873,-0.022201538,-0.057281494,-0.029800415,-0.0017747879,0.107788086,-0.0062294006,-0.0013771057,0.021408081,0.058746338,-0.13012695,0.06213379,-0.089538574,0.06652832,-0.06262207,0.068603516,0.09234619,-0.109375,-0.07507324,-0.05606079,0.0061683655,0.0004286766,0.07720947,0.0826416,0.048553467,-0.047790527,0.0015153885,0.05001831,-0.040161133,-0.06933594,-0.020111084,-0.062316895,0.078063965,-0.08093262,0.056121826,0.05999756,-0.025283813,-0.00869751,-0.028289795,-0.016983032,-0.13745117,0.10089111,-0.00084400177,0.012893677,0.0413208,0.005630493,-0.038726807,0.15393066,-0.049346924,0.044647217,0.048187256,0.11047363,0.010925293,-0.002916336,-0.10217285,0.09484863,0.0058517456,-0.08441162,0.10211182,0.018722534,-0.035583496,-0.0057792664,0.025436401,-0.035003662,0.051208496,0.05340576,0.0066566467,-0.06738281,0.04598999,0.08190918,-0.062316895,-0.004058838,0.026519775,-0.05090332,0.026870728,-0,0.009208679,0.0362854,-0.0049362183,0.06817627,0.007675171,-0.02319336,-0.015357971,0.05456543,-0.040252686,0.04135132,0.08331299,-0.021530151,0.009498596,-0.10131836,0.016464233,0.0519104,0.072631836,-0.019195557,-0.00058841705,0.045562744,-0.05496216,-0.05343628,-0.026382446,-0.022216797,-0.07861328,-0.008117676,0.03265381,-0.047668457,0.14733887,0.0057258606,0.043518066,0.0317688,-0.013130188,0.03744507,0.0046424866,0.05734253,-0.08270264,-0.083740234,-0.029968262,-0.047729492,0.0068588257,0.021270752,-0.027145386,-0.052093506,-0.00033545494,-0.051116943,0.010757446,-0.040008545,0.058258057,-0.0579834,-0.020339966,-0.0592041,-0.12286377,0.075683594,0.014320374,-0.036621094,0.027954102,0.04626465,0.05996704,-0.049926758,-0.01473999,0.004245758,-0.020370483,0.04055786,-0.025436401,-0.09838867,0.024597168,-0.080322266,0.059692383,-0.027770996,-0.028320312,0.043060303,0.0541687,0.0037384033,-0.039489746,0.021377563,-0.06732178,0.012496948,0.039031982,0.07525635,0.012748718,0.09503174,-0.039611816,-0.0061035156,0.10284424,-0.02192688,-0.055023193,-0.00894928,-0.047454834,-0.04949951,-0.08251953,0.014892578,0.025558472,-0.021026611,0.027877808,0,0.018661499,-0.08300781,0.058807373,0.018188477,-0.050750732,0.052520752,0.080322266,0.03942871,0.053955078,0.06921387,-0.07928467,-0.027648926,0.033233643,-0.061340332,0.053344727,-0.012580872,0.042510986,-0.0029449463,0.026290894,0.0041923523,-0.051696777,0.033172607,0.010604858,0.052520752,-0.016830444,-0.01927185,-0.012138367,-0.038330078,-0.109375,-0.059387207,-0.02571106,-0.09313965,-0.049072266,-0.07147217,-0.004600525,0.06365967,0.0014209747,0.041748047,0.040496826,0.018630981,-0.0647583,0.0012817383,0.0047569275,0.04208374,0.05053711,-0.027877808,0.0013437271,-0.052337646,0.03475952,0.061950684,0.03375244,0.04748535,-0.08868408,-0.052124023,0.009963989,-0.0063591003,0.009086609,-0.046722412,-0.07489014,-0.026779175,-0.020370483,0.013839722,-0.094177246,0.07220459,-0.0074043274,0.066467285,-0.051239014,-0.05819702,-0.01133728,0.0022640228,-0.052947998,0.056365967,0.0637207,-0.07055664,-0.03640747,-0.03857422,0.051483154,0.03845215,-0.020599365,0.040039062,0.017715454,-0.008811951,-0.0079574585,-0.008621216,0.024978638,-0.06567383,-0.004142761,0.10900879,0.06286621,-0.013877869,0.04525757,0.023925781,-0.004383087,-0.099365234,0.07696533,-0,-0.0067749023,0.060821533,0.0024261475,0.066345215,0.043426514,0.05606079,0.0011863708,0.040893555,0.017913818,-0.025421143,0.031036377,-0.0009822845,-0.09375,-0.09375,0.028457642,0.016433716,-0.017837524,-0.056396484,0.0070381165,0.10418701,0.023468018,0.02255249,0.0029563904,0.042663574,-0.008911133,-0.06994629,0.042816162,0.0024356842,-0.08532715,-0.027435303,-0.0002529621,0.054107666,-0.0058174133,-0.01939392,0.038909912,-0.088134766,0.022964478,0.051727295,-0.044799805,0.05343628,-0.03778076,-0.08013916,-0.02999878,-0.015258789,-0.026657104,0.09655762,-0.094177246,-0.013648987,-0.025848389,0.009849548,-0.024841309,-0.017669678,0.058441162,0.028686523,-0.017837524,0.012290955,0.05441284,-0.051116943,-0.023117065,0.022338867,0.00283432,-0.012832642,-0.0022563934,-0.014831543]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 1264493140898352038, 0, 1, '[-0.01828003,-0.0066947937,0.010414124,-0.06317139,0.05090332,0.071899414,-0.016830444,-0.03805542,-0.062561035,0.029693604,-0.018707275,-0.016479492,-0.08239746,-0.006565094,-0.0042419434,-0.06390381,0.014724731,-0.0022277832,-0.0692749,-0.02178955,0.021835327,-0.035858154,-0.0064315796,0.0048065186,-0.058746338,0.0040626526,-0.0011119843,-0.03857422,0.03353882,-0.03338623,-0.006877899,-0.017684937,-0.04949951,-0.06903076,0.013084412,-0.051879883,-0.007911682,-0.064819336,0.018951416,0.048950195,0.04534912,-0.042785645,0.00019180775,0.049224854,0.033050537,0.031066895,0.1194458,0.023773193,0.017547607,0.0715332,0.08892822,-0.03857422,0.045288086,0.01626587,0.054901123,0.049835205,-0.020004272,-0.079833984,0.018814087,-0.037994385,-0.048095703,-0.044525146,0.026489258,0.07598877,-0.025131226,0.0014286041,-0.09552002,0.055755615,-0.034332275,-0.06976318,-0.03552246,0.068725586,0.06262207,0.009994507,0.01940918,0.05001831,-0.027755737,-0.09552002,0.02935791,0.083496094,-0.059020996,-0.062805176,-0.0032749176,0.089538574,-0.017547607,-0.041290283,-0.05218506,0.08721924,0.097839355,-0.03274536,0.0099487305,0.09326172,-0.021621704,-0.0074501038,-0.076538086,0.0044441223,-0.0010433197,-0.009788513,0.12249756,0.13623047,0.0435791,0.052520752,-0.04321289,-0.03515625,0.026611328,-0.020050049,-0.08459473,0.014915466,0.002811432,-0.10449219,0.032806396,-0.008659363,0.08905029,0.031707764,-0.0030231476,0.1385498,0.041809082,0.01637268,-0.070495605,-0.076293945,0.032348633,0.07446289,-0.008285522,-0.029312134,0.011245728,0.04824829,0.040222168,-0,0.0042495728,-0.06008911,0.047454834,-0.10229492,0.123413086,-0.00057029724,0.0024604797,-0.020629883,-0.038208008,0.03527832,0.04748535,-0.06866455,-0.034332275,-0.057006836,-0.015686035,-0.060699463,-0.039764404,-0.012702942,-0.049346924,-0.03970337,0.0090408325,-0.04837036,-0.064086914,-0.06011963,-0.12670898,0.019012451,0.042114258,0.02104187,0.15771484,-0.01612854,-0.0028190613,0.015975952,0.025009155,0.055603027,-0.026519775,0.01725769,-0.030960083,0.010688782,-0.03277588,-0.03475952,0.04434204,-0.08935547,0.0093307495,-0.10772705,-0.027038574,-0.012138367,0.036071777,-0.031463623,0.082092285,-0.0138549805,0.024124146,-0.02671814,0.058410645,-0.0284729,0.0028877258,0.01977539,-0.050048828,0.019119263,0.03656006,0.06359863,-0.0007505417,-0.022201538,-0.044006348,0.030227661,-0.0736084,0.085632324,0.028945923,-0.0925293,0.039489746,-0.013801575,0.1227417,0.07727051,-0.012916565,-0.028839111,-0.004333496,0.08746338,0.0335083,0.12939453,0.05065918,0.03805542,-0.0056648254,0.013748169,-0.016708374,-0.01826477,-0.018798828,-0.0053863525,-0.04574585,0.028793335,0.04144287,-0.065979004,0.0020866394,-0.0052452087,-0.00017511845,0.00060606,0.013557434,0,-0.041625977,0.0036411285,-0.031707764,0.05230713,0.079956055,-0.089782715,-0.050872803,-0.009468079,0.016601562,0.021728516,-0.043640137,0.021972656,-0.015129089,0.00447464,0.08630371,-0.03717041,0.07720947,0.022979736,0.005744934,0.049102783,0.004146576,-0.002243042,-0.045806885,-0.030563354,-0.013641357,0.042785645,0.049316406,-0.042297363,-0.049713135,0.05758667,-0.101745605,-0.08459473,-0.0927124,-0.014091492,0.038330078,-0.036590576,0.0031356812,-0.0008678436,0.012435913,0.03543091,0.031311035,-0.024307251,0.012954712,0.06359863,0.002193451,0.103393555,-0.11505127,-0.038085938,0.050048828,-0.021255493,-0.07128906,0.04812622,-0.039245605,0.044647217,0.0826416,0.02848816,0.017120361,-0.019515991,-0.060516357,0.066101074,0.0019702911,-0.012176514,-0.1574707,0.04248047,-0.0010309219,-0.026229858,-0.04937744,-0.060668945,0.0036258698,0.05883789,-0.024673462,-0.022521973,-0.029953003,-0.13061523,-0.055877686,0.049591064,0.04345703,0.11920166,0.01676941,0.05026245,0.025512695,-0.050567627,0.041992188,-0.009254456,-0.0034732819,-0.007221222,-0.027053833,0.03250122,0.010574341,0.1328125,-0.04547119,0.029754639,0.085510254,0.06317139,-0.013320923,-0,0.07733154,-0.024337769,-0.03894043,0.039611816,0.01524353,-0.014793396,-0.01084137,-0.08190918,-0.021697998,0.0496521,0.053253174,-0.054595947,0.0284729,-0.022613525,0.013687134,-0.031555176,-0.019729614,0.014854431,0.026290894,0.038085938,0.009506226,-0.032043457,0.042816162,-0.00052785873,-0.053985596,0.062561035,0.034576416,0.02734375,0.038146973,0.014984131,-0.055267334,0.07287598,-0.018920898,-0.07946777,0.052001953,-0.027999878,-0.025558472,-0.04296875,0.07556152,0.054626465,-0.04425049,-0.03237915,-0.00095939636,-0.087402344,0.082092285,0.013381958,-0.04748535,0.055755615,-0.043945312,-0.021591187,-0.055755615,-0.09387207,0.03881836,-0.04421997,0.025909424,0.015960693,0.03152466,0.010406494,-0.08728027,-0.008468628,0.07635498,-0.029632568,-0.0056610107,-0.0018281937]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 7, 1264493140898352038, 0, 1, '[-0.026351929,-0.009681702,0.03717041,-0.026184082,0.06185913,0.08557129,-0.002456665,-0.014717102,-0.077941895,0.07763672,-0.05178833,-0.028640747,-0.0519104,0.028137207,0.018218994,-0.04940796,0.0056495667,0.0012550354,-0.05810547,-0.016418457,0.052886963,-0.039245605,-0.010757446,0.033081055,-0.07910156,0.02708435,-0.006122589,-0.025756836,0.014076233,-0.06414795,-0.025146484,-0.033935547,-0.034057617,-0.05239868,-0.013259888,-0.0881958,-0.007484436,-0.04171753,0.039886475,0.040527344,0.06286621,-0.06347656,-0.026626587,0.014297485,-0.0012741089,0.044952393,0.09967041,0.042297363,0.025436401,0.04840088,0.05368042,-0.057434082,0.025405884,0.008575439,0.046691895,0.056427002,0.021057129,-0.06915283,0.029937744,-0.044525146,-0.03878784,-0.010719299,0.0046691895,0.09051514,-0.013160706,-0.001408577,-0.09411621,0.06451416,-0.041381836,-0.08892822,-0.008361816,0.061187744,0.05984497,0.028076172,0.035247803,0.03579712,-0.024597168,-0.10064697,-0.0019226074,0.059783936,-0.06048584,-0.048095703,0.011047363,0.04626465,-0.017150879,0.016403198,-0.051239014,0.11407471,0.13208008,-0.04827881,0.0031375885,0.074279785,-0.06689453,0.008338928,-0.046844482,0.0051956177,0.023880005,0.013328552,0.06866455,0.13903809,0.04171753,0.037902832,-0.053741455,-0.021316528,0.040893555,-0.025527954,-0.05822754,-0.00091362,-0.059448242,-0.13964844,0.04458618,-0.034851074,0.060699463,0.03225708,-0.025726318,0.1270752,0.06365967,0.012191772,-0.07409668,-0.07513428,0.029678345,0.07543945,-0.0037593842,-0.022750854,-0.0077323914,0.08087158,0.03387451,-0,-0.00029945374,-0.06744385,0.05142212,-0.10357666,0.123046875,-0.014274597,0.022598267,-0.017608643,-0.002155304,-0.0041046143,0.033447266,-0.03161621,-0.024627686,-0.10900879,-0.029510498,-0.076416016,-0.048065186,0.02293396,-0.053527832,-0.02607727,0.0036773682,-0.07159424,-0.08428955,-0.055419922,-0.123413086,-0.013000488,0.042297363,0.054534912,0.18920898,-0.02293396,-0.0008149147,0.036376953,0.0574646,0.041229248,-0.007709503,0.010925293,-0.029418945,0.0262146,-0.07763672,-0.013931274,0.013824463,-0.115356445,0.02418518,-0.113464355,-0.06878662,-0.028366089,0.020309448,-0.026062012,0.089416504,-0.02116394,0.062805176,-0.0010509491,0.06652832,-0.01737976,0.014144897,0.040618896,-0.004371643,-0.009277344,0.018554688,0.05105591,-0.019241333,-0.029754639,-0.045532227,-0.006652832,-0.051116943,0.08508301,0.028518677,-0.053344727,0.039245605,-0.022338867,0.113586426,0.036010742,0.008468628,0.0016956329,0.018188477,0.066101074,0.02053833,0.12005615,0.036071777,0.033599854,-0.0019741058,0.003458023,-0.029830933,0.0047912598,-0.013534546,-0.008026123,-0.02545166,0.018417358,0.010322571,-0.09307861,-0.0029621124,0.0013999939,0.037719727,-0.015594482,0.012748718,0,-0.052703857,-0.0022735596,-0.0335083,0.09484863,0.06427002,-0.08459473,-0.05419922,0.011741638,0.03475952,0.053131104,-0.014450073,0.032104492,0.0014925003,-0.0011138916,0.049194336,-0.032287598,0.06707764,0.024459839,-0.0107803345,0.02130127,0.03451538,0.018493652,-0.028060913,-0.017410278,0.010864258,0.03955078,0.03375244,0.018310547,-0.019073486,0.051330566,-0.101989746,-0.07141113,-0.089904785,-0.00063467026,0.038970947,-0.04144287,0.008140564,-0.008674622,0.020065308,0.039764404,-0.005355835,-0.019683838,0.010520935,0.06994629,-0.0020103455,0.0970459,-0.08203125,-0.0047416687,0.06573486,-0.019973755,-0.073913574,0.040039062,-0.047180176,0.0345459,0.062347412,0.035217285,-0.0059509277,0.01096344,-0.06311035,0.061950684,-0.014198303,-0.006454468,-0.121520996,0.018112183,0.0034770966,-0.059295654,-0.051116943,-0.045013428,0.017684937,0.037078857,-0.05303955,-0.056152344,-0.023880005,-0.12976074,-0.04385376,0.03717041,0.029632568,0.10028076,-0.0132369995,0.060577393,0.036224365,-0.064575195,0.045806885,-0.032409668,-0.0003631115,-0.01889038,-0.02067566,-0.025863647,-0.0036907196,0.12451172,-0.048553467,0.021530151,0.0692749,0.080078125,-0.025146484,-0,0.07531738,-0.010169983,-0.06524658,0.040618896,0.014953613,-0.053863525,-0.007801056,-0.119384766,0.0027103424,0.034210205,0.06097412,-0.0826416,0.011993408,0.03741455,0.006954193,-0.0055503845,-0.038879395,0.013534546,0.034301758,0.025878906,0.023330688,-0.06427002,0.05419922,-0.009979248,-0.03390503,0.062683105,0.026870728,0.032409668,0.020874023,0.012535095,-0.036865234,0.06549072,-0.026443481,-0.054840088,0.05886841,-0.015289307,-0.03717041,-0.01020813,0.043670654,0.0904541,0.011123657,-0.04055786,0.0039596558,-0.060516357,0.061584473,-0.0012331009,-0.027679443,0.09008789,-0.042785645,-0.06939697,-0.06964111,-0.08428955,0.02748108,-0.06530762,0.020812988,0.007987976,0.03744507,0.01739502,-0.06500244,-0.03439331,0.052337646,-0.028549194,0.043029785,0.024810791]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 8, 1264493140898352038, 0, 2, '[-0.051971436,0.04837036,-0.012908936,0.06121826,-0.00091552734,0.091430664,0.11566162,0.011268616,0.04269409,-0.046325684,0.041381836,0.03173828,-0.019760132,-0.021514893,0.026016235,-0.0020523071,-0.0635376,-0.027786255,-0.06774902,-0.011810303,-0.017501831,0.030441284,0.025177002,0.049621582,-0.050567627,0.017852783,-0.016464233,0.039001465,-0.017990112,-0.001042366,0.0058135986,0.10095215,0.00034856796,0.051208496,-0.0035858154,0.08148193,-0.03274536,0.031463623,0.062194824,-0.05517578,0.0059280396,-0.026824951,0.004650116,-0.010665894,-0.037597656,0.0043640137,-0.07312012,0.030014038,0.012481689,-0.025619507,-0.013626099,-0.03250122,-0.15893555,-0.055267334,0.03564453,0.06427002,0.054351807,0.04434204,-0.07525635,-0.0015144348,0.027786255,-0.06500244,-0.063964844,-0.048431396,-0.089660645,-0.04901123,0.012382507,0.006164551,-0.04272461,0.06665039,0.03845215,-0.0060272217,0.055664062,-0.031082153,-0.04034424,-0.022445679,-0.042266846,-0.05130005,-0.016983032,0.017181396,-0.024169922,-0.036224365,-0.06817627,0.0035991669,0.005142212,-0.011695862,0.08099365,-0.06524658,0.0049095154,0.01146698,0.0058021545,-0.05331421,-0.006931305,-0.05899048,0.05392456,0.037109375,0.028808594,-0.02357483,-0.08880615,0.15563965,0.07434082,0.068481445,-0.025878906,0.03567505,0.014404297,-0.005756378,-0.055267334,0.021469116,0.070007324,-0.04953003,0.00021576881,-0.012893677,0.036712646,0.087890625,0.01159668,-0.091552734,0.049194336,-0.005962372,0.026321411,0.06976318,0.029327393,0.0029678345,-0.05834961,0.082336426,-0.13415527,-0.069885254,-0.012306213,-0,-0.03564453,0.051086426,-0.037628174,-0.015556335,0.05166626,0.0368042,-0.093811035,-0.03161621,-0.053985596,-0.035858154,0.010971069,-0.0692749,0.05255127,0.030929565,-0.009536743,0.0071411133,-0.0736084,0.13964844,0.058135986,0.022033691,-0.012969971,0.017822266,0.0647583,0.017028809,-0.001253128,-0.05633545,-0.026153564,-0.010513306,0.05999756,-0.0014419556,-0.05758667,0.06506348,0.07531738,-0.031951904,-0.027038574,-0.01890564,0.04498291,-0.049194336,-0.02192688,-0.025360107,0.028152466,0.096069336,-0.0670166,-0.06512451,0.01524353,-0.023590088,0.07836914,0.018157959,0.053131104,-0.02267456,-0.01802063,-0.04638672,-0.0071105957,0.032562256,-0.08679199,-0.052856445,0.030303955,0.010688782,-0.05166626,0.013320923,0.09051514,0.017669678,-0.02998352,0.055389404,-0.04598999,-0.05557251,-0.028549194,0.014076233,-0.0036239624,-0.05581665,-0.05392456,0.014442444,-0.017700195,0.046661377,-0.05456543,-0.0058403015,0.08728027,-0.027786255,0.044708252,-0.057281494,0.06124878,-0.08880615,0.024337769,0.008308411,-0.015930176,-0.057006836,0.09265137,-0.11004639,-0.06237793,0.026550293,-0.13757324,-0.0098724365,0.020767212,-0.04928589,-0.0440979,0,-0.016799927,0.0040245056,0.0031738281,0.026367188,0.03048706,0.02911377,-0.01725769,-0.013893127,-0.06225586,-0.028213501,-0.033233643,-0.00013172626,0.042419434,0.05819702,0.016799927,-0.04953003,0.073913574,-0.030059814,-0.061676025,0.021774292,-0.03591919,-0.053131104,0.07574463,0.0013046265,-0.013267517,0.04244995,0.024551392,-0.059570312,-0.07849121,-0.09667969,-0.011291504,0.00074243546,-0.0039634705,-0.05026245,0.02772522,0.044769287,0.13110352,0.009742737,-0.103027344,0.0892334,0.103881836,0.08886719,-0.047943115,0.103271484,-0.004962921,-0.0074920654,-0.0018806458,0.14904785,0.026992798,0.03982544,-0.002483368,-0.030761719,-0.008110046,-0.04638672,-0.050842285,0.0014257431,0.028701782,-0.05505371,-0.023208618,-0.05303955,-0.037902832,0.013977051,-0.042663574,-0.04385376,0.051757812,0.02508545,0.021743774,0.027542114,-0.011779785,0.08911133,0.07714844,0.050842285,-0.11639404,-0.09576416,0.05618286,-0.014282227,-0.10491943,-0.013191223,-0.04849243,-0.09423828,-0.028015137,-0.023956299,-0.017318726,0.049560547,0.04537964,-0.03302002,0.02394104,0.0513916,-0.0023097992,0.055236816,-0.0022640228,0.04586792,0.043701172,0.020690918,-0.072021484,-0,-0.06451416,0.0060195923,-0.03894043,-0.08947754,0.066101074,-0.09222412,0.021102905,-0.04751587,-0.025131226,0.046325684,0.05529785,-0.021347046,-0.09136963,0.03427124,0.024536133,0.0287323,0.015548706,0.026397705,-0.04586792,0.03729248,-0.049835205,-0.0011587143,-0.017028809,-0.03805542,-0.016433716,-0.06060791,0.048919678,0.15576172,0.016906738,0.019241333,-0.0036525726,-0.0059165955,0.04751587,-0.05026245,0.029037476,-0.035217285,0.06768799,0.00027632713,0.03930664,0.0026454926,0.027893066,0.035980225,-0.013969421,0.09765625,0.036590576,-0.023132324,-0.0017461777,-0.02609253,-0.02607727,-0.023925781,-0.06109619,0.09899902,0.037139893,0.08428955,0.0031719208,0.01902771,0.031158447,0.054718018,-0.041107178,-0.033233643,0.061584473,0.057403564,-0.011054993,0.050811768]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 9, 1264493140898352038, 0, 1, '[0.0635376,-0.07409668,0.13684082,0.029159546,0.024963379,-0.007411957,0.004032135,-0.040161133,-0.023468018,-0.05142212,0.017700195,-0.0031318665,-0.06738281,0.023010254,-0.0050354004,-0.001917839,0.064941406,-0.024734497,0.0107040405,0.00083971024,0.053527832,-0.016448975,-0.024032593,0.027816772,0.03845215,0.025009155,0.0037555695,0.035491943,-0.0017976761,0.09466553,0.049072266,0.017242432,0.017150879,-0.0043792725,0.02659607,0.02468872,0.07116699,0.04660034,0.078186035,0.12805176,-0.014312744,0.028945923,0.014213562,0.04119873,-0.030639648,-0.007484436,-0.06555176,0.068237305,0.11102295,0.035888672,-0.0040359497,-0.031951904,0.0037593842,0.068237305,-0.009635925,-0.050445557,0.049804688,0.06439209,0.020263672,0.01802063,0.014801025,-0.01133728,-0.0993042,0.10900879,-0.027801514,0.036224365,-0.032043457,0.083740234,0.011512756,-0.11376953,-0.037139893,0.062469482,0.043884277,0.03643799,0.041107178,0.023269653,0.017181396,-0.04711914,0.05114746,0.06677246,-0.05114746,0.0053367615,-0.01979065,0.006942749,0.10449219,0.0029277802,-0.05102539,0.14245605,0.0052108765,-0.008407593,-0.04800415,0.038635254,-0.066711426,0.035095215,-0.038848877,-0.01133728,-0.008384705,0.0046463013,-0.008811951,0.1237793,-0.05203247,-0.07550049,0.049987793,0.105895996,0.03842163,-0.021133423,-0.061187744,0.007926941,-0.020111084,-0.025375366,-0.029571533,0.0077667236,-0.02999878,0.040802002,-0.0012865067,0.020980835,0.038513184,0.028335571,0.07788086,-0.15490723,-0.046813965,0.076171875,-0.019485474,0.00522995,-0.030899048,-0.08013916,0.031463623,-0,-0.043945312,-0.022949219,0.06585693,0.06317139,0.04437256,-0.013664246,0.009002686,-0.02507019,4.9889088e-05,0.05645752,0.024780273,-0.07324219,-0.028793335,-0.06970215,0.03616333,0.05810547,0.044799805,0.008956909,-0.0050354004,0.06506348,-0.03866577,-0.062805176,-0.0115737915,-0.023452759,-0.10058594,-0.028884888,-0.0025119781,0.016403198,0.04135132,-0.014923096,0.055236816,0.092163086,0.035339355,0.039276123,0.05117798,-0.00894165,-0.017807007,-0.028808594,-0.010375977,-0.03744507,-0.028015137,0.03189087,-0.011680603,-0.06112671,0.058135986,0.016479492,0.0690918,-0.0023078918,0.070495605,0.018356323,-0.057647705,0.013885498,-0.14367676,0.012863159,-0.062194824,-0.017929077,0.0736084,-0.05130005,0.03933716,0.03451538,-0.10131836,0.054626465,0.011177063,0.011482239,-0.03616333,-0.059387207,0.023803711,-0.01802063,0.05883789,0.039489746,-0.0067596436,0.031555176,-0.025131226,0.0050315857,0.006664276,-0.02885437,-0.035247803,0.06237793,-0.026855469,-0.007904053,0.0014629364,0.0054740906,0.030197144,0.05596924,0.16638184,-0.0055274963,-0.019958496,0.024108887,-0.07470703,0.03781128,-0.101257324,-0.027618408,-0.07751465,0.0072402954,-0.0036373138,0,-0.015930176,-0.11047363,0.047576904,-0.017562866,-0.075683594,0.004814148,0.0004968643,0.070373535,0.04168701,0.042877197,-0.097595215,0.031311035,0.07635498,0.10675049,0.048309326,-0.023880005,-0.038757324,-0.031433105,-0.035736084,-0.01134491,0.0109939575,0.009666443,-0.02973938,0.07989502,-0.07409668,-0.057250977,0.032440186,0.086120605,-0.08343506,0.005393982,0.019180298,-0.10095215,-0.11230469,-0.06750488,-0.043945312,0.023483276,-0.0031642914,-0.041503906,0.022888184,-0.049072266,-0.017303467,-0.0552063,0.044158936,0.035247803,0.0013837814,0.03817749,-0.043792725,-0.027511597,-0.06112671,0.008079529,-0.07696533,0.05847168,-0.06774902,-0.0043144226,-0.015556335,-0.036132812,0.037902832,-0.03253174,-0.08679199,-0.058532715,-0.038269043,0.0184021,-0.10144043,0.052368164,0.044799805,-0.007499695,-0.030960083,-0.117004395,0.071777344,0.0463562,0.013076782,0.04257202,0.012619019,-0.081848145,-0.029281616,-0.06829834,0.0026226044,0.07733154,-0.035858154,0.046447754,0.016235352,0.022384644,-0.0395813,0.0140686035,0.022735596,0.009742737,0.028121948,-0.024597168,-0.039978027,0.06964111,0.043548584,0.10772705,-0.06347656,-0.074645996,-0.040802002,-0,-0.067993164,0.08709717,0.03250122,0.015159607,-0.010765076,0.0031337738,0.008735657,-0.0059928894,0.0061798096,-0.016723633,0.062683105,0.030776978,0.013206482,-0.07318115,-0.006877899,-0.10308838,0.08123779,-0.05026245,-0.029846191,0.10418701,-0.06982422,0.04348755,0.025939941,0.03488159,0.015655518,-0.032073975,0.09234619,0.030593872,-0.0012769699,0.06903076,-0.043151855,0.071777344,0.013977051,-0.05026245,0.009506226,-0.08532715,-0.09124756,-0.049804688,0.03765869,0.008300781,-0.058807373,-0.057617188,0.012496948,-0.010093689,-0.0040626526,0.054992676,-0.060760498,-0.07977295,-0.013961792,-0.019241333,-0.057159424,-0.041992188,0.033721924,-0.013397217,-0.018081665,-0.037017822,-0.0064735413,-0.023864746,-0.031829834,0.011833191,0.035339355,-0.090026855,-0.04714966,-0.0009689331]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 3, 1264493140898352038, 0, 1, '[0.015380859,0.07678223,-0.016448975,0.019256592,-0.042144775,-0.006450653,-0.04638672,-0.014099121,-0.0046920776,0.012741089,0.084350586,-0.046295166,0.06359863,-0.030822754,-0.00819397,0.016479492,-0.053466797,-0.016906738,-0.050720215,-0.039215088,0.03616333,-0.0024852753,0.03012085,-0.074279785,0.115112305,0.12200928,-0.048553467,0.09246826,0.018157959,-0.060577393,-0.0814209,-0.061279297,-0.06921387,-0.059692383,0.021652222,0.05496216,-0.0023593903,0.028762817,0.0027484894,-0.025390625,0.04031372,-0.019378662,0.035736084,-0.017318726,-0.026000977,-0.0046539307,0.099731445,-0.0859375,0.11029053,-0.08856201,0.029693604,-0.01423645,0.099609375,0.068359375,0.024017334,-0.0032291412,0.023529053,0.030471802,0.047210693,0.0262146,0.073791504,0.06561279,-0.06573486,0.043945312,0.026245117,-0.032714844,0.052978516,-0.0071640015,0.08892822,-0.0519104,0.041503906,0.017959595,-0.053527832,0.015350342,-0.01108551,-0.0014772415,0.11730957,-0.03768921,0.00687027,-0.012794495,-0.026870728,0.066101074,-0.040100098,0.029006958,0.013809204,0.013198853,0.04196167,0.027877808,0.0519104,0.027313232,-0.00843811,-0.07043457,-0.047607422,0.0021705627,-0.012619019,-0.04006958,-0.017333984,0.007160187,-0.055389404,0.06781006,0.05987549,0.03491211,-0.052825928,-0.044799805,0.08807373,0.015960693,-0.076416016,0.11529541,-0.044891357,-0.046417236,0.044525146,0.0049552917,0.05001831,0.038208008,0.03186035,-0.000936985,0.013832092,0.018981934,-0.047943115,0.062561035,0.048461914,-0.025985718,-0.04888916,0.070495605,-0.06732178,0.08129883,0.030776978,-0,-0.0099487305,-0.016845703,-0.012664795,-0.020523071,0.096069336,-0.06347656,-0.05331421,0.09564209,-0.021636963,0.0016899109,0.095336914,0.03164673,-0.048583984,-0.05508423,-0.01424408,-0.035125732,-0.03152466,-0.056793213,0.050628662,-0.028381348,-0.0039520264,-0.10473633,0.0005121231,0.03286743,-0.033569336,0.016998291,0.107543945,-0.023773193,-0.018554688,0.02319336,0.060943604,0.010314941,0.07702637,0.021759033,-0.038360596,0.017120361,0.056915283,0.0076408386,-0.04421997,-0.053619385,0.003545761,-0.020111084,-0.005367279,0.03869629,0.026870728,0.008758545,-0.03717041,0.06915283,0.011871338,-0.0038204193,-0.032562256,0.03173828,0.031066895,0.10992432,0.011772156,0.046905518,0.072265625,-0.062561035,-0.064575195,0.011199951,-0.06689453,0.13977051,-0.010696411,0.09667969,-0.04763794,-0.07611084,0.016326904,0.0034999847,0.023773193,-0.04824829,-0.10498047,0.00086307526,0.03225708,0.002418518,-0.056610107,0.009254456,-0.10595703,-0.028915405,-0.07519531,0.020477295,0.054840088,-0.050994873,-0.075683594,0.04534912,3.671646e-05,0.01979065,0.021530151,0.0025367737,0.026992798,-0.016281128,0.025817871,0.044067383,0.07147217,-0.06951904,-0.078186035,0,0.016784668,0.025863647,-0.019256592,-0.010345459,0.03765869,-0.007972717,-0.059936523,-0.04888916,-0.09222412,0.07458496,0.0037136078,-0.03161621,-0.019973755,-0.012901306,0.09484863,-0.027389526,-0.019699097,0.056427002,0.0005450249,-0.018463135,-0.029190063,0.084228516,-0.0234375,0.06286621,0.011245728,-0.0010271072,0.013748169,0.107543945,-0.08074951,0.014984131,0.028152466,-0.040405273,-0.077941895,-0.043426514,-0.06323242,0.0018062592,0.044769287,-0.062347412,0.021270752,-0.07092285,0.074279785,0.06463623,-0.09710693,0.10675049,-0.11395264,0.016601562,-0.0057792664,-0.10687256,0.046539307,-0.01159668,0.033843994,0.004962921,-0.018722534,-0.04095459,-0.03765869,0.038391113,0.09692383,-0.0065460205,-0.022399902,0.022079468,-0.0047683716,-0.053527832,0.009132385,0.015617371,-0.03866577,-0.039611816,0.06945801,0.05935669,-0.016616821,-0.010055542,-0.0413208,0.12335205,0.12756348,-0.028778076,0.031463623,-0.018630981,-0.055664062,0.0262146,-0.036254883,-0.07824707,0.061462402,-0.04748535,-0.02281189,-0.053344727,0.06781006,-0.065979004,0.03527832,0.03942871,0.034057617,-0.0105896,-0.020767212,-0.0040512085,0.007701874,0.023071289,-0.008079529,-0,0.027114868,0.02330017,-0.042236328,-0.018051147,0.04083252,0.08508301,0.037109375,0.013793945,-0.06121826,-0.08856201,-0.029281616,0.036499023,-0.017501831,0.109313965,0.006549835,-0.033447266,0.020065308,-0.012878418,-0.014381409,-0.0031871796,0.025619507,-0.0015869141,-0.0234375,0.03805542,0.0103302,0.035705566,0.012062073,0.097473145,-0.016906738,0.04598999,-0.035614014,-0.022064209,-0.08862305,0.049316406,-0.064453125,0.056152344,-0.05529785,0.019348145,-0.03475952,-0.01991272,-0.09112549,-0.024017334,-0.07116699,0.04901123,-0.079956055,0.031555176,-0.113586426,0.05706787,0.0039634705,0.016403198,0.049041748,-0.04446411,0.07824707,-0.0045166016,0.033935547,-0.016937256,-0.01486969,-0.054260254,-0.07312012,0.023498535,0.0060272217,0.022872925,-0.115234375,-0.093933105]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 2, 1264493140898352038, -1, 1, '[-0.04031372,0.06100464,0.007583618,-0.008354187,-0.09411621,-0.040985107,0.056274414,-0.008544922,-0.014678955,-0.002521515,0.03387451,0.0072784424,0.053771973,0.024047852,-0.09326172,-0.02861023,-0.075683594,-0.03262329,-0.027893066,0.009292603,-0.032958984,0.02218628,0.04324341,-0.027786255,0.13256836,0.06060791,-0.013023376,0.012176514,0.010726929,-0.060516357,-0.022872925,-0.034179688,-0.043060303,-0.006099701,0.027313232,0.055633545,0.019134521,0.019638062,0.019851685,-0.017730713,-0.036834717,-0.0025253296,-0.00881958,0.048980713,-0.035827637,0.036102295,0.057495117,-0.054534912,0.06817627,0.018722534,0.055664062,-0.019561768,0.04135132,-0.080078125,0.060302734,0.01525116,-0.032440186,-0.019348145,0.043121338,0.031311035,0.04135132,0.08465576,0.02281189,0.04196167,-0.038848877,-0.001077652,0.06628418,-0.05456543,-0.049346924,-0.10266113,0.049560547,-0.03704834,0.040222168,-0.019729614,0.0041389465,-0.005519867,0.10461426,-0.0418396,-0.06939697,-0.057250977,-0.013145447,0.07373047,-0.034088135,-0.017730713,0.06866455,0.04660034,0.02696228,-0.04537964,0.12988281,0.026046753,0.06021118,-0.054718018,-0.030410767,-0.05709839,0.09832764,-0.0031394958,-0.06384277,0.06878662,-0.056243896,0.049957275,-0.054473877,0.09472656,-0.016052246,-0.04525757,0.027618408,-0.027740479,0.004108429,0.113586426,-0.08850098,-0.012840271,-0.017868042,0.008148193,0.028427124,0.0028953552,0.09313965,0.053710938,-0.025787354,-0.074157715,-0.11987305,-0.060760498,0.043121338,-0.022750854,-0.043792725,0.08312988,-0.13146973,0.046936035,0.021392822,-0,-0.056762695,-0.040771484,-0.08099365,0.0137786865,0.016036987,-0.07312012,0.01777649,0.060272217,-0.053741455,-0.0020179749,0.0029239655,-0.025497437,-0.08312988,-0.027542114,0.04135132,0.055145264,0.021530151,-0.0010175705,0.028121948,-0.01197052,-0.007709503,0.016189575,0.060150146,0.03555298,0.026443481,-0.031951904,0.082336426,0.029907227,0.030090332,0.016555786,0.02822876,-0.054779053,0.01739502,-0.00022888184,-0.002588272,0.053527832,0.015670776,0.003648758,-0.020553589,0.02960205,-0.0060653687,0.068481445,0.02116394,0.04421997,-0.024307251,-0.015144348,-0.04623413,0.12841797,0.03677368,-0.018249512,0.0032291412,0.081604004,-0.04763794,0.07446289,-0.03918457,0.04168701,0.01713562,-0.013885498,0.023208618,0.041290283,-0.019821167,0.09509277,-0.0032043457,0.088256836,-0.109069824,0.0090408325,0.03793335,-0.018188477,-0.019210815,-0.028839111,-0.04244995,0.0007162094,-0.017654419,-0.0063323975,-0.07232666,0.0019483566,-0.062316895,0.0056915283,0.014877319,-0.027664185,0.013641357,-0.06561279,0.01171875,0.051452637,-0.036193848,0.032287598,0.066223145,-0.05923462,-0.017089844,-0.030654907,0.013893127,0.031921387,-0.02116394,-0.10601807,-0.012809753,0,0.041992188,-0.01966858,-0.043548584,-0.011116028,-0.015930176,0.029174805,-0.115112305,-0.058746338,-0.08856201,-0.0065612793,0.009391785,0.013641357,0.044189453,-0.04171753,0.1270752,-0.027420044,0.011512756,-0.022857666,0.006801605,0.01675415,0.043640137,0.06451416,0.012138367,-0.042877197,-0.013977051,0.07019043,-0.08312988,0.08728027,-0.047821045,-0.06323242,-0.03729248,-0.042541504,-0.034973145,-0.015670776,-0.0016078949,0.030166626,0.078308105,-0.09991455,-0.028137207,-0.03540039,0.14135742,0.04244995,-0.021530151,0.16809082,-0.07293701,0.027740479,0.014038086,0.014129639,0.20178223,-0.035125732,0.078430176,0.012771606,0.07733154,-0.12219238,-0.04360962,0.047576904,0.04486084,-0.04071045,-0.0025558472,0.006790161,0.04107666,-0.011909485,0.035003662,0.025894165,-0.056549072,-0.030212402,0.05432129,-0.012191772,-0.12194824,-0.010810852,0.0029468536,-0.009895325,0.018569946,-0.05480957,-0.01979065,-0.014503479,-0.09466553,0.021621704,-0.002904892,0.035064697,0.027435303,-0.04486084,0.023391724,0.030441284,0.09161377,-0.06976318,0.022354126,-0.017242432,0.0052223206,-0.003025055,-0.07342529,-0.07171631,-0.005054474,-0.014770508,0.028961182,-0,0.03564453,0.0715332,0.022125244,-0.00793457,0.03778076,-0.07727051,-0.030654907,0.12030029,-0.020050049,-0.012916565,-0.057739258,0.08807373,-0.060699463,0.040039062,-0.034698486,-0.024337769,-0.0040016174,-0.055908203,-0.05090332,-0.049926758,0.06402588,-0.008224487,0.049316406,-0.010139465,-0.057250977,0.023117065,0.04748535,0.063964844,-0.02470398,0.061584473,0.03149414,-0.027420044,0.0015106201,0.0033988953,-0.0021896362,0.032958984,-0.013496399,0.05001831,-0.033996582,0.02217102,-0.13330078,-0.0061950684,-0.017150879,0.05154419,-0.045837402,0.060943604,-0.085632324,-0.007171631,0.01689148,-0.025772095,0.08807373,0.0105896,0.05343628,0.06793213,-0.035491943,-0.026626587,-0.013069153,-0.048675537,0.011795044,0.05279541,-0.037963867,-0.050079346,-0.009933472,-0.01020813]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 1264493140898352038, 0, 1, '[0.034118652,0.012489319,0.018081665,0.04650879,0.038208008,0.06793213,0.031433105,-0.017089844,0.049743652,0.075927734,0.083740234,0.10601807,0.010810852,-0.10723877,-0.031555176,0.032104492,-0.12963867,0.0008511543,-0.04458618,-0.021224976,-0.001666069,0.017547607,0.05984497,-0.037750244,-0.03491211,0.00033712387,-0.04067993,0.051483154,0.04373169,0.019226074,-0.002210617,-0.04058838,-0.060577393,-0.021057129,0.004673004,0.06323242,0.070495605,0.029205322,0.035247803,-0.013420105,-0.022018433,0.01902771,-0.049987793,0.033416748,-0.027130127,0.05886841,-0.01701355,-0.020248413,0.033721924,-0.045410156,-0.041748047,0.110839844,0.007167816,0.04537964,-0.052825928,0.024337769,0.09698486,-0.021606445,0.056365967,0.06329346,0.09851074,0.010543823,-0.076416016,0.012077332,0.07702637,0.039520264,-0.025985718,-0.055999756,-0.012458801,-0.07501221,0.086120605,-0.078308105,-0.012191772,-0.035827637,-0.04321289,-0.02357483,-0.07385254,-0.036956787,0.054504395,0.07476807,-0.035369873,-0.019546509,-0.015129089,0.0635376,0.043945312,0.09173584,0.064453125,-0.047729492,-0.0713501,0.09490967,-0.04550171,-0.10668945,-0.027145386,0.031021118,-0.018814087,0.014091492,0.057861328,0.054992676,-0.101135254,0.046051025,-0.057128906,0.0010490417,-0.04626465,-0.05316162,0.010093689,0.018035889,0.0016937256,-0.0014791489,-0.031555176,-0.084350586,-0.019714355,7.927418e-06,0.03866577,0.13574219,0.01146698,-0.036987305,0.045684814,0.03213501,0.04244995,0.04522705,0.095947266,-0.042175293,-0.044769287,0.029541016,-0.10882568,-0.006881714,0.0012998581,-0,0.018478394,0.04901123,-0.041900635,-0.059020996,0.07330322,-0.00092983246,-0.052001953,0.036712646,-0.068725586,0.06188965,-0.062805176,-0.1307373,-0.04095459,-0.05847168,0.0017662048,-0.03225708,0.008491516,0.050994873,0.03744507,-0.0019388199,-0.0018033981,0.008514404,-0.009864807,0.01802063,0.023834229,-0.010292053,-0.028945923,0.003993988,0.003162384,0.04119873,-0.008529663,0.04510498,0.0736084,0.009117126,0.0032844543,-0.13830566,0.08721924,-0.021560669,-0.11553955,-0.097351074,-0.030349731,-0.03564453,-0.015655518,0.028839111,0.026611328,-0.054351807,0.011016846,0.053771973,-0.0059280396,0.07312012,0.055023193,0.028518677,0.01966858,0.018310547,-0.063964844,-0.046142578,0.01940918,-0.048919678,-0.00020360947,0.11102295,0.0025367737,0.06878662,0.050598145,-0.010047913,0.04486084,-0.12084961,0.010284424,-0.0025901794,0.014129639,0.01889038,-0.0881958,-0.0037345886,-0.012496948,0.047332764,-0.044708252,0.022369385,-0.0814209,-0.0055999756,0.038482666,-0.0501709,0.12322998,0.038909912,-0.05090332,0.014961243,0.007511139,-0.009422302,-0.08068848,-0.07977295,-0.012641907,-0.017074585,-0.011764526,-0.005970001,0.0014877319,-0.047454834,-0.023590088,0,0.06298828,-0.11462402,-0.041168213,-0.0063171387,0.026306152,0.03753662,-0.11236572,-0.02381897,-0.0134887695,0.027709961,0.019729614,0.037841797,0.050109863,0.081726074,0.10028076,0.011459351,0.048736572,-0.009559631,-0.013145447,-0.0019607544,-0.030075073,-0.080078125,-0.036132812,0.005558014,-0.03414917,-0.0155181885,-0.049987793,0.08984375,-0.06359863,0.028839111,-0.008972168,-0.03640747,-0.05319214,0.020721436,-0.0637207,-0.027053833,0.04309082,-0.053466797,-0.058380127,0.011276245,0.06842041,-0.015487671,0.01889038,0.008056641,0.03717041,0.025360107,0.047058105,0.033599854,-0.015899658,0.04373169,0.12512207,0.030471802,-0.014541626,-0.011886597,0.0051612854,0.03668213,-0.06793213,-0.009132385,0.003736496,-0.0015935898,0.038208008,-0.015670776,0.04763794,0.11578369,0.04345703,-0.11651611,0.00642395,-0.021972656,-0.09106445,-0.03793335,0.029922485,0.024551392,0.014793396,-0.04827881,-0.02947998,0.045013428,-0.0070266724,-0.037231445,-0.0082092285,0.018051147,0.013938904,-0.062164307,-0.057922363,-0.089538574,-0.00844574,-0.018295288,0.0070114136,0.09631348,-0.0105896,-0.045135498,-0.04248047,0.012748718,-0.030578613,-0.026473999,0.012741089,-0,0.046875,0.095214844,-0.042144775,-0.082336426,0.03378296,0.056549072,0.06506348,0.019317627,-0.01663208,-0.02619934,0.01927185,0.016036987,-0.074279785,0.07373047,-0.08917236,-0.028671265,-0.07922363,-0.030456543,0.0010290146,0.021453857,0.054534912,-0.0034770966,0.04812622,0.022613525,-0.091796875,-0.05947876,0.009025574,0.016204834,0.055725098,0.044891357,0.061157227,0.02381897,0.03930664,-0.048431396,-0.109436035,0.026626587,0.021362305,0.06829834,0.027511597,0.024368286,0.04763794,-0.028320312,-0.06951904,0.011680603,0.024429321,0.14465332,0.121154785,0.045928955,-0.06652832,0.04019165,-0.005432129,-0.04901123,-0.010139465,-0.017318726,0.026611328,0.007709503,-0.0058517456,-0.016540527,0.019485474,-0.016830444,-0.0181427,-0.012557983,-0.089904785,0.05731201]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 11, 1264493140898352038, 0, 1, '[-0.11199951,0.010391235,0.07159424,-0.06829834,-0.042419434,0.043548584,0.0287323,-0.007019043,0.016525269,0.023117065,0.101623535,0.042633057,0.044067383,-0.053009033,-0.031402588,0.03778076,-0.07336426,0.062072754,-0.053100586,-0.013313293,-0.053985596,0.018478394,0.013648987,-0.043060303,-0.0035800934,0.03488159,0.070617676,0.01600647,0.035980225,-0.004776001,0.0010414124,0.0053138733,-0.06921387,-0.049438477,-0.059783936,0.076660156,0.031707764,0.017532349,0.045013428,0.025253296,-0.06072998,-0.015365601,-0.010528564,0.03112793,-0.08258057,-0.006702423,0.00045847893,-0.11340332,0.062347412,-0.05117798,-0.02192688,0.039520264,0.024963379,-0.022094727,-0.053100586,0.027633667,0.045043945,-0.030929565,0.0029525757,0.03390503,0.064208984,0.044525146,-0.09295654,0.0051841736,0.09539795,0.014556885,-0.10461426,-0.05328369,-0.039123535,-0.06311035,0.033813477,-0.047943115,0.07800293,-0.07434082,-0.08135986,-0.011886597,-0.008529663,-0.027053833,0.05429077,0.038604736,0.00042271614,-0.052124023,-0.057891846,0.027404785,0.045288086,0.109436035,0.023803711,-0.008956909,-0.058776855,0.12384033,-0.103149414,-0.056640625,-0.033569336,0.055999756,0.006111145,0.03869629,0.023880005,0.04849243,-0.10058594,0.09484863,0.003107071,0.048980713,0.012794495,-0.08795166,0.06665039,0.0016021729,-0.01247406,-0.0053253174,0.019897461,-0.05496216,-0.03262329,0.013557434,-0.024719238,0.045410156,-0.039093018,-0.00026869774,0.015670776,0.041412354,0.02192688,-0.02229309,0.07940674,0.029815674,-0.01084137,0.060546875,-0.06524658,-0.011680603,-0.053009033,-0,0.050842285,0.101623535,-0.008323669,0.0013513565,0.054748535,0.012283325,-0.0758667,-0.014205933,-0.079711914,0.0124435425,-0.08557129,-0.10772705,-0.09094238,-0.13562012,-0.016357422,-0.058380127,-0.007572174,0.026016235,0.0016746521,-0.08862305,0.006465912,0.03604126,-0.044006348,0.020263672,-0.01058197,-0.013679504,0.035583496,-0.0073776245,-0.0060653687,0.048217773,-0.03488159,0.079833984,0.014251709,0.03970337,0.022354126,-0.09338379,0.005256653,-0.07305908,-0.02935791,-0.06112671,-0.037902832,0.00028204918,-0.015823364,-0.02607727,-0.03540039,-0.076171875,0.039855957,0.08935547,0.059448242,0.033172607,0.056152344,-0.009597778,-0.0058784485,-0.00059986115,-0.04598999,-0.044189453,0.06842041,-0.011947632,0.048187256,0.09057617,-0.011497498,0.07513428,0.026123047,0.019180298,-0.0074653625,-0.047912598,0.002998352,-0.040252686,-0.05029297,0.04373169,-0.02229309,-0.028182983,0.036254883,-0.031280518,-0.046875,-0.025238037,-0.0068740845,0.012908936,-0.070373535,-0.007499695,0.0914917,0.03488159,-0.02885437,0.031433105,-0.00957489,-0.0078086853,0.02708435,-0.024749756,-0.008155823,0.054260254,0.032318115,-0.051879883,-0.017196655,-0.10321045,-0.02003479,0,-0.010597229,-0.024612427,-0.0234375,-0.04586792,0.025527954,-0.032806396,-0.018096924,-0.004814148,-0.026870728,-0.03086853,-0.07104492,0.054595947,0.05810547,0.02571106,0.08258057,0.043762207,0.026153564,-0.06903076,0.03062439,-0.023971558,0.037200928,-0.05316162,-0.14208984,-0.0093688965,-0.0009083748,-0.026535034,-0.06817627,0.13598633,-0.07672119,-0.011962891,-0.0178833,-0.06463623,-0.0463562,0.030380249,-0.073791504,0.010559082,0.026275635,-0.014671326,-0.06964111,-0.009605408,0.036193848,-0.07965088,0.01927185,0.12976074,-0.008850098,-0.024368286,0.055755615,0.026809692,-0.034301758,0.060424805,0.08215332,0.0597229,-0.033843994,-0.028671265,-0.06542969,0.051605225,0.013946533,0.008979797,0.00730896,0.018508911,0.042144775,0.0036067963,-0.018707275,0.13000488,0.05935669,-0.09893799,-0.04171753,0.008178711,-0.12939453,0.00843811,-0.023422241,0.0017271042,0.03250122,-0.070251465,0.084106445,0.008331299,-0.016494751,-0.014778137,0.00086545944,0.021118164,-0.0152282715,-0.0446167,0.005554199,0.013969421,0.052001953,0.046783447,-0.0011959076,0.08026123,0.0021820068,-0.03942871,0.001502037,0.042877197,-0.009925842,-0.0003209114,-0.0028457642,-0,-0.025619507,0.10345459,-0.06085205,-0.0949707,0.06185913,0.014701843,0.05596924,0.054260254,0.05218506,0.08251953,-0.0039749146,0.0138168335,-0.05984497,0.027679443,-0.0057640076,-0.03302002,-0.03213501,0.02230835,-0.010002136,0.024780273,-0.0024909973,0.021957397,0.05178833,0.07409668,-0.02822876,-0.010795593,0.07373047,0.07904053,0.05432129,0.1003418,0.01260376,-0.003271103,0.035827637,-0.08691406,-0.078125,0.061950684,-0.037261963,0.11352539,0.01474762,0.021118164,0.062805176,-0.034851074,-0.06347656,0.07104492,-0.012718201,0.16503906,0.09765625,-0.021377563,0.046295166,-0.019454956,0.007511139,-0.035491943,0.04083252,-0.033996582,0.031143188,0.058044434,-0.0049934387,0.04812622,0.055358887,-0.020446777,-0.043182373,-0.012077332,-0.059417725,0.038909912]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 12, 1264493140898352038, 0, -1, '[-0.021972656,0.031311035,-0.040222168,-0.031204224,-0.099243164,-0.03994751,0.032958984,-0.067993164,0.006275177,-0.03024292,0.021560669,-0.016571045,0.057769775,0.02571106,-0.090148926,-0.02645874,-0.09283447,-0.029037476,-0.024429321,0.00067806244,-0.019897461,0.0082473755,0.05822754,-0.023101807,0.121154785,0.036193848,0.013877869,0.018569946,-0.015182495,-0.08544922,0.0029850006,-0.091308594,-0.022644043,-0.019317627,0.048461914,0.07922363,0.003917694,0.055603027,0.004360199,0.011566162,-0.041412354,-0.00749588,0.0006828308,0.04321289,-0.041412354,0.07183838,0.055664062,-0.045776367,0.0446167,0.007003784,0.0552063,-0.024520874,0.056610107,-0.031402588,0.07989502,0.019958496,-0.030044556,0.00023794174,0.03112793,0.045654297,0.040649414,0.09893799,0.0025672913,0.06585693,-0.015701294,0.013031006,0.07104492,-0.008491516,-0.07354736,-0.13720703,0.047729492,-0.03668213,0.009162903,0.052947998,0.01991272,-0.016220093,0.06829834,0.014724731,-0.040008545,-0.050231934,-0.0030231476,0.06793213,-0.050720215,0.039001465,0.07324219,0.044403076,0.014190674,-0.077941895,0.12133789,0.06335449,0.035980225,-0.081970215,0.025680542,-0.07989502,0.101135254,-0.012939453,-0.059417725,0.06713867,-0.1274414,0.03781128,-0.06286621,0.07342529,-0.07122803,-0.025405884,0.0625,-0.010932922,0.0031108856,0.0947876,-0.12432861,-0.04437256,0.015090942,0.00969696,0.007133484,-0.00806427,0.103271484,0.011802673,0.002155304,-0.062683105,-0.12609863,-0.07525635,0.04095459,-0.0047950745,-0.043945312,0.09979248,-0.06097412,0.07287598,-0.004180908,-0,-0.048431396,0.0026111603,-0.07470703,0.0072784424,0.023132324,-0.07281494,-0.02130127,0.06817627,-0.04046631,0.035369873,-0.008659363,0.0018568039,-0.042266846,-0.023376465,0.054779053,0.054595947,0.057678223,0.016433716,-0.0066871643,-0.019821167,-0.0075263977,0.008476257,-0.0023612976,0.03289795,0.031463623,-0.026535034,0.06866455,0.047332764,0.0008764267,0.020477295,-0.015167236,-0.05343628,0.030578613,-0.010948181,0.0071868896,0.024337769,-0.02557373,-0.00036525726,-0.014167786,0.013755798,-0.03186035,0.055755615,-0.030960083,0.025604248,-0.013198853,0.0019931793,-0.008605957,0.11199951,0.06451416,-0.0008511543,0.025466919,0.07928467,-0.04107666,0.08081055,0.006919861,0.013519287,0.030258179,-0.014556885,0.030059814,0.049346924,-0.0491333,0.13061523,-0.06088257,0.10583496,-0.10021973,0.013977051,0.03375244,-0.02722168,0.0075645447,-0.022003174,-0.038024902,0.022949219,-0.031204224,-0.019485474,-0.0960083,0.00072288513,-0.074035645,-0.011672974,-0.0005402565,0.007335663,-0.03237915,-0.04385376,0.059692383,0.0062828064,-0.03515625,0.0073013306,0.025802612,-0.019454956,-0.021057129,-0.020828247,0.010063171,0.031158447,-0.00687027,-0.06317139,-0.03945923,0,0.05706787,-0.06518555,-0.008872986,-0.039215088,-0.019363403,0.030731201,-0.062927246,-0.05307007,-0.107055664,0.0053863525,-0.011100769,0.020904541,-0.007434845,-0.029678345,0.14050293,-0.034820557,0.01247406,-0.00945282,-0.016174316,0.0048294067,-0.012428284,0.10253906,0.037719727,-0.0116119385,-0.001414299,0.07366943,-0.052612305,0.14770508,-0.008666992,-0.06512451,-0.04623413,-0.07318115,-0.04675293,-0.03387451,-0.031066895,0.021514893,0.060760498,-0.087890625,-0.020996094,0.0047073364,0.13745117,0.037963867,-0.02027893,0.14733887,-0.06921387,0.06121826,-0.014427185,0.009506226,0.11785889,-0.07098389,0.053222656,-0.000852108,0.11627197,-0.05899048,-0.021484375,0.056610107,0.03378296,-0.026565552,0.026519775,-0.0071411133,0.08105469,-0.028945923,0.05340576,0.087768555,-0.08660889,-0.043029785,0.03955078,0.046020508,-0.10296631,-0.015487671,0.024261475,-0.06768799,0.025909424,-0.08306885,-0.055023193,-0.011398315,-0.09320068,-0.0072746277,-0.0116119385,0.01687622,0.016937256,-0.049926758,0.008972168,0.036712646,0.058288574,-0.035461426,0.048828125,-0.024032593,0.04159546,-0.0046653748,-0.055755615,-0.059265137,-0.030380249,-0.036254883,0.009712219,-0,0.033721924,0.010002136,0.009613037,-0.03866577,0.008270264,-0.062164307,-0.030731201,0.043884277,-0.013496399,0.027679443,0.016052246,0.08862305,-0.061553955,0.026763916,-0.0034942627,-0.038208008,-0.0058135986,-0.02432251,-0.04498291,-0.045715332,0.035339355,-0.015670776,0.021316528,-0.02130127,-0.042114258,0.012718201,0.018066406,0.047027588,-0.0048332214,0.113464355,0.031402588,-0.02355957,0.0072250366,0.053527832,0.012580872,0.033111572,0.017547607,0.047668457,-0.036193848,0.024230957,-0.13806152,0.006210327,-0.023620605,0.07574463,-0.06939697,0.02709961,-0.053955078,-0.033111572,0.013061523,-0.021484375,0.07098389,-0.013557434,0.037261963,0.0703125,-0.047302246,-0.038635254,-0.04257202,-0.07788086,-0.010108948,0.07836914,-0.030685425,-0.020599365,0.022460938,-0.020935059]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 13, 1264493140898352038, 0, 2, '[0.016998291,-0.09527588,0.0103302,-0.03579712,0.01751709,0.12231445,-0.095458984,0.02709961,0.058654785,-0.04547119,-0.07421875,0.03744507,-0.0892334,0.02255249,0.035095215,-0.0657959,-0.007221222,-0.06555176,0.04824829,-0.015159607,0.008842468,0.010360718,0.04019165,-0.05532837,0.06677246,-0.022827148,-0.011077881,0.03439331,0.035003662,-0.054718018,0.0042381287,0.009643555,0.04284668,0.053527832,0.106933594,0.060913086,0.016937256,-0.016983032,-0.06878662,0.045440674,0.032592773,0.0051231384,0.011550903,0.023803711,0.010284424,-0.019348145,0.037719727,-0.080078125,0.09875488,0.030731201,-0.013412476,-0.04824829,0.013725281,-0.015419006,0.040802002,0.0036315918,0.036712646,-0.054351807,0.022949219,-0.011505127,0.043151855,-0.005104065,-0.04751587,0.02015686,-0.026184082,0.049835205,-0.049682617,0.047332764,-0.030166626,-0.09802246,0.08508301,-0.04360962,-0.004295349,-0.040985107,0.00983429,0.00856781,-0.03024292,-0.058929443,0.011787415,-0.06085205,0.08215332,-0.09942627,-0.023117065,0.03186035,-0.049835205,0.036376953,0.04852295,0.016586304,0.023590088,0.028381348,-0.055114746,0.032226562,-0.08013916,0.023117065,0.004840851,-0.038879395,-0.044891357,-0.014038086,0.021759033,0.07373047,0.019683838,0.00097322464,0.07836914,0.013000488,0.024368286,-0.027893066,0.09320068,0.08081055,-0.08239746,-0.09442139,0.041168213,-0.008476257,0.0625,-0.027023315,0.041168213,-0.019638062,-0.022521973,0.021240234,0.01146698,0.030792236,0.0039711,0.044067383,0.02796936,-0.031402588,-0.08337402,0.012245178,-0.066589355,-0,-0.0027370453,-0.013885498,-0.04019165,-0.0032806396,0.13000488,-0.08300781,-0.06768799,0.11010742,-0.09875488,-0.0021400452,0.013809204,-0.09881592,-0.04776001,-0.044311523,0.030929565,0.02619934,0.019683838,0.03942871,-0.08251953,-0.07800293,-0.06414795,-0.08557129,-0.040924072,0.045135498,-0.02607727,0.051727295,0.017044067,0.045532227,0.083618164,-0.021469116,-0.10021973,-0.010887146,0.036621094,0.0259552,0.0869751,0.05230713,-0.043823242,-0.016708374,0.030792236,0.0018901825,-0.040222168,-0.0056762695,-0.050201416,-0.054107666,0.06323242,0.087524414,0.027252197,0.0033016205,0.097595215,-0.00060129166,0.013061523,0.05267334,-0.04333496,0.08441162,-0.011779785,-0.09875488,0.07043457,0.004966736,0.035003662,0.015914917,0.04989624,0.07330322,-0.056274414,-0.015609741,-0.029037476,0.020355225,0.06414795,-0.0079193115,0.11022949,-0.022781372,-0.09210205,-0.085876465,0.023040771,-0.025802612,0.032287598,0.085510254,-0.09100342,0.0024051666,0.08062744,0.07086182,0.078063965,-0.018676758,-0.035064697,0.045196533,-0.030670166,-0.011299133,-0.00017881393,0.029556274,-0.05480957,0.0143966675,-0.037506104,-0.032165527,0.025817871,0.04336548,-0.06121826,0,0.016662598,-0.05206299,-0.08123779,-0.02078247,0.019744873,0.03277588,-0.024154663,0.0046463013,0.036865234,0.010696411,0.07757568,-0.013694763,0.085632324,-0.059143066,0.023345947,-0.023635864,0.04296875,0.058502197,-0.009429932,0.040863037,0.0725708,-0.02079773,-0.015060425,0.0031089783,0.020568848,0.02279663,0.07006836,0.06384277,0.033996582,0.0178833,-0.041137695,-0.05328369,-0.07006836,0.0836792,-0.004421234,0.048583984,0.04864502,-0.024169922,0.00079250336,-0.018325806,0.06842041,-0.047180176,-0.009521484,0.0914917,0.007434845,0.03756714,-0.028823853,0.0011043549,-0.12176514,-0.031402588,-0.01083374,-0.004135132,0.029251099,-0.10412598,-0.01158905,0.05886841,0.05859375,-0.02180481,0.037200928,0.0463562,-0.0051994324,0.0087509155,-0.08569336,-0.044708252,-0.10723877,0.036987305,0.051239014,0.10241699,-0.10638428,-0.062194824,-0.0132751465,0.04660034,-0.032958984,-0.0769043,-0.13598633,-0.0057640076,0.06427002,-0.020965576,0.041656494,-0.03152466,-0.042663574,-0.039886475,-0.012817383,-0.00061130524,0.04876709,0.0619812,0.10070801,0.0473938,0.049468994,0.052459717,-0.0030174255,0.078552246,0.02279663,-0.072387695,-0.056762695,-0,-0.07110596,-0.04824829,0.08068848,-0.068481445,0.025878906,-0.09863281,0.03427124,0.06896973,0.031433105,0.083618164,0.060699463,-0.034301758,-0.029907227,0.031585693,0.018493652,-0.0035915375,-0.0079193115,0.03427124,-0.026138306,-0.024154663,0.0025405884,-0.00037288666,0.13110352,-0.017578125,-0.0009074211,-0.016357422,-0.02758789,0.024169922,0.022033691,0.027954102,0.048583984,0.051361084,-0.095458984,-0.03378296,-0.016204834,-0.043395996,0.05831909,0.041656494,0.036987305,-0.02130127,-0.014320374,-0.09899902,-0.06781006,0.026641846,-0.11791992,0.05053711,0.044891357,0.01424408,-0.01071167,-0.0262146,-0.0017614365,-0.0017595291,-0.051452637,-0.044677734,0.0022907257,-0.032409668,-0.014221191,-0.032806396,-0.072143555,0.055877686,0.0040016174,0.026031494,-0.029632568,-0.006286621]');
INSERT INTO reverie.vectors VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 14, 1264493140898352038, 0, 2, '[-0.003704071,0.0181427,-0.013175964,-0.09124756,0.035369873,-0.043304443,-0.03161621,0.026168823,0.08428955,0.031051636,0.03567505,-0.03527832,0.011016846,0.04827881,-0.01687622,-0.060760498,-0.05532837,0.013961792,0.0035324097,-0.009590149,-0.021118164,0.07922363,-0.06262207,-0.02128601,-0.072021484,0.020477295,-0.103759766,0.07281494,0.005935669,0.004722595,0.010925293,-0.040740967,0.032104492,0.06781006,-0.038116455,0.022064209,0.03250122,-0.04647827,-0.01184845,-0.02154541,-0.07281494,0.026245117,-0.07232666,0.06726074,-0.03564453,-0.0154953,-0.003780365,0.018371582,-0.011253357,-0.022216797,0.012298584,0.014457703,-0.038604736,0.042114258,0.08618164,0.07501221,0.018630981,-0.086120605,0.07183838,-0.01184845,0.054656982,-0.02760315,-0.013206482,0.022781372,-0.06866455,0.011428833,0.044433594,0.14746094,-0.095581055,-0.03869629,0.019210815,0.008735657,0.07989502,0.036743164,0.08416748,0.016784668,0.016357422,-0.09136963,-0.03567505,0.007331848,-0.060821533,0.041992188,-0.05014038,-0.046539307,-0.032592773,-0.06500244,-0.041168213,-0.045013428,-0.011352539,-0.0038928986,0.013793945,-0.0014123917,0.042114258,-0.024459839,-0.11779785,0.042663574,-0.013999939,-0.027389526,0.08538818,-0.018417358,0.023925781,-0.05886841,0.13415527,-0.017623901,-0.12695312,-0.05429077,0.030303955,0.07861328,-0.0068473816,-0.10308838,-0.066101074,0.026351929,-0.06677246,-0.024414062,-0.090148926,0.02279663,0.020263672,0.022140503,-0.018875122,-0.04626465,0.03866577,0.016204834,-0.018371582,-0.021621704,-0.061828613,-0.008224487,0.001042366,-0,0.010108948,0.039215088,-0.008598328,-0.035858154,0.16662598,-0.05593872,0.04852295,0.0791626,-0.04360962,-0.018463135,0.008796692,-0.01499939,-0.0871582,0.011566162,0.04345703,-0.009185791,-0.009796143,0.028213501,-0.0044784546,-0.05618286,-0.0009431839,-0.0113220215,0.0847168,-0.007232666,0.054870605,-0.034362793,0.089782715,0.02130127,0.030090332,-0.008354187,0.048217773,0.02784729,0.05340576,0.0029735565,0.052520752,0.05706787,-0.050964355,0.002292633,0.054748535,-0.049194336,0.00047445297,0.08514404,0.09625244,0.076049805,-0.021453857,0.059631348,0.015426636,0.053741455,-0.042053223,0.08135986,0.0033168793,0.033111572,-0.009521484,0.05718994,-0.037017822,-0.019088745,0.014854431,-0.009552002,-0.03665161,-0.08227539,0.014816284,0.08508301,0.022201538,0.04260254,-0.017807007,0.033447266,-0.04159546,0.04336548,0.09362793,-0.027328491,-0.020309448,-0.015388489,0.024002075,0.076538086,0.02861023,-0.015960693,-0.089538574,-0.025268555,-0.028305054,-0.07733154,0.011604309,-0.0062561035,-0.08416748,0.044769287,-0.16430664,-0.010681152,0.023040771,-0.005783081,0.053466797,-0.019241333,-0.02267456,-0.038024902,0.02645874,-0.038146973,-0.08416748,0,0.039001465,-0.039276123,-0.021713257,0.07232666,0.1027832,-0.061035156,-0.022720337,-0.0803833,-0.036132812,-0.020065308,-0.014602661,0.054748535,-0.041259766,0.05343628,0.0463562,0.036621094,0.06222534,-0.031143188,-0.05307007,-0.043548584,-0.023666382,-0.10296631,-0.072387695,-0.0035381317,0.012031555,0.060638428,0.03387451,-0.0519104,-0.012550354,-0.010429382,-0.057891846,-0.037872314,-0.019561768,0.0018396378,-0.011329651,0.020767212,-0.01751709,-0.114990234,-0.019241333,-0.007621765,0.08721924,0.0184021,0.043121338,0.06335449,-0.11352539,0.038879395,0.021942139,0.060699463,0.07293701,-0.0027656555,-0.027450562,0.09124756,0.029159546,-0.08685303,0.09448242,0.0047798157,-0.05795288,-0.015487671,-0.004032135,0.019714355,-0.021453857,0.020202637,-0.025558472,0.062042236,0.051818848,-0.035888672,0.032928467,0.01083374,-0.015853882,-0.06719971,-0.008743286,0.038635254,0.023864746,-0.036895752,-0.10687256,0.008079529,0.022323608,-0.08282471,-0.01259613,0.015487671,0.02772522,-0.07165527,0.023345947,0.05596924,-0.0132751465,-0.05319214,0.05734253,0.056274414,0.013786316,-0.023101807,0.008018494,-0.0101623535,0.013259888,0.04812622,0.040405273,-0,-0.0025539398,-0.05758667,0.019958496,-7.992983e-05,-0.09411621,-0.050628662,0.13891602,0.02293396,0.06149292,0.01878357,0.011222839,0.022918701,-0.024795532,-0.034576416,0.029525757,0.021438599,-0.04425049,-0.039001465,-0.019546509,0.048095703,-0.046051025,0.026885986,-0.002313614,0.0039520264,-0.0018072128,0.0028915405,-0.005458832,-0.021820068,0.060760498,0.03756714,0.045928955,0.0446167,-0.00374794,0.01890564,0.082092285,0.03314209,-0.08935547,0.034179688,-0.055664062,-0.095214844,-0.042510986,-0.10266113,-0.07574463,0.04586792,0.022659302,-0.021850586,-0.077941895,0.20129395,0.021835327,-3.6001205e-05,-0.062408447,-0.002248764,0.07458496,-0.049804688,-0.025558472,-0.08831787,-0.020309448,-0.017562866,0.018218994,-0.01878357,0.021240234,-0.05731201,0.052978516,0.05203247]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1264493140898352038, 0, 1, '[-0.07543945,0.005252838,0.04827881,-0.02558899,-0.049041748,-0.028015137,0.09423828,-0.0023021698,-0.034606934,-0.03463745,0.008415222,-0.057769775,-0.024871826,-0.040771484,-0.06414795,-0.077697754,-0.019882202,-0.022064209,-0.025253296,-0.0546875,0.08404541,-0.008430481,-0.002872467,0.030838013,0.024459839,0.06707764,-0.0053138733,0.08734131,0.07702637,-0.062347412,-0.045318604,0.08380127,0.00095415115,0.056762695,0.03488159,-0.062316895,0.0077056885,-0.0074501038,-0.020828247,0.11010742,0.022705078,-0.0064430237,0.029052734,-0.06561279,0.017288208,0.037963867,-0.023529053,-0.02015686,-0.0075531006,-0.040649414,-0.09436035,-0.03414917,-0.09020996,-0.041931152,0.072143555,0.0093688965,-0.05441284,-0.09655762,0.04095459,0.07171631,-0.04296875,0.05319214,-0.05340576,0.026382446,-0.0061836243,-0.047210693,-0.05239868,0.017303467,-0.018737793,0.056152344,0.002292633,0.010269165,0.040893555,-0.034698486,-0.056030273,-0.01802063,0.019500732,-0.07897949,-0.07293701,-0.042541504,0.04559326,0.06262207,0.01838684,0.10522461,-0.06311035,0.018005371,0.010040283,0.039215088,0.0814209,-0.032836914,0.015022278,0.07537842,-0.10681152,0.01424408,-0.103271484,0.0056915283,0.08203125,-0.10223389,-0.017501831,0.068359375,-0.05505371,-0.06829834,0.060546875,-0.026855469,-0.06976318,-0.0018968582,0.0013723373,0.13293457,0.1015625,-0.04244995,-0.030639648,0.016464233,-0.057739258,-0.0881958,-0.064941406,-0.03970337,0.040130615,-0.05682373,-0.018798828,-0.010055542,0.009757996,0.012290955,0.00315094,0.039886475,-0.082336426,-0.054382324,0.082092285,-0,-0.0063934326,0.05130005,0.036346436,-0.016723633,0.06695557,0.006187439,-0.021331787,-0.037384033,-0.04055786,0.011390686,0.04446411,-0.046875,-0.13623047,0.092285156,0.020751953,0.025558472,0.02406311,-0.012359619,-0.032165527,-0.05154419,-0.005050659,0.029632568,-0.012062073,0.020385742,-0.07470703,0.03640747,-0.008018494,0.00762558,-0.015899658,-0.0025424957,0.055267334,0.09790039,0.05038452,0.012893677,-0.056854248,0.034362793,-0.048797607,-0.008911133,0.06359863,0.07623291,-0.0061798096,0.0044555664,0.09411621,0.031921387,0.011169434,0.014175415,-0.08288574,0.018173218,0.07269287,0.0138168335,0.05630493,0.07867432,0.034210205,0.074035645,-0.004058838,0.0021133423,0.034057617,0.015258789,0.013847351,-0.04748535,0.051330566,-0.05557251,-0.045684814,-0.02357483,-0.03503418,0.04977417,-0.054626465,0.013710022,0.014945984,0.004096985,-0.0871582,-0.031707764,0.07891846,0.024475098,0.009498596,-0.0096588135,-0.029937744,0.026504517,-0.017425537,0.045410156,-0.0657959,-0.0004208088,-0.083862305,-0.06933594,-0.12731934,0.045318604,0.06097412,0.068237305,0.009017944,0.007881165,-0.101867676,-0.06298828,0.06976318,0.053619385,-0.089660645,0,-0.038513184,-0.011070251,-0.032440186,0.10986328,0.025131226,-0.030380249,0.027679443,0.050109863,-0.037231445,-0.038848877,0.022201538,0.023254395,0.004638672,-0.018615723,-0.06555176,0.0892334,0.03942871,0.123413086,-0.005355835,-0.02458191,0.008766174,0.019546509,-0.06970215,0.07281494,0.022460938,0.011940002,0.13793945,0.03152466,-0.02607727,0.005405426,-0.014801025,-0.11791992,0.0073623657,-0.008491516,-0.044891357,0.052947998,0.04156494,-0.06707764,-0.099853516,0.0007162094,-0.04727173,-0.024887085,0.050811768,0.09173584,-0.0055770874,0.041137695,0.05899048,-0.008674622,0.010887146,0.058929443,0.08581543,-0.028167725,-0.039398193,-0.045928955,-0.036621094,0.012275696,-0.044708252,0.010406494,-0.04385376,0.014625549,0.024597168,0.034240723,-0.009689331,-0.047454834,0.070373535,-0.010498047,-0.015083313,0.00422287,0.050476074,0.008331299,-0.0069770813,0.028182983,-0.009536743,0.024993896,0.049468994,-0.06689453,0.044708252,0.006389618,-0.070739746,-0.017059326,0.012710571,-0.022781372,-0.0033683777,0.09313965,0.01776123,0.0036468506,0.05038452,0.07269287,0.04421997,0.011230469,-0.009498596,0.08654785,0.043640137,-0.015426636,0.01399231,-0,0.042663574,-0.09503174,-0.032562256,-0.045135498,-0.009590149,-0.07714844,0.021575928,-0.050628662,-0.013977051,-0.07952881,0.0003914833,0.070739746,-0.0690918,0.057006836,-0.07733154,-0.012550354,-0.02041626,0.034820557,-0.017730713,-0.09246826,-0.017196655,-0.006290436,0.036834717,-0.029953003,-0.0692749,0.017410278,0.0039901733,0.07751465,-0.06524658,-0.06384277,-0.026168823,-0.0109939575,-0.00283432,0.0592041,0.024810791,0.06896973,-0.05557251,-0.011428833,-0.0748291,-0.091796875,0.025527954,-0.0871582,0.030548096,0.008964539,-0.035736084,0.025238037,-0.024917603,-0.004886627,0.030303955,0.07434082,0.07904053,-0.00046157837,0.041809082,-0.049926758,-0.05545044,-0.10723877,0.060150146,0.049560547,0.114868164,-0.049987793,0.02279663,0.014221191,0.024261475,-0.011352539]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 1, 1264493140898352038, 1, 1, '[-0.0848999,0.042755127,0.062164307,-0.0847168,-0.04144287,-0.059936523,0.12719727,-0.045898438,-0.025375366,-0.03213501,-0.01763916,0.01625061,-0.0062217712,-0.030563354,-0.035705566,-0.06793213,0.03213501,-0.028808594,0.013938904,-0.012016296,0.022872925,-0.02192688,-0.07904053,-0.024612427,-0.00982666,0.049102783,0.000600338,0.06628418,0.07647705,-0.027145386,0.0335083,0.047729492,-0.035095215,-0.002243042,0.011024475,-0.068115234,-0.014663696,-0.0027236938,-0.03378296,0.07141113,0.032104492,-0.015464783,-0.030670166,-0.010826111,-0.004070282,-0.041870117,0.078063965,-0.022583008,-0.0051841736,-0.023803711,0.013000488,-0.046783447,-0.08288574,-0.0041236877,0.01890564,0.025115967,0.027420044,-0.06427002,0.041931152,0.044525146,-0.0368042,0.044525146,-0.060760498,0.056427002,0.05126953,-0.040374756,-0.039245605,-0.011299133,-0.024597168,0.07574463,0.003604889,0.00033712387,0.062347412,-0.046875,-0.037841797,-0.020736694,-0.01537323,-0.056854248,-0.04284668,-0.03668213,0.10253906,-0.0463562,0.006893158,0.09265137,-0.048950195,-0.044708252,0.042510986,0.023910522,0.06756592,0.014854431,-0.029556274,0.089782715,-0.15148926,0.013893127,-0.06915283,-0.011047363,0.028198242,-0.093322754,0.019805908,0.11608887,-0.07714844,-0.051849365,0.101867676,-0.033477783,-0.018371582,-0.02810669,-0.012397766,0.113586426,0.05432129,-0.03918457,-0.0848999,0.07067871,-0.058502197,-0.0050239563,-0.036865234,-0.0625,0.06561279,-0.037628174,0.00749588,-0.012336731,0.04562378,-0.0052719116,-0.022872925,0.042510986,-0.07910156,-0.040740967,0.0082473755,-0,-0.010368347,0.08984375,0.047821045,-0.036834717,0.11199951,0.011138916,-0.03173828,-0.040100098,-0.060028076,0.0053215027,0.09832764,-0.031036377,-0.11431885,0.08618164,0.02218628,0.055603027,-0.04046631,0.007381439,0.013511658,-0.050872803,-0.05496216,0.072509766,0.021530151,0.0637207,-0.086120605,0.018005371,0.011993408,0.02394104,0.0013904572,0.014984131,0.048614502,0.072143555,0.036499023,0.008056641,-0.046722412,0.081726074,-0.038360596,-0.07092285,0.06530762,0.05279541,-0.053253174,0.027557373,0.14086914,0.04864502,-0.030029297,0.0102005005,-0.06317139,0.015914917,0.030715942,0.087768555,0.02381897,0.04788208,0.0011968613,0.023223877,-0.07989502,-0.009140015,0.026901245,-0.008415222,0.022964478,-0.029632568,0.029968262,-0.054504395,-0.07763672,-0.010261536,-0.0027427673,0.061645508,-0.02041626,-0.0317688,-0.031921387,-0.05883789,-0.08135986,-0.047973633,0.10913086,0.0009918213,-0.015403748,-0.011711121,0.013885498,0.020751953,-0.0093688965,0.00016736984,-0.04107666,0.043823242,-0.07647705,-0.05218506,-0.103149414,0.019515991,0.024383545,0.09643555,-0.0137786865,-0.0074386597,-0.036468506,-0.082458496,0.082092285,0.0357666,-0.10247803,0,-0.009063721,-0.03363037,-0.019073486,0.12695312,0.1060791,-0.009895325,0.01109314,0.085876465,0.00048446655,-0.01222229,0.061401367,0.0670166,0.0020618439,0.011627197,-0.052215576,0.0105896,0.08514404,0.032836914,-0.003124237,-0.06048584,0.08117676,0.027130127,-0.016204834,-0.0047416687,-0.06048584,0.021881104,0.03869629,0.03479004,-0.09869385,0.0077934265,0.021865845,-0.05307007,-0.02217102,-0.02279663,0.012924194,0.06866455,0.067993164,-0.00040245056,-0.12207031,-0.027908325,-0.0015697479,-0.032562256,0.066101074,0.1138916,0.017211914,0.07110596,-0.016433716,0.041534424,0.048553467,0.09387207,-0.019805908,0.032348633,-0.06945801,-0.027435303,-0.03640747,-0.01260376,8.660555e-05,0.014419556,-0.038024902,0.0552063,0.0036315918,0.08123779,-0.061676025,-0.04421997,0.049102783,-0.011917114,-0.016174316,-0.0033168793,0.03338623,0.08117676,-0.007232666,-0.002904892,-0.0715332,-0.014785767,0.03894043,-0.024536133,0.06713867,0.0016508102,-0.10040283,-0.030975342,0.012794495,0.010681152,-0.026565552,0.08074951,0.0289917,0.013687134,0.0058784485,0.017715454,0.033081055,-0.062683105,0.0051994324,0.040252686,0.036865234,-0.049438477,0.009773254,-0,-0.014633179,0.028335571,0.012390137,-0.05770874,-0.025650024,-0.046325684,0.080200195,-0.03302002,0.02456665,-0.07385254,0.049621582,0.026107788,-0.009132385,0.07501221,-0.07519531,0.019165039,-0.044677734,-0.016433716,-0.051574707,-0.10858154,-0.034484863,0.024734497,0.046783447,0.027542114,-0.043762207,-0.00019860268,0.030075073,0.05380249,-0.08081055,0.08123779,-0.04937744,0.010139465,-0.006866455,0.0793457,-0.0073432922,0.025054932,-0.03942871,0.020629883,-0.04220581,-0.10839844,0.017623901,-0.07897949,0.030899048,-0.0016307831,0.00881958,0.019454956,-0.0005745888,0.021347046,0.03857422,0.07458496,0.06677246,-0.03543091,-0.032562256,-0.019577026,-0.052764893,-0.13647461,0.02267456,0.072509766,0.080322266,-0.056793213,-0.008049011,-0.02027893,0.04321289,0.030776978]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1264493140898352038, 0, 1, '[-0.031234741,0.09283447,0.043670654,-0.037078857,-0.058380127,-0.056152344,0.06463623,0.028961182,0.007881165,-0.014640808,0.013542175,-0.007396698,0.00932312,-0.008377075,-0.052856445,-0.049438477,-0.03375244,-0.068481445,0.007587433,-0.059539795,-0.061157227,-0.02255249,-0.0026779175,-0.022598267,0.08062744,0.06536865,-0.021331787,0.07171631,0.054718018,-0.049316406,-0.06329346,0.01979065,-0.10131836,0.028305054,-0.036956787,0.0680542,0.024047852,-0.038757324,0.014518738,0.08843994,-0.012084961,-0.0067367554,-0.01158905,-0.008140564,0.008529663,0.00831604,0.05441284,0.0017347336,0.04260254,-0.029907227,0.007286072,0.005168915,0.0597229,0.0017499924,0.06604004,9.23872e-05,0.021697998,0.0026893616,0.036499023,0.049316406,0.06225586,0.0769043,-0.04257202,-0.027938843,-0.0256958,-0.02796936,-0.030914307,0.01424408,0.008972168,-0.061676025,0.030517578,0.030960083,0.02684021,0.030548096,-0.03756714,0.023330688,0.1381836,-0.09075928,-0.085510254,0.02734375,-0.050354004,0.03842163,-0.05078125,-0.045654297,0.01966858,0.021514893,0.031234741,-0.015930176,0.07421875,-0.06100464,0.058166504,0.006088257,-0.019851685,-0.08068848,0.041748047,0.046905518,-0.074279785,0.035003662,-0.017578125,0.06945801,0.01889038,0.050842285,0.011802673,-0.08282471,0.02520752,0.0006995201,-0.025436401,0.12780762,-0.003643036,0.018600464,-0.0881958,0.04046631,-0.010124207,0.008628845,0.007926941,0.025222778,-0.013999939,-0.059692383,-0.04550171,-0.065979004,0.0680542,-0.023361206,-0.04647827,0.044647217,-0.09942627,0.03677368,0.030838013,-0,-0.0637207,0.03387451,0.018600464,0.0037326813,0.03564453,-0.022476196,-0.0020332336,0.035736084,-0.072265625,0.024414062,0.039123535,0.0076065063,-0.1003418,-0.06896973,-0.014785767,0.059539795,-0.026947021,-0.030410767,0.034118652,-0.0149002075,0.014923096,-0.0053367615,-0.0004963875,0.030639648,-0.009017944,-0.051696777,0.122680664,0.0259552,0.0138549805,-0.007965088,0.12420654,-0.0206604,0.079589844,0.0012331009,-0.078308105,-0.008956909,0.021148682,-0.0046463013,-0.044647217,-0.016708374,0.03173828,0.05230713,0.09222412,0.08312988,-0.007980347,-0.017303467,-0.009971619,0.10784912,0.055480957,-0.027633667,-0.08496094,0.093933105,-0.076416016,0.10583496,-0.05670166,0.00084257126,0.070007324,-0.10070801,0.0035705566,-0.01838684,-0.062072754,0.06451416,-0.006778717,0.053863525,-0.046051025,-0.048461914,0.0022697449,-0.04623413,0.026733398,-0.010421753,-0.07977295,0.036132812,0.033355713,-0.04647827,-0.050354004,-0.05355835,-0.044158936,0.046173096,-0.010391235,-0.043701172,0.10638428,-0.06304932,0.015625,0.12463379,-0.06488037,-0.001698494,0.03579712,-0.036712646,0.02835083,0.0034809113,0.0034713745,0.054504395,0.0013589859,-0.10180664,-0.060424805,0,-0.0059394836,-0.034179688,-0.040374756,0.08123779,0.06524658,0.036071777,-0.07366943,-0.0048675537,-0.07476807,-0.0335083,-0.0057792664,-0.02696228,0.074523926,-0.017822266,0.09716797,-0.0062675476,0.014312744,-0.026504517,0.01940918,-0.09686279,-0.032714844,0.0725708,-0.018661499,-0.0019264221,-0.039215088,0.039520264,0.044006348,0.027938843,-0.11639404,-0.047698975,-0.028945923,-0.061950684,-0.055877686,-0.0015678406,-0.056884766,-0.0259552,0.043395996,-0.06298828,-0.031082153,-0.04449463,0.064086914,0.079711914,0.040893555,0.10321045,-0.109680176,-0.054992676,0.04827881,-0.07116699,0.16296387,0.0024166107,0.046661377,-0.009506226,-0.013587952,-0.0793457,-0.034088135,0.05117798,0.00630188,-0.051605225,0.020523071,0.0149383545,0.024917603,0.018005371,-0.031082153,-0.011642456,-0.0011110306,-0.07086182,0.074645996,0.0030994415,-0.016723633,0.04486084,0.0115356445,0.10668945,0.049041748,-0.036376953,0.018005371,0.020309448,-0.017944336,0.022598267,0.030288696,0.049316406,0.047943115,-0.008613586,0.0033798218,0.01676941,0.10449219,-0.016143799,-0.019851685,0.06274414,0.015975952,0.03857422,-0.04623413,-0.008285522,-0.06262207,-0.030700684,0.058410645,-0,-0.0012636185,0.031066895,-0.02418518,0.06341553,-0.00041270256,-0.05154419,0.03692627,0.054382324,-0.08685303,-0.022842407,-0.037078857,0.048980713,-0.053222656,-0.0012025833,0.023452759,-0.0949707,0.078063965,0.036010742,-0.043762207,0.025146484,0.011177063,0.029144287,0.05999756,-0.07330322,-0.056152344,0.046325684,0.07318115,0.079833984,-0.005584717,0.015075684,-0.046875,0.030090332,-0.021270752,-0.022201538,-0.0116119385,0.035980225,-0.08770752,0.070373535,-0.078308105,-0.0006542206,-0.048675537,-0.053222656,-0.10266113,0.06549072,-0.08050537,0.006099701,-0.08251953,-0.019317627,0.055877686,0.038848877,0.065979004,-0.042907715,0.09338379,0.0073013306,-0.028625488,0.008659363,-0.02557373,-0.066345215,0.011566162,0.03463745,0.00869751,-0.10455322,-0.075683594,0.064208984]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 4, 1264493140898352038, 0, 1, '[0.055664062,0.13208008,0.0042877197,0.009651184,-0.032806396,-0.051940918,0.03817749,-0.06829834,-0.00032925606,-0.008079529,-0.015640259,-0.0055122375,0.016296387,0.055847168,-0.010757446,-0.114868164,-0.084472656,-0.019348145,-0.0473938,-0.030792236,0.036712646,-0.010345459,0.034423828,0.005054474,0.07702637,0.04220581,-0.045288086,0.044525146,-0.009399414,-0.012023926,-0.042816162,-0.06365967,-0.10510254,0.0015602112,-0.006099701,-0.054718018,0.014755249,0.037719727,0.045684814,0.05795288,0.018753052,-0.001991272,0.049194336,-0.009414673,0.025482178,0.013381958,-0.026184082,-0.03765869,0.008964539,-0.0006337166,0.049835205,0.05947876,0.04449463,0.088256836,0.06286621,-0.09875488,-0.0035362244,-0.02961731,0.044311523,0.041900635,0.017211914,-0.011932373,-0.07299805,0.08892822,-0.077819824,-0.043151855,0.007144928,0.030181885,0.00014424324,0.024810791,0.05947876,0.04232788,0.047180176,0.02961731,-0.012886047,-0.015777588,0.03729248,-0.05834961,-0.052459717,0.026153564,-0.04675293,0.035980225,-0.03439331,0.086242676,0.00046920776,-0.06213379,0.03564453,-0.029678345,0.003932953,-0.015113831,0.03778076,0.049316406,0.022735596,0.018966675,0.023803711,-0.047546387,0.016952515,0.0758667,0.01235199,0.05960083,0.0060768127,-0.0016717911,-0.032592773,-0.078430176,0.08355713,0.012550354,-0.09692383,0.07055664,-0.045410156,-0.07373047,-0.021774292,0.0069122314,0.0011196136,0.01586914,0.046142578,-0.04067993,0.019058228,-0.009796143,-0.11065674,0.08679199,0.013664246,0.04031372,-0.061462402,0.023223877,-0.13342285,0.042938232,0.021575928,-0,-0.002483368,-0.02381897,-0.01751709,0.014709473,0.12585449,-0.09033203,-0.032928467,0.05432129,0.010215759,0.067871094,0.05606079,0.042907715,-0.07519531,-0.03741455,0.013908386,-0.0014753342,0.0715332,0.013412476,0.02897644,-0.051208496,-0.045135498,-0.08947754,0.009063721,0.022506714,-0.058502197,0.15698242,0.037231445,0.048339844,-0.043151855,0.047058105,0.088134766,0.025054932,0.049591064,0.000934124,-0.042114258,-0.022705078,0.08050537,-0.003709793,0.026153564,-0.12145996,-0.024978638,0.03643799,0.06756592,-0.0026073456,-0.0051841736,0.055023193,-0.056732178,0.09069824,-0.023254395,0.032043457,-0.058013916,0.05908203,0.057678223,0.120788574,0.04425049,0.007080078,0.008476257,-0.043395996,0.018066406,0.058288574,-0.09173584,0.06970215,-0.04748535,0.07989502,-0.0038433075,-0.04260254,0.039642334,-0.009986877,0.044555664,-0.037322998,-0.0012464523,0.090270996,-0.041015625,-0.041656494,-0.012893677,-0.008087158,0.030517578,-0.025024414,-0.058258057,0.021469116,0.041107178,-0.029281616,-0.051239014,0.029296875,-0.018188477,0.03842163,0.006969452,-0.04827881,0.021270752,0.049316406,-0.04537964,-0.04232788,0.06384277,-0.06695557,-0.14782715,0,0.06689453,0.06903076,-0.057891846,0.010650635,0.049743652,-0.0017137527,-0.0046806335,0.0041999817,-0.04333496,0.043792725,-0.0073661804,0.030288696,-0.008399963,0.05831909,-0.00085401535,-0.019226074,0.09436035,0.0635376,-0.020080566,-0.08282471,-0.0016918182,0.05316162,-0.025756836,0.03805542,-0.0236969,0.060150146,0.008956909,-0.036743164,-0.16760254,0.023345947,0.051879883,-0.06500244,-0.05038452,0.016723633,-0.0076141357,-0.064941406,0.02708435,-0.03439331,0.019943237,-0.062683105,0.10107422,0.018981934,0.010597229,0.06549072,-0.026290894,-0.082458496,0.0015964508,-0.036102295,0.078186035,0.0446167,-0.07244873,-0.03250122,-0.064331055,-0.0003516674,-0.03652954,-0.06427002,0.04360962,-0.101257324,-0.0049324036,0.012489319,-0.008003235,0.023284912,-0.050445557,0.078552246,-0.0053482056,-0.027236938,-0.015350342,0.016189575,0.021972656,0.0118637085,0.0045166016,0.029067993,0.039001465,-0.015342712,-0.0770874,-0.02545166,-0.012245178,0.06542969,-0.043304443,-0.004310608,0.033843994,-0.066711426,-0.028274536,-8.803606e-05,0.045654297,0.0056381226,0.140625,-0.0037517548,0.033966064,0.043762207,-0.04083252,-0.02180481,0.045410156,-0.004840851,0.035186768,-0,-0.016983032,0.030075073,0.019317627,0.05267334,-0.0154953,0.015434265,-0.08258057,0.03768921,-0.044952393,-0.062469482,0.031402588,0.034118652,0.049926758,0.04269409,-0.01171875,-0.07501221,0.11834717,-0.009788513,-0.054473877,-0.023742676,0.027862549,0.04647827,0.041778564,0.002374649,-0.032928467,0.0054397583,0.0040740967,0.04296875,0.012565613,0.05670166,-0.029159546,-0.0034694672,-0.119384766,0.052520752,-0.036376953,0.06210327,-0.056732178,-0.009277344,-0.010017395,-0.019180298,-0.14245605,-0.07946777,-0.05682373,0.0501709,-0.093444824,0.003856659,-0.12780762,0.040771484,-0.033966064,0.026855469,0.0084991455,-0.003419876,0.07385254,0.04534912,-0.00033640862,-0.04815674,0.042175293,-0.00843811,-0.026535034,-0.009162903,0.06506348,-0.0423584,-0.13049316,-0.03982544]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 5, 1264493140898352038, 0, 1, '[0.08605957,-0.12371826,0.074157715,0.026794434,0.076171875,-0.0048675537,-0.04437256,-0.036102295,-0.03805542,-0.08605957,0.014656067,-0.06939697,0.0024700165,-0.0015048981,0.04949951,0.022827148,-0.02998352,-0.03692627,0.011749268,-0.07122803,-0.050048828,0.03262329,-0.066711426,0.022644043,-0.032073975,-0.008995056,0.0063209534,0.07531738,0.036499023,0.009742737,0.03186035,0.01260376,0.028839111,-0.019577026,0.083984375,-0.008033752,0.07598877,-0.064331055,-0.04260254,0.08026123,-0.031311035,-0.027511597,-0.0002529621,0.0048561096,0.014831543,0.03665161,0.022384644,-0.0030536652,0.04800415,0.03967285,0.0041122437,0.04824829,0.050994873,-0.022201538,-0.057281494,-0.029800415,-0.0017747879,0.107788086,-0.0062294006,-0.0013771057,0.021408081,0.058746338,-0.13012695,0.06213379,-0.089538574,0.06652832,-0.06262207,0.068603516,0.09234619,-0.109375,-0.07507324,-0.05606079,0.0061683655,0.0004286766,0.07720947,0.0826416,0.048553467,-0.047790527,0.0015153885,0.05001831,-0.040161133,-0.06933594,-0.020111084,-0.062316895,0.078063965,-0.08093262,0.056121826,0.05999756,-0.025283813,-0.00869751,-0.028289795,-0.016983032,-0.13745117,0.10089111,-0.00084400177,0.012893677,0.0413208,0.005630493,-0.038726807,0.15393066,-0.049346924,0.044647217,0.048187256,0.11047363,0.010925293,-0.002916336,-0.10217285,0.09484863,0.0058517456,-0.08441162,0.10211182,0.018722534,-0.035583496,-0.0057792664,0.025436401,-0.035003662,0.051208496,0.05340576,0.0066566467,-0.06738281,0.04598999,0.08190918,-0.062316895,-0.004058838,0.026519775,-0.05090332,0.026870728,-0,0.009208679,0.0362854,-0.0049362183,0.06817627,0.007675171,-0.02319336,-0.015357971,0.05456543,-0.040252686,0.04135132,0.08331299,-0.021530151,0.009498596,-0.10131836,0.016464233,0.0519104,0.072631836,-0.019195557,-0.00058841705,0.045562744,-0.05496216,-0.05343628,-0.026382446,-0.022216797,-0.07861328,-0.008117676,0.03265381,-0.047668457,0.14733887,0.0057258606,0.043518066,0.0317688,-0.013130188,0.03744507,0.0046424866,0.05734253,-0.08270264,-0.083740234,-0.029968262,-0.047729492,0.0068588257,0.021270752,-0.027145386,-0.052093506,-0.00033545494,-0.051116943,0.010757446,-0.040008545,0.058258057,-0.0579834,-0.020339966,-0.0592041,-0.12286377,0.075683594,0.014320374,-0.036621094,0.027954102,0.04626465,0.05996704,-0.049926758,-0.01473999,0.004245758,-0.020370483,0.04055786,-0.025436401,-0.09838867,0.024597168,-0.080322266,0.059692383,-0.027770996,-0.028320312,0.043060303,0.0541687,0.0037384033,-0.039489746,0.021377563,-0.06732178,0.012496948,0.039031982,0.07525635,0.012748718,0.09503174,-0.039611816,-0.0061035156,0.10284424,-0.02192688,-0.055023193,-0.00894928,-0.047454834,-0.04949951,-0.08251953,0.014892578,0.025558472,-0.021026611,0.027877808,0,0.018661499,-0.08300781,0.058807373,0.018188477,-0.050750732,0.052520752,0.080322266,0.03942871,0.053955078,0.06921387,-0.07928467,-0.027648926,0.033233643,-0.061340332,0.053344727,-0.012580872,0.042510986,-0.0029449463,0.026290894,0.0041923523,-0.051696777,0.033172607,0.010604858,0.052520752,-0.016830444,-0.01927185,-0.012138367,-0.038330078,-0.109375,-0.059387207,-0.02571106,-0.09313965,-0.049072266,-0.07147217,-0.004600525,0.06365967,0.0014209747,0.041748047,0.040496826,0.018630981,-0.0647583,0.0012817383,0.0047569275,0.04208374,0.05053711,-0.027877808,0.0013437271,-0.052337646,0.03475952,0.061950684,0.03375244,0.04748535,-0.08868408,-0.052124023,0.009963989,-0.0063591003,0.009086609,-0.046722412,-0.07489014,-0.026779175,-0.020370483,0.013839722,-0.094177246,0.07220459,-0.0074043274,0.066467285,-0.051239014,-0.05819702,-0.01133728,0.0022640228,-0.052947998,0.056365967,0.0637207,-0.07055664,-0.03640747,-0.03857422,0.051483154,0.03845215,-0.020599365,0.040039062,0.017715454,-0.008811951,-0.0079574585,-0.008621216,0.024978638,-0.06567383,-0.004142761,0.10900879,0.06286621,-0.013877869,0.04525757,0.023925781,-0.004383087,-0.099365234,0.07696533,-0,-0.0067749023,0.060821533,0.0024261475,0.066345215,0.043426514,0.05606079,0.0011863708,0.040893555,0.017913818,-0.025421143,0.031036377,-0.0009822845,-0.09375,-0.09375,0.028457642,0.016433716,-0.017837524,-0.056396484,0.0070381165,0.10418701,0.023468018,0.02255249,0.0029563904,0.042663574,-0.008911133,-0.06994629,0.042816162,0.0024356842,-0.08532715,-0.027435303,-0.0002529621,0.054107666,-0.0058174133,-0.01939392,0.038909912,-0.088134766,0.022964478,0.051727295,-0.044799805,0.05343628,-0.03778076,-0.08013916,-0.02999878,-0.015258789,-0.026657104,0.09655762,-0.094177246,-0.013648987,-0.025848389,0.009849548,-0.024841309,-0.017669678,0.058441162,0.028686523,-0.017837524,0.012290955,0.05441284,-0.051116943,-0.023117065,0.022338867,0.00283432,-0.012832642,-0.0022563934,-0.014831543]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 1264493140898352038, 0, 1, '[-0.01828003,-0.0066947937,0.010414124,-0.06317139,0.05090332,0.071899414,-0.016830444,-0.03805542,-0.062561035,0.029693604,-0.018707275,-0.016479492,-0.08239746,-0.006565094,-0.0042419434,-0.06390381,0.014724731,-0.0022277832,-0.0692749,-0.02178955,0.021835327,-0.035858154,-0.0064315796,0.0048065186,-0.058746338,0.0040626526,-0.0011119843,-0.03857422,0.03353882,-0.03338623,-0.006877899,-0.017684937,-0.04949951,-0.06903076,0.013084412,-0.051879883,-0.007911682,-0.064819336,0.018951416,0.048950195,0.04534912,-0.042785645,0.00019180775,0.049224854,0.033050537,0.031066895,0.1194458,0.023773193,0.017547607,0.0715332,0.08892822,-0.03857422,0.045288086,0.01626587,0.054901123,0.049835205,-0.020004272,-0.079833984,0.018814087,-0.037994385,-0.048095703,-0.044525146,0.026489258,0.07598877,-0.025131226,0.0014286041,-0.09552002,0.055755615,-0.034332275,-0.06976318,-0.03552246,0.068725586,0.06262207,0.009994507,0.01940918,0.05001831,-0.027755737,-0.09552002,0.02935791,0.083496094,-0.059020996,-0.062805176,-0.0032749176,0.089538574,-0.017547607,-0.041290283,-0.05218506,0.08721924,0.097839355,-0.03274536,0.0099487305,0.09326172,-0.021621704,-0.0074501038,-0.076538086,0.0044441223,-0.0010433197,-0.009788513,0.12249756,0.13623047,0.0435791,0.052520752,-0.04321289,-0.03515625,0.026611328,-0.020050049,-0.08459473,0.014915466,0.002811432,-0.10449219,0.032806396,-0.008659363,0.08905029,0.031707764,-0.0030231476,0.1385498,0.041809082,0.01637268,-0.070495605,-0.076293945,0.032348633,0.07446289,-0.008285522,-0.029312134,0.011245728,0.04824829,0.040222168,-0,0.0042495728,-0.06008911,0.047454834,-0.10229492,0.123413086,-0.00057029724,0.0024604797,-0.020629883,-0.038208008,0.03527832,0.04748535,-0.06866455,-0.034332275,-0.057006836,-0.015686035,-0.060699463,-0.039764404,-0.012702942,-0.049346924,-0.03970337,0.0090408325,-0.04837036,-0.064086914,-0.06011963,-0.12670898,0.019012451,0.042114258,0.02104187,0.15771484,-0.01612854,-0.0028190613,0.015975952,0.025009155,0.055603027,-0.026519775,0.01725769,-0.030960083,0.010688782,-0.03277588,-0.03475952,0.04434204,-0.08935547,0.0093307495,-0.10772705,-0.027038574,-0.012138367,0.036071777,-0.031463623,0.082092285,-0.0138549805,0.024124146,-0.02671814,0.058410645,-0.0284729,0.0028877258,0.01977539,-0.050048828,0.019119263,0.03656006,0.06359863,-0.0007505417,-0.022201538,-0.044006348,0.030227661,-0.0736084,0.085632324,0.028945923,-0.0925293,0.039489746,-0.013801575,0.1227417,0.07727051,-0.012916565,-0.028839111,-0.004333496,0.08746338,0.0335083,0.12939453,0.05065918,0.03805542,-0.0056648254,0.013748169,-0.016708374,-0.01826477,-0.018798828,-0.0053863525,-0.04574585,0.028793335,0.04144287,-0.065979004,0.0020866394,-0.0052452087,-0.00017511845,0.00060606,0.013557434,0,-0.041625977,0.0036411285,-0.031707764,0.05230713,0.079956055,-0.089782715,-0.050872803,-0.009468079,0.016601562,0.021728516,-0.043640137,0.021972656,-0.015129089,0.00447464,0.08630371,-0.03717041,0.07720947,0.022979736,0.005744934,0.049102783,0.004146576,-0.002243042,-0.045806885,-0.030563354,-0.013641357,0.042785645,0.049316406,-0.042297363,-0.049713135,0.05758667,-0.101745605,-0.08459473,-0.0927124,-0.014091492,0.038330078,-0.036590576,0.0031356812,-0.0008678436,0.012435913,0.03543091,0.031311035,-0.024307251,0.012954712,0.06359863,0.002193451,0.103393555,-0.11505127,-0.038085938,0.050048828,-0.021255493,-0.07128906,0.04812622,-0.039245605,0.044647217,0.0826416,0.02848816,0.017120361,-0.019515991,-0.060516357,0.066101074,0.0019702911,-0.012176514,-0.1574707,0.04248047,-0.0010309219,-0.026229858,-0.04937744,-0.060668945,0.0036258698,0.05883789,-0.024673462,-0.022521973,-0.029953003,-0.13061523,-0.055877686,0.049591064,0.04345703,0.11920166,0.01676941,0.05026245,0.025512695,-0.050567627,0.041992188,-0.009254456,-0.0034732819,-0.007221222,-0.027053833,0.03250122,0.010574341,0.1328125,-0.04547119,0.029754639,0.085510254,0.06317139,-0.013320923,-0,0.07733154,-0.024337769,-0.03894043,0.039611816,0.01524353,-0.014793396,-0.01084137,-0.08190918,-0.021697998,0.0496521,0.053253174,-0.054595947,0.0284729,-0.022613525,0.013687134,-0.031555176,-0.019729614,0.014854431,0.026290894,0.038085938,0.009506226,-0.032043457,0.042816162,-0.00052785873,-0.053985596,0.062561035,0.034576416,0.02734375,0.038146973,0.014984131,-0.055267334,0.07287598,-0.018920898,-0.07946777,0.052001953,-0.027999878,-0.025558472,-0.04296875,0.07556152,0.054626465,-0.04425049,-0.03237915,-0.00095939636,-0.087402344,0.082092285,0.013381958,-0.04748535,0.055755615,-0.043945312,-0.021591187,-0.055755615,-0.09387207,0.03881836,-0.04421997,0.025909424,0.015960693,0.03152466,0.010406494,-0.08728027,-0.008468628,0.07635498,-0.029632568,-0.0056610107,-0.0018281937]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 7, 1264493140898352038, 0, 1, '[-0.026351929,-0.009681702,0.03717041,-0.026184082,0.06185913,0.08557129,-0.002456665,-0.014717102,-0.077941895,0.07763672,-0.05178833,-0.028640747,-0.0519104,0.028137207,0.018218994,-0.04940796,0.0056495667,0.0012550354,-0.05810547,-0.016418457,0.052886963,-0.039245605,-0.010757446,0.033081055,-0.07910156,0.02708435,-0.006122589,-0.025756836,0.014076233,-0.06414795,-0.025146484,-0.033935547,-0.034057617,-0.05239868,-0.013259888,-0.0881958,-0.007484436,-0.04171753,0.039886475,0.040527344,0.06286621,-0.06347656,-0.026626587,0.014297485,-0.0012741089,0.044952393,0.09967041,0.042297363,0.025436401,0.04840088,0.05368042,-0.057434082,0.025405884,0.008575439,0.046691895,0.056427002,0.021057129,-0.06915283,0.029937744,-0.044525146,-0.03878784,-0.010719299,0.0046691895,0.09051514,-0.013160706,-0.001408577,-0.09411621,0.06451416,-0.041381836,-0.08892822,-0.008361816,0.061187744,0.05984497,0.028076172,0.035247803,0.03579712,-0.024597168,-0.10064697,-0.0019226074,0.059783936,-0.06048584,-0.048095703,0.011047363,0.04626465,-0.017150879,0.016403198,-0.051239014,0.11407471,0.13208008,-0.04827881,0.0031375885,0.074279785,-0.06689453,0.008338928,-0.046844482,0.0051956177,0.023880005,0.013328552,0.06866455,0.13903809,0.04171753,0.037902832,-0.053741455,-0.021316528,0.040893555,-0.025527954,-0.05822754,-0.00091362,-0.059448242,-0.13964844,0.04458618,-0.034851074,0.060699463,0.03225708,-0.025726318,0.1270752,0.06365967,0.012191772,-0.07409668,-0.07513428,0.029678345,0.07543945,-0.0037593842,-0.022750854,-0.0077323914,0.08087158,0.03387451,-0,-0.00029945374,-0.06744385,0.05142212,-0.10357666,0.123046875,-0.014274597,0.022598267,-0.017608643,-0.002155304,-0.0041046143,0.033447266,-0.03161621,-0.024627686,-0.10900879,-0.029510498,-0.076416016,-0.048065186,0.02293396,-0.053527832,-0.02607727,0.0036773682,-0.07159424,-0.08428955,-0.055419922,-0.123413086,-0.013000488,0.042297363,0.054534912,0.18920898,-0.02293396,-0.0008149147,0.036376953,0.0574646,0.041229248,-0.007709503,0.010925293,-0.029418945,0.0262146,-0.07763672,-0.013931274,0.013824463,-0.115356445,0.02418518,-0.113464355,-0.06878662,-0.028366089,0.020309448,-0.026062012,0.089416504,-0.02116394,0.062805176,-0.0010509491,0.06652832,-0.01737976,0.014144897,0.040618896,-0.004371643,-0.009277344,0.018554688,0.05105591,-0.019241333,-0.029754639,-0.045532227,-0.006652832,-0.051116943,0.08508301,0.028518677,-0.053344727,0.039245605,-0.022338867,0.113586426,0.036010742,0.008468628,0.0016956329,0.018188477,0.066101074,0.02053833,0.12005615,0.036071777,0.033599854,-0.0019741058,0.003458023,-0.029830933,0.0047912598,-0.013534546,-0.008026123,-0.02545166,0.018417358,0.010322571,-0.09307861,-0.0029621124,0.0013999939,0.037719727,-0.015594482,0.012748718,0,-0.052703857,-0.0022735596,-0.0335083,0.09484863,0.06427002,-0.08459473,-0.05419922,0.011741638,0.03475952,0.053131104,-0.014450073,0.032104492,0.0014925003,-0.0011138916,0.049194336,-0.032287598,0.06707764,0.024459839,-0.0107803345,0.02130127,0.03451538,0.018493652,-0.028060913,-0.017410278,0.010864258,0.03955078,0.03375244,0.018310547,-0.019073486,0.051330566,-0.101989746,-0.07141113,-0.089904785,-0.00063467026,0.038970947,-0.04144287,0.008140564,-0.008674622,0.020065308,0.039764404,-0.005355835,-0.019683838,0.010520935,0.06994629,-0.0020103455,0.0970459,-0.08203125,-0.0047416687,0.06573486,-0.019973755,-0.073913574,0.040039062,-0.047180176,0.0345459,0.062347412,0.035217285,-0.0059509277,0.01096344,-0.06311035,0.061950684,-0.014198303,-0.006454468,-0.121520996,0.018112183,0.0034770966,-0.059295654,-0.051116943,-0.045013428,0.017684937,0.037078857,-0.05303955,-0.056152344,-0.023880005,-0.12976074,-0.04385376,0.03717041,0.029632568,0.10028076,-0.0132369995,0.060577393,0.036224365,-0.064575195,0.045806885,-0.032409668,-0.0003631115,-0.01889038,-0.02067566,-0.025863647,-0.0036907196,0.12451172,-0.048553467,0.021530151,0.0692749,0.080078125,-0.025146484,-0,0.07531738,-0.010169983,-0.06524658,0.040618896,0.014953613,-0.053863525,-0.007801056,-0.119384766,0.0027103424,0.034210205,0.06097412,-0.0826416,0.011993408,0.03741455,0.006954193,-0.0055503845,-0.038879395,0.013534546,0.034301758,0.025878906,0.023330688,-0.06427002,0.05419922,-0.009979248,-0.03390503,0.062683105,0.026870728,0.032409668,0.020874023,0.012535095,-0.036865234,0.06549072,-0.026443481,-0.054840088,0.05886841,-0.015289307,-0.03717041,-0.01020813,0.043670654,0.0904541,0.011123657,-0.04055786,0.0039596558,-0.060516357,0.061584473,-0.0012331009,-0.027679443,0.09008789,-0.042785645,-0.06939697,-0.06964111,-0.08428955,0.02748108,-0.06530762,0.020812988,0.007987976,0.03744507,0.01739502,-0.06500244,-0.03439331,0.052337646,-0.028549194,0.043029785,0.024810791]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 8, 1264493140898352038, 0, 2, '[-0.051971436,0.04837036,-0.012908936,0.06121826,-0.00091552734,0.091430664,0.11566162,0.011268616,0.04269409,-0.046325684,0.041381836,0.03173828,-0.019760132,-0.021514893,0.026016235,-0.0020523071,-0.0635376,-0.027786255,-0.06774902,-0.011810303,-0.017501831,0.030441284,0.025177002,0.049621582,-0.050567627,0.017852783,-0.016464233,0.039001465,-0.017990112,-0.001042366,0.0058135986,0.10095215,0.00034856796,0.051208496,-0.0035858154,0.08148193,-0.03274536,0.031463623,0.062194824,-0.05517578,0.0059280396,-0.026824951,0.004650116,-0.010665894,-0.037597656,0.0043640137,-0.07312012,0.030014038,0.012481689,-0.025619507,-0.013626099,-0.03250122,-0.15893555,-0.055267334,0.03564453,0.06427002,0.054351807,0.04434204,-0.07525635,-0.0015144348,0.027786255,-0.06500244,-0.063964844,-0.048431396,-0.089660645,-0.04901123,0.012382507,0.006164551,-0.04272461,0.06665039,0.03845215,-0.0060272217,0.055664062,-0.031082153,-0.04034424,-0.022445679,-0.042266846,-0.05130005,-0.016983032,0.017181396,-0.024169922,-0.036224365,-0.06817627,0.0035991669,0.005142212,-0.011695862,0.08099365,-0.06524658,0.0049095154,0.01146698,0.0058021545,-0.05331421,-0.006931305,-0.05899048,0.05392456,0.037109375,0.028808594,-0.02357483,-0.08880615,0.15563965,0.07434082,0.068481445,-0.025878906,0.03567505,0.014404297,-0.005756378,-0.055267334,0.021469116,0.070007324,-0.04953003,0.00021576881,-0.012893677,0.036712646,0.087890625,0.01159668,-0.091552734,0.049194336,-0.005962372,0.026321411,0.06976318,0.029327393,0.0029678345,-0.05834961,0.082336426,-0.13415527,-0.069885254,-0.012306213,-0,-0.03564453,0.051086426,-0.037628174,-0.015556335,0.05166626,0.0368042,-0.093811035,-0.03161621,-0.053985596,-0.035858154,0.010971069,-0.0692749,0.05255127,0.030929565,-0.009536743,0.0071411133,-0.0736084,0.13964844,0.058135986,0.022033691,-0.012969971,0.017822266,0.0647583,0.017028809,-0.001253128,-0.05633545,-0.026153564,-0.010513306,0.05999756,-0.0014419556,-0.05758667,0.06506348,0.07531738,-0.031951904,-0.027038574,-0.01890564,0.04498291,-0.049194336,-0.02192688,-0.025360107,0.028152466,0.096069336,-0.0670166,-0.06512451,0.01524353,-0.023590088,0.07836914,0.018157959,0.053131104,-0.02267456,-0.01802063,-0.04638672,-0.0071105957,0.032562256,-0.08679199,-0.052856445,0.030303955,0.010688782,-0.05166626,0.013320923,0.09051514,0.017669678,-0.02998352,0.055389404,-0.04598999,-0.05557251,-0.028549194,0.014076233,-0.0036239624,-0.05581665,-0.05392456,0.014442444,-0.017700195,0.046661377,-0.05456543,-0.0058403015,0.08728027,-0.027786255,0.044708252,-0.057281494,0.06124878,-0.08880615,0.024337769,0.008308411,-0.015930176,-0.057006836,0.09265137,-0.11004639,-0.06237793,0.026550293,-0.13757324,-0.0098724365,0.020767212,-0.04928589,-0.0440979,0,-0.016799927,0.0040245056,0.0031738281,0.026367188,0.03048706,0.02911377,-0.01725769,-0.013893127,-0.06225586,-0.028213501,-0.033233643,-0.00013172626,0.042419434,0.05819702,0.016799927,-0.04953003,0.073913574,-0.030059814,-0.061676025,0.021774292,-0.03591919,-0.053131104,0.07574463,0.0013046265,-0.013267517,0.04244995,0.024551392,-0.059570312,-0.07849121,-0.09667969,-0.011291504,0.00074243546,-0.0039634705,-0.05026245,0.02772522,0.044769287,0.13110352,0.009742737,-0.103027344,0.0892334,0.103881836,0.08886719,-0.047943115,0.103271484,-0.004962921,-0.0074920654,-0.0018806458,0.14904785,0.026992798,0.03982544,-0.002483368,-0.030761719,-0.008110046,-0.04638672,-0.050842285,0.0014257431,0.028701782,-0.05505371,-0.023208618,-0.05303955,-0.037902832,0.013977051,-0.042663574,-0.04385376,0.051757812,0.02508545,0.021743774,0.027542114,-0.011779785,0.08911133,0.07714844,0.050842285,-0.11639404,-0.09576416,0.05618286,-0.014282227,-0.10491943,-0.013191223,-0.04849243,-0.09423828,-0.028015137,-0.023956299,-0.017318726,0.049560547,0.04537964,-0.03302002,0.02394104,0.0513916,-0.0023097992,0.055236816,-0.0022640228,0.04586792,0.043701172,0.020690918,-0.072021484,-0,-0.06451416,0.0060195923,-0.03894043,-0.08947754,0.066101074,-0.09222412,0.021102905,-0.04751587,-0.025131226,0.046325684,0.05529785,-0.021347046,-0.09136963,0.03427124,0.024536133,0.0287323,0.015548706,0.026397705,-0.04586792,0.03729248,-0.049835205,-0.0011587143,-0.017028809,-0.03805542,-0.016433716,-0.06060791,0.048919678,0.15576172,0.016906738,0.019241333,-0.0036525726,-0.0059165955,0.04751587,-0.05026245,0.029037476,-0.035217285,0.06768799,0.00027632713,0.03930664,0.0026454926,0.027893066,0.035980225,-0.013969421,0.09765625,0.036590576,-0.023132324,-0.0017461777,-0.02609253,-0.02607727,-0.023925781,-0.06109619,0.09899902,0.037139893,0.08428955,0.0031719208,0.01902771,0.031158447,0.054718018,-0.041107178,-0.033233643,0.061584473,0.057403564,-0.011054993,0.050811768]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 9, 1264493140898352038, 0, 1, '[0.0635376,-0.07409668,0.13684082,0.029159546,0.024963379,-0.007411957,0.004032135,-0.040161133,-0.023468018,-0.05142212,0.017700195,-0.0031318665,-0.06738281,0.023010254,-0.0050354004,-0.001917839,0.064941406,-0.024734497,0.0107040405,0.00083971024,0.053527832,-0.016448975,-0.024032593,0.027816772,0.03845215,0.025009155,0.0037555695,0.035491943,-0.0017976761,0.09466553,0.049072266,0.017242432,0.017150879,-0.0043792725,0.02659607,0.02468872,0.07116699,0.04660034,0.078186035,0.12805176,-0.014312744,0.028945923,0.014213562,0.04119873,-0.030639648,-0.007484436,-0.06555176,0.068237305,0.11102295,0.035888672,-0.0040359497,-0.031951904,0.0037593842,0.068237305,-0.009635925,-0.050445557,0.049804688,0.06439209,0.020263672,0.01802063,0.014801025,-0.01133728,-0.0993042,0.10900879,-0.027801514,0.036224365,-0.032043457,0.083740234,0.011512756,-0.11376953,-0.037139893,0.062469482,0.043884277,0.03643799,0.041107178,0.023269653,0.017181396,-0.04711914,0.05114746,0.06677246,-0.05114746,0.0053367615,-0.01979065,0.006942749,0.10449219,0.0029277802,-0.05102539,0.14245605,0.0052108765,-0.008407593,-0.04800415,0.038635254,-0.066711426,0.035095215,-0.038848877,-0.01133728,-0.008384705,0.0046463013,-0.008811951,0.1237793,-0.05203247,-0.07550049,0.049987793,0.105895996,0.03842163,-0.021133423,-0.061187744,0.007926941,-0.020111084,-0.025375366,-0.029571533,0.0077667236,-0.02999878,0.040802002,-0.0012865067,0.020980835,0.038513184,0.028335571,0.07788086,-0.15490723,-0.046813965,0.076171875,-0.019485474,0.00522995,-0.030899048,-0.08013916,0.031463623,-0,-0.043945312,-0.022949219,0.06585693,0.06317139,0.04437256,-0.013664246,0.009002686,-0.02507019,4.9889088e-05,0.05645752,0.024780273,-0.07324219,-0.028793335,-0.06970215,0.03616333,0.05810547,0.044799805,0.008956909,-0.0050354004,0.06506348,-0.03866577,-0.062805176,-0.0115737915,-0.023452759,-0.10058594,-0.028884888,-0.0025119781,0.016403198,0.04135132,-0.014923096,0.055236816,0.092163086,0.035339355,0.039276123,0.05117798,-0.00894165,-0.017807007,-0.028808594,-0.010375977,-0.03744507,-0.028015137,0.03189087,-0.011680603,-0.06112671,0.058135986,0.016479492,0.0690918,-0.0023078918,0.070495605,0.018356323,-0.057647705,0.013885498,-0.14367676,0.012863159,-0.062194824,-0.017929077,0.0736084,-0.05130005,0.03933716,0.03451538,-0.10131836,0.054626465,0.011177063,0.011482239,-0.03616333,-0.059387207,0.023803711,-0.01802063,0.05883789,0.039489746,-0.0067596436,0.031555176,-0.025131226,0.0050315857,0.006664276,-0.02885437,-0.035247803,0.06237793,-0.026855469,-0.007904053,0.0014629364,0.0054740906,0.030197144,0.05596924,0.16638184,-0.0055274963,-0.019958496,0.024108887,-0.07470703,0.03781128,-0.101257324,-0.027618408,-0.07751465,0.0072402954,-0.0036373138,0,-0.015930176,-0.11047363,0.047576904,-0.017562866,-0.075683594,0.004814148,0.0004968643,0.070373535,0.04168701,0.042877197,-0.097595215,0.031311035,0.07635498,0.10675049,0.048309326,-0.023880005,-0.038757324,-0.031433105,-0.035736084,-0.01134491,0.0109939575,0.009666443,-0.02973938,0.07989502,-0.07409668,-0.057250977,0.032440186,0.086120605,-0.08343506,0.005393982,0.019180298,-0.10095215,-0.11230469,-0.06750488,-0.043945312,0.023483276,-0.0031642914,-0.041503906,0.022888184,-0.049072266,-0.017303467,-0.0552063,0.044158936,0.035247803,0.0013837814,0.03817749,-0.043792725,-0.027511597,-0.06112671,0.008079529,-0.07696533,0.05847168,-0.06774902,-0.0043144226,-0.015556335,-0.036132812,0.037902832,-0.03253174,-0.08679199,-0.058532715,-0.038269043,0.0184021,-0.10144043,0.052368164,0.044799805,-0.007499695,-0.030960083,-0.117004395,0.071777344,0.0463562,0.013076782,0.04257202,0.012619019,-0.081848145,-0.029281616,-0.06829834,0.0026226044,0.07733154,-0.035858154,0.046447754,0.016235352,0.022384644,-0.0395813,0.0140686035,0.022735596,0.009742737,0.028121948,-0.024597168,-0.039978027,0.06964111,0.043548584,0.10772705,-0.06347656,-0.074645996,-0.040802002,-0,-0.067993164,0.08709717,0.03250122,0.015159607,-0.010765076,0.0031337738,0.008735657,-0.0059928894,0.0061798096,-0.016723633,0.062683105,0.030776978,0.013206482,-0.07318115,-0.006877899,-0.10308838,0.08123779,-0.05026245,-0.029846191,0.10418701,-0.06982422,0.04348755,0.025939941,0.03488159,0.015655518,-0.032073975,0.09234619,0.030593872,-0.0012769699,0.06903076,-0.043151855,0.071777344,0.013977051,-0.05026245,0.009506226,-0.08532715,-0.09124756,-0.049804688,0.03765869,0.008300781,-0.058807373,-0.057617188,0.012496948,-0.010093689,-0.0040626526,0.054992676,-0.060760498,-0.07977295,-0.013961792,-0.019241333,-0.057159424,-0.041992188,0.033721924,-0.013397217,-0.018081665,-0.037017822,-0.0064735413,-0.023864746,-0.031829834,0.011833191,0.035339355,-0.090026855,-0.04714966,-0.0009689331]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 3, 1264493140898352038, 0, 1, '[0.015380859,0.07678223,-0.016448975,0.019256592,-0.042144775,-0.006450653,-0.04638672,-0.014099121,-0.0046920776,0.012741089,0.084350586,-0.046295166,0.06359863,-0.030822754,-0.00819397,0.016479492,-0.053466797,-0.016906738,-0.050720215,-0.039215088,0.03616333,-0.0024852753,0.03012085,-0.074279785,0.115112305,0.12200928,-0.048553467,0.09246826,0.018157959,-0.060577393,-0.0814209,-0.061279297,-0.06921387,-0.059692383,0.021652222,0.05496216,-0.0023593903,0.028762817,0.0027484894,-0.025390625,0.04031372,-0.019378662,0.035736084,-0.017318726,-0.026000977,-0.0046539307,0.099731445,-0.0859375,0.11029053,-0.08856201,0.029693604,-0.01423645,0.099609375,0.068359375,0.024017334,-0.0032291412,0.023529053,0.030471802,0.047210693,0.0262146,0.073791504,0.06561279,-0.06573486,0.043945312,0.026245117,-0.032714844,0.052978516,-0.0071640015,0.08892822,-0.0519104,0.041503906,0.017959595,-0.053527832,0.015350342,-0.01108551,-0.0014772415,0.11730957,-0.03768921,0.00687027,-0.012794495,-0.026870728,0.066101074,-0.040100098,0.029006958,0.013809204,0.013198853,0.04196167,0.027877808,0.0519104,0.027313232,-0.00843811,-0.07043457,-0.047607422,0.0021705627,-0.012619019,-0.04006958,-0.017333984,0.007160187,-0.055389404,0.06781006,0.05987549,0.03491211,-0.052825928,-0.044799805,0.08807373,0.015960693,-0.076416016,0.11529541,-0.044891357,-0.046417236,0.044525146,0.0049552917,0.05001831,0.038208008,0.03186035,-0.000936985,0.013832092,0.018981934,-0.047943115,0.062561035,0.048461914,-0.025985718,-0.04888916,0.070495605,-0.06732178,0.08129883,0.030776978,-0,-0.0099487305,-0.016845703,-0.012664795,-0.020523071,0.096069336,-0.06347656,-0.05331421,0.09564209,-0.021636963,0.0016899109,0.095336914,0.03164673,-0.048583984,-0.05508423,-0.01424408,-0.035125732,-0.03152466,-0.056793213,0.050628662,-0.028381348,-0.0039520264,-0.10473633,0.0005121231,0.03286743,-0.033569336,0.016998291,0.107543945,-0.023773193,-0.018554688,0.02319336,0.060943604,0.010314941,0.07702637,0.021759033,-0.038360596,0.017120361,0.056915283,0.0076408386,-0.04421997,-0.053619385,0.003545761,-0.020111084,-0.005367279,0.03869629,0.026870728,0.008758545,-0.03717041,0.06915283,0.011871338,-0.0038204193,-0.032562256,0.03173828,0.031066895,0.10992432,0.011772156,0.046905518,0.072265625,-0.062561035,-0.064575195,0.011199951,-0.06689453,0.13977051,-0.010696411,0.09667969,-0.04763794,-0.07611084,0.016326904,0.0034999847,0.023773193,-0.04824829,-0.10498047,0.00086307526,0.03225708,0.002418518,-0.056610107,0.009254456,-0.10595703,-0.028915405,-0.07519531,0.020477295,0.054840088,-0.050994873,-0.075683594,0.04534912,3.671646e-05,0.01979065,0.021530151,0.0025367737,0.026992798,-0.016281128,0.025817871,0.044067383,0.07147217,-0.06951904,-0.078186035,0,0.016784668,0.025863647,-0.019256592,-0.010345459,0.03765869,-0.007972717,-0.059936523,-0.04888916,-0.09222412,0.07458496,0.0037136078,-0.03161621,-0.019973755,-0.012901306,0.09484863,-0.027389526,-0.019699097,0.056427002,0.0005450249,-0.018463135,-0.029190063,0.084228516,-0.0234375,0.06286621,0.011245728,-0.0010271072,0.013748169,0.107543945,-0.08074951,0.014984131,0.028152466,-0.040405273,-0.077941895,-0.043426514,-0.06323242,0.0018062592,0.044769287,-0.062347412,0.021270752,-0.07092285,0.074279785,0.06463623,-0.09710693,0.10675049,-0.11395264,0.016601562,-0.0057792664,-0.10687256,0.046539307,-0.01159668,0.033843994,0.004962921,-0.018722534,-0.04095459,-0.03765869,0.038391113,0.09692383,-0.0065460205,-0.022399902,0.022079468,-0.0047683716,-0.053527832,0.009132385,0.015617371,-0.03866577,-0.039611816,0.06945801,0.05935669,-0.016616821,-0.010055542,-0.0413208,0.12335205,0.12756348,-0.028778076,0.031463623,-0.018630981,-0.055664062,0.0262146,-0.036254883,-0.07824707,0.061462402,-0.04748535,-0.02281189,-0.053344727,0.06781006,-0.065979004,0.03527832,0.03942871,0.034057617,-0.0105896,-0.020767212,-0.0040512085,0.007701874,0.023071289,-0.008079529,-0,0.027114868,0.02330017,-0.042236328,-0.018051147,0.04083252,0.08508301,0.037109375,0.013793945,-0.06121826,-0.08856201,-0.029281616,0.036499023,-0.017501831,0.109313965,0.006549835,-0.033447266,0.020065308,-0.012878418,-0.014381409,-0.0031871796,0.025619507,-0.0015869141,-0.0234375,0.03805542,0.0103302,0.035705566,0.012062073,0.097473145,-0.016906738,0.04598999,-0.035614014,-0.022064209,-0.08862305,0.049316406,-0.064453125,0.056152344,-0.05529785,0.019348145,-0.03475952,-0.01991272,-0.09112549,-0.024017334,-0.07116699,0.04901123,-0.079956055,0.031555176,-0.113586426,0.05706787,0.0039634705,0.016403198,0.049041748,-0.04446411,0.07824707,-0.0045166016,0.033935547,-0.016937256,-0.01486969,-0.054260254,-0.07312012,0.023498535,0.0060272217,0.022872925,-0.115234375,-0.093933105]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 2, 1264493140898352038, -1, 1, '[-0.04031372,0.06100464,0.007583618,-0.008354187,-0.09411621,-0.040985107,0.056274414,-0.008544922,-0.014678955,-0.002521515,0.03387451,0.0072784424,0.053771973,0.024047852,-0.09326172,-0.02861023,-0.075683594,-0.03262329,-0.027893066,0.009292603,-0.032958984,0.02218628,0.04324341,-0.027786255,0.13256836,0.06060791,-0.013023376,0.012176514,0.010726929,-0.060516357,-0.022872925,-0.034179688,-0.043060303,-0.006099701,0.027313232,0.055633545,0.019134521,0.019638062,0.019851685,-0.017730713,-0.036834717,-0.0025253296,-0.00881958,0.048980713,-0.035827637,0.036102295,0.057495117,-0.054534912,0.06817627,0.018722534,0.055664062,-0.019561768,0.04135132,-0.080078125,0.060302734,0.01525116,-0.032440186,-0.019348145,0.043121338,0.031311035,0.04135132,0.08465576,0.02281189,0.04196167,-0.038848877,-0.001077652,0.06628418,-0.05456543,-0.049346924,-0.10266113,0.049560547,-0.03704834,0.040222168,-0.019729614,0.0041389465,-0.005519867,0.10461426,-0.0418396,-0.06939697,-0.057250977,-0.013145447,0.07373047,-0.034088135,-0.017730713,0.06866455,0.04660034,0.02696228,-0.04537964,0.12988281,0.026046753,0.06021118,-0.054718018,-0.030410767,-0.05709839,0.09832764,-0.0031394958,-0.06384277,0.06878662,-0.056243896,0.049957275,-0.054473877,0.09472656,-0.016052246,-0.04525757,0.027618408,-0.027740479,0.004108429,0.113586426,-0.08850098,-0.012840271,-0.017868042,0.008148193,0.028427124,0.0028953552,0.09313965,0.053710938,-0.025787354,-0.074157715,-0.11987305,-0.060760498,0.043121338,-0.022750854,-0.043792725,0.08312988,-0.13146973,0.046936035,0.021392822,-0,-0.056762695,-0.040771484,-0.08099365,0.0137786865,0.016036987,-0.07312012,0.01777649,0.060272217,-0.053741455,-0.0020179749,0.0029239655,-0.025497437,-0.08312988,-0.027542114,0.04135132,0.055145264,0.021530151,-0.0010175705,0.028121948,-0.01197052,-0.007709503,0.016189575,0.060150146,0.03555298,0.026443481,-0.031951904,0.082336426,0.029907227,0.030090332,0.016555786,0.02822876,-0.054779053,0.01739502,-0.00022888184,-0.002588272,0.053527832,0.015670776,0.003648758,-0.020553589,0.02960205,-0.0060653687,0.068481445,0.02116394,0.04421997,-0.024307251,-0.015144348,-0.04623413,0.12841797,0.03677368,-0.018249512,0.0032291412,0.081604004,-0.04763794,0.07446289,-0.03918457,0.04168701,0.01713562,-0.013885498,0.023208618,0.041290283,-0.019821167,0.09509277,-0.0032043457,0.088256836,-0.109069824,0.0090408325,0.03793335,-0.018188477,-0.019210815,-0.028839111,-0.04244995,0.0007162094,-0.017654419,-0.0063323975,-0.07232666,0.0019483566,-0.062316895,0.0056915283,0.014877319,-0.027664185,0.013641357,-0.06561279,0.01171875,0.051452637,-0.036193848,0.032287598,0.066223145,-0.05923462,-0.017089844,-0.030654907,0.013893127,0.031921387,-0.02116394,-0.10601807,-0.012809753,0,0.041992188,-0.01966858,-0.043548584,-0.011116028,-0.015930176,0.029174805,-0.115112305,-0.058746338,-0.08856201,-0.0065612793,0.009391785,0.013641357,0.044189453,-0.04171753,0.1270752,-0.027420044,0.011512756,-0.022857666,0.006801605,0.01675415,0.043640137,0.06451416,0.012138367,-0.042877197,-0.013977051,0.07019043,-0.08312988,0.08728027,-0.047821045,-0.06323242,-0.03729248,-0.042541504,-0.034973145,-0.015670776,-0.0016078949,0.030166626,0.078308105,-0.09991455,-0.028137207,-0.03540039,0.14135742,0.04244995,-0.021530151,0.16809082,-0.07293701,0.027740479,0.014038086,0.014129639,0.20178223,-0.035125732,0.078430176,0.012771606,0.07733154,-0.12219238,-0.04360962,0.047576904,0.04486084,-0.04071045,-0.0025558472,0.006790161,0.04107666,-0.011909485,0.035003662,0.025894165,-0.056549072,-0.030212402,0.05432129,-0.012191772,-0.12194824,-0.010810852,0.0029468536,-0.009895325,0.018569946,-0.05480957,-0.01979065,-0.014503479,-0.09466553,0.021621704,-0.002904892,0.035064697,0.027435303,-0.04486084,0.023391724,0.030441284,0.09161377,-0.06976318,0.022354126,-0.017242432,0.0052223206,-0.003025055,-0.07342529,-0.07171631,-0.005054474,-0.014770508,0.028961182,-0,0.03564453,0.0715332,0.022125244,-0.00793457,0.03778076,-0.07727051,-0.030654907,0.12030029,-0.020050049,-0.012916565,-0.057739258,0.08807373,-0.060699463,0.040039062,-0.034698486,-0.024337769,-0.0040016174,-0.055908203,-0.05090332,-0.049926758,0.06402588,-0.008224487,0.049316406,-0.010139465,-0.057250977,0.023117065,0.04748535,0.063964844,-0.02470398,0.061584473,0.03149414,-0.027420044,0.0015106201,0.0033988953,-0.0021896362,0.032958984,-0.013496399,0.05001831,-0.033996582,0.02217102,-0.13330078,-0.0061950684,-0.017150879,0.05154419,-0.045837402,0.060943604,-0.085632324,-0.007171631,0.01689148,-0.025772095,0.08807373,0.0105896,0.05343628,0.06793213,-0.035491943,-0.026626587,-0.013069153,-0.048675537,0.011795044,0.05279541,-0.037963867,-0.050079346,-0.009933472,-0.01020813]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 1264493140898352038, 0, 1, '[0.034118652,0.012489319,0.018081665,0.04650879,0.038208008,0.06793213,0.031433105,-0.017089844,0.049743652,0.075927734,0.083740234,0.10601807,0.010810852,-0.10723877,-0.031555176,0.032104492,-0.12963867,0.0008511543,-0.04458618,-0.021224976,-0.001666069,0.017547607,0.05984497,-0.037750244,-0.03491211,0.00033712387,-0.04067993,0.051483154,0.04373169,0.019226074,-0.002210617,-0.04058838,-0.060577393,-0.021057129,0.004673004,0.06323242,0.070495605,0.029205322,0.035247803,-0.013420105,-0.022018433,0.01902771,-0.049987793,0.033416748,-0.027130127,0.05886841,-0.01701355,-0.020248413,0.033721924,-0.045410156,-0.041748047,0.110839844,0.007167816,0.04537964,-0.052825928,0.024337769,0.09698486,-0.021606445,0.056365967,0.06329346,0.09851074,0.010543823,-0.076416016,0.012077332,0.07702637,0.039520264,-0.025985718,-0.055999756,-0.012458801,-0.07501221,0.086120605,-0.078308105,-0.012191772,-0.035827637,-0.04321289,-0.02357483,-0.07385254,-0.036956787,0.054504395,0.07476807,-0.035369873,-0.019546509,-0.015129089,0.0635376,0.043945312,0.09173584,0.064453125,-0.047729492,-0.0713501,0.09490967,-0.04550171,-0.10668945,-0.027145386,0.031021118,-0.018814087,0.014091492,0.057861328,0.054992676,-0.101135254,0.046051025,-0.057128906,0.0010490417,-0.04626465,-0.05316162,0.010093689,0.018035889,0.0016937256,-0.0014791489,-0.031555176,-0.084350586,-0.019714355,7.927418e-06,0.03866577,0.13574219,0.01146698,-0.036987305,0.045684814,0.03213501,0.04244995,0.04522705,0.095947266,-0.042175293,-0.044769287,0.029541016,-0.10882568,-0.006881714,0.0012998581,-0,0.018478394,0.04901123,-0.041900635,-0.059020996,0.07330322,-0.00092983246,-0.052001953,0.036712646,-0.068725586,0.06188965,-0.062805176,-0.1307373,-0.04095459,-0.05847168,0.0017662048,-0.03225708,0.008491516,0.050994873,0.03744507,-0.0019388199,-0.0018033981,0.008514404,-0.009864807,0.01802063,0.023834229,-0.010292053,-0.028945923,0.003993988,0.003162384,0.04119873,-0.008529663,0.04510498,0.0736084,0.009117126,0.0032844543,-0.13830566,0.08721924,-0.021560669,-0.11553955,-0.097351074,-0.030349731,-0.03564453,-0.015655518,0.028839111,0.026611328,-0.054351807,0.011016846,0.053771973,-0.0059280396,0.07312012,0.055023193,0.028518677,0.01966858,0.018310547,-0.063964844,-0.046142578,0.01940918,-0.048919678,-0.00020360947,0.11102295,0.0025367737,0.06878662,0.050598145,-0.010047913,0.04486084,-0.12084961,0.010284424,-0.0025901794,0.014129639,0.01889038,-0.0881958,-0.0037345886,-0.012496948,0.047332764,-0.044708252,0.022369385,-0.0814209,-0.0055999756,0.038482666,-0.0501709,0.12322998,0.038909912,-0.05090332,0.014961243,0.007511139,-0.009422302,-0.08068848,-0.07977295,-0.012641907,-0.017074585,-0.011764526,-0.005970001,0.0014877319,-0.047454834,-0.023590088,0,0.06298828,-0.11462402,-0.041168213,-0.0063171387,0.026306152,0.03753662,-0.11236572,-0.02381897,-0.0134887695,0.027709961,0.019729614,0.037841797,0.050109863,0.081726074,0.10028076,0.011459351,0.048736572,-0.009559631,-0.013145447,-0.0019607544,-0.030075073,-0.080078125,-0.036132812,0.005558014,-0.03414917,-0.0155181885,-0.049987793,0.08984375,-0.06359863,0.028839111,-0.008972168,-0.03640747,-0.05319214,0.020721436,-0.0637207,-0.027053833,0.04309082,-0.053466797,-0.058380127,0.011276245,0.06842041,-0.015487671,0.01889038,0.008056641,0.03717041,0.025360107,0.047058105,0.033599854,-0.015899658,0.04373169,0.12512207,0.030471802,-0.014541626,-0.011886597,0.0051612854,0.03668213,-0.06793213,-0.009132385,0.003736496,-0.0015935898,0.038208008,-0.015670776,0.04763794,0.11578369,0.04345703,-0.11651611,0.00642395,-0.021972656,-0.09106445,-0.03793335,0.029922485,0.024551392,0.014793396,-0.04827881,-0.02947998,0.045013428,-0.0070266724,-0.037231445,-0.0082092285,0.018051147,0.013938904,-0.062164307,-0.057922363,-0.089538574,-0.00844574,-0.018295288,0.0070114136,0.09631348,-0.0105896,-0.045135498,-0.04248047,0.012748718,-0.030578613,-0.026473999,0.012741089,-0,0.046875,0.095214844,-0.042144775,-0.082336426,0.03378296,0.056549072,0.06506348,0.019317627,-0.01663208,-0.02619934,0.01927185,0.016036987,-0.074279785,0.07373047,-0.08917236,-0.028671265,-0.07922363,-0.030456543,0.0010290146,0.021453857,0.054534912,-0.0034770966,0.04812622,0.022613525,-0.091796875,-0.05947876,0.009025574,0.016204834,0.055725098,0.044891357,0.061157227,0.02381897,0.03930664,-0.048431396,-0.109436035,0.026626587,0.021362305,0.06829834,0.027511597,0.024368286,0.04763794,-0.028320312,-0.06951904,0.011680603,0.024429321,0.14465332,0.121154785,0.045928955,-0.06652832,0.04019165,-0.005432129,-0.04901123,-0.010139465,-0.017318726,0.026611328,0.007709503,-0.0058517456,-0.016540527,0.019485474,-0.016830444,-0.0181427,-0.012557983,-0.089904785,0.05731201]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 11, 1264493140898352038, 0, 1, '[-0.11199951,0.010391235,0.07159424,-0.06829834,-0.042419434,0.043548584,0.0287323,-0.007019043,0.016525269,0.023117065,0.101623535,0.042633057,0.044067383,-0.053009033,-0.031402588,0.03778076,-0.07336426,0.062072754,-0.053100586,-0.013313293,-0.053985596,0.018478394,0.013648987,-0.043060303,-0.0035800934,0.03488159,0.070617676,0.01600647,0.035980225,-0.004776001,0.0010414124,0.0053138733,-0.06921387,-0.049438477,-0.059783936,0.076660156,0.031707764,0.017532349,0.045013428,0.025253296,-0.06072998,-0.015365601,-0.010528564,0.03112793,-0.08258057,-0.006702423,0.00045847893,-0.11340332,0.062347412,-0.05117798,-0.02192688,0.039520264,0.024963379,-0.022094727,-0.053100586,0.027633667,0.045043945,-0.030929565,0.0029525757,0.03390503,0.064208984,0.044525146,-0.09295654,0.0051841736,0.09539795,0.014556885,-0.10461426,-0.05328369,-0.039123535,-0.06311035,0.033813477,-0.047943115,0.07800293,-0.07434082,-0.08135986,-0.011886597,-0.008529663,-0.027053833,0.05429077,0.038604736,0.00042271614,-0.052124023,-0.057891846,0.027404785,0.045288086,0.109436035,0.023803711,-0.008956909,-0.058776855,0.12384033,-0.103149414,-0.056640625,-0.033569336,0.055999756,0.006111145,0.03869629,0.023880005,0.04849243,-0.10058594,0.09484863,0.003107071,0.048980713,0.012794495,-0.08795166,0.06665039,0.0016021729,-0.01247406,-0.0053253174,0.019897461,-0.05496216,-0.03262329,0.013557434,-0.024719238,0.045410156,-0.039093018,-0.00026869774,0.015670776,0.041412354,0.02192688,-0.02229309,0.07940674,0.029815674,-0.01084137,0.060546875,-0.06524658,-0.011680603,-0.053009033,-0,0.050842285,0.101623535,-0.008323669,0.0013513565,0.054748535,0.012283325,-0.0758667,-0.014205933,-0.079711914,0.0124435425,-0.08557129,-0.10772705,-0.09094238,-0.13562012,-0.016357422,-0.058380127,-0.007572174,0.026016235,0.0016746521,-0.08862305,0.006465912,0.03604126,-0.044006348,0.020263672,-0.01058197,-0.013679504,0.035583496,-0.0073776245,-0.0060653687,0.048217773,-0.03488159,0.079833984,0.014251709,0.03970337,0.022354126,-0.09338379,0.005256653,-0.07305908,-0.02935791,-0.06112671,-0.037902832,0.00028204918,-0.015823364,-0.02607727,-0.03540039,-0.076171875,0.039855957,0.08935547,0.059448242,0.033172607,0.056152344,-0.009597778,-0.0058784485,-0.00059986115,-0.04598999,-0.044189453,0.06842041,-0.011947632,0.048187256,0.09057617,-0.011497498,0.07513428,0.026123047,0.019180298,-0.0074653625,-0.047912598,0.002998352,-0.040252686,-0.05029297,0.04373169,-0.02229309,-0.028182983,0.036254883,-0.031280518,-0.046875,-0.025238037,-0.0068740845,0.012908936,-0.070373535,-0.007499695,0.0914917,0.03488159,-0.02885437,0.031433105,-0.00957489,-0.0078086853,0.02708435,-0.024749756,-0.008155823,0.054260254,0.032318115,-0.051879883,-0.017196655,-0.10321045,-0.02003479,0,-0.010597229,-0.024612427,-0.0234375,-0.04586792,0.025527954,-0.032806396,-0.018096924,-0.004814148,-0.026870728,-0.03086853,-0.07104492,0.054595947,0.05810547,0.02571106,0.08258057,0.043762207,0.026153564,-0.06903076,0.03062439,-0.023971558,0.037200928,-0.05316162,-0.14208984,-0.0093688965,-0.0009083748,-0.026535034,-0.06817627,0.13598633,-0.07672119,-0.011962891,-0.0178833,-0.06463623,-0.0463562,0.030380249,-0.073791504,0.010559082,0.026275635,-0.014671326,-0.06964111,-0.009605408,0.036193848,-0.07965088,0.01927185,0.12976074,-0.008850098,-0.024368286,0.055755615,0.026809692,-0.034301758,0.060424805,0.08215332,0.0597229,-0.033843994,-0.028671265,-0.06542969,0.051605225,0.013946533,0.008979797,0.00730896,0.018508911,0.042144775,0.0036067963,-0.018707275,0.13000488,0.05935669,-0.09893799,-0.04171753,0.008178711,-0.12939453,0.00843811,-0.023422241,0.0017271042,0.03250122,-0.070251465,0.084106445,0.008331299,-0.016494751,-0.014778137,0.00086545944,0.021118164,-0.0152282715,-0.0446167,0.005554199,0.013969421,0.052001953,0.046783447,-0.0011959076,0.08026123,0.0021820068,-0.03942871,0.001502037,0.042877197,-0.009925842,-0.0003209114,-0.0028457642,-0,-0.025619507,0.10345459,-0.06085205,-0.0949707,0.06185913,0.014701843,0.05596924,0.054260254,0.05218506,0.08251953,-0.0039749146,0.0138168335,-0.05984497,0.027679443,-0.0057640076,-0.03302002,-0.03213501,0.02230835,-0.010002136,0.024780273,-0.0024909973,0.021957397,0.05178833,0.07409668,-0.02822876,-0.010795593,0.07373047,0.07904053,0.05432129,0.1003418,0.01260376,-0.003271103,0.035827637,-0.08691406,-0.078125,0.061950684,-0.037261963,0.11352539,0.01474762,0.021118164,0.062805176,-0.034851074,-0.06347656,0.07104492,-0.012718201,0.16503906,0.09765625,-0.021377563,0.046295166,-0.019454956,0.007511139,-0.035491943,0.04083252,-0.033996582,0.031143188,0.058044434,-0.0049934387,0.04812622,0.055358887,-0.020446777,-0.043182373,-0.012077332,-0.059417725,0.038909912]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 12, 1264493140898352038, 0, -1, '[-0.021972656,0.031311035,-0.040222168,-0.031204224,-0.099243164,-0.03994751,0.032958984,-0.067993164,0.006275177,-0.03024292,0.021560669,-0.016571045,0.057769775,0.02571106,-0.090148926,-0.02645874,-0.09283447,-0.029037476,-0.024429321,0.00067806244,-0.019897461,0.0082473755,0.05822754,-0.023101807,0.121154785,0.036193848,0.013877869,0.018569946,-0.015182495,-0.08544922,0.0029850006,-0.091308594,-0.022644043,-0.019317627,0.048461914,0.07922363,0.003917694,0.055603027,0.004360199,0.011566162,-0.041412354,-0.00749588,0.0006828308,0.04321289,-0.041412354,0.07183838,0.055664062,-0.045776367,0.0446167,0.007003784,0.0552063,-0.024520874,0.056610107,-0.031402588,0.07989502,0.019958496,-0.030044556,0.00023794174,0.03112793,0.045654297,0.040649414,0.09893799,0.0025672913,0.06585693,-0.015701294,0.013031006,0.07104492,-0.008491516,-0.07354736,-0.13720703,0.047729492,-0.03668213,0.009162903,0.052947998,0.01991272,-0.016220093,0.06829834,0.014724731,-0.040008545,-0.050231934,-0.0030231476,0.06793213,-0.050720215,0.039001465,0.07324219,0.044403076,0.014190674,-0.077941895,0.12133789,0.06335449,0.035980225,-0.081970215,0.025680542,-0.07989502,0.101135254,-0.012939453,-0.059417725,0.06713867,-0.1274414,0.03781128,-0.06286621,0.07342529,-0.07122803,-0.025405884,0.0625,-0.010932922,0.0031108856,0.0947876,-0.12432861,-0.04437256,0.015090942,0.00969696,0.007133484,-0.00806427,0.103271484,0.011802673,0.002155304,-0.062683105,-0.12609863,-0.07525635,0.04095459,-0.0047950745,-0.043945312,0.09979248,-0.06097412,0.07287598,-0.004180908,-0,-0.048431396,0.0026111603,-0.07470703,0.0072784424,0.023132324,-0.07281494,-0.02130127,0.06817627,-0.04046631,0.035369873,-0.008659363,0.0018568039,-0.042266846,-0.023376465,0.054779053,0.054595947,0.057678223,0.016433716,-0.0066871643,-0.019821167,-0.0075263977,0.008476257,-0.0023612976,0.03289795,0.031463623,-0.026535034,0.06866455,0.047332764,0.0008764267,0.020477295,-0.015167236,-0.05343628,0.030578613,-0.010948181,0.0071868896,0.024337769,-0.02557373,-0.00036525726,-0.014167786,0.013755798,-0.03186035,0.055755615,-0.030960083,0.025604248,-0.013198853,0.0019931793,-0.008605957,0.11199951,0.06451416,-0.0008511543,0.025466919,0.07928467,-0.04107666,0.08081055,0.006919861,0.013519287,0.030258179,-0.014556885,0.030059814,0.049346924,-0.0491333,0.13061523,-0.06088257,0.10583496,-0.10021973,0.013977051,0.03375244,-0.02722168,0.0075645447,-0.022003174,-0.038024902,0.022949219,-0.031204224,-0.019485474,-0.0960083,0.00072288513,-0.074035645,-0.011672974,-0.0005402565,0.007335663,-0.03237915,-0.04385376,0.059692383,0.0062828064,-0.03515625,0.0073013306,0.025802612,-0.019454956,-0.021057129,-0.020828247,0.010063171,0.031158447,-0.00687027,-0.06317139,-0.03945923,0,0.05706787,-0.06518555,-0.008872986,-0.039215088,-0.019363403,0.030731201,-0.062927246,-0.05307007,-0.107055664,0.0053863525,-0.011100769,0.020904541,-0.007434845,-0.029678345,0.14050293,-0.034820557,0.01247406,-0.00945282,-0.016174316,0.0048294067,-0.012428284,0.10253906,0.037719727,-0.0116119385,-0.001414299,0.07366943,-0.052612305,0.14770508,-0.008666992,-0.06512451,-0.04623413,-0.07318115,-0.04675293,-0.03387451,-0.031066895,0.021514893,0.060760498,-0.087890625,-0.020996094,0.0047073364,0.13745117,0.037963867,-0.02027893,0.14733887,-0.06921387,0.06121826,-0.014427185,0.009506226,0.11785889,-0.07098389,0.053222656,-0.000852108,0.11627197,-0.05899048,-0.021484375,0.056610107,0.03378296,-0.026565552,0.026519775,-0.0071411133,0.08105469,-0.028945923,0.05340576,0.087768555,-0.08660889,-0.043029785,0.03955078,0.046020508,-0.10296631,-0.015487671,0.024261475,-0.06768799,0.025909424,-0.08306885,-0.055023193,-0.011398315,-0.09320068,-0.0072746277,-0.0116119385,0.01687622,0.016937256,-0.049926758,0.008972168,0.036712646,0.058288574,-0.035461426,0.048828125,-0.024032593,0.04159546,-0.0046653748,-0.055755615,-0.059265137,-0.030380249,-0.036254883,0.009712219,-0,0.033721924,0.010002136,0.009613037,-0.03866577,0.008270264,-0.062164307,-0.030731201,0.043884277,-0.013496399,0.027679443,0.016052246,0.08862305,-0.061553955,0.026763916,-0.0034942627,-0.038208008,-0.0058135986,-0.02432251,-0.04498291,-0.045715332,0.035339355,-0.015670776,0.021316528,-0.02130127,-0.042114258,0.012718201,0.018066406,0.047027588,-0.0048332214,0.113464355,0.031402588,-0.02355957,0.0072250366,0.053527832,0.012580872,0.033111572,0.017547607,0.047668457,-0.036193848,0.024230957,-0.13806152,0.006210327,-0.023620605,0.07574463,-0.06939697,0.02709961,-0.053955078,-0.033111572,0.013061523,-0.021484375,0.07098389,-0.013557434,0.037261963,0.0703125,-0.047302246,-0.038635254,-0.04257202,-0.07788086,-0.010108948,0.07836914,-0.030685425,-0.020599365,0.022460938,-0.020935059]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 13, 1264493140898352038, 0, 2, '[0.016998291,-0.09527588,0.0103302,-0.03579712,0.01751709,0.12231445,-0.095458984,0.02709961,0.058654785,-0.04547119,-0.07421875,0.03744507,-0.0892334,0.02255249,0.035095215,-0.0657959,-0.007221222,-0.06555176,0.04824829,-0.015159607,0.008842468,0.010360718,0.04019165,-0.05532837,0.06677246,-0.022827148,-0.011077881,0.03439331,0.035003662,-0.054718018,0.0042381287,0.009643555,0.04284668,0.053527832,0.106933594,0.060913086,0.016937256,-0.016983032,-0.06878662,0.045440674,0.032592773,0.0051231384,0.011550903,0.023803711,0.010284424,-0.019348145,0.037719727,-0.080078125,0.09875488,0.030731201,-0.013412476,-0.04824829,0.013725281,-0.015419006,0.040802002,0.0036315918,0.036712646,-0.054351807,0.022949219,-0.011505127,0.043151855,-0.005104065,-0.04751587,0.02015686,-0.026184082,0.049835205,-0.049682617,0.047332764,-0.030166626,-0.09802246,0.08508301,-0.04360962,-0.004295349,-0.040985107,0.00983429,0.00856781,-0.03024292,-0.058929443,0.011787415,-0.06085205,0.08215332,-0.09942627,-0.023117065,0.03186035,-0.049835205,0.036376953,0.04852295,0.016586304,0.023590088,0.028381348,-0.055114746,0.032226562,-0.08013916,0.023117065,0.004840851,-0.038879395,-0.044891357,-0.014038086,0.021759033,0.07373047,0.019683838,0.00097322464,0.07836914,0.013000488,0.024368286,-0.027893066,0.09320068,0.08081055,-0.08239746,-0.09442139,0.041168213,-0.008476257,0.0625,-0.027023315,0.041168213,-0.019638062,-0.022521973,0.021240234,0.01146698,0.030792236,0.0039711,0.044067383,0.02796936,-0.031402588,-0.08337402,0.012245178,-0.066589355,-0,-0.0027370453,-0.013885498,-0.04019165,-0.0032806396,0.13000488,-0.08300781,-0.06768799,0.11010742,-0.09875488,-0.0021400452,0.013809204,-0.09881592,-0.04776001,-0.044311523,0.030929565,0.02619934,0.019683838,0.03942871,-0.08251953,-0.07800293,-0.06414795,-0.08557129,-0.040924072,0.045135498,-0.02607727,0.051727295,0.017044067,0.045532227,0.083618164,-0.021469116,-0.10021973,-0.010887146,0.036621094,0.0259552,0.0869751,0.05230713,-0.043823242,-0.016708374,0.030792236,0.0018901825,-0.040222168,-0.0056762695,-0.050201416,-0.054107666,0.06323242,0.087524414,0.027252197,0.0033016205,0.097595215,-0.00060129166,0.013061523,0.05267334,-0.04333496,0.08441162,-0.011779785,-0.09875488,0.07043457,0.004966736,0.035003662,0.015914917,0.04989624,0.07330322,-0.056274414,-0.015609741,-0.029037476,0.020355225,0.06414795,-0.0079193115,0.11022949,-0.022781372,-0.09210205,-0.085876465,0.023040771,-0.025802612,0.032287598,0.085510254,-0.09100342,0.0024051666,0.08062744,0.07086182,0.078063965,-0.018676758,-0.035064697,0.045196533,-0.030670166,-0.011299133,-0.00017881393,0.029556274,-0.05480957,0.0143966675,-0.037506104,-0.032165527,0.025817871,0.04336548,-0.06121826,0,0.016662598,-0.05206299,-0.08123779,-0.02078247,0.019744873,0.03277588,-0.024154663,0.0046463013,0.036865234,0.010696411,0.07757568,-0.013694763,0.085632324,-0.059143066,0.023345947,-0.023635864,0.04296875,0.058502197,-0.009429932,0.040863037,0.0725708,-0.02079773,-0.015060425,0.0031089783,0.020568848,0.02279663,0.07006836,0.06384277,0.033996582,0.0178833,-0.041137695,-0.05328369,-0.07006836,0.0836792,-0.004421234,0.048583984,0.04864502,-0.024169922,0.00079250336,-0.018325806,0.06842041,-0.047180176,-0.009521484,0.0914917,0.007434845,0.03756714,-0.028823853,0.0011043549,-0.12176514,-0.031402588,-0.01083374,-0.004135132,0.029251099,-0.10412598,-0.01158905,0.05886841,0.05859375,-0.02180481,0.037200928,0.0463562,-0.0051994324,0.0087509155,-0.08569336,-0.044708252,-0.10723877,0.036987305,0.051239014,0.10241699,-0.10638428,-0.062194824,-0.0132751465,0.04660034,-0.032958984,-0.0769043,-0.13598633,-0.0057640076,0.06427002,-0.020965576,0.041656494,-0.03152466,-0.042663574,-0.039886475,-0.012817383,-0.00061130524,0.04876709,0.0619812,0.10070801,0.0473938,0.049468994,0.052459717,-0.0030174255,0.078552246,0.02279663,-0.072387695,-0.056762695,-0,-0.07110596,-0.04824829,0.08068848,-0.068481445,0.025878906,-0.09863281,0.03427124,0.06896973,0.031433105,0.083618164,0.060699463,-0.034301758,-0.029907227,0.031585693,0.018493652,-0.0035915375,-0.0079193115,0.03427124,-0.026138306,-0.024154663,0.0025405884,-0.00037288666,0.13110352,-0.017578125,-0.0009074211,-0.016357422,-0.02758789,0.024169922,0.022033691,0.027954102,0.048583984,0.051361084,-0.095458984,-0.03378296,-0.016204834,-0.043395996,0.05831909,0.041656494,0.036987305,-0.02130127,-0.014320374,-0.09899902,-0.06781006,0.026641846,-0.11791992,0.05053711,0.044891357,0.01424408,-0.01071167,-0.0262146,-0.0017614365,-0.0017595291,-0.051452637,-0.044677734,0.0022907257,-0.032409668,-0.014221191,-0.032806396,-0.072143555,0.055877686,0.0040016174,0.026031494,-0.029632568,-0.006286621]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 14, 1264493140898352038, 0, 2, '[-0.003704071,0.0181427,-0.013175964,-0.09124756,0.035369873,-0.043304443,-0.03161621,0.026168823,0.08428955,0.031051636,0.03567505,-0.03527832,0.011016846,0.04827881,-0.01687622,-0.060760498,-0.05532837,0.013961792,0.0035324097,-0.009590149,-0.021118164,0.07922363,-0.06262207,-0.02128601,-0.072021484,0.020477295,-0.103759766,0.07281494,0.005935669,0.004722595,0.010925293,-0.040740967,0.032104492,0.06781006,-0.038116455,0.022064209,0.03250122,-0.04647827,-0.01184845,-0.02154541,-0.07281494,0.026245117,-0.07232666,0.06726074,-0.03564453,-0.0154953,-0.003780365,0.018371582,-0.011253357,-0.022216797,0.012298584,0.014457703,-0.038604736,0.042114258,0.08618164,0.07501221,0.018630981,-0.086120605,0.07183838,-0.01184845,0.054656982,-0.02760315,-0.013206482,0.022781372,-0.06866455,0.011428833,0.044433594,0.14746094,-0.095581055,-0.03869629,0.019210815,0.008735657,0.07989502,0.036743164,0.08416748,0.016784668,0.016357422,-0.09136963,-0.03567505,0.007331848,-0.060821533,0.041992188,-0.05014038,-0.046539307,-0.032592773,-0.06500244,-0.041168213,-0.045013428,-0.011352539,-0.0038928986,0.013793945,-0.0014123917,0.042114258,-0.024459839,-0.11779785,0.042663574,-0.013999939,-0.027389526,0.08538818,-0.018417358,0.023925781,-0.05886841,0.13415527,-0.017623901,-0.12695312,-0.05429077,0.030303955,0.07861328,-0.0068473816,-0.10308838,-0.066101074,0.026351929,-0.06677246,-0.024414062,-0.090148926,0.02279663,0.020263672,0.022140503,-0.018875122,-0.04626465,0.03866577,0.016204834,-0.018371582,-0.021621704,-0.061828613,-0.008224487,0.001042366,-0,0.010108948,0.039215088,-0.008598328,-0.035858154,0.16662598,-0.05593872,0.04852295,0.0791626,-0.04360962,-0.018463135,0.008796692,-0.01499939,-0.0871582,0.011566162,0.04345703,-0.009185791,-0.009796143,0.028213501,-0.0044784546,-0.05618286,-0.0009431839,-0.0113220215,0.0847168,-0.007232666,0.054870605,-0.034362793,0.089782715,0.02130127,0.030090332,-0.008354187,0.048217773,0.02784729,0.05340576,0.0029735565,0.052520752,0.05706787,-0.050964355,0.002292633,0.054748535,-0.049194336,0.00047445297,0.08514404,0.09625244,0.076049805,-0.021453857,0.059631348,0.015426636,0.053741455,-0.042053223,0.08135986,0.0033168793,0.033111572,-0.009521484,0.05718994,-0.037017822,-0.019088745,0.014854431,-0.009552002,-0.03665161,-0.08227539,0.014816284,0.08508301,0.022201538,0.04260254,-0.017807007,0.033447266,-0.04159546,0.04336548,0.09362793,-0.027328491,-0.020309448,-0.015388489,0.024002075,0.076538086,0.02861023,-0.015960693,-0.089538574,-0.025268555,-0.028305054,-0.07733154,0.011604309,-0.0062561035,-0.08416748,0.044769287,-0.16430664,-0.010681152,0.023040771,-0.005783081,0.053466797,-0.019241333,-0.02267456,-0.038024902,0.02645874,-0.038146973,-0.08416748,0,0.039001465,-0.039276123,-0.021713257,0.07232666,0.1027832,-0.061035156,-0.022720337,-0.0803833,-0.036132812,-0.020065308,-0.014602661,0.054748535,-0.041259766,0.05343628,0.0463562,0.036621094,0.06222534,-0.031143188,-0.05307007,-0.043548584,-0.023666382,-0.10296631,-0.072387695,-0.0035381317,0.012031555,0.060638428,0.03387451,-0.0519104,-0.012550354,-0.010429382,-0.057891846,-0.037872314,-0.019561768,0.0018396378,-0.011329651,0.020767212,-0.01751709,-0.114990234,-0.019241333,-0.007621765,0.08721924,0.0184021,0.043121338,0.06335449,-0.11352539,0.038879395,0.021942139,0.060699463,0.07293701,-0.0027656555,-0.027450562,0.09124756,0.029159546,-0.08685303,0.09448242,0.0047798157,-0.05795288,-0.015487671,-0.004032135,0.019714355,-0.021453857,0.020202637,-0.025558472,0.062042236,0.051818848,-0.035888672,0.032928467,0.01083374,-0.015853882,-0.06719971,-0.008743286,0.038635254,0.023864746,-0.036895752,-0.10687256,0.008079529,0.022323608,-0.08282471,-0.01259613,0.015487671,0.02772522,-0.07165527,0.023345947,0.05596924,-0.0132751465,-0.05319214,0.05734253,0.056274414,0.013786316,-0.023101807,0.008018494,-0.0101623535,0.013259888,0.04812622,0.040405273,-0,-0.0025539398,-0.05758667,0.019958496,-7.992983e-05,-0.09411621,-0.050628662,0.13891602,0.02293396,0.06149292,0.01878357,0.011222839,0.022918701,-0.024795532,-0.034576416,0.029525757,0.021438599,-0.04425049,-0.039001465,-0.019546509,0.048095703,-0.046051025,0.026885986,-0.002313614,0.0039520264,-0.0018072128,0.0028915405,-0.005458832,-0.021820068,0.060760498,0.03756714,0.045928955,0.0446167,-0.00374794,0.01890564,0.082092285,0.03314209,-0.08935547,0.034179688,-0.055664062,-0.095214844,-0.042510986,-0.10266113,-0.07574463,0.04586792,0.022659302,-0.021850586,-0.077941895,0.20129395,0.021835327,-3.6001205e-05,-0.062408447,-0.002248764,0.07458496,-0.049804688,-0.025558472,-0.08831787,-0.020309448,-0.017562866,0.018218994,-0.01878357,0.021240234,-0.05731201,0.052978516,0.05203247]');
INSERT INTO reverie.vectors VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 16, 1264493140898352038, 0, 2, '[-0.039367676,-0.0007996559,-0.02607727,-0.031799316,-0.030136108,-0.066223145,0.0016202927,-0.013442993,0.039398193,-0.008796692,0.118774414,0.032714844,0.015609741,-0.023422241,-0.0063209534,0.073913574,0.023483276,0.030014038,-0.12390137,-0.09124756,-0.042633057,0.043701172,0.014038086,0.03894043,-0.1583252,0.010765076,-0.03161621,0.042175293,-0.055877686,-0.0181427,0.0016813278,0.047729492,0.06173706,0.020965576,0.015365601,-0.04119873,0.030792236,0.0340271,0.018997192,-0.0635376,0.005088806,-0.034423828,0.037963867,0.021835327,-0.01108551,0.029220581,0.061035156,-0.016143799,0.08227539,-0.0029945374,-0.0030326843,-0.022888184,0.06628418,-0.025970459,-0.013328552,0.079589844,0.0546875,0.091674805,0.014785767,-0.047424316,0.0602417,-0.046783447,0.0055885315,0.054779053,-0.051086426,-0.054992676,0.056427002,-0.066711426,-0.016555786,0.115478516,0.018737793,0.0030879974,-0.05368042,0.027664185,0.033416748,-0.10858154,-0.015487671,0.012496948,0.080566406,0.023590088,-0.073791504,0.009529114,0.052215576,0.048065186,0.05368042,0.0017108917,0.011924744,-0.009513855,-0.05255127,-0.00051021576,-0.04260254,-0.056762695,-0.08831787,0.016189575,-0.066223145,0.05783081,0.02557373,-0.036712646,-0.07141113,0.08508301,-0.0579834,0.0029945374,0.023208618,0.025009155,-0.03842163,0.10076904,0.018005371,0.0362854,-0.07519531,0.109069824,0.083618164,0.034362793,0.0043640137,0.025161743,0.0050315857,0.062347412,-0.047973633,0.032806396,-0.073913574,0.085632324,-0.005908966,-0.021987915,-0.068847656,0.054016113,-0.044647217,-0.035949707,-0.015083313,-0,-0.056793213,-0.0082473755,0.051940918,-0.025177002,0.0006928444,-0.010971069,0.0090789795,-0.085998535,0.033996582,-0.03515625,0.05899048,-0.06439209,-0.02609253,-0.1451416,0.02293396,-0.103637695,-0.034973145,-0.022750854,-0.054107666,-0.04135132,-0.040802002,0.06542969,-0.008422852,-0.01777649,0.0016422272,0.062194824,0.1463623,0.020721436,0.10925293,0.007030487,-0.0038261414,0.05255127,0.005382538,0.10430908,-0.041931152,0.06939697,-0.011932373,-0.0053215027,0.001707077,-0.017333984,-0.027313232,-0.025741577,-0.06890869,-0.0158844,-0.028030396,-0.038848877,0.08062744,0.016021729,0.060668945,0.03439331,-0.0019950867,-5.6028366e-05,0.09777832,0.018554688,-0.052734375,-0.044281006,0.047058105,0.022216797,-0.051574707,-0.014709473,0.027313232,-0.06604004,0.049682617,0.11987305,0.07147217,0.0028648376,0.013114929,0.012245178,-0.009315491,-0.030807495,-0.07513428,-0.002046585,-0.07489014,0.10876465,-0.047210693,0.011795044,-0.03878784,-0.012626648,-0.041503906,-0.032043457,-0.021896362,-0.06750488,0.01234436,0.036987305,0.060150146,-0.012023926,-0.08502197,0.040039062,0.03286743,0.0357666,-0.019577026,-0.058776855,-0.08062744,0.06774902,0.064208984,0,-0.008796692,0.04034424,0.07098389,0.15100098,0.025039673,0.009254456,-0.025024414,-0.012557983,-0.103271484,0.02444458,0.026153564,-0.007801056,-0.097961426,0.026428223,0.13757324,0.012451172,-0.03250122,0.043701172,-0.015716553,-0.0020008087,0.0048675537,0.025527954,-0.053833008,0.026153564,-0.0362854,0.028579712,-0.05429077,0.074401855,-0.040863037,0.016479492,-0.021514893,-0.034820557,-0.009895325,0.12072754,-0.008453369,-0.083618164,-0.004398346,-0.06665039,-0.06085205,0.04824829,0.025924683,-0.0059776306,0.07635498,0.068481445,-0.041412354,-0.066589355,0.095825195,0.026931763,0.04776001,0.023925781,0.0390625,-0.017929077,-0.0025177002,-0.040740967,0.033813477,0.068481445,-0.0018348694,-0.029830933,-0.023956299,-0.06994629,-0.0340271,0.08782959,-0.04321289,0.004638672,0.002948761,-0.066101074,0.04559326,-0.015342712,-0.043029785,0.03253174,-0.0134887695,0.06317139,0.026412964,-0.05407715,0.09161377,-0.007888794,-0.008522034,-0.04284668,0.05142212,-0.025726318,0.0015707016,-0.04815674,0.051727295,0.010475159,0.05935669,-0.0048446655,-0.013160706,0.032104492,0.024108887,0.009300232,0.070617676,0.02255249,-0.03152466,0.07208252,-0.027069092,-0,-0.015701294,0.051452637,-0.06512451,-0.029785156,0.05618286,0.014320374,0.04284668,-0.01979065,-0.07922363,0.00894165,0.028305054,0.028198242,0.011680603,0.070373535,-0.056243896,-0.043121338,-0.049224854,-0.01889038,-0.048065186,-0.041778564,-0.08453369,-0.042175293,0.04611206,0.033233643,0.011177063,-0.014541626,-0.013908386,0.049926758,0.041625977,-0.035339355,0.009056091,-0.0025787354,0.011642456,-0.07098389,-0.119018555,-0.07080078,-0.08428955,0.017425537,0.08947754,-0.01600647,-0.029220581,0.105163574,0.011405945,0.035736084,-0.07055664,-0.060943604,-0.051086426,-0.012863159,-0.029006958,-0.047454834,-0.005821228,-0.06323242,0.052856445,-0.018585205,-0.023605347,0.025436401,-0.0035552979,0.06976318,-0.068725586,0.058380127,-0.07446289,-0.048553467,0.041534424,-0.047454834]');
INSERT INTO reverie.verdicts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 6, 7, 'compatible', NULL);
INSERT INTO reverie.verdicts VALUES ('418b419f-8aa7-48cb-b534-97ad90e44d4e', 10, 11, 'replaced', 1);
INSERT INTO reverie.verdicts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 6, 7, 'compatible', NULL);
INSERT INTO reverie.verdicts VALUES ('90f9531c-1590-4d94-b6c0-4b88df04cf47', 10, 11, 'replaced', 1);
INSERT INTO reverie.wallet_messages VALUES ('\x2af5c159db48dd4ddae38ac562ea0eae07e75c249497bb007aa6ed4d716573e3', '2026-03-02 09:05:07.029726+00');
INSERT INTO reverie.wallet_messages VALUES ('\x72e3e0b2c17ad028f9485d4093eca81a98cfb01cca15bad3c261841eb9306767', '2026-03-02 09:05:09.377006+00');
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
