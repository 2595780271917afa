"""One file, on disk or inside an archive, as bytes or as text in whatever encoding it has."""

import copy
import hashlib
import io
import re
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from pathlib import PurePosixPath
from typing import IO, Any

import chardet

from app.core.errors import Invalid
from app.core.text.citations import FILE_SESSION
from app.core.text.clean import clean
from app.imports.readers.models import ReadOptions

CHUNK = 256 * 1024
# The most that is held at once of one JSON string, JSON line, CSV row or HTML entry.
MAX_VALUE = 10 * 1024**2
TOO_LARGE = f"is larger than the limit of {MAX_VALUE // 1024**2} MB for one value"
ARCHIVE_ERRORS = (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError)
DAMAGED = "the archive is damaged or was cut off; download it again"

_WITH_BOM = ("utf-8-sig", "utf-16", "utf-32")
# What people's computers write. With rarer candidates, short files are misread more often.
_ENCODINGS = (
    *_WITH_BOM, "ascii", "utf-8", "utf-16-le", "utf-16-be", "cp1250", "cp1251", "cp1252", "cp1253",
    "cp1254", "cp1255", "cp1256", "cp874", "cp932", "cp949", "gb18030", "big5",
)  # fmt: skip
_NOT_TEXT = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"{\\rtf")
_READING_OPTIONS = {"columns", "date_order", "encoding", "mask_secrets"}
_CONTROL = re.compile("[\x01-\x08\x0e-\x1a\x1c-\x1f]")


class InputFile:
    def __init__(
        self,
        name: str,
        size: int,
        opener: Callable[[], IO[bytes]],
        options: ReadOptions,
        modified: datetime | None = None,
        archive: "InputFile | None" = None,
    ) -> None:
        self._whole_name = unicodedata.normalize("NFC", clean(name))
        self.name = self._whole_name[-200:]  # only ever shown, never opened
        self.path = PurePosixPath(self.name.replace("\\", "/"))
        self.suffix = self.path.suffix.lower()
        self.size = size
        self.options = options
        self.modified = modified
        self.archive = archive  # the upload that holds it
        self._opener = opener

    @cached_property
    def address(self) -> str:
        """A folder's file has the same one whether it comes with the folder or alone."""
        if self.archive:
            within = PurePosixPath(self._whole_name.replace("\\", "/"))
            return f"{self.archive.address}/{within}"
        given = unicodedata.normalize("NFC", self.options.source or "")
        return given.rstrip("/") or self._whole_name

    @cached_property
    def shown(self) -> str:
        if self.archive:
            return f"{self.archive.shown}/{self.path}"
        return self.address if "://" in self.address else self.name

    @cached_property
    def session(self) -> str:
        """What its passages share. Uploads with no real name are not versions of one another."""
        is_named = self.archive or self.suffix or self.options.source
        known_by = self.address if is_named else self.digest
        return FILE_SESSION + hashlib.sha256(known_by.encode()).hexdigest()[:24]

    @cached_property
    def digest(self) -> str:
        """Of its bytes, and of the options that change what is read from them."""
        found = hashlib.sha256(self.options.model_dump_json(include=_READING_OPTIONS).encode())
        with self.open() as stream:
            while chunk := stream.read(CHUNK):
                found.update(chunk)
        return found.hexdigest()

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self._opener() as stream:
                yield stream
        except ARCHIVE_ERRORS:
            raise Invalid(DAMAGED) from None

    def start(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def error(self, why: str) -> Invalid:
        return Invalid(f"{self.name} {why}")

    def head(self) -> str:
        """Enough of the text to tell its format."""
        with self._text(None) as stream:
            text = stream.read(64 * 1024)
        head, start = clean(text).lstrip("\ufeff"), text[:4096]
        if (
            self.start(8).startswith(_NOT_TEXT)
            or start.count("\0") > 4 + len(start) // 20
            or len(_CONTROL.findall(head)) > 2 + len(head) // 50
        ):
            raise self.error("is not plain text, a document or a known export")
        return head

    def with_text(self, text: str) -> "InputFile":
        other, data = copy.copy(self), text.encode(self.encoding, "replace")
        other.size, other._opener = len(data), lambda: io.BytesIO(data)
        return other

    def chunks(self) -> Iterator[str]:
        with self._text(None) as stream:
            chunk = stream.read(CHUNK).lstrip("\ufeff")
            while chunk:
                yield clean(chunk)
                chunk = stream.read(CHUNK)

    def lines(self, longest: int = MAX_VALUE, newline: str | None = None) -> Iterator[str]:
        """With their line ends. A longer line comes in pieces."""
        with self._text(newline) as stream:
            while line := stream.readline(longest):
                yield clean(line).lstrip("\ufeff")

    @contextmanager
    def _text(self, newline: str | None) -> Iterator[IO[str]]:
        with self.open() as raw, io.TextIOWrapper(raw, self.encoding, "replace", newline) as stream:
            try:
                yield stream
            except UnicodeError:
                raise self.error(f"is not in the encoding {self.encoding}") from None

    @cached_property
    def encoding(self) -> str:
        """A byte order mark counts for more than the option, which covers a whole archive."""
        with self.open() as stream:
            # Plain ASCII tells nothing, and may go on for megabytes before the first accent.
            while (sample := stream.read(4096)) and sample.isascii():
                pass
            sample = sample + stream.read(8192) or self.start(4096)
        # charset-normalizer misreads far more short files, even some in UTF-8.
        found = chardet.detect(sample, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
        return found if found in _WITH_BOM else self.options.encoding or found or "utf-8"


def reopen(file: IO[bytes]) -> IO[bytes]:
    return io.BufferedReader(FileView(file))


class FileView(io.RawIOBase):
    """Reads a file from a position of its own, as opening it again would. One thread at a time.

    Uploads are kept in files without a name, so that a killed worker leaves none behind.
    """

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

    def readinto(self, buffer: Any, /) -> int:
        self._file.seek(self._position)
        size: int = self._file.readinto(buffer)  # type: ignore[attr-defined]
        self._position += size
        return size
