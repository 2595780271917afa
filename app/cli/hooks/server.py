"""REST calls through the standard library, which loads much faster than an HTTP package."""

import json
import urllib.request
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from app.cli import config, local_time

READ_SECONDS = 2


@dataclass(frozen=True)
class Server:
    url: str
    key: str = field(repr=False)

    def get(self, path: str, query: dict[str, Any]) -> Any:
        return self._call(f"{path}?{urlencode(query)}", None, READ_SECONDS)

    def post(self, path: str, body: dict[str, Any], seconds: float | None = None) -> Any:
        return self._call(path, json.dumps(body).encode(), seconds or READ_SECONDS)

    def _call(self, path: str, body: bytes | None, seconds: float) -> Any:
        headers = {"Content-Type": "application/json", "User-Agent": "reverie-hooks"}
        headers |= local_time.zone_header()
        request = urllib.request.Request(f"{self.url}/v1{path}", body, headers)
        request.add_unredirected_header("Authorization", f"Bearer {self.key}")
        proxies = urllib.request.ProxyHandler({} if config.is_loopback(self.url) else None)
        with urllib.request.build_opener(proxies).open(request, timeout=seconds) as reply:
            return json.load(reply)
