from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from app.core.inputs import Count, Id, Input, Name, Namespace
from app.imports.readers.models import ReadOptions


class ImportOptions(ReadOptions):
    namespace: Namespace | None = Field(
        default=None, description="Where it all goes. The file's own namespaces go below it."
    )
    related_user: Name | None = Field(
        default=None, description="The end user it all belongs to, whatever the file says."
    )
    dry_run: bool = Field(default=False, description="Count and preview, and store nothing.")
    prune: bool = Field(
        default=False, description="Forget the passages of files that the source no longer has."
    )
    include_erased: bool = Field(
        default=False, description="Bring back passages and turns that were erased or forgotten."
    )


class ImportRequest(BaseModel):
    """All that a worker needs besides the file."""

    name: str
    options: ImportOptions
    wall: tuple[str | None, str | None]  # the key's restriction, under its stored name

    @property
    def place(self) -> tuple[str | None, str | None]:
        """The namespace and end user that all of it goes to, as far as they are known."""
        return self.options.namespace or self.wall[0], self.options.related_user or self.wall[1]


class Skip(BaseModel):
    reason: str
    position: str


class Preview(BaseModel):
    content: str
    type: str
    speaker: str | None
    namespace: str | None
    related_user: str | None
    occurred_at: datetime | None


class Details(BaseModel):
    name: str | None = Field(default=None, description="The file's name.")
    encoding: str | None = Field(
        default=None,
        description="The encoding that the text was read in, if not UTF-8. An archive may have "
        "several, separated by commas.",
    )
    skips: list[Skip] = Field(default=[], description="The first hundred that were skipped.")
    dated_by: dict[str, int] = Field(
        default={},
        description="How many new memories have their time from `front matter`, a `name`, a "
        "`row`, the `file time`, or only the `import`.",
    )
    preview: list[Preview] = Field(default=[], description="In a dry run, the first new memories.")


class Import(Details):
    id: int
    status: Literal["queued", "running", "done", "failed"]
    dry_run: bool
    format: str | None
    progress: float = Field(description="0 to 1.")
    imported: int
    duplicates: int
    superseded: int = Field(description="Passages that their file has changed or dropped.")
    removed: int = Field(description="Passages of deleted files that `prune` forgot.")
    skipped: int
    reasons: dict[str, int] = Field(description="How many were skipped for each reason.")
    masked: int = Field(description="Credentials that were masked.")
    links: int
    error: str | None
    created_at: datetime
    finished_at: datetime | None
    undone_at: datetime | None


class ImportQuery(Input):
    limit: Count = 20
    cursor: Id | None = Field(default=None, description="The last `next_cursor`.")


class ImportPage(BaseModel):
    imports: list[Import]
    next_cursor: int | None
