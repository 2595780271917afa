import io
import json
import sys
from dataclasses import dataclass

import pytest

from app.cli.main import main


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
def config_file(tmp_path, monkeypatch):
    """Keeps every test away from the developer's own key and server."""
    for name in ("REVERIE_URL", "REVERIE_API_KEY", "CORTEX_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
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
