-- Imports and their uploads, and restore points.

CREATE TABLE imports (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    id bigint,
    status text NOT NULL DEFAULT 'uploading',
    dry_run boolean NOT NULL DEFAULT false,
    actor text NOT NULL,
    format text,
    total bigint,  -- entries in the file, once it has been read through
    position bigint NOT NULL DEFAULT 0,  -- entries dealt with: where to resume
    imported bigint NOT NULL DEFAULT 0,
    duplicates bigint NOT NULL DEFAULT 0,
    masked bigint NOT NULL DEFAULT 0,
    links bigint NOT NULL DEFAULT 0,
    reasons text NOT NULL DEFAULT '{}',  -- JSON: how many were skipped for each reason
    error text,  -- through the text codec
    dream_id bigint,  -- owns the dreamed memories that it brought
    created_at timestamptz NOT NULL,
    touched_at timestamptz NOT NULL,
    finished_at timestamptz,
    undone_at timestamptz,
    -- Both are JSON, through the text codec.
    request text,  -- the options and the key's wall, until it finishes
    details text,  -- the file's name, positions and preview
    PRIMARY KEY (tenant_id, id)
);
CREATE INDEX imports_unfinished ON imports (tenant_id, id) WHERE finished_at IS NULL;
CREATE INDEX imports_detailed ON imports (tenant_id, id) WHERE details IS NOT NULL;
ALTER TABLE imports ALTER request SET STATISTICS 0, ALTER details SET STATISTICS 0,
    ALTER error SET STATISTICS 0;
CALL isolate('imports');

-- A file's name or a preview may repeat any memory, so none of them outlives an erasure.
CREATE FUNCTION drop_import_details() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE reverie.imports SET details = NULL
    WHERE tenant_id = ANY (ARRAY(SELECT DISTINCT tenant_id FROM erased)) AND details IS NOT NULL;
    RETURN NULL;
END $$;
CREATE TRIGGER drop_import_details AFTER DELETE ON memories REFERENCING OLD TABLE erased
    EXECUTE FUNCTION drop_import_details();

CREATE TABLE upload_chunks (
    tenant_id uuid,
    import_id bigint,
    number integer,
    body text NOT NULL,  -- deflated, in base64, through the text codec
    PRIMARY KEY (tenant_id, import_id, number),
    FOREIGN KEY (tenant_id, import_id) REFERENCES imports ON DELETE CASCADE
);
ALTER TABLE upload_chunks ALTER body SET STATISTICS 0, ALTER body SET STORAGE EXTERNAL;
CALL isolate('upload_chunks');

-- What each import added, and what it was in the file, so that a later edit does not hide a repeat.
CREATE TABLE imported_memories (
    tenant_id uuid,
    memory_id bigint,
    import_id bigint NOT NULL,
    origin bytea NOT NULL,
    PRIMARY KEY (tenant_id, memory_id),
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, import_id) REFERENCES imports ON DELETE CASCADE
);
CREATE INDEX imported_memories_import ON imported_memories (tenant_id, import_id, memory_id)
    WHERE import_id IS NOT NULL;
CREATE INDEX imported_memories_origin ON imported_memories (tenant_id, origin) WHERE origin IS NOT NULL;
CALL isolate('imported_memories');

CREATE TABLE imported_extras (
    tenant_id uuid,
    import_id bigint,
    kind text COLLATE "C" CHECK (kind IN ('state', 'name')),
    id bigint,
    updated_at timestamptz,  -- a state value's, to tell whether it has been set again
    PRIMARY KEY (tenant_id, import_id, kind, id),
    FOREIGN KEY (tenant_id, import_id) REFERENCES imports ON DELETE CASCADE
);
CALL isolate('imported_extras');

-- While an import runs: which memory each of the file's own ids became.
CREATE TABLE import_refs (
    tenant_id uuid,
    import_id bigint,
    ref bytea,
    memory_id bigint,  -- null in a dry run
    PRIMARY KEY (tenant_id, import_id, ref),
    FOREIGN KEY (tenant_id, import_id) REFERENCES imports ON DELETE CASCADE
);
CALL isolate('import_refs');

-- A place in the event log. It holds no copy, so it cannot bring back what was erased.
CREATE TABLE snapshots (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    id bigint,
    seq bigint NOT NULL,
    last_memory_id bigint NOT NULL,
    memories bigint NOT NULL,
    trigger text NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (tenant_id, id)
);
CALL isolate('snapshots');

CREATE FUNCTION schedule_snapshot() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO reverie.jobs AS j (tenant_id, kind, subject_id, run_at)
    SELECT tenant_id, 'snapshot', 0, date_trunc('day', min(at), 'UTC') + interval '24 hours'
    FROM logged WHERE kind LIKE 'memory.%' GROUP BY tenant_id
    ON CONFLICT (tenant_id, kind, subject_id)
    DO UPDATE SET requested_at = excluded.run_at WHERE j.lease IS NOT NULL;
    RETURN NULL;
END $$;
CREATE TRIGGER schedule_snapshot AFTER INSERT ON events REFERENCING NEW TABLE logged
    EXECUTE FUNCTION schedule_snapshot();

-- It stands in for a chain whose middle is gone, so it is as old as that chain.
ALTER TABLE supersessions ADD inherited boolean NOT NULL DEFAULT false;

-- What a supersession was before its first change since a snapshot.
CREATE TABLE earlier_supersessions (
    tenant_id uuid,
    old_id bigint,
    new_id bigint,
    snapshot_id bigint,
    reason text,  -- null: it did not exist
    undone boolean,
    PRIMARY KEY (tenant_id, old_id, new_id, snapshot_id),
    FOREIGN KEY (tenant_id, old_id) REFERENCES memories ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, new_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX earlier_supersessions_new ON earlier_supersessions (tenant_id, new_id)
    WHERE new_id IS NOT NULL;
CALL isolate('earlier_supersessions');

CREATE FUNCTION keep_earlier_supersession() RETURNS trigger LANGUAGE plpgsql AS $$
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
CREATE TRIGGER keep_earlier_supersession AFTER INSERT OR UPDATE OR DELETE ON supersessions
    FOR EACH ROW EXECUTE FUNCTION keep_earlier_supersession();
