"""Opens a file of any known format."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from app.settings import Settings
from app.transfer.readers.archives import Unpacker, is_archive
from app.transfer.readers.detect import OWN_FORMAT, Part, detect, detect_all
from app.transfer.readers.drafts import Draft, finish
from app.transfer.readers.items import Entry, LinkItem, ReadOptions
from app.transfer.readers.json_text import as_file, safe_json
from app.transfer.readers.sources import Source

__all__ = ["OWN_FORMAT", "Reading", "read"]


class Reading:
    """The same file and options always give the same entries in the same order.

    It blocks, so use it from a thread. Any step may raise `Invalid`.
    """

    def __init__(
        self, format: str, parts: list[Part], options: ReadOptions, settings: Settings
    ) -> None:
        self.format = format
        self.progress = 0.0  # the share of the bytes read, 0 to 1, as iteration goes on
        self._parts, self._options, self._settings = parts, options, settings

    def __iter__(self) -> Iterator[Entry]:
        """Not for `OWN_FORMAT`."""
        total = sum(part.source.size for part in self._parts) or 1
        done, self.progress = 0, 0.0
        for number, part in enumerate(self._parts):
            # Two files of one archive may number their memories alike.
            for entry in self._entries(part, f"{number}:" if number else ""):
                self.progress = max(self.progress, (done + part.source.bytes_read) / total)
                yield entry
            done += part.source.size
        self.progress = 1.0

    def own_export(self) -> BinaryIO:
        """For `OWN_FORMAT`: the export from its start, as UTF-8 that ijson reads safely."""
        return as_file(safe_json(self._parts[0].source.chunks()))

    def _entries(self, part: Part, prefix: str) -> Iterator[Entry]:
        for found in part.read(part.source, self._options):
            if isinstance(found, Draft):
                draft = replace(found, ref=found.ref and prefix + found.ref)
                yield from finish(draft, self._settings, mask=self._options.mask_secrets)
            elif isinstance(found, LinkItem):
                source, target = prefix + found.source_ref, prefix + found.target_ref
                yield replace(found, source_ref=source, target_ref=target)
            else:
                yield found


@contextmanager
def read(path: Path, name: str, options: ReadOptions, settings: Settings) -> Iterator[Reading]:
    """`name` is what the user calls the file. It shows in positions and identifies nothing."""
    size = path.stat().st_size
    upload = Source(name or "the file", size, lambda: path.open("rb"), options.encoding)
    with ExitStack() as stack:
        if is_archive(upload):
            format, parts = detect_all(Unpacker(upload, settings, stack).files(path), options)
        else:
            parts = [detect(upload, options)]
            format = parts[0].format
        yield Reading(format, parts, options, settings)
