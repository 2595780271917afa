"""Which names each memory mentions, and which short names stand for which full ones."""

from collections.abc import Sequence

from app.core.db.transaction import Transaction
from app.graph import vocabulary as known
from app.graph.extract import READ_CHARS, Name, find_names, name_key
from app.memories.rows import Row

MAX_NAMES = 40  # per memory, so that a pasted directory costs no more than a note
MAX_NAME_CHARS = 100

Names = dict[str, Name]  # by key


def names_in(row: Row, aliases: Sequence[str]) -> Names:
    """For an open row. `aliases` are its partition's, given by hand: they need no capitals."""
    found = [Name(row["related_wallet"], "wallet")] if row["related_wallet"] else []
    if _is_named(row["speaker"]):
        found.append(Name(row["speaker"], "person"))
    found += find_names(row["content"])
    if not row["concepts_inferred"]:
        found += [Name(concept, "concept") for concept in row["concepts"]]
    if aliases:
        text = row["content"][:READ_CHARS]
        words = f" {name_key(text)} "
        said = [alias for alias in aliases if f" {name_key(alias)} " in words]
        found += [Name(alias, None) for alias in said if alias.islower() or alias in text]
    names: Names = {}
    for name in sorted(found, key=lambda name: (name.type is None, name.type == "concept")):
        key = name_key(name.spelling)
        if 0 < len(key) <= MAX_NAME_CHARS and len(names) < MAX_NAMES:
            names.setdefault(key, name)
    return names


def _is_named(speaker: str | None) -> bool:
    """Not a role such as "user", nor an id such as "u_17"."""
    words = name_key(speaker or "").split()
    return bool(words) and all(w.isalpha() and w not in known.NOT_NAMES | {"ai"} for w in words)


async def stated_aliases(tx: Transaction, rows: Sequence[Row]) -> dict[int, list[str]]:
    """By partition."""
    found = await tx.sql.fetch(
        """SELECT partition_id, array_agg(alias) FROM entity_names
           WHERE settled AND alias IS NOT NULL AND partition_id + 0 = ANY ($1) GROUP BY 1""",
        list({row["partition_id"] for row in rows}),
    )
    return {partition: list(map(tx.codec.open_label, aliases)) for partition, aliases in found}


async def save_mentions(tx: Transaction, memories: Sequence[tuple[Row, Names]]) -> None:
    """Needs edits locked out. Replaces what each memory mentioned before."""
    mentioned = [
        (row["id"], (row["partition_id"], key), name)
        for row, names in memories
        for key, name in names.items()
    ]
    full_names = {place for _, place, n in mentioned if n.type == "person" and " " in place[1]}
    # A speaker called John is someone already, whichever John he talks about.
    full_names |= {(row["partition_id"], name_key(row["speaker"] or "")) for row, _ in memories}
    ids = await _name_ids(tx, sorted({place for _, place, _ in mentioned}), full_names)
    # The new ones go in first, so that a name which stays keeps its id and its aliases.
    await tx.sql.execute(
        """WITH kept AS (
               INSERT INTO mentions (memory_id, name_id, type, spelling)
               SELECT * FROM unnest($2::bigint[], $3::bigint[], $4::text[], $5::text[])
               ON CONFLICT (tenant_id, memory_id, name_id)
               DO UPDATE SET type = excluded.type, spelling = excluded.spelling
               RETURNING memory_id, name_id)
           DELETE FROM mentions WHERE memory_id = ANY ($1)
           AND (memory_id, name_id) NOT IN (SELECT * FROM kept)""",
        [row["id"] for row, _ in memories],
        [memory_id for memory_id, _, _ in mentioned],
        [ids[place] for _, place, _ in mentioned],
        [name.type for _, _, name in mentioned],
        [tx.codec.seal_label(name.spelling) for _, _, name in mentioned],
    )
    await _join_first_names(tx, {(partition, key.split()[0]) for partition, key in ids})


async def _name_ids(
    tx: Transaction, places: list[tuple[int, str]], full_names: set[tuple[int, str]]
) -> dict[tuple[int, str], int]:
    seal = tx.codec.seal_label
    rows = await tx.sql.fetch(
        """SELECT n.id, n.first_name
           FROM unnest($1::integer[], $2::text[]) WITH ORDINALITY AS w (partition_id, key, position)
           LEFT JOIN LATERAL (SELECT * FROM entity_names
               WHERE partition_id = w.partition_id AND key = w.key LIMIT 1) n ON true
           ORDER BY position""",
        [partition for partition, _ in places],
        [seal(key) for _, key in places],
    )
    fresh = iter(await tx.next_ids("entities", sum(row["id"] is None for row in rows)))
    ids, changed = {}, []
    for place, row in zip(places, rows, strict=True):
        ids[place] = row["id"] or next(fresh)
        first_name = seal(place[1].split()[0]) if place in full_names else None
        if row["id"] is None or (first_name and not row["first_name"]):
            changed.append((ids[place], place[0], seal(place[1]), first_name))
    await tx.sql.executemany(
        """INSERT INTO entity_names (id, entity_id, partition_id, key, first_name)
           VALUES ($1, $1, $2, $3, $4) ON CONFLICT (tenant_id, id) DO UPDATE SET first_name = $4""",
        changed,
    )
    return ids


async def _join_first_names(tx: Transaction, words: set[tuple[int, str]]) -> None:
    """A first name stands for a full name only while no other full name starts with it."""
    safe = [(partition, word) for partition, word in words if word not in known.PLACES]
    await tx.sql.execute(
        """UPDATE entity_names n SET entity_id = short.entity_id FROM (
               SELECT s.id, (SELECT CASE WHEN min(entity_id) = max(entity_id) THEN min(entity_id)
                                         ELSE s.id END
                             FROM (SELECT CASE id WHEN s.id THEN id ELSE entity_id END AS entity_id
                                   FROM entity_names WHERE first_name = w.key
                                   AND partition_id = w.partition_id LIMIT 20) people) AS entity_id
               FROM unnest($1::integer[], $2::text[]) w (partition_id, key), LATERAL (
                   SELECT id FROM entity_names
                   WHERE partition_id = w.partition_id AND key = w.key AND NOT settled LIMIT 1) s
               OFFSET 0) short
           WHERE n.id = short.id AND n.entity_id <> short.entity_id""",
        [partition for partition, _ in safe],
        [tx.codec.seal_label(word) for _, word in safe],
    )
