"""How strong memories still are, by type and age. Every memory is counted, in SQL."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from app.core.caller import Caller
from app.core.db.params import Params
from app.memories.decay import DECAY
from app.memories.filters import Filters, selection
from app.runtime import Runtime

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
        params = Params([[datetime.combine(day, time.min, caller.zone) for day in firsts[::-1]]])
        rows = await tx.sql.fetch(
            f"""SELECT m.type, {len(starts)} - width_bucket(m.occurred_at, $1::timestamptz[]),
                       count(*), avg({DECAY})
                FROM memories m WHERE {await selection(tx, filters, params)} GROUP BY 1, 2""",
            *params,
        )
    lasts = [None, *(today - timedelta(days) for days in starts)]
    return Heatmap(
        [Period(*period) for period in zip(AGES, [*firsts, None], lasts, strict=True)],
        {(kind, period): Cell(count, strength) for kind, period, count, strength in rows},
    )
