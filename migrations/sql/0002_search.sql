-- What recall searches: a term dictionary with postings, and vectors kept per model.

CREATE TABLE terms (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    id integer,
    term text COLLATE "C" NOT NULL,  -- through the text codec, as a label
    PRIMARY KEY (tenant_id, id)
);
CREATE UNIQUE INDEX terms_text ON terms (tenant_id, term) INCLUDE (id) WHERE term IS NOT NULL;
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
    length integer NOT NULL,
    term_ids integer[] NOT NULL,
    PRIMARY KEY (tenant_id, memory_id),
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CALL isolate('documents');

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
CALL isolate('vectors');

-- How many memories each model has embedded, to notice a backlog without counting rows.
CREATE TABLE vector_sets (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    model_id bigint,
    memories bigint NOT NULL,
    PRIMARY KEY (tenant_id, model_id)
);
CALL isolate('vector_sets');
