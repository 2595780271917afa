"""Failures that a caller can act on. Each edge renders them in its own dialect."""


class ReverieError(Exception):
    """The message names the cause and the remedy, and never quotes a memory or a key."""

    status = 500
    code = "internal"

    def __init__(
        self, message: str, *, field: str | None = None, retry_after: int | None = None
    ) -> None:
        super().__init__(f"{field}: {message}" if field else message)
        self.field = field
        self.reasons = {field or "": message}  # by field, for a form to show each in its place
        self.retry_after = retry_after
        self.headers = {"Retry-After": str(retry_after)} if retry_after else {}


class Unauthenticated(ReverieError):
    status = 401
    code = "unauthenticated"


class Forbidden(ReverieError):
    status = 403
    code = "forbidden"


class NotFound(ReverieError):
    status = 404
    code = "not_found"


class Conflict(ReverieError):
    status = 409
    code = "conflict"


class TooLarge(ReverieError):
    status = 413
    code = "too_large"


class Invalid(ReverieError):
    status = 422
    code = "invalid"


class RateLimited(ReverieError):
    status = 429
    code = "rate_limited"


class Unavailable(ReverieError):
    status = 503
    code = "unavailable"


class Damaged(ReverieError):
    """Stored data is not what the service wrote."""

    code = "damaged"


class SetupError(Exception):
    """The operator must change something before this can run. Shown without a traceback."""


# What decoding a row raises when it was edited in the database.
UNREADABLE = (Damaged, Unavailable, ValueError, TypeError, KeyError)
