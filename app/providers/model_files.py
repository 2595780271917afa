"""Finds a local embedding model's files, in a folder or on the hub, and reads how to run it."""

import json
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from app.core.errors import SetupError
from app.providers.known_models import known_usage

# Quantised first: it is smaller and faster.
WEIGHTS = (
    "onnx/model_quantized.onnx",
    "model_quantized.onnx",
    "onnx/model.onnx",
    "model.onnx",
    "model.safetensors",
)
TOKENIZER = "tokenizer.json"
# Its safetensors are what was measured, and what the finder of facts downloads anyway.
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
CONFIGS = (
    "config.json",
    "tokenizer_config.json",
    "sentence_bert_config.json",
    "config_sentence_transformers.json",
    "1_Pooling/config.json",
)
NEEDED = f"{TOKENIZER} and model.onnx, model_quantized.onnx or model.safetensors"
HUB_NAME = re.compile(r"\w[\w.-]*/[\w.-]+")
HUB_TIMEOUT = 60
POOLINGS = {"mean_tokens": "mean", "cls_token": "cls", "lasttoken": "last"}


@dataclass(frozen=True)
class ModelFiles:
    weights: Path
    tokenizer: Path
    pooling: str
    max_tokens: int
    query_prefix: str
    document_prefix: str


def unavailable(model: str, why: str) -> SetupError:
    return SetupError(
        f"The embedding model {model} cannot be used: {why}. Set REVERIE_EMBEDDER_MODEL to a "
        f"folder that holds {NEEDED}, or search by keywords alone with REVERIE_EMBEDDER=none."
    )


def find_model(model: str) -> ModelFiles:
    model, kinds = (MULTILINGUAL, WEIGHTS[-1:]) if model == "multilingual" else (model, WEIGHTS)
    folder = Path(model).expanduser()
    if not folder.is_dir():
        if not HUB_NAME.fullmatch(model):
            raise unavailable(model, "it is neither a folder nor a hub name such as owner/model")
        folder = _from_hub(model, kinds)
    weights = _first(kinds, lambda name: (folder / name).is_file())
    if not weights or not (folder / TOKENIZER).is_file():
        raise unavailable(
            model, f"{folder} has no {TOKENIZER if weights else 'ONNX or safetensors weights'}"
        )
    try:
        return _describe(model, folder, folder / weights)
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise unavailable(model, f"its configuration cannot be read ({error})") from error


def _first(kinds: Sequence[str], exists: Callable[[str], bool]) -> str | None:
    return next(filter(exists, kinds), None)


def _from_hub(model: str, kinds: Sequence[str]) -> Path:
    from huggingface_hub import try_to_load_from_cache

    try:
        tokenizer = try_to_load_from_cache(model, TOKENIZER)
        if isinstance(tokenizer, str):
            folder = Path(tokenizer).parent
            if _first(kinds, lambda name: (folder / name).is_file()):
                return folder
        return _download(model, kinds)
    except SetupError:
        raise
    except Exception as error:  # the client's failures share no base class
        cause = f"{type(error).__name__}: {' '.join(str(error).split())[:300]}"
        raise unavailable(model, f"it could not be downloaded ({cause})") from error


def _download(model: str, kinds: Sequence[str]) -> Path:
    from huggingface_hub import hf_hub_download, model_info

    print(f"Downloading the embedding model {model} (first start only)", file=sys.stderr)
    offered = {file.rfilename for file in model_info(model, timeout=HUB_TIMEOUT).siblings or []}
    weights = _first(kinds, offered.__contains__)
    if not weights or TOKENIZER not in offered:
        raise unavailable(model, f"it is published without {TOKENIZER} or usable weights")
    # The tokenizer comes last: its presence in the cache says that the rest is there.
    for name in (*CONFIGS, f"{weights}_data", weights):
        if name in offered:
            hf_hub_download(model, name)
    return Path(hf_hub_download(model, TOKENIZER)).parent


def _describe(model: str, folder: Path, weights: Path) -> ModelFiles:
    config, tokenizer, sentence, usage, pooling = (_read(folder / name) for name in CONFIGS)
    # ONNX exports often leave out the files that state pooling and prompts.
    origin = f"{Path(model).name} {config.get('_name_or_path', '')}".lower()
    family = set(re.split(r"[^a-z0-9]+", origin))
    prompts = {name: text for name, text in (usage.get("prompts") or {}).items() if text}
    if not prompts and "e5" in family:
        prompts = {"query": "query: ", "passage": "passage: "}
    # Tokenizers with no limit of their own state an enormous one.
    stated = sentence.get("max_seq_length") or tokenizer.get("model_max_length") or 512
    # Attention's memory grows with the square of the length.
    most = int(min(stated, config.get("max_position_embeddings", stated), 512))
    # Exports state the length that the architecture allows, not the one it was trained for. The
    # English MiniLM is exempt: its stored vectors and the benchmarks rest on the longer one.
    if not sentence.get("max_seq_length") and "all-minilm" not in origin:
        most = min(most, known_usage(origin).max_tokens or most)
    return ModelFiles(
        weights=weights,
        tokenizer=folder / TOKENIZER,
        pooling=_pooling(pooling) or ("cls" if "bge" in family else "mean"),
        max_tokens=most,
        query_prefix=prompts.get("query", ""),
        document_prefix=prompts.get("document") or prompts.get("passage", ""),
    )


def _pooling(config: dict[str, Any]) -> str | None:
    if not config:
        return None
    for key, pooling in POOLINGS.items():
        if config.get(f"pooling_mode_{key}") or config.get("pooling_mode") in (key, pooling):
            return pooling
    raise ValueError("only mean, first-token and last-token pooling are supported")


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes()) if path.is_file() else {}
