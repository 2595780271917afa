"""A note on the facts that have changed, with the words before and after."""

from app.dreams.phases.batch import Batch, Note
from app.dreams.schemas import Quote

QUESTION = "What has changed?"
MOST_CHANGES = 6


def earlier_ids(batch: Batch) -> list[int]:
    return [old.memory_id for source in batch.new for old, _ in source.changes]


def notes_on_changes(batch: Batch) -> list[Note]:
    changes = [
        (old, Quote(memory_id=source.id, text=new))
        for source in batch.unquoted("emergence")
        for old, new in source.changes
        if source.id in batch.new_ids and old.memory_id in batch.sources
    ]
    starts = range(0, len(changes), MOST_CHANGES)
    return [_note(batch, changes[start : start + MOST_CHANGES]) for start in starts]


def _note(batch: Batch, changes: list[tuple[Quote, Quote]]) -> Note:
    lines = ["What has changed:"]
    for old, new in changes:
        source = batch.sources[new.memory_id]
        when = ", ".join(filter(None, [source.name, source.day]))
        lines.append(f"- {when}: “{new.text}”, and no longer “{old.text}”")
    quotes = [quote for change in changes for quote in change]
    return Note(type="introspective", content="\n".join(lines), question=QUESTION, quotes=quotes)
