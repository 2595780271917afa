"""Runs in mem0's own environment. Reads one JSON request a line, and answers each with a line."""

import json
import sys
import time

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
for line in sys.stdin:
    request, ids = json.loads(line), []
    started = time.perf_counter()
    if "query" in request:
        found = memory.search(request["query"], filters={"user_id": request["store"]}, top_k=10)
        ids = [result["metadata"]["turn"] for result in found["results"]]
    else:
        metadata = {"turn": request["id"]}
        memory.add(request["text"], user_id=request["store"], metadata=metadata, infer=False)
    print(json.dumps([ids, time.perf_counter() - started]), file=replies, flush=True)
