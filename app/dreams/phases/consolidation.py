"""Phase 1. Asks what recent episodes keep returning to, and answers from them."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from app.core.db.transaction import Transaction
from app.dreams.llm.citations import EVIDENCE, CitedText, as_data, keep_verified, to_show, verify
from app.dreams.phases.batch import (
    Ask,
    Batch,
    Findings,
    Note,
    Phase,
    SourceMemory,
    best_distinct,
    dated_lines,
    quotes_of,
)
from app.dreams.queries import preceding
from app.dreams.text.sentences import Sentence
from app.dreams.text.topics import Topic, topics_in
from app.providers.llm import Reply

FEWEST_EPISODES = 3
MOST_QUOTES = 5
MOST_NOTES = 5
ENOUGH_QUOTED = 0.12  # from then on, a topic waits until it fills a note
_STEP = re.compile(
    r"(?:always|never|first|then|finally|to \w+|before|after|run|use|make sure|do not|don't)\b",
    re.IGNORECASE,
)
_TASK = f"""These are recent episodes from an agent's memory. Pick up to three focal questions that
they raise and that will still matter in months. Answer each from the episodes: `semantic` for a
fact, preference or plan, `procedural` for how something is done. Prefer what takes several episodes
to see. {EVIDENCE}"""


class Insight(CitedText):
    question: str
    type: Literal["semantic", "procedural"]


class Insights(Reply):
    insights: list[Insight]


@dataclass
class Thread:
    """What is known of one person and one topic."""

    person: str | None
    terms: frozenset[str]
    spellings: Counter[str] = field(default_factory=Counter)
    sentences: list[Sentence] = field(default_factory=list)

    @property
    def label(self) -> str:
        return self.spellings.most_common(1)[0][0]


async def gather(tx: Transaction, batch: Batch) -> list[int]:
    return await preceding(tx, batch, "m.type = 'episodic'")


def extract(batch: Batch) -> Findings:
    threads, notes = _threads(batch), list[Note]()
    fewest = MOST_QUOTES if batch.has_enough("consolidation", ENOUGH_QUOTED) else FEWEST_EPISODES
    while len(notes) < MOST_NOTES:
        choices = [(t, chosen) for t in threads if len(chosen := _evidence(batch, t)) >= fewest]
        if not choices:
            break
        thread, chosen = max(choices, key=lambda choice: _worth(*choice))
        notes.append(_note(batch, thread, chosen))
        # One note on "billing API" makes another on "API" needless.
        threads = [t for t in threads if t.person != thread.person or not t.terms & thread.terms]
        for other in threads:
            other.sentences = [each for each in other.sentences if each not in thread.sentences]
    return Findings(notes)


async def think(ask: Ask, batch: Batch) -> Findings:
    shown = to_show(batch, _episodes(batch))
    if len(shown) < FEWEST_EPISODES:
        return Findings()
    reply = await ask(_TASK, as_data(shown), Insights)
    notes = [verify(insight, shown, insight.type, insight.question) for insight in reply.insights]
    return keep_verified(batch, notes, MOST_NOTES)


def _episodes(batch: Batch) -> list[SourceMemory]:
    left = batch.unquoted("consolidation")
    return [source for source in left if source.type == "episodic" and not source.by_machine]


def _threads(batch: Batch) -> list[Thread]:
    threads: dict[tuple[str | None, Topic], Thread] = {}
    for source in _episodes(batch):
        if not source.key_sentence or source.cited_by:
            continue
        person = batch.person(source)
        for topic, spelling in topics_in(source.key_sentence.text).items():
            if batch.people.isdisjoint([spelling, *spelling.split()]):
                started = Thread(person, frozenset().union(*topic))
                thread = threads.setdefault((person, topic), started)
                thread.spellings[spelling] += 1
                thread.sentences.append(source.key_sentence)
    return [thread for thread in threads.values() if len(thread.sentences) >= FEWEST_EPISODES]


def _evidence(batch: Batch, thread: Thread) -> list[Sentence]:
    chosen = best_distinct(thread.sentences, MOST_QUOTES)
    is_news = any(sentence.memory_id in batch.new_ids for sentence in chosen)
    return chosen if is_news else []


def _worth(thread: Thread, chosen: list[Sentence]) -> float:
    specific = " " in thread.label or thread.label[0].isupper()
    return sum(sentence.score for sentence in chosen) * (2 if specific else 1)


def _note(batch: Batch, thread: Thread, chosen: list[Sentence]) -> Note:
    quotes, label = quotes_of(chosen), thread.label
    steps = sum(bool(_STEP.match(sentence.text)) for sentence in chosen)
    first = batch.sources[chosen[0].memory_id]
    about = " and ".join(filter(None, [thread.person, label]))
    asked = (
        f"has {first.speaker} said about {label}" if first.speaker else f"is known about {about}"
    )
    return Note(
        type="procedural" if steps * 2 > len(chosen) else "semantic",
        content=f"{batch.title(first, label)}:\n{dated_lines(batch, quotes)}",
        question=f"What {asked}?",
        quotes=quotes,
    )


PHASE = Phase("consolidation", gather, extract, think)
