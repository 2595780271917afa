"""A Slack export: a folder for each conversation, with a JSON file for each day."""

import html
import re
from collections.abc import Iterable, Mapping
from typing import Any

from app.imports.readers.coerce import as_dict, as_items, as_text, join_texts
from app.imports.readers.dates import parse_timestamp
from app.imports.readers.files import InputFile
from app.imports.readers.json_stream import Record, records
from app.imports.readers.models import NO_TEXT, RawEntries, Skipped
from app.imports.readers.turns import ATTACHMENT, NOTICE, Chat

USER_LISTS = ("users.json", "org_users.json")
_TIMESTAMP = re.compile(r'"ts"\s*:\s*"\d{9,10}\.\d{6}"')
_MESSAGE = re.compile(r'"type"\s*:\s*"message"')
_MARKUP = re.compile(r"<([^<>|]{1,2000})(?:\|([^<>]{0,2000}))?>")
_SPOKEN = (None, "bot_message", "me_message", "thread_broadcast", "file_share", "file_comment")


def detect(file: InputFile, head: str) -> str | None:
    is_day = re.match(r"\s*\[\s*\{", head) and _TIMESTAMP.search(head) and _MESSAGE.search(head)
    return "slack" if is_day else None


def read_names(files: Iterable[InputFile]) -> dict[str, str]:
    users = (as_dict(r.value) for file in files for r in records(file) if isinstance(r, Record))
    return {as_text(u.get("id")): _name(as_dict(u.get("profile"))) or _name(u) for u in users}


def _name(profile: dict[str, Any]) -> str:
    names = (as_text(profile.get(key)) for key in ("real_name", "display_name", "name"))
    return next(filter(None, names), "")


def read(file: InputFile, names: Mapping[str, str] | None = None) -> RawEntries:
    names, channel = names or {}, file.path.parent.name
    chat = Chat(file, "slack", channel and f"#{channel}")
    for record in records(file):
        if isinstance(record, Skipped):
            yield record
            continue
        message, position = as_dict(record.value), record.position(file, "message")
        typed, cards = join_texts([message.get("text")]), as_items(message.get("attachments"))
        written = typed or join_texts(as_dict(one).get("fallback") for one in cards)
        if message.get("subtype") not in _SPOKEN:
            yield Skipped(NOTICE, position)
            continue
        unread = [*as_items(message.get("files")), *(cards if typed else [])]
        attached = [Skipped(ATTACHMENT, position)] * len(unread)
        yield from attached
        if not (time := parse_timestamp(message.get("ts"))):
            yield Skipped("has no time", position)
        elif written:
            user = as_text(message.get("user"))
            speaker = names.get(user) or _name(as_dict(message.get("user_profile")))
            speaker = speaker or as_text(message.get("username")) or user or "bot"
            began = parse_timestamp(message.get("thread_ts"))
            thread = f"{chat.session_at(began)}-thread" if began else ""
            identity = message["ts"], user, written
            speaker = "user" if user and user == file.options.me else speaker
            yield chat.turn(_plain(written, names), speaker, time, identity, position, thread)
        elif not attached:
            yield Skipped(NO_TEXT, position)


def _plain(text: str, names: Mapping[str, str]) -> str:
    """Mentions and links, as Slack shows them."""

    def shown(found: re.Match[str]) -> str:
        target, label = found[1], found[2]
        if target[0] in "@#":
            return target[0] + (names.get(target[1:]) or label or target[1:])
        if target[0] == "!":
            return label or f"@{target[1:]}"
        target = re.sub("^(?:mailto|tel):", "", target)
        return f"{label} ({target})" if label and label not in target else target

    return re.sub("&(?:amp|lt|gt);", lambda e: html.unescape(e[0]), _MARKUP.sub(shown, text))
