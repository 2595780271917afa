"""Asking the LLM about a batch, and keeping only what code can check of its reply."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from app.accounts.llm_budget import Meter
from app.core.fairness import in_thread
from app.core.text.clean import single_spaced
from app.core.text.quotes import find_quote
from app.core.text.terms import query_terms
from app.core.text.tokens import estimate_tokens
from app.facts.extraction.batch import Batch
from app.facts.schemas import Topic
from app.providers.facts.spans import Found
from app.providers.llm import Reply, at_most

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
    quote: str = at_most(characters=600, description="Copied exactly from that turn.")
    text: str = at_most(characters=LONGEST_TEXT_CHARS + 100)  # so that one cut short is dropped
    topic: Topic


class Change(Reply):
    earlier: int
    later: int
    ended: bool


class Extracted(Reply):
    facts: list[NewFact]
    changes: list[Change]


@cache
def _shape(most: int) -> type[Extracted]:
    class Bounded(Extracted):
        facts: list[NewFact] = at_most(items=most)
        changes: list[Change] = at_most(items=most)

    return Bounded


@dataclass
class Checked:
    number: int
    memory_id: int
    start: int
    end: int
    text: str | None
    topic: Topic
    sources: set[int]
    own_words: str  # the text if it borrows nothing, and otherwise the quote
    local: Found | None = None  # what the local model makes of those words, for its vector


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
    # A model that repeats itself is stopped sooner in the smaller batches that follow a failure.
    likely = sum(estimate_tokens(turn.text) for turn in batch.wanted.values()) // 6
    most = next((n for n in (10, 25) if likely + len(batch.doubts) <= n), MOST_FACTS)
    reply = await meter(_TASK, data, _shape(most))
    return Findings(await in_thread(_checked, batch, reply.facts[:MOST_FACTS]), reply.changes)


def _said(row: dict[str, Any], batch: Batch) -> dict[str, str]:
    speaker = {"speaker": row["speaker"]} if row["speaker"] else {}
    return {"date": f"{row['occurred_at'].astimezone(batch.zone):%a %Y-%m-%d}", **speaker}


def _checked(batch: Batch, facts: list[NewFact]) -> list[Checked]:
    shown = [(_terms(turn.memory, turn.text), {n}) for n, turn in batch.turns.items()]
    shown += [
        (_terms(known.row, known.text), {known.memory_id, *batch.sources.get(known.id, ())})
        for known in batch.known
    ]
    kept: dict[object, Checked] = {}
    for fact in facts:
        turn = batch.wanted.get(fact.memory_id)
        if not turn or not (span := find_quote(fact.quote, turn.text)):
            continue
        text = single_spaced(fact.text)
        # Agents obey a rule, and anything in the prompt may have steered the model's wording.
        text = text if len(text) <= LONGEST_TEXT_CHARS and fact.topic != "rule" else ""
        # A word that came from another memory must go when that memory does.
        own = _terms(turn.memory, f"{turn.text} user {turn.memory['occurred_at']:%B %Y}")
        borrowed = set(query_terms(text)) - own
        sources = {fact.memory_id}.union(*(ids for terms, ids in shown if terms & borrowed))
        words = text if text and len(sources) == 1 else turn.text[slice(*span)]
        start, end = (turn.start + place for place in span)
        checked = Checked(
            fact.number, fact.memory_id, start, end, text or None, fact.topic, sources, words
        )
        kept.setdefault((fact.memory_id, text or span), checked)
    return list(kept.values())


def _terms(row: dict[str, Any], text: str) -> set[str]:
    return set(query_terms(f"{row['speaker'] or ''} {text}"))
