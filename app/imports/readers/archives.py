"""The files inside a zip, a tar or a compressed file. Their names are never used as paths."""

import gzip
import io
import re
import shutil
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import PurePosixPath
from typing import IO, cast

import zstandard

from app.core.errors import Invalid
from app.imports.readers.files import ARCHIVE_ERRORS, CHUNK, DAMAGED, FileView, InputFile, reopen
from app.imports.readers.formats.document import detect_binary
from app.imports.readers.scratch import scratch_file
from app.settings import Settings

_ZIP, _ZSTD, _GZIP = (b"PK\x03\x04", b"PK\x05\x06"), b"\x28\xb5\x2f\xfd", b"\x1f\x8b"
_ANY_RATIO_BELOW = 16 * 1024**2
_MAX_INDEX_BYTES = 32 * 1024**2
_MAX_INNER_ARCHIVES = 100
_INNER_ARCHIVE = re.compile(
    r"((conversations|memories|projects)([-\d]*|_.*)|whatsapp.chat.*)\.zip", re.IGNORECASE
)
_LITTER = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"}  # the system's, never the user's
_UNREAD_FOLDERS = {".git", ".obsidian", ".trash"}
_UNREAD_FOLDER = "is a folder of settings, history or deleted notes"
_NOT_A_FILE = "is a link or another special file"
_BROKEN = (*ARCHIVE_ERRORS, zstandard.ZstdError, gzip.BadGzipFile, ValueError, OverflowError)


def is_archive(file: InputFile) -> bool:
    start = file.start(512)
    if start.startswith(_ZIP):
        return not detect_binary(file)  # Word, Excel and EPUB files are zips too
    return start.startswith((_ZSTD, _GZIP)) or _is_tar(start)


def _is_tar(start: bytes) -> bool:
    return start[257:263] in (b"ustar\0", b"ustar ") and b"\0" in start[:257]


