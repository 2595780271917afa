"""Templates and static files. Templates escape everything, and none marks a value as safe."""

import hashlib
import json
import re
from datetime import datetime, tzinfo
from itertools import groupby
from pathlib import Path
from typing import get_args

from jinja2 import pass_context
from jinja2.runtime import Context

from app.core.db.visibility import RESTORE_WINDOW
from app.edges.dashboard import wording
from app.edges.http.pages import WALLET_SCRIPT, templates_in
from app.memories.schemas import Memory, MemoryType

MARKS = "\ue000\ue001"  # around each match in a search snippet
_FOLDER = Path(__file__).parent
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

STATIC = {
    path.name: (path.read_bytes(), _MEDIA_TYPES[path.suffix])
    for path in sorted((_FOLDER / "static").iterdir())
    if path.suffix in _MEDIA_TYPES
} | {"wallet.js": (WALLET_SCRIPT.encode(), _MEDIA_TYPES[".js"])}
# Part of each static file's address, so that browsers may keep them for good.
STATIC_VERSION = hashlib.sha256(b"".join(body for body, _ in STATIC.values())).hexdigest()[:10]


def long_day(moment: datetime, zone: tzinfo) -> str:
    moment = moment.astimezone(zone)
    return f"{moment.day} {moment:%b %Y}"


@pass_context
def day(page: Context, moment: datetime) -> str:
    return long_day(moment, page["caller"].zone)


@pass_context
def clock(page: Context, moment: datetime) -> str:
    return f"{moment.astimezone(page['caller'].zone):%H:%M}"


@pass_context
def day_and_clock(page: Context, moment: datetime) -> str:
    return f"{day(page, moment)}, {moment.astimezone(page['caller'].zone):%H:%M %Z}"


@pass_context
def by_day(page: Context, memories: list[Memory]) -> list[tuple[str, list[Memory]]]:
    days = groupby(memories, lambda memory: day(page, memory.occurred_at))
    return [(date, list(run)) for date, run in days]


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or f'{one}s'}"


def clip(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"


TEMPLATES = templates_in(_FOLDER / "templates")
TEMPLATES.globals |= {
    "words": wording,
    "TYPES": get_args(MemoryType),
    "RESTORE_WINDOW": RESTORE_WINDOW,
}
TEMPLATES.filters |= {
    "day": day,
    "clock": clock,
    "moment": day_and_clock,
    "by_day": by_day,
    "as_json": lambda value: json.dumps(value, indent=2, ensure_ascii=False),
    "counted": counted,
    "clip": clip,
    "number": "{:,}".format,
    "percent": "{:.0%}".format,
    "marked": re.compile(f"[{MARKS}]").split,
}
