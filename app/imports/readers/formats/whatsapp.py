"""The text file of WhatsApp's "Export chat", from Android or iOS."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import pairwise
from pathlib import PurePosixPath

from app.core.errors import Invalid
from app.imports.readers.files import MAX_VALUE, TOO_LARGE, InputFile
from app.imports.readers.models import RawEntries, Skipped
from app.imports.readers.turns import ATTACHMENT, NOTICE, Chat

_MARKS = "\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_UNMARKED = dict.fromkeys(map(ord, _MARKS))
_AFTERNOON = r"p\.?\s?m\.?|nachm\.|abends|ip\.|ös|下午|晚上|傍晚|中午|午後|오후|م"
_HALF = rf"{_AFTERNOON}|a\.?\s?m\.?|vorm\.|morgens|ap\.|öö|上午|早上|凌晨|清晨|午前|오전|ص"
_START = re.compile(
    rf"""[{_MARKS}\ ]*+(?P<ios>\[)?[{_MARKS}]*
    (?P<date>(?P<a>\d{{1,4}})\u200f?(?P<gap>[./-])\s?(?P<b>\d\d?)\u200f?[./-]\s?(?P<c>\d{{1,4}}))
    \.?[,،]?\s(?:(?:klo|kl\.|à|um|at)\s)?(?:(?P<before>{_HALF})\s?)?
    (?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d))?(?:\s?(?P<after>{_HALF}))?
    (?(ios)\]\s|\s[-–]\s)""",
    re.IGNORECASE | re.VERBOSE,
)
_SPEAKER = re.compile(r"([^\n]{1,80}?):(?:\s|$)")
# Android writes a notice with no speaker, but one may quote a name that holds a colon.
_QUOTES = re.compile(r"\s[\"“„«]")
_ATTACHED = re.compile(
    r"<[^<>\n]{0,40}(?:omit|omess|omis|ausgeschlossen|oculta|weggelaten|attached:|Без медиа)"
    r"[^<>\n]{0,200}>|\S[^\n]{0,200}\.\w{2,5} \((?:file attached|Datei angehängt|archivo adjunto"
    r"|fichier joint|arquivo anexado)\)",
    re.IGNORECASE,
)
_DELETED = re.compile(r"(?:This message was deleted|You deleted this message)\.?|null")
_EDITED = re.compile(r"(?:<This message was edited>|\u200e<[^<>\n]{1,200}>)$")
_TITLE = re.compile(r"(?:WhatsApp.Chat (?:with|mit|-) )?(.*?)(?: ?\(\d+\))?")


def detect(file: InputFile, head: str) -> str | None:
    """A log or a diary may date its lines in the same way, but does not name speakers."""
    lines = [line for line in head.split("\n", 200)[:200] if line.strip()]
    if file.suffix not in (".txt", "") or not any(map(_START.match, lines[:3])):
        return None
    rests = [line[start.end() :] for line in lines if (start := _START.match(line))]
    speakers = [found[1] for found in map(_SPEAKER.match, rests) if found]
    is_log = {"INFO", "DEBUG", "WARNING", "ERROR"} & set(speakers)
    is_named = "whatsapp" in file.shown.lower() or "WhatsApp" in head[:500]
    return (
        "whatsapp"
        if speakers and (is_named or (2 * len(speakers) >= len(rests) and not is_log))
        else None
    )


def read(file: InputFile) -> RawEntries:
    order = file.options.date_order or _order(file)
    # iOS calls every chat _chat.txt, and names the zip instead.
    name = PurePosixPath(file.shown).parent.name if file.path.stem == "_chat" else file.path.stem
    title = _TITLE.fullmatch(name.removesuffix(".zip").translate(_UNMARKED))
    chat, repeats, minute = Chat(file, "whatsapp", title[1] if title else ""), Counter[str](), ""
    for number, start, body in _messages(file):
        position = f"{file.name}, line {number}"
        said = _SPEAKER.match(body)
        if len(body) >= MAX_VALUE:
            yield Skipped(TOO_LARGE, position)
        elif not start:
            yield Skipped("is not part of a message", position)
        elif not said or (not start["ios"] and _QUOTES.search(said[1])):
            yield Skipped(NOTICE, position)
        elif not (time := _time(start, order, file)):
            yield Skipped("has a date or time that does not exist", position)
        else:
            text, reasons = _spoken(body[said.end() :].strip(), bool(start["ios"]))
            yield from (Skipped(reason, position) for reason in reasons)
            if text or not reasons:
                speaker = " ".join(said[1].translate(_UNMARKED).removeprefix("~").split())
                if minute != (minute := f"{time:%Y-%m-%d %H:%M}"):
                    repeats.clear()
                repeats[key := unicodedata.normalize("NFC", f"{minute} {speaker}: {text}")] += 1
                yield chat.turn(text, speaker, time, (key, repeats[key]), position)


def _spoken(text: str, is_ios: bool) -> tuple[str, list[str]]:
    """What the person wrote, and why anything else is left out."""
    text, reasons = _EDITED.sub("", text).rstrip() if not _ATTACHED.search(text) else text, []
    if attached := _ATTACHED.search(text):
        text, reasons = text.replace(attached[0], ""), [ATTACHMENT]
    # In any language, iOS puts this mark before the words that it wrote itself.
    elif is_ios and text.startswith("\u200e"):
        if "http" not in text and "\n" not in text:  # a location or a poll
            return "", [ATTACHMENT if text.endswith("omitted") else NOTICE]
    elif is_ios and (caption := re.fullmatch(r"(.*)\u200e\w+ omitted", text, re.DOTALL)):
        text, reasons = caption[1], [ATTACHMENT]
    elif _DELETED.fullmatch(text):
        return "", ["was deleted"]
    return text.translate(_UNMARKED).strip(), reasons


def _messages(file: InputFile) -> Iterator[tuple[int, re.Match[str] | None, str]]:
    first, start, held, size = 1, None, list[str](), 0
    for number, line in enumerate(file.lines(), 1):
        if found := _START.match(line):
            if start or "".join(held).strip():
                yield first, start, "".join(held)
            first, start, held, size, line = number, found, [], 0, line[found.end() :]
        if size < MAX_VALUE:
            held.append(line.rstrip(" \t\n") + "\n")
            size += len(line)
    yield first, start, "".join(held)


def _time(start: re.Match[str], order: str, file: InputFile) -> datetime | None:
    year, month, day = _day(start, order)
    hour = int(start["hour"])
    if half := start["before"] or start["after"]:
        hour = hour % 12 + 12 * bool(re.fullmatch(_AFTERNOON, half, re.IGNORECASE))
    minute, second = int(start["minute"]), int(start["second"] or 0)
    with suppress(ValueError):
        return datetime(year, month, day, hour, minute, second, tzinfo=file.options.zone)
    return None


def _day(start: re.Match[str], order: str) -> tuple[int, int, int]:
    a, b, c = int(start["a"]), int(start["b"]), int(start["c"])
    year, month, day = (a, b, c) if a > 99 else (c, b, a) if order == "dmy" else (c, a, b)
    return year + 2000 * (year < 100), month, day


def _order(file: InputFile) -> str:
    """By a day past the twelfth, or else by which reading has the messages in order."""
    days: list[re.Match[str]] = []
    for start in filter(None, map(_START.match, file.lines())):
        a, b = int(start["a"]), int(start["b"])
        if b > 12 or a > 12 or start["gap"] == ".":
            return "mdy" if b > 12 else "dmy"
        if len(days) < 1000 and (not days or days[-1]["date"] != start["date"]):
            days.append(start)
    readings = {order: [_day(start, order) for start in days] for order in ("dmy", "mdy")}
    rising = [o for o, read in readings.items() if all(x <= y for x, y in pairwise(read))]
    if readings["dmy"] == readings["mdy"] or len(rising) == 1:
        return rising[0] if rising else "dmy"
    example = next(start["date"] for start in days if int(start["a"]) != int(start["b"]))
    raise Invalid(
        f"{file.name}: the date {example} is ambiguous; "
        "set date_order to dmy (day first) or mdy (month first)"
    )
