"""Documents by name, as frameworks expect them: each is a memory in the slot of its name."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from .. import Reverie
from ..types import Filters, Hit, Memory

PAGE = 100
QUERY_CHARS = 8000
Found = TypeVar("Found", Memory, Hit)


class Shelf:
    def __init__(self, client: Reverie | None, source: str) -> None:
        self.client, self.source = client or Reverie(), source

    def get(self, namespace: str, name: str) -> Memory | None:
        found = self.client.list_memories(**self._slot(namespace, name), limit=1)["memories"]
        return found[0] if found else None

    def put(self, namespace: str, name: str, content: str, **metadata: Any) -> None:
        """An edit keeps the id and the earlier versions."""
        metadata["name"] = name
        if old := self.get(namespace, name):
            self.client.update(old["id"], content=content, metadata=metadata)
        else:
            place: dict[str, Any] = {"namespace": namespace, "source": self.source}
            self.client.store(content, type="semantic", key=_key(name), metadata=metadata, **place)

    def delete(self, namespace: str, name: str) -> None:
        self.client.purge(**self._slot(namespace, name))

    def under(self, namespace: str) -> Iterator[Memory]:
        """The newest first."""
        return _once(self.client.iter_memories(namespace=namespace, source=self.source, limit=PAGE))

    def search(self, namespace: str, query: str) -> Iterator[Hit]:
        place: Filters = {"namespace": namespace, "source": self.source}
        found = self.client.recall(query[:QUERY_CHARS], **place, limit=PAGE, track_access=False)
        return _once(found["memories"])

    def _slot(self, namespace: str, name: str) -> Filters:
        return {"namespace": namespace, "scope": "self", "source": self.source, "key": _key(name)}


def _key(name: str) -> str:
    if name.strip() and name.isprintable() and len(name) <= 255:
        return name
    return hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()


def _once(memories: Iterable[Found]) -> Iterator[Found]:
    """Two writers that create one name at once leave two memories, the later one first."""
    seen = set()
    for memory in memories:
        address = memory["namespace"], memory["key"]
        if "name" in memory["metadata"] and address not in seen:
            seen.add(address)
            yield memory
