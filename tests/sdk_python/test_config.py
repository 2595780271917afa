import socket

import pytest
from reverie_client import ConfigError, Reverie, Unauthenticated

from app.cli import config


def test_arguments_beat_the_environment_which_beats_the_clis_file(service, monkeypatch):
    saved, cortex, reverie, given = (service.register(name) for name in "abcd")
    config.save({"url": service.url + "/", "api_key": saved.key})
    assert Reverie().get_tenant()["name"] == "a"
    monkeypatch.setenv("CORTEX_API_KEY", cortex.key)
    assert Reverie().get_tenant()["name"] == "b"
    monkeypatch.setenv("REVERIE_API_KEY", reverie.key + "\n")
    assert Reverie().get_tenant()["name"] == "c"
    assert Reverie(service.url + "/v1/", given.key).get_tenant()["name"] == "d"


def test_a_saved_key_goes_to_no_other_server(api, monkeypatch):
    config.save({"url": "https://memory.example.com", "api_key": api.key})
    monkeypatch.setenv("REVERIE_URL", api.url)
    with pytest.raises(Unauthenticated, match="No API key for this server"):
        Reverie().stats()


@pytest.mark.parametrize("text", ["{", "[]", '{"api_key": 7}', '{"url": "localhost:8000"}'])
def test_a_damaged_file_is_refused_only_when_it_is_needed(text):
    config.save({})
    config.path().write_text(text)
    with pytest.raises(ConfigError):
        Reverie()
    assert Reverie("http://127.0.0.1", "key").url == "http://127.0.0.1"


def test_a_file_from_notepad_is_read_and_an_odd_key_is_never_shown():
    config.save({})
    config.path().write_text('{"url": "https://memory.example.com"}', encoding="utf-16")
    assert Reverie().url == "https://memory.example.com"
    with pytest.raises(ConfigError) as refused:
        Reverie(api_key="clk_secret…")
    assert "secret" not in str(refused.value)


def test_a_server_on_this_machine_is_not_reached_through_a_proxy(api, monkeypatch):
    with socket.socket() as proxy:  # It never listens, so it would refuse.
        proxy.bind(("127.0.0.1", 0))
        monkeypatch.setenv("all_proxy", f"http://127.0.0.1:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        assert Reverie(api.url, api.key, max_retries=0).stats()["total"] == 0
