"""Gemini's part of a Google Takeout: an activity log in JSON or HTML, or a Workspace chat."""

import html
import re
from collections.abc import Generator
from contextlib import closing
from datetime import timedelta
from typing import Any

from app.imports.readers.coerce import as_dict, as_items, as_text, join_texts
from app.imports.readers.dates import DateParser, parse_timestamp
from app.imports.readers.disk_dict import DiskDict
from app.imports.readers.files import MAX_VALUE, TOO_LARGE, InputFile
from app.imports.readers.models import RawEntries, RawMemory, Skipped
from app.imports.readers.normalize import conversation_fields
from app.imports.readers.turns import ATTACHMENT

_SESSION_GAP = timedelta(minutes=30)
_PRODUCT = re.compile("gemini|bard", re.IGNORECASE)
_THREAD = re.compile(r"gemini\.google\.com/(?:u/\d+/)?app/(?:c/)?([\w-]+)")
_NO_PROMPT = re.compile(r"(Used|Created|Selected|Gave|Cleared|Answered)\b")
# In any language, a no-break space follows the word for "Prompted".
_PROMPTED = re.compile(r"Prompted(?:\s|$)|[^\xa0\n]{1,25}\xa0")

_HTML = re.compile(r"\s*<(?:!doctype html|html|head|body|div class=.?(?:outer-cell|mdl))", re.I)
_ENTRY = re.compile(r"""<div class=["']?outer-cell""")
_CELL = re.compile(r"""<div class=["']?content-cell[^<>]*>""")
_BREAK = re.compile(r"<br ?/?>")
_CLOCK = re.compile(r"\d:\d\d")
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]{0,20})(?:[\s/][^<>]*)?>")
_BLOCKS = {"p", "div", "pre", "ul", "ol", "table", "blockquote", "h1", "h2", "h3", "h4", "h5"}


class ActivityLog:
    """The log runs newest first, and a conversation has to be stored oldest first."""

    def __init__(self) -> None:
        self._exchanges = DiskDict()
        self._count = 0

    def add(self, activity: dict[str, Any], position: str) -> RawEntries:
        title = as_text(activity.get("title")).lstrip()
        products = [activity.get("header"), *as_items(activity.get("products"))]
        if not _PRODUCT.search(join_texts(products)):
            yield Skipped("is activity in another Google product", position)
        elif _NO_PROMPT.match(title) or not (_PROMPTED.match(title) or _has_answer(activity)):
            yield Skipped("is activity other than a prompt", position)
        else:
            for _ in as_items(activity.get("attachedFiles")):
                yield Skipped(ATTACHMENT, position)
            prefix = _PROMPTED.match(title)
            prompt = title[prefix.end() if prefix else 0 :].strip()
            pages = (as_dict(item).get("html") for item in as_items(activity.get("safeHtmlItem")))
            links = [activity.get(key) for key in ("titleUrl", "details", "subtitles")]
            thread = _THREAD.search(str(links))
            time = parse_timestamp(activity.get("time"))
            stamp = time.isoformat(timespec="microseconds") if time else ""
            exchange = (stamp, thread and thread[1], prompt, _plain(join_texts(pages)), position)
            self._count += 1
            self._exchanges.add(f"{stamp} {10**12 - self._count}", exchange)

    def turns(self) -> RawEntries:
        previous, session = None, None
        for _, (stamp, thread, prompt, answer, position) in self._exchanges.items("key"):
            time = parse_timestamp(stamp)
            if time and not thread:
                if not previous or time - previous > _SESSION_GAP:
                    session = f"gemini-{time:%Y%m%dT%H%M%SZ}"
                previous = time
            fields = {"source": "gemini", "session": thread or session, "occurred_at": time}
            for speaker, text in (("user", prompt), ("assistant", answer)):
                if text or speaker == "user":
                    turn = {"speaker": speaker, "source_id": stamp and f"{stamp}:{speaker}"}
                    yield RawMemory(text, position, fields | turn)


def _has_answer(activity: dict[str, Any]) -> bool:
    """Where the word for "Prompted" is not marked, only this tells a prompt from a log line."""
    answers = (as_dict(item).get("html") for item in as_items(activity.get("safeHtmlItem")))
    return bool(_plain(join_texts(answers)))


