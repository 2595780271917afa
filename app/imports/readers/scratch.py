"""Temporary files, which hold nothing in the clear and outlive no process."""

import io
import os
import tempfile
from typing import IO, Any

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

_BLOCK = 16


def scratch_file() -> IO[bytes]:
    """Write it once from its start, and then read it in any order."""
    return io.BufferedRandom(_Encrypted(), 64 * 1024)


class _Encrypted(io.RawIOBase):
    """AES in counter mode, under a key that only this object has. The file has no name."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._key = algorithms.AES(os.urandom(32))

    def readable(self) -> bool:
        return True

    writable = seekable = readable

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        return self._file.seek(offset, whence)

    def write(self, data: Any, /) -> int:
        return self._file.write(self._transform(self._file.tell(), bytes(data)))

    def readinto(self, buffer: Any, /) -> int:
        data = self._transform(self._file.tell(), self._file.read(len(buffer)))
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        self._file.close()
        super().close()

    def _transform(self, offset: int, data: bytes) -> bytes:
        counter, within = divmod(offset, _BLOCK)
        stream = Cipher(self._key, modes.CTR(counter.to_bytes(_BLOCK))).encryptor()
        stream.update(bytes(within))
        return stream.update(data)
