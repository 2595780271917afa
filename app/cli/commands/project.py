"""Memory for a code project: its instruction file, and the hooks for Claude Code and Codex."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli import config, output, repository
from app.cli.api.credentials import signed_in
from app.cli.editors import marked_block
from app.cli.hooks import runner, settings
from app.cli.options import Url
from app.cli.user_file import UserFile

cli = typer.Typer()
hooks = typer.Typer(
    no_args_is_help=True, help="Let Claude Code or Codex recall and save by itself."
)
cli.add_typer(hooks, name="hooks")

Agent = Annotated[settings.Agent, typer.Argument(help="Whose hooks.")]
InProject = Annotated[bool, typer.Option("--project", help="In this project only.")]


@cli.command()
def sync(
    file: Annotated[
        Path | None, typer.Argument(help="Default: the repository's CLAUDE.md or AGENTS.md.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="The most memories to put in.")] = 50,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; fail if the block is out of date.")
    ] = False,
    url: Url = None,
) -> None:
    """Keep a marked block of this repository's memories current in an instruction file."""
    found = repository.require(file.absolute().parent if file else Path.cwd())
    paths = [file] if file else marked_block.usual_files(found.root)
    lines = marked_block.block_lines(signed_in(url), found.namespace, limit)
    is_empty, stale = lines == marked_block.EMPTY, False
    if is_empty:
        output.say(
            f"{found.namespace} holds no notes, rules or pinned facts yet, so there is nothing to "
            "write. Other turns of conversations are never written to a file."
        )
        paths = [path for path in paths if marked_block.has_block(path)]
    for path in paths:
        current = UserFile(path)
        if (text := marked_block.with_block(current, lines)) == current.text:
            output.say(f"{path} is up to date with {found.namespace}.")
        elif check:
            output.say(f"{path} is out of date. Run `reverie sync`.")
            stale = True
        else:
            current.write(text)
            wrote = f"Wrote the memories of {found.namespace} to"
            done = "Emptied the block in" if is_empty else wrote
            output.say(f"{done} {path}.")
    if stale:
        raise typer.Exit(1)


@hooks.command()
def install(agent: Agent = "claude-code", project: InProject = False) -> None:
    """Load your profile, recall on each prompt, and save new turns."""
    file = settings.settings_file(repository.project_root() if project else None, agent)
    output.say(settings.install(file, agent))
    if agent == "codex":
        output.say("Codex runs them once you have trusted them. Type /hooks there to review them.")
    output.say(f"To keep a project out, put a file named {runner.OPT_OUT_FILE} at its top.")
    if not config.key_for(config.server_url(None)):
        output.warn("The hooks do nothing until there is a key. Run `reverie setup`.")


@hooks.command()
def uninstall(agent: Agent = "claude-code", project: InProject = False) -> None:
    """Remove the hooks. What they saved stays."""
    file = settings.settings_file(repository.project_root() if project else None, agent)
    output.say(settings.uninstall(file))


hooks.command(help="What the agent runs, with an event on standard input.")(runner.run)
