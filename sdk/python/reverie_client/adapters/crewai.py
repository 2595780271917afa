"""CrewAI's `Memory`, kept and searched by Reverie. It needs no embedder and no LLM."""

from typing import Any

from crewai.memory.types import MemoryMatch, MemoryRecord
from crewai.memory.unified_memory import Memory
from crewai.memory.utils import join_scope_paths

from .. import Reverie
from ._crewai_storage import Storage


class ReverieMemory(Memory):
    """CrewAI's own storage interface is given vectors, not the query, so the methods that would
    embed are replaced here. Scopes are namespaces below `namespace`, and categories are tags."""

    def __init__(
        self, client: Reverie | None = None, namespace: str = "crewai", **options: Any
    ) -> None:
        options.setdefault("storage", Storage(client or Reverie(), namespace))
        super().__init__(**{"embedder": _no_vectors, **options})

    def remember(self, content: str, *args: Any, **options: Any) -> MemoryRecord | None:
        return next(iter(self.remember_many([content], *args, **options)), None)

    def remember_many(
        self,
        contents: list[str],
        scope: str | None = None,
        categories: list[str] | None = None,
        metadata: dict[str, Any] | None = None,
        importance: float | None = None,
        source: str | None = None,
        private: bool = False,
        agent_role: str | None = None,
        root_scope: str | None = None,
    ) -> list[MemoryRecord]:
        if self.read_only:
            return []
        shared = MemoryRecord(
            content="",
            scope=join_scope_paths(root_scope or self.root_scope, scope),
            categories=categories or [],
            metadata=metadata or {},
            importance=self.default_importance if importance is None else importance,
            source=source,
            private=private,
        )
        return [self._reverie.add(shared.model_copy(update={"content": c})) for c in contents]

    def recall(
        self,
        query: str,
        scope: str | None = None,
        categories: list[str] | None = None,
        limit: int = 10,
        depth: str = "deep",
        source: str | None = None,
        include_private: bool = False,
    ) -> list[MemoryMatch]:
        scope = join_scope_paths(self.root_scope, scope)
        matches = self._reverie.matches(query, scope, categories, limit, not self.read_only)
        return [
            match
            for match in matches
            if include_private
            or not match.record.private
            or (source is not None and match.record.source == source)
        ]

    def extract_memories(self, content: str) -> list[str]:
        """Word for word, unless you passed an `llm` to pick out the facts."""
        if "llm" in self.model_fields_set:
            return super().extract_memories(content)
        return [content] if content.strip() else []

    @property
    def _reverie(self) -> Storage:
        assert isinstance(self._storage, Storage)
        return self._storage


def _no_vectors(texts: list[str]) -> list[list[float]]:
    return [[0.0] for _ in texts]
