"""Whether Claude Code's hooks hand a task the convention that applies, and none that was revoked.

    python -m benchmarks.hooks [FILE] [--show]

It replays a coding project through `reverie hooks run` on a real server, and then starts a new
conversation for each task. With no file it runs the exam in training/data/exam, whose README
describes the format.
"""

import argparse
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby
from pathlib import Path
from statistics import median
from typing import Any
from uuid import uuid4

from benchmarks.facts import EXAM, store_and_wait
from benchmarks.report import print_table
from benchmarks.service import new_tenant, scratch_folder, temporary_service

TRIES = 5  # a hook gives up on a server that takes two seconds, as a busy machine's may
Json = dict[str, Any]


@dataclass
class Editor:
    """Plays Claude Code's part: writes its transcripts, and sends its events."""

    folder: Path
    environment: dict[str, str]

    def send(self, name: str, session: str, **fields: str) -> str:
        """Returns the text that the hook adds."""
        event = {"hook_event_name": name, "session_id": session, "cwd": str(self.folder)}
        event |= {"transcript_path": str(self.transcript(session)), **fields}
        for _ in range(TRIES):
            done = subprocess.run(
                [sys.executable, "-m", "app.cli", "hooks", "run"],
                input=json.dumps(event),
                env=self.environment,
                capture_output=True,
                text=True,
                check=True,
            )
            if not done.stderr:
                added = done.stdout and json.loads(done.stdout)["hookSpecificOutput"]
                return str(added["additionalContext"]) if added else ""
        raise SystemExit(f"The {name} hook failed: {done.stderr}")

    def transcript(self, session: str) -> Path:
        return self.folder / f"{session}.jsonl"

    def converse(self, turns: list[Json]) -> None:
        session = str(uuid4())
        with self.transcript(session).open("w") as file:
            for turn in turns:
                for seconds, speaker in enumerate(("user", "assistant")):
                    at = datetime.fromisoformat(turn["at"]) + timedelta(seconds=seconds)
                    record = {"type": speaker, "uuid": str(uuid4()), "timestamp": at.isoformat()}
                    print(json.dumps(record | {"message": {"content": turn[speaker]}}), file=file)
        self.send("Stop", session, last_assistant_message=turns[-1]["assistant"])


def says(text: str, words: str) -> bool:
    return " ".join(words.casefold().split()) in " ".join(text.casefold().split())


def marks(tasks: list[Json], texts: list[str]) -> list[str]:
    pairs = list(zip(tasks, texts, strict=True))
    ruled = [says(text, task["rule_says"]) for task, text in pairs]
    stale = [any(says(text, words) for words in task["revoked_says"]) for task, text in pairs]
    passed = sum(rule and not revoked for rule, revoked in zip(ruled, stale, strict=True))
    counts = [f"{count} of {len(tasks)}" for count in (sum(ruled), sum(stale), passed)]
    return [*counts, f"{median(map(len, texts)):,.0f}"]


def replay(project: Json) -> tuple[str, list[str]]:
    """What a conversation is handed when it starts, and what each task's prompt is handed."""
    with (
        temporary_service() as service,
        new_tenant(service.url, "coding") as tenant,
        scratch_folder() as folder,
    ):
        environment = {n: v for n, v in os.environ.items() if n != "CLAUDE_PROJECT_DIR"} | {
            "REVERIE_URL": service.url,
            "REVERIE_API_KEY": tenant.headers["Authorization"].removeprefix("Bearer "),
            "REVERIE_HOOKS_DEBUG": "1",
            "XDG_CONFIG_HOME": str(folder),
        }
        editor = Editor(folder, environment)
        for _, turns in groupby(project["turns"], lambda turn: turn["session"]):
            editor.converse(list(turns))
        store_and_wait(tenant, [])
        return editor.send("SessionStart", str(uuid4())), [
            editor.send("UserPromptSubmit", str(uuid4()), prompt=task["prompt"])
            for task in project["tasks"]
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=EXAM / "coding-project.json")
    parser.add_argument("--show", action="store_true", help="print all that the hooks add")
    arguments = parser.parse_args()
    project = json.loads(arguments.file.read_bytes())
    start, prompted = replay(project)
    tasks = project["tasks"]
    if arguments.show:
        print(
            start,
            *(f"{t['prompt']}\n{text}" for t, text in zip(tasks, prompted, strict=True)),
            sep="\n\n",
        )
    texts = {
        "The prompt's hook": prompted,
        "The start's hook": [start] * len(tasks),
        "Both": [f"{start}\n{text}" for text in prompted],
    }
    print_table(
        ["Text added by", "Has the rule", "Has a revoked rule", "Passes", "Median characters"],
        [[name, *marks(tasks, each)] for name, each in texts.items()],
    )


if __name__ == "__main__":
    main()
