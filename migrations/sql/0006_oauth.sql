-- OAuth: registered clients, what users granted them, and the keys that sign access tokens.

-- Clients register before any user is known, so they belong to no tenant.
CREATE TABLE oauth_clients (
    id text COLLATE "C" PRIMARY KEY,
    name text NOT NULL,
    redirect_uris text[] NOT NULL,
    secret_hash bytea,  -- null for a public client
    approved boolean NOT NULL DEFAULT false,
    keep_until timestamptz NOT NULL  -- and after that for as long as it has a grant
);
CREATE INDEX oauth_clients_age ON oauth_clients (approved, keep_until);

CREATE TABLE oauth_grants (
    tenant_id uuid,
    id bigint,
    key_id bigint NOT NULL,
    client_id text COLLATE "C" NOT NULL REFERENCES oauth_clients,
    client_name text NOT NULL,
    scopes text[] NOT NULL,
    namespace text COLLATE "C",
    related_user text COLLATE "C",
    resources text[] NOT NULL,
    redirect_uri text NOT NULL,
    redirect_uri_stated boolean NOT NULL,
    code_hash bytea NOT NULL UNIQUE,
    code_challenge text NOT NULL,
    -- Both are null until the code is redeemed. app/grants/sessions.py explains them.
    session_hash bytea UNIQUE,
    refresh_hash bytea,
    created_at timestamptz NOT NULL,
    refreshed_at timestamptz,
    expires_at timestamptz NOT NULL,  -- the code's, and then the latest refresh token's
    PRIMARY KEY (tenant_id, id),
    FOREIGN KEY (tenant_id, key_id) REFERENCES api_keys ON DELETE CASCADE
);
CREATE INDEX oauth_grants_key ON oauth_grants (tenant_id, key_id) WHERE key_id IS NOT NULL;
CREATE INDEX oauth_grants_client ON oauth_grants (client_id);
CREATE INDEX oauth_grants_expiry ON oauth_grants (expires_at);
CALL isolate('oauth_grants', control => true);

CREATE FUNCTION drop_grants_of_key() RETURNS trigger
LANGUAGE plpgsql SET search_path = reverie, pg_temp AS $$
BEGIN
    DELETE FROM oauth_grants WHERE (tenant_id, key_id) = (NEW.tenant_id, NEW.id);
    RETURN NULL;
END $$;
CREATE TRIGGER drop_grants AFTER UPDATE OF revoked_at ON api_keys
    FOR EACH ROW WHEN (NEW.revoked_at IS NOT NULL) EXECUTE FUNCTION drop_grants_of_key();

-- The newest key signs. Two UUIDs are 244 bits from the server's strong generator.
CREATE TABLE oauth_signing_keys (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    secret bytea NOT NULL DEFAULT sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())),
    accepted_until timestamptz NOT NULL DEFAULT 'infinity'
);
INSERT INTO oauth_signing_keys DEFAULT VALUES;

CREATE FUNCTION oauth_signing_key() RETURNS SETOF oauth_signing_keys
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
    SELECT * FROM oauth_signing_keys ORDER BY id DESC LIMIT 1
$$;

CREATE FUNCTION oauth_client(client text) RETURNS SETOF oauth_clients
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
    SELECT * FROM oauth_clients WHERE id = client
$$;

CREATE FUNCTION oauth_add_client(client text, title text, uris text[], hash bytea, until timestamptz)
RETURNS void LANGUAGE sql SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
    INSERT INTO oauth_clients (id, name, redirect_uris, secret_hash, keep_until)
    VALUES (client, title, uris, hash, until)
$$;

CREATE FUNCTION oauth_keep_client(client text, until timestamptz) RETURNS SETOF text
LANGUAGE sql SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
    UPDATE oauth_clients SET approved = true, keep_until = until WHERE id = client RETURNING id
$$;

-- Each registration clears more than it adds, and waits for no lock.
CREATE FUNCTION oauth_prune(moment timestamptz, most_unapproved integer) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
    DELETE FROM oauth_grants WHERE (tenant_id, id) IN (
        SELECT tenant_id, id FROM oauth_grants WHERE expires_at <= moment
        LIMIT 100 FOR UPDATE SKIP LOCKED);
    DELETE FROM oauth_clients WHERE id IN (
        SELECT id FROM oauth_clients c WHERE approved AND keep_until <= moment
            AND NOT EXISTS (SELECT FROM oauth_grants WHERE client_id = c.id)
        LIMIT 100 FOR UPDATE SKIP LOCKED);
    DELETE FROM oauth_clients WHERE id IN (
        SELECT id FROM oauth_clients WHERE NOT approved AND keep_until <= greatest(moment, (
            SELECT keep_until FROM oauth_clients WHERE NOT approved
            ORDER BY keep_until DESC OFFSET most_unapproved LIMIT 1))
        LIMIT 100 FOR UPDATE SKIP LOCKED);
$$;

-- A live grant, by the hash of its code or of its session.
CREATE FUNCTION oauth_grant(code bytea, session bytea, moment timestamptz) RETURNS SETOF oauth_grants
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
    SELECT * FROM oauth_grants WHERE (code_hash = code OR session_hash = session) AND expires_at > moment
$$;

-- All that checking an access token needs, in one call.
CREATE FUNCTION oauth_access(session bytea, signing_key integer, moment timestamptz)
RETURNS TABLE (secret bytea, tenant_id uuid, id bigint, key_id bigint, client_id text, scopes text[],
               namespace text, related_user text, require_related_user boolean)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT s.secret, g.tenant_id, g.id, g.key_id, g.client_id, g.scopes, g.namespace, g.related_user,
           t.require_related_user
    FROM oauth_grants g
    JOIN api_keys k ON (k.tenant_id, k.id) = (g.tenant_id, g.key_id) AND k.revoked_at IS NULL
    JOIN tenants t ON t.tenant_id = g.tenant_id
    JOIN oauth_signing_keys s ON s.id = signing_key AND s.accepted_until > moment
    WHERE g.session_hash = session;
END $$;
REVOKE ALL ON FUNCTION oauth_signing_key, oauth_client, oauth_add_client, oauth_keep_client,
    oauth_prune, oauth_grant, oauth_access FROM PUBLIC;
