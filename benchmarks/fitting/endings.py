"""Fact models for fitting the ranker.

The real ones were trained on the labelled lives, and miss none of their endings. A ranker that was
fitted on those would rely on them too much, so here the labels answer, and err as often as the
models do on an exam.
"""

import random

from app.providers.facts.model import FactModel
from app.providers.facts.tokens import Excerpt
from training.lives import Fact, Life

NOTICED, IMAGINED = 0.62, 0.005  # of true endings, and of the other pairs that are judged
CERTAIN = 50.0


class LabelledEndings(FactModel):
    life: Life | None = None  # with none, nothing ends

    def finder_ends(self, earlier: str, later: str) -> float:
        old, new = self._label(earlier), self._label(later)
        is_true = old and new and old.ended_by is new
        share = NOTICED if is_true else IMAGINED if self.life else 0
        return CERTAIN if random.Random(earlier + later).random() < share else -CERTAIN

    def judge_ends(self, earlier: str, later: Excerpt) -> float:
        return self.finder_ends(earlier, later.quote)

    def _label(self, quote: str) -> Fact | None:
        """The labelled fact that overlaps the quote most."""
        overlaps = {
            fact: min(fact.end, start + len(quote)) - max(fact.start, start)
            for fact in (self.life.facts if self.life else [])
            if self.life and (start := self.life.turns[fact.turn].find(quote)) >= 0
        }
        return max((f for f in overlaps if overlaps[f] > 0), key=overlaps.__getitem__, default=None)
