"""Writes the LLM's findings into the local models' facts. It adds and rewords, and what it leaves
out stays, so that a weak model cannot empty a profile."""

from collections import Counter
from collections.abc import Sequence

from app.core.db.transaction import Transaction
from app.core.text.fragments import sentence_around
from app.facts.extraction.batch import Batch, versions_of
from app.facts.extraction.prompt import Change, Checked, Findings
from app.facts.judging import MOST_IN_A_MEMORY
from app.facts.queries import by, select_facts
from app.facts.replacing import settle_memories
from app.facts.saving import put_facts
from app.facts.speakers import is_named
from app.memories.rows import Row
from app.search.vectors import drop_keys

# A text that talks the model into ending everything gets no further than this.
MOST_ENDED_BY_A_MEMORY = 5


async def save(tx: Transaction, batch: Batch, findings: Findings, model_id: int) -> None:
    """Needs the tenant's lock. If anything behind the prompt has changed, the batch waits again."""
    waiting = await tx.sql.fetch(
        "SELECT memory_id, extract_from FROM fact_readings WHERE memory_id = ANY ($1)",
        list(batch.progress),
    )
    starts = {(memory_id, start) for memory_id, (start, _) in batch.progress.items()}
    if (
        set(map(tuple, waiting)) != starts
        or await versions_of(tx, batch.versions) != batch.versions
    ):
        return
    ids = {number: known.id for number, known in enumerate(batch.known, 1)}
    for memory_id, turn in batch.wanted.items():
        if own := [fact for fact in findings.facts if fact.memory_id == memory_id]:
            ids = await _save_facts(tx, turn.memory, own, model_id) | ids
    await _save_changes(tx, batch, findings.changes, ids)
    await tx.sql.executemany(
        """UPDATE fact_readings SET extract_from = $2, extract_after = NULL WHERE memory_id = $1""",
        [(memory_id, rest) for memory_id, (_, rest) in batch.progress.items()],
    )


async def _save_facts(
    tx: Transaction, memory: Row, facts: Sequence[Checked], model_id: int
) -> dict[int, int]:
    """Returns the id of each fact's number."""
    stored = await tx.sql.fetch("SELECT * FROM facts WHERE memory_id = $1", memory["id"])
    held, count, ids = [dict(row) for row in stored], len(stored), dict[int, int]()
    for fact in facts:
        overlapping = [row for row in held if _overlap(row, fact) > 0]
        if any(row["decision"] == "dismissed" for row in overlapping):
            continue
        free = [row for row in overlapping if row["id"] not in ids.values()]
        row = max(free, key=lambda row: (_overlap(row, fact), bool(row["decision"])), default=None)
        if row is None and count >= MOST_IN_A_MEMORY:
            continue
        if row is None:
            count += 1
            row = memory | {"id": (await tx.next_ids("facts"))[0], "memory_id": memory["id"]}
            row |= {"model_id": 0, "vector": b"", "change": 0, "english": False, "decision": None}
            if local := fact.local:
                row |= {"model_id": model_id, "vector": local.vector.tobytes()}
                row |= {"change": local.change, "english": local.english}
        ids[fact.number] = row["id"]
        if not row["decision"]:
            await _put(tx, row, fact, memory["content"])
        # A pinned fact keeps the words that were pinned, unless they went with a source.
        if not row["decision"] or (row["extracted"] and not row["text"] and row["topic"] != "rule"):
            await _word(tx, row, fact)
    return ids


def _overlap(row: Row, fact: Checked) -> int:
    return int(min(row["end_at"], fact.end) - max(row["start_at"], fact.start))


async def _put(tx: Transaction, row: Row, fact: Checked, content: str) -> None:
    start, end, before = fact.start, fact.end, row.get("accepted") and row["topic"]
    if fact.topic == "rule":  # shown as its quote, so that must not lose a "never"
        is_held = before == "rule"
        start, end = (
            (row["start_at"], row["end_at"]) if is_held else sentence_around(content, start, end)
        )
    place = {"start_at": start, "end_at": end, "digest": tx.codec.digest(content[start:end])}
    # Under another topic, an allergy would lose its protection and its place in the profile.
    topic = "health" if before == "health" else fact.topic
    await put_facts(tx, [row | place | {"accepted": True, "topic": topic}])


async def _word(tx: Transaction, row: Row, fact: Checked) -> None:
    await drop_keys(tx, fact.memory_id, [row["id"]])
    await tx.sql.execute("DELETE FROM fact_sources WHERE fact_id = $1", row["id"])
    await tx.sql.execute(
        """WITH worded AS (UPDATE facts SET extracted = true, text = $2 WHERE id = $1)
           INSERT INTO fact_sources (fact_id, memory_id) SELECT $1, unnest($3::bigint[])""",
        row["id"],
        fact.text and tx.codec.seal(fact.text, f"facts/{row['id']}/text"),
        list(fact.sources),
    )


async def _save_changes(
    tx: Transaction, batch: Batch, changes: Sequence[Change], ids: dict[int, int]
) -> None:
    rows = await select_facts(tx, by("id", "$1"), "true", [list(set(ids.values()))])
    facts = {row["id"]: dict(row) for row in rows}
    ended, affected = Counter[int](), set(batch.wanted)
    for change in changes:
        old, new = (facts.get(ids.get(number, 0)) for number in (change.earlier, change.later))
        if not old or not new or not _may_end(old, new, batch):
            continue
        is_doubt = (old["id"], new["id"]) in batch.doubts
        if not is_doubt:
            ended[new["memory_id"]] += change.ended
            if not change.ended or ended[new["memory_id"]] > MOST_ENDED_BY_A_MEMORY:
                continue
        # To lose an allergy is worse than any stale fact, so there the local models must agree.
        verdict = change.ended if is_doubt or old["topic"] != "health" else None
        await tx.sql.execute(
            """INSERT INTO fact_replacements AS r (old_id, new_id, new_memory_id, sure, llm_ended)
               SELECT $1, $2, $3, coalesce($4, false), $4 WHERE NOT EXISTS (
                   SELECT FROM fact_replacements
                   WHERE old_id = $1 AND new_memory_id = $3 AND decision = 'rejected')
               ON CONFLICT (tenant_id, old_id, new_id)
               DO UPDATE SET sure = coalesce($4, r.sure), llm_ended = coalesce($4, r.llm_ended)""",
            *(old["id"], new["id"], new["memory_id"], verdict),
        )
        affected.add(old["memory_id"])
    # Where no fact was found, 0.1.0's rules may have marked the memory, and that mark stays.
    await settle_memories(tx, affected & {row["memory_id"] for row in rows})


def _may_end(old: Row, new: Row, batch: Batch) -> bool:
    """The model says only that two facts conflict. These rules are the local models' too."""
    return (
        (old["occurred_at"], old["memory_id"]) < (new["occurred_at"], new["memory_id"])
        and not batch.wanted.keys().isdisjoint((old["memory_id"], new["memory_id"]))
        and not (old["key"] and new["key"])
        and len({old["related_wallet"], new["related_wallet"]} - {None}) < 2
        and len({each["speaker"] for each in (old, new) if is_named(each["speaker"])}) < 2
    )
