"""Scores the profile and the answers with your own LLM, with and without extraction.

    REVERIE_LLM=... python -m benchmarks.llm [--lives FILE...] [--locomo FILE]

It starts a server of its own, and lifts the daily budget, so try a small `--people` first.
A `lives` file is described in training/data/README.md, and LoCoMo's is `locomo10.json`.
"""

import argparse
import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path
from statistics import mean
from typing import Any

import httpx

from app.settings import Settings
from benchmarks import locomo
from benchmarks.facts import EXAM, LABELS, everything, read_lines, store_and_wait
from benchmarks.report import print_table
from benchmarks.service import new_tenant, post, temporary_service

Json = dict[str, Any]
Scores = dict[str, list[float]]
SETTINGS = {"EXTRACT_FACTS": "1", "EXTRACT_DELAY": "0", "AUTO_DREAM": "0"}
SETTINGS |= {"LLM_DAILY_TOKENS": str(10**12)}
ADVERSARIAL = 5  # LoCoMo's category of questions that the conversation does not answer


@dataclass
class Person:
    name: str
    turns: list[Json]  # each with `id`, `text`, `at`, `speaker` and `session`
    questions: list[Json]  # each with `q` and `evidence`, and perhaps `stale` or `answer`
    labels: Json = field(default_factory=dict)


def read_lives(path: Path) -> list[Person]:
    lives = map(json.loads, read_lines(path))
    return [Person(life["user"], life["turns"], life.get("questions", []), life) for life in lives]


def read(path: Path, reader: Callable[[Path], list[Person]]) -> list[Person]:
    """A fault in the file must show before any tokens are spent."""
    try:
        people = reader(path)
        for person in people:
            as_memories(person)
            for question in person.questions:
                itemgetter("q", "evidence")(question)
    except KeyError as error:
        raise SystemExit(f"Cannot read {path}: the field {error} is missing.") from None
    except (OSError, ValueError, TypeError) as error:
        raise SystemExit(f"Cannot read {path}: {error}") from None
    if not people or not all(person.turns for person in people):
        raise SystemExit(f"Cannot read {path}: it needs people, and each needs turns.")
    return people


def read_locomo(path: Path) -> list[Person]:
    people = []
    for sample in json.loads("\n".join(read_lines(path))):
        corpus = locomo.as_corpus(sample)
        answers = {item["question"]: item["answer"] for item in sample["qa"] if "answer" in item}
        questions = [q | {"answer": answers[q["q"]]} for q in corpus["questions"] if q["evidence"]]
        unanswerable = (item for item in sample["qa"] if item["category"] == ADVERSARIAL)
        questions += [{"q": item["question"], "evidence": []} for item in unanswerable]
        turns = [turn | {"at": turn["at"].isoformat()} for turn in corpus["memories"]]
        people.append(Person(corpus["corpus"], turns, questions))
    return people


def as_memories(person: Person) -> list[Json]:
    return [
        {"content": turn["text"], "occurred_at": turn["at"], "related_user": person.name}
        | {"speaker": turn["speaker"], "session": str(turn["session"])}
        | {"source_id": str(turn["id"])}
        for turn in person.turns
    ]


def load(tenant: httpx.Client, people: Sequence[Person]) -> dict[int, str]:
    """Returns each memory's id in the file."""
    tenant.patch("/v1/extraction", json={"enabled": False}).raise_for_status()
    store_and_wait(tenant, [memory for person in people for memory in as_memories(person)])
    return {memory["id"]: memory["source_id"] for memory in everything(tenant, "memories")}


def extract(tenant: httpx.Client, patience: float) -> int:
    """Returns how many turns were left, when the LLM had only failed for `patience` seconds."""
    state = tenant.patch("/v1/extraction", json={"enabled": True}).raise_for_status().json()
    moved = time.monotonic()
    while waiting := state["waiting"]:
        time.sleep(0.5)
        state = tenant.get("/v1/extraction").raise_for_status().json()
        if state["waiting"] < waiting:
            moved = time.monotonic()
        elif state["problem"] and time.monotonic() - moved > patience:
            print(f"Extraction stopped: {state['problem']}")
            tenant.patch("/v1/extraction", json={"enabled": False}).raise_for_status()
            break
    return int(waiting)


