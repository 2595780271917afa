"""Fits the ranker: a softmax of each piece of evidence against the other candidates."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from app.recall.pool import Array
from app.recall.weights import Network
from benchmarks.fitting.adam import minimise
from benchmarks.fitting.cases import Case

# Several small layers are fitted and averaged, because any one depends much on where it started.
LAYERS, UNITS = 4, 16
EPOCHS, BATCH, RATE = 16, 48, 0.03
SHRINKAGE, HIDDEN_SHRINKAGE = 3e-4, 3e-4
SLACK = 3  # for recall@10, evidence need not come first, so the loss eases off near the top
# The loss wants an answer first, and a reader wants it among the first few. For that, held-out
# questions about facts are served better by more trust in the nearest vector than is fitted.
MORE_TRUST = {"near_a_personal_question": 1.2}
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

    def errors(self, scores: Array) -> Array:
        """The gradient of the loss with respect to the scores."""
        scores = scores + self.offsets
        odds = np.exp(scores - self.per_question(np.maximum, scores)) + 1e-20
        rivals = self.per_question(np.add, odds * (self.gains == 0))
        pull = self.gains * rivals / (rivals + self.slack * odds)
        return np.asarray(
            odds * (self.gains == 0) / rivals * self.per_question(np.add, pull) - pull
        )


def fit_network(cases: Sequence[Case], without: Collection[str] = ()) -> Network:
    """`without` names signals, or groups of them. The weighted sum is fitted first and by itself,
    because it has to rank a small store alone."""
    groups = {name: group for c in cases for group, own in c.signals.items() for name in own}
    groups |= dict.fromkeys(cases[0].situation, "situation")
    used = np.array([not {name, group} & {*without} for name, group in groups.items()], np.float32)
    chance = np.random.default_rng(0)
    cases = [case for case in cases if case.found.any() and not case.found.all()]
    batches = _batches([cases[n] for n in chance.permutation(len(cases))], list(groups))
    mean = np.mean([batch.values.mean(0) for batch in batches], 0)
    for batch in batches:
        batch.values = (batch.values - mean) * used
    direct = _fit_sum(batches)
    for batch in batches:
        batch.offsets += batch.values @ direct
    layers = zip(*(_fit_layer(batches, chance) for _ in range(LAYERS)), strict=True)
    hidden, bias, output = map(np.hstack, layers)
    direct += used * [MORE_TRUST.get(name, 0) for name in groups]
    alive = np.abs(output) > 0.01
    hidden = (hidden * used[:, None])[:, alive]
    return Network(
        list(groups), direct, hidden, bias[alive] - mean @ hidden, output[alive] / LAYERS
    )


def _batches(cases: Sequence[Case], names: Sequence[str]) -> list[_Batch]:
    """A file counts by the square root of its size."""
    shares = {file: count**-0.5 for file, count in Counter(c.file for c in cases).items()}
    scale = BATCH * np.mean([shares[case.file] for case in cases])
    places = {name: place for place, name in enumerate(names)}

    def values(case: Case) -> Array:
        rows = np.zeros((len(names), len(case.ids)), np.float32)
        for name, value in chain(*(own.items() for own in case.signals.values())):
            rows[places[name]] = value
        for name, shared in case.situation.items():
            rows[places[name]] = shared
        return rows.T

    def batch(some: Sequence[Case]) -> _Batch:
        sizes = np.array([len(case.ids) for case in some])
        return _Batch(
            np.concatenate([values(case) for case in some]),
            np.concatenate([c.nudges + STALE_LEAD * c.stale for c in some], dtype=np.float32),
            np.concatenate([c.found * shares[c.file] / scale for c in some], dtype=np.float32),
            np.repeat(np.array([1 if c.is_natural else SLACK for c in some], np.float32), sizes),
            sizes,
        )

    return [batch(cases[start : start + BATCH]) for start in range(0, len(cases), BATCH)]


def _fit_sum(batches: Sequence[_Batch]) -> Array:
    direct = np.zeros(batches[0].values.shape[1], np.float32)

    def gradients(step: int) -> list[Array]:
        b = batches[step % len(batches)]
        return [b.errors(b.values @ direct) @ b.values + SHRINKAGE * direct]

    minimise([direct], gradients, EPOCHS // 2 * len(batches), RATE)
    return direct


def _fit_layer(batches: Sequence[_Batch], chance: np.random.Generator) -> tuple[Array, ...]:
    hidden = chance.normal(0, 0.15, (batches[0].values.shape[1], UNITS)).astype(np.float32)
    bias, output = np.zeros(UNITS, np.float32), chance.normal(0, 0.1, UNITS).astype(np.float32)

    def gradients(step: int) -> list[Array]:
        b = batches[step % len(batches)]
        units = np.maximum(b.values @ hidden + bias, 0)
        errors = b.errors(units @ output)
        back = (units > 0) * errors[:, None]
        return [
            b.values.T @ back * output + HIDDEN_SHRINKAGE * hidden,
            back.sum(0) * output,
            errors @ units + HIDDEN_SHRINKAGE * output,
        ]

    minimise([hidden, bias, output], gradients, EPOCHS * len(batches), RATE)
    return hidden, bias, output
