"""A question that names only a date has no subject to match, so only that date may answer it."""

from collections.abc import Sequence

from app.core.text.dates import Period, find_dates
from app.recall.question import Question
from app.recall.schemas import Hit


def on_its_days(hits: Sequence[Hit], question: Question) -> list[Hit]:
    """Those that occurred on the question's days, or speak of them."""

    def is_asked(period: Period) -> bool:
        return any(period.first <= p.last and period.last >= p.first for p in question.periods)

    def belongs(hit: Hit) -> bool:
        day = hit.occurred_at.astimezone(question.zone).date()
        return is_asked(Period(day, day)) or any(map(is_asked, find_dates(hit.content, day)))

    return list(filter(belongs, hits))
