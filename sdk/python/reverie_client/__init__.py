"""The client for Reverie, long-term memory for AI agents."""

from ._async.client import AsyncReverie
from ._sync.client import Reverie
from .errors import (
    APIError,
    ConfigError,
    Conflict,
    ConnectionFailed,
    Forbidden,
    Invalid,
    JobFailed,
    NotFound,
    RateLimited,
    ReverieError,
    ServerError,
    TimedOut,
    TooLarge,
    Unauthenticated,
)

__all__ = [
    "APIError",
    "AsyncReverie",
    "ConfigError",
    "Conflict",
    "ConnectionFailed",
    "Forbidden",
    "Invalid",
    "JobFailed",
    "NotFound",
    "RateLimited",
    "Reverie",
    "ReverieError",
    "ServerError",
    "TimedOut",
    "TooLarge",
    "Unauthenticated",
]