def score_profile(tenant: httpx.Client, person: Person, facts: Json, scores: Scores) -> None:
    """A label is a few words of its turn, which the LLM rewords, so quotes count as shown too."""
    query: Json = {"related_user": person.name, "token_budget": 800}
    profile = tenant.get("/v1/profile", params=query).raise_for_status().json()
    quotes = [facts[str(entry["fact_id"])] for entry in profile["facts"] if entry["fact_id"]]
    shown = "\n".join([profile["text"], *quotes]).lower()
    for kind in LABELS:
        for label in person.labels.get(kind, []):
            scores[f"Profile: {kind} shown"].append(label["says"].lower() in shown)


def score_answer(question: Json, asked: Json, cited: set[str], scores: Scores) -> None:
    scores["Answers: the LLM's own"].append(asked["outcome"] in ("answered", "unknown"))
    scores["Tokens for a question"].append(asked["usage"]["tokens"])
    if not (evidence := set(map(str, question["evidence"]))):
        scores["Answers: null when nothing was said"].append(asked["answer"] is None)
        return
    scores["Answers: cite the evidence"].append(bool(cited & evidence))
    if stale := set(map(str, question.get("stale", []))):
        only_stale = bool(cited & stale) and not cited & evidence
        scores["Answers: cite only what is outdated"].append(only_stale)
    if "answer" in question:
        given, right = words(asked["answer"] or ""), words(str(question["answer"]))
        shared = (given & right).total()
        scores["Answers: word F1"].append(2 * shared / max(given.total() + right.total(), 1))
        scores["Answers: right words given"].append(shared / max(right.total(), 1))


def words(text: str) -> Counter[str]:
    return Counter(w for w in re.findall(r"\w+", text.lower()) if w not in ("a", "an", "the"))


def measure(
    tenant: httpx.Client, people: Sequence[Person], extracting: bool, options: argparse.Namespace
) -> Scores:
    scores: Scores = defaultdict(list)
    in_file = load(tenant, people)
    if extracting:
        left = extract(tenant, options.patience)
        turns_read = len(in_file) - left
        usage = tenant.get("/v1/llm/usage").raise_for_status().json()["usage"]
        scores["Turns that the LLM read"] = [0.0] * left + [1.0] * turns_read
        for side in ("input", "output"):
            spent = sum(row[f"{side}_tokens"] for row in usage)
            for_100 = [100 * spent / turns_read] if turns_read else []
            scores[f"Extraction: {side} tokens for 100 turns"] = for_100
    facts = {str(fact["id"]): fact["quote"] for fact in everything(tenant, "facts")}
    for person in people:
        score_profile(tenant, person, facts, scores)
        fixed = {"related_user": person.name, "now": max(turn["at"] for turn in person.turns)}
        every = max(len(person.questions) // (options.questions or 10**9), 1)
        for question in person.questions[::every][: options.questions]:
            asked = post(tenant, "/v1/ask", {"question": question["q"], **fixed})
            cited = {in_file[citation["memory_id"]] for citation in asked["citations"]}
            score_answer(question, asked, cited, scores)
    return scores


def cell(name: str, values: Sequence[float]) -> str:
    if "tokens" in name.lower():
        return f"{mean(values):,.0f}" if values else ""
    return f"{mean(values):.3f} of {len(values)}" if values else ""


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--lives", type=Path, nargs="*", default=sorted(EXAM.glob("*.jsonl")))
    parser.add_argument("--locomo", type=Path)
    parser.add_argument("--people", type=int, help="only the first few of each file")
    parser.add_argument("--questions", type=int, help="only this many a person, evenly spread")
    parser.add_argument("--patience", type=float, default=900, help="seconds, if extraction fails")
    options = parser.parse_args()
    files = {path: read(path, read_lives) for path in options.lives}
    files |= {options.locomo: read(options.locomo, read_locomo)} if options.locomo else {}
    if Settings().llm_provider == "none":
        raise SystemExit("This needs an LLM. docs/llm.md has the settings.")

    with temporary_service({f"REVERIE_{name}": v for name, v in SETTINGS.items()}) as service:
        with new_tenant(service.url, "check") as tenant:
            check = tenant.post("/v1/llm/check").raise_for_status().json()
        if check["status"] != "ok":
            raise SystemExit(check["problem"])
        for path, people in files.items():
            both = []
            for extracting in (False, True):
                with new_tenant(service.url, path.name) as tenant:
                    tenant.timeout = httpx.Timeout(None)  # the server bounds each call
                    both.append(measure(tenant, people[: options.people], extracting, options))
            rows = [[name, *(cell(name, each[name]) for each in both)] for name in sorted(both[1])]
            print_table([f"{path.name}, {check['model']}", "Local facts", "With extraction"], rows)
            if not any(person.questions for person in people):
                print(f"{path.name} has no questions, so no answers were scored.\n")


if __name__ == "__main__":
    main()
