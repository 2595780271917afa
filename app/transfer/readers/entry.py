"""Opens a file of any known format."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import astuple, replace
from typing import IO, BinaryIO

from app.settings import Settings
from app.transfer.readers.archives import Unpacker, is_archive
from app.transfer.readers.detect import OWN_FORMAT, Part, detect, detect_all
from app.transfer.readers.drafts import Draft, Found, finish
from app.transfer.readers.items import SUPERSEDED_BY, Entry, LinkItem, ReadOptions
from app.transfer.readers.json_text import as_file, safe_json
from app.transfer.readers.scratch import reopen
from app.transfer.readers.shelf import Shelf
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
        self._parts, self._options, self._settings = parts, options, settings

    def __iter__(self) -> Iterator[Entry]:
        """Not for `OWN_FORMAT`."""
        for number, part in enumerate(self._parts):
            # Two files of one archive may number their memories alike.
            yield from self._entries(part, f"{number}:" if number else "")

    def own_export(self) -> BinaryIO:
        """For `OWN_FORMAT`: the export from its start, as UTF-8 that ijson reads safely."""
        return as_file(safe_json(self._parts[0].source.chunks()))

    def _entries(self, part: Part, prefix: str) -> Iterator[Entry]:
        for found in _links_last(part.read(part.source, self._options)):
            if isinstance(found, Draft):
                draft = replace(found, ref=found.ref and prefix + found.ref)
                yield from finish(draft, self._settings, mask=self._options.mask_secrets)
            elif isinstance(found, LinkItem):
                source, target = prefix + found.source_ref, prefix + found.target_ref
                yield replace(found, source_ref=source, target_ref=target)
            else:
                yield found


def _links_last(everything: Found) -> Found:
    """A file may name a memory before it gives it."""
    links = None  # made when needed: an archive can hold a hundred thousand files without one
    for found in everything:
        if not isinstance(found, LinkItem):
            yield found
        if isinstance(found, Draft) and found.ref and found.superseded_by:
            found = LinkItem(found.ref, found.superseded_by, SUPERSEDED_BY, 1, found.position)
        if isinstance(found, LinkItem):
            links = links or Shelf()
            links.add(None, astuple(found))
    if links:
        yield from (LinkItem(*link) for _, link in links.items())


@contextmanager
def read(file: IO[bytes], name: str, options: ReadOptions, settings: Settings) -> Iterator[Reading]:
    """`name` is what the user calls the file. It shows in positions and identifies nothing."""
    size = file.seek(0, os.SEEK_END)
    upload = Source(name or "the file", size, lambda: reopen(file), options.encoding)
    with ExitStack() as stack:
        if is_archive(upload):
            format, parts = detect_all(Unpacker(upload, settings, stack).files(file), options)
        else:
            parts = [detect(upload, options)]
            format = parts[0].format
        yield Reading(format, parts, options, settings)
