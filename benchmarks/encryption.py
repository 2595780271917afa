"""Recall with and without encryption: whether the answers agree, and the ratio of their times."""

import argparse
import base64
import os
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks import corpus
from benchmarks.service import new_tenant, post, temporary_service


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="a retrieval file; its largest corpus is used")
    (corpora,) = corpus.read_files([parser.parse_args().path]).values()
    chosen = max(corpora, key=lambda one: len(one.memories))
    keys = {"plain": "", "encrypted": base64.b64encode(os.urandom(32)).decode()}
    seconds: dict[str, list[float]] = {name: [] for name in keys}
    answers: dict[str, list[list[int]]] = {name: [] for name in keys}
    with ExitStack() as stack:
        tenants = {}
        for name, key in keys.items():
            settings = {"REVERIE_MASTER_KEY": key, "REVERIE_AUTO_DREAM": "0"}
            service = stack.enter_context(temporary_service(settings))
            tenants[name] = stack.enter_context(new_tenant(service.url, name))
            corpus.load(tenants[name], chosen)
        # Turn about, so that both meet the same load. The first round lets the workers finish.
        for _ in range(3):
            for results in (*seconds.values(), *answers.values()):
                results.clear()
            for question in chosen.questions:
                for name, tenant in tenants.items():
                    began = time.perf_counter()
                    reply = post(tenant, "/v1/recall", chosen.recall_request(question))
                    seconds[name].append(time.perf_counter() - began)
                    answers[name].append([hit["id"] for hit in reply["memories"]])
    same = sum(a == b for a, b in zip(*answers.values(), strict=True))
    plain, encrypted = (median(times) * 1000 for times in seconds.values())
    print(f"{len(chosen.memories)} memories; {same} of {len(chosen.questions)} answers identical")
    print(f"p50: plain {plain:.1f} ms, encrypted {encrypted:.1f} ms, {encrypted / plain:.2f} x")


if __name__ == "__main__":
    main()
