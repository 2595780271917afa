"""Parses a document in a process of its own, so that a bad file can only end that process."""

import json
import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict
from importlib import import_module
from typing import Any

from app.imports.readers.documents.blocks import Unreadable

MAX_BYTES = 200 * 1024**2
MAX_MEMORY = 512 * 1024**2
MAX_OUTPUT = 32 * 1024**2
CPU_SECONDS, WALL_SECONDS = 120, 600
_MODULES = {"pdf": "pdf", "docx": "web", "html": "web", "epub": "web", "xlsx": "workbook"}
_TOO_SLOW = "takes too long to read; split it into smaller files"
_TOO_BIG = "needs too much memory to read; split it into smaller files"


def convert(format: str, data: bytes) -> dict[str, Any]:
    """The fields of a `Document`, or only an `error`."""
    command = [sys.executable, "-P", "-m", __name__, format, str(CPU_SECONDS), str(MAX_MEMORY)]
    # None of the worker's keys. openpyxl loads numpy, whose threads would each reserve memory.
    environment = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    environment["OPENBLAS_NUM_THREADS"] = "1"
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, env=environment, timeout=WALL_SECONDS
        )
    except subprocess.TimeoutExpired:
        return {"error": _TOO_SLOW}
    if done.returncode == 1:
        raise OSError("the document reader could not start")  # no fault of the file's
    if done.returncode == -signal.SIGXCPU:
        return {"error": _TOO_SLOW}
    if done.returncode:
        return {"error": f"is damaged, or {_TOO_BIG}"}
    found: dict[str, Any] = json.loads(done.stdout)
    return found


def _main(format: str, seconds: int, memory: int) -> None:
    reader = getattr(import_module(f"{__package__}.{_MODULES[format]}"), f"read_{format}")
    data = sys.stdin.buffer.read()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would hold the text
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 5))
    with suppress(ValueError):  # macOS refuses a limit below what it has reserved
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    sys.setrecursionlimit(3000)
    output, error = b"", _TOO_BIG
    try:
        output = json.dumps(asdict(reader(data)), ensure_ascii=False).encode(errors="replace")
    except Unreadable as cause:
        error = str(cause)
    except MemoryError:
        pass
    except Exception:  # each library has errors of its own, and they may quote the file
        error = f"is damaged, or is not a valid .{format} file"
    fits = 0 < len(output) <= MAX_OUTPUT
    sys.stdout.buffer.write(output if fits else json.dumps({"error": error}).encode())


if __name__ == "__main__":
    _main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
