import json
from datetime import UTC, datetime
from uuid import uuid4

SHOP = "repos/example.com/acme/shop"  # the namespace of the `project` fixture


class Conversation:
    """Plays Claude Code's part: writes its transcript, and sends its events."""

    def __init__(self, reverie, folder, home):
        self.reverie, self.folder, self.id = reverie, folder, str(uuid4())
        self.transcript = home / f"{self.id}.jsonl"

    def say(self, speaker, content, **fields):
        record = {"type": speaker, "uuid": str(uuid4()), "timestamp": datetime.now(UTC).isoformat()}
        record |= {"message": {"role": speaker, "content": content}, **fields}
        with self.transcript.open("a") as file:
            print(json.dumps(record), file=file)
        return record

    def event(self, name, **fields):
        common = {"session_id": self.id, "cwd": str(self.folder), "hook_event_name": name}
        return json.dumps(common | {"transcript_path": str(self.transcript), **fields}).encode()

    def send(self, name, **fields):
        result = self.reverie("hooks", "run", stdin=self.event(name, **fields))
        assert (result.code, result.err) == (0, "")
        if not result.out:
            return ""
        assert result.json["hookSpecificOutput"]["hookEventName"] == name
        return result.json["hookSpecificOutput"]["additionalContext"]
