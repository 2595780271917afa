"""Orders the passages of notes and documents among themselves.

The ranker is fitted on conversations. It takes a file for one long session, so it favours a match's
neighbours and a file's opening, and it trusts shared words more than a manual deserves.
"""

import numpy as np

from app.recall.evidence import Evidence, relative
from app.recall.pool import Array

MEANING, WORDS = 15, 1.5  # on the scale of the nudges
_NUDGES = ("exact", "importance", "tags", "recency", "decay")


def passage_order(e: Evidence, components: dict[str, Array], related: Array) -> dict[str, Array]:
    """A component by which passages trade scores, so that every other memory keeps its place."""
    passages = np.flatnonzero(e.pool.from_file & related)
    if len(passages) < 2 or not e.has_vectors or e.question.periods:
        return {}
    scores = np.sum(list(components.values()), 0)
    # The nearest vector may be one sentence's, and the first is of the passage as a whole.
    whole = np.where(e.embedded, e.pool.opening_cosines, e.cosine)
    fit = MEANING * (e.cosine + whole) / 2 + WORDS * relative(e.weights @ e.saturated)
    fit += np.sum([components[name] for name in _NUDGES], 0)
    traded = scores.copy()
    traded[passages[np.argsort(fit[passages], kind="stable")]] = np.sort(scores[passages])
    return {"passage": traded - scores}
