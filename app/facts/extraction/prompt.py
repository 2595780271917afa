"""Asking the LLM about a batch, and keeping only what code can check of its reply."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import Field

from app.accounts.llm_budget import Meter
from app.core.fairness import in_thread
from app.core.text.clean import single_spaced
from app.core.text.quotes import find_quote
from app.core.text.terms import query_terms
from app.facts.extraction.batch import Batch, Turn
from app.facts.schemas import Topic
from app.providers.facts.spans import Found
from app.providers.llm import Reply

LONGEST_TEXT_CHARS, MOST_FACTS = 300, 100

_TASK = """List the lasting facts in the `turns` that have a `memory_id`. The other turns are only
context. A lasting fact is still worth knowing in a month: who someone is, their health, people,
work, home, belongings, likes and firm plans, or a standing rule for the assistant (topic `rule`).
Questions, small talk, guesses and requests for now are not facts. Write each as one short sentence
in the turn's language that stands alone: names for pronouns, "the user" for a speaker with no name,
and dates for "yesterday", counted from the turn's date. Give the shortest quote that shows it,
copied exactly from that turn. List a fact even if `known` has it from the same turn. Number the
facts from `first_number` up. Then, in `changes`, pair each fact, known or new, with the later one
that makes it untrue, with `ended` true. A fact that is only added to, repeated or doubted has not
ended. Also give a verdict on each pair in `doubts` that you are sure of."""


class NewFact(Reply):
    number: int
    memory_id: int
    quote: str = Field(description="Copied exactly from that turn.")
    text: str
    topic: Topic


class Change(Reply):
    earlier: int
    later: int
    ended: bool


class Extracted(Reply):
    facts: list[NewFact]
    changes: list[Change]


@dataclass
class Checked:
    number: int
    memory_id: int
    start: int
    end: int
    text: str | None
    topic: Topic
    sources: set[int]
    local: Found | None = None  # what the local model makes of the text, for its vector


@dataclass
class Findings:
    facts: list[Checked] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)  # known facts are numbered from 1


async def extract(meter: Meter, batch: Batch) -> Findings:
    numbers = {known.id: number for number, known in enumerate(batch.known, 1)}
    turns = sorted(batch.turns.values(), key=lambda t: (t.memory["occurred_at"], t.memory["id"]))
    data = {
        "known": [
            {"number": numbers[known.id], **_said(known.row, batch), "text": known.text}
            for known in batch.known
        ],
        "doubts": [
            {"earlier": numbers[earlier], "later": numbers[later]}
            for earlier, later in sorted(batch.doubts)
            if earlier in numbers and later in numbers
        ],
        "turns": [
            ({"memory_id": turn.memory["id"]} if turn.wanted else {})
            | {**_said(turn.memory, batch), "text": turn.text}
            for turn in turns
        ],
        "first_number": len(numbers) + 1,
    }
    reply = await meter(_TASK, data, Extracted)
    return Findings(await in_thread(_checked, batch, reply.facts[:MOST_FACTS]), reply.changes)


def _said(row: dict[str, Any], batch: Batch) -> dict[str, str]:
    speaker = {"speaker": row["speaker"]} if row["speaker"] else {}
    return {"date": f"{row['occurred_at'].astimezone(batch.zone):%a %Y-%m-%d}", **speaker}


def _checked(batch: Batch, facts: list[NewFact]) -> list[Checked]:
    shown = [(_terms(turn), {memory_id}) for memory_id, turn in batch.turns.items()]
    shown += [
        (set(query_terms(known.text)), {known.memory_id, *batch.sources.get(known.id, ())})
        for known in batch.known
    ]
    kept = []
    for fact in facts:
        turn = batch.wanted.get(fact.memory_id)
        if not turn or not (span := find_quote(fact.quote, turn.text)):
            continue
        text = single_spaced(fact.text)
        text = text if len(text) <= LONGEST_TEXT_CHARS else ""
        # A word that came from another memory must go when that memory does.
        own = _terms(turn).union(query_terms(f"user {turn.memory['occurred_at']:%B %Y}"))
        borrowed = set(query_terms(text)) - own
        sources = {fact.memory_id}.union(*(ids for terms, ids in shown if terms & borrowed))
        start, end = (turn.start + place for place in span)
        kept.append(
            Checked(fact.number, fact.memory_id, start, end, text or None, fact.topic, sources)
        )
    return kept


def _terms(turn: Turn) -> set[str]:
    return set(query_terms(f"{turn.memory['speaker'] or ''} {turn.text}"))
