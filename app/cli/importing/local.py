"""Files and folders on this machine."""

import os
import tarfile
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryFile

from app.cli.api.files import Upload
from app.core.errors import SetupError

WATCH_SECONDS = 2.0
_UNREAD = "links to folders, broken links and special files"
# An export's files need each other. An archive that came alone would pass for the folder itself.
_NEVER_ALONE = (".json", ".db", ".db-wal", ".zip", ".tar", ".gz", ".tgz", ".zst")
Listing = dict[Path, tuple[int, int]]  # each file's time and size


def listing(path: Path) -> tuple[Listing, dict[str, int]]:
    """With the number of each kind of thing that it leaves out."""
    found, hidden, links = [] if path.is_dir() else [path], 0, 0
    for folder, folders, names in os.walk(path, onerror=_refuse) if path.is_dir() else ():
        hidden += sum(name.startswith(".") for name in (*folders, *names))
        folders[:] = [name for name in folders if not name.startswith(".")]
        links += sum(Path(folder, name).is_symlink() for name in folders)
        found += [Path(folder, name) for name in names if not name.startswith(".")]
    files: Listing = {}
    for file in filter(Path.is_file, found):
        with suppress(FileNotFoundError):
            files[file] = (about := file.stat()).st_mtime_ns, about.st_size
    unread = links + (len(found) - len(files)) * path.is_dir()
    return files, {"hidden files and folders": hidden, _UNREAD: unread}


def _refuse(error: OSError) -> None:
    """A folder that cannot be read must not pass for one whose files were deleted."""
    raise SetupError(f"Cannot read {error.filename}: {error.strerror}.") from error


@contextmanager
def opened(path: Path, members: Collection[Path]) -> Iterator[Upload]:
    """A folder goes as a tar of `members`, which unlike a zip keeps exact times. So does a
    database whose latest rows are in a file beside it."""
    source, log = _readable(path.resolve()), Path(f"{path}-wal")
    name = source.rpartition("/")[2]
    try:
        if not path.is_dir() and not log.exists():
            with path.open("rb") as file:
                modified = datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat()
                yield Upload(name, file, {"source": source, "modified_at": modified})
            return
        if not members:
            raise SetupError(f"{path} has no files to import.")
        root = path if path.is_dir() else path.parent
        with TemporaryFile() as packed:
            with tarfile.open(fileobj=packed, mode="w") as archive:
                for member in sorted(members) if path.is_dir() else [path, log]:
                    entry, about = tarfile.TarInfo(str(member.relative_to(root))), member.stat()
                    entry.size, entry.mtime = about.st_size, int(about.st_mtime)
                    with member.open("rb") as file:
                        archive.addfile(entry, file)
            yield Upload(name, packed, {"source": source})
    except OSError as error:
        cause = error.strerror or "it changed while it was being read"
        raise SetupError(f"Cannot read {error.filename or path}: {cause}.") from error


def _readable(path: Path) -> str:
    return os.fsencode(path).decode(errors="replace")


def next_change(path: Path, before: Listing) -> Listing:
    """Waits until the files differ, and have stood still for a moment."""
    last = before
    while True:
        time.sleep(WATCH_SECONDS)
        now, _ = listing(path)
        if now == last and now != before:
            return now
        last = now


def to_send(before: Listing, now: Listing, prune: bool) -> Listing:
    """Only what has changed, unless the server must see what is gone, or a whole export."""
    changed = {file: about for file, about in now.items() if before.get(file) != about}
    needs_all = any(file.suffix.lower() in _NEVER_ALONE for file in changed)
    return now if needs_all or (prune and before.keys() - now.keys()) else changed
