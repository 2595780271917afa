"""Notices a store that is largely in a language which its embedder cannot read."""

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.errors import Damaged
from app.core.fairness import in_thread
from app.core.text.languages import is_foreign
from app.memories.filters import Filters, selection
from app.providers.embedder import EmbedderError
from app.runtime import Runtime
from app.search.calibration import calibration

SAMPLE, SAMPLE_CHARS = 60, 400
FEWEST, LEAST_SHARE = 3, 0.25
SWITCH = "reverie reembed --model multilingual"


async def language_advice(rt: Runtime, caller: Caller, filters: Filters) -> str | None:
    """Goes by the newest memories. Only a local model can be switched with one command."""
    if rt.embedder is None or rt.settings.embedder != "local":
        return None
    params = Params()
    async with rt.transaction(caller) as tx:
        where = await selection(tx, filters, params, a_page=True)
        rows = await tx.sql.fetch(
            f"""SELECT id, content FROM memories m WHERE {where}
                ORDER BY id DESC LIMIT {SAMPLE}""",
            *params,
        )

    def count() -> int:
        texts = (tx.codec.open(text, f"memories/{n}/content") for n, text in rows)
        return sum(is_foreign(text[:SAMPLE_CHARS]) for text in texts)

    try:
        foreign = await in_thread(count)
        if foreign < max(FEWEST, LEAST_SHARE * len(rows)):
            return None
        if (await calibration(rt.embedder)).multilingual:
            return None
    except (Damaged, EmbedderError):
        return None
    return (
        f"About {foreign / len(rows):.0%} of the newest memories are not in English, and the "
        f"embedding model reads only English. To find them by meaning, run this where the server "
        f"runs: {SWITCH}"
    )
