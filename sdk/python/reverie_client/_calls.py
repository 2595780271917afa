"""A request before it is sent, and how it and its reply are written on the wire."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime
from typing import IO, Any
from urllib.parse import quote

import httpx

from . import errors

_BY_STATUS = {kind.status: kind for kind in errors.APIError.__subclasses__()}


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    query: Mapping[str, Any] = field(default_factory=dict)
    body: Mapping[str, Any] | None = None
    file: tuple[str, IO[bytes]] | None = None  # sent as a form, with `query` as its other fields


def encode(call: Call) -> dict[str, Any]:
    """The arguments of an httpx request."""
    fields = {name: _parameter(value) for name, value in call.query.items() if value is not None}
    # Left out, an unset variable would mean "everyone". Empty, the server refuses it.
    if "related_user" in call.query and not call.path.startswith("/v1/state/"):
        fields.setdefault("related_user", "")
    if call.file:
        return {"data": fields, "files": {"file": call.file}}
    if call.body is None:
        return {"params": fields}
    try:
        content = json.dumps(dict(call.body), default=_plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise errors.Invalid(f"The request cannot be written as JSON: {error}") from None
    return {"content": content, "headers": {"Content-Type": "application/json"}}


def segment(value: str | int) -> str:
    if not isinstance(value, str | int) or not str(value).strip():
        raise errors.Invalid(f"Expected an id or a name, but got {value!r}.")
    # Dots too, or ".." would climb to another route.
    return quote(whole_characters(str(value)), safe="").replace(".", "%2E")


def whole_characters(text: str) -> str:
    """Half a surrogate pair has no UTF-8. The server replaces it in the same way."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def _parameter(value: Any) -> Any:
    if isinstance(value, list | tuple | set):
        return [_parameter(item) for item in value]
    if isinstance(value, dict):
        return json.dumps(value)
    if isinstance(value, date):
        return value.isoformat()
    return whole_characters(value) if isinstance(value, str) else value


def _plain(value: Any) -> str:
    if isinstance(value, date):
        return value.isoformat()
    raise TypeError(f"it holds a {type(value).__name__}")


def decode(response: httpx.Response) -> Any:
    try:
        return response.json()
    except ValueError:
        message = "The reply is not JSON. Is this the address of a Reverie server?"
        raise errors.APIError(message, response.status_code) from None


def refusal(response: httpx.Response) -> errors.APIError:
    status = response.status_code
    try:
        problem = response.json()
        message = str(problem["detail"])
    except (ValueError, KeyError, TypeError):
        problem, message = {}, f"The server answered {status} {response.reason_phrase}."
    if response.has_redirect_location:
        message += f" It points to {response.headers['location']}: use that server's address."
    kind = _BY_STATUS.get(min(status, 500), errors.APIError)
    wait = _seconds(response.headers.get("retry-after", ""))
    return kind(message, status, problem.get("code"), problem.get("field"), wait)


def _seconds(retry_after: str) -> float | None:
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return float(retry_after)
    try:
        moment = parsedate_to_datetime(retry_after)
    except ValueError:
        return None
    return max(0, (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds())


def broken(error: httpx.RequestError, url: str) -> errors.ConnectionFailed:
    kind = errors.TimedOut if isinstance(error, httpx.TimeoutException) else errors.ConnectionFailed
    server = httpx.URL(url).copy_with(userinfo=b"")
    failure = kind(f"The request to {server} failed: {str(error) or type(error).__name__}")
    failure.__cause__ = error
    return failure
