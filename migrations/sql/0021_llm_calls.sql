-- What the LLM was used for. `llm_usage` stays the budget's ledger, which also holds reservations.
CREATE TABLE llm_calls (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    day date,
    key_id bigint,  -- 0 for background work
    model text,
    purpose text,
    calls bigint NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    PRIMARY KEY (tenant_id, day, key_id, model, purpose)
);
CALL isolate('llm_calls');
