"""The conversations, memories and projects of a claude.ai data export."""

import io
from itertools import chain, pairwise
from typing import Any

from app.imports.readers.coerce import as_dict, as_items, as_name, as_text, join_texts, non_empty
from app.imports.readers.dates import parse_timestamp
from app.imports.readers.disk_dict import DiskDict
from app.imports.readers.documents.markdown import Paragraph, paragraphs
from app.imports.readers.files import TOO_LARGE
from app.imports.readers.json_repair import OVERSIZED
from app.imports.readers.models import RawEntries, RawMemory, Skipped
from app.imports.readers.normalize import conversation_fields
from app.imports.readers.turns import ATTACHMENT, OTHER_BRANCH

_SPEAKERS = {"human": "user", "user": "user", "assistant": "assistant"}


def conversation(chat: dict[str, Any], position: str) -> RawEntries:
    time = parse_timestamp(chat.get("created_at"))
    shared = conversation_fields("claude", chat.get("uuid"), chat.get("name"), time)
    number, branch = 0, _last_branch(chat)
    for number, value in enumerate(as_items(chat.get("chat_messages")), 1):
        message, place = as_dict(value), f"{position}, message {number}"
        time = parse_timestamp(message.get("created_at")) or time
        if value == OVERSIZED:
            yield Skipped(TOO_LARGE, place)
        elif branch and (uuid := as_name(message.get("uuid"))) and not branch.get(uuid):
            yield Skipped(OTHER_BRANCH, place)
        elif speaker := _SPEAKERS.get(as_text(message.get("sender")).strip().lower()):
            source_id = as_name(message.get("uuid")) or str(number)
            turn = {"speaker": speaker, "source_id": source_id, "occurred_at": time}
            yield from _message(message, place, shared | turn)
        else:
            yield Skipped("is not from the user or the assistant", place)
    if not number:
        yield Skipped("has no messages", position)


def _last_branch(chat: dict[str, Any]) -> DiskDict | None:
    """The messages that lead to the last one shown. None if the export does not link them."""
    parents, last, is_linked = DiskDict(), None, False
    for message in map(as_dict, as_items(chat.get("chat_messages"))):
        parent = as_name(message.get("parent_message_uuid"))
        is_linked = is_linked or bool(parent)
        if uuid := as_name(message.get("uuid")):
            # One that names no parent follows the message before it.
            parents.add(uuid, [parent or last])
            last = uuid
    current = as_name(chat.get("current_leaf_message_uuid"))
    key, branch = current if parents.get(current) else last, DiskDict()
    while (found := parents.get(key)) and branch.add(key, True):
        (key,) = found
    return branch if is_linked else None


def _message(message: dict[str, Any], position: str, fields: dict[str, Any]) -> RawEntries:
    blocks = list(map(as_dict, as_items(message.get("content"))))
    spoken = join_texts(block.get("text") for block in blocks if block.get("type") == "text")
    spoken = spoken or join_texts([message.get("text")])
    # A long paste becomes an attachment, and may be all that the message holds.
    attached = list(map(as_dict, as_items(message.get("attachments"))))
    pasted = join_texts(file.get("extracted_content") for file in attached)
    yield RawMemory(spoken or pasted, position, fields)
    if spoken and pasted:
        yield RawMemory(pasted, position, fields | {"source_id": f"{fields['source_id']}:pasted"})
    for number, block in enumerate(blocks, 1):
        written = as_dict(block.get("input")) if block.get("name") == "artifacts" else {}
        if text := as_text(written.get("content")):
            own = {"source_id": f"{fields['source_id']}:artifact {number}"}
            yield RawMemory(join_texts([written.get("title"), text]), position, fields | own)
        elif block.get("type") != "text":
            yield Skipped("is reasoning, or a tool's work", position)
    read = {as_text(file.get("file_name")) for file in attached if file.get("extracted_content")}
    files = chain(attached, map(as_dict, as_items(message.get("files"))))
    for _ in {as_text(file.get("file_name")) for file in files} - read:
        yield Skipped(ATTACHMENT, position)


def memories(saved: dict[str, Any], position: str) -> RawEntries:
    fields: dict[str, Any] = {"source": "claude", "tags": ["saved-memory"]}
    yield from _markdown(saved.get("conversations_memory"), position, fields)
    for number, (key, text) in enumerate(as_dict(saved.get("project_memories")).items(), 1):
        about = {"metadata": {"project_id": key}}
        yield from _markdown(text, f"{position}, project {number}", fields | about)
    for number, value in enumerate(as_items(saved.get("memory_files")), 1):
        file = as_dict(value)
        path, time = as_text(file.get("path")), parse_timestamp(file.get("updated_at"))
        own = {"type": "semantic", "occurred_at": time, "metadata": non_empty(path=path)}
        yield RawMemory(as_text(file.get("content")), f"{position}, file {number}", fields | own)


def project(found: dict[str, Any], position: str) -> RawEntries:
    if found.get("is_starter_project"):
        yield Skipped("is the sample project that every account gets", position)
        return
    name = as_text(found.get("name"))
    fields = {
        "source": "claude",
        "tags": [name],
        "occurred_at": parse_timestamp(found.get("created_at")),
        "metadata": non_empty(project=name, project_id=as_name(found.get("uuid"))),
    }
    for key, kind in (("description", "semantic"), ("prompt_template", "procedural")):
        if text := as_text(found.get(key)).strip():
            source_id = f"{as_name(found.get('uuid')) or 'project'}:{key}"
            yield RawMemory(text, position, fields | {"type": kind, "source_id": source_id})
    for number, value in enumerate(as_items(found.get("docs")), 1):
        document = as_dict(value)
        own = non_empty(
            type="semantic",
            tags=[name, as_text(document.get("filename"))],
            source_id=as_name(document.get("uuid")),
            occurred_at=parse_timestamp(document.get("created_at")),
        )
        text = as_text(document.get("content", value))
        yield RawMemory(text, f"{position}, document {number}", fields | own)


def _markdown(text: Any, position: str, fields: dict[str, Any]) -> RawEntries:
    """A memory for each paragraph and bullet, with the headings above it as tags."""
    above: list[Paragraph] = []
    found = paragraphs(enumerate(io.StringIO(as_text(text), newline=None), 1))
    for block, following in pairwise(chain(found, [Paragraph(0, level=1)])):
        if block.level:
            above = [heading for heading in above if heading.level < block.level]
        # A heading with nothing under it is a note in itself.
        if block.level and not 0 < following.level <= block.level:
            above.append(block)
            continue
        headings = [heading.text for heading in above]
        path = " > ".join(headings)
        own = {
            "type": "semantic",
            "tags": [*fields["tags"], *headings],
            "metadata": fields.get("metadata", {}) | non_empty(heading=path),
        }
        yield RawMemory(block.text, f"{position}, line {block.line}", fields | own, context=path)
