"""A real `reverie serve`, from the checkout's own environment, and a scripted Messages API."""

import json
import os
import re
import socket
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from reverie_client import ConnectionFailed, Reverie, ServerError

CHECKOUT = Path(__file__).resolve().parents[3]

# Before any framework is imported: no developer's keys, no telemetry, nothing left in their home.
for _name in set(os.environ) - {"REVERIE_POSTGRES_BIN"}:
    if re.match("(REVERIE|CORTEX|ANTHROPIC|OPENAI|VOYAGE|LANGCHAIN|LANGSMITH)_", _name):
        del os.environ[_name]
SERVER_ENVIRONMENT = os.environ | {"REVERIE_RATE_LIMIT": "0", "REVERIE_AUTO_DREAM": "0"}
_home = TemporaryDirectory()
os.environ.update(
    ANONYMIZED_TELEMETRY="false",
    CREWAI_DISABLE_TELEMETRY="true",
    CREWAI_DISABLE_TRACKING="true",
    CREWAI_DISABLE_VERSION_CHECK="true",
    CREWAI_TRACING_ENABLED="false",
    CREWAI_TESTING="true",
    OTEL_SDK_DISABLED="true",
    LANGSMITH_TRACING="false",
    XDG_CONFIG_HOME=_home.name,
    XDG_DATA_HOME=_home.name,
)


@pytest.fixture(scope="session")
def url(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [CHECKOUT / ".venv/bin/reverie", "serve", "--port", str(port), "--data-dir"]
    folder = tmp_path_factory.mktemp("server")
    with subprocess.Popen([*command, folder], env=SERVER_ENVIRONMENT, cwd=folder) as server:
        try:
            with Reverie(f"http://127.0.0.1:{port}", max_retries=0) as client:
                while not healthy(client):
                    assert server.poll() is None, "the server exited while starting"
                    time.sleep(0.1)
            yield client.url
        finally:
            server.terminate()


def healthy(client):
    try:
        return client.health()
    except (ConnectionFailed, ServerError):
        return False


@pytest.fixture
def client(url, monkeypatch, tmp_path):
    """A new tenant, which is also the one that the environment names."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REVERIE_URL", url)
    with Reverie() as stranger:
        monkeypatch.setenv("REVERIE_API_KEY", stranger.register("test")["api_key"])
    with Reverie() as client:
        yield client


@pytest.fixture
def run_samples(client):
    """Runs a page's Python samples in order, and returns their variables."""

    def run(page):
        text, variables = (CHECKOUT / "docs" / page).read_text("utf-8"), {"__name__": "samples"}
        for sample in re.findall(r"^```python\n(.*?)^```", text, re.M | re.S):
            exec(compile(sample, page, "exec"), variables)
        return variables

    return run


class Messages(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["content-length"])))
        counting = "count_tokens" in self.path
        reply = {"input_tokens": 1} if counting else self.message(asked)
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def message(self, asked):
        self.server.requests.append(asked)
        step = self.server.script.pop(0) if self.server.script else "Final Answer: done"
        if isinstance(step, str):
            block, stop = {"type": "text", "text": step}, "end_turn"
        else:
            call_id = f"call_{len(self.server.requests)}"
            block = {"type": "tool_use", "id": call_id, "name": "memory", "input": step}
            stop = "tool_use"
        reply = {"id": "msg", "type": "message", "role": "assistant", "model": asked["model"]}
        usage = {"input_tokens": 1, "output_tokens": 1}
        return reply | {"content": [block], "stop_reason": stop, "usage": usage}


@pytest.fixture
def model(monkeypatch):
    """Answers with each step of `script`: a text, or the input of a call to the memory tool."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Messages) as server:
        server.script, server.requests = [], []
        monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("ANTHROPIC_API_KEY", "scripted")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
