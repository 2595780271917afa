"""How strong a memory is. It follows from elapsed time alone, so no job has to keep it current."""

from collections.abc import Sequence

from app.core.db.transaction import Transaction

DAILY_RATES = {
    "episodic": 0.93,
    "procedural": 0.97,
    "semantic": 0.98,
    "introspective": 0.98,
    "self_model": 0.99,
}
FLOOR = 0.05
SUPERSEDED_PACE = 2  # a replaced fact fades this many times as fast

_RATE = " ".join(f"WHEN '{name}' THEN {rate}::float8" for name, rate in DAILY_RATES.items())
_DAYS = "date_part('epoch', (SELECT request_time()) - greatest(m.occurred_at, m.last_accessed))"
# SQL, for the memory aliased `m`, because filters and stats need it as much as replies do.
# The cap on days keeps `power` from underflowing.
DECAY = f"""greatest({FLOOR}, power(CASE m.type {_RATE} END,
    least(greatest({_DAYS} / 86400, 0), 1000)
    * CASE WHEN m.superseded_by IS NULL THEN 1 ELSE {SUPERSEDED_PACE} END))"""


def mark_accessed(tx: Transaction, ids: Sequence[int]) -> None:
    """Restarts their decay, with the commit."""
    tx.with_commit("SELECT mark_accessed($1)", list(ids))
