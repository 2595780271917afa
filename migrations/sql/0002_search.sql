-- What recall searches: a term dictionary with postings, and vectors kept per model.
-- What dreams derived is counted apart, and filed under the negative of its partition's id.

CREATE TABLE terms (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    id integer,
    memories integer NOT NULL,  -- how many hold it
    derived integer NOT NULL,
    term text COLLATE "C" NOT NULL,  -- through the text codec, as a label
    PRIMARY KEY (tenant_id, id)
) WITH (fillfactor = 70);
CREATE UNIQUE INDEX terms_text ON terms (tenant_id, term) WHERE term IS NOT NULL;
ALTER TABLE terms ALTER term SET STATISTICS 0;
CALL isolate('terms');

-- No foreign keys: checking one per word would slow every write. `documents` says what to remove.
CREATE TABLE postings (
    tenant_id uuid,
    term_id integer,
    partition_id integer,
    memory_id bigint,
    frequency integer NOT NULL,
    length integer NOT NULL,
    PRIMARY KEY (tenant_id, term_id, partition_id, memory_id) INCLUDE (frequency, length)
);
CALL isolate('postings');

CREATE TABLE documents (
    tenant_id uuid,
    memory_id bigint,
    partition_id integer NOT NULL,
    turn integer,  -- its place in its session
    body text NOT NULL,  -- term ids in order, traits and dates; through the text codec
    PRIMARY KEY (tenant_id, memory_id),
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
ALTER TABLE documents ALTER body SET STORAGE MAIN, ALTER body SET STATISTICS 0;
CALL isolate('documents');

-- What BM25 needs to know of a collection. Partition 0 stands for the whole tenant.
CREATE TABLE index_sizes (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    partition_id integer,
    memories bigint NOT NULL,
    terms bigint NOT NULL,
    derived bigint NOT NULL,
    PRIMARY KEY (tenant_id, partition_id)
) WITH (fillfactor = 70);
CALL isolate('index_sizes');

-- The predicate is always true, and keeps the planner from walking this index for other queries.
CREATE INDEX memories_time ON memories (tenant_id, occurred_at) WHERE occurred_at > '-infinity';
CREATE INDEX memories_notes ON memories (tenant_id, partition_id, id)
    WHERE session IS NULL AND source IS DISTINCT FROM 'dream';

CREATE TABLE vectors (
    tenant_id uuid,
    memory_id bigint,
    model_id bigint,  -- a hash of the model's name and dimensions
    fragment integer,
    partition_id integer NOT NULL,
    embedding halfvec NOT NULL,
    PRIMARY KEY (tenant_id, memory_id, model_id, fragment),
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
ALTER TABLE vectors ALTER embedding SET STORAGE MAIN, ALTER embedding SET STATISTICS 0;
CREATE INDEX vectors_partition ON vectors (tenant_id, model_id, partition_id) WHERE model_id IS NOT NULL;
-- A large tenant also gets an HNSW index of its own: see app/memories/vector_index.py.
CALL isolate('vectors');

-- How many memories each model has embedded, to notice a backlog without counting rows.
CREATE TABLE vector_sets (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    model_id bigint,
    memories bigint NOT NULL,
    PRIMARY KEY (tenant_id, model_id)
);
CALL isolate('vector_sets');
