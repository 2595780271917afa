"""Uploads are kept in files without a name, so that a killed worker leaves none behind."""

import io
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


def reopen(file: IO[bytes]) -> IO[bytes]:
    return io.BufferedReader(View(file))


class View(io.RawIOBase):
    """Reads a file from a position of its own, as opening it again would. One thread at a time."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._position = file, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._file.seek(self._position)
        self._position = self._file.seek(offset, whence)
        return self._position

    def readinto(self, buffer: "WriteableBuffer", /) -> int:
        self._file.seek(self._position)
        size: int = self._file.readinto(buffer)  # type: ignore[attr-defined]
        self._position += size
        return size
