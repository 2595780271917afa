"""Commands that run on the server's side, with its settings and its database."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli import output
from app.cli.options import AsJson, DataDir
from app.core.errors import SetupError

cli = typer.Typer()
if TYPE_CHECKING:
    from app.runtime import Runtime
    from app.settings import Settings


@cli.command()
def serve(
    host: Annotated[str | None, typer.Option(help="Listen here.  [default: 127.0.0.1]")] = None,
    port: Annotated[int | None, typer.Option(help="Listen on this port.  [default: 8000]")] = None,
    data_dir: DataDir = None,
    worker: Annotated[bool, typer.Option(help="Run background jobs too.")] = True,
    workers: Annotated[
        int,
        typer.Option(min=1, help="How many processes answer requests. One for each core is usual."),
    ] = 1,
    shared_socket: Annotated[int | None, typer.Option(hidden=True)] = None,
) -> None:
    """Migrate and serve. Starts Postgres and Valkey unless they are configured."""
    from app.cli.sidecar import shared_metrics
    from app.core.environment import load_settings

    settings = load_settings(host=host, port=port, data_dir=data_dir)
    with shared_metrics(settings):
        from app.cli.server.startup import run_replica, run_server

        if shared_socket is None:
            run_server(settings, with_worker=worker, processes=workers)
        else:
            run_replica(settings, shared_socket)


@cli.command()
def worker(
    data_dir: DataDir = None,
    metrics_port: Annotated[
        int | None, typer.Option(help="Serve this worker's metrics here, with no token.")
    ] = None,
    attached: Annotated[bool, typer.Option(hidden=True)] = False,
) -> None:
    """Run background jobs. Any number of workers can run."""
    from prometheus_client import start_http_server

    from app.cli import host, sidecar
    from workers.settings import work

    settings = host.load_settings(data_dir=data_dir)
    if attached:
        os.nice(sidecar.NICENESS)
        sidecar.attach_to_parent()
    else:
        output.say("Starting a worker. Stop it with Ctrl-C.")
    if metrics_port:
        try:
            start_http_server(metrics_port, settings.host)
        except (OSError, OverflowError) as error:
            raise SetupError(f"Cannot serve metrics on port {metrics_port}: {error}") from error
    host.run(settings, work, with_embedder=True, until_stopped=True)


@cli.command()
def migrate(data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """Bring the database's schema up to date."""
    from app.cli import host

    with host.migrated(host.load_settings(data_dir=data_dir)) as (_, revision):
        text = f"The schema is up to date, at revision {revision}."
        output.show(as_json, {"revision": revision}, text)


@cli.command()
def reembed(
    data_dir: DataDir = None,
    model: Annotated[
        str | None,
        typer.Option(help="Switch to this local model: multilingual, english, a name or a folder."),
    ] = None,
    drop_old: Annotated[
        bool, typer.Option("--drop-old", help="Then delete the vectors of every other model.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Embed every memory with the configured model. Safe to stop, and to run while serving."""
    from app.cli import host
    from app.cli.server.embeddings import reembed_all, settings_for, switch_to

    settings, embedded = host.load_settings(data_dir=data_dir), 0
    if model:
        settings = settings_for(settings, model)
        embedded = host.run(settings, lambda rt: reembed_all(rt, False), with_embedder=True)
        switch_to(settings, model)
    # After a switch, this takes what was stored meanwhile.
    embedded += host.run(settings, lambda rt: reembed_all(rt, drop_old), with_embedder=True)
    text = f"Embedded {embedded:,} memories. None is left waiting for this model."
    output.show(as_json, {"embedded": embedded}, text)


@cli.command()
def rotate_signing_key(
    data_dir: DataDir = None,
    now: Annotated[
        bool, typer.Option("--now", help="Refuse the old key's tokens at once, not in an hour.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Sign OAuth access tokens with a new key, on every replica. Apps stay connected."""
    from app.accounts.grants import tokens
    from app.cli import host

    settings = host.load_settings(data_dir=data_dir)
    key_id = host.run(settings, lambda rt: tokens.rotate_signing_key(rt, at_once=now))
    older = "are refused from now on" if now else "work until they expire"
    text = f"Access tokens are now signed with key {key_id}. Older ones {older}."
    output.show(as_json, {"key_id": key_id}, text)


@cli.command()
def backup(
    target: Annotated[
        Path | None,
        typer.Argument(help="A new file, or a folder.  [default: REVERIE_BACKUP_DIR, or here]"),
    ] = None,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Back up every tenant, consistently, while the service runs."""
    from app.cli import host
    from app.cli.server import backups

    backups.back_up(host.load_settings(data_dir=data_dir), target, as_json)


@cli.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that `reverie backup` wrote.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace what the database holds, after saving it.")
    ] = False,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Restore a backup into an empty database. Stop the service first."""
    from app.cli import host
    from app.cli.server import backups

    backups.restore(host.load_settings(data_dir=data_dir), file, replace, as_json)


@cli.command()
def encrypt(data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """Encrypt the tenants made before REVERIE_MASTER_KEY was set. Safe to stop and run again."""
    from rich.console import Console
    from rich.progress import track

    from app.cli import host
    from app.ops.encryption.convert import encrypt_tenant, plain_tenants
    from app.ops.encryption.master_key import require_same_key

    async def encrypt_all(rt: "Runtime") -> int:
        await require_same_key(rt)
        tenants = await plain_tenants(rt)
        for tenant_id in track(tenants, "Encrypting", console=Console(stderr=True)):
            await encrypt_tenant(rt, tenant_id)
        return len(tenants)

    count = host.run(_with_master_key(data_dir), encrypt_all)
    text = (
        f"Encrypted {count:,} tenants. Earlier backups, and space that Postgres has not yet "
        "reused, still hold their text: see docs/encryption.md."
    )
    output.show(as_json, {"encrypted": count}, text)


@cli.command()
def rotate_master_key(data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """Move every tenant from REVERIE_OLD_MASTER_KEY to REVERIE_MASTER_KEY. Safe to run again."""
    from app.cli import host
    from app.ops.encryption.master_key import rotate_keys

    count = host.run(_with_master_key(data_dir), rotate_keys)
    text = f"Moved {count:,} tenants. Only earlier backups still need the old key."
    output.show(as_json, {"rotated": count}, text)


def _with_master_key(data_dir: Path | None) -> "Settings":
    from app.core.environment import load_settings

    settings = load_settings(data_dir=data_dir)
    if settings.master_key is None:
        raise SetupError("Set REVERIE_MASTER_KEY first. Make one with: openssl rand -base64 32")
    return settings
