-- What makes it cheap to find a rare tag, a source's files or part of a name.

-- Tags that differ only in case share a key, in any locale: letters beyond ASCII all become "?",
-- but for the three whose other case is in ASCII. So a key finds candidates, which are then checked.
CREATE FUNCTION tag_key(tag text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN regexp_replace(lower(translate(left(tag, 100), U&'\212A\017F\0130', 'ksi') COLLATE "C"),
                          '[^ -~]', '?', 'g');

-- Row-level security keeps Postgres from using an index on the array itself.
CREATE TABLE memory_tags (
    tenant_id uuid,
    memory_id bigint,
    key text COLLATE "C",
    occurred_at timestamptz
);
-- The keys come after the rows, because checking them all at once is far quicker.
INSERT INTO memory_tags
SELECT DISTINCT tenant_id, id, tag_key(tag), occurred_at FROM memories, unnest(tags) tag;
ALTER TABLE memory_tags ADD PRIMARY KEY (tenant_id, memory_id, key),
    ADD FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE;
CREATE INDEX memory_tags_key ON memory_tags (tenant_id, key, occurred_at, memory_id)
    WHERE key IS NOT NULL;
ALTER TABLE memory_tags ALTER key SET STATISTICS 0;
CALL isolate('memory_tags');

CREATE FUNCTION index_tags() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        DELETE FROM reverie.memory_tags WHERE tenant_id = OLD.tenant_id AND memory_id = OLD.id;
    END IF;
    INSERT INTO reverie.memory_tags (tenant_id, memory_id, key, occurred_at)
    SELECT DISTINCT NEW.tenant_id, NEW.id, reverie.tag_key(tag), NEW.occurred_at
    FROM unnest(NEW.tags) tag;
    RETURN NULL;
END $$;
CREATE TRIGGER index_new_tags AFTER INSERT ON memories
    FOR EACH ROW WHEN (cardinality(NEW.tags) > 0) EXECUTE FUNCTION index_tags();
CREATE TRIGGER index_changed_tags AFTER UPDATE OF tags, occurred_at ON memories
    FOR EACH ROW WHEN (OLD.tags <> NEW.tags OR OLD.occurred_at <> NEW.occurred_at)
    EXECUTE FUNCTION index_tags();

CREATE INDEX source_files_listed ON source_files (tenant_id, source_number, id)
    WHERE source_number IS NOT NULL;
CREATE INDEX source_files_synced ON source_files (tenant_id, source_number, synced_at)
    WHERE synced_at > '-infinity';

-- A search for part of a name reads every name, and lowering each would be most of its work.
CREATE INDEX partitions_user_lowered ON partitions (tenant_id, related_user, lower(related_user))
    INCLUDE (namespace) WHERE lower(related_user) IS NOT NULL;
CREATE INDEX partitions_namespace_lowered ON partitions (tenant_id, namespace, lower(namespace))
    INCLUDE (related_user) WHERE lower(namespace) IS NOT NULL;
