"""What the server-side commands share: settings, a migrated database, a clean stop."""

import asyncio
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import ValidationError

from app.db.migrate import migrate
from app.embedded.servers import local_servers
from app.errors import SetupError
from app.logs import configure_logging
from app.providers.embedders import load_embedder
from app.runtime import Runtime, open_runtime
from app.settings import Settings

Result = TypeVar("Result")


def load_settings(**flags: Any) -> Settings:
    """Flags that were given override the environment."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        wrong = (f"REVERIE_{str(e['loc'][0]).upper()}: {e['msg']}" for e in error.errors())
        raise SetupError("; ".join(wrong)) from None


@contextmanager
def migrated(settings: Settings) -> Iterator[tuple[Settings, str]]:
    """Yields the settings with both servers' addresses, and the schema's revision."""
    configure_logging()
    # Leaves by the usual way, so that the built-in servers are stopped.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with local_servers(settings) as running:
        yield running, asyncio.run(migrate(str(running.database_url)))


def run(
    settings: Settings,
    task: Callable[[Runtime], Coroutine[Any, Any, Result]],
    *,
    with_embedder: bool = False,
    until_stopped: bool = False,
) -> Result:
    """A task that is not meant to run `until_stopped` has failed if it is stopped."""
    embedder = load_embedder(settings) if with_embedder else None

    async def main(running: Settings) -> Result:
        async with open_runtime(running, embedder) as rt:
            work = asyncio.create_task(task(rt))
            for stop in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(stop, work.cancel)
            return await work

    with migrated(settings) as (running, _):
        try:
            return asyncio.run(main(running))
        except asyncio.CancelledError:
            sys.exit(0 if until_stopped else "Stopped before it had finished.")
