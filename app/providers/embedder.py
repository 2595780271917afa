"""What the rest of the service needs from an embedding model."""

from collections.abc import Sequence
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
Purpose = Literal["query", "document"]


class EmbedderError(Exception):
    """No vectors this time. The message holds no memory text and no key."""


class Embedder(Protocol):
    @property
    def name(self) -> str:
        """Identifies the vector space: vectors made under different names are never compared."""

    async def embed(self, texts: Sequence[str], purpose: Purpose) -> Vectors:
        """One finite row of unit length per text, in order. Raises only `EmbedderError`."""

    async def close(self) -> None: ...
