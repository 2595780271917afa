"""This machine's days, which are the user's."""

import os
from datetime import datetime, tzinfo


def zone_header() -> dict[str, str]:
    """The zone's name if it has one, since today's offset is wrong for half of the year."""
    chosen = os.environ.get("TZ", os.path.realpath("/etc/localtime"))
    name = chosen.lstrip(":").rpartition("zoneinfo/")[2]
    is_name = name.isascii() and "/" in name and name.partition("/")[0].isalpha()
    return {"Reverie-Timezone": name if is_name else f"{datetime.now().astimezone():%z}"}


def day(moment: str, zone: tzinfo | None = None) -> str:
    return datetime.fromisoformat(moment).astimezone(zone).date().isoformat()
