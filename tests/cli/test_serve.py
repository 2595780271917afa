"""`reverie serve` as a process, with its own Postgres and Valkey."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from benchmarks.service import Service, running, scratch_folder, temporary_service
from tests.harness import Api, eventually

KEYWORDS_ONLY = {"REVERIE_EMBEDDER": "none"}

needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")


@pytest.fixture
def service():
    with temporary_service(KEYWORDS_ONLY) as service:
        yield service


def children(service):
    """The processes that work inside the data directory, by id."""
    found = {}
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "cwd").readlink().is_relative_to(service.data_dir):
                found[int(process.name)] = (process / "comm").read_text().strip()
    return found


@needs_proc
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def test_says_what_to_type_and_stops_all_that_it_started(service, stop):
    eventually(lambda: f" setup --url {service.url}" in service.log.read_text())
    names = set(children(service).values())
    assert "postgres" in names
    assert names & {"valkey-server", "redis-server"}

    # To the whole group, as a terminal sends it.
    os.killpg(service.process.pid, stop)
    assert service.process.wait() == 0
    assert children(service) == {}
    assert "Traceback" not in service.log.read_text()


@needs_proc
def test_memories_survive_kill_9(service, reverie):
    reverie("register", "--url", service.url)
    for count, children_die in enumerate([False, True], start=1):
        assert reverie("remember", f"Crash number {count}").code == 0
        service.process.kill()
        service.process.wait()
        for pid in children(service) if children_die else []:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        service.start()
        assert len(reverie("recall", "crash", "--json").json["memories"]) == count
    service.stop()
    assert children(service) == {}


@needs_proc
def test_several_processes_answer_on_one_port_and_stop_together():
    def replicas():
        return [p for p in psutil.Process(first).children() if "--shared-socket" in p.cmdline()]

    with (
        scratch_folder() as home,
        running(Service(home, KEYWORDS_ONLY, worker=False, processes=2)) as service,
    ):
        first, api = service.process.pid, Api(service.url)
        api = Api(service.url, api.ok("POST", "/register", json={"name": "a"})["api_key"])
        (second,) = eventually(replicas)
        os.kill(first, signal.SIGSTOP)
        try:
            assert api.store("The second process took this")["id"] == 1
        finally:
            os.kill(first, signal.SIGCONT)
        service.stop()
        assert service.process.returncode == 0
        assert not second.is_running() and children(service) == {}
        log = service.log.read_text()
    assert log.count("Reverie is ready") == 1 and "Traceback" not in log


@pytest.mark.parametrize(("processes", "says"), [("0", "--workers"), ("9", "POOL_SIZE")])
def test_a_number_of_processes_that_cannot_work_is_refused(tmp_path, processes, says):
    service = Service(tmp_path, KEYWORDS_ONLY)
    command = [*service.command, "--workers", processes]
    result = subprocess.run(command, env=service.environment, capture_output=True, text=True)
    assert result.returncode and says in result.stderr and "Traceback" not in result.stderr


def test_a_port_in_use_gets_a_plain_message(tmp_path):
    service = Service(tmp_path, KEYWORDS_ONLY)
    with socket.create_server(("127.0.0.1", service.port)):
        result = subprocess.run(
            service.command, env=service.environment, capture_output=True, text=True
        )
    assert result.returncode == 1
    assert str(service.port) in result.stderr
    assert "--port" in result.stderr
    assert "Traceback" not in result.stderr
    assert children(service) == {}


def test_endless_headers_are_cut_off(service):
    with socket.create_connection(("127.0.0.1", service.port)) as connection:
        connection.sendall(b"GET /v1/live HTTP/1.1\r\n")
        with pytest.raises(ConnectionError):
            for _ in range(1000):
                connection.sendall(b"a: b\r\n" * 10_000)
