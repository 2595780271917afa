from collections.abc import Callable, Sequence

import numpy as np

from app.recall.pool import Array


def minimise(
    values: Sequence[Array], gradients: Callable[[int], Sequence[Array]], steps: int, rate: float
) -> None:
    """Adam, with a rate that falls to zero. It changes the values in place."""
    means, squares = ([np.zeros_like(value) for value in values] for _ in range(2))
    for step in range(steps):
        for value, gradient, mean, square in zip(
            values, gradients(step), means, squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            size = np.sqrt(square / (1 - 0.99 ** (step + 1))) + 1e-8
            value -= rate * (1 - step / steps) * mean / size
