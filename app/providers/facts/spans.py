"""Turns the finder's outputs for each token into statements."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from app.providers.facts.tokens import Places

Floats = NDArray[np.float32]
Scored = tuple[slice, float]  # some tokens, and how likely they are to be a fact

# The finder's outputs for each token. The first token's are about the whole text.
INSIDE, BEGINS, CHANGES, ENGLISH, ENDS, FIRST_TOPIC = range(6)
TOPICS = ("rule", "health", "identity", "people", "work", "other", "plan")
# A statement is likely to be a fact from the first, and may still end one from the second.
LIKELY_CONFIDENCE, LEAST_CONFIDENCE = 0.4, 0.05
SHARE_OF_PEAK, LONGEST_GAP = 0.25, 2
LONGEST_WHOLE, MOST_UNSURE = 45, 0.3
SHORT_TOKENS, SHORT_CONFIDENCE = 4, 0.65  # a few doubtful words are mostly a stray fragment
_SENTENCE_START = re.compile(r"(?<=[.!?])(?<!\b[A-Z][a-z]\.)(?<!\b\w\.)\s|(?<=[。！？])| *\n")
# Neither half of "I used to hate it, but now I love it" is right when it is read alone.
_CONTRAST = re.compile(r"\bused to\b.*?\bbut\W+\w*\W?")
_UNFINISHED = re.compile(r"\b(a|an|the|my|our|of|to|in|at|with|about|that|is|are)$")
_DANGLING = re.compile(r",? (and|but|so|because|which)$")
_PAUSES = frozenset(",;:—，、；：")
_EDGES = " \t\r\n,;:，、；：-–—"


@dataclass(frozen=True)
class Found:
    """A statement that may be a fact."""

    start: int
    end: int
    topic: str
    confidence: float
    change: float  # the log odds that it ends something, going by its own words
    english: bool
    vector: NDArray[np.int8]  # near to the facts that it may end or repeat


def spans(text: str, places: Places, labels: Floats, vectors: Floats) -> Iterator[Found]:
    english, labels = bool(labels[0, ENGLISH] > 0), labels[1:-1]
    inside = 1 / (1 + np.exp(-labels[:, INSIDE]))
    for sentence in _sentences(text, places):
        parts = _runs(text, places, sentence, inside, labels[:, BEGINS])
        runs = _joined(text, places, [(run, float(inside[run].mean())) for run in parts])
        # Doubtful words make poor quotes, so the whole sentence stands in for them.
        best = max((confidence for _, confidence in runs), default=0)
        if runs and (best < LIKELY_CONFIDENCE or _is_blurred(inside[sentence])):
            runs = [(sentence, best)]
        for run, confidence in runs:
            start, end = _trimmed(text, places[run.start][0], places[run.stop - 1][1])
            too_short = confidence < SHORT_CONFIDENCE and run.stop - run.start <= SHORT_TOKENS
            if too_short or not any(character.isalnum() for character in text[start:end]):
                continue
            weights = inside[run] / inside[run].sum()
            own, vector = weights @ labels[run], weights @ vectors[run]
            yield Found(
                start,
                end,
                topic=TOPICS[int(own[FIRST_TOPIC:].argmax())],
                confidence=confidence,
                change=float(own[CHANGES]),
                english=english,
                vector=np.round(127 * vector / np.abs(vector).max()).astype(np.int8),
            )


def _joined(text: str, places: Places, runs: list[Scored]) -> list[Scored]:
    """A run that cannot be read alone takes in the next one."""
    whole = runs[:1]
    for run, confidence in runs[1:]:
        last, last_confidence = whole[-1]
        start, cut = places[last.start][0], places[last.stop - 1][1]
        contrast = _CONTRAST.search(text, start, places[run.stop - 1][1])
        is_halved = contrast and contrast.start() < cut <= contrast.end()
        if is_halved or _UNFINISHED.search(text, start, cut):
            whole[-1] = slice(last.start, run.stop), max(confidence, last_confidence)
        else:
            whole.append((run, confidence))
    return whole


def _is_blurred(inside: Floats) -> bool:
    """Whether the finder is unsure where a short sentence's facts start and end."""
    unsure = (inside > 0.1) & (inside < 0.8)
    return bool(len(inside) <= LONGEST_WHOLE and unsure.sum() > MOST_UNSURE * (inside > 0.1).sum())


def _sentences(text: str, places: Places) -> Iterator[slice]:
    breaks = [n for n in range(1, len(places)) if _SENTENCE_START.match(text, places[n][0])]
    return (slice(*bounds) for bounds in pairwise([0, *breaks, len(places)]))


def _runs(
    text: str, places: Places, sentence: slice, inside: Floats, begins: Floats
) -> Iterator[slice]:
    """Stretches of whole words that are likely to be in a fact. A short dip does not end one."""
    peak = inside[sentence].max()
    if peak < LEAST_CONFIDENCE:
        return
    starts = [
        n for n in range(sentence.start + 1, sentence.stop) if not inside_word(text, places[n][0])
    ]
    run, words_in_run, gap = None, 0, 0
    for first, last in pairwise([sentence.start, *starts, sentence.stop]):
        if inside[first:last].max() < SHARE_OF_PEAK * peak:
            gap += LONGEST_GAP + 1 if text[slice(*places[first])].strip() in _PAUSES else 1
            continue
        anew = begins[first] > 0 and words_in_run > 1
        if run and (gap > LONGEST_GAP or anew):
            yield run
            run, words_in_run = None, 0
        run, words_in_run, gap = slice(run.start if run else first, last), words_in_run + 1, 0
    if run:
        yield run


def inside_word(text: str, at: int) -> bool:
    """Never in a script without spaces."""
    pair = text[max(at - 1, 0) : at + 1]
    return len(pair) == 2 and all((c.isalnum() or c in "'’") and c < "\u0e00" for c in pair)


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    quote = text[start:end]
    return end - len(quote.lstrip(_EDGES)), start + len(_DANGLING.sub("", quote.rstrip(_EDGES)))
