import sys
from collections.abc import Iterable
from typing import NamedTuple

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.fairness import in_thread
from app.search.postings import MEMORY_ID, newest_entries
from app.search.scope import SearchScope

# Of a term, in a search of the whole tenant. Uses in the partitions beyond them are estimated.
MOST_BLOCKS = 2000


class Term(NamedTuple):
    label: str
    ids: list[int]  # one, unless its last use was erased while other partitions were adding it
    memories: int  # within the scope; 0 if only what dreams derived holds it


async def labels_starting_with(tx: Transaction, scope: SearchScope, prefix: str) -> list[str]:
    """Where labels are encrypted, only this process can tell how one starts."""
    params = Params()
    where = scope.indexed(params, both_kinds=True)
    if tx.codec.seal_label(prefix) == prefix:
        where += f" AND term >= {params(prefix)} AND term < {params(prefix + chr(sys.maxunicode))}"
    elif scope.partitions is not None:
        where += " AND term_id IS NOT NULL"  # the predicate of the index by partition
    rows = await tx.sql.fetch(f"SELECT DISTINCT term FROM postings WHERE {where}", *params)

    def matching() -> list[str]:
        terms = ((tx.codec.open_label(label), label) for (label,) in rows)
        return [label for term, label in terms if term.startswith(prefix) and " " not in term]

    return await in_thread(matching)


async def look_up(tx: Transaction, scope: SearchScope, terms: Iterable[str]) -> dict[str, Term]:
    """Those of the terms that occur in the scope."""
    labels = {tx.codec.seal_label(term): term for term in terms}
    params = Params([list(labels)])
    uses, most = "coalesce(sum(cardinality(entries)) FILTER (WHERE partition_id > 0), 0)", "ALL"
    if scope.partitions is None:
        last, most = "(SELECT max(partition_id) FROM index_sizes)", str(MOST_BLOCKS)
        uses = f"""CASE WHEN count(*) < {most} THEN {uses}
                   ELSE {uses} * {last} / ({last} + 1 - greatest(min(partition_id), 1)) END"""
    rows = await tx.sql.fetch(
        f"""SELECT label, t.* FROM unnest($1::text[]) label, LATERAL (
                SELECT array_agg(DISTINCT term_id), {uses} FROM (
                    SELECT term_id, partition_id, entries FROM postings
                    WHERE term = label AND {scope.indexed(params, both_kinds=True)}
                    ORDER BY partition_id DESC LIMIT {most}) b
                HAVING count(*) > 0) t""",
        *params,
    )
    return {labels[label]: Term(label, ids, min(uses, scope.size)) for label, ids, uses in rows}


async def newest_holding(
    tx: Transaction, scope: SearchScope, terms: list[Term], count: int
) -> list[int]:
    """About `count` memories, an equal share for each term."""
    if not terms:
        return []
    params = Params([[term.label for term in terms], max(count // len(terms), 1)])
    entries = newest_entries(f"term = label AND {scope.indexed(params)}")
    return await tx.ids(
        f"""SELECT memory_id FROM unnest($1::text[]) label,
            LATERAL (SELECT {MEMORY_ID} AS memory_id FROM {entries}
                     WHERE {scope.in_subset(MEMORY_ID, params)} LIMIT $2) p""",
        *params,
    )
