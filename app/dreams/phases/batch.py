"""What a phase is given, and what it hands back. A phase itself writes nothing."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Literal, Protocol

from pydantic import AliasChoices, BaseModel, Field

from app.core.db.transaction import Transaction
from app.dreams.schemas import PhaseName, Quote
from app.dreams.text.sentences import Sentence, best_fact, best_sentence, subject_terms
from app.facts.speakers import is_assistant, is_named
from app.graph.links import Edge
from app.memories.schemas import MemoryType
from app.providers.llm import Shape

Verdict = Literal["replaced", "compatible", "unsure"]
_NOTES_ON_A_PERSON = 7
_YOUNG = 100  # memories; a smaller partition is allowed as many notes as one of this size
_LEADING_NAME = re.compile(r"[A-Z][a-z]{1,30}(?<!ed)\b")
_OTHER_MACHINES = ("system", "developer", "tool")


@dataclass
class SourceMemory:
    id: int
    content: str
    occurred_at: datetime
    type: str = "episodic"
    speaker: str | None = None
    session: str | None = None
    version: int = 1
    expires_at: datetime | None = None
    superseded_by: int | None = None
    cited_by: Sequence[str] = ()  # the phases that have already quoted it
    facts: list[str] = field(default_factory=list)  # the quotes of those that hold
    rules: list[str] = field(default_factory=list)  # and of standing instructions
    ended: list[str] = field(default_factory=list)  # and of what has ended or was dismissed
    changes: list[tuple[Quote, str]] = field(default_factory=list)  # what each of its facts ended

    @property
    def name(self) -> str | None:
        return self.speaker if is_named(self.speaker) else None

    @property
    def by_machine(self) -> bool:
        return is_assistant(self.speaker) or (self.speaker or "").lower() in _OTHER_MACHINES

    @property
    def day(self) -> str:
        return f"{self.occurred_at.day} {self.occurred_at:%b %Y}"

    @property
    def order(self) -> tuple[datetime, int]:
        return self.occurred_at, self.id

    @cached_property
    def first_word(self) -> str | None:
        """If it could be a name."""
        name = _LEADING_NAME.match(self.content)
        return name[0] if name and subject_terms(name[0]) else None

    @cached_property
    def key_sentence(self) -> Sentence | None:
        """Never words that have ended. Changes and rules get notes of their own."""
        if self.by_machine or self.changes:
            return None
        best = best_sentence(self.id, self.content, spoken=self.speaker is not None)
        if best and overlap(best.text, [*self.ended, *self.rules]):
            best = None
        # A whole sentence reads better than the clause of it that is a fact.
        return (
            best
            if best and overlap(best.text, self.facts)
            else best_fact(self.id, self.facts) or best
        )


@dataclass
class Batch:
    """The memories of one partition that a phase reads together."""

    dream_id: int
    partition_id: int
    new: list[SourceMemory]
    earlier: list[SourceMemory] = field(default_factory=list)
    pairs: list[tuple[int, int]] = field(default_factory=list)  # ids that belong together
    self_model: dict[int, list[int]] = field(default_factory=dict)  # its notes, and their sources
    has_thought: bool = False  # a dream yields one for each partition

    @cached_property
    def sources(self) -> dict[int, SourceMemory]:
        return {source.id: source for source in (*self.earlier, *self.new)}

    @cached_property
    def new_ids(self) -> set[int]:
        return {source.id for source in self.new}

    @cached_property
    def people(self) -> set[str]:
        """The speakers, and the names that many notes begin with. They are nobody's topic."""
        sources = self.sources.values()
        openers = Counter(s.first_word for s in sources if not s.speaker and s.first_word)
        leads = {word for word, count in openers.items() if count >= _NOTES_ON_A_PERSON}
        return leads | {source.speaker for source in sources if source.speaker}

    def person(self, source: SourceMemory) -> str | None:
        """Who speaks in it, or whom a note such as "Ida moved to Leith" is about."""
        return source.speaker or (source.first_word if source.first_word in self.people else None)

    def title(self, source: SourceMemory, topic: str) -> str:
        if source.speaker:
            return f"{source.name} on {topic}" if source.name else f"On {topic}"
        return f"{person}, {topic}" if (person := self.person(source)) else f"On {topic}"

    def has_enough(self, phase: PhaseName, share: float) -> bool:
        """Whether the phase already quotes this share of the recent memories."""
        quoted = sum(phase in source.cited_by for source in self.sources.values())
        return quoted >= share * max(len(self.sources), _YOUNG)

    def unquoted(self, phase: PhaseName) -> list[SourceMemory]:
        """What still holds and is left for this phase to use, oldest first."""
        left = (s for s in self.sources.values() if not s.superseded_by and phase not in s.cited_by)
        return sorted(left, key=lambda source: source.order)


class Note(BaseModel):
    """A memory that a phase proposes."""

    type: MemoryType
    content: str
    question: str | None = None
    quotes: list[Quote]
    # Sources whose words it uses without quoting them. Previews of 0.1.0 hold the older name.
    uncited_ids: list[int] = Field(
        default=[], validation_alias=AliasChoices("uncited_ids", "borrowed_from")
    )
    replaces: int | None = None

    @property
    def source_ids(self) -> list[int]:
        return sorted({*(quote.memory_id for quote in self.quotes), *self.uncited_ids})


@dataclass
class Findings:
    notes: list[Note] = field(default_factory=list)
    links: list[Edge] = field(default_factory=list)
    verdicts: dict[tuple[int, int], Verdict] = field(default_factory=dict)
    dropped: int = 0
    waiting: int = 0


class Ask(Protocol):
    async def __call__(self, task: str, data: object, shape: type[Shape]) -> Shape: ...


@dataclass(frozen=True)
class Phase:
    name: PhaseName
    gather: Callable[[Transaction, Batch], Awaitable[list[int]]]  # the earlier ids it needs
    extract: Callable[[Batch], Findings]  # with no LLM
    think: Callable[[Ask, Batch], Awaitable[Findings]]


def overlap(text: str, quotes: Iterable[str]) -> bool:
    return any(quote in text or text in quote for quote in quotes)


def quotes_of(sentences: Iterable[Sentence]) -> list[Quote]:
    return [Quote(memory_id=each.memory_id, text=each.text) for each in sentences]


def dated_lines(batch: Batch, quotes: Iterable[Quote]) -> str:
    """With its date, a quote's "yesterday" still means something."""
    return "\n".join(f"- {batch.sources[q.memory_id].day}: “{q.text}”" for q in quotes)


def best_distinct(sentences: Iterable[Sentence], most: int) -> list[Sentence]:
    """The best few that differ from each other, in the order given."""
    given = list(sentences)
    chosen: list[Sentence] = []
    for sentence in sorted(given, key=lambda each: -each.score):
        if len(chosen) < most and not sentence.repeats(chosen):
            chosen.append(sentence)
    return [sentence for sentence in given if sentence in chosen]
