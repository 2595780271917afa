"""Erasing all that is held on one end user."""

from pydantic import Field

from app.access import Caller
from app.db.visibility import within_wall
from app.inputs import parse
from app.memories.erase import Erased, Purge, purge
from app.runtime import Runtime


class ErasedUser(Erased):
    keys: int = Field(description="Keys confined to this user. Only an admin key removes them.")


async def erase_user(rt: Runtime, caller: Caller, related_user: str) -> ErasedUser:
    request = parse(Purge, {"related_user": related_user})
    purged = await purge(rt, caller, request)
    if not caller.can("admin"):
        return ErasedUser(deleted=purged.deleted, keys=0)
    async with rt.writing(caller) as tx:
        keys = await tx.sql.fetch(
            f"DELETE FROM api_keys k WHERE related_user = $1 AND {within_wall('k')} RETURNING id",
            request.related_user,
        )
        await tx.log("key.revoked", [(key["id"], None) for key in keys])
    return ErasedUser(deleted=purged.deleted, keys=len(keys))
