import codecs
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import astuple, dataclass, replace
from typing import IO, Any

from app.core.errors import Invalid
from app.imports.readers.archives import Unpacker, is_archive
from app.imports.readers.disk_dict import DiskDict
from app.imports.readers.files import DAMAGED, InputFile, reopen
from app.imports.readers.formats import document
from app.imports.readers.json_repair import repaired_file
from app.imports.readers.models import (
    REMOVED,
    SUPERSEDED_BY,
    Entry,
    FileEnd,
    Item,
    LastImport,
    LinkItem,
    RawEntries,
    RawMemory,
    ReadOptions,
    Skipped,
)
from app.imports.readers.normalize import normalize
from app.imports.readers.registry import PASSAGE_FORMATS, DetectedFile, detect, detect_archive
from app.memories.removed_turns import CHATS
from app.settings import Settings

_BINARY = {"", "clude-brain", *document.FORMATS} - {"html"}


@dataclass(frozen=True)
class ParsedFile:
    """The same file and options always give the same entries in the same order.

    It blocks, so use it from a thread. Any step may raise `Invalid`.
    """

    format: str
    files: list[DetectedFile]
    settings: Settings
    address: str

    def __iter__(self) -> Iterator[Entry]:
        return self.entries(0, lambda file: LastImport())

    def entries(self, first: int, recorded: Callable[[InputFile], LastImport]) -> Iterator[Entry]:
        """From the file with this number on. Not for `OWN_FORMAT`."""
        for number, detected in enumerate(self.files[first:], first):
            file = detected.file
            if detected.format not in PASSAGE_FORMATS:
                # Two files of one archive may number their memories alike.
                yield from self._entries(
                    detected, detected.read(file), f"{number}:" if number else ""
                )
            elif (last := recorded(file)).is_unchanged:
                yield FileEnd(number, file.session, file.shown, file.digest, None)
            else:
                yield from self._passages(number, detected, last)

    def _passages(self, number: int, detected: DetectedFile, last: LastImport) -> Iterator[Entry]:
        file, source_ids = detected.file, set()
        try:
            found = detected.read(file)
        except Invalid as error:
            if not file.archive or str(error) == DAMAGED or detected.format not in document.FORMATS:
                raise
            found = iter([Skipped(str(error).removeprefix(f"{file.name} "), file.name)])
        for entry in self._entries(detected, found, ""):
            if isinstance(entry, Item):
                source_ids.add(source_id := str(entry.memory.source_id))
                if source_id in last.removed:
                    entry = Skipped(REMOVED, entry.position)
            yield entry
        yield FileEnd(number, file.session, file.shown, file.digest, frozenset(source_ids))

    def sessions(self) -> list[str]:
        """Of its notes and documents."""
        return [one.file.session for one in self.files if one.format in PASSAGE_FORMATS]

    def other_encodings(self) -> str | None:
        """Names those besides UTF-8 that its text is read in, since a guess can be wrong."""
        texts = [one.file for one in self.files if one.format not in _BINARY]
        names = {codecs.lookup(file.encoding).name for file in texts}
        return ", ".join(sorted(names - {"ascii", "utf-8", "utf-8-sig"})) or None

    def own_export(self) -> Any:
        """For `OWN_FORMAT`: the export from its start, as a file that ijson reads safely."""
        return repaired_file(self.files[0].file.chunks())

    def _entries(
        self, detected: DetectedFile, everything: RawEntries, prefix: str
    ) -> Iterator[Entry]:
        mask, from_chat = detected.file.options.mask_secrets, detected.format in CHATS
        for found in _links_last(everything):
            if isinstance(found, RawMemory):
                raw = replace(found, ref=found.ref and prefix + found.ref)
                yield from normalize(raw, self.settings, mask=mask, from_chat=from_chat)
            elif isinstance(found, LinkItem):
                source, target = prefix + found.source_ref, prefix + found.target_ref
                yield replace(found, source_ref=source, target_ref=target)
            else:
                yield found


def _links_last(everything: RawEntries) -> RawEntries:
    """A file may name a memory before it gives it."""
    links = None  # made when needed: an archive can hold a hundred thousand files without one
    for found in everything:
        if not isinstance(found, LinkItem):
            yield found
        if isinstance(found, RawMemory) and found.ref and found.superseded_by:
            found = LinkItem(found.ref, found.superseded_by, SUPERSEDED_BY, 1, found.position)
        if isinstance(found, LinkItem):
            links = links or DiskDict()
            links.add(None, astuple(found))
    if links:
        yield from (LinkItem(*link) for _, link in links.items())


@contextmanager
def read(
    file: IO[bytes], name: str, options: ReadOptions, settings: Settings
) -> Iterator[ParsedFile]:
    """`name` is what the user calls the file. It shows in positions and identifies nothing."""
    size = file.seek(0, os.SEEK_END)
    upload = InputFile(name or "the file", size, lambda: reopen(file), options, options.modified_at)
    with ExitStack() as stack:
        if is_archive(upload):
            unpacker = Unpacker(upload, settings, stack)
            format, files = detect_archive(unpacker.files(file))
            left_out = [Skipped(why, name) for name, why in unpacker.left_out.items()]
            files += [DetectedFile("", upload, lambda _: iter(left_out))]
        else:
            files = [detect(upload)]
            format = files[0].format
        yield ParsedFile(format, files, settings, upload.address)
