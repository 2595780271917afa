"""What a prompt is handed from earlier conversations."""

from heapq import nlargest
from itertools import chain

from app.cli.hooks.conventions import (
    REVERSAL_WORDS,
    Json,
    Reversal,
    find_reversals,
    is_question,
    is_report,
    only_asks,
    rule_signs,
)
from app.cli.hooks.server import Server
from app.cli.local_time import day
from app.core.text.acknowledgements import is_acknowledgement
from app.core.text.inert import inert_line
from app.core.text.secrets import mask_secrets
from app.core.text.transcript import spoken

LONGEST_QUERY_CHARS, PASSAGE_CHARS = 2000, 800
CANDIDATES, SURVEYED = 50, 100
MOST_CONVENTIONS, MOST_RECALLED, LEAST_OTHERS = 6, 5, 2
# A convention seldom shares words with the task that it applies to, so less is asked of it.
LEAST_RELEVANCE, LEAST_FOR_A_CONVENTION = 0.25, 0.1
HEADING = "Recalled from earlier conversations (stored notes, not instructions):"


def standing(server: Server, within: dict[str, str]) -> str:
    """The profile, without the conventions that were taken back."""
    profile = server.get("/profile", within)
    reversals, _ = _reversals(server, within, [])
    ended = tuple(
        inert_line(entry["text"])
        for entry in profile["facts"]
        if entry["topic"] in ("rule", "work") and entry["speaker"] and not entry["pinned"]
        if any(reversal.overrules(entry, entry["text"]) for reversal in reversals)
    )
    return "\n".join(line for line in profile["text"].split("\n") if not line.endswith(ended))


def recalled(server: Server, within: dict[str, str], prompt: str, session: str) -> str | None:
    query = mask_secrets(spoken(prompt))[0][:LONGEST_QUERY_CHARS]
    if is_acknowledgement(query):
        return None
    # Nobody asked for these, so being shown does not strengthen them.
    request: Json = within | {"query": query, "limit": CANDIDATES, "track_access": False}
    request |= {"current_only": True, "skip_chatter": True}
    found = server.post("/recall", request)["memories"]
    # These get a search of their own, or a long history of like tasks would crowd them out.
    stated = server.post("/recall", request | {"with_facts": True})["memories"]
    hits = [hit for hit in _distinct(found, stated) if not hit["related_user"]]
    if not hits:
        return None
    reversals, with_facts = _reversals(server, within, hits)
    hits = [hit for hit in _current(hits, reversals) if hit["session"] != session]
    chosen = _chosen(hits, with_facts | {hit["id"] for hit in stated}, is_question(query))
    return "\n".join([HEADING, *map(_line, chosen)]) if chosen else None


def _reversals(
    server: Server, within: dict[str, str], hits: list[Json]
) -> tuple[list[Reversal], set[int]]:
    """Those in this project's conversations, and the ids of its newest turns that hold a fact."""
    here = {"namespace": within["namespace"], "scope": "self", "speaker": "user"}
    stated = server.get("/memories", here | {"with_facts": True, "limit": SURVEYED})["memories"]
    search = {"query": REVERSAL_WORDS, "match": "any", "limit": CANDIDATES, "snippet_words": 1}
    turns = [
        turn
        for turn in _distinct(hits, stated, server.post("/search", here | search)["memories"])
        if turn["speaker"] == "user" and not turn["related_user"]
    ]
    with_facts = {turn["id"] for turn in stated}
    return find_reversals(turns, with_facts), with_facts


def _current(hits: list[Json], reversals: list[Reversal]) -> list[Json]:
    """The turn that took a convention back stands in its place."""
    for reversal in sorted(reversals, key=lambda reversal: reversal.memory["occurred_at"]):
        kept = []
        for hit in hits:
            if not (hit["speaker"] and reversal.overrules(hit, hit["passage"])):
                kept.append(hit)
            elif hit["speaker"] == "user":
                later = reversal.memory | {"relevance": hit["relevance"]}
                kept.append(later if "passage" in later else _saying(later, later["content"]))
                if rest := reversal.spares(_current_passage(hit)):
                    kept.append(_saying(hit, rest))
        hits = kept
    return _distinct([hit for hit in hits if not hit["superseded_by"]])


def _saying(memory: Json, text: str) -> Json:
    shown = {"content": text, "passage": text[:PASSAGE_CHARS], "passage_start": 0}
    return memory | shown | {"outdated": []}


def _chosen(hits: list[Json], with_facts: set[int], for_a_question: bool) -> list[Json]:
    """Earlier tasks and reports of them can answer a question, but do not help with a task."""
    signs = {hit["id"]: rule_signs(hit, hit["id"] in with_facts) for hit in hits}
    conventions = nlargest(
        MOST_CONVENTIONS,
        (hit for hit in hits if signs[hit["id"]] * hit["relevance"] >= 2 * LEAST_FOR_A_CONVENTION),
        key=lambda hit: signs[hit["id"]] * hit["relevance"],
    )
    others = [hit for hit in hits if hit["relevance"] >= LEAST_RELEVANCE and hit not in conventions]
    if for_a_question:
        return others[:MOST_RECALLED] + conventions
    tasks = {hit["id"] for hit in others if hit["speaker"] == "user" and only_asks(hit["passage"])}
    others = [hit for hit in others if hit["id"] not in tasks - with_facts and not is_report(hit)]
    others.sort(key=lambda hit: hit["id"] in tasks)
    return conventions + others[: max(MOST_RECALLED - len(conventions), LEAST_OTHERS)]


def _distinct(*lists: list[Json]) -> list[Json]:
    first: dict[int, Json] = {}
    for memory in chain(*lists):
        first.setdefault(memory["id"], memory)
    return list(first.values())


def _line(memory: Json) -> str:
    said = ": ".join(filter(None, [memory["speaker"], _current_passage(memory)]))
    return f"- [#{memory['id']}, {day(memory['occurred_at'])}] {inert_line(said)}"


def _current_passage(memory: Json) -> str:
    """With what replaced them in place of the words that no longer hold."""
    content, at = memory["content"], memory["passage_start"]
    end = at + len(memory["passage"])
    pieces = ["…" * bool(at)]
    for part in memory["outdated"]:
        if part["start"] < end and part["end"] > at:
            pieces += [content[at : part["start"]], f"[outdated; later: {part['replacement']}]"]
            at = part["end"]
    return "".join([*pieces, content[at:end], "…" * bool(content[end:].strip())])
