"""Finds the memories worth ranking by their words, their dates and their speakers."""

from datetime import datetime, time, timedelta

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.recall.question import Question
from app.recall.words import Words
from app.search.bm25 import best_by_terms
from app.search.scope import SearchScope
from app.search.terms import newest_holding

# The rarest words are read in full, up to this many postings. Of commoner words only the newest
# are read; ranking still counts them in every candidate.
POSTINGS_BUDGET = 3000
NEWEST_POSTINGS = 100
SHORTLIST, IN_PERIOD = 200, 600
MAX_PERIODS, WORDS_IN_PERIOD = 4, 24
RARE_SPEAKER_SHARE = 0.1
# People tell of an event in the days after it, and of a plan just before.
DAYS_BEFORE, DAYS_AFTER = 2, 6


async def by_keywords(tx: Transaction, scope: SearchScope, words: Words, count: int) -> list[int]:
    """The best by BM25, best first."""
    if not words.found:
        return []
    terms: list[tuple[str, float, int]] = []
    spent = 0
    for word in sorted(words.found, key=lambda word: word.memories):
        spent += word.memories
        if scope.is_filtered or spent <= POSTINGS_BUDGET:
            most = scope.size
        else:
            most = NEWEST_POSTINGS if terms else POSTINGS_BUDGET
        terms += [(term.label, word.weight, most) for term in word.terms]
    return list(await best_by_terms(tx, scope, terms, count))


async def by_keywords_among(
    tx: Transaction, scope: SearchScope, words: Words, ids: list[int], count: int
) -> list[int]:
    """Memories of one period mostly have neighbouring ids, which the index can find quickly."""
    if not ids or not words.found:
        return ids[:count]
    rarest = sorted(words.found, key=lambda word: word.memories)[:WORDS_IN_PERIOD]
    terms = [(term.label, word.weight, NEWEST_POSTINGS) for word in rarest for term in word.terms]
    best = await best_by_terms(tx, scope, terms, count, (min(ids), max(ids)))
    return list(dict.fromkeys([*filter(set(ids).__contains__, best), *ids]))[:count]


async def shortlist(tx: Transaction, scope: SearchScope, words: Words) -> list[int]:
    """Memories that mention the months, or are by the speakers, that the question names. A search
    of the whole scope may find none of them."""
    rare = RARE_SPEAKER_SHARE * scope.size
    speakers = [name.term for name in words.names if name.term.memories < rare]
    return await newest_holding(tx, scope, [*words.months, *speakers], SHORTLIST)


async def in_periods(tx: Transaction, scope: SearchScope, question: Question) -> list[int]:
    """Memories from the days that the question names, and from just around them."""
    found: list[int] = []
    for period in question.periods[:MAX_PERIODS]:
        start = datetime.combine(period.first, time.min, question.zone)
        end = datetime.combine(period.last, time.max, question.zone)
        found = await _occurred(tx, scope, start, end) + found
    return list(dict.fromkeys(found))


async def _occurred(
    tx: Transaction, scope: SearchScope, start: datetime, end: datetime
) -> list[int]:
    params = Params([start, end, timedelta(DAYS_BEFORE), timedelta(DAYS_AFTER)])
    # The first of these is the predicate of the index on time.
    place = "occurred_at > '-infinity'" if scope.partitions is None else scope.within(params)
    select = f"SELECT id FROM memories m WHERE {place} AND {scope.includes(params)}"
    return await tx.ids(
        f"""({select} AND occurred_at BETWEEN $1 AND $2 ORDER BY occurred_at DESC LIMIT {IN_PERIOD})
            UNION ALL ({select} AND occurred_at > $2 AND occurred_at < $2 + $4::interval
                       ORDER BY occurred_at LIMIT {SHORTLIST})
            UNION ALL ({select} AND occurred_at < $1 AND occurred_at > $1 - $3::interval
                       ORDER BY occurred_at DESC LIMIT {SHORTLIST})
            LIMIT {IN_PERIOD}""",
        *params,
    )


async def newest_notes(tx: Transaction, scope: SearchScope) -> list[int]:
    """Memories outside any conversation, which a flood of turns would otherwise wash away."""
    params = Params()
    return await tx.ids(
        f"""SELECT id FROM memories WHERE {scope.within(params)}
            AND session IS NULL AND NOT derived
            ORDER BY partition_id DESC, id DESC LIMIT {SHORTLIST}""",
        *params,
    )
