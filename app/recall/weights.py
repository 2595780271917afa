"""What `python -m benchmarks.fit` fitted."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from app.recall.pool import Array

WEIGHTS_FILE = Path(__file__).with_name("fitted") / "weights.json"


@dataclass
class Network:
    """A weighted sum of the inputs, plus one small layer for what they mean in combination."""

    inputs: list[str]
    direct: Array
    hidden: Array  # inputs by units
    bias: Array
    output: Array

    def combined(self, values: Array) -> Array:
        """`values` is candidates by inputs."""
        return np.asarray(np.maximum(values @ self.hidden + self.bias, 0) @ self.output)


def _network(saved: dict[str, dict[str, list[float]]]) -> Network:
    rows, units = np.array(list(saved["inputs"].values())), saved["units"]
    bias, output = np.array(units["bias"]), np.array(units["output"])
    return Network(list(saved["inputs"]), rows[:, 0], rows[:, 1:], bias, output)


_SAVED = json.loads(WEIGHTS_FILE.read_text())
NETWORKS = {mode: _network(_SAVED[mode]) for mode in ("hybrid", "keywords")}
LEAST_NEAREST: dict[str, float] = _SAVED["least_nearest"]
