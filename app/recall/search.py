"""Finds and ranks the memories that match a query. docs/recall.md describes the stages."""

import asyncio
import logging
from dataclasses import dataclass

from app.access import Caller
from app.db.transaction import Transaction
from app.memories.vectors import Embedding, embed, has_backlog
from app.providers.embedder import EmbedderError
from app.recall.candidates import by_keywords, shortlist
from app.recall.model_profile import Profile, profile
from app.recall.models import Match, RecallRequest
from app.recall.nearest import nearest, nearest_among
from app.recall.pool import Pool, fetch_pools
from app.recall.question import Question, read_question
from app.recall.ranking import rank, with_derived
from app.recall.relevance import relevance
from app.recall.scope import Scope, open_scope
from app.recall.signals import Evidence
from app.recall.words import Words, weigh_words
from app.runtime import Runtime

log = logging.getLogger(__name__)

CANDIDATES = 60  # by keyword, and again by vector
FROM_SHORTLIST = 30
SEEDS = 15  # of each kind, whose neighbouring turns are ranked too


@dataclass
class Search:
    """A search between its two transactions: the model is never called inside one."""

    question: Question
    scope: Scope
    words: Words
    today: float
    count: int
    by_keywords: list[int]
    shortlist: list[int]
    embedding: Embedding | None
    profile: Profile
    degraded: bool


async def begin_search(rt: Runtime, caller: Caller, request: RecallRequest, query: str) -> Search:
    """Searches by keyword while the query is being embedded."""
    now = request.now or rt.clock()
    question, count = read_question(query, now.date()), max(CANDIDATES, request.limit)
    embedding = None
    try:
        async with rt.reading(caller) as tx:
            scope = await open_scope(tx, request)
            words = await weigh_words(tx, scope, question)
            text = question.in_first_person([name.written for name in words.names])
            embedding = asyncio.create_task(_embed(rt, text))
            keyword = await by_keywords(tx, scope, words, count)
            listed = await shortlist(tx, scope, question, words)
        today = now.toordinal() + 1
        return Search(question, scope, words, today, count, keyword, listed, *await embedding)
    finally:
        if embedding:
            embedding.cancel()


async def finish_search(tx: Transaction, search: Search, limit: int) -> list[Match]:
    """The best matches, best first, all of them visible and within the request's filters."""
    stored, derived = await gather_evidence(tx, search)
    if search.embedding:
        search.degraded = await has_backlog(tx, search.embedding.model_id, search.scope.partitions)

    def best(evidence: Evidence | None) -> list[Match]:
        if evidence is None:
            return []
        unrelated = search.profile.unrelated_cosine
        return rank(evidence, *relevance(evidence, unrelated, search.scope.size), limit)

    return with_derived(best(stored), best(derived), limit)


async def gather_evidence(tx: Transaction, search: Search) -> list[Evidence | None]:
    """For what was stored, and for what dreams derived."""
    await tx.sql.execute("SET LOCAL plan_cache_mode = force_generic_plan")
    scope, embedding, listed = search.scope, search.embedding, search.shortlist
    near = await nearest(tx, scope, embedding, search.count) if embedding else []
    if embedding and len(listed) > FROM_SHORTLIST:
        listed = await nearest_among(tx, scope, embedding, listed, FROM_SHORTLIST)
    ids = [*search.by_keywords, *near, *listed[: search.count]]
    seeds = list({*search.by_keywords[:SEEDS], *near[:SEEDS]})
    pools = await fetch_pools(tx, scope, ids, seeds, embedding)
    return [_evidence(search, pool) if pool else None for pool in pools]


def _evidence(search: Search, pool: Pool) -> Evidence:
    vector = search.embedding.vectors[0] if search.embedding and pool.vectors is not None else None
    mean_length = search.scope.mean_length
    return Evidence(search.question, search.words, pool, vector, mean_length, search.today)


async def _embed(rt: Runtime, text: str) -> tuple[Embedding | None, Profile, bool]:
    """The text's vector if the model can read it, the model's profile, and whether it failed."""
    if rt.embedder is None:
        return None, Profile(), False
    try:
        known = await profile(rt, rt.embedder)
        return (
            await embed(rt.embedder, [text], "query") if known.reads(text) else None,
            known,
            False,
        )
    except EmbedderError as error:
        log.warning("The embedder failed: %s", error)
        return None, Profile(), True
