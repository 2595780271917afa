import httpx
import pytest
from reverie_client import Reverie

from tests.harness import TLS


class Network(httpx.HTTPTransport):
    """The way to the real server. Each of `faults` takes over one request."""

    def __init__(self):
        super().__init__(verify=TLS)
        self.faults, self.requests, self.waits = [], [], []

    def handle_request(self, request):
        self.requests.append(request)
        deliver = super().handle_request
        return self.faults.pop(0)(request, deliver) if self.faults else deliver(request)


@pytest.fixture(autouse=True)
def no_saved_config(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))


@pytest.fixture
def network(monkeypatch):
    network = Network()
    monkeypatch.setattr("reverie_client._sync.transport.sleep", network.waits.append)
    return network


@pytest.fixture
def client(api, service, network, monkeypatch):
    """While it waits for a job, the job runs."""
    monkeypatch.setattr("reverie_client._sync.client.sleep", lambda _: service.run_jobs())
    with httpx.Client(transport=network) as http:
        yield Reverie(api.url, api.key, http_client=http)
