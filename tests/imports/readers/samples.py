"""A small invented file for each format, and ways to pack and read them."""

import io
import json
import sqlite3
import tarfile
import tempfile
import zipfile
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import zstandard

from app.imports.readers.models import FileEnd, Item, LinkItem, ReadOptions, Skipped
from app.imports.readers.pipeline import read
from app.settings import Settings

SETTINGS = Settings()
MARCH_1 = datetime(2026, 3, 1, 9, tzinfo=UTC)
WHEN = "2026-03-01T09:00:00Z"


@dataclass
class Result:
    format: str
    entries: list

    def of(self, kind):
        return [entry for entry in self.entries if isinstance(entry, kind)]

    @property
    def memories(self):
        return [item.memory for item in self.of(Item)]

    @property
    def texts(self):
        return [memory.content for memory in self.memories]

    @property
    def turns(self):
        return [(memory.speaker, memory.content) for memory in self.memories]

    @property
    def reasons(self):
        return [skipped.reason for skipped in self.of(Skipped)]

    @property
    def links(self):
        return [(x.source_ref, x.target_ref, x.type, x.strength) for x in self.of(LinkItem)]


def as_bytes(data):
    if isinstance(data, list | dict):
        data = json.dumps(data, indent=1)
    return data.encode() if isinstance(data, str) else data


def load(data, name="upload", settings=SETTINGS, **options):
    with tempfile.TemporaryFile() as file:
        file.write(as_bytes(data))
        with read(file, name, ReadOptions(**options), settings) as reading:
            return Result(reading.format, [e for e in reading if not isinstance(e, FileEnd)])


def jsonl(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), as_bytes(data), compression)
    return buffer.getvalue()


