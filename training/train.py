"""`python -m training.train finder|judge`. It goes on from its last finished epoch.

Train the finder first, since its vectors choose the judge's pairs.
"""

import argparse
import random
import time
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, TypeVar

import torch
from torch import Tensor

from app.providers.facts.tokens import Excerpt, Tokens
from training.encoder import HAS_BFLOAT16
from training.finding import Vectors, life_loss, statements_loss
from training.judging import Answers, choose_pairs, pairs_loss
from training.lives import DATA, Life, lives, read_table
from training.networks import NETWORKS, Finder, Judge
from training.pairs import Pair, as_life, contrasts
from training.statements import choose_statements

CHECKPOINTS = Path(".cache/training")
EPOCHS = {"finder": 4, "judge": 6}
JUDGE_PARTS = 6  # the judge is slow and learns quickly, so its epoch has only one part of the pairs
BATCH, JUDGE_BATCH, WARM_UP, FINDER_SHARE = 32, 20, 0.05, 0.55
RATES = {"finder": 1.5e-4, "judge": 7e-4}
HEAD_RATE = 1e-3
T = TypeVar("T")


def checkpoint(name: str) -> dict[str, Any]:
    path = CHECKPOINTS / f"{name}.pt"
    return torch.load(path) if path.exists() else {}


def train(name: str, epochs: int) -> None:
    torch.manual_seed(0)
    network, tokens, saved = NETWORKS[name](), Tokens(), checkpoint(name)
    trained = {name: part for name, part in network.named_parameters() if part.requires_grad}
    for part in network.modules():
        # Or every step would convert them again.
        if HAS_BFLOAT16 and isinstance(part, torch.nn.Linear) and not part.weight.requires_grad:
            part.bfloat16()
    groups = [
        [part for name, part in trained.items() if name.startswith("encoder") == is_encoder]
        for is_encoder in (True, False)
    ]
    optimizer = torch.optim.AdamW([{"params": group} for group in groups], fused=True)
    if saved:
        network.load_state_dict(saved["network"], strict=False)
        optimizer.load_state_dict(saved["optimizer"])
    answers: Answers = saved.get("answers", {})
    for epoch in range(saved.get("epochs", 0), epochs):
        random.seed(epoch)
        vectors: Vectors = checkpoint("finder").get("vectors", {})
        steps = _steps(network, tokens, vectors, answers, epoch)
        began, losses = time.process_time(), []
        for number, step in enumerate(steps, 1):
            done = (epoch + number / len(steps)) / epochs
            for group, rate in zip(optimizer.param_groups, (RATES[name], HEAD_RATE), strict=True):
                group["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            loss = step()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimizer.step()
            optimizer.zero_grad()
            losses.append(loss.item())
            if number % 100 == 0:
                print(
                    f"{name}, epoch {epoch + 1}, step {number} of {len(steps)}: loss "
                    f"{sum(losses[-100:]) / 100:.3f}, {time.process_time() - began:.0f} s of CPU",
                    flush=True,
                )
        state = {"network": trained, "optimizer": optimizer.state_dict()}
        state |= {"epochs": epoch + 1, "answers": answers, "vectors": vectors}
        CHECKPOINTS.mkdir(parents=True, exist_ok=True)
        torch.save(state, partial_file := CHECKPOINTS / f"{name}.part")
        partial_file.replace(CHECKPOINTS / f"{name}.pt")


def _steps(
    network: Finder | Judge, tokens: Tokens, vectors: Vectors, answers: Answers, epoch: int
) -> list[Callable[[], Tensor]]:
    every = lives(held_out=False)
    pairs = choose_pairs(every, vectors, answers)
    steps: list[Callable[[], Tensor]] = []
    if isinstance(network, Finder):

        def loss(life: Life, short: Life | None) -> Tensor:
            own = life_loss(network, tokens, life, vectors)
            return own + 0.3 * life_loss(network, tokens, short, {}) if short else own

        steps += [partial(loss, *both) for both in zip_longest(every, _short_lives(len(every)))]
        rows = _batches(read_table(DATA / "statements.tsv"))
        steps += [partial(statements_loss, network, tokens, batch) for batch in rows]
        # English is mainly the judge's work, so a sample saves time.
        pairs = [pair for pair in pairs if not pair.english or random.random() < FINDER_SHARE]
    else:
        pairs = [p for p in pairs if p.english and _part(p) == epoch % JUDGE_PARTS]
        pairs += choose_statements(every, answers)
    batches = _batches(pairs, BATCH if isinstance(network, Finder) else JUDGE_BATCH)
    steps += [partial(pairs_loss, network, tokens, batch, answers) for batch in batches]
    return random.sample(steps, len(steps))


def _part(pair: Pair) -> int:
    """A fact's endings and near misses stay together."""
    return zlib.adler32(pair.earlier.encode()) % JUDGE_PARTS


def _short_lives(most: int) -> list[Life]:
    """The contrasts' facts and endings, which teach the finder bare statements."""
    every = contrasts(held_out=False)
    found = [
        as_life(
            [Pair(c.earlier, Excerpt(random.choice(c.endings)), True, english) for c in batch],
            [each.topic for each in batch],
        )
        for english in (True, False)
        for batch in _batches([each for each in every if each.english == english], 7)
    ]
    return random.sample(found, min(len(found), most))


def _batches(items: Sequence[T], size: int = BATCH) -> list[list[T]]:
    shuffled = random.sample(items, len(items))
    return [shuffled[start : start + size] for start in range(0, len(shuffled), size)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("--epochs", type=int)
    arguments = parser.parse_args()
    train(arguments.network, arguments.epochs or EPOCHS[arguments.network])
