"""A real `reverie serve` process to measure, and tenants on it."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx
import psutil

START_TIMEOUT_SECONDS = 600  # The first start downloads the embedding model.
REQUEST_TIMEOUT_SECONDS = 300


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="reverie-") as home:
        # Under root, Postgres runs as another user, who must be able to reach its data.
        Path(home).chmod(0o711)
        yield Path(home)


class Service:
    """A server that keeps its data and its log under `home`, and its port across restarts."""

    def __init__(
        self,
        home: Path,
        environment: Mapping[str, str] | None = None,
        worker: bool = True,
        processes: int = 1,
    ) -> None:
        self.data_dir = home / "data"
        self.log = home / "serve.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        options = ["--port", str(self.port), "--data-dir", str(self.data_dir)]
        options += [] if worker else ["--no-worker"]
        options += ["--workers", str(processes)] if processes > 1 else []
        self.command = [sys.executable, "-m", "app.cli", "serve", *options]
        # Never the database or the address of a real deployment that this shell is set up for.
        deployment = ("DATABASE_URL", "REDIS_URL", "PUBLIC_URL", "HOST", "SIGNUP")
        self.environment = {
            **{k: v for k, v in os.environ.items() if k.removeprefix("REVERIE_") not in deployment},
            "REVERIE_RATE_LIMIT": "0",
            **(environment or {}),
        }
        self.process: subprocess.Popen[bytes] | None = None

    def launch(self) -> subprocess.Popen[bytes]:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                env=self.environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self.process

    def start(self) -> None:
        process, deadline = self.launch(), time.monotonic() + START_TIMEOUT_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if httpx.get(f"{self.url}/v1/health", trust_env=False).is_success:
                    return
            time.sleep(0.1)
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def worker(self) -> psutil.Process:
        assert self.process
        children = psutil.Process(self.process.pid).children()
        (worker,) = (child for child in children if "worker" in child.cmdline())
        return worker

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            self.process.wait()


@contextmanager
def running(service: Service) -> Iterator[Service]:
    try:
        service.start()
        yield service
    finally:
        service.stop()


@contextmanager
def temporary_service(environment: Mapping[str, str] | None = None) -> Iterator[Service]:
    with scratch_folder() as home, running(Service(home, environment)) as service:
        yield service


@contextmanager
def new_tenant(url: str, name: str) -> Iterator[httpx.Client]:
    """A client that is signed in to a newly registered tenant."""
    with httpx.Client(base_url=url, timeout=REQUEST_TIMEOUT_SECONDS) as client:
        key = post(client, "/v1/register", {"name": name})["api_key"]
        client.headers["Authorization"] = f"Bearer {key}"
        yield client


def post(client: httpx.Client, path: str, body: Mapping[str, Any]) -> Any:
    reply = client.post(path, json=body)
    if not reply.is_success:
        raise RuntimeError(f"POST {path} answered {reply.status_code}: {reply.text}")
    return reply.json()


@contextmanager
def served(service: Service, key: str) -> Iterator[httpx.Client]:
    """Runs the service, and gives a client of it that sends the key."""
    client = httpx.Client(base_url=service.url, timeout=REQUEST_TIMEOUT_SECONDS)
    client.headers["Authorization"] = f"Bearer {key}"
    with running(service), client:
        yield client
