"""What a conversation is handed when it starts: the profile, and the project's conventions."""

from app.cli.hooks.conventions import RULE_WORDS, Json, only_asks
from app.cli.hooks.history import History, line, own_turns, rule_of, turns_with
from app.cli.hooks.server import Server
from app.core.text.inert import inert_line

CONVENTION_CHARS = 5000  # Claude Code takes 10,000 from a hook
PERSONAL = ("health", "identity", "people")  # these always stay in the profile
HEADING = "What the user has laid down in this project, oldest first (stored notes):"


def standing(server: Server, within: dict[str, str]) -> str:
    profile, namespace = server.get("/profile", within), within["namespace"]
    turns = own_turns(server, namespace) + turns_with(RULE_WORDS, server, namespace)
    history = History.survey(server, namespace, turns)
    lines = _conventions(history)
    tasks = {turn["id"] for turn in history.turns if only_asks(turn["content"])}
    left_out = tuple(
        inert_line(entry["text"])
        for entry in profile["facts"]
        if entry["speaker"] and not entry["pinned"] and entry["topic"] not in PERSONAL
        if entry["id"] in lines or _is_task(entry, tasks) or _is_overruled(entry, history)
    )
    sections = [
        [row for row in section.split("\n") if not row.endswith(left_out)]
        for section in profile["text"].split("\n\n")
    ]
    sections.append([HEADING, *lines.values()])
    return "\n\n".join("\n".join(rows) for rows in sections if len(rows) > 1)


def _conventions(history: History) -> dict[int, str]:
    """By memory. When they do not all fit, the plainest and then the newest are kept."""
    turns = history.current(history.turns)
    turns.sort(key=lambda turn: (turn["occurred_at"], turn["id"]))
    lines, left = {}, CONVENTION_CHARS
    for turn in sorted(filter(history.signs, reversed(turns)), key=history.signs, reverse=True):
        if len(text := line(turn, rule_of(turn))) <= left:
            lines[turn["id"]] = text
            left -= len(text) + 1
    return {turn["id"]: lines[turn["id"]] for turn in turns if turn["id"] in lines}


def _is_task(entry: Json, tasks: set[int]) -> bool:
    """The fact models often take a coding task for a rule."""
    return entry["id"] in tasks and (entry["topic"] in ("rule", "work") or only_asks(entry["text"]))


def _is_overruled(entry: Json, history: History) -> bool:
    return any(reversal.overrules(entry, entry["text"]) for reversal in history.reversals)
