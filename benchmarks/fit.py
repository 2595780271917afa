"""Fit the ranker's weights, and report held-out figures and an ablation.

    python -m benchmarks.fit FILE... [--write]

Held out means that the nth corpus of every file is scored by weights fitted without any of them:
files can hold the same conversation in two forms.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np

from app.recall.pool import Array
from app.recall.ranking import NUDGES, WEIGHTS_FILE, mode
from app.recall.signals import FITTED, nudges
from benchmarks.corpus import TOP, read_files
from benchmarks.examples import Example, collect
from benchmarks.report import print_table

SHRINKAGE = 2e-3
SLACK = 3  # evidence need not come first, so the loss eases off once it is near the top
STEPS = 12
SETTLED = 0.05  # a step that moves scores less than this is the last


@dataclass
class Case:
    file: str
    corpus: int
    mode: str
    default: bool  # whether the service, as it comes, answers the question in this mode
    groups: dict[str, str]  # of each signal
    signals: Array  # candidates by signals
    nudges: Array
    related: Array
    found: Array  # each candidate's share of the question's evidence

    def recall(self, weights: Array) -> float:
        order = np.argsort(-(self.signals @ weights + self.nudges), kind="stable")
        return float(self.found[order[self.related[order]][:TOP]].sum())


def to_case(example: Example) -> Case:
    evidence, search = example.evidence, example.search
    by_group = {group.__name__: group(evidence) for group in FITTED}
    signals = np.array([values for group in by_group.values() for values in group.values()]).T
    return Case(
        file=example.file,
        corpus=example.corpus,
        mode=mode(evidence),
        default=(search.embedding is not None) == evidence.has_vectors,
        groups={name: group for group, names in by_group.items() for name in names},
        signals=(signals - signals.mean(0)).astype(np.float32),
        nudges=np.sum([NUDGES[name] * v for name, v in nudges(evidence).items()], 0),
        related=search.relevance(evidence)[1],
        found=(evidence.pool.ids[:, None] == example.answers).mean(1),
    )


def fit(cases: list[Case], without: Collection[str] = (), start: Array | None = None) -> Array:
    """Newton's method on a softmax of each piece of evidence against the other candidates.
    A file counts by the square root of its size. The loss is convex, so `start` only saves steps.
    """
    cases = [case for case in cases if case.found.any() and not case.found.all()]
    per_file = Counter(case.file for case in cases)
    used = np.array([name not in without for name in cases[0].groups])
    x = np.concatenate([case.signals for case in cases]) * used
    offset = np.concatenate([case.nudges for case in cases])
    gain = np.concatenate([case.found / per_file[case.file] ** 0.5 for case in cases])
    gain /= gain.sum()
    sizes = np.array([len(case.found) for case in cases])
    starts = np.cumsum(sizes) - sizes

    def per_question(operation: np.ufunc, values: Array) -> Array:
        return np.repeat(operation.reduceat(values, starts), sizes)

    weights = np.zeros(len(used), np.float32) if start is None else start * used
    for _ in range(STEPS):
        scores = x @ weights + offset
        odds = np.exp(scores - per_question(np.maximum, scores)) + 1e-30
        rivals = per_question(np.add, odds * (gain == 0))
        missed = rivals / (rivals + SLACK * odds)
        pull = gain * missed
        share = odds * (gain == 0) / rivals
        push = share * per_question(np.add, pull)
        gradient = (push - pull) @ x + SHRINKAGE * weights
        spread = x - np.repeat(np.add.reduceat(x * share[:, None], starts), sizes, 0)
        spread *= np.sqrt(push + pull * (1 - missed))[:, None]
        curvature = spread.T @ spread + SHRINKAGE * np.eye(len(used))
        step = np.linalg.solve(curvature, gradient)
        # Far from the optimum a full step overshoots, so it may move scores only so much.
        moved = (x @ step).std()
        weights -= step / max(1, moved)
        if moved < SETTLED:
            break
    return weights


def scored(
    cases: list[Case],
    fold: Callable[[Case], Hashable] | None,
    without: Collection[str] = (),
    counted: Callable[[Case], bool] = lambda case: case.default,
) -> list[float]:
    """Recall by file, each fold by weights fitted on the others; with no folds, fitted on all."""
    results: dict[str, list[float]] = {case.file: [] for case in cases}
    parts: dict[tuple[str, Hashable], list[Case]] = {}
    for case in filter(counted, cases):
        parts.setdefault((case.mode, fold and fold(case)), []).append(case)
    latest: dict[str, Array] = {}
    for (kind, held), tested in parts.items():
        rest = [c for c in cases if c.mode == kind and not (fold and fold(c) == held)]
        weights = latest[kind] = fit(rest or tested, without, latest.get(kind))
        for case in tested:
            results[case.file].append(case.recall(weights))
    return [fmean(values) for values in results.values()]


def write_weights(cases: list[Case]) -> None:
    fitted = {}
    for kind in ("hybrid", "keywords"):
        chosen = [case for case in cases if case.mode == kind]
        weights = [round(weight, 2) for weight in fit(chosen).tolist()]
        fitted[kind] = dict(zip(chosen[0].groups, weights, strict=True))
    WEIGHTS_FILE.write_text(json.dumps(fitted, indent=2) + "\n")


def report(cases: list[Case], each_signal: bool) -> None:
    def corpus(case: Case) -> int:
        return case.corpus

    files = list(dict.fromkeys(case.file for case in cases))
    reachable = [fmean(c.found.sum() for c in cases if c.default and c.file == f) for f in files]
    rows = {
        "Fitted on all": scored(cases, None),
        "Corpus held out": scored(cases, corpus),
        "Data set held out": scored(cases, lambda case: case.file.split("-")[0]),
        "No embedder, corpus held out": scored(cases, corpus, counted=lambda c: c.mode != "hybrid"),
        "Evidence among the candidates": reachable,
    }
    groups = max((case.groups for case in cases), key=len)
    for group in dict.fromkeys(groups.values()):
        names = [name for name in groups if groups[name] == group]
        rows[f"Without {group}"] = scored(cases, corpus, names)
        for name in names if each_signal else ():
            rows[f"Without {group}: `{name}`"] = scored(cases, corpus, [name])
    print_table([f"Recall@{TOP}", *files], [[name, *values] for name, values in rows.items()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", type=Path, nargs="+", help="retrieval files")
    parser.add_argument("--write", action="store_true", help="replace app/recall/weights.json")
    parser.add_argument("--each-signal", action="store_true", help="ablate single signals too")
    parser.add_argument("--cache", type=Path, help="a file that keeps embeddings between runs")
    arguments = parser.parse_args()
    examples = collect(read_files(arguments.files), arguments.cache)
    cases = [to_case(example) for example in examples]
    if arguments.write:
        write_weights(cases)
    report(cases, arguments.each_signal)


if __name__ == "__main__":
    main()
