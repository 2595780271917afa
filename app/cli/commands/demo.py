from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, Any

import typer

from app.cli import output
from app.cli.api import local_server
from app.cli.api.client import Client, Refused
from app.cli.api.credentials import signed_in
from app.cli.options import AsJson, Url
from app.core.errors import SetupError

SAMPLE = Path(__file__).parents[1] / "sample_memories.txt"
NAMESPACE = "demo"
# Left open, for the dream journal to ask about.
CONTRADICTION = ("Visitors can come to the studio", "The studio is open to visitors")

cli = typer.Typer()


@cli.command()
def demo(
    mine: Annotated[
        bool, typer.Option("--mine", help=f"Use your own account, in the namespace {NAMESPACE}.")
    ] = False,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """Load an invented person's memories into a new account, to try the dashboard."""
    client = signed_in(url) if mine else _new_account(url)
    count = load_sample(client, NAMESPACE if mine else None)
    dashboard = f"{client.url}/ui"
    if as_json:
        key = None if mine else client.key
        output.say_json({"dashboard": dashboard, "api_key": key, "memories": count})
    elif mine:
        output.say(
            f"Loaded {count} invented memories. See them at {dashboard}/profile?namespace=demo"
        )
    else:
        output.say(f"Loaded {count} invented memories into an account of their own.")
        output.say(f"Open {dashboard} and sign in with:\n\n  {client.key}\n")
        output.say("To remove it: Settings, Delete everything.")


def load_sample(client: Client, namespace: str | None) -> int:
    memories = _sample(datetime.now(UTC), namespace)
    results = client.post("/memories/batch", {"memories": memories})["results"]
    ids = {
        memory["content"]: result["id"] for memory, result in zip(memories, results, strict=True)
    }
    first, second = (ids[text] for text in ids if text.startswith(CONTRADICTION))
    client.post("/links", {"source_id": second, "target_id": first, "type": "contradicts"})
    return len(memories)


def _new_account(url: str | None) -> Client:
    address = local_server.awake(url)
    try:
        account = Client(address).post("/register", {"name": "Ida Fenwick (sample data)"})
    except Refused as refusal:
        raise SetupError(f"{refusal} With a key, --mine uses your own account.") from None
    client = Client(address, account["api_key"])
    # Or a scheduled dream would get there first, and leave nothing for "Dream now".
    client.document("/v1/schedule", "PATCH", '{"paused": true}')
    return client


def _sample(now: datetime, namespace: str | None) -> list[dict[str, Any]]:
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    lines = [line for line in SAMPLE.read_text("utf-8").splitlines() if not line.startswith("#")]
    memories = []
    for number, line in enumerate(lines):
        days, kind, tags, content, *slot = line.split(" | ")
        time_of_day = timedelta(hours=8, minutes=number * 197 % 780)
        in_chat = kind in ("chat", "reply")
        if in_chat:
            time_of_day = timedelta(hours=18, minutes=number)
        memories.append(
            {
                "content": content,
                "type": "episodic" if in_chat else kind,
                "session": "chat" if in_chat else None,
                "tags": tags.split(","),
                "key": slot[0] if slot else None,
                "speaker": "user" if kind == "chat" else "assistant",
                "occurred_at": (midnight - timedelta(int(days)) + time_of_day).isoformat(),
                "source": "demo",
                "namespace": namespace,
            }
        )
    return memories
