"""What mem0's requests share: whose memories they concern, their filters, and their pages."""

from typing import Any, ClassVar, Self, TypeVar

from pydantic import Field, TypeAdapter, ValidationError, model_validator

from app.core.caller import Caller
from app.core.errors import Invalid
from app.core.inputs import Count, Input, Instant, LastInstant, Name, parse
from app.edges.mcp.tool import Json
from app.memories.filters import Filters
from app.memories.mem0_names import mem0_part
from app.memories.metadata.conditions import (
    MAX_DEPTH,
    MAX_TESTS,
    RANGES,
    All,
    Column,
    Condition,
    Either,
    Not,
    comparison,
    within_limit,
)
from app.runtime import Runtime

Query = TypeVar("Query", bound=Filters)
ENTITIES = ("user_id", "agent_id", "app_id", "run_id")
MOST_IN_A_PAGE = 200
_NAMED = {"user_id": "m.related_user", "run_id": "m.session"}
_TIMES = {
    "created_at": "m.occurred_at",
    "timestamp": "m.occurred_at",
    "updated_at": "m.updated_at",
    "expiration_date": "m.expires_at",
}
_OPERATORS = ("eq", "ne", "in", "nin", "contains", "icontains", "exists", *RANGES)
_IN_PARTITIONS = "m.partition_id = ANY (ARRAY(SELECT id FROM partitions WHERE {}))"
_NAMES: TypeAdapter[list[str]] = TypeAdapter(list[Name])
_FIRST: TypeAdapter[Any] = TypeAdapter(Instant)
_LAST: TypeAdapter[Any] = TypeAdapter(LastInstant)


class Loose(Input, extra="ignore", coerce_numbers_to_str=True):
    """Clients pass on any keyword. Those that would change the result are refused by name."""

    unsupported: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _refuse_unsupported(cls, data: Any) -> Any:
        if isinstance(data, dict):
            refuse(data, cls.unsupported)
        return data


def refuse(given: Json, names: tuple[str, ...]) -> None:
    for name in names:
        if given.get(name) and given[name] not in ("false", "False"):
            raise ValueError(f"{name}: Reverie does not support this option; leave it out")


class One(Loose):
    id: str = Field(max_length=64)


class Paged(Loose):
    page: Count = 1
    page_size: Count = 100

    @property
    def size(self) -> int:
        return min(self.page_size, MOST_IN_A_PAGE)

    @property
    def offset(self) -> int:
        return (self.page - 1) * self.size

    def reply(self, rt: Runtime, path: str, results: list[Json], count: int) -> Json:
        def link(page: int) -> str:
            return f"{rt.settings.base_url}/mem0{path}?page={page}&page_size={self.size}"

        return {
            "count": count,
            "next": link(self.page + 1) if self.offset + self.size < count else None,
            "previous": link(self.page - 1) if self.page > 1 else None,
            "results": results,
        }


class Whose(Input):
    user_id: Name | None = None
    agent_id: Name | None = None
    app_id: Name | None = None
    run_id: Name | None = None

    @property
    def named(self) -> Json:
        return self.model_dump(include=set(ENTITIES), exclude_none=True)


class Selecting(Whose):
    filters: Json = Field(default={})
    metadata: Json = Field(default={})

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        try:
            within_limit(All(self._conditions()))
        except ValidationError:
            raise ValueError("filters: an id must be text, and a time ISO 8601") from None
        except ValueError as error:
            raise ValueError(f"filters: {str(error).replace('$', '')}") from None
        return self

    def _conditions(self) -> list[Condition]:
        given = [self.filters, self.named, {"metadata": self.metadata} if self.metadata else {}]
        return [part for each in given if each for part in _conjuncts(_read(each, 0))]

    def select(self, caller: Caller, kind: type[Query], **fields: Any) -> Query:
        """Reverie's own request. Naming the end user there makes it cost only their memories."""
        if not (self.named or _names_an_entity(self.filters) or caller.confined):
            raise Invalid(f"must name one of {', '.join(ENTITIES)}", field="filters")
        rest = self._conditions()
        for part in rest:
            if isinstance(part, Column) and part.sql == _any_of("user_id") and len(part.value) == 1:
                fields["related_user"] = part.value[0]
                rest.remove(part)
                break
        return parse(kind, fields).meeting(*rest)


