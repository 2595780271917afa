"""Commands that run on the server's side, with its settings and its database."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.options import AsJson

cli = typer.Typer()

DataDir = Annotated[
    Path | None, typer.Option(help="Where the built-in Postgres keeps its data.", metavar="DIR")
]


@cli.command()
def serve(
    host: Annotated[str | None, typer.Option(help="Listen here.  [default: 127.0.0.1]")] = None,
    port: Annotated[int | None, typer.Option(help="Listen on this port.  [default: 8000]")] = None,
    data_dir: DataDir = None,
    worker: Annotated[bool, typer.Option(help="Run background jobs too.")] = True,
) -> None:
    """Migrate and serve. Starts Postgres and Valkey unless they are configured."""
    from app.cli.host import load_settings
    from app.cli.serving import run_server

    run_server(load_settings(host=host, port=port, data_dir=data_dir), with_worker=worker)


@cli.command()
def worker(
    data_dir: DataDir = None, attached: Annotated[bool, typer.Option(hidden=True)] = False
) -> None:
    """Run background jobs. Any number of workers can run."""
    from app.cli import host, output, sidecar
    from workers.worker import work

    if attached:
        sidecar.attach_to_parent()
    else:
        output.warn("Starting a worker. Stop it with Ctrl-C.")
    host.run(host.load_settings(data_dir=data_dir), work, with_embedder=True, until_stopped=True)


@cli.command()
def migrate(data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """Bring the database's schema up to date."""
    from app.cli import host, output

    with host.migrated(host.load_settings(data_dir=data_dir)) as (_, revision):
        if as_json:
            output.say_json({"revision": revision})
        else:
            output.say(f"The schema is up to date, at revision {revision}.")


@cli.command()
def reembed(
    data_dir: DataDir = None,
    drop_old: Annotated[
        bool, typer.Option("--drop-old", help="Then delete the vectors of every other model.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Embed every memory with the configured model. Safe to stop, and to run while serving."""
    from app.cli import host, output
    from app.cli.reembedding import reembed_all

    settings = host.load_settings(data_dir=data_dir)
    embedded = host.run(settings, lambda rt: reembed_all(rt, drop_old), with_embedder=True)
    if as_json:
        output.say_json({"embedded": embedded})
    else:
        output.say(f"Embedded {embedded:,} memories. All of them now have this model's vectors.")
