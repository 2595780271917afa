"""Says in words where a passage of an imported file came from."""

from collections.abc import Mapping
from typing import Any

FILE_SESSION = "file:"  # begins the session that the passages of one file share
_LONGEST = 500


def origin_of(memory: Mapping[str, Any], heading: bool = True) -> str | None:
    """As in "rules.pdf, page 3, Boats > Fees". None for any other memory."""
    about = memory["metadata"]
    if not str(memory["session"]).startswith(FILE_SESSION) or not about.get("file"):
        return None
    page = about.get("page") and f"page {about['page']}"
    parts = (about["file"], page, heading and about.get("heading"))
    return ", ".join(str(part) for part in parts if part)[:_LONGEST]


def origin_label(hit: Mapping[str, Any]) -> str:
    """What goes before a hit's matched passage. One that starts the memory has its headings."""
    origin = origin_of(hit, heading=bool(hit["passage_start"]))
    return f"({origin}) " if origin else ""
