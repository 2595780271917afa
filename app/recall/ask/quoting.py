"""An answer with no LLM: the best current passages, word for word."""

from collections.abc import Sequence

from app.core.text.terms import index_terms, query_terms
from app.recall.ask.schemas import AskCitation, AskRequest
from app.recall.schemas import Hit

MOST_QUOTES = 3
LEAST_RELEVANCE, SHARE_OF_BEST = 0.2, 0.75
_EDGES = " \t\r\n,;:."


def best_quotes(hits: Sequence[Hit], request: AskRequest) -> list[AskCitation]:
    citations: list[AskCitation] = []
    least = LEAST_RELEVANCE
    for hit in hits:
        if hit.relevance < least or (hit.superseded_by and not request.as_of):
            continue
        if quote := _current_part(hit, request.question, {c.memory_id for c in citations}):
            citations.append(AskCitation.of(hit, quote))
            least = max(least, SHARE_OF_BEST * hit.relevance)
    return citations[:MOST_QUOTES]


def _current_part(hit: Hit, question: str, cited: set[int]) -> str | None:
    """None if its successor already answers, or nothing of it still holds."""
    if not (outdated := hit.outdated_in_passage()):
        return hit.passage.strip()
    if any(part.replacement_memory_id in cited for part in outdated):
        return None
    starts = [hit.passage_start, *(part.end for part in outdated)]
    ends = [*(part.start for part in outdated), hit.passage_start + len(hit.passage)]
    pieces = (hit.content[start:end].strip(_EDGES) for start, end in zip(starts, ends, strict=True))
    asked = set(query_terms(question))
    return max(pieces, key=lambda piece: (len(asked.intersection(index_terms(piece))), len(piece)))
