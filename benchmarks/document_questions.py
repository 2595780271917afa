"""Whether a question finds its passage in a folder of PDF, Word, HTML and EPUB files.

    mkdir /tmp/asked && git archive 3f754fb docs | tar -xC /tmp/asked
    python -m benchmarks.document_questions /tmp/asked/docs

A model wrote the questions from that version of the docs, without seeing the importer. Each has
its file, its heading and a few words of its answer. It needs pandoc and LibreOffice.
"""

import io
import subprocess
import sys
import time
import zipfile
from itertools import cycle
from pathlib import Path
from typing import Any

from benchmarks.documents import wait_for_background_work
from benchmarks.report import print_table
from benchmarks.service import new_tenant, post, scratch_folder, temporary_service

QUESTIONS = Path(__file__).with_suffix(".tsv")


def converted(docs: Path) -> bytes:
    """A zip of the pages, in each of the four formats by turns."""
    packed = io.BytesIO()
    with scratch_folder() as folder, zipfile.ZipFile(packed, "w") as archive:
        for page, ending in zip(sorted(docs.glob("*.md")), cycle(("pdf", "docx", "html", "epub"))):
            made = folder / f"{page.stem}.{ending.replace('pdf', 'docx')}"
            subprocess.run(["pandoc", "--quiet", "-sf", "gfm", page, "-o", made], check=True)
            if ending == "pdf":
                command = ["soffice", "--headless", "--convert-to", "pdf", made.name]
                subprocess.run(command, cwd=folder, check=True, capture_output=True)
            archive.write(made.with_suffix(f".{ending}"), f"{page.stem}.{ending}")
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


def main() -> None:
    data, rows = converted(Path(sys.argv[1])), []
    with (
        temporary_service({"REVERIE_AUTO_DREAM": "0"}) as service,
        new_tenant(service.url, "questions") as client,
    ):
        record = client.post("/v1/imports", files={"file": ("docs.zip", data)}).json()
        while not record["finished_at"]:
            time.sleep(1)
            record = client.get(f"/v1/imports/{record['id']}").json()
        wait_for_background_work(client)
        for line in QUESTIONS.read_text().splitlines():
            question, *answer = line.split("\t")
            hits = post(client, "/v1/recall", {"query": question, "track_access": False})[
                "memories"
            ]
            ranks = (rank for rank, hit in enumerate(hits, 1) if answers(hit, *answer))
            rows.append((question, next(ranks, 0)))
    print_table(("Question", "Rank, or 0 if not in the first ten"), rows)
    found = sum(0 < rank <= 3 for _, rank in rows)
    print(f"{found} of {len(rows)} in the first three, among {record['imported']} passages.")


if __name__ == "__main__":
    main()
