"""The processes that `reverie serve` runs beside itself: more of the API, and the worker, which as
a process of its own never holds up a request."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from app.settings import Settings

RESTART_AFTER_SECONDS = 2
NICENESS = 5
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


class Sidecar(NamedTuple):
    arguments: Sequence[str]
    stop_within_seconds: float
    files: Sequence[int] = ()  # those that it inherits


WORKER = Sidecar(["worker", "--attached"], stop_within_seconds=15)


@contextmanager
def kept_running(settings: Settings, sidecars: Sequence[Sidecar]) -> Iterator[Callable[[], None]]:
    """Until the block ends. It yields a function that tells them to stop sooner."""
    stopping = threading.Event()
    keepers = [
        threading.Thread(target=_keep_running, args=(settings, each, stopping), daemon=True)
        for each in sidecars
    ]
    for keeper in keepers:
        keeper.start()
    try:
        yield stopping.set
    finally:
        stopping.set()
        for keeper in keepers:
            keeper.join()


@contextmanager
def shared_metrics(settings: Settings) -> Iterator[None]:
    """Lets `/metrics` count them all in. Enter it before prometheus_client is imported."""
    if settings.metrics_token is None or METRICS_FOLDER in os.environ:
        yield
        return
    with tempfile.TemporaryDirectory(prefix="reverie-metrics-") as os.environ[METRICS_FOLDER]:
        yield


def attach_to_parent() -> None:
    """Stops this process when its standard input closes, as it does however the parent dies."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()


def _keep_running(settings: Settings, sidecar: Sidecar, stopping: threading.Event) -> None:
    servers = {
        "REVERIE_DATABASE_URL": str(settings.database_url),
        "REVERIE_REDIS_URL": str(settings.redis_url),
        "REVERIE_DATA_DIR": str(settings.data_dir),
        "REVERIE_DATABASE_DISK": str(settings.database_disk or ""),
    }
    # -P: the current directory may hold someone else's package named `app`.
    command = [sys.executable, "-P", "-m", "app.cli", *sidecar.arguments]
    while not stopping.is_set():
        # A group of its own, out of reach of the terminal's Ctrl-C: the API drains first.
        with subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            env=os.environ | servers,
            process_group=0,
            pass_fds=sidecar.files,
        ) as process:
            while process.poll() is None and not stopping.wait(0.5):
                pass
            process.terminate()
            try:
                process.wait(sidecar.stop_within_seconds)
            except subprocess.TimeoutExpired:
                process.kill()
        stopping.wait(RESTART_AFTER_SECONDS)
