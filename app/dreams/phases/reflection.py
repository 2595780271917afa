"""Phase 3. Keeps the agent's self-model up to date, and notes where it was corrected."""

import re
from collections import defaultdict
from typing import Literal

from app.core.db.transaction import Transaction
from app.core.db.visibility import visible
from app.core.text.clean import single_spaced
from app.dreams.llm.citations import EVIDENCE, CitedText, as_data, keep_verified, to_show, verify
from app.dreams.phases.batch import (
    Ask,
    Batch,
    Findings,
    Note,
    Phase,
    SourceMemory,
    dated_lines,
    overlap,
)
from app.dreams.queries import preceding
from app.dreams.schemas import Quote
from app.dreams.text.sentences import LONGEST, sentences, subject_terms
from app.providers.llm import Reply

FEWEST_QUOTES = 2
MOST_QUOTES = 8
MOST_NOTES = 3
_USERS = ("user", "human")
_INSTRUCTION = re.compile(
    r"(?:please,? )?(?:always|never(?! mind| had| been| thought| heard| \w+ed\b)|from now on"
    r"|going forward|in (?:the )?future,|whenever (?:I|you)|call me|stop \w+ing"
    r"|keep (?:your )?(?:answers|replies|responses)|don't ever"
    r"|I(?: would|'d)? (?:prefer|want|need|like) (?:that )?you (?:to )?(?:always|never))\b",
    re.IGNORECASE,
)
_CORRECTION = re.compile(
    r"\b(?:(?:that(?:'s| is| was)|you(?:'re| are| were)) (?:wrong|incorrect|not (?:right|what I))"
    r"|you (?:forgot|missed|misunderstood|ignored|made a mistake|broke)"
    r"|I (?:already|just) (?:told you|said))\b",
    re.IGNORECASE,
)
_TASK = f"""These are recent memories of an AI agent, whose own turns have the speaker `assistant`.
Reflect as that agent, in the first person. `self_model`: how it has been asked to work, or a
strength or weakness that shows more than once. `introspective`: a mistake and its lesson. Say
nothing that is only about other people. {EVIDENCE}"""


class Reflection(CitedText):
    type: Literal["self_model", "introspective"]


class Reflections(Reply):
    reflections: list[Reflection]


async def gather(tx: Transaction, batch: Batch) -> list[int]:
    rows = await tx.sql.fetch(
        f"""SELECT m.id, ARRAY(SELECT source_id FROM derivations WHERE memory_id = m.id) AS sources
            FROM dream_notes n, LATERAL (
                SELECT id FROM memories m WHERE m.id = n.memory_id AND m.type = 'self_model'
                    AND m.superseded_by IS NULL AND {visible()} LIMIT 1) m
            WHERE n.partition_id = $1 AND n.phase = 'reflection' ORDER BY n.id DESC LIMIT 5""",
        batch.partition_id,
    )
    batch.self_model = {row["id"]: row["sources"] for row in rows}
    standing = [source for sources in batch.self_model.values() for source in sources]
    return [*standing, *await preceding(tx, batch)]


def extract(batch: Batch) -> Findings:
    by_speaker: dict[str, list[SourceMemory]] = defaultdict(list)
    for source in batch.unquoted("reflection"):
        if source.speaker and source.speaker.lower() in _USERS:
            by_speaker[source.speaker].append(source)
    notes = [
        write(batch, speaker, sources)
        for speaker, sources in by_speaker.items()
        for write in (_standing_instructions, _corrections)
    ]
    return Findings([note for note in notes if note])


async def think(ask: Ask, batch: Batch) -> Findings:
    shown = to_show(batch, batch.unquoted("reflection"))
    if len(shown) < FEWEST_QUOTES:
        return Findings()
    reply = await ask(_TASK, as_data(shown), Reflections)
    notes = [verify(reflection, shown, reflection.type) for reflection in reply.reflections]
    return keep_verified(batch, notes, MOST_NOTES)


def _standing_instructions(batch: Batch, speaker: str, sources: list[SourceMemory]) -> Note | None:
    """Extends the last such note while it has room, and replaces it."""
    quotes = _instructions(sources)[-MOST_QUOTES:]
    if not any(quote.memory_id in batch.new_ids for quote in quotes):
        return None
    replaces = None
    for memory_id, source_ids in batch.self_model.items():
        before = [batch.sources[i] for i in sorted(source_ids) if i in batch.sources]
        carried = _instructions([source for source in before if source.speaker == speaker])
        if len(carried) >= len(source_ids) and len(carried) + len(quotes) <= MOST_QUOTES:
            quotes, replaces = carried + quotes, memory_id
            break
    if len({quote.memory_id for quote in quotes}) < FEWEST_QUOTES:
        return None
    content = f"How the {speaker.lower()} has asked me to work:\n{dated_lines(batch, quotes)}"
    return Note(type="self_model", content=content, quotes=quotes, replaces=replaces)


def _corrections(batch: Batch, speaker: str, sources: list[SourceMemory]) -> Note | None:
    quotes = [quote for quote in _sentences(sources) if _CORRECTION.search(quote.text)]
    quotes = [quote for quote in quotes if len(subject_terms(quote.text)) >= 3][-MOST_QUOTES:]
    cited = {quote.memory_id for quote in quotes}
    if len(cited) < FEWEST_QUOTES or cited.isdisjoint(batch.new_ids):
        return None
    content = f"Where the {speaker.lower()} had to correct me:\n{dated_lines(batch, quotes)}"
    return Note(type="introspective", content=content, quotes=quotes)


def _instructions(sources: list[SourceMemory]) -> list[Quote]:
    """Those that were found as facts, or else sentences that read like one."""
    found = []
    for source in sources:
        worded = (q.text for q in _sentences([source]) if _INSTRUCTION.match(q.text))
        texts = source.rules or [text for text in worded if not overlap(text, source.ended)]
        found += [Quote(memory_id=source.id, text=single_spaced(text)) for text in texts]
    return list({q.text.lower(): q for q in found if not q.text.endswith("?")}.values())


def _sentences(sources: list[SourceMemory]) -> list[Quote]:
    return [
        Quote(memory_id=source.id, text=sentence)
        for source in sources
        for sentence in sentences(source.content)
        if len(sentence) <= LONGEST and sentence.count(" ") >= 2
    ]


PHASE = Phase("reflection", gather, extract, think)
