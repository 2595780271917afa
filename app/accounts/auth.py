"""Turns a bearer credential or a browser's session into a caller. Every edge comes through here.

A session has the scopes and restriction of its key, and ends with that key.
"""

import secrets
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

import asyncpg

from app.accounts.grants.tokens import caller_for_token
from app.accounts.keys import hash_secret, note_use
from app.accounts.rate_limits import limit_address, limit_caller
from app.core.caller import Caller
from app.core.errors import Forbidden, Unauthenticated
from app.core.fairness import current_tenant
from app.runtime import Runtime

FAILED_SIGN_INS_A_MINUTE = 30
# Set for each HTTP request. It returns once the tenant's share has room for the request.
on_sign_in: ContextVar[Callable[[UUID], Awaitable[None]] | None] = ContextVar(
    "on_sign_in", default=None
)
SESSION_LIFETIME = timedelta(days=14)
MOST_SESSIONS_FOR_A_KEY = 50


class Suspended(Forbidden):
    code = "suspended"


async def authenticate(
    rt: Runtime, authorization: str | None, address: str | None = None, resource: str | None = None
) -> Caller:
    """Takes the value of the `Authorization` header. An access token is accepted only at the
    `resource` that it was issued for."""
    scheme, _, secret = (authorization or "").strip().partition(" ")
    secret = secret.strip()
    # mem0's clients call it a token.
    if scheme.lower() not in ("bearer", "token") or not secret:
        raise Unauthenticated("Send your API key in the header `Authorization: Bearer clk_…`.")
    is_token = secret.count(".") == 2
    caller, status = await (
        _by_token(rt, secret, resource) if is_token else _by_key(rt, secret, address)
    )
    return await admit(rt, caller, status)


async def admit(rt: Runtime, caller: Caller, status: str) -> Caller:
    """The limits that hold however the caller signed in."""
    await limit_caller(rt, caller)
    current_tenant.set(caller.tenant_id)
    if wait_for_room := on_sign_in.get():
        await wait_for_room(caller.tenant_id)
    if status != "active":
        raise Suspended("This account is suspended. Nothing is lost; ask the operator.")
    return caller


async def _by_token(rt: Runtime, token: str, resource: str | None) -> tuple[Caller, str]:
    # Failures are not counted: hosted clients share addresses, and need a 401 to refresh.
    caller = await caller_for_token(rt, token, resource)
    found = await rt.db.control("tenant_status", caller.tenant_id)
    if not found:
        raise Unauthenticated("This account has been deleted.")
    return caller.in_zone(found[0]["timezone"]), found[0]["status"]


async def _by_key(rt: Runtime, secret: str, address: str | None) -> tuple[Caller, str]:
    found = await rt.db.control("authenticate", hash_secret(secret))
    if not found:
        # Only after the look-up, so that a neighbour's failures never lock out a valid key.
        await limit_address(rt, address, "wrong keys", FAILED_SIGN_INS_A_MINUTE, 60)
        raise Unauthenticated("This API key is unknown or has been revoked.")
    await note_use(rt, found[0])
    return caller_for_key(found[0]), found[0]["status"]


def caller_for_key(key: asyncpg.Record) -> Caller:
    """From a row of the SQL function `authenticate`, or one with its columns."""
    return Caller(
        tenant_id=key["tenant_id"],
        actor=f"key:{key['key_id']}",
        scopes=frozenset(key["scopes"]),
        key_id=key["key_id"],
        namespace=key["namespace"],
        related_user=key["related_user"],
        require_related_user=key["require_related_user"],
    ).in_zone(key.get("timezone"))


@dataclass(frozen=True)
class Session:
    caller: Caller
    key_name: str


def new_token() -> str:
    return secrets.token_urlsafe(32)


async def start_session(rt: Runtime, caller: Caller) -> str:
    """Returns the token for the cookie. Only its hash is stored."""
    token = new_token()
    async with rt.transaction(caller) as tx:
        await tx.sql.execute(
            """DELETE FROM browser_sessions WHERE expires_at <= $2 OR token_hash IN (
                   SELECT token_hash FROM browser_sessions WHERE key_id = $1
                   ORDER BY expires_at DESC OFFSET $3)""",
            *(caller.key_id, tx.now, MOST_SESSIONS_FOR_A_KEY - 1),
        )
        await tx.sql.execute(
            "INSERT INTO browser_sessions (token_hash, key_id, expires_at) VALUES ($1, $2, $3)",
            *(hash_secret(token), caller.key_id, tx.now + SESSION_LIFETIME),
        )
    return token


async def resume_session(rt: Runtime, token: str) -> Session:
    found = await rt.db.control("browser_session", hash_secret(token), rt.clock())
    if not found:
        raise Unauthenticated("Sign in to continue.")
    (row,) = found
    await note_use(rt, row)
    return Session(await admit(rt, caller_for_key(row), row["status"]), row["key_name"])


async def end_session(rt: Runtime, token: str) -> None:
    """Works for a suspended or rate-limited caller too."""
    for row in await rt.db.control("browser_session", hash_secret(token), rt.clock()):
        async with rt.transaction(caller_for_key(row)) as tx:
            await tx.sql.execute(
                "DELETE FROM browser_sessions WHERE token_hash = $1", hash_secret(token)
            )
