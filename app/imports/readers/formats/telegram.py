"""Telegram Desktop's result.json, of one chat or of a whole account."""

import re
from datetime import datetime
from typing import Any

import ijson

from app.imports.readers.coerce import as_dict, as_items, as_name, as_text
from app.imports.readers.dates import parse_timestamp
from app.imports.readers.files import InputFile
from app.imports.readers.json_stream import Events, build_record, children, parse_events
from app.imports.readers.models import NO_TEXT, RawEntries, Skipped
from app.imports.readers.turns import ATTACHMENT, NOTICE, Chat

_ONE_CHAT = re.compile(r'"(?:from_id|actor_id|date_unixtime)"\s*:')
_ACCOUNT = re.compile(r'"about"\s*:\s*"[^"]*Telegram|"personal_information"\s*:\s*\{\s*"user_id"')
_MEDIA = ("photo", "file", "poll", "location_information", "contact_information")
_CHAT_LISTS = ("chats", "left_chats", "list")


def detect(file: InputFile, head: str) -> str | None:
    is_chat = '"messages"' in head and '"date"' in head and _ONE_CHAT.search(head)
    is_ours = head.lstrip().startswith("{") and (is_chat or _ACCOUNT.search(head))
    return "telegram" if is_ours else None


def read(file: InputFile) -> RawEntries:
    try:
        events = parse_events(file.chunks())
        next(events)
        yield from _container(file, events, {})
    except (ijson.JSONError, ArithmeticError):
        raise file.error("was cut off, or is not valid JSON") from None


def _container(
    file: InputFile, events: Events, owner: dict[str, Any], depth: int = 0
) -> RawEntries:
    """The account, a list of chats or a chat. Telegram writes a chat's name before its messages."""
    about: dict[str, Any] = {}
    for key, kind, value in children(events):
        if key == "messages" and kind == "start_array":
            is_saved = about.get("type") == "saved_messages"
            title = as_text(about.get("name")) or "Saved Messages" * is_saved
            chat = Chat(file, "telegram", title)
            for number, (_, *first) in enumerate(children(events), 1):
                message = as_dict(build_record(events, *first))
                place = ", ".join(filter(None, [file.name, title, f"message {number}"]))
                sender = (as_name(message.get("from_id")) or "").removeprefix("user")
                is_mine = is_saved or sender == as_name(owner.get("user_id"))
                yield from _message(file, chat, message, about.get("id"), is_mine, place)
        elif (key is None or key in _CHAT_LISTS) and kind.startswith("start_") and depth < 3:
            yield from _container(file, events, owner, depth + 1)
        else:
            about[key] = build_record(events, kind, value)
            if key == "personal_information":
                owner.update(as_dict(about[key]))
            elif not depth and kind.startswith("start_") and about.pop(key):
                yield Skipped("is a part of the export that holds no chats", f"{file.name}, {key}")


def _message(
    file: InputFile, chat: Chat, message: dict[str, Any], chat_id: Any, is_mine: bool, position: str
) -> RawEntries:
    text = "".join(map(_piece, as_items(message.get("text"))))
    if message.get("type") == "service":
        yield Skipped(NOTICE, position)
        return
    if has_media := any(key in message for key in _MEDIA):
        yield Skipped(ATTACHMENT, position)
    if not (time := _time(file, message)):
        yield Skipped("has no time", position)
    elif text.strip():
        sender = as_text(message.get("from")) or as_name(message.get("from_id")) or "unknown"
        # Forwarded words are not the sender's own.
        if "forwarded_from" in message:
            sender, is_mine = as_text(message["forwarded_from"]) or "unknown", False
        identity = chat_id, message.get("id"), text
        yield chat.turn(text, "user" if is_mine else sender, time, identity, position)
    elif not has_media:
        yield Skipped(NO_TEXT, position)


def _piece(piece: Any) -> str:
    text, href = (as_text(as_dict(piece).get(key)) for key in ("text", "href"))
    return as_text(piece) or (f"{text} ({href})" if href else text)


def _time(file: InputFile, message: dict[str, Any]) -> datetime | None:
    """Older exports have only the local time."""
    local = parse_timestamp(message.get("date"))
    exact = parse_timestamp(message.get("date_unixtime"))
    return exact or (local and local.replace(tzinfo=file.options.zone))
