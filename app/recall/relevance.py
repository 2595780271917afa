"""How well a memory matches in absolute terms, and whether it is worth returning at all."""

import numpy as np

from app.recall.evidence import DISTANCES, Evidence
from app.recall.pool import Array

# The nearest of many unrelated texts is nearer than the nearest of a few.
CHANCE_SIMILARITY, CHANCE_PER_TENFOLD = 0.1, 0.045
MANY = 10_000
CONVINCING_COVER = 0.2
# Once something convinces, others need only this part of what that takes.
LENIENCE = 0.6
WORTH_OF_WORDS, WORTH_OF_A_DATE, WORTH_OF_A_NEIGHBOUR = 0.7, 0.5, 0.6


def relevance(
    e: Evidence, unrelated_cosine: float, memories: int, notes: int
) -> tuple[Array, Array]:
    """From 0 to 1 for each candidate, and whether it is related to the question. `memories`
    and `notes` are how many the scope holds."""
    cover = np.minimum(e.cover / e.words.full_match, 1)
    similarity = np.clip((e.cosine - unrelated_cosine) / (1 - unrelated_cosine), 0, 1) * e.embedded
    needed_cover = np.where(e.embedded, CONVINCING_COVER, CONVINCING_COVER / 2)
    dated = ((e.days_off == 0) | (e.mentions_period > 0)) & e.question.only_a_date
    own = 1 - (1 - similarity) * (1 - WORTH_OF_WORDS * cover) * (1 - WORTH_OF_A_DATE * dated)

    chance = CHANCE_SIMILARITY + CHANCE_PER_TENFOLD * np.log10(
        np.where(e.is_note, notes, memories).clip(1, MANY)
    )
    conviction = np.max([similarity / chance, cover / needed_cover, dated], 0)
    conviction += LENIENCE * e.holds([name.term for name in e.words.names])
    related = (conviction >= LENIENCE) & (conviction.max() >= 1)
    for distance in DISTANCES:
        related |= e.of_neighbour(conviction >= 1, distance)
    return np.maximum(own, WORTH_OF_A_NEIGHBOUR * e.of_neighbour(own, -1)), related
