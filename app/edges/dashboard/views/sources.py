"""Imported files and folders, at a cost that does not follow their size."""

from dataclasses import dataclass
from datetime import datetime

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.inputs import MAX_ID
from app.imports.sources import SourceQuery
from app.memories.filters import matching, partitions_in_reach
from app.runtime import Runtime

FILES_COUNTED = 1000


@dataclass(frozen=True)
class SourceLine:
    id: int
    name: str
    namespace: str | None
    related_user: str | None
    files: int  # up to one more than `FILES_COUNTED`
    synced_at: datetime


async def source_lines(
    rt: Runtime, caller: Caller, query: SourceQuery
) -> tuple[list[SourceLine], int | None]:
    """The newest first, and the next cursor. A source lies in one partition, and is listed if the
    caller can see one of its passages."""
    params = Params([query.cursor or MAX_ID, query.limit + 1])
    async with rt.transaction(caller, "read") as tx:
        partitions = await partitions_in_reach(tx, query.filters())
        in_reach = "true" if partitions is None else f"partition_id = ANY ({params(partitions)})"
        rows = await tx.sql.fetch(
            f"""WITH RECURSIVE numbers (n) AS (
                    SELECT $1::bigint UNION ALL
                    SELECT (SELECT source_number FROM source_files
                            WHERE source_number < n AND {in_reach} ORDER BY 1 DESC LIMIT 1)
                    FROM numbers WHERE n IS NOT NULL)
                SELECT * FROM (
                    SELECT n AS id, seen.* FROM numbers, LATERAL (
                        SELECT source, namespace, related_user FROM source_files f, LATERAL (
                            SELECT namespace, related_user FROM memories m
                            WHERE m.partition_id = f.partition_id AND m.session = f.session
                              AND ({await matching(tx, query.filters(), params)}) IS TRUE LIMIT 1) m
                        WHERE source_number = n LIMIT 1) seen
                    WHERE n < $1 LIMIT $2) s, LATERAL (
                    SELECT count(*), max(synced_at) FROM (
                        SELECT synced_at FROM source_files
                        WHERE source_number = s.id AND synced_at > '-infinity'
                        ORDER BY 1 DESC LIMIT {FILES_COUNTED + 1}) latest) counted
                ORDER BY id DESC""",
            *params,
        )
    lines = [SourceLine(n, tx.codec.open_label(name), *rest) for n, name, *rest in rows]
    return lines[: query.limit], lines[query.limit - 1].id if lines[query.limit :] else None
