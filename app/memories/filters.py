"""The filters that every read takes, under the same names, and their SQL."""

import json
from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
from typing import Any, Literal, Self

from pydantic import Field, PrivateAttr, field_validator, model_validator

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import visible, within_restriction
from app.core.inputs import Fraction, Input, LastLocalTime, LocalTime, Name, Namespace, ZoneName
from app.core.text.clean import clean_all
from app.core.zones import find_zone, placed
from app.memories.decay import DECAY
from app.memories.metadata.conditions import (
    All,
    Condition,
    Test,
    leaves,
    negates,
    passes_by_absence,
    read_filter,
)
from app.memories.metadata.matches import find_matches
from app.memories.partitions import at_or_below
from app.memories.schemas import MemoryType, Origin, Tier
from app.search.scope import Subset

_EQUAL = ("related_wallet", "source", "speaker", "session", "tier", "key")
_TIMES = ("since", "until", "as_of")
_STORED_AFTER = "ARRAY(SELECT subject_id FROM events WHERE seq > {} AND kind = 'memory.stored')"
_COMPARED = {
    "types": "m.type = ANY ({})",
    "tags": "m.tags && {}",
    "all_tags": "m.tags @> {}",
    "since": "m.occurred_at >= {}",
    "until": "m.occurred_at <= {}",
    "min_importance": "m.importance >= {}",
    "min_decay": DECAY + " >= {}",
    "as_of": "m.occurred_at <= {0} AND (m.valid_until IS NULL OR m.valid_until > {0})",
    "with_facts": """(SELECT true FROM facts WHERE memory_id = m.id AND accepted
                      AND decision IS DISTINCT FROM 'dismissed' LIMIT 1) = {}""",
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
    since: LocalTime | None = Field(default=None, description="Occurred at or after this time.")
    until: LastLocalTime | None = Field(
        default=None, description="Occurred at or before this time."
    )
    as_of: LastLocalTime | None = Field(default=None, description="What held true at this time.")
    timezone: ZoneName | None = Field(default=None, description="Whose days, such as Asia/Tokyo.")
    min_importance: Fraction | None = Field(default=None, description="At least this important.")
    min_decay: Fraction | None = Field(default=None, description="At least this strong still.")
    current_only: bool = Field(default=False, description="Leave out superseded memories.")
    with_facts: bool = Field(default=False, description="Only those that state a fact or a rule.")
    metadata: dict[str, Any] | None = Field(
        default=None,
        description='Such as {"genre": "jazz", "year": {"$gte": 2020}}. Also $ne, $in, $nin, $gt, '
        "$lt, $lte, $contains, $exists, $and, $or and $not.",
    )
    _conditions: tuple[Condition, ...] = PrivateAttr(default=())
    _literal: bool = PrivateAttr(default=False)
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

    @model_validator(mode="after")
    def _place_times(self) -> Self:
        for name in _TIMES:
            if (moment := getattr(self, name)) and (zone := self.stated_zone()):
                setattr(self, name, placed(moment, zone))
        return self

    def stated_zone(self) -> tzinfo | None:
        return find_zone(self.timezone) if self.timezone else None

    def zone(self, caller: Caller) -> tzinfo:
        return self.stated_zone() or (UTC if self._literal else caller.zone)

    def as_of_for(self, caller: Caller) -> datetime | None:
        return self.as_of and placed(self.as_of, self.zone(caller))

    def span(self, caller: Caller) -> tuple[datetime | None, datetime | None]:
        """The earliest and the latest that a memory may have occurred."""
        zone = self.zone(caller)
        ends = [placed(end, zone) for end in (self.until, self.as_of) if end]
        return self.since and placed(self.since, zone), min(ends, default=None)

    def literally(self) -> Self:
        """For erasing, which must take nothing that the request itself does not spell out. Tags
        keep their case, and the caller's time zone is not assumed."""
        copy = self.model_copy()
        copy._literal = True
        return copy

    def comparisons(self, caller: Caller, params: Params) -> list[str]:
        conditions = []
        for name, value in self.narrowing().items():
            if name in ("tags", "all_tags") and not self._literal:
                conditions.append(_in_any_case(name, value, params))
            elif name in _COMPARED:
                value = placed(value, self.zone(caller)) if name in _TIMES else value
                conditions.append(_COMPARED[name].format(params(value)))
        return conditions

    def narrowing(self) -> dict[str, Any]:
        """The filters that are set and can exclude something. A minimum of 0 cannot."""
        given = vars(self)
        return {name: given[name] for name in _NARROWING if given[name] not in (None, 0, [], {})}

    def meeting(self, *conditions: Condition) -> Self:
        """Adds conditions that no field can express. `narrowing` does not carry them."""
        self._conditions += conditions
        return self


_NARROWING = [name for name in Filters.model_fields if name not in ("scope", "timezone")]


async def matching(tx: Transaction, filters: Filters, params: Params, base: str = visible()) -> str:
    """The condition for memories, aliased `m`, that the caller may see and has asked for."""
    return (await matcher(tx, filters, base))(params)


async def matcher(
    tx: Transaction, filters: Filters, base: str = visible()
) -> Callable[[Params], str]:
    """`matching`, for statements that are yet to be written."""
    tx.caller.require_end_user(filters.related_user)
    caller, found = tx.caller, await subset(tx, filters)
    wanted = All(_metadata_conditions(filters))
    # A dream note lacks its sources' metadata, so it would bring back what `$ne` has left out.
    no_notes = passes_by_absence(wanted) and any(isinstance(t, Test) for t in leaves(wanted))

    def condition(params: Params) -> str:
        parts = [base, *_placed("m", caller, filters, params)]
        parts += filters.comparisons(caller, params)
        if filters.current_only and not filters.as_of:
            parts.append("m.superseded_by IS NULL")
        if found:
            parts.append(found.holds("m.id", params))
        if found and negates(wanted):
            # A lower id may have committed since, and would pass for one that lacks the values.
            parts.append(f"m.id <> ALL ({_STORED_AFTER.format(params(found.head))})")
        if no_notes:
            parts.append("NOT m.derived")
        return " AND ".join(parts)

    return condition


async def subset(tx: Transaction, filters: Filters) -> Subset | None:
    """The memories that meet the metadata filter, if there is one."""
    if not (parts := _metadata_conditions(filters)):
        return None
    asked = tx.caller, parts, filters.namespace, filters.scope, filters.related_user
    if not filters._found or filters._found[0] != asked:
        partitions = await partitions_in_reach(tx, filters)
        filters._found = asked, await find_matches(tx, All(parts), partitions)
    return filters._found[1]


async def meeting_metadata(tx: Transaction, filters: Filters, ids: list[int]) -> list[int]:
    """Those that meet the metadata filter now. `matching` goes by what they held at first."""
    if not (parts := _metadata_conditions(filters)):
        return ids
    found = await find_matches(tx, All(parts), None, among=ids)
    return [memory_id for memory_id in ids if memory_id in found]


def _metadata_conditions(filters: Filters) -> list[Condition]:
    return [*filters._conditions, *([read_filter(filters.metadata)] if filters.metadata else [])]


async def partitions_in_reach(
    tx: Transaction, filters: Filters, most: int | None = None
) -> list[int] | None:
    """The partitions that a read can touch, or None for all, or for more than `most`. Naming them
    to an index is what makes one end user's read cost only that user's data."""
    params = Params()
    if (where := reach(tx.caller, filters, params)) is None:
        return None
    limit = "ALL" if most is None else most + 1
    ids = await tx.ids(f"SELECT id FROM partitions p WHERE {where} LIMIT {limit}", *params)
    return ids if most is None or len(ids) <= most else None


def reach(caller: Caller, filters: Filters, params: Params) -> str | None:
    """The same as a condition on the partition `p`."""
    conditions = _placed("p", caller, filters, params)
    if not conditions and not caller.confined:
        return None
    if filters.namespace and filters.scope == "descendants":
        conditions.append(at_or_below(f"{params(filters.namespace)}::text"))
    return " AND ".join([within_restriction("p"), *conditions])


def _placed(alias: str, caller: Caller, filters: Filters, params: Params) -> list[str]:
    users = dict.fromkeys(user for user in (filters.related_user, caller.related_user) if user)
    conditions = [f"{alias}.related_user = {params(user)}" for user in users]
    column = f"{alias}.namespace"
    if filters.namespace is None:
        return conditions
    path = f"{params(filters.namespace)}::text"
    by_scope = {
        "self": f"{column} = {path}",
        "descendants": f"coalesce(starts_with({column} || '/', {path} || '/'), false)",
        # No namespace at all is the root, which is above every other.
        "inherited": f"({column} IS NULL OR starts_with({path} || '/', {column} || '/'))",
    }
    return [*conditions, by_scope[filters.scope]]


def _in_any_case(name: str, tags: list[str], params: Params) -> str:
    """Postgres lowers letters by its locale, which may know only ASCII. So it is told the pairs."""
    written = "".join(tags)
    letters = set(written + written.lower() + written.upper())
    pairs = {c: c.casefold() if len(c.casefold()) == 1 else c.lower()[0] for c in letters}
    fold = f"{params(''.join(pairs))}, {params(''.join(pairs.values()))}"
    held = f"ARRAY(SELECT translate(tag, {fold}) FROM unnest(m.tags) tag)"
    wanted = params([tag.translate(str.maketrans(pairs)) for tag in tags])
    return f"cardinality(m.tags) > 0 AND {_COMPARED[name].replace('m.tags', held).format(wanted)}"
