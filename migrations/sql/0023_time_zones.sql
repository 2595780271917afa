-- A tenant's time zone, which comes back with every credential.
ALTER TABLE tenants ADD timezone text NOT NULL DEFAULT 'UTC';

DROP FUNCTION authenticate, browser_session, tenant_status;

CREATE FUNCTION tenant_status(tenant uuid) RETURNS TABLE (status text, timezone text)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT t.status, t.timezone FROM tenants t WHERE t.tenant_id = tenant AND t.status <> 'deleting';
END $$;

CREATE FUNCTION authenticate(hash bytea)
RETURNS TABLE (tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text,
               require_related_user boolean, status text, timezone text)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT k.tenant_id, k.id, k.scopes, k.namespace, k.related_user, t.require_related_user, t.status,
           t.timezone
    FROM api_keys k JOIN tenants t ON t.tenant_id = k.tenant_id
    WHERE k.secret_hash = hash AND k.revoked_at IS NULL AND t.status <> 'deleting';
END $$;

CREATE FUNCTION browser_session(hash bytea, moment timestamptz)
RETURNS TABLE (tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text,
               require_related_user boolean, status text, timezone text, key_name text)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT a.*, k.name
    FROM browser_sessions s JOIN api_keys k ON (k.tenant_id, k.id) = (s.tenant_id, s.key_id),
         authenticate(k.secret_hash) a
    WHERE s.token_hash = hash AND s.expires_at > moment;
END $$;

REVOKE ALL ON FUNCTION authenticate, browser_session, tenant_status FROM PUBLIC;

-- Words such as "thé" now have a term of their own, which memories stored until now lack.
INSERT INTO jobs (tenant_id, kind, subject_id, run_at)
SELECT tenant_id, 'index_accents', 0, now() FROM tenants WHERE status <> 'deleting';
