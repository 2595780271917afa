-- The keyword index keeps no row that two partitions share, and no row for each word of a memory.

-- A number that no other open transaction of the tenant has. A total that is kept as one row for
-- each stripe can be added to without waiting. There are only as many as ever wrote at once.
CREATE FUNCTION own_stripe() RETURNS integer LANGUAGE plpgsql AS $$
DECLARE stripe integer = 0;
BEGIN
    WHILE NOT pg_try_advisory_xact_lock(
        hashtextextended(current_setting('reverie.tenant'), stripe)) LOOP
        stripe = stripe + 1;
    END LOOP;
    RETURN stripe;
END $$;
ALTER TABLE index_sizes ADD stripe integer NOT NULL DEFAULT 0,  -- always 0 for a real partition
    DROP CONSTRAINT index_sizes_pkey, ADD PRIMARY KEY (tenant_id, partition_id, stripe);
ALTER TABLE vector_sets ADD stripe integer NOT NULL DEFAULT 0, SET (fillfactor = 70),
    DROP CONSTRAINT vector_sets_pkey, ADD PRIMARY KEY (tenant_id, model_id, stripe);
DELETE FROM counters WHERE name IN ('terms', 'searchable');

-- A new term's id is a hash of this and the term, so that writers agree on it without a lock.
-- Encrypting the tenant replaces it, after which the ids tell nothing of the words.
ALTER TABLE tenants ADD term_salt uuid NOT NULL DEFAULT gen_random_uuid();
ALTER TABLE tenants ALTER term_salt SET STATISTICS 0;

-- A block of the memories in one partition that hold one term. The word goes with its last block.
-- No foreign keys: checking one per word would slow every write. `documents` says what to remove.
CREATE TABLE blocks (
    tenant_id uuid,
    first_id bigint,  -- no memory in the block has a lower id
    partition_id integer,
    term_id integer NOT NULL,  -- what stands for the term in the partition's documents
    entries bigint[] NOT NULL,  -- the latest first; app/search/postings.py has their layout
    term text COLLATE "C"  -- through the text codec, as a label
) WITH (fillfactor = 90);
INSERT INTO blocks
SELECT tenant_id, first_id, partition_id, term_id, entries, term
FROM (SELECT tenant_id, term_id, partition_id, min(memory_id) AS first_id,
             array_agg((memory_id << 27) | (least(frequency, 2047) << 16) | least(length, 65535)
                       ORDER BY memory_id DESC) AS entries
      FROM (SELECT *, (row_number() OVER (PARTITION BY tenant_id, term_id, partition_id
                                          ORDER BY memory_id) - 1) / 128 AS block FROM postings) p
      GROUP BY tenant_id, term_id, partition_id, block) b
JOIN (SELECT tenant_id, id AS term_id, term FROM terms) t USING (tenant_id, term_id);
DROP TABLE postings, terms;

ALTER TABLE blocks RENAME TO postings;
ALTER TABLE postings ADD PRIMARY KEY (tenant_id, term, partition_id, first_id),
    ALTER term SET STATISTICS 0, ALTER entries SET STATISTICS 0;
-- The predicate is always true, and keeps the planner from walking this index for other queries.
CREATE INDEX postings_term_id ON postings (tenant_id, partition_id, term_id)
    WHERE term_id IS NOT NULL;
CALL isolate('postings');
ANALYZE postings;
