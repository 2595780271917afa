"""How strong memories still are, by type and age."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any

from app.core.caller import Caller
from app.core.db.params import Params
from app.memories.decay import DAILY_RATES, DECAY
from app.memories.filters import Filters, matching
from app.memories.lookups import LOOKED_AT, narrowest
from app.runtime import Runtime

# Of many memories, it looks at the latest in each cell, or with a filter, in each column.
IN_A_CELL, IN_A_COLUMN = 50, 120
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
    cut: set[tuple[str, int]]  # the cells, empty or not, that may hold more than were looked at

    @property
    def total(self) -> int:
        return sum(cell.memories for cell in self.cells.values())


async def heatmap(rt: Runtime, caller: Caller, filters: Filters) -> Heatmap:
    async with rt.transaction(caller) as tx:
        today, starts = tx.now.astimezone(caller.zone).date(), list(AGES.values())[1:]
        firsts = [today - timedelta(days - 1) for days in starts]
        lookup, is_large = await narrowest(tx, filters)
        if lookup.index == "time":
            lookup = replace(lookup, index="type", values=list(DAILY_RATES))
        most = IN_A_CELL if lookup.index == "type" else IN_A_COLUMN // len(lookup.values or [0]) + 1
        most = most if is_large else LOOKED_AT + 1
        params = Params([[datetime.combine(day, time.min, caller.zone) for day in firsts]])
        in_period = lookup.latest(params, most, "occurred_at >= since AND occurred_at < before")
        rows = await tx.sql.fetch(
            f"""SELECT place - 1 AS period, value, m.type, count(*), sum({DECAY}) FROM
                    unnest($1::timestamptz[] || '-infinity'::timestamptz,
                           'infinity'::timestamptz || $1::timestamptz[])
                        WITH ORDINALITY period (since, before, place),
                    LATERAL ({in_period}) w LEFT JOIN LATERAL (
                        SELECT * FROM memories m
                        WHERE m.id = w.id AND {await matching(tx, filters, params)} LIMIT 1
                    ) m ON true
                GROUP BY 1, 2, 3""",
            *params,
        )
    looked_at, counts, strengths = Counter[Any](), Counter[Any](), Counter[Any]()
    for period, value, kind, count, strength in rows:
        looked_at[value, period] += count
        if kind:
            counts[kind, period] += count
            strengths[kind, period] += strength
    lasts = [None, *(today - timedelta(days) for days in starts)]
    return Heatmap(
        [Period(*period) for period in zip(AGES, [*firsts, None], lasts, strict=True)],
        {place: Cell(count, strengths[place] / count) for place, count in counts.items()},
        {
            (kind, period)
            for (value, period), count in looked_at.items()
            for kind in ([value] if lookup.index == "type" else filters.types or DAILY_RATES)
            if count == most
        },
    )