def workspace_chat(chat: dict[str, Any], position: str) -> RawEntries:
    time = parse_timestamp(chat.get("creation_time"))
    shared = conversation_fields("gemini", chat.get("id"), chat.get("title"), time)
    for number, turn in enumerate(map(as_dict, as_items(chat.get("conversation_turns"))), 1):
        asked, answered = as_dict(turn.get("user_turn")), as_dict(turn.get("system_turn"))
        answer = join_texts(as_dict(part).get("data") for part in as_items(answered.get("text")))
        time = parse_timestamp((asked or answered).get("turn_last_modified")) or time
        said = [("user", as_text(asked.get("prompt")))] if asked or not answered else []
        for speaker, text in said + [("assistant", answer)] * bool(answered):
            own = {"speaker": speaker, "source_id": str(number), "occurred_at": time}
            yield RawMemory(text, f"{position}, message {number}", shared | own)


def detect_page(file: InputFile, head: str) -> str | None:
    if not _HTML.match(head):
        return None
    with closing(_entries(file)) as entries:
        return None if next(entries, None) is None else "gemini"


def read_page(file: InputFile) -> RawEntries:
    dates = DateParser(
        file.options.date_order, lambda: (_parts(entry)[1] for entry in _entries(file))
    )
    log = ActivityLog()
    for number, entry in enumerate(_entries(file), 1):
        position = f"{file.name}, entry {number}"
        title, stamp, answer = _parts(entry)
        time = dates.read(stamp, position)
        activity = {
            "header": _CELL.split(entry, 1)[0],
            "title": title,
            "time": time and time.isoformat(),
            "titleUrl": entry.replace(answer, ""),
            "safeHtmlItem": {"html": answer},
        }
        yield from log.add(activity, position)
    yield from log.turns()


def _entries(file: InputFile) -> Generator[str, None, None]:
    """Each entry's HTML, from just inside its opening tag."""
    held, started = "", False
    for chunk in file.chunks():
        *whole, held = _ENTRY.split(held + chunk)
        for entry in whole:
            if started:
                yield entry
            started = True
        if not started:
            held = held[-40:]
        elif len(held) > MAX_VALUE:
            raise file.error(f"has an entry that {TOO_LARGE}")
    if started:
        if held.count("</div>") <= held.count("<div") and "</html>" not in held:
            raise file.error("was cut off: its last entry does not end")
        yield held


def _parts(entry: str) -> tuple[str, str, str]:
    """The title, the timestamp and the answer's HTML. Only a line break sets them apart."""
    lines = _BREAK.split("".join(_CELL.split(entry, 2)[1:2]))
    for number, line in enumerate(lines[1:], 1):
        stamp = _plain(line[:200].partition("<")[0])
        if _is_timestamp(stamp):
            answer = "<br>".join(["".join(line.partition("<")[1:]), *lines[number + 1 :]])
            return _plain("<br>".join(lines[:number])), stamp, answer
    return _plain("<br>".join(lines)), "", ""


def _is_timestamp(text: str) -> bool:
    has_zone = re.search(r"(?:[A-Z]{3}|[+-]\d\d?(?::?\d\d)?)$", text)
    return len(text) < 60 and bool(has_zone and _CLOCK.search(text) and re.search(r"\d{4}", text))


def _plain(markup: str) -> str:
    numbers: list[int | None] = []  # the next of each open list; None for one with bullets

    def spacing(tag: re.Match[str]) -> str:
        closes, name = tag[1], tag[2].lower()
        if name in ("ol", "ul") and closes:
            del numbers[-1:]
        elif name in ("ol", "ul"):
            start = re.search(r"start=[\"']?(\d{1,6})", tag[0])
            numbers.append(None if name == "ul" else int(start[1]) if start else 1)
        elif name == "li" and not closes and numbers and (number := numbers[-1]) is not None:
            numbers[-1] = number + 1
            return f"\n{number}. "
        if name in _BLOCKS:
            return "\n\n"
        if closes:
            return " " if name in ("td", "th") else ""
        return {"br": "\n", "tr": "\n", "li": "\n- "}.get(name, "")

    # html.unescape fails on a number of thousands of digits.
    text = html.unescape(re.sub(r"&#\d{10,}", "", _TAG.sub(spacing, markup)))
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(\n(?:-|\d+\.) )\n\n", r"\1", text)).strip()
