-- Who is signed in to the dashboard. A session stands for a key, and has no rights of its own.

CREATE TABLE browser_sessions (
    tenant_id uuid,
    token_hash bytea UNIQUE,
    key_id bigint NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (tenant_id, token_hash),
    FOREIGN KEY (tenant_id, key_id) REFERENCES api_keys ON DELETE CASCADE
);
CREATE INDEX browser_sessions_key ON browser_sessions (tenant_id, key_id) WHERE key_id IS NOT NULL;
CALL isolate('browser_sessions', control => true);

-- Through `authenticate`, so that whatever ends a key ends its sessions.
CREATE FUNCTION browser_session(hash bytea, moment timestamptz)
RETURNS TABLE (tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text,
               require_related_user boolean, status text, key_name text)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT a.tenant_id, a.key_id, a.scopes, a.namespace, a.related_user, a.require_related_user,
           a.status, k.name
    FROM browser_sessions s JOIN api_keys k ON (k.tenant_id, k.id) = (s.tenant_id, s.key_id),
         authenticate(k.secret_hash) a
    WHERE s.token_hash = hash AND s.expires_at > moment;
END $$;
REVOKE ALL ON FUNCTION browser_session FROM PUBLIC;
