-- A tenant's time zone.
ALTER TABLE tenants ADD timezone text NOT NULL DEFAULT 'UTC';

DROP FUNCTION tenant_status;

CREATE FUNCTION tenant_status(tenant uuid) RETURNS TABLE (status text, timezone text)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT t.status, t.timezone FROM tenants t WHERE t.tenant_id = tenant AND t.status <> 'deleting';
END $$;

REVOKE ALL ON FUNCTION tenant_status FROM PUBLIC;

-- Words such as "thé" now have a term of their own, which memories stored until now lack.
INSERT INTO jobs (tenant_id, kind, subject_id, run_at)
SELECT tenant_id, 'index_accents', 0, now() FROM tenants WHERE status <> 'deleting';
