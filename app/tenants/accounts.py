"""Making a tenant, and its own settings."""

from datetime import datetime
from uuid import UUID, uuid4

from pydantic import BaseModel, Field

from app.access import Caller
from app.errors import Forbidden
from app.inputs import Input, Name
from app.runtime import Runtime
from app.tenants.keys import NewKey, issue_key

_COLUMNS = "tenant_id, name, email, require_related_user, created_at"


class Registration(Input):
    name: Name
    email: Name | None = Field(default=None, description="A label: it is never verified or used.")


class Registered(BaseModel):
    tenant_id: UUID
    api_key: str = Field(description="An admin key, shown this once.")


class Tenant(BaseModel):
    tenant_id: UUID
    name: str
    email: str | None
    require_related_user: bool
    created_at: datetime


class TenantChanges(Input):
    name: Name | None = None
    require_related_user: bool | None = Field(
        default=None, description="Refuse any search or listing that names no end user."
    )


async def register(rt: Runtime, registration: Registration) -> Registered:
    if rt.settings.signup_mode != "open":
        raise Forbidden("Sign-up is closed here. Ask the operator for a key.")
    return await create_tenant(rt, registration)


async def create_tenant(rt: Runtime, registration: Registration) -> Registered:
    caller = Caller.system(uuid4(), "signup")
    async with rt.writing(caller) as tx:
        await tx.sql.execute(
            "INSERT INTO tenants (name, email, created_at) VALUES ($1, $2, $3)",
            registration.name,
            registration.email,
            tx.now,
        )
        key = await issue_key(tx, NewKey(name="first key", scopes=["read", "write", "admin"]))
    return Registered(tenant_id=caller.tenant_id, api_key=key.api_key)


async def get_tenant(rt: Runtime, caller: Caller) -> Tenant:
    caller.require_whole_tenant()
    async with rt.reading(caller, "admin") as tx:
        (row,) = await tx.sql.fetch(f"SELECT {_COLUMNS} FROM tenants")
    return Tenant(**row)


async def update_tenant(rt: Runtime, caller: Caller, changes: TenantChanges) -> Tenant:
    caller.require_whole_tenant()
    async with rt.writing(caller, "admin") as tx:
        (row,) = await tx.sql.fetch(
            f"""UPDATE tenants SET name = coalesce($1, name),
                    require_related_user = coalesce($2, require_related_user)
                RETURNING {_COLUMNS}""",
            changes.name,
            changes.require_related_user,
        )
        await tx.log("tenant.updated", [(None, None)])
    return Tenant(**row)
