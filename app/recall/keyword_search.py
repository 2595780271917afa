"""Search by words alone, with prefixes and snippets. No model is called, and nothing is tracked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.fairness import in_thread
from app.core.inputs import Count, Text, check_limit
from app.core.text.terms import (
    GERMAN_MARK,
    Token,
    fold,
    normalise,
    query_words,
    split_prefixes,
    tokens,
)
from app.memories.filters import Filters
from app.memories.rows import fetch_memories
from app.memories.schemas import Memory
from app.memories.selection import FEW, selection
from app.recall.scope import open_scope
from app.recall.snippets import snippet
from app.runtime import Runtime
from app.search.bm25 import best_by_words
from app.search.scope import REUSE_PLANS
from app.search.terms import count_uses, labels_starting_with

MAX_PREFIXES = 16
LONGEST_ENDING = 6  # that stemming takes off
SHORTEST_STEM = 3
COMMON = 1000  # uses; with more, listing what a filter leaves may save looking each one up
LISTED_FOR_A_LOOKUP = 3  # memories that an index lists in the time that it takes to look one up
SPARE = 100  # for the memories that hold a prefix's stem, and not the prefix
_JOINER = re.compile(r"[-_./\\@:]")

Mark = Annotated[str, Field(max_length=32)]


class SearchRequest(Filters):
    query: Text = Field(description="Words to find. `node*` matches any that starts with node.")
    match: Literal["all", "any"] = Field(default="all", description="How many of the words.")
    limit: Count = Field(default=20, description="How many memories at most.")
    snippet_words: Count = Field(default=24, le=200, description="The length of each snippet.")
    mark_start: Mark = Field(default="**", description="Put before each match in a snippet.")
    mark_end: Mark = Field(default="**", description="Put after it.")


class SearchHit(Memory):
    score: float = Field(description="BM25. Higher is better.")
    snippet: str = Field(description="Plain text: escape it before showing it as HTML.")


class SearchResults(BaseModel):
    memories: list[SearchHit]


@dataclass
class _Wanted:
    words: list[tuple[str, ...]]
    prefixes: list[str]
    joined: Sequence[re.Pattern[str]] = ()

    def __post_init__(self) -> None:
        self._numbers = {term: n for n, forms in enumerate(self.words) for term in forms}
        self.stems = [*self.prefixes, *(term.removeprefix(GERMAN_MARK) for term in self._numbers)]
        self.stems = list(dict.fromkeys(self.stems))

    @property
    def is_approximate(self) -> bool:
        """Whether what the index finds must be checked against its text."""
        return bool(self.prefixes or self.joined)

    def matches(self, written: str, token: Token) -> set[int]:
        found = {self._numbers[term] for term in token.terms if term in self._numbers}
        for number, prefix in enumerate(self.prefixes, len(self.words)):
            if any(
                form.startswith(prefix) for form in (fold(written), *token.terms) if " " not in form
            ):
                found.add(number)
        return found


async def keyword_search(rt: Runtime, caller: Caller, request: SearchRequest) -> SearchResults:
    """The memories that hold the query's words, each with a snippet. `node*` is a prefix."""
    return await search_after(rt, caller, request, 0)


async def search_after(
    rt: Runtime, caller: Caller, request: SearchRequest, after: int
) -> SearchResults:
    """Among the memories with a higher id."""
    check_limit("limit", request.limit, rt.settings.max_limit)
    check_limit("query", len(request.query), rt.settings.max_query_chars, "characters")
    wanted = _read(request.query)
    check_limit("query", len(wanted.prefixes), MAX_PREFIXES, "prefixes")
    async with rt.transaction(caller, first=REUSE_PLANS) as tx:
        hits = await _find(tx, request, wanted, after)
        if (
            len(hits) < request.limit
            and request.match == "all"
            and (apart := _apart(request.query))
        ):
            found = {memory.id for memory, _ in hits}
            more = await _find(tx, request, apart, after)
            hits += [hit for hit in more if hit[0].id not in found]

    def show(memory: Memory, score: float) -> SearchHit:
        marks = request.mark_start, request.mark_end
        shown = snippet(memory.content, wanted.stems, wanted.matches, request.snippet_words, marks)
        return SearchHit(**dict(memory), score=score, snippet=shown)

    shown = await in_thread(lambda: [show(*hit) for hit in hits[: request.limit]])
    return SearchResults(memories=shown)


