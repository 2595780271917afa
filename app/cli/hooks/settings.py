"""Our hooks in Claude Code's or Codex's settings, beside whatever else is there."""

import re
import shlex
from pathlib import Path
from typing import Any, Literal

from app.cli import output
from app.cli.editors.json_file import JsonFile
from app.cli.editors.mcp_entry import claude_code_folder, codex_folder
from app.cli.user_file import inside

Agent = Literal["claude-code", "codex"]
EVENTS: dict[str, dict[str, Any]] = {
    "SessionStart": {"timeout": 10},
    "UserPromptSubmit": {"timeout": 10},
    "Stop": {"timeout": 60, "async": True},
    "SessionEnd": {"timeout": 10},
}
_CODEX_EVENTS = EVENTS | {"SessionEnd": {"timeout": 3}}  # it warns of any more
_OURS = re.compile(r"(?:\breverie(?:\.exe)?['\"]?| -m app\.cli) hooks run$")


def settings_file(project: Path | None, agent: Agent = "claude-code") -> JsonFile:
    if agent == "codex":
        path = inside(project, ".codex/hooks.json") if project else codex_folder() / "hooks.json"
        return JsonFile(path, in_project=bool(project))
    if project:
        # The personal one: the command holds a path of this machine.
        return JsonFile(inside(project, ".claude/settings.local.json"), in_project=True)
    return JsonFile(claude_code_folder() / "settings.json")


def install(file: JsonFile, agent: Agent) -> str:
    hook = {"type": "command", "command": shlex.join([*output.command(), "hooks", "run"])}
    events = file.section(file.data, "hooks", {})
    for event, options in (_CODEX_EVENTS if agent == "codex" else EVENTS).items():
        groups = file.section(events, event, [])
        if _ours(groups) != [hook | options]:
            groups[:] = [*_without_ours(groups), {"hooks": [hook | options]}]
    return file.save()


def uninstall(file: JsonFile) -> str:
    if not (ours := installed(file)):
        return f"{file.path} has no hooks of Reverie's."
    events = file.data["hooks"]
    for event in ours:
        events[event] = _without_ours(events[event])
        if not events[event]:
            del events[event]
    if not events:
        del file.data["hooks"]
    return file.save()


def installed(file: JsonFile) -> dict[str, str]:
    """The command for each event that has one of ours."""
    events = file.section(file.data, "hooks", {})
    return {event: hook["command"] for event, groups in events.items() for hook in _ours(groups)}


def _ours(groups: Any) -> list[dict[str, Any]]:
    return [
        hook
        for group in _items(groups)
        if isinstance(group, dict)
        for hook in _items(group.get("hooks"))
        if isinstance(hook, dict) and _OURS.search(str(hook.get("command")))
    ]


def _without_ours(groups: list[Any]) -> list[Any]:
    kept = []
    for group in groups:
        if not (ours := _ours([group])):
            kept.append(group)
        elif others := [hook for hook in group["hooks"] if hook not in ours]:
            kept.append(group | {"hooks": others})
    return kept


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
