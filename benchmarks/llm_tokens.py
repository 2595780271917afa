"""The tokens that extraction uses, counted without an LLM.

    python -m benchmarks.llm_tokens locomo10.json

The prompts are the real ones. A stand-in on loopback replies with the local models' facts.
"""

import argparse
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from benchmarks.facts import EXAM, everything
from benchmarks.llm import SETTINGS, Json, Person, extract, load, read, read_lives, read_locomo
from benchmarks.report import print_table
from benchmarks.service import new_tenant, temporary_service

TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
LIVES, SESSIONS, PATIENCE_SECONDS = 2, 6, 60


def repeated_facts(asked: Json) -> Json:
    turns = [turn for turn in asked["turns"] if "memory_id" in turn]
    facts = [
        {"memory_id": turn["memory_id"], "quote": known["text"], "text": known["text"]}
        for known in asked["known"]
        for turn in turns
        if known["text"] in turn["text"]
    ]
    numbered = enumerate(facts, asked["first_number"])
    return {"facts": [{"number": n, **f, "topic": "other"} for n, f in numbered], "changes": []}


@contextmanager
def stand_in() -> Iterator[str]:
    """The address of a server of OpenAI's chat completions."""
    tokenizer = Tokenizer.from_file(hf_hub_download(TOKENIZER, "tokenizer.json")).compile()

    class Completions(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            prompts = [message["content"] for message in request["messages"]]
            text = json.dumps(repeated_facts(json.loads(prompts[-1])), ensure_ascii=False)
            *sent, written = (len(tokenizer.encode(each).ids) for each in (*prompts, text))
            choice = {"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
            usage = {"prompt_tokens": sum(sent), "completion_tokens": written}
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [choice], "usage": usage}).encode())

        def log_message(self, *_: object) -> None:
            """The table is the only output."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Completions) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def row(url: str, name: str, people: list[Person]) -> list[object]:
    with new_tenant(url, name) as tenant:
        turns = len(load(tenant, people))
        if extract(tenant, PATIENCE_SECONDS):
            raise SystemExit("Not every turn was read.")
        usage = tenant.get("/v1/llm/usage").raise_for_status().json()["usage"]
        spent = (sum(day[f"{side}_tokens"] for day in usage) for side in ("input", "output"))
        facts = len(everything(tenant, "facts"))
        return [name, turns, facts, *(f"{100 * tokens / turns:,.0f}" for tokens in spent)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("locomo", type=Path, help="LoCoMo's own file")
    first = read(parser.parse_args().locomo, read_locomo)[0]
    sessions = list(dict.fromkeys(turn["session"] for turn in first.turns))[:SESSIONS]
    samples = {
        "lives.jsonl": read(EXAM / "lives.jsonl", read_lives)[:LIVES],
        first.name: [replace(first, turns=[t for t in first.turns if t["session"] in sessions])],
    }
    with stand_in() as llm:
        settings = SETTINGS | {"LLM": "openai", "LLM_URL": llm, "LLM_MODEL": "stand-in"}
        with temporary_service({f"REVERIE_{name}": v for name, v in settings.items()}) as service:
            rows = [row(service.url, name, people) for name, people in samples.items()]
    print_table(["From", "Turns", "Facts", "Input for 100 turns", "Output for 100 turns"], rows)


if __name__ == "__main__":
    main()
