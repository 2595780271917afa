"""The language of the `metadata` filter, and the tree of conditions that it is read into."""

import json
import operator
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

MAX_TESTS, MAX_VALUES, MAX_DEPTH = 32, 256, 16
RANGES: dict[str, tuple[str, Callable[[Any, float], Any]]] = {
    "gt": (">", operator.gt),
    "gte": (">=", operator.ge),
    "lt": ("<", operator.lt),
    "lte": ("<=", operator.le),
}
_OPERATORS = "$eq, $ne, $in, $nin, $gt, $gte, $lt, $lte, $contains and $exists"


@dataclass(frozen=True)
class Test:
    """Holds if any value at the path passes. `kind` is in, exists, contains or one of `RANGES`."""

    path: str
    kind: str
    operand: Any = None

    def passes(self, value: Any) -> bool:
        if self.kind == "in":
            return canonical(value) in self.operand
        if self.kind == "contains":
            return isinstance(value, str) and self.operand in value
        if self.kind in RANGES:
            number = as_number(value)
            return number is not None and bool(RANGES[self.kind][1](number, self.operand))
        return True


@dataclass(frozen=True)
class Column:
    """SQL on the memory `m`, with `{}` for the value. For dialects whose filters mix the two."""

    sql: str
    value: Any


@dataclass(frozen=True)
class All:
    parts: list["Condition"]


@dataclass(frozen=True)
class Either:
    parts: list["Condition"]


@dataclass(frozen=True)
class Not:
    part: "Condition"


Condition = Test | Column | All | Either | Not


def values_of(metadata: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each path with each of its values. A null is missing, and a list counts item by item. An
    object or an empty list gives `{}`, which only shows that the path exists."""
    for key, value in metadata.items():
        if isinstance(value, dict):
            yield from values_of(value, f"{prefix}{key}.")
        if value is not None:
            for item in value if isinstance(value, list) and value else [value]:
                yield prefix + key, {} if isinstance(item, dict | list) else item


def canonical(value: Any) -> str:
    """Equal for equal values: 1 is 1.0, and neither is true."""
    return json.dumps(int(value) if isinstance(value, float) and value.is_integer() else value)


def as_number(value: Any) -> float | None:
    """What a range compares: a number, or an ISO 8601 time as Unix seconds."""
    with suppress(ValueError, OverflowError):
        if isinstance(value, str) and value[4:5] == "-":
            moment = datetime.fromisoformat(value)
            return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
        if type(value) in (int, float):
            return float(value)
    return None


def read_filter(given: Any) -> Condition:
    """Raises a `ValueError` that says what is wrong."""
    return within_limit(_read(given, "", 0))


def within_limit(condition: Condition) -> Condition:
    if (count := sum(1 for _ in leaves(condition))) > MAX_TESTS:
        raise ValueError(f"the limit is {MAX_TESTS} conditions; got {count:,}")
    return condition


def leaves(condition: Condition) -> Iterator[Test | Column]:
    if isinstance(condition, Test | Column):
        yield condition
    else:
        for part in [condition.part] if isinstance(condition, Not) else condition.parts:
            yield from leaves(part)


def negates(condition: Condition) -> bool:
    if isinstance(condition, All | Either):
        return any(map(negates, condition.parts))
    return isinstance(condition, Not)


def passes_by_absence(condition: Condition, negated: bool = False) -> bool:
    """Whether a memory with no metadata at all can meet it."""
    if isinstance(condition, Test | Column):
        return negated or isinstance(condition, Column)
    if isinstance(condition, Not):
        return passes_by_absence(condition.part, not negated)
    combine = all if isinstance(condition, All) != negated else any
    return combine(passes_by_absence(part, negated) for part in condition.parts)


def _read(given: Any, path: str, depth: int) -> Condition:
    # An empty one would match everything, which a purge must never do by accident.
    if not isinstance(given, dict) or not given:
        raise ValueError('each condition must be an object with a key, such as {"genre": "jazz"}')
    if depth > MAX_DEPTH or len(given) > MAX_TESTS:
        raise ValueError(f"the limit is {MAX_TESTS} conditions, nested {MAX_DEPTH} deep")
    parts: list[Condition] = []
    for key, value in given.items():
        if key in ("$and", "$or"):
            if not isinstance(value, list) or not 0 < len(value) <= MAX_TESTS:
                raise ValueError(f"{key} takes a list of 1 to {MAX_TESTS} conditions")
            inner = [_read(each, path, depth + 1) for each in value]
            parts.append(All(inner) if key == "$and" else Either(inner))
        elif key == "$not":
            parts.append(Not(_read(value, path, depth + 1)))
        elif key.startswith("$"):
            if not path:
                raise ValueError(f'{key[:80]} belongs under a key, as in {{"year": {{"$gt": 1}}}}')
            parts.append(comparison(path[:-1], key[1:], value))
        elif isinstance(value, dict):
            parts.append(_read(value, f"{path}{key}.", depth + 1))
        else:
            parts.append(comparison(path + key, "eq", value))
    return All(parts)


def comparison(path: str, name: str, operand: Any) -> Condition:
    if name in ("ne", "nin"):
        return Not(comparison(path, "eq" if name == "ne" else "in", operand))
    if name == "exists":
        if not isinstance(operand, bool):
            raise ValueError("$exists takes true or false")
        return Test(path, "exists") if operand else Not(Test(path, "exists"))
    if name in RANGES:
        if (number := as_number(operand)) is None:
            raise ValueError(f"${name} takes a number, or an ISO 8601 date or time")
        return Test(path, name, number)
    if name == "contains" and isinstance(operand, str):
        if not operand:
            raise ValueError("$contains takes at least one character")
        return Test(path, name, operand)
    if name == "eq" and operand is None:
        return Not(Test(path, "exists"))
    if name not in ("eq", "in", "contains"):
        raise ValueError(f"${name[:80]} is not an operator; there are {_OPERATORS}")
    values = operand if name == "in" else [operand]
    if not isinstance(values, list) or len(values) > MAX_VALUES:
        raise ValueError(f"$in and $nin take a list of at most {MAX_VALUES} values")
    if not all(isinstance(value, str | int | float) for value in values):
        raise ValueError("compare with text, a number, true or false; for any of several, use $in")
    return Test(path, "in", frozenset(map(canonical, values)))
