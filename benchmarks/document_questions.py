"""Whether a question finds its passage in a folder of PDF, Word, HTML and EPUB files.

    python -m benchmarks.document_questions [everyday] [reworded] [development]

The folder is this project's docs as they were at `DOCS_COMMIT`, converted. A model wrote the
questions from that version, without seeing the importer. A question has a row for each place that
answers it: the file, the heading and a few words. Tune only on `development`. It needs git, pandoc
and LibreOffice Writer.
"""

import argparse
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

QUESTIONS = Path(__file__).with_name("questions_on_docs")
SETS = ("everyday", "reworded", "development")
DOCS_COMMIT = "3f754fb"
TOTALS = (
    "Set",
    "Questions",
    "In the first three",
    "By the first place listed alone",
    "In the first ten",
    "With a place that was not imported",
)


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


def read_questions(name: str) -> dict[str, list[list[str]]]:
    """Each with the places that answer it."""
    places: dict[str, list[list[str]]] = {}
    for line in (QUESTIONS / f"{name}.tsv").read_text().splitlines():
        question, *place = line.split("\t")
        places.setdefault(question, []).append(place)
    return places


def rank_of(hits: list[dict[str, Any]], places: list[list[str]]) -> int:
    """0 if none of them answers."""
    ranks = (n for n, hit in enumerate(hits, 1) if any(answers(hit, *place) for place in places))
    return next(ranks, 0)


def ask(client: httpx.Client, name: str, passages: list[dict[str, Any]]) -> tuple[object, ...]:
    """Prints a row for each question, and returns the set's row of `TOTALS`."""
    rows, ranks, strict = [], [], []
    for question, places in read_questions(name).items():
        hits = post(client, "/v1/recall", {"query": question, "track_access": False})["memories"]
        ranks.append(rank := rank_of(hits, places))
        strict.append(rank_of(hits, places[:1]))
        missing = [" > ".join(place) for place in places if not rank_of(passages, [place])]
        instead = [] if 0 < rank <= 3 else [hit["origin"] for hit in hits[:3]]
        rows.append((question, rank, "; ".join(instead), "; ".join(missing)))
    print_table(("Question", "Rank, or 0 if not in ten", "Found instead", "Not imported"), rows)
    counts = ((ranks, 3), (strict, 3), (ranks, 10))
    within = (sum(0 < rank <= most for rank in some) for some, most in counts)
    return name, len(rows), *within, sum(bool(row[-1]) for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("sets", nargs="*", default=SETS, help=f"Any of {', '.join(SETS)}.")
    names, data = parser.parse_args().sets, converted()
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
        totals = [ask(client, name, passages) for name in names]
    print_table(TOTALS, totals)
    print(f"Among {len(passages)} passages of the docs at {DOCS_COMMIT}.")


if __name__ == "__main__":
    main()
