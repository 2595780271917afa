"""Parses a document in a process of its own, so that a bad file can only end that process."""

import json
import os
import resource
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from threading import Timer
from typing import Any

from app.imports.readers.documents.blocks import Document, Unreadable

MAX_BYTES = 200 * 1024**2
MAX_MEMORY = 512 * 1024**2
MAX_OUTPUT = 32 * 1024**2
BLOCKS_AT_ONCE = 1000
CPU_SECONDS, WALL_SECONDS = 120, 600
_MODULES = {"pdf": "pdf", "docx": "web", "html": "web", "epub": "web", "xlsx": "workbook"}
_TOO_SLOW = "takes too long to read; split it into smaller files"
_TOO_BIG = "needs too much memory to read; split it into smaller files"


def convert(format: str, data: Iterable[bytes]) -> Iterator[Any]:
    """The title, and then lists of the fields of blocks, so that the caller never holds the whole
    file or its whole text. Raises `Unreadable`."""
    command = [sys.executable, "-P", "-m", __name__, format, str(CPU_SECONDS), str(MAX_MEMORY)]
    # None of the worker's keys. openpyxl loads numpy, whose threads would each reserve memory.
    environment = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    environment["OPENBLAS_NUM_THREADS"] = "1"
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment
    ) as reader:
        assert reader.stdin and reader.stdout
        (alarm := Timer(WALL_SECONDS, reader.send_signal, [signal.SIGALRM])).start()
        try:
            with suppress(BrokenPipeError), reader.stdin:
                reader.stdin.writelines(data)
            for line in reader.stdout:
                if line.startswith(b"{"):
                    raise Unreadable(json.loads(line)["error"])
                if line.endswith(b"\n"):
                    yield json.loads(line)
            code = reader.wait()
        finally:
            alarm.cancel()
            reader.kill()
    if code == 1:
        raise OSError("the document reader could not start")  # no fault of the file's
    if -code in (signal.SIGXCPU, signal.SIGALRM):
        raise Unreadable(_TOO_SLOW)
    if code:
        raise Unreadable(f"is damaged, or {_TOO_BIG}")


def _main(format: str, seconds: int, memory: int) -> None:
    reader = getattr(import_module(f"{__package__}.{_MODULES[format]}"), f"read_{format}")
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would hold the text
    with suppress(OSError):  # Out of memory, Linux would end the larger process: the worker.
        Path("/proc/self/oom_score_adj").write_text("1000")
    data = sys.stdin.buffer.read()
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 5))
    with suppress(ValueError):  # macOS refuses a limit below what it has reserved
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    sys.setrecursionlimit(3000)
    lines, error = [], _TOO_BIG
    try:
        lines = list(_lines(reader(data)))
    except Unreadable as cause:
        error = str(cause)
    except MemoryError:
        pass
    except Exception:  # each library has errors of its own, and they may quote the file
        error = f"is damaged, or is not a valid .{format} file"
    fits = 0 < sum(map(len, lines)) <= MAX_OUTPUT
    sys.stdout.buffer.writelines(lines if fits else [_line({"error": error})])


def _lines(document: Document) -> Iterator[bytes]:
    yield _line(document.title)
    for start in range(0, len(document.blocks), BLOCKS_AT_ONCE):
        blocks = document.blocks[start : start + BLOCKS_AT_ONCE]
        yield _line([list(vars(block).values()) for block in blocks])


def _line(value: Any) -> bytes:
    return f"{json.dumps(value, ensure_ascii=False)}\n".encode(errors="replace")


if __name__ == "__main__":
    _main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
