"""Every failure is a `ReverieError`."""

from typing import Any


class ReverieError(Exception):
    pass


class ConfigError(ReverieError):
    """The address, the key or the config file cannot be used."""


class ConnectionFailed(ReverieError):
    """No whole reply came. A write may have been carried out all the same."""


class TimedOut(ConnectionFailed):
    """A request, or the wait for a dream or an import, took too long."""


class JobFailed(ReverieError):
    """A dream or an import ended as `failed`. `job` is its report."""

    def __init__(self, message: str, job: Any = None) -> None:
        super().__init__(message)
        self.job = job


class APIError(ReverieError):
    """A refusal. Its message is the server's, which names the cause and the remedy."""

    status = 0

    def __init__(
        self,
        message: str,
        status: int | None = None,
        code: str | None = None,
        field: str | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(message)
        self.status = status or self.status
        self.code, self.field, self.retry_after = code, field, retry_after


class Unauthenticated(APIError):
    status = 401


class Forbidden(APIError):
    status = 403


class NotFound(APIError):
    status = 404


class Conflict(APIError):
    status = 409


class TooLarge(APIError):
    status = 413


class Invalid(APIError):
    status = 422


class RateLimited(APIError):
    status = 429


class ServerError(APIError):
    """Any status from 500 up."""

    status = 500
