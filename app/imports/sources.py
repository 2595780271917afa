"""The files, folders and addresses whose notes and documents have been imported."""

from datetime import datetime

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.errors import NotFound
from app.core.inputs import MAX_ID, Name, Namespace, check_limit
from app.imports.schemas import ImportQuery
from app.memories.filters import Filters, matching
from app.runtime import Runtime


class SourceQuery(ImportQuery):
    namespace: Namespace | None = Field(default=None, description="This path and those below it.")
    related_user: Name | None = Field(default=None, description="One end user's only.")

    def filters(self) -> Filters:
        return Filters(**self.model_dump(include={"namespace", "related_user"}, exclude_none=True))


class Synced(BaseModel):
    id: int
    name: str
    passages: int = Field(description="Those that are current.")
    synced_at: datetime = Field(description="When an import last found it, changed or not.")
    import_id: int = Field(description="That import.")


class Source(Synced):
    namespace: str | None
    related_user: str | None
    files: int


class SourceFile(Synced):
    session: str = Field(description="List memories with this `session` to get its passages.")


class SourcePage(BaseModel):
    sources: list[Source]
    next_cursor: int | None


class SourceFilePage(BaseModel):
    files: list[SourceFile]
    next_cursor: int | None


async def _files(tx: Transaction, query: SourceQuery, params: Params) -> str:
    """SQL: the files `f` that have passages `c` which the caller may see."""
    return f"""source_files f JOIN LATERAL (
        SELECT count(*) FILTER (WHERE superseded_by IS NULL) AS passages, namespace, related_user
        FROM memories m WHERE m.partition_id = f.partition_id AND m.session = f.session
        AND ({await matching(tx, query.filters(), params)}) IS TRUE GROUP BY 2, 3) c ON true"""


async def list_sources(rt: Runtime, caller: Caller, query: SourceQuery) -> SourcePage:
    """The imported files, folders and addresses that are kept in step, newest first."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    params = Params([query.cursor or MAX_ID, query.limit + 1])
    async with rt.transaction(caller, "read") as tx:
        rows = await tx.sql.fetch(
            f"""SELECT source_number AS id, source, namespace, related_user, count(*) AS files,
                    sum(passages)::bigint AS passages, max(synced_at) AS synced_at,
                    max(import_id) AS import_id
                FROM {await _files(tx, query, params)} WHERE source_number < $1
                GROUP BY 1, 2, 3, 4 ORDER BY 1 DESC LIMIT $2""",
            *params,
        )
    page = [Source(**row, name=tx.codec.open_label(row["source"])) for row in rows[: query.limit]]
    return SourcePage(sources=page, next_cursor=page[-1].id if len(rows) > len(page) else None)


async def list_source_files(
    rt: Runtime, caller: Caller, source_id: int, query: SourceQuery
) -> SourceFilePage:
    """A source's files, in the order in which they were first imported."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    params = Params([source_id, query.cursor or 0, query.limit + 1])
    async with rt.transaction(caller, "read") as tx:
        rows = await tx.sql.fetch(
            f"""SELECT id, path, session, passages, synced_at, import_id
                FROM {await _files(tx, query, params)} WHERE source_number = $1 AND id > $2
                ORDER BY id LIMIT $3""",
            *params,
        )
    if not rows and not query.cursor:
        raise NotFound(f"There is no source {source_id}. List sources to find an id.")
    page = [SourceFile(**row, name=tx.codec.open_label(row["path"])) for row in rows[: query.limit]]
    return SourceFilePage(files=page, next_cursor=page[-1].id if len(rows) > len(page) else None)
