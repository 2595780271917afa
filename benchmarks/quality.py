"""Evidence recall@10 through the public API, with default settings.

    python -m benchmarks.quality FILE... [--peers DIRECTORY]

`benchmarks/corpus.py` describes the files and the metric.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import fmean

from benchmarks.corpus import TOP, Corpus, evidence_recall, load, read_files
from benchmarks.end_to_end import ask_rest
from benchmarks.peers.running import Stocked, running_peers
from benchmarks.report import print_table
from benchmarks.service import new_tenant, temporary_service


def of_reverie(url: str, name: str, corpus: Corpus) -> list[float]:
    with new_tenant(url, name) as tenant:
        stored = load(tenant, corpus)
        answers = zip(corpus.answerable, ask_rest(tenant, corpus), strict=True)
        return [evidence_recall(question, found, stored) for question, found in answers]


def of_peer(peer: Stocked, name: str, corpus: Corpus) -> list[float]:
    peer.stock(name, corpus.memories)
    numbers = {memory.id: number for number, memory in enumerate(corpus.memories)}
    by_text = {str(memory_id): number for memory_id, number in numbers.items()}
    return [
        evidence_recall(question, [by_text[i] for i in peer.search(name, question.q)[0]], numbers)
        for question in corpus.answerable
    ]


def by_file(
    files: dict[str, list[Corpus]], score: Callable[[str, Corpus], list[float]]
) -> list[float]:
    return [
        fmean(s for n, corpus in enumerate(corpora) for s in score(f"{file}-{n}", corpus))
        for file, corpora in files.items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", type=Path, nargs="+", help="retrieval files, or LoCoMo's own")
    parser.add_argument("--peers", type=Path, help="a folder to install mem0 and Hindsight in")
    arguments = parser.parse_args()
    files = read_files(arguments.files)
    with temporary_service() as service:
        rows = [["Reverie", *by_file(files, partial(of_reverie, service.url))]]
    if arguments.peers:
        with running_peers(arguments.peers, "quality") as peers:
            rows += [[name, *by_file(files, partial(of_peer, p))] for name, p in peers.items()]
    print_table([f"Recall@{TOP}", *files], rows)


if __name__ == "__main__":
    main()
