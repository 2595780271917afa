"""What a user lets an app do: giving a grant, listing grants, and taking one back. No app is ever
given the `admin` scope."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from pydantic import BaseModel, Field

from app.accounts.grants.clients import KEEP_APPROVED, Client
from app.accounts.keys import Revoked, hash_secret
from app.accounts.quotas import check_allowances
from app.core.caller import Caller, Scope
from app.core.db.transaction import Transaction
from app.core.db.visibility import within_restriction
from app.core.errors import Forbidden, NotFound
from app.core.inputs import Input, Namespace
from app.runtime import Runtime

GRANTABLE: tuple[Scope, ...] = ("read", "write")
_PREFIX = "memory:"
_LOOPBACK_PORT = r"^(http://(?:localhost|127\.0\.0\.1|\[::1\])):[0-9]+"
CODE_LIFETIME = timedelta(minutes=5)


def scope_names(scopes: Iterable[str]) -> list[str]:
    return [_PREFIX + scope for scope in scopes]


def asked_scopes(parameter: str | None) -> list[Scope]:
    """Clients add scopes of their own, which are ignored. Naming none of ours asks for all."""
    named = {name.removeprefix(_PREFIX) for name in (parameter or "").split()}
    return [scope for scope in GRANTABLE if scope in named] or list(GRANTABLE)


@dataclass(frozen=True)
class Asked:
    """An app's request, once it is known to be sound."""

    client: Client
    redirect_uri: str
    redirect_uri_stated: bool
    code_challenge: str
    scopes: list[Scope]
    resources: list[str]


class Narrowing(Input):
    read_only: bool = False
    namespace: Namespace | None = None


class ConnectedApp(BaseModel):
    id: int
    name: str = Field(description="What the app calls itself. Nobody has verified it.")
    redirect_uri: str
    key_id: int = Field(description="The key that approved it. Revoking that ends this too.")
    scopes: list[Scope]
    namespace: str | None
    related_user: str | None
    resources: list[str] = Field(description="The endpoints at which its tokens work.")
    created_at: datetime
    refreshed_at: datetime = Field(description="When it last fetched a token.")


class ConnectedApps(BaseModel):
    apps: list[ConnectedApp]


async def approve(rt: Runtime, caller: Caller, asked: Asked, narrowing: Narrowing) -> str:
    """Grants what the app asked for, the user allowed and the key can do. Returns the code."""
    allowed: list[Scope] = ["read"] if narrowing.read_only else ["read", "write"]
    scopes = [scope for scope in asked.scopes if scope in allowed and caller.can(scope)]
    if not scopes:
        raise Forbidden("This key cannot give that access. Use another key.")
    namespace, related_user = caller.place(narrowing.namespace, None)
    if not await rt.db.control("oauth_keep_client", asked.client.id, rt.clock() + KEEP_APPROVED):
        raise NotFound("The app's registration has lapsed. Connect again from the app.")
    code = secrets.token_urlsafe(32)
    async with rt.writing(caller, scopes[0]) as tx:
        # Asked again under the lock, or a key revoked just now would leave a grant behind.
        live = "SELECT true FROM api_keys WHERE id = $1 AND revoked_at IS NULL"
        if not await tx.sql.fetchval(live, caller.key_id):
            raise Forbidden("This key has just been revoked. Use another key.")
        (grant_id,) = await tx.next_ids("apps")
        values = {
            "id": grant_id,
            "key_id": caller.key_id,
            "client_id": asked.client.id,
            "client_name": asked.client.name,
            "scopes": scopes,
            "namespace": namespace,
            "related_user": related_user,
            "resources": asked.resources,
            "redirect_uri": asked.redirect_uri,
            "redirect_uri_stated": asked.redirect_uri_stated,
            "code_hash": hash_secret(code),
            "code_challenge": asked.code_challenge,
            "created_at": tx.now,
            "expires_at": tx.now + CODE_LIFETIME,
        }
        slots = ", ".join(f"${n + 1}" for n in range(len(values)))
        await tx.sql.execute(
            f"INSERT INTO oauth_grants ({', '.join(values)}) VALUES ({slots})", *values.values()
        )
        await tx.sql.execute(
            "INSERT INTO app_names (id, name) VALUES ($1, $2)", grant_id, asked.client.name
        )
        await _end_wider_grants(tx, grant_id)
        await check_allowances(tx, "connected apps")
        await tx.log("app.connected", [(grant_id, None)])
    return code


async def _end_wider_grants(tx: Transaction, grant_id: int) -> None:
    """Whoever allows an app less than before means it to lose the rest. Equal or unrelated grants
    stay, since one app may run on several machines. An app may have registered anew, and one on
    the user's own machine then listens on another port."""
    ended = await tx.sql.fetch(
        r"""DELETE FROM oauth_grants old_grant USING oauth_grants g
           WHERE g.id = $1 AND old_grant.key_id = g.key_id
             AND (old_grant.client_id = g.client_id OR
                  old_grant.client_name = g.client_name
                  AND regexp_replace(old_grant.redirect_uri, $2, '\1')
                      = regexp_replace(g.redirect_uri, $2, '\1'))
             AND (old_grant.namespace IS NULL
                  OR starts_with(g.namespace || '/', old_grant.namespace || '/'))
             AND (old_grant.namespace IS DISTINCT FROM g.namespace
                  OR NOT old_grant.scopes <@ g.scopes)
           RETURNING old_grant.id""",
        *(grant_id, _LOOPBACK_PORT),
    )
    await tx.log("app.revoked", [(grant["id"], None) for grant in ended])


async def list_apps(rt: Runtime, caller: Caller) -> ConnectedApps:
    """The apps that were let in by OAuth."""
    async with rt.transaction(caller, "admin") as tx:
        rows = await tx.sql.fetch(
            f"""SELECT *, client_name AS name FROM oauth_grants g
                WHERE refreshed_at IS NOT NULL AND expires_at > $1 AND {within_restriction("g")}
                ORDER BY id""",
            tx.now,
        )
    return ConnectedApps(apps=[ConnectedApp(**row) for row in rows])


async def revoke_app(rt: Runtime, caller: Caller, grant_id: int) -> Revoked:
    """Its tokens stop working at once, on every process."""
    async with rt.writing(caller, "admin") as tx:
        revoked = await tx.sql.fetchval(
            f"DELETE FROM oauth_grants g WHERE id = $1 AND {within_restriction('g')} RETURNING id",
            grant_id,
        )
        if revoked is None:
            raise NotFound(f"There is no connected app {grant_id}. GET /v1/apps lists them.")
        await tx.log("app.revoked", [(grant_id, None)])
    return Revoked()
