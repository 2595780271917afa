-- Working-memory values, and the index that finds which memories speak of the same thing.

CREATE TABLE state_values (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    id bigint,
    updated_at timestamptz NOT NULL,
    expires_at timestamptz,
    address bytea NOT NULL,  -- a hash of the next three, which together can outgrow an index entry
    namespace text COLLATE "C",
    related_user text COLLATE "C",
    key text COLLATE "C" NOT NULL,
    value text NOT NULL,  -- JSON, through the text codec
    PRIMARY KEY (tenant_id, id)
);
CREATE UNIQUE INDEX state_values_address ON state_values (tenant_id, address) WHERE address IS NOT NULL;
CREATE INDEX state_values_user ON state_values (tenant_id, related_user, id) WHERE related_user IS NOT NULL;
CREATE INDEX state_values_expiry ON state_values (tenant_id, expires_at) WHERE expires_at IS NOT NULL;
ALTER TABLE state_values ALTER value SET STATISTICS 0;
CALL isolate('state_values');

CREATE TABLE fact_topics (
    tenant_id uuid,
    memory_id bigint,
    occurred_at timestamptz NOT NULL,
    partition_id integer NOT NULL,
    lasting boolean NOT NULL,  -- the memory says who someone is or what they like: a profile wants it
    topic text COLLATE "C",  -- a label, through the text codec
    PRIMARY KEY (tenant_id, memory_id, topic),
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX fact_topics_timeline ON fact_topics (tenant_id, partition_id, topic, occurred_at, memory_id)
    WHERE partition_id IS NOT NULL;
ALTER TABLE fact_topics ALTER topic SET STATISTICS 0;
CALL isolate('fact_topics');
