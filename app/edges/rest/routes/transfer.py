from typing import Annotated, Any

from fastapi import Query, Request
from starlette.responses import StreamingResponse

from app.edges.http.files import A_FILE, attachment, receive_import
from app.edges.http.requests import PathId
from app.edges.rest.routing import ApiRouter, Rt, Who
from app.exports import restore, snapshots
from app.exports import service as export
from app.imports import service as imports
from app.imports import sources
from app.imports.schemas import Import, ImportOptions

router = ApiRouter("transfer")
router.serve("GET", "/imports", imports.list_imports)
router.serve("GET", "/imports/{id}", imports.get_import)
router.serve("POST", "/imports/{id}/undo", imports.undo_import)
router.serve("GET", "/sources", sources.list_sources)
router.serve("GET", "/sources/{id}/files", sources.list_source_files)
router.serve("GET", "/snapshots", snapshots.list_snapshots)
router.serve("POST", "/snapshots", snapshots.take_snapshot, status_code=201)
router.serve("POST", "/snapshots/{id}/restore", restore.restore_snapshot)


@router.get("/export", response_class=StreamingResponse, responses=A_FILE)
async def export_memories(
    rt: Rt, who: Who, query: Annotated[export.ExportQuery, Query()]
) -> StreamingResponse:
    """A streamed file. `POST /imports` reads the JSON back without loss."""
    return attachment(await export.export(rt, who, query))


def _form() -> dict[str, Any]:
    """Described by hand: FastAPI would read a declared form whole, and before checking the key."""
    options = ImportOptions.model_json_schema()["properties"]
    fields = {"file": {"type": "string", "format": "binary"}, **options}
    schema = {"type": "object", "required": ["file"], "properties": fields}
    return {"required": True, "content": {"multipart/form-data": {"schema": schema}}}


@router.post("/imports", status_code=202, openapi_extra={"requestBody": _form()})
async def start_import(rt: Rt, who: Who, request: Request) -> Import:
    """The format is detected from the content. Poll the import until it is `done` or `failed`."""
    return await receive_import(rt, who, request)


@router.get("/snapshots/{id}/download", response_class=StreamingResponse, responses=A_FILE)
async def download_snapshot(
    rt: Rt, who: Who, id: PathId, query: Annotated[export.SnapshotQuery, Query()]
) -> StreamingResponse:
    """The memories as they were, in the JSON export's format, without any erased since."""
    return attachment(await export.export_snapshot(rt, who, id, query.related_user))
