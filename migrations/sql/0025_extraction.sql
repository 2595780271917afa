-- What an LLM adds to the facts that the local models found.

ALTER TABLE facts
    ADD extracted boolean NOT NULL DEFAULT false,  -- the LLM found it, so a new reading keeps it
    ADD text text;  -- the LLM's sentence, sealed
ALTER TABLE facts ALTER text SET STATISTICS 0;
ALTER TABLE fact_replacements ADD llm_ended boolean;  -- its verdict, if it gave one

-- A memory waits for the LLM from its first reading on, whether or not extraction is on.
ALTER TABLE fact_readings
    ADD extract_from integer DEFAULT 0,  -- in characters; null once all of it is done
    ADD extract_failures integer NOT NULL DEFAULT 0,
    ADD extract_after timestamptz;
CREATE INDEX fact_readings_waiting ON fact_readings (tenant_id, memory_id)
    WHERE extract_from IS NOT NULL;

ALTER TABLE fact_progress
    ADD extraction_off boolean NOT NULL DEFAULT false,
    ADD extraction_problem text;

-- The memories that a fact's text takes words from, its own included.
CREATE TABLE fact_sources (
    tenant_id uuid,
    fact_id bigint,
    memory_id bigint,
    PRIMARY KEY (tenant_id, fact_id, memory_id),
    FOREIGN KEY (tenant_id, fact_id) REFERENCES facts ON DELETE CASCADE
);
CREATE INDEX fact_sources_memory ON fact_sources (tenant_id, memory_id) WHERE memory_id IS NOT NULL;
CALL isolate('fact_sources');

-- A text goes with any of its sources, and so does its search key. The fact stays, as its quote,
-- until the LLM has read its memory again.
CREATE FUNCTION fact_source_changed() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT AS $$
DECLARE fact record;
BEGIN
    -- A tenant that is being deleted takes its facts along.
    IF current_user <> request_role() THEN RETURN OLD; END IF;
    FOR fact IN SELECT fact_id AS id, (SELECT memory_id FROM facts WHERE id = s.fact_id)
                FROM fact_sources s WHERE memory_id = OLD.id LOOP
        UPDATE facts SET text = NULL WHERE id = fact.id;
        DELETE FROM fact_sources WHERE fact_id = fact.id;
        DELETE FROM vectors WHERE memory_id = fact.memory_id AND fragment = -fact.id;
        UPDATE fact_readings SET extract_from = 0 WHERE memory_id = fact.memory_id;
    END LOOP;
    RETURN OLD;
END $$;
CREATE TRIGGER fact_source_erased BEFORE DELETE ON memories
    FOR EACH ROW EXECUTE FUNCTION fact_source_changed();
CREATE TRIGGER fact_source_edited AFTER UPDATE OF version ON memories FOR EACH ROW
    WHEN (OLD.fingerprint <> NEW.fingerprint AND OLD.version <> NEW.version)
    EXECUTE FUNCTION fact_source_changed();
CREATE TRIGGER fact_source_forgotten AFTER UPDATE OF forgotten_at ON memories FOR EACH ROW
    WHEN (OLD.forgotten_at IS NULL AND NEW.forgotten_at IS NOT NULL)
    EXECUTE FUNCTION fact_source_changed();
