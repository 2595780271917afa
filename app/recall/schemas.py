from datetime import tzinfo
from typing import Self

from pydantic import BaseModel, Field, model_validator

from app.core.inputs import Count, Fraction, LocalTime
from app.core.text.citations import origin_label, origin_of
from app.facts.schemas import Outdated
from app.memories.filters import Filters
from app.memories.schemas import Memory, MemorySummary


class FiltersAndNow(Filters):
    now: LocalTime | None = Field(default=None, description='What "last week" is relative to.')

    def stated_zone(self) -> tzinfo | None:
        # Programs write the present in UTC wherever their user is, so that offset says nothing.
        offset = self.now.tzinfo if self.now and self.now.utcoffset() else None
        return super().stated_zone() or offset


class RecallRequest(FiltersAndNow):
    query: str | None = Field(
        default=None, description="A question or topic. Without one: what is important and recent."
    )
    limit: Count = Field(default=10, description="How many memories at most.")
    token_budget: Count | None = Field(default=None, description="Return only what fits in this.")
    min_relevance: Fraction = Field(default=0, description="Leave out weaker matches.")
    skip_chatter: bool = Field(
        default=False, description="Leave out echoes, repeats, acknowledgements and narration."
    )
    skip_expansion: bool = Field(default=False, description="Do not follow links or entities.")
    track_access: bool = Field(default=True, description="Strengthen what is returned.")


class Ranking(BaseModel):
    score: float = Field(description="Orders the results of one recall.")
    relevance: float = Field(description="0 to 1, comparable between recalls.")
    components: dict[str, float] = Field(description="What each signal added to the score.")


class Match(Ranking):
    id: int


class Hit(Ranking, Memory):
    outdated: list[Outdated] = Field(default=[], description="The parts that no longer hold.")
    passage: str = Field(default="", description="The part of the content that matched.")
    passage_start: int = Field(default=0, description="Where it starts, in code points.")
    origin: str | None = Field(
        default=None, description="If it is from an imported file: the file, page and headings."
    )

    @model_validator(mode="after")
    def _with_origin(self) -> Self:
        self.origin = origin_of(vars(self))
        return self

    def excerpt(self) -> str:
        """The passage, with where it came from and an ellipsis for what is left out."""
        rest = self.content[self.passage_start + len(self.passage) :]
        text = "…" * bool(self.passage_start) + self.passage + "…" * bool(rest.strip())
        return origin_label(vars(self)) + text

    def outdated_in_passage(self) -> list[Outdated]:
        start, end = self.passage_start, self.passage_start + len(self.passage)
        return [part for part in self.outdated if part.start < end and part.end > start]

    @classmethod
    def unranked(cls, memory: Memory) -> Self:
        return cls(**dict(memory), score=0, relevance=0, components={})

    def raised(self, signal: str, score: float, relevance: float) -> Self:
        """A copy with this score, which `signal` accounts for, and at least this relevance."""
        components = self.components | {signal: self.components.get(signal, 0) + score - self.score}
        ranking = {"score": score, "relevance": max(self.relevance, relevance)}
        return self.model_copy(update=ranking | {"components": components})


class SummaryHit(Ranking, MemorySummary):
    outdated: list[Outdated] = []


class Answer(BaseModel):
    degraded: bool = Field(description="Some or all memories were searched by keyword alone.")
    omitted_ids: list[int] = Field(description="Found, but past the token budget.")


class Recalled(Answer):
    memories: list[Hit]


class RecalledSummaries(Answer):
    memories: list[SummaryHit]
