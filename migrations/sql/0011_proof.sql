-- Wallet sign-in. An attached wallet is a key whose secret nobody holds, so that the apps it
-- approves, the audit and revoking all work as they do for any key.
ALTER TABLE api_keys
    ADD wallet text COLLATE "C",
    ADD allow_clude boolean NOT NULL DEFAULT false,
    ADD issued_to_wallet bigint;  -- on a key that a sign-in yielded: the wallet's own key
CREATE UNIQUE INDEX api_keys_wallet ON api_keys (wallet) WHERE wallet IS NOT NULL AND revoked_at IS NULL;

CREATE FUNCTION find_wallet(address text)
RETURNS TABLE (tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text,
               require_related_user boolean, status text, allow_clude boolean)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
    SELECT tenant_id, k.id, k.scopes, k.namespace, k.related_user, t.require_related_user, t.status,
           k.allow_clude
    FROM api_keys k JOIN tenants t USING (tenant_id)
    WHERE k.wallet = address AND k.revoked_at IS NULL AND t.status <> 'deleting'
$$;

-- Hashes of the challenges that are still open, and of the Clude messages that have been used.
CREATE TABLE wallet_messages (
    hash bytea PRIMARY KEY,
    expires_at timestamptz NOT NULL
);
CREATE INDEX wallet_messages_expiry ON wallet_messages (expires_at);

-- Returns no row if it was there already.
CREATE FUNCTION note_wallet_message(message bytea, moment timestamptz, until timestamptz)
RETURNS SETOF boolean LANGUAGE sql SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
    DELETE FROM wallet_messages WHERE hash IN
        (SELECT hash FROM wallet_messages WHERE expires_at < moment LIMIT 100 FOR UPDATE SKIP LOCKED);
    INSERT INTO wallet_messages VALUES (message, until) ON CONFLICT DO NOTHING RETURNING true;
$$;

CREATE FUNCTION take_wallet_message(message bytea, moment timestamptz)
RETURNS SETOF boolean LANGUAGE sql SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
    DELETE FROM wallet_messages WHERE hash = message AND expires_at > moment RETURNING true
$$;
REVOKE ALL ON FUNCTION find_wallet, note_wallet_message, take_wallet_message FROM PUBLIC;

-- The verifiable log: docs/verifiable-log.md. An event has one entry, or one for each version of a
-- memory that it commits to. Nothing refers to `events`: an entry must outlive a removed event.
CREATE TABLE log_entries (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    position bigint,
    seq bigint NOT NULL,
    version integer,
    adopted boolean NOT NULL,  -- chained by the operator, after it was logged
    commitment bytea,
    nonce bytea NOT NULL,  -- or a neighbour's receipt would let this event be guessed from its hash
    key_id bytea NOT NULL,
    tag bytea NOT NULL,  -- authenticates the whole tree up to here
    nodes bytea[] NOT NULL,  -- the leaf, then each subtree that it completes
    PRIMARY KEY (tenant_id, position)
);
CREATE INDEX log_entries_event ON log_entries (tenant_id, seq) WHERE seq IS NOT NULL;
CALL isolate('log_entries');
CREATE INDEX events_erasures ON events (tenant_id, subject_id)
    WHERE kind IN ('memory.deleted', 'history.erased');

CREATE TABLE log_salts (
    tenant_id uuid,
    position bigint,
    memory_id bigint NOT NULL,
    version integer NOT NULL,
    salt text NOT NULL,  -- through the text codec: with it, a guess at the text can be confirmed
    PRIMARY KEY (tenant_id, position),
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX log_salts_memory ON log_salts (tenant_id, memory_id, version) WHERE memory_id IS NOT NULL;
ALTER TABLE log_salts ALTER salt SET STATISTICS 0;
CALL isolate('log_salts');

CREATE FUNCTION drop_salts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM reverie.log_salts
    WHERE tenant_id = OLD.tenant_id AND memory_id = OLD.memory_id AND version = OLD.version;
    RETURN NULL;
END $$;
CREATE TRIGGER drop_salts AFTER DELETE ON memory_versions FOR EACH ROW EXECUTE FUNCTION drop_salts();

-- A transaction is saved before it is sent, so that a retry sends the same one and pays once.
CREATE TABLE log_anchors (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    size bigint,
    signature text NOT NULL,
    transaction bytea NOT NULL,
    last_valid_height bigint NOT NULL,
    confirmed_at timestamptz,
    PRIMARY KEY (tenant_id, size)
);
CREATE UNIQUE INDEX log_anchors_pending ON log_anchors (tenant_id) WHERE confirmed_at IS NULL;
CALL isolate('log_anchors');
