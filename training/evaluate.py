"""`python -m training.evaluate` scores the exported networks on the lives and pairs that they were
not trained on. With --fit it first fits the weights of the signals to those."""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cache

import numpy as np

from app.facts.judging import (
    CANDIDATES,
    Statement,
    ending_signals,
    find_replacements,
    find_statements,
    finder_signals,
    is_doubtful,
    lasting_signals,
    nearest,
)
from app.providers.facts.model import SIGNAL_WEIGHTS, FactModel
from app.providers.facts.spans import Found
from training.lives import Fact, Life, lives
from training.pairs import as_life, written_pairs

RIDGE, LIFE_WEIGHT = 1.0, 4  # real stores are like lives, where few candidates are endings
_MEMORY = {"occurred_at": datetime.now(UTC), "partition_id": 0} | dict.fromkeys(
    ("speaker", "key", "related_wallet")
)
# Each statement that was found, with the labelled facts that it overlaps.
Labelled = dict[Statement, list[Fact]]


def held_out_lives() -> list[Life]:
    return [*lives(held_out=True), *(as_life([p], [""]) for p in written_pairs(held_out=True))]


def read(model: FactModel, life: Life) -> Labelled:
    return {
        statement: _overlapping(life, turn, at)
        for turn, text in enumerate(life.turns)
        for statement, at in find_statements(model, _MEMORY | {"id": turn, "content": text}).items()
    }


def _overlapping(life: Life, turn: int, found: Found) -> list[Fact]:
    return [f for f in life.facts if f.turn == turn and f.start < found.end and found.start < f.end]


def examples(found: Labelled) -> Iterator[tuple[Statement, Statement, bool]]:
    """The pairs that would be judged if every earlier judgement had been right."""
    for new in found:
        turn = new.moment[1]
        holding = [
            old
            for old, facts in found.items()
            if old.accepted and old.moment < new.moment and all(f.holds_at(turn) for f in facts)
        ]
        for old in nearest(new, holding)[:CANDIDATES]:
            if found[old]:
                yield old, new, any(not fact.holds_at(turn + 1) for fact in found[old])


def fit(model: FactModel, every: Sequence[Life]) -> None:
    """Sets the weights of the signals. Each step depends on the one before."""
    whole = [life for life in every if life.name != "pairs"]
    model.signal_weights["lasting"] = _regression(
        [
            (lasting_signals(model, text, found), bool(_overlapping(life, turn, found)))
            for life in whole
            for turn, text in enumerate(life.turns)
            for found in model.find(text)
            if is_doubtful(found)
        ]
    )
    readings = [read(model, life) for life in (*every, *whole * (LIFE_WEIGHT - 1))]
    pairs = [each for found in readings for each in examples(found)]
    model.signal_weights["finder"] = _regression(
        [(finder_signals(model, old, new), ends) for old, new, ends in pairs]
    )
    rows = [(*ending_signals(model, old, new), ends) for old, new, ends in pairs]
    model.signal_weights["judge"] = _regression([row[1:] for row in rows if row[0] == "judge"])


def _regression(rows: Sequence[tuple[Sequence[float], bool]]) -> list[float]:
    """A logistic one, by Newton's method."""
    x, y = (np.array(column, float) for column in zip(*rows, strict=True))
    weights = np.zeros(x.shape[1])
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * p * (1 - p)) @ x + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (y - p) - RIDGE * weights)
    return [round(float(weight), 3) for weight in weights]


def outcomes(model: FactModel, life: Life, found: Labelled) -> Iterator[tuple[str, bool, str]]:
    """For each thing that is measured: its name, whether it went well, and its words."""
    enders = {old: new for old, new, sure in find_replacements(model, list(found), []) if sure}
    for fact in life.facts:
        own = [each for each, facts in found.items() if fact in facts and each.accepted]
        ended = [each for each in own if each in enders]
        yield "facts found", bool(own), f"{fact.quote} < {life.turns[fact.turn]}"
        if own and fact.ended_by:
            yield "endings noticed", own == ended, f"{fact.quote} > {fact.ended_by.quote}"
        elif own:
            by = " ".join(enders[each].quote for each in ended)
            yield "true facts kept", not ended, f"{fact.quote} > {by}"
    for turn in life.turns_without_facts:
        noise = [each.quote for each in found if each.moment[1] == turn and each.accepted]
        yield "noise left out", not noise, f"{noise} < {life.turns[turn]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--mistakes", action="store_true", help="print each mistake")
    arguments, model = parser.parse_args(), FactModel()
    for answer in ("finder_ends", "judge_ends", "judge_lasting"):
        setattr(model, answer, cache(getattr(model, answer)))
    every = held_out_lives()
    if arguments.fit:
        fit(model, every)
        SIGNAL_WEIGHTS.write_text(json.dumps(model.signal_weights) + "\n")
    counts: dict[tuple[str, str], Counter[bool]] = defaultdict(Counter)
    for life in every:
        group = ("English" if life.language == "en" else "other") + " pairs" * (
            life.name == "pairs"
        )
        for name, right, words in outcomes(model, life, read(model, life)):
            counts[group, name][right] += 1
            if arguments.mistakes and not right:
                print(f"{group}, {name}: {words!r}")
    for (group, name), count in sorted(counts.items()):
        print(f"{group}, {name}: {count[True] / count.total():.3f} of {count.total()}")


if __name__ == "__main__":
    main()
