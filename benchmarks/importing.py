"""Whether an import's time grows in line with the file, and its memory not at all.

    python -m benchmarks.importing [MEGABYTES ...]

Each size is a generated ChatGPT export, imported by a new server with no embedder. Linux only.
"""

import json
import random
import re
import sys
import time
from pathlib import Path
from typing import Any

from benchmarks.report import print_table
from benchmarks.service import new_tenant, scratch_folder, temporary_service

TURNS, WORDS_PER_TURN, VOCABULARY = 20, 40, 5000
# Most of a real export is tool output and metadata, which must be read but is not kept.
UNKEPT_CHARS = 9000


def conversation(number: int, chance: random.Random) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for turn in range(TURNS):
        words = (f"w{int(VOCABULARY ** chance.random()):x}" for _ in range(WORDS_PER_TURN))
        message = {
            "id": f"{number}-{turn}",
            "author": {"role": ("user", "assistant")[turn % 2]},
            "create_time": 1_700_000_000 + number * 100 + turn,
            "content": {"content_type": "text", "parts": [" ".join(words)]},
            "metadata": {"search_results": chance.randbytes(UNKEPT_CHARS // 2).hex()},
        }
        mapping[str(turn)] = {"message": message, "parent": str(turn - 1) if turn else None}
    return {"id": str(number), "title": "Chat", "mapping": mapping, "current_node": str(TURNS - 1)}


def write_export(path: Path, megabytes: int) -> None:
    chance, number = random.Random(0), 0
    with path.open("w") as file:
        while file.tell() < megabytes * 10**6:
            file.write(("," if number else "[") + json.dumps(conversation(number, chance)))
            number += 1
        file.write("]")


def resident_megabytes(pid: int) -> float:
    """Of the server and its Python children, the worker among them."""
    total = 0.0
    if "python" in Path(f"/proc/{pid}/exe").resolve().name:
        total += (
            int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024
        )
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split() if total else []
    return total + sum(resident_megabytes(int(child)) for child in children)


def measure(path: Path) -> tuple[int, float, float]:
    """Memories imported, seconds, and megabytes above the idle server."""
    environment = {"REVERIE_EMBEDDER": "none", "REVERIE_AUTO_DREAM": "0"}
    with temporary_service(environment) as service, new_tenant(service.url, "import") as client:
        assert service.process

        def run(file: Any) -> tuple[int, float]:
            assert service.process
            record, peak = client.post("/v1/imports", files={"file": file}).json(), 0.0
            while not record["finished_at"]:
                time.sleep(0.2)
                peak = max(peak, resident_megabytes(service.process.pid))
                record = client.get(f"/v1/imports/{record['id']}").json()
            if record["error"]:
                raise RuntimeError(record["error"])
            return record["imported"], peak

        run(b"A first note, so that the worker has started.")
        idle, began = resident_megabytes(service.process.pid), time.monotonic()
        with path.open("rb") as file:
            imported, peak = run(file)
        return imported, time.monotonic() - began, peak - idle


def main() -> None:
    rows = []
    for megabytes in map(int, sys.argv[1:] or ["50", "500"]):
        with scratch_folder() as folder:
            write_export(folder / "conversations.json", megabytes)
            imported, seconds, extra = measure(folder / "conversations.json")
        rows.append((megabytes, imported, round(seconds), seconds / megabytes, round(extra)))
    print_table(("File, MB", "Memories", "Seconds", "Seconds per MB", "Extra memory, MB"), rows)


if __name__ == "__main__":
    main()
