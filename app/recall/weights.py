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

    def __post_init__(self) -> None:
        self._places = {name: place for place, name in enumerate(self.inputs)}

    def components(
        self, groups: dict[str, dict[str, Array]], situation: dict[str, float], trust: float
    ) -> dict[str, Array]:
        """The weighted sum of each group of signals, and the layer's output times `trust`."""
        places = np.array([self._places[name] for signals in groups.values() for name in signals])
        values = np.array([row for signals in groups.values() for row in signals.values()])
        owners = np.arange(len(groups)).repeat([len(signals) for signals in groups.values()])
        weights = np.zeros((len(groups), len(places)))
        weights[owners, np.arange(len(places))] = self.direct[places]
        shared = self.hidden[[self._places[name] for name in situation]]
        bias = self.bias + np.array(list(situation.values())) @ shared
        combined = np.maximum(values.T @ self.hidden[places] + bias, 0) @ self.output
        combined = trust * (combined - combined.sum() / len(combined))
        return dict(zip(groups, weights @ values, strict=True), combined=combined)


def _network(saved: dict[str, dict[str, list[float]]]) -> Network:
    rows, units = np.array(list(saved["inputs"].values())), saved["units"]
    bias, output = np.array(units["bias"]), np.array(units["output"])
    return Network(list(saved["inputs"]), rows[:, 0], rows[:, 1:], bias, output)


_SAVED = json.loads(WEIGHTS_FILE.read_text())
NETWORKS = {mode: _network(_SAVED[mode]) for mode in ("hybrid", "keywords")}
LEAST_NEAREST: dict[str, float] = _SAVED["least_nearest"]
