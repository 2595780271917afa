"""From a fresh install to an editor that remembers."""

import sys
from dataclasses import asdict
from typing import Annotated, Literal

import typer

from app.cli import config, output
from app.cli.api import credentials, local_server, remote_checks
from app.cli.api.client import Client
from app.cli.editors import mcp_entry
from app.cli.options import AsJson, Email, Invite, Url
from app.cli.repository import project_root
from app.core.errors import SetupError

cli = typer.Typer()


@cli.command()
def setup(
    name: Annotated[str, typer.Option(help="A name for a new account.")] = "me",
    email: Email = None,
    invite: Invite = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Ask nothing.")] = False,
    url: Url = None,
) -> None:
    """Get a key unless one works, save it, and add Reverie to the editors on this machine."""
    credentials.ensure_key(url, {"name": name, "email": email, "invite": invite})
    chosen = [
        editor
        for editor in mcp_entry.editors().values()
        if editor.is_installed
        and (yes or not output.can_ask() or typer.confirm(f"Add it to {editor.title}?", True))
    ]
    _install(chosen, in_project=False)
    output.say(f'Try it:  {output.program()} remember "I take my coffee black"')


@cli.command()
def login(
    key: Annotated[
        str | None,
        typer.Argument(help="The key, or - for standard input. Default: REVERIE_API_KEY, or ask."),
    ] = None,
    url: Url = None,
) -> None:
    """Check an API key that you already have, and save it."""
    address = local_server.awake(url)
    if key == "-":
        key = sys.stdin.buffer.read().decode("utf-8-sig", "replace")
    elif not key and config.key_variable():
        key = config.key_for(address)
    elif not key and output.can_ask():
        key = typer.prompt(f"API key for {address}", hide_input=True)
    if not key or not key.strip():
        raise SetupError("Give the key: `reverie login KEY`, or pipe it to `reverie login -`.")
    client = Client(address, config.clean_key(key, "The key"))
    if not client.key_works():
        raise SetupError(f"{address} refuses this key, so it was not saved. Check it, and --url.")
    credentials.adopt(client)


@cli.command()
def mcp_install(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[EDITOR]...",
            help="claude-code, claude-desktop, cursor, codex, vscode or gemini. "
            "Default: those on this machine.",
        ),
    ] = None,
    project: Annotated[
        bool, typer.Option("--project", help="For this project, in a file that can be committed.")
    ] = False,
) -> None:
    """Add Reverie to an editor's MCP servers. The entry holds no key."""
    known = mcp_entry.editors()
    if unknown := [name for name in names or [] if name not in known]:
        raise typer.BadParameter(f"{unknown[0]} is not one of {', '.join(known)}")
    found = [e for e in known.values() if e.is_installed and (e.project_file or not project)]
    _install([known[name] for name in names] if names else found, project)
    variable = config.key_variable()
    if variable and config.load().get("api_key") != config.key_for(config.server_url(None)):
        output.warn(f"An editor may not see {variable}. Save that key with `reverie login`.")


@cli.command()
def mcp_serve(
    tools: Annotated[
        Literal["reverie", "memex"], typer.Option(help="Which set of tools to serve.")
    ] = "reverie",
    repository: Annotated[
        bool, typer.Option(help="Inside a git repository, use its namespace.")
    ] = True,
    url: Url = None,
) -> None:
    """Speak MCP on standard input and output. With no server configured, start the local one."""
    from app.cli.bridge import serve

    serve(url, tools, repository)


@cli.command()
def stop() -> None:
    """Stop the local server that `setup` or `mcp-serve` started. It starts again when needed."""
    output.say("Stopped." if local_server.stop() else "The local server is not running.")


@cli.command()
def connect(url: Url = None) -> None:
    """Check the remote MCP endpoint, and show how to add it to claude.ai and ChatGPT."""
    address = local_server.awake(url)
    remote_checks.check_endpoint(address)
    output.say(remote_checks.steps(address))


@cli.command()
def doctor(url: Url = None, as_json: AsJson = False) -> None:
    """Check the config, server, key, LLM, editors and hooks, and say how to mend each."""
    from app.cli.diagnosis import examine

    findings = []
    for finding in examine(url):
        findings.append(finding)
        if not as_json:
            output.say(f"{finding.status:<9}{finding.check:<16}{finding.detail}")
    if as_json:
        output.say_json({"checks": [asdict(finding) for finding in findings]})
    if any(finding.status == "problem" for finding in findings):
        raise typer.Exit(1)


def _install(editors: list[mcp_entry.Editor], in_project: bool) -> None:
    """One editor's broken file does not hold up the others."""
    if not editors:
        output.warn(
            "No editor was set up. Name one, as in `reverie mcp-install cursor`, "
            "or give any MCP client this entry:"
        )
        output.say_json({"mcpServers": {mcp_entry.NAME: mcp_entry.entry(in_project)}})
    failures = []
    for editor in editors:
        try:
            done = mcp_entry.install(editor, project_root() if in_project else None)
            output.say(f"{editor.title}: {done} It takes effect when {editor.title} next starts.")
        except SetupError as error:
            failures.append(str(error))
    if failures:
        raise SetupError("\n".join(failures))
