"""What hosted embedders share: batching, retries, deadlines and distrust of the reply."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol

import numpy as np

from app.providers.embedder import EmbedderError, Purpose, Vectors
from app.providers.vectors import unit_rows

RETRY_DELAYS = (0.1, 0.4)
REST_SECONDS = 5.0
# Far below both providers' documented counts, so that one reply is quick to send and to parse.
MAX_TEXTS = 64
# A token is at least one byte, so this stays under the lowest limit, 120,000 tokens a request.
MAX_BYTES = 100_000
ADVICE = {
    401: "check the API key",
    403: "check the API key",
    404: "check REVERIE_EMBEDDER_URL and REVERIE_EMBEDDER_MODEL",
    429: "its rate limit or quota is used up",
}


class RequestFailed(EmbedderError):
    """Carries only the status: providers' error bodies quote the text and the key."""

    def __init__(self, status: int | None, retry_after: str | None = None) -> None:
        if status is None:
            super().__init__("the embedding provider could not be reached")
        else:
            advice = f": {ADVICE[status]}" if status in ADVICE else ""
            super().__init__(f"the embedding provider answered HTTP {status}{advice}")
        self.temporary = status is None or status in (408, 429) or status >= 500
        self.retry_after = float(retry_after) if retry_after and retry_after.isdecimal() else 0.0


class Provider(Protocol):
    async def request(self, texts: list[str], purpose: Purpose) -> Any:
        """The reply's `data`, unchecked. Raises `RequestFailed`."""

    async def close(self) -> None: ...


class RemoteEmbedder:
    def __init__(
        self,
        name: str,
        provider: Provider,
        dimensions: int | None,
        timeout: float,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.name = name
        self._provider = provider
        self._dimensions = dimensions
        self._timeout = timeout
        self._clock = clock
        self._outage = ""
        self._resting_until = 0.0

    async def embed(self, texts: Sequence[str], purpose: Purpose) -> Vectors:
        parts = [await self._embed_batch(batch, purpose) for batch in _batches(texts)]
        return np.concatenate(parts) if parts else np.empty((0, self._dimensions or 0), np.float32)

    async def close(self) -> None:
        await self._provider.close()

    async def _embed_batch(self, texts: list[str], purpose: Purpose) -> Vectors:
        if self._clock() < self._resting_until:
            raise EmbedderError(self._outage)
        try:
            async with asyncio.timeout(self._timeout):
                return self._checked(await self._request(texts, purpose), len(texts))
        except TimeoutError:
            late = f"the embedding provider did not answer within {self._timeout:g} seconds"
            self._rest(late)
            raise EmbedderError(late) from None
        except RequestFailed as failure:
            # One caller's refused text must not shut out the others.
            if failure.temporary:
                self._rest(str(failure))
            raise
        except EmbedderError:
            raise
        except Exception as error:
            kind = type(error).__name__
            raise EmbedderError(f"the embedding provider's reply is unreadable ({kind})") from None

    def _rest(self, outage: str) -> None:
        """Fail at once for a while, so that each store and recall need not wait to find out."""
        self._outage, self._resting_until = outage, self._clock() + REST_SECONDS

    async def _request(self, texts: list[str], purpose: Purpose) -> Any:
        for delay in RETRY_DELAYS:
            try:
                return await self._provider.request(texts, purpose)
            except RequestFailed as failure:
                if not failure.temporary or failure.retry_after >= self._timeout:
                    raise
                await asyncio.sleep(max(delay, failure.retry_after))
        return await self._provider.request(texts, purpose)

    def _checked(self, data: Any, count: int) -> Vectors:
        items = sorted(data, key=lambda item: item["index"])
        if [item["index"] for item in items] != list(range(count)):
            raise EmbedderError("the embedding provider did not return one vector for each text")
        vectors = unit_rows([item["embedding"] for item in items])
        self._dimensions = self._dimensions or vectors.shape[1]
        if vectors.shape[1] != self._dimensions:
            raise EmbedderError(
                f"the embedding provider returned {vectors.shape[1]} dimensions, not "
                f"{self._dimensions}: check REVERIE_EMBEDDER_MODEL and REVERIE_EMBEDDER_DIMENSIONS"
            )
        return vectors


def _batches(texts: Sequence[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for text in texts:
        length = len(text.encode(errors="replace"))
        if batch and (len(batch) == MAX_TEXTS or size + length > MAX_BYTES):
            yield batch
            batch, size = [], 0
        batch.append(text or " ")  # an empty text would fail the whole request
        size += length
    if batch:
        yield batch
