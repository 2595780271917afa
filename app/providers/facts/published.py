"""Reads the weights that training leaves as they were published. They take hundreds of megabytes,
so they do not ship with Reverie and are never held whole."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from app.providers.facts.tokens import base_file

MATRICES_FILE = "matrices"  # the name by which the judge's graph refers to them
BLOCK = 256  # weights that share a scale
_MATRIX = re.compile(r"encoder\.layer.*(_proj|dense)\.weight")


class Published:
    """A safetensors file. That library maps the file, which would count as the worker's memory."""

    def __init__(self, model: str, folder: Path | None = None) -> None:
        self._file = base_file(model, "model.safetensors", folder).open("rb")
        length = int.from_bytes(self._file.read(8), "little")
        self._start, self._tensors = 8 + length, json.loads(self._file.read(length))
        (self._words,) = (name for name in self._tensors if "word_embeddings" in name)
        self.matrix_names = sorted(filter(_MATRIX.search, self._tensors))

    def word_vectors(self, ids: Sequence[int]) -> NDArray[np.float32]:
        return np.concatenate([self._rows(self._words, word, 1) for word in ids])

    def matrix(self, name: str) -> NDArray[np.float32]:
        return self._rows(name, 0, self._tensors[name]["shape"][0])

    def write_matrices(self, folder: Path) -> None:
        with (folder / MATRICES_FILE).open("wb") as file:
            file.writelines(quantised(self.matrix(name))[0].data for name in self.matrix_names)

    def _rows(self, name: str, first: int, count: int) -> NDArray[np.float32]:
        size = 4 * self._tensors[name]["shape"][1]
        start = self._start + self._tensors[name]["data_offsets"][0] + first * size
        data = os.pread(self._file.fileno(), count * size, start)
        return np.frombuffer(data, "<f4").reshape(count, -1)


def quantised(matrix: NDArray[np.float32]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Eight-bit weights and their scales, as onnxruntime's MatMulNBits takes them."""
    blocks = matrix.reshape(len(matrix), -1, BLOCK)
    scales = np.abs(blocks).max(2, keepdims=True) / 127
    return (blocks / scales + 128.5).astype(np.uint8), scales[:, :, 0]
