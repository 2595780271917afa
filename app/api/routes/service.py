from fastapi import APIRouter
from pydantic import BaseModel

from app import __version__
from app.api.deps import Rt

router = APIRouter(tags=["service"])


class Health(BaseModel):
    status: str
    version: str
    embedder: str


@router.get("/health")
async def health(rt: Rt) -> Health:
    """200 once the service can store and recall. Needs no key."""
    await rt.db.ping()
    return Health(status="ok", version=__version__, embedder=rt.settings.embedder)
