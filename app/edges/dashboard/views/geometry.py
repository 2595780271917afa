"""Where things go in the two maps. Pure functions, with the same result each time."""

import zlib
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]
NEIGHBOURS = 5
WORD_DIMENSIONS = 256
STEPS, POWER_STEPS = 150, 20
LANDMARKS = 12
LANDMARK_POINTS = 3
LANDMARK_SPREAD = 0.6  # at most, as a share of all the points' spread
LANDMARKS_APART = 0.3


def word_vectors(words: Sequence[Sequence[str]]) -> Points:
    """A stand-in for embeddings: texts that share words point the same way."""
    vectors = np.zeros((len(words), WORD_DIMENSIONS))
    for row, held in enumerate(words):
        vectors[row, [zlib.crc32(word.encode()) % WORD_DIMENSIONS for word in held]] = 1
    return vectors


def project(vectors: Points) -> Points:
    """Three coordinates for each vector, inside the unit ball. Each is first drawn towards its
    nearest neighbours, or the principal components would show one even cloud."""
    unit = _unit(vectors - vectors.mean(0))
    most = min(NEIGHBOURS + 1, len(unit))
    nearest = np.argpartition(-unit @ unit.T, most - 1, axis=1)[:, :most]
    drawn = _unit(unit + unit[nearest].mean(1))
    drawn -= drawn.mean(0)
    points = _principal_components(drawn)
    # The root keeps a few outliers from squeezing the rest into the middle.
    radii = np.linalg.norm(points, axis=1, keepdims=True)
    return np.asarray(_unit(points) * np.sqrt(radii / max(radii.max(), 1e-9)))


def landmarks(points: Points, words: Sequence[Sequence[str]]) -> dict[str, list[int]]:
    """Words that name a region, each with its points: common there, and rare elsewhere."""
    holders = defaultdict(list)
    for row, held in enumerate(words):
        for word in dict.fromkeys(held):
            holders[word].append(row)
    widest = LANDMARK_SPREAD * _spread(points)
    scores = {
        word: np.log(len(rows)) * (widest - _spread(points[rows]))
        for word, rows in holders.items()
        if len(rows) >= max(LANDMARK_POINTS, len(points) / 80)
    }
    chosen: dict[str, Points] = {}
    for word in sorted(scores, key=lambda word: -scores[word]):
        centre = points[holders[word]].mean(0)
        clear = all(np.linalg.norm(centre - other) > LANDMARKS_APART for other in chosen.values())
        if clear and scores[word] > 0 and len(chosen) < LANDMARKS:
            chosen[word] = centre
    return {word: holders[word] for word in chosen}


def arrange(boxes: Points, ties: Points, canvas: tuple[int, int]) -> Points:
    """Centres for boxes of these widths and heights: tied ones near each other, and overlapping
    only if the canvas is too full. `ties` is a symmetric matrix, from 0 to 1."""
    order = np.arange(len(boxes))
    points = np.sqrt(order + 0.5)[:, None] * np.c_[np.cos(order * 2.4), np.sin(order * 2.4)]
    for step in range(STEPS):
        apart = points[:, None] - points
        distance = np.linalg.norm(apart, axis=2, keepdims=True) + 1e-3
        force = (apart * (1 / distance**2 - ties[..., None] * distance * 0.5)).sum(1) - points * 0.6
        points += np.clip(force * 0.1, -1, 1) * (1 - step / STEPS)
    size = np.array(canvas)
    points -= (points.min(0) + points.max(0)) / 2
    spread = min(1, len(boxes) / 16)
    points = size / 2 + points / (np.ptp(points, axis=0) + 1e-9) * (size - boxes.max(0)) * spread
    room = (boxes[:, None] + boxes) / 2
    for _ in range(STEPS):
        apart = points[:, None] - points + 1e-6 * (order[:, None] - order)[..., None]
        overlap = np.maximum(room - np.abs(apart), 0)
        shortest_way = overlap == overlap.min(2, keepdims=True)
        points += (np.sign(apart) * overlap * shortest_way).sum(1) * 0.55
        points = np.clip(points, boxes / 2, size - boxes / 2)
    return np.asarray(points)


def _principal_components(centred: Points) -> Points:
    """The first three, by power iteration. A full SVD makes hundreds of calls that each wait for
    BLAS's threads, which takes seconds on a busy machine. `einsum` uses no threads."""
    axes = np.random.default_rng(0).normal(size=(3, centred.shape[1]))
    for _ in range(POWER_STEPS):
        pulled = np.einsum("kn,nd->kd", np.einsum("kd,nd->kn", axes, centred), centred)
        axes = np.linalg.qr(pulled.T)[0].T.copy()
    return np.asarray(np.einsum("nd,kd->nk", centred, axes))


def _spread(points: Points) -> float:
    return float(np.linalg.norm(points - points.mean(0), axis=1).mean())


def _unit(vectors: Points) -> Points:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))
