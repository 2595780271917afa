"""The base of every request model, and the field types that they share."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time
from functools import partial
from itertools import islice
from json.decoder import JSONArray, JSONObject  # type: ignore[attr-defined]
from time import sleep
from typing import Annotated, Any, ClassVar, TypeVar

import numpy as np
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from app.core.errors import Invalid, TooLarge
from app.core.text.clean import clean, clean_all
from app.core.zones import UNPLACED, find_zone
from app.settings import Settings

MAX_ID = 2**53 - 1  # the largest integer that JavaScript holds exactly
Model = TypeVar("Model", bound=BaseModel)
NAMED_ERRORS = 5
FEW_VALUES = 20_000  # of JSON, which parse in a few milliseconds
VALUES_BETWEEN_PAUSES, PAUSE_SECONDS = 100, 0.0002
# A longer list is held against its limit before any of its items is validated.
MAX_ITEMS = 256
_COUNTED_BY = {
    "memories": "max_batch",
    "ids": "max_limit",
    "tags": "max_tags",
    "concepts": "max_tags",
    "keywords": "max_tags",
}
_EARLIEST, _LATEST = datetime(1000, 1, 1, tzinfo=UTC), datetime(9001, 1, 1, tzinfo=UTC)
_TIME_FORMS = "must be an ISO 8601 date or time, such as 2026-03-01 or 2026-03-01T09:00:00Z"


class Input(BaseModel):
    """Refuses unknown fields and overlong lists, and cleans all text, before any other rule."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, hide_input_in_errors=True)
    # Fields that take a list of any length, and stop at the first wrong item (`FailFast`).
    uncounted: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _clean_text(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict):
            return data
        cleaned = {}
        # A few unknown fields are enough to refuse, and each would cost an error of its own.
        forbids = cls.model_config["extra"] == "forbid"
        most = len(cls.model_fields) + NAMED_ERRORS if forbids else None
        for name, value in islice(data.items(), most):
            if isinstance(value, list) and len(value) > MAX_ITEMS:
                cls._check_count(name, len(value), info.context)
            try:
                cleaned[clean(name)] = clean_all(value)
            except ValueError as error:
                raise ValueError(f"{clean(name)[:80]} {error}") from None
        return cleaned

    @classmethod
    def _check_count(cls, name: str, count: int, settings: Settings | None) -> None:
        field = cls.model_fields.get(name)
        if settings and field and field.annotation is not Any and name not in cls.uncounted:
            setting = _COUNTED_BY.get(name)
            check_limit(name, count, getattr(settings, setting) if setting else MAX_ITEMS, "items")


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text


def _not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("must be a number, not true or false")
    return value


def _path(namespace: str) -> str:
    if not all(part.strip() for part in namespace.split("/")):
        raise ValueError("must be a path such as acme/notes, with no empty part")
    return namespace


def _instant(value: Any, parse_datetime: ValidatorFunctionWrapHandler) -> datetime:
    return _as_given(value, parse_datetime).astimezone(UTC)


def _as_given(value: Any, parse_datetime: ValidatorFunctionWrapHandler) -> datetime:
    if _is_small_number(value):
        raise ValueError(_TIME_FORMS)
    try:
        moment: datetime = parse_datetime(value)
    except ValidationError:
        raise ValueError(_TIME_FORMS) from None
    moment = moment if moment.tzinfo else moment.replace(tzinfo=UNPLACED)
    if not _EARLIEST <= moment < _LATEST:
        raise ValueError("must lie between the years 1000 and 9000")
    return moment


def _known_zone(name: str) -> str:
    if not find_zone(name):
        raise ValueError("must be a time zone such as America/Los_Angeles, or an offset: -08:00")
    return name


def _is_small_number(value: Any) -> bool:
    """Read as Unix time, 2026 and 20260301 would silently mean 1970."""
    try:
        return abs(float(value)) < 10**8
    except (ValueError, TypeError, OverflowError):
        return False


def _end_of_day(value: Any) -> Any:
    if isinstance(value, str) and "-" in value:
        with suppress(ValueError):
            return datetime.combine(date.fromisoformat(value), time.max, UNPLACED)
    return value


