"""Calls to a server's REST API, with every failure turned into a message for the user."""

import json
from dataclasses import dataclass, field
from typing import Any, Self
from urllib.parse import urlsplit

from app.cli import config
from app.errors import SetupError

TIMEOUT_SECONDS = 120
CONNECT_TIMEOUT_SECONDS = 10


@dataclass(frozen=True)
class Client:
    url: str
    key: str | None = field(default=None, repr=False)

    @classmethod
    def signed_in(cls, given_url: str | None) -> Self:
        url = config.server_url(given_url)
        if not (key := config.key_for(url)):
            raise SetupError(config.why_no_key(url))
        return cls(url, key)

    def get(self, path: str) -> dict[str, Any]:
        return self._call("GET", path, None)

    def post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        """Fields that are None are left out, so that the server's defaults apply."""
        given = {name: value for name, value in body.items() if value is not None}
        return self._call("POST", path, json.dumps(given))

    def _call(self, method: str, path: str, body: str | None) -> dict[str, Any]:
        import httpx

        headers = {"Content-Type": "application/json"}
        if self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        try:
            reply = httpx.request(
                method,
                f"{self.url}/v1{path}",
                content=body,
                headers=headers,
                timeout=httpx.Timeout(TIMEOUT_SECONDS, connect=CONNECT_TIMEOUT_SECONDS),
                # A proxy named in the environment cannot reach this machine's loopback.
                trust_env=urlsplit(self.url).hostname not in ("127.0.0.1", "localhost", "::1"),
            )
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise SetupError(
                f"Cannot reach {self.url} ({error}). "
                "Start a server with `reverie serve`, or name another with --url."
            ) from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise SetupError(f"No answer from {self.url} ({error}).") from error

        document = _json_object(reply.content)
        if reply.is_success and document:
            return document
        if isinstance(detail := document.get("detail"), str):
            raise SetupError(detail)
        if reply.has_redirect_location:
            raise SetupError(f"{self.url} redirects to {reply.headers['location']}. Check --url.")
        raise SetupError(
            f"{self.url} answered {reply.status_code} {reply.reason_phrase}, "
            "but not as a Reverie server does. Check the address."
        )


def _json_object(content: bytes) -> dict[str, Any]:
    try:
        document = json.loads(content)
    except ValueError:
        return {}
    return document if isinstance(document, dict) else {}
