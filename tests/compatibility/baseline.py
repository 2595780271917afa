"""`python -m tests.compatibility.baseline` records today's surface as the one to keep."""

import json
import sys
from collections import Counter
from pathlib import Path
from zlib import crc32

from tests.compatibility.narrowing import losses
from tests.compatibility.surface import current_surface

PATH = Path(__file__).with_name("baseline.json")


def recorded():
    saved = json.loads(PATH.read_text(encoding="utf-8"))

    def whole(value):
        if isinstance(value, str) and value.startswith("@"):
            return whole(saved[value])
        return {k: whole(v) for k, v in value.items()} if isinstance(value, dict) else value

    return {name: whole(entry) for name, entry in saved.items() if not name.startswith("@")}


def compact(surface):
    """A part that repeats stands once, under a name that starts with `@`."""
    uses, parts = Counter(), {}

    def count(value):
        for part in value.values():
            if isinstance(part, dict):
                uses[_text(part)] += 1
                if uses[_text(part)] == 1:
                    count(part)

    def short(value):
        if not isinstance(value, dict):
            return value
        shortened, text = {k: short(v) for k, v in value.items()}, _text(value)
        if uses[text] < 2 or len(text) < 40:
            return shortened
        name = f"@{crc32(text.encode()):08x}"
        parts[name] = shortened
        return name

    count(surface)
    return {name: short(entry) for name, entry in surface.items()} | parts


def _text(value):
    return json.dumps(value, separators=(",", ":"))


def main():
    surface = current_surface()
    lost = losses(recorded(), surface) if PATH.exists() else []
    if lost and "--accept-losses" not in sys.argv:
        sys.exit("\n".join([*lost, "Nothing was recorded. See docs/compatibility.md."]))
    lines = (f"{_text(name)}: {_text(entry)}" for name, entry in sorted(compact(surface).items()))
    PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    assert recorded() == surface


if __name__ == "__main__":
    main()
