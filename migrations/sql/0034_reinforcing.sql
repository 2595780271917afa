-- A recall sends these along with its commit, as text. A function keeps its plan from call to call.

-- It locks in order of id, so that two recalls cannot deadlock.
CREATE FUNCTION mark_accessed(ids bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE memories SET access_count = access_count + 1, last_accessed = request_time()
    WHERE id = ANY (ARRAY(SELECT id FROM memories WHERE id = ANY (ids)
                          ORDER BY id FOR NO KEY UPDATE));
END $$;

CREATE FUNCTION strengthen_links(ids bigint[], step float8) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE links SET strength = least(1, round((strength + step)::numeric, 6))
    WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM links
        WHERE source_id = ANY (ids) AND target_id + 0 = ANY (ids) AND strength < 1
        ORDER BY source_id, target_id, type FOR NO KEY UPDATE SKIP LOCKED));
END $$;
