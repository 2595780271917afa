"""A LangGraph store whose items are memories."""

import asyncio
import json
import operator
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from itertools import islice
from typing import Any
from urllib.parse import quote, unquote

from langgraph.store.base import (
    BaseStore,
    GetOp,
    Item,
    ListNamespacesOp,
    MatchCondition,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
    get_text_at_path,
    validate_op_namespace,
)

from .. import Reverie
from ..types import Hit, Memory
from ._shelf import Shelf

_ORDERINGS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}


class ReverieStore(BaseStore):
    def __init__(self, client: Reverie | None = None, namespace: str = "langgraph") -> None:
        self._shelf, self._root = Shelf(client, "langgraph"), namespace

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        return [self._run(op) for op in ops]

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await asyncio.to_thread(self.batch, ops)

    def _run(self, op: Op) -> Result:
        validate_op_namespace(op)
        if isinstance(op, GetOp):
            memory = self._shelf.get(self._path(op.namespace), op.key)
            return Item(**self._fields(memory)) if memory else None
        if isinstance(op, SearchOp):
            found = (item for item in self._ranked(op) if _holds(item.value, op.filter or {}))
            return list(islice(found, op.offset, op.offset + op.limit))
        if isinstance(op, ListNamespacesOp):
            return self._namespaces(op)
        if op.value is None:
            self._shelf.delete(self._path(op.namespace), op.key)
        else:
            text = _indexed_text(op)
            extra = {"value": dict(op.value), "indexed": bool(text)}
            self._shelf.put(self._path(op.namespace), op.key, text or "(no text)", **extra)
        return None

    def _ranked(self, op: SearchOp) -> Iterator[SearchItem]:
        """The best matches, then every other item, so that a filter or an offset misses none."""
        path, ranked = self._path(op.namespace_prefix), set()
        if op.query and op.query.strip():
            for hit in self._shelf.search(path, op.query):
                if hit["metadata"]["indexed"]:
                    ranked.add(hit["id"])
                    yield SearchItem(**self._fields(hit), score=hit["relevance"])
        for memory in self._shelf.under(path):
            if memory["id"] not in ranked:
                yield SearchItem(**self._fields(memory))

    def _namespaces(self, op: ListNamespacesOp) -> list[tuple[str, ...]]:
        found = {self._labels(memory) for memory in self._shelf.under(self._root)}
        kept = (n for n in found if all(_fits(n, each) for each in op.match_conditions or ()))
        return sorted({labels[: op.max_depth] for labels in kept})[op.offset :][: op.limit]

    def _path(self, labels: tuple[str, ...]) -> str:
        escaped = (re.sub(r"[%/]|^\s", lambda m: quote(m[0], safe=""), label) for label in labels)
        return "/".join([self._root, *escaped])

    def _labels(self, memory: Memory | Hit) -> tuple[str, ...]:
        below = (memory["namespace"] or "").removeprefix(self._root)
        return tuple(map(unquote, below.split("/")[1:]))

    def _fields(self, memory: Memory | Hit) -> dict[str, Any]:
        return {
            "namespace": self._labels(memory),
            "key": memory["metadata"]["name"],
            "value": memory["metadata"]["value"],
            "created_at": datetime.fromisoformat(memory["created_at"]),
            "updated_at": datetime.fromisoformat(memory["updated_at"]),
        }


def _indexed_text(op: PutOp) -> str:
    value = dict(op.value or {})
    if op.index is not None:
        lines = [text for path in op.index or [] for text in get_text_at_path(value, path)]
    else:
        lines = [
            field if isinstance(field, str) else f"{name}: {json.dumps(field, ensure_ascii=False)}"
            for name, field in value.items()
        ]
    return "\n".join(lines).strip()


def _fits(labels: tuple[str, ...], condition: MatchCondition) -> bool:
    size = len(condition.path)
    part = labels[:size] if condition.match_type == "prefix" else labels[len(labels) - size :]
    return len(labels) >= size and all(
        wanted in ("*", label) for wanted, label in zip(condition.path, part, strict=True)
    )


def _holds(value: Any, wanted: Any) -> bool:
    if not isinstance(wanted, Mapping):
        return bool(value == (list(wanted) if isinstance(wanted, tuple) else wanted))
    if any(name.startswith("$") for name in wanted):
        return all(_compares(value, name, other) for name, other in wanted.items())
    return isinstance(value, dict) and all(_holds(value.get(k), v) for k, v in wanted.items())


def _compares(value: Any, name: str, other: Any) -> bool:
    if name in ("$eq", "$ne"):
        return bool(value == other) == (name == "$eq")
    if name not in _ORDERINGS:
        raise ValueError(f"{name} is not an operator. Use $eq, $ne, {', '.join(_ORDERINGS)}.")
    try:
        return bool(_ORDERINGS[name](value, other))
    except TypeError:
        return False
