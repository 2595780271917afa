"""Clude's routes that register, store, edit and link."""

from typing import Any

from pydantic import Field, ValidationInfo, field_validator
from starlette.requests import Request

from app.access import Caller
from app.api.deps import address_of
from app.dialects.clude.shapes import agent_id
from app.dialects.serving import arguments
from app.errors import Forbidden, NotFound
from app.graph import links
from app.inputs import Fraction, Id, Input, Name, parse
from app.mcp.tool import Json
from app.mcp.tools import write
from app.memories.models import NewMemory, Origin
from app.runtime import Runtime
from app.tenants import accounts


class SignUp(accounts.Registration, extra="ignore"):
    wallet: Name | None = None


class Store(NewMemory, extra="ignore"):
    importance: Fraction | None = 0.5
    source: Origin | None = "cortex-api"

    @field_validator("importance", "emotional_valence", mode="before")
    @classmethod
    def _clamped(cls, number: Any, info: ValidationInfo) -> Any:
        lowest = 0 if info.field_name == "importance" else -1
        return min(max(number, lowest), 1) if type(number) in (int, float) else number

    @field_validator("tags", "concepts", mode="before")
    @classmethod
    def _without_blanks(cls, labels: Any) -> Any:
        if not isinstance(labels, list):
            return labels
        return [label for label in labels if not isinstance(label, str) or label.strip()]


class Update(write.UpdateArguments, extra="ignore"):
    pass


class Target(write.Target, extra="ignore"):
    pass


class Link(Input, extra="ignore"):
    source_id: Id
    target_id: Id
    type: links.LinkType = Field(alias="link_type")
    strength: Fraction = 0.5


async def register(rt: Runtime, request: Request) -> Json:
    """Always a new tenant: nothing here proves that the email or the wallet is the caller's."""
    args: SignUp = await arguments(request, SignUp)
    made = await accounts.register(rt, args, address_of(request))
    return {
        "apiKey": made.api_key,
        "agentId": agent_id(made.tenant_id),
        "wallet": args.wallet,
        "message": "Keep this key: it is shown only once.",
        **({"email": args.email, "did": None} if args.email else {}),
    }


async def store(rt: Runtime, caller: Caller, args: Store) -> Json:
    return await write.store_memory(rt, caller, as_memory(args))


def as_memory(args: Store) -> NewMemory:
    return args.model_copy(update={"concepts": args.concepts or None})


async def link(rt: Runtime, caller: Caller, args: Link) -> Json:
    try:
        await links.link(rt, caller, parse(links.NewLink, dict(args)))
    except NotFound as error:
        raise Forbidden(str(error)) from None  # Clude's answer for an id that is not the caller's
    return {"ok": True}
