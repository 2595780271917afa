"""How long an upgrade from 0.1.0 takes, and what the service does meanwhile.

    python -m benchmarks.upgrade FILE --released CHECKOUT --home DIR [--kills]

The release fills a data directory once, which is kept in DIR. Each run upgrades a copy of it.
"""

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import fmean
from typing import Any

import httpx
import psutil

from benchmarks.corpus import read_files
from benchmarks.report import print_table
from benchmarks.service import Service, post, served
from benchmarks.timing import Times, recalling

# A dream over memories that no dream has seen is not part of an upgrade.
SETTINGS = {"REVERIE_AUTO_DREAM": "false"}
FIELDS = ("id", "content", "summary", "tags", "metadata", "speaker", "session", "occurred_at")
ASKED = 50
# So many seconds after the server has said this: in the backup, the migration, and after it.
KILLED_AT = (
    (4, "Upgrading the database"),
    (2, "Upgrading: backed up"),
    (9, "Upgrading: backed up"),
    (8, "Reverie is ready"),
)
Json = dict[str, Any]


def holdings(tenant: httpx.Client, count: int) -> Json:
    """What it has of the first `count` memories, and whether some are found by their own words."""
    export = tenant.get("/v1/export").raise_for_status().json()
    memories = sorted([m[name] for name in FIELDS] for m in export["memories"] if m["id"] <= count)
    texts = [memory[1] for memory in memories[:: count // ASKED + 1]]

    def found(path: str, **options: object) -> float:
        replies = (post(tenant, path, {"query": text, "limit": 10, **options}) for text in texts)
        return fmean(
            text in (memory["content"] for memory in reply["memories"])
            for text, reply in zip(texts, replies, strict=True)
        )

    return {
        "Memories": len(memories),
        "Their digest": hashlib.sha256(json.dumps(memories).encode()).hexdigest()[:12],
        "Found by recall": found("/v1/recall", track_access=False),
        "Found by keywords": found("/v1/search"),
    }


def written_by_release(arguments: argparse.Namespace) -> tuple[Path, str, Json]:
    """Its folder, its key and its holdings."""
    home, times = arguments.home / f"released-{arguments.memories}", arguments.copies
    released = {"PYTHONPATH": str(arguments.released.resolve()), "PYTHONDONTWRITEBYTECODE": "1"}
    released |= {"PYTHONSAFEPATH": "1", **SETTINGS}
    if not (home / "keys.json").exists():
        shutil.rmtree(home, ignore_errors=True)
        script = Path(__file__).with_name("released.py")
        command = [sys.executable, script, arguments.file, home, arguments.memories // times, times]
        subprocess.run(list(map(str, command)), env=os.environ | released, check=True)
    (key,) = json.loads((home / "keys.json").read_text())
    if not (saved := home / "holdings.json").exists():
        with served(Service(home, released, worker=False), key) as tenant:
            saved.write_text(json.dumps(holdings(tenant, arguments.memories)))
    return home, key, json.loads(saved.read_text())


@contextmanager
def copy_of(released: Path) -> Iterator[Path]:
    home = released.with_name("upgraded")
    shutil.rmtree(home, ignore_errors=True)
    shutil.copytree(released / "data", home / "data")
    os.sync()  # or the upgrade would wait for the copy to reach the disk
    yield home
    shutil.rmtree(home / "data")


def reports(service: Service) -> list[str]:
    return [line for line in service.log.read_text().splitlines() if line.startswith("Upgrad")]


def watch(tenant: httpx.Client, questions: Sequence[str], seconds: float) -> tuple[Times, Json]:
    """Recalls until only facts are left to find, or for this long. It also stores a new fact."""
    ask, times, began = recalling(tenant, track_access=False), Times(), time.monotonic()
    first = backlog = tenant.get("/v1/stats").json()["backlog"]
    print(f"The worker's backlog: {backlog}")
    ended: dict[str, float] = {}
    stored_at, new, waited = 0.0, None, None
    while (set(backlog) - {"facts"} or waited is None) and time.monotonic() < began + seconds:
        for _ in range(10):
            times.append(1000 * ask(questions[len(times) % len(questions)]))
            time.sleep(0.2)
            if new and waited is None and tenant.get("/v1/facts", params=new).json()["facts"]:
                waited = time.monotonic() - stored_at
        backlog = tenant.get("/v1/stats").json()["backlog"]
        ended = dict.fromkeys(set(first) - set(backlog), time.monotonic() - began) | ended
        # Not before the worker has begun, since it begins with the newest anyway.
        if not new and backlog.get("facts", 0) < first["facts"]:
            stored_at = time.monotonic()
            new = {"memory_id": post(tenant, "/v1/memories", {"content": "I live in Oslo"})["id"]}
    rate = (first["facts"] - backlog.get("facts", 0)) / (time.monotonic() - began)
    return times, {
        **{f"Seconds until the {job} are indexed": round(at) for job, at in ended.items()},
        "Older memories read for facts each second, so far": f"{rate:.1f}",
        "Seconds until a new memory's fact is found": f"{waited:.1f}" if waited else "not yet",
        "The backlog at the end": backlog,
    }


def killed_repeatedly(home: Path) -> None:
    """Every second kill takes Postgres too."""
    for number, (seconds, words) in enumerate(KILLED_AT):
        service = Service(home, SETTINGS)
        service.log.write_text("")
        started = service.launch()
        while not any(each in service.log.read_text() for each in (words, "Reverie is ready")):
            if started.poll() is not None:
                sys.exit(f"The server did not start:\n{service.log.read_text()}")
            time.sleep(0.1)
        time.sleep(seconds)
        server = psutil.Process(started.pid)
        for process in [server, *(server.children(recursive=True) if number % 2 else [])]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        service.stop()
        victims = "all processes" if number % 2 else "the server"
        print(f"Killed {victims} at: {reports(service)[-1:]}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path, help="a retrieval file, for its sentences and questions")
    parser.add_argument("--released", type=Path, required=True, help="a checkout of 0.1.0")
    parser.add_argument("--home", type=Path, required=True)
    parser.add_argument("--memories", type=int, default=100_000)
    parser.add_argument("--copies", type=int, default=25, help="of each memory, made in SQL")
    parser.add_argument("--seconds", type=float, default=900, help="the most time to watch for")
    parser.add_argument("--kills", action="store_true", help="also kill an upgrade four times")
    arguments = parser.parse_args()
    if not (arguments.released / "app").is_dir():
        parser.error(f"{arguments.released} is not a checkout")
    (corpora,) = read_files([arguments.file]).values()
    questions = [question.q for corpus in corpora for question in corpus.questions]
    released, key, before = written_by_release(arguments)
    columns = {"0.1.0": before}

    with copy_of(released) as home:
        service, began = Service(home, SETTINGS), time.monotonic()
        with served(service, key) as tenant:
            seconds = time.monotonic() - began
            print(*reports(service), sep="\n")
            busy, background = watch(tenant, questions, arguments.seconds)
        began = time.monotonic()
        with served(Service(home, SETTINGS, worker=False), key) as tenant:
            usual = time.monotonic() - began
            ask = recalling(tenant, track_access=False)
            idle = Times(1000 * ask(question) for question in questions[:100])
            columns["Upgraded"] = holdings(tenant, arguments.memories)
        (backup,) = home.glob("data/backups/*.zip")
        figures = {
            "Seconds until it answers": round(seconds),
            "Seconds that a later start takes": round(usual),
            "MB of backup": backup.stat().st_size // 10**6,
            **background,
            "Recall's p50 and p95 meanwhile, ms": f"{busy.p50:.0f}, {busy.p95:.0f}",
            "The same with no worker, ms": f"{idle.p50:.0f}, {idle.p95:.0f}",
        }
    print_table(["Upgrading", f"{before['Memories']:,} memories"], figures.items())

    if arguments.kills:
        with copy_of(released) as home:
            killed_repeatedly(home)
            with served(Service(home, SETTINGS, worker=False), key) as tenant:
                columns["Killed, then upgraded"] = holdings(tenant, arguments.memories)
            print(f"Files in its folder of backups: {len(list(home.glob('data/backups/*')))}")
    print_table(["", *columns], ([row, *(c[row] for c in columns.values())] for row in before))
    if len({column["Their digest"] for column in columns.values()}) > 1:
        sys.exit("The upgrade lost or changed something.")


if __name__ == "__main__":
    main()
