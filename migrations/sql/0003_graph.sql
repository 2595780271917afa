-- Links between memories, and the entities that memories mention.

CREATE TABLE links (
    tenant_id uuid,
    source_id bigint,
    target_id bigint CHECK (target_id <> source_id),
    strength double precision NOT NULL CHECK (strength BETWEEN 0 AND 1),
    created_at timestamptz NOT NULL,
    type text COLLATE "C",
    origin text COLLATE "C" NOT NULL CHECK (origin IN ('stated', 'auto', 'dream')),
    PRIMARY KEY (tenant_id, source_id, target_id, type),
    FOREIGN KEY (tenant_id, source_id) REFERENCES memories ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, target_id) REFERENCES memories ON DELETE CASCADE
) WITH (fillfactor = 90);  -- room for a recall to strengthen a link without touching an index
CREATE INDEX links_target ON links (tenant_id, target_id) WHERE target_id IS NOT NULL;
-- The few links that recall follows.
CREATE INDEX links_followed_out ON links (tenant_id, source_id)
    WHERE source_id IS NOT NULL AND origin <> 'auto';
CREATE INDEX links_followed_in ON links (tenant_id, target_id)
    WHERE target_id IS NOT NULL AND origin <> 'auto';
CALL isolate('links');

-- An entity is the names that share an entity_id. It has no row and no spelling of its own: what is
-- shown of it is worked out from the mentions that the caller can see.
CREATE TABLE entity_names (
    tenant_id uuid,
    id bigint,
    entity_id bigint NOT NULL,
    partition_id integer NOT NULL,
    settled boolean NOT NULL DEFAULT false,  -- by hand, so no rule moves it to another entity
    -- The rest passes through the text codec, as labels.
    key text COLLATE "C" NOT NULL,  -- the name without case or accents
    first_name text COLLATE "C",  -- the key's first word, for a speaker or a person's full name
    alias text,  -- as someone gave it by hand
    PRIMARY KEY (tenant_id, id),
    FOREIGN KEY (tenant_id, partition_id) REFERENCES partitions ON DELETE CASCADE
);
CREATE UNIQUE INDEX entity_names_key ON entity_names (tenant_id, partition_id, key)
    WHERE partition_id IS NOT NULL;
CREATE INDEX entity_names_entity ON entity_names (tenant_id, entity_id) WHERE entity_id IS NOT NULL;
CREATE INDEX entity_names_first ON entity_names (tenant_id, first_name, partition_id)
    WHERE first_name IS NOT NULL;
CREATE INDEX entity_names_settled ON entity_names (tenant_id, key, partition_id) WHERE settled;
ALTER TABLE entity_names ALTER key SET STATISTICS 0, ALTER first_name SET STATISTICS 0,
    ALTER alias SET STATISTICS 0;
CALL isolate('entity_names');

CREATE TABLE mentions (
    tenant_id uuid,
    memory_id bigint,
    name_id bigint,
    type text COLLATE "C",  -- null for a word that may only have been starting a sentence
    spelling text COLLATE "C" NOT NULL,  -- through the text codec, as a label
    PRIMARY KEY (tenant_id, memory_id, name_id),
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, name_id) REFERENCES entity_names ON DELETE CASCADE
);
CREATE INDEX mentions_name ON mentions (tenant_id, name_id, memory_id) WHERE name_id IS NOT NULL;
ALTER TABLE mentions ALTER spelling SET STATISTICS 0;
CALL isolate('mentions');

-- A name goes with its last mention, and an alias that nothing ever mentioned goes with its entity.
CREATE FUNCTION drop_unmentioned_name() RETURNS trigger LANGUAGE plpgsql AS $$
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
CREATE TRIGGER drop_unmentioned_name AFTER DELETE ON mentions
    FOR EACH ROW EXECUTE FUNCTION drop_unmentioned_name();

-- Entities and automatic links stay inside a partition, even before the job has seen a move.
CREATE FUNCTION leave_graph() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM mentions WHERE tenant_id = OLD.tenant_id AND memory_id = OLD.id;
    DELETE FROM links WHERE tenant_id = OLD.tenant_id AND source_id = OLD.id AND origin <> 'stated';
    DELETE FROM links WHERE tenant_id = OLD.tenant_id AND target_id = OLD.id AND origin <> 'stated';
    RETURN NULL;
END $$;
CREATE TRIGGER leave_graph AFTER UPDATE OF partition_id ON memories
    FOR EACH ROW WHEN (OLD.partition_id <> NEW.partition_id) EXECUTE FUNCTION leave_graph();
