"""One file, on disk or inside an archive, as bytes or as text in whatever encoding it has."""

import codecs
import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import PurePosixPath
from typing import IO

from app.errors import Invalid
from app.text.clean import clean

CHUNK = 256 * 1024
# The most that is held at once of one JSON string, JSON line, CSV row or HTML entry.
MAX_VALUE = 10 * 1024**2
TOO_LARGE = f"is larger than the limit of {MAX_VALUE // 1024**2} MB for one value"
ARCHIVE_ERRORS = (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError)
DAMAGED = "the archive is damaged or was cut off; download it again"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = (b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\xd0\xcf\x11\xe0", b"{\\rtf")
_CONTROL = re.compile("[\x01-\x08\x0e-\x1a\x1c-\x1f]")


class Source:
    def __init__(
        self, name: str, size: int, opener: Callable[[], IO[bytes]], encoding: str | None
    ) -> None:
        self.name = clean(name)[-200:]  # only ever shown, never opened
        self.path = PurePosixPath(self.name.replace("\\", "/"))
        self.suffix = self.path.suffix.lower()
        self.size = size
        self.stated_encoding = encoding
        self._opener = opener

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

    def refuse(self, why: str) -> Invalid:
        return Invalid(f"{self.name} {why}")

    def head(self) -> str:
        """Enough of the text to tell its format."""
        with self._text(None) as stream:
            head = clean(stream.read(64 * 1024)).lstrip("\ufeff")
        if len(_CONTROL.findall(head)) > 2 + len(head) // 50:
            raise self._not_text()
        return head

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
        errors = "stray-bytes" if self._encoding == "utf-8" else "replace"
        with self.open() as raw, io.TextIOWrapper(raw, self._encoding, errors, newline) as stream:
            try:
                yield stream
            except UnicodeError:
                raise self.refuse(f"is not in the encoding {self._encoding}") from None

    @cached_property
    def _encoding(self) -> str:
        start = self.start(4096)
        if start.startswith(_NOT_TEXT):
            raise self._not_text()
        for mark, encoding in _MARKS:
            if start.startswith(mark):
                return encoding
        if self.stated_encoding:
            return self.stated_encoding
        even, odd = start[::2].count(0), start[1::2].count(0)
        if max(even, odd) > max(2, len(start) // 20, 4 * min(even, odd)):
            return "utf-16-be" if even > odd else "utf-16-le"
        if len(_CONTROL.findall(start.decode("latin-1"))) + even + odd > 4 + len(start) // 20:
            raise self._not_text()
        return self._single_byte_encoding() or "utf-8"

    def _single_byte_encoding(self) -> str | None:
        """Judges by the first stretch that is not ASCII, wherever in the file that is."""
        with self.open() as stream:
            while (chunk := stream.read(CHUNK)) and chunk.isascii():
                pass
            chunk += stream.read(CHUNK)
        text = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(chunk, False)
        wrong = len(text) - len(text.encode("utf-8", "ignore").decode())
        right = len(text) - len(text.encode("ascii", "ignore")) - wrong
        if wrong <= right and (right or chunk.isascii()):
            return None
        # Western languages have an accent here and there; other scripts have whole words of them.
        if sum(map(len, re.findall(rb"[\x80-\xff]{4,}", chunk))) > 0.4 * wrong:
            raise self.refuse(
                "is neither Unicode nor Windows-1252; save it as UTF-8, "
                "or give its encoding, such as cp1251, gbk or shift_jis"
            )
        return "cp1252"

    def _not_text(self) -> Invalid:
        return self.refuse("is not plain text or a known export; save it as text, CSV or JSON")


def _stray_bytes(error: UnicodeError) -> tuple[str, int]:
    """In a UTF-8 file, a stray byte was most likely pasted from a Windows-1252 one."""
    assert isinstance(error, UnicodeDecodeError)
    rest = error.object[error.start : error.start + 3]
    if re.fullmatch(rb"\xed[\xa0-\xbf][\x80-\xbf]", rest):
        return rest.decode("utf-8", "surrogatepass"), error.start + 3
    return rest[:1].decode("cp1252", "replace"), error.start + 1


codecs.register_error("stray-bytes", _stray_bytes)
