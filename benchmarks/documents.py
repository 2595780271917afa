"""Whether importing a PDF, a vault and a chat log takes time in line with their size.

    python -m benchmarks.documents [SCALE]

At a scale of 1 they have 300 pages, 2,000 notes and 100,000 messages. Each is imported by a new
server with its default models, and so is one of a tenth of the size.
"""

import io
import random
import sys
import textwrap
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import httpx
import psutil

from benchmarks.pdf_writer import Piece, write_pdf
from benchmarks.report import print_table
from benchmarks.service import new_tenant, temporary_service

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


KINDS: dict[str, tuple[str, int, Callable[[int, random.Random], bytes]]] = {
    "book.pdf": ("pages", 300, pdf),
    "vault.zip": ("notes", 2000, vault),
    "chat.txt": ("messages", 100_000, chat_log),
}


def run_import(
    client: httpx.Client, worker: psutil.Process, name: str, data: bytes
) -> tuple[int, float, int]:
    """Memories added, seconds, and the peak megabytes of the worker with its document reader."""
    began, peak, looks = time.monotonic(), 0, 0
    record = client.post("/v1/imports", files={"file": (name, data)}).json()
    while not record["finished_at"]:
        time.sleep(0.05)
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(one.memory_info().rss for one in (worker, *worker.children())))
        if (looks := looks + 1) < 100 or not looks % 10:
            record = client.get(f"/v1/imports/{record['id']}").json()
    if record["error"]:
        raise RuntimeError(record["error"])
    return record["imported"], time.monotonic() - began, peak // 1024**2


def wait_for_background_work(client: httpx.Client) -> None:
    while any(client.get("/kb/v1/stats").json()["lag"].values()):
        time.sleep(0.5)


def measure(name: str, data: bytes) -> list[tuple[int, float, int]]:
    """A vault is imported a second time, once the work that follows the first is done."""
    with (
        temporary_service({"REVERIE_AUTO_DREAM": "0"}) as service,
        new_tenant(service.url, "documents") as client,
    ):
        assert service.process
        children = psutil.Process(service.process.pid).children()
        (worker,) = (child for child in children if "python" in child.exe())
        run_import(client, worker, "first.md", b"I row, so that the worker loads its models.")
        wait_for_background_work(client)
        runs = [run_import(client, worker, name, data)]
        if name == "vault.zip":
            wait_for_background_work(client)
            runs.append(run_import(client, worker, name, data))
        return runs


def main() -> None:
    scale, rows = float(sys.argv[1]) if sys.argv[1:] else 1, []
    for name, (unit, full, write) in KINDS.items():
        sizes = max(1, round(full * scale / 10)), max(10, round(full * scale))
        runs = [measure(name, write(size, random.Random(0))) for size in sizes]
        for size, ((memories, seconds, peak), *again) in zip(sizes, runs, strict=True):
            each = seconds / size / (runs[0][0][1] / sizes[0])
            second = f"{again[0][1] / seconds:.3f}, adding {again[0][0]}" if again else ""
            rows.append((f"{size:,} {unit}", memories, f"{seconds:.1f}", each, peak, second))
    header = ("File", "Memories", "Seconds", "Time for each, relative", "Worker's peak, MB")
    print_table((*header, "Second import, relative"), rows)


if __name__ == "__main__":
    main()
