"""The filters that every read takes, under the same names, and their SQL."""

import json
from collections.abc import Callable
from typing import Any, Literal, Self

from pydantic import Field, PrivateAttr, field_validator

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import visible, within_restriction
from app.core.errors import Invalid
from app.core.inputs import Fraction, Input, Instant, LastInstant, Name, Namespace
from app.core.text.clean import clean_all
from app.memories.decay import DECAY
from app.memories.metadata.conditions import All, Condition, read_filter
from app.memories.metadata.matches import find_matches
from app.memories.schemas import MemoryType, Origin, Tier
from app.search.scope import Subset

_EQUAL = ("related_wallet", "source", "speaker", "session", "tier", "key")
_COMPARED = {
    "types": "m.type = ANY ({})",
    "tags": "m.tags && {}",
    "all_tags": "m.tags @> {}",
    "since": "m.occurred_at >= {}",
    "until": "m.occurred_at <= {}",
    "min_importance": "m.importance >= {}",
    "min_decay": DECAY + " >= {}",
    "as_of": "m.occurred_at <= {0} AND (m.valid_until IS NULL OR m.valid_until > {0})",
    **{name: f"m.{name} = {{}}" for name in _EQUAL},
}


class Filters(Input):
    types: list[MemoryType] = Field(default=[], max_length=64, description="Any of these types.")
    tags: list[Name] = Field(default=[], max_length=256, description="Any of these tags.")
    all_tags: list[Name] = Field(default=[], max_length=256, description="All of these tags.")
    namespace: Namespace | None = Field(default=None, description="A path such as acme/notes.")
    scope: Literal["self", "descendants", "inherited"] = Field(
        default="descendants",
        description="The namespace alone, with those below it, or with those above it.",
    )
    related_user: Name | None = Field(default=None, description="One end user's memories only.")
    related_wallet: Name | None = Field(default=None, description="Concerning this wallet.")
    source: Origin | None = Field(default=None, description="From this source.")
    speaker: Name | None = Field(default=None, description="Said by this speaker.")
    session: Name | None = Field(default=None, description="From this conversation.")
    tier: Tier | None = Field(default=None, description="In this tier.")
    key: Name | None = Field(default=None, description="Values of this slot.")
    since: Instant | None = Field(default=None, description="Occurred at or after this time.")
    until: LastInstant | None = Field(default=None, description="Occurred at or before this time.")
    as_of: LastInstant | None = Field(default=None, description="What held true at this time.")
    min_importance: Fraction | None = Field(default=None, description="At least this important.")
    min_decay: Fraction | None = Field(default=None, description="At least this strong still.")
    current_only: bool = Field(default=False, description="Leave out superseded memories.")
    metadata: dict[str, Any] | None = Field(
        default=None,
        description='Such as {"genre": "jazz", "year": {"$gte": 2020}}. Also $ne, $in, $nin, $gt, '
        "$lt, $lte, $contains, $exists, $and, $or and $not.",
    )
    _conditions: tuple[Condition, ...] = PrivateAttr(default=())
    # What `subset` last found, after what it was asked. A copy may have been given other filters.
    _found: tuple[object, Subset] | None = PrivateAttr(default=None)

    @field_validator("metadata", mode="before")
    @classmethod
    def _as_in_a_url(cls, given: Any) -> Any:
        try:
            return clean_all(json.loads(given)) if isinstance(given, str) else given
        except (ValueError, RecursionError):
            raise ValueError('must be a JSON object, such as {"genre": "jazz"}') from None

    @field_validator("metadata")
    @classmethod
    def _well_formed(cls, given: dict[str, Any] | None) -> dict[str, Any] | None:
        if given:
            read_filter(given)
        return given

    @field_validator("related_user", mode="before")
    @classmethod
    def _never_everyone(cls, user: Any) -> Any:
        # An unset variable in the caller's code must not open up every user's memories.
        if user is None:
            raise ValueError("must name an end user; leave it out to search all of them")
        return user

    def narrowing(self) -> dict[str, Any]:
        """The filters that are set and can exclude something. A minimum of 0 cannot."""
        given = {name: getattr(self, name) for name in Filters.model_fields if name != "scope"}
        return {name: value for name, value in given.items() if value not in (None, 0, [], {})}

    def meeting(self, *conditions: Condition) -> Self:
        """Adds conditions that no field can express. `narrowing` does not carry them."""
        self._conditions += conditions
        return self


