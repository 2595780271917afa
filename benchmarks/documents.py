"""Whether importing a PDF, a vault and a chat log takes time in line with their size.

    python -m benchmarks.documents [--scale 1] [pdf] [vault] [chat]

At a scale of 1 they have 300 pages, 2,000 notes and 100,000 messages. Each is imported into a new
tenant, after one of a tenth of the size. One worker does it all, with its fact models loaded and
with the embedder that REVERIE_EMBEDDER names.
"""

import argparse
import io
import random
import textwrap
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import httpx
import psutil

from benchmarks.importing import cpu_seconds
from benchmarks.pdf_writer import Piece, write_pdf
from benchmarks.report import print_table
from benchmarks.service import new_tenant, post, temporary_service

PEOPLE = ("Ida", "Bo", "Nora", "Tom", "Alma", "Rui")
VERBS = ("ordered", "checked", "moved", "painted", "sold", "fixed", "measured", "borrowed")
THINGS = ("sail", "kiln", "ladder", "trailer", "boiler", "piano", "fence", "printer", "canoe")
PLACES = ("harbour", "studio", "garage", "market", "school", "station", "orchard", "library")
START = datetime(2020, 1, 13, tzinfo=UTC)


def sentences(chance: random.Random, count: int) -> str:
    """Of eight words each."""
    pick = chance.choice
    return " ".join(
        f"{pick(PEOPLE)} {pick(VERBS)} {pick(THINGS)} {chance.randrange(900)} "
        f"at the {pick(PLACES)} {pick(('today', 'again', 'early', 'twice'))}."
        for _ in range(count)
    )


def pdf(pages: int, chance: random.Random) -> bytes:
    """A page has a heading, a page number and three paragraphs of 80 words."""

    def page(number: int) -> list[Piece]:
        lines = [line for _ in range(3) for line in ("", *textwrap.wrap(sentences(chance, 10), 90))]
        body: list[Piece] = [(50, 750 - 14 * n, 11, line) for n, line in enumerate(lines) if line]
        return [(50, 770, 16, f"Section {number}"), *body, (290, 30, 9, str(number))]

    return write_pdf([page(number) for number in range(1, pages + 1)])


def vault(notes: int, chance: random.Random) -> bytes:
    """A note has front matter, a paragraph of 32 words, and a heading over three bullets."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for number in range(notes):
            front = f"---\ndate: {START + timedelta(number):%Y-%m-%d}\ntags: [log]\n---\n"
            bullets = "".join(f"- {sentences(chance, 1)}\n" for _ in range(3))
            text = f"{front}{sentences(chance, 4)}\n\n## Next\n\n{bullets}"
            archive.writestr(f"{number % 20}/Note {number}.md", text)
    return packed.getvalue()


def chat_log(messages: int, chance: random.Random) -> bytes:
    """WhatsApp's, with one sentence in each message and fifty messages a day."""
    times = (START + timedelta(days=n // 50, minutes=n % 50) for n in range(messages))
    lines = (
        f"{t:%d/%m/%Y, %H:%M} - {chance.choice(PEOPLE)}: {sentences(chance, 1)}" for t in times
    )
    return "\n".join(lines).encode()


KINDS: dict[str, tuple[str, str, int, Callable[[int, random.Random], bytes]]] = {
    "pdf": ("book.pdf", "pages", 300, pdf),
    "vault": ("vault.zip", "notes", 2000, vault),
    "chat": ("chat.txt", "messages", 100_000, chat_log),
}
HEADER = (
    "File",
    "Memories",
    "Seconds",
    "CPU seconds",
    "Time for each, relative",
    "Worker's peak, MB",
    "With its reader, MB",
    "Second import, relative",
)


class Run(NamedTuple):
    added: int
    seconds: float
    cpu_seconds: float  # of all the server's processes
    worker_mb: int
    with_reader_mb: int  # the process that parses a document


def run_import(client: httpx.Client, worker: psutil.Process, name: str, data: bytes) -> Run:
    began, cpu, alone, together = time.monotonic(), cpu_seconds(worker.ppid()), 0, 0
    record = client.post("/v1/imports", files={"file": (name, data)}).json()
    while not record["finished_at"]:
        time.sleep(min(0.5, max(0.05, (time.monotonic() - began) / 100)))
        alone = max(alone, own := worker.memory_info().rss)
        with suppress(psutil.NoSuchProcess):
            # Until it has started its own program, a child seems to hold all its parent's memory.
            readers = [one for one in worker.children() if one.cmdline() != worker.cmdline()]
            together = max(together, own + sum(one.memory_info().rss for one in readers))
        record = client.get(f"/v1/imports/{record['id']}").json()
    if record["error"]:
        raise RuntimeError(record["error"])
    seconds, cpu = time.monotonic() - began, cpu_seconds(worker.ppid()) - cpu
    return Run(record["imported"], seconds, cpu, alone // 1024**2, together // 1024**2)


def wait_for_background_work(client: httpx.Client) -> None:
    while (
        any(client.get("/kb/v1/stats").json()["lag"].values())
        or client.get("/v1/facts").json()["status"] == "reading"
    ):
        time.sleep(0.5)


def measure(url: str, worker: psutil.Process, name: str, data: bytes) -> list[Run]:
    """A vault is imported a second time, once the work that follows the first is done."""
    with new_tenant(url, "documents") as client:
        runs = [run_import(client, worker, name, data)]
        if name == "vault.zip":
            wait_for_background_work(client)
            runs.append(run_import(client, worker, name, data))
        # Or the work that follows this import would slow the next.
        tenant = client.get("/v1/tenant").json()["tenant_id"]
        client.delete("/v1/tenant", params={"confirm": tenant}).raise_for_status()
    return runs


def compare(url: str, worker: psutil.Process, kind: str, scale: float) -> list[tuple[object, ...]]:
    name, unit, full, write = KINDS[kind]
    large, rows, paces = max(10, round(full * scale)), list[tuple[object, ...]](), []
    for size in (large // 10, large):
        run, *again = measure(url, worker, name, write(size, random.Random(0)))
        paces.append(run.seconds / size)
        times = f"{run.seconds:.1f}", f"{run.cpu_seconds:.1f}", paces[-1] / paces[0]
        second = "".join(f"{a.seconds / run.seconds:.3f}, adding {a.added}" for a in again)
        memory = run.worker_mb, run.with_reader_mb
        rows.append((f"{size:,} {unit}", run.added, *times, *memory, second))
    return rows


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("kinds", nargs="*", help=f"Any of {', '.join(KINDS)}. Default: all.")
    parser.add_argument("--scale", type=float, default=1)
    options = parser.parse_args()
    with temporary_service({"REVERIE_AUTO_DREAM": "0"}) as service:
        with new_tenant(service.url, "first") as client:
            for content in ("I live in Lisbon.", "I have moved to Porto."):  # to run every model
                post(client, "/v1/memories", {"content": content})
            wait_for_background_work(client)
            if client.get("/v1/facts").json()["status"] == "unavailable":
                raise RuntimeError("The fact models did not load, so memory would seem too low.")
        for kind in options.kinds or KINDS:
            print_table(HEADER, compare(service.url, service.worker(), kind, options.scale))


if __name__ == "__main__":
    main()
