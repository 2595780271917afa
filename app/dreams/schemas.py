from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from app.core.inputs import MAX_ID, Count, Id, Input, Name, Namespace
from app.graph.links import LinkType
from app.memories.schemas import MemoryType

PhaseName = Literal["consolidation", "compaction", "reflection", "resolution", "emergence"]
Trigger = Literal["request", "schedule", "importance", "import"]


class Quote(BaseModel):
    memory_id: int
    text: str


class DreamRequest(Input):
    preview: bool = Field(default=False, description="Show what it would write, and write nothing.")
    namespace: Namespace | None = Field(default=None, description="Only here and below.")
    related_user: Name | None = Field(default=None, description="Only this end user's memories.")


class Undone(BaseModel):
    deleted: int = Field(description="Memories erased.")
    unlinked: int
    reinstated: int = Field(description="Memories that the dream had superseded.")


class Decayed(BaseModel):
    erased: int = Field(description="Expired, or forgotten over 30 days ago.")
    faded: int = Field(description="Episodes newly marked for the next dream to compact.")


class PhaseReport(BaseModel):
    phase: PhaseName
    status: Literal["done", "nothing_found", "waiting", "failed"]
    read: int = Field(default=0, description="New memories that it looked at.")
    written: int = 0
    linked: int = 0
    dropped: int = Field(default=0, description="The LLM's claims that failed their checks.")
    waiting: int = Field(default=0, description="Left for a later dream, or for the user.")
    tokens: int = 0
    error: str | None = None


class DreamSummary(BaseModel):
    id: int
    status: Literal["queued", "running", "done", "failed"]
    trigger: Trigger
    preview: bool
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None
    undone_at: datetime | None
    error: str | None
    phases: list[PhaseReport] = Field(description="Until the dream ends, those that have begun.")
    why_nothing: str | None = Field(
        default=None, description="Why it wrote no note, if it did not."
    )


class DreamNote(BaseModel):
    id: int
    phase: PhaseName
    memory_id: int | None = Field(description="Null in a preview.")
    type: MemoryType
    content: str
    question: str | None
    derived_from: list[int]
    quotes: list[Quote]


class DreamLink(BaseModel):
    source_id: int
    target_id: int
    type: LinkType = Field(description="With `resolves`, the source supersedes the target.")


class Dream(DreamSummary):
    notes: list[DreamNote] = Field(description="Without those since erased or forgotten.")
    next_after: int | None = Field(description="Pass it as `after` for more notes.")
    links: list[DreamLink] = Field(description="The first `limit` of them.")
    thought: str | None = Field(description="The first emergent thought among `notes`.")


class DreamList(BaseModel):
    dreams: list[DreamSummary]
    next_before: int | None = Field(description="Pass it as `before` for older dreams.")


class DreamListQuery(Input):
    before: Id | None = None
    limit: Count = 20


class DreamQuery(Input):
    related_user: Name | None = Field(
        default=None,
        description="Show one end user's notes. A tenant that requires it sees none without it.",
    )
    after: Annotated[int, Field(ge=0, le=MAX_ID)] = 0
    limit: Count = 100
