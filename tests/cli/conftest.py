import io
import json
import os
import socket
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from app.cli import config
from app.cli.main import main
from tests.cli.conversation import Conversation


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def config_file(tmp_path, monkeypatch, dead_url):
    """Keeps every test away from the developer's own key and server."""
    for name in ("REVERIE_URL", "REVERIE_API_KEY", "CORTEX_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    # Should a test fall back on the default address, it finds a port that is ours and closed.
    monkeypatch.setattr(config, "DEFAULT_URL", dead_url)
    (tmp_path / "reverie").mkdir()
    return tmp_path / "reverie" / "config.json"


@pytest.fixture
def reverie(monkeypatch, capsys):
    """Runs the command's real entry point."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["reverie", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit_:
            main()
        return Result(exit_.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def url(service):
    return service.url


@pytest.fixture
def dead_url():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the developer's own editors and data."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))  # where the embedding model is
    for name in list(os.environ):
        if name.startswith(
            ("CLAUDE_", "CODEX_", "GEMINI_", "GIT_", "MEMEX_", "WORKSPACE_FOLDER", "XDG_DATA")
        ):
            monkeypatch.delenv(name)
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def signed_in(api, config_file):
    config_file.write_text(json.dumps({"url": api.url, "api_key": api.key}))
    config_file.chmod(0o600)
    return api


@pytest.fixture
def git():
    def run(folder, *arguments):
        folder.mkdir(parents=True, exist_ok=True)
        who = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", *who, *arguments], cwd=folder, check=True, capture_output=True)

    return run


@pytest.fixture
def project(tmp_path, git, monkeypatch):
    """The current folder: a repository whose namespace is repos/example.com/acme/shop."""
    folder = tmp_path / "shop"
    git(folder, "init")
    git(folder, "remote", "add", "origin", "git@example.com:acme/shop.git")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def chat(reverie, project, home):
    return Conversation(reverie, project, home)
