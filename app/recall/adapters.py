"""Turns a question's vector towards its likely answers. `python -m benchmarks.fit` makes these.

"Where do I work?" is nearer to "the boiler has stopped working" than to "started at the hospice".
A small linear map corrects much of that. It moves only the query, so stored vectors stay valid.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from app.providers.embedder import Vectors
from app.providers.vectors import unit_rows

FOLDER = Path(__file__).with_name("fitted")


@dataclass(frozen=True)
class Adapter:
    centre: Vectors
    down: Vectors
    up: Vectors
    shift: Vectors

    def apply(self, vectors: Vectors, strength: float = 1) -> Vectors:
        moved = (vectors - self.centre) @ self.down @ self.up + self.shift
        return unit_rows(vectors + strength * moved)


def adapter_file(embedder_name: str) -> Path:
    return FOLDER / f"{''.join(c if c.isalnum() else '-' for c in embedder_name)[:100]}.npz"


@cache
def adapter_for(embedder_name: str) -> Adapter | None:
    """Each is fitted to one model's weights."""
    if not (file := adapter_file(embedder_name)).exists():
        return None
    with np.load(file) as arrays:
        return Adapter(**{name: array.astype(np.float32) for name, array in arrays.items()})
