"""How strong memories still are, by type and age."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from app.core.caller import Caller
from app.core.db.params import Params
from app.memories.decay import DAILY_RATES, DECAY
from app.memories.filters import Filters, selection
from app.memories.rows import count_up_to
from app.runtime import Runtime

# Up to this many memories, all are counted. Of more, each cell counts its latest few.
COUNTED, COUNTED_IN_A_CELL = 2000, 50
# The age in days, by the caller's calendar, at which each column starts.
AGES = {
    "Today": 0,
    "1–6 days": 1,
    "1–2 weeks": 7,
    "2–4 weeks": 14,
    "1–2 months": 30,
    "2–6 months": 60,
    "6–12 months": 180,
    "Older": 365,
}


@dataclass(frozen=True)
class Period:
    label: str
    since: date | None
    until: date | None


@dataclass(frozen=True)
class Cell:
    memories: int
    strength: float
    has_more: bool


@dataclass(frozen=True)
class Heatmap:
    periods: list[Period]
    cells: dict[tuple[str, int], Cell]  # by type and the period's index; none is empty

    @property
    def total(self) -> int:
        return sum(cell.memories for cell in self.cells.values())


async def heatmap(rt: Runtime, caller: Caller, filters: Filters) -> Heatmap:
    async with rt.transaction(caller) as tx:
        today, starts = tx.now.astimezone(caller.zone).date(), list(AGES.values())[1:]
        firsts = [today - timedelta(days - 1) for days in starts]
        params = Params()
        where = await selection(tx, filters, params)
        many = await count_up_to(tx, COUNTED + 1, where, *params) > COUNTED
        bounds = params([datetime.combine(day, time.min, caller.zone) for day in firsts[::-1]])
        source = f"memories m WHERE {where}"
        if many:
            source = f"""unnest({params(list(DAILY_RATES))}::text[]) kind,
                unnest('-infinity'::timestamptz || {bounds}::timestamptz[],
                       {bounds} || 'infinity'::timestamptz) period (since, before),
                LATERAL (SELECT * FROM memories m WHERE type > '' AND type = kind
                         AND occurred_at >= since AND occurred_at < before AND {where}
                         ORDER BY occurred_at DESC LIMIT {COUNTED_IN_A_CELL}) m"""
        rows = await tx.sql.fetch(
            f"""SELECT m.type, {len(starts)} - width_bucket(m.occurred_at, {bounds}::timestamptz[]),
                       count(*), avg({DECAY}) FROM {source} GROUP BY 1, 2""",
            *params,
        )
    lasts = [None, *(today - timedelta(days) for days in starts)]
    return Heatmap(
        [Period(*period) for period in zip(AGES, [*firsts, None], lasts, strict=True)],
        {
            (kind, period): Cell(count, strength, many and count == COUNTED_IN_A_CELL)
            for kind, period, count, strength in rows
        },
    )
