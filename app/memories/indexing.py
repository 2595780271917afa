"""The keyword index: a term dictionary, and postings by term id."""

from collections import Counter
from collections.abc import Iterable, Sequence

from app.db.transaction import Transaction
from app.memories.rows import Row
from app.text.terms import index_terms

TermCounts = Counter[str]


def count_terms(row: Row) -> TermCounts:
    labels = [row["speaker"], row["summary"], *row["tags"]]
    if not row["concepts_inferred"]:
        labels += row["concepts"]
    return Counter(index_terms("\n".join(filter(None, [row["content"], *labels]))))


async def index_words(tx: Transaction, documents: Sequence[tuple[Row, TermCounts]]) -> None:
    term_ids = await _term_ids(tx, {term for _, counts in documents for term in counts})
    await tx.sql.executemany(
        """WITH document AS (INSERT INTO documents (memory_id, partition_id, length, term_ids)
                             VALUES ($1, $2, $3, $4))
           INSERT INTO postings (memory_id, partition_id, length, term_id, frequency)
           SELECT $1, $2, $3, * FROM unnest($4::integer[], $5::integer[])""",
        [
            (
                row["id"],
                row["partition_id"],
                counts.total(),
                [term_ids[term] for term in counts],
                list(counts.values()),
            )
            for row, counts in documents
        ],
    )


async def unindex_words(tx: Transaction, ids: Sequence[int]) -> None:
    """Removes the memories' postings, and every term that no other memory uses."""
    documents = await tx.sql.fetch(
        "DELETE FROM documents WHERE memory_id = ANY ($1) RETURNING *", ids
    )
    await tx.sql.executemany(
        "DELETE FROM postings WHERE term_id = ANY ($1) AND partition_id = $2 AND memory_id = $3",
        [(row["term_ids"], row["partition_id"], row["memory_id"]) for row in documents],
    )
    await tx.sql.execute(
        """DELETE FROM terms t WHERE id = ANY ($1)
           AND (SELECT 1 FROM postings WHERE term_id = t.id LIMIT 1) IS NULL""",
        list({term_id for row in documents for term_id in row["term_ids"]}),
    )


async def find_terms(tx: Transaction, terms: Iterable[str]) -> dict[str, int]:
    labels = {tx.codec.seal_label(term): term for term in terms}
    rows = await tx.sql.fetch("SELECT term, id FROM terms WHERE term = ANY ($1)", list(labels))
    return {labels[row["term"]]: row["id"] for row in rows}


async def _term_ids(tx: Transaction, terms: set[str]) -> dict[str, int]:
    ids = await find_terms(tx, terms)
    if new := sorted(terms - ids.keys()):
        numbers = await tx.next_ids("terms", len(new))
        await tx.sql.execute(
            "INSERT INTO terms (id, term) SELECT * FROM unnest($1::integer[], $2::text[])",
            list(numbers),
            [tx.codec.seal_label(term) for term in new],
        )
        ids |= zip(new, numbers, strict=True)
    return ids
