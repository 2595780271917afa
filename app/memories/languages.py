"""Notices a store that is largely in a language which its embedder cannot read."""

from collections import OrderedDict
from datetime import datetime, timedelta

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.errors import Damaged
from app.core.fairness import in_thread
from app.core.text.languages import is_foreign
from app.memories.filters import Filters
from app.memories.rows import open_content
from app.memories.selection import selection
from app.providers.embedder import EmbedderError
from app.runtime import Runtime
from app.search.calibration import calibration

SAMPLE, SAMPLE_CHARS = 60, 400
FEWEST, LEAST_SHARE = 3, 0.25
SWITCH = "reverie reembed --model multilingual"
KEPT_FOR, MOST_KEPT = timedelta(minutes=10), 1000

_shares: OrderedDict[tuple[Caller, str], tuple[datetime, float]] = OrderedDict()


async def language_advice(rt: Runtime, caller: Caller, filters: Filters) -> str | None:
    """Goes by the newest memories of the namespace and end user that the filters name. Only a local
    model can be switched with one command."""
    if rt.embedder is None or rt.settings.embedder != "local":
        return None
    place = filters.model_dump(include={"namespace", "scope", "related_user"}, exclude_none=True)
    try:
        share = await _foreign_share(rt, caller, Filters(**place))
        if share < LEAST_SHARE or (await calibration(rt.embedder)).multilingual:
            return None
    except (Damaged, EmbedderError):
        return None
    return (
        f"About {share:.0%} of the newest memories are not in English, and the embedding model "
        f"reads only English. To find them by meaning, run this where the server runs: {SWITCH}"
    )


async def _foreign_share(rt: Runtime, caller: Caller, place: Filters) -> float:
    """That of a full sample is kept for a while. A smaller store can change at any write."""
    key = caller, place.model_dump_json()
    if key in _shares and rt.clock() < _shares[key][0]:
        return _shares[key][1]
    params = Params()
    async with rt.transaction(caller) as tx:
        where = await selection(tx, place, params, a_page=True)
        rows = await tx.sql.fetch(
            f"SELECT id, content FROM memories m WHERE {where} ORDER BY id DESC LIMIT {SAMPLE}",
            *params,
        )
    texts = (open_content(tx.codec, *row)[:SAMPLE_CHARS] for row in rows)
    foreign = await in_thread(lambda: sum(map(is_foreign, texts)))
    share = foreign / len(rows) if foreign >= FEWEST else 0
    if len(rows) == SAMPLE:
        _shares[key] = rt.clock() + KEPT_FOR, share
        if len(_shares) > MOST_KEPT:
            _shares.popitem(last=False)
    return share
