"""The stretch of a text that best shows why it matched."""

from collections import Counter
from collections.abc import Callable

from app.text.terms import Token, normalise, tokens

GAP = "..."
LEAD_WORDS = 3
LONGEST_WORD_CHARS = 40  # on average: an encoded file is one endless word


def snippet(
    text: str, matches: Callable[[str, Token], set[int]], size: int, marks: tuple[str, str]
) -> str:
    """`size` words around as many different query words as fit. `matches` is given each word as
    written, and says which of the query's it is."""
    text = normalise(text)
    words: list[Token] = []
    hits: list[tuple[int, Token, set[int]]] = []
    for token in tokens(text):
        if not words or token.start >= words[-1].end:  # character pairs overlap
            words.append(token)
        if found := matches(text[token.start : token.end], token):
            hits.append((len(words) - 1, token, found))
    lead = min(LEAD_WORDS, size // 2)
    first = max(min(_best_start(hits, size - lead) - lead, len(words) - size), 0)
    start = words[first].start if first else 0
    end = words[first + size - 1].end if first + size < len(words) else len(text)
    end = min(end, start + size * LONGEST_WORD_CHARS)
    spans = [(hit.start, min(hit.end, end)) for _, hit, _ in hits if start <= hit.start < end]
    return GAP * (start > 0) + _marked(text, start, end, spans, marks) + GAP * (end < len(text))


def _best_start(hits: list[tuple[int, Token, set[int]]], size: int) -> int:
    inside: Counter[int] = Counter()
    best, most, left = 0, 0, 0
    for position, _, found in hits:
        inside.update(found)
        while hits[left][0] <= position - size:
            inside -= Counter(hits[left][2])
            left += 1
        if len(inside) > most:
            best, most = hits[left][0], len(inside)
    return best


def _marked(
    text: str, start: int, end: int, spans: list[tuple[int, int]], marks: tuple[str, str]
) -> str:
    merged: list[tuple[int, int]] = []
    for low, high in spans:
        if merged and low <= merged[-1][1]:
            low, earlier = merged.pop()
            high = max(high, earlier)
        merged.append((low, high))
    pieces = []
    for low, high in merged:
        pieces += [text[start:low], marks[0], text[low:high], marks[1]]
        start = high
    return "".join([*pieces, text[start:end]])
