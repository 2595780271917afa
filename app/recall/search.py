"""Finds and ranks the memories that match a query. docs/recall.md describes the stages."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.metrics import RECALL_STAGE_SECONDS
from app.core.zones import placed
from app.providers.remote_embedder import RemoteEmbedder
from app.recall.adapters import Adapter, adapter_for
from app.recall.candidates import NONE, SHORTLIST, Candidates, by_keywords, find_candidates
from app.recall.evidence import Evidence
from app.recall.pool import fetch_pools
from app.recall.query_vector import query_vector
from app.recall.question import Question, read_question
from app.recall.ranking import rank, with_derived
from app.recall.relevance import Relevance
from app.recall.schemas import Match, RecallRequest
from app.recall.scope import open_scope
from app.recall.words import Words, wanted_terms, weigh_words
from app.runtime import Runtime
from app.search.calibration import Calibration
from app.search.nearest import nearest, nearest_among
from app.search.scope import REUSE_PLANS, SearchScope
from app.search.vectors import Embedding, has_backlog

DERIVED_CANDIDATES = 10
FROM_SHORTLIST, FROM_NOTES = 25, 5
LONG_PASSAGE = 0.5
SEEDS = 12  # of each kind, whose neighbouring turns are ranked too
NOTE_SEEDS = 4  # the same for notes
# A remote model, or a local one that takes longer than this, is awaited without a connection.
# That costs two more round trips.
PATIENCE_SECONDS = 0.2


@dataclass
class Search:
    """A search that has its candidates by keyword, and its vector."""

    question: Question
    scope: SearchScope
    words: Words
    today: float
    found: Candidates
    embedding: Embedding | None
    calibration: Calibration
    degraded: bool
    adapted: bool

    def relevance(self, evidence: Evidence) -> Relevance:
        notes = len(self.found.notes) if 0 < len(self.found.notes) < SHORTLIST else self.scope.size
        return Relevance(evidence, self.scope.size, notes, self.adapted)


@asynccontextmanager
async def searching(
    rt: Runtime, caller: Caller, request: RecallRequest, query: str
) -> AsyncIterator[tuple[Transaction, Search]]:
    """Searches by keyword while the query is being embedded."""
    zone = request.zone(caller)
    now = placed(request.now or rt.clock(), zone).astimezone(zone)
    question = read_question(query, now.date(), zone)
    wanted = wanted_terms(question)
    async with AsyncExitStack() as stack, AsyncExitStack() as opened:
        with RECALL_STAGE_SECONDS.labels("keywords").time():
            tx = await opened.enter_async_context(rt.transaction(caller, first=REUSE_PLANS))
            scope = await open_scope(tx, request, wanted.terms)
            words = weigh_words(scope, question, wanted)
            text = question.in_first_person([name.written for name in words.names])
            embedding = asyncio.create_task(query_vector(rt.embedder, text))
            stack.callback(embedding.cancel)
            found = await find_candidates(tx, scope, question, words, request.limit)
        if not embedding.done() and not isinstance(rt.embedder, RemoteEmbedder):
            await asyncio.wait([embedding], timeout=PATIENCE_SECONDS)
        if not embedding.done():
            await opened.aclose()
            await embedding
            tx = await opened.enter_async_context(rt.transaction(caller, first=REUSE_PLANS))
        known, vector = (question, scope, words, now.toordinal() + 1, found), embedding.result()
        yield (
            tx,
            Search(*known, vector.embedding, vector.calibration, vector.failed, vector.centred),
        )


def for_its_model(rt: Runtime, search: Search) -> Search:
    return adapted(search, adapter_for(rt.embedder.name) if rt.embedder else None)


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
        search.degraded = await has_backlog(tx, search.scope, search.embedding.model_id)
    with RECALL_STAGE_SECONDS.labels("ranking").time():
        stored, derived = (
            rank(search.relevance(evidence), limit) if evidence else [] for evidence in pools
        )
    if len(stored) == limit and search.question.passage > LONG_PASSAGE:
        return stored  # the quotes of a note always share more words with a long passage
    return with_derived(stored, derived, limit)


async def gather_evidence(tx: Transaction, search: Search, limit: int = 0) -> list[Evidence | None]:
    """For what was stored, and for what dreams derived."""
    scope, embedding, params = search.scope, search.embedding, Params()
    chosen = _chosen(search, max(DERIVED_CANDIDATES, limit), params)
    with RECALL_STAGE_SECONDS.labels("candidates").time():
        pools = await fetch_pools(
            tx, scope, chosen, params, embedding, search.calibration, search.words.personal
        )
        return [
            Evidence(search.question, words, pool, scope.mean_length, search.today)
            if pool
            else None
            for pool, words in zip(pools, (search.words, search.words.for_derived), strict=True)
        ]


def _chosen(search: Search, derived_count: int, params: Params) -> str:
    """SQL for one row of arrays: the candidates, and those whose neighbours join them."""
    scope, embedding, found = search.scope, search.embedding, search.found

    def nearest_few(ids: list[int], few: int) -> str:
        if embedding and len(ids) > few:
            return nearest_among(scope, embedding, ids, few, params)
        return f"{params(ids[: found.count])}::bigint[]"

    near = derived = NONE
    if embedding:
        near = nearest(scope, embedding, found.count, params)
    # What dreams derived has candidates of its own, so that it costs its sources none.
    if scope.derived_size:
        derived = by_keywords(scope.derived, search.words.for_derived, derived_count, params)
        if embedding:
            derived += f" || {nearest(scope.derived, embedding, derived_count, params)}"
    best = "keywords", "near", "dated", "listed"
    return f"""SELECT {" || ".join(best)} || others AS ids,
                      keywords[:{SEEDS}] || near[:{SEEDS}] AS seeds,
                      {" || ".join(f"{each}[:{NOTE_SEEDS}]" for each in best)} AS note_seeds
               FROM (SELECT {params(found.by_keywords)}::bigint[] AS keywords, {near} AS near,
                            {params(found.dated_by_keywords)}::bigint[] AS dated,
                            {nearest_few(found.shortlist, FROM_SHORTLIST)} AS listed,
                            {nearest_few(found.notes, FROM_NOTES)} || {derived} AS others
                     OFFSET 0) lists"""