def tar_zst(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(as_bytes(data))
            archive.addfile(entry, io.BytesIO(as_bytes(data)))
    return zstandard.compress(buffer.getvalue())


def said(role, *parts, **more):
    return {"author": {"role": role}, "content": {"content_type": "text", "parts": parts}} | more


def chat(*messages, id="c1", **more):
    """A ChatGPT conversation with no branches."""
    mapping = {f"{id}-0": {"message": None, "parent": None}}
    for n, message in enumerate(messages, 1):
        timed = {"create_time": MARCH_1.timestamp() + n} | message
        mapping[f"{id}-{n}"] = {"message": timed, "parent": f"{id}-{n - 1}"}
    start = {"id": id, "title": "Trip", "create_time": MARCH_1.timestamp()}
    return start | {"mapping": mapping, "current_node": f"{id}-{len(messages)}"} | more


def activity(title, time=WHEN, answer=None, **more):
    entry = {"header": "Gemini Apps", "title": title, "time": time, "products": ["Gemini Apps"]}
    return entry | ({"safeHtmlItem": [{"html": answer}]} if answer else {}) | more


def activity_page(*entries):
    cells = "".join(
        '<div class="outer-cell mdl-cell"><div class="mdl-grid"><div class="header-cell">'
        f'<p>Gemini Apps<br></p></div><div class="content-cell mdl-cell">{title}<br>{time}<br>'
        f'{answer}</div><div class="content-cell"><b>Products:</b><br>Gemini Apps</div></div></div>'
        for title, time, answer in entries
    )
    return f"<html><head><style>.outer-cell {{}}</style></head><body>{cells}</body></html>"


def brain_files():
    """brain.db as it is while Clude runs: the second row and the link are only in the log."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(sqlite3.connect(Path(folder, "brain.db"))) as db,
    ):
        db.executescript(f"""
            PRAGMA page_size = 512; PRAGMA journal_mode = WAL;
            CREATE TABLE memories (id TEXT, memory_type, content, tags, metadata, created_at);
            CREATE TABLE links (source_id, target_id, bond_type, strength);
            INSERT INTO memories VALUES
                ('clude-0a', 'semantic', 'Zoë rows', '["sport"]', '{{"n": 1}}', '{WHEN}');
            PRAGMA wal_checkpoint(TRUNCATE);
            INSERT INTO memories VALUES ('clude-0b', 'episodic', 'Won', NULL, NULL, '{WHEN}');
            INSERT INTO links VALUES ('clude-0b', 'clude-0a', 'supports', 0.8);
        """)
        return {name: Path(folder, name).read_bytes() for name in ("brain.db", "brain.db-wal")}


CHATGPT = [chat(said("user", "Where is the café?"), said("assistant", "In Malmö."))]
CLAUDE = [
    {
        "uuid": "k1",
        "name": "Bread",
        "created_at": WHEN,
        "chat_messages": [
            {"uuid": "a", "sender": "human", "text": "Rye or crème?", "created_at": WHEN},
            {
                "uuid": "b",
                "sender": "assistant",
                "text": "",
                "content": [{"type": "thinking", "text": "Hm"}, {"type": "text", "text": "Rye."}],
            },
        ],
    }
]
GEMINI = [
    activity("Prompted And in Genève?", "2026-03-01T09:05:00Z", "<p>Rain &amp; wind.</p>"),
    activity("Prompted Weather in Oslo?", WHEN, "<ul><li>Snow</li><li>Ice</li></ul>"),
]
GEMINI_PAGE = activity_page(
    ("Prompted\xa0And in Genève?", "Mar 1, 2026, 1:05:00 AM PST", "<p>Rain &amp; wind.</p>"),
    ("Prompted\xa0Weather in Oslo?", "Mar 1, 2026, 1:00:00 AM PST", "<ul><li>Snow<li>Ice</ul>"),
)
CLUDE = {
    "version": 1,
    "connections": [{"source_id": 2, "target_id": 1, "type": "supports", "strength": 0.8}],
    "memories": [
        {"id": 1, "content": "Zoë rows", "summary": "Rows", "type": "semantic", "importance": 0.7}
        | {"tags": ["sport"], "created_at": WHEN, "decay_factor": 0.9, "source": "chat"},
        {"id": 2, "content": "Won the regatta", "created_at": WHEN, "access_count": 3},
    ],
    "meta": {"memory_count": 2},
}
MEMORY_PACK = {
    "pack/manifest.json": {"memorypack_version": "0.2", "record_count": 2},
    "pack/records.jsonl": jsonl(
        {"id": "r1", "kind": "procedural", "content": "Oil the oars", "created_at": WHEN}
        | {"embedding": [0.1, 0.2]},
        {"id": "r2", "kind": "semantic", "content": "c2VhbGVk", "encrypted": True, "nonce": "bg"},
    ),
    "pack/signatures.jsonl": jsonl({"record_hash": "sha256:00"}),
}
CLUDE_MARKDOWN = """# Clude Memory Export

> 2 memories

---

## Semantic (1)

- [0.70] Zoë rows

## Self Model (1)

- [0.90] I am brief
"""
PACK_MARKDOWN = """# Memory Pack: Boats

## [procedural] Oars

Oil the oars.

## Then

Dry them – slowly.

Tags: care, wood
Importance: 0.70

---
"""
MEMEX = {
    "version": 1,
    "exported_at": "2026-03-02 00:00:00",
    "memories": [
        {"id": 1, "tier": "L2", "project": "shop", "tags": "db,ops", "content": "Café uses WAL"}
        | {"source": None, "created_at": "2026-03-01 09:00:00", "metadata": '{"pr": 4}'}
        | {"expires_at": "2026-05-30 09:00:00", "content_hash": "ab"},
        {"id": 2, "tier": "L3", "project": "_global", "tags": None, "content": "Tabs"},
    ],
}
MEM0 = {
    "results": [
        {"id": "m-1", "memory": "Likes rosé", "hash": "ab", "metadata": None, "user_id": "ida"}
        | {"created_at": "2026-03-01T01:00:00-08:00", "updated_at": None, "agent_id": "chef"}
        | {"run_id": "r9", "categories": ["food"], "role": "user"}
    ]
}
MCP_MEMORY = jsonl(
    {"type": "entity", "name": "Zoë", "entityType": "person", "observations": ["Rows", "Sings"]},
    {"type": "entity", "name": "Brel", "entityType": "company", "observations": []},
    {"type": "relation", "from": "Zoë", "to": "Brel", "relationType": "works_at"},
)
NOTES = """# Zoë

She moved to Malmö
in the spring.

## Food

- No peanuts
- Likes rye
  - but not seeded
"""
CSV = """content,tags,importance,date
"Zoë rows, often","sport,water",0.7,2026-03-01 09:00
Likes rye,food,0.25,2026-03-14
"""
RECORDS = jsonl(
    {"text": "Zoë rows", "tags": ["sport"], "importance": 0.7, "timestamp": WHEN},
    {"text": "Likes rye", "tags": ["food"], "importance": 0.25, "timestamp": "2026-03-14"},
)

TEXT_FILES = {
    "chatgpt.json": CHATGPT,
    "claude.json": CLAUDE,
    "gemini.json": GEMINI,
    "gemini.html": GEMINI_PAGE,
    "clude.json": CLUDE,
    "clude.md": CLUDE_MARKDOWN,
    "pack.md": PACK_MARKDOWN,
    "memex.json": MEMEX,
    "mem0.json": MEM0,
    "memory.jsonl": MCP_MEMORY,
    "notes.md": NOTES,
    "table.csv": CSV,
    "records.jsonl": RECORDS,
}


def text_of(name):
    data = TEXT_FILES[name]
    return data if isinstance(data, str) else json.dumps(data, indent=1, ensure_ascii=False)
