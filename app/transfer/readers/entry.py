"""Opens a file of any known format."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from app.settings import Settings
from app.transfer.readers.items import Entry, ReadOptions

OWN_FORMAT = "reverie"


class Reading:
    """The same file and options always give the same entries in the same order.

    It blocks, so use it from a thread. Any step may raise `Invalid`.
    """

    format: str
    progress: float  # 0 to 1, as iteration goes on

    def __iter__(self) -> Iterator[Entry]:
        """Not for `OWN_FORMAT`."""
        raise NotImplementedError

    def own_export(self) -> BinaryIO:
        """For `OWN_FORMAT`: the export from its start, as UTF-8 that ijson reads safely."""
        raise NotImplementedError


@contextmanager
def read(path: Path, name: str, options: ReadOptions, settings: Settings) -> Iterator[Reading]:
    """`name` is what the user calls the file. It shows in positions and identifies nothing."""
    yield Reading()
