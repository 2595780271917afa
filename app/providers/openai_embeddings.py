"""OpenAI's embeddings endpoint, which many other servers also offer."""

from typing import Any

import httpx

from app.providers.embedder import Purpose
from app.providers.remote_embedder import RequestFailed

# OpenAI refuses a text of more than 8,192 tokens, and a token is at least one byte.
MAX_TEXT_BYTES = 8_000


class OpenAIEmbeddings:
    def __init__(self, url: str, key: str | None, model: str, dimensions: int | None) -> None:
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        # The caller sets the deadline, over all attempts.
        self._client = httpx.AsyncClient(base_url=url, headers=headers, timeout=None)
        self._options = {"model": model, **({"dimensions": dimensions} if dimensions else {})}

    async def request(self, texts: list[str], purpose: Purpose) -> Any:
        cut = [text.encode()[:MAX_TEXT_BYTES].decode(errors="ignore") for text in texts]
        try:
            reply = await self._client.post("embeddings", json={"input": cut, **self._options})
        except httpx.TransportError:
            raise RequestFailed(None) from None
        if not reply.is_success:
            raise RequestFailed(reply.status_code, reply.headers.get("retry-after"))
        return reply.json()["data"]

    async def close(self) -> None:
        await self._client.aclose()
