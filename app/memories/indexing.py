"""The keyword index: a term dictionary, postings by term id, and a document for each memory."""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from app.db.transaction import Transaction
from app.memories.documents import Document, pack, unpack
from app.memories.rows import Row

WHOLE_TENANT = 0


async def index_words(tx: Transaction, documents: Sequence[tuple[Row, Document]]) -> None:
    counts = [Counter(document.terms) for _, document in documents]
    term_ids = await _use_terms(tx, Counter(term for count in counts for term in count))
    turns = await _turns(tx, [row for row, _ in documents])
    await tx.sql.executemany(
        """WITH document AS (INSERT INTO documents (memory_id, partition_id, turn, body)
                             VALUES ($1, $2, $3, $4))
           INSERT INTO postings (memory_id, partition_id, length, term_id, frequency)
           SELECT $1, $2, $5, * FROM unnest($6::integer[], $7::integer[])""",
        [
            (
                row["id"],
                row["partition_id"],
                turns.get(row["id"]),
                pack(tx.codec, row["id"], document, term_ids),
                len(document.terms),
                [term_ids[term] for term in count],
                list(count.values()),
            )
            for (row, document), count in zip(documents, counts, strict=True)
        ],
    )
    await _resize(tx, [(row["partition_id"], len(doc.terms)) for row, doc in documents], 1)


async def unindex_words(tx: Transaction, ids: Sequence[int]) -> None:
    """Removes the memories' postings, and every term that no other memory uses."""
    rows = await tx.sql.fetch(
        "DELETE FROM documents WHERE memory_id = ANY ($1) RETURNING memory_id, partition_id, body",
        ids,
    )
    if not rows:
        return
    memory_ids, partitions, bodies = zip(*rows, strict=True)
    stored = unpack(tx.codec, memory_ids, bodies)
    held = [set(part.tolist()) for part in np.split(stored.term_ids, stored.lengths.cumsum()[:-1])]
    await tx.sql.executemany(
        "DELETE FROM postings WHERE term_id = ANY ($1) AND partition_id = $2 AND memory_id = $3",
        list(zip(map(list, held), partitions, memory_ids, strict=True)),
    )
    lost = Counter(term_id for term_ids in held for term_id in term_ids)
    await _count_uses(tx, {term_id: -uses for term_id, uses in lost.items()})
    await tx.sql.execute("DELETE FROM terms WHERE id = ANY ($1) AND memories = 0", list(lost))
    await _resize(tx, list(zip(partitions, stored.lengths.tolist(), strict=True)), -1)
    await tx.sql.execute(
        "DELETE FROM index_sizes WHERE partition_id = ANY ($1) AND memories = 0", partitions
    )


async def find_terms(tx: Transaction, terms: Iterable[str]) -> dict[str, int]:
    labels = {tx.codec.seal_label(term): term for term in terms}
    rows = await tx.sql.fetch(
        "SELECT label, (SELECT id FROM terms WHERE term = label) FROM unnest($1::text[]) label",
        list(labels),
    )
    return {labels[label]: term_id for label, term_id in rows if term_id}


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

    return await asyncio.to_thread(matching)


async def _use_terms(tx: Transaction, uses: Counter[str]) -> dict[str, int]:
    """Counts more uses of each term, and adds to the dictionary those that it lacks."""
    ids = await find_terms(tx, uses)
    await _count_uses(tx, {term_id: uses[term] for term, term_id in ids.items()})
    labels = {term: tx.codec.seal_label(term) for term in uses.keys() - ids.keys()}
    # In the order of their labels, so that ids tell nothing of the text.
    if new := sorted(labels, key=labels.__getitem__):
        numbers = await tx.next_ids("terms", len(new))
        await tx.sql.execute(
            """INSERT INTO terms (id, term, memories)
               SELECT * FROM unnest($1::integer[], $2::text[], $3::integer[])""",
            list(numbers),
            [labels[term] for term in new],
            [uses[term] for term in new],
        )
        ids |= zip(new, numbers, strict=True)
    return ids


async def _count_uses(tx: Transaction, changes: dict[int, int]) -> None:
    # One statement for each size of change: a join could be planned as a scan of the dictionary.
    by_change: dict[int, list[int]] = {}
    for term_id, change in changes.items():
        by_change.setdefault(change, []).append(term_id)
    await tx.sql.executemany(
        "UPDATE terms SET memories = memories + $1 WHERE id = ANY ($2)", list(by_change.items())
    )


async def _turns(tx: Transaction, rows: Sequence[Row]) -> dict[int, int]:
    """Each memory that has a session takes the place after the one stored before it."""
    sessions: dict[tuple[int, str], list[int]] = {}
    for row in rows:
        if row["session"]:
            sessions.setdefault((row["partition_id"], row["session"]), []).append(row["id"])
    if not sessions:
        return {}
    earlier = await tx.sql.fetch(
        """SELECT (SELECT turn FROM documents WHERE memory_id = (
                       SELECT id FROM memories WHERE partition_id = s.partition_id
                          AND session = s.session AND id < s.first ORDER BY id DESC LIMIT 1))
           FROM unnest($1::integer[], $2::text[], $3::bigint[]) s (partition_id, session, first)""",
        *zip(*sessions, strict=True),
        [min(ids) for ids in sessions.values()],
    )
    return {
        memory_id: turn
        for ids, (last,) in zip(sessions.values(), earlier, strict=True)
        for turn, memory_id in enumerate(sorted(ids), (last or 0) + 1)
    }


async def _resize(tx: Transaction, lengths: Sequence[tuple[int, int]], sign: int) -> None:
    await tx.sql.execute(
        f"""INSERT INTO index_sizes AS s (partition_id, memories, terms)
            SELECT coalesce(partition_id, {WHOLE_TENANT}), $3 * count(*), $3 * sum(length)
            FROM unnest($1::integer[], $2::integer[]) d (partition_id, length)
            GROUP BY ROLLUP (partition_id)
            ON CONFLICT (tenant_id, partition_id) DO UPDATE
            SET memories = s.memories + excluded.memories, terms = s.terms + excluded.terms""",
        *zip(*lengths, strict=True),
        sign,
    )
