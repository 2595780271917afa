"""A query's vector, and what its cosines are worth."""

import logging
from dataclasses import dataclass, field, replace

from app.providers.embedder import Embedder, EmbedderError
from app.recall.adapters import adapter_for
from app.search.calibration import Calibration, calibration
from app.search.centring import centring
from app.search.vectors import Embedding, embed

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class QueryVector:
    embedding: Embedding | None = None  # unless there is no model, or it cannot read the text
    calibration: Calibration = field(default_factory=Calibration)
    failed: bool = False
    centred: bool = False


async def query_vector(embedder: Embedder | None, text: str) -> QueryVector:
    if embedder is None:
        return QueryVector()
    try:
        known = await calibration(embedder)
        if not known.reads(text):
            return QueryVector(None, known.for_query(text))
        centre = None if adapter_for(embedder.name) else await centring(embedder)
        embedding = await embed(embedder, [text], "query")
    except EmbedderError as error:
        log.warning("The embedder failed: %s", error)
        return QueryVector(failed=True)
    if centre is None:
        return QueryVector(embedding, known.for_query(text))
    vectors, known = centre.apply(embedding.vectors, known, text)
    return QueryVector(replace(embedding, vectors=vectors), known, centred=True)