class Unpacker:
    """One set of limits for an upload and any archives inside it."""

    def __init__(self, upload: InputFile, settings: Settings, stack: ExitStack) -> None:
        self._upload, self._settings, self._stack = upload, settings, stack
        self._bytes = self._entries = 0
        self.left_out: dict[str, str] = {}  # why, by name

    def files(self, archive: IO[bytes]) -> list[InputFile]:
        """In the order of their names, so that shards are read in theirs."""
        try:
            outer = self._members(archive)
            inner = [
                file
                for file in outer
                if (len(outer) == 1 or _INNER_ARCHIVE.fullmatch(file.path.name))
                and is_archive(file)
            ]
            if len(inner) > _MAX_INNER_ARCHIVES:
                raise Invalid(f"the limit is {_MAX_INNER_ARCHIVES} archives within an archive")
            files = [file for file in outer if file not in inner]
            for file in inner:
                files += self._members(self._copy(file), f"{file.name}/" * (len(outer) > 1))
        except (*_BROKEN, NotImplementedError, RecursionError):
            raise Invalid(DAMAGED) from None
        return sorted(files, key=lambda file: file.name)

    def _members(self, archive: IO[bytes], folder: str = "") -> list[InputFile]:
        file = self._stack.enter_context(
            _LimitedReader(archive, self._settings.max_archive_entries)
        )
        start = file.read(512)
        file.seek(0)
        if start.startswith(_ZIP):
            found = list(self._zip(file, folder))
        elif _is_tar(start):
            found = list(self._tar(file, counted=False))
        else:
            found = self._compressed(_zstd(file) if start.startswith(_ZSTD) else _gzip(file))
        return [member for member in found if self._is_wanted(member.path)]

    def _is_wanted(self, path: PurePosixPath) -> bool:
        if not _LITTER.isdisjoint(path.parts) or path.name.startswith("._"):
            return False
        unread = [one for one in (path, *path.parents) if one.name in _UNREAD_FOLDERS]
        if unread:
            self.left_out[str(unread[-1])] = _UNREAD_FOLDER
        return not unread

    def _leave_out_special(self, name: str) -> None:
        if self._is_wanted((member := self._member(name, 0, io.BytesIO, None)).path):
            self.left_out[member.name] = _NOT_A_FILE

    def _zip(self, file: "_LimitedReader", folder: str) -> Iterator[InputFile]:
        archive = self._stack.enter_context(zipfile.ZipFile(file))
        file.max_entries = None
        for entry in archive.infolist():
            self._count(entry.file_size, entries=1)
            self._check_ratio(entry.file_size, entry.compress_size)
            if entry.filename == "[Content_Types].xml":
                raise Invalid("this is an Office document; give it its ending, such as .docx")
            if entry.flag_bits & 0x41:
                raise Invalid("the zip has a password; unpack it and zip it again without one")
            # zipfile unpacks the other methods with no bound on memory.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Invalid("the zip uses an unusual compression; zip it again with Deflate")
            if entry.external_attr >> 28 == 0xA:
                self._leave_out_special(folder + _name(entry))
            elif not entry.filename.endswith(("/", "\\")):
                opener = partial(_open_entry, archive, entry)
                modified = None
                with suppress(ValueError):  # A zip has the local time of whoever made it.
                    modified = datetime(*entry.date_time, tzinfo=self._upload.options.zone)
                yield self._member(folder + _name(entry), entry.file_size, opener, modified)

    def _tar(self, file: IO[bytes], *, counted: bool) -> Iterator[InputFile]:
        archive = self._stack.enter_context(tarfile.TarFile(fileobj=file))
        for entry in archive:
            self._count(0 if counted else entry.size, entries=1)
            if entry.isreg() and not entry.issparse():
                opener = cast(Callable[[], IO[bytes]], partial(archive.extractfile, entry))
                modified = None
                with suppress(ValueError, OverflowError, OSError):
                    modified = datetime.fromtimestamp(entry.mtime, UTC)
                yield self._member(entry.name, entry.size, opener, modified)
            elif not entry.isdir():
                self._leave_out_special(entry.name)

    def _member(
        self, name: str, size: int, opener: Callable[[], IO[bytes]], modified: datetime | None
    ) -> InputFile:
        # Archivers write 1970 or 1980 for a time that they do not know.
        known = modified if modified and 1980 < modified.year < 9000 else None
        return InputFile(name, size, opener, self._upload.options, known, self._upload)

    def _compressed(self, chunks: Iterator[bytes]) -> list[InputFile]:
        plain = self._temporary_file()
        for chunk in chunks:
            self._count(len(chunk))
            plain.write(chunk)
        name, size = self._upload.path.stem, plain.tell()
        file = InputFile(
            name, size, lambda: reopen(plain), self._upload.options, self._upload.modified
        )
        if not _is_tar(file.start(512)):
            return [file]
        return list(self._tar(self._stack.enter_context(_LimitedReader(plain, None)), counted=True))

    def _copy(self, file: InputFile) -> IO[bytes]:
        copy = self._temporary_file()
        with file.open() as stream:
            shutil.copyfileobj(stream, copy)
        return copy

    def _temporary_file(self) -> IO[bytes]:
        return self._stack.enter_context(scratch_file())

    def _count(self, size: int, entries: int = 0) -> None:
        self._bytes += size
        self._entries += entries
        if self._entries > self._settings.max_archive_entries:
            raise _too_many(self._settings.max_archive_entries)
        if self._bytes > (limit := self._settings.max_unpacked_bytes):
            raise Invalid(f"the archive unpacks to more than the limit of {limit:,} bytes")
        self._check_ratio(self._bytes, self._upload.size)

    def _check_ratio(self, unpacked: int, packed: int) -> None:
        ratio = self._settings.max_archive_ratio
        if unpacked > max(_ANY_RATIO_BELOW, ratio * packed):
            raise Invalid(
                f"the archive's compression ratio is over the limit of {ratio} to 1; "
                "unpack it and import the files themselves"
            )


class _LimitedReader(io.BufferedReader):
    """zipfile and tarfile load an index in one read, whatever size it claims. This stops them."""

    def __init__(self, file: IO[bytes], max_entries: int | None) -> None:
        super().__init__(FileView(file))
        self.max_entries = max_entries

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MAX_INDEX_BYTES:
            raise Invalid(
                f"the archive's list of entries is over the limit of {_MAX_INDEX_BYTES:,} bytes"
            )
        data = super().read(size)
        if self.max_entries and data.count(b"PK\x01\x02") > self.max_entries:
            raise _too_many(self.max_entries)
        return data


def _too_many(limit: int) -> Invalid:
    return Invalid(f"the archive has more than the limit of {limit:,} entries")


def _name(entry: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so."""
    with suppress(UnicodeError):
        return (
            entry.filename if entry.flag_bits & 0x800 else entry.filename.encode("cp437").decode()
        )
    return entry.filename


def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    try:
        return archive.open(entry)
    except (*_BROKEN, NotImplementedError, OSError):
        raise Invalid(DAMAGED) from None


def _gzip(file: IO[bytes]) -> Iterator[bytes]:
    with gzip.open(file) as stream:
        yield from iter(lambda: stream.read(CHUNK), b"")


def _zstd(file: IO[bytes]) -> Iterator[bytes]:
    """zstandard's own stream reader does not notice a file that was cut off."""
    frame = zstandard.ZstdDecompressor().decompressobj()
    # Small reads, because each can grow 32,000 times.
    while packed := file.read(512):
        while packed:
            if frame.eof:
                frame = zstandard.ZstdDecompressor().decompressobj()
            yield frame.decompress(packed)
            packed = frame.unused_data if frame.eof else b""
    if not frame.eof:
        raise EOFError
