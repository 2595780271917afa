"""The user's `config.json`, and which server and key a command uses. See docs/cli.md."""

import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from app.errors import SetupError

DEFAULT_URL = "http://127.0.0.1:8000"
KEY_VARIABLES = ("REVERIE_API_KEY", "CORTEX_API_KEY")


class Damaged(SetupError):
    """The file can be read but not understood. It may still hold a key."""


def path() -> Path:
    base = os.environ.get("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME")
    return Path(base or Path.home() / ".config") / "reverie" / "config.json"


def load() -> dict[str, Any]:
    try:
        # Given bytes, json works out a BOM, UTF-16 and UTF-32 by itself.
        raw = path().read_bytes()
        saved = json.loads(raw) if raw.strip() else {}
        if not isinstance(saved, dict):
            raise ValueError("expected a JSON object")
        for field in ("url", "api_key"):
            if not isinstance(saved.get(field), str | None):
                raise ValueError(f"{field} must be a string")
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise SetupError(f"Cannot read {path()}: {error.strerror}.") from error
    except ValueError as error:
        raise Damaged(f"{path()} is damaged ({error}). Mend it, or move it away.") from error
    return saved


def save(fields: dict[str, Any]) -> Path | None:
    """Merge `fields` into the file. If it may hold a key, back it up first and say where."""
    try:
        saved = load()
        precious = bool(saved.get("api_key"))
    except Damaged:
        saved, precious = {}, True
    try:
        path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        backup = _write_private(path().read_bytes(), ".bak") if precious else None
        draft = _write_private(json.dumps(saved | fields, indent=2).encode() + b"\n", ".tmp")
        draft.replace(path().resolve())
    except OSError as error:
        raise SetupError(f"Cannot write {path()}: {error.strerror}.") from error
    return backup


def server_url(given: str | None) -> str:
    return _clean_url(given or os.environ.get("REVERIE_URL") or load().get("url") or DEFAULT_URL)


def key_variable() -> str | None:
    """The environment variable that overrides the saved key, if one is set."""
    return next((name for name in KEY_VARIABLES if os.environ.get(name, "").strip()), None)


def key_for(url: str) -> str | None:
    """The key to send to `url`. A saved key goes only to the server that it was saved for."""
    if variable := key_variable():
        return _clean_key(os.environ[variable], variable)
    saved = load()
    if saved.get("api_key") and _clean_url(saved.get("url") or DEFAULT_URL) == url:
        return _clean_key(saved["api_key"], f"api_key in {path()}")
    return None


def why_no_key(url: str) -> str:
    saved = load()
    if not saved.get("api_key"):
        return "No API key. Run `reverie register`, or set REVERIE_API_KEY."
    return (
        f"The saved key is for {saved.get('url') or DEFAULT_URL}, so it is not sent to {url}. "
        "Set REVERIE_API_KEY to a key for that server."
    )


def _clean_url(url: str) -> str:
    url = url.strip().rstrip("/")
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise SetupError(f"{url!r} is not a server address. Give one like {DEFAULT_URL}.")
    return url


def _clean_key(key: str, origin: str) -> str:
    key = key.strip()
    if not (key.isascii() and key.isprintable()):
        raise SetupError(f"{origin} holds characters that no API key has. Copy the key again.")
    return key


def _write_private(content: bytes, suffix: str) -> Path:
    """A new file beside the config that only its owner can read, safely on disk."""
    descriptor, name = tempfile.mkstemp(suffix, "config.", path().resolve().parent)
    with open(descriptor, "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(descriptor)
    return Path(name)
