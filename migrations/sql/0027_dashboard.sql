-- When keys were last used, the names of apps that have gone, and what keeps each page's cost flat.

ALTER TABLE api_keys ADD last_used_at timestamptz;

-- Every credential now comes back with that time, and with its tenant's time zone.
DROP FUNCTION authenticate, browser_session;

CREATE FUNCTION authenticate(hash bytea)
RETURNS TABLE (tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text,
               require_related_user boolean, status text, timezone text, last_used_at timestamptz)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT k.tenant_id, k.id, k.scopes, k.namespace, k.related_user, t.require_related_user, t.status,
           t.timezone, k.last_used_at
    FROM api_keys k JOIN tenants t ON t.tenant_id = k.tenant_id
    WHERE k.secret_hash = hash AND k.revoked_at IS NULL AND t.status <> 'deleting';
END $$;

CREATE FUNCTION browser_session(hash bytea, moment timestamptz)
RETURNS TABLE (tenant_id uuid, key_id bigint, scopes text[], namespace text, related_user text,
               require_related_user boolean, status text, timezone text, last_used_at timestamptz,
               key_name text)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = reverie, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT a.*, k.name
    FROM browser_sessions s JOIN api_keys k ON (k.tenant_id, k.id) = (s.tenant_id, s.key_id),
         authenticate(k.secret_hash) a
    WHERE s.token_hash = hash AND s.expires_at > moment;
END $$;

REVOKE ALL ON FUNCTION authenticate, browser_session FROM PUBLIC;

-- A grant is deleted when it ends, and the audit log must still say whose it was.
CREATE TABLE app_names (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    id bigint,
    name text NOT NULL,
    PRIMARY KEY (tenant_id, id)
);
INSERT INTO app_names SELECT tenant_id, id, client_name FROM oauth_grants;
CALL isolate('app_names');

-- As elsewhere, a predicate that is always true keeps the planner off an index in other queries.
CREATE INDEX memories_type_time ON memories (tenant_id, type, occurred_at) WHERE type > '';
CREATE INDEX memories_for_profile ON memories
    (tenant_id, partition_id, (type = 'self_model'), (key IS NULL), derived,
     starts_with(coalesce(session, ''), 'file:'), importance DESC, occurred_at DESC, id DESC)
    WHERE type <> 'introspective' AND (type <> 'episodic' OR key IS NOT NULL OR importance >= 0.7)
        AND (NOT starts_with(coalesce(session, ''), 'file:') OR source = 'notes' OR key IS NOT NULL)
        AND lower(coalesce(speaker, '')) <> ALL ('{assistant,ai,bot,model,chatgpt,claude,gemini}');
CREATE INDEX partitions_namespace ON partitions (tenant_id, namespace) WHERE namespace IS NOT NULL;
CREATE INDEX facts_dismissed ON facts (tenant_id, partition_id) WHERE decision = 'dismissed';
CREATE INDEX events_rare ON events (tenant_id, seq) WHERE NOT starts_with(kind, 'memory.');
