"""Phase 2. Old, faded, unimportant episodes get a gist. They stay recallable themselves."""

from collections import defaultdict

from app.core.db.transaction import Transaction
from app.dreams.fading import FADED
from app.dreams.llm.citations import EVIDENCE, CitedText, as_data, keep_verified, to_show, verify
from app.dreams.phases.batch import (
    Ask,
    Batch,
    Findings,
    Note,
    Phase,
    SourceMemory,
    best_distinct,
    quotes_of,
)
from app.dreams.queries import preceding
from app.dreams.text.sentences import STRONG
from app.providers.llm import Reply

FEWEST_FADED = 5
SMALLEST_GROUP = 3
NEXT_GROUP = 25  # loose episodes are short already, so a month's second gist must cover many
MOST_QUOTES = 5
MOST_GISTS = 5
_TASK = f"""These episodes from an agent's memory are old and seldom recalled. For each conversation
or theme with three episodes or more, write one gist of what happened, keeping names, dates and
figures and leaving out small talk. {EVIDENCE}"""


class Gists(Reply):
    gists: list[CitedText]


async def gather(tx: Transaction, batch: Batch) -> list[int]:
    return await preceding(tx, batch, FADED)


def extract(batch: Batch) -> Findings:
    gists = (_gist(batch, group) for group in _groups(batch))
    return Findings([gist for gist in gists if gist])


async def think(ask: Ask, batch: Batch) -> Findings:
    faded = [source for group in _groups(batch) for source in group if not source.by_machine]
    shown = to_show(batch, faded)
    if len(shown) < SMALLEST_GROUP:
        return Findings()
    reply = await ask(_TASK, as_data(shown), Gists)
    notes = [verify(gist, shown, "semantic") for gist in reply.gists]
    return keep_verified(batch, notes, MOST_GISTS)


def _groups(batch: Batch) -> list[list[SourceMemory]]:
    """A day of one conversation, or a month of loose episodes, that has newly faded ones."""
    if len(batch.sources) < FEWEST_FADED:
        return []
    groups: dict[object, list[SourceMemory]] = defaultdict(list)
    for source in sorted(batch.sources.values(), key=lambda source: source.order):
        month = source.occurred_at.year, source.occurred_at.month
        groups[(source.session, source.day) if source.session else month].append(source)
    return [
        [source for source in group if not source.superseded_by]
        for group in map(_awaiting_a_gist, groups.values())
        if any(source.id in batch.new_ids for source in group)
    ]


def _awaiting_a_gist(group: list[SourceMemory]) -> list[SourceMemory]:
    covered = [place for place, source in enumerate(group, 1) if "compaction" in source.cited_by]
    rest = group[max(covered, default=0) :]
    return [] if covered and not group[0].session and len(rest) < NEXT_GROUP else rest


def _gist(batch: Batch, group: list[SourceMemory]) -> Note | None:
    sentences = (
        source.key_sentence for source in group if source.key_sentence and not source.cited_by
    )
    chosen = best_distinct((s for s in sentences if s.score >= STRONG), MOST_QUOTES)
    if len(chosen) < SMALLEST_GROUP:
        return None
    quoted = [batch.sources[sentence.memory_id] for sentence in chosen]
    one_day = quoted[0].day == quoted[-1].day
    when = quoted[0].day if one_day else f"{quoted[0].day} to {quoted[-1].day}"
    lines = [f"Gist of a conversation on {when}:" if group[0].session else f"Gist of {when}:"]
    for source, sentence in zip(quoted, chosen, strict=True):
        label = ", ".join(filter(None, [source.name, None if one_day else source.day]))
        lines.append(f"- {label}{': ' if label else ''}“{sentence.text}”")
    return Note(type="semantic", content="\n".join(lines), quotes=quotes_of(chosen))


PHASE = Phase("compaction", gather, extract, think)