def _names_an_entity(given: Any) -> bool:
    if isinstance(given, list):
        return any(map(_names_an_entity, given))
    return any(k in ENTITIES or (k in ("AND", "OR") and _names_an_entity(given[k])) for k in given)


def _conjuncts(condition: Condition) -> list[Condition]:
    if isinstance(condition, All) or (isinstance(condition, Either) and len(condition.parts) == 1):
        return [each for part in condition.parts for each in _conjuncts(part)]
    return [condition]


def _read(given: Any, depth: int) -> Condition:
    parts: list[Condition] = []
    for key, value in _object(given, depth).items():
        if key in ("AND", "OR", "NOT"):
            listed = value if isinstance(value, list) else [value]
            if not 0 < len(listed) <= MAX_TESTS:
                raise ValueError(f"{key} takes a list of 1 to {MAX_TESTS} conditions")
            inner = [_read(each, depth + 1) for each in listed]
            joined = All(inner) if key == "AND" else Either(inner)
            parts.append(Not(joined) if key == "NOT" else joined)
        elif key == "metadata":
            parts.append(_metadata("", value, depth + 1))
        elif key in ENTITIES or key in _TIMES:
            plain = {"in" if isinstance(value, list) else "eq": value}
            tests = _object(value if isinstance(value, dict) else plain, depth)
            parts += [_compared(key, name, operand) for name, operand in tests.items()]
        else:
            raise ValueError(f"Reverie does not support filtering by {key[:80]}")
    return All(parts)


def _object(given: Any, depth: int) -> Json:
    if not isinstance(given, dict) or not 0 < len(given) <= MAX_TESTS or depth > MAX_DEPTH:
        raise ValueError(f"a condition is an object of 1 to {MAX_TESTS} keys, {MAX_DEPTH} deep")
    return given


def _metadata(path: str, given: Any, depth: int) -> Condition:
    if path and not isinstance(given, dict):
        return comparison(path, "exists", True) if given == "*" else comparison(path, "eq", given)
    operators = _OPERATORS if path else ()
    for key in _object(given, depth):
        # As a key it would match nothing, and under NOT everything.
        if key.startswith("$") or (path and key.lower() in ("and", "or", "not")):
            raise ValueError(
                f"in metadata, write an operator with no dollar sign, and put AND, OR and NOT "
                f"outside it; got {key[:80]}"
            )
    return All(
        [
            comparison(path, key, value)
            if key in operators
            else _metadata(f"{path}.{key}" if path else key, value, depth + 1)
            for key, value in given.items()
        ]
    )


def _compared(key: str, name: str, operand: Any) -> Condition:
    if name in ("ne", "nin"):
        return Not(_compared(key, "eq" if name == "ne" else "in", operand))
    if key in _TIMES and name in RANGES:
        bound = (_LAST if name in ("gt", "lte") else _FIRST).validate_python(operand)
        return Column(f"{_TIMES[key]} {RANGES[name][0]} {{}}", bound)
    if key in _TIMES and name == "eq":
        return All([_compared(key, "gte", operand), _compared(key, "lte", operand)])
    if key in _TIMES or name not in ("eq", "in"):
        raise ValueError(f"Reverie does not support {name[:80]} on {key}")
    if operand == "*":
        if key in _NAMED:
            return Column(f"{_NAMED[key]} <> {{}}", "")
        has_one = _IN_PARTITIONS.format("strpos('/' || namespace, {}) > 0")
        return Column(has_one, "/" + mem0_part(key, ""))
    given = operand if name == "in" else [str(operand) if type(operand) is int else operand]
    names = _NAMES.validate_python(given)
    return Column(_any_of(key), names if key in _NAMED else [mem0_part(key, n) for n in names])


def _any_of(key: str) -> str:
    if key in _NAMED:
        return f"{_NAMED[key]} = ANY ({{}})"
    return _IN_PARTITIONS.format("string_to_array(namespace, '/') && {}")
