"""A fact as callers get it, and how they ask for facts."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from app.core.inputs import MAX_ID, Count, Id
from app.memories.filters import Filters

Kind = Literal["fact", "instruction"]
# In the order that a profile shows them.
Topic = Literal["rule", "health", "identity", "people", "work", "other", "plan"]


class Fact(BaseModel):
    id: int
    memory_id: int
    quote: str = Field(description="The memory's own words.")
    start: int = Field(description="Where the quote starts in the content, in code points.")
    end: int
    text: str = Field(description="What to show: the quote on one line, or the LLM's sentence.")
    kind: Kind = Field(description="An instruction is a standing rule for the assistant.")
    topic: Topic
    speaker: str | None
    namespace: str | None
    related_user: str | None
    valid_from: datetime
    valid_until: datetime | None = Field(description="Null while the fact is current.")
    superseded_by: int | None = Field(description="The fact that ended this one, if one did.")
    maybe_superseded_by: int | None = Field(description="A fact that may have ended this one.")
    pinned: bool
    dismissed: bool


class Outdated(BaseModel):
    """A part of a memory that no longer holds."""

    fact_id: int
    quote: str
    start: int
    end: int
    valid_until: datetime
    replacement: str = Field(description="The words that ended it, or their own successor.")
    replacement_memory_id: int


class FactQuery(Filters):
    """`as_of` and `current_only` apply to each fact, and the other filters to its memory."""

    kind: Kind | None = None
    topic: Topic | None = None
    memory_id: Id | None = Field(default=None, description="The facts of one memory.")
    unsure: bool = Field(default=False, description="Only those with `maybe_superseded_by`.")
    dismissed: bool = Field(default=False, description="Those that were dismissed, instead.")
    limit: Count = 50
    cursor: Annotated[int, Field(ge=1, le=MAX_ID)] | None = Field(
        default=None, description="The last `next_cursor`."
    )


class FactPage(BaseModel):
    facts: list[Fact] = Field(description="The most recently found first.")
    next_cursor: int | None
    status: Literal["current", "reading", "unavailable", "off"] = Field(
        description="Whether every memory has been read, some still wait, the worker cannot load "
        "its models, or the server does not look for facts."
    )
