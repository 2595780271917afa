"""Finds and ranks the memories that match a query. docs/recall.md describes the stages."""

import asyncio
import logging
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from itertools import chain

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.metrics import RECALL_STAGE_SECONDS
from app.core.zones import placed
from app.providers.embedder import EmbedderError
from app.recall.adapters import Adapter, adapter_for
from app.recall.candidates import (
    SHORTLIST,
    by_keywords,
    by_keywords_among,
    in_periods,
    newest_notes,
    shortlist,
)
from app.recall.evidence import Evidence
from app.recall.pool import fetch_pools
from app.recall.question import Question, read_question
from app.recall.ranking import rank, with_derived
from app.recall.relevance import Relevance
from app.recall.schemas import Match, RecallRequest
from app.recall.scope import open_scope
from app.recall.words import Words, weigh_words
from app.runtime import Runtime
from app.search.calibration import Calibration, calibration
from app.search.nearest import nearest, nearest_among
from app.search.scope import SearchScope, reuse_plans
from app.search.vectors import Embedding, embed, has_backlog

log = logging.getLogger(__name__)

CANDIDATES = 50  # by keyword, and again by vector
OUTSIDE_PERIOD = 30  # the same, when a period has candidates of its own
FOR_A_PASSAGE = 70  # the same, for a stretch of text, which is about many things
DERIVED_CANDIDATES = 10
FROM_SHORTLIST, FROM_PERIOD, FROM_NOTES = 25, 20, 5
CROWDED = 1000  # memories, from which notes are looked at apart
LONG_PASSAGE = 0.5
SEEDS = 12  # of each kind, whose neighbouring turns are ranked too
NOTE_SEEDS = 4  # the same for notes


@dataclass
class Search:
    """A search between its two transactions: the model is never called inside one."""

    question: Question
    scope: SearchScope
    words: Words
    today: float
    count: int
    by_keywords: list[int]
    dated_by_keywords: list[int]
    shortlist: list[int]
    notes: list[int]
    embedding: Embedding | None
    calibration: Calibration
    degraded: bool
    adapted: bool = False

    def relevance(self, evidence: Evidence) -> Relevance:
        notes = len(self.notes) if 0 < len(self.notes) < SHORTLIST else self.scope.size
        return Relevance(evidence, self.scope.size, notes, self.adapted)


async def begin_search(rt: Runtime, caller: Caller, request: RecallRequest, query: str) -> Search:
    search = await plain_search(rt, caller, request, query)
    return adapted(search, adapter_for(rt.embedder.name) if rt.embedder else None)


async def plain_search(rt: Runtime, caller: Caller, request: RecallRequest, query: str) -> Search:
    """Searches by keyword while the query is being embedded."""
    zone = request.zone(caller)
    now = placed(request.now or rt.clock(), zone).astimezone(zone)
    question = read_question(query, now.date(), zone)
    async with AsyncExitStack() as stack:
        with RECALL_STAGE_SECONDS.labels("keywords").time():
            async with rt.transaction(caller) as tx:
                scope = await open_scope(tx, request)
                words = await weigh_words(tx, scope, question)
                text = question.in_first_person([name.written for name in words.names])
                embedding = asyncio.create_task(_embed(rt, text))
                stack.callback(embedding.cancel)
                dated = await in_periods(tx, scope, question) if question.focus else []
                usual = CANDIDATES if question.focus else FOR_A_PASSAGE
                count = max(OUTSIDE_PERIOD if dated else usual, request.limit)
                keyword = await by_keywords(tx, scope, words, count)
                wanted = max(FROM_PERIOD, request.limit)
                in_period = await by_keywords_among(tx, scope, words, dated, wanted)
                listed = list(dict.fromkeys(dated + await shortlist(tx, scope, words)))
                notes = await newest_notes(tx, scope) if scope.size >= CROWDED else []
        found = keyword, in_period, listed, notes
        today = now.toordinal() + 1
        return Search(question, scope, words, today, count, *found, *await embedding)


def adapted(search: Search, adapter: Adapter | None) -> Search:
    """Adapters were fitted on short questions about the asker."""
    fits = search.words.personal and search.calibration.understands(search.question.text)
    if not (adapter and search.embedding and fits) or search.question.is_topic:
        return search
    vectors = adapter.apply(search.embedding.vectors, 1 - search.question.passage)
    return replace(search, embedding=replace(search.embedding, vectors=vectors), adapted=True)


async def finish_search(tx: Transaction, search: Search, limit: int) -> list[Match]:
    """The best matches, best first, all of them visible and within the request's filters."""
    pools = await gather_evidence(tx, search, limit)
    if search.embedding:
        search.degraded = await has_backlog(tx, search.embedding.model_id, search.scope.partitions)
    with RECALL_STAGE_SECONDS.labels("ranking").time():
        stored, derived = (
            rank(search.relevance(evidence), limit) if evidence else [] for evidence in pools
        )
    if len(stored) == limit and search.question.passage > LONG_PASSAGE:
        return stored  # the quotes of a note always share more words with a long passage
    return with_derived(stored, derived, limit)


async def gather_evidence(tx: Transaction, search: Search, limit: int = 0) -> list[Evidence | None]:
    """For what was stored, and for what dreams derived."""
    await reuse_plans(tx)
    scope, embedding = search.scope, search.embedding
    with RECALL_STAGE_SECONDS.labels("vectors").time():
        near = await nearest(tx, scope, embedding, search.count) if embedding else []
        listed, notes = search.shortlist[: search.count], search.notes[: search.count]
        if embedding and len(search.shortlist) > FROM_SHORTLIST:
            listed = await nearest_among(tx, scope, embedding, search.shortlist, FROM_SHORTLIST)
        if embedding and len(search.notes) > FROM_NOTES:
            notes = await nearest_among(tx, scope, embedding, search.notes, FROM_NOTES)
        best = search.by_keywords, near, search.dated_by_keywords, listed
        ids = [*chain(*best), *notes]
        if scope.derived_size:
            ids += await _derived(tx, search, max(DERIVED_CANDIDATES, limit))
    seeds = list({*search.by_keywords[:SEEDS], *near[:SEEDS]})
    note_seeds = list({memory_id for each in best for memory_id in each[:NOTE_SEEDS]})
    with RECALL_STAGE_SECONDS.labels("candidates").time():
        pools = await fetch_pools(
            tx, scope, ids, seeds, note_seeds, embedding, search.calibration, search.words.personal
        )
        return [
            Evidence(search.question, words, pool, scope.mean_length, search.today)
            if pool
            else None
            for pool, words in zip(pools, (search.words, search.words.for_derived), strict=True)
        ]


async def _derived(tx: Transaction, search: Search, count: int) -> list[int]:
    """What dreams derived has candidates of its own, so that it costs its sources none."""
    scope, embedding = search.scope.derived, search.embedding
    ids = await by_keywords(tx, scope, search.words.for_derived, count)
    return ids + (await nearest(tx, scope, embedding, count) if embedding else [])


async def _embed(rt: Runtime, text: str) -> tuple[Embedding | None, Calibration, bool]:
    """The text's vector if the model can read it, its calibration, and whether it failed."""
    if rt.embedder is None:
        return None, Calibration(), False
    try:
        known = await calibration(rt.embedder)
        embedding = await embed(rt.embedder, [text], "query") if known.reads(text) else None
        return embedding, known.for_query(text), False
    except EmbedderError as error:
        log.warning("The embedder failed: %s", error)
        return None, Calibration(), True
