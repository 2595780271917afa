"""Runs the networks. The finder marks what may be a fact in a text of any language. The judge is
slower and reads only English: it checks those facts, and whether one ends an earlier fact."""

import hashlib
import json
import tempfile
import threading
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import onnxruntime
import zstandard

from app.core.errors import SetupError
from app.providers.facts.published import Published
from app.providers.facts.spans import ENDS, Found, spans
from app.providers.facts.tokens import FINDER_BASE, JUDGE_BASE, Excerpt, Tokens

WEIGHTS = Path(__file__).with_name("weights")
SIGNAL_WEIGHTS = WEIGHTS / "signals.json"  # how much each sign of an ending counts
JUDGED_ENDS, JUDGED_LASTING = range(2)  # the judge's outputs


class FactModel:
    def __init__(self, base_folder: Path | None = None) -> None:
        try:
            self._judge = _Network("judge", Published(JUDGE_BASE, base_folder), adapted=True)
            self._finder = _Network("finder", Published(FINDER_BASE, base_folder))
            self._tokens = Tokens(base_folder)
        except Exception as error:  # the libraries' failures share no base class
            raise SetupError(
                f"The models that find facts cannot be loaded ({type(error).__name__}). Let the "
                "worker reach huggingface.co, or set REVERIE_FACT_MODEL_DIR."
            ) from error
        self.signal_weights: dict[str, list[float]] = json.loads(SIGNAL_WEIGHTS.read_bytes())
        self.id = model_id()

    def find(self, text: str) -> Iterator[Found]:
        """In the order of the text."""
        for ids, places in self._tokens.windows(text):
            labels, vectors = self._finder.run(ids)
            yield from spans(text, places, labels, vectors[1:-1])

    def finder_ends(self, earlier: str, later: str) -> float:
        """The log odds that the later statement ends the earlier one."""
        return float(self._finder.run(self._tokens.finder_pair(earlier, later))[0][0, ENDS])

    def judge_ends(self, earlier: str, later: Excerpt) -> float:
        return float(self._judge.run(self._tokens.judge_input(later, earlier))[0][0, JUDGED_ENDS])

    def judge_lasting(self, statement: Excerpt) -> float:
        """The log odds that it is a lasting fact or a standing instruction."""
        return float(self._judge.run(self._tokens.judge_input(statement))[0][0, JUDGED_LASTING])


@cache
def model_id() -> int:
    """It changes with the weights."""
    digests = (hashlib.sha256(path.read_bytes()).digest() for path in sorted(WEIGHTS.iterdir()))
    return int.from_bytes(hashlib.sha256(b"".join(digests)).digest()[:7])


_load_once, _loading = cache(FactModel), threading.Lock()


def load_fact_model(base_folder: Path | None) -> FactModel:
    """Jobs that start together wait for one copy."""
    with _loading:
        return _load_once(base_folder)


class _Network:
    def __init__(self, name: str, published: Published, adapted: bool = False) -> None:
        """An adapted network's graph holds only its changes to the published matrices."""
        self._published = published
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every length of text
        with tempfile.TemporaryDirectory() as folder:
            graph = Path(folder, "graph.onnx")
            graph.write_bytes(zstandard.decompress((WEIGHTS / f"{name}.onnx.zst").read_bytes()))
            if adapted:
                published.write_matrices(Path(folder))
            self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def run(self, ids: Sequence[int]) -> list[Any]:
        """One text a run, because a quantised network scales by the whole batch."""
        words = self._published.word_vectors(ids)[None]
        return [output[0] for output in self._session.run(None, {"words": words})]
