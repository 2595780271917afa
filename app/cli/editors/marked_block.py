"""The block of a repository's memories that `reverie sync` keeps in an instruction file."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from app.cli import output
from app.cli.api.client import Client
from app.cli.user_file import UserFile, inside
from app.core.errors import SetupError
from app.core.text.secrets import mask_secrets

BEGIN, END = "<!-- reverie:begin -->", "<!-- reverie:end -->"
HEADING = "## Project memory"
NOTICE = "Notes kept in Reverie. `reverie sync` rewrites this block, so edits here are lost."
EMPTY = [BEGIN, HEADING, "", NOTICE, END]
USUAL_FILES = ("CLAUDE.md", "AGENTS.md")
_FENCE = re.compile(r" {0,3}(`{3,}(?!.*`)|~{3,})")


def usual_files(root: Path) -> list[Path]:
    """Those that have the block; or else the first that exists; or else a new CLAUDE.md."""
    present = [inside(root, name) for name in USUAL_FILES if (root / name).exists()]
    marked = [path for path in present if has_block(path)]
    return marked or present[:1] or [inside(root, USUAL_FILES[0])]


def has_block(path: Path) -> bool:
    return bool(_markers(UserFile(path).text)[0])


def block_lines(client: Client, namespace: str, limit: int) -> list[str]:
    here = {"namespace": namespace, "scope": "self"}
    facts = [fact for fact in _pages(client, "facts", here) if not fact["related_user"]]
    partly_ended = {fact["memory_id"] for fact in facts if fact["valid_until"]}
    memories = _pages(client, "memories", here | {"current_only": True, "order": "importance"})
    whole = (m for m in memories if _is_project_note(m) and m["id"] not in partly_ended)
    notes = {memory["id"]: memory["content"] for memory in islice(whole, limit)}
    # The file is committed, so of a conversation only its rules and pinned facts go in.
    quotes = {
        fact["text"]: fact["memory_id"]
        for fact in sorted(facts, key=lambda fact: fact["kind"] != "instruction")
        if fact["pinned"] or (fact["kind"] == "instruction" and not fact["maybe_superseded_by"])
        if not fact["valid_until"]
        if fact["memory_id"] not in notes
    }
    chosen = [*notes.items(), *((memory_id, text) for text, memory_id in quotes.items())]
    # In order of storing, so that a change makes a small diff.
    lines = [f"- {_inert(text)}" for _, text in sorted(chosen[:limit])]
    return [BEGIN, HEADING, "", NOTICE, "", *lines, END] if lines else EMPTY


def with_block(file: UserFile, lines: list[str]) -> str:
    """The file's text, unchanged outside the block."""
    text, block = file.text, file.newline.join(lines)
    markers, fence_left_open = _markers(text)
    if [marker for marker, _ in markers] == [BEGIN, END]:
        return text[: markers[0][1]] + block + text[markers[1][1] + len(END) :]
    if markers:
        raise SetupError(
            f"{file.path} was left alone: it must hold {BEGIN} and then {END}, once each, "
            "or neither."
        )
    if fence_left_open:
        raise SetupError(f"{file.path} was left alone: close its last code fence first.")
    gap = file.newline * (0 if not text else 1 if text.endswith("\n") else 2)
    return text + gap + block + file.newline


def _markers(text: str) -> tuple[list[tuple[str, int]], bool]:
    """Each marker that has a line to itself, outside code fences, and where it starts."""
    found, fence = [], ""
    for line in re.finditer(r"[^\r\n]+", text):
        words = line[0].strip()
        if fence:
            fence = "" if words.startswith(fence) and not words.strip(fence[0]) else fence
        elif opened := _FENCE.match(line[0]):
            fence = opened[1]
        elif words in (BEGIN, END):
            found.append((words, line.start() + line[0].index(words)))
    return found, bool(fence)


def _pages(client: Client, name: str, query: dict[str, Any]) -> Iterator[dict[str, Any]]:
    cursor = None
    while True:
        page = client.get(f"/{name}", query | {"limit": 100, "cursor": cursor})
        yield from page[name]
        if not (cursor := page["next_cursor"]):
            return


def _is_project_note(memory: dict[str, Any]) -> bool:
    """The file is committed, so conversations, dreams of them and end users' memories stay out."""
    is_turn = memory["speaker"] and memory["session"]
    return not (is_turn or memory["derived_from"] or memory["related_user"])


def _inert(content: str) -> str:
    """One line that opens no comment or tag, and imports no file as `@path` would."""
    text, _ = mask_secrets(content)
    line = re.sub(r"<(?=[!/?A-Za-z])", "&lt;", output.one_line(text))
    return re.sub(r"(?<![^\W_])@", "&#64;", line).replace("-->", "--&gt;")
