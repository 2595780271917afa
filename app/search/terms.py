import sys

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.fairness import in_thread
from app.search.postings import MEMORY_ID, newest_entries
from app.search.scope import SearchScope, Term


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


async def count_uses(tx: Transaction, scope: SearchScope, labels: list[str]) -> int:
    """A memory counts once for each of the terms that it holds."""
    params = Params([labels])
    uses: int = await tx.sql.fetchval(
        f"""SELECT coalesce(sum(uses), 0)::bigint FROM unnest($1::text[]) label, LATERAL (
                SELECT sum(cardinality(entries)) AS uses FROM postings
                WHERE term = label AND {scope.indexed(params, both_kinds=True)}) p""",
        *params,
    )
    return uses


def newest_holding(scope: SearchScope, terms: list[Term], count: int, params: Params) -> str:
    """SQL: an array of about `count` memories, an equal share for each term."""
    entries = newest_entries(f"term = label AND {scope.indexed(params)}")
    return f"""ARRAY(
        SELECT memory_id FROM unnest({params([term.label for term in terms])}::text[]) label,
        LATERAL (SELECT {MEMORY_ID} AS memory_id FROM {entries}
                 WHERE {scope.in_subset(MEMORY_ID, params)}
                 LIMIT {params(max(count // (len(terms) or 1), 1))}) p)"""
