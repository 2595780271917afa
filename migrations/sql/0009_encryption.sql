-- A tenant with a row here is encrypted, all of it. Deleting the tenant destroys its key.
CREATE TABLE data_keys (
    tenant_id uuid PRIMARY KEY REFERENCES tenants ON DELETE CASCADE,
    master_id bytea NOT NULL,  -- tells which master key wraps it, and nothing about that key
    wrapped bytea NOT NULL
);
CALL isolate('data_keys', control => true);
