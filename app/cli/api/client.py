"""Calls to a server, with every failure turned into a message for the user."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from app.cli import config, local_time
from app.core.errors import SetupError

if TYPE_CHECKING:
    import ssl

    import httpx

TIMEOUT_SECONDS = 120
CONNECT_TIMEOUT_SECONDS = 10
MCP_VERSION = "2025-11-25"


class Unreachable(SetupError):
    """No connection was made, so nothing was sent."""


class Refused(SetupError):
    """A Reverie server said no, and why."""

    def __init__(self, detail: str, status: int) -> None:
        super().__init__(detail)
        self.status = status


@dataclass(frozen=True)
class Client:
    url: str
    key: str | None = field(default=None, repr=False)
    timeout: float = TIMEOUT_SECONDS

    def get(self, path: str, query: dict[str, Any] | None = None) -> dict[str, Any]:
        encoded = urlencode(without_none(query or {}), doseq=True, errors="replace")
        return self.document(f"/v1{path}?{encoded}" if encoded else f"/v1{path}")

    def post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        return self.document(f"/v1{path}", "POST", json.dumps(without_none(body)))

    def delete(self, path: str) -> dict[str, Any]:
        return self.document(f"/v1{path}", "DELETE")

    def mcp(self, path: str, method: str, params: dict[str, Any]) -> dict[str, Any]:
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        reply = self.document(path, "POST", json.dumps(message))
        if not isinstance(result := reply.get("result"), dict):
            raise SetupError(f"{self.url}{path} refused {method}: {reply.get('error')}")
        return result

    def is_up(self) -> bool:
        try:
            return replace(self, key=None, timeout=2).get("/health").get("status") == "ok"
        except SetupError:
            return False

    def key_works(self) -> bool:
        """False only if the server says so. When it cannot tell, this raises."""
        try:
            self.get("/memories", {"limit": 1})
        except Refused as refusal:
            # A key that may not read, or must name an end user, is a good key all the same.
            if refusal.status not in (401, 403, 422):
                raise
            return refusal.status != 401
        return True

    def document(self, path: str, method: str = "GET", body: str | None = None) -> dict[str, Any]:
        reply = self.send(method, path, body)
        if reply.is_success and (document := _json_object(reply.content)):
            return document
        raise self.refusal(reply)

    def refusal(self, reply: "httpx.Response") -> SetupError:
        if isinstance(detail := _json_object(reply.read()).get("detail"), str):
            return Refused(detail, reply.status_code)
        if reply.has_redirect_location:
            return SetupError(f"{self.url} redirects to {reply.headers['location']}. Check --url.")
        return SetupError(
            f"{self.url} answered {reply.status_code} {reply.reason_phrase} for "
            f"{reply.url.path}, but not as a Reverie server does. Check the address."
        )

    def send(self, method: str, path: str, body: str | None) -> "httpx.Response":
        headers = {"Content-Type": "application/json", "MCP-Protocol-Version": MCP_VERSION}
        with self.stream(method, path, headers, content=body) as reply:
            reply.read()
        return reply

    @contextmanager
    def stream(
        self, method: str, path: str, headers: dict[str, str], **request: Any
    ) -> Iterator["httpx.Response"]:
        import httpx

        headers = headers | local_time.zone_header()
        connect = min(self.timeout, CONNECT_TIMEOUT_SECONDS)
        try:
            with httpx.stream(
                method,
                self.url + path,
                headers=headers | ({"Authorization": f"Bearer {self.key}"} if self.key else {}),
                timeout=httpx.Timeout(self.timeout, connect=connect),
                verify=_tls(),
                # A proxy named in the environment cannot reach this machine's loopback.
                trust_env=not config.is_loopback(self.url),
                **request,
            ) as reply:
                yield reply
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise Unreachable(
                f"Cannot reach {self.url} ({error}). "
                "Start a server with `reverie serve`, or name another with --url."
            ) from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise SetupError(
                f"No answer from {self.url}, or only part of one ({error})."
            ) from error


@cache
def _tls() -> "ssl.SSLContext":
    """Slow to make, and the bridge calls often."""
    import httpx

    return httpx.create_ssl_context()


def without_none(fields: dict[str, Any]) -> dict[str, Any]:
    """Fields that are None are left out, so that the server's defaults apply."""
    return {name: value for name, value in fields.items() if value is not None}


def _json_object(content: bytes) -> dict[str, Any]:
    try:
        document = json.loads(content)
    except ValueError:
        return {}
    return document if isinstance(document, dict) else {}
