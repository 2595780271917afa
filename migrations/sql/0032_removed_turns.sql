-- Turns that were erased or forgotten, which an import of their chat leaves out.
CREATE TABLE removed_turns (
    tenant_id uuid,
    digest bytea,  -- of its place and its id; passes through the text codec
    partition_id integer,  -- only if it had an end user
    PRIMARY KEY (tenant_id, digest),
    FOREIGN KEY (tenant_id, partition_id) REFERENCES partitions ON DELETE CASCADE
);
CREATE INDEX removed_turns_partition ON removed_turns (tenant_id, partition_id)
    WHERE partition_id IS NOT NULL;
CALL isolate('removed_turns');

-- With room for an encrypted id.
DROP INDEX memories_source_id;
CREATE INDEX memories_source_id ON memories (tenant_id, source_id) WHERE octet_length(source_id) <= 128;
