"""The stretch of a long memory that matched a query, by its words and by its meaning."""

import math
import re
from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import islice

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.fairness import in_thread
from app.core.text.terms import GERMAN_MARK, UNSPACED, fold, query_words
from app.providers.embedder import Embedder
from app.recall.schemas import Hit
from app.search.sentences import sentence_texts
from app.search.vectors import Embedding, embedded_pieces

PASSAGE_CHARS = 800  # about one fragment, whose parts its vector cannot tell apart
MEANING = 0.3  # what the nearest fragment is worth, where all of the query's words are worth 1
MOST_WORDS, ANCHORS = 32, 8
# Short sentences are joined and long ones cut, which bounds how many there are to a passage.
_SENTENCE = re.compile(
    r"\S(?:.{30,240}?(?:[.!?](?=\s)|[。！？\n]|\Z)|.{30,240}(?=\s)|.{0,240})", re.DOTALL
)
_UNSPACED = re.compile(f"[{UNSPACED}]")

Span = tuple[int, int]


@dataclass
class Cues:
    """What a search knows of where its hits matched."""

    query: str = ""
    nearest: dict[int, int] = field(default_factory=dict)  # each long memory's nearest fragment


async def find_cues(
    tx: Transaction,
    query: str,
    embedding: Embedding | None,
    hits: Sequence[Hit],
    known: Mapping[int, int | None],
) -> Cues:
    """`known` has what `nearest_fragment` gave for some of them."""
    long = [hit.id for hit in hits if len(hit.content) > PASSAGE_CHARS]
    if embedding and (unknown := [n for n in long if n not in known]):
        params = Params([unknown])
        nearest = nearest_fragment("id", embedding, params)
        rows = await tx.sql.fetch(f"SELECT id, {nearest} FROM unnest($1::bigint[]) id", *params)
        known = {**known, **{row["id"]: row["fragment"] for row in rows}}
    return Cues(query, {n: fragment for n in long if (fragment := known.get(n)) is not None})


def nearest_fragment(memory_id: str, embedding: Embedding, params: Params) -> str:
    # Adding zero keeps the planner off the index that leads with the model.
    return f"""(SELECT fragment FROM vectors WHERE memory_id = {memory_id} AND fragment >= 0
                AND model_id + 0 = {params(embedding.model_id)}::bigint
                ORDER BY -(embedding <#> {params(embedding.vectors[0])}) DESC LIMIT 1)"""


async def add_passages(hits: Sequence[Hit], cues: Cues, embedder: Embedder | None) -> None:
    def add() -> None:
        for hit in hits:
            near = None
            if embedder and hit.id in cues.nearest:
                near = _place(hit, cues.nearest[hit.id], embedder.fits)
            start, end = best_passage(hit.content, cues.query, near=near)
            hit.passage, hit.passage_start = hit.content[start:end], start

    if any(len(hit.content) > PASSAGE_CHARS for hit in hits):
        await in_thread(add)
    else:
        add()


def best_passage(
    text: str, query: str, longest: int = PASSAGE_CHARS, near: Span | None = None
) -> Span:
    """Whole sentences where they fit. `near` is the part that is closest in meaning."""
    if len(text) <= longest or not (sentences := [s.span() for s in _SENTENCE.finditer(text)]):
        return 0, min(len(text), longest)
    words, ends = _words(query), [end for _, end in sentences]
    held = _held(words, [fold(text[start:end]) for start, end in sentences])
    uses = [sum(word in found for found in held) for word in range(len(words))]
    weights = [math.log(1 + len(sentences) / max(count, 1)) for count in uses]
    total = sum(weights) or 1

    def last_from(first: int) -> int:
        return max(bisect(ends, sentences[first][0] + longest) - 1, first)

    def worth(first: int, last: int) -> float:
        found = set[int]().union(*held[first : last + 1])
        low, high = near or (0, 0)
        shared = max(min(high, ends[last]) - max(low, sentences[first][0]), 0)
        return sum(weights[word] for word in found) / total + MEANING * shared / longest

    places = range(len(sentences))
    anchors = nlargest(ANCHORS, places, key=lambda n: worth(n, n))
    anchors += [min(bisect(ends, near[0]), places[-1])] if near else []
    # The sentence before a match comes first, so that it wins a tie: it says what "this" is.
    firsts = [n for at in anchors for n in (at - 1, at) if n >= 0 and last_from(n) >= at]
    first = max(firsts, key=lambda n: worth(n, last_from(n)))
    last = last_from(first)
    while first and ends[last] - sentences[first - 1][0] <= longest:
        first -= 1
    start = sentences[first][0]
    return start, start + len(text[start : min(ends[last], start + longest)].rstrip())


def _words(query: str) -> list[tuple[str, ...]]:
    """The ways in which each word can start. Cutting a long text into terms would be too slow."""

    def start_of(term: str) -> str:
        stem = fold(term.removeprefix(GERMAN_MARK))
        # Stemming may change the last letter, as it makes "happi" of "happy".
        return stem[:-1] if len(stem) > 3 and stem[-1] in "ie" else stem

    words = (tuple(dict.fromkeys(map(start_of, forms))) for forms in query_words(query))
    return list(dict.fromkeys(words))[:MOST_WORDS]


def _held(words: Sequence[tuple[str, ...]], sentences: Sequence[str]) -> list[set[int]]:
    held: list[set[int]] = [set() for _ in sentences]
    whole = "\n".join(sentences)
    for word, stems in enumerate(words):
        for stem in (stem for stem in stems if stem in whole):
            boundary = "" if _UNSPACED.match(stem) else r"(?<![^\W_])"
            pattern = re.compile(boundary + re.escape(stem))
            for found, sentence in zip(held, sentences, strict=True):
                if stem in sentence and pattern.search(sentence):
                    found.add(word)
    return held


def _place(hit: Hit, fragment: int, fits: Callable[[str], bool]) -> Span | None:
    """None for a fragment of the summary, which comes last."""
    start = end = count = 0
    for piece in islice(embedded_pieces(hit.content, fits), fragment + 1):
        start = hit.content.find(piece, end)
        end, count = start + len(piece), count + 1
    if count > fragment:
        return start, end
    for text in sentence_texts(vars(hit), fits)[fragment - count :]:
        start = hit.content.find(sentence := text.partition("\n")[2])
        return start, start + len(sentence)
    return None
