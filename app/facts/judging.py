"""Decides which statements end which. It reads no database, so training measures this very code."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.facts.speakers import is_named
from app.providers.facts.model import FactModel
from app.providers.facts.spans import LIKELY_CONFIDENCE, Found
from app.providers.facts.tokens import Excerpt, excerpt

MOST_IN_A_MEMORY = 60
CANDIDATES, MOST_CANDIDATES, LEAST_COSINE = 4, 16, 0.2
# Retiring a true fact is far worse than showing an old one beside its successor.
SURE = 0.75
SURE_BY_TOPIC = {"health": 0.85, "identity": 0.8, "people": 0.91, "work": 0.83, "plan": 0.8}
# From here, about half of the endings are real. Outside English the finder is too modest.
UNSURE, UNSURE_OUTSIDE_ENGLISH = 0.6, 0.3
# The judge is slow, so it is asked only where the finder leaves a doubt.
CERTAIN_CONFIDENCE, LEAST_JUDGED = 0.97, 0.06
# To miss an allergy is worse than to show a stray line.
LASTING, LASTING_BY_TOPIC = 0.45, {"health": 0.3, "identity": 0.35}
REMARK_ODDS, MINOR_TOPICS = 0.5, ("other", "plan")

Moment = tuple[datetime, int]  # of a memory: when it occurred, and its id for ties


@dataclass(eq=False)
class Statement:
    excerpt: Excerpt
    topic: str
    english: bool
    change: float
    vector: NDArray[np.float32]  # of unit length
    accepted: bool
    moment: Moment
    partition_id: int = 0
    speaker: str | None = None
    key: str | None = None
    related_wallet: str | None = None
    ended: Moment | None = None
    id: int = 0
    dated: bool = True  # if not, nobody knows whether it is the later of two

    @property
    def quote(self) -> str:
        return self.excerpt.quote


class Replacement(NamedTuple):
    old: Statement
    new: Statement
    sure: bool


def unit(vector: bytes | NDArray[np.int8]) -> NDArray[np.float32]:
    values = np.frombuffer(vector, np.int8).astype(np.float32)
    return values / np.float32(np.linalg.norm(values))


def find_statements(model: FactModel, memory: Mapping[str, Any]) -> dict[Statement, Found]:
    text = memory["content"]
    likeliest = sorted(model.find(text), key=lambda found: -found.confidence)
    return {
        Statement(
            excerpt(text, found.start, found.end),
            *(found.topic, found.english, found.change, unit(found.vector)),
            accepted=_is_lasting(model, text, found),
            moment=(memory["occurred_at"], memory["id"]),
            **{n: memory[n] for n in ("partition_id", "speaker", "key", "related_wallet")},
        ): found
        for found in sorted(likeliest[:MOST_IN_A_MEMORY], key=lambda found: found.start)
    }


def _is_lasting(model: FactModel, text: str, found: Found) -> bool:
    if not is_doubtful(found):
        return found.confidence >= LIKELY_CONFIDENCE
    probability = _probability(model, "lasting", lasting_signals(model, text, found))
    return probability >= LASTING_BY_TOPIC.get(found.topic, LASTING)


def is_doubtful(found: Found) -> bool:
    return found.english and found.confidence < CERTAIN_CONFIDENCE


def lasting_signals(model: FactModel, text: str, found: Found) -> tuple[float, ...]:
    return 1, found.confidence, model.judge_lasting(excerpt(text, found.start, found.end))


def find_replacements(
    model: FactModel,
    new: Sequence[Statement],
    known: Sequence[Statement],
    undone: Collection[tuple[int, int]] = (),
) -> list[Replacement]:
    """Holds each new statement against what was current before it, and against what is known to
    come after it. It goes in order of time, so it does not matter how the new ones were batched.
    `undone` has the pairs of memories in which a person has undone an ending."""
    found = []

    def end(old: Statement, ender: Statement) -> None:
        ender.accepted = True
        if (old.moment[1], ender.moment[1]) not in undone:
            old.ended = ender.moment
        found.append(Replacement(old, ender, True))

    def ends(old: Statement, ender: Statement) -> bool:
        probability = _probability(model, *ending_signals(model, old, ender))
        unsure = UNSURE if ender.english else UNSURE_OUTSIDE_ENGLISH
        if sure := probability >= SURE_BY_TOPIC.get(old.topic, SURE):
            end(old, ender)
        elif probability >= unsure and ender.accepted:
            found.append(Replacement(old, ender, False))
        return sure

    everything = [*known, *new]
    for statement in sorted(new, key=lambda each: each.moment):
        # A fact may have been said many times, so one that it ends does not use up a try.
        tries = CANDIDATES
        earlier = nearest(statement, [o for o in everything if _may_end(o, statement)])
        for old in earlier:
            if not ends(old, statement) and (tries := tries - 1) == 0:
                break
        ended = {old.moment for old in earlier if old.ended == statement.moment}
        for old in earlier:
            if old.moment in ended and _may_end(old, statement) and _is_remark(model, old):
                end(old, statement)
        later = nearest(statement, [o for o in known if _may_end(statement, o)])[:CANDIDATES]
        for ender in sorted(later, key=lambda each: each.moment):
            if _may_end(statement, ender):
                ends(statement, ender)
    return found


def _is_remark(model: FactModel, statement: Statement) -> bool:
    """Words such as "my taste has changed" say nothing alone, and end with the fact beside them."""
    is_minor = statement.topic in MINOR_TOPICS
    return statement.english and is_minor and model.judge_lasting(statement.excerpt) < REMARK_ODDS


def ending_signals(
    model: FactModel, old: Statement, new: Statement
) -> tuple[str, tuple[float, ...]]:
    """The name of their weights, and the signals."""
    signals = finder_signals(model, old, new)
    if old.english and new.english and _probability(model, "finder", signals) >= LEAST_JUDGED:
        odds = model.judge_ends(_earlier(old, new), _as_said_by(old, new))
        return "judge", (*signals, odds)
    return "finder", signals


def finder_signals(model: FactModel, old: Statement, new: Statement) -> tuple[float, ...]:
    odds = model.finder_ends(_earlier(old, new), _as_said_by(old, new).quote)
    return 1, float(old.vector @ new.vector), new.change, old.topic == new.topic, odds


def _probability(model: FactModel, weights: str, signals: Sequence[float]) -> float:
    return 1 / (1 + math.exp(-np.dot(model.signal_weights[weights], signals)))


def _earlier(old: Statement, new: Statement) -> str:
    """The networks take "still" and "now" for signs that it is the later of the two."""
    return _as_said_by(new, old).quote.replace(" still ", " ").replace(" now ", " ")


def _as_said_by(speaking: Statement, note: Statement) -> Excerpt:
    """The networks cannot know that a note's "Ida" is the speaker's "I"."""
    if is_named(speaking.speaker) and not is_named(note.speaker):
        return Excerpt(*(part.replace(str(speaking.speaker), "I") for part in note.excerpt))
    return note.excerpt


def nearest(statement: Statement, others: Sequence[Statement]) -> list[Statement]:
    cosines = {other: float(other.vector @ statement.vector) for other in others}
    near = [other for other in others if cosines[other] >= LEAST_COSINE]
    near.sort(key=lambda other: (cosines[other], other.moment), reverse=True)
    return near[:MOST_CANDIDATES]


def _may_end(old: Statement, new: Statement) -> bool:
    return (
        old.accepted
        and new.dated
        and old.partition_id == new.partition_id
        and old.moment < new.moment
        and old.quote.lower() != new.quote.lower()
        and (old.ended is None or new.moment < old.ended)
        # Whoever gives keys or wallets has already said which values compete.
        and not (old.key and new.key)
        and len({old.related_wallet, new.related_wallet} - {None}) < 2
        and _same_person(old, new)
        and _same_person(new, old)
    )


def _same_person(one: Statement, other: Statement) -> bool:
    """What a named speaker says meets only their own words, and notes that name them."""
    if not is_named(one.speaker) or one.speaker == other.speaker:
        return True
    return not is_named(other.speaker) and str(one.speaker).lower() in other.quote.lower()
