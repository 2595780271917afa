-- Several writers in one tenant. app/core/db/locks.py says who may run beside whom.
--
-- Such a writer leaves the rows that all of them share (counters, quotas, jobs) alone until it
-- commits. What it owes them waits in settings that are local to its transaction.

CREATE FUNCTION lock_key(name text, number bigint DEFAULT 0) RETURNS bigint LANGUAGE sql STABLE
    RETURN hashtextextended(current_tenant()::text || ':' || name, number);

CREATE FUNCTION pending(name text) RETURNS text LANGUAGE sql STABLE
    RETURN nullif(current_setting('reverie.' || name, true), '');

-- Ends the transaction, for a reason that the caller knows how to word. A null passes.
CREATE FUNCTION refuse(reason text, figure bigint) RETURNS void LANGUAGE plpgsql STRICT AS $$
BEGIN
    RAISE '%', reason USING DETAIL = figure;
END $$;

CREATE FUNCTION lock_places(places bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(place) FROM unnest(places) place;
END $$;

-- Holds the log to the end of the transaction, and returns its last number.
CREATE FUNCTION lock_log() RETURNS bigint LANGUAGE plpgsql AS $$
BEGIN
    RETURN (SELECT value FROM counters WHERE name = 'events' FOR NO KEY UPDATE);
END $$;

CREATE FUNCTION begin_write(lock text, places bigint[], has_master_key boolean, silence text)
RETURNS void LANGUAGE plpgsql AS $$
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

-- Beside other writers, an id is reserved by a lock of its own, and the counter moves at the commit.
-- So nobody waits, and a later writer of a partition always gets a higher id.
CREATE FUNCTION next_ids(counter text, wanted integer) RETURNS bigint[] LANGUAGE plpgsql AS $$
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

-- Finds or adds it. The cases are spelled out, because no index serves IS NOT DISTINCT FROM.
CREATE FUNCTION partition_for(path text, end_user text) RETURNS integer LANGUAGE plpgsql AS $$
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

-- Whether none of these memories is stored and all fit the quota. It is a whole transaction of the
-- request role, so that asking takes one round trip.
CREATE FUNCTION are_new_and_fit(tenant uuid, fingerprints bytea[], size bigint) RETURNS boolean
LANGUAGE plpgsql SET search_path FROM CURRENT SET enable_seqscan = off SET jit = off
SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    PERFORM set_config('role', request_role(), true), set_config('reverie.tenant', tenant::text, true);
    RETURN NOT any_stored(fingerprints) AND NOT EXISTS (
        SELECT FROM quotas WHERE memories + cardinality(fingerprints) > max_memories OR bytes + size > max_bytes);
END $$;
REVOKE ALL ON FUNCTION are_new_and_fit FROM PUBLIC;

CREATE FUNCTION any_stored(fingerprints bytea[]) RETURNS boolean LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM unnest(fingerprints) mark, LATERAL (
        SELECT FROM memories WHERE fingerprint = mark AND forgotten_at IS NULL LIMIT 1) m);
END $$;

CREATE FUNCTION log_events(what text, who text, subjects bigint[], partitions integer[])
RETURNS void LANGUAGE plpgsql AS $$
DECLARE head bigint;
BEGIN
    INSERT INTO counters AS c (name, value) VALUES ('events', cardinality(subjects))
    ON CONFLICT (tenant_id, name) DO UPDATE SET value = c.value + excluded.value
    RETURNING value - cardinality(subjects) INTO head;
    INSERT INTO events (seq, subject_id, partition_id, kind, actor, at)
    SELECT head + place, subject, part, what, who, request_time()
    FROM unnest(subjects, partitions) WITH ORDINALITY e (subject, part, place);
END $$;

-- A row that would not change is still locked, so no worker takes the job before the commit.
CREATE FUNCTION request_jobs(kinds text[], subject bigint, due timestamptz)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO jobs AS j (kind, subject_id, run_at) SELECT DISTINCT unnest(kinds), subject, due
    ON CONFLICT (tenant_id, kind, subject_id) DO UPDATE
    SET run_at = least(j.run_at, due), requested_at = least(j.requested_at, due)
    WHERE j.run_at > due OR j.requested_at IS NULL OR j.requested_at > due;
END $$;

-- For triggers.
CREATE FUNCTION wake(job text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF pending('lock') IS NULL THEN
        PERFORM request_jobs(ARRAY[job], 0, request_time());
    ELSE
        PERFORM set_config('reverie.jobs', (pending('jobs')::text[] || job)::text, true);
    END IF;
END $$;

CREATE OR REPLACE FUNCTION wake_dream_intake() RETURNS void LANGUAGE sql AS $$
    SELECT wake('dream_intake')
$$;

CREATE OR REPLACE FUNCTION retry_edited() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE job text;
BEGIN
    FOR job IN DELETE FROM reverie.set_aside
               WHERE tenant_id = NEW.tenant_id AND memory_id = NEW.id RETURNING kind LOOP
        PERFORM reverie.wake(job);
    END LOOP;
    RETURN NULL;
END $$;

-- What this transaction has yet to add to a total in `quotas`.
CREATE FUNCTION uncounted(measure text) RETURNS bigint LANGUAGE sql STABLE
    RETURN coalesce(pending(measure)::bigint, 0);

CREATE FUNCTION add_usage(tenant uuid, more_memories bigint, more_bytes bigint, more_links bigint)
RETURNS void LANGUAGE plpgsql AS $$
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

CREATE OR REPLACE FUNCTION count_memories() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE sign integer = CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
    PERFORM reverie.add_usage(tenant_id, sign * count(*), sign * sum(reverie.bytes_of(m))::bigint, 0)
    FROM changed m GROUP BY tenant_id;
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION count_edit() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM reverie.add_usage(NEW.tenant_id, 0, reverie.bytes_of(NEW) - reverie.bytes_of(OLD), 0);
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION count_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM reverie.add_usage(coalesce(NEW.tenant_id, OLD.tenant_id), 0,
        coalesce(octet_length(NEW.fields), 0) - coalesce(octet_length(OLD.fields), 0), 0);
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION count_index() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM reverie.add_usage(coalesce(NEW.tenant_id, OLD.tenant_id), 0,
        coalesce(NEW.quota_bytes, 0) - coalesce(OLD.quota_bytes, 0), 0);
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION count_rows() RETURNS trigger LANGUAGE plpgsql AS $$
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

-- Comes in the same round trip as COMMIT. From here on, writers take turns.
CREATE FUNCTION finish_write() RETURNS void LANGUAGE plpgsql AS $$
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

-- Locks the log, and gives what is needed to chain more entries: the hash of each full subtree,
-- largest first. A removed or mangled entry gives zeros, so that it fails only `verify`.
CREATE FUNCTION lock_chain(OUT head bigint, OUT size bigint, OUT peaks bytea[])
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    head := lock_log();
    size := coalesce((SELECT position FROM log_entries ORDER BY position DESC LIMIT 1), 0);
    peaks := ARRAY(
        SELECT coalesce((SELECT nodes[height + 1] FROM log_entries
                         WHERE position = size >> height << height AND length(nodes[height + 1]) = 32),
                        decode(repeat('00', 32), 'hex'))
        FROM generate_series(62, 0, -1) height WHERE size >> height & 1 = 1);
END $$;
