"""Each question's candidates and signals, as the service works them out."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from app.core.caller import Caller
from app.recall.adapters import Adapter
from app.recall.pool import Array
from app.recall.ranking import inputs, mode, nudged
from app.recall.relevance import Relevance
from app.recall.schemas import RecallRequest
from app.recall.search import adapted, gather_evidence, plain_search
from app.runtime import Runtime
from app.search.scope import REUSE_PLANS
from benchmarks.corpus import Corpus, Question
from benchmarks.kept import Kept
from benchmarks.lives import score

LIVES = "lives"


@dataclass
class Case:
    file: str
    corpus: int
    default: bool  # whether the service, as it comes, answers the question in this way
    question: Question
    stored: Mapping[str | int, int]
    judged: Relevance

    def __post_init__(self) -> None:
        evidence = self.judged.e
        self.ids, self.mode = evidence.pool.ids, mode(evidence)
        self.groups, values = inputs(evidence)
        self.values = values.astype(np.float32)
        self.nudges = np.sum(list(nudged(self.judged).values()), 0)
        answers = [self.stored.get(item, 0) for item in set(self.question.evidence)]
        # Each candidate's share of the question's evidence.
        self.found = (self.ids[:, None] == answers).sum(1) / max(len(answers), 1)
        self.stale = np.isin(self.ids, [self.stored.get(item, 0) for item in self.question.stale])

    @property
    def column(self) -> str:
        return str(self.question.category) if self.file == LIVES else self.file

    def earned(self, scores: Array) -> float:
        """By the ranker alone: before links are followed and replacements are lifted."""
        order = np.argsort(-(scores + self.nudges), kind="stable")
        return score(
            self.question, self.ids[order[self.judged.related()[order]]].tolist(), self.stored
        )


async def cases_of(
    rt: Runtime, file: str, number: int, corpus: Corpus, kept: Kept, adapter: Adapter
) -> AsyncIterator[Case]:
    """Each question as the service asks it, and again by keywords alone or with no adapter."""
    caller, stored = Caller.system(kept.tenant_id), kept.stored(corpus.memories)
    for question in corpus.questions if file == LIVES else corpus.answerable:
        request = RecallRequest.model_validate(corpus.recall_request(question))
        plain = await plain_search(rt, caller, request, question.q)
        searches = [adapted(plain, adapter)]
        if file == LIVES and number % 3 and searches[0].adapted:
            searches.append(plain)
        elif plain.embedding:
            searches.append(replace(plain, embedding=None))
        for search in searches:
            async with rt.transaction(caller, first=REUSE_PLANS) as tx:
                evidence = (await gather_evidence(tx, search))[0]
            if evidence:
                default = search is searches[0]
                yield Case(file, number, default, question, stored, search.relevance(evidence))
