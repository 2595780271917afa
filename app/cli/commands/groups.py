"""Listing the end users and the namespaces."""

from typing import Annotated

import typer

from app.cli import output
from app.cli.api.credentials import signed_in
from app.cli.commands.memories import Limit, Metadata, Namespace, User
from app.cli.options import AsJson, Url, as_fields
from app.core.text.inert import inert_line

cli = typer.Typer()

Cursor = Annotated[str | None, typer.Option(help="Go on from where a listing ended.")]


@cli.command()
def users(
    context: typer.Context,
    limit: Limit = None,
    cursor: Cursor = None,
    namespace: Namespace = None,
    metadata: Metadata = None,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """List the end users who have memories."""
    _show(context, "users", "related_user")


@cli.command()
def namespaces(
    context: typer.Context,
    limit: Limit = None,
    cursor: Cursor = None,
    namespace: Namespace = None,
    related_user: User = None,
    metadata: Metadata = None,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """List the namespaces that hold memories."""
    _show(context, "namespaces", "namespace")


def _show(context: typer.Context, groups: str, name: str) -> None:
    page = signed_in(context.params["url"]).get(f"/{groups}", as_fields(context))
    lines = [
        f"{each['memory_count']:>9,}  {each['last_activity'][:10]}  {inert_line(each[name])}"
        for each in page[groups]
    ]
    table = "\n".join([" Memories  Last write  Name", *lines]) if lines else "Nothing found."
    output.show(context.params["as_json"], page, table)
    if page["next_cursor"] and not context.params["as_json"]:
        output.warn("There are more. For the next, give the last name as --cursor.")
