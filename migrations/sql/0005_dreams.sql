-- Dreams: what waits for one, what each did, and what the model has cost.

CREATE TABLE dream_schedules (
    tenant_id uuid PRIMARY KEY REFERENCES tenants ON DELETE CASCADE,
    paused boolean NOT NULL DEFAULT false,
    importance double precision NOT NULL DEFAULT 0,  -- of the episodes since the last dream
    dreamed_at timestamptz
);
CALL isolate('dream_schedules');

-- What each phase has yet to read, so that a dream costs what is new.
CREATE TABLE dream_input (
    tenant_id uuid,
    memory_id bigint,
    phase text COLLATE "C",
    partition_id integer NOT NULL,
    fades_at timestamptz,  -- compaction's input waits until the decay run clears this
    tried_by bigint NOT NULL DEFAULT 0,  -- the last dream that looked at it and left it
    failures integer NOT NULL DEFAULT 0,
    PRIMARY KEY (tenant_id, memory_id, phase),
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX dream_input_ready ON dream_input (tenant_id, partition_id, phase, memory_id)
    WHERE fades_at IS NULL;
CREATE INDEX dream_input_fading ON dream_input (tenant_id, fades_at) WHERE fades_at IS NOT NULL;
CALL isolate('dream_input');

CREATE TABLE dreams (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    id bigint,
    status text NOT NULL DEFAULT 'queued',
    trigger text NOT NULL,
    period timestamptz,  -- null for a request
    preview boolean NOT NULL DEFAULT false,
    actor text NOT NULL,
    partitions integer[],  -- null for all. Ids, so that no end user's name outlives their memories
    last_memory_id bigint,  -- later memories are left to the next dream, so that this one ends
    created_at timestamptz NOT NULL,
    started_at timestamptz,
    finished_at timestamptz,
    undone_at timestamptz,
    kept_until timestamptz,  -- null for good
    error text,
    PRIMARY KEY (tenant_id, id)
);
CREATE UNIQUE INDEX dreams_period ON dreams (tenant_id, trigger, period) WHERE period IS NOT NULL;
CREATE INDEX dreams_unfinished ON dreams (tenant_id, id) WHERE finished_at IS NULL;
CREATE INDEX dreams_passing ON dreams (tenant_id, kept_until) WHERE kept_until IS NOT NULL;
CALL isolate('dreams');

-- By partition, so that a confined key is told of its own only.
CREATE TABLE dream_reports (
    tenant_id uuid,
    dream_id bigint,
    partition_id integer,
    phase text COLLATE "C",
    read integer NOT NULL,
    written integer NOT NULL,
    linked integer NOT NULL,
    dropped integer NOT NULL,
    waiting integer NOT NULL,
    tokens integer NOT NULL,
    error text,
    PRIMARY KEY (tenant_id, dream_id, partition_id, phase),
    FOREIGN KEY (tenant_id, dream_id) REFERENCES dreams ON DELETE CASCADE
);
CALL isolate('dream_reports');

-- A note outlives a memory that was deleted or undone, so that it is not dreamed again.
CREATE TABLE dream_notes (
    tenant_id uuid,
    id bigint,
    dream_id bigint NOT NULL,
    partition_id integer NOT NULL,
    phase text COLLATE "C" NOT NULL,
    memory_id bigint,
    draft text,  -- a preview's note as JSON, through the text codec
    outdated boolean NOT NULL DEFAULT false,  -- one of its sources has been superseded
    PRIMARY KEY (tenant_id, id),
    FOREIGN KEY (tenant_id, dream_id) REFERENCES dreams ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE SET NULL (memory_id)
);
CREATE INDEX dream_notes_dream ON dream_notes (tenant_id, dream_id, id) WHERE dream_id IS NOT NULL;
CREATE INDEX dream_notes_memory ON dream_notes (tenant_id, memory_id) WHERE memory_id IS NOT NULL;
CREATE INDEX dream_notes_phase ON dream_notes (tenant_id, partition_id, phase, id)
    WHERE partition_id IS NOT NULL;
CREATE INDEX dream_notes_outdated ON dream_notes (tenant_id) WHERE outdated;
ALTER TABLE dream_notes ALTER draft SET STATISTICS 0;
CALL isolate('dream_notes');

CREATE TABLE dream_sources (
    tenant_id uuid,
    note_id bigint,
    source_id bigint,
    PRIMARY KEY (tenant_id, note_id, source_id),
    FOREIGN KEY (tenant_id, note_id) REFERENCES dream_notes ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, source_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX dream_sources_source ON dream_sources (tenant_id, source_id) WHERE source_id IS NOT NULL;
CALL isolate('dream_sources');

CREATE TABLE dream_links (
    tenant_id uuid,
    dream_id bigint,
    source_id bigint,
    target_id bigint,
    type text COLLATE "C",
    PRIMARY KEY (tenant_id, dream_id, source_id, target_id, type),
    FOREIGN KEY (tenant_id, dream_id) REFERENCES dreams ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, source_id) REFERENCES memories ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, target_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX dream_links_source ON dream_links (tenant_id, source_id) WHERE source_id IS NOT NULL;
CREATE INDEX dream_links_target ON dream_links (tenant_id, target_id) WHERE target_id IS NOT NULL;
CALL isolate('dream_links');

-- What became of a `contradicts` link. An `unsure` pair stays open, but for the user alone.
CREATE TABLE verdicts (
    tenant_id uuid,
    low_id bigint,
    high_id bigint CHECK (high_id > low_id),
    verdict text NOT NULL,
    dream_id bigint,  -- null when the user settled it
    PRIMARY KEY (tenant_id, low_id, high_id),
    FOREIGN KEY (tenant_id, low_id) REFERENCES memories ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, high_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX verdicts_high ON verdicts (tenant_id, high_id) WHERE high_id IS NOT NULL;
CALL isolate('verdicts');
CREATE INDEX links_contradicts ON links (tenant_id, source_id, target_id) WHERE type = 'contradicts';

CREATE TABLE llm_usage (
    tenant_id uuid REFERENCES tenants ON DELETE CASCADE,
    day date,
    account integer,  -- an end user's first partition, or 0 for no end user
    tokens bigint NOT NULL,
    PRIMARY KEY (tenant_id, day, account)
);
CALL isolate('llm_usage');

CREATE FUNCTION wake_dream_intake() RETURNS void LANGUAGE sql AS $$
    INSERT INTO jobs (kind, subject_id, run_at) VALUES ('dream_intake', 0, request_time())
    ON CONFLICT (tenant_id, kind, subject_id) DO UPDATE
    SET run_at = least(jobs.run_at, excluded.run_at),
        requested_at = least(jobs.requested_at, excluded.run_at)
$$;

-- Removes notes, and gives their sources back to the phase that wrote them.
CREATE FUNCTION dream_again(notes bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF cardinality(notes) = 0 THEN RETURN; END IF;
    INSERT INTO dream_input (memory_id, phase, partition_id)
    SELECT DISTINCT m.id, n.phase, m.partition_id FROM dream_notes n,
        LATERAL (SELECT source_id FROM dream_sources WHERE note_id = n.id OFFSET 0) s,
        LATERAL (SELECT id, partition_id FROM memories WHERE id = s.source_id LIMIT 1) m
    WHERE n.id = ANY (notes) AND n.draft IS NULL ON CONFLICT DO NOTHING;
    IF FOUND THEN PERFORM wake_dream_intake(); END IF;
    DELETE FROM dream_notes WHERE id = ANY (notes);
END $$;

CREATE FUNCTION dream_source_changed() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT AS $$
DECLARE notes bigint[] := ARRAY(SELECT note_id FROM dream_sources
                                WHERE tenant_id = OLD.tenant_id AND source_id = OLD.id);
BEGIN
    -- A tenant that is being deleted takes its notes along.
    IF cardinality(notes) = 0 OR current_user <> request_role() THEN RETURN OLD; END IF;
    IF TG_OP = 'DELETE' THEN
        PERFORM dream_again(notes);
        RETURN OLD;
    END IF;
    IF NEW.version <> OLD.version THEN
        -- An edit of the text has already erased the memories that rested on it.
        PERFORM dream_again(ARRAY(SELECT id FROM dream_notes
                                  WHERE id = ANY (notes) AND memory_id IS NULL));
        UPDATE memories SET expires_at = least(expires_at, NEW.expires_at)
        WHERE id = ANY (ARRAY(SELECT memory_id FROM dream_notes WHERE id = ANY (notes)));
    END IF;
    IF NEW.superseded_by IS NOT NULL THEN
        UPDATE dream_notes SET outdated = true WHERE id = ANY (notes);
        PERFORM wake_dream_intake();
    END IF;
    RETURN OLD;
END $$;
CREATE TRIGGER dream_source_erased BEFORE DELETE ON memories
    FOR EACH ROW EXECUTE FUNCTION dream_source_changed();
CREATE TRIGGER dream_source_edited AFTER UPDATE OF version, superseded_by ON memories
    FOR EACH ROW EXECUTE FUNCTION dream_source_changed();
