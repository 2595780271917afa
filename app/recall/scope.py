"""The part of a tenant that one search can reach.

Word statistics come from it alone, so scores tell a confined key nothing of what lies outside.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from app.access import Caller
from app.db.params import Params
from app.db.transaction import Transaction
from app.memories.filters import Filters, matching, partitions_in_reach
from app.memories.indexing import WHOLE_TENANT

_PLACES = {"namespace", "related_user"}
_SIZE = """
    SELECT coalesce(sum(memories), 0)::bigint, coalesce(sum(terms), 0)::bigint,
           set_config('plan_cache_mode', 'force_generic_plan', true)
    FROM index_sizes WHERE partition_id = ANY ($1)
"""


class Term(NamedTuple):
    id: int
    memories: int  # within the scope


@dataclass(frozen=True)
class Scope:
    caller: Caller
    filters: Filters
    partitions: list[int] | None  # None for all
    size: int
    mean_length: float

    @property
    def is_filtered(self) -> bool:
        """Whether the filters leave out memories of the partitions too."""
        return bool(self.filters.narrowing().keys() - _PLACES)

    def within(self, params: Params) -> str:
        """For any table with a `partition_id`."""
        if self.partitions is None:
            return "true"
        return f"partition_id = ANY ({params(self.partitions)})"

    def matching(self, params: Params) -> str:
        return matching(self.caller, self.filters, params)

    def admits(self, memory_id: str, params: Params) -> str:
        """A lateral join that drops the ids which the caller may not see or has filtered out."""
        return f"""LATERAL (SELECT FROM memories m WHERE m.id = {memory_id}
                            AND {self.matching(params)} LIMIT 1) admitted"""


async def reuse_plans(tx: Transaction) -> None:
    """Each of recall's statements has one good plan, which takes longer to make than to run.
    `open_scope` does this too."""
    await tx.sql.execute("SET LOCAL plan_cache_mode = force_generic_plan")


async def open_scope(tx: Transaction, filters: Filters) -> Scope:
    matching(tx.caller, filters, Params())  # refuses a read that must name an end user
    partitions = await partitions_in_reach(tx, filters)
    ((size, terms, _),) = await tx.sql.fetch(
        _SIZE, [WHOLE_TENANT] if partitions is None else partitions
    )
    return Scope(tx.caller, filters, partitions, size, max(terms / max(size, 1), 1))


async def look_up(tx: Transaction, scope: Scope, terms: Iterable[str]) -> dict[str, Term]:
    """Those of the terms that occur in the scope."""
    labels = {tx.codec.seal_label(term): term for term in terms}
    params = Params([list(labels)])
    uses = "memories"
    if scope.partitions is not None:
        uses = f"(SELECT count(*) FROM postings WHERE term_id = t.id AND {scope.within(params)})"
    rows = await tx.sql.fetch(
        f"""SELECT label, t.* FROM unnest($1::text[]) label,
            LATERAL (SELECT id, {uses} FROM terms t WHERE term = label LIMIT 1) t""",
        *params,
    )
    return {labels[label]: Term(term_id, memories) for label, term_id, memories in rows if memories}
