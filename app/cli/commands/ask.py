import json
from typing import Annotated, Any

import typer
from typer import Argument, Option

from app.cli import output
from app.cli.api.client import Client
from app.cli.api.credentials import signed_in
from app.cli.commands.memories import Namespace, Scope, Since, Speaker, Tags, Until, User
from app.cli.local_time import day
from app.cli.options import AsJson, Url, as_fields
from app.core.errors import SetupError

cli = typer.Typer()


@cli.command()
def ask(
    context: typer.Context,
    question: Annotated[list[str], Argument(help="In plain words.")],
    tags: Tags = None,
    namespace: Namespace = None,
    scope: Scope = None,
    related_user: User = None,
    speaker: Speaker = None,
    since: Since = None,
    until: Until = None,
    as_of: Annotated[str | None, Option(help="What held true at this time.")] = None,
    max_steps: Annotated[int | None, Option(help="The most calls to the LLM.")] = None,
    max_tokens: Annotated[int | None, Option(help="The most tokens for the LLM.")] = None,
    steps: Annotated[bool, Option("--steps", help="Show each lookup as it is made.")] = False,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """Answer a question from your memories, with quotes."""
    request = as_fields(context, "steps") | {"question": " ".join(question)}
    asked = _follow(signed_in(url), request, steps)
    lines = [_citation(citation) for citation in asked["citations"]]
    if asked["outcome"] == "answered":
        lines = [asked["answer"], "", *lines]
    output.show(as_json, asked, "\n".join(lines) or "I found no answer to that.")
    if asked["notice"]:
        output.warn(asked["notice"])


def _follow(client: Client, request: dict[str, Any], show_steps: bool) -> dict[str, Any]:
    """As a stream, whose keep-alives outlast a slow model."""
    headers = {"Content-Type": "application/json"}
    with client.stream("POST", "/v1/ask/stream", headers, content=json.dumps(request)) as reply:
        if not reply.is_success:
            raise client.refusal(reply)
        rest = b""
        for chunk in reply.iter_bytes():  # as bytes, because text also splits at U+2028
            *lines, rest = (rest + chunk).split(b"\n")
            for event in (json.loads(line[5:]) for line in lines if line.startswith(b"data:")):
                if "detail" in event:
                    raise SetupError(event["detail"])
                if "answer" in event:
                    return dict(event)
                if show_steps:
                    what = output.one_line(str(event["query"] or event["memory_id"] or "all"))
                    output.warn(f"{event['action']}: {what} ({len(event['found'])} new)")
    raise SetupError(f"{client.url} ended its reply before the answer.")


def _citation(citation: dict[str, Any]) -> str:
    labels = (f"#{citation['memory_id']}", day(citation["occurred_at"]), citation["speaker"])
    place = output.one_line(", ".join(filter(None, (*labels, citation["origin"]))))
    return f"“{output.one_line(citation['quote'], 1000)}” ({place})"
