"""Finds and ranks the memories that match a query. docs/recall.md describes the stages."""

import asyncio
import logging
from contextlib import AsyncExitStack
from dataclasses import dataclass

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.metrics import RECALL_STAGE_SECONDS
from app.core.zones import placed
from app.providers.embedder import EmbedderError
from app.recall.candidates import SHORTLIST, by_keywords, newest_notes, shortlist
from app.recall.evidence import Evidence
from app.recall.model_profile import ModelProfile, profile
from app.recall.pool import Array, fetch_pools
from app.recall.question import Question, read_question
from app.recall.ranking import rank, relevance, with_derived
from app.recall.schemas import Match, RecallRequest
from app.recall.scope import open_scope
from app.recall.words import Words, weigh_words
from app.runtime import Runtime
from app.search.nearest import nearest, nearest_among
from app.search.scope import SearchScope, reuse_plans
from app.search.vectors import Embedding, embed, has_backlog

log = logging.getLogger(__name__)

CANDIDATES = 50  # by keyword, and again by vector
DERIVED_CANDIDATES = 10
FROM_SHORTLIST, FROM_NOTES = 30, 5
CROWDED = 1000  # memories, from which notes are looked at apart
LONG_PASSAGE = 0.5
SEEDS = 12  # of each kind, whose neighbouring turns are ranked too


@dataclass
class Search:
    """A search between its two transactions: the model is never called inside one."""

    question: Question
    scope: SearchScope
    words: Words
    today: float
    count: int
    by_keywords: list[int]
    shortlist: list[int]
    notes: list[int]
    embedding: Embedding | None
    profile: ModelProfile
    degraded: bool

    def relevance(self, evidence: Evidence) -> tuple[Array, Array]:
        notes = len(self.notes) if 0 < len(self.notes) < SHORTLIST else self.scope.size
        return relevance(evidence, self.profile.unrelated_cosine, self.scope.size, notes)


async def begin_search(rt: Runtime, caller: Caller, request: RecallRequest, query: str) -> Search:
    """Searches by keyword while the query is being embedded."""
    zone = request.zone(caller)
    now = placed(request.now or rt.clock(), zone).astimezone(zone)
    question, count = read_question(query, now.date(), zone), max(CANDIDATES, request.limit)
    async with AsyncExitStack() as stack:
        with RECALL_STAGE_SECONDS.labels("keywords").time():
            async with rt.transaction(caller) as tx:
                scope = await open_scope(tx, request)
                words = await weigh_words(tx, scope, question)
                text = question.in_first_person([name.written for name in words.names])
                embedding = asyncio.create_task(_embed(rt, text))
                stack.callback(embedding.cancel)
                keyword = await by_keywords(tx, scope, words, count)
                listed = await shortlist(tx, scope, question, words)
                notes = await newest_notes(tx, scope) if scope.size >= CROWDED else []
        today = now.toordinal() + 1
        return Search(
            question, scope, words, today, count, keyword, listed, notes, *await embedding
        )


async def finish_search(tx: Transaction, search: Search, limit: int) -> list[Match]:
    """The best matches, best first, all of them visible and within the request's filters."""
    pools = await gather_evidence(tx, search, limit)
    if search.embedding:
        search.degraded = await has_backlog(tx, search.embedding.model_id, search.scope.partitions)
    with RECALL_STAGE_SECONDS.labels("ranking").time():
        stored, derived = (
            rank(evidence, *search.relevance(evidence), limit) if evidence else []
            for evidence in pools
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
        ids = [*search.by_keywords, *near]
        for listed, count in ((search.shortlist, FROM_SHORTLIST), (search.notes, FROM_NOTES)):
            if embedding and len(listed) > count:
                ids += await nearest_among(tx, scope, embedding, listed, count)
            else:
                ids += listed[: search.count]
        if scope.derived_size:
            ids += await _derived(tx, search, max(DERIVED_CANDIDATES, limit))
    seeds = list({*search.by_keywords[:SEEDS], *near[:SEEDS]})
    with RECALL_STAGE_SECONDS.labels("candidates").time():
        pools = await fetch_pools(tx, scope, ids, seeds, embedding)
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


async def _embed(rt: Runtime, text: str) -> tuple[Embedding | None, ModelProfile, bool]:
    """The text's vector if the model can read it, the model's profile, and whether it failed."""
    if rt.embedder is None:
        return None, ModelProfile(), False
    try:
        known = await profile(rt, rt.embedder)
        return (
            await embed(rt.embedder, [text], "query") if known.reads(text) else None,
            known,
            False,
        )
    except EmbedderError as error:
        log.warning("The embedder failed: %s", error)
        return None, ModelProfile(), True