def require_end_user(caller: Caller, filters: Filters) -> None:
    if caller.require_related_user and not (filters.related_user or caller.related_user):
        raise Invalid("this tenant requires an end user on every read", field="related_user")


async def matching(tx: Transaction, filters: Filters, params: Params, base: str = visible()) -> str:
    """The condition for memories, aliased `m`, that the caller may see and has asked for."""
    return (await matcher(tx, filters, base))(params)


async def matcher(
    tx: Transaction, filters: Filters, base: str = visible()
) -> Callable[[Params], str]:
    """`matching`, for statements that are yet to be written."""
    require_end_user(tx.caller, filters)
    caller, given, found = tx.caller, filters.narrowing(), await subset(tx, filters)

    def condition(params: Params) -> str:
        parts = [base, *_placed("m", caller, filters, params)]
        parts += [sql.format(params(given[n])) for n, sql in _COMPARED.items() if n in given]
        if filters.current_only and not filters.as_of:
            parts.append("m.superseded_by IS NULL")
        if found:
            parts.append(found.holds("m.id", params))
        return " AND ".join(parts)

    return condition


async def subset(tx: Transaction, filters: Filters) -> Subset | None:
    """The memories that meet the metadata filter, if there is one."""
    parts = [*filters._conditions, *([read_filter(filters.metadata)] if filters.metadata else [])]
    if not parts:
        return None
    asked = tx.caller, parts, filters.namespace, filters.scope, filters.related_user
    if not filters._found or filters._found[0] != asked:
        partitions = await partitions_in_reach(tx, filters)
        filters._found = asked, await find_matches(tx, All(parts), partitions)
    return filters._found[1]


async def partitions_in_reach(tx: Transaction, filters: Filters) -> list[int] | None:
    """The partitions that a read can touch, or None for all. Naming them to an index is what makes
    one end user's read cost only that user's data."""
    params = Params()
    conditions = _placed("p", tx.caller, filters, params)
    if not conditions and not tx.caller.confined:
        return None
    where = " AND ".join([within_restriction("p"), *conditions])
    return await tx.ids(f"SELECT id FROM partitions p WHERE {where}", *params)


async def selection(
    tx: Transaction, filters: Filters, params: Params, base: str = visible()
) -> str:
    """`matching`, narrowed to partitions, for a statement that scans `memories m`."""
    condition = await matching(tx, filters, params, base)
    if (found := await subset(tx, filters)) and found.ids is not None:
        return f"m.id = ANY ({params(found.ids)}) AND {condition}"
    partitions = await partitions_in_reach(tx, filters)
    if partitions is None:
        return condition
    return f"m.partition_id = ANY ({params(partitions)}) AND {condition}"


def _placed(alias: str, caller: Caller, filters: Filters, params: Params) -> list[str]:
    users = dict.fromkeys(user for user in (filters.related_user, caller.related_user) if user)
    conditions = [f"{alias}.related_user = {params(user)}" for user in users]
    column = f"{alias}.namespace"
    if filters.namespace is None:
        return conditions
    path = f"{params(filters.namespace)}::text"
    by_scope = {
        "self": f"{column} = {path}",
        "descendants": f"starts_with({column} || '/', {path} || '/')",
        # No namespace at all is the root, which is above every other.
        "inherited": f"({column} IS NULL OR starts_with({path} || '/', {column} || '/'))",
    }
    return [*conditions, by_scope[filters.scope]]
