"""A project's earlier turns as the hooks show them: only what still holds."""

from dataclasses import dataclass
from itertools import chain
from typing import Self

from app.cli.hooks.conventions import (
    REVERSAL_WORDS,
    Json,
    Reversal,
    find_reversals,
    rule_in,
    rule_signs,
)
from app.cli.hooks.server import Server
from app.cli.local_time import day
from app.core.text.citations import origin_label
from app.core.text.inert import inert_line

SURVEYED = 100
PASSAGE_CHARS = 800


@dataclass(frozen=True)
class History:
    turns: list[Json]  # the user's, and not all of them in a long history
    with_facts: set[int]
    reversals: list[Reversal]

    @classmethod
    def survey(cls, server: Server, namespace: str, known: list[Json]) -> Self:
        """`known` are memories that the caller has at hand."""
        stated = own_turns(server, namespace, with_facts=True)
        searched = turns_with(REVERSAL_WORDS, server, namespace)
        turns = [
            turn
            for turn in distinct(stated, known, searched)
            if turn["speaker"] == "user" and not turn["related_user"]
        ]
        with_facts = {turn["id"] for turn in stated}
        return cls(turns, with_facts, find_reversals(turns, with_facts))

    def signs(self, memory: Json) -> int:
        return rule_signs(memory, memory["id"] in self.with_facts)

    def current(self, hits: list[Json]) -> list[Json]:
        """The turn that took a convention back stands in its place."""
        for reversal in sorted(self.reversals, key=lambda reversal: reversal.memory["occurred_at"]):
            kept = []
            for hit in hits:
                if not (hit["speaker"] and reversal.overrules(hit, hit["passage"])):
                    kept.append(hit)
                elif hit["speaker"] == "user":
                    kept.append(reversal.memory | {"relevance": hit["relevance"]})
                    if rest := reversal.spares(current_passage(hit)):
                        kept.append(_saying(hit, rest))
            hits = kept
        return distinct([hit for hit in hits if not hit["superseded_by"]])


def own_turns(server: Server, namespace: str, with_facts: bool = False) -> list[Json]:
    """A recall with no query, because a listing would not mark what is outdated."""
    options = {"limit": SURVEYED, "skip_chatter": True, "track_access": False}
    found = server.post("/recall", _users_in(namespace) | options | {"with_facts": with_facts})
    return list(found["memories"])


def turns_with(words: str, server: Server, namespace: str) -> list[Json]:
    """The user's turns that hold any of the words, however old they are."""
    search = {"query": words, "match": "any", "limit": SURVEYED, "snippet_words": 1}
    found = server.post("/search", _users_in(namespace) | search)["memories"]
    return [_saying(turn, turn["content"]) | {"relevance": 0} for turn in found]


def _users_in(namespace: str) -> Json:
    return {"namespace": namespace, "scope": "self", "speaker": "user"}


def _saying(memory: Json, text: str) -> Json:
    shown = {"content": text, "passage": text[:PASSAGE_CHARS], "passage_start": 0}
    return memory | shown | {"outdated": []}


def distinct(*lists: list[Json]) -> list[Json]:
    first: dict[int, Json] = {}
    for memory in chain(*lists):
        first.setdefault(memory["id"], memory)
    return list(first.values())


def line(memory: Json, text: str) -> str:
    said = ": ".join(filter(None, [memory["speaker"], text]))
    return f"- [#{memory['id']}, {day(memory['occurred_at'])}] {inert_line(said)}"


def rule_of(memory: Json) -> str:
    text = current_passage(memory)
    return rule_in(text) if memory["speaker"] == "user" else text


def current_passage(memory: Json) -> str:
    """With what replaced them in place of the words that no longer hold."""
    content, at = memory["content"], memory["passage_start"]
    end = at + len(memory["passage"])
    pieces = [origin_label(memory), "…" * bool(at)]
    for part in memory["outdated"]:
        if part["start"] < end and part["end"] > at:
            pieces += [content[at : part["start"]], f"[outdated; later: {part['replacement']}]"]
            at = part["end"]
    return "".join([*pieces, content[at:end], "…" * bool(content[end:].strip())])
