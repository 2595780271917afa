"""Which server and key to use: arguments, then the environment, then the CLI's config file."""

import json
import os
import sys
from pathlib import Path

import httpx

from .errors import ConfigError

DEFAULT_URL = "http://127.0.0.1:8000"


def resolve(url: str | None, api_key: str | None) -> tuple[str, str]:
    url = url or _variable("REVERIE_URL")
    if api_key is None:
        api_key = _variable("REVERIE_API_KEY") or _variable("CORTEX_API_KEY")
    saved = _saved() if not url or api_key is None else {}
    saved_url = saved.get("url", DEFAULT_URL)
    url = _address(url or saved_url)
    # A saved key goes only to the server that it was saved for.
    if api_key is None and url == _address(saved_url):
        api_key = saved.get("api_key")
    api_key = (api_key or "").strip()
    if not all("!" <= character <= "~" for character in api_key):
        raise ConfigError("The API key holds characters that no key has. Copy it again.")
    return url, api_key


def _variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def _saved() -> dict[str, str]:
    base = os.environ.get("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME")
    path = Path(base or os.path.expanduser("~/.config"), "reverie", "config.json")
    try:
        raw = path.read_bytes()
        saved = json.loads(raw) if raw.strip() else {}
        fields = {name: saved[name] for name in ("url", "api_key") if saved.get(name)}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, AttributeError):
        raise ConfigError(f"{path} is not a JSON object. Mend it, or move it away.") from None
    if not all(isinstance(value, str) for value in fields.values()):
        raise ConfigError(f"In {path}, url and api_key must be strings.")
    return fields


def _address(url: str) -> str:
    url = url.strip().rstrip("/").removesuffix("/v1")
    try:
        parts = httpx.URL(url)
        if parts.scheme in ("http", "https") and parts.host and 0 < (parts.port or 80) < 65536:
            return url
    except httpx.InvalidURL:
        pass
    raise ConfigError(f"{url!r} is not a server address. Give one like {DEFAULT_URL}.")
