"""Time zones, which say when a caller's days begin."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

# Marks a time that was given without a zone. It counts as UTC until `placed` gives it one.
UNPLACED = timezone(timedelta(0), "unplaced")
_OFFSET = re.compile(r"[+-](?:0[0-9]|1[0-4]):?[0-5][0-9]")


def find_zone(name: str) -> tzinfo | None:
    """By an IANA name in any case, or by an offset such as -08:00."""
    if _OFFSET.fullmatch(name):
        return datetime.strptime(name, "%z").tzinfo
    known = _names().get(name.lower())
    return ZoneInfo(known) if known else None


def placed(moment: datetime, zone: tzinfo) -> datetime:
    return moment.replace(tzinfo=zone) if moment.tzinfo is UNPLACED else moment


def day_in(moment: datetime, zone: tzinfo) -> str:
    return moment.astimezone(zone).date().isoformat()


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime"}}
