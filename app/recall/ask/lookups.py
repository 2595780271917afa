"""The ways in which a run looks at memories. The caller's key and filters bound each of them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from app.core.caller import Caller
from app.core.errors import NotFound
from app.core.text.clean import single_spaced
from app.core.text.tokens import estimate_tokens
from app.core.zones import day_in
from app.facts.queries import TOPICS
from app.facts.schemas import Fact, FactQuery
from app.facts.service import list_facts
from app.graph.links import LinkQuery, list_links
from app.memories.filters import Filters
from app.memories.read import hydrate
from app.memories.schemas import Memory
from app.recall.ask.schemas import Action, AskRequest, AskStep
from app.recall.passages import PASSAGE_CHARS
from app.recall.schemas import Hit, RecallRequest
from app.recall.service import find
from app.runtime import Runtime

PAGES: dict[Action, int] = {"recall": 12, "facts": 40, "links": 10}
Json = dict[str, Any]


@dataclass
class Passage:
    memory_id: int
    occurred_at: datetime
    shown: Json  # what the LLM reads
    depth: int = 0  # the tokens that its lookup gave up to here

    @property
    def tokens(self) -> int:
        return estimate_tokens(str(self.shown))


@dataclass
class Lookups:
    rt: Runtime
    caller: Caller
    request: AskRequest
    best: list[Hit] = field(default_factory=list)  # for the question itself
    passages: dict[tuple[int, str], Passage] = field(default_factory=dict)
    _times: Counter[object] = field(default_factory=Counter)

    async def look(self, action: Action, query: str | None, memory_id: int | None) -> AskStep:
        """Each repeat of a lookup goes one page further."""
        query = (query or "").strip()[: self.rt.settings.max_query_chars] or None
        if action == "links" or (action == "facts" and query not in TOPICS):
            query = None
        if action != "links" or not any(n == memory_id for n, _ in self.passages):
            memory_id = None
        self._times[action, query, memory_id] += 1
        limit = PAGES[action] * self._times[action, query, memory_id]
        limit = min(limit, self.rt.settings.max_limit)
        if action == "recall":
            found = await self._recall(query, limit)
        elif action == "facts":
            found = await self._facts(query, limit)
        else:
            found = await self._links(memory_id, limit) if memory_id else []
        return AskStep(action=action, query=query, memory_id=memory_id, found=self._add(found))

    async def drop_gone(self) -> dict[int, Memory]:
        """Drops what has been erased or edited since it was found. Returns the rest's memories."""
        ids, size = list({n for n, _ in self.passages}), self.rt.settings.max_limit
        memories = {
            memory.id: memory
            for start in range(0, len(ids), size)
            for memory in await hydrate(self.rt, self.caller, ids[start : start + size])
        }
        self.passages = {
            (n, text): passage
            for (n, text), passage in self.passages.items()
            if n in memories and text in memories[n].content
        }
        return memories

    def within(self, tokens: int) -> list[Passage]:
        """The best of each lookup that fit, in order of time."""
        kept = []
        for passage in sorted(self.passages.values(), key=lambda each: each.depth):
            if passage.tokens <= tokens:
                kept.append(passage)
                tokens -= passage.tokens
        return sorted(kept, key=lambda each: (each.occurred_at, each.memory_id))

    def _given(self, *more: str) -> Json:
        return self.request.model_dump(include={*Filters.model_fields, *more}, exclude_unset=True)

    async def _recall(self, query: str | None, limit: int) -> list[Passage]:
        request = RecallRequest(**self._given("now"), query=query, limit=limit, skip_chatter=True)
        hits = (await find(self.rt, self.caller, request)).hits
        if query == self.request.question.strip():
            self.best = hits
        return [self._passage(hit, hit.passage, outdated=self._outdated(hit)) for hit in hits]

    async def _facts(self, topic: str | None, limit: int) -> list[Passage]:
        query = FactQuery(**self._given() | {"topic": topic, "limit": limit})
        facts = (await list_facts(self.rt, self.caller, query)).facts
        return [
            self._passage(f, f.quote, means=f.text != single_spaced(f.quote) and f.text)
            for f in facts
        ]

    async def _links(self, memory_id: int, limit: int) -> list[Passage]:
        query = LinkQuery(**self._given(), memory_id=memory_id, limit=limit)
        try:
            links = (await list_links(self.rt, self.caller, query)).links
        except NotFound:  # erased a moment ago
            return []
        others = {
            link.source_id if link.target_id == memory_id else link.target_id: (
                f"{link.source_id} {link.type} {link.target_id}"
            )
            for link in links
        }
        return [
            self._passage(m, m.content[:PASSAGE_CHARS], link=others[m.id])
            for m in await hydrate(self.rt, self.caller, list(others))
        ]

    def _passage(self, source: Memory | Fact, text: str, **more: object) -> Passage:
        memory_id, at = (
            (source.memory_id, source.valid_from)
            if isinstance(source, Fact)
            else (source.id, source.occurred_at)
        )
        shown: Json = {"memory_id": memory_id, "date": self._day(at), "speaker": source.speaker}
        shown |= {"text": text, "ended": self._day(source.valid_until), **more}
        return Passage(memory_id, at, {n: v for n, v in shown.items() if v or n == "text"})

    def _outdated(self, hit: Hit) -> list[Json]:
        parts = [] if hit.valid_until else hit.outdated_in_passage()
        return [{"text": part.quote, "ended": self._day(part.valid_until)} for part in parts]

    def _day(self, moment: datetime | None) -> str | None:
        return day_in(moment, self.request.zone(self.caller)) if moment else None

    def _add(self, found: Iterable[Passage]) -> list[int]:
        new, depth = [], 0
        for passage in found:
            key = passage.memory_id, passage.shown["text"]
            if key not in self.passages:
                passage.depth = depth = depth + passage.tokens
                new.append(passage.memory_id)
            self.passages.setdefault(key, passage).shown |= passage.shown
        return list(dict.fromkeys(new))
