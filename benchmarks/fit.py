"""Fit the ranker, and report held-out figures and an ablation.

    python -m benchmarks.fit FILE... [--write] [--home FOLDER]
    python -m benchmarks.fit --adapter

It fits on the retrieval files, and on the questions in training/data/questions. Held out means
that the even corpora of every file are scored by weights fitted on the odd ones, and the reverse:
files can hold the same conversation in two forms.
"""

import argparse
import asyncio
import json
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from app.core.caller import Caller
from app.facts.tasks import FACTS
from app.ops.startup import open_runtime
from app.recall.adapters import adapter_file
from app.recall.weights import WEIGHTS_FILE
from app.search.calibration import calibration
from app.settings import Settings
from benchmarks.corpus import Corpus, read_files
from benchmarks.direct import CachedEmbedder, default_embedder, servers
from benchmarks.fitting.adapter import embedded, fit_adapter
from benchmarks.fitting.cases import CHATS, LIVES, Case, cases_of
from benchmarks.fitting.endings import LabelledEndings
from benchmarks.fitting.network import fit_network
from benchmarks.kept import home_folder, keep
from benchmarks.lives import FITTING_CHATS, KINDS, episodic_questions, labelled_lives, read_exam
from benchmarks.report import print_table

RANKED_LIVES = 110  # the adapter learns from all; finding their facts is what takes the time
WRONGLY_EMPTY = 0.05  # of the direct questions that have an answer


def write_adapter() -> None:
    """For the configured embedder, on the lives that it can read."""
    embedder = default_embedder()
    scale = asyncio.run(calibration(embedder))
    lives = [pair for pair in labelled_lives() if scale.multilingual or pair[0].language == "en"]
    adapter = fit_adapter([embedded(embedder, *pair) for pair in lives], scale)
    arrays = {name: array.astype(np.float16) for name, array in vars(adapter).items()}
    np.savez(adapter_file(embedder.name), **arrays)


def collect(files: dict[str, list[Corpus]], home: Path) -> list[Case]:
    """A life meets an adapter that was fitted on other writers' lives, as a user's would."""
    embedder = CachedEmbedder(default_embedder(), {})
    lives = [pair for pair in labelled_lives() if pair[0].language == "en"]
    writers = [life.name.split("-")[0] for life, _ in lives]
    halves = [sorted(set(writers)).index(writer) % 2 for writer in writers]
    vectors, scale = [embedded(embedder, *p) for p in lives], asyncio.run(calibration(embedder))
    adapters = [
        fit_adapter([v for v, own in zip(vectors, halves, strict=True) if own != half], scale)
        for half in (0, 1, None)
    ]
    chats = [chat for chat in read_exam(FITTING_CHATS) if chat.language == "en"]

    async def run(settings: Settings) -> list[Case]:
        cases = []
        async with open_runtime(settings, embedder) as rt:
            for number, chat in enumerate(chats):  # which the real fact models have never seen
                kept = await keep(rt, home, f"{CHATS}-{number}", chat.memories)
                await FACTS.catch_up(rt, Caller.system(kept.tenant_id))
                cases += [c async for c in cases_of(rt, CHATS, number, chat, kept, adapters[2])]
            rt.fact_model = model = LabelledEndings(settings.fact_model_dir)
            for number, (model.life, corpus) in enumerate(lives[:RANKED_LIVES]):
                kept = await keep(rt, home, f"{LIVES}-{number}", corpus.memories)
                await FACTS.catch_up(rt, Caller.system(kept.tenant_id))
                adapter = adapters[halves[number]]
                corpus.questions += episodic_questions(model.life)
                cases += [c async for c in cases_of(rt, LIVES, number, corpus, kept, adapter)]
            model.life = None
            for file, corpora in files.items():
                for number, corpus in enumerate(corpora):
                    kept = await keep(rt, home, f"{file}-{number}", corpus.memories)
                    # Facts count only for questions about the asker, which chats with a user have.
                    if corpus.memories[0].speaker == "user":
                        await FACTS.catch_up(rt, Caller.system(kept.tenant_id))
                    cases += [
                        c async for c in cases_of(rt, file, number, corpus, kept, adapters[2])
                    ]
        return cases

    with servers(home) as settings:
        return asyncio.run(run(settings))


def scored(
    cases: Sequence[Case],
    fold: Callable[[Case], Hashable] | None,
    without: Collection[str] = (),
    counted: Callable[[Case], bool] = lambda case: case.default,
) -> dict[str, float]:
    """Each fold by weights fitted on the others; with no folds, fitted on all."""
    results, parts = defaultdict(list), defaultdict(list)
    for case in cases:
        if counted(case) and case.question.evidence:
            parts[case.mode, fold and fold(case)].append(case)
    for (mode, held), tested in parts.items():
        rest = [c for c in cases if c.mode == mode and not (fold and fold(c) == held)]
        network = fit_network(rest or tested, without)
        for case in tested:
            results[case.column].append(case.earned(network))
    return {column: fmean(values) for column, values in results.items()}


def write_weights(cases: Sequence[Case]) -> None:
    fitted: dict[str, object] = {}
    for mode in ("hybrid", "keywords"):
        network = fit_network([case for case in cases if case.mode == mode])
        rows = np.column_stack([network.direct, network.hidden]).astype(float).round(3).tolist()
        units = {n: getattr(network, n).astype(float).round(3).tolist() for n in ("bias", "output")}
        fitted[mode] = {"inputs": dict(zip(network.inputs, rows, strict=True)), "units": units}
    answered = [
        c.judged for c in cases if c.is_natural and c.question.category in KINDS and c.found.any()
    ]
    fitted["least_nearest"] = {
        name: np.quantile(
            [j.nearest for j in answered if j.is_judged and j.adapted == is_adapted], WRONGLY_EMPTY
        ).round(3)
        for name, is_adapted in (("adapted", True), ("plain", False))
    }
    WEIGHTS_FILE.write_text(json.dumps(fitted).replace("], ", "],\n") + "\n")


def report(cases: Sequence[Case], ablate: bool) -> None:
    def half(case: Case) -> int:
        return case.corpus % 2

    rows = {
        "Corpus held out": scored(cases, half),
        "Data set held out": scored(cases, lambda case: case.file.split("-")[0]),
        "No embedder, corpus held out": scored(cases, half, counted=lambda c: c.mode != "hybrid"),
    }
    for group in [*cases[0].signals, "situation"] if ablate else ():
        rows[f"Without {group}"] = scored(cases, half, [group])
    columns = list(rows["Corpus held out"])
    rows["Evidence among the candidates"] = {
        column: fmean(c.found.sum() for c in cases if c.default and c.column == column)
        for column in columns
    }
    print_table(["", *columns], [[n, *(r.get(c, "") for c in columns)] for n, r in rows.items()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", type=Path, nargs="*", help="retrieval files")
    parser.add_argument("--write", action="store_true", help="replace the ranker's weights")
    parser.add_argument("--ablate", action="store_true", help="leave out each group of signals")
    parser.add_argument("--home", type=Path, help="a folder that keeps what was loaded")
    parser.add_argument("--adapter", action="store_true", help="only write the embedder's adapter")
    arguments = parser.parse_args()
    if arguments.adapter:
        return write_adapter()
    with home_folder(arguments.home) as home:
        cases = collect(read_files(arguments.files), home)
    if arguments.write:
        write_weights(cases)
    return report(cases, arguments.ablate)


if __name__ == "__main__":
    main()
