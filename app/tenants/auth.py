"""Turns a bearer credential into a caller. Every edge comes through here."""

from app.access import Caller
from app.errors import Unauthenticated
from app.runtime import Runtime
from app.tenants.keys import hash_secret


async def authenticate(rt: Runtime, authorization: str | None) -> Caller:
    """Takes the value of the `Authorization` header."""
    scheme, _, secret = (authorization or "").strip().partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise Unauthenticated("Send your API key in the header `Authorization: Bearer clk_…`.")
    found = await rt.db.control("authenticate", hash_secret(secret.strip()))
    if not found:
        raise Unauthenticated("This API key is unknown or has been revoked.")
    key = found[0]
    return Caller(
        tenant_id=key["tenant_id"],
        actor=f"key:{key['key_id']}",
        scopes=frozenset(key["scopes"]),
        key_id=key["key_id"],
        namespace=key["namespace"],
        related_user=key["related_user"],
        require_related_user=key["require_related_user"],
    )
