from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field

from app.core.inputs import Count, Number, Text
from app.core.text.citations import origin_of
from app.memories.schemas import Memory
from app.recall.schemas import FiltersAndNow

Action = Literal["recall", "facts", "links"]
Outcome = Literal[
    "answered", "quoted", "unknown", "unsupported", "llm_failed", "over_budget", "over_max_tokens"
]


class AskRequest(FiltersAndNow):
    question: Text = Field(description="In plain words.")
    max_steps: Annotated[int, Field(ge=1, le=20), Number] = Field(
        default=5, description="The most calls to the LLM."
    )
    max_tokens: Count = Field(
        default=40_000, description="The most that the LLM may read and write, in all."
    )


class AskCitation(BaseModel):
    memory_id: int
    quote: str = Field(description="The memory's own words.")
    occurred_at: datetime
    speaker: str | None
    origin: str | None = Field(description="For an imported file: the file, page and headings.")

    @classmethod
    def of(cls, memory: Memory, quote: str) -> Self:
        fields = dict(memory)
        return cls(**fields | {"origin": origin_of(fields)}, memory_id=memory.id, quote=quote)


class AskStep(BaseModel):
    """One look at the memories."""

    action: Action
    query: str | None = Field(description="What was searched for, or the facts' topic.")
    memory_id: int | None = Field(description="Whose links were followed.")
    found: list[int] = Field(description="The memories that gave something new.")


class AskUsage(BaseModel):
    model: str | None = Field(description="Null if no LLM was called.")
    steps: int = Field(description="Calls to the LLM.")
    input_tokens: int
    output_tokens: int
    tokens: int


class Asked(BaseModel):
    answer: str | None = Field(description="Null when nothing is known.")
    citations: list[AskCitation]
    outcome: Outcome = Field(description="Only with `answered` are the words the LLM's.")
    notice: str | None = Field(description="Why the LLM's answer is missing, if it should be here.")
    lookups: list[AskStep]
    usage: AskUsage
