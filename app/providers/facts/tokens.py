"""The published models that the networks start from, and how text becomes their tokens."""

import base64
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sentencepiece import SentencePieceProcessor
from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]

FINDER_BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
JUDGE_BASE = "cross-encoder/nli-deberta-v3-base"
_REVISIONS = {
    FINDER_BASE: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    JUDGE_BASE: "6c749ce3425cd33b46d187e45b92bbf96ee12ec7",
}
WINDOW_TOKENS, QUOTE_TOKENS = 96, 62
# How much of its text the judge sees around a statement, and the characters that surely hold that.
TOKENS_BEFORE, TOKENS_AFTER, CONTEXT_CHARS = 28, 14, 240
_SENTENCE_ENDS = tuple(".!?\n。！？")

Places = Sequence[tuple[int, int]]  # of tokens in their text


class Excerpt(NamedTuple):
    """A statement, and the words around it."""

    quote: str
    before: str = ""
    after: str = ""


def excerpt(text: str, start: int, end: int) -> Excerpt:
    before = text[max(start - CONTEXT_CHARS, 0) : start]
    return Excerpt(text[start:end], before, text[end : end + CONTEXT_CHARS])


def base_file(model: str, name: str, folder: Path | None = None) -> Path:
    if folder:
        return folder / model.partition("/")[2] / name
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    revision = _REVISIONS[model]
    if not try_to_load_from_cache(model, name, revision=revision):
        print(f"Downloading {model}/{name}, to find facts (first use only)", file=sys.stderr)
    return Path(hf_hub_download(model, name, revision=revision))


class Tokens:
    def __init__(self, folder: Path | None = None) -> None:
        pieces = base_file(FINDER_BASE, "sentencepiece.bpe.model", folder)
        self._pieces = SentencePieceProcessor(str(pieces))
        words = _as_sentencepiece(base_file(JUDGE_BASE, "tokenizer.json", folder))
        self._words = SentencePieceProcessor(model_proto=words)
        self._opening, self._closing = map(self._words.encode, "«»")

    def windows(self, text: str) -> Iterator[tuple[list[int], Places]]:
        """The finder reads a few sentences at a time, between a start token and an end token."""
        (ids, places), start = self._split(text), 0
        while start < len(ids):
            end = _window_end(text, places, start)
            yield [0, *ids[start:end], 2], places[start:end]
            start = end

    def finder_pair(self, earlier: str, later: str) -> list[int]:
        first, second = (self._split(text)[0][:QUOTE_TOKENS] for text in (later, earlier))
        return [0, *first, 2, *second, 2]

    def judge_input(self, statement: Excerpt, earlier: str = "") -> list[int]:
        """The statement is marked in its text. The fact that it may end comes after that."""
        quote, before, after = map(self._words.encode, statement)
        marked = [*self._opening, *quote[:QUOTE_TOKENS], *self._closing]
        first = [1, *before[-TOKENS_BEFORE:], *marked, *after[:TOKENS_AFTER], 2]
        return [*first, *self._words.encode(earlier)[:QUOTE_TOKENS], 2] if earlier else first

    def _split(self, text: str) -> tuple[list[int], Places]:
        found = self._pieces.encode(text, return_type="offset_mapping")
        # The model's own vocabulary has one more special token at its start.
        return [piece + 1 if piece else 3 for piece in found["ids"]], found["offsets"]


def _as_sentencepiece(tokenizer: Path) -> bytes:
    """It gives the same tokens as the tokenizers library, in half the memory."""
    saved, model = json.loads(tokenizer.read_bytes()), ModelProto()
    for piece, score in saved["model"]["vocab"]:
        model.pieces.add(piece=piece, score=score, type="NORMAL" if score else "CONTROL")
    model.pieces[saved["model"]["unk_id"]].type = ModelProto.SentencePiece.UNKNOWN
    characters = saved["normalizer"]["normalizers"][1]["precompiled_charsmap"]
    model.normalizer_spec.precompiled_charsmap = base64.b64decode(characters)
    return bytes(model.SerializeToString())


def _window_end(text: str, places: Places, start: int) -> int:
    last = start + WINDOW_TOKENS
    if last >= len(places):
        return len(places)
    for end in range(last, start + WINDOW_TOKENS // 3, -1):
        before, after = (text[slice(*place)] for place in places[end - 1 : end + 1])
        if before.endswith(_SENTENCE_ENDS) or "\n" in after:
            return end
    return last
