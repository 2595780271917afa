from fastapi import APIRouter
from pydantic import BaseModel

from app.api.deps import PathId, Rt, Who
from app.tenants import accounts, keys

router = APIRouter(tags=["tenants"])


class Keys(BaseModel):
    keys: list[keys.Key]


class Revoked(BaseModel):
    revoked: bool = True


@router.post("/register", status_code=201)
async def register(rt: Rt, body: accounts.Registration) -> accounts.Registered:
    """Makes a new tenant, and returns its first key. Needs no key."""
    return await accounts.register(rt, body)


@router.get("/tenant")
async def get_tenant(rt: Rt, who: Who) -> accounts.Tenant:
    return await accounts.get_tenant(rt, who)


@router.patch("/tenant")
async def update_tenant(rt: Rt, who: Who, body: accounts.TenantChanges) -> accounts.Tenant:
    return await accounts.update_tenant(rt, who, body)


@router.post("/keys", status_code=201)
async def create_key(rt: Rt, who: Who, body: keys.NewKey) -> keys.IssuedKey:
    """Makes a key that is no wider than the caller's."""
    return await keys.create_key(rt, who, body)


@router.get("/keys")
async def list_keys(rt: Rt, who: Who) -> Keys:
    return Keys(keys=await keys.list_keys(rt, who))


@router.delete("/keys/{id}")
async def revoke_key(rt: Rt, who: Who, id: PathId) -> Revoked:
    """Takes effect at once, on every process."""
    await keys.revoke_key(rt, who, id)
    return Revoked()
