"""Reverie's entry in each editor's list of MCP servers. It runs `mcp-serve`, and holds no key."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from app.cli import config, output
from app.cli.editors.json_file import JsonFile
from app.cli.editors.toml_file import TomlFile
from app.cli.user_file import inside
from app.core.errors import SetupError

NAME = "reverie"


@dataclass(frozen=True)
class Editor:
    title: str
    folder: Path
    user_file: Path
    project_file: str | None
    section: str = "mcpServers"
    kind: type[JsonFile] = JsonFile
    names_transport: bool = False

    @property
    def is_installed(self) -> bool:
        return self.folder.is_dir() or self.user_file.exists()


def claude_code_folder() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")


def codex_folder() -> Path:
    return Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")


def _settings_folder() -> Path:
    """Where desktop programs keep theirs."""
    support = Path.home() / "Library/Application Support"
    return support if sys.platform == "darwin" else config.path().parent.parent


def _claude_desktop_file() -> Path:
    """Installed from MSIX, it reads its package's own file, or the usual one if it has none."""
    folders = [_settings_folder() / "Claude"]
    if local := os.environ.get("LOCALAPPDATA"):
        folders[:0] = sorted(Path(local).glob("Packages/Claude_*/LocalCache/Roaming/Claude"))
    files = [folder / "claude_desktop_config.json" for folder in folders]
    return next((file for file in files if file.exists()), files[0])


def editors() -> dict[str, Editor]:
    home = Path.home()
    claude_file = Path(os.environ.get("CLAUDE_CONFIG_DIR") or home) / ".claude.json"
    desktop_file = _claude_desktop_file()
    codex, code = codex_folder(), _settings_folder() / "Code/User"
    gemini = Path(os.environ.get("GEMINI_CLI_HOME") or home) / ".gemini"
    return {
        "claude-code": Editor("Claude Code", claude_code_folder(), claude_file, ".mcp.json"),
        "claude-desktop": Editor("Claude Desktop", desktop_file.parent, desktop_file, None),
        "cursor": Editor("Cursor", home / ".cursor", home / ".cursor/mcp.json", ".cursor/mcp.json"),
        "codex": Editor(
            "Codex", codex, codex / "config.toml", ".codex/config.toml", "mcp_servers", TomlFile
        ),
        "vscode": Editor(
            "VS Code", code, code / "mcp.json", ".vscode/mcp.json", "servers", names_transport=True
        ),
        "gemini": Editor("Gemini CLI", gemini, gemini / "settings.json", ".gemini/settings.json"),
    }


def entry(shared: bool = False) -> dict[str, Any]:
    """A `shared` one is committed, so it names no path of this machine."""
    program, *arguments = ["reverie"] if shared else output.command()
    made: dict[str, Any] = {"command": program, "args": [*arguments, "mcp-serve"]}
    # An editor opened from the desktop has not read the shell's profile.
    if not shared and (folder := os.environ.get("XDG_CONFIG_HOME")):
        made["env"] = {"XDG_CONFIG_HOME": folder}
    return made


def installed_entry(editor: Editor) -> Any:
    file = editor.kind(editor.user_file)
    return file.section(file.data, editor.section, {}).get(NAME)


def install(editor: Editor, project: Path | None) -> str:
    if not project:
        file = editor.kind(editor.user_file)
    elif editor.project_file:
        file = editor.kind(inside(project, editor.project_file), in_project=True)
    else:
        raise SetupError(f"{editor.title} has no project settings. Leave out --project.")
    servers = file.section(file.data, editor.section, {})
    new = _renewed(servers.get(NAME), shared=bool(project))
    new |= {"type": "stdio"} if editor.names_transport else {}
    if servers.get(NAME) != new:
        servers[NAME] = new
    return file.save()


def _renewed(old: Any, shared: bool) -> dict[str, Any]:
    """Keeps the options and variables that the user added to an earlier entry of ours."""
    new = entry(shared)
    arguments = old.get("args") if isinstance(old, dict) else None
    if not isinstance(arguments, list) or "mcp-serve" not in arguments:
        return new
    new["args"] += arguments[arguments.index("mcp-serve") + 1 :]
    if isinstance(old.get("env"), dict):
        new["env"] = old["env"] | new.get("env", {})
    return {**old, **new}
