"""Teaches a network whether a later statement ends an earlier fact, on the pairs it will meet."""

import random
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss

from app.providers.facts.model import JUDGED_ENDS, JUDGED_LASTING
from app.providers.facts.spans import ENDS
from app.providers.facts.tokens import Excerpt, Tokens
from training.finding import Vectors
from training.lives import Fact, Life
from training.networks import Finder, Judge
from training.pairs import Pair, written_pairs
from training.statements import as_found

NEGATIVES_FOR_A_POSITIVE, LONGEST_NOISE_CHARS = 2.0, 110


# What the network last said of each pair, as a probability.
Answers = dict[tuple[str, str], float]


def choose_pairs(lives: Sequence[Life], vectors: Vectors, answers: Answers) -> list[Pair]:
    """Every ending, and of the rest those that were answered wrongly or look most alike."""
    candidates = [each for life in lives for each in _candidates(life, vectors)]
    positives = [pair for pair, _ in candidates if pair.answer]

    def worth(candidate: tuple[Pair, float]) -> float:
        pair, cosine = candidate
        answer = answers.get((pair.earlier, pair.later.quote))
        return cosine + random.gauss(0, 0.08) + (0 if answer is None else min(4 * answer, 1) - 0.3)

    negatives = sorted((each for each in candidates if not each[0].answer), key=worth, reverse=True)
    chosen = [pair for pair, _ in negatives[: int(NEGATIVES_FOR_A_POSITIVE * len(positives))]]
    return [*positives, *chosen, *written_pairs(held_out=False)]


def _candidates(life: Life, vectors: Vectors) -> Iterator[tuple[Pair, float]]:
    def cosine(old: Fact, text: str, topic: str | None) -> float:
        if (life.name, text) not in vectors:
            return 0.3 * (old.topic == topic)
        return float(vectors[life.name, old.quote] @ vectors[life.name, text])

    english = life.language == "en"
    for new in life.facts:
        for old in life.facts:
            if old in new.ends:
                yield Pair(old.quote, as_found(life, new), True, english), 1
            # What another part of the same memory ends is neither a yes nor a fair no.
            elif old.holds_at(new.turn) and old.holds_at(new.turn + 1):
                pair = Pair(old.quote, as_found(life, new), False, english)
                yield pair, cosine(old, new.quote, new.topic)
    for turn in life.turns_without_facts:
        if len(text := life.turns[turn]) <= LONGEST_NOISE_CHARS:
            for old in life.facts:
                if old.holds_at(turn):
                    yield Pair(old.quote, Excerpt(text), False, english), cosine(old, text, None)


def pairs_loss(
    network: Finder | Judge, tokens: Tokens, pairs: Sequence[Pair], answers: Answers
) -> Tensor:
    if isinstance(network, Finder):
        inputs = [tokens.finder_pair(pair.earlier, pair.later.quote) for pair in pairs]
        outputs = [ENDS] * len(pairs)
    else:
        inputs = [tokens.judge_input(pair.later, pair.earlier) for pair in pairs]
        outputs = [JUDGED_ENDS if pair.earlier else JUDGED_LASTING for pair in pairs]
    first = torch.stack([each[0] for each in network.encoder.read(inputs)])
    odds = network.labels(first)[range(len(pairs)), outputs]
    for pair, answer in zip(pairs, odds.sigmoid().tolist(), strict=True):
        answers[pair.earlier, pair.later.quote] = answer
    # Some labels are wrong, so no answer is taught as certain.
    return log_loss(odds, torch.tensor([0.98 if pair.answer else 0.01 for pair in pairs]))
