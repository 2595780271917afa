-- One row for each value in a memory's metadata, for filters. `path` and `value` are digests.
CREATE TABLE metadata_values (
    tenant_id uuid,
    memory_id bigint,
    path bigint,
    value bigint,
    number double precision,  -- of a number or a time; null in an encrypted tenant
    PRIMARY KEY (tenant_id, memory_id, value),
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
-- The first predicate is always true, and keeps the planner from walking this to find one memory.
CREATE INDEX metadata_equal ON metadata_values (tenant_id, path, value, memory_id)
    WHERE path IS NOT NULL;
CREATE INDEX metadata_range ON metadata_values (tenant_id, path, number, memory_id)
    WHERE number IS NOT NULL;
ALTER TABLE metadata_values ALTER path SET NOT NULL, ALTER path SET STATISTICS 0,
    ALTER value SET STATISTICS 0, ALTER number SET STATISTICS 0;
CALL isolate('metadata_values');

-- Only a process with the tenant's key can index what is stored already.
INSERT INTO counters (tenant_id, name, value)
SELECT tenant_id, 'metadata_unindexed_below', value + 1 FROM counters WHERE name = 'memories';
INSERT INTO jobs (tenant_id, kind, subject_id, run_at)
SELECT tenant_id, 'index_metadata', 0, now() FROM counters WHERE name = 'memories';
