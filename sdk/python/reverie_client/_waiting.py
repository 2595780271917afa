"""The steps that differ between the halves. The sync one uses the names without `async_`."""

from asyncio import sleep as async_sleep
from collections.abc import Callable
from inspect import isawaitable
from time import sleep

__all__ = ["async_sleep", "async_tell", "sleep", "tell"]


def tell(callback: Callable[[str], object], text: str) -> None:
    callback(text)


async def async_tell(callback: Callable[[str], object], text: str) -> None:
    if isawaitable(result := callback(text)):
        await result