Number = BeforeValidator(_not_boolean)
Text = Annotated[str, Field(min_length=1), AfterValidator(_not_blank)]
Name = Annotated[str, Field(min_length=1, max_length=255), AfterValidator(_not_blank)]
Namespace = Annotated[str, Field(min_length=1, max_length=255), AfterValidator(_path)]
Id = Annotated[int, Field(ge=1, le=MAX_ID), Number]
Count = Annotated[int, Field(ge=1, le=2**31 - 1), Number]
Fraction = Annotated[float, Field(ge=0, le=1), Number]
# A time without a zone is UTC.
Instant = Annotated[datetime, WrapValidator(_instant)]
# As an upper bound, a bare date includes that whole day.
LastInstant = Annotated[Instant, BeforeValidator(_end_of_day)]
# These keep their offset, and one without a zone is `UNPLACED`.
LocalTime = Annotated[datetime, WrapValidator(_as_given)]
LastLocalTime = Annotated[LocalTime, BeforeValidator(_end_of_day)]
ZoneName = Annotated[str, Field(max_length=64), AfterValidator(_known_zone)]


def parse(model: type[Model], data: Any, settings: Settings | None = None) -> Model:
    """Validates input. Give `settings` for what may be large, so that its lists are counted."""
    try:
        return model.model_validate(data, context=settings)
    except ValidationError as error:
        found = error.errors(include_url=False, include_context=False, include_input=False)
        raise invalid(found) from None


class _SlowDecoder(json.JSONDecoder):
    """The standard library's decoder in Python, with pauses in which the event loop can run at
    full speed. The one in C stops all other threads."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._values = 0
        self.parse_array = lambda at, scan: JSONArray(at, partial(self._value, scan))
        self.parse_object = lambda at, strict, scan, *rest: JSONObject(
            at, strict, partial(self._value, scan), *rest
        )
        self.scan_once = json.scanner.py_make_scanner(self)  # type: ignore[attr-defined]

    def _value(self, scan: Callable[[str, int], Any], text: str, at: int) -> Any:
        self._values += 1
        if self._values % VALUES_BETWEEN_PAUSES == 0:
            sleep(PAUSE_SECONDS)
        return scan(text, at)


def load_json(text: str | bytes, settings: Settings, **options: Any) -> Any:
    """Counts the values first, since they decide what parsing costs."""
    limit = settings.max_body_values
    count = _count_values(text) if len(text) > min(limit, FEW_VALUES) else 0
    if count > limit:
        raise TooLarge(f"The limit is {limit:,} JSON keys and values. Send fewer at a time.")
    try:
        return json.loads(text, cls=_SlowDecoder if count > FEW_VALUES else None, **options)
    except json.JSONDecodeError as error:
        raise ValueError(f"{error.msg} (character {error.pos})") from None
    except (ValueError, RecursionError):
        raise ValueError("not UTF-8, nested too deeply, or with too long a number") from None


def _count_values(text: str | bytes) -> int:
    """By the marks that stand before one, outside strings."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    codes = np.frombuffer(data.replace(b"\\\\", b"  ").replace(b'\\"', b"  "), np.uint8)
    outside = ~np.logical_xor.accumulate(codes == ord('"'))
    return sum(int(np.count_nonzero(outside & (codes == mark))) for mark in b"[{,:")


def invalid(errors: Iterable[Mapping[str, Any]]) -> Invalid:
    """Names the first few wrong fields, and never repeats their values."""
    found = [(_field_path(error["loc"]), _reason(error)) for error in islice(errors, NAMED_ERRORS)]
    field, reason = found[0]
    rest = "".join(f"; {name}: {why}" for name, why in found[1:])
    refusal = Invalid(reason + rest, field=field or None)
    refusal.reasons = dict(found)
    return refusal


def _field_path(location: Iterable[str | int]) -> str:
    path = "".join(f"[{p}]" if isinstance(p, int) else f".{clean(p)[:80]}" for p in location)
    return path.removeprefix(".")


def _reason(error: Mapping[str, Any]) -> str:
    if error["type"] == "extra_forbidden":
        return "is not a field of this request; remove it or check its spelling"
    if error["type"] == "missing":
        return "is required"
    return str(error["msg"]).removeprefix("Value error, ")


def check_limit(field: str, size: int, limit: int, unit: str = "") -> None:
    """For limits that are settings, and so cannot be part of a model."""
    if size > limit:
        raise Invalid(f"the limit is {limit:,}{unit and ' '}{unit}; got {size:,}", field=field)
