-- Notes and documents that stay in step with their files, and memories that several imports hold.

ALTER TABLE imports ADD superseded bigint NOT NULL DEFAULT 0, ADD removed bigint NOT NULL DEFAULT 0,
    -- Where to resume: this many files are done, and they end at this position.
    ADD files_done integer NOT NULL DEFAULT 0, ADD files_done_at bigint NOT NULL DEFAULT 0;
-- These readers now give other entries, so an import that is under way starts again.
UPDATE imports SET position = 0, total = NULL, duplicates = 0, reasons = '{}'
WHERE finished_at IS NULL AND format IN ('notes', 'csv', 'records', 'mixed', 'chatgpt', 'claude', 'gemini');

-- After a large import, only its memories are left to read for facts.
ALTER TABLE fact_progress ADD unread_from bigint NOT NULL DEFAULT 0;

-- Imports look up passages and the turns of chat logs by their ids alone.
CREATE INDEX memories_source_id ON memories (tenant_id, source_id) WHERE octet_length(source_id) <= 64;

CREATE TABLE source_files (
    tenant_id uuid,
    id bigint,
    partition_id integer NOT NULL,
    source_number bigint NOT NULL,  -- the id of its source
    import_id bigint NOT NULL,  -- the last that found it
    synced_at timestamptz NOT NULL,
    passages_ever integer NOT NULL,  -- with the superseded: another count means that some have gone
    session text COLLATE "C" NOT NULL,  -- of its passages
    -- The rest passes through the text codec.
    digest bytea,  -- of the file; null if it was not stored whole
    source text COLLATE "C" NOT NULL,
    path text NOT NULL,
    PRIMARY KEY (tenant_id, id),
    UNIQUE (tenant_id, partition_id, session),
    FOREIGN KEY (tenant_id, partition_id) REFERENCES partitions ON DELETE CASCADE
);
ALTER TABLE source_files ALTER source SET STATISTICS 0, ALTER path SET STATISTICS 0;
CALL isolate('source_files');

-- A file's name goes with its last passage.
CREATE FUNCTION drop_source_files() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM reverie.source_files f
    WHERE tenant_id = OLD.tenant_id AND partition_id = OLD.partition_id AND session = OLD.session
      AND NOT EXISTS (SELECT FROM reverie.memories m WHERE m.tenant_id = OLD.tenant_id
                      AND m.partition_id = OLD.partition_id AND m.session = OLD.session);
    RETURN NULL;
END $$;
CREATE TRIGGER drop_source_files AFTER DELETE OR UPDATE OF partition_id, session ON memories
    FOR EACH ROW WHEN (starts_with(OLD.session, 'file:')) EXECUTE FUNCTION drop_source_files();

-- The memories that an import's file has, whether it added them or found them there.
CREATE TABLE import_holds (
    tenant_id uuid,
    import_id bigint,
    number integer,
    memory_ids bigint[] NOT NULL,  -- those of one batch, in order; some may have been erased
    PRIMARY KEY (tenant_id, import_id, number),
    FOREIGN KEY (tenant_id, import_id) REFERENCES imports ON DELETE CASCADE
);
INSERT INTO import_holds (tenant_id, import_id, number, memory_ids)
SELECT tenant_id, import_id, memory_id / 1000, array_agg(memory_id ORDER BY memory_id)
FROM imported_memories GROUP BY 1, 2, 3;
CALL isolate('import_holds');

-- A file's name may repeat one of its memories, and a preview any memory near it.
CREATE OR REPLACE FUNCTION drop_import_details() RETURNS trigger LANGUAGE plpgsql AS $$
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
