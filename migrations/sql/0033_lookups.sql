-- The memories of a speaker or a partition in order of time, and names by any part of them.

-- Each predicate is true of every row that matters, and keeps other queries off the index.
CREATE INDEX memories_speaker_time ON memories (tenant_id, speaker, occurred_at) WHERE speaker > '';
CREATE INDEX memories_partition_time ON memories (tenant_id, partition_id, occurred_at)
    WHERE partition_id > 0;

-- A name holds a text if one of its suffixes starts with it. Row-level security keeps Postgres
-- from using an index of trigrams.
CREATE FUNCTION suffixes_of(name text) RETURNS SETOF text LANGUAGE sql IMMUTABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT lower(substr(name, n, 20) COLLATE "C") FROM generate_series(1, length(name)) n;
END;

CREATE TABLE name_suffixes (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    suffix text COLLATE "C",
    partition_id integer,
    PRIMARY KEY (tenant_id, suffix, partition_id)
);
INSERT INTO name_suffixes SELECT DISTINCT tenant_id, suffix, id
FROM partitions, unnest(ARRAY[related_user, namespace]) name, suffixes_of(name) suffix;
ALTER TABLE name_suffixes ALTER suffix SET STATISTICS 0;
CALL isolate('name_suffixes');

CREATE FUNCTION index_names() RETURNS trigger LANGUAGE plpgsql AS $$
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
CREATE TRIGGER index_names AFTER INSERT OR DELETE ON partitions
    FOR EACH ROW EXECUTE FUNCTION index_names();
