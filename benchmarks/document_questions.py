"""Whether a question finds its passage in a folder of PDF, Word, HTML and EPUB files.

    python -m benchmarks.document_questions

The folder is this project's docs as they were at `DOCS_COMMIT`, converted. A model wrote the
questions from that version, without seeing the importer. Each has its file, its heading and a few
words of its answer. It needs git, pandoc and LibreOffice Writer.
"""

import io
import subprocess
import time
import zipfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

import httpx

from benchmarks.documents import wait_for_background_work
from benchmarks.report import print_table
from benchmarks.service import new_tenant, post, scratch_folder, temporary_service

QUESTIONS = Path(__file__).with_suffix(".tsv")
DOCS_COMMIT = "3f754fb"


def converted() -> bytes:
    """A zip of the pages, in each of the four formats by turns."""
    packed = io.BytesIO()
    with scratch_folder() as folder, zipfile.ZipFile(packed, "w") as archive:
        git = ["git", "archive", f"{DOCS_COMMIT}:docs"]
        docs = subprocess.check_output(git, cwd=QUESTIONS.parent.parent)
        subprocess.run(["tar", "-x"], input=docs, cwd=folder, check=True)
        endings = cycle((".pdf", ".docx", ".html", ".epub"))
        files = [page.with_suffix(next(endings)) for page in sorted(folder.glob("*.md"))]
        for file in files:
            made = file.with_suffix(file.suffix.replace(".pdf", ".docx"))
            pandoc = ["pandoc", "--quiet", "-sf", "gfm", f"{file.stem}.md", "-o", made.name]
            subprocess.run(pandoc, cwd=folder, check=True)
        printed = [f"{file.stem}.docx" for file in files if file.suffix == ".pdf"]
        office = ["soffice", "--headless", "--convert-to", "pdf", *printed]
        subprocess.run(office, cwd=folder, check=True, capture_output=True)
        for file in files:
            archive.write(file, file.name)
    return packed.getvalue()


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def answers(hit: dict[str, Any], file: str, heading: str, words: str) -> bool:
    about = hit["metadata"]
    own_heading = about.get("heading", "").rpartition(" > ")[2]
    in_file = Path(about["file"]).stem == Path(file).stem
    return (
        in_file
        and letters(own_heading) == letters(heading)
        and letters(words) in letters(hit["content"])
    )


def every_passage(client: httpx.Client) -> Iterator[dict[str, Any]]:
    page = client.get("/v1/memories").json()
    yield from page["memories"]
    while cursor := page["next_cursor"]:
        page = client.get("/v1/memories", params={"cursor": cursor}).json()
        yield from page["memories"]


def main() -> None:
    data, rows = converted(), []
    with (
        temporary_service({"REVERIE_AUTO_DREAM": "0"}) as service,
        new_tenant(service.url, "questions") as client,
    ):
        record = client.post("/v1/imports", files={"file": ("docs.zip", data)}).json()
        while not record["finished_at"]:
            time.sleep(1)
            record = client.get(f"/v1/imports/{record['id']}").json()
        if record["error"]:
            raise RuntimeError(record["error"])
        wait_for_background_work(client)
        passages = list(every_passage(client))
        for line in QUESTIONS.read_text().splitlines():
            question, *answer = line.split("\t")
            hits = post(client, "/v1/recall", {"query": question, "track_access": False})[
                "memories"
            ]
            ranks = (rank for rank, hit in enumerate(hits, 1) if answers(hit, *answer))
            is_there = any(answers(passage, *answer) for passage in passages)
            rows.append((question, is_there, next(ranks, 0)))
    print_table(
        ("Question", "Imported with its heading", "Rank, or 0 if not in the first ten"), rows
    )
    found = sum(0 < rank <= 3 for *_, rank in rows)
    print(f"{found} of {len(rows)} in the first three, among {len(passages)} passages.")


if __name__ == "__main__":
    main()
