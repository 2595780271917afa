"""Trading a code or a refresh token for new tokens. Each works once; a second use ends the grant.

A refresh token is `family.turn`. The family lasts as long as the grant and the turn changes with
each use, so one row recognises every token that the grant ever had. The session id in access tokens
is a hash of the family, so an access token gives no hint of a refresh token.
"""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

import asyncpg

from app.access import Caller
from app.errors import NotFound
from app.grants.consent import revoke_app
from app.grants.tokens import sign_token
from app.runtime import Runtime
from app.tenants.keys import hash_secret

REFRESH_LIFETIME = timedelta(days=90)

Grant = asyncpg.Record


@dataclass(frozen=True)
class Tokens:
    access: str
    refresh: str
    scopes: list[str]


async def grant_for_code(rt: Runtime, code: str) -> Grant | None:
    found = await rt.db.control("oauth_grant", hash_secret(code), None, rt.clock())
    return found[0] if found else None


async def grant_for_refresh_token(rt: Runtime, token: str) -> Grant | None:
    found = await rt.db.control("oauth_grant", None, hash_secret(_session(token)), rt.clock())
    return found[0] if found else None


async def issue_tokens(
    rt: Runtime, grant: Grant, spent: str | None, scopes: list[str], issuer: str
) -> Tokens | None:
    """Spends a refresh token, or the code if there is none. None means it was spent before."""
    family = spent.partition(".")[0] if spent else secrets.token_urlsafe(24)
    refresh = f"{family}.{secrets.token_urlsafe(24)}"
    # Signed first, so that a failure leaves the client's token unspent.
    access = await sign_token(rt, grant, _session(refresh), scopes, issuer)
    async with rt.reading(_on_behalf_of(grant)) as tx:
        first_use = await tx.sql.fetchval(
            """UPDATE oauth_grants
               SET session_hash = $3, refresh_hash = $4, refreshed_at = $5, expires_at = $6
               WHERE id = $1 AND refresh_hash IS NOT DISTINCT FROM $2 RETURNING true""",
            grant["id"],
            hash_secret(spent) if spent else None,
            hash_secret(_session(refresh)),
            hash_secret(refresh),
            tx.now,
            tx.now + REFRESH_LIFETIME,
        )
    if not first_use:
        await end_grant(rt, grant)
        return None
    return Tokens(access, refresh, scopes)


async def end_grant(rt: Runtime, grant: Grant) -> None:
    with suppress(NotFound):
        await revoke_app(rt, _on_behalf_of(grant), grant["id"])


def _session(refresh_token: str) -> str:
    return hash_secret(refresh_token.partition(".")[0]).hex()


def _on_behalf_of(grant: Grant) -> Caller:
    return Caller.system(grant["tenant_id"], f"app:{grant['id']}")
