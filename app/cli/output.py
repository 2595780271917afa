"""Printing. Stored text reaches the terminal as text, never as commands to it."""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path
from typing import TextIO

# Control characters other than tab and newline, and the marks that reorder a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """`text` with each character that a terminal would act on spelled out, such as `\\x1b`."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def program() -> str:
    """This command as it must be typed: a virtual environment is often not on the PATH."""
    if shutil.which("reverie"):
        return "reverie"
    script = Path(sys.executable).with_name("reverie")
    return shlex.join([str(script)] if script.exists() else [sys.executable, "-m", "app.cli"])


def say(text: str = "") -> None:
    _write(sys.stdout, text)


def warn(text: str) -> None:
    _write(sys.stderr, text)


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2), flush=True)


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    encodable = printable(text).encode(encoding, "backslashreplace").decode(encoding)
    print(encodable, file=stream, flush=True)
