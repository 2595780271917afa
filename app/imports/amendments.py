"""What a later import corrects in a memory that it finds already stored. None of it is embedded."""

from collections.abc import Sequence

from app.core.db.transaction import Transaction
from app.imports.queries import Incoming
from app.memories.origin import is_passage
from app.memories.rows import Row, fetch_rows, find_duplicates, fingerprint, open_row
from app.memories.update import save

# A file's time changes with any edit, so it says nothing of a passage that is unchanged.
_STATED = ("front matter", "name", "row")
_MOST_TAGS = 64


async def follow_file(tx: Transaction, found: Sequence[Incoming]) -> None:
    """Needs the tenant's lock."""
    wanted = {
        one.id: one.row
        for one in found
        if one.id and (is_passage(one.row) or one.row["speaker"] == "user")
    }
    for stored in await fetch_rows(tx, list(wanted)) if wanted else ():
        old, given = open_row(tx.codec, stored), wanted[stored["id"]]
        new = old | (_placed(old, given) if is_passage(given) else {"speaker": "user"})
        if new != old:
            mark = fingerprint(tx.codec, new)
            taken = (await find_duplicates(tx, [mark])).get(mark, old["id"]) != old["id"]
            await save(tx, old, new | {"fingerprint": None if taken else mark})


def _placed(old: Row, given: Row) -> Row:
    """A passage may have moved to another page, and its note may have a new date or tag."""
    about = given["metadata"]
    changes: Row = {"metadata": old["metadata"] | {k: about[k] for k in ("page",) if k in about}}
    if about.get("dated_by") in _STATED:
        changes |= {"occurred_at": given["occurred_at"], "occurred_at_stated": True}
        changes["metadata"]["dated_by"] = about["dated_by"]
    tags = list(dict.fromkeys([*old["tags"], *given["tags"]]))
    return changes | {"tags": tags if len(tags) <= _MOST_TAGS else old["tags"]}
