-- What each run of /v1/ask did. It holds no text, and like the event log it outlives its memories.
CREATE TABLE ask_runs (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    id bigint,
    at timestamptz NOT NULL,
    key_id bigint,
    outcome text NOT NULL,
    lookups text[] NOT NULL,
    memory_ids bigint[] NOT NULL,
    cited_ids bigint[] NOT NULL,
    model text,
    steps integer NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    PRIMARY KEY (tenant_id, id)
);
CALL isolate('ask_runs');
