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
from app.providers.facts.spans import ACCEPTED_CONFIDENCE, Found

MOST_IN_A_MEMORY = 60
CANDIDATES, MOST_CANDIDATES, LEAST_COSINE = 4, 16, 0.2
# Retiring a true fact is far worse than showing an old one beside its successor.
SURE, SURE_BY_TOPIC, UNSURE = 0.82, {"health": 0.87, "plan": 0.7}, 0.5

Moment = tuple[datetime, int]  # of a memory: when it occurred, and its id for ties


@dataclass(eq=False)
class Statement:
    quote: str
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


class Replacement(NamedTuple):
    old: Statement
    new: Statement
    sure: bool


def unit(vector: bytes | NDArray[np.int8]) -> NDArray[np.float32]:
    values = np.frombuffer(vector, np.int8).astype(np.float32)
    return values / np.float32(np.linalg.norm(values))


def find_statements(model: FactModel, memory: Mapping[str, Any]) -> dict[Statement, Found]:
    likeliest = sorted(model.find(memory["content"]), key=lambda found: -found.confidence)
    return {
        Statement(
            memory["content"][found.start : found.end],
            *(found.topic, found.english, found.change, unit(found.vector)),
            accepted=found.confidence >= ACCEPTED_CONFIDENCE,
            moment=(memory["occurred_at"], memory["id"]),
            **{n: memory[n] for n in ("partition_id", "speaker", "key", "related_wallet")},
        ): found
        for found in sorted(likeliest[:MOST_IN_A_MEMORY], key=lambda found: found.start)
    }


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

    def ends(old: Statement, ender: Statement) -> bool:
        weights = model.signal_weights["english" if old.english and ender.english else "other"]
        probability = 1 / (1 + math.exp(-np.dot(weights, signals(model, old, ender))))
        if sure := probability >= SURE_BY_TOPIC.get(old.topic, SURE):
            ender.accepted = True
            if (old.moment[1], ender.moment[1]) not in undone:
                old.ended = ender.moment
        if sure or (probability >= UNSURE and ender.accepted):
            found.append(Replacement(old, ender, sure))
        return sure

    everything = [*known, *new]
    for statement in sorted(new, key=lambda each: each.moment):
        # A fact may have been said many times, so one that it ends does not use up a try.
        tries = CANDIDATES
        for old in nearest(statement, [o for o in everything if _may_end(o, statement)]):
            if not ends(old, statement) and (tries := tries - 1) == 0:
                break
        later = nearest(statement, [o for o in known if _may_end(statement, o)])[:CANDIDATES]
        for ender in sorted(later, key=lambda each: each.moment):
            if _may_end(statement, ender):
                ends(statement, ender)
    return found


def signals(model: FactModel, old: Statement, new: Statement) -> tuple[float, ...]:
    odds = model.ends(_as_said_by(new, old), _as_said_by(old, new), old.english and new.english)
    return 1, float(old.vector @ new.vector), new.change, old.topic == new.topic, *odds


def _as_said_by(speaking: Statement, note: Statement) -> str:
    """The networks cannot know that a note's "Ida" is the speaker's "I"."""
    if is_named(speaking.speaker) and not is_named(note.speaker):
        return note.quote.replace(str(speaking.speaker), "I")
    return note.quote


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
