"""The worker that `reverie serve` runs. As a process of its own, it never holds up a request."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from app.settings import Settings

RESTART_AFTER_SECONDS = 2
STOP_WITHIN_SECONDS = 15
NICENESS = 5
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


@contextmanager
def worker_process(settings: Settings) -> Iterator[None]:
    """Keeps one running until the block ends."""
    stopping = threading.Event()
    keeper = threading.Thread(target=_keep_running, args=(settings, stopping), daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stopping.set()
        keeper.join()


@contextmanager
def shared_metrics(settings: Settings) -> Iterator[None]:
    """Lets `/metrics` count the worker in. Enter it before prometheus_client is imported."""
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

    os.nice(NICENESS)
    threading.Thread(target=watch, daemon=True).start()


def _keep_running(settings: Settings, stopping: threading.Event) -> None:
    servers = {
        "REVERIE_DATABASE_URL": str(settings.database_url),
        "REVERIE_REDIS_URL": str(settings.redis_url),
        "REVERIE_DATA_DIR": str(settings.data_dir),
        "REVERIE_DATABASE_DISK": str(settings.database_disk or ""),
    }
    # -P: the current directory may hold someone else's package named `app`.
    command = [sys.executable, "-P", "-m", "app.cli", "worker", "--attached"]
    while not stopping.is_set():
        # A group of its own, out of reach of the terminal's Ctrl-C: the API drains first.
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, env=os.environ | servers, process_group=0
        ) as worker:
            while worker.poll() is None and not stopping.wait(0.5):
                pass
            worker.terminate()
            try:
                worker.wait(STOP_WITHIN_SECONDS)
            except subprocess.TimeoutExpired:
                worker.kill()
        stopping.wait(RESTART_AFTER_SECONDS)
