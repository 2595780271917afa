"""Runs in mem0's own environment. Reads one JSON request a line, and answers each with a line."""

import json
import sys
import time
from unittest.mock import patch

import en_core_web_sm  # type: ignore[import-not-found]  # noqa: F401  # mem0 is weaker without it
from mem0 import Memory  # type: ignore[import-not-found]

database_url, model = sys.argv[1:]
replies, sys.stdout = sys.stdout, sys.stderr
memory = Memory.from_config(
    {
        "vector_store": {
            "provider": "pgvector",
            "config": {"connection_string": database_url, "embedding_model_dims": 384},
        },
        "embedder": {"provider": "huggingface", "config": {"model": model}},
        # mem0 insists on an LLM, which `infer=False` never calls.
        "llm": {"provider": "openai", "config": {"api_key": "unused"}},
    }
)


def add(store: str, turns: dict[str, str]) -> None:
    """mem0 embeds one text a call. Its model gives the same vectors far sooner in a batch."""
    texts, embedder = list(turns.values()), memory.embedding_model
    vectors = dict(zip(texts, embedder.model.encode(texts).tolist(), strict=True))
    with patch.object(embedder, "embed", lambda text, *_: vectors[text]):
        for turn, text in turns.items():
            memory.add(text, user_id=store, metadata={"turn": turn}, infer=False)


def search(store: str, query: str) -> tuple[list[str], float]:
    started = time.perf_counter()
    found = memory.search(query, filters={"user_id": store}, top_k=10)
    seconds = time.perf_counter() - started
    return [result["metadata"]["turn"] for result in found["results"]], seconds


for line in sys.stdin:
    request = json.loads(line)
    if "turns" in request:
        add(**request)
    print(json.dumps(search(**request) if "query" in request else {}), file=replies, flush=True)
