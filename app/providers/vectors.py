"""The one check that every embedder's output passes."""

import numpy as np
from numpy.typing import ArrayLike

from app.providers.embedder import EmbedderError, Vectors


def unit_rows(rows: ArrayLike) -> Vectors:
    try:
        matrix = np.asarray(rows, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        matrix = np.empty(0)
    if matrix.ndim != 2:
        raise EmbedderError("the embedder's reply is not a list of vectors of one length")
    with np.errstate(over="ignore"):
        lengths = np.linalg.norm(matrix, axis=1, keepdims=True)
    if not (np.isfinite(lengths).all() and lengths.all()):
        raise EmbedderError("the embedder returned a vector that is zero or not finite")
    unit: Vectors = (matrix / lengths).astype(np.float32)
    return unit
