import sys
from collections.abc import Iterable
from typing import NamedTuple

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.fairness import in_thread
from app.search.scope import SearchScope


class Term(NamedTuple):
    id: int
    memories: int  # within the scope; 0 if only what dreams derived holds it


async def find_terms(tx: Transaction, terms: Iterable[str]) -> dict[str, int]:
    labels = {tx.codec.seal_label(term): term for term in terms}
    rows = await tx.sql.fetch(
        """SELECT label, id FROM unnest($1::text[]) label,
           LATERAL (SELECT id FROM terms WHERE term = label LIMIT 1) found""",
        list(labels),
    )
    return {labels[label]: term_id for label, term_id in rows}


async def terms_starting_with(tx: Transaction, prefix: str) -> list[int]:
    """Their ids. Where labels are encrypted, only this process can tell how one starts."""
    if tx.codec.seal_label(prefix) == prefix:
        between = "SELECT term, id FROM terms WHERE term >= $1 AND term < $2"
        rows = await tx.sql.fetch(between, prefix, prefix + chr(sys.maxunicode))
    else:
        rows = await tx.sql.fetch("SELECT term, id FROM terms")

    def matching() -> list[int]:
        terms = ((tx.codec.open_label(label), term_id) for label, term_id in rows)
        return [term_id for term, term_id in terms if term.startswith(prefix) and " " not in term]

    return await in_thread(matching)


async def look_up(tx: Transaction, scope: SearchScope, terms: Iterable[str]) -> dict[str, Term]:
    """Those of the terms that occur in the scope."""
    labels = {tx.codec.seal_label(term): term for term in terms}
    params = Params([list(labels)])
    uses, derived = "memories", "derived > 0"
    if scope.partitions is not None:
        postings = "FROM postings WHERE term_id = t.id AND"
        uses = f"(SELECT count(*) {postings} {scope.indexed(params)})"
        derived += f" AND (SELECT true {postings} {scope.derived.indexed(params)} LIMIT 1)"
    rows = await tx.sql.fetch(
        f"""SELECT label, t.* FROM unnest($1::text[]) label,
            LATERAL (SELECT id, {uses}, {derived} FROM terms t WHERE term = label LIMIT 1) t""",
        *params,
    )
    return {
        labels[label]: Term(term_id, count) for label, term_id, count, held in rows if count or held
    }


async def newest_holding(
    tx: Transaction, scope: SearchScope, terms: list[Term], count: int
) -> list[int]:
    """About `count` memories, an equal share for each term."""
    if not terms:
        return []
    params = Params([[term.id for term in terms], max(count // len(terms), 1)])
    return await tx.ids(
        f"""SELECT memory_id FROM unnest($1::integer[]) w (id),
            LATERAL (SELECT memory_id FROM postings WHERE term_id = w.id AND {scope.indexed(params)}
                       AND {scope.in_subset(params)}
                     ORDER BY partition_id DESC, memory_id DESC LIMIT $2) p""",
        *params,
    )
