import re
import shlex
import subprocess
import sys
from pathlib import Path

from typer.main import get_command

from app import __version__
from app.cli import output
from app.cli.root import build

HEAVY = {"httpx", "pydantic", "fastapi", "uvicorn", "mcp", "asyncpg", "numpy", "alembic", "arq"}


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)


def test_help_lists_the_commands_and_imports_nothing_heavy():
    result = python("-X", "importtime", "-m", "app.cli", "--help")
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & HEAVY
    listed = {line.split()[0] for line in result.stdout.partition("Commands:\n")[2].splitlines()}
    assert listed >= {"serve", "worker", "migrate", "register", "remember", "recall", "status"}


def test_version():
    result = python("-m", "app.cli", "--version")
    assert (result.returncode, result.stdout) == (0, f"reverie {__version__}\n")


def test_the_suggested_command_runs_when_it_is_not_on_the_path(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    printed = subprocess.check_output([*shlex.split(output.program()), "--version"], text=True)
    assert printed == f"reverie {__version__}\n"


def test_a_crash_shows_no_local_variables():
    script = """
import sys
from app.cli import config, main
def crash(url):
    secret = "clk_" + "private"
    raise RuntimeError("unexpected")
config.server_url = crash
sys.argv = ["reverie", "status"]
main.main()
"""
    result = python("-c", script)
    assert "RuntimeError: unexpected" in result.stderr
    assert "clk_private" not in result.stderr


def test_the_manual_lists_every_command():
    def names(group):
        for name, command in group.commands.items():
            below = names(command) if hasattr(command, "commands") else [""]
            yield from (f"{name} {rest}".strip() for rest in below)

    manual = (Path(__file__).parents[2] / "docs" / "cli.md").read_text()
    missing = [n for n in names(get_command(build())) if not re.search(f"`{n}[` ]", manual)]
    assert missing == []
