"""Fits the ranker: a softmax of each piece of evidence against the other candidates."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from app.recall.pool import Array
from app.recall.weights import Network
from benchmarks.fitting.adam import minimise
from benchmarks.fitting.cases import LIVES, Case

UNITS, EPOCHS, BATCH, RATE = 24, 12, 48, 0.03
SHRINKAGE, HIDDEN_SHRINKAGE = 3e-4, 2e-3
SLACK = 3  # for recall@10, evidence need not come first, so the loss eases off near the top
STALE_LEAD = 1  # what is outdated must be beaten by this much more


@dataclass
class _Batch:
    values: Array
    offsets: Array
    gains: Array
    slack: Array
    sizes: Array

    def per_question(self, operation: np.ufunc, values: Array) -> Array:
        return np.repeat(operation.reduceat(values, np.cumsum(self.sizes) - self.sizes), self.sizes)


def fit_network(cases: Sequence[Case], without: Collection[str] = ()) -> Network:
    """A file counts by the square root of its size. `without` names groups of signals."""
    chance = np.random.default_rng(0)
    cases = [case for case in cases if case.found.any() and not case.found.all()]
    cases = [cases[n] for n in chance.permutation(len(cases))]
    shares = {file: count**-0.5 for file, count in Counter(c.file for c in cases).items()}
    scale = BATCH * np.mean([shares[case.file] for case in cases])
    used = np.array([group not in without for group in cases[0].groups.values()], np.float32)
    mean = np.concatenate([case.values for case in cases[:500]]).mean(0)

    def batch(some: Sequence[Case]) -> _Batch:
        sizes = np.array([len(case.ids) for case in some])
        return _Batch(
            (np.concatenate([case.values for case in some]) - mean) * used,
            np.concatenate([c.nudges + STALE_LEAD * c.stale for c in some], dtype=np.float32),
            np.concatenate([c.found * shares[c.file] / scale for c in some], dtype=np.float32),
            np.repeat(np.array([1 if c.file == LIVES else SLACK for c in some], np.float32), sizes),
            sizes,
        )

    batches = [batch(cases[start : start + BATCH]) for start in range(0, len(cases), BATCH)]
    direct, bias = np.zeros(len(used), np.float32), np.zeros(UNITS, np.float32)
    hidden = chance.normal(0, 0.15, (len(used), UNITS)).astype(np.float32)
    output = chance.normal(0, 0.1, UNITS).astype(np.float32)

    def gradients(step: int) -> list[Array]:
        b = batches[step % len(batches)]
        units = np.maximum(b.values @ hidden + bias, 0)
        scores = b.values @ direct + units @ output + b.offsets
        odds = np.exp(scores - b.per_question(np.maximum, scores)) + 1e-20
        rivals = b.per_question(np.add, odds * (b.gains == 0))
        pull = b.gains * rivals / (rivals + b.slack * odds)
        errors = odds * (b.gains == 0) / rivals * b.per_question(np.add, pull) - pull
        back = (units > 0) * errors[:, None]
        return [
            errors @ b.values + SHRINKAGE * direct,
            b.values.T @ back * output + HIDDEN_SHRINKAGE * hidden,
            back.sum(0) * output,
            errors @ units + HIDDEN_SHRINKAGE * output,
        ]

    minimise([direct, hidden, bias, output], gradients, EPOCHS * len(batches), RATE)
    alive = np.abs(output) > 0.01
    hidden = (hidden * used[:, None])[:, alive]
    return Network(
        list(cases[0].groups), direct * used, hidden, bias[alive] - mean @ hidden, output[alive]
    )
