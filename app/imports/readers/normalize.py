"""What a reader found, made into memories: masked, split and trimmed to the limits."""

import hashlib
import json
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from app.core.errors import Invalid
from app.core.inputs import parse
from app.core.text.clean import clean
from app.core.text.secrets import mask_secrets
from app.imports.readers.coerce import as_name, as_text, non_empty
from app.imports.readers.files import TOO_LARGE
from app.imports.readers.json_repair import OVERSIZED
from app.imports.readers.models import NO_TEXT, Item, RawMemory, Skipped
from app.memories.schemas import NewMemory, encode_metadata
from app.settings import Settings

_MAX_NAME = 255
_NAMES = ("related_user", "related_wallet", "namespace", "speaker", "session", "key", "source_id")


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:24]


def conversation_fields(source: str, id: Any, title: Any, start: datetime | None) -> dict[str, Any]:
    """What the turns of a conversation share. A title can be changed, so it identifies last."""
    return {
        "source": source,
        "session": as_name(id) or digest(start or as_text(title)),
        "metadata": non_empty(conversation=as_text(title)),
    }


def normalize(
    raw: RawMemory, settings: Settings, *, mask: bool, from_chat: bool = False
) -> Iterator[Item | Skipped]:
    if OVERSIZED in raw.content:
        yield Skipped(TOO_LARGE, raw.position)
        return
    masker = _Masker(mask)
    masker.count = raw.masked
    content = masker.text(raw.content)
    if not content or content.isspace():
        yield Skipped(NO_TEXT, raw.position)
        return
    given = raw.fields
    if not given.get("occurred_at"):
        given = given | {"metadata": given.get("metadata", {}) | {"dated_by": "import"}}
    fields = _apply_limits(given, settings, masker)
    if "source_id" not in fields and "occurred_at" not in fields:
        content = unicodedata.normalize("NFC", content)
        # With an id, a second import is a replay, which revives no superseded fact.
        fields["source_id"] = digest(_Masker(mask).text(raw.context), content)
    for number, part in enumerate(split(content, settings.max_content_chars), 1):
        try:
            memory = parse(NewMemory, _for_part(fields, number) | {"content": part})
        except Invalid as error:
            yield Skipped(str(error), raw.position)
            return
        if number == 1:
            yield Item(memory, raw.position, raw.ref, masker.count, raw.known_by_id, from_chat)
        else:
            yield Item(
                memory, f"{raw.position}, part {number}", None, 0, raw.known_by_id, from_chat
            )


def split(text: str, limit: int) -> Iterator[str]:
    """At a paragraph, line, sentence or word if one ends near the limit."""
    start = 0
    while start < len(text):
        end = start + limit
        if end < len(text):
            for gap in ("\n\n", "\n", ". ", "。", " "):
                if (found := text.rfind(gap, start + limit // 2, end)) >= 0:
                    end = found + len(gap)
                    break
        if not text[start:end].isspace():
            yield text[start:end]
        start = end


def _for_part(fields: dict[str, Any], number: int) -> dict[str, Any]:
    if number == 1:
        return fields
    # With the key, each part would replace the one before.
    rest = {name: value for name, value in fields.items() if name not in ("key", "summary")}
    return rest | {"source_id": f"{fields.get('source_id', '')[:1980]}#{number}"}


class _Masker:
    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self.count = 0

    def text(self, text: str, label: str = "") -> str:
        """A label such as `password` can be what shows that the text is a credential."""
        text = clean(text)
        if not self.enabled:
            return text
        prefix = f"{label}: " if label else ""
        text, count = mask_secrets(prefix + text)
        self.count += count
        return text.removeprefix(prefix)

    def value(self, value: Any, levels: int, label: str = "") -> Any:
        """Below the last level allowed, a value is kept as JSON text."""
        if isinstance(value, dict | list) and levels < 1:
            value = json.dumps(value, ensure_ascii=False, default=lambda _: None)
        if isinstance(value, dict):
            named = ((self.text(key), item) for key, item in value.items())
            return {key: self.value(item, levels - 1, key[-40:]) for key, item in named}
        if isinstance(value, list):
            return [self.value(item, levels - 1) for item in value]
        if isinstance(value, str):
            return self.text(value, label)
        return value if isinstance(value, int | float) else None


def _apply_limits(given: dict[str, Any], settings: Settings, masker: _Masker) -> dict[str, Any]:
    fields = {name: value for name, value in given.items() if value not in (None, "", OVERSIZED)}
    for name in fields.keys() & _NAMES:
        fields[name] = _shorten(fields[name], 2000 if name == "source_id" else _MAX_NAME)
    for name, limit in (("summary", settings.max_summary_chars), ("source", 2000)):
        if name in fields:
            fields[name] = masker.text(fields[name])[:limit]
    for name in ("tags", "concepts"):
        if name in fields:
            labels = (masker.text(label).strip()[:_MAX_NAME] for label in fields[name])
            fields[name] = list(dict.fromkeys(filter(None, labels)))[: settings.max_tags]
    if "metadata" in fields:
        metadata = masker.value(fields["metadata"], settings.max_metadata_depth)
        fields["metadata"] = _trim(metadata, settings.max_metadata_bytes)
    return fields


def _shorten(name: str, limit: int) -> str:
    """Two long names that begin alike stay different."""
    return name if len(name) <= limit else f"{name[: limit - 25]}~{digest(name)}"


def _trim(metadata: dict[str, Any], budget: int) -> dict[str, Any]:
    """Leaves out the largest values, and says so."""
    if len(encode_metadata(metadata).encode()) <= budget:
        return metadata
    note = {"trimmed_on_import": True}
    budget -= len(encode_metadata(note))
    sizes = {key: len(encode_metadata({key: value}).encode()) for key, value in metadata.items()}
    kept = {}
    for key in sorted(sizes, key=sizes.__getitem__):
        if (budget := budget - sizes[key]) >= 0:
            kept[key] = metadata[key]
    return kept | note