async def _find(
    tx: Transaction, request: SearchRequest, wanted: _Wanted, after: int
) -> list[tuple[Memory, float]]:
    scores = await _best(tx, request, wanted, after)
    ids = list(scores)
    hits: list[tuple[Memory, float]] = []
    while ids and len(hits) < request.limit:
        page, ids = ids[: request.limit], ids[request.limit :]
        memories = await fetch_memories(tx, page)
        if wanted.is_approximate:
            memories = await in_thread(_true_matches, memories, request, wanted)
        hits += [(memory, scores[memory.id]) for memory in memories]
    return hits


def _apart(query: str) -> _Wanted | None:
    """The index has no term for a part of a longer identifier, such as the domain of an address.
    So its words are looked up one by one, and must then stand together in the text."""
    rest, prefixes = split_prefixes(query)
    written = (fold(rest[token.start : token.end]).replace("\\", "/") for token in tokens(rest))
    if not (joined := [word for word in dict.fromkeys(written) if _JOINER.search(word)]):
        return None
    patterns = [re.compile(rf"(?<![^\W_]){re.escape(word)}(?![^\W_])") for word in joined]
    return _Wanted(_read(_JOINER.sub(" ", rest)).words, prefixes, patterns)


def _read(query: str) -> _Wanted:
    rest, prefixes = split_prefixes(query)
    # "GitHub" must find "github", so its humps cannot be required.
    plain = [word if word.isupper() or word.istitle() else word.lower() for word in rest.split()]
    # Beside a prefix, function words are left out as they are beside any other word.
    words = query_words(" ".join(plain), or_function_words=not prefixes)
    return _Wanted(list(dict.fromkeys(words)), prefixes)


async def _best(
    tx: Transaction, request: SearchRequest, wanted: _Wanted, after: int
) -> dict[int, float]:
    scope = await open_scope(tx, request)
    groups = [set(map(tx.codec.seal_label, forms)) for forms in wanted.words]
    for prefix in wanted.prefixes:
        stems = map(tx.codec.seal_label, _possible_stems(prefix))
        groups.append({*stems, *await labels_starting_with(tx, scope, prefix)})
    fewest = len(groups) if request.match == "all" else 1
    count = request.limit + SPARE * wanted.is_approximate
    among, labels = None, [label for group in groups for label in group]
    if scope.is_filtered and not after and (uses := await count_uses(tx, scope, labels)) > COMMON:
        among = await _few_left(tx, request, max(FEW, uses // LISTED_FOR_A_LOOKUP))
    return await best_by_words(tx, scope, groups, fewest, count, after, among)


async def _few_left(tx: Transaction, filters: Filters, most: int) -> list[int] | None:
    """The memories that meet the filters, unless they are more than `most`."""
    params = Params()
    where = await selection(tx, filters, params, a_page=True)
    ids = await tx.ids(f"SELECT id FROM memories m WHERE {where} LIMIT {params(most + 1)}", *params)
    return ids if len(ids) <= most else None


def _possible_stems(prefix: str) -> list[str]:
    """The index holds stems, and "configura" is longer than the stem of "configuration"."""
    shortest = max(len(prefix) - LONGEST_ENDING, SHORTEST_STEM)
    stems = [forms[0] for forms in query_words(prefix) if prefix.isalpha()]
    return [*stems, *(prefix[:length] for length in range(shortest, len(prefix)))]


def _true_matches(memories: list[Memory], request: SearchRequest, wanted: _Wanted) -> list[Memory]:
    return [memory for memory in memories if _is_true_match(memory, request, wanted)]


def _is_true_match(memory: Memory, request: SearchRequest, wanted: _Wanted) -> bool:
    labels = [memory.summary, memory.speaker or "", *memory.tags, *memory.concepts]
    text = fold(normalise("\n".join([memory.content, *labels]))).replace("\\", "/")
    held = [prefix in text for prefix in wanted.prefixes]
    if request.match == "all":
        return all(held) and all(pattern.search(text) for pattern in wanted.joined)
    return any(held) or any(forms[0][:-1] in text for forms in wanted.words)
