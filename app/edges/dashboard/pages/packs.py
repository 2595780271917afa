from fastapi import Response

from app.edges.dashboard.routing import PageRouter
from app.edges.dashboard.visitors import SignedIn
from app.edges.http.files import attachment, receive_import
from app.edges.http.requests import PathId
from app.exports import restore, snapshots
from app.exports import service as export
from app.imports import service as imports
from app.imports.schemas import ImportQuery

router = PageRouter()
router.button("/imports/{id}/undo", imports.undo_import, "/packs", done="undone")


@router.get("/packs")
async def packs(ctx: SignedIn) -> Response:
    rt, caller = ctx.rt, ctx.caller
    listing = ctx.reads(ImportQuery, limit=ctx.limit(10))
    return ctx.page(
        "packs",
        imports=await imports.list_imports(rt, caller, listing),
        snapshots=None if caller.confined else await snapshots.list_snapshots(rt, caller),
        snapshots_kept=snapshots.KEPT,
    )


@router.post("/imports")
async def start_import(ctx: SignedIn) -> Response:
    await receive_import(ctx.rt, ctx.caller, ctx.request)
    return Response(status_code=202)


@router.get("/export")
async def download_export(ctx: SignedIn) -> Response:
    return attachment(await export.export(ctx.rt, ctx.caller, ctx.asks(export.ExportQuery)))


@router.post("/snapshots")
async def take_snapshot(ctx: SignedIn) -> Response:
    await snapshots.take_snapshot(ctx.rt, ctx.caller)
    return ctx.go("/packs", done="snapshot")


@router.get("/snapshots/{id}/download")
async def download_snapshot(ctx: SignedIn, id: PathId) -> Response:
    end_user = ctx.asks(export.SnapshotQuery).related_user
    return attachment(await export.export_snapshot(ctx.rt, ctx.caller, id, end_user))


@router.post("/snapshots/{id}/restore")
async def restore_snapshot(ctx: SignedIn, id: PathId) -> Response:
    restored = await restore.restore_snapshot(ctx.rt, ctx.caller, id)
    counts = restored.model_dump(exclude={"undo_snapshot_id"})
    return ctx.go("/packs", done="rolled_back", **counts | {"conflicts": len(restored.conflicts)})
